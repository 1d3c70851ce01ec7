// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.aarch64.sve.abs.nxv16i8`, which becomes `abs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabs_s8_m`, `svabs_s8_x`, `svabs_s8_z`
#[doc(alias("llvm.aarch64.sve.abs.nxv16i8", "llvm.aarch64.sve.abs", "abs", "svabs_s8_m", "svabs_s8_x", "svabs_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_abs_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.abs.nxv16i8", fn(nxv16i8, nxv16i1, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.abs.nxv2i64`, which becomes `abs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabs_s64_m`, `svabs_s64_x`, `svabs_s64_z`
#[doc(alias("llvm.aarch64.sve.abs.nxv2i64", "llvm.aarch64.sve.abs", "abs", "svabs_s64_m", "svabs_s64_x", "svabs_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_abs_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.abs.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.abs.nxv4i32`, which becomes `abs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabs_s32_m`, `svabs_s32_x`, `svabs_s32_z`
#[doc(alias("llvm.aarch64.sve.abs.nxv4i32", "llvm.aarch64.sve.abs", "abs", "svabs_s32_m", "svabs_s32_x", "svabs_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_abs_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.abs.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.abs.nxv8i16`, which becomes `abs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svabs_s16_m`, `svabs_s16_x`, `svabs_s16_z`
#[doc(alias("llvm.aarch64.sve.abs.nxv8i16", "llvm.aarch64.sve.abs", "abs", "svabs_s16_m", "svabs_s16_x", "svabs_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_abs_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.abs.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.adclb.nxv2i64`, which becomes `adclb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svadclb_n_u64`, `svadclb_u64`
#[doc(alias("llvm.aarch64.sve.adclb.nxv2i64", "llvm.aarch64.sve.adclb", "adclb", "svadclb_n_u64", "svadclb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_adclb_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.adclb.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.adclb.nxv4i32`, which becomes `adclb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svadclb_n_u32`, `svadclb_u32`
#[doc(alias("llvm.aarch64.sve.adclb.nxv4i32", "llvm.aarch64.sve.adclb", "adclb", "svadclb_n_u32", "svadclb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_adclb_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.adclb.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.adclt.nxv2i64`, which becomes `adclt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svadclt_n_u64`, `svadclt_u64`
#[doc(alias("llvm.aarch64.sve.adclt.nxv2i64", "llvm.aarch64.sve.adclt", "adclt", "svadclt_n_u64", "svadclt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_adclt_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.adclt.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.adclt.nxv4i32`, which becomes `adclt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svadclt_n_u32`, `svadclt_u32`
#[doc(alias("llvm.aarch64.sve.adclt.nxv4i32", "llvm.aarch64.sve.adclt", "adclt", "svadclt_n_u32", "svadclt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_adclt_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.adclt.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.add.nxv16i8`, which becomes `add`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_n_s8_m`, `svadd_n_s8_z`, `svadd_n_u8_m`, `svadd_n_u8_z`, `svadd_s8_m`, `svadd_s8_z`, `svadd_u8_m`, `svadd_u8_z`
#[doc(alias("llvm.aarch64.sve.add.nxv16i8", "llvm.aarch64.sve.add", "add", "svadd_n_s8_m", "svadd_n_s8_z", "svadd_n_u8_m", "svadd_n_u8_z", "svadd_s8_m", "svadd_s8_z", "svadd_u8_m", "svadd_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_add_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.add.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.add.nxv2i64`, which becomes `add`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_n_s64_m`, `svadd_n_s64_z`, `svadd_n_u64_m`, `svadd_n_u64_z`, `svadd_s64_m`, `svadd_s64_z`, `svadd_u64_m`, `svadd_u64_z`
#[doc(alias("llvm.aarch64.sve.add.nxv2i64", "llvm.aarch64.sve.add", "add", "svadd_n_s64_m", "svadd_n_s64_z", "svadd_n_u64_m", "svadd_n_u64_z", "svadd_s64_m", "svadd_s64_z", "svadd_u64_m", "svadd_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_add_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.add.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.add.nxv4i32`, which becomes `add`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_n_s32_m`, `svadd_n_s32_z`, `svadd_n_u32_m`, `svadd_n_u32_z`, `svadd_s32_m`, `svadd_s32_z`, `svadd_u32_m`, `svadd_u32_z`
#[doc(alias("llvm.aarch64.sve.add.nxv4i32", "llvm.aarch64.sve.add", "add", "svadd_n_s32_m", "svadd_n_s32_z", "svadd_n_u32_m", "svadd_n_u32_z", "svadd_s32_m", "svadd_s32_z", "svadd_u32_m", "svadd_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_add_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.add.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.add.nxv8i16`, which becomes `add`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_n_s16_m`, `svadd_n_s16_z`, `svadd_n_u16_m`, `svadd_n_u16_z`, `svadd_s16_m`, `svadd_s16_z`, `svadd_u16_m`, `svadd_u16_z`
#[doc(alias("llvm.aarch64.sve.add.nxv8i16", "llvm.aarch64.sve.add", "add", "svadd_n_s16_m", "svadd_n_s16_z", "svadd_n_u16_m", "svadd_n_u16_z", "svadd_s16_m", "svadd_s16_z", "svadd_u16_m", "svadd_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_add_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.add.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.add.u.nxv16i8`, which becomes `add`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_n_s8_x`, `svadd_n_u8_x`, `svadd_s8_x`, `svadd_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.add.u.nxv16i8", "llvm.aarch64.sve.add.u", "add", "svadd_n_s8_x", "svadd_n_u8_x", "svadd_s8_x", "svadd_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_add_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.add.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.add.u.nxv2i64`, which becomes `add`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_n_s64_x`, `svadd_n_u64_x`, `svadd_s64_x`, `svadd_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.add.u.nxv2i64", "llvm.aarch64.sve.add.u", "add", "svadd_n_s64_x", "svadd_n_u64_x", "svadd_s64_x", "svadd_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_add_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.add.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.add.u.nxv4i32`, which becomes `add`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_n_s32_x`, `svadd_n_u32_x`, `svadd_s32_x`, `svadd_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.add.u.nxv4i32", "llvm.aarch64.sve.add.u", "add", "svadd_n_s32_x", "svadd_n_u32_x", "svadd_s32_x", "svadd_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_add_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.add.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.add.u.nxv8i16`, which becomes `add`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadd_n_s16_x`, `svadd_n_u16_x`, `svadd_s16_x`, `svadd_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.add.u.nxv8i16", "llvm.aarch64.sve.add.u", "add", "svadd_n_s16_x", "svadd_n_u16_x", "svadd_s16_x", "svadd_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_add_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.add.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.addhnb.nxv2i64`, which becomes `addhnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddhnb_n_s64`, `svaddhnb_n_u64`, `svaddhnb_s64`, `svaddhnb_u64`
#[doc(alias("llvm.aarch64.sve.addhnb.nxv2i64", "llvm.aarch64.sve.addhnb", "addhnb", "svaddhnb_n_s64", "svaddhnb_n_u64", "svaddhnb_s64", "svaddhnb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_addhnb_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addhnb.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.addhnb.nxv4i32`, which becomes `addhnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddhnb_n_s32`, `svaddhnb_n_u32`, `svaddhnb_s32`, `svaddhnb_u32`
#[doc(alias("llvm.aarch64.sve.addhnb.nxv4i32", "llvm.aarch64.sve.addhnb", "addhnb", "svaddhnb_n_s32", "svaddhnb_n_u32", "svaddhnb_s32", "svaddhnb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_addhnb_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addhnb.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.addhnb.nxv8i16`, which becomes `addhnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddhnb_n_s16`, `svaddhnb_n_u16`, `svaddhnb_s16`, `svaddhnb_u16`
#[doc(alias("llvm.aarch64.sve.addhnb.nxv8i16", "llvm.aarch64.sve.addhnb", "addhnb", "svaddhnb_n_s16", "svaddhnb_n_u16", "svaddhnb_s16", "svaddhnb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_addhnb_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addhnb.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.addhnt.nxv2i64`, which becomes `addhnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddhnt_n_s64`, `svaddhnt_n_u64`, `svaddhnt_s64`, `svaddhnt_u64`
#[doc(alias("llvm.aarch64.sve.addhnt.nxv2i64", "llvm.aarch64.sve.addhnt", "addhnt", "svaddhnt_n_s64", "svaddhnt_n_u64", "svaddhnt_s64", "svaddhnt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_addhnt_nxv2i64(a0: nxv4i32, a1: nxv2i64, a2: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addhnt.nxv2i64", fn(nxv4i32, nxv2i64, nxv2i64) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.addhnt.nxv4i32`, which becomes `addhnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddhnt_n_s32`, `svaddhnt_n_u32`, `svaddhnt_s32`, `svaddhnt_u32`
#[doc(alias("llvm.aarch64.sve.addhnt.nxv4i32", "llvm.aarch64.sve.addhnt", "addhnt", "svaddhnt_n_s32", "svaddhnt_n_u32", "svaddhnt_s32", "svaddhnt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_addhnt_nxv4i32(a0: nxv8i16, a1: nxv4i32, a2: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addhnt.nxv4i32", fn(nxv8i16, nxv4i32, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.addhnt.nxv8i16`, which becomes `addhnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddhnt_n_s16`, `svaddhnt_n_u16`, `svaddhnt_s16`, `svaddhnt_u16`
#[doc(alias("llvm.aarch64.sve.addhnt.nxv8i16", "llvm.aarch64.sve.addhnt", "addhnt", "svaddhnt_n_s16", "svaddhnt_n_u16", "svaddhnt_s16", "svaddhnt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_addhnt_nxv8i16(a0: nxv16i8, a1: nxv8i16, a2: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addhnt.nxv8i16", fn(nxv16i8, nxv8i16, nxv8i16) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.addp.nxv16i8`, which becomes `addp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddp_s8_m`, `svaddp_s8_x`, `svaddp_u8_m`, `svaddp_u8_x`
#[doc(alias("llvm.aarch64.sve.addp.nxv16i8", "llvm.aarch64.sve.addp", "addp", "svaddp_s8_m", "svaddp_s8_x", "svaddp_u8_m", "svaddp_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_addp_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addp.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.addp.nxv2i64`, which becomes `addp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddp_s64_m`, `svaddp_s64_x`, `svaddp_u64_m`, `svaddp_u64_x`
#[doc(alias("llvm.aarch64.sve.addp.nxv2i64", "llvm.aarch64.sve.addp", "addp", "svaddp_s64_m", "svaddp_s64_x", "svaddp_u64_m", "svaddp_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_addp_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addp.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.addp.nxv4i32`, which becomes `addp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddp_s32_m`, `svaddp_s32_x`, `svaddp_u32_m`, `svaddp_u32_x`
#[doc(alias("llvm.aarch64.sve.addp.nxv4i32", "llvm.aarch64.sve.addp", "addp", "svaddp_s32_m", "svaddp_s32_x", "svaddp_u32_m", "svaddp_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_addp_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addp.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.addp.nxv8i16`, which becomes `addp`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svaddp_s16_m`, `svaddp_s16_x`, `svaddp_u16_m`, `svaddp_u16_x`
#[doc(alias("llvm.aarch64.sve.addp.nxv8i16", "llvm.aarch64.sve.addp", "addp", "svaddp_s16_m", "svaddp_s16_x", "svaddp_u16_m", "svaddp_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_addp_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addp.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.addqv.v16i8.nxv16i8`, which becomes `addqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svaddqv_s8`, `svaddqv_u8`
#[doc(alias("llvm.aarch64.sve.addqv.v16i8.nxv16i8", "llvm.aarch64.sve.addqv", "addqv", "svaddqv_s8", "svaddqv_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_addqv_v16i8_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addqv.v16i8.nxv16i8", fn(nxv16i1, nxv16i8) -> Simd<i8, 16>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.addqv.v2i64.nxv2i64`, which becomes `addqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svaddqv_s64`, `svaddqv_u64`
#[doc(alias("llvm.aarch64.sve.addqv.v2i64.nxv2i64", "llvm.aarch64.sve.addqv", "addqv", "svaddqv_s64", "svaddqv_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_addqv_v2i64_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addqv.v2i64.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> Simd<i64, 2>);
        transmute(intrinsic(sve::to_nxv2i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.addqv.v4i32.nxv4i32`, which becomes `addqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svaddqv_s32`, `svaddqv_u32`
#[doc(alias("llvm.aarch64.sve.addqv.v4i32.nxv4i32", "llvm.aarch64.sve.addqv", "addqv", "svaddqv_s32", "svaddqv_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_addqv_v4i32_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addqv.v4i32.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> Simd<i32, 4>);
        transmute(intrinsic(sve::to_nxv4i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.addqv.v8i16.nxv8i16`, which becomes `addqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svaddqv_s16`, `svaddqv_u16`
#[doc(alias("llvm.aarch64.sve.addqv.v8i16.nxv8i16", "llvm.aarch64.sve.addqv", "addqv", "svaddqv_s16", "svaddqv_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_addqv_v8i16_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.addqv.v8i16.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> Simd<i16, 8>);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.adrb.nxv2i64`, which becomes `adr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadrb_u32base_s32offset`, `svadrb_u32base_u32offset`, `svadrb_u64base_s64offset`, `svadrb_u64base_u64offset`
#[doc(alias("llvm.aarch64.sve.adrb.nxv2i64", "llvm.aarch64.sve.adrb", "adr", "svadrb_u32base_s32offset", "svadrb_u32base_u32offset", "svadrb_u64base_s64offset", "svadrb_u64base_u64offset"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_adrb_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.adrb.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.adrb.nxv4i32`, which becomes `adr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadrb_u32base_s32offset`, `svadrb_u32base_u32offset`, `svadrb_u64base_s64offset`, `svadrb_u64base_u64offset`
#[doc(alias("llvm.aarch64.sve.adrb.nxv4i32", "llvm.aarch64.sve.adrb", "adr", "svadrb_u32base_s32offset", "svadrb_u32base_u32offset", "svadrb_u64base_s64offset", "svadrb_u64base_u64offset"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_adrb_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.adrb.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.adrd.nxv2i64`, which becomes `adr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadrd_u32base_s32index`, `svadrd_u32base_u32index`, `svadrd_u64base_s64index`, `svadrd_u64base_u64index`
#[doc(alias("llvm.aarch64.sve.adrd.nxv2i64", "llvm.aarch64.sve.adrd", "adr", "svadrd_u32base_s32index", "svadrd_u32base_u32index", "svadrd_u64base_s64index", "svadrd_u64base_u64index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_adrd_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.adrd.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.adrd.nxv4i32`, which becomes `adr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadrd_u32base_s32index`, `svadrd_u32base_u32index`, `svadrd_u64base_s64index`, `svadrd_u64base_u64index`
#[doc(alias("llvm.aarch64.sve.adrd.nxv4i32", "llvm.aarch64.sve.adrd", "adr", "svadrd_u32base_s32index", "svadrd_u32base_u32index", "svadrd_u64base_s64index", "svadrd_u64base_u64index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_adrd_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.adrd.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.adrh.nxv2i64`, which becomes `adr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadrh_u32base_s32index`, `svadrh_u32base_u32index`, `svadrh_u64base_s64index`, `svadrh_u64base_u64index`
#[doc(alias("llvm.aarch64.sve.adrh.nxv2i64", "llvm.aarch64.sve.adrh", "adr", "svadrh_u32base_s32index", "svadrh_u32base_u32index", "svadrh_u64base_s64index", "svadrh_u64base_u64index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_adrh_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.adrh.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.adrh.nxv4i32`, which becomes `adr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadrh_u32base_s32index`, `svadrh_u32base_u32index`, `svadrh_u64base_s64index`, `svadrh_u64base_u64index`
#[doc(alias("llvm.aarch64.sve.adrh.nxv4i32", "llvm.aarch64.sve.adrh", "adr", "svadrh_u32base_s32index", "svadrh_u32base_u32index", "svadrh_u64base_s64index", "svadrh_u64base_u64index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_adrh_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.adrh.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.adrw.nxv2i64`, which becomes `adr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadrw_u32base_s32index`, `svadrw_u32base_u32index`, `svadrw_u64base_s64index`, `svadrw_u64base_u64index`
#[doc(alias("llvm.aarch64.sve.adrw.nxv2i64", "llvm.aarch64.sve.adrw", "adr", "svadrw_u32base_s32index", "svadrw_u32base_u32index", "svadrw_u64base_s64index", "svadrw_u64base_u64index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_adrw_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.adrw.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.adrw.nxv4i32`, which becomes `adr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svadrw_u32base_s32index`, `svadrw_u32base_u32index`, `svadrw_u64base_s64index`, `svadrw_u64base_u64index`
#[doc(alias("llvm.aarch64.sve.adrw.nxv4i32", "llvm.aarch64.sve.adrw", "adr", "svadrw_u32base_s32index", "svadrw_u32base_u32index", "svadrw_u64base_s64index", "svadrw_u64base_u64index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_adrw_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.adrw.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.aesd`, which becomes `aesd`. Needs `nightly`.
///
/// - Features: `sve2-aes`
/// - In C: `__builtin_sve_svaesd_u8`, `svaesd_u8`
#[doc(alias("llvm.aarch64.sve.aesd", "aesd", "__builtin_sve_svaesd_u8", "svaesd_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-aes")]
pub fn sve_aesd(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.aesd", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.aese`, which becomes `aese`. Needs `nightly`.
///
/// - Features: `sve2-aes`
/// - In C: `__builtin_sve_svaese_u8`, `svaese_u8`
#[doc(alias("llvm.aarch64.sve.aese", "aese", "__builtin_sve_svaese_u8", "svaese_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-aes")]
pub fn sve_aese(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.aese", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.aesimc`, which becomes `aesimc`. Needs `nightly`.
///
/// - Features: `sve2-aes`
/// - In C: `__builtin_sve_svaesimc_u8`, `svaesimc_u8`
#[doc(alias("llvm.aarch64.sve.aesimc", "aesimc", "__builtin_sve_svaesimc_u8", "svaesimc_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-aes")]
pub fn sve_aesimc(a0: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.aesimc", fn(nxv16i8) -> nxv16i8);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.aesmc`, which becomes `aesmc`. Needs `nightly`.
///
/// - Features: `sve2-aes`
/// - In C: `__builtin_sve_svaesmc_u8`, `svaesmc_u8`
#[doc(alias("llvm.aarch64.sve.aesmc", "aesmc", "__builtin_sve_svaesmc_u8", "svaesmc_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-aes")]
pub fn sve_aesmc(a0: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.aesmc", fn(nxv16i8) -> nxv16i8);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.and.nxv16i8`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svand_n_s8_m`, `svand_n_s8_z`, `svand_n_u8_m`, `svand_n_u8_z`, `svand_s8_m`, `svand_s8_z`, `svand_u8_m`, `svand_u8_z`
#[doc(alias("llvm.aarch64.sve.and.nxv16i8", "llvm.aarch64.sve.and", "and", "svand_n_s8_m", "svand_n_s8_z", "svand_n_u8_m", "svand_n_u8_z", "svand_s8_m", "svand_s8_z", "svand_u8_m", "svand_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_and_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.and.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.and.nxv2i64`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svand_n_s64_m`, `svand_n_s64_z`, `svand_n_u64_m`, `svand_n_u64_z`, `svand_s64_m`, `svand_s64_z`, `svand_u64_m`, `svand_u64_z`
#[doc(alias("llvm.aarch64.sve.and.nxv2i64", "llvm.aarch64.sve.and", "and", "svand_n_s64_m", "svand_n_s64_z", "svand_n_u64_m", "svand_n_u64_z", "svand_s64_m", "svand_s64_z", "svand_u64_m", "svand_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_and_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.and.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.and.nxv4i32`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svand_n_s32_m`, `svand_n_s32_z`, `svand_n_u32_m`, `svand_n_u32_z`, `svand_s32_m`, `svand_s32_z`, `svand_u32_m`, `svand_u32_z`
#[doc(alias("llvm.aarch64.sve.and.nxv4i32", "llvm.aarch64.sve.and", "and", "svand_n_s32_m", "svand_n_s32_z", "svand_n_u32_m", "svand_n_u32_z", "svand_s32_m", "svand_s32_z", "svand_u32_m", "svand_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_and_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.and.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.and.nxv8i16`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svand_n_s16_m`, `svand_n_s16_z`, `svand_n_u16_m`, `svand_n_u16_z`, `svand_s16_m`, `svand_s16_z`, `svand_u16_m`, `svand_u16_z`
#[doc(alias("llvm.aarch64.sve.and.nxv8i16", "llvm.aarch64.sve.and", "and", "svand_n_s16_m", "svand_n_s16_z", "svand_n_u16_m", "svand_n_u16_z", "svand_s16_m", "svand_s16_z", "svand_u16_m", "svand_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_and_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.and.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.and.u.nxv16i8`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svand_n_s8_x`, `svand_n_u8_x`, `svand_s8_x`, `svand_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.and.u.nxv16i8", "llvm.aarch64.sve.and.u", "and", "svand_n_s8_x", "svand_n_u8_x", "svand_s8_x", "svand_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_and_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.and.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.and.u.nxv2i64`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svand_n_s64_x`, `svand_n_u64_x`, `svand_s64_x`, `svand_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.and.u.nxv2i64", "llvm.aarch64.sve.and.u", "and", "svand_n_s64_x", "svand_n_u64_x", "svand_s64_x", "svand_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_and_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.and.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.and.u.nxv4i32`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svand_n_s32_x`, `svand_n_u32_x`, `svand_s32_x`, `svand_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.and.u.nxv4i32", "llvm.aarch64.sve.and.u", "and", "svand_n_s32_x", "svand_n_u32_x", "svand_s32_x", "svand_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_and_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.and.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.and.u.nxv8i16`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svand_n_s16_x`, `svand_n_u16_x`, `svand_s16_x`, `svand_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.and.u.nxv8i16", "llvm.aarch64.sve.and.u", "and", "svand_n_s16_x", "svand_n_u16_x", "svand_s16_x", "svand_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_and_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.and.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.andqv.v16i8.nxv16i8`, which becomes `andqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svandqv_s8`, `svandqv_u8`
#[doc(alias("llvm.aarch64.sve.andqv.v16i8.nxv16i8", "llvm.aarch64.sve.andqv", "andqv", "svandqv_s8", "svandqv_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_andqv_v16i8_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.andqv.v16i8.nxv16i8", fn(nxv16i1, nxv16i8) -> Simd<i8, 16>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.andqv.v2i64.nxv2i64`, which becomes `andqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svandqv_s64`, `svandqv_u64`
#[doc(alias("llvm.aarch64.sve.andqv.v2i64.nxv2i64", "llvm.aarch64.sve.andqv", "andqv", "svandqv_s64", "svandqv_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_andqv_v2i64_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.andqv.v2i64.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> Simd<i64, 2>);
        transmute(intrinsic(sve::to_nxv2i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.andqv.v4i32.nxv4i32`, which becomes `andqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svandqv_s32`, `svandqv_u32`
#[doc(alias("llvm.aarch64.sve.andqv.v4i32.nxv4i32", "llvm.aarch64.sve.andqv", "andqv", "svandqv_s32", "svandqv_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_andqv_v4i32_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.andqv.v4i32.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> Simd<i32, 4>);
        transmute(intrinsic(sve::to_nxv4i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.andqv.v8i16.nxv8i16`, which becomes `andqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svandqv_s16`, `svandqv_u16`
#[doc(alias("llvm.aarch64.sve.andqv.v8i16.nxv8i16", "llvm.aarch64.sve.andqv", "andqv", "svandqv_s16", "svandqv_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_andqv_v8i16_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.andqv.v8i16.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> Simd<i16, 8>);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.andv.nxv16i8`, which becomes `andv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svandv_s8`, `svandv_u8`
#[doc(alias("llvm.aarch64.sve.andv.nxv16i8", "llvm.aarch64.sve.andv", "andv", "svandv_s8", "svandv_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_andv_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.andv.nxv16i8", fn(nxv16i1, nxv16i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.andv.nxv2i64`, which becomes `andv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svandv_s64`, `svandv_u64`
#[doc(alias("llvm.aarch64.sve.andv.nxv2i64", "llvm.aarch64.sve.andv", "andv", "svandv_s64", "svandv_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_andv_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.andv.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.andv.nxv4i32`, which becomes `andv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svandv_s32`, `svandv_u32`
#[doc(alias("llvm.aarch64.sve.andv.nxv4i32", "llvm.aarch64.sve.andv", "andv", "svandv_s32", "svandv_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_andv_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.andv.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.andv.nxv8i16`, which becomes `andv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svandv_s16`, `svandv_u16`
#[doc(alias("llvm.aarch64.sve.andv.nxv8i16", "llvm.aarch64.sve.andv", "andv", "svandv_s16", "svandv_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_andv_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.andv.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.asr.nxv16i8`, which becomes `asr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svasr_n_s8_m`, `svasr_n_s8_z`, `svasr_s8_m`, `svasr_s8_z`
#[doc(alias("llvm.aarch64.sve.asr.nxv16i8", "llvm.aarch64.sve.asr", "asr", "svasr_n_s8_m", "svasr_n_s8_z", "svasr_s8_m", "svasr_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_asr_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.asr.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.asr.nxv2i64`, which becomes `asr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svasr_n_s64_m`, `svasr_n_s64_z`, `svasr_s64_m`, `svasr_s64_z`
#[doc(alias("llvm.aarch64.sve.asr.nxv2i64", "llvm.aarch64.sve.asr", "asr", "svasr_n_s64_m", "svasr_n_s64_z", "svasr_s64_m", "svasr_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_asr_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.asr.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.asr.nxv4i32`, which becomes `asr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svasr_n_s32_m`, `svasr_n_s32_z`, `svasr_s32_m`, `svasr_s32_z`
#[doc(alias("llvm.aarch64.sve.asr.nxv4i32", "llvm.aarch64.sve.asr", "asr", "svasr_n_s32_m", "svasr_n_s32_z", "svasr_s32_m", "svasr_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_asr_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.asr.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.asr.nxv8i16`, which becomes `asr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svasr_n_s16_m`, `svasr_n_s16_z`, `svasr_s16_m`, `svasr_s16_z`
#[doc(alias("llvm.aarch64.sve.asr.nxv8i16", "llvm.aarch64.sve.asr", "asr", "svasr_n_s16_m", "svasr_n_s16_z", "svasr_s16_m", "svasr_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_asr_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.asr.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.asr.u.nxv16i8`, which becomes `asr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svasr_n_s8_x`, `svasr_s8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.asr.u.nxv16i8", "llvm.aarch64.sve.asr.u", "asr", "svasr_n_s8_x", "svasr_s8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_asr_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.asr.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.asr.u.nxv2i64`, which becomes `asr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svasr_n_s64_x`, `svasr_s64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.asr.u.nxv2i64", "llvm.aarch64.sve.asr.u", "asr", "svasr_n_s64_x", "svasr_s64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_asr_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.asr.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.asr.u.nxv4i32`, which becomes `asr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svasr_n_s32_x`, `svasr_s32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.asr.u.nxv4i32", "llvm.aarch64.sve.asr.u", "asr", "svasr_n_s32_x", "svasr_s32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_asr_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.asr.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.asr.u.nxv8i16`, which becomes `asr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svasr_n_s16_x`, `svasr_s16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.asr.u.nxv8i16", "llvm.aarch64.sve.asr.u", "asr", "svasr_n_s16_x", "svasr_s16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_asr_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.asr.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.asr.wide.nxv16i8`, which becomes `asr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svasr_wide_n_s8_m`, `svasr_wide_n_s8_x`, `svasr_wide_n_s8_z`, `svasr_wide_s8_m`, `svasr_wide_s8_x`, `svasr_wide_s8_z`
#[doc(alias("llvm.aarch64.sve.asr.wide.nxv16i8", "llvm.aarch64.sve.asr.wide", "asr", "svasr_wide_n_s8_m", "svasr_wide_n_s8_x", "svasr_wide_n_s8_z", "svasr_wide_s8_m", "svasr_wide_s8_x", "svasr_wide_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_asr_wide_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv2i64) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.asr.wide.nxv16i8", fn(nxv16i1, nxv16i8, nxv2i64) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.asr.wide.nxv4i32`, which becomes `asr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svasr_wide_n_s32_m`, `svasr_wide_n_s32_x`, `svasr_wide_n_s32_z`, `svasr_wide_s32_m`, `svasr_wide_s32_x`, `svasr_wide_s32_z`
#[doc(alias("llvm.aarch64.sve.asr.wide.nxv4i32", "llvm.aarch64.sve.asr.wide", "asr", "svasr_wide_n_s32_m", "svasr_wide_n_s32_x", "svasr_wide_n_s32_z", "svasr_wide_s32_m", "svasr_wide_s32_x", "svasr_wide_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_asr_wide_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.asr.wide.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv2i64) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.asr.wide.nxv8i16`, which becomes `asr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svasr_wide_n_s16_m`, `svasr_wide_n_s16_x`, `svasr_wide_n_s16_z`, `svasr_wide_s16_m`, `svasr_wide_s16_x`, `svasr_wide_s16_z`
#[doc(alias("llvm.aarch64.sve.asr.wide.nxv8i16", "llvm.aarch64.sve.asr.wide", "asr", "svasr_wide_n_s16_m", "svasr_wide_n_s16_x", "svasr_wide_n_s16_z", "svasr_wide_s16_m", "svasr_wide_s16_x", "svasr_wide_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_asr_wide_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv2i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.asr.wide.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv2i64) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.asrd.nxv16i8`, which becomes `asrd`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve`
/// - In C: `svasrd_n_s8_m`, `svasrd_n_s8_x`, `svasrd_n_s8_z`
#[doc(alias("llvm.aarch64.sve.asrd.nxv16i8", "llvm.aarch64.sve.asrd", "asrd", "svasrd_n_s8_m", "svasrd_n_s8_x", "svasrd_n_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_asrd_nxv16i8<const IMM2: i32>(a0: nxv16i1, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_asrd_nxv16i8: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.asrd.nxv16i8", fn(nxv16i1, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.asrd.nxv2i64`, which becomes `asrd`. Needs `nightly`.
///
/// - `IMM2`: 1 to 64
/// - Features: `sve`
/// - In C: `svasrd_n_s64_m`, `svasrd_n_s64_x`, `svasrd_n_s64_z`
#[doc(alias("llvm.aarch64.sve.asrd.nxv2i64", "llvm.aarch64.sve.asrd", "asrd", "svasrd_n_s64_m", "svasrd_n_s64_x", "svasrd_n_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_asrd_nxv2i64<const IMM2: i32>(a0: nxv16i1, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 1 && IMM2 <= 64, "aarch64::sve_asrd_nxv2i64: IMM2 must be 1 to 64") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.asrd.nxv2i64", fn(sve::nxv2i1, nxv2i64, i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.asrd.nxv4i32`, which becomes `asrd`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve`
/// - In C: `svasrd_n_s32_m`, `svasrd_n_s32_x`, `svasrd_n_s32_z`
#[doc(alias("llvm.aarch64.sve.asrd.nxv4i32", "llvm.aarch64.sve.asrd", "asrd", "svasrd_n_s32_m", "svasrd_n_s32_x", "svasrd_n_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_asrd_nxv4i32<const IMM2: i32>(a0: nxv16i1, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_asrd_nxv4i32: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.asrd.nxv4i32", fn(sve::nxv4i1, nxv4i32, i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.asrd.nxv8i16`, which becomes `asrd`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve`
/// - In C: `svasrd_n_s16_m`, `svasrd_n_s16_x`, `svasrd_n_s16_z`
#[doc(alias("llvm.aarch64.sve.asrd.nxv8i16", "llvm.aarch64.sve.asrd", "asrd", "svasrd_n_s16_m", "svasrd_n_s16_x", "svasrd_n_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_asrd_nxv8i16<const IMM2: i32>(a0: nxv16i1, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_asrd_nxv8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.asrd.nxv8i16", fn(sve::nxv8i1, nxv8i16, i32) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.bcax.nxv16i8`, which becomes `bcax`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbcax_n_s8`, `svbcax_n_u8`, `svbcax_s8`, `svbcax_u8`
#[doc(alias("llvm.aarch64.sve.bcax.nxv16i8", "llvm.aarch64.sve.bcax", "bcax", "svbcax_n_s8", "svbcax_n_u8", "svbcax_s8", "svbcax_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bcax_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bcax.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bcax.nxv2i64`, which becomes `bcax`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbcax_n_s64`, `svbcax_n_u64`, `svbcax_s64`, `svbcax_u64`
#[doc(alias("llvm.aarch64.sve.bcax.nxv2i64", "llvm.aarch64.sve.bcax", "bcax", "svbcax_n_s64", "svbcax_n_u64", "svbcax_s64", "svbcax_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bcax_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bcax.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bcax.nxv4i32`, which becomes `bcax`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbcax_n_s32`, `svbcax_n_u32`, `svbcax_s32`, `svbcax_u32`
#[doc(alias("llvm.aarch64.sve.bcax.nxv4i32", "llvm.aarch64.sve.bcax", "bcax", "svbcax_n_s32", "svbcax_n_u32", "svbcax_s32", "svbcax_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bcax_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bcax.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bcax.nxv8i16`, which becomes `bcax`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbcax_n_s16`, `svbcax_n_u16`, `svbcax_s16`, `svbcax_u16`
#[doc(alias("llvm.aarch64.sve.bcax.nxv8i16", "llvm.aarch64.sve.bcax", "bcax", "svbcax_n_s16", "svbcax_n_u16", "svbcax_s16", "svbcax_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bcax_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bcax.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bdep.x.nxv16i8`, which becomes `bdep`. Needs `nightly`.
///
/// - Features: `sve2-bitperm`
/// - In C: `svbdep_n_u8`, `svbdep_u8`
#[doc(alias("llvm.aarch64.sve.bdep.x.nxv16i8", "llvm.aarch64.sve.bdep.x", "bdep", "svbdep_n_u8", "svbdep_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-bitperm")]
pub fn sve_bdep_x_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bdep.x.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.bdep.x.nxv2i64`, which becomes `bdep`. Needs `nightly`.
///
/// - Features: `sve2-bitperm`
/// - In C: `svbdep_n_u64`, `svbdep_u64`
#[doc(alias("llvm.aarch64.sve.bdep.x.nxv2i64", "llvm.aarch64.sve.bdep.x", "bdep", "svbdep_n_u64", "svbdep_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-bitperm")]
pub fn sve_bdep_x_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bdep.x.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.bdep.x.nxv4i32`, which becomes `bdep`. Needs `nightly`.
///
/// - Features: `sve2-bitperm`
/// - In C: `svbdep_n_u32`, `svbdep_u32`
#[doc(alias("llvm.aarch64.sve.bdep.x.nxv4i32", "llvm.aarch64.sve.bdep.x", "bdep", "svbdep_n_u32", "svbdep_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-bitperm")]
pub fn sve_bdep_x_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bdep.x.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.bdep.x.nxv8i16`, which becomes `bdep`. Needs `nightly`.
///
/// - Features: `sve2-bitperm`
/// - In C: `svbdep_n_u16`, `svbdep_u16`
#[doc(alias("llvm.aarch64.sve.bdep.x.nxv8i16", "llvm.aarch64.sve.bdep.x", "bdep", "svbdep_n_u16", "svbdep_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-bitperm")]
pub fn sve_bdep_x_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bdep.x.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.bext.x.nxv16i8`, which becomes `bext`. Needs `nightly`.
///
/// - Features: `sve2-bitperm`
/// - In C: `svbext_n_u8`, `svbext_u8`
#[doc(alias("llvm.aarch64.sve.bext.x.nxv16i8", "llvm.aarch64.sve.bext.x", "bext", "svbext_n_u8", "svbext_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-bitperm")]
pub fn sve_bext_x_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bext.x.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.bext.x.nxv2i64`, which becomes `bext`. Needs `nightly`.
///
/// - Features: `sve2-bitperm`
/// - In C: `svbext_n_u64`, `svbext_u64`
#[doc(alias("llvm.aarch64.sve.bext.x.nxv2i64", "llvm.aarch64.sve.bext.x", "bext", "svbext_n_u64", "svbext_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-bitperm")]
pub fn sve_bext_x_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bext.x.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.bext.x.nxv4i32`, which becomes `bext`. Needs `nightly`.
///
/// - Features: `sve2-bitperm`
/// - In C: `svbext_n_u32`, `svbext_u32`
#[doc(alias("llvm.aarch64.sve.bext.x.nxv4i32", "llvm.aarch64.sve.bext.x", "bext", "svbext_n_u32", "svbext_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-bitperm")]
pub fn sve_bext_x_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bext.x.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.bext.x.nxv8i16`, which becomes `bext`. Needs `nightly`.
///
/// - Features: `sve2-bitperm`
/// - In C: `svbext_n_u16`, `svbext_u16`
#[doc(alias("llvm.aarch64.sve.bext.x.nxv8i16", "llvm.aarch64.sve.bext.x", "bext", "svbext_n_u16", "svbext_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-bitperm")]
pub fn sve_bext_x_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bext.x.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.bgrp.x.nxv16i8`, which becomes `bgrp`. Needs `nightly`.
///
/// - Features: `sve2-bitperm`
/// - In C: `svbgrp_n_u8`, `svbgrp_u8`
#[doc(alias("llvm.aarch64.sve.bgrp.x.nxv16i8", "llvm.aarch64.sve.bgrp.x", "bgrp", "svbgrp_n_u8", "svbgrp_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-bitperm")]
pub fn sve_bgrp_x_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bgrp.x.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.bgrp.x.nxv2i64`, which becomes `bgrp`. Needs `nightly`.
///
/// - Features: `sve2-bitperm`
/// - In C: `svbgrp_n_u64`, `svbgrp_u64`
#[doc(alias("llvm.aarch64.sve.bgrp.x.nxv2i64", "llvm.aarch64.sve.bgrp.x", "bgrp", "svbgrp_n_u64", "svbgrp_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-bitperm")]
pub fn sve_bgrp_x_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bgrp.x.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.bgrp.x.nxv4i32`, which becomes `bgrp`. Needs `nightly`.
///
/// - Features: `sve2-bitperm`
/// - In C: `svbgrp_n_u32`, `svbgrp_u32`
#[doc(alias("llvm.aarch64.sve.bgrp.x.nxv4i32", "llvm.aarch64.sve.bgrp.x", "bgrp", "svbgrp_n_u32", "svbgrp_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-bitperm")]
pub fn sve_bgrp_x_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bgrp.x.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.bgrp.x.nxv8i16`, which becomes `bgrp`. Needs `nightly`.
///
/// - Features: `sve2-bitperm`
/// - In C: `svbgrp_n_u16`, `svbgrp_u16`
#[doc(alias("llvm.aarch64.sve.bgrp.x.nxv8i16", "llvm.aarch64.sve.bgrp.x", "bgrp", "svbgrp_n_u16", "svbgrp_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-bitperm")]
pub fn sve_bgrp_x_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bgrp.x.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.bic.nxv16i8`, which becomes `bic`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbic_n_s8_m`, `svbic_n_s8_z`, `svbic_n_u8_m`, `svbic_n_u8_z`, `svbic_s8_m`, `svbic_s8_z`, `svbic_u8_m`, `svbic_u8_z`
#[doc(alias("llvm.aarch64.sve.bic.nxv16i8", "llvm.aarch64.sve.bic", "bic", "svbic_n_s8_m", "svbic_n_s8_z", "svbic_n_u8_m", "svbic_n_u8_z", "svbic_s8_m", "svbic_s8_z", "svbic_u8_m", "svbic_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_bic_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bic.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bic.nxv2i64`, which becomes `bic`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbic_n_s64_m`, `svbic_n_s64_z`, `svbic_n_u64_m`, `svbic_n_u64_z`, `svbic_s64_m`, `svbic_s64_z`, `svbic_u64_m`, `svbic_u64_z`
#[doc(alias("llvm.aarch64.sve.bic.nxv2i64", "llvm.aarch64.sve.bic", "bic", "svbic_n_s64_m", "svbic_n_s64_z", "svbic_n_u64_m", "svbic_n_u64_z", "svbic_s64_m", "svbic_s64_z", "svbic_u64_m", "svbic_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_bic_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bic.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.bic.nxv4i32`, which becomes `bic`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbic_n_s32_m`, `svbic_n_s32_z`, `svbic_n_u32_m`, `svbic_n_u32_z`, `svbic_s32_m`, `svbic_s32_z`, `svbic_u32_m`, `svbic_u32_z`
#[doc(alias("llvm.aarch64.sve.bic.nxv4i32", "llvm.aarch64.sve.bic", "bic", "svbic_n_s32_m", "svbic_n_s32_z", "svbic_n_u32_m", "svbic_n_u32_z", "svbic_s32_m", "svbic_s32_z", "svbic_u32_m", "svbic_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_bic_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bic.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.bic.nxv8i16`, which becomes `bic`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbic_n_s16_m`, `svbic_n_s16_z`, `svbic_n_u16_m`, `svbic_n_u16_z`, `svbic_s16_m`, `svbic_s16_z`, `svbic_u16_m`, `svbic_u16_z`
#[doc(alias("llvm.aarch64.sve.bic.nxv8i16", "llvm.aarch64.sve.bic", "bic", "svbic_n_s16_m", "svbic_n_s16_z", "svbic_n_u16_m", "svbic_n_u16_z", "svbic_s16_m", "svbic_s16_z", "svbic_u16_m", "svbic_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_bic_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bic.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.bic.u.nxv16i8`, which becomes `bic`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbic_n_s8_x`, `svbic_n_u8_x`, `svbic_s8_x`, `svbic_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.bic.u.nxv16i8", "llvm.aarch64.sve.bic.u", "bic", "svbic_n_s8_x", "svbic_n_u8_x", "svbic_s8_x", "svbic_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_bic_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.bic.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bic.u.nxv2i64`, which becomes `bic`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbic_n_s64_x`, `svbic_n_u64_x`, `svbic_s64_x`, `svbic_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.bic.u.nxv2i64", "llvm.aarch64.sve.bic.u", "bic", "svbic_n_s64_x", "svbic_n_u64_x", "svbic_s64_x", "svbic_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_bic_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.bic.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.bic.u.nxv4i32`, which becomes `bic`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbic_n_s32_x`, `svbic_n_u32_x`, `svbic_s32_x`, `svbic_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.bic.u.nxv4i32", "llvm.aarch64.sve.bic.u", "bic", "svbic_n_s32_x", "svbic_n_u32_x", "svbic_s32_x", "svbic_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_bic_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.bic.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.bic.u.nxv8i16`, which becomes `bic`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbic_n_s16_x`, `svbic_n_u16_x`, `svbic_s16_x`, `svbic_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.bic.u.nxv8i16", "llvm.aarch64.sve.bic.u", "bic", "svbic_n_s16_x", "svbic_n_u16_x", "svbic_s16_x", "svbic_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_bic_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.bic.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.bsl1n.nxv16i8`, which becomes `bsl1n`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbsl1n_n_s8`, `svbsl1n_n_u8`, `svbsl1n_s8`, `svbsl1n_u8`
#[doc(alias("llvm.aarch64.sve.bsl1n.nxv16i8", "llvm.aarch64.sve.bsl1n", "bsl1n", "svbsl1n_n_s8", "svbsl1n_n_u8", "svbsl1n_s8", "svbsl1n_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bsl1n_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bsl1n.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bsl1n.nxv2i64`, which becomes `bsl1n`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbsl1n_n_s64`, `svbsl1n_n_u64`, `svbsl1n_s64`, `svbsl1n_u64`
#[doc(alias("llvm.aarch64.sve.bsl1n.nxv2i64", "llvm.aarch64.sve.bsl1n", "bsl1n", "svbsl1n_n_s64", "svbsl1n_n_u64", "svbsl1n_s64", "svbsl1n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bsl1n_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bsl1n.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bsl1n.nxv4i32`, which becomes `bsl1n`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbsl1n_n_s32`, `svbsl1n_n_u32`, `svbsl1n_s32`, `svbsl1n_u32`
#[doc(alias("llvm.aarch64.sve.bsl1n.nxv4i32", "llvm.aarch64.sve.bsl1n", "bsl1n", "svbsl1n_n_s32", "svbsl1n_n_u32", "svbsl1n_s32", "svbsl1n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bsl1n_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bsl1n.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bsl1n.nxv8i16`, which becomes `bsl1n`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbsl1n_n_s16`, `svbsl1n_n_u16`, `svbsl1n_s16`, `svbsl1n_u16`
#[doc(alias("llvm.aarch64.sve.bsl1n.nxv8i16", "llvm.aarch64.sve.bsl1n", "bsl1n", "svbsl1n_n_s16", "svbsl1n_n_u16", "svbsl1n_s16", "svbsl1n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bsl1n_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bsl1n.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bsl2n.nxv16i8`, which becomes `bsl2n`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbsl2n_n_s8`, `svbsl2n_n_u8`, `svbsl2n_s8`, `svbsl2n_u8`
#[doc(alias("llvm.aarch64.sve.bsl2n.nxv16i8", "llvm.aarch64.sve.bsl2n", "bsl2n", "svbsl2n_n_s8", "svbsl2n_n_u8", "svbsl2n_s8", "svbsl2n_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bsl2n_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bsl2n.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bsl2n.nxv2i64`, which becomes `bsl2n`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbsl2n_n_s64`, `svbsl2n_n_u64`, `svbsl2n_s64`, `svbsl2n_u64`
#[doc(alias("llvm.aarch64.sve.bsl2n.nxv2i64", "llvm.aarch64.sve.bsl2n", "bsl2n", "svbsl2n_n_s64", "svbsl2n_n_u64", "svbsl2n_s64", "svbsl2n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bsl2n_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bsl2n.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bsl2n.nxv4i32`, which becomes `bsl2n`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbsl2n_n_s32`, `svbsl2n_n_u32`, `svbsl2n_s32`, `svbsl2n_u32`
#[doc(alias("llvm.aarch64.sve.bsl2n.nxv4i32", "llvm.aarch64.sve.bsl2n", "bsl2n", "svbsl2n_n_s32", "svbsl2n_n_u32", "svbsl2n_s32", "svbsl2n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bsl2n_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bsl2n.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bsl2n.nxv8i16`, which becomes `bsl2n`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbsl2n_n_s16`, `svbsl2n_n_u16`, `svbsl2n_s16`, `svbsl2n_u16`
#[doc(alias("llvm.aarch64.sve.bsl2n.nxv8i16", "llvm.aarch64.sve.bsl2n", "bsl2n", "svbsl2n_n_s16", "svbsl2n_n_u16", "svbsl2n_s16", "svbsl2n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bsl2n_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bsl2n.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bsl.nxv16i8`, which becomes `bsl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbsl_n_s8`, `svbsl_n_u8`, `svbsl_s8`, `svbsl_u8`
#[doc(alias("llvm.aarch64.sve.bsl.nxv16i8", "llvm.aarch64.sve.bsl", "bsl", "svbsl_n_s8", "svbsl_n_u8", "svbsl_s8", "svbsl_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bsl_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bsl.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bsl.nxv2i64`, which becomes `bsl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbsl_n_s64`, `svbsl_n_u64`, `svbsl_s64`, `svbsl_u64`
#[doc(alias("llvm.aarch64.sve.bsl.nxv2i64", "llvm.aarch64.sve.bsl", "bsl", "svbsl_n_s64", "svbsl_n_u64", "svbsl_s64", "svbsl_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bsl_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bsl.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bsl.nxv4i32`, which becomes `bsl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbsl_n_s32`, `svbsl_n_u32`, `svbsl_s32`, `svbsl_u32`
#[doc(alias("llvm.aarch64.sve.bsl.nxv4i32", "llvm.aarch64.sve.bsl", "bsl", "svbsl_n_s32", "svbsl_n_u32", "svbsl_s32", "svbsl_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bsl_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bsl.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bsl.nxv8i16`, which becomes `bsl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svbsl_n_s16`, `svbsl_n_u16`, `svbsl_s16`, `svbsl_u16`
#[doc(alias("llvm.aarch64.sve.bsl.nxv8i16", "llvm.aarch64.sve.bsl", "bsl", "svbsl_n_s16", "svbsl_n_u16", "svbsl_s16", "svbsl_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_bsl_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bsl.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cadd.x.nxv16i8`, which becomes `cadd`. Needs `nightly`.
///
/// - `IMM2`: 90, 270
/// - Features: `sve2`
/// - In C: `svcadd_s8`, `svcadd_u8`
#[doc(alias("llvm.aarch64.sve.cadd.x.nxv16i8", "llvm.aarch64.sve.cadd.x", "cadd", "svcadd_s8", "svcadd_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cadd_x_nxv16i8<const IMM2: i32>(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 == 90 || IMM2 == 270, "aarch64::sve_cadd_x_nxv16i8: IMM2 must be 90, 270") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cadd.x.nxv16i8", fn(nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.cadd.x.nxv2i64`, which becomes `cadd`. Needs `nightly`.
///
/// - `IMM2`: 90, 270
/// - Features: `sve2`
/// - In C: `svcadd_s64`, `svcadd_u64`
#[doc(alias("llvm.aarch64.sve.cadd.x.nxv2i64", "llvm.aarch64.sve.cadd.x", "cadd", "svcadd_s64", "svcadd_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cadd_x_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 == 90 || IMM2 == 270, "aarch64::sve_cadd_x_nxv2i64: IMM2 must be 90, 270") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cadd.x.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.cadd.x.nxv4i32`, which becomes `cadd`. Needs `nightly`.
///
/// - `IMM2`: 90, 270
/// - Features: `sve2`
/// - In C: `svcadd_s32`, `svcadd_u32`
#[doc(alias("llvm.aarch64.sve.cadd.x.nxv4i32", "llvm.aarch64.sve.cadd.x", "cadd", "svcadd_s32", "svcadd_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cadd_x_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 == 90 || IMM2 == 270, "aarch64::sve_cadd_x_nxv4i32: IMM2 must be 90, 270") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cadd.x.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.cadd.x.nxv8i16`, which becomes `cadd`. Needs `nightly`.
///
/// - `IMM2`: 90, 270
/// - Features: `sve2`
/// - In C: `svcadd_s16`, `svcadd_u16`
#[doc(alias("llvm.aarch64.sve.cadd.x.nxv8i16", "llvm.aarch64.sve.cadd.x", "cadd", "svcadd_s16", "svcadd_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cadd_x_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 == 90 || IMM2 == 270, "aarch64::sve_cadd_x_nxv8i16: IMM2 must be 90, 270") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cadd.x.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.cdot.lane.nxv2i64`, which becomes `cdot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svcdot_lane_s64`
#[doc(alias("llvm.aarch64.sve.cdot.lane.nxv2i64", "llvm.aarch64.sve.cdot.lane", "cdot", "svcdot_lane_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cdot_lane_nxv2i64<const IMM3: i32, const IMM4: i32>(a0: nxv2i64, a1: nxv8i16, a2: nxv8i16) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::sve_cdot_lane_nxv2i64: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 270 && IMM4.rem_euclid(90) == 0, "aarch64::sve_cdot_lane_nxv2i64: IMM4 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cdot.lane.nxv2i64", fn(nxv2i64, nxv8i16, nxv8i16, i32, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3, IMM4)
    }
}

/// `llvm.aarch64.sve.cdot.lane.nxv4i32`, which becomes `cdot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svcdot_lane_s32`
#[doc(alias("llvm.aarch64.sve.cdot.lane.nxv4i32", "llvm.aarch64.sve.cdot.lane", "cdot", "svcdot_lane_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cdot_lane_nxv4i32<const IMM3: i32, const IMM4: i32>(a0: nxv4i32, a1: nxv16i8, a2: nxv16i8) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_cdot_lane_nxv4i32: IMM3 must be 0 to 3") };
    const { check(IMM4 >= 0 && IMM4 <= 270 && IMM4.rem_euclid(90) == 0, "aarch64::sve_cdot_lane_nxv4i32: IMM4 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cdot.lane.nxv4i32", fn(nxv4i32, nxv16i8, nxv16i8, i32, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3, IMM4)
    }
}

/// `llvm.aarch64.sve.cdot.nxv2i64`, which becomes `cdot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svcdot_s64`
#[doc(alias("llvm.aarch64.sve.cdot.nxv2i64", "llvm.aarch64.sve.cdot", "cdot", "svcdot_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cdot_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv8i16, a2: nxv8i16) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 270 && IMM3.rem_euclid(90) == 0, "aarch64::sve_cdot_nxv2i64: IMM3 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cdot.nxv2i64", fn(nxv2i64, nxv8i16, nxv8i16, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.cdot.nxv4i32`, which becomes `cdot`. Needs `nightly`.
///
/// - `IMM3`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svcdot_s32`
#[doc(alias("llvm.aarch64.sve.cdot.nxv4i32", "llvm.aarch64.sve.cdot", "cdot", "svcdot_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cdot_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv16i8, a2: nxv16i8) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 270 && IMM3.rem_euclid(90) == 0, "aarch64::sve_cdot_nxv4i32: IMM3 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cdot.nxv4i32", fn(nxv4i32, nxv16i8, nxv16i8, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.cls.nxv16i8`, which becomes `cls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcls_s8_m`, `svcls_s8_x`, `svcls_s8_z`
#[doc(alias("llvm.aarch64.sve.cls.nxv16i8", "llvm.aarch64.sve.cls", "cls", "svcls_s8_m", "svcls_s8_x", "svcls_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cls_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cls.nxv16i8", fn(nxv16i8, nxv16i1, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cls.nxv2i64`, which becomes `cls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcls_s64_m`, `svcls_s64_x`, `svcls_s64_z`
#[doc(alias("llvm.aarch64.sve.cls.nxv2i64", "llvm.aarch64.sve.cls", "cls", "svcls_s64_m", "svcls_s64_x", "svcls_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cls_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cls.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.cls.nxv4i32`, which becomes `cls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcls_s32_m`, `svcls_s32_x`, `svcls_s32_z`
#[doc(alias("llvm.aarch64.sve.cls.nxv4i32", "llvm.aarch64.sve.cls", "cls", "svcls_s32_m", "svcls_s32_x", "svcls_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cls_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cls.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.cls.nxv8i16`, which becomes `cls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcls_s16_m`, `svcls_s16_x`, `svcls_s16_z`
#[doc(alias("llvm.aarch64.sve.cls.nxv8i16", "llvm.aarch64.sve.cls", "cls", "svcls_s16_m", "svcls_s16_x", "svcls_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cls_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cls.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.clz.nxv16i8`, which becomes `clz`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclz_s8_m`, `svclz_s8_x`, `svclz_s8_z`, `svclz_u8_m`, `svclz_u8_x`, `svclz_u8_z`
#[doc(alias("llvm.aarch64.sve.clz.nxv16i8", "llvm.aarch64.sve.clz", "clz", "svclz_s8_m", "svclz_s8_x", "svclz_s8_z", "svclz_u8_m", "svclz_u8_x", "svclz_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clz_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clz.nxv16i8", fn(nxv16i8, nxv16i1, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.clz.nxv2i64`, which becomes `clz`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclz_s64_m`, `svclz_s64_x`, `svclz_s64_z`, `svclz_u64_m`, `svclz_u64_x`, `svclz_u64_z`
#[doc(alias("llvm.aarch64.sve.clz.nxv2i64", "llvm.aarch64.sve.clz", "clz", "svclz_s64_m", "svclz_s64_x", "svclz_s64_z", "svclz_u64_m", "svclz_u64_x", "svclz_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clz_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clz.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.clz.nxv4i32`, which becomes `clz`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclz_s32_m`, `svclz_s32_x`, `svclz_s32_z`, `svclz_u32_m`, `svclz_u32_x`, `svclz_u32_z`
#[doc(alias("llvm.aarch64.sve.clz.nxv4i32", "llvm.aarch64.sve.clz", "clz", "svclz_s32_m", "svclz_s32_x", "svclz_s32_z", "svclz_u32_m", "svclz_u32_x", "svclz_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clz_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clz.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.clz.nxv8i16`, which becomes `clz`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclz_s16_m`, `svclz_s16_x`, `svclz_s16_z`, `svclz_u16_m`, `svclz_u16_x`, `svclz_u16_z`
#[doc(alias("llvm.aarch64.sve.clz.nxv8i16", "llvm.aarch64.sve.clz", "clz", "svclz_s16_m", "svclz_s16_x", "svclz_s16_z", "svclz_u16_m", "svclz_u16_x", "svclz_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clz_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clz.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.cmla.lane.x.nxv4i32`, which becomes `cmla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - `IMM4`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svcmla_lane_s32`, `svcmla_lane_u32`
#[doc(alias("llvm.aarch64.sve.cmla.lane.x.nxv4i32", "llvm.aarch64.sve.cmla.lane.x", "cmla", "svcmla_lane_s32", "svcmla_lane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cmla_lane_x_nxv4i32<const IMM3: i32, const IMM4: i32>(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::sve_cmla_lane_x_nxv4i32: IMM3 must be 0 to 1") };
    const { check(IMM4 >= 0 && IMM4 <= 270 && IMM4.rem_euclid(90) == 0, "aarch64::sve_cmla_lane_x_nxv4i32: IMM4 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmla.lane.x.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32, i32, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3, IMM4)
    }
}

/// `llvm.aarch64.sve.cmla.lane.x.nxv8i16`, which becomes `cmla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - `IMM4`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svcmla_lane_s16`, `svcmla_lane_u16`
#[doc(alias("llvm.aarch64.sve.cmla.lane.x.nxv8i16", "llvm.aarch64.sve.cmla.lane.x", "cmla", "svcmla_lane_s16", "svcmla_lane_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cmla_lane_x_nxv8i16<const IMM3: i32, const IMM4: i32>(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_cmla_lane_x_nxv8i16: IMM3 must be 0 to 3") };
    const { check(IMM4 >= 0 && IMM4 <= 270 && IMM4.rem_euclid(90) == 0, "aarch64::sve_cmla_lane_x_nxv8i16: IMM4 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmla.lane.x.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16, i32, i32) -> nxv8i16);
        intrinsic(a0, a1, a2, IMM3, IMM4)
    }
}

/// `llvm.aarch64.sve.cmla.x.nxv16i8`, which becomes `cmla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svcmla_s8`, `svcmla_u8`
#[doc(alias("llvm.aarch64.sve.cmla.x.nxv16i8", "llvm.aarch64.sve.cmla.x", "cmla", "svcmla_s8", "svcmla_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cmla_x_nxv16i8<const IMM3: i32>(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    const { check(IMM3 >= 0 && IMM3 <= 270 && IMM3.rem_euclid(90) == 0, "aarch64::sve_cmla_x_nxv16i8: IMM3 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmla.x.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.cmla.x.nxv2i64`, which becomes `cmla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svcmla_s64`, `svcmla_u64`
#[doc(alias("llvm.aarch64.sve.cmla.x.nxv2i64", "llvm.aarch64.sve.cmla.x", "cmla", "svcmla_s64", "svcmla_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cmla_x_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 270 && IMM3.rem_euclid(90) == 0, "aarch64::sve_cmla_x_nxv2i64: IMM3 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmla.x.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.cmla.x.nxv4i32`, which becomes `cmla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svcmla_s32`, `svcmla_u32`
#[doc(alias("llvm.aarch64.sve.cmla.x.nxv4i32", "llvm.aarch64.sve.cmla.x", "cmla", "svcmla_s32", "svcmla_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cmla_x_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 270 && IMM3.rem_euclid(90) == 0, "aarch64::sve_cmla_x_nxv4i32: IMM3 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmla.x.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.cmla.x.nxv8i16`, which becomes `cmla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 270 in steps of 90
/// - Features: `sve2`
/// - In C: `svcmla_s16`, `svcmla_u16`
#[doc(alias("llvm.aarch64.sve.cmla.x.nxv8i16", "llvm.aarch64.sve.cmla.x", "cmla", "svcmla_s16", "svcmla_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_cmla_x_nxv8i16<const IMM3: i32>(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    const { check(IMM3 >= 0 && IMM3 <= 270 && IMM3.rem_euclid(90) == 0, "aarch64::sve_cmla_x_nxv8i16: IMM3 must be 0 to 270 in steps of 90") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmla.x.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.cnot.nxv16i8`, which becomes `cnot`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcnot_s8_m`, `svcnot_s8_x`, `svcnot_s8_z`, `svcnot_u8_m`, `svcnot_u8_x`, `svcnot_u8_z`
#[doc(alias("llvm.aarch64.sve.cnot.nxv16i8", "llvm.aarch64.sve.cnot", "cnot", "svcnot_s8_m", "svcnot_s8_x", "svcnot_s8_z", "svcnot_u8_m", "svcnot_u8_x", "svcnot_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cnot_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cnot.nxv16i8", fn(nxv16i8, nxv16i1, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cnot.nxv2i64`, which becomes `cnot`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcnot_s64_m`, `svcnot_s64_x`, `svcnot_s64_z`, `svcnot_u64_m`, `svcnot_u64_x`, `svcnot_u64_z`
#[doc(alias("llvm.aarch64.sve.cnot.nxv2i64", "llvm.aarch64.sve.cnot", "cnot", "svcnot_s64_m", "svcnot_s64_x", "svcnot_s64_z", "svcnot_u64_m", "svcnot_u64_x", "svcnot_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cnot_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cnot.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.cnot.nxv4i32`, which becomes `cnot`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcnot_s32_m`, `svcnot_s32_x`, `svcnot_s32_z`, `svcnot_u32_m`, `svcnot_u32_x`, `svcnot_u32_z`
#[doc(alias("llvm.aarch64.sve.cnot.nxv4i32", "llvm.aarch64.sve.cnot", "cnot", "svcnot_s32_m", "svcnot_s32_x", "svcnot_s32_z", "svcnot_u32_m", "svcnot_u32_x", "svcnot_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cnot_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cnot.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.cnot.nxv8i16`, which becomes `cnot`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcnot_s16_m`, `svcnot_s16_x`, `svcnot_s16_z`, `svcnot_u16_m`, `svcnot_u16_x`, `svcnot_u16_z`
#[doc(alias("llvm.aarch64.sve.cnot.nxv8i16", "llvm.aarch64.sve.cnot", "cnot", "svcnot_s16_m", "svcnot_s16_x", "svcnot_s16_z", "svcnot_u16_m", "svcnot_u16_x", "svcnot_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cnot_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cnot.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.cnt.nxv16i8`, which becomes `cnt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcnt_s8_m`, `svcnt_s8_x`, `svcnt_s8_z`, `svcnt_u8_m`, `svcnt_u8_x`, `svcnt_u8_z`
#[doc(alias("llvm.aarch64.sve.cnt.nxv16i8", "llvm.aarch64.sve.cnt", "cnt", "svcnt_s8_m", "svcnt_s8_x", "svcnt_s8_z", "svcnt_u8_m", "svcnt_u8_x", "svcnt_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cnt_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cnt.nxv16i8", fn(nxv16i8, nxv16i1, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cnt.nxv2f64`, which becomes `cnt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcnt_f64_m`, `svcnt_f64_x`, `svcnt_f64_z`
#[doc(alias("llvm.aarch64.sve.cnt.nxv2f64", "llvm.aarch64.sve.cnt", "cnt", "svcnt_f64_m", "svcnt_f64_x", "svcnt_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cnt_nxv2f64(a0: nxv2i64, a1: nxv16i1, a2: nxv2f64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cnt.nxv2f64", fn(nxv2i64, sve::nxv2i1, nxv2f64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.cnt.nxv2i64`, which becomes `cnt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcnt_s64_m`, `svcnt_s64_x`, `svcnt_s64_z`, `svcnt_u64_m`, `svcnt_u64_x`, `svcnt_u64_z`
#[doc(alias("llvm.aarch64.sve.cnt.nxv2i64", "llvm.aarch64.sve.cnt", "cnt", "svcnt_s64_m", "svcnt_s64_x", "svcnt_s64_z", "svcnt_u64_m", "svcnt_u64_x", "svcnt_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cnt_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cnt.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.cnt.nxv4f32`, which becomes `cnt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcnt_f32_m`, `svcnt_f32_x`, `svcnt_f32_z`
#[doc(alias("llvm.aarch64.sve.cnt.nxv4f32", "llvm.aarch64.sve.cnt", "cnt", "svcnt_f32_m", "svcnt_f32_x", "svcnt_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cnt_nxv4f32(a0: nxv4i32, a1: nxv16i1, a2: nxv4f32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cnt.nxv4f32", fn(nxv4i32, sve::nxv4i1, nxv4f32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.cnt.nxv4i32`, which becomes `cnt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcnt_s32_m`, `svcnt_s32_x`, `svcnt_s32_z`, `svcnt_u32_m`, `svcnt_u32_x`, `svcnt_u32_z`
#[doc(alias("llvm.aarch64.sve.cnt.nxv4i32", "llvm.aarch64.sve.cnt", "cnt", "svcnt_s32_m", "svcnt_s32_x", "svcnt_s32_z", "svcnt_u32_m", "svcnt_u32_x", "svcnt_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cnt_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cnt.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.cnt.nxv8f16`, which becomes `cnt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcnt_f16_m`, `svcnt_f16_x`, `svcnt_f16_z`
#[doc(alias("llvm.aarch64.sve.cnt.nxv8f16", "llvm.aarch64.sve.cnt", "cnt", "svcnt_f16_m", "svcnt_f16_x", "svcnt_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cnt_nxv8f16(a0: nxv8i16, a1: nxv16i1, a2: nxv8f16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cnt.nxv8f16", fn(nxv8i16, sve::nxv8i1, nxv8f16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.cnt.nxv8i16`, which becomes `cnt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcnt_s16_m`, `svcnt_s16_x`, `svcnt_s16_z`, `svcnt_u16_m`, `svcnt_u16_x`, `svcnt_u16_z`
#[doc(alias("llvm.aarch64.sve.cnt.nxv8i16", "llvm.aarch64.sve.cnt", "cnt", "svcnt_s16_m", "svcnt_s16_x", "svcnt_s16_z", "svcnt_u16_m", "svcnt_u16_x", "svcnt_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cnt_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cnt.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.cntb`, which becomes `cntb`. Needs `nightly`.
///
/// - `IMM0`: 0 to 13, 29 to 31
/// - Features: `sve`
/// - In C: `svcntb`, `svcntb_pat`
#[doc(alias("llvm.aarch64.sve.cntb", "cntb", "svcntb", "svcntb_pat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cntb<const IMM0: i32>() -> i64 {
    const { check(IMM0 >= 0 && IMM0 <= 13 || IMM0 >= 29 && IMM0 <= 31, "aarch64::sve_cntb: IMM0 must be 0 to 13, 29 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cntb", fn(i32) -> i64);
        intrinsic(IMM0)
    }
}

/// `llvm.aarch64.sve.cntd`, which becomes `cntd`. Needs `nightly`.
///
/// - `IMM0`: 0 to 13, 29 to 31
/// - Features: `sve`
/// - In C: `svcntd`, `svcntd_pat`
#[doc(alias("llvm.aarch64.sve.cntd", "cntd", "svcntd", "svcntd_pat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cntd<const IMM0: i32>() -> i64 {
    const { check(IMM0 >= 0 && IMM0 <= 13 || IMM0 >= 29 && IMM0 <= 31, "aarch64::sve_cntd: IMM0 must be 0 to 13, 29 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cntd", fn(i32) -> i64);
        intrinsic(IMM0)
    }
}

/// `llvm.aarch64.sve.cnth`, which becomes `cnth`. Needs `nightly`.
///
/// - `IMM0`: 0 to 13, 29 to 31
/// - Features: `sve`
/// - In C: `svcnth`, `svcnth_pat`
#[doc(alias("llvm.aarch64.sve.cnth", "cnth", "svcnth", "svcnth_pat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cnth<const IMM0: i32>() -> i64 {
    const { check(IMM0 >= 0 && IMM0 <= 13 || IMM0 >= 29 && IMM0 <= 31, "aarch64::sve_cnth: IMM0 must be 0 to 13, 29 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cnth", fn(i32) -> i64);
        intrinsic(IMM0)
    }
}

/// `llvm.aarch64.sve.cntw`, which becomes `cntw`. Needs `nightly`.
///
/// - `IMM0`: 0 to 13, 29 to 31
/// - Features: `sve`
/// - In C: `svcntw`, `svcntw_pat`
#[doc(alias("llvm.aarch64.sve.cntw", "cntw", "svcntw", "svcntw_pat"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cntw<const IMM0: i32>() -> i64 {
    const { check(IMM0 >= 0 && IMM0 <= 13 || IMM0 >= 29 && IMM0 <= 31, "aarch64::sve_cntw: IMM0 must be 0 to 13, 29 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cntw", fn(i32) -> i64);
        intrinsic(IMM0)
    }
}

/// `llvm.aarch64.sve.eor3.nxv16i8`, which becomes `eor3`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `sveor3_n_s8`, `sveor3_n_u8`, `sveor3_s8`, `sveor3_u8`
#[doc(alias("llvm.aarch64.sve.eor3.nxv16i8", "llvm.aarch64.sve.eor3", "eor3", "sveor3_n_s8", "sveor3_n_u8", "sveor3_s8", "sveor3_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_eor3_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eor3.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eor3.nxv2i64`, which becomes `eor3`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `sveor3_n_s64`, `sveor3_n_u64`, `sveor3_s64`, `sveor3_u64`
#[doc(alias("llvm.aarch64.sve.eor3.nxv2i64", "llvm.aarch64.sve.eor3", "eor3", "sveor3_n_s64", "sveor3_n_u64", "sveor3_s64", "sveor3_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_eor3_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eor3.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eor3.nxv4i32`, which becomes `eor3`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `sveor3_n_s32`, `sveor3_n_u32`, `sveor3_s32`, `sveor3_u32`
#[doc(alias("llvm.aarch64.sve.eor3.nxv4i32", "llvm.aarch64.sve.eor3", "eor3", "sveor3_n_s32", "sveor3_n_u32", "sveor3_s32", "sveor3_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_eor3_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eor3.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eor3.nxv8i16`, which becomes `eor3`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `sveor3_n_s16`, `sveor3_n_u16`, `sveor3_s16`, `sveor3_u16`
#[doc(alias("llvm.aarch64.sve.eor3.nxv8i16", "llvm.aarch64.sve.eor3", "eor3", "sveor3_n_s16", "sveor3_n_u16", "sveor3_s16", "sveor3_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_eor3_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eor3.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eor.nxv16i8`, which becomes `eor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveor_n_s8_m`, `sveor_n_s8_z`, `sveor_n_u8_m`, `sveor_n_u8_z`, `sveor_s8_m`, `sveor_s8_z`, `sveor_u8_m`, `sveor_u8_z`
#[doc(alias("llvm.aarch64.sve.eor.nxv16i8", "llvm.aarch64.sve.eor", "eor", "sveor_n_s8_m", "sveor_n_s8_z", "sveor_n_u8_m", "sveor_n_u8_z", "sveor_s8_m", "sveor_s8_z", "sveor_u8_m", "sveor_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_eor_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eor.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eor.nxv2i64`, which becomes `eor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveor_n_s64_m`, `sveor_n_s64_z`, `sveor_n_u64_m`, `sveor_n_u64_z`, `sveor_s64_m`, `sveor_s64_z`, `sveor_u64_m`, `sveor_u64_z`
#[doc(alias("llvm.aarch64.sve.eor.nxv2i64", "llvm.aarch64.sve.eor", "eor", "sveor_n_s64_m", "sveor_n_s64_z", "sveor_n_u64_m", "sveor_n_u64_z", "sveor_s64_m", "sveor_s64_z", "sveor_u64_m", "sveor_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_eor_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eor.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.eor.nxv4i32`, which becomes `eor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveor_n_s32_m`, `sveor_n_s32_z`, `sveor_n_u32_m`, `sveor_n_u32_z`, `sveor_s32_m`, `sveor_s32_z`, `sveor_u32_m`, `sveor_u32_z`
#[doc(alias("llvm.aarch64.sve.eor.nxv4i32", "llvm.aarch64.sve.eor", "eor", "sveor_n_s32_m", "sveor_n_s32_z", "sveor_n_u32_m", "sveor_n_u32_z", "sveor_s32_m", "sveor_s32_z", "sveor_u32_m", "sveor_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_eor_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eor.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.eor.nxv8i16`, which becomes `eor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveor_n_s16_m`, `sveor_n_s16_z`, `sveor_n_u16_m`, `sveor_n_u16_z`, `sveor_s16_m`, `sveor_s16_z`, `sveor_u16_m`, `sveor_u16_z`
#[doc(alias("llvm.aarch64.sve.eor.nxv8i16", "llvm.aarch64.sve.eor", "eor", "sveor_n_s16_m", "sveor_n_s16_z", "sveor_n_u16_m", "sveor_n_u16_z", "sveor_s16_m", "sveor_s16_z", "sveor_u16_m", "sveor_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_eor_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eor.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.eor.u.nxv16i8`, which becomes `eor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveor_n_s8_x`, `sveor_n_u8_x`, `sveor_s8_x`, `sveor_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.eor.u.nxv16i8", "llvm.aarch64.sve.eor.u", "eor", "sveor_n_s8_x", "sveor_n_u8_x", "sveor_s8_x", "sveor_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_eor_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.eor.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eor.u.nxv2i64`, which becomes `eor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveor_n_s64_x`, `sveor_n_u64_x`, `sveor_s64_x`, `sveor_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.eor.u.nxv2i64", "llvm.aarch64.sve.eor.u", "eor", "sveor_n_s64_x", "sveor_n_u64_x", "sveor_s64_x", "sveor_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_eor_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.eor.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.eor.u.nxv4i32`, which becomes `eor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveor_n_s32_x`, `sveor_n_u32_x`, `sveor_s32_x`, `sveor_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.eor.u.nxv4i32", "llvm.aarch64.sve.eor.u", "eor", "sveor_n_s32_x", "sveor_n_u32_x", "sveor_s32_x", "sveor_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_eor_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.eor.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.eor.u.nxv8i16`, which becomes `eor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveor_n_s16_x`, `sveor_n_u16_x`, `sveor_s16_x`, `sveor_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.eor.u.nxv8i16", "llvm.aarch64.sve.eor.u", "eor", "sveor_n_s16_x", "sveor_n_u16_x", "sveor_s16_x", "sveor_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_eor_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.eor.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.eorbt.nxv16i8`, which becomes `eorbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `sveorbt_n_s8`, `sveorbt_n_u8`, `sveorbt_s8`, `sveorbt_u8`
#[doc(alias("llvm.aarch64.sve.eorbt.nxv16i8", "llvm.aarch64.sve.eorbt", "eorbt", "sveorbt_n_s8", "sveorbt_n_u8", "sveorbt_s8", "sveorbt_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_eorbt_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eorbt.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eorbt.nxv2i64`, which becomes `eorbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `sveorbt_n_s64`, `sveorbt_n_u64`, `sveorbt_s64`, `sveorbt_u64`
#[doc(alias("llvm.aarch64.sve.eorbt.nxv2i64", "llvm.aarch64.sve.eorbt", "eorbt", "sveorbt_n_s64", "sveorbt_n_u64", "sveorbt_s64", "sveorbt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_eorbt_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eorbt.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eorbt.nxv4i32`, which becomes `eorbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `sveorbt_n_s32`, `sveorbt_n_u32`, `sveorbt_s32`, `sveorbt_u32`
#[doc(alias("llvm.aarch64.sve.eorbt.nxv4i32", "llvm.aarch64.sve.eorbt", "eorbt", "sveorbt_n_s32", "sveorbt_n_u32", "sveorbt_s32", "sveorbt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_eorbt_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eorbt.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eorbt.nxv8i16`, which becomes `eorbt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `sveorbt_n_s16`, `sveorbt_n_u16`, `sveorbt_s16`, `sveorbt_u16`
#[doc(alias("llvm.aarch64.sve.eorbt.nxv8i16", "llvm.aarch64.sve.eorbt", "eorbt", "sveorbt_n_s16", "sveorbt_n_u16", "sveorbt_s16", "sveorbt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_eorbt_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eorbt.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eorqv.v16i8.nxv16i8`, which becomes `eorqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `sveorqv_s8`, `sveorqv_u8`
#[doc(alias("llvm.aarch64.sve.eorqv.v16i8.nxv16i8", "llvm.aarch64.sve.eorqv", "eorqv", "sveorqv_s8", "sveorqv_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_eorqv_v16i8_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eorqv.v16i8.nxv16i8", fn(nxv16i1, nxv16i8) -> Simd<i8, 16>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.eorqv.v2i64.nxv2i64`, which becomes `eorqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `sveorqv_s64`, `sveorqv_u64`
#[doc(alias("llvm.aarch64.sve.eorqv.v2i64.nxv2i64", "llvm.aarch64.sve.eorqv", "eorqv", "sveorqv_s64", "sveorqv_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_eorqv_v2i64_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eorqv.v2i64.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> Simd<i64, 2>);
        transmute(intrinsic(sve::to_nxv2i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.eorqv.v4i32.nxv4i32`, which becomes `eorqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `sveorqv_s32`, `sveorqv_u32`
#[doc(alias("llvm.aarch64.sve.eorqv.v4i32.nxv4i32", "llvm.aarch64.sve.eorqv", "eorqv", "sveorqv_s32", "sveorqv_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_eorqv_v4i32_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eorqv.v4i32.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> Simd<i32, 4>);
        transmute(intrinsic(sve::to_nxv4i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.eorqv.v8i16.nxv8i16`, which becomes `eorqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `sveorqv_s16`, `sveorqv_u16`
#[doc(alias("llvm.aarch64.sve.eorqv.v8i16.nxv8i16", "llvm.aarch64.sve.eorqv", "eorqv", "sveorqv_s16", "sveorqv_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_eorqv_v8i16_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eorqv.v8i16.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> Simd<i16, 8>);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.eortb.nxv16i8`, which becomes `eortb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `sveortb_n_s8`, `sveortb_n_u8`, `sveortb_s8`, `sveortb_u8`
#[doc(alias("llvm.aarch64.sve.eortb.nxv16i8", "llvm.aarch64.sve.eortb", "eortb", "sveortb_n_s8", "sveortb_n_u8", "sveortb_s8", "sveortb_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_eortb_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eortb.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eortb.nxv2i64`, which becomes `eortb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `sveortb_n_s64`, `sveortb_n_u64`, `sveortb_s64`, `sveortb_u64`
#[doc(alias("llvm.aarch64.sve.eortb.nxv2i64", "llvm.aarch64.sve.eortb", "eortb", "sveortb_n_s64", "sveortb_n_u64", "sveortb_s64", "sveortb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_eortb_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eortb.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eortb.nxv4i32`, which becomes `eortb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `sveortb_n_s32`, `sveortb_n_u32`, `sveortb_s32`, `sveortb_u32`
#[doc(alias("llvm.aarch64.sve.eortb.nxv4i32", "llvm.aarch64.sve.eortb", "eortb", "sveortb_n_s32", "sveortb_n_u32", "sveortb_s32", "sveortb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_eortb_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eortb.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eortb.nxv8i16`, which becomes `eortb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `sveortb_n_s16`, `sveortb_n_u16`, `sveortb_s16`, `sveortb_u16`
#[doc(alias("llvm.aarch64.sve.eortb.nxv8i16", "llvm.aarch64.sve.eortb", "eortb", "sveortb_n_s16", "sveortb_n_u16", "sveortb_s16", "sveortb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_eortb_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eortb.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eorv.nxv16i8`, which becomes `eorv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveorv_s8`, `sveorv_u8`
#[doc(alias("llvm.aarch64.sve.eorv.nxv16i8", "llvm.aarch64.sve.eorv", "eorv", "sveorv_s8", "sveorv_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_eorv_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eorv.nxv16i8", fn(nxv16i1, nxv16i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.eorv.nxv2i64`, which becomes `eorv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveorv_s64`, `sveorv_u64`
#[doc(alias("llvm.aarch64.sve.eorv.nxv2i64", "llvm.aarch64.sve.eorv", "eorv", "sveorv_s64", "sveorv_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_eorv_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eorv.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.eorv.nxv4i32`, which becomes `eorv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveorv_s32`, `sveorv_u32`
#[doc(alias("llvm.aarch64.sve.eorv.nxv4i32", "llvm.aarch64.sve.eorv", "eorv", "sveorv_s32", "sveorv_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_eorv_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eorv.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.eorv.nxv8i16`, which becomes `eorv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveorv_s16`, `sveorv_u16`
#[doc(alias("llvm.aarch64.sve.eorv.nxv8i16", "llvm.aarch64.sve.eorv", "eorv", "sveorv_s16", "sveorv_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_eorv_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eorv.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.histcnt.nxv2i64`, which becomes `histcnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhistcnt_s64_z`, `svhistcnt_u64_z`
#[doc(alias("llvm.aarch64.sve.histcnt.nxv2i64", "llvm.aarch64.sve.histcnt", "histcnt", "svhistcnt_s64_z", "svhistcnt_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_histcnt_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.histcnt.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.histcnt.nxv4i32`, which becomes `histcnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhistcnt_s32_z`, `svhistcnt_u32_z`
#[doc(alias("llvm.aarch64.sve.histcnt.nxv4i32", "llvm.aarch64.sve.histcnt", "histcnt", "svhistcnt_s32_z", "svhistcnt_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_histcnt_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.histcnt.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.histseg.nxv16i8`, which becomes `histseg`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svhistseg_s8`, `svhistseg_u8`
#[doc(alias("llvm.aarch64.sve.histseg.nxv16i8", "llvm.aarch64.sve.histseg", "histseg", "svhistseg_s8", "svhistseg_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_histseg_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.histseg.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.index.nxv16i8`, which becomes `index`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svindex_s8`, `svindex_u8`
#[doc(alias("llvm.aarch64.sve.index.nxv16i8", "llvm.aarch64.sve.index", "index", "svindex_s8", "svindex_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_index_nxv16i8(a0: i8, a1: i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.index.nxv16i8", fn(i8, i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.index.nxv2i64`, which becomes `index`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svindex_s64`, `svindex_u64`
#[doc(alias("llvm.aarch64.sve.index.nxv2i64", "llvm.aarch64.sve.index", "index", "svindex_s64", "svindex_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_index_nxv2i64(a0: i64, a1: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.index.nxv2i64", fn(i64, i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.index.nxv4i32`, which becomes `index`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svindex_s32`, `svindex_u32`
#[doc(alias("llvm.aarch64.sve.index.nxv4i32", "llvm.aarch64.sve.index", "index", "svindex_s32", "svindex_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_index_nxv4i32(a0: i32, a1: i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.index.nxv4i32", fn(i32, i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.index.nxv8i16`, which becomes `index`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svindex_s16`, `svindex_u16`
#[doc(alias("llvm.aarch64.sve.index.nxv8i16", "llvm.aarch64.sve.index", "index", "svindex_s16", "svindex_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_index_nxv8i16(a0: i16, a1: i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.index.nxv8i16", fn(i16, i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.lsl.nxv16i8`, which becomes `lsl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsl_n_s8_m`, `svlsl_n_s8_z`, `svlsl_n_u8_m`, `svlsl_n_u8_z`, `svlsl_s8_m`, `svlsl_s8_z`, `svlsl_u8_m`, `svlsl_u8_z`
#[doc(alias("llvm.aarch64.sve.lsl.nxv16i8", "llvm.aarch64.sve.lsl", "lsl", "svlsl_n_s8_m", "svlsl_n_s8_z", "svlsl_n_u8_m", "svlsl_n_u8_z", "svlsl_s8_m", "svlsl_s8_z", "svlsl_u8_m", "svlsl_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsl_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsl.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.lsl.nxv2i64`, which becomes `lsl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsl_n_s64_m`, `svlsl_n_s64_z`, `svlsl_n_u64_m`, `svlsl_n_u64_z`, `svlsl_s64_m`, `svlsl_s64_z`, `svlsl_u64_m`, `svlsl_u64_z`
#[doc(alias("llvm.aarch64.sve.lsl.nxv2i64", "llvm.aarch64.sve.lsl", "lsl", "svlsl_n_s64_m", "svlsl_n_s64_z", "svlsl_n_u64_m", "svlsl_n_u64_z", "svlsl_s64_m", "svlsl_s64_z", "svlsl_u64_m", "svlsl_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsl_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsl.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsl.nxv4i32`, which becomes `lsl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsl_n_s32_m`, `svlsl_n_s32_z`, `svlsl_n_u32_m`, `svlsl_n_u32_z`, `svlsl_s32_m`, `svlsl_s32_z`, `svlsl_u32_m`, `svlsl_u32_z`
#[doc(alias("llvm.aarch64.sve.lsl.nxv4i32", "llvm.aarch64.sve.lsl", "lsl", "svlsl_n_s32_m", "svlsl_n_s32_z", "svlsl_n_u32_m", "svlsl_n_u32_z", "svlsl_s32_m", "svlsl_s32_z", "svlsl_u32_m", "svlsl_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsl_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsl.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsl.nxv8i16`, which becomes `lsl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsl_n_s16_m`, `svlsl_n_s16_z`, `svlsl_n_u16_m`, `svlsl_n_u16_z`, `svlsl_s16_m`, `svlsl_s16_z`, `svlsl_u16_m`, `svlsl_u16_z`
#[doc(alias("llvm.aarch64.sve.lsl.nxv8i16", "llvm.aarch64.sve.lsl", "lsl", "svlsl_n_s16_m", "svlsl_n_s16_z", "svlsl_n_u16_m", "svlsl_n_u16_z", "svlsl_s16_m", "svlsl_s16_z", "svlsl_u16_m", "svlsl_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsl_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsl.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsl.u.nxv16i8`, which becomes `lsl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsl_n_s8_x`, `svlsl_n_u8_x`, `svlsl_s8_x`, `svlsl_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.lsl.u.nxv16i8", "llvm.aarch64.sve.lsl.u", "lsl", "svlsl_n_s8_x", "svlsl_n_u8_x", "svlsl_s8_x", "svlsl_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_lsl_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.lsl.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.lsl.u.nxv2i64`, which becomes `lsl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsl_n_s64_x`, `svlsl_n_u64_x`, `svlsl_s64_x`, `svlsl_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.lsl.u.nxv2i64", "llvm.aarch64.sve.lsl.u", "lsl", "svlsl_n_s64_x", "svlsl_n_u64_x", "svlsl_s64_x", "svlsl_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_lsl_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.lsl.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsl.u.nxv4i32`, which becomes `lsl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsl_n_s32_x`, `svlsl_n_u32_x`, `svlsl_s32_x`, `svlsl_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.lsl.u.nxv4i32", "llvm.aarch64.sve.lsl.u", "lsl", "svlsl_n_s32_x", "svlsl_n_u32_x", "svlsl_s32_x", "svlsl_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_lsl_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.lsl.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsl.u.nxv8i16`, which becomes `lsl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsl_n_s16_x`, `svlsl_n_u16_x`, `svlsl_s16_x`, `svlsl_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.lsl.u.nxv8i16", "llvm.aarch64.sve.lsl.u", "lsl", "svlsl_n_s16_x", "svlsl_n_u16_x", "svlsl_s16_x", "svlsl_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_lsl_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.lsl.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsl.wide.nxv16i8`, which becomes `lsl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsl_wide_n_s8_m`, `svlsl_wide_n_s8_x`, `svlsl_wide_n_s8_z`, `svlsl_wide_n_u8_m`, `svlsl_wide_n_u8_x`, `svlsl_wide_n_u8_z`, `svlsl_wide_s8_m`, `svlsl_wide_s8_x`, `svlsl_wide_s8_z`, `svlsl_wide_u8_m`, `svlsl_wide_u8_x`, `svlsl_wide_u8_z`
#[doc(alias("llvm.aarch64.sve.lsl.wide.nxv16i8", "llvm.aarch64.sve.lsl.wide", "lsl", "svlsl_wide_n_s8_m", "svlsl_wide_n_s8_x", "svlsl_wide_n_s8_z", "svlsl_wide_n_u8_m", "svlsl_wide_n_u8_x", "svlsl_wide_n_u8_z", "svlsl_wide_s8_m", "svlsl_wide_s8_x", "svlsl_wide_s8_z", "svlsl_wide_u8_m", "svlsl_wide_u8_x", "svlsl_wide_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsl_wide_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv2i64) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsl.wide.nxv16i8", fn(nxv16i1, nxv16i8, nxv2i64) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.lsl.wide.nxv4i32`, which becomes `lsl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsl_wide_n_s32_m`, `svlsl_wide_n_s32_x`, `svlsl_wide_n_s32_z`, `svlsl_wide_n_u32_m`, `svlsl_wide_n_u32_x`, `svlsl_wide_n_u32_z`, `svlsl_wide_s32_m`, `svlsl_wide_s32_x`, `svlsl_wide_s32_z`, `svlsl_wide_u32_m`, `svlsl_wide_u32_x`, `svlsl_wide_u32_z`
#[doc(alias("llvm.aarch64.sve.lsl.wide.nxv4i32", "llvm.aarch64.sve.lsl.wide", "lsl", "svlsl_wide_n_s32_m", "svlsl_wide_n_s32_x", "svlsl_wide_n_s32_z", "svlsl_wide_n_u32_m", "svlsl_wide_n_u32_x", "svlsl_wide_n_u32_z", "svlsl_wide_s32_m", "svlsl_wide_s32_x", "svlsl_wide_s32_z", "svlsl_wide_u32_m", "svlsl_wide_u32_x", "svlsl_wide_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsl_wide_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsl.wide.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv2i64) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsl.wide.nxv8i16`, which becomes `lsl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsl_wide_n_s16_m`, `svlsl_wide_n_s16_x`, `svlsl_wide_n_s16_z`, `svlsl_wide_n_u16_m`, `svlsl_wide_n_u16_x`, `svlsl_wide_n_u16_z`, `svlsl_wide_s16_m`, `svlsl_wide_s16_x`, `svlsl_wide_s16_z`, `svlsl_wide_u16_m`, `svlsl_wide_u16_x`, `svlsl_wide_u16_z`
#[doc(alias("llvm.aarch64.sve.lsl.wide.nxv8i16", "llvm.aarch64.sve.lsl.wide", "lsl", "svlsl_wide_n_s16_m", "svlsl_wide_n_s16_x", "svlsl_wide_n_s16_z", "svlsl_wide_n_u16_m", "svlsl_wide_n_u16_x", "svlsl_wide_n_u16_z", "svlsl_wide_s16_m", "svlsl_wide_s16_x", "svlsl_wide_s16_z", "svlsl_wide_u16_m", "svlsl_wide_u16_x", "svlsl_wide_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsl_wide_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv2i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsl.wide.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv2i64) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsr.nxv16i8`, which becomes `lsr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsr_n_u8_m`, `svlsr_n_u8_z`, `svlsr_u8_m`, `svlsr_u8_z`
#[doc(alias("llvm.aarch64.sve.lsr.nxv16i8", "llvm.aarch64.sve.lsr", "lsr", "svlsr_n_u8_m", "svlsr_n_u8_z", "svlsr_u8_m", "svlsr_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsr_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsr.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.lsr.nxv2i64`, which becomes `lsr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsr_n_u64_m`, `svlsr_n_u64_z`, `svlsr_u64_m`, `svlsr_u64_z`
#[doc(alias("llvm.aarch64.sve.lsr.nxv2i64", "llvm.aarch64.sve.lsr", "lsr", "svlsr_n_u64_m", "svlsr_n_u64_z", "svlsr_u64_m", "svlsr_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsr_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsr.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsr.nxv4i32`, which becomes `lsr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsr_n_u32_m`, `svlsr_n_u32_z`, `svlsr_u32_m`, `svlsr_u32_z`
#[doc(alias("llvm.aarch64.sve.lsr.nxv4i32", "llvm.aarch64.sve.lsr", "lsr", "svlsr_n_u32_m", "svlsr_n_u32_z", "svlsr_u32_m", "svlsr_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsr_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsr.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsr.nxv8i16`, which becomes `lsr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsr_n_u16_m`, `svlsr_n_u16_z`, `svlsr_u16_m`, `svlsr_u16_z`
#[doc(alias("llvm.aarch64.sve.lsr.nxv8i16", "llvm.aarch64.sve.lsr", "lsr", "svlsr_n_u16_m", "svlsr_n_u16_z", "svlsr_u16_m", "svlsr_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsr_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsr.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsr.u.nxv16i8`, which becomes `lsr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsr_n_u8_x`, `svlsr_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.lsr.u.nxv16i8", "llvm.aarch64.sve.lsr.u", "lsr", "svlsr_n_u8_x", "svlsr_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_lsr_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.lsr.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.lsr.u.nxv2i64`, which becomes `lsr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsr_n_u64_x`, `svlsr_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.lsr.u.nxv2i64", "llvm.aarch64.sve.lsr.u", "lsr", "svlsr_n_u64_x", "svlsr_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_lsr_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.lsr.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsr.u.nxv4i32`, which becomes `lsr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsr_n_u32_x`, `svlsr_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.lsr.u.nxv4i32", "llvm.aarch64.sve.lsr.u", "lsr", "svlsr_n_u32_x", "svlsr_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_lsr_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.lsr.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsr.u.nxv8i16`, which becomes `lsr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsr_n_u16_x`, `svlsr_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.lsr.u.nxv8i16", "llvm.aarch64.sve.lsr.u", "lsr", "svlsr_n_u16_x", "svlsr_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_lsr_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.lsr.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsr.wide.nxv16i8`, which becomes `lsr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsr_wide_n_u8_m`, `svlsr_wide_n_u8_x`, `svlsr_wide_n_u8_z`, `svlsr_wide_u8_m`, `svlsr_wide_u8_x`, `svlsr_wide_u8_z`
#[doc(alias("llvm.aarch64.sve.lsr.wide.nxv16i8", "llvm.aarch64.sve.lsr.wide", "lsr", "svlsr_wide_n_u8_m", "svlsr_wide_n_u8_x", "svlsr_wide_n_u8_z", "svlsr_wide_u8_m", "svlsr_wide_u8_x", "svlsr_wide_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsr_wide_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv2i64) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsr.wide.nxv16i8", fn(nxv16i1, nxv16i8, nxv2i64) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.lsr.wide.nxv4i32`, which becomes `lsr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsr_wide_n_u32_m`, `svlsr_wide_n_u32_x`, `svlsr_wide_n_u32_z`, `svlsr_wide_u32_m`, `svlsr_wide_u32_x`, `svlsr_wide_u32_z`
#[doc(alias("llvm.aarch64.sve.lsr.wide.nxv4i32", "llvm.aarch64.sve.lsr.wide", "lsr", "svlsr_wide_n_u32_m", "svlsr_wide_n_u32_x", "svlsr_wide_n_u32_z", "svlsr_wide_u32_m", "svlsr_wide_u32_x", "svlsr_wide_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsr_wide_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsr.wide.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv2i64) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.lsr.wide.nxv8i16`, which becomes `lsr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlsr_wide_n_u16_m`, `svlsr_wide_n_u16_x`, `svlsr_wide_n_u16_z`, `svlsr_wide_u16_m`, `svlsr_wide_u16_x`, `svlsr_wide_u16_z`
#[doc(alias("llvm.aarch64.sve.lsr.wide.nxv8i16", "llvm.aarch64.sve.lsr.wide", "lsr", "svlsr_wide_n_u16_m", "svlsr_wide_n_u16_x", "svlsr_wide_n_u16_z", "svlsr_wide_u16_m", "svlsr_wide_u16_x", "svlsr_wide_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lsr_wide_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv2i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lsr.wide.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv2i64) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.mad.nxv16i8`, which becomes `mad`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_n_s8_m`, `svmad_n_s8_z`, `svmad_n_u8_m`, `svmad_n_u8_z`, `svmad_s8_m`, `svmad_s8_z`, `svmad_u8_m`, `svmad_u8_z`
#[doc(alias("llvm.aarch64.sve.mad.nxv16i8", "llvm.aarch64.sve.mad", "mad", "svmad_n_s8_m", "svmad_n_s8_z", "svmad_n_u8_m", "svmad_n_u8_z", "svmad_s8_m", "svmad_s8_z", "svmad_u8_m", "svmad_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mad_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8, a3: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mad.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mad.nxv2i64`, which becomes `mad`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_n_s64_m`, `svmad_n_s64_z`, `svmad_n_u64_m`, `svmad_n_u64_z`, `svmad_s64_m`, `svmad_s64_z`, `svmad_u64_m`, `svmad_u64_z`
#[doc(alias("llvm.aarch64.sve.mad.nxv2i64", "llvm.aarch64.sve.mad", "mad", "svmad_n_s64_m", "svmad_n_s64_z", "svmad_n_u64_m", "svmad_n_u64_z", "svmad_s64_m", "svmad_s64_z", "svmad_u64_m", "svmad_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mad_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64, a3: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mad.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mad.nxv4i32`, which becomes `mad`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_n_s32_m`, `svmad_n_s32_z`, `svmad_n_u32_m`, `svmad_n_u32_z`, `svmad_s32_m`, `svmad_s32_z`, `svmad_u32_m`, `svmad_u32_z`
#[doc(alias("llvm.aarch64.sve.mad.nxv4i32", "llvm.aarch64.sve.mad", "mad", "svmad_n_s32_m", "svmad_n_s32_z", "svmad_n_u32_m", "svmad_n_u32_z", "svmad_s32_m", "svmad_s32_z", "svmad_u32_m", "svmad_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mad_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32, a3: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mad.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mad.nxv8i16`, which becomes `mad`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_n_s16_m`, `svmad_n_s16_z`, `svmad_n_u16_m`, `svmad_n_u16_z`, `svmad_s16_m`, `svmad_s16_z`, `svmad_u16_m`, `svmad_u16_z`
#[doc(alias("llvm.aarch64.sve.mad.nxv8i16", "llvm.aarch64.sve.mad", "mad", "svmad_n_s16_m", "svmad_n_s16_z", "svmad_n_u16_m", "svmad_n_u16_z", "svmad_s16_m", "svmad_s16_z", "svmad_u16_m", "svmad_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mad_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16, a3: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mad.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.match.nxv16i8`, which becomes `match`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmatch_s8`, `svmatch_u8`
#[doc(alias("llvm.aarch64.sve.match.nxv16i8", "llvm.aarch64.sve.match", "match", "svmatch_s8", "svmatch_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_match_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.match.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.match.nxv8i16`, which becomes `match`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svmatch_s16`, `svmatch_u16`
#[doc(alias("llvm.aarch64.sve.match.nxv8i16", "llvm.aarch64.sve.match", "match", "svmatch_s16", "svmatch_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_match_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.match.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.mla.lane.nxv2i64`, which becomes `mla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `sve2`
/// - In C: `svmla_lane_s64`, `svmla_lane_u64`
#[doc(alias("llvm.aarch64.sve.mla.lane.nxv2i64", "llvm.aarch64.sve.mla.lane", "mla", "svmla_lane_s64", "svmla_lane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_mla_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::sve_mla_lane_nxv2i64: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mla.lane.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.mla.lane.nxv4i32`, which becomes `mla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmla_lane_s32`, `svmla_lane_u32`
#[doc(alias("llvm.aarch64.sve.mla.lane.nxv4i32", "llvm.aarch64.sve.mla.lane", "mla", "svmla_lane_s32", "svmla_lane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_mla_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_mla_lane_nxv4i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mla.lane.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.mla.lane.nxv8i16`, which becomes `mla`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmla_lane_s16`, `svmla_lane_u16`
#[doc(alias("llvm.aarch64.sve.mla.lane.nxv8i16", "llvm.aarch64.sve.mla.lane", "mla", "svmla_lane_s16", "svmla_lane_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_mla_lane_nxv8i16<const IMM3: i32>(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_mla_lane_nxv8i16: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mla.lane.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.mla.nxv16i8`, which becomes `mla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmla_n_s8_m`, `svmla_n_s8_z`, `svmla_n_u8_m`, `svmla_n_u8_z`, `svmla_s8_m`, `svmla_s8_z`, `svmla_u8_m`, `svmla_u8_z`
#[doc(alias("llvm.aarch64.sve.mla.nxv16i8", "llvm.aarch64.sve.mla", "mla", "svmla_n_s8_m", "svmla_n_s8_z", "svmla_n_u8_m", "svmla_n_u8_z", "svmla_s8_m", "svmla_s8_z", "svmla_u8_m", "svmla_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mla_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8, a3: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mla.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mla.nxv2i64`, which becomes `mla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmla_n_s64_m`, `svmla_n_s64_z`, `svmla_n_u64_m`, `svmla_n_u64_z`, `svmla_s64_m`, `svmla_s64_z`, `svmla_u64_m`, `svmla_u64_z`
#[doc(alias("llvm.aarch64.sve.mla.nxv2i64", "llvm.aarch64.sve.mla", "mla", "svmla_n_s64_m", "svmla_n_s64_z", "svmla_n_u64_m", "svmla_n_u64_z", "svmla_s64_m", "svmla_s64_z", "svmla_u64_m", "svmla_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mla_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64, a3: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mla.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mla.nxv4i32`, which becomes `mla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmla_n_s32_m`, `svmla_n_s32_z`, `svmla_n_u32_m`, `svmla_n_u32_z`, `svmla_s32_m`, `svmla_s32_z`, `svmla_u32_m`, `svmla_u32_z`
#[doc(alias("llvm.aarch64.sve.mla.nxv4i32", "llvm.aarch64.sve.mla", "mla", "svmla_n_s32_m", "svmla_n_s32_z", "svmla_n_u32_m", "svmla_n_u32_z", "svmla_s32_m", "svmla_s32_z", "svmla_u32_m", "svmla_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mla_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32, a3: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mla.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mla.nxv8i16`, which becomes `mla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmla_n_s16_m`, `svmla_n_s16_z`, `svmla_n_u16_m`, `svmla_n_u16_z`, `svmla_s16_m`, `svmla_s16_z`, `svmla_u16_m`, `svmla_u16_z`
#[doc(alias("llvm.aarch64.sve.mla.nxv8i16", "llvm.aarch64.sve.mla", "mla", "svmla_n_s16_m", "svmla_n_s16_z", "svmla_n_u16_m", "svmla_n_u16_z", "svmla_s16_m", "svmla_s16_z", "svmla_u16_m", "svmla_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mla_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16, a3: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mla.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mla.u.nxv16i8`, which becomes `mla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_n_s8_x`, `svmad_n_u8_x`, `svmad_s8_x`, `svmad_u8_x`, `svmla_n_s8_x`, `svmla_n_u8_x`, `svmla_s8_x`, `svmla_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.mla.u.nxv16i8", "llvm.aarch64.sve.mla.u", "mla", "svmad_n_s8_x", "svmad_n_u8_x", "svmad_s8_x", "svmad_u8_x", "svmla_n_s8_x", "svmla_n_u8_x", "svmla_s8_x", "svmla_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_mla_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8, a3: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.mla.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mla.u.nxv2i64`, which becomes `mla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_n_s64_x`, `svmad_n_u64_x`, `svmad_s64_x`, `svmad_u64_x`, `svmla_n_s64_x`, `svmla_n_u64_x`, `svmla_s64_x`, `svmla_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.mla.u.nxv2i64", "llvm.aarch64.sve.mla.u", "mla", "svmad_n_s64_x", "svmad_n_u64_x", "svmad_s64_x", "svmad_u64_x", "svmla_n_s64_x", "svmla_n_u64_x", "svmla_s64_x", "svmla_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_mla_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64, a3: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.mla.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mla.u.nxv4i32`, which becomes `mla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_n_s32_x`, `svmad_n_u32_x`, `svmad_s32_x`, `svmad_u32_x`, `svmla_n_s32_x`, `svmla_n_u32_x`, `svmla_s32_x`, `svmla_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.mla.u.nxv4i32", "llvm.aarch64.sve.mla.u", "mla", "svmad_n_s32_x", "svmad_n_u32_x", "svmad_s32_x", "svmad_u32_x", "svmla_n_s32_x", "svmla_n_u32_x", "svmla_s32_x", "svmla_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_mla_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32, a3: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.mla.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mla.u.nxv8i16`, which becomes `mla`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmad_n_s16_x`, `svmad_n_u16_x`, `svmad_s16_x`, `svmad_u16_x`, `svmla_n_s16_x`, `svmla_n_u16_x`, `svmla_s16_x`, `svmla_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.mla.u.nxv8i16", "llvm.aarch64.sve.mla.u", "mla", "svmad_n_s16_x", "svmad_n_u16_x", "svmad_s16_x", "svmad_u16_x", "svmla_n_s16_x", "svmla_n_u16_x", "svmla_s16_x", "svmla_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_mla_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16, a3: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.mla.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mls.lane.nxv2i64`, which becomes `mls`. Needs `nightly`.
///
/// - `IMM3`: 0 to 1
/// - Features: `sve2`
/// - In C: `svmls_lane_s64`, `svmls_lane_u64`
#[doc(alias("llvm.aarch64.sve.mls.lane.nxv2i64", "llvm.aarch64.sve.mls.lane", "mls", "svmls_lane_s64", "svmls_lane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_mls_lane_nxv2i64<const IMM3: i32>(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    const { check(IMM3 >= 0 && IMM3 <= 1, "aarch64::sve_mls_lane_nxv2i64: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mls.lane.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.mls.lane.nxv4i32`, which becomes `mls`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmls_lane_s32`, `svmls_lane_u32`
#[doc(alias("llvm.aarch64.sve.mls.lane.nxv4i32", "llvm.aarch64.sve.mls.lane", "mls", "svmls_lane_s32", "svmls_lane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_mls_lane_nxv4i32<const IMM3: i32>(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_mls_lane_nxv4i32: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mls.lane.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.mls.lane.nxv8i16`, which becomes `mls`. Needs `nightly`.
///
/// - `IMM3`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmls_lane_s16`, `svmls_lane_u16`
#[doc(alias("llvm.aarch64.sve.mls.lane.nxv8i16", "llvm.aarch64.sve.mls.lane", "mls", "svmls_lane_s16", "svmls_lane_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_mls_lane_nxv8i16<const IMM3: i32>(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    const { check(IMM3 >= 0 && IMM3 <= 7, "aarch64::sve_mls_lane_nxv8i16: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mls.lane.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.mls.nxv16i8`, which becomes `mls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_n_s8_m`, `svmls_n_s8_z`, `svmls_n_u8_m`, `svmls_n_u8_z`, `svmls_s8_m`, `svmls_s8_z`, `svmls_u8_m`, `svmls_u8_z`
#[doc(alias("llvm.aarch64.sve.mls.nxv16i8", "llvm.aarch64.sve.mls", "mls", "svmls_n_s8_m", "svmls_n_s8_z", "svmls_n_u8_m", "svmls_n_u8_z", "svmls_s8_m", "svmls_s8_z", "svmls_u8_m", "svmls_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mls_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8, a3: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mls.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mls.nxv2i64`, which becomes `mls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_n_s64_m`, `svmls_n_s64_z`, `svmls_n_u64_m`, `svmls_n_u64_z`, `svmls_s64_m`, `svmls_s64_z`, `svmls_u64_m`, `svmls_u64_z`
#[doc(alias("llvm.aarch64.sve.mls.nxv2i64", "llvm.aarch64.sve.mls", "mls", "svmls_n_s64_m", "svmls_n_s64_z", "svmls_n_u64_m", "svmls_n_u64_z", "svmls_s64_m", "svmls_s64_z", "svmls_u64_m", "svmls_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mls_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64, a3: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mls.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mls.nxv4i32`, which becomes `mls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_n_s32_m`, `svmls_n_s32_z`, `svmls_n_u32_m`, `svmls_n_u32_z`, `svmls_s32_m`, `svmls_s32_z`, `svmls_u32_m`, `svmls_u32_z`
#[doc(alias("llvm.aarch64.sve.mls.nxv4i32", "llvm.aarch64.sve.mls", "mls", "svmls_n_s32_m", "svmls_n_s32_z", "svmls_n_u32_m", "svmls_n_u32_z", "svmls_s32_m", "svmls_s32_z", "svmls_u32_m", "svmls_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mls_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32, a3: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mls.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mls.nxv8i16`, which becomes `mls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_n_s16_m`, `svmls_n_s16_z`, `svmls_n_u16_m`, `svmls_n_u16_z`, `svmls_s16_m`, `svmls_s16_z`, `svmls_u16_m`, `svmls_u16_z`
#[doc(alias("llvm.aarch64.sve.mls.nxv8i16", "llvm.aarch64.sve.mls", "mls", "svmls_n_s16_m", "svmls_n_s16_z", "svmls_n_u16_m", "svmls_n_u16_z", "svmls_s16_m", "svmls_s16_z", "svmls_u16_m", "svmls_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mls_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16, a3: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mls.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mls.u.nxv16i8`, which becomes `mls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_n_s8_x`, `svmls_n_u8_x`, `svmls_s8_x`, `svmls_u8_x`, `svmsb_n_s8_x`, `svmsb_n_u8_x`, `svmsb_s8_x`, `svmsb_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.mls.u.nxv16i8", "llvm.aarch64.sve.mls.u", "mls", "svmls_n_s8_x", "svmls_n_u8_x", "svmls_s8_x", "svmls_u8_x", "svmsb_n_s8_x", "svmsb_n_u8_x", "svmsb_s8_x", "svmsb_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_mls_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8, a3: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.mls.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mls.u.nxv2i64`, which becomes `mls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_n_s64_x`, `svmls_n_u64_x`, `svmls_s64_x`, `svmls_u64_x`, `svmsb_n_s64_x`, `svmsb_n_u64_x`, `svmsb_s64_x`, `svmsb_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.mls.u.nxv2i64", "llvm.aarch64.sve.mls.u", "mls", "svmls_n_s64_x", "svmls_n_u64_x", "svmls_s64_x", "svmls_u64_x", "svmsb_n_s64_x", "svmsb_n_u64_x", "svmsb_s64_x", "svmsb_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_mls_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64, a3: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.mls.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mls.u.nxv4i32`, which becomes `mls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_n_s32_x`, `svmls_n_u32_x`, `svmls_s32_x`, `svmls_u32_x`, `svmsb_n_s32_x`, `svmsb_n_u32_x`, `svmsb_s32_x`, `svmsb_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.mls.u.nxv4i32", "llvm.aarch64.sve.mls.u", "mls", "svmls_n_s32_x", "svmls_n_u32_x", "svmls_s32_x", "svmls_u32_x", "svmsb_n_s32_x", "svmsb_n_u32_x", "svmsb_s32_x", "svmsb_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_mls_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32, a3: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.mls.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mls.u.nxv8i16`, which becomes `mls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmls_n_s16_x`, `svmls_n_u16_x`, `svmls_s16_x`, `svmls_u16_x`, `svmsb_n_s16_x`, `svmsb_n_u16_x`, `svmsb_s16_x`, `svmsb_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.mls.u.nxv8i16", "llvm.aarch64.sve.mls.u", "mls", "svmls_n_s16_x", "svmls_n_u16_x", "svmls_s16_x", "svmls_u16_x", "svmsb_n_s16_x", "svmsb_n_u16_x", "svmsb_s16_x", "svmsb_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_mls_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16, a3: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.mls.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.msb.nxv16i8`, which becomes `msb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmsb_n_s8_m`, `svmsb_n_s8_z`, `svmsb_n_u8_m`, `svmsb_n_u8_z`, `svmsb_s8_m`, `svmsb_s8_z`, `svmsb_u8_m`, `svmsb_u8_z`
#[doc(alias("llvm.aarch64.sve.msb.nxv16i8", "llvm.aarch64.sve.msb", "msb", "svmsb_n_s8_m", "svmsb_n_s8_z", "svmsb_n_u8_m", "svmsb_n_u8_z", "svmsb_s8_m", "svmsb_s8_z", "svmsb_u8_m", "svmsb_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_msb_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8, a3: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.msb.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.msb.nxv2i64`, which becomes `msb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmsb_n_s64_m`, `svmsb_n_s64_z`, `svmsb_n_u64_m`, `svmsb_n_u64_z`, `svmsb_s64_m`, `svmsb_s64_z`, `svmsb_u64_m`, `svmsb_u64_z`
#[doc(alias("llvm.aarch64.sve.msb.nxv2i64", "llvm.aarch64.sve.msb", "msb", "svmsb_n_s64_m", "svmsb_n_s64_z", "svmsb_n_u64_m", "svmsb_n_u64_z", "svmsb_s64_m", "svmsb_s64_z", "svmsb_u64_m", "svmsb_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_msb_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64, a3: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.msb.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.msb.nxv4i32`, which becomes `msb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmsb_n_s32_m`, `svmsb_n_s32_z`, `svmsb_n_u32_m`, `svmsb_n_u32_z`, `svmsb_s32_m`, `svmsb_s32_z`, `svmsb_u32_m`, `svmsb_u32_z`
#[doc(alias("llvm.aarch64.sve.msb.nxv4i32", "llvm.aarch64.sve.msb", "msb", "svmsb_n_s32_m", "svmsb_n_s32_z", "svmsb_n_u32_m", "svmsb_n_u32_z", "svmsb_s32_m", "svmsb_s32_z", "svmsb_u32_m", "svmsb_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_msb_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32, a3: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.msb.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.msb.nxv8i16`, which becomes `msb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmsb_n_s16_m`, `svmsb_n_s16_z`, `svmsb_n_u16_m`, `svmsb_n_u16_z`, `svmsb_s16_m`, `svmsb_s16_z`, `svmsb_u16_m`, `svmsb_u16_z`
#[doc(alias("llvm.aarch64.sve.msb.nxv8i16", "llvm.aarch64.sve.msb", "msb", "svmsb_n_s16_m", "svmsb_n_s16_z", "svmsb_n_u16_m", "svmsb_n_u16_z", "svmsb_s16_m", "svmsb_s16_z", "svmsb_u16_m", "svmsb_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_msb_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16, a3: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.msb.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.mul.lane.nxv2i64`, which becomes `mul`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `sve2`
/// - In C: `svmul_lane_s64`, `svmul_lane_u64`
#[doc(alias("llvm.aarch64.sve.mul.lane.nxv2i64", "llvm.aarch64.sve.mul.lane", "mul", "svmul_lane_s64", "svmul_lane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_mul_lane_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::sve_mul_lane_nxv2i64: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mul.lane.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.mul.lane.nxv4i32`, which becomes `mul`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sve2`
/// - In C: `svmul_lane_s32`, `svmul_lane_u32`
#[doc(alias("llvm.aarch64.sve.mul.lane.nxv4i32", "llvm.aarch64.sve.mul.lane", "mul", "svmul_lane_s32", "svmul_lane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_mul_lane_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_mul_lane_nxv4i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mul.lane.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.mul.lane.nxv8i16`, which becomes `mul`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve2`
/// - In C: `svmul_lane_s16`, `svmul_lane_u16`
#[doc(alias("llvm.aarch64.sve.mul.lane.nxv8i16", "llvm.aarch64.sve.mul.lane", "mul", "svmul_lane_s16", "svmul_lane_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_mul_lane_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_mul_lane_nxv8i16: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mul.lane.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.mul.nxv16i8`, which becomes `mul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_n_s8_m`, `svmul_n_s8_z`, `svmul_n_u8_m`, `svmul_n_u8_z`, `svmul_s8_m`, `svmul_s8_z`, `svmul_u8_m`, `svmul_u8_z`
#[doc(alias("llvm.aarch64.sve.mul.nxv16i8", "llvm.aarch64.sve.mul", "mul", "svmul_n_s8_m", "svmul_n_s8_z", "svmul_n_u8_m", "svmul_n_u8_z", "svmul_s8_m", "svmul_s8_z", "svmul_u8_m", "svmul_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mul_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mul.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.mul.nxv2i64`, which becomes `mul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_n_s64_m`, `svmul_n_s64_z`, `svmul_n_u64_m`, `svmul_n_u64_z`, `svmul_s64_m`, `svmul_s64_z`, `svmul_u64_m`, `svmul_u64_z`
#[doc(alias("llvm.aarch64.sve.mul.nxv2i64", "llvm.aarch64.sve.mul", "mul", "svmul_n_s64_m", "svmul_n_s64_z", "svmul_n_u64_m", "svmul_n_u64_z", "svmul_s64_m", "svmul_s64_z", "svmul_u64_m", "svmul_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mul_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mul.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.mul.nxv4i32`, which becomes `mul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_n_s32_m`, `svmul_n_s32_z`, `svmul_n_u32_m`, `svmul_n_u32_z`, `svmul_s32_m`, `svmul_s32_z`, `svmul_u32_m`, `svmul_u32_z`
#[doc(alias("llvm.aarch64.sve.mul.nxv4i32", "llvm.aarch64.sve.mul", "mul", "svmul_n_s32_m", "svmul_n_s32_z", "svmul_n_u32_m", "svmul_n_u32_z", "svmul_s32_m", "svmul_s32_z", "svmul_u32_m", "svmul_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mul_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mul.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.mul.nxv8i16`, which becomes `mul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_n_s16_m`, `svmul_n_s16_z`, `svmul_n_u16_m`, `svmul_n_u16_z`, `svmul_s16_m`, `svmul_s16_z`, `svmul_u16_m`, `svmul_u16_z`
#[doc(alias("llvm.aarch64.sve.mul.nxv8i16", "llvm.aarch64.sve.mul", "mul", "svmul_n_s16_m", "svmul_n_s16_z", "svmul_n_u16_m", "svmul_n_u16_z", "svmul_s16_m", "svmul_s16_z", "svmul_u16_m", "svmul_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_mul_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.mul.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.mul.u.nxv16i8`, which becomes `mul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_n_s8_x`, `svmul_n_u8_x`, `svmul_s8_x`, `svmul_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.mul.u.nxv16i8", "llvm.aarch64.sve.mul.u", "mul", "svmul_n_s8_x", "svmul_n_u8_x", "svmul_s8_x", "svmul_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_mul_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.mul.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.mul.u.nxv2i64`, which becomes `mul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_n_s64_x`, `svmul_n_u64_x`, `svmul_s64_x`, `svmul_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.mul.u.nxv2i64", "llvm.aarch64.sve.mul.u", "mul", "svmul_n_s64_x", "svmul_n_u64_x", "svmul_s64_x", "svmul_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_mul_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.mul.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.mul.u.nxv4i32`, which becomes `mul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_n_s32_x`, `svmul_n_u32_x`, `svmul_s32_x`, `svmul_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.mul.u.nxv4i32", "llvm.aarch64.sve.mul.u", "mul", "svmul_n_s32_x", "svmul_n_u32_x", "svmul_s32_x", "svmul_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_mul_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.mul.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.mul.u.nxv8i16`, which becomes `mul`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svmul_n_s16_x`, `svmul_n_u16_x`, `svmul_s16_x`, `svmul_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.mul.u.nxv8i16", "llvm.aarch64.sve.mul.u", "mul", "svmul_n_s16_x", "svmul_n_u16_x", "svmul_s16_x", "svmul_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_mul_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.mul.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.nbsl.nxv16i8`, which becomes `nbsl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svnbsl_n_s8`, `svnbsl_n_u8`, `svnbsl_s8`, `svnbsl_u8`
#[doc(alias("llvm.aarch64.sve.nbsl.nxv16i8", "llvm.aarch64.sve.nbsl", "nbsl", "svnbsl_n_s8", "svnbsl_n_u8", "svnbsl_s8", "svnbsl_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_nbsl_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nbsl.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.nbsl.nxv2i64`, which becomes `nbsl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svnbsl_n_s64`, `svnbsl_n_u64`, `svnbsl_s64`, `svnbsl_u64`
#[doc(alias("llvm.aarch64.sve.nbsl.nxv2i64", "llvm.aarch64.sve.nbsl", "nbsl", "svnbsl_n_s64", "svnbsl_n_u64", "svnbsl_s64", "svnbsl_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_nbsl_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nbsl.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.nbsl.nxv4i32`, which becomes `nbsl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svnbsl_n_s32`, `svnbsl_n_u32`, `svnbsl_s32`, `svnbsl_u32`
#[doc(alias("llvm.aarch64.sve.nbsl.nxv4i32", "llvm.aarch64.sve.nbsl", "nbsl", "svnbsl_n_s32", "svnbsl_n_u32", "svnbsl_s32", "svnbsl_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_nbsl_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nbsl.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.nbsl.nxv8i16`, which becomes `nbsl`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svnbsl_n_s16`, `svnbsl_n_u16`, `svnbsl_s16`, `svnbsl_u16`
#[doc(alias("llvm.aarch64.sve.nbsl.nxv8i16", "llvm.aarch64.sve.nbsl", "nbsl", "svnbsl_n_s16", "svnbsl_n_u16", "svnbsl_s16", "svnbsl_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_nbsl_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nbsl.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.neg.nxv16i8`, which becomes `neg`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svneg_s8_m`, `svneg_s8_x`, `svneg_s8_z`
#[doc(alias("llvm.aarch64.sve.neg.nxv16i8", "llvm.aarch64.sve.neg", "neg", "svneg_s8_m", "svneg_s8_x", "svneg_s8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_neg_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.neg.nxv16i8", fn(nxv16i8, nxv16i1, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.neg.nxv2i64`, which becomes `neg`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svneg_s64_m`, `svneg_s64_x`, `svneg_s64_z`
#[doc(alias("llvm.aarch64.sve.neg.nxv2i64", "llvm.aarch64.sve.neg", "neg", "svneg_s64_m", "svneg_s64_x", "svneg_s64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_neg_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.neg.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.neg.nxv4i32`, which becomes `neg`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svneg_s32_m`, `svneg_s32_x`, `svneg_s32_z`
#[doc(alias("llvm.aarch64.sve.neg.nxv4i32", "llvm.aarch64.sve.neg", "neg", "svneg_s32_m", "svneg_s32_x", "svneg_s32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_neg_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.neg.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.neg.nxv8i16`, which becomes `neg`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svneg_s16_m`, `svneg_s16_x`, `svneg_s16_z`
#[doc(alias("llvm.aarch64.sve.neg.nxv8i16", "llvm.aarch64.sve.neg", "neg", "svneg_s16_m", "svneg_s16_x", "svneg_s16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_neg_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.neg.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.nmatch.nxv16i8`, which becomes `nmatch`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svnmatch_s8`, `svnmatch_u8`
#[doc(alias("llvm.aarch64.sve.nmatch.nxv16i8", "llvm.aarch64.sve.nmatch", "nmatch", "svnmatch_s8", "svnmatch_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_nmatch_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nmatch.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.nmatch.nxv8i16`, which becomes `nmatch`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svnmatch_s16`, `svnmatch_u16`
#[doc(alias("llvm.aarch64.sve.nmatch.nxv8i16", "llvm.aarch64.sve.nmatch", "nmatch", "svnmatch_s16", "svnmatch_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_nmatch_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nmatch.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.not.nxv16i8`, which becomes `not`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnot_s8_m`, `svnot_s8_x`, `svnot_s8_z`, `svnot_u8_m`, `svnot_u8_x`, `svnot_u8_z`
#[doc(alias("llvm.aarch64.sve.not.nxv16i8", "llvm.aarch64.sve.not", "not", "svnot_s8_m", "svnot_s8_x", "svnot_s8_z", "svnot_u8_m", "svnot_u8_x", "svnot_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_not_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.not.nxv16i8", fn(nxv16i8, nxv16i1, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.not.nxv2i64`, which becomes `not`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnot_s64_m`, `svnot_s64_x`, `svnot_s64_z`, `svnot_u64_m`, `svnot_u64_x`, `svnot_u64_z`
#[doc(alias("llvm.aarch64.sve.not.nxv2i64", "llvm.aarch64.sve.not", "not", "svnot_s64_m", "svnot_s64_x", "svnot_s64_z", "svnot_u64_m", "svnot_u64_x", "svnot_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_not_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.not.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.not.nxv4i32`, which becomes `not`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnot_s32_m`, `svnot_s32_x`, `svnot_s32_z`, `svnot_u32_m`, `svnot_u32_x`, `svnot_u32_z`
#[doc(alias("llvm.aarch64.sve.not.nxv4i32", "llvm.aarch64.sve.not", "not", "svnot_s32_m", "svnot_s32_x", "svnot_s32_z", "svnot_u32_m", "svnot_u32_x", "svnot_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_not_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.not.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.not.nxv8i16`, which becomes `not`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnot_s16_m`, `svnot_s16_x`, `svnot_s16_z`, `svnot_u16_m`, `svnot_u16_x`, `svnot_u16_z`
#[doc(alias("llvm.aarch64.sve.not.nxv8i16", "llvm.aarch64.sve.not", "not", "svnot_s16_m", "svnot_s16_x", "svnot_s16_z", "svnot_u16_m", "svnot_u16_x", "svnot_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_not_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.not.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.orqv.v16i8.nxv16i8`, which becomes `orqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svorqv_s8`, `svorqv_u8`
#[doc(alias("llvm.aarch64.sve.orqv.v16i8.nxv16i8", "llvm.aarch64.sve.orqv", "orqv", "svorqv_s8", "svorqv_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_orqv_v16i8_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orqv.v16i8.nxv16i8", fn(nxv16i1, nxv16i8) -> Simd<i8, 16>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.orqv.v2i64.nxv2i64`, which becomes `orqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svorqv_s64`, `svorqv_u64`
#[doc(alias("llvm.aarch64.sve.orqv.v2i64.nxv2i64", "llvm.aarch64.sve.orqv", "orqv", "svorqv_s64", "svorqv_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_orqv_v2i64_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orqv.v2i64.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> Simd<i64, 2>);
        transmute(intrinsic(sve::to_nxv2i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.orqv.v4i32.nxv4i32`, which becomes `orqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svorqv_s32`, `svorqv_u32`
#[doc(alias("llvm.aarch64.sve.orqv.v4i32.nxv4i32", "llvm.aarch64.sve.orqv", "orqv", "svorqv_s32", "svorqv_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_orqv_v4i32_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orqv.v4i32.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> Simd<i32, 4>);
        transmute(intrinsic(sve::to_nxv4i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.orqv.v8i16.nxv8i16`, which becomes `orqv`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svorqv_s16`, `svorqv_u16`
#[doc(alias("llvm.aarch64.sve.orqv.v8i16.nxv8i16", "llvm.aarch64.sve.orqv", "orqv", "svorqv_s16", "svorqv_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_orqv_v8i16_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orqv.v8i16.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> Simd<i16, 8>);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.orr.nxv16i8`, which becomes `orr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorr_n_s8_m`, `svorr_n_s8_z`, `svorr_n_u8_m`, `svorr_n_u8_z`, `svorr_s8_m`, `svorr_s8_z`, `svorr_u8_m`, `svorr_u8_z`
#[doc(alias("llvm.aarch64.sve.orr.nxv16i8", "llvm.aarch64.sve.orr", "orr", "svorr_n_s8_m", "svorr_n_s8_z", "svorr_n_u8_m", "svorr_n_u8_z", "svorr_s8_m", "svorr_s8_z", "svorr_u8_m", "svorr_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orr_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orr.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.orr.nxv2i64`, which becomes `orr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorr_n_s64_m`, `svorr_n_s64_z`, `svorr_n_u64_m`, `svorr_n_u64_z`, `svorr_s64_m`, `svorr_s64_z`, `svorr_u64_m`, `svorr_u64_z`
#[doc(alias("llvm.aarch64.sve.orr.nxv2i64", "llvm.aarch64.sve.orr", "orr", "svorr_n_s64_m", "svorr_n_s64_z", "svorr_n_u64_m", "svorr_n_u64_z", "svorr_s64_m", "svorr_s64_z", "svorr_u64_m", "svorr_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orr_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orr.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.orr.nxv4i32`, which becomes `orr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorr_n_s32_m`, `svorr_n_s32_z`, `svorr_n_u32_m`, `svorr_n_u32_z`, `svorr_s32_m`, `svorr_s32_z`, `svorr_u32_m`, `svorr_u32_z`
#[doc(alias("llvm.aarch64.sve.orr.nxv4i32", "llvm.aarch64.sve.orr", "orr", "svorr_n_s32_m", "svorr_n_s32_z", "svorr_n_u32_m", "svorr_n_u32_z", "svorr_s32_m", "svorr_s32_z", "svorr_u32_m", "svorr_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orr_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orr.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.orr.nxv8i16`, which becomes `orr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorr_n_s16_m`, `svorr_n_s16_z`, `svorr_n_u16_m`, `svorr_n_u16_z`, `svorr_s16_m`, `svorr_s16_z`, `svorr_u16_m`, `svorr_u16_z`
#[doc(alias("llvm.aarch64.sve.orr.nxv8i16", "llvm.aarch64.sve.orr", "orr", "svorr_n_s16_m", "svorr_n_s16_z", "svorr_n_u16_m", "svorr_n_u16_z", "svorr_s16_m", "svorr_s16_z", "svorr_u16_m", "svorr_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orr_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orr.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.orr.u.nxv16i8`, which becomes `orr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorr_n_s8_x`, `svorr_n_u8_x`, `svorr_s8_x`, `svorr_u8_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.orr.u.nxv16i8", "llvm.aarch64.sve.orr.u", "orr", "svorr_n_s8_x", "svorr_n_u8_x", "svorr_s8_x", "svorr_u8_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_orr_u_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.orr.u.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.orr.u.nxv2i64`, which becomes `orr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorr_n_s64_x`, `svorr_n_u64_x`, `svorr_s64_x`, `svorr_u64_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.orr.u.nxv2i64", "llvm.aarch64.sve.orr.u", "orr", "svorr_n_s64_x", "svorr_n_u64_x", "svorr_s64_x", "svorr_u64_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_orr_u_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.orr.u.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.orr.u.nxv4i32`, which becomes `orr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorr_n_s32_x`, `svorr_n_u32_x`, `svorr_s32_x`, `svorr_u32_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.orr.u.nxv4i32", "llvm.aarch64.sve.orr.u", "orr", "svorr_n_s32_x", "svorr_n_u32_x", "svorr_s32_x", "svorr_u32_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_orr_u_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.orr.u.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.orr.u.nxv8i16`, which becomes `orr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorr_n_s16_x`, `svorr_n_u16_x`, `svorr_s16_x`, `svorr_u16_x`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.aarch64.sve.orr.u.nxv8i16", "llvm.aarch64.sve.orr.u", "orr", "svorr_n_s16_x", "svorr_n_u16_x", "svorr_s16_x", "svorr_u16_x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_orr_u_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.orr.u.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.orv.nxv16i8`, which becomes `orv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorv_s8`, `svorv_u8`
#[doc(alias("llvm.aarch64.sve.orv.nxv16i8", "llvm.aarch64.sve.orv", "orv", "svorv_s8", "svorv_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orv_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orv.nxv16i8", fn(nxv16i1, nxv16i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.orv.nxv2i64`, which becomes `orv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorv_s64`, `svorv_u64`
#[doc(alias("llvm.aarch64.sve.orv.nxv2i64", "llvm.aarch64.sve.orv", "orv", "svorv_s64", "svorv_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orv_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orv.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.orv.nxv4i32`, which becomes `orv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorv_s32`, `svorv_u32`
#[doc(alias("llvm.aarch64.sve.orv.nxv4i32", "llvm.aarch64.sve.orv", "orv", "svorv_s32", "svorv_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orv_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orv.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.orv.nxv8i16`, which becomes `orv`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorv_s16`, `svorv_u16`
#[doc(alias("llvm.aarch64.sve.orv.nxv8i16", "llvm.aarch64.sve.orv", "orv", "svorv_s16", "svorv_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orv_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orv.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.pmov.to.pred.lane.nxv16i8`, which becomes `pmov`. Needs `nightly`.
///
/// - `IMM1`: 0
/// - Features: `sve2p1`
/// - In C: `svpmov_lane_s8`, `svpmov_lane_u8`
#[doc(alias("llvm.aarch64.sve.pmov.to.pred.lane.nxv16i8", "llvm.aarch64.sve.pmov.to.pred.lane", "pmov", "svpmov_lane_s8", "svpmov_lane_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_pred_lane_nxv16i8<const IMM1: i32>(a0: nxv16i8) -> nxv16i1 {
    const { check(IMM1 == 0, "aarch64::sve_pmov_to_pred_lane_nxv16i8: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.pred.lane.nxv16i8", fn(nxv16i8, i32) -> nxv16i1);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.pmov.to.pred.lane.nxv2i64`, which becomes `pmov`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `sve2p1`
/// - In C: `svpmov_lane_s64`, `svpmov_lane_u64`
#[doc(alias("llvm.aarch64.sve.pmov.to.pred.lane.nxv2i64", "llvm.aarch64.sve.pmov.to.pred.lane", "pmov", "svpmov_lane_s64", "svpmov_lane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_pred_lane_nxv2i64<const IMM1: i32>(a0: nxv2i64) -> nxv16i1 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "aarch64::sve_pmov_to_pred_lane_nxv2i64: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.pred.lane.nxv2i64", fn(nxv2i64, i32) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, IMM1))
    }
}

/// `llvm.aarch64.sve.pmov.to.pred.lane.nxv4i32`, which becomes `pmov`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Features: `sve2p1`
/// - In C: `svpmov_lane_s32`, `svpmov_lane_u32`
#[doc(alias("llvm.aarch64.sve.pmov.to.pred.lane.nxv4i32", "llvm.aarch64.sve.pmov.to.pred.lane", "pmov", "svpmov_lane_s32", "svpmov_lane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_pred_lane_nxv4i32<const IMM1: i32>(a0: nxv4i32) -> nxv16i1 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "aarch64::sve_pmov_to_pred_lane_nxv4i32: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.pred.lane.nxv4i32", fn(nxv4i32, i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, IMM1))
    }
}

/// `llvm.aarch64.sve.pmov.to.pred.lane.nxv8i16`, which becomes `pmov`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - Features: `sve2p1`
/// - In C: `svpmov_lane_s16`, `svpmov_lane_u16`
#[doc(alias("llvm.aarch64.sve.pmov.to.pred.lane.nxv8i16", "llvm.aarch64.sve.pmov.to.pred.lane", "pmov", "svpmov_lane_s16", "svpmov_lane_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_pred_lane_nxv8i16<const IMM1: i32>(a0: nxv8i16) -> nxv16i1 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "aarch64::sve_pmov_to_pred_lane_nxv8i16: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.pred.lane.nxv8i16", fn(nxv8i16, i32) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, IMM1))
    }
}

/// `llvm.aarch64.sve.pmov.to.pred.lane.zero.nxv16i8`, which becomes `pmov`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svpmov_s8`, `svpmov_u8`
#[doc(alias("llvm.aarch64.sve.pmov.to.pred.lane.zero.nxv16i8", "llvm.aarch64.sve.pmov.to.pred.lane.zero", "pmov", "svpmov_s8", "svpmov_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_pred_lane_zero_nxv16i8(a0: nxv16i8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.pred.lane.zero.nxv16i8", fn(nxv16i8) -> nxv16i1);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.pmov.to.pred.lane.zero.nxv2i64`, which becomes `pmov`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svpmov_s64`, `svpmov_u64`
#[doc(alias("llvm.aarch64.sve.pmov.to.pred.lane.zero.nxv2i64", "llvm.aarch64.sve.pmov.to.pred.lane.zero", "pmov", "svpmov_s64", "svpmov_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_pred_lane_zero_nxv2i64(a0: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.pred.lane.zero.nxv2i64", fn(nxv2i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0))
    }
}

/// `llvm.aarch64.sve.pmov.to.pred.lane.zero.nxv4i32`, which becomes `pmov`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svpmov_s32`, `svpmov_u32`
#[doc(alias("llvm.aarch64.sve.pmov.to.pred.lane.zero.nxv4i32", "llvm.aarch64.sve.pmov.to.pred.lane.zero", "pmov", "svpmov_s32", "svpmov_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_pred_lane_zero_nxv4i32(a0: nxv4i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.pred.lane.zero.nxv4i32", fn(nxv4i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0))
    }
}

/// `llvm.aarch64.sve.pmov.to.pred.lane.zero.nxv8i16`, which becomes `pmov`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svpmov_s16`, `svpmov_u16`
#[doc(alias("llvm.aarch64.sve.pmov.to.pred.lane.zero.nxv8i16", "llvm.aarch64.sve.pmov.to.pred.lane.zero", "pmov", "svpmov_s16", "svpmov_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_pred_lane_zero_nxv8i16(a0: nxv8i16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.pred.lane.zero.nxv8i16", fn(nxv8i16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0))
    }
}

/// `llvm.aarch64.sve.pmov.to.vector.lane.merging.nxv2i64`, which becomes `pmov`. Needs `nightly`.
///
/// - `IMM2`: 1 to 7
/// - Features: `sve2p1`
/// - In C: `svpmov_lane_s64_m`, `svpmov_lane_u64_m`
#[doc(alias("llvm.aarch64.sve.pmov.to.vector.lane.merging.nxv2i64", "llvm.aarch64.sve.pmov.to.vector.lane.merging", "pmov", "svpmov_lane_s64_m", "svpmov_lane_u64_m"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_vector_lane_merging_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv16i1) -> nxv2i64 {
    const { check(IMM2 >= 1 && IMM2 <= 7, "aarch64::sve_pmov_to_vector_lane_merging_nxv2i64: IMM2 must be 1 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.vector.lane.merging.nxv2i64", fn(nxv2i64, sve::nxv2i1, i32) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), IMM2)
    }
}

/// `llvm.aarch64.sve.pmov.to.vector.lane.merging.nxv4i32`, which becomes `pmov`. Needs `nightly`.
///
/// - `IMM2`: 1 to 3
/// - Features: `sve2p1`
/// - In C: `svpmov_lane_s32_m`, `svpmov_lane_u32_m`
#[doc(alias("llvm.aarch64.sve.pmov.to.vector.lane.merging.nxv4i32", "llvm.aarch64.sve.pmov.to.vector.lane.merging", "pmov", "svpmov_lane_s32_m", "svpmov_lane_u32_m"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_vector_lane_merging_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv16i1) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 3, "aarch64::sve_pmov_to_vector_lane_merging_nxv4i32: IMM2 must be 1 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.vector.lane.merging.nxv4i32", fn(nxv4i32, sve::nxv4i1, i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), IMM2)
    }
}

