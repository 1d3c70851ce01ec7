// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.Y6.dmlink`, which becomes `dmlink`. Needs `nightly`.
///
/// - The build must be for: `v68`
/// - In C: `__builtin_HEXAGON_Y6_dmlink`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.Y6.dmlink", "dmlink", "__builtin_HEXAGON_Y6_dmlink"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v68")))]
#[inline]
pub unsafe fn Y6_dmlink(a0: *mut u8, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.Y6.dmlink", fn(*mut u8, *mut u8) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.Y6.dmpause`, which becomes `transfer`. Needs `nightly`.
///
/// - The build must be for: `v68`
/// - In C: `__builtin_HEXAGON_Y6_dmpause`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.hexagon.Y6.dmpause", "__builtin_HEXAGON_Y6_dmpause"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v68")))]
#[inline]
pub unsafe fn Y6_dmpause() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.Y6.dmpause", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.hexagon.Y6.dmpoll`, which becomes `transfer`. Needs `nightly`.
///
/// - The build must be for: `v68`
/// - In C: `__builtin_HEXAGON_Y6_dmpoll`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.hexagon.Y6.dmpoll", "__builtin_HEXAGON_Y6_dmpoll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v68")))]
#[inline]
pub unsafe fn Y6_dmpoll() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.Y6.dmpoll", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.hexagon.Y6.dmresume`, which becomes `dmresume`. Needs `nightly`.
///
/// - The build must be for: `v68`
/// - In C: `__builtin_HEXAGON_Y6_dmresume`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.Y6.dmresume", "dmresume", "__builtin_HEXAGON_Y6_dmresume"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v68")))]
#[inline]
pub unsafe fn Y6_dmresume(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.Y6.dmresume", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.hexagon.Y6.dmstart`, which becomes `dmstart`. Needs `nightly`.
///
/// - The build must be for: `v68`
/// - In C: `__builtin_HEXAGON_Y6_dmstart`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.hexagon.Y6.dmstart", "dmstart", "__builtin_HEXAGON_Y6_dmstart"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v68")))]
#[inline]
pub unsafe fn Y6_dmstart(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.Y6.dmstart", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.hexagon.Y6.dmwait`, which becomes `transfer`. Needs `nightly`.
///
/// - The build must be for: `v68`
/// - In C: `__builtin_HEXAGON_Y6_dmwait`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.hexagon.Y6.dmwait", "__builtin_HEXAGON_Y6_dmwait"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v68")))]
#[inline]
pub unsafe fn Y6_dmwait() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.hexagon.Y6.dmwait", fn() -> i32);
        intrinsic()
    }
}
