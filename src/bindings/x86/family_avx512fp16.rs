// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.avx512fp16.add.ph.512`, which becomes `vaddph`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_add_round_ph`
/// - In C: `__builtin_ia32_addph512`
#[doc(alias("llvm.x86.avx512fp16.add.ph.512", "vaddph", "_mm512_add_round_ph", "__builtin_ia32_addph512"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_add_ph_512<const IMM2: i32>(a0: f16x32, a1: f16x32) -> f16x32 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512fp16_add_ph_512: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I2} == 4\nvaddph {0:z}, {1:z}, {2:z}\n.elseif {I2} == 8\nvaddph {0:z}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I2} == 9\nvaddph {0:z}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I2} == 10\nvaddph {0:z}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I2} == 11\nvaddph {0:z}, {1:z}, {2:z}, {{rz-sae}}\n.endif", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.add.ph.512", fn(Simd<f16, 32>, Simd<f16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512fp16.div.ph.512`, which becomes `vdivph`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_div_round_ph`
/// - In C: `__builtin_ia32_divph512`
#[doc(alias("llvm.x86.avx512fp16.div.ph.512", "vdivph", "_mm512_div_round_ph", "__builtin_ia32_divph512"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_div_ph_512<const IMM2: i32>(a0: f16x32, a1: f16x32) -> f16x32 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512fp16_div_ph_512: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I2} == 4\nvdivph {0:z}, {1:z}, {2:z}\n.elseif {I2} == 8\nvdivph {0:z}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I2} == 9\nvdivph {0:z}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I2} == 10\nvdivph {0:z}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I2} == 11\nvdivph {0:z}, {1:z}, {2:z}, {{rz-sae}}\n.endif", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.div.ph.512", fn(Simd<f16, 32>, Simd<f16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512fp16.fpclass.ph.128`, which becomes `vfpclassph`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512fp16`, `avx512vl`
#[doc(alias("llvm.x86.avx512fp16.fpclass.ph.128", "vfpclassph"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_fpclass_ph_128<const IMM1: i32>(a0: f16x8) -> u8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512fp16_fpclass_ph_128: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfpclassph {0}, {1:x}, {I1}", lateout(kreg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512fp16.fpclass.ph.256`, which becomes `vfpclassph`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512fp16`, `avx512vl`
#[doc(alias("llvm.x86.avx512fp16.fpclass.ph.256", "vfpclassph"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_fpclass_ph_256<const IMM1: i32>(a0: f16x16) -> u16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512fp16_fpclass_ph_256: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfpclassph {0}, {1:y}, {I1}", lateout(kreg) r0, in(ymm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512fp16.fpclass.ph.512`, which becomes `vfpclassph`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512fp16`
#[doc(alias("llvm.x86.avx512fp16.fpclass.ph.512", "vfpclassph"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_fpclass_ph_512<const IMM1: i32>(a0: f16x32) -> u32 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512fp16_fpclass_ph_512: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfpclassph {0}, {1:z}, {I1}", lateout(kreg) r0, in(zmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512fp16.mask.add.sh.round`, which becomes `vaddsh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_add_round_sh`
/// - In C: `__builtin_ia32_addsh_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.add.sh.round", "vaddsh", "_mm_mask_add_round_sh", "__builtin_ia32_addsh_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_add_sh_round<const IMM4: i32>(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_add_sh_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvaddsh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvaddsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvaddsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvaddsh {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvaddsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.add.sh.round", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.cmp.ph.128`, which becomes `vcmpltph`.
///
/// - `IMM2`: 0 to 31
/// - Features: `avx512fp16`, `avx512vl`
#[doc(alias("llvm.x86.avx512fp16.mask.cmp.ph.128", "vcmpltph"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_cmp_ph_128<const IMM2: i32>(a0: f16x8, a1: f16x8, a3: u8) -> u8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512fp16_mask_cmp_ph_128: IMM2 must be 0 to 31") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I2} == 0\nvcmpeqph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 1\nvcmpltph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 2\nvcmpleph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 3\nvcmpunordph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 4\nvcmpneqph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 5\nvcmpnltph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 6\nvcmpnleph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 7\nvcmpordph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 8\nvcmpeq_uqph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 9\nvcmpngeph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 10\nvcmpngtph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 11\nvcmpfalseph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 12\nvcmpneq_oqph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 13\nvcmpgeph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 14\nvcmpgtph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 15\nvcmptrueph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 16\nvcmpeq_osph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 17\nvcmplt_oqph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 18\nvcmple_oqph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 19\nvcmpunord_sph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 20\nvcmpneq_usph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 21\nvcmpnlt_uqph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 22\nvcmpnle_uqph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 23\nvcmpord_sph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 24\nvcmpeq_usph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 25\nvcmpnge_uqph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 26\nvcmpngt_uqph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 27\nvcmpfalse_osph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 28\nvcmpneq_osph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 29\nvcmpge_oqph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 30\nvcmpgt_oqph {0} {{{3}}}, {1:x}, {2:x}\n.elseif {I2} == 31\nvcmptrue_usph {0} {{{3}}}, {1:x}, {2:x}\n.endif", lateout(kreg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512fp16.mask.cmp.ph.256`, which becomes `vcmpltph`.
///
/// - `IMM2`: 0 to 31
/// - Features: `avx512fp16`, `avx512vl`
#[doc(alias("llvm.x86.avx512fp16.mask.cmp.ph.256", "vcmpltph"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_cmp_ph_256<const IMM2: i32>(a0: f16x16, a1: f16x16, a3: u16) -> u16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512fp16_mask_cmp_ph_256: IMM2 must be 0 to 31") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I2} == 0\nvcmpeqph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 1\nvcmpltph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 2\nvcmpleph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 3\nvcmpunordph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 4\nvcmpneqph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 5\nvcmpnltph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 6\nvcmpnleph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 7\nvcmpordph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 8\nvcmpeq_uqph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 9\nvcmpngeph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 10\nvcmpngtph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 11\nvcmpfalseph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 12\nvcmpneq_oqph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 13\nvcmpgeph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 14\nvcmpgtph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 15\nvcmptrueph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 16\nvcmpeq_osph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 17\nvcmplt_oqph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 18\nvcmple_oqph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 19\nvcmpunord_sph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 20\nvcmpneq_usph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 21\nvcmpnlt_uqph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 22\nvcmpnle_uqph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 23\nvcmpord_sph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 24\nvcmpeq_usph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 25\nvcmpnge_uqph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 26\nvcmpngt_uqph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 27\nvcmpfalse_osph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 28\nvcmpneq_osph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 29\nvcmpge_oqph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 30\nvcmpgt_oqph {0} {{{3}}}, {1:y}, {2:y}\n.elseif {I2} == 31\nvcmptrue_usph {0} {{{3}}}, {1:y}, {2:y}\n.endif", lateout(kreg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512fp16.mask.cmp.ph.512`, which becomes `vcmpltph`.
///
/// - `IMM2`: 0 to 31
/// - `IMM4`: 4, 8
/// - Features: `avx512fp16`
#[doc(alias("llvm.x86.avx512fp16.mask.cmp.ph.512", "vcmpltph"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_cmp_ph_512<const IMM2: i32, const IMM4: i32>(a0: f16x32, a1: f16x32, a3: u32) -> u32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512fp16_mask_cmp_ph_512: IMM2 must be 0 to 31") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512fp16_mask_cmp_ph_512: IMM4 must be 4, 8") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I2} == 0 && {I4} == 4\nvcmpeqph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 0 && {I4} == 8\nvcmpeqph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 1 && {I4} == 4\nvcmpltph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 1 && {I4} == 8\nvcmpltph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 2 && {I4} == 4\nvcmpleph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 2 && {I4} == 8\nvcmpleph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 3 && {I4} == 4\nvcmpunordph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 3 && {I4} == 8\nvcmpunordph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 4 && {I4} == 4\nvcmpneqph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 4 && {I4} == 8\nvcmpneqph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 5 && {I4} == 4\nvcmpnltph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 5 && {I4} == 8\nvcmpnltph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 6 && {I4} == 4\nvcmpnleph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 6 && {I4} == 8\nvcmpnleph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 7 && {I4} == 4\nvcmpordph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 7 && {I4} == 8\nvcmpordph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 8 && {I4} == 4\nvcmpeq_uqph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 8 && {I4} == 8\nvcmpeq_uqph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 9 && {I4} == 4\nvcmpngeph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 9 && {I4} == 8\nvcmpngeph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 10 && {I4} == 4\nvcmpngtph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 10 && {I4} == 8\nvcmpngtph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 11 && {I4} == 4\nvcmpfalseph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 11 && {I4} == 8\nvcmpfalseph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 12 && {I4} == 4\nvcmpneq_oqph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 12 && {I4} == 8\nvcmpneq_oqph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 13 && {I4} == 4\nvcmpgeph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 13 && {I4} == 8\nvcmpgeph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 14 && {I4} == 4\nvcmpgtph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 14 && {I4} == 8\nvcmpgtph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 15 && {I4} == 4\nvcmptrueph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 15 && {I4} == 8\nvcmptrueph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 16 && {I4} == 4\nvcmpeq_osph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 16 && {I4} == 8\nvcmpeq_osph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 17 && {I4} == 4\nvcmplt_oqph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 17 && {I4} == 8\nvcmplt_oqph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 18 && {I4} == 4\nvcmple_oqph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 18 && {I4} == 8\nvcmple_oqph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 19 && {I4} == 4\nvcmpunord_sph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 19 && {I4} == 8\nvcmpunord_sph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 20 && {I4} == 4\nvcmpneq_usph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 20 && {I4} == 8\nvcmpneq_usph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 21 && {I4} == 4\nvcmpnlt_uqph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 21 && {I4} == 8\nvcmpnlt_uqph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 22 && {I4} == 4\nvcmpnle_uqph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 22 && {I4} == 8\nvcmpnle_uqph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 23 && {I4} == 4\nvcmpord_sph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 23 && {I4} == 8\nvcmpord_sph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 24 && {I4} == 4\nvcmpeq_usph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 24 && {I4} == 8\nvcmpeq_usph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 25 && {I4} == 4\nvcmpnge_uqph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 25 && {I4} == 8\nvcmpnge_uqph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 26 && {I4} == 4\nvcmpngt_uqph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 26 && {I4} == 8\nvcmpngt_uqph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 27 && {I4} == 4\nvcmpfalse_osph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 27 && {I4} == 8\nvcmpfalse_osph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 28 && {I4} == 4\nvcmpneq_osph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 28 && {I4} == 8\nvcmpneq_osph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 29 && {I4} == 4\nvcmpge_oqph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 29 && {I4} == 8\nvcmpge_oqph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 30 && {I4} == 4\nvcmpgt_oqph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 30 && {I4} == 8\nvcmpgt_oqph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.elseif {I2} == 31 && {I4} == 4\nvcmptrue_usph {0} {{{3}}}, {1:z}, {2:z}\n.elseif {I2} == 31 && {I4} == 8\nvcmptrue_usph {0} {{{3}}}, {1:z}, {2:z}, {{sae}}\n.endif", lateout(kreg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, I2 = const IMM2, I4 = const IMM4, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512fp16.mask.cmp.sh`, which becomes `vcmpltsh`.
///
/// - `IMM2`: 0 to 31
/// - `IMM4`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_cmp_round_sh_mask`
/// - In C: `__builtin_ia32_cmpsh_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.cmp.sh", "vcmpltsh", "_mm_mask_cmp_round_sh_mask", "__builtin_ia32_cmpsh_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_cmp_sh<const IMM2: i32, const IMM4: i32>(a0: f16x8, a1: f16x8, a3: i8) -> i8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512fp16_mask_cmp_sh: IMM2 must be 0 to 31") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512fp16_mask_cmp_sh: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvcmpsh {0} {{{3}}}, {1:x}, {2:x}, {I2}\n.elseif {I4} == 8\nvcmpsh {0} {{{3}}}, {1:x}, {2:x}, {{sae}}, {I2}\n.endif", lateout(kreg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I2 = const IMM2, I4 = const IMM4, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.cmp.sh", fn(Simd<f16, 8>, Simd<f16, 8>, i32, i8, i32) -> i8);
        intrinsic(transmute(a0), transmute(a1), IMM2, a3, IMM4)
    }
}

/// `llvm.x86.avx512fp16.mask.div.sh.round`, which becomes `vdivsh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_div_round_sh`
/// - In C: `__builtin_ia32_divsh_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.div.sh.round", "vdivsh", "_mm_mask_div_round_sh", "__builtin_ia32_divsh_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_div_sh_round<const IMM4: i32>(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_div_sh_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvdivsh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvdivsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvdivsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvdivsh {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvdivsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.div.sh.round", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.fpclass.sh`, which becomes `vfpclasssh`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_fpclass_sh_mask`
/// - In C: `__builtin_ia32_fpclasssh_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.fpclass.sh", "vfpclasssh", "_mm_mask_fpclass_sh_mask", "__builtin_ia32_fpclasssh_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_fpclass_sh<const IMM1: i32>(a0: f16x8, a2: i8) -> i8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512fp16_mask_fpclass_sh: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfpclasssh {0} {{{2}}}, {1:x}, {I1}", lateout(kreg) r0, in(xmm_reg) a0.0, in(kreg) a2, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.fpclass.sh", fn(Simd<f16, 8>, i32, i8) -> i8);
        intrinsic(transmute(a0), IMM1, a2)
    }
}

