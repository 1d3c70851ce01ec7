// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.mips.absq.s.ph`, which becomes `absq_s.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_absq_s_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.absq.s.ph", "absq_s.ph", "__builtin_mips_absq_s_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn absq_s_ph(a0: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.absq.s.ph", fn(Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.absq.s.qb`, which becomes `absq_s.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_absq_s_qb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.absq.s.qb", "absq_s.qb", "__builtin_mips_absq_s_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn absq_s_qb(a0: i8x4) -> i8x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.absq.s.qb", fn(Simd<i8, 4>) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.absq.s.w`, which becomes `absq_s.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_absq_s_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.absq.s.w", "absq_s.w", "__builtin_mips_absq_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn absq_s_w(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.absq.s.w", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.mips.addq.ph`, which becomes `addq.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_addq_ph`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.addq.ph", "addq.ph", "__builtin_mips_addq_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn addq_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.addq.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.addq.s.ph`, which becomes `addq_s.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_addq_s_ph`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.addq.s.ph", "addq_s.ph", "__builtin_mips_addq_s_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn addq_s_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.addq.s.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.addq.s.w`, which becomes `addq_s.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_addq_s_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.addq.s.w", "addq_s.w", "__builtin_mips_addq_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn addq_s_w(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.addq.s.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.addqh.ph`, which becomes `addqh.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_addqh_ph`
#[doc(alias("llvm.mips.addqh.ph", "addqh.ph", "__builtin_mips_addqh_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn addqh_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.addqh.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.addqh.r.ph`, which becomes `addqh_r.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_addqh_r_ph`
#[doc(alias("llvm.mips.addqh.r.ph", "addqh_r.ph", "__builtin_mips_addqh_r_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn addqh_r_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.addqh.r.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.addqh.r.w`, which becomes `addqh_r.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_addqh_r_w`
#[doc(alias("llvm.mips.addqh.r.w", "addqh_r.w", "__builtin_mips_addqh_r_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn addqh_r_w(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.addqh.r.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.addqh.w`, which becomes `addqh.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_addqh_w`
#[doc(alias("llvm.mips.addqh.w", "addqh.w", "__builtin_mips_addqh_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn addqh_w(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.addqh.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.addsc`, which becomes `addsc`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_addsc`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.addsc", "__builtin_mips_addsc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn addsc(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.addsc", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.addu.ph`, which becomes `addu.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_addu_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.addu.ph", "addu.ph", "__builtin_mips_addu_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn addu_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.addu.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.addu.qb`, which becomes `addu.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_addu_qb`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.addu.qb", "addu.qb", "__builtin_mips_addu_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn addu_qb(a0: i8x4, a1: i8x4) -> i8x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.addu.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.addu.s.ph`, which becomes `addu_s.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_addu_s_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.addu.s.ph", "addu_s.ph", "__builtin_mips_addu_s_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn addu_s_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.addu.s.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.addu.s.qb`, which becomes `addu_s.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_addu_s_qb`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.addu.s.qb", "addu_s.qb", "__builtin_mips_addu_s_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn addu_s_qb(a0: i8x4, a1: i8x4) -> i8x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.addu.s.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adduh.qb`, which becomes `adduh.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_adduh_qb`
#[doc(alias("llvm.mips.adduh.qb", "adduh.qb", "__builtin_mips_adduh_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn adduh_qb(a0: i8x4, a1: i8x4) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adduh.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adduh.r.qb`, which becomes `adduh_r.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_adduh_r_qb`
#[doc(alias("llvm.mips.adduh.r.qb", "adduh_r.qb", "__builtin_mips_adduh_r_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn adduh_r_qb(a0: i8x4, a1: i8x4) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adduh.r.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.addwc`, which becomes `addwc`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_addwc`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.addwc", "__builtin_mips_addwc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn addwc(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.addwc", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.append`, which becomes `append`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_append`
#[doc(alias("llvm.mips.append", "__builtin_mips_append"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn append<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "mips::append: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.append", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.mips.balign`, which becomes `balign`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_balign`
#[doc(alias("llvm.mips.balign", "__builtin_mips_balign"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn balign<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "mips::balign: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.balign", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.mips.bitrev`, which becomes `bitrev`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_bitrev`
#[doc(alias("llvm.mips.bitrev", "__builtin_mips_bitrev"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn bitrev(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bitrev", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.mips.bposge32`, which becomes `bposge32`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_bposge32`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.bposge32", "__builtin_mips_bposge32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn bposge32() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.bposge32", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.mips.cmp.eq.ph`, which becomes `cmp.eq.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_cmp_eq_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.cmp.eq.ph", "cmp.eq.ph", "__builtin_mips_cmp_eq_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn cmp_eq_ph(a0: i16x2, a1: i16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.cmp.eq.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> ());
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.cmp.le.ph`, which becomes `cmp.le.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_cmp_le_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.cmp.le.ph", "cmp.le.ph", "__builtin_mips_cmp_le_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn cmp_le_ph(a0: i16x2, a1: i16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.cmp.le.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> ());
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.cmp.lt.ph`, which becomes `cmp.lt.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_cmp_lt_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.cmp.lt.ph", "cmp.lt.ph", "__builtin_mips_cmp_lt_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn cmp_lt_ph(a0: i16x2, a1: i16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.cmp.lt.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> ());
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.cmpgdu.eq.qb`, which becomes `cmpgdu.eq.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_cmpgdu_eq_qb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.cmpgdu.eq.qb", "cmpgdu.eq.qb", "__builtin_mips_cmpgdu_eq_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn cmpgdu_eq_qb(a0: i8x4, a1: i8x4) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.cmpgdu.eq.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.cmpgdu.le.qb`, which becomes `cmpgdu.le.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_cmpgdu_le_qb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.cmpgdu.le.qb", "cmpgdu.le.qb", "__builtin_mips_cmpgdu_le_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn cmpgdu_le_qb(a0: i8x4, a1: i8x4) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.cmpgdu.le.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.cmpgdu.lt.qb`, which becomes `cmpgdu.lt.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_cmpgdu_lt_qb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.cmpgdu.lt.qb", "cmpgdu.lt.qb", "__builtin_mips_cmpgdu_lt_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn cmpgdu_lt_qb(a0: i8x4, a1: i8x4) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.cmpgdu.lt.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.cmpgu.eq.qb`, which becomes `cmpgu.eq.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_cmpgu_eq_qb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.cmpgu.eq.qb", "cmpgu.eq.qb", "__builtin_mips_cmpgu_eq_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn cmpgu_eq_qb(a0: i8x4, a1: i8x4) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.cmpgu.eq.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.cmpgu.le.qb`, which becomes `cmpgu.le.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_cmpgu_le_qb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.cmpgu.le.qb", "cmpgu.le.qb", "__builtin_mips_cmpgu_le_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn cmpgu_le_qb(a0: i8x4, a1: i8x4) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.cmpgu.le.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.cmpgu.lt.qb`, which becomes `cmpgu.lt.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_cmpgu_lt_qb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.cmpgu.lt.qb", "cmpgu.lt.qb", "__builtin_mips_cmpgu_lt_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn cmpgu_lt_qb(a0: i8x4, a1: i8x4) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.cmpgu.lt.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.cmpu.eq.qb`, which becomes `cmpu.eq.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_cmpu_eq_qb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.cmpu.eq.qb", "cmpu.eq.qb", "__builtin_mips_cmpu_eq_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn cmpu_eq_qb(a0: i8x4, a1: i8x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.cmpu.eq.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> ());
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.cmpu.le.qb`, which becomes `cmpu.le.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_cmpu_le_qb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.cmpu.le.qb", "cmpu.le.qb", "__builtin_mips_cmpu_le_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn cmpu_le_qb(a0: i8x4, a1: i8x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.cmpu.le.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> ());
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.cmpu.lt.qb`, which becomes `cmpu.lt.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_cmpu_lt_qb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.cmpu.lt.qb", "cmpu.lt.qb", "__builtin_mips_cmpu_lt_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn cmpu_lt_qb(a0: i8x4, a1: i8x4) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.cmpu.lt.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> ());
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.dpa.w.ph`, which becomes `dpa.w.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpa_w_ph`
#[doc(alias("llvm.mips.dpa.w.ph", "dpa.w.ph", "__builtin_mips_dpa_w_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn dpa_w_ph(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpa.w.ph", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.dpaq.s.w.ph`, which becomes `dpaq_s.w.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpaq_s_w_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.dpaq.s.w.ph", "dpaq_s.w.ph", "__builtin_mips_dpaq_s_w_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn dpaq_s_w_ph(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.dpaq.s.w.ph", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.dpaq.sa.l.w`, which becomes `dpaq_sa.l.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpaq_sa_l_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.dpaq.sa.l.w", "dpaq_sa.l.w", "__builtin_mips_dpaq_sa_l_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn dpaq_sa_l_w(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.dpaq.sa.l.w", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.mips.dpaqx.s.w.ph`, which becomes `dpaqx_s.w.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpaqx_s_w_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.dpaqx.s.w.ph", "dpaqx_s.w.ph", "__builtin_mips_dpaqx_s_w_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn dpaqx_s_w_ph(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.dpaqx.s.w.ph", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.dpaqx.sa.w.ph`, which becomes `dpaqx_sa.w.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpaqx_sa_w_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.dpaqx.sa.w.ph", "dpaqx_sa.w.ph", "__builtin_mips_dpaqx_sa_w_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn dpaqx_sa_w_ph(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.dpaqx.sa.w.ph", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.dpau.h.qbl`, which becomes `dpau.h.qbl`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpau_h_qbl`
#[doc(alias("llvm.mips.dpau.h.qbl", "dpau.h.qbl", "__builtin_mips_dpau_h_qbl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn dpau_h_qbl(a0: i64, a1: i8x4, a2: i8x4) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpau.h.qbl", fn(i64, Simd<i8, 4>, Simd<i8, 4>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.dpau.h.qbr`, which becomes `dpau.h.qbr`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpau_h_qbr`
#[doc(alias("llvm.mips.dpau.h.qbr", "dpau.h.qbr", "__builtin_mips_dpau_h_qbr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn dpau_h_qbr(a0: i64, a1: i8x4, a2: i8x4) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpau.h.qbr", fn(i64, Simd<i8, 4>, Simd<i8, 4>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.dpax.w.ph`, which becomes `dpax.w.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpax_w_ph`
#[doc(alias("llvm.mips.dpax.w.ph", "dpax.w.ph", "__builtin_mips_dpax_w_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn dpax_w_ph(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpax.w.ph", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.dps.w.ph`, which becomes `dps.w.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - Only on: mips32
/// - In C: `__builtin_mips_dps_w_ph`
#[doc(alias("llvm.mips.dps.w.ph", "dps.w.ph", "__builtin_mips_dps_w_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn dps_w_ph(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dps.w.ph", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.dpsq.s.w.ph`, which becomes `dpsq_s.w.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpsq_s_w_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.dpsq.s.w.ph", "dpsq_s.w.ph", "__builtin_mips_dpsq_s_w_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn dpsq_s_w_ph(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.dpsq.s.w.ph", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.dpsq.sa.l.w`, which becomes `dpsq_sa.l.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpsq_sa_l_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.dpsq.sa.l.w", "dpsq_sa.l.w", "__builtin_mips_dpsq_sa_l_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn dpsq_sa_l_w(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.dpsq.sa.l.w", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.mips.dpsqx.s.w.ph`, which becomes `dpsqx_s.w.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpsqx_s_w_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.dpsqx.s.w.ph", "dpsqx_s.w.ph", "__builtin_mips_dpsqx_s_w_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn dpsqx_s_w_ph(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.dpsqx.s.w.ph", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.dpsqx.sa.w.ph`, which becomes `dpsqx_sa.w.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpsqx_sa_w_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.dpsqx.sa.w.ph", "dpsqx_sa.w.ph", "__builtin_mips_dpsqx_sa_w_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn dpsqx_sa_w_ph(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.dpsqx.sa.w.ph", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.dpsu.h.qbl`, which becomes `dpsu.h.qbl`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpsu_h_qbl`
#[doc(alias("llvm.mips.dpsu.h.qbl", "dpsu.h.qbl", "__builtin_mips_dpsu_h_qbl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn dpsu_h_qbl(a0: i64, a1: i8x4, a2: i8x4) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpsu.h.qbl", fn(i64, Simd<i8, 4>, Simd<i8, 4>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.dpsu.h.qbr`, which becomes `dpsu.h.qbr`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpsu_h_qbr`
#[doc(alias("llvm.mips.dpsu.h.qbr", "dpsu.h.qbr", "__builtin_mips_dpsu_h_qbr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn dpsu_h_qbr(a0: i64, a1: i8x4, a2: i8x4) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpsu.h.qbr", fn(i64, Simd<i8, 4>, Simd<i8, 4>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.dpsx.w.ph`, which becomes `dpsx.w.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - Only on: mips32
/// - In C: `__builtin_mips_dpsx_w_ph`
#[doc(alias("llvm.mips.dpsx.w.ph", "dpsx.w.ph", "__builtin_mips_dpsx_w_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn dpsx_w_ph(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpsx.w.ph", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.extp`, which becomes `extpv`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_extp`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.extp", "extpv", "__builtin_mips_extp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn extp(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.extp", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.extpdp`, which becomes `extpdpv`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_extpdp`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.extpdp", "extpdpv", "__builtin_mips_extpdp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn extpdp(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.extpdp", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.extr.r.w`, which becomes `extrv_r.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_extr_r_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.extr.r.w", "extrv_r.w", "__builtin_mips_extr_r_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn extr_r_w(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.extr.r.w", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.extr.rs.w`, which becomes `extrv_rs.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_extr_rs_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.extr.rs.w", "extrv_rs.w", "__builtin_mips_extr_rs_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn extr_rs_w(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.extr.rs.w", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.extr.s.h`, which becomes `extrv_s.h`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_extr_s_h`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.extr.s.h", "extrv_s.h", "__builtin_mips_extr_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn extr_s_h(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.extr.s.h", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.extr.w`, which becomes `extrv.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_extr_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.extr.w", "extrv.w", "__builtin_mips_extr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn extr_w(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.extr.w", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.insv`, which becomes `insv`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_insv`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.insv", "__builtin_mips_insv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn insv(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.insv", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.lbux`, which becomes `lbux`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_lbux`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.lbux", "__builtin_mips_lbux"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn lbux(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.lbux", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.lhx`, which becomes `lhx`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_lhx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.lhx", "__builtin_mips_lhx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn lhx(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.lhx", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.lwx`, which becomes `lwx`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_lwx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.lwx", "__builtin_mips_lwx"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn lwx(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.lwx", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.madd`, which becomes `madd`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_madd`
#[doc(alias("llvm.mips.madd", "__builtin_mips_madd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn madd(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.madd", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.mips.maddu`, which becomes `maddu`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_maddu`
#[doc(alias("llvm.mips.maddu", "__builtin_mips_maddu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn maddu(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maddu", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.mips.maq.s.w.phl`, which becomes `maq_s.w.phl`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_maq_s_w_phl`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.maq.s.w.phl", "maq_s.w.phl", "__builtin_mips_maq_s_w_phl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn maq_s_w_phl(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.maq.s.w.phl", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.maq.s.w.phr`, which becomes `maq_s.w.phr`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_maq_s_w_phr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.maq.s.w.phr", "maq_s.w.phr", "__builtin_mips_maq_s_w_phr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn maq_s_w_phr(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.maq.s.w.phr", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.maq.sa.w.phl`, which becomes `maq_sa.w.phl`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_maq_sa_w_phl`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.maq.sa.w.phl", "maq_sa.w.phl", "__builtin_mips_maq_sa_w_phl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn maq_sa_w_phl(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.maq.sa.w.phl", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.maq.sa.w.phr`, which becomes `maq_sa.w.phr`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_maq_sa_w_phr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.maq.sa.w.phr", "maq_sa.w.phr", "__builtin_mips_maq_sa_w_phr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn maq_sa_w_phr(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.maq.sa.w.phr", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.modsub`, which becomes `modsub`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_modsub`
#[doc(alias("llvm.mips.modsub", "__builtin_mips_modsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn modsub(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.modsub", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.msub`, which becomes `msub`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_msub`
#[doc(alias("llvm.mips.msub", "__builtin_mips_msub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn msub(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.msub", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.mips.msubu`, which becomes `msubu`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_msubu`
#[doc(alias("llvm.mips.msubu", "__builtin_mips_msubu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn msubu(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.msubu", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.mips.mthlip`, which becomes `mthlip`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_mthlip`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.mthlip", "__builtin_mips_mthlip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn mthlip(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mthlip", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.mul.ph`, which becomes `mul.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_mul_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.mul.ph", "mul.ph", "__builtin_mips_mul_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn mul_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mul.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mul.s.ph`, which becomes `mul_s.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_mul_s_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.mul.s.ph", "mul_s.ph", "__builtin_mips_mul_s_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn mul_s_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mul.s.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.muleq.s.w.phl`, which becomes `muleq_s.w.phl`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_muleq_s_w_phl`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.muleq.s.w.phl", "muleq_s.w.phl", "__builtin_mips_muleq_s_w_phl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn muleq_s_w_phl(a0: i16x2, a1: i16x2) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.muleq.s.w.phl", fn(Simd<i16, 2>, Simd<i16, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.muleq.s.w.phr`, which becomes `muleq_s.w.phr`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_muleq_s_w_phr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.muleq.s.w.phr", "muleq_s.w.phr", "__builtin_mips_muleq_s_w_phr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn muleq_s_w_phr(a0: i16x2, a1: i16x2) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.muleq.s.w.phr", fn(Simd<i16, 2>, Simd<i16, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.mips.muleu.s.ph.qbl`, which becomes `muleu_s.ph.qbl`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_muleu_s_ph_qbl`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.muleu.s.ph.qbl", "muleu_s.ph.qbl", "__builtin_mips_muleu_s_ph_qbl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn muleu_s_ph_qbl(a0: i8x4, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.muleu.s.ph.qbl", fn(Simd<i8, 4>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.muleu.s.ph.qbr`, which becomes `muleu_s.ph.qbr`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_muleu_s_ph_qbr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.muleu.s.ph.qbr", "muleu_s.ph.qbr", "__builtin_mips_muleu_s_ph_qbr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn muleu_s_ph_qbr(a0: i8x4, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.muleu.s.ph.qbr", fn(Simd<i8, 4>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mulq.rs.ph`, which becomes `mulq_rs.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_mulq_rs_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.mulq.rs.ph", "mulq_rs.ph", "__builtin_mips_mulq_rs_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn mulq_rs_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mulq.rs.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mulq.rs.w`, which becomes `mulq_rs.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_mulq_rs_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.mulq.rs.w", "mulq_rs.w", "__builtin_mips_mulq_rs_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn mulq_rs_w(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mulq.rs.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.mulq.s.ph`, which becomes `mulq_s.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_mulq_s_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.mulq.s.ph", "mulq_s.ph", "__builtin_mips_mulq_s_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn mulq_s_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mulq.s.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mulq.s.w`, which becomes `mulq_s.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_mulq_s_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.mulq.s.w", "mulq_s.w", "__builtin_mips_mulq_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn mulq_s_w(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mulq.s.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.mulsa.w.ph`, which becomes `mulsa.w.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - Only on: mips32
/// - In C: `__builtin_mips_mulsa_w_ph`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.mulsa.w.ph", "mulsa.w.ph", "__builtin_mips_mulsa_w_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn mulsa_w_ph(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mulsa.w.ph", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.mulsaq.s.w.ph`, which becomes `mulsaq_s.w.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_mulsaq_s_w_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.mulsaq.s.w.ph", "mulsaq_s.w.ph", "__builtin_mips_mulsaq_s_w_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn mulsaq_s_w_ph(a0: i64, a1: i16x2, a2: i16x2) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mulsaq.s.w.ph", fn(i64, Simd<i16, 2>, Simd<i16, 2>) -> i64);
        intrinsic(a0, transmute(a1), transmute(a2))
    }
}

