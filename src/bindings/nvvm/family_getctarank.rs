// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.getctarank`, which becomes `getctarank.u64`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.getctarank", "getctarank.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn getctarank(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.getctarank", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.getctarank.shared.cluster`, which becomes `getctarank.shared::cluster.u64`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.getctarank.shared.cluster", "getctarank.shared::cluster.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn getctarank_shared_cluster(a0: SharedPtr) -> i32 {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("getctarank.shared::cluster.u64 {0}, {1};", out(reg32) r0, in(reg64) a0.0, options(pure, nomem, nostack));
        r0
    }
}
