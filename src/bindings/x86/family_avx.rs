// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.avx.addsub.pd.256`, which becomes `vaddsubpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_addsub_pd`
/// - In C: `__builtin_ia32_addsubpd256`
#[doc(alias("llvm.x86.avx.addsub.pd.256", "vaddsubpd", "_mm256_addsub_pd", "__builtin_ia32_addsubpd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_addsub_pd_256(a0: f64x4, a1: f64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vaddsubpd {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.addsub.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.addsub.ps.256`, which becomes `vaddsubps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_addsub_ps`
/// - In C: `__builtin_ia32_addsubps256`
#[doc(alias("llvm.x86.avx.addsub.ps.256", "vaddsubps", "_mm256_addsub_ps", "__builtin_ia32_addsubps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_addsub_ps_256(a0: f32x8, a1: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vaddsubps {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.addsub.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.blend.pd.256`, which becomes `vblendps`.
///
/// - `IMM2`: 0 to 15
/// - Features: `avx`
#[doc(alias("llvm.x86.avx.blend.pd.256", "vblendps"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_blend_pd_256<const IMM2: i32>(a0: f64x4, a1: f64x4) -> f64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::avx_blend_pd_256: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_blend_pd::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.blend.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx.blend.ps.256`, which becomes `vblendps`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx`
#[doc(alias("llvm.x86.avx.blend.ps.256", "vblendps"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_blend_ps_256<const IMM2: i32>(a0: f32x8, a1: f32x8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx_blend_ps_256: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_blend_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.blend.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx.blendv.pd.256`, which becomes `vblendvpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_blendv_pd`
/// - In C: `__builtin_ia32_blendvpd256`
#[doc(alias("llvm.x86.avx.blendv.pd.256", "vblendvpd", "_mm256_blendv_pd", "__builtin_ia32_blendvpd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_blendv_pd_256(a0: f64x4, a1: f64x4, a2: f64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vblendvpd {0:y}, {1:y}, {2:y}, {3:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.blendv.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx.blendv.ps.256`, which becomes `vblendvps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_blendv_ps`
/// - In C: `__builtin_ia32_blendvps256`
#[doc(alias("llvm.x86.avx.blendv.ps.256", "vblendvps", "_mm256_blendv_ps", "__builtin_ia32_blendvps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_blendv_ps_256(a0: f32x8, a1: f32x8, a2: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vblendvps {0:y}, {1:y}, {2:y}, {3:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.blendv.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx.cmp.pd.256`, which becomes `vcmpltpd`.
///
/// - `IMM2`: 0 to 31
/// - Features: `avx`
/// - In `core::arch`: `_mm256_cmp_pd`
#[doc(alias("llvm.x86.avx.cmp.pd.256", "vcmpltpd", "_mm256_cmp_pd"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_cmp_pd_256<const IMM2: i32>(a0: f64x4, a1: f64x4) -> f64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx_cmp_pd_256: IMM2 must be 0 to 31") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cmp_pd::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.cmp.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx.cmp.ps.256`, which becomes `vcmpltps`.
///
/// - `IMM2`: 0 to 31
/// - Features: `avx`
/// - In `core::arch`: `_mm256_cmp_ps`
#[doc(alias("llvm.x86.avx.cmp.ps.256", "vcmpltps", "_mm256_cmp_ps"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_cmp_ps_256<const IMM2: i32>(a0: f32x8, a1: f32x8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx_cmp_ps_256: IMM2 must be 0 to 31") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cmp_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.cmp.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx.cvt.pd2.ps.256`, which becomes `vcvtpd2ps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_cvtpd_ps`
/// - In C: `__builtin_ia32_cvtpd2ps256`
#[doc(alias("llvm.x86.avx.cvt.pd2.ps.256", "vcvtpd2ps", "_mm256_cvtpd_ps", "__builtin_ia32_cvtpd2ps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_cvt_pd2_ps_256(a0: f64x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtpd_ps(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.cvt.pd2.ps.256", fn(Simd<f64, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx.cvt.pd2dq.256`, which becomes `vcvtpd2dq`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_cvtpd_epi32`
/// - In C: `__builtin_ia32_cvtpd2dq256`
#[doc(alias("llvm.x86.avx.cvt.pd2dq.256", "vcvtpd2dq", "_mm256_cvtpd_epi32", "__builtin_ia32_cvtpd2dq256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_cvt_pd2dq_256(a0: f64x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtpd_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.cvt.pd2dq.256", fn(Simd<f64, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx.cvt.ps2.pd.256`, which becomes `vcvtps2pd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_cvtps_pd`
#[doc(alias("llvm.x86.avx.cvt.ps2.pd.256", "vcvtps2pd", "_mm256_cvtps_pd"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_cvt_ps2_pd_256(a0: f32x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtps_pd(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.cvt.ps2.pd.256", fn(Simd<f32, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx.cvt.ps2dq.256`, which becomes `vcvtps2dq`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_cvtps_epi32`
/// - In C: `__builtin_ia32_cvtps2dq256`
#[doc(alias("llvm.x86.avx.cvt.ps2dq.256", "vcvtps2dq", "_mm256_cvtps_epi32", "__builtin_ia32_cvtps2dq256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_cvt_ps2dq_256(a0: f32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtps_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.cvt.ps2dq.256", fn(Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx.cvtdq2.pd.256`, which becomes `vcvtdq2pd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_cvtepi32_pd`
#[doc(alias("llvm.x86.avx.cvtdq2.pd.256", "vcvtdq2pd", "_mm256_cvtepi32_pd"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_cvtdq2_pd_256(a0: i32x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepi32_pd(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.cvtdq2.pd.256", fn(Simd<i32, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx.cvtdq2.ps.256`, which becomes `vcvtdq2ps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_cvtepi32_ps`
#[doc(alias("llvm.x86.avx.cvtdq2.ps.256", "vcvtdq2ps", "_mm256_cvtepi32_ps"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_cvtdq2_ps_256(a0: i32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvtepi32_ps(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.cvtdq2.ps.256", fn(Simd<i32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx.cvtt.pd2dq.256`, which becomes `vcvttpd2dq`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_cvttpd_epi32`
/// - In C: `__builtin_ia32_cvttpd2dq256`
#[doc(alias("llvm.x86.avx.cvtt.pd2dq.256", "vcvttpd2dq", "_mm256_cvttpd_epi32", "__builtin_ia32_cvttpd2dq256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_cvtt_pd2dq_256(a0: f64x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvttpd_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.cvtt.pd2dq.256", fn(Simd<f64, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx.cvtt.ps2dq.256`, which becomes `vcvttps2dq`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_cvttps_epi32`
/// - In C: `__builtin_ia32_cvttps2dq256`
#[doc(alias("llvm.x86.avx.cvtt.ps2dq.256", "vcvttps2dq", "_mm256_cvttps_epi32", "__builtin_ia32_cvttps2dq256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_cvtt_ps2dq_256(a0: f32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_cvttps_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.cvtt.ps2dq.256", fn(Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx.dp.ps.256`, which becomes `vdpps`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx`
/// - In `core::arch`: `_mm256_dp_ps`
/// - In C: `__builtin_ia32_dpps256`
#[doc(alias("llvm.x86.avx.dp.ps.256", "vdpps", "_mm256_dp_ps", "__builtin_ia32_dpps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_dp_ps_256<const IMM2: i32>(a0: f32x8, a1: f32x8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx_dp_ps_256: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dp_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.dp.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx.hadd.pd.256`, which becomes `vhaddpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_hadd_pd`
/// - In C: `__builtin_ia32_haddpd256`
#[doc(alias("llvm.x86.avx.hadd.pd.256", "vhaddpd", "_mm256_hadd_pd", "__builtin_ia32_haddpd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_hadd_pd_256(a0: f64x4, a1: f64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vhaddpd {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.hadd.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.hadd.ps.256`, which becomes `vhaddps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_hadd_ps`
/// - In C: `__builtin_ia32_haddps256`
#[doc(alias("llvm.x86.avx.hadd.ps.256", "vhaddps", "_mm256_hadd_ps", "__builtin_ia32_haddps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_hadd_ps_256(a0: f32x8, a1: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vhaddps {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.hadd.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.hsub.pd.256`, which becomes `vhsubpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_hsub_pd`
/// - In C: `__builtin_ia32_hsubpd256`
#[doc(alias("llvm.x86.avx.hsub.pd.256", "vhsubpd", "_mm256_hsub_pd", "__builtin_ia32_hsubpd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_hsub_pd_256(a0: f64x4, a1: f64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vhsubpd {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.hsub.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.hsub.ps.256`, which becomes `vhsubps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_hsub_ps`
/// - In C: `__builtin_ia32_hsubps256`
#[doc(alias("llvm.x86.avx.hsub.ps.256", "vhsubps", "_mm256_hsub_ps", "__builtin_ia32_hsubps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_hsub_ps_256(a0: f32x8, a1: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vhsubps {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.hsub.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.ldu.dq.256`, which becomes `vlddqu`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_lddqu_si256`
/// - In C: `__builtin_ia32_lddqu256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.ldu.dq.256", "vlddqu", "_mm256_lddqu_si256", "__builtin_ia32_lddqu256"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_ldu_dq_256(a0: *const u8) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_lddqu_si256(a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.ldu.dq.256", fn(*const u8) -> Simd<i8, 32>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx.maskload.pd`, which becomes `vmaskmovpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm_maskload_pd`
/// - In C: `__builtin_ia32_maskloadpd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.maskload.pd", "vmaskmovpd", "_mm_maskload_pd", "__builtin_ia32_maskloadpd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_maskload_pd(a0: *const u8, a1: i64x2) -> f64x2 {
    faults::late_masked_load!(a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_maskload_pd(a0 as _, transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.maskload.pd", fn(*const u8, Simd<i64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(a0, transmute(a1)))
    }
}

