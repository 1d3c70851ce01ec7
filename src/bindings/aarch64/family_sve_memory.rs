// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.aarch64.sve.ld1.gather.index.nxv2f64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_s64index_f64`, `svld1_gather_u64index_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.index.nxv2f64", "llvm.aarch64.sve.ld1.gather.index", "ld1d", "svld1_gather_s64index_f64", "svld1_gather_u64index_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_index_nxv2f64(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.index.nxv2f64", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.index.nxv2i16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sh_gather_s64index_s64`, `svld1sh_gather_s64index_u64`, `svld1sh_gather_u64index_s64`, `svld1sh_gather_u64index_u64`, `svld1uh_gather_s64index_s64`, `svld1uh_gather_s64index_u64`, `svld1uh_gather_u64index_s64`, `svld1uh_gather_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.index.nxv2i16", "llvm.aarch64.sve.ld1.gather.index", "ld1h", "svld1sh_gather_s64index_s64", "svld1sh_gather_s64index_u64", "svld1sh_gather_u64index_s64", "svld1sh_gather_u64index_u64", "svld1uh_gather_s64index_s64", "svld1uh_gather_s64index_u64", "svld1uh_gather_u64index_s64", "svld1uh_gather_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_index_nxv2i16(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.index.nxv2i16", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.index.nxv2i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sw_gather_s64index_s64`, `svld1sw_gather_s64index_u64`, `svld1sw_gather_u64index_s64`, `svld1sw_gather_u64index_u64`, `svld1uw_gather_s64index_s64`, `svld1uw_gather_s64index_u64`, `svld1uw_gather_u64index_s64`, `svld1uw_gather_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.index.nxv2i32", "llvm.aarch64.sve.ld1.gather.index", "ld1w", "svld1sw_gather_s64index_s64", "svld1sw_gather_s64index_u64", "svld1sw_gather_u64index_s64", "svld1sw_gather_u64index_u64", "svld1uw_gather_s64index_s64", "svld1uw_gather_s64index_u64", "svld1uw_gather_u64index_s64", "svld1uw_gather_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_index_nxv2i32(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.index.nxv2i32", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.index.nxv2i64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_s64index_s64`, `svld1_gather_s64index_u64`, `svld1_gather_u64index_s64`, `svld1_gather_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.index.nxv2i64", "llvm.aarch64.sve.ld1.gather.index", "ld1d", "svld1_gather_s64index_s64", "svld1_gather_s64index_u64", "svld1_gather_u64index_s64", "svld1_gather_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_index_nxv2i64(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.index.nxv2i64", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.nxv2f64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_s64offset_f64`, `svld1_gather_u64offset_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.nxv2f64", "llvm.aarch64.sve.ld1.gather", "ld1d", "svld1_gather_s64offset_f64", "svld1_gather_u64offset_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_nxv2f64(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.nxv2f64", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.nxv2i16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sh_gather_s64offset_s64`, `svld1sh_gather_s64offset_u64`, `svld1sh_gather_u64offset_s64`, `svld1sh_gather_u64offset_u64`, `svld1uh_gather_s64offset_s64`, `svld1uh_gather_s64offset_u64`, `svld1uh_gather_u64offset_s64`, `svld1uh_gather_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.nxv2i16", "llvm.aarch64.sve.ld1.gather", "ld1h", "svld1sh_gather_s64offset_s64", "svld1sh_gather_s64offset_u64", "svld1sh_gather_u64offset_s64", "svld1sh_gather_u64offset_u64", "svld1uh_gather_s64offset_s64", "svld1uh_gather_s64offset_u64", "svld1uh_gather_u64offset_s64", "svld1uh_gather_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_nxv2i16(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.nxv2i16", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.nxv2i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sw_gather_s64offset_s64`, `svld1sw_gather_s64offset_u64`, `svld1sw_gather_u64offset_s64`, `svld1sw_gather_u64offset_u64`, `svld1uw_gather_s64offset_s64`, `svld1uw_gather_s64offset_u64`, `svld1uw_gather_u64offset_s64`, `svld1uw_gather_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.nxv2i32", "llvm.aarch64.sve.ld1.gather", "ld1w", "svld1sw_gather_s64offset_s64", "svld1sw_gather_s64offset_u64", "svld1sw_gather_u64offset_s64", "svld1sw_gather_u64offset_u64", "svld1uw_gather_s64offset_s64", "svld1uw_gather_s64offset_u64", "svld1uw_gather_u64offset_s64", "svld1uw_gather_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_nxv2i32(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.nxv2i32", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.nxv2i64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_s64offset_s64`, `svld1_gather_s64offset_u64`, `svld1_gather_u64offset_s64`, `svld1_gather_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.nxv2i64", "llvm.aarch64.sve.ld1.gather", "ld1d", "svld1_gather_s64offset_s64", "svld1_gather_s64offset_u64", "svld1_gather_u64offset_s64", "svld1_gather_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_nxv2i64(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.nxv2i64", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.nxv2i8`, which becomes `ld1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sb_gather_s64offset_s64`, `svld1sb_gather_s64offset_u64`, `svld1sb_gather_u64offset_s64`, `svld1sb_gather_u64offset_u64`, `svld1ub_gather_s64offset_s64`, `svld1ub_gather_s64offset_u64`, `svld1ub_gather_u64offset_s64`, `svld1ub_gather_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.nxv2i8", "llvm.aarch64.sve.ld1.gather", "ld1b", "svld1sb_gather_s64offset_s64", "svld1sb_gather_s64offset_u64", "svld1sb_gather_u64offset_s64", "svld1sb_gather_u64offset_u64", "svld1ub_gather_s64offset_s64", "svld1ub_gather_s64offset_u64", "svld1ub_gather_u64offset_s64", "svld1ub_gather_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_nxv2i8(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.nxv2i8", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2f64.nxv2i64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_u64base_f64`, `svld1_gather_u64base_index_f64`, `svld1_gather_u64base_index_s64`, `svld1_gather_u64base_index_u64`, `svld1_gather_u64base_offset_f64`, `svld1_gather_u64base_offset_s64`, `svld1_gather_u64base_offset_u64`, `svld1_gather_u64base_s64`, `svld1_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2f64.nxv2i64", "llvm.aarch64.sve.ld1.gather.scalar.offset", "ld1d", "svld1_gather_u64base_f64", "svld1_gather_u64base_index_f64", "svld1_gather_u64base_index_s64", "svld1_gather_u64base_index_u64", "svld1_gather_u64base_offset_f64", "svld1_gather_u64base_offset_s64", "svld1_gather_u64base_offset_u64", "svld1_gather_u64base_s64", "svld1_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_scalar_offset_nxv2f64_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2f64.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2i16.nxv2i64`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sh_gather_u64base_index_s64`, `svld1sh_gather_u64base_index_u64`, `svld1sh_gather_u64base_offset_s64`, `svld1sh_gather_u64base_offset_u64`, `svld1sh_gather_u64base_s64`, `svld1sh_gather_u64base_u64`, `svld1uh_gather_u64base_index_s64`, `svld1uh_gather_u64base_index_u64`, `svld1uh_gather_u64base_offset_s64`, `svld1uh_gather_u64base_offset_u64`, `svld1uh_gather_u64base_s64`, `svld1uh_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2i16.nxv2i64", "llvm.aarch64.sve.ld1.gather.scalar.offset", "ld1h", "svld1sh_gather_u64base_index_s64", "svld1sh_gather_u64base_index_u64", "svld1sh_gather_u64base_offset_s64", "svld1sh_gather_u64base_offset_u64", "svld1sh_gather_u64base_s64", "svld1sh_gather_u64base_u64", "svld1uh_gather_u64base_index_s64", "svld1uh_gather_u64base_index_u64", "svld1uh_gather_u64base_offset_s64", "svld1uh_gather_u64base_offset_u64", "svld1uh_gather_u64base_s64", "svld1uh_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_scalar_offset_nxv2i16_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2i16.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2i32.nxv2i64`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sw_gather_u64base_index_s64`, `svld1sw_gather_u64base_index_u64`, `svld1sw_gather_u64base_offset_s64`, `svld1sw_gather_u64base_offset_u64`, `svld1sw_gather_u64base_s64`, `svld1sw_gather_u64base_u64`, `svld1uw_gather_u64base_index_s64`, `svld1uw_gather_u64base_index_u64`, `svld1uw_gather_u64base_offset_s64`, `svld1uw_gather_u64base_offset_u64`, `svld1uw_gather_u64base_s64`, `svld1uw_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2i32.nxv2i64", "llvm.aarch64.sve.ld1.gather.scalar.offset", "ld1w", "svld1sw_gather_u64base_index_s64", "svld1sw_gather_u64base_index_u64", "svld1sw_gather_u64base_offset_s64", "svld1sw_gather_u64base_offset_u64", "svld1sw_gather_u64base_s64", "svld1sw_gather_u64base_u64", "svld1uw_gather_u64base_index_s64", "svld1uw_gather_u64base_index_u64", "svld1uw_gather_u64base_offset_s64", "svld1uw_gather_u64base_offset_u64", "svld1uw_gather_u64base_s64", "svld1uw_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_scalar_offset_nxv2i32_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2i32.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2i64.nxv2i64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_u64base_index_s64`, `svld1_gather_u64base_index_u64`, `svld1_gather_u64base_offset_s64`, `svld1_gather_u64base_offset_u64`, `svld1_gather_u64base_s64`, `svld1_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2i64.nxv2i64", "llvm.aarch64.sve.ld1.gather.scalar.offset", "ld1d", "svld1_gather_u64base_index_s64", "svld1_gather_u64base_index_u64", "svld1_gather_u64base_offset_s64", "svld1_gather_u64base_offset_u64", "svld1_gather_u64base_s64", "svld1_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_scalar_offset_nxv2i64_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2i64.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2i8.nxv2i64`, which becomes `ld1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sb_gather_u64base_offset_s64`, `svld1sb_gather_u64base_offset_u64`, `svld1sb_gather_u64base_s64`, `svld1sb_gather_u64base_u64`, `svld1ub_gather_u64base_offset_s64`, `svld1ub_gather_u64base_offset_u64`, `svld1ub_gather_u64base_s64`, `svld1ub_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2i8.nxv2i64", "llvm.aarch64.sve.ld1.gather.scalar.offset", "ld1b", "svld1sb_gather_u64base_offset_s64", "svld1sb_gather_u64base_offset_u64", "svld1sb_gather_u64base_s64", "svld1sb_gather_u64base_u64", "svld1ub_gather_u64base_offset_s64", "svld1ub_gather_u64base_offset_u64", "svld1ub_gather_u64base_s64", "svld1ub_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_scalar_offset_nxv2i8_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv2i8.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4f32.nxv4i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_u32base_f32`, `svld1_gather_u32base_index_f32`, `svld1_gather_u32base_index_s32`, `svld1_gather_u32base_index_u32`, `svld1_gather_u32base_offset_f32`, `svld1_gather_u32base_offset_s32`, `svld1_gather_u32base_offset_u32`, `svld1_gather_u32base_s32`, `svld1_gather_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4f32.nxv4i32", "llvm.aarch64.sve.ld1.gather.scalar.offset", "ld1w", "svld1_gather_u32base_f32", "svld1_gather_u32base_index_f32", "svld1_gather_u32base_index_s32", "svld1_gather_u32base_index_u32", "svld1_gather_u32base_offset_f32", "svld1_gather_u32base_offset_s32", "svld1_gather_u32base_offset_u32", "svld1_gather_u32base_s32", "svld1_gather_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_scalar_offset_nxv4f32_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: i64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4f32.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4i16.nxv4i32`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sh_gather_u32base_index_s32`, `svld1sh_gather_u32base_index_u32`, `svld1sh_gather_u32base_offset_s32`, `svld1sh_gather_u32base_offset_u32`, `svld1sh_gather_u32base_s32`, `svld1sh_gather_u32base_u32`, `svld1uh_gather_u32base_index_s32`, `svld1uh_gather_u32base_index_u32`, `svld1uh_gather_u32base_offset_s32`, `svld1uh_gather_u32base_offset_u32`, `svld1uh_gather_u32base_s32`, `svld1uh_gather_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4i16.nxv4i32", "llvm.aarch64.sve.ld1.gather.scalar.offset", "ld1h", "svld1sh_gather_u32base_index_s32", "svld1sh_gather_u32base_index_u32", "svld1sh_gather_u32base_offset_s32", "svld1sh_gather_u32base_offset_u32", "svld1sh_gather_u32base_s32", "svld1sh_gather_u32base_u32", "svld1uh_gather_u32base_index_s32", "svld1uh_gather_u32base_index_u32", "svld1uh_gather_u32base_offset_s32", "svld1uh_gather_u32base_offset_u32", "svld1uh_gather_u32base_s32", "svld1uh_gather_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_scalar_offset_nxv4i16_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4i16.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4i32.nxv4i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_u32base_index_s32`, `svld1_gather_u32base_index_u32`, `svld1_gather_u32base_offset_s32`, `svld1_gather_u32base_offset_u32`, `svld1_gather_u32base_s32`, `svld1_gather_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4i32.nxv4i32", "llvm.aarch64.sve.ld1.gather.scalar.offset", "ld1w", "svld1_gather_u32base_index_s32", "svld1_gather_u32base_index_u32", "svld1_gather_u32base_offset_s32", "svld1_gather_u32base_offset_u32", "svld1_gather_u32base_s32", "svld1_gather_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_scalar_offset_nxv4i32_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4i32.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4i8.nxv4i32`, which becomes `ld1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sb_gather_u32base_offset_s32`, `svld1sb_gather_u32base_offset_u32`, `svld1sb_gather_u32base_s32`, `svld1sb_gather_u32base_u32`, `svld1ub_gather_u32base_offset_s32`, `svld1ub_gather_u32base_offset_u32`, `svld1ub_gather_u32base_s32`, `svld1ub_gather_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4i8.nxv4i32", "llvm.aarch64.sve.ld1.gather.scalar.offset", "ld1b", "svld1sb_gather_u32base_offset_s32", "svld1sb_gather_u32base_offset_u32", "svld1sb_gather_u32base_s32", "svld1sb_gather_u32base_u32", "svld1ub_gather_u32base_offset_s32", "svld1ub_gather_u32base_offset_u32", "svld1ub_gather_u32base_s32", "svld1ub_gather_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_scalar_offset_nxv4i8_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: i64) -> nxv4i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.scalar.offset.nxv4i8.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64) -> nxv4i8);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.index.nxv2f64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv2f64", "llvm.aarch64.sve.ld1.gather.sxtw.index", "ld1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_index_nxv2f64(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv2f64", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.index.nxv2i16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv2i16", "llvm.aarch64.sve.ld1.gather.sxtw.index", "ld1h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_index_nxv2i16(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv2i16", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.index.nxv2i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv2i32", "llvm.aarch64.sve.ld1.gather.sxtw.index", "ld1w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_index_nxv2i32(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv2i32", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.index.nxv2i64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv2i64", "llvm.aarch64.sve.ld1.gather.sxtw.index", "ld1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_index_nxv2i64(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv2i64", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.index.nxv4f32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_s32index_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv4f32", "llvm.aarch64.sve.ld1.gather.sxtw.index", "ld1w", "svld1_gather_s32index_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_index_nxv4f32(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv4f32", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.index.nxv4i16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sh_gather_s32index_s32`, `svld1sh_gather_s32index_u32`, `svld1uh_gather_s32index_s32`, `svld1uh_gather_s32index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv4i16", "llvm.aarch64.sve.ld1.gather.sxtw.index", "ld1h", "svld1sh_gather_s32index_s32", "svld1sh_gather_s32index_u32", "svld1uh_gather_s32index_s32", "svld1uh_gather_s32index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_index_nxv4i16(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv4i16", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.index.nxv4i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_s32index_s32`, `svld1_gather_s32index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv4i32", "llvm.aarch64.sve.ld1.gather.sxtw.index", "ld1w", "svld1_gather_s32index_s32", "svld1_gather_s32index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_index_nxv4i32(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.index.nxv4i32", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.nxv2f64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.nxv2f64", "llvm.aarch64.sve.ld1.gather.sxtw", "ld1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_nxv2f64(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.nxv2f64", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.nxv2i16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.nxv2i16", "llvm.aarch64.sve.ld1.gather.sxtw", "ld1h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_nxv2i16(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.nxv2i16", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.nxv2i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.nxv2i32", "llvm.aarch64.sve.ld1.gather.sxtw", "ld1w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_nxv2i32(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.nxv2i32", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.nxv2i64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.nxv2i64", "llvm.aarch64.sve.ld1.gather.sxtw", "ld1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_nxv2i64(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.nxv2i64", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.nxv2i8`, which becomes `ld1b`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.nxv2i8", "llvm.aarch64.sve.ld1.gather.sxtw", "ld1b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_nxv2i8(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.nxv2i8", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.nxv4f32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_s32offset_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.nxv4f32", "llvm.aarch64.sve.ld1.gather.sxtw", "ld1w", "svld1_gather_s32offset_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_nxv4f32(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.nxv4f32", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.nxv4i16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sh_gather_s32offset_s32`, `svld1sh_gather_s32offset_u32`, `svld1uh_gather_s32offset_s32`, `svld1uh_gather_s32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.nxv4i16", "llvm.aarch64.sve.ld1.gather.sxtw", "ld1h", "svld1sh_gather_s32offset_s32", "svld1sh_gather_s32offset_u32", "svld1uh_gather_s32offset_s32", "svld1uh_gather_s32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_nxv4i16(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.nxv4i16", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.nxv4i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_s32offset_s32`, `svld1_gather_s32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.nxv4i32", "llvm.aarch64.sve.ld1.gather.sxtw", "ld1w", "svld1_gather_s32offset_s32", "svld1_gather_s32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_nxv4i32(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.nxv4i32", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.sxtw.nxv4i8`, which becomes `ld1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sb_gather_s32offset_s32`, `svld1sb_gather_s32offset_u32`, `svld1ub_gather_s32offset_s32`, `svld1ub_gather_s32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.sxtw.nxv4i8", "llvm.aarch64.sve.ld1.gather.sxtw", "ld1b", "svld1sb_gather_s32offset_s32", "svld1sb_gather_s32offset_u32", "svld1ub_gather_s32offset_s32", "svld1ub_gather_s32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_sxtw_nxv4i8(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.sxtw.nxv4i8", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4i8);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.index.nxv2f64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv2f64", "llvm.aarch64.sve.ld1.gather.uxtw.index", "ld1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_index_nxv2f64(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv2f64", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.index.nxv2i16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv2i16", "llvm.aarch64.sve.ld1.gather.uxtw.index", "ld1h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_index_nxv2i16(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv2i16", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.index.nxv2i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv2i32", "llvm.aarch64.sve.ld1.gather.uxtw.index", "ld1w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_index_nxv2i32(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv2i32", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.index.nxv2i64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv2i64", "llvm.aarch64.sve.ld1.gather.uxtw.index", "ld1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_index_nxv2i64(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv2i64", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.index.nxv4f32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_u32index_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv4f32", "llvm.aarch64.sve.ld1.gather.uxtw.index", "ld1w", "svld1_gather_u32index_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_index_nxv4f32(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv4f32", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.index.nxv4i16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sh_gather_u32index_s32`, `svld1sh_gather_u32index_u32`, `svld1uh_gather_u32index_s32`, `svld1uh_gather_u32index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv4i16", "llvm.aarch64.sve.ld1.gather.uxtw.index", "ld1h", "svld1sh_gather_u32index_s32", "svld1sh_gather_u32index_u32", "svld1uh_gather_u32index_s32", "svld1uh_gather_u32index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_index_nxv4i16(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv4i16", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.index.nxv4i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_u32index_s32`, `svld1_gather_u32index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv4i32", "llvm.aarch64.sve.ld1.gather.uxtw.index", "ld1w", "svld1_gather_u32index_s32", "svld1_gather_u32index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_index_nxv4i32(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.index.nxv4i32", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.nxv2f64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.nxv2f64", "llvm.aarch64.sve.ld1.gather.uxtw", "ld1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_nxv2f64(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.nxv2f64", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.nxv2i16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.nxv2i16", "llvm.aarch64.sve.ld1.gather.uxtw", "ld1h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_nxv2i16(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.nxv2i16", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.nxv2i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.nxv2i32", "llvm.aarch64.sve.ld1.gather.uxtw", "ld1w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_nxv2i32(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.nxv2i32", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.nxv2i64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.nxv2i64", "llvm.aarch64.sve.ld1.gather.uxtw", "ld1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_nxv2i64(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.nxv2i64", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.nxv2i8`, which becomes `ld1b`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.nxv2i8", "llvm.aarch64.sve.ld1.gather.uxtw", "ld1b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_nxv2i8(a0: nxv16i1, a1: *const u8, a2: nxv2i32) -> nxv2i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.nxv2i8", fn(sve::nxv2i1, *const u8, nxv2i32) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.nxv4f32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_u32offset_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.nxv4f32", "llvm.aarch64.sve.ld1.gather.uxtw", "ld1w", "svld1_gather_u32offset_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_nxv4f32(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.nxv4f32", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.nxv4i16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sh_gather_u32offset_s32`, `svld1sh_gather_u32offset_u32`, `svld1uh_gather_u32offset_s32`, `svld1uh_gather_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.nxv4i16", "llvm.aarch64.sve.ld1.gather.uxtw", "ld1h", "svld1sh_gather_u32offset_s32", "svld1sh_gather_u32offset_u32", "svld1uh_gather_u32offset_s32", "svld1uh_gather_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_nxv4i16(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.nxv4i16", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.nxv4i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_gather_u32offset_s32`, `svld1_gather_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.nxv4i32", "llvm.aarch64.sve.ld1.gather.uxtw", "ld1w", "svld1_gather_u32offset_s32", "svld1_gather_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_nxv4i32(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.nxv4i32", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.gather.uxtw.nxv4i8`, which becomes `ld1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sb_gather_u32offset_s32`, `svld1sb_gather_u32offset_u32`, `svld1ub_gather_u32offset_s32`, `svld1ub_gather_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.gather.uxtw.nxv4i8", "llvm.aarch64.sve.ld1.gather.uxtw", "ld1b", "svld1sb_gather_u32offset_s32", "svld1sb_gather_u32offset_u32", "svld1ub_gather_u32offset_s32", "svld1ub_gather_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_gather_uxtw_nxv4i8(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.gather.uxtw.nxv4i8", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4i8);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1.nxv16i8`, which becomes `ld1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_mf8`, `svld1_s8`, `svld1_u8`, `svld1_vnum_mf8`, `svld1_vnum_s8`, `svld1_vnum_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.nxv16i8", "llvm.aarch64.sve.ld1", "ld1b", "svld1_mf8", "svld1_s8", "svld1_u8", "svld1_vnum_mf8", "svld1_vnum_s8", "svld1_vnum_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_nxv16i8(a0: nxv16i1, a1: *const u8) -> nxv16i8 {
    faults::late_sve_load!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.nxv16i8", fn(nxv16i1, *const u8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ld1.nxv2f64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_f64`, `svld1_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.nxv2f64", "llvm.aarch64.sve.ld1", "ld1d", "svld1_f64", "svld1_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_nxv2f64(a0: nxv16i1, a1: *const u8) -> nxv2f64 {
    faults::late_sve_load!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.nxv2f64", fn(sve::nxv2i1, *const u8) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1.nxv2i16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sh_s64`, `svld1sh_u64`, `svld1sh_vnum_s64`, `svld1sh_vnum_u64`, `svld1uh_s64`, `svld1uh_u64`, `svld1uh_vnum_s64`, `svld1uh_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.nxv2i16", "llvm.aarch64.sve.ld1", "ld1h", "svld1sh_s64", "svld1sh_u64", "svld1sh_vnum_s64", "svld1sh_vnum_u64", "svld1uh_s64", "svld1uh_u64", "svld1uh_vnum_s64", "svld1uh_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_nxv2i16(a0: nxv16i1, a1: *const u8) -> nxv2i16 {
    faults::late_sve_load!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.nxv2i16", fn(sve::nxv2i1, *const u8) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1.nxv2i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sw_s64`, `svld1sw_u64`, `svld1sw_vnum_s64`, `svld1sw_vnum_u64`, `svld1uw_s64`, `svld1uw_u64`, `svld1uw_vnum_s64`, `svld1uw_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.nxv2i32", "llvm.aarch64.sve.ld1", "ld1w", "svld1sw_s64", "svld1sw_u64", "svld1sw_vnum_s64", "svld1sw_vnum_u64", "svld1uw_s64", "svld1uw_u64", "svld1uw_vnum_s64", "svld1uw_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_nxv2i32(a0: nxv16i1, a1: *const u8) -> nxv2i32 {
    faults::late_sve_load!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.nxv2i32", fn(sve::nxv2i1, *const u8) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1.nxv2i64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_s64`, `svld1_u64`, `svld1_vnum_s64`, `svld1_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.nxv2i64", "llvm.aarch64.sve.ld1", "ld1d", "svld1_s64", "svld1_u64", "svld1_vnum_s64", "svld1_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_nxv2i64(a0: nxv16i1, a1: *const u8) -> nxv2i64 {
    faults::late_sve_load!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.nxv2i64", fn(sve::nxv2i1, *const u8) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1.nxv2i8`, which becomes `ld1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sb_s64`, `svld1sb_u64`, `svld1sb_vnum_s64`, `svld1sb_vnum_u64`, `svld1ub_s64`, `svld1ub_u64`, `svld1ub_vnum_s64`, `svld1ub_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.nxv2i8", "llvm.aarch64.sve.ld1", "ld1b", "svld1sb_s64", "svld1sb_u64", "svld1sb_vnum_s64", "svld1sb_vnum_u64", "svld1ub_s64", "svld1ub_u64", "svld1ub_vnum_s64", "svld1ub_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_nxv2i8(a0: nxv16i1, a1: *const u8) -> nxv2i8 {
    faults::late_sve_load!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.nxv2i8", fn(sve::nxv2i1, *const u8) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1.nxv4f32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_f32`, `svld1_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.nxv4f32", "llvm.aarch64.sve.ld1", "ld1w", "svld1_f32", "svld1_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_nxv4f32(a0: nxv16i1, a1: *const u8) -> nxv4f32 {
    faults::late_sve_load!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.nxv4f32", fn(sve::nxv4i1, *const u8) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1.nxv4i16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sh_s32`, `svld1sh_u32`, `svld1sh_vnum_s32`, `svld1sh_vnum_u32`, `svld1uh_s32`, `svld1uh_u32`, `svld1uh_vnum_s32`, `svld1uh_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.nxv4i16", "llvm.aarch64.sve.ld1", "ld1h", "svld1sh_s32", "svld1sh_u32", "svld1sh_vnum_s32", "svld1sh_vnum_u32", "svld1uh_s32", "svld1uh_u32", "svld1uh_vnum_s32", "svld1uh_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_nxv4i16(a0: nxv16i1, a1: *const u8) -> nxv4i16 {
    faults::late_sve_load!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.nxv4i16", fn(sve::nxv4i1, *const u8) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1.nxv4i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_s32`, `svld1_u32`, `svld1_vnum_s32`, `svld1_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.nxv4i32", "llvm.aarch64.sve.ld1", "ld1w", "svld1_s32", "svld1_u32", "svld1_vnum_s32", "svld1_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_nxv4i32(a0: nxv16i1, a1: *const u8) -> nxv4i32 {
    faults::late_sve_load!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.nxv4i32", fn(sve::nxv4i1, *const u8) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1.nxv4i8`, which becomes `ld1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sb_s32`, `svld1sb_u32`, `svld1sb_vnum_s32`, `svld1sb_vnum_u32`, `svld1ub_s32`, `svld1ub_u32`, `svld1ub_vnum_s32`, `svld1ub_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.nxv4i8", "llvm.aarch64.sve.ld1", "ld1b", "svld1sb_s32", "svld1sb_u32", "svld1sb_vnum_s32", "svld1sb_vnum_u32", "svld1ub_s32", "svld1ub_u32", "svld1ub_vnum_s32", "svld1ub_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_nxv4i8(a0: nxv16i1, a1: *const u8) -> nxv4i8 {
    faults::late_sve_load!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.nxv4i8", fn(sve::nxv4i1, *const u8) -> nxv4i8);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1.nxv8f16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_f16`, `svld1_vnum_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.nxv8f16", "llvm.aarch64.sve.ld1", "ld1h", "svld1_f16", "svld1_vnum_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_nxv8f16(a0: nxv16i1, a1: *const u8) -> nxv8f16 {
    faults::late_sve_load!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.nxv8f16", fn(sve::nxv8i1, *const u8) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1.nxv8i16`, which becomes `ld1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1_s16`, `svld1_u16`, `svld1_vnum_s16`, `svld1_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.nxv8i16", "llvm.aarch64.sve.ld1", "ld1h", "svld1_s16", "svld1_u16", "svld1_vnum_s16", "svld1_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_nxv8i16(a0: nxv16i1, a1: *const u8) -> nxv8i16 {
    faults::late_sve_load!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.nxv8i16", fn(sve::nxv8i1, *const u8) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1.nxv8i8`, which becomes `ld1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1sb_s16`, `svld1sb_u16`, `svld1sb_vnum_s16`, `svld1sb_vnum_u16`, `svld1ub_s16`, `svld1ub_u16`, `svld1ub_vnum_s16`, `svld1ub_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1.nxv8i8", "llvm.aarch64.sve.ld1", "ld1b", "svld1sb_s16", "svld1sb_u16", "svld1sb_vnum_s16", "svld1sb_vnum_u16", "svld1ub_s16", "svld1ub_u16", "svld1ub_vnum_s16", "svld1ub_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1_nxv8i8(a0: nxv16i1, a1: *const u8) -> nxv8i8 {
    faults::late_sve_load!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1.nxv8i8", fn(sve::nxv8i1, *const u8) -> nxv8i8);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.index.nxv16i8`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.index.nxv16i8", "llvm.aarch64.sve.ld1q.gather.index", "ld1q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_index_nxv16i8(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.index.nxv16i8", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv16i8);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.index.nxv2f64`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64index_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.index.nxv2f64", "llvm.aarch64.sve.ld1q.gather.index", "ld1q", "svld1q_gather_u64index_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_index_nxv2f64(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.index.nxv2f64", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv2f64);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.index.nxv2i64`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64index_s64`, `svld1q_gather_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.index.nxv2i64", "llvm.aarch64.sve.ld1q.gather.index", "ld1q", "svld1q_gather_u64index_s64", "svld1q_gather_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_index_nxv2i64(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.index.nxv2i64", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.index.nxv4f32`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64index_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.index.nxv4f32", "llvm.aarch64.sve.ld1q.gather.index", "ld1q", "svld1q_gather_u64index_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_index_nxv4f32(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.index.nxv4f32", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv4f32);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.index.nxv4i32`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64index_s32`, `svld1q_gather_u64index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.index.nxv4i32", "llvm.aarch64.sve.ld1q.gather.index", "ld1q", "svld1q_gather_u64index_s32", "svld1q_gather_u64index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_index_nxv4i32(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.index.nxv4i32", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv4i32);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.index.nxv8f16`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64index_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.index.nxv8f16", "llvm.aarch64.sve.ld1q.gather.index", "ld1q", "svld1q_gather_u64index_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_index_nxv8f16(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.index.nxv8f16", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv8f16);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.index.nxv8i16`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64index_s16`, `svld1q_gather_u64index_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.index.nxv8i16", "llvm.aarch64.sve.ld1q.gather.index", "ld1q", "svld1q_gather_u64index_s16", "svld1q_gather_u64index_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_index_nxv8i16(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.index.nxv8i16", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv8i16);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv16i8.nxv2i64`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64base_index_s64`, `svld1q_gather_u64base_index_u64`, `svld1q_gather_u64base_mf8`, `svld1q_gather_u64base_offset_mf8`, `svld1q_gather_u64base_offset_s64`, `svld1q_gather_u64base_offset_s8`, `svld1q_gather_u64base_offset_u64`, `svld1q_gather_u64base_offset_u8`, `svld1q_gather_u64base_s64`, `svld1q_gather_u64base_s8`, `svld1q_gather_u64base_u64`, `svld1q_gather_u64base_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv16i8.nxv2i64", "llvm.aarch64.sve.ld1q.gather.scalar.offset", "ld1q", "svld1q_gather_u64base_index_s64", "svld1q_gather_u64base_index_u64", "svld1q_gather_u64base_mf8", "svld1q_gather_u64base_offset_mf8", "svld1q_gather_u64base_offset_s64", "svld1q_gather_u64base_offset_s8", "svld1q_gather_u64base_offset_u64", "svld1q_gather_u64base_offset_u8", "svld1q_gather_u64base_s64", "svld1q_gather_u64base_s8", "svld1q_gather_u64base_u64", "svld1q_gather_u64base_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_scalar_offset_nxv16i8_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv16i8.nxv2i64", fn(sve::nxv1i1, nxv2i64, i64) -> nxv16i8);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv2f64.nxv2i64`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64base_f64`, `svld1q_gather_u64base_index_f64`, `svld1q_gather_u64base_index_s64`, `svld1q_gather_u64base_index_u64`, `svld1q_gather_u64base_offset_f64`, `svld1q_gather_u64base_offset_s64`, `svld1q_gather_u64base_offset_u64`, `svld1q_gather_u64base_s64`, `svld1q_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv2f64.nxv2i64", "llvm.aarch64.sve.ld1q.gather.scalar.offset", "ld1q", "svld1q_gather_u64base_f64", "svld1q_gather_u64base_index_f64", "svld1q_gather_u64base_index_s64", "svld1q_gather_u64base_index_u64", "svld1q_gather_u64base_offset_f64", "svld1q_gather_u64base_offset_s64", "svld1q_gather_u64base_offset_u64", "svld1q_gather_u64base_s64", "svld1q_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_scalar_offset_nxv2f64_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv2f64.nxv2i64", fn(sve::nxv1i1, nxv2i64, i64) -> nxv2f64);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv2i64.nxv2i64`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64base_index_s64`, `svld1q_gather_u64base_index_u64`, `svld1q_gather_u64base_offset_s64`, `svld1q_gather_u64base_offset_u64`, `svld1q_gather_u64base_s64`, `svld1q_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv2i64.nxv2i64", "llvm.aarch64.sve.ld1q.gather.scalar.offset", "ld1q", "svld1q_gather_u64base_index_s64", "svld1q_gather_u64base_index_u64", "svld1q_gather_u64base_offset_s64", "svld1q_gather_u64base_offset_u64", "svld1q_gather_u64base_s64", "svld1q_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_scalar_offset_nxv2i64_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv2i64.nxv2i64", fn(sve::nxv1i1, nxv2i64, i64) -> nxv2i64);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv4f32.nxv2i64`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64base_f32`, `svld1q_gather_u64base_index_f32`, `svld1q_gather_u64base_index_s64`, `svld1q_gather_u64base_index_u64`, `svld1q_gather_u64base_offset_f32`, `svld1q_gather_u64base_offset_s64`, `svld1q_gather_u64base_offset_u64`, `svld1q_gather_u64base_s64`, `svld1q_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv4f32.nxv2i64", "llvm.aarch64.sve.ld1q.gather.scalar.offset", "ld1q", "svld1q_gather_u64base_f32", "svld1q_gather_u64base_index_f32", "svld1q_gather_u64base_index_s64", "svld1q_gather_u64base_index_u64", "svld1q_gather_u64base_offset_f32", "svld1q_gather_u64base_offset_s64", "svld1q_gather_u64base_offset_u64", "svld1q_gather_u64base_s64", "svld1q_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_scalar_offset_nxv4f32_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv4f32.nxv2i64", fn(sve::nxv1i1, nxv2i64, i64) -> nxv4f32);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv4i32.nxv2i64`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64base_index_s32`, `svld1q_gather_u64base_index_s64`, `svld1q_gather_u64base_index_u32`, `svld1q_gather_u64base_index_u64`, `svld1q_gather_u64base_offset_s32`, `svld1q_gather_u64base_offset_s64`, `svld1q_gather_u64base_offset_u32`, `svld1q_gather_u64base_offset_u64`, `svld1q_gather_u64base_s32`, `svld1q_gather_u64base_s64`, `svld1q_gather_u64base_u32`, `svld1q_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv4i32.nxv2i64", "llvm.aarch64.sve.ld1q.gather.scalar.offset", "ld1q", "svld1q_gather_u64base_index_s32", "svld1q_gather_u64base_index_s64", "svld1q_gather_u64base_index_u32", "svld1q_gather_u64base_index_u64", "svld1q_gather_u64base_offset_s32", "svld1q_gather_u64base_offset_s64", "svld1q_gather_u64base_offset_u32", "svld1q_gather_u64base_offset_u64", "svld1q_gather_u64base_s32", "svld1q_gather_u64base_s64", "svld1q_gather_u64base_u32", "svld1q_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_scalar_offset_nxv4i32_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv4i32.nxv2i64", fn(sve::nxv1i1, nxv2i64, i64) -> nxv4i32);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv8f16.nxv2i64`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64base_f16`, `svld1q_gather_u64base_index_f16`, `svld1q_gather_u64base_index_s64`, `svld1q_gather_u64base_index_u64`, `svld1q_gather_u64base_offset_f16`, `svld1q_gather_u64base_offset_s64`, `svld1q_gather_u64base_offset_u64`, `svld1q_gather_u64base_s64`, `svld1q_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv8f16.nxv2i64", "llvm.aarch64.sve.ld1q.gather.scalar.offset", "ld1q", "svld1q_gather_u64base_f16", "svld1q_gather_u64base_index_f16", "svld1q_gather_u64base_index_s64", "svld1q_gather_u64base_index_u64", "svld1q_gather_u64base_offset_f16", "svld1q_gather_u64base_offset_s64", "svld1q_gather_u64base_offset_u64", "svld1q_gather_u64base_s64", "svld1q_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_scalar_offset_nxv8f16_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv8f16.nxv2i64", fn(sve::nxv1i1, nxv2i64, i64) -> nxv8f16);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv8i16.nxv2i64`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64base_index_s16`, `svld1q_gather_u64base_index_s64`, `svld1q_gather_u64base_index_u16`, `svld1q_gather_u64base_index_u64`, `svld1q_gather_u64base_offset_s16`, `svld1q_gather_u64base_offset_s64`, `svld1q_gather_u64base_offset_u16`, `svld1q_gather_u64base_offset_u64`, `svld1q_gather_u64base_s16`, `svld1q_gather_u64base_s64`, `svld1q_gather_u64base_u16`, `svld1q_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv8i16.nxv2i64", "llvm.aarch64.sve.ld1q.gather.scalar.offset", "ld1q", "svld1q_gather_u64base_index_s16", "svld1q_gather_u64base_index_s64", "svld1q_gather_u64base_index_u16", "svld1q_gather_u64base_index_u64", "svld1q_gather_u64base_offset_s16", "svld1q_gather_u64base_offset_s64", "svld1q_gather_u64base_offset_u16", "svld1q_gather_u64base_offset_u64", "svld1q_gather_u64base_s16", "svld1q_gather_u64base_s64", "svld1q_gather_u64base_u16", "svld1q_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_scalar_offset_nxv8i16_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.scalar.offset.nxv8i16.nxv2i64", fn(sve::nxv1i1, nxv2i64, i64) -> nxv8i16);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.vector.offset.nxv16i8`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64offset_mf8`, `svld1q_gather_u64offset_s8`, `svld1q_gather_u64offset_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv16i8", "llvm.aarch64.sve.ld1q.gather.vector.offset", "ld1q", "svld1q_gather_u64offset_mf8", "svld1q_gather_u64offset_s8", "svld1q_gather_u64offset_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_vector_offset_nxv16i8(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv16i8", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv16i8);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.vector.offset.nxv2f64`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64offset_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv2f64", "llvm.aarch64.sve.ld1q.gather.vector.offset", "ld1q", "svld1q_gather_u64offset_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_vector_offset_nxv2f64(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv2f64", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv2f64);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.vector.offset.nxv2i64`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64offset_s64`, `svld1q_gather_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv2i64", "llvm.aarch64.sve.ld1q.gather.vector.offset", "ld1q", "svld1q_gather_u64offset_s64", "svld1q_gather_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_vector_offset_nxv2i64(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv2i64", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.vector.offset.nxv4f32`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64offset_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv4f32", "llvm.aarch64.sve.ld1q.gather.vector.offset", "ld1q", "svld1q_gather_u64offset_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_vector_offset_nxv4f32(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv4f32", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv4f32);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.vector.offset.nxv4i32`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64offset_s32`, `svld1q_gather_u64offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv4i32", "llvm.aarch64.sve.ld1q.gather.vector.offset", "ld1q", "svld1q_gather_u64offset_s32", "svld1q_gather_u64offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_vector_offset_nxv4i32(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv4i32", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv4i32);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.vector.offset.nxv8f16`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64offset_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv8f16", "llvm.aarch64.sve.ld1q.gather.vector.offset", "ld1q", "svld1q_gather_u64offset_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_vector_offset_nxv8f16(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv8f16", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv8f16);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1q.gather.vector.offset.nxv8i16`, which becomes `ld1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1q_gather_u64offset_s16`, `svld1q_gather_u64offset_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv8i16", "llvm.aarch64.sve.ld1q.gather.vector.offset", "ld1q", "svld1q_gather_u64offset_s16", "svld1q_gather_u64offset_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1q_gather_vector_offset_nxv8i16(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1q.gather.vector.offset.nxv8i16", fn(sve::nxv1i1, *const u8, nxv2i64) -> nxv8i16);
        intrinsic(sve::to_nxv1i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ld1ro.nxv16i8`, which becomes `ld1rob`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svld1ro_mf8`, `svld1ro_s8`, `svld1ro_u8`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.ld1ro.nxv16i8", "llvm.aarch64.sve.ld1ro", "ld1rob", "svld1ro_mf8", "svld1ro_s8", "svld1ro_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_ld1ro_nxv16i8(a0: nxv16i1, a1: *const u8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1ro.nxv16i8", fn(nxv16i1, *const u8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ld1ro.nxv2f64`, which becomes `ld1rod`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svld1ro_f64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.ld1ro.nxv2f64", "llvm.aarch64.sve.ld1ro", "ld1rod", "svld1ro_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_ld1ro_nxv2f64(a0: nxv16i1, a1: *const u8) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1ro.nxv2f64", fn(sve::nxv2i1, *const u8) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1ro.nxv2i64`, which becomes `ld1rod`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svld1ro_s64`, `svld1ro_u64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.ld1ro.nxv2i64", "llvm.aarch64.sve.ld1ro", "ld1rod", "svld1ro_s64", "svld1ro_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_ld1ro_nxv2i64(a0: nxv16i1, a1: *const u8) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1ro.nxv2i64", fn(sve::nxv2i1, *const u8) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1ro.nxv4f32`, which becomes `ld1row`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svld1ro_f32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.ld1ro.nxv4f32", "llvm.aarch64.sve.ld1ro", "ld1row", "svld1ro_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_ld1ro_nxv4f32(a0: nxv16i1, a1: *const u8) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1ro.nxv4f32", fn(sve::nxv4i1, *const u8) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1ro.nxv4i32`, which becomes `ld1row`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svld1ro_s32`, `svld1ro_u32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.ld1ro.nxv4i32", "llvm.aarch64.sve.ld1ro", "ld1row", "svld1ro_s32", "svld1ro_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_ld1ro_nxv4i32(a0: nxv16i1, a1: *const u8) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1ro.nxv4i32", fn(sve::nxv4i1, *const u8) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1ro.nxv8f16`, which becomes `ld1roh`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svld1ro_f16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.ld1ro.nxv8f16", "llvm.aarch64.sve.ld1ro", "ld1roh", "svld1ro_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_ld1ro_nxv8f16(a0: nxv16i1, a1: *const u8) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1ro.nxv8f16", fn(sve::nxv8i1, *const u8) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1ro.nxv8i16`, which becomes `ld1roh`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svld1ro_s16`, `svld1ro_u16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.ld1ro.nxv8i16", "llvm.aarch64.sve.ld1ro", "ld1roh", "svld1ro_s16", "svld1ro_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_ld1ro_nxv8i16(a0: nxv16i1, a1: *const u8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1ro.nxv8i16", fn(sve::nxv8i1, *const u8) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1rq.nxv16i8`, which becomes `ld1rqb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1rq_mf8`, `svld1rq_s8`, `svld1rq_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1rq.nxv16i8", "llvm.aarch64.sve.ld1rq", "ld1rqb", "svld1rq_mf8", "svld1rq_s8", "svld1rq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1rq_nxv16i8(a0: nxv16i1, a1: *const u8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1rq.nxv16i8", fn(nxv16i1, *const u8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ld1rq.nxv2f64`, which becomes `ld1rqd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1rq_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1rq.nxv2f64", "llvm.aarch64.sve.ld1rq", "ld1rqd", "svld1rq_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1rq_nxv2f64(a0: nxv16i1, a1: *const u8) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1rq.nxv2f64", fn(sve::nxv2i1, *const u8) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1rq.nxv2i64`, which becomes `ld1rqd`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1rq_s64`, `svld1rq_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1rq.nxv2i64", "llvm.aarch64.sve.ld1rq", "ld1rqd", "svld1rq_s64", "svld1rq_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1rq_nxv2i64(a0: nxv16i1, a1: *const u8) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1rq.nxv2i64", fn(sve::nxv2i1, *const u8) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1rq.nxv4f32`, which becomes `ld1rqw`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1rq_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1rq.nxv4f32", "llvm.aarch64.sve.ld1rq", "ld1rqw", "svld1rq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1rq_nxv4f32(a0: nxv16i1, a1: *const u8) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1rq.nxv4f32", fn(sve::nxv4i1, *const u8) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1rq.nxv4i32`, which becomes `ld1rqw`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1rq_s32`, `svld1rq_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1rq.nxv4i32", "llvm.aarch64.sve.ld1rq", "ld1rqw", "svld1rq_s32", "svld1rq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1rq_nxv4i32(a0: nxv16i1, a1: *const u8) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1rq.nxv4i32", fn(sve::nxv4i1, *const u8) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1rq.nxv8f16`, which becomes `ld1rqh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1rq_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1rq.nxv8f16", "llvm.aarch64.sve.ld1rq", "ld1rqh", "svld1rq_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1rq_nxv8f16(a0: nxv16i1, a1: *const u8) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1rq.nxv8f16", fn(sve::nxv8i1, *const u8) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1rq.nxv8i16`, which becomes `ld1rqh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svld1rq_s16`, `svld1rq_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1rq.nxv8i16", "llvm.aarch64.sve.ld1rq", "ld1rqh", "svld1rq_s16", "svld1rq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ld1rq_nxv8i16(a0: nxv16i1, a1: *const u8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1rq.nxv8i16", fn(sve::nxv8i1, *const u8) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1udq.nxv2f64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1udq_f64`, `svld1udq_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1udq.nxv2f64", "llvm.aarch64.sve.ld1udq", "ld1d", "svld1udq_f64", "svld1udq_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1udq_nxv2f64(a0: nxv16i1, a1: *const u8) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1udq.nxv2f64", fn(sve::nxv1i1, *const u8) -> nxv2f64);
        intrinsic(sve::to_nxv1i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1udq.nxv2i64`, which becomes `ld1d`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1udq_s64`, `svld1udq_u64`, `svld1udq_vnum_s64`, `svld1udq_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1udq.nxv2i64", "llvm.aarch64.sve.ld1udq", "ld1d", "svld1udq_s64", "svld1udq_u64", "svld1udq_vnum_s64", "svld1udq_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1udq_nxv2i64(a0: nxv16i1, a1: *const u8) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1udq.nxv2i64", fn(sve::nxv1i1, *const u8) -> nxv2i64);
        intrinsic(sve::to_nxv1i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1uwq.nxv4f32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1uwq_f32`, `svld1uwq_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1uwq.nxv4f32", "llvm.aarch64.sve.ld1uwq", "ld1w", "svld1uwq_f32", "svld1uwq_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1uwq_nxv4f32(a0: nxv16i1, a1: *const u8) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1uwq.nxv4f32", fn(sve::nxv1i1, *const u8) -> nxv4f32);
        intrinsic(sve::to_nxv1i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ld1uwq.nxv4i32`, which becomes `ld1w`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svld1uwq_s32`, `svld1uwq_u32`, `svld1uwq_vnum_s32`, `svld1uwq_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ld1uwq.nxv4i32", "llvm.aarch64.sve.ld1uwq", "ld1w", "svld1uwq_s32", "svld1uwq_u32", "svld1uwq_vnum_s32", "svld1uwq_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_ld1uwq_nxv4i32(a0: nxv16i1, a1: *const u8) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ld1uwq.nxv4i32", fn(sve::nxv1i1, *const u8) -> nxv4i32);
        intrinsic(sve::to_nxv1i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.index.nxv2f64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_s64index_f64`, `svldff1_gather_u64index_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.index.nxv2f64", "llvm.aarch64.sve.ldff1.gather.index", "ldff1d", "svldff1_gather_s64index_f64", "svldff1_gather_u64index_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_index_nxv2f64(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.index.nxv2f64", fn(sve::nxv2i1, *mut u8, nxv2i64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.index.nxv2i16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sh_gather_s64index_s64`, `svldff1sh_gather_s64index_u64`, `svldff1sh_gather_u64index_s64`, `svldff1sh_gather_u64index_u64`, `svldff1uh_gather_s64index_s64`, `svldff1uh_gather_s64index_u64`, `svldff1uh_gather_u64index_s64`, `svldff1uh_gather_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.index.nxv2i16", "llvm.aarch64.sve.ldff1.gather.index", "ldff1h", "svldff1sh_gather_s64index_s64", "svldff1sh_gather_s64index_u64", "svldff1sh_gather_u64index_s64", "svldff1sh_gather_u64index_u64", "svldff1uh_gather_s64index_s64", "svldff1uh_gather_s64index_u64", "svldff1uh_gather_u64index_s64", "svldff1uh_gather_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_index_nxv2i16(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.index.nxv2i16", fn(sve::nxv2i1, *mut u8, nxv2i64) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.index.nxv2i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sw_gather_s64index_s64`, `svldff1sw_gather_s64index_u64`, `svldff1sw_gather_u64index_s64`, `svldff1sw_gather_u64index_u64`, `svldff1uw_gather_s64index_s64`, `svldff1uw_gather_s64index_u64`, `svldff1uw_gather_u64index_s64`, `svldff1uw_gather_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.index.nxv2i32", "llvm.aarch64.sve.ldff1.gather.index", "ldff1w", "svldff1sw_gather_s64index_s64", "svldff1sw_gather_s64index_u64", "svldff1sw_gather_u64index_s64", "svldff1sw_gather_u64index_u64", "svldff1uw_gather_s64index_s64", "svldff1uw_gather_s64index_u64", "svldff1uw_gather_u64index_s64", "svldff1uw_gather_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_index_nxv2i32(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.index.nxv2i32", fn(sve::nxv2i1, *mut u8, nxv2i64) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.index.nxv2i64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_s64index_s64`, `svldff1_gather_s64index_u64`, `svldff1_gather_u64index_s64`, `svldff1_gather_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.index.nxv2i64", "llvm.aarch64.sve.ldff1.gather.index", "ldff1d", "svldff1_gather_s64index_s64", "svldff1_gather_s64index_u64", "svldff1_gather_u64index_s64", "svldff1_gather_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_index_nxv2i64(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.nxv2f64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_s64offset_f64`, `svldff1_gather_u64offset_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.nxv2f64", "llvm.aarch64.sve.ldff1.gather", "ldff1d", "svldff1_gather_s64offset_f64", "svldff1_gather_u64offset_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_nxv2f64(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.nxv2f64", fn(sve::nxv2i1, *mut u8, nxv2i64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.nxv2i16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sh_gather_s64offset_s64`, `svldff1sh_gather_s64offset_u64`, `svldff1sh_gather_u64offset_s64`, `svldff1sh_gather_u64offset_u64`, `svldff1uh_gather_s64offset_s64`, `svldff1uh_gather_s64offset_u64`, `svldff1uh_gather_u64offset_s64`, `svldff1uh_gather_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.nxv2i16", "llvm.aarch64.sve.ldff1.gather", "ldff1h", "svldff1sh_gather_s64offset_s64", "svldff1sh_gather_s64offset_u64", "svldff1sh_gather_u64offset_s64", "svldff1sh_gather_u64offset_u64", "svldff1uh_gather_s64offset_s64", "svldff1uh_gather_s64offset_u64", "svldff1uh_gather_u64offset_s64", "svldff1uh_gather_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_nxv2i16(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.nxv2i16", fn(sve::nxv2i1, *mut u8, nxv2i64) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.nxv2i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sw_gather_s64offset_s64`, `svldff1sw_gather_s64offset_u64`, `svldff1sw_gather_u64offset_s64`, `svldff1sw_gather_u64offset_u64`, `svldff1uw_gather_s64offset_s64`, `svldff1uw_gather_s64offset_u64`, `svldff1uw_gather_u64offset_s64`, `svldff1uw_gather_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.nxv2i32", "llvm.aarch64.sve.ldff1.gather", "ldff1w", "svldff1sw_gather_s64offset_s64", "svldff1sw_gather_s64offset_u64", "svldff1sw_gather_u64offset_s64", "svldff1sw_gather_u64offset_u64", "svldff1uw_gather_s64offset_s64", "svldff1uw_gather_s64offset_u64", "svldff1uw_gather_u64offset_s64", "svldff1uw_gather_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_nxv2i32(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.nxv2i32", fn(sve::nxv2i1, *mut u8, nxv2i64) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.nxv2i64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_s64offset_s64`, `svldff1_gather_s64offset_u64`, `svldff1_gather_u64offset_s64`, `svldff1_gather_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.nxv2i64", "llvm.aarch64.sve.ldff1.gather", "ldff1d", "svldff1_gather_s64offset_s64", "svldff1_gather_s64offset_u64", "svldff1_gather_u64offset_s64", "svldff1_gather_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_nxv2i64(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.nxv2i8`, which becomes `ldff1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sb_gather_s64offset_s64`, `svldff1sb_gather_s64offset_u64`, `svldff1sb_gather_u64offset_s64`, `svldff1sb_gather_u64offset_u64`, `svldff1ub_gather_s64offset_s64`, `svldff1ub_gather_s64offset_u64`, `svldff1ub_gather_u64offset_s64`, `svldff1ub_gather_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.nxv2i8", "llvm.aarch64.sve.ldff1.gather", "ldff1b", "svldff1sb_gather_s64offset_s64", "svldff1sb_gather_s64offset_u64", "svldff1sb_gather_u64offset_s64", "svldff1sb_gather_u64offset_u64", "svldff1ub_gather_s64offset_s64", "svldff1ub_gather_s64offset_u64", "svldff1ub_gather_u64offset_s64", "svldff1ub_gather_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_nxv2i8(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) -> nxv2i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.nxv2i8", fn(sve::nxv2i1, *mut u8, nxv2i64) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2f64.nxv2i64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_u64base_f64`, `svldff1_gather_u64base_index_f64`, `svldff1_gather_u64base_index_s64`, `svldff1_gather_u64base_index_u64`, `svldff1_gather_u64base_offset_f64`, `svldff1_gather_u64base_offset_s64`, `svldff1_gather_u64base_offset_u64`, `svldff1_gather_u64base_s64`, `svldff1_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2f64.nxv2i64", "llvm.aarch64.sve.ldff1.gather.scalar.offset", "ldff1d", "svldff1_gather_u64base_f64", "svldff1_gather_u64base_index_f64", "svldff1_gather_u64base_index_s64", "svldff1_gather_u64base_index_u64", "svldff1_gather_u64base_offset_f64", "svldff1_gather_u64base_offset_s64", "svldff1_gather_u64base_offset_u64", "svldff1_gather_u64base_s64", "svldff1_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_scalar_offset_nxv2f64_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2f64.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2i16.nxv2i64`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sh_gather_u64base_index_s64`, `svldff1sh_gather_u64base_index_u64`, `svldff1sh_gather_u64base_offset_s64`, `svldff1sh_gather_u64base_offset_u64`, `svldff1sh_gather_u64base_s64`, `svldff1sh_gather_u64base_u64`, `svldff1uh_gather_u64base_index_s64`, `svldff1uh_gather_u64base_index_u64`, `svldff1uh_gather_u64base_offset_s64`, `svldff1uh_gather_u64base_offset_u64`, `svldff1uh_gather_u64base_s64`, `svldff1uh_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2i16.nxv2i64", "llvm.aarch64.sve.ldff1.gather.scalar.offset", "ldff1h", "svldff1sh_gather_u64base_index_s64", "svldff1sh_gather_u64base_index_u64", "svldff1sh_gather_u64base_offset_s64", "svldff1sh_gather_u64base_offset_u64", "svldff1sh_gather_u64base_s64", "svldff1sh_gather_u64base_u64", "svldff1uh_gather_u64base_index_s64", "svldff1uh_gather_u64base_index_u64", "svldff1uh_gather_u64base_offset_s64", "svldff1uh_gather_u64base_offset_u64", "svldff1uh_gather_u64base_s64", "svldff1uh_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_scalar_offset_nxv2i16_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2i16.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2i32.nxv2i64`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sw_gather_u64base_index_s64`, `svldff1sw_gather_u64base_index_u64`, `svldff1sw_gather_u64base_offset_s64`, `svldff1sw_gather_u64base_offset_u64`, `svldff1sw_gather_u64base_s64`, `svldff1sw_gather_u64base_u64`, `svldff1uw_gather_u64base_index_s64`, `svldff1uw_gather_u64base_index_u64`, `svldff1uw_gather_u64base_offset_s64`, `svldff1uw_gather_u64base_offset_u64`, `svldff1uw_gather_u64base_s64`, `svldff1uw_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2i32.nxv2i64", "llvm.aarch64.sve.ldff1.gather.scalar.offset", "ldff1w", "svldff1sw_gather_u64base_index_s64", "svldff1sw_gather_u64base_index_u64", "svldff1sw_gather_u64base_offset_s64", "svldff1sw_gather_u64base_offset_u64", "svldff1sw_gather_u64base_s64", "svldff1sw_gather_u64base_u64", "svldff1uw_gather_u64base_index_s64", "svldff1uw_gather_u64base_index_u64", "svldff1uw_gather_u64base_offset_s64", "svldff1uw_gather_u64base_offset_u64", "svldff1uw_gather_u64base_s64", "svldff1uw_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_scalar_offset_nxv2i32_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2i32.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2i64.nxv2i64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_u64base_index_s64`, `svldff1_gather_u64base_index_u64`, `svldff1_gather_u64base_offset_s64`, `svldff1_gather_u64base_offset_u64`, `svldff1_gather_u64base_s64`, `svldff1_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2i64.nxv2i64", "llvm.aarch64.sve.ldff1.gather.scalar.offset", "ldff1d", "svldff1_gather_u64base_index_s64", "svldff1_gather_u64base_index_u64", "svldff1_gather_u64base_offset_s64", "svldff1_gather_u64base_offset_u64", "svldff1_gather_u64base_s64", "svldff1_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_scalar_offset_nxv2i64_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2i64.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2i8.nxv2i64`, which becomes `ldff1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sb_gather_u64base_offset_s64`, `svldff1sb_gather_u64base_offset_u64`, `svldff1sb_gather_u64base_s64`, `svldff1sb_gather_u64base_u64`, `svldff1ub_gather_u64base_offset_s64`, `svldff1ub_gather_u64base_offset_u64`, `svldff1ub_gather_u64base_s64`, `svldff1ub_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2i8.nxv2i64", "llvm.aarch64.sve.ldff1.gather.scalar.offset", "ldff1b", "svldff1sb_gather_u64base_offset_s64", "svldff1sb_gather_u64base_offset_u64", "svldff1sb_gather_u64base_s64", "svldff1sb_gather_u64base_u64", "svldff1ub_gather_u64base_offset_s64", "svldff1ub_gather_u64base_offset_u64", "svldff1ub_gather_u64base_s64", "svldff1ub_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_scalar_offset_nxv2i8_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv2i8.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4f32.nxv4i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_u32base_f32`, `svldff1_gather_u32base_index_f32`, `svldff1_gather_u32base_index_s32`, `svldff1_gather_u32base_index_u32`, `svldff1_gather_u32base_offset_f32`, `svldff1_gather_u32base_offset_s32`, `svldff1_gather_u32base_offset_u32`, `svldff1_gather_u32base_s32`, `svldff1_gather_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4f32.nxv4i32", "llvm.aarch64.sve.ldff1.gather.scalar.offset", "ldff1w", "svldff1_gather_u32base_f32", "svldff1_gather_u32base_index_f32", "svldff1_gather_u32base_index_s32", "svldff1_gather_u32base_index_u32", "svldff1_gather_u32base_offset_f32", "svldff1_gather_u32base_offset_s32", "svldff1_gather_u32base_offset_u32", "svldff1_gather_u32base_s32", "svldff1_gather_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_scalar_offset_nxv4f32_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: i64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4f32.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4i16.nxv4i32`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sh_gather_u32base_index_s32`, `svldff1sh_gather_u32base_index_u32`, `svldff1sh_gather_u32base_offset_s32`, `svldff1sh_gather_u32base_offset_u32`, `svldff1sh_gather_u32base_s32`, `svldff1sh_gather_u32base_u32`, `svldff1uh_gather_u32base_index_s32`, `svldff1uh_gather_u32base_index_u32`, `svldff1uh_gather_u32base_offset_s32`, `svldff1uh_gather_u32base_offset_u32`, `svldff1uh_gather_u32base_s32`, `svldff1uh_gather_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4i16.nxv4i32", "llvm.aarch64.sve.ldff1.gather.scalar.offset", "ldff1h", "svldff1sh_gather_u32base_index_s32", "svldff1sh_gather_u32base_index_u32", "svldff1sh_gather_u32base_offset_s32", "svldff1sh_gather_u32base_offset_u32", "svldff1sh_gather_u32base_s32", "svldff1sh_gather_u32base_u32", "svldff1uh_gather_u32base_index_s32", "svldff1uh_gather_u32base_index_u32", "svldff1uh_gather_u32base_offset_s32", "svldff1uh_gather_u32base_offset_u32", "svldff1uh_gather_u32base_s32", "svldff1uh_gather_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_scalar_offset_nxv4i16_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4i16.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4i32.nxv4i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_u32base_index_s32`, `svldff1_gather_u32base_index_u32`, `svldff1_gather_u32base_offset_s32`, `svldff1_gather_u32base_offset_u32`, `svldff1_gather_u32base_s32`, `svldff1_gather_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4i32.nxv4i32", "llvm.aarch64.sve.ldff1.gather.scalar.offset", "ldff1w", "svldff1_gather_u32base_index_s32", "svldff1_gather_u32base_index_u32", "svldff1_gather_u32base_offset_s32", "svldff1_gather_u32base_offset_u32", "svldff1_gather_u32base_s32", "svldff1_gather_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_scalar_offset_nxv4i32_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4i32.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4i8.nxv4i32`, which becomes `ldff1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sb_gather_u32base_offset_s32`, `svldff1sb_gather_u32base_offset_u32`, `svldff1sb_gather_u32base_s32`, `svldff1sb_gather_u32base_u32`, `svldff1ub_gather_u32base_offset_s32`, `svldff1ub_gather_u32base_offset_u32`, `svldff1ub_gather_u32base_s32`, `svldff1ub_gather_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4i8.nxv4i32", "llvm.aarch64.sve.ldff1.gather.scalar.offset", "ldff1b", "svldff1sb_gather_u32base_offset_s32", "svldff1sb_gather_u32base_offset_u32", "svldff1sb_gather_u32base_s32", "svldff1sb_gather_u32base_u32", "svldff1ub_gather_u32base_offset_s32", "svldff1ub_gather_u32base_offset_u32", "svldff1ub_gather_u32base_s32", "svldff1ub_gather_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_scalar_offset_nxv4i8_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: i64) -> nxv4i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.scalar.offset.nxv4i8.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64) -> nxv4i8);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv2f64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv2f64", "llvm.aarch64.sve.ldff1.gather.sxtw.index", "ldff1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_index_nxv2f64(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv2f64", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv2i16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv2i16", "llvm.aarch64.sve.ldff1.gather.sxtw.index", "ldff1h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_index_nxv2i16(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv2i16", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv2i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv2i32", "llvm.aarch64.sve.ldff1.gather.sxtw.index", "ldff1w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_index_nxv2i32(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv2i32", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv2i64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv2i64", "llvm.aarch64.sve.ldff1.gather.sxtw.index", "ldff1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_index_nxv2i64(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv4f32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_s32index_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv4f32", "llvm.aarch64.sve.ldff1.gather.sxtw.index", "ldff1w", "svldff1_gather_s32index_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_index_nxv4f32(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv4f32", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv4i16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sh_gather_s32index_s32`, `svldff1sh_gather_s32index_u32`, `svldff1uh_gather_s32index_s32`, `svldff1uh_gather_s32index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv4i16", "llvm.aarch64.sve.ldff1.gather.sxtw.index", "ldff1h", "svldff1sh_gather_s32index_s32", "svldff1sh_gather_s32index_u32", "svldff1uh_gather_s32index_s32", "svldff1uh_gather_s32index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_index_nxv4i16(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv4i16", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv4i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_s32index_s32`, `svldff1_gather_s32index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv4i32", "llvm.aarch64.sve.ldff1.gather.sxtw.index", "ldff1w", "svldff1_gather_s32index_s32", "svldff1_gather_s32index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_index_nxv4i32(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.index.nxv4i32", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.nxv2f64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.nxv2f64", "llvm.aarch64.sve.ldff1.gather.sxtw", "ldff1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_nxv2f64(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.nxv2f64", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.nxv2i16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.nxv2i16", "llvm.aarch64.sve.ldff1.gather.sxtw", "ldff1h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_nxv2i16(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.nxv2i16", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.nxv2i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.nxv2i32", "llvm.aarch64.sve.ldff1.gather.sxtw", "ldff1w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_nxv2i32(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.nxv2i32", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.nxv2i64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.nxv2i64", "llvm.aarch64.sve.ldff1.gather.sxtw", "ldff1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_nxv2i64(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.nxv2i8`, which becomes `ldff1b`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.nxv2i8", "llvm.aarch64.sve.ldff1.gather.sxtw", "ldff1b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_nxv2i8(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.nxv2i8", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.nxv4f32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_s32offset_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.nxv4f32", "llvm.aarch64.sve.ldff1.gather.sxtw", "ldff1w", "svldff1_gather_s32offset_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_nxv4f32(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.nxv4f32", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.nxv4i16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sh_gather_s32offset_s32`, `svldff1sh_gather_s32offset_u32`, `svldff1uh_gather_s32offset_s32`, `svldff1uh_gather_s32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.nxv4i16", "llvm.aarch64.sve.ldff1.gather.sxtw", "ldff1h", "svldff1sh_gather_s32offset_s32", "svldff1sh_gather_s32offset_u32", "svldff1uh_gather_s32offset_s32", "svldff1uh_gather_s32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_nxv4i16(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.nxv4i16", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.nxv4i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_s32offset_s32`, `svldff1_gather_s32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.nxv4i32", "llvm.aarch64.sve.ldff1.gather.sxtw", "ldff1w", "svldff1_gather_s32offset_s32", "svldff1_gather_s32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_nxv4i32(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.nxv4i32", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.sxtw.nxv4i8`, which becomes `ldff1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sb_gather_s32offset_s32`, `svldff1sb_gather_s32offset_u32`, `svldff1ub_gather_s32offset_s32`, `svldff1ub_gather_s32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.sxtw.nxv4i8", "llvm.aarch64.sve.ldff1.gather.sxtw", "ldff1b", "svldff1sb_gather_s32offset_s32", "svldff1sb_gather_s32offset_u32", "svldff1ub_gather_s32offset_s32", "svldff1ub_gather_s32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_sxtw_nxv4i8(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.sxtw.nxv4i8", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4i8);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv2f64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv2f64", "llvm.aarch64.sve.ldff1.gather.uxtw.index", "ldff1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_index_nxv2f64(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv2f64", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv2i16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv2i16", "llvm.aarch64.sve.ldff1.gather.uxtw.index", "ldff1h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_index_nxv2i16(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv2i16", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv2i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv2i32", "llvm.aarch64.sve.ldff1.gather.uxtw.index", "ldff1w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_index_nxv2i32(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv2i32", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv2i64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv2i64", "llvm.aarch64.sve.ldff1.gather.uxtw.index", "ldff1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_index_nxv2i64(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv4f32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_u32index_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv4f32", "llvm.aarch64.sve.ldff1.gather.uxtw.index", "ldff1w", "svldff1_gather_u32index_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_index_nxv4f32(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv4f32", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv4i16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sh_gather_u32index_s32`, `svldff1sh_gather_u32index_u32`, `svldff1uh_gather_u32index_s32`, `svldff1uh_gather_u32index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv4i16", "llvm.aarch64.sve.ldff1.gather.uxtw.index", "ldff1h", "svldff1sh_gather_u32index_s32", "svldff1sh_gather_u32index_u32", "svldff1uh_gather_u32index_s32", "svldff1uh_gather_u32index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_index_nxv4i16(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv4i16", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv4i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_u32index_s32`, `svldff1_gather_u32index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv4i32", "llvm.aarch64.sve.ldff1.gather.uxtw.index", "ldff1w", "svldff1_gather_u32index_s32", "svldff1_gather_u32index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_index_nxv4i32(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.index.nxv4i32", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.nxv2f64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.nxv2f64", "llvm.aarch64.sve.ldff1.gather.uxtw", "ldff1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_nxv2f64(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.nxv2f64", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.nxv2i16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.nxv2i16", "llvm.aarch64.sve.ldff1.gather.uxtw", "ldff1h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_nxv2i16(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.nxv2i16", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.nxv2i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.nxv2i32", "llvm.aarch64.sve.ldff1.gather.uxtw", "ldff1w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_nxv2i32(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.nxv2i32", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.nxv2i64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.nxv2i64", "llvm.aarch64.sve.ldff1.gather.uxtw", "ldff1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_nxv2i64(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.nxv2i8`, which becomes `ldff1b`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.nxv2i8", "llvm.aarch64.sve.ldff1.gather.uxtw", "ldff1b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_nxv2i8(a0: nxv16i1, a1: *mut u8, a2: nxv2i32) -> nxv2i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.nxv2i8", fn(sve::nxv2i1, *mut u8, nxv2i32) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.nxv4f32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_u32offset_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.nxv4f32", "llvm.aarch64.sve.ldff1.gather.uxtw", "ldff1w", "svldff1_gather_u32offset_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_nxv4f32(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.nxv4f32", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.nxv4i16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sh_gather_u32offset_s32`, `svldff1sh_gather_u32offset_u32`, `svldff1uh_gather_u32offset_s32`, `svldff1uh_gather_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.nxv4i16", "llvm.aarch64.sve.ldff1.gather.uxtw", "ldff1h", "svldff1sh_gather_u32offset_s32", "svldff1sh_gather_u32offset_u32", "svldff1uh_gather_u32offset_s32", "svldff1uh_gather_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_nxv4i16(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.nxv4i16", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.nxv4i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_gather_u32offset_s32`, `svldff1_gather_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.nxv4i32", "llvm.aarch64.sve.ldff1.gather.uxtw", "ldff1w", "svldff1_gather_u32offset_s32", "svldff1_gather_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_nxv4i32(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.nxv4i32", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.gather.uxtw.nxv4i8`, which becomes `ldff1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sb_gather_u32offset_s32`, `svldff1sb_gather_u32offset_u32`, `svldff1ub_gather_u32offset_s32`, `svldff1ub_gather_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.gather.uxtw.nxv4i8", "llvm.aarch64.sve.ldff1.gather.uxtw", "ldff1b", "svldff1sb_gather_u32offset_s32", "svldff1sb_gather_u32offset_u32", "svldff1ub_gather_u32offset_s32", "svldff1ub_gather_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_gather_uxtw_nxv4i8(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) -> nxv4i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.gather.uxtw.nxv4i8", fn(sve::nxv4i1, *mut u8, nxv4i32) -> nxv4i8);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldff1.nxv16i8`, which becomes `ldff1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_mf8`, `svldff1_s8`, `svldff1_u8`, `svldff1_vnum_mf8`, `svldff1_vnum_s8`, `svldff1_vnum_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.nxv16i8", "llvm.aarch64.sve.ldff1", "ldff1b", "svldff1_mf8", "svldff1_s8", "svldff1_u8", "svldff1_vnum_mf8", "svldff1_vnum_s8", "svldff1_vnum_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_nxv16i8(a0: nxv16i1, a1: *mut u8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.nxv16i8", fn(nxv16i1, *mut u8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ldff1.nxv2f64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_f64`, `svldff1_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.nxv2f64", "llvm.aarch64.sve.ldff1", "ldff1d", "svldff1_f64", "svldff1_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_nxv2f64(a0: nxv16i1, a1: *mut u8) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.nxv2f64", fn(sve::nxv2i1, *mut u8) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldff1.nxv2i16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sh_s64`, `svldff1sh_u64`, `svldff1sh_vnum_s64`, `svldff1sh_vnum_u64`, `svldff1uh_s64`, `svldff1uh_u64`, `svldff1uh_vnum_s64`, `svldff1uh_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.nxv2i16", "llvm.aarch64.sve.ldff1", "ldff1h", "svldff1sh_s64", "svldff1sh_u64", "svldff1sh_vnum_s64", "svldff1sh_vnum_u64", "svldff1uh_s64", "svldff1uh_u64", "svldff1uh_vnum_s64", "svldff1uh_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_nxv2i16(a0: nxv16i1, a1: *mut u8) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.nxv2i16", fn(sve::nxv2i1, *mut u8) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldff1.nxv2i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sw_s64`, `svldff1sw_u64`, `svldff1sw_vnum_s64`, `svldff1sw_vnum_u64`, `svldff1uw_s64`, `svldff1uw_u64`, `svldff1uw_vnum_s64`, `svldff1uw_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.nxv2i32", "llvm.aarch64.sve.ldff1", "ldff1w", "svldff1sw_s64", "svldff1sw_u64", "svldff1sw_vnum_s64", "svldff1sw_vnum_u64", "svldff1uw_s64", "svldff1uw_u64", "svldff1uw_vnum_s64", "svldff1uw_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_nxv2i32(a0: nxv16i1, a1: *mut u8) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.nxv2i32", fn(sve::nxv2i1, *mut u8) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldff1.nxv2i64`, which becomes `ldff1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_s64`, `svldff1_u64`, `svldff1_vnum_s64`, `svldff1_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.nxv2i64", "llvm.aarch64.sve.ldff1", "ldff1d", "svldff1_s64", "svldff1_u64", "svldff1_vnum_s64", "svldff1_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_nxv2i64(a0: nxv16i1, a1: *mut u8) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.nxv2i64", fn(sve::nxv2i1, *mut u8) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldff1.nxv2i8`, which becomes `ldff1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sb_s64`, `svldff1sb_u64`, `svldff1sb_vnum_s64`, `svldff1sb_vnum_u64`, `svldff1ub_s64`, `svldff1ub_u64`, `svldff1ub_vnum_s64`, `svldff1ub_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.nxv2i8", "llvm.aarch64.sve.ldff1", "ldff1b", "svldff1sb_s64", "svldff1sb_u64", "svldff1sb_vnum_s64", "svldff1sb_vnum_u64", "svldff1ub_s64", "svldff1ub_u64", "svldff1ub_vnum_s64", "svldff1ub_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_nxv2i8(a0: nxv16i1, a1: *mut u8) -> nxv2i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.nxv2i8", fn(sve::nxv2i1, *mut u8) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldff1.nxv4f32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_f32`, `svldff1_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.nxv4f32", "llvm.aarch64.sve.ldff1", "ldff1w", "svldff1_f32", "svldff1_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_nxv4f32(a0: nxv16i1, a1: *mut u8) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.nxv4f32", fn(sve::nxv4i1, *mut u8) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldff1.nxv4i16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sh_s32`, `svldff1sh_u32`, `svldff1sh_vnum_s32`, `svldff1sh_vnum_u32`, `svldff1uh_s32`, `svldff1uh_u32`, `svldff1uh_vnum_s32`, `svldff1uh_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.nxv4i16", "llvm.aarch64.sve.ldff1", "ldff1h", "svldff1sh_s32", "svldff1sh_u32", "svldff1sh_vnum_s32", "svldff1sh_vnum_u32", "svldff1uh_s32", "svldff1uh_u32", "svldff1uh_vnum_s32", "svldff1uh_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_nxv4i16(a0: nxv16i1, a1: *mut u8) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.nxv4i16", fn(sve::nxv4i1, *mut u8) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldff1.nxv4i32`, which becomes `ldff1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_s32`, `svldff1_u32`, `svldff1_vnum_s32`, `svldff1_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.nxv4i32", "llvm.aarch64.sve.ldff1", "ldff1w", "svldff1_s32", "svldff1_u32", "svldff1_vnum_s32", "svldff1_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_nxv4i32(a0: nxv16i1, a1: *mut u8) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.nxv4i32", fn(sve::nxv4i1, *mut u8) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldff1.nxv4i8`, which becomes `ldff1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sb_s32`, `svldff1sb_u32`, `svldff1sb_vnum_s32`, `svldff1sb_vnum_u32`, `svldff1ub_s32`, `svldff1ub_u32`, `svldff1ub_vnum_s32`, `svldff1ub_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.nxv4i8", "llvm.aarch64.sve.ldff1", "ldff1b", "svldff1sb_s32", "svldff1sb_u32", "svldff1sb_vnum_s32", "svldff1sb_vnum_u32", "svldff1ub_s32", "svldff1ub_u32", "svldff1ub_vnum_s32", "svldff1ub_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_nxv4i8(a0: nxv16i1, a1: *mut u8) -> nxv4i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.nxv4i8", fn(sve::nxv4i1, *mut u8) -> nxv4i8);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldff1.nxv8f16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_f16`, `svldff1_vnum_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.nxv8f16", "llvm.aarch64.sve.ldff1", "ldff1h", "svldff1_f16", "svldff1_vnum_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_nxv8f16(a0: nxv16i1, a1: *mut u8) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.nxv8f16", fn(sve::nxv8i1, *mut u8) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldff1.nxv8i16`, which becomes `ldff1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1_s16`, `svldff1_u16`, `svldff1_vnum_s16`, `svldff1_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.nxv8i16", "llvm.aarch64.sve.ldff1", "ldff1h", "svldff1_s16", "svldff1_u16", "svldff1_vnum_s16", "svldff1_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_nxv8i16(a0: nxv16i1, a1: *mut u8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.nxv8i16", fn(sve::nxv8i1, *mut u8) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldff1.nxv8i8`, which becomes `ldff1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldff1sb_s16`, `svldff1sb_u16`, `svldff1sb_vnum_s16`, `svldff1sb_vnum_u16`, `svldff1ub_s16`, `svldff1ub_u16`, `svldff1ub_vnum_s16`, `svldff1ub_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldff1.nxv8i8", "llvm.aarch64.sve.ldff1", "ldff1b", "svldff1sb_s16", "svldff1sb_u16", "svldff1sb_vnum_s16", "svldff1sb_vnum_u16", "svldff1ub_s16", "svldff1ub_u16", "svldff1ub_vnum_s16", "svldff1ub_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldff1_nxv8i8(a0: nxv16i1, a1: *mut u8) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldff1.nxv8i8", fn(sve::nxv8i1, *mut u8) -> nxv8i8);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnf1.nxv16i8`, which becomes `ldnf1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnf1_mf8`, `svldnf1_s8`, `svldnf1_u8`, `svldnf1_vnum_mf8`, `svldnf1_vnum_s8`, `svldnf1_vnum_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnf1.nxv16i8", "llvm.aarch64.sve.ldnf1", "ldnf1b", "svldnf1_mf8", "svldnf1_s8", "svldnf1_u8", "svldnf1_vnum_mf8", "svldnf1_vnum_s8", "svldnf1_vnum_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnf1_nxv16i8(a0: nxv16i1, a1: *mut u8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnf1.nxv16i8", fn(nxv16i1, *mut u8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ldnf1.nxv2f64`, which becomes `ldnf1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnf1_f64`, `svldnf1_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnf1.nxv2f64", "llvm.aarch64.sve.ldnf1", "ldnf1d", "svldnf1_f64", "svldnf1_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnf1_nxv2f64(a0: nxv16i1, a1: *mut u8) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnf1.nxv2f64", fn(sve::nxv2i1, *mut u8) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnf1.nxv2i16`, which becomes `ldnf1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnf1sh_s64`, `svldnf1sh_u64`, `svldnf1sh_vnum_s64`, `svldnf1sh_vnum_u64`, `svldnf1uh_s64`, `svldnf1uh_u64`, `svldnf1uh_vnum_s64`, `svldnf1uh_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnf1.nxv2i16", "llvm.aarch64.sve.ldnf1", "ldnf1h", "svldnf1sh_s64", "svldnf1sh_u64", "svldnf1sh_vnum_s64", "svldnf1sh_vnum_u64", "svldnf1uh_s64", "svldnf1uh_u64", "svldnf1uh_vnum_s64", "svldnf1uh_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnf1_nxv2i16(a0: nxv16i1, a1: *mut u8) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnf1.nxv2i16", fn(sve::nxv2i1, *mut u8) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnf1.nxv2i32`, which becomes `ldnf1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnf1sw_s64`, `svldnf1sw_u64`, `svldnf1sw_vnum_s64`, `svldnf1sw_vnum_u64`, `svldnf1uw_s64`, `svldnf1uw_u64`, `svldnf1uw_vnum_s64`, `svldnf1uw_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnf1.nxv2i32", "llvm.aarch64.sve.ldnf1", "ldnf1w", "svldnf1sw_s64", "svldnf1sw_u64", "svldnf1sw_vnum_s64", "svldnf1sw_vnum_u64", "svldnf1uw_s64", "svldnf1uw_u64", "svldnf1uw_vnum_s64", "svldnf1uw_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnf1_nxv2i32(a0: nxv16i1, a1: *mut u8) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnf1.nxv2i32", fn(sve::nxv2i1, *mut u8) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnf1.nxv2i64`, which becomes `ldnf1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnf1_s64`, `svldnf1_u64`, `svldnf1_vnum_s64`, `svldnf1_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnf1.nxv2i64", "llvm.aarch64.sve.ldnf1", "ldnf1d", "svldnf1_s64", "svldnf1_u64", "svldnf1_vnum_s64", "svldnf1_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnf1_nxv2i64(a0: nxv16i1, a1: *mut u8) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnf1.nxv2i64", fn(sve::nxv2i1, *mut u8) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnf1.nxv2i8`, which becomes `ldnf1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnf1sb_s64`, `svldnf1sb_u64`, `svldnf1sb_vnum_s64`, `svldnf1sb_vnum_u64`, `svldnf1ub_s64`, `svldnf1ub_u64`, `svldnf1ub_vnum_s64`, `svldnf1ub_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnf1.nxv2i8", "llvm.aarch64.sve.ldnf1", "ldnf1b", "svldnf1sb_s64", "svldnf1sb_u64", "svldnf1sb_vnum_s64", "svldnf1sb_vnum_u64", "svldnf1ub_s64", "svldnf1ub_u64", "svldnf1ub_vnum_s64", "svldnf1ub_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnf1_nxv2i8(a0: nxv16i1, a1: *mut u8) -> nxv2i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnf1.nxv2i8", fn(sve::nxv2i1, *mut u8) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnf1.nxv4f32`, which becomes `ldnf1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnf1_f32`, `svldnf1_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnf1.nxv4f32", "llvm.aarch64.sve.ldnf1", "ldnf1w", "svldnf1_f32", "svldnf1_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnf1_nxv4f32(a0: nxv16i1, a1: *mut u8) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnf1.nxv4f32", fn(sve::nxv4i1, *mut u8) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnf1.nxv4i16`, which becomes `ldnf1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnf1sh_s32`, `svldnf1sh_u32`, `svldnf1sh_vnum_s32`, `svldnf1sh_vnum_u32`, `svldnf1uh_s32`, `svldnf1uh_u32`, `svldnf1uh_vnum_s32`, `svldnf1uh_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnf1.nxv4i16", "llvm.aarch64.sve.ldnf1", "ldnf1h", "svldnf1sh_s32", "svldnf1sh_u32", "svldnf1sh_vnum_s32", "svldnf1sh_vnum_u32", "svldnf1uh_s32", "svldnf1uh_u32", "svldnf1uh_vnum_s32", "svldnf1uh_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnf1_nxv4i16(a0: nxv16i1, a1: *mut u8) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnf1.nxv4i16", fn(sve::nxv4i1, *mut u8) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnf1.nxv4i32`, which becomes `ldnf1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnf1_s32`, `svldnf1_u32`, `svldnf1_vnum_s32`, `svldnf1_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnf1.nxv4i32", "llvm.aarch64.sve.ldnf1", "ldnf1w", "svldnf1_s32", "svldnf1_u32", "svldnf1_vnum_s32", "svldnf1_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnf1_nxv4i32(a0: nxv16i1, a1: *mut u8) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnf1.nxv4i32", fn(sve::nxv4i1, *mut u8) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnf1.nxv4i8`, which becomes `ldnf1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnf1sb_s32`, `svldnf1sb_u32`, `svldnf1sb_vnum_s32`, `svldnf1sb_vnum_u32`, `svldnf1ub_s32`, `svldnf1ub_u32`, `svldnf1ub_vnum_s32`, `svldnf1ub_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnf1.nxv4i8", "llvm.aarch64.sve.ldnf1", "ldnf1b", "svldnf1sb_s32", "svldnf1sb_u32", "svldnf1sb_vnum_s32", "svldnf1sb_vnum_u32", "svldnf1ub_s32", "svldnf1ub_u32", "svldnf1ub_vnum_s32", "svldnf1ub_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnf1_nxv4i8(a0: nxv16i1, a1: *mut u8) -> nxv4i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnf1.nxv4i8", fn(sve::nxv4i1, *mut u8) -> nxv4i8);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnf1.nxv8f16`, which becomes `ldnf1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnf1_f16`, `svldnf1_vnum_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnf1.nxv8f16", "llvm.aarch64.sve.ldnf1", "ldnf1h", "svldnf1_f16", "svldnf1_vnum_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnf1_nxv8f16(a0: nxv16i1, a1: *mut u8) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnf1.nxv8f16", fn(sve::nxv8i1, *mut u8) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnf1.nxv8i16`, which becomes `ldnf1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnf1_s16`, `svldnf1_u16`, `svldnf1_vnum_s16`, `svldnf1_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnf1.nxv8i16", "llvm.aarch64.sve.ldnf1", "ldnf1h", "svldnf1_s16", "svldnf1_u16", "svldnf1_vnum_s16", "svldnf1_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnf1_nxv8i16(a0: nxv16i1, a1: *mut u8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnf1.nxv8i16", fn(sve::nxv8i1, *mut u8) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnf1.nxv8i8`, which becomes `ldnf1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnf1sb_s16`, `svldnf1sb_u16`, `svldnf1sb_vnum_s16`, `svldnf1sb_vnum_u16`, `svldnf1ub_s16`, `svldnf1ub_u16`, `svldnf1ub_vnum_s16`, `svldnf1ub_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnf1.nxv8i8", "llvm.aarch64.sve.ldnf1", "ldnf1b", "svldnf1sb_s16", "svldnf1sb_u16", "svldnf1sb_vnum_s16", "svldnf1sb_vnum_u16", "svldnf1ub_s16", "svldnf1ub_u16", "svldnf1ub_vnum_s16", "svldnf1ub_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnf1_nxv8i8(a0: nxv16i1, a1: *mut u8) -> nxv8i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnf1.nxv8i8", fn(sve::nxv8i1, *mut u8) -> nxv8i8);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.index.nxv2f64`, which becomes `ldnt1d`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1_gather_s64index_f64`, `svldnt1_gather_u64index_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.index.nxv2f64", "llvm.aarch64.sve.ldnt1.gather.index", "ldnt1d", "svldnt1_gather_s64index_f64", "svldnt1_gather_u64index_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_index_nxv2f64(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.index.nxv2f64", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.index.nxv2i16`, which becomes `ldnt1h`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1sh_gather_s64index_s64`, `svldnt1sh_gather_s64index_u64`, `svldnt1sh_gather_u64index_s64`, `svldnt1sh_gather_u64index_u64`, `svldnt1uh_gather_s64index_s64`, `svldnt1uh_gather_s64index_u64`, `svldnt1uh_gather_u64index_s64`, `svldnt1uh_gather_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.index.nxv2i16", "llvm.aarch64.sve.ldnt1.gather.index", "ldnt1h", "svldnt1sh_gather_s64index_s64", "svldnt1sh_gather_s64index_u64", "svldnt1sh_gather_u64index_s64", "svldnt1sh_gather_u64index_u64", "svldnt1uh_gather_s64index_s64", "svldnt1uh_gather_s64index_u64", "svldnt1uh_gather_u64index_s64", "svldnt1uh_gather_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_index_nxv2i16(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.index.nxv2i16", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.index.nxv2i32`, which becomes `ldnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1sw_gather_s64index_s64`, `svldnt1sw_gather_s64index_u64`, `svldnt1sw_gather_u64index_s64`, `svldnt1sw_gather_u64index_u64`, `svldnt1uw_gather_s64index_s64`, `svldnt1uw_gather_s64index_u64`, `svldnt1uw_gather_u64index_s64`, `svldnt1uw_gather_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.index.nxv2i32", "llvm.aarch64.sve.ldnt1.gather.index", "ldnt1w", "svldnt1sw_gather_s64index_s64", "svldnt1sw_gather_s64index_u64", "svldnt1sw_gather_u64index_s64", "svldnt1sw_gather_u64index_u64", "svldnt1uw_gather_s64index_s64", "svldnt1uw_gather_s64index_u64", "svldnt1uw_gather_u64index_s64", "svldnt1uw_gather_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_index_nxv2i32(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.index.nxv2i32", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.index.nxv2i64`, which becomes `ldnt1d`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1_gather_s64index_s64`, `svldnt1_gather_s64index_u64`, `svldnt1_gather_u64index_s64`, `svldnt1_gather_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.index.nxv2i64", "llvm.aarch64.sve.ldnt1.gather.index", "ldnt1d", "svldnt1_gather_s64index_s64", "svldnt1_gather_s64index_u64", "svldnt1_gather_u64index_s64", "svldnt1_gather_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_index_nxv2i64(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.index.nxv2i64", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.index.nxv2i8`, which becomes `ldnt1b`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.index.nxv2i8", "llvm.aarch64.sve.ldnt1.gather.index", "ldnt1b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_index_nxv2i8(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.index.nxv2i8", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.nxv2f64`, which becomes `ldnt1d`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1_gather_s64offset_f64`, `svldnt1_gather_u64offset_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.nxv2f64", "llvm.aarch64.sve.ldnt1.gather", "ldnt1d", "svldnt1_gather_s64offset_f64", "svldnt1_gather_u64offset_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_nxv2f64(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.nxv2f64", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.nxv2i16`, which becomes `ldnt1h`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1sh_gather_s64offset_s64`, `svldnt1sh_gather_s64offset_u64`, `svldnt1sh_gather_u64offset_s64`, `svldnt1sh_gather_u64offset_u64`, `svldnt1uh_gather_s64offset_s64`, `svldnt1uh_gather_s64offset_u64`, `svldnt1uh_gather_u64offset_s64`, `svldnt1uh_gather_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.nxv2i16", "llvm.aarch64.sve.ldnt1.gather", "ldnt1h", "svldnt1sh_gather_s64offset_s64", "svldnt1sh_gather_s64offset_u64", "svldnt1sh_gather_u64offset_s64", "svldnt1sh_gather_u64offset_u64", "svldnt1uh_gather_s64offset_s64", "svldnt1uh_gather_s64offset_u64", "svldnt1uh_gather_u64offset_s64", "svldnt1uh_gather_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_nxv2i16(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.nxv2i16", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.nxv2i32`, which becomes `ldnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1sw_gather_s64offset_s64`, `svldnt1sw_gather_s64offset_u64`, `svldnt1sw_gather_u64offset_s64`, `svldnt1sw_gather_u64offset_u64`, `svldnt1uw_gather_s64offset_s64`, `svldnt1uw_gather_s64offset_u64`, `svldnt1uw_gather_u64offset_s64`, `svldnt1uw_gather_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.nxv2i32", "llvm.aarch64.sve.ldnt1.gather", "ldnt1w", "svldnt1sw_gather_s64offset_s64", "svldnt1sw_gather_s64offset_u64", "svldnt1sw_gather_u64offset_s64", "svldnt1sw_gather_u64offset_u64", "svldnt1uw_gather_s64offset_s64", "svldnt1uw_gather_s64offset_u64", "svldnt1uw_gather_u64offset_s64", "svldnt1uw_gather_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_nxv2i32(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.nxv2i32", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.nxv2i64`, which becomes `ldnt1d`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1_gather_s64offset_s64`, `svldnt1_gather_s64offset_u64`, `svldnt1_gather_u64offset_s64`, `svldnt1_gather_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.nxv2i64", "llvm.aarch64.sve.ldnt1.gather", "ldnt1d", "svldnt1_gather_s64offset_s64", "svldnt1_gather_s64offset_u64", "svldnt1_gather_u64offset_s64", "svldnt1_gather_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_nxv2i64(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.nxv2i64", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.nxv2i8`, which becomes `ldnt1b`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1sb_gather_s64offset_s64`, `svldnt1sb_gather_s64offset_u64`, `svldnt1sb_gather_u64offset_s64`, `svldnt1sb_gather_u64offset_u64`, `svldnt1ub_gather_s64offset_s64`, `svldnt1ub_gather_s64offset_u64`, `svldnt1ub_gather_u64offset_s64`, `svldnt1ub_gather_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.nxv2i8", "llvm.aarch64.sve.ldnt1.gather", "ldnt1b", "svldnt1sb_gather_s64offset_s64", "svldnt1sb_gather_s64offset_u64", "svldnt1sb_gather_u64offset_s64", "svldnt1sb_gather_u64offset_u64", "svldnt1ub_gather_s64offset_s64", "svldnt1ub_gather_s64offset_u64", "svldnt1ub_gather_u64offset_s64", "svldnt1ub_gather_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_nxv2i8(a0: nxv16i1, a1: *const u8, a2: nxv2i64) -> nxv2i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.nxv2i8", fn(sve::nxv2i1, *const u8, nxv2i64) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2f64.nxv2i64`, which becomes `ldnt1d`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1_gather_u64base_f64`, `svldnt1_gather_u64base_index_f64`, `svldnt1_gather_u64base_index_s64`, `svldnt1_gather_u64base_index_u64`, `svldnt1_gather_u64base_offset_f64`, `svldnt1_gather_u64base_offset_s64`, `svldnt1_gather_u64base_offset_u64`, `svldnt1_gather_u64base_s64`, `svldnt1_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2f64.nxv2i64", "llvm.aarch64.sve.ldnt1.gather.scalar.offset", "ldnt1d", "svldnt1_gather_u64base_f64", "svldnt1_gather_u64base_index_f64", "svldnt1_gather_u64base_index_s64", "svldnt1_gather_u64base_index_u64", "svldnt1_gather_u64base_offset_f64", "svldnt1_gather_u64base_offset_s64", "svldnt1_gather_u64base_offset_u64", "svldnt1_gather_u64base_s64", "svldnt1_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_scalar_offset_nxv2f64_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2f64.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2i16.nxv2i64`, which becomes `ldnt1h`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1sh_gather_u64base_index_s64`, `svldnt1sh_gather_u64base_index_u64`, `svldnt1sh_gather_u64base_offset_s64`, `svldnt1sh_gather_u64base_offset_u64`, `svldnt1sh_gather_u64base_s64`, `svldnt1sh_gather_u64base_u64`, `svldnt1uh_gather_u64base_index_s64`, `svldnt1uh_gather_u64base_index_u64`, `svldnt1uh_gather_u64base_offset_s64`, `svldnt1uh_gather_u64base_offset_u64`, `svldnt1uh_gather_u64base_s64`, `svldnt1uh_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2i16.nxv2i64", "llvm.aarch64.sve.ldnt1.gather.scalar.offset", "ldnt1h", "svldnt1sh_gather_u64base_index_s64", "svldnt1sh_gather_u64base_index_u64", "svldnt1sh_gather_u64base_offset_s64", "svldnt1sh_gather_u64base_offset_u64", "svldnt1sh_gather_u64base_s64", "svldnt1sh_gather_u64base_u64", "svldnt1uh_gather_u64base_index_s64", "svldnt1uh_gather_u64base_index_u64", "svldnt1uh_gather_u64base_offset_s64", "svldnt1uh_gather_u64base_offset_u64", "svldnt1uh_gather_u64base_s64", "svldnt1uh_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_scalar_offset_nxv2i16_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2i16.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2i16);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2i32.nxv2i64`, which becomes `ldnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1sw_gather_u64base_index_s64`, `svldnt1sw_gather_u64base_index_u64`, `svldnt1sw_gather_u64base_offset_s64`, `svldnt1sw_gather_u64base_offset_u64`, `svldnt1sw_gather_u64base_s64`, `svldnt1sw_gather_u64base_u64`, `svldnt1uw_gather_u64base_index_s64`, `svldnt1uw_gather_u64base_index_u64`, `svldnt1uw_gather_u64base_offset_s64`, `svldnt1uw_gather_u64base_offset_u64`, `svldnt1uw_gather_u64base_s64`, `svldnt1uw_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2i32.nxv2i64", "llvm.aarch64.sve.ldnt1.gather.scalar.offset", "ldnt1w", "svldnt1sw_gather_u64base_index_s64", "svldnt1sw_gather_u64base_index_u64", "svldnt1sw_gather_u64base_offset_s64", "svldnt1sw_gather_u64base_offset_u64", "svldnt1sw_gather_u64base_s64", "svldnt1sw_gather_u64base_u64", "svldnt1uw_gather_u64base_index_s64", "svldnt1uw_gather_u64base_index_u64", "svldnt1uw_gather_u64base_offset_s64", "svldnt1uw_gather_u64base_offset_u64", "svldnt1uw_gather_u64base_s64", "svldnt1uw_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_scalar_offset_nxv2i32_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2i32.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2i32);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2i64.nxv2i64`, which becomes `ldnt1d`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1_gather_u64base_index_s64`, `svldnt1_gather_u64base_index_u64`, `svldnt1_gather_u64base_offset_s64`, `svldnt1_gather_u64base_offset_u64`, `svldnt1_gather_u64base_s64`, `svldnt1_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2i64.nxv2i64", "llvm.aarch64.sve.ldnt1.gather.scalar.offset", "ldnt1d", "svldnt1_gather_u64base_index_s64", "svldnt1_gather_u64base_index_u64", "svldnt1_gather_u64base_offset_s64", "svldnt1_gather_u64base_offset_u64", "svldnt1_gather_u64base_s64", "svldnt1_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_scalar_offset_nxv2i64_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2i64.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2i8.nxv2i64`, which becomes `ldnt1b`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1sb_gather_u64base_offset_s64`, `svldnt1sb_gather_u64base_offset_u64`, `svldnt1sb_gather_u64base_s64`, `svldnt1sb_gather_u64base_u64`, `svldnt1ub_gather_u64base_offset_s64`, `svldnt1ub_gather_u64base_offset_u64`, `svldnt1ub_gather_u64base_s64`, `svldnt1ub_gather_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2i8.nxv2i64", "llvm.aarch64.sve.ldnt1.gather.scalar.offset", "ldnt1b", "svldnt1sb_gather_u64base_offset_s64", "svldnt1sb_gather_u64base_offset_u64", "svldnt1sb_gather_u64base_s64", "svldnt1sb_gather_u64base_u64", "svldnt1ub_gather_u64base_offset_s64", "svldnt1ub_gather_u64base_offset_u64", "svldnt1ub_gather_u64base_s64", "svldnt1ub_gather_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_scalar_offset_nxv2i8_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: i64) -> nxv2i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv2i8.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64) -> nxv2i8);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4f32.nxv4i32`, which becomes `ldnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1_gather_u32base_f32`, `svldnt1_gather_u32base_index_f32`, `svldnt1_gather_u32base_index_s32`, `svldnt1_gather_u32base_index_u32`, `svldnt1_gather_u32base_offset_f32`, `svldnt1_gather_u32base_offset_s32`, `svldnt1_gather_u32base_offset_u32`, `svldnt1_gather_u32base_s32`, `svldnt1_gather_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4f32.nxv4i32", "llvm.aarch64.sve.ldnt1.gather.scalar.offset", "ldnt1w", "svldnt1_gather_u32base_f32", "svldnt1_gather_u32base_index_f32", "svldnt1_gather_u32base_index_s32", "svldnt1_gather_u32base_index_u32", "svldnt1_gather_u32base_offset_f32", "svldnt1_gather_u32base_offset_s32", "svldnt1_gather_u32base_offset_u32", "svldnt1_gather_u32base_s32", "svldnt1_gather_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_scalar_offset_nxv4f32_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: i64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4f32.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4i16.nxv4i32`, which becomes `ldnt1h`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1sh_gather_u32base_index_s32`, `svldnt1sh_gather_u32base_index_u32`, `svldnt1sh_gather_u32base_offset_s32`, `svldnt1sh_gather_u32base_offset_u32`, `svldnt1sh_gather_u32base_s32`, `svldnt1sh_gather_u32base_u32`, `svldnt1uh_gather_u32base_index_s32`, `svldnt1uh_gather_u32base_index_u32`, `svldnt1uh_gather_u32base_offset_s32`, `svldnt1uh_gather_u32base_offset_u32`, `svldnt1uh_gather_u32base_s32`, `svldnt1uh_gather_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4i16.nxv4i32", "llvm.aarch64.sve.ldnt1.gather.scalar.offset", "ldnt1h", "svldnt1sh_gather_u32base_index_s32", "svldnt1sh_gather_u32base_index_u32", "svldnt1sh_gather_u32base_offset_s32", "svldnt1sh_gather_u32base_offset_u32", "svldnt1sh_gather_u32base_s32", "svldnt1sh_gather_u32base_u32", "svldnt1uh_gather_u32base_index_s32", "svldnt1uh_gather_u32base_index_u32", "svldnt1uh_gather_u32base_offset_s32", "svldnt1uh_gather_u32base_offset_u32", "svldnt1uh_gather_u32base_s32", "svldnt1uh_gather_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_scalar_offset_nxv4i16_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: i64) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4i16.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4i32.nxv4i32`, which becomes `ldnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1_gather_u32base_index_s32`, `svldnt1_gather_u32base_index_u32`, `svldnt1_gather_u32base_offset_s32`, `svldnt1_gather_u32base_offset_u32`, `svldnt1_gather_u32base_s32`, `svldnt1_gather_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4i32.nxv4i32", "llvm.aarch64.sve.ldnt1.gather.scalar.offset", "ldnt1w", "svldnt1_gather_u32base_index_s32", "svldnt1_gather_u32base_index_u32", "svldnt1_gather_u32base_offset_s32", "svldnt1_gather_u32base_offset_u32", "svldnt1_gather_u32base_s32", "svldnt1_gather_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_scalar_offset_nxv4i32_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4i32.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4i8.nxv4i32`, which becomes `ldnt1b`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1sb_gather_u32base_offset_s32`, `svldnt1sb_gather_u32base_offset_u32`, `svldnt1sb_gather_u32base_s32`, `svldnt1sb_gather_u32base_u32`, `svldnt1ub_gather_u32base_offset_s32`, `svldnt1ub_gather_u32base_offset_u32`, `svldnt1ub_gather_u32base_s32`, `svldnt1ub_gather_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4i8.nxv4i32", "llvm.aarch64.sve.ldnt1.gather.scalar.offset", "ldnt1b", "svldnt1sb_gather_u32base_offset_s32", "svldnt1sb_gather_u32base_offset_u32", "svldnt1sb_gather_u32base_s32", "svldnt1sb_gather_u32base_u32", "svldnt1ub_gather_u32base_offset_s32", "svldnt1ub_gather_u32base_offset_u32", "svldnt1ub_gather_u32base_s32", "svldnt1ub_gather_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_scalar_offset_nxv4i8_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: i64) -> nxv4i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.scalar.offset.nxv4i8.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64) -> nxv4i8);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4f32`, which becomes `ldnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1_gather_u32offset_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4f32", "llvm.aarch64.sve.ldnt1.gather.uxtw", "ldnt1w", "svldnt1_gather_u32offset_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_uxtw_nxv4f32(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4f32", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4i16`, which becomes `ldnt1h`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1sh_gather_u32offset_s32`, `svldnt1sh_gather_u32offset_u32`, `svldnt1uh_gather_u32offset_s32`, `svldnt1uh_gather_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4i16", "llvm.aarch64.sve.ldnt1.gather.uxtw", "ldnt1h", "svldnt1sh_gather_u32offset_s32", "svldnt1sh_gather_u32offset_u32", "svldnt1uh_gather_u32offset_s32", "svldnt1uh_gather_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_uxtw_nxv4i16(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4i16", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4i16);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4i32`, which becomes `ldnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1_gather_u32offset_s32`, `svldnt1_gather_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4i32", "llvm.aarch64.sve.ldnt1.gather.uxtw", "ldnt1w", "svldnt1_gather_u32offset_s32", "svldnt1_gather_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_uxtw_nxv4i32(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4i32", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4i8`, which becomes `ldnt1b`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svldnt1sb_gather_u32offset_s32`, `svldnt1sb_gather_u32offset_u32`, `svldnt1ub_gather_u32offset_s32`, `svldnt1ub_gather_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4i8", "llvm.aarch64.sve.ldnt1.gather.uxtw", "ldnt1b", "svldnt1sb_gather_u32offset_s32", "svldnt1sb_gather_u32offset_u32", "svldnt1ub_gather_u32offset_s32", "svldnt1ub_gather_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_ldnt1_gather_uxtw_nxv4i8(a0: nxv16i1, a1: *const u8, a2: nxv4i32) -> nxv4i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.gather.uxtw.nxv4i8", fn(sve::nxv4i1, *const u8, nxv4i32) -> nxv4i8);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.ldnt1.nxv16i8`, which becomes `ldnt1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnt1_mf8`, `svldnt1_s8`, `svldnt1_u8`, `svldnt1_vnum_mf8`, `svldnt1_vnum_s8`, `svldnt1_vnum_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.nxv16i8", "llvm.aarch64.sve.ldnt1", "ldnt1b", "svldnt1_mf8", "svldnt1_s8", "svldnt1_u8", "svldnt1_vnum_mf8", "svldnt1_vnum_s8", "svldnt1_vnum_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnt1_nxv16i8(a0: nxv16i1, a1: *const u8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.nxv16i8", fn(nxv16i1, *const u8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ldnt1.nxv2f64`, which becomes `ldnt1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnt1_f64`, `svldnt1_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.nxv2f64", "llvm.aarch64.sve.ldnt1", "ldnt1d", "svldnt1_f64", "svldnt1_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnt1_nxv2f64(a0: nxv16i1, a1: *const u8) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.nxv2f64", fn(sve::nxv2i1, *const u8) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnt1.nxv2i64`, which becomes `ldnt1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnt1_s64`, `svldnt1_u64`, `svldnt1_vnum_s64`, `svldnt1_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.nxv2i64", "llvm.aarch64.sve.ldnt1", "ldnt1d", "svldnt1_s64", "svldnt1_u64", "svldnt1_vnum_s64", "svldnt1_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnt1_nxv2i64(a0: nxv16i1, a1: *const u8) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.nxv2i64", fn(sve::nxv2i1, *const u8) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnt1.nxv4f32`, which becomes `ldnt1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnt1_f32`, `svldnt1_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.nxv4f32", "llvm.aarch64.sve.ldnt1", "ldnt1w", "svldnt1_f32", "svldnt1_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnt1_nxv4f32(a0: nxv16i1, a1: *const u8) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.nxv4f32", fn(sve::nxv4i1, *const u8) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnt1.nxv4i32`, which becomes `ldnt1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnt1_s32`, `svldnt1_u32`, `svldnt1_vnum_s32`, `svldnt1_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.nxv4i32", "llvm.aarch64.sve.ldnt1", "ldnt1w", "svldnt1_s32", "svldnt1_u32", "svldnt1_vnum_s32", "svldnt1_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnt1_nxv4i32(a0: nxv16i1, a1: *const u8) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.nxv4i32", fn(sve::nxv4i1, *const u8) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnt1.nxv8f16`, which becomes `ldnt1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnt1_f16`, `svldnt1_vnum_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.nxv8f16", "llvm.aarch64.sve.ldnt1", "ldnt1h", "svldnt1_f16", "svldnt1_vnum_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnt1_nxv8f16(a0: nxv16i1, a1: *const u8) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.nxv8f16", fn(sve::nxv8i1, *const u8) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ldnt1.nxv8i16`, which becomes `ldnt1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svldnt1_s16`, `svldnt1_u16`, `svldnt1_vnum_s16`, `svldnt1_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.ldnt1.nxv8i16", "llvm.aarch64.sve.ldnt1", "ldnt1h", "svldnt1_s16", "svldnt1_u16", "svldnt1_vnum_s16", "svldnt1_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_ldnt1_nxv8i16(a0: nxv16i1, a1: *const u8) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.ldnt1.nxv8i16", fn(sve::nxv8i1, *const u8) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.prf.nxv16i1`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfb`, `svprfb_vnum`, `svprfd`, `svprfd_vnum`, `svprfh`, `svprfh_vnum`, `svprfw`, `svprfw_vnum`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prf.nxv16i1", "llvm.aarch64.sve.prf", "prfb", "svprfb", "svprfb_vnum", "svprfd", "svprfd_vnum", "svprfh", "svprfh_vnum", "svprfw", "svprfw_vnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prf_nxv16i1<const IMM2: i32>(a0: nxv16i1, a1: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 5 || IMM2 >= 8 && IMM2 <= 13, "aarch64::sve_prf_nxv16i1: IMM2 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prf.nxv16i1", fn(nxv16i1, *mut u8, i32) -> ());
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.prf.nxv2i1`, which becomes `prfd`. Needs `nightly`.
///
/// - `IMM2`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfb`, `svprfb_vnum`, `svprfd`, `svprfd_vnum`, `svprfh`, `svprfh_vnum`, `svprfw`, `svprfw_vnum`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prf.nxv2i1", "llvm.aarch64.sve.prf", "prfd", "svprfb", "svprfb_vnum", "svprfd", "svprfd_vnum", "svprfh", "svprfh_vnum", "svprfw", "svprfw_vnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prf_nxv2i1<const IMM2: i32>(a0: nxv16i1, a1: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 5 || IMM2 >= 8 && IMM2 <= 13, "aarch64::sve_prf_nxv2i1: IMM2 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prf.nxv2i1", fn(sve::nxv2i1, *mut u8, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.prf.nxv4i1`, which becomes `prfw`. Needs `nightly`.
///
/// - `IMM2`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfb`, `svprfb_vnum`, `svprfd`, `svprfd_vnum`, `svprfh`, `svprfh_vnum`, `svprfw`, `svprfw_vnum`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prf.nxv4i1", "llvm.aarch64.sve.prf", "prfw", "svprfb", "svprfb_vnum", "svprfd", "svprfd_vnum", "svprfh", "svprfh_vnum", "svprfw", "svprfw_vnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prf_nxv4i1<const IMM2: i32>(a0: nxv16i1, a1: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 5 || IMM2 >= 8 && IMM2 <= 13, "aarch64::sve_prf_nxv4i1: IMM2 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prf.nxv4i1", fn(sve::nxv4i1, *mut u8, i32) -> ());
        intrinsic(sve::to_nxv4i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.prf.nxv8i1`, which becomes `prfh`. Needs `nightly`.
///
/// - `IMM2`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfb`, `svprfb_vnum`, `svprfd`, `svprfd_vnum`, `svprfh`, `svprfh_vnum`, `svprfw`, `svprfw_vnum`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prf.nxv8i1", "llvm.aarch64.sve.prf", "prfh", "svprfb", "svprfb_vnum", "svprfd", "svprfd_vnum", "svprfh", "svprfh_vnum", "svprfw", "svprfw_vnum"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prf_nxv8i1<const IMM2: i32>(a0: nxv16i1, a1: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 5 || IMM2 >= 8 && IMM2 <= 13, "aarch64::sve_prf_nxv8i1: IMM2 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prf.nxv8i1", fn(sve::nxv8i1, *mut u8, i32) -> ());
        intrinsic(sve::to_nxv8i1(a0), a1, IMM2)
    }
}

/// `llvm.aarch64.sve.prfb.gather.index.nxv2i64`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfb_gather_s64offset`, `svprfb_gather_u64offset`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfb.gather.index.nxv2i64", "llvm.aarch64.sve.prfb.gather.index", "prfb", "svprfb_gather_s64offset", "svprfb_gather_u64offset"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfb_gather_index_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfb_gather_index_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfb.gather.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfb.gather.scalar.offset.nxv2i64`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfb_gather_u32base`, `svprfb_gather_u32base_offset`, `svprfb_gather_u64base`, `svprfb_gather_u64base_offset`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.prfb.gather.scalar.offset.nxv2i64", "llvm.aarch64.sve.prfb.gather.scalar.offset", "prfb", "svprfb_gather_u32base", "svprfb_gather_u32base_offset", "svprfb_gather_u64base", "svprfb_gather_u64base_offset"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfb_gather_scalar_offset_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: nxv2i64, a2: i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfb_gather_scalar_offset_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfb.gather.scalar.offset.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfb.gather.scalar.offset.nxv4i32`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfb_gather_u32base`, `svprfb_gather_u32base_offset`, `svprfb_gather_u64base`, `svprfb_gather_u64base_offset`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.prfb.gather.scalar.offset.nxv4i32", "llvm.aarch64.sve.prfb.gather.scalar.offset", "prfb", "svprfb_gather_u32base", "svprfb_gather_u32base_offset", "svprfb_gather_u64base", "svprfb_gather_u64base_offset"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfb_gather_scalar_offset_nxv4i32<const IMM3: i32>(a0: nxv16i1, a1: nxv4i32, a2: i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfb_gather_scalar_offset_nxv4i32: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfb.gather.scalar.offset.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64, i32) -> ());
        intrinsic(sve::to_nxv4i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfb.gather.sxtw.index.nxv2i64`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfb_gather_s32offset`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfb.gather.sxtw.index.nxv2i64", "llvm.aarch64.sve.prfb.gather.sxtw.index", "prfb", "svprfb_gather_s32offset"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfb_gather_sxtw_index_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfb_gather_sxtw_index_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfb.gather.sxtw.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfb.gather.sxtw.index.nxv4i32`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfb_gather_s32offset`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfb.gather.sxtw.index.nxv4i32", "llvm.aarch64.sve.prfb.gather.sxtw.index", "prfb", "svprfb_gather_s32offset"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfb_gather_sxtw_index_nxv4i32<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfb_gather_sxtw_index_nxv4i32: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfb.gather.sxtw.index.nxv4i32", fn(sve::nxv4i1, *mut u8, nxv4i32, i32) -> ());
        intrinsic(sve::to_nxv4i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfb.gather.uxtw.index.nxv2i64`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfb_gather_u32offset`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfb.gather.uxtw.index.nxv2i64", "llvm.aarch64.sve.prfb.gather.uxtw.index", "prfb", "svprfb_gather_u32offset"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfb_gather_uxtw_index_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfb_gather_uxtw_index_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfb.gather.uxtw.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfb.gather.uxtw.index.nxv4i32`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfb_gather_u32offset`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfb.gather.uxtw.index.nxv4i32", "llvm.aarch64.sve.prfb.gather.uxtw.index", "prfb", "svprfb_gather_u32offset"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfb_gather_uxtw_index_nxv4i32<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfb_gather_uxtw_index_nxv4i32: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfb.gather.uxtw.index.nxv4i32", fn(sve::nxv4i1, *mut u8, nxv4i32, i32) -> ());
        intrinsic(sve::to_nxv4i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfd.gather.index.nxv2i64`, which becomes `prfd`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfd_gather_s64index`, `svprfd_gather_u64index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfd.gather.index.nxv2i64", "llvm.aarch64.sve.prfd.gather.index", "prfd", "svprfd_gather_s64index", "svprfd_gather_u64index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfd_gather_index_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfd_gather_index_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfd.gather.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfd.gather.scalar.offset.nxv2i64`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfd_gather_u32base`, `svprfd_gather_u32base_index`, `svprfd_gather_u64base`, `svprfd_gather_u64base_index`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.prfd.gather.scalar.offset.nxv2i64", "llvm.aarch64.sve.prfd.gather.scalar.offset", "prfb", "svprfd_gather_u32base", "svprfd_gather_u32base_index", "svprfd_gather_u64base", "svprfd_gather_u64base_index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfd_gather_scalar_offset_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: nxv2i64, a2: i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfd_gather_scalar_offset_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfd.gather.scalar.offset.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfd.gather.scalar.offset.nxv4i32`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfd_gather_u32base`, `svprfd_gather_u32base_index`, `svprfd_gather_u64base`, `svprfd_gather_u64base_index`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.prfd.gather.scalar.offset.nxv4i32", "llvm.aarch64.sve.prfd.gather.scalar.offset", "prfb", "svprfd_gather_u32base", "svprfd_gather_u32base_index", "svprfd_gather_u64base", "svprfd_gather_u64base_index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfd_gather_scalar_offset_nxv4i32<const IMM3: i32>(a0: nxv16i1, a1: nxv4i32, a2: i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfd_gather_scalar_offset_nxv4i32: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfd.gather.scalar.offset.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64, i32) -> ());
        intrinsic(sve::to_nxv4i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfd.gather.sxtw.index.nxv2i64`, which becomes `prfd`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfd_gather_s32index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfd.gather.sxtw.index.nxv2i64", "llvm.aarch64.sve.prfd.gather.sxtw.index", "prfd", "svprfd_gather_s32index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfd_gather_sxtw_index_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfd_gather_sxtw_index_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfd.gather.sxtw.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfd.gather.sxtw.index.nxv4i32`, which becomes `prfd`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfd_gather_s32index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfd.gather.sxtw.index.nxv4i32", "llvm.aarch64.sve.prfd.gather.sxtw.index", "prfd", "svprfd_gather_s32index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfd_gather_sxtw_index_nxv4i32<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfd_gather_sxtw_index_nxv4i32: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfd.gather.sxtw.index.nxv4i32", fn(sve::nxv4i1, *mut u8, nxv4i32, i32) -> ());
        intrinsic(sve::to_nxv4i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfd.gather.uxtw.index.nxv2i64`, which becomes `prfd`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfd_gather_u32index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfd.gather.uxtw.index.nxv2i64", "llvm.aarch64.sve.prfd.gather.uxtw.index", "prfd", "svprfd_gather_u32index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfd_gather_uxtw_index_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfd_gather_uxtw_index_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfd.gather.uxtw.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfd.gather.uxtw.index.nxv4i32`, which becomes `prfd`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfd_gather_u32index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfd.gather.uxtw.index.nxv4i32", "llvm.aarch64.sve.prfd.gather.uxtw.index", "prfd", "svprfd_gather_u32index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfd_gather_uxtw_index_nxv4i32<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfd_gather_uxtw_index_nxv4i32: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfd.gather.uxtw.index.nxv4i32", fn(sve::nxv4i1, *mut u8, nxv4i32, i32) -> ());
        intrinsic(sve::to_nxv4i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfh.gather.index.nxv2i64`, which becomes `prfh`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfh_gather_s64index`, `svprfh_gather_u64index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfh.gather.index.nxv2i64", "llvm.aarch64.sve.prfh.gather.index", "prfh", "svprfh_gather_s64index", "svprfh_gather_u64index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfh_gather_index_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfh_gather_index_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfh.gather.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfh.gather.scalar.offset.nxv2i64`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfh_gather_u32base`, `svprfh_gather_u32base_index`, `svprfh_gather_u64base`, `svprfh_gather_u64base_index`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.prfh.gather.scalar.offset.nxv2i64", "llvm.aarch64.sve.prfh.gather.scalar.offset", "prfb", "svprfh_gather_u32base", "svprfh_gather_u32base_index", "svprfh_gather_u64base", "svprfh_gather_u64base_index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfh_gather_scalar_offset_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: nxv2i64, a2: i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfh_gather_scalar_offset_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfh.gather.scalar.offset.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfh.gather.scalar.offset.nxv4i32`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfh_gather_u32base`, `svprfh_gather_u32base_index`, `svprfh_gather_u64base`, `svprfh_gather_u64base_index`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.prfh.gather.scalar.offset.nxv4i32", "llvm.aarch64.sve.prfh.gather.scalar.offset", "prfb", "svprfh_gather_u32base", "svprfh_gather_u32base_index", "svprfh_gather_u64base", "svprfh_gather_u64base_index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfh_gather_scalar_offset_nxv4i32<const IMM3: i32>(a0: nxv16i1, a1: nxv4i32, a2: i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfh_gather_scalar_offset_nxv4i32: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfh.gather.scalar.offset.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64, i32) -> ());
        intrinsic(sve::to_nxv4i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfh.gather.sxtw.index.nxv2i64`, which becomes `prfh`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfh_gather_s32index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfh.gather.sxtw.index.nxv2i64", "llvm.aarch64.sve.prfh.gather.sxtw.index", "prfh", "svprfh_gather_s32index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfh_gather_sxtw_index_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfh_gather_sxtw_index_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfh.gather.sxtw.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfh.gather.sxtw.index.nxv4i32`, which becomes `prfh`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfh_gather_s32index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfh.gather.sxtw.index.nxv4i32", "llvm.aarch64.sve.prfh.gather.sxtw.index", "prfh", "svprfh_gather_s32index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfh_gather_sxtw_index_nxv4i32<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfh_gather_sxtw_index_nxv4i32: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfh.gather.sxtw.index.nxv4i32", fn(sve::nxv4i1, *mut u8, nxv4i32, i32) -> ());
        intrinsic(sve::to_nxv4i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfh.gather.uxtw.index.nxv2i64`, which becomes `prfh`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfh_gather_u32index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfh.gather.uxtw.index.nxv2i64", "llvm.aarch64.sve.prfh.gather.uxtw.index", "prfh", "svprfh_gather_u32index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfh_gather_uxtw_index_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfh_gather_uxtw_index_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfh.gather.uxtw.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfh.gather.uxtw.index.nxv4i32`, which becomes `prfh`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfh_gather_u32index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfh.gather.uxtw.index.nxv4i32", "llvm.aarch64.sve.prfh.gather.uxtw.index", "prfh", "svprfh_gather_u32index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfh_gather_uxtw_index_nxv4i32<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfh_gather_uxtw_index_nxv4i32: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfh.gather.uxtw.index.nxv4i32", fn(sve::nxv4i1, *mut u8, nxv4i32, i32) -> ());
        intrinsic(sve::to_nxv4i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfw.gather.index.nxv2i64`, which becomes `prfw`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfw_gather_s64index`, `svprfw_gather_u64index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfw.gather.index.nxv2i64", "llvm.aarch64.sve.prfw.gather.index", "prfw", "svprfw_gather_s64index", "svprfw_gather_u64index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfw_gather_index_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfw_gather_index_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfw.gather.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfw.gather.scalar.offset.nxv2i64`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfw_gather_u32base`, `svprfw_gather_u32base_index`, `svprfw_gather_u64base`, `svprfw_gather_u64base_index`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.prfw.gather.scalar.offset.nxv2i64", "llvm.aarch64.sve.prfw.gather.scalar.offset", "prfb", "svprfw_gather_u32base", "svprfw_gather_u32base_index", "svprfw_gather_u64base", "svprfw_gather_u64base_index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfw_gather_scalar_offset_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: nxv2i64, a2: i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfw_gather_scalar_offset_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfw.gather.scalar.offset.nxv2i64", fn(sve::nxv2i1, nxv2i64, i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfw.gather.scalar.offset.nxv4i32`, which becomes `prfb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfw_gather_u32base`, `svprfw_gather_u32base_index`, `svprfw_gather_u64base`, `svprfw_gather_u64base_index`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.prfw.gather.scalar.offset.nxv4i32", "llvm.aarch64.sve.prfw.gather.scalar.offset", "prfb", "svprfw_gather_u32base", "svprfw_gather_u32base_index", "svprfw_gather_u64base", "svprfw_gather_u64base_index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfw_gather_scalar_offset_nxv4i32<const IMM3: i32>(a0: nxv16i1, a1: nxv4i32, a2: i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfw_gather_scalar_offset_nxv4i32: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfw.gather.scalar.offset.nxv4i32", fn(sve::nxv4i1, nxv4i32, i64, i32) -> ());
        intrinsic(sve::to_nxv4i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfw.gather.sxtw.index.nxv2i64`, which becomes `prfw`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfw_gather_s32index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfw.gather.sxtw.index.nxv2i64", "llvm.aarch64.sve.prfw.gather.sxtw.index", "prfw", "svprfw_gather_s32index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfw_gather_sxtw_index_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfw_gather_sxtw_index_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfw.gather.sxtw.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfw.gather.sxtw.index.nxv4i32`, which becomes `prfw`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfw_gather_s32index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfw.gather.sxtw.index.nxv4i32", "llvm.aarch64.sve.prfw.gather.sxtw.index", "prfw", "svprfw_gather_s32index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfw_gather_sxtw_index_nxv4i32<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfw_gather_sxtw_index_nxv4i32: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfw.gather.sxtw.index.nxv4i32", fn(sve::nxv4i1, *mut u8, nxv4i32, i32) -> ());
        intrinsic(sve::to_nxv4i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfw.gather.uxtw.index.nxv2i64`, which becomes `prfw`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfw_gather_u32index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfw.gather.uxtw.index.nxv2i64", "llvm.aarch64.sve.prfw.gather.uxtw.index", "prfw", "svprfw_gather_u32index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfw_gather_uxtw_index_nxv2i64<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv2i64) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfw_gather_uxtw_index_nxv2i64: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfw.gather.uxtw.index.nxv2i64", fn(sve::nxv2i1, *mut u8, nxv2i64, i32) -> ());
        intrinsic(sve::to_nxv2i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.prfw.gather.uxtw.index.nxv4i32`, which becomes `prfw`. Needs `nightly`.
///
/// - `IMM3`: 0 to 5, 8 to 13
/// - Features: `sve`
/// - In C: `svprfw_gather_u32index`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.prfw.gather.uxtw.index.nxv4i32", "llvm.aarch64.sve.prfw.gather.uxtw.index", "prfw", "svprfw_gather_u32index"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_prfw_gather_uxtw_index_nxv4i32<const IMM3: i32>(a0: nxv16i1, a1: *mut u8, a2: nxv4i32) {
    const { check(IMM3 >= 0 && IMM3 <= 5 || IMM3 >= 8 && IMM3 <= 13, "aarch64::sve_prfw_gather_uxtw_index_nxv4i32: IMM3 must be 0 to 5, 8 to 13") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.prfw.gather.uxtw.index.nxv4i32", fn(sve::nxv4i1, *mut u8, nxv4i32, i32) -> ());
        intrinsic(sve::to_nxv4i1(a0), a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.st1.nxv16i8`, which becomes `st1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_mf8`, `svst1_s8`, `svst1_u8`, `svst1_vnum_mf8`, `svst1_vnum_s8`, `svst1_vnum_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.nxv16i8", "llvm.aarch64.sve.st1", "st1b", "svst1_mf8", "svst1_s8", "svst1_u8", "svst1_vnum_mf8", "svst1_vnum_s8", "svst1_vnum_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.nxv16i8", fn(nxv16i8, nxv16i1, *mut u8) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.st1.nxv2f64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_f64`, `svst1_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.nxv2f64", "llvm.aarch64.sve.st1", "st1d", "svst1_f64", "svst1_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.nxv2f64", fn(nxv2f64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1.nxv2i16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1h_s64`, `svst1h_u64`, `svst1h_vnum_s64`, `svst1h_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.nxv2i16", "llvm.aarch64.sve.st1", "st1h", "svst1h_s64", "svst1h_u64", "svst1h_vnum_s64", "svst1h_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_nxv2i16(a0: nxv2i16, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.nxv2i16", fn(nxv2i16, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1.nxv2i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1w_s64`, `svst1w_u64`, `svst1w_vnum_s64`, `svst1w_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.nxv2i32", "llvm.aarch64.sve.st1", "st1w", "svst1w_s64", "svst1w_u64", "svst1w_vnum_s64", "svst1w_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_nxv2i32(a0: nxv2i32, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.nxv2i32", fn(nxv2i32, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1.nxv2i64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_s64`, `svst1_u64`, `svst1_vnum_s64`, `svst1_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.nxv2i64", "llvm.aarch64.sve.st1", "st1d", "svst1_s64", "svst1_u64", "svst1_vnum_s64", "svst1_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.nxv2i64", fn(nxv2i64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1.nxv2i8`, which becomes `st1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1b_s64`, `svst1b_u64`, `svst1b_vnum_s64`, `svst1b_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.nxv2i8", "llvm.aarch64.sve.st1", "st1b", "svst1b_s64", "svst1b_u64", "svst1b_vnum_s64", "svst1b_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_nxv2i8(a0: nxv2i8, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.nxv2i8", fn(nxv2i8, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1.nxv4f32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_f32`, `svst1_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.nxv4f32", "llvm.aarch64.sve.st1", "st1w", "svst1_f32", "svst1_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.nxv4f32", fn(nxv4f32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1.nxv4i16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1h_s32`, `svst1h_u32`, `svst1h_vnum_s32`, `svst1h_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.nxv4i16", "llvm.aarch64.sve.st1", "st1h", "svst1h_s32", "svst1h_u32", "svst1h_vnum_s32", "svst1h_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_nxv4i16(a0: nxv4i16, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.nxv4i16", fn(nxv4i16, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1.nxv4i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_s32`, `svst1_u32`, `svst1_vnum_s32`, `svst1_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.nxv4i32", "llvm.aarch64.sve.st1", "st1w", "svst1_s32", "svst1_u32", "svst1_vnum_s32", "svst1_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.nxv4i32", fn(nxv4i32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1.nxv4i8`, which becomes `st1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1b_s32`, `svst1b_u32`, `svst1b_vnum_s32`, `svst1b_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.nxv4i8", "llvm.aarch64.sve.st1", "st1b", "svst1b_s32", "svst1b_u32", "svst1b_vnum_s32", "svst1b_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_nxv4i8(a0: nxv4i8, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.nxv4i8", fn(nxv4i8, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1.nxv8f16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_f16`, `svst1_vnum_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.nxv8f16", "llvm.aarch64.sve.st1", "st1h", "svst1_f16", "svst1_vnum_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.nxv8f16", fn(nxv8f16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1.nxv8i16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_s16`, `svst1_u16`, `svst1_vnum_s16`, `svst1_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.nxv8i16", "llvm.aarch64.sve.st1", "st1h", "svst1_s16", "svst1_u16", "svst1_vnum_s16", "svst1_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.nxv8i16", fn(nxv8i16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1.nxv8i8`, which becomes `st1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1b_s16`, `svst1b_u16`, `svst1b_vnum_s16`, `svst1b_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.nxv8i8", "llvm.aarch64.sve.st1", "st1b", "svst1b_s16", "svst1b_u16", "svst1b_vnum_s16", "svst1b_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_nxv8i8(a0: nxv8i8, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.nxv8i8", fn(nxv8i8, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1.scatter.index.nxv2f64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_s64index_f64`, `svst1_scatter_u64index_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.index.nxv2f64", "llvm.aarch64.sve.st1.scatter.index", "st1d", "svst1_scatter_s64index_f64", "svst1_scatter_u64index_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_index_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.index.nxv2f64", fn(nxv2f64, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.index.nxv2i16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1h_scatter_s64index_s64`, `svst1h_scatter_s64index_u64`, `svst1h_scatter_u64index_s64`, `svst1h_scatter_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.index.nxv2i16", "llvm.aarch64.sve.st1.scatter.index", "st1h", "svst1h_scatter_s64index_s64", "svst1h_scatter_s64index_u64", "svst1h_scatter_u64index_s64", "svst1h_scatter_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_index_nxv2i16(a0: nxv2i16, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.index.nxv2i16", fn(nxv2i16, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.index.nxv2i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1w_scatter_s64index_s64`, `svst1w_scatter_s64index_u64`, `svst1w_scatter_u64index_s64`, `svst1w_scatter_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.index.nxv2i32", "llvm.aarch64.sve.st1.scatter.index", "st1w", "svst1w_scatter_s64index_s64", "svst1w_scatter_s64index_u64", "svst1w_scatter_u64index_s64", "svst1w_scatter_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_index_nxv2i32(a0: nxv2i32, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.index.nxv2i32", fn(nxv2i32, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.index.nxv2i64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_s64index_s64`, `svst1_scatter_s64index_u64`, `svst1_scatter_u64index_s64`, `svst1_scatter_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.index.nxv2i64", "llvm.aarch64.sve.st1.scatter.index", "st1d", "svst1_scatter_s64index_s64", "svst1_scatter_s64index_u64", "svst1_scatter_u64index_s64", "svst1_scatter_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_index_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.index.nxv2i64", fn(nxv2i64, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.nxv2f64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_s64offset_f64`, `svst1_scatter_u64offset_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.nxv2f64", "llvm.aarch64.sve.st1.scatter", "st1d", "svst1_scatter_s64offset_f64", "svst1_scatter_u64offset_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.nxv2f64", fn(nxv2f64, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.nxv2i16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1h_scatter_s64offset_s64`, `svst1h_scatter_s64offset_u64`, `svst1h_scatter_u64offset_s64`, `svst1h_scatter_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.nxv2i16", "llvm.aarch64.sve.st1.scatter", "st1h", "svst1h_scatter_s64offset_s64", "svst1h_scatter_s64offset_u64", "svst1h_scatter_u64offset_s64", "svst1h_scatter_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_nxv2i16(a0: nxv2i16, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.nxv2i16", fn(nxv2i16, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.nxv2i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1w_scatter_s64offset_s64`, `svst1w_scatter_s64offset_u64`, `svst1w_scatter_u64offset_s64`, `svst1w_scatter_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.nxv2i32", "llvm.aarch64.sve.st1.scatter", "st1w", "svst1w_scatter_s64offset_s64", "svst1w_scatter_s64offset_u64", "svst1w_scatter_u64offset_s64", "svst1w_scatter_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_nxv2i32(a0: nxv2i32, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.nxv2i32", fn(nxv2i32, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.nxv2i64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_s64offset_s64`, `svst1_scatter_s64offset_u64`, `svst1_scatter_u64offset_s64`, `svst1_scatter_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.nxv2i64", "llvm.aarch64.sve.st1.scatter", "st1d", "svst1_scatter_s64offset_s64", "svst1_scatter_s64offset_u64", "svst1_scatter_u64offset_s64", "svst1_scatter_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.nxv2i64", fn(nxv2i64, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.nxv2i8`, which becomes `st1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1b_scatter_s64offset_s64`, `svst1b_scatter_s64offset_u64`, `svst1b_scatter_u64offset_s64`, `svst1b_scatter_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.nxv2i8", "llvm.aarch64.sve.st1.scatter", "st1b", "svst1b_scatter_s64offset_s64", "svst1b_scatter_s64offset_u64", "svst1b_scatter_u64offset_s64", "svst1b_scatter_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_nxv2i8(a0: nxv2i8, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.nxv2i8", fn(nxv2i8, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2f64.nxv2i64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_u64base_f64`, `svst1_scatter_u64base_index_f64`, `svst1_scatter_u64base_index_s64`, `svst1_scatter_u64base_index_u64`, `svst1_scatter_u64base_offset_f64`, `svst1_scatter_u64base_offset_s64`, `svst1_scatter_u64base_offset_u64`, `svst1_scatter_u64base_s64`, `svst1_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2f64.nxv2i64", "llvm.aarch64.sve.st1.scatter.scalar.offset", "st1d", "svst1_scatter_u64base_f64", "svst1_scatter_u64base_index_f64", "svst1_scatter_u64base_index_s64", "svst1_scatter_u64base_index_u64", "svst1_scatter_u64base_offset_f64", "svst1_scatter_u64base_offset_s64", "svst1_scatter_u64base_offset_u64", "svst1_scatter_u64base_s64", "svst1_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_scalar_offset_nxv2f64_nxv2i64(a0: nxv2f64, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2f64.nxv2i64", fn(nxv2f64, sve::nxv2i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2i16.nxv2i64`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1h_scatter_u64base_index_s64`, `svst1h_scatter_u64base_index_u64`, `svst1h_scatter_u64base_offset_s64`, `svst1h_scatter_u64base_offset_u64`, `svst1h_scatter_u64base_s64`, `svst1h_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2i16.nxv2i64", "llvm.aarch64.sve.st1.scatter.scalar.offset", "st1h", "svst1h_scatter_u64base_index_s64", "svst1h_scatter_u64base_index_u64", "svst1h_scatter_u64base_offset_s64", "svst1h_scatter_u64base_offset_u64", "svst1h_scatter_u64base_s64", "svst1h_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_scalar_offset_nxv2i16_nxv2i64(a0: nxv2i16, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2i16.nxv2i64", fn(nxv2i16, sve::nxv2i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2i32.nxv2i64`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1w_scatter_u64base_index_s64`, `svst1w_scatter_u64base_index_u64`, `svst1w_scatter_u64base_offset_s64`, `svst1w_scatter_u64base_offset_u64`, `svst1w_scatter_u64base_s64`, `svst1w_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2i32.nxv2i64", "llvm.aarch64.sve.st1.scatter.scalar.offset", "st1w", "svst1w_scatter_u64base_index_s64", "svst1w_scatter_u64base_index_u64", "svst1w_scatter_u64base_offset_s64", "svst1w_scatter_u64base_offset_u64", "svst1w_scatter_u64base_s64", "svst1w_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_scalar_offset_nxv2i32_nxv2i64(a0: nxv2i32, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2i32.nxv2i64", fn(nxv2i32, sve::nxv2i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2i64.nxv2i64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_u64base_index_s64`, `svst1_scatter_u64base_index_u64`, `svst1_scatter_u64base_offset_s64`, `svst1_scatter_u64base_offset_u64`, `svst1_scatter_u64base_s64`, `svst1_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2i64.nxv2i64", "llvm.aarch64.sve.st1.scatter.scalar.offset", "st1d", "svst1_scatter_u64base_index_s64", "svst1_scatter_u64base_index_u64", "svst1_scatter_u64base_offset_s64", "svst1_scatter_u64base_offset_u64", "svst1_scatter_u64base_s64", "svst1_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_scalar_offset_nxv2i64_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2i64.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2i8.nxv2i64`, which becomes `st1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1b_scatter_u64base_offset_s64`, `svst1b_scatter_u64base_offset_u64`, `svst1b_scatter_u64base_s64`, `svst1b_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2i8.nxv2i64", "llvm.aarch64.sve.st1.scatter.scalar.offset", "st1b", "svst1b_scatter_u64base_offset_s64", "svst1b_scatter_u64base_offset_u64", "svst1b_scatter_u64base_s64", "svst1b_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_scalar_offset_nxv2i8_nxv2i64(a0: nxv2i8, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv2i8.nxv2i64", fn(nxv2i8, sve::nxv2i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4f32.nxv4i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_u32base_f32`, `svst1_scatter_u32base_index_f32`, `svst1_scatter_u32base_index_s32`, `svst1_scatter_u32base_index_u32`, `svst1_scatter_u32base_offset_f32`, `svst1_scatter_u32base_offset_s32`, `svst1_scatter_u32base_offset_u32`, `svst1_scatter_u32base_s32`, `svst1_scatter_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4f32.nxv4i32", "llvm.aarch64.sve.st1.scatter.scalar.offset", "st1w", "svst1_scatter_u32base_f32", "svst1_scatter_u32base_index_f32", "svst1_scatter_u32base_index_s32", "svst1_scatter_u32base_index_u32", "svst1_scatter_u32base_offset_f32", "svst1_scatter_u32base_offset_s32", "svst1_scatter_u32base_offset_u32", "svst1_scatter_u32base_s32", "svst1_scatter_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_scalar_offset_nxv4f32_nxv4i32(a0: nxv4f32, a1: nxv16i1, a2: nxv4i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4f32.nxv4i32", fn(nxv4f32, sve::nxv4i1, nxv4i32, i64) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4i16.nxv4i32`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1h_scatter_u32base_index_s32`, `svst1h_scatter_u32base_index_u32`, `svst1h_scatter_u32base_offset_s32`, `svst1h_scatter_u32base_offset_u32`, `svst1h_scatter_u32base_s32`, `svst1h_scatter_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4i16.nxv4i32", "llvm.aarch64.sve.st1.scatter.scalar.offset", "st1h", "svst1h_scatter_u32base_index_s32", "svst1h_scatter_u32base_index_u32", "svst1h_scatter_u32base_offset_s32", "svst1h_scatter_u32base_offset_u32", "svst1h_scatter_u32base_s32", "svst1h_scatter_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_scalar_offset_nxv4i16_nxv4i32(a0: nxv4i16, a1: nxv16i1, a2: nxv4i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4i16.nxv4i32", fn(nxv4i16, sve::nxv4i1, nxv4i32, i64) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4i32.nxv4i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_u32base_index_s32`, `svst1_scatter_u32base_index_u32`, `svst1_scatter_u32base_offset_s32`, `svst1_scatter_u32base_offset_u32`, `svst1_scatter_u32base_s32`, `svst1_scatter_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4i32.nxv4i32", "llvm.aarch64.sve.st1.scatter.scalar.offset", "st1w", "svst1_scatter_u32base_index_s32", "svst1_scatter_u32base_index_u32", "svst1_scatter_u32base_offset_s32", "svst1_scatter_u32base_offset_u32", "svst1_scatter_u32base_s32", "svst1_scatter_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_scalar_offset_nxv4i32_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4i32.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32, i64) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4i8.nxv4i32`, which becomes `st1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1b_scatter_u32base_offset_s32`, `svst1b_scatter_u32base_offset_u32`, `svst1b_scatter_u32base_s32`, `svst1b_scatter_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4i8.nxv4i32", "llvm.aarch64.sve.st1.scatter.scalar.offset", "st1b", "svst1b_scatter_u32base_offset_s32", "svst1b_scatter_u32base_offset_u32", "svst1b_scatter_u32base_s32", "svst1b_scatter_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_scalar_offset_nxv4i8_nxv4i32(a0: nxv4i8, a1: nxv16i1, a2: nxv4i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.scalar.offset.nxv4i8.nxv4i32", fn(nxv4i8, sve::nxv4i1, nxv4i32, i64) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.index.nxv2f64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv2f64", "llvm.aarch64.sve.st1.scatter.sxtw.index", "st1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_index_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv2f64", fn(nxv2f64, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.index.nxv2i16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv2i16", "llvm.aarch64.sve.st1.scatter.sxtw.index", "st1h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_index_nxv2i16(a0: nxv2i16, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv2i16", fn(nxv2i16, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.index.nxv2i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv2i32", "llvm.aarch64.sve.st1.scatter.sxtw.index", "st1w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_index_nxv2i32(a0: nxv2i32, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv2i32", fn(nxv2i32, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.index.nxv2i64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv2i64", "llvm.aarch64.sve.st1.scatter.sxtw.index", "st1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_index_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv2i64", fn(nxv2i64, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.index.nxv4f32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_s32index_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv4f32", "llvm.aarch64.sve.st1.scatter.sxtw.index", "st1w", "svst1_scatter_s32index_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_index_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv4f32", fn(nxv4f32, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.index.nxv4i16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1h_scatter_s32index_s32`, `svst1h_scatter_s32index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv4i16", "llvm.aarch64.sve.st1.scatter.sxtw.index", "st1h", "svst1h_scatter_s32index_s32", "svst1h_scatter_s32index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_index_nxv4i16(a0: nxv4i16, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv4i16", fn(nxv4i16, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.index.nxv4i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_s32index_s32`, `svst1_scatter_s32index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv4i32", "llvm.aarch64.sve.st1.scatter.sxtw.index", "st1w", "svst1_scatter_s32index_s32", "svst1_scatter_s32index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_index_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.index.nxv4i32", fn(nxv4i32, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.nxv2f64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.nxv2f64", "llvm.aarch64.sve.st1.scatter.sxtw", "st1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.nxv2f64", fn(nxv2f64, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.nxv2i16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.nxv2i16", "llvm.aarch64.sve.st1.scatter.sxtw", "st1h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_nxv2i16(a0: nxv2i16, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.nxv2i16", fn(nxv2i16, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.nxv2i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.nxv2i32", "llvm.aarch64.sve.st1.scatter.sxtw", "st1w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_nxv2i32(a0: nxv2i32, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.nxv2i32", fn(nxv2i32, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.nxv2i64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.nxv2i64", "llvm.aarch64.sve.st1.scatter.sxtw", "st1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.nxv2i64", fn(nxv2i64, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.nxv2i8`, which becomes `st1b`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.nxv2i8", "llvm.aarch64.sve.st1.scatter.sxtw", "st1b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_nxv2i8(a0: nxv2i8, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.nxv2i8", fn(nxv2i8, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.nxv4f32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_s32offset_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.nxv4f32", "llvm.aarch64.sve.st1.scatter.sxtw", "st1w", "svst1_scatter_s32offset_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.nxv4f32", fn(nxv4f32, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.nxv4i16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1h_scatter_s32offset_s32`, `svst1h_scatter_s32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.nxv4i16", "llvm.aarch64.sve.st1.scatter.sxtw", "st1h", "svst1h_scatter_s32offset_s32", "svst1h_scatter_s32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_nxv4i16(a0: nxv4i16, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.nxv4i16", fn(nxv4i16, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.nxv4i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_s32offset_s32`, `svst1_scatter_s32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.nxv4i32", "llvm.aarch64.sve.st1.scatter.sxtw", "st1w", "svst1_scatter_s32offset_s32", "svst1_scatter_s32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.nxv4i32", fn(nxv4i32, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.sxtw.nxv4i8`, which becomes `st1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1b_scatter_s32offset_s32`, `svst1b_scatter_s32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.sxtw.nxv4i8", "llvm.aarch64.sve.st1.scatter.sxtw", "st1b", "svst1b_scatter_s32offset_s32", "svst1b_scatter_s32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_sxtw_nxv4i8(a0: nxv4i8, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.sxtw.nxv4i8", fn(nxv4i8, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.index.nxv2f64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv2f64", "llvm.aarch64.sve.st1.scatter.uxtw.index", "st1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_index_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv2f64", fn(nxv2f64, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.index.nxv2i16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv2i16", "llvm.aarch64.sve.st1.scatter.uxtw.index", "st1h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_index_nxv2i16(a0: nxv2i16, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv2i16", fn(nxv2i16, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.index.nxv2i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv2i32", "llvm.aarch64.sve.st1.scatter.uxtw.index", "st1w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_index_nxv2i32(a0: nxv2i32, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv2i32", fn(nxv2i32, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.index.nxv2i64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv2i64", "llvm.aarch64.sve.st1.scatter.uxtw.index", "st1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_index_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv2i64", fn(nxv2i64, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.index.nxv4f32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_u32index_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv4f32", "llvm.aarch64.sve.st1.scatter.uxtw.index", "st1w", "svst1_scatter_u32index_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_index_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv4f32", fn(nxv4f32, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.index.nxv4i16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1h_scatter_u32index_s32`, `svst1h_scatter_u32index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv4i16", "llvm.aarch64.sve.st1.scatter.uxtw.index", "st1h", "svst1h_scatter_u32index_s32", "svst1h_scatter_u32index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_index_nxv4i16(a0: nxv4i16, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv4i16", fn(nxv4i16, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.index.nxv4i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_u32index_s32`, `svst1_scatter_u32index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv4i32", "llvm.aarch64.sve.st1.scatter.uxtw.index", "st1w", "svst1_scatter_u32index_s32", "svst1_scatter_u32index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_index_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.index.nxv4i32", fn(nxv4i32, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.nxv2f64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.nxv2f64", "llvm.aarch64.sve.st1.scatter.uxtw", "st1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.nxv2f64", fn(nxv2f64, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.nxv2i16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.nxv2i16", "llvm.aarch64.sve.st1.scatter.uxtw", "st1h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_nxv2i16(a0: nxv2i16, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.nxv2i16", fn(nxv2i16, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.nxv2i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.nxv2i32", "llvm.aarch64.sve.st1.scatter.uxtw", "st1w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_nxv2i32(a0: nxv2i32, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.nxv2i32", fn(nxv2i32, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.nxv2i64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.nxv2i64", "llvm.aarch64.sve.st1.scatter.uxtw", "st1d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.nxv2i64", fn(nxv2i64, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.nxv2i8`, which becomes `st1b`. Needs `nightly`.
///
/// - Features: `sve`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.nxv2i8", "llvm.aarch64.sve.st1.scatter.uxtw", "st1b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_nxv2i8(a0: nxv2i8, a1: nxv16i1, a2: *mut u8, a3: nxv2i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.nxv2i8", fn(nxv2i8, sve::nxv2i1, *mut u8, nxv2i32) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.nxv4f32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_u32offset_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.nxv4f32", "llvm.aarch64.sve.st1.scatter.uxtw", "st1w", "svst1_scatter_u32offset_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.nxv4f32", fn(nxv4f32, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.nxv4i16`, which becomes `st1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1h_scatter_u32offset_s32`, `svst1h_scatter_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.nxv4i16", "llvm.aarch64.sve.st1.scatter.uxtw", "st1h", "svst1h_scatter_u32offset_s32", "svst1h_scatter_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_nxv4i16(a0: nxv4i16, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.nxv4i16", fn(nxv4i16, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.nxv4i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1_scatter_u32offset_s32`, `svst1_scatter_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.nxv4i32", "llvm.aarch64.sve.st1.scatter.uxtw", "st1w", "svst1_scatter_u32offset_s32", "svst1_scatter_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.nxv4i32", fn(nxv4i32, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1.scatter.uxtw.nxv4i8`, which becomes `st1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst1b_scatter_u32offset_s32`, `svst1b_scatter_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1.scatter.uxtw.nxv4i8", "llvm.aarch64.sve.st1.scatter.uxtw", "st1b", "svst1b_scatter_u32offset_s32", "svst1b_scatter_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st1_scatter_uxtw_nxv4i8(a0: nxv4i8, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1.scatter.uxtw.nxv4i8", fn(nxv4i8, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1dq.nxv2f64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1dq_f64`, `svst1dq_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1dq.nxv2f64", "llvm.aarch64.sve.st1dq", "st1d", "svst1dq_f64", "svst1dq_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1dq_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1dq.nxv2f64", fn(nxv2f64, sve::nxv1i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1dq.nxv2i64`, which becomes `st1d`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1dq_s64`, `svst1dq_u64`, `svst1dq_vnum_s64`, `svst1dq_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1dq.nxv2i64", "llvm.aarch64.sve.st1dq", "st1d", "svst1dq_s64", "svst1dq_u64", "svst1dq_vnum_s64", "svst1dq_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1dq_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1dq.nxv2i64", fn(nxv2i64, sve::nxv1i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.index.nxv16i8`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.index.nxv16i8", "llvm.aarch64.sve.st1q.scatter.index", "st1q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_index_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.index.nxv16i8", fn(nxv16i8, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.index.nxv2f64`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_s64index_f64`, `svst1q_scatter_u64index_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.index.nxv2f64", "llvm.aarch64.sve.st1q.scatter.index", "st1q", "svst1q_scatter_s64index_f64", "svst1q_scatter_u64index_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_index_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.index.nxv2f64", fn(nxv2f64, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.index.nxv2i64`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_s64index_s64`, `svst1q_scatter_s64index_u64`, `svst1q_scatter_u64index_s64`, `svst1q_scatter_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.index.nxv2i64", "llvm.aarch64.sve.st1q.scatter.index", "st1q", "svst1q_scatter_s64index_s64", "svst1q_scatter_s64index_u64", "svst1q_scatter_u64index_s64", "svst1q_scatter_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_index_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.index.nxv2i64", fn(nxv2i64, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.index.nxv4f32`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_s64index_f32`, `svst1q_scatter_u64index_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.index.nxv4f32", "llvm.aarch64.sve.st1q.scatter.index", "st1q", "svst1q_scatter_s64index_f32", "svst1q_scatter_u64index_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_index_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.index.nxv4f32", fn(nxv4f32, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.index.nxv4i32`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_s64index_s32`, `svst1q_scatter_s64index_u32`, `svst1q_scatter_u64index_s32`, `svst1q_scatter_u64index_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.index.nxv4i32", "llvm.aarch64.sve.st1q.scatter.index", "st1q", "svst1q_scatter_s64index_s32", "svst1q_scatter_s64index_u32", "svst1q_scatter_u64index_s32", "svst1q_scatter_u64index_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_index_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.index.nxv4i32", fn(nxv4i32, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.index.nxv8f16`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_s64index_f16`, `svst1q_scatter_u64index_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.index.nxv8f16", "llvm.aarch64.sve.st1q.scatter.index", "st1q", "svst1q_scatter_s64index_f16", "svst1q_scatter_u64index_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_index_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.index.nxv8f16", fn(nxv8f16, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.index.nxv8i16`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_s64index_s16`, `svst1q_scatter_s64index_u16`, `svst1q_scatter_u64index_s16`, `svst1q_scatter_u64index_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.index.nxv8i16", "llvm.aarch64.sve.st1q.scatter.index", "st1q", "svst1q_scatter_s64index_s16", "svst1q_scatter_s64index_u16", "svst1q_scatter_u64index_s16", "svst1q_scatter_u64index_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_index_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.index.nxv8i16", fn(nxv8i16, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv16i8.nxv2i64`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_u64base_index_s64`, `svst1q_scatter_u64base_index_u64`, `svst1q_scatter_u64base_mf8`, `svst1q_scatter_u64base_offset_mf8`, `svst1q_scatter_u64base_offset_s64`, `svst1q_scatter_u64base_offset_s8`, `svst1q_scatter_u64base_offset_u64`, `svst1q_scatter_u64base_offset_u8`, `svst1q_scatter_u64base_s64`, `svst1q_scatter_u64base_s8`, `svst1q_scatter_u64base_u64`, `svst1q_scatter_u64base_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv16i8.nxv2i64", "llvm.aarch64.sve.st1q.scatter.scalar.offset", "st1q", "svst1q_scatter_u64base_index_s64", "svst1q_scatter_u64base_index_u64", "svst1q_scatter_u64base_mf8", "svst1q_scatter_u64base_offset_mf8", "svst1q_scatter_u64base_offset_s64", "svst1q_scatter_u64base_offset_s8", "svst1q_scatter_u64base_offset_u64", "svst1q_scatter_u64base_offset_u8", "svst1q_scatter_u64base_s64", "svst1q_scatter_u64base_s8", "svst1q_scatter_u64base_u64", "svst1q_scatter_u64base_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_scalar_offset_nxv16i8_nxv2i64(a0: nxv16i8, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv16i8.nxv2i64", fn(nxv16i8, sve::nxv1i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv2f64.nxv2i64`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_u64base_f64`, `svst1q_scatter_u64base_index_f64`, `svst1q_scatter_u64base_index_s64`, `svst1q_scatter_u64base_index_u64`, `svst1q_scatter_u64base_offset_f64`, `svst1q_scatter_u64base_offset_s64`, `svst1q_scatter_u64base_offset_u64`, `svst1q_scatter_u64base_s64`, `svst1q_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv2f64.nxv2i64", "llvm.aarch64.sve.st1q.scatter.scalar.offset", "st1q", "svst1q_scatter_u64base_f64", "svst1q_scatter_u64base_index_f64", "svst1q_scatter_u64base_index_s64", "svst1q_scatter_u64base_index_u64", "svst1q_scatter_u64base_offset_f64", "svst1q_scatter_u64base_offset_s64", "svst1q_scatter_u64base_offset_u64", "svst1q_scatter_u64base_s64", "svst1q_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_scalar_offset_nxv2f64_nxv2i64(a0: nxv2f64, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv2f64.nxv2i64", fn(nxv2f64, sve::nxv1i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv2i64.nxv2i64`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_u64base_index_s64`, `svst1q_scatter_u64base_index_u64`, `svst1q_scatter_u64base_offset_s64`, `svst1q_scatter_u64base_offset_u64`, `svst1q_scatter_u64base_s64`, `svst1q_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv2i64.nxv2i64", "llvm.aarch64.sve.st1q.scatter.scalar.offset", "st1q", "svst1q_scatter_u64base_index_s64", "svst1q_scatter_u64base_index_u64", "svst1q_scatter_u64base_offset_s64", "svst1q_scatter_u64base_offset_u64", "svst1q_scatter_u64base_s64", "svst1q_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_scalar_offset_nxv2i64_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv2i64.nxv2i64", fn(nxv2i64, sve::nxv1i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv4f32.nxv2i64`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_u64base_f32`, `svst1q_scatter_u64base_index_f32`, `svst1q_scatter_u64base_index_s64`, `svst1q_scatter_u64base_index_u64`, `svst1q_scatter_u64base_offset_f32`, `svst1q_scatter_u64base_offset_s64`, `svst1q_scatter_u64base_offset_u64`, `svst1q_scatter_u64base_s64`, `svst1q_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv4f32.nxv2i64", "llvm.aarch64.sve.st1q.scatter.scalar.offset", "st1q", "svst1q_scatter_u64base_f32", "svst1q_scatter_u64base_index_f32", "svst1q_scatter_u64base_index_s64", "svst1q_scatter_u64base_index_u64", "svst1q_scatter_u64base_offset_f32", "svst1q_scatter_u64base_offset_s64", "svst1q_scatter_u64base_offset_u64", "svst1q_scatter_u64base_s64", "svst1q_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_scalar_offset_nxv4f32_nxv2i64(a0: nxv4f32, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv4f32.nxv2i64", fn(nxv4f32, sve::nxv1i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv4i32.nxv2i64`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_u64base_index_s32`, `svst1q_scatter_u64base_index_s64`, `svst1q_scatter_u64base_index_u32`, `svst1q_scatter_u64base_index_u64`, `svst1q_scatter_u64base_offset_s32`, `svst1q_scatter_u64base_offset_s64`, `svst1q_scatter_u64base_offset_u32`, `svst1q_scatter_u64base_offset_u64`, `svst1q_scatter_u64base_s32`, `svst1q_scatter_u64base_s64`, `svst1q_scatter_u64base_u32`, `svst1q_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv4i32.nxv2i64", "llvm.aarch64.sve.st1q.scatter.scalar.offset", "st1q", "svst1q_scatter_u64base_index_s32", "svst1q_scatter_u64base_index_s64", "svst1q_scatter_u64base_index_u32", "svst1q_scatter_u64base_index_u64", "svst1q_scatter_u64base_offset_s32", "svst1q_scatter_u64base_offset_s64", "svst1q_scatter_u64base_offset_u32", "svst1q_scatter_u64base_offset_u64", "svst1q_scatter_u64base_s32", "svst1q_scatter_u64base_s64", "svst1q_scatter_u64base_u32", "svst1q_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_scalar_offset_nxv4i32_nxv2i64(a0: nxv4i32, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv4i32.nxv2i64", fn(nxv4i32, sve::nxv1i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv8f16.nxv2i64`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_u64base_f16`, `svst1q_scatter_u64base_index_f16`, `svst1q_scatter_u64base_index_s64`, `svst1q_scatter_u64base_index_u64`, `svst1q_scatter_u64base_offset_f16`, `svst1q_scatter_u64base_offset_s64`, `svst1q_scatter_u64base_offset_u64`, `svst1q_scatter_u64base_s64`, `svst1q_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv8f16.nxv2i64", "llvm.aarch64.sve.st1q.scatter.scalar.offset", "st1q", "svst1q_scatter_u64base_f16", "svst1q_scatter_u64base_index_f16", "svst1q_scatter_u64base_index_s64", "svst1q_scatter_u64base_index_u64", "svst1q_scatter_u64base_offset_f16", "svst1q_scatter_u64base_offset_s64", "svst1q_scatter_u64base_offset_u64", "svst1q_scatter_u64base_s64", "svst1q_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_scalar_offset_nxv8f16_nxv2i64(a0: nxv8f16, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv8f16.nxv2i64", fn(nxv8f16, sve::nxv1i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv8i16.nxv2i64`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_u64base_index_s16`, `svst1q_scatter_u64base_index_s64`, `svst1q_scatter_u64base_index_u16`, `svst1q_scatter_u64base_index_u64`, `svst1q_scatter_u64base_offset_s16`, `svst1q_scatter_u64base_offset_s64`, `svst1q_scatter_u64base_offset_u16`, `svst1q_scatter_u64base_offset_u64`, `svst1q_scatter_u64base_s16`, `svst1q_scatter_u64base_s64`, `svst1q_scatter_u64base_u16`, `svst1q_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv8i16.nxv2i64", "llvm.aarch64.sve.st1q.scatter.scalar.offset", "st1q", "svst1q_scatter_u64base_index_s16", "svst1q_scatter_u64base_index_s64", "svst1q_scatter_u64base_index_u16", "svst1q_scatter_u64base_index_u64", "svst1q_scatter_u64base_offset_s16", "svst1q_scatter_u64base_offset_s64", "svst1q_scatter_u64base_offset_u16", "svst1q_scatter_u64base_offset_u64", "svst1q_scatter_u64base_s16", "svst1q_scatter_u64base_s64", "svst1q_scatter_u64base_u16", "svst1q_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_scalar_offset_nxv8i16_nxv2i64(a0: nxv8i16, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.scalar.offset.nxv8i16.nxv2i64", fn(nxv8i16, sve::nxv1i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.vector.offset.nxv16i8`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_s64offset_mf8`, `svst1q_scatter_s64offset_s8`, `svst1q_scatter_s64offset_u8`, `svst1q_scatter_u64offset_mf8`, `svst1q_scatter_u64offset_s8`, `svst1q_scatter_u64offset_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv16i8", "llvm.aarch64.sve.st1q.scatter.vector.offset", "st1q", "svst1q_scatter_s64offset_mf8", "svst1q_scatter_s64offset_s8", "svst1q_scatter_s64offset_u8", "svst1q_scatter_u64offset_mf8", "svst1q_scatter_u64offset_s8", "svst1q_scatter_u64offset_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_vector_offset_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv16i8", fn(nxv16i8, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.vector.offset.nxv2f64`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_s64offset_f64`, `svst1q_scatter_u64offset_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv2f64", "llvm.aarch64.sve.st1q.scatter.vector.offset", "st1q", "svst1q_scatter_s64offset_f64", "svst1q_scatter_u64offset_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_vector_offset_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv2f64", fn(nxv2f64, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.vector.offset.nxv2i64`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_s64offset_s64`, `svst1q_scatter_s64offset_u64`, `svst1q_scatter_u64offset_s64`, `svst1q_scatter_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv2i64", "llvm.aarch64.sve.st1q.scatter.vector.offset", "st1q", "svst1q_scatter_s64offset_s64", "svst1q_scatter_s64offset_u64", "svst1q_scatter_u64offset_s64", "svst1q_scatter_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_vector_offset_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv2i64", fn(nxv2i64, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.vector.offset.nxv4f32`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_s64offset_f32`, `svst1q_scatter_u64offset_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv4f32", "llvm.aarch64.sve.st1q.scatter.vector.offset", "st1q", "svst1q_scatter_s64offset_f32", "svst1q_scatter_u64offset_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_vector_offset_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv4f32", fn(nxv4f32, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.vector.offset.nxv4i32`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_s64offset_s32`, `svst1q_scatter_s64offset_u32`, `svst1q_scatter_u64offset_s32`, `svst1q_scatter_u64offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv4i32", "llvm.aarch64.sve.st1q.scatter.vector.offset", "st1q", "svst1q_scatter_s64offset_s32", "svst1q_scatter_s64offset_u32", "svst1q_scatter_u64offset_s32", "svst1q_scatter_u64offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_vector_offset_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv4i32", fn(nxv4i32, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.vector.offset.nxv8f16`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_s64offset_f16`, `svst1q_scatter_u64offset_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv8f16", "llvm.aarch64.sve.st1q.scatter.vector.offset", "st1q", "svst1q_scatter_s64offset_f16", "svst1q_scatter_u64offset_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_vector_offset_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv8f16", fn(nxv8f16, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1q.scatter.vector.offset.nxv8i16`, which becomes `st1q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1q_scatter_s64offset_s16`, `svst1q_scatter_s64offset_u16`, `svst1q_scatter_u64offset_s16`, `svst1q_scatter_u64offset_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv8i16", "llvm.aarch64.sve.st1q.scatter.vector.offset", "st1q", "svst1q_scatter_s64offset_s16", "svst1q_scatter_s64offset_u16", "svst1q_scatter_u64offset_s16", "svst1q_scatter_u64offset_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1q_scatter_vector_offset_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1q.scatter.vector.offset.nxv8i16", fn(nxv8i16, sve::nxv1i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.st1wq.nxv4f32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1wq_f32`, `svst1wq_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1wq.nxv4f32", "llvm.aarch64.sve.st1wq", "st1w", "svst1wq_f32", "svst1wq_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1wq_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1wq.nxv4f32", fn(nxv4f32, sve::nxv1i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st1wq.nxv4i32`, which becomes `st1w`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst1wq_s32`, `svst1wq_u32`, `svst1wq_vnum_s32`, `svst1wq_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st1wq.nxv4i32", "llvm.aarch64.sve.st1wq", "st1w", "svst1wq_s32", "svst1wq_u32", "svst1wq_vnum_s32", "svst1wq_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st1wq_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st1wq.nxv4i32", fn(nxv4i32, sve::nxv1i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv1i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.st2.nxv16i8`, which becomes `st2b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst2_mf8`, `svst2_s8`, `svst2_u8`, `svst2_vnum_mf8`, `svst2_vnum_s8`, `svst2_vnum_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2.nxv16i8", "llvm.aarch64.sve.st2", "st2b", "svst2_mf8", "svst2_s8", "svst2_u8", "svst2_vnum_mf8", "svst2_vnum_s8", "svst2_vnum_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st2_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.st2.nxv2f64`, which becomes `st2d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst2_f64`, `svst2_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2.nxv2f64", "llvm.aarch64.sve.st2", "st2d", "svst2_f64", "svst2_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st2_nxv2f64(a0: nxv2f64, a1: nxv2f64, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2.nxv2f64", fn(nxv2f64, nxv2f64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, a1, sve::to_nxv2i1(a2), a3)
    }
}

/// `llvm.aarch64.sve.st2.nxv2i64`, which becomes `st2d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst2_s64`, `svst2_u64`, `svst2_vnum_s64`, `svst2_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2.nxv2i64", "llvm.aarch64.sve.st2", "st2d", "svst2_s64", "svst2_u64", "svst2_vnum_s64", "svst2_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st2_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2.nxv2i64", fn(nxv2i64, nxv2i64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, a1, sve::to_nxv2i1(a2), a3)
    }
}

/// `llvm.aarch64.sve.st2.nxv4f32`, which becomes `st2w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst2_f32`, `svst2_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2.nxv4f32", "llvm.aarch64.sve.st2", "st2w", "svst2_f32", "svst2_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st2_nxv4f32(a0: nxv4f32, a1: nxv4f32, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2.nxv4f32", fn(nxv4f32, nxv4f32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, a1, sve::to_nxv4i1(a2), a3)
    }
}

/// `llvm.aarch64.sve.st2.nxv4i32`, which becomes `st2w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst2_s32`, `svst2_u32`, `svst2_vnum_s32`, `svst2_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2.nxv4i32", "llvm.aarch64.sve.st2", "st2w", "svst2_s32", "svst2_u32", "svst2_vnum_s32", "svst2_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st2_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2.nxv4i32", fn(nxv4i32, nxv4i32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, a1, sve::to_nxv4i1(a2), a3)
    }
}

/// `llvm.aarch64.sve.st2.nxv8f16`, which becomes `st2h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst2_f16`, `svst2_vnum_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2.nxv8f16", "llvm.aarch64.sve.st2", "st2h", "svst2_f16", "svst2_vnum_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st2_nxv8f16(a0: nxv8f16, a1: nxv8f16, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2.nxv8f16", fn(nxv8f16, nxv8f16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, a1, sve::to_nxv8i1(a2), a3)
    }
}

/// `llvm.aarch64.sve.st2.nxv8i16`, which becomes `st2h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst2_s16`, `svst2_u16`, `svst2_vnum_s16`, `svst2_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2.nxv8i16", "llvm.aarch64.sve.st2", "st2h", "svst2_s16", "svst2_u16", "svst2_vnum_s16", "svst2_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st2_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2.nxv8i16", fn(nxv8i16, nxv8i16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, a1, sve::to_nxv8i1(a2), a3)
    }
}

/// `llvm.aarch64.sve.st2q.nxv16i8`, which becomes `st2q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst2q_mf8`, `svst2q_s8`, `svst2q_u8`, `svst2q_vnum_mf8`, `svst2q_vnum_s8`, `svst2q_vnum_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2q.nxv16i8", "llvm.aarch64.sve.st2q", "st2q", "svst2q_mf8", "svst2q_s8", "svst2q_u8", "svst2q_vnum_mf8", "svst2q_vnum_s8", "svst2q_vnum_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st2q_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2q.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.aarch64.sve.st2q.nxv2f64`, which becomes `st2q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst2q_f64`, `svst2q_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2q.nxv2f64", "llvm.aarch64.sve.st2q", "st2q", "svst2q_f64", "svst2q_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st2q_nxv2f64(a0: nxv2f64, a1: nxv2f64, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2q.nxv2f64", fn(nxv2f64, nxv2f64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, a1, sve::to_nxv2i1(a2), a3)
    }
}

/// `llvm.aarch64.sve.st2q.nxv2i64`, which becomes `st2q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst2q_s64`, `svst2q_u64`, `svst2q_vnum_s64`, `svst2q_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2q.nxv2i64", "llvm.aarch64.sve.st2q", "st2q", "svst2q_s64", "svst2q_u64", "svst2q_vnum_s64", "svst2q_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st2q_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2q.nxv2i64", fn(nxv2i64, nxv2i64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, a1, sve::to_nxv2i1(a2), a3)
    }
}

/// `llvm.aarch64.sve.st2q.nxv4f32`, which becomes `st2q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst2q_f32`, `svst2q_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2q.nxv4f32", "llvm.aarch64.sve.st2q", "st2q", "svst2q_f32", "svst2q_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st2q_nxv4f32(a0: nxv4f32, a1: nxv4f32, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2q.nxv4f32", fn(nxv4f32, nxv4f32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, a1, sve::to_nxv4i1(a2), a3)
    }
}

/// `llvm.aarch64.sve.st2q.nxv4i32`, which becomes `st2q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst2q_s32`, `svst2q_u32`, `svst2q_vnum_s32`, `svst2q_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2q.nxv4i32", "llvm.aarch64.sve.st2q", "st2q", "svst2q_s32", "svst2q_u32", "svst2q_vnum_s32", "svst2q_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st2q_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2q.nxv4i32", fn(nxv4i32, nxv4i32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, a1, sve::to_nxv4i1(a2), a3)
    }
}

/// `llvm.aarch64.sve.st2q.nxv8f16`, which becomes `st2q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst2q_f16`, `svst2q_vnum_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2q.nxv8f16", "llvm.aarch64.sve.st2q", "st2q", "svst2q_f16", "svst2q_vnum_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st2q_nxv8f16(a0: nxv8f16, a1: nxv8f16, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2q.nxv8f16", fn(nxv8f16, nxv8f16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, a1, sve::to_nxv8i1(a2), a3)
    }
}

/// `llvm.aarch64.sve.st2q.nxv8i16`, which becomes `st2q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst2q_s16`, `svst2q_u16`, `svst2q_vnum_s16`, `svst2q_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st2q.nxv8i16", "llvm.aarch64.sve.st2q", "st2q", "svst2q_s16", "svst2q_u16", "svst2q_vnum_s16", "svst2q_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st2q_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv16i1, a3: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st2q.nxv8i16", fn(nxv8i16, nxv8i16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, a1, sve::to_nxv8i1(a2), a3)
    }
}

/// `llvm.aarch64.sve.st3.nxv16i8`, which becomes `st3b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst3_mf8`, `svst3_s8`, `svst3_u8`, `svst3_vnum_mf8`, `svst3_vnum_s8`, `svst3_vnum_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3.nxv16i8", "llvm.aarch64.sve.st3", "st3b", "svst3_mf8", "svst3_s8", "svst3_u8", "svst3_vnum_mf8", "svst3_vnum_s8", "svst3_vnum_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st3_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8, nxv16i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.aarch64.sve.st3.nxv2f64`, which becomes `st3d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst3_f64`, `svst3_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3.nxv2f64", "llvm.aarch64.sve.st3", "st3d", "svst3_f64", "svst3_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st3_nxv2f64(a0: nxv2f64, a1: nxv2f64, a2: nxv2f64, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3.nxv2f64", fn(nxv2f64, nxv2f64, nxv2f64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, sve::to_nxv2i1(a3), a4)
    }
}

/// `llvm.aarch64.sve.st3.nxv2i64`, which becomes `st3d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst3_s64`, `svst3_u64`, `svst3_vnum_s64`, `svst3_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3.nxv2i64", "llvm.aarch64.sve.st3", "st3d", "svst3_s64", "svst3_u64", "svst3_vnum_s64", "svst3_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st3_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, sve::to_nxv2i1(a3), a4)
    }
}

/// `llvm.aarch64.sve.st3.nxv4f32`, which becomes `st3w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst3_f32`, `svst3_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3.nxv4f32", "llvm.aarch64.sve.st3", "st3w", "svst3_f32", "svst3_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st3_nxv4f32(a0: nxv4f32, a1: nxv4f32, a2: nxv4f32, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3.nxv4f32", fn(nxv4f32, nxv4f32, nxv4f32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, sve::to_nxv4i1(a3), a4)
    }
}

/// `llvm.aarch64.sve.st3.nxv4i32`, which becomes `st3w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst3_s32`, `svst3_u32`, `svst3_vnum_s32`, `svst3_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3.nxv4i32", "llvm.aarch64.sve.st3", "st3w", "svst3_s32", "svst3_u32", "svst3_vnum_s32", "svst3_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st3_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, sve::to_nxv4i1(a3), a4)
    }
}

/// `llvm.aarch64.sve.st3.nxv8f16`, which becomes `st3h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst3_f16`, `svst3_vnum_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3.nxv8f16", "llvm.aarch64.sve.st3", "st3h", "svst3_f16", "svst3_vnum_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st3_nxv8f16(a0: nxv8f16, a1: nxv8f16, a2: nxv8f16, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3.nxv8f16", fn(nxv8f16, nxv8f16, nxv8f16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, sve::to_nxv8i1(a3), a4)
    }
}

/// `llvm.aarch64.sve.st3.nxv8i16`, which becomes `st3h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst3_s16`, `svst3_u16`, `svst3_vnum_s16`, `svst3_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3.nxv8i16", "llvm.aarch64.sve.st3", "st3h", "svst3_s16", "svst3_u16", "svst3_vnum_s16", "svst3_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st3_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, sve::to_nxv8i1(a3), a4)
    }
}

/// `llvm.aarch64.sve.st3q.nxv16i8`, which becomes `st3q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst3q_mf8`, `svst3q_s8`, `svst3q_u8`, `svst3q_vnum_mf8`, `svst3q_vnum_s8`, `svst3q_vnum_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3q.nxv16i8", "llvm.aarch64.sve.st3q", "st3q", "svst3q_mf8", "svst3q_s8", "svst3q_u8", "svst3q_vnum_mf8", "svst3q_vnum_s8", "svst3q_vnum_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st3q_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3q.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8, nxv16i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.aarch64.sve.st3q.nxv2f64`, which becomes `st3q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst3q_f64`, `svst3q_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3q.nxv2f64", "llvm.aarch64.sve.st3q", "st3q", "svst3q_f64", "svst3q_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st3q_nxv2f64(a0: nxv2f64, a1: nxv2f64, a2: nxv2f64, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3q.nxv2f64", fn(nxv2f64, nxv2f64, nxv2f64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, sve::to_nxv2i1(a3), a4)
    }
}

/// `llvm.aarch64.sve.st3q.nxv2i64`, which becomes `st3q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst3q_s64`, `svst3q_u64`, `svst3q_vnum_s64`, `svst3q_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3q.nxv2i64", "llvm.aarch64.sve.st3q", "st3q", "svst3q_s64", "svst3q_u64", "svst3q_vnum_s64", "svst3q_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st3q_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3q.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, sve::to_nxv2i1(a3), a4)
    }
}

/// `llvm.aarch64.sve.st3q.nxv4f32`, which becomes `st3q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst3q_f32`, `svst3q_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3q.nxv4f32", "llvm.aarch64.sve.st3q", "st3q", "svst3q_f32", "svst3q_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st3q_nxv4f32(a0: nxv4f32, a1: nxv4f32, a2: nxv4f32, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3q.nxv4f32", fn(nxv4f32, nxv4f32, nxv4f32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, sve::to_nxv4i1(a3), a4)
    }
}

/// `llvm.aarch64.sve.st3q.nxv4i32`, which becomes `st3q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst3q_s32`, `svst3q_u32`, `svst3q_vnum_s32`, `svst3q_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3q.nxv4i32", "llvm.aarch64.sve.st3q", "st3q", "svst3q_s32", "svst3q_u32", "svst3q_vnum_s32", "svst3q_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st3q_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3q.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, sve::to_nxv4i1(a3), a4)
    }
}

/// `llvm.aarch64.sve.st3q.nxv8f16`, which becomes `st3q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst3q_f16`, `svst3q_vnum_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3q.nxv8f16", "llvm.aarch64.sve.st3q", "st3q", "svst3q_f16", "svst3q_vnum_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st3q_nxv8f16(a0: nxv8f16, a1: nxv8f16, a2: nxv8f16, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3q.nxv8f16", fn(nxv8f16, nxv8f16, nxv8f16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, sve::to_nxv8i1(a3), a4)
    }
}

/// `llvm.aarch64.sve.st3q.nxv8i16`, which becomes `st3q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst3q_s16`, `svst3q_u16`, `svst3q_vnum_s16`, `svst3q_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st3q.nxv8i16", "llvm.aarch64.sve.st3q", "st3q", "svst3q_s16", "svst3q_u16", "svst3q_vnum_s16", "svst3q_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st3q_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16, a3: nxv16i1, a4: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st3q.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, sve::to_nxv8i1(a3), a4)
    }
}

/// `llvm.aarch64.sve.st4.nxv16i8`, which becomes `st4b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst4_mf8`, `svst4_s8`, `svst4_u8`, `svst4_vnum_mf8`, `svst4_vnum_s8`, `svst4_vnum_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4.nxv16i8", "llvm.aarch64.sve.st4", "st4b", "svst4_mf8", "svst4_s8", "svst4_u8", "svst4_vnum_mf8", "svst4_vnum_s8", "svst4_vnum_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st4_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8, a3: nxv16i8, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8, nxv16i8, nxv16i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.aarch64.sve.st4.nxv2f64`, which becomes `st4d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst4_f64`, `svst4_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4.nxv2f64", "llvm.aarch64.sve.st4", "st4d", "svst4_f64", "svst4_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st4_nxv2f64(a0: nxv2f64, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4.nxv2f64", fn(nxv2f64, nxv2f64, nxv2f64, nxv2f64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, sve::to_nxv2i1(a4), a5)
    }
}

/// `llvm.aarch64.sve.st4.nxv2i64`, which becomes `st4d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst4_s64`, `svst4_u64`, `svst4_vnum_s64`, `svst4_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4.nxv2i64", "llvm.aarch64.sve.st4", "st4d", "svst4_s64", "svst4_u64", "svst4_vnum_s64", "svst4_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st4_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64, a3: nxv2i64, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64, nxv2i64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, sve::to_nxv2i1(a4), a5)
    }
}

/// `llvm.aarch64.sve.st4.nxv4f32`, which becomes `st4w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst4_f32`, `svst4_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4.nxv4f32", "llvm.aarch64.sve.st4", "st4w", "svst4_f32", "svst4_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st4_nxv4f32(a0: nxv4f32, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4.nxv4f32", fn(nxv4f32, nxv4f32, nxv4f32, nxv4f32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, sve::to_nxv4i1(a4), a5)
    }
}

/// `llvm.aarch64.sve.st4.nxv4i32`, which becomes `st4w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst4_s32`, `svst4_u32`, `svst4_vnum_s32`, `svst4_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4.nxv4i32", "llvm.aarch64.sve.st4", "st4w", "svst4_s32", "svst4_u32", "svst4_vnum_s32", "svst4_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st4_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32, a3: nxv4i32, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32, nxv4i32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, sve::to_nxv4i1(a4), a5)
    }
}

