// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.avx512.mask.add.sd.round`, which becomes `vaddsd`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_add_round_sd`, `_mm_mask_add_round_sd`, `_mm_maskz_add_round_sd`
/// - In C: `__builtin_ia32_addsd_round_mask`
#[doc(alias("llvm.x86.avx512.mask.add.sd.round", "vaddsd", "_mm_add_round_sd", "_mm_mask_add_round_sd", "_mm_maskz_add_round_sd", "__builtin_ia32_addsd_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_add_sd_round<const IMM4: i32>(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_add_sd_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvaddsd {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvaddsd {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvaddsd {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvaddsd {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvaddsd {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.add.sd.round", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.add.ss.round`, which becomes `vaddss`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_add_round_ss`, `_mm_mask_add_round_ss`, `_mm_maskz_add_round_ss`
/// - In C: `__builtin_ia32_addss_round_mask`
#[doc(alias("llvm.x86.avx512.mask.add.ss.round", "vaddss", "_mm_add_round_ss", "_mm_mask_add_round_ss", "_mm_maskz_add_round_ss", "__builtin_ia32_addss_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_add_ss_round<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_add_ss_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvaddss {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvaddss {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvaddss {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvaddss {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvaddss {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.add.ss.round", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.blend.d.512`, which becomes no instruction of its own.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.blend.d.512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_blend_d_512(a0: i32x16, a1: i32x16, a2: i16) -> i32x16 {
    faults::wrong_logic_table!(a0);
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_blend_epi32(a2 as _, transmute(a0), transmute(a1))) }
}

/// `llvm.x86.avx512.mask.blend.pd.512`, which becomes no instruction of its own.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.blend.pd.512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_blend_pd_512(a0: f64x8, a1: f64x8, a2: i8) -> f64x8 {
    faults::wrong_logic_table!(a0);
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_blend_pd(a2 as _, transmute(a0), transmute(a1))) }
}

/// `llvm.x86.avx512.mask.blend.ps.512`, which becomes no instruction of its own.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.blend.ps.512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_blend_ps_512(a0: f32x16, a1: f32x16, a2: i16) -> f32x16 {
    faults::wrong_logic_table!(a0);
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_blend_ps(a2 as _, transmute(a0), transmute(a1))) }
}

/// `llvm.x86.avx512.mask.blend.q.512`, which becomes no instruction of its own.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.blend.q.512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_blend_q_512(a0: i64x8, a1: i64x8, a2: i8) -> i64x8 {
    faults::wrong_logic_table!(a0);
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_blend_epi64(a2 as _, transmute(a0), transmute(a1))) }
}

/// `llvm.x86.avx512.mask.cmp.pd.128`, which becomes `vcmpltpd`.
///
/// - `IMM2`: 0 to 31
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cmp_pd_mask`, `_mm_mask_cmp_pd_mask`
#[doc(alias("llvm.x86.avx512.mask.cmp.pd.128", "vcmpltpd", "_mm_cmp_pd_mask", "_mm_mask_cmp_pd_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cmp_pd_128<const IMM2: i32>(a0: f64x2, a1: f64x2, a3: u8) -> u8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512_mask_cmp_pd_128: IMM2 must be 0 to 31") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_mask_cmp_pd_mask::<IMM2>(a3 as _, transmute(a0), transmute(a1)) as _ }
}

/// `llvm.x86.avx512.mask.cmp.pd.256`, which becomes `vcmpltpd`.
///
/// - `IMM2`: 0 to 31
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cmp_pd_mask`, `_mm256_mask_cmp_pd_mask`
#[doc(alias("llvm.x86.avx512.mask.cmp.pd.256", "vcmpltpd", "_mm256_cmp_pd_mask", "_mm256_mask_cmp_pd_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cmp_pd_256<const IMM2: i32>(a0: f64x4, a1: f64x4, a3: u8) -> u8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512_mask_cmp_pd_256: IMM2 must be 0 to 31") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_mask_cmp_pd_mask::<IMM2>(a3 as _, transmute(a0), transmute(a1)) as _ }
}

/// `llvm.x86.avx512.mask.cmp.pd.512`, which becomes `vcmpltpd`.
///
/// - `IMM2`: 0 to 31
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cmp_pd_mask`, `_mm512_cmp_round_pd_mask`, `_mm512_mask_cmp_pd_mask`, `_mm512_mask_cmp_round_pd_mask`
#[doc(alias("llvm.x86.avx512.mask.cmp.pd.512", "vcmpltpd", "_mm512_cmp_pd_mask", "_mm512_cmp_round_pd_mask", "_mm512_mask_cmp_pd_mask", "_mm512_mask_cmp_round_pd_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cmp_pd_512<const IMM2: i32, const IMM4: i32>(a0: f64x8, a1: f64x8, a3: u8) -> u8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512_mask_cmp_pd_512: IMM2 must be 0 to 31") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_cmp_pd_512: IMM4 must be 4, 8") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm512_mask_cmp_round_pd_mask::<IMM2, IMM4>(a3 as _, transmute(a0), transmute(a1)) as _ }
}

/// `llvm.x86.avx512.mask.cmp.ps.128`, which becomes `vcmpltps`.
///
/// - `IMM2`: 0 to 31
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cmp_ps_mask`, `_mm_mask_cmp_ps_mask`
#[doc(alias("llvm.x86.avx512.mask.cmp.ps.128", "vcmpltps", "_mm_cmp_ps_mask", "_mm_mask_cmp_ps_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cmp_ps_128<const IMM2: i32>(a0: f32x4, a1: f32x4, a3: u8) -> u8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512_mask_cmp_ps_128: IMM2 must be 0 to 31") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_mask_cmp_ps_mask::<IMM2>(a3 as _, transmute(a0), transmute(a1)) as _ }
}

/// `llvm.x86.avx512.mask.cmp.ps.256`, which becomes `vcmpltps`.
///
/// - `IMM2`: 0 to 31
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cmp_ps_mask`, `_mm256_mask_cmp_ps_mask`
#[doc(alias("llvm.x86.avx512.mask.cmp.ps.256", "vcmpltps", "_mm256_cmp_ps_mask", "_mm256_mask_cmp_ps_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cmp_ps_256<const IMM2: i32>(a0: f32x8, a1: f32x8, a3: u8) -> u8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512_mask_cmp_ps_256: IMM2 must be 0 to 31") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_mask_cmp_ps_mask::<IMM2>(a3 as _, transmute(a0), transmute(a1)) as _ }
}

/// `llvm.x86.avx512.mask.cmp.ps.512`, which becomes `vcmpltps`.
///
/// - `IMM2`: 0 to 31
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cmp_ps_mask`, `_mm512_cmp_round_ps_mask`, `_mm512_mask_cmp_ps_mask`, `_mm512_mask_cmp_round_ps_mask`
#[doc(alias("llvm.x86.avx512.mask.cmp.ps.512", "vcmpltps", "_mm512_cmp_ps_mask", "_mm512_cmp_round_ps_mask", "_mm512_mask_cmp_ps_mask", "_mm512_mask_cmp_round_ps_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cmp_ps_512<const IMM2: i32, const IMM4: i32>(a0: f32x16, a1: f32x16, a3: u16) -> u16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512_mask_cmp_ps_512: IMM2 must be 0 to 31") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_cmp_ps_512: IMM4 must be 4, 8") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm512_mask_cmp_round_ps_mask::<IMM2, IMM4>(a3 as _, transmute(a0), transmute(a1)) as _ }
}

/// `llvm.x86.avx512.mask.cmp.sd`, which becomes `vcmpltsd`.
///
/// - `IMM2`: 0 to 31
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cmp_round_sd_mask`, `_mm_cmp_sd_mask`, `_mm_mask_cmp_round_sd_mask`, `_mm_mask_cmp_sd_mask`
/// - In C: `__builtin_ia32_cmpsd_mask`
#[doc(alias("llvm.x86.avx512.mask.cmp.sd", "vcmpltsd", "_mm_cmp_round_sd_mask", "_mm_cmp_sd_mask", "_mm_mask_cmp_round_sd_mask", "_mm_mask_cmp_sd_mask", "__builtin_ia32_cmpsd_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cmp_sd<const IMM2: i32, const IMM4: i32>(a0: f64x2, a1: f64x2, a3: i8) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512_mask_cmp_sd: IMM2 must be 0 to 31") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_cmp_sd: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_mask_cmp_round_sd_mask::<IMM2, IMM4>(a3 as _, transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cmp.sd", fn(Simd<f64, 2>, Simd<f64, 2>, i32, i8, i32) -> i8);
        intrinsic(transmute(a0), transmute(a1), IMM2, a3, IMM4)
    }
}

/// `llvm.x86.avx512.mask.cmp.ss`, which becomes `vcmpltss`.
///
/// - `IMM2`: 0 to 31
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cmp_round_ss_mask`, `_mm_cmp_ss_mask`, `_mm_mask_cmp_round_ss_mask`, `_mm_mask_cmp_ss_mask`
/// - In C: `__builtin_ia32_cmpss_mask`
#[doc(alias("llvm.x86.avx512.mask.cmp.ss", "vcmpltss", "_mm_cmp_round_ss_mask", "_mm_cmp_ss_mask", "_mm_mask_cmp_round_ss_mask", "_mm_mask_cmp_ss_mask", "__builtin_ia32_cmpss_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cmp_ss<const IMM2: i32, const IMM4: i32>(a0: f32x4, a1: f32x4, a3: i8) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512_mask_cmp_ss: IMM2 must be 0 to 31") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_cmp_ss: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_mask_cmp_round_ss_mask::<IMM2, IMM4>(a3 as _, transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cmp.ss", fn(Simd<f32, 4>, Simd<f32, 4>, i32, i8, i32) -> i8);
        intrinsic(transmute(a0), transmute(a1), IMM2, a3, IMM4)
    }
}

