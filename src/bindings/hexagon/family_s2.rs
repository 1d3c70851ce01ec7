// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.S2.addasl.rrri`, which becomes `addasl`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - In C: `__builtin_HEXAGON_S2_addasl_rrri`
#[doc(alias("llvm.hexagon.S2.addasl.rrri", "addasl", "__builtin_HEXAGON_S2_addasl_rrri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_addasl_rrri<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "hexagon::S2_addasl_rrri: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.addasl.rrri", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asl.i.p`, which becomes `asl`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_asl_i_p`
#[doc(alias("llvm.hexagon.S2.asl.i.p", "asl", "__builtin_HEXAGON_S2_asl_i_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_p<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "hexagon::S2_asl_i_p: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.p", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asl.i.p.acc`, which becomes `asl`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_asl_i_p_acc`
#[doc(alias("llvm.hexagon.S2.asl.i.p.acc", "asl", "__builtin_HEXAGON_S2_asl_i_p_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_p_acc<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_asl_i_p_acc: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.p.acc", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asl.i.p.and`, which becomes `asl`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_asl_i_p_and`
#[doc(alias("llvm.hexagon.S2.asl.i.p.and", "asl", "__builtin_HEXAGON_S2_asl_i_p_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_p_and<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_asl_i_p_and: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.p.and", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asl.i.p.nac`, which becomes `asl`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_asl_i_p_nac`
#[doc(alias("llvm.hexagon.S2.asl.i.p.nac", "asl", "__builtin_HEXAGON_S2_asl_i_p_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_p_nac<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_asl_i_p_nac: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.p.nac", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asl.i.p.or`, which becomes `asl`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_asl_i_p_or`
#[doc(alias("llvm.hexagon.S2.asl.i.p.or", "asl", "__builtin_HEXAGON_S2_asl_i_p_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_p_or<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_asl_i_p_or: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.p.or", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asl.i.p.xacc`, which becomes `asl`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_asl_i_p_xacc`
#[doc(alias("llvm.hexagon.S2.asl.i.p.xacc", "asl", "__builtin_HEXAGON_S2_asl_i_p_xacc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_p_xacc<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_asl_i_p_xacc: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.p.xacc", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asl.i.r`, which becomes `asl`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asl_i_r`
#[doc(alias("llvm.hexagon.S2.asl.i.r", "asl", "__builtin_HEXAGON_S2_asl_i_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_r<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_asl_i_r: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.r", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asl.i.r.acc`, which becomes `asl`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asl_i_r_acc`
#[doc(alias("llvm.hexagon.S2.asl.i.r.acc", "asl", "__builtin_HEXAGON_S2_asl_i_r_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_r_acc<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_asl_i_r_acc: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.r.acc", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asl.i.r.and`, which becomes `asl`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asl_i_r_and`
#[doc(alias("llvm.hexagon.S2.asl.i.r.and", "asl", "__builtin_HEXAGON_S2_asl_i_r_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_r_and<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_asl_i_r_and: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.r.and", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asl.i.r.nac`, which becomes `asl`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asl_i_r_nac`
#[doc(alias("llvm.hexagon.S2.asl.i.r.nac", "asl", "__builtin_HEXAGON_S2_asl_i_r_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_r_nac<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_asl_i_r_nac: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.r.nac", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asl.i.r.or`, which becomes `asl`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asl_i_r_or`
#[doc(alias("llvm.hexagon.S2.asl.i.r.or", "asl", "__builtin_HEXAGON_S2_asl_i_r_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_r_or<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_asl_i_r_or: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.r.or", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asl.i.r.sat`, which becomes `asl`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asl_i_r_sat`
#[doc(alias("llvm.hexagon.S2.asl.i.r.sat", "asl", "__builtin_HEXAGON_S2_asl_i_r_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_r_sat<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_asl_i_r_sat: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.r.sat", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asl.i.r.xacc`, which becomes `asl`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asl_i_r_xacc`
#[doc(alias("llvm.hexagon.S2.asl.i.r.xacc", "asl", "__builtin_HEXAGON_S2_asl_i_r_xacc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_r_xacc<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_asl_i_r_xacc: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.r.xacc", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asl.i.vh`, which becomes `vaslh`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_HEXAGON_S2_asl_i_vh`
#[doc(alias("llvm.hexagon.S2.asl.i.vh", "vaslh", "__builtin_HEXAGON_S2_asl_i_vh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_vh<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "hexagon::S2_asl_i_vh: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.vh", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asl.i.vw`, which becomes `vaslw`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asl_i_vw`
#[doc(alias("llvm.hexagon.S2.asl.i.vw", "vaslw", "__builtin_HEXAGON_S2_asl_i_vw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_i_vw<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_asl_i_vw: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.i.vw", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asl.r.p`, which becomes `asl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_p`
#[doc(alias("llvm.hexagon.S2.asl.r.p", "asl", "__builtin_HEXAGON_S2_asl_r_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_p(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.p", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.asl.r.p.acc`, which becomes `asl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_p_acc`
#[doc(alias("llvm.hexagon.S2.asl.r.p.acc", "asl", "__builtin_HEXAGON_S2_asl_r_p_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_p_acc(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.p.acc", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asl.r.p.and`, which becomes `asl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_p_and`
#[doc(alias("llvm.hexagon.S2.asl.r.p.and", "asl", "__builtin_HEXAGON_S2_asl_r_p_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_p_and(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.p.and", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asl.r.p.nac`, which becomes `asl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_p_nac`
#[doc(alias("llvm.hexagon.S2.asl.r.p.nac", "asl", "__builtin_HEXAGON_S2_asl_r_p_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_p_nac(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.p.nac", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asl.r.p.or`, which becomes `asl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_p_or`
#[doc(alias("llvm.hexagon.S2.asl.r.p.or", "asl", "__builtin_HEXAGON_S2_asl_r_p_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_p_or(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.p.or", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asl.r.p.xor`, which becomes `asl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_p_xor`
#[doc(alias("llvm.hexagon.S2.asl.r.p.xor", "asl", "__builtin_HEXAGON_S2_asl_r_p_xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_p_xor(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.p.xor", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asl.r.r`, which becomes `asl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_r`
#[doc(alias("llvm.hexagon.S2.asl.r.r", "asl", "__builtin_HEXAGON_S2_asl_r_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_r(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.r", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.asl.r.r.acc`, which becomes `asl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_r_acc`
#[doc(alias("llvm.hexagon.S2.asl.r.r.acc", "asl", "__builtin_HEXAGON_S2_asl_r_r_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_r_acc(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.r.acc", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asl.r.r.and`, which becomes `asl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_r_and`
#[doc(alias("llvm.hexagon.S2.asl.r.r.and", "asl", "__builtin_HEXAGON_S2_asl_r_r_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_r_and(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.r.and", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asl.r.r.nac`, which becomes `asl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_r_nac`
#[doc(alias("llvm.hexagon.S2.asl.r.r.nac", "asl", "__builtin_HEXAGON_S2_asl_r_r_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_r_nac(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.r.nac", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asl.r.r.or`, which becomes `asl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_r_or`
#[doc(alias("llvm.hexagon.S2.asl.r.r.or", "asl", "__builtin_HEXAGON_S2_asl_r_r_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_r_or(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.r.or", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asl.r.r.sat`, which becomes `asl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_r_sat`
#[doc(alias("llvm.hexagon.S2.asl.r.r.sat", "asl", "__builtin_HEXAGON_S2_asl_r_r_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_r_sat(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.r.sat", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.asl.r.vh`, which becomes `vaslh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_vh`
#[doc(alias("llvm.hexagon.S2.asl.r.vh", "vaslh", "__builtin_HEXAGON_S2_asl_r_vh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_vh(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.vh", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.asl.r.vw`, which becomes `vaslw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asl_r_vw`
#[doc(alias("llvm.hexagon.S2.asl.r.vw", "vaslw", "__builtin_HEXAGON_S2_asl_r_vw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asl_r_vw(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asl.r.vw", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.asr.i.p`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_asr_i_p`
#[doc(alias("llvm.hexagon.S2.asr.i.p", "asr", "__builtin_HEXAGON_S2_asr_i_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_p<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "hexagon::S2_asr_i_p: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.p", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asr.i.p.acc`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_asr_i_p_acc`
#[doc(alias("llvm.hexagon.S2.asr.i.p.acc", "asr", "__builtin_HEXAGON_S2_asr_i_p_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_p_acc<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_asr_i_p_acc: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.p.acc", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asr.i.p.and`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_asr_i_p_and`
#[doc(alias("llvm.hexagon.S2.asr.i.p.and", "asr", "__builtin_HEXAGON_S2_asr_i_p_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_p_and<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_asr_i_p_and: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.p.and", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asr.i.p.nac`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_asr_i_p_nac`
#[doc(alias("llvm.hexagon.S2.asr.i.p.nac", "asr", "__builtin_HEXAGON_S2_asr_i_p_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_p_nac<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_asr_i_p_nac: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.p.nac", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asr.i.p.or`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_asr_i_p_or`
#[doc(alias("llvm.hexagon.S2.asr.i.p.or", "asr", "__builtin_HEXAGON_S2_asr_i_p_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_p_or<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_asr_i_p_or: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.p.or", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asr.i.p.rnd`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_asr_i_p_rnd`
#[doc(alias("llvm.hexagon.S2.asr.i.p.rnd", "asr", "__builtin_HEXAGON_S2_asr_i_p_rnd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_p_rnd<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "hexagon::S2_asr_i_p_rnd: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.p.rnd", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asr.i.p.rnd.goodsyntax`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_asr_i_p_rnd_goodsyntax`
#[doc(alias("llvm.hexagon.S2.asr.i.p.rnd.goodsyntax", "asr", "__builtin_HEXAGON_S2_asr_i_p_rnd_goodsyntax"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_p_rnd_goodsyntax<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "hexagon::S2_asr_i_p_rnd_goodsyntax: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.p.rnd.goodsyntax", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asr.i.r`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asr_i_r`
#[doc(alias("llvm.hexagon.S2.asr.i.r", "asr", "__builtin_HEXAGON_S2_asr_i_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_r<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_asr_i_r: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.r", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asr.i.r.acc`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asr_i_r_acc`
#[doc(alias("llvm.hexagon.S2.asr.i.r.acc", "asr", "__builtin_HEXAGON_S2_asr_i_r_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_r_acc<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_asr_i_r_acc: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.r.acc", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asr.i.r.and`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asr_i_r_and`
#[doc(alias("llvm.hexagon.S2.asr.i.r.and", "asr", "__builtin_HEXAGON_S2_asr_i_r_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_r_and<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_asr_i_r_and: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.r.and", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asr.i.r.nac`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asr_i_r_nac`
#[doc(alias("llvm.hexagon.S2.asr.i.r.nac", "asr", "__builtin_HEXAGON_S2_asr_i_r_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_r_nac<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_asr_i_r_nac: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.r.nac", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asr.i.r.or`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asr_i_r_or`
#[doc(alias("llvm.hexagon.S2.asr.i.r.or", "asr", "__builtin_HEXAGON_S2_asr_i_r_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_r_or<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_asr_i_r_or: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.r.or", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.asr.i.r.rnd`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asr_i_r_rnd`
#[doc(alias("llvm.hexagon.S2.asr.i.r.rnd", "asr", "__builtin_HEXAGON_S2_asr_i_r_rnd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_r_rnd<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_asr_i_r_rnd: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.r.rnd", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asr.i.r.rnd.goodsyntax`, which becomes `asr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asr_i_r_rnd_goodsyntax`
#[doc(alias("llvm.hexagon.S2.asr.i.r.rnd.goodsyntax", "asr", "__builtin_HEXAGON_S2_asr_i_r_rnd_goodsyntax"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_r_rnd_goodsyntax<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_asr_i_r_rnd_goodsyntax: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.r.rnd.goodsyntax", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asr.i.svw.trun`, which becomes `vasrw`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asr_i_svw_trun`
#[doc(alias("llvm.hexagon.S2.asr.i.svw.trun", "vasrw", "__builtin_HEXAGON_S2_asr_i_svw_trun"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_svw_trun<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_asr_i_svw_trun: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.svw.trun", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asr.i.vh`, which becomes `vasrh`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_HEXAGON_S2_asr_i_vh`
#[doc(alias("llvm.hexagon.S2.asr.i.vh", "vasrh", "__builtin_HEXAGON_S2_asr_i_vh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_vh<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "hexagon::S2_asr_i_vh: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.vh", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asr.i.vw`, which becomes `vasrw`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_asr_i_vw`
#[doc(alias("llvm.hexagon.S2.asr.i.vw", "vasrw", "__builtin_HEXAGON_S2_asr_i_vw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_i_vw<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_asr_i_vw: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.i.vw", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.asr.r.p`, which becomes `asr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_p`
#[doc(alias("llvm.hexagon.S2.asr.r.p", "asr", "__builtin_HEXAGON_S2_asr_r_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_p(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.p", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.asr.r.p.acc`, which becomes `asr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_p_acc`
#[doc(alias("llvm.hexagon.S2.asr.r.p.acc", "asr", "__builtin_HEXAGON_S2_asr_r_p_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_p_acc(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.p.acc", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asr.r.p.and`, which becomes `asr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_p_and`
#[doc(alias("llvm.hexagon.S2.asr.r.p.and", "asr", "__builtin_HEXAGON_S2_asr_r_p_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_p_and(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.p.and", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asr.r.p.nac`, which becomes `asr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_p_nac`
#[doc(alias("llvm.hexagon.S2.asr.r.p.nac", "asr", "__builtin_HEXAGON_S2_asr_r_p_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_p_nac(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.p.nac", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asr.r.p.or`, which becomes `asr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_p_or`
#[doc(alias("llvm.hexagon.S2.asr.r.p.or", "asr", "__builtin_HEXAGON_S2_asr_r_p_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_p_or(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.p.or", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asr.r.p.xor`, which becomes `asr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_p_xor`
#[doc(alias("llvm.hexagon.S2.asr.r.p.xor", "asr", "__builtin_HEXAGON_S2_asr_r_p_xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_p_xor(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.p.xor", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asr.r.r`, which becomes `asr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_r`
#[doc(alias("llvm.hexagon.S2.asr.r.r", "asr", "__builtin_HEXAGON_S2_asr_r_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_r(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.r", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.asr.r.r.acc`, which becomes `asr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_r_acc`
#[doc(alias("llvm.hexagon.S2.asr.r.r.acc", "asr", "__builtin_HEXAGON_S2_asr_r_r_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_r_acc(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.r.acc", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asr.r.r.and`, which becomes `asr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_r_and`
#[doc(alias("llvm.hexagon.S2.asr.r.r.and", "asr", "__builtin_HEXAGON_S2_asr_r_r_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_r_and(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.r.and", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asr.r.r.nac`, which becomes `asr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_r_nac`
#[doc(alias("llvm.hexagon.S2.asr.r.r.nac", "asr", "__builtin_HEXAGON_S2_asr_r_r_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_r_nac(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.r.nac", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asr.r.r.or`, which becomes `asr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_r_or`
#[doc(alias("llvm.hexagon.S2.asr.r.r.or", "asr", "__builtin_HEXAGON_S2_asr_r_r_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_r_or(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.r.or", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.asr.r.r.sat`, which becomes `asr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_r_sat`
#[doc(alias("llvm.hexagon.S2.asr.r.r.sat", "asr", "__builtin_HEXAGON_S2_asr_r_r_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_r_sat(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.r.sat", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.asr.r.svw.trun`, which becomes `vasrw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_svw_trun`
#[doc(alias("llvm.hexagon.S2.asr.r.svw.trun", "vasrw", "__builtin_HEXAGON_S2_asr_r_svw_trun"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_svw_trun(a0: i64, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.svw.trun", fn(i64, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.asr.r.vh`, which becomes `vasrh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_vh`
#[doc(alias("llvm.hexagon.S2.asr.r.vh", "vasrh", "__builtin_HEXAGON_S2_asr_r_vh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_vh(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.vh", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.asr.r.vw`, which becomes `vasrw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_asr_r_vw`
#[doc(alias("llvm.hexagon.S2.asr.r.vw", "vasrw", "__builtin_HEXAGON_S2_asr_r_vw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_asr_r_vw(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.asr.r.vw", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.brev`, which becomes `brev`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_brev`
#[doc(alias("llvm.hexagon.S2.brev", "brev", "__builtin_HEXAGON_S2_brev"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_brev(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.brev", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.brevp`, which becomes `brev`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_brevp`
#[doc(alias("llvm.hexagon.S2.brevp", "brev", "__builtin_HEXAGON_S2_brevp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_brevp(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.brevp", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.cl0`, which becomes `cl0`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_cl0`
#[doc(alias("llvm.hexagon.S2.cl0", "cl0", "__builtin_HEXAGON_S2_cl0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_cl0(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.cl0", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.cl0p`, which becomes `cl0`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_cl0p`
#[doc(alias("llvm.hexagon.S2.cl0p", "cl0", "__builtin_HEXAGON_S2_cl0p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_cl0p(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.cl0p", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.cl1`, which becomes `cl1`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_cl1`
#[doc(alias("llvm.hexagon.S2.cl1", "cl1", "__builtin_HEXAGON_S2_cl1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_cl1(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.cl1", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.cl1p`, which becomes `cl1`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_cl1p`
#[doc(alias("llvm.hexagon.S2.cl1p", "cl1", "__builtin_HEXAGON_S2_cl1p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_cl1p(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.cl1p", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.clb`, which becomes `clb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_clb`
#[doc(alias("llvm.hexagon.S2.clb", "clb", "__builtin_HEXAGON_S2_clb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_clb(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.clb", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.clbnorm`, which becomes `normamt`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_clbnorm`
#[doc(alias("llvm.hexagon.S2.clbnorm", "normamt", "__builtin_HEXAGON_S2_clbnorm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_clbnorm(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.clbnorm", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.clbp`, which becomes `clb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_clbp`
#[doc(alias("llvm.hexagon.S2.clbp", "clb", "__builtin_HEXAGON_S2_clbp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_clbp(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.clbp", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.clrbit.i`, which becomes `clrbit`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_clrbit_i`
#[doc(alias("llvm.hexagon.S2.clrbit.i", "clrbit", "__builtin_HEXAGON_S2_clrbit_i"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_clrbit_i<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_clrbit_i: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.clrbit.i", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.clrbit.r`, which becomes `clrbit`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_clrbit_r`
#[doc(alias("llvm.hexagon.S2.clrbit.r", "clrbit", "__builtin_HEXAGON_S2_clrbit_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_clrbit_r(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.clrbit.r", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.ct0`, which becomes `ct0`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_ct0`
#[doc(alias("llvm.hexagon.S2.ct0", "ct0", "__builtin_HEXAGON_S2_ct0"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_ct0(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.ct0", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.ct0p`, which becomes `ct0`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_ct0p`
#[doc(alias("llvm.hexagon.S2.ct0p", "ct0", "__builtin_HEXAGON_S2_ct0p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_ct0p(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.ct0p", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.ct1`, which becomes `ct1`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_ct1`
#[doc(alias("llvm.hexagon.S2.ct1", "ct1", "__builtin_HEXAGON_S2_ct1"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_ct1(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.ct1", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.ct1p`, which becomes `ct1`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_ct1p`
#[doc(alias("llvm.hexagon.S2.ct1p", "ct1", "__builtin_HEXAGON_S2_ct1p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_ct1p(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.ct1p", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.deinterleave`, which becomes `deinterleave`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_deinterleave`
#[doc(alias("llvm.hexagon.S2.deinterleave", "deinterleave", "__builtin_HEXAGON_S2_deinterleave"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_deinterleave(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.deinterleave", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.extractu`, which becomes `extractu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_extractu`
#[doc(alias("llvm.hexagon.S2.extractu", "extractu", "__builtin_HEXAGON_S2_extractu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_extractu<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_extractu: IMM1 must be 0 to 31") };
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_extractu: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.extractu", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.hexagon.S2.extractu.rp`, which becomes `extractu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_extractu_rp`
#[doc(alias("llvm.hexagon.S2.extractu.rp", "extractu", "__builtin_HEXAGON_S2_extractu_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_extractu_rp(a0: i32, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.extractu.rp", fn(i32, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.extractup`, which becomes `extractu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_extractup`
#[doc(alias("llvm.hexagon.S2.extractup", "extractu", "__builtin_HEXAGON_S2_extractup"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_extractup<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "hexagon::S2_extractup: IMM1 must be 0 to 63") };
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_extractup: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.extractup", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.hexagon.S2.extractup.rp`, which becomes `extractu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_extractup_rp`
#[doc(alias("llvm.hexagon.S2.extractup.rp", "extractu", "__builtin_HEXAGON_S2_extractup_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_extractup_rp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.extractup.rp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.insert`, which becomes `insert`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - `IMM3`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_insert`
#[doc(alias("llvm.hexagon.S2.insert", "insert", "__builtin_HEXAGON_S2_insert"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_insert<const IMM2: i32, const IMM3: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_insert: IMM2 must be 0 to 31") };
    const { check(IMM3 >= 0 && IMM3 <= 31, "hexagon::S2_insert: IMM3 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.insert", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2, IMM3)
    }
}

