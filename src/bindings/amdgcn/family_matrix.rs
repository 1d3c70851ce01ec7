// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.amdgcn.mfma.f32.16x16x16bf16.1k`, which becomes `v_mfma_f32_16x16x16bf16_1k`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x16bf16_1k`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x16bf16.1k", "v_mfma_f32_16x16x16bf16_1k", "__builtin_amdgcn_mfma_f32_16x16x16bf16_1k"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_16x16x16bf16_1k<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i16x4, a1: i16x4, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x16bf16_1k: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x16bf16_1k: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x16bf16_1k: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x16bf16.1k", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.16x16x16f16`, which becomes `v_mfma_f32_16x16x16f16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x16f16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x16f16", "v_mfma_f32_16x16x16f16", "__builtin_amdgcn_mfma_f32_16x16x16f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_16x16x16f16<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f16x4, a1: f16x4, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x16f16: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x16f16: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x16f16: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x16f16", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.16x16x1f32`, which becomes `v_mfma_f32_16x16x1f32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x1f32`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x1f32", "v_mfma_f32_16x16x1f32", "__builtin_amdgcn_mfma_f32_16x16x1f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_16x16x1f32<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f32, a1: f32, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x1f32: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x1f32: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x1f32: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x1f32", fn(f32, f32, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.16x16x2bf16`, which becomes `v_mfma_f32_16x16x2bf16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x2bf16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x2bf16", "v_mfma_f32_16x16x2bf16", "__builtin_amdgcn_mfma_f32_16x16x2bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a"))))]
#[inline]
pub unsafe fn mfma_f32_16x16x2bf16<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i16x2, a1: i16x2, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x2bf16: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x2bf16: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x2bf16: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x2bf16", fn(Simd<i16, 2>, Simd<i16, 2>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.16x16x32.bf8.bf8`, which becomes `v_mfma_f32_16x16x32_bf8_bf8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x32_bf8_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x32.bf8.bf8", "v_mfma_f32_16x16x32_bf8_bf8", "__builtin_amdgcn_mfma_f32_16x16x32_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_16x16x32_bf8_bf8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i64, a1: i64, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x32_bf8_bf8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x32_bf8_bf8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x32_bf8_bf8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x32.bf8.bf8", fn(i64, i64, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.16x16x32.bf8.fp8`, which becomes `v_mfma_f32_16x16x32_bf8_fp8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x32_bf8_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x32.bf8.fp8", "v_mfma_f32_16x16x32_bf8_fp8", "__builtin_amdgcn_mfma_f32_16x16x32_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_16x16x32_bf8_fp8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i64, a1: i64, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x32_bf8_fp8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x32_bf8_fp8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x32_bf8_fp8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x32.bf8.fp8", fn(i64, i64, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.16x16x32.f16`, which becomes `v_mfma_f32_16x16x32_f16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x32_f16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x32.f16", "v_mfma_f32_16x16x32_f16", "__builtin_amdgcn_mfma_f32_16x16x32_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn mfma_f32_16x16x32_f16<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f16x8, a1: f16x8, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x32_f16: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x32_f16: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x32_f16: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x32.f16", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.16x16x32.fp8.bf8`, which becomes `v_mfma_f32_16x16x32_fp8_bf8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x32_fp8_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x32.fp8.bf8", "v_mfma_f32_16x16x32_fp8_bf8", "__builtin_amdgcn_mfma_f32_16x16x32_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_16x16x32_fp8_bf8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i64, a1: i64, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x32_fp8_bf8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x32_fp8_bf8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x32_fp8_bf8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x32.fp8.bf8", fn(i64, i64, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8`, which becomes `v_mfma_f32_16x16x32_fp8_fp8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x32_fp8_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8", "v_mfma_f32_16x16x32_fp8_fp8", "__builtin_amdgcn_mfma_f32_16x16x32_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_16x16x32_fp8_fp8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i64, a1: i64, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x32_fp8_fp8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x32_fp8_fp8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x32_fp8_fp8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8", fn(i64, i64, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.16x16x4bf16.1k`, which becomes `v_mfma_f32_16x16x4bf16_1k`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x4bf16_1k`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x4bf16.1k", "v_mfma_f32_16x16x4bf16_1k", "__builtin_amdgcn_mfma_f32_16x16x4bf16_1k"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_16x16x4bf16_1k<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i16x4, a1: i16x4, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x4bf16_1k: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x4bf16_1k: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x4bf16_1k: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x4bf16.1k", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.16x16x4f16`, which becomes `v_mfma_f32_16x16x4f16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x4f16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x4f16", "v_mfma_f32_16x16x4f16", "__builtin_amdgcn_mfma_f32_16x16x4f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_16x16x4f16<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f16x4, a1: f16x4, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x4f16: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x4f16: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x4f16: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x4f16", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.16x16x4f32`, which becomes `v_mfma_f32_16x16x4f32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x4f32`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x4f32", "v_mfma_f32_16x16x4f32", "__builtin_amdgcn_mfma_f32_16x16x4f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_16x16x4f32<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f32, a1: f32, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x4f32: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x4f32: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x4f32: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x4f32", fn(f32, f32, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.16x16x8.xf32`, which becomes `v_mfma_f32_16x16x8_xf32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx942
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x8_xf32`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x8.xf32", "v_mfma_f32_16x16x8_xf32", "__builtin_amdgcn_mfma_f32_16x16x8_xf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx942")))]
#[inline]
pub unsafe fn mfma_f32_16x16x8_xf32<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f32x2, a1: f32x2, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x8_xf32: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x8_xf32: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x8_xf32: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x8.xf32", fn(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.16x16x8bf16`, which becomes `v_mfma_f32_16x16x8bf16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a
/// - In C: `__builtin_amdgcn_mfma_f32_16x16x8bf16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.16x16x8bf16", "v_mfma_f32_16x16x8bf16", "__builtin_amdgcn_mfma_f32_16x16x8bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a"))))]
#[inline]
pub unsafe fn mfma_f32_16x16x8bf16<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i16x2, a1: i16x2, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_16x16x8bf16: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_16x16x8bf16: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_16x16x8bf16: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.16x16x8bf16", fn(Simd<i16, 2>, Simd<i16, 2>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x16.bf8.bf8`, which becomes `v_mfma_f32_32x32x16_bf8_bf8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x16_bf8_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x16.bf8.bf8", "v_mfma_f32_32x32x16_bf8_bf8", "__builtin_amdgcn_mfma_f32_32x32x16_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_32x32x16_bf8_bf8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i64, a1: i64, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x16_bf8_bf8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x16_bf8_bf8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x16_bf8_bf8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x16.bf8.bf8", fn(i64, i64, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x16.bf8.fp8`, which becomes `v_mfma_f32_32x32x16_bf8_fp8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x16_bf8_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x16.bf8.fp8", "v_mfma_f32_32x32x16_bf8_fp8", "__builtin_amdgcn_mfma_f32_32x32x16_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_32x32x16_bf8_fp8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i64, a1: i64, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x16_bf8_fp8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x16_bf8_fp8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x16_bf8_fp8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x16.bf8.fp8", fn(i64, i64, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x16.f16`, which becomes `v_mfma_f32_32x32x16_f16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x16_f16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x16.f16", "v_mfma_f32_32x32x16_f16", "__builtin_amdgcn_mfma_f32_32x32x16_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn mfma_f32_32x32x16_f16<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f16x8, a1: f16x8, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x16_f16: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x16_f16: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x16_f16: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x16.f16", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x16.fp8.bf8`, which becomes `v_mfma_f32_32x32x16_fp8_bf8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x16_fp8_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x16.fp8.bf8", "v_mfma_f32_32x32x16_fp8_bf8", "__builtin_amdgcn_mfma_f32_32x32x16_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_32x32x16_fp8_bf8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i64, a1: i64, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x16_fp8_bf8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x16_fp8_bf8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x16_fp8_bf8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x16.fp8.bf8", fn(i64, i64, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x16.fp8.fp8`, which becomes `v_mfma_f32_32x32x16_fp8_fp8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x16_fp8_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x16.fp8.fp8", "v_mfma_f32_32x32x16_fp8_fp8", "__builtin_amdgcn_mfma_f32_32x32x16_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_32x32x16_fp8_fp8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i64, a1: i64, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x16_fp8_fp8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x16_fp8_fp8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x16_fp8_fp8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x16.fp8.fp8", fn(i64, i64, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x1f32`, which becomes `v_mfma_f32_32x32x1f32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x1f32`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x1f32", "v_mfma_f32_32x32x1f32", "__builtin_amdgcn_mfma_f32_32x32x1f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_32x32x1f32<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f32, a1: f32, a2: f32x32) -> f32x32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x1f32: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x1f32: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x1f32: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x1f32", fn(f32, f32, Simd<f32, 32>, i32, i32, i32) -> Simd<f32, 32>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x2bf16`, which becomes `v_mfma_f32_32x32x2bf16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x2bf16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x2bf16", "v_mfma_f32_32x32x2bf16", "__builtin_amdgcn_mfma_f32_32x32x2bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a"))))]
#[inline]
pub unsafe fn mfma_f32_32x32x2bf16<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i16x2, a1: i16x2, a2: f32x32) -> f32x32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x2bf16: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x2bf16: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x2bf16: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x2bf16", fn(Simd<i16, 2>, Simd<i16, 2>, Simd<f32, 32>, i32, i32, i32) -> Simd<f32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x2f32`, which becomes `v_mfma_f32_32x32x2f32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x2f32`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x2f32", "v_mfma_f32_32x32x2f32", "__builtin_amdgcn_mfma_f32_32x32x2f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_32x32x2f32<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f32, a1: f32, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x2f32: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x2f32: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x2f32: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x2f32", fn(f32, f32, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x4.xf32`, which becomes `v_mfma_f32_32x32x4_xf32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx942
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x4_xf32`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x4.xf32", "v_mfma_f32_32x32x4_xf32", "__builtin_amdgcn_mfma_f32_32x32x4_xf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx942")))]
#[inline]
pub unsafe fn mfma_f32_32x32x4_xf32<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f32x2, a1: f32x2, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x4_xf32: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x4_xf32: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x4_xf32: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x4.xf32", fn(Simd<f32, 2>, Simd<f32, 2>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x4bf16`, which becomes `v_mfma_f32_32x32x4bf16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x4bf16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x4bf16", "v_mfma_f32_32x32x4bf16", "__builtin_amdgcn_mfma_f32_32x32x4bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a"))))]
#[inline]
pub unsafe fn mfma_f32_32x32x4bf16<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i16x2, a1: i16x2, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x4bf16: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x4bf16: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x4bf16: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x4bf16", fn(Simd<i16, 2>, Simd<i16, 2>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x4bf16.1k`, which becomes `v_mfma_f32_32x32x4bf16_1k`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x4bf16_1k`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x4bf16.1k", "v_mfma_f32_32x32x4bf16_1k", "__builtin_amdgcn_mfma_f32_32x32x4bf16_1k"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_32x32x4bf16_1k<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i16x4, a1: i16x4, a2: f32x32) -> f32x32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x4bf16_1k: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x4bf16_1k: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x4bf16_1k: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x4bf16.1k", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<f32, 32>, i32, i32, i32) -> Simd<f32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x4f16`, which becomes `v_mfma_f32_32x32x4f16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x4f16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x4f16", "v_mfma_f32_32x32x4f16", "__builtin_amdgcn_mfma_f32_32x32x4f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_32x32x4f16<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f16x4, a1: f16x4, a2: f32x32) -> f32x32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x4f16: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x4f16: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x4f16: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x4f16", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f32, 32>, i32, i32, i32) -> Simd<f32, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x8bf16.1k`, which becomes `v_mfma_f32_32x32x8bf16_1k`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x8bf16_1k`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x8bf16.1k", "v_mfma_f32_32x32x8bf16_1k", "__builtin_amdgcn_mfma_f32_32x32x8bf16_1k"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_32x32x8bf16_1k<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i16x4, a1: i16x4, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x8bf16_1k: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x8bf16_1k: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x8bf16_1k: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x8bf16.1k", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.32x32x8f16`, which becomes `v_mfma_f32_32x32x8f16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_32x32x8f16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.32x32x8f16", "v_mfma_f32_32x32x8f16", "__builtin_amdgcn_mfma_f32_32x32x8f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_32x32x8f16<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f16x4, a1: f16x4, a2: f32x16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_32x32x8f16: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_32x32x8f16: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_32x32x8f16: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.32x32x8f16", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.4x4x1f32`, which becomes `v_mfma_f32_4x4x1f32`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_4x4x1f32`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.4x4x1f32", "v_mfma_f32_4x4x1f32", "__builtin_amdgcn_mfma_f32_4x4x1f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_4x4x1f32<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f32, a1: f32, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_4x4x1f32: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_4x4x1f32: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_4x4x1f32: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.4x4x1f32", fn(f32, f32, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.4x4x2bf16`, which becomes `v_mfma_f32_4x4x2bf16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a
/// - In C: `__builtin_amdgcn_mfma_f32_4x4x2bf16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.4x4x2bf16", "v_mfma_f32_4x4x2bf16", "__builtin_amdgcn_mfma_f32_4x4x2bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a"))))]
#[inline]
pub unsafe fn mfma_f32_4x4x2bf16<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i16x2, a1: i16x2, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_4x4x2bf16: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_4x4x2bf16: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_4x4x2bf16: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.4x4x2bf16", fn(Simd<i16, 2>, Simd<i16, 2>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.4x4x4bf16.1k`, which becomes `v_mfma_f32_4x4x4bf16_1k`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_4x4x4bf16_1k`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.4x4x4bf16.1k", "v_mfma_f32_4x4x4bf16_1k", "__builtin_amdgcn_mfma_f32_4x4x4bf16_1k"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_4x4x4bf16_1k<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i16x4, a1: i16x4, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_4x4x4bf16_1k: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_4x4x4bf16_1k: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_4x4x4bf16_1k: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.4x4x4bf16.1k", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f32.4x4x4f16`, which becomes `v_mfma_f32_4x4x4f16`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f32_4x4x4f16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f32.4x4x4f16", "v_mfma_f32_4x4x4f16", "__builtin_amdgcn_mfma_f32_4x4x4f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f32_4x4x4f16<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f16x4, a1: f16x4, a2: f32x4) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f32_4x4x4f16: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f32_4x4x4f16: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f32_4x4x4f16: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f32.4x4x4f16", fn(Simd<f16, 4>, Simd<f16, 4>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f64.16x16x4f64`, which becomes `v_mfma_f64_16x16x4f64`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f64_16x16x4f64`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f64.16x16x4f64", "v_mfma_f64_16x16x4f64", "__builtin_amdgcn_mfma_f64_16x16x4f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f64_16x16x4f64<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f64, a1: f64, a2: f64x4) -> f64x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f64_16x16x4f64: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f64_16x16x4f64: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f64_16x16x4f64: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f64.16x16x4f64", fn(f64, f64, Simd<f64, 4>, i32, i32, i32) -> Simd<f64, 4>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.f64.4x4x4f64`, which becomes `v_mfma_f64_4x4x4f64`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_f64_4x4x4f64`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.f64.4x4x4f64", "v_mfma_f64_4x4x4f64", "__builtin_amdgcn_mfma_f64_4x4x4f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_f64_4x4x4f64<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: f64, a1: f64, a2: f64) -> f64 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_f64_4x4x4f64: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_f64_4x4x4f64: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_f64_4x4x4f64: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.f64.4x4x4f64", fn(f64, f64, f64, i32, i32, i32) -> f64);
        intrinsic(a0, a1, a2, IMM3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.mfma.i32.16x16x16i8`, which becomes `v_mfma_i32_16x16x16i8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a
/// - In C: `__builtin_amdgcn_mfma_i32_16x16x16i8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.i32.16x16x16i8", "v_mfma_i32_16x16x16i8", "__builtin_amdgcn_mfma_i32_16x16x16i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a"))))]
#[inline]
pub unsafe fn mfma_i32_16x16x16i8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i32, a1: i32, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_i32_16x16x16i8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_i32_16x16x16i8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_i32_16x16x16i8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.i32.16x16x16i8", fn(i32, i32, Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.i32.16x16x32.i8`, which becomes `v_mfma_i32_16x16x32_i8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_i32_16x16x32_i8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.i32.16x16x32.i8", "v_mfma_i32_16x16x32_i8", "__builtin_amdgcn_mfma_i32_16x16x32_i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_i32_16x16x32_i8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i64, a1: i64, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_i32_16x16x32_i8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_i32_16x16x32_i8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_i32_16x16x32_i8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.i32.16x16x32.i8", fn(i64, i64, Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.i32.16x16x4i8`, which becomes `v_mfma_i32_16x16x4i8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_i32_16x16x4i8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.i32.16x16x4i8", "v_mfma_i32_16x16x4i8", "__builtin_amdgcn_mfma_i32_16x16x4i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_i32_16x16x4i8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i32, a1: i32, a2: i32x16) -> i32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_i32_16x16x4i8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_i32_16x16x4i8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_i32_16x16x4i8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.i32.16x16x4i8", fn(i32, i32, Simd<i32, 16>, i32, i32, i32) -> Simd<i32, 16>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.i32.16x16x64.i8`, which becomes `v_mfma_i32_16x16x64_i8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_mfma_i32_16x16x64_i8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.i32.16x16x64.i8", "v_mfma_i32_16x16x64_i8", "__builtin_amdgcn_mfma_i32_16x16x64_i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn mfma_i32_16x16x64_i8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_i32_16x16x64_i8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_i32_16x16x64_i8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_i32_16x16x64_i8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.i32.16x16x64.i8", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.i32.32x32x16.i8`, which becomes `v_mfma_i32_32x32x16_i8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_i32_32x32x16_i8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.i32.32x32x16.i8", "v_mfma_i32_32x32x16_i8", "__builtin_amdgcn_mfma_i32_32x32x16_i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_i32_32x32x16_i8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i64, a1: i64, a2: i32x16) -> i32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_i32_32x32x16_i8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_i32_32x32x16_i8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_i32_32x32x16_i8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.i32.32x32x16.i8", fn(i64, i64, Simd<i32, 16>, i32, i32, i32) -> Simd<i32, 16>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.i32.32x32x32.i8`, which becomes `v_mfma_i32_32x32x32_i8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_mfma_i32_32x32x32_i8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.i32.32x32x32.i8", "v_mfma_i32_32x32x32_i8", "__builtin_amdgcn_mfma_i32_32x32x32_i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn mfma_i32_32x32x32_i8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x4, a2: i32x16) -> i32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_i32_32x32x32_i8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_i32_32x32x32_i8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_i32_32x32x32_i8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.i32.32x32x32.i8", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 16>, i32, i32, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.i32.32x32x4i8`, which becomes `v_mfma_i32_32x32x4i8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_i32_32x32x4i8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.i32.32x32x4i8", "v_mfma_i32_32x32x4i8", "__builtin_amdgcn_mfma_i32_32x32x4i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_i32_32x32x4i8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i32, a1: i32, a2: i32x32) -> i32x32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_i32_32x32x4i8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_i32_32x32x4i8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_i32_32x32x4i8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.i32.32x32x4i8", fn(i32, i32, Simd<i32, 32>, i32, i32, i32) -> Simd<i32, 32>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.i32.32x32x8i8`, which becomes `v_mfma_i32_32x32x8i8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a
/// - In C: `__builtin_amdgcn_mfma_i32_32x32x8i8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.i32.32x32x8i8", "v_mfma_i32_32x32x8i8", "__builtin_amdgcn_mfma_i32_32x32x8i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a"))))]
#[inline]
pub unsafe fn mfma_i32_32x32x8i8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i32, a1: i32, a2: i32x16) -> i32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_i32_32x32x8i8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_i32_32x32x8i8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_i32_32x32x8i8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.i32.32x32x8i8", fn(i32, i32, Simd<i32, 16>, i32, i32, i32) -> Simd<i32, 16>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.i32.4x4x4i8`, which becomes `v_mfma_i32_4x4x4i8`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - `IMM4`: 0 to 15
/// - `IMM5`: 0 to 7
/// - Only on: gfx908, gfx90a, gfx942, gfx950
/// - In C: `__builtin_amdgcn_mfma_i32_4x4x4i8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.i32.4x4x4i8", "v_mfma_i32_4x4x4i8", "__builtin_amdgcn_mfma_i32_4x4x4i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn mfma_i32_4x4x4i8<const IMM3: i32, const IMM4: i32, const IMM5: i32>(a0: i32, a1: i32, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "amdgcn::mfma_i32_4x4x4i8: IMM3 must be 0 to 7") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::mfma_i32_4x4x4i8: IMM4 must be 0 to 15") };
    const { check(IMM5 >= 0 && IMM5 <= 7, "amdgcn::mfma_i32_4x4x4i8: IMM5 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.i32.4x4x4i8", fn(i32, i32, Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1, transmute(a2), IMM3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32`, which becomes `v_mfma_scale_f32_16x16x128_f8f6f4`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0 to 3
/// - `IMM7`: 0 to 3
/// - Only on: gfx950
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32", "llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4", "v_mfma_scale_f32_16x16x128_f8f6f4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn mfma_scale_f32_16x16x128_f8f6f4_v8i32_v8i32<const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM7: i32>(a0: i32x8, a1: i32x8, a2: f32x4, a6: i32, a8: i32) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "amdgcn::mfma_scale_f32_16x16x128_f8f6f4_v8i32_v8i32: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "amdgcn::mfma_scale_f32_16x16x128_f8f6f4_v8i32_v8i32: IMM4 must be 0 to 1") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::mfma_scale_f32_16x16x128_f8f6f4_v8i32_v8i32: IMM5 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::mfma_scale_f32_16x16x128_f8f6f4_v8i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4.v8i32.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>, Simd<f32, 4>, i32, i32, i32, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5, a6, IMM7, a8))
    }
}

/// `llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4.v8i32.v8i32`, which becomes `v_mfma_scale_f32_32x32x64_f8f6f4`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0 to 3
/// - `IMM7`: 0 to 3
/// - Only on: gfx950
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4.v8i32.v8i32", "llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4", "v_mfma_scale_f32_32x32x64_f8f6f4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn mfma_scale_f32_32x32x64_f8f6f4_v8i32_v8i32<const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM7: i32>(a0: i32x8, a1: i32x8, a2: f32x16, a6: i32, a8: i32) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "amdgcn::mfma_scale_f32_32x32x64_f8f6f4_v8i32_v8i32: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "amdgcn::mfma_scale_f32_32x32x64_f8f6f4_v8i32_v8i32: IMM4 must be 0 to 1") };
    const { check(IMM5 >= 0 && IMM5 <= 3, "amdgcn::mfma_scale_f32_32x32x64_f8f6f4_v8i32_v8i32: IMM5 must be 0 to 3") };
    const { check(IMM7 >= 0 && IMM7 <= 3, "amdgcn::mfma_scale_f32_32x32x64_f8f6f4_v8i32_v8i32: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4.v8i32.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>, Simd<f32, 16>, i32, i32, i32, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, IMM4, IMM5, a6, IMM7, a8))
    }
}

/// `llvm.amdgcn.smfmac.f32.16x16x128.bf8.bf8`, which becomes `v_smfmac_f32_16x16x128_bf8_bf8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_16x16x128_bf8_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.16x16x128.bf8.bf8", "v_smfmac_f32_16x16x128_bf8_bf8", "__builtin_amdgcn_smfmac_f32_16x16x128_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn smfmac_f32_16x16x128_bf8_bf8<const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x8, a2: f32x4, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_16x16x128_bf8_bf8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_16x16x128_bf8_bf8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.16x16x128.bf8.bf8", fn(Simd<i32, 4>, Simd<i32, 8>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.16x16x128.bf8.fp8`, which becomes `v_smfmac_f32_16x16x128_bf8_fp8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_16x16x128_bf8_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.16x16x128.bf8.fp8", "v_smfmac_f32_16x16x128_bf8_fp8", "__builtin_amdgcn_smfmac_f32_16x16x128_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn smfmac_f32_16x16x128_bf8_fp8<const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x8, a2: f32x4, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_16x16x128_bf8_fp8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_16x16x128_bf8_fp8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.16x16x128.bf8.fp8", fn(Simd<i32, 4>, Simd<i32, 8>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.16x16x128.fp8.bf8`, which becomes `v_smfmac_f32_16x16x128_fp8_bf8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_16x16x128_fp8_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.16x16x128.fp8.bf8", "v_smfmac_f32_16x16x128_fp8_bf8", "__builtin_amdgcn_smfmac_f32_16x16x128_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn smfmac_f32_16x16x128_fp8_bf8<const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x8, a2: f32x4, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_16x16x128_fp8_bf8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_16x16x128_fp8_bf8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.16x16x128.fp8.bf8", fn(Simd<i32, 4>, Simd<i32, 8>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.16x16x128.fp8.fp8`, which becomes `v_smfmac_f32_16x16x128_fp8_fp8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_16x16x128_fp8_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.16x16x128.fp8.fp8", "v_smfmac_f32_16x16x128_fp8_fp8", "__builtin_amdgcn_smfmac_f32_16x16x128_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn smfmac_f32_16x16x128_fp8_fp8<const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x8, a2: f32x4, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_16x16x128_fp8_fp8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_16x16x128_fp8_fp8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.16x16x128.fp8.fp8", fn(Simd<i32, 4>, Simd<i32, 8>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.16x16x32.bf16`, which becomes `v_smfmac_f32_16x16x32_bf16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_16x16x32_bf16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.16x16x32.bf16", "v_smfmac_f32_16x16x32_bf16", "__builtin_amdgcn_smfmac_f32_16x16x32_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_f32_16x16x32_bf16<const IMM4: i32, const IMM5: i32>(a0: i16x4, a1: i16x8, a2: f32x4, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_16x16x32_bf16: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_16x16x32_bf16: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.16x16x32.bf16", fn(Simd<i16, 4>, Simd<i16, 8>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.16x16x32.f16`, which becomes `v_smfmac_f32_16x16x32_f16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_16x16x32_f16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.16x16x32.f16", "v_smfmac_f32_16x16x32_f16", "__builtin_amdgcn_smfmac_f32_16x16x32_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_f32_16x16x32_f16<const IMM4: i32, const IMM5: i32>(a0: f16x4, a1: f16x8, a2: f32x4, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_16x16x32_f16: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_16x16x32_f16: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.16x16x32.f16", fn(Simd<f16, 4>, Simd<f16, 8>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.16x16x64.bf8.bf8`, which becomes `v_smfmac_f32_16x16x64_bf8_bf8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_16x16x64_bf8_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.16x16x64.bf8.bf8", "v_smfmac_f32_16x16x64_bf8_bf8", "__builtin_amdgcn_smfmac_f32_16x16x64_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_f32_16x16x64_bf8_bf8<const IMM4: i32, const IMM5: i32>(a0: i32x2, a1: i32x4, a2: f32x4, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_16x16x64_bf8_bf8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_16x16x64_bf8_bf8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.16x16x64.bf8.bf8", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.16x16x64.bf8.fp8`, which becomes `v_smfmac_f32_16x16x64_bf8_fp8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_16x16x64_bf8_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.16x16x64.bf8.fp8", "v_smfmac_f32_16x16x64_bf8_fp8", "__builtin_amdgcn_smfmac_f32_16x16x64_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_f32_16x16x64_bf8_fp8<const IMM4: i32, const IMM5: i32>(a0: i32x2, a1: i32x4, a2: f32x4, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_16x16x64_bf8_fp8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_16x16x64_bf8_fp8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.16x16x64.bf8.fp8", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.16x16x64.f16`, which becomes `v_smfmac_f32_16x16x64_f16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_16x16x64_f16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.16x16x64.f16", "v_smfmac_f32_16x16x64_f16", "__builtin_amdgcn_smfmac_f32_16x16x64_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn smfmac_f32_16x16x64_f16<const IMM4: i32, const IMM5: i32>(a0: f16x8, a1: f16x16, a2: f32x4, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_16x16x64_f16: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_16x16x64_f16: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.16x16x64.f16", fn(Simd<f16, 8>, Simd<f16, 16>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.16x16x64.fp8.bf8`, which becomes `v_smfmac_f32_16x16x64_fp8_bf8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_16x16x64_fp8_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.16x16x64.fp8.bf8", "v_smfmac_f32_16x16x64_fp8_bf8", "__builtin_amdgcn_smfmac_f32_16x16x64_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_f32_16x16x64_fp8_bf8<const IMM4: i32, const IMM5: i32>(a0: i32x2, a1: i32x4, a2: f32x4, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_16x16x64_fp8_bf8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_16x16x64_fp8_bf8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.16x16x64.fp8.bf8", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.16x16x64.fp8.fp8`, which becomes `v_smfmac_f32_16x16x64_fp8_fp8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_16x16x64_fp8_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.16x16x64.fp8.fp8", "v_smfmac_f32_16x16x64_fp8_fp8", "__builtin_amdgcn_smfmac_f32_16x16x64_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_f32_16x16x64_fp8_fp8<const IMM4: i32, const IMM5: i32>(a0: i32x2, a1: i32x4, a2: f32x4, a3: i32) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_16x16x64_fp8_fp8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_16x16x64_fp8_fp8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.16x16x64.fp8.fp8", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<f32, 4>, i32, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.32x32x16.bf16`, which becomes `v_smfmac_f32_32x32x16_bf16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_32x32x16_bf16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.32x32x16.bf16", "v_smfmac_f32_32x32x16_bf16", "__builtin_amdgcn_smfmac_f32_32x32x16_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_f32_32x32x16_bf16<const IMM4: i32, const IMM5: i32>(a0: i16x4, a1: i16x8, a2: f32x16, a3: i32) -> f32x16 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_32x32x16_bf16: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_32x32x16_bf16: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.32x32x16.bf16", fn(Simd<i16, 4>, Simd<i16, 8>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.32x32x16.f16`, which becomes `v_smfmac_f32_32x32x16_f16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_32x32x16_f16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.32x32x16.f16", "v_smfmac_f32_32x32x16_f16", "__builtin_amdgcn_smfmac_f32_32x32x16_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_f32_32x32x16_f16<const IMM4: i32, const IMM5: i32>(a0: f16x4, a1: f16x8, a2: f32x16, a3: i32) -> f32x16 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_32x32x16_f16: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_32x32x16_f16: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.32x32x16.f16", fn(Simd<f16, 4>, Simd<f16, 8>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.32x32x32.bf8.bf8`, which becomes `v_smfmac_f32_32x32x32_bf8_bf8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_32x32x32_bf8_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.32x32x32.bf8.bf8", "v_smfmac_f32_32x32x32_bf8_bf8", "__builtin_amdgcn_smfmac_f32_32x32x32_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_f32_32x32x32_bf8_bf8<const IMM4: i32, const IMM5: i32>(a0: i32x2, a1: i32x4, a2: f32x16, a3: i32) -> f32x16 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_32x32x32_bf8_bf8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_32x32x32_bf8_bf8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.32x32x32.bf8.bf8", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.32x32x32.bf8.fp8`, which becomes `v_smfmac_f32_32x32x32_bf8_fp8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_32x32x32_bf8_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.32x32x32.bf8.fp8", "v_smfmac_f32_32x32x32_bf8_fp8", "__builtin_amdgcn_smfmac_f32_32x32x32_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_f32_32x32x32_bf8_fp8<const IMM4: i32, const IMM5: i32>(a0: i32x2, a1: i32x4, a2: f32x16, a3: i32) -> f32x16 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_32x32x32_bf8_fp8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_32x32x32_bf8_fp8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.32x32x32.bf8.fp8", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.32x32x32.f16`, which becomes `v_smfmac_f32_32x32x32_f16`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_32x32x32_f16`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.32x32x32.f16", "v_smfmac_f32_32x32x32_f16", "__builtin_amdgcn_smfmac_f32_32x32x32_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn smfmac_f32_32x32x32_f16<const IMM4: i32, const IMM5: i32>(a0: f16x8, a1: f16x16, a2: f32x16, a3: i32) -> f32x16 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_32x32x32_f16: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_32x32x32_f16: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.32x32x32.f16", fn(Simd<f16, 8>, Simd<f16, 16>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.32x32x32.fp8.bf8`, which becomes `v_smfmac_f32_32x32x32_fp8_bf8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_32x32x32_fp8_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.32x32x32.fp8.bf8", "v_smfmac_f32_32x32x32_fp8_bf8", "__builtin_amdgcn_smfmac_f32_32x32x32_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_f32_32x32x32_fp8_bf8<const IMM4: i32, const IMM5: i32>(a0: i32x2, a1: i32x4, a2: f32x16, a3: i32) -> f32x16 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_32x32x32_fp8_bf8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_32x32x32_fp8_bf8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.32x32x32.fp8.bf8", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.32x32x32.fp8.fp8`, which becomes `v_smfmac_f32_32x32x32_fp8_fp8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_32x32x32_fp8_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.32x32x32.fp8.fp8", "v_smfmac_f32_32x32x32_fp8_fp8", "__builtin_amdgcn_smfmac_f32_32x32x32_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_f32_32x32x32_fp8_fp8<const IMM4: i32, const IMM5: i32>(a0: i32x2, a1: i32x4, a2: f32x16, a3: i32) -> f32x16 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_32x32x32_fp8_fp8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_32x32x32_fp8_fp8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.32x32x32.fp8.fp8", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.32x32x64.bf8.bf8`, which becomes `v_smfmac_f32_32x32x64_bf8_bf8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_32x32x64_bf8_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.32x32x64.bf8.bf8", "v_smfmac_f32_32x32x64_bf8_bf8", "__builtin_amdgcn_smfmac_f32_32x32x64_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn smfmac_f32_32x32x64_bf8_bf8<const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x8, a2: f32x16, a3: i32) -> f32x16 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_32x32x64_bf8_bf8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_32x32x64_bf8_bf8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.32x32x64.bf8.bf8", fn(Simd<i32, 4>, Simd<i32, 8>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.32x32x64.bf8.fp8`, which becomes `v_smfmac_f32_32x32x64_bf8_fp8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_32x32x64_bf8_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.32x32x64.bf8.fp8", "v_smfmac_f32_32x32x64_bf8_fp8", "__builtin_amdgcn_smfmac_f32_32x32x64_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn smfmac_f32_32x32x64_bf8_fp8<const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x8, a2: f32x16, a3: i32) -> f32x16 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_32x32x64_bf8_fp8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_32x32x64_bf8_fp8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.32x32x64.bf8.fp8", fn(Simd<i32, 4>, Simd<i32, 8>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.32x32x64.fp8.bf8`, which becomes `v_smfmac_f32_32x32x64_fp8_bf8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_32x32x64_fp8_bf8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.32x32x64.fp8.bf8", "v_smfmac_f32_32x32x64_fp8_bf8", "__builtin_amdgcn_smfmac_f32_32x32x64_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn smfmac_f32_32x32x64_fp8_bf8<const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x8, a2: f32x16, a3: i32) -> f32x16 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_32x32x64_fp8_bf8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_32x32x64_fp8_bf8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.32x32x64.fp8.bf8", fn(Simd<i32, 4>, Simd<i32, 8>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.f32.32x32x64.fp8.fp8`, which becomes `v_smfmac_f32_32x32x64_fp8_fp8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_smfmac_f32_32x32x64_fp8_fp8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.f32.32x32x64.fp8.fp8", "v_smfmac_f32_32x32x64_fp8_fp8", "__builtin_amdgcn_smfmac_f32_32x32x64_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn smfmac_f32_32x32x64_fp8_fp8<const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x8, a2: f32x16, a3: i32) -> f32x16 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_f32_32x32x64_fp8_fp8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_f32_32x32x64_fp8_fp8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.f32.32x32x64.fp8.fp8", fn(Simd<i32, 4>, Simd<i32, 8>, Simd<f32, 16>, i32, i32, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.i32.16x16x128.i8`, which becomes `v_smfmac_i32_16x16x128_i8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_smfmac_i32_16x16x128_i8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.i32.16x16x128.i8", "v_smfmac_i32_16x16x128_i8", "__builtin_amdgcn_smfmac_i32_16x16x128_i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn smfmac_i32_16x16x128_i8<const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x8, a2: i32x4, a3: i32) -> i32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_i32_16x16x128_i8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_i32_16x16x128_i8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.i32.16x16x128.i8", fn(Simd<i32, 4>, Simd<i32, 8>, Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.i32.16x16x64.i8`, which becomes `v_smfmac_i32_16x16x64_i8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_i32_16x16x64_i8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.i32.16x16x64.i8", "v_smfmac_i32_16x16x64_i8", "__builtin_amdgcn_smfmac_i32_16x16x64_i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_i32_16x16x64_i8<const IMM4: i32, const IMM5: i32>(a0: i32x2, a1: i32x4, a2: i32x4, a3: i32) -> i32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_i32_16x16x64_i8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_i32_16x16x64_i8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.i32.16x16x64.i8", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<i32, 4>, i32, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.i32.32x32x32.i8`, which becomes `v_smfmac_i32_32x32x32_i8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx942, gfx950
/// - In C: `__builtin_amdgcn_smfmac_i32_32x32x32_i8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.i32.32x32x32.i8", "v_smfmac_i32_32x32x32_i8", "__builtin_amdgcn_smfmac_i32_32x32x32_i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[inline]
pub unsafe fn smfmac_i32_32x32x32_i8<const IMM4: i32, const IMM5: i32>(a0: i32x2, a1: i32x4, a2: i32x16, a3: i32) -> i32x16 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_i32_32x32x32_i8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_i32_32x32x32_i8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.i32.32x32x32.i8", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<i32, 16>, i32, i32, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.smfmac.i32.32x32x64.i8`, which becomes `v_smfmac_i32_32x32x64_i8`. Needs `nightly`.
///
/// - `IMM4`: 0 to 7
/// - `IMM5`: 0 to 15
/// - Only on: gfx950
/// - In C: `__builtin_amdgcn_smfmac_i32_32x32x64_i8`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.smfmac.i32.32x32x64.i8", "v_smfmac_i32_32x32x64_i8", "__builtin_amdgcn_smfmac_i32_32x32x64_i8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn smfmac_i32_32x32x64_i8<const IMM4: i32, const IMM5: i32>(a0: i32x4, a1: i32x8, a2: i32x16, a3: i32) -> i32x16 {
    const { check(IMM4 >= 0 && IMM4 <= 7, "amdgcn::smfmac_i32_32x32x64_i8: IMM4 must be 0 to 7") };
    const { check(IMM5 >= 0 && IMM5 <= 15, "amdgcn::smfmac_i32_32x32x64_i8: IMM5 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.smfmac.i32.32x32x64.i8", fn(Simd<i32, 4>, Simd<i32, 8>, Simd<i32, 16>, i32, i32, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.bf16.16x16x32.bf16.v8i16.v8i16.v16i16.i32`, which becomes `v_swmmac_bf16_16x16x32_bf16`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.bf16.16x16x32.bf16.v8i16.v8i16.v16i16.i32", "llvm.amdgcn.swmmac.bf16.16x16x32.bf16", "v_swmmac_bf16_16x16x32_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn swmmac_bf16_16x16x32_bf16_v8i16_v8i16_v16i16_i32(a0: i16x8, a1: i16x16, a2: i16x8, a3: i32) -> i16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.bf16.16x16x32.bf16.v8i16.v8i16.v16i16.i32", fn(Simd<i16, 8>, Simd<i16, 16>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.amdgcn.swmmac.f16.16x16x128.bf8.bf8.v8f16.v8i32.v16i32.i32`, which becomes `v_swmmac_f16_16x16x128_bf8_bf8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f16.16x16x128.bf8.bf8.v8f16.v8i32.v16i32.i32", "llvm.amdgcn.swmmac.f16.16x16x128.bf8.bf8", "v_swmmac_f16_16x16x128_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f16_16x16x128_bf8_bf8_v8f16_v8i32_v16i32_i32<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f16x8, a3: i32) -> f16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f16.16x16x128.bf8.bf8.v8f16.v8i32.v16i32.i32", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f16, 8>, i32, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f16.16x16x128.bf8.bf8.v8f16.v8i32.v16i32.i64`, which becomes `v_swmmac_f16_16x16x128_bf8_bf8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f16.16x16x128.bf8.bf8.v8f16.v8i32.v16i32.i64", "llvm.amdgcn.swmmac.f16.16x16x128.bf8.bf8", "v_swmmac_f16_16x16x128_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f16_16x16x128_bf8_bf8_v8f16_v8i32_v16i32_i64<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f16x8, a3: i64) -> f16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f16.16x16x128.bf8.bf8.v8f16.v8i32.v16i32.i64", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f16, 8>, i64, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f16.16x16x128.bf8.fp8.v8f16.v8i32.v16i32.i32`, which becomes `v_swmmac_f16_16x16x128_bf8_fp8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f16.16x16x128.bf8.fp8.v8f16.v8i32.v16i32.i32", "llvm.amdgcn.swmmac.f16.16x16x128.bf8.fp8", "v_swmmac_f16_16x16x128_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f16_16x16x128_bf8_fp8_v8f16_v8i32_v16i32_i32<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f16x8, a3: i32) -> f16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f16.16x16x128.bf8.fp8.v8f16.v8i32.v16i32.i32", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f16, 8>, i32, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f16.16x16x128.bf8.fp8.v8f16.v8i32.v16i32.i64`, which becomes `v_swmmac_f16_16x16x128_bf8_fp8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f16.16x16x128.bf8.fp8.v8f16.v8i32.v16i32.i64", "llvm.amdgcn.swmmac.f16.16x16x128.bf8.fp8", "v_swmmac_f16_16x16x128_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f16_16x16x128_bf8_fp8_v8f16_v8i32_v16i32_i64<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f16x8, a3: i64) -> f16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f16.16x16x128.bf8.fp8.v8f16.v8i32.v16i32.i64", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f16, 8>, i64, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f16.16x16x128.fp8.bf8.v8f16.v8i32.v16i32.i32`, which becomes `v_swmmac_f16_16x16x128_fp8_bf8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f16.16x16x128.fp8.bf8.v8f16.v8i32.v16i32.i32", "llvm.amdgcn.swmmac.f16.16x16x128.fp8.bf8", "v_swmmac_f16_16x16x128_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f16_16x16x128_fp8_bf8_v8f16_v8i32_v16i32_i32<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f16x8, a3: i32) -> f16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f16.16x16x128.fp8.bf8.v8f16.v8i32.v16i32.i32", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f16, 8>, i32, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f16.16x16x128.fp8.bf8.v8f16.v8i32.v16i32.i64`, which becomes `v_swmmac_f16_16x16x128_fp8_bf8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f16.16x16x128.fp8.bf8.v8f16.v8i32.v16i32.i64", "llvm.amdgcn.swmmac.f16.16x16x128.fp8.bf8", "v_swmmac_f16_16x16x128_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f16_16x16x128_fp8_bf8_v8f16_v8i32_v16i32_i64<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f16x8, a3: i64) -> f16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f16.16x16x128.fp8.bf8.v8f16.v8i32.v16i32.i64", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f16, 8>, i64, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f16.16x16x128.fp8.fp8.v8f16.v8i32.v16i32.i32`, which becomes `v_swmmac_f16_16x16x128_fp8_fp8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f16.16x16x128.fp8.fp8.v8f16.v8i32.v16i32.i32", "llvm.amdgcn.swmmac.f16.16x16x128.fp8.fp8", "v_swmmac_f16_16x16x128_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f16_16x16x128_fp8_fp8_v8f16_v8i32_v16i32_i32<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f16x8, a3: i32) -> f16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f16.16x16x128.fp8.fp8.v8f16.v8i32.v16i32.i32", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f16, 8>, i32, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f16.16x16x128.fp8.fp8.v8f16.v8i32.v16i32.i64`, which becomes `v_swmmac_f16_16x16x128_fp8_fp8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f16.16x16x128.fp8.fp8.v8f16.v8i32.v16i32.i64", "llvm.amdgcn.swmmac.f16.16x16x128.fp8.fp8", "v_swmmac_f16_16x16x128_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f16_16x16x128_fp8_fp8_v8f16_v8i32_v16i32_i64<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f16x8, a3: i64) -> f16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f16.16x16x128.fp8.fp8.v8f16.v8i32.v16i32.i64", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f16, 8>, i64, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f16.16x16x32.f16.v8f16.v8f16.v16f16.i32`, which becomes `v_swmmac_f16_16x16x32_f16`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f16.16x16x32.f16.v8f16.v8f16.v16f16.i32", "llvm.amdgcn.swmmac.f16.16x16x32.f16", "v_swmmac_f16_16x16x32_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn swmmac_f16_16x16x32_f16_v8f16_v8f16_v16f16_i32(a0: f16x8, a1: f16x16, a2: f16x8, a3: i32) -> f16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f16.16x16x32.f16.v8f16.v8f16.v16f16.i32", fn(Simd<f16, 8>, Simd<f16, 16>, Simd<f16, 8>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.amdgcn.swmmac.f16.16x16x64.f16.v8f16.v16f16.v32f16.i32`, which becomes `v_swmmac_f16_16x16x64_f16`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM6`: false or true
/// - `IMM7`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f16.16x16x64.f16.v8f16.v16f16.v32f16.i32", "llvm.amdgcn.swmmac.f16.16x16x64.f16", "v_swmmac_f16_16x16x64_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f16_16x16x64_f16_v8f16_v16f16_v32f16_i32<const IMM0: bool, const IMM2: bool, const IMM6: bool, const IMM7: bool>(a1: f16x16, a3: f16x32, a4: f16x8, a5: i32) -> f16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f16.16x16x64.f16.v8f16.v16f16.v32f16.i32", fn(bool, Simd<f16, 16>, bool, Simd<f16, 32>, Simd<f16, 8>, i32, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), transmute(a4), a5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x128.bf8.bf8.v8f32.v8i32.v16i32.i32`, which becomes `v_swmmac_f32_16x16x128_bf8_bf8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x128.bf8.bf8.v8f32.v8i32.v16i32.i32", "llvm.amdgcn.swmmac.f32.16x16x128.bf8.bf8", "v_swmmac_f32_16x16x128_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x128_bf8_bf8_v8f32_v8i32_v16i32_i32<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f32x8, a3: i32) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x128.bf8.bf8.v8f32.v8i32.v16i32.i32", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f32, 8>, i32, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x128.bf8.bf8.v8f32.v8i32.v16i32.i64`, which becomes `v_swmmac_f32_16x16x128_bf8_bf8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x128.bf8.bf8.v8f32.v8i32.v16i32.i64", "llvm.amdgcn.swmmac.f32.16x16x128.bf8.bf8", "v_swmmac_f32_16x16x128_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x128_bf8_bf8_v8f32_v8i32_v16i32_i64<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f32x8, a3: i64) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x128.bf8.bf8.v8f32.v8i32.v16i32.i64", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f32, 8>, i64, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x128.bf8.fp8.v8f32.v8i32.v16i32.i32`, which becomes `v_swmmac_f32_16x16x128_bf8_fp8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x128.bf8.fp8.v8f32.v8i32.v16i32.i32", "llvm.amdgcn.swmmac.f32.16x16x128.bf8.fp8", "v_swmmac_f32_16x16x128_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x128_bf8_fp8_v8f32_v8i32_v16i32_i32<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f32x8, a3: i32) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x128.bf8.fp8.v8f32.v8i32.v16i32.i32", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f32, 8>, i32, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x128.bf8.fp8.v8f32.v8i32.v16i32.i64`, which becomes `v_swmmac_f32_16x16x128_bf8_fp8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x128.bf8.fp8.v8f32.v8i32.v16i32.i64", "llvm.amdgcn.swmmac.f32.16x16x128.bf8.fp8", "v_swmmac_f32_16x16x128_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x128_bf8_fp8_v8f32_v8i32_v16i32_i64<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f32x8, a3: i64) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x128.bf8.fp8.v8f32.v8i32.v16i32.i64", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f32, 8>, i64, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x128.fp8.bf8.v8f32.v8i32.v16i32.i32`, which becomes `v_swmmac_f32_16x16x128_fp8_bf8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x128.fp8.bf8.v8f32.v8i32.v16i32.i32", "llvm.amdgcn.swmmac.f32.16x16x128.fp8.bf8", "v_swmmac_f32_16x16x128_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x128_fp8_bf8_v8f32_v8i32_v16i32_i32<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f32x8, a3: i32) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x128.fp8.bf8.v8f32.v8i32.v16i32.i32", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f32, 8>, i32, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x128.fp8.bf8.v8f32.v8i32.v16i32.i64`, which becomes `v_swmmac_f32_16x16x128_fp8_bf8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x128.fp8.bf8.v8f32.v8i32.v16i32.i64", "llvm.amdgcn.swmmac.f32.16x16x128.fp8.bf8", "v_swmmac_f32_16x16x128_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x128_fp8_bf8_v8f32_v8i32_v16i32_i64<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f32x8, a3: i64) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x128.fp8.bf8.v8f32.v8i32.v16i32.i64", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f32, 8>, i64, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x128.fp8.fp8.v8f32.v8i32.v16i32.i32`, which becomes `v_swmmac_f32_16x16x128_fp8_fp8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x128.fp8.fp8.v8f32.v8i32.v16i32.i32", "llvm.amdgcn.swmmac.f32.16x16x128.fp8.fp8", "v_swmmac_f32_16x16x128_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x128_fp8_fp8_v8f32_v8i32_v16i32_i32<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f32x8, a3: i32) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x128.fp8.fp8.v8f32.v8i32.v16i32.i32", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f32, 8>, i32, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x128.fp8.fp8.v8f32.v8i32.v16i32.i64`, which becomes `v_swmmac_f32_16x16x128_fp8_fp8`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x128.fp8.fp8.v8f32.v8i32.v16i32.i64", "llvm.amdgcn.swmmac.f32.16x16x128.fp8.fp8", "v_swmmac_f32_16x16x128_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x128_fp8_fp8_v8f32_v8i32_v16i32_i64<const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x16, a2: f32x8, a3: i64) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x128.fp8.fp8.v8f32.v8i32.v16i32.i64", fn(Simd<i32, 8>, Simd<i32, 16>, Simd<f32, 8>, i64, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x32.bf16.v8f32.v8i16.v16i16.i32`, which becomes `v_swmmac_f32_16x16x32_bf16`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x32.bf16.v8f32.v8i16.v16i16.i32", "llvm.amdgcn.swmmac.f32.16x16x32.bf16", "v_swmmac_f32_16x16x32_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x32_bf16_v8f32_v8i16_v16i16_i32(a0: i16x8, a1: i16x16, a2: f32x8, a3: i32) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x32.bf16.v8f32.v8i16.v16i16.i32", fn(Simd<i16, 8>, Simd<i16, 16>, Simd<f32, 8>, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x32.bf8.bf8.v8f32.v2i32.v4i32.i32`, which becomes `v_swmmac_f32_16x16x32_bf8_bf8`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x32.bf8.bf8.v8f32.v2i32.v4i32.i32", "llvm.amdgcn.swmmac.f32.16x16x32.bf8.bf8", "v_swmmac_f32_16x16x32_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x32_bf8_bf8_v8f32_v2i32_v4i32_i32(a0: i32x2, a1: i32x4, a2: f32x8, a3: i32) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x32.bf8.bf8.v8f32.v2i32.v4i32.i32", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<f32, 8>, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x32.bf8.fp8.v8f32.v2i32.v4i32.i32`, which becomes `v_swmmac_f32_16x16x32_bf8_fp8`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x32.bf8.fp8.v8f32.v2i32.v4i32.i32", "llvm.amdgcn.swmmac.f32.16x16x32.bf8.fp8", "v_swmmac_f32_16x16x32_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x32_bf8_fp8_v8f32_v2i32_v4i32_i32(a0: i32x2, a1: i32x4, a2: f32x8, a3: i32) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x32.bf8.fp8.v8f32.v2i32.v4i32.i32", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<f32, 8>, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x32.f16.v8f32.v8f16.v16f16.i32`, which becomes `v_swmmac_f32_16x16x32_f16`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x32.f16.v8f32.v8f16.v16f16.i32", "llvm.amdgcn.swmmac.f32.16x16x32.f16", "v_swmmac_f32_16x16x32_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x32_f16_v8f32_v8f16_v16f16_i32(a0: f16x8, a1: f16x16, a2: f32x8, a3: i32) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x32.f16.v8f32.v8f16.v16f16.i32", fn(Simd<f16, 8>, Simd<f16, 16>, Simd<f32, 8>, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x32.fp8.bf8.v8f32.v2i32.v4i32.i32`, which becomes `v_swmmac_f32_16x16x32_fp8_bf8`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x32.fp8.bf8.v8f32.v2i32.v4i32.i32", "llvm.amdgcn.swmmac.f32.16x16x32.fp8.bf8", "v_swmmac_f32_16x16x32_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x32_fp8_bf8_v8f32_v2i32_v4i32_i32(a0: i32x2, a1: i32x4, a2: f32x8, a3: i32) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x32.fp8.bf8.v8f32.v2i32.v4i32.i32", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<f32, 8>, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x32.fp8.fp8.v8f32.v2i32.v4i32.i32`, which becomes `v_swmmac_f32_16x16x32_fp8_fp8`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x32.fp8.fp8.v8f32.v2i32.v4i32.i32", "llvm.amdgcn.swmmac.f32.16x16x32.fp8.fp8", "v_swmmac_f32_16x16x32_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x32_fp8_fp8_v8f32_v2i32_v4i32_i32(a0: i32x2, a1: i32x4, a2: f32x8, a3: i32) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x32.fp8.fp8.v8f32.v2i32.v4i32.i32", fn(Simd<i32, 2>, Simd<i32, 4>, Simd<f32, 8>, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.amdgcn.swmmac.f32.16x16x64.f16.v8f32.v16f16.v32f16.i32`, which becomes `v_swmmac_f32_16x16x64_f16`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM6`: false or true
/// - `IMM7`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.f32.16x16x64.f16.v8f32.v16f16.v32f16.i32", "llvm.amdgcn.swmmac.f32.16x16x64.f16", "v_swmmac_f32_16x16x64_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_f32_16x16x64_f16_v8f32_v16f16_v32f16_i32<const IMM0: bool, const IMM2: bool, const IMM6: bool, const IMM7: bool>(a1: f16x16, a3: f16x32, a4: f32x8, a5: i32) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.f32.16x16x64.f16.v8f32.v16f16.v32f16.i32", fn(bool, Simd<f16, 16>, bool, Simd<f16, 32>, Simd<f32, 8>, i32, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), transmute(a4), a5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.swmmac.i32.16x16x128.iu8.v8i32.v8i32.v16i32.i32`, which becomes `v_swmmac_i32_16x16x128_iu8`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM6`: false or true
/// - `IMM7`: false or true
/// - `IMM8`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.i32.16x16x128.iu8.v8i32.v8i32.v16i32.i32", "llvm.amdgcn.swmmac.i32.16x16x128.iu8", "v_swmmac_i32_16x16x128_iu8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_i32_16x16x128_iu8_v8i32_v8i32_v16i32_i32<const IMM0: bool, const IMM2: bool, const IMM6: bool, const IMM7: bool, const IMM8: bool>(a1: i32x8, a3: i32x16, a4: i32x8, a5: i32) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.i32.16x16x128.iu8.v8i32.v8i32.v16i32.i32", fn(bool, Simd<i32, 8>, bool, Simd<i32, 16>, Simd<i32, 8>, i32, bool, bool, bool) -> Simd<i32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), transmute(a4), a5, IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.swmmac.i32.16x16x128.iu8.v8i32.v8i32.v16i32.i64`, which becomes `v_swmmac_i32_16x16x128_iu8`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM6`: false or true
/// - `IMM7`: false or true
/// - `IMM8`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.i32.16x16x128.iu8.v8i32.v8i32.v16i32.i64", "llvm.amdgcn.swmmac.i32.16x16x128.iu8", "v_swmmac_i32_16x16x128_iu8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn swmmac_i32_16x16x128_iu8_v8i32_v8i32_v16i32_i64<const IMM0: bool, const IMM2: bool, const IMM6: bool, const IMM7: bool, const IMM8: bool>(a1: i32x8, a3: i32x16, a4: i32x8, a5: i64) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.i32.16x16x128.iu8.v8i32.v8i32.v16i32.i64", fn(bool, Simd<i32, 8>, bool, Simd<i32, 16>, Simd<i32, 8>, i64, bool, bool, bool) -> Simd<i32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), transmute(a4), a5, IMM6, IMM7, IMM8))
    }
}

/// `llvm.amdgcn.swmmac.i32.16x16x32.iu4.v8i32.i32.v2i32.i32`, which becomes `v_swmmac_i32_16x16x32_iu4`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM6`: false or true
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.i32.16x16x32.iu4.v8i32.i32.v2i32.i32", "llvm.amdgcn.swmmac.i32.16x16x32.iu4", "v_swmmac_i32_16x16x32_iu4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn swmmac_i32_16x16x32_iu4_v8i32_i32_v2i32_i32<const IMM0: bool, const IMM2: bool, const IMM6: bool>(a1: i32, a3: i32x2, a4: i32x8, a5: i32) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.i32.16x16x32.iu4.v8i32.i32.v2i32.i32", fn(bool, i32, bool, Simd<i32, 2>, Simd<i32, 8>, i32, bool) -> Simd<i32, 8>);
        transmute(intrinsic(IMM0, a1, IMM2, transmute(a3), transmute(a4), a5, IMM6))
    }
}

/// `llvm.amdgcn.swmmac.i32.16x16x32.iu8.v8i32.v2i32.v4i32.i32`, which becomes `v_swmmac_i32_16x16x32_iu8`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM6`: false or true
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.i32.16x16x32.iu8.v8i32.v2i32.v4i32.i32", "llvm.amdgcn.swmmac.i32.16x16x32.iu8", "v_swmmac_i32_16x16x32_iu8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn swmmac_i32_16x16x32_iu8_v8i32_v2i32_v4i32_i32<const IMM0: bool, const IMM2: bool, const IMM6: bool>(a1: i32x2, a3: i32x4, a4: i32x8, a5: i32) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.i32.16x16x32.iu8.v8i32.v2i32.v4i32.i32", fn(bool, Simd<i32, 2>, bool, Simd<i32, 4>, Simd<i32, 8>, i32, bool) -> Simd<i32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), transmute(a4), a5, IMM6))
    }
}

/// `llvm.amdgcn.swmmac.i32.16x16x64.iu4.v8i32.v2i32.v4i32.i32`, which becomes `v_swmmac_i32_16x16x64_iu4`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM6`: false or true
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.swmmac.i32.16x16x64.iu4.v8i32.v2i32.v4i32.i32", "llvm.amdgcn.swmmac.i32.16x16x64.iu4", "v_swmmac_i32_16x16x64_iu4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn swmmac_i32_16x16x64_iu4_v8i32_v2i32_v4i32_i32<const IMM0: bool, const IMM2: bool, const IMM6: bool>(a1: i32x2, a3: i32x4, a4: i32x8, a5: i32) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.swmmac.i32.16x16x64.iu4.v8i32.v2i32.v4i32.i32", fn(bool, Simd<i32, 2>, bool, Simd<i32, 4>, Simd<i32, 8>, i32, bool) -> Simd<i32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), transmute(a4), a5, IMM6))
    }
}

/// `llvm.amdgcn.wmma.bf16.16x16x16.bf16.tied.v16i16.v16i16`, which becomes `v_wmma_bf16_16x16x16_bf16`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1100
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.bf16.16x16x16.bf16.tied.v16i16.v16i16", "llvm.amdgcn.wmma.bf16.16x16x16.bf16.tied", "v_wmma_bf16_16x16x16_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[inline]
pub unsafe fn wmma_bf16_16x16x16_bf16_tied_v16i16_v16i16<const IMM3: bool>(a0: i16x16, a1: i16x16, a2: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.bf16.16x16x16.bf16.tied.v16i16.v16i16", fn(Simd<i16, 16>, Simd<i16, 16>, Simd<i16, 16>, bool) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.amdgcn.wmma.bf16.16x16x16.bf16.v16i16.v16i16`, which becomes `v_wmma_bf16_16x16x16_bf16`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1100
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.bf16.16x16x16.bf16.v16i16.v16i16", "llvm.amdgcn.wmma.bf16.16x16x16.bf16", "v_wmma_bf16_16x16x16_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[inline]
pub unsafe fn wmma_bf16_16x16x16_bf16_v16i16_v16i16<const IMM3: bool>(a0: i16x16, a1: i16x16, a2: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.bf16.16x16x16.bf16.v16i16.v16i16", fn(Simd<i16, 16>, Simd<i16, 16>, Simd<i16, 16>, bool) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.v8f16.v16i32`, which becomes `v_wmma_f16_16x16x128_bf8_bf8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.v8f16.v16i32", "llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8", "v_wmma_f16_16x16x128_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f16_16x16x128_bf8_bf8_v8f16_v16i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x16, a1: i32x16, a3: f16x8) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f16_16x16x128_bf8_bf8_v8f16_v16i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8.v8f16.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>, i16, Simd<f16, 8>, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.v8f16.v16i32`, which becomes `v_wmma_f16_16x16x128_bf8_fp8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.v8f16.v16i32", "llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8", "v_wmma_f16_16x16x128_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f16_16x16x128_bf8_fp8_v8f16_v16i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x16, a1: i32x16, a3: f16x8) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f16_16x16x128_bf8_fp8_v8f16_v16i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8.v8f16.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>, i16, Simd<f16, 8>, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.v8f16.v16i32`, which becomes `v_wmma_f16_16x16x128_fp8_bf8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.v8f16.v16i32", "llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8", "v_wmma_f16_16x16x128_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f16_16x16x128_fp8_bf8_v8f16_v16i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x16, a1: i32x16, a3: f16x8) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f16_16x16x128_fp8_bf8_v8f16_v16i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8.v8f16.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>, i16, Simd<f16, 8>, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.v8f16.v16i32`, which becomes `v_wmma_f16_16x16x128_fp8_fp8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.v8f16.v16i32", "llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8", "v_wmma_f16_16x16x128_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f16_16x16x128_fp8_fp8_v8f16_v16i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x16, a1: i32x16, a3: f16x8) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f16_16x16x128_fp8_fp8_v8f16_v16i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8.v8f16.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>, i16, Simd<f16, 8>, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f16.16x16x16.f16.tied.v16f16.v16f16`, which becomes `v_wmma_f16_16x16x16_f16`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1100
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f16.16x16x16.f16.tied.v16f16.v16f16", "llvm.amdgcn.wmma.f16.16x16x16.f16.tied", "v_wmma_f16_16x16x16_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[inline]
pub unsafe fn wmma_f16_16x16x16_f16_tied_v16f16_v16f16<const IMM3: bool>(a0: f16x16, a1: f16x16, a2: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f16.16x16x16.f16.tied.v16f16.v16f16", fn(Simd<f16, 16>, Simd<f16, 16>, Simd<f16, 16>, bool) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.amdgcn.wmma.f16.16x16x16.f16.v16f16.v16f16`, which becomes `v_wmma_f16_16x16x16_f16`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - Only on: gfx1100
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f16.16x16x16.f16.v16f16.v16f16", "llvm.amdgcn.wmma.f16.16x16x16.f16", "v_wmma_f16_16x16x16_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[inline]
pub unsafe fn wmma_f16_16x16x16_f16_v16f16_v16f16<const IMM3: bool>(a0: f16x16, a1: f16x16, a2: f16x16) -> f16x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f16.16x16x16.f16.v16f16.v16f16", fn(Simd<f16, 16>, Simd<f16, 16>, Simd<f16, 16>, bool) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.amdgcn.wmma.f16.16x16x32.f16.v8f16.v16f16`, which becomes `v_wmma_f16_16x16x32_f16`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM4`: 0 to 3
/// - `IMM6`: false or true
/// - `IMM7`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f16.16x16x32.f16.v8f16.v16f16", "llvm.amdgcn.wmma.f16.16x16x32.f16", "v_wmma_f16_16x16x32_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f16_16x16x32_f16_v8f16_v16f16<const IMM0: bool, const IMM2: bool, const IMM4: i32, const IMM6: bool, const IMM7: bool>(a1: f16x16, a3: f16x16, a5: f16x8) -> f16x8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::wmma_f16_16x16x32_f16_v8f16_v16f16: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f16.16x16x32.f16.v8f16.v16f16", fn(bool, Simd<f16, 16>, bool, Simd<f16, 16>, i16, Simd<f16, 8>, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), const { IMM4 as i16 }, transmute(a5), IMM6, IMM7))
    }
}

/// `llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.v8f16.v8i32`, which becomes `v_wmma_f16_16x16x64_bf8_bf8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.v8f16.v8i32", "llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8", "v_wmma_f16_16x16x64_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f16_16x16x64_bf8_bf8_v8f16_v8i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x8, a3: f16x8) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f16_16x16x64_bf8_bf8_v8f16_v8i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8.v8f16.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>, i16, Simd<f16, 8>, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.v8f16.v8i32`, which becomes `v_wmma_f16_16x16x64_bf8_fp8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.v8f16.v8i32", "llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8", "v_wmma_f16_16x16x64_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f16_16x16x64_bf8_fp8_v8f16_v8i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x8, a3: f16x8) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f16_16x16x64_bf8_fp8_v8f16_v8i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8.v8f16.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>, i16, Simd<f16, 8>, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.v8f16.v8i32`, which becomes `v_wmma_f16_16x16x64_fp8_bf8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.v8f16.v8i32", "llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8", "v_wmma_f16_16x16x64_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f16_16x16x64_fp8_bf8_v8f16_v8i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x8, a3: f16x8) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f16_16x16x64_fp8_bf8_v8f16_v8i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8.v8f16.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>, i16, Simd<f16, 8>, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.v8f16.v8i32`, which becomes `v_wmma_f16_16x16x64_fp8_fp8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.v8f16.v8i32", "llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8", "v_wmma_f16_16x16x64_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f16_16x16x64_fp8_fp8_v8f16_v8i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x8, a3: f16x8) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f16_16x16x64_fp8_fp8_v8f16_v8i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8.v8f16.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>, i16, Simd<f16, 8>, bool, bool) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.v8f32.v16i32`, which becomes `v_wmma_f32_16x16x128_bf8_bf8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.v8f32.v16i32", "llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8", "v_wmma_f32_16x16x128_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f32_16x16x128_bf8_bf8_v8f32_v16i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x16, a1: i32x16, a3: f32x8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f32_16x16x128_bf8_bf8_v8f32_v16i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8.v8f32.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>, i16, Simd<f32, 8>, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.v8f32.v16i32`, which becomes `v_wmma_f32_16x16x128_bf8_fp8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.v8f32.v16i32", "llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8", "v_wmma_f32_16x16x128_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f32_16x16x128_bf8_fp8_v8f32_v16i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x16, a1: i32x16, a3: f32x8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f32_16x16x128_bf8_fp8_v8f32_v16i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8.v8f32.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>, i16, Simd<f32, 8>, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32`, which becomes `v_wmma_f32_16x16x128_f8f6f4`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM2`: 0 to 1
/// - `IMM4`: 0 to 3
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32", "llvm.amdgcn.wmma.f32.16x16x128.f8f6f4", "v_wmma_f32_16x16x128_f8f6f4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32<const IMM0: i32, const IMM2: i32, const IMM4: i32>(a1: i32x16, a3: i32x16, a5: f32x8) -> f32x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "amdgcn::wmma_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM0 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "amdgcn::wmma_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM2 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::wmma_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32", fn(i32, Simd<i32, 16>, i32, Simd<i32, 16>, i16, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), const { IMM4 as i16 }, transmute(a5)))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.v8f32.v16i32`, which becomes `v_wmma_f32_16x16x128_fp8_bf8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.v8f32.v16i32", "llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8", "v_wmma_f32_16x16x128_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f32_16x16x128_fp8_bf8_v8f32_v16i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x16, a1: i32x16, a3: f32x8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f32_16x16x128_fp8_bf8_v8f32_v16i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8.v8f32.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>, i16, Simd<f32, 8>, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.v8f32.v16i32`, which becomes `v_wmma_f32_16x16x128_fp8_fp8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.v8f32.v16i32", "llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8", "v_wmma_f32_16x16x128_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f32_16x16x128_fp8_fp8_v8f32_v16i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x16, a1: i32x16, a3: f32x8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f32_16x16x128_fp8_fp8_v8f32_v16i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8.v8f32.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>, i16, Simd<f32, 8>, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x16.bf16.v8f32.v16i16`, which becomes `v_wmma_f32_16x16x16_bf16`. Needs `nightly`.
///
/// - Only on: gfx1100
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x16.bf16.v8f32.v16i16", "llvm.amdgcn.wmma.f32.16x16x16.bf16", "v_wmma_f32_16x16x16_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[inline]
pub unsafe fn wmma_f32_16x16x16_bf16_v8f32_v16i16(a0: i16x16, a1: i16x16, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x16.bf16.v8f32.v16i16", fn(Simd<i16, 16>, Simd<i16, 16>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x16.bf16.v8f32.v8i16`, which becomes `v_wmma_f32_16x16x16_bf16`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x16.bf16.v8f32.v8i16", "llvm.amdgcn.wmma.f32.16x16x16.bf16", "v_wmma_f32_16x16x16_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn wmma_f32_16x16x16_bf16_v8f32_v8i16(a0: i16x8, a1: i16x8, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x16.bf16.v8f32.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.v8f32.v2i32`, which becomes `v_wmma_f32_16x16x16_bf8_bf8`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.v8f32.v2i32", "llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8", "v_wmma_f32_16x16x16_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn wmma_f32_16x16x16_bf8_bf8_v8f32_v2i32(a0: i32x2, a1: i32x2, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8.v8f32.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.v8f32.v2i32`, which becomes `v_wmma_f32_16x16x16_bf8_fp8`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.v8f32.v2i32", "llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8", "v_wmma_f32_16x16x16_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn wmma_f32_16x16x16_bf8_fp8_v8f32_v2i32(a0: i32x2, a1: i32x2, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8.v8f32.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16`, which becomes `v_wmma_f32_16x16x16_f16`. Needs `nightly`.
///
/// - Only on: gfx1100
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16", "llvm.amdgcn.wmma.f32.16x16x16.f16", "v_wmma_f32_16x16x16_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[inline]
pub unsafe fn wmma_f32_16x16x16_f16_v8f32_v16f16(a0: f16x16, a1: f16x16, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v16f16", fn(Simd<f16, 16>, Simd<f16, 16>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v8f16`, which becomes `v_wmma_f32_16x16x16_f16`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v8f16", "llvm.amdgcn.wmma.f32.16x16x16.f16", "v_wmma_f32_16x16x16_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn wmma_f32_16x16x16_f16_v8f32_v8f16(a0: f16x8, a1: f16x8, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v8f16", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.v8f32.v2i32`, which becomes `v_wmma_f32_16x16x16_fp8_bf8`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.v8f32.v2i32", "llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8", "v_wmma_f32_16x16x16_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn wmma_f32_16x16x16_fp8_bf8_v8f32_v2i32(a0: i32x2, a1: i32x2, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8.v8f32.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.v8f32.v2i32`, which becomes `v_wmma_f32_16x16x16_fp8_fp8`. Needs `nightly`.
///
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.v8f32.v2i32", "llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8", "v_wmma_f32_16x16x16_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn wmma_f32_16x16x16_fp8_fp8_v8f32_v2i32(a0: i32x2, a1: i32x2, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8.v8f32.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x32.f16.v8f32.v16f16`, which becomes `v_wmma_f32_16x16x32_f16`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM4`: 0 to 3
/// - `IMM6`: false or true
/// - `IMM7`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x32.f16.v8f32.v16f16", "llvm.amdgcn.wmma.f32.16x16x32.f16", "v_wmma_f32_16x16x32_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f32_16x16x32_f16_v8f32_v16f16<const IMM0: bool, const IMM2: bool, const IMM4: i32, const IMM6: bool, const IMM7: bool>(a1: f16x16, a3: f16x16, a5: f32x8) -> f32x8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::wmma_f32_16x16x32_f16_v8f32_v16f16: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x32.f16.v8f32.v16f16", fn(bool, Simd<f16, 16>, bool, Simd<f16, 16>, i16, Simd<f32, 8>, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), const { IMM4 as i16 }, transmute(a5), IMM6, IMM7))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x4.f32.v8f32.v2f32`, which becomes `v_wmma_f32_16x16x4_f32`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM4`: 0 to 3
/// - `IMM6`: false or true
/// - `IMM7`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x4.f32.v8f32.v2f32", "llvm.amdgcn.wmma.f32.16x16x4.f32", "v_wmma_f32_16x16x4_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f32_16x16x4_f32_v8f32_v2f32<const IMM0: bool, const IMM2: bool, const IMM4: i32, const IMM6: bool, const IMM7: bool>(a1: f32x2, a3: f32x2, a5: f32x8) -> f32x8 {
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::wmma_f32_16x16x4_f32_v8f32_v2f32: IMM4 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x4.f32.v8f32.v2f32", fn(bool, Simd<f32, 2>, bool, Simd<f32, 2>, i16, Simd<f32, 8>, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), const { IMM4 as i16 }, transmute(a5), IMM6, IMM7))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.v8f32.v8i32`, which becomes `v_wmma_f32_16x16x64_bf8_bf8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.v8f32.v8i32", "llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8", "v_wmma_f32_16x16x64_bf8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f32_16x16x64_bf8_bf8_v8f32_v8i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x8, a3: f32x8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f32_16x16x64_bf8_bf8_v8f32_v8i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8.v8f32.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>, i16, Simd<f32, 8>, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.v8f32.v8i32`, which becomes `v_wmma_f32_16x16x64_bf8_fp8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.v8f32.v8i32", "llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8", "v_wmma_f32_16x16x64_bf8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f32_16x16x64_bf8_fp8_v8f32_v8i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x8, a3: f32x8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f32_16x16x64_bf8_fp8_v8f32_v8i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8.v8f32.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>, i16, Simd<f32, 8>, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.v8f32.v8i32`, which becomes `v_wmma_f32_16x16x64_fp8_bf8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.v8f32.v8i32", "llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8", "v_wmma_f32_16x16x64_fp8_bf8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f32_16x16x64_fp8_bf8_v8f32_v8i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x8, a3: f32x8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f32_16x16x64_fp8_bf8_v8f32_v8i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8.v8f32.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>, i16, Simd<f32, 8>, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.v8f32.v8i32`, which becomes `v_wmma_f32_16x16x64_fp8_fp8`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.v8f32.v8i32", "llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8", "v_wmma_f32_16x16x64_fp8_fp8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f32_16x16x64_fp8_fp8_v8f32_v8i32<const IMM2: i32, const IMM4: bool, const IMM5: bool>(a0: i32x8, a1: i32x8, a3: f32x8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f32_16x16x64_fp8_fp8_v8f32_v8i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8.v8f32.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>, i16, Simd<f32, 8>, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5))
    }
}

/// `llvm.amdgcn.wmma.f32.32x16x128.f4.v16f32.v16i32.v8i32`, which becomes `v_wmma_f32_32x16x128_f4`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.f32.32x16x128.f4.v16f32.v16i32.v8i32", "llvm.amdgcn.wmma.f32.32x16x128.f4", "v_wmma_f32_32x16x128_f4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_f32_32x16x128_f4_v16f32_v16i32_v8i32<const IMM2: i32>(a0: i32x16, a1: i32x8, a3: f32x16) -> f32x16 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_f32_32x16x128_f4_v16f32_v16i32_v8i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.f32.32x16x128.f4.v16f32.v16i32.v8i32", fn(Simd<i32, 16>, Simd<i32, 8>, i16, Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3)))
    }
}

/// `llvm.amdgcn.wmma.i32.16x16x16.iu4.v8i32.i32`, which becomes `v_wmma_i32_16x16x16_iu4`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.i32.16x16x16.iu4.v8i32.i32", "llvm.amdgcn.wmma.i32.16x16x16.iu4", "v_wmma_i32_16x16x16_iu4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn wmma_i32_16x16x16_iu4_v8i32_i32<const IMM0: bool, const IMM2: bool, const IMM5: bool>(a1: i32, a3: i32, a4: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.i32.16x16x16.iu4.v8i32.i32", fn(bool, i32, bool, i32, Simd<i32, 8>, bool) -> Simd<i32, 8>);
        transmute(intrinsic(IMM0, a1, IMM2, a3, transmute(a4), IMM5))
    }
}

/// `llvm.amdgcn.wmma.i32.16x16x16.iu4.v8i32.v2i32`, which becomes `v_wmma_i32_16x16x16_iu4`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1100
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.i32.16x16x16.iu4.v8i32.v2i32", "llvm.amdgcn.wmma.i32.16x16x16.iu4", "v_wmma_i32_16x16x16_iu4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[inline]
pub unsafe fn wmma_i32_16x16x16_iu4_v8i32_v2i32<const IMM0: bool, const IMM2: bool, const IMM5: bool>(a1: i32x2, a3: i32x2, a4: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.i32.16x16x16.iu4.v8i32.v2i32", fn(bool, Simd<i32, 2>, bool, Simd<i32, 2>, Simd<i32, 8>, bool) -> Simd<i32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), transmute(a4), IMM5))
    }
}

/// `llvm.amdgcn.wmma.i32.16x16x16.iu8.v8i32.v2i32`, which becomes `v_wmma_i32_16x16x16_iu8`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.i32.16x16x16.iu8.v8i32.v2i32", "llvm.amdgcn.wmma.i32.16x16x16.iu8", "v_wmma_i32_16x16x16_iu8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn wmma_i32_16x16x16_iu8_v8i32_v2i32<const IMM0: bool, const IMM2: bool, const IMM5: bool>(a1: i32x2, a3: i32x2, a4: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.i32.16x16x16.iu8.v8i32.v2i32", fn(bool, Simd<i32, 2>, bool, Simd<i32, 2>, Simd<i32, 8>, bool) -> Simd<i32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), transmute(a4), IMM5))
    }
}

/// `llvm.amdgcn.wmma.i32.16x16x16.iu8.v8i32.v4i32`, which becomes `v_wmma_i32_16x16x16_iu8`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1100
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.i32.16x16x16.iu8.v8i32.v4i32", "llvm.amdgcn.wmma.i32.16x16x16.iu8", "v_wmma_i32_16x16x16_iu8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[inline]
pub unsafe fn wmma_i32_16x16x16_iu8_v8i32_v4i32<const IMM0: bool, const IMM2: bool, const IMM5: bool>(a1: i32x4, a3: i32x4, a4: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.i32.16x16x16.iu8.v8i32.v4i32", fn(bool, Simd<i32, 4>, bool, Simd<i32, 4>, Simd<i32, 8>, bool) -> Simd<i32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), transmute(a4), IMM5))
    }
}

/// `llvm.amdgcn.wmma.i32.16x16x32.iu4.v8i32.v2i32`, which becomes `v_wmma_i32_16x16x32_iu4`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1200
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.i32.16x16x32.iu4.v8i32.v2i32", "llvm.amdgcn.wmma.i32.16x16x32.iu4", "v_wmma_i32_16x16x32_iu4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[inline]
pub unsafe fn wmma_i32_16x16x32_iu4_v8i32_v2i32<const IMM0: bool, const IMM2: bool, const IMM5: bool>(a1: i32x2, a3: i32x2, a4: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.i32.16x16x32.iu4.v8i32.v2i32", fn(bool, Simd<i32, 2>, bool, Simd<i32, 2>, Simd<i32, 8>, bool) -> Simd<i32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), transmute(a4), IMM5))
    }
}