/// `llvm.x86.avx.maskload.pd.256`, which becomes `vmaskmovpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_maskload_pd`
/// - In C: `__builtin_ia32_maskloadpd256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.maskload.pd.256", "vmaskmovpd", "_mm256_maskload_pd", "__builtin_ia32_maskloadpd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_maskload_pd_256(a0: *const u8, a1: i64x4) -> f64x4 {
    faults::late_masked_load!(a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_maskload_pd(a0 as _, transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.maskload.pd.256", fn(*const u8, Simd<i64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(a0, transmute(a1)))
    }
}

/// `llvm.x86.avx.maskload.ps`, which becomes `vmaskmovps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm_maskload_ps`
/// - In C: `__builtin_ia32_maskloadps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.maskload.ps", "vmaskmovps", "_mm_maskload_ps", "__builtin_ia32_maskloadps"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_maskload_ps(a0: *const u8, a1: i32x4) -> f32x4 {
    faults::late_masked_load!(a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_maskload_ps(a0 as _, transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.maskload.ps", fn(*const u8, Simd<i32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(a0, transmute(a1)))
    }
}

/// `llvm.x86.avx.maskload.ps.256`, which becomes `vmaskmovps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_maskload_ps`
/// - In C: `__builtin_ia32_maskloadps256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.maskload.ps.256", "vmaskmovps", "_mm256_maskload_ps", "__builtin_ia32_maskloadps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_maskload_ps_256(a0: *const u8, a1: i32x8) -> f32x8 {
    faults::late_masked_load!(a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_maskload_ps(a0 as _, transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.maskload.ps.256", fn(*const u8, Simd<i32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(a0, transmute(a1)))
    }
}