/// `llvm.hexagon.S2.insert.rp`, which becomes `insert`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_insert_rp`
#[doc(alias("llvm.hexagon.S2.insert.rp", "insert", "__builtin_HEXAGON_S2_insert_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_insert_rp(a0: i32, a1: i32, a2: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.insert.rp", fn(i32, i32, i64) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.insertp`, which becomes `insert`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - `IMM3`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_insertp`
#[doc(alias("llvm.hexagon.S2.insertp", "insert", "__builtin_HEXAGON_S2_insertp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_insertp<const IMM2: i32, const IMM3: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_insertp: IMM2 must be 0 to 63") };
    const { check(IMM3 >= 0 && IMM3 <= 63, "hexagon::S2_insertp: IMM3 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.insertp", fn(i64, i64, i32, i32) -> i64);
        intrinsic(a0, a1, IMM2, IMM3)
    }
}

/// `llvm.hexagon.S2.insertp.rp`, which becomes `insert`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_insertp_rp`
#[doc(alias("llvm.hexagon.S2.insertp.rp", "insert", "__builtin_HEXAGON_S2_insertp_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_insertp_rp(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.insertp.rp", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.interleave`, which becomes `interleave`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_interleave`
#[doc(alias("llvm.hexagon.S2.interleave", "interleave", "__builtin_HEXAGON_S2_interleave"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_interleave(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.interleave", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.lfsp`, which becomes `lfs`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lfsp`
#[doc(alias("llvm.hexagon.S2.lfsp", "lfs", "__builtin_HEXAGON_S2_lfsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lfsp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lfsp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.lsl.r.p`, which becomes `lsl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsl_r_p`
#[doc(alias("llvm.hexagon.S2.lsl.r.p", "lsl", "__builtin_HEXAGON_S2_lsl_r_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsl_r_p(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsl.r.p", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.lsl.r.p.acc`, which becomes `lsl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsl_r_p_acc`
#[doc(alias("llvm.hexagon.S2.lsl.r.p.acc", "lsl", "__builtin_HEXAGON_S2_lsl_r_p_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsl_r_p_acc(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsl.r.p.acc", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsl.r.p.and`, which becomes `lsl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsl_r_p_and`
#[doc(alias("llvm.hexagon.S2.lsl.r.p.and", "lsl", "__builtin_HEXAGON_S2_lsl_r_p_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsl_r_p_and(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsl.r.p.and", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsl.r.p.nac`, which becomes `lsl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsl_r_p_nac`
#[doc(alias("llvm.hexagon.S2.lsl.r.p.nac", "lsl", "__builtin_HEXAGON_S2_lsl_r_p_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsl_r_p_nac(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsl.r.p.nac", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsl.r.p.or`, which becomes `lsl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsl_r_p_or`
#[doc(alias("llvm.hexagon.S2.lsl.r.p.or", "lsl", "__builtin_HEXAGON_S2_lsl_r_p_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsl_r_p_or(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsl.r.p.or", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsl.r.p.xor`, which becomes `lsl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsl_r_p_xor`
#[doc(alias("llvm.hexagon.S2.lsl.r.p.xor", "lsl", "__builtin_HEXAGON_S2_lsl_r_p_xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsl_r_p_xor(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsl.r.p.xor", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsl.r.r`, which becomes `lsl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsl_r_r`
#[doc(alias("llvm.hexagon.S2.lsl.r.r", "lsl", "__builtin_HEXAGON_S2_lsl_r_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsl_r_r(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsl.r.r", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.lsl.r.r.acc`, which becomes `lsl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsl_r_r_acc`
#[doc(alias("llvm.hexagon.S2.lsl.r.r.acc", "lsl", "__builtin_HEXAGON_S2_lsl_r_r_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsl_r_r_acc(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsl.r.r.acc", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsl.r.r.and`, which becomes `lsl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsl_r_r_and`
#[doc(alias("llvm.hexagon.S2.lsl.r.r.and", "lsl", "__builtin_HEXAGON_S2_lsl_r_r_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsl_r_r_and(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsl.r.r.and", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsl.r.r.nac`, which becomes `lsl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsl_r_r_nac`
#[doc(alias("llvm.hexagon.S2.lsl.r.r.nac", "lsl", "__builtin_HEXAGON_S2_lsl_r_r_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsl_r_r_nac(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsl.r.r.nac", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsl.r.r.or`, which becomes `lsl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsl_r_r_or`
#[doc(alias("llvm.hexagon.S2.lsl.r.r.or", "lsl", "__builtin_HEXAGON_S2_lsl_r_r_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsl_r_r_or(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsl.r.r.or", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsl.r.vh`, which becomes `vlslh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsl_r_vh`
#[doc(alias("llvm.hexagon.S2.lsl.r.vh", "vlslh", "__builtin_HEXAGON_S2_lsl_r_vh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsl_r_vh(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsl.r.vh", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.lsl.r.vw`, which becomes `vlslw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsl_r_vw`
#[doc(alias("llvm.hexagon.S2.lsl.r.vw", "vlslw", "__builtin_HEXAGON_S2_lsl_r_vw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsl_r_vw(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsl.r.vw", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.lsr.i.p`, which becomes `lsr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_lsr_i_p`
#[doc(alias("llvm.hexagon.S2.lsr.i.p", "lsr", "__builtin_HEXAGON_S2_lsr_i_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_p<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "hexagon::S2_lsr_i_p: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.p", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.lsr.i.p.acc`, which becomes `lsr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_lsr_i_p_acc`
#[doc(alias("llvm.hexagon.S2.lsr.i.p.acc", "lsr", "__builtin_HEXAGON_S2_lsr_i_p_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_p_acc<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_lsr_i_p_acc: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.p.acc", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.lsr.i.p.and`, which becomes `lsr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_lsr_i_p_and`
#[doc(alias("llvm.hexagon.S2.lsr.i.p.and", "lsr", "__builtin_HEXAGON_S2_lsr_i_p_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_p_and<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_lsr_i_p_and: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.p.and", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.lsr.i.p.nac`, which becomes `lsr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_lsr_i_p_nac`
#[doc(alias("llvm.hexagon.S2.lsr.i.p.nac", "lsr", "__builtin_HEXAGON_S2_lsr_i_p_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_p_nac<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_lsr_i_p_nac: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.p.nac", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.lsr.i.p.or`, which becomes `lsr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_lsr_i_p_or`
#[doc(alias("llvm.hexagon.S2.lsr.i.p.or", "lsr", "__builtin_HEXAGON_S2_lsr_i_p_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_p_or<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_lsr_i_p_or: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.p.or", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.lsr.i.p.xacc`, which becomes `lsr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S2_lsr_i_p_xacc`
#[doc(alias("llvm.hexagon.S2.lsr.i.p.xacc", "lsr", "__builtin_HEXAGON_S2_lsr_i_p_xacc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_p_xacc<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S2_lsr_i_p_xacc: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.p.xacc", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.lsr.i.r`, which becomes `lsr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_lsr_i_r`
#[doc(alias("llvm.hexagon.S2.lsr.i.r", "lsr", "__builtin_HEXAGON_S2_lsr_i_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_r<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_lsr_i_r: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.r", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.lsr.i.r.acc`, which becomes `lsr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_lsr_i_r_acc`
#[doc(alias("llvm.hexagon.S2.lsr.i.r.acc", "lsr", "__builtin_HEXAGON_S2_lsr_i_r_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_r_acc<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_lsr_i_r_acc: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.r.acc", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.lsr.i.r.and`, which becomes `lsr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_lsr_i_r_and`
#[doc(alias("llvm.hexagon.S2.lsr.i.r.and", "lsr", "__builtin_HEXAGON_S2_lsr_i_r_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_r_and<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_lsr_i_r_and: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.r.and", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.lsr.i.r.nac`, which becomes `lsr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_lsr_i_r_nac`
#[doc(alias("llvm.hexagon.S2.lsr.i.r.nac", "lsr", "__builtin_HEXAGON_S2_lsr_i_r_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_r_nac<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_lsr_i_r_nac: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.r.nac", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.lsr.i.r.or`, which becomes `lsr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_lsr_i_r_or`
#[doc(alias("llvm.hexagon.S2.lsr.i.r.or", "lsr", "__builtin_HEXAGON_S2_lsr_i_r_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_r_or<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_lsr_i_r_or: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.r.or", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.lsr.i.r.xacc`, which becomes `lsr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_lsr_i_r_xacc`
#[doc(alias("llvm.hexagon.S2.lsr.i.r.xacc", "lsr", "__builtin_HEXAGON_S2_lsr_i_r_xacc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_r_xacc<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S2_lsr_i_r_xacc: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.r.xacc", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.lsr.i.vh`, which becomes `vlsrh`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_HEXAGON_S2_lsr_i_vh`
#[doc(alias("llvm.hexagon.S2.lsr.i.vh", "vlsrh", "__builtin_HEXAGON_S2_lsr_i_vh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_vh<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "hexagon::S2_lsr_i_vh: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.vh", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.lsr.i.vw`, which becomes `vlsrw`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_lsr_i_vw`
#[doc(alias("llvm.hexagon.S2.lsr.i.vw", "vlsrw", "__builtin_HEXAGON_S2_lsr_i_vw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_i_vw<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_lsr_i_vw: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.i.vw", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.lsr.r.p`, which becomes `lsr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsr_r_p`
#[doc(alias("llvm.hexagon.S2.lsr.r.p", "lsr", "__builtin_HEXAGON_S2_lsr_r_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_r_p(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.r.p", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.lsr.r.p.acc`, which becomes `lsr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsr_r_p_acc`
#[doc(alias("llvm.hexagon.S2.lsr.r.p.acc", "lsr", "__builtin_HEXAGON_S2_lsr_r_p_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_r_p_acc(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.r.p.acc", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsr.r.p.and`, which becomes `lsr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsr_r_p_and`
#[doc(alias("llvm.hexagon.S2.lsr.r.p.and", "lsr", "__builtin_HEXAGON_S2_lsr_r_p_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_r_p_and(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.r.p.and", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsr.r.p.nac`, which becomes `lsr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsr_r_p_nac`
#[doc(alias("llvm.hexagon.S2.lsr.r.p.nac", "lsr", "__builtin_HEXAGON_S2_lsr_r_p_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_r_p_nac(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.r.p.nac", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsr.r.p.or`, which becomes `lsr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsr_r_p_or`
#[doc(alias("llvm.hexagon.S2.lsr.r.p.or", "lsr", "__builtin_HEXAGON_S2_lsr_r_p_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_r_p_or(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.r.p.or", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsr.r.p.xor`, which becomes `lsr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsr_r_p_xor`
#[doc(alias("llvm.hexagon.S2.lsr.r.p.xor", "lsr", "__builtin_HEXAGON_S2_lsr_r_p_xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_r_p_xor(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.r.p.xor", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsr.r.r`, which becomes `lsr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsr_r_r`
#[doc(alias("llvm.hexagon.S2.lsr.r.r", "lsr", "__builtin_HEXAGON_S2_lsr_r_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_r_r(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.r.r", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.lsr.r.r.acc`, which becomes `lsr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsr_r_r_acc`
#[doc(alias("llvm.hexagon.S2.lsr.r.r.acc", "lsr", "__builtin_HEXAGON_S2_lsr_r_r_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_r_r_acc(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.r.r.acc", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsr.r.r.and`, which becomes `lsr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsr_r_r_and`
#[doc(alias("llvm.hexagon.S2.lsr.r.r.and", "lsr", "__builtin_HEXAGON_S2_lsr_r_r_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_r_r_and(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.r.r.and", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsr.r.r.nac`, which becomes `lsr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsr_r_r_nac`
#[doc(alias("llvm.hexagon.S2.lsr.r.r.nac", "lsr", "__builtin_HEXAGON_S2_lsr_r_r_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_r_r_nac(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.r.r.nac", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsr.r.r.or`, which becomes `lsr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsr_r_r_or`
#[doc(alias("llvm.hexagon.S2.lsr.r.r.or", "lsr", "__builtin_HEXAGON_S2_lsr_r_r_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_r_r_or(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.r.r.or", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.lsr.r.vh`, which becomes `vlsrh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsr_r_vh`
#[doc(alias("llvm.hexagon.S2.lsr.r.vh", "vlsrh", "__builtin_HEXAGON_S2_lsr_r_vh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_r_vh(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.r.vh", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.lsr.r.vw`, which becomes `vlsrw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_lsr_r_vw`
#[doc(alias("llvm.hexagon.S2.lsr.r.vw", "vlsrw", "__builtin_HEXAGON_S2_lsr_r_vw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_lsr_r_vw(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.lsr.r.vw", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.mask`, which becomes `mask`. Needs `nightly`.
///
/// - `IMM0`: 0 to 31
/// - `IMM1`: 0 to 31
/// - The build must be for: `v66`
/// - In C: `__builtin_HEXAGON_S2_mask`
#[doc(alias("llvm.hexagon.S2.mask", "mask", "__builtin_HEXAGON_S2_mask"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v66")))]
#[inline]
pub fn S2_mask<const IMM0: i32, const IMM1: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 31, "hexagon::S2_mask: IMM0 must be 0 to 31") };
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_mask: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.mask", fn(i32, i32) -> i32);
        intrinsic(IMM0, IMM1)
    }
}

