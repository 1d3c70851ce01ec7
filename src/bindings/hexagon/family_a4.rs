// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.A4.andn`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_andn`
#[doc(alias("llvm.hexagon.A4.andn", "and", "__builtin_HEXAGON_A4_andn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_andn(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.andn", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.andnp`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_andnp`
#[doc(alias("llvm.hexagon.A4.andnp", "and", "__builtin_HEXAGON_A4_andnp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_andnp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.andnp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.bitsplit`, which becomes `bitsplit`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_bitsplit`
#[doc(alias("llvm.hexagon.A4.bitsplit", "bitsplit", "__builtin_HEXAGON_A4_bitsplit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_bitsplit(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.bitsplit", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.bitspliti`, which becomes `bitsplit`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_A4_bitspliti`
#[doc(alias("llvm.hexagon.A4.bitspliti", "bitsplit", "__builtin_HEXAGON_A4_bitspliti"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_bitspliti<const IMM1: i32>(a0: i32) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::A4_bitspliti: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.bitspliti", fn(i32, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.boundscheck`, which becomes `boundscheck`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_boundscheck`
#[doc(alias("llvm.hexagon.A4.boundscheck", "boundscheck", "__builtin_HEXAGON_A4_boundscheck"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_boundscheck(a0: i32, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.boundscheck", fn(i32, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.cmpbeq`, which becomes `eq`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_cmpbeq`
#[doc(alias("llvm.hexagon.A4.cmpbeq", "eq", "__builtin_HEXAGON_A4_cmpbeq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cmpbeq(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cmpbeq", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.cmpbeqi`, which becomes `eq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - In C: `__builtin_HEXAGON_A4_cmpbeqi`
#[doc(alias("llvm.hexagon.A4.cmpbeqi", "eq", "__builtin_HEXAGON_A4_cmpbeqi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cmpbeqi<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "hexagon::A4_cmpbeqi: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cmpbeqi", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.cmpbgt`, which becomes `gt`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_cmpbgt`
#[doc(alias("llvm.hexagon.A4.cmpbgt", "gt", "__builtin_HEXAGON_A4_cmpbgt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cmpbgt(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cmpbgt", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.cmpbgti`, which becomes `gt`. Needs `nightly`.
///
/// - `IMM1`: -128 to 127
/// - In C: `__builtin_HEXAGON_A4_cmpbgti`
#[doc(alias("llvm.hexagon.A4.cmpbgti", "gt", "__builtin_HEXAGON_A4_cmpbgti"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cmpbgti<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= -128 && IMM1 <= 127, "hexagon::A4_cmpbgti: IMM1 must be -128 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cmpbgti", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.cmpbgtu`, which becomes `gtu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_cmpbgtu`
#[doc(alias("llvm.hexagon.A4.cmpbgtu", "gtu", "__builtin_HEXAGON_A4_cmpbgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cmpbgtu(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cmpbgtu", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.cmpbgtui`, which becomes `gtu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2147483647
/// - In C: `__builtin_HEXAGON_A4_cmpbgtui`
#[doc(alias("llvm.hexagon.A4.cmpbgtui", "gtu", "__builtin_HEXAGON_A4_cmpbgtui"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cmpbgtui<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0, "hexagon::A4_cmpbgtui: IMM1 must be 0 to 2147483647") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cmpbgtui", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.cmpheq`, which becomes `eq`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_cmpheq`
#[doc(alias("llvm.hexagon.A4.cmpheq", "eq", "__builtin_HEXAGON_A4_cmpheq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cmpheq(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cmpheq", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.cmpheqi`, which becomes `eq`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_A4_cmpheqi`
#[doc(alias("llvm.hexagon.A4.cmpheqi", "eq", "__builtin_HEXAGON_A4_cmpheqi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cmpheqi<const IMM1: i32>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cmpheqi", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.cmphgt`, which becomes `gt`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_cmphgt`
#[doc(alias("llvm.hexagon.A4.cmphgt", "gt", "__builtin_HEXAGON_A4_cmphgt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cmphgt(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cmphgt", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.cmphgti`, which becomes `gt`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_A4_cmphgti`
#[doc(alias("llvm.hexagon.A4.cmphgti", "gt", "__builtin_HEXAGON_A4_cmphgti"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cmphgti<const IMM1: i32>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cmphgti", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.cmphgtu`, which becomes `gtu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_cmphgtu`
#[doc(alias("llvm.hexagon.A4.cmphgtu", "gtu", "__builtin_HEXAGON_A4_cmphgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cmphgtu(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cmphgtu", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.cmphgtui`, which becomes `gtu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2147483647
/// - In C: `__builtin_HEXAGON_A4_cmphgtui`
#[doc(alias("llvm.hexagon.A4.cmphgtui", "gtu", "__builtin_HEXAGON_A4_cmphgtui"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cmphgtui<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0, "hexagon::A4_cmphgtui: IMM1 must be 0 to 2147483647") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cmphgtui", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.combineir`, which becomes `transfer`. Needs `nightly`.
///
/// - `IMM0`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_A4_combineir`
#[doc(alias("llvm.hexagon.A4.combineir", "__builtin_HEXAGON_A4_combineir"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_combineir<const IMM0: i32>(a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.combineir", fn(i32, i32) -> i64);
        intrinsic(IMM0, a1)
    }
}

