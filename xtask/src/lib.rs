//! The steps behind `cargo xtask`, one module each.

pub mod arch;
pub mod bench;
pub mod catalogue;
pub mod cross;
pub mod generate;
pub mod import;
pub mod instruction;
pub mod show;
pub mod toolchain;
pub mod util;
pub mod verify;