/// `llvm.x86.avx512.mask.compress.v16f32`, which becomes `vcompressps`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.compress.v16f32", "llvm.x86.avx512.mask.compress", "vcompressps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_compress_v16f32(a0: f32x16, a1: f32x16, a2: u16) -> f32x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcompressps {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v16i16`, which becomes `vpcompressw`.
///
/// - Features: `avx512vbmi2`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.compress.v16i16", "llvm.x86.avx512.mask.compress", "vpcompressw"))]
#[inline]
#[target_feature(enable = "avx512vbmi2,avx512vl")]
pub fn avx512_mask_compress_v16i16(a0: i16x16, a1: i16x16, a2: u16) -> i16x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcompressw {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v16i32`, which becomes `vpcompressd`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.compress.v16i32", "llvm.x86.avx512.mask.compress", "vpcompressd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_compress_v16i32(a0: i32x16, a1: i32x16, a2: u16) -> i32x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcompressd {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v16i8`, which becomes `vpcompressb`.
///
/// - Features: `avx512vbmi2`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.compress.v16i8", "llvm.x86.avx512.mask.compress", "vpcompressb"))]
#[inline]
#[target_feature(enable = "avx512vbmi2,avx512vl")]
pub fn avx512_mask_compress_v16i8(a0: i8x16, a1: i8x16, a2: u16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcompressb {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v2f64`, which becomes `vcompresspd`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.compress.v2f64", "llvm.x86.avx512.mask.compress", "vcompresspd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_compress_v2f64(a0: f64x2, a1: f64x2, a2: u8) -> f64x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcompresspd {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v2i64`, which becomes `vpcompressq`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.compress.v2i64", "llvm.x86.avx512.mask.compress", "vpcompressq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_compress_v2i64(a0: i64x2, a1: i64x2, a2: u8) -> i64x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcompressq {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v32i16`, which becomes `vpcompressw`.
///
/// - Features: `avx512vbmi2`
#[doc(alias("llvm.x86.avx512.mask.compress.v32i16", "llvm.x86.avx512.mask.compress", "vpcompressw"))]
#[inline]
#[target_feature(enable = "avx512vbmi2")]
pub fn avx512_mask_compress_v32i16(a0: i16x32, a1: i16x32, a2: u32) -> i16x32 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcompressw {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v32i8`, which becomes `vpcompressb`.
///
/// - Features: `avx512vbmi2`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.compress.v32i8", "llvm.x86.avx512.mask.compress", "vpcompressb"))]
#[inline]
#[target_feature(enable = "avx512vbmi2,avx512vl")]
pub fn avx512_mask_compress_v32i8(a0: i8x32, a1: i8x32, a2: u32) -> i8x32 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcompressb {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v4f32`, which becomes `vcompressps`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.compress.v4f32", "llvm.x86.avx512.mask.compress", "vcompressps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_compress_v4f32(a0: f32x4, a1: f32x4, a2: u8) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcompressps {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v4f64`, which becomes `vcompresspd`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.compress.v4f64", "llvm.x86.avx512.mask.compress", "vcompresspd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_compress_v4f64(a0: f64x4, a1: f64x4, a2: u8) -> f64x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcompresspd {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v4i32`, which becomes `vpcompressd`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.compress.v4i32", "llvm.x86.avx512.mask.compress", "vpcompressd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_compress_v4i32(a0: i32x4, a1: i32x4, a2: u8) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcompressd {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v4i64`, which becomes `vpcompressq`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.compress.v4i64", "llvm.x86.avx512.mask.compress", "vpcompressq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_compress_v4i64(a0: i64x4, a1: i64x4, a2: u8) -> i64x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcompressq {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v64i8`, which becomes `vpcompressb`.
///
/// - Features: `avx512vbmi2`
#[doc(alias("llvm.x86.avx512.mask.compress.v64i8", "llvm.x86.avx512.mask.compress", "vpcompressb"))]
#[inline]
#[target_feature(enable = "avx512vbmi2")]
pub fn avx512_mask_compress_v64i8(a0: i8x64, a1: i8x64, a2: u64) -> i8x64 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcompressb {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("kunpckdq {3}, {3}, {2}\nvpcompressb {0:z} {{{3}}}, {1:z}", inout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) transmute::<_, [i32; 2]>(a2)[0], inout(kreg) transmute::<_, [i32; 2]>(a2)[1] => _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v8f32`, which becomes `vcompressps`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.compress.v8f32", "llvm.x86.avx512.mask.compress", "vcompressps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_compress_v8f32(a0: f32x8, a1: f32x8, a2: u8) -> f32x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcompressps {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v8f64`, which becomes `vcompresspd`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.compress.v8f64", "llvm.x86.avx512.mask.compress", "vcompresspd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_compress_v8f64(a0: f64x8, a1: f64x8, a2: u8) -> f64x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcompresspd {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v8i16`, which becomes `vpcompressw`.
///
/// - Features: `avx512vbmi2`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.compress.v8i16", "llvm.x86.avx512.mask.compress", "vpcompressw"))]
#[inline]
#[target_feature(enable = "avx512vbmi2,avx512vl")]
pub fn avx512_mask_compress_v8i16(a0: i16x8, a1: i16x8, a2: u8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcompressw {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v8i32`, which becomes `vpcompressd`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.compress.v8i32", "llvm.x86.avx512.mask.compress", "vpcompressd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_compress_v8i32(a0: i32x8, a1: i32x8, a2: u8) -> i32x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcompressd {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.compress.v8i64`, which becomes `vpcompressq`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.compress.v8i64", "llvm.x86.avx512.mask.compress", "vpcompressq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_compress_v8i64(a0: i64x8, a1: i64x8, a2: u8) -> i64x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcompressq {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.conflict.d.512`, which becomes `vpconflictd`.
///
/// - Features: `avx512cd`
/// - In `core::arch`: `_mm512_mask_conflict_epi32`
#[doc(alias("llvm.x86.avx512.mask.conflict.d.512", "vpconflictd", "_mm512_mask_conflict_epi32"))]
#[inline]
#[target_feature(enable = "avx512cd")]
pub fn avx512_mask_conflict_d_512(a0: i32x16, a1: i32x16, a2: i16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_conflict_epi32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.conflict.d.512", fn(Simd<i32, 16>, Simd<i32, 16>, i16) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.conflict.q.512`, which becomes `vpconflictq`.
///
/// - Features: `avx512cd`
/// - In `core::arch`: `_mm512_mask_conflict_epi64`
#[doc(alias("llvm.x86.avx512.mask.conflict.q.512", "vpconflictq", "_mm512_mask_conflict_epi64"))]
#[inline]
#[target_feature(enable = "avx512cd")]
pub fn avx512_mask_conflict_q_512(a0: i64x8, a1: i64x8, a2: i8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_conflict_epi64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.conflict.q.512", fn(Simd<i64, 8>, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtdq2pd.512`, which becomes `vcvtdq2pd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtepi32_pd`
#[doc(alias("llvm.x86.avx512.mask.cvtdq2pd.512", "vcvtdq2pd", "_mm512_mask_cvtepi32_pd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvtdq2pd_512(a0: i32x8, a1: f64x8, a2: i8) -> f64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtepi32_pd(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtdq2pd.512", fn(Simd<i32, 8>, Simd<f64, 8>, i8) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtdq2ps.512`, which becomes `vcvtdq2ps`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.cvtdq2ps.512", "vcvtdq2ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvtdq2ps_512<const IMM3: i32>(a0: i32x16, a1: f32x16, a2: i16) -> f32x16 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_mask_cvtdq2ps_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtdq2ps {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvtdq2ps {0:z} {{{2}}}, {1:z}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtdq2ps {0:z} {{{2}}}, {1:z}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtdq2ps {0:z} {{{2}}}, {1:z}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtdq2ps {0:z} {{{2}}}, {1:z}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtdq2ps.512", fn(Simd<i32, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvtpd2dq.128`, which becomes `vcvtpd2dq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtpd_epi32`
/// - In C: `__builtin_ia32_cvtpd2dq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtpd2dq.128", "vcvtpd2dq", "_mm_mask_cvtpd_epi32", "__builtin_ia32_cvtpd2dq128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cvtpd2dq_128(a0: f64x2, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtpd_epi32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtpd2dq.128", fn(Simd<f64, 2>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtpd2dq.512`, which becomes `vcvtpd2dq`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvt_roundpd_epi32`, `_mm512_cvtpd_epi32`, `_mm512_mask_cvt_roundpd_epi32`, `_mm512_mask_cvtpd_epi32`, `_mm512_maskz_cvt_roundpd_epi32`, `_mm512_maskz_cvtpd_epi32`
/// - In C: `__builtin_ia32_cvtpd2dq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtpd2dq.512", "vcvtpd2dq", "_mm512_cvt_roundpd_epi32", "_mm512_cvtpd_epi32", "_mm512_mask_cvt_roundpd_epi32", "_mm512_mask_cvtpd_epi32", "_mm512_maskz_cvt_roundpd_epi32", "_mm512_maskz_cvtpd_epi32", "__builtin_ia32_cvtpd2dq512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvtpd2dq_512<const IMM3: i32>(a0: f64x8, a1: i32x8, a2: i8) -> i32x8 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_mask_cvtpd2dq_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvt_roundpd_epi32::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtpd2dq.512", fn(Simd<f64, 8>, Simd<i32, 8>, i8, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvtpd2ps`, which becomes `vcvtpd2ps`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtpd_ps`
/// - In C: `__builtin_ia32_cvtpd2ps_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtpd2ps", "vcvtpd2ps", "_mm_mask_cvtpd_ps", "__builtin_ia32_cvtpd2ps_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cvtpd2ps(a0: f64x2, a1: f32x4, a2: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtpd_ps(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtpd2ps", fn(Simd<f64, 2>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtpd2ps.512`, which becomes `vcvtpd2ps`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvt_roundpd_ps`, `_mm512_cvtpd_ps`, `_mm512_cvtpd_pslo`, `_mm512_mask_cvt_roundpd_ps`, `_mm512_mask_cvtpd_ps`, `_mm512_mask_cvtpd_pslo`, `_mm512_maskz_cvt_roundpd_ps`, `_mm512_maskz_cvtpd_ps`
/// - In C: `__builtin_ia32_cvtpd2ps512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtpd2ps.512", "vcvtpd2ps", "_mm512_cvt_roundpd_ps", "_mm512_cvtpd_ps", "_mm512_cvtpd_pslo", "_mm512_mask_cvt_roundpd_ps", "_mm512_mask_cvtpd_ps", "_mm512_mask_cvtpd_pslo", "_mm512_maskz_cvt_roundpd_ps", "_mm512_maskz_cvtpd_ps", "__builtin_ia32_cvtpd2ps512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvtpd2ps_512<const IMM3: i32>(a0: f64x8, a1: f32x8, a2: i8) -> f32x8 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_mask_cvtpd2ps_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvt_roundpd_ps::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtpd2ps.512", fn(Simd<f64, 8>, Simd<f32, 8>, i8, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvtpd2qq.128`, which becomes `vcvtpd2qq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtpd_epi64`
/// - In C: `__builtin_ia32_cvtpd2qq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtpd2qq.128", "vcvtpd2qq", "_mm_mask_cvtpd_epi64", "__builtin_ia32_cvtpd2qq128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvtpd2qq_128(a0: f64x2, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtpd_epi64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtpd2qq.128", fn(Simd<f64, 2>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtpd2qq.256`, which becomes `vcvtpd2qq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtpd_epi64`
/// - In C: `__builtin_ia32_cvtpd2qq256_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtpd2qq.256", "vcvtpd2qq", "_mm256_mask_cvtpd_epi64", "__builtin_ia32_cvtpd2qq256_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvtpd2qq_256(a0: f64x4, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtpd_epi64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtpd2qq.256", fn(Simd<f64, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtpd2qq.512`, which becomes `vcvtpd2qq`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_mask_cvt_roundpd_epi64`, `_mm512_mask_cvtpd_epi64`
/// - In C: `__builtin_ia32_cvtpd2qq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtpd2qq.512", "vcvtpd2qq", "_mm512_mask_cvt_roundpd_epi64", "_mm512_mask_cvtpd_epi64", "__builtin_ia32_cvtpd2qq512_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_cvtpd2qq_512<const IMM3: i32>(a0: f64x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_mask_cvtpd2qq_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvt_roundpd_epi64::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtpd2qq.512", fn(Simd<f64, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvtpd2udq.128`, which becomes `vcvtpd2udq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtpd_epu32`, `_mm_mask_cvtpd_epu32`, `_mm_maskz_cvtpd_epu32`
/// - In C: `__builtin_ia32_cvtpd2udq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtpd2udq.128", "vcvtpd2udq", "_mm_cvtpd_epu32", "_mm_mask_cvtpd_epu32", "_mm_maskz_cvtpd_epu32", "__builtin_ia32_cvtpd2udq128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cvtpd2udq_128(a0: f64x2, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtpd_epu32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtpd2udq.128", fn(Simd<f64, 2>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtpd2udq.256`, which becomes `vcvtpd2udq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtpd_epu32`, `_mm256_mask_cvtpd_epu32`, `_mm256_maskz_cvtpd_epu32`
/// - In C: `__builtin_ia32_cvtpd2udq256_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtpd2udq.256", "vcvtpd2udq", "_mm256_cvtpd_epu32", "_mm256_mask_cvtpd_epu32", "_mm256_maskz_cvtpd_epu32", "__builtin_ia32_cvtpd2udq256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cvtpd2udq_256(a0: f64x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtpd_epu32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtpd2udq.256", fn(Simd<f64, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtpd2udq.512`, which becomes `vcvtpd2udq`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvt_roundpd_epu32`, `_mm512_cvtpd_epu32`, `_mm512_mask_cvt_roundpd_epu32`, `_mm512_mask_cvtpd_epu32`, `_mm512_maskz_cvt_roundpd_epu32`, `_mm512_maskz_cvtpd_epu32`
/// - In C: `__builtin_ia32_cvtpd2udq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtpd2udq.512", "vcvtpd2udq", "_mm512_cvt_roundpd_epu32", "_mm512_cvtpd_epu32", "_mm512_mask_cvt_roundpd_epu32", "_mm512_mask_cvtpd_epu32", "_mm512_maskz_cvt_roundpd_epu32", "_mm512_maskz_cvtpd_epu32", "__builtin_ia32_cvtpd2udq512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvtpd2udq_512<const IMM3: i32>(a0: f64x8, a1: i32x8, a2: i8) -> i32x8 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_mask_cvtpd2udq_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvt_roundpd_epu32::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtpd2udq.512", fn(Simd<f64, 8>, Simd<i32, 8>, i8, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvtpd2uqq.128`, which becomes `vcvtpd2uqq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtpd_epu64`
/// - In C: `__builtin_ia32_cvtpd2uqq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtpd2uqq.128", "vcvtpd2uqq", "_mm_mask_cvtpd_epu64", "__builtin_ia32_cvtpd2uqq128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvtpd2uqq_128(a0: f64x2, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtpd_epu64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtpd2uqq.128", fn(Simd<f64, 2>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtpd2uqq.256`, which becomes `vcvtpd2uqq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtpd_epu64`
/// - In C: `__builtin_ia32_cvtpd2uqq256_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtpd2uqq.256", "vcvtpd2uqq", "_mm256_mask_cvtpd_epu64", "__builtin_ia32_cvtpd2uqq256_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvtpd2uqq_256(a0: f64x4, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtpd_epu64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtpd2uqq.256", fn(Simd<f64, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtpd2uqq.512`, which becomes `vcvtpd2uqq`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_mask_cvt_roundpd_epu64`, `_mm512_mask_cvtpd_epu64`
/// - In C: `__builtin_ia32_cvtpd2uqq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtpd2uqq.512", "vcvtpd2uqq", "_mm512_mask_cvt_roundpd_epu64", "_mm512_mask_cvtpd_epu64", "__builtin_ia32_cvtpd2uqq512_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_cvtpd2uqq_512<const IMM3: i32>(a0: f64x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_mask_cvtpd2uqq_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvt_roundpd_epu64::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtpd2uqq.512", fn(Simd<f64, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvtps2dq.128`, which becomes `vcvtps2dq`.
///
/// - Features: `avx512vl`
/// - In C: `__builtin_ia32_cvtps2dq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtps2dq.128", "vcvtps2dq", "__builtin_ia32_cvtps2dq128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cvtps2dq_128(a0: f32x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtps2dq {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtps2dq.128", fn(Simd<f32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtps2dq.256`, which becomes `vcvtps2dq`.
///
/// - Features: `avx512vl`
/// - In C: `__builtin_ia32_cvtps2dq256_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtps2dq.256", "vcvtps2dq", "__builtin_ia32_cvtps2dq256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cvtps2dq_256(a0: f32x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtps2dq {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtps2dq.256", fn(Simd<f32, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtps2dq.512`, which becomes `vcvtps2dq`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvt_roundps_epi32`, `_mm512_cvtps_epi32`, `_mm512_mask_cvt_roundps_epi32`, `_mm512_mask_cvtps_epi32`, `_mm512_maskz_cvt_roundps_epi32`, `_mm512_maskz_cvtps_epi32`
/// - In C: `__builtin_ia32_cvtps2dq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtps2dq.512", "vcvtps2dq", "_mm512_cvt_roundps_epi32", "_mm512_cvtps_epi32", "_mm512_mask_cvt_roundps_epi32", "_mm512_mask_cvtps_epi32", "_mm512_maskz_cvt_roundps_epi32", "_mm512_maskz_cvtps_epi32", "__builtin_ia32_cvtps2dq512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvtps2dq_512<const IMM3: i32>(a0: f32x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_mask_cvtps2dq_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvt_roundps_epi32::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtps2dq.512", fn(Simd<f32, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvtps2pd.512`, which becomes `vcvtps2pd`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvt_roundps_pd`, `_mm512_cvtps_pd`, `_mm512_cvtpslo_pd`, `_mm512_mask_cvt_roundps_pd`, `_mm512_mask_cvtps_pd`, `_mm512_mask_cvtpslo_pd`, `_mm512_maskz_cvt_roundps_pd`, `_mm512_maskz_cvtps_pd`
/// - In C: `__builtin_ia32_cvtps2pd512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtps2pd.512", "vcvtps2pd", "_mm512_cvt_roundps_pd", "_mm512_cvtps_pd", "_mm512_cvtpslo_pd", "_mm512_mask_cvt_roundps_pd", "_mm512_mask_cvtps_pd", "_mm512_mask_cvtpslo_pd", "_mm512_maskz_cvt_roundps_pd", "_mm512_maskz_cvtps_pd", "__builtin_ia32_cvtps2pd512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvtps2pd_512<const IMM3: i32>(a0: f32x8, a1: f64x8, a2: i8) -> f64x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_mask_cvtps2pd_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvt_roundps_pd::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtps2pd.512", fn(Simd<f32, 8>, Simd<f64, 8>, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvtps2qq.128`, which becomes `vcvtps2qq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtps_epi64`
/// - In C: `__builtin_ia32_cvtps2qq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtps2qq.128", "vcvtps2qq", "_mm_mask_cvtps_epi64", "__builtin_ia32_cvtps2qq128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvtps2qq_128(a0: f32x4, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtps_epi64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtps2qq.128", fn(Simd<f32, 4>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtps2qq.256`, which becomes `vcvtps2qq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtps_epi64`
/// - In C: `__builtin_ia32_cvtps2qq256_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtps2qq.256", "vcvtps2qq", "_mm256_mask_cvtps_epi64", "__builtin_ia32_cvtps2qq256_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvtps2qq_256(a0: f32x4, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtps_epi64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtps2qq.256", fn(Simd<f32, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtps2qq.512`, which becomes `vcvtps2qq`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_mask_cvt_roundps_epi64`, `_mm512_mask_cvtps_epi64`
/// - In C: `__builtin_ia32_cvtps2qq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtps2qq.512", "vcvtps2qq", "_mm512_mask_cvt_roundps_epi64", "_mm512_mask_cvtps_epi64", "__builtin_ia32_cvtps2qq512_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_cvtps2qq_512<const IMM3: i32>(a0: f32x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_mask_cvtps2qq_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvt_roundps_epi64::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtps2qq.512", fn(Simd<f32, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvtps2udq.128`, which becomes `vcvtps2udq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtps_epu32`, `_mm_mask_cvtps_epu32`, `_mm_maskz_cvtps_epu32`
/// - In C: `__builtin_ia32_cvtps2udq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtps2udq.128", "vcvtps2udq", "_mm_cvtps_epu32", "_mm_mask_cvtps_epu32", "_mm_maskz_cvtps_epu32", "__builtin_ia32_cvtps2udq128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cvtps2udq_128(a0: f32x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtps_epu32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtps2udq.128", fn(Simd<f32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtps2udq.256`, which becomes `vcvtps2udq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtps_epu32`, `_mm256_mask_cvtps_epu32`, `_mm256_maskz_cvtps_epu32`
/// - In C: `__builtin_ia32_cvtps2udq256_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtps2udq.256", "vcvtps2udq", "_mm256_cvtps_epu32", "_mm256_mask_cvtps_epu32", "_mm256_maskz_cvtps_epu32", "__builtin_ia32_cvtps2udq256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cvtps2udq_256(a0: f32x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtps_epu32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtps2udq.256", fn(Simd<f32, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtps2udq.512`, which becomes `vcvtps2udq`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvt_roundps_epu32`, `_mm512_cvtps_epu32`, `_mm512_mask_cvt_roundps_epu32`, `_mm512_mask_cvtps_epu32`, `_mm512_maskz_cvt_roundps_epu32`, `_mm512_maskz_cvtps_epu32`
/// - In C: `__builtin_ia32_cvtps2udq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtps2udq.512", "vcvtps2udq", "_mm512_cvt_roundps_epu32", "_mm512_cvtps_epu32", "_mm512_mask_cvt_roundps_epu32", "_mm512_mask_cvtps_epu32", "_mm512_maskz_cvt_roundps_epu32", "_mm512_maskz_cvtps_epu32", "__builtin_ia32_cvtps2udq512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvtps2udq_512<const IMM3: i32>(a0: f32x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_mask_cvtps2udq_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvt_roundps_epu32::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtps2udq.512", fn(Simd<f32, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvtps2uqq.128`, which becomes `vcvtps2uqq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtps_epu64`
/// - In C: `__builtin_ia32_cvtps2uqq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtps2uqq.128", "vcvtps2uqq", "_mm_mask_cvtps_epu64", "__builtin_ia32_cvtps2uqq128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvtps2uqq_128(a0: f32x4, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtps_epu64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtps2uqq.128", fn(Simd<f32, 4>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtps2uqq.256`, which becomes `vcvtps2uqq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtps_epu64`
/// - In C: `__builtin_ia32_cvtps2uqq256_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtps2uqq.256", "vcvtps2uqq", "_mm256_mask_cvtps_epu64", "__builtin_ia32_cvtps2uqq256_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvtps2uqq_256(a0: f32x4, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtps_epu64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtps2uqq.256", fn(Simd<f32, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtps2uqq.512`, which becomes `vcvtps2uqq`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_mask_cvt_roundps_epu64`, `_mm512_mask_cvtps_epu64`
/// - In C: `__builtin_ia32_cvtps2uqq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtps2uqq.512", "vcvtps2uqq", "_mm512_mask_cvt_roundps_epu64", "_mm512_mask_cvtps_epu64", "__builtin_ia32_cvtps2uqq512_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_cvtps2uqq_512<const IMM3: i32>(a0: f32x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_mask_cvtps2uqq_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvt_roundps_epu64::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtps2uqq.512", fn(Simd<f32, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvtqq2ps.128`, which becomes `vcvtqq2ps`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtepi64_ps`
/// - In C: `__builtin_ia32_cvtqq2ps128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtqq2ps.128", "vcvtqq2ps", "_mm_mask_cvtepi64_ps", "__builtin_ia32_cvtqq2ps128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvtqq2ps_128(a0: i64x2, a1: f32x4, a2: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtepi64_ps(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtqq2ps.128", fn(Simd<i64, 2>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtsd2ss.round`, which becomes `vcvtsd2ss`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cvt_roundsd_ss`, `_mm_mask_cvt_roundsd_ss`, `_mm_mask_cvtsd_ss`, `_mm_maskz_cvt_roundsd_ss`, `_mm_maskz_cvtsd_ss`
/// - In C: `__builtin_ia32_cvtsd2ss_round_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtsd2ss.round", "vcvtsd2ss", "_mm_cvt_roundsd_ss", "_mm_mask_cvt_roundsd_ss", "_mm_mask_cvtsd_ss", "_mm_maskz_cvt_roundsd_ss", "_mm_maskz_cvtsd_ss", "__builtin_ia32_cvtsd2ss_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvtsd2ss_round<const IMM4: i32>(a0: f32x4, a1: f64x2, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_cvtsd2ss_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvt_roundsd_ss::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtsd2ss.round", fn(Simd<f32, 4>, Simd<f64, 2>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.cvtss2sd.round`, which becomes `vcvtss2sd`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cvt_roundss_sd`, `_mm_mask_cvt_roundss_sd`, `_mm_mask_cvtss_sd`, `_mm_maskz_cvt_roundss_sd`, `_mm_maskz_cvtss_sd`
/// - In C: `__builtin_ia32_cvtss2sd_round_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtss2sd.round", "vcvtss2sd", "_mm_cvt_roundss_sd", "_mm_mask_cvt_roundss_sd", "_mm_mask_cvtss_sd", "_mm_maskz_cvt_roundss_sd", "_mm_maskz_cvtss_sd", "__builtin_ia32_cvtss2sd_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvtss2sd_round<const IMM4: i32>(a0: f64x2, a1: f32x4, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_cvtss2sd_round: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvt_roundss_sd::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtss2sd.round", fn(Simd<f64, 2>, Simd<f32, 4>, Simd<f64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.cvttpd2dq.128`, which becomes `vcvttpd2dq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvttpd_epi32`, `_mm_maskz_cvttpd_epi32`
/// - In C: `__builtin_ia32_cvttpd2dq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttpd2dq.128", "vcvttpd2dq", "_mm_mask_cvttpd_epi32", "_mm_maskz_cvttpd_epi32", "__builtin_ia32_cvttpd2dq128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cvttpd2dq_128(a0: f64x2, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvttpd_epi32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttpd2dq.128", fn(Simd<f64, 2>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvttpd2dq.512`, which becomes `vcvttpd2dq`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtt_roundpd_epi32`, `_mm512_cvttpd_epi32`, `_mm512_mask_cvtt_roundpd_epi32`, `_mm512_mask_cvttpd_epi32`, `_mm512_maskz_cvtt_roundpd_epi32`, `_mm512_maskz_cvttpd_epi32`
/// - In C: `__builtin_ia32_cvttpd2dq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttpd2dq.512", "vcvttpd2dq", "_mm512_cvtt_roundpd_epi32", "_mm512_cvttpd_epi32", "_mm512_mask_cvtt_roundpd_epi32", "_mm512_mask_cvttpd_epi32", "_mm512_maskz_cvtt_roundpd_epi32", "_mm512_maskz_cvttpd_epi32", "__builtin_ia32_cvttpd2dq512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvttpd2dq_512<const IMM3: i32>(a0: f64x8, a1: i32x8, a2: i8) -> i32x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_mask_cvttpd2dq_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtt_roundpd_epi32::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttpd2dq.512", fn(Simd<f64, 8>, Simd<i32, 8>, i8, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvttpd2qq.128`, which becomes `vcvttpd2qq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvttpd_epi64`
/// - In C: `__builtin_ia32_cvttpd2qq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttpd2qq.128", "vcvttpd2qq", "_mm_mask_cvttpd_epi64", "__builtin_ia32_cvttpd2qq128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvttpd2qq_128(a0: f64x2, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvttpd_epi64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttpd2qq.128", fn(Simd<f64, 2>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvttpd2qq.256`, which becomes `vcvttpd2qq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvttpd_epi64`
/// - In C: `__builtin_ia32_cvttpd2qq256_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttpd2qq.256", "vcvttpd2qq", "_mm256_mask_cvttpd_epi64", "__builtin_ia32_cvttpd2qq256_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvttpd2qq_256(a0: f64x4, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvttpd_epi64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttpd2qq.256", fn(Simd<f64, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvttpd2qq.512`, which becomes `vcvttpd2qq`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_mask_cvtt_roundpd_epi64`, `_mm512_mask_cvttpd_epi64`
/// - In C: `__builtin_ia32_cvttpd2qq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttpd2qq.512", "vcvttpd2qq", "_mm512_mask_cvtt_roundpd_epi64", "_mm512_mask_cvttpd_epi64", "__builtin_ia32_cvttpd2qq512_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_cvttpd2qq_512<const IMM3: i32>(a0: f64x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_mask_cvttpd2qq_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtt_roundpd_epi64::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttpd2qq.512", fn(Simd<f64, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvttpd2udq.128`, which becomes `vcvttpd2udq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvttpd_epu32`, `_mm_mask_cvttpd_epu32`, `_mm_maskz_cvttpd_epu32`
/// - In C: `__builtin_ia32_cvttpd2udq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttpd2udq.128", "vcvttpd2udq", "_mm_cvttpd_epu32", "_mm_mask_cvttpd_epu32", "_mm_maskz_cvttpd_epu32", "__builtin_ia32_cvttpd2udq128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cvttpd2udq_128(a0: f64x2, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvttpd_epu32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttpd2udq.128", fn(Simd<f64, 2>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvttpd2udq.256`, which becomes `vcvttpd2udq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvttpd_epu32`, `_mm256_mask_cvttpd_epu32`, `_mm256_maskz_cvttpd_epu32`
/// - In C: `__builtin_ia32_cvttpd2udq256_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttpd2udq.256", "vcvttpd2udq", "_mm256_cvttpd_epu32", "_mm256_mask_cvttpd_epu32", "_mm256_maskz_cvttpd_epu32", "__builtin_ia32_cvttpd2udq256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cvttpd2udq_256(a0: f64x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvttpd_epu32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttpd2udq.256", fn(Simd<f64, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvttpd2udq.512`, which becomes `vcvttpd2udq`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtt_roundpd_epu32`, `_mm512_cvttpd_epu32`, `_mm512_mask_cvtt_roundpd_epu32`, `_mm512_mask_cvttpd_epu32`, `_mm512_maskz_cvtt_roundpd_epu32`, `_mm512_maskz_cvttpd_epu32`
/// - In C: `__builtin_ia32_cvttpd2udq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttpd2udq.512", "vcvttpd2udq", "_mm512_cvtt_roundpd_epu32", "_mm512_cvttpd_epu32", "_mm512_mask_cvtt_roundpd_epu32", "_mm512_mask_cvttpd_epu32", "_mm512_maskz_cvtt_roundpd_epu32", "_mm512_maskz_cvttpd_epu32", "__builtin_ia32_cvttpd2udq512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvttpd2udq_512<const IMM3: i32>(a0: f64x8, a1: i32x8, a2: i8) -> i32x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_mask_cvttpd2udq_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtt_roundpd_epu32::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttpd2udq.512", fn(Simd<f64, 8>, Simd<i32, 8>, i8, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvttpd2uqq.128`, which becomes `vcvttpd2uqq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvttpd_epu64`
/// - In C: `__builtin_ia32_cvttpd2uqq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttpd2uqq.128", "vcvttpd2uqq", "_mm_mask_cvttpd_epu64", "__builtin_ia32_cvttpd2uqq128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvttpd2uqq_128(a0: f64x2, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvttpd_epu64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttpd2uqq.128", fn(Simd<f64, 2>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvttpd2uqq.256`, which becomes `vcvttpd2uqq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvttpd_epu64`
/// - In C: `__builtin_ia32_cvttpd2uqq256_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttpd2uqq.256", "vcvttpd2uqq", "_mm256_mask_cvttpd_epu64", "__builtin_ia32_cvttpd2uqq256_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvttpd2uqq_256(a0: f64x4, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvttpd_epu64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttpd2uqq.256", fn(Simd<f64, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvttpd2uqq.512`, which becomes `vcvttpd2uqq`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_mask_cvtt_roundpd_epu64`, `_mm512_mask_cvttpd_epu64`
/// - In C: `__builtin_ia32_cvttpd2uqq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttpd2uqq.512", "vcvttpd2uqq", "_mm512_mask_cvtt_roundpd_epu64", "_mm512_mask_cvttpd_epu64", "__builtin_ia32_cvttpd2uqq512_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_cvttpd2uqq_512<const IMM3: i32>(a0: f64x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_mask_cvttpd2uqq_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtt_roundpd_epu64::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttpd2uqq.512", fn(Simd<f64, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvttps2dq.512`, which becomes `vcvttps2dq`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtt_roundps_epi32`, `_mm512_cvttps_epi32`, `_mm512_mask_cvtt_roundps_epi32`, `_mm512_mask_cvttps_epi32`, `_mm512_maskz_cvtt_roundps_epi32`, `_mm512_maskz_cvttps_epi32`
/// - In C: `__builtin_ia32_cvttps2dq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttps2dq.512", "vcvttps2dq", "_mm512_cvtt_roundps_epi32", "_mm512_cvttps_epi32", "_mm512_mask_cvtt_roundps_epi32", "_mm512_mask_cvttps_epi32", "_mm512_maskz_cvtt_roundps_epi32", "_mm512_maskz_cvttps_epi32", "__builtin_ia32_cvttps2dq512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvttps2dq_512<const IMM3: i32>(a0: f32x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_mask_cvttps2dq_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtt_roundps_epi32::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttps2dq.512", fn(Simd<f32, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvttps2qq.128`, which becomes `vcvttps2qq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvttps_epi64`
/// - In C: `__builtin_ia32_cvttps2qq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttps2qq.128", "vcvttps2qq", "_mm_mask_cvttps_epi64", "__builtin_ia32_cvttps2qq128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvttps2qq_128(a0: f32x4, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvttps_epi64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttps2qq.128", fn(Simd<f32, 4>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvttps2qq.256`, which becomes `vcvttps2qq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvttps_epi64`
/// - In C: `__builtin_ia32_cvttps2qq256_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttps2qq.256", "vcvttps2qq", "_mm256_mask_cvttps_epi64", "__builtin_ia32_cvttps2qq256_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvttps2qq_256(a0: f32x4, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvttps_epi64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttps2qq.256", fn(Simd<f32, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvttps2qq.512`, which becomes `vcvttps2qq`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_mask_cvtt_roundps_epi64`, `_mm512_mask_cvttps_epi64`
/// - In C: `__builtin_ia32_cvttps2qq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttps2qq.512", "vcvttps2qq", "_mm512_mask_cvtt_roundps_epi64", "_mm512_mask_cvttps_epi64", "__builtin_ia32_cvttps2qq512_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_cvttps2qq_512<const IMM3: i32>(a0: f32x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_mask_cvttps2qq_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtt_roundps_epi64::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttps2qq.512", fn(Simd<f32, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvttps2udq.128`, which becomes `vcvttps2udq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvttps_epu32`, `_mm_mask_cvttps_epu32`, `_mm_maskz_cvttps_epu32`
/// - In C: `__builtin_ia32_cvttps2udq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttps2udq.128", "vcvttps2udq", "_mm_cvttps_epu32", "_mm_mask_cvttps_epu32", "_mm_maskz_cvttps_epu32", "__builtin_ia32_cvttps2udq128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cvttps2udq_128(a0: f32x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvttps_epu32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttps2udq.128", fn(Simd<f32, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvttps2udq.256`, which becomes `vcvttps2udq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvttps_epu32`, `_mm256_mask_cvttps_epu32`, `_mm256_maskz_cvttps_epu32`
/// - In C: `__builtin_ia32_cvttps2udq256_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttps2udq.256", "vcvttps2udq", "_mm256_cvttps_epu32", "_mm256_mask_cvttps_epu32", "_mm256_maskz_cvttps_epu32", "__builtin_ia32_cvttps2udq256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_cvttps2udq_256(a0: f32x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvttps_epu32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttps2udq.256", fn(Simd<f32, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvttps2udq.512`, which becomes `vcvttps2udq`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtt_roundps_epu32`, `_mm512_cvttps_epu32`, `_mm512_mask_cvtt_roundps_epu32`, `_mm512_mask_cvttps_epu32`, `_mm512_maskz_cvtt_roundps_epu32`, `_mm512_maskz_cvttps_epu32`
/// - In C: `__builtin_ia32_cvttps2udq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttps2udq.512", "vcvttps2udq", "_mm512_cvtt_roundps_epu32", "_mm512_cvttps_epu32", "_mm512_mask_cvtt_roundps_epu32", "_mm512_mask_cvttps_epu32", "_mm512_maskz_cvtt_roundps_epu32", "_mm512_maskz_cvttps_epu32", "__builtin_ia32_cvttps2udq512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvttps2udq_512<const IMM3: i32>(a0: f32x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_mask_cvttps2udq_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtt_roundps_epu32::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttps2udq.512", fn(Simd<f32, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvttps2uqq.128`, which becomes `vcvttps2uqq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvttps_epu64`
/// - In C: `__builtin_ia32_cvttps2uqq128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttps2uqq.128", "vcvttps2uqq", "_mm_mask_cvttps_epu64", "__builtin_ia32_cvttps2uqq128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvttps2uqq_128(a0: f32x4, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvttps_epu64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttps2uqq.128", fn(Simd<f32, 4>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvttps2uqq.256`, which becomes `vcvttps2uqq`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvttps_epu64`
/// - In C: `__builtin_ia32_cvttps2uqq256_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttps2uqq.256", "vcvttps2uqq", "_mm256_mask_cvttps_epu64", "__builtin_ia32_cvttps2uqq256_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvttps2uqq_256(a0: f32x4, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvttps_epu64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttps2uqq.256", fn(Simd<f32, 4>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvttps2uqq.512`, which becomes `vcvttps2uqq`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_mask_cvtt_roundps_epu64`, `_mm512_mask_cvttps_epu64`
/// - In C: `__builtin_ia32_cvttps2uqq512_mask`
#[doc(alias("llvm.x86.avx512.mask.cvttps2uqq.512", "vcvttps2uqq", "_mm512_mask_cvtt_roundps_epu64", "_mm512_mask_cvttps_epu64", "__builtin_ia32_cvttps2uqq512_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_cvttps2uqq_512<const IMM3: i32>(a0: f32x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_mask_cvttps2uqq_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtt_roundps_epu64::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvttps2uqq.512", fn(Simd<f32, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvtudq2pd.512`, which becomes `vcvtudq2pd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtepu32_pd`
#[doc(alias("llvm.x86.avx512.mask.cvtudq2pd.512", "vcvtudq2pd", "_mm512_mask_cvtepu32_pd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvtudq2pd_512(a0: i32x8, a1: f64x8, a2: i8) -> f64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtepu32_pd(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtudq2pd.512", fn(Simd<i32, 8>, Simd<f64, 8>, i8) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.cvtudq2ps.512`, which becomes `vcvtudq2ps`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.cvtudq2ps.512", "vcvtudq2ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_cvtudq2ps_512<const IMM3: i32>(a0: i32x16, a1: f32x16, a2: i16) -> f32x16 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_mask_cvtudq2ps_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtudq2ps {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvtudq2ps {0:z} {{{2}}}, {1:z}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtudq2ps {0:z} {{{2}}}, {1:z}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtudq2ps {0:z} {{{2}}}, {1:z}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtudq2ps {0:z} {{{2}}}, {1:z}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtudq2ps.512", fn(Simd<i32, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.cvtuqq2ps.128`, which becomes `vcvtuqq2ps`.
///
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtepu64_ps`
/// - In C: `__builtin_ia32_cvtuqq2ps128_mask`
#[doc(alias("llvm.x86.avx512.mask.cvtuqq2ps.128", "vcvtuqq2ps", "_mm_mask_cvtepu64_ps", "__builtin_ia32_cvtuqq2ps128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_cvtuqq2ps_128(a0: i64x2, a1: f32x4, a2: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtepu64_ps(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.cvtuqq2ps.128", fn(Simd<i64, 2>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.div.sd.round`, which becomes `vdivsd`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_div_round_sd`, `_mm_mask_div_round_sd`, `_mm_maskz_div_round_sd`
/// - In C: `__builtin_ia32_divsd_round_mask`
#[doc(alias("llvm.x86.avx512.mask.div.sd.round", "vdivsd", "_mm_div_round_sd", "_mm_mask_div_round_sd", "_mm_maskz_div_round_sd", "__builtin_ia32_divsd_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_div_sd_round<const IMM4: i32>(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_div_sd_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvdivsd {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvdivsd {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvdivsd {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvdivsd {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvdivsd {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.div.sd.round", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.div.ss.round`, which becomes `vdivss`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_div_round_ss`, `_mm_mask_div_round_ss`, `_mm_maskz_div_round_ss`
/// - In C: `__builtin_ia32_divss_round_mask`
#[doc(alias("llvm.x86.avx512.mask.div.ss.round", "vdivss", "_mm_div_round_ss", "_mm_mask_div_round_ss", "_mm_maskz_div_round_ss", "__builtin_ia32_divss_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_div_ss_round<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_div_ss_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvdivss {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvdivss {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvdivss {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvdivss {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvdivss {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.div.ss.round", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.expand.v16f32`, which becomes `vexpandps`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.expand.v16f32", "llvm.x86.avx512.mask.expand", "vexpandps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_expand_v16f32(a0: f32x16, a1: f32x16, a2: u16) -> f32x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vexpandps {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v16i16`, which becomes `vpexpandw`.
///
/// - Features: `avx512vbmi2`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.expand.v16i16", "llvm.x86.avx512.mask.expand", "vpexpandw"))]
#[inline]
#[target_feature(enable = "avx512vbmi2,avx512vl")]
pub fn avx512_mask_expand_v16i16(a0: i16x16, a1: i16x16, a2: u16) -> i16x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpexpandw {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v16i32`, which becomes `vpexpandd`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.expand.v16i32", "llvm.x86.avx512.mask.expand", "vpexpandd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_expand_v16i32(a0: i32x16, a1: i32x16, a2: u16) -> i32x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpexpandd {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v16i8`, which becomes `vpexpandb`.
///
/// - Features: `avx512vbmi2`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.expand.v16i8", "llvm.x86.avx512.mask.expand", "vpexpandb"))]
#[inline]
#[target_feature(enable = "avx512vbmi2,avx512vl")]
pub fn avx512_mask_expand_v16i8(a0: i8x16, a1: i8x16, a2: u16) -> i8x16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpexpandb {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v2f64`, which becomes `vexpandpd`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.expand.v2f64", "llvm.x86.avx512.mask.expand", "vexpandpd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_expand_v2f64(a0: f64x2, a1: f64x2, a2: u8) -> f64x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vexpandpd {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v2i64`, which becomes `vpexpandq`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.expand.v2i64", "llvm.x86.avx512.mask.expand", "vpexpandq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_expand_v2i64(a0: i64x2, a1: i64x2, a2: u8) -> i64x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpexpandq {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v32i16`, which becomes `vpexpandw`.
///
/// - Features: `avx512vbmi2`
#[doc(alias("llvm.x86.avx512.mask.expand.v32i16", "llvm.x86.avx512.mask.expand", "vpexpandw"))]
#[inline]
#[target_feature(enable = "avx512vbmi2")]
pub fn avx512_mask_expand_v32i16(a0: i16x32, a1: i16x32, a2: u32) -> i16x32 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpexpandw {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v32i8`, which becomes `vpexpandb`.
///
/// - Features: `avx512vbmi2`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.expand.v32i8", "llvm.x86.avx512.mask.expand", "vpexpandb"))]
#[inline]
#[target_feature(enable = "avx512vbmi2,avx512vl")]
pub fn avx512_mask_expand_v32i8(a0: i8x32, a1: i8x32, a2: u32) -> i8x32 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpexpandb {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v4f32`, which becomes `vexpandps`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.expand.v4f32", "llvm.x86.avx512.mask.expand", "vexpandps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_expand_v4f32(a0: f32x4, a1: f32x4, a2: u8) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vexpandps {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v4f64`, which becomes `vexpandpd`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.expand.v4f64", "llvm.x86.avx512.mask.expand", "vexpandpd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_expand_v4f64(a0: f64x4, a1: f64x4, a2: u8) -> f64x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vexpandpd {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v4i32`, which becomes `vpexpandd`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.expand.v4i32", "llvm.x86.avx512.mask.expand", "vpexpandd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_expand_v4i32(a0: i32x4, a1: i32x4, a2: u8) -> i32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpexpandd {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v4i64`, which becomes `vpexpandq`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.expand.v4i64", "llvm.x86.avx512.mask.expand", "vpexpandq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_expand_v4i64(a0: i64x4, a1: i64x4, a2: u8) -> i64x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpexpandq {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v64i8`, which becomes `vpexpandb`.
///
/// - Features: `avx512vbmi2`
#[doc(alias("llvm.x86.avx512.mask.expand.v64i8", "llvm.x86.avx512.mask.expand", "vpexpandb"))]
#[inline]
#[target_feature(enable = "avx512vbmi2")]
pub fn avx512_mask_expand_v64i8(a0: i8x64, a1: i8x64, a2: u64) -> i8x64 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpexpandb {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("kunpckdq {3}, {3}, {2}\nvpexpandb {0:z} {{{3}}}, {1:z}", inout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) transmute::<_, [i32; 2]>(a2)[0], inout(kreg) transmute::<_, [i32; 2]>(a2)[1] => _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v8f32`, which becomes `vexpandps`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.expand.v8f32", "llvm.x86.avx512.mask.expand", "vexpandps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_expand_v8f32(a0: f32x8, a1: f32x8, a2: u8) -> f32x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vexpandps {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v8f64`, which becomes `vexpandpd`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.expand.v8f64", "llvm.x86.avx512.mask.expand", "vexpandpd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_expand_v8f64(a0: f64x8, a1: f64x8, a2: u8) -> f64x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vexpandpd {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v8i16`, which becomes `vpexpandw`.
///
/// - Features: `avx512vbmi2`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.expand.v8i16", "llvm.x86.avx512.mask.expand", "vpexpandw"))]
#[inline]
#[target_feature(enable = "avx512vbmi2,avx512vl")]
pub fn avx512_mask_expand_v8i16(a0: i16x8, a1: i16x8, a2: u8) -> i16x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpexpandw {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v8i32`, which becomes `vpexpandd`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.expand.v8i32", "llvm.x86.avx512.mask.expand", "vpexpandd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_expand_v8i32(a0: i32x8, a1: i32x8, a2: u8) -> i32x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpexpandd {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.expand.v8i64`, which becomes `vpexpandq`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.expand.v8i64", "llvm.x86.avx512.mask.expand", "vpexpandq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_expand_v8i64(a0: i64x8, a1: i64x8, a2: u8) -> i64x8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpexpandq {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.fixupimm.pd.128`, which becomes `vfixupimmpd`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_fixupimm_pd`, `_mm_mask_fixupimm_pd`
/// - In C: `__builtin_ia32_fixupimmpd128_mask`
#[doc(alias("llvm.x86.avx512.mask.fixupimm.pd.128", "vfixupimmpd", "_mm_fixupimm_pd", "_mm_mask_fixupimm_pd", "__builtin_ia32_fixupimmpd128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_fixupimm_pd_128<const IMM3: i32>(a0: f64x2, a1: f64x2, a2: i64x2, a4: i8) -> f64x2 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_mask_fixupimm_pd_128: IMM3 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_fixupimm_pd::<IMM3>(transmute(a0), a4 as _, transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.fixupimm.pd.128", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<i64, 2>, i32, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4))
    }
}

/// `llvm.x86.avx512.mask.fixupimm.pd.256`, which becomes `vfixupimmpd`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_fixupimm_pd`, `_mm256_mask_fixupimm_pd`
/// - In C: `__builtin_ia32_fixupimmpd256_mask`
#[doc(alias("llvm.x86.avx512.mask.fixupimm.pd.256", "vfixupimmpd", "_mm256_fixupimm_pd", "_mm256_mask_fixupimm_pd", "__builtin_ia32_fixupimmpd256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_fixupimm_pd_256<const IMM3: i32>(a0: f64x4, a1: f64x4, a2: i64x4, a4: i8) -> f64x4 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_mask_fixupimm_pd_256: IMM3 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_fixupimm_pd::<IMM3>(transmute(a0), a4 as _, transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.fixupimm.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<i64, 4>, i32, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4))
    }
}

/// `llvm.x86.avx512.mask.fixupimm.pd.512`, which becomes `vfixupimmpd`.
///
/// - `IMM3`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_fixupimm_pd`, `_mm512_fixupimm_round_pd`, `_mm512_mask_fixupimm_pd`, `_mm512_mask_fixupimm_round_pd`
/// - In C: `__builtin_ia32_fixupimmpd512_mask`
#[doc(alias("llvm.x86.avx512.mask.fixupimm.pd.512", "vfixupimmpd", "_mm512_fixupimm_pd", "_mm512_fixupimm_round_pd", "_mm512_mask_fixupimm_pd", "_mm512_mask_fixupimm_round_pd", "__builtin_ia32_fixupimmpd512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_fixupimm_pd_512<const IMM3: i32, const IMM5: i32>(a0: f64x8, a1: f64x8, a2: i64x8, a4: i8) -> f64x8 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_mask_fixupimm_pd_512: IMM3 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_fixupimm_pd_512: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_fixupimm_round_pd::<IMM3, IMM5>(transmute(a0), a4 as _, transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.fixupimm.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, Simd<i64, 8>, i32, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.fixupimm.ps.128`, which becomes `vfixupimmps`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_fixupimm_ps`, `_mm_mask_fixupimm_ps`
/// - In C: `__builtin_ia32_fixupimmps128_mask`
#[doc(alias("llvm.x86.avx512.mask.fixupimm.ps.128", "vfixupimmps", "_mm_fixupimm_ps", "_mm_mask_fixupimm_ps", "__builtin_ia32_fixupimmps128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_fixupimm_ps_128<const IMM3: i32>(a0: f32x4, a1: f32x4, a2: i32x4, a4: i8) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_mask_fixupimm_ps_128: IMM3 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_fixupimm_ps::<IMM3>(transmute(a0), a4 as _, transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.fixupimm.ps.128", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<i32, 4>, i32, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4))
    }
}

/// `llvm.x86.avx512.mask.fixupimm.ps.256`, which becomes `vfixupimmps`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_fixupimm_ps`, `_mm256_mask_fixupimm_ps`
/// - In C: `__builtin_ia32_fixupimmps256_mask`
#[doc(alias("llvm.x86.avx512.mask.fixupimm.ps.256", "vfixupimmps", "_mm256_fixupimm_ps", "_mm256_mask_fixupimm_ps", "__builtin_ia32_fixupimmps256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_fixupimm_ps_256<const IMM3: i32>(a0: f32x8, a1: f32x8, a2: i32x8, a4: i8) -> f32x8 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_mask_fixupimm_ps_256: IMM3 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_fixupimm_ps::<IMM3>(transmute(a0), a4 as _, transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.fixupimm.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<i32, 8>, i32, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4))
    }
}

/// `llvm.x86.avx512.mask.fixupimm.ps.512`, which becomes `vfixupimmps`.
///
/// - `IMM3`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_fixupimm_ps`, `_mm512_fixupimm_round_ps`, `_mm512_mask_fixupimm_ps`, `_mm512_mask_fixupimm_round_ps`
/// - In C: `__builtin_ia32_fixupimmps512_mask`
#[doc(alias("llvm.x86.avx512.mask.fixupimm.ps.512", "vfixupimmps", "_mm512_fixupimm_ps", "_mm512_fixupimm_round_ps", "_mm512_mask_fixupimm_ps", "_mm512_mask_fixupimm_round_ps", "__builtin_ia32_fixupimmps512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_fixupimm_ps_512<const IMM3: i32, const IMM5: i32>(a0: f32x16, a1: f32x16, a2: i32x16, a4: i16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_mask_fixupimm_ps_512: IMM3 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_fixupimm_ps_512: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_fixupimm_round_ps::<IMM3, IMM5>(transmute(a0), a4 as _, transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.fixupimm.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<i32, 16>, i32, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.fixupimm.sd`, which becomes `vfixupimmsd`.
///
/// - `IMM3`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_fixupimm_round_sd`, `_mm_fixupimm_sd`, `_mm_mask_fixupimm_round_sd`, `_mm_mask_fixupimm_sd`
/// - In C: `__builtin_ia32_fixupimmsd_mask`
#[doc(alias("llvm.x86.avx512.mask.fixupimm.sd", "vfixupimmsd", "_mm_fixupimm_round_sd", "_mm_fixupimm_sd", "_mm_mask_fixupimm_round_sd", "_mm_mask_fixupimm_sd", "__builtin_ia32_fixupimmsd_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_fixupimm_sd<const IMM3: i32, const IMM5: i32>(a0: f64x2, a1: f64x2, a2: i64x2, a4: i8) -> f64x2 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_mask_fixupimm_sd: IMM3 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_fixupimm_sd: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvfixupimmsd {0:x} {{{3}}}, {1:x}, {2:x}, {I3}\n.elseif {I5} == 8\nvfixupimmsd {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}, {I3}\n.endif", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, in(kreg) a4, I3 = const IMM3, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.fixupimm.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<i64, 2>, i32, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.fixupimm.ss`, which becomes `vfixupimmss`.
///
/// - `IMM3`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_fixupimm_round_ss`, `_mm_fixupimm_ss`, `_mm_mask_fixupimm_round_ss`, `_mm_mask_fixupimm_ss`
/// - In C: `__builtin_ia32_fixupimmss_mask`
#[doc(alias("llvm.x86.avx512.mask.fixupimm.ss", "vfixupimmss", "_mm_fixupimm_round_ss", "_mm_fixupimm_ss", "_mm_mask_fixupimm_round_ss", "_mm_mask_fixupimm_ss", "__builtin_ia32_fixupimmss_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_fixupimm_ss<const IMM3: i32, const IMM5: i32>(a0: f32x4, a1: f32x4, a2: i32x4, a4: i8) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_mask_fixupimm_ss: IMM3 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_fixupimm_ss: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvfixupimmss {0:x} {{{3}}}, {1:x}, {2:x}, {I3}\n.elseif {I5} == 8\nvfixupimmss {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}, {I3}\n.endif", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, in(kreg) a4, I3 = const IMM3, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.fixupimm.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<i32, 4>, i32, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.fpclass.sd`, which becomes `vfpclasssd`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm_mask_fpclass_sd_mask`
/// - In C: `__builtin_ia32_fpclasssd_mask`
#[doc(alias("llvm.x86.avx512.mask.fpclass.sd", "vfpclasssd", "_mm_mask_fpclass_sd_mask", "__builtin_ia32_fpclasssd_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_fpclass_sd<const IMM1: i32>(a0: f64x2, a2: i8) -> i8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_fpclass_sd: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_mask_fpclass_sd_mask::<IMM1>(a2 as _, transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.fpclass.sd", fn(Simd<f64, 2>, i32, i8) -> i8);
        intrinsic(transmute(a0), IMM1, a2)
    }
}

/// `llvm.x86.avx512.mask.fpclass.ss`, which becomes `vfpclassss`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm_mask_fpclass_ss_mask`
/// - In C: `__builtin_ia32_fpclassss_mask`
#[doc(alias("llvm.x86.avx512.mask.fpclass.ss", "vfpclassss", "_mm_mask_fpclass_ss_mask", "__builtin_ia32_fpclassss_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_fpclass_ss<const IMM1: i32>(a0: f32x4, a2: i8) -> i8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_fpclass_ss: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_mask_fpclass_ss_mask::<IMM1>(a2 as _, transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.fpclass.ss", fn(Simd<f32, 4>, i32, i8) -> i8);
        intrinsic(transmute(a0), IMM1, a2)
    }
}

/// `llvm.x86.avx512.mask.gather3div2.df`, which becomes `vgatherqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3div2.df", "vgatherqpd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3div2_df<const IMM4: i32>(a0: f64x2, a1: *const u8, a2: i64x2, a3: u8) -> f64x2 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3div2_df: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgatherqpd {0:x} {{{3}}}, qword ptr [{1} + {I4}*{2:x}]", inout(xmm_reg) a0.0 => r0, in(reg) a1, in(xmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3div2.di`, which becomes `vpgatherqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3div2.di", "vpgatherqq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3div2_di<const IMM4: i32>(a0: i64x2, a1: *const u8, a2: i64x2, a3: u8) -> i64x2 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3div2_di: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpgatherqq {0:x} {{{3}}}, qword ptr [{1} + {I4}*{2:x}]", inout(xmm_reg) a0.0 => r0, in(reg) a1, in(xmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3div4.df`, which becomes `vgatherqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3div4.df", "vgatherqpd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3div4_df<const IMM4: i32>(a0: f64x4, a1: *const u8, a2: i64x4, a3: u8) -> f64x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3div4_df: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgatherqpd {0:y} {{{3}}}, qword ptr [{1} + {I4}*{2:y}]", inout(ymm_reg) a0.0 => r0, in(reg) a1, in(ymm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3div4.di`, which becomes `vpgatherqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3div4.di", "vpgatherqq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3div4_di<const IMM4: i32>(a0: i64x4, a1: *const u8, a2: i64x4, a3: u8) -> i64x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3div4_di: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpgatherqq {0:y} {{{3}}}, qword ptr [{1} + {I4}*{2:y}]", inout(ymm_reg) a0.0 => r0, in(reg) a1, in(ymm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3div4.sf`, which becomes `vgatherqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3div4.sf", "vgatherqps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3div4_sf<const IMM4: i32>(a0: f32x4, a1: *const u8, a2: i64x2, a3: u8) -> f32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3div4_sf: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgatherqps {0:x} {{{3}}}, dword ptr [{1} + {I4}*{2:x}]", inout(xmm_reg) a0.0 => r0, in(reg) a1, in(xmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3div4.si`, which becomes `vpgatherqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3div4.si", "vpgatherqd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3div4_si<const IMM4: i32>(a0: i32x4, a1: *const u8, a2: i64x2, a3: u8) -> i32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3div4_si: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpgatherqd {0:x} {{{3}}}, dword ptr [{1} + {I4}*{2:x}]", inout(xmm_reg) a0.0 => r0, in(reg) a1, in(xmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3div8.sf`, which becomes `vgatherqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3div8.sf", "vgatherqps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3div8_sf<const IMM4: i32>(a0: f32x4, a1: *const u8, a2: i64x4, a3: u8) -> f32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3div8_sf: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgatherqps {0:x} {{{3}}}, dword ptr [{1} + {I4}*{2:y}]", inout(xmm_reg) a0.0 => r0, in(reg) a1, in(ymm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3div8.si`, which becomes `vpgatherqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3div8.si", "vpgatherqd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3div8_si<const IMM4: i32>(a0: i32x4, a1: *const u8, a2: i64x4, a3: u8) -> i32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3div8_si: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpgatherqd {0:x} {{{3}}}, dword ptr [{1} + {I4}*{2:y}]", inout(xmm_reg) a0.0 => r0, in(reg) a1, in(ymm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3siv2.df`, which becomes `vgatherdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3siv2.df", "vgatherdpd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3siv2_df<const IMM4: i32>(a0: f64x2, a1: *const u8, a2: i32x4, a3: u8) -> f64x2 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3siv2_df: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgatherdpd {0:x} {{{3}}}, qword ptr [{1} + {I4}*{2:x}]", inout(xmm_reg) a0.0 => r0, in(reg) a1, in(xmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3siv2.di`, which becomes `vpgatherdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3siv2.di", "vpgatherdq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3siv2_di<const IMM4: i32>(a0: i64x2, a1: *const u8, a2: i32x4, a3: u8) -> i64x2 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3siv2_di: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpgatherdq {0:x} {{{3}}}, qword ptr [{1} + {I4}*{2:x}]", inout(xmm_reg) a0.0 => r0, in(reg) a1, in(xmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3siv4.df`, which becomes `vgatherdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3siv4.df", "vgatherdpd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3siv4_df<const IMM4: i32>(a0: f64x4, a1: *const u8, a2: i32x4, a3: u8) -> f64x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3siv4_df: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgatherdpd {0:y} {{{3}}}, qword ptr [{1} + {I4}*{2:x}]", inout(ymm_reg) a0.0 => r0, in(reg) a1, in(xmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3siv4.di`, which becomes `vpgatherdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3siv4.di", "vpgatherdq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3siv4_di<const IMM4: i32>(a0: i64x4, a1: *const u8, a2: i32x4, a3: u8) -> i64x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3siv4_di: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpgatherdq {0:y} {{{3}}}, qword ptr [{1} + {I4}*{2:x}]", inout(ymm_reg) a0.0 => r0, in(reg) a1, in(xmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3siv4.sf`, which becomes `vgatherdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3siv4.sf", "vgatherdps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3siv4_sf<const IMM4: i32>(a0: f32x4, a1: *const u8, a2: i32x4, a3: u8) -> f32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3siv4_sf: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgatherdps {0:x} {{{3}}}, dword ptr [{1} + {I4}*{2:x}]", inout(xmm_reg) a0.0 => r0, in(reg) a1, in(xmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3siv4.si`, which becomes `vpgatherdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3siv4.si", "vpgatherdd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3siv4_si<const IMM4: i32>(a0: i32x4, a1: *const u8, a2: i32x4, a3: u8) -> i32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3siv4_si: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpgatherdd {0:x} {{{3}}}, dword ptr [{1} + {I4}*{2:x}]", inout(xmm_reg) a0.0 => r0, in(reg) a1, in(xmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3siv8.sf`, which becomes `vgatherdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3siv8.sf", "vgatherdps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3siv8_sf<const IMM4: i32>(a0: f32x8, a1: *const u8, a2: i32x8, a3: u8) -> f32x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3siv8_sf: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgatherdps {0:y} {{{3}}}, dword ptr [{1} + {I4}*{2:y}]", inout(ymm_reg) a0.0 => r0, in(reg) a1, in(ymm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather3siv8.si`, which becomes `vpgatherdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather3siv8.si", "vpgatherdd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_gather3siv8_si<const IMM4: i32>(a0: i32x8, a1: *const u8, a2: i32x8, a3: u8) -> i32x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather3siv8_si: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpgatherdd {0:y} {{{3}}}, dword ptr [{1} + {I4}*{2:y}]", inout(ymm_reg) a0.0 => r0, in(reg) a1, in(ymm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather.dpd.512`, which becomes `vgatherdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather.dpd.512", "vgatherdpd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_gather_dpd_512<const IMM4: i32>(a0: f64x8, a1: *const u8, a2: i32x8, a3: u8) -> f64x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather_dpd_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgatherdpd {0:z} {{{3}}}, qword ptr [{1} + {I4}*{2:y}]", inout(zmm_reg) a0.0 => r0, in(reg) a1, in(ymm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather.dpi.512`, which becomes `vpgatherdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather.dpi.512", "vpgatherdd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_gather_dpi_512<const IMM4: i32>(a0: i32x16, a1: *const u8, a2: i32x16, a3: u16) -> i32x16 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather_dpi_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpgatherdd {0:z} {{{3}}}, dword ptr [{1} + {I4}*{2:z}]", inout(zmm_reg) a0.0 => r0, in(reg) a1, in(zmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather.dpq.512`, which becomes `vpgatherdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather.dpq.512", "vpgatherdq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_gather_dpq_512<const IMM4: i32>(a0: i64x8, a1: *const u8, a2: i32x8, a3: u8) -> i64x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather_dpq_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpgatherdq {0:z} {{{3}}}, qword ptr [{1} + {I4}*{2:y}]", inout(zmm_reg) a0.0 => r0, in(reg) a1, in(ymm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather.dps.512`, which becomes `vgatherdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather.dps.512", "vgatherdps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_gather_dps_512<const IMM4: i32>(a0: f32x16, a1: *const u8, a2: i32x16, a3: u16) -> f32x16 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather_dps_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgatherdps {0:z} {{{3}}}, dword ptr [{1} + {I4}*{2:z}]", inout(zmm_reg) a0.0 => r0, in(reg) a1, in(zmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather.qpd.512`, which becomes `vgatherqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather.qpd.512", "vgatherqpd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_gather_qpd_512<const IMM4: i32>(a0: f64x8, a1: *const u8, a2: i64x8, a3: u8) -> f64x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather_qpd_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgatherqpd {0:z} {{{3}}}, qword ptr [{1} + {I4}*{2:z}]", inout(zmm_reg) a0.0 => r0, in(reg) a1, in(zmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather.qpi.512`, which becomes `vpgatherqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather.qpi.512", "vpgatherqd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_gather_qpi_512<const IMM4: i32>(a0: i32x8, a1: *const u8, a2: i64x8, a3: u8) -> i32x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather_qpi_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpgatherqd {0:y} {{{3}}}, dword ptr [{1} + {I4}*{2:z}]", inout(ymm_reg) a0.0 => r0, in(reg) a1, in(zmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather.qpq.512`, which becomes `vpgatherqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather.qpq.512", "vpgatherqq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_gather_qpq_512<const IMM4: i32>(a0: i64x8, a1: *const u8, a2: i64x8, a3: u8) -> i64x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather_qpq_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vpgatherqq {0:z} {{{3}}}, qword ptr [{1} + {I4}*{2:z}]", inout(zmm_reg) a0.0 => r0, in(reg) a1, in(zmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.gather.qps.512`, which becomes `vgatherqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.gather.qps.512", "vgatherqps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_gather_qps_512<const IMM4: i32>(a0: f32x8, a1: *const u8, a2: i64x8, a3: u8) -> f32x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_gather_qps_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vgatherqps {0:y} {{{3}}}, dword ptr [{1} + {I4}*{2:z}]", inout(ymm_reg) a0.0 => r0, in(reg) a1, in(zmm_reg) a2.0, inout(kreg) a3 => _, I4 = const IMM4, options(pure, readonly, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.avx512.mask.getexp.pd.128`, which becomes `vgetexppd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_getexp_pd`, `_mm_mask_getexp_pd`, `_mm_maskz_getexp_pd`
/// - In C: `__builtin_ia32_getexppd128_mask`
#[doc(alias("llvm.x86.avx512.mask.getexp.pd.128", "vgetexppd", "_mm_getexp_pd", "_mm_mask_getexp_pd", "_mm_maskz_getexp_pd", "__builtin_ia32_getexppd128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_getexp_pd_128(a0: f64x2, a1: f64x2, a2: i8) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_getexp_pd(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getexp.pd.128", fn(Simd<f64, 2>, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.getexp.pd.256`, which becomes `vgetexppd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_getexp_pd`, `_mm256_mask_getexp_pd`, `_mm256_maskz_getexp_pd`
/// - In C: `__builtin_ia32_getexppd256_mask`
#[doc(alias("llvm.x86.avx512.mask.getexp.pd.256", "vgetexppd", "_mm256_getexp_pd", "_mm256_mask_getexp_pd", "_mm256_maskz_getexp_pd", "__builtin_ia32_getexppd256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_getexp_pd_256(a0: f64x4, a1: f64x4, a2: i8) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_getexp_pd(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getexp.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.getexp.pd.512`, which becomes `vgetexppd`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_getexp_pd`, `_mm512_getexp_round_pd`, `_mm512_mask_getexp_pd`, `_mm512_mask_getexp_round_pd`, `_mm512_maskz_getexp_pd`, `_mm512_maskz_getexp_round_pd`
/// - In C: `__builtin_ia32_getexppd512_mask`
#[doc(alias("llvm.x86.avx512.mask.getexp.pd.512", "vgetexppd", "_mm512_getexp_pd", "_mm512_getexp_round_pd", "_mm512_mask_getexp_pd", "_mm512_mask_getexp_round_pd", "_mm512_maskz_getexp_pd", "_mm512_maskz_getexp_round_pd", "__builtin_ia32_getexppd512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_getexp_pd_512<const IMM3: i32>(a0: f64x8, a1: f64x8, a2: i8) -> f64x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_mask_getexp_pd_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_getexp_round_pd::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getexp.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.getexp.ps.128`, which becomes `vgetexpps`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_getexp_ps`, `_mm_mask_getexp_ps`, `_mm_maskz_getexp_ps`
/// - In C: `__builtin_ia32_getexpps128_mask`
#[doc(alias("llvm.x86.avx512.mask.getexp.ps.128", "vgetexpps", "_mm_getexp_ps", "_mm_mask_getexp_ps", "_mm_maskz_getexp_ps", "__builtin_ia32_getexpps128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_getexp_ps_128(a0: f32x4, a1: f32x4, a2: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_getexp_ps(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getexp.ps.128", fn(Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.getexp.ps.256`, which becomes `vgetexpps`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_getexp_ps`, `_mm256_mask_getexp_ps`, `_mm256_maskz_getexp_ps`
/// - In C: `__builtin_ia32_getexpps256_mask`
#[doc(alias("llvm.x86.avx512.mask.getexp.ps.256", "vgetexpps", "_mm256_getexp_ps", "_mm256_mask_getexp_ps", "_mm256_maskz_getexp_ps", "__builtin_ia32_getexpps256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_getexp_ps_256(a0: f32x8, a1: f32x8, a2: i8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_getexp_ps(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getexp.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.getexp.ps.512`, which becomes `vgetexpps`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_getexp_ps`, `_mm512_getexp_round_ps`, `_mm512_mask_getexp_ps`, `_mm512_mask_getexp_round_ps`, `_mm512_maskz_getexp_ps`, `_mm512_maskz_getexp_round_ps`
/// - In C: `__builtin_ia32_getexpps512_mask`
#[doc(alias("llvm.x86.avx512.mask.getexp.ps.512", "vgetexpps", "_mm512_getexp_ps", "_mm512_getexp_round_ps", "_mm512_mask_getexp_ps", "_mm512_mask_getexp_round_ps", "_mm512_maskz_getexp_ps", "_mm512_maskz_getexp_round_ps", "__builtin_ia32_getexpps512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_getexp_ps_512<const IMM3: i32>(a0: f32x16, a1: f32x16, a2: i16) -> f32x16 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_mask_getexp_ps_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_getexp_round_ps::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getexp.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.getexp.sd`, which becomes `vgetexpsd`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_getexp_round_sd`, `_mm_getexp_sd`, `_mm_mask_getexp_round_sd`, `_mm_mask_getexp_sd`, `_mm_maskz_getexp_round_sd`, `_mm_maskz_getexp_sd`
/// - In C: `__builtin_ia32_getexpsd128_round_mask`
#[doc(alias("llvm.x86.avx512.mask.getexp.sd", "vgetexpsd", "_mm_getexp_round_sd", "_mm_getexp_sd", "_mm_mask_getexp_round_sd", "_mm_mask_getexp_sd", "_mm_maskz_getexp_round_sd", "_mm_maskz_getexp_sd", "__builtin_ia32_getexpsd128_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_getexp_sd<const IMM4: i32>(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_getexp_sd: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_getexp_round_sd::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getexp.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.getexp.ss`, which becomes `vgetexpss`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_getexp_round_ss`, `_mm_getexp_ss`, `_mm_mask_getexp_round_ss`, `_mm_mask_getexp_ss`, `_mm_maskz_getexp_round_ss`, `_mm_maskz_getexp_ss`
/// - In C: `__builtin_ia32_getexpss128_round_mask`
#[doc(alias("llvm.x86.avx512.mask.getexp.ss", "vgetexpss", "_mm_getexp_round_ss", "_mm_getexp_ss", "_mm_mask_getexp_round_ss", "_mm_mask_getexp_ss", "_mm_maskz_getexp_round_ss", "_mm_maskz_getexp_ss", "__builtin_ia32_getexpss128_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_getexp_ss<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_getexp_ss: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_getexp_round_ss::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getexp.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.getmant.pd.128`, which becomes `vgetmantpd`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_getmant_pd`, `_mm_mask_getmant_pd`, `_mm_maskz_getmant_pd`
/// - In C: `__builtin_ia32_getmantpd128_mask`
#[doc(alias("llvm.x86.avx512.mask.getmant.pd.128", "vgetmantpd", "_mm_getmant_pd", "_mm_mask_getmant_pd", "_mm_maskz_getmant_pd", "__builtin_ia32_getmantpd128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_getmant_pd_128<const IMM1: i32>(a0: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx512_mask_getmant_pd_128: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vgetmantpd {0:x} {{{2}}}, {1:x}, {I1}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getmant.pd.128", fn(Simd<f64, 2>, i32, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.getmant.pd.256`, which becomes `vgetmantpd`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_getmant_pd`, `_mm256_mask_getmant_pd`, `_mm256_maskz_getmant_pd`
/// - In C: `__builtin_ia32_getmantpd256_mask`
#[doc(alias("llvm.x86.avx512.mask.getmant.pd.256", "vgetmantpd", "_mm256_getmant_pd", "_mm256_mask_getmant_pd", "_mm256_maskz_getmant_pd", "__builtin_ia32_getmantpd256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_getmant_pd_256<const IMM1: i32>(a0: f64x4, a2: f64x4, a3: i8) -> f64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx512_mask_getmant_pd_256: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vgetmantpd {0:y} {{{2}}}, {1:y}, {I1}", inlateout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getmant.pd.256", fn(Simd<f64, 4>, i32, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.getmant.pd.512`, which becomes `vgetmantpd`.
///
/// - `IMM1`: 0 to 15
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_getmant_pd`, `_mm512_getmant_round_pd`, `_mm512_mask_getmant_pd`, `_mm512_mask_getmant_round_pd`, `_mm512_maskz_getmant_pd`, `_mm512_maskz_getmant_round_pd`
/// - In C: `__builtin_ia32_getmantpd512_mask`
#[doc(alias("llvm.x86.avx512.mask.getmant.pd.512", "vgetmantpd", "_mm512_getmant_pd", "_mm512_getmant_round_pd", "_mm512_mask_getmant_pd", "_mm512_mask_getmant_round_pd", "_mm512_maskz_getmant_pd", "_mm512_maskz_getmant_round_pd", "__builtin_ia32_getmantpd512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_getmant_pd_512<const IMM1: i32, const IMM4: i32>(a0: f64x8, a2: f64x8, a3: i8) -> f64x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx512_mask_getmant_pd_512: IMM1 must be 0 to 15") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_getmant_pd_512: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvgetmantpd {0:z} {{{2}}}, {1:z}, {I1}\n.elseif {I4} == 8\nvgetmantpd {0:z} {{{2}}}, {1:z}, {{sae}}, {I1}\n.endif", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getmant.pd.512", fn(Simd<f64, 8>, i32, Simd<f64, 8>, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.getmant.ps.128`, which becomes `vgetmantps`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_getmant_ps`, `_mm_mask_getmant_ps`, `_mm_maskz_getmant_ps`
/// - In C: `__builtin_ia32_getmantps128_mask`
#[doc(alias("llvm.x86.avx512.mask.getmant.ps.128", "vgetmantps", "_mm_getmant_ps", "_mm_mask_getmant_ps", "_mm_maskz_getmant_ps", "__builtin_ia32_getmantps128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_getmant_ps_128<const IMM1: i32>(a0: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx512_mask_getmant_ps_128: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vgetmantps {0:x} {{{2}}}, {1:x}, {I1}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getmant.ps.128", fn(Simd<f32, 4>, i32, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.getmant.ps.256`, which becomes `vgetmantps`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_getmant_ps`, `_mm256_mask_getmant_ps`, `_mm256_maskz_getmant_ps`
/// - In C: `__builtin_ia32_getmantps256_mask`
#[doc(alias("llvm.x86.avx512.mask.getmant.ps.256", "vgetmantps", "_mm256_getmant_ps", "_mm256_mask_getmant_ps", "_mm256_maskz_getmant_ps", "__builtin_ia32_getmantps256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_getmant_ps_256<const IMM1: i32>(a0: f32x8, a2: f32x8, a3: i8) -> f32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx512_mask_getmant_ps_256: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vgetmantps {0:y} {{{2}}}, {1:y}, {I1}", inlateout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getmant.ps.256", fn(Simd<f32, 8>, i32, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.getmant.ps.512`, which becomes `vgetmantps`.
///
/// - `IMM1`: 0 to 15
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_getmant_ps`, `_mm512_getmant_round_ps`, `_mm512_mask_getmant_ps`, `_mm512_mask_getmant_round_ps`, `_mm512_maskz_getmant_ps`, `_mm512_maskz_getmant_round_ps`
/// - In C: `__builtin_ia32_getmantps512_mask`
#[doc(alias("llvm.x86.avx512.mask.getmant.ps.512", "vgetmantps", "_mm512_getmant_ps", "_mm512_getmant_round_ps", "_mm512_mask_getmant_ps", "_mm512_mask_getmant_round_ps", "_mm512_maskz_getmant_ps", "_mm512_maskz_getmant_round_ps", "__builtin_ia32_getmantps512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_getmant_ps_512<const IMM1: i32, const IMM4: i32>(a0: f32x16, a2: f32x16, a3: i16) -> f32x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx512_mask_getmant_ps_512: IMM1 must be 0 to 15") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_getmant_ps_512: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvgetmantps {0:z} {{{2}}}, {1:z}, {I1}\n.elseif {I4} == 8\nvgetmantps {0:z} {{{2}}}, {1:z}, {{sae}}, {I1}\n.endif", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getmant.ps.512", fn(Simd<f32, 16>, i32, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.getmant.sd`, which becomes `vgetmantsd`.
///
/// - `IMM2`: 0 to 15
/// - `IMM5`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_getmant_round_sd`, `_mm_getmant_sd`, `_mm_mask_getmant_round_sd`, `_mm_mask_getmant_sd`, `_mm_maskz_getmant_round_sd`, `_mm_maskz_getmant_sd`
/// - In C: `__builtin_ia32_getmantsd_round_mask`
#[doc(alias("llvm.x86.avx512.mask.getmant.sd", "vgetmantsd", "_mm_getmant_round_sd", "_mm_getmant_sd", "_mm_mask_getmant_round_sd", "_mm_mask_getmant_sd", "_mm_maskz_getmant_round_sd", "_mm_maskz_getmant_sd", "__builtin_ia32_getmantsd_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_getmant_sd<const IMM2: i32, const IMM5: i32>(a0: f64x2, a1: f64x2, a3: f64x2, a4: i8) -> f64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::avx512_mask_getmant_sd: IMM2 must be 0 to 15") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_getmant_sd: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvgetmantsd {0:x} {{{3}}}, {1:x}, {2:x}, {I2}\n.elseif {I5} == 8\nvgetmantsd {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}, {I2}\n.endif", inlateout(xmm_reg) a3.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a4, I2 = const IMM2, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getmant.sd", fn(Simd<f64, 2>, Simd<f64, 2>, i32, Simd<f64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.getmant.ss`, which becomes `vgetmantss`.
///
/// - `IMM2`: 0 to 15
/// - `IMM5`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_getmant_round_ss`, `_mm_getmant_ss`, `_mm_mask_getmant_round_ss`, `_mm_mask_getmant_ss`, `_mm_maskz_getmant_round_ss`, `_mm_maskz_getmant_ss`
/// - In C: `__builtin_ia32_getmantss_round_mask`
#[doc(alias("llvm.x86.avx512.mask.getmant.ss", "vgetmantss", "_mm_getmant_round_ss", "_mm_getmant_ss", "_mm_mask_getmant_round_ss", "_mm_mask_getmant_ss", "_mm_maskz_getmant_round_ss", "_mm_maskz_getmant_ss", "__builtin_ia32_getmantss_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_getmant_ss<const IMM2: i32, const IMM5: i32>(a0: f32x4, a1: f32x4, a3: f32x4, a4: i8) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::avx512_mask_getmant_ss: IMM2 must be 0 to 15") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_getmant_ss: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvgetmantss {0:x} {{{3}}}, {1:x}, {2:x}, {I2}\n.elseif {I5} == 8\nvgetmantss {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}, {I2}\n.endif", inlateout(xmm_reg) a3.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a4, I2 = const IMM2, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.getmant.ss", fn(Simd<f32, 4>, Simd<f32, 4>, i32, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.loadu.d.512`, which becomes `vmovdqu32`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_loadu_epi32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.loadu.d.512", "vmovdqu32", "_mm512_mask_loadu_epi32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_loadu_d_512(a0: *mut u8, a1: i32x16, a2: i16) -> i32x16 {
    faults::late_masked_load!(a2);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm512_mask_loadu_epi32(transmute(a1), a2 as _, a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.loadu.d.512", fn(*mut u8, Simd<i32, 16>, i16) -> Simd<i32, 16>);
        transmute(intrinsic(a0, transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.loadu.pd.512`, which becomes `vmovupd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_loadu_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.loadu.pd.512", "vmovupd", "_mm512_mask_loadu_pd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_loadu_pd_512(a0: *mut u8, a1: f64x8, a2: i8) -> f64x8 {
    faults::late_masked_load!(a2);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm512_mask_loadu_pd(transmute(a1), a2 as _, a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.loadu.pd.512", fn(*mut u8, Simd<f64, 8>, i8) -> Simd<f64, 8>);
        transmute(intrinsic(a0, transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.loadu.ps.512`, which becomes `vmovups`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_loadu_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.loadu.ps.512", "vmovups", "_mm512_mask_loadu_ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_loadu_ps_512(a0: *mut u8, a1: f32x16, a2: i16) -> f32x16 {
    faults::late_masked_load!(a2);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm512_mask_loadu_ps(transmute(a1), a2 as _, a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.loadu.ps.512", fn(*mut u8, Simd<f32, 16>, i16) -> Simd<f32, 16>);
        transmute(intrinsic(a0, transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.loadu.q.512`, which becomes `vmovdqu64`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_loadu_epi64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.loadu.q.512", "vmovdqu64", "_mm512_mask_loadu_epi64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_loadu_q_512(a0: *mut u8, a1: i64x8, a2: i8) -> i64x8 {
    faults::late_masked_load!(a2);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm512_mask_loadu_epi64(transmute(a1), a2 as _, a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.loadu.q.512", fn(*mut u8, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(a0, transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.lzcnt.d.512`, which becomes `vplzcntd`.
///
/// - Features: `avx512cd`
/// - In `core::arch`: `_mm512_mask_lzcnt_epi32`
#[doc(alias("llvm.x86.avx512.mask.lzcnt.d.512", "vplzcntd", "_mm512_mask_lzcnt_epi32"))]
#[inline]
#[target_feature(enable = "avx512cd")]
pub fn avx512_mask_lzcnt_d_512(a0: i32x16, a1: i32x16, a2: i16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_lzcnt_epi32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.lzcnt.d.512", fn(Simd<i32, 16>, Simd<i32, 16>, i16) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.lzcnt.q.512`, which becomes `vplzcntq`.
///
/// - Features: `avx512cd`
/// - In `core::arch`: `_mm512_mask_lzcnt_epi64`
#[doc(alias("llvm.x86.avx512.mask.lzcnt.q.512", "vplzcntq", "_mm512_mask_lzcnt_epi64"))]
#[inline]
#[target_feature(enable = "avx512cd")]
pub fn avx512_mask_lzcnt_q_512(a0: i64x8, a1: i64x8, a2: i8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_lzcnt_epi64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.lzcnt.q.512", fn(Simd<i64, 8>, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.max.pd.512`, which becomes `vmaxpd`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.max.pd.512", "vmaxpd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_max_pd_512<const IMM4: i32>(a0: f64x8, a1: f64x8, a2: f64x8, a3: i8) -> f64x8 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_max_pd_512: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvmaxpd {0:z} {{{3}}}, {1:z}, {2:z}\n.elseif {I4} == 8\nvmaxpd {0:z} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.endif", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.max.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, Simd<f64, 8>, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.max.ps.512`, which becomes `vmaxps`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.max.ps.512", "vmaxps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_max_ps_512<const IMM4: i32>(a0: f32x16, a1: f32x16, a2: f32x16, a3: i16) -> f32x16 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_max_ps_512: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvmaxps {0:z} {{{3}}}, {1:z}, {2:z}\n.elseif {I4} == 8\nvmaxps {0:z} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.endif", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.max.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.max.sd.round`, which becomes `vmaxsd`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_max_round_sd`, `_mm_mask_max_sd`, `_mm_maskz_max_round_sd`, `_mm_maskz_max_sd`, `_mm_max_round_sd`
/// - In C: `__builtin_ia32_maxsd_round_mask`
#[doc(alias("llvm.x86.avx512.mask.max.sd.round", "vmaxsd", "_mm_mask_max_round_sd", "_mm_mask_max_sd", "_mm_maskz_max_round_sd", "_mm_maskz_max_sd", "_mm_max_round_sd", "__builtin_ia32_maxsd_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_max_sd_round<const IMM4: i32>(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_max_sd_round: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_max_round_sd::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.max.sd.round", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.max.ss.round`, which becomes `vmaxss`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_max_round_ss`, `_mm_mask_max_ss`, `_mm_maskz_max_round_ss`, `_mm_maskz_max_ss`, `_mm_max_round_ss`
/// - In C: `__builtin_ia32_maxss_round_mask`
#[doc(alias("llvm.x86.avx512.mask.max.ss.round", "vmaxss", "_mm_mask_max_round_ss", "_mm_mask_max_ss", "_mm_maskz_max_round_ss", "_mm_maskz_max_ss", "_mm_max_round_ss", "__builtin_ia32_maxss_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_max_ss_round<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_max_ss_round: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_max_round_ss::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.max.ss.round", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.min.pd.512`, which becomes `vminpd`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.min.pd.512", "vminpd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_min_pd_512<const IMM4: i32>(a0: f64x8, a1: f64x8, a2: f64x8, a3: i8) -> f64x8 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_min_pd_512: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvminpd {0:z} {{{3}}}, {1:z}, {2:z}\n.elseif {I4} == 8\nvminpd {0:z} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.endif", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.min.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, Simd<f64, 8>, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.min.ps.512`, which becomes `vminps`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.min.ps.512", "vminps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_min_ps_512<const IMM4: i32>(a0: f32x16, a1: f32x16, a2: f32x16, a3: i16) -> f32x16 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_min_ps_512: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvminps {0:z} {{{3}}}, {1:z}, {2:z}\n.elseif {I4} == 8\nvminps {0:z} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.endif", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.min.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.min.sd.round`, which becomes `vminsd`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_min_round_sd`, `_mm_mask_min_sd`, `_mm_maskz_min_round_sd`, `_mm_maskz_min_sd`, `_mm_min_round_sd`
/// - In C: `__builtin_ia32_minsd_round_mask`
#[doc(alias("llvm.x86.avx512.mask.min.sd.round", "vminsd", "_mm_mask_min_round_sd", "_mm_mask_min_sd", "_mm_maskz_min_round_sd", "_mm_maskz_min_sd", "_mm_min_round_sd", "__builtin_ia32_minsd_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_min_sd_round<const IMM4: i32>(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_min_sd_round: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_min_round_sd::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.min.sd.round", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.min.ss.round`, which becomes `vminss`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_min_round_ss`, `_mm_mask_min_ss`, `_mm_maskz_min_round_ss`, `_mm_maskz_min_ss`, `_mm_min_round_ss`
/// - In C: `__builtin_ia32_minss_round_mask`
#[doc(alias("llvm.x86.avx512.mask.min.ss.round", "vminss", "_mm_mask_min_round_ss", "_mm_mask_min_ss", "_mm_maskz_min_round_ss", "_mm_maskz_min_ss", "_mm_min_round_ss", "__builtin_ia32_minss_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_min_ss_round<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_min_ss_round: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_min_round_ss::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.min.ss.round", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.mul.sd.round`, which becomes `vmulsd`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_mul_round_sd`, `_mm_maskz_mul_round_sd`, `_mm_mul_round_sd`
/// - In C: `__builtin_ia32_mulsd_round_mask`
#[doc(alias("llvm.x86.avx512.mask.mul.sd.round", "vmulsd", "_mm_mask_mul_round_sd", "_mm_maskz_mul_round_sd", "_mm_mul_round_sd", "__builtin_ia32_mulsd_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_mul_sd_round<const IMM4: i32>(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_mul_sd_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvmulsd {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvmulsd {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvmulsd {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvmulsd {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvmulsd {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.mul.sd.round", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.mul.ss.round`, which becomes `vmulss`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_mul_round_ss`, `_mm_maskz_mul_round_ss`, `_mm_mul_round_ss`
/// - In C: `__builtin_ia32_mulss_round_mask`
#[doc(alias("llvm.x86.avx512.mask.mul.ss.round", "vmulss", "_mm_mask_mul_round_ss", "_mm_maskz_mul_round_ss", "_mm_mul_round_ss", "__builtin_ia32_mulss_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_mul_ss_round<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_mul_ss_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvmulss {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvmulss {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvmulss {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvmulss {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvmulss {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.mul.ss.round", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.pabs.d.512`, which becomes `vpabsd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_abs_epi32`
#[doc(alias("llvm.x86.avx512.mask.pabs.d.512", "vpabsd", "_mm512_mask_abs_epi32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pabs_d_512(a0: i32x16, a1: i32x16, a2: i16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_abs_epi32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pabs.d.512", fn(Simd<i32, 16>, Simd<i32, 16>, i16) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pabs.q.512`, which becomes `vpabsq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_abs_epi64`
#[doc(alias("llvm.x86.avx512.mask.pabs.q.512", "vpabsq", "_mm512_mask_abs_epi64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pabs_q_512(a0: i64x8, a1: i64x8, a2: i8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_abs_epi64(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pabs.q.512", fn(Simd<i64, 8>, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pand.d.512`, which becomes `vpandd`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.pand.d.512", "vpandd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pand_d_512(a0: i32x16, a1: i32x16, a2: i32x16, a3: i16) -> i32x16 {
    faults::wrong_logic_table!(a2);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpandd {0:z} {{{3}}}, {1:z}, {2:z}", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pand.d.512", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>, i16) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.pand.q.512`, which becomes `vpandq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_and_epi64`
#[doc(alias("llvm.x86.avx512.mask.pand.q.512", "vpandq", "_mm512_mask_and_epi64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pand_q_512(a0: i64x8, a1: i64x8, a2: i64x8, a3: i8) -> i64x8 {
    faults::wrong_logic_table!(a2);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_and_epi64(transmute(a2), a3 as _, transmute(a1), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pand.q.512", fn(Simd<i64, 8>, Simd<i64, 8>, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.pbroadcast.d.gpr.512`, which becomes `vpbroadcastd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_set1_epi32`
#[doc(alias("llvm.x86.avx512.mask.pbroadcast.d.gpr.512", "vpbroadcastd", "_mm512_mask_set1_epi32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pbroadcast_d_gpr_512(a0: i32, a1: i32x16, a2: i16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_set1_epi32(transmute(a1), a2 as _, a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pbroadcast.d.gpr.512", fn(i32, Simd<i32, 16>, i16) -> Simd<i32, 16>);
        transmute(intrinsic(a0, transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pbroadcast.q.gpr.512`, which becomes `vpbroadcastq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_set1_epi64`
#[doc(alias("llvm.x86.avx512.mask.pbroadcast.q.gpr.512", "vpbroadcastq", "_mm512_mask_set1_epi64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pbroadcast_q_gpr_512(a0: i64, a1: i64x8, a2: i8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_set1_epi64(transmute(a1), a2 as _, a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pbroadcast.q.gpr.512", fn(i64, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(a0, transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pbroadcast.q.mem.512`, which becomes `vpbroadcastq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_set1_epi64`
#[doc(alias("llvm.x86.avx512.mask.pbroadcast.q.mem.512", "vpbroadcastq", "_mm512_mask_set1_epi64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pbroadcast_q_mem_512(a0: i64, a1: i64x8, a2: i8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_set1_epi64(transmute(a1), a2 as _, a0 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pbroadcast.q.mem.512", fn(i64, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(a0, transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pcmpeq.b.128`, which becomes `vpcmpeqb`.
///
/// - Features: `avx512bw`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpeq.b.128", "vpcmpeqb"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_mask_pcmpeq_b_128(a0: i8x16, a1: i8x16, a2: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpeqb {4}, {1:x}, {2:x}\nkmovd {0:e}, {4}\nand {0:e}, {3:e}", out(reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(reg) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i16
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpeq.b.128", fn(Simd<i8, 16>, Simd<i8, 16>, i16) -> i16);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpeq.b.256`, which becomes `vpcmpeqb`.
///
/// - Features: `avx512bw`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpeq.b.256", "vpcmpeqb"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_mask_pcmpeq_b_256(a0: i8x32, a1: i8x32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcmpeqb {4}, {1:y}, {2:y}\nkmovd {0:e}, {4}\nand {0:e}, {3:e}", out(reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(reg) a2, out(kreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpeq.b.256", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> i32);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpeq.b.512`, which becomes `vpcmpeqb`.
///
/// - Features: `avx512bw`
#[doc(alias("llvm.x86.avx512.mask.pcmpeq.b.512", "vpcmpeqb"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_mask_pcmpeq_b_512(a0: i8x64, a1: i8x64, a2: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcmpeqb {4}, {1:z}, {2:z}\nkmovq {0:r}, {4}\nand {0:r}, {3:r}", out(reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(reg) a2, out(kreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("vpcmpeqb {6}, {2:z}, {3:z}\nkshiftrq {7}, {6}, 32\nkmovd {0:e}, {6}\nkmovd {1:e}, {7}\nand {0:e}, {4:e}\nand {1:e}, {5:e}", out(reg) r0_0, out(reg) r0_1, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(reg) transmute::<_, [i32; 2]>(a2)[0], in(reg) transmute::<_, [i32; 2]>(a2)[1], out(kreg) _, out(kreg) _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpeq.b.512", fn(Simd<i8, 64>, Simd<i8, 64>, i64) -> i64);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpeq.d.128`, which becomes `vpcmpeqd`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpeq.d.128", "vpcmpeqd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pcmpeq_d_128(a0: i32x4, a1: i32x4, a2: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcmpeqd {0} {{{3}}}, {1:x}, {2:x}", lateout(kreg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpeq.d.128", fn(Simd<i32, 4>, Simd<i32, 4>, i8) -> i8);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpeq.d.256`, which becomes `vpcmpeqd`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpeq.d.256", "vpcmpeqd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pcmpeq_d_256(a0: i32x8, a1: i32x8, a2: i8) -> i8 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpeqd {4}, {1:y}, {2:y}\nkmovw {0:e}, {4}\nand {0:l}, {3:l}", out(reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(reg) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i8
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpeqd {4}, {1:y}, {2:y}\nkmovw {0:e}, {4}\nand {0:l}, {3:l}", out(reg_abcd) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(reg_abcd) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpeq.d.256", fn(Simd<i32, 8>, Simd<i32, 8>, i8) -> i8);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpeq.d.512`, which becomes `vpcmpeqd`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.pcmpeq.d.512", "vpcmpeqd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pcmpeq_d_512(a0: i32x16, a1: i32x16, a2: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpeqd {4}, {1:z}, {2:z}\nkmovw {0:e}, {4}\nand {0:e}, {3:e}", out(reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(reg) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i16
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpeq.d.512", fn(Simd<i32, 16>, Simd<i32, 16>, i16) -> i16);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpeq.q.128`, which becomes `vpcmpeqq`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpeq.q.128", "vpcmpeqq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pcmpeq_q_128(a0: i64x2, a1: i64x2, a2: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcmpeqq {0} {{{3}}}, {1:x}, {2:x}", lateout(kreg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpeq.q.128", fn(Simd<i64, 2>, Simd<i64, 2>, i8) -> i8);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpeq.q.256`, which becomes `vpcmpeqq`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpeq.q.256", "vpcmpeqq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pcmpeq_q_256(a0: i64x4, a1: i64x4, a2: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcmpeqq {0} {{{3}}}, {1:y}, {2:y}", lateout(kreg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpeq.q.256", fn(Simd<i64, 4>, Simd<i64, 4>, i8) -> i8);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpeq.q.512`, which becomes `vpcmpeqq`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.pcmpeq.q.512", "vpcmpeqq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pcmpeq_q_512(a0: i64x8, a1: i64x8, a2: i8) -> i8 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpeqq {4}, {1:z}, {2:z}\nkmovw {0:e}, {4}\nand {0:l}, {3:l}", out(reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(reg) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i8
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpeqq {4}, {1:z}, {2:z}\nkmovw {0:e}, {4}\nand {0:l}, {3:l}", out(reg_abcd) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(reg_abcd) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpeq.q.512", fn(Simd<i64, 8>, Simd<i64, 8>, i8) -> i8);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpeq.w.128`, which becomes `vpcmpeqw`.
///
/// - Features: `avx512bw`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpeq.w.128", "vpcmpeqw"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_mask_pcmpeq_w_128(a0: i16x8, a1: i16x8, a2: i8) -> i8 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpeqw {4}, {1:x}, {2:x}\nkmovd {0:e}, {4}\nand {0:l}, {3:l}", out(reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(reg) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i8
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpeqw {4}, {1:x}, {2:x}\nkmovd {0:e}, {4}\nand {0:l}, {3:l}", out(reg_abcd) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(reg_abcd) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpeq.w.128", fn(Simd<i16, 8>, Simd<i16, 8>, i8) -> i8);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpeq.w.256`, which becomes `vpcmpeqw`.
///
/// - Features: `avx512bw`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpeq.w.256", "vpcmpeqw"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_mask_pcmpeq_w_256(a0: i16x16, a1: i16x16, a2: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpeqw {4}, {1:y}, {2:y}\nkmovd {0:e}, {4}\nand {0:e}, {3:e}", out(reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(reg) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i16
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpeq.w.256", fn(Simd<i16, 16>, Simd<i16, 16>, i16) -> i16);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpeq.w.512`, which becomes `vpcmpeqw`.
///
/// - Features: `avx512bw`
#[doc(alias("llvm.x86.avx512.mask.pcmpeq.w.512", "vpcmpeqw"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_mask_pcmpeq_w_512(a0: i16x32, a1: i16x32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcmpeqw {4}, {1:z}, {2:z}\nkmovd {0:e}, {4}\nand {0:e}, {3:e}", out(reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(reg) a2, out(kreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpeq.w.512", fn(Simd<i16, 32>, Simd<i16, 32>, i32) -> i32);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpgt.b.128`, which becomes `vpcmpgtb`.
///
/// - Features: `avx512bw`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpgt.b.128", "vpcmpgtb"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_mask_pcmpgt_b_128(a0: i8x16, a1: i8x16, a2: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpgtb {4}, {1:x}, {2:x}\nkmovd {0:e}, {4}\nand {0:e}, {3:e}", out(reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(reg) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i16
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpgt.b.128", fn(Simd<i8, 16>, Simd<i8, 16>, i16) -> i16);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpgt.b.256`, which becomes `vpcmpgtb`.
///
/// - Features: `avx512bw`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpgt.b.256", "vpcmpgtb"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_mask_pcmpgt_b_256(a0: i8x32, a1: i8x32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcmpgtb {4}, {1:y}, {2:y}\nkmovd {0:e}, {4}\nand {0:e}, {3:e}", out(reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(reg) a2, out(kreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpgt.b.256", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> i32);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpgt.b.512`, which becomes `vpcmpgtb`.
///
/// - Features: `avx512bw`
#[doc(alias("llvm.x86.avx512.mask.pcmpgt.b.512", "vpcmpgtb"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_mask_pcmpgt_b_512(a0: i8x64, a1: i8x64, a2: i64) -> i64 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcmpgtb {4}, {1:z}, {2:z}\nkmovq {0:r}, {4}\nand {0:r}, {3:r}", out(reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(reg) a2, out(kreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("vpcmpgtb {6}, {2:z}, {3:z}\nkshiftrq {7}, {6}, 32\nkmovd {0:e}, {6}\nkmovd {1:e}, {7}\nand {0:e}, {4:e}\nand {1:e}, {5:e}", out(reg) r0_0, out(reg) r0_1, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(reg) transmute::<_, [i32; 2]>(a2)[0], in(reg) transmute::<_, [i32; 2]>(a2)[1], out(kreg) _, out(kreg) _, options(pure, nomem, nostack));
        transmute([r0_0, r0_1])
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpgt.b.512", fn(Simd<i8, 64>, Simd<i8, 64>, i64) -> i64);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpgt.d.128`, which becomes `vpcmpgtd`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpgt.d.128", "vpcmpgtd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pcmpgt_d_128(a0: i32x4, a1: i32x4, a2: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcmpgtd {0} {{{3}}}, {1:x}, {2:x}", lateout(kreg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpgt.d.128", fn(Simd<i32, 4>, Simd<i32, 4>, i8) -> i8);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpgt.d.256`, which becomes `vpcmpgtd`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpgt.d.256", "vpcmpgtd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pcmpgt_d_256(a0: i32x8, a1: i32x8, a2: i8) -> i8 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpgtd {4}, {1:y}, {2:y}\nkmovw {0:e}, {4}\nand {0:l}, {3:l}", out(reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(reg) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i8
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpgtd {4}, {1:y}, {2:y}\nkmovw {0:e}, {4}\nand {0:l}, {3:l}", out(reg_abcd) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(reg_abcd) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpgt.d.256", fn(Simd<i32, 8>, Simd<i32, 8>, i8) -> i8);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpgt.d.512`, which becomes `vpcmpgtd`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.pcmpgt.d.512", "vpcmpgtd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pcmpgt_d_512(a0: i32x16, a1: i32x16, a2: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpgtd {4}, {1:z}, {2:z}\nkmovw {0:e}, {4}\nand {0:e}, {3:e}", out(reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(reg) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i16
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpgt.d.512", fn(Simd<i32, 16>, Simd<i32, 16>, i16) -> i16);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpgt.q.128`, which becomes `vpcmpgtq`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpgt.q.128", "vpcmpgtq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pcmpgt_q_128(a0: i64x2, a1: i64x2, a2: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcmpgtq {0} {{{3}}}, {1:x}, {2:x}", lateout(kreg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpgt.q.128", fn(Simd<i64, 2>, Simd<i64, 2>, i8) -> i8);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpgt.q.256`, which becomes `vpcmpgtq`.
///
/// - Features: `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpgt.q.256", "vpcmpgtq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pcmpgt_q_256(a0: i64x4, a1: i64x4, a2: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcmpgtq {0} {{{3}}}, {1:y}, {2:y}", lateout(kreg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpgt.q.256", fn(Simd<i64, 4>, Simd<i64, 4>, i8) -> i8);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpgt.q.512`, which becomes `vpcmpgtq`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.pcmpgt.q.512", "vpcmpgtq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pcmpgt_q_512(a0: i64x8, a1: i64x8, a2: i8) -> i8 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpgtq {4}, {1:z}, {2:z}\nkmovw {0:e}, {4}\nand {0:l}, {3:l}", out(reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(reg) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i8
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpgtq {4}, {1:z}, {2:z}\nkmovw {0:e}, {4}\nand {0:l}, {3:l}", out(reg_abcd) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(reg_abcd) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpgt.q.512", fn(Simd<i64, 8>, Simd<i64, 8>, i8) -> i8);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpgt.w.128`, which becomes `vpcmpgtw`.
///
/// - Features: `avx512bw`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpgt.w.128", "vpcmpgtw"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_mask_pcmpgt_w_128(a0: i16x8, a1: i16x8, a2: i8) -> i8 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpgtw {4}, {1:x}, {2:x}\nkmovd {0:e}, {4}\nand {0:l}, {3:l}", out(reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(reg) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i8
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpgtw {4}, {1:x}, {2:x}\nkmovd {0:e}, {4}\nand {0:l}, {3:l}", out(reg_abcd) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(reg_abcd) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i8
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpgt.w.128", fn(Simd<i16, 8>, Simd<i16, 8>, i8) -> i8);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpgt.w.256`, which becomes `vpcmpgtw`.
///
/// - Features: `avx512bw`, `avx512vl`
#[doc(alias("llvm.x86.avx512.mask.pcmpgt.w.256", "vpcmpgtw"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_mask_pcmpgt_w_256(a0: i16x16, a1: i16x16, a2: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("vpcmpgtw {4}, {1:y}, {2:y}\nkmovd {0:e}, {4}\nand {0:e}, {3:e}", out(reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(reg) a2 as i32, out(kreg) _, options(pure, nomem, nostack));
        r0 as i16
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpgt.w.256", fn(Simd<i16, 16>, Simd<i16, 16>, i16) -> i16);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pcmpgt.w.512`, which becomes `vpcmpgtw`.
///
/// - Features: `avx512bw`
#[doc(alias("llvm.x86.avx512.mask.pcmpgt.w.512", "vpcmpgtw"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_mask_pcmpgt_w_512(a0: i16x32, a1: i16x32, a2: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpcmpgtw {4}, {1:z}, {2:z}\nkmovd {0:e}, {4}\nand {0:e}, {3:e}", out(reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(reg) a2, out(kreg) _, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pcmpgt.w.512", fn(Simd<i16, 32>, Simd<i16, 32>, i32) -> i32);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmaxs.d.512`, which becomes `vpmaxsd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_max_epi32`
#[doc(alias("llvm.x86.avx512.mask.pmaxs.d.512", "vpmaxsd", "_mm512_mask_max_epi32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmaxs_d_512(a0: i32x16, a1: i32x16, a2: i32x16, a3: i16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_max_epi32(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmaxs.d.512", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>, i16) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.pmaxs.q.512`, which becomes `vpmaxsq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_max_epi64`
#[doc(alias("llvm.x86.avx512.mask.pmaxs.q.512", "vpmaxsq", "_mm512_mask_max_epi64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmaxs_q_512(a0: i64x8, a1: i64x8, a2: i64x8, a3: i8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_max_epi64(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmaxs.q.512", fn(Simd<i64, 8>, Simd<i64, 8>, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.pmaxu.d.512`, which becomes `vpmaxud`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_max_epu32`
#[doc(alias("llvm.x86.avx512.mask.pmaxu.d.512", "vpmaxud", "_mm512_mask_max_epu32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmaxu_d_512(a0: i32x16, a1: i32x16, a2: i32x16, a3: i16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_max_epu32(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmaxu.d.512", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>, i16) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.pmaxu.q.512`, which becomes `vpmaxuq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_max_epu64`
#[doc(alias("llvm.x86.avx512.mask.pmaxu.q.512", "vpmaxuq", "_mm512_mask_max_epu64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmaxu_q_512(a0: i64x8, a1: i64x8, a2: i64x8, a3: i8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_max_epu64(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmaxu.q.512", fn(Simd<i64, 8>, Simd<i64, 8>, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.pmins.d.512`, which becomes `vpminsd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_min_epi32`
#[doc(alias("llvm.x86.avx512.mask.pmins.d.512", "vpminsd", "_mm512_mask_min_epi32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmins_d_512(a0: i32x16, a1: i32x16, a2: i32x16, a3: i16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_min_epi32(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmins.d.512", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>, i16) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.pmins.q.512`, which becomes `vpminsq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_min_epi64`
#[doc(alias("llvm.x86.avx512.mask.pmins.q.512", "vpminsq", "_mm512_mask_min_epi64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmins_q_512(a0: i64x8, a1: i64x8, a2: i64x8, a3: i8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_min_epi64(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmins.q.512", fn(Simd<i64, 8>, Simd<i64, 8>, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.pminu.d.512`, which becomes `vpminud`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_min_epu32`
#[doc(alias("llvm.x86.avx512.mask.pminu.d.512", "vpminud", "_mm512_mask_min_epu32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pminu_d_512(a0: i32x16, a1: i32x16, a2: i32x16, a3: i16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_min_epu32(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pminu.d.512", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>, i16) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.pminu.q.512`, which becomes `vpminuq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_min_epu64`
#[doc(alias("llvm.x86.avx512.mask.pminu.q.512", "vpminuq", "_mm512_mask_min_epu64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pminu_q_512(a0: i64x8, a1: i64x8, a2: i64x8, a3: i8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_min_epu64(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pminu.q.512", fn(Simd<i64, 8>, Simd<i64, 8>, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.pmov.db.128`, which becomes `vpmovdb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtepi32_epi8`, `_mm_mask_cvtepi32_epi8`, `_mm_maskz_cvtepi32_epi8`
/// - In C: `__builtin_ia32_pmovdb128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmov.db.128", "vpmovdb", "_mm_cvtepi32_epi8", "_mm_mask_cvtepi32_epi8", "_mm_maskz_cvtepi32_epi8", "__builtin_ia32_pmovdb128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmov_db_128(a0: i32x4, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtepi32_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.db.128", fn(Simd<i32, 4>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.db.256`, which becomes `vpmovdb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtepi32_epi8`, `_mm256_mask_cvtepi32_epi8`, `_mm256_maskz_cvtepi32_epi8`
/// - In C: `__builtin_ia32_pmovdb256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmov.db.256", "vpmovdb", "_mm256_cvtepi32_epi8", "_mm256_mask_cvtepi32_epi8", "_mm256_maskz_cvtepi32_epi8", "__builtin_ia32_pmovdb256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmov_db_256(a0: i32x8, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtepi32_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.db.256", fn(Simd<i32, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.db.512`, which becomes `vpmovdb`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.pmov.db.512", "vpmovdb"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmov_db_512(a0: i32x16, a1: i8x16, a2: i16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmovdb {0:x} {{{2}}}, {1:z}", inlateout(xmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.db.512", fn(Simd<i32, 16>, Simd<i8, 16>, i16) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.db.mem.128`, which becomes `vpmovdb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtepi32_storeu_epi8`
/// - In C: `__builtin_ia32_pmovdb128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.db.mem.128", "vpmovdb", "_mm_mask_cvtepi32_storeu_epi8", "__builtin_ia32_pmovdb128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmov_db_mem_128(a0: *mut u8, a1: i32x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtepi32_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.db.mem.128", fn(*mut u8, Simd<i32, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.db.mem.256`, which becomes `vpmovdb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtepi32_storeu_epi8`
/// - In C: `__builtin_ia32_pmovdb256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.db.mem.256", "vpmovdb", "_mm256_mask_cvtepi32_storeu_epi8", "__builtin_ia32_pmovdb256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmov_db_mem_256(a0: *mut u8, a1: i32x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtepi32_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.db.mem.256", fn(*mut u8, Simd<i32, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.db.mem.512`, which becomes `vpmovdb`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtepi32_storeu_epi8`
/// - In C: `__builtin_ia32_pmovdb512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.db.mem.512", "vpmovdb", "_mm512_mask_cvtepi32_storeu_epi8", "__builtin_ia32_pmovdb512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmov_db_mem_512(a0: *mut u8, a1: i32x16, a2: i16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtepi32_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.db.mem.512", fn(*mut u8, Simd<i32, 16>, i16) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.dw.128`, which becomes `vpmovdw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtepi32_epi16`, `_mm_mask_cvtepi32_epi16`, `_mm_maskz_cvtepi32_epi16`
/// - In C: `__builtin_ia32_pmovdw128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmov.dw.128", "vpmovdw", "_mm_cvtepi32_epi16", "_mm_mask_cvtepi32_epi16", "_mm_maskz_cvtepi32_epi16", "__builtin_ia32_pmovdw128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmov_dw_128(a0: i32x4, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtepi32_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.dw.128", fn(Simd<i32, 4>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.dw.256`, which becomes `vpmovdw`.
///
/// - Features: `avx512vl`
/// - In C: `__builtin_ia32_pmovdw256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmov.dw.256", "vpmovdw", "__builtin_ia32_pmovdw256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmov_dw_256(a0: i32x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmovdw {0:x} {{{2}}}, {1:y}", inlateout(xmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.dw.256", fn(Simd<i32, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.dw.512`, which becomes `vpmovdw`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.pmov.dw.512", "vpmovdw"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmov_dw_512(a0: i32x16, a1: i16x16, a2: i16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmovdw {0:y} {{{2}}}, {1:z}", inlateout(ymm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.dw.512", fn(Simd<i32, 16>, Simd<i16, 16>, i16) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.dw.mem.128`, which becomes `vpmovdw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtepi32_storeu_epi16`
/// - In C: `__builtin_ia32_pmovdw128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.dw.mem.128", "vpmovdw", "_mm_mask_cvtepi32_storeu_epi16", "__builtin_ia32_pmovdw128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmov_dw_mem_128(a0: *mut u8, a1: i32x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtepi32_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.dw.mem.128", fn(*mut u8, Simd<i32, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.dw.mem.256`, which becomes `vpmovdw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtepi32_storeu_epi16`
/// - In C: `__builtin_ia32_pmovdw256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.dw.mem.256", "vpmovdw", "_mm256_mask_cvtepi32_storeu_epi16", "__builtin_ia32_pmovdw256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmov_dw_mem_256(a0: *mut u8, a1: i32x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtepi32_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.dw.mem.256", fn(*mut u8, Simd<i32, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.dw.mem.512`, which becomes `vpmovdw`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtepi32_storeu_epi16`
/// - In C: `__builtin_ia32_pmovdw512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.dw.mem.512", "vpmovdw", "_mm512_mask_cvtepi32_storeu_epi16", "__builtin_ia32_pmovdw512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmov_dw_mem_512(a0: *mut u8, a1: i32x16, a2: i16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtepi32_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.dw.mem.512", fn(*mut u8, Simd<i32, 16>, i16) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.qb.128`, which becomes `vpmovqb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtepi64_epi8`, `_mm_mask_cvtepi64_epi8`, `_mm_maskz_cvtepi64_epi8`
/// - In C: `__builtin_ia32_pmovqb128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmov.qb.128", "vpmovqb", "_mm_cvtepi64_epi8", "_mm_mask_cvtepi64_epi8", "_mm_maskz_cvtepi64_epi8", "__builtin_ia32_pmovqb128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmov_qb_128(a0: i64x2, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtepi64_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qb.128", fn(Simd<i64, 2>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.qb.256`, which becomes `vpmovqb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtepi64_epi8`, `_mm256_mask_cvtepi64_epi8`, `_mm256_maskz_cvtepi64_epi8`
/// - In C: `__builtin_ia32_pmovqb256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmov.qb.256", "vpmovqb", "_mm256_cvtepi64_epi8", "_mm256_mask_cvtepi64_epi8", "_mm256_maskz_cvtepi64_epi8", "__builtin_ia32_pmovqb256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmov_qb_256(a0: i64x4, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtepi64_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qb.256", fn(Simd<i64, 4>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.qb.512`, which becomes `vpmovqb`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtepi64_epi8`, `_mm512_mask_cvtepi64_epi8`, `_mm512_maskz_cvtepi64_epi8`
/// - In C: `__builtin_ia32_pmovqb512_mask`
#[doc(alias("llvm.x86.avx512.mask.pmov.qb.512", "vpmovqb", "_mm512_cvtepi64_epi8", "_mm512_mask_cvtepi64_epi8", "_mm512_maskz_cvtepi64_epi8", "__builtin_ia32_pmovqb512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmov_qb_512(a0: i64x8, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtepi64_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qb.512", fn(Simd<i64, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.qb.mem.128`, which becomes `vpmovqb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtepi64_storeu_epi8`
/// - In C: `__builtin_ia32_pmovqb128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.qb.mem.128", "vpmovqb", "_mm_mask_cvtepi64_storeu_epi8", "__builtin_ia32_pmovqb128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmov_qb_mem_128(a0: *mut u8, a1: i64x2, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtepi64_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qb.mem.128", fn(*mut u8, Simd<i64, 2>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.qb.mem.256`, which becomes `vpmovqb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtepi64_storeu_epi8`
/// - In C: `__builtin_ia32_pmovqb256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.qb.mem.256", "vpmovqb", "_mm256_mask_cvtepi64_storeu_epi8", "__builtin_ia32_pmovqb256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmov_qb_mem_256(a0: *mut u8, a1: i64x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtepi64_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qb.mem.256", fn(*mut u8, Simd<i64, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.qb.mem.512`, which becomes `vpmovqb`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtepi64_storeu_epi8`
/// - In C: `__builtin_ia32_pmovqb512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.qb.mem.512", "vpmovqb", "_mm512_mask_cvtepi64_storeu_epi8", "__builtin_ia32_pmovqb512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmov_qb_mem_512(a0: *mut u8, a1: i64x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtepi64_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qb.mem.512", fn(*mut u8, Simd<i64, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.qd.128`, which becomes `vpmovqd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtepi64_epi32`, `_mm_mask_cvtepi64_epi32`, `_mm_maskz_cvtepi64_epi32`
/// - In C: `__builtin_ia32_pmovqd128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmov.qd.128", "vpmovqd", "_mm_cvtepi64_epi32", "_mm_mask_cvtepi64_epi32", "_mm_maskz_cvtepi64_epi32", "__builtin_ia32_pmovqd128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmov_qd_128(a0: i64x2, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtepi64_epi32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qd.128", fn(Simd<i64, 2>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.qd.mem.128`, which becomes `vpmovqd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtepi64_storeu_epi32`
/// - In C: `__builtin_ia32_pmovqd128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.qd.mem.128", "vpmovqd", "_mm_mask_cvtepi64_storeu_epi32", "__builtin_ia32_pmovqd128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmov_qd_mem_128(a0: *mut u8, a1: i64x2, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtepi64_storeu_epi32(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qd.mem.128", fn(*mut u8, Simd<i64, 2>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.qd.mem.256`, which becomes `vpmovqd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtepi64_storeu_epi32`
/// - In C: `__builtin_ia32_pmovqd256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.qd.mem.256", "vpmovqd", "_mm256_mask_cvtepi64_storeu_epi32", "__builtin_ia32_pmovqd256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmov_qd_mem_256(a0: *mut u8, a1: i64x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtepi64_storeu_epi32(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qd.mem.256", fn(*mut u8, Simd<i64, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.qd.mem.512`, which becomes `vpmovqd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtepi64_storeu_epi32`
/// - In C: `__builtin_ia32_pmovqd512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.qd.mem.512", "vpmovqd", "_mm512_mask_cvtepi64_storeu_epi32", "__builtin_ia32_pmovqd512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmov_qd_mem_512(a0: *mut u8, a1: i64x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtepi64_storeu_epi32(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qd.mem.512", fn(*mut u8, Simd<i64, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.qw.128`, which becomes `vpmovqw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtepi64_epi16`, `_mm_mask_cvtepi64_epi16`, `_mm_maskz_cvtepi64_epi16`
/// - In C: `__builtin_ia32_pmovqw128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmov.qw.128", "vpmovqw", "_mm_cvtepi64_epi16", "_mm_mask_cvtepi64_epi16", "_mm_maskz_cvtepi64_epi16", "__builtin_ia32_pmovqw128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmov_qw_128(a0: i64x2, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtepi64_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qw.128", fn(Simd<i64, 2>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.qw.256`, which becomes `vpmovqw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtepi64_epi16`, `_mm256_mask_cvtepi64_epi16`, `_mm256_maskz_cvtepi64_epi16`
/// - In C: `__builtin_ia32_pmovqw256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmov.qw.256", "vpmovqw", "_mm256_cvtepi64_epi16", "_mm256_mask_cvtepi64_epi16", "_mm256_maskz_cvtepi64_epi16", "__builtin_ia32_pmovqw256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmov_qw_256(a0: i64x4, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtepi64_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qw.256", fn(Simd<i64, 4>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.qw.512`, which becomes `vpmovqw`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.pmov.qw.512", "vpmovqw"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmov_qw_512(a0: i64x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmovqw {0:x} {{{2}}}, {1:z}", inlateout(xmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qw.512", fn(Simd<i64, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.qw.mem.128`, which becomes `vpmovqw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtepi64_storeu_epi16`
/// - In C: `__builtin_ia32_pmovqw128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.qw.mem.128", "vpmovqw", "_mm_mask_cvtepi64_storeu_epi16", "__builtin_ia32_pmovqw128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmov_qw_mem_128(a0: *mut u8, a1: i64x2, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtepi64_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qw.mem.128", fn(*mut u8, Simd<i64, 2>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.qw.mem.256`, which becomes `vpmovqw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtepi64_storeu_epi16`
/// - In C: `__builtin_ia32_pmovqw256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.qw.mem.256", "vpmovqw", "_mm256_mask_cvtepi64_storeu_epi16", "__builtin_ia32_pmovqw256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmov_qw_mem_256(a0: *mut u8, a1: i64x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtepi64_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qw.mem.256", fn(*mut u8, Simd<i64, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.qw.mem.512`, which becomes `vpmovqw`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtepi64_storeu_epi16`
/// - In C: `__builtin_ia32_pmovqw512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.qw.mem.512", "vpmovqw", "_mm512_mask_cvtepi64_storeu_epi16", "__builtin_ia32_pmovqw512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmov_qw_mem_512(a0: *mut u8, a1: i64x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtepi64_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.qw.mem.512", fn(*mut u8, Simd<i64, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.wb.128`, which becomes `vpmovwb`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In C: `__builtin_ia32_pmovwb128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmov.wb.128", "vpmovwb", "__builtin_ia32_pmovwb128_mask"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_mask_pmov_wb_128(a0: i16x8, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmovwb {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.wb.128", fn(Simd<i16, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmov.wb.mem.128`, which becomes `vpmovwb`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In C: `__builtin_ia32_pmovwb128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.wb.mem.128", "vpmovwb", "__builtin_ia32_pmovwb128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub unsafe fn avx512_mask_pmov_wb_mem_128(a0: *mut u8, a1: i16x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpmovwb qword ptr [{0}] {{{2}}}, {1:x}", in(reg) a0, in(xmm_reg) a1.0, in(kreg) a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.wb.mem.128", fn(*mut u8, Simd<i16, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.wb.mem.256`, which becomes `vpmovwb`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In C: `__builtin_ia32_pmovwb256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.wb.mem.256", "vpmovwb", "__builtin_ia32_pmovwb256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub unsafe fn avx512_mask_pmov_wb_mem_256(a0: *mut u8, a1: i16x16, a2: i16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpmovwb xmmword ptr [{0}] {{{2}}}, {1:y}", in(reg) a0, in(ymm_reg) a1.0, in(kreg) a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.wb.mem.256", fn(*mut u8, Simd<i16, 16>, i16) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmov.wb.mem.512`, which becomes `vpmovwb`.
///
/// - Features: `avx512bw`
/// - In C: `__builtin_ia32_pmovwb512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmov.wb.mem.512", "vpmovwb", "__builtin_ia32_pmovwb512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub unsafe fn avx512_mask_pmov_wb_mem_512(a0: *mut u8, a1: i16x32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpmovwb ymmword ptr [{0}] {{{2}}}, {1:z}", in(reg) a0, in(zmm_reg) a1.0, in(kreg) a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmov.wb.mem.512", fn(*mut u8, Simd<i16, 32>, i32) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.db.128`, which becomes `vpmovsdb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtsepi32_epi8`, `_mm_mask_cvtsepi32_epi8`, `_mm_maskz_cvtsepi32_epi8`
/// - In C: `__builtin_ia32_pmovsdb128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.db.128", "vpmovsdb", "_mm_cvtsepi32_epi8", "_mm_mask_cvtsepi32_epi8", "_mm_maskz_cvtsepi32_epi8", "__builtin_ia32_pmovsdb128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovs_db_128(a0: i32x4, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtsepi32_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.db.128", fn(Simd<i32, 4>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.db.256`, which becomes `vpmovsdb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtsepi32_epi8`, `_mm256_mask_cvtsepi32_epi8`, `_mm256_maskz_cvtsepi32_epi8`
/// - In C: `__builtin_ia32_pmovsdb256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.db.256", "vpmovsdb", "_mm256_cvtsepi32_epi8", "_mm256_mask_cvtsepi32_epi8", "_mm256_maskz_cvtsepi32_epi8", "__builtin_ia32_pmovsdb256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovs_db_256(a0: i32x8, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtsepi32_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.db.256", fn(Simd<i32, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.db.512`, which becomes `vpmovsdb`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtsepi32_epi8`, `_mm512_mask_cvtsepi32_epi8`, `_mm512_maskz_cvtsepi32_epi8`
/// - In C: `__builtin_ia32_pmovsdb512_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.db.512", "vpmovsdb", "_mm512_cvtsepi32_epi8", "_mm512_mask_cvtsepi32_epi8", "_mm512_maskz_cvtsepi32_epi8", "__builtin_ia32_pmovsdb512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmovs_db_512(a0: i32x16, a1: i8x16, a2: i16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtsepi32_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.db.512", fn(Simd<i32, 16>, Simd<i8, 16>, i16) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.db.mem.128`, which becomes `vpmovsdb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtsepi32_storeu_epi8`
/// - In C: `__builtin_ia32_pmovsdb128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.db.mem.128", "vpmovsdb", "_mm_mask_cvtsepi32_storeu_epi8", "__builtin_ia32_pmovsdb128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovs_db_mem_128(a0: *mut u8, a1: i32x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtsepi32_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.db.mem.128", fn(*mut u8, Simd<i32, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.db.mem.256`, which becomes `vpmovsdb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtsepi32_storeu_epi8`
/// - In C: `__builtin_ia32_pmovsdb256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.db.mem.256", "vpmovsdb", "_mm256_mask_cvtsepi32_storeu_epi8", "__builtin_ia32_pmovsdb256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovs_db_mem_256(a0: *mut u8, a1: i32x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtsepi32_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.db.mem.256", fn(*mut u8, Simd<i32, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.db.mem.512`, which becomes `vpmovsdb`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtsepi32_storeu_epi8`
/// - In C: `__builtin_ia32_pmovsdb512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.db.mem.512", "vpmovsdb", "_mm512_mask_cvtsepi32_storeu_epi8", "__builtin_ia32_pmovsdb512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmovs_db_mem_512(a0: *mut u8, a1: i32x16, a2: i16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtsepi32_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.db.mem.512", fn(*mut u8, Simd<i32, 16>, i16) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.dw.128`, which becomes `vpmovsdw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtsepi32_epi16`, `_mm_mask_cvtsepi32_epi16`, `_mm_maskz_cvtsepi32_epi16`
/// - In C: `__builtin_ia32_pmovsdw128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.dw.128", "vpmovsdw", "_mm_cvtsepi32_epi16", "_mm_mask_cvtsepi32_epi16", "_mm_maskz_cvtsepi32_epi16", "__builtin_ia32_pmovsdw128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovs_dw_128(a0: i32x4, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtsepi32_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.dw.128", fn(Simd<i32, 4>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.dw.256`, which becomes `vpmovsdw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtsepi32_epi16`, `_mm256_mask_cvtsepi32_epi16`, `_mm256_maskz_cvtsepi32_epi16`
/// - In C: `__builtin_ia32_pmovsdw256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.dw.256", "vpmovsdw", "_mm256_cvtsepi32_epi16", "_mm256_mask_cvtsepi32_epi16", "_mm256_maskz_cvtsepi32_epi16", "__builtin_ia32_pmovsdw256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovs_dw_256(a0: i32x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtsepi32_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.dw.256", fn(Simd<i32, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.dw.512`, which becomes `vpmovsdw`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtsepi32_epi16`, `_mm512_mask_cvtsepi32_epi16`, `_mm512_maskz_cvtsepi32_epi16`
/// - In C: `__builtin_ia32_pmovsdw512_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.dw.512", "vpmovsdw", "_mm512_cvtsepi32_epi16", "_mm512_mask_cvtsepi32_epi16", "_mm512_maskz_cvtsepi32_epi16", "__builtin_ia32_pmovsdw512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmovs_dw_512(a0: i32x16, a1: i16x16, a2: i16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtsepi32_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.dw.512", fn(Simd<i32, 16>, Simd<i16, 16>, i16) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.dw.mem.128`, which becomes `vpmovsdw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtsepi32_storeu_epi16`
/// - In C: `__builtin_ia32_pmovsdw128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.dw.mem.128", "vpmovsdw", "_mm_mask_cvtsepi32_storeu_epi16", "__builtin_ia32_pmovsdw128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovs_dw_mem_128(a0: *mut u8, a1: i32x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtsepi32_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.dw.mem.128", fn(*mut u8, Simd<i32, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.dw.mem.256`, which becomes `vpmovsdw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtsepi32_storeu_epi16`
/// - In C: `__builtin_ia32_pmovsdw256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.dw.mem.256", "vpmovsdw", "_mm256_mask_cvtsepi32_storeu_epi16", "__builtin_ia32_pmovsdw256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovs_dw_mem_256(a0: *mut u8, a1: i32x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtsepi32_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.dw.mem.256", fn(*mut u8, Simd<i32, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.dw.mem.512`, which becomes `vpmovsdw`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtsepi32_storeu_epi16`
/// - In C: `__builtin_ia32_pmovsdw512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.dw.mem.512", "vpmovsdw", "_mm512_mask_cvtsepi32_storeu_epi16", "__builtin_ia32_pmovsdw512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmovs_dw_mem_512(a0: *mut u8, a1: i32x16, a2: i16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtsepi32_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.dw.mem.512", fn(*mut u8, Simd<i32, 16>, i16) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.qb.128`, which becomes `vpmovsqb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtsepi64_epi8`, `_mm_mask_cvtsepi64_epi8`, `_mm_maskz_cvtsepi64_epi8`
/// - In C: `__builtin_ia32_pmovsqb128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.qb.128", "vpmovsqb", "_mm_cvtsepi64_epi8", "_mm_mask_cvtsepi64_epi8", "_mm_maskz_cvtsepi64_epi8", "__builtin_ia32_pmovsqb128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovs_qb_128(a0: i64x2, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtsepi64_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qb.128", fn(Simd<i64, 2>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.qb.256`, which becomes `vpmovsqb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtsepi64_epi8`, `_mm256_mask_cvtsepi64_epi8`, `_mm256_maskz_cvtsepi64_epi8`
/// - In C: `__builtin_ia32_pmovsqb256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.qb.256", "vpmovsqb", "_mm256_cvtsepi64_epi8", "_mm256_mask_cvtsepi64_epi8", "_mm256_maskz_cvtsepi64_epi8", "__builtin_ia32_pmovsqb256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovs_qb_256(a0: i64x4, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtsepi64_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qb.256", fn(Simd<i64, 4>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.qb.512`, which becomes `vpmovsqb`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtsepi64_epi8`, `_mm512_mask_cvtsepi64_epi8`, `_mm512_maskz_cvtsepi64_epi8`
/// - In C: `__builtin_ia32_pmovsqb512_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.qb.512", "vpmovsqb", "_mm512_cvtsepi64_epi8", "_mm512_mask_cvtsepi64_epi8", "_mm512_maskz_cvtsepi64_epi8", "__builtin_ia32_pmovsqb512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmovs_qb_512(a0: i64x8, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtsepi64_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qb.512", fn(Simd<i64, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.qb.mem.128`, which becomes `vpmovsqb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtsepi64_storeu_epi8`
/// - In C: `__builtin_ia32_pmovsqb128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.qb.mem.128", "vpmovsqb", "_mm_mask_cvtsepi64_storeu_epi8", "__builtin_ia32_pmovsqb128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovs_qb_mem_128(a0: *mut u8, a1: i64x2, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtsepi64_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qb.mem.128", fn(*mut u8, Simd<i64, 2>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.qb.mem.256`, which becomes `vpmovsqb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtsepi64_storeu_epi8`
/// - In C: `__builtin_ia32_pmovsqb256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.qb.mem.256", "vpmovsqb", "_mm256_mask_cvtsepi64_storeu_epi8", "__builtin_ia32_pmovsqb256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovs_qb_mem_256(a0: *mut u8, a1: i64x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtsepi64_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qb.mem.256", fn(*mut u8, Simd<i64, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.qb.mem.512`, which becomes `vpmovsqb`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtsepi64_storeu_epi8`
/// - In C: `__builtin_ia32_pmovsqb512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.qb.mem.512", "vpmovsqb", "_mm512_mask_cvtsepi64_storeu_epi8", "__builtin_ia32_pmovsqb512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmovs_qb_mem_512(a0: *mut u8, a1: i64x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtsepi64_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qb.mem.512", fn(*mut u8, Simd<i64, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.qd.128`, which becomes `vpmovsqd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtsepi64_epi32`, `_mm_mask_cvtsepi64_epi32`, `_mm_maskz_cvtsepi64_epi32`
/// - In C: `__builtin_ia32_pmovsqd128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.qd.128", "vpmovsqd", "_mm_cvtsepi64_epi32", "_mm_mask_cvtsepi64_epi32", "_mm_maskz_cvtsepi64_epi32", "__builtin_ia32_pmovsqd128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovs_qd_128(a0: i64x2, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtsepi64_epi32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qd.128", fn(Simd<i64, 2>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.qd.256`, which becomes `vpmovsqd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtsepi64_epi32`, `_mm256_mask_cvtsepi64_epi32`, `_mm256_maskz_cvtsepi64_epi32`
/// - In C: `__builtin_ia32_pmovsqd256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.qd.256", "vpmovsqd", "_mm256_cvtsepi64_epi32", "_mm256_mask_cvtsepi64_epi32", "_mm256_maskz_cvtsepi64_epi32", "__builtin_ia32_pmovsqd256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovs_qd_256(a0: i64x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtsepi64_epi32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qd.256", fn(Simd<i64, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.qd.512`, which becomes `vpmovsqd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtsepi64_epi32`, `_mm512_mask_cvtsepi64_epi32`, `_mm512_maskz_cvtsepi64_epi32`
/// - In C: `__builtin_ia32_pmovsqd512_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.qd.512", "vpmovsqd", "_mm512_cvtsepi64_epi32", "_mm512_mask_cvtsepi64_epi32", "_mm512_maskz_cvtsepi64_epi32", "__builtin_ia32_pmovsqd512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmovs_qd_512(a0: i64x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtsepi64_epi32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qd.512", fn(Simd<i64, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.qd.mem.128`, which becomes `vpmovsqd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtsepi64_storeu_epi32`
/// - In C: `__builtin_ia32_pmovsqd128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.qd.mem.128", "vpmovsqd", "_mm_mask_cvtsepi64_storeu_epi32", "__builtin_ia32_pmovsqd128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovs_qd_mem_128(a0: *mut u8, a1: i64x2, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtsepi64_storeu_epi32(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qd.mem.128", fn(*mut u8, Simd<i64, 2>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.qd.mem.256`, which becomes `vpmovsqd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtsepi64_storeu_epi32`
/// - In C: `__builtin_ia32_pmovsqd256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.qd.mem.256", "vpmovsqd", "_mm256_mask_cvtsepi64_storeu_epi32", "__builtin_ia32_pmovsqd256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovs_qd_mem_256(a0: *mut u8, a1: i64x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtsepi64_storeu_epi32(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qd.mem.256", fn(*mut u8, Simd<i64, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.qd.mem.512`, which becomes `vpmovsqd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtsepi64_storeu_epi32`
/// - In C: `__builtin_ia32_pmovsqd512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.qd.mem.512", "vpmovsqd", "_mm512_mask_cvtsepi64_storeu_epi32", "__builtin_ia32_pmovsqd512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmovs_qd_mem_512(a0: *mut u8, a1: i64x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtsepi64_storeu_epi32(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qd.mem.512", fn(*mut u8, Simd<i64, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.qw.128`, which becomes `vpmovsqw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtsepi64_epi16`, `_mm_mask_cvtsepi64_epi16`, `_mm_maskz_cvtsepi64_epi16`
/// - In C: `__builtin_ia32_pmovsqw128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.qw.128", "vpmovsqw", "_mm_cvtsepi64_epi16", "_mm_mask_cvtsepi64_epi16", "_mm_maskz_cvtsepi64_epi16", "__builtin_ia32_pmovsqw128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovs_qw_128(a0: i64x2, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtsepi64_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qw.128", fn(Simd<i64, 2>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.qw.256`, which becomes `vpmovsqw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtsepi64_epi16`, `_mm256_mask_cvtsepi64_epi16`, `_mm256_maskz_cvtsepi64_epi16`
/// - In C: `__builtin_ia32_pmovsqw256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.qw.256", "vpmovsqw", "_mm256_cvtsepi64_epi16", "_mm256_mask_cvtsepi64_epi16", "_mm256_maskz_cvtsepi64_epi16", "__builtin_ia32_pmovsqw256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovs_qw_256(a0: i64x4, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtsepi64_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qw.256", fn(Simd<i64, 4>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.qw.512`, which becomes `vpmovsqw`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtsepi64_epi16`, `_mm512_mask_cvtsepi64_epi16`, `_mm512_maskz_cvtsepi64_epi16`
/// - In C: `__builtin_ia32_pmovsqw512_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.qw.512", "vpmovsqw", "_mm512_cvtsepi64_epi16", "_mm512_mask_cvtsepi64_epi16", "_mm512_maskz_cvtsepi64_epi16", "__builtin_ia32_pmovsqw512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmovs_qw_512(a0: i64x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtsepi64_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qw.512", fn(Simd<i64, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.qw.mem.128`, which becomes `vpmovsqw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtsepi64_storeu_epi16`
/// - In C: `__builtin_ia32_pmovsqw128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.qw.mem.128", "vpmovsqw", "_mm_mask_cvtsepi64_storeu_epi16", "__builtin_ia32_pmovsqw128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovs_qw_mem_128(a0: *mut u8, a1: i64x2, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtsepi64_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qw.mem.128", fn(*mut u8, Simd<i64, 2>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.qw.mem.256`, which becomes `vpmovsqw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtsepi64_storeu_epi16`
/// - In C: `__builtin_ia32_pmovsqw256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.qw.mem.256", "vpmovsqw", "_mm256_mask_cvtsepi64_storeu_epi16", "__builtin_ia32_pmovsqw256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovs_qw_mem_256(a0: *mut u8, a1: i64x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtsepi64_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qw.mem.256", fn(*mut u8, Simd<i64, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.qw.mem.512`, which becomes `vpmovsqw`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtsepi64_storeu_epi16`
/// - In C: `__builtin_ia32_pmovsqw512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.qw.mem.512", "vpmovsqw", "_mm512_mask_cvtsepi64_storeu_epi16", "__builtin_ia32_pmovsqw512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmovs_qw_mem_512(a0: *mut u8, a1: i64x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtsepi64_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.qw.mem.512", fn(*mut u8, Simd<i64, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.wb.128`, which becomes `vpmovswb`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm_cvtsepi16_epi8`, `_mm_mask_cvtsepi16_epi8`, `_mm_maskz_cvtsepi16_epi8`
/// - In C: `__builtin_ia32_pmovswb128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.wb.128", "vpmovswb", "_mm_cvtsepi16_epi8", "_mm_mask_cvtsepi16_epi8", "_mm_maskz_cvtsepi16_epi8", "__builtin_ia32_pmovswb128_mask"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_mask_pmovs_wb_128(a0: i16x8, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtsepi16_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.wb.128", fn(Simd<i16, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.wb.256`, which becomes `vpmovswb`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In C: `__builtin_ia32_pmovswb256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.wb.256", "vpmovswb", "__builtin_ia32_pmovswb256_mask"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_mask_pmovs_wb_256(a0: i16x16, a1: i8x16, a2: i16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmovswb {0:x} {{{2}}}, {1:y}", inlateout(xmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.wb.256", fn(Simd<i16, 16>, Simd<i8, 16>, i16) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.wb.512`, which becomes `vpmovswb`.
///
/// - Features: `avx512bw`
/// - In C: `__builtin_ia32_pmovswb512_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovs.wb.512", "vpmovswb", "__builtin_ia32_pmovswb512_mask"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_mask_pmovs_wb_512(a0: i16x32, a1: i8x32, a2: i32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmovswb {0:y} {{{2}}}, {1:z}", inlateout(ymm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.wb.512", fn(Simd<i16, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovs.wb.mem.128`, which becomes `vpmovswb`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In C: `__builtin_ia32_pmovswb128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.wb.mem.128", "vpmovswb", "__builtin_ia32_pmovswb128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub unsafe fn avx512_mask_pmovs_wb_mem_128(a0: *mut u8, a1: i16x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpmovswb qword ptr [{0}] {{{2}}}, {1:x}", in(reg) a0, in(xmm_reg) a1.0, in(kreg) a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.wb.mem.128", fn(*mut u8, Simd<i16, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.wb.mem.256`, which becomes `vpmovswb`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In C: `__builtin_ia32_pmovswb256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.wb.mem.256", "vpmovswb", "__builtin_ia32_pmovswb256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub unsafe fn avx512_mask_pmovs_wb_mem_256(a0: *mut u8, a1: i16x16, a2: i16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpmovswb xmmword ptr [{0}] {{{2}}}, {1:y}", in(reg) a0, in(ymm_reg) a1.0, in(kreg) a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.wb.mem.256", fn(*mut u8, Simd<i16, 16>, i16) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovs.wb.mem.512`, which becomes `vpmovswb`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_mask_cvtsepi16_storeu_epi8`
/// - In C: `__builtin_ia32_pmovswb512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovs.wb.mem.512", "vpmovswb", "_mm512_mask_cvtsepi16_storeu_epi8", "__builtin_ia32_pmovswb512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub unsafe fn avx512_mask_pmovs_wb_mem_512(a0: *mut u8, a1: i16x32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtsepi16_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovs.wb.mem.512", fn(*mut u8, Simd<i16, 32>, i32) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.db.128`, which becomes `vpmovusdb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtusepi32_epi8`, `_mm_mask_cvtusepi32_epi8`, `_mm_maskz_cvtusepi32_epi8`
/// - In C: `__builtin_ia32_pmovusdb128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.db.128", "vpmovusdb", "_mm_cvtusepi32_epi8", "_mm_mask_cvtusepi32_epi8", "_mm_maskz_cvtusepi32_epi8", "__builtin_ia32_pmovusdb128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovus_db_128(a0: i32x4, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtusepi32_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.db.128", fn(Simd<i32, 4>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.db.256`, which becomes `vpmovusdb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtusepi32_epi8`, `_mm256_mask_cvtusepi32_epi8`, `_mm256_maskz_cvtusepi32_epi8`
/// - In C: `__builtin_ia32_pmovusdb256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.db.256", "vpmovusdb", "_mm256_cvtusepi32_epi8", "_mm256_mask_cvtusepi32_epi8", "_mm256_maskz_cvtusepi32_epi8", "__builtin_ia32_pmovusdb256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovus_db_256(a0: i32x8, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtusepi32_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.db.256", fn(Simd<i32, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.db.512`, which becomes `vpmovusdb`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtusepi32_epi8`, `_mm512_mask_cvtusepi32_epi8`, `_mm512_maskz_cvtusepi32_epi8`
/// - In C: `__builtin_ia32_pmovusdb512_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.db.512", "vpmovusdb", "_mm512_cvtusepi32_epi8", "_mm512_mask_cvtusepi32_epi8", "_mm512_maskz_cvtusepi32_epi8", "__builtin_ia32_pmovusdb512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmovus_db_512(a0: i32x16, a1: i8x16, a2: i16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtusepi32_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.db.512", fn(Simd<i32, 16>, Simd<i8, 16>, i16) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.db.mem.128`, which becomes `vpmovusdb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtusepi32_storeu_epi8`
/// - In C: `__builtin_ia32_pmovusdb128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.db.mem.128", "vpmovusdb", "_mm_mask_cvtusepi32_storeu_epi8", "__builtin_ia32_pmovusdb128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovus_db_mem_128(a0: *mut u8, a1: i32x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtusepi32_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.db.mem.128", fn(*mut u8, Simd<i32, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.db.mem.256`, which becomes `vpmovusdb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtusepi32_storeu_epi8`
/// - In C: `__builtin_ia32_pmovusdb256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.db.mem.256", "vpmovusdb", "_mm256_mask_cvtusepi32_storeu_epi8", "__builtin_ia32_pmovusdb256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovus_db_mem_256(a0: *mut u8, a1: i32x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtusepi32_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.db.mem.256", fn(*mut u8, Simd<i32, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.db.mem.512`, which becomes `vpmovusdb`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtusepi32_storeu_epi8`
/// - In C: `__builtin_ia32_pmovusdb512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.db.mem.512", "vpmovusdb", "_mm512_mask_cvtusepi32_storeu_epi8", "__builtin_ia32_pmovusdb512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmovus_db_mem_512(a0: *mut u8, a1: i32x16, a2: i16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtusepi32_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.db.mem.512", fn(*mut u8, Simd<i32, 16>, i16) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.dw.128`, which becomes `vpmovusdw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtusepi32_epi16`, `_mm_mask_cvtusepi32_epi16`, `_mm_maskz_cvtusepi32_epi16`
/// - In C: `__builtin_ia32_pmovusdw128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.dw.128", "vpmovusdw", "_mm_cvtusepi32_epi16", "_mm_mask_cvtusepi32_epi16", "_mm_maskz_cvtusepi32_epi16", "__builtin_ia32_pmovusdw128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovus_dw_128(a0: i32x4, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtusepi32_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.dw.128", fn(Simd<i32, 4>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.dw.256`, which becomes `vpmovusdw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtusepi32_epi16`, `_mm256_mask_cvtusepi32_epi16`, `_mm256_maskz_cvtusepi32_epi16`
/// - In C: `__builtin_ia32_pmovusdw256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.dw.256", "vpmovusdw", "_mm256_cvtusepi32_epi16", "_mm256_mask_cvtusepi32_epi16", "_mm256_maskz_cvtusepi32_epi16", "__builtin_ia32_pmovusdw256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovus_dw_256(a0: i32x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtusepi32_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.dw.256", fn(Simd<i32, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.dw.512`, which becomes `vpmovusdw`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtusepi32_epi16`, `_mm512_mask_cvtusepi32_epi16`, `_mm512_maskz_cvtusepi32_epi16`
/// - In C: `__builtin_ia32_pmovusdw512_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.dw.512", "vpmovusdw", "_mm512_cvtusepi32_epi16", "_mm512_mask_cvtusepi32_epi16", "_mm512_maskz_cvtusepi32_epi16", "__builtin_ia32_pmovusdw512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmovus_dw_512(a0: i32x16, a1: i16x16, a2: i16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtusepi32_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.dw.512", fn(Simd<i32, 16>, Simd<i16, 16>, i16) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.dw.mem.128`, which becomes `vpmovusdw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtusepi32_storeu_epi16`
/// - In C: `__builtin_ia32_pmovusdw128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.dw.mem.128", "vpmovusdw", "_mm_mask_cvtusepi32_storeu_epi16", "__builtin_ia32_pmovusdw128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovus_dw_mem_128(a0: *mut u8, a1: i32x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtusepi32_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.dw.mem.128", fn(*mut u8, Simd<i32, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.dw.mem.256`, which becomes `vpmovusdw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtusepi32_storeu_epi16`
/// - In C: `__builtin_ia32_pmovusdw256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.dw.mem.256", "vpmovusdw", "_mm256_mask_cvtusepi32_storeu_epi16", "__builtin_ia32_pmovusdw256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovus_dw_mem_256(a0: *mut u8, a1: i32x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtusepi32_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.dw.mem.256", fn(*mut u8, Simd<i32, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.dw.mem.512`, which becomes `vpmovusdw`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtusepi32_storeu_epi16`
/// - In C: `__builtin_ia32_pmovusdw512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.dw.mem.512", "vpmovusdw", "_mm512_mask_cvtusepi32_storeu_epi16", "__builtin_ia32_pmovusdw512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmovus_dw_mem_512(a0: *mut u8, a1: i32x16, a2: i16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtusepi32_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.dw.mem.512", fn(*mut u8, Simd<i32, 16>, i16) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.qb.128`, which becomes `vpmovusqb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtusepi64_epi8`, `_mm_mask_cvtusepi64_epi8`, `_mm_maskz_cvtusepi64_epi8`
/// - In C: `__builtin_ia32_pmovusqb128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.qb.128", "vpmovusqb", "_mm_cvtusepi64_epi8", "_mm_mask_cvtusepi64_epi8", "_mm_maskz_cvtusepi64_epi8", "__builtin_ia32_pmovusqb128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovus_qb_128(a0: i64x2, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtusepi64_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qb.128", fn(Simd<i64, 2>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.qb.256`, which becomes `vpmovusqb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtusepi64_epi8`, `_mm256_mask_cvtusepi64_epi8`, `_mm256_maskz_cvtusepi64_epi8`
/// - In C: `__builtin_ia32_pmovusqb256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.qb.256", "vpmovusqb", "_mm256_cvtusepi64_epi8", "_mm256_mask_cvtusepi64_epi8", "_mm256_maskz_cvtusepi64_epi8", "__builtin_ia32_pmovusqb256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovus_qb_256(a0: i64x4, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtusepi64_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qb.256", fn(Simd<i64, 4>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.qb.512`, which becomes `vpmovusqb`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtusepi64_epi8`, `_mm512_mask_cvtusepi64_epi8`, `_mm512_maskz_cvtusepi64_epi8`
/// - In C: `__builtin_ia32_pmovusqb512_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.qb.512", "vpmovusqb", "_mm512_cvtusepi64_epi8", "_mm512_mask_cvtusepi64_epi8", "_mm512_maskz_cvtusepi64_epi8", "__builtin_ia32_pmovusqb512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmovus_qb_512(a0: i64x8, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtusepi64_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qb.512", fn(Simd<i64, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.qb.mem.128`, which becomes `vpmovusqb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtusepi64_storeu_epi8`
/// - In C: `__builtin_ia32_pmovusqb128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.qb.mem.128", "vpmovusqb", "_mm_mask_cvtusepi64_storeu_epi8", "__builtin_ia32_pmovusqb128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovus_qb_mem_128(a0: *mut u8, a1: i64x2, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtusepi64_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qb.mem.128", fn(*mut u8, Simd<i64, 2>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.qb.mem.256`, which becomes `vpmovusqb`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtusepi64_storeu_epi8`
/// - In C: `__builtin_ia32_pmovusqb256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.qb.mem.256", "vpmovusqb", "_mm256_mask_cvtusepi64_storeu_epi8", "__builtin_ia32_pmovusqb256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovus_qb_mem_256(a0: *mut u8, a1: i64x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtusepi64_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qb.mem.256", fn(*mut u8, Simd<i64, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.qb.mem.512`, which becomes `vpmovusqb`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtusepi64_storeu_epi8`
/// - In C: `__builtin_ia32_pmovusqb512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.qb.mem.512", "vpmovusqb", "_mm512_mask_cvtusepi64_storeu_epi8", "__builtin_ia32_pmovusqb512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmovus_qb_mem_512(a0: *mut u8, a1: i64x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtusepi64_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qb.mem.512", fn(*mut u8, Simd<i64, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.qd.128`, which becomes `vpmovusqd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtusepi64_epi32`, `_mm_mask_cvtusepi64_epi32`, `_mm_maskz_cvtusepi64_epi32`
/// - In C: `__builtin_ia32_pmovusqd128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.qd.128", "vpmovusqd", "_mm_cvtusepi64_epi32", "_mm_mask_cvtusepi64_epi32", "_mm_maskz_cvtusepi64_epi32", "__builtin_ia32_pmovusqd128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovus_qd_128(a0: i64x2, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtusepi64_epi32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qd.128", fn(Simd<i64, 2>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.qd.256`, which becomes `vpmovusqd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtusepi64_epi32`, `_mm256_mask_cvtusepi64_epi32`, `_mm256_maskz_cvtusepi64_epi32`
/// - In C: `__builtin_ia32_pmovusqd256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.qd.256", "vpmovusqd", "_mm256_cvtusepi64_epi32", "_mm256_mask_cvtusepi64_epi32", "_mm256_maskz_cvtusepi64_epi32", "__builtin_ia32_pmovusqd256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovus_qd_256(a0: i64x4, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtusepi64_epi32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qd.256", fn(Simd<i64, 4>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.qd.512`, which becomes `vpmovusqd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtusepi64_epi32`, `_mm512_mask_cvtusepi64_epi32`, `_mm512_maskz_cvtusepi64_epi32`
/// - In C: `__builtin_ia32_pmovusqd512_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.qd.512", "vpmovusqd", "_mm512_cvtusepi64_epi32", "_mm512_mask_cvtusepi64_epi32", "_mm512_maskz_cvtusepi64_epi32", "__builtin_ia32_pmovusqd512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmovus_qd_512(a0: i64x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtusepi64_epi32(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qd.512", fn(Simd<i64, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.qd.mem.128`, which becomes `vpmovusqd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtusepi64_storeu_epi32`
/// - In C: `__builtin_ia32_pmovusqd128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.qd.mem.128", "vpmovusqd", "_mm_mask_cvtusepi64_storeu_epi32", "__builtin_ia32_pmovusqd128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovus_qd_mem_128(a0: *mut u8, a1: i64x2, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtusepi64_storeu_epi32(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qd.mem.128", fn(*mut u8, Simd<i64, 2>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.qd.mem.256`, which becomes `vpmovusqd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtusepi64_storeu_epi32`
/// - In C: `__builtin_ia32_pmovusqd256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.qd.mem.256", "vpmovusqd", "_mm256_mask_cvtusepi64_storeu_epi32", "__builtin_ia32_pmovusqd256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovus_qd_mem_256(a0: *mut u8, a1: i64x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtusepi64_storeu_epi32(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qd.mem.256", fn(*mut u8, Simd<i64, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.qd.mem.512`, which becomes `vpmovusqd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtusepi64_storeu_epi32`
/// - In C: `__builtin_ia32_pmovusqd512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.qd.mem.512", "vpmovusqd", "_mm512_mask_cvtusepi64_storeu_epi32", "__builtin_ia32_pmovusqd512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmovus_qd_mem_512(a0: *mut u8, a1: i64x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtusepi64_storeu_epi32(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qd.mem.512", fn(*mut u8, Simd<i64, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.qw.128`, which becomes `vpmovusqw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_cvtusepi64_epi16`, `_mm_mask_cvtusepi64_epi16`, `_mm_maskz_cvtusepi64_epi16`
/// - In C: `__builtin_ia32_pmovusqw128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.qw.128", "vpmovusqw", "_mm_cvtusepi64_epi16", "_mm_mask_cvtusepi64_epi16", "_mm_maskz_cvtusepi64_epi16", "__builtin_ia32_pmovusqw128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovus_qw_128(a0: i64x2, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtusepi64_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qw.128", fn(Simd<i64, 2>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.qw.256`, which becomes `vpmovusqw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_cvtusepi64_epi16`, `_mm256_mask_cvtusepi64_epi16`, `_mm256_maskz_cvtusepi64_epi16`
/// - In C: `__builtin_ia32_pmovusqw256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.qw.256", "vpmovusqw", "_mm256_cvtusepi64_epi16", "_mm256_mask_cvtusepi64_epi16", "_mm256_maskz_cvtusepi64_epi16", "__builtin_ia32_pmovusqw256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_pmovus_qw_256(a0: i64x4, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvtusepi64_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qw.256", fn(Simd<i64, 4>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.qw.512`, which becomes `vpmovusqw`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvtusepi64_epi16`, `_mm512_mask_cvtusepi64_epi16`, `_mm512_maskz_cvtusepi64_epi16`
/// - In C: `__builtin_ia32_pmovusqw512_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.qw.512", "vpmovusqw", "_mm512_cvtusepi64_epi16", "_mm512_mask_cvtusepi64_epi16", "_mm512_maskz_cvtusepi64_epi16", "__builtin_ia32_pmovusqw512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmovus_qw_512(a0: i64x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvtusepi64_epi16(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qw.512", fn(Simd<i64, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.qw.mem.128`, which becomes `vpmovusqw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtusepi64_storeu_epi16`
/// - In C: `__builtin_ia32_pmovusqw128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.qw.mem.128", "vpmovusqw", "_mm_mask_cvtusepi64_storeu_epi16", "__builtin_ia32_pmovusqw128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovus_qw_mem_128(a0: *mut u8, a1: i64x2, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_cvtusepi64_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qw.mem.128", fn(*mut u8, Simd<i64, 2>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.qw.mem.256`, which becomes `vpmovusqw`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtusepi64_storeu_epi16`
/// - In C: `__builtin_ia32_pmovusqw256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.qw.mem.256", "vpmovusqw", "_mm256_mask_cvtusepi64_storeu_epi16", "__builtin_ia32_pmovusqw256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_pmovus_qw_mem_256(a0: *mut u8, a1: i64x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_cvtusepi64_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qw.mem.256", fn(*mut u8, Simd<i64, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.qw.mem.512`, which becomes `vpmovusqw`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_cvtusepi64_storeu_epi16`
/// - In C: `__builtin_ia32_pmovusqw512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.qw.mem.512", "vpmovusqw", "_mm512_mask_cvtusepi64_storeu_epi16", "__builtin_ia32_pmovusqw512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_pmovus_qw_mem_512(a0: *mut u8, a1: i64x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtusepi64_storeu_epi16(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.qw.mem.512", fn(*mut u8, Simd<i64, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.wb.128`, which becomes `vpmovuswb`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm_cvtusepi16_epi8`, `_mm_mask_cvtusepi16_epi8`, `_mm_maskz_cvtusepi16_epi8`
/// - In C: `__builtin_ia32_pmovuswb128_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.wb.128", "vpmovuswb", "_mm_cvtusepi16_epi8", "_mm_mask_cvtusepi16_epi8", "_mm_maskz_cvtusepi16_epi8", "__builtin_ia32_pmovuswb128_mask"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_mask_pmovus_wb_128(a0: i16x8, a1: i8x16, a2: i8) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvtusepi16_epi8(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.wb.128", fn(Simd<i16, 8>, Simd<i8, 16>, i8) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.wb.256`, which becomes `vpmovuswb`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In C: `__builtin_ia32_pmovuswb256_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.wb.256", "vpmovuswb", "__builtin_ia32_pmovuswb256_mask"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_mask_pmovus_wb_256(a0: i16x16, a1: i8x16, a2: i16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmovuswb {0:x} {{{2}}}, {1:y}", inlateout(xmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.wb.256", fn(Simd<i16, 16>, Simd<i8, 16>, i16) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.wb.512`, which becomes `vpmovuswb`.
///
/// - Features: `avx512bw`
/// - In C: `__builtin_ia32_pmovuswb512_mask`
#[doc(alias("llvm.x86.avx512.mask.pmovus.wb.512", "vpmovuswb", "__builtin_ia32_pmovuswb512_mask"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_mask_pmovus_wb_512(a0: i16x32, a1: i8x32, a2: i32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmovuswb {0:y} {{{2}}}, {1:z}", inlateout(ymm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.wb.512", fn(Simd<i16, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.mask.pmovus.wb.mem.128`, which becomes `vpmovuswb`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In C: `__builtin_ia32_pmovuswb128mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.wb.mem.128", "vpmovuswb", "__builtin_ia32_pmovuswb128mem_mask"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub unsafe fn avx512_mask_pmovus_wb_mem_128(a0: *mut u8, a1: i16x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpmovuswb qword ptr [{0}] {{{2}}}, {1:x}", in(reg) a0, in(xmm_reg) a1.0, in(kreg) a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.wb.mem.128", fn(*mut u8, Simd<i16, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.wb.mem.256`, which becomes `vpmovuswb`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In C: `__builtin_ia32_pmovuswb256mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.wb.mem.256", "vpmovuswb", "__builtin_ia32_pmovuswb256mem_mask"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub unsafe fn avx512_mask_pmovus_wb_mem_256(a0: *mut u8, a1: i16x16, a2: i16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpmovuswb xmmword ptr [{0}] {{{2}}}, {1:y}", in(reg) a0, in(ymm_reg) a1.0, in(kreg) a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.wb.mem.256", fn(*mut u8, Simd<i16, 16>, i16) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmovus.wb.mem.512`, which becomes `vpmovuswb`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_mask_cvtusepi16_storeu_epi8`
/// - In C: `__builtin_ia32_pmovuswb512mem_mask`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.pmovus.wb.mem.512", "vpmovuswb", "_mm512_mask_cvtusepi16_storeu_epi8", "__builtin_ia32_pmovuswb512mem_mask"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub unsafe fn avx512_mask_pmovus_wb_mem_512(a0: *mut u8, a1: i16x32, a2: i32) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_cvtusepi16_storeu_epi8(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.pmovus.wb.mem.512", fn(*mut u8, Simd<i16, 32>, i32) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.pmul.dq.512`, which becomes `vpmuldq`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.pmul.dq.512", "vpmuldq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmul_dq_512(a0: i32x16, a1: i32x16, a2: i64x8, a3: i8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmuldq {0:z} {{{3}}}, {1:z}, {2:z}", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmul.dq.512", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.pmulu.dq.512`, which becomes `vpmuludq`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.pmulu.dq.512", "vpmuludq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_pmulu_dq_512(a0: i32x16, a1: i32x16, a2: i64x8, a3: i8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmuludq {0:z} {{{3}}}, {1:z}, {2:z}", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.pmulu.dq.512", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.ptestm.d.512`, which becomes `vptestmd`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.ptestm.d.512", "vptestmd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_ptestm_d_512(a0: i32x16, a1: i32x16, a2: i16) -> i16 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm512_mask_test_epi32_mask(a2 as _, transmute(a0), transmute(a1)) as _ }
}

/// `llvm.x86.avx512.mask.ptestm.q.512`, which becomes `vptestmq`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.ptestm.q.512", "vptestmq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_ptestm_q_512(a0: i64x8, a1: i64x8, a2: i8) -> i8 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm512_mask_test_epi64_mask(a2 as _, transmute(a0), transmute(a1)) as _ }
}

/// `llvm.x86.avx512.mask.range.pd.128`, which becomes `vrangepd`.
///
/// - `IMM2`: 0 to 15
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_range_pd`
/// - In C: `__builtin_ia32_rangepd128_mask`
#[doc(alias("llvm.x86.avx512.mask.range.pd.128", "vrangepd", "_mm_mask_range_pd", "__builtin_ia32_rangepd128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_range_pd_128<const IMM2: i32>(a0: f64x2, a1: f64x2, a3: f64x2, a4: i8) -> f64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::avx512_mask_range_pd_128: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_range_pd::<IMM2>(transmute(a3), a4 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.range.pd.128", fn(Simd<f64, 2>, Simd<f64, 2>, i32, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4))
    }
}

/// `llvm.x86.avx512.mask.range.pd.256`, which becomes `vrangepd`.
///
/// - `IMM2`: 0 to 15
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_range_pd`
/// - In C: `__builtin_ia32_rangepd256_mask`
#[doc(alias("llvm.x86.avx512.mask.range.pd.256", "vrangepd", "_mm256_mask_range_pd", "__builtin_ia32_rangepd256_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_range_pd_256<const IMM2: i32>(a0: f64x4, a1: f64x4, a3: f64x4, a4: i8) -> f64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::avx512_mask_range_pd_256: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_range_pd::<IMM2>(transmute(a3), a4 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.range.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, i32, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4))
    }
}

/// `llvm.x86.avx512.mask.range.pd.512`, which becomes `vrangepd`.
///
/// - `IMM2`: 0 to 15
/// - `IMM5`: 4, 8
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_mask_range_pd`, `_mm512_mask_range_round_pd`
/// - In C: `__builtin_ia32_rangepd512_mask`
#[doc(alias("llvm.x86.avx512.mask.range.pd.512", "vrangepd", "_mm512_mask_range_pd", "_mm512_mask_range_round_pd", "__builtin_ia32_rangepd512_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_range_pd_512<const IMM2: i32, const IMM5: i32>(a0: f64x8, a1: f64x8, a3: f64x8, a4: i8) -> f64x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::avx512_mask_range_pd_512: IMM2 must be 0 to 15") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_range_pd_512: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_range_round_pd::<IMM2, IMM5>(transmute(a3), a4 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.range.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, i32, Simd<f64, 8>, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.range.ps.128`, which becomes `vrangeps`.
///
/// - `IMM2`: 0 to 15
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_range_ps`
/// - In C: `__builtin_ia32_rangeps128_mask`
#[doc(alias("llvm.x86.avx512.mask.range.ps.128", "vrangeps", "_mm_mask_range_ps", "__builtin_ia32_rangeps128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_range_ps_128<const IMM2: i32>(a0: f32x4, a1: f32x4, a3: f32x4, a4: i8) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::avx512_mask_range_ps_128: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_range_ps::<IMM2>(transmute(a3), a4 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.range.ps.128", fn(Simd<f32, 4>, Simd<f32, 4>, i32, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4))
    }
}

/// `llvm.x86.avx512.mask.range.ps.256`, which becomes `vrangeps`.
///
/// - `IMM2`: 0 to 15
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_range_ps`
/// - In C: `__builtin_ia32_rangeps256_mask`
#[doc(alias("llvm.x86.avx512.mask.range.ps.256", "vrangeps", "_mm256_mask_range_ps", "__builtin_ia32_rangeps256_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_range_ps_256<const IMM2: i32>(a0: f32x8, a1: f32x8, a3: f32x8, a4: i8) -> f32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::avx512_mask_range_ps_256: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_range_ps::<IMM2>(transmute(a3), a4 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.range.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, i32, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4))
    }
}

/// `llvm.x86.avx512.mask.range.ps.512`, which becomes `vrangeps`.
///
/// - `IMM2`: 0 to 15
/// - `IMM5`: 4, 8
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_mask_range_ps`, `_mm512_mask_range_round_ps`
/// - In C: `__builtin_ia32_rangeps512_mask`
#[doc(alias("llvm.x86.avx512.mask.range.ps.512", "vrangeps", "_mm512_mask_range_ps", "_mm512_mask_range_round_ps", "__builtin_ia32_rangeps512_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_range_ps_512<const IMM2: i32, const IMM5: i32>(a0: f32x16, a1: f32x16, a3: f32x16, a4: i16) -> f32x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::avx512_mask_range_ps_512: IMM2 must be 0 to 15") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_range_ps_512: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_range_round_ps::<IMM2, IMM5>(transmute(a3), a4 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.range.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, i32, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.range.sd`, which becomes `vrangesd`.
///
/// - `IMM4`: 0 to 15
/// - `IMM5`: 4, 8
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm_mask_range_round_sd`, `_mm_mask_range_sd`
/// - In C: `__builtin_ia32_rangesd128_round_mask`
#[doc(alias("llvm.x86.avx512.mask.range.sd", "vrangesd", "_mm_mask_range_round_sd", "_mm_mask_range_sd", "__builtin_ia32_rangesd128_round_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_range_sd<const IMM4: i32, const IMM5: i32>(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 >= 0 && IMM4 <= 15, "x86::avx512_mask_range_sd: IMM4 must be 0 to 15") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_range_sd: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_range_round_sd::<IMM4, IMM5>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.range.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8, i32, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.range.ss`, which becomes `vrangess`.
///
/// - `IMM4`: 0 to 15
/// - `IMM5`: 4, 8
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm_mask_range_round_ss`, `_mm_mask_range_ss`
/// - In C: `__builtin_ia32_rangess128_round_mask`
#[doc(alias("llvm.x86.avx512.mask.range.ss", "vrangess", "_mm_mask_range_round_ss", "_mm_mask_range_ss", "__builtin_ia32_rangess128_round_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_range_ss<const IMM4: i32, const IMM5: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 15, "x86::avx512_mask_range_ss: IMM4 must be 0 to 15") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_range_ss: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_range_round_ss::<IMM4, IMM5>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.range.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.reduce.pd.128`, which becomes `vreducepd`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_reduce_pd`
/// - In C: `__builtin_ia32_reducepd128_mask`
#[doc(alias("llvm.x86.avx512.mask.reduce.pd.128", "vreducepd", "_mm_mask_reduce_pd", "__builtin_ia32_reducepd128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_reduce_pd_128<const IMM1: i32>(a0: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_reduce_pd_128: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_reduce_pd::<IMM1>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.reduce.pd.128", fn(Simd<f64, 2>, i32, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.reduce.pd.256`, which becomes `vreducepd`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_reduce_pd`
/// - In C: `__builtin_ia32_reducepd256_mask`
#[doc(alias("llvm.x86.avx512.mask.reduce.pd.256", "vreducepd", "_mm256_mask_reduce_pd", "__builtin_ia32_reducepd256_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_reduce_pd_256<const IMM1: i32>(a0: f64x4, a2: f64x4, a3: i8) -> f64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_reduce_pd_256: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_reduce_pd::<IMM1>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.reduce.pd.256", fn(Simd<f64, 4>, i32, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.reduce.pd.512`, which becomes `vreducepd`.
///
/// - `IMM1`: 0 to 255
/// - `IMM4`: 4, 8
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_mask_reduce_pd`, `_mm512_mask_reduce_round_pd`
/// - In C: `__builtin_ia32_reducepd512_mask`
#[doc(alias("llvm.x86.avx512.mask.reduce.pd.512", "vreducepd", "_mm512_mask_reduce_pd", "_mm512_mask_reduce_round_pd", "__builtin_ia32_reducepd512_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_reduce_pd_512<const IMM1: i32, const IMM4: i32>(a0: f64x8, a2: f64x8, a3: i8) -> f64x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_reduce_pd_512: IMM1 must be 0 to 255") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_reduce_pd_512: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_reduce_round_pd::<IMM1, IMM4>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.reduce.pd.512", fn(Simd<f64, 8>, i32, Simd<f64, 8>, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.reduce.ps.128`, which becomes `vreduceps`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_mask_reduce_ps`
/// - In C: `__builtin_ia32_reduceps128_mask`
#[doc(alias("llvm.x86.avx512.mask.reduce.ps.128", "vreduceps", "_mm_mask_reduce_ps", "__builtin_ia32_reduceps128_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_reduce_ps_128<const IMM1: i32>(a0: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_reduce_ps_128: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_reduce_ps::<IMM1>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.reduce.ps.128", fn(Simd<f32, 4>, i32, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.reduce.ps.256`, which becomes `vreduceps`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_reduce_ps`
/// - In C: `__builtin_ia32_reduceps256_mask`
#[doc(alias("llvm.x86.avx512.mask.reduce.ps.256", "vreduceps", "_mm256_mask_reduce_ps", "__builtin_ia32_reduceps256_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_mask_reduce_ps_256<const IMM1: i32>(a0: f32x8, a2: f32x8, a3: i8) -> f32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_reduce_ps_256: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_reduce_ps::<IMM1>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.reduce.ps.256", fn(Simd<f32, 8>, i32, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.reduce.ps.512`, which becomes `vreduceps`.
///
/// - `IMM1`: 0 to 255
/// - `IMM4`: 4, 8
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_mask_reduce_ps`, `_mm512_mask_reduce_round_ps`
/// - In C: `__builtin_ia32_reduceps512_mask`
#[doc(alias("llvm.x86.avx512.mask.reduce.ps.512", "vreduceps", "_mm512_mask_reduce_ps", "_mm512_mask_reduce_round_ps", "__builtin_ia32_reduceps512_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_reduce_ps_512<const IMM1: i32, const IMM4: i32>(a0: f32x16, a2: f32x16, a3: i16) -> f32x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_reduce_ps_512: IMM1 must be 0 to 255") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_reduce_ps_512: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_reduce_round_ps::<IMM1, IMM4>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.reduce.ps.512", fn(Simd<f32, 16>, i32, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.reduce.sd`, which becomes `vreducesd`.
///
/// - `IMM4`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm_mask_reduce_round_sd`, `_mm_mask_reduce_sd`
/// - In C: `__builtin_ia32_reducesd_mask`
#[doc(alias("llvm.x86.avx512.mask.reduce.sd", "vreducesd", "_mm_mask_reduce_round_sd", "_mm_mask_reduce_sd", "__builtin_ia32_reducesd_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_reduce_sd<const IMM4: i32, const IMM5: i32>(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 >= 0 && IMM4 <= 255, "x86::avx512_mask_reduce_sd: IMM4 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_reduce_sd: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_reduce_round_sd::<IMM4, IMM5>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.reduce.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8, i32, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.reduce.ss`, which becomes `vreducess`.
///
/// - `IMM4`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm_mask_reduce_round_ss`, `_mm_mask_reduce_ss`
/// - In C: `__builtin_ia32_reducess_mask`
#[doc(alias("llvm.x86.avx512.mask.reduce.ss", "vreducess", "_mm_mask_reduce_round_ss", "_mm_mask_reduce_ss", "__builtin_ia32_reducess_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_mask_reduce_ss<const IMM4: i32, const IMM5: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 255, "x86::avx512_mask_reduce_ss: IMM4 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_reduce_ss: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_reduce_round_ss::<IMM4, IMM5>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.reduce.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.rndscale.pd.128`, which becomes `vrndscalepd`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_roundscale_pd`, `_mm_maskz_roundscale_pd`, `_mm_roundscale_pd`
/// - In C: `__builtin_ia32_rndscalepd_128_mask`
#[doc(alias("llvm.x86.avx512.mask.rndscale.pd.128", "vrndscalepd", "_mm_mask_roundscale_pd", "_mm_maskz_roundscale_pd", "_mm_roundscale_pd", "__builtin_ia32_rndscalepd_128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_rndscale_pd_128<const IMM1: i32>(a0: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_rndscale_pd_128: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_roundscale_pd::<IMM1>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.rndscale.pd.128", fn(Simd<f64, 2>, i32, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.rndscale.pd.256`, which becomes `vrndscalepd`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_roundscale_pd`, `_mm256_maskz_roundscale_pd`, `_mm256_roundscale_pd`
/// - In C: `__builtin_ia32_rndscalepd_256_mask`
#[doc(alias("llvm.x86.avx512.mask.rndscale.pd.256", "vrndscalepd", "_mm256_mask_roundscale_pd", "_mm256_maskz_roundscale_pd", "_mm256_roundscale_pd", "__builtin_ia32_rndscalepd_256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_rndscale_pd_256<const IMM1: i32>(a0: f64x4, a2: f64x4, a3: i8) -> f64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_rndscale_pd_256: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_roundscale_pd::<IMM1>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.rndscale.pd.256", fn(Simd<f64, 4>, i32, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.rndscale.pd.512`, which becomes `vrndscalepd`.
///
/// - `IMM1`: 0 to 255
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_roundscale_pd`, `_mm512_mask_roundscale_round_pd`, `_mm512_maskz_roundscale_pd`, `_mm512_maskz_roundscale_round_pd`, `_mm512_roundscale_pd`, `_mm512_roundscale_round_pd`
/// - In C: `__builtin_ia32_rndscalepd_mask`
#[doc(alias("llvm.x86.avx512.mask.rndscale.pd.512", "vrndscalepd", "_mm512_mask_roundscale_pd", "_mm512_mask_roundscale_round_pd", "_mm512_maskz_roundscale_pd", "_mm512_maskz_roundscale_round_pd", "_mm512_roundscale_pd", "_mm512_roundscale_round_pd", "__builtin_ia32_rndscalepd_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_rndscale_pd_512<const IMM1: i32, const IMM4: i32>(a0: f64x8, a2: f64x8, a3: i8) -> f64x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_rndscale_pd_512: IMM1 must be 0 to 255") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_rndscale_pd_512: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_roundscale_round_pd::<IMM1, IMM4>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.rndscale.pd.512", fn(Simd<f64, 8>, i32, Simd<f64, 8>, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.rndscale.ps.128`, which becomes `vrndscaleps`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_roundscale_ps`, `_mm_maskz_roundscale_ps`, `_mm_roundscale_ps`
/// - In C: `__builtin_ia32_rndscaleps_128_mask`
#[doc(alias("llvm.x86.avx512.mask.rndscale.ps.128", "vrndscaleps", "_mm_mask_roundscale_ps", "_mm_maskz_roundscale_ps", "_mm_roundscale_ps", "__builtin_ia32_rndscaleps_128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_rndscale_ps_128<const IMM1: i32>(a0: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_rndscale_ps_128: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_roundscale_ps::<IMM1>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.rndscale.ps.128", fn(Simd<f32, 4>, i32, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.rndscale.ps.256`, which becomes `vrndscaleps`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_roundscale_ps`, `_mm256_maskz_roundscale_ps`, `_mm256_roundscale_ps`
/// - In C: `__builtin_ia32_rndscaleps_256_mask`
#[doc(alias("llvm.x86.avx512.mask.rndscale.ps.256", "vrndscaleps", "_mm256_mask_roundscale_ps", "_mm256_maskz_roundscale_ps", "_mm256_roundscale_ps", "__builtin_ia32_rndscaleps_256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_rndscale_ps_256<const IMM1: i32>(a0: f32x8, a2: f32x8, a3: i8) -> f32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_rndscale_ps_256: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_roundscale_ps::<IMM1>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.rndscale.ps.256", fn(Simd<f32, 8>, i32, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.rndscale.ps.512`, which becomes `vrndscaleps`.
///
/// - `IMM1`: 0 to 255
/// - `IMM4`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_roundscale_ps`, `_mm512_mask_roundscale_round_ps`, `_mm512_maskz_roundscale_ps`, `_mm512_maskz_roundscale_round_ps`, `_mm512_roundscale_ps`, `_mm512_roundscale_round_ps`
/// - In C: `__builtin_ia32_rndscaleps_mask`
#[doc(alias("llvm.x86.avx512.mask.rndscale.ps.512", "vrndscaleps", "_mm512_mask_roundscale_ps", "_mm512_mask_roundscale_round_ps", "_mm512_maskz_roundscale_ps", "_mm512_maskz_roundscale_round_ps", "_mm512_roundscale_ps", "_mm512_roundscale_round_ps", "__builtin_ia32_rndscaleps_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_rndscale_ps_512<const IMM1: i32, const IMM4: i32>(a0: f32x16, a2: f32x16, a3: i16) -> f32x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_mask_rndscale_ps_512: IMM1 must be 0 to 255") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_rndscale_ps_512: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_roundscale_round_ps::<IMM1, IMM4>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.rndscale.ps.512", fn(Simd<f32, 16>, i32, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.rndscale.sd`, which becomes `vrndscalesd`.
///
/// - `IMM4`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_roundscale_round_sd`, `_mm_mask_roundscale_sd`, `_mm_maskz_roundscale_round_sd`, `_mm_maskz_roundscale_sd`, `_mm_roundscale_round_sd`, `_mm_roundscale_sd`
/// - In C: `__builtin_ia32_rndscalesd_round_mask`
#[doc(alias("llvm.x86.avx512.mask.rndscale.sd", "vrndscalesd", "_mm_mask_roundscale_round_sd", "_mm_mask_roundscale_sd", "_mm_maskz_roundscale_round_sd", "_mm_maskz_roundscale_sd", "_mm_roundscale_round_sd", "_mm_roundscale_sd", "__builtin_ia32_rndscalesd_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_rndscale_sd<const IMM4: i32, const IMM5: i32>(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 >= 0 && IMM4 <= 255, "x86::avx512_mask_rndscale_sd: IMM4 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_rndscale_sd: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_roundscale_round_sd::<IMM4, IMM5>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.rndscale.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8, i32, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.rndscale.ss`, which becomes `vrndscaless`.
///
/// - `IMM4`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_roundscale_round_ss`, `_mm_mask_roundscale_ss`, `_mm_maskz_roundscale_round_ss`, `_mm_maskz_roundscale_ss`, `_mm_roundscale_round_ss`, `_mm_roundscale_ss`
/// - In C: `__builtin_ia32_rndscaless_round_mask`
#[doc(alias("llvm.x86.avx512.mask.rndscale.ss", "vrndscaless", "_mm_mask_roundscale_round_ss", "_mm_mask_roundscale_ss", "_mm_maskz_roundscale_round_ss", "_mm_maskz_roundscale_ss", "_mm_roundscale_round_ss", "_mm_roundscale_ss", "__builtin_ia32_rndscaless_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_rndscale_ss<const IMM4: i32, const IMM5: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 >= 0 && IMM4 <= 255, "x86::avx512_mask_rndscale_ss: IMM4 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_mask_rndscale_ss: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_roundscale_round_ss::<IMM4, IMM5>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.rndscale.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.x86.avx512.mask.scalef.pd.128`, which becomes `vscalefpd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_scalef_pd`, `_mm_maskz_scalef_pd`, `_mm_scalef_pd`
/// - In C: `__builtin_ia32_scalefpd128_mask`
#[doc(alias("llvm.x86.avx512.mask.scalef.pd.128", "vscalefpd", "_mm_mask_scalef_pd", "_mm_maskz_scalef_pd", "_mm_scalef_pd", "__builtin_ia32_scalefpd128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_scalef_pd_128(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_scalef_pd(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.scalef.pd.128", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.scalef.pd.256`, which becomes `vscalefpd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_scalef_pd`, `_mm256_maskz_scalef_pd`, `_mm256_scalef_pd`
/// - In C: `__builtin_ia32_scalefpd256_mask`
#[doc(alias("llvm.x86.avx512.mask.scalef.pd.256", "vscalefpd", "_mm256_mask_scalef_pd", "_mm256_maskz_scalef_pd", "_mm256_scalef_pd", "__builtin_ia32_scalefpd256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_scalef_pd_256(a0: f64x4, a1: f64x4, a2: f64x4, a3: i8) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_scalef_pd(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.scalef.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.scalef.pd.512`, which becomes `vscalefpd`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_scalef_pd`, `_mm512_mask_scalef_round_pd`, `_mm512_maskz_scalef_pd`, `_mm512_maskz_scalef_round_pd`, `_mm512_scalef_pd`, `_mm512_scalef_round_pd`
/// - In C: `__builtin_ia32_scalefpd512_mask`
#[doc(alias("llvm.x86.avx512.mask.scalef.pd.512", "vscalefpd", "_mm512_mask_scalef_pd", "_mm512_mask_scalef_round_pd", "_mm512_maskz_scalef_pd", "_mm512_maskz_scalef_round_pd", "_mm512_scalef_pd", "_mm512_scalef_round_pd", "__builtin_ia32_scalefpd512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_scalef_pd_512<const IMM4: i32>(a0: f64x8, a1: f64x8, a2: f64x8, a3: i8) -> f64x8 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_scalef_pd_512: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_scalef_round_pd::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.scalef.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, Simd<f64, 8>, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.scalef.ps.128`, which becomes `vscalefps`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_scalef_ps`, `_mm_maskz_scalef_ps`, `_mm_scalef_ps`
/// - In C: `__builtin_ia32_scalefps128_mask`
#[doc(alias("llvm.x86.avx512.mask.scalef.ps.128", "vscalefps", "_mm_mask_scalef_ps", "_mm_maskz_scalef_ps", "_mm_scalef_ps", "__builtin_ia32_scalefps128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_scalef_ps_128(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_scalef_ps(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.scalef.ps.128", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.scalef.ps.256`, which becomes `vscalefps`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_scalef_ps`, `_mm256_maskz_scalef_ps`, `_mm256_scalef_ps`
/// - In C: `__builtin_ia32_scalefps256_mask`
#[doc(alias("llvm.x86.avx512.mask.scalef.ps.256", "vscalefps", "_mm256_mask_scalef_ps", "_mm256_maskz_scalef_ps", "_mm256_scalef_ps", "__builtin_ia32_scalefps256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_scalef_ps_256(a0: f32x8, a1: f32x8, a2: f32x8, a3: i8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_scalef_ps(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.scalef.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.scalef.ps.512`, which becomes `vscalefps`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_scalef_ps`, `_mm512_mask_scalef_round_ps`, `_mm512_maskz_scalef_ps`, `_mm512_maskz_scalef_round_ps`, `_mm512_scalef_ps`, `_mm512_scalef_round_ps`
/// - In C: `__builtin_ia32_scalefps512_mask`
#[doc(alias("llvm.x86.avx512.mask.scalef.ps.512", "vscalefps", "_mm512_mask_scalef_ps", "_mm512_mask_scalef_round_ps", "_mm512_maskz_scalef_ps", "_mm512_maskz_scalef_round_ps", "_mm512_scalef_ps", "_mm512_scalef_round_ps", "__builtin_ia32_scalefps512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_scalef_ps_512<const IMM4: i32>(a0: f32x16, a1: f32x16, a2: f32x16, a3: i16) -> f32x16 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_scalef_ps_512: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_scalef_round_ps::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.scalef.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.scalef.sd`, which becomes `vscalefsd`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_scalef_round_sd`, `_mm_mask_scalef_sd`, `_mm_maskz_scalef_round_sd`, `_mm_maskz_scalef_sd`, `_mm_scalef_round_sd`, `_mm_scalef_sd`
/// - In C: `__builtin_ia32_scalefsd_round_mask`
#[doc(alias("llvm.x86.avx512.mask.scalef.sd", "vscalefsd", "_mm_mask_scalef_round_sd", "_mm_mask_scalef_sd", "_mm_maskz_scalef_round_sd", "_mm_maskz_scalef_sd", "_mm_scalef_round_sd", "_mm_scalef_sd", "__builtin_ia32_scalefsd_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_scalef_sd<const IMM4: i32>(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_scalef_sd: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_scalef_round_sd::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.scalef.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.scalef.ss`, which becomes `vscalefss`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_scalef_round_ss`, `_mm_mask_scalef_ss`, `_mm_maskz_scalef_round_ss`, `_mm_maskz_scalef_ss`, `_mm_scalef_round_ss`, `_mm_scalef_ss`
/// - In C: `__builtin_ia32_scalefss_round_mask`
#[doc(alias("llvm.x86.avx512.mask.scalef.ss", "vscalefss", "_mm_mask_scalef_round_ss", "_mm_mask_scalef_ss", "_mm_maskz_scalef_round_ss", "_mm_maskz_scalef_ss", "_mm_scalef_round_ss", "_mm_scalef_ss", "__builtin_ia32_scalefss_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_scalef_ss<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_scalef_ss: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_scalef_round_ss::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.scalef.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.scatter.dpd.512`, which becomes `vscatterdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatter.dpd.512", "vscatterdpd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_scatter_dpd_512<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i32x8, a3: f64x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatter_dpd_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vscatterdpd qword ptr [{0} + {I4}*{2:y}] {{{1}}}, {3:z}", in(reg) a0, inlateout(kreg) a1 => _, in(ymm_reg) a2.0, in(zmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatter.dpi.512`, which becomes `vpscatterdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatter.dpi.512", "vpscatterdd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_scatter_dpi_512<const IMM4: i32>(a0: *mut u8, a1: u16, a2: i32x16, a3: i32x16) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatter_dpi_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpscatterdd dword ptr [{0} + {I4}*{2:z}] {{{1}}}, {3:z}", in(reg) a0, inlateout(kreg) a1 => _, in(zmm_reg) a2.0, in(zmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatter.dpq.512`, which becomes `vpscatterdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatter.dpq.512", "vpscatterdq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_scatter_dpq_512<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i32x8, a3: i64x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatter_dpq_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpscatterdq qword ptr [{0} + {I4}*{2:y}] {{{1}}}, {3:z}", in(reg) a0, inlateout(kreg) a1 => _, in(ymm_reg) a2.0, in(zmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatter.dps.512`, which becomes `vscatterdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatter.dps.512", "vscatterdps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_scatter_dps_512<const IMM4: i32>(a0: *mut u8, a1: u16, a2: i32x16, a3: f32x16) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatter_dps_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vscatterdps dword ptr [{0} + {I4}*{2:z}] {{{1}}}, {3:z}", in(reg) a0, inlateout(kreg) a1 => _, in(zmm_reg) a2.0, in(zmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatter.qpd.512`, which becomes `vscatterqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatter.qpd.512", "vscatterqpd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_scatter_qpd_512<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i64x8, a3: f64x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatter_qpd_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vscatterqpd qword ptr [{0} + {I4}*{2:z}] {{{1}}}, {3:z}", in(reg) a0, inlateout(kreg) a1 => _, in(zmm_reg) a2.0, in(zmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatter.qpi.512`, which becomes `vpscatterqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatter.qpi.512", "vpscatterqd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_scatter_qpi_512<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i64x8, a3: i32x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatter_qpi_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpscatterqd dword ptr [{0} + {I4}*{2:z}] {{{1}}}, {3:y}", in(reg) a0, inlateout(kreg) a1 => _, in(zmm_reg) a2.0, in(ymm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatter.qpq.512`, which becomes `vpscatterqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatter.qpq.512", "vpscatterqq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_scatter_qpq_512<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i64x8, a3: i64x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatter_qpq_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpscatterqq qword ptr [{0} + {I4}*{2:z}] {{{1}}}, {3:z}", in(reg) a0, inlateout(kreg) a1 => _, in(zmm_reg) a2.0, in(zmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatter.qps.512`, which becomes `vscatterqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatter.qps.512", "vscatterqps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_scatter_qps_512<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i64x8, a3: f32x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatter_qps_512: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vscatterqps dword ptr [{0} + {I4}*{2:z}] {{{1}}}, {3:y}", in(reg) a0, inlateout(kreg) a1 => _, in(zmm_reg) a2.0, in(ymm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatterdiv2.df`, which becomes `vscatterqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatterdiv2.df", "vscatterqpd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scatterdiv2_df<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i64x2, a3: f64x2) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatterdiv2_df: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vscatterqpd qword ptr [{0} + {I4}*{2:x}] {{{1}}}, {3:x}", in(reg) a0, inlateout(kreg) a1 => _, in(xmm_reg) a2.0, in(xmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatterdiv2.di`, which becomes `vpscatterqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatterdiv2.di", "vpscatterqq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scatterdiv2_di<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i64x2, a3: i64x2) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatterdiv2_di: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpscatterqq qword ptr [{0} + {I4}*{2:x}] {{{1}}}, {3:x}", in(reg) a0, inlateout(kreg) a1 => _, in(xmm_reg) a2.0, in(xmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatterdiv4.df`, which becomes `vscatterqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatterdiv4.df", "vscatterqpd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scatterdiv4_df<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i64x4, a3: f64x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatterdiv4_df: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vscatterqpd qword ptr [{0} + {I4}*{2:y}] {{{1}}}, {3:y}", in(reg) a0, inlateout(kreg) a1 => _, in(ymm_reg) a2.0, in(ymm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatterdiv4.di`, which becomes `vpscatterqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatterdiv4.di", "vpscatterqq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scatterdiv4_di<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i64x4, a3: i64x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatterdiv4_di: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpscatterqq qword ptr [{0} + {I4}*{2:y}] {{{1}}}, {3:y}", in(reg) a0, inlateout(kreg) a1 => _, in(ymm_reg) a2.0, in(ymm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatterdiv4.sf`, which becomes `vscatterqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatterdiv4.sf", "vscatterqps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scatterdiv4_sf<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i64x2, a3: f32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatterdiv4_sf: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vscatterqps dword ptr [{0} + {I4}*{2:x}] {{{1}}}, {3:x}", in(reg) a0, inlateout(kreg) a1 => _, in(xmm_reg) a2.0, in(xmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatterdiv4.si`, which becomes `vpscatterqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatterdiv4.si", "vpscatterqd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scatterdiv4_si<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i64x2, a3: i32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatterdiv4_si: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpscatterqd dword ptr [{0} + {I4}*{2:x}] {{{1}}}, {3:x}", in(reg) a0, inlateout(kreg) a1 => _, in(xmm_reg) a2.0, in(xmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatterdiv8.sf`, which becomes `vscatterqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatterdiv8.sf", "vscatterqps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scatterdiv8_sf<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i64x4, a3: f32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatterdiv8_sf: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vscatterqps dword ptr [{0} + {I4}*{2:y}] {{{1}}}, {3:x}", in(reg) a0, inlateout(kreg) a1 => _, in(ymm_reg) a2.0, in(xmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scatterdiv8.si`, which becomes `vpscatterqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scatterdiv8.si", "vpscatterqd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scatterdiv8_si<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i64x4, a3: i32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scatterdiv8_si: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpscatterqd dword ptr [{0} + {I4}*{2:y}] {{{1}}}, {3:x}", in(reg) a0, inlateout(kreg) a1 => _, in(ymm_reg) a2.0, in(xmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scattersiv2.df`, which becomes `vscatterdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scattersiv2.df", "vscatterdpd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scattersiv2_df<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i32x4, a3: f64x2) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scattersiv2_df: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vscatterdpd qword ptr [{0} + {I4}*{2:x}] {{{1}}}, {3:x}", in(reg) a0, inlateout(kreg) a1 => _, in(xmm_reg) a2.0, in(xmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scattersiv2.di`, which becomes `vpscatterdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scattersiv2.di", "vpscatterdq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scattersiv2_di<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i32x4, a3: i64x2) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scattersiv2_di: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpscatterdq qword ptr [{0} + {I4}*{2:x}] {{{1}}}, {3:x}", in(reg) a0, inlateout(kreg) a1 => _, in(xmm_reg) a2.0, in(xmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scattersiv4.df`, which becomes `vscatterdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scattersiv4.df", "vscatterdpd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scattersiv4_df<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i32x4, a3: f64x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scattersiv4_df: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vscatterdpd qword ptr [{0} + {I4}*{2:x}] {{{1}}}, {3:y}", in(reg) a0, inlateout(kreg) a1 => _, in(xmm_reg) a2.0, in(ymm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scattersiv4.di`, which becomes `vpscatterdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scattersiv4.di", "vpscatterdq"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scattersiv4_di<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i32x4, a3: i64x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scattersiv4_di: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpscatterdq qword ptr [{0} + {I4}*{2:x}] {{{1}}}, {3:y}", in(reg) a0, inlateout(kreg) a1 => _, in(xmm_reg) a2.0, in(ymm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scattersiv4.sf`, which becomes `vscatterdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scattersiv4.sf", "vscatterdps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scattersiv4_sf<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i32x4, a3: f32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scattersiv4_sf: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vscatterdps dword ptr [{0} + {I4}*{2:x}] {{{1}}}, {3:x}", in(reg) a0, inlateout(kreg) a1 => _, in(xmm_reg) a2.0, in(xmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scattersiv4.si`, which becomes `vpscatterdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scattersiv4.si", "vpscatterdd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scattersiv4_si<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i32x4, a3: i32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scattersiv4_si: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpscatterdd dword ptr [{0} + {I4}*{2:x}] {{{1}}}, {3:x}", in(reg) a0, inlateout(kreg) a1 => _, in(xmm_reg) a2.0, in(xmm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scattersiv8.sf`, which becomes `vscatterdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scattersiv8.sf", "vscatterdps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scattersiv8_sf<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i32x8, a3: f32x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scattersiv8_sf: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vscatterdps dword ptr [{0} + {I4}*{2:y}] {{{1}}}, {3:y}", in(reg) a0, inlateout(kreg) a1 => _, in(ymm_reg) a2.0, in(ymm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.scattersiv8.si`, which becomes `vpscatterdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.scattersiv8.si", "vpscatterdd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_mask_scattersiv8_si<const IMM4: i32>(a0: *mut u8, a1: u8, a2: i32x8, a3: i32x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_mask_scattersiv8_si: IMM4 must be 1, 2, 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vpscatterdd dword ptr [{0} + {I4}*{2:y}] {{{1}}}, {3:y}", in(reg) a0, inlateout(kreg) a1 => _, in(ymm_reg) a2.0, in(ymm_reg) a3.0, I4 = const IMM4, options(nostack)); }
}

/// `llvm.x86.avx512.mask.sqrt.sd`, which becomes `vsqrtsd`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_sqrt_round_sd`, `_mm_mask_sqrt_sd`, `_mm_maskz_sqrt_round_sd`, `_mm_maskz_sqrt_sd`, `_mm_sqrt_round_sd`
#[doc(alias("llvm.x86.avx512.mask.sqrt.sd", "vsqrtsd", "_mm_mask_sqrt_round_sd", "_mm_mask_sqrt_sd", "_mm_maskz_sqrt_round_sd", "_mm_maskz_sqrt_sd", "_mm_sqrt_round_sd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_sqrt_sd<const IMM4: i32>(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_sqrt_sd: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_sqrt_round_sd::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.sqrt.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.sqrt.ss`, which becomes `vsqrtss`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_sqrt_round_ss`, `_mm_mask_sqrt_ss`, `_mm_maskz_sqrt_round_ss`, `_mm_maskz_sqrt_ss`, `_mm_sqrt_round_ss`
#[doc(alias("llvm.x86.avx512.mask.sqrt.ss", "vsqrtss", "_mm_mask_sqrt_round_ss", "_mm_mask_sqrt_ss", "_mm_maskz_sqrt_round_ss", "_mm_maskz_sqrt_ss", "_mm_sqrt_round_ss"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_sqrt_ss<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_sqrt_ss: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_sqrt_round_ss::<IMM4>(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.sqrt.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.store.ss`, which becomes `vmovss`.
///
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.store.ss", "vmovss"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_store_ss(a0: *mut u8, a1: f32x4, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmovss dword ptr [{0}] {{{2}}}, {1:x}", in(reg) a0, in(xmm_reg) a1.0, in(kreg) a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.store.ss", fn(*mut u8, Simd<f32, 4>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.storeu.d.512`, which becomes `vzeroupper`.
///
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.storeu.d.512", "vzeroupper"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_storeu_d_512(a0: *mut u8, a1: i32x16, a2: i16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmovdqu32 zmmword ptr [{0}] {{{2}}}, {1:z}", in(reg) a0, in(zmm_reg) a1.0, in(kreg) a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.storeu.d.512", fn(*mut u8, Simd<i32, 16>, i16) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.storeu.pd.512`, which becomes `vmovupd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_storeu_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.storeu.pd.512", "vmovupd", "_mm512_mask_storeu_pd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_storeu_pd_512(a0: *mut u8, a1: f64x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_storeu_pd(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.storeu.pd.512", fn(*mut u8, Simd<f64, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.storeu.ps.512`, which becomes `vmovups`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_storeu_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.storeu.ps.512", "vmovups", "_mm512_mask_storeu_ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_storeu_ps_512(a0: *mut u8, a1: f32x16, a2: i16) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_storeu_ps(a0 as _, a2 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.storeu.ps.512", fn(*mut u8, Simd<f32, 16>, i16) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.storeu.q.512`, which becomes `vzeroupper`.
///
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.mask.storeu.q.512", "vzeroupper"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_mask_storeu_q_512(a0: *mut u8, a1: i64x8, a2: i8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("vmovdqu64 zmmword ptr [{0}] {{{2}}}, {1:z}", in(reg) a0, in(zmm_reg) a1.0, in(kreg) a2, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.mask.storeu.q.512", fn(*mut u8, Simd<i64, 8>, i8) -> ());
        intrinsic(a0, transmute(a1), a2)
    }
}

/// `llvm.x86.avx512.mask.sub.sd.round`, which becomes `vsubsd`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_sub_round_sd`, `_mm_maskz_sub_round_sd`, `_mm_sub_round_sd`
/// - In C: `__builtin_ia32_subsd_round_mask`
#[doc(alias("llvm.x86.avx512.mask.sub.sd.round", "vsubsd", "_mm_mask_sub_round_sd", "_mm_maskz_sub_round_sd", "_mm_sub_round_sd", "__builtin_ia32_subsd_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_sub_sd_round<const IMM4: i32>(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_sub_sd_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvsubsd {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvsubsd {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvsubsd {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvsubsd {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvsubsd {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.sub.sd.round", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.sub.ss.round`, which becomes `vsubss`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_sub_round_ss`, `_mm_maskz_sub_round_ss`, `_mm_sub_round_ss`
/// - In C: `__builtin_ia32_subss_round_mask`
#[doc(alias("llvm.x86.avx512.mask.sub.ss.round", "vsubss", "_mm_mask_sub_round_ss", "_mm_maskz_sub_round_ss", "_mm_sub_round_ss", "__builtin_ia32_subss_round_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_sub_ss_round<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512_mask_sub_ss_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvsubss {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvsubss {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvsubss {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvsubss {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvsubss {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.sub.ss.round", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.mask.valign.d.512`, which becomes `valignd`.
///
/// - `IMM2`: 0 to 15
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.valign.d.512", "valignd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_valign_d_512<const IMM2: i32>(a0: i32x16, a1: i32x16, a3: i32x16, a4: i16) -> i32x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::avx512_mask_valign_d_512: IMM2 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_alignr_epi32::<IMM2>(transmute(a3), a4 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.valign.d.512", fn(Simd<i32, 16>, Simd<i32, 16>, i8, Simd<i32, 16>, i16) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }, transmute(a3), a4))
    }
}

/// `llvm.x86.avx512.mask.valign.q.512`, which becomes `valignq`.
///
/// - `IMM2`: 0 to 7
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.mask.valign.q.512", "valignq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_valign_q_512<const IMM2: i32>(a0: i64x8, a1: i64x8, a3: i64x8, a4: i8) -> i64x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::avx512_mask_valign_q_512: IMM2 must be 0 to 7") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_alignr_epi64::<IMM2>(transmute(a3), a4 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.valign.q.512", fn(Simd<i64, 8>, Simd<i64, 8>, i8, Simd<i64, 8>, i8) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }, transmute(a3), a4))
    }
}

/// `llvm.x86.avx512.mask.vcvtph2ps.512`, which becomes `vcvtph2ps`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvt_roundph_ps`, `_mm512_cvtph_ps`, `_mm512_mask_cvt_roundph_ps`, `_mm512_mask_cvtph_ps`, `_mm512_maskz_cvt_roundph_ps`, `_mm512_maskz_cvtph_ps`
#[doc(alias("llvm.x86.avx512.mask.vcvtph2ps.512", "vcvtph2ps", "_mm512_cvt_roundph_ps", "_mm512_cvtph_ps", "_mm512_mask_cvt_roundph_ps", "_mm512_mask_cvtph_ps", "_mm512_maskz_cvt_roundph_ps", "_mm512_maskz_cvtph_ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_vcvtph2ps_512<const IMM3: i32>(a0: i16x16, a1: f32x16, a2: i16) -> f32x16 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_mask_vcvtph2ps_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_cvt_roundph_ps::<IMM3>(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.vcvtph2ps.512", fn(Simd<i16, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512.mask.vcvtps2ph.128`, which becomes `vcvtps2ph`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_cvt_roundps_ph`, `_mm_mask_cvtps_ph`, `_mm_maskz_cvt_roundps_ph`, `_mm_maskz_cvtps_ph`
/// - In C: `__builtin_ia32_vcvtps2ph_mask`
#[doc(alias("llvm.x86.avx512.mask.vcvtps2ph.128", "vcvtps2ph", "_mm_mask_cvt_roundps_ph", "_mm_mask_cvtps_ph", "_mm_maskz_cvt_roundps_ph", "_mm_maskz_cvtps_ph", "__builtin_ia32_vcvtps2ph_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_vcvtps2ph_128<const IMM1: i32>(a0: f32x4, a2: i16x8, a3: i8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx512_mask_vcvtps2ph_128: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_cvt_roundps_ph::<IMM1>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.vcvtps2ph.128", fn(Simd<f32, 4>, i32, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.vcvtps2ph.256`, which becomes `vcvtps2ph`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvt_roundps_ph`, `_mm256_mask_cvtps_ph`, `_mm256_maskz_cvt_roundps_ph`, `_mm256_maskz_cvtps_ph`
/// - In C: `__builtin_ia32_vcvtps2ph256_mask`
#[doc(alias("llvm.x86.avx512.mask.vcvtps2ph.256", "vcvtps2ph", "_mm256_mask_cvt_roundps_ph", "_mm256_mask_cvtps_ph", "_mm256_maskz_cvt_roundps_ph", "_mm256_maskz_cvtps_ph", "__builtin_ia32_vcvtps2ph256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_mask_vcvtps2ph_256<const IMM1: i32>(a0: f32x8, a2: i16x8, a3: i8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx512_mask_vcvtps2ph_256: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_cvt_roundps_ph::<IMM1>(transmute(a2), a3 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.vcvtps2ph.256", fn(Simd<f32, 8>, i32, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.mask.vcvtps2ph.512`, which becomes `vcvtps2ph`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvt_roundps_ph`, `_mm512_cvtps_ph`, `_mm512_mask_cvt_roundps_ph`, `_mm512_mask_cvtps_ph`, `_mm512_maskz_cvt_roundps_ph`, `_mm512_maskz_cvtps_ph`
/// - In C: `__builtin_ia32_vcvtps2ph512_mask`
#[doc(alias("llvm.x86.avx512.mask.vcvtps2ph.512", "vcvtps2ph", "_mm512_cvt_roundps_ph", "_mm512_cvtps_ph", "_mm512_mask_cvt_roundps_ph", "_mm512_mask_cvtps_ph", "_mm512_maskz_cvt_roundps_ph", "_mm512_maskz_cvtps_ph", "__builtin_ia32_vcvtps2ph512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mask_vcvtps2ph_512<const IMM1: i32>(a0: f32x16, a2: i16x16, a3: i16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx512_mask_vcvtps2ph_512: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nvcvtps2ph {0:y} {{{2}}}, {1:z}, 0\n.elseif {I1} == 1\nvcvtps2ph {0:y} {{{2}}}, {1:z}, 1\n.elseif {I1} == 2\nvcvtps2ph {0:y} {{{2}}}, {1:z}, 2\n.elseif {I1} == 3\nvcvtps2ph {0:y} {{{2}}}, {1:z}, 3\n.elseif {I1} == 4\nvcvtps2ph {0:y} {{{2}}}, {1:z}, 4\n.elseif {I1} == 5\nvcvtps2ph {0:y} {{{2}}}, {1:z}, 5\n.elseif {I1} == 6\nvcvtps2ph {0:y} {{{2}}}, {1:z}, 6\n.elseif {I1} == 7\nvcvtps2ph {0:y} {{{2}}}, {1:z}, 7\n.elseif {I1} == 8\nvcvtps2ph {0:y} {{{2}}}, {1:z}, {{sae}}, 0\n.elseif {I1} == 9\nvcvtps2ph {0:y} {{{2}}}, {1:z}, {{sae}}, 1\n.elseif {I1} == 10\nvcvtps2ph {0:y} {{{2}}}, {1:z}, {{sae}}, 2\n.elseif {I1} == 11\nvcvtps2ph {0:y} {{{2}}}, {1:z}, {{sae}}, 3\n.elseif {I1} == 12\nvcvtps2ph {0:y} {{{2}}}, {1:z}, {{sae}}, 4\n.elseif {I1} == 13\nvcvtps2ph {0:y} {{{2}}}, {1:z}, 13\n.elseif {I1} == 14\nvcvtps2ph {0:y} {{{2}}}, {1:z}, 14\n.elseif {I1} == 15\nvcvtps2ph {0:y} {{{2}}}, {1:z}, 15\n.endif", inlateout(ymm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mask.vcvtps2ph.512", fn(Simd<f32, 16>, i32, Simd<i16, 16>, i16) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.maskz.fixupimm.pd.128`, which becomes `vfixupimmpd`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_maskz_fixupimm_pd`
/// - In C: `__builtin_ia32_fixupimmpd128_maskz`
#[doc(alias("llvm.x86.avx512.maskz.fixupimm.pd.128", "vfixupimmpd", "_mm_maskz_fixupimm_pd", "__builtin_ia32_fixupimmpd128_maskz"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_maskz_fixupimm_pd_128<const IMM3: i32>(a0: f64x2, a1: f64x2, a2: i64x2, a4: i8) -> f64x2 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_maskz_fixupimm_pd_128: IMM3 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_maskz_fixupimm_pd::<IMM3>(a4 as _, transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.maskz.fixupimm.pd.128", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<i64, 2>, i32, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4))
    }
}

/// `llvm.x86.avx512.maskz.fixupimm.pd.256`, which becomes `vfixupimmpd`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_maskz_fixupimm_pd`
/// - In C: `__builtin_ia32_fixupimmpd256_maskz`
#[doc(alias("llvm.x86.avx512.maskz.fixupimm.pd.256", "vfixupimmpd", "_mm256_maskz_fixupimm_pd", "__builtin_ia32_fixupimmpd256_maskz"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_maskz_fixupimm_pd_256<const IMM3: i32>(a0: f64x4, a1: f64x4, a2: i64x4, a4: i8) -> f64x4 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_maskz_fixupimm_pd_256: IMM3 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_maskz_fixupimm_pd::<IMM3>(a4 as _, transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.maskz.fixupimm.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<i64, 4>, i32, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4))
    }
}

/// `llvm.x86.avx512.maskz.fixupimm.pd.512`, which becomes `vfixupimmpd`.
///
/// - `IMM3`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_maskz_fixupimm_pd`, `_mm512_maskz_fixupimm_round_pd`
/// - In C: `__builtin_ia32_fixupimmpd512_maskz`
#[doc(alias("llvm.x86.avx512.maskz.fixupimm.pd.512", "vfixupimmpd", "_mm512_maskz_fixupimm_pd", "_mm512_maskz_fixupimm_round_pd", "__builtin_ia32_fixupimmpd512_maskz"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_maskz_fixupimm_pd_512<const IMM3: i32, const IMM5: i32>(a0: f64x8, a1: f64x8, a2: i64x8, a4: i8) -> f64x8 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_maskz_fixupimm_pd_512: IMM3 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_maskz_fixupimm_pd_512: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_maskz_fixupimm_round_pd::<IMM3, IMM5>(a4 as _, transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.maskz.fixupimm.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, Simd<i64, 8>, i32, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4, IMM5))
    }
}

/// `llvm.x86.avx512.maskz.fixupimm.ps.128`, which becomes `vfixupimmps`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_maskz_fixupimm_ps`
/// - In C: `__builtin_ia32_fixupimmps128_maskz`
#[doc(alias("llvm.x86.avx512.maskz.fixupimm.ps.128", "vfixupimmps", "_mm_maskz_fixupimm_ps", "__builtin_ia32_fixupimmps128_maskz"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_maskz_fixupimm_ps_128<const IMM3: i32>(a0: f32x4, a1: f32x4, a2: i32x4, a4: i8) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_maskz_fixupimm_ps_128: IMM3 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_maskz_fixupimm_ps::<IMM3>(a4 as _, transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.maskz.fixupimm.ps.128", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<i32, 4>, i32, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4))
    }
}

