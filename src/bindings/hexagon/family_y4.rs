// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.Y4.l2fetch`, which becomes `l2fetch`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_Y4_l2fetch`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.Y4.l2fetch", "l2fetch", "__builtin_HEXAGON_Y4_l2fetch"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn Y4_l2fetch(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.Y4.l2fetch", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}
