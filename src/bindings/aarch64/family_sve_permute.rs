// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.aarch64.sve.clasta.n.nxv16i8`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_n_s8`, `svclasta_n_u8`
#[doc(alias("llvm.aarch64.sve.clasta.n.nxv16i8", "llvm.aarch64.sve.clasta.n", "clasta", "svclasta_n_s8", "svclasta_n_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_n_nxv16i8(a0: nxv16i1, a1: i8, a2: nxv16i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.n.nxv16i8", fn(nxv16i1, i8, nxv16i8) -> i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.clasta.n.nxv2f64`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_n_f64`
#[doc(alias("llvm.aarch64.sve.clasta.n.nxv2f64", "llvm.aarch64.sve.clasta.n", "clasta", "svclasta_n_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_n_nxv2f64(a0: nxv16i1, a1: f64, a2: nxv2f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.n.nxv2f64", fn(sve::nxv2i1, f64, nxv2f64) -> f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clasta.n.nxv2i64`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_n_s64`, `svclasta_n_u64`
#[doc(alias("llvm.aarch64.sve.clasta.n.nxv2i64", "llvm.aarch64.sve.clasta.n", "clasta", "svclasta_n_s64", "svclasta_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_n_nxv2i64(a0: nxv16i1, a1: i64, a2: nxv2i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.n.nxv2i64", fn(sve::nxv2i1, i64, nxv2i64) -> i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clasta.n.nxv4f32`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_n_f32`
#[doc(alias("llvm.aarch64.sve.clasta.n.nxv4f32", "llvm.aarch64.sve.clasta.n", "clasta", "svclasta_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_n_nxv4f32(a0: nxv16i1, a1: f32, a2: nxv4f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.n.nxv4f32", fn(sve::nxv4i1, f32, nxv4f32) -> f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clasta.n.nxv4i32`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_n_s32`, `svclasta_n_u32`
#[doc(alias("llvm.aarch64.sve.clasta.n.nxv4i32", "llvm.aarch64.sve.clasta.n", "clasta", "svclasta_n_s32", "svclasta_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_n_nxv4i32(a0: nxv16i1, a1: i32, a2: nxv4i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.n.nxv4i32", fn(sve::nxv4i1, i32, nxv4i32) -> i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clasta.n.nxv8f16`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_n_f16`
#[doc(alias("llvm.aarch64.sve.clasta.n.nxv8f16", "llvm.aarch64.sve.clasta.n", "clasta", "svclasta_n_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_n_nxv8f16(a0: nxv16i1, a1: F16, a2: nxv8f16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.n.nxv8f16", fn(sve::nxv8i1, f16, nxv8f16) -> f16);
        transmute(intrinsic(sve::to_nxv8i1(a0), transmute(a1), a2))
    }
}

/// `llvm.aarch64.sve.clasta.n.nxv8i16`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_n_s16`, `svclasta_n_u16`
#[doc(alias("llvm.aarch64.sve.clasta.n.nxv8i16", "llvm.aarch64.sve.clasta.n", "clasta", "svclasta_n_s16", "svclasta_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_n_nxv8i16(a0: nxv16i1, a1: i16, a2: nxv8i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.n.nxv8i16", fn(sve::nxv8i1, i16, nxv8i16) -> i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clasta.nxv16i8`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_s8`, `svclasta_u8`
#[doc(alias("llvm.aarch64.sve.clasta.nxv16i8", "llvm.aarch64.sve.clasta", "clasta", "svclasta_s8", "svclasta_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.clasta.nxv2f64`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_f64`
#[doc(alias("llvm.aarch64.sve.clasta.nxv2f64", "llvm.aarch64.sve.clasta", "clasta", "svclasta_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clasta.nxv2i64`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_s64`, `svclasta_u64`
#[doc(alias("llvm.aarch64.sve.clasta.nxv2i64", "llvm.aarch64.sve.clasta", "clasta", "svclasta_s64", "svclasta_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clasta.nxv4f32`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_f32`
#[doc(alias("llvm.aarch64.sve.clasta.nxv4f32", "llvm.aarch64.sve.clasta", "clasta", "svclasta_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clasta.nxv4i32`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_s32`, `svclasta_u32`
#[doc(alias("llvm.aarch64.sve.clasta.nxv4i32", "llvm.aarch64.sve.clasta", "clasta", "svclasta_s32", "svclasta_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clasta.nxv8f16`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_f16`
#[doc(alias("llvm.aarch64.sve.clasta.nxv8f16", "llvm.aarch64.sve.clasta", "clasta", "svclasta_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clasta.nxv8i16`, which becomes `clasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclasta_s16`, `svclasta_u16`
#[doc(alias("llvm.aarch64.sve.clasta.nxv8i16", "llvm.aarch64.sve.clasta", "clasta", "svclasta_s16", "svclasta_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clasta_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clasta.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clastb.n.nxv16i8`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_n_s8`, `svclastb_n_u8`
#[doc(alias("llvm.aarch64.sve.clastb.n.nxv16i8", "llvm.aarch64.sve.clastb.n", "clastb", "svclastb_n_s8", "svclastb_n_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_n_nxv16i8(a0: nxv16i1, a1: i8, a2: nxv16i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.n.nxv16i8", fn(nxv16i1, i8, nxv16i8) -> i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.clastb.n.nxv2f64`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_n_f64`
#[doc(alias("llvm.aarch64.sve.clastb.n.nxv2f64", "llvm.aarch64.sve.clastb.n", "clastb", "svclastb_n_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_n_nxv2f64(a0: nxv16i1, a1: f64, a2: nxv2f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.n.nxv2f64", fn(sve::nxv2i1, f64, nxv2f64) -> f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clastb.n.nxv2i64`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_n_s64`, `svclastb_n_u64`
#[doc(alias("llvm.aarch64.sve.clastb.n.nxv2i64", "llvm.aarch64.sve.clastb.n", "clastb", "svclastb_n_s64", "svclastb_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_n_nxv2i64(a0: nxv16i1, a1: i64, a2: nxv2i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.n.nxv2i64", fn(sve::nxv2i1, i64, nxv2i64) -> i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clastb.n.nxv4f32`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_n_f32`
#[doc(alias("llvm.aarch64.sve.clastb.n.nxv4f32", "llvm.aarch64.sve.clastb.n", "clastb", "svclastb_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_n_nxv4f32(a0: nxv16i1, a1: f32, a2: nxv4f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.n.nxv4f32", fn(sve::nxv4i1, f32, nxv4f32) -> f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clastb.n.nxv4i32`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_n_s32`, `svclastb_n_u32`
#[doc(alias("llvm.aarch64.sve.clastb.n.nxv4i32", "llvm.aarch64.sve.clastb.n", "clastb", "svclastb_n_s32", "svclastb_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_n_nxv4i32(a0: nxv16i1, a1: i32, a2: nxv4i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.n.nxv4i32", fn(sve::nxv4i1, i32, nxv4i32) -> i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clastb.n.nxv8f16`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_n_f16`
#[doc(alias("llvm.aarch64.sve.clastb.n.nxv8f16", "llvm.aarch64.sve.clastb.n", "clastb", "svclastb_n_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_n_nxv8f16(a0: nxv16i1, a1: F16, a2: nxv8f16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.n.nxv8f16", fn(sve::nxv8i1, f16, nxv8f16) -> f16);
        transmute(intrinsic(sve::to_nxv8i1(a0), transmute(a1), a2))
    }
}

/// `llvm.aarch64.sve.clastb.n.nxv8i16`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_n_s16`, `svclastb_n_u16`
#[doc(alias("llvm.aarch64.sve.clastb.n.nxv8i16", "llvm.aarch64.sve.clastb.n", "clastb", "svclastb_n_s16", "svclastb_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_n_nxv8i16(a0: nxv16i1, a1: i16, a2: nxv8i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.n.nxv8i16", fn(sve::nxv8i1, i16, nxv8i16) -> i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clastb.nxv16i8`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_s8`, `svclastb_u8`
#[doc(alias("llvm.aarch64.sve.clastb.nxv16i8", "llvm.aarch64.sve.clastb", "clastb", "svclastb_s8", "svclastb_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.clastb.nxv2f64`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_f64`
#[doc(alias("llvm.aarch64.sve.clastb.nxv2f64", "llvm.aarch64.sve.clastb", "clastb", "svclastb_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clastb.nxv2i64`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_s64`, `svclastb_u64`
#[doc(alias("llvm.aarch64.sve.clastb.nxv2i64", "llvm.aarch64.sve.clastb", "clastb", "svclastb_s64", "svclastb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clastb.nxv4f32`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_f32`
#[doc(alias("llvm.aarch64.sve.clastb.nxv4f32", "llvm.aarch64.sve.clastb", "clastb", "svclastb_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clastb.nxv4i32`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_s32`, `svclastb_u32`
#[doc(alias("llvm.aarch64.sve.clastb.nxv4i32", "llvm.aarch64.sve.clastb", "clastb", "svclastb_s32", "svclastb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clastb.nxv8f16`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_f16`
#[doc(alias("llvm.aarch64.sve.clastb.nxv8f16", "llvm.aarch64.sve.clastb", "clastb", "svclastb_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.clastb.nxv8i16`, which becomes `clastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svclastb_s16`, `svclastb_u16`
#[doc(alias("llvm.aarch64.sve.clastb.nxv8i16", "llvm.aarch64.sve.clastb", "clastb", "svclastb_s16", "svclastb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_clastb_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.clastb.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.compact.nxv16i8`, which becomes `compact`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svcompact_mf8`, `svcompact_s8`, `svcompact_u8`
#[doc(alias("llvm.aarch64.sve.compact.nxv16i8", "llvm.aarch64.sve.compact", "compact", "svcompact_mf8", "svcompact_s8", "svcompact_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_compact_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.compact.nxv16i8", fn(nxv16i1, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.compact.nxv2f64`, which becomes `compact`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcompact_f64`
#[doc(alias("llvm.aarch64.sve.compact.nxv2f64", "llvm.aarch64.sve.compact", "compact", "svcompact_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_compact_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.compact.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.compact.nxv2i64`, which becomes `compact`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcompact_s64`, `svcompact_u64`
#[doc(alias("llvm.aarch64.sve.compact.nxv2i64", "llvm.aarch64.sve.compact", "compact", "svcompact_s64", "svcompact_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_compact_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.compact.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.compact.nxv4f32`, which becomes `compact`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcompact_f32`
#[doc(alias("llvm.aarch64.sve.compact.nxv4f32", "llvm.aarch64.sve.compact", "compact", "svcompact_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_compact_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.compact.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.compact.nxv4i32`, which becomes `compact`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svcompact_s32`, `svcompact_u32`
#[doc(alias("llvm.aarch64.sve.compact.nxv4i32", "llvm.aarch64.sve.compact", "compact", "svcompact_s32", "svcompact_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_compact_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.compact.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.compact.nxv8f16`, which becomes `compact`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svcompact_f16`
#[doc(alias("llvm.aarch64.sve.compact.nxv8f16", "llvm.aarch64.sve.compact", "compact", "svcompact_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_compact_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.compact.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.compact.nxv8i16`, which becomes `compact`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svcompact_s16`, `svcompact_u16`
#[doc(alias("llvm.aarch64.sve.compact.nxv8i16", "llvm.aarch64.sve.compact", "compact", "svcompact_s16", "svcompact_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_compact_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.compact.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.dup.laneq.nxv16i8`, which becomes `dupq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `sve2p1`
/// - In C: `svdup_laneq_mf8`, `svdup_laneq_s8`, `svdup_laneq_u8`
#[doc(alias("llvm.aarch64.sve.dup.laneq.nxv16i8", "llvm.aarch64.sve.dup.laneq", "dupq", "svdup_laneq_mf8", "svdup_laneq_s8", "svdup_laneq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_dup_laneq_nxv16i8<const IMM1: i32>(a0: nxv16i8) -> nxv16i8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "aarch64::sve_dup_laneq_nxv16i8: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.laneq.nxv16i8", fn(nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.dup.laneq.nxv2f64`, which becomes `dupq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - Features: `sve2p1`
/// - In C: `svdup_laneq_f64`
#[doc(alias("llvm.aarch64.sve.dup.laneq.nxv2f64", "llvm.aarch64.sve.dup.laneq", "dupq", "svdup_laneq_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_dup_laneq_nxv2f64<const IMM1: i32>(a0: nxv2f64) -> nxv2f64 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "aarch64::sve_dup_laneq_nxv2f64: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.laneq.nxv2f64", fn(nxv2f64, i32) -> nxv2f64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.dup.laneq.nxv2i64`, which becomes `dupq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - Features: `sve2p1`
/// - In C: `svdup_laneq_s64`, `svdup_laneq_u64`
#[doc(alias("llvm.aarch64.sve.dup.laneq.nxv2i64", "llvm.aarch64.sve.dup.laneq", "dupq", "svdup_laneq_s64", "svdup_laneq_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_dup_laneq_nxv2i64<const IMM1: i32>(a0: nxv2i64) -> nxv2i64 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "aarch64::sve_dup_laneq_nxv2i64: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.laneq.nxv2i64", fn(nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.dup.laneq.nxv4f32`, which becomes `dupq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Features: `sve2p1`
/// - In C: `svdup_laneq_f32`
#[doc(alias("llvm.aarch64.sve.dup.laneq.nxv4f32", "llvm.aarch64.sve.dup.laneq", "dupq", "svdup_laneq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_dup_laneq_nxv4f32<const IMM1: i32>(a0: nxv4f32) -> nxv4f32 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "aarch64::sve_dup_laneq_nxv4f32: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.laneq.nxv4f32", fn(nxv4f32, i32) -> nxv4f32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.dup.laneq.nxv4i32`, which becomes `dupq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Features: `sve2p1`
/// - In C: `svdup_laneq_s32`, `svdup_laneq_u32`
#[doc(alias("llvm.aarch64.sve.dup.laneq.nxv4i32", "llvm.aarch64.sve.dup.laneq", "dupq", "svdup_laneq_s32", "svdup_laneq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_dup_laneq_nxv4i32<const IMM1: i32>(a0: nxv4i32) -> nxv4i32 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "aarch64::sve_dup_laneq_nxv4i32: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.laneq.nxv4i32", fn(nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.dup.laneq.nxv8f16`, which becomes `dupq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `sve2p1`
/// - In C: `svdup_laneq_f16`
#[doc(alias("llvm.aarch64.sve.dup.laneq.nxv8f16", "llvm.aarch64.sve.dup.laneq", "dupq", "svdup_laneq_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_dup_laneq_nxv8f16<const IMM1: i32>(a0: nxv8f16) -> nxv8f16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "aarch64::sve_dup_laneq_nxv8f16: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.laneq.nxv8f16", fn(nxv8f16, i32) -> nxv8f16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.dup.laneq.nxv8i16`, which becomes `dupq`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `sve2p1`
/// - In C: `svdup_laneq_s16`, `svdup_laneq_u16`
#[doc(alias("llvm.aarch64.sve.dup.laneq.nxv8i16", "llvm.aarch64.sve.dup.laneq", "dupq", "svdup_laneq_s16", "svdup_laneq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_dup_laneq_nxv8i16<const IMM1: i32>(a0: nxv8i16) -> nxv8i16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "aarch64::sve_dup_laneq_nxv8i16: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.laneq.nxv8i16", fn(nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.aarch64.sve.dup.nxv16i8`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_s8_m`, `svdup_n_s8_x`, `svdup_n_s8_z`, `svdup_n_u8_m`, `svdup_n_u8_x`, `svdup_n_u8_z`
#[doc(alias("llvm.aarch64.sve.dup.nxv16i8", "llvm.aarch64.sve.dup", "mov", "svdup_n_s8_m", "svdup_n_s8_x", "svdup_n_s8_z", "svdup_n_u8_m", "svdup_n_u8_x", "svdup_n_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.nxv16i8", fn(nxv16i8, nxv16i1, i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.dup.nxv2f64`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_f64_m`, `svdup_n_f64_x`, `svdup_n_f64_z`
#[doc(alias("llvm.aarch64.sve.dup.nxv2f64", "llvm.aarch64.sve.dup", "mov", "svdup_n_f64_m", "svdup_n_f64_x", "svdup_n_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.nxv2f64", fn(nxv2f64, sve::nxv2i1, f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.dup.nxv2i64`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_s64_m`, `svdup_n_s64_x`, `svdup_n_s64_z`, `svdup_n_u64_m`, `svdup_n_u64_x`, `svdup_n_u64_z`
#[doc(alias("llvm.aarch64.sve.dup.nxv2i64", "llvm.aarch64.sve.dup", "mov", "svdup_n_s64_m", "svdup_n_s64_x", "svdup_n_s64_z", "svdup_n_u64_m", "svdup_n_u64_x", "svdup_n_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.nxv2i64", fn(nxv2i64, sve::nxv2i1, i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.dup.nxv4f32`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_f32_m`, `svdup_n_f32_x`, `svdup_n_f32_z`
#[doc(alias("llvm.aarch64.sve.dup.nxv4f32", "llvm.aarch64.sve.dup", "mov", "svdup_n_f32_m", "svdup_n_f32_x", "svdup_n_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.nxv4f32", fn(nxv4f32, sve::nxv4i1, f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.dup.nxv4i32`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_s32_m`, `svdup_n_s32_x`, `svdup_n_s32_z`, `svdup_n_u32_m`, `svdup_n_u32_x`, `svdup_n_u32_z`
#[doc(alias("llvm.aarch64.sve.dup.nxv4i32", "llvm.aarch64.sve.dup", "mov", "svdup_n_s32_m", "svdup_n_s32_x", "svdup_n_s32_z", "svdup_n_u32_m", "svdup_n_u32_x", "svdup_n_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.nxv4i32", fn(nxv4i32, sve::nxv4i1, i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.dup.nxv8f16`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_f16_m`, `svdup_n_f16_x`, `svdup_n_f16_z`
#[doc(alias("llvm.aarch64.sve.dup.nxv8f16", "llvm.aarch64.sve.dup", "mov", "svdup_n_f16_m", "svdup_n_f16_x", "svdup_n_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: F16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.nxv8f16", fn(nxv8f16, sve::nxv8i1, f16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), transmute(a2))
    }
}

