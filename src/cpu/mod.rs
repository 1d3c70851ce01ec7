//! Feature detection, and tokens that prove what it found.
//!
//! A token such as [`Avx2`] is a zero-sized value that exists only if the CPU and the operating
//! system support its features. [`featured!`] turns one into a function body with those features,
//! and [`simd`](crate::simd) runs portable code with it.
//!
//! ```
//! use llvm_intrinsics::cpu::{Avx2, Level, Sse42};
//!
//! println!("the best level is {}", Level::best());
//! if let Some(avx2) = Avx2::detect() {
//!     assert!(Level::from(avx2).token::<Sse42>().is_some());
//! }
//! ```
//!
//! Every token can be named on every target, so code that uses one needs no `cfg`. Detection is
//! cached, works without `std`, and reports a feature as missing when it cannot tell.

mod detect;
mod features;
mod level;
mod tokens;

#[doc(inline)]
pub use crate::__featured as featured;
pub use level::Level;
pub use tokens::*;
