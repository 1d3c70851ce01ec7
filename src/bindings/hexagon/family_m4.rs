// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.M4.and.and`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_and_and`
#[doc(alias("llvm.hexagon.M4.and.and", "and", "__builtin_HEXAGON_M4_and_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_and_and(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.and.and", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.and.andn`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_and_andn`
#[doc(alias("llvm.hexagon.M4.and.andn", "and", "__builtin_HEXAGON_M4_and_andn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_and_andn(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.and.andn", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.and.or`, which becomes `or`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_and_or`
#[doc(alias("llvm.hexagon.M4.and.or", "or", "__builtin_HEXAGON_M4_and_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_and_or(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.and.or", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.and.xor`, which becomes `xor`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_and_xor`
#[doc(alias("llvm.hexagon.M4.and.xor", "xor", "__builtin_HEXAGON_M4_and_xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_and_xor(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.and.xor", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.cmpyi.wh`, which becomes `cmpyiwh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_cmpyi_wh`
#[doc(alias("llvm.hexagon.M4.cmpyi.wh", "cmpyiwh", "__builtin_HEXAGON_M4_cmpyi_wh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_cmpyi_wh(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.cmpyi.wh", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M4.cmpyi.whc`, which becomes `cmpyiwh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_cmpyi_whc`
#[doc(alias("llvm.hexagon.M4.cmpyi.whc", "cmpyiwh", "__builtin_HEXAGON_M4_cmpyi_whc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_cmpyi_whc(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.cmpyi.whc", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M4.cmpyr.wh`, which becomes `cmpyrwh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_cmpyr_wh`
#[doc(alias("llvm.hexagon.M4.cmpyr.wh", "cmpyrwh", "__builtin_HEXAGON_M4_cmpyr_wh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_cmpyr_wh(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.cmpyr.wh", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M4.cmpyr.whc`, which becomes `cmpyrwh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_cmpyr_whc`
#[doc(alias("llvm.hexagon.M4.cmpyr.whc", "cmpyrwh", "__builtin_HEXAGON_M4_cmpyr_whc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_cmpyr_whc(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.cmpyr.whc", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M4.mac.up.s1.sat`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_mac_up_s1_sat`
#[doc(alias("llvm.hexagon.M4.mac.up.s1.sat", "mpy", "__builtin_HEXAGON_M4_mac_up_s1_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_mac_up_s1_sat(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.mac.up.s1.sat", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.mpyri.addi`, which becomes `add`. Needs `nightly`.
///
/// - `IMM0`: 0 to 2147483647
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_M4_mpyri_addi`
#[doc(alias("llvm.hexagon.M4.mpyri.addi", "add", "__builtin_HEXAGON_M4_mpyri_addi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_mpyri_addi<const IMM0: i32, const IMM2: i32>(a1: i32) -> i32 {
    const { check(IMM0 >= 0, "hexagon::M4_mpyri_addi: IMM0 must be 0 to 2147483647") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::M4_mpyri_addi: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.mpyri.addi", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, IMM2)
    }
}

/// `llvm.hexagon.M4.mpyri.addr`, which becomes `add`. Needs `nightly`.
///
/// - `IMM2`: 0 to 2147483647
/// - In C: `__builtin_HEXAGON_M4_mpyri_addr`
#[doc(alias("llvm.hexagon.M4.mpyri.addr", "add", "__builtin_HEXAGON_M4_mpyri_addr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_mpyri_addr<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0, "hexagon::M4_mpyri_addr: IMM2 must be 0 to 2147483647") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.mpyri.addr", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.M4.mpyri.addr.u2`, which becomes `add`. Needs `nightly`.
///
/// - `IMM1`: 0 to 252 in steps of 4
/// - In C: `__builtin_HEXAGON_M4_mpyri_addr_u2`
#[doc(alias("llvm.hexagon.M4.mpyri.addr.u2", "add", "__builtin_HEXAGON_M4_mpyri_addr_u2"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_mpyri_addr_u2<const IMM1: i32>(a0: i32, a2: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 252 && IMM1.rem_euclid(4) == 0, "hexagon::M4_mpyri_addr_u2: IMM1 must be 0 to 252 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.mpyri.addr.u2", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, a2)
    }
}

/// `llvm.hexagon.M4.mpyrr.addi`, which becomes `add`. Needs `nightly`.
///
/// - `IMM0`: 0 to 2147483647
/// - In C: `__builtin_HEXAGON_M4_mpyrr_addi`
#[doc(alias("llvm.hexagon.M4.mpyrr.addi", "add", "__builtin_HEXAGON_M4_mpyrr_addi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_mpyrr_addi<const IMM0: i32>(a1: i32, a2: i32) -> i32 {
    const { check(IMM0 >= 0, "hexagon::M4_mpyrr_addi: IMM0 must be 0 to 2147483647") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.mpyrr.addi", fn(i32, i32, i32) -> i32);
        intrinsic(IMM0, a1, a2)
    }
}

