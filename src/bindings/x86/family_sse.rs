// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.sse.add.ss`, which becomes `addss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_add_ss`
#[doc(alias("llvm.x86.sse.add.ss", "addss", "_mm_add_ss"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_add_ss(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_add_ss(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.add.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse.cmp.ps`, which becomes `cmpltps`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sse`
/// - In `core::arch`: `_mm_cmp_ps`, `_mm_cmpeq_ps`, `_mm_cmpge_ps`, `_mm_cmpgt_ps`, `_mm_cmple_ps`, `_mm_cmplt_ps`, `_mm_cmpneq_ps`, `_mm_cmpnge_ps`, `_mm_cmpngt_ps`, `_mm_cmpnle_ps`, `_mm_cmpnlt_ps`, `_mm_cmpord_ps`, `_mm_cmpunord_ps`
#[doc(alias("llvm.x86.sse.cmp.ps", "cmpltps", "_mm_cmp_ps", "_mm_cmpeq_ps", "_mm_cmpge_ps", "_mm_cmpgt_ps", "_mm_cmple_ps", "_mm_cmplt_ps", "_mm_cmpneq_ps", "_mm_cmpnge_ps", "_mm_cmpngt_ps", "_mm_cmpnle_ps", "_mm_cmpnlt_ps", "_mm_cmpord_ps", "_mm_cmpunord_ps"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_cmp_ps<const IMM2: i32>(a0: f32x4, a1: f32x4) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::sse_cmp_ps: IMM2 must be 0 to 7") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::compare_ps::<IMM2>(a0, a1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.cmp.ps", fn(Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sse.cmp.ss`, which becomes `cmpltss`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sse`
/// - In `core::arch`: `_mm_cmp_ss`, `_mm_cmpeq_ss`, `_mm_cmpge_ss`, `_mm_cmpgt_ss`, `_mm_cmple_ss`, `_mm_cmplt_ss`, `_mm_cmpneq_ss`, `_mm_cmpnge_ss`, `_mm_cmpngt_ss`, `_mm_cmpnle_ss`, `_mm_cmpnlt_ss`, `_mm_cmpord_ss`, `_mm_cmpunord_ss`
/// - In C: `__builtin_ia32_cmpss`
#[doc(alias("llvm.x86.sse.cmp.ss", "cmpltss", "_mm_cmp_ss", "_mm_cmpeq_ss", "_mm_cmpge_ss", "_mm_cmpgt_ss", "_mm_cmple_ss", "_mm_cmplt_ss", "_mm_cmpneq_ss", "_mm_cmpnge_ss", "_mm_cmpngt_ss", "_mm_cmpnle_ss", "_mm_cmpnlt_ss", "_mm_cmpord_ss", "_mm_cmpunord_ss", "__builtin_ia32_cmpss"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_cmp_ss<const IMM2: i32>(a0: f32x4, a1: f32x4) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "x86::sse_cmp_ss: IMM2 must be 0 to 7") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::compare_ss::<IMM2>(a0, a1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.cmp.ss", fn(Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), const { IMM2 as i8 }))
    }
}

