//! Feature detection, and tokens that prove what it found.
//!
//! A token such as [`Avx2`] is a zero-sized value that exists only if the CPU and the operating
//! system support a set of features. [`featured!`] turns one into a function body with those
//! features, and [`simd`](mod@crate::simd) runs portable code with it. [`token!`] makes a token for
//! any other set.
//!
//! ```
//! use llvm_intrinsics::cpu::{Avx2, Level, Sse42, Token};
//!
//! println!("the best level is {}", Level::best());
//! if let Some(avx2) = Avx2::detect() {
//!     assert!(avx2.token::<Sse42>().is_some());
//! }
//! ```
//!
//! Every token can be named on every target, so code that uses one needs no `cfg`. Detection is
//! cached, works without `std`, and reports a feature as missing when it cannot tell.

mod detect;
mod featured;
pub(crate) mod features;
mod level;
mod tokens;

/// The macros that `build.rs` writes from `levels.txt`.
pub(crate) mod table {
    include!(concat!(env!("OUT_DIR"), "/levels.rs"));
}

#[doc(inline)]
pub use crate::{__declare_token as token, __define_featured as featured};
pub use detect::request_amx;
pub use level::Level;
pub use tokens::named::*;
pub use tokens::{Custom, Token};
#[allow(unused_imports, reason = "only vector back ends imply tokens")]
pub(crate) use tokens::{Proof, implied};

pub(crate) mod private {
    pub use super::featured::{check, set};
    pub use super::features::token as token_table;
    pub use super::table::{dispatch_among, featured};
    pub use super::tokens::Description;
}
