// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.A2.abs`, which becomes `abs`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_abs`
#[doc(alias("llvm.hexagon.A2.abs", "abs", "__builtin_HEXAGON_A2_abs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_abs(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.abs", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.absp`, which becomes `abs`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_absp`
#[doc(alias("llvm.hexagon.A2.absp", "abs", "__builtin_HEXAGON_A2_absp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_absp(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.absp", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.abssat`, which becomes `abs`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_abssat`
#[doc(alias("llvm.hexagon.A2.abssat", "abs", "__builtin_HEXAGON_A2_abssat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_abssat(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.abssat", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.add`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_add`
#[doc(alias("llvm.hexagon.A2.add", "add", "__builtin_HEXAGON_A2_add"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_add(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.add", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addh.h16.hh`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addh_h16_hh`
#[doc(alias("llvm.hexagon.A2.addh.h16.hh", "add", "__builtin_HEXAGON_A2_addh_h16_hh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addh_h16_hh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addh.h16.hh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addh.h16.hl`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addh_h16_hl`
#[doc(alias("llvm.hexagon.A2.addh.h16.hl", "add", "__builtin_HEXAGON_A2_addh_h16_hl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addh_h16_hl(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addh.h16.hl", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addh.h16.lh`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addh_h16_lh`
#[doc(alias("llvm.hexagon.A2.addh.h16.lh", "add", "__builtin_HEXAGON_A2_addh_h16_lh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addh_h16_lh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addh.h16.lh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addh.h16.ll`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addh_h16_ll`
#[doc(alias("llvm.hexagon.A2.addh.h16.ll", "add", "__builtin_HEXAGON_A2_addh_h16_ll"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addh_h16_ll(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addh.h16.ll", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addh.h16.sat.hh`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addh_h16_sat_hh`
#[doc(alias("llvm.hexagon.A2.addh.h16.sat.hh", "add", "__builtin_HEXAGON_A2_addh_h16_sat_hh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addh_h16_sat_hh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addh.h16.sat.hh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addh.h16.sat.hl`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addh_h16_sat_hl`
#[doc(alias("llvm.hexagon.A2.addh.h16.sat.hl", "add", "__builtin_HEXAGON_A2_addh_h16_sat_hl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addh_h16_sat_hl(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addh.h16.sat.hl", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addh.h16.sat.lh`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addh_h16_sat_lh`
#[doc(alias("llvm.hexagon.A2.addh.h16.sat.lh", "add", "__builtin_HEXAGON_A2_addh_h16_sat_lh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addh_h16_sat_lh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addh.h16.sat.lh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addh.h16.sat.ll`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addh_h16_sat_ll`
#[doc(alias("llvm.hexagon.A2.addh.h16.sat.ll", "add", "__builtin_HEXAGON_A2_addh_h16_sat_ll"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addh_h16_sat_ll(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addh.h16.sat.ll", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addh.l16.hl`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addh_l16_hl`
#[doc(alias("llvm.hexagon.A2.addh.l16.hl", "add", "__builtin_HEXAGON_A2_addh_l16_hl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addh_l16_hl(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addh.l16.hl", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addh.l16.ll`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addh_l16_ll`
#[doc(alias("llvm.hexagon.A2.addh.l16.ll", "add", "__builtin_HEXAGON_A2_addh_l16_ll"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addh_l16_ll(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addh.l16.ll", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addh.l16.sat.hl`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addh_l16_sat_hl`
#[doc(alias("llvm.hexagon.A2.addh.l16.sat.hl", "add", "__builtin_HEXAGON_A2_addh_l16_sat_hl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addh_l16_sat_hl(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addh.l16.sat.hl", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addh.l16.sat.ll`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addh_l16_sat_ll`
#[doc(alias("llvm.hexagon.A2.addh.l16.sat.ll", "add", "__builtin_HEXAGON_A2_addh_l16_sat_ll"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addh_l16_sat_ll(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addh.l16.sat.ll", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addi`, which becomes `add`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_A2_addi`
#[doc(alias("llvm.hexagon.A2.addi", "add", "__builtin_HEXAGON_A2_addi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addi<const IMM1: i32>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addi", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A2.addp`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addp`
#[doc(alias("llvm.hexagon.A2.addp", "add", "__builtin_HEXAGON_A2_addp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addpsat`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addpsat`
#[doc(alias("llvm.hexagon.A2.addpsat", "add", "__builtin_HEXAGON_A2_addpsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addpsat(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addpsat", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addsat`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addsat`
#[doc(alias("llvm.hexagon.A2.addsat", "add", "__builtin_HEXAGON_A2_addsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addsat(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addsat", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.addsp`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_addsp`
#[doc(alias("llvm.hexagon.A2.addsp", "add", "__builtin_HEXAGON_A2_addsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_addsp(a0: i32, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.addsp", fn(i32, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.and`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_and`
#[doc(alias("llvm.hexagon.A2.and", "and", "__builtin_HEXAGON_A2_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_and(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.and", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.andir`, which becomes `and`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_A2_andir`
#[doc(alias("llvm.hexagon.A2.andir", "and", "__builtin_HEXAGON_A2_andir"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_andir<const IMM1: i32>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.andir", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A2.andp`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_andp`
#[doc(alias("llvm.hexagon.A2.andp", "and", "__builtin_HEXAGON_A2_andp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_andp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.andp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.aslh`, which becomes `aslh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_aslh`
#[doc(alias("llvm.hexagon.A2.aslh", "aslh", "__builtin_HEXAGON_A2_aslh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_aslh(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.aslh", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.asrh`, which becomes `asrh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_asrh`
#[doc(alias("llvm.hexagon.A2.asrh", "asrh", "__builtin_HEXAGON_A2_asrh", "llvm.hexagon.SI.to.SXTHI.asrh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_asrh(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.asrh", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.combine.hh`, which becomes `combine`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_combine_hh`
#[doc(alias("llvm.hexagon.A2.combine.hh", "combine", "__builtin_HEXAGON_A2_combine_hh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_combine_hh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.combine.hh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.combine.hl`, which becomes `combine`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_combine_hl`
#[doc(alias("llvm.hexagon.A2.combine.hl", "combine", "__builtin_HEXAGON_A2_combine_hl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_combine_hl(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.combine.hl", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.combine.lh`, which becomes `combine`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_combine_lh`
#[doc(alias("llvm.hexagon.A2.combine.lh", "combine", "__builtin_HEXAGON_A2_combine_lh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_combine_lh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.combine.lh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.combine.ll`, which becomes `combine`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_combine_ll`
#[doc(alias("llvm.hexagon.A2.combine.ll", "combine", "__builtin_HEXAGON_A2_combine_ll"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_combine_ll(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.combine.ll", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.combineii`, which becomes `combine`. Needs `nightly`.
///
/// - `IMM0`: -128 to 127
/// - `IMM1`: -128 to 127
/// - In C: `__builtin_HEXAGON_A2_combineii`
#[doc(alias("llvm.hexagon.A2.combineii", "combine", "__builtin_HEXAGON_A2_combineii"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_combineii<const IMM0: i32, const IMM1: i32>() -> i64 {
    const { check(IMM0 >= -128 && IMM0 <= 127, "hexagon::A2_combineii: IMM0 must be -128 to 127") };
    const { check(IMM1 >= -128 && IMM1 <= 127, "hexagon::A2_combineii: IMM1 must be -128 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.combineii", fn(i32, i32) -> i64);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.hexagon.A2.combinew`, which becomes `combine`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_combinew`
#[doc(alias("llvm.hexagon.A2.combinew", "combine", "__builtin_HEXAGON_A2_combinew"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_combinew(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.combinew", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.max`, which becomes `max`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_max`
#[doc(alias("llvm.hexagon.A2.max", "max", "__builtin_HEXAGON_A2_max"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_max(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.max", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.maxp`, which becomes `max`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_maxp`
#[doc(alias("llvm.hexagon.A2.maxp", "max", "__builtin_HEXAGON_A2_maxp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_maxp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.maxp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.maxu`, which becomes `maxu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_maxu`
#[doc(alias("llvm.hexagon.A2.maxu", "maxu", "__builtin_HEXAGON_A2_maxu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_maxu(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.maxu", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.maxup`, which becomes `maxu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_maxup`
#[doc(alias("llvm.hexagon.A2.maxup", "maxu", "__builtin_HEXAGON_A2_maxup"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_maxup(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.maxup", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.min`, which becomes `min`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_min`
#[doc(alias("llvm.hexagon.A2.min", "min", "__builtin_HEXAGON_A2_min"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_min(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.min", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.minp`, which becomes `min`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_minp`
#[doc(alias("llvm.hexagon.A2.minp", "min", "__builtin_HEXAGON_A2_minp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_minp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.minp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.minu`, which becomes `minu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_minu`
#[doc(alias("llvm.hexagon.A2.minu", "minu", "__builtin_HEXAGON_A2_minu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_minu(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.minu", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.minup`, which becomes `minu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_minup`
#[doc(alias("llvm.hexagon.A2.minup", "minu", "__builtin_HEXAGON_A2_minup"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_minup(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.minup", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.neg`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_neg`
#[doc(alias("llvm.hexagon.A2.neg", "sub", "__builtin_HEXAGON_A2_neg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_neg(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.neg", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.negp`, which becomes `neg`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_negp`
#[doc(alias("llvm.hexagon.A2.negp", "neg", "__builtin_HEXAGON_A2_negp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_negp(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.negp", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.negsat`, which becomes `neg`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_negsat`
#[doc(alias("llvm.hexagon.A2.negsat", "neg", "__builtin_HEXAGON_A2_negsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_negsat(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.negsat", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.not`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_not`
#[doc(alias("llvm.hexagon.A2.not", "sub", "__builtin_HEXAGON_A2_not"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_not(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.not", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.notp`, which becomes `not`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_notp`
#[doc(alias("llvm.hexagon.A2.notp", "not", "__builtin_HEXAGON_A2_notp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_notp(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.notp", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.or`, which becomes `or`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_or`
#[doc(alias("llvm.hexagon.A2.or", "or", "__builtin_HEXAGON_A2_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_or(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.or", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.orir`, which becomes `or`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_A2_orir`
#[doc(alias("llvm.hexagon.A2.orir", "or", "__builtin_HEXAGON_A2_orir"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_orir<const IMM1: i32>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.orir", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A2.orp`, which becomes `or`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_orp`
#[doc(alias("llvm.hexagon.A2.orp", "or", "__builtin_HEXAGON_A2_orp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_orp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.orp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.roundsat`, which becomes `round`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_roundsat`
#[doc(alias("llvm.hexagon.A2.roundsat", "round", "__builtin_HEXAGON_A2_roundsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_roundsat(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.roundsat", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.sat`, which becomes `sat`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_sat`
#[doc(alias("llvm.hexagon.A2.sat", "sat", "__builtin_HEXAGON_A2_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_sat(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.sat", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.satb`, which becomes `satb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_satb`
#[doc(alias("llvm.hexagon.A2.satb", "satb", "__builtin_HEXAGON_A2_satb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_satb(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.satb", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.sath`, which becomes `sath`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_sath`
#[doc(alias("llvm.hexagon.A2.sath", "sath", "__builtin_HEXAGON_A2_sath"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_sath(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.sath", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.satub`, which becomes `satub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_satub`
#[doc(alias("llvm.hexagon.A2.satub", "satub", "__builtin_HEXAGON_A2_satub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_satub(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.satub", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.satuh`, which becomes `satuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_satuh`
#[doc(alias("llvm.hexagon.A2.satuh", "satuh", "__builtin_HEXAGON_A2_satuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_satuh(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.satuh", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.sub`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_sub`
#[doc(alias("llvm.hexagon.A2.sub", "sub", "__builtin_HEXAGON_A2_sub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_sub(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.sub", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subh.h16.hh`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subh_h16_hh`
#[doc(alias("llvm.hexagon.A2.subh.h16.hh", "sub", "__builtin_HEXAGON_A2_subh_h16_hh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subh_h16_hh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subh.h16.hh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subh.h16.hl`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subh_h16_hl`
#[doc(alias("llvm.hexagon.A2.subh.h16.hl", "sub", "__builtin_HEXAGON_A2_subh_h16_hl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subh_h16_hl(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subh.h16.hl", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subh.h16.lh`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subh_h16_lh`
#[doc(alias("llvm.hexagon.A2.subh.h16.lh", "sub", "__builtin_HEXAGON_A2_subh_h16_lh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subh_h16_lh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subh.h16.lh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subh.h16.ll`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subh_h16_ll`
#[doc(alias("llvm.hexagon.A2.subh.h16.ll", "sub", "__builtin_HEXAGON_A2_subh_h16_ll"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subh_h16_ll(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subh.h16.ll", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subh.h16.sat.hh`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subh_h16_sat_hh`
#[doc(alias("llvm.hexagon.A2.subh.h16.sat.hh", "sub", "__builtin_HEXAGON_A2_subh_h16_sat_hh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subh_h16_sat_hh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subh.h16.sat.hh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subh.h16.sat.hl`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subh_h16_sat_hl`
#[doc(alias("llvm.hexagon.A2.subh.h16.sat.hl", "sub", "__builtin_HEXAGON_A2_subh_h16_sat_hl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subh_h16_sat_hl(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subh.h16.sat.hl", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subh.h16.sat.lh`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subh_h16_sat_lh`
#[doc(alias("llvm.hexagon.A2.subh.h16.sat.lh", "sub", "__builtin_HEXAGON_A2_subh_h16_sat_lh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subh_h16_sat_lh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subh.h16.sat.lh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subh.h16.sat.ll`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subh_h16_sat_ll`
#[doc(alias("llvm.hexagon.A2.subh.h16.sat.ll", "sub", "__builtin_HEXAGON_A2_subh_h16_sat_ll"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subh_h16_sat_ll(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subh.h16.sat.ll", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subh.l16.hl`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subh_l16_hl`
#[doc(alias("llvm.hexagon.A2.subh.l16.hl", "sub", "__builtin_HEXAGON_A2_subh_l16_hl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subh_l16_hl(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subh.l16.hl", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subh.l16.ll`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subh_l16_ll`
#[doc(alias("llvm.hexagon.A2.subh.l16.ll", "sub", "__builtin_HEXAGON_A2_subh_l16_ll"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subh_l16_ll(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subh.l16.ll", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subh.l16.sat.hl`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subh_l16_sat_hl`
#[doc(alias("llvm.hexagon.A2.subh.l16.sat.hl", "sub", "__builtin_HEXAGON_A2_subh_l16_sat_hl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subh_l16_sat_hl(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subh.l16.sat.hl", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subh.l16.sat.ll`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subh_l16_sat_ll`
#[doc(alias("llvm.hexagon.A2.subh.l16.sat.ll", "sub", "__builtin_HEXAGON_A2_subh_l16_sat_ll"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subh_l16_sat_ll(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subh.l16.sat.ll", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subp`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subp`
#[doc(alias("llvm.hexagon.A2.subp", "sub", "__builtin_HEXAGON_A2_subp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.subri`, which becomes `sub`. Needs `nightly`.
///
/// - `IMM0`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_A2_subri`
#[doc(alias("llvm.hexagon.A2.subri", "sub", "__builtin_HEXAGON_A2_subri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subri<const IMM0: i32>(a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subri", fn(i32, i32) -> i32);
        intrinsic(IMM0, a1)
    }
}

