// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.fns`, which becomes `fns.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_fns`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.fns", "fns.b32", "__nvvm_fns"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn fns(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fns", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}
