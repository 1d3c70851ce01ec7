// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite`, which becomes `cvt.rn.satfinite.relu.e2m1x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_ff_to_e2m1x2_rn_relu_satfinite`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite", "cvt.rn.satfinite.relu.e2m1x2.f32", "__nvvm_ff_to_e2m1x2_rn_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn ff_to_e2m1x2_rn_relu_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e2m1x2.rn.satfinite`, which becomes `cvt.rn.satfinite.e2m1x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_ff_to_e2m1x2_rn_satfinite`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.e2m1x2.rn.satfinite", "cvt.rn.satfinite.e2m1x2.f32", "__nvvm_ff_to_e2m1x2_rn_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn ff_to_e2m1x2_rn_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.e2m1x2.rn.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e2m3x2.rn.relu.satfinite`, which becomes `cvt.rn.satfinite.relu.e2m3x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_ff_to_e2m3x2_rn_relu_satfinite`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.e2m3x2.rn.relu.satfinite", "cvt.rn.satfinite.relu.e2m3x2.f32", "__nvvm_ff_to_e2m3x2_rn_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn ff_to_e2m3x2_rn_relu_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.e2m3x2.rn.relu.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e2m3x2.rn.satfinite`, which becomes `cvt.rn.satfinite.e2m3x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_ff_to_e2m3x2_rn_satfinite`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.e2m3x2.rn.satfinite", "cvt.rn.satfinite.e2m3x2.f32", "__nvvm_ff_to_e2m3x2_rn_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn ff_to_e2m3x2_rn_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.e2m3x2.rn.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite`, which becomes `cvt.rn.satfinite.relu.e3m2x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_ff_to_e3m2x2_rn_relu_satfinite`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite", "cvt.rn.satfinite.relu.e3m2x2.f32", "__nvvm_ff_to_e3m2x2_rn_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn ff_to_e3m2x2_rn_relu_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e3m2x2.rn.satfinite`, which becomes `cvt.rn.satfinite.e3m2x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_ff_to_e3m2x2_rn_satfinite`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.e3m2x2.rn.satfinite", "cvt.rn.satfinite.e3m2x2.f32", "__nvvm_ff_to_e3m2x2_rn_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn ff_to_e3m2x2_rn_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.e3m2x2.rn.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e4m3x2.rn`, which becomes `cvt.rn.satfinite.e4m3x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_ff_to_e4m3x2_rn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.e4m3x2.rn", "cvt.rn.satfinite.e4m3x2.f32", "__nvvm_ff_to_e4m3x2_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn ff_to_e4m3x2_rn(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.e4m3x2.rn", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e4m3x2.rn.relu`, which becomes `cvt.u32.u16`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_ff_to_e4m3x2_rn_relu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.e4m3x2.rn.relu", "cvt.u32.u16", "__nvvm_ff_to_e4m3x2_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn ff_to_e4m3x2_rn_relu(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.e4m3x2.rn.relu", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e5m2x2.rn`, which becomes `cvt.rn.satfinite.e5m2x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_ff_to_e5m2x2_rn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.e5m2x2.rn", "cvt.rn.satfinite.e5m2x2.f32", "__nvvm_ff_to_e5m2x2_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn ff_to_e5m2x2_rn(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.e5m2x2.rn", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e5m2x2.rn.relu`, which becomes `cvt.u32.u16`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_ff_to_e5m2x2_rn_relu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.e5m2x2.rn.relu", "cvt.u32.u16", "__nvvm_ff_to_e5m2x2_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn ff_to_e5m2x2_rn_relu(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.e5m2x2.rn.relu", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.ue8m0x2.rp`, which becomes `cvt.rp.ue8m0x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_ff_to_ue8m0x2_rp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.ue8m0x2.rp", "cvt.rp.ue8m0x2.f32", "__nvvm_ff_to_ue8m0x2_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn ff_to_ue8m0x2_rp(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.ue8m0x2.rp", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.ue8m0x2.rp.satfinite`, which becomes `cvt.rp.satfinite.ue8m0x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_ff_to_ue8m0x2_rp_satfinite`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.ue8m0x2.rp.satfinite", "cvt.rp.satfinite.ue8m0x2.f32", "__nvvm_ff_to_ue8m0x2_rp_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn ff_to_ue8m0x2_rp_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.ue8m0x2.rp.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.ue8m0x2.rz`, which becomes `cvt.rz.ue8m0x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_ff_to_ue8m0x2_rz`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.ue8m0x2.rz", "cvt.rz.ue8m0x2.f32", "__nvvm_ff_to_ue8m0x2_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn ff_to_ue8m0x2_rz(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.ue8m0x2.rz", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.ue8m0x2.rz.satfinite`, which becomes `cvt.rz.satfinite.ue8m0x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a`
/// - In C: `__nvvm_ff_to_ue8m0x2_rz_satfinite`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.ff.to.ue8m0x2.rz.satfinite", "cvt.rz.satfinite.ue8m0x2.f32", "__nvvm_ff_to_ue8m0x2_rz_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100a")))]
#[inline]
pub unsafe fn ff_to_ue8m0x2_rz_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ff.to.ue8m0x2.rz.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}