/// `llvm.hexagon.S2.packhl`, which becomes `packhl`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_packhl`
#[doc(alias("llvm.hexagon.S2.packhl", "packhl", "__builtin_HEXAGON_S2_packhl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_packhl(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.packhl", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.parityp`, which becomes `parity`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_parityp`
#[doc(alias("llvm.hexagon.S2.parityp", "parity", "__builtin_HEXAGON_S2_parityp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_parityp(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.parityp", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.setbit.i`, which becomes `setbit`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_setbit_i`
#[doc(alias("llvm.hexagon.S2.setbit.i", "setbit", "__builtin_HEXAGON_S2_setbit_i"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_setbit_i<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_setbit_i: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.setbit.i", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.setbit.r`, which becomes `setbit`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_setbit_r`
#[doc(alias("llvm.hexagon.S2.setbit.r", "setbit", "__builtin_HEXAGON_S2_setbit_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_setbit_r(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.setbit.r", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.shuffeb`, which becomes `shuffeb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_shuffeb`
#[doc(alias("llvm.hexagon.S2.shuffeb", "shuffeb", "__builtin_HEXAGON_S2_shuffeb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_shuffeb(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.shuffeb", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.shuffeh`, which becomes `shuffeh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_shuffeh`
#[doc(alias("llvm.hexagon.S2.shuffeh", "shuffeh", "__builtin_HEXAGON_S2_shuffeh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_shuffeh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.shuffeh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.shuffob`, which becomes `shuffob`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_shuffob`
#[doc(alias("llvm.hexagon.S2.shuffob", "shuffob", "__builtin_HEXAGON_S2_shuffob"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_shuffob(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.shuffob", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.shuffoh`, which becomes `shuffoh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_shuffoh`
#[doc(alias("llvm.hexagon.S2.shuffoh", "shuffoh", "__builtin_HEXAGON_S2_shuffoh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_shuffoh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.shuffoh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.storerb.pbr`, which becomes `memb`. Needs `nightly`.
///
/// - In C: `__builtin_brev_stb`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storerb.pbr", "memb", "__builtin_brev_stb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storerb_pbr(a0: *mut u8, a1: i32, a2: i32) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storerb.pbr", fn(*mut u8, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.storerb.pci`, which becomes `memb`. Needs `nightly`.
///
/// - `IMM1`: -8 to 7
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storerb.pci", "memb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storerb_pci<const IMM1: i32>(a0: *mut u8, a2: i32, a3: i32, a4: *mut u8) -> *mut u8 {
    const { check(IMM1 >= -8 && IMM1 <= 7, "hexagon::S2_storerb_pci: IMM1 must be -8 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storerb.pci", fn(*mut u8, i32, i32, i32, *mut u8) -> *mut u8);
        intrinsic(a0, IMM1, a2, a3, a4)
    }
}