/// `llvm.hexagon.M4.mpyrr.addr`, which becomes `add`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_mpyrr_addr`
#[doc(alias("llvm.hexagon.M4.mpyrr.addr", "add", "__builtin_HEXAGON_M4_mpyrr_addr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_mpyrr_addr(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.mpyrr.addr", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.nac.up.s1.sat`, which becomes `mpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_nac_up_s1_sat`
#[doc(alias("llvm.hexagon.M4.nac.up.s1.sat", "mpy", "__builtin_HEXAGON_M4_nac_up_s1_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_nac_up_s1_sat(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.nac.up.s1.sat", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.or.and`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_or_and`
#[doc(alias("llvm.hexagon.M4.or.and", "and", "__builtin_HEXAGON_M4_or_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_or_and(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.or.and", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.or.andn`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_or_andn`
#[doc(alias("llvm.hexagon.M4.or.andn", "and", "__builtin_HEXAGON_M4_or_andn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_or_andn(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.or.andn", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.or.or`, which becomes `or`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_or_or`
#[doc(alias("llvm.hexagon.M4.or.or", "or", "__builtin_HEXAGON_M4_or_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_or_or(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.or.or", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.or.xor`, which becomes `xor`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_or_xor`
#[doc(alias("llvm.hexagon.M4.or.xor", "xor", "__builtin_HEXAGON_M4_or_xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_or_xor(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.or.xor", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.pmpyw`, which becomes `pmpyw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_pmpyw`
#[doc(alias("llvm.hexagon.M4.pmpyw", "pmpyw", "__builtin_HEXAGON_M4_pmpyw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_pmpyw(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.pmpyw", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M4.pmpyw.acc`, which becomes `pmpyw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_pmpyw_acc`
#[doc(alias("llvm.hexagon.M4.pmpyw.acc", "pmpyw", "__builtin_HEXAGON_M4_pmpyw_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_pmpyw_acc(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.pmpyw.acc", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.vpmpyh`, which becomes `vpmpyh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_vpmpyh`
#[doc(alias("llvm.hexagon.M4.vpmpyh", "vpmpyh", "__builtin_HEXAGON_M4_vpmpyh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_vpmpyh(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.vpmpyh", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M4.vpmpyh.acc`, which becomes `vpmpyh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_vpmpyh_acc`
#[doc(alias("llvm.hexagon.M4.vpmpyh.acc", "vpmpyh", "__builtin_HEXAGON_M4_vpmpyh_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_vpmpyh_acc(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.vpmpyh.acc", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.vrmpyeh.acc.s0`, which becomes `vrmpyweh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_vrmpyeh_acc_s0`
#[doc(alias("llvm.hexagon.M4.vrmpyeh.acc.s0", "vrmpyweh", "__builtin_HEXAGON_M4_vrmpyeh_acc_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_vrmpyeh_acc_s0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.vrmpyeh.acc.s0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.vrmpyeh.acc.s1`, which becomes `vrmpyweh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_vrmpyeh_acc_s1`
#[doc(alias("llvm.hexagon.M4.vrmpyeh.acc.s1", "vrmpyweh", "__builtin_HEXAGON_M4_vrmpyeh_acc_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_vrmpyeh_acc_s1(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.vrmpyeh.acc.s1", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.vrmpyeh.s0`, which becomes `vrmpyweh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_vrmpyeh_s0`
#[doc(alias("llvm.hexagon.M4.vrmpyeh.s0", "vrmpyweh", "__builtin_HEXAGON_M4_vrmpyeh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_vrmpyeh_s0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.vrmpyeh.s0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M4.vrmpyeh.s1`, which becomes `vrmpyweh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_vrmpyeh_s1`
#[doc(alias("llvm.hexagon.M4.vrmpyeh.s1", "vrmpyweh", "__builtin_HEXAGON_M4_vrmpyeh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_vrmpyeh_s1(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.vrmpyeh.s1", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M4.vrmpyoh.acc.s0`, which becomes `vrmpywoh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_vrmpyoh_acc_s0`
#[doc(alias("llvm.hexagon.M4.vrmpyoh.acc.s0", "vrmpywoh", "__builtin_HEXAGON_M4_vrmpyoh_acc_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_vrmpyoh_acc_s0(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.vrmpyoh.acc.s0", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.vrmpyoh.acc.s1`, which becomes `vrmpywoh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_vrmpyoh_acc_s1`
#[doc(alias("llvm.hexagon.M4.vrmpyoh.acc.s1", "vrmpywoh", "__builtin_HEXAGON_M4_vrmpyoh_acc_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_vrmpyoh_acc_s1(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.vrmpyoh.acc.s1", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.vrmpyoh.s0`, which becomes `vrmpywoh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_vrmpyoh_s0`
#[doc(alias("llvm.hexagon.M4.vrmpyoh.s0", "vrmpywoh", "__builtin_HEXAGON_M4_vrmpyoh_s0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_vrmpyoh_s0(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.vrmpyoh.s0", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M4.vrmpyoh.s1`, which becomes `vrmpywoh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_vrmpyoh_s1`
#[doc(alias("llvm.hexagon.M4.vrmpyoh.s1", "vrmpywoh", "__builtin_HEXAGON_M4_vrmpyoh_s1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_vrmpyoh_s1(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.vrmpyoh.s1", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M4.xor.and`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_xor_and`
#[doc(alias("llvm.hexagon.M4.xor.and", "and", "__builtin_HEXAGON_M4_xor_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_xor_and(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.xor.and", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.xor.andn`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_xor_andn`
#[doc(alias("llvm.hexagon.M4.xor.andn", "and", "__builtin_HEXAGON_M4_xor_andn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_xor_andn(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.xor.andn", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.xor.or`, which becomes `or`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_xor_or`
#[doc(alias("llvm.hexagon.M4.xor.or", "or", "__builtin_HEXAGON_M4_xor_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_xor_or(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.xor.or", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M4.xor.xacc`, which becomes `xor`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M4_xor_xacc`
#[doc(alias("llvm.hexagon.M4.xor.xacc", "xor", "__builtin_HEXAGON_M4_xor_xacc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M4_xor_xacc(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M4.xor.xacc", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}
