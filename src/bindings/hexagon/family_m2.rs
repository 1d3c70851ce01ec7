// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.M2.acci`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_acci`
#[doc(alias("llvm.hexagon.M2.acci", "add", "__builtin_HEXAGON_M2_acci"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_acci(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.acci", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.accii`, which becomes `add`. Needs `nightly`.
///
/// - `IMM2`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_M2_accii`
#[doc(alias("llvm.hexagon.M2.accii", "add", "__builtin_HEXAGON_M2_accii"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_accii<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.accii", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.M2.cmaci.s0`, which becomes `cmpyi`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmaci_s0`
#[doc(alias("llvm.hexagon.M2.cmaci.s0", "cmpyi", "__builtin_HEXAGON_M2_cmaci_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmaci_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmaci.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.cmacr.s0`, which becomes `cmpyr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmacr_s0`
#[doc(alias("llvm.hexagon.M2.cmacr.s0", "cmpyr", "__builtin_HEXAGON_M2_cmacr_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmacr_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmacr.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.cmacs.s0`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmacs_s0`
#[doc(alias("llvm.hexagon.M2.cmacs.s0", "cmpy", "__builtin_HEXAGON_M2_cmacs_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmacs_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmacs.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.cmacs.s1`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmacs_s1`
#[doc(alias("llvm.hexagon.M2.cmacs.s1", "cmpy", "__builtin_HEXAGON_M2_cmacs_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmacs_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmacs.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.cmacsc.s0`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmacsc_s0`
#[doc(alias("llvm.hexagon.M2.cmacsc.s0", "cmpy", "__builtin_HEXAGON_M2_cmacsc_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmacsc_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmacsc.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.cmacsc.s1`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmacsc_s1`
#[doc(alias("llvm.hexagon.M2.cmacsc.s1", "cmpy", "__builtin_HEXAGON_M2_cmacsc_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmacsc_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmacsc.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.cmpyi.s0`, which becomes `cmpyi`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmpyi_s0`
#[doc(alias("llvm.hexagon.M2.cmpyi.s0", "cmpyi", "__builtin_HEXAGON_M2_cmpyi_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmpyi_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmpyi.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.cmpyr.s0`, which becomes `cmpyr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmpyr_s0`
#[doc(alias("llvm.hexagon.M2.cmpyr.s0", "cmpyr", "__builtin_HEXAGON_M2_cmpyr_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmpyr_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmpyr.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.cmpyrs.s0`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmpyrs_s0`
#[doc(alias("llvm.hexagon.M2.cmpyrs.s0", "cmpy", "__builtin_HEXAGON_M2_cmpyrs_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmpyrs_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmpyrs.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.cmpyrs.s1`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmpyrs_s1`
#[doc(alias("llvm.hexagon.M2.cmpyrs.s1", "cmpy", "__builtin_HEXAGON_M2_cmpyrs_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmpyrs_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmpyrs.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.cmpyrsc.s0`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmpyrsc_s0`
#[doc(alias("llvm.hexagon.M2.cmpyrsc.s0", "cmpy", "__builtin_HEXAGON_M2_cmpyrsc_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmpyrsc_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmpyrsc.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.cmpyrsc.s1`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmpyrsc_s1`
#[doc(alias("llvm.hexagon.M2.cmpyrsc.s1", "cmpy", "__builtin_HEXAGON_M2_cmpyrsc_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmpyrsc_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmpyrsc.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.cmpys.s0`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmpys_s0`
#[doc(alias("llvm.hexagon.M2.cmpys.s0", "cmpy", "__builtin_HEXAGON_M2_cmpys_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmpys_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmpys.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.cmpys.s1`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmpys_s1`
#[doc(alias("llvm.hexagon.M2.cmpys.s1", "cmpy", "__builtin_HEXAGON_M2_cmpys_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmpys_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmpys.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.cmpysc.s0`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmpysc_s0`
#[doc(alias("llvm.hexagon.M2.cmpysc.s0", "cmpy", "__builtin_HEXAGON_M2_cmpysc_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmpysc_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmpysc.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.cmpysc.s1`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cmpysc_s1`
#[doc(alias("llvm.hexagon.M2.cmpysc.s1", "cmpy", "__builtin_HEXAGON_M2_cmpysc_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cmpysc_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cmpysc.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.cnacs.s0`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cnacs_s0`
#[doc(alias("llvm.hexagon.M2.cnacs.s0", "cmpy", "__builtin_HEXAGON_M2_cnacs_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cnacs_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cnacs.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.cnacs.s1`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cnacs_s1`
#[doc(alias("llvm.hexagon.M2.cnacs.s1", "cmpy", "__builtin_HEXAGON_M2_cnacs_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cnacs_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cnacs.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.cnacsc.s0`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cnacsc_s0`
#[doc(alias("llvm.hexagon.M2.cnacsc.s0", "cmpy", "__builtin_HEXAGON_M2_cnacsc_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cnacsc_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cnacsc.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.cnacsc.s1`, which becomes `cmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_cnacsc_s1`
#[doc(alias("llvm.hexagon.M2.cnacsc.s1", "cmpy", "__builtin_HEXAGON_M2_cnacsc_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_cnacsc_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.cnacsc.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.dpmpyss.acc.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_dpmpyss_acc_s0`
#[doc(alias("llvm.hexagon.M2.dpmpyss.acc.s0", "mpy", "__builtin_HEXAGON_M2_dpmpyss_acc_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_dpmpyss_acc_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.dpmpyss.acc.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.dpmpyss.nac.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_dpmpyss_nac_s0`
#[doc(alias("llvm.hexagon.M2.dpmpyss.nac.s0", "mpy", "__builtin_HEXAGON_M2_dpmpyss_nac_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_dpmpyss_nac_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.dpmpyss.nac.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.dpmpyss.rnd.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_dpmpyss_rnd_s0`
#[doc(alias("llvm.hexagon.M2.dpmpyss.rnd.s0", "mpy", "__builtin_HEXAGON_M2_dpmpyss_rnd_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_dpmpyss_rnd_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.dpmpyss.rnd.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.dpmpyss.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_dpmpyss_s0`
#[doc(alias("llvm.hexagon.M2.dpmpyss.s0", "mpy", "__builtin_HEXAGON_M2_dpmpyss_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_dpmpyss_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.dpmpyss.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.dpmpyuu.acc.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_dpmpyuu_acc_s0`
#[doc(alias("llvm.hexagon.M2.dpmpyuu.acc.s0", "mpyu", "__builtin_HEXAGON_M2_dpmpyuu_acc_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_dpmpyuu_acc_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.dpmpyuu.acc.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.dpmpyuu.nac.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_dpmpyuu_nac_s0`
#[doc(alias("llvm.hexagon.M2.dpmpyuu.nac.s0", "mpyu", "__builtin_HEXAGON_M2_dpmpyuu_nac_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_dpmpyuu_nac_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.dpmpyuu.nac.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.dpmpyuu.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_dpmpyuu_s0`
#[doc(alias("llvm.hexagon.M2.dpmpyuu.s0", "mpyu", "__builtin_HEXAGON_M2_dpmpyuu_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_dpmpyuu_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.dpmpyuu.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.hmmpyh.rs1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_hmmpyh_rs1`
#[doc(alias("llvm.hexagon.M2.hmmpyh.rs1", "mpy", "__builtin_HEXAGON_M2_hmmpyh_rs1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_hmmpyh_rs1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.hmmpyh.rs1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.hmmpyh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_hmmpyh_s1`
#[doc(alias("llvm.hexagon.M2.hmmpyh.s1", "mpy", "__builtin_HEXAGON_M2_hmmpyh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_hmmpyh_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.hmmpyh.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.hmmpyl.rs1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_hmmpyl_rs1`
#[doc(alias("llvm.hexagon.M2.hmmpyl.rs1", "mpy", "__builtin_HEXAGON_M2_hmmpyl_rs1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_hmmpyl_rs1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.hmmpyl.rs1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.hmmpyl.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_hmmpyl_s1`
#[doc(alias("llvm.hexagon.M2.hmmpyl.s1", "mpy", "__builtin_HEXAGON_M2_hmmpyl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_hmmpyl_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.hmmpyl.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.maci`, which becomes `mpyi`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_maci`
#[doc(alias("llvm.hexagon.M2.maci", "mpyi", "__builtin_HEXAGON_M2_maci"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_maci(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.maci", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.macsin`, which becomes `mpyi`. Needs `nightly`.
///
/// - `IMM2`: 0 to 2147483647
/// - In C: `__builtin_HEXAGON_M2_macsin`
#[doc(alias("llvm.hexagon.M2.macsin", "mpyi", "__builtin_HEXAGON_M2_macsin"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_macsin<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0, "hexagon::M2_macsin: IMM2 must be 0 to 2147483647") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.macsin", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.M2.macsip`, which becomes `mpyi`. Needs `nightly`.
///
/// - `IMM2`: 0 to 2147483647
/// - In C: `__builtin_HEXAGON_M2_macsip`
#[doc(alias("llvm.hexagon.M2.macsip", "mpyi", "__builtin_HEXAGON_M2_macsip"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_macsip<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0, "hexagon::M2_macsip: IMM2 must be 0 to 2147483647") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.macsip", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.M2.mmachs.rs0`, which becomes `vmpywoh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmachs_rs0`
#[doc(alias("llvm.hexagon.M2.mmachs.rs0", "vmpywoh", "__builtin_HEXAGON_M2_mmachs_rs0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmachs_rs0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmachs.rs0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmachs.rs1`, which becomes `vmpywoh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmachs_rs1`
#[doc(alias("llvm.hexagon.M2.mmachs.rs1", "vmpywoh", "__builtin_HEXAGON_M2_mmachs_rs1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmachs_rs1(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmachs.rs1", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmachs.s0`, which becomes `vmpywoh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmachs_s0`
#[doc(alias("llvm.hexagon.M2.mmachs.s0", "vmpywoh", "__builtin_HEXAGON_M2_mmachs_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmachs_s0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmachs.s0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmachs.s1`, which becomes `vmpywoh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmachs_s1`
#[doc(alias("llvm.hexagon.M2.mmachs.s1", "vmpywoh", "__builtin_HEXAGON_M2_mmachs_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmachs_s1(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmachs.s1", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmacls.rs0`, which becomes `vmpyweh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmacls_rs0`
#[doc(alias("llvm.hexagon.M2.mmacls.rs0", "vmpyweh", "__builtin_HEXAGON_M2_mmacls_rs0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmacls_rs0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmacls.rs0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmacls.rs1`, which becomes `vmpyweh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmacls_rs1`
#[doc(alias("llvm.hexagon.M2.mmacls.rs1", "vmpyweh", "__builtin_HEXAGON_M2_mmacls_rs1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmacls_rs1(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmacls.rs1", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmacls.s0`, which becomes `vmpyweh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmacls_s0`
#[doc(alias("llvm.hexagon.M2.mmacls.s0", "vmpyweh", "__builtin_HEXAGON_M2_mmacls_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmacls_s0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmacls.s0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmacls.s1`, which becomes `vmpyweh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmacls_s1`
#[doc(alias("llvm.hexagon.M2.mmacls.s1", "vmpyweh", "__builtin_HEXAGON_M2_mmacls_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmacls_s1(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmacls.s1", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmacuhs.rs0`, which becomes `vmpywouh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmacuhs_rs0`
#[doc(alias("llvm.hexagon.M2.mmacuhs.rs0", "vmpywouh", "__builtin_HEXAGON_M2_mmacuhs_rs0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmacuhs_rs0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmacuhs.rs0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmacuhs.rs1`, which becomes `vmpywouh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmacuhs_rs1`
#[doc(alias("llvm.hexagon.M2.mmacuhs.rs1", "vmpywouh", "__builtin_HEXAGON_M2_mmacuhs_rs1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmacuhs_rs1(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmacuhs.rs1", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmacuhs.s0`, which becomes `vmpywouh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmacuhs_s0`
#[doc(alias("llvm.hexagon.M2.mmacuhs.s0", "vmpywouh", "__builtin_HEXAGON_M2_mmacuhs_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmacuhs_s0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmacuhs.s0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmacuhs.s1`, which becomes `vmpywouh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmacuhs_s1`
#[doc(alias("llvm.hexagon.M2.mmacuhs.s1", "vmpywouh", "__builtin_HEXAGON_M2_mmacuhs_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmacuhs_s1(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmacuhs.s1", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmaculs.rs0`, which becomes `vmpyweuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmaculs_rs0`
#[doc(alias("llvm.hexagon.M2.mmaculs.rs0", "vmpyweuh", "__builtin_HEXAGON_M2_mmaculs_rs0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmaculs_rs0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmaculs.rs0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmaculs.rs1`, which becomes `vmpyweuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmaculs_rs1`
#[doc(alias("llvm.hexagon.M2.mmaculs.rs1", "vmpyweuh", "__builtin_HEXAGON_M2_mmaculs_rs1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmaculs_rs1(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmaculs.rs1", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmaculs.s0`, which becomes `vmpyweuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmaculs_s0`
#[doc(alias("llvm.hexagon.M2.mmaculs.s0", "vmpyweuh", "__builtin_HEXAGON_M2_mmaculs_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmaculs_s0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmaculs.s0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmaculs.s1`, which becomes `vmpyweuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmaculs_s1`
#[doc(alias("llvm.hexagon.M2.mmaculs.s1", "vmpyweuh", "__builtin_HEXAGON_M2_mmaculs_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmaculs_s1(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmaculs.s1", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mmpyh.rs0`, which becomes `vmpywoh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyh_rs0`
#[doc(alias("llvm.hexagon.M2.mmpyh.rs0", "vmpywoh", "__builtin_HEXAGON_M2_mmpyh_rs0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyh_rs0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyh.rs0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyh.rs1`, which becomes `vmpywoh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyh_rs1`
#[doc(alias("llvm.hexagon.M2.mmpyh.rs1", "vmpywoh", "__builtin_HEXAGON_M2_mmpyh_rs1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyh_rs1(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyh.rs1", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyh.s0`, which becomes `vmpywoh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyh_s0`
#[doc(alias("llvm.hexagon.M2.mmpyh.s0", "vmpywoh", "__builtin_HEXAGON_M2_mmpyh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyh_s0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyh.s0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyh.s1`, which becomes `vmpywoh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyh_s1`
#[doc(alias("llvm.hexagon.M2.mmpyh.s1", "vmpywoh", "__builtin_HEXAGON_M2_mmpyh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyh_s1(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyh.s1", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyl.rs0`, which becomes `vmpyweh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyl_rs0`
#[doc(alias("llvm.hexagon.M2.mmpyl.rs0", "vmpyweh", "__builtin_HEXAGON_M2_mmpyl_rs0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyl_rs0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyl.rs0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyl.rs1`, which becomes `vmpyweh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyl_rs1`
#[doc(alias("llvm.hexagon.M2.mmpyl.rs1", "vmpyweh", "__builtin_HEXAGON_M2_mmpyl_rs1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyl_rs1(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyl.rs1", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyl.s0`, which becomes `vmpyweh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyl_s0`
#[doc(alias("llvm.hexagon.M2.mmpyl.s0", "vmpyweh", "__builtin_HEXAGON_M2_mmpyl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyl_s0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyl.s0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyl.s1`, which becomes `vmpyweh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyl_s1`
#[doc(alias("llvm.hexagon.M2.mmpyl.s1", "vmpyweh", "__builtin_HEXAGON_M2_mmpyl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyl_s1(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyl.s1", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyuh.rs0`, which becomes `vmpywouh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyuh_rs0`
#[doc(alias("llvm.hexagon.M2.mmpyuh.rs0", "vmpywouh", "__builtin_HEXAGON_M2_mmpyuh_rs0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyuh_rs0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyuh.rs0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyuh.rs1`, which becomes `vmpywouh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyuh_rs1`
#[doc(alias("llvm.hexagon.M2.mmpyuh.rs1", "vmpywouh", "__builtin_HEXAGON_M2_mmpyuh_rs1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyuh_rs1(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyuh.rs1", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyuh.s0`, which becomes `vmpywouh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyuh_s0`
#[doc(alias("llvm.hexagon.M2.mmpyuh.s0", "vmpywouh", "__builtin_HEXAGON_M2_mmpyuh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyuh_s0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyuh.s0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyuh.s1`, which becomes `vmpywouh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyuh_s1`
#[doc(alias("llvm.hexagon.M2.mmpyuh.s1", "vmpywouh", "__builtin_HEXAGON_M2_mmpyuh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyuh_s1(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyuh.s1", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyul.rs0`, which becomes `vmpyweuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyul_rs0`
#[doc(alias("llvm.hexagon.M2.mmpyul.rs0", "vmpyweuh", "__builtin_HEXAGON_M2_mmpyul_rs0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyul_rs0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyul.rs0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyul.rs1`, which becomes `vmpyweuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyul_rs1`
#[doc(alias("llvm.hexagon.M2.mmpyul.rs1", "vmpyweuh", "__builtin_HEXAGON_M2_mmpyul_rs1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyul_rs1(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyul.rs1", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyul.s0`, which becomes `vmpyweuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyul_s0`
#[doc(alias("llvm.hexagon.M2.mmpyul.s0", "vmpyweuh", "__builtin_HEXAGON_M2_mmpyul_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyul_s0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyul.s0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mmpyul.s1`, which becomes `vmpyweuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mmpyul_s1`
#[doc(alias("llvm.hexagon.M2.mmpyul.s1", "vmpyweuh", "__builtin_HEXAGON_M2_mmpyul_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mmpyul_s1(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mmpyul.s1", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mnaci`, which becomes `mpyi`. Needs `nightly`.
///
/// - The build must be for: `v66`
/// - In C: `__builtin_HEXAGON_M2_mnaci`
#[doc(alias("llvm.hexagon.M2.mnaci", "mpyi", "__builtin_HEXAGON_M2_mnaci"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v66")))]
#[inline]
pub fn M2_mnaci(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mnaci", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.hh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.acc.hh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_acc_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_hh_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.hh.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.hh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.acc.hh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_acc_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_hh_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.hh.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.hl.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpy.acc.hl.s0", "mpy", "__builtin_HEXAGON_M2_mpy_acc_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_hl_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.hl.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.hl.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpy.acc.hl.s1", "mpy", "__builtin_HEXAGON_M2_mpy_acc_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_hl_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.hl.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.lh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.acc.lh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_acc_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_lh_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.lh.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.lh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.acc.lh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_acc_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_lh_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.lh.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.ll.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpy.acc.ll.s0", "mpy", "__builtin_HEXAGON_M2_mpy_acc_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_ll_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.ll.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.ll.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpy.acc.ll.s1", "mpy", "__builtin_HEXAGON_M2_mpy_acc_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_ll_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.ll.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.sat.hh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_sat_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.acc.sat.hh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_acc_sat_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_sat_hh_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.sat.hh.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.sat.hh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_sat_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.acc.sat.hh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_acc_sat_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_sat_hh_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.sat.hh.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.sat.hl.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_sat_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpy.acc.sat.hl.s0", "mpy", "__builtin_HEXAGON_M2_mpy_acc_sat_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_sat_hl_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.sat.hl.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.sat.hl.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_sat_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpy.acc.sat.hl.s1", "mpy", "__builtin_HEXAGON_M2_mpy_acc_sat_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_sat_hl_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.sat.hl.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.sat.lh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_sat_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.acc.sat.lh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_acc_sat_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_sat_lh_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.sat.lh.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.sat.lh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_sat_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.acc.sat.lh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_acc_sat_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_sat_lh_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.sat.lh.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.sat.ll.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_sat_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpy.acc.sat.ll.s0", "mpy", "__builtin_HEXAGON_M2_mpy_acc_sat_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_sat_ll_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.sat.ll.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.acc.sat.ll.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_acc_sat_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpy.acc.sat.ll.s1", "mpy", "__builtin_HEXAGON_M2_mpy_acc_sat_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_acc_sat_ll_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.acc.sat.ll.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.hh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.hh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_hh_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.hh.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.hh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.hh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_hh_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.hh.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.hl.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpy.hl.s0", "mpy", "__builtin_HEXAGON_M2_mpy_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_hl_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.hl.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.hl.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpy.hl.s1", "mpy", "__builtin_HEXAGON_M2_mpy_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_hl_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.hl.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.lh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.lh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_lh_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.lh.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.lh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.lh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_lh_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.lh.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.ll.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpy.ll.s0", "mpy", "__builtin_HEXAGON_M2_mpy_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_ll_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.ll.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.ll.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpy.ll.s1", "mpy", "__builtin_HEXAGON_M2_mpy_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_ll_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.ll.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.nac.hh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.nac.hh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_nac_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_hh_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.hh.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.hh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.nac.hh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_nac_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_hh_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.hh.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.hl.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpy.nac.hl.s0", "mpy", "__builtin_HEXAGON_M2_mpy_nac_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_hl_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.hl.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.hl.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpy.nac.hl.s1", "mpy", "__builtin_HEXAGON_M2_mpy_nac_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_hl_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.hl.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.lh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.nac.lh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_nac_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_lh_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.lh.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.lh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.nac.lh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_nac_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_lh_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.lh.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.ll.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpy.nac.ll.s0", "mpy", "__builtin_HEXAGON_M2_mpy_nac_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_ll_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.ll.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.ll.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpy.nac.ll.s1", "mpy", "__builtin_HEXAGON_M2_mpy_nac_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_ll_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.ll.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.sat.hh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_sat_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.nac.sat.hh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_nac_sat_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_sat_hh_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.sat.hh.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.sat.hh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_sat_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.nac.sat.hh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_nac_sat_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_sat_hh_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.sat.hh.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.sat.hl.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_sat_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpy.nac.sat.hl.s0", "mpy", "__builtin_HEXAGON_M2_mpy_nac_sat_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_sat_hl_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.sat.hl.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.sat.hl.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_sat_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpy.nac.sat.hl.s1", "mpy", "__builtin_HEXAGON_M2_mpy_nac_sat_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_sat_hl_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.sat.hl.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.sat.lh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_sat_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.nac.sat.lh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_nac_sat_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_sat_lh_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.sat.lh.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.sat.lh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_sat_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.nac.sat.lh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_nac_sat_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_sat_lh_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.sat.lh.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.sat.ll.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_sat_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpy.nac.sat.ll.s0", "mpy", "__builtin_HEXAGON_M2_mpy_nac_sat_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_sat_ll_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.sat.ll.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.nac.sat.ll.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_nac_sat_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpy.nac.sat.ll.s1", "mpy", "__builtin_HEXAGON_M2_mpy_nac_sat_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_nac_sat_ll_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.nac.sat.ll.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpy.rnd.hh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_rnd_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.rnd.hh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_rnd_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_rnd_hh_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.rnd.hh.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.rnd.hh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_rnd_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.rnd.hh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_rnd_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_rnd_hh_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.rnd.hh.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.rnd.hl.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_rnd_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpy.rnd.hl.s0", "mpy", "__builtin_HEXAGON_M2_mpy_rnd_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_rnd_hl_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.rnd.hl.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.rnd.hl.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_rnd_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpy.rnd.hl.s1", "mpy", "__builtin_HEXAGON_M2_mpy_rnd_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_rnd_hl_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.rnd.hl.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.rnd.lh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_rnd_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.rnd.lh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_rnd_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_rnd_lh_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.rnd.lh.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.rnd.lh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_rnd_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.rnd.lh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_rnd_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_rnd_lh_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.rnd.lh.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.rnd.ll.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_rnd_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpy.rnd.ll.s0", "mpy", "__builtin_HEXAGON_M2_mpy_rnd_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_rnd_ll_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.rnd.ll.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.rnd.ll.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_rnd_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpy.rnd.ll.s1", "mpy", "__builtin_HEXAGON_M2_mpy_rnd_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_rnd_ll_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.rnd.ll.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.hh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.sat.hh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_sat_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_hh_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.hh.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.hh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.sat.hh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_sat_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_hh_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.hh.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.hl.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpy.sat.hl.s0", "mpy", "__builtin_HEXAGON_M2_mpy_sat_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_hl_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.hl.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.hl.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpy.sat.hl.s1", "mpy", "__builtin_HEXAGON_M2_mpy_sat_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_hl_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.hl.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.lh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.sat.lh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_sat_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_lh_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.lh.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.lh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.sat.lh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_sat_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_lh_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.lh.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.ll.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpy.sat.ll.s0", "mpy", "__builtin_HEXAGON_M2_mpy_sat_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_ll_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.ll.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.ll.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpy.sat.ll.s1", "mpy", "__builtin_HEXAGON_M2_mpy_sat_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_ll_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.ll.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.rnd.hh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_rnd_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.sat.rnd.hh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_sat_rnd_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_rnd_hh_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.rnd.hh.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.rnd.hh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_rnd_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.sat.rnd.hh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_sat_rnd_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_rnd_hh_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.rnd.hh.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.rnd.hl.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_rnd_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpy.sat.rnd.hl.s0", "mpy", "__builtin_HEXAGON_M2_mpy_sat_rnd_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_rnd_hl_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.rnd.hl.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.rnd.hl.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_rnd_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpy.sat.rnd.hl.s1", "mpy", "__builtin_HEXAGON_M2_mpy_sat_rnd_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_rnd_hl_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.rnd.hl.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.rnd.lh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_rnd_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpy.sat.rnd.lh.s0", "mpy", "__builtin_HEXAGON_M2_mpy_sat_rnd_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_rnd_lh_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.rnd.lh.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.rnd.lh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_rnd_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpy.sat.rnd.lh.s1", "mpy", "__builtin_HEXAGON_M2_mpy_sat_rnd_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_rnd_lh_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.rnd.lh.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.rnd.ll.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_rnd_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpy.sat.rnd.ll.s0", "mpy", "__builtin_HEXAGON_M2_mpy_sat_rnd_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_rnd_ll_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.rnd.ll.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.sat.rnd.ll.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_sat_rnd_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpy.sat.rnd.ll.s1", "mpy", "__builtin_HEXAGON_M2_mpy_sat_rnd_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_sat_rnd_ll_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.sat.rnd.ll.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.up`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_up`
#[doc(alias("llvm.hexagon.M2.mpy.up", "mpy", "__builtin_HEXAGON_M2_mpy_up"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_up(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.up", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.up.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_up_s1`
#[doc(alias("llvm.hexagon.M2.mpy.up.s1", "mpy", "__builtin_HEXAGON_M2_mpy_up_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_up_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.up.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpy.up.s1.sat`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpy_up_s1_sat`
#[doc(alias("llvm.hexagon.M2.mpy.up.s1.sat", "mpy", "__builtin_HEXAGON_M2_mpy_up_s1_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpy_up_s1_sat(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpy.up.s1.sat", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.acc.hh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_acc_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.acc.hh.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_acc_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_acc_hh_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.acc.hh.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.acc.hh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_acc_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.acc.hh.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_acc_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_acc_hh_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.acc.hh.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.acc.hl.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_acc_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.acc.hl.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_acc_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_acc_hl_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.acc.hl.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.acc.hl.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_acc_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.acc.hl.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_acc_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_acc_hl_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.acc.hl.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.acc.lh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_acc_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.acc.lh.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_acc_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_acc_lh_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.acc.lh.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.acc.lh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_acc_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.acc.lh.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_acc_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_acc_lh_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.acc.lh.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.acc.ll.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_acc_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.acc.ll.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_acc_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_acc_ll_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.acc.ll.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.acc.ll.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_acc_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.acc.ll.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_acc_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_acc_ll_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.acc.ll.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.hh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.hh.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_hh_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.hh.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.hh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.hh.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_hh_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.hh.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.hl.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.hl.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_hl_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.hl.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.hl.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.hl.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_hl_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.hl.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.lh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.lh.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_lh_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.lh.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.lh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.lh.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_lh_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.lh.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.ll.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.ll.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_ll_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.ll.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.ll.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.ll.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_ll_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.ll.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.nac.hh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_nac_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.nac.hh.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_nac_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_nac_hh_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.nac.hh.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.nac.hh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_nac_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.nac.hh.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_nac_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_nac_hh_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.nac.hh.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.nac.hl.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_nac_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.nac.hl.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_nac_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_nac_hl_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.nac.hl.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.nac.hl.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_nac_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.nac.hl.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_nac_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_nac_hl_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.nac.hl.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.nac.lh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_nac_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.nac.lh.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_nac_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_nac_lh_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.nac.lh.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.nac.lh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_nac_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.nac.lh.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_nac_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_nac_lh_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.nac.lh.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.nac.ll.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_nac_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.nac.ll.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_nac_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_nac_ll_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.nac.ll.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.nac.ll.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_nac_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.nac.ll.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_nac_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_nac_ll_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.nac.ll.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyd.rnd.hh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_rnd_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.rnd.hh.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_rnd_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_rnd_hh_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.rnd.hh.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.rnd.hh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_rnd_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.rnd.hh.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_rnd_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_rnd_hh_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.rnd.hh.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.rnd.hl.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_rnd_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.rnd.hl.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_rnd_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_rnd_hl_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.rnd.hl.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.rnd.hl.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_rnd_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.rnd.hl.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_rnd_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_rnd_hl_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.rnd.hl.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.rnd.lh.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_rnd_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.rnd.lh.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_rnd_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_rnd_lh_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.rnd.lh.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.rnd.lh.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_rnd_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.rnd.lh.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_rnd_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_rnd_lh_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.rnd.lh.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.rnd.ll.s0`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_rnd_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpyd.rnd.ll.s0", "mpy", "__builtin_HEXAGON_M2_mpyd_rnd_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_rnd_ll_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.rnd.ll.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyd.rnd.ll.s1`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyd_rnd_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpyd.rnd.ll.s1", "mpy", "__builtin_HEXAGON_M2_mpyd_rnd_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyd_rnd_ll_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyd.rnd.ll.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyi`, which becomes `mpyi`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyi`
#[doc(alias("llvm.hexagon.M2.mpyi", "mpyi", "__builtin_HEXAGON_M2_mpyi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyi(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyi", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpysmi`, which becomes `mpyi`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_M2_mpysmi`
#[doc(alias("llvm.hexagon.M2.mpysmi", "mpyi", "__builtin_HEXAGON_M2_mpysmi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpysmi<const IMM1: i32>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpysmi", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.M2.mpysu.up`, which becomes `mpysu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpysu_up`
#[doc(alias("llvm.hexagon.M2.mpysu.up", "mpysu", "__builtin_HEXAGON_M2_mpysu_up"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpysu_up(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpysu.up", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyu.acc.hh.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_acc_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpyu.acc.hh.s0", "mpyu", "__builtin_HEXAGON_M2_mpyu_acc_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_acc_hh_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.acc.hh.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.acc.hh.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_acc_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpyu.acc.hh.s1", "mpyu", "__builtin_HEXAGON_M2_mpyu_acc_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_acc_hh_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.acc.hh.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.acc.hl.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_acc_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpyu.acc.hl.s0", "mpyu", "__builtin_HEXAGON_M2_mpyu_acc_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_acc_hl_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.acc.hl.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.acc.hl.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_acc_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpyu.acc.hl.s1", "mpyu", "__builtin_HEXAGON_M2_mpyu_acc_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_acc_hl_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.acc.hl.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.acc.lh.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_acc_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpyu.acc.lh.s0", "mpyu", "__builtin_HEXAGON_M2_mpyu_acc_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_acc_lh_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.acc.lh.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.acc.lh.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_acc_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpyu.acc.lh.s1", "mpyu", "__builtin_HEXAGON_M2_mpyu_acc_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_acc_lh_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.acc.lh.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.acc.ll.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_acc_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpyu.acc.ll.s0", "mpyu", "__builtin_HEXAGON_M2_mpyu_acc_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_acc_ll_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.acc.ll.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.acc.ll.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_acc_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpyu.acc.ll.s1", "mpyu", "__builtin_HEXAGON_M2_mpyu_acc_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_acc_ll_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.acc.ll.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.hh.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpyu.hh.s0", "mpyu", "__builtin_HEXAGON_M2_mpyu_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_hh_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.hh.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyu.hh.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpyu.hh.s1", "mpyu", "__builtin_HEXAGON_M2_mpyu_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_hh_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.hh.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyu.hl.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpyu.hl.s0", "mpyu", "__builtin_HEXAGON_M2_mpyu_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_hl_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.hl.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyu.hl.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpyu.hl.s1", "mpyu", "__builtin_HEXAGON_M2_mpyu_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_hl_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.hl.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyu.lh.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpyu.lh.s0", "mpyu", "__builtin_HEXAGON_M2_mpyu_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_lh_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.lh.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyu.lh.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpyu.lh.s1", "mpyu", "__builtin_HEXAGON_M2_mpyu_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_lh_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.lh.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyu.ll.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpyu.ll.s0", "mpyu", "__builtin_HEXAGON_M2_mpyu_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_ll_s0(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.ll.s0", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyu.ll.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpyu.ll.s1", "mpyu", "__builtin_HEXAGON_M2_mpyu_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_ll_s1(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.ll.s1", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyu.nac.hh.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_nac_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpyu.nac.hh.s0", "mpyu", "__builtin_HEXAGON_M2_mpyu_nac_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_nac_hh_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.nac.hh.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.nac.hh.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_nac_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpyu.nac.hh.s1", "mpyu", "__builtin_HEXAGON_M2_mpyu_nac_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_nac_hh_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.nac.hh.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.nac.hl.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_nac_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpyu.nac.hl.s0", "mpyu", "__builtin_HEXAGON_M2_mpyu_nac_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_nac_hl_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.nac.hl.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.nac.hl.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_nac_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpyu.nac.hl.s1", "mpyu", "__builtin_HEXAGON_M2_mpyu_nac_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_nac_hl_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.nac.hl.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.nac.lh.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_nac_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpyu.nac.lh.s0", "mpyu", "__builtin_HEXAGON_M2_mpyu_nac_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_nac_lh_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.nac.lh.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.nac.lh.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_nac_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpyu.nac.lh.s1", "mpyu", "__builtin_HEXAGON_M2_mpyu_nac_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_nac_lh_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.nac.lh.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.nac.ll.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_nac_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpyu.nac.ll.s0", "mpyu", "__builtin_HEXAGON_M2_mpyu_nac_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_nac_ll_s0(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.nac.ll.s0", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.nac.ll.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_nac_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpyu.nac.ll.s1", "mpyu", "__builtin_HEXAGON_M2_mpyu_nac_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_nac_ll_s1(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.nac.ll.s1", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyu.up`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyu_up`
#[doc(alias("llvm.hexagon.M2.mpyu.up", "mpyu", "__builtin_HEXAGON_M2_mpyu_up"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyu_up(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyu.up", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyud.acc.hh.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_acc_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpyud.acc.hh.s0", "mpyu", "__builtin_HEXAGON_M2_mpyud_acc_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_acc_hh_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.acc.hh.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.acc.hh.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_acc_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpyud.acc.hh.s1", "mpyu", "__builtin_HEXAGON_M2_mpyud_acc_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_acc_hh_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.acc.hh.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.acc.hl.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_acc_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpyud.acc.hl.s0", "mpyu", "__builtin_HEXAGON_M2_mpyud_acc_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_acc_hl_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.acc.hl.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.acc.hl.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_acc_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpyud.acc.hl.s1", "mpyu", "__builtin_HEXAGON_M2_mpyud_acc_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_acc_hl_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.acc.hl.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.acc.lh.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_acc_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpyud.acc.lh.s0", "mpyu", "__builtin_HEXAGON_M2_mpyud_acc_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_acc_lh_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.acc.lh.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.acc.lh.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_acc_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpyud.acc.lh.s1", "mpyu", "__builtin_HEXAGON_M2_mpyud_acc_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_acc_lh_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.acc.lh.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.acc.ll.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_acc_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpyud.acc.ll.s0", "mpyu", "__builtin_HEXAGON_M2_mpyud_acc_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_acc_ll_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.acc.ll.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.acc.ll.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_acc_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpyud.acc.ll.s1", "mpyu", "__builtin_HEXAGON_M2_mpyud_acc_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_acc_ll_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.acc.ll.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.hh.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpyud.hh.s0", "mpyu", "__builtin_HEXAGON_M2_mpyud_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_hh_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.hh.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyud.hh.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpyud.hh.s1", "mpyu", "__builtin_HEXAGON_M2_mpyud_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_hh_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.hh.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyud.hl.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpyud.hl.s0", "mpyu", "__builtin_HEXAGON_M2_mpyud_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_hl_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.hl.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyud.hl.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpyud.hl.s1", "mpyu", "__builtin_HEXAGON_M2_mpyud_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_hl_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.hl.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyud.lh.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpyud.lh.s0", "mpyu", "__builtin_HEXAGON_M2_mpyud_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_lh_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.lh.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyud.lh.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpyud.lh.s1", "mpyu", "__builtin_HEXAGON_M2_mpyud_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_lh_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.lh.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyud.ll.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpyud.ll.s0", "mpyu", "__builtin_HEXAGON_M2_mpyud_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_ll_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.ll.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyud.ll.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpyud.ll.s1", "mpyu", "__builtin_HEXAGON_M2_mpyud_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_ll_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.ll.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.mpyud.nac.hh.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_nac_hh_s0`
#[doc(alias("llvm.hexagon.M2.mpyud.nac.hh.s0", "mpyu", "__builtin_HEXAGON_M2_mpyud_nac_hh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_nac_hh_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.nac.hh.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.nac.hh.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_nac_hh_s1`
#[doc(alias("llvm.hexagon.M2.mpyud.nac.hh.s1", "mpyu", "__builtin_HEXAGON_M2_mpyud_nac_hh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_nac_hh_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.nac.hh.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.nac.hl.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_nac_hl_s0`
#[doc(alias("llvm.hexagon.M2.mpyud.nac.hl.s0", "mpyu", "__builtin_HEXAGON_M2_mpyud_nac_hl_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_nac_hl_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.nac.hl.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.nac.hl.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_nac_hl_s1`
#[doc(alias("llvm.hexagon.M2.mpyud.nac.hl.s1", "mpyu", "__builtin_HEXAGON_M2_mpyud_nac_hl_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_nac_hl_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.nac.hl.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.nac.lh.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_nac_lh_s0`
#[doc(alias("llvm.hexagon.M2.mpyud.nac.lh.s0", "mpyu", "__builtin_HEXAGON_M2_mpyud_nac_lh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_nac_lh_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.nac.lh.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.nac.lh.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_nac_lh_s1`
#[doc(alias("llvm.hexagon.M2.mpyud.nac.lh.s1", "mpyu", "__builtin_HEXAGON_M2_mpyud_nac_lh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_nac_lh_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.nac.lh.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.nac.ll.s0`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_nac_ll_s0`
#[doc(alias("llvm.hexagon.M2.mpyud.nac.ll.s0", "mpyu", "__builtin_HEXAGON_M2_mpyud_nac_ll_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_nac_ll_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.nac.ll.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyud.nac.ll.s1`, which becomes `mpyu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyud_nac_ll_s1`
#[doc(alias("llvm.hexagon.M2.mpyud.nac.ll.s1", "mpyu", "__builtin_HEXAGON_M2_mpyud_nac_ll_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyud_nac_ll_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyud.nac.ll.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.mpyui`, which becomes `mpyi`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_mpyui`
#[doc(alias("llvm.hexagon.M2.mpyui", "mpyi", "__builtin_HEXAGON_M2_mpyui"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_mpyui(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.mpyui", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.nacci`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_nacci`
#[doc(alias("llvm.hexagon.M2.nacci", "add", "__builtin_HEXAGON_M2_nacci"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_nacci(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.nacci", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.naccii`, which becomes `add`. Needs `nightly`.
///
/// - `IMM2`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_M2_naccii`
#[doc(alias("llvm.hexagon.M2.naccii", "add", "__builtin_HEXAGON_M2_naccii"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_naccii<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.naccii", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.M2.subacc`, which becomes `sub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_subacc`
#[doc(alias("llvm.hexagon.M2.subacc", "sub", "__builtin_HEXAGON_M2_subacc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_subacc(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.subacc", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vabsdiffh`, which becomes `vabsdiffh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vabsdiffh`
#[doc(alias("llvm.hexagon.M2.vabsdiffh", "vabsdiffh", "__builtin_HEXAGON_M2_vabsdiffh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vabsdiffh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vabsdiffh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vabsdiffw`, which becomes `vabsdiffw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vabsdiffw`
#[doc(alias("llvm.hexagon.M2.vabsdiffw", "vabsdiffw", "__builtin_HEXAGON_M2_vabsdiffw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vabsdiffw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vabsdiffw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vcmac.s0.sat.i`, which becomes `vcmpyi`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vcmac_s0_sat_i`
#[doc(alias("llvm.hexagon.M2.vcmac.s0.sat.i", "vcmpyi", "__builtin_HEXAGON_M2_vcmac_s0_sat_i"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vcmac_s0_sat_i(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vcmac.s0.sat.i", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vcmac.s0.sat.r`, which becomes `vcmpyr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vcmac_s0_sat_r`
#[doc(alias("llvm.hexagon.M2.vcmac.s0.sat.r", "vcmpyr", "__builtin_HEXAGON_M2_vcmac_s0_sat_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vcmac_s0_sat_r(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vcmac.s0.sat.r", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vcmpy.s0.sat.i`, which becomes `vcmpyi`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vcmpy_s0_sat_i`
#[doc(alias("llvm.hexagon.M2.vcmpy.s0.sat.i", "vcmpyi", "__builtin_HEXAGON_M2_vcmpy_s0_sat_i"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vcmpy_s0_sat_i(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vcmpy.s0.sat.i", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vcmpy.s0.sat.r`, which becomes `vcmpyr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vcmpy_s0_sat_r`
#[doc(alias("llvm.hexagon.M2.vcmpy.s0.sat.r", "vcmpyr", "__builtin_HEXAGON_M2_vcmpy_s0_sat_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vcmpy_s0_sat_r(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vcmpy.s0.sat.r", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vcmpy.s1.sat.i`, which becomes `vcmpyi`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vcmpy_s1_sat_i`
#[doc(alias("llvm.hexagon.M2.vcmpy.s1.sat.i", "vcmpyi", "__builtin_HEXAGON_M2_vcmpy_s1_sat_i"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vcmpy_s1_sat_i(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vcmpy.s1.sat.i", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vcmpy.s1.sat.r`, which becomes `vcmpyr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vcmpy_s1_sat_r`
#[doc(alias("llvm.hexagon.M2.vcmpy.s1.sat.r", "vcmpyr", "__builtin_HEXAGON_M2_vcmpy_s1_sat_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vcmpy_s1_sat_r(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vcmpy.s1.sat.r", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vdmacs.s0`, which becomes `vdmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vdmacs_s0`
#[doc(alias("llvm.hexagon.M2.vdmacs.s0", "vdmpy", "__builtin_HEXAGON_M2_vdmacs_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vdmacs_s0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vdmacs.s0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vdmacs.s1`, which becomes `vdmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vdmacs_s1`
#[doc(alias("llvm.hexagon.M2.vdmacs.s1", "vdmpy", "__builtin_HEXAGON_M2_vdmacs_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vdmacs_s1(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vdmacs.s1", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vdmpyrs.s0`, which becomes `vdmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vdmpyrs_s0`
#[doc(alias("llvm.hexagon.M2.vdmpyrs.s0", "vdmpy", "__builtin_HEXAGON_M2_vdmpyrs_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vdmpyrs_s0(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vdmpyrs.s0", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vdmpyrs.s1`, which becomes `vdmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vdmpyrs_s1`
#[doc(alias("llvm.hexagon.M2.vdmpyrs.s1", "vdmpy", "__builtin_HEXAGON_M2_vdmpyrs_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vdmpyrs_s1(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vdmpyrs.s1", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vdmpys.s0`, which becomes `vdmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vdmpys_s0`
#[doc(alias("llvm.hexagon.M2.vdmpys.s0", "vdmpy", "__builtin_HEXAGON_M2_vdmpys_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vdmpys_s0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vdmpys.s0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vdmpys.s1`, which becomes `vdmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vdmpys_s1`
#[doc(alias("llvm.hexagon.M2.vdmpys.s1", "vdmpy", "__builtin_HEXAGON_M2_vdmpys_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vdmpys_s1(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vdmpys.s1", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vmac2`, which becomes `vmpyh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmac2`
#[doc(alias("llvm.hexagon.M2.vmac2", "vmpyh", "__builtin_HEXAGON_M2_vmac2"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmac2(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmac2", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vmac2es`, which becomes `vmpyeh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmac2es`
#[doc(alias("llvm.hexagon.M2.vmac2es", "vmpyeh", "__builtin_HEXAGON_M2_vmac2es"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmac2es(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmac2es", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vmac2es.s0`, which becomes `vmpyeh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmac2es_s0`
#[doc(alias("llvm.hexagon.M2.vmac2es.s0", "vmpyeh", "__builtin_HEXAGON_M2_vmac2es_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmac2es_s0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmac2es.s0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vmac2es.s1`, which becomes `vmpyeh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmac2es_s1`
#[doc(alias("llvm.hexagon.M2.vmac2es.s1", "vmpyeh", "__builtin_HEXAGON_M2_vmac2es_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmac2es_s1(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmac2es.s1", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vmac2s.s0`, which becomes `vmpyh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmac2s_s0`
#[doc(alias("llvm.hexagon.M2.vmac2s.s0", "vmpyh", "__builtin_HEXAGON_M2_vmac2s_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmac2s_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmac2s.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vmac2s.s1`, which becomes `vmpyh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmac2s_s1`
#[doc(alias("llvm.hexagon.M2.vmac2s.s1", "vmpyh", "__builtin_HEXAGON_M2_vmac2s_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmac2s_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmac2s.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vmac2su.s0`, which becomes `vmpyhsu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmac2su_s0`
#[doc(alias("llvm.hexagon.M2.vmac2su.s0", "vmpyhsu", "__builtin_HEXAGON_M2_vmac2su_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmac2su_s0(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmac2su.s0", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vmac2su.s1`, which becomes `vmpyhsu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmac2su_s1`
#[doc(alias("llvm.hexagon.M2.vmac2su.s1", "vmpyhsu", "__builtin_HEXAGON_M2_vmac2su_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmac2su_s1(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmac2su.s1", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vmpy2es.s0`, which becomes `vmpyeh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmpy2es_s0`
#[doc(alias("llvm.hexagon.M2.vmpy2es.s0", "vmpyeh", "__builtin_HEXAGON_M2_vmpy2es_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmpy2es_s0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmpy2es.s0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vmpy2es.s1`, which becomes `vmpyeh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmpy2es_s1`
#[doc(alias("llvm.hexagon.M2.vmpy2es.s1", "vmpyeh", "__builtin_HEXAGON_M2_vmpy2es_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmpy2es_s1(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmpy2es.s1", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vmpy2s.s0`, which becomes `vmpyh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmpy2s_s0`
#[doc(alias("llvm.hexagon.M2.vmpy2s.s0", "vmpyh", "__builtin_HEXAGON_M2_vmpy2s_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmpy2s_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmpy2s.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vmpy2s.s0pack`, which becomes `vmpyh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmpy2s_s0pack`
#[doc(alias("llvm.hexagon.M2.vmpy2s.s0pack", "vmpyh", "__builtin_HEXAGON_M2_vmpy2s_s0pack"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmpy2s_s0pack(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmpy2s.s0pack", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vmpy2s.s1`, which becomes `vmpyh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmpy2s_s1`
#[doc(alias("llvm.hexagon.M2.vmpy2s.s1", "vmpyh", "__builtin_HEXAGON_M2_vmpy2s_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmpy2s_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmpy2s.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vmpy2s.s1pack`, which becomes `vmpyh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmpy2s_s1pack`
#[doc(alias("llvm.hexagon.M2.vmpy2s.s1pack", "vmpyh", "__builtin_HEXAGON_M2_vmpy2s_s1pack"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmpy2s_s1pack(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmpy2s.s1pack", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vmpy2su.s0`, which becomes `vmpyhsu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmpy2su_s0`
#[doc(alias("llvm.hexagon.M2.vmpy2su.s0", "vmpyhsu", "__builtin_HEXAGON_M2_vmpy2su_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmpy2su_s0(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmpy2su.s0", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vmpy2su.s1`, which becomes `vmpyhsu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vmpy2su_s1`
#[doc(alias("llvm.hexagon.M2.vmpy2su.s1", "vmpyhsu", "__builtin_HEXAGON_M2_vmpy2su_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vmpy2su_s1(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vmpy2su.s1", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vraddh`, which becomes `vraddh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vraddh`
#[doc(alias("llvm.hexagon.M2.vraddh", "vraddh", "__builtin_HEXAGON_M2_vraddh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vraddh(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vraddh", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vradduh`, which becomes `vradduh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vradduh`
#[doc(alias("llvm.hexagon.M2.vradduh", "vradduh", "__builtin_HEXAGON_M2_vradduh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vradduh(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vradduh", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vrcmaci.s0`, which becomes `vrcmpyi`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vrcmaci_s0`
#[doc(alias("llvm.hexagon.M2.vrcmaci.s0", "vrcmpyi", "__builtin_HEXAGON_M2_vrcmaci_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vrcmaci_s0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vrcmaci.s0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vrcmaci.s0c`, which becomes `vrcmpyi`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vrcmaci_s0c`
#[doc(alias("llvm.hexagon.M2.vrcmaci.s0c", "vrcmpyi", "__builtin_HEXAGON_M2_vrcmaci_s0c"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vrcmaci_s0c(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vrcmaci.s0c", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vrcmacr.s0`, which becomes `vrcmpyr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vrcmacr_s0`
#[doc(alias("llvm.hexagon.M2.vrcmacr.s0", "vrcmpyr", "__builtin_HEXAGON_M2_vrcmacr_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vrcmacr_s0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vrcmacr.s0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vrcmacr.s0c`, which becomes `vrcmpyr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vrcmacr_s0c`
#[doc(alias("llvm.hexagon.M2.vrcmacr.s0c", "vrcmpyr", "__builtin_HEXAGON_M2_vrcmacr_s0c"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vrcmacr_s0c(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vrcmacr.s0c", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vrcmpyi.s0`, which becomes `vrcmpyi`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vrcmpyi_s0`
#[doc(alias("llvm.hexagon.M2.vrcmpyi.s0", "vrcmpyi", "__builtin_HEXAGON_M2_vrcmpyi_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vrcmpyi_s0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vrcmpyi.s0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vrcmpyi.s0c`, which becomes `vrcmpyi`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vrcmpyi_s0c`
#[doc(alias("llvm.hexagon.M2.vrcmpyi.s0c", "vrcmpyi", "__builtin_HEXAGON_M2_vrcmpyi_s0c"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vrcmpyi_s0c(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vrcmpyi.s0c", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vrcmpyr.s0`, which becomes `vrcmpyr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vrcmpyr_s0`
#[doc(alias("llvm.hexagon.M2.vrcmpyr.s0", "vrcmpyr", "__builtin_HEXAGON_M2_vrcmpyr_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vrcmpyr_s0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vrcmpyr.s0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vrcmpyr.s0c`, which becomes `vrcmpyr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vrcmpyr_s0c`
#[doc(alias("llvm.hexagon.M2.vrcmpyr.s0c", "vrcmpyr", "__builtin_HEXAGON_M2_vrcmpyr_s0c"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vrcmpyr_s0c(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vrcmpyr.s0c", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vrcmpys.acc.s1`, which becomes `vrcmpys`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vrcmpys_acc_s1`
#[doc(alias("llvm.hexagon.M2.vrcmpys.acc.s1", "vrcmpys", "__builtin_HEXAGON_M2_vrcmpys_acc_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vrcmpys_acc_s1(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vrcmpys.acc.s1", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vrcmpys.s1`, which becomes `vrcmpys`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vrcmpys_s1`
#[doc(alias("llvm.hexagon.M2.vrcmpys.s1", "vrcmpys", "__builtin_HEXAGON_M2_vrcmpys_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vrcmpys_s1(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vrcmpys.s1", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vrcmpys.s1rp`, which becomes `vrcmpys`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vrcmpys_s1rp`
#[doc(alias("llvm.hexagon.M2.vrcmpys.s1rp", "vrcmpys", "__builtin_HEXAGON_M2_vrcmpys_s1rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vrcmpys_s1rp(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vrcmpys.s1rp", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.vrmac.s0`, which becomes `vrmpyh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vrmac_s0`
#[doc(alias("llvm.hexagon.M2.vrmac.s0", "vrmpyh", "__builtin_HEXAGON_M2_vrmac_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vrmac_s0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vrmac.s0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M2.vrmpy.s0`, which becomes `vrmpyh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_vrmpy_s0`
#[doc(alias("llvm.hexagon.M2.vrmpy.s0", "vrmpyh", "__builtin_HEXAGON_M2_vrmpy_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_vrmpy_s0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.vrmpy.s0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M2.xor.xacc`, which becomes `xor`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M2_xor_xacc`
#[doc(alias("llvm.hexagon.M2.xor.xacc", "xor", "__builtin_HEXAGON_M2_xor_xacc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M2_xor_xacc(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M2.xor.xacc", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}
