// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.M5.vdmacbsu`, which becomes `vdmpybsu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M5_vdmacbsu`
#[doc(alias("llvm.hexagon.M5.vdmacbsu", "vdmpybsu", "__builtin_HEXAGON_M5_vdmacbsu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M5_vdmacbsu(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M5.vdmacbsu", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M5.vdmpybsu`, which becomes `vdmpybsu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M5_vdmpybsu`
#[doc(alias("llvm.hexagon.M5.vdmpybsu", "vdmpybsu", "__builtin_HEXAGON_M5_vdmpybsu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M5_vdmpybsu(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M5.vdmpybsu", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M5.vmacbsu`, which becomes `vmpybsu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M5_vmacbsu`
#[doc(alias("llvm.hexagon.M5.vmacbsu", "vmpybsu", "__builtin_HEXAGON_M5_vmacbsu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M5_vmacbsu(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M5.vmacbsu", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M5.vmacbuu`, which becomes `vmpybu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M5_vmacbuu`
#[doc(alias("llvm.hexagon.M5.vmacbuu", "vmpybu", "__builtin_HEXAGON_M5_vmacbuu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M5_vmacbuu(a0: i64, a1: i32, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M5.vmacbuu", fn(i64, i32, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M5.vmpybsu`, which becomes `vmpybsu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M5_vmpybsu`
#[doc(alias("llvm.hexagon.M5.vmpybsu", "vmpybsu", "__builtin_HEXAGON_M5_vmpybsu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M5_vmpybsu(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M5.vmpybsu", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M5.vmpybuu`, which becomes `vmpybu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M5_vmpybuu`
#[doc(alias("llvm.hexagon.M5.vmpybuu", "vmpybu", "__builtin_HEXAGON_M5_vmpybuu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M5_vmpybuu(a0: i32, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M5.vmpybuu", fn(i32, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M5.vrmacbsu`, which becomes `vrmpybsu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M5_vrmacbsu`
#[doc(alias("llvm.hexagon.M5.vrmacbsu", "vrmpybsu", "__builtin_HEXAGON_M5_vrmacbsu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M5_vrmacbsu(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M5.vrmacbsu", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M5.vrmacbuu`, which becomes `vrmpybu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M5_vrmacbuu`
#[doc(alias("llvm.hexagon.M5.vrmacbuu", "vrmpybu", "__builtin_HEXAGON_M5_vrmacbuu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M5_vrmacbuu(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M5.vrmacbuu", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M5.vrmpybsu`, which becomes `vrmpybsu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M5_vrmpybsu`
#[doc(alias("llvm.hexagon.M5.vrmpybsu", "vrmpybsu", "__builtin_HEXAGON_M5_vrmpybsu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M5_vrmpybsu(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M5.vrmpybsu", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M5.vrmpybuu`, which becomes `vrmpybu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_M5_vrmpybuu`
#[doc(alias("llvm.hexagon.M5.vrmpybuu", "vrmpybu", "__builtin_HEXAGON_M5_vrmpybuu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn M5_vrmpybuu(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M5.vrmpybuu", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}
