// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.S5.asrhub.rnd.sat.goodsyntax`, which becomes `vasrhub`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_HEXAGON_S5_asrhub_rnd_sat_goodsyntax`
#[doc(alias("llvm.hexagon.S5.asrhub.rnd.sat.goodsyntax", "vasrhub", "__builtin_HEXAGON_S5_asrhub_rnd_sat_goodsyntax"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S5_asrhub_rnd_sat_goodsyntax<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "hexagon::S5_asrhub_rnd_sat_goodsyntax: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S5.asrhub.rnd.sat.goodsyntax", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S5.asrhub.sat`, which becomes `vasrhub`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_HEXAGON_S5_asrhub_sat`
#[doc(alias("llvm.hexagon.S5.asrhub.sat", "vasrhub", "__builtin_HEXAGON_S5_asrhub_sat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S5_asrhub_sat<const IMM1: i32>(a0: i64) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "hexagon::S5_asrhub_sat: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S5.asrhub.sat", fn(i64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S5.popcountp`, which becomes `popcount`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_S5_popcountp`
#[doc(alias("llvm.hexagon.S5.popcountp", "popcount", "__builtin_HEXAGON_S5_popcountp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S5_popcountp(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S5.popcountp", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S5.vasrhrnd.goodsyntax`, which becomes `vasrh`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - In C: `__builtin_HEXAGON_S5_vasrhrnd_goodsyntax`
#[doc(alias("llvm.hexagon.S5.vasrhrnd.goodsyntax", "vasrh", "__builtin_HEXAGON_S5_vasrhrnd_goodsyntax"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S5_vasrhrnd_goodsyntax<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "hexagon::S5_vasrhrnd_goodsyntax: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S5.vasrhrnd.goodsyntax", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}