/// `llvm.aarch64.sve.pmov.to.vector.lane.merging.nxv8i16`, which becomes `pmov`. Needs `nightly`.
///
/// - `IMM2`: 1
/// - Features: `sve2p1`
/// - In C: `svpmov_lane_s16_m`, `svpmov_lane_u16_m`
#[doc(alias("llvm.aarch64.sve.pmov.to.vector.lane.merging.nxv8i16", "llvm.aarch64.sve.pmov.to.vector.lane.merging", "pmov", "svpmov_lane_s16_m", "svpmov_lane_u16_m"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_vector_lane_merging_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv16i1) -> nxv8i16 {
    const { check(IMM2 == 1, "aarch64::sve_pmov_to_vector_lane_merging_nxv8i16: IMM2 must be 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.vector.lane.merging.nxv8i16", fn(nxv8i16, sve::nxv8i1, i32) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), IMM2)
    }
}

/// `llvm.aarch64.sve.pmov.to.vector.lane.zeroing.nxv16i8`, which becomes `pmov`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svpmov_s8_z`, `svpmov_u8_z`
#[doc(alias("llvm.aarch64.sve.pmov.to.vector.lane.zeroing.nxv16i8", "llvm.aarch64.sve.pmov.to.vector.lane.zeroing", "pmov", "svpmov_s8_z", "svpmov_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_vector_lane_zeroing_nxv16i8(a0: nxv16i1) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.vector.lane.zeroing.nxv16i8", fn(nxv16i1) -> nxv16i8);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.pmov.to.vector.lane.zeroing.nxv2i64`, which becomes `pmov`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svpmov_s64_z`, `svpmov_u64_z`
#[doc(alias("llvm.aarch64.sve.pmov.to.vector.lane.zeroing.nxv2i64", "llvm.aarch64.sve.pmov.to.vector.lane.zeroing", "pmov", "svpmov_s64_z", "svpmov_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_vector_lane_zeroing_nxv2i64(a0: nxv16i1) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.vector.lane.zeroing.nxv2i64", fn(sve::nxv2i1) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0))
    }
}