/// `llvm.x86.avx512fp16.mask.getexp.ph.128`, which becomes `vgetexpph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_getexp_ph`
/// - In C: `__builtin_ia32_getexpph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.getexp.ph.128", "vgetexpph", "_mm_mask_getexp_ph", "__builtin_ia32_getexpph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_getexp_ph_128(a0: f16x8, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vgetexpph {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.getexp.ph.128", fn(Simd<f16, 8>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.getexp.ph.256`, which becomes `vgetexpph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_getexp_ph`
/// - In C: `__builtin_ia32_getexpph256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.getexp.ph.256", "vgetexpph", "_mm256_mask_getexp_ph", "__builtin_ia32_getexpph256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_getexp_ph_256(a0: f16x16, a1: f16x16, a2: i16) -> f16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vgetexpph {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.getexp.ph.256", fn(Simd<f16, 16>, Simd<f16, 16>, i16) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.getexp.ph.512`, which becomes `vgetexpph`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_getexp_round_ph`
/// - In C: `__builtin_ia32_getexpph512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.getexp.ph.512", "vgetexpph", "_mm512_mask_getexp_round_ph", "__builtin_ia32_getexpph512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_getexp_ph_512<const IMM3: i32>(a0: f16x32, a1: f16x32, a2: i32) -> f16x32 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512fp16_mask_getexp_ph_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvgetexpph {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvgetexpph {0:z} {{{2}}}, {1:z}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.getexp.ph.512", fn(Simd<f16, 32>, Simd<f16, 32>, i32, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.getexp.sh`, which becomes `vgetexpsh`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_getexp_round_sh`
/// - In C: `__builtin_ia32_getexpsh128_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.getexp.sh", "vgetexpsh", "_mm_mask_getexp_round_sh", "__builtin_ia32_getexpsh128_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_getexp_sh<const IMM4: i32>(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512fp16_mask_getexp_sh: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvgetexpsh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvgetexpsh {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.getexp.sh", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.getmant.ph.128`, which becomes `vgetmantph`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_getmant_ph`
/// - In C: `__builtin_ia32_getmantph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.getmant.ph.128", "vgetmantph", "_mm_mask_getmant_ph", "__builtin_ia32_getmantph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_getmant_ph_128<const IMM1: i32>(a0: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx512fp16_mask_getmant_ph_128: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vgetmantph {0:x} {{{2}}}, {1:x}, {I1}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.getmant.ph.128", fn(Simd<f16, 8>, i32, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.getmant.ph.256`, which becomes `vgetmantph`.
///
/// - `IMM1`: 0 to 15
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_getmant_ph`
/// - In C: `__builtin_ia32_getmantph256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.getmant.ph.256", "vgetmantph", "_mm256_mask_getmant_ph", "__builtin_ia32_getmantph256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_getmant_ph_256<const IMM1: i32>(a0: f16x16, a2: f16x16, a3: i16) -> f16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx512fp16_mask_getmant_ph_256: IMM1 must be 0 to 15") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vgetmantph {0:y} {{{2}}}, {1:y}, {I1}", inlateout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.getmant.ph.256", fn(Simd<f16, 16>, i32, Simd<f16, 16>, i16) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.getmant.ph.512`, which becomes `vgetmantph`.
///
/// - `IMM1`: 0 to 15
/// - `IMM4`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_getmant_round_ph`
/// - In C: `__builtin_ia32_getmantph512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.getmant.ph.512", "vgetmantph", "_mm512_mask_getmant_round_ph", "__builtin_ia32_getmantph512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_getmant_ph_512<const IMM1: i32, const IMM4: i32>(a0: f16x32, a2: f16x32, a3: i32) -> f16x32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "x86::avx512fp16_mask_getmant_ph_512: IMM1 must be 0 to 15") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512fp16_mask_getmant_ph_512: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvgetmantph {0:z} {{{2}}}, {1:z}, {I1}\n.elseif {I4} == 8\nvgetmantph {0:z} {{{2}}}, {1:z}, {{sae}}, {I1}\n.endif", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.getmant.ph.512", fn(Simd<f16, 32>, i32, Simd<f16, 32>, i32, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.getmant.sh`, which becomes `vgetmantsh`.
///
/// - `IMM2`: 0 to 15
/// - `IMM5`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_getmant_round_sh`
/// - In C: `__builtin_ia32_getmantsh_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.getmant.sh", "vgetmantsh", "_mm_mask_getmant_round_sh", "__builtin_ia32_getmantsh_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_getmant_sh<const IMM2: i32, const IMM5: i32>(a0: f16x8, a1: f16x8, a3: f16x8, a4: i8) -> f16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "x86::avx512fp16_mask_getmant_sh: IMM2 must be 0 to 15") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512fp16_mask_getmant_sh: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvgetmantsh {0:x} {{{3}}}, {1:x}, {2:x}, {I2}\n.elseif {I5} == 8\nvgetmantsh {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}, {I2}\n.endif", inlateout(xmm_reg) a3.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a4, I2 = const IMM2, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.getmant.sh", fn(Simd<f16, 8>, Simd<f16, 8>, i32, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, transmute(a3), a4, IMM5))
    }
}

