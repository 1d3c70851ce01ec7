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
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared", "clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.multicast::cluster::all.b128"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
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

/// `llvm.nvvm.exit`, which becomes `exit`. Needs `nightly`.
///
/// - In C: `__nvvm_exit`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.exit", "__nvvm_exit"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn exit() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.exit", fn() -> ());
        intrinsic()
    }
}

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

/// `llvm.nvvm.nanosleep`, which becomes `nanosleep.u32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_70`
/// - In C: `__nvvm_nanosleep`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.nanosleep", "nanosleep.u32", "__nvvm_nanosleep"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn nanosleep(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.nanosleep", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.pm.event.mask`, which becomes `pmevent.mask`. Needs `nightly`.
///
/// - `IMM0`: 0 to 32767
/// - In C: `__nvvm_pm_event_mask`
/// - Note: Event 15 is out of reach: LLVM prints its mask as a negative number, which `ptxas` refuses.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.pm.event.mask", "pmevent.mask", "__nvvm_pm_event_mask"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn pm_event_mask<const IMM0: i32>() {
    const { check(IMM0 >= 0 && IMM0 <= 32767, "nvvm::pm_event_mask: IMM0 must be 0 to 32767") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.pm.event.mask", fn(i16) -> ());
        intrinsic(const { IMM0 as i16 })
    }
}

/// `llvm.nvvm.setmaxnreg.dec.sync.aligned.u32`, which becomes `setmaxnreg.dec.sync.aligned.u32`. Needs `nightly`.
///
/// - `IMM0`: 24 to 256 in steps of 8
/// - The build must be for: `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.setmaxnreg.dec.sync.aligned.u32", "setmaxnreg.dec.sync.aligned.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn setmaxnreg_dec_sync_aligned_u32<const IMM0: i32>() {
    const { check(IMM0 >= 24 && IMM0 <= 256 && IMM0.rem_euclid(8) == 0, "nvvm::setmaxnreg_dec_sync_aligned_u32: IMM0 must be 24 to 256 in steps of 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.setmaxnreg.dec.sync.aligned.u32", fn(i32) -> ());
        intrinsic(IMM0)
    }
}

/// `llvm.nvvm.setmaxnreg.inc.sync.aligned.u32`, which becomes `setmaxnreg.inc.sync.aligned.u32`. Needs `nightly`.
///
/// - `IMM0`: 24 to 256 in steps of 8
/// - The build must be for: `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.setmaxnreg.inc.sync.aligned.u32", "setmaxnreg.inc.sync.aligned.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn setmaxnreg_inc_sync_aligned_u32<const IMM0: i32>() {
    const { check(IMM0 >= 24 && IMM0 <= 256 && IMM0.rem_euclid(8) == 0, "nvvm::setmaxnreg_inc_sync_aligned_u32: IMM0 must be 24 to 256 in steps of 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.setmaxnreg.inc.sync.aligned.u32", fn(i32) -> ());
        intrinsic(IMM0)
    }
}
