// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.prefetchu.L1`, which becomes `prefetchu.L1`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetchu.L1", "prefetchu.L1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetchu_L1(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.prefetchu.L1", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}