/// `llvm.hexagon.A2.subsat`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_subsat`
#[doc(alias("llvm.hexagon.A2.subsat", "sub", "__builtin_HEXAGON_A2_subsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_subsat(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.subsat", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.svaddh`, which becomes `vaddh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_svaddh`
#[doc(alias("llvm.hexagon.A2.svaddh", "vaddh", "__builtin_HEXAGON_A2_svaddh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_svaddh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.svaddh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.svaddhs`, which becomes `vaddh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_svaddhs`
#[doc(alias("llvm.hexagon.A2.svaddhs", "vaddh", "__builtin_HEXAGON_A2_svaddhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_svaddhs(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.svaddhs", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.svadduhs`, which becomes `vadduh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_svadduhs`
#[doc(alias("llvm.hexagon.A2.svadduhs", "vadduh", "__builtin_HEXAGON_A2_svadduhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_svadduhs(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.svadduhs", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.svavgh`, which becomes `vavgh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_svavgh`
#[doc(alias("llvm.hexagon.A2.svavgh", "vavgh", "__builtin_HEXAGON_A2_svavgh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_svavgh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.svavgh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.svavghs`, which becomes `vavgh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_svavghs`
#[doc(alias("llvm.hexagon.A2.svavghs", "vavgh", "__builtin_HEXAGON_A2_svavghs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_svavghs(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.svavghs", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.svnavgh`, which becomes `vnavgh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_svnavgh`
#[doc(alias("llvm.hexagon.A2.svnavgh", "vnavgh", "__builtin_HEXAGON_A2_svnavgh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_svnavgh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.svnavgh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.svsubh`, which becomes `vsubh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_svsubh`
#[doc(alias("llvm.hexagon.A2.svsubh", "vsubh", "__builtin_HEXAGON_A2_svsubh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_svsubh(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.svsubh", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.svsubhs`, which becomes `vsubh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_svsubhs`
#[doc(alias("llvm.hexagon.A2.svsubhs", "vsubh", "__builtin_HEXAGON_A2_svsubhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_svsubhs(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.svsubhs", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.svsubuhs`, which becomes `vsubuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_svsubuhs`
#[doc(alias("llvm.hexagon.A2.svsubuhs", "vsubuh", "__builtin_HEXAGON_A2_svsubuhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_svsubuhs(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.svsubuhs", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.swiz`, which becomes `swiz`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_swiz`
#[doc(alias("llvm.hexagon.A2.swiz", "swiz", "__builtin_HEXAGON_A2_swiz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_swiz(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.swiz", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.sxtb`, which becomes `sxtb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_sxtb`
#[doc(alias("llvm.hexagon.A2.sxtb", "sxtb", "__builtin_HEXAGON_A2_sxtb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_sxtb(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.sxtb", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.sxth`, which becomes `sxth`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_sxth`
#[doc(alias("llvm.hexagon.A2.sxth", "sxth", "__builtin_HEXAGON_A2_sxth"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_sxth(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.sxth", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.sxtw`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_sxtw`
#[doc(alias("llvm.hexagon.A2.sxtw", "__builtin_HEXAGON_A2_sxtw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_sxtw(a0: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.sxtw", fn(i32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.tfr`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_tfr`
#[doc(alias("llvm.hexagon.A2.tfr", "__builtin_HEXAGON_A2_tfr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_tfr(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.tfr", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.tfrih`, which becomes `transfer`. Needs `nightly`.
///
/// - `IMM1`: 0 to 65535
/// - In C: `__builtin_HEXAGON_A2_tfrih`
#[doc(alias("llvm.hexagon.A2.tfrih", "__builtin_HEXAGON_A2_tfrih"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_tfrih<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 65535, "hexagon::A2_tfrih: IMM1 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.tfrih", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A2.tfril`, which becomes `transfer`. Needs `nightly`.
///
/// - `IMM1`: 0 to 65535
/// - In C: `__builtin_HEXAGON_A2_tfril`
#[doc(alias("llvm.hexagon.A2.tfril", "__builtin_HEXAGON_A2_tfril"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_tfril<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 65535, "hexagon::A2_tfril: IMM1 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.tfril", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A2.tfrp`, which becomes no instruction of its own. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_tfrp`
#[doc(alias("llvm.hexagon.A2.tfrp", "__builtin_HEXAGON_A2_tfrp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_tfrp(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.tfrp", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.tfrpi`, which becomes `combine`. Needs `nightly`.
///
/// - `IMM0`: -128 to 127
/// - In C: `__builtin_HEXAGON_A2_tfrpi`
#[doc(alias("llvm.hexagon.A2.tfrpi", "combine", "__builtin_HEXAGON_A2_tfrpi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_tfrpi<const IMM0: i32>() -> i64 {
    const { check(IMM0 >= -128 && IMM0 <= 127, "hexagon::A2_tfrpi: IMM0 must be -128 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.tfrpi", fn(i32) -> i64);
        intrinsic(IMM0)
    }
}

