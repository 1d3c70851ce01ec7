// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.Y2.dccleana`, which becomes `dccleana`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_Y2_dccleana`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.Y2.dccleana", "dccleana", "__builtin_HEXAGON_Y2_dccleana"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn Y2_dccleana(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.Y2.dccleana", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.hexagon.Y2.dccleaninva`, which becomes `dccleaninva`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_Y2_dccleaninva`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.Y2.dccleaninva", "dccleaninva", "__builtin_HEXAGON_Y2_dccleaninva"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn Y2_dccleaninva(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.Y2.dccleaninva", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.hexagon.Y2.dcfetch`, which becomes `dcfetch`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_Y2_dcfetch`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.Y2.dcfetch", "dcfetch", "__builtin_HEXAGON_Y2_dcfetch"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn Y2_dcfetch(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.Y2.dcfetch", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.hexagon.Y2.dcinva`, which becomes `dcinva`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_Y2_dcinva`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.Y2.dcinva", "dcinva", "__builtin_HEXAGON_Y2_dcinva"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn Y2_dcinva(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.Y2.dcinva", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.hexagon.Y2.dczeroa`, which becomes `dczeroa`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_Y2_dczeroa`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.Y2.dczeroa", "dczeroa", "__builtin_HEXAGON_Y2_dczeroa"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn Y2_dczeroa(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.Y2.dczeroa", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}
