// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.mapa`, which becomes `mapa.u64`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.mapa", "mapa.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn mapa(a0: *const u8, a1: i32) -> *const u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.mapa", fn(*const u8, i32) -> *const u8);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mapa.shared.cluster`, which becomes `mapa.shared::cluster.u64`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.mapa.shared.cluster", "mapa.shared::cluster.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn mapa_shared_cluster(a0: SharedPtr, a1: i32) -> ClusterPtr {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe {
        let r0;
        asm!("mapa.shared::cluster.u64 {0}, {1}, {2};", out(reg64) r0, in(reg64) a0.0, in(reg32) a1, options(pure, nomem, nostack));
        ClusterPtr(r0)
    }
}
