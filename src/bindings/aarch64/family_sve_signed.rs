// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.aarch64.sve.saba.nxv16i8`, which becomes `saba`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaba_n_s8`, `svaba_s8`
#[doc(alias("llvm.aarch64.sve.saba.nxv16i8", "llvm.aarch64.sve.saba", "saba", "svaba_n_s8", "svaba_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saba_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saba.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.saba.nxv2i64`, which becomes `saba`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaba_n_s64`, `svaba_s64`
#[doc(alias("llvm.aarch64.sve.saba.nxv2i64", "llvm.aarch64.sve.saba", "saba", "svaba_n_s64", "svaba_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saba_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saba.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.saba.nxv4i32`, which becomes `saba`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaba_n_s32`, `svaba_s32`
#[doc(alias("llvm.aarch64.sve.saba.nxv4i32", "llvm.aarch64.sve.saba", "saba", "svaba_n_s32", "svaba_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saba_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saba.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.saba.nxv8i16`, which becomes `saba`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaba_n_s16`, `svaba_s16`
#[doc(alias("llvm.aarch64.sve.saba.nxv8i16", "llvm.aarch64.sve.saba", "saba", "svaba_n_s16", "svaba_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saba_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saba.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sabalb.nxv2i64`, which becomes `sabalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabalb_n_s64`, `svabalb_s64`
#[doc(alias("llvm.aarch64.sve.sabalb.nxv2i64", "llvm.aarch64.sve.sabalb", "sabalb", "svabalb_n_s64", "svabalb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sabalb_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabalb.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sabalb.nxv4i32`, which becomes `sabalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabalb_n_s32`, `svabalb_s32`
#[doc(alias("llvm.aarch64.sve.sabalb.nxv4i32", "llvm.aarch64.sve.sabalb", "sabalb", "svabalb_n_s32", "svabalb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sabalb_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabalb.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sabalb.nxv8i16`, which becomes `sabalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabalb_n_s16`, `svabalb_s16`
#[doc(alias("llvm.aarch64.sve.sabalb.nxv8i16", "llvm.aarch64.sve.sabalb", "sabalb", "svabalb_n_s16", "svabalb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sabalb_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabalb.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sabalt.nxv2i64`, which becomes `sabalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabalt_n_s64`, `svabalt_s64`
#[doc(alias("llvm.aarch64.sve.sabalt.nxv2i64", "llvm.aarch64.sve.sabalt", "sabalt", "svabalt_n_s64", "svabalt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sabalt_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabalt.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sabalt.nxv4i32`, which becomes `sabalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabalt_n_s32`, `svabalt_s32`
#[doc(alias("llvm.aarch64.sve.sabalt.nxv4i32", "llvm.aarch64.sve.sabalt", "sabalt", "svabalt_n_s32", "svabalt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sabalt_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabalt.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sabalt.nxv8i16`, which becomes `sabalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabalt_n_s16`, `svabalt_s16`
#[doc(alias("llvm.aarch64.sve.sabalt.nxv8i16", "llvm.aarch64.sve.sabalt", "sabalt", "svabalt_n_s16", "svabalt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sabalt_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabalt.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sabd.nxv16i8`, which becomes `sabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_s8_m`, `svabd_n_s8_z`, `svabd_s8_m`, `svabd_s8_z`
#[doc(alias("llvm.aarch64.sve.sabd.nxv16i8", "llvm.aarch64.sve.sabd", "sabd", "svabd_n_s8_m", "svabd_n_s8_z", "svabd_s8_m", "svabd_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sabd_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabd.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sabd.nxv2i64`, which becomes `sabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_s64_m`, `svabd_n_s64_z`, `svabd_s64_m`, `svabd_s64_z`
#[doc(alias("llvm.aarch64.sve.sabd.nxv2i64", "llvm.aarch64.sve.sabd", "sabd", "svabd_n_s64_m", "svabd_n_s64_z", "svabd_s64_m", "svabd_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sabd_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabd.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sabd.nxv4i32`, which becomes `sabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_s32_m`, `svabd_n_s32_z`, `svabd_s32_m`, `svabd_s32_z`
#[doc(alias("llvm.aarch64.sve.sabd.nxv4i32", "llvm.aarch64.sve.sabd", "sabd", "svabd_n_s32_m", "svabd_n_s32_z", "svabd_s32_m", "svabd_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sabd_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabd.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sabd.nxv8i16`, which becomes `sabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_s16_m`, `svabd_n_s16_z`, `svabd_s16_m`, `svabd_s16_z`
#[doc(alias("llvm.aarch64.sve.sabd.nxv8i16", "llvm.aarch64.sve.sabd", "sabd", "svabd_n_s16_m", "svabd_n_s16_z", "svabd_s16_m", "svabd_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sabd_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabd.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sabd.u.nxv16i8`, which becomes `sabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_s8_x`, `svabd_s8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sabd.u.nxv16i8", "llvm.aarch64.sve.sabd.u", "sabd", "svabd_n_s8_x", "svabd_s8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_sabd_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sabd.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sabd.u.nxv2i64`, which becomes `sabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_s64_x`, `svabd_s64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sabd.u.nxv2i64", "llvm.aarch64.sve.sabd.u", "sabd", "svabd_n_s64_x", "svabd_s64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_sabd_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sabd.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sabd.u.nxv4i32`, which becomes `sabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_s32_x`, `svabd_s32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sabd.u.nxv4i32", "llvm.aarch64.sve.sabd.u", "sabd", "svabd_n_s32_x", "svabd_s32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_sabd_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sabd.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sabd.u.nxv8i16`, which becomes `sabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_s16_x`, `svabd_s16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sabd.u.nxv8i16", "llvm.aarch64.sve.sabd.u", "sabd", "svabd_n_s16_x", "svabd_s16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_sabd_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sabd.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sabdlb.nxv2i64`, which becomes `sabdlb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabdlb_n_s64`, `svabdlb_s64`
#[doc(alias("llvm.aarch64.sve.sabdlb.nxv2i64", "llvm.aarch64.sve.sabdlb", "sabdlb", "svabdlb_n_s64", "svabdlb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sabdlb_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabdlb.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sabdlb.nxv4i32`, which becomes `sabdlb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabdlb_n_s32`, `svabdlb_s32`
#[doc(alias("llvm.aarch64.sve.sabdlb.nxv4i32", "llvm.aarch64.sve.sabdlb", "sabdlb", "svabdlb_n_s32", "svabdlb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sabdlb_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabdlb.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sabdlb.nxv8i16`, which becomes `sabdlb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabdlb_n_s16`, `svabdlb_s16`
#[doc(alias("llvm.aarch64.sve.sabdlb.nxv8i16", "llvm.aarch64.sve.sabdlb", "sabdlb", "svabdlb_n_s16", "svabdlb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sabdlb_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabdlb.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sabdlt.nxv2i64`, which becomes `sabdlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabdlt_n_s64`, `svabdlt_s64`
#[doc(alias("llvm.aarch64.sve.sabdlt.nxv2i64", "llvm.aarch64.sve.sabdlt", "sabdlt", "svabdlt_n_s64", "svabdlt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sabdlt_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabdlt.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sabdlt.nxv4i32`, which becomes `sabdlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabdlt_n_s32`, `svabdlt_s32`
#[doc(alias("llvm.aarch64.sve.sabdlt.nxv4i32", "llvm.aarch64.sve.sabdlt", "sabdlt", "svabdlt_n_s32", "svabdlt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sabdlt_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabdlt.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sabdlt.nxv8i16`, which becomes `sabdlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabdlt_n_s16`, `svabdlt_s16`
#[doc(alias("llvm.aarch64.sve.sabdlt.nxv8i16", "llvm.aarch64.sve.sabdlt", "sabdlt", "svabdlt_n_s16", "svabdlt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sabdlt_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sabdlt.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sadalp.nxv2i64`, which becomes `sadalp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svadalp_s64_m`, `svadalp_s64_x`, `svadalp_s64_z`
#[doc(alias("llvm.aarch64.sve.sadalp.nxv2i64", "llvm.aarch64.sve.sadalp", "sadalp", "svadalp_s64_m", "svadalp_s64_x", "svadalp_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sadalp_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sadalp.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv4i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sadalp.nxv4i32`, which becomes `sadalp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svadalp_s32_m`, `svadalp_s32_x`, `svadalp_s32_z`
#[doc(alias("llvm.aarch64.sve.sadalp.nxv4i32", "llvm.aarch64.sve.sadalp", "sadalp", "svadalp_s32_m", "svadalp_s32_x", "svadalp_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sadalp_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sadalp.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv8i16) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sadalp.nxv8i16`, which becomes `sadalp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svadalp_s16_m`, `svadalp_s16_x`, `svadalp_s16_z`
#[doc(alias("llvm.aarch64.sve.sadalp.nxv8i16", "llvm.aarch64.sve.sadalp", "sadalp", "svadalp_s16_m", "svadalp_s16_x", "svadalp_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sadalp_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sadalp.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv16i8) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.saddlb.nxv2i64`, which becomes `saddlb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlb_n_s64`, `svaddlb_s64`
#[doc(alias("llvm.aarch64.sve.saddlb.nxv2i64", "llvm.aarch64.sve.saddlb", "saddlb", "svaddlb_n_s64", "svaddlb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddlb_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddlb.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddlb.nxv4i32`, which becomes `saddlb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlb_n_s32`, `svaddlb_s32`
#[doc(alias("llvm.aarch64.sve.saddlb.nxv4i32", "llvm.aarch64.sve.saddlb", "saddlb", "svaddlb_n_s32", "svaddlb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddlb_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddlb.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddlb.nxv8i16`, which becomes `saddlb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlb_n_s16`, `svaddlb_s16`
#[doc(alias("llvm.aarch64.sve.saddlb.nxv8i16", "llvm.aarch64.sve.saddlb", "saddlb", "svaddlb_n_s16", "svaddlb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddlb_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddlb.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddlbt.nxv2i64`, which becomes `saddlbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlbt_n_s64`, `svaddlbt_s64`
#[doc(alias("llvm.aarch64.sve.saddlbt.nxv2i64", "llvm.aarch64.sve.saddlbt", "saddlbt", "svaddlbt_n_s64", "svaddlbt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddlbt_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddlbt.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddlbt.nxv4i32`, which becomes `saddlbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlbt_n_s32`, `svaddlbt_s32`
#[doc(alias("llvm.aarch64.sve.saddlbt.nxv4i32", "llvm.aarch64.sve.saddlbt", "saddlbt", "svaddlbt_n_s32", "svaddlbt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddlbt_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddlbt.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddlbt.nxv8i16`, which becomes `saddlbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlbt_n_s16`, `svaddlbt_s16`
#[doc(alias("llvm.aarch64.sve.saddlbt.nxv8i16", "llvm.aarch64.sve.saddlbt", "saddlbt", "svaddlbt_n_s16", "svaddlbt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddlbt_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddlbt.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddlt.nxv2i64`, which becomes `saddlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlt_n_s64`, `svaddlt_s64`
#[doc(alias("llvm.aarch64.sve.saddlt.nxv2i64", "llvm.aarch64.sve.saddlt", "saddlt", "svaddlt_n_s64", "svaddlt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddlt_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddlt.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddlt.nxv4i32`, which becomes `saddlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlt_n_s32`, `svaddlt_s32`
#[doc(alias("llvm.aarch64.sve.saddlt.nxv4i32", "llvm.aarch64.sve.saddlt", "saddlt", "svaddlt_n_s32", "svaddlt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddlt_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddlt.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddlt.nxv8i16`, which becomes `saddlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlt_n_s16`, `svaddlt_s16`
#[doc(alias("llvm.aarch64.sve.saddlt.nxv8i16", "llvm.aarch64.sve.saddlt", "saddlt", "svaddlt_n_s16", "svaddlt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddlt_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddlt.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddv.nxv16i8`, which becomes `saddv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svaddv_s8`
#[doc(alias("llvm.aarch64.sve.saddv.nxv16i8", "llvm.aarch64.sve.saddv", "saddv", "svaddv_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_saddv_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddv.nxv16i8", fn(nxv16i1, nxv16i8) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddv.nxv2i64`, which becomes `uaddv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svaddv_s64`
#[doc(alias("llvm.aarch64.sve.saddv.nxv2i64", "llvm.aarch64.sve.saddv", "uaddv", "svaddv_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_saddv_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddv.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.saddv.nxv4i32`, which becomes `saddv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svaddv_s32`
#[doc(alias("llvm.aarch64.sve.saddv.nxv4i32", "llvm.aarch64.sve.saddv", "saddv", "svaddv_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_saddv_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddv.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> i64);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.saddv.nxv8i16`, which becomes `saddv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svaddv_s16`
#[doc(alias("llvm.aarch64.sve.saddv.nxv8i16", "llvm.aarch64.sve.saddv", "saddv", "svaddv_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_saddv_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddv.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> i64);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.saddwb.nxv2i64`, which becomes `saddwb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddwb_n_s64`, `svaddwb_s64`
#[doc(alias("llvm.aarch64.sve.saddwb.nxv2i64", "llvm.aarch64.sve.saddwb", "saddwb", "svaddwb_n_s64", "svaddwb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddwb_nxv2i64(a0: nxv2i64, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddwb.nxv2i64", fn(nxv2i64, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddwb.nxv4i32`, which becomes `saddwb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddwb_n_s32`, `svaddwb_s32`
#[doc(alias("llvm.aarch64.sve.saddwb.nxv4i32", "llvm.aarch64.sve.saddwb", "saddwb", "svaddwb_n_s32", "svaddwb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddwb_nxv4i32(a0: nxv4i32, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddwb.nxv4i32", fn(nxv4i32, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddwb.nxv8i16`, which becomes `saddwb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddwb_n_s16`, `svaddwb_s16`
#[doc(alias("llvm.aarch64.sve.saddwb.nxv8i16", "llvm.aarch64.sve.saddwb", "saddwb", "svaddwb_n_s16", "svaddwb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddwb_nxv8i16(a0: nxv8i16, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddwb.nxv8i16", fn(nxv8i16, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddwt.nxv2i64`, which becomes `saddwt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddwt_n_s64`, `svaddwt_s64`
#[doc(alias("llvm.aarch64.sve.saddwt.nxv2i64", "llvm.aarch64.sve.saddwt", "saddwt", "svaddwt_n_s64", "svaddwt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddwt_nxv2i64(a0: nxv2i64, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddwt.nxv2i64", fn(nxv2i64, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddwt.nxv4i32`, which becomes `saddwt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddwt_n_s32`, `svaddwt_s32`
#[doc(alias("llvm.aarch64.sve.saddwt.nxv4i32", "llvm.aarch64.sve.saddwt", "saddwt", "svaddwt_n_s32", "svaddwt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddwt_nxv4i32(a0: nxv4i32, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddwt.nxv4i32", fn(nxv4i32, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.saddwt.nxv8i16`, which becomes `saddwt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddwt_n_s16`, `svaddwt_s16`
#[doc(alias("llvm.aarch64.sve.saddwt.nxv8i16", "llvm.aarch64.sve.saddwt", "saddwt", "svaddwt_n_s16", "svaddwt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_saddwt_nxv8i16(a0: nxv8i16, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.saddwt.nxv8i16", fn(nxv8i16, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sbclb.nxv2i64`, which becomes `sbclb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsbclb_n_u64`, `svsbclb_u64`
#[doc(alias("llvm.aarch64.sve.sbclb.nxv2i64", "llvm.aarch64.sve.sbclb", "sbclb", "svsbclb_n_u64", "svsbclb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sbclb_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sbclb.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sbclb.nxv4i32`, which becomes `sbclb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsbclb_n_u32`, `svsbclb_u32`
#[doc(alias("llvm.aarch64.sve.sbclb.nxv4i32", "llvm.aarch64.sve.sbclb", "sbclb", "svsbclb_n_u32", "svsbclb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sbclb_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sbclb.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sbclt.nxv2i64`, which becomes `sbclt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsbclt_n_u64`, `svsbclt_u64`
#[doc(alias("llvm.aarch64.sve.sbclt.nxv2i64", "llvm.aarch64.sve.sbclt", "sbclt", "svsbclt_n_u64", "svsbclt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sbclt_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sbclt.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sbclt.nxv4i32`, which becomes `sbclt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsbclt_n_u32`, `svsbclt_u32`
#[doc(alias("llvm.aarch64.sve.sbclt.nxv4i32", "llvm.aarch64.sve.sbclt", "sbclt", "svsbclt_n_u32", "svsbclt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sbclt_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sbclt.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sclamp.nxv16i8`, which becomes `sclamp`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svclamp_s8`
#[doc(alias("llvm.aarch64.sve.sclamp.nxv16i8", "llvm.aarch64.sve.sclamp", "sclamp", "svclamp_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sclamp_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sclamp.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sclamp.nxv2i64`, which becomes `sclamp`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svclamp_s64`
#[doc(alias("llvm.aarch64.sve.sclamp.nxv2i64", "llvm.aarch64.sve.sclamp", "sclamp", "svclamp_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sclamp_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sclamp.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sclamp.nxv4i32`, which becomes `sclamp`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svclamp_s32`
#[doc(alias("llvm.aarch64.sve.sclamp.nxv4i32", "llvm.aarch64.sve.sclamp", "sclamp", "svclamp_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sclamp_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sclamp.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sclamp.nxv8i16`, which becomes `sclamp`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svclamp_s16`
#[doc(alias("llvm.aarch64.sve.sclamp.nxv8i16", "llvm.aarch64.sve.sclamp", "sclamp", "svclamp_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sclamp_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sclamp.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sdiv.nxv2i64`, which becomes `sdiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_n_s64_m`, `svdiv_n_s64_z`, `svdiv_s64_m`, `svdiv_s64_z`
#[doc(alias("llvm.aarch64.sve.sdiv.nxv2i64", "llvm.aarch64.sve.sdiv", "sdiv", "svdiv_n_s64_m", "svdiv_n_s64_z", "svdiv_s64_m", "svdiv_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sdiv_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sdiv.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sdiv.nxv4i32`, which becomes `sdiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_n_s32_m`, `svdiv_n_s32_z`, `svdiv_s32_m`, `svdiv_s32_z`
#[doc(alias("llvm.aarch64.sve.sdiv.nxv4i32", "llvm.aarch64.sve.sdiv", "sdiv", "svdiv_n_s32_m", "svdiv_n_s32_z", "svdiv_s32_m", "svdiv_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sdiv_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sdiv.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sdiv.u.nxv2i64`, which becomes `sdiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_n_s64_x`, `svdiv_s64_x`, `svdivr_n_s64_x`, `svdivr_s64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sdiv.u.nxv2i64", "llvm.aarch64.sve.sdiv.u", "sdiv", "svdiv_n_s64_x", "svdiv_s64_x", "svdivr_n_s64_x", "svdivr_s64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_sdiv_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sdiv.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sdiv.u.nxv4i32`, which becomes `sdiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_n_s32_x`, `svdiv_s32_x`, `svdivr_n_s32_x`, `svdivr_s32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sdiv.u.nxv4i32", "llvm.aarch64.sve.sdiv.u", "sdiv", "svdiv_n_s32_x", "svdiv_s32_x", "svdivr_n_s32_x", "svdivr_s32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_sdiv_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sdiv.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sdivr.nxv2i64`, which becomes `sdivr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdivr_n_s64_m`, `svdivr_n_s64_z`, `svdivr_s64_m`, `svdivr_s64_z`
#[doc(alias("llvm.aarch64.sve.sdivr.nxv2i64", "llvm.aarch64.sve.sdivr", "sdivr", "svdivr_n_s64_m", "svdivr_n_s64_z", "svdivr_s64_m", "svdivr_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sdivr_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sdivr.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sdivr.nxv4i32`, which becomes `sdivr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdivr_n_s32_m`, `svdivr_n_s32_z`, `svdivr_s32_m`, `svdivr_s32_z`
#[doc(alias("llvm.aarch64.sve.sdivr.nxv4i32", "llvm.aarch64.sve.sdivr", "sdivr", "svdivr_n_s32_m", "svdivr_n_s32_z", "svdivr_s32_m", "svdivr_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sdivr_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sdivr.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sdot.lane.nxv2i64`, which becomes `sdot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `sve`
/// - In C: `svdot_lane_s64`
#[doc(alias("llvm.aarch64.sve.sdot.lane.nxv2i64", "llvm.aarch64.sve.sdot.lane", "sdot", "svdot_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sdot_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv8i16, a2: nxv8i16) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::sve_sdot_lane_nxv2i64: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sdot.lane.nxv2i64", fn(nxv2i64, nxv8i16, nxv8i16, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sdot.lane.nxv4i32`, which becomes `sdot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve`
/// - In C: `svdot_lane_s32`
#[doc(alias("llvm.aarch64.sve.sdot.lane.nxv4i32", "llvm.aarch64.sve.sdot.lane", "sdot", "svdot_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sdot_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv16i8, a2: nxv16i8) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_sdot_lane_nxv4i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sdot.lane.nxv4i32", fn(nxv4i32, nxv16i8, nxv16i8, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sdot.lane.x2.nxv4i32`, which becomes `sdot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2p1`
#[doc(alias("llvm.aarch64.sve.sdot.lane.x2.nxv4i32", "llvm.aarch64.sve.sdot.lane.x2", "sdot"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sdot_lane_x2_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_sdot_lane_x2_nxv4i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sdot.lane.x2.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sdot.nxv2i64`, which becomes `sdot`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdot_n_s64`, `svdot_s64`
#[doc(alias("llvm.aarch64.sve.sdot.nxv2i64", "llvm.aarch64.sve.sdot", "sdot", "svdot_n_s64", "svdot_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sdot_nxv2i64(a0: nxv2i64, a1: nxv8i16, a2: nxv8i16) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sdot.nxv2i64", fn(nxv2i64, nxv8i16, nxv8i16) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sdot.nxv4i32`, which becomes `sdot`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdot_n_s32`, `svdot_s32`
#[doc(alias("llvm.aarch64.sve.sdot.nxv4i32", "llvm.aarch64.sve.sdot", "sdot", "svdot_n_s32", "svdot_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sdot_nxv4i32(a0: nxv4i32, a1: nxv16i8, a2: nxv16i8) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sdot.nxv4i32", fn(nxv4i32, nxv16i8, nxv16i8) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sdot.x2.nxv4i32`, which becomes `sdot`. Needs `nightly`.
///
/// - Features: `sve2p1`
#[doc(alias("llvm.aarch64.sve.sdot.x2.nxv4i32", "llvm.aarch64.sve.sdot.x2", "sdot"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sdot_x2_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sdot.x2.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.setffr`, which becomes `setffr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `__builtin_sve_svsetffr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.setffr", "setffr", "__builtin_sve_svsetffr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_setffr() {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.setffr", fn() -> ());
        intrinsic()
    }
}

