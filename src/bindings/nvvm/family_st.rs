// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.st.bulk`, which becomes `st.bulk`. Needs `nightly`.
///
/// - `IMM2`: 0
/// - The build must be for: `sm_100`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.st.bulk", "st.bulk"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100")))]
#[inline]
pub unsafe fn st_bulk<const IMM2: i64>(a0: *mut u8, a1: i64) {
    const { check(IMM2 == 0, "nvvm::st_bulk: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.st.bulk", fn(*mut u8, i64, i64) -> ());
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.nvvm.st.bulk.shared.cta`, which becomes `st.bulk.shared::cta`. Needs `nightly`.
///
/// - `IMM2`: 0
/// - The build must be for: `sm_100`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.st.bulk.shared.cta", "st.bulk.shared::cta"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100")))]
#[inline]
pub unsafe fn st_bulk_shared_cta<const IMM2: i64>(a0: SharedPtr, a1: i64) {
    const { check(IMM2 == 0, "nvvm::st_bulk_shared_cta: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st.bulk.shared::cta [{0}], {1}, 0;", in(reg64) a0.0, in(reg64) a1, options(nostack)); }
}
