// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.A6.vcmpbeq.notany`, which becomes `any8`. Needs `nightly`.
///
/// - The build must be for: `v65`
/// - In C: `__builtin_HEXAGON_A6_vcmpbeq_notany`
#[doc(alias("llvm.hexagon.A6.vcmpbeq.notany", "any8", "__builtin_HEXAGON_A6_vcmpbeq_notany"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v65")))]
#[inline]
pub fn A6_vcmpbeq_notany(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A6.vcmpbeq.notany", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}
