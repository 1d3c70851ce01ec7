// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.bar.warp.sync`, which becomes `bar.warp.sync`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_bar_warp_sync`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.bar.warp.sync", "bar.warp.sync", "__nvvm_bar_warp_sync"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn bar_warp_sync(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.bar.warp.sync", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.barrier0`, which becomes `bar.sync`. Needs `nightly`.
///
/// - In `core::arch`: `_syncthreads`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier0", "bar.sync", "_syncthreads", "llvm.cuda.syncthreads"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn barrier0() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier0", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.barrier0.and`, which becomes `bar.red.and.pred`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier0.and", "bar.red.and.pred"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn barrier0_and(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier0.and", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.barrier0.or`, which becomes `bar.red.or.pred`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier0.or", "bar.red.or.pred"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn barrier0_or(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier0.or", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.barrier0.popc`, which becomes `bar.red.popc.u32`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier0.popc", "bar.red.popc.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn barrier0_popc(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier0.popc", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.barrier.cluster.arrive`, which becomes `barrier.cluster.arrive`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cluster.arrive", "barrier.cluster.arrive"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn barrier_cluster_arrive() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cluster.arrive", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.barrier.cluster.arrive.aligned`, which becomes `barrier.cluster.arrive.aligned`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cluster.arrive.aligned", "barrier.cluster.arrive.aligned"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn barrier_cluster_arrive_aligned() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cluster.arrive.aligned", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.barrier.cluster.arrive.relaxed`, which becomes `barrier.cluster.arrive.relaxed`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cluster.arrive.relaxed", "barrier.cluster.arrive.relaxed"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn barrier_cluster_arrive_relaxed() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cluster.arrive.relaxed", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.barrier.cluster.arrive.relaxed.aligned`, which becomes `barrier.cluster.arrive.relaxed.aligned`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cluster.arrive.relaxed.aligned", "barrier.cluster.arrive.relaxed.aligned"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn barrier_cluster_arrive_relaxed_aligned() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cluster.arrive.relaxed.aligned", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.barrier.cluster.wait`, which becomes `barrier.cluster.wait`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cluster.wait", "barrier.cluster.wait"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn barrier_cluster_wait() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cluster.wait", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.barrier.cluster.wait.aligned`, which becomes `barrier.cluster.wait.aligned`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cluster.wait.aligned", "barrier.cluster.wait.aligned"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn barrier_cluster_wait_aligned() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cluster.wait.aligned", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.barrier.cta.arrive.aligned.count`, which becomes `bar.arrive`. Needs `nightly`.
///
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.arrive.aligned.count", "bar.arrive"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn barrier_cta_arrive_aligned_count(a0: i32, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.arrive.aligned.count", fn(i32, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.barrier.cta.arrive.count`, which becomes `barrier.arrive`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.arrive.count", "barrier.arrive"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn barrier_cta_arrive_count(a0: i32, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.arrive.count", fn(i32, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.barrier.cta.red.and.aligned.all`, which becomes `bar.red.and.pred`. Needs `nightly`.
///
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.red.and.aligned.all", "bar.red.and.pred"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn barrier_cta_red_and_aligned_all(a0: i32, a1: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.red.and.aligned.all", fn(i32, bool) -> bool);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.barrier.cta.red.and.aligned.count`, which becomes `bar.red.and.pred`. Needs `nightly`.
///
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.red.and.aligned.count", "bar.red.and.pred"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn barrier_cta_red_and_aligned_count(a0: i32, a1: i32, a2: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.red.and.aligned.count", fn(i32, i32, bool) -> bool);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.barrier.cta.red.and.all`, which becomes `barrier.red.and.pred`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.red.and.all", "barrier.red.and.pred"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn barrier_cta_red_and_all(a0: i32, a1: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.red.and.all", fn(i32, bool) -> bool);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.barrier.cta.red.and.count`, which becomes `barrier.red.and.pred`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.red.and.count", "barrier.red.and.pred"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn barrier_cta_red_and_count(a0: i32, a1: i32, a2: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.red.and.count", fn(i32, i32, bool) -> bool);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.barrier.cta.red.or.aligned.all`, which becomes `bar.red.or.pred`. Needs `nightly`.
///
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.red.or.aligned.all", "bar.red.or.pred"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn barrier_cta_red_or_aligned_all(a0: i32, a1: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.red.or.aligned.all", fn(i32, bool) -> bool);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.barrier.cta.red.or.aligned.count`, which becomes `bar.red.or.pred`. Needs `nightly`.
///
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.red.or.aligned.count", "bar.red.or.pred"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn barrier_cta_red_or_aligned_count(a0: i32, a1: i32, a2: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.red.or.aligned.count", fn(i32, i32, bool) -> bool);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.barrier.cta.red.or.all`, which becomes `barrier.red.or.pred`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.red.or.all", "barrier.red.or.pred"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn barrier_cta_red_or_all(a0: i32, a1: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.red.or.all", fn(i32, bool) -> bool);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.barrier.cta.red.or.count`, which becomes `barrier.red.or.pred`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.red.or.count", "barrier.red.or.pred"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn barrier_cta_red_or_count(a0: i32, a1: i32, a2: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.red.or.count", fn(i32, i32, bool) -> bool);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.barrier.cta.red.popc.aligned.all`, which becomes `bar.red.popc.u32`. Needs `nightly`.
///
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.red.popc.aligned.all", "bar.red.popc.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn barrier_cta_red_popc_aligned_all(a0: i32, a1: bool) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.red.popc.aligned.all", fn(i32, bool) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.barrier.cta.red.popc.aligned.count`, which becomes `bar.red.popc.u32`. Needs `nightly`.
///
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.red.popc.aligned.count", "bar.red.popc.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn barrier_cta_red_popc_aligned_count(a0: i32, a1: i32, a2: bool) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.red.popc.aligned.count", fn(i32, i32, bool) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.barrier.cta.red.popc.all`, which becomes `barrier.red.popc.u32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.red.popc.all", "barrier.red.popc.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn barrier_cta_red_popc_all(a0: i32, a1: bool) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.red.popc.all", fn(i32, bool) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.barrier.cta.red.popc.count`, which becomes `barrier.red.popc.u32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.red.popc.count", "barrier.red.popc.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn barrier_cta_red_popc_count(a0: i32, a1: i32, a2: bool) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.red.popc.count", fn(i32, i32, bool) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.barrier.cta.sync.aligned.all`, which becomes `bar.sync`. Needs `nightly`.
///
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.sync.aligned.all", "bar.sync", "llvm.ptx.bar.sync"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn barrier_cta_sync_aligned_all(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.sync.aligned.all", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.barrier.cta.sync.aligned.count`, which becomes `bar.sync`. Needs `nightly`.
///
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.sync.aligned.count", "bar.sync"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn barrier_cta_sync_aligned_count(a0: i32, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.sync.aligned.count", fn(i32, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.barrier.cta.sync.all`, which becomes `barrier.sync`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.sync.all", "barrier.sync"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn barrier_cta_sync_all(a0: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.sync.all", fn(i32) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.barrier.cta.sync.count`, which becomes `barrier.sync`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The first operand is the barrier's number, 0 to 15. A count of threads is a multiple of 32.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.barrier.cta.sync.count", "barrier.sync"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn barrier_cta_sync_count(a0: i32, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.barrier.cta.sync.count", fn(i32, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster`, which becomes `fence.acquire.sync_restrict::shared::cluster.cluster`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster", "fence.acquire.sync_restrict::shared::cluster.cluster"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_acquire_sync_restrict_space_cluster_scope_cluster() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.mbarrier_init.release.cluster`, which becomes `fence.mbarrier_init.release.cluster`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.mbarrier_init.release.cluster", "fence.mbarrier_init.release.cluster"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_mbarrier_init_release_cluster() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.mbarrier_init.release.cluster", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.proxy.alias`, which becomes `fence.proxy.alias`. Needs `nightly`.
///
/// - The build must be for: `ptx75`, `sm_70`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.proxy.alias", "fence.proxy.alias"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx75", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn fence_proxy_alias() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.alias", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.proxy.async`, which becomes `fence.proxy.async`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.proxy.async", "fence.proxy.async"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_async() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.async", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster`, which becomes `fence.proxy.async::generic.acquire.sync_restrict::shared::cluster.cluster`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster", "fence.proxy.async::generic.acquire.sync_restrict::shared::cluster.cluster"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_async_generic_acquire_sync_restrict_space_cluster_scope_cluster() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster`, which becomes `fence.proxy.async::generic.release.sync_restrict::shared::cta.cluster`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster", "fence.proxy.async::generic.release.sync_restrict::shared::cta.cluster"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_async_generic_release_sync_restrict_space_cta_scope_cluster() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.proxy.async.global`, which becomes `fence.proxy.async.global`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.proxy.async.global", "fence.proxy.async.global"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_async_global() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.async.global", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.proxy.async.shared_cluster`, which becomes `fence.proxy.async.shared::cluster`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.proxy.async.shared_cluster", "fence.proxy.async.shared::cluster"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_async_shared_cluster() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.async.shared_cluster", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.proxy.async.shared_cta`, which becomes `fence.proxy.async.shared::cta`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.proxy.async.shared_cta", "fence.proxy.async.shared::cta"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_async_shared_cta() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.async.shared_cta", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.proxy.tensormap_generic.acquire.cluster`, which becomes `fence.proxy.tensormap::generic.acquire.cluster`. Needs `nightly`.
///
/// - `IMM1`: 128
/// - The build must be for: `ptx83`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.fence.proxy.tensormap_generic.acquire.cluster", "fence.proxy.tensormap::generic.acquire.cluster"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_tensormap_generic_acquire_cluster<const IMM1: i32>(a0: *mut u8) {
    const { check(IMM1 == 128, "nvvm::fence_proxy_tensormap_generic_acquire_cluster: IMM1 must be 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.tensormap_generic.acquire.cluster", fn(*mut u8, i32) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta`, which becomes `fence.proxy.tensormap::generic.acquire.cta`. Needs `nightly`.
///
/// - `IMM1`: 128
/// - The build must be for: `ptx83`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta", "fence.proxy.tensormap::generic.acquire.cta"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_tensormap_generic_acquire_cta<const IMM1: i32>(a0: *mut u8) {
    const { check(IMM1 == 128, "nvvm::fence_proxy_tensormap_generic_acquire_cta: IMM1 must be 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta", fn(*mut u8, i32) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu`, which becomes `fence.proxy.tensormap::generic.acquire.gpu`. Needs `nightly`.
///
/// - `IMM1`: 128
/// - The build must be for: `ptx83`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu", "fence.proxy.tensormap::generic.acquire.gpu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_tensormap_generic_acquire_gpu<const IMM1: i32>(a0: *mut u8) {
    const { check(IMM1 == 128, "nvvm::fence_proxy_tensormap_generic_acquire_gpu: IMM1 must be 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu", fn(*mut u8, i32) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys`, which becomes `fence.proxy.tensormap::generic.acquire.sys`. Needs `nightly`.
///
/// - `IMM1`: 128
/// - The build must be for: `ptx83`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys", "fence.proxy.tensormap::generic.acquire.sys"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_tensormap_generic_acquire_sys<const IMM1: i32>(a0: *mut u8) {
    const { check(IMM1 == 128, "nvvm::fence_proxy_tensormap_generic_acquire_sys: IMM1 must be 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys", fn(*mut u8, i32) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.fence.proxy.tensormap_generic.release.cluster`, which becomes `fence.proxy.tensormap::generic.release.cluster`. Needs `nightly`.
///
/// - The build must be for: `ptx83`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.proxy.tensormap_generic.release.cluster", "fence.proxy.tensormap::generic.release.cluster"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_tensormap_generic_release_cluster() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.tensormap_generic.release.cluster", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.proxy.tensormap_generic.release.cta`, which becomes `fence.proxy.tensormap::generic.release.cta`. Needs `nightly`.
///
/// - The build must be for: `ptx83`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.proxy.tensormap_generic.release.cta", "fence.proxy.tensormap::generic.release.cta"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_tensormap_generic_release_cta() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.tensormap_generic.release.cta", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.proxy.tensormap_generic.release.gpu`, which becomes `fence.proxy.tensormap::generic.release.gpu`. Needs `nightly`.
///
/// - The build must be for: `ptx83`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.proxy.tensormap_generic.release.gpu", "fence.proxy.tensormap::generic.release.gpu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_tensormap_generic_release_gpu() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.tensormap_generic.release.gpu", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.proxy.tensormap_generic.release.sys`, which becomes `fence.proxy.tensormap::generic.release.sys`. Needs `nightly`.
///
/// - The build must be for: `ptx83`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.proxy.tensormap_generic.release.sys", "fence.proxy.tensormap::generic.release.sys"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_proxy_tensormap_generic_release_sys() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.proxy.tensormap_generic.release.sys", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster`, which becomes `fence.release.sync_restrict::shared::cta.cluster`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster", "fence.release.sync_restrict::shared::cta.cluster"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_release_sync_restrict_space_cta_scope_cluster() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.fence.sc.cluster`, which becomes `fence.sc.cluster`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.fence.sc.cluster", "fence.sc.cluster"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn fence_sc_cluster() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fence.sc.cluster", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.membar.cta`, which becomes `membar.cta`. Needs `nightly`.
///
/// - In C: `__nvvm_membar_cta`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.membar.cta", "membar.cta", "__nvvm_membar_cta"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn membar_cta() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.membar.cta", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.membar.gl`, which becomes `membar.gl`. Needs `nightly`.
///
/// - In C: `__nvvm_membar_gl`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.membar.gl", "membar.gl", "__nvvm_membar_gl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn membar_gl() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.membar.gl", fn() -> ());
        intrinsic()
    }
}

/// `llvm.nvvm.membar.sys`, which becomes `membar.sys`. Needs `nightly`.
///
/// - In C: `__nvvm_membar_sys`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.nvvm.membar.sys", "membar.sys", "__nvvm_membar_sys"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn membar_sys() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.membar.sys", fn() -> ());
        intrinsic()
    }
}