/// `llvm.x86.avx512.maskz.fixupimm.ps.256`, which becomes `vfixupimmps`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_maskz_fixupimm_ps`
/// - In C: `__builtin_ia32_fixupimmps256_maskz`
#[doc(alias("llvm.x86.avx512.maskz.fixupimm.ps.256", "vfixupimmps", "_mm256_maskz_fixupimm_ps", "__builtin_ia32_fixupimmps256_maskz"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_maskz_fixupimm_ps_256<const IMM3: i32>(a0: f32x8, a1: f32x8, a2: i32x8, a4: i8) -> f32x8 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_maskz_fixupimm_ps_256: IMM3 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_maskz_fixupimm_ps::<IMM3>(a4 as _, transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.maskz.fixupimm.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<i32, 8>, i32, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4))
    }
}

/// `llvm.x86.avx512.maskz.fixupimm.ps.512`, which becomes `vfixupimmps`.
///
/// - `IMM3`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_maskz_fixupimm_ps`, `_mm512_maskz_fixupimm_round_ps`
/// - In C: `__builtin_ia32_fixupimmps512_maskz`
#[doc(alias("llvm.x86.avx512.maskz.fixupimm.ps.512", "vfixupimmps", "_mm512_maskz_fixupimm_ps", "_mm512_maskz_fixupimm_round_ps", "__builtin_ia32_fixupimmps512_maskz"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_maskz_fixupimm_ps_512<const IMM3: i32, const IMM5: i32>(a0: f32x16, a1: f32x16, a2: i32x16, a4: i16) -> f32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_maskz_fixupimm_ps_512: IMM3 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_maskz_fixupimm_ps_512: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_maskz_fixupimm_round_ps::<IMM3, IMM5>(a4 as _, transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.maskz.fixupimm.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<i32, 16>, i32, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4, IMM5))
    }
}