/// `llvm.x86.sse.comieq.ss`, which becomes `comiss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_comieq_ss`
/// - In C: `__builtin_ia32_comieq`
#[doc(alias("llvm.x86.sse.comieq.ss", "comiss", "_mm_comieq_ss", "__builtin_ia32_comieq"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_comieq_ss(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comieq_ss(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.comieq.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse.comige.ss`, which becomes `comiss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_comige_ss`
/// - In C: `__builtin_ia32_comige`
#[doc(alias("llvm.x86.sse.comige.ss", "comiss", "_mm_comige_ss", "__builtin_ia32_comige"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_comige_ss(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comige_ss(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.comige.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse.comigt.ss`, which becomes `comiss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_comigt_ss`
/// - In C: `__builtin_ia32_comigt`
#[doc(alias("llvm.x86.sse.comigt.ss", "comiss", "_mm_comigt_ss", "__builtin_ia32_comigt"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_comigt_ss(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comigt_ss(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.comigt.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse.comile.ss`, which becomes `comiss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_comile_ss`
/// - In C: `__builtin_ia32_comile`
#[doc(alias("llvm.x86.sse.comile.ss", "comiss", "_mm_comile_ss", "__builtin_ia32_comile"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_comile_ss(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comile_ss(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.comile.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse.comilt.ss`, which becomes `comiss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_comilt_ss`
/// - In C: `__builtin_ia32_comilt`
#[doc(alias("llvm.x86.sse.comilt.ss", "comiss", "_mm_comilt_ss", "__builtin_ia32_comilt"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_comilt_ss(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comilt_ss(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.comilt.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse.comineq.ss`, which becomes `comiss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_comineq_ss`
/// - In C: `__builtin_ia32_comineq`
#[doc(alias("llvm.x86.sse.comineq.ss", "comiss", "_mm_comineq_ss", "__builtin_ia32_comineq"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_comineq_ss(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comineq_ss(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.comineq.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse.cvtpd2pi`, which becomes `cvtpd2pi`.
///
/// - Features: `sse`, `sse2`
#[doc(alias("llvm.x86.sse.cvtpd2pi", "cvtpd2pi"))]
#[inline]
#[target_feature(enable = "sse,sse2")]
pub fn sse_cvtpd2pi(a0: f64x2) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("cvtpd2pi mm0, {1:x}\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) a0.0, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.sse.cvtpi2pd`, which becomes `cvtpi2pd`.
///
/// - Features: `sse`, `sse2`
#[doc(alias("llvm.x86.sse.cvtpi2pd", "cvtpi2pd"))]
#[inline]
#[target_feature(enable = "sse,sse2")]
pub fn sse_cvtpi2pd(a0: i64x1) -> f64x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("movdq2q mm0, {1:x}\ncvtpi2pd {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.sse.cvtpi2ps`, which becomes `cvtpi2ps`.
///
/// - Features: `sse`, `sse2`
#[doc(alias("llvm.x86.sse.cvtpi2ps", "cvtpi2ps"))]
#[inline]
#[target_feature(enable = "sse,sse2")]
pub fn sse_cvtpi2ps(a0: f32x4, a1: i64x1) -> f32x4 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("movdq2q mm0, {1:x}\ncvtpi2ps {0:x}, mm0\nemms", inout(xmm_reg) a0.0 => r0, in(xmm_reg) transmute::<_, f64>(a1), out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        Vector(r0)
    }
}

/// `llvm.x86.sse.cvtps2pi`, which becomes `cvtps2pi`.
///
/// - Features: `sse`, `sse2`
#[doc(alias("llvm.x86.sse.cvtps2pi", "cvtps2pi"))]
#[inline]
#[target_feature(enable = "sse,sse2")]
pub fn sse_cvtps2pi(a0: f32x4) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("cvtps2pi mm0, {1:x}\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) a0.0, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.sse.cvtsi2ss`, which becomes `cvtsi2ss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_cvt_si2ss`, `_mm_cvtsi32_ss`
#[doc(alias("llvm.x86.sse.cvtsi2ss", "cvtsi2ss", "_mm_cvt_si2ss", "_mm_cvtsi32_ss"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_cvtsi2ss(a0: f32x4, a1: i32) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtsi32_ss(transmute(a0), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.cvtsi2ss", fn(Simd<f32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.sse.cvtsi642ss`, which becomes `cvtsi2ss`.
///
/// - Features: `sse`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvtsi64_ss`
#[doc(alias("llvm.x86.sse.cvtsi642ss", "cvtsi2ss", "_mm_cvtsi64_ss"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_cvtsi642ss(a0: f32x4, a1: i64) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtsi64_ss(transmute(a0), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.cvtsi642ss", fn(Simd<f32, 4>, i64) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.sse.cvtss2si`, which becomes `cvtss2si`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_cvt_ss2si`, `_mm_cvtss_si32`
/// - In C: `__builtin_ia32_cvtss2si`
#[doc(alias("llvm.x86.sse.cvtss2si", "cvtss2si", "_mm_cvt_ss2si", "_mm_cvtss_si32", "__builtin_ia32_cvtss2si"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_cvtss2si(a0: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtss_si32(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.cvtss2si", fn(Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.sse.cvtss2si64`, which becomes `cvtss2si`.
///
/// - Features: `sse`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvtss_si64`
/// - In C: `__builtin_ia32_cvtss2si64`
#[doc(alias("llvm.x86.sse.cvtss2si64", "cvtss2si", "_mm_cvtss_si64", "__builtin_ia32_cvtss2si64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_cvtss2si64(a0: f32x4) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtss_si64(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.cvtss2si64", fn(Simd<f32, 4>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.sse.cvttpd2pi`, which becomes `cvttpd2pi`.
///
/// - Features: `sse`, `sse2`
#[doc(alias("llvm.x86.sse.cvttpd2pi", "cvttpd2pi"))]
#[inline]
#[target_feature(enable = "sse,sse2")]
pub fn sse_cvttpd2pi(a0: f64x2) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("cvttpd2pi mm0, {1:x}\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) a0.0, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.sse.cvttps2pi`, which becomes `cvttps2pi`.
///
/// - Features: `sse`, `sse2`
#[doc(alias("llvm.x86.sse.cvttps2pi", "cvttps2pi"))]
#[inline]
#[target_feature(enable = "sse,sse2")]
pub fn sse_cvttps2pi(a0: f32x4) -> i64x1 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("cvttps2pi mm0, {1:x}\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) a0.0, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.sse.cvttss2si`, which becomes `cvttss2si`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_cvtt_ss2si`, `_mm_cvttss_si32`
/// - In C: `__builtin_ia32_cvttss2si`
#[doc(alias("llvm.x86.sse.cvttss2si", "cvttss2si", "_mm_cvtt_ss2si", "_mm_cvttss_si32", "__builtin_ia32_cvttss2si"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_cvttss2si(a0: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvttss_si32(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.cvttss2si", fn(Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.sse.cvttss2si64`, which becomes `cvttss2si`.
///
/// - Features: `sse`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvttss_si64`
/// - In C: `__builtin_ia32_cvttss2si64`
#[doc(alias("llvm.x86.sse.cvttss2si64", "cvttss2si", "_mm_cvttss_si64", "__builtin_ia32_cvttss2si64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_cvttss2si64(a0: f32x4) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvttss_si64(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.cvttss2si64", fn(Simd<f32, 4>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.sse.div.ss`, which becomes `divss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_div_ss`
#[doc(alias("llvm.x86.sse.div.ss", "divss", "_mm_div_ss"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_div_ss(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_div_ss(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.div.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse.ldmxcsr`, which becomes `ldmxcsr`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_setcsr`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.sse.ldmxcsr", "ldmxcsr", "_mm_setcsr"))]
#[inline]
#[target_feature(enable = "sse")]
pub unsafe fn sse_ldmxcsr(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("ldmxcsr dword ptr [{0}]", in(reg) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse.ldmxcsr", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.sse.max.ps`, which becomes `maxps`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_max_ps`
/// - In C: `__builtin_ia32_maxps`
#[doc(alias("llvm.x86.sse.max.ps", "maxps", "_mm_max_ps", "__builtin_ia32_maxps"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_max_ps(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_max_ps(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.max.ps", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse.max.ss`, which becomes `maxss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_max_ss`
/// - In C: `__builtin_ia32_maxss`
#[doc(alias("llvm.x86.sse.max.ss", "maxss", "_mm_max_ss", "__builtin_ia32_maxss"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_max_ss(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_max_ss(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.max.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse.min.ps`, which becomes `minps`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_min_ps`
/// - In C: `__builtin_ia32_minps`
#[doc(alias("llvm.x86.sse.min.ps", "minps", "_mm_min_ps", "__builtin_ia32_minps"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_min_ps(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_min_ps(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.min.ps", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse.min.ss`, which becomes `minss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_min_ss`
/// - In C: `__builtin_ia32_minss`
#[doc(alias("llvm.x86.sse.min.ss", "minss", "_mm_min_ss", "__builtin_ia32_minss"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_min_ss(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_min_ss(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.min.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse.movmsk.ps`, which becomes `movmskps`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_movemask_ps`
/// - In C: `__builtin_ia32_movmskps`
#[doc(alias("llvm.x86.sse.movmsk.ps", "movmskps", "_mm_movemask_ps", "__builtin_ia32_movmskps"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_movmsk_ps(a0: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_movemask_ps(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.movmsk.ps", fn(Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.x86.sse.mul.ss`, which becomes `mulss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_mul_ss`
#[doc(alias("llvm.x86.sse.mul.ss", "mulss", "_mm_mul_ss"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_mul_ss(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mul_ss(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.mul.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse.pshuf.w`, which becomes `pshufw`.
///
/// - `IMM1`: 0 to 255
/// - Features: `sse`, `sse2`
#[doc(alias("llvm.x86.sse.pshuf.w", "pshufw"))]
#[inline]
#[target_feature(enable = "sse,sse2")]
pub fn sse_pshuf_w<const IMM1: i32>(a0: i64x1) -> i64x1 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::sse_pshuf_w: IMM1 must be 0 to 255") };
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: f64;
        asm!("movdq2q mm0, {1:x}\npshufw mm0, mm0, {I1}\nmovq2dq {0:x}, mm0\nemms", out(xmm_reg) r0, in(xmm_reg) transmute::<_, f64>(a0), I1 = const IMM1, out("mm0") _, out("st(0)") _, out("mm1") _, out("st(1)") _, out("mm2") _, out("st(2)") _, out("mm3") _, out("st(3)") _, out("mm4") _, out("st(4)") _, out("mm5") _, out("st(5)") _, out("mm6") _, out("st(6)") _, out("mm7") _, out("st(7)") _, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.x86.sse.rcp.ps`, which becomes `rcpps`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_rcp_ps`
/// - In C: `__builtin_ia32_rcpps`
#[doc(alias("llvm.x86.sse.rcp.ps", "rcpps", "_mm_rcp_ps", "__builtin_ia32_rcpps"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_rcp_ps(a0: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_rcp_ps(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.rcp.ps", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse.rcp.ss`, which becomes `rcpss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_rcp_ss`
/// - In C: `__builtin_ia32_rcpss`
#[doc(alias("llvm.x86.sse.rcp.ss", "rcpss", "_mm_rcp_ss", "__builtin_ia32_rcpss"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_rcp_ss(a0: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_rcp_ss(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.rcp.ss", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse.rsqrt.ps`, which becomes `rsqrtps`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_rsqrt_ps`
/// - In C: `__builtin_ia32_rsqrtps`
#[doc(alias("llvm.x86.sse.rsqrt.ps", "rsqrtps", "_mm_rsqrt_ps", "__builtin_ia32_rsqrtps"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_rsqrt_ps(a0: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_rsqrt_ps(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.rsqrt.ps", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse.rsqrt.ss`, which becomes `rsqrtss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_rsqrt_ss`
/// - In C: `__builtin_ia32_rsqrtss`
#[doc(alias("llvm.x86.sse.rsqrt.ss", "rsqrtss", "_mm_rsqrt_ss", "__builtin_ia32_rsqrtss"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_rsqrt_ss(a0: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_rsqrt_ss(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.rsqrt.ss", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse.sfence`, which becomes `sfence`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_sfence`
/// - In C: `__builtin_ia32_sfence`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.x86.sse.sfence", "sfence", "_mm_sfence", "__builtin_ia32_sfence"))]
#[inline]
#[target_feature(enable = "sse")]
pub unsafe fn sse_sfence() {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_sfence() }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse.sfence", fn() -> ());
        intrinsic()
    }
}

/// `llvm.x86.sse.sqrt.ps`, which becomes `sqrtps`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_sqrt_ps`
#[doc(alias("llvm.x86.sse.sqrt.ps", "sqrtps", "_mm_sqrt_ps"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_sqrt_ps(a0: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sqrt_ps(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.sqrt.ps", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse.sqrt.ss`, which becomes `sqrtss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_sqrt_ss`
#[doc(alias("llvm.x86.sse.sqrt.ss", "sqrtss", "_mm_sqrt_ss"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_sqrt_ss(a0: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sqrt_ss(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.sqrt.ss", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.sse.stmxcsr`, which becomes `stmxcsr`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_getcsr`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.sse.stmxcsr", "stmxcsr", "_mm_getcsr"))]
#[inline]
#[target_feature(enable = "sse")]
pub unsafe fn sse_stmxcsr(a0: *mut u8) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("stmxcsr dword ptr [{0}]", in(reg) a0, options(nostack)); }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse.stmxcsr", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.x86.sse.storeu.ps`, which becomes `movups`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_storeu_pd`, `_mm_storeu_ps`, `_mm_storeu_si128`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.sse.storeu.ps", "movups", "_mm_storeu_pd", "_mm_storeu_ps", "_mm_storeu_si128"))]
#[inline]
#[target_feature(enable = "sse")]
pub unsafe fn sse_storeu_ps(a0: *mut u8, a1: f32x4) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_storeu_ps(a0 as _, transmute(a1)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.sse.storeu.ps", fn(*mut u8, Simd<f32, 4>) -> ());
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.x86.sse.sub.ss`, which becomes `subss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_sub_ss`
#[doc(alias("llvm.x86.sse.sub.ss", "subss", "_mm_sub_ss"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_sub_ss(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sub_ss(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.sub.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.sse.ucomieq.ss`, which becomes `ucomiss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_ucomieq_ss`
/// - In C: `__builtin_ia32_ucomieq`
#[doc(alias("llvm.x86.sse.ucomieq.ss", "ucomiss", "_mm_ucomieq_ss", "__builtin_ia32_ucomieq"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_ucomieq_ss(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_ucomieq_ss(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.ucomieq.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse.ucomige.ss`, which becomes `ucomiss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_ucomige_ss`
/// - In C: `__builtin_ia32_ucomige`
#[doc(alias("llvm.x86.sse.ucomige.ss", "ucomiss", "_mm_ucomige_ss", "__builtin_ia32_ucomige"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_ucomige_ss(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_ucomige_ss(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.ucomige.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse.ucomigt.ss`, which becomes `ucomiss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_ucomigt_ss`
/// - In C: `__builtin_ia32_ucomigt`
#[doc(alias("llvm.x86.sse.ucomigt.ss", "ucomiss", "_mm_ucomigt_ss", "__builtin_ia32_ucomigt"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_ucomigt_ss(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_ucomigt_ss(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.ucomigt.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse.ucomile.ss`, which becomes `ucomiss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_ucomile_ss`
/// - In C: `__builtin_ia32_ucomile`
#[doc(alias("llvm.x86.sse.ucomile.ss", "ucomiss", "_mm_ucomile_ss", "__builtin_ia32_ucomile"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_ucomile_ss(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_ucomile_ss(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.ucomile.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse.ucomilt.ss`, which becomes `ucomiss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_ucomilt_ss`
/// - In C: `__builtin_ia32_ucomilt`
#[doc(alias("llvm.x86.sse.ucomilt.ss", "ucomiss", "_mm_ucomilt_ss", "__builtin_ia32_ucomilt"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_ucomilt_ss(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_ucomilt_ss(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.ucomilt.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.x86.sse.ucomineq.ss`, which becomes `ucomiss`.
///
/// - Features: `sse`
/// - In `core::arch`: `_mm_ucomineq_ss`
/// - In C: `__builtin_ia32_ucomineq`
#[doc(alias("llvm.x86.sse.ucomineq.ss", "ucomiss", "_mm_ucomineq_ss", "__builtin_ia32_ucomineq"))]
#[inline]
#[target_feature(enable = "sse")]
pub fn sse_ucomineq_ss(a0: f32x4, a1: f32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_ucomineq_ss(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.sse.ucomineq.ss", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}