/// `llvm.aarch64.sve.dup.nxv8i16`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_s16_m`, `svdup_n_s16_x`, `svdup_n_s16_z`, `svdup_n_u16_m`, `svdup_n_u16_x`, `svdup_n_u16_z`
#[doc(alias("llvm.aarch64.sve.dup.nxv8i16", "llvm.aarch64.sve.dup", "mov", "svdup_n_s16_m", "svdup_n_s16_x", "svdup_n_s16_z", "svdup_n_u16_m", "svdup_n_u16_x", "svdup_n_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.nxv8i16", fn(nxv8i16, sve::nxv8i1, i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.dup.x.nxv16i8`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_s8`, `svdup_n_u8`
#[doc(alias("llvm.aarch64.sve.dup.x.nxv16i8", "llvm.aarch64.sve.dup.x", "mov", "svdup_n_s8", "svdup_n_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_x_nxv16i8(a0: i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.x.nxv16i8", fn(i8) -> nxv16i8);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.dup.x.nxv2f64`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_f64`
#[doc(alias("llvm.aarch64.sve.dup.x.nxv2f64", "llvm.aarch64.sve.dup.x", "mov", "svdup_n_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_x_nxv2f64(a0: f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.x.nxv2f64", fn(f64) -> nxv2f64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.dup.x.nxv2i64`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_s64`, `svdup_n_u64`
#[doc(alias("llvm.aarch64.sve.dup.x.nxv2i64", "llvm.aarch64.sve.dup.x", "mov", "svdup_n_s64", "svdup_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_x_nxv2i64(a0: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.x.nxv2i64", fn(i64) -> nxv2i64);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.dup.x.nxv4f32`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_f32`
#[doc(alias("llvm.aarch64.sve.dup.x.nxv4f32", "llvm.aarch64.sve.dup.x", "mov", "svdup_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_x_nxv4f32(a0: f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.x.nxv4f32", fn(f32) -> nxv4f32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.dup.x.nxv4i32`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_s32`, `svdup_n_u32`
#[doc(alias("llvm.aarch64.sve.dup.x.nxv4i32", "llvm.aarch64.sve.dup.x", "mov", "svdup_n_s32", "svdup_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_x_nxv4i32(a0: i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.x.nxv4i32", fn(i32) -> nxv4i32);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.dup.x.nxv8f16`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_f16`
#[doc(alias("llvm.aarch64.sve.dup.x.nxv8f16", "llvm.aarch64.sve.dup.x", "mov", "svdup_n_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_x_nxv8f16(a0: F16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.x.nxv8f16", fn(f16) -> nxv8f16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.aarch64.sve.dup.x.nxv8i16`, which becomes `mov`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_n_s16`, `svdup_n_u16`
#[doc(alias("llvm.aarch64.sve.dup.x.nxv8i16", "llvm.aarch64.sve.dup.x", "mov", "svdup_n_s16", "svdup_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dup_x_nxv8i16(a0: i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dup.x.nxv8i16", fn(i16) -> nxv8i16);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.dupq.lane.nxv16i8`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdupq_lane_s8`, `svdupq_lane_u8`
#[doc(alias("llvm.aarch64.sve.dupq.lane.nxv16i8", "llvm.aarch64.sve.dupq.lane", "and", "svdupq_lane_s8", "svdupq_lane_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dupq_lane_nxv16i8(a0: nxv16i8, a1: i64) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dupq.lane.nxv16i8", fn(nxv16i8, i64) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.dupq.lane.nxv2f64`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdupq_lane_f64`
#[doc(alias("llvm.aarch64.sve.dupq.lane.nxv2f64", "llvm.aarch64.sve.dupq.lane", "and", "svdupq_lane_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dupq_lane_nxv2f64(a0: nxv2f64, a1: i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dupq.lane.nxv2f64", fn(nxv2f64, i64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.dupq.lane.nxv2i64`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdupq_lane_s64`, `svdupq_lane_u64`
#[doc(alias("llvm.aarch64.sve.dupq.lane.nxv2i64", "llvm.aarch64.sve.dupq.lane", "and", "svdupq_lane_s64", "svdupq_lane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dupq_lane_nxv2i64(a0: nxv2i64, a1: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dupq.lane.nxv2i64", fn(nxv2i64, i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.dupq.lane.nxv4f32`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdupq_lane_f32`
#[doc(alias("llvm.aarch64.sve.dupq.lane.nxv4f32", "llvm.aarch64.sve.dupq.lane", "and", "svdupq_lane_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dupq_lane_nxv4f32(a0: nxv4f32, a1: i64) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dupq.lane.nxv4f32", fn(nxv4f32, i64) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.dupq.lane.nxv4i32`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdupq_lane_s32`, `svdupq_lane_u32`
#[doc(alias("llvm.aarch64.sve.dupq.lane.nxv4i32", "llvm.aarch64.sve.dupq.lane", "and", "svdupq_lane_s32", "svdupq_lane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dupq_lane_nxv4i32(a0: nxv4i32, a1: i64) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dupq.lane.nxv4i32", fn(nxv4i32, i64) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.dupq.lane.nxv8f16`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdupq_lane_f16`
#[doc(alias("llvm.aarch64.sve.dupq.lane.nxv8f16", "llvm.aarch64.sve.dupq.lane", "and", "svdupq_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dupq_lane_nxv8f16(a0: nxv8f16, a1: i64) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dupq.lane.nxv8f16", fn(nxv8f16, i64) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.dupq.lane.nxv8i16`, which becomes `and`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdupq_lane_s16`, `svdupq_lane_u16`
#[doc(alias("llvm.aarch64.sve.dupq.lane.nxv8i16", "llvm.aarch64.sve.dupq.lane", "and", "svdupq_lane_s16", "svdupq_lane_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_dupq_lane_nxv8i16(a0: nxv8i16, a1: i64) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.dupq.lane.nxv8i16", fn(nxv8i16, i64) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.expand.nxv16i8`, which becomes `expand`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svexpand_mf8`, `svexpand_s8`, `svexpand_u8`
#[doc(alias("llvm.aarch64.sve.expand.nxv16i8", "llvm.aarch64.sve.expand", "expand", "svexpand_mf8", "svexpand_s8", "svexpand_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_expand_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.expand.nxv16i8", fn(nxv16i1, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.expand.nxv2f64`, which becomes `expand`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svexpand_f64`
#[doc(alias("llvm.aarch64.sve.expand.nxv2f64", "llvm.aarch64.sve.expand", "expand", "svexpand_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_expand_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.expand.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.expand.nxv2i64`, which becomes `expand`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svexpand_s64`, `svexpand_u64`
#[doc(alias("llvm.aarch64.sve.expand.nxv2i64", "llvm.aarch64.sve.expand", "expand", "svexpand_s64", "svexpand_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_expand_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.expand.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.expand.nxv4f32`, which becomes `expand`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svexpand_f32`
#[doc(alias("llvm.aarch64.sve.expand.nxv4f32", "llvm.aarch64.sve.expand", "expand", "svexpand_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_expand_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.expand.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.expand.nxv4i32`, which becomes `expand`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svexpand_s32`, `svexpand_u32`
#[doc(alias("llvm.aarch64.sve.expand.nxv4i32", "llvm.aarch64.sve.expand", "expand", "svexpand_s32", "svexpand_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_expand_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.expand.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.expand.nxv8f16`, which becomes `expand`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svexpand_f16`
#[doc(alias("llvm.aarch64.sve.expand.nxv8f16", "llvm.aarch64.sve.expand", "expand", "svexpand_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_expand_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.expand.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.expand.nxv8i16`, which becomes `expand`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svexpand_s16`, `svexpand_u16`
#[doc(alias("llvm.aarch64.sve.expand.nxv8i16", "llvm.aarch64.sve.expand", "expand", "svexpand_s16", "svexpand_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_expand_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.expand.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.ext.nxv16i8`, which becomes `ext`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `sve`
/// - In C: `svext_s8`, `svext_u8`
#[doc(alias("llvm.aarch64.sve.ext.nxv16i8", "llvm.aarch64.sve.ext", "ext", "svext_s8", "svext_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ext_nxv16i8<const IMM2: i32>(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "aarch64::sve_ext_nxv16i8: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ext.nxv16i8", fn(nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ext.nxv2f64`, which becomes `ext`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `sve`
/// - In C: `svext_f64`
#[doc(alias("llvm.aarch64.sve.ext.nxv2f64", "llvm.aarch64.sve.ext", "ext", "svext_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ext_nxv2f64<const IMM2: i32>(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "aarch64::sve_ext_nxv2f64: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ext.nxv2f64", fn(nxv2f64, nxv2f64, i32) -> nxv2f64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ext.nxv2i64`, which becomes `ext`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `sve`
/// - In C: `svext_s64`, `svext_u64`
#[doc(alias("llvm.aarch64.sve.ext.nxv2i64", "llvm.aarch64.sve.ext", "ext", "svext_s64", "svext_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ext_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "aarch64::sve_ext_nxv2i64: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ext.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ext.nxv4f32`, which becomes `ext`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `sve`
/// - In C: `svext_f32`
#[doc(alias("llvm.aarch64.sve.ext.nxv4f32", "llvm.aarch64.sve.ext", "ext", "svext_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ext_nxv4f32<const IMM2: i32>(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "aarch64::sve_ext_nxv4f32: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ext.nxv4f32", fn(nxv4f32, nxv4f32, i32) -> nxv4f32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ext.nxv4i32`, which becomes `ext`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `sve`
/// - In C: `svext_s32`, `svext_u32`
#[doc(alias("llvm.aarch64.sve.ext.nxv4i32", "llvm.aarch64.sve.ext", "ext", "svext_s32", "svext_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ext_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "aarch64::sve_ext_nxv4i32: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ext.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ext.nxv8f16`, which becomes `ext`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `sve`
/// - In C: `svext_f16`
#[doc(alias("llvm.aarch64.sve.ext.nxv8f16", "llvm.aarch64.sve.ext", "ext", "svext_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ext_nxv8f16<const IMM2: i32>(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "aarch64::sve_ext_nxv8f16: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ext.nxv8f16", fn(nxv8f16, nxv8f16, i32) -> nxv8f16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.ext.nxv8i16`, which becomes `ext`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `sve`
/// - In C: `svext_s16`, `svext_u16`
#[doc(alias("llvm.aarch64.sve.ext.nxv8i16", "llvm.aarch64.sve.ext", "ext", "svext_s16", "svext_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_ext_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "aarch64::sve_ext_nxv8i16: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.ext.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.extq.nxv16i8`, which becomes `extq`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `sve2p1`
/// - In C: `svextq_mf8`, `svextq_s8`, `svextq_u8`
#[doc(alias("llvm.aarch64.sve.extq.nxv16i8", "llvm.aarch64.sve.extq", "extq", "svextq_mf8", "svextq_s8", "svextq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_extq_nxv16i8<const IMM2: i32>(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "aarch64::sve_extq_nxv16i8: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.extq.nxv16i8", fn(nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.extq.nxv2f64`, which becomes `extq`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `sve2p1`
/// - In C: `svextq_f64`
#[doc(alias("llvm.aarch64.sve.extq.nxv2f64", "llvm.aarch64.sve.extq", "extq", "svextq_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_extq_nxv2f64<const IMM2: i32>(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::sve_extq_nxv2f64: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.extq.nxv2f64", fn(nxv2f64, nxv2f64, i32) -> nxv2f64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.extq.nxv2i64`, which becomes `extq`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `sve2p1`
/// - In C: `svextq_s64`, `svextq_u64`
#[doc(alias("llvm.aarch64.sve.extq.nxv2i64", "llvm.aarch64.sve.extq", "extq", "svextq_s64", "svextq_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_extq_nxv2i64<const IMM2: i32>(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::sve_extq_nxv2i64: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.extq.nxv2i64", fn(nxv2i64, nxv2i64, i32) -> nxv2i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.extq.nxv4f32`, which becomes `extq`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sve2p1`
/// - In C: `svextq_f32`
#[doc(alias("llvm.aarch64.sve.extq.nxv4f32", "llvm.aarch64.sve.extq", "extq", "svextq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_extq_nxv4f32<const IMM2: i32>(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_extq_nxv4f32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.extq.nxv4f32", fn(nxv4f32, nxv4f32, i32) -> nxv4f32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.extq.nxv4i32`, which becomes `extq`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `sve2p1`
/// - In C: `svextq_s32`, `svextq_u32`
#[doc(alias("llvm.aarch64.sve.extq.nxv4i32", "llvm.aarch64.sve.extq", "extq", "svextq_s32", "svextq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_extq_nxv4i32<const IMM2: i32>(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_extq_nxv4i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.extq.nxv4i32", fn(nxv4i32, nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.extq.nxv8f16`, which becomes `extq`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve2p1`
/// - In C: `svextq_f16`
#[doc(alias("llvm.aarch64.sve.extq.nxv8f16", "llvm.aarch64.sve.extq", "extq", "svextq_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_extq_nxv8f16<const IMM2: i32>(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_extq_nxv8f16: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.extq.nxv8f16", fn(nxv8f16, nxv8f16, i32) -> nxv8f16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.extq.nxv8i16`, which becomes `extq`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `sve2p1`
/// - In C: `svextq_s16`, `svextq_u16`
#[doc(alias("llvm.aarch64.sve.extq.nxv8i16", "llvm.aarch64.sve.extq", "extq", "svextq_s16", "svextq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_extq_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_extq_nxv8i16: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.extq.nxv8i16", fn(nxv8i16, nxv8i16, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.insr.nxv16i8`, which becomes `insr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svinsr_n_s8`, `svinsr_n_u8`
#[doc(alias("llvm.aarch64.sve.insr.nxv16i8", "llvm.aarch64.sve.insr", "insr", "svinsr_n_s8", "svinsr_n_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_insr_nxv16i8(a0: nxv16i8, a1: i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.insr.nxv16i8", fn(nxv16i8, i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.insr.nxv2f64`, which becomes `insr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svinsr_n_f64`
#[doc(alias("llvm.aarch64.sve.insr.nxv2f64", "llvm.aarch64.sve.insr", "insr", "svinsr_n_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_insr_nxv2f64(a0: nxv2f64, a1: f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.insr.nxv2f64", fn(nxv2f64, f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.insr.nxv2i64`, which becomes `insr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svinsr_n_s64`, `svinsr_n_u64`
#[doc(alias("llvm.aarch64.sve.insr.nxv2i64", "llvm.aarch64.sve.insr", "insr", "svinsr_n_s64", "svinsr_n_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_insr_nxv2i64(a0: nxv2i64, a1: i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.insr.nxv2i64", fn(nxv2i64, i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.insr.nxv4f32`, which becomes `insr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svinsr_n_f32`
#[doc(alias("llvm.aarch64.sve.insr.nxv4f32", "llvm.aarch64.sve.insr", "insr", "svinsr_n_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_insr_nxv4f32(a0: nxv4f32, a1: f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.insr.nxv4f32", fn(nxv4f32, f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.insr.nxv4i32`, which becomes `insr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svinsr_n_s32`, `svinsr_n_u32`
#[doc(alias("llvm.aarch64.sve.insr.nxv4i32", "llvm.aarch64.sve.insr", "insr", "svinsr_n_s32", "svinsr_n_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_insr_nxv4i32(a0: nxv4i32, a1: i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.insr.nxv4i32", fn(nxv4i32, i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.insr.nxv8f16`, which becomes `insr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svinsr_n_f16`
#[doc(alias("llvm.aarch64.sve.insr.nxv8f16", "llvm.aarch64.sve.insr", "insr", "svinsr_n_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_insr_nxv8f16(a0: nxv8f16, a1: F16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.insr.nxv8f16", fn(nxv8f16, f16) -> nxv8f16);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.aarch64.sve.insr.nxv8i16`, which becomes `insr`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svinsr_n_s16`, `svinsr_n_u16`
#[doc(alias("llvm.aarch64.sve.insr.nxv8i16", "llvm.aarch64.sve.insr", "insr", "svinsr_n_s16", "svinsr_n_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_insr_nxv8i16(a0: nxv8i16, a1: i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.insr.nxv8i16", fn(nxv8i16, i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.lasta.nxv16i8`, which becomes `lasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlasta_s8`, `svlasta_u8`
#[doc(alias("llvm.aarch64.sve.lasta.nxv16i8", "llvm.aarch64.sve.lasta", "lasta", "svlasta_s8", "svlasta_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lasta_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lasta.nxv16i8", fn(nxv16i1, nxv16i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.lasta.nxv2f64`, which becomes `lasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlasta_f64`
#[doc(alias("llvm.aarch64.sve.lasta.nxv2f64", "llvm.aarch64.sve.lasta", "lasta", "svlasta_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lasta_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lasta.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.lasta.nxv2i64`, which becomes `lasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlasta_s64`, `svlasta_u64`
#[doc(alias("llvm.aarch64.sve.lasta.nxv2i64", "llvm.aarch64.sve.lasta", "lasta", "svlasta_s64", "svlasta_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lasta_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lasta.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.lasta.nxv4f32`, which becomes `lasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlasta_f32`
#[doc(alias("llvm.aarch64.sve.lasta.nxv4f32", "llvm.aarch64.sve.lasta", "lasta", "svlasta_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lasta_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lasta.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.lasta.nxv4i32`, which becomes `lasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlasta_s32`, `svlasta_u32`
#[doc(alias("llvm.aarch64.sve.lasta.nxv4i32", "llvm.aarch64.sve.lasta", "lasta", "svlasta_s32", "svlasta_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lasta_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lasta.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.lasta.nxv8f16`, which becomes `lasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlasta_f16`
#[doc(alias("llvm.aarch64.sve.lasta.nxv8f16", "llvm.aarch64.sve.lasta", "lasta", "svlasta_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lasta_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lasta.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> f16);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.lasta.nxv8i16`, which becomes `lasta`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlasta_s16`, `svlasta_u16`
#[doc(alias("llvm.aarch64.sve.lasta.nxv8i16", "llvm.aarch64.sve.lasta", "lasta", "svlasta_s16", "svlasta_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lasta_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lasta.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.lastb.nxv16i8`, which becomes `lastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlastb_s8`, `svlastb_u8`
#[doc(alias("llvm.aarch64.sve.lastb.nxv16i8", "llvm.aarch64.sve.lastb", "lastb", "svlastb_s8", "svlastb_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lastb_nxv16i8(a0: nxv16i1, a1: nxv16i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lastb.nxv16i8", fn(nxv16i1, nxv16i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.lastb.nxv2f64`, which becomes `lastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlastb_f64`
#[doc(alias("llvm.aarch64.sve.lastb.nxv2f64", "llvm.aarch64.sve.lastb", "lastb", "svlastb_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lastb_nxv2f64(a0: nxv16i1, a1: nxv2f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lastb.nxv2f64", fn(sve::nxv2i1, nxv2f64) -> f64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.lastb.nxv2i64`, which becomes `lastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlastb_s64`, `svlastb_u64`
#[doc(alias("llvm.aarch64.sve.lastb.nxv2i64", "llvm.aarch64.sve.lastb", "lastb", "svlastb_s64", "svlastb_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lastb_nxv2i64(a0: nxv16i1, a1: nxv2i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lastb.nxv2i64", fn(sve::nxv2i1, nxv2i64) -> i64);
        intrinsic(sve::to_nxv2i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.lastb.nxv4f32`, which becomes `lastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlastb_f32`
#[doc(alias("llvm.aarch64.sve.lastb.nxv4f32", "llvm.aarch64.sve.lastb", "lastb", "svlastb_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lastb_nxv4f32(a0: nxv16i1, a1: nxv4f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lastb.nxv4f32", fn(sve::nxv4i1, nxv4f32) -> f32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.lastb.nxv4i32`, which becomes `lastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlastb_s32`, `svlastb_u32`
#[doc(alias("llvm.aarch64.sve.lastb.nxv4i32", "llvm.aarch64.sve.lastb", "lastb", "svlastb_s32", "svlastb_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lastb_nxv4i32(a0: nxv16i1, a1: nxv4i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lastb.nxv4i32", fn(sve::nxv4i1, nxv4i32) -> i32);
        intrinsic(sve::to_nxv4i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.lastb.nxv8f16`, which becomes `lastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlastb_f16`
#[doc(alias("llvm.aarch64.sve.lastb.nxv8f16", "llvm.aarch64.sve.lastb", "lastb", "svlastb_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lastb_nxv8f16(a0: nxv16i1, a1: nxv8f16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lastb.nxv8f16", fn(sve::nxv8i1, nxv8f16) -> f16);
        transmute(intrinsic(sve::to_nxv8i1(a0), a1))
    }
}

/// `llvm.aarch64.sve.lastb.nxv8i16`, which becomes `lastb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svlastb_s16`, `svlastb_u16`
#[doc(alias("llvm.aarch64.sve.lastb.nxv8i16", "llvm.aarch64.sve.lastb", "lastb", "svlastb_s16", "svlastb_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lastb_nxv8i16(a0: nxv16i1, a1: nxv8i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lastb.nxv8i16", fn(sve::nxv8i1, nxv8i16) -> i16);
        intrinsic(sve::to_nxv8i1(a0), a1)
    }
}

/// `llvm.aarch64.sve.lastp.nxv16i1`, which becomes `lastp`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svlastp_b8`
#[doc(alias("llvm.aarch64.sve.lastp.nxv16i1", "llvm.aarch64.sve.lastp", "lastp", "svlastp_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lastp_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lastp.nxv16i1", fn(nxv16i1, nxv16i1) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.lastp.nxv2i1`, which becomes `lastp`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svlastp_b64`
#[doc(alias("llvm.aarch64.sve.lastp.nxv2i1", "llvm.aarch64.sve.lastp", "lastp", "svlastp_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lastp_nxv2i1(a0: nxv16i1, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lastp.nxv2i1", fn(sve::nxv2i1, sve::nxv2i1) -> i64);
        intrinsic(sve::to_nxv2i1(a0), sve::to_nxv2i1(a1))
    }
}

