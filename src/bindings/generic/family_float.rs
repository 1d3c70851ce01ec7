// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.acos.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.acos.f32", "llvm.acos"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn acos_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.acos.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.acos.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.acos.f64", "llvm.acos"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn acos_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.acos.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.arithmetic.fence.f16`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, nvvm, s390
#[doc(alias("llvm.arithmetic.fence.f16", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "nvptx64", target_arch = "s390x"))))]
#[inline]
pub fn arithmetic_fence_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arithmetic.fence.f32`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.arithmetic.fence.f32", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn arithmetic_fence_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.arithmetic.fence.f64`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.arithmetic.fence.f64", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn arithmetic_fence_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.arithmetic.fence.v16f16`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, nvvm, s390
#[doc(alias("llvm.arithmetic.fence.v16f16", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "nvptx64", target_arch = "s390x"))))]
#[inline]
pub fn arithmetic_fence_v16f16(a0: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.v16f16", fn(Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arithmetic.fence.v16f32`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.arithmetic.fence.v16f32", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn arithmetic_fence_v16f32(a0: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.v16f32", fn(Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arithmetic.fence.v2f32`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.arithmetic.fence.v2f32", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn arithmetic_fence_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arithmetic.fence.v2f64`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.arithmetic.fence.v2f64", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn arithmetic_fence_v2f64(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.v2f64", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arithmetic.fence.v32f16`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, nvvm, s390
#[doc(alias("llvm.arithmetic.fence.v32f16", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "nvptx64", target_arch = "s390x"))))]
#[inline]
pub fn arithmetic_fence_v32f16(a0: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.v32f16", fn(Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arithmetic.fence.v4f16`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, nvvm, s390
#[doc(alias("llvm.arithmetic.fence.v4f16", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "nvptx64", target_arch = "s390x"))))]
#[inline]
pub fn arithmetic_fence_v4f16(a0: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.v4f16", fn(Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arithmetic.fence.v4f32`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.arithmetic.fence.v4f32", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn arithmetic_fence_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arithmetic.fence.v4f64`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.arithmetic.fence.v4f64", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn arithmetic_fence_v4f64(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.v4f64", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arithmetic.fence.v8f16`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, nvvm, s390
#[doc(alias("llvm.arithmetic.fence.v8f16", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "nvptx64", target_arch = "s390x"))))]
#[inline]
pub fn arithmetic_fence_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arithmetic.fence.v8f32`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.arithmetic.fence.v8f32", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn arithmetic_fence_v8f32(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.v8f32", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.arithmetic.fence.v8f64`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.arithmetic.fence.v8f64", "llvm.arithmetic.fence"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn arithmetic_fence_v8f64(a0: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.arithmetic.fence.v8f64", fn(Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.asin.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.asin.f32", "llvm.asin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn asin_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.asin.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.asin.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.asin.f64", "llvm.asin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn asin_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.asin.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.atan2.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.atan2.f32", "llvm.atan2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn atan2_f32(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.atan2.f32", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.atan2.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.atan2.f64", "llvm.atan2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn atan2_f64(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.atan2.f64", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.atan.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.atan.f32", "llvm.atan"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn atan_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.atan.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.atan.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.atan.f64", "llvm.atan"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn atan_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.atan.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.canonicalize.f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.f16", "llvm.canonicalize"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.canonicalize.f32`, which on x86-64 becomes `mulss`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, nvvm, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.f32", "llvm.canonicalize", "mulss"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.canonicalize.f64`, which on x86-64 becomes `mulsd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, nvvm, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.f64", "llvm.canonicalize", "mulsd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.canonicalize.v16f16`, which on x86-64 becomes `v_or_b32_e32`. Needs `nightly`.
///
/// - Only on: amdgcn, arm, hexagon, loongarch, mips, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.v16f16", "llvm.canonicalize", "v_or_b32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_v16f16(a0: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.v16f16", fn(Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.canonicalize.v16f32`, which on x86-64 becomes `mulps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, nvvm, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.v16f32", "llvm.canonicalize", "mulps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_v16f32(a0: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.v16f32", fn(Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.canonicalize.v2f32`, which on x86-64 becomes `v_mul_f32_e32`. Needs `nightly`.
///
/// - Only on: amdgcn, arm, hexagon, loongarch, mips, nvvm, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.v2f32", "llvm.canonicalize", "v_mul_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.canonicalize.v2f64`, which on x86-64 becomes `mulpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, nvvm, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.v2f64", "llvm.canonicalize", "mulpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_v2f64(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.v2f64", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.canonicalize.v32f16`, which on x86-64 becomes `v_or_b32_e32`. Needs `nightly`.
///
/// - Only on: amdgcn, arm, hexagon, loongarch, mips, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.v32f16", "llvm.canonicalize", "v_or_b32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_v32f16(a0: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.v32f16", fn(Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.canonicalize.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.v4f16", "llvm.canonicalize"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_v4f16(a0: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.v4f16", fn(Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.canonicalize.v4f32`, which on x86-64 becomes `mulps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, nvvm, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.v4f32", "llvm.canonicalize", "mulps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.canonicalize.v4f64`, which on x86-64 becomes `mulpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, nvvm, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.v4f64", "llvm.canonicalize", "mulpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_v4f64(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.v4f64", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.canonicalize.v8f16`, which on x86-64 becomes `v_or_b32_e32`. Needs `nightly`.
///
/// - Only on: amdgcn, arm, hexagon, loongarch, mips, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.v8f16", "llvm.canonicalize", "v_or_b32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.canonicalize.v8f32`, which on x86-64 becomes `mulps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, nvvm, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.v8f32", "llvm.canonicalize", "mulps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_v8f32(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.v8f32", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.canonicalize.v8f64`, which on x86-64 becomes `mulpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, nvvm, riscv, s390, wasm
#[doc(alias("llvm.canonicalize.v8f64", "llvm.canonicalize", "mulpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn canonicalize_v8f64(a0: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.canonicalize.v8f64", fn(Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ceil.f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.f16", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ceil.f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.f32", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.ceil.f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.f64", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.ceil.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.v16f16", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_v16f16(a0: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.v16f16", fn(Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ceil.v16f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.v16f32", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_v16f32(a0: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.v16f32", fn(Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ceil.v2f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.v2f32", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ceil.v2f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.v2f64", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_v2f64(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.v2f64", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ceil.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.v32f16", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_v32f16(a0: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.v32f16", fn(Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ceil.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.v4f16", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_v4f16(a0: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.v4f16", fn(Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ceil.v4f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.v4f32", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ceil.v4f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.v4f64", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_v4f64(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.v4f64", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ceil.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.v8f16", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ceil.v8f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.v8f32", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_v8f32(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.v8f32", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ceil.v8f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ceil.v8f64", "llvm.ceil"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_v8f64(a0: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ceil.v8f64", fn(Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.convert.from.fp16.f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.convert.from.fp16.f32", "llvm.convert.from.fp16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn convert_from_fp16_f32(a0: i16) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.convert.from.fp16.f32", fn(i16) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.convert.from.fp16.f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.convert.from.fp16.f64", "llvm.convert.from.fp16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn convert_from_fp16_f64(a0: i16) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.convert.from.fp16.f64", fn(i16) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.convert.to.fp16.f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.convert.to.fp16.f32", "llvm.convert.to.fp16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn convert_to_fp16_f32(a0: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.convert.to.fp16.f32", fn(f32) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.convert.to.fp16.f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.convert.to.fp16.f64", "llvm.convert.to.fp16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn convert_to_fp16_f64(a0: f64) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.convert.to.fp16.f64", fn(f64) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.copysign.f16`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
#[doc(alias("llvm.copysign.f16", "llvm.copysign"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn copysign_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.copysign.f32`, which on x86-64 becomes `orps`.
#[doc(alias("llvm.copysign.f32", "llvm.copysign", "orps"))]
#[inline]
pub fn copysign_f32(a0: f32, a1: f32) -> f32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { f32::copysign(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.f32", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.copysign.f64`, which on x86-64 becomes `orps`.
#[doc(alias("llvm.copysign.f64", "llvm.copysign", "orps"))]
#[inline]
pub fn copysign_f64(a0: f64, a1: f64) -> f64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { f64::copysign(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.f64", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.copysign.v16f16`, which on x86-64 becomes `orps`. Needs `nightly`.
#[doc(alias("llvm.copysign.v16f16", "llvm.copysign", "orps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn copysign_v16f16(a0: f16x16, a1: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.v16f16", fn(Simd<f16, 16>, Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.copysign.v16f32`, which on x86-64 becomes `orps`. Needs `nightly`.
#[doc(alias("llvm.copysign.v16f32", "llvm.copysign", "orps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn copysign_v16f32(a0: f32x16, a1: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.v16f32", fn(Simd<f32, 16>, Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.copysign.v2f32`, which on x86-64 becomes `orps`. Needs `nightly`.
#[doc(alias("llvm.copysign.v2f32", "llvm.copysign", "orps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn copysign_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.copysign.v2f64`, which on x86-64 becomes `orps`. Needs `nightly`.
#[doc(alias("llvm.copysign.v2f64", "llvm.copysign", "orps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn copysign_v2f64(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.copysign.v32f16`, which on x86-64 becomes `orps`. Needs `nightly`.
#[doc(alias("llvm.copysign.v32f16", "llvm.copysign", "orps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn copysign_v32f16(a0: f16x32, a1: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.v32f16", fn(Simd<f16, 32>, Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.copysign.v4f16`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
#[doc(alias("llvm.copysign.v4f16", "llvm.copysign"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn copysign_v4f16(a0: f16x4, a1: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.v4f16", fn(Simd<f16, 4>, Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.copysign.v4f32`, which on x86-64 becomes `orps`. Needs `nightly`.
#[doc(alias("llvm.copysign.v4f32", "llvm.copysign", "orps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn copysign_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.copysign.v4f64`, which on x86-64 becomes `orps`. Needs `nightly`.
#[doc(alias("llvm.copysign.v4f64", "llvm.copysign", "orps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn copysign_v4f64(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.v4f64", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.copysign.v8f16`, which on x86-64 becomes `orps`. Needs `nightly`.
#[doc(alias("llvm.copysign.v8f16", "llvm.copysign", "orps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn copysign_v8f16(a0: f16x8, a1: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.copysign.v8f32`, which on x86-64 becomes `orps`. Needs `nightly`.
#[doc(alias("llvm.copysign.v8f32", "llvm.copysign", "orps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn copysign_v8f32(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.v8f32", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.copysign.v8f64`, which on x86-64 becomes `orps`. Needs `nightly`.
#[doc(alias("llvm.copysign.v8f64", "llvm.copysign", "orps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn copysign_v8f64(a0: f64x8, a1: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.copysign.v8f64", fn(Simd<f64, 8>, Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.cos.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.cos.f32", "llvm.cos"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn cos_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cos.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.cos.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.cos.f64", "llvm.cos"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn cos_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cos.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.cosh.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.cosh.f32", "llvm.cosh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn cosh_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cosh.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.cosh.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.cosh.f64", "llvm.cosh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn cosh_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cosh.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.exp10.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.exp10.f32", "llvm.exp10"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn exp10_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.exp10.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.exp10.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.exp10.f64", "llvm.exp10"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn exp10_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.exp10.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.exp2.f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.exp2.f32", "llvm.exp2"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn exp2_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.exp2.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.exp2.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.exp2.f64", "llvm.exp2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn exp2_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.exp2.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.exp.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.exp.f32", "llvm.exp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn exp_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.exp.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.exp.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.exp.f64", "llvm.exp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn exp_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.exp.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.fabs.f16`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
#[doc(alias("llvm.fabs.f16", "llvm.fabs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fabs.f32`, which on x86-64 becomes `andps`.
#[doc(alias("llvm.fabs.f32", "llvm.fabs", "andps"))]
#[inline]
pub fn fabs_f32(a0: f32) -> f32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { f32::abs(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.fabs.f64`, which on x86-64 becomes `andps`.
#[doc(alias("llvm.fabs.f64", "llvm.fabs", "andps"))]
#[inline]
pub fn fabs_f64(a0: f64) -> f64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { f64::abs(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.fabs.v16f16`, which on x86-64 becomes `andps`. Needs `nightly`.
#[doc(alias("llvm.fabs.v16f16", "llvm.fabs", "andps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_v16f16(a0: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.v16f16", fn(Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fabs.v16f32`, which on x86-64 becomes `andps`. Needs `nightly`.
#[doc(alias("llvm.fabs.v16f32", "llvm.fabs", "andps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_v16f32(a0: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.v16f32", fn(Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fabs.v2f32`, which on x86-64 becomes `andps`. Needs `nightly`.
#[doc(alias("llvm.fabs.v2f32", "llvm.fabs", "andps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fabs.v2f64`, which on x86-64 becomes `andps`. Needs `nightly`.
#[doc(alias("llvm.fabs.v2f64", "llvm.fabs", "andps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_v2f64(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.v2f64", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fabs.v32f16`, which on x86-64 becomes `andps`. Needs `nightly`.
#[doc(alias("llvm.fabs.v32f16", "llvm.fabs", "andps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_v32f16(a0: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.v32f16", fn(Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fabs.v4f16`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
#[doc(alias("llvm.fabs.v4f16", "llvm.fabs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_v4f16(a0: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.v4f16", fn(Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fabs.v4f32`, which on x86-64 becomes `andps`. Needs `nightly`.
#[doc(alias("llvm.fabs.v4f32", "llvm.fabs", "andps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fabs.v4f64`, which on x86-64 becomes `andps`. Needs `nightly`.
#[doc(alias("llvm.fabs.v4f64", "llvm.fabs", "andps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_v4f64(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.v4f64", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fabs.v8f16`, which on x86-64 becomes `andps`. Needs `nightly`.
#[doc(alias("llvm.fabs.v8f16", "llvm.fabs", "andps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fabs.v8f32`, which on x86-64 becomes `andps`. Needs `nightly`.
#[doc(alias("llvm.fabs.v8f32", "llvm.fabs", "andps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_v8f32(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.v8f32", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fabs.v8f64`, which on x86-64 becomes `andps`. Needs `nightly`.
#[doc(alias("llvm.fabs.v8f64", "llvm.fabs", "andps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_v8f64(a0: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fabs.v8f64", fn(Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.floor.f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.f16", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.floor.f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.f32", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.floor.f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.f64", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.floor.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.v16f16", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_v16f16(a0: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.v16f16", fn(Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.floor.v16f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.v16f32", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_v16f32(a0: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.v16f32", fn(Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.floor.v2f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.v2f32", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.floor.v2f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.v2f64", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_v2f64(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.v2f64", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.floor.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.v32f16", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_v32f16(a0: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.v32f16", fn(Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.floor.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.v4f16", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_v4f16(a0: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.v4f16", fn(Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.floor.v4f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.v4f32", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.floor.v4f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.v4f64", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_v4f64(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.v4f64", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.floor.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.v8f16", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.floor.v8f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.v8f32", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_v8f32(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.v8f32", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.floor.v8f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.floor.v8f64", "llvm.floor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_v8f64(a0: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.floor.v8f64", fn(Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fma.f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fma.f16", "llvm.fma"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_f16(a0: F16, a1: F16, a2: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.f16", fn(f16, f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fma.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fma.f32", "llvm.fma"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_f32(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.f32", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fma.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fma.f64", "llvm.fma"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_f64(a0: f64, a1: f64, a2: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.f64", fn(f64, f64, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fma.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fma.v16f16", "llvm.fma"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_v16f16(a0: f16x16, a1: f16x16, a2: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.v16f16", fn(Simd<f16, 16>, Simd<f16, 16>, Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fma.v16f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fma.v16f32", "llvm.fma"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_v16f32(a0: f32x16, a1: f32x16, a2: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.v16f32", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fma.v2f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fma.v2f32", "llvm.fma"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_v2f32(a0: f32x2, a1: f32x2, a2: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fma.v2f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
/// - In C: `vfmaq_f64`
#[doc(alias("llvm.fma.v2f64", "llvm.fma", "vfmaq_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_v2f64(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fma.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fma.v32f16", "llvm.fma"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_v32f16(a0: f16x32, a1: f16x32, a2: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.v32f16", fn(Simd<f16, 32>, Simd<f16, 32>, Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fma.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fma.v4f16", "llvm.fma"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_v4f16(a0: f16x4, a1: f16x4, a2: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.v4f16", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fma.v4f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
/// - In C: `vfmaq_f32`
#[doc(alias("llvm.fma.v4f32", "llvm.fma", "vfmaq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_v4f32(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fma.v4f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fma.v4f64", "llvm.fma"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_v4f64(a0: f64x4, a1: f64x4, a2: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.v4f64", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fma.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fma.v8f16", "llvm.fma"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_v8f16(a0: f16x8, a1: f16x8, a2: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fma.v8f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fma.v8f32", "llvm.fma"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_v8f32(a0: f32x8, a1: f32x8, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.v8f32", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fma.v8f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fma.v8f64", "llvm.fma"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fma_v8f64(a0: f64x8, a1: f64x8, a2: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fma.v8f64", fn(Simd<f64, 8>, Simd<f64, 8>, Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fmuladd.f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.f16", "llvm.fmuladd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_f16(a0: F16, a1: F16, a2: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.f16", fn(f16, f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fmuladd.f32`, which on x86-64 becomes `mulss`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.f32", "llvm.fmuladd", "mulss"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_f32(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.f32", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fmuladd.f64`, which on x86-64 becomes `mulsd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.f64", "llvm.fmuladd", "mulsd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_f64(a0: f64, a1: f64, a2: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.f64", fn(f64, f64, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fmuladd.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.v16f16", "llvm.fmuladd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_v16f16(a0: f16x16, a1: f16x16, a2: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.v16f16", fn(Simd<f16, 16>, Simd<f16, 16>, Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fmuladd.v16f32`, which on x86-64 becomes `mulps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.v16f32", "llvm.fmuladd", "mulps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_v16f32(a0: f32x16, a1: f32x16, a2: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.v16f32", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fmuladd.v2f32`, which on x86-64 becomes `mulps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.v2f32", "llvm.fmuladd", "mulps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_v2f32(a0: f32x2, a1: f32x2, a2: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fmuladd.v2f64`, which on x86-64 becomes `mulpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.v2f64", "llvm.fmuladd", "mulpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_v2f64(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fmuladd.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.v32f16", "llvm.fmuladd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_v32f16(a0: f16x32, a1: f16x32, a2: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.v32f16", fn(Simd<f16, 32>, Simd<f16, 32>, Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fmuladd.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.v4f16", "llvm.fmuladd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_v4f16(a0: f16x4, a1: f16x4, a2: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.v4f16", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fmuladd.v4f32`, which on x86-64 becomes `mulps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.v4f32", "llvm.fmuladd", "mulps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_v4f32(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fmuladd.v4f64`, which on x86-64 becomes `mulpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.v4f64", "llvm.fmuladd", "mulpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_v4f64(a0: f64x4, a1: f64x4, a2: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.v4f64", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fmuladd.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.v8f16", "llvm.fmuladd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_v8f16(a0: f16x8, a1: f16x8, a2: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fmuladd.v8f32`, which on x86-64 becomes `mulps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.v8f32", "llvm.fmuladd", "mulps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_v8f32(a0: f32x8, a1: f32x8, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.v8f32", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fmuladd.v8f64`, which on x86-64 becomes `mulpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fmuladd.v8f64", "llvm.fmuladd", "mulpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fmuladd_v8f64(a0: f64x8, a1: f64x8, a2: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fmuladd.v8f64", fn(Simd<f64, 8>, Simd<f64, 8>, Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fptosi.sat.i16.f32`, which on x86-64 becomes `movss`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.i16.f32", "llvm.fptosi.sat", "movss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_i16_f32(a0: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.i16.f32", fn(f32) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.fptosi.sat.i16.f64`, which on x86-64 becomes `movsd`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.i16.f64", "llvm.fptosi.sat", "movsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_i16_f64(a0: f64) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.i16.f64", fn(f64) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.fptosi.sat.i32.f32`, which on x86-64 becomes `ucomiss`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.i32.f32", "llvm.fptosi.sat", "ucomiss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_i32_f32(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.i32.f32", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.fptosi.sat.i32.f64`, which on x86-64 becomes `ucomisd`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.i32.f64", "llvm.fptosi.sat", "ucomisd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_i32_f64(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.i32.f64", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.fptosi.sat.i64.f32`, which on x86-64 becomes `ucomiss`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.i64.f32", "llvm.fptosi.sat", "ucomiss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_i64_f32(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.i64.f32", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.fptosi.sat.i64.f64`, which on x86-64 becomes `ucomisd`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.i64.f64", "llvm.fptosi.sat", "ucomisd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_i64_f64(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.i64.f64", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.fptosi.sat.i8.f32`, which on x86-64 becomes `movss`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.i8.f32", "llvm.fptosi.sat", "movss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_i8_f32(a0: f32) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.i8.f32", fn(f32) -> i8);
        intrinsic(a0)
    }
}

/// `llvm.fptosi.sat.i8.f64`, which on x86-64 becomes `movsd`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.i8.f64", "llvm.fptosi.sat", "movsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_i8_f64(a0: f64) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.i8.f64", fn(f64) -> i8);
        intrinsic(a0)
    }
}

/// `llvm.fptosi.sat.v16i32.v16f32`, which on x86-64 becomes `movss`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.v16i32.v16f32", "llvm.fptosi.sat", "movss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_v16i32_v16f32(a0: f32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.v16i32.v16f32", fn(Simd<f32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fptosi.sat.v2i32.v2f32`, which on x86-64 becomes `movss`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.v2i32.v2f32", "llvm.fptosi.sat", "movss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_v2i32_v2f32(a0: f32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.v2i32.v2f32", fn(Simd<f32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fptosi.sat.v2i64.v2f64`, which on x86-64 becomes `ucomisd`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.v2i64.v2f64", "llvm.fptosi.sat", "ucomisd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_v2i64_v2f64(a0: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.v2i64.v2f64", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fptosi.sat.v4i32.v4f32`, which on x86-64 becomes `movss`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.v4i32.v4f32", "llvm.fptosi.sat", "movss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_v4i32_v4f32(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.v4i32.v4f32", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fptosi.sat.v4i64.v4f64`, which on x86-64 becomes `ucomisd`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.v4i64.v4f64", "llvm.fptosi.sat", "ucomisd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_v4i64_v4f64(a0: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.v4i64.v4f64", fn(Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fptosi.sat.v8i32.v8f32`, which on x86-64 becomes `movss`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.v8i32.v8f32", "llvm.fptosi.sat", "movss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_v8i32_v8f32(a0: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.v8i32.v8f32", fn(Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fptosi.sat.v8i64.v8f64`, which on x86-64 becomes `ucomisd`. Needs `nightly`.
#[doc(alias("llvm.fptosi.sat.v8i64.v8f64", "llvm.fptosi.sat", "ucomisd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptosi_sat_v8i64_v8f64(a0: f64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptosi.sat.v8i64.v8f64", fn(Simd<f64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fptoui.sat.i16.f32`, which on x86-64 becomes `xorps`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.i16.f32", "llvm.fptoui.sat", "xorps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_i16_f32(a0: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.i16.f32", fn(f32) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.fptoui.sat.i16.f64`, which on x86-64 becomes `movsd`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.i16.f64", "llvm.fptoui.sat", "movsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_i16_f64(a0: f64) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.i16.f64", fn(f64) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.fptoui.sat.i32.f32`, which on x86-64 becomes `ucomiss`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.i32.f32", "llvm.fptoui.sat", "ucomiss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_i32_f32(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.i32.f32", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.fptoui.sat.i32.f64`, which on x86-64 becomes `movsd`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.i32.f64", "llvm.fptoui.sat", "movsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_i32_f64(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.i32.f64", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.fptoui.sat.i64.f32`, which on x86-64 becomes `sar`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.i64.f32", "llvm.fptoui.sat", "sar"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_i64_f32(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.i64.f32", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.fptoui.sat.i64.f64`, which on x86-64 becomes `sar`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.i64.f64", "llvm.fptoui.sat", "sar"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_i64_f64(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.i64.f64", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.fptoui.sat.i8.f32`, which on x86-64 becomes `xorps`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.i8.f32", "llvm.fptoui.sat", "xorps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_i8_f32(a0: f32) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.i8.f32", fn(f32) -> i8);
        intrinsic(a0)
    }
}

/// `llvm.fptoui.sat.i8.f64`, which on x86-64 becomes `movsd`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.i8.f64", "llvm.fptoui.sat", "movsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_i8_f64(a0: f64) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.i8.f64", fn(f64) -> i8);
        intrinsic(a0)
    }
}

/// `llvm.fptoui.sat.v16i32.v16f32`, which on x86-64 becomes `shufps`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.v16i32.v16f32", "llvm.fptoui.sat", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_v16i32_v16f32(a0: f32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.v16i32.v16f32", fn(Simd<f32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fptoui.sat.v2i32.v2f32`, which on x86-64 becomes `shufps`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.v2i32.v2f32", "llvm.fptoui.sat", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_v2i32_v2f32(a0: f32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.v2i32.v2f32", fn(Simd<f32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fptoui.sat.v2i64.v2f64`, which on x86-64 becomes `sar`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.v2i64.v2f64", "llvm.fptoui.sat", "sar"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_v2i64_v2f64(a0: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.v2i64.v2f64", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fptoui.sat.v4i32.v4f32`, which on x86-64 becomes `shufps`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.v4i32.v4f32", "llvm.fptoui.sat", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_v4i32_v4f32(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.v4i32.v4f32", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fptoui.sat.v4i64.v4f64`, which on x86-64 becomes `sar`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.v4i64.v4f64", "llvm.fptoui.sat", "sar"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_v4i64_v4f64(a0: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.v4i64.v4f64", fn(Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fptoui.sat.v8i32.v8f32`, which on x86-64 becomes `shufps`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.v8i32.v8f32", "llvm.fptoui.sat", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_v8i32_v8f32(a0: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.v8i32.v8f32", fn(Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.fptoui.sat.v8i64.v8f64`, which on x86-64 becomes `sar`. Needs `nightly`.
#[doc(alias("llvm.fptoui.sat.v8i64.v8f64", "llvm.fptoui.sat", "sar"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fptoui_sat_v8i64_v8f64(a0: f64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fptoui.sat.v8i64.v8f64", fn(Simd<f64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.frexp.f32.i32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.frexp.f32.i32", "llvm.frexp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn frexp_f32_i32(a0: f32) -> (f32, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(f32, i32);
        link!("llvm.frexp.f32.i32", fn(f32) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.frexp.f64.i32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.frexp.f64.i32", "llvm.frexp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn frexp_f64_i32(a0: f64) -> (f64, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(f64, i32);
        link!("llvm.frexp.f64.i32", fn(f64) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.is.fpclass.f32`, which on x86-64 becomes `setl`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1023
#[doc(alias("llvm.is.fpclass.f32", "llvm.is.fpclass", "setl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn is_fpclass_f32<const IMM1: i32>(a0: f32) -> bool {
    const { check(IMM1 >= 0 && IMM1 <= 1023, "generic::is_fpclass_f32: IMM1 must be 0 to 1023") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.is.fpclass.f32", fn(f32, i32) -> bool);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.is.fpclass.f64`, which on x86-64 becomes `setl`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1023
#[doc(alias("llvm.is.fpclass.f64", "llvm.is.fpclass", "setl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn is_fpclass_f64<const IMM1: i32>(a0: f64) -> bool {
    const { check(IMM1 >= 0 && IMM1 <= 1023, "generic::is_fpclass_f64: IMM1 must be 0 to 1023") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.is.fpclass.f64", fn(f64, i32) -> bool);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.ldexp.f32.i32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ldexp.f32.i32", "llvm.ldexp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ldexp_f32_i32(a0: f32, a1: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ldexp.f32.i32", fn(f32, i32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ldexp.f64.i32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.ldexp.f64.i32", "llvm.ldexp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ldexp_f64_i32(a0: f64, a1: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ldexp.f64.i32", fn(f64, i32) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.llrint.i64.f32`, which on x86-64 becomes `cvtss2si`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.llrint.i64.f32", "llvm.llrint", "cvtss2si"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn llrint_i64_f32(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.llrint.i64.f32", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.llrint.i64.f64`, which on x86-64 becomes `cvtsd2si`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.llrint.i64.f64", "llvm.llrint", "cvtsd2si"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn llrint_i64_f64(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.llrint.i64.f64", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.llround.i64.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.llround.i64.f32", "llvm.llround"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn llround_i64_f32(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.llround.i64.f32", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.llround.i64.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.llround.i64.f64", "llvm.llround"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn llround_i64_f64(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.llround.i64.f64", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.log10.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.log10.f32", "llvm.log10"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn log10_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.log10.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.log10.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.log10.f64", "llvm.log10"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn log10_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.log10.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.log2.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.log2.f32", "llvm.log2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn log2_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.log2.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.log2.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.log2.f64", "llvm.log2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn log2_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.log2.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.log.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.log.f32", "llvm.log"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn log_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.log.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.log.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.log.f64", "llvm.log"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn log_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.log.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.lrint.i64.f32`, which on x86-64 becomes `cvtss2si`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.lrint.i64.f32", "llvm.lrint", "cvtss2si"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn lrint_i64_f32(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.lrint.i64.f32", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.lrint.i64.f64`, which on x86-64 becomes `cvtsd2si`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.lrint.i64.f64", "llvm.lrint", "cvtsd2si"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn lrint_i64_f64(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.lrint.i64.f64", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.lround.i64.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.lround.i64.f32", "llvm.lround"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn lround_i64_f32(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.lround.i64.f32", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.lround.i64.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.lround.i64.f64", "llvm.lround"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn lround_i64_f64(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.lround.i64.f64", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.maximum.f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.f16", "llvm.maximum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximum.f32`, which on x86-64 becomes `maxss`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.f32", "llvm.maximum", "maxss"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_f32(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.f32", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.maximum.f64`, which on x86-64 becomes `maxsd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.f64", "llvm.maximum", "maxsd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_f64(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.f64", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.maximum.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.v16f16", "llvm.maximum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_v16f16(a0: f16x16, a1: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.v16f16", fn(Simd<f16, 16>, Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximum.v16f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.v16f32", "llvm.maximum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_v16f32(a0: f32x16, a1: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.v16f32", fn(Simd<f32, 16>, Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximum.v2f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.v2f32", "llvm.maximum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximum.v2f64`, which on x86-64 becomes `maxpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.v2f64", "llvm.maximum", "maxpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_v2f64(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximum.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.v32f16", "llvm.maximum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_v32f16(a0: f16x32, a1: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.v32f16", fn(Simd<f16, 32>, Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximum.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.v4f16", "llvm.maximum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_v4f16(a0: f16x4, a1: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.v4f16", fn(Simd<f16, 4>, Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximum.v4f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.v4f32", "llvm.maximum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximum.v4f64`, which on x86-64 becomes `maxpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.v4f64", "llvm.maximum", "maxpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_v4f64(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.v4f64", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximum.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.v8f16", "llvm.maximum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_v8f16(a0: f16x8, a1: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximum.v8f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.v8f32", "llvm.maximum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_v8f32(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.v8f32", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximum.v8f64`, which on x86-64 becomes `maxpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.maximum.v8f64", "llvm.maximum", "maxpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn maximum_v8f64(a0: f64x8, a1: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximum.v8f64", fn(Simd<f64, 8>, Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximumnum.f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.maximumnum.f16", "llvm.maximumnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximumnum.f32`, which on x86-64 becomes `maxss`. Needs `nightly`.
#[doc(alias("llvm.maximumnum.f32", "llvm.maximumnum", "maxss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_f32(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.f32", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.maximumnum.f64`, which on x86-64 becomes `maxsd`. Needs `nightly`.
#[doc(alias("llvm.maximumnum.f64", "llvm.maximumnum", "maxsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_f64(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.f64", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.maximumnum.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.maximumnum.v16f16", "llvm.maximumnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_v16f16(a0: f16x16, a1: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.v16f16", fn(Simd<f16, 16>, Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximumnum.v16f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
#[doc(alias("llvm.maximumnum.v16f32", "llvm.maximumnum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_v16f32(a0: f32x16, a1: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.v16f32", fn(Simd<f32, 16>, Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximumnum.v2f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
#[doc(alias("llvm.maximumnum.v2f32", "llvm.maximumnum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximumnum.v2f64`, which on x86-64 becomes `maxpd`. Needs `nightly`.
#[doc(alias("llvm.maximumnum.v2f64", "llvm.maximumnum", "maxpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_v2f64(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximumnum.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.maximumnum.v32f16", "llvm.maximumnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_v32f16(a0: f16x32, a1: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.v32f16", fn(Simd<f16, 32>, Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximumnum.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.maximumnum.v4f16", "llvm.maximumnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_v4f16(a0: f16x4, a1: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.v4f16", fn(Simd<f16, 4>, Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximumnum.v4f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
#[doc(alias("llvm.maximumnum.v4f32", "llvm.maximumnum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximumnum.v4f64`, which on x86-64 becomes `maxpd`. Needs `nightly`.
#[doc(alias("llvm.maximumnum.v4f64", "llvm.maximumnum", "maxpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_v4f64(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.v4f64", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximumnum.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.maximumnum.v8f16", "llvm.maximumnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_v8f16(a0: f16x8, a1: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximumnum.v8f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
#[doc(alias("llvm.maximumnum.v8f32", "llvm.maximumnum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_v8f32(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.v8f32", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maximumnum.v8f64`, which on x86-64 becomes `maxpd`. Needs `nightly`.
#[doc(alias("llvm.maximumnum.v8f64", "llvm.maximumnum", "maxpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maximumnum_v8f64(a0: f64x8, a1: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maximumnum.v8f64", fn(Simd<f64, 8>, Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maxnum.f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.maxnum.f16", "llvm.maxnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maxnum.f32`, which on x86-64 becomes `maxss`. Needs `nightly`.
#[doc(alias("llvm.maxnum.f32", "llvm.maxnum", "maxss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_f32(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.f32", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.maxnum.f64`, which on x86-64 becomes `maxsd`. Needs `nightly`.
#[doc(alias("llvm.maxnum.f64", "llvm.maxnum", "maxsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_f64(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.f64", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.maxnum.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.maxnum.v16f16", "llvm.maxnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_v16f16(a0: f16x16, a1: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.v16f16", fn(Simd<f16, 16>, Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maxnum.v16f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
#[doc(alias("llvm.maxnum.v16f32", "llvm.maxnum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_v16f32(a0: f32x16, a1: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.v16f32", fn(Simd<f32, 16>, Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maxnum.v2f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
#[doc(alias("llvm.maxnum.v2f32", "llvm.maxnum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maxnum.v2f64`, which on x86-64 becomes `maxpd`. Needs `nightly`.
#[doc(alias("llvm.maxnum.v2f64", "llvm.maxnum", "maxpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_v2f64(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maxnum.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.maxnum.v32f16", "llvm.maxnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_v32f16(a0: f16x32, a1: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.v32f16", fn(Simd<f16, 32>, Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maxnum.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.maxnum.v4f16", "llvm.maxnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_v4f16(a0: f16x4, a1: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.v4f16", fn(Simd<f16, 4>, Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maxnum.v4f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
#[doc(alias("llvm.maxnum.v4f32", "llvm.maxnum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maxnum.v4f64`, which on x86-64 becomes `maxpd`. Needs `nightly`.
#[doc(alias("llvm.maxnum.v4f64", "llvm.maxnum", "maxpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_v4f64(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.v4f64", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maxnum.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.maxnum.v8f16", "llvm.maxnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_v8f16(a0: f16x8, a1: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maxnum.v8f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
#[doc(alias("llvm.maxnum.v8f32", "llvm.maxnum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_v8f32(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.v8f32", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.maxnum.v8f64`, which on x86-64 becomes `maxpd`. Needs `nightly`.
#[doc(alias("llvm.maxnum.v8f64", "llvm.maxnum", "maxpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn maxnum_v8f64(a0: f64x8, a1: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.maxnum.v8f64", fn(Simd<f64, 8>, Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimum.f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.f16", "llvm.minimum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimum.f32`, which on x86-64 becomes `minss`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.f32", "llvm.minimum", "minss"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_f32(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.f32", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.minimum.f64`, which on x86-64 becomes `minsd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.f64", "llvm.minimum", "minsd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_f64(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.f64", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.minimum.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.v16f16", "llvm.minimum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_v16f16(a0: f16x16, a1: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.v16f16", fn(Simd<f16, 16>, Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimum.v16f32`, which on x86-64 becomes `minps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.v16f32", "llvm.minimum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_v16f32(a0: f32x16, a1: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.v16f32", fn(Simd<f32, 16>, Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimum.v2f32`, which on x86-64 becomes `minps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.v2f32", "llvm.minimum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimum.v2f64`, which on x86-64 becomes `minpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.v2f64", "llvm.minimum", "minpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_v2f64(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimum.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.v32f16", "llvm.minimum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_v32f16(a0: f16x32, a1: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.v32f16", fn(Simd<f16, 32>, Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimum.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.v4f16", "llvm.minimum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_v4f16(a0: f16x4, a1: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.v4f16", fn(Simd<f16, 4>, Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimum.v4f32`, which on x86-64 becomes `minps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.v4f32", "llvm.minimum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimum.v4f64`, which on x86-64 becomes `minpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.v4f64", "llvm.minimum", "minpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_v4f64(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.v4f64", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimum.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.v8f16", "llvm.minimum"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_v8f16(a0: f16x8, a1: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimum.v8f32`, which on x86-64 becomes `minps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.v8f32", "llvm.minimum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_v8f32(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.v8f32", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimum.v8f64`, which on x86-64 becomes `minpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.minimum.v8f64", "llvm.minimum", "minpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn minimum_v8f64(a0: f64x8, a1: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimum.v8f64", fn(Simd<f64, 8>, Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimumnum.f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.minimumnum.f16", "llvm.minimumnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimumnum.f32`, which on x86-64 becomes `minss`. Needs `nightly`.
#[doc(alias("llvm.minimumnum.f32", "llvm.minimumnum", "minss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_f32(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.f32", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.minimumnum.f64`, which on x86-64 becomes `minsd`. Needs `nightly`.
#[doc(alias("llvm.minimumnum.f64", "llvm.minimumnum", "minsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_f64(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.f64", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.minimumnum.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.minimumnum.v16f16", "llvm.minimumnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_v16f16(a0: f16x16, a1: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.v16f16", fn(Simd<f16, 16>, Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimumnum.v16f32`, which on x86-64 becomes `minps`. Needs `nightly`.
#[doc(alias("llvm.minimumnum.v16f32", "llvm.minimumnum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_v16f32(a0: f32x16, a1: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.v16f32", fn(Simd<f32, 16>, Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimumnum.v2f32`, which on x86-64 becomes `minps`. Needs `nightly`.
#[doc(alias("llvm.minimumnum.v2f32", "llvm.minimumnum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimumnum.v2f64`, which on x86-64 becomes `minpd`. Needs `nightly`.
#[doc(alias("llvm.minimumnum.v2f64", "llvm.minimumnum", "minpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_v2f64(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimumnum.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.minimumnum.v32f16", "llvm.minimumnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_v32f16(a0: f16x32, a1: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.v32f16", fn(Simd<f16, 32>, Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimumnum.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.minimumnum.v4f16", "llvm.minimumnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_v4f16(a0: f16x4, a1: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.v4f16", fn(Simd<f16, 4>, Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimumnum.v4f32`, which on x86-64 becomes `minps`. Needs `nightly`.
#[doc(alias("llvm.minimumnum.v4f32", "llvm.minimumnum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimumnum.v4f64`, which on x86-64 becomes `minpd`. Needs `nightly`.
#[doc(alias("llvm.minimumnum.v4f64", "llvm.minimumnum", "minpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_v4f64(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.v4f64", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimumnum.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.minimumnum.v8f16", "llvm.minimumnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_v8f16(a0: f16x8, a1: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimumnum.v8f32`, which on x86-64 becomes `minps`. Needs `nightly`.
#[doc(alias("llvm.minimumnum.v8f32", "llvm.minimumnum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_v8f32(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.v8f32", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minimumnum.v8f64`, which on x86-64 becomes `minpd`. Needs `nightly`.
#[doc(alias("llvm.minimumnum.v8f64", "llvm.minimumnum", "minpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minimumnum_v8f64(a0: f64x8, a1: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minimumnum.v8f64", fn(Simd<f64, 8>, Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minnum.f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.minnum.f16", "llvm.minnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minnum.f32`, which on x86-64 becomes `minss`. Needs `nightly`.
#[doc(alias("llvm.minnum.f32", "llvm.minnum", "minss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_f32(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.f32", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.minnum.f64`, which on x86-64 becomes `minsd`. Needs `nightly`.
#[doc(alias("llvm.minnum.f64", "llvm.minnum", "minsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_f64(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.f64", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.minnum.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.minnum.v16f16", "llvm.minnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_v16f16(a0: f16x16, a1: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.v16f16", fn(Simd<f16, 16>, Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minnum.v16f32`, which on x86-64 becomes `minps`. Needs `nightly`.
#[doc(alias("llvm.minnum.v16f32", "llvm.minnum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_v16f32(a0: f32x16, a1: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.v16f32", fn(Simd<f32, 16>, Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minnum.v2f32`, which on x86-64 becomes `minps`. Needs `nightly`.
#[doc(alias("llvm.minnum.v2f32", "llvm.minnum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_v2f32(a0: f32x2, a1: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.v2f32", fn(Simd<f32, 2>, Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minnum.v2f64`, which on x86-64 becomes `minpd`. Needs `nightly`.
#[doc(alias("llvm.minnum.v2f64", "llvm.minnum", "minpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_v2f64(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minnum.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.minnum.v32f16", "llvm.minnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_v32f16(a0: f16x32, a1: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.v32f16", fn(Simd<f16, 32>, Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minnum.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.minnum.v4f16", "llvm.minnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_v4f16(a0: f16x4, a1: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.v4f16", fn(Simd<f16, 4>, Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minnum.v4f32`, which on x86-64 becomes `minps`. Needs `nightly`.
#[doc(alias("llvm.minnum.v4f32", "llvm.minnum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minnum.v4f64`, which on x86-64 becomes `minpd`. Needs `nightly`.
#[doc(alias("llvm.minnum.v4f64", "llvm.minnum", "minpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_v4f64(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.v4f64", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minnum.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.minnum.v8f16", "llvm.minnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_v8f16(a0: f16x8, a1: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minnum.v8f32`, which on x86-64 becomes `minps`. Needs `nightly`.
#[doc(alias("llvm.minnum.v8f32", "llvm.minnum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_v8f32(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.v8f32", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.minnum.v8f64`, which on x86-64 becomes `minpd`. Needs `nightly`.
#[doc(alias("llvm.minnum.v8f64", "llvm.minnum", "minpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn minnum_v8f64(a0: f64x8, a1: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.minnum.v8f64", fn(Simd<f64, 8>, Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.modf.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.modf.f32", "llvm.modf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn modf_f32(a0: f32) -> (f32, f32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32);
        link!("llvm.modf.f32", fn(f32) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.modf.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.modf.f64", "llvm.modf"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn modf_f64(a0: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.modf.f64", fn(f64) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nearbyint.f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.f16", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nearbyint.f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.f32", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nearbyint.f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.f64", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nearbyint.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.v16f16", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_v16f16(a0: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.v16f16", fn(Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nearbyint.v16f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.v16f32", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_v16f32(a0: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.v16f32", fn(Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nearbyint.v2f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.v2f32", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nearbyint.v2f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.v2f64", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_v2f64(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.v2f64", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nearbyint.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.v32f16", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_v32f16(a0: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.v32f16", fn(Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nearbyint.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.v4f16", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_v4f16(a0: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.v4f16", fn(Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nearbyint.v4f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.v4f32", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nearbyint.v4f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.v4f64", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_v4f64(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.v4f64", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nearbyint.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.v8f16", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nearbyint.v8f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.v8f32", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_v8f32(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.v8f32", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nearbyint.v8f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.nearbyint.v8f64", "llvm.nearbyint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn nearbyint_v8f64(a0: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nearbyint.v8f64", fn(Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.pow.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.pow.f32", "llvm.pow"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn pow_f32(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.pow.f32", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.pow.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.pow.f64", "llvm.pow"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn pow_f64(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.pow.f64", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.powi.f32.i32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.powi.f32.i32", "llvm.powi"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn powi_f32_i32(a0: f32, a1: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.powi.f32.i32", fn(f32, i32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.powi.f64.i32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.powi.f64.i32", "llvm.powi"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn powi_f64_i32(a0: f64, a1: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.powi.f64.i32", fn(f64, i32) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.rint.f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.f16", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.rint.f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.f32", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.rint.f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.f64", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.rint.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.v16f16", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_v16f16(a0: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.v16f16", fn(Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.rint.v16f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.v16f32", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_v16f32(a0: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.v16f32", fn(Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.rint.v2f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.v2f32", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.rint.v2f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.v2f64", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_v2f64(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.v2f64", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.rint.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.v32f16", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_v32f16(a0: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.v32f16", fn(Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.rint.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.v4f16", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_v4f16(a0: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.v4f16", fn(Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.rint.v4f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.v4f32", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.rint.v4f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.v4f64", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_v4f64(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.v4f64", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.rint.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.v8f16", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.rint.v8f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.v8f32", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_v8f32(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.v8f32", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.rint.v8f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.rint.v8f64", "llvm.rint"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rint_v8f64(a0: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.rint.v8f64", fn(Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.round.f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.f16", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.round.f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.f32", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.round.f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.f64", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.round.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.v16f16", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_v16f16(a0: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.v16f16", fn(Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.round.v16f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.v16f32", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_v16f32(a0: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.v16f32", fn(Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.round.v2f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.v2f32", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.round.v2f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.v2f64", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_v2f64(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.v2f64", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.round.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.v32f16", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_v32f16(a0: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.v32f16", fn(Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.round.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.v4f16", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_v4f16(a0: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.v4f16", fn(Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.round.v4f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.v4f32", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.round.v4f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.v4f64", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_v4f64(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.v4f64", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.round.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.v8f16", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.round.v8f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.v8f32", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_v8f32(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.v8f32", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.round.v8f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.round.v8f64", "llvm.round"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_v8f64(a0: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.round.v8f64", fn(Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.roundeven.f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.f16", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.roundeven.f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.f32", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.roundeven.f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.f64", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.roundeven.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.v16f16", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_v16f16(a0: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.v16f16", fn(Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.roundeven.v16f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.v16f32", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_v16f32(a0: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.v16f32", fn(Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.roundeven.v2f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.v2f32", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.roundeven.v2f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.v2f64", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_v2f64(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.v2f64", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.roundeven.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.v32f16", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_v32f16(a0: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.v32f16", fn(Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.roundeven.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.v4f16", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_v4f16(a0: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.v4f16", fn(Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.roundeven.v4f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.v4f32", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.roundeven.v4f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.v4f64", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_v4f64(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.v4f64", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.roundeven.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.v8f16", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.roundeven.v8f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.v8f32", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_v8f32(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.v8f32", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.roundeven.v8f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.roundeven.v8f64", "llvm.roundeven"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn roundeven_v8f64(a0: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.roundeven.v8f64", fn(Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.sin.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.sin.f32", "llvm.sin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn sin_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sin.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.sin.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.sin.f64", "llvm.sin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn sin_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sin.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.sincos.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.sincos.f32", "llvm.sincos"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn sincos_f32(a0: f32) -> (f32, f32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32);
        link!("llvm.sincos.f32", fn(f32) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.sincos.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.sincos.f64", "llvm.sincos"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn sincos_f64(a0: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.sincos.f64", fn(f64) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.sinh.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.sinh.f32", "llvm.sinh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn sinh_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sinh.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.sinh.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.sinh.f64", "llvm.sinh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn sinh_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sinh.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.sqrt.f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.sqrt.f16", "llvm.sqrt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.sqrt.f32`, which on x86-64 becomes `sqrtss`. Needs `nightly`.
#[doc(alias("llvm.sqrt.f32", "llvm.sqrt", "sqrtss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.sqrt.f64`, which on x86-64 becomes `sqrtsd`. Needs `nightly`.
#[doc(alias("llvm.sqrt.f64", "llvm.sqrt", "sqrtsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.sqrt.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.sqrt.v16f16", "llvm.sqrt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_v16f16(a0: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.v16f16", fn(Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.sqrt.v16f32`, which on x86-64 becomes `sqrtps`. Needs `nightly`.
#[doc(alias("llvm.sqrt.v16f32", "llvm.sqrt", "sqrtps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_v16f32(a0: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.v16f32", fn(Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.sqrt.v2f32`, which on x86-64 becomes `sqrtps`. Needs `nightly`.
#[doc(alias("llvm.sqrt.v2f32", "llvm.sqrt", "sqrtps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.sqrt.v2f64`, which on x86-64 becomes `sqrtpd`. Needs `nightly`.
#[doc(alias("llvm.sqrt.v2f64", "llvm.sqrt", "sqrtpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_v2f64(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.v2f64", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.sqrt.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.sqrt.v32f16", "llvm.sqrt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_v32f16(a0: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.v32f16", fn(Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.sqrt.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.sqrt.v4f16", "llvm.sqrt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_v4f16(a0: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.v4f16", fn(Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.sqrt.v4f32`, which on x86-64 becomes `sqrtps`. Needs `nightly`.
#[doc(alias("llvm.sqrt.v4f32", "llvm.sqrt", "sqrtps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.sqrt.v4f64`, which on x86-64 becomes `sqrtpd`. Needs `nightly`.
#[doc(alias("llvm.sqrt.v4f64", "llvm.sqrt", "sqrtpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_v4f64(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.v4f64", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.sqrt.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.sqrt.v8f16", "llvm.sqrt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.sqrt.v8f32`, which on x86-64 becomes `sqrtps`. Needs `nightly`.
#[doc(alias("llvm.sqrt.v8f32", "llvm.sqrt", "sqrtps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_v8f32(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.v8f32", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.sqrt.v8f64`, which on x86-64 becomes `sqrtpd`. Needs `nightly`.
#[doc(alias("llvm.sqrt.v8f64", "llvm.sqrt", "sqrtpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_v8f64(a0: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sqrt.v8f64", fn(Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.tan.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.tan.f32", "llvm.tan"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn tan_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.tan.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.tan.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.tan.f64", "llvm.tan"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn tan_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.tan.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.tanh.f32`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.tanh.f32", "llvm.tanh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn tanh_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.tanh.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.tanh.f64`, which on x86-64 becomes a library call. Needs `nightly`.
///
/// - Only on: other, arm, hexagon, loongarch, mips, ppc, riscv, s390, wasm
#[doc(alias("llvm.tanh.f64", "llvm.tanh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn tanh_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.tanh.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.trunc.f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.f16", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.trunc.f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.f32", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.trunc.f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.f64", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.trunc.v16f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.v16f16", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_v16f16(a0: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.v16f16", fn(Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.trunc.v16f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.v16f32", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_v16f32(a0: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.v16f32", fn(Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.trunc.v2f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.v2f32", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.trunc.v2f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.v2f64", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_v2f64(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.v2f64", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.trunc.v32f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.v32f16", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_v32f16(a0: f16x32) -> f16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.v32f16", fn(Simd<f16, 32>) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.trunc.v4f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.v4f16", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_v4f16(a0: f16x4) -> f16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.v4f16", fn(Simd<f16, 4>) -> Simd<f16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.trunc.v4f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.v4f32", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.trunc.v4f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.v4f64", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_v4f64(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.v4f64", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.trunc.v8f16`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.v8f16", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_v8f16(a0: f16x8) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.v8f16", fn(Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.trunc.v8f32`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.v8f32", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_v8f32(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.v8f32", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.trunc.v8f64`, which on x86-64 becomes a library call. Needs `nightly`.
#[doc(alias("llvm.trunc.v8f64", "llvm.trunc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_v8f64(a0: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.trunc.v8f64", fn(Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}
