//! Every LLVM intrinsic that Rust can reach, as a typed function.

#![no_std]
#![warn(missing_docs)]
#![cfg_attr(
    feature = "nightly",
    // Which of these a build uses, and which are stable already, depends on target and compiler.
    allow(internal_features, stable_features, unused_features),
    feature(asm_experimental_arch, core_intrinsics, f16, f128, link_llvm_intrinsics),
    feature(repr_simd, rustc_attrs, simd_ffi),
    feature(aarch64_unstable_target_feature, arm_target_feature, bpf_target_feature),
    feature(hexagon_target_feature, loongarch_target_feature, mips_target_feature),
    feature(powerpc_target_feature, riscv_target_feature, s390x_target_feature),
    feature(wasm_target_feature, avx10_target_feature, movrs_target_feature),
    feature(rtm_target_feature, x86_amx_intrinsics, xop_target_feature)
)]

#[cfg(feature = "std")]
extern crate std;

pub mod cpu;
pub mod kernels;
pub mod simd;
mod support;
pub mod vector;

// One module for each architecture, each behind its cfg gate.
include!("bindings/mod.rs");