/// `llvm.aarch64.sve.lastp.nxv4i1`, which becomes `lastp`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svlastp_b32`
#[doc(alias("llvm.aarch64.sve.lastp.nxv4i1", "llvm.aarch64.sve.lastp", "lastp", "svlastp_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lastp_nxv4i1(a0: nxv16i1, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lastp.nxv4i1", fn(sve::nxv4i1, sve::nxv4i1) -> i64);
        intrinsic(sve::to_nxv4i1(a0), sve::to_nxv4i1(a1))
    }
}

/// `llvm.aarch64.sve.lastp.nxv8i1`, which becomes `lastp`. Needs `nightly`.
///
/// - Features: `sve`
/// - The build must be for: `sve2p2`
/// - In C: `svlastp_b16`
#[doc(alias("llvm.aarch64.sve.lastp.nxv8i1", "llvm.aarch64.sve.lastp", "lastp", "svlastp_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sve2p2")))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_lastp_nxv8i1(a0: nxv16i1, a1: nxv16i1) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.lastp.nxv8i1", fn(sve::nxv8i1, sve::nxv8i1) -> i64);
        intrinsic(sve::to_nxv8i1(a0), sve::to_nxv8i1(a1))
    }
}

/// `llvm.aarch64.sve.luti2.lane.nxv16i8`, which becomes `luti2`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `lut`, `sve2`
/// - In C: `svluti2_lane_s8`, `svluti2_lane_u8`
#[doc(alias("llvm.aarch64.sve.luti2.lane.nxv16i8", "llvm.aarch64.sve.luti2.lane", "luti2", "svluti2_lane_s8", "svluti2_lane_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lut,sve2")]
pub fn sve_luti2_lane_nxv16i8<const IMM2: i32>(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_luti2_lane_nxv16i8: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.luti2.lane.nxv16i8", fn(nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.luti2.lane.nxv8f16`, which becomes `luti2`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `lut`, `sve2`
/// - In C: `svluti2_lane_f16`
#[doc(alias("llvm.aarch64.sve.luti2.lane.nxv8f16", "llvm.aarch64.sve.luti2.lane", "luti2", "svluti2_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lut,sve2")]
pub fn sve_luti2_lane_nxv8f16<const IMM2: i32>(a0: nxv8f16, a1: nxv16i8) -> nxv8f16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_luti2_lane_nxv8f16: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.luti2.lane.nxv8f16", fn(nxv8f16, nxv16i8, i32) -> nxv8f16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.luti2.lane.nxv8i16`, which becomes `luti2`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `lut`, `sve2`
/// - In C: `svluti2_lane_s16`, `svluti2_lane_u16`
#[doc(alias("llvm.aarch64.sve.luti2.lane.nxv8i16", "llvm.aarch64.sve.luti2.lane", "luti2", "svluti2_lane_s16", "svluti2_lane_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lut,sve2")]
pub fn sve_luti2_lane_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv16i8) -> nxv8i16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "aarch64::sve_luti2_lane_nxv8i16: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.luti2.lane.nxv8i16", fn(nxv8i16, nxv16i8, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.luti4.lane.nxv16i8`, which becomes `luti4`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `lut`, `sve2`
/// - In C: `svluti4_lane_s8`, `svluti4_lane_u8`
#[doc(alias("llvm.aarch64.sve.luti4.lane.nxv16i8", "llvm.aarch64.sve.luti4.lane", "luti4", "svluti4_lane_s8", "svluti4_lane_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lut,sve2")]
pub fn sve_luti4_lane_nxv16i8<const IMM2: i32>(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "aarch64::sve_luti4_lane_nxv16i8: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.luti4.lane.nxv16i8", fn(nxv16i8, nxv16i8, i32) -> nxv16i8);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.luti4.lane.nxv8f16`, which becomes `luti4`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `lut`, `sve2`
/// - In C: `svluti4_lane_f16`
#[doc(alias("llvm.aarch64.sve.luti4.lane.nxv8f16", "llvm.aarch64.sve.luti4.lane", "luti4", "svluti4_lane_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lut,sve2")]
pub fn sve_luti4_lane_nxv8f16<const IMM2: i32>(a0: nxv8f16, a1: nxv16i8) -> nxv8f16 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_luti4_lane_nxv8f16: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.luti4.lane.nxv8f16", fn(nxv8f16, nxv16i8, i32) -> nxv8f16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.luti4.lane.nxv8i16`, which becomes `luti4`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `lut`, `sve2`
/// - In C: `svluti4_lane_s16`, `svluti4_lane_u16`
#[doc(alias("llvm.aarch64.sve.luti4.lane.nxv8i16", "llvm.aarch64.sve.luti4.lane", "luti4", "svluti4_lane_s16", "svluti4_lane_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lut,sve2")]
pub fn sve_luti4_lane_nxv8i16<const IMM2: i32>(a0: nxv8i16, a1: nxv16i8) -> nxv8i16 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "aarch64::sve_luti4_lane_nxv8i16: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.luti4.lane.nxv8i16", fn(nxv8i16, nxv16i8, i32) -> nxv8i16);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.aarch64.sve.luti4.lane.x2.nxv8f16`, which becomes `luti4`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `lut`, `sve2`
/// - In C: `svluti4_lane_f16_x2`
#[doc(alias("llvm.aarch64.sve.luti4.lane.x2.nxv8f16", "llvm.aarch64.sve.luti4.lane.x2", "luti4", "svluti4_lane_f16_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lut,sve2")]
pub fn sve_luti4_lane_x2_nxv8f16<const IMM3: i32>(a0: nxv8f16, a1: nxv8f16, a2: nxv16i8) -> nxv8f16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_luti4_lane_x2_nxv8f16: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.luti4.lane.x2.nxv8f16", fn(nxv8f16, nxv8f16, nxv16i8, i32) -> nxv8f16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.luti4.lane.x2.nxv8i16`, which becomes `luti4`. Needs `nightly`.
///
/// - `IMM3`: 0 to 3
/// - Features: `lut`, `sve2`
/// - In C: `svluti4_lane_s16_x2`, `svluti4_lane_u16_x2`
#[doc(alias("llvm.aarch64.sve.luti4.lane.x2.nxv8i16", "llvm.aarch64.sve.luti4.lane.x2", "luti4", "svluti4_lane_s16_x2", "svluti4_lane_u16_x2"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lut,sve2")]
pub fn sve_luti4_lane_x2_nxv8i16<const IMM3: i32>(a0: nxv8i16, a1: nxv8i16, a2: nxv16i8) -> nxv8i16 {
    const { check(IMM3 >= 0 && IMM3 <= 3, "aarch64::sve_luti4_lane_x2_nxv8i16: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.luti4.lane.x2.nxv8i16", fn(nxv8i16, nxv8i16, nxv16i8, i32) -> nxv8i16);
        intrinsic(a0, a1, a2, IMM3)
    }
}