/// `llvm.hexagon.S2.storerb.pcr`, which becomes `memb`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storerb.pcr", "memb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storerb_pcr(a0: *mut u8, a1: i32, a2: i32, a3: *mut u8) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storerb.pcr", fn(*mut u8, i32, i32, *mut u8) -> *mut u8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.hexagon.S2.storerd.pbr`, which becomes `memd`. Needs `nightly`.
///
/// - In C: `__builtin_brev_std`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storerd.pbr", "memd", "__builtin_brev_std"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storerd_pbr(a0: *mut u8, a1: i64, a2: i32) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storerd.pbr", fn(*mut u8, i64, i32) -> *mut u8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.storerd.pci`, which becomes `memd`. Needs `nightly`.
///
/// - `IMM1`: -64 to 56 in steps of 8
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storerd.pci", "memd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storerd_pci<const IMM1: i32>(a0: *mut u8, a2: i32, a3: i64, a4: *mut u8) -> *mut u8 {
    const { check(IMM1 >= -64 && IMM1 <= 56 && IMM1.rem_euclid(8) == 0, "hexagon::S2_storerd_pci: IMM1 must be -64 to 56 in steps of 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storerd.pci", fn(*mut u8, i32, i32, i64, *mut u8) -> *mut u8);
        intrinsic(a0, IMM1, a2, a3, a4)
    }
}

