// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.avx2.gather.d.d`, which becomes `vpgatherdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm_i32gather_epi32`, `_mm_mask_i32gather_epi32`
/// - In C: `__builtin_ia32_gatherd_d`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.d.d", "vpgatherdd", "_mm_i32gather_epi32", "_mm_mask_i32gather_epi32", "__builtin_ia32_gatherd_d"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_d_d<const IMM4: i32>(a0: i32x4, a1: *const u8, a2: i32x4, a3: i32x4) -> i32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_d_d: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mask_i32gather_epi32::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.d.d", fn(Simd<i32, 4>, *const u8, Simd<i32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.d.d.256`, which becomes `vpgatherdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_i32gather_epi32`, `_mm256_mask_i32gather_epi32`
/// - In C: `__builtin_ia32_gatherd_d256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.d.d.256", "vpgatherdd", "_mm256_i32gather_epi32", "_mm256_mask_i32gather_epi32", "__builtin_ia32_gatherd_d256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_d_d_256<const IMM4: i32>(a0: i32x8, a1: *const u8, a2: i32x8, a3: i32x8) -> i32x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_d_d_256: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mask_i32gather_epi32::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.d.d.256", fn(Simd<i32, 8>, *const u8, Simd<i32, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.d.pd`, which becomes `vgatherdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm_i32gather_pd`, `_mm_mask_i32gather_pd`
/// - In C: `__builtin_ia32_gatherd_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.d.pd", "vgatherdpd", "_mm_i32gather_pd", "_mm_mask_i32gather_pd", "__builtin_ia32_gatherd_pd"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_d_pd<const IMM4: i32>(a0: f64x2, a1: *const u8, a2: i32x4, a3: f64x2) -> f64x2 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_d_pd: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mask_i32gather_pd::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.d.pd", fn(Simd<f64, 2>, *const u8, Simd<i32, 4>, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.d.pd.256`, which becomes `vgatherdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_i32gather_pd`, `_mm256_mask_i32gather_pd`
/// - In C: `__builtin_ia32_gatherd_pd256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.d.pd.256", "vgatherdpd", "_mm256_i32gather_pd", "_mm256_mask_i32gather_pd", "__builtin_ia32_gatherd_pd256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_d_pd_256<const IMM4: i32>(a0: f64x4, a1: *const u8, a2: i32x4, a3: f64x4) -> f64x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_d_pd_256: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mask_i32gather_pd::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.d.pd.256", fn(Simd<f64, 4>, *const u8, Simd<i32, 4>, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.d.ps`, which becomes `vgatherdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm_i32gather_ps`, `_mm_mask_i32gather_ps`
/// - In C: `__builtin_ia32_gatherd_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.d.ps", "vgatherdps", "_mm_i32gather_ps", "_mm_mask_i32gather_ps", "__builtin_ia32_gatherd_ps"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_d_ps<const IMM4: i32>(a0: f32x4, a1: *const u8, a2: i32x4, a3: f32x4) -> f32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_d_ps: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mask_i32gather_ps::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.d.ps", fn(Simd<f32, 4>, *const u8, Simd<i32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.d.ps.256`, which becomes `vgatherdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_i32gather_ps`, `_mm256_mask_i32gather_ps`
/// - In C: `__builtin_ia32_gatherd_ps256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.d.ps.256", "vgatherdps", "_mm256_i32gather_ps", "_mm256_mask_i32gather_ps", "__builtin_ia32_gatherd_ps256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_d_ps_256<const IMM4: i32>(a0: f32x8, a1: *const u8, a2: i32x8, a3: f32x8) -> f32x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_d_ps_256: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mask_i32gather_ps::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.d.ps.256", fn(Simd<f32, 8>, *const u8, Simd<i32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.d.q`, which becomes `vpgatherdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm_i32gather_epi64`, `_mm_mask_i32gather_epi64`
/// - In C: `__builtin_ia32_gatherd_q`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.d.q", "vpgatherdq", "_mm_i32gather_epi64", "_mm_mask_i32gather_epi64", "__builtin_ia32_gatherd_q"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_d_q<const IMM4: i32>(a0: i64x2, a1: *const u8, a2: i32x4, a3: i64x2) -> i64x2 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_d_q: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mask_i32gather_epi64::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.d.q", fn(Simd<i64, 2>, *const u8, Simd<i32, 4>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.d.q.256`, which becomes `vpgatherdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_i32gather_epi64`, `_mm256_mask_i32gather_epi64`
/// - In C: `__builtin_ia32_gatherd_q256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.d.q.256", "vpgatherdq", "_mm256_i32gather_epi64", "_mm256_mask_i32gather_epi64", "__builtin_ia32_gatherd_q256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_d_q_256<const IMM4: i32>(a0: i64x4, a1: *const u8, a2: i32x4, a3: i64x4) -> i64x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_d_q_256: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mask_i32gather_epi64::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.d.q.256", fn(Simd<i64, 4>, *const u8, Simd<i32, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.q.d`, which becomes `vpgatherqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm_i64gather_epi32`, `_mm_mask_i64gather_epi32`
/// - In C: `__builtin_ia32_gatherq_d`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.q.d", "vpgatherqd", "_mm_i64gather_epi32", "_mm_mask_i64gather_epi32", "__builtin_ia32_gatherq_d"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_q_d<const IMM4: i32>(a0: i32x4, a1: *const u8, a2: i64x2, a3: i32x4) -> i32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_q_d: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mask_i64gather_epi32::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.q.d", fn(Simd<i32, 4>, *const u8, Simd<i64, 2>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.q.d.256`, which becomes `vpgatherqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_i64gather_epi32`, `_mm256_mask_i64gather_epi32`
/// - In C: `__builtin_ia32_gatherq_d256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.q.d.256", "vpgatherqd", "_mm256_i64gather_epi32", "_mm256_mask_i64gather_epi32", "__builtin_ia32_gatherq_d256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_q_d_256<const IMM4: i32>(a0: i32x4, a1: *const u8, a2: i64x4, a3: i32x4) -> i32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_q_d_256: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mask_i64gather_epi32::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.q.d.256", fn(Simd<i32, 4>, *const u8, Simd<i64, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.q.pd`, which becomes `vgatherqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm_i64gather_pd`, `_mm_mask_i64gather_pd`
/// - In C: `__builtin_ia32_gatherq_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.q.pd", "vgatherqpd", "_mm_i64gather_pd", "_mm_mask_i64gather_pd", "__builtin_ia32_gatherq_pd"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_q_pd<const IMM4: i32>(a0: f64x2, a1: *const u8, a2: i64x2, a3: f64x2) -> f64x2 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_q_pd: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mask_i64gather_pd::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.q.pd", fn(Simd<f64, 2>, *const u8, Simd<i64, 2>, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.q.pd.256`, which becomes `vgatherqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_i64gather_pd`, `_mm256_mask_i64gather_pd`
/// - In C: `__builtin_ia32_gatherq_pd256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.q.pd.256", "vgatherqpd", "_mm256_i64gather_pd", "_mm256_mask_i64gather_pd", "__builtin_ia32_gatherq_pd256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_q_pd_256<const IMM4: i32>(a0: f64x4, a1: *const u8, a2: i64x4, a3: f64x4) -> f64x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_q_pd_256: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mask_i64gather_pd::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.q.pd.256", fn(Simd<f64, 4>, *const u8, Simd<i64, 4>, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.q.ps`, which becomes `vgatherqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm_i64gather_ps`, `_mm_mask_i64gather_ps`
/// - In C: `__builtin_ia32_gatherq_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.q.ps", "vgatherqps", "_mm_i64gather_ps", "_mm_mask_i64gather_ps", "__builtin_ia32_gatherq_ps"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_q_ps<const IMM4: i32>(a0: f32x4, a1: *const u8, a2: i64x2, a3: f32x4) -> f32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_q_ps: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mask_i64gather_ps::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.q.ps", fn(Simd<f32, 4>, *const u8, Simd<i64, 2>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.q.ps.256`, which becomes `vgatherqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_i64gather_ps`, `_mm256_mask_i64gather_ps`
/// - In C: `__builtin_ia32_gatherq_ps256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.q.ps.256", "vgatherqps", "_mm256_i64gather_ps", "_mm256_mask_i64gather_ps", "__builtin_ia32_gatherq_ps256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_q_ps_256<const IMM4: i32>(a0: f32x4, a1: *const u8, a2: i64x4, a3: f32x4) -> f32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_q_ps_256: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mask_i64gather_ps::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.q.ps.256", fn(Simd<f32, 4>, *const u8, Simd<i64, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.q.q`, which becomes `vpgatherqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm_i64gather_epi64`, `_mm_mask_i64gather_epi64`
/// - In C: `__builtin_ia32_gatherq_q`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.q.q", "vpgatherqq", "_mm_i64gather_epi64", "_mm_mask_i64gather_epi64", "__builtin_ia32_gatherq_q"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_q_q<const IMM4: i32>(a0: i64x2, a1: *const u8, a2: i64x2, a3: i64x2) -> i64x2 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_q_q: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mask_i64gather_epi64::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.q.q", fn(Simd<i64, 2>, *const u8, Simd<i64, 2>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.gather.q.q.256`, which becomes `vpgatherqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_i64gather_epi64`, `_mm256_mask_i64gather_epi64`
/// - In C: `__builtin_ia32_gatherq_q256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.gather.q.q.256", "vpgatherqq", "_mm256_i64gather_epi64", "_mm256_mask_i64gather_epi64", "__builtin_ia32_gatherq_q256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_gather_q_q_256<const IMM4: i32>(a0: i64x4, a1: *const u8, a2: i64x4, a3: i64x4) -> i64x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx2_gather_q_q_256: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mask_i64gather_epi64::<IMM4>(transmute(a0), a1 as _, transmute(a2), transmute(a3))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.gather.q.q.256", fn(Simd<i64, 4>, *const u8, Simd<i64, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), transmute(a3), const { IMM4 as i8 }))
    }
}