/// `llvm.mips.mult`, which becomes `mult`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_mult`
#[doc(alias("llvm.mips.mult", "__builtin_mips_mult"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn mult(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mult", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.multu`, which becomes `multu`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_multu`
#[doc(alias("llvm.mips.multu", "__builtin_mips_multu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn multu(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.multu", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.packrl.ph`, which becomes `packrl.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_packrl_ph`
#[doc(alias("llvm.mips.packrl.ph", "packrl.ph", "__builtin_mips_packrl_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn packrl_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.packrl.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.pick.ph`, which becomes `pick.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_pick_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.pick.ph", "pick.ph", "__builtin_mips_pick_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn pick_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.pick.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.pick.qb`, which becomes `pick.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_pick_qb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.pick.qb", "pick.qb", "__builtin_mips_pick_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn pick_qb(a0: i8x4, a1: i8x4) -> i8x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.pick.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.preceq.w.phl`, which becomes `preceq.w.phl`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_preceq_w_phl`
#[doc(alias("llvm.mips.preceq.w.phl", "preceq.w.phl", "__builtin_mips_preceq_w_phl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn preceq_w_phl(a0: i16x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.preceq.w.phl", fn(Simd<i16, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.mips.preceq.w.phr`, which becomes `preceq.w.phr`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_preceq_w_phr`
#[doc(alias("llvm.mips.preceq.w.phr", "preceq.w.phr", "__builtin_mips_preceq_w_phr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn preceq_w_phr(a0: i16x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.preceq.w.phr", fn(Simd<i16, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.mips.precequ.ph.qbl`, which becomes `precequ.ph.qbl`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_precequ_ph_qbl`
#[doc(alias("llvm.mips.precequ.ph.qbl", "precequ.ph.qbl", "__builtin_mips_precequ_ph_qbl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn precequ_ph_qbl(a0: i8x4) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.precequ.ph.qbl", fn(Simd<i8, 4>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.precequ.ph.qbla`, which becomes `precequ.ph.qbla`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_precequ_ph_qbla`
#[doc(alias("llvm.mips.precequ.ph.qbla", "precequ.ph.qbla", "__builtin_mips_precequ_ph_qbla"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn precequ_ph_qbla(a0: i8x4) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.precequ.ph.qbla", fn(Simd<i8, 4>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.precequ.ph.qbr`, which becomes `precequ.ph.qbr`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_precequ_ph_qbr`
#[doc(alias("llvm.mips.precequ.ph.qbr", "precequ.ph.qbr", "__builtin_mips_precequ_ph_qbr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn precequ_ph_qbr(a0: i8x4) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.precequ.ph.qbr", fn(Simd<i8, 4>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.precequ.ph.qbra`, which becomes `precequ.ph.qbra`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_precequ_ph_qbra`
#[doc(alias("llvm.mips.precequ.ph.qbra", "precequ.ph.qbra", "__builtin_mips_precequ_ph_qbra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn precequ_ph_qbra(a0: i8x4) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.precequ.ph.qbra", fn(Simd<i8, 4>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.preceu.ph.qbl`, which becomes `preceu.ph.qbl`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_preceu_ph_qbl`
#[doc(alias("llvm.mips.preceu.ph.qbl", "preceu.ph.qbl", "__builtin_mips_preceu_ph_qbl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn preceu_ph_qbl(a0: i8x4) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.preceu.ph.qbl", fn(Simd<i8, 4>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.preceu.ph.qbla`, which becomes `preceu.ph.qbla`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_preceu_ph_qbla`
#[doc(alias("llvm.mips.preceu.ph.qbla", "preceu.ph.qbla", "__builtin_mips_preceu_ph_qbla"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn preceu_ph_qbla(a0: i8x4) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.preceu.ph.qbla", fn(Simd<i8, 4>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.preceu.ph.qbr`, which becomes `preceu.ph.qbr`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_preceu_ph_qbr`
#[doc(alias("llvm.mips.preceu.ph.qbr", "preceu.ph.qbr", "__builtin_mips_preceu_ph_qbr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn preceu_ph_qbr(a0: i8x4) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.preceu.ph.qbr", fn(Simd<i8, 4>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.preceu.ph.qbra`, which becomes `preceu.ph.qbra`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_preceu_ph_qbra`
#[doc(alias("llvm.mips.preceu.ph.qbra", "preceu.ph.qbra", "__builtin_mips_preceu_ph_qbra"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn preceu_ph_qbra(a0: i8x4) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.preceu.ph.qbra", fn(Simd<i8, 4>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.precr.qb.ph`, which becomes `precr.qb.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_precr_qb_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.precr.qb.ph", "precr.qb.ph", "__builtin_mips_precr_qb_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn precr_qb_ph(a0: i16x2, a1: i16x2) -> i8x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.precr.qb.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.precr.sra.ph.w`, which becomes `precr_sra.ph.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_precr_sra_ph_w`
#[doc(alias("llvm.mips.precr.sra.ph.w", "precr_sra.ph.w", "__builtin_mips_precr_sra_ph_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn precr_sra_ph_w<const IMM2: i32>(a0: i32, a1: i32) -> i16x2 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "mips::precr_sra_ph_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.precr.sra.ph.w", fn(i32, i32, i32) -> Simd<i16, 2>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.mips.precr.sra.r.ph.w`, which becomes `precr_sra_r.ph.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_precr_sra_r_ph_w`
#[doc(alias("llvm.mips.precr.sra.r.ph.w", "precr_sra_r.ph.w", "__builtin_mips_precr_sra_r_ph_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn precr_sra_r_ph_w<const IMM2: i32>(a0: i32, a1: i32) -> i16x2 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "mips::precr_sra_r_ph_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.precr.sra.r.ph.w", fn(i32, i32, i32) -> Simd<i16, 2>);
        transmute(intrinsic(a0, a1, IMM2))
    }
}

