// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.isspacep.const`, which becomes `isspacep.const`. Needs `nightly`.
///
/// - In C: `__nvvm_isspacep_const`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.isspacep.const", "isspacep.const", "__nvvm_isspacep_const"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn isspacep_const(a0: *const u8) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.isspacep.const", fn(*const u8) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.isspacep.global`, which becomes `isspacep.global`. Needs `nightly`.
///
/// - In C: `__nvvm_isspacep_global`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.isspacep.global", "isspacep.global", "__nvvm_isspacep_global"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn isspacep_global(a0: *const u8) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.isspacep.global", fn(*const u8) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.isspacep.local`, which becomes `isspacep.local`. Needs `nightly`.
///
/// - In C: `__nvvm_isspacep_local`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.isspacep.local", "isspacep.local", "__nvvm_isspacep_local"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn isspacep_local(a0: *const u8) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.isspacep.local", fn(*const u8) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.isspacep.shared`, which becomes `isspacep.shared`. Needs `nightly`.
///
/// - In C: `__nvvm_isspacep_shared`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.isspacep.shared", "isspacep.shared", "__nvvm_isspacep_shared"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn isspacep_shared(a0: *const u8) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.isspacep.shared", fn(*const u8) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.isspacep.shared.cluster`, which becomes `isspacep.shared::cluster`. Needs `nightly`.
///
/// - The build must be for: `ptx78`, `sm_90`
/// - In C: `__nvvm_isspacep_shared_cluster`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.isspacep.shared.cluster", "isspacep.shared::cluster", "__nvvm_isspacep_shared_cluster"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx78", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn isspacep_shared_cluster(a0: *const u8) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.isspacep.shared.cluster", fn(*const u8) -> bool);
        intrinsic(a0)
    }
}
