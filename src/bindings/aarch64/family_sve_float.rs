// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.aarch64.sve.fabd.nxv2f64`, which becomes `fabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_f64_m`, `svabd_f64_z`, `svabd_n_f64_m`, `svabd_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fabd.nxv2f64", "llvm.aarch64.sve.fabd", "fabd", "svabd_f64_m", "svabd_f64_z", "svabd_n_f64_m", "svabd_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fabd_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fabd.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fabd.nxv4f32`, which becomes `fabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_f32_m`, `svabd_f32_z`, `svabd_n_f32_m`, `svabd_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fabd.nxv4f32", "llvm.aarch64.sve.fabd", "fabd", "svabd_f32_m", "svabd_f32_z", "svabd_n_f32_m", "svabd_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fabd_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fabd.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fabd.nxv8f16`, which becomes `fabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_f16_m`, `svabd_f16_z`, `svabd_n_f16_m`, `svabd_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fabd.nxv8f16", "llvm.aarch64.sve.fabd", "fabd", "svabd_f16_m", "svabd_f16_z", "svabd_n_f16_m", "svabd_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fabd_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fabd.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fabd.u.nxv2f64`, which becomes `fabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_f64_x`, `svabd_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fabd.u.nxv2f64", "llvm.aarch64.sve.fabd.u", "fabd", "svabd_f64_x", "svabd_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fabd_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fabd.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fabd.u.nxv4f32`, which becomes `fabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_f32_x`, `svabd_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fabd.u.nxv4f32", "llvm.aarch64.sve.fabd.u", "fabd", "svabd_f32_x", "svabd_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fabd_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fabd.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fabd.u.nxv8f16`, which becomes `fabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_f16_x`, `svabd_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fabd.u.nxv8f16", "llvm.aarch64.sve.fabd.u", "fabd", "svabd_f16_x", "svabd_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fabd_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fabd.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fabs.nxv2f64`, which becomes `fabs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabs_f64_m`, `svabs_f64_x`, `svabs_f64_z`
#[doc(alias("llvm.aarch64.sve.fabs.nxv2f64", "llvm.aarch64.sve.fabs", "fabs", "svabs_f64_m", "svabs_f64_x", "svabs_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fabs_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fabs.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fabs.nxv4f32`, which becomes `fabs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabs_f32_m`, `svabs_f32_x`, `svabs_f32_z`
#[doc(alias("llvm.aarch64.sve.fabs.nxv4f32", "llvm.aarch64.sve.fabs", "fabs", "svabs_f32_m", "svabs_f32_x", "svabs_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fabs_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fabs.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fabs.nxv8f16`, which becomes `fabs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabs_f16_m`, `svabs_f16_x`, `svabs_f16_z`
#[doc(alias("llvm.aarch64.sve.fabs.nxv8f16", "llvm.aarch64.sve.fabs", "fabs", "svabs_f16_m", "svabs_f16_x", "svabs_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fabs_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fabs.nxv8f16", fn(nxv8f16, sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.facge.nxv2f64`, which becomes `facge`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svacge_f64`, `svacge_n_f64`, `svacle_f64`, `svacle_n_f64`
#[doc(alias("llvm.aarch64.sve.facge.nxv2f64", "llvm.aarch64.sve.facge", "facge", "svacge_f64", "svacge_n_f64", "svacle_f64", "svacle_n_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_facge_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.facge.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.facge.nxv4f32`, which becomes `facge`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svacge_f32`, `svacge_n_f32`, `svacle_f32`, `svacle_n_f32`
#[doc(alias("llvm.aarch64.sve.facge.nxv4f32", "llvm.aarch64.sve.facge", "facge", "svacge_f32", "svacge_n_f32", "svacle_f32", "svacle_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_facge_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.facge.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.facge.nxv8f16`, which becomes `facge`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svacge_f16`, `svacge_n_f16`, `svacle_f16`, `svacle_n_f16`
#[doc(alias("llvm.aarch64.sve.facge.nxv8f16", "llvm.aarch64.sve.facge", "facge", "svacge_f16", "svacge_n_f16", "svacle_f16", "svacle_n_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_facge_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.facge.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.facgt.nxv2f64`, which becomes `facgt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svacgt_f64`, `svacgt_n_f64`, `svaclt_f64`, `svaclt_n_f64`
#[doc(alias("llvm.aarch64.sve.facgt.nxv2f64", "llvm.aarch64.sve.facgt", "facgt", "svacgt_f64", "svacgt_n_f64", "svaclt_f64", "svaclt_n_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_facgt_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.facgt.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.facgt.nxv4f32`, which becomes `facgt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svacgt_f32`, `svacgt_n_f32`, `svaclt_f32`, `svaclt_n_f32`
#[doc(alias("llvm.aarch64.sve.facgt.nxv4f32", "llvm.aarch64.sve.facgt", "facgt", "svacgt_f32", "svacgt_n_f32", "svaclt_f32", "svaclt_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_facgt_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.facgt.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.facgt.nxv8f16`, which becomes `facgt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svacgt_f16`, `svacgt_n_f16`, `svaclt_f16`, `svaclt_n_f16`
#[doc(alias("llvm.aarch64.sve.facgt.nxv8f16", "llvm.aarch64.sve.facgt", "facgt", "svacgt_f16", "svacgt_n_f16", "svaclt_f16", "svaclt_n_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_facgt_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.facgt.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fadd.nxv2f64`, which becomes `fadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_f64_m`, `svadd_f64_z`, `svadd_n_f64_m`, `svadd_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fadd.nxv2f64", "llvm.aarch64.sve.fadd", "fadd", "svadd_f64_m", "svadd_f64_z", "svadd_n_f64_m", "svadd_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fadd_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fadd.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fadd.nxv4f32`, which becomes `fadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_f32_m`, `svadd_f32_z`, `svadd_n_f32_m`, `svadd_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fadd.nxv4f32", "llvm.aarch64.sve.fadd", "fadd", "svadd_f32_m", "svadd_f32_z", "svadd_n_f32_m", "svadd_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fadd_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fadd.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fadd.nxv8f16`, which becomes `fadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_f16_m`, `svadd_f16_z`, `svadd_n_f16_m`, `svadd_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fadd.nxv8f16", "llvm.aarch64.sve.fadd", "fadd", "svadd_f16_m", "svadd_f16_z", "svadd_n_f16_m", "svadd_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fadd_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fadd.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fadd.u.nxv2f64`, which becomes `fadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_f64_x`, `svadd_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fadd.u.nxv2f64", "llvm.aarch64.sve.fadd.u", "fadd", "svadd_f64_x", "svadd_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fadd_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fadd.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fadd.u.nxv4f32`, which becomes `fadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_f32_x`, `svadd_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fadd.u.nxv4f32", "llvm.aarch64.sve.fadd.u", "fadd", "svadd_f32_x", "svadd_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fadd_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fadd.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fadd.u.nxv8f16`, which becomes `fadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_f16_x`, `svadd_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fadd.u.nxv8f16", "llvm.aarch64.sve.fadd.u", "fadd", "svadd_f16_x", "svadd_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fadd_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fadd.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fadda.nxv2f64`, which becomes `fadda`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadda_f64`
#[doc(alias("llvm.aarch64.sve.fadda.nxv2f64", "llvm.aarch64.sve.fadda", "fadda", "svadda_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fadda_nxv2f64(a0: nxv16i1, a1: f64, a2: nxv2f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fadda.nxv2f64", fn(sve::nxv2i1, f64, nxv2f64) -> f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fadda.nxv4f32`, which becomes `fadda`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadda_f32`
#[doc(alias("llvm.aarch64.sve.fadda.nxv4f32", "llvm.aarch64.sve.fadda", "fadda", "svadda_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fadda_nxv4f32(a0: nxv16i1, a1: f32, a2: nxv4f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fadda.nxv4f32", fn(sve::nxv4i1, f32, nxv4f32) -> f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fadda.nxv8f16`, which becomes `fadda`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadda_f16`
#[doc(alias("llvm.aarch64.sve.fadda.nxv8f16", "llvm.aarch64.sve.fadda", "fadda", "svadda_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fadda_nxv8f16(a0: nxv16i1, a1: F16, a2: nxv8f16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fadda.nxv8f16", fn(sve::nxv8i1, f16, nxv8f16) -> f16);
        transmute(intrinsic(sve::to_nxv8i1(a0), transmute(a1), a2))
    }
}

/// `llvm.aarch64.sve.faddp.nxv2f64`, which becomes `faddp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddp_f64_m`, `svaddp_f64_x`
#[doc(alias("llvm.aarch64.sve.faddp.nxv2f64", "llvm.aarch64.sve.faddp", "faddp", "svaddp_f64_m", "svaddp_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_faddp_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.faddp.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.faddp.nxv4f32`, which becomes `faddp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddp_f32_m`, `svaddp_f32_x`
#[doc(alias("llvm.aarch64.sve.faddp.nxv4f32", "llvm.aarch64.sve.faddp", "faddp", "svaddp_f32_m", "svaddp_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_faddp_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.faddp.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.faddp.nxv8f16`, which becomes `faddp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddp_f16_m`, `svaddp_f16_x`
#[doc(alias("llvm.aarch64.sve.faddp.nxv8f16", "llvm.aarch64.sve.faddp", "faddp", "svaddp_f16_m", "svaddp_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_faddp_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.faddp.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.faddqv.v2f64.nxv2f64`, which becomes `faddqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svaddqv_f64`
#[doc(alias("llvm.aarch64.sve.faddqv.v2f64.nxv2f64", "llvm.aarch64.sve.faddqv", "faddqv", "svaddqv_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_faddqv_v2f64_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.faddqv.v2f64.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> Simd<f64, 2>);
        transmute(intrinsic(sve::to_nxv2i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.faddqv.v4f32.nxv4f32`, which becomes `faddqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svaddqv_f32`
#[doc(alias("llvm.aarch64.sve.faddqv.v4f32.nxv4f32", "llvm.aarch64.sve.faddqv", "faddqv", "svaddqv_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_faddqv_v4f32_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.faddqv.v4f32.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> Simd<f32, 4>);
        transmute(intrinsic(sve::to_nxv4i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.faddqv.v8f16.nxv8f16`, which becomes `faddqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svaddqv_f16`
#[doc(alias("llvm.aarch64.sve.faddqv.v8f16.nxv8f16", "llvm.aarch64.sve.faddqv", "faddqv", "svaddqv_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_faddqv_v8f16_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.faddqv.v8f16.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> Simd<f16, 8>);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.faddv.nxv2f64`, which becomes `faddv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svaddv_f64`
#[doc(alias("llvm.aarch64.sve.faddv.nxv2f64", "llvm.aarch64.sve.faddv", "faddv", "svaddv_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_faddv_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.faddv.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.faddv.nxv4f32`, which becomes `faddv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svaddv_f32`
#[doc(alias("llvm.aarch64.sve.faddv.nxv4f32", "llvm.aarch64.sve.faddv", "faddv", "svaddv_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_faddv_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.faddv.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.faddv.nxv8f16`, which becomes `faddv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svaddv_f16`
#[doc(alias("llvm.aarch64.sve.faddv.nxv8f16", "llvm.aarch64.sve.faddv", "faddv", "svaddv_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_faddv_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.faddv.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> f16);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.famax.nxv2f64`, which becomes `famax`. Needs `nightly`.
///
/// - Features: `faminmax`, `sve2`
/// - In C: `svamax_f64_m`, `svamax_f64_z`, `svamax_n_f64_m`, `svamax_n_f64_z`
#[doc(alias("llvm.aarch64.sve.famax.nxv2f64", "llvm.aarch64.sve.famax", "famax", "svamax_f64_m", "svamax_f64_z", "svamax_n_f64_m", "svamax_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "faminmax,sve2")]
pub fn sve_famax_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.famax.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.famax.nxv4f32`, which becomes `famax`. Needs `nightly`.
///
/// - Features: `faminmax`, `sve2`
/// - In C: `svamax_f32_m`, `svamax_f32_z`, `svamax_n_f32_m`, `svamax_n_f32_z`
#[doc(alias("llvm.aarch64.sve.famax.nxv4f32", "llvm.aarch64.sve.famax", "famax", "svamax_f32_m", "svamax_f32_z", "svamax_n_f32_m", "svamax_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "faminmax,sve2")]
pub fn sve_famax_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.famax.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.famax.nxv8f16`, which becomes `famax`. Needs `nightly`.
///
/// - Features: `faminmax`, `sve2`
/// - In C: `svamax_f16_m`, `svamax_f16_z`, `svamax_n_f16_m`, `svamax_n_f16_z`
#[doc(alias("llvm.aarch64.sve.famax.nxv8f16", "llvm.aarch64.sve.famax", "famax", "svamax_f16_m", "svamax_f16_z", "svamax_n_f16_m", "svamax_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "faminmax,sve2")]
pub fn sve_famax_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.famax.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.famax.u.nxv2f64`, which becomes `famax`. Needs `nightly`.
///
/// - Features: `faminmax`, `sve2`
/// - In C: `svamax_f64_x`, `svamax_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.famax.u.nxv2f64", "llvm.aarch64.sve.famax.u", "famax", "svamax_f64_x", "svamax_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "faminmax,sve2")]
pub unsafe fn sve_famax_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.famax.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.famax.u.nxv4f32`, which becomes `famax`. Needs `nightly`.
///
/// - Features: `faminmax`, `sve2`
/// - In C: `svamax_f32_x`, `svamax_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.famax.u.nxv4f32", "llvm.aarch64.sve.famax.u", "famax", "svamax_f32_x", "svamax_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "faminmax,sve2")]
pub unsafe fn sve_famax_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.famax.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.famax.u.nxv8f16`, which becomes `famax`. Needs `nightly`.
///
/// - Features: `faminmax`, `sve2`
/// - In C: `svamax_f16_x`, `svamax_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.famax.u.nxv8f16", "llvm.aarch64.sve.famax.u", "famax", "svamax_f16_x", "svamax_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "faminmax,sve2")]
pub unsafe fn sve_famax_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.famax.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.famin.nxv2f64`, which becomes `famin`. Needs `nightly`.
///
/// - Features: `faminmax`, `sve2`
/// - In C: `svamin_f64_m`, `svamin_f64_z`, `svamin_n_f64_m`, `svamin_n_f64_z`
#[doc(alias("llvm.aarch64.sve.famin.nxv2f64", "llvm.aarch64.sve.famin", "famin", "svamin_f64_m", "svamin_f64_z", "svamin_n_f64_m", "svamin_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "faminmax,sve2")]
pub fn sve_famin_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.famin.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.famin.nxv4f32`, which becomes `famin`. Needs `nightly`.
///
/// - Features: `faminmax`, `sve2`
/// - In C: `svamin_f32_m`, `svamin_f32_z`, `svamin_n_f32_m`, `svamin_n_f32_z`
#[doc(alias("llvm.aarch64.sve.famin.nxv4f32", "llvm.aarch64.sve.famin", "famin", "svamin_f32_m", "svamin_f32_z", "svamin_n_f32_m", "svamin_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "faminmax,sve2")]
pub fn sve_famin_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.famin.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.famin.nxv8f16`, which becomes `famin`. Needs `nightly`.
///
/// - Features: `faminmax`, `sve2`
/// - In C: `svamin_f16_m`, `svamin_f16_z`, `svamin_n_f16_m`, `svamin_n_f16_z`
#[doc(alias("llvm.aarch64.sve.famin.nxv8f16", "llvm.aarch64.sve.famin", "famin", "svamin_f16_m", "svamin_f16_z", "svamin_n_f16_m", "svamin_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "faminmax,sve2")]
pub fn sve_famin_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.famin.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.famin.u.nxv2f64`, which becomes `famin`. Needs `nightly`.
///
/// - Features: `faminmax`, `sve2`
/// - In C: `svamin_f64_x`, `svamin_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.famin.u.nxv2f64", "llvm.aarch64.sve.famin.u", "famin", "svamin_f64_x", "svamin_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "faminmax,sve2")]
pub unsafe fn sve_famin_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.famin.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.famin.u.nxv4f32`, which becomes `famin`. Needs `nightly`.
///
/// - Features: `faminmax`, `sve2`
/// - In C: `svamin_f32_x`, `svamin_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.famin.u.nxv4f32", "llvm.aarch64.sve.famin.u", "famin", "svamin_f32_x", "svamin_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "faminmax,sve2")]
pub unsafe fn sve_famin_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.famin.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.famin.u.nxv8f16`, which becomes `famin`. Needs `nightly`.
///
/// - Features: `faminmax`, `sve2`
/// - In C: `svamin_f16_x`, `svamin_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.famin.u.nxv8f16", "llvm.aarch64.sve.famin.u", "famin", "svamin_f16_x", "svamin_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "faminmax,sve2")]
pub unsafe fn sve_famin_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.famin.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fcadd.nxv2f64`, which becomes `fcadd`. Needs `nightly`.
///
/// - `IMM3`: 90, 270
/// - Features: `sve`
/// - In C: `svcadd_f64_m`, `svcadd_f64_x`, `svcadd_f64_z`
#[doc(alias("llvm.aarch64.sve.fcadd.nxv2f64", "llvm.aarch64.sve.fcadd", "fcadd", "svcadd_f64_m", "svcadd_f64_x", "svcadd_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcadd_nxv2f64<const IMM3: i32>(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    const { check(IMM3 == 90 || IMM3 == 270, "aarch64::sve_fcadd_nxv2f64: IMM3 must be 90, 270") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcadd.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, i32) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fcadd.nxv4f32`, which becomes `fcadd`. Needs `nightly`.
///
/// - `IMM3`: 90, 270
/// - Features: `sve`
/// - In C: `svcadd_f32_m`, `svcadd_f32_x`, `svcadd_f32_z`
#[doc(alias("llvm.aarch64.sve.fcadd.nxv4f32", "llvm.aarch64.sve.fcadd", "fcadd", "svcadd_f32_m", "svcadd_f32_x", "svcadd_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcadd_nxv4f32<const IMM3: i32>(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    const { check(IMM3 == 90 || IMM3 == 270, "aarch64::sve_fcadd_nxv4f32: IMM3 must be 90, 270") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcadd.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, i32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fcadd.nxv8f16`, which becomes `fcadd`. Needs `nightly`.
///
/// - `IMM3`: 90, 270
/// - Features: `sve`
/// - In C: `svcadd_f16_m`, `svcadd_f16_x`, `svcadd_f16_z`
#[doc(alias("llvm.aarch64.sve.fcadd.nxv8f16", "llvm.aarch64.sve.fcadd", "fcadd", "svcadd_f16_m", "svcadd_f16_x", "svcadd_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcadd_nxv8f16<const IMM3: i32>(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    const { check(IMM3 == 90 || IMM3 == 270, "aarch64::sve_fcadd_nxv8f16: IMM3 must be 90, 270") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcadd.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, i32) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fclamp.nxv2f64`, which becomes `fclamp`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svclamp_f64`
#[doc(alias("llvm.aarch64.sve.fclamp.nxv2f64", "llvm.aarch64.sve.fclamp", "fclamp", "svclamp_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fclamp_nxv2f64(a0: nxv2f64, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fclamp.nxv2f64", fn(nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fclamp.nxv4f32`, which becomes `fclamp`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svclamp_f32`
#[doc(alias("llvm.aarch64.sve.fclamp.nxv4f32", "llvm.aarch64.sve.fclamp", "fclamp", "svclamp_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fclamp_nxv4f32(a0: nxv4f32, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fclamp.nxv4f32", fn(nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fclamp.nxv8f16`, which becomes `fclamp`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svclamp_f16`
#[doc(alias("llvm.aarch64.sve.fclamp.nxv8f16", "llvm.aarch64.sve.fclamp", "fclamp", "svclamp_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fclamp_nxv8f16(a0: nxv8f16, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fclamp.nxv8f16", fn(nxv8f16, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fcmla.lane.nxv4f32`, which becomes `fcmla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 270 in steps of 90
/// - Features: `sve`
/// - In C: `svcmla_lane_f32`
#[doc(alias("llvm.aarch64.sve.fcmla.lane.nxv4f32", "llvm.aarch64.sve.fcmla.lane", "fcmla", "svcmla_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmla_lane_nxv4f32<const IMM3: i32, const IMM4: i32>(a0: nxv4f32, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::sve_fcmla_lane_nxv4f32: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 270 && IMM4.rem_euclid(90) == 0, "aarch64::sve_fcmla_lane_nxv4f32: IMM4 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmla.lane.nxv4f32", fn(nxv4f32, nxv4f32, nxv4f32, i32, i32) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3, IMM4)
    }
}

