// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.griddepcontrol.launch.dependents`, which becomes `griddepcontrol.launch_dependents`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.griddepcontrol.launch.dependents", "griddepcontrol.launch_dependents"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn griddepcontrol_launch_dependents() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.griddepcontrol.launch.dependents", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.griddepcontrol.wait`, which becomes `griddepcontrol.wait`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.griddepcontrol.wait", "griddepcontrol.wait"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn griddepcontrol_wait() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.griddepcontrol.wait", fn() -> ());
        intrinsic()
    }
}
