// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.aarch64.sve.and.z.nxv16i1`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svand_b_z`
#[doc(alias("llvm.aarch64.sve.and.z.nxv16i1", "llvm.aarch64.sve.and.z", "and", "svand_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_and_z_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.and.z.nxv16i1", fn(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.and.z.nxv2i1`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svand_b_z`
#[doc(alias("llvm.aarch64.sve.and.z.nxv2i1", "llvm.aarch64.sve.and.z", "and", "svand_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_and_z_nxv2i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.and.z.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1, sve::nxv2i1) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1), sve::to_nxv2i1(a2)))
    }
}

/// `llvm.aarch64.sve.and.z.nxv4i1`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svand_b_z`
#[doc(alias("llvm.aarch64.sve.and.z.nxv4i1", "llvm.aarch64.sve.and.z", "and", "svand_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_and_z_nxv4i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.and.z.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1, sve::nxv4i1) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1), sve::to_nxv4i1(a2)))
    }
}

/// `llvm.aarch64.sve.and.z.nxv8i1`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svand_b_z`
#[doc(alias("llvm.aarch64.sve.and.z.nxv8i1", "llvm.aarch64.sve.and.z", "and", "svand_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_and_z_nxv8i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.and.z.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1, sve::nxv8i1) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1), sve::to_nxv8i1(a2)))
    }
}

/// `llvm.aarch64.sve.bic.z.nxv16i1`, which becomes `bic`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbic_b_z`
#[doc(alias("llvm.aarch64.sve.bic.z.nxv16i1", "llvm.aarch64.sve.bic.z", "bic", "svbic_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_bic_z_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bic.z.nxv16i1", fn(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.bic.z.nxv2i1`, which becomes `bic`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbic_b_z`
#[doc(alias("llvm.aarch64.sve.bic.z.nxv2i1", "llvm.aarch64.sve.bic.z", "bic", "svbic_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_bic_z_nxv2i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bic.z.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1, sve::nxv2i1) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1), sve::to_nxv2i1(a2)))
    }
}

/// `llvm.aarch64.sve.bic.z.nxv4i1`, which becomes `bic`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbic_b_z`
#[doc(alias("llvm.aarch64.sve.bic.z.nxv4i1", "llvm.aarch64.sve.bic.z", "bic", "svbic_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_bic_z_nxv4i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bic.z.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1, sve::nxv4i1) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1), sve::to_nxv4i1(a2)))
    }
}

/// `llvm.aarch64.sve.bic.z.nxv8i1`, which becomes `bic`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbic_b_z`
#[doc(alias("llvm.aarch64.sve.bic.z.nxv8i1", "llvm.aarch64.sve.bic.z", "bic", "svbic_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_bic_z_nxv8i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.bic.z.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1, sve::nxv8i1) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1), sve::to_nxv8i1(a2)))
    }
}

