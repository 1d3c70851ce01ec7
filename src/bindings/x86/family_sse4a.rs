// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.sse4a.extrq`, which becomes `extrq`.
///
/// - Features: `sse4a`
/// - Stable from Rust: 1.91
/// - In `core::arch`: `_mm_extract_si64`
/// - In C: `__builtin_ia32_extrq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.x86.sse4a.extrq", "extrq", "_mm_extract_si64", "__builtin_ia32_extrq"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.91"))]
#[inline]
#[target_feature(enable = "sse4a")]
pub unsafe fn sse4a_extrq(a0: i64x2, a1: i8x16) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_extract_si64(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse4a.extrq", fn(Simd<i64, 2>, Simd<i8, 16>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse4a.extrqi`, which becomes `extrq`.
///
/// - `IMM1`: 0 to 63
/// - `IMM2`: 0 to 63
/// - Features: `sse4a`
/// - Stable from Rust: 1.91
/// - In `core::arch`: `_mm_extracti_si64`
/// - In C: `__builtin_ia32_extrqi`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.x86.sse4a.extrqi", "extrq", "_mm_extracti_si64", "__builtin_ia32_extrqi"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.91"))]
#[inline]
#[target_feature(enable = "sse4a")]
pub unsafe fn sse4a_extrqi<const IMM1: i32, const IMM2: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "x86::sse4a_extrqi: IMM1 must be 0 to 63") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "x86::sse4a_extrqi: IMM2 must be 0 to 63") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("extrq {0:x}, {I1}, {I2}", inlateout(xmm_reg) a0.0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse4a.extrqi", fn(Simd<i64, 2>, i8, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), const { IMM1 as i8 }, const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sse4a.insertq`, which becomes `insertq`.
///
/// - Features: `sse4a`
/// - Stable from Rust: 1.91
/// - In `core::arch`: `_mm_insert_si64`
/// - In C: `__builtin_ia32_insertq`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.x86.sse4a.insertq", "insertq", "_mm_insert_si64", "__builtin_ia32_insertq"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.91"))]
#[inline]
#[target_feature(enable = "sse4a")]
pub unsafe fn sse4a_insertq(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_insert_si64(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse4a.insertq", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse4a.insertqi`, which becomes `insertq`.
///
/// - `IMM2`: 0 to 63
/// - `IMM3`: 0 to 63
/// - Features: `sse4a`
/// - Stable from Rust: 1.91
/// - In `core::arch`: `_mm_inserti_si64`
/// - In C: `__builtin_ia32_insertqi`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.x86.sse4a.insertqi", "insertq", "_mm_inserti_si64", "__builtin_ia32_insertqi"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.91"))]
#[inline]
#[target_feature(enable = "sse4a")]
pub unsafe fn sse4a_insertqi<const IMM2: i32, const IMM3: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "x86::sse4a_insertqi: IMM2 must be 0 to 63") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "x86::sse4a_insertqi: IMM3 must be 0 to 63") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("insertq {0:x}, {1:x}, {I2}, {I3}", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, I2 = const IMM2, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse4a.insertqi", fn(Simd<i64, 2>, Simd<i64, 2>, i8, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }, const { IMM3 as i8 }))
    }
}

/// `llvm.x86.sse4a.movnt.sd`, which becomes `movntsd`.
///
/// - Features: `sse4a`
/// - Stable from Rust: 1.91
/// - In `core::arch`: `_mm_stream_sd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.sse4a.movnt.sd", "movntsd", "_mm_stream_sd"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.91"))]
#[inline]
#[target_feature(enable = "sse4a")]
pub unsafe fn sse4a_movnt_sd(a0: *mut u8, a1: f64x2) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_stream_sd(a0 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse4a.movnt.sd", fn(*mut u8, Simd<f64, 2>) -> ());
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.x86.sse4a.movnt.ss`, which becomes `movntss`.
///
/// - Features: `sse4a`
/// - Stable from Rust: 1.91
/// - In `core::arch`: `_mm_stream_ss`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.sse4a.movnt.ss", "movntss", "_mm_stream_ss"))]
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.91"))]
#[inline]
#[target_feature(enable = "sse4a")]
pub unsafe fn sse4a_movnt_ss(a0: *mut u8, a1: f32x4) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_stream_ss(a0 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse4a.movnt.ss", fn(*mut u8, Simd<f32, 4>) -> ());
        intrinsic(a0, transmute(a1))
    }
}