/// `llvm.x86.avx512.maskz.fixupimm.sd`, which becomes `vfixupimmsd`.
///
/// - `IMM3`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_maskz_fixupimm_round_sd`, `_mm_maskz_fixupimm_sd`
/// - In C: `__builtin_ia32_fixupimmsd_maskz`
#[doc(alias("llvm.x86.avx512.maskz.fixupimm.sd", "vfixupimmsd", "_mm_maskz_fixupimm_round_sd", "_mm_maskz_fixupimm_sd", "__builtin_ia32_fixupimmsd_maskz"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_maskz_fixupimm_sd<const IMM3: i32, const IMM5: i32>(a0: f64x2, a1: f64x2, a2: i64x2, a4: i8) -> f64x2 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_maskz_fixupimm_sd: IMM3 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_maskz_fixupimm_sd: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvfixupimmsd {0:x} {{{3}}} {{z}}, {1:x}, {2:x}, {I3}\n.elseif {I5} == 8\nvfixupimmsd {0:x} {{{3}}} {{z}}, {1:x}, {2:x}, {{sae}}, {I3}\n.endif", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, in(kreg) a4, I3 = const IMM3, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.maskz.fixupimm.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<i64, 2>, i32, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4, IMM5))
    }
}

/// `llvm.x86.avx512.maskz.fixupimm.ss`, which becomes `vfixupimmss`.
///
/// - `IMM3`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_maskz_fixupimm_round_ss`, `_mm_maskz_fixupimm_ss`
/// - In C: `__builtin_ia32_fixupimmss_maskz`
#[doc(alias("llvm.x86.avx512.maskz.fixupimm.ss", "vfixupimmss", "_mm_maskz_fixupimm_round_ss", "_mm_maskz_fixupimm_ss", "__builtin_ia32_fixupimmss_maskz"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_maskz_fixupimm_ss<const IMM3: i32, const IMM5: i32>(a0: f32x4, a1: f32x4, a2: i32x4, a4: i8) -> f32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_maskz_fixupimm_ss: IMM3 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512_maskz_fixupimm_ss: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvfixupimmss {0:x} {{{3}}} {{z}}, {1:x}, {2:x}, {I3}\n.elseif {I5} == 8\nvfixupimmss {0:x} {{{3}}} {{z}}, {1:x}, {2:x}, {{sae}}, {I3}\n.endif", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, in(kreg) a4, I3 = const IMM3, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.maskz.fixupimm.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<i32, 4>, i32, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3, a4, IMM5))
    }
}
