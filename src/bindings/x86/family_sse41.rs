// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.sse41.blendpd`, which becomes `blendps`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sse4.1`
#[doc(alias("llvm.x86.sse41.blendpd", "blendps"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_blendpd<const IMM2: i32>(a0: f64x2, a1: f64x2) -> f64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "x86::sse41_blendpd: IMM2 must be 0 to 3") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_blend_pd::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.blendpd", fn(Simd<f64, 2>, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sse41.blendps`, which becomes `blendps`.
///
/// - `IMM2`: 0 to 15
/// - Features: `sse4.1`
#[doc(alias("llvm.x86.sse41.blendps", "blendps"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_blendps<const IMM2: i32>(a0: f32x4, a1: f32x4) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::sse41_blendps: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_blend_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.blendps", fn(Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sse41.blendvpd`, which becomes `blendvpd`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_blendv_pd`
/// - In C: `__builtin_ia32_blendvpd`
#[doc(alias("llvm.x86.sse41.blendvpd", "blendvpd", "_mm_blendv_pd", "__builtin_ia32_blendvpd"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_blendvpd(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    faults::split_twin!(a0, a1, a2);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_blendv_pd(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.blendvpd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.sse41.blendvps`, which becomes `blendvps`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_blendv_ps`
/// - In C: `__builtin_ia32_blendvps`
#[doc(alias("llvm.x86.sse41.blendvps", "blendvps", "_mm_blendv_ps", "__builtin_ia32_blendvps"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_blendvps(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_blendv_ps(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.blendvps", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.sse41.dppd`, which becomes `dppd`.
///
/// - `IMM2`: 0 to 255
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_dp_pd`
/// - In C: `__builtin_ia32_dppd`
#[doc(alias("llvm.x86.sse41.dppd", "dppd", "_mm_dp_pd", "__builtin_ia32_dppd"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_dppd<const IMM2: i32>(a0: f64x2, a1: f64x2) -> f64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::sse41_dppd: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dp_pd::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.dppd", fn(Simd<f64, 2>, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sse41.dpps`, which becomes `dpps`.
///
/// - `IMM2`: 0 to 255
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_dp_ps`
/// - In C: `__builtin_ia32_dpps`
#[doc(alias("llvm.x86.sse41.dpps", "dpps", "_mm_dp_ps", "__builtin_ia32_dpps"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_dpps<const IMM2: i32>(a0: f32x4, a1: f32x4) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::sse41_dpps: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dp_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.dpps", fn(Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sse41.extractps`, which becomes `extractps`.
///
/// - `IMM1`: 0 to 3
/// - Features: `sse4.1`
#[doc(alias("llvm.x86.sse41.extractps", "extractps"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_extractps<const IMM1: i32>(a0: f32x4) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "x86::sse41_extractps: IMM1 must be 0 to 3") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_extract_ps::<IMM1>(transmute(a0)) as _ }
}