/// `llvm.aarch64.sve.rev.b16`, which becomes `rev`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrev_b16`
#[doc(alias("llvm.aarch64.sve.rev.b16", "rev", "svrev_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_rev_b16(a0: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rev.b16", fn(nxv16i1) -> nxv16i1);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.rev.b32`, which becomes `rev`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrev_b32`
#[doc(alias("llvm.aarch64.sve.rev.b32", "rev", "svrev_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_rev_b32(a0: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rev.b32", fn(nxv16i1) -> nxv16i1);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.rev.b64`, which becomes `rev`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrev_b64`
#[doc(alias("llvm.aarch64.sve.rev.b64", "rev", "svrev_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_rev_b64(a0: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.rev.b64", fn(nxv16i1) -> nxv16i1);
        intrinsic(a0)
    }
}

/// `llvm.aarch64.sve.revb.nxv2i64`, which becomes `revb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrevb_s64_m`, `svrevb_s64_x`, `svrevb_s64_z`, `svrevb_u64_m`, `svrevb_u64_x`, `svrevb_u64_z`
#[doc(alias("llvm.aarch64.sve.revb.nxv2i64", "llvm.aarch64.sve.revb", "revb", "svrevb_s64_m", "svrevb_s64_x", "svrevb_s64_z", "svrevb_u64_m", "svrevb_u64_x", "svrevb_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_revb_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.revb.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.revb.nxv4i32`, which becomes `revb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrevb_s32_m`, `svrevb_s32_x`, `svrevb_s32_z`, `svrevb_u32_m`, `svrevb_u32_x`, `svrevb_u32_z`
#[doc(alias("llvm.aarch64.sve.revb.nxv4i32", "llvm.aarch64.sve.revb", "revb", "svrevb_s32_m", "svrevb_s32_x", "svrevb_s32_z", "svrevb_u32_m", "svrevb_u32_x", "svrevb_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_revb_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.revb.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.revb.nxv8i16`, which becomes `revb`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrevb_s16_m`, `svrevb_s16_x`, `svrevb_s16_z`, `svrevb_u16_m`, `svrevb_u16_x`, `svrevb_u16_z`
#[doc(alias("llvm.aarch64.sve.revb.nxv8i16", "llvm.aarch64.sve.revb", "revb", "svrevb_s16_m", "svrevb_s16_x", "svrevb_s16_z", "svrevb_u16_m", "svrevb_u16_x", "svrevb_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_revb_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.revb.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.revd.nxv16i8`, which becomes `revd`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svrevd_mf8_m`, `svrevd_mf8_x`, `svrevd_mf8_z`, `svrevd_s8_m`, `svrevd_s8_x`, `svrevd_s8_z`, `svrevd_u8_m`, `svrevd_u8_x`, `svrevd_u8_z`
#[doc(alias("llvm.aarch64.sve.revd.nxv16i8", "llvm.aarch64.sve.revd", "revd", "svrevd_mf8_m", "svrevd_mf8_x", "svrevd_mf8_z", "svrevd_s8_m", "svrevd_s8_x", "svrevd_s8_z", "svrevd_u8_m", "svrevd_u8_x", "svrevd_u8_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_revd_nxv16i8(a0: nxv16i8, a1: nxv16i1, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.revd.nxv16i8", fn(nxv16i8, nxv16i1, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.revd.nxv2f64`, which becomes `revd`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svrevd_f64_m`, `svrevd_f64_x`, `svrevd_f64_z`
#[doc(alias("llvm.aarch64.sve.revd.nxv2f64", "llvm.aarch64.sve.revd", "revd", "svrevd_f64_m", "svrevd_f64_x", "svrevd_f64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_revd_nxv2f64(a0: nxv2f64, a1: nxv16i1, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.revd.nxv2f64", fn(nxv2f64, sve::nxv2i1, nxv2f64) -> nxv2f64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.revd.nxv2i64`, which becomes `revd`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svrevd_s64_m`, `svrevd_s64_x`, `svrevd_s64_z`, `svrevd_u64_m`, `svrevd_u64_x`, `svrevd_u64_z`
#[doc(alias("llvm.aarch64.sve.revd.nxv2i64", "llvm.aarch64.sve.revd", "revd", "svrevd_s64_m", "svrevd_s64_x", "svrevd_s64_z", "svrevd_u64_m", "svrevd_u64_x", "svrevd_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_revd_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.revd.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.revd.nxv4f32`, which becomes `revd`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svrevd_f32_m`, `svrevd_f32_x`, `svrevd_f32_z`
#[doc(alias("llvm.aarch64.sve.revd.nxv4f32", "llvm.aarch64.sve.revd", "revd", "svrevd_f32_m", "svrevd_f32_x", "svrevd_f32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_revd_nxv4f32(a0: nxv4f32, a1: nxv16i1, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.revd.nxv4f32", fn(nxv4f32, sve::nxv4i1, nxv4f32) -> nxv4f32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.revd.nxv4i32`, which becomes `revd`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svrevd_s32_m`, `svrevd_s32_x`, `svrevd_s32_z`, `svrevd_u32_m`, `svrevd_u32_x`, `svrevd_u32_z`
#[doc(alias("llvm.aarch64.sve.revd.nxv4i32", "llvm.aarch64.sve.revd", "revd", "svrevd_s32_m", "svrevd_s32_x", "svrevd_s32_z", "svrevd_u32_m", "svrevd_u32_x", "svrevd_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_revd_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.revd.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.revd.nxv8f16`, which becomes `revd`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svrevd_f16_m`, `svrevd_f16_x`, `svrevd_f16_z`
#[doc(alias("llvm.aarch64.sve.revd.nxv8f16", "llvm.aarch64.sve.revd", "revd", "svrevd_f16_m", "svrevd_f16_x", "svrevd_f16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_revd_nxv8f16(a0: nxv8f16, a1: nxv16i1, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.revd.nxv8f16", fn(nxv8f16, sve::nxv8i1, nxv8f16) -> nxv8f16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.revd.nxv8i16`, which becomes `revd`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svrevd_s16_m`, `svrevd_s16_x`, `svrevd_s16_z`, `svrevd_u16_m`, `svrevd_u16_x`, `svrevd_u16_z`
#[doc(alias("llvm.aarch64.sve.revd.nxv8i16", "llvm.aarch64.sve.revd", "revd", "svrevd_s16_m", "svrevd_s16_x", "svrevd_s16_z", "svrevd_u16_m", "svrevd_u16_x", "svrevd_u16_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_revd_nxv8i16(a0: nxv8i16, a1: nxv16i1, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.revd.nxv8i16", fn(nxv8i16, sve::nxv8i1, nxv8i16) -> nxv8i16);
        intrinsic(a0, sve::to_nxv8i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.revh.nxv2i64`, which becomes `revh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrevh_s64_m`, `svrevh_s64_x`, `svrevh_s64_z`, `svrevh_u64_m`, `svrevh_u64_x`, `svrevh_u64_z`
#[doc(alias("llvm.aarch64.sve.revh.nxv2i64", "llvm.aarch64.sve.revh", "revh", "svrevh_s64_m", "svrevh_s64_x", "svrevh_s64_z", "svrevh_u64_m", "svrevh_u64_x", "svrevh_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_revh_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.revh.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.revh.nxv4i32`, which becomes `revh`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrevh_s32_m`, `svrevh_s32_x`, `svrevh_s32_z`, `svrevh_u32_m`, `svrevh_u32_x`, `svrevh_u32_z`
#[doc(alias("llvm.aarch64.sve.revh.nxv4i32", "llvm.aarch64.sve.revh", "revh", "svrevh_s32_m", "svrevh_s32_x", "svrevh_s32_z", "svrevh_u32_m", "svrevh_u32_x", "svrevh_u32_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_revh_nxv4i32(a0: nxv4i32, a1: nxv16i1, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.revh.nxv4i32", fn(nxv4i32, sve::nxv4i1, nxv4i32) -> nxv4i32);
        intrinsic(a0, sve::to_nxv4i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.revw.nxv2i64`, which becomes `revw`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svrevw_s64_m`, `svrevw_s64_x`, `svrevw_s64_z`, `svrevw_u64_m`, `svrevw_u64_x`, `svrevw_u64_z`
#[doc(alias("llvm.aarch64.sve.revw.nxv2i64", "llvm.aarch64.sve.revw", "revw", "svrevw_s64_m", "svrevw_s64_x", "svrevw_s64_z", "svrevw_u64_m", "svrevw_u64_x", "svrevw_u64_z"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_revw_nxv2i64(a0: nxv2i64, a1: nxv16i1, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.revw.nxv2i64", fn(nxv2i64, sve::nxv2i1, nxv2i64) -> nxv2i64);
        intrinsic(a0, sve::to_nxv2i1(a1), a2)
    }
}

/// `llvm.aarch64.sve.sel.nxv16i1`, which becomes `sel`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsel_b`
#[doc(alias("llvm.aarch64.sve.sel.nxv16i1", "llvm.aarch64.sve.sel", "sel", "svsel_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sel_nxv16i1(a0: nxv16i1, a1: nxv16i1, a2: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sel.nxv16i1", fn(nxv16i1, nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sel.nxv16i8`, which becomes `sel`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsel_b`, `svsel_s8`, `svsel_u8`
#[doc(alias("llvm.aarch64.sve.sel.nxv16i8", "llvm.aarch64.sve.sel", "sel", "svsel_b", "svsel_s8", "svsel_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sel_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sel.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.sel.nxv2f64`, which becomes `sel`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsel_b`, `svsel_f64`
#[doc(alias("llvm.aarch64.sve.sel.nxv2f64", "llvm.aarch64.sve.sel", "sel", "svsel_b", "svsel_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sel_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sel.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sel.nxv2i64`, which becomes `sel`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsel_b`, `svsel_s64`, `svsel_u64`
#[doc(alias("llvm.aarch64.sve.sel.nxv2i64", "llvm.aarch64.sve.sel", "sel", "svsel_b", "svsel_s64", "svsel_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sel_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sel.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sel.nxv4f32`, which becomes `sel`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsel_b`, `svsel_f32`
#[doc(alias("llvm.aarch64.sve.sel.nxv4f32", "llvm.aarch64.sve.sel", "sel", "svsel_b", "svsel_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sel_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sel.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sel.nxv4i32`, which becomes `sel`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsel_b`, `svsel_s32`, `svsel_u32`
#[doc(alias("llvm.aarch64.sve.sel.nxv4i32", "llvm.aarch64.sve.sel", "sel", "svsel_b", "svsel_s32", "svsel_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sel_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sel.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sel.nxv8f16`, which becomes `sel`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsel_b`, `svsel_f16`
#[doc(alias("llvm.aarch64.sve.sel.nxv8f16", "llvm.aarch64.sve.sel", "sel", "svsel_b", "svsel_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sel_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sel.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.sel.nxv8i16`, which becomes `sel`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsel_b`, `svsel_s16`, `svsel_u16`
#[doc(alias("llvm.aarch64.sve.sel.nxv8i16", "llvm.aarch64.sve.sel", "sel", "svsel_b", "svsel_s16", "svsel_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_sel_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.sel.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.splice.nxv16i8`, which becomes `splice`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsplice_s8`, `svsplice_u8`
#[doc(alias("llvm.aarch64.sve.splice.nxv16i8", "llvm.aarch64.sve.splice", "splice", "svsplice_s8", "svsplice_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_splice_nxv16i8(a0: nxv16i1, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.splice.nxv16i8", fn(nxv16i1, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.splice.nxv2f64`, which becomes `splice`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsplice_f64`
#[doc(alias("llvm.aarch64.sve.splice.nxv2f64", "llvm.aarch64.sve.splice", "splice", "svsplice_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_splice_nxv2f64(a0: nxv16i1, a1: nxv2f64, a2: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.splice.nxv2f64", fn(sve::nxv2i1, nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.splice.nxv2i64`, which becomes `splice`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsplice_s64`, `svsplice_u64`
#[doc(alias("llvm.aarch64.sve.splice.nxv2i64", "llvm.aarch64.sve.splice", "splice", "svsplice_s64", "svsplice_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_splice_nxv2i64(a0: nxv16i1, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.splice.nxv2i64", fn(sve::nxv2i1, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(sve::to_nxv2i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.splice.nxv4f32`, which becomes `splice`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsplice_f32`
#[doc(alias("llvm.aarch64.sve.splice.nxv4f32", "llvm.aarch64.sve.splice", "splice", "svsplice_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_splice_nxv4f32(a0: nxv16i1, a1: nxv4f32, a2: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.splice.nxv4f32", fn(sve::nxv4i1, nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.splice.nxv4i32`, which becomes `splice`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsplice_s32`, `svsplice_u32`
#[doc(alias("llvm.aarch64.sve.splice.nxv4i32", "llvm.aarch64.sve.splice", "splice", "svsplice_s32", "svsplice_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_splice_nxv4i32(a0: nxv16i1, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.splice.nxv4i32", fn(sve::nxv4i1, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(sve::to_nxv4i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.splice.nxv8f16`, which becomes `splice`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsplice_f16`
#[doc(alias("llvm.aarch64.sve.splice.nxv8f16", "llvm.aarch64.sve.splice", "splice", "svsplice_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_splice_nxv8f16(a0: nxv16i1, a1: nxv8f16, a2: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.splice.nxv8f16", fn(sve::nxv8i1, nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.splice.nxv8i16`, which becomes `splice`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svsplice_s16`, `svsplice_u16`
#[doc(alias("llvm.aarch64.sve.splice.nxv8i16", "llvm.aarch64.sve.splice", "splice", "svsplice_s16", "svsplice_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_splice_nxv8i16(a0: nxv16i1, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.splice.nxv8i16", fn(sve::nxv8i1, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(sve::to_nxv8i1(a0), a1, a2)
    }
}