/// `llvm.aarch64.sve.pmov.to.vector.lane.zeroing.nxv4i32`, which becomes `pmov`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svpmov_s32_z`, `svpmov_u32_z`
#[doc(alias("llvm.aarch64.sve.pmov.to.vector.lane.zeroing.nxv4i32", "llvm.aarch64.sve.pmov.to.vector.lane.zeroing", "pmov", "svpmov_s32_z", "svpmov_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_vector_lane_zeroing_nxv4i32(a0: nxv16i1) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.vector.lane.zeroing.nxv4i32", fn(sve::nxv4i1) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0))
    }
}

/// `llvm.aarch64.sve.pmov.to.vector.lane.zeroing.nxv8i16`, which becomes `pmov`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svpmov_s16_z`, `svpmov_u16_z`
#[doc(alias("llvm.aarch64.sve.pmov.to.vector.lane.zeroing.nxv8i16", "llvm.aarch64.sve.pmov.to.vector.lane.zeroing", "pmov", "svpmov_s16_z", "svpmov_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_pmov_to_vector_lane_zeroing_nxv8i16(a0: nxv16i1) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmov.to.vector.lane.zeroing.nxv8i16", fn(sve::nxv8i1) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0))
    }
}

/// `llvm.aarch64.sve.pmul.nxv16i8`, which becomes `pmul`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svpmul_n_u8`, `svpmul_u8`
#[doc(alias("llvm.aarch64.sve.pmul.nxv16i8", "llvm.aarch64.sve.pmul", "pmul", "svpmul_n_u8", "svpmul_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_pmul_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmul.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.pmullb.pair.nxv16i8`, which becomes `pmullb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svpmullb_pair_n_u8`, `svpmullb_pair_u8`
#[doc(alias("llvm.aarch64.sve.pmullb.pair.nxv16i8", "llvm.aarch64.sve.pmullb.pair", "pmullb", "svpmullb_pair_n_u8", "svpmullb_pair_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_pmullb_pair_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmullb.pair.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.pmullb.pair.nxv2i64`, which becomes `pmullb`. Needs `nightly`.
///
/// - Features: `sve2-aes`
/// - In C: `svpmullb_pair_n_u64`, `svpmullb_pair_u64`
#[doc(alias("llvm.aarch64.sve.pmullb.pair.nxv2i64", "llvm.aarch64.sve.pmullb.pair", "pmullb", "svpmullb_pair_n_u64", "svpmullb_pair_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-aes")]
pub fn sve_pmullb_pair_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmullb.pair.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.pmullb.pair.nxv4i32`, which becomes `pmullb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svpmullb_pair_n_u32`, `svpmullb_pair_u32`
#[doc(alias("llvm.aarch64.sve.pmullb.pair.nxv4i32", "llvm.aarch64.sve.pmullb.pair", "pmullb", "svpmullb_pair_n_u32", "svpmullb_pair_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_pmullb_pair_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmullb.pair.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.pmullt.pair.nxv16i8`, which becomes `pmullt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svpmullt_pair_n_u8`, `svpmullt_pair_u8`
#[doc(alias("llvm.aarch64.sve.pmullt.pair.nxv16i8", "llvm.aarch64.sve.pmullt.pair", "pmullt", "svpmullt_pair_n_u8", "svpmullt_pair_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_pmullt_pair_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmullt.pair.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.pmullt.pair.nxv2i64`, which becomes `pmullt`. Needs `nightly`.
///
/// - Features: `sve2-aes`
/// - In C: `svpmullt_pair_n_u64`, `svpmullt_pair_u64`
#[doc(alias("llvm.aarch64.sve.pmullt.pair.nxv2i64", "llvm.aarch64.sve.pmullt.pair", "pmullt", "svpmullt_pair_n_u64", "svpmullt_pair_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-aes")]
pub fn sve_pmullt_pair_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmullt.pair.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.pmullt.pair.nxv4i32`, which becomes `pmullt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svpmullt_pair_n_u32`, `svpmullt_pair_u32`
#[doc(alias("llvm.aarch64.sve.pmullt.pair.nxv4i32", "llvm.aarch64.sve.pmullt.pair", "pmullt", "svpmullt_pair_n_u32", "svpmullt_pair_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_pmullt_pair_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pmullt.pair.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.psel.nxv16i1`, which becomes `psel`. Needs `nightly`.
///
/// - Features: `sve2p1`
#[doc(alias("llvm.aarch64.sve.psel.nxv16i1", "llvm.aarch64.sve.psel", "psel"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_psel_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.psel.nxv16i1", fn(nxv16i1, nxv16i1, i32) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.psel.nxv2i1`, which becomes `psel`. Needs `nightly`.
///
/// - Features: `sve2p1`
#[doc(alias("llvm.aarch64.sve.psel.nxv2i1", "llvm.aarch64.sve.psel", "psel"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_psel_nxv2i1(a0: nxv16i1, a1: nxv16i1, a2: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.psel.nxv2i1", fn(nxv16i1, sve::nxv2i1, i32) -> nxv16i1);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.psel.nxv4i1`, which becomes `psel`. Needs `nightly`.
///
/// - Features: `sve2p1`
#[doc(alias("llvm.aarch64.sve.psel.nxv4i1", "llvm.aarch64.sve.psel", "psel"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_psel_nxv4i1(a0: nxv16i1, a1: nxv16i1, a2: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.psel.nxv4i1", fn(nxv16i1, sve::nxv4i1, i32) -> nxv16i1);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.psel.nxv8i1`, which becomes `psel`. Needs `nightly`.
///
/// - Features: `sve2p1`
#[doc(alias("llvm.aarch64.sve.psel.nxv8i1", "llvm.aarch64.sve.psel", "psel"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_psel_nxv8i1(a0: nxv16i1, a1: nxv16i1, a2: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.psel.nxv8i1", fn(nxv16i1, sve::nxv8i1, i32) -> nxv16i1);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.raddhnb.nxv2i64`, which becomes `raddhnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svraddhnb_n_s64`, `svraddhnb_n_u64`, `svraddhnb_s64`, `svraddhnb_u64`
#[doc(alias("llvm.aarch64.sve.raddhnb.nxv2i64", "llvm.aarch64.sve.raddhnb", "raddhnb", "svraddhnb_n_s64", "svraddhnb_n_u64", "svraddhnb_s64", "svraddhnb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_raddhnb_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.raddhnb.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.raddhnb.nxv4i32`, which becomes `raddhnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svraddhnb_n_s32`, `svraddhnb_n_u32`, `svraddhnb_s32`, `svraddhnb_u32`
#[doc(alias("llvm.aarch64.sve.raddhnb.nxv4i32", "llvm.aarch64.sve.raddhnb", "raddhnb", "svraddhnb_n_s32", "svraddhnb_n_u32", "svraddhnb_s32", "svraddhnb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_raddhnb_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.raddhnb.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.raddhnb.nxv8i16`, which becomes `raddhnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svraddhnb_n_s16`, `svraddhnb_n_u16`, `svraddhnb_s16`, `svraddhnb_u16`
#[doc(alias("llvm.aarch64.sve.raddhnb.nxv8i16", "llvm.aarch64.sve.raddhnb", "raddhnb", "svraddhnb_n_s16", "svraddhnb_n_u16", "svraddhnb_s16", "svraddhnb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_raddhnb_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.raddhnb.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.raddhnt.nxv2i64`, which becomes `raddhnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svraddhnt_n_s64`, `svraddhnt_n_u64`, `svraddhnt_s64`, `svraddhnt_u64`
#[doc(alias("llvm.aarch64.sve.raddhnt.nxv2i64", "llvm.aarch64.sve.raddhnt", "raddhnt", "svraddhnt_n_s64", "svraddhnt_n_u64", "svraddhnt_s64", "svraddhnt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_raddhnt_nxv2i64(a0: nxv4i32, a1: nxv2i64, a2: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.raddhnt.nxv2i64", fn(nxv4i32, nxv2i64, nxv2i64) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.raddhnt.nxv4i32`, which becomes `raddhnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svraddhnt_n_s32`, `svraddhnt_n_u32`, `svraddhnt_s32`, `svraddhnt_u32`
#[doc(alias("llvm.aarch64.sve.raddhnt.nxv4i32", "llvm.aarch64.sve.raddhnt", "raddhnt", "svraddhnt_n_s32", "svraddhnt_n_u32", "svraddhnt_s32", "svraddhnt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_raddhnt_nxv4i32(a0: nxv8i16, a1: nxv4i32, a2: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.raddhnt.nxv4i32", fn(nxv8i16, nxv4i32, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.raddhnt.nxv8i16`, which becomes `raddhnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svraddhnt_n_s16`, `svraddhnt_n_u16`, `svraddhnt_s16`, `svraddhnt_u16`
#[doc(alias("llvm.aarch64.sve.raddhnt.nxv8i16", "llvm.aarch64.sve.raddhnt", "raddhnt", "svraddhnt_n_s16", "svraddhnt_n_u16", "svraddhnt_s16", "svraddhnt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_raddhnt_nxv8i16(a0: nxv16i8, a1: nxv8i16, a2: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.raddhnt.nxv8i16", fn(nxv16i8, nxv8i16, nxv8i16) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.rax1`, which becomes `rax1`. Needs `nightly`.
///
/// - Features: `sve2-sha3`
/// - In C: `__builtin_sve_svrax1_u64`, `svrax1_s64`, `svrax1_u64`
#[doc(alias("llvm.aarch64.sve.rax1", "rax1", "__builtin_sve_svrax1_u64", "svrax1_s64", "svrax1_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2-sha3")]
pub fn sve_rax1(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rax1", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.rbit.nxv16i8`, which becomes `rbit`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrbit_s8_m`, `svrbit_s8_x`, `svrbit_s8_z`, `svrbit_u8_m`, `svrbit_u8_x`, `svrbit_u8_z`
#[doc(alias("llvm.aarch64.sve.rbit.nxv16i8", "llvm.aarch64.sve.rbit", "rbit", "svrbit_s8_m", "svrbit_s8_x", "svrbit_s8_z", "svrbit_u8_m", "svrbit_u8_x", "svrbit_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_rbit_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rbit.nxv16i8", fn(nxv16i8, nxv16i1, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.rbit.nxv2i64`, which becomes `rbit`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrbit_s64_m`, `svrbit_s64_x`, `svrbit_s64_z`, `svrbit_u64_m`, `svrbit_u64_x`, `svrbit_u64_z`
#[doc(alias("llvm.aarch64.sve.rbit.nxv2i64", "llvm.aarch64.sve.rbit", "rbit", "svrbit_s64_m", "svrbit_s64_x", "svrbit_s64_z", "svrbit_u64_m", "svrbit_u64_x", "svrbit_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_rbit_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rbit.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.rbit.nxv4i32`, which becomes `rbit`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrbit_s32_m`, `svrbit_s32_x`, `svrbit_s32_z`, `svrbit_u32_m`, `svrbit_u32_x`, `svrbit_u32_z`
#[doc(alias("llvm.aarch64.sve.rbit.nxv4i32", "llvm.aarch64.sve.rbit", "rbit", "svrbit_s32_m", "svrbit_s32_x", "svrbit_s32_z", "svrbit_u32_m", "svrbit_u32_x", "svrbit_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_rbit_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rbit.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.rbit.nxv8i16`, which becomes `rbit`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrbit_s16_m`, `svrbit_s16_x`, `svrbit_s16_z`, `svrbit_u16_m`, `svrbit_u16_x`, `svrbit_u16_z`
#[doc(alias("llvm.aarch64.sve.rbit.nxv8i16", "llvm.aarch64.sve.rbit", "rbit", "svrbit_s16_m", "svrbit_s16_x", "svrbit_s16_z", "svrbit_u16_m", "svrbit_u16_x", "svrbit_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_rbit_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rbit.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.rdffr`, which becomes `rdffr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `__builtin_sve_svrdffr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.rdffr", "rdffr", "__builtin_sve_svrdffr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_rdffr() -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.rdffr", fn() -> nxv16i1);
        intrinsic()
    }
}