/// `llvm.x86.avx2.maskload.d`, which becomes `vpmaskmovd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_maskload_epi32`
/// - In C: `__builtin_ia32_maskloadd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.maskload.d", "vpmaskmovd", "_mm_maskload_epi32", "__builtin_ia32_maskloadd"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_maskload_d(a0: *const u8, a1: i32x4) -> i32x4 {
    faults::late_masked_load!(a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_maskload_epi32(a0 as _, transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.maskload.d", fn(*const u8, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(a0, transmute(a1)))
    }
}

/// `llvm.x86.avx2.maskload.d.256`, which becomes `vpmaskmovd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_maskload_epi32`
/// - In C: `__builtin_ia32_maskloadd256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.maskload.d.256", "vpmaskmovd", "_mm256_maskload_epi32", "__builtin_ia32_maskloadd256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_maskload_d_256(a0: *const u8, a1: i32x8) -> i32x8 {
    faults::late_masked_load!(a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_maskload_epi32(a0 as _, transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.maskload.d.256", fn(*const u8, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(a0, transmute(a1)))
    }
}

/// `llvm.x86.avx2.maskload.q`, which becomes `vpmaskmovq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_maskload_epi64`
/// - In C: `__builtin_ia32_maskloadq`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.maskload.q", "vpmaskmovq", "_mm_maskload_epi64", "__builtin_ia32_maskloadq"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_maskload_q(a0: *const u8, a1: i64x2) -> i64x2 {
    faults::late_masked_load!(a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_maskload_epi64(a0 as _, transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.maskload.q", fn(*const u8, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(a0, transmute(a1)))
    }
}

/// `llvm.x86.avx2.maskload.q.256`, which becomes `vpmaskmovq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_maskload_epi64`
/// - In C: `__builtin_ia32_maskloadq256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.maskload.q.256", "vpmaskmovq", "_mm256_maskload_epi64", "__builtin_ia32_maskloadq256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_maskload_q_256(a0: *const u8, a1: i64x4) -> i64x4 {
    faults::late_masked_load!(a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_maskload_epi64(a0 as _, transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.maskload.q.256", fn(*const u8, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(a0, transmute(a1)))
    }
}