/// `llvm.x86.sse41.insertps`, which becomes `insertps`.
///
/// - `IMM2`: 0 to 255
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_insert_ps`
/// - In C: `__builtin_ia32_insertps128`
#[doc(alias("llvm.x86.sse41.insertps", "insertps", "_mm_insert_ps", "__builtin_ia32_insertps128"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_insertps<const IMM2: i32>(a0: f32x4, a1: f32x4) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::sse41_insertps: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_insert_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.insertps", fn(Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sse41.movntdqa`, which becomes no instruction of its own.
///
/// - Features: `sse4.1`
/// - Note: On stable it is a plain aligned load, without the non-temporal hint.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.sse41.movntdqa"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub unsafe fn sse41_movntdqa(a0: *mut u8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_load_si128(a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse41.movntdqa", fn(*mut u8) -> Simd<i64, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.sse41.mpsadbw`, which becomes `mpsadbw`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_mpsadbw_epu8`
/// - In C: `__builtin_ia32_mpsadbw128`
#[doc(alias("llvm.x86.sse41.mpsadbw", "mpsadbw", "_mm_mpsadbw_epu8", "__builtin_ia32_mpsadbw128"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_mpsadbw<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::sse41_mpsadbw: IMM2 must be 0 to 7") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mpsadbw_epu8::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.mpsadbw", fn(Simd<i8, 16>, Simd<i8, 16>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sse41.packusdw`, which becomes `packusdw`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_packus_epi32`
/// - In C: `__builtin_ia32_packusdw128`
/// - Note: With Rust 1.96 on stable, four clamps come before it, unless LLVM knows that the operands are in range.
#[doc(alias("llvm.x86.sse41.packusdw", "packusdw", "_mm_packus_epi32", "__builtin_ia32_packusdw128"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_packusdw(a0: i32x4, a1: i32x4) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_packus_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.packusdw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse41.pblendvb`, which becomes `pblendvb`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_blendv_epi8`
/// - In C: `__builtin_ia32_pblendvb128`
#[doc(alias("llvm.x86.sse41.pblendvb", "pblendvb", "_mm_blendv_epi8", "__builtin_ia32_pblendvb128"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pblendvb(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_blendv_epi8(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pblendvb", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.sse41.pblendw`, which becomes `pblendw`.
///
/// - `IMM2`: 0 to 255
/// - Features: `sse4.1`
#[doc(alias("llvm.x86.sse41.pblendw", "pblendw"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pblendw<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::sse41_pblendw: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_blend_epi16::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pblendw", fn(Simd<i16, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sse41.pextrb`, which becomes `pextrb`.
///
/// - `IMM1`: 0 to 15
/// - Features: `sse4.1`
#[doc(alias("llvm.x86.sse41.pextrb", "pextrb"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pextrb<const IMM1: i32>(a0: i8x16) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::sse41_pextrb: IMM1 must be 0 to 15") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_extract_epi8::<IMM1>(transmute(a0)) as _ }
}

/// `llvm.x86.sse41.pextrd`, which becomes `pextrd`.
///
/// - `IMM1`: 0 to 3
/// - Features: `sse4.1`
#[doc(alias("llvm.x86.sse41.pextrd", "pextrd"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pextrd<const IMM1: i32>(a0: i32x4) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "x86::sse41_pextrd: IMM1 must be 0 to 3") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_extract_epi32::<IMM1>(transmute(a0)) as _ }
}

/// `llvm.x86.sse41.pextrq`, which becomes `pextrq`.
///
/// - `IMM1`: 0 to 1
/// - Features: `sse4.1`
/// - Only on: x86_64
#[doc(alias("llvm.x86.sse41.pextrq", "pextrq"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pextrq<const IMM1: i32>(a0: i64x2) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "x86::sse41_pextrq: IMM1 must be 0 to 1") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_extract_epi64::<IMM1>(transmute(a0)) as _ }
}