/// `llvm.amdgcn.wmma.i32.16x16x64.iu8.v8i32.v8i32`, which becomes `v_wmma_i32_16x16x64_iu8`. Needs `nightly`.
///
/// - `IMM0`: false or true
/// - `IMM2`: false or true
/// - `IMM5`: false or true
/// - `IMM6`: false or true
/// - `IMM7`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.i32.16x16x64.iu8.v8i32.v8i32", "llvm.amdgcn.wmma.i32.16x16x64.iu8", "v_wmma_i32_16x16x64_iu8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_i32_16x16x64_iu8_v8i32_v8i32<const IMM0: bool, const IMM2: bool, const IMM5: bool, const IMM6: bool, const IMM7: bool>(a1: i32x8, a3: i32x8, a4: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.i32.16x16x64.iu8.v8i32.v8i32", fn(bool, Simd<i32, 8>, bool, Simd<i32, 8>, Simd<i32, 8>, bool, bool, bool) -> Simd<i32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), transmute(a4), IMM5, IMM6, IMM7))
    }
}

/// `llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32`, which becomes `v_wmma_scale16_f32_16x16x128_f8f6f4`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM2`: 0 to 1
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 1
/// - `IMM7`: 0 to 2
/// - `IMM9`: 0 to 1
/// - `IMM10`: 0 to 2
/// - `IMM12`: false or true
/// - `IMM13`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32", "llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4", "v_wmma_scale16_f32_16x16x128_f8f6f4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_scale16_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32<const IMM0: i32, const IMM2: i32, const IMM4: i32, const IMM6: i32, const IMM7: i32, const IMM9: i32, const IMM10: i32, const IMM12: bool, const IMM13: bool>(a1: i32x16, a3: i32x16, a5: f32x8, a8: i64, a11: i64) -> f32x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "amdgcn::wmma_scale16_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM0 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "amdgcn::wmma_scale16_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM2 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::wmma_scale16_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 1, "amdgcn::wmma_scale16_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM6 must be 0 to 1") };
    const { check(IMM7 >= 0 && IMM7 <= 2, "amdgcn::wmma_scale16_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM7 must be 0 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 1, "amdgcn::wmma_scale16_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM9 must be 0 to 1") };
    const { check(IMM10 >= 0 && IMM10 <= 2, "amdgcn::wmma_scale16_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM10 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32", fn(i32, Simd<i32, 16>, i32, Simd<i32, 16>, i16, Simd<f32, 8>, i32, i32, i64, i32, i32, i64, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), const { IMM4 as i16 }, transmute(a5), IMM6, IMM7, a8, IMM9, IMM10, a11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.v16f32.v16i32.v8i32`, which becomes `v_wmma_scale16_f32_32x16x128_f4`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0 to 2
/// - `IMM7`: 0 to 1
/// - `IMM8`: 0 to 2
/// - `IMM10`: false or true
/// - `IMM11`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.v16f32.v16i32.v8i32", "llvm.amdgcn.wmma.scale16.f32.32x16x128.f4", "v_wmma_scale16_f32_32x16x128_f4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_scale16_f32_32x16x128_f4_v16f32_v16i32_v8i32<const IMM2: i32, const IMM4: i32, const IMM5: i32, const IMM7: i32, const IMM8: i32, const IMM10: bool, const IMM11: bool>(a0: i32x16, a1: i32x8, a3: f32x16, a6: i64, a9: i64) -> f32x16 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_scale16_f32_32x16x128_f4_v16f32_v16i32_v8i32: IMM2 must be 0 to 3") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "amdgcn::wmma_scale16_f32_32x16x128_f4_v16f32_v16i32_v8i32: IMM4 must be 0 to 1") };
    const { check(IMM5 >= 0 && IMM5 <= 2, "amdgcn::wmma_scale16_f32_32x16x128_f4_v16f32_v16i32_v8i32: IMM5 must be 0 to 2") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "amdgcn::wmma_scale16_f32_32x16x128_f4_v16f32_v16i32_v8i32: IMM7 must be 0 to 1") };
    const { check(IMM8 >= 0 && IMM8 <= 2, "amdgcn::wmma_scale16_f32_32x16x128_f4_v16f32_v16i32_v8i32: IMM8 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.scale16.f32.32x16x128.f4.v16f32.v16i32.v8i32", fn(Simd<i32, 16>, Simd<i32, 8>, i16, Simd<f32, 16>, i32, i32, i64, i32, i32, i64, bool, bool) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5, a6, IMM7, IMM8, a9, IMM10, IMM11))
    }
}

/// `llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32`, which becomes `v_wmma_scale_f32_16x16x128_f8f6f4`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1
/// - `IMM2`: 0 to 1
/// - `IMM4`: 0 to 3
/// - `IMM6`: 0 to 1
/// - `IMM7`: 0 to 2
/// - `IMM9`: 0 to 1
/// - `IMM10`: 0 to 2
/// - `IMM12`: false or true
/// - `IMM13`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32", "llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4", "v_wmma_scale_f32_16x16x128_f8f6f4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_scale_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32<const IMM0: i32, const IMM2: i32, const IMM4: i32, const IMM6: i32, const IMM7: i32, const IMM9: i32, const IMM10: i32, const IMM12: bool, const IMM13: bool>(a1: i32x16, a3: i32x16, a5: f32x8, a8: i32, a11: i32) -> f32x8 {
    const { check(IMM0 >= 0 && IMM0 <= 1, "amdgcn::wmma_scale_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM0 must be 0 to 1") };
    const { check(IMM2 >= 0 && IMM2 <= 1, "amdgcn::wmma_scale_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM2 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 3, "amdgcn::wmma_scale_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM4 must be 0 to 3") };
    const { check(IMM6 >= 0 && IMM6 <= 1, "amdgcn::wmma_scale_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM6 must be 0 to 1") };
    const { check(IMM7 >= 0 && IMM7 <= 2, "amdgcn::wmma_scale_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM7 must be 0 to 2") };
    const { check(IMM9 >= 0 && IMM9 <= 1, "amdgcn::wmma_scale_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM9 must be 0 to 1") };
    const { check(IMM10 >= 0 && IMM10 <= 2, "amdgcn::wmma_scale_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32: IMM10 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4.v8f32.v16i32.v16i32", fn(i32, Simd<i32, 16>, i32, Simd<i32, 16>, i16, Simd<f32, 8>, i32, i32, i32, i32, i32, i32, bool, bool) -> Simd<f32, 8>);
        transmute(intrinsic(IMM0, transmute(a1), IMM2, transmute(a3), const { IMM4 as i16 }, transmute(a5), IMM6, IMM7, a8, IMM9, IMM10, a11, IMM12, IMM13))
    }
}

/// `llvm.amdgcn.wmma.scale.f32.32x16x128.f4.v16f32.v16i32.v8i32`, which becomes `v_wmma_scale_f32_32x16x128_f4`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - `IMM4`: 0 to 1
/// - `IMM5`: 0 to 2
/// - `IMM7`: 0 to 1
/// - `IMM8`: 0 to 2
/// - `IMM10`: false or true
/// - `IMM11`: false or true
/// - Only on: gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wmma.scale.f32.32x16x128.f4.v16f32.v16i32.v8i32", "llvm.amdgcn.wmma.scale.f32.32x16x128.f4", "v_wmma_scale_f32_32x16x128_f4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn wmma_scale_f32_32x16x128_f4_v16f32_v16i32_v8i32<const IMM2: i32, const IMM4: i32, const IMM5: i32, const IMM7: i32, const IMM8: i32, const IMM10: bool, const IMM11: bool>(a0: i32x16, a1: i32x8, a3: f32x16, a6: i32, a9: i32) -> f32x16 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "amdgcn::wmma_scale_f32_32x16x128_f4_v16f32_v16i32_v8i32: IMM2 must be 0 to 3") };
    const { check(IMM4 >= 0 && IMM4 <= 1, "amdgcn::wmma_scale_f32_32x16x128_f4_v16f32_v16i32_v8i32: IMM4 must be 0 to 1") };
    const { check(IMM5 >= 0 && IMM5 <= 2, "amdgcn::wmma_scale_f32_32x16x128_f4_v16f32_v16i32_v8i32: IMM5 must be 0 to 2") };
    const { check(IMM7 >= 0 && IMM7 <= 1, "amdgcn::wmma_scale_f32_32x16x128_f4_v16f32_v16i32_v8i32: IMM7 must be 0 to 1") };
    const { check(IMM8 >= 0 && IMM8 <= 2, "amdgcn::wmma_scale_f32_32x16x128_f4_v16f32_v16i32_v8i32: IMM8 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wmma.scale.f32.32x16x128.f4.v16f32.v16i32.v8i32", fn(Simd<i32, 16>, Simd<i32, 8>, i16, Simd<f32, 16>, i32, i32, i32, i32, i32, i32, bool, bool) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i16 }, transmute(a3), IMM4, IMM5, a6, IMM7, IMM8, a9, IMM10, IMM11))
    }
}