/// `llvm.aarch64.sve.brka.nxv16i1`, which becomes `brka`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbrka_b_m`
#[doc(alias("llvm.aarch64.sve.brka.nxv16i1", "llvm.aarch64.sve.brka", "brka", "svbrka_b_m"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_brka_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.brka.nxv16i1", fn(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.brka.z.nxv16i1`, which becomes `brka`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbrka_b_z`
#[doc(alias("llvm.aarch64.sve.brka.z.nxv16i1", "llvm.aarch64.sve.brka.z", "brka", "svbrka_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_brka_z_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.brka.z.nxv16i1", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.brkb.nxv16i1`, which becomes `brkb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbrkb_b_m`
#[doc(alias("llvm.aarch64.sve.brkb.nxv16i1", "llvm.aarch64.sve.brkb", "brkb", "svbrkb_b_m"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_brkb_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.brkb.nxv16i1", fn(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.brkb.z.nxv16i1`, which becomes `brkb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbrkb_b_z`
#[doc(alias("llvm.aarch64.sve.brkb.z.nxv16i1", "llvm.aarch64.sve.brkb.z", "brkb", "svbrkb_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_brkb_z_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.brkb.z.nxv16i1", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.brkn.z.nxv16i1`, which becomes `brkn`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbrkn_b_z`
#[doc(alias("llvm.aarch64.sve.brkn.z.nxv16i1", "llvm.aarch64.sve.brkn.z", "brkn", "svbrkn_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_brkn_z_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.brkn.z.nxv16i1", fn(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.brkpa.z.nxv16i1`, which becomes `brkpa`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbrkpa_b_z`
#[doc(alias("llvm.aarch64.sve.brkpa.z.nxv16i1", "llvm.aarch64.sve.brkpa.z", "brkpa", "svbrkpa_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_brkpa_z_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.brkpa.z.nxv16i1", fn(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.brkpb.z.nxv16i1`, which becomes `brkpb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svbrkpb_b_z`
#[doc(alias("llvm.aarch64.sve.brkpb.z.nxv16i1", "llvm.aarch64.sve.brkpb.z", "brkpb", "svbrkpb_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_brkpb_z_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.brkpb.z.nxv16i1", fn(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmpeq.nxv16i8`, which becomes `cmpeq`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpeq_n_s8`, `svcmpeq_n_u8`, `svcmpeq_s8`, `svcmpeq_u8`
#[doc(alias("llvm.aarch64.sve.cmpeq.nxv16i8", "llvm.aarch64.sve.cmpeq", "cmpeq", "svcmpeq_n_s8", "svcmpeq_n_u8", "svcmpeq_s8", "svcmpeq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpeq_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpeq.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmpeq.nxv2i64`, which becomes `cmpeq`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpeq_n_s64`, `svcmpeq_n_u64`, `svcmpeq_s64`, `svcmpeq_u64`
#[doc(alias("llvm.aarch64.sve.cmpeq.nxv2i64", "llvm.aarch64.sve.cmpeq", "cmpeq", "svcmpeq_n_s64", "svcmpeq_n_u64", "svcmpeq_s64", "svcmpeq_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpeq_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpeq.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpeq.nxv4i32`, which becomes `cmpeq`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpeq_n_s32`, `svcmpeq_n_u32`, `svcmpeq_s32`, `svcmpeq_u32`
#[doc(alias("llvm.aarch64.sve.cmpeq.nxv4i32", "llvm.aarch64.sve.cmpeq", "cmpeq", "svcmpeq_n_s32", "svcmpeq_n_u32", "svcmpeq_s32", "svcmpeq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpeq_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpeq.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpeq.nxv8i16`, which becomes `cmpeq`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpeq_n_s16`, `svcmpeq_n_u16`, `svcmpeq_s16`, `svcmpeq_u16`
#[doc(alias("llvm.aarch64.sve.cmpeq.nxv8i16", "llvm.aarch64.sve.cmpeq", "cmpeq", "svcmpeq_n_s16", "svcmpeq_n_u16", "svcmpeq_s16", "svcmpeq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpeq_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpeq.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpeq.wide.nxv16i8`, which becomes `cmpeq`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpeq_wide_n_s8`, `svcmpeq_wide_s8`
#[doc(alias("llvm.aarch64.sve.cmpeq.wide.nxv16i8", "llvm.aarch64.sve.cmpeq.wide", "cmpeq", "svcmpeq_wide_n_s8", "svcmpeq_wide_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpeq_wide_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpeq.wide.nxv16i8", fn(nxv16i1, nxv16i8, nxv2i64) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmpeq.wide.nxv4i32`, which becomes `cmpeq`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpeq_wide_n_s32`, `svcmpeq_wide_s32`
#[doc(alias("llvm.aarch64.sve.cmpeq.wide.nxv4i32", "llvm.aarch64.sve.cmpeq.wide", "cmpeq", "svcmpeq_wide_n_s32", "svcmpeq_wide_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpeq_wide_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpeq.wide.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv2i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpeq.wide.nxv8i16`, which becomes `cmpeq`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpeq_wide_n_s16`, `svcmpeq_wide_s16`
#[doc(alias("llvm.aarch64.sve.cmpeq.wide.nxv8i16", "llvm.aarch64.sve.cmpeq.wide", "cmpeq", "svcmpeq_wide_n_s16", "svcmpeq_wide_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpeq_wide_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpeq.wide.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv2i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpge.nxv16i8`, which becomes `cmpge`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_n_s8`, `svcmpge_s8`, `svcmple_n_s8`, `svcmple_s8`
#[doc(alias("llvm.aarch64.sve.cmpge.nxv16i8", "llvm.aarch64.sve.cmpge", "cmpge", "svcmpge_n_s8", "svcmpge_s8", "svcmple_n_s8", "svcmple_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpge_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpge.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmpge.nxv2i64`, which becomes `cmpge`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_n_s64`, `svcmpge_s64`, `svcmple_n_s64`, `svcmple_s64`
#[doc(alias("llvm.aarch64.sve.cmpge.nxv2i64", "llvm.aarch64.sve.cmpge", "cmpge", "svcmpge_n_s64", "svcmpge_s64", "svcmple_n_s64", "svcmple_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpge_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpge.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpge.nxv4i32`, which becomes `cmpge`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_n_s32`, `svcmpge_s32`, `svcmple_n_s32`, `svcmple_s32`
#[doc(alias("llvm.aarch64.sve.cmpge.nxv4i32", "llvm.aarch64.sve.cmpge", "cmpge", "svcmpge_n_s32", "svcmpge_s32", "svcmple_n_s32", "svcmple_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpge_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpge.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpge.nxv8i16`, which becomes `cmpge`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_n_s16`, `svcmpge_s16`, `svcmple_n_s16`, `svcmple_s16`
#[doc(alias("llvm.aarch64.sve.cmpge.nxv8i16", "llvm.aarch64.sve.cmpge", "cmpge", "svcmpge_n_s16", "svcmpge_s16", "svcmple_n_s16", "svcmple_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpge_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpge.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpge.wide.nxv16i8`, which becomes `cmpge`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_wide_n_s8`, `svcmpge_wide_s8`
#[doc(alias("llvm.aarch64.sve.cmpge.wide.nxv16i8", "llvm.aarch64.sve.cmpge.wide", "cmpge", "svcmpge_wide_n_s8", "svcmpge_wide_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpge_wide_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpge.wide.nxv16i8", fn(nxv16i1, nxv16i8, nxv2i64) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmpge.wide.nxv4i32`, which becomes `cmpge`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_wide_n_s32`, `svcmpge_wide_s32`
#[doc(alias("llvm.aarch64.sve.cmpge.wide.nxv4i32", "llvm.aarch64.sve.cmpge.wide", "cmpge", "svcmpge_wide_n_s32", "svcmpge_wide_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpge_wide_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpge.wide.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv2i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpge.wide.nxv8i16`, which becomes `cmpge`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_wide_n_s16`, `svcmpge_wide_s16`
#[doc(alias("llvm.aarch64.sve.cmpge.wide.nxv8i16", "llvm.aarch64.sve.cmpge.wide", "cmpge", "svcmpge_wide_n_s16", "svcmpge_wide_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpge_wide_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpge.wide.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv2i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpgt.nxv16i8`, which becomes `cmpgt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_n_s8`, `svcmpgt_s8`, `svcmplt_n_s8`, `svcmplt_s8`
#[doc(alias("llvm.aarch64.sve.cmpgt.nxv16i8", "llvm.aarch64.sve.cmpgt", "cmpgt", "svcmpgt_n_s8", "svcmpgt_s8", "svcmplt_n_s8", "svcmplt_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpgt_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpgt.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmpgt.nxv2i64`, which becomes `cmpgt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_n_s64`, `svcmpgt_s64`, `svcmplt_n_s64`, `svcmplt_s64`
#[doc(alias("llvm.aarch64.sve.cmpgt.nxv2i64", "llvm.aarch64.sve.cmpgt", "cmpgt", "svcmpgt_n_s64", "svcmpgt_s64", "svcmplt_n_s64", "svcmplt_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpgt_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpgt.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpgt.nxv4i32`, which becomes `cmpgt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_n_s32`, `svcmpgt_s32`, `svcmplt_n_s32`, `svcmplt_s32`
#[doc(alias("llvm.aarch64.sve.cmpgt.nxv4i32", "llvm.aarch64.sve.cmpgt", "cmpgt", "svcmpgt_n_s32", "svcmpgt_s32", "svcmplt_n_s32", "svcmplt_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpgt_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpgt.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpgt.nxv8i16`, which becomes `cmpgt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_n_s16`, `svcmpgt_s16`, `svcmplt_n_s16`, `svcmplt_s16`
#[doc(alias("llvm.aarch64.sve.cmpgt.nxv8i16", "llvm.aarch64.sve.cmpgt", "cmpgt", "svcmpgt_n_s16", "svcmpgt_s16", "svcmplt_n_s16", "svcmplt_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpgt_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpgt.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpgt.wide.nxv16i8`, which becomes `cmpgt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_wide_n_s8`, `svcmpgt_wide_s8`
#[doc(alias("llvm.aarch64.sve.cmpgt.wide.nxv16i8", "llvm.aarch64.sve.cmpgt.wide", "cmpgt", "svcmpgt_wide_n_s8", "svcmpgt_wide_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpgt_wide_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpgt.wide.nxv16i8", fn(nxv16i1, nxv16i8, nxv2i64) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmpgt.wide.nxv4i32`, which becomes `cmpgt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_wide_n_s32`, `svcmpgt_wide_s32`
#[doc(alias("llvm.aarch64.sve.cmpgt.wide.nxv4i32", "llvm.aarch64.sve.cmpgt.wide", "cmpgt", "svcmpgt_wide_n_s32", "svcmpgt_wide_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpgt_wide_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpgt.wide.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv2i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpgt.wide.nxv8i16`, which becomes `cmpgt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_wide_n_s16`, `svcmpgt_wide_s16`
#[doc(alias("llvm.aarch64.sve.cmpgt.wide.nxv8i16", "llvm.aarch64.sve.cmpgt.wide", "cmpgt", "svcmpgt_wide_n_s16", "svcmpgt_wide_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpgt_wide_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpgt.wide.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv2i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmphi.nxv16i8`, which becomes `cmphi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_n_u8`, `svcmpgt_u8`, `svcmplt_n_u8`, `svcmplt_u8`
#[doc(alias("llvm.aarch64.sve.cmphi.nxv16i8", "llvm.aarch64.sve.cmphi", "cmphi", "svcmpgt_n_u8", "svcmpgt_u8", "svcmplt_n_u8", "svcmplt_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphi_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphi.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmphi.nxv2i64`, which becomes `cmphi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_n_u64`, `svcmpgt_u64`, `svcmplt_n_u64`, `svcmplt_u64`
#[doc(alias("llvm.aarch64.sve.cmphi.nxv2i64", "llvm.aarch64.sve.cmphi", "cmphi", "svcmpgt_n_u64", "svcmpgt_u64", "svcmplt_n_u64", "svcmplt_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphi_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphi.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmphi.nxv4i32`, which becomes `cmphi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_n_u32`, `svcmpgt_u32`, `svcmplt_n_u32`, `svcmplt_u32`
#[doc(alias("llvm.aarch64.sve.cmphi.nxv4i32", "llvm.aarch64.sve.cmphi", "cmphi", "svcmpgt_n_u32", "svcmpgt_u32", "svcmplt_n_u32", "svcmplt_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphi_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphi.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmphi.nxv8i16`, which becomes `cmphi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_n_u16`, `svcmpgt_u16`, `svcmplt_n_u16`, `svcmplt_u16`
#[doc(alias("llvm.aarch64.sve.cmphi.nxv8i16", "llvm.aarch64.sve.cmphi", "cmphi", "svcmpgt_n_u16", "svcmpgt_u16", "svcmplt_n_u16", "svcmplt_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphi_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphi.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmphi.wide.nxv16i8`, which becomes `cmphi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_wide_n_u8`, `svcmpgt_wide_u8`
#[doc(alias("llvm.aarch64.sve.cmphi.wide.nxv16i8", "llvm.aarch64.sve.cmphi.wide", "cmphi", "svcmpgt_wide_n_u8", "svcmpgt_wide_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphi_wide_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphi.wide.nxv16i8", fn(nxv16i1, nxv16i8, nxv2i64) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmphi.wide.nxv4i32`, which becomes `cmphi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_wide_n_u32`, `svcmpgt_wide_u32`
#[doc(alias("llvm.aarch64.sve.cmphi.wide.nxv4i32", "llvm.aarch64.sve.cmphi.wide", "cmphi", "svcmpgt_wide_n_u32", "svcmpgt_wide_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphi_wide_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphi.wide.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv2i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmphi.wide.nxv8i16`, which becomes `cmphi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpgt_wide_n_u16`, `svcmpgt_wide_u16`
#[doc(alias("llvm.aarch64.sve.cmphi.wide.nxv8i16", "llvm.aarch64.sve.cmphi.wide", "cmphi", "svcmpgt_wide_n_u16", "svcmpgt_wide_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphi_wide_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphi.wide.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv2i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmphs.nxv16i8`, which becomes `cmphs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_n_u8`, `svcmpge_u8`, `svcmple_n_u8`, `svcmple_u8`
#[doc(alias("llvm.aarch64.sve.cmphs.nxv16i8", "llvm.aarch64.sve.cmphs", "cmphs", "svcmpge_n_u8", "svcmpge_u8", "svcmple_n_u8", "svcmple_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphs_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphs.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmphs.nxv2i64`, which becomes `cmphs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_n_u64`, `svcmpge_u64`, `svcmple_n_u64`, `svcmple_u64`
#[doc(alias("llvm.aarch64.sve.cmphs.nxv2i64", "llvm.aarch64.sve.cmphs", "cmphs", "svcmpge_n_u64", "svcmpge_u64", "svcmple_n_u64", "svcmple_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphs_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphs.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmphs.nxv4i32`, which becomes `cmphs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_n_u32`, `svcmpge_u32`, `svcmple_n_u32`, `svcmple_u32`
#[doc(alias("llvm.aarch64.sve.cmphs.nxv4i32", "llvm.aarch64.sve.cmphs", "cmphs", "svcmpge_n_u32", "svcmpge_u32", "svcmple_n_u32", "svcmple_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphs_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphs.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmphs.nxv8i16`, which becomes `cmphs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_n_u16`, `svcmpge_u16`, `svcmple_n_u16`, `svcmple_u16`
#[doc(alias("llvm.aarch64.sve.cmphs.nxv8i16", "llvm.aarch64.sve.cmphs", "cmphs", "svcmpge_n_u16", "svcmpge_u16", "svcmple_n_u16", "svcmple_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphs_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphs.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmphs.wide.nxv16i8`, which becomes `cmphs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_wide_n_u8`, `svcmpge_wide_u8`
#[doc(alias("llvm.aarch64.sve.cmphs.wide.nxv16i8", "llvm.aarch64.sve.cmphs.wide", "cmphs", "svcmpge_wide_n_u8", "svcmpge_wide_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphs_wide_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphs.wide.nxv16i8", fn(nxv16i1, nxv16i8, nxv2i64) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmphs.wide.nxv4i32`, which becomes `cmphs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_wide_n_u32`, `svcmpge_wide_u32`
#[doc(alias("llvm.aarch64.sve.cmphs.wide.nxv4i32", "llvm.aarch64.sve.cmphs.wide", "cmphs", "svcmpge_wide_n_u32", "svcmpge_wide_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphs_wide_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphs.wide.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv2i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmphs.wide.nxv8i16`, which becomes `cmphs`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpge_wide_n_u16`, `svcmpge_wide_u16`
#[doc(alias("llvm.aarch64.sve.cmphs.wide.nxv8i16", "llvm.aarch64.sve.cmphs.wide", "cmphs", "svcmpge_wide_n_u16", "svcmpge_wide_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmphs_wide_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmphs.wide.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv2i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmple.wide.nxv16i8`, which becomes `cmple`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmple_wide_n_s8`, `svcmple_wide_s8`
#[doc(alias("llvm.aarch64.sve.cmple.wide.nxv16i8", "llvm.aarch64.sve.cmple.wide", "cmple", "svcmple_wide_n_s8", "svcmple_wide_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmple_wide_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmple.wide.nxv16i8", fn(nxv16i1, nxv16i8, nxv2i64) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmple.wide.nxv4i32`, which becomes `cmple`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmple_wide_n_s32`, `svcmple_wide_s32`
#[doc(alias("llvm.aarch64.sve.cmple.wide.nxv4i32", "llvm.aarch64.sve.cmple.wide", "cmple", "svcmple_wide_n_s32", "svcmple_wide_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmple_wide_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmple.wide.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv2i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmple.wide.nxv8i16`, which becomes `cmple`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmple_wide_n_s16`, `svcmple_wide_s16`
#[doc(alias("llvm.aarch64.sve.cmple.wide.nxv8i16", "llvm.aarch64.sve.cmple.wide", "cmple", "svcmple_wide_n_s16", "svcmple_wide_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmple_wide_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmple.wide.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv2i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmplo.wide.nxv16i8`, which becomes `cmplo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmplt_wide_n_u8`, `svcmplt_wide_u8`
#[doc(alias("llvm.aarch64.sve.cmplo.wide.nxv16i8", "llvm.aarch64.sve.cmplo.wide", "cmplo", "svcmplt_wide_n_u8", "svcmplt_wide_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmplo_wide_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmplo.wide.nxv16i8", fn(nxv16i1, nxv16i8, nxv2i64) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmplo.wide.nxv4i32`, which becomes `cmplo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmplt_wide_n_u32`, `svcmplt_wide_u32`
#[doc(alias("llvm.aarch64.sve.cmplo.wide.nxv4i32", "llvm.aarch64.sve.cmplo.wide", "cmplo", "svcmplt_wide_n_u32", "svcmplt_wide_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmplo_wide_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmplo.wide.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv2i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmplo.wide.nxv8i16`, which becomes `cmplo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmplt_wide_n_u16`, `svcmplt_wide_u16`
#[doc(alias("llvm.aarch64.sve.cmplo.wide.nxv8i16", "llvm.aarch64.sve.cmplo.wide", "cmplo", "svcmplt_wide_n_u16", "svcmplt_wide_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmplo_wide_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmplo.wide.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv2i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpls.wide.nxv16i8`, which becomes `cmpls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmple_wide_n_u8`, `svcmple_wide_u8`
#[doc(alias("llvm.aarch64.sve.cmpls.wide.nxv16i8", "llvm.aarch64.sve.cmpls.wide", "cmpls", "svcmple_wide_n_u8", "svcmple_wide_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpls_wide_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpls.wide.nxv16i8", fn(nxv16i1, nxv16i8, nxv2i64) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmpls.wide.nxv4i32`, which becomes `cmpls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmple_wide_n_u32`, `svcmple_wide_u32`
#[doc(alias("llvm.aarch64.sve.cmpls.wide.nxv4i32", "llvm.aarch64.sve.cmpls.wide", "cmpls", "svcmple_wide_n_u32", "svcmple_wide_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpls_wide_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpls.wide.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv2i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpls.wide.nxv8i16`, which becomes `cmpls`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmple_wide_n_u16`, `svcmple_wide_u16`
#[doc(alias("llvm.aarch64.sve.cmpls.wide.nxv8i16", "llvm.aarch64.sve.cmpls.wide", "cmpls", "svcmple_wide_n_u16", "svcmple_wide_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpls_wide_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpls.wide.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv2i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmplt.wide.nxv16i8`, which becomes `cmplt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmplt_wide_n_s8`, `svcmplt_wide_s8`
#[doc(alias("llvm.aarch64.sve.cmplt.wide.nxv16i8", "llvm.aarch64.sve.cmplt.wide", "cmplt", "svcmplt_wide_n_s8", "svcmplt_wide_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmplt_wide_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmplt.wide.nxv16i8", fn(nxv16i1, nxv16i8, nxv2i64) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmplt.wide.nxv4i32`, which becomes `cmplt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmplt_wide_n_s32`, `svcmplt_wide_s32`
#[doc(alias("llvm.aarch64.sve.cmplt.wide.nxv4i32", "llvm.aarch64.sve.cmplt.wide", "cmplt", "svcmplt_wide_n_s32", "svcmplt_wide_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmplt_wide_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmplt.wide.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv2i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmplt.wide.nxv8i16`, which becomes `cmplt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmplt_wide_n_s16`, `svcmplt_wide_s16`
#[doc(alias("llvm.aarch64.sve.cmplt.wide.nxv8i16", "llvm.aarch64.sve.cmplt.wide", "cmplt", "svcmplt_wide_n_s16", "svcmplt_wide_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmplt_wide_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmplt.wide.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv2i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpne.nxv16i8`, which becomes `cmpne`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpne_n_s8`, `svcmpne_n_u8`, `svcmpne_s8`, `svcmpne_u8`
#[doc(alias("llvm.aarch64.sve.cmpne.nxv16i8", "llvm.aarch64.sve.cmpne", "cmpne", "svcmpne_n_s8", "svcmpne_n_u8", "svcmpne_s8", "svcmpne_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpne_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpne.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmpne.nxv2i64`, which becomes `cmpne`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpne_n_s64`, `svcmpne_n_u64`, `svcmpne_s64`, `svcmpne_u64`
#[doc(alias("llvm.aarch64.sve.cmpne.nxv2i64", "llvm.aarch64.sve.cmpne", "cmpne", "svcmpne_n_s64", "svcmpne_n_u64", "svcmpne_s64", "svcmpne_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpne_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpne.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpne.nxv4i32`, which becomes `cmpne`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpne_n_s32`, `svcmpne_n_u32`, `svcmpne_s32`, `svcmpne_u32`
#[doc(alias("llvm.aarch64.sve.cmpne.nxv4i32", "llvm.aarch64.sve.cmpne", "cmpne", "svcmpne_n_s32", "svcmpne_n_u32", "svcmpne_s32", "svcmpne_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpne_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpne.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpne.nxv8i16`, which becomes `cmpne`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpne_n_s16`, `svcmpne_n_u16`, `svcmpne_s16`, `svcmpne_u16`
#[doc(alias("llvm.aarch64.sve.cmpne.nxv8i16", "llvm.aarch64.sve.cmpne", "cmpne", "svcmpne_n_s16", "svcmpne_n_u16", "svcmpne_s16", "svcmpne_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpne_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpne.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpne.wide.nxv16i8`, which becomes `cmpne`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpne_wide_n_s8`, `svcmpne_wide_s8`
#[doc(alias("llvm.aarch64.sve.cmpne.wide.nxv16i8", "llvm.aarch64.sve.cmpne.wide", "cmpne", "svcmpne_wide_n_s8", "svcmpne_wide_s8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpne_wide_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpne.wide.nxv16i8", fn(nxv16i1, nxv16i8, nxv2i64) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.cmpne.wide.nxv4i32`, which becomes `cmpne`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpne_wide_n_s32`, `svcmpne_wide_s32`
#[doc(alias("llvm.aarch64.sve.cmpne.wide.nxv4i32", "llvm.aarch64.sve.cmpne.wide", "cmpne", "svcmpne_wide_n_s32", "svcmpne_wide_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpne_wide_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpne.wide.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv2i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cmpne.wide.nxv8i16`, which becomes `cmpne`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcmpne_wide_n_s16`, `svcmpne_wide_s16`
#[doc(alias("llvm.aarch64.sve.cmpne.wide.nxv8i16", "llvm.aarch64.sve.cmpne.wide", "cmpne", "svcmpne_wide_n_s16", "svcmpne_wide_s16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cmpne_wide_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv2i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cmpne.wide.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv2i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), a1, a2))
    }
}

