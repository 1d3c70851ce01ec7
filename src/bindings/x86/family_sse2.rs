// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.sse2.add.sd`, which becomes `addsd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_add_sd`
#[doc(alias("llvm.x86.sse2.add.sd", "addsd", "_mm_add_sd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_add_sd(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_add_sd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.add.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.clflush`, which becomes `clflush`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_clflush`
/// - In C: `__builtin_ia32_clflush`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.sse2.clflush", "clflush", "_mm_clflush", "__builtin_ia32_clflush"))]
#[inline]
#[target_feature(enable = "sse2")]
pub unsafe fn sse2_clflush(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_clflush(a0 as _) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse2.clflush", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.sse2.cmp.pd`, which becomes `cmpltpd`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cmp_pd`, `_mm_cmpeq_pd`, `_mm_cmple_pd`, `_mm_cmplt_pd`, `_mm_cmpneq_pd`, `_mm_cmpnle_pd`, `_mm_cmpnlt_pd`, `_mm_cmpord_pd`, `_mm_cmpunord_pd`
#[doc(alias("llvm.x86.sse2.cmp.pd", "cmpltpd", "_mm_cmp_pd", "_mm_cmpeq_pd", "_mm_cmple_pd", "_mm_cmplt_pd", "_mm_cmpneq_pd", "_mm_cmpnle_pd", "_mm_cmpnlt_pd", "_mm_cmpord_pd", "_mm_cmpunord_pd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cmp_pd<const IMM2: i32>(a0: f64x2, a1: f64x2) -> f64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::sse2_cmp_pd: IMM2 must be 0 to 7") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::compare_pd::<IMM2>(a0, a1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cmp.pd", fn(Simd<f64, 2>, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sse2.cmp.sd`, which becomes `cmpltsd`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cmp_sd`, `_mm_cmpeq_sd`, `_mm_cmple_sd`, `_mm_cmplt_sd`, `_mm_cmpneq_sd`, `_mm_cmpnle_sd`, `_mm_cmpnlt_sd`, `_mm_cmpord_sd`, `_mm_cmpunord_sd`
/// - In C: `__builtin_ia32_cmpsd`
#[doc(alias("llvm.x86.sse2.cmp.sd", "cmpltsd", "_mm_cmp_sd", "_mm_cmpeq_sd", "_mm_cmple_sd", "_mm_cmplt_sd", "_mm_cmpneq_sd", "_mm_cmpnle_sd", "_mm_cmpnlt_sd", "_mm_cmpord_sd", "_mm_cmpunord_sd", "__builtin_ia32_cmpsd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cmp_sd<const IMM2: i32>(a0: f64x2, a1: f64x2) -> f64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::sse2_cmp_sd: IMM2 must be 0 to 7") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::compare_sd::<IMM2>(a0, a1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cmp.sd", fn(Simd<f64, 2>, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sse2.comieq.sd`, which becomes `comisd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_comieq_sd`
/// - In C: `__builtin_ia32_comisdeq`
#[doc(alias("llvm.x86.sse2.comieq.sd", "comisd", "_mm_comieq_sd", "__builtin_ia32_comisdeq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_comieq_sd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comieq_sd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.comieq.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse2.comige.sd`, which becomes `comisd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_comige_sd`
/// - In C: `__builtin_ia32_comisdge`
#[doc(alias("llvm.x86.sse2.comige.sd", "comisd", "_mm_comige_sd", "__builtin_ia32_comisdge"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_comige_sd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comige_sd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.comige.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse2.comigt.sd`, which becomes `comisd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_comigt_sd`
/// - In C: `__builtin_ia32_comisdgt`
#[doc(alias("llvm.x86.sse2.comigt.sd", "comisd", "_mm_comigt_sd", "__builtin_ia32_comisdgt"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_comigt_sd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comigt_sd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.comigt.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse2.comile.sd`, which becomes `comisd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_comile_sd`
/// - In C: `__builtin_ia32_comisdle`
#[doc(alias("llvm.x86.sse2.comile.sd", "comisd", "_mm_comile_sd", "__builtin_ia32_comisdle"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_comile_sd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comile_sd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.comile.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse2.comilt.sd`, which becomes `comisd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_comilt_sd`
/// - In C: `__builtin_ia32_comisdlt`
#[doc(alias("llvm.x86.sse2.comilt.sd", "comisd", "_mm_comilt_sd", "__builtin_ia32_comisdlt"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_comilt_sd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comilt_sd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.comilt.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse2.comineq.sd`, which becomes `comisd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_comineq_sd`
/// - In C: `__builtin_ia32_comisdneq`
#[doc(alias("llvm.x86.sse2.comineq.sd", "comisd", "_mm_comineq_sd", "__builtin_ia32_comisdneq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_comineq_sd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comineq_sd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.comineq.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse2.cvtdq2pd`, which becomes `cvtdq2pd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cvtepi32_pd`
#[doc(alias("llvm.x86.sse2.cvtdq2pd", "cvtdq2pd", "_mm_cvtepi32_pd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvtdq2pd(a0: i32x4) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepi32_pd(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvtdq2pd", fn(Simd<i32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse2.cvtdq2ps`, which becomes `cvtdq2ps`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cvtepi32_ps`
#[doc(alias("llvm.x86.sse2.cvtdq2ps", "cvtdq2ps", "_mm_cvtepi32_ps"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvtdq2ps(a0: i32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepi32_ps(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvtdq2ps", fn(Simd<i32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse2.cvtpd2dq`, which becomes `cvtpd2dq`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cvtpd_epi32`
/// - In C: `__builtin_ia32_cvtpd2dq`
#[doc(alias("llvm.x86.sse2.cvtpd2dq", "cvtpd2dq", "_mm_cvtpd_epi32", "__builtin_ia32_cvtpd2dq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvtpd2dq(a0: f64x2) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtpd_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvtpd2dq", fn(Simd<f64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse2.cvtpd2ps`, which becomes `cvtpd2ps`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cvtpd_ps`
/// - In C: `__builtin_ia32_cvtpd2ps`
#[doc(alias("llvm.x86.sse2.cvtpd2ps", "cvtpd2ps", "_mm_cvtpd_ps", "__builtin_ia32_cvtpd2ps"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvtpd2ps(a0: f64x2) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtpd_ps(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvtpd2ps", fn(Simd<f64, 2>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse2.cvtps2dq`, which becomes `cvtps2dq`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cvtps_epi32`
/// - In C: `__builtin_ia32_cvtps2dq`
#[doc(alias("llvm.x86.sse2.cvtps2dq", "cvtps2dq", "_mm_cvtps_epi32", "__builtin_ia32_cvtps2dq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvtps2dq(a0: f32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtps_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvtps2dq", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse2.cvtps2pd`, which becomes `cvtps2pd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cvtps_pd`
#[doc(alias("llvm.x86.sse2.cvtps2pd", "cvtps2pd", "_mm_cvtps_pd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvtps2pd(a0: f32x4) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtps_pd(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvtps2pd", fn(Simd<f32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse2.cvtsd2si`, which becomes `cvtsd2si`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cvtsd_si32`
/// - In C: `__builtin_ia32_cvtsd2si`
#[doc(alias("llvm.x86.sse2.cvtsd2si", "cvtsd2si", "_mm_cvtsd_si32", "__builtin_ia32_cvtsd2si"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvtsd2si(a0: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtsd_si32(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvtsd2si", fn(Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.sse2.cvtsd2si64`, which becomes `cvtsd2si`.
///
/// - Features: `sse2`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvtsd_si64`, `_mm_cvtsd_si64x`
/// - In C: `__builtin_ia32_cvtsd2si64`
#[doc(alias("llvm.x86.sse2.cvtsd2si64", "cvtsd2si", "_mm_cvtsd_si64", "_mm_cvtsd_si64x", "__builtin_ia32_cvtsd2si64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvtsd2si64(a0: f64x2) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtsd_si64(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvtsd2si64", fn(Simd<f64, 2>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.sse2.cvtsd2ss`, which becomes `cvtsd2ss`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cvtsd_ss`
/// - In C: `__builtin_ia32_cvtsd2ss`
#[doc(alias("llvm.x86.sse2.cvtsd2ss", "cvtsd2ss", "_mm_cvtsd_ss", "__builtin_ia32_cvtsd2ss"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvtsd2ss(a0: f32x4, a1: f64x2) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtsd_ss(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvtsd2ss", fn(Simd<f32, 4>, Simd<f64, 2>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.cvtsi2sd`, which becomes `cvtsi2sd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cvtsi32_sd`
#[doc(alias("llvm.x86.sse2.cvtsi2sd", "cvtsi2sd", "_mm_cvtsi32_sd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvtsi2sd(a0: f64x2, a1: i32) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtsi32_sd(transmute(a0), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvtsi2sd", fn(Simd<f64, 2>, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.sse2.cvtsi642sd`, which becomes `cvtsi2sd`.
///
/// - Features: `sse2`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvtsi64_sd`, `_mm_cvtsi64x_sd`
#[doc(alias("llvm.x86.sse2.cvtsi642sd", "cvtsi2sd", "_mm_cvtsi64_sd", "_mm_cvtsi64x_sd"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvtsi642sd(a0: f64x2, a1: i64) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtsi64_sd(transmute(a0), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvtsi642sd", fn(Simd<f64, 2>, i64) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.sse2.cvtss2sd`, which becomes `cvtss2sd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cvtss_sd`
#[doc(alias("llvm.x86.sse2.cvtss2sd", "cvtss2sd", "_mm_cvtss_sd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvtss2sd(a0: f64x2, a1: f32x4) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtss_sd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvtss2sd", fn(Simd<f64, 2>, Simd<f32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.cvttpd2dq`, which becomes `cvttpd2dq`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cvttpd_epi32`
/// - In C: `__builtin_ia32_cvttpd2dq`
#[doc(alias("llvm.x86.sse2.cvttpd2dq", "cvttpd2dq", "_mm_cvttpd_epi32", "__builtin_ia32_cvttpd2dq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvttpd2dq(a0: f64x2) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvttpd_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvttpd2dq", fn(Simd<f64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse2.cvttps2dq`, which becomes `cvttps2dq`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cvttps_epi32`
/// - In C: `__builtin_ia32_cvttps2dq`
#[doc(alias("llvm.x86.sse2.cvttps2dq", "cvttps2dq", "_mm_cvttps_epi32", "__builtin_ia32_cvttps2dq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvttps2dq(a0: f32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvttps_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvttps2dq", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse2.cvttsd2si`, which becomes `cvttsd2si`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_cvttsd_si32`
/// - In C: `__builtin_ia32_cvttsd2si`
#[doc(alias("llvm.x86.sse2.cvttsd2si", "cvttsd2si", "_mm_cvttsd_si32", "__builtin_ia32_cvttsd2si"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvttsd2si(a0: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvttsd_si32(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvttsd2si", fn(Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.sse2.cvttsd2si64`, which becomes `cvttsd2si`.
///
/// - Features: `sse2`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvttsd_si64`, `_mm_cvttsd_si64x`
/// - In C: `__builtin_ia32_cvttsd2si64`
#[doc(alias("llvm.x86.sse2.cvttsd2si64", "cvttsd2si", "_mm_cvttsd_si64", "_mm_cvttsd_si64x", "__builtin_ia32_cvttsd2si64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_cvttsd2si64(a0: f64x2) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvttsd_si64(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.cvttsd2si64", fn(Simd<f64, 2>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.sse2.div.sd`, which becomes `divsd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_div_sd`
#[doc(alias("llvm.x86.sse2.div.sd", "divsd", "_mm_div_sd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_div_sd(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_div_sd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.div.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.lfence`, which becomes `lfence`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_lfence`
/// - In C: `__builtin_ia32_lfence`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.sse2.lfence", "lfence", "_mm_lfence", "__builtin_ia32_lfence"))]
#[inline]
#[target_feature(enable = "sse2")]
pub unsafe fn sse2_lfence() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_lfence() }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse2.lfence", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.sse2.maskmov.dqu`, which becomes `maskmovdqu`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_maskmoveu_si128`
/// - In C: `__builtin_ia32_maskmovdqu`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.sse2.maskmov.dqu", "maskmovdqu", "_mm_maskmoveu_si128", "__builtin_ia32_maskmovdqu"))]
#[inline]
#[target_feature(enable = "sse2")]
pub unsafe fn sse2_maskmov_dqu(a0: i8x16, a1: i8x16, a2: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_maskmoveu_si128(transmute(a0), transmute(a1), a2 as _) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse2.maskmov.dqu", fn(Simd<i8, 16>, Simd<i8, 16>, *mut u8) -> ());
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.sse2.max.pd`, which becomes `maxpd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_max_pd`
/// - In C: `__builtin_ia32_maxpd`
#[doc(alias("llvm.x86.sse2.max.pd", "maxpd", "_mm_max_pd", "__builtin_ia32_maxpd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_max_pd(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_max_pd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.max.pd", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.max.sd`, which becomes `maxsd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_max_sd`
/// - In C: `__builtin_ia32_maxsd`
#[doc(alias("llvm.x86.sse2.max.sd", "maxsd", "_mm_max_sd", "__builtin_ia32_maxsd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_max_sd(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_max_sd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.max.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.mfence`, which becomes `mfence`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_mfence`
/// - In C: `__builtin_ia32_mfence`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.sse2.mfence", "mfence", "_mm_mfence", "__builtin_ia32_mfence"))]
#[inline]
#[target_feature(enable = "sse2")]
pub unsafe fn sse2_mfence() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mfence() }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse2.mfence", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.sse2.min.pd`, which becomes `minpd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_min_pd`
/// - In C: `__builtin_ia32_minpd`
#[doc(alias("llvm.x86.sse2.min.pd", "minpd", "_mm_min_pd", "__builtin_ia32_minpd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_min_pd(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_min_pd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.min.pd", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.min.sd`, which becomes `minsd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_min_sd`
/// - In C: `__builtin_ia32_minsd`
#[doc(alias("llvm.x86.sse2.min.sd", "minsd", "_mm_min_sd", "__builtin_ia32_minsd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_min_sd(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_min_sd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.min.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.movmsk.pd`, which becomes `movmskpd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_movemask_pd`
/// - In C: `__builtin_ia32_movmskpd`
#[doc(alias("llvm.x86.sse2.movmsk.pd", "movmskpd", "_mm_movemask_pd", "__builtin_ia32_movmskpd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_movmsk_pd(a0: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_movemask_pd(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.movmsk.pd", fn(Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.sse2.mul.sd`, which becomes `mulsd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_mul_sd`
#[doc(alias("llvm.x86.sse2.mul.sd", "mulsd", "_mm_mul_sd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_mul_sd(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mul_sd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.mul.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.packssdw.128`, which becomes `packssdw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_packs_epi32`
/// - In C: `__builtin_ia32_packssdw128`
#[doc(alias("llvm.x86.sse2.packssdw.128", "packssdw", "_mm_packs_epi32", "__builtin_ia32_packssdw128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_packssdw_128(a0: i32x4, a1: i32x4) -> i16x8 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_packs_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.packssdw.128", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.packsswb.128`, which becomes `packsswb`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_packs_epi16`
/// - In C: `__builtin_ia32_packsswb128`
/// - Note: With Rust 1.96 on stable, four clamps come before it, unless LLVM knows that the operands are in range.
#[doc(alias("llvm.x86.sse2.packsswb.128", "packsswb", "_mm_packs_epi16", "__builtin_ia32_packsswb128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_packsswb_128(a0: i16x8, a1: i16x8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_packs_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.packsswb.128", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.packuswb.128`, which becomes `packuswb`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_packus_epi16`
/// - In C: `__builtin_ia32_packuswb128`
/// - Note: With Rust 1.96 on stable, four clamps come before it, unless LLVM knows that the operands are in range.
#[doc(alias("llvm.x86.sse2.packuswb.128", "packuswb", "_mm_packus_epi16", "__builtin_ia32_packuswb128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_packuswb_128(a0: i16x8, a1: i16x8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_packus_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.packuswb.128", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.padds.b`, which becomes `paddsb`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_adds_epi8`
#[doc(alias("llvm.x86.sse2.padds.b", "paddsb", "_mm_adds_epi8"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_padds_b(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_adds_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.padds.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.padds.w`, which becomes `paddsw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_adds_epi16`
#[doc(alias("llvm.x86.sse2.padds.w", "paddsw", "_mm_adds_epi16"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_padds_w(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_adds_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.padds.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.paddus.b`, which becomes `paddusb`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_adds_epu8`
#[doc(alias("llvm.x86.sse2.paddus.b", "paddusb", "_mm_adds_epu8"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_paddus_b(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_adds_epu8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.paddus.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.paddus.w`, which becomes `paddusw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_adds_epu16`
#[doc(alias("llvm.x86.sse2.paddus.w", "paddusw", "_mm_adds_epu16"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_paddus_w(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_adds_epu16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.paddus.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.pause`, which becomes `pause`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_pause`
/// - In C: `__builtin_ia32_pause`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.sse2.pause", "pause", "_mm_pause", "__builtin_ia32_pause"))]
#[inline]
#[target_feature(enable = "sse2")]
pub unsafe fn sse2_pause() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_pause() }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse2.pause", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.sse2.pavg.b`, which becomes `pavgb`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_avg_epu8`
/// - In C: `__builtin_ia32_pavgb128`
#[doc(alias("llvm.x86.sse2.pavg.b", "pavgb", "_mm_avg_epu8", "__builtin_ia32_pavgb128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pavg_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::split_twin!(a0, a1);
    let r0: i8x16 = {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_avg_epu8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pavg.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
    };
    faults::split_twin!(r0);
    r0
}