/// `llvm.x86.sse41.phminposuw`, which becomes `phminposuw`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_minpos_epu16`
/// - In C: `__builtin_ia32_phminposuw128`
#[doc(alias("llvm.x86.sse41.phminposuw", "phminposuw", "_mm_minpos_epu16", "__builtin_ia32_phminposuw128"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_phminposuw(a0: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_minpos_epu16(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.phminposuw", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse41.pmaxsb`, which becomes `pmaxsb`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_max_epi8`
#[doc(alias("llvm.x86.sse41.pmaxsb", "pmaxsb", "_mm_max_epi8"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmaxsb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_max_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmaxsb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse41.pmaxsd`, which becomes `pmaxsd`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_max_epi32`
#[doc(alias("llvm.x86.sse41.pmaxsd", "pmaxsd", "_mm_max_epi32"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmaxsd(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_max_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmaxsd", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse41.pmaxud`, which becomes `pmaxud`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_max_epu32`
#[doc(alias("llvm.x86.sse41.pmaxud", "pmaxud", "_mm_max_epu32"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmaxud(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_max_epu32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmaxud", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse41.pmaxuw`, which becomes `pmaxuw`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_max_epu16`
#[doc(alias("llvm.x86.sse41.pmaxuw", "pmaxuw", "_mm_max_epu16"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmaxuw(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_max_epu16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmaxuw", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse41.pminsb`, which becomes `pminsb`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_min_epi8`
#[doc(alias("llvm.x86.sse41.pminsb", "pminsb", "_mm_min_epi8"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pminsb(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_min_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pminsb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse41.pminsd`, which becomes `pminsd`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_min_epi32`
#[doc(alias("llvm.x86.sse41.pminsd", "pminsd", "_mm_min_epi32"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pminsd(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_min_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pminsd", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse41.pminud`, which becomes `pminud`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_min_epu32`
#[doc(alias("llvm.x86.sse41.pminud", "pminud", "_mm_min_epu32"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pminud(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_min_epu32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pminud", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse41.pminuw`, which becomes `pminuw`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_min_epu16`
#[doc(alias("llvm.x86.sse41.pminuw", "pminuw", "_mm_min_epu16"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pminuw(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_min_epu16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pminuw", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse41.pmovsxbd`, which becomes `pmovsxbd`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_cvtepi8_epi32`
#[doc(alias("llvm.x86.sse41.pmovsxbd", "pmovsxbd", "_mm_cvtepi8_epi32"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmovsxbd(a0: i8x16) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepi8_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmovsxbd", fn(Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse41.pmovsxbq`, which becomes `pmovsxbq`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_cvtepi8_epi64`
#[doc(alias("llvm.x86.sse41.pmovsxbq", "pmovsxbq", "_mm_cvtepi8_epi64"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmovsxbq(a0: i8x16) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepi8_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmovsxbq", fn(Simd<i8, 16>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse41.pmovsxbw`, which becomes `pmovsxbw`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_cvtepi8_epi16`
#[doc(alias("llvm.x86.sse41.pmovsxbw", "pmovsxbw", "_mm_cvtepi8_epi16"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmovsxbw(a0: i8x16) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepi8_epi16(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmovsxbw", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse41.pmovsxdq`, which becomes `pmovsxdq`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_cvtepi32_epi64`
#[doc(alias("llvm.x86.sse41.pmovsxdq", "pmovsxdq", "_mm_cvtepi32_epi64"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmovsxdq(a0: i32x4) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepi32_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmovsxdq", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse41.pmovsxwd`, which becomes `pmovsxwd`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_cvtepi16_epi32`
#[doc(alias("llvm.x86.sse41.pmovsxwd", "pmovsxwd", "_mm_cvtepi16_epi32"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmovsxwd(a0: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepi16_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmovsxwd", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse41.pmovsxwq`, which becomes `pmovsxwq`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_cvtepi16_epi64`
#[doc(alias("llvm.x86.sse41.pmovsxwq", "pmovsxwq", "_mm_cvtepi16_epi64"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmovsxwq(a0: i16x8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepi16_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmovsxwq", fn(Simd<i16, 8>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse41.pmovzxbd`, which becomes `pmovzxbd`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_cvtepu8_epi32`
#[doc(alias("llvm.x86.sse41.pmovzxbd", "pmovzxbd", "_mm_cvtepu8_epi32"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmovzxbd(a0: i8x16) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepu8_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmovzxbd", fn(Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse41.pmovzxbq`, which becomes `pmovzxbq`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_cvtepu8_epi64`
#[doc(alias("llvm.x86.sse41.pmovzxbq", "pmovzxbq", "_mm_cvtepu8_epi64"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmovzxbq(a0: i8x16) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepu8_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmovzxbq", fn(Simd<i8, 16>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse41.pmovzxbw`, which becomes `pmovzxbw`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_cvtepu8_epi16`
#[doc(alias("llvm.x86.sse41.pmovzxbw", "pmovzxbw", "_mm_cvtepu8_epi16"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmovzxbw(a0: i8x16) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepu8_epi16(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmovzxbw", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse41.pmovzxdq`, which becomes `pmovzxdq`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_cvtepu32_epi64`
#[doc(alias("llvm.x86.sse41.pmovzxdq", "pmovzxdq", "_mm_cvtepu32_epi64"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmovzxdq(a0: i32x4) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepu32_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmovzxdq", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse41.pmovzxwd`, which becomes `pmovzxwd`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_cvtepu16_epi32`
#[doc(alias("llvm.x86.sse41.pmovzxwd", "pmovzxwd", "_mm_cvtepu16_epi32"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmovzxwd(a0: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepu16_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmovzxwd", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse41.pmovzxwq`, which becomes `pmovzxwq`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_cvtepu16_epi64`
#[doc(alias("llvm.x86.sse41.pmovzxwq", "pmovzxwq", "_mm_cvtepu16_epi64"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmovzxwq(a0: i16x8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtepu16_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmovzxwq", fn(Simd<i16, 8>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse41.pmuldq`, which becomes `pmuldq`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_mul_epi32`
#[doc(alias("llvm.x86.sse41.pmuldq", "pmuldq", "_mm_mul_epi32"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_pmuldq(a0: i32x4, a1: i32x4) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mul_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.pmuldq", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse41.ptestc`, which becomes `ptest`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_testc_si128`
/// - In C: `__builtin_ia32_ptestc128`
#[doc(alias("llvm.x86.sse41.ptestc", "ptest", "_mm_testc_si128", "__builtin_ia32_ptestc128"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_ptestc(a0: i64x2, a1: i64x2) -> i32 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_testc_si128(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.ptestc", fn(Simd<i64, 2>, Simd<i64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse41.ptestnzc`, which becomes `ptest`.
///
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_test_mix_ones_zeros`, `_mm_testnzc_si128`
/// - In C: `__builtin_ia32_ptestnzc128`
#[doc(alias("llvm.x86.sse41.ptestnzc", "ptest", "_mm_test_mix_ones_zeros", "_mm_testnzc_si128", "__builtin_ia32_ptestnzc128"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_ptestnzc(a0: i64x2, a1: i64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_testnzc_si128(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.ptestnzc", fn(Simd<i64, 2>, Simd<i64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse41.ptestz`, which becomes `ptest`.
///
/// - Features: `sse4.1`
/// - In C: `__builtin_ia32_ptestz128`
#[doc(alias("llvm.x86.sse41.ptestz", "ptest", "__builtin_ia32_ptestz128"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_ptestz(a0: i64x2, a1: i64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_testz_si128(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.ptestz", fn(Simd<i64, 2>, Simd<i64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse41.round.pd`, which becomes `roundpd`.
///
/// - `IMM1`: 0 to 15
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_round_pd`
#[doc(alias("llvm.x86.sse41.round.pd", "roundpd", "_mm_round_pd"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_round_pd<const IMM1: i32>(a0: f64x2) -> f64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::sse41_round_pd: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_round_pd::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.round.pd", fn(Simd<f64, 2>, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.sse41.round.ps`, which becomes `roundps`.
///
/// - `IMM1`: 0 to 15
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_round_ps`
#[doc(alias("llvm.x86.sse41.round.ps", "roundps", "_mm_round_ps"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_round_ps<const IMM1: i32>(a0: f32x4) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::sse41_round_ps: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_round_ps::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.round.ps", fn(Simd<f32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.sse41.round.sd`, which becomes `roundsd`.
///
/// - `IMM2`: 0 to 15
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_ceil_sd`, `_mm_floor_sd`, `_mm_round_sd`
#[doc(alias("llvm.x86.sse41.round.sd", "roundsd", "_mm_ceil_sd", "_mm_floor_sd", "_mm_round_sd"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_round_sd<const IMM2: i32>(a0: f64x2, a1: f64x2) -> f64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::sse41_round_sd: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_round_sd::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.round.sd", fn(Simd<f64, 2>, Simd<f64, 2>, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.sse41.round.ss`, which becomes `roundss`.
///
/// - `IMM2`: 0 to 15
/// - Features: `sse4.1`
/// - In `core::arch`: `_mm_ceil_ss`, `_mm_floor_ss`, `_mm_round_ss`
#[doc(alias("llvm.x86.sse41.round.ss", "roundss", "_mm_ceil_ss", "_mm_floor_ss", "_mm_round_ss"))]
#[inline]
#[target_feature(enable = "sse4.1")]
pub fn sse41_round_ss<const IMM2: i32>(a0: f32x4, a1: f32x4) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::sse41_round_ss: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_round_ss::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse41.round.ss", fn(Simd<f32, 4>, Simd<f32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}
