// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.ssse3.pabs.b`, which becomes `pabsb`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.pabs.b", "pabsb"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_pabs_b(a0: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\npabsb mm0, mm0\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.pabs.b.128`, which becomes `pabsb`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_abs_epi8`
#[doc(alias("llvm.x86.ssse3.pabs.b.128", "pabsb", "_mm_abs_epi8"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_pabs_b_128(a0: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_abs_epi8(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.pabs.b.128", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.ssse3.pabs.d`, which becomes `pabsd`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.pabs.d", "pabsd"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_pabs_d(a0: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\npabsd mm0, mm0\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.pabs.d.128`, which becomes `pabsd`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_abs_epi32`
#[doc(alias("llvm.x86.ssse3.pabs.d.128", "pabsd", "_mm_abs_epi32"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_pabs_d_128(a0: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_abs_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.pabs.d.128", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.ssse3.pabs.w`, which becomes `pabsw`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.pabs.w", "pabsw"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_pabs_w(a0: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\npabsw mm0, mm0\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.pabs.w.128`, which becomes `pabsw`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_abs_epi16`
#[doc(alias("llvm.x86.ssse3.pabs.w.128", "pabsw", "_mm_abs_epi16"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_pabs_w_128(a0: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_abs_epi16(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.pabs.w.128", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.ssse3.phadd.d`, which becomes `phaddd`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.phadd.d", "phaddd"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_phadd_d(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\nphaddd mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.phadd.d.128`, which becomes `phaddd`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_hadd_epi32`
/// - In C: `__builtin_ia32_phaddd128`
#[doc(alias("llvm.x86.ssse3.phadd.d.128", "phaddd", "_mm_hadd_epi32", "__builtin_ia32_phaddd128"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_phadd_d_128(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_hadd_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.phadd.d.128", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.ssse3.phadd.sw`, which becomes `phaddsw`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.phadd.sw", "phaddsw"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_phadd_sw(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\nphaddsw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.phadd.sw.128`, which becomes `phaddsw`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_hadds_epi16`
/// - In C: `__builtin_ia32_phaddsw128`
#[doc(alias("llvm.x86.ssse3.phadd.sw.128", "phaddsw", "_mm_hadds_epi16", "__builtin_ia32_phaddsw128"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_phadd_sw_128(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_hadds_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.phadd.sw.128", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.ssse3.phadd.w`, which becomes `phaddw`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.phadd.w", "phaddw"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_phadd_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\nphaddw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.phadd.w.128`, which becomes `phaddw`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_hadd_epi16`
/// - In C: `__builtin_ia32_phaddw128`
#[doc(alias("llvm.x86.ssse3.phadd.w.128", "phaddw", "_mm_hadd_epi16", "__builtin_ia32_phaddw128"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_phadd_w_128(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_hadd_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.phadd.w.128", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.ssse3.phsub.d`, which becomes `phsubd`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.phsub.d", "phsubd"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_phsub_d(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\nphsubd mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.phsub.d.128`, which becomes `phsubd`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_hsub_epi32`
/// - In C: `__builtin_ia32_phsubd128`
#[doc(alias("llvm.x86.ssse3.phsub.d.128", "phsubd", "_mm_hsub_epi32", "__builtin_ia32_phsubd128"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_phsub_d_128(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_hsub_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.phsub.d.128", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.ssse3.phsub.sw`, which becomes `phsubsw`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.phsub.sw", "phsubsw"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_phsub_sw(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\nphsubsw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.phsub.sw.128`, which becomes `phsubsw`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_hsubs_epi16`
/// - In C: `__builtin_ia32_phsubsw128`
#[doc(alias("llvm.x86.ssse3.phsub.sw.128", "phsubsw", "_mm_hsubs_epi16", "__builtin_ia32_phsubsw128"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_phsub_sw_128(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_hsubs_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.phsub.sw.128", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.ssse3.phsub.w`, which becomes `phsubw`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.phsub.w", "phsubw"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_phsub_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\nphsubw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.phsub.w.128`, which becomes `phsubw`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_hsub_epi16`
/// - In C: `__builtin_ia32_phsubw128`
#[doc(alias("llvm.x86.ssse3.phsub.w.128", "phsubw", "_mm_hsub_epi16", "__builtin_ia32_phsubw128"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_phsub_w_128(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::split_twin!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_hsub_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.phsub.w.128", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.ssse3.pmadd.ub.sw`, which becomes `pmaddubsw`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.pmadd.ub.sw", "pmaddubsw"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_pmadd_ub_sw(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npmaddubsw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.pmadd.ub.sw.128`, which becomes `pmaddubsw`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_maddubs_epi16`
/// - In C: `__builtin_ia32_pmaddubsw128`
#[doc(alias("llvm.x86.ssse3.pmadd.ub.sw.128", "pmaddubsw", "_mm_maddubs_epi16", "__builtin_ia32_pmaddubsw128"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_pmadd_ub_sw_128(a0: i8x16, a1: i8x16) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_maddubs_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.pmadd.ub.sw.128", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.ssse3.pmul.hr.sw`, which becomes `pmulhrsw`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.pmul.hr.sw", "pmulhrsw"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_pmul_hr_sw(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npmulhrsw mm1, mm0\nmovq2dq {0:x}, mm1\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.pmul.hr.sw.128`, which becomes `pmulhrsw`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_mulhrs_epi16`
/// - In C: `__builtin_ia32_pmulhrsw128`
#[doc(alias("llvm.x86.ssse3.pmul.hr.sw.128", "pmulhrsw", "_mm_mulhrs_epi16", "__builtin_ia32_pmulhrsw128"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_pmul_hr_sw_128(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mulhrs_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.pmul.hr.sw.128", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.ssse3.pshuf.b`, which becomes `pshufb`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.pshuf.b", "pshufb"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_pshuf_b(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npshufb mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.pshuf.b.128`, which becomes `pshufb`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_shuffle_epi8`
/// - In C: `__builtin_ia32_pshufb128`
#[doc(alias("llvm.x86.ssse3.pshuf.b.128", "pshufb", "_mm_shuffle_epi8", "__builtin_ia32_pshufb128"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_pshuf_b_128(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_shuffle_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.pshuf.b.128", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.ssse3.psign.b`, which becomes `psignb`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.psign.b", "psignb"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_psign_b(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsignb mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.psign.b.128`, which becomes `psignb`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_sign_epi8`
/// - In C: `__builtin_ia32_psignb128`
#[doc(alias("llvm.x86.ssse3.psign.b.128", "psignb", "_mm_sign_epi8", "__builtin_ia32_psignb128"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_psign_b_128(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sign_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.psign.b.128", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.ssse3.psign.d`, which becomes `psignd`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.psign.d", "psignd"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_psign_d(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsignd mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.psign.d.128`, which becomes `psignd`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_sign_epi32`
/// - In C: `__builtin_ia32_psignd128`
#[doc(alias("llvm.x86.ssse3.psign.d.128", "psignd", "_mm_sign_epi32", "__builtin_ia32_psignd128"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_psign_d_128(a0: i32x4, a1: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sign_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.psign.d.128", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.ssse3.psign.w`, which becomes `psignw`.
///
/// - Features: `ssse3`
#[doc(alias("llvm.x86.ssse3.psign.w", "psignw"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_psign_w(a0: i64x1, a1: i64x1) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\nmovdq2q mm1, {2:x}\npsignw mm0, mm1\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.ssse3.psign.w.128`, which becomes `psignw`.
///
/// - Features: `ssse3`
/// - In `core::arch`: `_mm_sign_epi16`
/// - In C: `__builtin_ia32_psignw128`
#[doc(alias("llvm.x86.ssse3.psign.w.128", "psignw", "_mm_sign_epi16", "__builtin_ia32_psignw128"))]
#[inline]
#[target_feature(enable = "ssse3")]
pub fn ssse3_psign_w_128(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sign_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.ssse3.psign.w.128", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}