/// `llvm.x86.sse2.pavg.w`, which becomes `pavgw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_avg_epu16`
/// - In C: `__builtin_ia32_pavgw128`
#[doc(alias("llvm.x86.sse2.pavg.w", "pavgw", "_mm_avg_epu16", "__builtin_ia32_pavgw128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pavg_w(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::split_twin!(a0, a1);
    let r0: i16x8 = {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_avg_epu16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pavg.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
    };
    faults::split_twin!(r0);
    r0
}

/// `llvm.x86.sse2.pmadd.wd`, which becomes `pmaddwd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_madd_epi16`
/// - In C: `__builtin_ia32_pmaddwd128`
#[doc(alias("llvm.x86.sse2.pmadd.wd", "pmaddwd", "_mm_madd_epi16", "__builtin_ia32_pmaddwd128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pmadd_wd(a0: i16x8, a1: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_madd_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pmadd.wd", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.pmaxs.w`, which becomes `pmaxsw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_max_epi16`
#[doc(alias("llvm.x86.sse2.pmaxs.w", "pmaxsw", "_mm_max_epi16"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pmaxs_w(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_max_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pmaxs.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.pmaxu.b`, which becomes `pmaxub`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_max_epu8`
#[doc(alias("llvm.x86.sse2.pmaxu.b", "pmaxub", "_mm_max_epu8"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pmaxu_b(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_max_epu8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pmaxu.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.pmins.w`, which becomes `pminsw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_min_epi16`
#[doc(alias("llvm.x86.sse2.pmins.w", "pminsw", "_mm_min_epi16"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pmins_w(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_min_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pmins.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.pminu.b`, which becomes `pminub`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_min_epu8`
#[doc(alias("llvm.x86.sse2.pminu.b", "pminub", "_mm_min_epu8"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pminu_b(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_min_epu8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pminu.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.pmovmskb.128`, which becomes `pmovmskb`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_movemask_epi8`
/// - In C: `__builtin_ia32_pmovmskb128`
#[doc(alias("llvm.x86.sse2.pmovmskb.128", "pmovmskb", "_mm_movemask_epi8", "__builtin_ia32_pmovmskb128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pmovmskb_128(a0: i8x16) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_movemask_epi8(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pmovmskb.128", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.sse2.pmulh.w`, which becomes `pmulhw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_mulhi_epi16`
/// - In C: `__builtin_ia32_pmulhw128`
#[doc(alias("llvm.x86.sse2.pmulh.w", "pmulhw", "_mm_mulhi_epi16", "__builtin_ia32_pmulhw128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pmulh_w(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::split_twin!(a0, a1);
    let r0: i16x8 = {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mulhi_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pmulh.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
    };
    faults::split_twin!(r0);
    r0
}