/// `llvm.mips.precrq.ph.w`, which becomes `precrq.ph.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_precrq_ph_w`
#[doc(alias("llvm.mips.precrq.ph.w", "precrq.ph.w", "__builtin_mips_precrq_ph_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn precrq_ph_w(a0: i32, a1: i32) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.precrq.ph.w", fn(i32, i32) -> Simd<i16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.mips.precrq.qb.ph`, which becomes `precrq.qb.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_precrq_qb_ph`
#[doc(alias("llvm.mips.precrq.qb.ph", "precrq.qb.ph", "__builtin_mips_precrq_qb_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn precrq_qb_ph(a0: i16x2, a1: i16x2) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.precrq.qb.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.precrq.rs.ph.w`, which becomes `precrq_rs.ph.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_precrq_rs_ph_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.precrq.rs.ph.w", "precrq_rs.ph.w", "__builtin_mips_precrq_rs_ph_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn precrq_rs_ph_w(a0: i32, a1: i32) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.precrq.rs.ph.w", fn(i32, i32) -> Simd<i16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.mips.precrqu.s.qb.ph`, which becomes `precrqu_s.qb.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_precrqu_s_qb_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.precrqu.s.qb.ph", "precrqu_s.qb.ph", "__builtin_mips_precrqu_s_qb_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn precrqu_s_qb_ph(a0: i16x2, a1: i16x2) -> i8x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.precrqu.s.qb.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.prepend`, which becomes `prepend`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_prepend`
#[doc(alias("llvm.mips.prepend", "__builtin_mips_prepend"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn prepend<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "mips::prepend: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.prepend", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.mips.raddu.w.qb`, which becomes `raddu.w.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_raddu_w_qb`
#[doc(alias("llvm.mips.raddu.w.qb", "raddu.w.qb", "__builtin_mips_raddu_w_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn raddu_w_qb(a0: i8x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.raddu.w.qb", fn(Simd<i8, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.mips.rddsp`, which becomes `rddsp`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1023
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_rddsp`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.rddsp", "__builtin_mips_rddsp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn rddsp<const IMM0: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 1023, "mips::rddsp: IMM0 must be 0 to 1023") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.rddsp", fn(i32) -> i32);
        intrinsic(IMM0)
    }
}

/// `llvm.mips.repl.ph`, which becomes `replv.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_repl_ph`
#[doc(alias("llvm.mips.repl.ph", "replv.ph", "__builtin_mips_repl_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn repl_ph(a0: i32) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.repl.ph", fn(i32) -> Simd<i16, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.mips.repl.qb`, which becomes `replv.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_repl_qb`
#[doc(alias("llvm.mips.repl.qb", "replv.qb", "__builtin_mips_repl_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn repl_qb(a0: i32) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.repl.qb", fn(i32) -> Simd<i8, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.mips.shilo`, which becomes `shilov`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - Only on: mips32
/// - In C: `__builtin_mips_shilo`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.shilo", "shilov", "__builtin_mips_shilo"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"), llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn shilo(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.shilo", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.shll.ph`, which becomes `shllv.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_shll_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.shll.ph", "shllv.ph", "__builtin_mips_shll_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn shll_ph(a0: i16x2, a1: i32) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.shll.ph", fn(Simd<i16, 2>, i32) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.mips.shll.qb`, which becomes `shllv.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_shll_qb`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.shll.qb", "shllv.qb", "__builtin_mips_shll_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn shll_qb(a0: i8x4, a1: i32) -> i8x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.shll.qb", fn(Simd<i8, 4>, i32) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.mips.shll.s.ph`, which becomes `shllv_s.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_shll_s_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.shll.s.ph", "shllv_s.ph", "__builtin_mips_shll_s_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn shll_s_ph(a0: i16x2, a1: i32) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.shll.s.ph", fn(Simd<i16, 2>, i32) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.mips.shll.s.w`, which becomes `shllv_s.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_shll_s_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.shll.s.w", "shllv_s.w", "__builtin_mips_shll_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn shll_s_w(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.shll.s.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.shra.ph`, which becomes `shrav.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_shra_ph`
#[doc(alias("llvm.mips.shra.ph", "shrav.ph", "__builtin_mips_shra_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn shra_ph(a0: i16x2, a1: i32) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.shra.ph", fn(Simd<i16, 2>, i32) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.mips.shra.qb`, which becomes `shrav.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_shra_qb`
#[doc(alias("llvm.mips.shra.qb", "shrav.qb", "__builtin_mips_shra_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn shra_qb(a0: i8x4, a1: i32) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.shra.qb", fn(Simd<i8, 4>, i32) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.mips.shra.r.ph`, which becomes `shrav_r.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_shra_r_ph`
#[doc(alias("llvm.mips.shra.r.ph", "shrav_r.ph", "__builtin_mips_shra_r_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn shra_r_ph(a0: i16x2, a1: i32) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.shra.r.ph", fn(Simd<i16, 2>, i32) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.mips.shra.r.qb`, which becomes `shrav_r.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_shra_r_qb`
#[doc(alias("llvm.mips.shra.r.qb", "shrav_r.qb", "__builtin_mips_shra_r_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn shra_r_qb(a0: i8x4, a1: i32) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.shra.r.qb", fn(Simd<i8, 4>, i32) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.mips.shra.r.w`, which becomes `shrav_r.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_shra_r_w`
#[doc(alias("llvm.mips.shra.r.w", "shrav_r.w", "__builtin_mips_shra_r_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn shra_r_w(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.shra.r.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.shrl.ph`, which becomes `shrlv.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_shrl_ph`
#[doc(alias("llvm.mips.shrl.ph", "shrlv.ph", "__builtin_mips_shrl_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn shrl_ph(a0: i16x2, a1: i32) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.shrl.ph", fn(Simd<i16, 2>, i32) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.mips.shrl.qb`, which becomes `shrlv.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_shrl_qb`
#[doc(alias("llvm.mips.shrl.qb", "shrlv.qb", "__builtin_mips_shrl_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub fn shrl_qb(a0: i8x4, a1: i32) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.shrl.qb", fn(Simd<i8, 4>, i32) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.mips.subq.ph`, which becomes `subq.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_subq_ph`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.subq.ph", "subq.ph", "__builtin_mips_subq_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn subq_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.subq.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subq.s.ph`, which becomes `subq_s.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_subq_s_ph`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.subq.s.ph", "subq_s.ph", "__builtin_mips_subq_s_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn subq_s_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.subq.s.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subq.s.w`, which becomes `subq_s.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_subq_s_w`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.subq.s.w", "subq_s.w", "__builtin_mips_subq_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn subq_s_w(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.subq.s.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.subqh.ph`, which becomes `subqh.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_subqh_ph`
#[doc(alias("llvm.mips.subqh.ph", "subqh.ph", "__builtin_mips_subqh_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn subqh_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subqh.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subqh.r.ph`, which becomes `subqh_r.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_subqh_r_ph`
#[doc(alias("llvm.mips.subqh.r.ph", "subqh_r.ph", "__builtin_mips_subqh_r_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn subqh_r_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subqh.r.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subqh.r.w`, which becomes `subqh_r.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_subqh_r_w`
#[doc(alias("llvm.mips.subqh.r.w", "subqh_r.w", "__builtin_mips_subqh_r_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn subqh_r_w(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subqh.r.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.subqh.w`, which becomes `subqh.w`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_subqh_w`
#[doc(alias("llvm.mips.subqh.w", "subqh.w", "__builtin_mips_subqh_w"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn subqh_w(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subqh.w", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.mips.subu.ph`, which becomes `subu.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_subu_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.subu.ph", "subu.ph", "__builtin_mips_subu_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn subu_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.subu.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subu.qb`, which becomes `subu.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_subu_qb`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.subu.qb", "subu.qb", "__builtin_mips_subu_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn subu_qb(a0: i8x4, a1: i8x4) -> i8x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.subu.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subu.s.ph`, which becomes `subu_s.ph`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_subu_s_ph`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.subu.s.ph", "subu_s.ph", "__builtin_mips_subu_s_ph"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub unsafe fn subu_s_ph(a0: i16x2, a1: i16x2) -> i16x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.subu.s.ph", fn(Simd<i16, 2>, Simd<i16, 2>) -> Simd<i16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subu.s.qb`, which becomes `subu_s.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_subu_s_qb`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.subu.s.qb", "subu_s.qb", "__builtin_mips_subu_s_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn subu_s_qb(a0: i8x4, a1: i8x4) -> i8x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.subu.s.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subuh.qb`, which becomes `subuh.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_subuh_qb`
#[doc(alias("llvm.mips.subuh.qb", "subuh.qb", "__builtin_mips_subuh_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn subuh_qb(a0: i8x4, a1: i8x4) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subuh.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subuh.r.qb`, which becomes `subuh_r.qb`. Needs `nightly`.
///
/// - The build must be for: `dsp`, `dspr2`
/// - In C: `__builtin_mips_subuh_r_qb`
#[doc(alias("llvm.mips.subuh.r.qb", "subuh_r.qb", "__builtin_mips_subuh_r_qb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp", llvm_intrinsics_has = "dspr2")))]
#[inline]
pub fn subuh_r_qb(a0: i8x4, a1: i8x4) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subuh.r.qb", fn(Simd<i8, 4>, Simd<i8, 4>) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.wrdsp`, which becomes `wrdsp`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1023
/// - The build must be for: `dsp`
/// - In C: `__builtin_mips_wrdsp`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.wrdsp", "__builtin_mips_wrdsp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "dsp")))]
#[inline]
pub unsafe fn wrdsp<const IMM1: i32>(a0: i32) {
    const { check(IMM1 >= 0 && IMM1 <= 1023, "mips::wrdsp: IMM1 must be 0 to 1023") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.wrdsp", fn(i32, i32) -> ());
        intrinsic(a0, IMM1)
    }
}