/// `llvm.hexagon.A2.tfrsi`, which becomes `transfer`. Needs `nightly`.
///
/// - `IMM0`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_A2_tfrsi`
#[doc(alias("llvm.hexagon.A2.tfrsi", "__builtin_HEXAGON_A2_tfrsi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_tfrsi<const IMM0: i32>() -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.tfrsi", fn(i32) -> i32);
        intrinsic(IMM0)
    }
}

/// `llvm.hexagon.A2.vabsh`, which becomes `vabsh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vabsh`
#[doc(alias("llvm.hexagon.A2.vabsh", "vabsh", "__builtin_HEXAGON_A2_vabsh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vabsh(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vabsh", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.vabshsat`, which becomes `vabsh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vabshsat`
#[doc(alias("llvm.hexagon.A2.vabshsat", "vabsh", "__builtin_HEXAGON_A2_vabshsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vabshsat(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vabshsat", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.vabsw`, which becomes `vabsw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vabsw`
#[doc(alias("llvm.hexagon.A2.vabsw", "vabsw", "__builtin_HEXAGON_A2_vabsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vabsw(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vabsw", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.vabswsat`, which becomes `vabsw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vabswsat`
#[doc(alias("llvm.hexagon.A2.vabswsat", "vabsw", "__builtin_HEXAGON_A2_vabswsat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vabswsat(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vabswsat", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.vaddb.map`, which becomes `vaddub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vaddb_map`
#[doc(alias("llvm.hexagon.A2.vaddb.map", "vaddub", "__builtin_HEXAGON_A2_vaddb_map"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vaddb_map(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vaddb.map", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vaddh`, which becomes `vaddh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vaddh`
#[doc(alias("llvm.hexagon.A2.vaddh", "vaddh", "__builtin_HEXAGON_A2_vaddh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vaddh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vaddh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vaddhs`, which becomes `vaddh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vaddhs`
#[doc(alias("llvm.hexagon.A2.vaddhs", "vaddh", "__builtin_HEXAGON_A2_vaddhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vaddhs(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vaddhs", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vaddub`, which becomes `vaddub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vaddub`
#[doc(alias("llvm.hexagon.A2.vaddub", "vaddub", "__builtin_HEXAGON_A2_vaddub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vaddub(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vaddub", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vaddubs`, which becomes `vaddub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vaddubs`
#[doc(alias("llvm.hexagon.A2.vaddubs", "vaddub", "__builtin_HEXAGON_A2_vaddubs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vaddubs(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vaddubs", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vadduhs`, which becomes `vadduh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vadduhs`
#[doc(alias("llvm.hexagon.A2.vadduhs", "vadduh", "__builtin_HEXAGON_A2_vadduhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vadduhs(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vadduhs", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vaddw`, which becomes `vaddw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vaddw`
#[doc(alias("llvm.hexagon.A2.vaddw", "vaddw", "__builtin_HEXAGON_A2_vaddw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vaddw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vaddw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vaddws`, which becomes `vaddw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vaddws`
#[doc(alias("llvm.hexagon.A2.vaddws", "vaddw", "__builtin_HEXAGON_A2_vaddws"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vaddws(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vaddws", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vavgh`, which becomes `vavgh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vavgh`
#[doc(alias("llvm.hexagon.A2.vavgh", "vavgh", "__builtin_HEXAGON_A2_vavgh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vavgh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vavgh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vavghcr`, which becomes `vavgh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vavghcr`
#[doc(alias("llvm.hexagon.A2.vavghcr", "vavgh", "__builtin_HEXAGON_A2_vavghcr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vavghcr(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vavghcr", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vavghr`, which becomes `vavgh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vavghr`
#[doc(alias("llvm.hexagon.A2.vavghr", "vavgh", "__builtin_HEXAGON_A2_vavghr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vavghr(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vavghr", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vavgub`, which becomes `vavgub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vavgub`
#[doc(alias("llvm.hexagon.A2.vavgub", "vavgub", "__builtin_HEXAGON_A2_vavgub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vavgub(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vavgub", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vavgubr`, which becomes `vavgub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vavgubr`
#[doc(alias("llvm.hexagon.A2.vavgubr", "vavgub", "__builtin_HEXAGON_A2_vavgubr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vavgubr(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vavgubr", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vavguh`, which becomes `vavguh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vavguh`
#[doc(alias("llvm.hexagon.A2.vavguh", "vavguh", "__builtin_HEXAGON_A2_vavguh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vavguh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vavguh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vavguhr`, which becomes `vavguh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vavguhr`
#[doc(alias("llvm.hexagon.A2.vavguhr", "vavguh", "__builtin_HEXAGON_A2_vavguhr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vavguhr(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vavguhr", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vavguw`, which becomes `vavguw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vavguw`
#[doc(alias("llvm.hexagon.A2.vavguw", "vavguw", "__builtin_HEXAGON_A2_vavguw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vavguw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vavguw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vavguwr`, which becomes `vavguw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vavguwr`
#[doc(alias("llvm.hexagon.A2.vavguwr", "vavguw", "__builtin_HEXAGON_A2_vavguwr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vavguwr(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vavguwr", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vavgw`, which becomes `vavgw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vavgw`
#[doc(alias("llvm.hexagon.A2.vavgw", "vavgw", "__builtin_HEXAGON_A2_vavgw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vavgw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vavgw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vavgwcr`, which becomes `vavgw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vavgwcr`
#[doc(alias("llvm.hexagon.A2.vavgwcr", "vavgw", "__builtin_HEXAGON_A2_vavgwcr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vavgwcr(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vavgwcr", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vavgwr`, which becomes `vavgw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vavgwr`
#[doc(alias("llvm.hexagon.A2.vavgwr", "vavgw", "__builtin_HEXAGON_A2_vavgwr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vavgwr(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vavgwr", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vcmpbeq`, which becomes `eq`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vcmpbeq`
#[doc(alias("llvm.hexagon.A2.vcmpbeq", "eq", "__builtin_HEXAGON_A2_vcmpbeq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vcmpbeq(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vcmpbeq", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vcmpbgtu`, which becomes `gtu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vcmpbgtu`
#[doc(alias("llvm.hexagon.A2.vcmpbgtu", "gtu", "__builtin_HEXAGON_A2_vcmpbgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vcmpbgtu(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vcmpbgtu", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vcmpheq`, which becomes `eq`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vcmpheq`
#[doc(alias("llvm.hexagon.A2.vcmpheq", "eq", "__builtin_HEXAGON_A2_vcmpheq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vcmpheq(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vcmpheq", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vcmphgt`, which becomes `gt`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vcmphgt`
#[doc(alias("llvm.hexagon.A2.vcmphgt", "gt", "__builtin_HEXAGON_A2_vcmphgt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vcmphgt(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vcmphgt", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vcmphgtu`, which becomes `gtu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vcmphgtu`
#[doc(alias("llvm.hexagon.A2.vcmphgtu", "gtu", "__builtin_HEXAGON_A2_vcmphgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vcmphgtu(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vcmphgtu", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vcmpweq`, which becomes `eq`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vcmpweq`
#[doc(alias("llvm.hexagon.A2.vcmpweq", "eq", "__builtin_HEXAGON_A2_vcmpweq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vcmpweq(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vcmpweq", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vcmpwgt`, which becomes `gt`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vcmpwgt`
#[doc(alias("llvm.hexagon.A2.vcmpwgt", "gt", "__builtin_HEXAGON_A2_vcmpwgt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vcmpwgt(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vcmpwgt", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vcmpwgtu`, which becomes `gtu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vcmpwgtu`
#[doc(alias("llvm.hexagon.A2.vcmpwgtu", "gtu", "__builtin_HEXAGON_A2_vcmpwgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vcmpwgtu(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vcmpwgtu", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vconj`, which becomes `vconj`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vconj`
#[doc(alias("llvm.hexagon.A2.vconj", "vconj", "__builtin_HEXAGON_A2_vconj"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vconj(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vconj", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.vmaxb`, which becomes `vmaxb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vmaxb`
#[doc(alias("llvm.hexagon.A2.vmaxb", "vmaxb", "__builtin_HEXAGON_A2_vmaxb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vmaxb(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vmaxb", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vmaxh`, which becomes `vmaxh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vmaxh`
#[doc(alias("llvm.hexagon.A2.vmaxh", "vmaxh", "__builtin_HEXAGON_A2_vmaxh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vmaxh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vmaxh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vmaxub`, which becomes `vmaxub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vmaxub`
#[doc(alias("llvm.hexagon.A2.vmaxub", "vmaxub", "__builtin_HEXAGON_A2_vmaxub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vmaxub(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vmaxub", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vmaxuh`, which becomes `vmaxuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vmaxuh`
#[doc(alias("llvm.hexagon.A2.vmaxuh", "vmaxuh", "__builtin_HEXAGON_A2_vmaxuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vmaxuh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vmaxuh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vmaxuw`, which becomes `vmaxuw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vmaxuw`
#[doc(alias("llvm.hexagon.A2.vmaxuw", "vmaxuw", "__builtin_HEXAGON_A2_vmaxuw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vmaxuw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vmaxuw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vmaxw`, which becomes `vmaxw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vmaxw`
#[doc(alias("llvm.hexagon.A2.vmaxw", "vmaxw", "__builtin_HEXAGON_A2_vmaxw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vmaxw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vmaxw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vminb`, which becomes `vminb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vminb`
#[doc(alias("llvm.hexagon.A2.vminb", "vminb", "__builtin_HEXAGON_A2_vminb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vminb(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vminb", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vminh`, which becomes `vminh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vminh`
#[doc(alias("llvm.hexagon.A2.vminh", "vminh", "__builtin_HEXAGON_A2_vminh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vminh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vminh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vminub`, which becomes `vminub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vminub`
#[doc(alias("llvm.hexagon.A2.vminub", "vminub", "__builtin_HEXAGON_A2_vminub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vminub(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vminub", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vminuh`, which becomes `vminuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vminuh`
#[doc(alias("llvm.hexagon.A2.vminuh", "vminuh", "__builtin_HEXAGON_A2_vminuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vminuh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vminuh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vminuw`, which becomes `vminuw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vminuw`
#[doc(alias("llvm.hexagon.A2.vminuw", "vminuw", "__builtin_HEXAGON_A2_vminuw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vminuw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vminuw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vminw`, which becomes `vminw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vminw`
#[doc(alias("llvm.hexagon.A2.vminw", "vminw", "__builtin_HEXAGON_A2_vminw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vminw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vminw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vnavgh`, which becomes `vnavgh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vnavgh`
#[doc(alias("llvm.hexagon.A2.vnavgh", "vnavgh", "__builtin_HEXAGON_A2_vnavgh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vnavgh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vnavgh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vnavghcr`, which becomes `vnavgh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vnavghcr`
#[doc(alias("llvm.hexagon.A2.vnavghcr", "vnavgh", "__builtin_HEXAGON_A2_vnavghcr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vnavghcr(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vnavghcr", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vnavghr`, which becomes `vnavgh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vnavghr`
#[doc(alias("llvm.hexagon.A2.vnavghr", "vnavgh", "__builtin_HEXAGON_A2_vnavghr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vnavghr(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vnavghr", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vnavgw`, which becomes `vnavgw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vnavgw`
#[doc(alias("llvm.hexagon.A2.vnavgw", "vnavgw", "__builtin_HEXAGON_A2_vnavgw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vnavgw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vnavgw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vnavgwcr`, which becomes `vnavgw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vnavgwcr`
#[doc(alias("llvm.hexagon.A2.vnavgwcr", "vnavgw", "__builtin_HEXAGON_A2_vnavgwcr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vnavgwcr(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vnavgwcr", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vnavgwr`, which becomes `vnavgw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vnavgwr`
#[doc(alias("llvm.hexagon.A2.vnavgwr", "vnavgw", "__builtin_HEXAGON_A2_vnavgwr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vnavgwr(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vnavgwr", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vraddub`, which becomes `vraddub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vraddub`
#[doc(alias("llvm.hexagon.A2.vraddub", "vraddub", "__builtin_HEXAGON_A2_vraddub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vraddub(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vraddub", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vraddub.acc`, which becomes `vraddub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vraddub_acc`
#[doc(alias("llvm.hexagon.A2.vraddub.acc", "vraddub", "__builtin_HEXAGON_A2_vraddub_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vraddub_acc(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vraddub.acc", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.A2.vrsadub`, which becomes `vrsadub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vrsadub`
#[doc(alias("llvm.hexagon.A2.vrsadub", "vrsadub", "__builtin_HEXAGON_A2_vrsadub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vrsadub(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vrsadub", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vrsadub.acc`, which becomes `vrsadub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vrsadub_acc`
#[doc(alias("llvm.hexagon.A2.vrsadub.acc", "vrsadub", "__builtin_HEXAGON_A2_vrsadub_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vrsadub_acc(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vrsadub.acc", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.A2.vsubb.map`, which becomes `vsubub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vsubb_map`
#[doc(alias("llvm.hexagon.A2.vsubb.map", "vsubub", "__builtin_HEXAGON_A2_vsubb_map"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vsubb_map(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vsubb.map", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vsubh`, which becomes `vsubh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vsubh`
#[doc(alias("llvm.hexagon.A2.vsubh", "vsubh", "__builtin_HEXAGON_A2_vsubh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vsubh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vsubh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vsubhs`, which becomes `vsubh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vsubhs`
#[doc(alias("llvm.hexagon.A2.vsubhs", "vsubh", "__builtin_HEXAGON_A2_vsubhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vsubhs(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vsubhs", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vsubub`, which becomes `vsubub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vsubub`
#[doc(alias("llvm.hexagon.A2.vsubub", "vsubub", "__builtin_HEXAGON_A2_vsubub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vsubub(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vsubub", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vsububs`, which becomes `vsubub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vsububs`
#[doc(alias("llvm.hexagon.A2.vsububs", "vsubub", "__builtin_HEXAGON_A2_vsububs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vsububs(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vsububs", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vsubuhs`, which becomes `vsubuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vsubuhs`
#[doc(alias("llvm.hexagon.A2.vsubuhs", "vsubuh", "__builtin_HEXAGON_A2_vsubuhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vsubuhs(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vsubuhs", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vsubw`, which becomes `vsubw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vsubw`
#[doc(alias("llvm.hexagon.A2.vsubw", "vsubw", "__builtin_HEXAGON_A2_vsubw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vsubw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vsubw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.vsubws`, which becomes `vsubw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_vsubws`
#[doc(alias("llvm.hexagon.A2.vsubws", "vsubw", "__builtin_HEXAGON_A2_vsubws"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_vsubws(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.vsubws", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.xor`, which becomes `xor`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_xor`
#[doc(alias("llvm.hexagon.A2.xor", "xor", "__builtin_HEXAGON_A2_xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_xor(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.xor", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.xorp`, which becomes `xor`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_xorp`
#[doc(alias("llvm.hexagon.A2.xorp", "xor", "__builtin_HEXAGON_A2_xorp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_xorp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.xorp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A2.zxtb`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_zxtb`
#[doc(alias("llvm.hexagon.A2.zxtb", "and", "__builtin_HEXAGON_A2_zxtb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_zxtb(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.zxtb", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.A2.zxth`, which becomes `zxth`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A2_zxth`
#[doc(alias("llvm.hexagon.A2.zxth", "zxth", "__builtin_HEXAGON_A2_zxth"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A2_zxth(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A2.zxth", fn(i32) -> i32);
        intrinsic(a0)
    }
}
