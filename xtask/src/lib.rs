//! The steps behind `cargo xtask`, one module each.

pub mod util;