/// `llvm.x86.sse2.pmulhu.w`, which becomes `pmulhuw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_mulhi_epu16`
/// - In C: `__builtin_ia32_pmulhuw128`
#[doc(alias("llvm.x86.sse2.pmulhu.w", "pmulhuw", "_mm_mulhi_epu16", "__builtin_ia32_pmulhuw128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pmulhu_w(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::split_twin!(a0, a1);
    let r0: i16x8 = {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mulhi_epu16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pmulhu.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
    };
    faults::split_twin!(r0);
    r0
}

/// `llvm.x86.sse2.pmulu.dq`, which becomes `pmuludq`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_mul_epu32`
#[doc(alias("llvm.x86.sse2.pmulu.dq", "pmuludq", "_mm_mul_epu32"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pmulu_dq(a0: i32x4, a1: i32x4) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mul_epu32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pmulu.dq", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.psad.bw`, which becomes `psadbw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_sad_epu8`
/// - In C: `__builtin_ia32_psadbw128`
#[doc(alias("llvm.x86.sse2.psad.bw", "psadbw", "_mm_sad_epu8", "__builtin_ia32_psadbw128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psad_bw(a0: i8x16, a1: i8x16) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sad_epu8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psad.bw", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.pshuf.d`, which becomes `pshufd`.
///
/// - `IMM1`: 0 to 255
/// - Features: `sse2`
#[doc(alias("llvm.x86.sse2.pshuf.d", "pshufd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pshuf_d<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::sse2_pshuf_d: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_shuffle_epi32::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pshuf.d", fn(Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), const { IMM1 as i8 }))
    }
}

