// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.wgmma.commit_group.sync.aligned`, which becomes `wgmma.commit_group.sync.aligned`. Needs `nightly`.
///
/// - The build must be for: `sm_90a`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wgmma.commit_group.sync.aligned", "wgmma.commit_group.sync.aligned"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90a")))]
#[inline]
pub unsafe fn wgmma_commit_group_sync_aligned() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wgmma.commit_group.sync.aligned", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.wgmma.fence.sync.aligned`, which becomes `wgmma.fence.sync.aligned`. Needs `nightly`.
///
/// - The build must be for: `sm_90a`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wgmma.fence.sync.aligned", "wgmma.fence.sync.aligned"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90a")))]
#[inline]
pub unsafe fn wgmma_fence_sync_aligned() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wgmma.fence.sync.aligned", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.wgmma.wait_group.sync.aligned`, which becomes `wgmma.wait_group.sync.aligned`. Needs `nightly`.
///
/// - `IMM0`: 0 to 7
/// - The build must be for: `sm_90a`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wgmma.wait_group.sync.aligned", "wgmma.wait_group.sync.aligned"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90a")))]
#[inline]
pub unsafe fn wgmma_wait_group_sync_aligned<const IMM0: i64>() {
    const { check(IMM0 >= 0 && IMM0 <= 7, "nvvm::wgmma_wait_group_sync_aligned: IMM0 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wgmma.wait_group.sync.aligned", fn(i64) -> ());
        intrinsic(IMM0)
    }
}
