//! Every LLVM intrinsic that Rust can reach, as a typed function.

#![no_std]
#![warn(missing_docs)]
#![cfg_attr(feature = "nightly", allow(internal_features))]
#![cfg_attr(feature = "nightly", feature(repr_simd))]

#[cfg(feature = "std")]
extern crate std;

pub mod cpu;
pub mod simd;
pub mod vector;
