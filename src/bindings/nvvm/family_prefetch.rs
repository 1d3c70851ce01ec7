// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.prefetch.L1`, which becomes `prefetch.L1`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.L1", "prefetch.L1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_L1(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.prefetch.L1", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.prefetch.L2`, which becomes `prefetch.L2`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.L2", "prefetch.L2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_L2(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.prefetch.L2", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.prefetch.global.L1`, which becomes `prefetch.global.L1`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.global.L1", "prefetch.global.L1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_global_L1(a0: GlobalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("prefetch.global.L1 [{0}];", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.prefetch.global.L2`, which becomes `prefetch.global.L2`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.global.L2", "prefetch.global.L2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_global_L2(a0: GlobalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("prefetch.global.L2 [{0}];", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.prefetch.global.L2.evict.last`, which becomes `prefetch.global.L2::evict_last`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.global.L2.evict.last", "prefetch.global.L2::evict_last"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_global_L2_evict_last(a0: GlobalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("prefetch.global.L2::evict_last [{0}];", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.prefetch.global.L2.evict.normal`, which becomes `prefetch.global.L2::evict_normal`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.global.L2.evict.normal", "prefetch.global.L2::evict_normal"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_global_L2_evict_normal(a0: GlobalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("prefetch.global.L2::evict_normal [{0}];", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.prefetch.local.L1`, which becomes `prefetch.local.L1`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.local.L1", "prefetch.local.L1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_local_L1(a0: LocalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("prefetch.local.L1 [{0}];", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.prefetch.local.L2`, which becomes `prefetch.local.L2`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.local.L2", "prefetch.local.L2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_local_L2(a0: LocalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("prefetch.local.L2 [{0}];", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.prefetch.tensormap.p0`, which becomes `prefetch.tensormap`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.tensormap.p0", "prefetch.tensormap"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_tensormap(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.prefetch.tensormap.p0", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}