/// `llvm.x86.avx512fp16.mask.max.sh.round`, which becomes `vmaxsh`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_max_round_sh`
/// - In C: `__builtin_ia32_maxsh_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.max.sh.round", "vmaxsh", "_mm_mask_max_round_sh", "__builtin_ia32_maxsh_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_max_sh_round<const IMM4: i32>(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512fp16_mask_max_sh_round: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvmaxsh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvmaxsh {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.max.sh.round", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.min.sh.round`, which becomes `vminsh`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_min_round_sh`
/// - In C: `__builtin_ia32_minsh_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.min.sh.round", "vminsh", "_mm_mask_min_round_sh", "__builtin_ia32_minsh_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_min_sh_round<const IMM4: i32>(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512fp16_mask_min_sh_round: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvminsh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvminsh {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.min.sh.round", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.mul.sh.round`, which becomes `vmulsh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_mul_round_sh`
/// - In C: `__builtin_ia32_mulsh_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.mul.sh.round", "vmulsh", "_mm_mask_mul_round_sh", "__builtin_ia32_mulsh_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_mul_sh_round<const IMM4: i32>(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_mul_sh_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvmulsh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvmulsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvmulsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvmulsh {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvmulsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.mul.sh.round", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.rcp.ph.128`, which becomes `vrcpph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_rcp_ph`
/// - In C: `__builtin_ia32_rcpph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.rcp.ph.128", "vrcpph", "_mm_mask_rcp_ph", "__builtin_ia32_rcpph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_rcp_ph_128(a0: f16x8, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vrcpph {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.rcp.ph.128", fn(Simd<f16, 8>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.rcp.ph.256`, which becomes `vrcpph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_rcp_ph`
/// - In C: `__builtin_ia32_rcpph256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.rcp.ph.256", "vrcpph", "_mm256_mask_rcp_ph", "__builtin_ia32_rcpph256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_rcp_ph_256(a0: f16x16, a1: f16x16, a2: i16) -> f16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vrcpph {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.rcp.ph.256", fn(Simd<f16, 16>, Simd<f16, 16>, i16) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.rcp.ph.512`, which becomes `vrcpph`.
///
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_rcp_ph`
/// - In C: `__builtin_ia32_rcpph512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.rcp.ph.512", "vrcpph", "_mm512_mask_rcp_ph", "__builtin_ia32_rcpph512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_rcp_ph_512(a0: f16x32, a1: f16x32, a2: i32) -> f16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vrcpph {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.rcp.ph.512", fn(Simd<f16, 32>, Simd<f16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.rcp.sh`, which becomes `vrcpsh`.
///
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_rcp_sh`
/// - In C: `__builtin_ia32_rcpsh_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.rcp.sh", "vrcpsh", "_mm_mask_rcp_sh", "__builtin_ia32_rcpsh_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_rcp_sh(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vrcpsh {0:x} {{{3}}}, {1:x}, {2:x}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.rcp.sh", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.reduce.ph.128`, which becomes `vreduceph`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_reduce_ph`
/// - In C: `__builtin_ia32_reduceph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.reduce.ph.128", "vreduceph", "_mm_mask_reduce_ph", "__builtin_ia32_reduceph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_reduce_ph_128<const IMM1: i32>(a0: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512fp16_mask_reduce_ph_128: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vreduceph {0:x} {{{2}}}, {1:x}, {I1}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.reduce.ph.128", fn(Simd<f16, 8>, i32, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.reduce.ph.256`, which becomes `vreduceph`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_reduce_ph`
/// - In C: `__builtin_ia32_reduceph256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.reduce.ph.256", "vreduceph", "_mm256_mask_reduce_ph", "__builtin_ia32_reduceph256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_reduce_ph_256<const IMM1: i32>(a0: f16x16, a2: f16x16, a3: i16) -> f16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512fp16_mask_reduce_ph_256: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vreduceph {0:y} {{{2}}}, {1:y}, {I1}", inlateout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.reduce.ph.256", fn(Simd<f16, 16>, i32, Simd<f16, 16>, i16) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.reduce.ph.512`, which becomes `vreduceph`.
///
/// - `IMM1`: 0 to 255
/// - `IMM4`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_reduce_round_ph`
/// - In C: `__builtin_ia32_reduceph512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.reduce.ph.512", "vreduceph", "_mm512_mask_reduce_round_ph", "__builtin_ia32_reduceph512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_reduce_ph_512<const IMM1: i32, const IMM4: i32>(a0: f16x32, a2: f16x32, a3: i32) -> f16x32 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512fp16_mask_reduce_ph_512: IMM1 must be 0 to 255") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512fp16_mask_reduce_ph_512: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvreduceph {0:z} {{{2}}}, {1:z}, {I1}\n.elseif {I4} == 8\nvreduceph {0:z} {{{2}}}, {1:z}, {{sae}}, {I1}\n.endif", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.reduce.ph.512", fn(Simd<f16, 32>, i32, Simd<f16, 32>, i32, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.reduce.sh`, which becomes `vreducesh`.
///
/// - `IMM4`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_reduce_round_sh`
/// - In C: `__builtin_ia32_reducesh_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.reduce.sh", "vreducesh", "_mm_mask_reduce_round_sh", "__builtin_ia32_reducesh_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_reduce_sh<const IMM4: i32, const IMM5: i32>(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM4 >= 0 && IMM4 <= 255, "x86::avx512fp16_mask_reduce_sh: IMM4 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512fp16_mask_reduce_sh: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvreducesh {0:x} {{{3}}}, {1:x}, {2:x}, {I4}\n.elseif {I5} == 8\nvreducesh {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}, {I4}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.reduce.sh", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8, i32, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.x86.avx512fp16.mask.rndscale.ph.128`, which becomes `vrndscaleph`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_roundscale_ph`
/// - In C: `__builtin_ia32_rndscaleph_128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.rndscale.ph.128", "vrndscaleph", "_mm_mask_roundscale_ph", "__builtin_ia32_rndscaleph_128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_rndscale_ph_128<const IMM1: i32>(a0: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512fp16_mask_rndscale_ph_128: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vrndscaleph {0:x} {{{2}}}, {1:x}, {I1}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.rndscale.ph.128", fn(Simd<f16, 8>, i32, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.rndscale.ph.256`, which becomes `vrndscaleph`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_roundscale_ph`
/// - In C: `__builtin_ia32_rndscaleph_256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.rndscale.ph.256", "vrndscaleph", "_mm256_mask_roundscale_ph", "__builtin_ia32_rndscaleph_256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_rndscale_ph_256<const IMM1: i32>(a0: f16x16, a2: f16x16, a3: i16) -> f16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512fp16_mask_rndscale_ph_256: IMM1 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vrndscaleph {0:y} {{{2}}}, {1:y}, {I1}", inlateout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(kreg) a3, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.rndscale.ph.256", fn(Simd<f16, 16>, i32, Simd<f16, 16>, i16) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.rndscale.ph.512`, which becomes `vrndscaleph`.
///
/// - `IMM1`: 0 to 255
/// - `IMM4`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_roundscale_round_ph`
/// - In C: `__builtin_ia32_rndscaleph_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.rndscale.ph.512", "vrndscaleph", "_mm512_mask_roundscale_round_ph", "__builtin_ia32_rndscaleph_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_rndscale_ph_512<const IMM1: i32, const IMM4: i32>(a0: f16x32, a2: f16x32, a3: i32) -> f16x32 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512fp16_mask_rndscale_ph_512: IMM1 must be 0 to 255") };
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512fp16_mask_rndscale_ph_512: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvrndscaleph {0:z} {{{2}}}, {1:z}, {I1}\n.elseif {I4} == 8\nvrndscaleph {0:z} {{{2}}}, {1:z}, {{sae}}, {I1}\n.endif", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(kreg) a3, I1 = const IMM1, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.rndscale.ph.512", fn(Simd<f16, 32>, i32, Simd<f16, 32>, i32, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.rndscale.sh`, which becomes `vrndscalesh`.
///
/// - `IMM4`: 0 to 255
/// - `IMM5`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_roundscale_round_sh`
/// - In C: `__builtin_ia32_rndscalesh_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.rndscale.sh", "vrndscalesh", "_mm_mask_roundscale_round_sh", "__builtin_ia32_rndscalesh_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_rndscale_sh<const IMM4: i32, const IMM5: i32>(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM4 >= 0 && IMM4 <= 255, "x86::avx512fp16_mask_rndscale_sh: IMM4 must be 0 to 255") };
    const { check(IMM5 == 4 || IMM5 == 8, "x86::avx512fp16_mask_rndscale_sh: IMM5 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I5} == 4\nvrndscalesh {0:x} {{{3}}}, {1:x}, {2:x}, {I4}\n.elseif {I5} == 8\nvrndscalesh {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}, {I4}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, I5 = const IMM5, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.rndscale.sh", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8, i32, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4, IMM5))
    }
}

/// `llvm.x86.avx512fp16.mask.rsqrt.ph.128`, which becomes `vrsqrtph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_rsqrt_ph`
/// - In C: `__builtin_ia32_rsqrtph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.rsqrt.ph.128", "vrsqrtph", "_mm_mask_rsqrt_ph", "__builtin_ia32_rsqrtph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_rsqrt_ph_128(a0: f16x8, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vrsqrtph {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.rsqrt.ph.128", fn(Simd<f16, 8>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.rsqrt.ph.256`, which becomes `vrsqrtph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_rsqrt_ph`
/// - In C: `__builtin_ia32_rsqrtph256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.rsqrt.ph.256", "vrsqrtph", "_mm256_mask_rsqrt_ph", "__builtin_ia32_rsqrtph256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_rsqrt_ph_256(a0: f16x16, a1: f16x16, a2: i16) -> f16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vrsqrtph {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.rsqrt.ph.256", fn(Simd<f16, 16>, Simd<f16, 16>, i16) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.rsqrt.ph.512`, which becomes `vrsqrtph`.
///
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_rsqrt_ph`
/// - In C: `__builtin_ia32_rsqrtph512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.rsqrt.ph.512", "vrsqrtph", "_mm512_mask_rsqrt_ph", "__builtin_ia32_rsqrtph512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_rsqrt_ph_512(a0: f16x32, a1: f16x32, a2: i32) -> f16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vrsqrtph {0:z} {{{2}}}, {1:z}", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.rsqrt.ph.512", fn(Simd<f16, 32>, Simd<f16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.rsqrt.sh`, which becomes `vrsqrtsh`.
///
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_rsqrt_sh`
/// - In C: `__builtin_ia32_rsqrtsh_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.rsqrt.sh", "vrsqrtsh", "_mm_mask_rsqrt_sh", "__builtin_ia32_rsqrtsh_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_rsqrt_sh(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vrsqrtsh {0:x} {{{3}}}, {1:x}, {2:x}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.rsqrt.sh", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.scalef.ph.128`, which becomes `vscalefph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_scalef_ph`
/// - In C: `__builtin_ia32_scalefph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.scalef.ph.128", "vscalefph", "_mm_mask_scalef_ph", "__builtin_ia32_scalefph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_scalef_ph_128(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vscalefph {0:x} {{{3}}}, {1:x}, {2:x}", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.scalef.ph.128", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.scalef.ph.256`, which becomes `vscalefph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_scalef_ph`
/// - In C: `__builtin_ia32_scalefph256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.scalef.ph.256", "vscalefph", "_mm256_mask_scalef_ph", "__builtin_ia32_scalefph256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_scalef_ph_256(a0: f16x16, a1: f16x16, a2: f16x16, a3: i16) -> f16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vscalefph {0:y} {{{3}}}, {1:y}, {2:y}", inlateout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.scalef.ph.256", fn(Simd<f16, 16>, Simd<f16, 16>, Simd<f16, 16>, i16) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.scalef.ph.512`, which becomes `vscalefph`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_scalef_round_ph`
/// - In C: `__builtin_ia32_scalefph512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.scalef.ph.512", "vscalefph", "_mm512_mask_scalef_round_ph", "__builtin_ia32_scalefph512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_scalef_ph_512<const IMM4: i32>(a0: f16x32, a1: f16x32, a2: f16x32, a3: i32) -> f16x32 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_scalef_ph_512: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvscalefph {0:z} {{{3}}}, {1:z}, {2:z}\n.elseif {I4} == 8\nvscalefph {0:z} {{{3}}}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I4} == 9\nvscalefph {0:z} {{{3}}}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I4} == 10\nvscalefph {0:z} {{{3}}}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I4} == 11\nvscalefph {0:z} {{{3}}}, {1:z}, {2:z}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.scalef.ph.512", fn(Simd<f16, 32>, Simd<f16, 32>, Simd<f16, 32>, i32, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.scalef.sh`, which becomes `vscalefsh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_scalef_round_sh`
/// - In C: `__builtin_ia32_scalefsh_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.scalef.sh", "vscalefsh", "_mm_mask_scalef_round_sh", "__builtin_ia32_scalefsh_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_scalef_sh<const IMM4: i32>(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_scalef_sh: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvscalefsh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvscalefsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvscalefsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvscalefsh {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvscalefsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.scalef.sh", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.sqrt.sh`, which becomes `vsqrtsh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_sqrt_round_sh`
#[doc(alias("llvm.x86.avx512fp16.mask.sqrt.sh", "vsqrtsh", "_mm_mask_sqrt_round_sh"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_sqrt_sh<const IMM4: i32>(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_sqrt_sh: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvsqrtsh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvsqrtsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvsqrtsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvsqrtsh {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvsqrtsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.sqrt.sh", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.sub.sh.round`, which becomes `vsubsh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_sub_round_sh`
/// - In C: `__builtin_ia32_subsh_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.sub.sh.round", "vsubsh", "_mm_mask_sub_round_sh", "__builtin_ia32_subsh_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_sub_sh_round<const IMM4: i32>(a0: f16x8, a1: f16x8, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_sub_sh_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvsubsh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvsubsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvsubsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvsubsh {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvsubsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.sub.sh.round", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtdq2ph.128`, which becomes `vcvtdq2ph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtepi32_ph`
/// - In C: `__builtin_ia32_vcvtdq2ph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtdq2ph.128", "vcvtdq2ph", "_mm_mask_cvtepi32_ph", "__builtin_ia32_vcvtdq2ph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtdq2ph_128(a0: i32x4, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtdq2ph {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtdq2ph.128", fn(Simd<i32, 4>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtpd2ph.128`, which becomes `vcvtpd2ph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtpd_ph`
/// - In C: `__builtin_ia32_vcvtpd2ph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtpd2ph.128", "vcvtpd2ph", "_mm_mask_cvtpd_ph", "__builtin_ia32_vcvtpd2ph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtpd2ph_128(a0: f64x2, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtpd2ph {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtpd2ph.128", fn(Simd<f64, 2>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtpd2ph.256`, which becomes `vcvtpd2ph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtpd_ph`
/// - In C: `__builtin_ia32_vcvtpd2ph256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtpd2ph.256", "vcvtpd2ph", "_mm256_mask_cvtpd_ph", "__builtin_ia32_vcvtpd2ph256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtpd2ph_256(a0: f64x4, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtpd2ph {0:x} {{{2}}}, {1:y}", inlateout(xmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtpd2ph.256", fn(Simd<f64, 4>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtpd2ph.512`, which becomes `vcvtpd2ph`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvt_roundpd_ph`, `_mm512_mask_cvtpd_ph`
/// - In C: `__builtin_ia32_vcvtpd2ph512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtpd2ph.512", "vcvtpd2ph", "_mm512_mask_cvt_roundpd_ph", "_mm512_mask_cvtpd_ph", "__builtin_ia32_vcvtpd2ph512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtpd2ph_512<const IMM3: i32>(a0: f64x8, a1: f16x8, a2: i8) -> f16x8 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512fp16_mask_vcvtpd2ph_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtpd2ph {0:x} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvtpd2ph {0:x} {{{2}}}, {1:z}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtpd2ph {0:x} {{{2}}}, {1:z}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtpd2ph {0:x} {{{2}}}, {1:z}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtpd2ph {0:x} {{{2}}}, {1:z}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtpd2ph.512", fn(Simd<f64, 8>, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2dq.128`, which becomes `vcvtph2dq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtph_epi32`
/// - In C: `__builtin_ia32_vcvtph2dq128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2dq.128", "vcvtph2dq", "_mm_mask_cvtph_epi32", "__builtin_ia32_vcvtph2dq128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2dq_128(a0: f16x8, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2dq {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2dq.128", fn(Simd<f16, 8>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2dq.256`, which becomes `vcvtph2dq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtph_epi32`
/// - In C: `__builtin_ia32_vcvtph2dq256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2dq.256", "vcvtph2dq", "_mm256_mask_cvtph_epi32", "__builtin_ia32_vcvtph2dq256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2dq_256(a0: f16x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2dq {0:y} {{{2}}}, {1:x}", inlateout(ymm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2dq.256", fn(Simd<f16, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2dq.512`, which becomes `vcvtph2dq`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvt_roundph_epi32`, `_mm512_mask_cvtph_epi32`
/// - In C: `__builtin_ia32_vcvtph2dq512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2dq.512", "vcvtph2dq", "_mm512_mask_cvt_roundph_epi32", "_mm512_mask_cvtph_epi32", "__builtin_ia32_vcvtph2dq512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtph2dq_512<const IMM3: i32>(a0: f16x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512fp16_mask_vcvtph2dq_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtph2dq {0:z} {{{2}}}, {1:y}\n.elseif {I3} == 8\nvcvtph2dq {0:z} {{{2}}}, {1:y}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtph2dq {0:z} {{{2}}}, {1:y}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtph2dq {0:z} {{{2}}}, {1:y}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtph2dq {0:z} {{{2}}}, {1:y}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2dq.512", fn(Simd<f16, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2pd.128`, which becomes `vcvtph2pd`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtph_pd`
/// - In C: `__builtin_ia32_vcvtph2pd128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2pd.128", "vcvtph2pd", "_mm_mask_cvtph_pd", "__builtin_ia32_vcvtph2pd128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2pd_128(a0: f16x8, a1: f64x2, a2: i8) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2pd {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2pd.128", fn(Simd<f16, 8>, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2pd.256`, which becomes `vcvtph2pd`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtph_pd`
/// - In C: `__builtin_ia32_vcvtph2pd256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2pd.256", "vcvtph2pd", "_mm256_mask_cvtph_pd", "__builtin_ia32_vcvtph2pd256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2pd_256(a0: f16x8, a1: f64x4, a2: i8) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2pd {0:y} {{{2}}}, {1:x}", inlateout(ymm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2pd.256", fn(Simd<f16, 8>, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2pd.512`, which becomes `vcvtph2pd`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvt_roundph_pd`, `_mm512_mask_cvtph_pd`
/// - In C: `__builtin_ia32_vcvtph2pd512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2pd.512", "vcvtph2pd", "_mm512_mask_cvt_roundph_pd", "_mm512_mask_cvtph_pd", "__builtin_ia32_vcvtph2pd512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtph2pd_512<const IMM3: i32>(a0: f16x8, a1: f64x8, a2: i8) -> f64x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512fp16_mask_vcvtph2pd_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtph2pd {0:z} {{{2}}}, {1:x}\n.elseif {I3} == 8\nvcvtph2pd {0:z} {{{2}}}, {1:x}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2pd.512", fn(Simd<f16, 8>, Simd<f64, 8>, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2psx.128`, which becomes `vcvtph2psx`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtxph_ps`
/// - In C: `__builtin_ia32_vcvtph2psx128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2psx.128", "vcvtph2psx", "_mm_mask_cvtxph_ps", "__builtin_ia32_vcvtph2psx128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2psx_128(a0: f16x8, a1: f32x4, a2: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2psx {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2psx.128", fn(Simd<f16, 8>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2psx.256`, which becomes `vcvtph2psx`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtxph_ps`
/// - In C: `__builtin_ia32_vcvtph2psx256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2psx.256", "vcvtph2psx", "_mm256_mask_cvtxph_ps", "__builtin_ia32_vcvtph2psx256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2psx_256(a0: f16x8, a1: f32x8, a2: i8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2psx {0:y} {{{2}}}, {1:x}", inlateout(ymm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2psx.256", fn(Simd<f16, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2psx.512`, which becomes `vcvtph2psx`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvtx_roundph_ps`, `_mm512_mask_cvtxph_ps`
/// - In C: `__builtin_ia32_vcvtph2psx512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2psx.512", "vcvtph2psx", "_mm512_mask_cvtx_roundph_ps", "_mm512_mask_cvtxph_ps", "__builtin_ia32_vcvtph2psx512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtph2psx_512<const IMM3: i32>(a0: f16x16, a1: f32x16, a2: i16) -> f32x16 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512fp16_mask_vcvtph2psx_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtph2psx {0:z} {{{2}}}, {1:y}\n.elseif {I3} == 8\nvcvtph2psx {0:z} {{{2}}}, {1:y}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2psx.512", fn(Simd<f16, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2qq.128`, which becomes `vcvtph2qq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtph_epi64`
/// - In C: `__builtin_ia32_vcvtph2qq128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2qq.128", "vcvtph2qq", "_mm_mask_cvtph_epi64", "__builtin_ia32_vcvtph2qq128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2qq_128(a0: f16x8, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2qq {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2qq.128", fn(Simd<f16, 8>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2qq.256`, which becomes `vcvtph2qq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtph_epi64`
/// - In C: `__builtin_ia32_vcvtph2qq256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2qq.256", "vcvtph2qq", "_mm256_mask_cvtph_epi64", "__builtin_ia32_vcvtph2qq256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2qq_256(a0: f16x8, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2qq {0:y} {{{2}}}, {1:x}", inlateout(ymm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2qq.256", fn(Simd<f16, 8>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2qq.512`, which becomes `vcvtph2qq`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvt_roundph_epi64`, `_mm512_mask_cvtph_epi64`
/// - In C: `__builtin_ia32_vcvtph2qq512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2qq.512", "vcvtph2qq", "_mm512_mask_cvt_roundph_epi64", "_mm512_mask_cvtph_epi64", "__builtin_ia32_vcvtph2qq512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtph2qq_512<const IMM3: i32>(a0: f16x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512fp16_mask_vcvtph2qq_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtph2qq {0:z} {{{2}}}, {1:x}\n.elseif {I3} == 8\nvcvtph2qq {0:z} {{{2}}}, {1:x}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtph2qq {0:z} {{{2}}}, {1:x}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtph2qq {0:z} {{{2}}}, {1:x}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtph2qq {0:z} {{{2}}}, {1:x}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2qq.512", fn(Simd<f16, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2udq.128`, which becomes `vcvtph2udq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtph_epu32`
/// - In C: `__builtin_ia32_vcvtph2udq128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2udq.128", "vcvtph2udq", "_mm_mask_cvtph_epu32", "__builtin_ia32_vcvtph2udq128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2udq_128(a0: f16x8, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2udq {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2udq.128", fn(Simd<f16, 8>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2udq.256`, which becomes `vcvtph2udq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtph_epu32`
/// - In C: `__builtin_ia32_vcvtph2udq256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2udq.256", "vcvtph2udq", "_mm256_mask_cvtph_epu32", "__builtin_ia32_vcvtph2udq256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2udq_256(a0: f16x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2udq {0:y} {{{2}}}, {1:x}", inlateout(ymm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2udq.256", fn(Simd<f16, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2udq.512`, which becomes `vcvtph2udq`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvt_roundph_epu32`, `_mm512_mask_cvtph_epu32`
/// - In C: `__builtin_ia32_vcvtph2udq512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2udq.512", "vcvtph2udq", "_mm512_mask_cvt_roundph_epu32", "_mm512_mask_cvtph_epu32", "__builtin_ia32_vcvtph2udq512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtph2udq_512<const IMM3: i32>(a0: f16x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512fp16_mask_vcvtph2udq_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtph2udq {0:z} {{{2}}}, {1:y}\n.elseif {I3} == 8\nvcvtph2udq {0:z} {{{2}}}, {1:y}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtph2udq {0:z} {{{2}}}, {1:y}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtph2udq {0:z} {{{2}}}, {1:y}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtph2udq {0:z} {{{2}}}, {1:y}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2udq.512", fn(Simd<f16, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2uqq.128`, which becomes `vcvtph2uqq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtph_epu64`
/// - In C: `__builtin_ia32_vcvtph2uqq128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2uqq.128", "vcvtph2uqq", "_mm_mask_cvtph_epu64", "__builtin_ia32_vcvtph2uqq128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2uqq_128(a0: f16x8, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2uqq {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2uqq.128", fn(Simd<f16, 8>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2uqq.256`, which becomes `vcvtph2uqq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtph_epu64`
/// - In C: `__builtin_ia32_vcvtph2uqq256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2uqq.256", "vcvtph2uqq", "_mm256_mask_cvtph_epu64", "__builtin_ia32_vcvtph2uqq256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2uqq_256(a0: f16x8, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2uqq {0:y} {{{2}}}, {1:x}", inlateout(ymm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2uqq.256", fn(Simd<f16, 8>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2uqq.512`, which becomes `vcvtph2uqq`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvt_roundph_epu64`, `_mm512_mask_cvtph_epu64`
/// - In C: `__builtin_ia32_vcvtph2uqq512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2uqq.512", "vcvtph2uqq", "_mm512_mask_cvt_roundph_epu64", "_mm512_mask_cvtph_epu64", "__builtin_ia32_vcvtph2uqq512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtph2uqq_512<const IMM3: i32>(a0: f16x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512fp16_mask_vcvtph2uqq_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtph2uqq {0:z} {{{2}}}, {1:x}\n.elseif {I3} == 8\nvcvtph2uqq {0:z} {{{2}}}, {1:x}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtph2uqq {0:z} {{{2}}}, {1:x}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtph2uqq {0:z} {{{2}}}, {1:x}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtph2uqq {0:z} {{{2}}}, {1:x}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2uqq.512", fn(Simd<f16, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2uw.128`, which becomes `vcvtph2uw`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtph_epu16`
/// - In C: `__builtin_ia32_vcvtph2uw128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2uw.128", "vcvtph2uw", "_mm_mask_cvtph_epu16", "__builtin_ia32_vcvtph2uw128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2uw_128(a0: f16x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2uw {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2uw.128", fn(Simd<f16, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2uw.256`, which becomes `vcvtph2uw`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtph_epu16`
/// - In C: `__builtin_ia32_vcvtph2uw256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2uw.256", "vcvtph2uw", "_mm256_mask_cvtph_epu16", "__builtin_ia32_vcvtph2uw256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2uw_256(a0: f16x16, a1: i16x16, a2: i16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2uw {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2uw.256", fn(Simd<f16, 16>, Simd<i16, 16>, i16) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2uw.512`, which becomes `vcvtph2uw`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvt_roundph_epu16`, `_mm512_mask_cvtph_epu16`
/// - In C: `__builtin_ia32_vcvtph2uw512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2uw.512", "vcvtph2uw", "_mm512_mask_cvt_roundph_epu16", "_mm512_mask_cvtph_epu16", "__builtin_ia32_vcvtph2uw512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtph2uw_512<const IMM3: i32>(a0: f16x32, a1: i16x32, a2: i32) -> i16x32 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512fp16_mask_vcvtph2uw_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtph2uw {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvtph2uw {0:z} {{{2}}}, {1:z}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtph2uw {0:z} {{{2}}}, {1:z}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtph2uw {0:z} {{{2}}}, {1:z}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtph2uw {0:z} {{{2}}}, {1:z}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2uw.512", fn(Simd<f16, 32>, Simd<i16, 32>, i32, i32) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2w.128`, which becomes `vcvtph2w`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtph_epi16`
/// - In C: `__builtin_ia32_vcvtph2w128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2w.128", "vcvtph2w", "_mm_mask_cvtph_epi16", "__builtin_ia32_vcvtph2w128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2w_128(a0: f16x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2w {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2w.128", fn(Simd<f16, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2w.256`, which becomes `vcvtph2w`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtph_epi16`
/// - In C: `__builtin_ia32_vcvtph2w256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2w.256", "vcvtph2w", "_mm256_mask_cvtph_epi16", "__builtin_ia32_vcvtph2w256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtph2w_256(a0: f16x16, a1: i16x16, a2: i16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtph2w {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2w.256", fn(Simd<f16, 16>, Simd<i16, 16>, i16) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtph2w.512`, which becomes `vcvtph2w`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvt_roundph_epi16`, `_mm512_mask_cvtph_epi16`
/// - In C: `__builtin_ia32_vcvtph2w512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtph2w.512", "vcvtph2w", "_mm512_mask_cvt_roundph_epi16", "_mm512_mask_cvtph_epi16", "__builtin_ia32_vcvtph2w512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtph2w_512<const IMM3: i32>(a0: f16x32, a1: i16x32, a2: i32) -> i16x32 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512fp16_mask_vcvtph2w_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtph2w {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvtph2w {0:z} {{{2}}}, {1:z}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtph2w {0:z} {{{2}}}, {1:z}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtph2w {0:z} {{{2}}}, {1:z}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtph2w {0:z} {{{2}}}, {1:z}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtph2w.512", fn(Simd<f16, 32>, Simd<i16, 32>, i32, i32) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtps2phx.128`, which becomes `vcvtps2phx`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtxps_ph`
/// - In C: `__builtin_ia32_vcvtps2phx128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtps2phx.128", "vcvtps2phx", "_mm_mask_cvtxps_ph", "__builtin_ia32_vcvtps2phx128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtps2phx_128(a0: f32x4, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtps2phx {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtps2phx.128", fn(Simd<f32, 4>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtps2phx.256`, which becomes `vcvtps2phx`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtxps_ph`
/// - In C: `__builtin_ia32_vcvtps2phx256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtps2phx.256", "vcvtps2phx", "_mm256_mask_cvtxps_ph", "__builtin_ia32_vcvtps2phx256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtps2phx_256(a0: f32x8, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtps2phx {0:x} {{{2}}}, {1:y}", inlateout(xmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtps2phx.256", fn(Simd<f32, 8>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtps2phx.512`, which becomes `vcvtps2phx`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvtx_roundps_ph`, `_mm512_mask_cvtxps_ph`
/// - In C: `__builtin_ia32_vcvtps2phx512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtps2phx.512", "vcvtps2phx", "_mm512_mask_cvtx_roundps_ph", "_mm512_mask_cvtxps_ph", "__builtin_ia32_vcvtps2phx512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtps2phx_512<const IMM3: i32>(a0: f32x16, a1: f16x16, a2: i16) -> f16x16 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512fp16_mask_vcvtps2phx_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvtps2phx {0:y} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvtps2phx {0:y} {{{2}}}, {1:z}, {{rn-sae}}\n.elseif {I3} == 9\nvcvtps2phx {0:y} {{{2}}}, {1:z}, {{rd-sae}}\n.elseif {I3} == 10\nvcvtps2phx {0:y} {{{2}}}, {1:z}, {{ru-sae}}\n.elseif {I3} == 11\nvcvtps2phx {0:y} {{{2}}}, {1:z}, {{rz-sae}}\n.endif", inlateout(ymm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtps2phx.512", fn(Simd<f32, 16>, Simd<f16, 16>, i16, i32) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtqq2ph.128`, which becomes `vcvtqq2ph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtepi64_ph`
/// - In C: `__builtin_ia32_vcvtqq2ph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtqq2ph.128", "vcvtqq2ph", "_mm_mask_cvtepi64_ph", "__builtin_ia32_vcvtqq2ph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtqq2ph_128(a0: i64x2, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtqq2ph {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtqq2ph.128", fn(Simd<i64, 2>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtqq2ph.256`, which becomes `vcvtqq2ph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtepi64_ph`
/// - In C: `__builtin_ia32_vcvtqq2ph256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtqq2ph.256", "vcvtqq2ph", "_mm256_mask_cvtepi64_ph", "__builtin_ia32_vcvtqq2ph256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtqq2ph_256(a0: i64x4, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtqq2ph {0:x} {{{2}}}, {1:y}", inlateout(xmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtqq2ph.256", fn(Simd<i64, 4>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtsd2sh.round`, which becomes `vcvtsd2sh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_cvt_roundsd_sh`, `_mm_mask_cvtsd_sh`
/// - In C: `__builtin_ia32_vcvtsd2sh_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtsd2sh.round", "vcvtsd2sh", "_mm_mask_cvt_roundsd_sh", "_mm_mask_cvtsd_sh", "__builtin_ia32_vcvtsd2sh_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtsd2sh_round<const IMM4: i32>(a0: f16x8, a1: f64x2, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_vcvtsd2sh_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvcvtsd2sh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvcvtsd2sh {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvcvtsd2sh {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvcvtsd2sh {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvcvtsd2sh {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtsd2sh.round", fn(Simd<f16, 8>, Simd<f64, 2>, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtsh2sd.round`, which becomes `vcvtsh2sd`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_cvt_roundsh_sd`, `_mm_mask_cvtsh_sd`
/// - In C: `__builtin_ia32_vcvtsh2sd_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtsh2sd.round", "vcvtsh2sd", "_mm_mask_cvt_roundsh_sd", "_mm_mask_cvtsh_sd", "__builtin_ia32_vcvtsh2sd_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtsh2sd_round<const IMM4: i32>(a0: f64x2, a1: f16x8, a2: f64x2, a3: i8) -> f64x2 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512fp16_mask_vcvtsh2sd_round: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvcvtsh2sd {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvcvtsh2sd {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtsh2sd.round", fn(Simd<f64, 2>, Simd<f16, 8>, Simd<f64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtsh2ss.round`, which becomes `vcvtsh2ss`.
///
/// - `IMM4`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_cvt_roundsh_ss`, `_mm_mask_cvtsh_ss`
/// - In C: `__builtin_ia32_vcvtsh2ss_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtsh2ss.round", "vcvtsh2ss", "_mm_mask_cvt_roundsh_ss", "_mm_mask_cvtsh_ss", "__builtin_ia32_vcvtsh2ss_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtsh2ss_round<const IMM4: i32>(a0: f32x4, a1: f16x8, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 == 8, "x86::avx512fp16_mask_vcvtsh2ss_round: IMM4 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvcvtsh2ss {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvcvtsh2ss {0:x} {{{3}}}, {1:x}, {2:x}, {{sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtsh2ss.round", fn(Simd<f32, 4>, Simd<f16, 8>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtss2sh.round`, which becomes `vcvtss2sh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_cvt_roundss_sh`, `_mm_mask_cvtss_sh`
/// - In C: `__builtin_ia32_vcvtss2sh_round_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtss2sh.round", "vcvtss2sh", "_mm_mask_cvt_roundss_sh", "_mm_mask_cvtss_sh", "__builtin_ia32_vcvtss2sh_round_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvtss2sh_round<const IMM4: i32>(a0: f16x8, a1: f32x4, a2: f16x8, a3: i8) -> f16x8 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_vcvtss2sh_round: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvcvtss2sh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvcvtss2sh {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvcvtss2sh {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvcvtss2sh {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvcvtss2sh {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtss2sh.round", fn(Simd<f16, 8>, Simd<f32, 4>, Simd<f16, 8>, i8, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2dq.128`, which becomes `vcvttph2dq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvttph_epi32`
/// - In C: `__builtin_ia32_vcvttph2dq128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2dq.128", "vcvttph2dq", "_mm_mask_cvttph_epi32", "__builtin_ia32_vcvttph2dq128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvttph2dq_128(a0: f16x8, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvttph2dq {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2dq.128", fn(Simd<f16, 8>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2dq.256`, which becomes `vcvttph2dq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvttph_epi32`
/// - In C: `__builtin_ia32_vcvttph2dq256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2dq.256", "vcvttph2dq", "_mm256_mask_cvttph_epi32", "__builtin_ia32_vcvttph2dq256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvttph2dq_256(a0: f16x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvttph2dq {0:y} {{{2}}}, {1:x}", inlateout(ymm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2dq.256", fn(Simd<f16, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2dq.512`, which becomes `vcvttph2dq`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvtt_roundph_epi32`, `_mm512_mask_cvttph_epi32`
/// - In C: `__builtin_ia32_vcvttph2dq512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2dq.512", "vcvttph2dq", "_mm512_mask_cvtt_roundph_epi32", "_mm512_mask_cvttph_epi32", "__builtin_ia32_vcvttph2dq512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvttph2dq_512<const IMM3: i32>(a0: f16x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512fp16_mask_vcvttph2dq_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttph2dq {0:z} {{{2}}}, {1:y}\n.elseif {I3} == 8\nvcvttph2dq {0:z} {{{2}}}, {1:y}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2dq.512", fn(Simd<f16, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2qq.128`, which becomes `vcvttph2qq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvttph_epi64`
/// - In C: `__builtin_ia32_vcvttph2qq128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2qq.128", "vcvttph2qq", "_mm_mask_cvttph_epi64", "__builtin_ia32_vcvttph2qq128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvttph2qq_128(a0: f16x8, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvttph2qq {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2qq.128", fn(Simd<f16, 8>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2qq.256`, which becomes `vcvttph2qq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvttph_epi64`
/// - In C: `__builtin_ia32_vcvttph2qq256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2qq.256", "vcvttph2qq", "_mm256_mask_cvttph_epi64", "__builtin_ia32_vcvttph2qq256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvttph2qq_256(a0: f16x8, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvttph2qq {0:y} {{{2}}}, {1:x}", inlateout(ymm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2qq.256", fn(Simd<f16, 8>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2qq.512`, which becomes `vcvttph2qq`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvtt_roundph_epi64`, `_mm512_mask_cvttph_epi64`
/// - In C: `__builtin_ia32_vcvttph2qq512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2qq.512", "vcvttph2qq", "_mm512_mask_cvtt_roundph_epi64", "_mm512_mask_cvttph_epi64", "__builtin_ia32_vcvttph2qq512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvttph2qq_512<const IMM3: i32>(a0: f16x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512fp16_mask_vcvttph2qq_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttph2qq {0:z} {{{2}}}, {1:x}\n.elseif {I3} == 8\nvcvttph2qq {0:z} {{{2}}}, {1:x}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2qq.512", fn(Simd<f16, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2udq.128`, which becomes `vcvttph2udq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvttph_epu32`
/// - In C: `__builtin_ia32_vcvttph2udq128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2udq.128", "vcvttph2udq", "_mm_mask_cvttph_epu32", "__builtin_ia32_vcvttph2udq128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvttph2udq_128(a0: f16x8, a1: i32x4, a2: i8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvttph2udq {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2udq.128", fn(Simd<f16, 8>, Simd<i32, 4>, i8) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2udq.256`, which becomes `vcvttph2udq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvttph_epu32`
/// - In C: `__builtin_ia32_vcvttph2udq256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2udq.256", "vcvttph2udq", "_mm256_mask_cvttph_epu32", "__builtin_ia32_vcvttph2udq256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvttph2udq_256(a0: f16x8, a1: i32x8, a2: i8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvttph2udq {0:y} {{{2}}}, {1:x}", inlateout(ymm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2udq.256", fn(Simd<f16, 8>, Simd<i32, 8>, i8) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2udq.512`, which becomes `vcvttph2udq`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvtt_roundph_epu32`, `_mm512_mask_cvttph_epu32`
/// - In C: `__builtin_ia32_vcvttph2udq512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2udq.512", "vcvttph2udq", "_mm512_mask_cvtt_roundph_epu32", "_mm512_mask_cvttph_epu32", "__builtin_ia32_vcvttph2udq512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvttph2udq_512<const IMM3: i32>(a0: f16x16, a1: i32x16, a2: i16) -> i32x16 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512fp16_mask_vcvttph2udq_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttph2udq {0:z} {{{2}}}, {1:y}\n.elseif {I3} == 8\nvcvttph2udq {0:z} {{{2}}}, {1:y}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2udq.512", fn(Simd<f16, 16>, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2uqq.128`, which becomes `vcvttph2uqq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvttph_epu64`
/// - In C: `__builtin_ia32_vcvttph2uqq128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2uqq.128", "vcvttph2uqq", "_mm_mask_cvttph_epu64", "__builtin_ia32_vcvttph2uqq128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvttph2uqq_128(a0: f16x8, a1: i64x2, a2: i8) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvttph2uqq {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2uqq.128", fn(Simd<f16, 8>, Simd<i64, 2>, i8) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2uqq.256`, which becomes `vcvttph2uqq`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvttph_epu64`
/// - In C: `__builtin_ia32_vcvttph2uqq256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2uqq.256", "vcvttph2uqq", "_mm256_mask_cvttph_epu64", "__builtin_ia32_vcvttph2uqq256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvttph2uqq_256(a0: f16x8, a1: i64x4, a2: i8) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvttph2uqq {0:y} {{{2}}}, {1:x}", inlateout(ymm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2uqq.256", fn(Simd<f16, 8>, Simd<i64, 4>, i8) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2uqq.512`, which becomes `vcvttph2uqq`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvtt_roundph_epu64`, `_mm512_mask_cvttph_epu64`
/// - In C: `__builtin_ia32_vcvttph2uqq512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2uqq.512", "vcvttph2uqq", "_mm512_mask_cvtt_roundph_epu64", "_mm512_mask_cvttph_epu64", "__builtin_ia32_vcvttph2uqq512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvttph2uqq_512<const IMM3: i32>(a0: f16x8, a1: i64x8, a2: i8) -> i64x8 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512fp16_mask_vcvttph2uqq_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttph2uqq {0:z} {{{2}}}, {1:x}\n.elseif {I3} == 8\nvcvttph2uqq {0:z} {{{2}}}, {1:x}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2uqq.512", fn(Simd<f16, 8>, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2uw.128`, which becomes `vcvttph2uw`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvttph_epu16`
/// - In C: `__builtin_ia32_vcvttph2uw128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2uw.128", "vcvttph2uw", "_mm_mask_cvttph_epu16", "__builtin_ia32_vcvttph2uw128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvttph2uw_128(a0: f16x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvttph2uw {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2uw.128", fn(Simd<f16, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2uw.256`, which becomes `vcvttph2uw`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvttph_epu16`
/// - In C: `__builtin_ia32_vcvttph2uw256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2uw.256", "vcvttph2uw", "_mm256_mask_cvttph_epu16", "__builtin_ia32_vcvttph2uw256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvttph2uw_256(a0: f16x16, a1: i16x16, a2: i16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvttph2uw {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2uw.256", fn(Simd<f16, 16>, Simd<i16, 16>, i16) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2uw.512`, which becomes `vcvttph2uw`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvtt_roundph_epu16`, `_mm512_mask_cvttph_epu16`
/// - In C: `__builtin_ia32_vcvttph2uw512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2uw.512", "vcvttph2uw", "_mm512_mask_cvtt_roundph_epu16", "_mm512_mask_cvttph_epu16", "__builtin_ia32_vcvttph2uw512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvttph2uw_512<const IMM3: i32>(a0: f16x32, a1: i16x32, a2: i32) -> i16x32 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512fp16_mask_vcvttph2uw_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttph2uw {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvttph2uw {0:z} {{{2}}}, {1:z}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2uw.512", fn(Simd<f16, 32>, Simd<i16, 32>, i32, i32) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2w.128`, which becomes `vcvttph2w`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvttph_epi16`
/// - In C: `__builtin_ia32_vcvttph2w128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2w.128", "vcvttph2w", "_mm_mask_cvttph_epi16", "__builtin_ia32_vcvttph2w128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvttph2w_128(a0: f16x8, a1: i16x8, a2: i8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvttph2w {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2w.128", fn(Simd<f16, 8>, Simd<i16, 8>, i8) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2w.256`, which becomes `vcvttph2w`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvttph_epi16`
/// - In C: `__builtin_ia32_vcvttph2w256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2w.256", "vcvttph2w", "_mm256_mask_cvttph_epi16", "__builtin_ia32_vcvttph2w256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvttph2w_256(a0: f16x16, a1: i16x16, a2: i16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvttph2w {0:y} {{{2}}}, {1:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2w.256", fn(Simd<f16, 16>, Simd<i16, 16>, i16) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvttph2w.512`, which becomes `vcvttph2w`.
///
/// - `IMM3`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cvtt_roundph_epi16`, `_mm512_mask_cvttph_epi16`
/// - In C: `__builtin_ia32_vcvttph2w512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvttph2w.512", "vcvttph2w", "_mm512_mask_cvtt_roundph_epi16", "_mm512_mask_cvttph_epi16", "__builtin_ia32_vcvttph2w512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vcvttph2w_512<const IMM3: i32>(a0: f16x32, a1: i16x32, a2: i32) -> i16x32 {
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512fp16_mask_vcvttph2w_512: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcvttph2w {0:z} {{{2}}}, {1:z}\n.elseif {I3} == 8\nvcvttph2w {0:z} {{{2}}}, {1:z}, {{sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(kreg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvttph2w.512", fn(Simd<f16, 32>, Simd<i16, 32>, i32, i32) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2, IMM3))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtudq2ph.128`, which becomes `vcvtudq2ph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtepu32_ph`
/// - In C: `__builtin_ia32_vcvtudq2ph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtudq2ph.128", "vcvtudq2ph", "_mm_mask_cvtepu32_ph", "__builtin_ia32_vcvtudq2ph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtudq2ph_128(a0: i32x4, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtudq2ph {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtudq2ph.128", fn(Simd<i32, 4>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtuqq2ph.128`, which becomes `vcvtuqq2ph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cvtepu64_ph`
/// - In C: `__builtin_ia32_vcvtuqq2ph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtuqq2ph.128", "vcvtuqq2ph", "_mm_mask_cvtepu64_ph", "__builtin_ia32_vcvtuqq2ph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtuqq2ph_128(a0: i64x2, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtuqq2ph {0:x} {{{2}}}, {1:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtuqq2ph.128", fn(Simd<i64, 2>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vcvtuqq2ph.256`, which becomes `vcvtuqq2ph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cvtepu64_ph`
/// - In C: `__builtin_ia32_vcvtuqq2ph256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vcvtuqq2ph.256", "vcvtuqq2ph", "_mm256_mask_cvtepu64_ph", "__builtin_ia32_vcvtuqq2ph256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vcvtuqq2ph_256(a0: i64x4, a1: f16x8, a2: i8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vcvtuqq2ph {0:x} {{{2}}}, {1:y}", inlateout(xmm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(kreg) a2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vcvtuqq2ph.256", fn(Simd<i64, 4>, Simd<f16, 8>, i8) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512fp16.mask.vfcmadd.cph.128`, which becomes `vfcmaddcph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask3_fcmadd_pch`
/// - In C: `__builtin_ia32_vfcmaddcph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfcmadd.cph.128", "vfcmaddcph", "_mm_mask3_fcmadd_pch", "__builtin_ia32_vfcmaddcph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vfcmadd_cph_128(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfcmaddcph {0:x} {{{3}}}, {1:x}, {2:x}", inout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfcmadd.cph.128", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.vfcmadd.cph.256`, which becomes `vfcmaddcph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask3_fcmadd_pch`
/// - In C: `__builtin_ia32_vfcmaddcph256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfcmadd.cph.256", "vfcmaddcph", "_mm256_mask3_fcmadd_pch", "__builtin_ia32_vfcmaddcph256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vfcmadd_cph_256(a0: f32x8, a1: f32x8, a2: f32x8, a3: i8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfcmaddcph {0:y} {{{3}}}, {1:y}, {2:y}", inout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfcmadd.cph.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.vfcmadd.cph.512`, which becomes `vfcmaddcph`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask3_fcmadd_round_pch`
/// - In C: `__builtin_ia32_vfcmaddcph512_mask3`
#[doc(alias("llvm.x86.avx512fp16.mask.vfcmadd.cph.512", "vfcmaddcph", "_mm512_mask3_fcmadd_round_pch", "__builtin_ia32_vfcmaddcph512_mask3"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vfcmadd_cph_512<const IMM4: i32>(a0: f32x16, a1: f32x16, a2: f32x16, a3: i16) -> f32x16 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_vfcmadd_cph_512: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvfcmaddcph {0:z} {{{3}}}, {1:z}, {2:z}\n.elseif {I4} == 8\nvfcmaddcph {0:z} {{{3}}}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I4} == 9\nvfcmaddcph {0:z} {{{3}}}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I4} == 10\nvfcmaddcph {0:z} {{{3}}}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I4} == 11\nvfcmaddcph {0:z} {{{3}}}, {1:z}, {2:z}, {{rz-sae}}\n.endif", inout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfcmadd.cph.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.vfcmadd.csh`, which becomes `vfcmaddcsh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_fcmadd_round_sch`, `_mm_mask3_fcmadd_round_sch`, `_mm_mask_fcmadd_round_sch`
/// - In C: `__builtin_ia32_vfcmaddcsh_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfcmadd.csh", "vfcmaddcsh", "_mm_fcmadd_round_sch", "_mm_mask3_fcmadd_round_sch", "_mm_mask_fcmadd_round_sch", "__builtin_ia32_vfcmaddcsh_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vfcmadd_csh<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_vfcmadd_csh: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvfcmaddcsh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvfcmaddcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvfcmaddcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvfcmaddcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvfcmaddcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfcmadd.csh", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.vfcmul.cph.128`, which becomes `vfcmulcph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_cmul_pch`
/// - In C: `__builtin_ia32_vfcmulcph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfcmul.cph.128", "vfcmulcph", "_mm_mask_cmul_pch", "__builtin_ia32_vfcmulcph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vfcmul_cph_128(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfcmulcph {0:x} {{{3}}}, {1:x}, {2:x}", inout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfcmul.cph.128", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.vfcmul.cph.256`, which becomes `vfcmulcph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_cmul_pch`
/// - In C: `__builtin_ia32_vfcmulcph256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfcmul.cph.256", "vfcmulcph", "_mm256_mask_cmul_pch", "__builtin_ia32_vfcmulcph256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vfcmul_cph_256(a0: f32x8, a1: f32x8, a2: f32x8, a3: i8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfcmulcph {0:y} {{{3}}}, {1:y}, {2:y}", inout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfcmul.cph.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.vfcmul.cph.512`, which becomes `vfcmulcph`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_cmul_round_pch`
/// - In C: `__builtin_ia32_vfcmulcph512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfcmul.cph.512", "vfcmulcph", "_mm512_mask_cmul_round_pch", "__builtin_ia32_vfcmulcph512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vfcmul_cph_512<const IMM4: i32>(a0: f32x16, a1: f32x16, a2: f32x16, a3: i16) -> f32x16 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_vfcmul_cph_512: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvfcmulcph {0:z} {{{3}}}, {1:z}, {2:z}\n.elseif {I4} == 8\nvfcmulcph {0:z} {{{3}}}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I4} == 9\nvfcmulcph {0:z} {{{3}}}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I4} == 10\nvfcmulcph {0:z} {{{3}}}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I4} == 11\nvfcmulcph {0:z} {{{3}}}, {1:z}, {2:z}, {{rz-sae}}\n.endif", inout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfcmul.cph.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.vfcmul.csh`, which becomes `vfcmulcsh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_cmul_round_sch`
/// - In C: `__builtin_ia32_vfcmulcsh_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfcmul.csh", "vfcmulcsh", "_mm_mask_cmul_round_sch", "__builtin_ia32_vfcmulcsh_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vfcmul_csh<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_vfcmul_csh: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvfcmulcsh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvfcmulcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvfcmulcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvfcmulcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvfcmulcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfcmul.csh", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.vfmadd.cph.128`, which becomes `vfmaddcph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask3_fmadd_pch`
/// - In C: `__builtin_ia32_vfmaddcph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfmadd.cph.128", "vfmaddcph", "_mm_mask3_fmadd_pch", "__builtin_ia32_vfmaddcph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vfmadd_cph_128(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmaddcph {0:x} {{{3}}}, {1:x}, {2:x}", inout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfmadd.cph.128", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.vfmadd.cph.256`, which becomes `vfmaddcph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask3_fmadd_pch`
/// - In C: `__builtin_ia32_vfmaddcph256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfmadd.cph.256", "vfmaddcph", "_mm256_mask3_fmadd_pch", "__builtin_ia32_vfmaddcph256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vfmadd_cph_256(a0: f32x8, a1: f32x8, a2: f32x8, a3: i8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmaddcph {0:y} {{{3}}}, {1:y}, {2:y}", inout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfmadd.cph.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.vfmadd.cph.512`, which becomes `vfmaddcph`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask3_fmadd_round_pch`
/// - In C: `__builtin_ia32_vfmaddcph512_mask3`
#[doc(alias("llvm.x86.avx512fp16.mask.vfmadd.cph.512", "vfmaddcph", "_mm512_mask3_fmadd_round_pch", "__builtin_ia32_vfmaddcph512_mask3"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vfmadd_cph_512<const IMM4: i32>(a0: f32x16, a1: f32x16, a2: f32x16, a3: i16) -> f32x16 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_vfmadd_cph_512: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvfmaddcph {0:z} {{{3}}}, {1:z}, {2:z}\n.elseif {I4} == 8\nvfmaddcph {0:z} {{{3}}}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I4} == 9\nvfmaddcph {0:z} {{{3}}}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I4} == 10\nvfmaddcph {0:z} {{{3}}}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I4} == 11\nvfmaddcph {0:z} {{{3}}}, {1:z}, {2:z}, {{rz-sae}}\n.endif", inout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfmadd.cph.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.vfmadd.csh`, which becomes `vfmaddcsh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_fmadd_round_sch`, `_mm_mask3_fmadd_round_sch`, `_mm_mask_fmadd_round_sch`
/// - In C: `__builtin_ia32_vfmaddcsh_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfmadd.csh", "vfmaddcsh", "_mm_fmadd_round_sch", "_mm_mask3_fmadd_round_sch", "_mm_mask_fmadd_round_sch", "__builtin_ia32_vfmaddcsh_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vfmadd_csh<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_vfmadd_csh: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvfmaddcsh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvfmaddcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvfmaddcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvfmaddcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvfmaddcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfmadd.csh", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.vfmul.cph.128`, which becomes `vfmulcph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_mask_mul_pch`
/// - In C: `__builtin_ia32_vfmulcph128_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfmul.cph.128", "vfmulcph", "_mm_mask_mul_pch", "__builtin_ia32_vfmulcph128_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vfmul_cph_128(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmulcph {0:x} {{{3}}}, {1:x}, {2:x}", inout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfmul.cph.128", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.vfmul.cph.256`, which becomes `vfmulcph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_mask_mul_pch`
/// - In C: `__builtin_ia32_vfmulcph256_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfmul.cph.256", "vfmulcph", "_mm256_mask_mul_pch", "__builtin_ia32_vfmulcph256_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_mask_vfmul_cph_256(a0: f32x8, a1: f32x8, a2: f32x8, a3: i8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmulcph {0:y} {{{3}}}, {1:y}, {2:y}", inout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfmul.cph.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.mask.vfmul.cph.512`, which becomes `vfmulcph`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mask_mul_round_pch`
/// - In C: `__builtin_ia32_vfmulcph512_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfmul.cph.512", "vfmulcph", "_mm512_mask_mul_round_pch", "__builtin_ia32_vfmulcph512_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vfmul_cph_512<const IMM4: i32>(a0: f32x16, a1: f32x16, a2: f32x16, a3: i16) -> f32x16 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_vfmul_cph_512: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvfmulcph {0:z} {{{3}}}, {1:z}, {2:z}\n.elseif {I4} == 8\nvfmulcph {0:z} {{{3}}}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I4} == 9\nvfmulcph {0:z} {{{3}}}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I4} == 10\nvfmulcph {0:z} {{{3}}}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I4} == 11\nvfmulcph {0:z} {{{3}}}, {1:z}, {2:z}, {{rz-sae}}\n.endif", inout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfmul.cph.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.mask.vfmul.csh`, which becomes `vfmulcsh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_mask_mul_round_sch`
/// - In C: `__builtin_ia32_vfmulcsh_mask`
#[doc(alias("llvm.x86.avx512fp16.mask.vfmul.csh", "vfmulcsh", "_mm_mask_mul_round_sch", "__builtin_ia32_vfmulcsh_mask"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mask_vfmul_csh<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_mask_vfmul_csh: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvfmulcsh {0:x} {{{3}}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvfmulcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvfmulcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvfmulcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvfmulcsh {0:x} {{{3}}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mask.vfmul.csh", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.maskz.vfcmadd.cph.128`, which becomes `vfcmaddcph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_maskz_fcmadd_pch`
/// - In C: `__builtin_ia32_vfcmaddcph128_maskz`
#[doc(alias("llvm.x86.avx512fp16.maskz.vfcmadd.cph.128", "vfcmaddcph", "_mm_maskz_fcmadd_pch", "__builtin_ia32_vfcmaddcph128_maskz"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_maskz_vfcmadd_cph_128(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfcmaddcph {0:x} {{{3}}} {{z}}, {1:x}, {2:x}", inout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.maskz.vfcmadd.cph.128", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.maskz.vfcmadd.cph.256`, which becomes `vfcmaddcph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_maskz_fcmadd_pch`
/// - In C: `__builtin_ia32_vfcmaddcph256_maskz`
#[doc(alias("llvm.x86.avx512fp16.maskz.vfcmadd.cph.256", "vfcmaddcph", "_mm256_maskz_fcmadd_pch", "__builtin_ia32_vfcmaddcph256_maskz"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_maskz_vfcmadd_cph_256(a0: f32x8, a1: f32x8, a2: f32x8, a3: i8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfcmaddcph {0:y} {{{3}}} {{z}}, {1:y}, {2:y}", inout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.maskz.vfcmadd.cph.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.maskz.vfcmadd.cph.512`, which becomes `vfcmaddcph`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_maskz_fcmadd_round_pch`
/// - In C: `__builtin_ia32_vfcmaddcph512_maskz`
#[doc(alias("llvm.x86.avx512fp16.maskz.vfcmadd.cph.512", "vfcmaddcph", "_mm512_maskz_fcmadd_round_pch", "__builtin_ia32_vfcmaddcph512_maskz"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_maskz_vfcmadd_cph_512<const IMM4: i32>(a0: f32x16, a1: f32x16, a2: f32x16, a3: i16) -> f32x16 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_maskz_vfcmadd_cph_512: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvfcmaddcph {0:z} {{{3}}} {{z}}, {1:z}, {2:z}\n.elseif {I4} == 8\nvfcmaddcph {0:z} {{{3}}} {{z}}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I4} == 9\nvfcmaddcph {0:z} {{{3}}} {{z}}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I4} == 10\nvfcmaddcph {0:z} {{{3}}} {{z}}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I4} == 11\nvfcmaddcph {0:z} {{{3}}} {{z}}, {1:z}, {2:z}, {{rz-sae}}\n.endif", inout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.maskz.vfcmadd.cph.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.maskz.vfcmadd.csh`, which becomes `vfcmaddcsh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_maskz_fcmadd_round_sch`
/// - In C: `__builtin_ia32_vfcmaddcsh_maskz`
#[doc(alias("llvm.x86.avx512fp16.maskz.vfcmadd.csh", "vfcmaddcsh", "_mm_maskz_fcmadd_round_sch", "__builtin_ia32_vfcmaddcsh_maskz"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_maskz_vfcmadd_csh<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_maskz_vfcmadd_csh: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvfcmaddcsh {0:x} {{{3}}} {{z}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvfcmaddcsh {0:x} {{{3}}} {{z}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvfcmaddcsh {0:x} {{{3}}} {{z}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvfcmaddcsh {0:x} {{{3}}} {{z}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvfcmaddcsh {0:x} {{{3}}} {{z}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.maskz.vfcmadd.csh", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.maskz.vfmadd.cph.128`, which becomes `vfmaddcph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_maskz_fmadd_pch`
/// - In C: `__builtin_ia32_vfmaddcph128_maskz`
#[doc(alias("llvm.x86.avx512fp16.maskz.vfmadd.cph.128", "vfmaddcph", "_mm_maskz_fmadd_pch", "__builtin_ia32_vfmaddcph128_maskz"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_maskz_vfmadd_cph_128(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmaddcph {0:x} {{{3}}} {{z}}, {1:x}, {2:x}", inout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.maskz.vfmadd.cph.128", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.maskz.vfmadd.cph.256`, which becomes `vfmaddcph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_maskz_fmadd_pch`
/// - In C: `__builtin_ia32_vfmaddcph256_maskz`
#[doc(alias("llvm.x86.avx512fp16.maskz.vfmadd.cph.256", "vfmaddcph", "_mm256_maskz_fmadd_pch", "__builtin_ia32_vfmaddcph256_maskz"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_maskz_vfmadd_cph_256(a0: f32x8, a1: f32x8, a2: f32x8, a3: i8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmaddcph {0:y} {{{3}}} {{z}}, {1:y}, {2:y}", inout(ymm_reg) a2.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, in(kreg) a3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.maskz.vfmadd.cph.256", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512fp16.maskz.vfmadd.cph.512`, which becomes `vfmaddcph`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_maskz_fmadd_round_pch`
/// - In C: `__builtin_ia32_vfmaddcph512_maskz`
#[doc(alias("llvm.x86.avx512fp16.maskz.vfmadd.cph.512", "vfmaddcph", "_mm512_maskz_fmadd_round_pch", "__builtin_ia32_vfmaddcph512_maskz"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_maskz_vfmadd_cph_512<const IMM4: i32>(a0: f32x16, a1: f32x16, a2: f32x16, a3: i16) -> f32x16 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_maskz_vfmadd_cph_512: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvfmaddcph {0:z} {{{3}}} {{z}}, {1:z}, {2:z}\n.elseif {I4} == 8\nvfmaddcph {0:z} {{{3}}} {{z}}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I4} == 9\nvfmaddcph {0:z} {{{3}}} {{z}}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I4} == 10\nvfmaddcph {0:z} {{{3}}} {{z}}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I4} == 11\nvfmaddcph {0:z} {{{3}}} {{z}}, {1:z}, {2:z}, {{rz-sae}}\n.endif", inout(zmm_reg) a2.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.maskz.vfmadd.cph.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.maskz.vfmadd.csh`, which becomes `vfmaddcsh`.
///
/// - `IMM4`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_maskz_fmadd_round_sch`
/// - In C: `__builtin_ia32_vfmaddcsh_maskz`
#[doc(alias("llvm.x86.avx512fp16.maskz.vfmadd.csh", "vfmaddcsh", "_mm_maskz_fmadd_round_sch", "__builtin_ia32_vfmaddcsh_maskz"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_maskz_vfmadd_csh<const IMM4: i32>(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 4 || IMM4 >= 8 && IMM4 <= 11, "x86::avx512fp16_maskz_vfmadd_csh: IMM4 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I4} == 4\nvfmaddcsh {0:x} {{{3}}} {{z}}, {1:x}, {2:x}\n.elseif {I4} == 8\nvfmaddcsh {0:x} {{{3}}} {{z}}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I4} == 9\nvfmaddcsh {0:x} {{{3}}} {{z}}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I4} == 10\nvfmaddcsh {0:x} {{{3}}} {{z}}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I4} == 11\nvfmaddcsh {0:x} {{{3}}} {{z}}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inout(xmm_reg) a2.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, in(kreg) a3, I4 = const IMM4, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.maskz.vfmadd.csh", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512fp16.max.ph.128`, which becomes `vmaxph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_max_ph`
/// - In C: `__builtin_ia32_maxph128`
#[doc(alias("llvm.x86.avx512fp16.max.ph.128", "vmaxph", "_mm_max_ph", "__builtin_ia32_maxph128"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_max_ph_128(a0: f16x8, a1: f16x8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmaxph {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.max.ph.128", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512fp16.max.ph.256`, which becomes `vmaxph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_max_ph`
/// - In C: `__builtin_ia32_maxph256`
#[doc(alias("llvm.x86.avx512fp16.max.ph.256", "vmaxph", "_mm256_max_ph", "__builtin_ia32_maxph256"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_max_ph_256(a0: f16x16, a1: f16x16) -> f16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vmaxph {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.max.ph.256", fn(Simd<f16, 16>, Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512fp16.max.ph.512`, which becomes `vmaxph`.
///
/// - `IMM2`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_max_round_ph`
/// - In C: `__builtin_ia32_maxph512`
#[doc(alias("llvm.x86.avx512fp16.max.ph.512", "vmaxph", "_mm512_max_round_ph", "__builtin_ia32_maxph512"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_max_ph_512<const IMM2: i32>(a0: f16x32, a1: f16x32) -> f16x32 {
    const { check(IMM2 == 4 || IMM2 == 8, "x86::avx512fp16_max_ph_512: IMM2 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I2} == 4\nvmaxph {0:z}, {1:z}, {2:z}\n.elseif {I2} == 8\nvmaxph {0:z}, {1:z}, {2:z}, {{sae}}\n.endif", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.max.ph.512", fn(Simd<f16, 32>, Simd<f16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512fp16.min.ph.128`, which becomes `vminph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm_min_ph`
/// - In C: `__builtin_ia32_minph128`
#[doc(alias("llvm.x86.avx512fp16.min.ph.128", "vminph", "_mm_min_ph", "__builtin_ia32_minph128"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_min_ph_128(a0: f16x8, a1: f16x8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vminph {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.min.ph.128", fn(Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512fp16.min.ph.256`, which becomes `vminph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In `core::arch`: `_mm256_min_ph`
/// - In C: `__builtin_ia32_minph256`
#[doc(alias("llvm.x86.avx512fp16.min.ph.256", "vminph", "_mm256_min_ph", "__builtin_ia32_minph256"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_min_ph_256(a0: f16x16, a1: f16x16) -> f16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vminph {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.min.ph.256", fn(Simd<f16, 16>, Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512fp16.min.ph.512`, which becomes `vminph`.
///
/// - `IMM2`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_min_round_ph`
/// - In C: `__builtin_ia32_minph512`
#[doc(alias("llvm.x86.avx512fp16.min.ph.512", "vminph", "_mm512_min_round_ph", "__builtin_ia32_minph512"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_min_ph_512<const IMM2: i32>(a0: f16x32, a1: f16x32) -> f16x32 {
    const { check(IMM2 == 4 || IMM2 == 8, "x86::avx512fp16_min_ph_512: IMM2 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I2} == 4\nvminph {0:z}, {1:z}, {2:z}\n.elseif {I2} == 8\nvminph {0:z}, {1:z}, {2:z}, {{sae}}\n.endif", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.min.ph.512", fn(Simd<f16, 32>, Simd<f16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512fp16.mul.ph.512`, which becomes `vmulph`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_mul_round_ph`
/// - In C: `__builtin_ia32_mulph512`
#[doc(alias("llvm.x86.avx512fp16.mul.ph.512", "vmulph", "_mm512_mul_round_ph", "__builtin_ia32_mulph512"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_mul_ph_512<const IMM2: i32>(a0: f16x32, a1: f16x32) -> f16x32 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512fp16_mul_ph_512: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I2} == 4\nvmulph {0:z}, {1:z}, {2:z}\n.elseif {I2} == 8\nvmulph {0:z}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I2} == 9\nvmulph {0:z}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I2} == 10\nvmulph {0:z}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I2} == 11\nvmulph {0:z}, {1:z}, {2:z}, {{rz-sae}}\n.endif", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.mul.ph.512", fn(Simd<f16, 32>, Simd<f16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512fp16.sqrt.ph.512`, which becomes `vsqrtph`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_sqrt_round_ph`
#[doc(alias("llvm.x86.avx512fp16.sqrt.ph.512", "vsqrtph", "_mm512_sqrt_round_ph"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_sqrt_ph_512<const IMM1: i32>(a0: f16x32) -> f16x32 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512fp16_sqrt_ph_512: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvsqrtph {0:z}, {1:z}\n.elseif {I1} == 8\nvsqrtph {0:z}, {1:z}, {{rn-sae}}\n.elseif {I1} == 9\nvsqrtph {0:z}, {1:z}, {{rd-sae}}\n.elseif {I1} == 10\nvsqrtph {0:z}, {1:z}, {{ru-sae}}\n.elseif {I1} == 11\nvsqrtph {0:z}, {1:z}, {{rz-sae}}\n.endif", lateout(zmm_reg) r0, in(zmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.sqrt.ph.512", fn(Simd<f16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512fp16.sub.ph.512`, which becomes `vsubph`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_sub_round_ph`
/// - In C: `__builtin_ia32_subph512`
#[doc(alias("llvm.x86.avx512fp16.sub.ph.512", "vsubph", "_mm512_sub_round_ph", "__builtin_ia32_subph512"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_sub_ph_512<const IMM2: i32>(a0: f16x32, a1: f16x32) -> f16x32 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512fp16_sub_ph_512: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I2} == 4\nvsubph {0:z}, {1:z}, {2:z}\n.elseif {I2} == 8\nvsubph {0:z}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I2} == 9\nvsubph {0:z}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I2} == 10\nvsubph {0:z}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I2} == 11\nvsubph {0:z}, {1:z}, {2:z}, {{rz-sae}}\n.endif", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.sub.ph.512", fn(Simd<f16, 32>, Simd<f16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512fp16.vcomi.sh`, which becomes `vcmpltsh`.
///
/// - `IMM2`: 0 to 31
/// - `IMM3`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_comi_round_sh`
/// - In C: `__builtin_ia32_vcomish`
#[doc(alias("llvm.x86.avx512fp16.vcomi.sh", "vcmpltsh", "_mm_comi_round_sh", "__builtin_ia32_vcomish"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vcomi_sh<const IMM2: i32, const IMM3: i32>(a0: f16x8, a1: f16x8) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512fp16_vcomi_sh: IMM2 must be 0 to 31") };
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512fp16_vcomi_sh: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvcmpsh {3}, {1:x}, {2:x}, {I2}\n.elseif {I3} == 8\nvcmpsh {3}, {1:x}, {2:x}, {{sae}}, {I2}\n.endif\nkmovw {0:e}, {3}", out(reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, out(kreg) _, I2 = const IMM2, I3 = const IMM3, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vcomi.sh", fn(Simd<f16, 8>, Simd<f16, 8>, i32, i32) -> i32);
        intrinsic(transmute(a0), transmute(a1), IMM2, IMM3)
    }
}

/// `llvm.x86.avx512fp16.vcvtsh2si32`, which becomes `vcvtsh2si`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_cvt_roundsh_i32`, `_mm_cvtsh_i32`
/// - In C: `__builtin_ia32_vcvtsh2si32`
#[doc(alias("llvm.x86.avx512fp16.vcvtsh2si32", "vcvtsh2si", "_mm_cvt_roundsh_i32", "_mm_cvtsh_i32", "__builtin_ia32_vcvtsh2si32"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vcvtsh2si32<const IMM1: i32>(a0: f16x8) -> i32 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512fp16_vcvtsh2si32: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvtsh2si {0:e}, {1:x}\n.elseif {I1} == 8\nvcvtsh2si {0:e}, {1:x}, {{rn-sae}}\n.elseif {I1} == 9\nvcvtsh2si {0:e}, {1:x}, {{rd-sae}}\n.elseif {I1} == 10\nvcvtsh2si {0:e}, {1:x}, {{ru-sae}}\n.elseif {I1} == 11\nvcvtsh2si {0:e}, {1:x}, {{rz-sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vcvtsh2si32", fn(Simd<f16, 8>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512fp16.vcvtsh2si64`, which becomes `vcvtsh2si`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvt_roundsh_i64`, `_mm_cvtsh_i64`
/// - In C: `__builtin_ia32_vcvtsh2si64`
#[doc(alias("llvm.x86.avx512fp16.vcvtsh2si64", "vcvtsh2si", "_mm_cvt_roundsh_i64", "_mm_cvtsh_i64", "__builtin_ia32_vcvtsh2si64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vcvtsh2si64<const IMM1: i32>(a0: f16x8) -> i64 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512fp16_vcvtsh2si64: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvtsh2si {0:r}, {1:x}\n.elseif {I1} == 8\nvcvtsh2si {0:r}, {1:x}, {{rn-sae}}\n.elseif {I1} == 9\nvcvtsh2si {0:r}, {1:x}, {{rd-sae}}\n.elseif {I1} == 10\nvcvtsh2si {0:r}, {1:x}, {{ru-sae}}\n.elseif {I1} == 11\nvcvtsh2si {0:r}, {1:x}, {{rz-sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vcvtsh2si64", fn(Simd<f16, 8>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512fp16.vcvtsh2usi32`, which becomes `vcvtsh2usi`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_cvt_roundsh_u32`, `_mm_cvtsh_u32`
/// - In C: `__builtin_ia32_vcvtsh2usi32`
#[doc(alias("llvm.x86.avx512fp16.vcvtsh2usi32", "vcvtsh2usi", "_mm_cvt_roundsh_u32", "_mm_cvtsh_u32", "__builtin_ia32_vcvtsh2usi32"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vcvtsh2usi32<const IMM1: i32>(a0: f16x8) -> i32 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512fp16_vcvtsh2usi32: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvtsh2usi {0:e}, {1:x}\n.elseif {I1} == 8\nvcvtsh2usi {0:e}, {1:x}, {{rn-sae}}\n.elseif {I1} == 9\nvcvtsh2usi {0:e}, {1:x}, {{rd-sae}}\n.elseif {I1} == 10\nvcvtsh2usi {0:e}, {1:x}, {{ru-sae}}\n.elseif {I1} == 11\nvcvtsh2usi {0:e}, {1:x}, {{rz-sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vcvtsh2usi32", fn(Simd<f16, 8>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512fp16.vcvtsh2usi64`, which becomes `vcvtsh2usi`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvt_roundsh_u64`, `_mm_cvtsh_u64`
/// - In C: `__builtin_ia32_vcvtsh2usi64`
#[doc(alias("llvm.x86.avx512fp16.vcvtsh2usi64", "vcvtsh2usi", "_mm_cvt_roundsh_u64", "_mm_cvtsh_u64", "__builtin_ia32_vcvtsh2usi64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vcvtsh2usi64<const IMM1: i32>(a0: f16x8) -> i64 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512fp16_vcvtsh2usi64: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvtsh2usi {0:r}, {1:x}\n.elseif {I1} == 8\nvcvtsh2usi {0:r}, {1:x}, {{rn-sae}}\n.elseif {I1} == 9\nvcvtsh2usi {0:r}, {1:x}, {{rd-sae}}\n.elseif {I1} == 10\nvcvtsh2usi {0:r}, {1:x}, {{ru-sae}}\n.elseif {I1} == 11\nvcvtsh2usi {0:r}, {1:x}, {{rz-sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vcvtsh2usi64", fn(Simd<f16, 8>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512fp16.vcvtsi2sh`, which becomes `vcvtsi2sh`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_cvt_roundi32_sh`, `_mm_cvti32_sh`
/// - In C: `__builtin_ia32_vcvtsi2sh`
#[doc(alias("llvm.x86.avx512fp16.vcvtsi2sh", "vcvtsi2sh", "_mm_cvt_roundi32_sh", "_mm_cvti32_sh", "__builtin_ia32_vcvtsi2sh"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vcvtsi2sh<const IMM2: i32>(a0: f16x8, a1: i32) -> f16x8 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512fp16_vcvtsi2sh: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I2} == 4\nvcvtsi2sh {0:x}, {1:x}, {2:e}\n.elseif {I2} == 8\nvcvtsi2sh {0:x}, {1:x}, {{rn-sae}}, {2:e}\n.elseif {I2} == 9\nvcvtsi2sh {0:x}, {1:x}, {{rd-sae}}, {2:e}\n.elseif {I2} == 10\nvcvtsi2sh {0:x}, {1:x}, {{ru-sae}}, {2:e}\n.elseif {I2} == 11\nvcvtsi2sh {0:x}, {1:x}, {{rz-sae}}, {2:e}\n.endif", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vcvtsi2sh", fn(Simd<f16, 8>, i32, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.x86.avx512fp16.vcvtsi642sh`, which becomes `vcvtsi2sh`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvt_roundi64_sh`, `_mm_cvti64_sh`
/// - In C: `__builtin_ia32_vcvtsi642sh`
#[doc(alias("llvm.x86.avx512fp16.vcvtsi642sh", "vcvtsi2sh", "_mm_cvt_roundi64_sh", "_mm_cvti64_sh", "__builtin_ia32_vcvtsi642sh"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vcvtsi642sh<const IMM2: i32>(a0: f16x8, a1: i64) -> f16x8 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512fp16_vcvtsi642sh: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I2} == 4\nvcvtsi2sh {0:x}, {1:x}, {2:r}\n.elseif {I2} == 8\nvcvtsi2sh {0:x}, {1:x}, {{rn-sae}}, {2:r}\n.elseif {I2} == 9\nvcvtsi2sh {0:x}, {1:x}, {{rd-sae}}, {2:r}\n.elseif {I2} == 10\nvcvtsi2sh {0:x}, {1:x}, {{ru-sae}}, {2:r}\n.elseif {I2} == 11\nvcvtsi2sh {0:x}, {1:x}, {{rz-sae}}, {2:r}\n.endif", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vcvtsi642sh", fn(Simd<f16, 8>, i64, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.x86.avx512fp16.vcvttsh2si32`, which becomes `vcvttsh2si`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_cvtt_roundsh_i32`, `_mm_cvttsh_i32`
/// - In C: `__builtin_ia32_vcvttsh2si32`
#[doc(alias("llvm.x86.avx512fp16.vcvttsh2si32", "vcvttsh2si", "_mm_cvtt_roundsh_i32", "_mm_cvttsh_i32", "__builtin_ia32_vcvttsh2si32"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vcvttsh2si32<const IMM1: i32>(a0: f16x8) -> i32 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx512fp16_vcvttsh2si32: IMM1 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvttsh2si {0:e}, {1:x}\n.elseif {I1} == 8\nvcvttsh2si {0:e}, {1:x}, {{sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vcvttsh2si32", fn(Simd<f16, 8>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512fp16.vcvttsh2si64`, which becomes `vcvttsh2si`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512fp16`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvtt_roundsh_i64`, `_mm_cvttsh_i64`
/// - In C: `__builtin_ia32_vcvttsh2si64`
#[doc(alias("llvm.x86.avx512fp16.vcvttsh2si64", "vcvttsh2si", "_mm_cvtt_roundsh_i64", "_mm_cvttsh_i64", "__builtin_ia32_vcvttsh2si64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vcvttsh2si64<const IMM1: i32>(a0: f16x8) -> i64 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx512fp16_vcvttsh2si64: IMM1 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvttsh2si {0:r}, {1:x}\n.elseif {I1} == 8\nvcvttsh2si {0:r}, {1:x}, {{sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vcvttsh2si64", fn(Simd<f16, 8>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512fp16.vcvttsh2usi32`, which becomes `vcvttsh2usi`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_cvtt_roundsh_u32`, `_mm_cvttsh_u32`
/// - In C: `__builtin_ia32_vcvttsh2usi32`
#[doc(alias("llvm.x86.avx512fp16.vcvttsh2usi32", "vcvttsh2usi", "_mm_cvtt_roundsh_u32", "_mm_cvttsh_u32", "__builtin_ia32_vcvttsh2usi32"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vcvttsh2usi32<const IMM1: i32>(a0: f16x8) -> i32 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx512fp16_vcvttsh2usi32: IMM1 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvttsh2usi {0:e}, {1:x}\n.elseif {I1} == 8\nvcvttsh2usi {0:e}, {1:x}, {{sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vcvttsh2usi32", fn(Simd<f16, 8>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512fp16.vcvttsh2usi64`, which becomes `vcvttsh2usi`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512fp16`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvtt_roundsh_u64`, `_mm_cvttsh_u64`
/// - In C: `__builtin_ia32_vcvttsh2usi64`
#[doc(alias("llvm.x86.avx512fp16.vcvttsh2usi64", "vcvttsh2usi", "_mm_cvtt_roundsh_u64", "_mm_cvttsh_u64", "__builtin_ia32_vcvttsh2usi64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vcvttsh2usi64<const IMM1: i32>(a0: f16x8) -> i64 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx512fp16_vcvttsh2usi64: IMM1 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvttsh2usi {0:r}, {1:x}\n.elseif {I1} == 8\nvcvttsh2usi {0:r}, {1:x}, {{sae}}\n.endif", lateout(reg) r0, in(xmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vcvttsh2usi64", fn(Simd<f16, 8>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512fp16.vcvtusi2sh`, which becomes `vcvtusi2sh`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_cvt_roundu32_sh`, `_mm_cvtu32_sh`
/// - In C: `__builtin_ia32_vcvtusi2sh`
#[doc(alias("llvm.x86.avx512fp16.vcvtusi2sh", "vcvtusi2sh", "_mm_cvt_roundu32_sh", "_mm_cvtu32_sh", "__builtin_ia32_vcvtusi2sh"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vcvtusi2sh<const IMM2: i32>(a0: f16x8, a1: i32) -> f16x8 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512fp16_vcvtusi2sh: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I2} == 4\nvcvtusi2sh {0:x}, {1:x}, {2:e}\n.elseif {I2} == 8\nvcvtusi2sh {0:x}, {1:x}, {{rn-sae}}, {2:e}\n.elseif {I2} == 9\nvcvtusi2sh {0:x}, {1:x}, {{rd-sae}}, {2:e}\n.elseif {I2} == 10\nvcvtusi2sh {0:x}, {1:x}, {{ru-sae}}, {2:e}\n.elseif {I2} == 11\nvcvtusi2sh {0:x}, {1:x}, {{rz-sae}}, {2:e}\n.endif", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vcvtusi2sh", fn(Simd<f16, 8>, i32, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.x86.avx512fp16.vcvtusi642sh`, which becomes `vcvtusi2sh`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvt_roundu64_sh`, `_mm_cvtu64_sh`
/// - In C: `__builtin_ia32_vcvtusi642sh`
#[doc(alias("llvm.x86.avx512fp16.vcvtusi642sh", "vcvtusi2sh", "_mm_cvt_roundu64_sh", "_mm_cvtu64_sh", "__builtin_ia32_vcvtusi642sh"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vcvtusi642sh<const IMM2: i32>(a0: f16x8, a1: i64) -> f16x8 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512fp16_vcvtusi642sh: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I2} == 4\nvcvtusi2sh {0:x}, {1:x}, {2:r}\n.elseif {I2} == 8\nvcvtusi2sh {0:x}, {1:x}, {{rn-sae}}, {2:r}\n.elseif {I2} == 9\nvcvtusi2sh {0:x}, {1:x}, {{rd-sae}}, {2:r}\n.elseif {I2} == 10\nvcvtusi2sh {0:x}, {1:x}, {{ru-sae}}, {2:r}\n.elseif {I2} == 11\nvcvtusi2sh {0:x}, {1:x}, {{rz-sae}}, {2:r}\n.endif", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(reg) a1, I2 = const IMM2, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vcvtusi642sh", fn(Simd<f16, 8>, i64, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.x86.avx512fp16.vfmadd.f16`, which becomes `vfmadd213sh`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm_fmadd_round_sh`, `_mm_fmsub_round_sh`, `_mm_fnmadd_round_sh`, `_mm_fnmsub_round_sh`, `_mm_mask3_fmadd_round_sh`, `_mm_mask3_fmsub_round_sh`, `_mm_mask3_fnmadd_round_sh`, `_mm_mask3_fnmsub_round_sh`, `_mm_mask_fmadd_round_sh`, `_mm_mask_fmsub_round_sh`, `_mm_mask_fnmadd_round_sh`, `_mm_mask_fnmsub_round_sh`, `_mm_maskz_fmadd_round_sh`, `_mm_maskz_fmsub_round_sh`, `_mm_maskz_fnmadd_round_sh`, `_mm_maskz_fnmsub_round_sh`
#[doc(alias("llvm.x86.avx512fp16.vfmadd.f16", "vfmadd213sh", "_mm_fmadd_round_sh", "_mm_fmsub_round_sh", "_mm_fnmadd_round_sh", "_mm_fnmsub_round_sh", "_mm_mask3_fmadd_round_sh", "_mm_mask3_fmsub_round_sh", "_mm_mask3_fnmadd_round_sh", "_mm_mask3_fnmsub_round_sh", "_mm_mask_fmadd_round_sh", "_mm_mask_fmsub_round_sh", "_mm_mask_fnmadd_round_sh", "_mm_mask_fnmsub_round_sh", "_mm_maskz_fmadd_round_sh", "_mm_maskz_fmsub_round_sh", "_mm_maskz_fnmadd_round_sh", "_mm_maskz_fnmsub_round_sh"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vfmadd_f16<const IMM3: i32>(a0: F16, a1: F16, a2: F16) -> F16 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512fp16_vfmadd_f16: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!(".if {I3} == 4\nvfmadd213sh {0:x}, {1:x}, {2:x}\n.elseif {I3} == 8\nvfmadd213sh {0:x}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I3} == 9\nvfmadd213sh {0:x}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I3} == 10\nvfmadd213sh {0:x}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I3} == 11\nvfmadd213sh {0:x}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a1.to_bits() as i32 => r0, in(xmm_reg) a0.to_bits() as i32, in(xmm_reg) a2.to_bits() as i32, I3 = const IMM3, options(pure, nomem, nostack));
        F16::from_bits(r0 as u16)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vfmadd.f16", fn(f16, f16, f16, i32) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.x86.avx512fp16.vfmadd.ph.512`, which becomes `vfmadd213ph`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_fmadd_round_ph`, `_mm512_fmsub_round_ph`, `_mm512_fnmadd_round_ph`, `_mm512_fnmsub_round_ph`
#[doc(alias("llvm.x86.avx512fp16.vfmadd.ph.512", "vfmadd213ph", "_mm512_fmadd_round_ph", "_mm512_fmsub_round_ph", "_mm512_fnmadd_round_ph", "_mm512_fnmsub_round_ph"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vfmadd_ph_512<const IMM3: i32>(a0: f16x32, a1: f16x32, a2: f16x32) -> f16x32 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512fp16_vfmadd_ph_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvfmadd213ph {0:z}, {1:z}, {2:z}\n.elseif {I3} == 8\nvfmadd213ph {0:z}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I3} == 9\nvfmadd213ph {0:z}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I3} == 10\nvfmadd213ph {0:z}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I3} == 11\nvfmadd213ph {0:z}, {1:z}, {2:z}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a2.0, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vfmadd.ph.512", fn(Simd<f16, 32>, Simd<f16, 32>, Simd<f16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.x86.avx512fp16.vfmaddsub.ph.128`, which becomes `vfmaddsub213ph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In C: `__builtin_ia32_vfmaddsubph`
#[doc(alias("llvm.x86.avx512fp16.vfmaddsub.ph.128", "vfmaddsub213ph", "__builtin_ia32_vfmaddsubph"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_vfmaddsub_ph_128(a0: f16x8, a1: f16x8, a2: f16x8) -> f16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmaddsub213ph {0:x}, {1:x}, {2:x}", inlateout(xmm_reg) a1.0 => r0, in(xmm_reg) a0.0, in(xmm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vfmaddsub.ph.128", fn(Simd<f16, 8>, Simd<f16, 8>, Simd<f16, 8>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512fp16.vfmaddsub.ph.256`, which becomes `vfmaddsub213ph`.
///
/// - Features: `avx512fp16`, `avx512vl`
/// - In C: `__builtin_ia32_vfmaddsubph256`
#[doc(alias("llvm.x86.avx512fp16.vfmaddsub.ph.256", "vfmaddsub213ph", "__builtin_ia32_vfmaddsubph256"))]
#[inline]
#[target_feature(enable = "avx512fp16,avx512vl")]
pub fn avx512fp16_vfmaddsub_ph_256(a0: f16x16, a1: f16x16, a2: f16x16) -> f16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vfmaddsub213ph {0:y}, {1:y}, {2:y}", inlateout(ymm_reg) a1.0 => r0, in(ymm_reg) a0.0, in(ymm_reg) a2.0, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vfmaddsub.ph.256", fn(Simd<f16, 16>, Simd<f16, 16>, Simd<f16, 16>) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512fp16.vfmaddsub.ph.512`, which becomes `vfmaddsub213ph`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_fmaddsub_round_ph`, `_mm512_fmsubadd_round_ph`
#[doc(alias("llvm.x86.avx512fp16.vfmaddsub.ph.512", "vfmaddsub213ph", "_mm512_fmaddsub_round_ph", "_mm512_fmsubadd_round_ph"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512fp16_vfmaddsub_ph_512<const IMM3: i32>(a0: f16x32, a1: f16x32, a2: f16x32) -> f16x32 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512fp16_vfmaddsub_ph_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvfmaddsub213ph {0:z}, {1:z}, {2:z}\n.elseif {I3} == 8\nvfmaddsub213ph {0:z}, {1:z}, {2:z}, {{rn-sae}}\n.elseif {I3} == 9\nvfmaddsub213ph {0:z}, {1:z}, {2:z}, {{rd-sae}}\n.elseif {I3} == 10\nvfmaddsub213ph {0:z}, {1:z}, {2:z}, {{ru-sae}}\n.elseif {I3} == 11\nvfmaddsub213ph {0:z}, {1:z}, {2:z}, {{rz-sae}}\n.endif", inlateout(zmm_reg) a1.0 => r0, in(zmm_reg) a0.0, in(zmm_reg) a2.0, I3 = const IMM3, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512fp16.vfmaddsub.ph.512", fn(Simd<f16, 32>, Simd<f16, 32>, Simd<f16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}
