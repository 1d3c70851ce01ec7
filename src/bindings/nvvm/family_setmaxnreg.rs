// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.setmaxnreg.dec.sync.aligned.u32`, which becomes `setmaxnreg.dec.sync.aligned.u32`. Needs `nightly`.
///
/// - `IMM0`: 24 to 256
/// - The build must be for: `sm_100a`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.setmaxnreg.dec.sync.aligned.u32", "setmaxnreg.dec.sync.aligned.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn setmaxnreg_dec_sync_aligned_u32<const IMM0: i32>() {
    const { check(IMM0 >= 24 && IMM0 <= 256, "nvvm::setmaxnreg_dec_sync_aligned_u32: IMM0 must be 24 to 256") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.setmaxnreg.dec.sync.aligned.u32", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.nvvm.setmaxnreg.inc.sync.aligned.u32`, which becomes `setmaxnreg.inc.sync.aligned.u32`. Needs `nightly`.
///
/// - `IMM0`: 24 to 256
/// - The build must be for: `sm_100a`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.setmaxnreg.inc.sync.aligned.u32", "setmaxnreg.inc.sync.aligned.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn setmaxnreg_inc_sync_aligned_u32<const IMM0: i32>() {
    const { check(IMM0 >= 24 && IMM0 <= 256, "nvvm::setmaxnreg_inc_sync_aligned_u32: IMM0 must be 24 to 256") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.setmaxnreg.inc.sync.aligned.u32", fn(i32) -> ());
        intrinsic(IMM0)
    }
}