/// `llvm.aarch64.sve.cntp.nxv16i1`, which becomes `cntp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcntp_b8`
#[doc(alias("llvm.aarch64.sve.cntp.nxv16i1", "llvm.aarch64.sve.cntp", "cntp", "svcntp_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cntp_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cntp.nxv16i1", fn(nxv16i1, nxv16i1) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.cntp.nxv2i1`, which becomes `cntp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcntp_b64`
#[doc(alias("llvm.aarch64.sve.cntp.nxv2i1", "llvm.aarch64.sve.cntp", "cntp", "svcntp_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cntp_nxv2i1(a0: nxv16i1, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cntp.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1) -> i64);
        intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.cntp.nxv4i1`, which becomes `cntp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcntp_b32`
#[doc(alias("llvm.aarch64.sve.cntp.nxv4i1", "llvm.aarch64.sve.cntp", "cntp", "svcntp_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cntp_nxv4i1(a0: nxv16i1, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cntp.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1) -> i64);
        intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.cntp.nxv8i1`, which becomes `cntp`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcntp_b16`
#[doc(alias("llvm.aarch64.sve.cntp.nxv8i1", "llvm.aarch64.sve.cntp", "cntp", "svcntp_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_cntp_nxv8i1(a0: nxv16i1, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.cntp.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1) -> i64);
        intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.eor.z.nxv16i1`, which becomes `eor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveor_b_z`
#[doc(alias("llvm.aarch64.sve.eor.z.nxv16i1", "llvm.aarch64.sve.eor.z", "eor", "sveor_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_eor_z_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eor.z.nxv16i1", fn(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.eor.z.nxv2i1`, which becomes `eor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveor_b_z`
#[doc(alias("llvm.aarch64.sve.eor.z.nxv2i1", "llvm.aarch64.sve.eor.z", "eor", "sveor_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_eor_z_nxv2i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eor.z.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1, sve::nxv2i1) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1), sve::to_nxv2i1(a2)))
    }
}

/// `llvm.aarch64.sve.eor.z.nxv4i1`, which becomes `eor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveor_b_z`
#[doc(alias("llvm.aarch64.sve.eor.z.nxv4i1", "llvm.aarch64.sve.eor.z", "eor", "sveor_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_eor_z_nxv4i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eor.z.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1, sve::nxv4i1) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1), sve::to_nxv4i1(a2)))
    }
}

/// `llvm.aarch64.sve.eor.z.nxv8i1`, which becomes `eor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `sveor_b_z`
#[doc(alias("llvm.aarch64.sve.eor.z.nxv8i1", "llvm.aarch64.sve.eor.z", "eor", "sveor_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_eor_z_nxv8i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.eor.z.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1, sve::nxv8i1) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1), sve::to_nxv8i1(a2)))
    }
}

/// `llvm.aarch64.sve.nand.z.nxv16i1`, which becomes `nand`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnand_b_z`
#[doc(alias("llvm.aarch64.sve.nand.z.nxv16i1", "llvm.aarch64.sve.nand.z", "nand", "svnand_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_nand_z_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nand.z.nxv16i1", fn(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.nand.z.nxv2i1`, which becomes `nand`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnand_b_z`
#[doc(alias("llvm.aarch64.sve.nand.z.nxv2i1", "llvm.aarch64.sve.nand.z", "nand", "svnand_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_nand_z_nxv2i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nand.z.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1, sve::nxv2i1) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1), sve::to_nxv2i1(a2)))
    }
}

/// `llvm.aarch64.sve.nand.z.nxv4i1`, which becomes `nand`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnand_b_z`
#[doc(alias("llvm.aarch64.sve.nand.z.nxv4i1", "llvm.aarch64.sve.nand.z", "nand", "svnand_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_nand_z_nxv4i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nand.z.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1, sve::nxv4i1) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1), sve::to_nxv4i1(a2)))
    }
}

/// `llvm.aarch64.sve.nand.z.nxv8i1`, which becomes `nand`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnand_b_z`
#[doc(alias("llvm.aarch64.sve.nand.z.nxv8i1", "llvm.aarch64.sve.nand.z", "nand", "svnand_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_nand_z_nxv8i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nand.z.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1, sve::nxv8i1) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1), sve::to_nxv8i1(a2)))
    }
}