/// `llvm.aarch64.sve.st4.nxv8f16`, which becomes `st4h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst4_f16`, `svst4_vnum_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4.nxv8f16", "llvm.aarch64.sve.st4", "st4h", "svst4_f16", "svst4_vnum_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st4_nxv8f16(a0: nxv8f16, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4.nxv8f16", fn(nxv8f16, nxv8f16, nxv8f16, nxv8f16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, sve::to_nxv8i1(a4), a5)
    }
}

/// `llvm.aarch64.sve.st4.nxv8i16`, which becomes `st4h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svst4_s16`, `svst4_u16`, `svst4_vnum_s16`, `svst4_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4.nxv8i16", "llvm.aarch64.sve.st4", "st4h", "svst4_s16", "svst4_u16", "svst4_vnum_s16", "svst4_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_st4_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16, a3: nxv8i16, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16, nxv8i16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, sve::to_nxv8i1(a4), a5)
    }
}

/// `llvm.aarch64.sve.st4q.nxv16i8`, which becomes `st4q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst4q_mf8`, `svst4q_s8`, `svst4q_u8`, `svst4q_vnum_mf8`, `svst4q_vnum_s8`, `svst4q_vnum_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4q.nxv16i8", "llvm.aarch64.sve.st4q", "st4q", "svst4q_mf8", "svst4q_s8", "svst4q_u8", "svst4q_vnum_mf8", "svst4q_vnum_s8", "svst4q_vnum_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st4q_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8, a3: nxv16i8, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4q.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8, nxv16i8, nxv16i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5)
    }
}

