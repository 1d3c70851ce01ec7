// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.mbarrier.arrive`, which becomes `mbarrier.arrive.b64`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_mbarrier_arrive`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mbarrier.arrive", "mbarrier.arrive.b64", "__nvvm_mbarrier_arrive"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mbarrier_arrive(a0: *mut u8) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.mbarrier.arrive", fn(*mut u8) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.mbarrier.arrive.drop`, which becomes `mbarrier.arrive_drop.b64`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_mbarrier_arrive_drop`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mbarrier.arrive.drop", "mbarrier.arrive_drop.b64", "__nvvm_mbarrier_arrive_drop"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mbarrier_arrive_drop(a0: *mut u8) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.mbarrier.arrive.drop", fn(*mut u8) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.mbarrier.arrive.drop.noComplete`, which becomes `mbarrier.arrive_drop.noComplete.b64`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_mbarrier_arrive_drop_noComplete`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mbarrier.arrive.drop.noComplete", "mbarrier.arrive_drop.noComplete.b64", "__nvvm_mbarrier_arrive_drop_noComplete"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mbarrier_arrive_drop_noComplete(a0: *mut u8, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.mbarrier.arrive.drop.noComplete", fn(*mut u8, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mbarrier.arrive.noComplete`, which becomes `mbarrier.arrive.noComplete.b64`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_mbarrier_arrive_noComplete`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mbarrier.arrive.noComplete", "mbarrier.arrive.noComplete.b64", "__nvvm_mbarrier_arrive_noComplete"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mbarrier_arrive_noComplete(a0: *mut u8, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.mbarrier.arrive.noComplete", fn(*mut u8, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mbarrier.init`, which becomes `mbarrier.init.b64`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_mbarrier_init`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mbarrier.init", "mbarrier.init.b64", "__nvvm_mbarrier_init"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mbarrier_init(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.mbarrier.init", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mbarrier.inval`, which becomes `mbarrier.inval.b64`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_mbarrier_inval`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mbarrier.inval", "mbarrier.inval.b64", "__nvvm_mbarrier_inval"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mbarrier_inval(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.mbarrier.inval", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.mbarrier.pending.count`, which becomes `mbarrier.pending_count.b64`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_mbarrier_pending_count`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mbarrier.pending.count", "mbarrier.pending_count.b64", "__nvvm_mbarrier_pending_count"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mbarrier_pending_count(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.mbarrier.pending.count", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.mbarrier.test.wait`, which becomes `mbarrier.test_wait.b64`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_mbarrier_test_wait`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mbarrier.test.wait", "mbarrier.test_wait.b64", "__nvvm_mbarrier_test_wait"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mbarrier_test_wait(a0: *mut u8, a1: i64) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.mbarrier.test.wait", fn(*mut u8, i64) -> bool);
        intrinsic(a0, a1)
    }
}
