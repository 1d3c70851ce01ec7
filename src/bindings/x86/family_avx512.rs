// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.x86.avx512.add.pd.512`, which becomes `vaddpd`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_add_round_pd`, `_mm512_mask_add_round_pd`, `_mm512_maskz_add_round_pd`
/// - In C: `__builtin_ia32_addpd512`
#[doc(alias("llvm.x86.avx512.add.pd.512", "vaddpd", "_mm512_add_round_pd", "_mm512_mask_add_round_pd", "_mm512_maskz_add_round_pd", "__builtin_ia32_addpd512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_add_pd_512<const IMM2: i32>(a0: f64x8, a1: f64x8) -> f64x8 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_add_pd_512: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_add_round_pd::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.add.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.add.ps.512`, which becomes `vaddps`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_add_round_ps`, `_mm512_mask_add_round_ps`, `_mm512_maskz_add_round_ps`
/// - In C: `__builtin_ia32_addps512`
#[doc(alias("llvm.x86.avx512.add.ps.512", "vaddps", "_mm512_add_round_ps", "_mm512_mask_add_round_ps", "_mm512_maskz_add_round_ps", "__builtin_ia32_addps512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_add_ps_512<const IMM2: i32>(a0: f32x16, a1: f32x16) -> f32x16 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_add_ps_512: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_add_round_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.add.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.broadcastmb.128`, which becomes `vpbroadcastq`.
///
/// - Features: `avx512cd`, `avx512vl`
/// - In C: `__builtin_ia32_broadcastmb128`
#[doc(alias("llvm.x86.avx512.broadcastmb.128", "vpbroadcastq", "__builtin_ia32_broadcastmb128"))]
#[inline]
#[target_feature(enable = "avx512cd,avx512vl")]
pub fn avx512_broadcastmb_128(a0: i8) -> i64x2 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("movzx {1:e}, {1:l}\nvpbroadcastq {0:x}, {1:r}", out(xmm_reg) r0, inout(reg) a0 as i32 => _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("movzx {2:e}, {1:l}\nvmovd {0:x}, {2:e}\nvpbroadcastq {0:x}, {0:x}", out(xmm_reg) r0, in(reg_abcd) a0 as i32, out(reg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.broadcastmb.128", fn(i8) -> Simd<i64, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx512.broadcastmb.256`, which becomes `vpbroadcastq`.
///
/// - Features: `avx512cd`, `avx512vl`
/// - In C: `__builtin_ia32_broadcastmb256`
#[doc(alias("llvm.x86.avx512.broadcastmb.256", "vpbroadcastq", "__builtin_ia32_broadcastmb256"))]
#[inline]
#[target_feature(enable = "avx512cd,avx512vl")]
pub fn avx512_broadcastmb_256(a0: i8) -> i64x4 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("movzx {1:e}, {1:l}\nvpbroadcastq {0:y}, {1:r}", out(ymm_reg) r0, inout(reg) a0 as i32 => _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("movzx {2:e}, {1:l}\nvmovd {0:x}, {2:e}\nvpbroadcastq {0:y}, {0:x}", out(ymm_reg) r0, in(reg_abcd) a0 as i32, out(reg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.broadcastmb.256", fn(i8) -> Simd<i64, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx512.broadcastmb.512`, which becomes `vpbroadcastq`.
///
/// - Features: `avx512cd`
/// - In C: `__builtin_ia32_broadcastmb512`
#[doc(alias("llvm.x86.avx512.broadcastmb.512", "vpbroadcastq", "__builtin_ia32_broadcastmb512"))]
#[inline]
#[target_feature(enable = "avx512cd")]
pub fn avx512_broadcastmb_512(a0: i8) -> i64x8 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("movzx {1:e}, {1:l}\nvpbroadcastq {0:z}, {1:r}", out(zmm_reg) r0, inout(reg) a0 as i32 => _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("movzx {2:e}, {1:l}\nvmovd {0:x}, {2:e}\nvpbroadcastq {0:z}, {0:x}", out(zmm_reg) r0, in(reg_abcd) a0 as i32, out(reg) _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.broadcastmb.512", fn(i8) -> Simd<i64, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx512.broadcastmw.128`, which becomes `vpbroadcastd`.
///
/// - Features: `avx512cd`, `avx512vl`
/// - In C: `__builtin_ia32_broadcastmw128`
#[doc(alias("llvm.x86.avx512.broadcastmw.128", "vpbroadcastd", "__builtin_ia32_broadcastmw128"))]
#[inline]
#[target_feature(enable = "avx512cd,avx512vl")]
pub fn avx512_broadcastmw_128(a0: i16) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("movzx {1:e}, {1:x}\nvpbroadcastd {0:x}, {1:e}", out(xmm_reg) r0, inout(reg) a0 as i32 => _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.broadcastmw.128", fn(i16) -> Simd<i32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx512.broadcastmw.256`, which becomes `vpbroadcastd`.
///
/// - Features: `avx512cd`, `avx512vl`
/// - In C: `__builtin_ia32_broadcastmw256`
#[doc(alias("llvm.x86.avx512.broadcastmw.256", "vpbroadcastd", "__builtin_ia32_broadcastmw256"))]
#[inline]
#[target_feature(enable = "avx512cd,avx512vl")]
pub fn avx512_broadcastmw_256(a0: i16) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("movzx {1:e}, {1:x}\nvpbroadcastd {0:y}, {1:e}", out(ymm_reg) r0, inout(reg) a0 as i32 => _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.broadcastmw.256", fn(i16) -> Simd<i32, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx512.broadcastmw.512`, which becomes `vpbroadcastd`.
///
/// - Features: `avx512cd`
/// - In C: `__builtin_ia32_broadcastmw512`
#[doc(alias("llvm.x86.avx512.broadcastmw.512", "vpbroadcastd", "__builtin_ia32_broadcastmw512"))]
#[inline]
#[target_feature(enable = "avx512cd")]
pub fn avx512_broadcastmw_512(a0: i16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("movzx {1:e}, {1:x}\nvpbroadcastd {0:z}, {1:e}", out(zmm_reg) r0, inout(reg) a0 as i32 => _, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.broadcastmw.512", fn(i16) -> Simd<i32, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx512.conflict.d.128`, which becomes `vpconflictd`.
///
/// - Features: `avx512cd`, `avx512vl`
/// - In `core::arch`: `_mm_conflict_epi32`
/// - In C: `__builtin_ia32_vpconflictsi_128`
#[doc(alias("llvm.x86.avx512.conflict.d.128", "vpconflictd", "_mm_conflict_epi32", "__builtin_ia32_vpconflictsi_128"))]
#[inline]
#[target_feature(enable = "avx512cd,avx512vl")]
pub fn avx512_conflict_d_128(a0: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_conflict_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.conflict.d.128", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx512.conflict.d.256`, which becomes `vpconflictd`.
///
/// - Features: `avx512cd`, `avx512vl`
/// - In `core::arch`: `_mm256_conflict_epi32`
/// - In C: `__builtin_ia32_vpconflictsi_256`
#[doc(alias("llvm.x86.avx512.conflict.d.256", "vpconflictd", "_mm256_conflict_epi32", "__builtin_ia32_vpconflictsi_256"))]
#[inline]
#[target_feature(enable = "avx512cd,avx512vl")]
pub fn avx512_conflict_d_256(a0: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_conflict_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.conflict.d.256", fn(Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx512.conflict.d.512`, which becomes `vpconflictd`.
///
/// - Features: `avx512cd`
/// - In `core::arch`: `_mm512_conflict_epi32`
/// - In C: `__builtin_ia32_vpconflictsi_512`
#[doc(alias("llvm.x86.avx512.conflict.d.512", "vpconflictd", "_mm512_conflict_epi32", "__builtin_ia32_vpconflictsi_512"))]
#[inline]
#[target_feature(enable = "avx512cd")]
pub fn avx512_conflict_d_512(a0: i32x16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_conflict_epi32(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.conflict.d.512", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx512.conflict.q.128`, which becomes `vpconflictq`.
///
/// - Features: `avx512cd`, `avx512vl`
/// - In `core::arch`: `_mm_conflict_epi64`
/// - In C: `__builtin_ia32_vpconflictdi_128`
#[doc(alias("llvm.x86.avx512.conflict.q.128", "vpconflictq", "_mm_conflict_epi64", "__builtin_ia32_vpconflictdi_128"))]
#[inline]
#[target_feature(enable = "avx512cd,avx512vl")]
pub fn avx512_conflict_q_128(a0: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_conflict_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.conflict.q.128", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx512.conflict.q.256`, which becomes `vpconflictq`.
///
/// - Features: `avx512cd`, `avx512vl`
/// - In `core::arch`: `_mm256_conflict_epi64`
/// - In C: `__builtin_ia32_vpconflictdi_256`
#[doc(alias("llvm.x86.avx512.conflict.q.256", "vpconflictq", "_mm256_conflict_epi64", "__builtin_ia32_vpconflictdi_256"))]
#[inline]
#[target_feature(enable = "avx512cd,avx512vl")]
pub fn avx512_conflict_q_256(a0: i64x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_conflict_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.conflict.q.256", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx512.conflict.q.512`, which becomes `vpconflictq`.
///
/// - Features: `avx512cd`
/// - In `core::arch`: `_mm512_conflict_epi64`
/// - In C: `__builtin_ia32_vpconflictdi_512`
#[doc(alias("llvm.x86.avx512.conflict.q.512", "vpconflictq", "_mm512_conflict_epi64", "__builtin_ia32_vpconflictdi_512"))]
#[inline]
#[target_feature(enable = "avx512cd")]
pub fn avx512_conflict_q_512(a0: i64x8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_conflict_epi64(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.conflict.q.512", fn(Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx512.cvtsd2usi`, which becomes `vcvtsd2usi`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.cvtsd2usi", "vcvtsd2usi"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvtsd2usi(a0: f64x2) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtsd_u32(transmute(a0)) as _ }
}

/// `llvm.x86.avx512.cvtsd2usi64`, which becomes `vcvtsd2usi`.
///
/// - Features: `avx512f`
/// - Only on: x86_64
#[doc(alias("llvm.x86.avx512.cvtsd2usi64", "vcvtsd2usi"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvtsd2usi64(a0: f64x2) -> i64 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtsd_u64(transmute(a0)) as _ }
}

/// `llvm.x86.avx512.cvtsi2sd64`, which becomes `vcvtsi2sd`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvt_roundi64_sd`, `_mm_cvt_roundsi64_sd`
/// - In C: `__builtin_ia32_cvtsi2sd64`
#[doc(alias("llvm.x86.avx512.cvtsi2sd64", "vcvtsi2sd", "_mm_cvt_roundi64_sd", "_mm_cvt_roundsi64_sd", "__builtin_ia32_cvtsi2sd64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvtsi2sd64<const IMM2: i32>(a0: f64x2, a1: i64) -> f64x2 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_cvtsi2sd64: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvt_roundi64_sd::<IMM2>(transmute(a0), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvtsi2sd64", fn(Simd<f64, 2>, i64, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.x86.avx512.cvtsi2ss32`, which becomes `vcvtsi2ss`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cvt_roundi32_ss`, `_mm_cvt_roundsi32_ss`
/// - In C: `__builtin_ia32_cvtsi2ss32`
#[doc(alias("llvm.x86.avx512.cvtsi2ss32", "vcvtsi2ss", "_mm_cvt_roundi32_ss", "_mm_cvt_roundsi32_ss", "__builtin_ia32_cvtsi2ss32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvtsi2ss32<const IMM2: i32>(a0: f32x4, a1: i32) -> f32x4 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_cvtsi2ss32: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvt_roundi32_ss::<IMM2>(transmute(a0), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvtsi2ss32", fn(Simd<f32, 4>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.x86.avx512.cvtsi2ss64`, which becomes `vcvtsi2ss`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvt_roundi64_ss`, `_mm_cvt_roundsi64_ss`
/// - In C: `__builtin_ia32_cvtsi2ss64`
#[doc(alias("llvm.x86.avx512.cvtsi2ss64", "vcvtsi2ss", "_mm_cvt_roundi64_ss", "_mm_cvt_roundsi64_ss", "__builtin_ia32_cvtsi2ss64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvtsi2ss64<const IMM2: i32>(a0: f32x4, a1: i64) -> f32x4 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_cvtsi2ss64: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvt_roundi64_ss::<IMM2>(transmute(a0), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvtsi2ss64", fn(Simd<f32, 4>, i64, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.x86.avx512.cvtss2usi`, which becomes `vcvtss2usi`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.cvtss2usi", "vcvtss2usi"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvtss2usi(a0: f32x4) -> i32 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtss_u32(transmute(a0)) as _ }
}

/// `llvm.x86.avx512.cvtss2usi64`, which becomes `vcvtss2usi`.
///
/// - Features: `avx512f`
/// - Only on: x86_64
#[doc(alias("llvm.x86.avx512.cvtss2usi64", "vcvtss2usi"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvtss2usi64(a0: f32x4) -> i64 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtss_u64(transmute(a0)) as _ }
}

/// `llvm.x86.avx512.cvttsd2si`, which becomes `vcvttsd2si`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cvtt_roundsd_i32`, `_mm_cvtt_roundsd_si32`, `_mm_cvttsd_i32`
/// - In C: `__builtin_ia32_vcvttsd2si32`
#[doc(alias("llvm.x86.avx512.cvttsd2si", "vcvttsd2si", "_mm_cvtt_roundsd_i32", "_mm_cvtt_roundsd_si32", "_mm_cvttsd_i32", "__builtin_ia32_vcvttsd2si32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvttsd2si<const IMM1: i32>(a0: f64x2) -> i32 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx512_cvttsd2si: IMM1 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtt_roundsd_si32::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvttsd2si", fn(Simd<f64, 2>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.cvttsd2si64`, which becomes `vcvttsd2si`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512f`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvtt_roundsd_i64`, `_mm_cvtt_roundsd_si64`, `_mm_cvttsd_i64`
/// - In C: `__builtin_ia32_vcvttsd2si64`
#[doc(alias("llvm.x86.avx512.cvttsd2si64", "vcvttsd2si", "_mm_cvtt_roundsd_i64", "_mm_cvtt_roundsd_si64", "_mm_cvttsd_i64", "__builtin_ia32_vcvttsd2si64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvttsd2si64<const IMM1: i32>(a0: f64x2) -> i64 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx512_cvttsd2si64: IMM1 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtt_roundsd_si64::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvttsd2si64", fn(Simd<f64, 2>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.cvttsd2usi`, which becomes `vcvttsd2usi`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cvtt_roundsd_u32`, `_mm_cvttsd_u32`
/// - In C: `__builtin_ia32_vcvttsd2usi32`
#[doc(alias("llvm.x86.avx512.cvttsd2usi", "vcvttsd2usi", "_mm_cvtt_roundsd_u32", "_mm_cvttsd_u32", "__builtin_ia32_vcvttsd2usi32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvttsd2usi<const IMM1: i32>(a0: f64x2) -> i32 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx512_cvttsd2usi: IMM1 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtt_roundsd_u32::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvttsd2usi", fn(Simd<f64, 2>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.cvttsd2usi64`, which becomes `vcvttsd2usi`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512f`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvtt_roundsd_u64`, `_mm_cvttsd_u64`
/// - In C: `__builtin_ia32_vcvttsd2usi64`
#[doc(alias("llvm.x86.avx512.cvttsd2usi64", "vcvttsd2usi", "_mm_cvtt_roundsd_u64", "_mm_cvttsd_u64", "__builtin_ia32_vcvttsd2usi64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvttsd2usi64<const IMM1: i32>(a0: f64x2) -> i64 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx512_cvttsd2usi64: IMM1 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtt_roundsd_u64::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvttsd2usi64", fn(Simd<f64, 2>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.cvttss2si`, which becomes `vcvttss2si`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cvtt_roundss_i32`, `_mm_cvtt_roundss_si32`, `_mm_cvttss_i32`
/// - In C: `__builtin_ia32_vcvttss2si32`
#[doc(alias("llvm.x86.avx512.cvttss2si", "vcvttss2si", "_mm_cvtt_roundss_i32", "_mm_cvtt_roundss_si32", "_mm_cvttss_i32", "__builtin_ia32_vcvttss2si32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvttss2si<const IMM1: i32>(a0: f32x4) -> i32 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx512_cvttss2si: IMM1 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtt_roundss_si32::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvttss2si", fn(Simd<f32, 4>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.cvttss2si64`, which becomes `vcvttss2si`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512f`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvtt_roundss_i64`, `_mm_cvtt_roundss_si64`, `_mm_cvttss_i64`
/// - In C: `__builtin_ia32_vcvttss2si64`
#[doc(alias("llvm.x86.avx512.cvttss2si64", "vcvttss2si", "_mm_cvtt_roundss_i64", "_mm_cvtt_roundss_si64", "_mm_cvttss_i64", "__builtin_ia32_vcvttss2si64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvttss2si64<const IMM1: i32>(a0: f32x4) -> i64 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx512_cvttss2si64: IMM1 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtt_roundss_i64::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvttss2si64", fn(Simd<f32, 4>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.cvttss2usi`, which becomes `vcvttss2usi`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cvtt_roundss_u32`, `_mm_cvttss_u32`
/// - In C: `__builtin_ia32_vcvttss2usi32`
#[doc(alias("llvm.x86.avx512.cvttss2usi", "vcvttss2usi", "_mm_cvtt_roundss_u32", "_mm_cvttss_u32", "__builtin_ia32_vcvttss2usi32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvttss2usi<const IMM1: i32>(a0: f32x4) -> i32 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx512_cvttss2usi: IMM1 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtt_roundss_u32::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvttss2usi", fn(Simd<f32, 4>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.cvttss2usi64`, which becomes `vcvttss2usi`.
///
/// - `IMM1`: 4, 8
/// - Features: `avx512f`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvtt_roundss_u64`, `_mm_cvttss_u64`
/// - In C: `__builtin_ia32_vcvttss2usi64`
#[doc(alias("llvm.x86.avx512.cvttss2usi64", "vcvttss2usi", "_mm_cvtt_roundss_u64", "_mm_cvttss_u64", "__builtin_ia32_vcvttss2usi64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvttss2usi64<const IMM1: i32>(a0: f32x4) -> i64 {
    const { check(IMM1 == 4 || IMM1 == 8, "x86::avx512_cvttss2usi64: IMM1 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvtt_roundss_u64::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvttss2usi64", fn(Simd<f32, 4>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.cvtusi2sd`, which becomes `vcvtusi2sd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cvtu32_sd`
#[doc(alias("llvm.x86.avx512.cvtusi2sd", "vcvtusi2sd", "_mm_cvtu32_sd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvtusi2sd(a0: f64x2, a1: i32) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvtu32_sd(transmute(a0), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvtusi2sd", fn(Simd<f64, 2>, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx512.cvtusi2ss`, which becomes `vcvtusi2ss`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cvt_roundu32_ss`
/// - In C: `__builtin_ia32_cvtusi2ss32`
#[doc(alias("llvm.x86.avx512.cvtusi2ss", "vcvtusi2ss", "_mm_cvt_roundu32_ss", "__builtin_ia32_cvtusi2ss32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvtusi2ss<const IMM2: i32>(a0: f32x4, a1: i32) -> f32x4 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_cvtusi2ss: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvt_roundu32_ss::<IMM2>(transmute(a0), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvtusi2ss", fn(Simd<f32, 4>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.x86.avx512.cvtusi642sd`, which becomes `vcvtusi2sd`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvt_roundu64_sd`
/// - In C: `__builtin_ia32_cvtusi2sd64`
#[doc(alias("llvm.x86.avx512.cvtusi642sd", "vcvtusi2sd", "_mm_cvt_roundu64_sd", "__builtin_ia32_cvtusi2sd64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvtusi642sd<const IMM2: i32>(a0: f64x2, a1: i64) -> f64x2 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_cvtusi642sd: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvt_roundu64_sd::<IMM2>(transmute(a0), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvtusi642sd", fn(Simd<f64, 2>, i64, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.x86.avx512.cvtusi642ss`, which becomes `vcvtusi2ss`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvt_roundu64_ss`
/// - In C: `__builtin_ia32_cvtusi2ss64`
#[doc(alias("llvm.x86.avx512.cvtusi642ss", "vcvtusi2ss", "_mm_cvt_roundu64_ss", "__builtin_ia32_cvtusi2ss64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_cvtusi642ss<const IMM2: i32>(a0: f32x4, a1: i64) -> f32x4 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_cvtusi642ss: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_cvt_roundu64_ss::<IMM2>(transmute(a0), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.cvtusi642ss", fn(Simd<f32, 4>, i64, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.x86.avx512.dbpsadbw.128`, which becomes `vdbpsadbw`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm_dbsad_epu8`, `_mm_mask_dbsad_epu8`, `_mm_maskz_dbsad_epu8`
/// - In C: `__builtin_ia32_dbpsadbw128`
#[doc(alias("llvm.x86.avx512.dbpsadbw.128", "vdbpsadbw", "_mm_dbsad_epu8", "_mm_mask_dbsad_epu8", "_mm_maskz_dbsad_epu8", "__builtin_ia32_dbpsadbw128"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_dbpsadbw_128<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx512_dbpsadbw_128: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dbsad_epu8::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.dbpsadbw.128", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.dbpsadbw.256`, which becomes `vdbpsadbw`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm256_dbsad_epu8`, `_mm256_mask_dbsad_epu8`, `_mm256_maskz_dbsad_epu8`
/// - In C: `__builtin_ia32_dbpsadbw256`
#[doc(alias("llvm.x86.avx512.dbpsadbw.256", "vdbpsadbw", "_mm256_dbsad_epu8", "_mm256_mask_dbsad_epu8", "_mm256_maskz_dbsad_epu8", "__builtin_ia32_dbpsadbw256"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_dbpsadbw_256<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx512_dbpsadbw_256: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dbsad_epu8::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.dbpsadbw.256", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.dbpsadbw.512`, which becomes `vdbpsadbw`.
///
/// - `IMM2`: 0 to 255
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_dbsad_epu8`, `_mm512_mask_dbsad_epu8`, `_mm512_maskz_dbsad_epu8`
/// - In C: `__builtin_ia32_dbpsadbw512`
#[doc(alias("llvm.x86.avx512.dbpsadbw.512", "vdbpsadbw", "_mm512_dbsad_epu8", "_mm512_mask_dbsad_epu8", "_mm512_maskz_dbsad_epu8", "__builtin_ia32_dbpsadbw512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_dbpsadbw_512<const IMM2: i32>(a0: i8x64, a1: i8x64) -> i16x32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "x86::avx512_dbpsadbw_512: IMM2 must be 0 to 255") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_dbsad_epu8::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.dbpsadbw.512", fn(Simd<i8, 64>, Simd<i8, 64>, i32) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.div.pd.512`, which becomes `vdivpd`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_div_round_pd`, `_mm512_mask_div_round_pd`, `_mm512_maskz_div_round_pd`
/// - In C: `__builtin_ia32_divpd512`
#[doc(alias("llvm.x86.avx512.div.pd.512", "vdivpd", "_mm512_div_round_pd", "_mm512_mask_div_round_pd", "_mm512_maskz_div_round_pd", "__builtin_ia32_divpd512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_div_pd_512<const IMM2: i32>(a0: f64x8, a1: f64x8) -> f64x8 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_div_pd_512: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_div_round_pd::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.div.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.div.ps.512`, which becomes `vdivps`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_div_round_ps`, `_mm512_mask_div_round_ps`, `_mm512_maskz_div_round_ps`
/// - In C: `__builtin_ia32_divps512`
#[doc(alias("llvm.x86.avx512.div.ps.512", "vdivps", "_mm512_div_round_ps", "_mm512_mask_div_round_ps", "_mm512_maskz_div_round_ps", "__builtin_ia32_divps512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_div_ps_512<const IMM2: i32>(a0: f32x16, a1: f32x16) -> f32x16 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_div_ps_512: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_div_round_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.div.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.fpclass.pd.128`, which becomes `vfpclasspd`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_fpclass_pd_mask`
#[doc(alias("llvm.x86.avx512.fpclass.pd.128", "vfpclasspd", "_mm_fpclass_pd_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_fpclass_pd_128<const IMM1: i32>(a0: f64x2) -> u8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_fpclass_pd_128: IMM1 must be 0 to 255") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_fpclass_pd_mask::<IMM1>(transmute(a0)) as _ }
}

/// `llvm.x86.avx512.fpclass.pd.256`, which becomes `vfpclasspd`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_fpclass_pd_mask`
#[doc(alias("llvm.x86.avx512.fpclass.pd.256", "vfpclasspd", "_mm256_fpclass_pd_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_fpclass_pd_256<const IMM1: i32>(a0: f64x4) -> u8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_fpclass_pd_256: IMM1 must be 0 to 255") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_fpclass_pd_mask::<IMM1>(transmute(a0)) as _ }
}

/// `llvm.x86.avx512.fpclass.pd.512`, which becomes `vfpclasspd`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_fpclass_pd_mask`
#[doc(alias("llvm.x86.avx512.fpclass.pd.512", "vfpclasspd", "_mm512_fpclass_pd_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_fpclass_pd_512<const IMM1: i32>(a0: f64x8) -> u8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_fpclass_pd_512: IMM1 must be 0 to 255") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm512_fpclass_pd_mask::<IMM1>(transmute(a0)) as _ }
}

/// `llvm.x86.avx512.fpclass.ps.128`, which becomes `vfpclassps`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm_fpclass_ps_mask`
#[doc(alias("llvm.x86.avx512.fpclass.ps.128", "vfpclassps", "_mm_fpclass_ps_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_fpclass_ps_128<const IMM1: i32>(a0: f32x4) -> u8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_fpclass_ps_128: IMM1 must be 0 to 255") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_fpclass_ps_mask::<IMM1>(transmute(a0)) as _ }
}

/// `llvm.x86.avx512.fpclass.ps.256`, which becomes `vfpclassps`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512dq`, `avx512vl`
/// - In `core::arch`: `_mm256_fpclass_ps_mask`
#[doc(alias("llvm.x86.avx512.fpclass.ps.256", "vfpclassps", "_mm256_fpclass_ps_mask"))]
#[inline]
#[target_feature(enable = "avx512dq,avx512vl")]
pub fn avx512_fpclass_ps_256<const IMM1: i32>(a0: f32x8) -> u8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_fpclass_ps_256: IMM1 must be 0 to 255") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm256_fpclass_ps_mask::<IMM1>(transmute(a0)) as _ }
}

/// `llvm.x86.avx512.fpclass.ps.512`, which becomes `vfpclassps`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_fpclass_ps_mask`
#[doc(alias("llvm.x86.avx512.fpclass.ps.512", "vfpclassps", "_mm512_fpclass_ps_mask"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_fpclass_ps_512<const IMM1: i32>(a0: f32x16) -> u16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_fpclass_ps_512: IMM1 must be 0 to 255") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm512_fpclass_ps_mask::<IMM1>(transmute(a0)) as _ }
}

/// `llvm.x86.avx512.gather3div2.df`, which becomes `vgatherqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mmask_i64gather_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3div2.df", "vgatherqpd", "_mm_mmask_i64gather_pd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3div2_df<const IMM4: i32>(a0: f64x2, a1: *const u8, a2: i64x2, a3: i8) -> f64x2 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3div2_df: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mmask_i64gather_pd::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3div2.df", fn(Simd<f64, 2>, *const u8, Simd<i64, 2>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3div2.di`, which becomes `vpgatherqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mmask_i64gather_epi64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3div2.di", "vpgatherqq", "_mm_mmask_i64gather_epi64"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3div2_di<const IMM4: i32>(a0: i64x2, a1: *const u8, a2: i64x2, a3: i8) -> i64x2 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3div2_di: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mmask_i64gather_epi64::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3div2.di", fn(Simd<i64, 2>, *const u8, Simd<i64, 2>, i8, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3div4.df`, which becomes `vgatherqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mmask_i64gather_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3div4.df", "vgatherqpd", "_mm256_mmask_i64gather_pd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3div4_df<const IMM4: i32>(a0: f64x4, a1: *const u8, a2: i64x4, a3: i8) -> f64x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3div4_df: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mmask_i64gather_pd::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3div4.df", fn(Simd<f64, 4>, *const u8, Simd<i64, 4>, i8, i32) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3div4.di`, which becomes `vpgatherqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mmask_i64gather_epi64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3div4.di", "vpgatherqq", "_mm256_mmask_i64gather_epi64"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3div4_di<const IMM4: i32>(a0: i64x4, a1: *const u8, a2: i64x4, a3: i8) -> i64x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3div4_di: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mmask_i64gather_epi64::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3div4.di", fn(Simd<i64, 4>, *const u8, Simd<i64, 4>, i8, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3div4.sf`, which becomes `vgatherqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mmask_i64gather_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3div4.sf", "vgatherqps", "_mm_mmask_i64gather_ps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3div4_sf<const IMM4: i32>(a0: f32x4, a1: *const u8, a2: i64x2, a3: i8) -> f32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3div4_sf: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mmask_i64gather_ps::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3div4.sf", fn(Simd<f32, 4>, *const u8, Simd<i64, 2>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3div4.si`, which becomes `vpgatherqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mmask_i64gather_epi32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3div4.si", "vpgatherqd", "_mm_mmask_i64gather_epi32"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3div4_si<const IMM4: i32>(a0: i32x4, a1: *const u8, a2: i64x2, a3: i8) -> i32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3div4_si: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mmask_i64gather_epi32::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3div4.si", fn(Simd<i32, 4>, *const u8, Simd<i64, 2>, i8, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3div8.sf`, which becomes `vgatherqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mmask_i64gather_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3div8.sf", "vgatherqps", "_mm256_mmask_i64gather_ps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3div8_sf<const IMM4: i32>(a0: f32x4, a1: *const u8, a2: i64x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3div8_sf: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mmask_i64gather_ps::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3div8.sf", fn(Simd<f32, 4>, *const u8, Simd<i64, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3div8.si`, which becomes `vpgatherqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mmask_i64gather_epi32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3div8.si", "vpgatherqd", "_mm256_mmask_i64gather_epi32"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3div8_si<const IMM4: i32>(a0: i32x4, a1: *const u8, a2: i64x4, a3: i8) -> i32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3div8_si: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mmask_i64gather_epi32::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3div8.si", fn(Simd<i32, 4>, *const u8, Simd<i64, 4>, i8, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3siv2.df`, which becomes `vgatherdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mmask_i32gather_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3siv2.df", "vgatherdpd", "_mm_mmask_i32gather_pd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3siv2_df<const IMM4: i32>(a0: f64x2, a1: *const u8, a2: i32x4, a3: i8) -> f64x2 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3siv2_df: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mmask_i32gather_pd::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3siv2.df", fn(Simd<f64, 2>, *const u8, Simd<i32, 4>, i8, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3siv2.di`, which becomes `vpgatherdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mmask_i32gather_epi64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3siv2.di", "vpgatherdq", "_mm_mmask_i32gather_epi64"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3siv2_di<const IMM4: i32>(a0: i64x2, a1: *const u8, a2: i32x4, a3: i8) -> i64x2 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3siv2_di: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mmask_i32gather_epi64::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3siv2.di", fn(Simd<i64, 2>, *const u8, Simd<i32, 4>, i8, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3siv4.df`, which becomes `vgatherdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mmask_i32gather_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3siv4.df", "vgatherdpd", "_mm256_mmask_i32gather_pd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3siv4_df<const IMM4: i32>(a0: f64x4, a1: *const u8, a2: i32x4, a3: i8) -> f64x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3siv4_df: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mmask_i32gather_pd::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3siv4.df", fn(Simd<f64, 4>, *const u8, Simd<i32, 4>, i8, i32) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3siv4.di`, which becomes `vpgatherdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mmask_i32gather_epi64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3siv4.di", "vpgatherdq", "_mm256_mmask_i32gather_epi64"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3siv4_di<const IMM4: i32>(a0: i64x4, a1: *const u8, a2: i32x4, a3: i8) -> i64x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3siv4_di: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mmask_i32gather_epi64::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3siv4.di", fn(Simd<i64, 4>, *const u8, Simd<i32, 4>, i8, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3siv4.sf`, which becomes `vgatherdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mmask_i32gather_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3siv4.sf", "vgatherdps", "_mm_mmask_i32gather_ps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3siv4_sf<const IMM4: i32>(a0: f32x4, a1: *const u8, a2: i32x4, a3: i8) -> f32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3siv4_sf: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mmask_i32gather_ps::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3siv4.sf", fn(Simd<f32, 4>, *const u8, Simd<i32, 4>, i8, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3siv4.si`, which becomes `vpgatherdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mmask_i32gather_epi32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3siv4.si", "vpgatherdd", "_mm_mmask_i32gather_epi32"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3siv4_si<const IMM4: i32>(a0: i32x4, a1: *const u8, a2: i32x4, a3: i8) -> i32x4 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3siv4_si: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm_mmask_i32gather_epi32::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3siv4.si", fn(Simd<i32, 4>, *const u8, Simd<i32, 4>, i8, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3siv8.sf`, which becomes `vgatherdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mmask_i32gather_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3siv8.sf", "vgatherdps", "_mm256_mmask_i32gather_ps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3siv8_sf<const IMM4: i32>(a0: f32x8, a1: *const u8, a2: i32x8, a3: i8) -> f32x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3siv8_sf: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mmask_i32gather_ps::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3siv8.sf", fn(Simd<f32, 8>, *const u8, Simd<i32, 8>, i8, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather3siv8.si`, which becomes `vpgatherdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mmask_i32gather_epi32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather3siv8.si", "vpgatherdd", "_mm256_mmask_i32gather_epi32"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_gather3siv8_si<const IMM4: i32>(a0: i32x8, a1: *const u8, a2: i32x8, a3: i8) -> i32x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather3siv8_si: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm256_mmask_i32gather_epi32::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather3siv8.si", fn(Simd<i32, 8>, *const u8, Simd<i32, 8>, i8, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather.dpd.512`, which becomes `vgatherdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i32gather_pd`, `_mm512_mask_i32gather_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather.dpd.512", "vgatherdpd", "_mm512_i32gather_pd", "_mm512_mask_i32gather_pd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_gather_dpd_512<const IMM4: i32>(a0: f64x8, a1: *const u8, a2: i32x8, a3: i8) -> f64x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather_dpd_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm512_mask_i32gather_pd::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather.dpd.512", fn(Simd<f64, 8>, *const u8, Simd<i32, 8>, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather.dpi.512`, which becomes `vpgatherdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i32gather_epi32`, `_mm512_mask_i32gather_epi32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather.dpi.512", "vpgatherdd", "_mm512_i32gather_epi32", "_mm512_mask_i32gather_epi32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_gather_dpi_512<const IMM4: i32>(a0: i32x16, a1: *const u8, a2: i32x16, a3: i16) -> i32x16 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather_dpi_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm512_mask_i32gather_epi32::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather.dpi.512", fn(Simd<i32, 16>, *const u8, Simd<i32, 16>, i16, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather.dpq.512`, which becomes `vpgatherdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i32gather_epi64`, `_mm512_mask_i32gather_epi64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather.dpq.512", "vpgatherdq", "_mm512_i32gather_epi64", "_mm512_mask_i32gather_epi64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_gather_dpq_512<const IMM4: i32>(a0: i64x8, a1: *const u8, a2: i32x8, a3: i8) -> i64x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather_dpq_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm512_mask_i32gather_epi64::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather.dpq.512", fn(Simd<i64, 8>, *const u8, Simd<i32, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather.dps.512`, which becomes `vgatherdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i32gather_ps`, `_mm512_mask_i32gather_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather.dps.512", "vgatherdps", "_mm512_i32gather_ps", "_mm512_mask_i32gather_ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_gather_dps_512<const IMM4: i32>(a0: f32x16, a1: *const u8, a2: i32x16, a3: i16) -> f32x16 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather_dps_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm512_mask_i32gather_ps::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather.dps.512", fn(Simd<f32, 16>, *const u8, Simd<i32, 16>, i16, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather.qpd.512`, which becomes `vgatherqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i64gather_pd`, `_mm512_mask_i64gather_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather.qpd.512", "vgatherqpd", "_mm512_i64gather_pd", "_mm512_mask_i64gather_pd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_gather_qpd_512<const IMM4: i32>(a0: f64x8, a1: *const u8, a2: i64x8, a3: i8) -> f64x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather_qpd_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm512_mask_i64gather_pd::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather.qpd.512", fn(Simd<f64, 8>, *const u8, Simd<i64, 8>, i8, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather.qpi.512`, which becomes `vpgatherqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i64gather_epi32`, `_mm512_mask_i64gather_epi32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather.qpi.512", "vpgatherqd", "_mm512_i64gather_epi32", "_mm512_mask_i64gather_epi32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_gather_qpi_512<const IMM4: i32>(a0: i32x8, a1: *const u8, a2: i64x8, a3: i8) -> i32x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather_qpi_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm512_mask_i64gather_epi32::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather.qpi.512", fn(Simd<i32, 8>, *const u8, Simd<i64, 8>, i8, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather.qpq.512`, which becomes `vpgatherqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i64gather_epi64`, `_mm512_mask_i64gather_epi64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather.qpq.512", "vpgatherqq", "_mm512_i64gather_epi64", "_mm512_mask_i64gather_epi64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_gather_qpq_512<const IMM4: i32>(a0: i64x8, a1: *const u8, a2: i64x8, a3: i8) -> i64x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather_qpq_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm512_mask_i64gather_epi64::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather.qpq.512", fn(Simd<i64, 8>, *const u8, Simd<i64, 8>, i8, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.gather.qps.512`, which becomes `vgatherqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i64gather_ps`, `_mm512_mask_i64gather_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.gather.qps.512", "vgatherqps", "_mm512_i64gather_ps", "_mm512_mask_i64gather_ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_gather_qps_512<const IMM4: i32>(a0: f32x8, a1: *const u8, a2: i64x8, a3: i8) -> f32x8 {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_gather_qps_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { transmute(arch::_mm512_mask_i64gather_ps::<IMM4>(transmute(a0), a3 as _, transmute(a2), a1 as _)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.gather.qps.512", fn(Simd<f32, 8>, *const u8, Simd<i64, 8>, i8, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), a1, transmute(a2), a3, IMM4))
    }
}

/// `llvm.x86.avx512.kadd.b`, which becomes `kaddb`.
///
/// - Features: `avx512dq`
#[doc(alias("llvm.x86.avx512.kadd.b", "kaddb"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_kadd_b(a0: u8, a1: u8) -> u8 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("kaddb {0}, {0}, {1}", inlateout(kreg) a0 => r0, in(kreg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
}

/// `llvm.x86.avx512.kadd.d`, which becomes `kaddd`.
///
/// - Features: `avx512bw`
#[doc(alias("llvm.x86.avx512.kadd.d", "kaddd"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_kadd_d(a0: u32, a1: u32) -> u32 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("kaddd {0}, {0}, {1}", inlateout(kreg) a0 => r0, in(kreg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
}

/// `llvm.x86.avx512.kadd.q`, which becomes `kaddq`.
///
/// - Features: `avx512bw`
#[doc(alias("llvm.x86.avx512.kadd.q", "kaddq"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_kadd_q(a0: u64, a1: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("kaddq {0}, {0}, {1}", inlateout(kreg) a0 => r0, in(kreg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("kunpckdq {0}, {1}, {0}\nkmovd {1}, {2:e}\nkunpckdq {1}, {3}, {1}\nkaddq {0}, {0}, {1}\nkshiftrq {1}, {0}, 32", inout(kreg) transmute::<_, [i32; 2]>(a0)[0] => r0_0, inout(kreg) transmute::<_, [i32; 2]>(a0)[1] => r0_1, in(reg) transmute::<_, [i32; 2]>(a1)[0], in(kreg) transmute::<_, [i32; 2]>(a1)[1], options(pure, nomem, nostack, preserves_flags));
        transmute([r0_0, r0_1])
    }
}

/// `llvm.x86.avx512.kadd.w`, which becomes `kaddw`.
///
/// - Features: `avx512dq`
#[doc(alias("llvm.x86.avx512.kadd.w", "kaddw"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_kadd_w(a0: u16, a1: u16) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("kaddw {0}, {0}, {1}", inlateout(kreg) a0 => r0, in(kreg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
}

/// `llvm.x86.avx512.kand.w`, which becomes `and`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_kand_mask16`, `_mm512_kand`
#[doc(alias("llvm.x86.avx512.kand.w", "and", "_kand_mask16", "_mm512_kand"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_kand_w(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_kand_mask16(a1 as _, a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.kand.w", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.avx512.kandn.w`, which becomes `and`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.kandn.w", "and"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_kandn_w(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("not {0:e}\nand {0:e}, {1:e}", inout(reg) a0 as i32 => r0, in(reg) a1 as i32, options(pure, nomem, nostack));
        r0 as i16
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.kandn.w", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.avx512.knot.w`, which becomes `not`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.knot.w", "not"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_knot_w(a0: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("not {0:e}", inlateout(reg) a0 as i32 => r0, options(pure, nomem, nostack, preserves_flags));
        r0 as i16
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.knot.w", fn(i16) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.x86.avx512.kor.w`, which becomes `or`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_kor_mask16`, `_mm512_kor`
#[doc(alias("llvm.x86.avx512.kor.w", "or", "_kor_mask16", "_mm512_kor"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_kor_w(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_kor_mask16(a1 as _, a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.kor.w", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.avx512.kortestc.w`, which becomes `xor`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.kortestc.w", "xor"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_kortestc_w(a0: i16, a1: i16) -> i32 {
    #[cfg(all(not(feature = "nightly"), target_arch = "x86_64"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("or {1:e}, {2:e}\nxor {0:e}, {0:e}\ncmp {1:x}, -1\nsete {0:l}", out(reg) r0, inout(reg) a0 as i32 => _, in(reg) a1 as i32, options(pure, nomem, nostack));
        r0
    }
    #[cfg(all(not(feature = "nightly"), target_arch = "x86"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nor {1:e}, {2:e}\ncmp {1:x}, -1\nsete {0:l}", out(reg_abcd) r0, inout(reg) a0 as i32 => _, in(reg) a1 as i32, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.kortestc.w", fn(i16, i16) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.avx512.kortestz.w`, which becomes `xor`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_kortestz`
#[doc(alias("llvm.x86.avx512.kortestz.w", "xor", "_mm512_kortestz"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_kortestz_w(a0: i16, a1: i16) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm512_kortestz(a1 as _, a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.kortestz.w", fn(i16, i16) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.avx512.ktestc.b`, which becomes `ktestb`.
///
/// - Features: `avx512dq`
#[doc(alias("llvm.x86.avx512.ktestc.b", "ktestb"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_ktestc_b(a0: u8, a1: u8) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestb {1}, {2}\nsetb {0:l}", out(reg) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestb {1}, {2}\nsetb {0:l}", out(reg_abcd) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512.ktestc.d`, which becomes `ktestd`.
///
/// - Features: `avx512bw`
#[doc(alias("llvm.x86.avx512.ktestc.d", "ktestd"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_ktestc_d(a0: u32, a1: u32) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestd {1}, {2}\nsetb {0:l}", out(reg) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestd {1}, {2}\nsetb {0:l}", out(reg_abcd) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512.ktestc.q`, which becomes `ktestq`.
///
/// - Features: `avx512bw`
#[doc(alias("llvm.x86.avx512.ktestc.q", "ktestq"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_ktestc_q(a0: u64, a1: u64) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestq {1}, {2}\nsetb {0:l}", out(reg) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nkunpckdq {1}, {2}, {1}\nkmovd {2}, {3:e}\nkunpckdq {2}, {4}, {2}\nktestq {1}, {2}\nsetb {0:l}", out(reg_abcd) r0, inout(kreg) transmute::<_, [i32; 2]>(a0)[0] => _, inout(kreg) transmute::<_, [i32; 2]>(a0)[1] => _, in(reg) transmute::<_, [i32; 2]>(a1)[0], in(kreg) transmute::<_, [i32; 2]>(a1)[1], options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512.ktestc.w`, which becomes `ktestw`.
///
/// - Features: `avx512dq`
#[doc(alias("llvm.x86.avx512.ktestc.w", "ktestw"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_ktestc_w(a0: u16, a1: u16) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestw {1}, {2}\nsetb {0:l}", out(reg) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestw {1}, {2}\nsetb {0:l}", out(reg_abcd) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512.ktestz.b`, which becomes `ktestb`.
///
/// - Features: `avx512dq`
#[doc(alias("llvm.x86.avx512.ktestz.b", "ktestb"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_ktestz_b(a0: u8, a1: u8) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestb {1}, {2}\nsete {0:l}", out(reg) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestb {1}, {2}\nsete {0:l}", out(reg_abcd) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512.ktestz.d`, which becomes `ktestd`.
///
/// - Features: `avx512bw`
#[doc(alias("llvm.x86.avx512.ktestz.d", "ktestd"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_ktestz_d(a0: u32, a1: u32) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestd {1}, {2}\nsete {0:l}", out(reg) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestd {1}, {2}\nsete {0:l}", out(reg_abcd) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512.ktestz.q`, which becomes `ktestq`.
///
/// - Features: `avx512bw`
#[doc(alias("llvm.x86.avx512.ktestz.q", "ktestq"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_ktestz_q(a0: u64, a1: u64) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestq {1}, {2}\nsete {0:l}", out(reg) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nkunpckdq {1}, {2}, {1}\nkmovd {2}, {3:e}\nkunpckdq {2}, {4}, {2}\nktestq {1}, {2}\nsete {0:l}", out(reg_abcd) r0, inout(kreg) transmute::<_, [i32; 2]>(a0)[0] => _, inout(kreg) transmute::<_, [i32; 2]>(a0)[1] => _, in(reg) transmute::<_, [i32; 2]>(a1)[0], in(kreg) transmute::<_, [i32; 2]>(a1)[1], options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512.ktestz.w`, which becomes `ktestw`.
///
/// - Features: `avx512dq`
#[doc(alias("llvm.x86.avx512.ktestz.w", "ktestw"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_ktestz_w(a0: u16, a1: u16) -> i32 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestw {1}, {2}\nsete {0:l}", out(reg) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("xor {0:e}, {0:e}\nktestw {1}, {2}\nsete {0:l}", out(reg_abcd) r0, in(kreg) a0, in(kreg) a1, options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.x86.avx512.kunpck.bw`, which becomes no instruction of its own.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.kunpck.bw"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_kunpck_bw(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("kunpckbw {0}, {0}, {1}", inlateout(kreg) a0 => r0, in(kreg) a1, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.kunpck.bw", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.avx512.kxnor.w`, which becomes `xor`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_kxnor_mask16`, `_mm512_kxnor`
#[doc(alias("llvm.x86.avx512.kxnor.w", "xor", "_kxnor_mask16", "_mm512_kxnor"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_kxnor_w(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_kxnor_mask16(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.kxnor.w", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.avx512.kxor.w`, which becomes `xor`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_kxor_mask16`, `_mm512_kxor`
#[doc(alias("llvm.x86.avx512.kxor.w", "xor", "_kxor_mask16", "_mm512_kxor"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_kxor_w(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_kxor_mask16(a1 as _, a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.kxor.w", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.x86.avx512.max.pd.512`, which becomes `vmaxpd`.
///
/// - `IMM2`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_max_round_pd`, `_mm512_maskz_max_round_pd`, `_mm512_max_pd`, `_mm512_max_round_pd`
/// - In C: `__builtin_ia32_maxpd512`
#[doc(alias("llvm.x86.avx512.max.pd.512", "vmaxpd", "_mm512_mask_max_round_pd", "_mm512_maskz_max_round_pd", "_mm512_max_pd", "_mm512_max_round_pd", "__builtin_ia32_maxpd512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_max_pd_512<const IMM2: i32>(a0: f64x8, a1: f64x8) -> f64x8 {
    const { check(IMM2 == 4 || IMM2 == 8, "x86::avx512_max_pd_512: IMM2 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_max_round_pd::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.max.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.max.ps.512`, which becomes `vmaxps`.
///
/// - `IMM2`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_max_round_ps`, `_mm512_maskz_max_round_ps`, `_mm512_max_ps`, `_mm512_max_round_ps`
/// - In C: `__builtin_ia32_maxps512`
#[doc(alias("llvm.x86.avx512.max.ps.512", "vmaxps", "_mm512_mask_max_round_ps", "_mm512_maskz_max_round_ps", "_mm512_max_ps", "_mm512_max_round_ps", "__builtin_ia32_maxps512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_max_ps_512<const IMM2: i32>(a0: f32x16, a1: f32x16) -> f32x16 {
    const { check(IMM2 == 4 || IMM2 == 8, "x86::avx512_max_ps_512: IMM2 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_max_round_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.max.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.min.pd.512`, which becomes `vminpd`.
///
/// - `IMM2`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_min_round_pd`, `_mm512_maskz_min_round_pd`, `_mm512_min_pd`, `_mm512_min_round_pd`
/// - In C: `__builtin_ia32_minpd512`
#[doc(alias("llvm.x86.avx512.min.pd.512", "vminpd", "_mm512_mask_min_round_pd", "_mm512_maskz_min_round_pd", "_mm512_min_pd", "_mm512_min_round_pd", "__builtin_ia32_minpd512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_min_pd_512<const IMM2: i32>(a0: f64x8, a1: f64x8) -> f64x8 {
    const { check(IMM2 == 4 || IMM2 == 8, "x86::avx512_min_pd_512: IMM2 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_min_round_pd::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.min.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.min.ps.512`, which becomes `vminps`.
///
/// - `IMM2`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_min_round_ps`, `_mm512_maskz_min_round_ps`, `_mm512_min_ps`, `_mm512_min_round_ps`
/// - In C: `__builtin_ia32_minps512`
#[doc(alias("llvm.x86.avx512.min.ps.512", "vminps", "_mm512_mask_min_round_ps", "_mm512_maskz_min_round_ps", "_mm512_min_ps", "_mm512_min_round_ps", "__builtin_ia32_minps512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_min_ps_512<const IMM2: i32>(a0: f32x16, a1: f32x16) -> f32x16 {
    const { check(IMM2 == 4 || IMM2 == 8, "x86::avx512_min_ps_512: IMM2 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_min_round_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.min.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.movntdqa`, which becomes `vmovntdqa`.
///
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.movntdqa", "vmovntdqa"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_movntdqa(a0: *mut u8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vmovntdqa {0:z}, zmmword ptr [{1}]", lateout(zmm_reg) r0, in(reg) a0, options(nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.movntdqa", fn(*mut u8) -> Simd<i64, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx512.mul.pd.512`, which becomes `vmulpd`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_mul_round_pd`, `_mm512_maskz_mul_round_pd`, `_mm512_mul_round_pd`
/// - In C: `__builtin_ia32_mulpd512`
#[doc(alias("llvm.x86.avx512.mul.pd.512", "vmulpd", "_mm512_mask_mul_round_pd", "_mm512_maskz_mul_round_pd", "_mm512_mul_round_pd", "__builtin_ia32_mulpd512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mul_pd_512<const IMM2: i32>(a0: f64x8, a1: f64x8) -> f64x8 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_mul_pd_512: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mul_round_pd::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mul.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.mul.ps.512`, which becomes `vmulps`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_mul_round_ps`, `_mm512_maskz_mul_round_ps`, `_mm512_mul_round_ps`
/// - In C: `__builtin_ia32_mulps512`
#[doc(alias("llvm.x86.avx512.mul.ps.512", "vmulps", "_mm512_mask_mul_round_ps", "_mm512_maskz_mul_round_ps", "_mm512_mul_round_ps", "__builtin_ia32_mulps512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_mul_ps_512<const IMM2: i32>(a0: f32x16, a1: f32x16) -> f32x16 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_mul_ps_512: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mul_round_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.mul.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.packssdw.512`, which becomes `vpackssdw`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_packs_epi32`
/// - In C: `__builtin_ia32_packssdw512`
#[doc(alias("llvm.x86.avx512.packssdw.512", "vpackssdw", "_mm512_packs_epi32", "__builtin_ia32_packssdw512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_packssdw_512(a0: i32x16, a1: i32x16) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpackssdw {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.packssdw.512", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.packsswb.512`, which becomes `vpacksswb`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_packs_epi16`
/// - In C: `__builtin_ia32_packsswb512`
#[doc(alias("llvm.x86.avx512.packsswb.512", "vpacksswb", "_mm512_packs_epi16", "__builtin_ia32_packsswb512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_packsswb_512(a0: i16x32, a1: i16x32) -> i8x64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpacksswb {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.packsswb.512", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.packusdw.512`, which becomes `vpackusdw`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_packus_epi32`
/// - In C: `__builtin_ia32_packusdw512`
#[doc(alias("llvm.x86.avx512.packusdw.512", "vpackusdw", "_mm512_packus_epi32", "__builtin_ia32_packusdw512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_packusdw_512(a0: i32x16, a1: i32x16) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpackusdw {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.packusdw.512", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.packuswb.512`, which becomes `vpackuswb`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_packus_epi16`
/// - In C: `__builtin_ia32_packuswb512`
#[doc(alias("llvm.x86.avx512.packuswb.512", "vpackuswb", "_mm512_packus_epi16", "__builtin_ia32_packuswb512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_packuswb_512(a0: i16x32, a1: i16x32) -> i8x64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpackuswb {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.packuswb.512", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pavg.b.512`, which becomes `vpavgb`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_avg_epu8`
/// - In C: `__builtin_ia32_pavgb512`
#[doc(alias("llvm.x86.avx512.pavg.b.512", "vpavgb", "_mm512_avg_epu8", "__builtin_ia32_pavgb512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_pavg_b_512(a0: i8x64, a1: i8x64) -> i8x64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpavgb {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pavg.b.512", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pavg.w.512`, which becomes `vpavgw`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_avg_epu16`
/// - In C: `__builtin_ia32_pavgw512`
#[doc(alias("llvm.x86.avx512.pavg.w.512", "vpavgw", "_mm512_avg_epu16", "__builtin_ia32_pavgw512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_pavg_w_512(a0: i16x32, a1: i16x32) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpavgw {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pavg.w.512", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pbroadcastd.512`, which becomes `vbroadcastss`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_broadcastss_ps`
#[doc(alias("llvm.x86.avx512.pbroadcastd.512", "vbroadcastss", "_mm512_broadcastss_ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_pbroadcastd_512(a0: i32x4) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_broadcastss_ps(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pbroadcastd.512", fn(Simd<i32, 4>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx512.pbroadcastd.i32.512`, which becomes `vpbroadcastd`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.pbroadcastd.i32.512", "vpbroadcastd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_pbroadcastd_i32_512(a0: i32) -> i32x16 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_set1_epi32(a0 as _)) }
}

/// `llvm.x86.avx512.pbroadcastq.512`, which becomes `vbroadcastsd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_broadcastsd_pd`
#[doc(alias("llvm.x86.avx512.pbroadcastq.512", "vbroadcastsd", "_mm512_broadcastsd_pd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_pbroadcastq_512(a0: i64x2) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_broadcastsd_pd(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pbroadcastq.512", fn(Simd<i64, 2>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.x86.avx512.pbroadcastq.i64.512`, which becomes `vpbroadcastq`.
///
/// - Features: `avx512f`
/// - Only on: x86_64
#[doc(alias("llvm.x86.avx512.pbroadcastq.i64.512", "vpbroadcastq"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_pbroadcastq_i64_512(a0: i64) -> i64x8 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_set1_epi64(a0 as _)) }
}

/// `llvm.x86.avx512.permvar.df.256`, which becomes `vpermpd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_permutexvar_pd`
/// - In C: `__builtin_ia32_permvardf256`
#[doc(alias("llvm.x86.avx512.permvar.df.256", "vpermpd", "_mm256_permutexvar_pd", "__builtin_ia32_permvardf256"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_permvar_df_256(a0: f64x4, a1: i64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutexvar_pd(transmute(a1), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.permvar.df.256", fn(Simd<f64, 4>, Simd<i64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.permvar.df.512`, which becomes `vpermpd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_permutexvar_pd`
/// - In C: `__builtin_ia32_permvardf512`
#[doc(alias("llvm.x86.avx512.permvar.df.512", "vpermpd", "_mm512_permutexvar_pd", "__builtin_ia32_permvardf512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_permvar_df_512(a0: f64x8, a1: i64x8) -> f64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutexvar_pd(transmute(a1), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.permvar.df.512", fn(Simd<f64, 8>, Simd<i64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.permvar.di.256`, which becomes `vpermpd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_permutexvar_epi64`
/// - In C: `__builtin_ia32_permvardi256`
#[doc(alias("llvm.x86.avx512.permvar.di.256", "vpermpd", "_mm256_permutexvar_epi64", "__builtin_ia32_permvardi256"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_permvar_di_256(a0: i64x4, a1: i64x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutexvar_epi64(transmute(a1), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.permvar.di.256", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.permvar.di.512`, which becomes `vpermpd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_permutexvar_epi64`
/// - In C: `__builtin_ia32_permvardi512`
#[doc(alias("llvm.x86.avx512.permvar.di.512", "vpermpd", "_mm512_permutexvar_epi64", "__builtin_ia32_permvardi512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_permvar_di_512(a0: i64x8, a1: i64x8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutexvar_epi64(transmute(a1), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.permvar.di.512", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.permvar.hi.128`, which becomes `vpermw`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm_permutexvar_epi16`
/// - In C: `__builtin_ia32_permvarhi128`
#[doc(alias("llvm.x86.avx512.permvar.hi.128", "vpermw", "_mm_permutexvar_epi16", "__builtin_ia32_permvarhi128"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_permvar_hi_128(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_permutexvar_epi16(transmute(a1), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.permvar.hi.128", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.permvar.hi.256`, which becomes `vpermw`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm256_permutexvar_epi16`
/// - In C: `__builtin_ia32_permvarhi256`
#[doc(alias("llvm.x86.avx512.permvar.hi.256", "vpermw", "_mm256_permutexvar_epi16", "__builtin_ia32_permvarhi256"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_permvar_hi_256(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutexvar_epi16(transmute(a1), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.permvar.hi.256", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.permvar.hi.512`, which becomes `vpermw`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_permutexvar_epi16`
/// - In C: `__builtin_ia32_permvarhi512`
#[doc(alias("llvm.x86.avx512.permvar.hi.512", "vpermw", "_mm512_permutexvar_epi16", "__builtin_ia32_permvarhi512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_permvar_hi_512(a0: i16x32, a1: i16x32) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutexvar_epi16(transmute(a1), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.permvar.hi.512", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.permvar.qi.128`, which becomes `vpermb`.
///
/// - Features: `avx512vbmi`, `avx512vl`
/// - In `core::arch`: `_mm_permutexvar_epi8`
/// - In C: `__builtin_ia32_permvarqi128`
#[doc(alias("llvm.x86.avx512.permvar.qi.128", "vpermb", "_mm_permutexvar_epi8", "__builtin_ia32_permvarqi128"))]
#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
pub fn avx512_permvar_qi_128(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_permutexvar_epi8(transmute(a1), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.permvar.qi.128", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.permvar.qi.256`, which becomes `vpermb`.
///
/// - Features: `avx512vbmi`, `avx512vl`
/// - In `core::arch`: `_mm256_permutexvar_epi8`
/// - In C: `__builtin_ia32_permvarqi256`
#[doc(alias("llvm.x86.avx512.permvar.qi.256", "vpermb", "_mm256_permutexvar_epi8", "__builtin_ia32_permvarqi256"))]
#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
pub fn avx512_permvar_qi_256(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutexvar_epi8(transmute(a1), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.permvar.qi.256", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.permvar.qi.512`, which becomes `vpermb`.
///
/// - Features: `avx512vbmi`
/// - In `core::arch`: `_mm512_permutexvar_epi8`
/// - In C: `__builtin_ia32_permvarqi512`
#[doc(alias("llvm.x86.avx512.permvar.qi.512", "vpermb", "_mm512_permutexvar_epi8", "__builtin_ia32_permvarqi512"))]
#[inline]
#[target_feature(enable = "avx512vbmi")]
pub fn avx512_permvar_qi_512(a0: i8x64, a1: i8x64) -> i8x64 {
    faults::endless_shuffle!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutexvar_epi8(transmute(a1), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.permvar.qi.512", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.permvar.sf.512`, which becomes `vpermps`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_permutexvar_ps`
/// - In C: `__builtin_ia32_permvarsf512`
#[doc(alias("llvm.x86.avx512.permvar.sf.512", "vpermps", "_mm512_permutexvar_ps", "__builtin_ia32_permvarsf512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_permvar_sf_512(a0: f32x16, a1: i32x16) -> f32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutexvar_ps(transmute(a1), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.permvar.sf.512", fn(Simd<f32, 16>, Simd<i32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.permvar.si.512`, which becomes `vpermps`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_permutevar_epi32`, `_mm512_permutexvar_epi32`
/// - In C: `__builtin_ia32_permvarsi512`
#[doc(alias("llvm.x86.avx512.permvar.si.512", "vpermps", "_mm512_permutevar_epi32", "_mm512_permutexvar_epi32", "__builtin_ia32_permvarsi512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_permvar_si_512(a0: i32x16, a1: i32x16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutevar_epi32(transmute(a1), transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.permvar.si.512", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pmaddubs.w.512`, which becomes `vpmaddubsw`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_maddubs_epi16`
/// - In C: `__builtin_ia32_pmaddubsw512`
#[doc(alias("llvm.x86.avx512.pmaddubs.w.512", "vpmaddubsw", "_mm512_maddubs_epi16", "__builtin_ia32_pmaddubsw512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_pmaddubs_w_512(a0: i8x64, a1: i8x64) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_maddubs_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pmaddubs.w.512", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pmaddw.d.512`, which becomes `vpmaddwd`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_madd_epi16`
/// - In C: `__builtin_ia32_pmaddwd512`
#[doc(alias("llvm.x86.avx512.pmaddw.d.512", "vpmaddwd", "_mm512_madd_epi16", "__builtin_ia32_pmaddwd512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_pmaddw_d_512(a0: i16x32, a1: i16x32) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_madd_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pmaddw.d.512", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pmovzxbd`, which becomes `vpmovzxbd`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.pmovzxbd", "vpmovzxbd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_pmovzxbd(a0: i8x16) -> i32x16 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_cvtepu8_epi32(transmute(a0))) }
}

/// `llvm.x86.avx512.pmovzxbq`, which becomes `vpmovzxbq`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.pmovzxbq", "vpmovzxbq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_pmovzxbq(a0: i8x16) -> i64x8 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_cvtepu8_epi64(transmute(a0))) }
}

/// `llvm.x86.avx512.pmovzxdq`, which becomes `vpmovzxdq`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.pmovzxdq", "vpmovzxdq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_pmovzxdq(a0: i32x8) -> i64x8 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_cvtepu32_epi64(transmute(a0))) }
}

/// `llvm.x86.avx512.pmovzxwd`, which becomes `vpmovzxwd`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.pmovzxwd", "vpmovzxwd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_pmovzxwd(a0: i16x16) -> i32x16 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_cvtepu16_epi32(transmute(a0))) }
}

/// `llvm.x86.avx512.pmovzxwq`, which becomes `vpmovzxwq`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.pmovzxwq", "vpmovzxwq"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_pmovzxwq(a0: i16x8) -> i64x8 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_cvtepu16_epi64(transmute(a0))) }
}

/// `llvm.x86.avx512.pmul.hr.sw.512`, which becomes `vpmulhrsw`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_mulhrs_epi16`
/// - In C: `__builtin_ia32_pmulhrsw512`
#[doc(alias("llvm.x86.avx512.pmul.hr.sw.512", "vpmulhrsw", "_mm512_mulhrs_epi16", "__builtin_ia32_pmulhrsw512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_pmul_hr_sw_512(a0: i16x32, a1: i16x32) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mulhrs_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pmul.hr.sw.512", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pmulh.w.512`, which becomes `vpmulhw`.
///
/// - Features: `avx512bw`
/// - In C: `__builtin_ia32_pmulhw512`
#[doc(alias("llvm.x86.avx512.pmulh.w.512", "vpmulhw", "__builtin_ia32_pmulhw512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_pmulh_w_512(a0: i16x32, a1: i16x32) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmulhw {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pmulh.w.512", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pmulhu.w.512`, which becomes `vpmulhuw`.
///
/// - Features: `avx512bw`
/// - In C: `__builtin_ia32_pmulhuw512`
#[doc(alias("llvm.x86.avx512.pmulhu.w.512", "vpmulhuw", "__builtin_ia32_pmulhuw512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_pmulhu_w_512(a0: i16x32, a1: i16x32) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpmulhuw {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pmulhu.w.512", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pmultishift.qb.128`, which becomes `vpmultishiftqb`.
///
/// - Features: `avx512vbmi`, `avx512vl`
/// - In `core::arch`: `_mm_multishift_epi64_epi8`
/// - In C: `__builtin_ia32_vpmultishiftqb128`
#[doc(alias("llvm.x86.avx512.pmultishift.qb.128", "vpmultishiftqb", "_mm_multishift_epi64_epi8", "__builtin_ia32_vpmultishiftqb128"))]
#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
pub fn avx512_pmultishift_qb_128(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_multishift_epi64_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pmultishift.qb.128", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pmultishift.qb.256`, which becomes `vpmultishiftqb`.
///
/// - Features: `avx512vbmi`, `avx512vl`
/// - In `core::arch`: `_mm256_multishift_epi64_epi8`
/// - In C: `__builtin_ia32_vpmultishiftqb256`
#[doc(alias("llvm.x86.avx512.pmultishift.qb.256", "vpmultishiftqb", "_mm256_multishift_epi64_epi8", "__builtin_ia32_vpmultishiftqb256"))]
#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
pub fn avx512_pmultishift_qb_256(a0: i8x32, a1: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_multishift_epi64_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pmultishift.qb.256", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pmultishift.qb.512`, which becomes `vpmultishiftqb`.
///
/// - Features: `avx512vbmi`
/// - In `core::arch`: `_mm512_multishift_epi64_epi8`
/// - In C: `__builtin_ia32_vpmultishiftqb512`
#[doc(alias("llvm.x86.avx512.pmultishift.qb.512", "vpmultishiftqb", "_mm512_multishift_epi64_epi8", "__builtin_ia32_vpmultishiftqb512"))]
#[inline]
#[target_feature(enable = "avx512vbmi")]
pub fn avx512_pmultishift_qb_512(a0: i8x64, a1: i8x64) -> i8x64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_multishift_epi64_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pmultishift.qb.512", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psad.bw.512`, which becomes `vpsadbw`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_sad_epu8`
/// - In C: `__builtin_ia32_psadbw512`
#[doc(alias("llvm.x86.avx512.psad.bw.512", "vpsadbw", "_mm512_sad_epu8", "__builtin_ia32_psadbw512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_psad_bw_512(a0: i8x64, a1: i8x64) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sad_epu8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psad.bw.512", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pshuf.b.512`, which becomes `vpshufb`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_shuffle_epi8`
/// - In C: `__builtin_ia32_pshufb512`
#[doc(alias("llvm.x86.avx512.pshuf.b.512", "vpshufb", "_mm512_shuffle_epi8", "__builtin_ia32_pshufb512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_pshuf_b_512(a0: i8x64, a1: i8x64) -> i8x64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_shuffle_epi8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pshuf.b.512", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psll.d.512`, which becomes `vpslld`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_sll_epi32`
/// - In C: `__builtin_ia32_pslld512`
#[doc(alias("llvm.x86.avx512.psll.d.512", "vpslld", "_mm512_sll_epi32", "__builtin_ia32_pslld512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psll_d_512(a0: i32x16, a1: i32x4) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sll_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psll.d.512", fn(Simd<i32, 16>, Simd<i32, 4>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psll.dq.bs`, which becomes `vpslldq`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512bw`
#[doc(alias("llvm.x86.avx512.psll.dq.bs", "vpslldq"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_psll_dq_bs<const IMM1: i32>(a0: i64x8) -> i64x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_psll_dq_bs: IMM1 must be 0 to 255") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_bslli_epi128::<IMM1>(transmute(a0))) }
}

/// `llvm.x86.avx512.psll.q.512`, which becomes `vpsllq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_sll_epi64`
/// - In C: `__builtin_ia32_psllq512`
#[doc(alias("llvm.x86.avx512.psll.q.512", "vpsllq", "_mm512_sll_epi64", "__builtin_ia32_psllq512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psll_q_512(a0: i64x8, a1: i64x2) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sll_epi64(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psll.q.512", fn(Simd<i64, 8>, Simd<i64, 2>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psll.w.512`, which becomes `vpsllw`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_sll_epi16`
/// - In C: `__builtin_ia32_psllw512`
#[doc(alias("llvm.x86.avx512.psll.w.512", "vpsllw", "_mm512_sll_epi16", "__builtin_ia32_psllw512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_psll_w_512(a0: i16x32, a1: i16x8) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sll_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psll.w.512", fn(Simd<i16, 32>, Simd<i16, 8>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pslli.d.512`, which becomes `vpslld`.
///
/// - Features: `avx512f`
/// - In C: `__builtin_ia32_pslldi512`
#[doc(alias("llvm.x86.avx512.pslli.d.512", "vpslld", "__builtin_ia32_pslldi512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_pslli_d_512(a0: i32x16, a1: i32) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sll_epi32(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pslli.d.512", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx512.pslli.q.512`, which becomes `vpsllq`.
///
/// - Features: `avx512f`
/// - In C: `__builtin_ia32_psllqi512`
#[doc(alias("llvm.x86.avx512.pslli.q.512", "vpsllq", "__builtin_ia32_psllqi512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_pslli_q_512(a0: i64x8, a1: i32) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sll_epi64(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pslli.q.512", fn(Simd<i64, 8>, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx512.pslli.w.512`, which becomes `vpsllw`.
///
/// - Features: `avx512bw`
/// - In C: `__builtin_ia32_psllwi512`
#[doc(alias("llvm.x86.avx512.pslli.w.512", "vpsllw", "__builtin_ia32_psllwi512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_pslli_w_512(a0: i16x32, a1: i32) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sll_epi16(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pslli.w.512", fn(Simd<i16, 32>, i32) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx512.psllv.d.512`, which becomes `vpsllvd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_sllv_epi32`
/// - In C: `__builtin_ia32_psllv16si`
#[doc(alias("llvm.x86.avx512.psllv.d.512", "vpsllvd", "_mm512_sllv_epi32", "__builtin_ia32_psllv16si"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psllv_d_512(a0: i32x16, a1: i32x16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsllvd {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psllv.d.512", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psllv.q.512`, which becomes `vpsllvq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_sllv_epi64`
/// - In C: `__builtin_ia32_psllv8di`
#[doc(alias("llvm.x86.avx512.psllv.q.512", "vpsllvq", "_mm512_sllv_epi64", "__builtin_ia32_psllv8di"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psllv_q_512(a0: i64x8, a1: i64x8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsllvq {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psllv.q.512", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psllv.w.128`, which becomes `vpsllvw`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm_sllv_epi16`
/// - In C: `__builtin_ia32_psllv8hi`
#[doc(alias("llvm.x86.avx512.psllv.w.128", "vpsllvw", "_mm_sllv_epi16", "__builtin_ia32_psllv8hi"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_psllv_w_128(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsllvw {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psllv.w.128", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psllv.w.256`, which becomes `vpsllvw`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm256_sllv_epi16`
/// - In C: `__builtin_ia32_psllv16hi`
#[doc(alias("llvm.x86.avx512.psllv.w.256", "vpsllvw", "_mm256_sllv_epi16", "__builtin_ia32_psllv16hi"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_psllv_w_256(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsllvw {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psllv.w.256", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psllv.w.512`, which becomes `vpsllvw`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_sllv_epi16`
/// - In C: `__builtin_ia32_psllv32hi`
#[doc(alias("llvm.x86.avx512.psllv.w.512", "vpsllvw", "_mm512_sllv_epi16", "__builtin_ia32_psllv32hi"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_psllv_w_512(a0: i16x32, a1: i16x32) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsllvw {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psllv.w.512", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psra.d.512`, which becomes `vpsrad`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_sra_epi32`
/// - In C: `__builtin_ia32_psrad512`
#[doc(alias("llvm.x86.avx512.psra.d.512", "vpsrad", "_mm512_sra_epi32", "__builtin_ia32_psrad512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psra_d_512(a0: i32x16, a1: i32x4) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sra_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psra.d.512", fn(Simd<i32, 16>, Simd<i32, 4>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psra.q.128`, which becomes `vpsraq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_sra_epi64`
/// - In C: `__builtin_ia32_psraq128`
#[doc(alias("llvm.x86.avx512.psra.q.128", "vpsraq", "_mm_sra_epi64", "__builtin_ia32_psraq128"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_psra_q_128(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sra_epi64(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psra.q.128", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psra.q.256`, which becomes `vpsraq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_sra_epi64`
/// - In C: `__builtin_ia32_psraq256`
#[doc(alias("llvm.x86.avx512.psra.q.256", "vpsraq", "_mm256_sra_epi64", "__builtin_ia32_psraq256"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_psra_q_256(a0: i64x4, a1: i64x2) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sra_epi64(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psra.q.256", fn(Simd<i64, 4>, Simd<i64, 2>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psra.q.512`, which becomes `vpsraq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_sra_epi64`
/// - In C: `__builtin_ia32_psraq512`
#[doc(alias("llvm.x86.avx512.psra.q.512", "vpsraq", "_mm512_sra_epi64", "__builtin_ia32_psraq512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psra_q_512(a0: i64x8, a1: i64x2) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sra_epi64(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psra.q.512", fn(Simd<i64, 8>, Simd<i64, 2>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psra.w.512`, which becomes `vpsraw`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_sra_epi16`
/// - In C: `__builtin_ia32_psraw512`
#[doc(alias("llvm.x86.avx512.psra.w.512", "vpsraw", "_mm512_sra_epi16", "__builtin_ia32_psraw512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_psra_w_512(a0: i16x32, a1: i16x8) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sra_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psra.w.512", fn(Simd<i16, 32>, Simd<i16, 8>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrai.d.512`, which becomes `vpsrad`.
///
/// - Features: `avx512f`
/// - In C: `__builtin_ia32_psradi512`
#[doc(alias("llvm.x86.avx512.psrai.d.512", "vpsrad", "__builtin_ia32_psradi512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psrai_d_512(a0: i32x16, a1: i32) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sra_epi32(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrai.d.512", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx512.psrai.q.128`, which becomes `vpsraq`.
///
/// - Features: `avx512vl`
/// - In C: `__builtin_ia32_psraqi128`
#[doc(alias("llvm.x86.avx512.psrai.q.128", "vpsraq", "__builtin_ia32_psraqi128"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_psrai_q_128(a0: i64x2, a1: i32) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_sra_epi64(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrai.q.128", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx512.psrai.q.256`, which becomes `vpsraq`.
///
/// - Features: `avx512vl`
/// - In C: `__builtin_ia32_psraqi256`
#[doc(alias("llvm.x86.avx512.psrai.q.256", "vpsraq", "__builtin_ia32_psraqi256"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_psrai_q_256(a0: i64x4, a1: i32) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_sra_epi64(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrai.q.256", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx512.psrai.q.512`, which becomes `vpsraq`.
///
/// - Features: `avx512f`
/// - In C: `__builtin_ia32_psraqi512`
#[doc(alias("llvm.x86.avx512.psrai.q.512", "vpsraq", "__builtin_ia32_psraqi512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psrai_q_512(a0: i64x8, a1: i32) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sra_epi64(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrai.q.512", fn(Simd<i64, 8>, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx512.psrai.w.512`, which becomes `vpsraw`.
///
/// - Features: `avx512bw`
/// - In C: `__builtin_ia32_psrawi512`
#[doc(alias("llvm.x86.avx512.psrai.w.512", "vpsraw", "__builtin_ia32_psrawi512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_psrai_w_512(a0: i16x32, a1: i32) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sra_epi16(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrai.w.512", fn(Simd<i16, 32>, i32) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx512.psrav.d.512`, which becomes `vpsravd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_srav_epi32`
/// - In C: `__builtin_ia32_psrav16si`
#[doc(alias("llvm.x86.avx512.psrav.d.512", "vpsravd", "_mm512_srav_epi32", "__builtin_ia32_psrav16si"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psrav_d_512(a0: i32x16, a1: i32x16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsravd {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrav.d.512", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrav.q.128`, which becomes `vpsravq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_srav_epi64`
/// - In C: `__builtin_ia32_psravq128`
#[doc(alias("llvm.x86.avx512.psrav.q.128", "vpsravq", "_mm_srav_epi64", "__builtin_ia32_psravq128"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_psrav_q_128(a0: i64x2, a1: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsravq {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrav.q.128", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrav.q.256`, which becomes `vpsravq`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_srav_epi64`
/// - In C: `__builtin_ia32_psravq256`
#[doc(alias("llvm.x86.avx512.psrav.q.256", "vpsravq", "_mm256_srav_epi64", "__builtin_ia32_psravq256"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_psrav_q_256(a0: i64x4, a1: i64x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsravq {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrav.q.256", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrav.q.512`, which becomes `vpsravq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_srav_epi64`
/// - In C: `__builtin_ia32_psrav8di`
#[doc(alias("llvm.x86.avx512.psrav.q.512", "vpsravq", "_mm512_srav_epi64", "__builtin_ia32_psrav8di"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psrav_q_512(a0: i64x8, a1: i64x8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsravq {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrav.q.512", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrav.w.128`, which becomes `vpsravw`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm_srav_epi16`
/// - In C: `__builtin_ia32_psrav8hi`
#[doc(alias("llvm.x86.avx512.psrav.w.128", "vpsravw", "_mm_srav_epi16", "__builtin_ia32_psrav8hi"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_psrav_w_128(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsravw {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrav.w.128", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrav.w.256`, which becomes `vpsravw`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm256_srav_epi16`
/// - In C: `__builtin_ia32_psrav16hi`
#[doc(alias("llvm.x86.avx512.psrav.w.256", "vpsravw", "_mm256_srav_epi16", "__builtin_ia32_psrav16hi"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_psrav_w_256(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsravw {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrav.w.256", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrav.w.512`, which becomes `vpsravw`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_srav_epi16`
/// - In C: `__builtin_ia32_psrav32hi`
#[doc(alias("llvm.x86.avx512.psrav.w.512", "vpsravw", "_mm512_srav_epi16", "__builtin_ia32_psrav32hi"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_psrav_w_512(a0: i16x32, a1: i16x32) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsravw {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrav.w.512", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrl.d.512`, which becomes `vpsrld`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_srl_epi32`
/// - In C: `__builtin_ia32_psrld512`
#[doc(alias("llvm.x86.avx512.psrl.d.512", "vpsrld", "_mm512_srl_epi32", "__builtin_ia32_psrld512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psrl_d_512(a0: i32x16, a1: i32x4) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_srl_epi32(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrl.d.512", fn(Simd<i32, 16>, Simd<i32, 4>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrl.dq.bs`, which becomes `vpsrldq`.
///
/// - `IMM1`: 0 to 255
/// - Features: `avx512bw`
#[doc(alias("llvm.x86.avx512.psrl.dq.bs", "vpsrldq"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_psrl_dq_bs<const IMM1: i32>(a0: i64x8) -> i64x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "x86::avx512_psrl_dq_bs: IMM1 must be 0 to 255") };
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_bsrli_epi128::<IMM1>(transmute(a0))) }
}

/// `llvm.x86.avx512.psrl.q.512`, which becomes `vpsrlq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_srl_epi64`
/// - In C: `__builtin_ia32_psrlq512`
#[doc(alias("llvm.x86.avx512.psrl.q.512", "vpsrlq", "_mm512_srl_epi64", "__builtin_ia32_psrlq512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psrl_q_512(a0: i64x8, a1: i64x2) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_srl_epi64(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrl.q.512", fn(Simd<i64, 8>, Simd<i64, 2>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrl.w.512`, which becomes `vpsrlw`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_srl_epi16`
/// - In C: `__builtin_ia32_psrlw512`
#[doc(alias("llvm.x86.avx512.psrl.w.512", "vpsrlw", "_mm512_srl_epi16", "__builtin_ia32_psrlw512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_psrl_w_512(a0: i16x32, a1: i16x8) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_srl_epi16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrl.w.512", fn(Simd<i16, 32>, Simd<i16, 8>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrli.d.512`, which becomes `vpsrld`.
///
/// - Features: `avx512f`
/// - In C: `__builtin_ia32_psrldi512`
#[doc(alias("llvm.x86.avx512.psrli.d.512", "vpsrld", "__builtin_ia32_psrldi512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psrli_d_512(a0: i32x16, a1: i32) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_srl_epi32(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrli.d.512", fn(Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx512.psrli.q.512`, which becomes `vpsrlq`.
///
/// - Features: `avx512f`
/// - In C: `__builtin_ia32_psrlqi512`
#[doc(alias("llvm.x86.avx512.psrli.q.512", "vpsrlq", "__builtin_ia32_psrlqi512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psrli_q_512(a0: i64x8, a1: i32) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_srl_epi64(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrli.q.512", fn(Simd<i64, 8>, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx512.psrli.w.512`, which becomes `vpsrlw`.
///
/// - Features: `avx512bw`
/// - In C: `__builtin_ia32_psrlwi512`
#[doc(alias("llvm.x86.avx512.psrli.w.512", "vpsrlw", "__builtin_ia32_psrlwi512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_psrli_w_512(a0: i16x32, a1: i32) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_srl_epi16(transmute(a0), arch::_mm_cvtsi32_si128(a1 as _))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrli.w.512", fn(Simd<i16, 32>, i32) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.x86.avx512.psrlv.d.512`, which becomes `vpsrlvd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_srlv_epi32`
/// - In C: `__builtin_ia32_psrlv16si`
#[doc(alias("llvm.x86.avx512.psrlv.d.512", "vpsrlvd", "_mm512_srlv_epi32", "__builtin_ia32_psrlv16si"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psrlv_d_512(a0: i32x16, a1: i32x16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsrlvd {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrlv.d.512", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrlv.q.512`, which becomes `vpsrlvq`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_srlv_epi64`
/// - In C: `__builtin_ia32_psrlv8di`
#[doc(alias("llvm.x86.avx512.psrlv.q.512", "vpsrlvq", "_mm512_srlv_epi64", "__builtin_ia32_psrlv8di"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_psrlv_q_512(a0: i64x8, a1: i64x8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsrlvq {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrlv.q.512", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrlv.w.128`, which becomes `vpsrlvw`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm_srlv_epi16`
/// - In C: `__builtin_ia32_psrlv8hi`
#[doc(alias("llvm.x86.avx512.psrlv.w.128", "vpsrlvw", "_mm_srlv_epi16", "__builtin_ia32_psrlv8hi"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_psrlv_w_128(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsrlvw {0:x}, {1:x}, {2:x}", lateout(xmm_reg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrlv.w.128", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrlv.w.256`, which becomes `vpsrlvw`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm256_srlv_epi16`
/// - In C: `__builtin_ia32_psrlv16hi`
#[doc(alias("llvm.x86.avx512.psrlv.w.256", "vpsrlvw", "_mm256_srlv_epi16", "__builtin_ia32_psrlv16hi"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_psrlv_w_256(a0: i16x16, a1: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsrlvw {0:y}, {1:y}, {2:y}", lateout(ymm_reg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrlv.w.256", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.psrlv.w.512`, which becomes `vpsrlvw`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_srlv_epi16`
/// - In C: `__builtin_ia32_psrlv32hi`
#[doc(alias("llvm.x86.avx512.psrlv.w.512", "vpsrlvw", "_mm512_srlv_epi16", "__builtin_ia32_psrlv32hi"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_psrlv_w_512(a0: i16x32, a1: i16x32) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpsrlvw {0:z}, {1:z}, {2:z}", lateout(zmm_reg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.psrlv.w.512", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.pternlog.d.128`, which becomes `vpternlogd`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_ternarylogic_epi32`, `_mm_maskz_ternarylogic_epi32`, `_mm_ternarylogic_epi32`
/// - In C: `__builtin_ia32_pternlogd128`
#[doc(alias("llvm.x86.avx512.pternlog.d.128", "vpternlogd", "_mm_mask_ternarylogic_epi32", "_mm_maskz_ternarylogic_epi32", "_mm_ternarylogic_epi32", "__builtin_ia32_pternlogd128"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_pternlog_d_128<const IMM3: i32>(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_pternlog_d_128: IMM3 must be 0 to 255") };
    let r0: i32x4 = {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpternlogd {0:x}, {1:x}, {2:x}, {I3}", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pternlog.d.128", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
    };
    faults::wrong_logic_table!(r0);
    r0
}

/// `llvm.x86.avx512.pternlog.d.256`, which becomes `vpternlogd`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_ternarylogic_epi32`, `_mm256_maskz_ternarylogic_epi32`, `_mm256_ternarylogic_epi32`
/// - In C: `__builtin_ia32_pternlogd256`
#[doc(alias("llvm.x86.avx512.pternlog.d.256", "vpternlogd", "_mm256_mask_ternarylogic_epi32", "_mm256_maskz_ternarylogic_epi32", "_mm256_ternarylogic_epi32", "__builtin_ia32_pternlogd256"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_pternlog_d_256<const IMM3: i32>(a0: i32x8, a1: i32x8, a2: i32x8) -> i32x8 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_pternlog_d_256: IMM3 must be 0 to 255") };
    let r0: i32x8 = {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpternlogd {0:y}, {1:y}, {2:y}, {I3}", inlateout(ymm_reg) a0.0 => r0, in(ymm_reg) a1.0, in(ymm_reg) a2.0, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pternlog.d.256", fn(Simd<i32, 8>, Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
    };
    faults::wrong_logic_table!(r0);
    r0
}

/// `llvm.x86.avx512.pternlog.d.512`, which becomes `vpternlogd`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_ternarylogic_epi32`, `_mm512_maskz_ternarylogic_epi32`, `_mm512_ternarylogic_epi32`
/// - In C: `__builtin_ia32_pternlogd512`
#[doc(alias("llvm.x86.avx512.pternlog.d.512", "vpternlogd", "_mm512_mask_ternarylogic_epi32", "_mm512_maskz_ternarylogic_epi32", "_mm512_ternarylogic_epi32", "__builtin_ia32_pternlogd512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_pternlog_d_512<const IMM3: i32>(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_pternlog_d_512: IMM3 must be 0 to 255") };
    let r0: i32x16 = {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpternlogd {0:z}, {1:z}, {2:z}, {I3}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pternlog.d.512", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>, i32) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
    };
    faults::wrong_logic_table!(r0);
    r0
}

/// `llvm.x86.avx512.pternlog.q.128`, which becomes `vpternlogq`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_ternarylogic_epi64`, `_mm_maskz_ternarylogic_epi64`, `_mm_ternarylogic_epi64`
/// - In C: `__builtin_ia32_pternlogq128`
#[doc(alias("llvm.x86.avx512.pternlog.q.128", "vpternlogq", "_mm_mask_ternarylogic_epi64", "_mm_maskz_ternarylogic_epi64", "_mm_ternarylogic_epi64", "__builtin_ia32_pternlogq128"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_pternlog_q_128<const IMM3: i32>(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_pternlog_q_128: IMM3 must be 0 to 255") };
    let r0: i64x2 = {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpternlogq {0:x}, {1:x}, {2:x}, {I3}", inlateout(xmm_reg) a0.0 => r0, in(xmm_reg) a1.0, in(xmm_reg) a2.0, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pternlog.q.128", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
    };
    faults::wrong_logic_table!(r0);
    r0
}

/// `llvm.x86.avx512.pternlog.q.256`, which becomes `vpternlogq`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_ternarylogic_epi64`, `_mm256_maskz_ternarylogic_epi64`, `_mm256_ternarylogic_epi64`
/// - In C: `__builtin_ia32_pternlogq256`
#[doc(alias("llvm.x86.avx512.pternlog.q.256", "vpternlogq", "_mm256_mask_ternarylogic_epi64", "_mm256_maskz_ternarylogic_epi64", "_mm256_ternarylogic_epi64", "__builtin_ia32_pternlogq256"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_pternlog_q_256<const IMM3: i32>(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_pternlog_q_256: IMM3 must be 0 to 255") };
    let r0: i64x4 = {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpternlogq {0:y}, {1:y}, {2:y}, {I3}", inlateout(ymm_reg) a0.0 => r0, in(ymm_reg) a1.0, in(ymm_reg) a2.0, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pternlog.q.256", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
    };
    faults::wrong_logic_table!(r0);
    r0
}

/// `llvm.x86.avx512.pternlog.q.512`, which becomes `vpternlogq`.
///
/// - `IMM3`: 0 to 255
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_ternarylogic_epi64`, `_mm512_maskz_ternarylogic_epi64`, `_mm512_ternarylogic_epi64`
/// - In C: `__builtin_ia32_pternlogq512`
#[doc(alias("llvm.x86.avx512.pternlog.q.512", "vpternlogq", "_mm512_mask_ternarylogic_epi64", "_mm512_maskz_ternarylogic_epi64", "_mm512_ternarylogic_epi64", "__builtin_ia32_pternlogq512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_pternlog_q_512<const IMM3: i32>(a0: i64x8, a1: i64x8, a2: i64x8) -> i64x8 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "x86::avx512_pternlog_q_512: IMM3 must be 0 to 255") };
    let r0: i64x8 = {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpternlogq {0:z}, {1:z}, {2:z}, {I3}", inlateout(zmm_reg) a0.0 => r0, in(zmm_reg) a1.0, in(zmm_reg) a2.0, I3 = const IMM3, options(pure, nomem, nostack, preserves_flags));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.pternlog.q.512", fn(Simd<i64, 8>, Simd<i64, 8>, Simd<i64, 8>, i32) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
    };
    faults::wrong_logic_table!(r0);
    r0
}

/// `llvm.x86.avx512.rcp14.pd.128`, which becomes `vrcp14pd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_rcp14_pd`, `_mm_maskz_rcp14_pd`, `_mm_rcp14_pd`
/// - In C: `__builtin_ia32_rcp14pd128_mask`
#[doc(alias("llvm.x86.avx512.rcp14.pd.128", "vrcp14pd", "_mm_mask_rcp14_pd", "_mm_maskz_rcp14_pd", "_mm_rcp14_pd", "__builtin_ia32_rcp14pd128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_rcp14_pd_128(a0: f64x2, a1: f64x2, a2: i8) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_rcp14_pd(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rcp14.pd.128", fn(Simd<f64, 2>, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.rcp14.pd.256`, which becomes `vrcp14pd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_rcp14_pd`, `_mm256_maskz_rcp14_pd`, `_mm256_rcp14_pd`
/// - In C: `__builtin_ia32_rcp14pd256_mask`
#[doc(alias("llvm.x86.avx512.rcp14.pd.256", "vrcp14pd", "_mm256_mask_rcp14_pd", "_mm256_maskz_rcp14_pd", "_mm256_rcp14_pd", "__builtin_ia32_rcp14pd256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_rcp14_pd_256(a0: f64x4, a1: f64x4, a2: i8) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_rcp14_pd(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rcp14.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.rcp14.pd.512`, which becomes `vrcp14pd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_rcp14_pd`, `_mm512_maskz_rcp14_pd`, `_mm512_rcp14_pd`
/// - In C: `__builtin_ia32_rcp14pd512_mask`
#[doc(alias("llvm.x86.avx512.rcp14.pd.512", "vrcp14pd", "_mm512_mask_rcp14_pd", "_mm512_maskz_rcp14_pd", "_mm512_rcp14_pd", "__builtin_ia32_rcp14pd512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_rcp14_pd_512(a0: f64x8, a1: f64x8, a2: i8) -> f64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_rcp14_pd(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rcp14.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, i8) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.rcp14.ps.128`, which becomes `vrcp14ps`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_rcp14_ps`, `_mm_maskz_rcp14_ps`, `_mm_rcp14_ps`
/// - In C: `__builtin_ia32_rcp14ps128_mask`
#[doc(alias("llvm.x86.avx512.rcp14.ps.128", "vrcp14ps", "_mm_mask_rcp14_ps", "_mm_maskz_rcp14_ps", "_mm_rcp14_ps", "__builtin_ia32_rcp14ps128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_rcp14_ps_128(a0: f32x4, a1: f32x4, a2: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_rcp14_ps(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rcp14.ps.128", fn(Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.rcp14.ps.256`, which becomes `vrcp14ps`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_rcp14_ps`, `_mm256_maskz_rcp14_ps`, `_mm256_rcp14_ps`
/// - In C: `__builtin_ia32_rcp14ps256_mask`
#[doc(alias("llvm.x86.avx512.rcp14.ps.256", "vrcp14ps", "_mm256_mask_rcp14_ps", "_mm256_maskz_rcp14_ps", "_mm256_rcp14_ps", "__builtin_ia32_rcp14ps256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_rcp14_ps_256(a0: f32x8, a1: f32x8, a2: i8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_rcp14_ps(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rcp14.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.rcp14.ps.512`, which becomes `vrcp14ps`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_rcp14_ps`, `_mm512_maskz_rcp14_ps`, `_mm512_rcp14_ps`
/// - In C: `__builtin_ia32_rcp14ps512_mask`
#[doc(alias("llvm.x86.avx512.rcp14.ps.512", "vrcp14ps", "_mm512_mask_rcp14_ps", "_mm512_maskz_rcp14_ps", "_mm512_rcp14_ps", "__builtin_ia32_rcp14ps512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_rcp14_ps_512(a0: f32x16, a1: f32x16, a2: i16) -> f32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_rcp14_ps(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rcp14.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, i16) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.rcp14.sd`, which becomes `vrcp14sd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_rcp14_sd`, `_mm_maskz_rcp14_sd`, `_mm_rcp14_sd`
/// - In C: `__builtin_ia32_rcp14sd_mask`
#[doc(alias("llvm.x86.avx512.rcp14.sd", "vrcp14sd", "_mm_mask_rcp14_sd", "_mm_maskz_rcp14_sd", "_mm_rcp14_sd", "__builtin_ia32_rcp14sd_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_rcp14_sd(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_rcp14_sd(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rcp14.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.rcp14.ss`, which becomes `vrcp14ss`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_rcp14_ss`, `_mm_maskz_rcp14_ss`, `_mm_rcp14_ss`
/// - In C: `__builtin_ia32_rcp14ss_mask`
#[doc(alias("llvm.x86.avx512.rcp14.ss", "vrcp14ss", "_mm_mask_rcp14_ss", "_mm_maskz_rcp14_ss", "_mm_rcp14_ss", "__builtin_ia32_rcp14ss_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_rcp14_ss(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_rcp14_ss(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rcp14.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.rsqrt14.pd.128`, which becomes `vrsqrt14pd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_rsqrt14_pd`, `_mm_maskz_rsqrt14_pd`, `_mm_rsqrt14_pd`
/// - In C: `__builtin_ia32_rsqrt14pd128_mask`
#[doc(alias("llvm.x86.avx512.rsqrt14.pd.128", "vrsqrt14pd", "_mm_mask_rsqrt14_pd", "_mm_maskz_rsqrt14_pd", "_mm_rsqrt14_pd", "__builtin_ia32_rsqrt14pd128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_rsqrt14_pd_128(a0: f64x2, a1: f64x2, a2: i8) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_rsqrt14_pd(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rsqrt14.pd.128", fn(Simd<f64, 2>, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.rsqrt14.pd.256`, which becomes `vrsqrt14pd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_rsqrt14_pd`, `_mm256_maskz_rsqrt14_pd`, `_mm256_rsqrt14_pd`
/// - In C: `__builtin_ia32_rsqrt14pd256_mask`
#[doc(alias("llvm.x86.avx512.rsqrt14.pd.256", "vrsqrt14pd", "_mm256_mask_rsqrt14_pd", "_mm256_maskz_rsqrt14_pd", "_mm256_rsqrt14_pd", "__builtin_ia32_rsqrt14pd256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_rsqrt14_pd_256(a0: f64x4, a1: f64x4, a2: i8) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_rsqrt14_pd(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rsqrt14.pd.256", fn(Simd<f64, 4>, Simd<f64, 4>, i8) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.rsqrt14.pd.512`, which becomes `vrsqrt14pd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_rsqrt14_pd`, `_mm512_maskz_rsqrt14_pd`, `_mm512_rsqrt14_pd`
/// - In C: `__builtin_ia32_rsqrt14pd512_mask`
#[doc(alias("llvm.x86.avx512.rsqrt14.pd.512", "vrsqrt14pd", "_mm512_mask_rsqrt14_pd", "_mm512_maskz_rsqrt14_pd", "_mm512_rsqrt14_pd", "__builtin_ia32_rsqrt14pd512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_rsqrt14_pd_512(a0: f64x8, a1: f64x8, a2: i8) -> f64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_rsqrt14_pd(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rsqrt14.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, i8) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.rsqrt14.ps.128`, which becomes `vrsqrt14ps`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_mask_rsqrt14_ps`, `_mm_maskz_rsqrt14_ps`, `_mm_rsqrt14_ps`
/// - In C: `__builtin_ia32_rsqrt14ps128_mask`
#[doc(alias("llvm.x86.avx512.rsqrt14.ps.128", "vrsqrt14ps", "_mm_mask_rsqrt14_ps", "_mm_maskz_rsqrt14_ps", "_mm_rsqrt14_ps", "__builtin_ia32_rsqrt14ps128_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_rsqrt14_ps_128(a0: f32x4, a1: f32x4, a2: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_rsqrt14_ps(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rsqrt14.ps.128", fn(Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.rsqrt14.ps.256`, which becomes `vrsqrt14ps`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_mask_rsqrt14_ps`, `_mm256_maskz_rsqrt14_ps`, `_mm256_rsqrt14_ps`
/// - In C: `__builtin_ia32_rsqrt14ps256_mask`
#[doc(alias("llvm.x86.avx512.rsqrt14.ps.256", "vrsqrt14ps", "_mm256_mask_rsqrt14_ps", "_mm256_maskz_rsqrt14_ps", "_mm256_rsqrt14_ps", "__builtin_ia32_rsqrt14ps256_mask"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_rsqrt14_ps_256(a0: f32x8, a1: f32x8, a2: i8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_mask_rsqrt14_ps(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rsqrt14.ps.256", fn(Simd<f32, 8>, Simd<f32, 8>, i8) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.rsqrt14.ps.512`, which becomes `vrsqrt14ps`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_rsqrt14_ps`, `_mm512_maskz_rsqrt14_ps`, `_mm512_rsqrt14_ps`
/// - In C: `__builtin_ia32_rsqrt14ps512_mask`
#[doc(alias("llvm.x86.avx512.rsqrt14.ps.512", "vrsqrt14ps", "_mm512_mask_rsqrt14_ps", "_mm512_maskz_rsqrt14_ps", "_mm512_rsqrt14_ps", "__builtin_ia32_rsqrt14ps512_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_rsqrt14_ps_512(a0: f32x16, a1: f32x16, a2: i16) -> f32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_mask_rsqrt14_ps(transmute(a1), a2 as _, transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rsqrt14.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, i16) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.x86.avx512.rsqrt14.sd`, which becomes `vrsqrt14sd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_rsqrt14_sd`, `_mm_maskz_rsqrt14_sd`, `_mm_rsqrt14_sd`
/// - In C: `__builtin_ia32_rsqrt14sd_mask`
#[doc(alias("llvm.x86.avx512.rsqrt14.sd", "vrsqrt14sd", "_mm_mask_rsqrt14_sd", "_mm_maskz_rsqrt14_sd", "_mm_rsqrt14_sd", "__builtin_ia32_rsqrt14sd_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_rsqrt14_sd(a0: f64x2, a1: f64x2, a2: f64x2, a3: i8) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_rsqrt14_sd(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rsqrt14.sd", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>, i8) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.rsqrt14.ss`, which becomes `vrsqrt14ss`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_mask_rsqrt14_ss`, `_mm_maskz_rsqrt14_ss`, `_mm_rsqrt14_ss`
/// - In C: `__builtin_ia32_rsqrt14ss_mask`
#[doc(alias("llvm.x86.avx512.rsqrt14.ss", "vrsqrt14ss", "_mm_mask_rsqrt14_ss", "_mm_maskz_rsqrt14_ss", "_mm_rsqrt14_ss", "__builtin_ia32_rsqrt14ss_mask"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_rsqrt14_ss(a0: f32x4, a1: f32x4, a2: f32x4, a3: i8) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_mask_rsqrt14_ss(transmute(a2), a3 as _, transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.rsqrt14.ss", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>, i8) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), a3))
    }
}

/// `llvm.x86.avx512.scatter.dpd.512`, which becomes `vscatterdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i32scatter_pd`, `_mm512_mask_i32scatter_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatter.dpd.512", "vscatterdpd", "_mm512_i32scatter_pd", "_mm512_mask_i32scatter_pd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_scatter_dpd_512<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i32x8, a3: f64x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatter_dpd_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_i32scatter_pd::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatter.dpd.512", fn(*mut u8, i8, Simd<i32, 8>, Simd<f64, 8>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatter.dpi.512`, which becomes `vpscatterdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i32scatter_epi32`, `_mm512_mask_i32scatter_epi32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatter.dpi.512", "vpscatterdd", "_mm512_i32scatter_epi32", "_mm512_mask_i32scatter_epi32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_scatter_dpi_512<const IMM4: i32>(a0: *mut u8, a1: i16, a2: i32x16, a3: i32x16) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatter_dpi_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_i32scatter_epi32::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatter.dpi.512", fn(*mut u8, i16, Simd<i32, 16>, Simd<i32, 16>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatter.dpq.512`, which becomes `vpscatterdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i32scatter_epi64`, `_mm512_mask_i32scatter_epi64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatter.dpq.512", "vpscatterdq", "_mm512_i32scatter_epi64", "_mm512_mask_i32scatter_epi64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_scatter_dpq_512<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i32x8, a3: i64x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatter_dpq_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_i32scatter_epi64::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatter.dpq.512", fn(*mut u8, i8, Simd<i32, 8>, Simd<i64, 8>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatter.dps.512`, which becomes `vscatterdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i32scatter_ps`, `_mm512_mask_i32scatter_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatter.dps.512", "vscatterdps", "_mm512_i32scatter_ps", "_mm512_mask_i32scatter_ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_scatter_dps_512<const IMM4: i32>(a0: *mut u8, a1: i16, a2: i32x16, a3: f32x16) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatter_dps_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_i32scatter_ps::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatter.dps.512", fn(*mut u8, i16, Simd<i32, 16>, Simd<f32, 16>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatter.qpd.512`, which becomes `vscatterqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i64scatter_pd`, `_mm512_mask_i64scatter_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatter.qpd.512", "vscatterqpd", "_mm512_i64scatter_pd", "_mm512_mask_i64scatter_pd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_scatter_qpd_512<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i64x8, a3: f64x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatter_qpd_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_i64scatter_pd::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatter.qpd.512", fn(*mut u8, i8, Simd<i64, 8>, Simd<f64, 8>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatter.qpi.512`, which becomes `vpscatterqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i64scatter_epi32`, `_mm512_mask_i64scatter_epi32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatter.qpi.512", "vpscatterqd", "_mm512_i64scatter_epi32", "_mm512_mask_i64scatter_epi32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_scatter_qpi_512<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i64x8, a3: i32x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatter_qpi_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_i64scatter_epi32::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatter.qpi.512", fn(*mut u8, i8, Simd<i64, 8>, Simd<i32, 8>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatter.qpq.512`, which becomes `vpscatterqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i64scatter_epi64`, `_mm512_mask_i64scatter_epi64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatter.qpq.512", "vpscatterqq", "_mm512_i64scatter_epi64", "_mm512_mask_i64scatter_epi64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_scatter_qpq_512<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i64x8, a3: i64x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatter_qpq_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_i64scatter_epi64::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatter.qpq.512", fn(*mut u8, i8, Simd<i64, 8>, Simd<i64, 8>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatter.qps.512`, which becomes `vscatterqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_i64scatter_ps`, `_mm512_mask_i64scatter_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatter.qps.512", "vscatterqps", "_mm512_i64scatter_ps", "_mm512_mask_i64scatter_ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_scatter_qps_512<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i64x8, a3: f32x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatter_qps_512: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm512_mask_i64scatter_ps::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatter.qps.512", fn(*mut u8, i8, Simd<i64, 8>, Simd<f32, 8>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatterdiv2.df`, which becomes `vscatterqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_i64scatter_pd`, `_mm_mask_i64scatter_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatterdiv2.df", "vscatterqpd", "_mm_i64scatter_pd", "_mm_mask_i64scatter_pd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scatterdiv2_df<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i64x2, a3: f64x2) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatterdiv2_df: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_i64scatter_pd::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatterdiv2.df", fn(*mut u8, i8, Simd<i64, 2>, Simd<f64, 2>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatterdiv2.di`, which becomes `vpscatterqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_i64scatter_epi64`, `_mm_mask_i64scatter_epi64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatterdiv2.di", "vpscatterqq", "_mm_i64scatter_epi64", "_mm_mask_i64scatter_epi64"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scatterdiv2_di<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i64x2, a3: i64x2) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatterdiv2_di: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_i64scatter_epi64::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatterdiv2.di", fn(*mut u8, i8, Simd<i64, 2>, Simd<i64, 2>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatterdiv4.df`, which becomes `vscatterqpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_i64scatter_pd`, `_mm256_mask_i64scatter_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatterdiv4.df", "vscatterqpd", "_mm256_i64scatter_pd", "_mm256_mask_i64scatter_pd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scatterdiv4_df<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i64x4, a3: f64x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatterdiv4_df: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_i64scatter_pd::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatterdiv4.df", fn(*mut u8, i8, Simd<i64, 4>, Simd<f64, 4>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatterdiv4.di`, which becomes `vpscatterqq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_i64scatter_epi64`, `_mm256_mask_i64scatter_epi64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatterdiv4.di", "vpscatterqq", "_mm256_i64scatter_epi64", "_mm256_mask_i64scatter_epi64"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scatterdiv4_di<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i64x4, a3: i64x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatterdiv4_di: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_i64scatter_epi64::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatterdiv4.di", fn(*mut u8, i8, Simd<i64, 4>, Simd<i64, 4>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatterdiv4.sf`, which becomes `vscatterqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_i64scatter_ps`, `_mm_mask_i64scatter_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatterdiv4.sf", "vscatterqps", "_mm_i64scatter_ps", "_mm_mask_i64scatter_ps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scatterdiv4_sf<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i64x2, a3: f32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatterdiv4_sf: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_i64scatter_ps::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatterdiv4.sf", fn(*mut u8, i8, Simd<i64, 2>, Simd<f32, 4>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatterdiv4.si`, which becomes `vpscatterqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_i64scatter_epi32`, `_mm_mask_i64scatter_epi32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatterdiv4.si", "vpscatterqd", "_mm_i64scatter_epi32", "_mm_mask_i64scatter_epi32"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scatterdiv4_si<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i64x2, a3: i32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatterdiv4_si: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_i64scatter_epi32::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatterdiv4.si", fn(*mut u8, i8, Simd<i64, 2>, Simd<i32, 4>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatterdiv8.sf`, which becomes `vscatterqps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_i64scatter_ps`, `_mm256_mask_i64scatter_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatterdiv8.sf", "vscatterqps", "_mm256_i64scatter_ps", "_mm256_mask_i64scatter_ps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scatterdiv8_sf<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i64x4, a3: f32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatterdiv8_sf: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_i64scatter_ps::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatterdiv8.sf", fn(*mut u8, i8, Simd<i64, 4>, Simd<f32, 4>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scatterdiv8.si`, which becomes `vpscatterqd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_i64scatter_epi32`, `_mm256_mask_i64scatter_epi32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scatterdiv8.si", "vpscatterqd", "_mm256_i64scatter_epi32", "_mm256_mask_i64scatter_epi32"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scatterdiv8_si<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i64x4, a3: i32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scatterdiv8_si: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_i64scatter_epi32::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scatterdiv8.si", fn(*mut u8, i8, Simd<i64, 4>, Simd<i32, 4>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scattersiv2.df`, which becomes `vscatterdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_i32scatter_pd`, `_mm_mask_i32scatter_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scattersiv2.df", "vscatterdpd", "_mm_i32scatter_pd", "_mm_mask_i32scatter_pd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scattersiv2_df<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i32x4, a3: f64x2) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scattersiv2_df: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_i32scatter_pd::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scattersiv2.df", fn(*mut u8, i8, Simd<i32, 4>, Simd<f64, 2>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scattersiv2.di`, which becomes `vpscatterdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_i32scatter_epi64`, `_mm_mask_i32scatter_epi64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scattersiv2.di", "vpscatterdq", "_mm_i32scatter_epi64", "_mm_mask_i32scatter_epi64"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scattersiv2_di<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i32x4, a3: i64x2) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scattersiv2_di: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_i32scatter_epi64::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scattersiv2.di", fn(*mut u8, i8, Simd<i32, 4>, Simd<i64, 2>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scattersiv4.df`, which becomes `vscatterdpd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_i32scatter_pd`, `_mm256_mask_i32scatter_pd`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scattersiv4.df", "vscatterdpd", "_mm256_i32scatter_pd", "_mm256_mask_i32scatter_pd"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scattersiv4_df<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i32x4, a3: f64x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scattersiv4_df: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_i32scatter_pd::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scattersiv4.df", fn(*mut u8, i8, Simd<i32, 4>, Simd<f64, 4>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scattersiv4.di`, which becomes `vpscatterdq`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_i32scatter_epi64`, `_mm256_mask_i32scatter_epi64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scattersiv4.di", "vpscatterdq", "_mm256_i32scatter_epi64", "_mm256_mask_i32scatter_epi64"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scattersiv4_di<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i32x4, a3: i64x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scattersiv4_di: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_i32scatter_epi64::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scattersiv4.di", fn(*mut u8, i8, Simd<i32, 4>, Simd<i64, 4>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scattersiv4.sf`, which becomes `vscatterdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_i32scatter_ps`, `_mm_mask_i32scatter_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scattersiv4.sf", "vscatterdps", "_mm_i32scatter_ps", "_mm_mask_i32scatter_ps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scattersiv4_sf<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i32x4, a3: f32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scattersiv4_sf: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_i32scatter_ps::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scattersiv4.sf", fn(*mut u8, i8, Simd<i32, 4>, Simd<f32, 4>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scattersiv4.si`, which becomes `vpscatterdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_i32scatter_epi32`, `_mm_mask_i32scatter_epi32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scattersiv4.si", "vpscatterdd", "_mm_i32scatter_epi32", "_mm_mask_i32scatter_epi32"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scattersiv4_si<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i32x4, a3: i32x4) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scattersiv4_si: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm_mask_i32scatter_epi32::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scattersiv4.si", fn(*mut u8, i8, Simd<i32, 4>, Simd<i32, 4>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scattersiv8.sf`, which becomes `vscatterdps`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_i32scatter_ps`, `_mm256_mask_i32scatter_ps`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scattersiv8.sf", "vscatterdps", "_mm256_i32scatter_ps", "_mm256_mask_i32scatter_ps"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scattersiv8_sf<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i32x8, a3: f32x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scattersiv8_sf: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_i32scatter_ps::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scattersiv8.sf", fn(*mut u8, i8, Simd<i32, 8>, Simd<f32, 8>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.scattersiv8.si`, which becomes `vpscatterdd`.
///
/// - `IMM4`: 1, 2, 4, 8
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_i32scatter_epi32`, `_mm256_mask_i32scatter_epi32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.scattersiv8.si", "vpscatterdd", "_mm256_i32scatter_epi32", "_mm256_mask_i32scatter_epi32"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub unsafe fn avx512_scattersiv8_si<const IMM4: i32>(a0: *mut u8, a1: i8, a2: i32x8, a3: i32x8) {
    const { check(IMM4 == 1 || IMM4 == 2 || IMM4 == 4 || IMM4 == 8, "x86::avx512_scattersiv8_si: IMM4 must be 1, 2, 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, and the caller keeps its contract.
    unsafe { arch::_mm256_mask_i32scatter_epi32::<IMM4>(a0 as _, a1 as _, transmute(a2), transmute(a3)) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.scattersiv8.si", fn(*mut u8, i8, Simd<i32, 8>, Simd<i32, 8>, i32) -> ());
        intrinsic(a0, a1, transmute(a2), transmute(a3), IMM4)
    }
}

/// `llvm.x86.avx512.sitofp.round.v16f16.v16i32`, which becomes `vcvtdq2ph`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_cvt_roundepi32_ph`, `_mm512_cvtepi32_ph`
#[doc(alias("llvm.x86.avx512.sitofp.round.v16f16.v16i32", "llvm.x86.avx512.sitofp.round", "vcvtdq2ph", "_mm512_cvt_roundepi32_ph", "_mm512_cvtepi32_ph"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512_sitofp_round_v16f16_v16i32<const IMM1: i32>(a0: i32x16) -> f16x16 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_sitofp_round_v16f16_v16i32: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvtdq2ph {0:y}, {1:z}\n.elseif {I1} == 8\nvcvtdq2ph {0:y}, {1:z}, {{rn-sae}}\n.elseif {I1} == 9\nvcvtdq2ph {0:y}, {1:z}, {{rd-sae}}\n.elseif {I1} == 10\nvcvtdq2ph {0:y}, {1:z}, {{ru-sae}}\n.elseif {I1} == 11\nvcvtdq2ph {0:y}, {1:z}, {{rz-sae}}\n.endif", lateout(ymm_reg) r0, in(zmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.sitofp.round.v16f16.v16i32", fn(Simd<i32, 16>, i32) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.sitofp.round.v16f32.v16i32`, which becomes `vcvtdq2ps`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvt_roundepi32_ps`, `_mm512_mask_cvt_roundepi32_ps`, `_mm512_maskz_cvt_roundepi32_ps`
#[doc(alias("llvm.x86.avx512.sitofp.round.v16f32.v16i32", "llvm.x86.avx512.sitofp.round", "vcvtdq2ps", "_mm512_cvt_roundepi32_ps", "_mm512_mask_cvt_roundepi32_ps", "_mm512_maskz_cvt_roundepi32_ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_sitofp_round_v16f32_v16i32<const IMM1: i32>(a0: i32x16) -> f32x16 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_sitofp_round_v16f32_v16i32: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_cvt_roundepi32_ps::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.sitofp.round.v16f32.v16i32", fn(Simd<i32, 16>, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.sitofp.round.v32f16.v32i16`, which becomes `vcvtw2ph`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_cvt_roundepi16_ph`, `_mm512_cvtepi16_ph`
#[doc(alias("llvm.x86.avx512.sitofp.round.v32f16.v32i16", "llvm.x86.avx512.sitofp.round", "vcvtw2ph", "_mm512_cvt_roundepi16_ph", "_mm512_cvtepi16_ph"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512_sitofp_round_v32f16_v32i16<const IMM1: i32>(a0: i16x32) -> f16x32 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_sitofp_round_v32f16_v32i16: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvtw2ph {0:z}, {1:z}\n.elseif {I1} == 8\nvcvtw2ph {0:z}, {1:z}, {{rn-sae}}\n.elseif {I1} == 9\nvcvtw2ph {0:z}, {1:z}, {{rd-sae}}\n.elseif {I1} == 10\nvcvtw2ph {0:z}, {1:z}, {{ru-sae}}\n.elseif {I1} == 11\nvcvtw2ph {0:z}, {1:z}, {{rz-sae}}\n.endif", lateout(zmm_reg) r0, in(zmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.sitofp.round.v32f16.v32i16", fn(Simd<i16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.sitofp.round.v8f16.v8i64`, which becomes `vzeroupper`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_cvt_roundepi64_ph`, `_mm512_cvtepi64_ph`
#[doc(alias("llvm.x86.avx512.sitofp.round.v8f16.v8i64", "llvm.x86.avx512.sitofp.round", "vzeroupper", "_mm512_cvt_roundepi64_ph", "_mm512_cvtepi64_ph"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512_sitofp_round_v8f16_v8i64<const IMM1: i32>(a0: i64x8) -> f16x8 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_sitofp_round_v8f16_v8i64: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvtqq2ph {0:x}, {1:z}\n.elseif {I1} == 8\nvcvtqq2ph {0:x}, {1:z}, {{rn-sae}}\n.elseif {I1} == 9\nvcvtqq2ph {0:x}, {1:z}, {{rd-sae}}\n.elseif {I1} == 10\nvcvtqq2ph {0:x}, {1:z}, {{ru-sae}}\n.elseif {I1} == 11\nvcvtqq2ph {0:x}, {1:z}, {{rz-sae}}\n.endif", lateout(xmm_reg) r0, in(zmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.sitofp.round.v8f16.v8i64", fn(Simd<i64, 8>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.sitofp.round.v8f32.v8i64`, which becomes `vcvtqq2ps`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_cvt_roundepi64_ps`, `_mm512_cvtepi64_ps`
#[doc(alias("llvm.x86.avx512.sitofp.round.v8f32.v8i64", "llvm.x86.avx512.sitofp.round", "vcvtqq2ps", "_mm512_cvt_roundepi64_ps", "_mm512_cvtepi64_ps"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_sitofp_round_v8f32_v8i64<const IMM1: i32>(a0: i64x8) -> f32x8 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_sitofp_round_v8f32_v8i64: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_cvt_roundepi64_ps::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.sitofp.round.v8f32.v8i64", fn(Simd<i64, 8>, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.sitofp.round.v8f64.v8i64`, which becomes `vcvtqq2pd`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_cvt_roundepi64_pd`, `_mm512_cvtepi64_pd`
#[doc(alias("llvm.x86.avx512.sitofp.round.v8f64.v8i64", "llvm.x86.avx512.sitofp.round", "vcvtqq2pd", "_mm512_cvt_roundepi64_pd", "_mm512_cvtepi64_pd"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_sitofp_round_v8f64_v8i64<const IMM1: i32>(a0: i64x8) -> f64x8 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_sitofp_round_v8f64_v8i64: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_cvt_roundepi64_pd::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.sitofp.round.v8f64.v8i64", fn(Simd<i64, 8>, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.sqrt.pd.512`, which becomes `vsqrtpd`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_sqrt_round_pd`, `_mm512_maskz_sqrt_round_pd`, `_mm512_sqrt_round_pd`
#[doc(alias("llvm.x86.avx512.sqrt.pd.512", "vsqrtpd", "_mm512_mask_sqrt_round_pd", "_mm512_maskz_sqrt_round_pd", "_mm512_sqrt_round_pd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_sqrt_pd_512<const IMM1: i32>(a0: f64x8) -> f64x8 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_sqrt_pd_512: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sqrt_round_pd::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.sqrt.pd.512", fn(Simd<f64, 8>, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.sqrt.ps.512`, which becomes `vsqrtps`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_sqrt_round_ps`, `_mm512_maskz_sqrt_round_ps`, `_mm512_sqrt_round_ps`
#[doc(alias("llvm.x86.avx512.sqrt.ps.512", "vsqrtps", "_mm512_mask_sqrt_round_ps", "_mm512_maskz_sqrt_round_ps", "_mm512_sqrt_round_ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_sqrt_ps_512<const IMM1: i32>(a0: f32x16) -> f32x16 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_sqrt_ps_512: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sqrt_round_ps::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.sqrt.ps.512", fn(Simd<f32, 16>, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.sub.pd.512`, which becomes `vsubpd`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_sub_round_pd`, `_mm512_maskz_sub_round_pd`, `_mm512_sub_round_pd`
/// - In C: `__builtin_ia32_subpd512`
#[doc(alias("llvm.x86.avx512.sub.pd.512", "vsubpd", "_mm512_mask_sub_round_pd", "_mm512_maskz_sub_round_pd", "_mm512_sub_round_pd", "__builtin_ia32_subpd512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_sub_pd_512<const IMM2: i32>(a0: f64x8, a1: f64x8) -> f64x8 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_sub_pd_512: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sub_round_pd::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.sub.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.sub.ps.512`, which becomes `vsubps`.
///
/// - `IMM2`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_mask_sub_round_ps`, `_mm512_maskz_sub_round_ps`, `_mm512_sub_round_ps`
/// - In C: `__builtin_ia32_subps512`
#[doc(alias("llvm.x86.avx512.sub.ps.512", "vsubps", "_mm512_mask_sub_round_ps", "_mm512_maskz_sub_round_ps", "_mm512_sub_round_ps", "__builtin_ia32_subps512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_sub_ps_512<const IMM2: i32>(a0: f32x16, a1: f32x16) -> f32x16 {
    const { check(IMM2 == 4 || IMM2 >= 8 && IMM2 <= 11, "x86::avx512_sub_ps_512: IMM2 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_sub_round_ps::<IMM2>(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.sub.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.x86.avx512.uitofp.round.v16f16.v16i32`, which becomes `vcvtudq2ph`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_cvt_roundepu32_ph`, `_mm512_cvtepu32_ph`
#[doc(alias("llvm.x86.avx512.uitofp.round.v16f16.v16i32", "llvm.x86.avx512.uitofp.round", "vcvtudq2ph", "_mm512_cvt_roundepu32_ph", "_mm512_cvtepu32_ph"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512_uitofp_round_v16f16_v16i32<const IMM1: i32>(a0: i32x16) -> f16x16 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_uitofp_round_v16f16_v16i32: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvtudq2ph {0:y}, {1:z}\n.elseif {I1} == 8\nvcvtudq2ph {0:y}, {1:z}, {{rn-sae}}\n.elseif {I1} == 9\nvcvtudq2ph {0:y}, {1:z}, {{rd-sae}}\n.elseif {I1} == 10\nvcvtudq2ph {0:y}, {1:z}, {{ru-sae}}\n.elseif {I1} == 11\nvcvtudq2ph {0:y}, {1:z}, {{rz-sae}}\n.endif", lateout(ymm_reg) r0, in(zmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.uitofp.round.v16f16.v16i32", fn(Simd<i32, 16>, i32) -> Simd<f16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.uitofp.round.v16f32.v16i32`, which becomes `vcvtudq2ps`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_cvt_roundepu32_ps`, `_mm512_mask_cvt_roundepu32_ps`, `_mm512_maskz_cvt_roundepu32_ps`
#[doc(alias("llvm.x86.avx512.uitofp.round.v16f32.v16i32", "llvm.x86.avx512.uitofp.round", "vcvtudq2ps", "_mm512_cvt_roundepu32_ps", "_mm512_mask_cvt_roundepu32_ps", "_mm512_maskz_cvt_roundepu32_ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_uitofp_round_v16f32_v16i32<const IMM1: i32>(a0: i32x16) -> f32x16 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_uitofp_round_v16f32_v16i32: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_cvt_roundepu32_ps::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.uitofp.round.v16f32.v16i32", fn(Simd<i32, 16>, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.uitofp.round.v32f16.v32i16`, which becomes `vcvtuw2ph`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_cvt_roundepu16_ph`, `_mm512_cvtepu16_ph`
#[doc(alias("llvm.x86.avx512.uitofp.round.v32f16.v32i16", "llvm.x86.avx512.uitofp.round", "vcvtuw2ph", "_mm512_cvt_roundepu16_ph", "_mm512_cvtepu16_ph"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512_uitofp_round_v32f16_v32i16<const IMM1: i32>(a0: i16x32) -> f16x32 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_uitofp_round_v32f16_v32i16: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvtuw2ph {0:z}, {1:z}\n.elseif {I1} == 8\nvcvtuw2ph {0:z}, {1:z}, {{rn-sae}}\n.elseif {I1} == 9\nvcvtuw2ph {0:z}, {1:z}, {{rd-sae}}\n.elseif {I1} == 10\nvcvtuw2ph {0:z}, {1:z}, {{ru-sae}}\n.elseif {I1} == 11\nvcvtuw2ph {0:z}, {1:z}, {{rz-sae}}\n.endif", lateout(zmm_reg) r0, in(zmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.uitofp.round.v32f16.v32i16", fn(Simd<i16, 32>, i32) -> Simd<f16, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.uitofp.round.v8f16.v8i64`, which becomes `vzeroupper`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512fp16`
/// - In `core::arch`: `_mm512_cvt_roundepu64_ph`, `_mm512_cvtepu64_ph`
#[doc(alias("llvm.x86.avx512.uitofp.round.v8f16.v8i64", "llvm.x86.avx512.uitofp.round", "vzeroupper", "_mm512_cvt_roundepu64_ph", "_mm512_cvtepu64_ph"))]
#[inline]
#[target_feature(enable = "avx512fp16")]
pub fn avx512_uitofp_round_v8f16_v8i64<const IMM1: i32>(a0: i64x8) -> f16x8 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_uitofp_round_v8f16_v8i64: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 4\nvcvtuqq2ph {0:x}, {1:z}\n.elseif {I1} == 8\nvcvtuqq2ph {0:x}, {1:z}, {{rn-sae}}\n.elseif {I1} == 9\nvcvtuqq2ph {0:x}, {1:z}, {{rd-sae}}\n.elseif {I1} == 10\nvcvtuqq2ph {0:x}, {1:z}, {{ru-sae}}\n.elseif {I1} == 11\nvcvtuqq2ph {0:x}, {1:z}, {{rz-sae}}\n.endif", lateout(xmm_reg) r0, in(zmm_reg) a0.0, I1 = const IMM1, options(pure, nomem, nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.uitofp.round.v8f16.v8i64", fn(Simd<i64, 8>, i32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.uitofp.round.v8f32.v8i64`, which becomes `vcvtuqq2ps`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_cvt_roundepu64_ps`, `_mm512_cvtepu64_ps`
#[doc(alias("llvm.x86.avx512.uitofp.round.v8f32.v8i64", "llvm.x86.avx512.uitofp.round", "vcvtuqq2ps", "_mm512_cvt_roundepu64_ps", "_mm512_cvtepu64_ps"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_uitofp_round_v8f32_v8i64<const IMM1: i32>(a0: i64x8) -> f32x8 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_uitofp_round_v8f32_v8i64: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_cvt_roundepu64_ps::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.uitofp.round.v8f32.v8i64", fn(Simd<i64, 8>, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.uitofp.round.v8f64.v8i64`, which becomes `vcvtuqq2pd`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512dq`
/// - In `core::arch`: `_mm512_cvt_roundepu64_pd`, `_mm512_cvtepu64_pd`
#[doc(alias("llvm.x86.avx512.uitofp.round.v8f64.v8i64", "llvm.x86.avx512.uitofp.round", "vcvtuqq2pd", "_mm512_cvt_roundepu64_pd", "_mm512_cvtepu64_pd"))]
#[inline]
#[target_feature(enable = "avx512dq")]
pub fn avx512_uitofp_round_v8f64_v8i64<const IMM1: i32>(a0: i64x8) -> f64x8 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_uitofp_round_v8f64_v8i64: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_cvt_roundepu64_pd::<IMM1>(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.uitofp.round.v8f64.v8i64", fn(Simd<i64, 8>, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.x86.avx512.vbroadcast.sd.512`, which becomes `vbroadcastsd`.
///
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.vbroadcast.sd.512", "vbroadcastsd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_vbroadcast_sd_512(a0: *mut u8) -> f64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vbroadcastsd {0:z}, qword ptr [{1}]", lateout(zmm_reg) r0, in(reg) a0, options(nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.vbroadcast.sd.512", fn(*mut u8) -> Simd<f64, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx512.vbroadcast.sd.pd.512`, which becomes `vbroadcastsd`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.vbroadcast.sd.pd.512", "vbroadcastsd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vbroadcast_sd_pd_512(a0: f64x2) -> f64x8 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_broadcastsd_pd(transmute(a0))) }
}

/// `llvm.x86.avx512.vbroadcast.ss.512`, which becomes `vbroadcastss`.
///
/// - Features: `avx512f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.x86.avx512.vbroadcast.ss.512", "vbroadcastss"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub unsafe fn avx512_vbroadcast_ss_512(a0: *mut u8) -> f32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("vbroadcastss {0:z}, dword ptr [{1}]", lateout(zmm_reg) r0, in(reg) a0, options(nostack));
        Vector(r0)
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.x86.avx512.vbroadcast.ss.512", fn(*mut u8) -> Simd<f32, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.x86.avx512.vbroadcast.ss.ps.512`, which becomes `vbroadcastss`.
///
/// - Features: `avx512f`
#[doc(alias("llvm.x86.avx512.vbroadcast.ss.ps.512", "vbroadcastss"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vbroadcast_ss_ps_512(a0: f32x4) -> f32x16 {
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_broadcastss_ps(transmute(a0))) }
}

/// `llvm.x86.avx512.vcomi.sd`, which becomes `vcmpltsd`.
///
/// - `IMM2`: 0 to 31
/// - `IMM3`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_comi_round_sd`
/// - In C: `__builtin_ia32_vcomisd`
#[doc(alias("llvm.x86.avx512.vcomi.sd", "vcmpltsd", "_mm_comi_round_sd", "__builtin_ia32_vcomisd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vcomi_sd<const IMM2: i32, const IMM3: i32>(a0: f64x2, a1: f64x2) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512_vcomi_sd: IMM2 must be 0 to 31") };
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_vcomi_sd: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comi_round_sd::<IMM2, IMM3>(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vcomi.sd", fn(Simd<f64, 2>, Simd<f64, 2>, i32, i32) -> i32);
        intrinsic(transmute(a0), transmute(a1), IMM2, IMM3)
    }
}

/// `llvm.x86.avx512.vcomi.ss`, which becomes `vcmpltss`.
///
/// - `IMM2`: 0 to 31
/// - `IMM3`: 4, 8
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_comi_round_ss`
/// - In C: `__builtin_ia32_vcomiss`
#[doc(alias("llvm.x86.avx512.vcomi.ss", "vcmpltss", "_mm_comi_round_ss", "__builtin_ia32_vcomiss"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vcomi_ss<const IMM2: i32, const IMM3: i32>(a0: f32x4, a1: f32x4) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "x86::avx512_vcomi_ss: IMM2 must be 0 to 31") };
    const { check(IMM3 == 4 || IMM3 == 8, "x86::avx512_vcomi_ss: IMM3 must be 4, 8") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_comi_round_ss::<IMM2, IMM3>(transmute(a0), transmute(a1)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vcomi.ss", fn(Simd<f32, 4>, Simd<f32, 4>, i32, i32) -> i32);
        intrinsic(transmute(a0), transmute(a1), IMM2, IMM3)
    }
}

/// `llvm.x86.avx512.vcvtsd2si32`, which becomes `vcvtsd2si`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cvt_roundsd_i32`, `_mm_cvt_roundsd_si32`, `_mm_cvtsd_i32`
/// - In C: `__builtin_ia32_vcvtsd2si32`
#[doc(alias("llvm.x86.avx512.vcvtsd2si32", "vcvtsd2si", "_mm_cvt_roundsd_i32", "_mm_cvt_roundsd_si32", "_mm_cvtsd_i32", "__builtin_ia32_vcvtsd2si32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vcvtsd2si32<const IMM1: i32>(a0: f64x2) -> i32 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_vcvtsd2si32: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvt_roundsd_si32::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vcvtsd2si32", fn(Simd<f64, 2>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.vcvtsd2si64`, which becomes `vcvtsd2si`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512f`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvt_roundsd_i64`, `_mm_cvt_roundsd_si64`
/// - In C: `__builtin_ia32_vcvtsd2si64`
#[doc(alias("llvm.x86.avx512.vcvtsd2si64", "vcvtsd2si", "_mm_cvt_roundsd_i64", "_mm_cvt_roundsd_si64", "__builtin_ia32_vcvtsd2si64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vcvtsd2si64<const IMM1: i32>(a0: f64x2) -> i64 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_vcvtsd2si64: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvt_roundsd_si64::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vcvtsd2si64", fn(Simd<f64, 2>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.vcvtsd2usi32`, which becomes `vcvtsd2usi`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cvt_roundsd_u32`, `_mm_cvtsd_u32`
/// - In C: `__builtin_ia32_vcvtsd2usi32`
#[doc(alias("llvm.x86.avx512.vcvtsd2usi32", "vcvtsd2usi", "_mm_cvt_roundsd_u32", "_mm_cvtsd_u32", "__builtin_ia32_vcvtsd2usi32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vcvtsd2usi32<const IMM1: i32>(a0: f64x2) -> i32 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_vcvtsd2usi32: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvt_roundsd_u32::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vcvtsd2usi32", fn(Simd<f64, 2>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.vcvtsd2usi64`, which becomes `vcvtsd2usi`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512f`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvt_roundsd_u64`, `_mm_cvtsd_u64`
/// - In C: `__builtin_ia32_vcvtsd2usi64`
#[doc(alias("llvm.x86.avx512.vcvtsd2usi64", "vcvtsd2usi", "_mm_cvt_roundsd_u64", "_mm_cvtsd_u64", "__builtin_ia32_vcvtsd2usi64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vcvtsd2usi64<const IMM1: i32>(a0: f64x2) -> i64 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_vcvtsd2usi64: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvt_roundsd_u64::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vcvtsd2usi64", fn(Simd<f64, 2>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.vcvtss2si32`, which becomes `vcvtss2si`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cvt_roundss_i32`, `_mm_cvt_roundss_si32`, `_mm_cvtss_i32`
/// - In C: `__builtin_ia32_vcvtss2si32`
#[doc(alias("llvm.x86.avx512.vcvtss2si32", "vcvtss2si", "_mm_cvt_roundss_i32", "_mm_cvt_roundss_si32", "_mm_cvtss_i32", "__builtin_ia32_vcvtss2si32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vcvtss2si32<const IMM1: i32>(a0: f32x4) -> i32 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_vcvtss2si32: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvt_roundss_si32::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vcvtss2si32", fn(Simd<f32, 4>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.vcvtss2si64`, which becomes `vcvtss2si`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512f`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvt_roundss_i64`, `_mm_cvt_roundss_si64`
/// - In C: `__builtin_ia32_vcvtss2si64`
#[doc(alias("llvm.x86.avx512.vcvtss2si64", "vcvtss2si", "_mm_cvt_roundss_i64", "_mm_cvt_roundss_si64", "__builtin_ia32_vcvtss2si64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vcvtss2si64<const IMM1: i32>(a0: f32x4) -> i64 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_vcvtss2si64: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvt_roundss_si64::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vcvtss2si64", fn(Simd<f32, 4>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.vcvtss2usi32`, which becomes `vcvtss2usi`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_cvt_roundss_u32`, `_mm_cvtss_u32`
/// - In C: `__builtin_ia32_vcvtss2usi32`
#[doc(alias("llvm.x86.avx512.vcvtss2usi32", "vcvtss2usi", "_mm_cvt_roundss_u32", "_mm_cvtss_u32", "__builtin_ia32_vcvtss2usi32"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vcvtss2usi32<const IMM1: i32>(a0: f32x4) -> i32 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_vcvtss2usi32: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvt_roundss_u32::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vcvtss2usi32", fn(Simd<f32, 4>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.vcvtss2usi64`, which becomes `vcvtss2usi`.
///
/// - `IMM1`: 4, 8 to 11
/// - Features: `avx512f`
/// - Only on: x86_64
/// - In `core::arch`: `_mm_cvt_roundss_u64`, `_mm_cvtss_u64`
/// - In C: `__builtin_ia32_vcvtss2usi64`
#[doc(alias("llvm.x86.avx512.vcvtss2usi64", "vcvtss2usi", "_mm_cvt_roundss_u64", "_mm_cvtss_u64", "__builtin_ia32_vcvtss2usi64"))]
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vcvtss2usi64<const IMM1: i32>(a0: f32x4) -> i64 {
    const { check(IMM1 == 4 || IMM1 >= 8 && IMM1 <= 11, "x86::avx512_vcvtss2usi64: IMM1 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::_mm_cvt_roundss_u64::<IMM1>(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vcvtss2usi64", fn(Simd<f32, 4>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.x86.avx512.vfmadd.f32`, which becomes `vfmadd213ss`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_fmadd_round_ss`, `_mm_fmsub_round_ss`, `_mm_fnmadd_round_ss`, `_mm_fnmsub_round_ss`, `_mm_mask3_fmadd_round_ss`, `_mm_mask3_fmsub_round_ss`, `_mm_mask3_fnmadd_round_ss`, `_mm_mask3_fnmsub_round_ss`, `_mm_mask_fmadd_round_ss`, `_mm_mask_fmsub_round_ss`, `_mm_mask_fnmadd_round_ss`, `_mm_mask_fnmsub_round_ss`, `_mm_maskz_fmadd_round_ss`, `_mm_maskz_fmsub_round_ss`, `_mm_maskz_fnmadd_round_ss`, `_mm_maskz_fnmsub_round_ss`
#[doc(alias("llvm.x86.avx512.vfmadd.f32", "vfmadd213ss", "_mm_fmadd_round_ss", "_mm_fmsub_round_ss", "_mm_fnmadd_round_ss", "_mm_fnmsub_round_ss", "_mm_mask3_fmadd_round_ss", "_mm_mask3_fmsub_round_ss", "_mm_mask3_fnmadd_round_ss", "_mm_mask3_fnmsub_round_ss", "_mm_mask_fmadd_round_ss", "_mm_mask_fmsub_round_ss", "_mm_mask_fnmadd_round_ss", "_mm_mask_fnmsub_round_ss", "_mm_maskz_fmadd_round_ss", "_mm_maskz_fmsub_round_ss", "_mm_maskz_fnmadd_round_ss", "_mm_maskz_fnmsub_round_ss"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vfmadd_f32<const IMM3: i32>(a0: f32, a1: f32, a2: f32) -> f32 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_vfmadd_f32: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvfmadd213ss {0:x}, {1:x}, {2:x}\n.elseif {I3} == 8\nvfmadd213ss {0:x}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I3} == 9\nvfmadd213ss {0:x}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I3} == 10\nvfmadd213ss {0:x}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I3} == 11\nvfmadd213ss {0:x}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a1 => r0, in(xmm_reg) a0, in(xmm_reg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vfmadd.f32", fn(f32, f32, f32, i32) -> f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.x86.avx512.vfmadd.f64`, which becomes `vfmadd213sd`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm_fmadd_round_sd`, `_mm_fmsub_round_sd`, `_mm_fnmadd_round_sd`, `_mm_fnmsub_round_sd`, `_mm_mask3_fmadd_round_sd`, `_mm_mask3_fmsub_round_sd`, `_mm_mask3_fnmadd_round_sd`, `_mm_mask3_fnmsub_round_sd`, `_mm_mask_fmadd_round_sd`, `_mm_mask_fmsub_round_sd`, `_mm_mask_fnmadd_round_sd`, `_mm_mask_fnmsub_round_sd`, `_mm_maskz_fmadd_round_sd`, `_mm_maskz_fmsub_round_sd`, `_mm_maskz_fnmadd_round_sd`, `_mm_maskz_fnmsub_round_sd`
#[doc(alias("llvm.x86.avx512.vfmadd.f64", "vfmadd213sd", "_mm_fmadd_round_sd", "_mm_fmsub_round_sd", "_mm_fnmadd_round_sd", "_mm_fnmsub_round_sd", "_mm_mask3_fmadd_round_sd", "_mm_mask3_fmsub_round_sd", "_mm_mask3_fnmadd_round_sd", "_mm_mask3_fnmsub_round_sd", "_mm_mask_fmadd_round_sd", "_mm_mask_fmsub_round_sd", "_mm_mask_fnmadd_round_sd", "_mm_mask_fnmsub_round_sd", "_mm_maskz_fmadd_round_sd", "_mm_maskz_fmsub_round_sd", "_mm_maskz_fnmadd_round_sd", "_mm_maskz_fnmsub_round_sd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vfmadd_f64<const IMM3: i32>(a0: f64, a1: f64, a2: f64) -> f64 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_vfmadd_f64: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I3} == 4\nvfmadd213sd {0:x}, {1:x}, {2:x}\n.elseif {I3} == 8\nvfmadd213sd {0:x}, {1:x}, {2:x}, {{rn-sae}}\n.elseif {I3} == 9\nvfmadd213sd {0:x}, {1:x}, {2:x}, {{rd-sae}}\n.elseif {I3} == 10\nvfmadd213sd {0:x}, {1:x}, {2:x}, {{ru-sae}}\n.elseif {I3} == 11\nvfmadd213sd {0:x}, {1:x}, {2:x}, {{rz-sae}}\n.endif", inlateout(xmm_reg) a1 => r0, in(xmm_reg) a0, in(xmm_reg) a2, I3 = const IMM3, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vfmadd.f64", fn(f64, f64, f64, i32) -> f64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.x86.avx512.vfmadd.pd.512`, which becomes `vfmadd213pd`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_fmadd_round_pd`, `_mm512_fmsub_round_pd`, `_mm512_fnmadd_round_pd`, `_mm512_fnmsub_round_pd`, `_mm512_mask3_fmadd_round_pd`, `_mm512_mask3_fmsub_round_pd`, `_mm512_mask3_fnmadd_round_pd`, `_mm512_mask3_fnmsub_round_pd`, `_mm512_mask_fmadd_round_pd`, `_mm512_mask_fmsub_round_pd`, `_mm512_mask_fnmadd_round_pd`, `_mm512_mask_fnmsub_round_pd`, `_mm512_maskz_fmadd_round_pd`, `_mm512_maskz_fmsub_round_pd`, `_mm512_maskz_fnmadd_round_pd`, `_mm512_maskz_fnmsub_round_pd`
/// - In C: `_mm512_fmadd_pd`
#[doc(alias("llvm.x86.avx512.vfmadd.pd.512", "vfmadd213pd", "_mm512_fmadd_round_pd", "_mm512_fmsub_round_pd", "_mm512_fnmadd_round_pd", "_mm512_fnmsub_round_pd", "_mm512_mask3_fmadd_round_pd", "_mm512_mask3_fmsub_round_pd", "_mm512_mask3_fnmadd_round_pd", "_mm512_mask3_fnmsub_round_pd", "_mm512_mask_fmadd_round_pd", "_mm512_mask_fmsub_round_pd", "_mm512_mask_fnmadd_round_pd", "_mm512_mask_fnmsub_round_pd", "_mm512_maskz_fmadd_round_pd", "_mm512_maskz_fmsub_round_pd", "_mm512_maskz_fnmadd_round_pd", "_mm512_maskz_fnmsub_round_pd", "_mm512_fmadd_pd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vfmadd_pd_512<const IMM3: i32>(a0: f64x8, a1: f64x8, a2: f64x8) -> f64x8 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_vfmadd_pd_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_fmadd_round_pd::<IMM3>(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vfmadd.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, Simd<f64, 8>, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.x86.avx512.vfmadd.ps.512`, which becomes `vfmadd213ps`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_fmadd_round_ps`, `_mm512_fmsub_round_ps`, `_mm512_fnmadd_round_ps`, `_mm512_fnmsub_round_ps`, `_mm512_mask3_fmadd_round_ps`, `_mm512_mask3_fmsub_round_ps`, `_mm512_mask3_fnmadd_round_ps`, `_mm512_mask3_fnmsub_round_ps`, `_mm512_mask_fmadd_round_ps`, `_mm512_mask_fmsub_round_ps`, `_mm512_mask_fnmadd_round_ps`, `_mm512_mask_fnmsub_round_ps`, `_mm512_maskz_fmadd_round_ps`, `_mm512_maskz_fmsub_round_ps`, `_mm512_maskz_fnmadd_round_ps`, `_mm512_maskz_fnmsub_round_ps`
/// - In C: `_mm512_fmadd_ps`
#[doc(alias("llvm.x86.avx512.vfmadd.ps.512", "vfmadd213ps", "_mm512_fmadd_round_ps", "_mm512_fmsub_round_ps", "_mm512_fnmadd_round_ps", "_mm512_fnmsub_round_ps", "_mm512_mask3_fmadd_round_ps", "_mm512_mask3_fmsub_round_ps", "_mm512_mask3_fnmadd_round_ps", "_mm512_mask3_fnmsub_round_ps", "_mm512_mask_fmadd_round_ps", "_mm512_mask_fmsub_round_ps", "_mm512_mask_fnmadd_round_ps", "_mm512_mask_fnmsub_round_ps", "_mm512_maskz_fmadd_round_ps", "_mm512_maskz_fmsub_round_ps", "_mm512_maskz_fnmadd_round_ps", "_mm512_maskz_fnmsub_round_ps", "_mm512_fmadd_ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vfmadd_ps_512<const IMM3: i32>(a0: f32x16, a1: f32x16, a2: f32x16) -> f32x16 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_vfmadd_ps_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_fmadd_round_ps::<IMM3>(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vfmadd.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f32, 16>, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.x86.avx512.vfmaddsub.pd.512`, which becomes `vfmaddsub213pd`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_fmaddsub_round_pd`, `_mm512_fmsubadd_round_pd`, `_mm512_mask3_fmaddsub_round_pd`, `_mm512_mask3_fmsubadd_round_pd`, `_mm512_mask_fmaddsub_round_pd`, `_mm512_mask_fmsubadd_round_pd`, `_mm512_maskz_fmaddsub_round_pd`, `_mm512_maskz_fmsubadd_round_pd`
#[doc(alias("llvm.x86.avx512.vfmaddsub.pd.512", "vfmaddsub213pd", "_mm512_fmaddsub_round_pd", "_mm512_fmsubadd_round_pd", "_mm512_mask3_fmaddsub_round_pd", "_mm512_mask3_fmsubadd_round_pd", "_mm512_mask_fmaddsub_round_pd", "_mm512_mask_fmsubadd_round_pd", "_mm512_maskz_fmaddsub_round_pd", "_mm512_maskz_fmsubadd_round_pd"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vfmaddsub_pd_512<const IMM3: i32>(a0: f64x8, a1: f64x8, a2: f64x8) -> f64x8 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_vfmaddsub_pd_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_fmaddsub_round_pd::<IMM3>(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vfmaddsub.pd.512", fn(Simd<f64, 8>, Simd<f64, 8>, Simd<f64, 8>, i32) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.x86.avx512.vfmaddsub.ps.512`, which becomes `vfmaddsub213ps`.
///
/// - `IMM3`: 4, 8 to 11
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_fmaddsub_round_ps`, `_mm512_fmsubadd_round_ps`, `_mm512_mask3_fmaddsub_round_ps`, `_mm512_mask3_fmsubadd_round_ps`, `_mm512_mask_fmaddsub_round_ps`, `_mm512_mask_fmsubadd_round_ps`, `_mm512_maskz_fmaddsub_round_ps`, `_mm512_maskz_fmsubadd_round_ps`
#[doc(alias("llvm.x86.avx512.vfmaddsub.ps.512", "vfmaddsub213ps", "_mm512_fmaddsub_round_ps", "_mm512_fmsubadd_round_ps", "_mm512_mask3_fmaddsub_round_ps", "_mm512_mask3_fmsubadd_round_ps", "_mm512_mask_fmaddsub_round_ps", "_mm512_mask_fmsubadd_round_ps", "_mm512_maskz_fmaddsub_round_ps", "_mm512_maskz_fmsubadd_round_ps"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vfmaddsub_ps_512<const IMM3: i32>(a0: f32x16, a1: f32x16, a2: f32x16) -> f32x16 {
    const { check(IMM3 == 4 || IMM3 >= 8 && IMM3 <= 11, "x86::avx512_vfmaddsub_ps_512: IMM3 must be 4, 8 to 11") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_fmaddsub_round_ps::<IMM3>(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vfmaddsub.ps.512", fn(Simd<f32, 16>, Simd<f32, 16>, Simd<f32, 16>, i32) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.x86.avx512.vp2intersect.d.128`, which becomes `vp2intersectd`.
///
/// - Features: `avx512vl`, `avx512vp2intersect`
#[doc(alias("llvm.x86.avx512.vp2intersect.d.128", "vp2intersectd"))]
#[inline]
#[target_feature(enable = "avx512vl,avx512vp2intersect")]
pub fn avx512_vp2intersect_d_128(a0: i32x4, a1: i32x4) -> (u8, u8) {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        let r1;
        asm!("vp2intersectd k2, {2:x}, {3:x}\nkshiftlw {1}, k2, 12\nkshiftrw {1}, {1}, 12\nkmovw {0:e}, {1}\nkshiftlw {1}, k3, 12\nkshiftrw {1}, {1}, 12", out(reg) r0, out(kreg) r1, in(xmm_reg) a0.0, in(xmm_reg) a1.0, out("k2") _, out("k3") _, options(pure, nomem, nostack, preserves_flags));
        (r0 as u8, r1)
    }
}

/// `llvm.x86.avx512.vp2intersect.d.256`, which becomes `vp2intersectd`.
///
/// - Features: `avx512vl`, `avx512vp2intersect`
#[doc(alias("llvm.x86.avx512.vp2intersect.d.256", "vp2intersectd"))]
#[inline]
#[target_feature(enable = "avx512vl,avx512vp2intersect")]
pub fn avx512_vp2intersect_d_256(a0: i32x8, a1: i32x8) -> (u8, u8) {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1;
        asm!("vp2intersectd k2, {0:y}, {1:y}", in(ymm_reg) a0.0, in(ymm_reg) a1.0, lateout("k2") r0, lateout("k3") r1, options(pure, nomem, nostack, preserves_flags));
        (r0, r1)
    }
}

/// `llvm.x86.avx512.vp2intersect.d.512`, which becomes `vp2intersectd`.
///
/// - Features: `avx512vp2intersect`
#[doc(alias("llvm.x86.avx512.vp2intersect.d.512", "vp2intersectd"))]
#[inline]
#[target_feature(enable = "avx512vp2intersect")]
pub fn avx512_vp2intersect_d_512(a0: i32x16, a1: i32x16) -> (u16, u16) {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1;
        asm!("vp2intersectd k2, {0:z}, {1:z}", in(zmm_reg) a0.0, in(zmm_reg) a1.0, lateout("k2") r0, lateout("k3") r1, options(pure, nomem, nostack, preserves_flags));
        (r0, r1)
    }
}

/// `llvm.x86.avx512.vp2intersect.q.128`, which becomes `vp2intersectq`.
///
/// - Features: `avx512vl`, `avx512vp2intersect`
#[doc(alias("llvm.x86.avx512.vp2intersect.q.128", "vp2intersectq"))]
#[inline]
#[target_feature(enable = "avx512vl,avx512vp2intersect")]
pub fn avx512_vp2intersect_q_128(a0: i64x2, a1: i64x2) -> (u8, u8) {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        let r1;
        asm!("vp2intersectq k2, {2:x}, {3:x}\nkshiftlw {1}, k2, 14\nkshiftrw {1}, {1}, 14\nkmovw {0:e}, {1}\nkshiftlw {1}, k3, 14\nkshiftrw {1}, {1}, 14", out(reg) r0, out(kreg) r1, in(xmm_reg) a0.0, in(xmm_reg) a1.0, out("k2") _, out("k3") _, options(pure, nomem, nostack, preserves_flags));
        (r0 as u8, r1)
    }
}

/// `llvm.x86.avx512.vp2intersect.q.256`, which becomes `vp2intersectq`.
///
/// - Features: `avx512vl`, `avx512vp2intersect`
#[doc(alias("llvm.x86.avx512.vp2intersect.q.256", "vp2intersectq"))]
#[inline]
#[target_feature(enable = "avx512vl,avx512vp2intersect")]
pub fn avx512_vp2intersect_q_256(a0: i64x4, a1: i64x4) -> (u8, u8) {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        let r1;
        asm!("vp2intersectq k2, {2:y}, {3:y}\nkshiftlw {1}, k2, 12\nkshiftrw {1}, {1}, 12\nkmovw {0:e}, {1}\nkshiftlw {1}, k3, 12\nkshiftrw {1}, {1}, 12", out(reg) r0, out(kreg) r1, in(ymm_reg) a0.0, in(ymm_reg) a1.0, out("k2") _, out("k3") _, options(pure, nomem, nostack, preserves_flags));
        (r0 as u8, r1)
    }
}

/// `llvm.x86.avx512.vp2intersect.q.512`, which becomes `vp2intersectq`.
///
/// - Features: `avx512vp2intersect`
#[doc(alias("llvm.x86.avx512.vp2intersect.q.512", "vp2intersectq"))]
#[inline]
#[target_feature(enable = "avx512vp2intersect")]
pub fn avx512_vp2intersect_q_512(a0: i64x8, a1: i64x8) -> (u8, u8) {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        let r1;
        asm!("vp2intersectq k2, {0:z}, {1:z}", in(zmm_reg) a0.0, in(zmm_reg) a1.0, lateout("k2") r0, lateout("k3") r1, options(pure, nomem, nostack, preserves_flags));
        (r0, r1)
    }
}

/// `llvm.x86.avx512.vpdpbusd.128`, which becomes `vpdpbusd`.
///
/// - Features: `avx512vl`, `avx512vnni`
/// - In `core::arch`: `_mm_dpbusd_avx_epi32`, `_mm_dpbusd_epi32`
/// - In C: `__builtin_ia32_vpdpbusd128`
#[doc(alias("llvm.x86.avx512.vpdpbusd.128", "vpdpbusd", "_mm_dpbusd_avx_epi32", "_mm_dpbusd_epi32", "__builtin_ia32_vpdpbusd128"))]
#[inline]
#[target_feature(enable = "avx512vl,avx512vnni")]
pub fn avx512_vpdpbusd_128(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpbusd_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpdpbusd.128", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpdpbusd.256`, which becomes `vpdpbusd`.
///
/// - Features: `avx512vl`, `avx512vnni`
/// - In `core::arch`: `_mm256_dpbusd_avx_epi32`, `_mm256_dpbusd_epi32`
/// - In C: `__builtin_ia32_vpdpbusd256`
#[doc(alias("llvm.x86.avx512.vpdpbusd.256", "vpdpbusd", "_mm256_dpbusd_avx_epi32", "_mm256_dpbusd_epi32", "__builtin_ia32_vpdpbusd256"))]
#[inline]
#[target_feature(enable = "avx512vl,avx512vnni")]
pub fn avx512_vpdpbusd_256(a0: i32x8, a1: i8x32, a2: i8x32) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpbusd_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpdpbusd.256", fn(Simd<i32, 8>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpdpbusd.512`, which becomes `vpdpbusd`.
///
/// - Features: `avx512vnni`
/// - In `core::arch`: `_mm512_dpbusd_epi32`
/// - In C: `__builtin_ia32_vpdpbusd512`
#[doc(alias("llvm.x86.avx512.vpdpbusd.512", "vpdpbusd", "_mm512_dpbusd_epi32", "__builtin_ia32_vpdpbusd512"))]
#[inline]
#[target_feature(enable = "avx512vnni")]
pub fn avx512_vpdpbusd_512(a0: i32x16, a1: i8x64, a2: i8x64) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_dpbusd_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpdpbusd.512", fn(Simd<i32, 16>, Simd<i8, 64>, Simd<i8, 64>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpdpbusds.128`, which becomes `vpdpbusds`.
///
/// - Features: `avx512vl`, `avx512vnni`
/// - In `core::arch`: `_mm_dpbusds_avx_epi32`, `_mm_dpbusds_epi32`
/// - In C: `__builtin_ia32_vpdpbusds128`
#[doc(alias("llvm.x86.avx512.vpdpbusds.128", "vpdpbusds", "_mm_dpbusds_avx_epi32", "_mm_dpbusds_epi32", "__builtin_ia32_vpdpbusds128"))]
#[inline]
#[target_feature(enable = "avx512vl,avx512vnni")]
pub fn avx512_vpdpbusds_128(a0: i32x4, a1: i8x16, a2: i8x16) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpbusds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpdpbusds.128", fn(Simd<i32, 4>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpdpbusds.256`, which becomes `vpdpbusds`.
///
/// - Features: `avx512vl`, `avx512vnni`
/// - In `core::arch`: `_mm256_dpbusds_avx_epi32`, `_mm256_dpbusds_epi32`
/// - In C: `__builtin_ia32_vpdpbusds256`
#[doc(alias("llvm.x86.avx512.vpdpbusds.256", "vpdpbusds", "_mm256_dpbusds_avx_epi32", "_mm256_dpbusds_epi32", "__builtin_ia32_vpdpbusds256"))]
#[inline]
#[target_feature(enable = "avx512vl,avx512vnni")]
pub fn avx512_vpdpbusds_256(a0: i32x8, a1: i8x32, a2: i8x32) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpbusds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpdpbusds.256", fn(Simd<i32, 8>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpdpbusds.512`, which becomes `vpdpbusds`.
///
/// - Features: `avx512vnni`
/// - In `core::arch`: `_mm512_dpbusds_epi32`
/// - In C: `__builtin_ia32_vpdpbusds512`
#[doc(alias("llvm.x86.avx512.vpdpbusds.512", "vpdpbusds", "_mm512_dpbusds_epi32", "__builtin_ia32_vpdpbusds512"))]
#[inline]
#[target_feature(enable = "avx512vnni")]
pub fn avx512_vpdpbusds_512(a0: i32x16, a1: i8x64, a2: i8x64) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_dpbusds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpdpbusds.512", fn(Simd<i32, 16>, Simd<i8, 64>, Simd<i8, 64>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpdpwssd.128`, which becomes `vpdpwssd`.
///
/// - Features: `avx512vl`, `avx512vnni`
/// - In `core::arch`: `_mm_dpwssd_avx_epi32`, `_mm_dpwssd_epi32`
/// - In C: `__builtin_ia32_vpdpwssd128`
#[doc(alias("llvm.x86.avx512.vpdpwssd.128", "vpdpwssd", "_mm_dpwssd_avx_epi32", "_mm_dpwssd_epi32", "__builtin_ia32_vpdpwssd128"))]
#[inline]
#[target_feature(enable = "avx512vl,avx512vnni")]
pub fn avx512_vpdpwssd_128(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpwssd_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpdpwssd.128", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpdpwssd.256`, which becomes `vpdpwssd`.
///
/// - Features: `avx512vl`, `avx512vnni`
/// - In `core::arch`: `_mm256_dpwssd_avx_epi32`, `_mm256_dpwssd_epi32`
/// - In C: `__builtin_ia32_vpdpwssd256`
#[doc(alias("llvm.x86.avx512.vpdpwssd.256", "vpdpwssd", "_mm256_dpwssd_avx_epi32", "_mm256_dpwssd_epi32", "__builtin_ia32_vpdpwssd256"))]
#[inline]
#[target_feature(enable = "avx512vl,avx512vnni")]
pub fn avx512_vpdpwssd_256(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpwssd_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpdpwssd.256", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpdpwssd.512`, which becomes `vpdpwssd`.
///
/// - Features: `avx512vnni`
/// - In `core::arch`: `_mm512_dpwssd_epi32`
/// - In C: `__builtin_ia32_vpdpwssd512`
#[doc(alias("llvm.x86.avx512.vpdpwssd.512", "vpdpwssd", "_mm512_dpwssd_epi32", "__builtin_ia32_vpdpwssd512"))]
#[inline]
#[target_feature(enable = "avx512vnni")]
pub fn avx512_vpdpwssd_512(a0: i32x16, a1: i16x32, a2: i16x32) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_dpwssd_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpdpwssd.512", fn(Simd<i32, 16>, Simd<i16, 32>, Simd<i16, 32>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpdpwssds.128`, which becomes `vpdpwssds`.
///
/// - Features: `avx512vl`, `avx512vnni`
/// - In `core::arch`: `_mm_dpwssds_avx_epi32`, `_mm_dpwssds_epi32`
/// - In C: `__builtin_ia32_vpdpwssds128`
#[doc(alias("llvm.x86.avx512.vpdpwssds.128", "vpdpwssds", "_mm_dpwssds_avx_epi32", "_mm_dpwssds_epi32", "__builtin_ia32_vpdpwssds128"))]
#[inline]
#[target_feature(enable = "avx512vl,avx512vnni")]
pub fn avx512_vpdpwssds_128(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_dpwssds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpdpwssds.128", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpdpwssds.256`, which becomes `vpdpwssds`.
///
/// - Features: `avx512vl`, `avx512vnni`
/// - In `core::arch`: `_mm256_dpwssds_avx_epi32`, `_mm256_dpwssds_epi32`
/// - In C: `__builtin_ia32_vpdpwssds256`
#[doc(alias("llvm.x86.avx512.vpdpwssds.256", "vpdpwssds", "_mm256_dpwssds_avx_epi32", "_mm256_dpwssds_epi32", "__builtin_ia32_vpdpwssds256"))]
#[inline]
#[target_feature(enable = "avx512vl,avx512vnni")]
pub fn avx512_vpdpwssds_256(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_dpwssds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpdpwssds.256", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpdpwssds.512`, which becomes `vpdpwssds`.
///
/// - Features: `avx512vnni`
/// - In `core::arch`: `_mm512_dpwssds_epi32`
/// - In C: `__builtin_ia32_vpdpwssds512`
#[doc(alias("llvm.x86.avx512.vpdpwssds.512", "vpdpwssds", "_mm512_dpwssds_epi32", "__builtin_ia32_vpdpwssds512"))]
#[inline]
#[target_feature(enable = "avx512vnni")]
pub fn avx512_vpdpwssds_512(a0: i32x16, a1: i16x32, a2: i16x32) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_dpwssds_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpdpwssds.512", fn(Simd<i32, 16>, Simd<i16, 32>, Simd<i16, 32>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.d.128`, which becomes `vpermt2d`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_permutex2var_epi32`
/// - In C: `__builtin_ia32_vpermi2vard128`
#[doc(alias("llvm.x86.avx512.vpermi2var.d.128", "vpermt2d", "_mm_permutex2var_epi32", "__builtin_ia32_vpermi2vard128"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_vpermi2var_d_128(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_permutex2var_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.d.128", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.d.256`, which becomes `vpermt2d`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_permutex2var_epi32`
/// - In C: `__builtin_ia32_vpermi2vard256`
#[doc(alias("llvm.x86.avx512.vpermi2var.d.256", "vpermt2d", "_mm256_permutex2var_epi32", "__builtin_ia32_vpermi2vard256"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_vpermi2var_d_256(a0: i32x8, a1: i32x8, a2: i32x8) -> i32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutex2var_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.d.256", fn(Simd<i32, 8>, Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.d.512`, which becomes `vpermt2d`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_permutex2var_epi32`
/// - In C: `__builtin_ia32_vpermi2vard512`
#[doc(alias("llvm.x86.avx512.vpermi2var.d.512", "vpermt2d", "_mm512_permutex2var_epi32", "__builtin_ia32_vpermi2vard512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vpermi2var_d_512(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutex2var_epi32(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.d.512", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.hi.128`, which becomes `vpermt2w`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm_permutex2var_epi16`
/// - In C: `__builtin_ia32_vpermi2varhi128`
#[doc(alias("llvm.x86.avx512.vpermi2var.hi.128", "vpermt2w", "_mm_permutex2var_epi16", "__builtin_ia32_vpermi2varhi128"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_vpermi2var_hi_128(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_permutex2var_epi16(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.hi.128", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.hi.256`, which becomes `vpermt2w`.
///
/// - Features: `avx512bw`, `avx512vl`
/// - In `core::arch`: `_mm256_permutex2var_epi16`
/// - In C: `__builtin_ia32_vpermi2varhi256`
#[doc(alias("llvm.x86.avx512.vpermi2var.hi.256", "vpermt2w", "_mm256_permutex2var_epi16", "__builtin_ia32_vpermi2varhi256"))]
#[inline]
#[target_feature(enable = "avx512bw,avx512vl")]
pub fn avx512_vpermi2var_hi_256(a0: i16x16, a1: i16x16, a2: i16x16) -> i16x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutex2var_epi16(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.hi.256", fn(Simd<i16, 16>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.hi.512`, which becomes `vpermt2w`.
///
/// - Features: `avx512bw`
/// - In `core::arch`: `_mm512_permutex2var_epi16`
/// - In C: `__builtin_ia32_vpermi2varhi512`
#[doc(alias("llvm.x86.avx512.vpermi2var.hi.512", "vpermt2w", "_mm512_permutex2var_epi16", "__builtin_ia32_vpermi2varhi512"))]
#[inline]
#[target_feature(enable = "avx512bw")]
pub fn avx512_vpermi2var_hi_512(a0: i16x32, a1: i16x32, a2: i16x32) -> i16x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutex2var_epi16(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.hi.512", fn(Simd<i16, 32>, Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.pd.128`, which becomes `vpermt2pd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_permutex2var_pd`
/// - In C: `__builtin_ia32_vpermi2varpd128`
#[doc(alias("llvm.x86.avx512.vpermi2var.pd.128", "vpermt2pd", "_mm_permutex2var_pd", "__builtin_ia32_vpermi2varpd128"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_vpermi2var_pd_128(a0: f64x2, a1: i64x2, a2: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_permutex2var_pd(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.pd.128", fn(Simd<f64, 2>, Simd<i64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.pd.256`, which becomes `vpermt2pd`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_permutex2var_pd`
/// - In C: `__builtin_ia32_vpermi2varpd256`
#[doc(alias("llvm.x86.avx512.vpermi2var.pd.256", "vpermt2pd", "_mm256_permutex2var_pd", "__builtin_ia32_vpermi2varpd256"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_vpermi2var_pd_256(a0: f64x4, a1: i64x4, a2: f64x4) -> f64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutex2var_pd(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.pd.256", fn(Simd<f64, 4>, Simd<i64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.pd.512`, which becomes `vpermt2pd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_permutex2var_pd`
/// - In C: `__builtin_ia32_vpermi2varpd512`
#[doc(alias("llvm.x86.avx512.vpermi2var.pd.512", "vpermt2pd", "_mm512_permutex2var_pd", "__builtin_ia32_vpermi2varpd512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vpermi2var_pd_512(a0: f64x8, a1: i64x8, a2: f64x8) -> f64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutex2var_pd(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.pd.512", fn(Simd<f64, 8>, Simd<i64, 8>, Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.ps.128`, which becomes `vpermt2ps`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_permutex2var_ps`
/// - In C: `__builtin_ia32_vpermi2varps128`
#[doc(alias("llvm.x86.avx512.vpermi2var.ps.128", "vpermt2ps", "_mm_permutex2var_ps", "__builtin_ia32_vpermi2varps128"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_vpermi2var_ps_128(a0: f32x4, a1: i32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_permutex2var_ps(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.ps.128", fn(Simd<f32, 4>, Simd<i32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.ps.256`, which becomes `vpermt2ps`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_permutex2var_ps`
/// - In C: `__builtin_ia32_vpermi2varps256`
#[doc(alias("llvm.x86.avx512.vpermi2var.ps.256", "vpermt2ps", "_mm256_permutex2var_ps", "__builtin_ia32_vpermi2varps256"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_vpermi2var_ps_256(a0: f32x8, a1: i32x8, a2: f32x8) -> f32x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutex2var_ps(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.ps.256", fn(Simd<f32, 8>, Simd<i32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.ps.512`, which becomes `vpermt2ps`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_permutex2var_ps`
/// - In C: `__builtin_ia32_vpermi2varps512`
#[doc(alias("llvm.x86.avx512.vpermi2var.ps.512", "vpermt2ps", "_mm512_permutex2var_ps", "__builtin_ia32_vpermi2varps512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vpermi2var_ps_512(a0: f32x16, a1: i32x16, a2: f32x16) -> f32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutex2var_ps(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.ps.512", fn(Simd<f32, 16>, Simd<i32, 16>, Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.q.128`, which becomes `vpermt2q`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm_permutex2var_epi64`
/// - In C: `__builtin_ia32_vpermi2varq128`
#[doc(alias("llvm.x86.avx512.vpermi2var.q.128", "vpermt2q", "_mm_permutex2var_epi64", "__builtin_ia32_vpermi2varq128"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_vpermi2var_q_128(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_permutex2var_epi64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.q.128", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.q.256`, which becomes `vpermt2q`.
///
/// - Features: `avx512vl`
/// - In `core::arch`: `_mm256_permutex2var_epi64`
/// - In C: `__builtin_ia32_vpermi2varq256`
#[doc(alias("llvm.x86.avx512.vpermi2var.q.256", "vpermt2q", "_mm256_permutex2var_epi64", "__builtin_ia32_vpermi2varq256"))]
#[inline]
#[target_feature(enable = "avx512vl")]
pub fn avx512_vpermi2var_q_256(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutex2var_epi64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.q.256", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.q.512`, which becomes `vpermt2q`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_permutex2var_epi64`
/// - In C: `__builtin_ia32_vpermi2varq512`
#[doc(alias("llvm.x86.avx512.vpermi2var.q.512", "vpermt2q", "_mm512_permutex2var_epi64", "__builtin_ia32_vpermi2varq512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vpermi2var_q_512(a0: i64x8, a1: i64x8, a2: i64x8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutex2var_epi64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.q.512", fn(Simd<i64, 8>, Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.qi.128`, which becomes `vpermt2b`.
///
/// - Features: `avx512vbmi`, `avx512vl`
/// - In `core::arch`: `_mm_permutex2var_epi8`
/// - In C: `__builtin_ia32_vpermi2varqi128`
#[doc(alias("llvm.x86.avx512.vpermi2var.qi.128", "vpermt2b", "_mm_permutex2var_epi8", "__builtin_ia32_vpermi2varqi128"))]
#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
pub fn avx512_vpermi2var_qi_128(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_permutex2var_epi8(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.qi.128", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.qi.256`, which becomes `vpermt2b`.
///
/// - Features: `avx512vbmi`, `avx512vl`
/// - In `core::arch`: `_mm256_permutex2var_epi8`
/// - In C: `__builtin_ia32_vpermi2varqi256`
#[doc(alias("llvm.x86.avx512.vpermi2var.qi.256", "vpermt2b", "_mm256_permutex2var_epi8", "__builtin_ia32_vpermi2varqi256"))]
#[inline]
#[target_feature(enable = "avx512vbmi,avx512vl")]
pub fn avx512_vpermi2var_qi_256(a0: i8x32, a1: i8x32, a2: i8x32) -> i8x32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_permutex2var_epi8(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.qi.256", fn(Simd<i8, 32>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermi2var.qi.512`, which becomes `vpermt2b`.
///
/// - Features: `avx512vbmi`
/// - In `core::arch`: `_mm512_permutex2var_epi8`
/// - In C: `__builtin_ia32_vpermi2varqi512`
#[doc(alias("llvm.x86.avx512.vpermi2var.qi.512", "vpermt2b", "_mm512_permutex2var_epi8", "__builtin_ia32_vpermi2varqi512"))]
#[inline]
#[target_feature(enable = "avx512vbmi")]
pub fn avx512_vpermi2var_qi_512(a0: i8x64, a1: i8x64, a2: i8x64) -> i8x64 {
    faults::endless_shuffle!(a0, a1, a2);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutex2var_epi8(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermi2var.qi.512", fn(Simd<i8, 64>, Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpermilvar.pd.512`, which becomes `vpermilpd`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_permutevar_pd`
/// - In C: `__builtin_ia32_vpermilvarpd512`
#[doc(alias("llvm.x86.avx512.vpermilvar.pd.512", "vpermilpd", "_mm512_permutevar_pd", "__builtin_ia32_vpermilvarpd512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vpermilvar_pd_512(a0: f64x8, a1: i64x8) -> f64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutevar_pd(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermilvar.pd.512", fn(Simd<f64, 8>, Simd<i64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.vpermilvar.ps.512`, which becomes `vpermilps`.
///
/// - Features: `avx512f`
/// - In `core::arch`: `_mm512_permutevar_ps`
/// - In C: `__builtin_ia32_vpermilvarps512`
#[doc(alias("llvm.x86.avx512.vpermilvar.ps.512", "vpermilps", "_mm512_permutevar_ps", "__builtin_ia32_vpermilvarps512"))]
#[inline]
#[target_feature(enable = "avx512f")]
pub fn avx512_vpermilvar_ps_512(a0: f32x16, a1: i32x16) -> f32x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_permutevar_ps(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpermilvar.ps.512", fn(Simd<f32, 16>, Simd<i32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.x86.avx512.vpmadd52h.uq.128`, which becomes `vpmadd52huq`.
///
/// - Features: `avx512ifma`, `avx512vl`
/// - In `core::arch`: `_mm_madd52hi_avx_epu64`, `_mm_madd52hi_epu64`, `_mm_mask_madd52hi_epu64`, `_mm_maskz_madd52hi_epu64`
/// - In C: `__builtin_ia32_vpmadd52huq128`
#[doc(alias("llvm.x86.avx512.vpmadd52h.uq.128", "vpmadd52huq", "_mm_madd52hi_avx_epu64", "_mm_madd52hi_epu64", "_mm_mask_madd52hi_epu64", "_mm_maskz_madd52hi_epu64", "__builtin_ia32_vpmadd52huq128"))]
#[inline]
#[target_feature(enable = "avx512ifma,avx512vl")]
pub fn avx512_vpmadd52h_uq_128(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_madd52hi_epu64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpmadd52h.uq.128", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpmadd52h.uq.256`, which becomes `vpmadd52huq`.
///
/// - Features: `avx512ifma`, `avx512vl`
/// - In `core::arch`: `_mm256_madd52hi_avx_epu64`, `_mm256_madd52hi_epu64`, `_mm256_mask_madd52hi_epu64`, `_mm256_maskz_madd52hi_epu64`
/// - In C: `__builtin_ia32_vpmadd52huq256`
#[doc(alias("llvm.x86.avx512.vpmadd52h.uq.256", "vpmadd52huq", "_mm256_madd52hi_avx_epu64", "_mm256_madd52hi_epu64", "_mm256_mask_madd52hi_epu64", "_mm256_maskz_madd52hi_epu64", "__builtin_ia32_vpmadd52huq256"))]
#[inline]
#[target_feature(enable = "avx512ifma,avx512vl")]
pub fn avx512_vpmadd52h_uq_256(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_madd52hi_epu64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpmadd52h.uq.256", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpmadd52h.uq.512`, which becomes `vpmadd52huq`.
///
/// - Features: `avx512ifma`
/// - In `core::arch`: `_mm512_madd52hi_epu64`, `_mm512_mask_madd52hi_epu64`, `_mm512_maskz_madd52hi_epu64`
/// - In C: `__builtin_ia32_vpmadd52huq512`
#[doc(alias("llvm.x86.avx512.vpmadd52h.uq.512", "vpmadd52huq", "_mm512_madd52hi_epu64", "_mm512_mask_madd52hi_epu64", "_mm512_maskz_madd52hi_epu64", "__builtin_ia32_vpmadd52huq512"))]
#[inline]
#[target_feature(enable = "avx512ifma")]
pub fn avx512_vpmadd52h_uq_512(a0: i64x8, a1: i64x8, a2: i64x8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_madd52hi_epu64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpmadd52h.uq.512", fn(Simd<i64, 8>, Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpmadd52l.uq.128`, which becomes `vpmadd52luq`.
///
/// - Features: `avx512ifma`, `avx512vl`
/// - In `core::arch`: `_mm_madd52lo_avx_epu64`, `_mm_madd52lo_epu64`, `_mm_mask_madd52lo_epu64`, `_mm_maskz_madd52lo_epu64`
/// - In C: `__builtin_ia32_vpmadd52luq128`
#[doc(alias("llvm.x86.avx512.vpmadd52l.uq.128", "vpmadd52luq", "_mm_madd52lo_avx_epu64", "_mm_madd52lo_epu64", "_mm_mask_madd52lo_epu64", "_mm_maskz_madd52lo_epu64", "__builtin_ia32_vpmadd52luq128"))]
#[inline]
#[target_feature(enable = "avx512ifma,avx512vl")]
pub fn avx512_vpmadd52l_uq_128(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm_madd52lo_epu64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpmadd52l.uq.128", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpmadd52l.uq.256`, which becomes `vpmadd52luq`.
///
/// - Features: `avx512ifma`, `avx512vl`
/// - In `core::arch`: `_mm256_madd52lo_avx_epu64`, `_mm256_madd52lo_epu64`, `_mm256_mask_madd52lo_epu64`, `_mm256_maskz_madd52lo_epu64`
/// - In C: `__builtin_ia32_vpmadd52luq256`
#[doc(alias("llvm.x86.avx512.vpmadd52l.uq.256", "vpmadd52luq", "_mm256_madd52lo_avx_epu64", "_mm256_madd52lo_epu64", "_mm256_mask_madd52lo_epu64", "_mm256_maskz_madd52lo_epu64", "__builtin_ia32_vpmadd52luq256"))]
#[inline]
#[target_feature(enable = "avx512ifma,avx512vl")]
pub fn avx512_vpmadd52l_uq_256(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm256_madd52lo_epu64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpmadd52l.uq.256", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpmadd52l.uq.512`, which becomes `vpmadd52luq`.
///
/// - Features: `avx512ifma`
/// - In `core::arch`: `_mm512_madd52lo_epu64`, `_mm512_mask_madd52lo_epu64`, `_mm512_maskz_madd52lo_epu64`
/// - In C: `__builtin_ia32_vpmadd52luq512`
#[doc(alias("llvm.x86.avx512.vpmadd52l.uq.512", "vpmadd52luq", "_mm512_madd52lo_epu64", "_mm512_mask_madd52lo_epu64", "_mm512_maskz_madd52lo_epu64", "__builtin_ia32_vpmadd52luq512"))]
#[inline]
#[target_feature(enable = "avx512ifma")]
pub fn avx512_vpmadd52l_uq_512(a0: i64x8, a1: i64x8, a2: i64x8) -> i64x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::_mm512_madd52lo_epu64(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.x86.avx512.vpmadd52l.uq.512", fn(Simd<i64, 8>, Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.x86.avx512.vpshufbitqmb.128`, which becomes `vpshufbitqmb`.
///
/// - Features: `avx512bitalg`, `avx512vl`
#[doc(alias("llvm.x86.avx512.vpshufbitqmb.128", "vpshufbitqmb"))]
#[inline]
#[target_feature(enable = "avx512bitalg,avx512vl")]
pub fn avx512_vpshufbitqmb_128(a0: i8x16, a1: i8x16) -> u16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpshufbitqmb {0}, {1:x}, {2:x}", lateout(kreg) r0, in(xmm_reg) a0.0, in(xmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
}

/// `llvm.x86.avx512.vpshufbitqmb.256`, which becomes `vpshufbitqmb`.
///
/// - Features: `avx512bitalg`, `avx512vl`
#[doc(alias("llvm.x86.avx512.vpshufbitqmb.256", "vpshufbitqmb"))]
#[inline]
#[target_feature(enable = "avx512bitalg,avx512vl")]
pub fn avx512_vpshufbitqmb_256(a0: i8x32, a1: i8x32) -> u32 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpshufbitqmb {0}, {1:y}, {2:y}", lateout(kreg) r0, in(ymm_reg) a0.0, in(ymm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
}

/// `llvm.x86.avx512.vpshufbitqmb.512`, which becomes `vpshufbitqmb`.
///
/// - Features: `avx512bitalg`
#[doc(alias("llvm.x86.avx512.vpshufbitqmb.512", "vpshufbitqmb"))]
#[inline]
#[target_feature(enable = "avx512bitalg")]
pub fn avx512_vpshufbitqmb_512(a0: i8x64, a1: i8x64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("vpshufbitqmb {0}, {1:z}, {2:z}", lateout(kreg) r0, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        r0
    }
    #[cfg(target_arch = "x86")]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0_0: i32;
        let r0_1: i32;
        asm!("vpshufbitqmb {0}, {2:z}, {3:z}\nkshiftrq {1}, {0}, 32", out(kreg) r0_0, out(kreg) r0_1, in(zmm_reg) a0.0, in(zmm_reg) a1.0, options(pure, nomem, nostack, preserves_flags));
        transmute([r0_0, r0_1])
    }
}