/// `llvm.aarch64.sve.tbl2.nxv16i8`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve2`
#[doc(alias("llvm.aarch64.sve.tbl2.nxv16i8", "llvm.aarch64.sve.tbl2", "tbl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbl2_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl2.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbl2.nxv2f64`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve2`
#[doc(alias("llvm.aarch64.sve.tbl2.nxv2f64", "llvm.aarch64.sve.tbl2", "tbl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbl2_nxv2f64(a0: nxv2f64, a1: nxv2f64, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl2.nxv2f64", fn(nxv2f64, nxv2f64, nxv2i64) -> nxv2f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbl2.nxv2i64`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve2`
#[doc(alias("llvm.aarch64.sve.tbl2.nxv2i64", "llvm.aarch64.sve.tbl2", "tbl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbl2_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl2.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbl2.nxv4f32`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve2`
#[doc(alias("llvm.aarch64.sve.tbl2.nxv4f32", "llvm.aarch64.sve.tbl2", "tbl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbl2_nxv4f32(a0: nxv4f32, a1: nxv4f32, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl2.nxv4f32", fn(nxv4f32, nxv4f32, nxv4i32) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbl2.nxv4i32`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve2`
#[doc(alias("llvm.aarch64.sve.tbl2.nxv4i32", "llvm.aarch64.sve.tbl2", "tbl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbl2_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl2.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbl2.nxv8f16`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve2`
#[doc(alias("llvm.aarch64.sve.tbl2.nxv8f16", "llvm.aarch64.sve.tbl2", "tbl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbl2_nxv8f16(a0: nxv8f16, a1: nxv8f16, a2: nxv8i16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl2.nxv8f16", fn(nxv8f16, nxv8f16, nxv8i16) -> nxv8f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbl2.nxv8i16`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve2`
#[doc(alias("llvm.aarch64.sve.tbl2.nxv8i16", "llvm.aarch64.sve.tbl2", "tbl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbl2_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl2.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbl.nxv16i8`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_lane_s8`, `svdup_lane_u8`, `svtbl_s8`, `svtbl_u8`
#[doc(alias("llvm.aarch64.sve.tbl.nxv16i8", "llvm.aarch64.sve.tbl", "tbl", "svdup_lane_s8", "svdup_lane_u8", "svtbl_s8", "svtbl_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_tbl_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tbl.nxv2f64`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_lane_f64`, `svtbl_f64`
#[doc(alias("llvm.aarch64.sve.tbl.nxv2f64", "llvm.aarch64.sve.tbl", "tbl", "svdup_lane_f64", "svtbl_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_tbl_nxv2f64(a0: nxv2f64, a1: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl.nxv2f64", fn(nxv2f64, nxv2i64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tbl.nxv2i64`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_lane_s64`, `svdup_lane_u64`, `svtbl_s64`, `svtbl_u64`
#[doc(alias("llvm.aarch64.sve.tbl.nxv2i64", "llvm.aarch64.sve.tbl", "tbl", "svdup_lane_s64", "svdup_lane_u64", "svtbl_s64", "svtbl_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_tbl_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tbl.nxv4f32`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_lane_f32`, `svtbl_f32`
#[doc(alias("llvm.aarch64.sve.tbl.nxv4f32", "llvm.aarch64.sve.tbl", "tbl", "svdup_lane_f32", "svtbl_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_tbl_nxv4f32(a0: nxv4f32, a1: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl.nxv4f32", fn(nxv4f32, nxv4i32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tbl.nxv4i32`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_lane_s32`, `svdup_lane_u32`, `svtbl_s32`, `svtbl_u32`
#[doc(alias("llvm.aarch64.sve.tbl.nxv4i32", "llvm.aarch64.sve.tbl", "tbl", "svdup_lane_s32", "svdup_lane_u32", "svtbl_s32", "svtbl_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_tbl_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tbl.nxv8f16`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_lane_f16`, `svtbl_f16`
#[doc(alias("llvm.aarch64.sve.tbl.nxv8f16", "llvm.aarch64.sve.tbl", "tbl", "svdup_lane_f16", "svtbl_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_tbl_nxv8f16(a0: nxv8f16, a1: nxv8i16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl.nxv8f16", fn(nxv8f16, nxv8i16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tbl.nxv8i16`, which becomes `tbl`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svdup_lane_s16`, `svdup_lane_u16`, `svtbl_s16`, `svtbl_u16`
#[doc(alias("llvm.aarch64.sve.tbl.nxv8i16", "llvm.aarch64.sve.tbl", "tbl", "svdup_lane_s16", "svdup_lane_u16", "svtbl_s16", "svtbl_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_tbl_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbl.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tblq.nxv16i8`, which becomes `tblq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtblq_mf8`, `svtblq_s8`, `svtblq_u8`
#[doc(alias("llvm.aarch64.sve.tblq.nxv16i8", "llvm.aarch64.sve.tblq", "tblq", "svtblq_mf8", "svtblq_s8", "svtblq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tblq_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tblq.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tblq.nxv2f64`, which becomes `tblq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtblq_f64`
#[doc(alias("llvm.aarch64.sve.tblq.nxv2f64", "llvm.aarch64.sve.tblq", "tblq", "svtblq_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tblq_nxv2f64(a0: nxv2f64, a1: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tblq.nxv2f64", fn(nxv2f64, nxv2i64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tblq.nxv2i64`, which becomes `tblq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtblq_s64`, `svtblq_u64`
#[doc(alias("llvm.aarch64.sve.tblq.nxv2i64", "llvm.aarch64.sve.tblq", "tblq", "svtblq_s64", "svtblq_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tblq_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tblq.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tblq.nxv4f32`, which becomes `tblq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtblq_f32`
#[doc(alias("llvm.aarch64.sve.tblq.nxv4f32", "llvm.aarch64.sve.tblq", "tblq", "svtblq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tblq_nxv4f32(a0: nxv4f32, a1: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tblq.nxv4f32", fn(nxv4f32, nxv4i32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tblq.nxv4i32`, which becomes `tblq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtblq_s32`, `svtblq_u32`
#[doc(alias("llvm.aarch64.sve.tblq.nxv4i32", "llvm.aarch64.sve.tblq", "tblq", "svtblq_s32", "svtblq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tblq_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tblq.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tblq.nxv8f16`, which becomes `tblq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtblq_f16`
#[doc(alias("llvm.aarch64.sve.tblq.nxv8f16", "llvm.aarch64.sve.tblq", "tblq", "svtblq_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tblq_nxv8f16(a0: nxv8f16, a1: nxv8i16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tblq.nxv8f16", fn(nxv8f16, nxv8i16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tblq.nxv8i16`, which becomes `tblq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtblq_s16`, `svtblq_u16`
#[doc(alias("llvm.aarch64.sve.tblq.nxv8i16", "llvm.aarch64.sve.tblq", "tblq", "svtblq_s16", "svtblq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tblq_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tblq.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.tbx.nxv16i8`, which becomes `tbx`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svtbx_s8`, `svtbx_u8`
#[doc(alias("llvm.aarch64.sve.tbx.nxv16i8", "llvm.aarch64.sve.tbx", "tbx", "svtbx_s8", "svtbx_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbx_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbx.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbx.nxv2f64`, which becomes `tbx`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svtbx_f64`
#[doc(alias("llvm.aarch64.sve.tbx.nxv2f64", "llvm.aarch64.sve.tbx", "tbx", "svtbx_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbx_nxv2f64(a0: nxv2f64, a1: nxv2f64, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbx.nxv2f64", fn(nxv2f64, nxv2f64, nxv2i64) -> nxv2f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbx.nxv2i64`, which becomes `tbx`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svtbx_s64`, `svtbx_u64`
#[doc(alias("llvm.aarch64.sve.tbx.nxv2i64", "llvm.aarch64.sve.tbx", "tbx", "svtbx_s64", "svtbx_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbx_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbx.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbx.nxv4f32`, which becomes `tbx`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svtbx_f32`
#[doc(alias("llvm.aarch64.sve.tbx.nxv4f32", "llvm.aarch64.sve.tbx", "tbx", "svtbx_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbx_nxv4f32(a0: nxv4f32, a1: nxv4f32, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbx.nxv4f32", fn(nxv4f32, nxv4f32, nxv4i32) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbx.nxv4i32`, which becomes `tbx`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svtbx_s32`, `svtbx_u32`
#[doc(alias("llvm.aarch64.sve.tbx.nxv4i32", "llvm.aarch64.sve.tbx", "tbx", "svtbx_s32", "svtbx_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbx_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbx.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbx.nxv8f16`, which becomes `tbx`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svtbx_f16`
#[doc(alias("llvm.aarch64.sve.tbx.nxv8f16", "llvm.aarch64.sve.tbx", "tbx", "svtbx_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbx_nxv8f16(a0: nxv8f16, a1: nxv8f16, a2: nxv8i16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbx.nxv8f16", fn(nxv8f16, nxv8f16, nxv8i16) -> nxv8f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbx.nxv8i16`, which becomes `tbx`. Needs `nightly`.
///
/// - Features: `sve2`
/// - In C: `svtbx_s16`, `svtbx_u16`
#[doc(alias("llvm.aarch64.sve.tbx.nxv8i16", "llvm.aarch64.sve.tbx", "tbx", "svtbx_s16", "svtbx_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2")]
pub fn sve_tbx_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbx.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbxq.nxv16i8`, which becomes `tbxq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtbxq_mf8`, `svtbxq_s8`, `svtbxq_u8`
#[doc(alias("llvm.aarch64.sve.tbxq.nxv16i8", "llvm.aarch64.sve.tbxq", "tbxq", "svtbxq_mf8", "svtbxq_s8", "svtbxq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tbxq_nxv16i8(a0: nxv16i8, a1: nxv16i8, a2: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbxq.nxv16i8", fn(nxv16i8, nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbxq.nxv2f64`, which becomes `tbxq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtbxq_f64`
#[doc(alias("llvm.aarch64.sve.tbxq.nxv2f64", "llvm.aarch64.sve.tbxq", "tbxq", "svtbxq_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tbxq_nxv2f64(a0: nxv2f64, a1: nxv2f64, a2: nxv2i64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbxq.nxv2f64", fn(nxv2f64, nxv2f64, nxv2i64) -> nxv2f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbxq.nxv2i64`, which becomes `tbxq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtbxq_s64`, `svtbxq_u64`
#[doc(alias("llvm.aarch64.sve.tbxq.nxv2i64", "llvm.aarch64.sve.tbxq", "tbxq", "svtbxq_s64", "svtbxq_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tbxq_nxv2i64(a0: nxv2i64, a1: nxv2i64, a2: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbxq.nxv2i64", fn(nxv2i64, nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbxq.nxv4f32`, which becomes `tbxq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtbxq_f32`
#[doc(alias("llvm.aarch64.sve.tbxq.nxv4f32", "llvm.aarch64.sve.tbxq", "tbxq", "svtbxq_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tbxq_nxv4f32(a0: nxv4f32, a1: nxv4f32, a2: nxv4i32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbxq.nxv4f32", fn(nxv4f32, nxv4f32, nxv4i32) -> nxv4f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbxq.nxv4i32`, which becomes `tbxq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtbxq_s32`, `svtbxq_u32`
#[doc(alias("llvm.aarch64.sve.tbxq.nxv4i32", "llvm.aarch64.sve.tbxq", "tbxq", "svtbxq_s32", "svtbxq_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tbxq_nxv4i32(a0: nxv4i32, a1: nxv4i32, a2: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbxq.nxv4i32", fn(nxv4i32, nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbxq.nxv8f16`, which becomes `tbxq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtbxq_f16`
#[doc(alias("llvm.aarch64.sve.tbxq.nxv8f16", "llvm.aarch64.sve.tbxq", "tbxq", "svtbxq_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tbxq_nxv8f16(a0: nxv8f16, a1: nxv8f16, a2: nxv8i16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbxq.nxv8f16", fn(nxv8f16, nxv8f16, nxv8i16) -> nxv8f16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.tbxq.nxv8i16`, which becomes `tbxq`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svtbxq_s16`, `svtbxq_u16`
#[doc(alias("llvm.aarch64.sve.tbxq.nxv8i16", "llvm.aarch64.sve.tbxq", "tbxq", "svtbxq_s16", "svtbxq_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_tbxq_nxv8i16(a0: nxv8i16, a1: nxv8i16, a2: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.tbxq.nxv8i16", fn(nxv8i16, nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.aarch64.sve.trn1.b16`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn1_b16`
#[doc(alias("llvm.aarch64.sve.trn1.b16", "trn1", "svtrn1_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn1_b16(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn1.b16", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1.b32`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn1_b32`
#[doc(alias("llvm.aarch64.sve.trn1.b32", "trn1", "svtrn1_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn1_b32(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn1.b32", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1.b64`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn1_b64`
#[doc(alias("llvm.aarch64.sve.trn1.b64", "trn1", "svtrn1_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn1_b64(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn1.b64", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1.nxv16i1`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn1_b8`
#[doc(alias("llvm.aarch64.sve.trn1.nxv16i1", "llvm.aarch64.sve.trn1", "trn1", "svtrn1_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn1_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn1.nxv16i1", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1.nxv16i8`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn1_s8`, `svtrn1_u8`
#[doc(alias("llvm.aarch64.sve.trn1.nxv16i8", "llvm.aarch64.sve.trn1", "trn1", "svtrn1_s8", "svtrn1_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn1_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn1.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1.nxv2f64`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn1_f64`
#[doc(alias("llvm.aarch64.sve.trn1.nxv2f64", "llvm.aarch64.sve.trn1", "trn1", "svtrn1_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn1_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn1.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1.nxv2i64`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn1_s64`, `svtrn1_u64`
#[doc(alias("llvm.aarch64.sve.trn1.nxv2i64", "llvm.aarch64.sve.trn1", "trn1", "svtrn1_s64", "svtrn1_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn1_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn1.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1.nxv4f32`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn1_f32`
#[doc(alias("llvm.aarch64.sve.trn1.nxv4f32", "llvm.aarch64.sve.trn1", "trn1", "svtrn1_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn1_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn1.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1.nxv4i32`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn1_s32`, `svtrn1_u32`
#[doc(alias("llvm.aarch64.sve.trn1.nxv4i32", "llvm.aarch64.sve.trn1", "trn1", "svtrn1_s32", "svtrn1_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn1_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn1.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1.nxv8f16`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn1_f16`
#[doc(alias("llvm.aarch64.sve.trn1.nxv8f16", "llvm.aarch64.sve.trn1", "trn1", "svtrn1_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn1_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn1.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1.nxv8i16`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn1_s16`, `svtrn1_u16`
#[doc(alias("llvm.aarch64.sve.trn1.nxv8i16", "llvm.aarch64.sve.trn1", "trn1", "svtrn1_s16", "svtrn1_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn1_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn1.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1q.nxv16i8`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn1q_s8`, `svtrn1q_u8`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn1q.nxv16i8", "llvm.aarch64.sve.trn1q", "trn1", "svtrn1q_s8", "svtrn1q_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn1q_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn1q.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1q.nxv2f64`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn1q_f64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn1q.nxv2f64", "llvm.aarch64.sve.trn1q", "trn1", "svtrn1q_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn1q_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn1q.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1q.nxv2i64`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn1q_s64`, `svtrn1q_u64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn1q.nxv2i64", "llvm.aarch64.sve.trn1q", "trn1", "svtrn1q_s64", "svtrn1q_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn1q_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn1q.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1q.nxv4f32`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn1q_f32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn1q.nxv4f32", "llvm.aarch64.sve.trn1q", "trn1", "svtrn1q_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn1q_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn1q.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1q.nxv4i32`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn1q_s32`, `svtrn1q_u32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn1q.nxv4i32", "llvm.aarch64.sve.trn1q", "trn1", "svtrn1q_s32", "svtrn1q_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn1q_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn1q.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1q.nxv8f16`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn1q_f16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn1q.nxv8f16", "llvm.aarch64.sve.trn1q", "trn1", "svtrn1q_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn1q_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn1q.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn1q.nxv8i16`, which becomes `trn1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn1q_s16`, `svtrn1q_u16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn1q.nxv8i16", "llvm.aarch64.sve.trn1q", "trn1", "svtrn1q_s16", "svtrn1q_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn1q_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn1q.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2.b16`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn2_b16`
#[doc(alias("llvm.aarch64.sve.trn2.b16", "trn2", "svtrn2_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn2_b16(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn2.b16", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2.b32`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn2_b32`
#[doc(alias("llvm.aarch64.sve.trn2.b32", "trn2", "svtrn2_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn2_b32(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn2.b32", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2.b64`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn2_b64`
#[doc(alias("llvm.aarch64.sve.trn2.b64", "trn2", "svtrn2_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn2_b64(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn2.b64", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2.nxv16i1`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn2_b8`
#[doc(alias("llvm.aarch64.sve.trn2.nxv16i1", "llvm.aarch64.sve.trn2", "trn2", "svtrn2_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn2_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn2.nxv16i1", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2.nxv16i8`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn2_s8`, `svtrn2_u8`
#[doc(alias("llvm.aarch64.sve.trn2.nxv16i8", "llvm.aarch64.sve.trn2", "trn2", "svtrn2_s8", "svtrn2_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn2_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn2.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2.nxv2f64`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn2_f64`
#[doc(alias("llvm.aarch64.sve.trn2.nxv2f64", "llvm.aarch64.sve.trn2", "trn2", "svtrn2_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn2_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn2.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2.nxv2i64`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn2_s64`, `svtrn2_u64`
#[doc(alias("llvm.aarch64.sve.trn2.nxv2i64", "llvm.aarch64.sve.trn2", "trn2", "svtrn2_s64", "svtrn2_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn2_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn2.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2.nxv4f32`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn2_f32`
#[doc(alias("llvm.aarch64.sve.trn2.nxv4f32", "llvm.aarch64.sve.trn2", "trn2", "svtrn2_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn2_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn2.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2.nxv4i32`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn2_s32`, `svtrn2_u32`
#[doc(alias("llvm.aarch64.sve.trn2.nxv4i32", "llvm.aarch64.sve.trn2", "trn2", "svtrn2_s32", "svtrn2_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn2_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn2.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2.nxv8f16`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn2_f16`
#[doc(alias("llvm.aarch64.sve.trn2.nxv8f16", "llvm.aarch64.sve.trn2", "trn2", "svtrn2_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn2_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn2.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2.nxv8i16`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svtrn2_s16`, `svtrn2_u16`
#[doc(alias("llvm.aarch64.sve.trn2.nxv8i16", "llvm.aarch64.sve.trn2", "trn2", "svtrn2_s16", "svtrn2_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_trn2_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.trn2.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2q.nxv16i8`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn2q_s8`, `svtrn2q_u8`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn2q.nxv16i8", "llvm.aarch64.sve.trn2q", "trn2", "svtrn2q_s8", "svtrn2q_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn2q_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn2q.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2q.nxv2f64`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn2q_f64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn2q.nxv2f64", "llvm.aarch64.sve.trn2q", "trn2", "svtrn2q_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn2q_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn2q.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2q.nxv2i64`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn2q_s64`, `svtrn2q_u64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn2q.nxv2i64", "llvm.aarch64.sve.trn2q", "trn2", "svtrn2q_s64", "svtrn2q_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn2q_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn2q.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2q.nxv4f32`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn2q_f32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn2q.nxv4f32", "llvm.aarch64.sve.trn2q", "trn2", "svtrn2q_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn2q_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn2q.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2q.nxv4i32`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn2q_s32`, `svtrn2q_u32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn2q.nxv4i32", "llvm.aarch64.sve.trn2q", "trn2", "svtrn2q_s32", "svtrn2q_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn2q_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn2q.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2q.nxv8f16`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn2q_f16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn2q.nxv8f16", "llvm.aarch64.sve.trn2q", "trn2", "svtrn2q_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn2q_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn2q.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.trn2q.nxv8i16`, which becomes `trn2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svtrn2q_s16`, `svtrn2q_u16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.trn2q.nxv8i16", "llvm.aarch64.sve.trn2q", "trn2", "svtrn2q_s16", "svtrn2q_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_trn2q_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.trn2q.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1.b16`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp1_b16`
#[doc(alias("llvm.aarch64.sve.uzp1.b16", "uzp1", "svuzp1_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp1_b16(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp1.b16", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1.b32`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp1_b32`
#[doc(alias("llvm.aarch64.sve.uzp1.b32", "uzp1", "svuzp1_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp1_b32(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp1.b32", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1.b64`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp1_b64`
#[doc(alias("llvm.aarch64.sve.uzp1.b64", "uzp1", "svuzp1_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp1_b64(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp1.b64", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1.nxv16i1`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp1_b8`
#[doc(alias("llvm.aarch64.sve.uzp1.nxv16i1", "llvm.aarch64.sve.uzp1", "uzp1", "svuzp1_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp1_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp1.nxv16i1", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1.nxv16i8`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp1_s8`, `svuzp1_u8`
#[doc(alias("llvm.aarch64.sve.uzp1.nxv16i8", "llvm.aarch64.sve.uzp1", "uzp1", "svuzp1_s8", "svuzp1_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp1_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp1.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1.nxv2f64`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp1_f64`
#[doc(alias("llvm.aarch64.sve.uzp1.nxv2f64", "llvm.aarch64.sve.uzp1", "uzp1", "svuzp1_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp1_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp1.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1.nxv2i64`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp1_s64`, `svuzp1_u64`
#[doc(alias("llvm.aarch64.sve.uzp1.nxv2i64", "llvm.aarch64.sve.uzp1", "uzp1", "svuzp1_s64", "svuzp1_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp1_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp1.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1.nxv4f32`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp1_f32`
#[doc(alias("llvm.aarch64.sve.uzp1.nxv4f32", "llvm.aarch64.sve.uzp1", "uzp1", "svuzp1_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp1_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp1.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1.nxv4i32`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp1_s32`, `svuzp1_u32`
#[doc(alias("llvm.aarch64.sve.uzp1.nxv4i32", "llvm.aarch64.sve.uzp1", "uzp1", "svuzp1_s32", "svuzp1_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp1_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp1.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1.nxv8f16`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp1_f16`
#[doc(alias("llvm.aarch64.sve.uzp1.nxv8f16", "llvm.aarch64.sve.uzp1", "uzp1", "svuzp1_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp1_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp1.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1.nxv8i16`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp1_s16`, `svuzp1_u16`
#[doc(alias("llvm.aarch64.sve.uzp1.nxv8i16", "llvm.aarch64.sve.uzp1", "uzp1", "svuzp1_s16", "svuzp1_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp1_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp1.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1q.nxv16i8`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp1q_s8`, `svuzp1q_u8`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp1q.nxv16i8", "llvm.aarch64.sve.uzp1q", "uzp1", "svuzp1q_s8", "svuzp1q_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp1q_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp1q.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1q.nxv2f64`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp1q_f64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp1q.nxv2f64", "llvm.aarch64.sve.uzp1q", "uzp1", "svuzp1q_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp1q_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp1q.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1q.nxv2i64`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp1q_s64`, `svuzp1q_u64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp1q.nxv2i64", "llvm.aarch64.sve.uzp1q", "uzp1", "svuzp1q_s64", "svuzp1q_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp1q_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp1q.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1q.nxv4f32`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp1q_f32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp1q.nxv4f32", "llvm.aarch64.sve.uzp1q", "uzp1", "svuzp1q_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp1q_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp1q.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1q.nxv4i32`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp1q_s32`, `svuzp1q_u32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp1q.nxv4i32", "llvm.aarch64.sve.uzp1q", "uzp1", "svuzp1q_s32", "svuzp1q_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp1q_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp1q.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1q.nxv8f16`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp1q_f16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp1q.nxv8f16", "llvm.aarch64.sve.uzp1q", "uzp1", "svuzp1q_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp1q_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp1q.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp1q.nxv8i16`, which becomes `uzp1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp1q_s16`, `svuzp1q_u16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp1q.nxv8i16", "llvm.aarch64.sve.uzp1q", "uzp1", "svuzp1q_s16", "svuzp1q_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp1q_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp1q.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2.b16`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp2_b16`
#[doc(alias("llvm.aarch64.sve.uzp2.b16", "uzp2", "svuzp2_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp2_b16(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp2.b16", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2.b32`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp2_b32`
#[doc(alias("llvm.aarch64.sve.uzp2.b32", "uzp2", "svuzp2_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp2_b32(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp2.b32", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2.b64`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp2_b64`
#[doc(alias("llvm.aarch64.sve.uzp2.b64", "uzp2", "svuzp2_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp2_b64(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp2.b64", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2.nxv16i1`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp2_b8`
#[doc(alias("llvm.aarch64.sve.uzp2.nxv16i1", "llvm.aarch64.sve.uzp2", "uzp2", "svuzp2_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp2_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp2.nxv16i1", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2.nxv16i8`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp2_s8`, `svuzp2_u8`
#[doc(alias("llvm.aarch64.sve.uzp2.nxv16i8", "llvm.aarch64.sve.uzp2", "uzp2", "svuzp2_s8", "svuzp2_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp2_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp2.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2.nxv2f64`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp2_f64`
#[doc(alias("llvm.aarch64.sve.uzp2.nxv2f64", "llvm.aarch64.sve.uzp2", "uzp2", "svuzp2_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp2_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp2.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2.nxv2i64`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp2_s64`, `svuzp2_u64`
#[doc(alias("llvm.aarch64.sve.uzp2.nxv2i64", "llvm.aarch64.sve.uzp2", "uzp2", "svuzp2_s64", "svuzp2_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp2_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp2.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2.nxv4f32`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp2_f32`
#[doc(alias("llvm.aarch64.sve.uzp2.nxv4f32", "llvm.aarch64.sve.uzp2", "uzp2", "svuzp2_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp2_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp2.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2.nxv4i32`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp2_s32`, `svuzp2_u32`
#[doc(alias("llvm.aarch64.sve.uzp2.nxv4i32", "llvm.aarch64.sve.uzp2", "uzp2", "svuzp2_s32", "svuzp2_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp2_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp2.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2.nxv8f16`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp2_f16`
#[doc(alias("llvm.aarch64.sve.uzp2.nxv8f16", "llvm.aarch64.sve.uzp2", "uzp2", "svuzp2_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp2_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp2.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2.nxv8i16`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svuzp2_s16`, `svuzp2_u16`
#[doc(alias("llvm.aarch64.sve.uzp2.nxv8i16", "llvm.aarch64.sve.uzp2", "uzp2", "svuzp2_s16", "svuzp2_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_uzp2_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzp2.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2q.nxv16i8`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp2q_s8`, `svuzp2q_u8`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp2q.nxv16i8", "llvm.aarch64.sve.uzp2q", "uzp2", "svuzp2q_s8", "svuzp2q_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp2q_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp2q.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2q.nxv2f64`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp2q_f64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp2q.nxv2f64", "llvm.aarch64.sve.uzp2q", "uzp2", "svuzp2q_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp2q_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp2q.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2q.nxv2i64`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp2q_s64`, `svuzp2q_u64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp2q.nxv2i64", "llvm.aarch64.sve.uzp2q", "uzp2", "svuzp2q_s64", "svuzp2q_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp2q_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp2q.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2q.nxv4f32`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp2q_f32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp2q.nxv4f32", "llvm.aarch64.sve.uzp2q", "uzp2", "svuzp2q_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp2q_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp2q.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2q.nxv4i32`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp2q_s32`, `svuzp2q_u32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp2q.nxv4i32", "llvm.aarch64.sve.uzp2q", "uzp2", "svuzp2q_s32", "svuzp2q_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp2q_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp2q.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2q.nxv8f16`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp2q_f16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp2q.nxv8f16", "llvm.aarch64.sve.uzp2q", "uzp2", "svuzp2q_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp2q_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp2q.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzp2q.nxv8i16`, which becomes `uzp2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svuzp2q_s16`, `svuzp2q_u16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.uzp2q.nxv8i16", "llvm.aarch64.sve.uzp2q", "uzp2", "svuzp2q_s16", "svuzp2q_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_uzp2q_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.uzp2q.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq1.nxv16i8`, which becomes `uzpq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq1_mf8`, `svuzpq1_s8`, `svuzpq1_u8`
#[doc(alias("llvm.aarch64.sve.uzpq1.nxv16i8", "llvm.aarch64.sve.uzpq1", "uzpq1", "svuzpq1_mf8", "svuzpq1_s8", "svuzpq1_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq1_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq1.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq1.nxv2f64`, which becomes `uzpq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq1_f64`
#[doc(alias("llvm.aarch64.sve.uzpq1.nxv2f64", "llvm.aarch64.sve.uzpq1", "uzpq1", "svuzpq1_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq1_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq1.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq1.nxv2i64`, which becomes `uzpq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq1_s64`, `svuzpq1_u64`
#[doc(alias("llvm.aarch64.sve.uzpq1.nxv2i64", "llvm.aarch64.sve.uzpq1", "uzpq1", "svuzpq1_s64", "svuzpq1_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq1_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq1.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq1.nxv4f32`, which becomes `uzpq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq1_f32`
#[doc(alias("llvm.aarch64.sve.uzpq1.nxv4f32", "llvm.aarch64.sve.uzpq1", "uzpq1", "svuzpq1_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq1_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq1.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq1.nxv4i32`, which becomes `uzpq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq1_s32`, `svuzpq1_u32`
#[doc(alias("llvm.aarch64.sve.uzpq1.nxv4i32", "llvm.aarch64.sve.uzpq1", "uzpq1", "svuzpq1_s32", "svuzpq1_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq1_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq1.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq1.nxv8f16`, which becomes `uzpq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq1_f16`
#[doc(alias("llvm.aarch64.sve.uzpq1.nxv8f16", "llvm.aarch64.sve.uzpq1", "uzpq1", "svuzpq1_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq1_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq1.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq1.nxv8i16`, which becomes `uzpq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq1_s16`, `svuzpq1_u16`
#[doc(alias("llvm.aarch64.sve.uzpq1.nxv8i16", "llvm.aarch64.sve.uzpq1", "uzpq1", "svuzpq1_s16", "svuzpq1_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq1_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq1.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq2.nxv16i8`, which becomes `uzpq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq2_mf8`, `svuzpq2_s8`, `svuzpq2_u8`
#[doc(alias("llvm.aarch64.sve.uzpq2.nxv16i8", "llvm.aarch64.sve.uzpq2", "uzpq2", "svuzpq2_mf8", "svuzpq2_s8", "svuzpq2_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq2_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq2.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq2.nxv2f64`, which becomes `uzpq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq2_f64`
#[doc(alias("llvm.aarch64.sve.uzpq2.nxv2f64", "llvm.aarch64.sve.uzpq2", "uzpq2", "svuzpq2_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq2_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq2.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq2.nxv2i64`, which becomes `uzpq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq2_s64`, `svuzpq2_u64`
#[doc(alias("llvm.aarch64.sve.uzpq2.nxv2i64", "llvm.aarch64.sve.uzpq2", "uzpq2", "svuzpq2_s64", "svuzpq2_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq2_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq2.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq2.nxv4f32`, which becomes `uzpq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq2_f32`
#[doc(alias("llvm.aarch64.sve.uzpq2.nxv4f32", "llvm.aarch64.sve.uzpq2", "uzpq2", "svuzpq2_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq2_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq2.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq2.nxv4i32`, which becomes `uzpq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq2_s32`, `svuzpq2_u32`
#[doc(alias("llvm.aarch64.sve.uzpq2.nxv4i32", "llvm.aarch64.sve.uzpq2", "uzpq2", "svuzpq2_s32", "svuzpq2_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq2_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq2.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq2.nxv8f16`, which becomes `uzpq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq2_f16`
#[doc(alias("llvm.aarch64.sve.uzpq2.nxv8f16", "llvm.aarch64.sve.uzpq2", "uzpq2", "svuzpq2_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq2_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq2.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.uzpq2.nxv8i16`, which becomes `uzpq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svuzpq2_s16`, `svuzpq2_u16`
#[doc(alias("llvm.aarch64.sve.uzpq2.nxv8i16", "llvm.aarch64.sve.uzpq2", "uzpq2", "svuzpq2_s16", "svuzpq2_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_uzpq2_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.uzpq2.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1.b16`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip1_b16`
#[doc(alias("llvm.aarch64.sve.zip1.b16", "zip1", "svzip1_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip1_b16(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip1.b16", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1.b32`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip1_b32`
#[doc(alias("llvm.aarch64.sve.zip1.b32", "zip1", "svzip1_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip1_b32(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip1.b32", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1.b64`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip1_b64`
#[doc(alias("llvm.aarch64.sve.zip1.b64", "zip1", "svzip1_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip1_b64(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip1.b64", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1.nxv16i1`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip1_b8`
#[doc(alias("llvm.aarch64.sve.zip1.nxv16i1", "llvm.aarch64.sve.zip1", "zip1", "svzip1_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip1_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip1.nxv16i1", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1.nxv16i8`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip1_s8`, `svzip1_u8`
#[doc(alias("llvm.aarch64.sve.zip1.nxv16i8", "llvm.aarch64.sve.zip1", "zip1", "svzip1_s8", "svzip1_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip1_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip1.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1.nxv2f64`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip1_f64`
#[doc(alias("llvm.aarch64.sve.zip1.nxv2f64", "llvm.aarch64.sve.zip1", "zip1", "svzip1_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip1_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip1.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1.nxv2i64`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip1_s64`, `svzip1_u64`
#[doc(alias("llvm.aarch64.sve.zip1.nxv2i64", "llvm.aarch64.sve.zip1", "zip1", "svzip1_s64", "svzip1_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip1_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip1.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1.nxv4f32`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip1_f32`
#[doc(alias("llvm.aarch64.sve.zip1.nxv4f32", "llvm.aarch64.sve.zip1", "zip1", "svzip1_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip1_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip1.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1.nxv4i32`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip1_s32`, `svzip1_u32`
#[doc(alias("llvm.aarch64.sve.zip1.nxv4i32", "llvm.aarch64.sve.zip1", "zip1", "svzip1_s32", "svzip1_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip1_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip1.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1.nxv8f16`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip1_f16`
#[doc(alias("llvm.aarch64.sve.zip1.nxv8f16", "llvm.aarch64.sve.zip1", "zip1", "svzip1_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip1_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip1.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1.nxv8i16`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip1_s16`, `svzip1_u16`
#[doc(alias("llvm.aarch64.sve.zip1.nxv8i16", "llvm.aarch64.sve.zip1", "zip1", "svzip1_s16", "svzip1_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip1_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip1.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1q.nxv16i8`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip1q_s8`, `svzip1q_u8`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip1q.nxv16i8", "llvm.aarch64.sve.zip1q", "zip1", "svzip1q_s8", "svzip1q_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip1q_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip1q.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1q.nxv2f64`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip1q_f64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip1q.nxv2f64", "llvm.aarch64.sve.zip1q", "zip1", "svzip1q_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip1q_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip1q.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1q.nxv2i64`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip1q_s64`, `svzip1q_u64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip1q.nxv2i64", "llvm.aarch64.sve.zip1q", "zip1", "svzip1q_s64", "svzip1q_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip1q_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip1q.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1q.nxv4f32`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip1q_f32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip1q.nxv4f32", "llvm.aarch64.sve.zip1q", "zip1", "svzip1q_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip1q_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip1q.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1q.nxv4i32`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip1q_s32`, `svzip1q_u32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip1q.nxv4i32", "llvm.aarch64.sve.zip1q", "zip1", "svzip1q_s32", "svzip1q_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip1q_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip1q.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1q.nxv8f16`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip1q_f16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip1q.nxv8f16", "llvm.aarch64.sve.zip1q", "zip1", "svzip1q_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip1q_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip1q.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip1q.nxv8i16`, which becomes `zip1`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip1q_s16`, `svzip1q_u16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip1q.nxv8i16", "llvm.aarch64.sve.zip1q", "zip1", "svzip1q_s16", "svzip1q_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip1q_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip1q.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2.b16`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip2_b16`
#[doc(alias("llvm.aarch64.sve.zip2.b16", "zip2", "svzip2_b16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip2_b16(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip2.b16", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2.b32`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip2_b32`
#[doc(alias("llvm.aarch64.sve.zip2.b32", "zip2", "svzip2_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip2_b32(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip2.b32", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2.b64`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip2_b64`
#[doc(alias("llvm.aarch64.sve.zip2.b64", "zip2", "svzip2_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip2_b64(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip2.b64", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2.nxv16i1`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip2_b8`
#[doc(alias("llvm.aarch64.sve.zip2.nxv16i1", "llvm.aarch64.sve.zip2", "zip2", "svzip2_b8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip2_nxv16i1(a0: nxv16i1, a1: nxv16i1) -> nxv16i1 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip2.nxv16i1", fn(nxv16i1, nxv16i1) -> nxv16i1);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2.nxv16i8`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip2_s8`, `svzip2_u8`
#[doc(alias("llvm.aarch64.sve.zip2.nxv16i8", "llvm.aarch64.sve.zip2", "zip2", "svzip2_s8", "svzip2_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip2_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip2.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2.nxv2f64`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip2_f64`
#[doc(alias("llvm.aarch64.sve.zip2.nxv2f64", "llvm.aarch64.sve.zip2", "zip2", "svzip2_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip2_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip2.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2.nxv2i64`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip2_s64`, `svzip2_u64`
#[doc(alias("llvm.aarch64.sve.zip2.nxv2i64", "llvm.aarch64.sve.zip2", "zip2", "svzip2_s64", "svzip2_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip2_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip2.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2.nxv4f32`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip2_f32`
#[doc(alias("llvm.aarch64.sve.zip2.nxv4f32", "llvm.aarch64.sve.zip2", "zip2", "svzip2_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip2_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip2.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2.nxv4i32`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip2_s32`, `svzip2_u32`
#[doc(alias("llvm.aarch64.sve.zip2.nxv4i32", "llvm.aarch64.sve.zip2", "zip2", "svzip2_s32", "svzip2_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip2_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip2.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2.nxv8f16`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip2_f16`
#[doc(alias("llvm.aarch64.sve.zip2.nxv8f16", "llvm.aarch64.sve.zip2", "zip2", "svzip2_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip2_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip2.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2.nxv8i16`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `sve`
/// - In C: `svzip2_s16`, `svzip2_u16`
#[doc(alias("llvm.aarch64.sve.zip2.nxv8i16", "llvm.aarch64.sve.zip2", "zip2", "svzip2_s16", "svzip2_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve")]
pub fn sve_zip2_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zip2.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2q.nxv16i8`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip2q_s8`, `svzip2q_u8`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip2q.nxv16i8", "llvm.aarch64.sve.zip2q", "zip2", "svzip2q_s8", "svzip2q_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip2q_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip2q.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2q.nxv2f64`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip2q_f64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip2q.nxv2f64", "llvm.aarch64.sve.zip2q", "zip2", "svzip2q_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip2q_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip2q.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2q.nxv2i64`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip2q_s64`, `svzip2q_u64`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip2q.nxv2i64", "llvm.aarch64.sve.zip2q", "zip2", "svzip2q_s64", "svzip2q_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip2q_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip2q.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2q.nxv4f32`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip2q_f32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip2q.nxv4f32", "llvm.aarch64.sve.zip2q", "zip2", "svzip2q_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip2q_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip2q.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2q.nxv4i32`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip2q_s32`, `svzip2q_u32`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip2q.nxv4i32", "llvm.aarch64.sve.zip2q", "zip2", "svzip2q_s32", "svzip2q_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip2q_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip2q.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2q.nxv8f16`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip2q_f16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip2q.nxv8f16", "llvm.aarch64.sve.zip2q", "zip2", "svzip2q_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip2q_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip2q.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zip2q.nxv8i16`, which becomes `zip2`. Needs `nightly`.
///
/// - Features: `f64mm`
/// - In C: `svzip2q_s16`, `svzip2q_u16`
/// - Note: It is an illegal instruction unless vectors have at least 256 bits, which `sve_cntb` tells.
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.aarch64.sve.zip2q.nxv8i16", "llvm.aarch64.sve.zip2q", "zip2", "svzip2q_s16", "svzip2q_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "f64mm")]
pub unsafe fn sve_zip2q_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.aarch64.sve.zip2q.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq1.nxv16i8`, which becomes `zipq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq1_mf8`, `svzipq1_s8`, `svzipq1_u8`
#[doc(alias("llvm.aarch64.sve.zipq1.nxv16i8", "llvm.aarch64.sve.zipq1", "zipq1", "svzipq1_mf8", "svzipq1_s8", "svzipq1_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq1_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq1.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq1.nxv2f64`, which becomes `zipq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq1_f64`
#[doc(alias("llvm.aarch64.sve.zipq1.nxv2f64", "llvm.aarch64.sve.zipq1", "zipq1", "svzipq1_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq1_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq1.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq1.nxv2i64`, which becomes `zipq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq1_s64`, `svzipq1_u64`
#[doc(alias("llvm.aarch64.sve.zipq1.nxv2i64", "llvm.aarch64.sve.zipq1", "zipq1", "svzipq1_s64", "svzipq1_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq1_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq1.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq1.nxv4f32`, which becomes `zipq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq1_f32`
#[doc(alias("llvm.aarch64.sve.zipq1.nxv4f32", "llvm.aarch64.sve.zipq1", "zipq1", "svzipq1_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq1_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq1.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq1.nxv4i32`, which becomes `zipq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq1_s32`, `svzipq1_u32`
#[doc(alias("llvm.aarch64.sve.zipq1.nxv4i32", "llvm.aarch64.sve.zipq1", "zipq1", "svzipq1_s32", "svzipq1_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq1_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq1.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq1.nxv8f16`, which becomes `zipq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq1_f16`
#[doc(alias("llvm.aarch64.sve.zipq1.nxv8f16", "llvm.aarch64.sve.zipq1", "zipq1", "svzipq1_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq1_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq1.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq1.nxv8i16`, which becomes `zipq1`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq1_s16`, `svzipq1_u16`
#[doc(alias("llvm.aarch64.sve.zipq1.nxv8i16", "llvm.aarch64.sve.zipq1", "zipq1", "svzipq1_s16", "svzipq1_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq1_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq1.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq2.nxv16i8`, which becomes `zipq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq2_mf8`, `svzipq2_s8`, `svzipq2_u8`
#[doc(alias("llvm.aarch64.sve.zipq2.nxv16i8", "llvm.aarch64.sve.zipq2", "zipq2", "svzipq2_mf8", "svzipq2_s8", "svzipq2_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq2_nxv16i8(a0: nxv16i8, a1: nxv16i8) -> nxv16i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq2.nxv16i8", fn(nxv16i8, nxv16i8) -> nxv16i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq2.nxv2f64`, which becomes `zipq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq2_f64`
#[doc(alias("llvm.aarch64.sve.zipq2.nxv2f64", "llvm.aarch64.sve.zipq2", "zipq2", "svzipq2_f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq2_nxv2f64(a0: nxv2f64, a1: nxv2f64) -> nxv2f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq2.nxv2f64", fn(nxv2f64, nxv2f64) -> nxv2f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq2.nxv2i64`, which becomes `zipq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq2_s64`, `svzipq2_u64`
#[doc(alias("llvm.aarch64.sve.zipq2.nxv2i64", "llvm.aarch64.sve.zipq2", "zipq2", "svzipq2_s64", "svzipq2_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq2_nxv2i64(a0: nxv2i64, a1: nxv2i64) -> nxv2i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq2.nxv2i64", fn(nxv2i64, nxv2i64) -> nxv2i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq2.nxv4f32`, which becomes `zipq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq2_f32`
#[doc(alias("llvm.aarch64.sve.zipq2.nxv4f32", "llvm.aarch64.sve.zipq2", "zipq2", "svzipq2_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq2_nxv4f32(a0: nxv4f32, a1: nxv4f32) -> nxv4f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq2.nxv4f32", fn(nxv4f32, nxv4f32) -> nxv4f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq2.nxv4i32`, which becomes `zipq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq2_s32`, `svzipq2_u32`
#[doc(alias("llvm.aarch64.sve.zipq2.nxv4i32", "llvm.aarch64.sve.zipq2", "zipq2", "svzipq2_s32", "svzipq2_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq2_nxv4i32(a0: nxv4i32, a1: nxv4i32) -> nxv4i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq2.nxv4i32", fn(nxv4i32, nxv4i32) -> nxv4i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq2.nxv8f16`, which becomes `zipq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq2_f16`
#[doc(alias("llvm.aarch64.sve.zipq2.nxv8f16", "llvm.aarch64.sve.zipq2", "zipq2", "svzipq2_f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq2_nxv8f16(a0: nxv8f16, a1: nxv8f16) -> nxv8f16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq2.nxv8f16", fn(nxv8f16, nxv8f16) -> nxv8f16);
        intrinsic(a0, a1)
    }
}

/// `llvm.aarch64.sve.zipq2.nxv8i16`, which becomes `zipq2`. Needs `nightly`.
///
/// - Features: `sve2p1`
/// - In C: `svzipq2_s16`, `svzipq2_u16`
#[doc(alias("llvm.aarch64.sve.zipq2.nxv8i16", "llvm.aarch64.sve.zipq2", "zipq2", "svzipq2_s16", "svzipq2_u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "sve2p1")]
pub fn sve_zipq2_nxv8i16(a0: nxv8i16, a1: nxv8i16) -> nxv8i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.aarch64.sve.zipq2.nxv8i16", fn(nxv8i16, nxv8i16) -> nxv8i16);
        intrinsic(a0, a1)
    }
}
