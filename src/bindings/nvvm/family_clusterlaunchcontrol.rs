// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x`, which becomes `clusterlaunchcontrol.query_cancel.get_first_ctaid::x.b32.b128`. Needs `nightly`.
///
/// - The build must be for: `sm_100`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x", "clusterlaunchcontrol.query_cancel.get_first_ctaid::x.b32.b128"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100")))]
#[inline]
pub unsafe fn clusterlaunchcontrol_query_cancel_get_first_ctaid_x(a0: i128) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x", fn(i128) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y`, which becomes `clusterlaunchcontrol.query_cancel.get_first_ctaid::y.b32.b128`. Needs `nightly`.
///
/// - The build must be for: `sm_100`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y", "clusterlaunchcontrol.query_cancel.get_first_ctaid::y.b32.b128"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100")))]
#[inline]
pub unsafe fn clusterlaunchcontrol_query_cancel_get_first_ctaid_y(a0: i128) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y", fn(i128) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z`, which becomes `clusterlaunchcontrol.query_cancel.get_first_ctaid::z.b32.b128`. Needs `nightly`.
///
/// - The build must be for: `sm_100`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z", "clusterlaunchcontrol.query_cancel.get_first_ctaid::z.b32.b128"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100")))]
#[inline]
pub unsafe fn clusterlaunchcontrol_query_cancel_get_first_ctaid_z(a0: i128) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z", fn(i128) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled`, which becomes `clusterlaunchcontrol.query_cancel.is_canceled.pred.b128`. Needs `nightly`.
///
/// - The build must be for: `sm_100`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled", "clusterlaunchcontrol.query_cancel.is_canceled.pred.b128"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100")))]
#[inline]
pub unsafe fn clusterlaunchcontrol_query_cancel_is_canceled(a0: i128) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled", fn(i128) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared`, which becomes `clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.multicast::cluster::all.b128`. Needs `nightly`.
///
/// - The build must be for: `sm_100a`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared", "clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.multicast::cluster::all.b128"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn clusterlaunchcontrol_try_cancel_async_multicast_shared(a0: SharedPtr, a1: SharedPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.multicast::cluster::all.b128 [{0}], [{1}];", in(reg64) a0.0, in(reg64) a1.0, options(nostack)); }
}

/// `llvm.nvvm.clusterlaunchcontrol.try_cancel.async.shared`, which becomes `clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128`. Needs `nightly`.
///
/// - The build must be for: `sm_100`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.clusterlaunchcontrol.try_cancel.async.shared", "clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100")))]
#[inline]
pub unsafe fn clusterlaunchcontrol_try_cancel_async_shared(a0: SharedPtr, a1: SharedPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128 [{0}], [{1}];", in(reg64) a0.0, in(reg64) a1.0, options(nostack)); }
}
