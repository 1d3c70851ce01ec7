// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.is_explicit_cluster`, which becomes `selp.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.is_explicit_cluster", "selp.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn is_explicit_cluster() -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.is_explicit_cluster", fn() -> bool);
        intrinsic()
    }
}
