// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.pm.event.mask`, which becomes `pmevent.mask`. Needs `nightly`.
///
/// - `IMM0`: 0 to 65535
/// - In C: `__nvvm_pm_event_mask`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.pm.event.mask", "pmevent.mask", "__nvvm_pm_event_mask"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn pm_event_mask<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 65535, "nvvm::pm_event_mask: IMM0 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.pm.event.mask", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}