/// `llvm.aarch64.sve.nor.z.nxv16i1`, which becomes `nor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnor_b_z`
#[doc(alias("llvm.aarch64.sve.nor.z.nxv16i1", "llvm.aarch64.sve.nor.z", "nor", "svnor_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_nor_z_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nor.z.nxv16i1", fn(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.nor.z.nxv2i1`, which becomes `nor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnor_b_z`
#[doc(alias("llvm.aarch64.sve.nor.z.nxv2i1", "llvm.aarch64.sve.nor.z", "nor", "svnor_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_nor_z_nxv2i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nor.z.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1, sve::nxv2i1) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1), sve::to_nxv2i1(a2)))
    }
}

/// `llvm.aarch64.sve.nor.z.nxv4i1`, which becomes `nor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnor_b_z`
#[doc(alias("llvm.aarch64.sve.nor.z.nxv4i1", "llvm.aarch64.sve.nor.z", "nor", "svnor_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_nor_z_nxv4i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nor.z.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1, sve::nxv4i1) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1), sve::to_nxv4i1(a2)))
    }
}

/// `llvm.aarch64.sve.nor.z.nxv8i1`, which becomes `nor`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svnor_b_z`
#[doc(alias("llvm.aarch64.sve.nor.z.nxv8i1", "llvm.aarch64.sve.nor.z", "nor", "svnor_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_nor_z_nxv8i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.nor.z.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1, sve::nxv8i1) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1), sve::to_nxv8i1(a2)))
    }
}

/// `llvm.aarch64.sve.orn.z.nxv16i1`, which becomes `orn`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorn_b_z`
#[doc(alias("llvm.aarch64.sve.orn.z.nxv16i1", "llvm.aarch64.sve.orn.z", "orn", "svorn_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orn_z_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orn.z.nxv16i1", fn(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.orn.z.nxv2i1`, which becomes `orn`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorn_b_z`
#[doc(alias("llvm.aarch64.sve.orn.z.nxv2i1", "llvm.aarch64.sve.orn.z", "orn", "svorn_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orn_z_nxv2i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orn.z.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1, sve::nxv2i1) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1), sve::to_nxv2i1(a2)))
    }
}

/// `llvm.aarch64.sve.orn.z.nxv4i1`, which becomes `orn`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorn_b_z`
#[doc(alias("llvm.aarch64.sve.orn.z.nxv4i1", "llvm.aarch64.sve.orn.z", "orn", "svorn_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orn_z_nxv4i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orn.z.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1, sve::nxv4i1) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1), sve::to_nxv4i1(a2)))
    }
}

/// `llvm.aarch64.sve.orn.z.nxv8i1`, which becomes `orn`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorn_b_z`
#[doc(alias("llvm.aarch64.sve.orn.z.nxv8i1", "llvm.aarch64.sve.orn.z", "orn", "svorn_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orn_z_nxv8i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orn.z.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1, sve::nxv8i1) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1), sve::to_nxv8i1(a2)))
    }
}

/// `llvm.aarch64.sve.orr.z.nxv16i1`, which becomes `orr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorr_b_z`
#[doc(alias("llvm.aarch64.sve.orr.z.nxv16i1", "llvm.aarch64.sve.orr.z", "orr", "svorr_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orr_z_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orr.z.nxv16i1", fn(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.orr.z.nxv2i1`, which becomes `orr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorr_b_z`
#[doc(alias("llvm.aarch64.sve.orr.z.nxv2i1", "llvm.aarch64.sve.orr.z", "orr", "svorr_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orr_z_nxv2i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orr.z.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1, sve::nxv2i1) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1), sve::to_nxv2i1(a2)))
    }
}

/// `llvm.aarch64.sve.orr.z.nxv4i1`, which becomes `orr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorr_b_z`
#[doc(alias("llvm.aarch64.sve.orr.z.nxv4i1", "llvm.aarch64.sve.orr.z", "orr", "svorr_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orr_z_nxv4i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orr.z.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1, sve::nxv4i1) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1), sve::to_nxv4i1(a2)))
    }
}

/// `llvm.aarch64.sve.orr.z.nxv8i1`, which becomes `orr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svorr_b_z`
#[doc(alias("llvm.aarch64.sve.orr.z.nxv8i1", "llvm.aarch64.sve.orr.z", "orr", "svorr_b_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_orr_z_nxv8i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.orr.z.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1, sve::nxv8i1) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1), sve::to_nxv8i1(a2)))
    }
}

/// `llvm.aarch64.sve.pfirst.nxv16i1`, which becomes `pfirst`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svpfirst_b`
#[doc(alias("llvm.aarch64.sve.pfirst.nxv16i1", "llvm.aarch64.sve.pfirst", "pfirst", "svpfirst_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_pfirst_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pfirst.nxv16i1", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.pnext.nxv16i1`, which becomes `pnext`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svpnext_b8`
#[doc(alias("llvm.aarch64.sve.pnext.nxv16i1", "llvm.aarch64.sve.pnext", "pnext", "svpnext_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_pnext_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pnext.nxv16i1", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.pnext.nxv2i1`, which becomes `pnext`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svpnext_b64`
#[doc(alias("llvm.aarch64.sve.pnext.nxv2i1", "llvm.aarch64.sve.pnext", "pnext", "svpnext_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_pnext_nxv2i1(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pnext.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1)))
    }
}

/// `llvm.aarch64.sve.pnext.nxv4i1`, which becomes `pnext`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svpnext_b32`
#[doc(alias("llvm.aarch64.sve.pnext.nxv4i1", "llvm.aarch64.sve.pnext", "pnext", "svpnext_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_pnext_nxv4i1(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pnext.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1)))
    }
}

/// `llvm.aarch64.sve.pnext.nxv8i1`, which becomes `pnext`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svpnext_b16`
#[doc(alias("llvm.aarch64.sve.pnext.nxv8i1", "llvm.aarch64.sve.pnext", "pnext", "svpnext_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_pnext_nxv8i1(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.pnext.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1)))
    }
}

/// `llvm.aarch64.sve.ptest.any.nxv16i1`, which becomes `ptest`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svptest_any`
#[doc(alias("llvm.aarch64.sve.ptest.any.nxv16i1", "llvm.aarch64.sve.ptest.any", "ptest", "svptest_any"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptest_any_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptest.any.nxv16i1", fn(nxv16i1, nxv16i1) -> bool);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ptest.any.nxv2i1`, which becomes `ptest`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svptest_any`
#[doc(alias("llvm.aarch64.sve.ptest.any.nxv2i1", "llvm.aarch64.sve.ptest.any", "ptest", "svptest_any"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptest_any_nxv2i1(a0: nxv16i1, a1: nxv16i1) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptest.any.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1) -> bool);
        intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.ptest.any.nxv4i1`, which becomes `ptest`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svptest_any`
#[doc(alias("llvm.aarch64.sve.ptest.any.nxv4i1", "llvm.aarch64.sve.ptest.any", "ptest", "svptest_any"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptest_any_nxv4i1(a0: nxv16i1, a1: nxv16i1) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptest.any.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1) -> bool);
        intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.ptest.any.nxv8i1`, which becomes `ptest`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svptest_any`
#[doc(alias("llvm.aarch64.sve.ptest.any.nxv8i1", "llvm.aarch64.sve.ptest.any", "ptest", "svptest_any"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptest_any_nxv8i1(a0: nxv16i1, a1: nxv16i1) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptest.any.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1) -> bool);
        intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.ptest.first.nxv16i1`, which becomes `ptest`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svptest_first`
#[doc(alias("llvm.aarch64.sve.ptest.first.nxv16i1", "llvm.aarch64.sve.ptest.first", "ptest", "svptest_first"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptest_first_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptest.first.nxv16i1", fn(nxv16i1, nxv16i1) -> bool);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ptest.first.nxv2i1`, which becomes `ptest`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svptest_first`
#[doc(alias("llvm.aarch64.sve.ptest.first.nxv2i1", "llvm.aarch64.sve.ptest.first", "ptest", "svptest_first"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptest_first_nxv2i1(a0: nxv16i1, a1: nxv16i1) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptest.first.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1) -> bool);
        intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.ptest.first.nxv4i1`, which becomes `ptest`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svptest_first`
#[doc(alias("llvm.aarch64.sve.ptest.first.nxv4i1", "llvm.aarch64.sve.ptest.first", "ptest", "svptest_first"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptest_first_nxv4i1(a0: nxv16i1, a1: nxv16i1) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptest.first.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1) -> bool);
        intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.ptest.first.nxv8i1`, which becomes `ptest`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svptest_first`
#[doc(alias("llvm.aarch64.sve.ptest.first.nxv8i1", "llvm.aarch64.sve.ptest.first", "ptest", "svptest_first"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptest_first_nxv8i1(a0: nxv16i1, a1: nxv16i1) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptest.first.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1) -> bool);
        intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.ptest.last.nxv16i1`, which becomes `ptest`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svptest_last`
#[doc(alias("llvm.aarch64.sve.ptest.last.nxv16i1", "llvm.aarch64.sve.ptest.last", "ptest", "svptest_last"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptest_last_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptest.last.nxv16i1", fn(nxv16i1, nxv16i1) -> bool);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.ptest.last.nxv2i1`, which becomes `ptest`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svptest_last`
#[doc(alias("llvm.aarch64.sve.ptest.last.nxv2i1", "llvm.aarch64.sve.ptest.last", "ptest", "svptest_last"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptest_last_nxv2i1(a0: nxv16i1, a1: nxv16i1) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptest.last.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1) -> bool);
        intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.ptest.last.nxv4i1`, which becomes `ptest`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svptest_last`
#[doc(alias("llvm.aarch64.sve.ptest.last.nxv4i1", "llvm.aarch64.sve.ptest.last", "ptest", "svptest_last"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptest_last_nxv4i1(a0: nxv16i1, a1: nxv16i1) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptest.last.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1) -> bool);
        intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.ptest.last.nxv8i1`, which becomes `ptest`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svptest_last`
