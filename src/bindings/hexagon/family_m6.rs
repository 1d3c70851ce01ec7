// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.M6.vabsdiffb`, which becomes `vabsdiffb`. Needs `nightly`.
///
/// - The build must be for: `v62`
/// - In C: `__builtin_HEXAGON_M6_vabsdiffb`
#[doc(alias("llvm.hexagon.M6.vabsdiffb", "vabsdiffb", "__builtin_HEXAGON_M6_vabsdiffb"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v62")))]
#[inline]
pub fn M6_vabsdiffb(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M6.vabsdiffb", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M6.vabsdiffub`, which becomes `vabsdiffub`. Needs `nightly`.
///
/// - The build must be for: `v62`
/// - In C: `__builtin_HEXAGON_M6_vabsdiffub`
#[doc(alias("llvm.hexagon.M6.vabsdiffub", "vabsdiffub", "__builtin_HEXAGON_M6_vabsdiffub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v62")))]
#[inline]
pub fn M6_vabsdiffub(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M6.vabsdiffub", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}