/// `llvm.x86.avx.maskstore.pd`, which becomes `vmaskmovpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm_maskstore_pd`
/// - In C: `__builtin_ia32_maskstorepd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.maskstore.pd", "vmaskmovpd", "_mm_maskstore_pd", "__builtin_ia32_maskstorepd"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_maskstore_pd(a0: *mut u8, a1: i64x2, a2: f64x2) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_maskstore_pd(a0 as _, transmute(a1), transmute(a2)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.maskstore.pd", fn(*mut u8, Simd<i64, 2>, Simd<f64, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.x86.avx.maskstore.pd.256`, which becomes `vmaskmovpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_maskstore_pd`
/// - In C: `__builtin_ia32_maskstorepd256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.maskstore.pd.256", "vmaskmovpd", "_mm256_maskstore_pd", "__builtin_ia32_maskstorepd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_maskstore_pd_256(a0: *mut u8, a1: i64x4, a2: f64x4) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_maskstore_pd(a0 as _, transmute(a1), transmute(a2)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.maskstore.pd.256", fn(*mut u8, Simd<i64, 4>, Simd<f64, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.x86.avx.maskstore.ps`, which becomes `vmaskmovps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm_maskstore_ps`
/// - In C: `__builtin_ia32_maskstoreps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.maskstore.ps", "vmaskmovps", "_mm_maskstore_ps", "__builtin_ia32_maskstoreps"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_maskstore_ps(a0: *mut u8, a1: i32x4, a2: f32x4) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_maskstore_ps(a0 as _, transmute(a1), transmute(a2)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.maskstore.ps", fn(*mut u8, Simd<i32, 4>, Simd<f32, 4>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.x86.avx.maskstore.ps.256`, which becomes `vmaskmovps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_maskstore_ps`
/// - In C: `__builtin_ia32_maskstoreps256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.maskstore.ps.256", "vmaskmovps", "_mm256_maskstore_ps", "__builtin_ia32_maskstoreps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_maskstore_ps_256(a0: *mut u8, a1: i32x8, a2: f32x8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_maskstore_ps(a0 as _, transmute(a1), transmute(a2)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.maskstore.ps.256", fn(*mut u8, Simd<i32, 8>, Simd<f32, 8>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.x86.avx.max.pd.256`, which becomes `vmaxpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_max_pd`
/// - In C: `__builtin_ia32_maxpd256`
#[doc(alias("llvm.x86.avx.max.pd.256", "vmaxpd", "_mm256_max_pd", "__builtin_ia32_maxpd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_max_pd_256(a0: f64x4, a1: f64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_max_pd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.max.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.max.ps.256`, which becomes `vmaxps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_max_ps`
/// - In C: `__builtin_ia32_maxps256`
#[doc(alias("llvm.x86.avx.max.ps.256", "vmaxps", "_mm256_max_ps", "__builtin_ia32_maxps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_max_ps_256(a0: f32x8, a1: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_max_ps(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.max.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.min.pd.256`, which becomes `vminpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_min_pd`
/// - In C: `__builtin_ia32_minpd256`
#[doc(alias("llvm.x86.avx.min.pd.256", "vminpd", "_mm256_min_pd", "__builtin_ia32_minpd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_min_pd_256(a0: f64x4, a1: f64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_min_pd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.min.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.min.ps.256`, which becomes `vminps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_min_ps`
/// - In C: `__builtin_ia32_minps256`
#[doc(alias("llvm.x86.avx.min.ps.256", "vminps", "_mm256_min_ps", "__builtin_ia32_minps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_min_ps_256(a0: f32x8, a1: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_min_ps(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.min.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.movmsk.pd.256`, which becomes `vmovmskpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_movemask_pd`
/// - In C: `__builtin_ia32_movmskpd256`
#[doc(alias("llvm.x86.avx.movmsk.pd.256", "vmovmskpd", "_mm256_movemask_pd", "__builtin_ia32_movmskpd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_movmsk_pd_256(a0: f64x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_movemask_pd(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.movmsk.pd.256", fn(Simd<f64, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.avx.movmsk.ps.256`, which becomes `vmovmskps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_movemask_ps`
/// - In C: `__builtin_ia32_movmskps256`
#[doc(alias("llvm.x86.avx.movmsk.ps.256", "vmovmskps", "_mm256_movemask_ps", "__builtin_ia32_movmskps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_movmsk_ps_256(a0: f32x8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_movemask_ps(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.movmsk.ps.256", fn(Simd<f32, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.avx.ptestc.256`, which becomes `vptest`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_testc_si256`
/// - In C: `__builtin_ia32_ptestc256`
#[doc(alias("llvm.x86.avx.ptestc.256", "vptest", "_mm256_testc_si256", "__builtin_ia32_ptestc256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_ptestc_256(a0: i64x4, a1: i64x4) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvptest {1:y}, {2:y}\nsetb {0:l}", out(reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvptest {1:y}, {2:y}\nsetb {0:l}", out(reg_abcd) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.ptestc.256", fn(Simd<i64, 4>, Simd<i64, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.ptestnzc.256`, which becomes `vptest`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_testnzc_si256`
/// - In C: `__builtin_ia32_ptestnzc256`
#[doc(alias("llvm.x86.avx.ptestnzc.256", "vptest", "_mm256_testnzc_si256", "__builtin_ia32_ptestnzc256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_ptestnzc_256(a0: i64x4, a1: i64x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_testnzc_si256(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.ptestnzc.256", fn(Simd<i64, 4>, Simd<i64, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.ptestz.256`, which becomes `vptest`.
///
/// - Features: `avx`
/// - In C: `__builtin_ia32_ptestz256`
#[doc(alias("llvm.x86.avx.ptestz.256", "vptest", "__builtin_ia32_ptestz256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_ptestz_256(a0: i64x4, a1: i64x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_testz_si256(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.ptestz.256", fn(Simd<i64, 4>, Simd<i64, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.rcp.ps.256`, which becomes `vrcpps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_rcp_ps`
/// - In C: `__builtin_ia32_rcpps256`
#[doc(alias("llvm.x86.avx.rcp.ps.256", "vrcpps", "_mm256_rcp_ps", "__builtin_ia32_rcpps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_rcp_ps_256(a0: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_rcp_ps(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.rcp.ps.256", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx.round.pd.256`, which becomes `vroundpd`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx`
/// - In `core::arch`: `_mm256_round_pd`
#[doc(alias("llvm.x86.avx.round.pd.256", "vroundpd", "_mm256_round_pd"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_round_pd_256<const IMM1: i32>(a0: f64x4) -> f64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx_round_pd_256: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_round_pd::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.round.pd.256", fn(Simd<f64, 4>, i32) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx.round.ps.256`, which becomes `vroundps`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx`
/// - In `core::arch`: `_mm256_round_ps`
#[doc(alias("llvm.x86.avx.round.ps.256", "vroundps", "_mm256_round_ps"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_round_ps_256<const IMM1: i32>(a0: f32x8) -> f32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx_round_ps_256: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_round_ps::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.round.ps.256", fn(Simd<f32, 8>, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx.rsqrt.ps.256`, which becomes `vrsqrtps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_rsqrt_ps`
/// - In C: `__builtin_ia32_rsqrtps256`
#[doc(alias("llvm.x86.avx.rsqrt.ps.256", "vrsqrtps", "_mm256_rsqrt_ps", "__builtin_ia32_rsqrtps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_rsqrt_ps_256(a0: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_rsqrt_ps(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.rsqrt.ps.256", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx.sqrt.pd.256`, which becomes `vsqrtpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_sqrt_pd`
#[doc(alias("llvm.x86.avx.sqrt.pd.256", "vsqrtpd", "_mm256_sqrt_pd"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_sqrt_pd_256(a0: f64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sqrt_pd(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.sqrt.pd.256", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx.sqrt.ps.256`, which becomes `vsqrtps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_sqrt_ps`
#[doc(alias("llvm.x86.avx.sqrt.ps.256", "vsqrtps", "_mm256_sqrt_ps"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_sqrt_ps_256(a0: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sqrt_ps(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.sqrt.ps.256", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx.storeu.dq.256`, which becomes `vmovups`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_storeu_ps`, `_mm256_storeu_si256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.storeu.dq.256", "vmovups", "_mm256_storeu_ps", "_mm256_storeu_si256"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_storeu_dq_256(a0: *mut u8, a1: i8x32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_storeu_ps(a0 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.storeu.dq.256", fn(*mut u8, Simd<i8, 32>) -> ());
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.x86.avx.storeu.pd.256`, which becomes `vmovups`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_storeu_ps`, `_mm256_storeu_si256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.storeu.pd.256", "vmovups", "_mm256_storeu_ps", "_mm256_storeu_si256"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_storeu_pd_256(a0: *mut u8, a1: f64x4) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_storeu_ps(a0 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.storeu.pd.256", fn(*mut u8, Simd<f64, 4>) -> ());
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.x86.avx.storeu.ps.256`, which becomes `vmovups`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_storeu_ps`, `_mm256_storeu_si256`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.storeu.ps.256", "vmovups", "_mm256_storeu_ps", "_mm256_storeu_si256"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_storeu_ps_256(a0: *mut u8, a1: f32x8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_storeu_ps(a0 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.storeu.ps.256", fn(*mut u8, Simd<f32, 8>) -> ());
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.x86.avx.vbroadcastf128.pd.256`, which becomes `vbroadcastf128`.
///
/// - Features: `avx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.vbroadcastf128.pd.256", "vbroadcastf128"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_vbroadcastf128_pd_256(a0: *mut u8) -> f64x4 {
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
        link!("llvm.x86.avx.vbroadcastf128.pd.256", fn(*mut u8) -> Simd<f64, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx.vbroadcastf128.ps.256`, which becomes `vbroadcastf128`.
///
/// - Features: `avx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx.vbroadcastf128.ps.256", "vbroadcastf128"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_vbroadcastf128_ps_256(a0: *mut u8) -> f32x8 {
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
        link!("llvm.x86.avx.vbroadcastf128.ps.256", fn(*mut u8) -> Simd<f32, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx.vextractf128.pd.256`, which becomes `vextractf128`.
///
/// - `IMM1`: 0 to 1
/// - Features: `avx`
#[doc(alias("llvm.x86.avx.vextractf128.pd.256", "vextractf128"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vextractf128_pd_256<const IMM1: i32>(a0: f64x4) -> f64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "x86::avx_vextractf128_pd_256: IMM1 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_extractf128_pd::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vextractf128.pd.256", fn(Simd<f64, 4>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), const { IMM1 as i8 }))
    }
}

/// `llvm.x86.avx.vextractf128.ps.256`, which becomes `vextractf128`.
///
/// - `IMM1`: 0 to 1
/// - Features: `avx`
#[doc(alias("llvm.x86.avx.vextractf128.ps.256", "vextractf128"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vextractf128_ps_256<const IMM1: i32>(a0: f32x8) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "x86::avx_vextractf128_ps_256: IMM1 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_extractf128_ps::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vextractf128.ps.256", fn(Simd<f32, 8>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), const { IMM1 as i8 }))
    }
}

/// `llvm.x86.avx.vextractf128.si.256`, which becomes `vextractf128`.
///
/// - `IMM1`: 0 to 1
/// - Features: `avx`
#[doc(alias("llvm.x86.avx.vextractf128.si.256", "vextractf128"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vextractf128_si_256<const IMM1: i32>(a0: i32x8) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "x86::avx_vextractf128_si_256: IMM1 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_extractf128_si256::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vextractf128.si.256", fn(Simd<i32, 8>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), const { IMM1 as i8 }))
    }
}

/// `llvm.x86.avx.vinsertf128.pd.256`, which becomes `vinsertf128`.
///
/// - `IMM2`: 0 to 1
/// - Features: `avx`
#[doc(alias("llvm.x86.avx.vinsertf128.pd.256", "vinsertf128"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vinsertf128_pd_256<const IMM2: i32>(a0: f64x4, a1: f64x2) -> f64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "x86::avx_vinsertf128_pd_256: IMM2 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_insertf128_pd::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vinsertf128.pd.256", fn(Simd<f64, 4>, Simd<f64, 2>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx.vinsertf128.ps.256`, which becomes `vinsertf128`.
///
/// - `IMM2`: 0 to 1
/// - Features: `avx`
#[doc(alias("llvm.x86.avx.vinsertf128.ps.256", "vinsertf128"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vinsertf128_ps_256<const IMM2: i32>(a0: f32x8, a1: f32x4) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "x86::avx_vinsertf128_ps_256: IMM2 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_insertf128_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vinsertf128.ps.256", fn(Simd<f32, 8>, Simd<f32, 4>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx.vinsertf128.si.256`, which becomes `vinsertf128`.
///
/// - `IMM2`: 0 to 1
/// - Features: `avx`
#[doc(alias("llvm.x86.avx.vinsertf128.si.256", "vinsertf128"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vinsertf128_si_256<const IMM2: i32>(a0: i32x8, a1: i32x4) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "x86::avx_vinsertf128_si_256: IMM2 must be 0 to 1") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_insertf128_si256::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vinsertf128.si.256", fn(Simd<i32, 8>, Simd<i32, 4>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx.vperm2f128.pd.256`, which becomes `vperm2f128`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx`
#[doc(alias("llvm.x86.avx.vperm2f128.pd.256", "vperm2f128"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vperm2f128_pd_256<const IMM2: i32>(a0: f64x4, a1: f64x4) -> f64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx_vperm2f128_pd_256: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permute2f128_pd::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vperm2f128.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx.vperm2f128.ps.256`, which becomes `vperm2f128`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx`
#[doc(alias("llvm.x86.avx.vperm2f128.ps.256", "vperm2f128"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vperm2f128_ps_256<const IMM2: i32>(a0: f32x8, a1: f32x8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx_vperm2f128_ps_256: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permute2f128_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vperm2f128.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx.vperm2f128.si.256`, which becomes `vperm2f128`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx`
#[doc(alias("llvm.x86.avx.vperm2f128.si.256", "vperm2f128"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vperm2f128_si_256<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx_vperm2f128_si_256: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permute2f128_si256::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vperm2f128.si.256", fn(Simd<i32, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.avx.vpermilvar.pd`, which becomes `vpermilpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm_permutevar_pd`
/// - In C: `__builtin_ia32_vpermilvarpd`
#[doc(alias("llvm.x86.avx.vpermilvar.pd", "vpermilpd", "_mm_permutevar_pd", "__builtin_ia32_vpermilvarpd"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vpermilvar_pd(a0: f64x2, a1: i64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_permutevar_pd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vpermilvar.pd", fn(Simd<f64, 2>, Simd<i64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.vpermilvar.pd.256`, which becomes `vpermilpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_permutevar_pd`
/// - In C: `__builtin_ia32_vpermilvarpd256`
#[doc(alias("llvm.x86.avx.vpermilvar.pd.256", "vpermilpd", "_mm256_permutevar_pd", "__builtin_ia32_vpermilvarpd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vpermilvar_pd_256(a0: f64x4, a1: i64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutevar_pd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vpermilvar.pd.256", fn(Simd<f64, 4>, Simd<i64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.vpermilvar.ps`, which becomes `vpermilps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm_permutevar_ps`
/// - In C: `__builtin_ia32_vpermilvarps`
#[doc(alias("llvm.x86.avx.vpermilvar.ps", "vpermilps", "_mm_permutevar_ps", "__builtin_ia32_vpermilvarps"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vpermilvar_ps(a0: f32x4, a1: i32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_permutevar_ps(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vpermilvar.ps", fn(Simd<f32, 4>, Simd<i32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.vpermilvar.ps.256`, which becomes `vpermilps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_permutevar_ps`
/// - In C: `__builtin_ia32_vpermilvarps256`
#[doc(alias("llvm.x86.avx.vpermilvar.ps.256", "vpermilps", "_mm256_permutevar_ps", "__builtin_ia32_vpermilvarps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vpermilvar_ps_256(a0: f32x8, a1: i32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutevar_ps(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vpermilvar.ps.256", fn(Simd<f32, 8>, Simd<i32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx.vtestc.pd`, which becomes `vtestpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm_testc_pd`
/// - In C: `__builtin_ia32_vtestcpd`
#[doc(alias("llvm.x86.avx.vtestc.pd", "vtestpd", "_mm_testc_pd", "__builtin_ia32_vtestcpd"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vtestc_pd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvtestpd {1:x}, {2:x}\nsetb {0:l}", out(reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvtestpd {1:x}, {2:x}\nsetb {0:l}", out(reg_abcd) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vtestc.pd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.vtestc.pd.256`, which becomes `vtestpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_testc_pd`
/// - In C: `__builtin_ia32_vtestcpd256`
#[doc(alias("llvm.x86.avx.vtestc.pd.256", "vtestpd", "_mm256_testc_pd", "__builtin_ia32_vtestcpd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vtestc_pd_256(a0: f64x4, a1: f64x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_testc_pd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vtestc.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.vtestc.ps`, which becomes `vtestps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm_testc_ps`
/// - In C: `__builtin_ia32_vtestcps`
#[doc(alias("llvm.x86.avx.vtestc.ps", "vtestps", "_mm_testc_ps", "__builtin_ia32_vtestcps"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vtestc_ps(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvtestps {1:x}, {2:x}\nsetb {0:l}", out(reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nvtestps {1:x}, {2:x}\nsetb {0:l}", out(reg_abcd) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vtestc.ps", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.vtestc.ps.256`, which becomes `vtestps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_testc_ps`
/// - In C: `__builtin_ia32_vtestcps256`
#[doc(alias("llvm.x86.avx.vtestc.ps.256", "vtestps", "_mm256_testc_ps", "__builtin_ia32_vtestcps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vtestc_ps_256(a0: f32x8, a1: f32x8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_testc_ps(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vtestc.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.vtestnzc.pd`, which becomes `vtestpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm_testnzc_pd`
/// - In C: `__builtin_ia32_vtestnzcpd`
#[doc(alias("llvm.x86.avx.vtestnzc.pd", "vtestpd", "_mm_testnzc_pd", "__builtin_ia32_vtestnzcpd"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vtestnzc_pd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_testnzc_pd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vtestnzc.pd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.vtestnzc.pd.256`, which becomes `vtestpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_testnzc_pd`
/// - In C: `__builtin_ia32_vtestnzcpd256`
#[doc(alias("llvm.x86.avx.vtestnzc.pd.256", "vtestpd", "_mm256_testnzc_pd", "__builtin_ia32_vtestnzcpd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vtestnzc_pd_256(a0: f64x4, a1: f64x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_testnzc_pd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vtestnzc.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.vtestnzc.ps`, which becomes `vtestps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm_testnzc_ps`
/// - In C: `__builtin_ia32_vtestnzcps`
#[doc(alias("llvm.x86.avx.vtestnzc.ps", "vtestps", "_mm_testnzc_ps", "__builtin_ia32_vtestnzcps"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vtestnzc_ps(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_testnzc_ps(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vtestnzc.ps", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.vtestnzc.ps.256`, which becomes `vtestps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_testnzc_ps`
/// - In C: `__builtin_ia32_vtestnzcps256`
#[doc(alias("llvm.x86.avx.vtestnzc.ps.256", "vtestps", "_mm256_testnzc_ps", "__builtin_ia32_vtestnzcps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vtestnzc_ps_256(a0: f32x8, a1: f32x8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_testnzc_ps(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vtestnzc.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.vtestz.pd`, which becomes `vtestpd`.
///
/// - Features: `avx`
/// - In C: `__builtin_ia32_vtestzpd`
#[doc(alias("llvm.x86.avx.vtestz.pd", "vtestpd", "__builtin_ia32_vtestzpd"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vtestz_pd(a0: f64x2, a1: f64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_testz_pd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vtestz.pd", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.vtestz.pd.256`, which becomes `vtestpd`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_testz_pd`
/// - In C: `__builtin_ia32_vtestzpd256`
#[doc(alias("llvm.x86.avx.vtestz.pd.256", "vtestpd", "_mm256_testz_pd", "__builtin_ia32_vtestzpd256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vtestz_pd_256(a0: f64x4, a1: f64x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_testz_pd(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vtestz.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.vtestz.ps`, which becomes `vtestps`.
///
/// - Features: `avx`
/// - In C: `__builtin_ia32_vtestzps`
#[doc(alias("llvm.x86.avx.vtestz.ps", "vtestps", "__builtin_ia32_vtestzps"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vtestz_ps(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_testz_ps(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vtestz.ps", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.vtestz.ps.256`, which becomes `vtestps`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_testz_ps`
/// - In C: `__builtin_ia32_vtestzps256`
#[doc(alias("llvm.x86.avx.vtestz.ps.256", "vtestps", "_mm256_testz_ps", "__builtin_ia32_vtestzps256"))]
#[inline]
#[target_feature(enable = "avx")]
pub fn avx_vtestz_ps_256(a0: f32x8, a1: f32x8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_testz_ps(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx.vtestz.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.avx.vzeroall`, which becomes `vzeroall`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_zeroall`
/// - In C: `__builtin_ia32_vzeroall`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.avx.vzeroall", "vzeroall", "_mm256_zeroall", "__builtin_ia32_vzeroall"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_vzeroall() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_zeroall() }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.vzeroall", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.avx.vzeroupper`, which becomes `vzeroupper`.
///
/// - Features: `avx`
/// - In `core::arch`: `_mm256_zeroupper`
/// - In C: `__builtin_ia32_vzeroupper`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.avx.vzeroupper", "vzeroupper", "_mm256_zeroupper", "__builtin_ia32_vzeroupper"))]
#[inline]
#[target_feature(enable = "avx")]
pub unsafe fn avx_vzeroupper() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_zeroupper() }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx.vzeroupper", fn() -> ());
        intrinsic()
    }
}