/// `llvm.hexagon.S2.storerd.pcr`, which becomes `memd`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storerd.pcr", "memd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storerd_pcr(a0: *mut u8, a1: i32, a2: i64, a3: *mut u8) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storerd.pcr", fn(*mut u8, i32, i64, *mut u8) -> *mut u8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.hexagon.S2.storerf.pbr`, which becomes `memh`. Needs `nightly`.
///
/// - In C: `__builtin_brev_sthhi`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storerf.pbr", "memh", "__builtin_brev_sthhi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storerf_pbr(a0: *mut u8, a1: i32, a2: i32) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storerf.pbr", fn(*mut u8, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.storerf.pci`, which becomes `memh`. Needs `nightly`.
///
/// - `IMM1`: -16 to 14 in steps of 2
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storerf.pci", "memh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storerf_pci<const IMM1: i32>(a0: *mut u8, a2: i32, a3: i32, a4: *mut u8) -> *mut u8 {
    const { check(IMM1 >= -16 && IMM1 <= 14 && IMM1.rem_euclid(2) == 0, "hexagon::S2_storerf_pci: IMM1 must be -16 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storerf.pci", fn(*mut u8, i32, i32, i32, *mut u8) -> *mut u8);
        intrinsic(a0, IMM1, a2, a3, a4)
    }
}