/// `llvm.hexagon.A4.combineri`, which becomes no instruction of its own. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_A4_combineri`
#[doc(alias("llvm.hexagon.A4.combineri", "__builtin_HEXAGON_A4_combineri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_combineri<const IMM1: i32>(a0: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.combineri", fn(i32, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.cround.ri`, which becomes `cround`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_A4_cround_ri`
#[doc(alias("llvm.hexagon.A4.cround.ri", "cround", "__builtin_HEXAGON_A4_cround_ri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cround_ri<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::A4_cround_ri: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cround.ri", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.cround.rr`, which becomes `cround`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_cround_rr`
#[doc(alias("llvm.hexagon.A4.cround.rr", "cround", "__builtin_HEXAGON_A4_cround_rr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_cround_rr(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.cround.rr", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.modwrapu`, which becomes `modwrap`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_modwrapu`
#[doc(alias("llvm.hexagon.A4.modwrapu", "modwrap", "__builtin_HEXAGON_A4_modwrapu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_modwrapu(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.modwrapu", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.orn`, which becomes `or`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_orn`
#[doc(alias("llvm.hexagon.A4.orn", "or", "__builtin_HEXAGON_A4_orn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_orn(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.orn", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.ornp`, which becomes `or`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_ornp`
#[doc(alias("llvm.hexagon.A4.ornp", "or", "__builtin_HEXAGON_A4_ornp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_ornp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.ornp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.rcmpeq`, which becomes `eq`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_rcmpeq`
#[doc(alias("llvm.hexagon.A4.rcmpeq", "eq", "__builtin_HEXAGON_A4_rcmpeq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_rcmpeq(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.rcmpeq", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.rcmpeqi`, which becomes `eq`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_A4_rcmpeqi`
#[doc(alias("llvm.hexagon.A4.rcmpeqi", "eq", "__builtin_HEXAGON_A4_rcmpeqi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_rcmpeqi<const IMM1: i32>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.rcmpeqi", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.rcmpneq`, which becomes `eq`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_rcmpneq`
#[doc(alias("llvm.hexagon.A4.rcmpneq", "eq", "__builtin_HEXAGON_A4_rcmpneq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_rcmpneq(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.rcmpneq", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.rcmpneqi`, which becomes `eq`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_A4_rcmpneqi`
#[doc(alias("llvm.hexagon.A4.rcmpneqi", "eq", "__builtin_HEXAGON_A4_rcmpneqi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_rcmpneqi<const IMM1: i32>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.rcmpneqi", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.round.ri`, which becomes `round`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_A4_round_ri`
#[doc(alias("llvm.hexagon.A4.round.ri", "round", "__builtin_HEXAGON_A4_round_ri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_round_ri<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::A4_round_ri: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.round.ri", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.round.ri.sat`, which becomes `round`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_A4_round_ri_sat`
#[doc(alias("llvm.hexagon.A4.round.ri.sat", "round", "__builtin_HEXAGON_A4_round_ri_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_round_ri_sat<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::A4_round_ri_sat: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.round.ri.sat", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.round.rr`, which becomes `round`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_round_rr`
#[doc(alias("llvm.hexagon.A4.round.rr", "round", "__builtin_HEXAGON_A4_round_rr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_round_rr(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.round.rr", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.round.rr.sat`, which becomes `round`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_round_rr_sat`
#[doc(alias("llvm.hexagon.A4.round.rr.sat", "round", "__builtin_HEXAGON_A4_round_rr_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_round_rr_sat(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.round.rr.sat", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.tlbmatch`, which becomes `tlbmatch`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_tlbmatch`
#[doc(alias("llvm.hexagon.A4.tlbmatch", "tlbmatch", "__builtin_HEXAGON_A4_tlbmatch"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_tlbmatch(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.tlbmatch", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.vcmpbeq.any`, which becomes `any8`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_vcmpbeq_any`
#[doc(alias("llvm.hexagon.A4.vcmpbeq.any", "any8", "__builtin_HEXAGON_A4_vcmpbeq_any"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vcmpbeq_any(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vcmpbeq.any", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.vcmpbeqi`, which becomes `eq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - In C: `__builtin_HEXAGON_A4_vcmpbeqi`
#[doc(alias("llvm.hexagon.A4.vcmpbeqi", "eq", "__builtin_HEXAGON_A4_vcmpbeqi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vcmpbeqi<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "hexagon::A4_vcmpbeqi: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vcmpbeqi", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.vcmpbgt`, which becomes `gt`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_vcmpbgt`
#[doc(alias("llvm.hexagon.A4.vcmpbgt", "gt", "__builtin_HEXAGON_A4_vcmpbgt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vcmpbgt(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vcmpbgt", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A4.vcmpbgti`, which becomes `gt`. Needs `nightly`.
///
/// - `IMM1`: -128 to 127
/// - In C: `__builtin_HEXAGON_A4_vcmpbgti`
#[doc(alias("llvm.hexagon.A4.vcmpbgti", "gt", "__builtin_HEXAGON_A4_vcmpbgti"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vcmpbgti<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= -128 && IMM1 <= 127, "hexagon::A4_vcmpbgti: IMM1 must be -128 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vcmpbgti", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.vcmpbgtui`, which becomes `gtu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 127
/// - In C: `__builtin_HEXAGON_A4_vcmpbgtui`
#[doc(alias("llvm.hexagon.A4.vcmpbgtui", "gtu", "__builtin_HEXAGON_A4_vcmpbgtui"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vcmpbgtui<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 127, "hexagon::A4_vcmpbgtui: IMM1 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vcmpbgtui", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.vcmpheqi`, which becomes `eq`. Needs `nightly`.
///
/// - `IMM1`: -128 to 127
/// - In C: `__builtin_HEXAGON_A4_vcmpheqi`
#[doc(alias("llvm.hexagon.A4.vcmpheqi", "eq", "__builtin_HEXAGON_A4_vcmpheqi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vcmpheqi<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= -128 && IMM1 <= 127, "hexagon::A4_vcmpheqi: IMM1 must be -128 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vcmpheqi", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.vcmphgti`, which becomes `gt`. Needs `nightly`.
///
/// - `IMM1`: -128 to 127
/// - In C: `__builtin_HEXAGON_A4_vcmphgti`
#[doc(alias("llvm.hexagon.A4.vcmphgti", "gt", "__builtin_HEXAGON_A4_vcmphgti"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vcmphgti<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= -128 && IMM1 <= 127, "hexagon::A4_vcmphgti: IMM1 must be -128 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vcmphgti", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.vcmphgtui`, which becomes `gtu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 127
/// - In C: `__builtin_HEXAGON_A4_vcmphgtui`
#[doc(alias("llvm.hexagon.A4.vcmphgtui", "gtu", "__builtin_HEXAGON_A4_vcmphgtui"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vcmphgtui<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 127, "hexagon::A4_vcmphgtui: IMM1 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vcmphgtui", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.vcmpweqi`, which becomes `eq`. Needs `nightly`.
///
/// - `IMM1`: -128 to 127
/// - In C: `__builtin_HEXAGON_A4_vcmpweqi`
#[doc(alias("llvm.hexagon.A4.vcmpweqi", "eq", "__builtin_HEXAGON_A4_vcmpweqi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vcmpweqi<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= -128 && IMM1 <= 127, "hexagon::A4_vcmpweqi: IMM1 must be -128 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vcmpweqi", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.vcmpwgti`, which becomes `gt`. Needs `nightly`.
///
/// - `IMM1`: -128 to 127
/// - In C: `__builtin_HEXAGON_A4_vcmpwgti`
#[doc(alias("llvm.hexagon.A4.vcmpwgti", "gt", "__builtin_HEXAGON_A4_vcmpwgti"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vcmpwgti<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= -128 && IMM1 <= 127, "hexagon::A4_vcmpwgti: IMM1 must be -128 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vcmpwgti", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.vcmpwgtui`, which becomes `gtu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 127
/// - In C: `__builtin_HEXAGON_A4_vcmpwgtui`
#[doc(alias("llvm.hexagon.A4.vcmpwgtui", "gtu", "__builtin_HEXAGON_A4_vcmpwgtui"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vcmpwgtui<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 127, "hexagon::A4_vcmpwgtui: IMM1 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vcmpwgtui", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A4.vrmaxh`, which becomes `vrmaxh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_vrmaxh`
#[doc(alias("llvm.hexagon.A4.vrmaxh", "vrmaxh", "__builtin_HEXAGON_A4_vrmaxh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vrmaxh(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vrmaxh", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.A4.vrmaxuh`, which becomes `vrmaxuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_vrmaxuh`
#[doc(alias("llvm.hexagon.A4.vrmaxuh", "vrmaxuh", "__builtin_HEXAGON_A4_vrmaxuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vrmaxuh(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vrmaxuh", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.A4.vrmaxuw`, which becomes `vrmaxuw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_vrmaxuw`
#[doc(alias("llvm.hexagon.A4.vrmaxuw", "vrmaxuw", "__builtin_HEXAGON_A4_vrmaxuw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vrmaxuw(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vrmaxuw", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.A4.vrmaxw`, which becomes `vrmaxw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_vrmaxw`
#[doc(alias("llvm.hexagon.A4.vrmaxw", "vrmaxw", "__builtin_HEXAGON_A4_vrmaxw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vrmaxw(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vrmaxw", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.A4.vrminh`, which becomes `vrminh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_vrminh`
#[doc(alias("llvm.hexagon.A4.vrminh", "vrminh", "__builtin_HEXAGON_A4_vrminh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vrminh(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vrminh", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.A4.vrminuh`, which becomes `vrminuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_vrminuh`
#[doc(alias("llvm.hexagon.A4.vrminuh", "vrminuh", "__builtin_HEXAGON_A4_vrminuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vrminuh(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vrminuh", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.A4.vrminuw`, which becomes `vrminuw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_vrminuw`
#[doc(alias("llvm.hexagon.A4.vrminuw", "vrminuw", "__builtin_HEXAGON_A4_vrminuw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vrminuw(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vrminuw", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.A4.vrminw`, which becomes `vrminw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A4_vrminw`
#[doc(alias("llvm.hexagon.A4.vrminw", "vrminw", "__builtin_HEXAGON_A4_vrminw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A4_vrminw(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A4.vrminw", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}
