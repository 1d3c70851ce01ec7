// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.prefetch`, which becomes `dcfetch`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_prefetch`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.prefetch", "dcfetch", "__builtin_HEXAGON_prefetch"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn prefetch(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.prefetch", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}