/// `llvm.aarch64.sve.st4q.nxv2f64`, which becomes `st4q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst4q_f64`, `svst4q_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4q.nxv2f64", "llvm.aarch64.sve.st4q", "st4q", "svst4q_f64", "svst4q_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st4q_nxv2f64(a0: nxv2f64, a1: nxv2f64, a2: nxv2f64, a3: nxv2f64, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4q.nxv2f64", fn(nxv2f64, nxv2f64, nxv2f64, nxv2f64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, sve::to_nxv2i1(a4), a5)
    }
}

/// `llvm.aarch64.sve.st4q.nxv2i64`, which becomes `st4q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst4q_s64`, `svst4q_u64`, `svst4q_vnum_s64`, `svst4q_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4q.nxv2i64", "llvm.aarch64.sve.st4q", "st4q", "svst4q_s64", "svst4q_u64", "svst4q_vnum_s64", "svst4q_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st4q_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64, a3: nxv2i64, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4q.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64, nxv2i64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, sve::to_nxv2i1(a4), a5)
    }
}

/// `llvm.aarch64.sve.st4q.nxv4f32`, which becomes `st4q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst4q_f32`, `svst4q_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4q.nxv4f32", "llvm.aarch64.sve.st4q", "st4q", "svst4q_f32", "svst4q_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st4q_nxv4f32(a0: nxv4f32, a1: nxv4f32, a2: nxv4f32, a3: nxv4f32, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4q.nxv4f32", fn(nxv4f32, nxv4f32, nxv4f32, nxv4f32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, sve::to_nxv4i1(a4), a5)
    }
}

