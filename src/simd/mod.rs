//! Portable SIMD: write a kernel once, without `unsafe`, and run it at the best level.
//!
//! A kernel is a [`#[simd]`](macro@crate::simd) function, generic over a [`Simd`] token. It works on
//! [`Pack`]s, which have as many lanes as fill the level's registers. [`walk!`] covers a slice with
//! its tail, and [`dispatch!`] picks the level.
//!
//! ```
//! use llvm_intrinsics::simd::{Simd, dispatch, simd, walk};
//!
//! #[simd]
//! fn scale<S: Simd>(simd: S, values: &mut [f32], factor: f32) {
//!     walk!(for at in simd.steps(values) {
//!         at.store(at.load(values) * factor, values);
//!     });
//! }
//!
//! let mut values = [1.0, 2.0, 3.0];
//! dispatch!(scale(&mut values, 2.0));
//! assert_eq!(values, [2.0, 4.0, 6.0]);
//! ```
//!
//! Every operation has one definition, which holds at every level, except where its name ends in
//! `_relaxed`. `docs/operations.md` has them all in one table.
//!
//! Mark each helper that works on packs `#[simd]` too. One that is not may be compiled without the
//! level's features: it stays correct, but is many times slower.

mod abilities;
mod access;
mod backend;
mod convert;
mod dispatch;
pub(crate) mod entry;
mod float;
mod integer;
mod lane;
mod mask;
mod maths;
mod operators;
mod pack;
mod products;
mod shuffle;
mod token;
mod walk;
mod width;

#[doc(no_inline)]
pub use crate::cpu::{Level, Token};
#[doc(inline)]
pub use crate::{__dispatch as dispatch, __walk as walk};
pub use abilities::Abilities;
pub use entry::HasSimd;
#[doc(no_inline)]
pub use entry::simd;
pub use lane::{Float, Int, Lane, Narrow, Widen};
pub use mask::{Mask, MaskBits};
pub use operators::Operand;
pub use pack::Pack;
pub use token::Simd;
pub use walk::{Step, Steps};
pub use width::{Bits128, Bits256, Bits512, Fills, Fixed, WideScalar};

#[cfg(doctest)]
#[doc = include_str!("../../docs/simd.md")]
#[doc = include_str!("../../docs/features.md")]
#[doc = include_str!("../../docs/highway.md")]
#[doc = include_str!("../../docs/maths.md")]
struct Guide;