/// `llvm.aarch64.sve.fcmla.lane.nxv8f16`, which becomes `fcmla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: 0 to 270 in steps of 90
/// - Features: `sve`
/// - In C: `svcmla_lane_f16`
#[doc(alias("llvm.aarch64.sve.fcmla.lane.nxv8f16", "llvm.aarch64.sve.fcmla.lane", "fcmla", "svcmla_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmla_lane_nxv8f16<const IMM3: i32, const IMM4: i32>(a0: nxv8f16, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_fcmla_lane_nxv8f16: IMM3 must be 0 to 3") };
    const { check(IMM4 >= 0 && IMM4 <= 270 && IMM4.rem_euclid(90) == 0, "aarch64::sve_fcmla_lane_nxv8f16: IMM4 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmla.lane.nxv8f16", fn(nxv8f16, nxv8f16, nxv8f16, i32, i32) -> nxv8f16);
        intrinsic(a0, a1, a2, IMM3, IMM4)
    }
}

/// `llvm.aarch64.sve.fcmla.nxv2f64`, which becomes `fcmla`. Needs `nightly`.
///
/// - `IMM4`: 0 to 270 in steps of 90
/// - Features: `sve`
/// - In C: `svcmla_f64_m`, `svcmla_f64_x`, `svcmla_f64_z`
#[doc(alias("llvm.aarch64.sve.fcmla.nxv2f64", "llvm.aarch64.sve.fcmla", "fcmla", "svcmla_f64_m", "svcmla_f64_x", "svcmla_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmla_nxv2f64<const IMM4: i32>(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64) -> nxv2f64 {
    const { check(IMM4 >= 0 && IMM4 <= 270 && IMM4.rem_euclid(90) == 0, "aarch64::sve_fcmla_nxv2f64: IMM4 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmla.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, nxv2f64, i32) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3, IMM4)
    }
}

/// `llvm.aarch64.sve.fcmla.nxv4f32`, which becomes `fcmla`. Needs `nightly`.
///
/// - `IMM4`: 0 to 270 in steps of 90
/// - Features: `sve`
/// - In C: `svcmla_f32_m`, `svcmla_f32_x`, `svcmla_f32_z`
#[doc(alias("llvm.aarch64.sve.fcmla.nxv4f32", "llvm.aarch64.sve.fcmla", "fcmla", "svcmla_f32_m", "svcmla_f32_x", "svcmla_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmla_nxv4f32<const IMM4: i32>(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32) -> nxv4f32 {
    const { check(IMM4 >= 0 && IMM4 <= 270 && IMM4.rem_euclid(90) == 0, "aarch64::sve_fcmla_nxv4f32: IMM4 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmla.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, nxv4f32, i32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3, IMM4)
    }
}

/// `llvm.aarch64.sve.fcmla.nxv8f16`, which becomes `fcmla`. Needs `nightly`.
///
/// - `IMM4`: 0 to 270 in steps of 90
/// - Features: `sve`
/// - In C: `svcmla_f16_m`, `svcmla_f16_x`, `svcmla_f16_z`
#[doc(alias("llvm.aarch64.sve.fcmla.nxv8f16", "llvm.aarch64.sve.fcmla", "fcmla", "svcmla_f16_m", "svcmla_f16_x", "svcmla_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmla_nxv8f16<const IMM4: i32>(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16) -> nxv8f16 {
    const { check(IMM4 >= 0 && IMM4 <= 270 && IMM4.rem_euclid(90) == 0, "aarch64::sve_fcmla_nxv8f16: IMM4 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmla.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, nxv8f16, i32) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3, IMM4)
    }
}

/// `llvm.aarch64.sve.fcmpeq.nxv2f64`, which becomes `fcmeq`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpeq_f64`, `svcmpeq_n_f64`
#[doc(alias("llvm.aarch64.sve.fcmpeq.nxv2f64", "llvm.aarch64.sve.fcmpeq", "fcmeq", "svcmpeq_f64", "svcmpeq_n_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpeq_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpeq.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpeq.nxv4f32`, which becomes `fcmeq`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpeq_f32`, `svcmpeq_n_f32`
#[doc(alias("llvm.aarch64.sve.fcmpeq.nxv4f32", "llvm.aarch64.sve.fcmpeq", "fcmeq", "svcmpeq_f32", "svcmpeq_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpeq_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpeq.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpeq.nxv8f16`, which becomes `fcmeq`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpeq_f16`, `svcmpeq_n_f16`
#[doc(alias("llvm.aarch64.sve.fcmpeq.nxv8f16", "llvm.aarch64.sve.fcmpeq", "fcmeq", "svcmpeq_f16", "svcmpeq_n_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpeq_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpeq.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpge.nxv2f64`, which becomes `fcmge`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_f64`, `svcmpge_n_f64`, `svcmple_f64`, `svcmple_n_f64`
#[doc(alias("llvm.aarch64.sve.fcmpge.nxv2f64", "llvm.aarch64.sve.fcmpge", "fcmge", "svcmpge_f64", "svcmpge_n_f64", "svcmple_f64", "svcmple_n_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpge_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpge.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpge.nxv4f32`, which becomes `fcmge`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_f32`, `svcmpge_n_f32`, `svcmple_f32`, `svcmple_n_f32`
#[doc(alias("llvm.aarch64.sve.fcmpge.nxv4f32", "llvm.aarch64.sve.fcmpge", "fcmge", "svcmpge_f32", "svcmpge_n_f32", "svcmple_f32", "svcmple_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpge_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpge.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpge.nxv8f16`, which becomes `fcmge`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_f16`, `svcmpge_n_f16`, `svcmple_f16`, `svcmple_n_f16`
#[doc(alias("llvm.aarch64.sve.fcmpge.nxv8f16", "llvm.aarch64.sve.fcmpge", "fcmge", "svcmpge_f16", "svcmpge_n_f16", "svcmple_f16", "svcmple_n_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpge_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpge.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpgt.nxv2f64`, which becomes `fcmgt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_f64`, `svcmpgt_n_f64`, `svcmplt_f64`, `svcmplt_n_f64`
#[doc(alias("llvm.aarch64.sve.fcmpgt.nxv2f64", "llvm.aarch64.sve.fcmpgt", "fcmgt", "svcmpgt_f64", "svcmpgt_n_f64", "svcmplt_f64", "svcmplt_n_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpgt_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpgt.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpgt.nxv4f32`, which becomes `fcmgt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_f32`, `svcmpgt_n_f32`, `svcmplt_f32`, `svcmplt_n_f32`
#[doc(alias("llvm.aarch64.sve.fcmpgt.nxv4f32", "llvm.aarch64.sve.fcmpgt", "fcmgt", "svcmpgt_f32", "svcmpgt_n_f32", "svcmplt_f32", "svcmplt_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpgt_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpgt.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpgt.nxv8f16`, which becomes `fcmgt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_f16`, `svcmpgt_n_f16`, `svcmplt_f16`, `svcmplt_n_f16`
#[doc(alias("llvm.aarch64.sve.fcmpgt.nxv8f16", "llvm.aarch64.sve.fcmpgt", "fcmgt", "svcmpgt_f16", "svcmpgt_n_f16", "svcmplt_f16", "svcmplt_n_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpgt_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpgt.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpne.nxv2f64`, which becomes `fcmne`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpne_f64`, `svcmpne_n_f64`
#[doc(alias("llvm.aarch64.sve.fcmpne.nxv2f64", "llvm.aarch64.sve.fcmpne", "fcmne", "svcmpne_f64", "svcmpne_n_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpne_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpne.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpne.nxv4f32`, which becomes `fcmne`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpne_f32`, `svcmpne_n_f32`
#[doc(alias("llvm.aarch64.sve.fcmpne.nxv4f32", "llvm.aarch64.sve.fcmpne", "fcmne", "svcmpne_f32", "svcmpne_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpne_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpne.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpne.nxv8f16`, which becomes `fcmne`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpne_f16`, `svcmpne_n_f16`
#[doc(alias("llvm.aarch64.sve.fcmpne.nxv8f16", "llvm.aarch64.sve.fcmpne", "fcmne", "svcmpne_f16", "svcmpne_n_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpne_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpne.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpuo.nxv2f64`, which becomes `fcmuo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpuo_f64`, `svcmpuo_n_f64`
#[doc(alias("llvm.aarch64.sve.fcmpuo.nxv2f64", "llvm.aarch64.sve.fcmpuo", "fcmuo", "svcmpuo_f64", "svcmpuo_n_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpuo_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpuo.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpuo.nxv4f32`, which becomes `fcmuo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpuo_f32`, `svcmpuo_n_f32`
#[doc(alias("llvm.aarch64.sve.fcmpuo.nxv4f32", "llvm.aarch64.sve.fcmpuo", "fcmuo", "svcmpuo_f32", "svcmpuo_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpuo_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpuo.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcmpuo.nxv8f16`, which becomes `fcmuo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpuo_f16`, `svcmpuo_n_f16`
#[doc(alias("llvm.aarch64.sve.fcmpuo.nxv8f16", "llvm.aarch64.sve.fcmpuo", "fcmuo", "svcmpuo_f16", "svcmpuo_n_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcmpuo_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcmpuo.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.fcvt.f16f32`, which becomes `fcvt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f16_f32_m`, `svcvt_f16_f32_x`, `svcvt_f16_f32_z`
#[doc(alias("llvm.aarch64.sve.fcvt.f16f32", "fcvt", "svcvt_f16_f32_m", "svcvt_f16_f32_x", "svcvt_f16_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvt_f16f32(a0: nxv8f16, a1: nxv16i1, a2: nxv4f32) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvt.f16f32", fn(nxv8f16, sve::nxv4i1, nxv4f32) -> nxv8f16);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvt.f16f64`, which becomes `fcvt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f16_f64_m`, `svcvt_f16_f64_x`, `svcvt_f16_f64_z`
#[doc(alias("llvm.aarch64.sve.fcvt.f16f64", "fcvt", "svcvt_f16_f64_m", "svcvt_f16_f64_x", "svcvt_f16_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvt_f16f64(a0: nxv8f16, a1: nxv16i1, a2: nxv2f64) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvt.f16f64", fn(nxv8f16, sve::nxv2i1, nxv2f64) -> nxv8f16);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvt.f32f16`, which becomes `fcvt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f32_f16_m`, `svcvt_f32_f16_x`, `svcvt_f32_f16_z`
#[doc(alias("llvm.aarch64.sve.fcvt.f32f16", "fcvt", "svcvt_f32_f16_m", "svcvt_f32_f16_x", "svcvt_f32_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvt_f32f16(a0: nxv4f32, a1: nxv16i1, a2: nxv8f16) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvt.f32f16", fn(nxv4f32, sve::nxv4i1, nxv8f16) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvt.f32f64`, which becomes `fcvt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f32_f64_m`, `svcvt_f32_f64_x`, `svcvt_f32_f64_z`
#[doc(alias("llvm.aarch64.sve.fcvt.f32f64", "fcvt", "svcvt_f32_f64_m", "svcvt_f32_f64_x", "svcvt_f32_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvt_f32f64(a0: nxv4f32, a1: nxv16i1, a2: nxv2f64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvt.f32f64", fn(nxv4f32, sve::nxv2i1, nxv2f64) -> nxv4f32);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvt.f64f16`, which becomes `fcvt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f64_f16_m`, `svcvt_f64_f16_x`, `svcvt_f64_f16_z`
#[doc(alias("llvm.aarch64.sve.fcvt.f64f16", "fcvt", "svcvt_f64_f16_m", "svcvt_f64_f16_x", "svcvt_f64_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvt_f64f16(a0: nxv2f64, a1: nxv16i1, a2: nxv8f16) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvt.f64f16", fn(nxv2f64, sve::nxv2i1, nxv8f16) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvt.f64f32`, which becomes `fcvt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f64_f32_m`, `svcvt_f64_f32_x`, `svcvt_f64_f32_z`
#[doc(alias("llvm.aarch64.sve.fcvt.f64f32", "fcvt", "svcvt_f64_f32_m", "svcvt_f64_f32_x", "svcvt_f64_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvt_f64f32(a0: nxv2f64, a1: nxv16i1, a2: nxv4f32) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvt.f64f32", fn(nxv2f64, sve::nxv2i1, nxv4f32) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtlt.f32f16`, which becomes `fcvtlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svcvtlt_f32_f16_m`, `svcvtlt_f32_f16_x`, `svcvtlt_f32_f16_z`
#[doc(alias("llvm.aarch64.sve.fcvtlt.f32f16", "fcvtlt", "svcvtlt_f32_f16_m", "svcvtlt_f32_f16_x", "svcvtlt_f32_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fcvtlt_f32f16(a0: nxv4f32, a1: nxv16i1, a2: nxv8f16) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtlt.f32f16", fn(nxv4f32, sve::nxv4i1, nxv8f16) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtlt.f64f32`, which becomes `fcvtlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svcvtlt_f64_f32_m`, `svcvtlt_f64_f32_x`, `svcvtlt_f64_f32_z`
#[doc(alias("llvm.aarch64.sve.fcvtlt.f64f32", "fcvtlt", "svcvtlt_f64_f32_m", "svcvtlt_f64_f32_x", "svcvtlt_f64_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fcvtlt_f64f32(a0: nxv2f64, a1: nxv16i1, a2: nxv4f32) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtlt.f64f32", fn(nxv2f64, sve::nxv2i1, nxv4f32) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtnt.f16f32`, which becomes `fcvtnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svcvtnt_f16_f32_m`
#[doc(alias("llvm.aarch64.sve.fcvtnt.f16f32", "fcvtnt", "svcvtnt_f16_f32_m"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fcvtnt_f16f32(a0: nxv8f16, a1: nxv16i1, a2: nxv4f32) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtnt.f16f32", fn(nxv8f16, sve::nxv4i1, nxv4f32) -> nxv8f16);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtnt.f32f64`, which becomes `fcvtnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svcvtnt_f32_f64_m`
#[doc(alias("llvm.aarch64.sve.fcvtnt.f32f64", "fcvtnt", "svcvtnt_f32_f64_m"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fcvtnt_f32f64(a0: nxv4f32, a1: nxv16i1, a2: nxv2f64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtnt.f32f64", fn(nxv4f32, sve::nxv2i1, nxv2f64) -> nxv4f32);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtnt.z.f16f32`, which becomes `fcvtnt`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svcvtnt_f16_f32_z`
#[doc(alias("llvm.aarch64.sve.fcvtnt.z.f16f32", "fcvtnt", "svcvtnt_f16_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtnt_z_f16f32(a0: nxv8f16, a1: nxv16i1, a2: nxv4f32) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtnt.z.f16f32", fn(nxv8f16, sve::nxv4i1, nxv4f32) -> nxv8f16);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtnt.z.f32f64`, which becomes `fcvtnt`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svcvtnt_f32_f64_z`
#[doc(alias("llvm.aarch64.sve.fcvtnt.z.f32f64", "fcvtnt", "svcvtnt_f32_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtnt_z_f32f64(a0: nxv4f32, a1: nxv16i1, a2: nxv2f64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtnt.z.f32f64", fn(nxv4f32, sve::nxv2i1, nxv2f64) -> nxv4f32);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtx.f32f64`, which becomes `fcvtx`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svcvtx_f32_f64_m`, `svcvtx_f32_f64_x`, `svcvtx_f32_f64_z`
#[doc(alias("llvm.aarch64.sve.fcvtx.f32f64", "fcvtx", "svcvtx_f32_f64_m", "svcvtx_f32_f64_x", "svcvtx_f32_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fcvtx_f32f64(a0: nxv4f32, a1: nxv16i1, a2: nxv2f64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtx.f32f64", fn(nxv4f32, sve::nxv2i1, nxv2f64) -> nxv4f32);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtxnt.f32f64`, which becomes `fcvtxnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svcvtxnt_f32_f64_m`
#[doc(alias("llvm.aarch64.sve.fcvtxnt.f32f64", "fcvtxnt", "svcvtxnt_f32_f64_m"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fcvtxnt_f32f64(a0: nxv4f32, a1: nxv16i1, a2: nxv2f64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtxnt.f32f64", fn(nxv4f32, sve::nxv2i1, nxv2f64) -> nxv4f32);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtxnt.z.f32f64`, which becomes `fcvtxnt`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svcvtxnt_f32_f64_z`
#[doc(alias("llvm.aarch64.sve.fcvtxnt.z.f32f64", "fcvtxnt", "svcvtxnt_f32_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtxnt_z_f32f64(a0: nxv4f32, a1: nxv16i1, a2: nxv2f64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtxnt.z.f32f64", fn(nxv4f32, sve::nxv2i1, nxv2f64) -> nxv4f32);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzs.i32f16`, which becomes `fcvtzs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_s32_f16_m`, `svcvt_s32_f16_x`, `svcvt_s32_f16_z`
#[doc(alias("llvm.aarch64.sve.fcvtzs.i32f16", "fcvtzs", "svcvt_s32_f16_m", "svcvt_s32_f16_x", "svcvt_s32_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzs_i32f16(a0: nxv4i32, a1: nxv16i1, a2: nxv8f16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzs.i32f16", fn(nxv4i32, sve::nxv4i1, nxv8f16) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzs.i32f64`, which becomes `fcvtzs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_s32_f64_m`, `svcvt_s32_f64_x`, `svcvt_s32_f64_z`
#[doc(alias("llvm.aarch64.sve.fcvtzs.i32f64", "fcvtzs", "svcvt_s32_f64_m", "svcvt_s32_f64_x", "svcvt_s32_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzs_i32f64(a0: nxv4i32, a1: nxv16i1, a2: nxv2f64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzs.i32f64", fn(nxv4i32, sve::nxv2i1, nxv2f64) -> nxv4i32);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzs.i64f16`, which becomes `fcvtzs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_s64_f16_m`, `svcvt_s64_f16_x`, `svcvt_s64_f16_z`
#[doc(alias("llvm.aarch64.sve.fcvtzs.i64f16", "fcvtzs", "svcvt_s64_f16_m", "svcvt_s64_f16_x", "svcvt_s64_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzs_i64f16(a0: nxv2i64, a1: nxv16i1, a2: nxv8f16) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzs.i64f16", fn(nxv2i64, sve::nxv2i1, nxv8f16) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzs.i64f32`, which becomes `fcvtzs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_s64_f32_m`, `svcvt_s64_f32_x`, `svcvt_s64_f32_z`
#[doc(alias("llvm.aarch64.sve.fcvtzs.i64f32", "fcvtzs", "svcvt_s64_f32_m", "svcvt_s64_f32_x", "svcvt_s64_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzs_i64f32(a0: nxv2i64, a1: nxv16i1, a2: nxv4f32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzs.i64f32", fn(nxv2i64, sve::nxv2i1, nxv4f32) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzs.nxv2i64.nxv2f64`, which becomes `fcvtzs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_s64_f64_m`, `svcvt_s64_f64_x`, `svcvt_s64_f64_z`
#[doc(alias("llvm.aarch64.sve.fcvtzs.nxv2i64.nxv2f64", "llvm.aarch64.sve.fcvtzs", "fcvtzs", "svcvt_s64_f64_m", "svcvt_s64_f64_x", "svcvt_s64_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzs_nxv2i64_nxv2f64(a0: nxv2i64, a1: nxv16i1, a2: nxv2f64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzs.nxv2i64.nxv2f64", fn(nxv2i64, sve::nxv2i1, nxv2f64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzs.nxv4i32.nxv4f32`, which becomes `fcvtzs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_s32_f32_m`, `svcvt_s32_f32_x`, `svcvt_s32_f32_z`
#[doc(alias("llvm.aarch64.sve.fcvtzs.nxv4i32.nxv4f32", "llvm.aarch64.sve.fcvtzs", "fcvtzs", "svcvt_s32_f32_m", "svcvt_s32_f32_x", "svcvt_s32_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzs_nxv4i32_nxv4f32(a0: nxv4i32, a1: nxv16i1, a2: nxv4f32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzs.nxv4i32.nxv4f32", fn(nxv4i32, sve::nxv4i1, nxv4f32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzs.nxv8i16.nxv8f16`, which becomes `fcvtzs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_s16_f16_m`, `svcvt_s16_f16_x`, `svcvt_s16_f16_z`
#[doc(alias("llvm.aarch64.sve.fcvtzs.nxv8i16.nxv8f16", "llvm.aarch64.sve.fcvtzs", "fcvtzs", "svcvt_s16_f16_m", "svcvt_s16_f16_x", "svcvt_s16_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzs_nxv8i16_nxv8f16(a0: nxv8i16, a1: nxv16i1, a2: nxv8f16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzs.nxv8i16.nxv8f16", fn(nxv8i16, sve::nxv8i1, nxv8f16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzu.i32f16`, which becomes `fcvtzu`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_u32_f16_m`, `svcvt_u32_f16_x`, `svcvt_u32_f16_z`
#[doc(alias("llvm.aarch64.sve.fcvtzu.i32f16", "fcvtzu", "svcvt_u32_f16_m", "svcvt_u32_f16_x", "svcvt_u32_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzu_i32f16(a0: nxv4i32, a1: nxv16i1, a2: nxv8f16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzu.i32f16", fn(nxv4i32, sve::nxv4i1, nxv8f16) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzu.i32f64`, which becomes `fcvtzu`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_u32_f64_m`, `svcvt_u32_f64_x`, `svcvt_u32_f64_z`
#[doc(alias("llvm.aarch64.sve.fcvtzu.i32f64", "fcvtzu", "svcvt_u32_f64_m", "svcvt_u32_f64_x", "svcvt_u32_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzu_i32f64(a0: nxv4i32, a1: nxv16i1, a2: nxv2f64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzu.i32f64", fn(nxv4i32, sve::nxv2i1, nxv2f64) -> nxv4i32);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzu.i64f16`, which becomes `fcvtzu`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_u64_f16_m`, `svcvt_u64_f16_x`, `svcvt_u64_f16_z`
#[doc(alias("llvm.aarch64.sve.fcvtzu.i64f16", "fcvtzu", "svcvt_u64_f16_m", "svcvt_u64_f16_x", "svcvt_u64_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzu_i64f16(a0: nxv2i64, a1: nxv16i1, a2: nxv8f16) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzu.i64f16", fn(nxv2i64, sve::nxv2i1, nxv8f16) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzu.i64f32`, which becomes `fcvtzu`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_u64_f32_m`, `svcvt_u64_f32_x`, `svcvt_u64_f32_z`
#[doc(alias("llvm.aarch64.sve.fcvtzu.i64f32", "fcvtzu", "svcvt_u64_f32_m", "svcvt_u64_f32_x", "svcvt_u64_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzu_i64f32(a0: nxv2i64, a1: nxv16i1, a2: nxv4f32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzu.i64f32", fn(nxv2i64, sve::nxv2i1, nxv4f32) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzu.nxv2i64.nxv2f64`, which becomes `fcvtzu`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_u64_f64_m`, `svcvt_u64_f64_x`, `svcvt_u64_f64_z`
#[doc(alias("llvm.aarch64.sve.fcvtzu.nxv2i64.nxv2f64", "llvm.aarch64.sve.fcvtzu", "fcvtzu", "svcvt_u64_f64_m", "svcvt_u64_f64_x", "svcvt_u64_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzu_nxv2i64_nxv2f64(a0: nxv2i64, a1: nxv16i1, a2: nxv2f64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzu.nxv2i64.nxv2f64", fn(nxv2i64, sve::nxv2i1, nxv2f64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzu.nxv4i32.nxv4f32`, which becomes `fcvtzu`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_u32_f32_m`, `svcvt_u32_f32_x`, `svcvt_u32_f32_z`
#[doc(alias("llvm.aarch64.sve.fcvtzu.nxv4i32.nxv4f32", "llvm.aarch64.sve.fcvtzu", "fcvtzu", "svcvt_u32_f32_m", "svcvt_u32_f32_x", "svcvt_u32_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzu_nxv4i32_nxv4f32(a0: nxv4i32, a1: nxv16i1, a2: nxv4f32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzu.nxv4i32.nxv4f32", fn(nxv4i32, sve::nxv4i1, nxv4f32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fcvtzu.nxv8i16.nxv8f16`, which becomes `fcvtzu`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_u16_f16_m`, `svcvt_u16_f16_x`, `svcvt_u16_f16_z`
#[doc(alias("llvm.aarch64.sve.fcvtzu.nxv8i16.nxv8f16", "llvm.aarch64.sve.fcvtzu", "fcvtzu", "svcvt_u16_f16_m", "svcvt_u16_f16_x", "svcvt_u16_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fcvtzu_nxv8i16_nxv8f16(a0: nxv8i16, a1: nxv16i1, a2: nxv8f16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fcvtzu.nxv8i16.nxv8f16", fn(nxv8i16, sve::nxv8i1, nxv8f16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fdiv.nxv2f64`, which becomes `fdiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_f64_m`, `svdiv_f64_z`, `svdiv_n_f64_m`, `svdiv_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fdiv.nxv2f64", "llvm.aarch64.sve.fdiv", "fdiv", "svdiv_f64_m", "svdiv_f64_z", "svdiv_n_f64_m", "svdiv_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fdiv_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fdiv.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fdiv.nxv4f32`, which becomes `fdiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_f32_m`, `svdiv_f32_z`, `svdiv_n_f32_m`, `svdiv_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fdiv.nxv4f32", "llvm.aarch64.sve.fdiv", "fdiv", "svdiv_f32_m", "svdiv_f32_z", "svdiv_n_f32_m", "svdiv_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fdiv_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fdiv.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fdiv.nxv8f16`, which becomes `fdiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_f16_m`, `svdiv_f16_z`, `svdiv_n_f16_m`, `svdiv_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fdiv.nxv8f16", "llvm.aarch64.sve.fdiv", "fdiv", "svdiv_f16_m", "svdiv_f16_z", "svdiv_n_f16_m", "svdiv_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fdiv_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fdiv.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fdiv.u.nxv2f64`, which becomes `fdiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_f64_x`, `svdiv_n_f64_x`, `svdivr_f64_x`, `svdivr_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fdiv.u.nxv2f64", "llvm.aarch64.sve.fdiv.u", "fdiv", "svdiv_f64_x", "svdiv_n_f64_x", "svdivr_f64_x", "svdivr_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fdiv_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fdiv.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fdiv.u.nxv4f32`, which becomes `fdiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_f32_x`, `svdiv_n_f32_x`, `svdivr_f32_x`, `svdivr_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fdiv.u.nxv4f32", "llvm.aarch64.sve.fdiv.u", "fdiv", "svdiv_f32_x", "svdiv_n_f32_x", "svdivr_f32_x", "svdivr_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fdiv_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fdiv.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fdiv.u.nxv8f16`, which becomes `fdiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_f16_x`, `svdiv_n_f16_x`, `svdivr_f16_x`, `svdivr_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fdiv.u.nxv8f16", "llvm.aarch64.sve.fdiv.u", "fdiv", "svdiv_f16_x", "svdiv_n_f16_x", "svdivr_f16_x", "svdivr_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fdiv_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fdiv.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fdivr.nxv2f64`, which becomes `fdivr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdivr_f64_m`, `svdivr_f64_z`, `svdivr_n_f64_m`, `svdivr_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fdivr.nxv2f64", "llvm.aarch64.sve.fdivr", "fdivr", "svdivr_f64_m", "svdivr_f64_z", "svdivr_n_f64_m", "svdivr_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fdivr_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fdivr.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fdivr.nxv4f32`, which becomes `fdivr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdivr_f32_m`, `svdivr_f32_z`, `svdivr_n_f32_m`, `svdivr_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fdivr.nxv4f32", "llvm.aarch64.sve.fdivr", "fdivr", "svdivr_f32_m", "svdivr_f32_z", "svdivr_n_f32_m", "svdivr_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fdivr_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fdivr.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fdivr.nxv8f16`, which becomes `fdivr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdivr_f16_m`, `svdivr_f16_z`, `svdivr_n_f16_m`, `svdivr_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fdivr.nxv8f16", "llvm.aarch64.sve.fdivr", "fdivr", "svdivr_f16_m", "svdivr_f16_z", "svdivr_n_f16_m", "svdivr_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fdivr_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fdivr.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fdot.lane.x2.nxv4f32`, which becomes `fdot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2p1`
#[doc(alias("llvm.aarch64.sve.fdot.lane.x2.nxv4f32", "llvm.aarch64.sve.fdot.lane.x2", "fdot"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fdot_lane_x2_nxv4f32<const IMM3: i32>(a0: nxv4f32, a1: nxv8f16, a2: nxv8f16) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_fdot_lane_x2_nxv4f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fdot.lane.x2.nxv4f32", fn(nxv4f32, nxv8f16, nxv8f16, i32) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fdot.x2.nxv4f32`, which becomes `fdot`. Needs `nightly`.
///
/// - Features: `sve2p1`
#[doc(alias("llvm.aarch64.sve.fdot.x2.nxv4f32", "llvm.aarch64.sve.fdot.x2", "fdot"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fdot_x2_nxv4f32(a0: nxv4f32, a1: nxv8f16, a2: nxv8f16) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fdot.x2.nxv4f32", fn(nxv4f32, nxv8f16, nxv8f16) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fexpa.x.nxv2f64`, which becomes `fexpa`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svexpa_f64`
#[doc(alias("llvm.aarch64.sve.fexpa.x.nxv2f64", "llvm.aarch64.sve.fexpa.x", "fexpa", "svexpa_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fexpa_x_nxv2f64(a0: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fexpa.x.nxv2f64", fn(nxv2i64) -> nxv2f64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.fexpa.x.nxv4f32`, which becomes `fexpa`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svexpa_f32`
#[doc(alias("llvm.aarch64.sve.fexpa.x.nxv4f32", "llvm.aarch64.sve.fexpa.x", "fexpa", "svexpa_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fexpa_x_nxv4f32(a0: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fexpa.x.nxv4f32", fn(nxv4i32) -> nxv4f32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.fexpa.x.nxv8f16`, which becomes `fexpa`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svexpa_f16`
#[doc(alias("llvm.aarch64.sve.fexpa.x.nxv8f16", "llvm.aarch64.sve.fexpa.x", "fexpa", "svexpa_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fexpa_x_nxv8f16(a0: nxv8i16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fexpa.x.nxv8f16", fn(nxv8i16) -> nxv8f16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.firstp.nxv16i1`, which becomes `firstp`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svfirstp_b8`
#[doc(alias("llvm.aarch64.sve.firstp.nxv16i1", "llvm.aarch64.sve.firstp", "firstp", "svfirstp_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_firstp_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.firstp.nxv16i1", fn(nxv16i1, nxv16i1) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.firstp.nxv2i1`, which becomes `firstp`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svfirstp_b64`
#[doc(alias("llvm.aarch64.sve.firstp.nxv2i1", "llvm.aarch64.sve.firstp", "firstp", "svfirstp_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_firstp_nxv2i1(a0: nxv16i1, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.firstp.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1) -> i64);
        intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.firstp.nxv4i1`, which becomes `firstp`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svfirstp_b32`
