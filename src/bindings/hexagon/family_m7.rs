// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.M7.dcmpyiw`, which becomes `cmpyiw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_dcmpyiw`
#[doc(alias("llvm.hexagon.M7.dcmpyiw", "cmpyiw", "__builtin_HEXAGON_M7_dcmpyiw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_dcmpyiw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.dcmpyiw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M7.dcmpyiw.acc`, which becomes `cmpyiw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_dcmpyiw_acc`
#[doc(alias("llvm.hexagon.M7.dcmpyiw.acc", "cmpyiw", "__builtin_HEXAGON_M7_dcmpyiw_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_dcmpyiw_acc(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.dcmpyiw.acc", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M7.dcmpyiwc`, which becomes `cmpyiw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_dcmpyiwc`
#[doc(alias("llvm.hexagon.M7.dcmpyiwc", "cmpyiw", "__builtin_HEXAGON_M7_dcmpyiwc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_dcmpyiwc(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.dcmpyiwc", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M7.dcmpyiwc.acc`, which becomes `cmpyiw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_dcmpyiwc_acc`
#[doc(alias("llvm.hexagon.M7.dcmpyiwc.acc", "cmpyiw", "__builtin_HEXAGON_M7_dcmpyiwc_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_dcmpyiwc_acc(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.dcmpyiwc.acc", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M7.dcmpyrw`, which becomes `cmpyrw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_dcmpyrw`
#[doc(alias("llvm.hexagon.M7.dcmpyrw", "cmpyrw", "__builtin_HEXAGON_M7_dcmpyrw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_dcmpyrw(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.dcmpyrw", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M7.dcmpyrw.acc`, which becomes `cmpyrw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_dcmpyrw_acc`
#[doc(alias("llvm.hexagon.M7.dcmpyrw.acc", "cmpyrw", "__builtin_HEXAGON_M7_dcmpyrw_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_dcmpyrw_acc(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.dcmpyrw.acc", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M7.dcmpyrwc`, which becomes `cmpyrw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_dcmpyrwc`
#[doc(alias("llvm.hexagon.M7.dcmpyrwc", "cmpyrw", "__builtin_HEXAGON_M7_dcmpyrwc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_dcmpyrwc(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.dcmpyrwc", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M7.dcmpyrwc.acc`, which becomes `cmpyrw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_dcmpyrwc_acc`
#[doc(alias("llvm.hexagon.M7.dcmpyrwc.acc", "cmpyrw", "__builtin_HEXAGON_M7_dcmpyrwc_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_dcmpyrwc_acc(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.dcmpyrwc.acc", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M7.vdmpy`, which becomes `cmpyrw`. Needs `nightly`.
///
/// - The build must be for: `v67`
/// - In C: `__builtin_HEXAGON_M7_vdmpy`
#[doc(alias("llvm.hexagon.M7.vdmpy", "cmpyrw", "__builtin_HEXAGON_M7_vdmpy"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_vdmpy(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.vdmpy", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M7.vdmpy.acc`, which becomes `cmpyrw`. Needs `nightly`.
///
/// - The build must be for: `v67`
/// - In C: `__builtin_HEXAGON_M7_vdmpy_acc`
#[doc(alias("llvm.hexagon.M7.vdmpy.acc", "cmpyrw", "__builtin_HEXAGON_M7_vdmpy_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_vdmpy_acc(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.vdmpy.acc", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.M7.wcmpyiw`, which becomes `cmpyiw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_wcmpyiw`
#[doc(alias("llvm.hexagon.M7.wcmpyiw", "cmpyiw", "__builtin_HEXAGON_M7_wcmpyiw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_wcmpyiw(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.wcmpyiw", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M7.wcmpyiw.rnd`, which becomes `cmpyiw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_wcmpyiw_rnd`
#[doc(alias("llvm.hexagon.M7.wcmpyiw.rnd", "cmpyiw", "__builtin_HEXAGON_M7_wcmpyiw_rnd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_wcmpyiw_rnd(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.wcmpyiw.rnd", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M7.wcmpyiwc`, which becomes `cmpyiw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_wcmpyiwc`
#[doc(alias("llvm.hexagon.M7.wcmpyiwc", "cmpyiw", "__builtin_HEXAGON_M7_wcmpyiwc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_wcmpyiwc(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.wcmpyiwc", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M7.wcmpyiwc.rnd`, which becomes `cmpyiw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_wcmpyiwc_rnd`
#[doc(alias("llvm.hexagon.M7.wcmpyiwc.rnd", "cmpyiw", "__builtin_HEXAGON_M7_wcmpyiwc_rnd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_wcmpyiwc_rnd(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.wcmpyiwc.rnd", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M7.wcmpyrw`, which becomes `cmpyrw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_wcmpyrw`
#[doc(alias("llvm.hexagon.M7.wcmpyrw", "cmpyrw", "__builtin_HEXAGON_M7_wcmpyrw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_wcmpyrw(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.wcmpyrw", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M7.wcmpyrw.rnd`, which becomes `cmpyrw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_wcmpyrw_rnd`
#[doc(alias("llvm.hexagon.M7.wcmpyrw.rnd", "cmpyrw", "__builtin_HEXAGON_M7_wcmpyrw_rnd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_wcmpyrw_rnd(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.wcmpyrw.rnd", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M7.wcmpyrwc`, which becomes `cmpyrw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_wcmpyrwc`
#[doc(alias("llvm.hexagon.M7.wcmpyrwc", "cmpyrw", "__builtin_HEXAGON_M7_wcmpyrwc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_wcmpyrwc(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.wcmpyrwc", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.M7.wcmpyrwc.rnd`, which becomes `cmpyrw`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_M7_wcmpyrwc_rnd`
#[doc(alias("llvm.hexagon.M7.wcmpyrwc.rnd", "cmpyrw", "__builtin_HEXAGON_M7_wcmpyrwc_rnd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn M7_wcmpyrwc_rnd(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.M7.wcmpyrwc.rnd", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}