#[doc(alias("llvm.aarch64.sve.ptest.last.nxv8i1", "llvm.aarch64.sve.ptest.last", "ptest", "svptest_last"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptest_last_nxv8i1(a0: nxv16i1, a1: nxv16i1) -> bool {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptest.last.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1) -> bool);
        intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.ptrue.nxv16i1`, which becomes `ptrue`. Needs `nightly`.
///
/// - `IMM0`: 0 to 13, 29 to 31
/// - Features: `sve`
/// - In C: `svptrue_b8`, `svptrue_pat_b8`
#[doc(alias("llvm.aarch64.sve.ptrue.nxv16i1", "llvm.aarch64.sve.ptrue", "ptrue", "svptrue_b8", "svptrue_pat_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptrue_nxv16i1<const IMM0: i32>() -> nxv16i1 {
    const { check(IMM0 >= 0 && IMM0 <= 13 || IMM0 >= 29 && IMM0 <= 31, "aarch64::sve_ptrue_nxv16i1: IMM0 must be 0 to 13, 29 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptrue.nxv16i1", fn(i32) -> nxv16i1);
        intrinsic(IMM0)
    }
}

/// `llvm.aarch64.sve.ptrue.nxv2i1`, which becomes `ptrue`. Needs `nightly`.
///
/// - `IMM0`: 0 to 13, 29 to 31
/// - Features: `sve`
/// - In C: `svptrue_b64`, `svptrue_pat_b64`
#[doc(alias("llvm.aarch64.sve.ptrue.nxv2i1", "llvm.aarch64.sve.ptrue", "ptrue", "svptrue_b64", "svptrue_pat_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptrue_nxv2i1<const IMM0: i32>() -> nxv16i1 {
    const { check(IMM0 >= 0 && IMM0 <= 13 || IMM0 >= 29 && IMM0 <= 31, "aarch64::sve_ptrue_nxv2i1: IMM0 must be 0 to 13, 29 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptrue.nxv2i1", fn(i32) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(IMM0))
    }
}

/// `llvm.aarch64.sve.ptrue.nxv4i1`, which becomes `ptrue`. Needs `nightly`.
///
/// - `IMM0`: 0 to 13, 29 to 31
/// - Features: `sve`
/// - In C: `svptrue_b32`, `svptrue_pat_b32`
#[doc(alias("llvm.aarch64.sve.ptrue.nxv4i1", "llvm.aarch64.sve.ptrue", "ptrue", "svptrue_b32", "svptrue_pat_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptrue_nxv4i1<const IMM0: i32>() -> nxv16i1 {
    const { check(IMM0 >= 0 && IMM0 <= 13 || IMM0 >= 29 && IMM0 <= 31, "aarch64::sve_ptrue_nxv4i1: IMM0 must be 0 to 13, 29 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptrue.nxv4i1", fn(i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(IMM0))
    }
}

/// `llvm.aarch64.sve.ptrue.nxv8i1`, which becomes `ptrue`. Needs `nightly`.
///
/// - `IMM0`: 0 to 13, 29 to 31
/// - Features: `sve`
/// - In C: `svptrue_b16`, `svptrue_pat_b16`
#[doc(alias("llvm.aarch64.sve.ptrue.nxv8i1", "llvm.aarch64.sve.ptrue", "ptrue", "svptrue_b16", "svptrue_pat_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ptrue_nxv8i1<const IMM0: i32>() -> nxv16i1 {
    const { check(IMM0 >= 0 && IMM0 <= 13 || IMM0 >= 29 && IMM0 <= 31, "aarch64::sve_ptrue_nxv8i1: IMM0 must be 0 to 13, 29 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ptrue.nxv8i1", fn(i32) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(IMM0))
    }
}

/// `llvm.aarch64.sve.punpkhi.nxv16i1`, which becomes `punpkhi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpkhi_b`
#[doc(alias("llvm.aarch64.sve.punpkhi.nxv16i1", "llvm.aarch64.sve.punpkhi", "punpkhi", "svunpkhi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_punpkhi_nxv16i1(a0: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.punpkhi.nxv16i1", fn(nxv16i1) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0))
    }
}

/// `llvm.aarch64.sve.punpkhi.nxv4i1`, which becomes `punpkhi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpkhi_b`
#[doc(alias("llvm.aarch64.sve.punpkhi.nxv4i1", "llvm.aarch64.sve.punpkhi", "punpkhi", "svunpkhi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_punpkhi_nxv4i1(a0: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.punpkhi.nxv4i1", fn(sve::nxv4i1) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv4i1(a0)))
    }
}

/// `llvm.aarch64.sve.punpkhi.nxv8i1`, which becomes `punpkhi`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpkhi_b`
#[doc(alias("llvm.aarch64.sve.punpkhi.nxv8i1", "llvm.aarch64.sve.punpkhi", "punpkhi", "svunpkhi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_punpkhi_nxv8i1(a0: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.punpkhi.nxv8i1", fn(sve::nxv8i1) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv8i1(a0)))
    }
}

/// `llvm.aarch64.sve.punpklo.nxv16i1`, which becomes `punpklo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpklo_b`
#[doc(alias("llvm.aarch64.sve.punpklo.nxv16i1", "llvm.aarch64.sve.punpklo", "punpklo", "svunpklo_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_punpklo_nxv16i1(a0: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.punpklo.nxv16i1", fn(nxv16i1) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0))
    }
}

/// `llvm.aarch64.sve.punpklo.nxv4i1`, which becomes `punpklo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpklo_b`
#[doc(alias("llvm.aarch64.sve.punpklo.nxv4i1", "llvm.aarch64.sve.punpklo", "punpklo", "svunpklo_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_punpklo_nxv4i1(a0: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.punpklo.nxv4i1", fn(sve::nxv4i1) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(sve::to_nxv4i1(a0)))
    }
}

/// `llvm.aarch64.sve.punpklo.nxv8i1`, which becomes `punpklo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svunpklo_b`
#[doc(alias("llvm.aarch64.sve.punpklo.nxv8i1", "llvm.aarch64.sve.punpklo", "punpklo", "svunpklo_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_punpklo_nxv8i1(a0: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.punpklo.nxv8i1", fn(sve::nxv8i1) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(sve::to_nxv8i1(a0)))
    }
}