/// `llvm.hexagon.S2.storerf.pcr`, which becomes `memh`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storerf.pcr", "memh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storerf_pcr(a0: *mut u8, a1: i32, a2: i32, a3: *mut u8) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storerf.pcr", fn(*mut u8, i32, i32, *mut u8) -> *mut u8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.hexagon.S2.storerh.pbr`, which becomes `memh`. Needs `nightly`.
///
/// - In C: `__builtin_brev_sth`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storerh.pbr", "memh", "__builtin_brev_sth"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storerh_pbr(a0: *mut u8, a1: i32, a2: i32) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storerh.pbr", fn(*mut u8, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.storerh.pci`, which becomes `memh`. Needs `nightly`.
///
/// - `IMM1`: -16 to 14 in steps of 2
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storerh.pci", "memh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storerh_pci<const IMM1: i32>(a0: *mut u8, a2: i32, a3: i32, a4: *mut u8) -> *mut u8 {
    const { check(IMM1 >= -16 && IMM1 <= 14 && IMM1.rem_euclid(2) == 0, "hexagon::S2_storerh_pci: IMM1 must be -16 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storerh.pci", fn(*mut u8, i32, i32, i32, *mut u8) -> *mut u8);
        intrinsic(a0, IMM1, a2, a3, a4)
    }
}