/// `llvm.aarch64.sve.st4q.nxv4i32`, which becomes `st4q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst4q_s32`, `svst4q_u32`, `svst4q_vnum_s32`, `svst4q_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4q.nxv4i32", "llvm.aarch64.sve.st4q", "st4q", "svst4q_s32", "svst4q_u32", "svst4q_vnum_s32", "svst4q_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st4q_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32, a3: nxv4i32, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4q.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32, nxv4i32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, sve::to_nxv4i1(a4), a5)
    }
}

/// `llvm.aarch64.sve.st4q.nxv8f16`, which becomes `st4q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst4q_f16`, `svst4q_vnum_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4q.nxv8f16", "llvm.aarch64.sve.st4q", "st4q", "svst4q_f16", "svst4q_vnum_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st4q_nxv8f16(a0: nxv8f16, a1: nxv8f16, a2: nxv8f16, a3: nxv8f16, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4q.nxv8f16", fn(nxv8f16, nxv8f16, nxv8f16, nxv8f16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, sve::to_nxv8i1(a4), a5)
    }
}

/// `llvm.aarch64.sve.st4q.nxv8i16`, which becomes `st4q`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svst4q_s16`, `svst4q_u16`, `svst4q_vnum_s16`, `svst4q_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.st4q.nxv8i16", "llvm.aarch64.sve.st4q", "st4q", "svst4q_s16", "svst4q_u16", "svst4q_vnum_s16", "svst4q_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub unsafe fn sve_st4q_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16, a3: nxv8i16, a4: nxv16i1, a5: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.st4q.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16, nxv8i16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, a1, a2, a3, sve::to_nxv8i1(a4), a5)
    }
}

