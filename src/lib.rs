//! Every LLVM intrinsic that Rust can reach, as a typed function.

#![no_std]
#![warn(missing_docs)]
#![cfg_attr(feature = "nightly", allow(internal_features))]
#![cfg_attr(feature = "nightly", feature(core_intrinsics, repr_simd))]
#![cfg_attr(all(feature = "nightly", target_arch = "arm"), feature(arm_target_feature))]
#![cfg_attr(all(feature = "nightly", target_arch = "hexagon"), feature(hexagon_target_feature))]
#![cfg_attr(all(feature = "nightly", target_feature = "msa"), feature(mips_target_feature))]
#![cfg_attr(all(feature = "nightly", target_arch = "powerpc64"), feature(powerpc_target_feature))]

#[cfg(feature = "std")]
extern crate std;

pub mod cpu;
pub mod simd;
pub mod vector;