/// `llvm.aarch64.sve.rshrnb.nxv2i64`, which becomes `rshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 32
/// - Features: `sve2`
/// - In C: `svrshrnb_n_s64`, `svrshrnb_n_u64`
#[doc(alias("llvm.aarch64.sve.rshrnb.nxv2i64", "llvm.aarch64.sve.rshrnb", "rshrnb", "svrshrnb_n_s64", "svrshrnb_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_rshrnb_nxv2i64<const IMM1: i32>(a0: nxv2i64) -> nxv4i32 {
    const { check(IMM1 >= 1 && IMM1 <= 32, "aarch64::sve_rshrnb_nxv2i64: IMM1 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rshrnb.nxv2i64", fn(nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.rshrnb.nxv4i32`, which becomes `rshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 16
/// - Features: `sve2`
/// - In C: `svrshrnb_n_s32`, `svrshrnb_n_u32`
#[doc(alias("llvm.aarch64.sve.rshrnb.nxv4i32", "llvm.aarch64.sve.rshrnb", "rshrnb", "svrshrnb_n_s32", "svrshrnb_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_rshrnb_nxv4i32<const IMM1: i32>(a0: nxv4i32) -> nxv8i16 {
    const { check(IMM1 >= 1 && IMM1 <= 16, "aarch64::sve_rshrnb_nxv4i32: IMM1 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rshrnb.nxv4i32", fn(nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.rshrnb.nxv8i16`, which becomes `rshrnb`. Needs `nightly`.
///
/// - `IMM1`: 1 to 8
/// - Features: `sve2`
/// - In C: `svrshrnb_n_s16`, `svrshrnb_n_u16`
#[doc(alias("llvm.aarch64.sve.rshrnb.nxv8i16", "llvm.aarch64.sve.rshrnb", "rshrnb", "svrshrnb_n_s16", "svrshrnb_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_rshrnb_nxv8i16<const IMM1: i32>(a0: nxv8i16) -> nxv16i8 {
    const { check(IMM1 >= 1 && IMM1 <= 8, "aarch64::sve_rshrnb_nxv8i16: IMM1 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rshrnb.nxv8i16", fn(nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.rshrnt.nxv2i64`, which becomes `rshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svrshrnt_n_s64`, `svrshrnt_n_u64`
#[doc(alias("llvm.aarch64.sve.rshrnt.nxv2i64", "llvm.aarch64.sve.rshrnt", "rshrnt", "svrshrnt_n_s64", "svrshrnt_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_rshrnt_nxv2i64<const IMM2: i32>(a0: nxv4i32, a1: nxv2i64) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_rshrnt_nxv2i64: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rshrnt.nxv2i64", fn(nxv4i32, nxv2i64, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.rshrnt.nxv4i32`, which becomes `rshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svrshrnt_n_s32`, `svrshrnt_n_u32`
#[doc(alias("llvm.aarch64.sve.rshrnt.nxv4i32", "llvm.aarch64.sve.rshrnt", "rshrnt", "svrshrnt_n_s32", "svrshrnt_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_rshrnt_nxv4i32<const IMM2: i32>(a0: nxv8i16, a1: nxv4i32) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_rshrnt_nxv4i32: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rshrnt.nxv4i32", fn(nxv8i16, nxv4i32, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.rshrnt.nxv8i16`, which becomes `rshrnt`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svrshrnt_n_s16`, `svrshrnt_n_u16`
#[doc(alias("llvm.aarch64.sve.rshrnt.nxv8i16", "llvm.aarch64.sve.rshrnt", "rshrnt", "svrshrnt_n_s16", "svrshrnt_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_rshrnt_nxv8i16<const IMM2: i32>(a0: nxv16i8, a1: nxv8i16) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_rshrnt_nxv8i16: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rshrnt.nxv8i16", fn(nxv16i8, nxv8i16, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.rsubhnb.nxv2i64`, which becomes `rsubhnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrsubhnb_n_s64`, `svrsubhnb_n_u64`, `svrsubhnb_s64`, `svrsubhnb_u64`
#[doc(alias("llvm.aarch64.sve.rsubhnb.nxv2i64", "llvm.aarch64.sve.rsubhnb", "rsubhnb", "svrsubhnb_n_s64", "svrsubhnb_n_u64", "svrsubhnb_s64", "svrsubhnb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_rsubhnb_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rsubhnb.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.rsubhnb.nxv4i32`, which becomes `rsubhnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrsubhnb_n_s32`, `svrsubhnb_n_u32`, `svrsubhnb_s32`, `svrsubhnb_u32`
#[doc(alias("llvm.aarch64.sve.rsubhnb.nxv4i32", "llvm.aarch64.sve.rsubhnb", "rsubhnb", "svrsubhnb_n_s32", "svrsubhnb_n_u32", "svrsubhnb_s32", "svrsubhnb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_rsubhnb_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rsubhnb.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.rsubhnb.nxv8i16`, which becomes `rsubhnb`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrsubhnb_n_s16`, `svrsubhnb_n_u16`, `svrsubhnb_s16`, `svrsubhnb_u16`
#[doc(alias("llvm.aarch64.sve.rsubhnb.nxv8i16", "llvm.aarch64.sve.rsubhnb", "rsubhnb", "svrsubhnb_n_s16", "svrsubhnb_n_u16", "svrsubhnb_s16", "svrsubhnb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_rsubhnb_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rsubhnb.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.rsubhnt.nxv2i64`, which becomes `rsubhnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrsubhnt_n_s64`, `svrsubhnt_n_u64`, `svrsubhnt_s64`, `svrsubhnt_u64`
#[doc(alias("llvm.aarch64.sve.rsubhnt.nxv2i64", "llvm.aarch64.sve.rsubhnt", "rsubhnt", "svrsubhnt_n_s64", "svrsubhnt_n_u64", "svrsubhnt_s64", "svrsubhnt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_rsubhnt_nxv2i64(a0: nxv4i32, a1: nxv2i64, a2: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rsubhnt.nxv2i64", fn(nxv4i32, nxv2i64, nxv2i64) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.rsubhnt.nxv4i32`, which becomes `rsubhnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrsubhnt_n_s32`, `svrsubhnt_n_u32`, `svrsubhnt_s32`, `svrsubhnt_u32`
#[doc(alias("llvm.aarch64.sve.rsubhnt.nxv4i32", "llvm.aarch64.sve.rsubhnt", "rsubhnt", "svrsubhnt_n_s32", "svrsubhnt_n_u32", "svrsubhnt_s32", "svrsubhnt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_rsubhnt_nxv4i32(a0: nxv8i16, a1: nxv4i32, a2: nxv4i32) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rsubhnt.nxv4i32", fn(nxv8i16, nxv4i32, nxv4i32) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.rsubhnt.nxv8i16`, which becomes `rsubhnt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svrsubhnt_n_s16`, `svrsubhnt_n_u16`, `svrsubhnt_s16`, `svrsubhnt_u16`
#[doc(alias("llvm.aarch64.sve.rsubhnt.nxv8i16", "llvm.aarch64.sve.rsubhnt", "rsubhnt", "svrsubhnt_n_s16", "svrsubhnt_n_u16", "svrsubhnt_s16", "svrsubhnt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_rsubhnt_nxv8i16(a0: nxv16i8, a1: nxv8i16, a2: nxv8i16) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rsubhnt.nxv8i16", fn(nxv16i8, nxv8i16, nxv8i16) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.wrffr`, which becomes `wrffr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `__builtin_sve_svwrffr`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.wrffr", "wrffr", "__builtin_sve_svwrffr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_wrffr(a0: nxv16i1) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.wrffr", fn(nxv16i1) -> ());
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.xar.nxv16i8`, which becomes `xar`. Needs `nightly`.
///
/// - `IMM2`: 1 to 8
/// - Features: `sve2`
/// - In C: `svxar_n_s8`, `svxar_n_u8`
#[doc(alias("llvm.aarch64.sve.xar.nxv16i8", "llvm.aarch64.sve.xar", "xar", "svxar_n_s8", "svxar_n_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_xar_nxv16i8<const IMM2: i32>(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 1 && IMM2 <= 8, "aarch64::sve_xar_nxv16i8: IMM2 must be 1 to 8") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.xar.nxv16i8", fn(nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.xar.nxv2i64`, which becomes `xar`. Needs `nightly`.
///
/// - `IMM2`: 1 to 64
/// - Features: `sve2`
/// - In C: `svxar_n_s64`, `svxar_n_u64`
#[doc(alias("llvm.aarch64.sve.xar.nxv2i64", "llvm.aarch64.sve.xar", "xar", "svxar_n_s64", "svxar_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_xar_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 1 && IMM2 <= 64, "aarch64::sve_xar_nxv2i64: IMM2 must be 1 to 64") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.xar.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.xar.nxv4i32`, which becomes `xar`. Needs `nightly`.
///
/// - `IMM2`: 1 to 32
/// - Features: `sve2`
/// - In C: `svxar_n_s32`, `svxar_n_u32`
#[doc(alias("llvm.aarch64.sve.xar.nxv4i32", "llvm.aarch64.sve.xar", "xar", "svxar_n_s32", "svxar_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_xar_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 1 && IMM2 <= 32, "aarch64::sve_xar_nxv4i32: IMM2 must be 1 to 32") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.xar.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.xar.nxv8i16`, which becomes `xar`. Needs `nightly`.
///
/// - `IMM2`: 1 to 16
/// - Features: `sve2`
/// - In C: `svxar_n_s16`, `svxar_n_u16`
#[doc(alias("llvm.aarch64.sve.xar.nxv8i16", "llvm.aarch64.sve.xar", "xar", "svxar_n_s16", "svxar_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_xar_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 1 && IMM2 <= 16, "aarch64::sve_xar_nxv8i16: IMM2 must be 1 to 16") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.xar.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}