#[doc(alias("llvm.aarch64.sve.firstp.nxv4i1", "llvm.aarch64.sve.firstp", "firstp", "svfirstp_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_firstp_nxv4i1(a0: nxv16i1, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.firstp.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1) -> i64);
        intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.firstp.nxv8i1`, which becomes `firstp`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svfirstp_b16`
#[doc(alias("llvm.aarch64.sve.firstp.nxv8i1", "llvm.aarch64.sve.firstp", "firstp", "svfirstp_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_firstp_nxv8i1(a0: nxv16i1, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.firstp.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1) -> i64);
        intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.flogb.nxv2f64`, which becomes `flogb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svlogb_f64_m`, `svlogb_f64_x`, `svlogb_f64_z`
#[doc(alias("llvm.aarch64.sve.flogb.nxv2f64", "llvm.aarch64.sve.flogb", "flogb", "svlogb_f64_m", "svlogb_f64_x", "svlogb_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_flogb_nxv2f64(a0: nxv2i64, a1: nxv16i1, a2: nxv2f64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.flogb.nxv2f64", fn(nxv2i64, sve::nxv2i1, nxv2f64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.flogb.nxv4f32`, which becomes `flogb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svlogb_f32_m`, `svlogb_f32_x`, `svlogb_f32_z`
#[doc(alias("llvm.aarch64.sve.flogb.nxv4f32", "llvm.aarch64.sve.flogb", "flogb", "svlogb_f32_m", "svlogb_f32_x", "svlogb_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_flogb_nxv4f32(a0: nxv4i32, a1: nxv16i1, a2: nxv4f32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.flogb.nxv4f32", fn(nxv4i32, sve::nxv4i1, nxv4f32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.flogb.nxv8f16`, which becomes `flogb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svlogb_f16_m`, `svlogb_f16_x`, `svlogb_f16_z`
#[doc(alias("llvm.aarch64.sve.flogb.nxv8f16", "llvm.aarch64.sve.flogb", "flogb", "svlogb_f16_m", "svlogb_f16_x", "svlogb_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_flogb_nxv8f16(a0: nxv8i16, a1: nxv16i1, a2: nxv8f16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.flogb.nxv8f16", fn(nxv8i16, sve::nxv8i1, nxv8f16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fmad.nxv2f64`, which becomes `fmad`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_f64_m`, `svmad_f64_z`, `svmad_n_f64_m`, `svmad_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fmad.nxv2f64", "llvm.aarch64.sve.fmad", "fmad", "svmad_f64_m", "svmad_f64_z", "svmad_n_f64_m", "svmad_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmad_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmad.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmad.nxv4f32`, which becomes `fmad`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_f32_m`, `svmad_f32_z`, `svmad_n_f32_m`, `svmad_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fmad.nxv4f32", "llvm.aarch64.sve.fmad", "fmad", "svmad_f32_m", "svmad_f32_z", "svmad_n_f32_m", "svmad_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmad_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmad.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmad.nxv8f16`, which becomes `fmad`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_f16_m`, `svmad_f16_z`, `svmad_n_f16_m`, `svmad_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fmad.nxv8f16", "llvm.aarch64.sve.fmad", "fmad", "svmad_f16_m", "svmad_f16_z", "svmad_n_f16_m", "svmad_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmad_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmad.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmax.nxv2f64`, which becomes `fmax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_f64_m`, `svmax_f64_z`, `svmax_n_f64_m`, `svmax_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fmax.nxv2f64", "llvm.aarch64.sve.fmax", "fmax", "svmax_f64_m", "svmax_f64_z", "svmax_n_f64_m", "svmax_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmax_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmax.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmax.nxv4f32`, which becomes `fmax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_f32_m`, `svmax_f32_z`, `svmax_n_f32_m`, `svmax_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fmax.nxv4f32", "llvm.aarch64.sve.fmax", "fmax", "svmax_f32_m", "svmax_f32_z", "svmax_n_f32_m", "svmax_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmax_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmax.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmax.nxv8f16`, which becomes `fmax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_f16_m`, `svmax_f16_z`, `svmax_n_f16_m`, `svmax_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fmax.nxv8f16", "llvm.aarch64.sve.fmax", "fmax", "svmax_f16_m", "svmax_f16_z", "svmax_n_f16_m", "svmax_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmax_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmax.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmax.u.nxv2f64`, which becomes `fmax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_f64_x`, `svmax_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmax.u.nxv2f64", "llvm.aarch64.sve.fmax.u", "fmax", "svmax_f64_x", "svmax_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmax_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmax.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmax.u.nxv4f32`, which becomes `fmax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_f32_x`, `svmax_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmax.u.nxv4f32", "llvm.aarch64.sve.fmax.u", "fmax", "svmax_f32_x", "svmax_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmax_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmax.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmax.u.nxv8f16`, which becomes `fmax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_f16_x`, `svmax_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmax.u.nxv8f16", "llvm.aarch64.sve.fmax.u", "fmax", "svmax_f16_x", "svmax_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmax_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmax.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmaxnm.nxv2f64`, which becomes `fmaxnm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxnm_f64_m`, `svmaxnm_f64_z`, `svmaxnm_n_f64_m`, `svmaxnm_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fmaxnm.nxv2f64", "llvm.aarch64.sve.fmaxnm", "fmaxnm", "svmaxnm_f64_m", "svmaxnm_f64_z", "svmaxnm_n_f64_m", "svmaxnm_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmaxnm_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnm.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmaxnm.nxv4f32`, which becomes `fmaxnm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxnm_f32_m`, `svmaxnm_f32_z`, `svmaxnm_n_f32_m`, `svmaxnm_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fmaxnm.nxv4f32", "llvm.aarch64.sve.fmaxnm", "fmaxnm", "svmaxnm_f32_m", "svmaxnm_f32_z", "svmaxnm_n_f32_m", "svmaxnm_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmaxnm_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnm.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmaxnm.nxv8f16`, which becomes `fmaxnm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxnm_f16_m`, `svmaxnm_f16_z`, `svmaxnm_n_f16_m`, `svmaxnm_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fmaxnm.nxv8f16", "llvm.aarch64.sve.fmaxnm", "fmaxnm", "svmaxnm_f16_m", "svmaxnm_f16_z", "svmaxnm_n_f16_m", "svmaxnm_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmaxnm_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnm.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmaxnm.u.nxv2f64`, which becomes `fmaxnm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxnm_f64_x`, `svmaxnm_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmaxnm.u.nxv2f64", "llvm.aarch64.sve.fmaxnm.u", "fmaxnm", "svmaxnm_f64_x", "svmaxnm_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmaxnm_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnm.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmaxnm.u.nxv4f32`, which becomes `fmaxnm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxnm_f32_x`, `svmaxnm_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmaxnm.u.nxv4f32", "llvm.aarch64.sve.fmaxnm.u", "fmaxnm", "svmaxnm_f32_x", "svmaxnm_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmaxnm_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnm.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmaxnm.u.nxv8f16`, which becomes `fmaxnm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxnm_f16_x`, `svmaxnm_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmaxnm.u.nxv8f16", "llvm.aarch64.sve.fmaxnm.u", "fmaxnm", "svmaxnm_f16_x", "svmaxnm_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmaxnm_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnm.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmaxnmp.nxv2f64`, which becomes `fmaxnmp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxnmp_f64_m`, `svmaxnmp_f64_x`
#[doc(alias("llvm.aarch64.sve.fmaxnmp.nxv2f64", "llvm.aarch64.sve.fmaxnmp", "fmaxnmp", "svmaxnmp_f64_m", "svmaxnmp_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmaxnmp_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnmp.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmaxnmp.nxv4f32`, which becomes `fmaxnmp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxnmp_f32_m`, `svmaxnmp_f32_x`
#[doc(alias("llvm.aarch64.sve.fmaxnmp.nxv4f32", "llvm.aarch64.sve.fmaxnmp", "fmaxnmp", "svmaxnmp_f32_m", "svmaxnmp_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmaxnmp_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnmp.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmaxnmp.nxv8f16`, which becomes `fmaxnmp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxnmp_f16_m`, `svmaxnmp_f16_x`
#[doc(alias("llvm.aarch64.sve.fmaxnmp.nxv8f16", "llvm.aarch64.sve.fmaxnmp", "fmaxnmp", "svmaxnmp_f16_m", "svmaxnmp_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmaxnmp_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnmp.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmaxnmqv.v2f64.nxv2f64`, which becomes `fmaxnmqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxnmqv_f64`
#[doc(alias("llvm.aarch64.sve.fmaxnmqv.v2f64.nxv2f64", "llvm.aarch64.sve.fmaxnmqv", "fmaxnmqv", "svmaxnmqv_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fmaxnmqv_v2f64_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnmqv.v2f64.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> Simd<f64, 2>);
        transmute(intrinsic(sve::to_nxv2i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fmaxnmqv.v4f32.nxv4f32`, which becomes `fmaxnmqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxnmqv_f32`
#[doc(alias("llvm.aarch64.sve.fmaxnmqv.v4f32.nxv4f32", "llvm.aarch64.sve.fmaxnmqv", "fmaxnmqv", "svmaxnmqv_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fmaxnmqv_v4f32_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnmqv.v4f32.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> Simd<f32, 4>);
        transmute(intrinsic(sve::to_nxv4i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fmaxnmqv.v8f16.nxv8f16`, which becomes `fmaxnmqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxnmqv_f16`
#[doc(alias("llvm.aarch64.sve.fmaxnmqv.v8f16.nxv8f16", "llvm.aarch64.sve.fmaxnmqv", "fmaxnmqv", "svmaxnmqv_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fmaxnmqv_v8f16_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnmqv.v8f16.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> Simd<f16, 8>);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fmaxnmv.nxv2f64`, which becomes `fmaxnmv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxnmv_f64`
#[doc(alias("llvm.aarch64.sve.fmaxnmv.nxv2f64", "llvm.aarch64.sve.fmaxnmv", "fmaxnmv", "svmaxnmv_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmaxnmv_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnmv.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.fmaxnmv.nxv4f32`, which becomes `fmaxnmv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxnmv_f32`
#[doc(alias("llvm.aarch64.sve.fmaxnmv.nxv4f32", "llvm.aarch64.sve.fmaxnmv", "fmaxnmv", "svmaxnmv_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmaxnmv_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnmv.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.fmaxnmv.nxv8f16`, which becomes `fmaxnmv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxnmv_f16`
#[doc(alias("llvm.aarch64.sve.fmaxnmv.nxv8f16", "llvm.aarch64.sve.fmaxnmv", "fmaxnmv", "svmaxnmv_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmaxnmv_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxnmv.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> f16);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fmaxp.nxv2f64`, which becomes `fmaxp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxp_f64_m`, `svmaxp_f64_x`
#[doc(alias("llvm.aarch64.sve.fmaxp.nxv2f64", "llvm.aarch64.sve.fmaxp", "fmaxp", "svmaxp_f64_m", "svmaxp_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmaxp_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxp.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmaxp.nxv4f32`, which becomes `fmaxp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxp_f32_m`, `svmaxp_f32_x`
#[doc(alias("llvm.aarch64.sve.fmaxp.nxv4f32", "llvm.aarch64.sve.fmaxp", "fmaxp", "svmaxp_f32_m", "svmaxp_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmaxp_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxp.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmaxp.nxv8f16`, which becomes `fmaxp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxp_f16_m`, `svmaxp_f16_x`
#[doc(alias("llvm.aarch64.sve.fmaxp.nxv8f16", "llvm.aarch64.sve.fmaxp", "fmaxp", "svmaxp_f16_m", "svmaxp_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmaxp_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxp.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmaxqv.v2f64.nxv2f64`, which becomes `fmaxqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxqv_f64`
#[doc(alias("llvm.aarch64.sve.fmaxqv.v2f64.nxv2f64", "llvm.aarch64.sve.fmaxqv", "fmaxqv", "svmaxqv_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fmaxqv_v2f64_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxqv.v2f64.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> Simd<f64, 2>);
        transmute(intrinsic(sve::to_nxv2i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fmaxqv.v4f32.nxv4f32`, which becomes `fmaxqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxqv_f32`
#[doc(alias("llvm.aarch64.sve.fmaxqv.v4f32.nxv4f32", "llvm.aarch64.sve.fmaxqv", "fmaxqv", "svmaxqv_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fmaxqv_v4f32_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxqv.v4f32.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> Simd<f32, 4>);
        transmute(intrinsic(sve::to_nxv4i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fmaxqv.v8f16.nxv8f16`, which becomes `fmaxqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxqv_f16`
#[doc(alias("llvm.aarch64.sve.fmaxqv.v8f16.nxv8f16", "llvm.aarch64.sve.fmaxqv", "fmaxqv", "svmaxqv_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fmaxqv_v8f16_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxqv.v8f16.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> Simd<f16, 8>);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fmaxv.nxv2f64`, which becomes `fmaxv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxv_f64`
#[doc(alias("llvm.aarch64.sve.fmaxv.nxv2f64", "llvm.aarch64.sve.fmaxv", "fmaxv", "svmaxv_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmaxv_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxv.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.fmaxv.nxv4f32`, which becomes `fmaxv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxv_f32`
#[doc(alias("llvm.aarch64.sve.fmaxv.nxv4f32", "llvm.aarch64.sve.fmaxv", "fmaxv", "svmaxv_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmaxv_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxv.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.fmaxv.nxv8f16`, which becomes `fmaxv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxv_f16`
#[doc(alias("llvm.aarch64.sve.fmaxv.nxv8f16", "llvm.aarch64.sve.fmaxv", "fmaxv", "svmaxv_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmaxv_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmaxv.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> f16);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fmin.nxv2f64`, which becomes `fmin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_f64_m`, `svmin_f64_z`, `svmin_n_f64_m`, `svmin_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fmin.nxv2f64", "llvm.aarch64.sve.fmin", "fmin", "svmin_f64_m", "svmin_f64_z", "svmin_n_f64_m", "svmin_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmin_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmin.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmin.nxv4f32`, which becomes `fmin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_f32_m`, `svmin_f32_z`, `svmin_n_f32_m`, `svmin_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fmin.nxv4f32", "llvm.aarch64.sve.fmin", "fmin", "svmin_f32_m", "svmin_f32_z", "svmin_n_f32_m", "svmin_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmin_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmin.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmin.nxv8f16`, which becomes `fmin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_f16_m`, `svmin_f16_z`, `svmin_n_f16_m`, `svmin_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fmin.nxv8f16", "llvm.aarch64.sve.fmin", "fmin", "svmin_f16_m", "svmin_f16_z", "svmin_n_f16_m", "svmin_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmin_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmin.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmin.u.nxv2f64`, which becomes `fmin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_f64_x`, `svmin_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmin.u.nxv2f64", "llvm.aarch64.sve.fmin.u", "fmin", "svmin_f64_x", "svmin_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmin_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmin.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmin.u.nxv4f32`, which becomes `fmin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_f32_x`, `svmin_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmin.u.nxv4f32", "llvm.aarch64.sve.fmin.u", "fmin", "svmin_f32_x", "svmin_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmin_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmin.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmin.u.nxv8f16`, which becomes `fmin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_f16_x`, `svmin_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmin.u.nxv8f16", "llvm.aarch64.sve.fmin.u", "fmin", "svmin_f16_x", "svmin_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmin_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmin.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fminnm.nxv2f64`, which becomes `fminnm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminnm_f64_m`, `svminnm_f64_z`, `svminnm_n_f64_m`, `svminnm_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fminnm.nxv2f64", "llvm.aarch64.sve.fminnm", "fminnm", "svminnm_f64_m", "svminnm_f64_z", "svminnm_n_f64_m", "svminnm_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fminnm_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminnm.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fminnm.nxv4f32`, which becomes `fminnm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminnm_f32_m`, `svminnm_f32_z`, `svminnm_n_f32_m`, `svminnm_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fminnm.nxv4f32", "llvm.aarch64.sve.fminnm", "fminnm", "svminnm_f32_m", "svminnm_f32_z", "svminnm_n_f32_m", "svminnm_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fminnm_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminnm.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fminnm.nxv8f16`, which becomes `fminnm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminnm_f16_m`, `svminnm_f16_z`, `svminnm_n_f16_m`, `svminnm_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fminnm.nxv8f16", "llvm.aarch64.sve.fminnm", "fminnm", "svminnm_f16_m", "svminnm_f16_z", "svminnm_n_f16_m", "svminnm_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fminnm_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminnm.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fminnm.u.nxv2f64`, which becomes `fminnm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminnm_f64_x`, `svminnm_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fminnm.u.nxv2f64", "llvm.aarch64.sve.fminnm.u", "fminnm", "svminnm_f64_x", "svminnm_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fminnm_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fminnm.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fminnm.u.nxv4f32`, which becomes `fminnm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminnm_f32_x`, `svminnm_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fminnm.u.nxv4f32", "llvm.aarch64.sve.fminnm.u", "fminnm", "svminnm_f32_x", "svminnm_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fminnm_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fminnm.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fminnm.u.nxv8f16`, which becomes `fminnm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminnm_f16_x`, `svminnm_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fminnm.u.nxv8f16", "llvm.aarch64.sve.fminnm.u", "fminnm", "svminnm_f16_x", "svminnm_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fminnm_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fminnm.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fminnmp.nxv2f64`, which becomes `fminnmp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminnmp_f64_m`, `svminnmp_f64_x`
#[doc(alias("llvm.aarch64.sve.fminnmp.nxv2f64", "llvm.aarch64.sve.fminnmp", "fminnmp", "svminnmp_f64_m", "svminnmp_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fminnmp_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminnmp.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fminnmp.nxv4f32`, which becomes `fminnmp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminnmp_f32_m`, `svminnmp_f32_x`
#[doc(alias("llvm.aarch64.sve.fminnmp.nxv4f32", "llvm.aarch64.sve.fminnmp", "fminnmp", "svminnmp_f32_m", "svminnmp_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fminnmp_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminnmp.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fminnmp.nxv8f16`, which becomes `fminnmp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminnmp_f16_m`, `svminnmp_f16_x`
#[doc(alias("llvm.aarch64.sve.fminnmp.nxv8f16", "llvm.aarch64.sve.fminnmp", "fminnmp", "svminnmp_f16_m", "svminnmp_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fminnmp_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminnmp.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fminnmqv.v2f64.nxv2f64`, which becomes `fminnmqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminnmqv_f64`
#[doc(alias("llvm.aarch64.sve.fminnmqv.v2f64.nxv2f64", "llvm.aarch64.sve.fminnmqv", "fminnmqv", "svminnmqv_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fminnmqv_v2f64_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminnmqv.v2f64.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> Simd<f64, 2>);
        transmute(intrinsic(sve::to_nxv2i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fminnmqv.v4f32.nxv4f32`, which becomes `fminnmqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminnmqv_f32`
#[doc(alias("llvm.aarch64.sve.fminnmqv.v4f32.nxv4f32", "llvm.aarch64.sve.fminnmqv", "fminnmqv", "svminnmqv_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fminnmqv_v4f32_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminnmqv.v4f32.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> Simd<f32, 4>);
        transmute(intrinsic(sve::to_nxv4i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fminnmqv.v8f16.nxv8f16`, which becomes `fminnmqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminnmqv_f16`
#[doc(alias("llvm.aarch64.sve.fminnmqv.v8f16.nxv8f16", "llvm.aarch64.sve.fminnmqv", "fminnmqv", "svminnmqv_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fminnmqv_v8f16_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminnmqv.v8f16.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> Simd<f16, 8>);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fminnmv.nxv2f64`, which becomes `fminnmv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminnmv_f64`
#[doc(alias("llvm.aarch64.sve.fminnmv.nxv2f64", "llvm.aarch64.sve.fminnmv", "fminnmv", "svminnmv_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fminnmv_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminnmv.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.fminnmv.nxv4f32`, which becomes `fminnmv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminnmv_f32`
#[doc(alias("llvm.aarch64.sve.fminnmv.nxv4f32", "llvm.aarch64.sve.fminnmv", "fminnmv", "svminnmv_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fminnmv_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminnmv.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.fminnmv.nxv8f16`, which becomes `fminnmv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminnmv_f16`
#[doc(alias("llvm.aarch64.sve.fminnmv.nxv8f16", "llvm.aarch64.sve.fminnmv", "fminnmv", "svminnmv_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fminnmv_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminnmv.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> f16);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fminp.nxv2f64`, which becomes `fminp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminp_f64_m`, `svminp_f64_x`
#[doc(alias("llvm.aarch64.sve.fminp.nxv2f64", "llvm.aarch64.sve.fminp", "fminp", "svminp_f64_m", "svminp_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fminp_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminp.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fminp.nxv4f32`, which becomes `fminp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminp_f32_m`, `svminp_f32_x`
#[doc(alias("llvm.aarch64.sve.fminp.nxv4f32", "llvm.aarch64.sve.fminp", "fminp", "svminp_f32_m", "svminp_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fminp_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminp.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fminp.nxv8f16`, which becomes `fminp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminp_f16_m`, `svminp_f16_x`
#[doc(alias("llvm.aarch64.sve.fminp.nxv8f16", "llvm.aarch64.sve.fminp", "fminp", "svminp_f16_m", "svminp_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fminp_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminp.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fminqv.v2f64.nxv2f64`, which becomes `fminqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminqv_f64`
#[doc(alias("llvm.aarch64.sve.fminqv.v2f64.nxv2f64", "llvm.aarch64.sve.fminqv", "fminqv", "svminqv_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fminqv_v2f64_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminqv.v2f64.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> Simd<f64, 2>);
        transmute(intrinsic(sve::to_nxv2i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fminqv.v4f32.nxv4f32`, which becomes `fminqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminqv_f32`
#[doc(alias("llvm.aarch64.sve.fminqv.v4f32.nxv4f32", "llvm.aarch64.sve.fminqv", "fminqv", "svminqv_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fminqv_v4f32_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminqv.v4f32.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> Simd<f32, 4>);
        transmute(intrinsic(sve::to_nxv4i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fminqv.v8f16.nxv8f16`, which becomes `fminqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminqv_f16`
#[doc(alias("llvm.aarch64.sve.fminqv.v8f16.nxv8f16", "llvm.aarch64.sve.fminqv", "fminqv", "svminqv_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_fminqv_v8f16_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminqv.v8f16.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> Simd<f16, 8>);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fminv.nxv2f64`, which becomes `fminv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminv_f64`
#[doc(alias("llvm.aarch64.sve.fminv.nxv2f64", "llvm.aarch64.sve.fminv", "fminv", "svminv_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fminv_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminv.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.fminv.nxv4f32`, which becomes `fminv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminv_f32`
#[doc(alias("llvm.aarch64.sve.fminv.nxv4f32", "llvm.aarch64.sve.fminv", "fminv", "svminv_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fminv_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminv.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.fminv.nxv8f16`, which becomes `fminv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminv_f16`
#[doc(alias("llvm.aarch64.sve.fminv.nxv8f16", "llvm.aarch64.sve.fminv", "fminv", "svminv_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fminv_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fminv.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> f16);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.fmla.lane.nxv2f64`, which becomes `fmla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `sve`
/// - In C: `svmla_lane_f64`
#[doc(alias("llvm.aarch64.sve.fmla.lane.nxv2f64", "llvm.aarch64.sve.fmla.lane", "fmla", "svmla_lane_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmla_lane_nxv2f64<const IMM3: i32>(a0: nxv2f64, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::sve_fmla_lane_nxv2f64: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmla.lane.nxv2f64", fn(nxv2f64, nxv2f64, nxv2f64, i32) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fmla.lane.nxv4f32`, which becomes `fmla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve`
/// - In C: `svmla_lane_f32`
#[doc(alias("llvm.aarch64.sve.fmla.lane.nxv4f32", "llvm.aarch64.sve.fmla.lane", "fmla", "svmla_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmla_lane_nxv4f32<const IMM3: i32>(a0: nxv4f32, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_fmla_lane_nxv4f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmla.lane.nxv4f32", fn(nxv4f32, nxv4f32, nxv4f32, i32) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fmla.lane.nxv8f16`, which becomes `fmla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve`
/// - In C: `svmla_lane_f16`
#[doc(alias("llvm.aarch64.sve.fmla.lane.nxv8f16", "llvm.aarch64.sve.fmla.lane", "fmla", "svmla_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmla_lane_nxv8f16<const IMM3: i32>(a0: nxv8f16, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_fmla_lane_nxv8f16: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmla.lane.nxv8f16", fn(nxv8f16, nxv8f16, nxv8f16, i32) -> nxv8f16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fmla.nxv2f64`, which becomes `fmla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmla_f64_m`, `svmla_f64_z`, `svmla_n_f64_m`, `svmla_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fmla.nxv2f64", "llvm.aarch64.sve.fmla", "fmla", "svmla_f64_m", "svmla_f64_z", "svmla_n_f64_m", "svmla_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmla_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmla.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmla.nxv4f32`, which becomes `fmla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmla_f32_m`, `svmla_f32_z`, `svmla_n_f32_m`, `svmla_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fmla.nxv4f32", "llvm.aarch64.sve.fmla", "fmla", "svmla_f32_m", "svmla_f32_z", "svmla_n_f32_m", "svmla_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmla_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmla.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmla.nxv8f16`, which becomes `fmla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmla_f16_m`, `svmla_f16_z`, `svmla_n_f16_m`, `svmla_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fmla.nxv8f16", "llvm.aarch64.sve.fmla", "fmla", "svmla_f16_m", "svmla_f16_z", "svmla_n_f16_m", "svmla_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmla_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmla.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmla.u.nxv2f64`, which becomes `fmla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_f64_x`, `svmad_n_f64_x`, `svmla_f64_x`, `svmla_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmla.u.nxv2f64", "llvm.aarch64.sve.fmla.u", "fmla", "svmad_f64_x", "svmad_n_f64_x", "svmla_f64_x", "svmla_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmla_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmla.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmla.u.nxv4f32`, which becomes `fmla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_f32_x`, `svmad_n_f32_x`, `svmla_f32_x`, `svmla_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmla.u.nxv4f32", "llvm.aarch64.sve.fmla.u", "fmla", "svmad_f32_x", "svmad_n_f32_x", "svmla_f32_x", "svmla_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmla_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmla.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmla.u.nxv8f16`, which becomes `fmla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_f16_x`, `svmad_n_f16_x`, `svmla_f16_x`, `svmla_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmla.u.nxv8f16", "llvm.aarch64.sve.fmla.u", "fmla", "svmad_f16_x", "svmad_n_f16_x", "svmla_f16_x", "svmla_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmla_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmla.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmlalb.lane.nxv4f32`, which becomes `fmlalb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmlalb_lane_f32`
#[doc(alias("llvm.aarch64.sve.fmlalb.lane.nxv4f32", "llvm.aarch64.sve.fmlalb.lane", "fmlalb", "svmlalb_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmlalb_lane_nxv4f32<const IMM3: i32>(a0: nxv4f32, a1: nxv8f16, a2: nxv8f16) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_fmlalb_lane_nxv4f32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmlalb.lane.nxv4f32", fn(nxv4f32, nxv8f16, nxv8f16, i32) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fmlalb.nxv4f32`, which becomes `fmlalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalb_f32`, `svmlalb_n_f32`
#[doc(alias("llvm.aarch64.sve.fmlalb.nxv4f32", "llvm.aarch64.sve.fmlalb", "fmlalb", "svmlalb_f32", "svmlalb_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmlalb_nxv4f32(a0: nxv4f32, a1: nxv8f16, a2: nxv8f16) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmlalb.nxv4f32", fn(nxv4f32, nxv8f16, nxv8f16) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fmlalt.lane.nxv4f32`, which becomes `fmlalt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmlalt_lane_f32`
#[doc(alias("llvm.aarch64.sve.fmlalt.lane.nxv4f32", "llvm.aarch64.sve.fmlalt.lane", "fmlalt", "svmlalt_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmlalt_lane_nxv4f32<const IMM3: i32>(a0: nxv4f32, a1: nxv8f16, a2: nxv8f16) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_fmlalt_lane_nxv4f32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmlalt.lane.nxv4f32", fn(nxv4f32, nxv8f16, nxv8f16, i32) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fmlalt.nxv4f32`, which becomes `fmlalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalt_f32`, `svmlalt_n_f32`
#[doc(alias("llvm.aarch64.sve.fmlalt.nxv4f32", "llvm.aarch64.sve.fmlalt", "fmlalt", "svmlalt_f32", "svmlalt_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmlalt_nxv4f32(a0: nxv4f32, a1: nxv8f16, a2: nxv8f16) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmlalt.nxv4f32", fn(nxv4f32, nxv8f16, nxv8f16) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fmls.lane.nxv2f64`, which becomes `fmls`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `sve`
/// - In C: `svmls_lane_f64`
#[doc(alias("llvm.aarch64.sve.fmls.lane.nxv2f64", "llvm.aarch64.sve.fmls.lane", "fmls", "svmls_lane_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmls_lane_nxv2f64<const IMM3: i32>(a0: nxv2f64, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::sve_fmls_lane_nxv2f64: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmls.lane.nxv2f64", fn(nxv2f64, nxv2f64, nxv2f64, i32) -> nxv2f64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fmls.lane.nxv4f32`, which becomes `fmls`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve`
/// - In C: `svmls_lane_f32`
#[doc(alias("llvm.aarch64.sve.fmls.lane.nxv4f32", "llvm.aarch64.sve.fmls.lane", "fmls", "svmls_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmls_lane_nxv4f32<const IMM3: i32>(a0: nxv4f32, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_fmls_lane_nxv4f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmls.lane.nxv4f32", fn(nxv4f32, nxv4f32, nxv4f32, i32) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fmls.lane.nxv8f16`, which becomes `fmls`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve`
/// - In C: `svmls_lane_f16`
#[doc(alias("llvm.aarch64.sve.fmls.lane.nxv8f16", "llvm.aarch64.sve.fmls.lane", "fmls", "svmls_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmls_lane_nxv8f16<const IMM3: i32>(a0: nxv8f16, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_fmls_lane_nxv8f16: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmls.lane.nxv8f16", fn(nxv8f16, nxv8f16, nxv8f16, i32) -> nxv8f16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fmls.nxv2f64`, which becomes `fmls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_f64_m`, `svmls_f64_z`, `svmls_n_f64_m`, `svmls_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fmls.nxv2f64", "llvm.aarch64.sve.fmls", "fmls", "svmls_f64_m", "svmls_f64_z", "svmls_n_f64_m", "svmls_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmls_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmls.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmls.nxv4f32`, which becomes `fmls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_f32_m`, `svmls_f32_z`, `svmls_n_f32_m`, `svmls_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fmls.nxv4f32", "llvm.aarch64.sve.fmls", "fmls", "svmls_f32_m", "svmls_f32_z", "svmls_n_f32_m", "svmls_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmls_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmls.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmls.nxv8f16`, which becomes `fmls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_f16_m`, `svmls_f16_z`, `svmls_n_f16_m`, `svmls_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fmls.nxv8f16", "llvm.aarch64.sve.fmls", "fmls", "svmls_f16_m", "svmls_f16_z", "svmls_n_f16_m", "svmls_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmls_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmls.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmls.u.nxv2f64`, which becomes `fmls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_f64_x`, `svmls_n_f64_x`, `svmsb_f64_x`, `svmsb_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmls.u.nxv2f64", "llvm.aarch64.sve.fmls.u", "fmls", "svmls_f64_x", "svmls_n_f64_x", "svmsb_f64_x", "svmsb_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmls_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmls.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmls.u.nxv4f32`, which becomes `fmls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_f32_x`, `svmls_n_f32_x`, `svmsb_f32_x`, `svmsb_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmls.u.nxv4f32", "llvm.aarch64.sve.fmls.u", "fmls", "svmls_f32_x", "svmls_n_f32_x", "svmsb_f32_x", "svmsb_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmls_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmls.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmls.u.nxv8f16`, which becomes `fmls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_f16_x`, `svmls_n_f16_x`, `svmsb_f16_x`, `svmsb_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmls.u.nxv8f16", "llvm.aarch64.sve.fmls.u", "fmls", "svmls_f16_x", "svmls_n_f16_x", "svmsb_f16_x", "svmsb_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmls_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmls.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmlslb.lane.nxv4f32`, which becomes `fmlslb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmlslb_lane_f32`
#[doc(alias("llvm.aarch64.sve.fmlslb.lane.nxv4f32", "llvm.aarch64.sve.fmlslb.lane", "fmlslb", "svmlslb_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmlslb_lane_nxv4f32<const IMM3: i32>(a0: nxv4f32, a1: nxv8f16, a2: nxv8f16) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_fmlslb_lane_nxv4f32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmlslb.lane.nxv4f32", fn(nxv4f32, nxv8f16, nxv8f16, i32) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fmlslb.nxv4f32`, which becomes `fmlslb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslb_f32`, `svmlslb_n_f32`
#[doc(alias("llvm.aarch64.sve.fmlslb.nxv4f32", "llvm.aarch64.sve.fmlslb", "fmlslb", "svmlslb_f32", "svmlslb_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmlslb_nxv4f32(a0: nxv4f32, a1: nxv8f16, a2: nxv8f16) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmlslb.nxv4f32", fn(nxv4f32, nxv8f16, nxv8f16) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fmlslt.lane.nxv4f32`, which becomes `fmlslt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmlslt_lane_f32`
#[doc(alias("llvm.aarch64.sve.fmlslt.lane.nxv4f32", "llvm.aarch64.sve.fmlslt.lane", "fmlslt", "svmlslt_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmlslt_lane_nxv4f32<const IMM3: i32>(a0: nxv4f32, a1: nxv8f16, a2: nxv8f16) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_fmlslt_lane_nxv4f32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmlslt.lane.nxv4f32", fn(nxv4f32, nxv8f16, nxv8f16, i32) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fmlslt.nxv4f32`, which becomes `fmlslt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslt_f32`, `svmlslt_n_f32`
#[doc(alias("llvm.aarch64.sve.fmlslt.nxv4f32", "llvm.aarch64.sve.fmlslt", "fmlslt", "svmlslt_f32", "svmlslt_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_fmlslt_nxv4f32(a0: nxv4f32, a1: nxv8f16, a2: nxv8f16) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmlslt.nxv4f32", fn(nxv4f32, nxv8f16, nxv8f16) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fmmla.nxv2f64.nxv2f64`, which becomes `fmmla`. Needs `nightly`.
///
/// - Features: `f32mm`, `f64mm`
/// - In C: `svmmla_f64`
#[doc(alias("llvm.aarch64.sve.fmmla.nxv2f64.nxv2f64", "llvm.aarch64.sve.fmmla", "fmmla", "svmmla_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f32mm,f64mm")]
pub fn sve_fmmla_nxv2f64_nxv2f64(a0: nxv2f64, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmmla.nxv2f64.nxv2f64", fn(nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fmmla.nxv4f32.nxv4f32`, which becomes `fmmla`. Needs `nightly`.
///
/// - Features: `f32mm`
/// - In C: `svmmla_f32`
#[doc(alias("llvm.aarch64.sve.fmmla.nxv4f32.nxv4f32", "llvm.aarch64.sve.fmmla", "fmmla", "svmmla_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f32mm")]
pub fn sve_fmmla_nxv4f32_nxv4f32(a0: nxv4f32, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmmla.nxv4f32.nxv4f32", fn(nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fmmla.nxv4f32.nxv8f16`, which becomes `fmmla`. Needs `nightly`.
///
/// - Features: `f32mm`
/// - The build must be for: `sve-f16f32mm`
/// - In C: `svmmla_f32`, `svmmla_f32_f16`
#[doc(alias("llvm.aarch64.sve.fmmla.nxv4f32.nxv8f16", "llvm.aarch64.sve.fmmla", "fmmla", "svmmla_f32", "svmmla_f32_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve-f16f32mm")))]
#[inline]
#[target_feature(enable = "f32mm")]
pub fn sve_fmmla_nxv4f32_nxv8f16(a0: nxv4f32, a1: nxv8f16, a2: nxv8f16) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmmla.nxv4f32.nxv8f16", fn(nxv4f32, nxv8f16, nxv8f16) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fmsb.nxv2f64`, which becomes `fmsb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmsb_f64_m`, `svmsb_f64_z`, `svmsb_n_f64_m`, `svmsb_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fmsb.nxv2f64", "llvm.aarch64.sve.fmsb", "fmsb", "svmsb_f64_m", "svmsb_f64_z", "svmsb_n_f64_m", "svmsb_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmsb_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmsb.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmsb.nxv4f32`, which becomes `fmsb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmsb_f32_m`, `svmsb_f32_z`, `svmsb_n_f32_m`, `svmsb_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fmsb.nxv4f32", "llvm.aarch64.sve.fmsb", "fmsb", "svmsb_f32_m", "svmsb_f32_z", "svmsb_n_f32_m", "svmsb_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmsb_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmsb.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmsb.nxv8f16`, which becomes `fmsb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmsb_f16_m`, `svmsb_f16_z`, `svmsb_n_f16_m`, `svmsb_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fmsb.nxv8f16", "llvm.aarch64.sve.fmsb", "fmsb", "svmsb_f16_m", "svmsb_f16_z", "svmsb_n_f16_m", "svmsb_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmsb_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmsb.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fmul.lane.nxv2f64`, which becomes `fmul`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `sve`
/// - In C: `svmul_lane_f64`
#[doc(alias("llvm.aarch64.sve.fmul.lane.nxv2f64", "llvm.aarch64.sve.fmul.lane", "fmul", "svmul_lane_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmul_lane_nxv2f64<const IMM2: i32>(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::sve_fmul_lane_nxv2f64: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmul.lane.nxv2f64", fn(nxv2f64, nxv2f64, i32) -> nxv2f64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.fmul.lane.nxv4f32`, which becomes `fmul`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sve`
/// - In C: `svmul_lane_f32`
#[doc(alias("llvm.aarch64.sve.fmul.lane.nxv4f32", "llvm.aarch64.sve.fmul.lane", "fmul", "svmul_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmul_lane_nxv4f32<const IMM2: i32>(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_fmul_lane_nxv4f32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmul.lane.nxv4f32", fn(nxv4f32, nxv4f32, i32) -> nxv4f32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.fmul.lane.nxv8f16`, which becomes `fmul`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve`
/// - In C: `svmul_lane_f16`
#[doc(alias("llvm.aarch64.sve.fmul.lane.nxv8f16", "llvm.aarch64.sve.fmul.lane", "fmul", "svmul_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmul_lane_nxv8f16<const IMM2: i32>(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_fmul_lane_nxv8f16: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmul.lane.nxv8f16", fn(nxv8f16, nxv8f16, i32) -> nxv8f16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.fmul.nxv2f64`, which becomes `fmul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_f64_m`, `svmul_f64_z`, `svmul_n_f64_m`, `svmul_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fmul.nxv2f64", "llvm.aarch64.sve.fmul", "fmul", "svmul_f64_m", "svmul_f64_z", "svmul_n_f64_m", "svmul_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmul_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmul.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmul.nxv4f32`, which becomes `fmul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_f32_m`, `svmul_f32_z`, `svmul_n_f32_m`, `svmul_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fmul.nxv4f32", "llvm.aarch64.sve.fmul", "fmul", "svmul_f32_m", "svmul_f32_z", "svmul_n_f32_m", "svmul_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmul_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmul.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmul.nxv8f16`, which becomes `fmul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_f16_m`, `svmul_f16_z`, `svmul_n_f16_m`, `svmul_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fmul.nxv8f16", "llvm.aarch64.sve.fmul", "fmul", "svmul_f16_m", "svmul_f16_z", "svmul_n_f16_m", "svmul_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmul_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmul.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmul.u.nxv2f64`, which becomes `fmul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_f64_x`, `svmul_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmul.u.nxv2f64", "llvm.aarch64.sve.fmul.u", "fmul", "svmul_f64_x", "svmul_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmul_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmul.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmul.u.nxv4f32`, which becomes `fmul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_f32_x`, `svmul_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmul.u.nxv4f32", "llvm.aarch64.sve.fmul.u", "fmul", "svmul_f32_x", "svmul_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmul_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmul.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmul.u.nxv8f16`, which becomes `fmul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_f16_x`, `svmul_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmul.u.nxv8f16", "llvm.aarch64.sve.fmul.u", "fmul", "svmul_f16_x", "svmul_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmul_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmul.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmulx.nxv2f64`, which becomes `fmulx`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulx_f64_m`, `svmulx_f64_z`, `svmulx_n_f64_m`, `svmulx_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fmulx.nxv2f64", "llvm.aarch64.sve.fmulx", "fmulx", "svmulx_f64_m", "svmulx_f64_z", "svmulx_n_f64_m", "svmulx_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmulx_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmulx.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmulx.nxv4f32`, which becomes `fmulx`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulx_f32_m`, `svmulx_f32_z`, `svmulx_n_f32_m`, `svmulx_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fmulx.nxv4f32", "llvm.aarch64.sve.fmulx", "fmulx", "svmulx_f32_m", "svmulx_f32_z", "svmulx_n_f32_m", "svmulx_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmulx_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmulx.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmulx.nxv8f16`, which becomes `fmulx`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulx_f16_m`, `svmulx_f16_z`, `svmulx_n_f16_m`, `svmulx_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fmulx.nxv8f16", "llvm.aarch64.sve.fmulx", "fmulx", "svmulx_f16_m", "svmulx_f16_z", "svmulx_n_f16_m", "svmulx_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fmulx_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fmulx.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmulx.u.nxv2f64`, which becomes `fmulx`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulx_f64_x`, `svmulx_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmulx.u.nxv2f64", "llvm.aarch64.sve.fmulx.u", "fmulx", "svmulx_f64_x", "svmulx_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmulx_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmulx.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmulx.u.nxv4f32`, which becomes `fmulx`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulx_f32_x`, `svmulx_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmulx.u.nxv4f32", "llvm.aarch64.sve.fmulx.u", "fmulx", "svmulx_f32_x", "svmulx_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmulx_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmulx.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fmulx.u.nxv8f16`, which becomes `fmulx`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulx_f16_x`, `svmulx_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fmulx.u.nxv8f16", "llvm.aarch64.sve.fmulx.u", "fmulx", "svmulx_f16_x", "svmulx_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fmulx_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fmulx.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fneg.nxv2f64`, which becomes `fneg`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svneg_f64_m`, `svneg_f64_x`, `svneg_f64_z`
#[doc(alias("llvm.aarch64.sve.fneg.nxv2f64", "llvm.aarch64.sve.fneg", "fneg", "svneg_f64_m", "svneg_f64_x", "svneg_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fneg_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fneg.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fneg.nxv4f32`, which becomes `fneg`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svneg_f32_m`, `svneg_f32_x`, `svneg_f32_z`
#[doc(alias("llvm.aarch64.sve.fneg.nxv4f32", "llvm.aarch64.sve.fneg", "fneg", "svneg_f32_m", "svneg_f32_x", "svneg_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fneg_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fneg.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fneg.nxv8f16`, which becomes `fneg`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svneg_f16_m`, `svneg_f16_x`, `svneg_f16_z`
#[doc(alias("llvm.aarch64.sve.fneg.nxv8f16", "llvm.aarch64.sve.fneg", "fneg", "svneg_f16_m", "svneg_f16_x", "svneg_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fneg_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fneg.nxv8f16", fn(nxv8f16, sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fnmad.nxv2f64`, which becomes `fnmad`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmad_f64_m`, `svnmad_f64_z`, `svnmad_n_f64_m`, `svnmad_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fnmad.nxv2f64", "llvm.aarch64.sve.fnmad", "fnmad", "svnmad_f64_m", "svnmad_f64_z", "svnmad_n_f64_m", "svnmad_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fnmad_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fnmad.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmad.nxv4f32`, which becomes `fnmad`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmad_f32_m`, `svnmad_f32_z`, `svnmad_n_f32_m`, `svnmad_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fnmad.nxv4f32", "llvm.aarch64.sve.fnmad", "fnmad", "svnmad_f32_m", "svnmad_f32_z", "svnmad_n_f32_m", "svnmad_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fnmad_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fnmad.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmad.nxv8f16`, which becomes `fnmad`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmad_f16_m`, `svnmad_f16_z`, `svnmad_n_f16_m`, `svnmad_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fnmad.nxv8f16", "llvm.aarch64.sve.fnmad", "fnmad", "svnmad_f16_m", "svnmad_f16_z", "svnmad_n_f16_m", "svnmad_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fnmad_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fnmad.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmla.nxv2f64`, which becomes `fnmla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmla_f64_m`, `svnmla_f64_z`, `svnmla_n_f64_m`, `svnmla_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fnmla.nxv2f64", "llvm.aarch64.sve.fnmla", "fnmla", "svnmla_f64_m", "svnmla_f64_z", "svnmla_n_f64_m", "svnmla_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fnmla_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fnmla.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmla.nxv4f32`, which becomes `fnmla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmla_f32_m`, `svnmla_f32_z`, `svnmla_n_f32_m`, `svnmla_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fnmla.nxv4f32", "llvm.aarch64.sve.fnmla", "fnmla", "svnmla_f32_m", "svnmla_f32_z", "svnmla_n_f32_m", "svnmla_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fnmla_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fnmla.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmla.nxv8f16`, which becomes `fnmla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmla_f16_m`, `svnmla_f16_z`, `svnmla_n_f16_m`, `svnmla_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fnmla.nxv8f16", "llvm.aarch64.sve.fnmla", "fnmla", "svnmla_f16_m", "svnmla_f16_z", "svnmla_n_f16_m", "svnmla_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fnmla_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fnmla.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmla.u.nxv2f64`, which becomes `fnmla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmad_f64_x`, `svnmad_n_f64_x`, `svnmla_f64_x`, `svnmla_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fnmla.u.nxv2f64", "llvm.aarch64.sve.fnmla.u", "fnmla", "svnmad_f64_x", "svnmad_n_f64_x", "svnmla_f64_x", "svnmla_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fnmla_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fnmla.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmla.u.nxv4f32`, which becomes `fnmla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmad_f32_x`, `svnmad_n_f32_x`, `svnmla_f32_x`, `svnmla_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fnmla.u.nxv4f32", "llvm.aarch64.sve.fnmla.u", "fnmla", "svnmad_f32_x", "svnmad_n_f32_x", "svnmla_f32_x", "svnmla_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fnmla_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fnmla.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmla.u.nxv8f16`, which becomes `fnmla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmad_f16_x`, `svnmad_n_f16_x`, `svnmla_f16_x`, `svnmla_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fnmla.u.nxv8f16", "llvm.aarch64.sve.fnmla.u", "fnmla", "svnmad_f16_x", "svnmad_n_f16_x", "svnmla_f16_x", "svnmla_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fnmla_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fnmla.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmls.nxv2f64`, which becomes `fnmls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmls_f64_m`, `svnmls_f64_z`, `svnmls_n_f64_m`, `svnmls_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fnmls.nxv2f64", "llvm.aarch64.sve.fnmls", "fnmls", "svnmls_f64_m", "svnmls_f64_z", "svnmls_n_f64_m", "svnmls_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fnmls_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fnmls.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmls.nxv4f32`, which becomes `fnmls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmls_f32_m`, `svnmls_f32_z`, `svnmls_n_f32_m`, `svnmls_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fnmls.nxv4f32", "llvm.aarch64.sve.fnmls", "fnmls", "svnmls_f32_m", "svnmls_f32_z", "svnmls_n_f32_m", "svnmls_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fnmls_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fnmls.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmls.nxv8f16`, which becomes `fnmls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmls_f16_m`, `svnmls_f16_z`, `svnmls_n_f16_m`, `svnmls_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fnmls.nxv8f16", "llvm.aarch64.sve.fnmls", "fnmls", "svnmls_f16_m", "svnmls_f16_z", "svnmls_n_f16_m", "svnmls_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fnmls_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fnmls.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmls.u.nxv2f64`, which becomes `fnmls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmls_f64_x`, `svnmls_n_f64_x`, `svnmsb_f64_x`, `svnmsb_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fnmls.u.nxv2f64", "llvm.aarch64.sve.fnmls.u", "fnmls", "svnmls_f64_x", "svnmls_n_f64_x", "svnmsb_f64_x", "svnmsb_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fnmls_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fnmls.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmls.u.nxv4f32`, which becomes `fnmls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmls_f32_x`, `svnmls_n_f32_x`, `svnmsb_f32_x`, `svnmsb_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fnmls.u.nxv4f32", "llvm.aarch64.sve.fnmls.u", "fnmls", "svnmls_f32_x", "svnmls_n_f32_x", "svnmsb_f32_x", "svnmsb_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fnmls_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fnmls.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmls.u.nxv8f16`, which becomes `fnmls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmls_f16_x`, `svnmls_n_f16_x`, `svnmsb_f16_x`, `svnmsb_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fnmls.u.nxv8f16", "llvm.aarch64.sve.fnmls.u", "fnmls", "svnmls_f16_x", "svnmls_n_f16_x", "svnmsb_f16_x", "svnmsb_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fnmls_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fnmls.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmsb.nxv2f64`, which becomes `fnmsb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmsb_f64_m`, `svnmsb_f64_z`, `svnmsb_n_f64_m`, `svnmsb_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fnmsb.nxv2f64", "llvm.aarch64.sve.fnmsb", "fnmsb", "svnmsb_f64_m", "svnmsb_f64_z", "svnmsb_n_f64_m", "svnmsb_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fnmsb_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fnmsb.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmsb.nxv4f32`, which becomes `fnmsb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmsb_f32_m`, `svnmsb_f32_z`, `svnmsb_n_f32_m`, `svnmsb_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fnmsb.nxv4f32", "llvm.aarch64.sve.fnmsb", "fnmsb", "svnmsb_f32_m", "svnmsb_f32_z", "svnmsb_n_f32_m", "svnmsb_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fnmsb_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fnmsb.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fnmsb.nxv8f16`, which becomes `fnmsb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnmsb_f16_m`, `svnmsb_f16_z`, `svnmsb_n_f16_m`, `svnmsb_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fnmsb.nxv8f16", "llvm.aarch64.sve.fnmsb", "fnmsb", "svnmsb_f16_m", "svnmsb_f16_z", "svnmsb_n_f16_m", "svnmsb_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fnmsb_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fnmsb.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.fp8.cvt1.nxv8f16`, which becomes `f1cvt`. Needs `nightly`.
///
/// - Features: `fp8`, `sve2`
/// - In C: `svcvt1_bf16_mf8_fpm`, `svcvt1_f16_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.cvt1.nxv8f16", "llvm.aarch64.sve.fp8.cvt1", "f1cvt", "svcvt1_bf16_mf8_fpm", "svcvt1_f16_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8,sve2")]
pub unsafe fn sve_fp8_cvt1_nxv8f16(a0: nxv16i8) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.cvt1.nxv8f16", fn(nxv16i8) -> nxv8f16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.fp8.cvt2.nxv8f16`, which becomes `f2cvt`. Needs `nightly`.
///
/// - Features: `fp8`, `sve2`
/// - In C: `svcvt2_bf16_mf8_fpm`, `svcvt2_f16_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.cvt2.nxv8f16", "llvm.aarch64.sve.fp8.cvt2", "f2cvt", "svcvt2_bf16_mf8_fpm", "svcvt2_f16_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8,sve2")]
pub unsafe fn sve_fp8_cvt2_nxv8f16(a0: nxv16i8) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.cvt2.nxv8f16", fn(nxv16i8) -> nxv8f16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.fp8.cvtlt1.nxv8f16`, which becomes `f1cvtlt`. Needs `nightly`.
///
/// - Features: `fp8`, `sve2`
/// - In C: `svcvtlt1_bf16_mf8_fpm`, `svcvtlt1_f16_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.cvtlt1.nxv8f16", "llvm.aarch64.sve.fp8.cvtlt1", "f1cvtlt", "svcvtlt1_bf16_mf8_fpm", "svcvtlt1_f16_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8,sve2")]
pub unsafe fn sve_fp8_cvtlt1_nxv8f16(a0: nxv16i8) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.cvtlt1.nxv8f16", fn(nxv16i8) -> nxv8f16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.fp8.cvtlt2.nxv8f16`, which becomes `f2cvtlt`. Needs `nightly`.
///
/// - Features: `fp8`, `sve2`
/// - In C: `svcvtlt2_bf16_mf8_fpm`, `svcvtlt2_f16_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.cvtlt2.nxv8f16", "llvm.aarch64.sve.fp8.cvtlt2", "f2cvtlt", "svcvtlt2_bf16_mf8_fpm", "svcvtlt2_f16_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8,sve2")]
pub unsafe fn sve_fp8_cvtlt2_nxv8f16(a0: nxv16i8) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.cvtlt2.nxv8f16", fn(nxv16i8) -> nxv8f16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.fp8.cvtn.nxv8f16`, which becomes `fcvtn`. Needs `nightly`.
///
/// - Features: `fp8`, `sve2`
/// - In C: `svcvtn_mf8_f16_x2_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.cvtn.nxv8f16", "llvm.aarch64.sve.fp8.cvtn", "fcvtn", "svcvtn_mf8_f16_x2_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8,sve2")]
pub unsafe fn sve_fp8_cvtn_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.cvtn.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.fp8.cvtnb.nxv4f32`, which becomes `fcvtnb`. Needs `nightly`.
///
/// - Features: `fp8`, `sve2`
/// - In C: `svcvtnb_mf8_f32_x2_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.cvtnb.nxv4f32", "llvm.aarch64.sve.fp8.cvtnb", "fcvtnb", "svcvtnb_mf8_f32_x2_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8,sve2")]
pub unsafe fn sve_fp8_cvtnb_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.cvtnb.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.fp8.cvtnt.nxv4f32`, which becomes `fcvtnt`. Needs `nightly`.
///
/// - Features: `fp8`, `sve2`
/// - In C: `svcvtnt_mf8_f32_x2_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.cvtnt.nxv4f32", "llvm.aarch64.sve.fp8.cvtnt", "fcvtnt", "svcvtnt_mf8_f32_x2_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8,sve2")]
pub unsafe fn sve_fp8_cvtnt_nxv4f32(a0: nxv16i8, a1: nxv4f32, a2: nxv4f32) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.cvtnt.nxv4f32", fn(nxv16i8, nxv4f32, nxv4f32) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fp8.fdot.lane.nxv4f32`, which becomes `fdot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `fp8dot4`, `sve2`
/// - In C: `svdot_lane_f16_mf8_fpm`, `svdot_lane_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fdot.lane.nxv4f32", "llvm.aarch64.sve.fp8.fdot.lane", "fdot", "svdot_lane_f16_mf8_fpm", "svdot_lane_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8dot4,sve2")]
pub unsafe fn sve_fp8_fdot_lane_nxv4f32<const IMM3: i32>(a0: nxv4f32, a1: nxv16i8, a2: nxv16i8) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_fp8_fdot_lane_nxv4f32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fdot.lane.nxv4f32", fn(nxv4f32, nxv16i8, nxv16i8, i32) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fp8.fdot.lane.nxv8f16`, which becomes `fdot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `fp8dot2`, `sve2`
/// - In C: `svdot_lane_f16_mf8_fpm`, `svdot_lane_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fdot.lane.nxv8f16", "llvm.aarch64.sve.fp8.fdot.lane", "fdot", "svdot_lane_f16_mf8_fpm", "svdot_lane_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8dot2,sve2")]
pub unsafe fn sve_fp8_fdot_lane_nxv8f16<const IMM3: i32>(a0: nxv8f16, a1: nxv16i8, a2: nxv16i8) -> nxv8f16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_fp8_fdot_lane_nxv8f16: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fdot.lane.nxv8f16", fn(nxv8f16, nxv16i8, nxv16i8, i32) -> nxv8f16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fp8.fdot.nxv4f32`, which becomes `fdot`. Needs `nightly`.
///
/// - Features: `fp8dot4`, `sve2`
/// - In C: `svdot_f16_mf8_fpm`, `svdot_f32_mf8_fpm`, `svdot_n_f16_mf8_fpm`, `svdot_n_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fdot.nxv4f32", "llvm.aarch64.sve.fp8.fdot", "fdot", "svdot_f16_mf8_fpm", "svdot_f32_mf8_fpm", "svdot_n_f16_mf8_fpm", "svdot_n_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8dot4,sve2")]
pub unsafe fn sve_fp8_fdot_nxv4f32(a0: nxv4f32, a1: nxv16i8, a2: nxv16i8) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fdot.nxv4f32", fn(nxv4f32, nxv16i8, nxv16i8) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fp8.fdot.nxv8f16`, which becomes `fdot`. Needs `nightly`.
///
/// - Features: `fp8dot2`, `sve2`
/// - In C: `svdot_f16_mf8_fpm`, `svdot_f32_mf8_fpm`, `svdot_n_f16_mf8_fpm`, `svdot_n_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fdot.nxv8f16", "llvm.aarch64.sve.fp8.fdot", "fdot", "svdot_f16_mf8_fpm", "svdot_f32_mf8_fpm", "svdot_n_f16_mf8_fpm", "svdot_n_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8dot2,sve2")]
pub unsafe fn sve_fp8_fdot_nxv8f16(a0: nxv8f16, a1: nxv16i8, a2: nxv16i8) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fdot.nxv8f16", fn(nxv8f16, nxv16i8, nxv16i8) -> nxv8f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fp8.fmlalb.lane.nxv8f16`, which becomes `fmlalb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 15
/// - Features: `fp8fma`, `sve2`
/// - In C: `svmlalb_lane_f16_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmlalb.lane.nxv8f16", "llvm.aarch64.sve.fp8.fmlalb.lane", "fmlalb", "svmlalb_lane_f16_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8fma,sve2")]
pub unsafe fn sve_fp8_fmlalb_lane_nxv8f16<const IMM3: i32>(a0: nxv8f16, a1: nxv16i8, a2: nxv16i8) -> nxv8f16 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "aarch64::sve_fp8_fmlalb_lane_nxv8f16: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmlalb.lane.nxv8f16", fn(nxv8f16, nxv16i8, nxv16i8, i32) -> nxv8f16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fp8.fmlalb.nxv8f16`, which becomes `fmlalb`. Needs `nightly`.
///
/// - Features: `fp8fma`, `sve2`
/// - In C: `svmlalb_f16_mf8_fpm`, `svmlalb_n_f16_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmlalb.nxv8f16", "llvm.aarch64.sve.fp8.fmlalb", "fmlalb", "svmlalb_f16_mf8_fpm", "svmlalb_n_f16_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8fma,sve2")]
pub unsafe fn sve_fp8_fmlalb_nxv8f16(a0: nxv8f16, a1: nxv16i8, a2: nxv16i8) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmlalb.nxv8f16", fn(nxv8f16, nxv16i8, nxv16i8) -> nxv8f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fp8.fmlallbb.lane.nxv4f32`, which becomes `fmlallbb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 15
/// - Features: `fp8fma`, `sve2`
/// - In C: `svmlallbb_lane_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmlallbb.lane.nxv4f32", "llvm.aarch64.sve.fp8.fmlallbb.lane", "fmlallbb", "svmlallbb_lane_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8fma,sve2")]
pub unsafe fn sve_fp8_fmlallbb_lane_nxv4f32<const IMM3: i32>(a0: nxv4f32, a1: nxv16i8, a2: nxv16i8) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "aarch64::sve_fp8_fmlallbb_lane_nxv4f32: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmlallbb.lane.nxv4f32", fn(nxv4f32, nxv16i8, nxv16i8, i32) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fp8.fmlallbb.nxv4f32`, which becomes `fmlallbb`. Needs `nightly`.
///
/// - Features: `fp8fma`, `sve2`
/// - In C: `svmlallbb_f32_mf8_fpm`, `svmlallbb_n_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmlallbb.nxv4f32", "llvm.aarch64.sve.fp8.fmlallbb", "fmlallbb", "svmlallbb_f32_mf8_fpm", "svmlallbb_n_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8fma,sve2")]
pub unsafe fn sve_fp8_fmlallbb_nxv4f32(a0: nxv4f32, a1: nxv16i8, a2: nxv16i8) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmlallbb.nxv4f32", fn(nxv4f32, nxv16i8, nxv16i8) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fp8.fmlallbt.lane.nxv4f32`, which becomes `fmlallbt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 15
/// - Features: `fp8fma`, `sve2`
/// - In C: `svmlallbt_lane_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmlallbt.lane.nxv4f32", "llvm.aarch64.sve.fp8.fmlallbt.lane", "fmlallbt", "svmlallbt_lane_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8fma,sve2")]
pub unsafe fn sve_fp8_fmlallbt_lane_nxv4f32<const IMM3: i32>(a0: nxv4f32, a1: nxv16i8, a2: nxv16i8) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "aarch64::sve_fp8_fmlallbt_lane_nxv4f32: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmlallbt.lane.nxv4f32", fn(nxv4f32, nxv16i8, nxv16i8, i32) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fp8.fmlallbt.nxv4f32`, which becomes `fmlallbt`. Needs `nightly`.
///
/// - Features: `fp8fma`, `sve2`
/// - In C: `svmlallbt_f32_mf8_fpm`, `svmlallbt_n_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmlallbt.nxv4f32", "llvm.aarch64.sve.fp8.fmlallbt", "fmlallbt", "svmlallbt_f32_mf8_fpm", "svmlallbt_n_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8fma,sve2")]
pub unsafe fn sve_fp8_fmlallbt_nxv4f32(a0: nxv4f32, a1: nxv16i8, a2: nxv16i8) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmlallbt.nxv4f32", fn(nxv4f32, nxv16i8, nxv16i8) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fp8.fmlalltb.lane.nxv4f32`, which becomes `fmlalltb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 15
/// - Features: `fp8fma`, `sve2`
/// - In C: `svmlalltb_lane_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmlalltb.lane.nxv4f32", "llvm.aarch64.sve.fp8.fmlalltb.lane", "fmlalltb", "svmlalltb_lane_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8fma,sve2")]
pub unsafe fn sve_fp8_fmlalltb_lane_nxv4f32<const IMM3: i32>(a0: nxv4f32, a1: nxv16i8, a2: nxv16i8) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "aarch64::sve_fp8_fmlalltb_lane_nxv4f32: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmlalltb.lane.nxv4f32", fn(nxv4f32, nxv16i8, nxv16i8, i32) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fp8.fmlalltb.nxv4f32`, which becomes `fmlalltb`. Needs `nightly`.
///
/// - Features: `fp8fma`, `sve2`
/// - In C: `svmlalltb_f32_mf8_fpm`, `svmlalltb_n_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmlalltb.nxv4f32", "llvm.aarch64.sve.fp8.fmlalltb", "fmlalltb", "svmlalltb_f32_mf8_fpm", "svmlalltb_n_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8fma,sve2")]
pub unsafe fn sve_fp8_fmlalltb_nxv4f32(a0: nxv4f32, a1: nxv16i8, a2: nxv16i8) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmlalltb.nxv4f32", fn(nxv4f32, nxv16i8, nxv16i8) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fp8.fmlalltt.lane.nxv4f32`, which becomes `fmlalltt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 15
/// - Features: `fp8fma`, `sve2`
/// - In C: `svmlalltt_lane_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmlalltt.lane.nxv4f32", "llvm.aarch64.sve.fp8.fmlalltt.lane", "fmlalltt", "svmlalltt_lane_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8fma,sve2")]
pub unsafe fn sve_fp8_fmlalltt_lane_nxv4f32<const IMM3: i32>(a0: nxv4f32, a1: nxv16i8, a2: nxv16i8) -> nxv4f32 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "aarch64::sve_fp8_fmlalltt_lane_nxv4f32: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmlalltt.lane.nxv4f32", fn(nxv4f32, nxv16i8, nxv16i8, i32) -> nxv4f32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fp8.fmlalltt.nxv4f32`, which becomes `fmlalltt`. Needs `nightly`.
///
/// - Features: `fp8fma`, `sve2`
/// - In C: `svmlalltt_f32_mf8_fpm`, `svmlalltt_n_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmlalltt.nxv4f32", "llvm.aarch64.sve.fp8.fmlalltt", "fmlalltt", "svmlalltt_f32_mf8_fpm", "svmlalltt_n_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8fma,sve2")]
pub unsafe fn sve_fp8_fmlalltt_nxv4f32(a0: nxv4f32, a1: nxv16i8, a2: nxv16i8) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmlalltt.nxv4f32", fn(nxv4f32, nxv16i8, nxv16i8) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fp8.fmlalt.lane.nxv8f16`, which becomes `fmlalt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 15
/// - Features: `fp8fma`, `sve2`
/// - In C: `svmlalt_lane_f16_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmlalt.lane.nxv8f16", "llvm.aarch64.sve.fp8.fmlalt.lane", "fmlalt", "svmlalt_lane_f16_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8fma,sve2")]
pub unsafe fn sve_fp8_fmlalt_lane_nxv8f16<const IMM3: i32>(a0: nxv8f16, a1: nxv16i8, a2: nxv16i8) -> nxv8f16 {
    const { check(IMM3 >= 0 && IMM3 <= 15, "aarch64::sve_fp8_fmlalt_lane_nxv8f16: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmlalt.lane.nxv8f16", fn(nxv8f16, nxv16i8, nxv16i8, i32) -> nxv8f16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.fp8.fmlalt.nxv8f16`, which becomes `fmlalt`. Needs `nightly`.
///
/// - Features: `fp8fma`, `sve2`
/// - In C: `svmlalt_f16_mf8_fpm`, `svmlalt_n_f16_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmlalt.nxv8f16", "llvm.aarch64.sve.fp8.fmlalt", "fmlalt", "svmlalt_f16_mf8_fpm", "svmlalt_n_f16_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp8fma,sve2")]
pub unsafe fn sve_fp8_fmlalt_nxv8f16(a0: nxv8f16, a1: nxv16i8, a2: nxv16i8) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmlalt.nxv8f16", fn(nxv8f16, nxv16i8, nxv16i8) -> nxv8f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fp8.fmmla.nxv4f32`, which becomes `fmmla`. Needs `nightly`.
///
/// - Features: `sve2`
/// - The build must be for: `f8f16mm`, `f8f32mm`
/// - In C: `svmmla_f16_mf8_fpm`, `svmmla_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmmla.nxv4f32", "llvm.aarch64.sve.fp8.fmmla", "fmmla", "svmmla_f16_mf8_fpm", "svmmla_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "f8f16mm", llvm_intrinsics_has = "f8f32mm")))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_fp8_fmmla_nxv4f32(a0: nxv4f32, a1: nxv16i8, a2: nxv16i8) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmmla.nxv4f32", fn(nxv4f32, nxv16i8, nxv16i8) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.fp8.fmmla.nxv8f16`, which becomes `fmmla`. Needs `nightly`.
///
/// - Features: `sve2`
/// - The build must be for: `f8f16mm`
/// - In C: `svmmla_f16_mf8_fpm`, `svmmla_f32_mf8_fpm`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.fp8.fmmla.nxv8f16", "llvm.aarch64.sve.fp8.fmmla", "fmmla", "svmmla_f16_mf8_fpm", "svmmla_f32_mf8_fpm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "f8f16mm")))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_fp8_fmmla_nxv8f16(a0: nxv8f16, a1: nxv16i8, a2: nxv16i8) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fp8.fmmla.nxv8f16", fn(nxv8f16, nxv16i8, nxv16i8) -> nxv8f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.frecpe.x.nxv2f64`, which becomes `frecpe`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrecpe_f64`
#[doc(alias("llvm.aarch64.sve.frecpe.x.nxv2f64", "llvm.aarch64.sve.frecpe.x", "frecpe", "svrecpe_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frecpe_x_nxv2f64(a0: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frecpe.x.nxv2f64", fn(nxv2f64) -> nxv2f64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.frecpe.x.nxv4f32`, which becomes `frecpe`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrecpe_f32`
#[doc(alias("llvm.aarch64.sve.frecpe.x.nxv4f32", "llvm.aarch64.sve.frecpe.x", "frecpe", "svrecpe_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frecpe_x_nxv4f32(a0: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frecpe.x.nxv4f32", fn(nxv4f32) -> nxv4f32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.frecpe.x.nxv8f16`, which becomes `frecpe`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrecpe_f16`
#[doc(alias("llvm.aarch64.sve.frecpe.x.nxv8f16", "llvm.aarch64.sve.frecpe.x", "frecpe", "svrecpe_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frecpe_x_nxv8f16(a0: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frecpe.x.nxv8f16", fn(nxv8f16) -> nxv8f16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.frecps.x.nxv2f64`, which becomes `frecps`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrecps_f64`
#[doc(alias("llvm.aarch64.sve.frecps.x.nxv2f64", "llvm.aarch64.sve.frecps.x", "frecps", "svrecps_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frecps_x_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frecps.x.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.frecps.x.nxv4f32`, which becomes `frecps`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrecps_f32`
#[doc(alias("llvm.aarch64.sve.frecps.x.nxv4f32", "llvm.aarch64.sve.frecps.x", "frecps", "svrecps_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frecps_x_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frecps.x.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.frecps.x.nxv8f16`, which becomes `frecps`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrecps_f16`
#[doc(alias("llvm.aarch64.sve.frecps.x.nxv8f16", "llvm.aarch64.sve.frecps.x", "frecps", "svrecps_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frecps_x_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frecps.x.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.frecpx.nxv2f64`, which becomes `frecpx`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrecpx_f64_m`, `svrecpx_f64_x`, `svrecpx_f64_z`
#[doc(alias("llvm.aarch64.sve.frecpx.nxv2f64", "llvm.aarch64.sve.frecpx", "frecpx", "svrecpx_f64_m", "svrecpx_f64_x", "svrecpx_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frecpx_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frecpx.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frecpx.nxv4f32`, which becomes `frecpx`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrecpx_f32_m`, `svrecpx_f32_x`, `svrecpx_f32_z`
#[doc(alias("llvm.aarch64.sve.frecpx.nxv4f32", "llvm.aarch64.sve.frecpx", "frecpx", "svrecpx_f32_m", "svrecpx_f32_x", "svrecpx_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frecpx_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frecpx.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frecpx.nxv8f16`, which becomes `frecpx`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrecpx_f16_m`, `svrecpx_f16_x`, `svrecpx_f16_z`
#[doc(alias("llvm.aarch64.sve.frecpx.nxv8f16", "llvm.aarch64.sve.frecpx", "frecpx", "svrecpx_f16_m", "svrecpx_f16_x", "svrecpx_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frecpx_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frecpx.nxv8f16", fn(nxv8f16, sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frint32x.nxv2f64`, which becomes `frint32x`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svrint32x_f64_m`, `svrint32x_f64_x`, `svrint32x_f64_z`
#[doc(alias("llvm.aarch64.sve.frint32x.nxv2f64", "llvm.aarch64.sve.frint32x", "frint32x", "svrint32x_f64_m", "svrint32x_f64_x", "svrint32x_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frint32x_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frint32x.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frint32x.nxv4f32`, which becomes `frint32x`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svrint32x_f32_m`, `svrint32x_f32_x`, `svrint32x_f32_z`
#[doc(alias("llvm.aarch64.sve.frint32x.nxv4f32", "llvm.aarch64.sve.frint32x", "frint32x", "svrint32x_f32_m", "svrint32x_f32_x", "svrint32x_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frint32x_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frint32x.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frint32z.nxv2f64`, which becomes `frint32z`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svrint32z_f64_m`, `svrint32z_f64_x`, `svrint32z_f64_z`
#[doc(alias("llvm.aarch64.sve.frint32z.nxv2f64", "llvm.aarch64.sve.frint32z", "frint32z", "svrint32z_f64_m", "svrint32z_f64_x", "svrint32z_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frint32z_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frint32z.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frint32z.nxv4f32`, which becomes `frint32z`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svrint32z_f32_m`, `svrint32z_f32_x`, `svrint32z_f32_z`
#[doc(alias("llvm.aarch64.sve.frint32z.nxv4f32", "llvm.aarch64.sve.frint32z", "frint32z", "svrint32z_f32_m", "svrint32z_f32_x", "svrint32z_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frint32z_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frint32z.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frint64x.nxv2f64`, which becomes `frint64x`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svrint64x_f64_m`, `svrint64x_f64_x`, `svrint64x_f64_z`
#[doc(alias("llvm.aarch64.sve.frint64x.nxv2f64", "llvm.aarch64.sve.frint64x", "frint64x", "svrint64x_f64_m", "svrint64x_f64_x", "svrint64x_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frint64x_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frint64x.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frint64x.nxv4f32`, which becomes `frint64x`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svrint64x_f32_m`, `svrint64x_f32_x`, `svrint64x_f32_z`
#[doc(alias("llvm.aarch64.sve.frint64x.nxv4f32", "llvm.aarch64.sve.frint64x", "frint64x", "svrint64x_f32_m", "svrint64x_f32_x", "svrint64x_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frint64x_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frint64x.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frint64z.nxv2f64`, which becomes `frint64z`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svrint64z_f64_m`, `svrint64z_f64_x`, `svrint64z_f64_z`
#[doc(alias("llvm.aarch64.sve.frint64z.nxv2f64", "llvm.aarch64.sve.frint64z", "frint64z", "svrint64z_f64_m", "svrint64z_f64_x", "svrint64z_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frint64z_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frint64z.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frint64z.nxv4f32`, which becomes `frint64z`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svrint64z_f32_m`, `svrint64z_f32_x`, `svrint64z_f32_z`
#[doc(alias("llvm.aarch64.sve.frint64z.nxv4f32", "llvm.aarch64.sve.frint64z", "frint64z", "svrint64z_f32_m", "svrint64z_f32_x", "svrint64z_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frint64z_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frint64z.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frinta.nxv2f64`, which becomes `frinta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrinta_f64_m`, `svrinta_f64_x`, `svrinta_f64_z`
#[doc(alias("llvm.aarch64.sve.frinta.nxv2f64", "llvm.aarch64.sve.frinta", "frinta", "svrinta_f64_m", "svrinta_f64_x", "svrinta_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frinta_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frinta.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frinta.nxv4f32`, which becomes `frinta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrinta_f32_m`, `svrinta_f32_x`, `svrinta_f32_z`
#[doc(alias("llvm.aarch64.sve.frinta.nxv4f32", "llvm.aarch64.sve.frinta", "frinta", "svrinta_f32_m", "svrinta_f32_x", "svrinta_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frinta_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frinta.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frinta.nxv8f16`, which becomes `frinta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrinta_f16_m`, `svrinta_f16_x`, `svrinta_f16_z`
#[doc(alias("llvm.aarch64.sve.frinta.nxv8f16", "llvm.aarch64.sve.frinta", "frinta", "svrinta_f16_m", "svrinta_f16_x", "svrinta_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frinta_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frinta.nxv8f16", fn(nxv8f16, sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frinti.nxv2f64`, which becomes `frinti`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrinti_f64_m`, `svrinti_f64_x`, `svrinti_f64_z`
#[doc(alias("llvm.aarch64.sve.frinti.nxv2f64", "llvm.aarch64.sve.frinti", "frinti", "svrinti_f64_m", "svrinti_f64_x", "svrinti_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frinti_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frinti.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frinti.nxv4f32`, which becomes `frinti`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrinti_f32_m`, `svrinti_f32_x`, `svrinti_f32_z`
#[doc(alias("llvm.aarch64.sve.frinti.nxv4f32", "llvm.aarch64.sve.frinti", "frinti", "svrinti_f32_m", "svrinti_f32_x", "svrinti_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frinti_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frinti.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frinti.nxv8f16`, which becomes `frinti`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrinti_f16_m`, `svrinti_f16_x`, `svrinti_f16_z`
#[doc(alias("llvm.aarch64.sve.frinti.nxv8f16", "llvm.aarch64.sve.frinti", "frinti", "svrinti_f16_m", "svrinti_f16_x", "svrinti_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frinti_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frinti.nxv8f16", fn(nxv8f16, sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintm.nxv2f64`, which becomes `frintm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintm_f64_m`, `svrintm_f64_x`, `svrintm_f64_z`
#[doc(alias("llvm.aarch64.sve.frintm.nxv2f64", "llvm.aarch64.sve.frintm", "frintm", "svrintm_f64_m", "svrintm_f64_x", "svrintm_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintm_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintm.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintm.nxv4f32`, which becomes `frintm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintm_f32_m`, `svrintm_f32_x`, `svrintm_f32_z`
#[doc(alias("llvm.aarch64.sve.frintm.nxv4f32", "llvm.aarch64.sve.frintm", "frintm", "svrintm_f32_m", "svrintm_f32_x", "svrintm_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintm_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintm.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintm.nxv8f16`, which becomes `frintm`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintm_f16_m`, `svrintm_f16_x`, `svrintm_f16_z`
#[doc(alias("llvm.aarch64.sve.frintm.nxv8f16", "llvm.aarch64.sve.frintm", "frintm", "svrintm_f16_m", "svrintm_f16_x", "svrintm_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintm_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintm.nxv8f16", fn(nxv8f16, sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintn.nxv2f64`, which becomes `frintn`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintn_f64_m`, `svrintn_f64_x`, `svrintn_f64_z`
#[doc(alias("llvm.aarch64.sve.frintn.nxv2f64", "llvm.aarch64.sve.frintn", "frintn", "svrintn_f64_m", "svrintn_f64_x", "svrintn_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintn_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintn.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintn.nxv4f32`, which becomes `frintn`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintn_f32_m`, `svrintn_f32_x`, `svrintn_f32_z`
#[doc(alias("llvm.aarch64.sve.frintn.nxv4f32", "llvm.aarch64.sve.frintn", "frintn", "svrintn_f32_m", "svrintn_f32_x", "svrintn_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintn_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintn.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintn.nxv8f16`, which becomes `frintn`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintn_f16_m`, `svrintn_f16_x`, `svrintn_f16_z`
#[doc(alias("llvm.aarch64.sve.frintn.nxv8f16", "llvm.aarch64.sve.frintn", "frintn", "svrintn_f16_m", "svrintn_f16_x", "svrintn_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintn_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintn.nxv8f16", fn(nxv8f16, sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintp.nxv2f64`, which becomes `frintp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintp_f64_m`, `svrintp_f64_x`, `svrintp_f64_z`
#[doc(alias("llvm.aarch64.sve.frintp.nxv2f64", "llvm.aarch64.sve.frintp", "frintp", "svrintp_f64_m", "svrintp_f64_x", "svrintp_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintp_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintp.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintp.nxv4f32`, which becomes `frintp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintp_f32_m`, `svrintp_f32_x`, `svrintp_f32_z`
#[doc(alias("llvm.aarch64.sve.frintp.nxv4f32", "llvm.aarch64.sve.frintp", "frintp", "svrintp_f32_m", "svrintp_f32_x", "svrintp_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintp_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintp.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintp.nxv8f16`, which becomes `frintp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintp_f16_m`, `svrintp_f16_x`, `svrintp_f16_z`
#[doc(alias("llvm.aarch64.sve.frintp.nxv8f16", "llvm.aarch64.sve.frintp", "frintp", "svrintp_f16_m", "svrintp_f16_x", "svrintp_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintp_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintp.nxv8f16", fn(nxv8f16, sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintx.nxv2f64`, which becomes `frintx`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintx_f64_m`, `svrintx_f64_x`, `svrintx_f64_z`
#[doc(alias("llvm.aarch64.sve.frintx.nxv2f64", "llvm.aarch64.sve.frintx", "frintx", "svrintx_f64_m", "svrintx_f64_x", "svrintx_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintx_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintx.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintx.nxv4f32`, which becomes `frintx`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintx_f32_m`, `svrintx_f32_x`, `svrintx_f32_z`
#[doc(alias("llvm.aarch64.sve.frintx.nxv4f32", "llvm.aarch64.sve.frintx", "frintx", "svrintx_f32_m", "svrintx_f32_x", "svrintx_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintx_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintx.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintx.nxv8f16`, which becomes `frintx`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintx_f16_m`, `svrintx_f16_x`, `svrintx_f16_z`
#[doc(alias("llvm.aarch64.sve.frintx.nxv8f16", "llvm.aarch64.sve.frintx", "frintx", "svrintx_f16_m", "svrintx_f16_x", "svrintx_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintx_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintx.nxv8f16", fn(nxv8f16, sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintz.nxv2f64`, which becomes `frintz`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintz_f64_m`, `svrintz_f64_x`, `svrintz_f64_z`
#[doc(alias("llvm.aarch64.sve.frintz.nxv2f64", "llvm.aarch64.sve.frintz", "frintz", "svrintz_f64_m", "svrintz_f64_x", "svrintz_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintz_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintz.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintz.nxv4f32`, which becomes `frintz`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintz_f32_m`, `svrintz_f32_x`, `svrintz_f32_z`
#[doc(alias("llvm.aarch64.sve.frintz.nxv4f32", "llvm.aarch64.sve.frintz", "frintz", "svrintz_f32_m", "svrintz_f32_x", "svrintz_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintz_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintz.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frintz.nxv8f16`, which becomes `frintz`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrintz_f16_m`, `svrintz_f16_x`, `svrintz_f16_z`
#[doc(alias("llvm.aarch64.sve.frintz.nxv8f16", "llvm.aarch64.sve.frintz", "frintz", "svrintz_f16_m", "svrintz_f16_x", "svrintz_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frintz_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frintz.nxv8f16", fn(nxv8f16, sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.frsqrte.x.nxv2f64`, which becomes `frsqrte`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrsqrte_f64`
#[doc(alias("llvm.aarch64.sve.frsqrte.x.nxv2f64", "llvm.aarch64.sve.frsqrte.x", "frsqrte", "svrsqrte_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frsqrte_x_nxv2f64(a0: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frsqrte.x.nxv2f64", fn(nxv2f64) -> nxv2f64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.frsqrte.x.nxv4f32`, which becomes `frsqrte`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrsqrte_f32`
#[doc(alias("llvm.aarch64.sve.frsqrte.x.nxv4f32", "llvm.aarch64.sve.frsqrte.x", "frsqrte", "svrsqrte_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frsqrte_x_nxv4f32(a0: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frsqrte.x.nxv4f32", fn(nxv4f32) -> nxv4f32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.frsqrte.x.nxv8f16`, which becomes `frsqrte`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrsqrte_f16`
#[doc(alias("llvm.aarch64.sve.frsqrte.x.nxv8f16", "llvm.aarch64.sve.frsqrte.x", "frsqrte", "svrsqrte_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frsqrte_x_nxv8f16(a0: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frsqrte.x.nxv8f16", fn(nxv8f16) -> nxv8f16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.frsqrts.x.nxv2f64`, which becomes `frsqrts`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrsqrts_f64`
#[doc(alias("llvm.aarch64.sve.frsqrts.x.nxv2f64", "llvm.aarch64.sve.frsqrts.x", "frsqrts", "svrsqrts_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frsqrts_x_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frsqrts.x.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.frsqrts.x.nxv4f32`, which becomes `frsqrts`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrsqrts_f32`
#[doc(alias("llvm.aarch64.sve.frsqrts.x.nxv4f32", "llvm.aarch64.sve.frsqrts.x", "frsqrts", "svrsqrts_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frsqrts_x_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frsqrts.x.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.frsqrts.x.nxv8f16`, which becomes `frsqrts`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrsqrts_f16`
#[doc(alias("llvm.aarch64.sve.frsqrts.x.nxv8f16", "llvm.aarch64.sve.frsqrts.x", "frsqrts", "svrsqrts_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_frsqrts_x_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.frsqrts.x.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.fscale.nxv2f64`, which becomes `fscale`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svscale_f64_m`, `svscale_f64_x`, `svscale_f64_z`, `svscale_n_f64_m`, `svscale_n_f64_x`, `svscale_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fscale.nxv2f64", "llvm.aarch64.sve.fscale", "fscale", "svscale_f64_m", "svscale_f64_x", "svscale_f64_z", "svscale_n_f64_m", "svscale_n_f64_x", "svscale_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fscale_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fscale.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2i64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fscale.nxv4f32`, which becomes `fscale`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svscale_f32_m`, `svscale_f32_x`, `svscale_f32_z`, `svscale_n_f32_m`, `svscale_n_f32_x`, `svscale_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fscale.nxv4f32", "llvm.aarch64.sve.fscale", "fscale", "svscale_f32_m", "svscale_f32_x", "svscale_f32_z", "svscale_n_f32_m", "svscale_n_f32_x", "svscale_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fscale_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fscale.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4i32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fscale.nxv8f16`, which becomes `fscale`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svscale_f16_m`, `svscale_f16_x`, `svscale_f16_z`, `svscale_n_f16_m`, `svscale_n_f16_x`, `svscale_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fscale.nxv8f16", "llvm.aarch64.sve.fscale", "fscale", "svscale_f16_m", "svscale_f16_x", "svscale_f16_z", "svscale_n_f16_m", "svscale_n_f16_x", "svscale_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fscale_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8i16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fscale.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8i16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fsqrt.nxv2f64`, which becomes `fsqrt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsqrt_f64_m`, `svsqrt_f64_x`, `svsqrt_f64_z`
#[doc(alias("llvm.aarch64.sve.fsqrt.nxv2f64", "llvm.aarch64.sve.fsqrt", "fsqrt", "svsqrt_f64_m", "svsqrt_f64_x", "svsqrt_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fsqrt_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fsqrt.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fsqrt.nxv4f32`, which becomes `fsqrt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsqrt_f32_m`, `svsqrt_f32_x`, `svsqrt_f32_z`
#[doc(alias("llvm.aarch64.sve.fsqrt.nxv4f32", "llvm.aarch64.sve.fsqrt", "fsqrt", "svsqrt_f32_m", "svsqrt_f32_x", "svsqrt_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fsqrt_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fsqrt.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fsqrt.nxv8f16`, which becomes `fsqrt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsqrt_f16_m`, `svsqrt_f16_x`, `svsqrt_f16_z`
#[doc(alias("llvm.aarch64.sve.fsqrt.nxv8f16", "llvm.aarch64.sve.fsqrt", "fsqrt", "svsqrt_f16_m", "svsqrt_f16_x", "svsqrt_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fsqrt_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fsqrt.nxv8f16", fn(nxv8f16, sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.fsub.nxv2f64`, which becomes `fsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_f64_m`, `svsub_f64_z`, `svsub_n_f64_m`, `svsub_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fsub.nxv2f64", "llvm.aarch64.sve.fsub", "fsub", "svsub_f64_m", "svsub_f64_z", "svsub_n_f64_m", "svsub_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fsub_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fsub.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fsub.nxv4f32`, which becomes `fsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_f32_m`, `svsub_f32_z`, `svsub_n_f32_m`, `svsub_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fsub.nxv4f32", "llvm.aarch64.sve.fsub", "fsub", "svsub_f32_m", "svsub_f32_z", "svsub_n_f32_m", "svsub_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fsub_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fsub.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fsub.nxv8f16`, which becomes `fsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_f16_m`, `svsub_f16_z`, `svsub_n_f16_m`, `svsub_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fsub.nxv8f16", "llvm.aarch64.sve.fsub", "fsub", "svsub_f16_m", "svsub_f16_z", "svsub_n_f16_m", "svsub_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fsub_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fsub.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fsub.u.nxv2f64`, which becomes `fsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_f64_x`, `svsub_n_f64_x`, `svsubr_f64_x`, `svsubr_n_f64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fsub.u.nxv2f64", "llvm.aarch64.sve.fsub.u", "fsub", "svsub_f64_x", "svsub_n_f64_x", "svsubr_f64_x", "svsubr_n_f64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fsub_u_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fsub.u.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fsub.u.nxv4f32`, which becomes `fsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_f32_x`, `svsub_n_f32_x`, `svsubr_f32_x`, `svsubr_n_f32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fsub.u.nxv4f32", "llvm.aarch64.sve.fsub.u", "fsub", "svsub_f32_x", "svsub_n_f32_x", "svsubr_f32_x", "svsubr_n_f32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fsub_u_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fsub.u.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fsub.u.nxv8f16`, which becomes `fsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_f16_x`, `svsub_n_f16_x`, `svsubr_f16_x`, `svsubr_n_f16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.fsub.u.nxv8f16", "llvm.aarch64.sve.fsub.u", "fsub", "svsub_f16_x", "svsub_n_f16_x", "svsubr_f16_x", "svsubr_n_f16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_fsub_u_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.fsub.u.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fsubr.nxv2f64`, which becomes `fsubr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsubr_f64_m`, `svsubr_f64_z`, `svsubr_n_f64_m`, `svsubr_n_f64_z`
#[doc(alias("llvm.aarch64.sve.fsubr.nxv2f64", "llvm.aarch64.sve.fsubr", "fsubr", "svsubr_f64_m", "svsubr_f64_z", "svsubr_n_f64_m", "svsubr_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fsubr_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fsubr.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fsubr.nxv4f32`, which becomes `fsubr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsubr_f32_m`, `svsubr_f32_z`, `svsubr_n_f32_m`, `svsubr_n_f32_z`
#[doc(alias("llvm.aarch64.sve.fsubr.nxv4f32", "llvm.aarch64.sve.fsubr", "fsubr", "svsubr_f32_m", "svsubr_f32_z", "svsubr_n_f32_m", "svsubr_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fsubr_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fsubr.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.fsubr.nxv8f16`, which becomes `fsubr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsubr_f16_m`, `svsubr_f16_z`, `svsubr_n_f16_m`, `svsubr_n_f16_z`
#[doc(alias("llvm.aarch64.sve.fsubr.nxv8f16", "llvm.aarch64.sve.fsubr", "fsubr", "svsubr_f16_m", "svsubr_f16_z", "svsubr_n_f16_m", "svsubr_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_fsubr_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.fsubr.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ftmad.x.nxv2f64`, which becomes `ftmad`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve`
/// - In C: `svtmad_f64`
#[doc(alias("llvm.aarch64.sve.ftmad.x.nxv2f64", "llvm.aarch64.sve.ftmad.x", "ftmad", "svtmad_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ftmad_x_nxv2f64<const IMM2: i32>(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_ftmad_x_nxv2f64: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ftmad.x.nxv2f64", fn(nxv2f64, nxv2f64, i32) -> nxv2f64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ftmad.x.nxv4f32`, which becomes `ftmad`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve`
/// - In C: `svtmad_f32`
#[doc(alias("llvm.aarch64.sve.ftmad.x.nxv4f32", "llvm.aarch64.sve.ftmad.x", "ftmad", "svtmad_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ftmad_x_nxv4f32<const IMM2: i32>(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_ftmad_x_nxv4f32: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ftmad.x.nxv4f32", fn(nxv4f32, nxv4f32, i32) -> nxv4f32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ftmad.x.nxv8f16`, which becomes `ftmad`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve`
/// - In C: `svtmad_f16`
#[doc(alias("llvm.aarch64.sve.ftmad.x.nxv8f16", "llvm.aarch64.sve.ftmad.x", "ftmad", "svtmad_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ftmad_x_nxv8f16<const IMM2: i32>(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_ftmad_x_nxv8f16: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ftmad.x.nxv8f16", fn(nxv8f16, nxv8f16, i32) -> nxv8f16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ftsmul.x.nxv2f64`, which becomes `ftsmul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtsmul_f64`
#[doc(alias("llvm.aarch64.sve.ftsmul.x.nxv2f64", "llvm.aarch64.sve.ftsmul.x", "ftsmul", "svtsmul_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ftsmul_x_nxv2f64(a0: nxv2f64, a1: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ftsmul.x.nxv2f64", fn(nxv2f64, nxv2i64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ftsmul.x.nxv4f32`, which becomes `ftsmul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtsmul_f32`
#[doc(alias("llvm.aarch64.sve.ftsmul.x.nxv4f32", "llvm.aarch64.sve.ftsmul.x", "ftsmul", "svtsmul_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ftsmul_x_nxv4f32(a0: nxv4f32, a1: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ftsmul.x.nxv4f32", fn(nxv4f32, nxv4i32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ftsmul.x.nxv8f16`, which becomes `ftsmul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtsmul_f16`
#[doc(alias("llvm.aarch64.sve.ftsmul.x.nxv8f16", "llvm.aarch64.sve.ftsmul.x", "ftsmul", "svtsmul_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ftsmul_x_nxv8f16(a0: nxv8f16, a1: nxv8i16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ftsmul.x.nxv8f16", fn(nxv8f16, nxv8i16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ftssel.x.nxv2f64`, which becomes `ftssel`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtssel_f64`
#[doc(alias("llvm.aarch64.sve.ftssel.x.nxv2f64", "llvm.aarch64.sve.ftssel.x", "ftssel", "svtssel_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ftssel_x_nxv2f64(a0: nxv2f64, a1: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ftssel.x.nxv2f64", fn(nxv2f64, nxv2i64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ftssel.x.nxv4f32`, which becomes `ftssel`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtssel_f32`
#[doc(alias("llvm.aarch64.sve.ftssel.x.nxv4f32", "llvm.aarch64.sve.ftssel.x", "ftssel", "svtssel_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ftssel_x_nxv4f32(a0: nxv4f32, a1: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ftssel.x.nxv4f32", fn(nxv4f32, nxv4i32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ftssel.x.nxv8f16`, which becomes `ftssel`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtssel_f16`
#[doc(alias("llvm.aarch64.sve.ftssel.x.nxv8f16", "llvm.aarch64.sve.ftssel.x", "ftssel", "svtssel_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ftssel_x_nxv8f16(a0: nxv8f16, a1: nxv8i16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ftssel.x.nxv8f16", fn(nxv8f16, nxv8i16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.scvtf.f16i32`, which becomes `scvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f16_s32_m`, `svcvt_f16_s32_x`, `svcvt_f16_s32_z`
#[doc(alias("llvm.aarch64.sve.scvtf.f16i32", "scvtf", "svcvt_f16_s32_m", "svcvt_f16_s32_x", "svcvt_f16_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_scvtf_f16i32(a0: nxv8f16, a1: nxv16i1, a2: nxv4i32) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.scvtf.f16i32", fn(nxv8f16, sve::nxv4i1, nxv4i32) -> nxv8f16);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.scvtf.f16i64`, which becomes `scvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f16_s64_m`, `svcvt_f16_s64_x`, `svcvt_f16_s64_z`
#[doc(alias("llvm.aarch64.sve.scvtf.f16i64", "scvtf", "svcvt_f16_s64_m", "svcvt_f16_s64_x", "svcvt_f16_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_scvtf_f16i64(a0: nxv8f16, a1: nxv16i1, a2: nxv2i64) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.scvtf.f16i64", fn(nxv8f16, sve::nxv2i1, nxv2i64) -> nxv8f16);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.scvtf.f32i64`, which becomes `scvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f32_s64_m`, `svcvt_f32_s64_x`, `svcvt_f32_s64_z`
#[doc(alias("llvm.aarch64.sve.scvtf.f32i64", "scvtf", "svcvt_f32_s64_m", "svcvt_f32_s64_x", "svcvt_f32_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_scvtf_f32i64(a0: nxv4f32, a1: nxv16i1, a2: nxv2i64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.scvtf.f32i64", fn(nxv4f32, sve::nxv2i1, nxv2i64) -> nxv4f32);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.scvtf.f64i32`, which becomes `scvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f64_s32_m`, `svcvt_f64_s32_x`, `svcvt_f64_s32_z`
#[doc(alias("llvm.aarch64.sve.scvtf.f64i32", "scvtf", "svcvt_f64_s32_m", "svcvt_f64_s32_x", "svcvt_f64_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_scvtf_f64i32(a0: nxv2f64, a1: nxv16i1, a2: nxv4i32) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.scvtf.f64i32", fn(nxv2f64, sve::nxv2i1, nxv4i32) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.scvtf.nxv2f64.nxv2i64`, which becomes `scvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f64_s64_m`, `svcvt_f64_s64_x`, `svcvt_f64_s64_z`
#[doc(alias("llvm.aarch64.sve.scvtf.nxv2f64.nxv2i64", "llvm.aarch64.sve.scvtf", "scvtf", "svcvt_f64_s64_m", "svcvt_f64_s64_x", "svcvt_f64_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_scvtf_nxv2f64_nxv2i64(a0: nxv2f64, a1: nxv16i1, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.scvtf.nxv2f64.nxv2i64", fn(nxv2f64, sve::nxv2i1, nxv2i64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.scvtf.nxv4f32.nxv4i32`, which becomes `scvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f32_s32_m`, `svcvt_f32_s32_x`, `svcvt_f32_s32_z`
#[doc(alias("llvm.aarch64.sve.scvtf.nxv4f32.nxv4i32", "llvm.aarch64.sve.scvtf", "scvtf", "svcvt_f32_s32_m", "svcvt_f32_s32_x", "svcvt_f32_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_scvtf_nxv4f32_nxv4i32(a0: nxv4f32, a1: nxv16i1, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.scvtf.nxv4f32.nxv4i32", fn(nxv4f32, sve::nxv4i1, nxv4i32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.scvtf.nxv8f16.nxv8i16`, which becomes `scvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f16_s16_m`, `svcvt_f16_s16_x`, `svcvt_f16_s16_z`
#[doc(alias("llvm.aarch64.sve.scvtf.nxv8f16.nxv8i16", "llvm.aarch64.sve.scvtf", "scvtf", "svcvt_f16_s16_m", "svcvt_f16_s16_x", "svcvt_f16_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_scvtf_nxv8f16_nxv8i16(a0: nxv8f16, a1: nxv16i1, a2: nxv8i16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.scvtf.nxv8f16.nxv8i16", fn(nxv8f16, sve::nxv8i1, nxv8i16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.ucvtf.f16i32`, which becomes `ucvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f16_u32_m`, `svcvt_f16_u32_x`, `svcvt_f16_u32_z`
#[doc(alias("llvm.aarch64.sve.ucvtf.f16i32", "ucvtf", "svcvt_f16_u32_m", "svcvt_f16_u32_x", "svcvt_f16_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ucvtf_f16i32(a0: nxv8f16, a1: nxv16i1, a2: nxv4i32) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ucvtf.f16i32", fn(nxv8f16, sve::nxv4i1, nxv4i32) -> nxv8f16);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.ucvtf.f16i64`, which becomes `ucvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f16_u64_m`, `svcvt_f16_u64_x`, `svcvt_f16_u64_z`
#[doc(alias("llvm.aarch64.sve.ucvtf.f16i64", "ucvtf", "svcvt_f16_u64_m", "svcvt_f16_u64_x", "svcvt_f16_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ucvtf_f16i64(a0: nxv8f16, a1: nxv16i1, a2: nxv2i64) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ucvtf.f16i64", fn(nxv8f16, sve::nxv2i1, nxv2i64) -> nxv8f16);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.ucvtf.f32i64`, which becomes `ucvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f32_u64_m`, `svcvt_f32_u64_x`, `svcvt_f32_u64_z`
#[doc(alias("llvm.aarch64.sve.ucvtf.f32i64", "ucvtf", "svcvt_f32_u64_m", "svcvt_f32_u64_x", "svcvt_f32_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ucvtf_f32i64(a0: nxv4f32, a1: nxv16i1, a2: nxv2i64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ucvtf.f32i64", fn(nxv4f32, sve::nxv2i1, nxv2i64) -> nxv4f32);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.ucvtf.f64i32`, which becomes `ucvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f64_u32_m`, `svcvt_f64_u32_x`, `svcvt_f64_u32_z`
#[doc(alias("llvm.aarch64.sve.ucvtf.f64i32", "ucvtf", "svcvt_f64_u32_m", "svcvt_f64_u32_x", "svcvt_f64_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ucvtf_f64i32(a0: nxv2f64, a1: nxv16i1, a2: nxv4i32) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ucvtf.f64i32", fn(nxv2f64, sve::nxv2i1, nxv4i32) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.ucvtf.nxv2f64.nxv2i64`, which becomes `ucvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f64_u64_m`, `svcvt_f64_u64_x`, `svcvt_f64_u64_z`
#[doc(alias("llvm.aarch64.sve.ucvtf.nxv2f64.nxv2i64", "llvm.aarch64.sve.ucvtf", "ucvtf", "svcvt_f64_u64_m", "svcvt_f64_u64_x", "svcvt_f64_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ucvtf_nxv2f64_nxv2i64(a0: nxv2f64, a1: nxv16i1, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ucvtf.nxv2f64.nxv2i64", fn(nxv2f64, sve::nxv2i1, nxv2i64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.ucvtf.nxv4f32.nxv4i32`, which becomes `ucvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f32_u32_m`, `svcvt_f32_u32_x`, `svcvt_f32_u32_z`
#[doc(alias("llvm.aarch64.sve.ucvtf.nxv4f32.nxv4i32", "llvm.aarch64.sve.ucvtf", "ucvtf", "svcvt_f32_u32_m", "svcvt_f32_u32_x", "svcvt_f32_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ucvtf_nxv4f32_nxv4i32(a0: nxv4f32, a1: nxv16i1, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ucvtf.nxv4f32.nxv4i32", fn(nxv4f32, sve::nxv4i1, nxv4i32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.ucvtf.nxv8f16.nxv8i16`, which becomes `ucvtf`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcvt_f16_u16_m`, `svcvt_f16_u16_x`, `svcvt_f16_u16_z`
#[doc(alias("llvm.aarch64.sve.ucvtf.nxv8f16.nxv8i16", "llvm.aarch64.sve.ucvtf", "ucvtf", "svcvt_f16_u16_m", "svcvt_f16_u16_x", "svcvt_f16_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ucvtf_nxv8f16_nxv8i16(a0: nxv8f16, a1: nxv16i1, a2: nxv8i16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ucvtf.nxv8f16.nxv8i16", fn(nxv8f16, sve::nxv8i1, nxv8i16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}
