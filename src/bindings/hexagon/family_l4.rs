// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.L4.loadd.locked`, which becomes `memd_locked`. Needs `nightly`.
///
/// - In C: `__builtin__HEXAGON_L4_loadd_locked`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.L4.loadd.locked", "memd_locked", "__builtin__HEXAGON_L4_loadd_locked"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn L4_loadd_locked(a0: *mut u8) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.L4.loadd.locked", fn(*mut u8) -> i64);
        intrinsic(a0)
    }
}
