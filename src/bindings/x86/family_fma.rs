// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.fma.vfmadd.pd`, which becomes `vfmadd213pd`.
///
/// - Features: `fma`
/// - In C: `_mm_fmadd_pd`
#[doc(alias("llvm.x86.fma.vfmadd.pd", "vfmadd213pd", "_mm_fmadd_pd"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmadd_pd(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_fmadd_pd(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmadd.pd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmadd.pd.256`, which becomes `vfmadd213pd`.
///
/// - Features: `fma`
/// - In C: `_mm256_fmadd_pd`
#[doc(alias("llvm.x86.fma.vfmadd.pd.256", "vfmadd213pd", "_mm256_fmadd_pd"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmadd_pd_256(a0: f64x4, a1: f64x4, a2: f64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmadd213pd {0:y}, {1:y}, {2:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmadd.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmadd.ps`, which becomes `vfmadd213ps`.
///
/// - Features: `fma`
/// - In C: `_mm_fmadd_ps`
#[doc(alias("llvm.x86.fma.vfmadd.ps", "vfmadd213ps", "_mm_fmadd_ps"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmadd_ps(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_fmadd_ps(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmadd.ps", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmadd.ps.256`, which becomes `vfmadd213ps`.
///
/// - Features: `fma`
/// - In C: `_mm256_fmadd_ps`
#[doc(alias("llvm.x86.fma.vfmadd.ps.256", "vfmadd213ps", "_mm256_fmadd_ps"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmadd_ps_256(a0: f32x8, a1: f32x8, a2: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmadd213ps {0:y}, {1:y}, {2:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmadd.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmadd.sd`, which becomes `vfmadd213sd`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfmadd.sd", "vfmadd213sd"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmadd_sd(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmadd213sd {0:x}, {1:x}, {2:x}", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmadd.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmadd.ss`, which becomes `vfmadd213ss`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfmadd.ss", "vfmadd213ss"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmadd_ss(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmadd213ss {0:x}, {1:x}, {2:x}", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmadd.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmaddsub.pd`, which becomes `vfmaddsub213pd`.
///
/// - Features: `fma`
/// - In C: `__builtin_ia32_vfmaddsubpd`
#[doc(alias("llvm.x86.fma.vfmaddsub.pd", "vfmaddsub213pd", "__builtin_ia32_vfmaddsubpd"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmaddsub_pd(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmaddsub213pd {0:x}, {1:x}, {2:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmaddsub.pd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmaddsub.pd.256`, which becomes `vfmaddsub213pd`.
///
/// - Features: `fma`
/// - In C: `__builtin_ia32_vfmaddsubpd256`
#[doc(alias("llvm.x86.fma.vfmaddsub.pd.256", "vfmaddsub213pd", "__builtin_ia32_vfmaddsubpd256"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmaddsub_pd_256(a0: f64x4, a1: f64x4, a2: f64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmaddsub213pd {0:y}, {1:y}, {2:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmaddsub.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmaddsub.ps`, which becomes `vfmaddsub213ps`.
///
/// - Features: `fma`
/// - In C: `__builtin_ia32_vfmaddsubps`
#[doc(alias("llvm.x86.fma.vfmaddsub.ps", "vfmaddsub213ps", "__builtin_ia32_vfmaddsubps"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmaddsub_ps(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmaddsub213ps {0:x}, {1:x}, {2:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmaddsub.ps", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmaddsub.ps.256`, which becomes `vfmaddsub213ps`.
///
/// - Features: `fma`
/// - In C: `__builtin_ia32_vfmaddsubps256`
#[doc(alias("llvm.x86.fma.vfmaddsub.ps.256", "vfmaddsub213ps", "__builtin_ia32_vfmaddsubps256"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmaddsub_ps_256(a0: f32x8, a1: f32x8, a2: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmaddsub213ps {0:y}, {1:y}, {2:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmaddsub.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmsub.pd`, which becomes `vfmsub213pd`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfmsub.pd", "vfmsub213pd"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmsub_pd(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_fmsub_pd(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmsub.pd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmsub.pd.256`, which becomes `vfmsub213pd`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfmsub.pd.256", "vfmsub213pd"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmsub_pd_256(a0: f64x4, a1: f64x4, a2: f64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmsub213pd {0:y}, {1:y}, {2:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmsub.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmsub.ps`, which becomes `vfmsub213ps`.
///
/// - Features: `fma`
/// - In `core::arch`: `_mm_fmsub_ps`
#[doc(alias("llvm.x86.fma.vfmsub.ps", "vfmsub213ps", "_mm_fmsub_ps"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmsub_ps(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_fmsub_ps(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmsub.ps", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmsub.ps.256`, which becomes `vfmsub213ps`.
///
/// - Features: `fma`
/// - In `core::arch`: `_mm256_fmsub_ps`
#[doc(alias("llvm.x86.fma.vfmsub.ps.256", "vfmsub213ps", "_mm256_fmsub_ps"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmsub_ps_256(a0: f32x8, a1: f32x8, a2: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_fmsub_ps(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmsub.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmsub.sd`, which becomes `vfmsub213sd`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfmsub.sd", "vfmsub213sd"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmsub_sd(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmsub213sd {0:x}, {1:x}, {2:x}", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmsub.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmsub.ss`, which becomes `vfmsub213ss`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfmsub.ss", "vfmsub213ss"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmsub_ss(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmsub213ss {0:x}, {1:x}, {2:x}", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmsub.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmsubadd.pd`, which becomes `vfmsubadd213pd`. Needs `nightly`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfmsubadd.pd", "vfmsubadd213pd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmsubadd_pd(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmsubadd.pd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmsubadd.pd.256`, which becomes `vfmsubadd213pd`. Needs `nightly`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfmsubadd.pd.256", "vfmsubadd213pd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmsubadd_pd_256(a0: f64x4, a1: f64x4, a2: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmsubadd.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmsubadd.ps`, which becomes `vfmsubadd213ps`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfmsubadd.ps", "vfmsubadd213ps"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmsubadd_ps(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmsubadd213ps {0:x}, {1:x}, {2:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmsubadd.ps", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfmsubadd.ps.256`, which becomes `vfmsubadd213ps`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfmsubadd.ps.256", "vfmsubadd213ps"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfmsubadd_ps_256(a0: f32x8, a1: f32x8, a2: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmsubadd213ps {0:y}, {1:y}, {2:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfmsubadd.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfnmadd.pd`, which becomes `vfnmadd213pd`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfnmadd.pd", "vfnmadd213pd"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfnmadd_pd(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_fnmadd_pd(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfnmadd.pd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfnmadd.pd.256`, which becomes `vfnmadd213pd`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfnmadd.pd.256", "vfnmadd213pd"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfnmadd_pd_256(a0: f64x4, a1: f64x4, a2: f64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfnmadd213pd {0:y}, {1:y}, {2:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfnmadd.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfnmadd.ps`, which becomes `vfnmadd213ps`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfnmadd.ps", "vfnmadd213ps"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfnmadd_ps(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_fnmadd_ps(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfnmadd.ps", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfnmadd.ps.256`, which becomes `vfnmadd213ps`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfnmadd.ps.256", "vfnmadd213ps"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfnmadd_ps_256(a0: f32x8, a1: f32x8, a2: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfnmadd213ps {0:y}, {1:y}, {2:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfnmadd.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfnmadd.sd`, which becomes `vfnmadd213sd`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfnmadd.sd", "vfnmadd213sd"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfnmadd_sd(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfnmadd213sd {0:x}, {1:x}, {2:x}", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfnmadd.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfnmadd.ss`, which becomes `vfnmadd213ss`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfnmadd.ss", "vfnmadd213ss"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfnmadd_ss(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfnmadd213ss {0:x}, {1:x}, {2:x}", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfnmadd.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfnmsub.pd`, which becomes `vfnmsub213pd`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfnmsub.pd", "vfnmsub213pd"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfnmsub_pd(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_fnmsub_pd(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfnmsub.pd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfnmsub.pd.256`, which becomes `vfnmsub213pd`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfnmsub.pd.256", "vfnmsub213pd"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfnmsub_pd_256(a0: f64x4, a1: f64x4, a2: f64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfnmsub213pd {0:y}, {1:y}, {2:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfnmsub.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfnmsub.ps`, which becomes `vfnmsub213ps`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfnmsub.ps", "vfnmsub213ps"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfnmsub_ps(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_fnmsub_ps(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfnmsub.ps", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfnmsub.ps.256`, which becomes `vfnmsub213ps`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfnmsub.ps.256", "vfnmsub213ps"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfnmsub_ps_256(a0: f32x8, a1: f32x8, a2: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfnmsub213ps {0:y}, {1:y}, {2:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfnmsub.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfnmsub.sd`, which becomes `vfnmsub213sd`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfnmsub.sd", "vfnmsub213sd"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfnmsub_sd(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfnmsub213sd {0:x}, {1:x}, {2:x}", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfnmsub.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.fma.vfnmsub.ss`, which becomes `vfnmsub213ss`.
///
/// - Features: `fma`
#[doc(alias("llvm.x86.fma.vfnmsub.ss", "vfnmsub213ss"))]
#[inline]
#[target_feature(enable = "fma")]
pub fn fma_vfnmsub_ss(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfnmsub213ss {0:x}, {1:x}, {2:x}", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.fma.vfnmsub.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}
