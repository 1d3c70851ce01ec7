// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.aarch64.sve.uaba.nxv16i8`, which becomes `uaba`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaba_n_u8`, `svaba_u8`
#[doc(alias("llvm.aarch64.sve.uaba.nxv16i8", "llvm.aarch64.sve.uaba", "uaba", "svaba_n_u8", "svaba_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaba_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaba.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uaba.nxv2i64`, which becomes `uaba`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaba_n_u64`, `svaba_u64`
#[doc(alias("llvm.aarch64.sve.uaba.nxv2i64", "llvm.aarch64.sve.uaba", "uaba", "svaba_n_u64", "svaba_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaba_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaba.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uaba.nxv4i32`, which becomes `uaba`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaba_n_u32`, `svaba_u32`
#[doc(alias("llvm.aarch64.sve.uaba.nxv4i32", "llvm.aarch64.sve.uaba", "uaba", "svaba_n_u32", "svaba_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaba_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaba.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uaba.nxv8i16`, which becomes `uaba`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaba_n_u16`, `svaba_u16`
#[doc(alias("llvm.aarch64.sve.uaba.nxv8i16", "llvm.aarch64.sve.uaba", "uaba", "svaba_n_u16", "svaba_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaba_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaba.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uabalb.nxv2i64`, which becomes `uabalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabalb_n_u64`, `svabalb_u64`
#[doc(alias("llvm.aarch64.sve.uabalb.nxv2i64", "llvm.aarch64.sve.uabalb", "uabalb", "svabalb_n_u64", "svabalb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uabalb_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabalb.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uabalb.nxv4i32`, which becomes `uabalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabalb_n_u32`, `svabalb_u32`
#[doc(alias("llvm.aarch64.sve.uabalb.nxv4i32", "llvm.aarch64.sve.uabalb", "uabalb", "svabalb_n_u32", "svabalb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uabalb_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabalb.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uabalb.nxv8i16`, which becomes `uabalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabalb_n_u16`, `svabalb_u16`
#[doc(alias("llvm.aarch64.sve.uabalb.nxv8i16", "llvm.aarch64.sve.uabalb", "uabalb", "svabalb_n_u16", "svabalb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uabalb_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabalb.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uabalt.nxv2i64`, which becomes `uabalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabalt_n_u64`, `svabalt_u64`
#[doc(alias("llvm.aarch64.sve.uabalt.nxv2i64", "llvm.aarch64.sve.uabalt", "uabalt", "svabalt_n_u64", "svabalt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uabalt_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabalt.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uabalt.nxv4i32`, which becomes `uabalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabalt_n_u32`, `svabalt_u32`
#[doc(alias("llvm.aarch64.sve.uabalt.nxv4i32", "llvm.aarch64.sve.uabalt", "uabalt", "svabalt_n_u32", "svabalt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uabalt_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabalt.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uabalt.nxv8i16`, which becomes `uabalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabalt_n_u16`, `svabalt_u16`
#[doc(alias("llvm.aarch64.sve.uabalt.nxv8i16", "llvm.aarch64.sve.uabalt", "uabalt", "svabalt_n_u16", "svabalt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uabalt_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabalt.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uabd.nxv16i8`, which becomes `uabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_u8_m`, `svabd_n_u8_z`, `svabd_u8_m`, `svabd_u8_z`
#[doc(alias("llvm.aarch64.sve.uabd.nxv16i8", "llvm.aarch64.sve.uabd", "uabd", "svabd_n_u8_m", "svabd_n_u8_z", "svabd_u8_m", "svabd_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uabd_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabd.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uabd.nxv2i64`, which becomes `uabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_u64_m`, `svabd_n_u64_z`, `svabd_u64_m`, `svabd_u64_z`
#[doc(alias("llvm.aarch64.sve.uabd.nxv2i64", "llvm.aarch64.sve.uabd", "uabd", "svabd_n_u64_m", "svabd_n_u64_z", "svabd_u64_m", "svabd_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uabd_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabd.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uabd.nxv4i32`, which becomes `uabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_u32_m`, `svabd_n_u32_z`, `svabd_u32_m`, `svabd_u32_z`
#[doc(alias("llvm.aarch64.sve.uabd.nxv4i32", "llvm.aarch64.sve.uabd", "uabd", "svabd_n_u32_m", "svabd_n_u32_z", "svabd_u32_m", "svabd_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uabd_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabd.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uabd.nxv8i16`, which becomes `uabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_u16_m`, `svabd_n_u16_z`, `svabd_u16_m`, `svabd_u16_z`
#[doc(alias("llvm.aarch64.sve.uabd.nxv8i16", "llvm.aarch64.sve.uabd", "uabd", "svabd_n_u16_m", "svabd_n_u16_z", "svabd_u16_m", "svabd_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uabd_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabd.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uabd.u.nxv16i8`, which becomes `uabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_u8_x`, `svabd_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uabd.u.nxv16i8", "llvm.aarch64.sve.uabd.u", "uabd", "svabd_n_u8_x", "svabd_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_uabd_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uabd.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uabd.u.nxv2i64`, which becomes `uabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_u64_x`, `svabd_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uabd.u.nxv2i64", "llvm.aarch64.sve.uabd.u", "uabd", "svabd_n_u64_x", "svabd_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_uabd_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uabd.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uabd.u.nxv4i32`, which becomes `uabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_u32_x`, `svabd_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uabd.u.nxv4i32", "llvm.aarch64.sve.uabd.u", "uabd", "svabd_n_u32_x", "svabd_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_uabd_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uabd.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uabd.u.nxv8i16`, which becomes `uabd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabd_n_u16_x`, `svabd_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uabd.u.nxv8i16", "llvm.aarch64.sve.uabd.u", "uabd", "svabd_n_u16_x", "svabd_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_uabd_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uabd.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uabdlb.nxv2i64`, which becomes `uabdlb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabdlb_n_u64`, `svabdlb_u64`
#[doc(alias("llvm.aarch64.sve.uabdlb.nxv2i64", "llvm.aarch64.sve.uabdlb", "uabdlb", "svabdlb_n_u64", "svabdlb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uabdlb_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabdlb.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uabdlb.nxv4i32`, which becomes `uabdlb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabdlb_n_u32`, `svabdlb_u32`
#[doc(alias("llvm.aarch64.sve.uabdlb.nxv4i32", "llvm.aarch64.sve.uabdlb", "uabdlb", "svabdlb_n_u32", "svabdlb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uabdlb_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabdlb.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uabdlb.nxv8i16`, which becomes `uabdlb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabdlb_n_u16`, `svabdlb_u16`
#[doc(alias("llvm.aarch64.sve.uabdlb.nxv8i16", "llvm.aarch64.sve.uabdlb", "uabdlb", "svabdlb_n_u16", "svabdlb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uabdlb_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabdlb.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uabdlt.nxv2i64`, which becomes `uabdlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabdlt_n_u64`, `svabdlt_u64`
#[doc(alias("llvm.aarch64.sve.uabdlt.nxv2i64", "llvm.aarch64.sve.uabdlt", "uabdlt", "svabdlt_n_u64", "svabdlt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uabdlt_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabdlt.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uabdlt.nxv4i32`, which becomes `uabdlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabdlt_n_u32`, `svabdlt_u32`
#[doc(alias("llvm.aarch64.sve.uabdlt.nxv4i32", "llvm.aarch64.sve.uabdlt", "uabdlt", "svabdlt_n_u32", "svabdlt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uabdlt_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabdlt.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uabdlt.nxv8i16`, which becomes `uabdlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svabdlt_n_u16`, `svabdlt_u16`
#[doc(alias("llvm.aarch64.sve.uabdlt.nxv8i16", "llvm.aarch64.sve.uabdlt", "uabdlt", "svabdlt_n_u16", "svabdlt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uabdlt_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uabdlt.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uadalp.nxv2i64`, which becomes `uadalp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svadalp_u64_m`, `svadalp_u64_x`, `svadalp_u64_z`
#[doc(alias("llvm.aarch64.sve.uadalp.nxv2i64", "llvm.aarch64.sve.uadalp", "uadalp", "svadalp_u64_m", "svadalp_u64_x", "svadalp_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uadalp_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uadalp.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv4i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uadalp.nxv4i32`, which becomes `uadalp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svadalp_u32_m`, `svadalp_u32_x`, `svadalp_u32_z`
#[doc(alias("llvm.aarch64.sve.uadalp.nxv4i32", "llvm.aarch64.sve.uadalp", "uadalp", "svadalp_u32_m", "svadalp_u32_x", "svadalp_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uadalp_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uadalp.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv8i16) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uadalp.nxv8i16`, which becomes `uadalp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svadalp_u16_m`, `svadalp_u16_x`, `svadalp_u16_z`
#[doc(alias("llvm.aarch64.sve.uadalp.nxv8i16", "llvm.aarch64.sve.uadalp", "uadalp", "svadalp_u16_m", "svadalp_u16_x", "svadalp_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uadalp_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uadalp.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv16i8) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uaddlb.nxv2i64`, which becomes `uaddlb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlb_n_u64`, `svaddlb_u64`
#[doc(alias("llvm.aarch64.sve.uaddlb.nxv2i64", "llvm.aarch64.sve.uaddlb", "uaddlb", "svaddlb_n_u64", "svaddlb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaddlb_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddlb.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uaddlb.nxv4i32`, which becomes `uaddlb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlb_n_u32`, `svaddlb_u32`
#[doc(alias("llvm.aarch64.sve.uaddlb.nxv4i32", "llvm.aarch64.sve.uaddlb", "uaddlb", "svaddlb_n_u32", "svaddlb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaddlb_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddlb.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uaddlb.nxv8i16`, which becomes `uaddlb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlb_n_u16`, `svaddlb_u16`
#[doc(alias("llvm.aarch64.sve.uaddlb.nxv8i16", "llvm.aarch64.sve.uaddlb", "uaddlb", "svaddlb_n_u16", "svaddlb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaddlb_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddlb.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uaddlt.nxv2i64`, which becomes `uaddlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlt_n_u64`, `svaddlt_u64`
#[doc(alias("llvm.aarch64.sve.uaddlt.nxv2i64", "llvm.aarch64.sve.uaddlt", "uaddlt", "svaddlt_n_u64", "svaddlt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaddlt_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddlt.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uaddlt.nxv4i32`, which becomes `uaddlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlt_n_u32`, `svaddlt_u32`
#[doc(alias("llvm.aarch64.sve.uaddlt.nxv4i32", "llvm.aarch64.sve.uaddlt", "uaddlt", "svaddlt_n_u32", "svaddlt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaddlt_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddlt.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uaddlt.nxv8i16`, which becomes `uaddlt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddlt_n_u16`, `svaddlt_u16`
#[doc(alias("llvm.aarch64.sve.uaddlt.nxv8i16", "llvm.aarch64.sve.uaddlt", "uaddlt", "svaddlt_n_u16", "svaddlt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaddlt_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddlt.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uaddv.nxv16i8`, which becomes `uaddv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svaddv_u8`
#[doc(alias("llvm.aarch64.sve.uaddv.nxv16i8", "llvm.aarch64.sve.uaddv", "uaddv", "svaddv_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uaddv_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddv.nxv16i8", fn(nxv16i1, nxv16i8) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uaddv.nxv2i64`, which becomes `uaddv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svaddv_u64`
#[doc(alias("llvm.aarch64.sve.uaddv.nxv2i64", "llvm.aarch64.sve.uaddv", "uaddv", "svaddv_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uaddv_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddv.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.uaddv.nxv4i32`, which becomes `uaddv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svaddv_u32`
#[doc(alias("llvm.aarch64.sve.uaddv.nxv4i32", "llvm.aarch64.sve.uaddv", "uaddv", "svaddv_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uaddv_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddv.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> i64);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.uaddv.nxv8i16`, which becomes `uaddv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svaddv_u16`
#[doc(alias("llvm.aarch64.sve.uaddv.nxv8i16", "llvm.aarch64.sve.uaddv", "uaddv", "svaddv_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uaddv_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddv.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> i64);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.uaddwb.nxv2i64`, which becomes `uaddwb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddwb_n_u64`, `svaddwb_u64`
#[doc(alias("llvm.aarch64.sve.uaddwb.nxv2i64", "llvm.aarch64.sve.uaddwb", "uaddwb", "svaddwb_n_u64", "svaddwb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaddwb_nxv2i64(a0: nxv2i64, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddwb.nxv2i64", fn(nxv2i64, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uaddwb.nxv4i32`, which becomes `uaddwb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddwb_n_u32`, `svaddwb_u32`
#[doc(alias("llvm.aarch64.sve.uaddwb.nxv4i32", "llvm.aarch64.sve.uaddwb", "uaddwb", "svaddwb_n_u32", "svaddwb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaddwb_nxv4i32(a0: nxv4i32, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddwb.nxv4i32", fn(nxv4i32, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uaddwb.nxv8i16`, which becomes `uaddwb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddwb_n_u16`, `svaddwb_u16`
#[doc(alias("llvm.aarch64.sve.uaddwb.nxv8i16", "llvm.aarch64.sve.uaddwb", "uaddwb", "svaddwb_n_u16", "svaddwb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaddwb_nxv8i16(a0: nxv8i16, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddwb.nxv8i16", fn(nxv8i16, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uaddwt.nxv2i64`, which becomes `uaddwt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddwt_n_u64`, `svaddwt_u64`
#[doc(alias("llvm.aarch64.sve.uaddwt.nxv2i64", "llvm.aarch64.sve.uaddwt", "uaddwt", "svaddwt_n_u64", "svaddwt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaddwt_nxv2i64(a0: nxv2i64, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddwt.nxv2i64", fn(nxv2i64, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uaddwt.nxv4i32`, which becomes `uaddwt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddwt_n_u32`, `svaddwt_u32`
#[doc(alias("llvm.aarch64.sve.uaddwt.nxv4i32", "llvm.aarch64.sve.uaddwt", "uaddwt", "svaddwt_n_u32", "svaddwt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaddwt_nxv4i32(a0: nxv4i32, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddwt.nxv4i32", fn(nxv4i32, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uaddwt.nxv8i16`, which becomes `uaddwt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddwt_n_u16`, `svaddwt_u16`
#[doc(alias("llvm.aarch64.sve.uaddwt.nxv8i16", "llvm.aarch64.sve.uaddwt", "uaddwt", "svaddwt_n_u16", "svaddwt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uaddwt_nxv8i16(a0: nxv8i16, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uaddwt.nxv8i16", fn(nxv8i16, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uclamp.nxv16i8`, which becomes `uclamp`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svclamp_u8`
#[doc(alias("llvm.aarch64.sve.uclamp.nxv16i8", "llvm.aarch64.sve.uclamp", "uclamp", "svclamp_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uclamp_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uclamp.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uclamp.nxv2i64`, which becomes `uclamp`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svclamp_u64`
#[doc(alias("llvm.aarch64.sve.uclamp.nxv2i64", "llvm.aarch64.sve.uclamp", "uclamp", "svclamp_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uclamp_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uclamp.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uclamp.nxv4i32`, which becomes `uclamp`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svclamp_u32`
#[doc(alias("llvm.aarch64.sve.uclamp.nxv4i32", "llvm.aarch64.sve.uclamp", "uclamp", "svclamp_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uclamp_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uclamp.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uclamp.nxv8i16`, which becomes `uclamp`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svclamp_u16`
#[doc(alias("llvm.aarch64.sve.uclamp.nxv8i16", "llvm.aarch64.sve.uclamp", "uclamp", "svclamp_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uclamp_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uclamp.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.udiv.nxv2i64`, which becomes `udiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_n_u64_m`, `svdiv_n_u64_z`, `svdiv_u64_m`, `svdiv_u64_z`
#[doc(alias("llvm.aarch64.sve.udiv.nxv2i64", "llvm.aarch64.sve.udiv", "udiv", "svdiv_n_u64_m", "svdiv_n_u64_z", "svdiv_u64_m", "svdiv_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_udiv_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.udiv.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.udiv.nxv4i32`, which becomes `udiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_n_u32_m`, `svdiv_n_u32_z`, `svdiv_u32_m`, `svdiv_u32_z`
#[doc(alias("llvm.aarch64.sve.udiv.nxv4i32", "llvm.aarch64.sve.udiv", "udiv", "svdiv_n_u32_m", "svdiv_n_u32_z", "svdiv_u32_m", "svdiv_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_udiv_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.udiv.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.udiv.u.nxv2i64`, which becomes `udiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_n_u64_x`, `svdiv_u64_x`, `svdivr_n_u64_x`, `svdivr_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.udiv.u.nxv2i64", "llvm.aarch64.sve.udiv.u", "udiv", "svdiv_n_u64_x", "svdiv_u64_x", "svdivr_n_u64_x", "svdivr_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_udiv_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.udiv.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.udiv.u.nxv4i32`, which becomes `udiv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdiv_n_u32_x`, `svdiv_u32_x`, `svdivr_n_u32_x`, `svdivr_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.udiv.u.nxv4i32", "llvm.aarch64.sve.udiv.u", "udiv", "svdiv_n_u32_x", "svdiv_u32_x", "svdivr_n_u32_x", "svdivr_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_udiv_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.udiv.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.udivr.nxv2i64`, which becomes `udivr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdivr_n_u64_m`, `svdivr_n_u64_z`, `svdivr_u64_m`, `svdivr_u64_z`
#[doc(alias("llvm.aarch64.sve.udivr.nxv2i64", "llvm.aarch64.sve.udivr", "udivr", "svdivr_n_u64_m", "svdivr_n_u64_z", "svdivr_u64_m", "svdivr_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_udivr_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.udivr.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.udivr.nxv4i32`, which becomes `udivr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdivr_n_u32_m`, `svdivr_n_u32_z`, `svdivr_u32_m`, `svdivr_u32_z`
#[doc(alias("llvm.aarch64.sve.udivr.nxv4i32", "llvm.aarch64.sve.udivr", "udivr", "svdivr_n_u32_m", "svdivr_n_u32_z", "svdivr_u32_m", "svdivr_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_udivr_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.udivr.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.udot.lane.nxv2i64`, which becomes `udot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `sve`
/// - In C: `svdot_lane_u64`
#[doc(alias("llvm.aarch64.sve.udot.lane.nxv2i64", "llvm.aarch64.sve.udot.lane", "udot", "svdot_lane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_udot_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv8i16, a2: nxv8i16) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::sve_udot_lane_nxv2i64: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.udot.lane.nxv2i64", fn(nxv2i64, nxv8i16, nxv8i16, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.udot.lane.nxv4i32`, which becomes `udot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve`
/// - In C: `svdot_lane_u32`
#[doc(alias("llvm.aarch64.sve.udot.lane.nxv4i32", "llvm.aarch64.sve.udot.lane", "udot", "svdot_lane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_udot_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv16i8, a2: nxv16i8) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_udot_lane_nxv4i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.udot.lane.nxv4i32", fn(nxv4i32, nxv16i8, nxv16i8, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.udot.lane.x2.nxv4i32`, which becomes `udot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2p1`
#[doc(alias("llvm.aarch64.sve.udot.lane.x2.nxv4i32", "llvm.aarch64.sve.udot.lane.x2", "udot"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_udot_lane_x2_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_udot_lane_x2_nxv4i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.udot.lane.x2.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.udot.nxv2i64`, which becomes `udot`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdot_n_u64`, `svdot_u64`
#[doc(alias("llvm.aarch64.sve.udot.nxv2i64", "llvm.aarch64.sve.udot", "udot", "svdot_n_u64", "svdot_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_udot_nxv2i64(a0: nxv2i64, a1: nxv8i16, a2: nxv8i16) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.udot.nxv2i64", fn(nxv2i64, nxv8i16, nxv8i16) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.udot.nxv4i32`, which becomes `udot`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdot_n_u32`, `svdot_u32`
#[doc(alias("llvm.aarch64.sve.udot.nxv4i32", "llvm.aarch64.sve.udot", "udot", "svdot_n_u32", "svdot_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_udot_nxv4i32(a0: nxv4i32, a1: nxv16i8, a2: nxv16i8) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.udot.nxv4i32", fn(nxv4i32, nxv16i8, nxv16i8) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.udot.x2.nxv4i32`, which becomes `udot`. Needs `nightly`.
///
/// - Features: `sve2p1`
#[doc(alias("llvm.aarch64.sve.udot.x2.nxv4i32", "llvm.aarch64.sve.udot.x2", "udot"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_udot_x2_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.udot.x2.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uhadd.nxv16i8`, which becomes `uhadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhadd_n_u8_m`, `svhadd_n_u8_x`, `svhadd_n_u8_z`, `svhadd_u8_m`, `svhadd_u8_x`, `svhadd_u8_z`
#[doc(alias("llvm.aarch64.sve.uhadd.nxv16i8", "llvm.aarch64.sve.uhadd", "uhadd", "svhadd_n_u8_m", "svhadd_n_u8_x", "svhadd_n_u8_z", "svhadd_u8_m", "svhadd_u8_x", "svhadd_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uhadd_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uhadd.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uhadd.nxv2i64`, which becomes `uhadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhadd_n_u64_m`, `svhadd_n_u64_x`, `svhadd_n_u64_z`, `svhadd_u64_m`, `svhadd_u64_x`, `svhadd_u64_z`
#[doc(alias("llvm.aarch64.sve.uhadd.nxv2i64", "llvm.aarch64.sve.uhadd", "uhadd", "svhadd_n_u64_m", "svhadd_n_u64_x", "svhadd_n_u64_z", "svhadd_u64_m", "svhadd_u64_x", "svhadd_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uhadd_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uhadd.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uhadd.nxv4i32`, which becomes `uhadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhadd_n_u32_m`, `svhadd_n_u32_x`, `svhadd_n_u32_z`, `svhadd_u32_m`, `svhadd_u32_x`, `svhadd_u32_z`
#[doc(alias("llvm.aarch64.sve.uhadd.nxv4i32", "llvm.aarch64.sve.uhadd", "uhadd", "svhadd_n_u32_m", "svhadd_n_u32_x", "svhadd_n_u32_z", "svhadd_u32_m", "svhadd_u32_x", "svhadd_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uhadd_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uhadd.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uhadd.nxv8i16`, which becomes `uhadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhadd_n_u16_m`, `svhadd_n_u16_x`, `svhadd_n_u16_z`, `svhadd_u16_m`, `svhadd_u16_x`, `svhadd_u16_z`
#[doc(alias("llvm.aarch64.sve.uhadd.nxv8i16", "llvm.aarch64.sve.uhadd", "uhadd", "svhadd_n_u16_m", "svhadd_n_u16_x", "svhadd_n_u16_z", "svhadd_u16_m", "svhadd_u16_x", "svhadd_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uhadd_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uhadd.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uhsub.nxv16i8`, which becomes `uhsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_u8_m`, `svhsub_n_u8_z`, `svhsub_u8_m`, `svhsub_u8_z`
#[doc(alias("llvm.aarch64.sve.uhsub.nxv16i8", "llvm.aarch64.sve.uhsub", "uhsub", "svhsub_n_u8_m", "svhsub_n_u8_z", "svhsub_u8_m", "svhsub_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uhsub_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uhsub.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uhsub.nxv2i64`, which becomes `uhsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_u64_m`, `svhsub_n_u64_z`, `svhsub_u64_m`, `svhsub_u64_z`
#[doc(alias("llvm.aarch64.sve.uhsub.nxv2i64", "llvm.aarch64.sve.uhsub", "uhsub", "svhsub_n_u64_m", "svhsub_n_u64_z", "svhsub_u64_m", "svhsub_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uhsub_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uhsub.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uhsub.nxv4i32`, which becomes `uhsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_u32_m`, `svhsub_n_u32_z`, `svhsub_u32_m`, `svhsub_u32_z`
#[doc(alias("llvm.aarch64.sve.uhsub.nxv4i32", "llvm.aarch64.sve.uhsub", "uhsub", "svhsub_n_u32_m", "svhsub_n_u32_z", "svhsub_u32_m", "svhsub_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uhsub_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uhsub.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uhsub.nxv8i16`, which becomes `uhsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_u16_m`, `svhsub_n_u16_z`, `svhsub_u16_m`, `svhsub_u16_z`
#[doc(alias("llvm.aarch64.sve.uhsub.nxv8i16", "llvm.aarch64.sve.uhsub", "uhsub", "svhsub_n_u16_m", "svhsub_n_u16_z", "svhsub_u16_m", "svhsub_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uhsub_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uhsub.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uhsub.u.nxv16i8`, which becomes `uhsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_u8_x`, `svhsub_u8_x`, `svhsubr_n_u8_x`, `svhsubr_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uhsub.u.nxv16i8", "llvm.aarch64.sve.uhsub.u", "uhsub", "svhsub_n_u8_x", "svhsub_u8_x", "svhsubr_n_u8_x", "svhsubr_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uhsub_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uhsub.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uhsub.u.nxv2i64`, which becomes `uhsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_u64_x`, `svhsub_u64_x`, `svhsubr_n_u64_x`, `svhsubr_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uhsub.u.nxv2i64", "llvm.aarch64.sve.uhsub.u", "uhsub", "svhsub_n_u64_x", "svhsub_u64_x", "svhsubr_n_u64_x", "svhsubr_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uhsub_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uhsub.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uhsub.u.nxv4i32`, which becomes `uhsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_u32_x`, `svhsub_u32_x`, `svhsubr_n_u32_x`, `svhsubr_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uhsub.u.nxv4i32", "llvm.aarch64.sve.uhsub.u", "uhsub", "svhsub_n_u32_x", "svhsub_u32_x", "svhsubr_n_u32_x", "svhsubr_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uhsub_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uhsub.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uhsub.u.nxv8i16`, which becomes `uhsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsub_n_u16_x`, `svhsub_u16_x`, `svhsubr_n_u16_x`, `svhsubr_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uhsub.u.nxv8i16", "llvm.aarch64.sve.uhsub.u", "uhsub", "svhsub_n_u16_x", "svhsub_u16_x", "svhsubr_n_u16_x", "svhsubr_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uhsub_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uhsub.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uhsubr.nxv16i8`, which becomes `uhsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsubr_n_u8_m`, `svhsubr_n_u8_z`, `svhsubr_u8_m`, `svhsubr_u8_z`
#[doc(alias("llvm.aarch64.sve.uhsubr.nxv16i8", "llvm.aarch64.sve.uhsubr", "uhsubr", "svhsubr_n_u8_m", "svhsubr_n_u8_z", "svhsubr_u8_m", "svhsubr_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uhsubr_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uhsubr.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uhsubr.nxv2i64`, which becomes `uhsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsubr_n_u64_m`, `svhsubr_n_u64_z`, `svhsubr_u64_m`, `svhsubr_u64_z`
#[doc(alias("llvm.aarch64.sve.uhsubr.nxv2i64", "llvm.aarch64.sve.uhsubr", "uhsubr", "svhsubr_n_u64_m", "svhsubr_n_u64_z", "svhsubr_u64_m", "svhsubr_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uhsubr_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uhsubr.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uhsubr.nxv4i32`, which becomes `uhsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsubr_n_u32_m`, `svhsubr_n_u32_z`, `svhsubr_u32_m`, `svhsubr_u32_z`
#[doc(alias("llvm.aarch64.sve.uhsubr.nxv4i32", "llvm.aarch64.sve.uhsubr", "uhsubr", "svhsubr_n_u32_m", "svhsubr_n_u32_z", "svhsubr_u32_m", "svhsubr_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uhsubr_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uhsubr.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uhsubr.nxv8i16`, which becomes `uhsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhsubr_n_u16_m`, `svhsubr_n_u16_z`, `svhsubr_u16_m`, `svhsubr_u16_z`
#[doc(alias("llvm.aarch64.sve.uhsubr.nxv8i16", "llvm.aarch64.sve.uhsubr", "uhsubr", "svhsubr_n_u16_m", "svhsubr_n_u16_z", "svhsubr_u16_m", "svhsubr_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uhsubr_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uhsubr.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umax.nxv16i8`, which becomes `umax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_u8_m`, `svmax_n_u8_z`, `svmax_u8_m`, `svmax_u8_z`
#[doc(alias("llvm.aarch64.sve.umax.nxv16i8", "llvm.aarch64.sve.umax", "umax", "svmax_n_u8_m", "svmax_n_u8_z", "svmax_u8_m", "svmax_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umax_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umax.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umax.nxv2i64`, which becomes `umax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_u64_m`, `svmax_n_u64_z`, `svmax_u64_m`, `svmax_u64_z`
#[doc(alias("llvm.aarch64.sve.umax.nxv2i64", "llvm.aarch64.sve.umax", "umax", "svmax_n_u64_m", "svmax_n_u64_z", "svmax_u64_m", "svmax_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umax_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umax.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umax.nxv4i32`, which becomes `umax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_u32_m`, `svmax_n_u32_z`, `svmax_u32_m`, `svmax_u32_z`
#[doc(alias("llvm.aarch64.sve.umax.nxv4i32", "llvm.aarch64.sve.umax", "umax", "svmax_n_u32_m", "svmax_n_u32_z", "svmax_u32_m", "svmax_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umax_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umax.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umax.nxv8i16`, which becomes `umax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_u16_m`, `svmax_n_u16_z`, `svmax_u16_m`, `svmax_u16_z`
#[doc(alias("llvm.aarch64.sve.umax.nxv8i16", "llvm.aarch64.sve.umax", "umax", "svmax_n_u16_m", "svmax_n_u16_z", "svmax_u16_m", "svmax_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umax_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umax.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umax.u.nxv16i8`, which becomes `umax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_u8_x`, `svmax_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.umax.u.nxv16i8", "llvm.aarch64.sve.umax.u", "umax", "svmax_n_u8_x", "svmax_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_umax_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.umax.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umax.u.nxv2i64`, which becomes `umax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_u64_x`, `svmax_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.umax.u.nxv2i64", "llvm.aarch64.sve.umax.u", "umax", "svmax_n_u64_x", "svmax_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_umax_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.umax.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umax.u.nxv4i32`, which becomes `umax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_u32_x`, `svmax_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.umax.u.nxv4i32", "llvm.aarch64.sve.umax.u", "umax", "svmax_n_u32_x", "svmax_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_umax_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.umax.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umax.u.nxv8i16`, which becomes `umax`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmax_n_u16_x`, `svmax_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.umax.u.nxv8i16", "llvm.aarch64.sve.umax.u", "umax", "svmax_n_u16_x", "svmax_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_umax_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.umax.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umaxp.nxv16i8`, which becomes `umaxp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxp_u8_m`, `svmaxp_u8_x`
#[doc(alias("llvm.aarch64.sve.umaxp.nxv16i8", "llvm.aarch64.sve.umaxp", "umaxp", "svmaxp_u8_m", "svmaxp_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umaxp_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umaxp.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umaxp.nxv2i64`, which becomes `umaxp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxp_u64_m`, `svmaxp_u64_x`
#[doc(alias("llvm.aarch64.sve.umaxp.nxv2i64", "llvm.aarch64.sve.umaxp", "umaxp", "svmaxp_u64_m", "svmaxp_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umaxp_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umaxp.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umaxp.nxv4i32`, which becomes `umaxp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxp_u32_m`, `svmaxp_u32_x`
#[doc(alias("llvm.aarch64.sve.umaxp.nxv4i32", "llvm.aarch64.sve.umaxp", "umaxp", "svmaxp_u32_m", "svmaxp_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umaxp_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umaxp.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umaxp.nxv8i16`, which becomes `umaxp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmaxp_u16_m`, `svmaxp_u16_x`
#[doc(alias("llvm.aarch64.sve.umaxp.nxv8i16", "llvm.aarch64.sve.umaxp", "umaxp", "svmaxp_u16_m", "svmaxp_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umaxp_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umaxp.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umaxqv.v16i8.nxv16i8`, which becomes `umaxqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxqv_u8`
#[doc(alias("llvm.aarch64.sve.umaxqv.v16i8.nxv16i8", "llvm.aarch64.sve.umaxqv", "umaxqv", "svmaxqv_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_umaxqv_v16i8_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umaxqv.v16i8.nxv16i8", fn(nxv16i1, nxv16i8) -> Simd<i8, 16>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.umaxqv.v2i64.nxv2i64`, which becomes `umaxqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxqv_u64`
#[doc(alias("llvm.aarch64.sve.umaxqv.v2i64.nxv2i64", "llvm.aarch64.sve.umaxqv", "umaxqv", "svmaxqv_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_umaxqv_v2i64_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umaxqv.v2i64.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> Simd<i64, 2>);
        transmute(intrinsic(sve::to_nxv2i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.umaxqv.v4i32.nxv4i32`, which becomes `umaxqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxqv_u32`
#[doc(alias("llvm.aarch64.sve.umaxqv.v4i32.nxv4i32", "llvm.aarch64.sve.umaxqv", "umaxqv", "svmaxqv_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_umaxqv_v4i32_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umaxqv.v4i32.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> Simd<i32, 4>);
        transmute(intrinsic(sve::to_nxv4i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.umaxqv.v8i16.nxv8i16`, which becomes `umaxqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svmaxqv_u16`
#[doc(alias("llvm.aarch64.sve.umaxqv.v8i16.nxv8i16", "llvm.aarch64.sve.umaxqv", "umaxqv", "svmaxqv_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_umaxqv_v8i16_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umaxqv.v8i16.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> Simd<i16, 8>);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.umaxv.nxv16i8`, which becomes `umaxv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxv_u8`
#[doc(alias("llvm.aarch64.sve.umaxv.nxv16i8", "llvm.aarch64.sve.umaxv", "umaxv", "svmaxv_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umaxv_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umaxv.nxv16i8", fn(nxv16i1, nxv16i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.umaxv.nxv2i64`, which becomes `umaxv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxv_u64`
#[doc(alias("llvm.aarch64.sve.umaxv.nxv2i64", "llvm.aarch64.sve.umaxv", "umaxv", "svmaxv_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umaxv_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umaxv.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.umaxv.nxv4i32`, which becomes `umaxv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxv_u32`
#[doc(alias("llvm.aarch64.sve.umaxv.nxv4i32", "llvm.aarch64.sve.umaxv", "umaxv", "svmaxv_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umaxv_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umaxv.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.umaxv.nxv8i16`, which becomes `umaxv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmaxv_u16`
#[doc(alias("llvm.aarch64.sve.umaxv.nxv8i16", "llvm.aarch64.sve.umaxv", "umaxv", "svmaxv_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umaxv_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umaxv.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.umin.nxv16i8`, which becomes `umin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_u8_m`, `svmin_n_u8_z`, `svmin_u8_m`, `svmin_u8_z`
#[doc(alias("llvm.aarch64.sve.umin.nxv16i8", "llvm.aarch64.sve.umin", "umin", "svmin_n_u8_m", "svmin_n_u8_z", "svmin_u8_m", "svmin_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umin_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umin.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umin.nxv2i64`, which becomes `umin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_u64_m`, `svmin_n_u64_z`, `svmin_u64_m`, `svmin_u64_z`
#[doc(alias("llvm.aarch64.sve.umin.nxv2i64", "llvm.aarch64.sve.umin", "umin", "svmin_n_u64_m", "svmin_n_u64_z", "svmin_u64_m", "svmin_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umin_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umin.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umin.nxv4i32`, which becomes `umin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_u32_m`, `svmin_n_u32_z`, `svmin_u32_m`, `svmin_u32_z`
#[doc(alias("llvm.aarch64.sve.umin.nxv4i32", "llvm.aarch64.sve.umin", "umin", "svmin_n_u32_m", "svmin_n_u32_z", "svmin_u32_m", "svmin_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umin_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umin.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umin.nxv8i16`, which becomes `umin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_u16_m`, `svmin_n_u16_z`, `svmin_u16_m`, `svmin_u16_z`
#[doc(alias("llvm.aarch64.sve.umin.nxv8i16", "llvm.aarch64.sve.umin", "umin", "svmin_n_u16_m", "svmin_n_u16_z", "svmin_u16_m", "svmin_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umin_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umin.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umin.u.nxv16i8`, which becomes `umin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_u8_x`, `svmin_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.umin.u.nxv16i8", "llvm.aarch64.sve.umin.u", "umin", "svmin_n_u8_x", "svmin_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_umin_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.umin.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umin.u.nxv2i64`, which becomes `umin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_u64_x`, `svmin_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.umin.u.nxv2i64", "llvm.aarch64.sve.umin.u", "umin", "svmin_n_u64_x", "svmin_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_umin_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.umin.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umin.u.nxv4i32`, which becomes `umin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_u32_x`, `svmin_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.umin.u.nxv4i32", "llvm.aarch64.sve.umin.u", "umin", "svmin_n_u32_x", "svmin_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_umin_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.umin.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umin.u.nxv8i16`, which becomes `umin`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmin_n_u16_x`, `svmin_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.umin.u.nxv8i16", "llvm.aarch64.sve.umin.u", "umin", "svmin_n_u16_x", "svmin_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_umin_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.umin.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uminp.nxv16i8`, which becomes `uminp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminp_u8_m`, `svminp_u8_x`
#[doc(alias("llvm.aarch64.sve.uminp.nxv16i8", "llvm.aarch64.sve.uminp", "uminp", "svminp_u8_m", "svminp_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uminp_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uminp.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uminp.nxv2i64`, which becomes `uminp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminp_u64_m`, `svminp_u64_x`
#[doc(alias("llvm.aarch64.sve.uminp.nxv2i64", "llvm.aarch64.sve.uminp", "uminp", "svminp_u64_m", "svminp_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uminp_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uminp.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uminp.nxv4i32`, which becomes `uminp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminp_u32_m`, `svminp_u32_x`
#[doc(alias("llvm.aarch64.sve.uminp.nxv4i32", "llvm.aarch64.sve.uminp", "uminp", "svminp_u32_m", "svminp_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uminp_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uminp.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uminp.nxv8i16`, which becomes `uminp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svminp_u16_m`, `svminp_u16_x`
#[doc(alias("llvm.aarch64.sve.uminp.nxv8i16", "llvm.aarch64.sve.uminp", "uminp", "svminp_u16_m", "svminp_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uminp_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uminp.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uminqv.v16i8.nxv16i8`, which becomes `uminqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminqv_u8`
#[doc(alias("llvm.aarch64.sve.uminqv.v16i8.nxv16i8", "llvm.aarch64.sve.uminqv", "uminqv", "svminqv_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uminqv_v16i8_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uminqv.v16i8.nxv16i8", fn(nxv16i1, nxv16i8) -> Simd<i8, 16>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.uminqv.v2i64.nxv2i64`, which becomes `uminqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminqv_u64`
#[doc(alias("llvm.aarch64.sve.uminqv.v2i64.nxv2i64", "llvm.aarch64.sve.uminqv", "uminqv", "svminqv_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uminqv_v2i64_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uminqv.v2i64.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> Simd<i64, 2>);
        transmute(intrinsic(sve::to_nxv2i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.uminqv.v4i32.nxv4i32`, which becomes `uminqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminqv_u32`
#[doc(alias("llvm.aarch64.sve.uminqv.v4i32.nxv4i32", "llvm.aarch64.sve.uminqv", "uminqv", "svminqv_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uminqv_v4i32_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uminqv.v4i32.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> Simd<i32, 4>);
        transmute(intrinsic(sve::to_nxv4i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.uminqv.v8i16.nxv8i16`, which becomes `uminqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svminqv_u16`
#[doc(alias("llvm.aarch64.sve.uminqv.v8i16.nxv8i16", "llvm.aarch64.sve.uminqv", "uminqv", "svminqv_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uminqv_v8i16_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uminqv.v8i16.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> Simd<i16, 8>);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.uminv.nxv16i8`, which becomes `uminv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminv_u8`
#[doc(alias("llvm.aarch64.sve.uminv.nxv16i8", "llvm.aarch64.sve.uminv", "uminv", "svminv_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uminv_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uminv.nxv16i8", fn(nxv16i1, nxv16i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uminv.nxv2i64`, which becomes `uminv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminv_u64`
#[doc(alias("llvm.aarch64.sve.uminv.nxv2i64", "llvm.aarch64.sve.uminv", "uminv", "svminv_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uminv_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uminv.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.uminv.nxv4i32`, which becomes `uminv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminv_u32`
#[doc(alias("llvm.aarch64.sve.uminv.nxv4i32", "llvm.aarch64.sve.uminv", "uminv", "svminv_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uminv_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uminv.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.uminv.nxv8i16`, which becomes `uminv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svminv_u16`
#[doc(alias("llvm.aarch64.sve.uminv.nxv8i16", "llvm.aarch64.sve.uminv", "uminv", "svminv_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uminv_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uminv.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.umlalb.lane.nxv2i64`, which becomes `umlalb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmlalb_lane_u64`
#[doc(alias("llvm.aarch64.sve.umlalb.lane.nxv2i64", "llvm.aarch64.sve.umlalb.lane", "umlalb", "svmlalb_lane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlalb_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_umlalb_lane_nxv2i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlalb.lane.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.umlalb.lane.nxv4i32`, which becomes `umlalb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmlalb_lane_u32`
#[doc(alias("llvm.aarch64.sve.umlalb.lane.nxv4i32", "llvm.aarch64.sve.umlalb.lane", "umlalb", "svmlalb_lane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlalb_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_umlalb_lane_nxv4i32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlalb.lane.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.umlalb.nxv2i64`, which becomes `umlalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalb_n_u64`, `svmlalb_u64`
#[doc(alias("llvm.aarch64.sve.umlalb.nxv2i64", "llvm.aarch64.sve.umlalb", "umlalb", "svmlalb_n_u64", "svmlalb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlalb_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlalb.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umlalb.nxv4i32`, which becomes `umlalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalb_n_u32`, `svmlalb_u32`
#[doc(alias("llvm.aarch64.sve.umlalb.nxv4i32", "llvm.aarch64.sve.umlalb", "umlalb", "svmlalb_n_u32", "svmlalb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlalb_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlalb.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umlalb.nxv8i16`, which becomes `umlalb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalb_n_u16`, `svmlalb_u16`
#[doc(alias("llvm.aarch64.sve.umlalb.nxv8i16", "llvm.aarch64.sve.umlalb", "umlalb", "svmlalb_n_u16", "svmlalb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlalb_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlalb.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umlalt.lane.nxv2i64`, which becomes `umlalt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmlalt_lane_u64`
#[doc(alias("llvm.aarch64.sve.umlalt.lane.nxv2i64", "llvm.aarch64.sve.umlalt.lane", "umlalt", "svmlalt_lane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlalt_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_umlalt_lane_nxv2i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlalt.lane.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.umlalt.lane.nxv4i32`, which becomes `umlalt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmlalt_lane_u32`
#[doc(alias("llvm.aarch64.sve.umlalt.lane.nxv4i32", "llvm.aarch64.sve.umlalt.lane", "umlalt", "svmlalt_lane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlalt_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_umlalt_lane_nxv4i32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlalt.lane.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.umlalt.nxv2i64`, which becomes `umlalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalt_n_u64`, `svmlalt_u64`
#[doc(alias("llvm.aarch64.sve.umlalt.nxv2i64", "llvm.aarch64.sve.umlalt", "umlalt", "svmlalt_n_u64", "svmlalt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlalt_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlalt.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umlalt.nxv4i32`, which becomes `umlalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalt_n_u32`, `svmlalt_u32`
#[doc(alias("llvm.aarch64.sve.umlalt.nxv4i32", "llvm.aarch64.sve.umlalt", "umlalt", "svmlalt_n_u32", "svmlalt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlalt_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlalt.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umlalt.nxv8i16`, which becomes `umlalt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlalt_n_u16`, `svmlalt_u16`
#[doc(alias("llvm.aarch64.sve.umlalt.nxv8i16", "llvm.aarch64.sve.umlalt", "umlalt", "svmlalt_n_u16", "svmlalt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlalt_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlalt.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umlslb.lane.nxv2i64`, which becomes `umlslb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmlslb_lane_u64`
#[doc(alias("llvm.aarch64.sve.umlslb.lane.nxv2i64", "llvm.aarch64.sve.umlslb.lane", "umlslb", "svmlslb_lane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlslb_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_umlslb_lane_nxv2i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlslb.lane.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.umlslb.lane.nxv4i32`, which becomes `umlslb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmlslb_lane_u32`
#[doc(alias("llvm.aarch64.sve.umlslb.lane.nxv4i32", "llvm.aarch64.sve.umlslb.lane", "umlslb", "svmlslb_lane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlslb_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_umlslb_lane_nxv4i32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlslb.lane.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.umlslb.nxv2i64`, which becomes `umlslb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslb_n_u64`, `svmlslb_u64`
#[doc(alias("llvm.aarch64.sve.umlslb.nxv2i64", "llvm.aarch64.sve.umlslb", "umlslb", "svmlslb_n_u64", "svmlslb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlslb_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlslb.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umlslb.nxv4i32`, which becomes `umlslb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslb_n_u32`, `svmlslb_u32`
#[doc(alias("llvm.aarch64.sve.umlslb.nxv4i32", "llvm.aarch64.sve.umlslb", "umlslb", "svmlslb_n_u32", "svmlslb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlslb_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlslb.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umlslb.nxv8i16`, which becomes `umlslb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslb_n_u16`, `svmlslb_u16`
#[doc(alias("llvm.aarch64.sve.umlslb.nxv8i16", "llvm.aarch64.sve.umlslb", "umlslb", "svmlslb_n_u16", "svmlslb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlslb_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlslb.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umlslt.lane.nxv2i64`, which becomes `umlslt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmlslt_lane_u64`
#[doc(alias("llvm.aarch64.sve.umlslt.lane.nxv2i64", "llvm.aarch64.sve.umlslt.lane", "umlslt", "svmlslt_lane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlslt_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_umlslt_lane_nxv2i64: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlslt.lane.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.umlslt.lane.nxv4i32`, which becomes `umlslt`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmlslt_lane_u32`
#[doc(alias("llvm.aarch64.sve.umlslt.lane.nxv4i32", "llvm.aarch64.sve.umlslt.lane", "umlslt", "svmlslt_lane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlslt_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_umlslt_lane_nxv4i32: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlslt.lane.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.umlslt.nxv2i64`, which becomes `umlslt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslt_n_u64`, `svmlslt_u64`
#[doc(alias("llvm.aarch64.sve.umlslt.nxv2i64", "llvm.aarch64.sve.umlslt", "umlslt", "svmlslt_n_u64", "svmlslt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlslt_nxv2i64(a0: nxv2i64, a1: nxv4i32, a2: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlslt.nxv2i64", fn(nxv2i64, nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umlslt.nxv4i32`, which becomes `umlslt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslt_n_u32`, `svmlslt_u32`
#[doc(alias("llvm.aarch64.sve.umlslt.nxv4i32", "llvm.aarch64.sve.umlslt", "umlslt", "svmlslt_n_u32", "svmlslt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlslt_nxv4i32(a0: nxv4i32, a1: nxv8i16, a2: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlslt.nxv4i32", fn(nxv4i32, nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umlslt.nxv8i16`, which becomes `umlslt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmlslt_n_u16`, `svmlslt_u16`
#[doc(alias("llvm.aarch64.sve.umlslt.nxv8i16", "llvm.aarch64.sve.umlslt", "umlslt", "svmlslt_n_u16", "svmlslt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umlslt_nxv8i16(a0: nxv8i16, a1: nxv16i8, a2: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umlslt.nxv8i16", fn(nxv8i16, nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.ummla.nxv4i32`, which becomes `ummla`. Needs `nightly`.
///
/// - Features: `i8mm`, `sve`
/// - In C: `svmmla_u32`
#[doc(alias("llvm.aarch64.sve.ummla.nxv4i32", "llvm.aarch64.sve.ummla", "ummla", "svmmla_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "i8mm,sve")]
pub fn sve_ummla_nxv4i32(a0: nxv4i32, a1: nxv16i8, a2: nxv16i8) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ummla.nxv4i32", fn(nxv4i32, nxv16i8, nxv16i8) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umulh.nxv16i8`, which becomes `umulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_u8_m`, `svmulh_n_u8_z`, `svmulh_u8_m`, `svmulh_u8_z`
#[doc(alias("llvm.aarch64.sve.umulh.nxv16i8", "llvm.aarch64.sve.umulh", "umulh", "svmulh_n_u8_m", "svmulh_n_u8_z", "svmulh_u8_m", "svmulh_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umulh_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umulh.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umulh.nxv2i64`, which becomes `umulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_u64_m`, `svmulh_n_u64_z`, `svmulh_u64_m`, `svmulh_u64_z`
#[doc(alias("llvm.aarch64.sve.umulh.nxv2i64", "llvm.aarch64.sve.umulh", "umulh", "svmulh_n_u64_m", "svmulh_n_u64_z", "svmulh_u64_m", "svmulh_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umulh_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umulh.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umulh.nxv4i32`, which becomes `umulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_u32_m`, `svmulh_n_u32_z`, `svmulh_u32_m`, `svmulh_u32_z`
#[doc(alias("llvm.aarch64.sve.umulh.nxv4i32", "llvm.aarch64.sve.umulh", "umulh", "svmulh_n_u32_m", "svmulh_n_u32_z", "svmulh_u32_m", "svmulh_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umulh_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umulh.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umulh.nxv8i16`, which becomes `umulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_u16_m`, `svmulh_n_u16_z`, `svmulh_u16_m`, `svmulh_u16_z`
#[doc(alias("llvm.aarch64.sve.umulh.nxv8i16", "llvm.aarch64.sve.umulh", "umulh", "svmulh_n_u16_m", "svmulh_n_u16_z", "svmulh_u16_m", "svmulh_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_umulh_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umulh.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umulh.u.nxv16i8`, which becomes `umulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_u8_x`, `svmulh_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.umulh.u.nxv16i8", "llvm.aarch64.sve.umulh.u", "umulh", "svmulh_n_u8_x", "svmulh_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_umulh_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.umulh.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.umulh.u.nxv2i64`, which becomes `umulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_u64_x`, `svmulh_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.umulh.u.nxv2i64", "llvm.aarch64.sve.umulh.u", "umulh", "svmulh_n_u64_x", "svmulh_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_umulh_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.umulh.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umulh.u.nxv4i32`, which becomes `umulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_u32_x`, `svmulh_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.umulh.u.nxv4i32", "llvm.aarch64.sve.umulh.u", "umulh", "svmulh_n_u32_x", "svmulh_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_umulh_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.umulh.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umulh.u.nxv8i16`, which becomes `umulh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmulh_n_u16_x`, `svmulh_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.umulh.u.nxv8i16", "llvm.aarch64.sve.umulh.u", "umulh", "svmulh_n_u16_x", "svmulh_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_umulh_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.umulh.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.umullb.lane.nxv2i64`, which becomes `umullb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmullb_lane_u64`
#[doc(alias("llvm.aarch64.sve.umullb.lane.nxv2i64", "llvm.aarch64.sve.umullb.lane", "umullb", "svmullb_lane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umullb_lane_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_umullb_lane_nxv2i64: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umullb.lane.nxv2i64", fn(nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.umullb.lane.nxv4i32`, which becomes `umullb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmullb_lane_u32`
#[doc(alias("llvm.aarch64.sve.umullb.lane.nxv4i32", "llvm.aarch64.sve.umullb.lane", "umullb", "svmullb_lane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umullb_lane_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_umullb_lane_nxv4i32: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umullb.lane.nxv4i32", fn(nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.umullb.nxv2i64`, which becomes `umullb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmullb_n_u64`, `svmullb_u64`
#[doc(alias("llvm.aarch64.sve.umullb.nxv2i64", "llvm.aarch64.sve.umullb", "umullb", "svmullb_n_u64", "svmullb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umullb_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umullb.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.umullb.nxv4i32`, which becomes `umullb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmullb_n_u32`, `svmullb_u32`
#[doc(alias("llvm.aarch64.sve.umullb.nxv4i32", "llvm.aarch64.sve.umullb", "umullb", "svmullb_n_u32", "svmullb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umullb_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umullb.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.umullb.nxv8i16`, which becomes `umullb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmullb_n_u16`, `svmullb_u16`
#[doc(alias("llvm.aarch64.sve.umullb.nxv8i16", "llvm.aarch64.sve.umullb", "umullb", "svmullb_n_u16", "svmullb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umullb_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umullb.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.umullt.lane.nxv2i64`, which becomes `umullt`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmullt_lane_u64`
#[doc(alias("llvm.aarch64.sve.umullt.lane.nxv2i64", "llvm.aarch64.sve.umullt.lane", "umullt", "svmullt_lane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umullt_lane_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_umullt_lane_nxv2i64: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umullt.lane.nxv2i64", fn(nxv4i32, nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.umullt.lane.nxv4i32`, which becomes `umullt`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmullt_lane_u32`
#[doc(alias("llvm.aarch64.sve.umullt.lane.nxv4i32", "llvm.aarch64.sve.umullt.lane", "umullt", "svmullt_lane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umullt_lane_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_umullt_lane_nxv4i32: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umullt.lane.nxv4i32", fn(nxv8i16, nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.umullt.nxv2i64`, which becomes `umullt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmullt_n_u64`, `svmullt_u64`
#[doc(alias("llvm.aarch64.sve.umullt.nxv2i64", "llvm.aarch64.sve.umullt", "umullt", "svmullt_n_u64", "svmullt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umullt_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umullt.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.umullt.nxv4i32`, which becomes `umullt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmullt_n_u32`, `svmullt_u32`
#[doc(alias("llvm.aarch64.sve.umullt.nxv4i32", "llvm.aarch64.sve.umullt", "umullt", "svmullt_n_u32", "svmullt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umullt_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umullt.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.umullt.nxv8i16`, which becomes `umullt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmullt_n_u16`, `svmullt_u16`
#[doc(alias("llvm.aarch64.sve.umullt.nxv8i16", "llvm.aarch64.sve.umullt", "umullt", "svmullt_n_u16", "svmullt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_umullt_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.umullt.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqadd.nxv16i8`, which becomes `uqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqadd_n_u8_m`, `svqadd_n_u8_x`, `svqadd_n_u8_z`, `svqadd_u8_m`, `svqadd_u8_x`, `svqadd_u8_z`
#[doc(alias("llvm.aarch64.sve.uqadd.nxv16i8", "llvm.aarch64.sve.uqadd", "uqadd", "svqadd_n_u8_m", "svqadd_n_u8_x", "svqadd_n_u8_z", "svqadd_u8_m", "svqadd_u8_x", "svqadd_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqadd_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqadd.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uqadd.nxv2i64`, which becomes `uqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqadd_n_u64_m`, `svqadd_n_u64_x`, `svqadd_n_u64_z`, `svqadd_u64_m`, `svqadd_u64_x`, `svqadd_u64_z`
#[doc(alias("llvm.aarch64.sve.uqadd.nxv2i64", "llvm.aarch64.sve.uqadd", "uqadd", "svqadd_n_u64_m", "svqadd_n_u64_x", "svqadd_n_u64_z", "svqadd_u64_m", "svqadd_u64_x", "svqadd_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqadd_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqadd.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqadd.nxv4i32`, which becomes `uqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqadd_n_u32_m`, `svqadd_n_u32_x`, `svqadd_n_u32_z`, `svqadd_u32_m`, `svqadd_u32_x`, `svqadd_u32_z`
#[doc(alias("llvm.aarch64.sve.uqadd.nxv4i32", "llvm.aarch64.sve.uqadd", "uqadd", "svqadd_n_u32_m", "svqadd_n_u32_x", "svqadd_n_u32_z", "svqadd_u32_m", "svqadd_u32_x", "svqadd_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqadd_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqadd.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqadd.nxv8i16`, which becomes `uqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqadd_n_u16_m`, `svqadd_n_u16_x`, `svqadd_n_u16_z`, `svqadd_u16_m`, `svqadd_u16_x`, `svqadd_u16_z`
#[doc(alias("llvm.aarch64.sve.uqadd.nxv8i16", "llvm.aarch64.sve.uqadd", "uqadd", "svqadd_n_u16_m", "svqadd_n_u16_x", "svqadd_n_u16_z", "svqadd_u16_m", "svqadd_u16_x", "svqadd_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqadd_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqadd.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqadd.x.nxv16i8`, which becomes `uqadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqadd_n_u8`, `svqadd_u8`
#[doc(alias("llvm.aarch64.sve.uqadd.x.nxv16i8", "llvm.aarch64.sve.uqadd.x", "uqadd", "svqadd_n_u8", "svqadd_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqadd_x_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqadd.x.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqadd.x.nxv2i64`, which becomes `uqadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqadd_n_u64`, `svqadd_u64`
#[doc(alias("llvm.aarch64.sve.uqadd.x.nxv2i64", "llvm.aarch64.sve.uqadd.x", "uqadd", "svqadd_n_u64", "svqadd_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqadd_x_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqadd.x.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqadd.x.nxv4i32`, which becomes `uqadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqadd_n_u32`, `svqadd_u32`
#[doc(alias("llvm.aarch64.sve.uqadd.x.nxv4i32", "llvm.aarch64.sve.uqadd.x", "uqadd", "svqadd_n_u32", "svqadd_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqadd_x_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqadd.x.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqadd.x.nxv8i16`, which becomes `uqadd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqadd_n_u16`, `svqadd_u16`
#[doc(alias("llvm.aarch64.sve.uqadd.x.nxv8i16", "llvm.aarch64.sve.uqadd.x", "uqadd", "svqadd_n_u16", "svqadd_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqadd_x_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqadd.x.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqcvtn.x2.nxv4i32`, which becomes `uqcvtn`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svqcvtn_u16_u32_x2`
#[doc(alias("llvm.aarch64.sve.uqcvtn.x2.nxv4i32", "llvm.aarch64.sve.uqcvtn.x2", "uqcvtn", "svqcvtn_u16_u32_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uqcvtn_x2_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqcvtn.x2.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqdecb.n32`, which becomes `uqdecb`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecb_n_u32`, `svqdecb_pat_n_u32`
#[doc(alias("llvm.aarch64.sve.uqdecb.n32", "uqdecb", "svqdecb_n_u32", "svqdecb_pat_n_u32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecb_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqdecb_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqdecb_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqdecb {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqdecb {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqdecb {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqdecb {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqdecb {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqdecb {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqdecb {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqdecb {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqdecb {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqdecb {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqdecb {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqdecb {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqdecb {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqdecb {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqdecb {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqdecb {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqdecb {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecb.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqdecb.n64`, which becomes `uqdecb`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecb_n_u64`, `svqdecb_pat_n_u64`
#[doc(alias("llvm.aarch64.sve.uqdecb.n64", "uqdecb", "svqdecb_n_u64", "svqdecb_pat_n_u64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecb_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqdecb_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqdecb_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqdecb {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqdecb {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqdecb {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqdecb {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqdecb {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqdecb {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqdecb {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqdecb {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqdecb {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqdecb {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqdecb {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqdecb {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqdecb {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqdecb {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqdecb {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqdecb {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqdecb {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecb.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqdecd.n32`, which becomes `uqdecd`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecd_n_u32`, `svqdecd_pat_n_u32`
#[doc(alias("llvm.aarch64.sve.uqdecd.n32", "uqdecd", "svqdecd_n_u32", "svqdecd_pat_n_u32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecd_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqdecd_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqdecd_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqdecd {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqdecd {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqdecd {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqdecd {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqdecd {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqdecd {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqdecd {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqdecd {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqdecd {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqdecd {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqdecd {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqdecd {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqdecd {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqdecd {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqdecd {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqdecd {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqdecd {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecd.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqdecd.n64`, which becomes `uqdecd`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecd_n_u64`, `svqdecd_pat_n_u64`
#[doc(alias("llvm.aarch64.sve.uqdecd.n64", "uqdecd", "svqdecd_n_u64", "svqdecd_pat_n_u64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecd_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqdecd_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqdecd_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqdecd {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqdecd {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqdecd {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqdecd {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqdecd {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqdecd {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqdecd {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqdecd {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqdecd {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqdecd {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqdecd {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqdecd {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqdecd {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqdecd {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqdecd {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqdecd {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqdecd {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecd.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqdecd.nxv2i64`, which becomes `uqdecd`. Needs `nightly`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecd_pat_u64`, `svqdecd_u64`
#[doc(alias("llvm.aarch64.sve.uqdecd.nxv2i64", "llvm.aarch64.sve.uqdecd", "uqdecd", "svqdecd_pat_u64", "svqdecd_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecd_nxv2i64<const IMM1: i32, const IMM2: i32>(a0: nxv2i64) -> nxv2i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqdecd_nxv2i64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqdecd_nxv2i64: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecd.nxv2i64", fn(nxv2i64, i32, i32) -> nxv2i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqdech.n32`, which becomes `uqdech`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdech_n_u32`, `svqdech_pat_n_u32`
#[doc(alias("llvm.aarch64.sve.uqdech.n32", "uqdech", "svqdech_n_u32", "svqdech_pat_n_u32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdech_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqdech_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqdech_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqdech {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqdech {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqdech {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqdech {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqdech {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqdech {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqdech {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqdech {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqdech {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqdech {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqdech {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqdech {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqdech {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqdech {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqdech {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqdech {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqdech {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdech.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqdech.n64`, which becomes `uqdech`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdech_n_u64`, `svqdech_pat_n_u64`
#[doc(alias("llvm.aarch64.sve.uqdech.n64", "uqdech", "svqdech_n_u64", "svqdech_pat_n_u64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdech_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqdech_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqdech_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqdech {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqdech {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqdech {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqdech {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqdech {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqdech {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqdech {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqdech {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqdech {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqdech {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqdech {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqdech {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqdech {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqdech {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqdech {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqdech {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqdech {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdech.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqdech.nxv8i16`, which becomes `uqdech`. Needs `nightly`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdech_pat_u16`, `svqdech_u16`
#[doc(alias("llvm.aarch64.sve.uqdech.nxv8i16", "llvm.aarch64.sve.uqdech", "uqdech", "svqdech_pat_u16", "svqdech_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdech_nxv8i16<const IMM1: i32, const IMM2: i32>(a0: nxv8i16) -> nxv8i16 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqdech_nxv8i16: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqdech_nxv8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdech.nxv8i16", fn(nxv8i16, i32, i32) -> nxv8i16);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqdecp.n32.nxv16i1`, which becomes `uqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_u32_b8`
#[doc(alias("llvm.aarch64.sve.uqdecp.n32.nxv16i1", "llvm.aarch64.sve.uqdecp.n32", "uqdecp", "svqdecp_n_u32_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecp_n32_nxv16i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecp.n32.nxv16i1", fn(i32, nxv16i1) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqdecp.n32.nxv2i1`, which becomes `uqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_u32_b64`
#[doc(alias("llvm.aarch64.sve.uqdecp.n32.nxv2i1", "llvm.aarch64.sve.uqdecp.n32", "uqdecp", "svqdecp_n_u32_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecp_n32_nxv2i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecp.n32.nxv2i1", fn(i32, sve::nxv2i1) -> i32);
        intrinsic(a0, sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.uqdecp.n32.nxv4i1`, which becomes `uqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_u32_b32`
#[doc(alias("llvm.aarch64.sve.uqdecp.n32.nxv4i1", "llvm.aarch64.sve.uqdecp.n32", "uqdecp", "svqdecp_n_u32_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecp_n32_nxv4i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecp.n32.nxv4i1", fn(i32, sve::nxv4i1) -> i32);
        intrinsic(a0, sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.uqdecp.n32.nxv8i1`, which becomes `uqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_u32_b16`
#[doc(alias("llvm.aarch64.sve.uqdecp.n32.nxv8i1", "llvm.aarch64.sve.uqdecp.n32", "uqdecp", "svqdecp_n_u32_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecp_n32_nxv8i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecp.n32.nxv8i1", fn(i32, sve::nxv8i1) -> i32);
        intrinsic(a0, sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.uqdecp.n64.nxv16i1`, which becomes `uqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_u64_b8`
#[doc(alias("llvm.aarch64.sve.uqdecp.n64.nxv16i1", "llvm.aarch64.sve.uqdecp.n64", "uqdecp", "svqdecp_n_u64_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecp_n64_nxv16i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecp.n64.nxv16i1", fn(i64, nxv16i1) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqdecp.n64.nxv2i1`, which becomes `uqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_u64_b64`
#[doc(alias("llvm.aarch64.sve.uqdecp.n64.nxv2i1", "llvm.aarch64.sve.uqdecp.n64", "uqdecp", "svqdecp_n_u64_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecp_n64_nxv2i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecp.n64.nxv2i1", fn(i64, sve::nxv2i1) -> i64);
        intrinsic(a0, sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.uqdecp.n64.nxv4i1`, which becomes `uqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_u64_b32`
#[doc(alias("llvm.aarch64.sve.uqdecp.n64.nxv4i1", "llvm.aarch64.sve.uqdecp.n64", "uqdecp", "svqdecp_n_u64_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecp_n64_nxv4i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecp.n64.nxv4i1", fn(i64, sve::nxv4i1) -> i64);
        intrinsic(a0, sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.uqdecp.n64.nxv8i1`, which becomes `uqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_n_u64_b16`
#[doc(alias("llvm.aarch64.sve.uqdecp.n64.nxv8i1", "llvm.aarch64.sve.uqdecp.n64", "uqdecp", "svqdecp_n_u64_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecp_n64_nxv8i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecp.n64.nxv8i1", fn(i64, sve::nxv8i1) -> i64);
        intrinsic(a0, sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.uqdecp.nxv2i64`, which becomes `uqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_u64`
#[doc(alias("llvm.aarch64.sve.uqdecp.nxv2i64", "llvm.aarch64.sve.uqdecp", "uqdecp", "svqdecp_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecp_nxv2i64(a0: nxv2i64, a1: nxv16i1) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecp.nxv2i64", fn(nxv2i64, sve::nxv2i1) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.uqdecp.nxv4i32`, which becomes `uqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_u32`
#[doc(alias("llvm.aarch64.sve.uqdecp.nxv4i32", "llvm.aarch64.sve.uqdecp", "uqdecp", "svqdecp_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecp_nxv4i32(a0: nxv4i32, a1: nxv16i1) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecp.nxv4i32", fn(nxv4i32, sve::nxv4i1) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.uqdecp.nxv8i16`, which becomes `uqdecp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqdecp_u16`
#[doc(alias("llvm.aarch64.sve.uqdecp.nxv8i16", "llvm.aarch64.sve.uqdecp", "uqdecp", "svqdecp_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecp_nxv8i16(a0: nxv8i16, a1: nxv16i1) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecp.nxv8i16", fn(nxv8i16, sve::nxv8i1) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.uqdecw.n32`, which becomes `uqdecw`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecw_n_u32`, `svqdecw_pat_n_u32`
#[doc(alias("llvm.aarch64.sve.uqdecw.n32", "uqdecw", "svqdecw_n_u32", "svqdecw_pat_n_u32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecw_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqdecw_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqdecw_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqdecw {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqdecw {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqdecw {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqdecw {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqdecw {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqdecw {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqdecw {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqdecw {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqdecw {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqdecw {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqdecw {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqdecw {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqdecw {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqdecw {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqdecw {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqdecw {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqdecw {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecw.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqdecw.n64`, which becomes `uqdecw`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecw_n_u64`, `svqdecw_pat_n_u64`
#[doc(alias("llvm.aarch64.sve.uqdecw.n64", "uqdecw", "svqdecw_n_u64", "svqdecw_pat_n_u64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecw_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqdecw_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqdecw_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqdecw {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqdecw {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqdecw {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqdecw {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqdecw {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqdecw {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqdecw {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqdecw {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqdecw {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqdecw {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqdecw {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqdecw {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqdecw {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqdecw {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqdecw {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqdecw {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqdecw {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecw.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqdecw.nxv4i32`, which becomes `uqdecw`. Needs `nightly`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqdecw_pat_u32`, `svqdecw_u32`
#[doc(alias("llvm.aarch64.sve.uqdecw.nxv4i32", "llvm.aarch64.sve.uqdecw", "uqdecw", "svqdecw_pat_u32", "svqdecw_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqdecw_nxv4i32<const IMM1: i32, const IMM2: i32>(a0: nxv4i32) -> nxv4i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqdecw_nxv4i32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqdecw_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqdecw.nxv4i32", fn(nxv4i32, i32, i32) -> nxv4i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqincb.n32`, which becomes `uqincb`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincb_n_u32`, `svqincb_pat_n_u32`
#[doc(alias("llvm.aarch64.sve.uqincb.n32", "uqincb", "svqincb_n_u32", "svqincb_pat_n_u32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincb_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqincb_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqincb_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqincb {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqincb {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqincb {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqincb {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqincb {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqincb {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqincb {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqincb {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqincb {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqincb {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqincb {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqincb {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqincb {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqincb {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqincb {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqincb {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqincb {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincb.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqincb.n64`, which becomes `uqincb`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincb_n_u64`, `svqincb_pat_n_u64`
#[doc(alias("llvm.aarch64.sve.uqincb.n64", "uqincb", "svqincb_n_u64", "svqincb_pat_n_u64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincb_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqincb_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqincb_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqincb {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqincb {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqincb {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqincb {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqincb {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqincb {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqincb {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqincb {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqincb {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqincb {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqincb {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqincb {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqincb {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqincb {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqincb {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqincb {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqincb {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincb.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqincd.n32`, which becomes `uqincd`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincd_n_u32`, `svqincd_pat_n_u32`
#[doc(alias("llvm.aarch64.sve.uqincd.n32", "uqincd", "svqincd_n_u32", "svqincd_pat_n_u32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincd_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqincd_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqincd_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqincd {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqincd {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqincd {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqincd {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqincd {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqincd {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqincd {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqincd {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqincd {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqincd {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqincd {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqincd {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqincd {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqincd {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqincd {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqincd {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqincd {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincd.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqincd.n64`, which becomes `uqincd`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincd_n_u64`, `svqincd_pat_n_u64`
#[doc(alias("llvm.aarch64.sve.uqincd.n64", "uqincd", "svqincd_n_u64", "svqincd_pat_n_u64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincd_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqincd_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqincd_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqincd {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqincd {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqincd {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqincd {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqincd {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqincd {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqincd {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqincd {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqincd {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqincd {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqincd {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqincd {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqincd {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqincd {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqincd {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqincd {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqincd {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincd.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqincd.nxv2i64`, which becomes `uqincd`. Needs `nightly`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincd_pat_u64`, `svqincd_u64`
#[doc(alias("llvm.aarch64.sve.uqincd.nxv2i64", "llvm.aarch64.sve.uqincd", "uqincd", "svqincd_pat_u64", "svqincd_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincd_nxv2i64<const IMM1: i32, const IMM2: i32>(a0: nxv2i64) -> nxv2i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqincd_nxv2i64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqincd_nxv2i64: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincd.nxv2i64", fn(nxv2i64, i32, i32) -> nxv2i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqinch.n32`, which becomes `uqinch`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqinch_n_u32`, `svqinch_pat_n_u32`
#[doc(alias("llvm.aarch64.sve.uqinch.n32", "uqinch", "svqinch_n_u32", "svqinch_pat_n_u32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqinch_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqinch_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqinch_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqinch {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqinch {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqinch {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqinch {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqinch {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqinch {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqinch {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqinch {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqinch {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqinch {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqinch {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqinch {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqinch {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqinch {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqinch {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqinch {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqinch {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqinch.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqinch.n64`, which becomes `uqinch`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqinch_n_u64`, `svqinch_pat_n_u64`
#[doc(alias("llvm.aarch64.sve.uqinch.n64", "uqinch", "svqinch_n_u64", "svqinch_pat_n_u64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqinch_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqinch_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqinch_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqinch {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqinch {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqinch {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqinch {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqinch {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqinch {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqinch {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqinch {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqinch {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqinch {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqinch {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqinch {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqinch {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqinch {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqinch {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqinch {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqinch {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqinch.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqinch.nxv8i16`, which becomes `uqinch`. Needs `nightly`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqinch_pat_u16`, `svqinch_u16`
#[doc(alias("llvm.aarch64.sve.uqinch.nxv8i16", "llvm.aarch64.sve.uqinch", "uqinch", "svqinch_pat_u16", "svqinch_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqinch_nxv8i16<const IMM1: i32, const IMM2: i32>(a0: nxv8i16) -> nxv8i16 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqinch_nxv8i16: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqinch_nxv8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqinch.nxv8i16", fn(nxv8i16, i32, i32) -> nxv8i16);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqincp.n32.nxv16i1`, which becomes `uqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_u32_b8`
#[doc(alias("llvm.aarch64.sve.uqincp.n32.nxv16i1", "llvm.aarch64.sve.uqincp.n32", "uqincp", "svqincp_n_u32_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincp_n32_nxv16i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincp.n32.nxv16i1", fn(i32, nxv16i1) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqincp.n32.nxv2i1`, which becomes `uqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_u32_b64`
#[doc(alias("llvm.aarch64.sve.uqincp.n32.nxv2i1", "llvm.aarch64.sve.uqincp.n32", "uqincp", "svqincp_n_u32_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincp_n32_nxv2i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincp.n32.nxv2i1", fn(i32, sve::nxv2i1) -> i32);
        intrinsic(a0, sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.uqincp.n32.nxv4i1`, which becomes `uqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_u32_b32`
#[doc(alias("llvm.aarch64.sve.uqincp.n32.nxv4i1", "llvm.aarch64.sve.uqincp.n32", "uqincp", "svqincp_n_u32_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincp_n32_nxv4i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincp.n32.nxv4i1", fn(i32, sve::nxv4i1) -> i32);
        intrinsic(a0, sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.uqincp.n32.nxv8i1`, which becomes `uqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_u32_b16`
#[doc(alias("llvm.aarch64.sve.uqincp.n32.nxv8i1", "llvm.aarch64.sve.uqincp.n32", "uqincp", "svqincp_n_u32_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincp_n32_nxv8i1(a0: i32, a1: nxv16i1) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincp.n32.nxv8i1", fn(i32, sve::nxv8i1) -> i32);
        intrinsic(a0, sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.uqincp.n64.nxv16i1`, which becomes `uqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_u64_b8`
#[doc(alias("llvm.aarch64.sve.uqincp.n64.nxv16i1", "llvm.aarch64.sve.uqincp.n64", "uqincp", "svqincp_n_u64_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincp_n64_nxv16i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincp.n64.nxv16i1", fn(i64, nxv16i1) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqincp.n64.nxv2i1`, which becomes `uqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_u64_b64`
#[doc(alias("llvm.aarch64.sve.uqincp.n64.nxv2i1", "llvm.aarch64.sve.uqincp.n64", "uqincp", "svqincp_n_u64_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincp_n64_nxv2i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincp.n64.nxv2i1", fn(i64, sve::nxv2i1) -> i64);
        intrinsic(a0, sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.uqincp.n64.nxv4i1`, which becomes `uqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_u64_b32`
#[doc(alias("llvm.aarch64.sve.uqincp.n64.nxv4i1", "llvm.aarch64.sve.uqincp.n64", "uqincp", "svqincp_n_u64_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincp_n64_nxv4i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincp.n64.nxv4i1", fn(i64, sve::nxv4i1) -> i64);
        intrinsic(a0, sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.uqincp.n64.nxv8i1`, which becomes `uqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_n_u64_b16`
#[doc(alias("llvm.aarch64.sve.uqincp.n64.nxv8i1", "llvm.aarch64.sve.uqincp.n64", "uqincp", "svqincp_n_u64_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincp_n64_nxv8i1(a0: i64, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincp.n64.nxv8i1", fn(i64, sve::nxv8i1) -> i64);
        intrinsic(a0, sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.uqincp.nxv2i64`, which becomes `uqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_u64`
#[doc(alias("llvm.aarch64.sve.uqincp.nxv2i64", "llvm.aarch64.sve.uqincp", "uqincp", "svqincp_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincp_nxv2i64(a0: nxv2i64, a1: nxv16i1) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincp.nxv2i64", fn(nxv2i64, sve::nxv2i1) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.uqincp.nxv4i32`, which becomes `uqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_u32`
#[doc(alias("llvm.aarch64.sve.uqincp.nxv4i32", "llvm.aarch64.sve.uqincp", "uqincp", "svqincp_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincp_nxv4i32(a0: nxv4i32, a1: nxv16i1) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincp.nxv4i32", fn(nxv4i32, sve::nxv4i1) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.uqincp.nxv8i16`, which becomes `uqincp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqincp_u16`
#[doc(alias("llvm.aarch64.sve.uqincp.nxv8i16", "llvm.aarch64.sve.uqincp", "uqincp", "svqincp_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincp_nxv8i16(a0: nxv8i16, a1: nxv16i1) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincp.nxv8i16", fn(nxv8i16, sve::nxv8i1) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.uqincw.n32`, which becomes `uqincw`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincw_n_u32`, `svqincw_pat_n_u32`
#[doc(alias("llvm.aarch64.sve.uqincw.n32", "uqincw", "svqincw_n_u32", "svqincw_pat_n_u32"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincw_n32<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqincw_n32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqincw_n32: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqincw {0:w}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqincw {0:w}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqincw {0:w}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqincw {0:w}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqincw {0:w}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqincw {0:w}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqincw {0:w}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqincw {0:w}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqincw {0:w}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqincw {0:w}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqincw {0:w}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqincw {0:w}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqincw {0:w}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqincw {0:w}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqincw {0:w}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqincw {0:w}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqincw {0:w}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincw.n32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqincw.n64`, which becomes `uqincw`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincw_n_u64`, `svqincw_pat_n_u64`
#[doc(alias("llvm.aarch64.sve.uqincw.n64", "uqincw", "svqincw_n_u64", "svqincw_pat_n_u64"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincw_n64<const IMM1: i32, const IMM2: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqincw_n64: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqincw_n64: IMM2 must be 1 to 16") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!(".if {I1} == 0\nuqincw {0:x}, pow2, mul #{I2}\n.elseif {I1} == 1\nuqincw {0:x}, vl1, mul #{I2}\n.elseif {I1} == 2\nuqincw {0:x}, vl2, mul #{I2}\n.elseif {I1} == 3\nuqincw {0:x}, vl3, mul #{I2}\n.elseif {I1} == 4\nuqincw {0:x}, vl4, mul #{I2}\n.elseif {I1} == 5\nuqincw {0:x}, vl5, mul #{I2}\n.elseif {I1} == 6\nuqincw {0:x}, vl6, mul #{I2}\n.elseif {I1} == 7\nuqincw {0:x}, vl7, mul #{I2}\n.elseif {I1} == 8\nuqincw {0:x}, vl8, mul #{I2}\n.elseif {I1} == 9\nuqincw {0:x}, vl16, mul #{I2}\n.elseif {I1} == 10\nuqincw {0:x}, vl32, mul #{I2}\n.elseif {I1} == 11\nuqincw {0:x}, vl64, mul #{I2}\n.elseif {I1} == 12\nuqincw {0:x}, vl128, mul #{I2}\n.elseif {I1} == 13\nuqincw {0:x}, vl256, mul #{I2}\n.elseif {I1} == 29\nuqincw {0:x}, mul4, mul #{I2}\n.elseif {I1} == 30\nuqincw {0:x}, mul3, mul #{I2}\n.elseif {I1} == 31\nuqincw {0:x}, all, mul #{I2}\n.endif", inlateout(reg) a0 => r0, I1 = const IMM1, I2 = const IMM2, options(pure, nomem, nostack));
        r0
    }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincw.n64", fn(i64, i32, i32) -> i64);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqincw.nxv4i32`, which becomes `uqincw`. Needs `nightly`.
///
/// - `IMM1`: 0 to 13, 29 to 31
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svqincw_pat_u32`, `svqincw_u32`
#[doc(alias("llvm.aarch64.sve.uqincw.nxv4i32", "llvm.aarch64.sve.uqincw", "uqincw", "svqincw_pat_u32", "svqincw_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqincw_nxv4i32<const IMM1: i32, const IMM2: i32>(a0: nxv4i32) -> nxv4i32 {
    const { check(IMM1 >= 0 && IMM1 <= 13 || IMM1 >= 29 && IMM1 <= 31, "aarch64::sve_uqincw_nxv4i32: IMM1 must be 0 to 13, 29 to 31") };
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqincw_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqincw.nxv4i32", fn(nxv4i32, i32, i32) -> nxv4i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqrshl.nxv16i8`, which becomes `uqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_u8_m`, `svqrshl_n_u8_z`, `svqrshl_u8_m`, `svqrshl_u8_z`
#[doc(alias("llvm.aarch64.sve.uqrshl.nxv16i8", "llvm.aarch64.sve.uqrshl", "uqrshl", "svqrshl_n_u8_m", "svqrshl_n_u8_z", "svqrshl_u8_m", "svqrshl_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqrshl_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqrshl.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uqrshl.nxv2i64`, which becomes `uqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_u64_m`, `svqrshl_n_u64_z`, `svqrshl_u64_m`, `svqrshl_u64_z`
#[doc(alias("llvm.aarch64.sve.uqrshl.nxv2i64", "llvm.aarch64.sve.uqrshl", "uqrshl", "svqrshl_n_u64_m", "svqrshl_n_u64_z", "svqrshl_u64_m", "svqrshl_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqrshl_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqrshl.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqrshl.nxv4i32`, which becomes `uqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_u32_m`, `svqrshl_n_u32_z`, `svqrshl_u32_m`, `svqrshl_u32_z`
#[doc(alias("llvm.aarch64.sve.uqrshl.nxv4i32", "llvm.aarch64.sve.uqrshl", "uqrshl", "svqrshl_n_u32_m", "svqrshl_n_u32_z", "svqrshl_u32_m", "svqrshl_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqrshl_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqrshl.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqrshl.nxv8i16`, which becomes `uqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_u16_m`, `svqrshl_n_u16_z`, `svqrshl_u16_m`, `svqrshl_u16_z`
#[doc(alias("llvm.aarch64.sve.uqrshl.nxv8i16", "llvm.aarch64.sve.uqrshl", "uqrshl", "svqrshl_n_u16_m", "svqrshl_n_u16_z", "svqrshl_u16_m", "svqrshl_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqrshl_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqrshl.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqrshl.u.nxv16i8`, which becomes `uqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_u8_x`, `svqrshl_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uqrshl.u.nxv16i8", "llvm.aarch64.sve.uqrshl.u", "uqrshl", "svqrshl_n_u8_x", "svqrshl_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uqrshl_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uqrshl.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uqrshl.u.nxv2i64`, which becomes `uqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_u64_x`, `svqrshl_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uqrshl.u.nxv2i64", "llvm.aarch64.sve.uqrshl.u", "uqrshl", "svqrshl_n_u64_x", "svqrshl_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uqrshl_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uqrshl.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqrshl.u.nxv4i32`, which becomes `uqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_u32_x`, `svqrshl_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uqrshl.u.nxv4i32", "llvm.aarch64.sve.uqrshl.u", "uqrshl", "svqrshl_n_u32_x", "svqrshl_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uqrshl_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uqrshl.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqrshl.u.nxv8i16`, which becomes `uqrshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqrshl_n_u16_x`, `svqrshl_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uqrshl.u.nxv8i16", "llvm.aarch64.sve.uqrshl.u", "uqrshl", "svqrshl_n_u16_x", "svqrshl_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uqrshl_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uqrshl.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqrshrn.x2.nxv4i32`, which becomes `uqrshrn`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2p1`
/// - In C: `svqrshrn_n_u16_u32_x2`
#[doc(alias("llvm.aarch64.sve.uqrshrn.x2.nxv4i32", "llvm.aarch64.sve.uqrshrn.x2", "uqrshrn", "svqrshrn_n_u16_u32_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uqrshrn_x2_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqrshrn_x2_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqrshrn.x2.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqrshrnb.nxv2i64`, which becomes `uqrshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `sve2`
/// - In C: `svqrshrnb_n_u64`
#[doc(alias("llvm.aarch64.sve.uqrshrnb.nxv2i64", "llvm.aarch64.sve.uqrshrnb", "uqrshrnb", "svqrshrnb_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqrshrnb_nxv2i64<const IMM1: i32>(a0: nxv2i64) -> nxv4i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::sve_uqrshrnb_nxv2i64: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqrshrnb.nxv2i64", fn(nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.uqrshrnb.nxv4i32`, which becomes `uqrshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `sve2`
/// - In C: `svqrshrnb_n_u32`
#[doc(alias("llvm.aarch64.sve.uqrshrnb.nxv4i32", "llvm.aarch64.sve.uqrshrnb", "uqrshrnb", "svqrshrnb_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqrshrnb_nxv4i32<const IMM1: i32>(a0: nxv4i32) -> nxv8i16 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::sve_uqrshrnb_nxv4i32: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqrshrnb.nxv4i32", fn(nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.uqrshrnb.nxv8i16`, which becomes `uqrshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `sve2`
/// - In C: `svqrshrnb_n_u16`
#[doc(alias("llvm.aarch64.sve.uqrshrnb.nxv8i16", "llvm.aarch64.sve.uqrshrnb", "uqrshrnb", "svqrshrnb_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqrshrnb_nxv8i16<const IMM1: i32>(a0: nxv8i16) -> nxv16i8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::sve_uqrshrnb_nxv8i16: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqrshrnb.nxv8i16", fn(nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.uqrshrnt.nxv2i64`, which becomes `uqrshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svqrshrnt_n_u64`
#[doc(alias("llvm.aarch64.sve.uqrshrnt.nxv2i64", "llvm.aarch64.sve.uqrshrnt", "uqrshrnt", "svqrshrnt_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqrshrnt_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv2i64) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_uqrshrnt_nxv2i64: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqrshrnt.nxv2i64", fn(nxv4i32, nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqrshrnt.nxv4i32`, which becomes `uqrshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svqrshrnt_n_u32`
#[doc(alias("llvm.aarch64.sve.uqrshrnt.nxv4i32", "llvm.aarch64.sve.uqrshrnt", "uqrshrnt", "svqrshrnt_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqrshrnt_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv4i32) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqrshrnt_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqrshrnt.nxv4i32", fn(nxv8i16, nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqrshrnt.nxv8i16`, which becomes `uqrshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svqrshrnt_n_u16`
#[doc(alias("llvm.aarch64.sve.uqrshrnt.nxv8i16", "llvm.aarch64.sve.uqrshrnt", "uqrshrnt", "svqrshrnt_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqrshrnt_nxv8i16<const IMM2: i32>(a0: nxv16i8, a1: nxv8i16) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_uqrshrnt_nxv8i16: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqrshrnt.nxv8i16", fn(nxv16i8, nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqshl.nxv16i8`, which becomes `uqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_u8_m`, `svqshl_n_u8_z`, `svqshl_u8_m`, `svqshl_u8_z`
#[doc(alias("llvm.aarch64.sve.uqshl.nxv16i8", "llvm.aarch64.sve.uqshl", "uqshl", "svqshl_n_u8_m", "svqshl_n_u8_z", "svqshl_u8_m", "svqshl_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqshl_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqshl.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uqshl.nxv2i64`, which becomes `uqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_u64_m`, `svqshl_n_u64_z`, `svqshl_u64_m`, `svqshl_u64_z`
#[doc(alias("llvm.aarch64.sve.uqshl.nxv2i64", "llvm.aarch64.sve.uqshl", "uqshl", "svqshl_n_u64_m", "svqshl_n_u64_z", "svqshl_u64_m", "svqshl_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqshl_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqshl.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqshl.nxv4i32`, which becomes `uqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_u32_m`, `svqshl_n_u32_z`, `svqshl_u32_m`, `svqshl_u32_z`
#[doc(alias("llvm.aarch64.sve.uqshl.nxv4i32", "llvm.aarch64.sve.uqshl", "uqshl", "svqshl_n_u32_m", "svqshl_n_u32_z", "svqshl_u32_m", "svqshl_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqshl_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqshl.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqshl.nxv8i16`, which becomes `uqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_u16_m`, `svqshl_n_u16_z`, `svqshl_u16_m`, `svqshl_u16_z`
#[doc(alias("llvm.aarch64.sve.uqshl.nxv8i16", "llvm.aarch64.sve.uqshl", "uqshl", "svqshl_n_u16_m", "svqshl_n_u16_z", "svqshl_u16_m", "svqshl_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqshl_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqshl.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqshl.u.nxv16i8`, which becomes `uqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_u8_x`, `svqshl_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uqshl.u.nxv16i8", "llvm.aarch64.sve.uqshl.u", "uqshl", "svqshl_n_u8_x", "svqshl_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uqshl_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uqshl.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uqshl.u.nxv2i64`, which becomes `uqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_u64_x`, `svqshl_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uqshl.u.nxv2i64", "llvm.aarch64.sve.uqshl.u", "uqshl", "svqshl_n_u64_x", "svqshl_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uqshl_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uqshl.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqshl.u.nxv4i32`, which becomes `uqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_u32_x`, `svqshl_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uqshl.u.nxv4i32", "llvm.aarch64.sve.uqshl.u", "uqshl", "svqshl_n_u32_x", "svqshl_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uqshl_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uqshl.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqshl.u.nxv8i16`, which becomes `uqshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqshl_n_u16_x`, `svqshl_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uqshl.u.nxv8i16", "llvm.aarch64.sve.uqshl.u", "uqshl", "svqshl_n_u16_x", "svqshl_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uqshl_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uqshl.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqshrnb.nxv2i64`, which becomes `uqshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `sve2`
/// - In C: `svqshrnb_n_u64`
#[doc(alias("llvm.aarch64.sve.uqshrnb.nxv2i64", "llvm.aarch64.sve.uqshrnb", "uqshrnb", "svqshrnb_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqshrnb_nxv2i64<const IMM1: i32>(a0: nxv2i64) -> nxv4i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::sve_uqshrnb_nxv2i64: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqshrnb.nxv2i64", fn(nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.uqshrnb.nxv4i32`, which becomes `uqshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `sve2`
/// - In C: `svqshrnb_n_u32`
#[doc(alias("llvm.aarch64.sve.uqshrnb.nxv4i32", "llvm.aarch64.sve.uqshrnb", "uqshrnb", "svqshrnb_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqshrnb_nxv4i32<const IMM1: i32>(a0: nxv4i32) -> nxv8i16 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::sve_uqshrnb_nxv4i32: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqshrnb.nxv4i32", fn(nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.uqshrnb.nxv8i16`, which becomes `uqshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `sve2`
/// - In C: `svqshrnb_n_u16`
#[doc(alias("llvm.aarch64.sve.uqshrnb.nxv8i16", "llvm.aarch64.sve.uqshrnb", "uqshrnb", "svqshrnb_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqshrnb_nxv8i16<const IMM1: i32>(a0: nxv8i16) -> nxv16i8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::sve_uqshrnb_nxv8i16: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqshrnb.nxv8i16", fn(nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.uqshrnt.nxv2i64`, which becomes `uqshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svqshrnt_n_u64`
#[doc(alias("llvm.aarch64.sve.uqshrnt.nxv2i64", "llvm.aarch64.sve.uqshrnt", "uqshrnt", "svqshrnt_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqshrnt_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv2i64) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_uqshrnt_nxv2i64: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqshrnt.nxv2i64", fn(nxv4i32, nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqshrnt.nxv4i32`, which becomes `uqshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svqshrnt_n_u32`
#[doc(alias("llvm.aarch64.sve.uqshrnt.nxv4i32", "llvm.aarch64.sve.uqshrnt", "uqshrnt", "svqshrnt_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqshrnt_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv4i32) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_uqshrnt_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqshrnt.nxv4i32", fn(nxv8i16, nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqshrnt.nxv8i16`, which becomes `uqshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svqshrnt_n_u16`
#[doc(alias("llvm.aarch64.sve.uqshrnt.nxv8i16", "llvm.aarch64.sve.uqshrnt", "uqshrnt", "svqshrnt_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqshrnt_nxv8i16<const IMM2: i32>(a0: nxv16i8, a1: nxv8i16) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_uqshrnt_nxv8i16: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqshrnt.nxv8i16", fn(nxv16i8, nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.uqsub.nxv16i8`, which becomes `uqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_u8_m`, `svqsub_n_u8_z`, `svqsub_u8_m`, `svqsub_u8_z`
#[doc(alias("llvm.aarch64.sve.uqsub.nxv16i8", "llvm.aarch64.sve.uqsub", "uqsub", "svqsub_n_u8_m", "svqsub_n_u8_z", "svqsub_u8_m", "svqsub_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqsub_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqsub.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uqsub.nxv2i64`, which becomes `uqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_u64_m`, `svqsub_n_u64_z`, `svqsub_u64_m`, `svqsub_u64_z`
#[doc(alias("llvm.aarch64.sve.uqsub.nxv2i64", "llvm.aarch64.sve.uqsub", "uqsub", "svqsub_n_u64_m", "svqsub_n_u64_z", "svqsub_u64_m", "svqsub_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqsub_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqsub.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqsub.nxv4i32`, which becomes `uqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_u32_m`, `svqsub_n_u32_z`, `svqsub_u32_m`, `svqsub_u32_z`
#[doc(alias("llvm.aarch64.sve.uqsub.nxv4i32", "llvm.aarch64.sve.uqsub", "uqsub", "svqsub_n_u32_m", "svqsub_n_u32_z", "svqsub_u32_m", "svqsub_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqsub_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqsub.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqsub.nxv8i16`, which becomes `uqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_u16_m`, `svqsub_n_u16_z`, `svqsub_u16_m`, `svqsub_u16_z`
#[doc(alias("llvm.aarch64.sve.uqsub.nxv8i16", "llvm.aarch64.sve.uqsub", "uqsub", "svqsub_n_u16_m", "svqsub_n_u16_z", "svqsub_u16_m", "svqsub_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqsub_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqsub.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqsub.u.nxv16i8`, which becomes `uqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_u8_x`, `svqsub_u8_x`, `svqsubr_n_u8_x`, `svqsubr_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uqsub.u.nxv16i8", "llvm.aarch64.sve.uqsub.u", "uqsub", "svqsub_n_u8_x", "svqsub_u8_x", "svqsubr_n_u8_x", "svqsubr_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uqsub_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uqsub.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uqsub.u.nxv2i64`, which becomes `uqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_u64_x`, `svqsub_u64_x`, `svqsubr_n_u64_x`, `svqsubr_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uqsub.u.nxv2i64", "llvm.aarch64.sve.uqsub.u", "uqsub", "svqsub_n_u64_x", "svqsub_u64_x", "svqsubr_n_u64_x", "svqsubr_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uqsub_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uqsub.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqsub.u.nxv4i32`, which becomes `uqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_u32_x`, `svqsub_u32_x`, `svqsubr_n_u32_x`, `svqsubr_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uqsub.u.nxv4i32", "llvm.aarch64.sve.uqsub.u", "uqsub", "svqsub_n_u32_x", "svqsub_u32_x", "svqsubr_n_u32_x", "svqsubr_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uqsub_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uqsub.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqsub.u.nxv8i16`, which becomes `uqsub`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsub_n_u16_x`, `svqsub_u16_x`, `svqsubr_n_u16_x`, `svqsubr_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.uqsub.u.nxv8i16", "llvm.aarch64.sve.uqsub.u", "uqsub", "svqsub_n_u16_x", "svqsub_u16_x", "svqsubr_n_u16_x", "svqsubr_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_uqsub_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uqsub.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqsub.x.nxv16i8`, which becomes `uqsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqsub_n_u8`, `svqsub_u8`
#[doc(alias("llvm.aarch64.sve.uqsub.x.nxv16i8", "llvm.aarch64.sve.uqsub.x", "uqsub", "svqsub_n_u8", "svqsub_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqsub_x_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqsub.x.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqsub.x.nxv2i64`, which becomes `uqsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqsub_n_u64`, `svqsub_u64`
#[doc(alias("llvm.aarch64.sve.uqsub.x.nxv2i64", "llvm.aarch64.sve.uqsub.x", "uqsub", "svqsub_n_u64", "svqsub_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqsub_x_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqsub.x.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqsub.x.nxv4i32`, which becomes `uqsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqsub_n_u32`, `svqsub_u32`
#[doc(alias("llvm.aarch64.sve.uqsub.x.nxv4i32", "llvm.aarch64.sve.uqsub.x", "uqsub", "svqsub_n_u32", "svqsub_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqsub_x_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqsub.x.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqsub.x.nxv8i16`, which becomes `uqsub`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svqsub_n_u16`, `svqsub_u16`
#[doc(alias("llvm.aarch64.sve.uqsub.x.nxv8i16", "llvm.aarch64.sve.uqsub.x", "uqsub", "svqsub_n_u16", "svqsub_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uqsub_x_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqsub.x.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqsubr.nxv16i8`, which becomes `uqsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsubr_n_u8_m`, `svqsubr_n_u8_z`, `svqsubr_u8_m`, `svqsubr_u8_z`
#[doc(alias("llvm.aarch64.sve.uqsubr.nxv16i8", "llvm.aarch64.sve.uqsubr", "uqsubr", "svqsubr_n_u8_m", "svqsubr_n_u8_z", "svqsubr_u8_m", "svqsubr_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqsubr_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqsubr.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.uqsubr.nxv2i64`, which becomes `uqsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsubr_n_u64_m`, `svqsubr_n_u64_z`, `svqsubr_u64_m`, `svqsubr_u64_z`
#[doc(alias("llvm.aarch64.sve.uqsubr.nxv2i64", "llvm.aarch64.sve.uqsubr", "uqsubr", "svqsubr_n_u64_m", "svqsubr_n_u64_z", "svqsubr_u64_m", "svqsubr_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqsubr_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqsubr.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqsubr.nxv4i32`, which becomes `uqsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsubr_n_u32_m`, `svqsubr_n_u32_z`, `svqsubr_u32_m`, `svqsubr_u32_z`
#[doc(alias("llvm.aarch64.sve.uqsubr.nxv4i32", "llvm.aarch64.sve.uqsubr", "uqsubr", "svqsubr_n_u32_m", "svqsubr_n_u32_z", "svqsubr_u32_m", "svqsubr_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqsubr_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqsubr.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqsubr.nxv8i16`, which becomes `uqsubr`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqsubr_n_u16_m`, `svqsubr_n_u16_z`, `svqsubr_u16_m`, `svqsubr_u16_z`
#[doc(alias("llvm.aarch64.sve.uqsubr.nxv8i16", "llvm.aarch64.sve.uqsubr", "uqsubr", "svqsubr_n_u16_m", "svqsubr_n_u16_z", "svqsubr_u16_m", "svqsubr_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqsubr_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqsubr.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.uqxtnb.nxv2i64`, which becomes `uqxtnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtnb_u64`
#[doc(alias("llvm.aarch64.sve.uqxtnb.nxv2i64", "llvm.aarch64.sve.uqxtnb", "uqxtnb", "svqxtnb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqxtnb_nxv2i64(a0: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqxtnb.nxv2i64", fn(nxv2i64) -> nxv4i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.uqxtnb.nxv4i32`, which becomes `uqxtnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtnb_u32`
#[doc(alias("llvm.aarch64.sve.uqxtnb.nxv4i32", "llvm.aarch64.sve.uqxtnb", "uqxtnb", "svqxtnb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqxtnb_nxv4i32(a0: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqxtnb.nxv4i32", fn(nxv4i32) -> nxv8i16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.uqxtnb.nxv8i16`, which becomes `uqxtnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtnb_u16`
#[doc(alias("llvm.aarch64.sve.uqxtnb.nxv8i16", "llvm.aarch64.sve.uqxtnb", "uqxtnb", "svqxtnb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqxtnb_nxv8i16(a0: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqxtnb.nxv8i16", fn(nxv8i16) -> nxv16i8);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.uqxtnt.nxv2i64`, which becomes `uqxtnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtnt_u64`
#[doc(alias("llvm.aarch64.sve.uqxtnt.nxv2i64", "llvm.aarch64.sve.uqxtnt", "uqxtnt", "svqxtnt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqxtnt_nxv2i64(a0: nxv4i32, a1: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqxtnt.nxv2i64", fn(nxv4i32, nxv2i64) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqxtnt.nxv4i32`, which becomes `uqxtnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtnt_u32`
#[doc(alias("llvm.aarch64.sve.uqxtnt.nxv4i32", "llvm.aarch64.sve.uqxtnt", "uqxtnt", "svqxtnt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqxtnt_nxv4i32(a0: nxv8i16, a1: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqxtnt.nxv4i32", fn(nxv8i16, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uqxtnt.nxv8i16`, which becomes `uqxtnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svqxtnt_u16`
#[doc(alias("llvm.aarch64.sve.uqxtnt.nxv8i16", "llvm.aarch64.sve.uqxtnt", "uqxtnt", "svqxtnt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_uqxtnt_nxv8i16(a0: nxv16i8, a1: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uqxtnt.nxv8i16", fn(nxv16i8, nxv8i16) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.urecpe.nxv4i32`, which becomes `urecpe`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrecpe_u32_m`, `svrecpe_u32_x`, `svrecpe_u32_z`
#[doc(alias("llvm.aarch64.sve.urecpe.nxv4i32", "llvm.aarch64.sve.urecpe", "urecpe", "svrecpe_u32_m", "svrecpe_u32_x", "svrecpe_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_urecpe_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.urecpe.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.urhadd.nxv16i8`, which becomes `urhadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrhadd_n_u8_m`, `svrhadd_n_u8_x`, `svrhadd_n_u8_z`, `svrhadd_u8_m`, `svrhadd_u8_x`, `svrhadd_u8_z`
#[doc(alias("llvm.aarch64.sve.urhadd.nxv16i8", "llvm.aarch64.sve.urhadd", "urhadd", "svrhadd_n_u8_m", "svrhadd_n_u8_x", "svrhadd_n_u8_z", "svrhadd_u8_m", "svrhadd_u8_x", "svrhadd_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_urhadd_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.urhadd.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.urhadd.nxv2i64`, which becomes `urhadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrhadd_n_u64_m`, `svrhadd_n_u64_x`, `svrhadd_n_u64_z`, `svrhadd_u64_m`, `svrhadd_u64_x`, `svrhadd_u64_z`
#[doc(alias("llvm.aarch64.sve.urhadd.nxv2i64", "llvm.aarch64.sve.urhadd", "urhadd", "svrhadd_n_u64_m", "svrhadd_n_u64_x", "svrhadd_n_u64_z", "svrhadd_u64_m", "svrhadd_u64_x", "svrhadd_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_urhadd_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.urhadd.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.urhadd.nxv4i32`, which becomes `urhadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrhadd_n_u32_m`, `svrhadd_n_u32_x`, `svrhadd_n_u32_z`, `svrhadd_u32_m`, `svrhadd_u32_x`, `svrhadd_u32_z`
#[doc(alias("llvm.aarch64.sve.urhadd.nxv4i32", "llvm.aarch64.sve.urhadd", "urhadd", "svrhadd_n_u32_m", "svrhadd_n_u32_x", "svrhadd_n_u32_z", "svrhadd_u32_m", "svrhadd_u32_x", "svrhadd_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_urhadd_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.urhadd.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.urhadd.nxv8i16`, which becomes `urhadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrhadd_n_u16_m`, `svrhadd_n_u16_x`, `svrhadd_n_u16_z`, `svrhadd_u16_m`, `svrhadd_u16_x`, `svrhadd_u16_z`
#[doc(alias("llvm.aarch64.sve.urhadd.nxv8i16", "llvm.aarch64.sve.urhadd", "urhadd", "svrhadd_n_u16_m", "svrhadd_n_u16_x", "svrhadd_n_u16_z", "svrhadd_u16_m", "svrhadd_u16_x", "svrhadd_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_urhadd_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.urhadd.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.urshl.nxv16i8`, which becomes `urshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_u8_m`, `svrshl_n_u8_z`, `svrshl_u8_m`, `svrshl_u8_z`
#[doc(alias("llvm.aarch64.sve.urshl.nxv16i8", "llvm.aarch64.sve.urshl", "urshl", "svrshl_n_u8_m", "svrshl_n_u8_z", "svrshl_u8_m", "svrshl_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_urshl_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.urshl.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.urshl.nxv2i64`, which becomes `urshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_u64_m`, `svrshl_n_u64_z`, `svrshl_u64_m`, `svrshl_u64_z`
#[doc(alias("llvm.aarch64.sve.urshl.nxv2i64", "llvm.aarch64.sve.urshl", "urshl", "svrshl_n_u64_m", "svrshl_n_u64_z", "svrshl_u64_m", "svrshl_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_urshl_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.urshl.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.urshl.nxv4i32`, which becomes `urshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_u32_m`, `svrshl_n_u32_z`, `svrshl_u32_m`, `svrshl_u32_z`
#[doc(alias("llvm.aarch64.sve.urshl.nxv4i32", "llvm.aarch64.sve.urshl", "urshl", "svrshl_n_u32_m", "svrshl_n_u32_z", "svrshl_u32_m", "svrshl_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_urshl_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.urshl.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.urshl.nxv8i16`, which becomes `urshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_u16_m`, `svrshl_n_u16_z`, `svrshl_u16_m`, `svrshl_u16_z`
#[doc(alias("llvm.aarch64.sve.urshl.nxv8i16", "llvm.aarch64.sve.urshl", "urshl", "svrshl_n_u16_m", "svrshl_n_u16_z", "svrshl_u16_m", "svrshl_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_urshl_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.urshl.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.urshl.u.nxv16i8`, which becomes `urshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_u8_x`, `svrshl_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.urshl.u.nxv16i8", "llvm.aarch64.sve.urshl.u", "urshl", "svrshl_n_u8_x", "svrshl_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_urshl_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.urshl.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.urshl.u.nxv2i64`, which becomes `urshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_u64_x`, `svrshl_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.urshl.u.nxv2i64", "llvm.aarch64.sve.urshl.u", "urshl", "svrshl_n_u64_x", "svrshl_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_urshl_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.urshl.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.urshl.u.nxv4i32`, which becomes `urshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_u32_x`, `svrshl_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.urshl.u.nxv4i32", "llvm.aarch64.sve.urshl.u", "urshl", "svrshl_n_u32_x", "svrshl_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_urshl_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.urshl.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.urshl.u.nxv8i16`, which becomes `urshl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrshl_n_u16_x`, `svrshl_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.urshl.u.nxv8i16", "llvm.aarch64.sve.urshl.u", "urshl", "svrshl_n_u16_x", "svrshl_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_urshl_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.urshl.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.urshr.nxv16i8`, which becomes `urshr`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svrshr_n_u8_m`, `svrshr_n_u8_x`, `svrshr_n_u8_z`
#[doc(alias("llvm.aarch64.sve.urshr.nxv16i8", "llvm.aarch64.sve.urshr", "urshr", "svrshr_n_u8_m", "svrshr_n_u8_x", "svrshr_n_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_urshr_nxv16i8<const IMM2: i32>(a0: nxv16i1, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_urshr_nxv16i8: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.urshr.nxv16i8", fn(nxv16i1, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.urshr.nxv2i64`, which becomes `urshr`. Needs `nightly`.
///
/// - `IMM2`: 1 to 64
/// - Features: `sve2`
/// - In C: `svrshr_n_u64_m`, `svrshr_n_u64_x`, `svrshr_n_u64_z`
#[doc(alias("llvm.aarch64.sve.urshr.nxv2i64", "llvm.aarch64.sve.urshr", "urshr", "svrshr_n_u64_m", "svrshr_n_u64_x", "svrshr_n_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_urshr_nxv2i64<const IMM2: i32>(a0: nxv16i1, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 1 && IMM2 <= 64, "aarch64::sve_urshr_nxv2i64: IMM2 must be 1 to 64") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.urshr.nxv2i64", fn(sve::nxv2i1, nxv2i64, i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.urshr.nxv4i32`, which becomes `urshr`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svrshr_n_u32_m`, `svrshr_n_u32_x`, `svrshr_n_u32_z`
#[doc(alias("llvm.aarch64.sve.urshr.nxv4i32", "llvm.aarch64.sve.urshr", "urshr", "svrshr_n_u32_m", "svrshr_n_u32_x", "svrshr_n_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_urshr_nxv4i32<const IMM2: i32>(a0: nxv16i1, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_urshr_nxv4i32: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.urshr.nxv4i32", fn(sve::nxv4i1, nxv4i32, i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.urshr.nxv8i16`, which becomes `urshr`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svrshr_n_u16_m`, `svrshr_n_u16_x`, `svrshr_n_u16_z`
#[doc(alias("llvm.aarch64.sve.urshr.nxv8i16", "llvm.aarch64.sve.urshr", "urshr", "svrshr_n_u16_m", "svrshr_n_u16_x", "svrshr_n_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_urshr_nxv8i16<const IMM2: i32>(a0: nxv16i1, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_urshr_nxv8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.urshr.nxv8i16", fn(sve::nxv8i1, nxv8i16, i32) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ursqrte.nxv4i32`, which becomes `ursqrte`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrsqrte_u32_m`, `svrsqrte_u32_x`, `svrsqrte_u32_z`
#[doc(alias("llvm.aarch64.sve.ursqrte.nxv4i32", "llvm.aarch64.sve.ursqrte", "ursqrte", "svrsqrte_u32_m", "svrsqrte_u32_x", "svrsqrte_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ursqrte_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ursqrte.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.ursra.nxv16i8`, which becomes `ursra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svrsra_n_u8`
#[doc(alias("llvm.aarch64.sve.ursra.nxv16i8", "llvm.aarch64.sve.ursra", "ursra", "svrsra_n_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ursra_nxv16i8<const IMM2: i32>(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_ursra_nxv16i8: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ursra.nxv16i8", fn(nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ursra.nxv2i64`, which becomes `ursra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 64
/// - Features: `sve2`
/// - In C: `svrsra_n_u64`
#[doc(alias("llvm.aarch64.sve.ursra.nxv2i64", "llvm.aarch64.sve.ursra", "ursra", "svrsra_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ursra_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 1 && IMM2 <= 64, "aarch64::sve_ursra_nxv2i64: IMM2 must be 1 to 64") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ursra.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ursra.nxv4i32`, which becomes `ursra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svrsra_n_u32`
#[doc(alias("llvm.aarch64.sve.ursra.nxv4i32", "llvm.aarch64.sve.ursra", "ursra", "svrsra_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ursra_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_ursra_nxv4i32: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ursra.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ursra.nxv8i16`, which becomes `ursra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svrsra_n_u16`
#[doc(alias("llvm.aarch64.sve.ursra.nxv8i16", "llvm.aarch64.sve.ursra", "ursra", "svrsra_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ursra_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_ursra_nxv8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ursra.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.usdot.lane.nxv4i32`, which becomes `usdot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `i8mm`, `sve`
/// - In C: `svusdot_lane_s32`
#[doc(alias("llvm.aarch64.sve.usdot.lane.nxv4i32", "llvm.aarch64.sve.usdot.lane", "usdot", "svusdot_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "i8mm,sve")]
pub fn sve_usdot_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv16i8, a2: nxv16i8) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_usdot_lane_nxv4i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usdot.lane.nxv4i32", fn(nxv4i32, nxv16i8, nxv16i8, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.usdot.nxv4i32`, which becomes `usdot`. Needs `nightly`.
///
/// - Features: `i8mm`, `sve`
/// - In C: `svsudot_n_s32`, `svsudot_s32`, `svusdot_n_s32`, `svusdot_s32`
#[doc(alias("llvm.aarch64.sve.usdot.nxv4i32", "llvm.aarch64.sve.usdot", "usdot", "svsudot_n_s32", "svsudot_s32", "svusdot_n_s32", "svusdot_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "i8mm,sve")]
pub fn sve_usdot_nxv4i32(a0: nxv4i32, a1: nxv16i8, a2: nxv16i8) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usdot.nxv4i32", fn(nxv4i32, nxv16i8, nxv16i8) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.ushllb.nxv2i64`, which becomes `ushllb`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `sve2`
/// - In C: `svshllb_n_u64`
#[doc(alias("llvm.aarch64.sve.ushllb.nxv2i64", "llvm.aarch64.sve.ushllb", "ushllb", "svshllb_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ushllb_nxv2i64<const IMM1: i32>(a0: nxv4i32) -> nxv2i64 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "aarch64::sve_ushllb_nxv2i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ushllb.nxv2i64", fn(nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.ushllb.nxv4i32`, which becomes `ushllb`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `sve2`
/// - In C: `svshllb_n_u32`
#[doc(alias("llvm.aarch64.sve.ushllb.nxv4i32", "llvm.aarch64.sve.ushllb", "ushllb", "svshllb_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ushllb_nxv4i32<const IMM1: i32>(a0: nxv8i16) -> nxv4i32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "aarch64::sve_ushllb_nxv4i32: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ushllb.nxv4i32", fn(nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.ushllb.nxv8i16`, which becomes `ushllb`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `sve2`
/// - In C: `svshllb_n_u16`
#[doc(alias("llvm.aarch64.sve.ushllb.nxv8i16", "llvm.aarch64.sve.ushllb", "ushllb", "svshllb_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ushllb_nxv8i16<const IMM1: i32>(a0: nxv16i8) -> nxv8i16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "aarch64::sve_ushllb_nxv8i16: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ushllb.nxv8i16", fn(nxv16i8, i32) -> nxv8i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.ushllt.nxv2i64`, which becomes `ushllt`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `sve2`
/// - In C: `svshllt_n_u64`
#[doc(alias("llvm.aarch64.sve.ushllt.nxv2i64", "llvm.aarch64.sve.ushllt", "ushllt", "svshllt_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ushllt_nxv2i64<const IMM1: i32>(a0: nxv4i32) -> nxv2i64 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "aarch64::sve_ushllt_nxv2i64: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ushllt.nxv2i64", fn(nxv4i32, i32) -> nxv2i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.ushllt.nxv4i32`, which becomes `ushllt`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `sve2`
/// - In C: `svshllt_n_u32`
#[doc(alias("llvm.aarch64.sve.ushllt.nxv4i32", "llvm.aarch64.sve.ushllt", "ushllt", "svshllt_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ushllt_nxv4i32<const IMM1: i32>(a0: nxv8i16) -> nxv4i32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "aarch64::sve_ushllt_nxv4i32: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ushllt.nxv4i32", fn(nxv8i16, i32) -> nxv4i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.ushllt.nxv8i16`, which becomes `ushllt`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `sve2`
/// - In C: `svshllt_n_u16`
#[doc(alias("llvm.aarch64.sve.ushllt.nxv8i16", "llvm.aarch64.sve.ushllt", "ushllt", "svshllt_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_ushllt_nxv8i16<const IMM1: i32>(a0: nxv16i8) -> nxv8i16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "aarch64::sve_ushllt_nxv8i16: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ushllt.nxv8i16", fn(nxv16i8, i32) -> nxv8i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.usmmla.nxv4i32`, which becomes `usmmla`. Needs `nightly`.
///
/// - Features: `i8mm`, `sve`
/// - In C: `svusmmla_s32`
#[doc(alias("llvm.aarch64.sve.usmmla.nxv4i32", "llvm.aarch64.sve.usmmla", "usmmla", "svusmmla_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "i8mm,sve")]
pub fn sve_usmmla_nxv4i32(a0: nxv4i32, a1: nxv16i8, a2: nxv16i8) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usmmla.nxv4i32", fn(nxv4i32, nxv16i8, nxv16i8) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.usqadd.nxv16i8`, which becomes `usqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsqadd_n_u8_m`, `svsqadd_n_u8_x`, `svsqadd_n_u8_z`, `svsqadd_u8_m`, `svsqadd_u8_x`, `svsqadd_u8_z`
#[doc(alias("llvm.aarch64.sve.usqadd.nxv16i8", "llvm.aarch64.sve.usqadd", "usqadd", "svsqadd_n_u8_m", "svsqadd_n_u8_x", "svsqadd_n_u8_z", "svsqadd_u8_m", "svsqadd_u8_x", "svsqadd_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usqadd_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usqadd.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.usqadd.nxv2i64`, which becomes `usqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsqadd_n_u64_m`, `svsqadd_n_u64_x`, `svsqadd_n_u64_z`, `svsqadd_u64_m`, `svsqadd_u64_x`, `svsqadd_u64_z`
#[doc(alias("llvm.aarch64.sve.usqadd.nxv2i64", "llvm.aarch64.sve.usqadd", "usqadd", "svsqadd_n_u64_m", "svsqadd_n_u64_x", "svsqadd_n_u64_z", "svsqadd_u64_m", "svsqadd_u64_x", "svsqadd_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usqadd_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usqadd.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.usqadd.nxv4i32`, which becomes `usqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsqadd_n_u32_m`, `svsqadd_n_u32_x`, `svsqadd_n_u32_z`, `svsqadd_u32_m`, `svsqadd_u32_x`, `svsqadd_u32_z`
#[doc(alias("llvm.aarch64.sve.usqadd.nxv4i32", "llvm.aarch64.sve.usqadd", "usqadd", "svsqadd_n_u32_m", "svsqadd_n_u32_x", "svsqadd_n_u32_z", "svsqadd_u32_m", "svsqadd_u32_x", "svsqadd_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usqadd_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usqadd.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.usqadd.nxv8i16`, which becomes `usqadd`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsqadd_n_u16_m`, `svsqadd_n_u16_x`, `svsqadd_n_u16_z`, `svsqadd_u16_m`, `svsqadd_u16_x`, `svsqadd_u16_z`
#[doc(alias("llvm.aarch64.sve.usqadd.nxv8i16", "llvm.aarch64.sve.usqadd", "usqadd", "svsqadd_n_u16_m", "svsqadd_n_u16_x", "svsqadd_n_u16_z", "svsqadd_u16_m", "svsqadd_u16_x", "svsqadd_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usqadd_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usqadd.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.usra.nxv16i8`, which becomes `usra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svsra_n_u8`
#[doc(alias("llvm.aarch64.sve.usra.nxv16i8", "llvm.aarch64.sve.usra", "usra", "svsra_n_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usra_nxv16i8<const IMM2: i32>(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_usra_nxv16i8: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usra.nxv16i8", fn(nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.usra.nxv2i64`, which becomes `usra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 64
/// - Features: `sve2`
/// - In C: `svsra_n_u64`
#[doc(alias("llvm.aarch64.sve.usra.nxv2i64", "llvm.aarch64.sve.usra", "usra", "svsra_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usra_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 1 && IMM2 <= 64, "aarch64::sve_usra_nxv2i64: IMM2 must be 1 to 64") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usra.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.usra.nxv4i32`, which becomes `usra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svsra_n_u32`
#[doc(alias("llvm.aarch64.sve.usra.nxv4i32", "llvm.aarch64.sve.usra", "usra", "svsra_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usra_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_usra_nxv4i32: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usra.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.usra.nxv8i16`, which becomes `usra`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svsra_n_u16`
#[doc(alias("llvm.aarch64.sve.usra.nxv8i16", "llvm.aarch64.sve.usra", "usra", "svsra_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usra_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_usra_nxv8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usra.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.usublb.nxv2i64`, which becomes `usublb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublb_n_u64`, `svsublb_u64`
#[doc(alias("llvm.aarch64.sve.usublb.nxv2i64", "llvm.aarch64.sve.usublb", "usublb", "svsublb_n_u64", "svsublb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usublb_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usublb.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.usublb.nxv4i32`, which becomes `usublb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublb_n_u32`, `svsublb_u32`
#[doc(alias("llvm.aarch64.sve.usublb.nxv4i32", "llvm.aarch64.sve.usublb", "usublb", "svsublb_n_u32", "svsublb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usublb_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usublb.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.usublb.nxv8i16`, which becomes `usublb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublb_n_u16`, `svsublb_u16`
#[doc(alias("llvm.aarch64.sve.usublb.nxv8i16", "llvm.aarch64.sve.usublb", "usublb", "svsublb_n_u16", "svsublb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usublb_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usublb.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.usublt.nxv2i64`, which becomes `usublt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublt_n_u64`, `svsublt_u64`
#[doc(alias("llvm.aarch64.sve.usublt.nxv2i64", "llvm.aarch64.sve.usublt", "usublt", "svsublt_n_u64", "svsublt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usublt_nxv2i64(a0: nxv4i32, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usublt.nxv2i64", fn(nxv4i32, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.usublt.nxv4i32`, which becomes `usublt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublt_n_u32`, `svsublt_u32`
#[doc(alias("llvm.aarch64.sve.usublt.nxv4i32", "llvm.aarch64.sve.usublt", "usublt", "svsublt_n_u32", "svsublt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usublt_nxv4i32(a0: nxv8i16, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usublt.nxv4i32", fn(nxv8i16, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.usublt.nxv8i16`, which becomes `usublt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsublt_n_u16`, `svsublt_u16`
#[doc(alias("llvm.aarch64.sve.usublt.nxv8i16", "llvm.aarch64.sve.usublt", "usublt", "svsublt_n_u16", "svsublt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usublt_nxv8i16(a0: nxv16i8, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usublt.nxv8i16", fn(nxv16i8, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.usubwb.nxv2i64`, which becomes `usubwb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubwb_n_u64`, `svsubwb_u64`
#[doc(alias("llvm.aarch64.sve.usubwb.nxv2i64", "llvm.aarch64.sve.usubwb", "usubwb", "svsubwb_n_u64", "svsubwb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usubwb_nxv2i64(a0: nxv2i64, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usubwb.nxv2i64", fn(nxv2i64, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.usubwb.nxv4i32`, which becomes `usubwb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubwb_n_u32`, `svsubwb_u32`
#[doc(alias("llvm.aarch64.sve.usubwb.nxv4i32", "llvm.aarch64.sve.usubwb", "usubwb", "svsubwb_n_u32", "svsubwb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usubwb_nxv4i32(a0: nxv4i32, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usubwb.nxv4i32", fn(nxv4i32, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.usubwb.nxv8i16`, which becomes `usubwb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubwb_n_u16`, `svsubwb_u16`
#[doc(alias("llvm.aarch64.sve.usubwb.nxv8i16", "llvm.aarch64.sve.usubwb", "usubwb", "svsubwb_n_u16", "svsubwb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usubwb_nxv8i16(a0: nxv8i16, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usubwb.nxv8i16", fn(nxv8i16, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.usubwt.nxv2i64`, which becomes `usubwt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubwt_n_u64`, `svsubwt_u64`
#[doc(alias("llvm.aarch64.sve.usubwt.nxv2i64", "llvm.aarch64.sve.usubwt", "usubwt", "svsubwt_n_u64", "svsubwt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usubwt_nxv2i64(a0: nxv2i64, a1: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usubwt.nxv2i64", fn(nxv2i64, nxv4i32) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.usubwt.nxv4i32`, which becomes `usubwt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubwt_n_u32`, `svsubwt_u32`
#[doc(alias("llvm.aarch64.sve.usubwt.nxv4i32", "llvm.aarch64.sve.usubwt", "usubwt", "svsubwt_n_u32", "svsubwt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usubwt_nxv4i32(a0: nxv4i32, a1: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usubwt.nxv4i32", fn(nxv4i32, nxv8i16) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.usubwt.nxv8i16`, which becomes `usubwt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svsubwt_n_u16`, `svsubwt_u16`
#[doc(alias("llvm.aarch64.sve.usubwt.nxv8i16", "llvm.aarch64.sve.usubwt", "usubwt", "svsubwt_n_u16", "svsubwt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_usubwt_nxv8i16(a0: nxv8i16, a1: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.usubwt.nxv8i16", fn(nxv8i16, nxv16i8) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uunpkhi.nxv2i64`, which becomes `uunpkhi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpkhi_u64`
#[doc(alias("llvm.aarch64.sve.uunpkhi.nxv2i64", "llvm.aarch64.sve.uunpkhi", "uunpkhi", "svunpkhi_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uunpkhi_nxv2i64(a0: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uunpkhi.nxv2i64", fn(nxv4i32) -> nxv2i64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.uunpkhi.nxv4i32`, which becomes `uunpkhi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpkhi_u32`
#[doc(alias("llvm.aarch64.sve.uunpkhi.nxv4i32", "llvm.aarch64.sve.uunpkhi", "uunpkhi", "svunpkhi_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uunpkhi_nxv4i32(a0: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uunpkhi.nxv4i32", fn(nxv8i16) -> nxv4i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.uunpkhi.nxv8i16`, which becomes `uunpkhi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpkhi_u16`
#[doc(alias("llvm.aarch64.sve.uunpkhi.nxv8i16", "llvm.aarch64.sve.uunpkhi", "uunpkhi", "svunpkhi_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uunpkhi_nxv8i16(a0: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uunpkhi.nxv8i16", fn(nxv16i8) -> nxv8i16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.uunpklo.nxv2i64`, which becomes `uunpklo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpklo_u64`
#[doc(alias("llvm.aarch64.sve.uunpklo.nxv2i64", "llvm.aarch64.sve.uunpklo", "uunpklo", "svunpklo_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uunpklo_nxv2i64(a0: nxv4i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uunpklo.nxv2i64", fn(nxv4i32) -> nxv2i64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.uunpklo.nxv4i32`, which becomes `uunpklo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpklo_u32`
#[doc(alias("llvm.aarch64.sve.uunpklo.nxv4i32", "llvm.aarch64.sve.uunpklo", "uunpklo", "svunpklo_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uunpklo_nxv4i32(a0: nxv8i16) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uunpklo.nxv4i32", fn(nxv8i16) -> nxv4i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.uunpklo.nxv8i16`, which becomes `uunpklo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpklo_u16`
#[doc(alias("llvm.aarch64.sve.uunpklo.nxv8i16", "llvm.aarch64.sve.uunpklo", "uunpklo", "svunpklo_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uunpklo_nxv8i16(a0: nxv16i8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uunpklo.nxv8i16", fn(nxv16i8) -> nxv8i16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.uxtb.nxv2i64`, which becomes `uxtb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svextb_u64_m`, `svextb_u64_x`, `svextb_u64_z`
#[doc(alias("llvm.aarch64.sve.uxtb.nxv2i64", "llvm.aarch64.sve.uxtb", "uxtb", "svextb_u64_m", "svextb_u64_x", "svextb_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uxtb_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uxtb.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.uxtb.nxv4i32`, which becomes `uxtb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svextb_u32_m`, `svextb_u32_x`, `svextb_u32_z`
#[doc(alias("llvm.aarch64.sve.uxtb.nxv4i32", "llvm.aarch64.sve.uxtb", "uxtb", "svextb_u32_m", "svextb_u32_x", "svextb_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uxtb_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uxtb.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.uxtb.nxv8i16`, which becomes `uxtb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svextb_u16_m`, `svextb_u16_x`, `svextb_u16_z`
#[doc(alias("llvm.aarch64.sve.uxtb.nxv8i16", "llvm.aarch64.sve.uxtb", "uxtb", "svextb_u16_m", "svextb_u16_x", "svextb_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uxtb_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uxtb.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.uxth.nxv2i64`, which becomes `uxth`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svexth_u64_m`, `svexth_u64_x`, `svexth_u64_z`
#[doc(alias("llvm.aarch64.sve.uxth.nxv2i64", "llvm.aarch64.sve.uxth", "uxth", "svexth_u64_m", "svexth_u64_x", "svexth_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uxth_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uxth.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.uxth.nxv4i32`, which becomes `uxth`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svexth_u32_m`, `svexth_u32_x`, `svexth_u32_z`
#[doc(alias("llvm.aarch64.sve.uxth.nxv4i32", "llvm.aarch64.sve.uxth", "uxth", "svexth_u32_m", "svexth_u32_x", "svexth_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uxth_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uxth.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.uxtw.nxv2i64`, which becomes `uxtw`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svextw_u64_m`, `svextw_u64_x`, `svextw_u64_z`
#[doc(alias("llvm.aarch64.sve.uxtw.nxv2i64", "llvm.aarch64.sve.uxtw", "uxtw", "svextw_u64_m", "svextw_u64_x", "svextw_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uxtw_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uxtw.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}
