// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.s390.vaccb`, which becomes `vaccb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vaccb`
#[doc(alias("llvm.s390.vaccb", "__builtin_s390_vaccb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vaccb(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vaccb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vacccq`, which becomes `vacccq`. Needs `nightly`.
///
/// - Features: `vector`
/// - In `core::arch`: `vec_addec_u128`
/// - In C: `__builtin_s390_vacccq`
#[doc(alias("llvm.s390.vacccq", "vec_addec_u128", "__builtin_s390_vacccq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vacccq(a0: i128, a1: i128, a2: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vacccq", fn(i128, i128, i128) -> i128);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.s390.vaccf`, which becomes `vaccf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vaccf`
#[doc(alias("llvm.s390.vaccf", "__builtin_s390_vaccf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vaccf(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vaccf", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vaccg`, which becomes `vaccg`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vaccg`
#[doc(alias("llvm.s390.vaccg", "__builtin_s390_vaccg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vaccg(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vaccg", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vacch`, which becomes `vacch`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vacch`
#[doc(alias("llvm.s390.vacch", "__builtin_s390_vacch"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vacch(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vacch", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vaccq`, which becomes `vaccq`. Needs `nightly`.
///
/// - Features: `vector`
/// - In `core::arch`: `vec_addc_u128`
/// - In C: `__builtin_s390_vaccq`
#[doc(alias("llvm.s390.vaccq", "vec_addc_u128", "__builtin_s390_vaccq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vaccq(a0: i128, a1: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vaccq", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.s390.vacq`, which becomes `vacq`. Needs `nightly`.
///
/// - Features: `vector`
/// - In `core::arch`: `vec_adde_u128`
/// - In C: `__builtin_s390_vacq`
#[doc(alias("llvm.s390.vacq", "vec_adde_u128", "__builtin_s390_vacq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vacq(a0: i128, a1: i128, a2: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vacq", fn(i128, i128, i128) -> i128);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.s390.vaq`, which becomes `vaq`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vaq`
#[doc(alias("llvm.s390.vaq", "__builtin_s390_vaq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vaq(a0: i128, a1: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vaq", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.s390.vavgb`, which becomes `vavgb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vavgb`
#[doc(alias("llvm.s390.vavgb", "__builtin_s390_vavgb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vavgb(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vavgb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vavgf`, which becomes `vavgf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vavgf`
#[doc(alias("llvm.s390.vavgf", "__builtin_s390_vavgf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vavgf(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vavgf", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vavgg`, which becomes `vavgg`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vavgg`
#[doc(alias("llvm.s390.vavgg", "__builtin_s390_vavgg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vavgg(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vavgg", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vavgh`, which becomes `vavgh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vavgh`
#[doc(alias("llvm.s390.vavgh", "__builtin_s390_vavgh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vavgh(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vavgh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vavglb`, which becomes `vavglb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vavglb`
#[doc(alias("llvm.s390.vavglb", "__builtin_s390_vavglb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vavglb(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vavglb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vavglf`, which becomes `vavglf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vavglf`
#[doc(alias("llvm.s390.vavglf", "__builtin_s390_vavglf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vavglf(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vavglf", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vavglg`, which becomes `vavglg`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vavglg`
#[doc(alias("llvm.s390.vavglg", "__builtin_s390_vavglg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vavglg(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vavglg", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vavglh`, which becomes `vavglh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vavglh`
#[doc(alias("llvm.s390.vavglh", "__builtin_s390_vavglh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vavglh(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vavglh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vavglq`, which becomes `vavglq`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vavglq`
#[doc(alias("llvm.s390.vavglq", "__builtin_s390_vavglq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vavglq(a0: i128, a1: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vavglq", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.s390.vavgq`, which becomes `vavgq`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vavgq`
#[doc(alias("llvm.s390.vavgq", "__builtin_s390_vavgq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vavgq(a0: i128, a1: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vavgq", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.s390.vbperm`, which becomes `vbperm`. Needs `nightly`.
///
/// - Features: `vector-enhancements-1`
/// - In `core::arch`: `vec_bperm_u128`
/// - In C: `__builtin_s390_vbperm`
#[doc(alias("llvm.s390.vbperm", "vec_bperm_u128", "__builtin_s390_vbperm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-1")]
pub fn vbperm(a0: i8x16, a1: i8x16) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vbperm", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vceqbs`, which becomes `vceqbs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vceqbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vceqbs(a0: i8x16, a1: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vceqbs", fn(Simd<i8, 16>, Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vceqfs`, which becomes `vceqfs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vceqfs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vceqfs(a0: i32x4, a1: i32x4) -> (i32x4, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vceqfs", fn(Simd<i32, 4>, Simd<i32, 4>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vceqgs`, which becomes `vceqgs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vceqgs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vceqgs(a0: i64x2, a1: i64x2) -> (i64x2, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, i32);
        link!("llvm.s390.vceqgs", fn(Simd<i64, 2>, Simd<i64, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vceqhs`, which becomes `vceqhs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vceqhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vceqhs(a0: i16x8, a1: i16x8) -> (i16x8, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vceqhs", fn(Simd<i16, 8>, Simd<i16, 8>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vceqqs`, which becomes `vceqqs`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
#[doc(alias("llvm.s390.vceqqs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vceqqs(a0: i128, a1: i128) -> (i128, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i128, i32);
        link!("llvm.s390.vceqqs", fn(i128, i128) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.s390.vcfn`, which becomes `vcfn`. Needs `nightly`.
///
/// - `IMM1`: 0
/// - Features: `nnp-assist`
/// - In `core::arch`: `vec_convert_to_fp16`
/// - In C: `__builtin_s390_vcfn`
#[doc(alias("llvm.s390.vcfn", "vec_convert_to_fp16", "__builtin_s390_vcfn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "nnp-assist")]
pub fn vcfn<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 == 0, "s390::vcfn: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vcfn", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.s390.vchbs`, which becomes `vchbs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vchbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vchbs(a0: i8x16, a1: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vchbs", fn(Simd<i8, 16>, Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vchfs`, which becomes `vchfs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vchfs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vchfs(a0: i32x4, a1: i32x4) -> (i32x4, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vchfs", fn(Simd<i32, 4>, Simd<i32, 4>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vchgs`, which becomes `vchgs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vchgs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vchgs(a0: i64x2, a1: i64x2) -> (i64x2, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, i32);
        link!("llvm.s390.vchgs", fn(Simd<i64, 2>, Simd<i64, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vchhs`, which becomes `vchhs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vchhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vchhs(a0: i16x8, a1: i16x8) -> (i16x8, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vchhs", fn(Simd<i16, 8>, Simd<i16, 8>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vchlbs`, which becomes `vchlbs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vchlbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vchlbs(a0: i8x16, a1: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vchlbs", fn(Simd<i8, 16>, Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vchlfs`, which becomes `vchlfs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vchlfs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vchlfs(a0: i32x4, a1: i32x4) -> (i32x4, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vchlfs", fn(Simd<i32, 4>, Simd<i32, 4>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vchlgs`, which becomes `vchlgs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vchlgs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vchlgs(a0: i64x2, a1: i64x2) -> (i64x2, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, i32);
        link!("llvm.s390.vchlgs", fn(Simd<i64, 2>, Simd<i64, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vchlhs`, which becomes `vchlhs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vchlhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vchlhs(a0: i16x8, a1: i16x8) -> (i16x8, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vchlhs", fn(Simd<i16, 8>, Simd<i16, 8>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vchlqs`, which becomes `vchlqs`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
#[doc(alias("llvm.s390.vchlqs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vchlqs(a0: i128, a1: i128) -> (i128, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i128, i32);
        link!("llvm.s390.vchlqs", fn(i128, i128) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.s390.vchqs`, which becomes `vchqs`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
#[doc(alias("llvm.s390.vchqs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vchqs(a0: i128, a1: i128) -> (i128, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(i128, i32);
        link!("llvm.s390.vchqs", fn(i128, i128) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.s390.vcksm`, which becomes `vcksm`. Needs `nightly`.
///
/// - Features: `vector`
/// - In `core::arch`: `vec_checksum`
/// - In C: `__builtin_s390_vcksm`
#[doc(alias("llvm.s390.vcksm", "vec_checksum", "__builtin_s390_vcksm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vcksm(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vcksm", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vclfnhs`, which becomes `vclfnh`. Needs `nightly`.
///
/// - `IMM1`: 0
/// - Features: `nnp-assist`
/// - In `core::arch`: `vec_extend_to_fp32_hi`
/// - In C: `__builtin_s390_vclfnhs`
#[doc(alias("llvm.s390.vclfnhs", "vclfnh", "vec_extend_to_fp32_hi", "__builtin_s390_vclfnhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "nnp-assist")]
pub fn vclfnhs<const IMM1: i32>(a0: i16x8) -> f32x4 {
    const { check(IMM1 == 0, "s390::vclfnhs: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vclfnhs", fn(Simd<i16, 8>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.s390.vclfnls`, which becomes `vclfnl`. Needs `nightly`.
///
/// - `IMM1`: 0
/// - Features: `nnp-assist`
/// - In `core::arch`: `vec_extend_to_fp32_lo`
/// - In C: `__builtin_s390_vclfnls`
#[doc(alias("llvm.s390.vclfnls", "vclfnl", "vec_extend_to_fp32_lo", "__builtin_s390_vclfnls"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "nnp-assist")]
pub fn vclfnls<const IMM1: i32>(a0: i16x8) -> f32x4 {
    const { check(IMM1 == 0, "s390::vclfnls: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vclfnls", fn(Simd<i16, 8>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.s390.vcnf`, which becomes `vcnf`. Needs `nightly`.
///
/// - `IMM1`: 0
/// - Features: `nnp-assist`
/// - In `core::arch`: `vec_convert_from_fp16`
/// - In C: `__builtin_s390_vcnf`
#[doc(alias("llvm.s390.vcnf", "vec_convert_from_fp16", "__builtin_s390_vcnf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "nnp-assist")]
pub fn vcnf<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 == 0, "s390::vcnf: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vcnf", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.s390.vcrnfs`, which becomes `vcrnf`. Needs `nightly`.
///
/// - `IMM2`: 0
/// - Features: `nnp-assist`
/// - In `core::arch`: `vec_round_from_fp32`
/// - In C: `__builtin_s390_vcrnfs`
#[doc(alias("llvm.s390.vcrnfs", "vcrnf", "vec_round_from_fp32", "__builtin_s390_vcrnfs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "nnp-assist")]
pub fn vcrnfs<const IMM2: i32>(a0: f32x4, a1: f32x4) -> i16x8 {
    const { check(IMM2 == 0, "s390::vcrnfs: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vcrnfs", fn(Simd<f32, 4>, Simd<f32, 4>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.verimb`, which becomes `verimb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 255
/// - Features: `vector`
/// - In C: `__builtin_s390_verimb`
#[doc(alias("llvm.s390.verimb", "__builtin_s390_verimb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn verimb<const IMM3: i32>(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "s390::verimb: IMM3 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.verimb", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.s390.verimf`, which becomes `verimf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 255
/// - Features: `vector`
/// - In C: `__builtin_s390_verimf`
#[doc(alias("llvm.s390.verimf", "__builtin_s390_verimf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn verimf<const IMM3: i32>(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "s390::verimf: IMM3 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.verimf", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.s390.verimg`, which becomes `verimg`. Needs `nightly`.
///
/// - `IMM3`: 0 to 255
/// - Features: `vector`
/// - In C: `__builtin_s390_verimg`
#[doc(alias("llvm.s390.verimg", "__builtin_s390_verimg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn verimg<const IMM3: i32>(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "s390::verimg: IMM3 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.verimg", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.s390.verimh`, which becomes `verimh`. Needs `nightly`.
///
/// - `IMM3`: 0 to 255
/// - Features: `vector`
/// - In C: `__builtin_s390_verimh`
#[doc(alias("llvm.s390.verimh", "__builtin_s390_verimh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn verimh<const IMM3: i32>(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "s390::verimh: IMM3 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.verimh", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.s390.veval`, which becomes `veval`. Needs `nightly`.
///
/// - `IMM3`: 0 to 255
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_veval`
#[doc(alias("llvm.s390.veval", "__builtin_s390_veval"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn veval<const IMM3: i32>(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM3 >= 0 && IMM3 <= 255, "s390::veval: IMM3 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.veval", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.s390.vfaeb`, which becomes `vfaeb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 14 in steps of 2
/// - Features: `vector`
/// - In C: `__builtin_s390_vfaeb`
#[doc(alias("llvm.s390.vfaeb", "__builtin_s390_vfaeb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfaeb<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 14 && IMM2.rem_euclid(2) == 0, "s390::vfaeb: IMM2 must be 0 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfaeb", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vfaebs`, which becomes `vfaebs`. Needs `nightly`.
///
/// - `IMM2`: 0 to 14 in steps of 2
/// - Features: `vector`
#[doc(alias("llvm.s390.vfaebs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfaebs<const IMM2: i32>(a0: i8x16, a1: i8x16) -> (i8x16, i32) {
    const { check(IMM2 >= 0 && IMM2 <= 14 && IMM2.rem_euclid(2) == 0, "s390::vfaebs: IMM2 must be 0 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vfaebs", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfaef`, which becomes `vfaef`. Needs `nightly`.
///
/// - `IMM2`: 0 to 14 in steps of 2
/// - Features: `vector`
/// - In C: `__builtin_s390_vfaef`
#[doc(alias("llvm.s390.vfaef", "__builtin_s390_vfaef"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfaef<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 14 && IMM2.rem_euclid(2) == 0, "s390::vfaef: IMM2 must be 0 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfaef", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vfaefs`, which becomes `vfaefs`. Needs `nightly`.
///
/// - `IMM2`: 0 to 14 in steps of 2
/// - Features: `vector`
#[doc(alias("llvm.s390.vfaefs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfaefs<const IMM2: i32>(a0: i32x4, a1: i32x4) -> (i32x4, i32) {
    const { check(IMM2 >= 0 && IMM2 <= 14 && IMM2.rem_euclid(2) == 0, "s390::vfaefs: IMM2 must be 0 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vfaefs", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfaeh`, which becomes `vfaeh`. Needs `nightly`.
///
/// - `IMM2`: 0 to 14 in steps of 2
/// - Features: `vector`
/// - In C: `__builtin_s390_vfaeh`
#[doc(alias("llvm.s390.vfaeh", "__builtin_s390_vfaeh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfaeh<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 14 && IMM2.rem_euclid(2) == 0, "s390::vfaeh: IMM2 must be 0 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfaeh", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vfaehs`, which becomes `vfaehs`. Needs `nightly`.
///
/// - `IMM2`: 0 to 14 in steps of 2
/// - Features: `vector`
#[doc(alias("llvm.s390.vfaehs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfaehs<const IMM2: i32>(a0: i16x8, a1: i16x8) -> (i16x8, i32) {
    const { check(IMM2 >= 0 && IMM2 <= 14 && IMM2.rem_euclid(2) == 0, "s390::vfaehs: IMM2 must be 0 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vfaehs", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfaezb`, which becomes `vfaezb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 12 in steps of 4
/// - Features: `vector`
/// - In C: `__builtin_s390_vfaezb`
#[doc(alias("llvm.s390.vfaezb", "__builtin_s390_vfaezb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfaezb<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 12 && IMM2.rem_euclid(4) == 0, "s390::vfaezb: IMM2 must be 0 to 12 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfaezb", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vfaezbs`, which becomes `vfaezbs`. Needs `nightly`.
///
/// - `IMM2`: 0 to 12 in steps of 4
/// - Features: `vector`
#[doc(alias("llvm.s390.vfaezbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfaezbs<const IMM2: i32>(a0: i8x16, a1: i8x16) -> (i8x16, i32) {
    const { check(IMM2 >= 0 && IMM2 <= 12 && IMM2.rem_euclid(4) == 0, "s390::vfaezbs: IMM2 must be 0 to 12 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vfaezbs", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfaezf`, which becomes `vfaezf`. Needs `nightly`.
///
/// - `IMM2`: 0 to 12 in steps of 4
/// - Features: `vector`
/// - In C: `__builtin_s390_vfaezf`
#[doc(alias("llvm.s390.vfaezf", "__builtin_s390_vfaezf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfaezf<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 12 && IMM2.rem_euclid(4) == 0, "s390::vfaezf: IMM2 must be 0 to 12 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfaezf", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vfaezfs`, which becomes `vfaezfs`. Needs `nightly`.
///
/// - `IMM2`: 0 to 12 in steps of 4
/// - Features: `vector`
#[doc(alias("llvm.s390.vfaezfs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfaezfs<const IMM2: i32>(a0: i32x4, a1: i32x4) -> (i32x4, i32) {
    const { check(IMM2 >= 0 && IMM2 <= 12 && IMM2.rem_euclid(4) == 0, "s390::vfaezfs: IMM2 must be 0 to 12 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vfaezfs", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfaezh`, which becomes `vfaezh`. Needs `nightly`.
///
/// - `IMM2`: 0 to 12 in steps of 4
/// - Features: `vector`
/// - In C: `__builtin_s390_vfaezh`
#[doc(alias("llvm.s390.vfaezh", "__builtin_s390_vfaezh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfaezh<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 12 && IMM2.rem_euclid(4) == 0, "s390::vfaezh: IMM2 must be 0 to 12 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfaezh", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vfaezhs`, which becomes `vfaezhs`. Needs `nightly`.
///
/// - `IMM2`: 0 to 12 in steps of 4
/// - Features: `vector`
#[doc(alias("llvm.s390.vfaezhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfaezhs<const IMM2: i32>(a0: i16x8, a1: i16x8) -> (i16x8, i32) {
    const { check(IMM2 >= 0 && IMM2 <= 12 && IMM2.rem_euclid(4) == 0, "s390::vfaezhs: IMM2 must be 0 to 12 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vfaezhs", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), IMM2);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfcedbs`, which becomes `vfcedbs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfcedbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfcedbs(a0: f64x2, a1: f64x2) -> (i64x2, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, i32);
        link!("llvm.s390.vfcedbs", fn(Simd<f64, 2>, Simd<f64, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfcesbs`, which becomes `vfcesbs`. Needs `nightly`.
///
/// - Features: `vector-enhancements-1`
#[doc(alias("llvm.s390.vfcesbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-1")]
pub fn vfcesbs(a0: f32x4, a1: f32x4) -> (i32x4, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vfcesbs", fn(Simd<f32, 4>, Simd<f32, 4>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfchdbs`, which becomes `vfchdbs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfchdbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfchdbs(a0: f64x2, a1: f64x2) -> (i64x2, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, i32);
        link!("llvm.s390.vfchdbs", fn(Simd<f64, 2>, Simd<f64, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfchedbs`, which becomes `vfchedbs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfchedbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfchedbs(a0: f64x2, a1: f64x2) -> (i64x2, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, i32);
        link!("llvm.s390.vfchedbs", fn(Simd<f64, 2>, Simd<f64, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfchesbs`, which becomes `vfchesbs`. Needs `nightly`.
///
/// - Features: `vector-enhancements-1`
#[doc(alias("llvm.s390.vfchesbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-1")]
pub fn vfchesbs(a0: f32x4, a1: f32x4) -> (i32x4, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vfchesbs", fn(Simd<f32, 4>, Simd<f32, 4>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfchsbs`, which becomes `vfchsbs`. Needs `nightly`.
///
/// - Features: `vector-enhancements-1`
#[doc(alias("llvm.s390.vfchsbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-1")]
pub fn vfchsbs(a0: f32x4, a1: f32x4) -> (i32x4, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vfchsbs", fn(Simd<f32, 4>, Simd<f32, 4>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfeeb`, which becomes `vfeeb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vfeeb`
#[doc(alias("llvm.s390.vfeeb", "__builtin_s390_vfeeb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeeb(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfeeb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vfeebs`, which becomes `vfeebs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfeebs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeebs(a0: i8x16, a1: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vfeebs", fn(Simd<i8, 16>, Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfeef`, which becomes `vfeef`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vfeef`
#[doc(alias("llvm.s390.vfeef", "__builtin_s390_vfeef"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeef(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfeef", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vfeefs`, which becomes `vfeefs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfeefs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeefs(a0: i32x4, a1: i32x4) -> (i32x4, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vfeefs", fn(Simd<i32, 4>, Simd<i32, 4>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfeeh`, which becomes `vfeeh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vfeeh`
#[doc(alias("llvm.s390.vfeeh", "__builtin_s390_vfeeh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeeh(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfeeh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vfeehs`, which becomes `vfeehs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfeehs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeehs(a0: i16x8, a1: i16x8) -> (i16x8, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vfeehs", fn(Simd<i16, 8>, Simd<i16, 8>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfeezb`, which becomes `vfeezb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vfeezb`
#[doc(alias("llvm.s390.vfeezb", "__builtin_s390_vfeezb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeezb(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfeezb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vfeezbs`, which becomes `vfeezbs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfeezbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeezbs(a0: i8x16, a1: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vfeezbs", fn(Simd<i8, 16>, Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfeezf`, which becomes `vfeezf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vfeezf`
#[doc(alias("llvm.s390.vfeezf", "__builtin_s390_vfeezf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeezf(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfeezf", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vfeezfs`, which becomes `vfeezfs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfeezfs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeezfs(a0: i32x4, a1: i32x4) -> (i32x4, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vfeezfs", fn(Simd<i32, 4>, Simd<i32, 4>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfeezh`, which becomes `vfeezh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vfeezh`
#[doc(alias("llvm.s390.vfeezh", "__builtin_s390_vfeezh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeezh(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfeezh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vfeezhs`, which becomes `vfeezhs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfeezhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeezhs(a0: i16x8, a1: i16x8) -> (i16x8, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vfeezhs", fn(Simd<i16, 8>, Simd<i16, 8>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfeneb`, which becomes `vfeneb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vfeneb`
#[doc(alias("llvm.s390.vfeneb", "__builtin_s390_vfeneb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeneb(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfeneb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vfenebs`, which becomes `vfenebs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfenebs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfenebs(a0: i8x16, a1: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vfenebs", fn(Simd<i8, 16>, Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfenef`, which becomes `vfenef`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vfenef`
#[doc(alias("llvm.s390.vfenef", "__builtin_s390_vfenef"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfenef(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfenef", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vfenefs`, which becomes `vfenefs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfenefs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfenefs(a0: i32x4, a1: i32x4) -> (i32x4, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vfenefs", fn(Simd<i32, 4>, Simd<i32, 4>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfeneh`, which becomes `vfeneh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vfeneh`
#[doc(alias("llvm.s390.vfeneh", "__builtin_s390_vfeneh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfeneh(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfeneh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vfenehs`, which becomes `vfenehs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfenehs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfenehs(a0: i16x8, a1: i16x8) -> (i16x8, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vfenehs", fn(Simd<i16, 8>, Simd<i16, 8>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfenezb`, which becomes `vfenezb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vfenezb`
#[doc(alias("llvm.s390.vfenezb", "__builtin_s390_vfenezb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfenezb(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfenezb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vfenezbs`, which becomes `vfenezbs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfenezbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfenezbs(a0: i8x16, a1: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vfenezbs", fn(Simd<i8, 16>, Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfenezf`, which becomes `vfenezf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vfenezf`
#[doc(alias("llvm.s390.vfenezf", "__builtin_s390_vfenezf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfenezf(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfenezf", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vfenezfs`, which becomes `vfenezfs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfenezfs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfenezfs(a0: i32x4, a1: i32x4) -> (i32x4, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vfenezfs", fn(Simd<i32, 4>, Simd<i32, 4>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfenezh`, which becomes `vfenezh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vfenezh`
#[doc(alias("llvm.s390.vfenezh", "__builtin_s390_vfenezh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfenezh(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfenezh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vfenezhs`, which becomes `vfenezhs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vfenezhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfenezhs(a0: i16x8, a1: i16x8) -> (i16x8, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vfenezhs", fn(Simd<i16, 8>, Simd<i16, 8>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vfidb`, which becomes `vfidb`. Needs `nightly`.
///
/// - `IMM1`: 0, 4
/// - `IMM2`: 0 to 1, 3 to 7
/// - Features: `vector`
#[doc(alias("llvm.s390.vfidb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vfidb<const IMM1: i32, const IMM2: i32>(a0: f64x2) -> f64x2 {
    const { check(IMM1 == 0 || IMM1 == 4, "s390::vfidb: IMM1 must be 0, 4") };
    const { check(IMM2 >= 0 && IMM2 <= 1 || IMM2 >= 3 && IMM2 <= 7, "s390::vfidb: IMM2 must be 0 to 1, 3 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfidb", fn(Simd<f64, 2>, i32, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2))
    }
}

/// `llvm.s390.vfisb`, which becomes `vfisb`. Needs `nightly`.
///
/// - `IMM1`: 0, 4
/// - `IMM2`: 0 to 1, 3 to 7
/// - Features: `vector-enhancements-1`
#[doc(alias("llvm.s390.vfisb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-1")]
pub fn vfisb<const IMM1: i32, const IMM2: i32>(a0: f32x4) -> f32x4 {
    const { check(IMM1 == 0 || IMM1 == 4, "s390::vfisb: IMM1 must be 0, 4") };
    const { check(IMM2 >= 0 && IMM2 <= 1 || IMM2 >= 3 && IMM2 <= 7, "s390::vfisb: IMM2 must be 0 to 1, 3 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfisb", fn(Simd<f32, 4>, i32, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, IMM2))
    }
}

/// `llvm.s390.vfmaxdb`, which becomes `vfmaxdb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 8 to 12
/// - Features: `vector-enhancements-1`
#[doc(alias("llvm.s390.vfmaxdb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-1")]
pub fn vfmaxdb<const IMM2: i32>(a0: f64x2, a1: f64x2) -> f64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 >= 8 && IMM2 <= 12, "s390::vfmaxdb: IMM2 must be 0 to 4, 8 to 12") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfmaxdb", fn(Simd<f64, 2>, Simd<f64, 2>, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vfmaxsb`, which becomes `vfmaxsb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 8 to 12
/// - Features: `vector-enhancements-1`
#[doc(alias("llvm.s390.vfmaxsb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-1")]
pub fn vfmaxsb<const IMM2: i32>(a0: f32x4, a1: f32x4) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 >= 8 && IMM2 <= 12, "s390::vfmaxsb: IMM2 must be 0 to 4, 8 to 12") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfmaxsb", fn(Simd<f32, 4>, Simd<f32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vfmindb`, which becomes `vfmindb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 8 to 12
/// - Features: `vector-enhancements-1`
#[doc(alias("llvm.s390.vfmindb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-1")]
pub fn vfmindb<const IMM2: i32>(a0: f64x2, a1: f64x2) -> f64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 >= 8 && IMM2 <= 12, "s390::vfmindb: IMM2 must be 0 to 4, 8 to 12") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfmindb", fn(Simd<f64, 2>, Simd<f64, 2>, i32) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vfminsb`, which becomes `vfminsb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 4, 8 to 12
/// - Features: `vector-enhancements-1`
#[doc(alias("llvm.s390.vfminsb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-1")]
pub fn vfminsb<const IMM2: i32>(a0: f32x4, a1: f32x4) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 4 || IMM2 >= 8 && IMM2 <= 12, "s390::vfminsb: IMM2 must be 0 to 4, 8 to 12") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vfminsb", fn(Simd<f32, 4>, Simd<f32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vftcidb`, which becomes `vftcidb`. Needs `nightly`.
///
/// - `IMM1`: 0 to 4095
/// - Features: `vector`
#[doc(alias("llvm.s390.vftcidb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vftcidb<const IMM1: i32>(a0: f64x2) -> (i64x2, i32) {
    const { check(IMM1 >= 0 && IMM1 <= 4095, "s390::vftcidb: IMM1 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, i32);
        link!("llvm.s390.vftcidb", fn(Simd<f64, 2>, i32) -> Results);
        let r = intrinsic(transmute(a0), IMM1);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vftcisb`, which becomes `vftcisb`. Needs `nightly`.
///
/// - `IMM1`: 0 to 4095
/// - Features: `vector-enhancements-1`
#[doc(alias("llvm.s390.vftcisb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-1")]
pub fn vftcisb<const IMM1: i32>(a0: f32x4) -> (i32x4, i32) {
    const { check(IMM1 >= 0 && IMM1 <= 4095, "s390::vftcisb: IMM1 must be 0 to 4095") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vftcisb", fn(Simd<f32, 4>, i32) -> Results);
        let r = intrinsic(transmute(a0), IMM1);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vgemb`, which becomes `vgemb`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vgemb`
#[doc(alias("llvm.s390.vgemb", "__builtin_s390_vgemb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vgemb(a0: i16x8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vgemb", fn(Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vgemf`, which becomes `vgemf`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vgemf`
#[doc(alias("llvm.s390.vgemf", "__builtin_s390_vgemf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vgemf(a0: i8x16) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vgemf", fn(Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vgemg`, which becomes `vgemg`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vgemg`
#[doc(alias("llvm.s390.vgemg", "__builtin_s390_vgemg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vgemg(a0: i8x16) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vgemg", fn(Simd<i8, 16>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vgemh`, which becomes `vgemh`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vgemh`
#[doc(alias("llvm.s390.vgemh", "__builtin_s390_vgemh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vgemh(a0: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vgemh", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vgemq`, which becomes `vgemq`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vgemq`
#[doc(alias("llvm.s390.vgemq", "__builtin_s390_vgemq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vgemq(a0: i8x16) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vgemq", fn(Simd<i8, 16>) -> i128);
        intrinsic(transmute(a0))
    }
}

/// `llvm.s390.vgfmab`, which becomes `vgfmab`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vgfmab`
#[doc(alias("llvm.s390.vgfmab", "__builtin_s390_vgfmab"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vgfmab(a0: i8x16, a1: i8x16, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vgfmab", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vgfmaf`, which becomes `vgfmaf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vgfmaf`
#[doc(alias("llvm.s390.vgfmaf", "__builtin_s390_vgfmaf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vgfmaf(a0: i32x4, a1: i32x4, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vgfmaf", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vgfmag`, which becomes `vgfmag`. Needs `nightly`.
///
/// - Features: `vector`
/// - In `core::arch`: `vec_gfmsum_accum_128`
/// - In C: `__builtin_s390_vgfmag`
#[doc(alias("llvm.s390.vgfmag", "vec_gfmsum_accum_128", "__builtin_s390_vgfmag"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vgfmag(a0: i64x2, a1: i64x2, a2: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vgfmag", fn(Simd<i64, 2>, Simd<i64, 2>, i128) -> i128);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.s390.vgfmah`, which becomes `vgfmah`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vgfmah`
#[doc(alias("llvm.s390.vgfmah", "__builtin_s390_vgfmah"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vgfmah(a0: i16x8, a1: i16x8, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vgfmah", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vgfmb`, which becomes `vgfmb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vgfmb`
#[doc(alias("llvm.s390.vgfmb", "__builtin_s390_vgfmb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vgfmb(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vgfmb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vgfmf`, which becomes `vgfmf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vgfmf`
#[doc(alias("llvm.s390.vgfmf", "__builtin_s390_vgfmf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vgfmf(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vgfmf", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vgfmg`, which becomes `vgfmg`. Needs `nightly`.
///
/// - Features: `vector`
/// - In `core::arch`: `vec_gfmsum_128`
/// - In C: `__builtin_s390_vgfmg`
#[doc(alias("llvm.s390.vgfmg", "vec_gfmsum_128", "__builtin_s390_vgfmg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vgfmg(a0: i64x2, a1: i64x2) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vgfmg", fn(Simd<i64, 2>, Simd<i64, 2>) -> i128);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.s390.vgfmh`, which becomes `vgfmh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vgfmh`
#[doc(alias("llvm.s390.vgfmh", "__builtin_s390_vgfmh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vgfmh(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vgfmh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vistrb`, which becomes `vistrb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vistrb`
#[doc(alias("llvm.s390.vistrb", "__builtin_s390_vistrb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vistrb(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vistrb", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vistrbs`, which becomes `vistrbs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vistrbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vistrbs(a0: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vistrbs", fn(Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vistrf`, which becomes `vistrf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vistrf`
#[doc(alias("llvm.s390.vistrf", "__builtin_s390_vistrf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vistrf(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vistrf", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vistrfs`, which becomes `vistrfs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vistrfs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vistrfs(a0: i32x4) -> (i32x4, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vistrfs", fn(Simd<i32, 4>) -> Results);
        let r = intrinsic(transmute(a0));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vistrh`, which becomes `vistrh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vistrh`
#[doc(alias("llvm.s390.vistrh", "__builtin_s390_vistrh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vistrh(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vistrh", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vistrhs`, which becomes `vistrhs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vistrhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vistrhs(a0: i16x8) -> (i16x8, i32) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vistrhs", fn(Simd<i16, 8>) -> Results);
        let r = intrinsic(transmute(a0));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vlbb`, which becomes `vlbb`. Needs `nightly`.
///
/// - `IMM1`: 0 to 6
/// - Features: `vector`
/// - In C: `__builtin_s390_vlbb`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.s390.vlbb", "__builtin_s390_vlbb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub unsafe fn vlbb<const IMM1: i32>(a0: *const u8) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 6, "s390::vlbb: IMM1 must be 0 to 6") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.vlbb", fn(*const u8, i32) -> Simd<i8, 16>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.s390.vll`, which becomes `vll`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vll`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.s390.vll", "__builtin_s390_vll"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub unsafe fn vll(a0: i32, a1: *const u8) -> i8x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.vll", fn(i32, *const u8) -> Simd<i8, 16>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.s390.vlrl`, which becomes `vlrlr`. Needs `nightly`.
///
/// - Features: `vector-enhancements-1`, `vector-packed-decimal`
/// - In `core::arch`: `vec_load_len_r`
/// - In C: `__builtin_s390_vlrlr`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.s390.vlrl", "vlrlr", "vec_load_len_r", "__builtin_s390_vlrlr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-1,vector-packed-decimal")]
pub unsafe fn vlrl(a0: i32, a1: *const u8) -> i8x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.vlrl", fn(i32, *const u8) -> Simd<i8, 16>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.s390.vmaeb`, which becomes `vmaeb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmaeb`
#[doc(alias("llvm.s390.vmaeb", "__builtin_s390_vmaeb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmaeb(a0: i8x16, a1: i8x16, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmaeb", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmaef`, which becomes `vmaef`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmaef`
#[doc(alias("llvm.s390.vmaef", "__builtin_s390_vmaef"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmaef(a0: i32x4, a1: i32x4, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmaef", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmaeg`, which becomes `vmaeg`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmaeg`
#[doc(alias("llvm.s390.vmaeg", "__builtin_s390_vmaeg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmaeg(a0: i64x2, a1: i64x2, a2: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmaeg", fn(Simd<i64, 2>, Simd<i64, 2>, i128) -> i128);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.s390.vmaeh`, which becomes `vmaeh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmaeh`
#[doc(alias("llvm.s390.vmaeh", "__builtin_s390_vmaeh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmaeh(a0: i16x8, a1: i16x8, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmaeh", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmahb`, which becomes `vmahb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmahb`
#[doc(alias("llvm.s390.vmahb", "__builtin_s390_vmahb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmahb(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmahb", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmahf`, which becomes `vmahf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmahf`
#[doc(alias("llvm.s390.vmahf", "__builtin_s390_vmahf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmahf(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmahf", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmahg`, which becomes `vmahg`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmahg`
#[doc(alias("llvm.s390.vmahg", "__builtin_s390_vmahg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmahg(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmahg", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmahh`, which becomes `vmahh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmahh`
#[doc(alias("llvm.s390.vmahh", "__builtin_s390_vmahh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmahh(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmahh", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmahq`, which becomes `vmahq`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmahq`
#[doc(alias("llvm.s390.vmahq", "__builtin_s390_vmahq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmahq(a0: i128, a1: i128, a2: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmahq", fn(i128, i128, i128) -> i128);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.s390.vmaleb`, which becomes `vmaleb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmaleb`
#[doc(alias("llvm.s390.vmaleb", "__builtin_s390_vmaleb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmaleb(a0: i8x16, a1: i8x16, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmaleb", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmalef`, which becomes `vmalef`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmalef`
#[doc(alias("llvm.s390.vmalef", "__builtin_s390_vmalef"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmalef(a0: i32x4, a1: i32x4, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmalef", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmaleg`, which becomes `vmaleg`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmaleg`
#[doc(alias("llvm.s390.vmaleg", "__builtin_s390_vmaleg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmaleg(a0: i64x2, a1: i64x2, a2: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmaleg", fn(Simd<i64, 2>, Simd<i64, 2>, i128) -> i128);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.s390.vmaleh`, which becomes `vmaleh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmaleh`
#[doc(alias("llvm.s390.vmaleh", "__builtin_s390_vmaleh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmaleh(a0: i16x8, a1: i16x8, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmaleh", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmalhb`, which becomes `vmalhb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmalhb`
#[doc(alias("llvm.s390.vmalhb", "__builtin_s390_vmalhb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmalhb(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmalhb", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmalhf`, which becomes `vmalhf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmalhf`
#[doc(alias("llvm.s390.vmalhf", "__builtin_s390_vmalhf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmalhf(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmalhf", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmalhg`, which becomes `vmalhg`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmalhg`
#[doc(alias("llvm.s390.vmalhg", "__builtin_s390_vmalhg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmalhg(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmalhg", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmalhh`, which becomes `vmalhh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmalhh`
#[doc(alias("llvm.s390.vmalhh", "__builtin_s390_vmalhh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmalhh(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmalhh", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmalhq`, which becomes `vmalhq`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmalhq`
#[doc(alias("llvm.s390.vmalhq", "__builtin_s390_vmalhq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmalhq(a0: i128, a1: i128, a2: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmalhq", fn(i128, i128, i128) -> i128);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.s390.vmalob`, which becomes `vmalob`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmalob`
#[doc(alias("llvm.s390.vmalob", "__builtin_s390_vmalob"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmalob(a0: i8x16, a1: i8x16, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmalob", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmalof`, which becomes `vmalof`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmalof`
#[doc(alias("llvm.s390.vmalof", "__builtin_s390_vmalof"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmalof(a0: i32x4, a1: i32x4, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmalof", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmalog`, which becomes `vmalog`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmalog`
#[doc(alias("llvm.s390.vmalog", "__builtin_s390_vmalog"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmalog(a0: i64x2, a1: i64x2, a2: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmalog", fn(Simd<i64, 2>, Simd<i64, 2>, i128) -> i128);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.s390.vmaloh`, which becomes `vmaloh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmaloh`
#[doc(alias("llvm.s390.vmaloh", "__builtin_s390_vmaloh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmaloh(a0: i16x8, a1: i16x8, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmaloh", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmaob`, which becomes `vmaob`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmaob`
#[doc(alias("llvm.s390.vmaob", "__builtin_s390_vmaob"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmaob(a0: i8x16, a1: i8x16, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmaob", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmaof`, which becomes `vmaof`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmaof`
#[doc(alias("llvm.s390.vmaof", "__builtin_s390_vmaof"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmaof(a0: i32x4, a1: i32x4, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmaof", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmaog`, which becomes `vmaog`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmaog`
#[doc(alias("llvm.s390.vmaog", "__builtin_s390_vmaog"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmaog(a0: i64x2, a1: i64x2, a2: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmaog", fn(Simd<i64, 2>, Simd<i64, 2>, i128) -> i128);
        intrinsic(transmute(a0), transmute(a1), a2)
    }
}

/// `llvm.s390.vmaoh`, which becomes `vmaoh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmaoh`
#[doc(alias("llvm.s390.vmaoh", "__builtin_s390_vmaoh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmaoh(a0: i16x8, a1: i16x8, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmaoh", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vmeb`, which becomes `vmeb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmeb`
#[doc(alias("llvm.s390.vmeb", "__builtin_s390_vmeb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmeb(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmeb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmef`, which becomes `vmef`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmef`
#[doc(alias("llvm.s390.vmef", "__builtin_s390_vmef"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmef(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmef", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmeg`, which becomes `vmeg`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmeg`
#[doc(alias("llvm.s390.vmeg", "__builtin_s390_vmeg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmeg(a0: i64x2, a1: i64x2) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmeg", fn(Simd<i64, 2>, Simd<i64, 2>) -> i128);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.s390.vmeh`, which becomes `vmeh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmeh`
#[doc(alias("llvm.s390.vmeh", "__builtin_s390_vmeh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmeh(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmeh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmhb`, which becomes `vmhb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmhb`
#[doc(alias("llvm.s390.vmhb", "__builtin_s390_vmhb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmhb(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmhb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmhf`, which becomes `vmhf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmhf`
#[doc(alias("llvm.s390.vmhf", "__builtin_s390_vmhf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmhf(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmhf", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmhg`, which becomes `vmhg`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmhg`
#[doc(alias("llvm.s390.vmhg", "__builtin_s390_vmhg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmhg(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmhg", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmhh`, which becomes `vmhh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmhh`
#[doc(alias("llvm.s390.vmhh", "__builtin_s390_vmhh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmhh(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmhh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmhq`, which becomes `vmhq`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmhq`
#[doc(alias("llvm.s390.vmhq", "__builtin_s390_vmhq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmhq(a0: i128, a1: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmhq", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.s390.vmleb`, which becomes `vmleb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmleb`
#[doc(alias("llvm.s390.vmleb", "__builtin_s390_vmleb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmleb(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmleb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmlef`, which becomes `vmlef`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmlef`
#[doc(alias("llvm.s390.vmlef", "__builtin_s390_vmlef"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmlef(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmlef", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmleg`, which becomes `vmleg`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmleg`
#[doc(alias("llvm.s390.vmleg", "__builtin_s390_vmleg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmleg(a0: i64x2, a1: i64x2) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmleg", fn(Simd<i64, 2>, Simd<i64, 2>) -> i128);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.s390.vmleh`, which becomes `vmleh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmleh`
#[doc(alias("llvm.s390.vmleh", "__builtin_s390_vmleh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmleh(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmleh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmlhb`, which becomes `vmlhb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmlhb`
#[doc(alias("llvm.s390.vmlhb", "__builtin_s390_vmlhb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmlhb(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmlhb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmlhf`, which becomes `vmlhf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmlhf`
#[doc(alias("llvm.s390.vmlhf", "__builtin_s390_vmlhf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmlhf(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmlhf", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmlhg`, which becomes `vmlhg`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmlhg`
#[doc(alias("llvm.s390.vmlhg", "__builtin_s390_vmlhg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmlhg(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmlhg", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmlhh`, which becomes `vmlhh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmlhh`
#[doc(alias("llvm.s390.vmlhh", "__builtin_s390_vmlhh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmlhh(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmlhh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmlhq`, which becomes `vmlhq`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmlhq`
#[doc(alias("llvm.s390.vmlhq", "__builtin_s390_vmlhq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmlhq(a0: i128, a1: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmlhq", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.s390.vmlob`, which becomes `vmlob`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmlob`
#[doc(alias("llvm.s390.vmlob", "__builtin_s390_vmlob"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmlob(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmlob", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmlof`, which becomes `vmlof`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmlof`
#[doc(alias("llvm.s390.vmlof", "__builtin_s390_vmlof"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmlof(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmlof", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmlog`, which becomes `vmlog`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmlog`
#[doc(alias("llvm.s390.vmlog", "__builtin_s390_vmlog"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmlog(a0: i64x2, a1: i64x2) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmlog", fn(Simd<i64, 2>, Simd<i64, 2>) -> i128);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.s390.vmloh`, which becomes `vmloh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmloh`
#[doc(alias("llvm.s390.vmloh", "__builtin_s390_vmloh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmloh(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmloh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmob`, which becomes `vmob`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmob`
#[doc(alias("llvm.s390.vmob", "__builtin_s390_vmob"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmob(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmob", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmof`, which becomes `vmof`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmof`
#[doc(alias("llvm.s390.vmof", "__builtin_s390_vmof"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmof(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmof", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmog`, which becomes `vmog`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vmog`
#[doc(alias("llvm.s390.vmog", "__builtin_s390_vmog"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vmog(a0: i64x2, a1: i64x2) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmog", fn(Simd<i64, 2>, Simd<i64, 2>) -> i128);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.s390.vmoh`, which becomes `vmoh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vmoh`
#[doc(alias("llvm.s390.vmoh", "__builtin_s390_vmoh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vmoh(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmoh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vmslg`, which becomes `vmslg`. Needs `nightly`.
///
/// - `IMM3`: 0 to 12 in steps of 4
/// - Features: `vector-enhancements-1`
/// - In `core::arch`: `vec_msum_u128`
/// - In C: `__builtin_s390_vmslg`
#[doc(alias("llvm.s390.vmslg", "vec_msum_u128", "__builtin_s390_vmslg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-1")]
pub fn vmslg<const IMM3: i32>(a0: i64x2, a1: i64x2, a2: i128) -> i128 {
    const { check(IMM3 >= 0 && IMM3 <= 12 && IMM3.rem_euclid(4) == 0, "s390::vmslg: IMM3 must be 0 to 12 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vmslg", fn(Simd<i64, 2>, Simd<i64, 2>, i128, i32) -> i128);
        intrinsic(transmute(a0), transmute(a1), a2, IMM3)
    }
}

/// `llvm.s390.vpdi`, which becomes `vpdi`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1, 4 to 5
/// - Features: `vector`
/// - In C: `__builtin_s390_vpdi`
#[doc(alias("llvm.s390.vpdi", "__builtin_s390_vpdi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vpdi<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 1 || IMM2 >= 4 && IMM2 <= 5, "s390::vpdi: IMM2 must be 0 to 1, 4 to 5") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vpdi", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vperm`, which becomes `vperm`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vperm`
#[doc(alias("llvm.s390.vperm", "__builtin_s390_vperm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vperm(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vperm", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.s390.vpklsf`, which becomes `vpklsf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vpklsf`
#[doc(alias("llvm.s390.vpklsf", "__builtin_s390_vpklsf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vpklsf(a0: i32x4, a1: i32x4) -> i16x8 {
    faults::unsaturated_pack!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vpklsf", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vpklsfs`, which becomes `vpklsfs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vpklsfs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vpklsfs(a0: i32x4, a1: i32x4) -> (i16x8, i32) {
    faults::unsaturated_pack!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vpklsfs", fn(Simd<i32, 4>, Simd<i32, 4>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vpklsg`, which becomes `vpklsg`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vpklsg`
#[doc(alias("llvm.s390.vpklsg", "__builtin_s390_vpklsg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vpklsg(a0: i64x2, a1: i64x2) -> i32x4 {
    faults::unsaturated_pack!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vpklsg", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vpklsgs`, which becomes `vpklsgs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vpklsgs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vpklsgs(a0: i64x2, a1: i64x2) -> (i32x4, i32) {
    faults::unsaturated_pack!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vpklsgs", fn(Simd<i64, 2>, Simd<i64, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vpklsh`, which becomes `vpklsh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vpklsh`
#[doc(alias("llvm.s390.vpklsh", "__builtin_s390_vpklsh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vpklsh(a0: i16x8, a1: i16x8) -> i8x16 {
    faults::unsaturated_pack!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vpklsh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vpklshs`, which becomes `vpklshs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vpklshs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vpklshs(a0: i16x8, a1: i16x8) -> (i8x16, i32) {
    faults::unsaturated_pack!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vpklshs", fn(Simd<i16, 8>, Simd<i16, 8>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vpksf`, which becomes `vpksf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vpksf`
#[doc(alias("llvm.s390.vpksf", "__builtin_s390_vpksf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vpksf(a0: i32x4, a1: i32x4) -> i16x8 {
    faults::unsaturated_pack!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vpksf", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vpksfs`, which becomes `vpksfs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vpksfs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vpksfs(a0: i32x4, a1: i32x4) -> (i16x8, i32) {
    faults::unsaturated_pack!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vpksfs", fn(Simd<i32, 4>, Simd<i32, 4>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vpksg`, which becomes `vpksg`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vpksg`
#[doc(alias("llvm.s390.vpksg", "__builtin_s390_vpksg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vpksg(a0: i64x2, a1: i64x2) -> i32x4 {
    faults::unsaturated_pack!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vpksg", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vpksgs`, which becomes `vpksgs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vpksgs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vpksgs(a0: i64x2, a1: i64x2) -> (i32x4, i32) {
    faults::unsaturated_pack!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vpksgs", fn(Simd<i64, 2>, Simd<i64, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vpksh`, which becomes `vpksh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vpksh`
#[doc(alias("llvm.s390.vpksh", "__builtin_s390_vpksh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vpksh(a0: i16x8, a1: i16x8) -> i8x16 {
    faults::unsaturated_pack!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vpksh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vpkshs`, which becomes `vpkshs`. Needs `nightly`.
///
/// - Features: `vector`
#[doc(alias("llvm.s390.vpkshs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vpkshs(a0: i16x8, a1: i16x8) -> (i8x16, i32) {
    faults::unsaturated_pack!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vpkshs", fn(Simd<i16, 8>, Simd<i16, 8>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vsbcbiq`, which becomes `vsbcbiq`. Needs `nightly`.
///
/// - Features: `vector`
/// - In `core::arch`: `vec_subec_u128`
/// - In C: `__builtin_s390_vsbcbiq`
#[doc(alias("llvm.s390.vsbcbiq", "vec_subec_u128", "__builtin_s390_vsbcbiq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vsbcbiq(a0: i128, a1: i128, a2: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsbcbiq", fn(i128, i128, i128) -> i128);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.s390.vsbiq`, which becomes `vsbiq`. Needs `nightly`.
///
/// - Features: `vector`
/// - In `core::arch`: `vec_sube_u128`
/// - In C: `__builtin_s390_vsbiq`
#[doc(alias("llvm.s390.vsbiq", "vec_sube_u128", "__builtin_s390_vsbiq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vsbiq(a0: i128, a1: i128, a2: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsbiq", fn(i128, i128, i128) -> i128);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.s390.vscbib`, which becomes `vscbib`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vscbib`
#[doc(alias("llvm.s390.vscbib", "__builtin_s390_vscbib"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vscbib(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vscbib", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vscbif`, which becomes `vscbif`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vscbif`
#[doc(alias("llvm.s390.vscbif", "__builtin_s390_vscbif"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vscbif(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vscbif", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vscbig`, which becomes `vscbig`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vscbig`
#[doc(alias("llvm.s390.vscbig", "__builtin_s390_vscbig"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vscbig(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vscbig", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vscbih`, which becomes `vscbih`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vscbih`
#[doc(alias("llvm.s390.vscbih", "__builtin_s390_vscbih"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vscbih(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vscbih", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vscbiq`, which becomes `vscbiq`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vscbiq`
#[doc(alias("llvm.s390.vscbiq", "__builtin_s390_vscbiq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vscbiq(a0: i128, a1: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vscbiq", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.s390.vsl`, which becomes `vsl`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vsl`
/// - Note: Before z15, the result is undefined unless the low three bits of every byte of the count are the same.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.s390.vsl", "__builtin_s390_vsl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub unsafe fn vsl(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.vsl", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vslb`, which becomes `vslb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vslb`
#[doc(alias("llvm.s390.vslb", "__builtin_s390_vslb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vslb(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vslb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vsld`, which becomes `vsld`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `vector-enhancements-2`
/// - In C: `__builtin_s390_vsld`
#[doc(alias("llvm.s390.vsld", "__builtin_s390_vsld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-2")]
pub fn vsld<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "s390::vsld: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsld", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vsldb`, which becomes `vsldb`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `vector`
/// - In C: `__builtin_s390_vsldb`
#[doc(alias("llvm.s390.vsldb", "__builtin_s390_vsldb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vsldb<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "s390::vsldb: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsldb", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vsq`, which becomes `vsq`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vsq`
#[doc(alias("llvm.s390.vsq", "__builtin_s390_vsq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vsq(a0: i128, a1: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsq", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.s390.vsra`, which becomes `vsra`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vsra`
/// - Note: Before z15, the result is undefined unless the low three bits of every byte of the count are the same.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.s390.vsra", "__builtin_s390_vsra"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub unsafe fn vsra(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.vsra", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vsrab`, which becomes `vsrab`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vsrab`
#[doc(alias("llvm.s390.vsrab", "__builtin_s390_vsrab"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vsrab(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsrab", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vsrd`, which becomes `vsrd`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `vector-enhancements-2`
/// - In C: `__builtin_s390_vsrd`
#[doc(alias("llvm.s390.vsrd", "__builtin_s390_vsrd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-2")]
pub fn vsrd<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "s390::vsrd: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsrd", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.s390.vsrl`, which becomes `vsrl`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vsrl`
/// - Note: Before z15, the result is undefined unless the low three bits of every byte of the count are the same.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.s390.vsrl", "__builtin_s390_vsrl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub unsafe fn vsrl(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.vsrl", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vsrlb`, which becomes `vsrlb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vsrlb`
#[doc(alias("llvm.s390.vsrlb", "__builtin_s390_vsrlb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vsrlb(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsrlb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vstl`, which becomes `vstl`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vstl`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.s390.vstl", "__builtin_s390_vstl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub unsafe fn vstl(a0: i8x16, a1: i32, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.vstl", fn(Simd<i8, 16>, i32, *mut u8) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.s390.vstrcb`, which becomes `vstrcb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 14 in steps of 2
/// - Features: `vector`
/// - In C: `__builtin_s390_vstrcb`
#[doc(alias("llvm.s390.vstrcb", "__builtin_s390_vstrcb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vstrcb<const IMM3: i32>(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM3 >= 0 && IMM3 <= 14 && IMM3.rem_euclid(2) == 0, "s390::vstrcb: IMM3 must be 0 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vstrcb", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.s390.vstrcbs`, which becomes `vstrcbs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 14 in steps of 2
/// - Features: `vector`
#[doc(alias("llvm.s390.vstrcbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vstrcbs<const IMM3: i32>(a0: i8x16, a1: i8x16, a2: i8x16) -> (i8x16, i32) {
    const { check(IMM3 >= 0 && IMM3 <= 14 && IMM3.rem_euclid(2) == 0, "s390::vstrcbs: IMM3 must be 0 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vstrcbs", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vstrcf`, which becomes `vstrcf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 14 in steps of 2
/// - Features: `vector`
/// - In C: `__builtin_s390_vstrcf`
#[doc(alias("llvm.s390.vstrcf", "__builtin_s390_vstrcf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vstrcf<const IMM3: i32>(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 14 && IMM3.rem_euclid(2) == 0, "s390::vstrcf: IMM3 must be 0 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vstrcf", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.s390.vstrcfs`, which becomes `vstrcfs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 14 in steps of 2
/// - Features: `vector`
#[doc(alias("llvm.s390.vstrcfs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vstrcfs<const IMM3: i32>(a0: i32x4, a1: i32x4, a2: i32x4) -> (i32x4, i32) {
    const { check(IMM3 >= 0 && IMM3 <= 14 && IMM3.rem_euclid(2) == 0, "s390::vstrcfs: IMM3 must be 0 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vstrcfs", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vstrch`, which becomes `vstrch`. Needs `nightly`.
///
/// - `IMM3`: 0 to 14 in steps of 2
/// - Features: `vector`
/// - In C: `__builtin_s390_vstrch`
#[doc(alias("llvm.s390.vstrch", "__builtin_s390_vstrch"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vstrch<const IMM3: i32>(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    const { check(IMM3 >= 0 && IMM3 <= 14 && IMM3.rem_euclid(2) == 0, "s390::vstrch: IMM3 must be 0 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vstrch", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.s390.vstrchs`, which becomes `vstrchs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 14 in steps of 2
/// - Features: `vector`
#[doc(alias("llvm.s390.vstrchs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vstrchs<const IMM3: i32>(a0: i16x8, a1: i16x8, a2: i16x8) -> (i16x8, i32) {
    const { check(IMM3 >= 0 && IMM3 <= 14 && IMM3.rem_euclid(2) == 0, "s390::vstrchs: IMM3 must be 0 to 14 in steps of 2") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vstrchs", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vstrczb`, which becomes `vstrczb`. Needs `nightly`.
///
/// - `IMM3`: 0 to 12 in steps of 4
/// - Features: `vector`
/// - In C: `__builtin_s390_vstrczb`
#[doc(alias("llvm.s390.vstrczb", "__builtin_s390_vstrczb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vstrczb<const IMM3: i32>(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM3 >= 0 && IMM3 <= 12 && IMM3.rem_euclid(4) == 0, "s390::vstrczb: IMM3 must be 0 to 12 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vstrczb", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.s390.vstrczbs`, which becomes `vstrczbs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 12 in steps of 4
/// - Features: `vector`
#[doc(alias("llvm.s390.vstrczbs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vstrczbs<const IMM3: i32>(a0: i8x16, a1: i8x16, a2: i8x16) -> (i8x16, i32) {
    const { check(IMM3 >= 0 && IMM3 <= 12 && IMM3.rem_euclid(4) == 0, "s390::vstrczbs: IMM3 must be 0 to 12 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vstrczbs", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vstrczf`, which becomes `vstrczf`. Needs `nightly`.
///
/// - `IMM3`: 0 to 12 in steps of 4
/// - Features: `vector`
/// - In C: `__builtin_s390_vstrczf`
#[doc(alias("llvm.s390.vstrczf", "__builtin_s390_vstrczf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vstrczf<const IMM3: i32>(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    const { check(IMM3 >= 0 && IMM3 <= 12 && IMM3.rem_euclid(4) == 0, "s390::vstrczf: IMM3 must be 0 to 12 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vstrczf", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.s390.vstrczfs`, which becomes `vstrczfs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 12 in steps of 4
/// - Features: `vector`
#[doc(alias("llvm.s390.vstrczfs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vstrczfs<const IMM3: i32>(a0: i32x4, a1: i32x4, a2: i32x4) -> (i32x4, i32) {
    const { check(IMM3 >= 0 && IMM3 <= 12 && IMM3.rem_euclid(4) == 0, "s390::vstrczfs: IMM3 must be 0 to 12 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, i32);
        link!("llvm.s390.vstrczfs", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vstrczh`, which becomes `vstrczh`. Needs `nightly`.
///
/// - `IMM3`: 0 to 12 in steps of 4
/// - Features: `vector`
/// - In C: `__builtin_s390_vstrczh`
#[doc(alias("llvm.s390.vstrczh", "__builtin_s390_vstrczh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vstrczh<const IMM3: i32>(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    const { check(IMM3 >= 0 && IMM3 <= 12 && IMM3.rem_euclid(4) == 0, "s390::vstrczh: IMM3 must be 0 to 12 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vstrczh", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3))
    }
}

/// `llvm.s390.vstrczhs`, which becomes `vstrczhs`. Needs `nightly`.
///
/// - `IMM3`: 0 to 12 in steps of 4
/// - Features: `vector`
#[doc(alias("llvm.s390.vstrczhs"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vstrczhs<const IMM3: i32>(a0: i16x8, a1: i16x8, a2: i16x8) -> (i16x8, i32) {
    const { check(IMM3 >= 0 && IMM3 <= 12 && IMM3.rem_euclid(4) == 0, "s390::vstrczhs: IMM3 must be 0 to 12 in steps of 4") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, i32);
        link!("llvm.s390.vstrczhs", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), IMM3);
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vstrl`, which becomes `vstrlr`. Needs `nightly`.
///
/// - Features: `vector-enhancements-1`, `vector-packed-decimal`
/// - In `core::arch`: `vec_store_len_r`
/// - In C: `__builtin_s390_vstrlr`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.s390.vstrl", "vstrlr", "vec_store_len_r", "__builtin_s390_vstrlr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-1,vector-packed-decimal")]
pub unsafe fn vstrl(a0: i8x16, a1: i32, a2: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.s390.vstrl", fn(Simd<i8, 16>, i32, *mut u8) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.s390.vstrsb`, which becomes `vstrsb`. Needs `nightly`.
///
/// - Features: `vector-enhancements-2`
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.s390.vstrsb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-2")]
pub unsafe fn vstrsb(a0: i8x16, a1: i8x16, a2: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vstrsb", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vstrsf`, which becomes `vstrsf`. Needs `nightly`.
///
/// - Features: `vector-enhancements-2`
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.s390.vstrsf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-2")]
pub unsafe fn vstrsf(a0: i32x4, a1: i32x4, a2: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vstrsf", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vstrsh`, which becomes `vstrsh`. Needs `nightly`.
///
/// - Features: `vector-enhancements-2`
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.s390.vstrsh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-2")]
pub unsafe fn vstrsh(a0: i16x8, a1: i16x8, a2: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vstrsh", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vstrszb`, which becomes `vstrszb`. Needs `nightly`.
///
/// - Features: `vector-enhancements-2`
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.s390.vstrszb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-2")]
pub unsafe fn vstrszb(a0: i8x16, a1: i8x16, a2: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vstrszb", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vstrszf`, which becomes `vstrszf`. Needs `nightly`.
///
/// - Features: `vector-enhancements-2`
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.s390.vstrszf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-2")]
pub unsafe fn vstrszf(a0: i32x4, a1: i32x4, a2: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vstrszf", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vstrszh`, which becomes `vstrszh`. Needs `nightly`.
///
/// - Features: `vector-enhancements-2`
///
/// # Safety
/// It can trap, as when the program lacks the privilege or an operand is invalid.
#[doc(alias("llvm.s390.vstrszh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-2")]
pub unsafe fn vstrszh(a0: i16x8, a1: i16x8, a2: i8x16) -> (i8x16, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, i32);
        link!("llvm.s390.vstrszh", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i8, 16>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2));
        (transmute(r.0), r.1)
    }
}

/// `llvm.s390.vsumb`, which becomes `vsumb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vsumb`
#[doc(alias("llvm.s390.vsumb", "__builtin_s390_vsumb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vsumb(a0: i8x16, a1: i8x16) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsumb", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vsumgf`, which becomes `vsumgf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vsumgf`
#[doc(alias("llvm.s390.vsumgf", "__builtin_s390_vsumgf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vsumgf(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsumgf", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vsumgh`, which becomes `vsumgh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vsumgh`
#[doc(alias("llvm.s390.vsumgh", "__builtin_s390_vsumgh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vsumgh(a0: i16x8, a1: i16x8) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsumgh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vsumh`, which becomes `vsumh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vsumh`
#[doc(alias("llvm.s390.vsumh", "__builtin_s390_vsumh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vsumh(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsumh", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.s390.vsumqf`, which becomes `vsumqf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vsumqf`
#[doc(alias("llvm.s390.vsumqf", "__builtin_s390_vsumqf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vsumqf(a0: i32x4, a1: i32x4) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsumqf", fn(Simd<i32, 4>, Simd<i32, 4>) -> i128);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.s390.vsumqg`, which becomes `vsumqg`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vsumqg`
#[doc(alias("llvm.s390.vsumqg", "__builtin_s390_vsumqg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vsumqg(a0: i64x2, a1: i64x2) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vsumqg", fn(Simd<i64, 2>, Simd<i64, 2>) -> i128);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.s390.vtm`, which becomes `vtm`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vtm`
#[doc(alias("llvm.s390.vtm", "__builtin_s390_vtm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vtm(a0: i8x16, a1: i8x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vtm", fn(Simd<i8, 16>, Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.s390.vuphb`, which becomes `vuphb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vuphb`
#[doc(alias("llvm.s390.vuphb", "__builtin_s390_vuphb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vuphb(a0: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vuphb", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vuphf`, which becomes `vuphf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vuphf`
#[doc(alias("llvm.s390.vuphf", "__builtin_s390_vuphf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vuphf(a0: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vuphf", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vuphg`, which becomes `vuphg`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vuphg`
#[doc(alias("llvm.s390.vuphg", "__builtin_s390_vuphg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vuphg(a0: i64x2) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vuphg", fn(Simd<i64, 2>) -> i128);
        intrinsic(transmute(a0))
    }
}

/// `llvm.s390.vuphh`, which becomes `vuphh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vuphh`
#[doc(alias("llvm.s390.vuphh", "__builtin_s390_vuphh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vuphh(a0: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vuphh", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vuplb`, which becomes `vuplb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vuplb`
#[doc(alias("llvm.s390.vuplb", "__builtin_s390_vuplb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vuplb(a0: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vuplb", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vuplf`, which becomes `vuplf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vuplf`
#[doc(alias("llvm.s390.vuplf", "__builtin_s390_vuplf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vuplf(a0: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vuplf", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vuplg`, which becomes `vuplg`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vuplg`
#[doc(alias("llvm.s390.vuplg", "__builtin_s390_vuplg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vuplg(a0: i64x2) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vuplg", fn(Simd<i64, 2>) -> i128);
        intrinsic(transmute(a0))
    }
}

/// `llvm.s390.vuplhb`, which becomes `vuplhb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vuplhb`
#[doc(alias("llvm.s390.vuplhb", "__builtin_s390_vuplhb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vuplhb(a0: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vuplhb", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vuplhf`, which becomes `vuplhf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vuplhf`
#[doc(alias("llvm.s390.vuplhf", "__builtin_s390_vuplhf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vuplhf(a0: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vuplhf", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vuplhg`, which becomes `vuplhg`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vuplhg`
#[doc(alias("llvm.s390.vuplhg", "__builtin_s390_vuplhg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vuplhg(a0: i64x2) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vuplhg", fn(Simd<i64, 2>) -> i128);
        intrinsic(transmute(a0))
    }
}

/// `llvm.s390.vuplhh`, which becomes `vuplhh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vuplhh`
#[doc(alias("llvm.s390.vuplhh", "__builtin_s390_vuplhh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vuplhh(a0: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vuplhh", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vuplhw`, which becomes `vuplhw`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vuplhw`
#[doc(alias("llvm.s390.vuplhw", "__builtin_s390_vuplhw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vuplhw(a0: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vuplhw", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vupllb`, which becomes `vupllb`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vupllb`
#[doc(alias("llvm.s390.vupllb", "__builtin_s390_vupllb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vupllb(a0: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vupllb", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vupllf`, which becomes `vupllf`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vupllf`
#[doc(alias("llvm.s390.vupllf", "__builtin_s390_vupllf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vupllf(a0: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vupllf", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.s390.vupllg`, which becomes `vupllg`. Needs `nightly`.
///
/// - Features: `vector-enhancements-3`
/// - In C: `__builtin_s390_vupllg`
#[doc(alias("llvm.s390.vupllg", "__builtin_s390_vupllg"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector-enhancements-3")]
pub fn vupllg(a0: i64x2) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vupllg", fn(Simd<i64, 2>) -> i128);
        intrinsic(transmute(a0))
    }
}

/// `llvm.s390.vupllh`, which becomes `vupllh`. Needs `nightly`.
///
/// - Features: `vector`
/// - In C: `__builtin_s390_vupllh`
#[doc(alias("llvm.s390.vupllh", "__builtin_s390_vupllh"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vector")]
pub fn vupllh(a0: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.s390.vupllh", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}
