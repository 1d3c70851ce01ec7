// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.A5.vaddhubs`, which becomes `vaddhub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_A5_vaddhubs`
#[doc(alias("llvm.hexagon.A5.vaddhubs", "vaddhub", "__builtin_HEXAGON_A5_vaddhubs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn A5_vaddhubs(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A5.vaddhubs", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}
