// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.applypriority.L2.evict.normal`, which becomes `applypriority.L2::evict_normal`. Needs `nightly`.
///
/// - `IMM1`: -9223372036854775808 to 9223372036854775807
/// - The build must be for: `ptx74`, `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.applypriority.L2.evict.normal", "applypriority.L2::evict_normal"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx74", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn applypriority_L2_evict_normal<const IMM1: i64>(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.applypriority.L2.evict.normal", fn(*mut u8, i64) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.applypriority.global.L2.evict.normal`, which becomes `applypriority.global.L2::evict_normal`. Needs `nightly`.
///
/// - `IMM1`: -9223372036854775808 to 9223372036854775807
/// - The build must be for: `ptx74`, `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.applypriority.global.L2.evict.normal", "applypriority.global.L2::evict_normal"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx74", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn applypriority_global_L2_evict_normal<const IMM1: i64>(a0: GlobalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("applypriority.global.L2::evict_normal [{0}], {I1};", in(reg64) a0.0, I1 = const IMM1, options(nostack)); }
}