/// `llvm.aarch64.sve.stnt1.nxv16i8`, which becomes `stnt1b`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svstnt1_mf8`, `svstnt1_s8`, `svstnt1_u8`, `svstnt1_vnum_mf8`, `svstnt1_vnum_s8`, `svstnt1_vnum_u8`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.nxv16i8", "llvm.aarch64.sve.stnt1", "stnt1b", "svstnt1_mf8", "svstnt1_s8", "svstnt1_u8", "svstnt1_vnum_mf8", "svstnt1_vnum_s8", "svstnt1_vnum_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_stnt1_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.nxv16i8", fn(nxv16i8, nxv16i1, *mut u8) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.stnt1.nxv2f64`, which becomes `stnt1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svstnt1_f64`, `svstnt1_vnum_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.nxv2f64", "llvm.aarch64.sve.stnt1", "stnt1d", "svstnt1_f64", "svstnt1_vnum_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_stnt1_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.nxv2f64", fn(nxv2f64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.stnt1.nxv2i64`, which becomes `stnt1d`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svstnt1_s64`, `svstnt1_u64`, `svstnt1_vnum_s64`, `svstnt1_vnum_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.nxv2i64", "llvm.aarch64.sve.stnt1", "stnt1d", "svstnt1_s64", "svstnt1_u64", "svstnt1_vnum_s64", "svstnt1_vnum_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_stnt1_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.nxv2i64", fn(nxv2i64, sve::nxv2i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.stnt1.nxv4f32`, which becomes `stnt1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svstnt1_f32`, `svstnt1_vnum_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.nxv4f32", "llvm.aarch64.sve.stnt1", "stnt1w", "svstnt1_f32", "svstnt1_vnum_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_stnt1_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.nxv4f32", fn(nxv4f32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.stnt1.nxv4i32`, which becomes `stnt1w`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svstnt1_s32`, `svstnt1_u32`, `svstnt1_vnum_s32`, `svstnt1_vnum_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.nxv4i32", "llvm.aarch64.sve.stnt1", "stnt1w", "svstnt1_s32", "svstnt1_u32", "svstnt1_vnum_s32", "svstnt1_vnum_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_stnt1_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.nxv4i32", fn(nxv4i32, sve::nxv4i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.stnt1.nxv8f16`, which becomes `stnt1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svstnt1_f16`, `svstnt1_vnum_f16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.nxv8f16", "llvm.aarch64.sve.stnt1", "stnt1h", "svstnt1_f16", "svstnt1_vnum_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_stnt1_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.nxv8f16", fn(nxv8f16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.stnt1.nxv8i16`, which becomes `stnt1h`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svstnt1_s16`, `svstnt1_u16`, `svstnt1_vnum_s16`, `svstnt1_vnum_u16`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.nxv8i16", "llvm.aarch64.sve.stnt1", "stnt1h", "svstnt1_s16", "svstnt1_u16", "svstnt1_vnum_s16", "svstnt1_vnum_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_stnt1_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.nxv8i16", fn(nxv8i16, sve::nxv8i1, *mut u8) -> ());
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.index.nxv2f64`, which becomes `stnt1d`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1_scatter_s64index_f64`, `svstnt1_scatter_u64index_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.index.nxv2f64", "llvm.aarch64.sve.stnt1.scatter.index", "stnt1d", "svstnt1_scatter_s64index_f64", "svstnt1_scatter_u64index_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_index_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.index.nxv2f64", fn(nxv2f64, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.index.nxv2i16`, which becomes `stnt1h`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1h_scatter_s64index_s64`, `svstnt1h_scatter_s64index_u64`, `svstnt1h_scatter_u64index_s64`, `svstnt1h_scatter_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.index.nxv2i16", "llvm.aarch64.sve.stnt1.scatter.index", "stnt1h", "svstnt1h_scatter_s64index_s64", "svstnt1h_scatter_s64index_u64", "svstnt1h_scatter_u64index_s64", "svstnt1h_scatter_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_index_nxv2i16(a0: nxv2i16, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.index.nxv2i16", fn(nxv2i16, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.index.nxv2i32`, which becomes `stnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1w_scatter_s64index_s64`, `svstnt1w_scatter_s64index_u64`, `svstnt1w_scatter_u64index_s64`, `svstnt1w_scatter_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.index.nxv2i32", "llvm.aarch64.sve.stnt1.scatter.index", "stnt1w", "svstnt1w_scatter_s64index_s64", "svstnt1w_scatter_s64index_u64", "svstnt1w_scatter_u64index_s64", "svstnt1w_scatter_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_index_nxv2i32(a0: nxv2i32, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.index.nxv2i32", fn(nxv2i32, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.index.nxv2i64`, which becomes `stnt1d`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1_scatter_s64index_s64`, `svstnt1_scatter_s64index_u64`, `svstnt1_scatter_u64index_s64`, `svstnt1_scatter_u64index_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.index.nxv2i64", "llvm.aarch64.sve.stnt1.scatter.index", "stnt1d", "svstnt1_scatter_s64index_s64", "svstnt1_scatter_s64index_u64", "svstnt1_scatter_u64index_s64", "svstnt1_scatter_u64index_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_index_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.index.nxv2i64", fn(nxv2i64, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.index.nxv2i8`, which becomes `stnt1b`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.index.nxv2i8", "llvm.aarch64.sve.stnt1.scatter.index", "stnt1b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_index_nxv2i8(a0: nxv2i8, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.index.nxv2i8", fn(nxv2i8, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.nxv2f64`, which becomes `stnt1d`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1_scatter_s64offset_f64`, `svstnt1_scatter_u64offset_f64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.nxv2f64", "llvm.aarch64.sve.stnt1.scatter", "stnt1d", "svstnt1_scatter_s64offset_f64", "svstnt1_scatter_u64offset_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.nxv2f64", fn(nxv2f64, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.nxv2i16`, which becomes `stnt1h`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1h_scatter_s64offset_s64`, `svstnt1h_scatter_s64offset_u64`, `svstnt1h_scatter_u64offset_s64`, `svstnt1h_scatter_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.nxv2i16", "llvm.aarch64.sve.stnt1.scatter", "stnt1h", "svstnt1h_scatter_s64offset_s64", "svstnt1h_scatter_s64offset_u64", "svstnt1h_scatter_u64offset_s64", "svstnt1h_scatter_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_nxv2i16(a0: nxv2i16, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.nxv2i16", fn(nxv2i16, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.nxv2i32`, which becomes `stnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1w_scatter_s64offset_s64`, `svstnt1w_scatter_s64offset_u64`, `svstnt1w_scatter_u64offset_s64`, `svstnt1w_scatter_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.nxv2i32", "llvm.aarch64.sve.stnt1.scatter", "stnt1w", "svstnt1w_scatter_s64offset_s64", "svstnt1w_scatter_s64offset_u64", "svstnt1w_scatter_u64offset_s64", "svstnt1w_scatter_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_nxv2i32(a0: nxv2i32, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.nxv2i32", fn(nxv2i32, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.nxv2i64`, which becomes `stnt1d`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1_scatter_s64offset_s64`, `svstnt1_scatter_s64offset_u64`, `svstnt1_scatter_u64offset_s64`, `svstnt1_scatter_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.nxv2i64", "llvm.aarch64.sve.stnt1.scatter", "stnt1d", "svstnt1_scatter_s64offset_s64", "svstnt1_scatter_s64offset_u64", "svstnt1_scatter_u64offset_s64", "svstnt1_scatter_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.nxv2i64", fn(nxv2i64, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.nxv2i8`, which becomes `stnt1b`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1b_scatter_s64offset_s64`, `svstnt1b_scatter_s64offset_u64`, `svstnt1b_scatter_u64offset_s64`, `svstnt1b_scatter_u64offset_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.nxv2i8", "llvm.aarch64.sve.stnt1.scatter", "stnt1b", "svstnt1b_scatter_s64offset_s64", "svstnt1b_scatter_s64offset_u64", "svstnt1b_scatter_u64offset_s64", "svstnt1b_scatter_u64offset_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_nxv2i8(a0: nxv2i8, a1: nxv16i1, a2: *mut u8, a3: nxv2i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.nxv2i8", fn(nxv2i8, sve::nxv2i1, *mut u8, nxv2i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2f64.nxv2i64`, which becomes `stnt1d`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1_scatter_u64base_f64`, `svstnt1_scatter_u64base_index_f64`, `svstnt1_scatter_u64base_index_s64`, `svstnt1_scatter_u64base_index_u64`, `svstnt1_scatter_u64base_offset_f64`, `svstnt1_scatter_u64base_offset_s64`, `svstnt1_scatter_u64base_offset_u64`, `svstnt1_scatter_u64base_s64`, `svstnt1_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2f64.nxv2i64", "llvm.aarch64.sve.stnt1.scatter.scalar.offset", "stnt1d", "svstnt1_scatter_u64base_f64", "svstnt1_scatter_u64base_index_f64", "svstnt1_scatter_u64base_index_s64", "svstnt1_scatter_u64base_index_u64", "svstnt1_scatter_u64base_offset_f64", "svstnt1_scatter_u64base_offset_s64", "svstnt1_scatter_u64base_offset_u64", "svstnt1_scatter_u64base_s64", "svstnt1_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_scalar_offset_nxv2f64_nxv2i64(a0: nxv2f64, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2f64.nxv2i64", fn(nxv2f64, sve::nxv2i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2i16.nxv2i64`, which becomes `stnt1h`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1h_scatter_u64base_index_s64`, `svstnt1h_scatter_u64base_index_u64`, `svstnt1h_scatter_u64base_offset_s64`, `svstnt1h_scatter_u64base_offset_u64`, `svstnt1h_scatter_u64base_s64`, `svstnt1h_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2i16.nxv2i64", "llvm.aarch64.sve.stnt1.scatter.scalar.offset", "stnt1h", "svstnt1h_scatter_u64base_index_s64", "svstnt1h_scatter_u64base_index_u64", "svstnt1h_scatter_u64base_offset_s64", "svstnt1h_scatter_u64base_offset_u64", "svstnt1h_scatter_u64base_s64", "svstnt1h_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_scalar_offset_nxv2i16_nxv2i64(a0: nxv2i16, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2i16.nxv2i64", fn(nxv2i16, sve::nxv2i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2i32.nxv2i64`, which becomes `stnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1w_scatter_u64base_index_s64`, `svstnt1w_scatter_u64base_index_u64`, `svstnt1w_scatter_u64base_offset_s64`, `svstnt1w_scatter_u64base_offset_u64`, `svstnt1w_scatter_u64base_s64`, `svstnt1w_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2i32.nxv2i64", "llvm.aarch64.sve.stnt1.scatter.scalar.offset", "stnt1w", "svstnt1w_scatter_u64base_index_s64", "svstnt1w_scatter_u64base_index_u64", "svstnt1w_scatter_u64base_offset_s64", "svstnt1w_scatter_u64base_offset_u64", "svstnt1w_scatter_u64base_s64", "svstnt1w_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_scalar_offset_nxv2i32_nxv2i64(a0: nxv2i32, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2i32.nxv2i64", fn(nxv2i32, sve::nxv2i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2i64.nxv2i64`, which becomes `stnt1d`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1_scatter_u64base_index_s64`, `svstnt1_scatter_u64base_index_u64`, `svstnt1_scatter_u64base_offset_s64`, `svstnt1_scatter_u64base_offset_u64`, `svstnt1_scatter_u64base_s64`, `svstnt1_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2i64.nxv2i64", "llvm.aarch64.sve.stnt1.scatter.scalar.offset", "stnt1d", "svstnt1_scatter_u64base_index_s64", "svstnt1_scatter_u64base_index_u64", "svstnt1_scatter_u64base_offset_s64", "svstnt1_scatter_u64base_offset_u64", "svstnt1_scatter_u64base_s64", "svstnt1_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_scalar_offset_nxv2i64_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2i64.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2i8.nxv2i64`, which becomes `stnt1b`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1b_scatter_u64base_offset_s64`, `svstnt1b_scatter_u64base_offset_u64`, `svstnt1b_scatter_u64base_s64`, `svstnt1b_scatter_u64base_u64`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2i8.nxv2i64", "llvm.aarch64.sve.stnt1.scatter.scalar.offset", "stnt1b", "svstnt1b_scatter_u64base_offset_s64", "svstnt1b_scatter_u64base_offset_u64", "svstnt1b_scatter_u64base_s64", "svstnt1b_scatter_u64base_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_scalar_offset_nxv2i8_nxv2i64(a0: nxv2i8, a1: nxv16i1, a2: nxv2i64, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv2i8.nxv2i64", fn(nxv2i8, sve::nxv2i1, nxv2i64, i64) -> ());
        intrinsic(a0, sve::to_nxv2i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4f32.nxv4i32`, which becomes `stnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1_scatter_u32base_f32`, `svstnt1_scatter_u32base_index_f32`, `svstnt1_scatter_u32base_index_s32`, `svstnt1_scatter_u32base_index_u32`, `svstnt1_scatter_u32base_offset_f32`, `svstnt1_scatter_u32base_offset_s32`, `svstnt1_scatter_u32base_offset_u32`, `svstnt1_scatter_u32base_s32`, `svstnt1_scatter_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4f32.nxv4i32", "llvm.aarch64.sve.stnt1.scatter.scalar.offset", "stnt1w", "svstnt1_scatter_u32base_f32", "svstnt1_scatter_u32base_index_f32", "svstnt1_scatter_u32base_index_s32", "svstnt1_scatter_u32base_index_u32", "svstnt1_scatter_u32base_offset_f32", "svstnt1_scatter_u32base_offset_s32", "svstnt1_scatter_u32base_offset_u32", "svstnt1_scatter_u32base_s32", "svstnt1_scatter_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_scalar_offset_nxv4f32_nxv4i32(a0: nxv4f32, a1: nxv16i1, a2: nxv4i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4f32.nxv4i32", fn(nxv4f32, sve::nxv4i1, nxv4i32, i64) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4i16.nxv4i32`, which becomes `stnt1h`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1h_scatter_u32base_index_s32`, `svstnt1h_scatter_u32base_index_u32`, `svstnt1h_scatter_u32base_offset_s32`, `svstnt1h_scatter_u32base_offset_u32`, `svstnt1h_scatter_u32base_s32`, `svstnt1h_scatter_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4i16.nxv4i32", "llvm.aarch64.sve.stnt1.scatter.scalar.offset", "stnt1h", "svstnt1h_scatter_u32base_index_s32", "svstnt1h_scatter_u32base_index_u32", "svstnt1h_scatter_u32base_offset_s32", "svstnt1h_scatter_u32base_offset_u32", "svstnt1h_scatter_u32base_s32", "svstnt1h_scatter_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_scalar_offset_nxv4i16_nxv4i32(a0: nxv4i16, a1: nxv16i1, a2: nxv4i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4i16.nxv4i32", fn(nxv4i16, sve::nxv4i1, nxv4i32, i64) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4i32.nxv4i32`, which becomes `stnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1_scatter_u32base_index_s32`, `svstnt1_scatter_u32base_index_u32`, `svstnt1_scatter_u32base_offset_s32`, `svstnt1_scatter_u32base_offset_u32`, `svstnt1_scatter_u32base_s32`, `svstnt1_scatter_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4i32.nxv4i32", "llvm.aarch64.sve.stnt1.scatter.scalar.offset", "stnt1w", "svstnt1_scatter_u32base_index_s32", "svstnt1_scatter_u32base_index_u32", "svstnt1_scatter_u32base_offset_s32", "svstnt1_scatter_u32base_offset_u32", "svstnt1_scatter_u32base_s32", "svstnt1_scatter_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_scalar_offset_nxv4i32_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4i32.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32, i64) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4i8.nxv4i32`, which becomes `stnt1b`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1b_scatter_u32base_offset_s32`, `svstnt1b_scatter_u32base_offset_u32`, `svstnt1b_scatter_u32base_s32`, `svstnt1b_scatter_u32base_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4i8.nxv4i32", "llvm.aarch64.sve.stnt1.scatter.scalar.offset", "stnt1b", "svstnt1b_scatter_u32base_offset_s32", "svstnt1b_scatter_u32base_offset_u32", "svstnt1b_scatter_u32base_s32", "svstnt1b_scatter_u32base_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_scalar_offset_nxv4i8_nxv4i32(a0: nxv4i8, a1: nxv16i1, a2: nxv4i32, a3: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.scalar.offset.nxv4i8.nxv4i32", fn(nxv4i8, sve::nxv4i1, nxv4i32, i64) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4f32`, which becomes `stnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1_scatter_u32offset_f32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4f32", "llvm.aarch64.sve.stnt1.scatter.uxtw", "stnt1w", "svstnt1_scatter_u32offset_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_uxtw_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4f32", fn(nxv4f32, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4i16`, which becomes `stnt1h`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1h_scatter_u32offset_s32`, `svstnt1h_scatter_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4i16", "llvm.aarch64.sve.stnt1.scatter.uxtw", "stnt1h", "svstnt1h_scatter_u32offset_s32", "svstnt1h_scatter_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_uxtw_nxv4i16(a0: nxv4i16, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4i16", fn(nxv4i16, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4i32`, which becomes `stnt1w`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1_scatter_u32offset_s32`, `svstnt1_scatter_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4i32", "llvm.aarch64.sve.stnt1.scatter.uxtw", "stnt1w", "svstnt1_scatter_u32offset_s32", "svstnt1_scatter_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_uxtw_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4i32", fn(nxv4i32, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}

/// `llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4i8`, which becomes `stnt1b`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svstnt1b_scatter_u32offset_s32`, `svstnt1b_scatter_u32offset_u32`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4i8", "llvm.aarch64.sve.stnt1.scatter.uxtw", "stnt1b", "svstnt1b_scatter_u32offset_s32", "svstnt1b_scatter_u32offset_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_stnt1_scatter_uxtw_nxv4i8(a0: nxv4i8, a1: nxv16i1, a2: *mut u8, a3: nxv4i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.stnt1.scatter.uxtw.nxv4i8", fn(nxv4i8, sve::nxv4i1, *mut u8, nxv4i32) -> ());
        intrinsic(a0, sve::to_nxv4i1(a1), a2, a3)
    }
}