/// `llvm.aarch64.sve.rdffr.z`, which becomes `rdffr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `__builtin_sve_svrdffr_z`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.aarch64.sve.rdffr.z", "rdffr", "__builtin_sve_svrdffr_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub unsafe fn sve_rdffr_z(a0: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.rdffr.z", fn(nxv16i1) -> nxv16i1);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.whilege.nxv16i1.i32`, which becomes `whilege`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_s32`, `svwhilege_b32_s32`, `svwhilege_b64_s32`, `svwhilege_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilege.nxv16i1.i32", "llvm.aarch64.sve.whilege", "whilege", "svwhilege_b16_s32", "svwhilege_b32_s32", "svwhilege_b64_s32", "svwhilege_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilege_nxv16i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilege.nxv16i1.i32", fn(i32, i32) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilege.nxv16i1.i64`, which becomes `whilege`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_s64`, `svwhilege_b32_s64`, `svwhilege_b64_s64`, `svwhilege_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilege.nxv16i1.i64", "llvm.aarch64.sve.whilege", "whilege", "svwhilege_b16_s64", "svwhilege_b32_s64", "svwhilege_b64_s64", "svwhilege_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilege_nxv16i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilege.nxv16i1.i64", fn(i64, i64) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilege.nxv2i1.i32`, which becomes `whilege`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_s32`, `svwhilege_b32_s32`, `svwhilege_b64_s32`, `svwhilege_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilege.nxv2i1.i32", "llvm.aarch64.sve.whilege", "whilege", "svwhilege_b16_s32", "svwhilege_b32_s32", "svwhilege_b64_s32", "svwhilege_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilege_nxv2i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilege.nxv2i1.i32", fn(i32, i32) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilege.nxv2i1.i64`, which becomes `whilege`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_s64`, `svwhilege_b32_s64`, `svwhilege_b64_s64`, `svwhilege_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilege.nxv2i1.i64", "llvm.aarch64.sve.whilege", "whilege", "svwhilege_b16_s64", "svwhilege_b32_s64", "svwhilege_b64_s64", "svwhilege_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilege_nxv2i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilege.nxv2i1.i64", fn(i64, i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilege.nxv4i1.i32`, which becomes `whilege`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_s32`, `svwhilege_b32_s32`, `svwhilege_b64_s32`, `svwhilege_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilege.nxv4i1.i32", "llvm.aarch64.sve.whilege", "whilege", "svwhilege_b16_s32", "svwhilege_b32_s32", "svwhilege_b64_s32", "svwhilege_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilege_nxv4i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilege.nxv4i1.i32", fn(i32, i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilege.nxv4i1.i64`, which becomes `whilege`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_s64`, `svwhilege_b32_s64`, `svwhilege_b64_s64`, `svwhilege_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilege.nxv4i1.i64", "llvm.aarch64.sve.whilege", "whilege", "svwhilege_b16_s64", "svwhilege_b32_s64", "svwhilege_b64_s64", "svwhilege_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilege_nxv4i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilege.nxv4i1.i64", fn(i64, i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilege.nxv8i1.i32`, which becomes `whilege`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_s32`, `svwhilege_b32_s32`, `svwhilege_b64_s32`, `svwhilege_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilege.nxv8i1.i32", "llvm.aarch64.sve.whilege", "whilege", "svwhilege_b16_s32", "svwhilege_b32_s32", "svwhilege_b64_s32", "svwhilege_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilege_nxv8i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilege.nxv8i1.i32", fn(i32, i32) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilege.nxv8i1.i64`, which becomes `whilege`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_s64`, `svwhilege_b32_s64`, `svwhilege_b64_s64`, `svwhilege_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilege.nxv8i1.i64", "llvm.aarch64.sve.whilege", "whilege", "svwhilege_b16_s64", "svwhilege_b32_s64", "svwhilege_b64_s64", "svwhilege_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilege_nxv8i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilege.nxv8i1.i64", fn(i64, i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilegt.nxv16i1.i32`, which becomes `whilegt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_s32`, `svwhilegt_b32_s32`, `svwhilegt_b64_s32`, `svwhilegt_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilegt.nxv16i1.i32", "llvm.aarch64.sve.whilegt", "whilegt", "svwhilegt_b16_s32", "svwhilegt_b32_s32", "svwhilegt_b64_s32", "svwhilegt_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilegt_nxv16i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilegt.nxv16i1.i32", fn(i32, i32) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilegt.nxv16i1.i64`, which becomes `whilegt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_s64`, `svwhilegt_b32_s64`, `svwhilegt_b64_s64`, `svwhilegt_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilegt.nxv16i1.i64", "llvm.aarch64.sve.whilegt", "whilegt", "svwhilegt_b16_s64", "svwhilegt_b32_s64", "svwhilegt_b64_s64", "svwhilegt_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilegt_nxv16i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilegt.nxv16i1.i64", fn(i64, i64) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilegt.nxv2i1.i32`, which becomes `whilegt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_s32`, `svwhilegt_b32_s32`, `svwhilegt_b64_s32`, `svwhilegt_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilegt.nxv2i1.i32", "llvm.aarch64.sve.whilegt", "whilegt", "svwhilegt_b16_s32", "svwhilegt_b32_s32", "svwhilegt_b64_s32", "svwhilegt_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilegt_nxv2i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilegt.nxv2i1.i32", fn(i32, i32) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilegt.nxv2i1.i64`, which becomes `whilegt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_s64`, `svwhilegt_b32_s64`, `svwhilegt_b64_s64`, `svwhilegt_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilegt.nxv2i1.i64", "llvm.aarch64.sve.whilegt", "whilegt", "svwhilegt_b16_s64", "svwhilegt_b32_s64", "svwhilegt_b64_s64", "svwhilegt_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilegt_nxv2i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilegt.nxv2i1.i64", fn(i64, i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilegt.nxv4i1.i32`, which becomes `whilegt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_s32`, `svwhilegt_b32_s32`, `svwhilegt_b64_s32`, `svwhilegt_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilegt.nxv4i1.i32", "llvm.aarch64.sve.whilegt", "whilegt", "svwhilegt_b16_s32", "svwhilegt_b32_s32", "svwhilegt_b64_s32", "svwhilegt_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilegt_nxv4i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilegt.nxv4i1.i32", fn(i32, i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilegt.nxv4i1.i64`, which becomes `whilegt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_s64`, `svwhilegt_b32_s64`, `svwhilegt_b64_s64`, `svwhilegt_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilegt.nxv4i1.i64", "llvm.aarch64.sve.whilegt", "whilegt", "svwhilegt_b16_s64", "svwhilegt_b32_s64", "svwhilegt_b64_s64", "svwhilegt_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilegt_nxv4i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilegt.nxv4i1.i64", fn(i64, i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilegt.nxv8i1.i32`, which becomes `whilegt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_s32`, `svwhilegt_b32_s32`, `svwhilegt_b64_s32`, `svwhilegt_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilegt.nxv8i1.i32", "llvm.aarch64.sve.whilegt", "whilegt", "svwhilegt_b16_s32", "svwhilegt_b32_s32", "svwhilegt_b64_s32", "svwhilegt_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilegt_nxv8i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilegt.nxv8i1.i32", fn(i32, i32) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilegt.nxv8i1.i64`, which becomes `whilegt`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_s64`, `svwhilegt_b32_s64`, `svwhilegt_b64_s64`, `svwhilegt_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilegt.nxv8i1.i64", "llvm.aarch64.sve.whilegt", "whilegt", "svwhilegt_b16_s64", "svwhilegt_b32_s64", "svwhilegt_b64_s64", "svwhilegt_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilegt_nxv8i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilegt.nxv8i1.i64", fn(i64, i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilehi.nxv16i1.i32`, which becomes `whilehi`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_u32`, `svwhilegt_b32_u32`, `svwhilegt_b64_u32`, `svwhilegt_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilehi.nxv16i1.i32", "llvm.aarch64.sve.whilehi", "whilehi", "svwhilegt_b16_u32", "svwhilegt_b32_u32", "svwhilegt_b64_u32", "svwhilegt_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehi_nxv16i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehi.nxv16i1.i32", fn(i32, i32) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilehi.nxv16i1.i64`, which becomes `whilehi`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_u64`, `svwhilegt_b32_u64`, `svwhilegt_b64_u64`, `svwhilegt_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilehi.nxv16i1.i64", "llvm.aarch64.sve.whilehi", "whilehi", "svwhilegt_b16_u64", "svwhilegt_b32_u64", "svwhilegt_b64_u64", "svwhilegt_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehi_nxv16i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehi.nxv16i1.i64", fn(i64, i64) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilehi.nxv2i1.i32`, which becomes `whilehi`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_u32`, `svwhilegt_b32_u32`, `svwhilegt_b64_u32`, `svwhilegt_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilehi.nxv2i1.i32", "llvm.aarch64.sve.whilehi", "whilehi", "svwhilegt_b16_u32", "svwhilegt_b32_u32", "svwhilegt_b64_u32", "svwhilegt_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehi_nxv2i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehi.nxv2i1.i32", fn(i32, i32) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilehi.nxv2i1.i64`, which becomes `whilehi`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_u64`, `svwhilegt_b32_u64`, `svwhilegt_b64_u64`, `svwhilegt_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilehi.nxv2i1.i64", "llvm.aarch64.sve.whilehi", "whilehi", "svwhilegt_b16_u64", "svwhilegt_b32_u64", "svwhilegt_b64_u64", "svwhilegt_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehi_nxv2i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehi.nxv2i1.i64", fn(i64, i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilehi.nxv4i1.i32`, which becomes `whilehi`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_u32`, `svwhilegt_b32_u32`, `svwhilegt_b64_u32`, `svwhilegt_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilehi.nxv4i1.i32", "llvm.aarch64.sve.whilehi", "whilehi", "svwhilegt_b16_u32", "svwhilegt_b32_u32", "svwhilegt_b64_u32", "svwhilegt_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehi_nxv4i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehi.nxv4i1.i32", fn(i32, i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilehi.nxv4i1.i64`, which becomes `whilehi`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_u64`, `svwhilegt_b32_u64`, `svwhilegt_b64_u64`, `svwhilegt_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilehi.nxv4i1.i64", "llvm.aarch64.sve.whilehi", "whilehi", "svwhilegt_b16_u64", "svwhilegt_b32_u64", "svwhilegt_b64_u64", "svwhilegt_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehi_nxv4i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehi.nxv4i1.i64", fn(i64, i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilehi.nxv8i1.i32`, which becomes `whilehi`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_u32`, `svwhilegt_b32_u32`, `svwhilegt_b64_u32`, `svwhilegt_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilehi.nxv8i1.i32", "llvm.aarch64.sve.whilehi", "whilehi", "svwhilegt_b16_u32", "svwhilegt_b32_u32", "svwhilegt_b64_u32", "svwhilegt_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehi_nxv8i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehi.nxv8i1.i32", fn(i32, i32) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilehi.nxv8i1.i64`, which becomes `whilehi`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilegt_b16_u64`, `svwhilegt_b32_u64`, `svwhilegt_b64_u64`, `svwhilegt_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilehi.nxv8i1.i64", "llvm.aarch64.sve.whilehi", "whilehi", "svwhilegt_b16_u64", "svwhilegt_b32_u64", "svwhilegt_b64_u64", "svwhilegt_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehi_nxv8i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehi.nxv8i1.i64", fn(i64, i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilehs.nxv16i1.i32`, which becomes `whilehs`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_u32`, `svwhilege_b32_u32`, `svwhilege_b64_u32`, `svwhilege_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilehs.nxv16i1.i32", "llvm.aarch64.sve.whilehs", "whilehs", "svwhilege_b16_u32", "svwhilege_b32_u32", "svwhilege_b64_u32", "svwhilege_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehs_nxv16i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehs.nxv16i1.i32", fn(i32, i32) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilehs.nxv16i1.i64`, which becomes `whilehs`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_u64`, `svwhilege_b32_u64`, `svwhilege_b64_u64`, `svwhilege_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilehs.nxv16i1.i64", "llvm.aarch64.sve.whilehs", "whilehs", "svwhilege_b16_u64", "svwhilege_b32_u64", "svwhilege_b64_u64", "svwhilege_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehs_nxv16i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehs.nxv16i1.i64", fn(i64, i64) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilehs.nxv2i1.i32`, which becomes `whilehs`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_u32`, `svwhilege_b32_u32`, `svwhilege_b64_u32`, `svwhilege_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilehs.nxv2i1.i32", "llvm.aarch64.sve.whilehs", "whilehs", "svwhilege_b16_u32", "svwhilege_b32_u32", "svwhilege_b64_u32", "svwhilege_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehs_nxv2i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehs.nxv2i1.i32", fn(i32, i32) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilehs.nxv2i1.i64`, which becomes `whilehs`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_u64`, `svwhilege_b32_u64`, `svwhilege_b64_u64`, `svwhilege_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilehs.nxv2i1.i64", "llvm.aarch64.sve.whilehs", "whilehs", "svwhilege_b16_u64", "svwhilege_b32_u64", "svwhilege_b64_u64", "svwhilege_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehs_nxv2i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehs.nxv2i1.i64", fn(i64, i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilehs.nxv4i1.i32`, which becomes `whilehs`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_u32`, `svwhilege_b32_u32`, `svwhilege_b64_u32`, `svwhilege_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilehs.nxv4i1.i32", "llvm.aarch64.sve.whilehs", "whilehs", "svwhilege_b16_u32", "svwhilege_b32_u32", "svwhilege_b64_u32", "svwhilege_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehs_nxv4i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehs.nxv4i1.i32", fn(i32, i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilehs.nxv4i1.i64`, which becomes `whilehs`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_u64`, `svwhilege_b32_u64`, `svwhilege_b64_u64`, `svwhilege_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilehs.nxv4i1.i64", "llvm.aarch64.sve.whilehs", "whilehs", "svwhilege_b16_u64", "svwhilege_b32_u64", "svwhilege_b64_u64", "svwhilege_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehs_nxv4i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehs.nxv4i1.i64", fn(i64, i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilehs.nxv8i1.i32`, which becomes `whilehs`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_u32`, `svwhilege_b32_u32`, `svwhilege_b64_u32`, `svwhilege_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilehs.nxv8i1.i32", "llvm.aarch64.sve.whilehs", "whilehs", "svwhilege_b16_u32", "svwhilege_b32_u32", "svwhilege_b64_u32", "svwhilege_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehs_nxv8i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehs.nxv8i1.i32", fn(i32, i32) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilehs.nxv8i1.i64`, which becomes `whilehs`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svwhilege_b16_u64`, `svwhilege_b32_u64`, `svwhilege_b64_u64`, `svwhilege_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilehs.nxv8i1.i64", "llvm.aarch64.sve.whilehs", "whilehs", "svwhilege_b16_u64", "svwhilege_b32_u64", "svwhilege_b64_u64", "svwhilege_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_whilehs_nxv8i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilehs.nxv8i1.i64", fn(i64, i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilele.nxv16i1.i32`, which becomes `whilele`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_s32`, `svwhilele_b32_s32`, `svwhilele_b64_s32`, `svwhilele_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilele.nxv16i1.i32", "llvm.aarch64.sve.whilele", "whilele", "svwhilele_b16_s32", "svwhilele_b32_s32", "svwhilele_b64_s32", "svwhilele_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilele_nxv16i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilele.nxv16i1.i32", fn(i32, i32) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilele.nxv16i1.i64`, which becomes `whilele`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_s64`, `svwhilele_b32_s64`, `svwhilele_b64_s64`, `svwhilele_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilele.nxv16i1.i64", "llvm.aarch64.sve.whilele", "whilele", "svwhilele_b16_s64", "svwhilele_b32_s64", "svwhilele_b64_s64", "svwhilele_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilele_nxv16i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilele.nxv16i1.i64", fn(i64, i64) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilele.nxv2i1.i32`, which becomes `whilele`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_s32`, `svwhilele_b32_s32`, `svwhilele_b64_s32`, `svwhilele_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilele.nxv2i1.i32", "llvm.aarch64.sve.whilele", "whilele", "svwhilele_b16_s32", "svwhilele_b32_s32", "svwhilele_b64_s32", "svwhilele_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilele_nxv2i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilele.nxv2i1.i32", fn(i32, i32) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilele.nxv2i1.i64`, which becomes `whilele`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_s64`, `svwhilele_b32_s64`, `svwhilele_b64_s64`, `svwhilele_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilele.nxv2i1.i64", "llvm.aarch64.sve.whilele", "whilele", "svwhilele_b16_s64", "svwhilele_b32_s64", "svwhilele_b64_s64", "svwhilele_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilele_nxv2i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilele.nxv2i1.i64", fn(i64, i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilele.nxv4i1.i32`, which becomes `whilele`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_s32`, `svwhilele_b32_s32`, `svwhilele_b64_s32`, `svwhilele_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilele.nxv4i1.i32", "llvm.aarch64.sve.whilele", "whilele", "svwhilele_b16_s32", "svwhilele_b32_s32", "svwhilele_b64_s32", "svwhilele_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilele_nxv4i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilele.nxv4i1.i32", fn(i32, i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilele.nxv4i1.i64`, which becomes `whilele`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_s64`, `svwhilele_b32_s64`, `svwhilele_b64_s64`, `svwhilele_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilele.nxv4i1.i64", "llvm.aarch64.sve.whilele", "whilele", "svwhilele_b16_s64", "svwhilele_b32_s64", "svwhilele_b64_s64", "svwhilele_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilele_nxv4i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilele.nxv4i1.i64", fn(i64, i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilele.nxv8i1.i32`, which becomes `whilele`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_s32`, `svwhilele_b32_s32`, `svwhilele_b64_s32`, `svwhilele_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilele.nxv8i1.i32", "llvm.aarch64.sve.whilele", "whilele", "svwhilele_b16_s32", "svwhilele_b32_s32", "svwhilele_b64_s32", "svwhilele_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilele_nxv8i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilele.nxv8i1.i32", fn(i32, i32) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilele.nxv8i1.i64`, which becomes `whilele`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_s64`, `svwhilele_b32_s64`, `svwhilele_b64_s64`, `svwhilele_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilele.nxv8i1.i64", "llvm.aarch64.sve.whilele", "whilele", "svwhilele_b16_s64", "svwhilele_b32_s64", "svwhilele_b64_s64", "svwhilele_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilele_nxv8i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilele.nxv8i1.i64", fn(i64, i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilelo.nxv16i1.i32`, which becomes `whilelo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_u32`, `svwhilelt_b32_u32`, `svwhilelt_b64_u32`, `svwhilelt_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilelo.nxv16i1.i32", "llvm.aarch64.sve.whilelo", "whilelo", "svwhilelt_b16_u32", "svwhilelt_b32_u32", "svwhilelt_b64_u32", "svwhilelt_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelo_nxv16i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelo.nxv16i1.i32", fn(i32, i32) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilelo.nxv16i1.i64`, which becomes `whilelo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_u64`, `svwhilelt_b32_u64`, `svwhilelt_b64_u64`, `svwhilelt_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilelo.nxv16i1.i64", "llvm.aarch64.sve.whilelo", "whilelo", "svwhilelt_b16_u64", "svwhilelt_b32_u64", "svwhilelt_b64_u64", "svwhilelt_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelo_nxv16i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelo.nxv16i1.i64", fn(i64, i64) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilelo.nxv2i1.i32`, which becomes `whilelo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_u32`, `svwhilelt_b32_u32`, `svwhilelt_b64_u32`, `svwhilelt_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilelo.nxv2i1.i32", "llvm.aarch64.sve.whilelo", "whilelo", "svwhilelt_b16_u32", "svwhilelt_b32_u32", "svwhilelt_b64_u32", "svwhilelt_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelo_nxv2i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelo.nxv2i1.i32", fn(i32, i32) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilelo.nxv2i1.i64`, which becomes `whilelo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_u64`, `svwhilelt_b32_u64`, `svwhilelt_b64_u64`, `svwhilelt_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilelo.nxv2i1.i64", "llvm.aarch64.sve.whilelo", "whilelo", "svwhilelt_b16_u64", "svwhilelt_b32_u64", "svwhilelt_b64_u64", "svwhilelt_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelo_nxv2i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelo.nxv2i1.i64", fn(i64, i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilelo.nxv4i1.i32`, which becomes `whilelo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_u32`, `svwhilelt_b32_u32`, `svwhilelt_b64_u32`, `svwhilelt_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilelo.nxv4i1.i32", "llvm.aarch64.sve.whilelo", "whilelo", "svwhilelt_b16_u32", "svwhilelt_b32_u32", "svwhilelt_b64_u32", "svwhilelt_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelo_nxv4i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelo.nxv4i1.i32", fn(i32, i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilelo.nxv4i1.i64`, which becomes `whilelo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_u64`, `svwhilelt_b32_u64`, `svwhilelt_b64_u64`, `svwhilelt_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilelo.nxv4i1.i64", "llvm.aarch64.sve.whilelo", "whilelo", "svwhilelt_b16_u64", "svwhilelt_b32_u64", "svwhilelt_b64_u64", "svwhilelt_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelo_nxv4i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelo.nxv4i1.i64", fn(i64, i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilelo.nxv8i1.i32`, which becomes `whilelo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_u32`, `svwhilelt_b32_u32`, `svwhilelt_b64_u32`, `svwhilelt_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilelo.nxv8i1.i32", "llvm.aarch64.sve.whilelo", "whilelo", "svwhilelt_b16_u32", "svwhilelt_b32_u32", "svwhilelt_b64_u32", "svwhilelt_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelo_nxv8i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelo.nxv8i1.i32", fn(i32, i32) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilelo.nxv8i1.i64`, which becomes `whilelo`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_u64`, `svwhilelt_b32_u64`, `svwhilelt_b64_u64`, `svwhilelt_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilelo.nxv8i1.i64", "llvm.aarch64.sve.whilelo", "whilelo", "svwhilelt_b16_u64", "svwhilelt_b32_u64", "svwhilelt_b64_u64", "svwhilelt_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelo_nxv8i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelo.nxv8i1.i64", fn(i64, i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilels.nxv16i1.i32`, which becomes `whilels`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_u32`, `svwhilele_b32_u32`, `svwhilele_b64_u32`, `svwhilele_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilels.nxv16i1.i32", "llvm.aarch64.sve.whilels", "whilels", "svwhilele_b16_u32", "svwhilele_b32_u32", "svwhilele_b64_u32", "svwhilele_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilels_nxv16i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilels.nxv16i1.i32", fn(i32, i32) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilels.nxv16i1.i64`, which becomes `whilels`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_u64`, `svwhilele_b32_u64`, `svwhilele_b64_u64`, `svwhilele_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilels.nxv16i1.i64", "llvm.aarch64.sve.whilels", "whilels", "svwhilele_b16_u64", "svwhilele_b32_u64", "svwhilele_b64_u64", "svwhilele_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilels_nxv16i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilels.nxv16i1.i64", fn(i64, i64) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilels.nxv2i1.i32`, which becomes `whilels`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_u32`, `svwhilele_b32_u32`, `svwhilele_b64_u32`, `svwhilele_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilels.nxv2i1.i32", "llvm.aarch64.sve.whilels", "whilels", "svwhilele_b16_u32", "svwhilele_b32_u32", "svwhilele_b64_u32", "svwhilele_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilels_nxv2i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilels.nxv2i1.i32", fn(i32, i32) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilels.nxv2i1.i64`, which becomes `whilels`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_u64`, `svwhilele_b32_u64`, `svwhilele_b64_u64`, `svwhilele_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilels.nxv2i1.i64", "llvm.aarch64.sve.whilels", "whilels", "svwhilele_b16_u64", "svwhilele_b32_u64", "svwhilele_b64_u64", "svwhilele_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilels_nxv2i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilels.nxv2i1.i64", fn(i64, i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilels.nxv4i1.i32`, which becomes `whilels`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_u32`, `svwhilele_b32_u32`, `svwhilele_b64_u32`, `svwhilele_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilels.nxv4i1.i32", "llvm.aarch64.sve.whilels", "whilels", "svwhilele_b16_u32", "svwhilele_b32_u32", "svwhilele_b64_u32", "svwhilele_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilels_nxv4i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilels.nxv4i1.i32", fn(i32, i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilels.nxv4i1.i64`, which becomes `whilels`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_u64`, `svwhilele_b32_u64`, `svwhilele_b64_u64`, `svwhilele_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilels.nxv4i1.i64", "llvm.aarch64.sve.whilels", "whilels", "svwhilele_b16_u64", "svwhilele_b32_u64", "svwhilele_b64_u64", "svwhilele_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilels_nxv4i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilels.nxv4i1.i64", fn(i64, i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilels.nxv8i1.i32`, which becomes `whilels`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_u32`, `svwhilele_b32_u32`, `svwhilele_b64_u32`, `svwhilele_b8_u32`
#[doc(alias("llvm.aarch64.sve.whilels.nxv8i1.i32", "llvm.aarch64.sve.whilels", "whilels", "svwhilele_b16_u32", "svwhilele_b32_u32", "svwhilele_b64_u32", "svwhilele_b8_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilels_nxv8i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilels.nxv8i1.i32", fn(i32, i32) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilels.nxv8i1.i64`, which becomes `whilels`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilele_b16_u64`, `svwhilele_b32_u64`, `svwhilele_b64_u64`, `svwhilele_b8_u64`
#[doc(alias("llvm.aarch64.sve.whilels.nxv8i1.i64", "llvm.aarch64.sve.whilels", "whilels", "svwhilele_b16_u64", "svwhilele_b32_u64", "svwhilele_b64_u64", "svwhilele_b8_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilels_nxv8i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilels.nxv8i1.i64", fn(i64, i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilelt.nxv16i1.i32`, which becomes `whilelt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_s32`, `svwhilelt_b32_s32`, `svwhilelt_b64_s32`, `svwhilelt_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilelt.nxv16i1.i32", "llvm.aarch64.sve.whilelt", "whilelt", "svwhilelt_b16_s32", "svwhilelt_b32_s32", "svwhilelt_b64_s32", "svwhilelt_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelt_nxv16i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelt.nxv16i1.i32", fn(i32, i32) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilelt.nxv16i1.i64`, which becomes `whilelt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_s64`, `svwhilelt_b32_s64`, `svwhilelt_b64_s64`, `svwhilelt_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilelt.nxv16i1.i64", "llvm.aarch64.sve.whilelt", "whilelt", "svwhilelt_b16_s64", "svwhilelt_b32_s64", "svwhilelt_b64_s64", "svwhilelt_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelt_nxv16i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelt.nxv16i1.i64", fn(i64, i64) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilelt.nxv2i1.i32`, which becomes `whilelt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_s32`, `svwhilelt_b32_s32`, `svwhilelt_b64_s32`, `svwhilelt_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilelt.nxv2i1.i32", "llvm.aarch64.sve.whilelt", "whilelt", "svwhilelt_b16_s32", "svwhilelt_b32_s32", "svwhilelt_b64_s32", "svwhilelt_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelt_nxv2i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelt.nxv2i1.i32", fn(i32, i32) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilelt.nxv2i1.i64`, which becomes `whilelt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_s64`, `svwhilelt_b32_s64`, `svwhilelt_b64_s64`, `svwhilelt_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilelt.nxv2i1.i64", "llvm.aarch64.sve.whilelt", "whilelt", "svwhilelt_b16_s64", "svwhilelt_b32_s64", "svwhilelt_b64_s64", "svwhilelt_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelt_nxv2i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelt.nxv2i1.i64", fn(i64, i64) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilelt.nxv4i1.i32`, which becomes `whilelt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_s32`, `svwhilelt_b32_s32`, `svwhilelt_b64_s32`, `svwhilelt_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilelt.nxv4i1.i32", "llvm.aarch64.sve.whilelt", "whilelt", "svwhilelt_b16_s32", "svwhilelt_b32_s32", "svwhilelt_b64_s32", "svwhilelt_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelt_nxv4i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelt.nxv4i1.i32", fn(i32, i32) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilelt.nxv4i1.i64`, which becomes `whilelt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_s64`, `svwhilelt_b32_s64`, `svwhilelt_b64_s64`, `svwhilelt_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilelt.nxv4i1.i64", "llvm.aarch64.sve.whilelt", "whilelt", "svwhilelt_b16_s64", "svwhilelt_b32_s64", "svwhilelt_b64_s64", "svwhilelt_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelt_nxv4i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelt.nxv4i1.i64", fn(i64, i64) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilelt.nxv8i1.i32`, which becomes `whilelt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_s32`, `svwhilelt_b32_s32`, `svwhilelt_b64_s32`, `svwhilelt_b8_s32`
#[doc(alias("llvm.aarch64.sve.whilelt.nxv8i1.i32", "llvm.aarch64.sve.whilelt", "whilelt", "svwhilelt_b16_s32", "svwhilelt_b32_s32", "svwhilelt_b64_s32", "svwhilelt_b8_s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelt_nxv8i1_i32(a0: i32, a1: i32) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelt.nxv8i1.i32", fn(i32, i32) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilelt.nxv8i1.i64`, which becomes `whilelt`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svwhilelt_b16_s64`, `svwhilelt_b32_s64`, `svwhilelt_b64_s64`, `svwhilelt_b8_s64`
#[doc(alias("llvm.aarch64.sve.whilelt.nxv8i1.i64", "llvm.aarch64.sve.whilelt", "whilelt", "svwhilelt_b16_s64", "svwhilelt_b32_s64", "svwhilelt_b64_s64", "svwhilelt_b8_s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_whilelt_nxv8i1_i64(a0: i64, a1: i64) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.whilelt.nxv8i1.i64", fn(i64, i64) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilerw.b.nxv16i1.p0`, which becomes `whilerw`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilerw.b.nxv16i1.p0", "llvm.aarch64.sve.whilerw.b", "whilerw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilerw_b_nxv16i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilerw.b.nxv16i1.p0", fn(*const u8, *const u8) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilerw.b.nxv2i1.p0`, which becomes `whilerw`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilerw.b.nxv2i1.p0", "llvm.aarch64.sve.whilerw.b", "whilerw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilerw_b_nxv2i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilerw.b.nxv2i1.p0", fn(*const u8, *const u8) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilerw.b.nxv4i1.p0`, which becomes `whilerw`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilerw.b.nxv4i1.p0", "llvm.aarch64.sve.whilerw.b", "whilerw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilerw_b_nxv4i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilerw.b.nxv4i1.p0", fn(*const u8, *const u8) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilerw.b.nxv8i1.p0`, which becomes `whilerw`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilerw.b.nxv8i1.p0", "llvm.aarch64.sve.whilerw.b", "whilerw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilerw_b_nxv8i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilerw.b.nxv8i1.p0", fn(*const u8, *const u8) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilerw.d.nxv2i1.p0`, which becomes `whilerw`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilerw.d.nxv2i1.p0", "llvm.aarch64.sve.whilerw.d", "whilerw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilerw_d_nxv2i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilerw.d.nxv2i1.p0", fn(*const u8, *const u8) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilerw.h.nxv2i1.p0`, which becomes `whilerw`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilerw.h.nxv2i1.p0", "llvm.aarch64.sve.whilerw.h", "whilerw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilerw_h_nxv2i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilerw.h.nxv2i1.p0", fn(*const u8, *const u8) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilerw.h.nxv4i1.p0`, which becomes `whilerw`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilerw.h.nxv4i1.p0", "llvm.aarch64.sve.whilerw.h", "whilerw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilerw_h_nxv4i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilerw.h.nxv4i1.p0", fn(*const u8, *const u8) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilerw.h.nxv8i1.p0`, which becomes `whilerw`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilerw.h.nxv8i1.p0", "llvm.aarch64.sve.whilerw.h", "whilerw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilerw_h_nxv8i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilerw.h.nxv8i1.p0", fn(*const u8, *const u8) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilerw.s.nxv2i1.p0`, which becomes `whilerw`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilerw.s.nxv2i1.p0", "llvm.aarch64.sve.whilerw.s", "whilerw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilerw_s_nxv2i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilerw.s.nxv2i1.p0", fn(*const u8, *const u8) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilerw.s.nxv4i1.p0`, which becomes `whilerw`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilerw.s.nxv4i1.p0", "llvm.aarch64.sve.whilerw.s", "whilerw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilerw_s_nxv4i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilerw.s.nxv4i1.p0", fn(*const u8, *const u8) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilewr.b.nxv16i1.p0`, which becomes `whilewr`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilewr.b.nxv16i1.p0", "llvm.aarch64.sve.whilewr.b", "whilewr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilewr_b_nxv16i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilewr.b.nxv16i1.p0", fn(*const u8, *const u8) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.whilewr.b.nxv2i1.p0`, which becomes `whilewr`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilewr.b.nxv2i1.p0", "llvm.aarch64.sve.whilewr.b", "whilewr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilewr_b_nxv2i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilewr.b.nxv2i1.p0", fn(*const u8, *const u8) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilewr.b.nxv4i1.p0`, which becomes `whilewr`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilewr.b.nxv4i1.p0", "llvm.aarch64.sve.whilewr.b", "whilewr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilewr_b_nxv4i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilewr.b.nxv4i1.p0", fn(*const u8, *const u8) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilewr.b.nxv8i1.p0`, which becomes `whilewr`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilewr.b.nxv8i1.p0", "llvm.aarch64.sve.whilewr.b", "whilewr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilewr_b_nxv8i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilewr.b.nxv8i1.p0", fn(*const u8, *const u8) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilewr.d.nxv2i1.p0`, which becomes `whilewr`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilewr.d.nxv2i1.p0", "llvm.aarch64.sve.whilewr.d", "whilewr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilewr_d_nxv2i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilewr.d.nxv2i1.p0", fn(*const u8, *const u8) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilewr.h.nxv2i1.p0`, which becomes `whilewr`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilewr.h.nxv2i1.p0", "llvm.aarch64.sve.whilewr.h", "whilewr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilewr_h_nxv2i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilewr.h.nxv2i1.p0", fn(*const u8, *const u8) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilewr.h.nxv4i1.p0`, which becomes `whilewr`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilewr.h.nxv4i1.p0", "llvm.aarch64.sve.whilewr.h", "whilewr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilewr_h_nxv4i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilewr.h.nxv4i1.p0", fn(*const u8, *const u8) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilewr.h.nxv8i1.p0`, which becomes `whilewr`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilewr.h.nxv8i1.p0", "llvm.aarch64.sve.whilewr.h", "whilewr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilewr_h_nxv8i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilewr.h.nxv8i1.p0", fn(*const u8, *const u8) -> sve::nxv8i1);
        sve::from_nxv8i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilewr.s.nxv2i1.p0`, which becomes `whilewr`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilewr.s.nxv2i1.p0", "llvm.aarch64.sve.whilewr.s", "whilewr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilewr_s_nxv2i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilewr.s.nxv2i1.p0", fn(*const u8, *const u8) -> sve::nxv2i1);
        sve::from_nxv2i1(intrinsic(a0, a1))
    }
}

/// `llvm.aarch64.sve.whilewr.s.nxv4i1.p0`, which becomes `whilewr`. Needs `nightly`.
///
/// - Features: `sve2`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.aarch64.sve.whilewr.s.nxv4i1.p0", "llvm.aarch64.sve.whilewr.s", "whilewr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub unsafe fn sve_whilewr_s_nxv4i1(a0: *const u8, a1: *const u8) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.whilewr.s.nxv4i1.p0", fn(*const u8, *const u8) -> sve::nxv4i1);
        sve::from_nxv4i1(intrinsic(a0, a1))
    }
}