/// `llvm.hexagon.S2.storerh.pcr`, which becomes `memh`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storerh.pcr", "memh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storerh_pcr(a0: *mut u8, a1: i32, a2: i32, a3: *mut u8) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storerh.pcr", fn(*mut u8, i32, i32, *mut u8) -> *mut u8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.hexagon.S2.storeri.pbr`, which becomes `memw`. Needs `nightly`.
///
/// - In C: `__builtin_brev_stw`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storeri.pbr", "memw", "__builtin_brev_stw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storeri_pbr(a0: *mut u8, a1: i32, a2: i32) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storeri.pbr", fn(*mut u8, i32, i32) -> *mut u8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.storeri.pci`, which becomes `memw`. Needs `nightly`.
///
/// - `IMM1`: -32 to 28 in steps of 4
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storeri.pci", "memw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storeri_pci<const IMM1: i32>(a0: *mut u8, a2: i32, a3: i32, a4: *mut u8) -> *mut u8 {
    const { check(IMM1 >= -32 && IMM1 <= 28 && IMM1.rem_euclid(4) == 0, "hexagon::S2_storeri_pci: IMM1 must be -32 to 28 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storeri.pci", fn(*mut u8, i32, i32, i32, *mut u8) -> *mut u8);
        intrinsic(a0, IMM1, a2, a3, a4)
    }
}

/// `llvm.hexagon.S2.storeri.pcr`, which becomes `memw`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storeri.pcr", "memw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storeri_pcr(a0: *mut u8, a1: i32, a2: i32, a3: *mut u8) -> *mut u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storeri.pcr", fn(*mut u8, i32, i32, *mut u8) -> *mut u8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.hexagon.S2.storew.locked`, which becomes `memw_locked`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_storew_locked`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.S2.storew.locked", "memw_locked", "__builtin_HEXAGON_S2_storew_locked"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn S2_storew_locked(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.S2.storew.locked", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.svsathb`, which becomes `vsathb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_svsathb`
#[doc(alias("llvm.hexagon.S2.svsathb", "vsathb", "__builtin_HEXAGON_S2_svsathb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_svsathb(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.svsathb", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.svsathub`, which becomes `vsathub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_svsathub`
#[doc(alias("llvm.hexagon.S2.svsathub", "vsathub", "__builtin_HEXAGON_S2_svsathub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_svsathub(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.svsathub", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.tableidxb.goodsyntax`, which becomes `tableidxb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_tableidxb_goodsyntax`
#[doc(alias("llvm.hexagon.S2.tableidxb.goodsyntax", "tableidxb", "__builtin_HEXAGON_S2_tableidxb_goodsyntax"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_tableidxb_goodsyntax<const IMM2: i32, const IMM3: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "hexagon::S2_tableidxb_goodsyntax: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 31, "hexagon::S2_tableidxb_goodsyntax: IMM3 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.tableidxb.goodsyntax", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2, IMM3)
    }
}

/// `llvm.hexagon.S2.tableidxd.goodsyntax`, which becomes `tableidxd`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_tableidxd_goodsyntax`
#[doc(alias("llvm.hexagon.S2.tableidxd.goodsyntax", "tableidxd", "__builtin_HEXAGON_S2_tableidxd_goodsyntax"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_tableidxd_goodsyntax<const IMM2: i32, const IMM3: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "hexagon::S2_tableidxd_goodsyntax: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 31, "hexagon::S2_tableidxd_goodsyntax: IMM3 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.tableidxd.goodsyntax", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2, IMM3)
    }
}

/// `llvm.hexagon.S2.tableidxh.goodsyntax`, which becomes `tableidxh`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_tableidxh_goodsyntax`
#[doc(alias("llvm.hexagon.S2.tableidxh.goodsyntax", "tableidxh", "__builtin_HEXAGON_S2_tableidxh_goodsyntax"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_tableidxh_goodsyntax<const IMM2: i32, const IMM3: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "hexagon::S2_tableidxh_goodsyntax: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 31, "hexagon::S2_tableidxh_goodsyntax: IMM3 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.tableidxh.goodsyntax", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2, IMM3)
    }
}

/// `llvm.hexagon.S2.tableidxw.goodsyntax`, which becomes `tableidxw`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_tableidxw_goodsyntax`
#[doc(alias("llvm.hexagon.S2.tableidxw.goodsyntax", "tableidxw", "__builtin_HEXAGON_S2_tableidxw_goodsyntax"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_tableidxw_goodsyntax<const IMM2: i32, const IMM3: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "hexagon::S2_tableidxw_goodsyntax: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 31, "hexagon::S2_tableidxw_goodsyntax: IMM3 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.tableidxw.goodsyntax", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2, IMM3)
    }
}