/// `llvm.x86.sse2.pshufh.w`, which becomes `pshufhw`.
///
/// - `IMM1`: 0 to 255
/// - Features: `sse2`
#[doc(alias("llvm.x86.sse2.pshufh.w", "pshufhw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pshufh_w<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::sse2_pshufh_w: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_shufflehi_epi16::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pshufh.w", fn(Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), const { IMM1 as i8 }))
    }
}

/// `llvm.x86.sse2.pshufl.w`, which becomes `pshuflw`.
///
/// - `IMM1`: 0 to 255
/// - Features: `sse2`
#[doc(alias("llvm.x86.sse2.pshufl.w", "pshuflw"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pshufl_w<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::sse2_pshufl_w: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_shufflelo_epi16::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pshufl.w", fn(Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), const { IMM1 as i8 }))
    }
}

/// `llvm.x86.sse2.psll.d`, which becomes `pslld`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_sll_epi32`
/// - In C: `__builtin_ia32_pslld128`
#[doc(alias("llvm.x86.sse2.psll.d", "pslld", "_mm_sll_epi32", "__builtin_ia32_pslld128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psll_d(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sll_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psll.d", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.psll.dq`, which becomes `pslldq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 128 in steps of 8
/// - Features: `sse2`
/// - Note: The count is in bits.
#[doc(alias("llvm.x86.sse2.psll.dq", "pslldq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psll_dq<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 128 && IMM1.rem_euclid(8) == 0, "x86::sse2_psll_dq: IMM1 must be 0 to 128 in steps of 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psll.dq", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.sse2.psll.dq.bs`, which becomes `pslldq`.
///
/// - `IMM1`: 0 to 255
/// - Features: `sse2`
/// - Note: A count of 16 or more gives zero.
#[doc(alias("llvm.x86.sse2.psll.dq.bs", "pslldq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psll_dq_bs<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::sse2_psll_dq_bs: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_slli_si128::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psll.dq.bs", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.sse2.psll.q`, which becomes `psllq`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_sll_epi64`
/// - In C: `__builtin_ia32_psllq128`
#[doc(alias("llvm.x86.sse2.psll.q", "psllq", "_mm_sll_epi64", "__builtin_ia32_psllq128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psll_q(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sll_epi64(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psll.q", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.psll.w`, which becomes `psllw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_sll_epi16`
/// - In C: `__builtin_ia32_psllw128`
#[doc(alias("llvm.x86.sse2.psll.w", "psllw", "_mm_sll_epi16", "__builtin_ia32_psllw128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psll_w(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sll_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psll.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.pslli.d`, which becomes `pslld`.
///
/// - Features: `sse2`
/// - In C: `__builtin_ia32_pslldi128`
#[doc(alias("llvm.x86.sse2.pslli.d", "pslld", "__builtin_ia32_pslldi128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pslli_d(a0: i32x4, a1: i32) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sll_epi32(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pslli.d", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.sse2.pslli.q`, which becomes `psllq`.
///
/// - Features: `sse2`
/// - In C: `__builtin_ia32_psllqi128`
#[doc(alias("llvm.x86.sse2.pslli.q", "psllq", "__builtin_ia32_psllqi128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pslli_q(a0: i64x2, a1: i32) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sll_epi64(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pslli.q", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.sse2.pslli.w`, which becomes `psllw`.
///
/// - Features: `sse2`
/// - In C: `__builtin_ia32_psllwi128`
#[doc(alias("llvm.x86.sse2.pslli.w", "psllw", "__builtin_ia32_psllwi128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_pslli_w(a0: i16x8, a1: i32) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sll_epi16(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.pslli.w", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.sse2.psra.d`, which becomes `psrad`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_sra_epi32`
/// - In C: `__builtin_ia32_psrad128`
#[doc(alias("llvm.x86.sse2.psra.d", "psrad", "_mm_sra_epi32", "__builtin_ia32_psrad128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psra_d(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sra_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psra.d", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.psra.w`, which becomes `psraw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_sra_epi16`
/// - In C: `__builtin_ia32_psraw128`
#[doc(alias("llvm.x86.sse2.psra.w", "psraw", "_mm_sra_epi16", "__builtin_ia32_psraw128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psra_w(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sra_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psra.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.psrai.d`, which becomes `psrad`.
///
/// - Features: `sse2`
/// - In C: `__builtin_ia32_psradi128`
#[doc(alias("llvm.x86.sse2.psrai.d", "psrad", "__builtin_ia32_psradi128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psrai_d(a0: i32x4, a1: i32) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sra_epi32(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psrai.d", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.sse2.psrai.w`, which becomes `psraw`.
///
/// - Features: `sse2`
/// - In C: `__builtin_ia32_psrawi128`
#[doc(alias("llvm.x86.sse2.psrai.w", "psraw", "__builtin_ia32_psrawi128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psrai_w(a0: i16x8, a1: i32) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sra_epi16(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psrai.w", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.sse2.psrl.d`, which becomes `psrld`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_srl_epi32`
/// - In C: `__builtin_ia32_psrld128`
#[doc(alias("llvm.x86.sse2.psrl.d", "psrld", "_mm_srl_epi32", "__builtin_ia32_psrld128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psrl_d(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_srl_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psrl.d", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.psrl.dq`, which becomes `psrldq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 128 in steps of 8
/// - Features: `sse2`
/// - Note: The count is in bits.
#[doc(alias("llvm.x86.sse2.psrl.dq", "psrldq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psrl_dq<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 128 && IMM1.rem_euclid(8) == 0, "x86::sse2_psrl_dq: IMM1 must be 0 to 128 in steps of 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psrl.dq", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.sse2.psrl.dq.bs`, which becomes `psrldq`.
///
/// - `IMM1`: 0 to 255
/// - Features: `sse2`
/// - Note: A count of 16 or more gives zero.
#[doc(alias("llvm.x86.sse2.psrl.dq.bs", "psrldq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psrl_dq_bs<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::sse2_psrl_dq_bs: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_srli_si128::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psrl.dq.bs", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.sse2.psrl.q`, which becomes `psrlq`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_srl_epi64`
/// - In C: `__builtin_ia32_psrlq128`
#[doc(alias("llvm.x86.sse2.psrl.q", "psrlq", "_mm_srl_epi64", "__builtin_ia32_psrlq128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psrl_q(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_srl_epi64(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psrl.q", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.psrl.w`, which becomes `psrlw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_srl_epi16`
/// - In C: `__builtin_ia32_psrlw128`
#[doc(alias("llvm.x86.sse2.psrl.w", "psrlw", "_mm_srl_epi16", "__builtin_ia32_psrlw128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psrl_w(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_srl_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psrl.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.psrli.d`, which becomes `psrld`.
///
/// - Features: `sse2`
/// - In C: `__builtin_ia32_psrldi128`
#[doc(alias("llvm.x86.sse2.psrli.d", "psrld", "__builtin_ia32_psrldi128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psrli_d(a0: i32x4, a1: i32) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_srl_epi32(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psrli.d", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.sse2.psrli.q`, which becomes `psrlq`.
///
/// - Features: `sse2`
/// - In C: `__builtin_ia32_psrlqi128`
#[doc(alias("llvm.x86.sse2.psrli.q", "psrlq", "__builtin_ia32_psrlqi128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psrli_q(a0: i64x2, a1: i32) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_srl_epi64(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psrli.q", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.sse2.psrli.w`, which becomes `psrlw`.
///
/// - Features: `sse2`
/// - In C: `__builtin_ia32_psrlwi128`
#[doc(alias("llvm.x86.sse2.psrli.w", "psrlw", "__builtin_ia32_psrlwi128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psrli_w(a0: i16x8, a1: i32) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_srl_epi16(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psrli.w", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.sse2.psubs.b`, which becomes `psubsb`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_subs_epi8`
#[doc(alias("llvm.x86.sse2.psubs.b", "psubsb", "_mm_subs_epi8"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psubs_b(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_subs_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psubs.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.psubs.w`, which becomes `psubsw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_subs_epi16`
#[doc(alias("llvm.x86.sse2.psubs.w", "psubsw", "_mm_subs_epi16"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psubs_w(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_subs_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psubs.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.psubus.b`, which becomes `psubusb`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_subs_epu8`
#[doc(alias("llvm.x86.sse2.psubus.b", "psubusb", "_mm_subs_epu8"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psubus_b(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_subs_epu8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psubus.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.psubus.w`, which becomes `psubusw`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_subs_epu16`
#[doc(alias("llvm.x86.sse2.psubus.w", "psubusw", "_mm_subs_epu16"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_psubus_w(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_subs_epu16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.psubus.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.sqrt.pd`, which becomes `sqrtpd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_sqrt_pd`
#[doc(alias("llvm.x86.sse2.sqrt.pd", "sqrtpd", "_mm_sqrt_pd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_sqrt_pd(a0: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sqrt_pd(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.sqrt.pd", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse2.sqrt.sd`, which becomes `sqrtsd`.
///
/// - Features: `sse2`
#[doc(alias("llvm.x86.sse2.sqrt.sd", "sqrtsd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_sqrt_sd(a0: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sqrt_sd(transmute(a0), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.sqrt.sd", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse2.storel.dq`, which becomes `movlps`.
///
/// - Features: `sse2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.sse2.storel.dq", "movlps"))]
#[inline]
#[target_feature(enable = "sse2")]
pub unsafe fn sse2_storel_dq(a0: *mut u8, a1: i32x4) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_storel_epi64(a0 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse2.storel.dq", fn(*mut u8, Simd<i32, 4>) -> ());
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.x86.sse2.storeu.dq`, which becomes `movups`.
///
/// - Features: `sse2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.sse2.storeu.dq", "movups"))]
#[inline]
#[target_feature(enable = "sse2")]
pub unsafe fn sse2_storeu_dq(a0: *mut u8, a1: i8x16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_storeu_si128(a0 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse2.storeu.dq", fn(*mut u8, Simd<i8, 16>) -> ());
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.x86.sse2.storeu.pd`, which becomes `movups`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_storeu_pd`, `_mm_storeu_ps`, `_mm_storeu_si128`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.sse2.storeu.pd", "movups", "_mm_storeu_pd", "_mm_storeu_ps", "_mm_storeu_si128"))]
#[inline]
#[target_feature(enable = "sse2")]
pub unsafe fn sse2_storeu_pd(a0: *mut u8, a1: f64x2) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_storeu_ps(a0 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse2.storeu.pd", fn(*mut u8, Simd<f64, 2>) -> ());
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.x86.sse2.sub.sd`, which becomes `subsd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_sub_sd`
#[doc(alias("llvm.x86.sse2.sub.sd", "subsd", "_mm_sub_sd"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_sub_sd(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sub_sd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.sub.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse2.ucomieq.sd`, which becomes `ucomisd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_ucomieq_sd`
/// - In C: `__builtin_ia32_ucomisdeq`
#[doc(alias("llvm.x86.sse2.ucomieq.sd", "ucomisd", "_mm_ucomieq_sd", "__builtin_ia32_ucomisdeq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_ucomieq_sd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_ucomieq_sd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.ucomieq.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse2.ucomige.sd`, which becomes `ucomisd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_ucomige_sd`
/// - In C: `__builtin_ia32_ucomisdge`
#[doc(alias("llvm.x86.sse2.ucomige.sd", "ucomisd", "_mm_ucomige_sd", "__builtin_ia32_ucomisdge"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_ucomige_sd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_ucomige_sd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.ucomige.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse2.ucomigt.sd`, which becomes `ucomisd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_ucomigt_sd`
/// - In C: `__builtin_ia32_ucomisdgt`
#[doc(alias("llvm.x86.sse2.ucomigt.sd", "ucomisd", "_mm_ucomigt_sd", "__builtin_ia32_ucomisdgt"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_ucomigt_sd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_ucomigt_sd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.ucomigt.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse2.ucomile.sd`, which becomes `ucomisd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_ucomile_sd`
/// - In C: `__builtin_ia32_ucomisdle`
#[doc(alias("llvm.x86.sse2.ucomile.sd", "ucomisd", "_mm_ucomile_sd", "__builtin_ia32_ucomisdle"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_ucomile_sd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_ucomile_sd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.ucomile.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse2.ucomilt.sd`, which becomes `ucomisd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_ucomilt_sd`
/// - In C: `__builtin_ia32_ucomisdlt`
#[doc(alias("llvm.x86.sse2.ucomilt.sd", "ucomisd", "_mm_ucomilt_sd", "__builtin_ia32_ucomisdlt"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_ucomilt_sd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_ucomilt_sd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.ucomilt.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse2.ucomineq.sd`, which becomes `ucomisd`.
///
/// - Features: `sse2`
/// - In `core::arch`: `_mm_ucomineq_sd`
/// - In C: `__builtin_ia32_ucomisdneq`
#[doc(alias("llvm.x86.sse2.ucomineq.sd", "ucomisd", "_mm_ucomineq_sd", "__builtin_ia32_ucomisdneq"))]
#[inline]
#[target_feature(enable = "sse2")]
pub fn sse2_ucomineq_sd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_ucomineq_sd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse2.ucomineq.sd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}