/// `llvm.aarch64.sve.shadd.nxv16i8`, which becomes `shadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhadd_n_s8_m`, `svhadd_n_s8_x`, `svhadd_n_s8_z`, `svhadd_s8_m`, `svhadd_s8_x`, `svhadd_s8_z`
#[doc(alias("llvm.aarch64.sve.shadd.nxv16i8", "llvm.aarch64.sve.shadd", "shadd", "svhadd_n_s8_m", "svhadd_n_s8_x", "svhadd_n_s8_z", "svhadd_s8_m", "svhadd_s8_x", "svhadd_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shadd_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shadd.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.shadd.nxv2i64`, which becomes `shadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhadd_n_s64_m`, `svhadd_n_s64_x`, `svhadd_n_s64_z`, `svhadd_s64_m`, `svhadd_s64_x`, `svhadd_s64_z`
#[doc(alias("llvm.aarch64.sve.shadd.nxv2i64", "llvm.aarch64.sve.shadd", "shadd", "svhadd_n_s64_m", "svhadd_n_s64_x", "svhadd_n_s64_z", "svhadd_s64_m", "svhadd_s64_x", "svhadd_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shadd_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shadd.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.shadd.nxv4i32`, which becomes `shadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhadd_n_s32_m`, `svhadd_n_s32_x`, `svhadd_n_s32_z`, `svhadd_s32_m`, `svhadd_s32_x`, `svhadd_s32_z`
#[doc(alias("llvm.aarch64.sve.shadd.nxv4i32", "llvm.aarch64.sve.shadd", "shadd", "svhadd_n_s32_m", "svhadd_n_s32_x", "svhadd_n_s32_z", "svhadd_s32_m", "svhadd_s32_x", "svhadd_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shadd_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shadd.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.shadd.nxv8i16`, which becomes `shadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhadd_n_s16_m`, `svhadd_n_s16_x`, `svhadd_n_s16_z`, `svhadd_s16_m`, `svhadd_s16_x`, `svhadd_s16_z`
#[doc(alias("llvm.aarch64.sve.shadd.nxv8i16", "llvm.aarch64.sve.shadd", "shadd", "svhadd_n_s16_m", "svhadd_n_s16_x", "svhadd_n_s16_z", "svhadd_s16_m", "svhadd_s16_x", "svhadd_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shadd_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shadd.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.shrnb.nxv2i64`, which becomes `shrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `sve2`
/// - In C: `svshrnb_n_s64`, `svshrnb_n_u64`
#[doc(alias("llvm.aarch64.sve.shrnb.nxv2i64", "llvm.aarch64.sve.shrnb", "shrnb", "svshrnb_n_s64", "svshrnb_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shrnb_nxv2i64<const IMM1: i32>(a0: nxv2i64) -> nxv4i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::sve_shrnb_nxv2i64: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shrnb.nxv2i64", fn(nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.shrnb.nxv4i32`, which becomes `shrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `sve2`
/// - In C: `svshrnb_n_s32`, `svshrnb_n_u32`
#[doc(alias("llvm.aarch64.sve.shrnb.nxv4i32", "llvm.aarch64.sve.shrnb", "shrnb", "svshrnb_n_s32", "svshrnb_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shrnb_nxv4i32<const IMM1: i32>(a0: nxv4i32) -> nxv8i16 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::sve_shrnb_nxv4i32: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shrnb.nxv4i32", fn(nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.shrnb.nxv8i16`, which becomes `shrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `sve2`
/// - In C: `svshrnb_n_s16`, `svshrnb_n_u16`
#[doc(alias("llvm.aarch64.sve.shrnb.nxv8i16", "llvm.aarch64.sve.shrnb", "shrnb", "svshrnb_n_s16", "svshrnb_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shrnb_nxv8i16<const IMM1: i32>(a0: nxv8i16) -> nxv16i8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::sve_shrnb_nxv8i16: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shrnb.nxv8i16", fn(nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.shrnt.nxv2i64`, which becomes `shrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svshrnt_n_s64`, `svshrnt_n_u64`
#[doc(alias("llvm.aarch64.sve.shrnt.nxv2i64", "llvm.aarch64.sve.shrnt", "shrnt", "svshrnt_n_s64", "svshrnt_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shrnt_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv2i64) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_shrnt_nxv2i64: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shrnt.nxv2i64", fn(nxv4i32, nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.shrnt.nxv4i32`, which becomes `shrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svshrnt_n_s32`, `svshrnt_n_u32`
#[doc(alias("llvm.aarch64.sve.shrnt.nxv4i32", "llvm.aarch64.sve.shrnt", "shrnt", "svshrnt_n_s32", "svshrnt_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shrnt_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv4i32) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_shrnt_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shrnt.nxv4i32", fn(nxv8i16, nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.shrnt.nxv8i16`, which becomes `shrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svshrnt_n_s16`, `svshrnt_n_u16`
#[doc(alias("llvm.aarch64.sve.shrnt.nxv8i16", "llvm.aarch64.sve.shrnt", "shrnt", "svshrnt_n_s16", "svshrnt_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shrnt_nxv8i16<const IMM2: i32>(a0: nxv16i8, a1: nxv8i16) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_shrnt_nxv8i16: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shrnt.nxv8i16", fn(nxv16i8, nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.shsub.nxv16i8`, which becomes `shsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_s8_m`, `svhsub_n_s8_z`, `svhsub_s8_m`, `svhsub_s8_z`
#[doc(alias("llvm.aarch64.sve.shsub.nxv16i8", "llvm.aarch64.sve.shsub", "shsub", "svhsub_n_s8_m", "svhsub_n_s8_z", "svhsub_s8_m", "svhsub_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shsub_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shsub.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.shsub.nxv2i64`, which becomes `shsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_s64_m`, `svhsub_n_s64_z`, `svhsub_s64_m`, `svhsub_s64_z`
#[doc(alias("llvm.aarch64.sve.shsub.nxv2i64", "llvm.aarch64.sve.shsub", "shsub", "svhsub_n_s64_m", "svhsub_n_s64_z", "svhsub_s64_m", "svhsub_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shsub_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shsub.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.shsub.nxv4i32`, which becomes `shsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_s32_m`, `svhsub_n_s32_z`, `svhsub_s32_m`, `svhsub_s32_z`
#[doc(alias("llvm.aarch64.sve.shsub.nxv4i32", "llvm.aarch64.sve.shsub", "shsub", "svhsub_n_s32_m", "svhsub_n_s32_z", "svhsub_s32_m", "svhsub_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shsub_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shsub.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.shsub.nxv8i16`, which becomes `shsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_s16_m`, `svhsub_n_s16_z`, `svhsub_s16_m`, `svhsub_s16_z`
#[doc(alias("llvm.aarch64.sve.shsub.nxv8i16", "llvm.aarch64.sve.shsub", "shsub", "svhsub_n_s16_m", "svhsub_n_s16_z", "svhsub_s16_m", "svhsub_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shsub_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shsub.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.shsub.u.nxv16i8`, which becomes `shsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_s8_x`, `svhsub_s8_x`, `svhsubr_n_s8_x`, `svhsubr_s8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.shsub.u.nxv16i8", "llvm.aarch64.sve.shsub.u", "shsub", "svhsub_n_s8_x", "svhsub_s8_x", "svhsubr_n_s8_x", "svhsubr_s8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_shsub_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.shsub.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.shsub.u.nxv2i64`, which becomes `shsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_s64_x`, `svhsub_s64_x`, `svhsubr_n_s64_x`, `svhsubr_s64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.shsub.u.nxv2i64", "llvm.aarch64.sve.shsub.u", "shsub", "svhsub_n_s64_x", "svhsub_s64_x", "svhsubr_n_s64_x", "svhsubr_s64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_shsub_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.shsub.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.shsub.u.nxv4i32`, which becomes `shsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_s32_x`, `svhsub_s32_x`, `svhsubr_n_s32_x`, `svhsubr_s32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.shsub.u.nxv4i32", "llvm.aarch64.sve.shsub.u", "shsub", "svhsub_n_s32_x", "svhsub_s32_x", "svhsubr_n_s32_x", "svhsubr_s32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_shsub_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.shsub.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.shsub.u.nxv8i16`, which becomes `shsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_s16_x`, `svhsub_s16_x`, `svhsubr_n_s16_x`, `svhsubr_s16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.shsub.u.nxv8i16", "llvm.aarch64.sve.shsub.u", "shsub", "svhsub_n_s16_x", "svhsub_s16_x", "svhsubr_n_s16_x", "svhsubr_s16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_shsub_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.shsub.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.shsubr.nxv16i8`, which becomes `shsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsubr_n_s8_m`, `svhsubr_n_s8_z`, `svhsubr_s8_m`, `svhsubr_s8_z`
#[doc(alias("llvm.aarch64.sve.shsubr.nxv16i8", "llvm.aarch64.sve.shsubr", "shsubr", "svhsubr_n_s8_m", "svhsubr_n_s8_z", "svhsubr_s8_m", "svhsubr_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shsubr_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shsubr.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.shsubr.nxv2i64`, which becomes `shsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsubr_n_s64_m`, `svhsubr_n_s64_z`, `svhsubr_s64_m`, `svhsubr_s64_z`
#[doc(alias("llvm.aarch64.sve.shsubr.nxv2i64", "llvm.aarch64.sve.shsubr", "shsubr", "svhsubr_n_s64_m", "svhsubr_n_s64_z", "svhsubr_s64_m", "svhsubr_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shsubr_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shsubr.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.shsubr.nxv4i32`, which becomes `shsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsubr_n_s32_m`, `svhsubr_n_s32_z`, `svhsubr_s32_m`, `svhsubr_s32_z`
#[doc(alias("llvm.aarch64.sve.shsubr.nxv4i32", "llvm.aarch64.sve.shsubr", "shsubr", "svhsubr_n_s32_m", "svhsubr_n_s32_z", "svhsubr_s32_m", "svhsubr_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shsubr_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shsubr.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.shsubr.nxv8i16`, which becomes `shsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsubr_n_s16_m`, `svhsubr_n_s16_z`, `svhsubr_s16_m`, `svhsubr_s16_z`
#[doc(alias("llvm.aarch64.sve.shsubr.nxv8i16", "llvm.aarch64.sve.shsubr", "shsubr", "svhsubr_n_s16_m", "svhsubr_n_s16_z", "svhsubr_s16_m", "svhsubr_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_shsubr_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.shsubr.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sli.nxv16i8`, which becomes `sli`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve2`
/// - In C: `svsli_n_s8`, `svsli_n_u8`
#[doc(alias("llvm.aarch64.sve.sli.nxv16i8", "llvm.aarch64.sve.sli", "sli", "svsli_n_s8", "svsli_n_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sli_nxv16i8<const IMM2: i32>(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_sli_nxv16i8: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sli.nxv16i8", fn(nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sli.nxv2i64`, which becomes `sli`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `sve2`
/// - In C: `svsli_n_s64`, `svsli_n_u64`
#[doc(alias("llvm.aarch64.sve.sli.nxv2i64", "llvm.aarch64.sve.sli", "sli", "svsli_n_s64", "svsli_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sli_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "aarch64::sve_sli_nxv2i64: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sli.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sli.nxv4i32`, which becomes `sli`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `sve2`
/// - In C: `svsli_n_s32`, `svsli_n_u32`
#[doc(alias("llvm.aarch64.sve.sli.nxv4i32", "llvm.aarch64.sve.sli", "sli", "svsli_n_s32", "svsli_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sli_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "aarch64::sve_sli_nxv4i32: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sli.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sli.nxv8i16`, which becomes `sli`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `sve2`
/// - In C: `svsli_n_s16`, `svsli_n_u16`
#[doc(alias("llvm.aarch64.sve.sli.nxv8i16", "llvm.aarch64.sve.sli", "sli", "svsli_n_s16", "svsli_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sli_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "aarch64::sve_sli_nxv8i16: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sli.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sm4e`, which becomes `sm4e`. Needs `nightly`.
///
/// - Features: `sve2-sm4`
/// - In C: `__builtin_sve_svsm4e_u32`, `svsm4e_u32`
#[doc(alias("llvm.aarch64.sve.sm4e", "sm4e", "__builtin_sve_svsm4e_u32", "svsm4e_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-sm4")]
pub fn sve_sm4e(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sm4e", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sm4ekey`, which becomes `sm4ekey`. Needs `nightly`.
///
/// - Features: `sve2-sm4`
/// - In C: `__builtin_sve_svsm4ekey_u32`, `svsm4ekey_u32`
#[doc(alias("llvm.aarch64.sve.sm4ekey", "sm4ekey", "__builtin_sve_svsm4ekey_u32", "svsm4ekey_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-sm4")]
pub fn sve_sm4ekey(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sm4ekey", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.smax.nxv16i8`, which becomes `smax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_s8_m`, `svmax_n_s8_z`, `svmax_s8_m`, `svmax_s8_z`
#[doc(alias("llvm.aarch64.sve.smax.nxv16i8", "llvm.aarch64.sve.smax", "smax", "svmax_n_s8_m", "svmax_n_s8_z", "svmax_s8_m", "svmax_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smax_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smax.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smax.nxv2i64`, which becomes `smax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_s64_m`, `svmax_n_s64_z`, `svmax_s64_m`, `svmax_s64_z`
#[doc(alias("llvm.aarch64.sve.smax.nxv2i64", "llvm.aarch64.sve.smax", "smax", "svmax_n_s64_m", "svmax_n_s64_z", "svmax_s64_m", "svmax_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smax_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smax.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smax.nxv4i32`, which becomes `smax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_s32_m`, `svmax_n_s32_z`, `svmax_s32_m`, `svmax_s32_z`
#[doc(alias("llvm.aarch64.sve.smax.nxv4i32", "llvm.aarch64.sve.smax", "smax", "svmax_n_s32_m", "svmax_n_s32_z", "svmax_s32_m", "svmax_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smax_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smax.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smax.nxv8i16`, which becomes `smax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_s16_m`, `svmax_n_s16_z`, `svmax_s16_m`, `svmax_s16_z`
#[doc(alias("llvm.aarch64.sve.smax.nxv8i16", "llvm.aarch64.sve.smax", "smax", "svmax_n_s16_m", "svmax_n_s16_z", "svmax_s16_m", "svmax_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smax_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smax.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smax.u.nxv16i8`, which becomes `smax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_s8_x`, `svmax_s8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.smax.u.nxv16i8", "llvm.aarch64.sve.smax.u", "smax", "svmax_n_s8_x", "svmax_s8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_smax_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.smax.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smax.u.nxv2i64`, which becomes `smax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_s64_x`, `svmax_s64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.smax.u.nxv2i64", "llvm.aarch64.sve.smax.u", "smax", "svmax_n_s64_x", "svmax_s64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_smax_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.smax.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smax.u.nxv4i32`, which becomes `smax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_s32_x`, `svmax_s32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.smax.u.nxv4i32", "llvm.aarch64.sve.smax.u", "smax", "svmax_n_s32_x", "svmax_s32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_smax_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.smax.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smax.u.nxv8i16`, which becomes `smax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_s16_x`, `svmax_s16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.smax.u.nxv8i16", "llvm.aarch64.sve.smax.u", "smax", "svmax_n_s16_x", "svmax_s16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_smax_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.smax.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smaxp.nxv16i8`, which becomes `smaxp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxp_s8_m`, `svmaxp_s8_x`
#[doc(alias("llvm.aarch64.sve.smaxp.nxv16i8", "llvm.aarch64.sve.smaxp", "smaxp", "svmaxp_s8_m", "svmaxp_s8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smaxp_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smaxp.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smaxp.nxv2i64`, which becomes `smaxp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxp_s64_m`, `svmaxp_s64_x`
#[doc(alias("llvm.aarch64.sve.smaxp.nxv2i64", "llvm.aarch64.sve.smaxp", "smaxp", "svmaxp_s64_m", "svmaxp_s64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smaxp_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smaxp.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smaxp.nxv4i32`, which becomes `smaxp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxp_s32_m`, `svmaxp_s32_x`
#[doc(alias("llvm.aarch64.sve.smaxp.nxv4i32", "llvm.aarch64.sve.smaxp", "smaxp", "svmaxp_s32_m", "svmaxp_s32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smaxp_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smaxp.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smaxp.nxv8i16`, which becomes `smaxp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxp_s16_m`, `svmaxp_s16_x`
#[doc(alias("llvm.aarch64.sve.smaxp.nxv8i16", "llvm.aarch64.sve.smaxp", "smaxp", "svmaxp_s16_m", "svmaxp_s16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smaxp_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smaxp.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smaxqv.v16i8.nxv16i8`, which becomes `smaxqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxqv_s8`
#[doc(alias("llvm.aarch64.sve.smaxqv.v16i8.nxv16i8", "llvm.aarch64.sve.smaxqv", "smaxqv", "svmaxqv_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_smaxqv_v16i8_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smaxqv.v16i8.nxv16i8", fn(nxv16i1, nxv16i8) -> Simd<i8, 16>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.smaxqv.v2i64.nxv2i64`, which becomes `smaxqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxqv_s64`
#[doc(alias("llvm.aarch64.sve.smaxqv.v2i64.nxv2i64", "llvm.aarch64.sve.smaxqv", "smaxqv", "svmaxqv_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_smaxqv_v2i64_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smaxqv.v2i64.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> Simd<i64, 2>);
        transmute(intrinsic(sve::to_nxv2i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.smaxqv.v4i32.nxv4i32`, which becomes `smaxqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxqv_s32`
#[doc(alias("llvm.aarch64.sve.smaxqv.v4i32.nxv4i32", "llvm.aarch64.sve.smaxqv", "smaxqv", "svmaxqv_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_smaxqv_v4i32_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smaxqv.v4i32.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> Simd<i32, 4>);
        transmute(intrinsic(sve::to_nxv4i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.smaxqv.v8i16.nxv8i16`, which becomes `smaxqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxqv_s16`
#[doc(alias("llvm.aarch64.sve.smaxqv.v8i16.nxv8i16", "llvm.aarch64.sve.smaxqv", "smaxqv", "svmaxqv_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_smaxqv_v8i16_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smaxqv.v8i16.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> Simd<i16, 8>);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.smaxv.nxv16i8`, which becomes `smaxv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxv_s8`
#[doc(alias("llvm.aarch64.sve.smaxv.nxv16i8", "llvm.aarch64.sve.smaxv", "smaxv", "svmaxv_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smaxv_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smaxv.nxv16i8", fn(nxv16i1, nxv16i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.smaxv.nxv2i64`, which becomes `smaxv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxv_s64`
#[doc(alias("llvm.aarch64.sve.smaxv.nxv2i64", "llvm.aarch64.sve.smaxv", "smaxv", "svmaxv_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smaxv_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smaxv.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.smaxv.nxv4i32`, which becomes `smaxv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxv_s32`
#[doc(alias("llvm.aarch64.sve.smaxv.nxv4i32", "llvm.aarch64.sve.smaxv", "smaxv", "svmaxv_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smaxv_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smaxv.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.smaxv.nxv8i16`, which becomes `smaxv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxv_s16`
#[doc(alias("llvm.aarch64.sve.smaxv.nxv8i16", "llvm.aarch64.sve.smaxv", "smaxv", "svmaxv_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smaxv_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smaxv.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.smin.nxv16i8`, which becomes `smin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_s8_m`, `svmin_n_s8_z`, `svmin_s8_m`, `svmin_s8_z`
#[doc(alias("llvm.aarch64.sve.smin.nxv16i8", "llvm.aarch64.sve.smin", "smin", "svmin_n_s8_m", "svmin_n_s8_z", "svmin_s8_m", "svmin_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smin_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smin.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smin.nxv2i64`, which becomes `smin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_s64_m`, `svmin_n_s64_z`, `svmin_s64_m`, `svmin_s64_z`
#[doc(alias("llvm.aarch64.sve.smin.nxv2i64", "llvm.aarch64.sve.smin", "smin", "svmin_n_s64_m", "svmin_n_s64_z", "svmin_s64_m", "svmin_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smin_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smin.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smin.nxv4i32`, which becomes `smin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_s32_m`, `svmin_n_s32_z`, `svmin_s32_m`, `svmin_s32_z`
#[doc(alias("llvm.aarch64.sve.smin.nxv4i32", "llvm.aarch64.sve.smin", "smin", "svmin_n_s32_m", "svmin_n_s32_z", "svmin_s32_m", "svmin_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smin_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smin.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smin.nxv8i16`, which becomes `smin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_s16_m`, `svmin_n_s16_z`, `svmin_s16_m`, `svmin_s16_z`
#[doc(alias("llvm.aarch64.sve.smin.nxv8i16", "llvm.aarch64.sve.smin", "smin", "svmin_n_s16_m", "svmin_n_s16_z", "svmin_s16_m", "svmin_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smin_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smin.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smin.u.nxv16i8`, which becomes `smin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_s8_x`, `svmin_s8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.smin.u.nxv16i8", "llvm.aarch64.sve.smin.u", "smin", "svmin_n_s8_x", "svmin_s8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_smin_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.smin.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smin.u.nxv2i64`, which becomes `smin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_s64_x`, `svmin_s64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.smin.u.nxv2i64", "llvm.aarch64.sve.smin.u", "smin", "svmin_n_s64_x", "svmin_s64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_smin_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.smin.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smin.u.nxv4i32`, which becomes `smin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_s32_x`, `svmin_s32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.smin.u.nxv4i32", "llvm.aarch64.sve.smin.u", "smin", "svmin_n_s32_x", "svmin_s32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_smin_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.smin.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smin.u.nxv8i16`, which becomes `smin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_s16_x`, `svmin_s16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.smin.u.nxv8i16", "llvm.aarch64.sve.smin.u", "smin", "svmin_n_s16_x", "svmin_s16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_smin_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.smin.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sminp.nxv16i8`, which becomes `sminp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminp_s8_m`, `svminp_s8_x`
#[doc(alias("llvm.aarch64.sve.sminp.nxv16i8", "llvm.aarch64.sve.sminp", "sminp", "svminp_s8_m", "svminp_s8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sminp_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sminp.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sminp.nxv2i64`, which becomes `sminp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminp_s64_m`, `svminp_s64_x`
#[doc(alias("llvm.aarch64.sve.sminp.nxv2i64", "llvm.aarch64.sve.sminp", "sminp", "svminp_s64_m", "svminp_s64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sminp_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sminp.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sminp.nxv4i32`, which becomes `sminp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminp_s32_m`, `svminp_s32_x`
#[doc(alias("llvm.aarch64.sve.sminp.nxv4i32", "llvm.aarch64.sve.sminp", "sminp", "svminp_s32_m", "svminp_s32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sminp_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sminp.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sminp.nxv8i16`, which becomes `sminp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminp_s16_m`, `svminp_s16_x`
#[doc(alias("llvm.aarch64.sve.sminp.nxv8i16", "llvm.aarch64.sve.sminp", "sminp", "svminp_s16_m", "svminp_s16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sminp_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sminp.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sminqv.v16i8.nxv16i8`, which becomes `sminqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminqv_s8`
#[doc(alias("llvm.aarch64.sve.sminqv.v16i8.nxv16i8", "llvm.aarch64.sve.sminqv", "sminqv", "svminqv_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sminqv_v16i8_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sminqv.v16i8.nxv16i8", fn(nxv16i1, nxv16i8) -> Simd<i8, 16>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.sminqv.v2i64.nxv2i64`, which becomes `sminqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminqv_s64`
#[doc(alias("llvm.aarch64.sve.sminqv.v2i64.nxv2i64", "llvm.aarch64.sve.sminqv", "sminqv", "svminqv_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sminqv_v2i64_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sminqv.v2i64.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> Simd<i64, 2>);
        transmute(intrinsic(sve::to_nxv2i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.sminqv.v4i32.nxv4i32`, which becomes `sminqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminqv_s32`
#[doc(alias("llvm.aarch64.sve.sminqv.v4i32.nxv4i32", "llvm.aarch64.sve.sminqv", "sminqv", "svminqv_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sminqv_v4i32_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sminqv.v4i32.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> Simd<i32, 4>);
        transmute(intrinsic(sve::to_nxv4i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.sminqv.v8i16.nxv8i16`, which becomes `sminqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminqv_s16`
#[doc(alias("llvm.aarch64.sve.sminqv.v8i16.nxv8i16", "llvm.aarch64.sve.sminqv", "sminqv", "svminqv_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sminqv_v8i16_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sminqv.v8i16.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> Simd<i16, 8>);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.sminv.nxv16i8`, which becomes `sminv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminv_s8`
#[doc(alias("llvm.aarch64.sve.sminv.nxv16i8", "llvm.aarch64.sve.sminv", "sminv", "svminv_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sminv_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sminv.nxv16i8", fn(nxv16i1, nxv16i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sminv.nxv2i64`, which becomes `sminv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminv_s64`
#[doc(alias("llvm.aarch64.sve.sminv.nxv2i64", "llvm.aarch64.sve.sminv", "sminv", "svminv_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sminv_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sminv.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.sminv.nxv4i32`, which becomes `sminv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminv_s32`
#[doc(alias("llvm.aarch64.sve.sminv.nxv4i32", "llvm.aarch64.sve.sminv", "sminv", "svminv_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sminv_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sminv.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.sminv.nxv8i16`, which becomes `sminv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminv_s16`
#[doc(alias("llvm.aarch64.sve.sminv.nxv8i16", "llvm.aarch64.sve.sminv", "sminv", "svminv_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sminv_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sminv.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.smlalb.lane.nxv2i64`, which becomes `smlalb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmlalb_lane_s64`
#[doc(alias("llvm.aarch64.sve.smlalb.lane.nxv2i64", "llvm.aarch64.sve.smlalb.lane", "smlalb", "svmlalb_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlalb_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_smlalb_lane_nxv2i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlalb.lane.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.smlalb.lane.nxv4i32`, which becomes `smlalb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmlalb_lane_s32`
#[doc(alias("llvm.aarch64.sve.smlalb.lane.nxv4i32", "llvm.aarch64.sve.smlalb.lane", "smlalb", "svmlalb_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlalb_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_smlalb_lane_nxv4i32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlalb.lane.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.smlalb.nxv2i64`, which becomes `smlalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalb_n_s64`, `svmlalb_s64`
#[doc(alias("llvm.aarch64.sve.smlalb.nxv2i64", "llvm.aarch64.sve.smlalb", "smlalb", "svmlalb_n_s64", "svmlalb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlalb_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlalb.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smlalb.nxv4i32`, which becomes `smlalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalb_n_s32`, `svmlalb_s32`
#[doc(alias("llvm.aarch64.sve.smlalb.nxv4i32", "llvm.aarch64.sve.smlalb", "smlalb", "svmlalb_n_s32", "svmlalb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlalb_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlalb.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smlalb.nxv8i16`, which becomes `smlalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalb_n_s16`, `svmlalb_s16`
#[doc(alias("llvm.aarch64.sve.smlalb.nxv8i16", "llvm.aarch64.sve.smlalb", "smlalb", "svmlalb_n_s16", "svmlalb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlalb_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlalb.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smlalt.lane.nxv2i64`, which becomes `smlalt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmlalt_lane_s64`
#[doc(alias("llvm.aarch64.sve.smlalt.lane.nxv2i64", "llvm.aarch64.sve.smlalt.lane", "smlalt", "svmlalt_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlalt_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_smlalt_lane_nxv2i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlalt.lane.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.smlalt.lane.nxv4i32`, which becomes `smlalt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmlalt_lane_s32`
#[doc(alias("llvm.aarch64.sve.smlalt.lane.nxv4i32", "llvm.aarch64.sve.smlalt.lane", "smlalt", "svmlalt_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlalt_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_smlalt_lane_nxv4i32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlalt.lane.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.smlalt.nxv2i64`, which becomes `smlalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalt_n_s64`, `svmlalt_s64`
#[doc(alias("llvm.aarch64.sve.smlalt.nxv2i64", "llvm.aarch64.sve.smlalt", "smlalt", "svmlalt_n_s64", "svmlalt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlalt_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlalt.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smlalt.nxv4i32`, which becomes `smlalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalt_n_s32`, `svmlalt_s32`
#[doc(alias("llvm.aarch64.sve.smlalt.nxv4i32", "llvm.aarch64.sve.smlalt", "smlalt", "svmlalt_n_s32", "svmlalt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlalt_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlalt.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smlalt.nxv8i16`, which becomes `smlalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalt_n_s16`, `svmlalt_s16`
#[doc(alias("llvm.aarch64.sve.smlalt.nxv8i16", "llvm.aarch64.sve.smlalt", "smlalt", "svmlalt_n_s16", "svmlalt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlalt_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlalt.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smlslb.lane.nxv2i64`, which becomes `smlslb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmlslb_lane_s64`
#[doc(alias("llvm.aarch64.sve.smlslb.lane.nxv2i64", "llvm.aarch64.sve.smlslb.lane", "smlslb", "svmlslb_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlslb_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_smlslb_lane_nxv2i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlslb.lane.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.smlslb.lane.nxv4i32`, which becomes `smlslb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmlslb_lane_s32`
#[doc(alias("llvm.aarch64.sve.smlslb.lane.nxv4i32", "llvm.aarch64.sve.smlslb.lane", "smlslb", "svmlslb_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlslb_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_smlslb_lane_nxv4i32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlslb.lane.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.smlslb.nxv2i64`, which becomes `smlslb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslb_n_s64`, `svmlslb_s64`
#[doc(alias("llvm.aarch64.sve.smlslb.nxv2i64", "llvm.aarch64.sve.smlslb", "smlslb", "svmlslb_n_s64", "svmlslb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlslb_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlslb.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smlslb.nxv4i32`, which becomes `smlslb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslb_n_s32`, `svmlslb_s32`
#[doc(alias("llvm.aarch64.sve.smlslb.nxv4i32", "llvm.aarch64.sve.smlslb", "smlslb", "svmlslb_n_s32", "svmlslb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlslb_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlslb.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smlslb.nxv8i16`, which becomes `smlslb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslb_n_s16`, `svmlslb_s16`
#[doc(alias("llvm.aarch64.sve.smlslb.nxv8i16", "llvm.aarch64.sve.smlslb", "smlslb", "svmlslb_n_s16", "svmlslb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlslb_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlslb.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smlslt.lane.nxv2i64`, which becomes `smlslt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmlslt_lane_s64`
#[doc(alias("llvm.aarch64.sve.smlslt.lane.nxv2i64", "llvm.aarch64.sve.smlslt.lane", "smlslt", "svmlslt_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlslt_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_smlslt_lane_nxv2i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlslt.lane.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.smlslt.lane.nxv4i32`, which becomes `smlslt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmlslt_lane_s32`
#[doc(alias("llvm.aarch64.sve.smlslt.lane.nxv4i32", "llvm.aarch64.sve.smlslt.lane", "smlslt", "svmlslt_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlslt_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_smlslt_lane_nxv4i32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlslt.lane.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.smlslt.nxv2i64`, which becomes `smlslt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslt_n_s64`, `svmlslt_s64`
#[doc(alias("llvm.aarch64.sve.smlslt.nxv2i64", "llvm.aarch64.sve.smlslt", "smlslt", "svmlslt_n_s64", "svmlslt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlslt_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlslt.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smlslt.nxv4i32`, which becomes `smlslt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslt_n_s32`, `svmlslt_s32`
#[doc(alias("llvm.aarch64.sve.smlslt.nxv4i32", "llvm.aarch64.sve.smlslt", "smlslt", "svmlslt_n_s32", "svmlslt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlslt_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlslt.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smlslt.nxv8i16`, which becomes `smlslt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslt_n_s16`, `svmlslt_s16`
#[doc(alias("llvm.aarch64.sve.smlslt.nxv8i16", "llvm.aarch64.sve.smlslt", "smlslt", "svmlslt_n_s16", "svmlslt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smlslt_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smlslt.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smmla.nxv4i32`, which becomes `smmla`. Needs `nightly`.
///
/// - Features: `i8mm`, `sve`
/// - In C: `svmmla_s32`
#[doc(alias("llvm.aarch64.sve.smmla.nxv4i32", "llvm.aarch64.sve.smmla", "smmla", "svmmla_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "i8mm,sve")]
pub fn sve_smmla_nxv4i32(a0: nxv4i32, a1: nxv16i8, a2: nxv16i8) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smmla.nxv4i32", fn(nxv4i32, nxv16i8, nxv16i8) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smulh.nxv16i8`, which becomes `smulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_s8_m`, `svmulh_n_s8_z`, `svmulh_s8_m`, `svmulh_s8_z`
#[doc(alias("llvm.aarch64.sve.smulh.nxv16i8", "llvm.aarch64.sve.smulh", "smulh", "svmulh_n_s8_m", "svmulh_n_s8_z", "svmulh_s8_m", "svmulh_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smulh_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smulh.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smulh.nxv2i64`, which becomes `smulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_s64_m`, `svmulh_n_s64_z`, `svmulh_s64_m`, `svmulh_s64_z`
#[doc(alias("llvm.aarch64.sve.smulh.nxv2i64", "llvm.aarch64.sve.smulh", "smulh", "svmulh_n_s64_m", "svmulh_n_s64_z", "svmulh_s64_m", "svmulh_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smulh_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smulh.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smulh.nxv4i32`, which becomes `smulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_s32_m`, `svmulh_n_s32_z`, `svmulh_s32_m`, `svmulh_s32_z`
#[doc(alias("llvm.aarch64.sve.smulh.nxv4i32", "llvm.aarch64.sve.smulh", "smulh", "svmulh_n_s32_m", "svmulh_n_s32_z", "svmulh_s32_m", "svmulh_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smulh_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smulh.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smulh.nxv8i16`, which becomes `smulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_s16_m`, `svmulh_n_s16_z`, `svmulh_s16_m`, `svmulh_s16_z`
#[doc(alias("llvm.aarch64.sve.smulh.nxv8i16", "llvm.aarch64.sve.smulh", "smulh", "svmulh_n_s16_m", "svmulh_n_s16_z", "svmulh_s16_m", "svmulh_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_smulh_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smulh.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smulh.u.nxv16i8`, which becomes `smulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_s8_x`, `svmulh_s8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.smulh.u.nxv16i8", "llvm.aarch64.sve.smulh.u", "smulh", "svmulh_n_s8_x", "svmulh_s8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_smulh_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.smulh.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.smulh.u.nxv2i64`, which becomes `smulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_s64_x`, `svmulh_s64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.smulh.u.nxv2i64", "llvm.aarch64.sve.smulh.u", "smulh", "svmulh_n_s64_x", "svmulh_s64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_smulh_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.smulh.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smulh.u.nxv4i32`, which becomes `smulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_s32_x`, `svmulh_s32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.smulh.u.nxv4i32", "llvm.aarch64.sve.smulh.u", "smulh", "svmulh_n_s32_x", "svmulh_s32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_smulh_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.smulh.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smulh.u.nxv8i16`, which becomes `smulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_s16_x`, `svmulh_s16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.smulh.u.nxv8i16", "llvm.aarch64.sve.smulh.u", "smulh", "svmulh_n_s16_x", "svmulh_s16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_smulh_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.smulh.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.smullb.lane.nxv2i64`, which becomes `smullb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmullb_lane_s64`
#[doc(alias("llvm.aarch64.sve.smullb.lane.nxv2i64", "llvm.aarch64.sve.smullb.lane", "smullb", "svmullb_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smullb_lane_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_smullb_lane_nxv2i64: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smullb.lane.nxv2i64", fn(nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.smullb.lane.nxv4i32`, which becomes `smullb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmullb_lane_s32`
#[doc(alias("llvm.aarch64.sve.smullb.lane.nxv4i32", "llvm.aarch64.sve.smullb.lane", "smullb", "svmullb_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smullb_lane_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_smullb_lane_nxv4i32: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smullb.lane.nxv4i32", fn(nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.smullb.nxv2i64`, which becomes `smullb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmullb_n_s64`, `svmullb_s64`
#[doc(alias("llvm.aarch64.sve.smullb.nxv2i64", "llvm.aarch64.sve.smullb", "smullb", "svmullb_n_s64", "svmullb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smullb_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smullb.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.smullb.nxv4i32`, which becomes `smullb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmullb_n_s32`, `svmullb_s32`
#[doc(alias("llvm.aarch64.sve.smullb.nxv4i32", "llvm.aarch64.sve.smullb", "smullb", "svmullb_n_s32", "svmullb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smullb_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smullb.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.smullb.nxv8i16`, which becomes `smullb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmullb_n_s16`, `svmullb_s16`
#[doc(alias("llvm.aarch64.sve.smullb.nxv8i16", "llvm.aarch64.sve.smullb", "smullb", "svmullb_n_s16", "svmullb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smullb_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smullb.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.smullt.lane.nxv2i64`, which becomes `smullt`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmullt_lane_s64`
#[doc(alias("llvm.aarch64.sve.smullt.lane.nxv2i64", "llvm.aarch64.sve.smullt.lane", "smullt", "svmullt_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smullt_lane_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_smullt_lane_nxv2i64: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smullt.lane.nxv2i64", fn(nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.smullt.lane.nxv4i32`, which becomes `smullt`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmullt_lane_s32`
#[doc(alias("llvm.aarch64.sve.smullt.lane.nxv4i32", "llvm.aarch64.sve.smullt.lane", "smullt", "svmullt_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smullt_lane_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_smullt_lane_nxv4i32: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smullt.lane.nxv4i32", fn(nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.smullt.nxv2i64`, which becomes `smullt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmullt_n_s64`, `svmullt_s64`
#[doc(alias("llvm.aarch64.sve.smullt.nxv2i64", "llvm.aarch64.sve.smullt", "smullt", "svmullt_n_s64", "svmullt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smullt_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smullt.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.smullt.nxv4i32`, which becomes `smullt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmullt_n_s32`, `svmullt_s32`
#[doc(alias("llvm.aarch64.sve.smullt.nxv4i32", "llvm.aarch64.sve.smullt", "smullt", "svmullt_n_s32", "svmullt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smullt_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smullt.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.smullt.nxv8i16`, which becomes `smullt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmullt_n_s16`, `svmullt_s16`
#[doc(alias("llvm.aarch64.sve.smullt.nxv8i16", "llvm.aarch64.sve.smullt", "smullt", "svmullt_n_s16", "svmullt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_smullt_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.smullt.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqabs.nxv16i8`, which becomes `sqabs`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqabs_s8_m`, `svqabs_s8_x`, `svqabs_s8_z`
#[doc(alias("llvm.aarch64.sve.sqabs.nxv16i8", "llvm.aarch64.sve.sqabs", "sqabs", "svqabs_s8_m", "svqabs_s8_x", "svqabs_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqabs_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqabs.nxv16i8", fn(nxv16i8, nxv16i1, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqabs.nxv2i64`, which becomes `sqabs`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqabs_s64_m`, `svqabs_s64_x`, `svqabs_s64_z`
#[doc(alias("llvm.aarch64.sve.sqabs.nxv2i64", "llvm.aarch64.sve.sqabs", "sqabs", "svqabs_s64_m", "svqabs_s64_x", "svqabs_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqabs_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqabs.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.sqabs.nxv4i32`, which becomes `sqabs`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqabs_s32_m`, `svqabs_s32_x`, `svqabs_s32_z`
#[doc(alias("llvm.aarch64.sve.sqabs.nxv4i32", "llvm.aarch64.sve.sqabs", "sqabs", "svqabs_s32_m", "svqabs_s32_x", "svqabs_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqabs_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqabs.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.sqabs.nxv8i16`, which becomes `sqabs`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqabs_s16_m`, `svqabs_s16_x`, `svqabs_s16_z`
#[doc(alias("llvm.aarch64.sve.sqabs.nxv8i16", "llvm.aarch64.sve.sqabs", "sqabs", "svqabs_s16_m", "svqabs_s16_x", "svqabs_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqabs_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqabs.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.sqadd.nxv16i8`, which becomes `sqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqadd_n_s8_m`, `svqadd_n_s8_x`, `svqadd_n_s8_z`, `svqadd_s8_m`, `svqadd_s8_x`, `svqadd_s8_z`
#[doc(alias("llvm.aarch64.sve.sqadd.nxv16i8", "llvm.aarch64.sve.sqadd", "sqadd", "svqadd_n_s8_m", "svqadd_n_s8_x", "svqadd_n_s8_z", "svqadd_s8_m", "svqadd_s8_x", "svqadd_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqadd_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqadd.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqadd.nxv2i64`, which becomes `sqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqadd_n_s64_m`, `svqadd_n_s64_x`, `svqadd_n_s64_z`, `svqadd_s64_m`, `svqadd_s64_x`, `svqadd_s64_z`
#[doc(alias("llvm.aarch64.sve.sqadd.nxv2i64", "llvm.aarch64.sve.sqadd", "sqadd", "svqadd_n_s64_m", "svqadd_n_s64_x", "svqadd_n_s64_z", "svqadd_s64_m", "svqadd_s64_x", "svqadd_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqadd_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqadd.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqadd.nxv4i32`, which becomes `sqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqadd_n_s32_m`, `svqadd_n_s32_x`, `svqadd_n_s32_z`, `svqadd_s32_m`, `svqadd_s32_x`, `svqadd_s32_z`
#[doc(alias("llvm.aarch64.sve.sqadd.nxv4i32", "llvm.aarch64.sve.sqadd", "sqadd", "svqadd_n_s32_m", "svqadd_n_s32_x", "svqadd_n_s32_z", "svqadd_s32_m", "svqadd_s32_x", "svqadd_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqadd_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqadd.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqadd.nxv8i16`, which becomes `sqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqadd_n_s16_m`, `svqadd_n_s16_x`, `svqadd_n_s16_z`, `svqadd_s16_m`, `svqadd_s16_x`, `svqadd_s16_z`
#[doc(alias("llvm.aarch64.sve.sqadd.nxv8i16", "llvm.aarch64.sve.sqadd", "sqadd", "svqadd_n_s16_m", "svqadd_n_s16_x", "svqadd_n_s16_z", "svqadd_s16_m", "svqadd_s16_x", "svqadd_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqadd_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqadd.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqadd.x.nxv16i8`, which becomes `sqadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqadd_n_s8`, `svqadd_s8`
#[doc(alias("llvm.aarch64.sve.sqadd.x.nxv16i8", "llvm.aarch64.sve.sqadd.x", "sqadd", "svqadd_n_s8", "svqadd_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqadd_x_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqadd.x.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqadd.x.nxv2i64`, which becomes `sqadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqadd_n_s64`, `svqadd_s64`
#[doc(alias("llvm.aarch64.sve.sqadd.x.nxv2i64", "llvm.aarch64.sve.sqadd.x", "sqadd", "svqadd_n_s64", "svqadd_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqadd_x_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqadd.x.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqadd.x.nxv4i32`, which becomes `sqadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqadd_n_s32`, `svqadd_s32`
#[doc(alias("llvm.aarch64.sve.sqadd.x.nxv4i32", "llvm.aarch64.sve.sqadd.x", "sqadd", "svqadd_n_s32", "svqadd_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqadd_x_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqadd.x.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqadd.x.nxv8i16`, which becomes `sqadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqadd_n_s16`, `svqadd_s16`
#[doc(alias("llvm.aarch64.sve.sqadd.x.nxv8i16", "llvm.aarch64.sve.sqadd.x", "sqadd", "svqadd_n_s16", "svqadd_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqadd_x_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqadd.x.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqcadd.x.nxv16i8`, which becomes `sqcadd`. Needs `nightly`.
///
/// - `IMM2`: 90, 270
/// - Features: `sve2`
/// - In C: `svqcadd_s8`
#[doc(alias("llvm.aarch64.sve.sqcadd.x.nxv16i8", "llvm.aarch64.sve.sqcadd.x", "sqcadd", "svqcadd_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqcadd_x_nxv16i8<const IMM2: i32>(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 == 90 || IMM2 == 270, "aarch64::sve_sqcadd_x_nxv16i8: IMM2 must be 90, 270") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqcadd.x.nxv16i8", fn(nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqcadd.x.nxv2i64`, which becomes `sqcadd`. Needs `nightly`.
///
/// - `IMM2`: 90, 270
/// - Features: `sve2`
/// - In C: `svqcadd_s64`
#[doc(alias("llvm.aarch64.sve.sqcadd.x.nxv2i64", "llvm.aarch64.sve.sqcadd.x", "sqcadd", "svqcadd_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqcadd_x_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 == 90 || IMM2 == 270, "aarch64::sve_sqcadd_x_nxv2i64: IMM2 must be 90, 270") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqcadd.x.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqcadd.x.nxv4i32`, which becomes `sqcadd`. Needs `nightly`.
///
/// - `IMM2`: 90, 270
/// - Features: `sve2`
/// - In C: `svqcadd_s32`
#[doc(alias("llvm.aarch64.sve.sqcadd.x.nxv4i32", "llvm.aarch64.sve.sqcadd.x", "sqcadd", "svqcadd_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqcadd_x_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 == 90 || IMM2 == 270, "aarch64::sve_sqcadd_x_nxv4i32: IMM2 must be 90, 270") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqcadd.x.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqcadd.x.nxv8i16`, which becomes `sqcadd`. Needs `nightly`.
///
/// - `IMM2`: 90, 270
/// - Features: `sve2`
/// - In C: `svqcadd_s16`
#[doc(alias("llvm.aarch64.sve.sqcadd.x.nxv8i16", "llvm.aarch64.sve.sqcadd.x", "sqcadd", "svqcadd_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqcadd_x_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 == 90 || IMM2 == 270, "aarch64::sve_sqcadd_x_nxv8i16: IMM2 must be 90, 270") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqcadd.x.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqcvtn.x2.nxv4i32`, which becomes `sqcvtn`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svqcvtn_s16_s32_x2`
#[doc(alias("llvm.aarch64.sve.sqcvtn.x2.nxv4i32", "llvm.aarch64.sve.sqcvtn.x2", "sqcvtn", "svqcvtn_s16_s32_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sqcvtn_x2_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqcvtn.x2.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqcvtun.x2.nxv4i32`, which becomes `sqcvtun`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svqcvtn_u16_s32_x2`
#[doc(alias("llvm.aarch64.sve.sqcvtun.x2.nxv4i32", "llvm.aarch64.sve.sqcvtun.x2", "sqcvtun", "svqcvtn_u16_s32_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sqcvtun_x2_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqcvtun.x2.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqdecb.n32`, which becomes `sqdecb`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecb_n_s32`, `svqdecb_pat_n_s32`
#[doc(alias("llvm.aarch64.sve.sqdecb.n32", "sqdecb", "svqdecb_n_s32", "svqdecb_pat_n_s32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecb_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqdecb_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqdecb_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqdecb {0:x}, {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqdecb {0:x}, {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqdecb {0:x}, {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqdecb {0:x}, {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqdecb {0:x}, {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqdecb {0:x}, {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqdecb {0:x}, {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqdecb {0:x}, {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqdecb {0:x}, {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqdecb {0:x}, {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqdecb {0:x}, {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqdecb {0:x}, {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqdecb {0:x}, {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqdecb {0:x}, {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqdecb {0:x}, {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqdecb {0:x}, {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqdecb {0:x}, {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecb.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdecb.n64`, which becomes `sqdecb`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecb_n_s64`, `svqdecb_pat_n_s64`
#[doc(alias("llvm.aarch64.sve.sqdecb.n64", "sqdecb", "svqdecb_n_s64", "svqdecb_pat_n_s64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecb_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqdecb_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqdecb_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqdecb {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqdecb {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqdecb {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqdecb {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqdecb {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqdecb {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqdecb {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqdecb {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqdecb {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqdecb {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqdecb {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqdecb {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqdecb {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqdecb {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqdecb {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqdecb {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqdecb {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecb.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdecd.n32`, which becomes `sqdecd`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecd_n_s32`, `svqdecd_pat_n_s32`
#[doc(alias("llvm.aarch64.sve.sqdecd.n32", "sqdecd", "svqdecd_n_s32", "svqdecd_pat_n_s32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecd_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqdecd_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqdecd_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqdecd {0:x}, {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqdecd {0:x}, {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqdecd {0:x}, {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqdecd {0:x}, {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqdecd {0:x}, {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqdecd {0:x}, {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqdecd {0:x}, {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqdecd {0:x}, {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqdecd {0:x}, {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqdecd {0:x}, {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqdecd {0:x}, {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqdecd {0:x}, {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqdecd {0:x}, {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqdecd {0:x}, {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqdecd {0:x}, {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqdecd {0:x}, {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqdecd {0:x}, {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecd.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdecd.n64`, which becomes `sqdecd`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecd_n_s64`, `svqdecd_pat_n_s64`
#[doc(alias("llvm.aarch64.sve.sqdecd.n64", "sqdecd", "svqdecd_n_s64", "svqdecd_pat_n_s64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecd_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqdecd_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqdecd_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqdecd {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqdecd {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqdecd {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqdecd {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqdecd {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqdecd {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqdecd {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqdecd {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqdecd {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqdecd {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqdecd {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqdecd {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqdecd {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqdecd {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqdecd {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqdecd {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqdecd {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecd.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdecd.nxv2i64`, which becomes `sqdecd`. Needs `nightly`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecd_pat_s64`, `svqdecd_s64`
#[doc(alias("llvm.aarch64.sve.sqdecd.nxv2i64", "llvm.aarch64.sve.sqdecd", "sqdecd", "svqdecd_pat_s64", "svqdecd_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecd_nxv2i64<const IMM1: i32, const IMM2: i32>(a0: nxv2i64) -> nxv2i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqdecd_nxv2i64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqdecd_nxv2i64: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecd.nxv2i64", fn(nxv2i64, i32, i32) -> nxv2i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdech.n32`, which becomes `sqdech`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdech_n_s32`, `svqdech_pat_n_s32`
#[doc(alias("llvm.aarch64.sve.sqdech.n32", "sqdech", "svqdech_n_s32", "svqdech_pat_n_s32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdech_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqdech_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqdech_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqdech {0:x}, {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqdech {0:x}, {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqdech {0:x}, {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqdech {0:x}, {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqdech {0:x}, {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqdech {0:x}, {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqdech {0:x}, {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqdech {0:x}, {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqdech {0:x}, {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqdech {0:x}, {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqdech {0:x}, {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqdech {0:x}, {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqdech {0:x}, {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqdech {0:x}, {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqdech {0:x}, {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqdech {0:x}, {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqdech {0:x}, {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdech.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdech.n64`, which becomes `sqdech`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdech_n_s64`, `svqdech_pat_n_s64`
#[doc(alias("llvm.aarch64.sve.sqdech.n64", "sqdech", "svqdech_n_s64", "svqdech_pat_n_s64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdech_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqdech_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqdech_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqdech {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqdech {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqdech {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqdech {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqdech {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqdech {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqdech {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqdech {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqdech {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqdech {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqdech {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqdech {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqdech {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqdech {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqdech {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqdech {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqdech {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdech.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdech.nxv8i16`, which becomes `sqdech`. Needs `nightly`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdech_pat_s16`, `svqdech_s16`
#[doc(alias("llvm.aarch64.sve.sqdech.nxv8i16", "llvm.aarch64.sve.sqdech", "sqdech", "svqdech_pat_s16", "svqdech_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdech_nxv8i16<const IMM1: i32, const IMM2: i32>(a0: nxv8i16) -> nxv8i16 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqdech_nxv8i16: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqdech_nxv8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdech.nxv8i16", fn(nxv8i16, i32, i32) -> nxv8i16);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdecp.n32.nxv16i1`, which becomes `sqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_s32_b8`
#[doc(alias("llvm.aarch64.sve.sqdecp.n32.nxv16i1", "llvm.aarch64.sve.sqdecp.n32", "sqdecp", "svqdecp_n_s32_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecp_n32_nxv16i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecp.n32.nxv16i1", fn(i32, nxv16i1) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqdecp.n32.nxv2i1`, which becomes `sqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_s32_b64`
#[doc(alias("llvm.aarch64.sve.sqdecp.n32.nxv2i1", "llvm.aarch64.sve.sqdecp.n32", "sqdecp", "svqdecp_n_s32_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecp_n32_nxv2i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecp.n32.nxv2i1", fn(i32, sve::nxv2i1) -> i32);
        intrinsic(a0, sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.sqdecp.n32.nxv4i1`, which becomes `sqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_s32_b32`
#[doc(alias("llvm.aarch64.sve.sqdecp.n32.nxv4i1", "llvm.aarch64.sve.sqdecp.n32", "sqdecp", "svqdecp_n_s32_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecp_n32_nxv4i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecp.n32.nxv4i1", fn(i32, sve::nxv4i1) -> i32);
        intrinsic(a0, sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.sqdecp.n32.nxv8i1`, which becomes `sqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_s32_b16`
#[doc(alias("llvm.aarch64.sve.sqdecp.n32.nxv8i1", "llvm.aarch64.sve.sqdecp.n32", "sqdecp", "svqdecp_n_s32_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecp_n32_nxv8i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecp.n32.nxv8i1", fn(i32, sve::nxv8i1) -> i32);
        intrinsic(a0, sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.sqdecp.n64.nxv16i1`, which becomes `sqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_s64_b8`
#[doc(alias("llvm.aarch64.sve.sqdecp.n64.nxv16i1", "llvm.aarch64.sve.sqdecp.n64", "sqdecp", "svqdecp_n_s64_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecp_n64_nxv16i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecp.n64.nxv16i1", fn(i64, nxv16i1) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqdecp.n64.nxv2i1`, which becomes `sqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_s64_b64`
#[doc(alias("llvm.aarch64.sve.sqdecp.n64.nxv2i1", "llvm.aarch64.sve.sqdecp.n64", "sqdecp", "svqdecp_n_s64_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecp_n64_nxv2i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecp.n64.nxv2i1", fn(i64, sve::nxv2i1) -> i64);
        intrinsic(a0, sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.sqdecp.n64.nxv4i1`, which becomes `sqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_s64_b32`
#[doc(alias("llvm.aarch64.sve.sqdecp.n64.nxv4i1", "llvm.aarch64.sve.sqdecp.n64", "sqdecp", "svqdecp_n_s64_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecp_n64_nxv4i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecp.n64.nxv4i1", fn(i64, sve::nxv4i1) -> i64);
        intrinsic(a0, sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.sqdecp.n64.nxv8i1`, which becomes `sqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_s64_b16`
#[doc(alias("llvm.aarch64.sve.sqdecp.n64.nxv8i1", "llvm.aarch64.sve.sqdecp.n64", "sqdecp", "svqdecp_n_s64_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecp_n64_nxv8i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecp.n64.nxv8i1", fn(i64, sve::nxv8i1) -> i64);
        intrinsic(a0, sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.sqdecp.nxv2i64`, which becomes `sqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_s64`
#[doc(alias("llvm.aarch64.sve.sqdecp.nxv2i64", "llvm.aarch64.sve.sqdecp", "sqdecp", "svqdecp_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecp_nxv2i64(a0: nxv2i64, a1: nxv16i1) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecp.nxv2i64", fn(nxv2i64, sve::nxv2i1) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.sqdecp.nxv4i32`, which becomes `sqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_s32`
#[doc(alias("llvm.aarch64.sve.sqdecp.nxv4i32", "llvm.aarch64.sve.sqdecp", "sqdecp", "svqdecp_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecp_nxv4i32(a0: nxv4i32, a1: nxv16i1) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecp.nxv4i32", fn(nxv4i32, sve::nxv4i1) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.sqdecp.nxv8i16`, which becomes `sqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_s16`
#[doc(alias("llvm.aarch64.sve.sqdecp.nxv8i16", "llvm.aarch64.sve.sqdecp", "sqdecp", "svqdecp_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecp_nxv8i16(a0: nxv8i16, a1: nxv16i1) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecp.nxv8i16", fn(nxv8i16, sve::nxv8i1) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.sqdecw.n32`, which becomes `sqdecw`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecw_n_s32`, `svqdecw_pat_n_s32`
#[doc(alias("llvm.aarch64.sve.sqdecw.n32", "sqdecw", "svqdecw_n_s32", "svqdecw_pat_n_s32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecw_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqdecw_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqdecw_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqdecw {0:x}, {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqdecw {0:x}, {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqdecw {0:x}, {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqdecw {0:x}, {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqdecw {0:x}, {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqdecw {0:x}, {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqdecw {0:x}, {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqdecw {0:x}, {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqdecw {0:x}, {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqdecw {0:x}, {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqdecw {0:x}, {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqdecw {0:x}, {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqdecw {0:x}, {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqdecw {0:x}, {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqdecw {0:x}, {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqdecw {0:x}, {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqdecw {0:x}, {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecw.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdecw.n64`, which becomes `sqdecw`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecw_n_s64`, `svqdecw_pat_n_s64`
#[doc(alias("llvm.aarch64.sve.sqdecw.n64", "sqdecw", "svqdecw_n_s64", "svqdecw_pat_n_s64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecw_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqdecw_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqdecw_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqdecw {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqdecw {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqdecw {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqdecw {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqdecw {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqdecw {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqdecw {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqdecw {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqdecw {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqdecw {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqdecw {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqdecw {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqdecw {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqdecw {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqdecw {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqdecw {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqdecw {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecw.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdecw.nxv4i32`, which becomes `sqdecw`. Needs `nightly`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecw_pat_s32`, `svqdecw_s32`
#[doc(alias("llvm.aarch64.sve.sqdecw.nxv4i32", "llvm.aarch64.sve.sqdecw", "sqdecw", "svqdecw_pat_s32", "svqdecw_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqdecw_nxv4i32<const IMM1: i32, const IMM2: i32>(a0: nxv4i32) -> nxv4i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqdecw_nxv4i32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqdecw_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdecw.nxv4i32", fn(nxv4i32, i32, i32) -> nxv4i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdmlalb.lane.nxv2i64`, which becomes `sqdmlalb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svqdmlalb_lane_s64`
#[doc(alias("llvm.aarch64.sve.sqdmlalb.lane.nxv2i64", "llvm.aarch64.sve.sqdmlalb.lane", "sqdmlalb", "svqdmlalb_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlalb_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_sqdmlalb_lane_nxv2i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlalb.lane.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqdmlalb.lane.nxv4i32`, which becomes `sqdmlalb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svqdmlalb_lane_s32`
#[doc(alias("llvm.aarch64.sve.sqdmlalb.lane.nxv4i32", "llvm.aarch64.sve.sqdmlalb.lane", "sqdmlalb", "svqdmlalb_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlalb_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_sqdmlalb_lane_nxv4i32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlalb.lane.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqdmlalb.nxv2i64`, which becomes `sqdmlalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlalb_n_s64`, `svqdmlalb_s64`
#[doc(alias("llvm.aarch64.sve.sqdmlalb.nxv2i64", "llvm.aarch64.sve.sqdmlalb", "sqdmlalb", "svqdmlalb_n_s64", "svqdmlalb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlalb_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlalb.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlalb.nxv4i32`, which becomes `sqdmlalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlalb_n_s32`, `svqdmlalb_s32`
#[doc(alias("llvm.aarch64.sve.sqdmlalb.nxv4i32", "llvm.aarch64.sve.sqdmlalb", "sqdmlalb", "svqdmlalb_n_s32", "svqdmlalb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlalb_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlalb.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlalb.nxv8i16`, which becomes `sqdmlalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlalb_n_s16`, `svqdmlalb_s16`
#[doc(alias("llvm.aarch64.sve.sqdmlalb.nxv8i16", "llvm.aarch64.sve.sqdmlalb", "sqdmlalb", "svqdmlalb_n_s16", "svqdmlalb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlalb_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlalb.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlalbt.nxv2i64`, which becomes `sqdmlalbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlalbt_n_s64`, `svqdmlalbt_s64`
#[doc(alias("llvm.aarch64.sve.sqdmlalbt.nxv2i64", "llvm.aarch64.sve.sqdmlalbt", "sqdmlalbt", "svqdmlalbt_n_s64", "svqdmlalbt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlalbt_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlalbt.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlalbt.nxv4i32`, which becomes `sqdmlalbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlalbt_n_s32`, `svqdmlalbt_s32`
#[doc(alias("llvm.aarch64.sve.sqdmlalbt.nxv4i32", "llvm.aarch64.sve.sqdmlalbt", "sqdmlalbt", "svqdmlalbt_n_s32", "svqdmlalbt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlalbt_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlalbt.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlalbt.nxv8i16`, which becomes `sqdmlalbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlalbt_n_s16`, `svqdmlalbt_s16`
#[doc(alias("llvm.aarch64.sve.sqdmlalbt.nxv8i16", "llvm.aarch64.sve.sqdmlalbt", "sqdmlalbt", "svqdmlalbt_n_s16", "svqdmlalbt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlalbt_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlalbt.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlalt.lane.nxv2i64`, which becomes `sqdmlalt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svqdmlalt_lane_s64`
#[doc(alias("llvm.aarch64.sve.sqdmlalt.lane.nxv2i64", "llvm.aarch64.sve.sqdmlalt.lane", "sqdmlalt", "svqdmlalt_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlalt_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_sqdmlalt_lane_nxv2i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlalt.lane.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqdmlalt.lane.nxv4i32`, which becomes `sqdmlalt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svqdmlalt_lane_s32`
#[doc(alias("llvm.aarch64.sve.sqdmlalt.lane.nxv4i32", "llvm.aarch64.sve.sqdmlalt.lane", "sqdmlalt", "svqdmlalt_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlalt_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_sqdmlalt_lane_nxv4i32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlalt.lane.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqdmlalt.nxv2i64`, which becomes `sqdmlalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlalt_n_s64`, `svqdmlalt_s64`
#[doc(alias("llvm.aarch64.sve.sqdmlalt.nxv2i64", "llvm.aarch64.sve.sqdmlalt", "sqdmlalt", "svqdmlalt_n_s64", "svqdmlalt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlalt_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlalt.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlalt.nxv4i32`, which becomes `sqdmlalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlalt_n_s32`, `svqdmlalt_s32`
#[doc(alias("llvm.aarch64.sve.sqdmlalt.nxv4i32", "llvm.aarch64.sve.sqdmlalt", "sqdmlalt", "svqdmlalt_n_s32", "svqdmlalt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlalt_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlalt.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlalt.nxv8i16`, which becomes `sqdmlalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlalt_n_s16`, `svqdmlalt_s16`
#[doc(alias("llvm.aarch64.sve.sqdmlalt.nxv8i16", "llvm.aarch64.sve.sqdmlalt", "sqdmlalt", "svqdmlalt_n_s16", "svqdmlalt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlalt_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlalt.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlslb.lane.nxv2i64`, which becomes `sqdmlslb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svqdmlslb_lane_s64`
#[doc(alias("llvm.aarch64.sve.sqdmlslb.lane.nxv2i64", "llvm.aarch64.sve.sqdmlslb.lane", "sqdmlslb", "svqdmlslb_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlslb_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_sqdmlslb_lane_nxv2i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlslb.lane.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqdmlslb.lane.nxv4i32`, which becomes `sqdmlslb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svqdmlslb_lane_s32`
#[doc(alias("llvm.aarch64.sve.sqdmlslb.lane.nxv4i32", "llvm.aarch64.sve.sqdmlslb.lane", "sqdmlslb", "svqdmlslb_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlslb_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_sqdmlslb_lane_nxv4i32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlslb.lane.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqdmlslb.nxv2i64`, which becomes `sqdmlslb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlslb_n_s64`, `svqdmlslb_s64`
#[doc(alias("llvm.aarch64.sve.sqdmlslb.nxv2i64", "llvm.aarch64.sve.sqdmlslb", "sqdmlslb", "svqdmlslb_n_s64", "svqdmlslb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlslb_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlslb.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlslb.nxv4i32`, which becomes `sqdmlslb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlslb_n_s32`, `svqdmlslb_s32`
#[doc(alias("llvm.aarch64.sve.sqdmlslb.nxv4i32", "llvm.aarch64.sve.sqdmlslb", "sqdmlslb", "svqdmlslb_n_s32", "svqdmlslb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlslb_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlslb.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlslb.nxv8i16`, which becomes `sqdmlslb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlslb_n_s16`, `svqdmlslb_s16`
#[doc(alias("llvm.aarch64.sve.sqdmlslb.nxv8i16", "llvm.aarch64.sve.sqdmlslb", "sqdmlslb", "svqdmlslb_n_s16", "svqdmlslb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlslb_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlslb.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlslbt.nxv2i64`, which becomes `sqdmlslbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlslbt_n_s64`, `svqdmlslbt_s64`
#[doc(alias("llvm.aarch64.sve.sqdmlslbt.nxv2i64", "llvm.aarch64.sve.sqdmlslbt", "sqdmlslbt", "svqdmlslbt_n_s64", "svqdmlslbt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlslbt_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlslbt.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlslbt.nxv4i32`, which becomes `sqdmlslbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlslbt_n_s32`, `svqdmlslbt_s32`
#[doc(alias("llvm.aarch64.sve.sqdmlslbt.nxv4i32", "llvm.aarch64.sve.sqdmlslbt", "sqdmlslbt", "svqdmlslbt_n_s32", "svqdmlslbt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlslbt_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlslbt.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlslbt.nxv8i16`, which becomes `sqdmlslbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlslbt_n_s16`, `svqdmlslbt_s16`
#[doc(alias("llvm.aarch64.sve.sqdmlslbt.nxv8i16", "llvm.aarch64.sve.sqdmlslbt", "sqdmlslbt", "svqdmlslbt_n_s16", "svqdmlslbt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlslbt_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlslbt.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlslt.lane.nxv2i64`, which becomes `sqdmlslt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svqdmlslt_lane_s64`
#[doc(alias("llvm.aarch64.sve.sqdmlslt.lane.nxv2i64", "llvm.aarch64.sve.sqdmlslt.lane", "sqdmlslt", "svqdmlslt_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlslt_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_sqdmlslt_lane_nxv2i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlslt.lane.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqdmlslt.lane.nxv4i32`, which becomes `sqdmlslt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svqdmlslt_lane_s32`
#[doc(alias("llvm.aarch64.sve.sqdmlslt.lane.nxv4i32", "llvm.aarch64.sve.sqdmlslt.lane", "sqdmlslt", "svqdmlslt_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlslt_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_sqdmlslt_lane_nxv4i32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlslt.lane.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqdmlslt.nxv2i64`, which becomes `sqdmlslt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlslt_n_s64`, `svqdmlslt_s64`
#[doc(alias("llvm.aarch64.sve.sqdmlslt.nxv2i64", "llvm.aarch64.sve.sqdmlslt", "sqdmlslt", "svqdmlslt_n_s64", "svqdmlslt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlslt_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlslt.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlslt.nxv4i32`, which becomes `sqdmlslt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlslt_n_s32`, `svqdmlslt_s32`
#[doc(alias("llvm.aarch64.sve.sqdmlslt.nxv4i32", "llvm.aarch64.sve.sqdmlslt", "sqdmlslt", "svqdmlslt_n_s32", "svqdmlslt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlslt_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlslt.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmlslt.nxv8i16`, which becomes `sqdmlslt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmlslt_n_s16`, `svqdmlslt_s16`
#[doc(alias("llvm.aarch64.sve.sqdmlslt.nxv8i16", "llvm.aarch64.sve.sqdmlslt", "sqdmlslt", "svqdmlslt_n_s16", "svqdmlslt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmlslt_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmlslt.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqdmulh.lane.nxv2i64`, which becomes `sqdmulh`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `sve2`
/// - In C: `svqdmulh_lane_s64`
#[doc(alias("llvm.aarch64.sve.sqdmulh.lane.nxv2i64", "llvm.aarch64.sve.sqdmulh.lane", "sqdmulh", "svqdmulh_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmulh_lane_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::sve_sqdmulh_lane_nxv2i64: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmulh.lane.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdmulh.lane.nxv4i32`, which becomes `sqdmulh`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sve2`
/// - In C: `svqdmulh_lane_s32`
#[doc(alias("llvm.aarch64.sve.sqdmulh.lane.nxv4i32", "llvm.aarch64.sve.sqdmulh.lane", "sqdmulh", "svqdmulh_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmulh_lane_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_sqdmulh_lane_nxv4i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmulh.lane.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdmulh.lane.nxv8i16`, which becomes `sqdmulh`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve2`
/// - In C: `svqdmulh_lane_s16`
#[doc(alias("llvm.aarch64.sve.sqdmulh.lane.nxv8i16", "llvm.aarch64.sve.sqdmulh.lane", "sqdmulh", "svqdmulh_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmulh_lane_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_sqdmulh_lane_nxv8i16: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmulh.lane.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdmulh.nxv16i8`, which becomes `sqdmulh`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmulh_n_s8`, `svqdmulh_s8`
#[doc(alias("llvm.aarch64.sve.sqdmulh.nxv16i8", "llvm.aarch64.sve.sqdmulh", "sqdmulh", "svqdmulh_n_s8", "svqdmulh_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmulh_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmulh.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqdmulh.nxv2i64`, which becomes `sqdmulh`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmulh_n_s64`, `svqdmulh_s64`
#[doc(alias("llvm.aarch64.sve.sqdmulh.nxv2i64", "llvm.aarch64.sve.sqdmulh", "sqdmulh", "svqdmulh_n_s64", "svqdmulh_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmulh_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmulh.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqdmulh.nxv4i32`, which becomes `sqdmulh`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmulh_n_s32`, `svqdmulh_s32`
#[doc(alias("llvm.aarch64.sve.sqdmulh.nxv4i32", "llvm.aarch64.sve.sqdmulh", "sqdmulh", "svqdmulh_n_s32", "svqdmulh_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmulh_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmulh.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqdmulh.nxv8i16`, which becomes `sqdmulh`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmulh_n_s16`, `svqdmulh_s16`
#[doc(alias("llvm.aarch64.sve.sqdmulh.nxv8i16", "llvm.aarch64.sve.sqdmulh", "sqdmulh", "svqdmulh_n_s16", "svqdmulh_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmulh_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmulh.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqdmullb.lane.nxv2i64`, which becomes `sqdmullb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sve2`
/// - In C: `svqdmullb_lane_s64`
#[doc(alias("llvm.aarch64.sve.sqdmullb.lane.nxv2i64", "llvm.aarch64.sve.sqdmullb.lane", "sqdmullb", "svqdmullb_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmullb_lane_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_sqdmullb_lane_nxv2i64: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmullb.lane.nxv2i64", fn(nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdmullb.lane.nxv4i32`, which becomes `sqdmullb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve2`
/// - In C: `svqdmullb_lane_s32`
#[doc(alias("llvm.aarch64.sve.sqdmullb.lane.nxv4i32", "llvm.aarch64.sve.sqdmullb.lane", "sqdmullb", "svqdmullb_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmullb_lane_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_sqdmullb_lane_nxv4i32: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmullb.lane.nxv4i32", fn(nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdmullb.nxv2i64`, which becomes `sqdmullb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmullb_n_s64`, `svqdmullb_s64`
#[doc(alias("llvm.aarch64.sve.sqdmullb.nxv2i64", "llvm.aarch64.sve.sqdmullb", "sqdmullb", "svqdmullb_n_s64", "svqdmullb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmullb_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmullb.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqdmullb.nxv4i32`, which becomes `sqdmullb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmullb_n_s32`, `svqdmullb_s32`
#[doc(alias("llvm.aarch64.sve.sqdmullb.nxv4i32", "llvm.aarch64.sve.sqdmullb", "sqdmullb", "svqdmullb_n_s32", "svqdmullb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmullb_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmullb.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqdmullb.nxv8i16`, which becomes `sqdmullb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmullb_n_s16`, `svqdmullb_s16`
#[doc(alias("llvm.aarch64.sve.sqdmullb.nxv8i16", "llvm.aarch64.sve.sqdmullb", "sqdmullb", "svqdmullb_n_s16", "svqdmullb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmullb_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmullb.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqdmullt.lane.nxv2i64`, which becomes `sqdmullt`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sve2`
/// - In C: `svqdmullt_lane_s64`
#[doc(alias("llvm.aarch64.sve.sqdmullt.lane.nxv2i64", "llvm.aarch64.sve.sqdmullt.lane", "sqdmullt", "svqdmullt_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmullt_lane_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_sqdmullt_lane_nxv2i64: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmullt.lane.nxv2i64", fn(nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdmullt.lane.nxv4i32`, which becomes `sqdmullt`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve2`
/// - In C: `svqdmullt_lane_s32`
#[doc(alias("llvm.aarch64.sve.sqdmullt.lane.nxv4i32", "llvm.aarch64.sve.sqdmullt.lane", "sqdmullt", "svqdmullt_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmullt_lane_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_sqdmullt_lane_nxv4i32: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmullt.lane.nxv4i32", fn(nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqdmullt.nxv2i64`, which becomes `sqdmullt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmullt_n_s64`, `svqdmullt_s64`
#[doc(alias("llvm.aarch64.sve.sqdmullt.nxv2i64", "llvm.aarch64.sve.sqdmullt", "sqdmullt", "svqdmullt_n_s64", "svqdmullt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmullt_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmullt.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqdmullt.nxv4i32`, which becomes `sqdmullt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmullt_n_s32`, `svqdmullt_s32`
#[doc(alias("llvm.aarch64.sve.sqdmullt.nxv4i32", "llvm.aarch64.sve.sqdmullt", "sqdmullt", "svqdmullt_n_s32", "svqdmullt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmullt_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmullt.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqdmullt.nxv8i16`, which becomes `sqdmullt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqdmullt_n_s16`, `svqdmullt_s16`
#[doc(alias("llvm.aarch64.sve.sqdmullt.nxv8i16", "llvm.aarch64.sve.sqdmullt", "sqdmullt", "svqdmullt_n_s16", "svqdmullt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqdmullt_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqdmullt.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqincb.n32`, which becomes `sqincb`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincb_n_s32`, `svqincb_pat_n_s32`
#[doc(alias("llvm.aarch64.sve.sqincb.n32", "sqincb", "svqincb_n_s32", "svqincb_pat_n_s32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincb_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqincb_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqincb_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqincb {0:x}, {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqincb {0:x}, {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqincb {0:x}, {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqincb {0:x}, {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqincb {0:x}, {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqincb {0:x}, {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqincb {0:x}, {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqincb {0:x}, {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqincb {0:x}, {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqincb {0:x}, {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqincb {0:x}, {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqincb {0:x}, {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqincb {0:x}, {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqincb {0:x}, {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqincb {0:x}, {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqincb {0:x}, {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqincb {0:x}, {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincb.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqincb.n64`, which becomes `sqincb`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincb_n_s64`, `svqincb_pat_n_s64`
#[doc(alias("llvm.aarch64.sve.sqincb.n64", "sqincb", "svqincb_n_s64", "svqincb_pat_n_s64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincb_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqincb_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqincb_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqincb {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqincb {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqincb {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqincb {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqincb {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqincb {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqincb {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqincb {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqincb {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqincb {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqincb {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqincb {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqincb {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqincb {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqincb {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqincb {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqincb {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincb.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqincd.n32`, which becomes `sqincd`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincd_n_s32`, `svqincd_pat_n_s32`
#[doc(alias("llvm.aarch64.sve.sqincd.n32", "sqincd", "svqincd_n_s32", "svqincd_pat_n_s32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincd_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqincd_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqincd_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqincd {0:x}, {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqincd {0:x}, {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqincd {0:x}, {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqincd {0:x}, {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqincd {0:x}, {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqincd {0:x}, {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqincd {0:x}, {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqincd {0:x}, {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqincd {0:x}, {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqincd {0:x}, {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqincd {0:x}, {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqincd {0:x}, {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqincd {0:x}, {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqincd {0:x}, {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqincd {0:x}, {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqincd {0:x}, {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqincd {0:x}, {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincd.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqincd.n64`, which becomes `sqincd`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincd_n_s64`, `svqincd_pat_n_s64`
#[doc(alias("llvm.aarch64.sve.sqincd.n64", "sqincd", "svqincd_n_s64", "svqincd_pat_n_s64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincd_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqincd_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqincd_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqincd {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqincd {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqincd {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqincd {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqincd {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqincd {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqincd {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqincd {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqincd {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqincd {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqincd {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqincd {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqincd {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqincd {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqincd {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqincd {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqincd {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincd.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqincd.nxv2i64`, which becomes `sqincd`. Needs `nightly`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincd_pat_s64`, `svqincd_s64`
#[doc(alias("llvm.aarch64.sve.sqincd.nxv2i64", "llvm.aarch64.sve.sqincd", "sqincd", "svqincd_pat_s64", "svqincd_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincd_nxv2i64<const IMM1: i32, const IMM2: i32>(a0: nxv2i64) -> nxv2i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqincd_nxv2i64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqincd_nxv2i64: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincd.nxv2i64", fn(nxv2i64, i32, i32) -> nxv2i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqinch.n32`, which becomes `sqinch`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqinch_n_s32`, `svqinch_pat_n_s32`
#[doc(alias("llvm.aarch64.sve.sqinch.n32", "sqinch", "svqinch_n_s32", "svqinch_pat_n_s32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqinch_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqinch_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqinch_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqinch {0:x}, {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqinch {0:x}, {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqinch {0:x}, {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqinch {0:x}, {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqinch {0:x}, {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqinch {0:x}, {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqinch {0:x}, {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqinch {0:x}, {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqinch {0:x}, {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqinch {0:x}, {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqinch {0:x}, {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqinch {0:x}, {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqinch {0:x}, {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqinch {0:x}, {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqinch {0:x}, {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqinch {0:x}, {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqinch {0:x}, {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqinch.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqinch.n64`, which becomes `sqinch`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqinch_n_s64`, `svqinch_pat_n_s64`
#[doc(alias("llvm.aarch64.sve.sqinch.n64", "sqinch", "svqinch_n_s64", "svqinch_pat_n_s64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqinch_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqinch_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqinch_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqinch {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqinch {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqinch {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqinch {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqinch {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqinch {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqinch {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqinch {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqinch {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqinch {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqinch {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqinch {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqinch {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqinch {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqinch {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqinch {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqinch {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqinch.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqinch.nxv8i16`, which becomes `sqinch`. Needs `nightly`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqinch_pat_s16`, `svqinch_s16`
#[doc(alias("llvm.aarch64.sve.sqinch.nxv8i16", "llvm.aarch64.sve.sqinch", "sqinch", "svqinch_pat_s16", "svqinch_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqinch_nxv8i16<const IMM1: i32, const IMM2: i32>(a0: nxv8i16) -> nxv8i16 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqinch_nxv8i16: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqinch_nxv8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqinch.nxv8i16", fn(nxv8i16, i32, i32) -> nxv8i16);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqincp.n32.nxv16i1`, which becomes `sqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_s32_b8`
#[doc(alias("llvm.aarch64.sve.sqincp.n32.nxv16i1", "llvm.aarch64.sve.sqincp.n32", "sqincp", "svqincp_n_s32_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincp_n32_nxv16i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincp.n32.nxv16i1", fn(i32, nxv16i1) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqincp.n32.nxv2i1`, which becomes `sqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_s32_b64`
#[doc(alias("llvm.aarch64.sve.sqincp.n32.nxv2i1", "llvm.aarch64.sve.sqincp.n32", "sqincp", "svqincp_n_s32_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincp_n32_nxv2i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincp.n32.nxv2i1", fn(i32, sve::nxv2i1) -> i32);
        intrinsic(a0, sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.sqincp.n32.nxv4i1`, which becomes `sqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_s32_b32`
#[doc(alias("llvm.aarch64.sve.sqincp.n32.nxv4i1", "llvm.aarch64.sve.sqincp.n32", "sqincp", "svqincp_n_s32_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincp_n32_nxv4i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincp.n32.nxv4i1", fn(i32, sve::nxv4i1) -> i32);
        intrinsic(a0, sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.sqincp.n32.nxv8i1`, which becomes `sqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_s32_b16`
#[doc(alias("llvm.aarch64.sve.sqincp.n32.nxv8i1", "llvm.aarch64.sve.sqincp.n32", "sqincp", "svqincp_n_s32_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincp_n32_nxv8i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincp.n32.nxv8i1", fn(i32, sve::nxv8i1) -> i32);
        intrinsic(a0, sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.sqincp.n64.nxv16i1`, which becomes `sqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_s64_b8`
#[doc(alias("llvm.aarch64.sve.sqincp.n64.nxv16i1", "llvm.aarch64.sve.sqincp.n64", "sqincp", "svqincp_n_s64_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincp_n64_nxv16i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincp.n64.nxv16i1", fn(i64, nxv16i1) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqincp.n64.nxv2i1`, which becomes `sqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_s64_b64`
#[doc(alias("llvm.aarch64.sve.sqincp.n64.nxv2i1", "llvm.aarch64.sve.sqincp.n64", "sqincp", "svqincp_n_s64_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincp_n64_nxv2i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincp.n64.nxv2i1", fn(i64, sve::nxv2i1) -> i64);
        intrinsic(a0, sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.sqincp.n64.nxv4i1`, which becomes `sqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_s64_b32`
#[doc(alias("llvm.aarch64.sve.sqincp.n64.nxv4i1", "llvm.aarch64.sve.sqincp.n64", "sqincp", "svqincp_n_s64_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincp_n64_nxv4i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincp.n64.nxv4i1", fn(i64, sve::nxv4i1) -> i64);
        intrinsic(a0, sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.sqincp.n64.nxv8i1`, which becomes `sqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_s64_b16`
#[doc(alias("llvm.aarch64.sve.sqincp.n64.nxv8i1", "llvm.aarch64.sve.sqincp.n64", "sqincp", "svqincp_n_s64_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincp_n64_nxv8i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincp.n64.nxv8i1", fn(i64, sve::nxv8i1) -> i64);
        intrinsic(a0, sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.sqincp.nxv2i64`, which becomes `sqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_s64`
#[doc(alias("llvm.aarch64.sve.sqincp.nxv2i64", "llvm.aarch64.sve.sqincp", "sqincp", "svqincp_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincp_nxv2i64(a0: nxv2i64, a1: nxv16i1) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincp.nxv2i64", fn(nxv2i64, sve::nxv2i1) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.sqincp.nxv4i32`, which becomes `sqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_s32`
#[doc(alias("llvm.aarch64.sve.sqincp.nxv4i32", "llvm.aarch64.sve.sqincp", "sqincp", "svqincp_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincp_nxv4i32(a0: nxv4i32, a1: nxv16i1) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincp.nxv4i32", fn(nxv4i32, sve::nxv4i1) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.sqincp.nxv8i16`, which becomes `sqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_s16`
#[doc(alias("llvm.aarch64.sve.sqincp.nxv8i16", "llvm.aarch64.sve.sqincp", "sqincp", "svqincp_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincp_nxv8i16(a0: nxv8i16, a1: nxv16i1) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincp.nxv8i16", fn(nxv8i16, sve::nxv8i1) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.sqincw.n32`, which becomes `sqincw`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincw_n_s32`, `svqincw_pat_n_s32`
#[doc(alias("llvm.aarch64.sve.sqincw.n32", "sqincw", "svqincw_n_s32", "svqincw_pat_n_s32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincw_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqincw_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqincw_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqincw {0:x}, {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqincw {0:x}, {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqincw {0:x}, {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqincw {0:x}, {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqincw {0:x}, {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqincw {0:x}, {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqincw {0:x}, {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqincw {0:x}, {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqincw {0:x}, {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqincw {0:x}, {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqincw {0:x}, {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqincw {0:x}, {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqincw {0:x}, {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqincw {0:x}, {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqincw {0:x}, {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqincw {0:x}, {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqincw {0:x}, {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincw.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqincw.n64`, which becomes `sqincw`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincw_n_s64`, `svqincw_pat_n_s64`
#[doc(alias("llvm.aarch64.sve.sqincw.n64", "sqincw", "svqincw_n_s64", "svqincw_pat_n_s64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincw_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqincw_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqincw_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nsqincw {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nsqincw {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nsqincw {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nsqincw {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nsqincw {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nsqincw {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nsqincw {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nsqincw {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nsqincw {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nsqincw {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nsqincw {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nsqincw {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nsqincw {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nsqincw {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nsqincw {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nsqincw {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nsqincw {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincw.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqincw.nxv4i32`, which becomes `sqincw`. Needs `nightly`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincw_pat_s32`, `svqincw_s32`
#[doc(alias("llvm.aarch64.sve.sqincw.nxv4i32", "llvm.aarch64.sve.sqincw", "sqincw", "svqincw_pat_s32", "svqincw_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqincw_nxv4i32<const IMM1: i32, const IMM2: i32>(a0: nxv4i32) -> nxv4i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_sqincw_nxv4i32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqincw_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqincw.nxv4i32", fn(nxv4i32, i32, i32) -> nxv4i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqneg.nxv16i8`, which becomes `sqneg`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqneg_s8_m`, `svqneg_s8_x`, `svqneg_s8_z`
#[doc(alias("llvm.aarch64.sve.sqneg.nxv16i8", "llvm.aarch64.sve.sqneg", "sqneg", "svqneg_s8_m", "svqneg_s8_x", "svqneg_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqneg_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqneg.nxv16i8", fn(nxv16i8, nxv16i1, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqneg.nxv2i64`, which becomes `sqneg`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqneg_s64_m`, `svqneg_s64_x`, `svqneg_s64_z`
#[doc(alias("llvm.aarch64.sve.sqneg.nxv2i64", "llvm.aarch64.sve.sqneg", "sqneg", "svqneg_s64_m", "svqneg_s64_x", "svqneg_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqneg_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqneg.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.sqneg.nxv4i32`, which becomes `sqneg`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqneg_s32_m`, `svqneg_s32_x`, `svqneg_s32_z`
#[doc(alias("llvm.aarch64.sve.sqneg.nxv4i32", "llvm.aarch64.sve.sqneg", "sqneg", "svqneg_s32_m", "svqneg_s32_x", "svqneg_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqneg_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqneg.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.sqneg.nxv8i16`, which becomes `sqneg`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqneg_s16_m`, `svqneg_s16_x`, `svqneg_s16_z`
#[doc(alias("llvm.aarch64.sve.sqneg.nxv8i16", "llvm.aarch64.sve.sqneg", "sqneg", "svqneg_s16_m", "svqneg_s16_x", "svqneg_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqneg_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqneg.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.sqrdcmlah.lane.x.nxv4i32`, which becomes `sqrdcmlah`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svqrdcmlah_lane_s32`
#[doc(alias("llvm.aarch64.sve.sqrdcmlah.lane.x.nxv4i32", "llvm.aarch64.sve.sqrdcmlah.lane.x", "sqrdcmlah", "svqrdcmlah_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdcmlah_lane_x_nxv4i32<const IMM3: i32, const IMM4: i32>(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::sve_sqrdcmlah_lane_x_nxv4i32: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 270 && IMM4.rem_euclid(90) == 0, "aarch64::sve_sqrdcmlah_lane_x_nxv4i32: IMM4 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdcmlah.lane.x.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32, i32, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3, IMM4)
    }
}

/// `llvm.aarch64.sve.sqrdcmlah.lane.x.nxv8i16`, which becomes `sqrdcmlah`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svqrdcmlah_lane_s16`
#[doc(alias("llvm.aarch64.sve.sqrdcmlah.lane.x.nxv8i16", "llvm.aarch64.sve.sqrdcmlah.lane.x", "sqrdcmlah", "svqrdcmlah_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdcmlah_lane_x_nxv8i16<const IMM3: i32, const IMM4: i32>(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_sqrdcmlah_lane_x_nxv8i16: IMM3 must be 0 to 3") };
    const { check(IMM4 >= 0 && IMM4 <= 270 && IMM4.rem_euclid(90) == 0, "aarch64::sve_sqrdcmlah_lane_x_nxv8i16: IMM4 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdcmlah.lane.x.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16, i32, i32) -> nxv8i16);
        intrinsic(a0, a1, a2, IMM3, IMM4)
    }
}

/// `llvm.aarch64.sve.sqrdcmlah.x.nxv16i8`, which becomes `sqrdcmlah`. Needs `nightly`.
///
/// - `IMM3`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svqrdcmlah_s8`
#[doc(alias("llvm.aarch64.sve.sqrdcmlah.x.nxv16i8", "llvm.aarch64.sve.sqrdcmlah.x", "sqrdcmlah", "svqrdcmlah_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdcmlah_x_nxv16i8<const IMM3: i32>(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    const { check(IMM3 >= 0 && IMM3 <= 270 && IMM3.rem_euclid(90) == 0, "aarch64::sve_sqrdcmlah_x_nxv16i8: IMM3 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdcmlah.x.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqrdcmlah.x.nxv2i64`, which becomes `sqrdcmlah`. Needs `nightly`.
///
/// - `IMM3`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svqrdcmlah_s64`
#[doc(alias("llvm.aarch64.sve.sqrdcmlah.x.nxv2i64", "llvm.aarch64.sve.sqrdcmlah.x", "sqrdcmlah", "svqrdcmlah_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdcmlah_x_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 270 && IMM3.rem_euclid(90) == 0, "aarch64::sve_sqrdcmlah_x_nxv2i64: IMM3 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdcmlah.x.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqrdcmlah.x.nxv4i32`, which becomes `sqrdcmlah`. Needs `nightly`.
///
/// - `IMM3`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svqrdcmlah_s32`
#[doc(alias("llvm.aarch64.sve.sqrdcmlah.x.nxv4i32", "llvm.aarch64.sve.sqrdcmlah.x", "sqrdcmlah", "svqrdcmlah_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdcmlah_x_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 270 && IMM3.rem_euclid(90) == 0, "aarch64::sve_sqrdcmlah_x_nxv4i32: IMM3 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdcmlah.x.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqrdcmlah.x.nxv8i16`, which becomes `sqrdcmlah`. Needs `nightly`.
///
/// - `IMM3`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svqrdcmlah_s16`
#[doc(alias("llvm.aarch64.sve.sqrdcmlah.x.nxv8i16", "llvm.aarch64.sve.sqrdcmlah.x", "sqrdcmlah", "svqrdcmlah_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdcmlah_x_nxv8i16<const IMM3: i32>(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    const { check(IMM3 >= 0 && IMM3 <= 270 && IMM3.rem_euclid(90) == 0, "aarch64::sve_sqrdcmlah_x_nxv8i16: IMM3 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdcmlah.x.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqrdmlah.lane.nxv2i64`, which becomes `sqrdmlah`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `sve2`
/// - In C: `svqrdmlah_lane_s64`
#[doc(alias("llvm.aarch64.sve.sqrdmlah.lane.nxv2i64", "llvm.aarch64.sve.sqrdmlah.lane", "sqrdmlah", "svqrdmlah_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlah_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::sve_sqrdmlah_lane_nxv2i64: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlah.lane.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqrdmlah.lane.nxv4i32`, which becomes `sqrdmlah`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svqrdmlah_lane_s32`
#[doc(alias("llvm.aarch64.sve.sqrdmlah.lane.nxv4i32", "llvm.aarch64.sve.sqrdmlah.lane", "sqrdmlah", "svqrdmlah_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlah_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_sqrdmlah_lane_nxv4i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlah.lane.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqrdmlah.lane.nxv8i16`, which becomes `sqrdmlah`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svqrdmlah_lane_s16`
#[doc(alias("llvm.aarch64.sve.sqrdmlah.lane.nxv8i16", "llvm.aarch64.sve.sqrdmlah.lane", "sqrdmlah", "svqrdmlah_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlah_lane_nxv8i16<const IMM3: i32>(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_sqrdmlah_lane_nxv8i16: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlah.lane.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqrdmlah.nxv16i8`, which becomes `sqrdmlah`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrdmlah_n_s8`, `svqrdmlah_s8`
#[doc(alias("llvm.aarch64.sve.sqrdmlah.nxv16i8", "llvm.aarch64.sve.sqrdmlah", "sqrdmlah", "svqrdmlah_n_s8", "svqrdmlah_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlah_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlah.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrdmlah.nxv2i64`, which becomes `sqrdmlah`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrdmlah_n_s64`, `svqrdmlah_s64`
#[doc(alias("llvm.aarch64.sve.sqrdmlah.nxv2i64", "llvm.aarch64.sve.sqrdmlah", "sqrdmlah", "svqrdmlah_n_s64", "svqrdmlah_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlah_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlah.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrdmlah.nxv4i32`, which becomes `sqrdmlah`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrdmlah_n_s32`, `svqrdmlah_s32`
#[doc(alias("llvm.aarch64.sve.sqrdmlah.nxv4i32", "llvm.aarch64.sve.sqrdmlah", "sqrdmlah", "svqrdmlah_n_s32", "svqrdmlah_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlah_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlah.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrdmlah.nxv8i16`, which becomes `sqrdmlah`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrdmlah_n_s16`, `svqrdmlah_s16`
#[doc(alias("llvm.aarch64.sve.sqrdmlah.nxv8i16", "llvm.aarch64.sve.sqrdmlah", "sqrdmlah", "svqrdmlah_n_s16", "svqrdmlah_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlah_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlah.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrdmlsh.lane.nxv2i64`, which becomes `sqrdmlsh`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `sve2`
/// - In C: `svqrdmlsh_lane_s64`
#[doc(alias("llvm.aarch64.sve.sqrdmlsh.lane.nxv2i64", "llvm.aarch64.sve.sqrdmlsh.lane", "sqrdmlsh", "svqrdmlsh_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlsh_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::sve_sqrdmlsh_lane_nxv2i64: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlsh.lane.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqrdmlsh.lane.nxv4i32`, which becomes `sqrdmlsh`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svqrdmlsh_lane_s32`
#[doc(alias("llvm.aarch64.sve.sqrdmlsh.lane.nxv4i32", "llvm.aarch64.sve.sqrdmlsh.lane", "sqrdmlsh", "svqrdmlsh_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlsh_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_sqrdmlsh_lane_nxv4i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlsh.lane.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqrdmlsh.lane.nxv8i16`, which becomes `sqrdmlsh`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svqrdmlsh_lane_s16`
#[doc(alias("llvm.aarch64.sve.sqrdmlsh.lane.nxv8i16", "llvm.aarch64.sve.sqrdmlsh.lane", "sqrdmlsh", "svqrdmlsh_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlsh_lane_nxv8i16<const IMM3: i32>(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_sqrdmlsh_lane_nxv8i16: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlsh.lane.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sqrdmlsh.nxv16i8`, which becomes `sqrdmlsh`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrdmlsh_n_s8`, `svqrdmlsh_s8`
#[doc(alias("llvm.aarch64.sve.sqrdmlsh.nxv16i8", "llvm.aarch64.sve.sqrdmlsh", "sqrdmlsh", "svqrdmlsh_n_s8", "svqrdmlsh_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlsh_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlsh.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrdmlsh.nxv2i64`, which becomes `sqrdmlsh`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrdmlsh_n_s64`, `svqrdmlsh_s64`
#[doc(alias("llvm.aarch64.sve.sqrdmlsh.nxv2i64", "llvm.aarch64.sve.sqrdmlsh", "sqrdmlsh", "svqrdmlsh_n_s64", "svqrdmlsh_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlsh_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlsh.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrdmlsh.nxv4i32`, which becomes `sqrdmlsh`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrdmlsh_n_s32`, `svqrdmlsh_s32`
#[doc(alias("llvm.aarch64.sve.sqrdmlsh.nxv4i32", "llvm.aarch64.sve.sqrdmlsh", "sqrdmlsh", "svqrdmlsh_n_s32", "svqrdmlsh_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlsh_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlsh.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrdmlsh.nxv8i16`, which becomes `sqrdmlsh`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrdmlsh_n_s16`, `svqrdmlsh_s16`
#[doc(alias("llvm.aarch64.sve.sqrdmlsh.nxv8i16", "llvm.aarch64.sve.sqrdmlsh", "sqrdmlsh", "svqrdmlsh_n_s16", "svqrdmlsh_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmlsh_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmlsh.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrdmulh.lane.nxv2i64`, which becomes `sqrdmulh`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `sve2`
/// - In C: `svqrdmulh_lane_s64`
#[doc(alias("llvm.aarch64.sve.sqrdmulh.lane.nxv2i64", "llvm.aarch64.sve.sqrdmulh.lane", "sqrdmulh", "svqrdmulh_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmulh_lane_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::sve_sqrdmulh_lane_nxv2i64: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmulh.lane.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqrdmulh.lane.nxv4i32`, which becomes `sqrdmulh`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sve2`
/// - In C: `svqrdmulh_lane_s32`
#[doc(alias("llvm.aarch64.sve.sqrdmulh.lane.nxv4i32", "llvm.aarch64.sve.sqrdmulh.lane", "sqrdmulh", "svqrdmulh_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmulh_lane_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_sqrdmulh_lane_nxv4i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmulh.lane.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqrdmulh.lane.nxv8i16`, which becomes `sqrdmulh`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve2`
/// - In C: `svqrdmulh_lane_s16`
#[doc(alias("llvm.aarch64.sve.sqrdmulh.lane.nxv8i16", "llvm.aarch64.sve.sqrdmulh.lane", "sqrdmulh", "svqrdmulh_lane_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmulh_lane_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_sqrdmulh_lane_nxv8i16: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmulh.lane.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqrdmulh.nxv16i8`, which becomes `sqrdmulh`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrdmulh_n_s8`, `svqrdmulh_s8`
#[doc(alias("llvm.aarch64.sve.sqrdmulh.nxv16i8", "llvm.aarch64.sve.sqrdmulh", "sqrdmulh", "svqrdmulh_n_s8", "svqrdmulh_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmulh_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmulh.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqrdmulh.nxv2i64`, which becomes `sqrdmulh`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrdmulh_n_s64`, `svqrdmulh_s64`
#[doc(alias("llvm.aarch64.sve.sqrdmulh.nxv2i64", "llvm.aarch64.sve.sqrdmulh", "sqrdmulh", "svqrdmulh_n_s64", "svqrdmulh_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmulh_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmulh.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqrdmulh.nxv4i32`, which becomes `sqrdmulh`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrdmulh_n_s32`, `svqrdmulh_s32`
#[doc(alias("llvm.aarch64.sve.sqrdmulh.nxv4i32", "llvm.aarch64.sve.sqrdmulh", "sqrdmulh", "svqrdmulh_n_s32", "svqrdmulh_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmulh_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmulh.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqrdmulh.nxv8i16`, which becomes `sqrdmulh`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrdmulh_n_s16`, `svqrdmulh_s16`
#[doc(alias("llvm.aarch64.sve.sqrdmulh.nxv8i16", "llvm.aarch64.sve.sqrdmulh", "sqrdmulh", "svqrdmulh_n_s16", "svqrdmulh_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrdmulh_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrdmulh.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqrshl.nxv16i8`, which becomes `sqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_s8_m`, `svqrshl_n_s8_z`, `svqrshl_s8_m`, `svqrshl_s8_z`
#[doc(alias("llvm.aarch64.sve.sqrshl.nxv16i8", "llvm.aarch64.sve.sqrshl", "sqrshl", "svqrshl_n_s8_m", "svqrshl_n_s8_z", "svqrshl_s8_m", "svqrshl_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshl_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshl.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrshl.nxv2i64`, which becomes `sqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_s64_m`, `svqrshl_n_s64_z`, `svqrshl_s64_m`, `svqrshl_s64_z`
#[doc(alias("llvm.aarch64.sve.sqrshl.nxv2i64", "llvm.aarch64.sve.sqrshl", "sqrshl", "svqrshl_n_s64_m", "svqrshl_n_s64_z", "svqrshl_s64_m", "svqrshl_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshl_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshl.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrshl.nxv4i32`, which becomes `sqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_s32_m`, `svqrshl_n_s32_z`, `svqrshl_s32_m`, `svqrshl_s32_z`
#[doc(alias("llvm.aarch64.sve.sqrshl.nxv4i32", "llvm.aarch64.sve.sqrshl", "sqrshl", "svqrshl_n_s32_m", "svqrshl_n_s32_z", "svqrshl_s32_m", "svqrshl_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshl_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshl.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrshl.nxv8i16`, which becomes `sqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_s16_m`, `svqrshl_n_s16_z`, `svqrshl_s16_m`, `svqrshl_s16_z`
#[doc(alias("llvm.aarch64.sve.sqrshl.nxv8i16", "llvm.aarch64.sve.sqrshl", "sqrshl", "svqrshl_n_s16_m", "svqrshl_n_s16_z", "svqrshl_s16_m", "svqrshl_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshl_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshl.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrshl.u.nxv16i8`, which becomes `sqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_s8_x`, `svqrshl_s8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sqrshl.u.nxv16i8", "llvm.aarch64.sve.sqrshl.u", "sqrshl", "svqrshl_n_s8_x", "svqrshl_s8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_sqrshl_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sqrshl.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrshl.u.nxv2i64`, which becomes `sqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_s64_x`, `svqrshl_s64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sqrshl.u.nxv2i64", "llvm.aarch64.sve.sqrshl.u", "sqrshl", "svqrshl_n_s64_x", "svqrshl_s64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_sqrshl_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sqrshl.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrshl.u.nxv4i32`, which becomes `sqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_s32_x`, `svqrshl_s32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sqrshl.u.nxv4i32", "llvm.aarch64.sve.sqrshl.u", "sqrshl", "svqrshl_n_s32_x", "svqrshl_s32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_sqrshl_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sqrshl.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrshl.u.nxv8i16`, which becomes `sqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_s16_x`, `svqrshl_s16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sqrshl.u.nxv8i16", "llvm.aarch64.sve.sqrshl.u", "sqrshl", "svqrshl_n_s16_x", "svqrshl_s16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_sqrshl_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sqrshl.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqrshrn.x2.nxv4i32`, which becomes `sqrshrn`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2p1`
/// - In C: `svqrshrn_n_s16_s32_x2`
#[doc(alias("llvm.aarch64.sve.sqrshrn.x2.nxv4i32", "llvm.aarch64.sve.sqrshrn.x2", "sqrshrn", "svqrshrn_n_s16_s32_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sqrshrn_x2_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqrshrn_x2_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrn.x2.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqrshrnb.nxv2i64`, which becomes `sqrshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `sve2`
/// - In C: `svqrshrnb_n_s64`
#[doc(alias("llvm.aarch64.sve.sqrshrnb.nxv2i64", "llvm.aarch64.sve.sqrshrnb", "sqrshrnb", "svqrshrnb_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshrnb_nxv2i64<const IMM1: i32>(a0: nxv2i64) -> nxv4i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::sve_sqrshrnb_nxv2i64: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrnb.nxv2i64", fn(nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sqrshrnb.nxv4i32`, which becomes `sqrshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `sve2`
/// - In C: `svqrshrnb_n_s32`
#[doc(alias("llvm.aarch64.sve.sqrshrnb.nxv4i32", "llvm.aarch64.sve.sqrshrnb", "sqrshrnb", "svqrshrnb_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshrnb_nxv4i32<const IMM1: i32>(a0: nxv4i32) -> nxv8i16 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::sve_sqrshrnb_nxv4i32: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrnb.nxv4i32", fn(nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sqrshrnb.nxv8i16`, which becomes `sqrshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `sve2`
/// - In C: `svqrshrnb_n_s16`
#[doc(alias("llvm.aarch64.sve.sqrshrnb.nxv8i16", "llvm.aarch64.sve.sqrshrnb", "sqrshrnb", "svqrshrnb_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshrnb_nxv8i16<const IMM1: i32>(a0: nxv8i16) -> nxv16i8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::sve_sqrshrnb_nxv8i16: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrnb.nxv8i16", fn(nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sqrshrnt.nxv2i64`, which becomes `sqrshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svqrshrnt_n_s64`
#[doc(alias("llvm.aarch64.sve.sqrshrnt.nxv2i64", "llvm.aarch64.sve.sqrshrnt", "sqrshrnt", "svqrshrnt_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshrnt_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv2i64) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_sqrshrnt_nxv2i64: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrnt.nxv2i64", fn(nxv4i32, nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqrshrnt.nxv4i32`, which becomes `sqrshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svqrshrnt_n_s32`
#[doc(alias("llvm.aarch64.sve.sqrshrnt.nxv4i32", "llvm.aarch64.sve.sqrshrnt", "sqrshrnt", "svqrshrnt_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshrnt_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv4i32) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqrshrnt_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrnt.nxv4i32", fn(nxv8i16, nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqrshrnt.nxv8i16`, which becomes `sqrshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svqrshrnt_n_s16`
#[doc(alias("llvm.aarch64.sve.sqrshrnt.nxv8i16", "llvm.aarch64.sve.sqrshrnt", "sqrshrnt", "svqrshrnt_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshrnt_nxv8i16<const IMM2: i32>(a0: nxv16i8, a1: nxv8i16) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_sqrshrnt_nxv8i16: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrnt.nxv8i16", fn(nxv16i8, nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqrshrun.x2.nxv4i32`, which becomes `sqrshrun`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2p1`
/// - In C: `svqrshrun_n_u16_s32_x2`
#[doc(alias("llvm.aarch64.sve.sqrshrun.x2.nxv4i32", "llvm.aarch64.sve.sqrshrun.x2", "sqrshrun", "svqrshrun_n_u16_s32_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_sqrshrun_x2_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqrshrun_x2_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrun.x2.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqrshrunb.nxv2i64`, which becomes `sqrshrunb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `sve2`
/// - In C: `svqrshrunb_n_s64`
#[doc(alias("llvm.aarch64.sve.sqrshrunb.nxv2i64", "llvm.aarch64.sve.sqrshrunb", "sqrshrunb", "svqrshrunb_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshrunb_nxv2i64<const IMM1: i32>(a0: nxv2i64) -> nxv4i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::sve_sqrshrunb_nxv2i64: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrunb.nxv2i64", fn(nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sqrshrunb.nxv4i32`, which becomes `sqrshrunb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `sve2`
/// - In C: `svqrshrunb_n_s32`
#[doc(alias("llvm.aarch64.sve.sqrshrunb.nxv4i32", "llvm.aarch64.sve.sqrshrunb", "sqrshrunb", "svqrshrunb_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshrunb_nxv4i32<const IMM1: i32>(a0: nxv4i32) -> nxv8i16 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::sve_sqrshrunb_nxv4i32: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrunb.nxv4i32", fn(nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sqrshrunb.nxv8i16`, which becomes `sqrshrunb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `sve2`
/// - In C: `svqrshrunb_n_s16`
#[doc(alias("llvm.aarch64.sve.sqrshrunb.nxv8i16", "llvm.aarch64.sve.sqrshrunb", "sqrshrunb", "svqrshrunb_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshrunb_nxv8i16<const IMM1: i32>(a0: nxv8i16) -> nxv16i8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::sve_sqrshrunb_nxv8i16: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrunb.nxv8i16", fn(nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sqrshrunt.nxv2i64`, which becomes `sqrshrunt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svqrshrunt_n_s64`
#[doc(alias("llvm.aarch64.sve.sqrshrunt.nxv2i64", "llvm.aarch64.sve.sqrshrunt", "sqrshrunt", "svqrshrunt_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshrunt_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv2i64) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_sqrshrunt_nxv2i64: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrunt.nxv2i64", fn(nxv4i32, nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqrshrunt.nxv4i32`, which becomes `sqrshrunt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svqrshrunt_n_s32`
#[doc(alias("llvm.aarch64.sve.sqrshrunt.nxv4i32", "llvm.aarch64.sve.sqrshrunt", "sqrshrunt", "svqrshrunt_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshrunt_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv4i32) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqrshrunt_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrunt.nxv4i32", fn(nxv8i16, nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqrshrunt.nxv8i16`, which becomes `sqrshrunt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svqrshrunt_n_s16`
#[doc(alias("llvm.aarch64.sve.sqrshrunt.nxv8i16", "llvm.aarch64.sve.sqrshrunt", "sqrshrunt", "svqrshrunt_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqrshrunt_nxv8i16<const IMM2: i32>(a0: nxv16i8, a1: nxv8i16) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_sqrshrunt_nxv8i16: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqrshrunt.nxv8i16", fn(nxv16i8, nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqshl.nxv16i8`, which becomes `sqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_s8_m`, `svqshl_n_s8_z`, `svqshl_s8_m`, `svqshl_s8_z`
#[doc(alias("llvm.aarch64.sve.sqshl.nxv16i8", "llvm.aarch64.sve.sqshl", "sqshl", "svqshl_n_s8_m", "svqshl_n_s8_z", "svqshl_s8_m", "svqshl_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshl_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshl.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqshl.nxv2i64`, which becomes `sqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_s64_m`, `svqshl_n_s64_z`, `svqshl_s64_m`, `svqshl_s64_z`
#[doc(alias("llvm.aarch64.sve.sqshl.nxv2i64", "llvm.aarch64.sve.sqshl", "sqshl", "svqshl_n_s64_m", "svqshl_n_s64_z", "svqshl_s64_m", "svqshl_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshl_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshl.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqshl.nxv4i32`, which becomes `sqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_s32_m`, `svqshl_n_s32_z`, `svqshl_s32_m`, `svqshl_s32_z`
#[doc(alias("llvm.aarch64.sve.sqshl.nxv4i32", "llvm.aarch64.sve.sqshl", "sqshl", "svqshl_n_s32_m", "svqshl_n_s32_z", "svqshl_s32_m", "svqshl_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshl_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshl.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqshl.nxv8i16`, which becomes `sqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_s16_m`, `svqshl_n_s16_z`, `svqshl_s16_m`, `svqshl_s16_z`
#[doc(alias("llvm.aarch64.sve.sqshl.nxv8i16", "llvm.aarch64.sve.sqshl", "sqshl", "svqshl_n_s16_m", "svqshl_n_s16_z", "svqshl_s16_m", "svqshl_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshl_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshl.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqshl.u.nxv16i8`, which becomes `sqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_s8_x`, `svqshl_s8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sqshl.u.nxv16i8", "llvm.aarch64.sve.sqshl.u", "sqshl", "svqshl_n_s8_x", "svqshl_s8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_sqshl_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sqshl.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqshl.u.nxv2i64`, which becomes `sqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_s64_x`, `svqshl_s64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sqshl.u.nxv2i64", "llvm.aarch64.sve.sqshl.u", "sqshl", "svqshl_n_s64_x", "svqshl_s64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_sqshl_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sqshl.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqshl.u.nxv4i32`, which becomes `sqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_s32_x`, `svqshl_s32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sqshl.u.nxv4i32", "llvm.aarch64.sve.sqshl.u", "sqshl", "svqshl_n_s32_x", "svqshl_s32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_sqshl_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sqshl.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqshl.u.nxv8i16`, which becomes `sqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_s16_x`, `svqshl_s16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sqshl.u.nxv8i16", "llvm.aarch64.sve.sqshl.u", "sqshl", "svqshl_n_s16_x", "svqshl_s16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_sqshl_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sqshl.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqshlu.nxv16i8`, which becomes `sqshlu`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve2`
/// - In C: `svqshlu_n_s8_m`, `svqshlu_n_s8_x`, `svqshlu_n_s8_z`
#[doc(alias("llvm.aarch64.sve.sqshlu.nxv16i8", "llvm.aarch64.sve.sqshlu", "sqshlu", "svqshlu_n_s8_m", "svqshlu_n_s8_x", "svqshlu_n_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshlu_nxv16i8<const IMM2: i32>(a0: nxv16i1, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_sqshlu_nxv16i8: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshlu.nxv16i8", fn(nxv16i1, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqshlu.nxv2i64`, which becomes `sqshlu`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `sve2`
/// - In C: `svqshlu_n_s64_m`, `svqshlu_n_s64_x`, `svqshlu_n_s64_z`
#[doc(alias("llvm.aarch64.sve.sqshlu.nxv2i64", "llvm.aarch64.sve.sqshlu", "sqshlu", "svqshlu_n_s64_m", "svqshlu_n_s64_x", "svqshlu_n_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshlu_nxv2i64<const IMM2: i32>(a0: nxv16i1, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "aarch64::sve_sqshlu_nxv2i64: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshlu.nxv2i64", fn(sve::nxv2i1, nxv2i64, i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqshlu.nxv4i32`, which becomes `sqshlu`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `sve2`
/// - In C: `svqshlu_n_s32_m`, `svqshlu_n_s32_x`, `svqshlu_n_s32_z`
#[doc(alias("llvm.aarch64.sve.sqshlu.nxv4i32", "llvm.aarch64.sve.sqshlu", "sqshlu", "svqshlu_n_s32_m", "svqshlu_n_s32_x", "svqshlu_n_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshlu_nxv4i32<const IMM2: i32>(a0: nxv16i1, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "aarch64::sve_sqshlu_nxv4i32: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshlu.nxv4i32", fn(sve::nxv4i1, nxv4i32, i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqshlu.nxv8i16`, which becomes `sqshlu`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `sve2`
/// - In C: `svqshlu_n_s16_m`, `svqshlu_n_s16_x`, `svqshlu_n_s16_z`
#[doc(alias("llvm.aarch64.sve.sqshlu.nxv8i16", "llvm.aarch64.sve.sqshlu", "sqshlu", "svqshlu_n_s16_m", "svqshlu_n_s16_x", "svqshlu_n_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshlu_nxv8i16<const IMM2: i32>(a0: nxv16i1, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "aarch64::sve_sqshlu_nxv8i16: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshlu.nxv8i16", fn(sve::nxv8i1, nxv8i16, i32) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqshrnb.nxv2i64`, which becomes `sqshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `sve2`
/// - In C: `svqshrnb_n_s64`
#[doc(alias("llvm.aarch64.sve.sqshrnb.nxv2i64", "llvm.aarch64.sve.sqshrnb", "sqshrnb", "svqshrnb_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshrnb_nxv2i64<const IMM1: i32>(a0: nxv2i64) -> nxv4i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::sve_sqshrnb_nxv2i64: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshrnb.nxv2i64", fn(nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sqshrnb.nxv4i32`, which becomes `sqshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `sve2`
/// - In C: `svqshrnb_n_s32`
#[doc(alias("llvm.aarch64.sve.sqshrnb.nxv4i32", "llvm.aarch64.sve.sqshrnb", "sqshrnb", "svqshrnb_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshrnb_nxv4i32<const IMM1: i32>(a0: nxv4i32) -> nxv8i16 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::sve_sqshrnb_nxv4i32: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshrnb.nxv4i32", fn(nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sqshrnb.nxv8i16`, which becomes `sqshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `sve2`
/// - In C: `svqshrnb_n_s16`
#[doc(alias("llvm.aarch64.sve.sqshrnb.nxv8i16", "llvm.aarch64.sve.sqshrnb", "sqshrnb", "svqshrnb_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshrnb_nxv8i16<const IMM1: i32>(a0: nxv8i16) -> nxv16i8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::sve_sqshrnb_nxv8i16: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshrnb.nxv8i16", fn(nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sqshrnt.nxv2i64`, which becomes `sqshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svqshrnt_n_s64`
#[doc(alias("llvm.aarch64.sve.sqshrnt.nxv2i64", "llvm.aarch64.sve.sqshrnt", "sqshrnt", "svqshrnt_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshrnt_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv2i64) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_sqshrnt_nxv2i64: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshrnt.nxv2i64", fn(nxv4i32, nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqshrnt.nxv4i32`, which becomes `sqshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svqshrnt_n_s32`
#[doc(alias("llvm.aarch64.sve.sqshrnt.nxv4i32", "llvm.aarch64.sve.sqshrnt", "sqshrnt", "svqshrnt_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshrnt_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv4i32) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqshrnt_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshrnt.nxv4i32", fn(nxv8i16, nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqshrnt.nxv8i16`, which becomes `sqshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svqshrnt_n_s16`
#[doc(alias("llvm.aarch64.sve.sqshrnt.nxv8i16", "llvm.aarch64.sve.sqshrnt", "sqshrnt", "svqshrnt_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshrnt_nxv8i16<const IMM2: i32>(a0: nxv16i8, a1: nxv8i16) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_sqshrnt_nxv8i16: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshrnt.nxv8i16", fn(nxv16i8, nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqshrunb.nxv2i64`, which becomes `sqshrunb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `sve2`
/// - In C: `svqshrunb_n_s64`
#[doc(alias("llvm.aarch64.sve.sqshrunb.nxv2i64", "llvm.aarch64.sve.sqshrunb", "sqshrunb", "svqshrunb_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshrunb_nxv2i64<const IMM1: i32>(a0: nxv2i64) -> nxv4i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::sve_sqshrunb_nxv2i64: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshrunb.nxv2i64", fn(nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sqshrunb.nxv4i32`, which becomes `sqshrunb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `sve2`
/// - In C: `svqshrunb_n_s32`
#[doc(alias("llvm.aarch64.sve.sqshrunb.nxv4i32", "llvm.aarch64.sve.sqshrunb", "sqshrunb", "svqshrunb_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshrunb_nxv4i32<const IMM1: i32>(a0: nxv4i32) -> nxv8i16 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::sve_sqshrunb_nxv4i32: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshrunb.nxv4i32", fn(nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sqshrunb.nxv8i16`, which becomes `sqshrunb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `sve2`
/// - In C: `svqshrunb_n_s16`
#[doc(alias("llvm.aarch64.sve.sqshrunb.nxv8i16", "llvm.aarch64.sve.sqshrunb", "sqshrunb", "svqshrunb_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshrunb_nxv8i16<const IMM1: i32>(a0: nxv8i16) -> nxv16i8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::sve_sqshrunb_nxv8i16: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshrunb.nxv8i16", fn(nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sqshrunt.nxv2i64`, which becomes `sqshrunt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svqshrunt_n_s64`
#[doc(alias("llvm.aarch64.sve.sqshrunt.nxv2i64", "llvm.aarch64.sve.sqshrunt", "sqshrunt", "svqshrunt_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshrunt_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv2i64) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_sqshrunt_nxv2i64: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshrunt.nxv2i64", fn(nxv4i32, nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqshrunt.nxv4i32`, which becomes `sqshrunt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svqshrunt_n_s32`
#[doc(alias("llvm.aarch64.sve.sqshrunt.nxv4i32", "llvm.aarch64.sve.sqshrunt", "sqshrunt", "svqshrunt_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshrunt_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv4i32) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sqshrunt_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshrunt.nxv4i32", fn(nxv8i16, nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqshrunt.nxv8i16`, which becomes `sqshrunt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svqshrunt_n_s16`
#[doc(alias("llvm.aarch64.sve.sqshrunt.nxv8i16", "llvm.aarch64.sve.sqshrunt", "sqshrunt", "svqshrunt_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqshrunt_nxv8i16<const IMM2: i32>(a0: nxv16i8, a1: nxv8i16) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_sqshrunt_nxv8i16: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqshrunt.nxv8i16", fn(nxv16i8, nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sqsub.nxv16i8`, which becomes `sqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_s8_m`, `svqsub_n_s8_z`, `svqsub_s8_m`, `svqsub_s8_z`
#[doc(alias("llvm.aarch64.sve.sqsub.nxv16i8", "llvm.aarch64.sve.sqsub", "sqsub", "svqsub_n_s8_m", "svqsub_n_s8_z", "svqsub_s8_m", "svqsub_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqsub_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqsub.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqsub.nxv2i64`, which becomes `sqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_s64_m`, `svqsub_n_s64_z`, `svqsub_s64_m`, `svqsub_s64_z`
#[doc(alias("llvm.aarch64.sve.sqsub.nxv2i64", "llvm.aarch64.sve.sqsub", "sqsub", "svqsub_n_s64_m", "svqsub_n_s64_z", "svqsub_s64_m", "svqsub_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqsub_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqsub.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqsub.nxv4i32`, which becomes `sqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_s32_m`, `svqsub_n_s32_z`, `svqsub_s32_m`, `svqsub_s32_z`
#[doc(alias("llvm.aarch64.sve.sqsub.nxv4i32", "llvm.aarch64.sve.sqsub", "sqsub", "svqsub_n_s32_m", "svqsub_n_s32_z", "svqsub_s32_m", "svqsub_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqsub_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqsub.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqsub.nxv8i16`, which becomes `sqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_s16_m`, `svqsub_n_s16_z`, `svqsub_s16_m`, `svqsub_s16_z`
#[doc(alias("llvm.aarch64.sve.sqsub.nxv8i16", "llvm.aarch64.sve.sqsub", "sqsub", "svqsub_n_s16_m", "svqsub_n_s16_z", "svqsub_s16_m", "svqsub_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqsub_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqsub.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqsub.u.nxv16i8`, which becomes `sqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_s8_x`, `svqsub_s8_x`, `svqsubr_n_s8_x`, `svqsubr_s8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sqsub.u.nxv16i8", "llvm.aarch64.sve.sqsub.u", "sqsub", "svqsub_n_s8_x", "svqsub_s8_x", "svqsubr_n_s8_x", "svqsubr_s8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_sqsub_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sqsub.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqsub.u.nxv2i64`, which becomes `sqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_s64_x`, `svqsub_s64_x`, `svqsubr_n_s64_x`, `svqsubr_s64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sqsub.u.nxv2i64", "llvm.aarch64.sve.sqsub.u", "sqsub", "svqsub_n_s64_x", "svqsub_s64_x", "svqsubr_n_s64_x", "svqsubr_s64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_sqsub_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sqsub.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqsub.u.nxv4i32`, which becomes `sqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_s32_x`, `svqsub_s32_x`, `svqsubr_n_s32_x`, `svqsubr_s32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sqsub.u.nxv4i32", "llvm.aarch64.sve.sqsub.u", "sqsub", "svqsub_n_s32_x", "svqsub_s32_x", "svqsubr_n_s32_x", "svqsubr_s32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_sqsub_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sqsub.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqsub.u.nxv8i16`, which becomes `sqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_s16_x`, `svqsub_s16_x`, `svqsubr_n_s16_x`, `svqsubr_s16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sqsub.u.nxv8i16", "llvm.aarch64.sve.sqsub.u", "sqsub", "svqsub_n_s16_x", "svqsub_s16_x", "svqsubr_n_s16_x", "svqsubr_s16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_sqsub_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sqsub.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqsub.x.nxv16i8`, which becomes `sqsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqsub_n_s8`, `svqsub_s8`
#[doc(alias("llvm.aarch64.sve.sqsub.x.nxv16i8", "llvm.aarch64.sve.sqsub.x", "sqsub", "svqsub_n_s8", "svqsub_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqsub_x_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqsub.x.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqsub.x.nxv2i64`, which becomes `sqsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqsub_n_s64`, `svqsub_s64`
#[doc(alias("llvm.aarch64.sve.sqsub.x.nxv2i64", "llvm.aarch64.sve.sqsub.x", "sqsub", "svqsub_n_s64", "svqsub_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqsub_x_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqsub.x.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqsub.x.nxv4i32`, which becomes `sqsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqsub_n_s32`, `svqsub_s32`
#[doc(alias("llvm.aarch64.sve.sqsub.x.nxv4i32", "llvm.aarch64.sve.sqsub.x", "sqsub", "svqsub_n_s32", "svqsub_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqsub_x_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqsub.x.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqsub.x.nxv8i16`, which becomes `sqsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqsub_n_s16`, `svqsub_s16`
#[doc(alias("llvm.aarch64.sve.sqsub.x.nxv8i16", "llvm.aarch64.sve.sqsub.x", "sqsub", "svqsub_n_s16", "svqsub_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sqsub_x_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqsub.x.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqsubr.nxv16i8`, which becomes `sqsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsubr_n_s8_m`, `svqsubr_n_s8_z`, `svqsubr_s8_m`, `svqsubr_s8_z`
#[doc(alias("llvm.aarch64.sve.sqsubr.nxv16i8", "llvm.aarch64.sve.sqsubr", "sqsubr", "svqsubr_n_s8_m", "svqsubr_n_s8_z", "svqsubr_s8_m", "svqsubr_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqsubr_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqsubr.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sqsubr.nxv2i64`, which becomes `sqsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsubr_n_s64_m`, `svqsubr_n_s64_z`, `svqsubr_s64_m`, `svqsubr_s64_z`
#[doc(alias("llvm.aarch64.sve.sqsubr.nxv2i64", "llvm.aarch64.sve.sqsubr", "sqsubr", "svqsubr_n_s64_m", "svqsubr_n_s64_z", "svqsubr_s64_m", "svqsubr_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqsubr_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqsubr.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqsubr.nxv4i32`, which becomes `sqsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsubr_n_s32_m`, `svqsubr_n_s32_z`, `svqsubr_s32_m`, `svqsubr_s32_z`
#[doc(alias("llvm.aarch64.sve.sqsubr.nxv4i32", "llvm.aarch64.sve.sqsubr", "sqsubr", "svqsubr_n_s32_m", "svqsubr_n_s32_z", "svqsubr_s32_m", "svqsubr_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqsubr_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqsubr.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqsubr.nxv8i16`, which becomes `sqsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsubr_n_s16_m`, `svqsubr_n_s16_z`, `svqsubr_s16_m`, `svqsubr_s16_z`
#[doc(alias("llvm.aarch64.sve.sqsubr.nxv8i16", "llvm.aarch64.sve.sqsubr", "sqsubr", "svqsubr_n_s16_m", "svqsubr_n_s16_z", "svqsubr_s16_m", "svqsubr_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqsubr_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqsubr.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sqxtnb.nxv2i64`, which becomes `sqxtnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtnb_s64`
#[doc(alias("llvm.aarch64.sve.sqxtnb.nxv2i64", "llvm.aarch64.sve.sqxtnb", "sqxtnb", "svqxtnb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqxtnb_nxv2i64(a0: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqxtnb.nxv2i64", fn(nxv2i64) -> nxv4i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.sqxtnb.nxv4i32`, which becomes `sqxtnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtnb_s32`
#[doc(alias("llvm.aarch64.sve.sqxtnb.nxv4i32", "llvm.aarch64.sve.sqxtnb", "sqxtnb", "svqxtnb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqxtnb_nxv4i32(a0: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqxtnb.nxv4i32", fn(nxv4i32) -> nxv8i16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.sqxtnb.nxv8i16`, which becomes `sqxtnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtnb_s16`
#[doc(alias("llvm.aarch64.sve.sqxtnb.nxv8i16", "llvm.aarch64.sve.sqxtnb", "sqxtnb", "svqxtnb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqxtnb_nxv8i16(a0: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqxtnb.nxv8i16", fn(nxv8i16) -> nxv16i8);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.sqxtnt.nxv2i64`, which becomes `sqxtnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtnt_s64`
#[doc(alias("llvm.aarch64.sve.sqxtnt.nxv2i64", "llvm.aarch64.sve.sqxtnt", "sqxtnt", "svqxtnt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqxtnt_nxv2i64(a0: nxv4i32, a1: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqxtnt.nxv2i64", fn(nxv4i32, nxv2i64) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqxtnt.nxv4i32`, which becomes `sqxtnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtnt_s32`
#[doc(alias("llvm.aarch64.sve.sqxtnt.nxv4i32", "llvm.aarch64.sve.sqxtnt", "sqxtnt", "svqxtnt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqxtnt_nxv4i32(a0: nxv8i16, a1: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqxtnt.nxv4i32", fn(nxv8i16, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqxtnt.nxv8i16`, which becomes `sqxtnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtnt_s16`
#[doc(alias("llvm.aarch64.sve.sqxtnt.nxv8i16", "llvm.aarch64.sve.sqxtnt", "sqxtnt", "svqxtnt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqxtnt_nxv8i16(a0: nxv16i8, a1: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqxtnt.nxv8i16", fn(nxv16i8, nxv8i16) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqxtunb.nxv2i64`, which becomes `sqxtunb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtunb_s64`
#[doc(alias("llvm.aarch64.sve.sqxtunb.nxv2i64", "llvm.aarch64.sve.sqxtunb", "sqxtunb", "svqxtunb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqxtunb_nxv2i64(a0: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqxtunb.nxv2i64", fn(nxv2i64) -> nxv4i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.sqxtunb.nxv4i32`, which becomes `sqxtunb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtunb_s32`
#[doc(alias("llvm.aarch64.sve.sqxtunb.nxv4i32", "llvm.aarch64.sve.sqxtunb", "sqxtunb", "svqxtunb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqxtunb_nxv4i32(a0: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqxtunb.nxv4i32", fn(nxv4i32) -> nxv8i16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.sqxtunb.nxv8i16`, which becomes `sqxtunb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtunb_s16`
#[doc(alias("llvm.aarch64.sve.sqxtunb.nxv8i16", "llvm.aarch64.sve.sqxtunb", "sqxtunb", "svqxtunb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqxtunb_nxv8i16(a0: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqxtunb.nxv8i16", fn(nxv8i16) -> nxv16i8);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.sqxtunt.nxv2i64`, which becomes `sqxtunt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtunt_s64`
#[doc(alias("llvm.aarch64.sve.sqxtunt.nxv2i64", "llvm.aarch64.sve.sqxtunt", "sqxtunt", "svqxtunt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqxtunt_nxv2i64(a0: nxv4i32, a1: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqxtunt.nxv2i64", fn(nxv4i32, nxv2i64) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqxtunt.nxv4i32`, which becomes `sqxtunt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtunt_s32`
#[doc(alias("llvm.aarch64.sve.sqxtunt.nxv4i32", "llvm.aarch64.sve.sqxtunt", "sqxtunt", "svqxtunt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqxtunt_nxv4i32(a0: nxv8i16, a1: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqxtunt.nxv4i32", fn(nxv8i16, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sqxtunt.nxv8i16`, which becomes `sqxtunt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtunt_s16`
#[doc(alias("llvm.aarch64.sve.sqxtunt.nxv8i16", "llvm.aarch64.sve.sqxtunt", "sqxtunt", "svqxtunt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sqxtunt_nxv8i16(a0: nxv16i8, a1: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sqxtunt.nxv8i16", fn(nxv16i8, nxv8i16) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.srhadd.nxv16i8`, which becomes `srhadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrhadd_n_s8_m`, `svrhadd_n_s8_x`, `svrhadd_n_s8_z`, `svrhadd_s8_m`, `svrhadd_s8_x`, `svrhadd_s8_z`
#[doc(alias("llvm.aarch64.sve.srhadd.nxv16i8", "llvm.aarch64.sve.srhadd", "srhadd", "svrhadd_n_s8_m", "svrhadd_n_s8_x", "svrhadd_n_s8_z", "svrhadd_s8_m", "svrhadd_s8_x", "svrhadd_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srhadd_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srhadd.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.srhadd.nxv2i64`, which becomes `srhadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrhadd_n_s64_m`, `svrhadd_n_s64_x`, `svrhadd_n_s64_z`, `svrhadd_s64_m`, `svrhadd_s64_x`, `svrhadd_s64_z`
#[doc(alias("llvm.aarch64.sve.srhadd.nxv2i64", "llvm.aarch64.sve.srhadd", "srhadd", "svrhadd_n_s64_m", "svrhadd_n_s64_x", "svrhadd_n_s64_z", "svrhadd_s64_m", "svrhadd_s64_x", "svrhadd_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srhadd_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srhadd.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.srhadd.nxv4i32`, which becomes `srhadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrhadd_n_s32_m`, `svrhadd_n_s32_x`, `svrhadd_n_s32_z`, `svrhadd_s32_m`, `svrhadd_s32_x`, `svrhadd_s32_z`
#[doc(alias("llvm.aarch64.sve.srhadd.nxv4i32", "llvm.aarch64.sve.srhadd", "srhadd", "svrhadd_n_s32_m", "svrhadd_n_s32_x", "svrhadd_n_s32_z", "svrhadd_s32_m", "svrhadd_s32_x", "svrhadd_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srhadd_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srhadd.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.srhadd.nxv8i16`, which becomes `srhadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrhadd_n_s16_m`, `svrhadd_n_s16_x`, `svrhadd_n_s16_z`, `svrhadd_s16_m`, `svrhadd_s16_x`, `svrhadd_s16_z`
#[doc(alias("llvm.aarch64.sve.srhadd.nxv8i16", "llvm.aarch64.sve.srhadd", "srhadd", "svrhadd_n_s16_m", "svrhadd_n_s16_x", "svrhadd_n_s16_z", "svrhadd_s16_m", "svrhadd_s16_x", "svrhadd_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srhadd_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srhadd.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sri.nxv16i8`, which becomes `sri`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svsri_n_s8`, `svsri_n_u8`
#[doc(alias("llvm.aarch64.sve.sri.nxv16i8", "llvm.aarch64.sve.sri", "sri", "svsri_n_s8", "svsri_n_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sri_nxv16i8<const IMM2: i32>(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_sri_nxv16i8: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sri.nxv16i8", fn(nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sri.nxv2i64`, which becomes `sri`. Needs `nightly`.
///
/// - `IMM2`: 1 to 64
/// - Features: `sve2`
/// - In C: `svsri_n_s64`, `svsri_n_u64`
#[doc(alias("llvm.aarch64.sve.sri.nxv2i64", "llvm.aarch64.sve.sri", "sri", "svsri_n_s64", "svsri_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sri_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 1 && IMM2 <= 64, "aarch64::sve_sri_nxv2i64: IMM2 must be 1 to 64") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sri.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sri.nxv4i32`, which becomes `sri`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svsri_n_s32`, `svsri_n_u32`
#[doc(alias("llvm.aarch64.sve.sri.nxv4i32", "llvm.aarch64.sve.sri", "sri", "svsri_n_s32", "svsri_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sri_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_sri_nxv4i32: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sri.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sri.nxv8i16`, which becomes `sri`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svsri_n_s16`, `svsri_n_u16`
#[doc(alias("llvm.aarch64.sve.sri.nxv8i16", "llvm.aarch64.sve.sri", "sri", "svsri_n_s16", "svsri_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sri_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_sri_nxv8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sri.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.srshl.nxv16i8`, which becomes `srshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_s8_m`, `svrshl_n_s8_z`, `svrshl_s8_m`, `svrshl_s8_z`
#[doc(alias("llvm.aarch64.sve.srshl.nxv16i8", "llvm.aarch64.sve.srshl", "srshl", "svrshl_n_s8_m", "svrshl_n_s8_z", "svrshl_s8_m", "svrshl_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srshl_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srshl.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.srshl.nxv2i64`, which becomes `srshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_s64_m`, `svrshl_n_s64_z`, `svrshl_s64_m`, `svrshl_s64_z`
#[doc(alias("llvm.aarch64.sve.srshl.nxv2i64", "llvm.aarch64.sve.srshl", "srshl", "svrshl_n_s64_m", "svrshl_n_s64_z", "svrshl_s64_m", "svrshl_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srshl_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srshl.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.srshl.nxv4i32`, which becomes `srshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_s32_m`, `svrshl_n_s32_z`, `svrshl_s32_m`, `svrshl_s32_z`
#[doc(alias("llvm.aarch64.sve.srshl.nxv4i32", "llvm.aarch64.sve.srshl", "srshl", "svrshl_n_s32_m", "svrshl_n_s32_z", "svrshl_s32_m", "svrshl_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srshl_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srshl.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.srshl.nxv8i16`, which becomes `srshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_s16_m`, `svrshl_n_s16_z`, `svrshl_s16_m`, `svrshl_s16_z`
#[doc(alias("llvm.aarch64.sve.srshl.nxv8i16", "llvm.aarch64.sve.srshl", "srshl", "svrshl_n_s16_m", "svrshl_n_s16_z", "svrshl_s16_m", "svrshl_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srshl_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srshl.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.srshl.u.nxv16i8`, which becomes `srshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_s8_x`, `svrshl_s8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.srshl.u.nxv16i8", "llvm.aarch64.sve.srshl.u", "srshl", "svrshl_n_s8_x", "svrshl_s8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_srshl_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.srshl.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.srshl.u.nxv2i64`, which becomes `srshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_s64_x`, `svrshl_s64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.srshl.u.nxv2i64", "llvm.aarch64.sve.srshl.u", "srshl", "svrshl_n_s64_x", "svrshl_s64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_srshl_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.srshl.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.srshl.u.nxv4i32`, which becomes `srshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_s32_x`, `svrshl_s32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.srshl.u.nxv4i32", "llvm.aarch64.sve.srshl.u", "srshl", "svrshl_n_s32_x", "svrshl_s32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_srshl_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.srshl.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.srshl.u.nxv8i16`, which becomes `srshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_s16_x`, `svrshl_s16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.srshl.u.nxv8i16", "llvm.aarch64.sve.srshl.u", "srshl", "svrshl_n_s16_x", "svrshl_s16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_srshl_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.srshl.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.srshr.nxv16i8`, which becomes `srshr`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svrshr_n_s8_m`, `svrshr_n_s8_x`, `svrshr_n_s8_z`
#[doc(alias("llvm.aarch64.sve.srshr.nxv16i8", "llvm.aarch64.sve.srshr", "srshr", "svrshr_n_s8_m", "svrshr_n_s8_x", "svrshr_n_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srshr_nxv16i8<const IMM2: i32>(a0: nxv16i1, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_srshr_nxv16i8: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srshr.nxv16i8", fn(nxv16i1, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.srshr.nxv2i64`, which becomes `srshr`. Needs `nightly`.
///
/// - `IMM2`: 1 to 64
/// - Features: `sve2`
/// - In C: `svrshr_n_s64_m`, `svrshr_n_s64_x`, `svrshr_n_s64_z`
#[doc(alias("llvm.aarch64.sve.srshr.nxv2i64", "llvm.aarch64.sve.srshr", "srshr", "svrshr_n_s64_m", "svrshr_n_s64_x", "svrshr_n_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srshr_nxv2i64<const IMM2: i32>(a0: nxv16i1, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 1 && IMM2 <= 64, "aarch64::sve_srshr_nxv2i64: IMM2 must be 1 to 64") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srshr.nxv2i64", fn(sve::nxv2i1, nxv2i64, i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.srshr.nxv4i32`, which becomes `srshr`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svrshr_n_s32_m`, `svrshr_n_s32_x`, `svrshr_n_s32_z`
#[doc(alias("llvm.aarch64.sve.srshr.nxv4i32", "llvm.aarch64.sve.srshr", "srshr", "svrshr_n_s32_m", "svrshr_n_s32_x", "svrshr_n_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srshr_nxv4i32<const IMM2: i32>(a0: nxv16i1, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_srshr_nxv4i32: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srshr.nxv4i32", fn(sve::nxv4i1, nxv4i32, i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.srshr.nxv8i16`, which becomes `srshr`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svrshr_n_s16_m`, `svrshr_n_s16_x`, `svrshr_n_s16_z`
#[doc(alias("llvm.aarch64.sve.srshr.nxv8i16", "llvm.aarch64.sve.srshr", "srshr", "svrshr_n_s16_m", "svrshr_n_s16_x", "svrshr_n_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srshr_nxv8i16<const IMM2: i32>(a0: nxv16i1, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_srshr_nxv8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srshr.nxv8i16", fn(sve::nxv8i1, nxv8i16, i32) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.srsra.nxv16i8`, which becomes `srsra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svrsra_n_s8`
#[doc(alias("llvm.aarch64.sve.srsra.nxv16i8", "llvm.aarch64.sve.srsra", "srsra", "svrsra_n_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srsra_nxv16i8<const IMM2: i32>(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_srsra_nxv16i8: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srsra.nxv16i8", fn(nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.srsra.nxv2i64`, which becomes `srsra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 64
/// - Features: `sve2`
/// - In C: `svrsra_n_s64`
#[doc(alias("llvm.aarch64.sve.srsra.nxv2i64", "llvm.aarch64.sve.srsra", "srsra", "svrsra_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srsra_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 1 && IMM2 <= 64, "aarch64::sve_srsra_nxv2i64: IMM2 must be 1 to 64") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srsra.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.srsra.nxv4i32`, which becomes `srsra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svrsra_n_s32`
#[doc(alias("llvm.aarch64.sve.srsra.nxv4i32", "llvm.aarch64.sve.srsra", "srsra", "svrsra_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srsra_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_srsra_nxv4i32: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srsra.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.srsra.nxv8i16`, which becomes `srsra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svrsra_n_s16`
#[doc(alias("llvm.aarch64.sve.srsra.nxv8i16", "llvm.aarch64.sve.srsra", "srsra", "svrsra_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_srsra_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_srsra_nxv8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.srsra.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.sshllb.nxv2i64`, which becomes `sshllb`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `sve2`
/// - In C: `svshllb_n_s64`
#[doc(alias("llvm.aarch64.sve.sshllb.nxv2i64", "llvm.aarch64.sve.sshllb", "sshllb", "svshllb_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sshllb_nxv2i64<const IMM1: i32>(a0: nxv4i32) -> nxv2i64 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "aarch64::sve_sshllb_nxv2i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sshllb.nxv2i64", fn(nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sshllb.nxv4i32`, which becomes `sshllb`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `sve2`
/// - In C: `svshllb_n_s32`
#[doc(alias("llvm.aarch64.sve.sshllb.nxv4i32", "llvm.aarch64.sve.sshllb", "sshllb", "svshllb_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sshllb_nxv4i32<const IMM1: i32>(a0: nxv8i16) -> nxv4i32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "aarch64::sve_sshllb_nxv4i32: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sshllb.nxv4i32", fn(nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sshllb.nxv8i16`, which becomes `sshllb`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `sve2`
/// - In C: `svshllb_n_s16`
#[doc(alias("llvm.aarch64.sve.sshllb.nxv8i16", "llvm.aarch64.sve.sshllb", "sshllb", "svshllb_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sshllb_nxv8i16<const IMM1: i32>(a0: nxv16i8) -> nxv8i16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "aarch64::sve_sshllb_nxv8i16: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sshllb.nxv8i16", fn(nxv16i8, i32) -> nxv8i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sshllt.nxv2i64`, which becomes `sshllt`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `sve2`
/// - In C: `svshllt_n_s64`
#[doc(alias("llvm.aarch64.sve.sshllt.nxv2i64", "llvm.aarch64.sve.sshllt", "sshllt", "svshllt_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sshllt_nxv2i64<const IMM1: i32>(a0: nxv4i32) -> nxv2i64 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "aarch64::sve_sshllt_nxv2i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sshllt.nxv2i64", fn(nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sshllt.nxv4i32`, which becomes `sshllt`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `sve2`
/// - In C: `svshllt_n_s32`
#[doc(alias("llvm.aarch64.sve.sshllt.nxv4i32", "llvm.aarch64.sve.sshllt", "sshllt", "svshllt_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sshllt_nxv4i32<const IMM1: i32>(a0: nxv8i16) -> nxv4i32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "aarch64::sve_sshllt_nxv4i32: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sshllt.nxv4i32", fn(nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.sshllt.nxv8i16`, which becomes `sshllt`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `sve2`
/// - In C: `svshllt_n_s16`
#[doc(alias("llvm.aarch64.sve.sshllt.nxv8i16", "llvm.aarch64.sve.sshllt", "sshllt", "svshllt_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_sshllt_nxv8i16<const IMM1: i32>(a0: nxv16i8) -> nxv8i16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "aarch64::sve_sshllt_nxv8i16: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sshllt.nxv8i16", fn(nxv16i8, i32) -> nxv8i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.ssra.nxv16i8`, which becomes `ssra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svsra_n_s8`
#[doc(alias("llvm.aarch64.sve.ssra.nxv16i8", "llvm.aarch64.sve.ssra", "ssra", "svsra_n_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssra_nxv16i8<const IMM2: i32>(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_ssra_nxv16i8: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssra.nxv16i8", fn(nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ssra.nxv2i64`, which becomes `ssra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 64
/// - Features: `sve2`
/// - In C: `svsra_n_s64`
#[doc(alias("llvm.aarch64.sve.ssra.nxv2i64", "llvm.aarch64.sve.ssra", "ssra", "svsra_n_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssra_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 1 && IMM2 <= 64, "aarch64::sve_ssra_nxv2i64: IMM2 must be 1 to 64") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssra.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ssra.nxv4i32`, which becomes `ssra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svsra_n_s32`
#[doc(alias("llvm.aarch64.sve.ssra.nxv4i32", "llvm.aarch64.sve.ssra", "ssra", "svsra_n_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssra_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_ssra_nxv4i32: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssra.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ssra.nxv8i16`, which becomes `ssra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svsra_n_s16`
#[doc(alias("llvm.aarch64.sve.ssra.nxv8i16", "llvm.aarch64.sve.ssra", "ssra", "svsra_n_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssra_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_ssra_nxv8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssra.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ssublb.nxv2i64`, which becomes `ssublb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublb_n_s64`, `svsublb_s64`
#[doc(alias("llvm.aarch64.sve.ssublb.nxv2i64", "llvm.aarch64.sve.ssublb", "ssublb", "svsublb_n_s64", "svsublb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssublb_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssublb.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssublb.nxv4i32`, which becomes `ssublb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublb_n_s32`, `svsublb_s32`
#[doc(alias("llvm.aarch64.sve.ssublb.nxv4i32", "llvm.aarch64.sve.ssublb", "ssublb", "svsublb_n_s32", "svsublb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssublb_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssublb.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssublb.nxv8i16`, which becomes `ssublb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublb_n_s16`, `svsublb_s16`
#[doc(alias("llvm.aarch64.sve.ssublb.nxv8i16", "llvm.aarch64.sve.ssublb", "ssublb", "svsublb_n_s16", "svsublb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssublb_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssublb.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssublbt.nxv2i64`, which becomes `ssublbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublbt_n_s64`, `svsublbt_s64`
#[doc(alias("llvm.aarch64.sve.ssublbt.nxv2i64", "llvm.aarch64.sve.ssublbt", "ssublbt", "svsublbt_n_s64", "svsublbt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssublbt_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssublbt.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssublbt.nxv4i32`, which becomes `ssublbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublbt_n_s32`, `svsublbt_s32`
#[doc(alias("llvm.aarch64.sve.ssublbt.nxv4i32", "llvm.aarch64.sve.ssublbt", "ssublbt", "svsublbt_n_s32", "svsublbt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssublbt_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssublbt.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssublbt.nxv8i16`, which becomes `ssublbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublbt_n_s16`, `svsublbt_s16`
#[doc(alias("llvm.aarch64.sve.ssublbt.nxv8i16", "llvm.aarch64.sve.ssublbt", "ssublbt", "svsublbt_n_s16", "svsublbt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssublbt_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssublbt.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssublt.nxv2i64`, which becomes `ssublt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublt_n_s64`, `svsublt_s64`
#[doc(alias("llvm.aarch64.sve.ssublt.nxv2i64", "llvm.aarch64.sve.ssublt", "ssublt", "svsublt_n_s64", "svsublt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssublt_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssublt.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssublt.nxv4i32`, which becomes `ssublt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublt_n_s32`, `svsublt_s32`
#[doc(alias("llvm.aarch64.sve.ssublt.nxv4i32", "llvm.aarch64.sve.ssublt", "ssublt", "svsublt_n_s32", "svsublt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssublt_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssublt.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssublt.nxv8i16`, which becomes `ssublt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublt_n_s16`, `svsublt_s16`
#[doc(alias("llvm.aarch64.sve.ssublt.nxv8i16", "llvm.aarch64.sve.ssublt", "ssublt", "svsublt_n_s16", "svsublt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssublt_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssublt.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssubltb.nxv2i64`, which becomes `ssubltb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubltb_n_s64`, `svsubltb_s64`
#[doc(alias("llvm.aarch64.sve.ssubltb.nxv2i64", "llvm.aarch64.sve.ssubltb", "ssubltb", "svsubltb_n_s64", "svsubltb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssubltb_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssubltb.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssubltb.nxv4i32`, which becomes `ssubltb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubltb_n_s32`, `svsubltb_s32`
#[doc(alias("llvm.aarch64.sve.ssubltb.nxv4i32", "llvm.aarch64.sve.ssubltb", "ssubltb", "svsubltb_n_s32", "svsubltb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssubltb_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssubltb.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssubltb.nxv8i16`, which becomes `ssubltb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubltb_n_s16`, `svsubltb_s16`
#[doc(alias("llvm.aarch64.sve.ssubltb.nxv8i16", "llvm.aarch64.sve.ssubltb", "ssubltb", "svsubltb_n_s16", "svsubltb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssubltb_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssubltb.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssubwb.nxv2i64`, which becomes `ssubwb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubwb_n_s64`, `svsubwb_s64`
#[doc(alias("llvm.aarch64.sve.ssubwb.nxv2i64", "llvm.aarch64.sve.ssubwb", "ssubwb", "svsubwb_n_s64", "svsubwb_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssubwb_nxv2i64(a0: nxv2i64, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssubwb.nxv2i64", fn(nxv2i64, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssubwb.nxv4i32`, which becomes `ssubwb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubwb_n_s32`, `svsubwb_s32`
#[doc(alias("llvm.aarch64.sve.ssubwb.nxv4i32", "llvm.aarch64.sve.ssubwb", "ssubwb", "svsubwb_n_s32", "svsubwb_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssubwb_nxv4i32(a0: nxv4i32, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssubwb.nxv4i32", fn(nxv4i32, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssubwb.nxv8i16`, which becomes `ssubwb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubwb_n_s16`, `svsubwb_s16`
#[doc(alias("llvm.aarch64.sve.ssubwb.nxv8i16", "llvm.aarch64.sve.ssubwb", "ssubwb", "svsubwb_n_s16", "svsubwb_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssubwb_nxv8i16(a0: nxv8i16, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssubwb.nxv8i16", fn(nxv8i16, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssubwt.nxv2i64`, which becomes `ssubwt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubwt_n_s64`, `svsubwt_s64`
#[doc(alias("llvm.aarch64.sve.ssubwt.nxv2i64", "llvm.aarch64.sve.ssubwt", "ssubwt", "svsubwt_n_s64", "svsubwt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssubwt_nxv2i64(a0: nxv2i64, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssubwt.nxv2i64", fn(nxv2i64, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssubwt.nxv4i32`, which becomes `ssubwt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubwt_n_s32`, `svsubwt_s32`
#[doc(alias("llvm.aarch64.sve.ssubwt.nxv4i32", "llvm.aarch64.sve.ssubwt", "ssubwt", "svsubwt_n_s32", "svsubwt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssubwt_nxv4i32(a0: nxv4i32, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssubwt.nxv4i32", fn(nxv4i32, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ssubwt.nxv8i16`, which becomes `ssubwt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubwt_n_s16`, `svsubwt_s16`
#[doc(alias("llvm.aarch64.sve.ssubwt.nxv8i16", "llvm.aarch64.sve.ssubwt", "ssubwt", "svsubwt_n_s16", "svsubwt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ssubwt_nxv8i16(a0: nxv8i16, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ssubwt.nxv8i16", fn(nxv8i16, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.sub.nxv16i8`, which becomes `sub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_n_s8_m`, `svsub_n_s8_z`, `svsub_n_u8_m`, `svsub_n_u8_z`, `svsub_s8_m`, `svsub_s8_z`, `svsub_u8_m`, `svsub_u8_z`
#[doc(alias("llvm.aarch64.sve.sub.nxv16i8", "llvm.aarch64.sve.sub", "sub", "svsub_n_s8_m", "svsub_n_s8_z", "svsub_n_u8_m", "svsub_n_u8_z", "svsub_s8_m", "svsub_s8_z", "svsub_u8_m", "svsub_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sub_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sub.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sub.nxv2i64`, which becomes `sub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_n_s64_m`, `svsub_n_s64_z`, `svsub_n_u64_m`, `svsub_n_u64_z`, `svsub_s64_m`, `svsub_s64_z`, `svsub_u64_m`, `svsub_u64_z`
#[doc(alias("llvm.aarch64.sve.sub.nxv2i64", "llvm.aarch64.sve.sub", "sub", "svsub_n_s64_m", "svsub_n_s64_z", "svsub_n_u64_m", "svsub_n_u64_z", "svsub_s64_m", "svsub_s64_z", "svsub_u64_m", "svsub_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sub_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sub.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sub.nxv4i32`, which becomes `sub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_n_s32_m`, `svsub_n_s32_z`, `svsub_n_u32_m`, `svsub_n_u32_z`, `svsub_s32_m`, `svsub_s32_z`, `svsub_u32_m`, `svsub_u32_z`
#[doc(alias("llvm.aarch64.sve.sub.nxv4i32", "llvm.aarch64.sve.sub", "sub", "svsub_n_s32_m", "svsub_n_s32_z", "svsub_n_u32_m", "svsub_n_u32_z", "svsub_s32_m", "svsub_s32_z", "svsub_u32_m", "svsub_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sub_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sub.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sub.nxv8i16`, which becomes `sub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_n_s16_m`, `svsub_n_s16_z`, `svsub_n_u16_m`, `svsub_n_u16_z`, `svsub_s16_m`, `svsub_s16_z`, `svsub_u16_m`, `svsub_u16_z`
#[doc(alias("llvm.aarch64.sve.sub.nxv8i16", "llvm.aarch64.sve.sub", "sub", "svsub_n_s16_m", "svsub_n_s16_z", "svsub_n_u16_m", "svsub_n_u16_z", "svsub_s16_m", "svsub_s16_z", "svsub_u16_m", "svsub_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sub_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sub.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sub.u.nxv16i8`, which becomes `sub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_n_s8_x`, `svsub_n_u8_x`, `svsub_s8_x`, `svsub_u8_x`, `svsubr_n_s8_x`, `svsubr_n_u8_x`, `svsubr_s8_x`, `svsubr_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sub.u.nxv16i8", "llvm.aarch64.sve.sub.u", "sub", "svsub_n_s8_x", "svsub_n_u8_x", "svsub_s8_x", "svsub_u8_x", "svsubr_n_s8_x", "svsubr_n_u8_x", "svsubr_s8_x", "svsubr_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_sub_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sub.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sub.u.nxv2i64`, which becomes `sub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_n_s64_x`, `svsub_n_u64_x`, `svsub_s64_x`, `svsub_u64_x`, `svsubr_n_s64_x`, `svsubr_n_u64_x`, `svsubr_s64_x`, `svsubr_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sub.u.nxv2i64", "llvm.aarch64.sve.sub.u", "sub", "svsub_n_s64_x", "svsub_n_u64_x", "svsub_s64_x", "svsub_u64_x", "svsubr_n_s64_x", "svsubr_n_u64_x", "svsubr_s64_x", "svsubr_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_sub_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sub.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sub.u.nxv4i32`, which becomes `sub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_n_s32_x`, `svsub_n_u32_x`, `svsub_s32_x`, `svsub_u32_x`, `svsubr_n_s32_x`, `svsubr_n_u32_x`, `svsubr_s32_x`, `svsubr_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sub.u.nxv4i32", "llvm.aarch64.sve.sub.u", "sub", "svsub_n_s32_x", "svsub_n_u32_x", "svsub_s32_x", "svsub_u32_x", "svsubr_n_s32_x", "svsubr_n_u32_x", "svsubr_s32_x", "svsubr_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_sub_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sub.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sub.u.nxv8i16`, which becomes `sub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsub_n_s16_x`, `svsub_n_u16_x`, `svsub_s16_x`, `svsub_u16_x`, `svsubr_n_s16_x`, `svsubr_n_u16_x`, `svsubr_s16_x`, `svsubr_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.sub.u.nxv8i16", "llvm.aarch64.sve.sub.u", "sub", "svsub_n_s16_x", "svsub_n_u16_x", "svsub_s16_x", "svsub_u16_x", "svsubr_n_s16_x", "svsubr_n_u16_x", "svsubr_s16_x", "svsubr_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_sub_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.sub.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.subhnb.nxv2i64`, which becomes `subhnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubhnb_n_s64`, `svsubhnb_n_u64`, `svsubhnb_s64`, `svsubhnb_u64`
#[doc(alias("llvm.aarch64.sve.subhnb.nxv2i64", "llvm.aarch64.sve.subhnb", "subhnb", "svsubhnb_n_s64", "svsubhnb_n_u64", "svsubhnb_s64", "svsubhnb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_subhnb_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.subhnb.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.subhnb.nxv4i32`, which becomes `subhnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubhnb_n_s32`, `svsubhnb_n_u32`, `svsubhnb_s32`, `svsubhnb_u32`
#[doc(alias("llvm.aarch64.sve.subhnb.nxv4i32", "llvm.aarch64.sve.subhnb", "subhnb", "svsubhnb_n_s32", "svsubhnb_n_u32", "svsubhnb_s32", "svsubhnb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_subhnb_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.subhnb.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.subhnb.nxv8i16`, which becomes `subhnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubhnb_n_s16`, `svsubhnb_n_u16`, `svsubhnb_s16`, `svsubhnb_u16`
#[doc(alias("llvm.aarch64.sve.subhnb.nxv8i16", "llvm.aarch64.sve.subhnb", "subhnb", "svsubhnb_n_s16", "svsubhnb_n_u16", "svsubhnb_s16", "svsubhnb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_subhnb_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.subhnb.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.subhnt.nxv2i64`, which becomes `subhnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubhnt_n_s64`, `svsubhnt_n_u64`, `svsubhnt_s64`, `svsubhnt_u64`
#[doc(alias("llvm.aarch64.sve.subhnt.nxv2i64", "llvm.aarch64.sve.subhnt", "subhnt", "svsubhnt_n_s64", "svsubhnt_n_u64", "svsubhnt_s64", "svsubhnt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_subhnt_nxv2i64(a0: nxv4i32, a1: nxv2i64, a2: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.subhnt.nxv2i64", fn(nxv4i32, nxv2i64, nxv2i64) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.subhnt.nxv4i32`, which becomes `subhnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubhnt_n_s32`, `svsubhnt_n_u32`, `svsubhnt_s32`, `svsubhnt_u32`
#[doc(alias("llvm.aarch64.sve.subhnt.nxv4i32", "llvm.aarch64.sve.subhnt", "subhnt", "svsubhnt_n_s32", "svsubhnt_n_u32", "svsubhnt_s32", "svsubhnt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_subhnt_nxv4i32(a0: nxv8i16, a1: nxv4i32, a2: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.subhnt.nxv4i32", fn(nxv8i16, nxv4i32, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.subhnt.nxv8i16`, which becomes `subhnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubhnt_n_s16`, `svsubhnt_n_u16`, `svsubhnt_s16`, `svsubhnt_u16`
#[doc(alias("llvm.aarch64.sve.subhnt.nxv8i16", "llvm.aarch64.sve.subhnt", "subhnt", "svsubhnt_n_s16", "svsubhnt_n_u16", "svsubhnt_s16", "svsubhnt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_subhnt_nxv8i16(a0: nxv16i8, a1: nxv8i16, a2: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.subhnt.nxv8i16", fn(nxv16i8, nxv8i16, nxv8i16) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.subr.nxv16i8`, which becomes `subr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsubr_n_s8_m`, `svsubr_n_s8_z`, `svsubr_n_u8_m`, `svsubr_n_u8_z`, `svsubr_s8_m`, `svsubr_s8_z`, `svsubr_u8_m`, `svsubr_u8_z`
#[doc(alias("llvm.aarch64.sve.subr.nxv16i8", "llvm.aarch64.sve.subr", "subr", "svsubr_n_s8_m", "svsubr_n_s8_z", "svsubr_n_u8_m", "svsubr_n_u8_z", "svsubr_s8_m", "svsubr_s8_z", "svsubr_u8_m", "svsubr_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_subr_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.subr.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.subr.nxv2i64`, which becomes `subr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsubr_n_s64_m`, `svsubr_n_s64_z`, `svsubr_n_u64_m`, `svsubr_n_u64_z`, `svsubr_s64_m`, `svsubr_s64_z`, `svsubr_u64_m`, `svsubr_u64_z`
#[doc(alias("llvm.aarch64.sve.subr.nxv2i64", "llvm.aarch64.sve.subr", "subr", "svsubr_n_s64_m", "svsubr_n_s64_z", "svsubr_n_u64_m", "svsubr_n_u64_z", "svsubr_s64_m", "svsubr_s64_z", "svsubr_u64_m", "svsubr_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_subr_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.subr.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.subr.nxv4i32`, which becomes `subr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsubr_n_s32_m`, `svsubr_n_s32_z`, `svsubr_n_u32_m`, `svsubr_n_u32_z`, `svsubr_s32_m`, `svsubr_s32_z`, `svsubr_u32_m`, `svsubr_u32_z`
#[doc(alias("llvm.aarch64.sve.subr.nxv4i32", "llvm.aarch64.sve.subr", "subr", "svsubr_n_s32_m", "svsubr_n_s32_z", "svsubr_n_u32_m", "svsubr_n_u32_z", "svsubr_s32_m", "svsubr_s32_z", "svsubr_u32_m", "svsubr_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_subr_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.subr.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.subr.nxv8i16`, which becomes `subr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsubr_n_s16_m`, `svsubr_n_s16_z`, `svsubr_n_u16_m`, `svsubr_n_u16_z`, `svsubr_s16_m`, `svsubr_s16_z`, `svsubr_u16_m`, `svsubr_u16_z`
#[doc(alias("llvm.aarch64.sve.subr.nxv8i16", "llvm.aarch64.sve.subr", "subr", "svsubr_n_s16_m", "svsubr_n_s16_z", "svsubr_n_u16_m", "svsubr_n_u16_z", "svsubr_s16_m", "svsubr_s16_z", "svsubr_u16_m", "svsubr_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_subr_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.subr.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sudot.lane.nxv4i32`, which becomes `sudot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `i8mm`, `sve`
/// - In C: `svsudot_lane_s32`
#[doc(alias("llvm.aarch64.sve.sudot.lane.nxv4i32", "llvm.aarch64.sve.sudot.lane", "sudot", "svsudot_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "i8mm,sve")]
pub fn sve_sudot_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv16i8, a2: nxv16i8) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_sudot_lane_nxv4i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sudot.lane.nxv4i32", fn(nxv4i32, nxv16i8, nxv16i8, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.sunpkhi.nxv2i64`, which becomes `sunpkhi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpkhi_s64`
#[doc(alias("llvm.aarch64.sve.sunpkhi.nxv2i64", "llvm.aarch64.sve.sunpkhi", "sunpkhi", "svunpkhi_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sunpkhi_nxv2i64(a0: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sunpkhi.nxv2i64", fn(nxv4i32) -> nxv2i64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.sunpkhi.nxv4i32`, which becomes `sunpkhi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpkhi_s32`
#[doc(alias("llvm.aarch64.sve.sunpkhi.nxv4i32", "llvm.aarch64.sve.sunpkhi", "sunpkhi", "svunpkhi_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sunpkhi_nxv4i32(a0: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sunpkhi.nxv4i32", fn(nxv8i16) -> nxv4i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.sunpkhi.nxv8i16`, which becomes `sunpkhi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpkhi_s16`
#[doc(alias("llvm.aarch64.sve.sunpkhi.nxv8i16", "llvm.aarch64.sve.sunpkhi", "sunpkhi", "svunpkhi_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sunpkhi_nxv8i16(a0: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sunpkhi.nxv8i16", fn(nxv16i8) -> nxv8i16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.sunpklo.nxv2i64`, which becomes `sunpklo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpklo_s64`
#[doc(alias("llvm.aarch64.sve.sunpklo.nxv2i64", "llvm.aarch64.sve.sunpklo", "sunpklo", "svunpklo_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sunpklo_nxv2i64(a0: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sunpklo.nxv2i64", fn(nxv4i32) -> nxv2i64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.sunpklo.nxv4i32`, which becomes `sunpklo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpklo_s32`
#[doc(alias("llvm.aarch64.sve.sunpklo.nxv4i32", "llvm.aarch64.sve.sunpklo", "sunpklo", "svunpklo_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sunpklo_nxv4i32(a0: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sunpklo.nxv4i32", fn(nxv8i16) -> nxv4i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.sunpklo.nxv8i16`, which becomes `sunpklo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpklo_s16`
#[doc(alias("llvm.aarch64.sve.sunpklo.nxv8i16", "llvm.aarch64.sve.sunpklo", "sunpklo", "svunpklo_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sunpklo_nxv8i16(a0: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sunpklo.nxv8i16", fn(nxv16i8) -> nxv8i16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.suqadd.nxv16i8`, which becomes `suqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svuqadd_n_s8_m`, `svuqadd_n_s8_x`, `svuqadd_n_s8_z`, `svuqadd_s8_m`, `svuqadd_s8_x`, `svuqadd_s8_z`
#[doc(alias("llvm.aarch64.sve.suqadd.nxv16i8", "llvm.aarch64.sve.suqadd", "suqadd", "svuqadd_n_s8_m", "svuqadd_n_s8_x", "svuqadd_n_s8_z", "svuqadd_s8_m", "svuqadd_s8_x", "svuqadd_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_suqadd_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.suqadd.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.suqadd.nxv2i64`, which becomes `suqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svuqadd_n_s64_m`, `svuqadd_n_s64_x`, `svuqadd_n_s64_z`, `svuqadd_s64_m`, `svuqadd_s64_x`, `svuqadd_s64_z`
#[doc(alias("llvm.aarch64.sve.suqadd.nxv2i64", "llvm.aarch64.sve.suqadd", "suqadd", "svuqadd_n_s64_m", "svuqadd_n_s64_x", "svuqadd_n_s64_z", "svuqadd_s64_m", "svuqadd_s64_x", "svuqadd_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_suqadd_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.suqadd.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.suqadd.nxv4i32`, which becomes `suqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svuqadd_n_s32_m`, `svuqadd_n_s32_x`, `svuqadd_n_s32_z`, `svuqadd_s32_m`, `svuqadd_s32_x`, `svuqadd_s32_z`
#[doc(alias("llvm.aarch64.sve.suqadd.nxv4i32", "llvm.aarch64.sve.suqadd", "suqadd", "svuqadd_n_s32_m", "svuqadd_n_s32_x", "svuqadd_n_s32_z", "svuqadd_s32_m", "svuqadd_s32_x", "svuqadd_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_suqadd_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.suqadd.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.suqadd.nxv8i16`, which becomes `suqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svuqadd_n_s16_m`, `svuqadd_n_s16_x`, `svuqadd_n_s16_z`, `svuqadd_s16_m`, `svuqadd_s16_x`, `svuqadd_s16_z`
#[doc(alias("llvm.aarch64.sve.suqadd.nxv8i16", "llvm.aarch64.sve.suqadd", "suqadd", "svuqadd_n_s16_m", "svuqadd_n_s16_x", "svuqadd_n_s16_z", "svuqadd_s16_m", "svuqadd_s16_x", "svuqadd_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_suqadd_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.suqadd.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sxtb.nxv2i64`, which becomes `sxtb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svextb_s64_m`, `svextb_s64_x`, `svextb_s64_z`
#[doc(alias("llvm.aarch64.sve.sxtb.nxv2i64", "llvm.aarch64.sve.sxtb", "sxtb", "svextb_s64_m", "svextb_s64_x", "svextb_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sxtb_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sxtb.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.sxtb.nxv4i32`, which becomes `sxtb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svextb_s32_m`, `svextb_s32_x`, `svextb_s32_z`
#[doc(alias("llvm.aarch64.sve.sxtb.nxv4i32", "llvm.aarch64.sve.sxtb", "sxtb", "svextb_s32_m", "svextb_s32_x", "svextb_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sxtb_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sxtb.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.sxtb.nxv8i16`, which becomes `sxtb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svextb_s16_m`, `svextb_s16_x`, `svextb_s16_z`
#[doc(alias("llvm.aarch64.sve.sxtb.nxv8i16", "llvm.aarch64.sve.sxtb", "sxtb", "svextb_s16_m", "svextb_s16_x", "svextb_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sxtb_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sxtb.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.sxth.nxv2i64`, which becomes `sxth`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svexth_s64_m`, `svexth_s64_x`, `svexth_s64_z`
#[doc(alias("llvm.aarch64.sve.sxth.nxv2i64", "llvm.aarch64.sve.sxth", "sxth", "svexth_s64_m", "svexth_s64_x", "svexth_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sxth_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sxth.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.sxth.nxv4i32`, which becomes `sxth`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svexth_s32_m`, `svexth_s32_x`, `svexth_s32_z`
#[doc(alias("llvm.aarch64.sve.sxth.nxv4i32", "llvm.aarch64.sve.sxth", "sxth", "svexth_s32_m", "svexth_s32_x", "svexth_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sxth_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sxth.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.sxtw.nxv2i64`, which becomes `sxtw`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svextw_s64_m`, `svextw_s64_x`, `svextw_s64_z`
#[doc(alias("llvm.aarch64.sve.sxtw.nxv2i64", "llvm.aarch64.sve.sxtw", "sxtw", "svextw_s64_m", "svextw_s64_x", "svextw_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sxtw_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sxtw.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}
