// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.nanosleep`, which becomes `nanosleep.u32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_70`
/// - In C: `__nvvm_nanosleep`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.nanosleep", "nanosleep.u32", "__nvvm_nanosleep"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn nanosleep(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.nanosleep", fn(i32) -> ());
        intrinsic(a0)
    }
}
