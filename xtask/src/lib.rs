//! The steps behind `cargo xtask`, one module each.

pub mod arch;
pub mod catalogue;
pub mod instruction;
pub mod util;