/// `llvm.hexagon.S2.togglebit.i`, which becomes `togglebit`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_togglebit_i`
#[doc(alias("llvm.hexagon.S2.togglebit.i", "togglebit", "__builtin_HEXAGON_S2_togglebit_i"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_togglebit_i<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_togglebit_i: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.togglebit.i", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.togglebit.r`, which becomes `togglebit`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_togglebit_r`
#[doc(alias("llvm.hexagon.S2.togglebit.r", "togglebit", "__builtin_HEXAGON_S2_togglebit_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_togglebit_r(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.togglebit.r", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.tstbit.i`, which becomes `tstbit`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S2_tstbit_i`
#[doc(alias("llvm.hexagon.S2.tstbit.i", "tstbit", "__builtin_HEXAGON_S2_tstbit_i"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_tstbit_i<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S2_tstbit_i: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.tstbit.i", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S2.tstbit.r`, which becomes `tstbit`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_tstbit_r`
#[doc(alias("llvm.hexagon.S2.tstbit.r", "tstbit", "__builtin_HEXAGON_S2_tstbit_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_tstbit_r(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.tstbit.r", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.valignib`, which becomes `valignb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - In C: `__builtin_HEXAGON_S2_valignib`
#[doc(alias("llvm.hexagon.S2.valignib", "valignb", "__builtin_HEXAGON_S2_valignib"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_valignib<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "hexagon::S2_valignib: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.valignib", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.valignrb`, which becomes `valignb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_valignrb`
#[doc(alias("llvm.hexagon.S2.valignrb", "valignb", "__builtin_HEXAGON_S2_valignrb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_valignrb(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.valignrb", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.vcnegh`, which becomes `vcnegh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vcnegh`
#[doc(alias("llvm.hexagon.S2.vcnegh", "vcnegh", "__builtin_HEXAGON_S2_vcnegh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vcnegh(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vcnegh", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.vcrotate`, which becomes `vcrotate`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vcrotate`
#[doc(alias("llvm.hexagon.S2.vcrotate", "vcrotate", "__builtin_HEXAGON_S2_vcrotate"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vcrotate(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vcrotate", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.vrcnegh`, which becomes `vrcnegh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vrcnegh`
#[doc(alias("llvm.hexagon.S2.vrcnegh", "vrcnegh", "__builtin_HEXAGON_S2_vrcnegh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vrcnegh(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vrcnegh", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.vrndpackwh`, which becomes `vrndwh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vrndpackwh`
#[doc(alias("llvm.hexagon.S2.vrndpackwh", "vrndwh", "__builtin_HEXAGON_S2_vrndpackwh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vrndpackwh(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vrndpackwh", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vrndpackwhs`, which becomes `vrndwh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vrndpackwhs`
#[doc(alias("llvm.hexagon.S2.vrndpackwhs", "vrndwh", "__builtin_HEXAGON_S2_vrndpackwhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vrndpackwhs(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vrndpackwhs", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vsathb`, which becomes `vsathb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vsathb`
#[doc(alias("llvm.hexagon.S2.vsathb", "vsathb", "__builtin_HEXAGON_S2_vsathb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vsathb(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vsathb", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vsathb.nopack`, which becomes `vsathb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vsathb_nopack`
#[doc(alias("llvm.hexagon.S2.vsathb.nopack", "vsathb", "__builtin_HEXAGON_S2_vsathb_nopack"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vsathb_nopack(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vsathb.nopack", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vsathub`, which becomes `vsathub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vsathub`
#[doc(alias("llvm.hexagon.S2.vsathub", "vsathub", "__builtin_HEXAGON_S2_vsathub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vsathub(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vsathub", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vsathub.nopack`, which becomes `vsathub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vsathub_nopack`
#[doc(alias("llvm.hexagon.S2.vsathub.nopack", "vsathub", "__builtin_HEXAGON_S2_vsathub_nopack"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vsathub_nopack(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vsathub.nopack", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vsatwh`, which becomes `vsatwh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vsatwh`
#[doc(alias("llvm.hexagon.S2.vsatwh", "vsatwh", "__builtin_HEXAGON_S2_vsatwh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vsatwh(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vsatwh", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vsatwh.nopack`, which becomes `vsatwh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vsatwh_nopack`
#[doc(alias("llvm.hexagon.S2.vsatwh.nopack", "vsatwh", "__builtin_HEXAGON_S2_vsatwh_nopack"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vsatwh_nopack(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vsatwh.nopack", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vsatwuh`, which becomes `vsatwuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vsatwuh`
#[doc(alias("llvm.hexagon.S2.vsatwuh", "vsatwuh", "__builtin_HEXAGON_S2_vsatwuh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vsatwuh(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vsatwuh", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vsatwuh.nopack`, which becomes `vsatwuh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vsatwuh_nopack`
#[doc(alias("llvm.hexagon.S2.vsatwuh.nopack", "vsatwuh", "__builtin_HEXAGON_S2_vsatwuh_nopack"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vsatwuh_nopack(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vsatwuh.nopack", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vsplatrb`, which becomes `vsplatb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vsplatrb`
#[doc(alias("llvm.hexagon.S2.vsplatrb", "vsplatb", "__builtin_HEXAGON_S2_vsplatrb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vsplatrb(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vsplatrb", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vsplatrh`, which becomes `vsplath`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vsplatrh`
#[doc(alias("llvm.hexagon.S2.vsplatrh", "vsplath", "__builtin_HEXAGON_S2_vsplatrh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vsplatrh(a0: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vsplatrh", fn(i32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vspliceib`, which becomes `vspliceb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - In C: `__builtin_HEXAGON_S2_vspliceib`
#[doc(alias("llvm.hexagon.S2.vspliceib", "vspliceb", "__builtin_HEXAGON_S2_vspliceib"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vspliceib<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "hexagon::S2_vspliceib: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vspliceib", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S2.vsplicerb`, which becomes `vspliceb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vsplicerb`
#[doc(alias("llvm.hexagon.S2.vsplicerb", "vspliceb", "__builtin_HEXAGON_S2_vsplicerb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vsplicerb(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vsplicerb", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.S2.vsxtbh`, which becomes `vsxtbh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vsxtbh`
#[doc(alias("llvm.hexagon.S2.vsxtbh", "vsxtbh", "__builtin_HEXAGON_S2_vsxtbh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vsxtbh(a0: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vsxtbh", fn(i32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vsxthw`, which becomes `vsxthw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vsxthw`
#[doc(alias("llvm.hexagon.S2.vsxthw", "vsxthw", "__builtin_HEXAGON_S2_vsxthw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vsxthw(a0: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vsxthw", fn(i32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vtrunehb`, which becomes `vtrunehb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vtrunehb`
#[doc(alias("llvm.hexagon.S2.vtrunehb", "vtrunehb", "__builtin_HEXAGON_S2_vtrunehb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vtrunehb(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vtrunehb", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vtrunewh`, which becomes `vtrunewh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vtrunewh`
#[doc(alias("llvm.hexagon.S2.vtrunewh", "vtrunewh", "__builtin_HEXAGON_S2_vtrunewh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vtrunewh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vtrunewh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.vtrunohb`, which becomes `vtrunohb`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vtrunohb`
#[doc(alias("llvm.hexagon.S2.vtrunohb", "vtrunohb", "__builtin_HEXAGON_S2_vtrunohb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vtrunohb(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vtrunohb", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vtrunowh`, which becomes `vtrunowh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vtrunowh`
#[doc(alias("llvm.hexagon.S2.vtrunowh", "vtrunowh", "__builtin_HEXAGON_S2_vtrunowh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vtrunowh(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vtrunowh", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S2.vzxtbh`, which becomes `vzxtbh`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vzxtbh`
#[doc(alias("llvm.hexagon.S2.vzxtbh", "vzxtbh", "__builtin_HEXAGON_S2_vzxtbh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vzxtbh(a0: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vzxtbh", fn(i32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S2.vzxthw`, which becomes `vzxthw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S2_vzxthw`
#[doc(alias("llvm.hexagon.S2.vzxthw", "vzxthw", "__builtin_HEXAGON_S2_vzxthw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S2_vzxthw(a0: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S2.vzxthw", fn(i32) -> i64);
        intrinsic(a0)
    }
}