/// `llvm.x86.avx2.maskstore.d`, which becomes `vpmaskmovd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_maskstore_epi32`
/// - In C: `__builtin_ia32_maskstored`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.maskstore.d", "vpmaskmovd", "_mm_maskstore_epi32", "__builtin_ia32_maskstored"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_maskstore_d(a0: *mut u8, a1: i32x4, a2: i32x4) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_maskstore_epi32(a0 as _, transmute(a1), transmute(a2)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.maskstore.d", fn(*mut u8, Simd<i32, 4>, Simd<i32, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.x86.avx2.maskstore.d.256`, which becomes `vpmaskmovd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_maskstore_epi32`
/// - In C: `__builtin_ia32_maskstored256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.maskstore.d.256", "vpmaskmovd", "_mm256_maskstore_epi32", "__builtin_ia32_maskstored256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_maskstore_d_256(a0: *mut u8, a1: i32x8, a2: i32x8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_maskstore_epi32(a0 as _, transmute(a1), transmute(a2)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.maskstore.d.256", fn(*mut u8, Simd<i32, 8>, Simd<i32, 8>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.x86.avx2.maskstore.q`, which becomes `vpmaskmovq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_maskstore_epi64`
/// - In C: `__builtin_ia32_maskstoreq`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.maskstore.q", "vpmaskmovq", "_mm_maskstore_epi64", "__builtin_ia32_maskstoreq"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_maskstore_q(a0: *mut u8, a1: i64x2, a2: i64x2) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_maskstore_epi64(a0 as _, transmute(a1), transmute(a2)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.maskstore.q", fn(*mut u8, Simd<i64, 2>, Simd<i64, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.x86.avx2.maskstore.q.256`, which becomes `vpmaskmovq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_maskstore_epi64`
/// - In C: `__builtin_ia32_maskstoreq256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.maskstore.q.256", "vpmaskmovq", "_mm256_maskstore_epi64", "__builtin_ia32_maskstoreq256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_maskstore_q_256(a0: *mut u8, a1: i64x4, a2: i64x4) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_maskstore_epi64(a0 as _, transmute(a1), transmute(a2)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.maskstore.q.256", fn(*mut u8, Simd<i64, 4>, Simd<i64, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.x86.avx2.movntdqa`, which becomes `vmovntdqa`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_stream_load_si256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.movntdqa", "vmovntdqa", "_mm256_stream_load_si256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_movntdqa(a0: *mut u8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_stream_load_si256(a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.movntdqa", fn(*mut u8) -> Simd<i64, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx2.mpsadbw`, which becomes `vmpsadbw`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_mpsadbw_epu8`
/// - In C: `__builtin_ia32_mpsadbw256`
#[doc(alias("llvm.x86.avx2.mpsadbw", "vmpsadbw", "_mm256_mpsadbw_epu8", "__builtin_ia32_mpsadbw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_mpsadbw<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx2_mpsadbw: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mpsadbw_epu8::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.mpsadbw", fn(Simd<i8, 32>, Simd<i8, 32>, i8) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx2.pabs.b`, which becomes `vpabsb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_abs_epi8`
#[doc(alias("llvm.x86.avx2.pabs.b", "vpabsb", "_mm256_abs_epi8"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pabs_b(a0: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_abs_epi8(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pabs.b", fn(Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pabs.d`, which becomes `vpabsd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_abs_epi32`
#[doc(alias("llvm.x86.avx2.pabs.d", "vpabsd", "_mm256_abs_epi32"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pabs_d(a0: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_abs_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pabs.d", fn(Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pabs.w`, which becomes `vpabsw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_abs_epi16`
#[doc(alias("llvm.x86.avx2.pabs.w", "vpabsw", "_mm256_abs_epi16"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pabs_w(a0: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_abs_epi16(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pabs.w", fn(Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.packssdw`, which becomes `vpackssdw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_packs_epi32`
/// - In C: `__builtin_ia32_packssdw256`
#[doc(alias("llvm.x86.avx2.packssdw", "vpackssdw", "_mm256_packs_epi32", "__builtin_ia32_packssdw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_packssdw(a0: i32x8, a1: i32x8) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpackssdw {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.packssdw", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.packsswb`, which becomes `vpacksswb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_packs_epi16`
/// - In C: `__builtin_ia32_packsswb256`
#[doc(alias("llvm.x86.avx2.packsswb", "vpacksswb", "_mm256_packs_epi16", "__builtin_ia32_packsswb256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_packsswb(a0: i16x16, a1: i16x16) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpacksswb {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.packsswb", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.packusdw`, which becomes `vpackusdw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_packus_epi32`
/// - In C: `__builtin_ia32_packusdw256`
#[doc(alias("llvm.x86.avx2.packusdw", "vpackusdw", "_mm256_packus_epi32", "__builtin_ia32_packusdw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_packusdw(a0: i32x8, a1: i32x8) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpackusdw {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.packusdw", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.packuswb`, which becomes `vpackuswb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_packus_epi16`
/// - In C: `__builtin_ia32_packuswb256`
#[doc(alias("llvm.x86.avx2.packuswb", "vpackuswb", "_mm256_packus_epi16", "__builtin_ia32_packuswb256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_packuswb(a0: i16x16, a1: i16x16) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpackuswb {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.packuswb", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.padds.b`, which becomes `vpaddsb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_adds_epi8`
#[doc(alias("llvm.x86.avx2.padds.b", "vpaddsb", "_mm256_adds_epi8"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_padds_b(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_adds_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.padds.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.padds.w`, which becomes `vpaddsw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_adds_epi16`
#[doc(alias("llvm.x86.avx2.padds.w", "vpaddsw", "_mm256_adds_epi16"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_padds_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_adds_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.padds.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.paddus.b`, which becomes `vpaddusb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_adds_epu8`
#[doc(alias("llvm.x86.avx2.paddus.b", "vpaddusb", "_mm256_adds_epu8"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_paddus_b(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_adds_epu8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.paddus.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.paddus.w`, which becomes `vpaddusw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_adds_epu16`
#[doc(alias("llvm.x86.avx2.paddus.w", "vpaddusw", "_mm256_adds_epu16"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_paddus_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_adds_epu16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.paddus.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pavg.b`, which becomes `vpavgb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_avg_epu8`
/// - In C: `__builtin_ia32_pavgb256`
#[doc(alias("llvm.x86.avx2.pavg.b", "vpavgb", "_mm256_avg_epu8", "__builtin_ia32_pavgb256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pavg_b(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpavgb {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pavg.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pavg.w`, which becomes `vpavgw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_avg_epu16`
/// - In C: `__builtin_ia32_pavgw256`
#[doc(alias("llvm.x86.avx2.pavg.w", "vpavgw", "_mm256_avg_epu16", "__builtin_ia32_pavgw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pavg_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpavgw {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pavg.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pblendd.128`, which becomes `vblendps`.
///
/// - `IMM2`: 0 to 15
/// - Features: `avx2`
#[doc(alias("llvm.x86.avx2.pblendd.128", "vblendps"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pblendd_128<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::avx2_pblendd_128: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_blend_epi32::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pblendd.128", fn(Simd<i32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx2.pblendd.256`, which becomes `vblendps`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx2`
#[doc(alias("llvm.x86.avx2.pblendd.256", "vblendps"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pblendd_256<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx2_pblendd_256: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_blend_epi32::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pblendd.256", fn(Simd<i32, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx2.pblendvb`, which becomes `vpblendvb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_blendv_epi8`
/// - In C: `__builtin_ia32_pblendvb256`
#[doc(alias("llvm.x86.avx2.pblendvb", "vpblendvb", "_mm256_blendv_epi8", "__builtin_ia32_pblendvb256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pblendvb(a0: i8x32, a1: i8x32, a2: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_blendv_epi8(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pblendvb", fn(Simd<i8, 32>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.pblendw`, which becomes `vpblendw`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx2`
#[doc(alias("llvm.x86.avx2.pblendw", "vpblendw"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pblendw<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx2_pblendw: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_blend_epi16::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pblendw", fn(Simd<i16, 16>, Simd<i16, 16>, i8) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx2.pbroadcastb.128`, which becomes `vpbroadcastb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_broadcastb_epi8`
#[doc(alias("llvm.x86.avx2.pbroadcastb.128", "vpbroadcastb", "_mm_broadcastb_epi8"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pbroadcastb_128(a0: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_broadcastb_epi8(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pbroadcastb.128", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pbroadcastb.256`, which becomes `vpbroadcastb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_broadcastb_epi8`
#[doc(alias("llvm.x86.avx2.pbroadcastb.256", "vpbroadcastb", "_mm256_broadcastb_epi8"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pbroadcastb_256(a0: i8x16) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_broadcastb_epi8(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pbroadcastb.256", fn(Simd<i8, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pbroadcastd.128`, which becomes `vbroadcastss`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_broadcastd_epi32`, `_mm_broadcastss_ps`
#[doc(alias("llvm.x86.avx2.pbroadcastd.128", "vbroadcastss", "_mm_broadcastd_epi32", "_mm_broadcastss_ps"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pbroadcastd_128(a0: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_broadcastd_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pbroadcastd.128", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pbroadcastd.256`, which becomes `vbroadcastss`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_broadcastd_epi32`, `_mm256_broadcastss_ps`
#[doc(alias("llvm.x86.avx2.pbroadcastd.256", "vbroadcastss", "_mm256_broadcastd_epi32", "_mm256_broadcastss_ps"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pbroadcastd_256(a0: i32x4) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_broadcastd_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pbroadcastd.256", fn(Simd<i32, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pbroadcastq.128`, which becomes `vmovddup`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_broadcastq_epi64`, `_mm_broadcastsd_pd`
#[doc(alias("llvm.x86.avx2.pbroadcastq.128", "vmovddup", "_mm_broadcastq_epi64", "_mm_broadcastsd_pd"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pbroadcastq_128(a0: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_broadcastq_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pbroadcastq.128", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pbroadcastq.256`, which becomes `vbroadcastsd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_broadcastq_epi64`, `_mm256_broadcastsd_pd`
#[doc(alias("llvm.x86.avx2.pbroadcastq.256", "vbroadcastsd", "_mm256_broadcastq_epi64", "_mm256_broadcastsd_pd"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pbroadcastq_256(a0: i64x2) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_broadcastq_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pbroadcastq.256", fn(Simd<i64, 2>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pbroadcastw.128`, which becomes `vpbroadcastw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_broadcastw_epi16`
#[doc(alias("llvm.x86.avx2.pbroadcastw.128", "vpbroadcastw", "_mm_broadcastw_epi16"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pbroadcastw_128(a0: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_broadcastw_epi16(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pbroadcastw.128", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pbroadcastw.256`, which becomes `vpbroadcastw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_broadcastw_epi16`
#[doc(alias("llvm.x86.avx2.pbroadcastw.256", "vpbroadcastw", "_mm256_broadcastw_epi16"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pbroadcastw_256(a0: i16x8) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_broadcastw_epi16(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pbroadcastw.256", fn(Simd<i16, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.permd`, which becomes `vpermps`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_permutevar8x32_epi32`
/// - In C: `__builtin_ia32_permvarsi256`
#[doc(alias("llvm.x86.avx2.permd", "vpermps", "_mm256_permutevar8x32_epi32", "__builtin_ia32_permvarsi256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_permd(a0: i32x8, a1: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutevar8x32_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.permd", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.permps`, which becomes `vpermps`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_permutevar8x32_ps`
/// - In C: `__builtin_ia32_permvarsf256`
#[doc(alias("llvm.x86.avx2.permps", "vpermps", "_mm256_permutevar8x32_ps", "__builtin_ia32_permvarsf256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_permps(a0: f32x8, a1: i32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutevar8x32_ps(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.permps", fn(Simd<f32, 8>, Simd<i32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.phadd.d`, which becomes `vphaddd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_hadd_epi32`
/// - In C: `__builtin_ia32_phaddd256`
#[doc(alias("llvm.x86.avx2.phadd.d", "vphaddd", "_mm256_hadd_epi32", "__builtin_ia32_phaddd256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_phadd_d(a0: i32x8, a1: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vphaddd {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.phadd.d", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.phadd.sw`, which becomes `vphaddsw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_hadds_epi16`
/// - In C: `__builtin_ia32_phaddsw256`
#[doc(alias("llvm.x86.avx2.phadd.sw", "vphaddsw", "_mm256_hadds_epi16", "__builtin_ia32_phaddsw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_phadd_sw(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vphaddsw {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.phadd.sw", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.phadd.w`, which becomes `vphaddw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_hadd_epi16`
/// - In C: `__builtin_ia32_phaddw256`
#[doc(alias("llvm.x86.avx2.phadd.w", "vphaddw", "_mm256_hadd_epi16", "__builtin_ia32_phaddw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_phadd_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vphaddw {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.phadd.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.phsub.d`, which becomes `vphsubd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_hsub_epi32`
/// - In C: `__builtin_ia32_phsubd256`
#[doc(alias("llvm.x86.avx2.phsub.d", "vphsubd", "_mm256_hsub_epi32", "__builtin_ia32_phsubd256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_phsub_d(a0: i32x8, a1: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vphsubd {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.phsub.d", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.phsub.sw`, which becomes `vphsubsw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_hsubs_epi16`
/// - In C: `__builtin_ia32_phsubsw256`
#[doc(alias("llvm.x86.avx2.phsub.sw", "vphsubsw", "_mm256_hsubs_epi16", "__builtin_ia32_phsubsw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_phsub_sw(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vphsubsw {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.phsub.sw", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.phsub.w`, which becomes `vphsubw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_hsub_epi16`
/// - In C: `__builtin_ia32_phsubw256`
#[doc(alias("llvm.x86.avx2.phsub.w", "vphsubw", "_mm256_hsub_epi16", "__builtin_ia32_phsubw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_phsub_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vphsubw {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.phsub.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmadd.ub.sw`, which becomes `vpmaddubsw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_maddubs_epi16`
/// - In C: `__builtin_ia32_pmaddubsw256`
#[doc(alias("llvm.x86.avx2.pmadd.ub.sw", "vpmaddubsw", "_mm256_maddubs_epi16", "__builtin_ia32_pmaddubsw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmadd_ub_sw(a0: i8x32, a1: i8x32) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_maddubs_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmadd.ub.sw", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmadd.wd`, which becomes `vpmaddwd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_madd_epi16`
/// - In C: `__builtin_ia32_pmaddwd256`
#[doc(alias("llvm.x86.avx2.pmadd.wd", "vpmaddwd", "_mm256_madd_epi16", "__builtin_ia32_pmaddwd256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmadd_wd(a0: i16x16, a1: i16x16) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_madd_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmadd.wd", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmaxs.b`, which becomes `vpmaxsb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_max_epi8`
#[doc(alias("llvm.x86.avx2.pmaxs.b", "vpmaxsb", "_mm256_max_epi8"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmaxs_b(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_max_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmaxs.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmaxs.d`, which becomes `vpmaxsd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_max_epi32`
#[doc(alias("llvm.x86.avx2.pmaxs.d", "vpmaxsd", "_mm256_max_epi32"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmaxs_d(a0: i32x8, a1: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_max_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmaxs.d", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmaxs.w`, which becomes `vpmaxsw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_max_epi16`
#[doc(alias("llvm.x86.avx2.pmaxs.w", "vpmaxsw", "_mm256_max_epi16"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmaxs_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_max_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmaxs.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmaxu.b`, which becomes `vpmaxub`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_max_epu8`
#[doc(alias("llvm.x86.avx2.pmaxu.b", "vpmaxub", "_mm256_max_epu8"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmaxu_b(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_max_epu8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmaxu.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmaxu.d`, which becomes `vpmaxud`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_max_epu32`
#[doc(alias("llvm.x86.avx2.pmaxu.d", "vpmaxud", "_mm256_max_epu32"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmaxu_d(a0: i32x8, a1: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_max_epu32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmaxu.d", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmaxu.w`, which becomes `vpmaxuw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_max_epu16`
#[doc(alias("llvm.x86.avx2.pmaxu.w", "vpmaxuw", "_mm256_max_epu16"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmaxu_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_max_epu16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmaxu.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmins.b`, which becomes `vpminsb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_min_epi8`
#[doc(alias("llvm.x86.avx2.pmins.b", "vpminsb", "_mm256_min_epi8"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmins_b(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_min_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmins.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmins.d`, which becomes `vpminsd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_min_epi32`
#[doc(alias("llvm.x86.avx2.pmins.d", "vpminsd", "_mm256_min_epi32"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmins_d(a0: i32x8, a1: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_min_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmins.d", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmins.w`, which becomes `vpminsw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_min_epi16`
#[doc(alias("llvm.x86.avx2.pmins.w", "vpminsw", "_mm256_min_epi16"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmins_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_min_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmins.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pminu.b`, which becomes `vpminub`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_min_epu8`
#[doc(alias("llvm.x86.avx2.pminu.b", "vpminub", "_mm256_min_epu8"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pminu_b(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_min_epu8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pminu.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pminu.d`, which becomes `vpminud`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_min_epu32`
#[doc(alias("llvm.x86.avx2.pminu.d", "vpminud", "_mm256_min_epu32"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pminu_d(a0: i32x8, a1: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_min_epu32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pminu.d", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pminu.w`, which becomes `vpminuw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_min_epu16`
#[doc(alias("llvm.x86.avx2.pminu.w", "vpminuw", "_mm256_min_epu16"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pminu_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_min_epu16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pminu.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmovmskb`, which becomes `vpmovmskb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_movemask_epi8`
/// - In C: `__builtin_ia32_pmovmskb256`
#[doc(alias("llvm.x86.avx2.pmovmskb", "vpmovmskb", "_mm256_movemask_epi8", "__builtin_ia32_pmovmskb256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmovmskb(a0: i8x32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_movemask_epi8(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmovmskb", fn(Simd<i8, 32>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.avx2.pmovsxbd`, which becomes `vpmovsxbd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_cvtepi8_epi32`
#[doc(alias("llvm.x86.avx2.pmovsxbd", "vpmovsxbd", "_mm256_cvtepi8_epi32"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmovsxbd(a0: i8x16) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepi8_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmovsxbd", fn(Simd<i8, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pmovsxbq`, which becomes `vpmovsxbq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_cvtepi8_epi64`
#[doc(alias("llvm.x86.avx2.pmovsxbq", "vpmovsxbq", "_mm256_cvtepi8_epi64"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmovsxbq(a0: i8x16) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepi8_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmovsxbq", fn(Simd<i8, 16>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pmovsxbw`, which becomes `vpmovsxbw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_cvtepi8_epi16`
#[doc(alias("llvm.x86.avx2.pmovsxbw", "vpmovsxbw", "_mm256_cvtepi8_epi16"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmovsxbw(a0: i8x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepi8_epi16(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmovsxbw", fn(Simd<i8, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pmovsxdq`, which becomes `vpmovsxdq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_cvtepi32_epi64`
#[doc(alias("llvm.x86.avx2.pmovsxdq", "vpmovsxdq", "_mm256_cvtepi32_epi64"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmovsxdq(a0: i32x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepi32_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmovsxdq", fn(Simd<i32, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pmovsxwd`, which becomes `vpmovsxwd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_cvtepi16_epi32`
#[doc(alias("llvm.x86.avx2.pmovsxwd", "vpmovsxwd", "_mm256_cvtepi16_epi32"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmovsxwd(a0: i16x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepi16_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmovsxwd", fn(Simd<i16, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pmovsxwq`, which becomes `vpmovsxwq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_cvtepi16_epi64`
#[doc(alias("llvm.x86.avx2.pmovsxwq", "vpmovsxwq", "_mm256_cvtepi16_epi64"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmovsxwq(a0: i16x8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepi16_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmovsxwq", fn(Simd<i16, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pmovzxbd`, which becomes `vpmovzxbd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_cvtepu8_epi32`
#[doc(alias("llvm.x86.avx2.pmovzxbd", "vpmovzxbd", "_mm256_cvtepu8_epi32"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmovzxbd(a0: i8x16) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepu8_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmovzxbd", fn(Simd<i8, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pmovzxbq`, which becomes `vpmovzxbq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_cvtepu8_epi64`
#[doc(alias("llvm.x86.avx2.pmovzxbq", "vpmovzxbq", "_mm256_cvtepu8_epi64"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmovzxbq(a0: i8x16) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepu8_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmovzxbq", fn(Simd<i8, 16>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pmovzxbw`, which becomes `vpmovzxbw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_cvtepu8_epi16`
#[doc(alias("llvm.x86.avx2.pmovzxbw", "vpmovzxbw", "_mm256_cvtepu8_epi16"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmovzxbw(a0: i8x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepu8_epi16(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmovzxbw", fn(Simd<i8, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pmovzxdq`, which becomes `vpmovzxdq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_cvtepu32_epi64`
#[doc(alias("llvm.x86.avx2.pmovzxdq", "vpmovzxdq", "_mm256_cvtepu32_epi64"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmovzxdq(a0: i32x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepu32_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmovzxdq", fn(Simd<i32, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pmovzxwd`, which becomes `vpmovzxwd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_cvtepu16_epi32`
#[doc(alias("llvm.x86.avx2.pmovzxwd", "vpmovzxwd", "_mm256_cvtepu16_epi32"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmovzxwd(a0: i16x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepu16_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmovzxwd", fn(Simd<i16, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pmovzxwq`, which becomes `vpmovzxwq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_cvtepu16_epi64`
#[doc(alias("llvm.x86.avx2.pmovzxwq", "vpmovzxwq", "_mm256_cvtepu16_epi64"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmovzxwq(a0: i16x8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepu16_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmovzxwq", fn(Simd<i16, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.pmul.dq`, which becomes `vpmuldq`.
///
/// - Features: `avx2`
#[doc(alias("llvm.x86.avx2.pmul.dq", "vpmuldq"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmul_dq(a0: i32x8, a1: i32x8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mul_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmul.dq", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmul.hr.sw`, which becomes `vpmulhrsw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_mulhrs_epi16`
/// - In C: `__builtin_ia32_pmulhrsw256`
#[doc(alias("llvm.x86.avx2.pmul.hr.sw", "vpmulhrsw", "_mm256_mulhrs_epi16", "__builtin_ia32_pmulhrsw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmul_hr_sw(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mulhrs_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmul.hr.sw", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmulh.w`, which becomes `vpmulhw`.
///
/// - Features: `avx2`
/// - In C: `__builtin_ia32_pmulhw256`
#[doc(alias("llvm.x86.avx2.pmulh.w", "vpmulhw", "__builtin_ia32_pmulhw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmulh_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmulhw {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmulh.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmulhu.w`, which becomes `vpmulhuw`.
///
/// - Features: `avx2`
/// - In C: `__builtin_ia32_pmulhuw256`
#[doc(alias("llvm.x86.avx2.pmulhu.w", "vpmulhuw", "__builtin_ia32_pmulhuw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmulhu_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmulhuw {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmulhu.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pmulu.dq`, which becomes `vpmuludq`.
///
/// - Features: `avx2`
#[doc(alias("llvm.x86.avx2.pmulu.dq", "vpmuludq"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pmulu_dq(a0: i32x8, a1: i32x8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mul_epu32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pmulu.dq", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psad.bw`, which becomes `vpsadbw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_sad_epu8`
/// - In C: `__builtin_ia32_psadbw256`
#[doc(alias("llvm.x86.avx2.psad.bw", "vpsadbw", "_mm256_sad_epu8", "__builtin_ia32_psadbw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psad_bw(a0: i8x32, a1: i8x32) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sad_epu8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psad.bw", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pshuf.b`, which becomes `vpshufb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_shuffle_epi8`
/// - In C: `__builtin_ia32_pshufb256`
#[doc(alias("llvm.x86.avx2.pshuf.b", "vpshufb", "_mm256_shuffle_epi8", "__builtin_ia32_pshufb256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pshuf_b(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_shuffle_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pshuf.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psign.b`, which becomes `vpsignb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_sign_epi8`
/// - In C: `__builtin_ia32_psignb256`
#[doc(alias("llvm.x86.avx2.psign.b", "vpsignb", "_mm256_sign_epi8", "__builtin_ia32_psignb256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psign_b(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sign_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psign.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psign.d`, which becomes `vpsignd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_sign_epi32`
/// - In C: `__builtin_ia32_psignd256`
#[doc(alias("llvm.x86.avx2.psign.d", "vpsignd", "_mm256_sign_epi32", "__builtin_ia32_psignd256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psign_d(a0: i32x8, a1: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sign_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psign.d", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psign.w`, which becomes `vpsignw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_sign_epi16`
/// - In C: `__builtin_ia32_psignw256`
#[doc(alias("llvm.x86.avx2.psign.w", "vpsignw", "_mm256_sign_epi16", "__builtin_ia32_psignw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psign_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sign_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psign.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psll.d`, which becomes `vpslld`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_sll_epi32`
/// - In C: `__builtin_ia32_pslld256`
#[doc(alias("llvm.x86.avx2.psll.d", "vpslld", "_mm256_sll_epi32", "__builtin_ia32_pslld256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psll_d(a0: i32x8, a1: i32x4) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sll_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psll.d", fn(Simd<i32, 8>, Simd<i32, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psll.dq`, which becomes `vpslldq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 128 in steps of 8
/// - Features: `avx2`
/// - Note: The count is in bits.
#[doc(alias("llvm.x86.avx2.psll.dq", "vpslldq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psll_dq<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 128 && IMM1.rem_euclid(8) == 0, "x86::avx2_psll_dq: IMM1 must be 0 to 128 in steps of 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psll.dq", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx2.psll.dq.bs`, which becomes `vpslldq`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx2`
/// - Note: A count of 16 or more gives zero.
#[doc(alias("llvm.x86.avx2.psll.dq.bs", "vpslldq"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psll_dq_bs<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx2_psll_dq_bs: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_bslli_epi128::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psll.dq.bs", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx2.psll.q`, which becomes `vpsllq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_sll_epi64`
/// - In C: `__builtin_ia32_psllq256`
#[doc(alias("llvm.x86.avx2.psll.q", "vpsllq", "_mm256_sll_epi64", "__builtin_ia32_psllq256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psll_q(a0: i64x4, a1: i64x2) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sll_epi64(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psll.q", fn(Simd<i64, 4>, Simd<i64, 2>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psll.w`, which becomes `vpsllw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_sll_epi16`
/// - In C: `__builtin_ia32_psllw256`
#[doc(alias("llvm.x86.avx2.psll.w", "vpsllw", "_mm256_sll_epi16", "__builtin_ia32_psllw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psll_w(a0: i16x16, a1: i16x8) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sll_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psll.w", fn(Simd<i16, 16>, Simd<i16, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.pslli.d`, which becomes `vpslld`.
///
/// - Features: `avx2`
/// - In C: `__builtin_ia32_pslldi256`
#[doc(alias("llvm.x86.avx2.pslli.d", "vpslld", "__builtin_ia32_pslldi256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pslli_d(a0: i32x8, a1: i32) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sll_epi32(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pslli.d", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx2.pslli.q`, which becomes `vpsllq`.
///
/// - Features: `avx2`
/// - In C: `__builtin_ia32_psllqi256`
#[doc(alias("llvm.x86.avx2.pslli.q", "vpsllq", "__builtin_ia32_psllqi256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pslli_q(a0: i64x4, a1: i32) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sll_epi64(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pslli.q", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx2.pslli.w`, which becomes `vpsllw`.
///
/// - Features: `avx2`
/// - In C: `__builtin_ia32_psllwi256`
#[doc(alias("llvm.x86.avx2.pslli.w", "vpsllw", "__builtin_ia32_psllwi256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_pslli_w(a0: i16x16, a1: i32) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sll_epi16(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.pslli.w", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx2.psllv.d`, which becomes `vpsllvd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_sllv_epi32`
/// - In C: `__builtin_ia32_psllv4si`
#[doc(alias("llvm.x86.avx2.psllv.d", "vpsllvd", "_mm_sllv_epi32", "__builtin_ia32_psllv4si"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psllv_d(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsllvd {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psllv.d", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psllv.d.256`, which becomes `vpsllvd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_sllv_epi32`
/// - In C: `__builtin_ia32_psllv8si`
#[doc(alias("llvm.x86.avx2.psllv.d.256", "vpsllvd", "_mm256_sllv_epi32", "__builtin_ia32_psllv8si"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psllv_d_256(a0: i32x8, a1: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsllvd {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psllv.d.256", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psllv.q`, which becomes `vpsllvq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_sllv_epi64`
/// - In C: `__builtin_ia32_psllv2di`
#[doc(alias("llvm.x86.avx2.psllv.q", "vpsllvq", "_mm_sllv_epi64", "__builtin_ia32_psllv2di"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psllv_q(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsllvq {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psllv.q", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psllv.q.256`, which becomes `vpsllvq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_sllv_epi64`
/// - In C: `__builtin_ia32_psllv4di`
#[doc(alias("llvm.x86.avx2.psllv.q.256", "vpsllvq", "_mm256_sllv_epi64", "__builtin_ia32_psllv4di"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psllv_q_256(a0: i64x4, a1: i64x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsllvq {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psllv.q.256", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psra.d`, which becomes `vpsrad`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_sra_epi32`
/// - In C: `__builtin_ia32_psrad256`
#[doc(alias("llvm.x86.avx2.psra.d", "vpsrad", "_mm256_sra_epi32", "__builtin_ia32_psrad256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psra_d(a0: i32x8, a1: i32x4) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sra_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psra.d", fn(Simd<i32, 8>, Simd<i32, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psra.w`, which becomes `vpsraw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_sra_epi16`
/// - In C: `__builtin_ia32_psraw256`
#[doc(alias("llvm.x86.avx2.psra.w", "vpsraw", "_mm256_sra_epi16", "__builtin_ia32_psraw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psra_w(a0: i16x16, a1: i16x8) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sra_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psra.w", fn(Simd<i16, 16>, Simd<i16, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psrai.d`, which becomes `vpsrad`.
///
/// - Features: `avx2`
/// - In C: `__builtin_ia32_psradi256`
#[doc(alias("llvm.x86.avx2.psrai.d", "vpsrad", "__builtin_ia32_psradi256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrai_d(a0: i32x8, a1: i32) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sra_epi32(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrai.d", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx2.psrai.w`, which becomes `vpsraw`.
///
/// - Features: `avx2`
/// - In C: `__builtin_ia32_psrawi256`
#[doc(alias("llvm.x86.avx2.psrai.w", "vpsraw", "__builtin_ia32_psrawi256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrai_w(a0: i16x16, a1: i32) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sra_epi16(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrai.w", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx2.psrav.d`, which becomes `vpsravd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_srav_epi32`
/// - In C: `__builtin_ia32_psrav4si`
#[doc(alias("llvm.x86.avx2.psrav.d", "vpsravd", "_mm_srav_epi32", "__builtin_ia32_psrav4si"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrav_d(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsravd {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrav.d", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psrav.d.256`, which becomes `vpsravd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_srav_epi32`
/// - In C: `__builtin_ia32_psrav8si`
#[doc(alias("llvm.x86.avx2.psrav.d.256", "vpsravd", "_mm256_srav_epi32", "__builtin_ia32_psrav8si"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrav_d_256(a0: i32x8, a1: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsravd {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrav.d.256", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psrl.d`, which becomes `vpsrld`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_srl_epi32`
/// - In C: `__builtin_ia32_psrld256`
#[doc(alias("llvm.x86.avx2.psrl.d", "vpsrld", "_mm256_srl_epi32", "__builtin_ia32_psrld256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrl_d(a0: i32x8, a1: i32x4) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_srl_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrl.d", fn(Simd<i32, 8>, Simd<i32, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psrl.dq`, which becomes `vpsrldq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 128 in steps of 8
/// - Features: `avx2`
/// - Note: The count is in bits.
#[doc(alias("llvm.x86.avx2.psrl.dq", "vpsrldq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrl_dq<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 128 && IMM1.rem_euclid(8) == 0, "x86::avx2_psrl_dq: IMM1 must be 0 to 128 in steps of 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrl.dq", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx2.psrl.dq.bs`, which becomes `vpsrldq`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx2`
/// - Note: A count of 16 or more gives zero.
#[doc(alias("llvm.x86.avx2.psrl.dq.bs", "vpsrldq"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrl_dq_bs<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx2_psrl_dq_bs: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_bsrli_epi128::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrl.dq.bs", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx2.psrl.q`, which becomes `vpsrlq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_srl_epi64`
/// - In C: `__builtin_ia32_psrlq256`
#[doc(alias("llvm.x86.avx2.psrl.q", "vpsrlq", "_mm256_srl_epi64", "__builtin_ia32_psrlq256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrl_q(a0: i64x4, a1: i64x2) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_srl_epi64(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrl.q", fn(Simd<i64, 4>, Simd<i64, 2>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psrl.w`, which becomes `vpsrlw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_srl_epi16`
/// - In C: `__builtin_ia32_psrlw256`
#[doc(alias("llvm.x86.avx2.psrl.w", "vpsrlw", "_mm256_srl_epi16", "__builtin_ia32_psrlw256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrl_w(a0: i16x16, a1: i16x8) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_srl_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrl.w", fn(Simd<i16, 16>, Simd<i16, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psrli.d`, which becomes `vpsrld`.
///
/// - Features: `avx2`
/// - In C: `__builtin_ia32_psrldi256`
#[doc(alias("llvm.x86.avx2.psrli.d", "vpsrld", "__builtin_ia32_psrldi256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrli_d(a0: i32x8, a1: i32) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_srl_epi32(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrli.d", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx2.psrli.q`, which becomes `vpsrlq`.
///
/// - Features: `avx2`
/// - In C: `__builtin_ia32_psrlqi256`
#[doc(alias("llvm.x86.avx2.psrli.q", "vpsrlq", "__builtin_ia32_psrlqi256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrli_q(a0: i64x4, a1: i32) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_srl_epi64(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrli.q", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx2.psrli.w`, which becomes `vpsrlw`.
///
/// - Features: `avx2`
/// - In C: `__builtin_ia32_psrlwi256`
#[doc(alias("llvm.x86.avx2.psrli.w", "vpsrlw", "__builtin_ia32_psrlwi256"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrli_w(a0: i16x16, a1: i32) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_srl_epi16(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrli.w", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx2.psrlv.d`, which becomes `vpsrlvd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_srlv_epi32`
/// - In C: `__builtin_ia32_psrlv4si`
#[doc(alias("llvm.x86.avx2.psrlv.d", "vpsrlvd", "_mm_srlv_epi32", "__builtin_ia32_psrlv4si"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrlv_d(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsrlvd {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrlv.d", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psrlv.d.256`, which becomes `vpsrlvd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_srlv_epi32`
/// - In C: `__builtin_ia32_psrlv8si`
#[doc(alias("llvm.x86.avx2.psrlv.d.256", "vpsrlvd", "_mm256_srlv_epi32", "__builtin_ia32_psrlv8si"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrlv_d_256(a0: i32x8, a1: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsrlvd {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrlv.d.256", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psrlv.q`, which becomes `vpsrlvq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_srlv_epi64`
/// - In C: `__builtin_ia32_psrlv2di`
#[doc(alias("llvm.x86.avx2.psrlv.q", "vpsrlvq", "_mm_srlv_epi64", "__builtin_ia32_psrlv2di"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrlv_q(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsrlvq {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrlv.q", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psrlv.q.256`, which becomes `vpsrlvq`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_srlv_epi64`
/// - In C: `__builtin_ia32_psrlv4di`
#[doc(alias("llvm.x86.avx2.psrlv.q.256", "vpsrlvq", "_mm256_srlv_epi64", "__builtin_ia32_psrlv4di"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psrlv_q_256(a0: i64x4, a1: i64x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsrlvq {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psrlv.q.256", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psubs.b`, which becomes `vpsubsb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_subs_epi8`
#[doc(alias("llvm.x86.avx2.psubs.b", "vpsubsb", "_mm256_subs_epi8"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psubs_b(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_subs_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psubs.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psubs.w`, which becomes `vpsubsw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_subs_epi16`
#[doc(alias("llvm.x86.avx2.psubs.w", "vpsubsw", "_mm256_subs_epi16"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psubs_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_subs_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psubs.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psubus.b`, which becomes `vpsubusb`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_subs_epu8`
#[doc(alias("llvm.x86.avx2.psubus.b", "vpsubusb", "_mm256_subs_epu8"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psubus_b(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_subs_epu8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psubus.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.psubus.w`, which becomes `vpsubusw`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_subs_epu16`
#[doc(alias("llvm.x86.avx2.psubus.w", "vpsubusw", "_mm256_subs_epu16"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_psubus_w(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_subs_epu16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.psubus.w", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx2.vbroadcast.sd.pd.256`, which becomes `vbroadcastsd`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_broadcastq_epi64`, `_mm256_broadcastsd_pd`
#[doc(alias("llvm.x86.avx2.vbroadcast.sd.pd.256", "vbroadcastsd", "_mm256_broadcastq_epi64", "_mm256_broadcastsd_pd"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_vbroadcast_sd_pd_256(a0: f64x2) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_broadcastq_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vbroadcast.sd.pd.256", fn(Simd<f64, 2>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.vbroadcast.ss.ps`, which becomes `vbroadcastss`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm_broadcastd_epi32`, `_mm_broadcastss_ps`
#[doc(alias("llvm.x86.avx2.vbroadcast.ss.ps", "vbroadcastss", "_mm_broadcastd_epi32", "_mm_broadcastss_ps"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_vbroadcast_ss_ps(a0: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_broadcastd_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vbroadcast.ss.ps", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.vbroadcast.ss.ps.256`, which becomes `vbroadcastss`.
///
/// - Features: `avx2`
/// - In `core::arch`: `_mm256_broadcastd_epi32`, `_mm256_broadcastss_ps`
#[doc(alias("llvm.x86.avx2.vbroadcast.ss.ps.256", "vbroadcastss", "_mm256_broadcastd_epi32", "_mm256_broadcastss_ps"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_vbroadcast_ss_ps_256(a0: f32x4) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_broadcastd_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vbroadcast.ss.ps.256", fn(Simd<f32, 4>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx2.vbroadcasti128`, which becomes `vbroadcastf128`.
///
/// - Features: `avx2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx2.vbroadcasti128", "vbroadcastf128"))]
#[inline]
#[target_feature(enable = "avx2")]
pub unsafe fn avx2_vbroadcasti128(a0: *mut u8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vbroadcastf128 {0:y}, xmmword ptr [{1}]", lateout(ymm_reg) r0, in(reg) a0, options(nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx2.vbroadcasti128", fn(*mut u8) -> Simd<i64, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx2.vextracti128`, which becomes `vextractf128`.
///
/// - `IMM1`: 0 to 1
/// - Features: `avx2`
#[doc(alias("llvm.x86.avx2.vextracti128", "vextractf128"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_vextracti128<const IMM1: i32>(a0: i64x4) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "x86::avx2_vextracti128: IMM1 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_extracti128_si256::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vextracti128", fn(Simd<i64, 4>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), const { IMM1 as i8 }))
    }
}

/// `llvm.x86.avx2.vinserti128`, which becomes `vinsertf128`.
///
/// - `IMM2`: 0 to 1
/// - Features: `avx2`
#[doc(alias("llvm.x86.avx2.vinserti128", "vinsertf128"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_vinserti128<const IMM2: i32>(a0: i64x4, a1: i64x2) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "x86::avx2_vinserti128: IMM2 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_inserti128_si256::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vinserti128", fn(Simd<i64, 4>, Simd<i64, 2>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx2.vpdpbssd.128`, which becomes `vpdpbssd`.
///
/// - Features: `avxvnniint8`
/// - In `core::arch`: `_mm_dpbssd_epi32`
/// - In C: `__builtin_ia32_vpdpbssd128`
#[doc(alias("llvm.x86.avx2.vpdpbssd.128", "vpdpbssd", "_mm_dpbssd_epi32", "__builtin_ia32_vpdpbssd128"))]
#[inline]
#[target_feature(enable = "avxvnniint8")]
pub fn avx2_vpdpbssd_128(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpbssd_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpbssd.128", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpbssd.256`, which becomes `vpdpbssd`.
///
/// - Features: `avxvnniint8`
/// - In `core::arch`: `_mm256_dpbssd_epi32`
/// - In C: `__builtin_ia32_vpdpbssd256`
#[doc(alias("llvm.x86.avx2.vpdpbssd.256", "vpdpbssd", "_mm256_dpbssd_epi32", "__builtin_ia32_vpdpbssd256"))]
#[inline]
#[target_feature(enable = "avxvnniint8")]
pub fn avx2_vpdpbssd_256(a0: i32x8, a1: i8x32, a2: i8x32) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpbssd_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpbssd.256", fn(Simd<i32, 8>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpbssds.128`, which becomes `vpdpbssds`.
///
/// - Features: `avxvnniint8`
/// - In `core::arch`: `_mm_dpbssds_epi32`
/// - In C: `__builtin_ia32_vpdpbssds128`
#[doc(alias("llvm.x86.avx2.vpdpbssds.128", "vpdpbssds", "_mm_dpbssds_epi32", "__builtin_ia32_vpdpbssds128"))]
#[inline]
#[target_feature(enable = "avxvnniint8")]
pub fn avx2_vpdpbssds_128(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpbssds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpbssds.128", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpbssds.256`, which becomes `vpdpbssds`.
///
/// - Features: `avxvnniint8`
/// - In `core::arch`: `_mm256_dpbssds_epi32`
/// - In C: `__builtin_ia32_vpdpbssds256`
#[doc(alias("llvm.x86.avx2.vpdpbssds.256", "vpdpbssds", "_mm256_dpbssds_epi32", "__builtin_ia32_vpdpbssds256"))]
#[inline]
#[target_feature(enable = "avxvnniint8")]
pub fn avx2_vpdpbssds_256(a0: i32x8, a1: i8x32, a2: i8x32) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpbssds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpbssds.256", fn(Simd<i32, 8>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpbsud.128`, which becomes `vpdpbsud`.
///
/// - Features: `avxvnniint8`
/// - In `core::arch`: `_mm_dpbsud_epi32`
/// - In C: `__builtin_ia32_vpdpbsud128`
#[doc(alias("llvm.x86.avx2.vpdpbsud.128", "vpdpbsud", "_mm_dpbsud_epi32", "__builtin_ia32_vpdpbsud128"))]
#[inline]
#[target_feature(enable = "avxvnniint8")]
pub fn avx2_vpdpbsud_128(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpbsud_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpbsud.128", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpbsud.256`, which becomes `vpdpbsud`.
///
/// - Features: `avxvnniint8`
/// - In `core::arch`: `_mm256_dpbsud_epi32`
/// - In C: `__builtin_ia32_vpdpbsud256`
#[doc(alias("llvm.x86.avx2.vpdpbsud.256", "vpdpbsud", "_mm256_dpbsud_epi32", "__builtin_ia32_vpdpbsud256"))]
#[inline]
#[target_feature(enable = "avxvnniint8")]
pub fn avx2_vpdpbsud_256(a0: i32x8, a1: i8x32, a2: i8x32) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpbsud_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpbsud.256", fn(Simd<i32, 8>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpbsuds.128`, which becomes `vpdpbsuds`.
///
/// - Features: `avxvnniint8`
/// - In `core::arch`: `_mm_dpbsuds_epi32`
/// - In C: `__builtin_ia32_vpdpbsuds128`
#[doc(alias("llvm.x86.avx2.vpdpbsuds.128", "vpdpbsuds", "_mm_dpbsuds_epi32", "__builtin_ia32_vpdpbsuds128"))]
#[inline]
#[target_feature(enable = "avxvnniint8")]
pub fn avx2_vpdpbsuds_128(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpbsuds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpbsuds.128", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpbsuds.256`, which becomes `vpdpbsuds`.
///
/// - Features: `avxvnniint8`
/// - In `core::arch`: `_mm256_dpbsuds_epi32`
/// - In C: `__builtin_ia32_vpdpbsuds256`
#[doc(alias("llvm.x86.avx2.vpdpbsuds.256", "vpdpbsuds", "_mm256_dpbsuds_epi32", "__builtin_ia32_vpdpbsuds256"))]
#[inline]
#[target_feature(enable = "avxvnniint8")]
pub fn avx2_vpdpbsuds_256(a0: i32x8, a1: i8x32, a2: i8x32) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpbsuds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpbsuds.256", fn(Simd<i32, 8>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpbuud.128`, which becomes `vpdpbuud`.
///
/// - Features: `avxvnniint8`
/// - In `core::arch`: `_mm_dpbuud_epi32`
/// - In C: `__builtin_ia32_vpdpbuud128`
#[doc(alias("llvm.x86.avx2.vpdpbuud.128", "vpdpbuud", "_mm_dpbuud_epi32", "__builtin_ia32_vpdpbuud128"))]
#[inline]
#[target_feature(enable = "avxvnniint8")]
pub fn avx2_vpdpbuud_128(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpbuud_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpbuud.128", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpbuud.256`, which becomes `vpdpbuud`.
///
/// - Features: `avxvnniint8`
/// - In `core::arch`: `_mm256_dpbuud_epi32`
/// - In C: `__builtin_ia32_vpdpbuud256`
#[doc(alias("llvm.x86.avx2.vpdpbuud.256", "vpdpbuud", "_mm256_dpbuud_epi32", "__builtin_ia32_vpdpbuud256"))]
#[inline]
#[target_feature(enable = "avxvnniint8")]
pub fn avx2_vpdpbuud_256(a0: i32x8, a1: i8x32, a2: i8x32) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpbuud_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpbuud.256", fn(Simd<i32, 8>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpbuuds.128`, which becomes `vpdpbuuds`.
///
/// - Features: `avxvnniint8`
/// - In `core::arch`: `_mm_dpbuuds_epi32`
/// - In C: `__builtin_ia32_vpdpbuuds128`
#[doc(alias("llvm.x86.avx2.vpdpbuuds.128", "vpdpbuuds", "_mm_dpbuuds_epi32", "__builtin_ia32_vpdpbuuds128"))]
#[inline]
#[target_feature(enable = "avxvnniint8")]
pub fn avx2_vpdpbuuds_128(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpbuuds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpbuuds.128", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpbuuds.256`, which becomes `vpdpbuuds`.
///
/// - Features: `avxvnniint8`
/// - In `core::arch`: `_mm256_dpbuuds_epi32`
/// - In C: `__builtin_ia32_vpdpbuuds256`
#[doc(alias("llvm.x86.avx2.vpdpbuuds.256", "vpdpbuuds", "_mm256_dpbuuds_epi32", "__builtin_ia32_vpdpbuuds256"))]
#[inline]
#[target_feature(enable = "avxvnniint8")]
pub fn avx2_vpdpbuuds_256(a0: i32x8, a1: i8x32, a2: i8x32) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpbuuds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpbuuds.256", fn(Simd<i32, 8>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpwsud.128`, which becomes `vpdpwsud`.
///
/// - Features: `avxvnniint16`
/// - In `core::arch`: `_mm_dpwsud_epi32`
/// - In C: `__builtin_ia32_vpdpwsud128`
#[doc(alias("llvm.x86.avx2.vpdpwsud.128", "vpdpwsud", "_mm_dpwsud_epi32", "__builtin_ia32_vpdpwsud128"))]
#[inline]
#[target_feature(enable = "avxvnniint16")]
pub fn avx2_vpdpwsud_128(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpwsud_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpwsud.128", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpwsud.256`, which becomes `vpdpwsud`.
///
/// - Features: `avxvnniint16`
/// - In `core::arch`: `_mm256_dpwsud_epi32`
/// - In C: `__builtin_ia32_vpdpwsud256`
#[doc(alias("llvm.x86.avx2.vpdpwsud.256", "vpdpwsud", "_mm256_dpwsud_epi32", "__builtin_ia32_vpdpwsud256"))]
#[inline]
#[target_feature(enable = "avxvnniint16")]
pub fn avx2_vpdpwsud_256(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpwsud_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpwsud.256", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpwsuds.128`, which becomes `vpdpwsuds`.
///
/// - Features: `avxvnniint16`
/// - In `core::arch`: `_mm_dpwsuds_epi32`
/// - In C: `__builtin_ia32_vpdpwsuds128`
#[doc(alias("llvm.x86.avx2.vpdpwsuds.128", "vpdpwsuds", "_mm_dpwsuds_epi32", "__builtin_ia32_vpdpwsuds128"))]
#[inline]
#[target_feature(enable = "avxvnniint16")]
pub fn avx2_vpdpwsuds_128(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpwsuds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpwsuds.128", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpwsuds.256`, which becomes `vpdpwsuds`.
///
/// - Features: `avxvnniint16`
/// - In `core::arch`: `_mm256_dpwsuds_epi32`
/// - In C: `__builtin_ia32_vpdpwsuds256`
#[doc(alias("llvm.x86.avx2.vpdpwsuds.256", "vpdpwsuds", "_mm256_dpwsuds_epi32", "__builtin_ia32_vpdpwsuds256"))]
#[inline]
#[target_feature(enable = "avxvnniint16")]
pub fn avx2_vpdpwsuds_256(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpwsuds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpwsuds.256", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpwusd.128`, which becomes `vpdpwusd`.
///
/// - Features: `avxvnniint16`
/// - In `core::arch`: `_mm_dpwusd_epi32`
/// - In C: `__builtin_ia32_vpdpwusd128`
#[doc(alias("llvm.x86.avx2.vpdpwusd.128", "vpdpwusd", "_mm_dpwusd_epi32", "__builtin_ia32_vpdpwusd128"))]
#[inline]
#[target_feature(enable = "avxvnniint16")]
pub fn avx2_vpdpwusd_128(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpwusd_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpwusd.128", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpwusd.256`, which becomes `vpdpwusd`.
///
/// - Features: `avxvnniint16`
/// - In `core::arch`: `_mm256_dpwusd_epi32`
/// - In C: `__builtin_ia32_vpdpwusd256`
#[doc(alias("llvm.x86.avx2.vpdpwusd.256", "vpdpwusd", "_mm256_dpwusd_epi32", "__builtin_ia32_vpdpwusd256"))]
#[inline]
#[target_feature(enable = "avxvnniint16")]
pub fn avx2_vpdpwusd_256(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpwusd_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpwusd.256", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpwusds.128`, which becomes `vpdpwusds`.
///
/// - Features: `avxvnniint16`
/// - In `core::arch`: `_mm_dpwusds_epi32`
/// - In C: `__builtin_ia32_vpdpwusds128`
#[doc(alias("llvm.x86.avx2.vpdpwusds.128", "vpdpwusds", "_mm_dpwusds_epi32", "__builtin_ia32_vpdpwusds128"))]
#[inline]
#[target_feature(enable = "avxvnniint16")]
pub fn avx2_vpdpwusds_128(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpwusds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpwusds.128", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpwusds.256`, which becomes `vpdpwusds`.
///
/// - Features: `avxvnniint16`
/// - In `core::arch`: `_mm256_dpwusds_epi32`
/// - In C: `__builtin_ia32_vpdpwusds256`
#[doc(alias("llvm.x86.avx2.vpdpwusds.256", "vpdpwusds", "_mm256_dpwusds_epi32", "__builtin_ia32_vpdpwusds256"))]
#[inline]
#[target_feature(enable = "avxvnniint16")]
pub fn avx2_vpdpwusds_256(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpwusds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpwusds.256", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpwuud.128`, which becomes `vpdpwuud`.
///
/// - Features: `avxvnniint16`
/// - In `core::arch`: `_mm_dpwuud_epi32`
/// - In C: `__builtin_ia32_vpdpwuud128`
#[doc(alias("llvm.x86.avx2.vpdpwuud.128", "vpdpwuud", "_mm_dpwuud_epi32", "__builtin_ia32_vpdpwuud128"))]
#[inline]
#[target_feature(enable = "avxvnniint16")]
pub fn avx2_vpdpwuud_128(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpwuud_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpwuud.128", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpwuud.256`, which becomes `vpdpwuud`.
///
/// - Features: `avxvnniint16`
/// - In `core::arch`: `_mm256_dpwuud_epi32`
/// - In C: `__builtin_ia32_vpdpwuud256`
#[doc(alias("llvm.x86.avx2.vpdpwuud.256", "vpdpwuud", "_mm256_dpwuud_epi32", "__builtin_ia32_vpdpwuud256"))]
#[inline]
#[target_feature(enable = "avxvnniint16")]
pub fn avx2_vpdpwuud_256(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpwuud_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpwuud.256", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpwuuds.128`, which becomes `vpdpwuuds`.
///
/// - Features: `avxvnniint16`
/// - In `core::arch`: `_mm_dpwuuds_epi32`
/// - In C: `__builtin_ia32_vpdpwuuds128`
#[doc(alias("llvm.x86.avx2.vpdpwuuds.128", "vpdpwuuds", "_mm_dpwuuds_epi32", "__builtin_ia32_vpdpwuuds128"))]
#[inline]
#[target_feature(enable = "avxvnniint16")]
pub fn avx2_vpdpwuuds_128(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpwuuds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpwuuds.128", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vpdpwuuds.256`, which becomes `vpdpwuuds`.
///
/// - Features: `avxvnniint16`
/// - In `core::arch`: `_mm256_dpwuuds_epi32`
/// - In C: `__builtin_ia32_vpdpwuuds256`
#[doc(alias("llvm.x86.avx2.vpdpwuuds.256", "vpdpwuuds", "_mm256_dpwuuds_epi32", "__builtin_ia32_vpdpwuuds256"))]
#[inline]
#[target_feature(enable = "avxvnniint16")]
pub fn avx2_vpdpwuuds_256(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpwuuds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vpdpwuuds.256", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx2.vperm2i128`, which becomes `vperm2f128`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx2`
#[doc(alias("llvm.x86.avx2.vperm2i128", "vperm2f128"))]
#[inline]
#[target_feature(enable = "avx2")]
pub fn avx2_vperm2i128<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx2_vperm2i128: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permute2x128_si256::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx2.vperm2i128", fn(Simd<i64, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}
