// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.loongarch.lsx.bnz.b`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_bnz_b`
/// - In C: `__builtin_lsx_bnz_b`, `__lsx_bnz_b`
#[doc(alias("llvm.loongarch.lsx.bnz.b", "bcnez", "__builtin_lsx_bnz_b", "__lsx_bnz_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_bnz_b(a0: i8x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.bnz.b", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lsx.bnz.d`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_bnz_d`
/// - In C: `__builtin_lsx_bnz_d`, `__lsx_bnz_d`
#[doc(alias("llvm.loongarch.lsx.bnz.d", "bcnez", "__builtin_lsx_bnz_d", "__lsx_bnz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_bnz_d(a0: i64x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.bnz.d", fn(Simd<i64, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lsx.bnz.h`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_bnz_h`
/// - In C: `__builtin_lsx_bnz_h`, `__lsx_bnz_h`
#[doc(alias("llvm.loongarch.lsx.bnz.h", "bcnez", "__builtin_lsx_bnz_h", "__lsx_bnz_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_bnz_h(a0: i16x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.bnz.h", fn(Simd<i16, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lsx.bnz.v`, which becomes `vsetnez.v`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_bnz_v`
/// - In C: `__builtin_lsx_bnz_v`, `__lsx_bnz_v`
#[doc(alias("llvm.loongarch.lsx.bnz.v", "vsetnez.v", "__builtin_lsx_bnz_v", "__lsx_bnz_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_bnz_v(a0: i8x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.bnz.v", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lsx.bnz.w`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_bnz_w`
/// - In C: `__builtin_lsx_bnz_w`, `__lsx_bnz_w`
#[doc(alias("llvm.loongarch.lsx.bnz.w", "bcnez", "__builtin_lsx_bnz_w", "__lsx_bnz_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_bnz_w(a0: i32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.bnz.w", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lsx.bz.b`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_bz_b`
/// - In C: `__builtin_lsx_bz_b`, `__lsx_bz_b`
#[doc(alias("llvm.loongarch.lsx.bz.b", "bcnez", "__builtin_lsx_bz_b", "__lsx_bz_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_bz_b(a0: i8x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.bz.b", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lsx.bz.d`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_bz_d`
/// - In C: `__builtin_lsx_bz_d`, `__lsx_bz_d`
#[doc(alias("llvm.loongarch.lsx.bz.d", "bcnez", "__builtin_lsx_bz_d", "__lsx_bz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_bz_d(a0: i64x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.bz.d", fn(Simd<i64, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lsx.bz.h`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_bz_h`
/// - In C: `__builtin_lsx_bz_h`, `__lsx_bz_h`
#[doc(alias("llvm.loongarch.lsx.bz.h", "bcnez", "__builtin_lsx_bz_h", "__lsx_bz_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_bz_h(a0: i16x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.bz.h", fn(Simd<i16, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lsx.bz.v`, which becomes `vseteqz.v`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_bz_v`
/// - In C: `__builtin_lsx_bz_v`, `__lsx_bz_v`
#[doc(alias("llvm.loongarch.lsx.bz.v", "vseteqz.v", "__builtin_lsx_bz_v", "__lsx_bz_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_bz_v(a0: i8x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.bz.v", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lsx.bz.w`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_bz_w`
/// - In C: `__builtin_lsx_bz_w`, `__lsx_bz_w`
#[doc(alias("llvm.loongarch.lsx.bz.w", "bcnez", "__builtin_lsx_bz_w", "__lsx_bz_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_bz_w(a0: i32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.bz.w", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lsx.vabsd.b`, which becomes `vabsd.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vabsd_b`
/// - In C: `__builtin_lsx_vabsd_b`, `__lsx_vabsd_b`
#[doc(alias("llvm.loongarch.lsx.vabsd.b", "vabsd.b", "__builtin_lsx_vabsd_b", "__lsx_vabsd_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vabsd_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vabsd.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vabsd.bu`, which becomes `vabsd.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vabsd_bu`
/// - In C: `__builtin_lsx_vabsd_bu`, `__lsx_vabsd_bu`
#[doc(alias("llvm.loongarch.lsx.vabsd.bu", "vabsd.bu", "__builtin_lsx_vabsd_bu", "__lsx_vabsd_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vabsd_bu(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vabsd.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vabsd.d`, which becomes `vabsd.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vabsd_d`
/// - In C: `__builtin_lsx_vabsd_d`, `__lsx_vabsd_d`
#[doc(alias("llvm.loongarch.lsx.vabsd.d", "vabsd.d", "__builtin_lsx_vabsd_d", "__lsx_vabsd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vabsd_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vabsd.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vabsd.du`, which becomes `vabsd.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vabsd_du`
/// - In C: `__builtin_lsx_vabsd_du`, `__lsx_vabsd_du`
#[doc(alias("llvm.loongarch.lsx.vabsd.du", "vabsd.du", "__builtin_lsx_vabsd_du", "__lsx_vabsd_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vabsd_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vabsd.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vabsd.h`, which becomes `vabsd.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vabsd_h`
/// - In C: `__builtin_lsx_vabsd_h`, `__lsx_vabsd_h`
#[doc(alias("llvm.loongarch.lsx.vabsd.h", "vabsd.h", "__builtin_lsx_vabsd_h", "__lsx_vabsd_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vabsd_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vabsd.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vabsd.hu`, which becomes `vabsd.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vabsd_hu`
/// - In C: `__builtin_lsx_vabsd_hu`, `__lsx_vabsd_hu`
#[doc(alias("llvm.loongarch.lsx.vabsd.hu", "vabsd.hu", "__builtin_lsx_vabsd_hu", "__lsx_vabsd_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vabsd_hu(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vabsd.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vabsd.w`, which becomes `vabsd.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vabsd_w`
/// - In C: `__builtin_lsx_vabsd_w`, `__lsx_vabsd_w`
#[doc(alias("llvm.loongarch.lsx.vabsd.w", "vabsd.w", "__builtin_lsx_vabsd_w", "__lsx_vabsd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vabsd_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vabsd.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vabsd.wu`, which becomes `vabsd.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vabsd_wu`
/// - In C: `__builtin_lsx_vabsd_wu`, `__lsx_vabsd_wu`
#[doc(alias("llvm.loongarch.lsx.vabsd.wu", "vabsd.wu", "__builtin_lsx_vabsd_wu", "__lsx_vabsd_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vabsd_wu(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vabsd.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vadd.b`, which becomes `vadd.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vadd_b`
/// - In C: `__builtin_lsx_vadd_b`, `__lsx_vadd_b`
#[doc(alias("llvm.loongarch.lsx.vadd.b", "vadd.b", "__builtin_lsx_vadd_b", "__lsx_vadd_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vadd_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vadd.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vadd.d`, which becomes `vadd.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vadd_d`
/// - In C: `__builtin_lsx_vadd_d`, `__lsx_vadd_d`
#[doc(alias("llvm.loongarch.lsx.vadd.d", "vadd.d", "__builtin_lsx_vadd_d", "__lsx_vadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vadd_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vadd.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vadd.h`, which becomes `vadd.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vadd_h`
/// - In C: `__builtin_lsx_vadd_h`, `__lsx_vadd_h`
#[doc(alias("llvm.loongarch.lsx.vadd.h", "vadd.h", "__builtin_lsx_vadd_h", "__lsx_vadd_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vadd_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vadd.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vadd.q`, which becomes `vadd.q`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vadd_q`
/// - In C: `__builtin_lsx_vadd_q`, `__lsx_vadd_q`
#[doc(alias("llvm.loongarch.lsx.vadd.q", "vadd.q", "__builtin_lsx_vadd_q", "__lsx_vadd_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vadd_q(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vadd.q", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vadd.w`, which becomes `vadd.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vadd_w`
/// - In C: `__builtin_lsx_vadd_w`, `__lsx_vadd_w`
#[doc(alias("llvm.loongarch.lsx.vadd.w", "vadd.w", "__builtin_lsx_vadd_w", "__lsx_vadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vadd_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vadd.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vadda.b`, which becomes `vadda.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vadda_b`
/// - In C: `__builtin_lsx_vadda_b`, `__lsx_vadda_b`
#[doc(alias("llvm.loongarch.lsx.vadda.b", "vadda.b", "__builtin_lsx_vadda_b", "__lsx_vadda_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vadda_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vadda.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vadda.d`, which becomes `vadda.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vadda_d`
/// - In C: `__builtin_lsx_vadda_d`, `__lsx_vadda_d`
#[doc(alias("llvm.loongarch.lsx.vadda.d", "vadda.d", "__builtin_lsx_vadda_d", "__lsx_vadda_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vadda_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vadda.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vadda.h`, which becomes `vadda.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vadda_h`
/// - In C: `__builtin_lsx_vadda_h`, `__lsx_vadda_h`
#[doc(alias("llvm.loongarch.lsx.vadda.h", "vadda.h", "__builtin_lsx_vadda_h", "__lsx_vadda_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vadda_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vadda.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vadda.w`, which becomes `vadda.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vadda_w`
/// - In C: `__builtin_lsx_vadda_w`, `__lsx_vadda_w`
#[doc(alias("llvm.loongarch.lsx.vadda.w", "vadda.w", "__builtin_lsx_vadda_w", "__lsx_vadda_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vadda_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vadda.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddi.bu`, which becomes `vaddi.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddi_bu`
/// - In C: `__builtin_lsx_vaddi_bu`, `__lsx_vaddi_bu`
#[doc(alias("llvm.loongarch.lsx.vaddi.bu", "vaddi.bu", "__builtin_lsx_vaddi_bu", "__lsx_vaddi_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddi_bu<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vaddi_bu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddi.bu", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vaddi.du`, which becomes `vaddi.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddi_du`
/// - In C: `__builtin_lsx_vaddi_du`, `__lsx_vaddi_du`
#[doc(alias("llvm.loongarch.lsx.vaddi.du", "vaddi.du", "__builtin_lsx_vaddi_du", "__lsx_vaddi_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddi_du<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vaddi_du: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddi.du", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vaddi.hu`, which becomes `vaddi.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddi_hu`
/// - In C: `__builtin_lsx_vaddi_hu`, `__lsx_vaddi_hu`
#[doc(alias("llvm.loongarch.lsx.vaddi.hu", "vaddi.hu", "__builtin_lsx_vaddi_hu", "__lsx_vaddi_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddi_hu<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vaddi_hu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddi.hu", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vaddi.wu`, which becomes `vaddi.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddi_wu`
/// - In C: `__builtin_lsx_vaddi_wu`, `__lsx_vaddi_wu`
#[doc(alias("llvm.loongarch.lsx.vaddi.wu", "vaddi.wu", "__builtin_lsx_vaddi_wu", "__lsx_vaddi_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddi_wu<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vaddi_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddi.wu", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vaddwev.d.w`, which becomes `vaddwev.d.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwev_d_w`
/// - In C: `__builtin_lsx_vaddwev_d_w`, `__lsx_vaddwev_d_w`
#[doc(alias("llvm.loongarch.lsx.vaddwev.d.w", "vaddwev.d.w", "__builtin_lsx_vaddwev_d_w", "__lsx_vaddwev_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwev_d_w(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwev.d.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwev.d.wu`, which becomes `vaddwev.d.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwev_d_wu`
/// - In C: `__builtin_lsx_vaddwev_d_wu`, `__lsx_vaddwev_d_wu`
#[doc(alias("llvm.loongarch.lsx.vaddwev.d.wu", "vaddwev.d.wu", "__builtin_lsx_vaddwev_d_wu", "__lsx_vaddwev_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwev_d_wu(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwev.d.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwev.d.wu.w`, which becomes `vaddwev.d.wu.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwev_d_wu_w`
/// - In C: `__builtin_lsx_vaddwev_d_wu_w`, `__lsx_vaddwev_d_wu_w`
#[doc(alias("llvm.loongarch.lsx.vaddwev.d.wu.w", "vaddwev.d.wu.w", "__builtin_lsx_vaddwev_d_wu_w", "__lsx_vaddwev_d_wu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwev_d_wu_w(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwev.d.wu.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwev.h.b`, which becomes `vaddwev.h.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwev_h_b`
/// - In C: `__builtin_lsx_vaddwev_h_b`, `__lsx_vaddwev_h_b`
#[doc(alias("llvm.loongarch.lsx.vaddwev.h.b", "vaddwev.h.b", "__builtin_lsx_vaddwev_h_b", "__lsx_vaddwev_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwev_h_b(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwev.h.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwev.h.bu`, which becomes `vaddwev.h.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwev_h_bu`
/// - In C: `__builtin_lsx_vaddwev_h_bu`, `__lsx_vaddwev_h_bu`
#[doc(alias("llvm.loongarch.lsx.vaddwev.h.bu", "vaddwev.h.bu", "__builtin_lsx_vaddwev_h_bu", "__lsx_vaddwev_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwev_h_bu(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwev.h.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwev.h.bu.b`, which becomes `vaddwev.h.bu.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwev_h_bu_b`
/// - In C: `__builtin_lsx_vaddwev_h_bu_b`, `__lsx_vaddwev_h_bu_b`
#[doc(alias("llvm.loongarch.lsx.vaddwev.h.bu.b", "vaddwev.h.bu.b", "__builtin_lsx_vaddwev_h_bu_b", "__lsx_vaddwev_h_bu_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwev_h_bu_b(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwev.h.bu.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwev.q.d`, which becomes `vaddwev.q.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwev_q_d`
/// - In C: `__builtin_lsx_vaddwev_q_d`, `__lsx_vaddwev_q_d`
#[doc(alias("llvm.loongarch.lsx.vaddwev.q.d", "vaddwev.q.d", "__builtin_lsx_vaddwev_q_d", "__lsx_vaddwev_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwev_q_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwev.q.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwev.q.du`, which becomes `vaddwev.q.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwev_q_du`
/// - In C: `__builtin_lsx_vaddwev_q_du`, `__lsx_vaddwev_q_du`
#[doc(alias("llvm.loongarch.lsx.vaddwev.q.du", "vaddwev.q.du", "__builtin_lsx_vaddwev_q_du", "__lsx_vaddwev_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwev_q_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwev.q.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwev.q.du.d`, which becomes `vaddwev.q.du.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwev_q_du_d`
/// - In C: `__builtin_lsx_vaddwev_q_du_d`, `__lsx_vaddwev_q_du_d`
#[doc(alias("llvm.loongarch.lsx.vaddwev.q.du.d", "vaddwev.q.du.d", "__builtin_lsx_vaddwev_q_du_d", "__lsx_vaddwev_q_du_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwev_q_du_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwev.q.du.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwev.w.h`, which becomes `vaddwev.w.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwev_w_h`
/// - In C: `__builtin_lsx_vaddwev_w_h`, `__lsx_vaddwev_w_h`
#[doc(alias("llvm.loongarch.lsx.vaddwev.w.h", "vaddwev.w.h", "__builtin_lsx_vaddwev_w_h", "__lsx_vaddwev_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwev_w_h(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwev.w.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwev.w.hu`, which becomes `vaddwev.w.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwev_w_hu`
/// - In C: `__builtin_lsx_vaddwev_w_hu`, `__lsx_vaddwev_w_hu`
#[doc(alias("llvm.loongarch.lsx.vaddwev.w.hu", "vaddwev.w.hu", "__builtin_lsx_vaddwev_w_hu", "__lsx_vaddwev_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwev_w_hu(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwev.w.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwev.w.hu.h`, which becomes `vaddwev.w.hu.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwev_w_hu_h`
/// - In C: `__builtin_lsx_vaddwev_w_hu_h`, `__lsx_vaddwev_w_hu_h`
#[doc(alias("llvm.loongarch.lsx.vaddwev.w.hu.h", "vaddwev.w.hu.h", "__builtin_lsx_vaddwev_w_hu_h", "__lsx_vaddwev_w_hu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwev_w_hu_h(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwev.w.hu.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwod.d.w`, which becomes `vaddwod.d.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwod_d_w`
/// - In C: `__builtin_lsx_vaddwod_d_w`, `__lsx_vaddwod_d_w`
#[doc(alias("llvm.loongarch.lsx.vaddwod.d.w", "vaddwod.d.w", "__builtin_lsx_vaddwod_d_w", "__lsx_vaddwod_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwod_d_w(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwod.d.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwod.d.wu`, which becomes `vaddwod.d.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwod_d_wu`
/// - In C: `__builtin_lsx_vaddwod_d_wu`, `__lsx_vaddwod_d_wu`
#[doc(alias("llvm.loongarch.lsx.vaddwod.d.wu", "vaddwod.d.wu", "__builtin_lsx_vaddwod_d_wu", "__lsx_vaddwod_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwod_d_wu(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwod.d.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwod.d.wu.w`, which becomes `vaddwod.d.wu.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwod_d_wu_w`
/// - In C: `__builtin_lsx_vaddwod_d_wu_w`, `__lsx_vaddwod_d_wu_w`
#[doc(alias("llvm.loongarch.lsx.vaddwod.d.wu.w", "vaddwod.d.wu.w", "__builtin_lsx_vaddwod_d_wu_w", "__lsx_vaddwod_d_wu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwod_d_wu_w(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwod.d.wu.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwod.h.b`, which becomes `vaddwod.h.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwod_h_b`
/// - In C: `__builtin_lsx_vaddwod_h_b`, `__lsx_vaddwod_h_b`
#[doc(alias("llvm.loongarch.lsx.vaddwod.h.b", "vaddwod.h.b", "__builtin_lsx_vaddwod_h_b", "__lsx_vaddwod_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwod_h_b(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwod.h.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwod.h.bu`, which becomes `vaddwod.h.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwod_h_bu`
/// - In C: `__builtin_lsx_vaddwod_h_bu`, `__lsx_vaddwod_h_bu`
#[doc(alias("llvm.loongarch.lsx.vaddwod.h.bu", "vaddwod.h.bu", "__builtin_lsx_vaddwod_h_bu", "__lsx_vaddwod_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwod_h_bu(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwod.h.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwod.h.bu.b`, which becomes `vaddwod.h.bu.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwod_h_bu_b`
/// - In C: `__builtin_lsx_vaddwod_h_bu_b`, `__lsx_vaddwod_h_bu_b`
#[doc(alias("llvm.loongarch.lsx.vaddwod.h.bu.b", "vaddwod.h.bu.b", "__builtin_lsx_vaddwod_h_bu_b", "__lsx_vaddwod_h_bu_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwod_h_bu_b(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwod.h.bu.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwod.q.d`, which becomes `vaddwod.q.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwod_q_d`
/// - In C: `__builtin_lsx_vaddwod_q_d`, `__lsx_vaddwod_q_d`
#[doc(alias("llvm.loongarch.lsx.vaddwod.q.d", "vaddwod.q.d", "__builtin_lsx_vaddwod_q_d", "__lsx_vaddwod_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwod_q_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwod.q.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwod.q.du`, which becomes `vaddwod.q.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwod_q_du`
/// - In C: `__builtin_lsx_vaddwod_q_du`, `__lsx_vaddwod_q_du`
#[doc(alias("llvm.loongarch.lsx.vaddwod.q.du", "vaddwod.q.du", "__builtin_lsx_vaddwod_q_du", "__lsx_vaddwod_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwod_q_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwod.q.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwod.q.du.d`, which becomes `vaddwod.q.du.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwod_q_du_d`
/// - In C: `__builtin_lsx_vaddwod_q_du_d`, `__lsx_vaddwod_q_du_d`
#[doc(alias("llvm.loongarch.lsx.vaddwod.q.du.d", "vaddwod.q.du.d", "__builtin_lsx_vaddwod_q_du_d", "__lsx_vaddwod_q_du_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwod_q_du_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwod.q.du.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwod.w.h`, which becomes `vaddwod.w.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwod_w_h`
/// - In C: `__builtin_lsx_vaddwod_w_h`, `__lsx_vaddwod_w_h`
#[doc(alias("llvm.loongarch.lsx.vaddwod.w.h", "vaddwod.w.h", "__builtin_lsx_vaddwod_w_h", "__lsx_vaddwod_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwod_w_h(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwod.w.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwod.w.hu`, which becomes `vaddwod.w.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwod_w_hu`
/// - In C: `__builtin_lsx_vaddwod_w_hu`, `__lsx_vaddwod_w_hu`
#[doc(alias("llvm.loongarch.lsx.vaddwod.w.hu", "vaddwod.w.hu", "__builtin_lsx_vaddwod_w_hu", "__lsx_vaddwod_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwod_w_hu(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwod.w.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vaddwod.w.hu.h`, which becomes `vaddwod.w.hu.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vaddwod_w_hu_h`
/// - In C: `__builtin_lsx_vaddwod_w_hu_h`, `__lsx_vaddwod_w_hu_h`
#[doc(alias("llvm.loongarch.lsx.vaddwod.w.hu.h", "vaddwod.w.hu.h", "__builtin_lsx_vaddwod_w_hu_h", "__lsx_vaddwod_w_hu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vaddwod_w_hu_h(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vaddwod.w.hu.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vand.v`, which becomes `vand.v`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vand_v`
/// - In C: `__builtin_lsx_vand_v`, `__lsx_vand_v`
#[doc(alias("llvm.loongarch.lsx.vand.v", "vand.v", "__builtin_lsx_vand_v", "__lsx_vand_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vand_v(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vand.v", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vandi.b`, which becomes `vandi.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vandi_b`
/// - In C: `__builtin_lsx_vandi_b`, `__lsx_vandi_b`
#[doc(alias("llvm.loongarch.lsx.vandi.b", "vandi.b", "__builtin_lsx_vandi_b", "__lsx_vandi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vandi_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lsx_vandi_b: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vandi.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vandn.v`, which becomes `vandn.v`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vandn_v`
/// - In C: `__builtin_lsx_vandn_v`, `__lsx_vandn_v`
#[doc(alias("llvm.loongarch.lsx.vandn.v", "vandn.v", "__builtin_lsx_vandn_v", "__lsx_vandn_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vandn_v(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vandn.v", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavg.b`, which becomes `vavg.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavg_b`
/// - In C: `__builtin_lsx_vavg_b`, `__lsx_vavg_b`
#[doc(alias("llvm.loongarch.lsx.vavg.b", "vavg.b", "__builtin_lsx_vavg_b", "__lsx_vavg_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavg_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavg.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavg.bu`, which becomes `vavg.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavg_bu`
/// - In C: `__builtin_lsx_vavg_bu`, `__lsx_vavg_bu`
#[doc(alias("llvm.loongarch.lsx.vavg.bu", "vavg.bu", "__builtin_lsx_vavg_bu", "__lsx_vavg_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavg_bu(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavg.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavg.d`, which becomes `vavg.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavg_d`
/// - In C: `__builtin_lsx_vavg_d`, `__lsx_vavg_d`
#[doc(alias("llvm.loongarch.lsx.vavg.d", "vavg.d", "__builtin_lsx_vavg_d", "__lsx_vavg_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavg_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavg.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavg.du`, which becomes `vavg.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavg_du`
/// - In C: `__builtin_lsx_vavg_du`, `__lsx_vavg_du`
#[doc(alias("llvm.loongarch.lsx.vavg.du", "vavg.du", "__builtin_lsx_vavg_du", "__lsx_vavg_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavg_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavg.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavg.h`, which becomes `vavg.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavg_h`
/// - In C: `__builtin_lsx_vavg_h`, `__lsx_vavg_h`
#[doc(alias("llvm.loongarch.lsx.vavg.h", "vavg.h", "__builtin_lsx_vavg_h", "__lsx_vavg_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavg_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavg.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavg.hu`, which becomes `vavg.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavg_hu`
/// - In C: `__builtin_lsx_vavg_hu`, `__lsx_vavg_hu`
#[doc(alias("llvm.loongarch.lsx.vavg.hu", "vavg.hu", "__builtin_lsx_vavg_hu", "__lsx_vavg_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavg_hu(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavg.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavg.w`, which becomes `vavg.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavg_w`
/// - In C: `__builtin_lsx_vavg_w`, `__lsx_vavg_w`
#[doc(alias("llvm.loongarch.lsx.vavg.w", "vavg.w", "__builtin_lsx_vavg_w", "__lsx_vavg_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavg_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavg.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavg.wu`, which becomes `vavg.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavg_wu`
/// - In C: `__builtin_lsx_vavg_wu`, `__lsx_vavg_wu`
#[doc(alias("llvm.loongarch.lsx.vavg.wu", "vavg.wu", "__builtin_lsx_vavg_wu", "__lsx_vavg_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavg_wu(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavg.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavgr.b`, which becomes `vavgr.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavgr_b`
/// - In C: `__builtin_lsx_vavgr_b`, `__lsx_vavgr_b`
#[doc(alias("llvm.loongarch.lsx.vavgr.b", "vavgr.b", "__builtin_lsx_vavgr_b", "__lsx_vavgr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavgr_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavgr.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavgr.bu`, which becomes `vavgr.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavgr_bu`
/// - In C: `__builtin_lsx_vavgr_bu`, `__lsx_vavgr_bu`
#[doc(alias("llvm.loongarch.lsx.vavgr.bu", "vavgr.bu", "__builtin_lsx_vavgr_bu", "__lsx_vavgr_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavgr_bu(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavgr.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavgr.d`, which becomes `vavgr.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavgr_d`
/// - In C: `__builtin_lsx_vavgr_d`, `__lsx_vavgr_d`
#[doc(alias("llvm.loongarch.lsx.vavgr.d", "vavgr.d", "__builtin_lsx_vavgr_d", "__lsx_vavgr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavgr_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavgr.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavgr.du`, which becomes `vavgr.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavgr_du`
/// - In C: `__builtin_lsx_vavgr_du`, `__lsx_vavgr_du`
#[doc(alias("llvm.loongarch.lsx.vavgr.du", "vavgr.du", "__builtin_lsx_vavgr_du", "__lsx_vavgr_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavgr_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavgr.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavgr.h`, which becomes `vavgr.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavgr_h`
/// - In C: `__builtin_lsx_vavgr_h`, `__lsx_vavgr_h`
#[doc(alias("llvm.loongarch.lsx.vavgr.h", "vavgr.h", "__builtin_lsx_vavgr_h", "__lsx_vavgr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavgr_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavgr.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavgr.hu`, which becomes `vavgr.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavgr_hu`
/// - In C: `__builtin_lsx_vavgr_hu`, `__lsx_vavgr_hu`
#[doc(alias("llvm.loongarch.lsx.vavgr.hu", "vavgr.hu", "__builtin_lsx_vavgr_hu", "__lsx_vavgr_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavgr_hu(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavgr.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavgr.w`, which becomes `vavgr.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavgr_w`
/// - In C: `__builtin_lsx_vavgr_w`, `__lsx_vavgr_w`
#[doc(alias("llvm.loongarch.lsx.vavgr.w", "vavgr.w", "__builtin_lsx_vavgr_w", "__lsx_vavgr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavgr_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavgr.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vavgr.wu`, which becomes `vavgr.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vavgr_wu`
/// - In C: `__builtin_lsx_vavgr_wu`, `__lsx_vavgr_wu`
#[doc(alias("llvm.loongarch.lsx.vavgr.wu", "vavgr.wu", "__builtin_lsx_vavgr_wu", "__lsx_vavgr_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vavgr_wu(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vavgr.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vbitclr.b`, which becomes `vbitclr.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitclr_b`
/// - In C: `__builtin_lsx_vbitclr_b`, `__lsx_vbitclr_b`
#[doc(alias("llvm.loongarch.lsx.vbitclr.b", "vbitclr.b", "__builtin_lsx_vbitclr_b", "__lsx_vbitclr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitclr_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitclr.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vbitclr.d`, which becomes `vbitclr.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitclr_d`
/// - In C: `__builtin_lsx_vbitclr_d`, `__lsx_vbitclr_d`
#[doc(alias("llvm.loongarch.lsx.vbitclr.d", "vbitclr.d", "__builtin_lsx_vbitclr_d", "__lsx_vbitclr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitclr_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitclr.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vbitclr.h`, which becomes `vbitclr.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitclr_h`
/// - In C: `__builtin_lsx_vbitclr_h`, `__lsx_vbitclr_h`
#[doc(alias("llvm.loongarch.lsx.vbitclr.h", "vbitclr.h", "__builtin_lsx_vbitclr_h", "__lsx_vbitclr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitclr_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitclr.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vbitclr.w`, which becomes `vbitclr.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitclr_w`
/// - In C: `__builtin_lsx_vbitclr_w`, `__lsx_vbitclr_w`
#[doc(alias("llvm.loongarch.lsx.vbitclr.w", "vbitclr.w", "__builtin_lsx_vbitclr_w", "__lsx_vbitclr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitclr_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitclr.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vbitclri.b`, which becomes `vbitclri.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitclri_b`
/// - In C: `__builtin_lsx_vbitclri_b`, `__lsx_vbitclri_b`
#[doc(alias("llvm.loongarch.lsx.vbitclri.b", "vbitclri.b", "__builtin_lsx_vbitclri_b", "__lsx_vbitclri_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitclri_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vbitclri_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitclri.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vbitclri.d`, which becomes `vbitclri.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitclri_d`
/// - In C: `__builtin_lsx_vbitclri_d`, `__lsx_vbitclri_d`
#[doc(alias("llvm.loongarch.lsx.vbitclri.d", "vbitclri.d", "__builtin_lsx_vbitclri_d", "__lsx_vbitclri_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitclri_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lsx_vbitclri_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitclri.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vbitclri.h`, which becomes `vbitclri.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitclri_h`
/// - In C: `__builtin_lsx_vbitclri_h`, `__lsx_vbitclri_h`
#[doc(alias("llvm.loongarch.lsx.vbitclri.h", "vbitclri.h", "__builtin_lsx_vbitclri_h", "__lsx_vbitclri_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitclri_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vbitclri_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitclri.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vbitclri.w`, which becomes `vbitclri.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitclri_w`
/// - In C: `__builtin_lsx_vbitclri_w`, `__lsx_vbitclri_w`
#[doc(alias("llvm.loongarch.lsx.vbitclri.w", "vbitclri.w", "__builtin_lsx_vbitclri_w", "__lsx_vbitclri_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitclri_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vbitclri_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitclri.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vbitrev.b`, which becomes `vbitrev.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitrev_b`
/// - In C: `__builtin_lsx_vbitrev_b`, `__lsx_vbitrev_b`
#[doc(alias("llvm.loongarch.lsx.vbitrev.b", "vbitrev.b", "__builtin_lsx_vbitrev_b", "__lsx_vbitrev_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitrev_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitrev.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vbitrev.d`, which becomes `vbitrev.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitrev_d`
/// - In C: `__builtin_lsx_vbitrev_d`, `__lsx_vbitrev_d`
#[doc(alias("llvm.loongarch.lsx.vbitrev.d", "vbitrev.d", "__builtin_lsx_vbitrev_d", "__lsx_vbitrev_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitrev_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitrev.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vbitrev.h`, which becomes `vbitrev.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitrev_h`
/// - In C: `__builtin_lsx_vbitrev_h`, `__lsx_vbitrev_h`
#[doc(alias("llvm.loongarch.lsx.vbitrev.h", "vbitrev.h", "__builtin_lsx_vbitrev_h", "__lsx_vbitrev_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitrev_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitrev.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vbitrev.w`, which becomes `vbitrev.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitrev_w`
/// - In C: `__builtin_lsx_vbitrev_w`, `__lsx_vbitrev_w`
#[doc(alias("llvm.loongarch.lsx.vbitrev.w", "vbitrev.w", "__builtin_lsx_vbitrev_w", "__lsx_vbitrev_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitrev_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitrev.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vbitrevi.b`, which becomes `vbitrevi.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitrevi_b`
/// - In C: `__builtin_lsx_vbitrevi_b`, `__lsx_vbitrevi_b`
#[doc(alias("llvm.loongarch.lsx.vbitrevi.b", "vbitrevi.b", "__builtin_lsx_vbitrevi_b", "__lsx_vbitrevi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitrevi_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vbitrevi_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitrevi.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vbitrevi.d`, which becomes `vbitrevi.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitrevi_d`
/// - In C: `__builtin_lsx_vbitrevi_d`, `__lsx_vbitrevi_d`
#[doc(alias("llvm.loongarch.lsx.vbitrevi.d", "vbitrevi.d", "__builtin_lsx_vbitrevi_d", "__lsx_vbitrevi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitrevi_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lsx_vbitrevi_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitrevi.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vbitrevi.h`, which becomes `vbitrevi.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitrevi_h`
/// - In C: `__builtin_lsx_vbitrevi_h`, `__lsx_vbitrevi_h`
#[doc(alias("llvm.loongarch.lsx.vbitrevi.h", "vbitrevi.h", "__builtin_lsx_vbitrevi_h", "__lsx_vbitrevi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitrevi_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vbitrevi_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitrevi.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vbitrevi.w`, which becomes `vbitrevi.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitrevi_w`
/// - In C: `__builtin_lsx_vbitrevi_w`, `__lsx_vbitrevi_w`
#[doc(alias("llvm.loongarch.lsx.vbitrevi.w", "vbitrevi.w", "__builtin_lsx_vbitrevi_w", "__lsx_vbitrevi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitrevi_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vbitrevi_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitrevi.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vbitsel.v`, which becomes `vbitsel.v`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitsel_v`
/// - In C: `__builtin_lsx_vbitsel_v`, `__lsx_vbitsel_v`
#[doc(alias("llvm.loongarch.lsx.vbitsel.v", "vbitsel.v", "__builtin_lsx_vbitsel_v", "__lsx_vbitsel_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitsel_v(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitsel.v", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vbitseli.b`, which becomes `vbitseli.b`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitseli_b`
/// - In C: `__builtin_lsx_vbitseli_b`, `__lsx_vbitseli_b`
#[doc(alias("llvm.loongarch.lsx.vbitseli.b", "vbitseli.b", "__builtin_lsx_vbitseli_b", "__lsx_vbitseli_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitseli_b<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lsx_vbitseli_b: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitseli.b", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vbitset.b`, which becomes `vbitset.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitset_b`
/// - In C: `__builtin_lsx_vbitset_b`, `__lsx_vbitset_b`
#[doc(alias("llvm.loongarch.lsx.vbitset.b", "vbitset.b", "__builtin_lsx_vbitset_b", "__lsx_vbitset_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitset_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitset.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vbitset.d`, which becomes `vbitset.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitset_d`
/// - In C: `__builtin_lsx_vbitset_d`, `__lsx_vbitset_d`
#[doc(alias("llvm.loongarch.lsx.vbitset.d", "vbitset.d", "__builtin_lsx_vbitset_d", "__lsx_vbitset_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitset_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitset.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vbitset.h`, which becomes `vbitset.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitset_h`
/// - In C: `__builtin_lsx_vbitset_h`, `__lsx_vbitset_h`
#[doc(alias("llvm.loongarch.lsx.vbitset.h", "vbitset.h", "__builtin_lsx_vbitset_h", "__lsx_vbitset_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitset_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitset.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vbitset.w`, which becomes `vbitset.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitset_w`
/// - In C: `__builtin_lsx_vbitset_w`, `__lsx_vbitset_w`
#[doc(alias("llvm.loongarch.lsx.vbitset.w", "vbitset.w", "__builtin_lsx_vbitset_w", "__lsx_vbitset_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitset_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitset.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vbitseti.b`, which becomes `vbitseti.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitseti_b`
/// - In C: `__builtin_lsx_vbitseti_b`, `__lsx_vbitseti_b`
#[doc(alias("llvm.loongarch.lsx.vbitseti.b", "vbitseti.b", "__builtin_lsx_vbitseti_b", "__lsx_vbitseti_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitseti_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vbitseti_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitseti.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vbitseti.d`, which becomes `vbitseti.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitseti_d`
/// - In C: `__builtin_lsx_vbitseti_d`, `__lsx_vbitseti_d`
#[doc(alias("llvm.loongarch.lsx.vbitseti.d", "vbitseti.d", "__builtin_lsx_vbitseti_d", "__lsx_vbitseti_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitseti_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lsx_vbitseti_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitseti.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vbitseti.h`, which becomes `vbitseti.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitseti_h`
/// - In C: `__builtin_lsx_vbitseti_h`, `__lsx_vbitseti_h`
#[doc(alias("llvm.loongarch.lsx.vbitseti.h", "vbitseti.h", "__builtin_lsx_vbitseti_h", "__lsx_vbitseti_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitseti_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vbitseti_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitseti.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vbitseti.w`, which becomes `vbitseti.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbitseti_w`
/// - In C: `__builtin_lsx_vbitseti_w`, `__lsx_vbitseti_w`
#[doc(alias("llvm.loongarch.lsx.vbitseti.w", "vbitseti.w", "__builtin_lsx_vbitseti_w", "__lsx_vbitseti_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbitseti_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vbitseti_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbitseti.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vbsll.v`, which becomes `vbsll.v`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbsll_v`
/// - In C: `__builtin_lsx_vbsll_v`, `__lsx_vbsll_v`
#[doc(alias("llvm.loongarch.lsx.vbsll.v", "vbsll.v", "__builtin_lsx_vbsll_v", "__lsx_vbsll_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbsll_v<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vbsll_v: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbsll.v", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vbsrl.v`, which becomes `vbsrl.v`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vbsrl_v`
/// - In C: `__builtin_lsx_vbsrl_v`, `__lsx_vbsrl_v`
#[doc(alias("llvm.loongarch.lsx.vbsrl.v", "vbsrl.v", "__builtin_lsx_vbsrl_v", "__lsx_vbsrl_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vbsrl_v<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vbsrl_v: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vbsrl.v", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vclo.b`, which becomes `vclo.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vclo_b`
/// - In C: `__builtin_lsx_vclo_b`, `__lsx_vclo_b`
#[doc(alias("llvm.loongarch.lsx.vclo.b", "vclo.b", "__builtin_lsx_vclo_b", "__lsx_vclo_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vclo_b(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vclo.b", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vclo.d`, which becomes `vclo.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vclo_d`
/// - In C: `__builtin_lsx_vclo_d`, `__lsx_vclo_d`
#[doc(alias("llvm.loongarch.lsx.vclo.d", "vclo.d", "__builtin_lsx_vclo_d", "__lsx_vclo_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vclo_d(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vclo.d", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vclo.h`, which becomes `vclo.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vclo_h`
/// - In C: `__builtin_lsx_vclo_h`, `__lsx_vclo_h`
#[doc(alias("llvm.loongarch.lsx.vclo.h", "vclo.h", "__builtin_lsx_vclo_h", "__lsx_vclo_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vclo_h(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vclo.h", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vclo.w`, which becomes `vclo.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vclo_w`
/// - In C: `__builtin_lsx_vclo_w`, `__lsx_vclo_w`
#[doc(alias("llvm.loongarch.lsx.vclo.w", "vclo.w", "__builtin_lsx_vclo_w", "__lsx_vclo_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vclo_w(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vclo.w", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vclz.b`, which becomes `vclz.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vclz_b`
/// - In C: `__builtin_lsx_vclz_b`, `__lsx_vclz_b`
#[doc(alias("llvm.loongarch.lsx.vclz.b", "vclz.b", "__builtin_lsx_vclz_b", "__lsx_vclz_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vclz_b(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vclz.b", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vclz.d`, which becomes `vclz.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vclz_d`
/// - In C: `__builtin_lsx_vclz_d`, `__lsx_vclz_d`
#[doc(alias("llvm.loongarch.lsx.vclz.d", "vclz.d", "__builtin_lsx_vclz_d", "__lsx_vclz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vclz_d(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vclz.d", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vclz.h`, which becomes `vclz.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vclz_h`
/// - In C: `__builtin_lsx_vclz_h`, `__lsx_vclz_h`
#[doc(alias("llvm.loongarch.lsx.vclz.h", "vclz.h", "__builtin_lsx_vclz_h", "__lsx_vclz_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vclz_h(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vclz.h", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vclz.w`, which becomes `vclz.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vclz_w`
/// - In C: `__builtin_lsx_vclz_w`, `__lsx_vclz_w`
#[doc(alias("llvm.loongarch.lsx.vclz.w", "vclz.w", "__builtin_lsx_vclz_w", "__lsx_vclz_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vclz_w(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vclz.w", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vdiv.b`, which becomes `vdiv.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vdiv_b`
/// - In C: `__builtin_lsx_vdiv_b`, `__lsx_vdiv_b`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vdiv.b", "vdiv.b", "__builtin_lsx_vdiv_b", "__lsx_vdiv_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vdiv_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vdiv.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vdiv.bu`, which becomes `vdiv.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vdiv_bu`
/// - In C: `__builtin_lsx_vdiv_bu`, `__lsx_vdiv_bu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vdiv.bu", "vdiv.bu", "__builtin_lsx_vdiv_bu", "__lsx_vdiv_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vdiv_bu(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vdiv.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vdiv.d`, which becomes `vdiv.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vdiv_d`
/// - In C: `__builtin_lsx_vdiv_d`, `__lsx_vdiv_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vdiv.d", "vdiv.d", "__builtin_lsx_vdiv_d", "__lsx_vdiv_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vdiv_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vdiv.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vdiv.du`, which becomes `vdiv.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vdiv_du`
/// - In C: `__builtin_lsx_vdiv_du`, `__lsx_vdiv_du`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vdiv.du", "vdiv.du", "__builtin_lsx_vdiv_du", "__lsx_vdiv_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vdiv_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vdiv.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vdiv.h`, which becomes `vdiv.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vdiv_h`
/// - In C: `__builtin_lsx_vdiv_h`, `__lsx_vdiv_h`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vdiv.h", "vdiv.h", "__builtin_lsx_vdiv_h", "__lsx_vdiv_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vdiv_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vdiv.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vdiv.hu`, which becomes `vdiv.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vdiv_hu`
/// - In C: `__builtin_lsx_vdiv_hu`, `__lsx_vdiv_hu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vdiv.hu", "vdiv.hu", "__builtin_lsx_vdiv_hu", "__lsx_vdiv_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vdiv_hu(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vdiv.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vdiv.w`, which becomes `vdiv.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vdiv_w`
/// - In C: `__builtin_lsx_vdiv_w`, `__lsx_vdiv_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vdiv.w", "vdiv.w", "__builtin_lsx_vdiv_w", "__lsx_vdiv_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vdiv_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vdiv.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vdiv.wu`, which becomes `vdiv.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vdiv_wu`
/// - In C: `__builtin_lsx_vdiv_wu`, `__lsx_vdiv_wu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vdiv.wu", "vdiv.wu", "__builtin_lsx_vdiv_wu", "__lsx_vdiv_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vdiv_wu(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vdiv.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vexth.d.w`, which becomes `vexth.d.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vexth_d_w`
/// - In C: `__builtin_lsx_vexth_d_w`, `__lsx_vexth_d_w`
#[doc(alias("llvm.loongarch.lsx.vexth.d.w", "vexth.d.w", "__builtin_lsx_vexth_d_w", "__lsx_vexth_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vexth_d_w(a0: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vexth.d.w", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vexth.du.wu`, which becomes `vexth.du.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vexth_du_wu`
/// - In C: `__builtin_lsx_vexth_du_wu`, `__lsx_vexth_du_wu`
#[doc(alias("llvm.loongarch.lsx.vexth.du.wu", "vexth.du.wu", "__builtin_lsx_vexth_du_wu", "__lsx_vexth_du_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vexth_du_wu(a0: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vexth.du.wu", fn(Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vexth.h.b`, which becomes `vexth.h.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vexth_h_b`
/// - In C: `__builtin_lsx_vexth_h_b`, `__lsx_vexth_h_b`
#[doc(alias("llvm.loongarch.lsx.vexth.h.b", "vexth.h.b", "__builtin_lsx_vexth_h_b", "__lsx_vexth_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vexth_h_b(a0: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vexth.h.b", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vexth.hu.bu`, which becomes `vexth.hu.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vexth_hu_bu`
/// - In C: `__builtin_lsx_vexth_hu_bu`, `__lsx_vexth_hu_bu`
#[doc(alias("llvm.loongarch.lsx.vexth.hu.bu", "vexth.hu.bu", "__builtin_lsx_vexth_hu_bu", "__lsx_vexth_hu_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vexth_hu_bu(a0: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vexth.hu.bu", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vexth.q.d`, which becomes `vexth.q.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vexth_q_d`
/// - In C: `__builtin_lsx_vexth_q_d`, `__lsx_vexth_q_d`
#[doc(alias("llvm.loongarch.lsx.vexth.q.d", "vexth.q.d", "__builtin_lsx_vexth_q_d", "__lsx_vexth_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vexth_q_d(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vexth.q.d", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vexth.qu.du`, which becomes `vexth.qu.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vexth_qu_du`
/// - In C: `__builtin_lsx_vexth_qu_du`, `__lsx_vexth_qu_du`
#[doc(alias("llvm.loongarch.lsx.vexth.qu.du", "vexth.qu.du", "__builtin_lsx_vexth_qu_du", "__lsx_vexth_qu_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vexth_qu_du(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vexth.qu.du", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vexth.w.h`, which becomes `vexth.w.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vexth_w_h`
/// - In C: `__builtin_lsx_vexth_w_h`, `__lsx_vexth_w_h`
#[doc(alias("llvm.loongarch.lsx.vexth.w.h", "vexth.w.h", "__builtin_lsx_vexth_w_h", "__lsx_vexth_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vexth_w_h(a0: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vexth.w.h", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vexth.wu.hu`, which becomes `vexth.wu.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vexth_wu_hu`
/// - In C: `__builtin_lsx_vexth_wu_hu`, `__lsx_vexth_wu_hu`
#[doc(alias("llvm.loongarch.lsx.vexth.wu.hu", "vexth.wu.hu", "__builtin_lsx_vexth_wu_hu", "__lsx_vexth_wu_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vexth_wu_hu(a0: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vexth.wu.hu", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vextl.q.d`, which becomes `vextl.q.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vextl_q_d`
/// - In C: `__builtin_lsx_vextl_q_d`, `__lsx_vextl_q_d`
#[doc(alias("llvm.loongarch.lsx.vextl.q.d", "vextl.q.d", "__builtin_lsx_vextl_q_d", "__lsx_vextl_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vextl_q_d(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vextl.q.d", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vextl.qu.du`, which becomes `vextl.qu.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vextl_qu_du`
/// - In C: `__builtin_lsx_vextl_qu_du`, `__lsx_vextl_qu_du`
#[doc(alias("llvm.loongarch.lsx.vextl.qu.du", "vextl.qu.du", "__builtin_lsx_vextl_qu_du", "__lsx_vextl_qu_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vextl_qu_du(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vextl.qu.du", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vextrins.b`, which becomes `vextrins.b`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vextrins_b`
/// - In C: `__builtin_lsx_vextrins_b`, `__lsx_vextrins_b`
#[doc(alias("llvm.loongarch.lsx.vextrins.b", "vextrins.b", "__builtin_lsx_vextrins_b", "__lsx_vextrins_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vextrins_b<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lsx_vextrins_b: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vextrins.b", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vextrins.d`, which becomes `vextrins.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vextrins_d`
/// - In C: `__builtin_lsx_vextrins_d`, `__lsx_vextrins_d`
#[doc(alias("llvm.loongarch.lsx.vextrins.d", "vextrins.d", "__builtin_lsx_vextrins_d", "__lsx_vextrins_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vextrins_d<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lsx_vextrins_d: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vextrins.d", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vextrins.h`, which becomes `vextrins.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vextrins_h`
/// - In C: `__builtin_lsx_vextrins_h`, `__lsx_vextrins_h`
#[doc(alias("llvm.loongarch.lsx.vextrins.h", "vextrins.h", "__builtin_lsx_vextrins_h", "__lsx_vextrins_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vextrins_h<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lsx_vextrins_h: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vextrins.h", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vextrins.w`, which becomes `vextrins.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vextrins_w`
/// - In C: `__builtin_lsx_vextrins_w`, `__lsx_vextrins_w`
#[doc(alias("llvm.loongarch.lsx.vextrins.w", "vextrins.w", "__builtin_lsx_vextrins_w", "__lsx_vextrins_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vextrins_w<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lsx_vextrins_w: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vextrins.w", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vfadd.d`, which becomes `vfadd.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfadd_d`
/// - In C: `__builtin_lsx_vfadd_d`, `__lsx_vfadd_d`
#[doc(alias("llvm.loongarch.lsx.vfadd.d", "vfadd.d", "__builtin_lsx_vfadd_d", "__lsx_vfadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfadd_d(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfadd.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfadd.s`, which becomes `vfadd.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfadd_s`
/// - In C: `__builtin_lsx_vfadd_s`, `__lsx_vfadd_s`
#[doc(alias("llvm.loongarch.lsx.vfadd.s", "vfadd.s", "__builtin_lsx_vfadd_s", "__lsx_vfadd_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfadd_s(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfadd.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfclass.d`, which becomes `vfclass.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfclass_d`
/// - In C: `__builtin_lsx_vfclass_d`, `__lsx_vfclass_d`
#[doc(alias("llvm.loongarch.lsx.vfclass.d", "vfclass.d", "__builtin_lsx_vfclass_d", "__lsx_vfclass_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfclass_d(a0: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfclass.d", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfclass.s`, which becomes `vfclass.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfclass_s`
/// - In C: `__builtin_lsx_vfclass_s`, `__lsx_vfclass_s`
#[doc(alias("llvm.loongarch.lsx.vfclass.s", "vfclass.s", "__builtin_lsx_vfclass_s", "__lsx_vfclass_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfclass_s(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfclass.s", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.caf.d`, which becomes `vfcmp.caf.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_caf_d`
/// - In C: `__builtin_lsx_vfcmp_caf_d`, `__lsx_vfcmp_caf_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.caf.d", "vfcmp.caf.d", "__builtin_lsx_vfcmp_caf_d", "__lsx_vfcmp_caf_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_caf_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.caf.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.caf.s`, which becomes `vfcmp.caf.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_caf_s`
/// - In C: `__builtin_lsx_vfcmp_caf_s`, `__lsx_vfcmp_caf_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.caf.s", "vfcmp.caf.s", "__builtin_lsx_vfcmp_caf_s", "__lsx_vfcmp_caf_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_caf_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.caf.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.ceq.d`, which becomes `vfcmp.ceq.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_ceq_d`
/// - In C: `__builtin_lsx_vfcmp_ceq_d`, `__lsx_vfcmp_ceq_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.ceq.d", "vfcmp.ceq.d", "__builtin_lsx_vfcmp_ceq_d", "__lsx_vfcmp_ceq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_ceq_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.ceq.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.ceq.s`, which becomes `vfcmp.ceq.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_ceq_s`
/// - In C: `__builtin_lsx_vfcmp_ceq_s`, `__lsx_vfcmp_ceq_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.ceq.s", "vfcmp.ceq.s", "__builtin_lsx_vfcmp_ceq_s", "__lsx_vfcmp_ceq_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_ceq_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.ceq.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cle.d`, which becomes `vfcmp.cle.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cle_d`
/// - In C: `__builtin_lsx_vfcmp_cle_d`, `__lsx_vfcmp_cle_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cle.d", "vfcmp.cle.d", "__builtin_lsx_vfcmp_cle_d", "__lsx_vfcmp_cle_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cle_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cle.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cle.s`, which becomes `vfcmp.cle.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cle_s`
/// - In C: `__builtin_lsx_vfcmp_cle_s`, `__lsx_vfcmp_cle_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cle.s", "vfcmp.cle.s", "__builtin_lsx_vfcmp_cle_s", "__lsx_vfcmp_cle_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cle_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cle.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.clt.d`, which becomes `vfcmp.clt.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_clt_d`
/// - In C: `__builtin_lsx_vfcmp_clt_d`, `__lsx_vfcmp_clt_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.clt.d", "vfcmp.clt.d", "__builtin_lsx_vfcmp_clt_d", "__lsx_vfcmp_clt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_clt_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.clt.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.clt.s`, which becomes `vfcmp.clt.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_clt_s`
/// - In C: `__builtin_lsx_vfcmp_clt_s`, `__lsx_vfcmp_clt_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.clt.s", "vfcmp.clt.s", "__builtin_lsx_vfcmp_clt_s", "__lsx_vfcmp_clt_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_clt_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.clt.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cne.d`, which becomes `vfcmp.cne.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cne_d`
/// - In C: `__builtin_lsx_vfcmp_cne_d`, `__lsx_vfcmp_cne_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cne.d", "vfcmp.cne.d", "__builtin_lsx_vfcmp_cne_d", "__lsx_vfcmp_cne_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cne_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cne.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cne.s`, which becomes `vfcmp.cne.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cne_s`
/// - In C: `__builtin_lsx_vfcmp_cne_s`, `__lsx_vfcmp_cne_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cne.s", "vfcmp.cne.s", "__builtin_lsx_vfcmp_cne_s", "__lsx_vfcmp_cne_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cne_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cne.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cor.d`, which becomes `vfcmp.cor.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cor_d`
/// - In C: `__builtin_lsx_vfcmp_cor_d`, `__lsx_vfcmp_cor_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cor.d", "vfcmp.cor.d", "__builtin_lsx_vfcmp_cor_d", "__lsx_vfcmp_cor_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cor_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cor.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cor.s`, which becomes `vfcmp.cor.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cor_s`
/// - In C: `__builtin_lsx_vfcmp_cor_s`, `__lsx_vfcmp_cor_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cor.s", "vfcmp.cor.s", "__builtin_lsx_vfcmp_cor_s", "__lsx_vfcmp_cor_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cor_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cor.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cueq.d`, which becomes `vfcmp.cueq.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cueq_d`
/// - In C: `__builtin_lsx_vfcmp_cueq_d`, `__lsx_vfcmp_cueq_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cueq.d", "vfcmp.cueq.d", "__builtin_lsx_vfcmp_cueq_d", "__lsx_vfcmp_cueq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cueq_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cueq.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cueq.s`, which becomes `vfcmp.cueq.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cueq_s`
/// - In C: `__builtin_lsx_vfcmp_cueq_s`, `__lsx_vfcmp_cueq_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cueq.s", "vfcmp.cueq.s", "__builtin_lsx_vfcmp_cueq_s", "__lsx_vfcmp_cueq_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cueq_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cueq.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cule.d`, which becomes `vfcmp.cule.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cule_d`
/// - In C: `__builtin_lsx_vfcmp_cule_d`, `__lsx_vfcmp_cule_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cule.d", "vfcmp.cule.d", "__builtin_lsx_vfcmp_cule_d", "__lsx_vfcmp_cule_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cule_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cule.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cule.s`, which becomes `vfcmp.cule.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cule_s`
/// - In C: `__builtin_lsx_vfcmp_cule_s`, `__lsx_vfcmp_cule_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cule.s", "vfcmp.cule.s", "__builtin_lsx_vfcmp_cule_s", "__lsx_vfcmp_cule_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cule_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cule.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cult.d`, which becomes `vfcmp.cult.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cult_d`
/// - In C: `__builtin_lsx_vfcmp_cult_d`, `__lsx_vfcmp_cult_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cult.d", "vfcmp.cult.d", "__builtin_lsx_vfcmp_cult_d", "__lsx_vfcmp_cult_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cult_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cult.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cult.s`, which becomes `vfcmp.cult.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cult_s`
/// - In C: `__builtin_lsx_vfcmp_cult_s`, `__lsx_vfcmp_cult_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cult.s", "vfcmp.cult.s", "__builtin_lsx_vfcmp_cult_s", "__lsx_vfcmp_cult_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cult_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cult.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cun.d`, which becomes `vfcmp.cun.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cun_d`
/// - In C: `__builtin_lsx_vfcmp_cun_d`, `__lsx_vfcmp_cun_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cun.d", "vfcmp.cun.d", "__builtin_lsx_vfcmp_cun_d", "__lsx_vfcmp_cun_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cun_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cun.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cun.s`, which becomes `vfcmp.cun.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cun_s`
/// - In C: `__builtin_lsx_vfcmp_cun_s`, `__lsx_vfcmp_cun_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cun.s", "vfcmp.cun.s", "__builtin_lsx_vfcmp_cun_s", "__lsx_vfcmp_cun_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cun_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cun.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cune.d`, which becomes `vfcmp.cune.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cune_d`
/// - In C: `__builtin_lsx_vfcmp_cune_d`, `__lsx_vfcmp_cune_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cune.d", "vfcmp.cune.d", "__builtin_lsx_vfcmp_cune_d", "__lsx_vfcmp_cune_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cune_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cune.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.cune.s`, which becomes `vfcmp.cune.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_cune_s`
/// - In C: `__builtin_lsx_vfcmp_cune_s`, `__lsx_vfcmp_cune_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.cune.s", "vfcmp.cune.s", "__builtin_lsx_vfcmp_cune_s", "__lsx_vfcmp_cune_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_cune_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.cune.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.saf.d`, which becomes `vfcmp.saf.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_saf_d`
/// - In C: `__builtin_lsx_vfcmp_saf_d`, `__lsx_vfcmp_saf_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.saf.d", "vfcmp.saf.d", "__builtin_lsx_vfcmp_saf_d", "__lsx_vfcmp_saf_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_saf_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.saf.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.saf.s`, which becomes `vfcmp.saf.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_saf_s`
/// - In C: `__builtin_lsx_vfcmp_saf_s`, `__lsx_vfcmp_saf_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.saf.s", "vfcmp.saf.s", "__builtin_lsx_vfcmp_saf_s", "__lsx_vfcmp_saf_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_saf_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.saf.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.seq.d`, which becomes `vfcmp.seq.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_seq_d`
/// - In C: `__builtin_lsx_vfcmp_seq_d`, `__lsx_vfcmp_seq_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.seq.d", "vfcmp.seq.d", "__builtin_lsx_vfcmp_seq_d", "__lsx_vfcmp_seq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_seq_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.seq.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.seq.s`, which becomes `vfcmp.seq.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_seq_s`
/// - In C: `__builtin_lsx_vfcmp_seq_s`, `__lsx_vfcmp_seq_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.seq.s", "vfcmp.seq.s", "__builtin_lsx_vfcmp_seq_s", "__lsx_vfcmp_seq_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_seq_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.seq.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sle.d`, which becomes `vfcmp.sle.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sle_d`
/// - In C: `__builtin_lsx_vfcmp_sle_d`, `__lsx_vfcmp_sle_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sle.d", "vfcmp.sle.d", "__builtin_lsx_vfcmp_sle_d", "__lsx_vfcmp_sle_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sle_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sle.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sle.s`, which becomes `vfcmp.sle.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sle_s`
/// - In C: `__builtin_lsx_vfcmp_sle_s`, `__lsx_vfcmp_sle_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sle.s", "vfcmp.sle.s", "__builtin_lsx_vfcmp_sle_s", "__lsx_vfcmp_sle_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sle_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sle.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.slt.d`, which becomes `vfcmp.slt.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_slt_d`
/// - In C: `__builtin_lsx_vfcmp_slt_d`, `__lsx_vfcmp_slt_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.slt.d", "vfcmp.slt.d", "__builtin_lsx_vfcmp_slt_d", "__lsx_vfcmp_slt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_slt_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.slt.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.slt.s`, which becomes `vfcmp.slt.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_slt_s`
/// - In C: `__builtin_lsx_vfcmp_slt_s`, `__lsx_vfcmp_slt_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.slt.s", "vfcmp.slt.s", "__builtin_lsx_vfcmp_slt_s", "__lsx_vfcmp_slt_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_slt_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.slt.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sne.d`, which becomes `vfcmp.sne.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sne_d`
/// - In C: `__builtin_lsx_vfcmp_sne_d`, `__lsx_vfcmp_sne_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sne.d", "vfcmp.sne.d", "__builtin_lsx_vfcmp_sne_d", "__lsx_vfcmp_sne_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sne_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sne.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sne.s`, which becomes `vfcmp.sne.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sne_s`
/// - In C: `__builtin_lsx_vfcmp_sne_s`, `__lsx_vfcmp_sne_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sne.s", "vfcmp.sne.s", "__builtin_lsx_vfcmp_sne_s", "__lsx_vfcmp_sne_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sne_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sne.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sor.d`, which becomes `vfcmp.sor.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sor_d`
/// - In C: `__builtin_lsx_vfcmp_sor_d`, `__lsx_vfcmp_sor_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sor.d", "vfcmp.sor.d", "__builtin_lsx_vfcmp_sor_d", "__lsx_vfcmp_sor_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sor_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sor.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sor.s`, which becomes `vfcmp.sor.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sor_s`
/// - In C: `__builtin_lsx_vfcmp_sor_s`, `__lsx_vfcmp_sor_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sor.s", "vfcmp.sor.s", "__builtin_lsx_vfcmp_sor_s", "__lsx_vfcmp_sor_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sor_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sor.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sueq.d`, which becomes `vfcmp.sueq.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sueq_d`
/// - In C: `__builtin_lsx_vfcmp_sueq_d`, `__lsx_vfcmp_sueq_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sueq.d", "vfcmp.sueq.d", "__builtin_lsx_vfcmp_sueq_d", "__lsx_vfcmp_sueq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sueq_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sueq.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sueq.s`, which becomes `vfcmp.sueq.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sueq_s`
/// - In C: `__builtin_lsx_vfcmp_sueq_s`, `__lsx_vfcmp_sueq_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sueq.s", "vfcmp.sueq.s", "__builtin_lsx_vfcmp_sueq_s", "__lsx_vfcmp_sueq_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sueq_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sueq.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sule.d`, which becomes `vfcmp.sule.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sule_d`
/// - In C: `__builtin_lsx_vfcmp_sule_d`, `__lsx_vfcmp_sule_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sule.d", "vfcmp.sule.d", "__builtin_lsx_vfcmp_sule_d", "__lsx_vfcmp_sule_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sule_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sule.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sule.s`, which becomes `vfcmp.sule.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sule_s`
/// - In C: `__builtin_lsx_vfcmp_sule_s`, `__lsx_vfcmp_sule_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sule.s", "vfcmp.sule.s", "__builtin_lsx_vfcmp_sule_s", "__lsx_vfcmp_sule_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sule_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sule.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sult.d`, which becomes `vfcmp.sult.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sult_d`
/// - In C: `__builtin_lsx_vfcmp_sult_d`, `__lsx_vfcmp_sult_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sult.d", "vfcmp.sult.d", "__builtin_lsx_vfcmp_sult_d", "__lsx_vfcmp_sult_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sult_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sult.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sult.s`, which becomes `vfcmp.sult.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sult_s`
/// - In C: `__builtin_lsx_vfcmp_sult_s`, `__lsx_vfcmp_sult_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sult.s", "vfcmp.sult.s", "__builtin_lsx_vfcmp_sult_s", "__lsx_vfcmp_sult_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sult_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sult.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sun.d`, which becomes `vfcmp.sun.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sun_d`
/// - In C: `__builtin_lsx_vfcmp_sun_d`, `__lsx_vfcmp_sun_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sun.d", "vfcmp.sun.d", "__builtin_lsx_vfcmp_sun_d", "__lsx_vfcmp_sun_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sun_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sun.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sun.s`, which becomes `vfcmp.sun.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sun_s`
/// - In C: `__builtin_lsx_vfcmp_sun_s`, `__lsx_vfcmp_sun_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sun.s", "vfcmp.sun.s", "__builtin_lsx_vfcmp_sun_s", "__lsx_vfcmp_sun_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sun_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sun.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sune.d`, which becomes `vfcmp.sune.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sune_d`
/// - In C: `__builtin_lsx_vfcmp_sune_d`, `__lsx_vfcmp_sune_d`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sune.d", "vfcmp.sune.d", "__builtin_lsx_vfcmp_sune_d", "__lsx_vfcmp_sune_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sune_d(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sune.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcmp.sune.s`, which becomes `vfcmp.sune.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcmp_sune_s`
/// - In C: `__builtin_lsx_vfcmp_sune_s`, `__lsx_vfcmp_sune_s`
#[doc(alias("llvm.loongarch.lsx.vfcmp.sune.s", "vfcmp.sune.s", "__builtin_lsx_vfcmp_sune_s", "__lsx_vfcmp_sune_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcmp_sune_s(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcmp.sune.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcvt.h.s`, which becomes `vfcvt.h.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcvt_h_s`
/// - In C: `__builtin_lsx_vfcvt_h_s`, `__lsx_vfcvt_h_s`
#[doc(alias("llvm.loongarch.lsx.vfcvt.h.s", "vfcvt.h.s", "__builtin_lsx_vfcvt_h_s", "__lsx_vfcvt_h_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcvt_h_s(a0: f32x4, a1: f32x4) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcvt.h.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcvt.s.d`, which becomes `vfcvt.s.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcvt_s_d`
/// - In C: `__builtin_lsx_vfcvt_s_d`, `__lsx_vfcvt_s_d`
#[doc(alias("llvm.loongarch.lsx.vfcvt.s.d", "vfcvt.s.d", "__builtin_lsx_vfcvt_s_d", "__lsx_vfcvt_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcvt_s_d(a0: f64x2, a1: f64x2) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcvt.s.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfcvth.d.s`, which becomes `vfcvth.d.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcvth_d_s`
/// - In C: `__builtin_lsx_vfcvth_d_s`, `__lsx_vfcvth_d_s`
#[doc(alias("llvm.loongarch.lsx.vfcvth.d.s", "vfcvth.d.s", "__builtin_lsx_vfcvth_d_s", "__lsx_vfcvth_d_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcvth_d_s(a0: f32x4) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcvth.d.s", fn(Simd<f32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfcvth.s.h`, which becomes `vfcvth.s.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcvth_s_h`
/// - In C: `__builtin_lsx_vfcvth_s_h`, `__lsx_vfcvth_s_h`
#[doc(alias("llvm.loongarch.lsx.vfcvth.s.h", "vfcvth.s.h", "__builtin_lsx_vfcvth_s_h", "__lsx_vfcvth_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcvth_s_h(a0: i16x8) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcvth.s.h", fn(Simd<i16, 8>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfcvtl.d.s`, which becomes `vfcvtl.d.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcvtl_d_s`
/// - In C: `__builtin_lsx_vfcvtl_d_s`, `__lsx_vfcvtl_d_s`
#[doc(alias("llvm.loongarch.lsx.vfcvtl.d.s", "vfcvtl.d.s", "__builtin_lsx_vfcvtl_d_s", "__lsx_vfcvtl_d_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcvtl_d_s(a0: f32x4) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcvtl.d.s", fn(Simd<f32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfcvtl.s.h`, which becomes `vfcvtl.s.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfcvtl_s_h`
/// - In C: `__builtin_lsx_vfcvtl_s_h`, `__lsx_vfcvtl_s_h`
#[doc(alias("llvm.loongarch.lsx.vfcvtl.s.h", "vfcvtl.s.h", "__builtin_lsx_vfcvtl_s_h", "__lsx_vfcvtl_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfcvtl_s_h(a0: i16x8) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfcvtl.s.h", fn(Simd<i16, 8>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfdiv.d`, which becomes `vfdiv.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfdiv_d`
/// - In C: `__builtin_lsx_vfdiv_d`, `__lsx_vfdiv_d`
#[doc(alias("llvm.loongarch.lsx.vfdiv.d", "vfdiv.d", "__builtin_lsx_vfdiv_d", "__lsx_vfdiv_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfdiv_d(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfdiv.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfdiv.s`, which becomes `vfdiv.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfdiv_s`
/// - In C: `__builtin_lsx_vfdiv_s`, `__lsx_vfdiv_s`
#[doc(alias("llvm.loongarch.lsx.vfdiv.s", "vfdiv.s", "__builtin_lsx_vfdiv_s", "__lsx_vfdiv_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfdiv_s(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfdiv.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vffint.d.l`, which becomes `vffint.d.l`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vffint_d_l`
/// - In C: `__builtin_lsx_vffint_d_l`, `__lsx_vffint_d_l`
#[doc(alias("llvm.loongarch.lsx.vffint.d.l", "vffint.d.l", "__builtin_lsx_vffint_d_l", "__lsx_vffint_d_l"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vffint_d_l(a0: i64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vffint.d.l", fn(Simd<i64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vffint.d.lu`, which becomes `vffint.d.lu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vffint_d_lu`
/// - In C: `__builtin_lsx_vffint_d_lu`, `__lsx_vffint_d_lu`
#[doc(alias("llvm.loongarch.lsx.vffint.d.lu", "vffint.d.lu", "__builtin_lsx_vffint_d_lu", "__lsx_vffint_d_lu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vffint_d_lu(a0: i64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vffint.d.lu", fn(Simd<i64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vffint.s.l`, which becomes `vffint.s.l`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vffint_s_l`
/// - In C: `__builtin_lsx_vffint_s_l`, `__lsx_vffint_s_l`
#[doc(alias("llvm.loongarch.lsx.vffint.s.l", "vffint.s.l", "__builtin_lsx_vffint_s_l", "__lsx_vffint_s_l"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vffint_s_l(a0: i64x2, a1: i64x2) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vffint.s.l", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vffint.s.w`, which becomes `vffint.s.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vffint_s_w`
/// - In C: `__builtin_lsx_vffint_s_w`, `__lsx_vffint_s_w`
#[doc(alias("llvm.loongarch.lsx.vffint.s.w", "vffint.s.w", "__builtin_lsx_vffint_s_w", "__lsx_vffint_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vffint_s_w(a0: i32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vffint.s.w", fn(Simd<i32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vffint.s.wu`, which becomes `vffint.s.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vffint_s_wu`
/// - In C: `__builtin_lsx_vffint_s_wu`, `__lsx_vffint_s_wu`
#[doc(alias("llvm.loongarch.lsx.vffint.s.wu", "vffint.s.wu", "__builtin_lsx_vffint_s_wu", "__lsx_vffint_s_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vffint_s_wu(a0: i32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vffint.s.wu", fn(Simd<i32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vffinth.d.w`, which becomes `vffinth.d.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vffinth_d_w`
/// - In C: `__builtin_lsx_vffinth_d_w`, `__lsx_vffinth_d_w`
#[doc(alias("llvm.loongarch.lsx.vffinth.d.w", "vffinth.d.w", "__builtin_lsx_vffinth_d_w", "__lsx_vffinth_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vffinth_d_w(a0: i32x4) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vffinth.d.w", fn(Simd<i32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vffintl.d.w`, which becomes `vffintl.d.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vffintl_d_w`
/// - In C: `__builtin_lsx_vffintl_d_w`, `__lsx_vffintl_d_w`
#[doc(alias("llvm.loongarch.lsx.vffintl.d.w", "vffintl.d.w", "__builtin_lsx_vffintl_d_w", "__lsx_vffintl_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vffintl_d_w(a0: i32x4) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vffintl.d.w", fn(Simd<i32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vflogb.d`, which becomes `vflogb.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vflogb_d`
/// - In C: `__builtin_lsx_vflogb_d`, `__lsx_vflogb_d`
#[doc(alias("llvm.loongarch.lsx.vflogb.d", "vflogb.d", "__builtin_lsx_vflogb_d", "__lsx_vflogb_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vflogb_d(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vflogb.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vflogb.s`, which becomes `vflogb.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vflogb_s`
/// - In C: `__builtin_lsx_vflogb_s`, `__lsx_vflogb_s`
#[doc(alias("llvm.loongarch.lsx.vflogb.s", "vflogb.s", "__builtin_lsx_vflogb_s", "__lsx_vflogb_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vflogb_s(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vflogb.s", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfmadd.d`, which becomes `vfmadd.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmadd_d`
/// - In C: `__builtin_lsx_vfmadd_d`, `__lsx_vfmadd_d`
#[doc(alias("llvm.loongarch.lsx.vfmadd.d", "vfmadd.d", "__builtin_lsx_vfmadd_d", "__lsx_vfmadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmadd_d(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmadd.d", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vfmadd.s`, which becomes `vfmadd.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmadd_s`
/// - In C: `__builtin_lsx_vfmadd_s`, `__lsx_vfmadd_s`
#[doc(alias("llvm.loongarch.lsx.vfmadd.s", "vfmadd.s", "__builtin_lsx_vfmadd_s", "__lsx_vfmadd_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmadd_s(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmadd.s", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vfmax.d`, which becomes `vfmax.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmax_d`
/// - In C: `__builtin_lsx_vfmax_d`, `__lsx_vfmax_d`
#[doc(alias("llvm.loongarch.lsx.vfmax.d", "vfmax.d", "__builtin_lsx_vfmax_d", "__lsx_vfmax_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmax_d(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmax.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfmax.s`, which becomes `vfmax.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmax_s`
/// - In C: `__builtin_lsx_vfmax_s`, `__lsx_vfmax_s`
#[doc(alias("llvm.loongarch.lsx.vfmax.s", "vfmax.s", "__builtin_lsx_vfmax_s", "__lsx_vfmax_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmax_s(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmax.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfmaxa.d`, which becomes `vfmaxa.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmaxa_d`
/// - In C: `__builtin_lsx_vfmaxa_d`, `__lsx_vfmaxa_d`
#[doc(alias("llvm.loongarch.lsx.vfmaxa.d", "vfmaxa.d", "__builtin_lsx_vfmaxa_d", "__lsx_vfmaxa_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmaxa_d(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmaxa.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfmaxa.s`, which becomes `vfmaxa.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmaxa_s`
/// - In C: `__builtin_lsx_vfmaxa_s`, `__lsx_vfmaxa_s`
#[doc(alias("llvm.loongarch.lsx.vfmaxa.s", "vfmaxa.s", "__builtin_lsx_vfmaxa_s", "__lsx_vfmaxa_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmaxa_s(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmaxa.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfmin.d`, which becomes `vfmin.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmin_d`
/// - In C: `__builtin_lsx_vfmin_d`, `__lsx_vfmin_d`
#[doc(alias("llvm.loongarch.lsx.vfmin.d", "vfmin.d", "__builtin_lsx_vfmin_d", "__lsx_vfmin_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmin_d(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmin.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfmin.s`, which becomes `vfmin.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmin_s`
/// - In C: `__builtin_lsx_vfmin_s`, `__lsx_vfmin_s`
#[doc(alias("llvm.loongarch.lsx.vfmin.s", "vfmin.s", "__builtin_lsx_vfmin_s", "__lsx_vfmin_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmin_s(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmin.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfmina.d`, which becomes `vfmina.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmina_d`
/// - In C: `__builtin_lsx_vfmina_d`, `__lsx_vfmina_d`
#[doc(alias("llvm.loongarch.lsx.vfmina.d", "vfmina.d", "__builtin_lsx_vfmina_d", "__lsx_vfmina_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmina_d(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmina.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfmina.s`, which becomes `vfmina.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmina_s`
/// - In C: `__builtin_lsx_vfmina_s`, `__lsx_vfmina_s`
#[doc(alias("llvm.loongarch.lsx.vfmina.s", "vfmina.s", "__builtin_lsx_vfmina_s", "__lsx_vfmina_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmina_s(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmina.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfmsub.d`, which becomes `vfmsub.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmsub_d`
/// - In C: `__builtin_lsx_vfmsub_d`, `__lsx_vfmsub_d`
#[doc(alias("llvm.loongarch.lsx.vfmsub.d", "vfmsub.d", "__builtin_lsx_vfmsub_d", "__lsx_vfmsub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmsub_d(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmsub.d", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vfmsub.s`, which becomes `vfmsub.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmsub_s`
/// - In C: `__builtin_lsx_vfmsub_s`, `__lsx_vfmsub_s`
#[doc(alias("llvm.loongarch.lsx.vfmsub.s", "vfmsub.s", "__builtin_lsx_vfmsub_s", "__lsx_vfmsub_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmsub_s(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmsub.s", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vfmul.d`, which becomes `vfmul.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmul_d`
/// - In C: `__builtin_lsx_vfmul_d`, `__lsx_vfmul_d`
#[doc(alias("llvm.loongarch.lsx.vfmul.d", "vfmul.d", "__builtin_lsx_vfmul_d", "__lsx_vfmul_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmul_d(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmul.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfmul.s`, which becomes `vfmul.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfmul_s`
/// - In C: `__builtin_lsx_vfmul_s`, `__lsx_vfmul_s`
#[doc(alias("llvm.loongarch.lsx.vfmul.s", "vfmul.s", "__builtin_lsx_vfmul_s", "__lsx_vfmul_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfmul_s(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfmul.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfnmadd.d`, which becomes `vfnmadd.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfnmadd_d`
/// - In C: `__builtin_lsx_vfnmadd_d`, `__lsx_vfnmadd_d`
#[doc(alias("llvm.loongarch.lsx.vfnmadd.d", "vfnmadd.d", "__builtin_lsx_vfnmadd_d", "__lsx_vfnmadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfnmadd_d(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfnmadd.d", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vfnmadd.s`, which becomes `vfnmadd.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfnmadd_s`
/// - In C: `__builtin_lsx_vfnmadd_s`, `__lsx_vfnmadd_s`
#[doc(alias("llvm.loongarch.lsx.vfnmadd.s", "vfnmadd.s", "__builtin_lsx_vfnmadd_s", "__lsx_vfnmadd_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfnmadd_s(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfnmadd.s", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vfnmsub.d`, which becomes `vfnmsub.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfnmsub_d`
/// - In C: `__builtin_lsx_vfnmsub_d`, `__lsx_vfnmsub_d`
#[doc(alias("llvm.loongarch.lsx.vfnmsub.d", "vfnmsub.d", "__builtin_lsx_vfnmsub_d", "__lsx_vfnmsub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfnmsub_d(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfnmsub.d", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vfnmsub.s`, which becomes `vfnmsub.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfnmsub_s`
/// - In C: `__builtin_lsx_vfnmsub_s`, `__lsx_vfnmsub_s`
#[doc(alias("llvm.loongarch.lsx.vfnmsub.s", "vfnmsub.s", "__builtin_lsx_vfnmsub_s", "__lsx_vfnmsub_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfnmsub_s(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfnmsub.s", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vfrecip.d`, which becomes `vfrecip.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrecip_d`
/// - In C: `__builtin_lsx_vfrecip_d`, `__lsx_vfrecip_d`
#[doc(alias("llvm.loongarch.lsx.vfrecip.d", "vfrecip.d", "__builtin_lsx_vfrecip_d", "__lsx_vfrecip_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrecip_d(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrecip.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrecip.s`, which becomes `vfrecip.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrecip_s`
/// - In C: `__builtin_lsx_vfrecip_s`, `__lsx_vfrecip_s`
#[doc(alias("llvm.loongarch.lsx.vfrecip.s", "vfrecip.s", "__builtin_lsx_vfrecip_s", "__lsx_vfrecip_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrecip_s(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrecip.s", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrecipe.d`, which becomes `vfrecipe.d`. Needs `nightly`.
///
/// - Features: `frecipe`, `lsx`
/// - In `core::arch`: `lsx_vfrecipe_d`
/// - In C: `__builtin_lsx_vfrecipe_d`, `__lsx_vfrecipe_d`
#[doc(alias("llvm.loongarch.lsx.vfrecipe.d", "vfrecipe.d", "__builtin_lsx_vfrecipe_d", "__lsx_vfrecipe_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "frecipe,lsx")]
pub fn lsx_vfrecipe_d(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrecipe.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrecipe.s`, which becomes `vfrecipe.s`. Needs `nightly`.
///
/// - Features: `frecipe`, `lsx`
/// - In `core::arch`: `lsx_vfrecipe_s`
/// - In C: `__builtin_lsx_vfrecipe_s`, `__lsx_vfrecipe_s`
#[doc(alias("llvm.loongarch.lsx.vfrecipe.s", "vfrecipe.s", "__builtin_lsx_vfrecipe_s", "__lsx_vfrecipe_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "frecipe,lsx")]
pub fn lsx_vfrecipe_s(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrecipe.s", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrint.d`, which becomes `vfrint.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrint_d`
/// - In C: `__builtin_lsx_vfrint_d`, `__lsx_vfrint_d`
#[doc(alias("llvm.loongarch.lsx.vfrint.d", "vfrint.d", "__builtin_lsx_vfrint_d", "__lsx_vfrint_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrint_d(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrint.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrint.s`, which becomes `vfrint.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrint_s`
/// - In C: `__builtin_lsx_vfrint_s`, `__lsx_vfrint_s`
#[doc(alias("llvm.loongarch.lsx.vfrint.s", "vfrint.s", "__builtin_lsx_vfrint_s", "__lsx_vfrint_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrint_s(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrint.s", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrintrm.d`, which becomes `vfrintrm.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrintrm_d`
/// - In C: `__builtin_lsx_vfrintrm_d`, `__lsx_vfrintrm_d`
#[doc(alias("llvm.loongarch.lsx.vfrintrm.d", "vfrintrm.d", "__builtin_lsx_vfrintrm_d", "__lsx_vfrintrm_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrintrm_d(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrintrm.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrintrm.s`, which becomes `vfrintrm.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrintrm_s`
/// - In C: `__builtin_lsx_vfrintrm_s`, `__lsx_vfrintrm_s`
#[doc(alias("llvm.loongarch.lsx.vfrintrm.s", "vfrintrm.s", "__builtin_lsx_vfrintrm_s", "__lsx_vfrintrm_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrintrm_s(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrintrm.s", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrintrne.d`, which becomes `vfrintrne.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrintrne_d`
/// - In C: `__builtin_lsx_vfrintrne_d`, `__lsx_vfrintrne_d`
#[doc(alias("llvm.loongarch.lsx.vfrintrne.d", "vfrintrne.d", "__builtin_lsx_vfrintrne_d", "__lsx_vfrintrne_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrintrne_d(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrintrne.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrintrne.s`, which becomes `vfrintrne.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrintrne_s`
/// - In C: `__builtin_lsx_vfrintrne_s`, `__lsx_vfrintrne_s`
#[doc(alias("llvm.loongarch.lsx.vfrintrne.s", "vfrintrne.s", "__builtin_lsx_vfrintrne_s", "__lsx_vfrintrne_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrintrne_s(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrintrne.s", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrintrp.d`, which becomes `vfrintrp.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrintrp_d`
/// - In C: `__builtin_lsx_vfrintrp_d`, `__lsx_vfrintrp_d`
#[doc(alias("llvm.loongarch.lsx.vfrintrp.d", "vfrintrp.d", "__builtin_lsx_vfrintrp_d", "__lsx_vfrintrp_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrintrp_d(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrintrp.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrintrp.s`, which becomes `vfrintrp.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrintrp_s`
/// - In C: `__builtin_lsx_vfrintrp_s`, `__lsx_vfrintrp_s`
#[doc(alias("llvm.loongarch.lsx.vfrintrp.s", "vfrintrp.s", "__builtin_lsx_vfrintrp_s", "__lsx_vfrintrp_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrintrp_s(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrintrp.s", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrintrz.d`, which becomes `vfrintrz.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrintrz_d`
/// - In C: `__builtin_lsx_vfrintrz_d`, `__lsx_vfrintrz_d`
#[doc(alias("llvm.loongarch.lsx.vfrintrz.d", "vfrintrz.d", "__builtin_lsx_vfrintrz_d", "__lsx_vfrintrz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrintrz_d(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrintrz.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrintrz.s`, which becomes `vfrintrz.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrintrz_s`
/// - In C: `__builtin_lsx_vfrintrz_s`, `__lsx_vfrintrz_s`
#[doc(alias("llvm.loongarch.lsx.vfrintrz.s", "vfrintrz.s", "__builtin_lsx_vfrintrz_s", "__lsx_vfrintrz_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrintrz_s(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrintrz.s", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrsqrt.d`, which becomes `vfrsqrt.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrsqrt_d`
/// - In C: `__builtin_lsx_vfrsqrt_d`, `__lsx_vfrsqrt_d`
#[doc(alias("llvm.loongarch.lsx.vfrsqrt.d", "vfrsqrt.d", "__builtin_lsx_vfrsqrt_d", "__lsx_vfrsqrt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrsqrt_d(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrsqrt.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrsqrt.s`, which becomes `vfrsqrt.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrsqrt_s`
/// - In C: `__builtin_lsx_vfrsqrt_s`, `__lsx_vfrsqrt_s`
#[doc(alias("llvm.loongarch.lsx.vfrsqrt.s", "vfrsqrt.s", "__builtin_lsx_vfrsqrt_s", "__lsx_vfrsqrt_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrsqrt_s(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrsqrt.s", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrsqrte.d`, which becomes `vfrsqrte.d`. Needs `nightly`.
///
/// - Features: `frecipe`, `lsx`
/// - In `core::arch`: `lsx_vfrsqrte_d`
/// - In C: `__builtin_lsx_vfrsqrte_d`, `__lsx_vfrsqrte_d`
#[doc(alias("llvm.loongarch.lsx.vfrsqrte.d", "vfrsqrte.d", "__builtin_lsx_vfrsqrte_d", "__lsx_vfrsqrte_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "frecipe,lsx")]
pub fn lsx_vfrsqrte_d(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrsqrte.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrsqrte.s`, which becomes `vfrsqrte.s`. Needs `nightly`.
///
/// - Features: `frecipe`, `lsx`
/// - In `core::arch`: `lsx_vfrsqrte_s`
/// - In C: `__builtin_lsx_vfrsqrte_s`, `__lsx_vfrsqrte_s`
#[doc(alias("llvm.loongarch.lsx.vfrsqrte.s", "vfrsqrte.s", "__builtin_lsx_vfrsqrte_s", "__lsx_vfrsqrte_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "frecipe,lsx")]
pub fn lsx_vfrsqrte_s(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrsqrte.s", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfrstp.b`, which becomes `vfrstp.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrstp_b`
/// - In C: `__builtin_lsx_vfrstp_b`, `__lsx_vfrstp_b`
#[doc(alias("llvm.loongarch.lsx.vfrstp.b", "vfrstp.b", "__builtin_lsx_vfrstp_b", "__lsx_vfrstp_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrstp_b(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrstp.b", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vfrstp.h`, which becomes `vfrstp.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrstp_h`
/// - In C: `__builtin_lsx_vfrstp_h`, `__lsx_vfrstp_h`
#[doc(alias("llvm.loongarch.lsx.vfrstp.h", "vfrstp.h", "__builtin_lsx_vfrstp_h", "__lsx_vfrstp_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrstp_h(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrstp.h", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vfrstpi.b`, which becomes `vfrstpi.b`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrstpi_b`
/// - In C: `__builtin_lsx_vfrstpi_b`, `__lsx_vfrstpi_b`
#[doc(alias("llvm.loongarch.lsx.vfrstpi.b", "vfrstpi.b", "__builtin_lsx_vfrstpi_b", "__lsx_vfrstpi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrstpi_b<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vfrstpi_b: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrstpi.b", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vfrstpi.h`, which becomes `vfrstpi.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfrstpi_h`
/// - In C: `__builtin_lsx_vfrstpi_h`, `__lsx_vfrstpi_h`
#[doc(alias("llvm.loongarch.lsx.vfrstpi.h", "vfrstpi.h", "__builtin_lsx_vfrstpi_h", "__lsx_vfrstpi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfrstpi_h<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vfrstpi_h: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfrstpi.h", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vfsqrt.d`, which becomes `vfsqrt.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfsqrt_d`
/// - In C: `__builtin_lsx_vfsqrt_d`, `__lsx_vfsqrt_d`
#[doc(alias("llvm.loongarch.lsx.vfsqrt.d", "vfsqrt.d", "__builtin_lsx_vfsqrt_d", "__lsx_vfsqrt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfsqrt_d(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfsqrt.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfsqrt.s`, which becomes `vfsqrt.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfsqrt_s`
/// - In C: `__builtin_lsx_vfsqrt_s`, `__lsx_vfsqrt_s`
#[doc(alias("llvm.loongarch.lsx.vfsqrt.s", "vfsqrt.s", "__builtin_lsx_vfsqrt_s", "__lsx_vfsqrt_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfsqrt_s(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfsqrt.s", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vfsub.d`, which becomes `vfsub.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfsub_d`
/// - In C: `__builtin_lsx_vfsub_d`, `__lsx_vfsub_d`
#[doc(alias("llvm.loongarch.lsx.vfsub.d", "vfsub.d", "__builtin_lsx_vfsub_d", "__lsx_vfsub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfsub_d(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfsub.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vfsub.s`, which becomes `vfsub.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vfsub_s`
/// - In C: `__builtin_lsx_vfsub_s`, `__lsx_vfsub_s`
#[doc(alias("llvm.loongarch.lsx.vfsub.s", "vfsub.s", "__builtin_lsx_vfsub_s", "__lsx_vfsub_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vfsub_s(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vfsub.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vftint.l.d`, which becomes `vftint.l.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftint_l_d`
/// - In C: `__builtin_lsx_vftint_l_d`, `__lsx_vftint_l_d`
#[doc(alias("llvm.loongarch.lsx.vftint.l.d", "vftint.l.d", "__builtin_lsx_vftint_l_d", "__lsx_vftint_l_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftint_l_d(a0: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftint.l.d", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftint.lu.d`, which becomes `vftint.lu.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftint_lu_d`
/// - In C: `__builtin_lsx_vftint_lu_d`, `__lsx_vftint_lu_d`
#[doc(alias("llvm.loongarch.lsx.vftint.lu.d", "vftint.lu.d", "__builtin_lsx_vftint_lu_d", "__lsx_vftint_lu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftint_lu_d(a0: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftint.lu.d", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftint.w.d`, which becomes `vftint.w.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftint_w_d`
/// - In C: `__builtin_lsx_vftint_w_d`, `__lsx_vftint_w_d`
#[doc(alias("llvm.loongarch.lsx.vftint.w.d", "vftint.w.d", "__builtin_lsx_vftint_w_d", "__lsx_vftint_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftint_w_d(a0: f64x2, a1: f64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftint.w.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vftint.w.s`, which becomes `vftint.w.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftint_w_s`
/// - In C: `__builtin_lsx_vftint_w_s`, `__lsx_vftint_w_s`
#[doc(alias("llvm.loongarch.lsx.vftint.w.s", "vftint.w.s", "__builtin_lsx_vftint_w_s", "__lsx_vftint_w_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftint_w_s(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftint.w.s", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftint.wu.s`, which becomes `vftint.wu.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftint_wu_s`
/// - In C: `__builtin_lsx_vftint_wu_s`, `__lsx_vftint_wu_s`
#[doc(alias("llvm.loongarch.lsx.vftint.wu.s", "vftint.wu.s", "__builtin_lsx_vftint_wu_s", "__lsx_vftint_wu_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftint_wu_s(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftint.wu.s", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftinth.l.s`, which becomes `vftinth.l.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftinth_l_s`
/// - In C: `__builtin_lsx_vftinth_l_s`, `__lsx_vftinth_l_s`
#[doc(alias("llvm.loongarch.lsx.vftinth.l.s", "vftinth.l.s", "__builtin_lsx_vftinth_l_s", "__lsx_vftinth_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftinth_l_s(a0: f32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftinth.l.s", fn(Simd<f32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintl.l.s`, which becomes `vftintl.l.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintl_l_s`
/// - In C: `__builtin_lsx_vftintl_l_s`, `__lsx_vftintl_l_s`
#[doc(alias("llvm.loongarch.lsx.vftintl.l.s", "vftintl.l.s", "__builtin_lsx_vftintl_l_s", "__lsx_vftintl_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintl_l_s(a0: f32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintl.l.s", fn(Simd<f32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrm.l.d`, which becomes `vftintrm.l.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrm_l_d`
/// - In C: `__builtin_lsx_vftintrm_l_d`, `__lsx_vftintrm_l_d`
#[doc(alias("llvm.loongarch.lsx.vftintrm.l.d", "vftintrm.l.d", "__builtin_lsx_vftintrm_l_d", "__lsx_vftintrm_l_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrm_l_d(a0: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrm.l.d", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrm.w.d`, which becomes `vftintrm.w.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrm_w_d`
/// - In C: `__builtin_lsx_vftintrm_w_d`, `__lsx_vftintrm_w_d`
#[doc(alias("llvm.loongarch.lsx.vftintrm.w.d", "vftintrm.w.d", "__builtin_lsx_vftintrm_w_d", "__lsx_vftintrm_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrm_w_d(a0: f64x2, a1: f64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrm.w.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vftintrm.w.s`, which becomes `vftintrm.w.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrm_w_s`
/// - In C: `__builtin_lsx_vftintrm_w_s`, `__lsx_vftintrm_w_s`
#[doc(alias("llvm.loongarch.lsx.vftintrm.w.s", "vftintrm.w.s", "__builtin_lsx_vftintrm_w_s", "__lsx_vftintrm_w_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrm_w_s(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrm.w.s", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrmh.l.s`, which becomes `vftintrmh.l.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrmh_l_s`
/// - In C: `__builtin_lsx_vftintrmh_l_s`, `__lsx_vftintrmh_l_s`
#[doc(alias("llvm.loongarch.lsx.vftintrmh.l.s", "vftintrmh.l.s", "__builtin_lsx_vftintrmh_l_s", "__lsx_vftintrmh_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrmh_l_s(a0: f32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrmh.l.s", fn(Simd<f32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrml.l.s`, which becomes `vftintrml.l.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrml_l_s`
/// - In C: `__builtin_lsx_vftintrml_l_s`, `__lsx_vftintrml_l_s`
#[doc(alias("llvm.loongarch.lsx.vftintrml.l.s", "vftintrml.l.s", "__builtin_lsx_vftintrml_l_s", "__lsx_vftintrml_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrml_l_s(a0: f32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrml.l.s", fn(Simd<f32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrne.l.d`, which becomes `vftintrne.l.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrne_l_d`
/// - In C: `__builtin_lsx_vftintrne_l_d`, `__lsx_vftintrne_l_d`
#[doc(alias("llvm.loongarch.lsx.vftintrne.l.d", "vftintrne.l.d", "__builtin_lsx_vftintrne_l_d", "__lsx_vftintrne_l_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrne_l_d(a0: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrne.l.d", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrne.w.d`, which becomes `vftintrne.w.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrne_w_d`
/// - In C: `__builtin_lsx_vftintrne_w_d`, `__lsx_vftintrne_w_d`
#[doc(alias("llvm.loongarch.lsx.vftintrne.w.d", "vftintrne.w.d", "__builtin_lsx_vftintrne_w_d", "__lsx_vftintrne_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrne_w_d(a0: f64x2, a1: f64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrne.w.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vftintrne.w.s`, which becomes `vftintrne.w.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrne_w_s`
/// - In C: `__builtin_lsx_vftintrne_w_s`, `__lsx_vftintrne_w_s`
#[doc(alias("llvm.loongarch.lsx.vftintrne.w.s", "vftintrne.w.s", "__builtin_lsx_vftintrne_w_s", "__lsx_vftintrne_w_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrne_w_s(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrne.w.s", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrneh.l.s`, which becomes `vftintrneh.l.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrneh_l_s`
/// - In C: `__builtin_lsx_vftintrneh_l_s`, `__lsx_vftintrneh_l_s`
#[doc(alias("llvm.loongarch.lsx.vftintrneh.l.s", "vftintrneh.l.s", "__builtin_lsx_vftintrneh_l_s", "__lsx_vftintrneh_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrneh_l_s(a0: f32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrneh.l.s", fn(Simd<f32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrnel.l.s`, which becomes `vftintrnel.l.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrnel_l_s`
/// - In C: `__builtin_lsx_vftintrnel_l_s`, `__lsx_vftintrnel_l_s`
#[doc(alias("llvm.loongarch.lsx.vftintrnel.l.s", "vftintrnel.l.s", "__builtin_lsx_vftintrnel_l_s", "__lsx_vftintrnel_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrnel_l_s(a0: f32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrnel.l.s", fn(Simd<f32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrp.l.d`, which becomes `vftintrp.l.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrp_l_d`
/// - In C: `__builtin_lsx_vftintrp_l_d`, `__lsx_vftintrp_l_d`
#[doc(alias("llvm.loongarch.lsx.vftintrp.l.d", "vftintrp.l.d", "__builtin_lsx_vftintrp_l_d", "__lsx_vftintrp_l_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrp_l_d(a0: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrp.l.d", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrp.w.d`, which becomes `vftintrp.w.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrp_w_d`
/// - In C: `__builtin_lsx_vftintrp_w_d`, `__lsx_vftintrp_w_d`
#[doc(alias("llvm.loongarch.lsx.vftintrp.w.d", "vftintrp.w.d", "__builtin_lsx_vftintrp_w_d", "__lsx_vftintrp_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrp_w_d(a0: f64x2, a1: f64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrp.w.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vftintrp.w.s`, which becomes `vftintrp.w.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrp_w_s`
/// - In C: `__builtin_lsx_vftintrp_w_s`, `__lsx_vftintrp_w_s`
#[doc(alias("llvm.loongarch.lsx.vftintrp.w.s", "vftintrp.w.s", "__builtin_lsx_vftintrp_w_s", "__lsx_vftintrp_w_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrp_w_s(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrp.w.s", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrph.l.s`, which becomes `vftintrph.l.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrph_l_s`
/// - In C: `__builtin_lsx_vftintrph_l_s`, `__lsx_vftintrph_l_s`
#[doc(alias("llvm.loongarch.lsx.vftintrph.l.s", "vftintrph.l.s", "__builtin_lsx_vftintrph_l_s", "__lsx_vftintrph_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrph_l_s(a0: f32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrph.l.s", fn(Simd<f32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrpl.l.s`, which becomes `vftintrpl.l.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrpl_l_s`
/// - In C: `__builtin_lsx_vftintrpl_l_s`, `__lsx_vftintrpl_l_s`
#[doc(alias("llvm.loongarch.lsx.vftintrpl.l.s", "vftintrpl.l.s", "__builtin_lsx_vftintrpl_l_s", "__lsx_vftintrpl_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrpl_l_s(a0: f32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrpl.l.s", fn(Simd<f32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrz.l.d`, which becomes `vftintrz.l.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrz_l_d`
/// - In C: `__builtin_lsx_vftintrz_l_d`, `__lsx_vftintrz_l_d`
#[doc(alias("llvm.loongarch.lsx.vftintrz.l.d", "vftintrz.l.d", "__builtin_lsx_vftintrz_l_d", "__lsx_vftintrz_l_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrz_l_d(a0: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrz.l.d", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrz.lu.d`, which becomes `vftintrz.lu.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrz_lu_d`
/// - In C: `__builtin_lsx_vftintrz_lu_d`, `__lsx_vftintrz_lu_d`
#[doc(alias("llvm.loongarch.lsx.vftintrz.lu.d", "vftintrz.lu.d", "__builtin_lsx_vftintrz_lu_d", "__lsx_vftintrz_lu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrz_lu_d(a0: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrz.lu.d", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrz.w.d`, which becomes `vftintrz.w.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrz_w_d`
/// - In C: `__builtin_lsx_vftintrz_w_d`, `__lsx_vftintrz_w_d`
#[doc(alias("llvm.loongarch.lsx.vftintrz.w.d", "vftintrz.w.d", "__builtin_lsx_vftintrz_w_d", "__lsx_vftintrz_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrz_w_d(a0: f64x2, a1: f64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrz.w.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vftintrz.w.s`, which becomes `vftintrz.w.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrz_w_s`
/// - In C: `__builtin_lsx_vftintrz_w_s`, `__lsx_vftintrz_w_s`
#[doc(alias("llvm.loongarch.lsx.vftintrz.w.s", "vftintrz.w.s", "__builtin_lsx_vftintrz_w_s", "__lsx_vftintrz_w_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrz_w_s(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrz.w.s", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrz.wu.s`, which becomes `vftintrz.wu.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrz_wu_s`
/// - In C: `__builtin_lsx_vftintrz_wu_s`, `__lsx_vftintrz_wu_s`
#[doc(alias("llvm.loongarch.lsx.vftintrz.wu.s", "vftintrz.wu.s", "__builtin_lsx_vftintrz_wu_s", "__lsx_vftintrz_wu_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrz_wu_s(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrz.wu.s", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrzh.l.s`, which becomes `vftintrzh.l.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrzh_l_s`
/// - In C: `__builtin_lsx_vftintrzh_l_s`, `__lsx_vftintrzh_l_s`
#[doc(alias("llvm.loongarch.lsx.vftintrzh.l.s", "vftintrzh.l.s", "__builtin_lsx_vftintrzh_l_s", "__lsx_vftintrzh_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrzh_l_s(a0: f32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrzh.l.s", fn(Simd<f32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vftintrzl.l.s`, which becomes `vftintrzl.l.s`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vftintrzl_l_s`
/// - In C: `__builtin_lsx_vftintrzl_l_s`, `__lsx_vftintrzl_l_s`
#[doc(alias("llvm.loongarch.lsx.vftintrzl.l.s", "vftintrzl.l.s", "__builtin_lsx_vftintrzl_l_s", "__lsx_vftintrzl_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vftintrzl_l_s(a0: f32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vftintrzl.l.s", fn(Simd<f32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vhaddw.d.w`, which becomes `vhaddw.d.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhaddw_d_w`
/// - In C: `__builtin_lsx_vhaddw_d_w`, `__lsx_vhaddw_d_w`
#[doc(alias("llvm.loongarch.lsx.vhaddw.d.w", "vhaddw.d.w", "__builtin_lsx_vhaddw_d_w", "__lsx_vhaddw_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhaddw_d_w(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhaddw.d.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhaddw.du.wu`, which becomes `vhaddw.du.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhaddw_du_wu`
/// - In C: `__builtin_lsx_vhaddw_du_wu`, `__lsx_vhaddw_du_wu`
#[doc(alias("llvm.loongarch.lsx.vhaddw.du.wu", "vhaddw.du.wu", "__builtin_lsx_vhaddw_du_wu", "__lsx_vhaddw_du_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhaddw_du_wu(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhaddw.du.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhaddw.h.b`, which becomes `vhaddw.h.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhaddw_h_b`
/// - In C: `__builtin_lsx_vhaddw_h_b`, `__lsx_vhaddw_h_b`
#[doc(alias("llvm.loongarch.lsx.vhaddw.h.b", "vhaddw.h.b", "__builtin_lsx_vhaddw_h_b", "__lsx_vhaddw_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhaddw_h_b(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhaddw.h.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhaddw.hu.bu`, which becomes `vhaddw.hu.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhaddw_hu_bu`
/// - In C: `__builtin_lsx_vhaddw_hu_bu`, `__lsx_vhaddw_hu_bu`
#[doc(alias("llvm.loongarch.lsx.vhaddw.hu.bu", "vhaddw.hu.bu", "__builtin_lsx_vhaddw_hu_bu", "__lsx_vhaddw_hu_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhaddw_hu_bu(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhaddw.hu.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhaddw.q.d`, which becomes `vhaddw.q.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhaddw_q_d`
/// - In C: `__builtin_lsx_vhaddw_q_d`, `__lsx_vhaddw_q_d`
#[doc(alias("llvm.loongarch.lsx.vhaddw.q.d", "vhaddw.q.d", "__builtin_lsx_vhaddw_q_d", "__lsx_vhaddw_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhaddw_q_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhaddw.q.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhaddw.qu.du`, which becomes `vhaddw.qu.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhaddw_qu_du`
/// - In C: `__builtin_lsx_vhaddw_qu_du`, `__lsx_vhaddw_qu_du`
#[doc(alias("llvm.loongarch.lsx.vhaddw.qu.du", "vhaddw.qu.du", "__builtin_lsx_vhaddw_qu_du", "__lsx_vhaddw_qu_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhaddw_qu_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhaddw.qu.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhaddw.w.h`, which becomes `vhaddw.w.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhaddw_w_h`
/// - In C: `__builtin_lsx_vhaddw_w_h`, `__lsx_vhaddw_w_h`
#[doc(alias("llvm.loongarch.lsx.vhaddw.w.h", "vhaddw.w.h", "__builtin_lsx_vhaddw_w_h", "__lsx_vhaddw_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhaddw_w_h(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhaddw.w.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhaddw.wu.hu`, which becomes `vhaddw.wu.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhaddw_wu_hu`
/// - In C: `__builtin_lsx_vhaddw_wu_hu`, `__lsx_vhaddw_wu_hu`
#[doc(alias("llvm.loongarch.lsx.vhaddw.wu.hu", "vhaddw.wu.hu", "__builtin_lsx_vhaddw_wu_hu", "__lsx_vhaddw_wu_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhaddw_wu_hu(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhaddw.wu.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhsubw.d.w`, which becomes `vhsubw.d.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhsubw_d_w`
/// - In C: `__builtin_lsx_vhsubw_d_w`, `__lsx_vhsubw_d_w`
#[doc(alias("llvm.loongarch.lsx.vhsubw.d.w", "vhsubw.d.w", "__builtin_lsx_vhsubw_d_w", "__lsx_vhsubw_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhsubw_d_w(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhsubw.d.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhsubw.du.wu`, which becomes `vhsubw.du.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhsubw_du_wu`
/// - In C: `__builtin_lsx_vhsubw_du_wu`, `__lsx_vhsubw_du_wu`
#[doc(alias("llvm.loongarch.lsx.vhsubw.du.wu", "vhsubw.du.wu", "__builtin_lsx_vhsubw_du_wu", "__lsx_vhsubw_du_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhsubw_du_wu(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhsubw.du.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhsubw.h.b`, which becomes `vhsubw.h.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhsubw_h_b`
/// - In C: `__builtin_lsx_vhsubw_h_b`, `__lsx_vhsubw_h_b`
#[doc(alias("llvm.loongarch.lsx.vhsubw.h.b", "vhsubw.h.b", "__builtin_lsx_vhsubw_h_b", "__lsx_vhsubw_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhsubw_h_b(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhsubw.h.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhsubw.hu.bu`, which becomes `vhsubw.hu.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhsubw_hu_bu`
/// - In C: `__builtin_lsx_vhsubw_hu_bu`, `__lsx_vhsubw_hu_bu`
#[doc(alias("llvm.loongarch.lsx.vhsubw.hu.bu", "vhsubw.hu.bu", "__builtin_lsx_vhsubw_hu_bu", "__lsx_vhsubw_hu_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhsubw_hu_bu(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhsubw.hu.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhsubw.q.d`, which becomes `vhsubw.q.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhsubw_q_d`
/// - In C: `__builtin_lsx_vhsubw_q_d`, `__lsx_vhsubw_q_d`
#[doc(alias("llvm.loongarch.lsx.vhsubw.q.d", "vhsubw.q.d", "__builtin_lsx_vhsubw_q_d", "__lsx_vhsubw_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhsubw_q_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhsubw.q.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhsubw.qu.du`, which becomes `vhsubw.qu.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhsubw_qu_du`
/// - In C: `__builtin_lsx_vhsubw_qu_du`, `__lsx_vhsubw_qu_du`
#[doc(alias("llvm.loongarch.lsx.vhsubw.qu.du", "vhsubw.qu.du", "__builtin_lsx_vhsubw_qu_du", "__lsx_vhsubw_qu_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhsubw_qu_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhsubw.qu.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhsubw.w.h`, which becomes `vhsubw.w.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhsubw_w_h`
/// - In C: `__builtin_lsx_vhsubw_w_h`, `__lsx_vhsubw_w_h`
#[doc(alias("llvm.loongarch.lsx.vhsubw.w.h", "vhsubw.w.h", "__builtin_lsx_vhsubw_w_h", "__lsx_vhsubw_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhsubw_w_h(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhsubw.w.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vhsubw.wu.hu`, which becomes `vhsubw.wu.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vhsubw_wu_hu`
/// - In C: `__builtin_lsx_vhsubw_wu_hu`, `__lsx_vhsubw_wu_hu`
#[doc(alias("llvm.loongarch.lsx.vhsubw.wu.hu", "vhsubw.wu.hu", "__builtin_lsx_vhsubw_wu_hu", "__lsx_vhsubw_wu_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vhsubw_wu_hu(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vhsubw.wu.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vilvh.b`, which becomes `vilvh.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vilvh_b`
/// - In C: `__builtin_lsx_vilvh_b`, `__lsx_vilvh_b`
#[doc(alias("llvm.loongarch.lsx.vilvh.b", "vilvh.b", "__builtin_lsx_vilvh_b", "__lsx_vilvh_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vilvh_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vilvh.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vilvh.d`, which becomes `vilvh.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vilvh_d`
/// - In C: `__builtin_lsx_vilvh_d`, `__lsx_vilvh_d`
#[doc(alias("llvm.loongarch.lsx.vilvh.d", "vilvh.d", "__builtin_lsx_vilvh_d", "__lsx_vilvh_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vilvh_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vilvh.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vilvh.h`, which becomes `vilvh.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vilvh_h`
/// - In C: `__builtin_lsx_vilvh_h`, `__lsx_vilvh_h`
#[doc(alias("llvm.loongarch.lsx.vilvh.h", "vilvh.h", "__builtin_lsx_vilvh_h", "__lsx_vilvh_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vilvh_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vilvh.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vilvh.w`, which becomes `vilvh.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vilvh_w`
/// - In C: `__builtin_lsx_vilvh_w`, `__lsx_vilvh_w`
#[doc(alias("llvm.loongarch.lsx.vilvh.w", "vilvh.w", "__builtin_lsx_vilvh_w", "__lsx_vilvh_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vilvh_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vilvh.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vilvl.b`, which becomes `vilvl.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vilvl_b`
/// - In C: `__builtin_lsx_vilvl_b`, `__lsx_vilvl_b`
#[doc(alias("llvm.loongarch.lsx.vilvl.b", "vilvl.b", "__builtin_lsx_vilvl_b", "__lsx_vilvl_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vilvl_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vilvl.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vilvl.d`, which becomes `vilvl.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vilvl_d`
/// - In C: `__builtin_lsx_vilvl_d`, `__lsx_vilvl_d`
#[doc(alias("llvm.loongarch.lsx.vilvl.d", "vilvl.d", "__builtin_lsx_vilvl_d", "__lsx_vilvl_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vilvl_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vilvl.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vilvl.h`, which becomes `vilvl.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vilvl_h`
/// - In C: `__builtin_lsx_vilvl_h`, `__lsx_vilvl_h`
#[doc(alias("llvm.loongarch.lsx.vilvl.h", "vilvl.h", "__builtin_lsx_vilvl_h", "__lsx_vilvl_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vilvl_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vilvl.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vilvl.w`, which becomes `vilvl.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vilvl_w`
/// - In C: `__builtin_lsx_vilvl_w`, `__lsx_vilvl_w`
#[doc(alias("llvm.loongarch.lsx.vilvl.w", "vilvl.w", "__builtin_lsx_vilvl_w", "__lsx_vilvl_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vilvl_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vilvl.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vinsgr2vr.b`, which becomes `vinsgr2vr.b`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vinsgr2vr_b`
/// - In C: `__builtin_lsx_vinsgr2vr_b`, `__lsx_vinsgr2vr_b`
#[doc(alias("llvm.loongarch.lsx.vinsgr2vr.b", "vinsgr2vr.b", "__builtin_lsx_vinsgr2vr_b", "__lsx_vinsgr2vr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vinsgr2vr_b<const IMM2: i32>(a0: i8x16, a1: i32) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lsx_vinsgr2vr_b: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vinsgr2vr.b", fn(Simd<i8, 16>, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.loongarch.lsx.vinsgr2vr.d`, which becomes `vinsgr2vr.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vinsgr2vr_d`
/// - In C: `__builtin_lsx_vinsgr2vr_d`, `__lsx_vinsgr2vr_d`
#[doc(alias("llvm.loongarch.lsx.vinsgr2vr.d", "vinsgr2vr.d", "__builtin_lsx_vinsgr2vr_d", "__lsx_vinsgr2vr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vinsgr2vr_d<const IMM2: i32>(a0: i64x2, a1: i64) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "loongarch::lsx_vinsgr2vr_d: IMM2 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vinsgr2vr.d", fn(Simd<i64, 2>, i64, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.loongarch.lsx.vinsgr2vr.h`, which becomes `vinsgr2vr.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vinsgr2vr_h`
/// - In C: `__builtin_lsx_vinsgr2vr_h`, `__lsx_vinsgr2vr_h`
#[doc(alias("llvm.loongarch.lsx.vinsgr2vr.h", "vinsgr2vr.h", "__builtin_lsx_vinsgr2vr_h", "__lsx_vinsgr2vr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vinsgr2vr_h<const IMM2: i32>(a0: i16x8, a1: i32) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "loongarch::lsx_vinsgr2vr_h: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vinsgr2vr.h", fn(Simd<i16, 8>, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.loongarch.lsx.vinsgr2vr.w`, which becomes `vinsgr2vr.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vinsgr2vr_w`
/// - In C: `__builtin_lsx_vinsgr2vr_w`, `__lsx_vinsgr2vr_w`
#[doc(alias("llvm.loongarch.lsx.vinsgr2vr.w", "vinsgr2vr.w", "__builtin_lsx_vinsgr2vr_w", "__lsx_vinsgr2vr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vinsgr2vr_w<const IMM2: i32>(a0: i32x4, a1: i32) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "loongarch::lsx_vinsgr2vr_w: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vinsgr2vr.w", fn(Simd<i32, 4>, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.loongarch.lsx.vld`, which becomes `vld`. Needs `nightly`.
///
/// - `IMM1`: -2048 to 2047
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vld`
/// - In C: `__builtin_lsx_vld`, `__lsx_vld`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lsx.vld", "vld", "__builtin_lsx_vld", "__lsx_vld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vld<const IMM1: i32>(a0: *const u8) -> i8x16 {
    const { check(IMM1 >= -2048 && IMM1 <= 2047, "loongarch::lsx_vld: IMM1 must be -2048 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vld", fn(*const u8, i32) -> Simd<i8, 16>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.loongarch.lsx.vldi`, which becomes `vldi`. Needs `nightly`.
///
/// - `IMM0`: -4096 to 4095
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vldi`
/// - In C: `__builtin_lsx_vldi`, `__lsx_vldi`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vldi", "vldi", "__builtin_lsx_vldi", "__lsx_vldi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vldi<const IMM0: i32>() -> i64x2 {
    const { check(IMM0 >= -4096 && IMM0 <= 4095, "loongarch::lsx_vldi: IMM0 must be -4096 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vldi", fn(i32) -> Simd<i64, 2>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.loongarch.lsx.vldrepl.b`, which becomes `vldrepl.b`. Needs `nightly`.
///
/// - `IMM1`: -2048 to 2047
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vldrepl_b`
/// - In C: `__builtin_lsx_vldrepl_b`, `__lsx_vldrepl_b`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lsx.vldrepl.b", "vldrepl.b", "__builtin_lsx_vldrepl_b", "__lsx_vldrepl_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vldrepl_b<const IMM1: i32>(a0: *const u8) -> i8x16 {
    const { check(IMM1 >= -2048 && IMM1 <= 2047, "loongarch::lsx_vldrepl_b: IMM1 must be -2048 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vldrepl.b", fn(*const u8, i32) -> Simd<i8, 16>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.loongarch.lsx.vldrepl.d`, which becomes `vldrepl.d`. Needs `nightly`.
///
/// - `IMM1`: -2048 to 2040 in steps of 8
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vldrepl_d`
/// - In C: `__builtin_lsx_vldrepl_d`, `__lsx_vldrepl_d`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lsx.vldrepl.d", "vldrepl.d", "__builtin_lsx_vldrepl_d", "__lsx_vldrepl_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vldrepl_d<const IMM1: i32>(a0: *const u8) -> i64x2 {
    const { check(IMM1 >= -2048 && IMM1 <= 2040 && IMM1.rem_euclid(8) == 0, "loongarch::lsx_vldrepl_d: IMM1 must be -2048 to 2040 in steps of 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vldrepl.d", fn(*const u8, i32) -> Simd<i64, 2>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.loongarch.lsx.vldrepl.h`, which becomes `vldrepl.h`. Needs `nightly`.
///
/// - `IMM1`: -2048 to 2046 in steps of 2
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vldrepl_h`
/// - In C: `__builtin_lsx_vldrepl_h`, `__lsx_vldrepl_h`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lsx.vldrepl.h", "vldrepl.h", "__builtin_lsx_vldrepl_h", "__lsx_vldrepl_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vldrepl_h<const IMM1: i32>(a0: *const u8) -> i16x8 {
    const { check(IMM1 >= -2048 && IMM1 <= 2046 && IMM1.rem_euclid(2) == 0, "loongarch::lsx_vldrepl_h: IMM1 must be -2048 to 2046 in steps of 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vldrepl.h", fn(*const u8, i32) -> Simd<i16, 8>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.loongarch.lsx.vldrepl.w`, which becomes `vldrepl.w`. Needs `nightly`.
///
/// - `IMM1`: -2048 to 2044 in steps of 4
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vldrepl_w`
/// - In C: `__builtin_lsx_vldrepl_w`, `__lsx_vldrepl_w`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lsx.vldrepl.w", "vldrepl.w", "__builtin_lsx_vldrepl_w", "__lsx_vldrepl_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vldrepl_w<const IMM1: i32>(a0: *const u8) -> i32x4 {
    const { check(IMM1 >= -2048 && IMM1 <= 2044 && IMM1.rem_euclid(4) == 0, "loongarch::lsx_vldrepl_w: IMM1 must be -2048 to 2044 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vldrepl.w", fn(*const u8, i32) -> Simd<i32, 4>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.loongarch.lsx.vldx`, which becomes `vldx`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vldx`
/// - In C: `__builtin_lsx_vldx`, `__lsx_vldx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lsx.vldx", "vldx", "__builtin_lsx_vldx", "__lsx_vldx"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vldx(a0: *const u8, a1: i64) -> i8x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vldx", fn(*const u8, i64) -> Simd<i8, 16>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.loongarch.lsx.vmadd.b`, which becomes `vmadd.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmadd_b`
/// - In C: `__builtin_lsx_vmadd_b`, `__lsx_vmadd_b`
#[doc(alias("llvm.loongarch.lsx.vmadd.b", "vmadd.b", "__builtin_lsx_vmadd_b", "__lsx_vmadd_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmadd_b(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmadd.b", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmadd.d`, which becomes `vmadd.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmadd_d`
/// - In C: `__builtin_lsx_vmadd_d`, `__lsx_vmadd_d`
#[doc(alias("llvm.loongarch.lsx.vmadd.d", "vmadd.d", "__builtin_lsx_vmadd_d", "__lsx_vmadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmadd_d(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmadd.d", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmadd.h`, which becomes `vmadd.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmadd_h`
/// - In C: `__builtin_lsx_vmadd_h`, `__lsx_vmadd_h`
#[doc(alias("llvm.loongarch.lsx.vmadd.h", "vmadd.h", "__builtin_lsx_vmadd_h", "__lsx_vmadd_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmadd_h(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmadd.h", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmadd.w`, which becomes `vmadd.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmadd_w`
/// - In C: `__builtin_lsx_vmadd_w`, `__lsx_vmadd_w`
#[doc(alias("llvm.loongarch.lsx.vmadd.w", "vmadd.w", "__builtin_lsx_vmadd_w", "__lsx_vmadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmadd_w(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmadd.w", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwev.d.w`, which becomes `vmaddwev.d.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwev_d_w`
/// - In C: `__builtin_lsx_vmaddwev_d_w`, `__lsx_vmaddwev_d_w`
#[doc(alias("llvm.loongarch.lsx.vmaddwev.d.w", "vmaddwev.d.w", "__builtin_lsx_vmaddwev_d_w", "__lsx_vmaddwev_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwev_d_w(a0: i64x2, a1: i32x4, a2: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwev.d.w", fn(Simd<i64, 2>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwev.d.wu`, which becomes `vmaddwev.d.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwev_d_wu`
/// - In C: `__builtin_lsx_vmaddwev_d_wu`, `__lsx_vmaddwev_d_wu`
#[doc(alias("llvm.loongarch.lsx.vmaddwev.d.wu", "vmaddwev.d.wu", "__builtin_lsx_vmaddwev_d_wu", "__lsx_vmaddwev_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwev_d_wu(a0: i64x2, a1: i32x4, a2: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwev.d.wu", fn(Simd<i64, 2>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwev.d.wu.w`, which becomes `vmaddwev.d.wu.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwev_d_wu_w`
/// - In C: `__builtin_lsx_vmaddwev_d_wu_w`, `__lsx_vmaddwev_d_wu_w`
#[doc(alias("llvm.loongarch.lsx.vmaddwev.d.wu.w", "vmaddwev.d.wu.w", "__builtin_lsx_vmaddwev_d_wu_w", "__lsx_vmaddwev_d_wu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwev_d_wu_w(a0: i64x2, a1: i32x4, a2: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwev.d.wu.w", fn(Simd<i64, 2>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwev.h.b`, which becomes `vmaddwev.h.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwev_h_b`
/// - In C: `__builtin_lsx_vmaddwev_h_b`, `__lsx_vmaddwev_h_b`
#[doc(alias("llvm.loongarch.lsx.vmaddwev.h.b", "vmaddwev.h.b", "__builtin_lsx_vmaddwev_h_b", "__lsx_vmaddwev_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwev_h_b(a0: i16x8, a1: i8x16, a2: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwev.h.b", fn(Simd<i16, 8>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwev.h.bu`, which becomes `vmaddwev.h.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwev_h_bu`
/// - In C: `__builtin_lsx_vmaddwev_h_bu`, `__lsx_vmaddwev_h_bu`
#[doc(alias("llvm.loongarch.lsx.vmaddwev.h.bu", "vmaddwev.h.bu", "__builtin_lsx_vmaddwev_h_bu", "__lsx_vmaddwev_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwev_h_bu(a0: i16x8, a1: i8x16, a2: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwev.h.bu", fn(Simd<i16, 8>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwev.h.bu.b`, which becomes `vmaddwev.h.bu.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwev_h_bu_b`
/// - In C: `__builtin_lsx_vmaddwev_h_bu_b`, `__lsx_vmaddwev_h_bu_b`
#[doc(alias("llvm.loongarch.lsx.vmaddwev.h.bu.b", "vmaddwev.h.bu.b", "__builtin_lsx_vmaddwev_h_bu_b", "__lsx_vmaddwev_h_bu_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwev_h_bu_b(a0: i16x8, a1: i8x16, a2: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwev.h.bu.b", fn(Simd<i16, 8>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwev.q.d`, which becomes `vmaddwev.q.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwev_q_d`
/// - In C: `__builtin_lsx_vmaddwev_q_d`, `__lsx_vmaddwev_q_d`
#[doc(alias("llvm.loongarch.lsx.vmaddwev.q.d", "vmaddwev.q.d", "__builtin_lsx_vmaddwev_q_d", "__lsx_vmaddwev_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwev_q_d(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwev.q.d", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwev.q.du`, which becomes `vmaddwev.q.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwev_q_du`
/// - In C: `__builtin_lsx_vmaddwev_q_du`, `__lsx_vmaddwev_q_du`
#[doc(alias("llvm.loongarch.lsx.vmaddwev.q.du", "vmaddwev.q.du", "__builtin_lsx_vmaddwev_q_du", "__lsx_vmaddwev_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwev_q_du(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwev.q.du", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwev.q.du.d`, which becomes `vmaddwev.q.du.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwev_q_du_d`
/// - In C: `__builtin_lsx_vmaddwev_q_du_d`, `__lsx_vmaddwev_q_du_d`
#[doc(alias("llvm.loongarch.lsx.vmaddwev.q.du.d", "vmaddwev.q.du.d", "__builtin_lsx_vmaddwev_q_du_d", "__lsx_vmaddwev_q_du_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwev_q_du_d(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwev.q.du.d", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwev.w.h`, which becomes `vmaddwev.w.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwev_w_h`
/// - In C: `__builtin_lsx_vmaddwev_w_h`, `__lsx_vmaddwev_w_h`
#[doc(alias("llvm.loongarch.lsx.vmaddwev.w.h", "vmaddwev.w.h", "__builtin_lsx_vmaddwev_w_h", "__lsx_vmaddwev_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwev_w_h(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwev.w.h", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwev.w.hu`, which becomes `vmaddwev.w.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwev_w_hu`
/// - In C: `__builtin_lsx_vmaddwev_w_hu`, `__lsx_vmaddwev_w_hu`
#[doc(alias("llvm.loongarch.lsx.vmaddwev.w.hu", "vmaddwev.w.hu", "__builtin_lsx_vmaddwev_w_hu", "__lsx_vmaddwev_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwev_w_hu(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwev.w.hu", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwev.w.hu.h`, which becomes `vmaddwev.w.hu.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwev_w_hu_h`
/// - In C: `__builtin_lsx_vmaddwev_w_hu_h`, `__lsx_vmaddwev_w_hu_h`
#[doc(alias("llvm.loongarch.lsx.vmaddwev.w.hu.h", "vmaddwev.w.hu.h", "__builtin_lsx_vmaddwev_w_hu_h", "__lsx_vmaddwev_w_hu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwev_w_hu_h(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwev.w.hu.h", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwod.d.w`, which becomes `vmaddwod.d.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwod_d_w`
/// - In C: `__builtin_lsx_vmaddwod_d_w`, `__lsx_vmaddwod_d_w`
#[doc(alias("llvm.loongarch.lsx.vmaddwod.d.w", "vmaddwod.d.w", "__builtin_lsx_vmaddwod_d_w", "__lsx_vmaddwod_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwod_d_w(a0: i64x2, a1: i32x4, a2: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwod.d.w", fn(Simd<i64, 2>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwod.d.wu`, which becomes `vmaddwod.d.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwod_d_wu`
/// - In C: `__builtin_lsx_vmaddwod_d_wu`, `__lsx_vmaddwod_d_wu`
#[doc(alias("llvm.loongarch.lsx.vmaddwod.d.wu", "vmaddwod.d.wu", "__builtin_lsx_vmaddwod_d_wu", "__lsx_vmaddwod_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwod_d_wu(a0: i64x2, a1: i32x4, a2: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwod.d.wu", fn(Simd<i64, 2>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwod.d.wu.w`, which becomes `vmaddwod.d.wu.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwod_d_wu_w`
/// - In C: `__builtin_lsx_vmaddwod_d_wu_w`, `__lsx_vmaddwod_d_wu_w`
#[doc(alias("llvm.loongarch.lsx.vmaddwod.d.wu.w", "vmaddwod.d.wu.w", "__builtin_lsx_vmaddwod_d_wu_w", "__lsx_vmaddwod_d_wu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwod_d_wu_w(a0: i64x2, a1: i32x4, a2: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwod.d.wu.w", fn(Simd<i64, 2>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwod.h.b`, which becomes `vmaddwod.h.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwod_h_b`
/// - In C: `__builtin_lsx_vmaddwod_h_b`, `__lsx_vmaddwod_h_b`
#[doc(alias("llvm.loongarch.lsx.vmaddwod.h.b", "vmaddwod.h.b", "__builtin_lsx_vmaddwod_h_b", "__lsx_vmaddwod_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwod_h_b(a0: i16x8, a1: i8x16, a2: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwod.h.b", fn(Simd<i16, 8>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwod.h.bu`, which becomes `vmaddwod.h.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwod_h_bu`
/// - In C: `__builtin_lsx_vmaddwod_h_bu`, `__lsx_vmaddwod_h_bu`
#[doc(alias("llvm.loongarch.lsx.vmaddwod.h.bu", "vmaddwod.h.bu", "__builtin_lsx_vmaddwod_h_bu", "__lsx_vmaddwod_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwod_h_bu(a0: i16x8, a1: i8x16, a2: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwod.h.bu", fn(Simd<i16, 8>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwod.h.bu.b`, which becomes `vmaddwod.h.bu.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwod_h_bu_b`
/// - In C: `__builtin_lsx_vmaddwod_h_bu_b`, `__lsx_vmaddwod_h_bu_b`
#[doc(alias("llvm.loongarch.lsx.vmaddwod.h.bu.b", "vmaddwod.h.bu.b", "__builtin_lsx_vmaddwod_h_bu_b", "__lsx_vmaddwod_h_bu_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwod_h_bu_b(a0: i16x8, a1: i8x16, a2: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwod.h.bu.b", fn(Simd<i16, 8>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwod.q.d`, which becomes `vmaddwod.q.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwod_q_d`
/// - In C: `__builtin_lsx_vmaddwod_q_d`, `__lsx_vmaddwod_q_d`
#[doc(alias("llvm.loongarch.lsx.vmaddwod.q.d", "vmaddwod.q.d", "__builtin_lsx_vmaddwod_q_d", "__lsx_vmaddwod_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwod_q_d(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwod.q.d", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwod.q.du`, which becomes `vmaddwod.q.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwod_q_du`
/// - In C: `__builtin_lsx_vmaddwod_q_du`, `__lsx_vmaddwod_q_du`
#[doc(alias("llvm.loongarch.lsx.vmaddwod.q.du", "vmaddwod.q.du", "__builtin_lsx_vmaddwod_q_du", "__lsx_vmaddwod_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwod_q_du(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwod.q.du", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwod.q.du.d`, which becomes `vmaddwod.q.du.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwod_q_du_d`
/// - In C: `__builtin_lsx_vmaddwod_q_du_d`, `__lsx_vmaddwod_q_du_d`
#[doc(alias("llvm.loongarch.lsx.vmaddwod.q.du.d", "vmaddwod.q.du.d", "__builtin_lsx_vmaddwod_q_du_d", "__lsx_vmaddwod_q_du_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwod_q_du_d(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwod.q.du.d", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwod.w.h`, which becomes `vmaddwod.w.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwod_w_h`
/// - In C: `__builtin_lsx_vmaddwod_w_h`, `__lsx_vmaddwod_w_h`
#[doc(alias("llvm.loongarch.lsx.vmaddwod.w.h", "vmaddwod.w.h", "__builtin_lsx_vmaddwod_w_h", "__lsx_vmaddwod_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwod_w_h(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwod.w.h", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwod.w.hu`, which becomes `vmaddwod.w.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwod_w_hu`
/// - In C: `__builtin_lsx_vmaddwod_w_hu`, `__lsx_vmaddwod_w_hu`
#[doc(alias("llvm.loongarch.lsx.vmaddwod.w.hu", "vmaddwod.w.hu", "__builtin_lsx_vmaddwod_w_hu", "__lsx_vmaddwod_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwod_w_hu(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwod.w.hu", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmaddwod.w.hu.h`, which becomes `vmaddwod.w.hu.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaddwod_w_hu_h`
/// - In C: `__builtin_lsx_vmaddwod_w_hu_h`, `__lsx_vmaddwod_w_hu_h`
#[doc(alias("llvm.loongarch.lsx.vmaddwod.w.hu.h", "vmaddwod.w.hu.h", "__builtin_lsx_vmaddwod_w_hu_h", "__lsx_vmaddwod_w_hu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaddwod_w_hu_h(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaddwod.w.hu.h", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmax.b`, which becomes `vmax.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmax_b`
/// - In C: `__builtin_lsx_vmax_b`, `__lsx_vmax_b`
#[doc(alias("llvm.loongarch.lsx.vmax.b", "vmax.b", "__builtin_lsx_vmax_b", "__lsx_vmax_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmax_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmax.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmax.bu`, which becomes `vmax.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmax_bu`
/// - In C: `__builtin_lsx_vmax_bu`, `__lsx_vmax_bu`
#[doc(alias("llvm.loongarch.lsx.vmax.bu", "vmax.bu", "__builtin_lsx_vmax_bu", "__lsx_vmax_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmax_bu(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmax.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmax.d`, which becomes `vmax.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmax_d`
/// - In C: `__builtin_lsx_vmax_d`, `__lsx_vmax_d`
#[doc(alias("llvm.loongarch.lsx.vmax.d", "vmax.d", "__builtin_lsx_vmax_d", "__lsx_vmax_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmax_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmax.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmax.du`, which becomes `vmax.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmax_du`
/// - In C: `__builtin_lsx_vmax_du`, `__lsx_vmax_du`
#[doc(alias("llvm.loongarch.lsx.vmax.du", "vmax.du", "__builtin_lsx_vmax_du", "__lsx_vmax_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmax_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmax.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmax.h`, which becomes `vmax.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmax_h`
/// - In C: `__builtin_lsx_vmax_h`, `__lsx_vmax_h`
#[doc(alias("llvm.loongarch.lsx.vmax.h", "vmax.h", "__builtin_lsx_vmax_h", "__lsx_vmax_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmax_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmax.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmax.hu`, which becomes `vmax.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmax_hu`
/// - In C: `__builtin_lsx_vmax_hu`, `__lsx_vmax_hu`
#[doc(alias("llvm.loongarch.lsx.vmax.hu", "vmax.hu", "__builtin_lsx_vmax_hu", "__lsx_vmax_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmax_hu(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmax.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmax.w`, which becomes `vmax.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmax_w`
/// - In C: `__builtin_lsx_vmax_w`, `__lsx_vmax_w`
#[doc(alias("llvm.loongarch.lsx.vmax.w", "vmax.w", "__builtin_lsx_vmax_w", "__lsx_vmax_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmax_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmax.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmax.wu`, which becomes `vmax.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmax_wu`
/// - In C: `__builtin_lsx_vmax_wu`, `__lsx_vmax_wu`
#[doc(alias("llvm.loongarch.lsx.vmax.wu", "vmax.wu", "__builtin_lsx_vmax_wu", "__lsx_vmax_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmax_wu(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmax.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmaxi.b`, which becomes `vmaxi.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaxi_b`
/// - In C: `__builtin_lsx_vmaxi_b`, `__lsx_vmaxi_b`
#[doc(alias("llvm.loongarch.lsx.vmaxi.b", "vmaxi.b", "__builtin_lsx_vmaxi_b", "__lsx_vmaxi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaxi_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vmaxi_b: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaxi.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmaxi.bu`, which becomes `vmaxi.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaxi_bu`
/// - In C: `__builtin_lsx_vmaxi_bu`, `__lsx_vmaxi_bu`
#[doc(alias("llvm.loongarch.lsx.vmaxi.bu", "vmaxi.bu", "__builtin_lsx_vmaxi_bu", "__lsx_vmaxi_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaxi_bu<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vmaxi_bu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaxi.bu", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmaxi.d`, which becomes `vmaxi.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaxi_d`
/// - In C: `__builtin_lsx_vmaxi_d`, `__lsx_vmaxi_d`
#[doc(alias("llvm.loongarch.lsx.vmaxi.d", "vmaxi.d", "__builtin_lsx_vmaxi_d", "__lsx_vmaxi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaxi_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vmaxi_d: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaxi.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmaxi.du`, which becomes `vmaxi.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaxi_du`
/// - In C: `__builtin_lsx_vmaxi_du`, `__lsx_vmaxi_du`
#[doc(alias("llvm.loongarch.lsx.vmaxi.du", "vmaxi.du", "__builtin_lsx_vmaxi_du", "__lsx_vmaxi_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaxi_du<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vmaxi_du: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaxi.du", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmaxi.h`, which becomes `vmaxi.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaxi_h`
/// - In C: `__builtin_lsx_vmaxi_h`, `__lsx_vmaxi_h`
#[doc(alias("llvm.loongarch.lsx.vmaxi.h", "vmaxi.h", "__builtin_lsx_vmaxi_h", "__lsx_vmaxi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaxi_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vmaxi_h: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaxi.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmaxi.hu`, which becomes `vmaxi.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaxi_hu`
/// - In C: `__builtin_lsx_vmaxi_hu`, `__lsx_vmaxi_hu`
#[doc(alias("llvm.loongarch.lsx.vmaxi.hu", "vmaxi.hu", "__builtin_lsx_vmaxi_hu", "__lsx_vmaxi_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaxi_hu<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vmaxi_hu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaxi.hu", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmaxi.w`, which becomes `vmaxi.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaxi_w`
/// - In C: `__builtin_lsx_vmaxi_w`, `__lsx_vmaxi_w`
#[doc(alias("llvm.loongarch.lsx.vmaxi.w", "vmaxi.w", "__builtin_lsx_vmaxi_w", "__lsx_vmaxi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaxi_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vmaxi_w: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaxi.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmaxi.wu`, which becomes `vmaxi.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmaxi_wu`
/// - In C: `__builtin_lsx_vmaxi_wu`, `__lsx_vmaxi_wu`
#[doc(alias("llvm.loongarch.lsx.vmaxi.wu", "vmaxi.wu", "__builtin_lsx_vmaxi_wu", "__lsx_vmaxi_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmaxi_wu<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vmaxi_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmaxi.wu", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmin.b`, which becomes `vmin.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmin_b`
/// - In C: `__builtin_lsx_vmin_b`, `__lsx_vmin_b`
#[doc(alias("llvm.loongarch.lsx.vmin.b", "vmin.b", "__builtin_lsx_vmin_b", "__lsx_vmin_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmin_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmin.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmin.bu`, which becomes `vmin.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmin_bu`
/// - In C: `__builtin_lsx_vmin_bu`, `__lsx_vmin_bu`
#[doc(alias("llvm.loongarch.lsx.vmin.bu", "vmin.bu", "__builtin_lsx_vmin_bu", "__lsx_vmin_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmin_bu(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmin.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmin.d`, which becomes `vmin.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmin_d`
/// - In C: `__builtin_lsx_vmin_d`, `__lsx_vmin_d`
#[doc(alias("llvm.loongarch.lsx.vmin.d", "vmin.d", "__builtin_lsx_vmin_d", "__lsx_vmin_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmin_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmin.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmin.du`, which becomes `vmin.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmin_du`
/// - In C: `__builtin_lsx_vmin_du`, `__lsx_vmin_du`
#[doc(alias("llvm.loongarch.lsx.vmin.du", "vmin.du", "__builtin_lsx_vmin_du", "__lsx_vmin_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmin_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmin.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmin.h`, which becomes `vmin.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmin_h`
/// - In C: `__builtin_lsx_vmin_h`, `__lsx_vmin_h`
#[doc(alias("llvm.loongarch.lsx.vmin.h", "vmin.h", "__builtin_lsx_vmin_h", "__lsx_vmin_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmin_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmin.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmin.hu`, which becomes `vmin.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmin_hu`
/// - In C: `__builtin_lsx_vmin_hu`, `__lsx_vmin_hu`
#[doc(alias("llvm.loongarch.lsx.vmin.hu", "vmin.hu", "__builtin_lsx_vmin_hu", "__lsx_vmin_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmin_hu(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmin.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmin.w`, which becomes `vmin.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmin_w`
/// - In C: `__builtin_lsx_vmin_w`, `__lsx_vmin_w`
#[doc(alias("llvm.loongarch.lsx.vmin.w", "vmin.w", "__builtin_lsx_vmin_w", "__lsx_vmin_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmin_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmin.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmin.wu`, which becomes `vmin.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmin_wu`
/// - In C: `__builtin_lsx_vmin_wu`, `__lsx_vmin_wu`
#[doc(alias("llvm.loongarch.lsx.vmin.wu", "vmin.wu", "__builtin_lsx_vmin_wu", "__lsx_vmin_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmin_wu(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmin.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmini.b`, which becomes `vmini.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmini_b`
/// - In C: `__builtin_lsx_vmini_b`, `__lsx_vmini_b`
#[doc(alias("llvm.loongarch.lsx.vmini.b", "vmini.b", "__builtin_lsx_vmini_b", "__lsx_vmini_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmini_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vmini_b: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmini.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmini.bu`, which becomes `vmini.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmini_bu`
/// - In C: `__builtin_lsx_vmini_bu`, `__lsx_vmini_bu`
#[doc(alias("llvm.loongarch.lsx.vmini.bu", "vmini.bu", "__builtin_lsx_vmini_bu", "__lsx_vmini_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmini_bu<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vmini_bu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmini.bu", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmini.d`, which becomes `vmini.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmini_d`
/// - In C: `__builtin_lsx_vmini_d`, `__lsx_vmini_d`
#[doc(alias("llvm.loongarch.lsx.vmini.d", "vmini.d", "__builtin_lsx_vmini_d", "__lsx_vmini_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmini_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vmini_d: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmini.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmini.du`, which becomes `vmini.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmini_du`
/// - In C: `__builtin_lsx_vmini_du`, `__lsx_vmini_du`
#[doc(alias("llvm.loongarch.lsx.vmini.du", "vmini.du", "__builtin_lsx_vmini_du", "__lsx_vmini_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmini_du<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vmini_du: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmini.du", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmini.h`, which becomes `vmini.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmini_h`
/// - In C: `__builtin_lsx_vmini_h`, `__lsx_vmini_h`
#[doc(alias("llvm.loongarch.lsx.vmini.h", "vmini.h", "__builtin_lsx_vmini_h", "__lsx_vmini_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmini_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vmini_h: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmini.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmini.hu`, which becomes `vmini.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmini_hu`
/// - In C: `__builtin_lsx_vmini_hu`, `__lsx_vmini_hu`
#[doc(alias("llvm.loongarch.lsx.vmini.hu", "vmini.hu", "__builtin_lsx_vmini_hu", "__lsx_vmini_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmini_hu<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vmini_hu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmini.hu", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmini.w`, which becomes `vmini.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmini_w`
/// - In C: `__builtin_lsx_vmini_w`, `__lsx_vmini_w`
#[doc(alias("llvm.loongarch.lsx.vmini.w", "vmini.w", "__builtin_lsx_vmini_w", "__lsx_vmini_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmini_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vmini_w: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmini.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmini.wu`, which becomes `vmini.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmini_wu`
/// - In C: `__builtin_lsx_vmini_wu`, `__lsx_vmini_wu`
#[doc(alias("llvm.loongarch.lsx.vmini.wu", "vmini.wu", "__builtin_lsx_vmini_wu", "__lsx_vmini_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmini_wu<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vmini_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmini.wu", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vmod.b`, which becomes `vmod.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmod_b`
/// - In C: `__builtin_lsx_vmod_b`, `__lsx_vmod_b`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vmod.b", "vmod.b", "__builtin_lsx_vmod_b", "__lsx_vmod_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vmod_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vmod.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmod.bu`, which becomes `vmod.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmod_bu`
/// - In C: `__builtin_lsx_vmod_bu`, `__lsx_vmod_bu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vmod.bu", "vmod.bu", "__builtin_lsx_vmod_bu", "__lsx_vmod_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vmod_bu(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vmod.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmod.d`, which becomes `vmod.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmod_d`
/// - In C: `__builtin_lsx_vmod_d`, `__lsx_vmod_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vmod.d", "vmod.d", "__builtin_lsx_vmod_d", "__lsx_vmod_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vmod_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vmod.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmod.du`, which becomes `vmod.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmod_du`
/// - In C: `__builtin_lsx_vmod_du`, `__lsx_vmod_du`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vmod.du", "vmod.du", "__builtin_lsx_vmod_du", "__lsx_vmod_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vmod_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vmod.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmod.h`, which becomes `vmod.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmod_h`
/// - In C: `__builtin_lsx_vmod_h`, `__lsx_vmod_h`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vmod.h", "vmod.h", "__builtin_lsx_vmod_h", "__lsx_vmod_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vmod_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vmod.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmod.hu`, which becomes `vmod.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmod_hu`
/// - In C: `__builtin_lsx_vmod_hu`, `__lsx_vmod_hu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vmod.hu", "vmod.hu", "__builtin_lsx_vmod_hu", "__lsx_vmod_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vmod_hu(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vmod.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmod.w`, which becomes `vmod.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmod_w`
/// - In C: `__builtin_lsx_vmod_w`, `__lsx_vmod_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vmod.w", "vmod.w", "__builtin_lsx_vmod_w", "__lsx_vmod_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vmod_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vmod.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmod.wu`, which becomes `vmod.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmod_wu`
/// - In C: `__builtin_lsx_vmod_wu`, `__lsx_vmod_wu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lsx.vmod.wu", "vmod.wu", "__builtin_lsx_vmod_wu", "__lsx_vmod_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vmod_wu(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vmod.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmskgez.b`, which becomes `vmskgez.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmskgez_b`
/// - In C: `__builtin_lsx_vmskgez_b`, `__lsx_vmskgez_b`
#[doc(alias("llvm.loongarch.lsx.vmskgez.b", "vmskgez.b", "__builtin_lsx_vmskgez_b", "__lsx_vmskgez_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmskgez_b(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmskgez.b", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vmskltz.b`, which becomes `vmskltz.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmskltz_b`
/// - In C: `__builtin_lsx_vmskltz_b`, `__lsx_vmskltz_b`
#[doc(alias("llvm.loongarch.lsx.vmskltz.b", "vmskltz.b", "__builtin_lsx_vmskltz_b", "__lsx_vmskltz_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmskltz_b(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmskltz.b", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vmskltz.d`, which becomes `vmskltz.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmskltz_d`
/// - In C: `__builtin_lsx_vmskltz_d`, `__lsx_vmskltz_d`
#[doc(alias("llvm.loongarch.lsx.vmskltz.d", "vmskltz.d", "__builtin_lsx_vmskltz_d", "__lsx_vmskltz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmskltz_d(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmskltz.d", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vmskltz.h`, which becomes `vmskltz.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmskltz_h`
/// - In C: `__builtin_lsx_vmskltz_h`, `__lsx_vmskltz_h`
#[doc(alias("llvm.loongarch.lsx.vmskltz.h", "vmskltz.h", "__builtin_lsx_vmskltz_h", "__lsx_vmskltz_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmskltz_h(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmskltz.h", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vmskltz.w`, which becomes `vmskltz.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmskltz_w`
/// - In C: `__builtin_lsx_vmskltz_w`, `__lsx_vmskltz_w`
#[doc(alias("llvm.loongarch.lsx.vmskltz.w", "vmskltz.w", "__builtin_lsx_vmskltz_w", "__lsx_vmskltz_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmskltz_w(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmskltz.w", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vmsknz.b`, which becomes `vmsknz.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmsknz_b`
/// - In C: `__builtin_lsx_vmsknz_b`, `__lsx_vmsknz_b`
#[doc(alias("llvm.loongarch.lsx.vmsknz.b", "vmsknz.b", "__builtin_lsx_vmsknz_b", "__lsx_vmsknz_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmsknz_b(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmsknz.b", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vmsub.b`, which becomes `vmsub.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmsub_b`
/// - In C: `__builtin_lsx_vmsub_b`, `__lsx_vmsub_b`
#[doc(alias("llvm.loongarch.lsx.vmsub.b", "vmsub.b", "__builtin_lsx_vmsub_b", "__lsx_vmsub_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmsub_b(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmsub.b", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmsub.d`, which becomes `vmsub.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmsub_d`
/// - In C: `__builtin_lsx_vmsub_d`, `__lsx_vmsub_d`
#[doc(alias("llvm.loongarch.lsx.vmsub.d", "vmsub.d", "__builtin_lsx_vmsub_d", "__lsx_vmsub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmsub_d(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmsub.d", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmsub.h`, which becomes `vmsub.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmsub_h`
/// - In C: `__builtin_lsx_vmsub_h`, `__lsx_vmsub_h`
#[doc(alias("llvm.loongarch.lsx.vmsub.h", "vmsub.h", "__builtin_lsx_vmsub_h", "__lsx_vmsub_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmsub_h(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmsub.h", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmsub.w`, which becomes `vmsub.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmsub_w`
/// - In C: `__builtin_lsx_vmsub_w`, `__lsx_vmsub_w`
#[doc(alias("llvm.loongarch.lsx.vmsub.w", "vmsub.w", "__builtin_lsx_vmsub_w", "__lsx_vmsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmsub_w(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmsub.w", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vmuh.b`, which becomes `vmuh.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmuh_b`
/// - In C: `__builtin_lsx_vmuh_b`, `__lsx_vmuh_b`
#[doc(alias("llvm.loongarch.lsx.vmuh.b", "vmuh.b", "__builtin_lsx_vmuh_b", "__lsx_vmuh_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmuh_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmuh.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmuh.bu`, which becomes `vmuh.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmuh_bu`
/// - In C: `__builtin_lsx_vmuh_bu`, `__lsx_vmuh_bu`
#[doc(alias("llvm.loongarch.lsx.vmuh.bu", "vmuh.bu", "__builtin_lsx_vmuh_bu", "__lsx_vmuh_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmuh_bu(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmuh.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmuh.d`, which becomes `vmuh.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmuh_d`
/// - In C: `__builtin_lsx_vmuh_d`, `__lsx_vmuh_d`
#[doc(alias("llvm.loongarch.lsx.vmuh.d", "vmuh.d", "__builtin_lsx_vmuh_d", "__lsx_vmuh_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmuh_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmuh.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmuh.du`, which becomes `vmuh.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmuh_du`
/// - In C: `__builtin_lsx_vmuh_du`, `__lsx_vmuh_du`
#[doc(alias("llvm.loongarch.lsx.vmuh.du", "vmuh.du", "__builtin_lsx_vmuh_du", "__lsx_vmuh_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmuh_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmuh.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmuh.h`, which becomes `vmuh.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmuh_h`
/// - In C: `__builtin_lsx_vmuh_h`, `__lsx_vmuh_h`
#[doc(alias("llvm.loongarch.lsx.vmuh.h", "vmuh.h", "__builtin_lsx_vmuh_h", "__lsx_vmuh_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmuh_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmuh.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmuh.hu`, which becomes `vmuh.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmuh_hu`
/// - In C: `__builtin_lsx_vmuh_hu`, `__lsx_vmuh_hu`
#[doc(alias("llvm.loongarch.lsx.vmuh.hu", "vmuh.hu", "__builtin_lsx_vmuh_hu", "__lsx_vmuh_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmuh_hu(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmuh.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmuh.w`, which becomes `vmuh.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmuh_w`
/// - In C: `__builtin_lsx_vmuh_w`, `__lsx_vmuh_w`
#[doc(alias("llvm.loongarch.lsx.vmuh.w", "vmuh.w", "__builtin_lsx_vmuh_w", "__lsx_vmuh_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmuh_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmuh.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmuh.wu`, which becomes `vmuh.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmuh_wu`
/// - In C: `__builtin_lsx_vmuh_wu`, `__lsx_vmuh_wu`
#[doc(alias("llvm.loongarch.lsx.vmuh.wu", "vmuh.wu", "__builtin_lsx_vmuh_wu", "__lsx_vmuh_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmuh_wu(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmuh.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmul.b`, which becomes `vmul.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmul_b`
/// - In C: `__builtin_lsx_vmul_b`, `__lsx_vmul_b`
#[doc(alias("llvm.loongarch.lsx.vmul.b", "vmul.b", "__builtin_lsx_vmul_b", "__lsx_vmul_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmul_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmul.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmul.d`, which becomes `vmul.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmul_d`
/// - In C: `__builtin_lsx_vmul_d`, `__lsx_vmul_d`
#[doc(alias("llvm.loongarch.lsx.vmul.d", "vmul.d", "__builtin_lsx_vmul_d", "__lsx_vmul_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmul_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmul.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmul.h`, which becomes `vmul.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmul_h`
/// - In C: `__builtin_lsx_vmul_h`, `__lsx_vmul_h`
#[doc(alias("llvm.loongarch.lsx.vmul.h", "vmul.h", "__builtin_lsx_vmul_h", "__lsx_vmul_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmul_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmul.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmul.w`, which becomes `vmul.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmul_w`
/// - In C: `__builtin_lsx_vmul_w`, `__lsx_vmul_w`
#[doc(alias("llvm.loongarch.lsx.vmul.w", "vmul.w", "__builtin_lsx_vmul_w", "__lsx_vmul_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmul_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmul.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwev.d.w`, which becomes `vmulwev.d.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwev_d_w`
/// - In C: `__builtin_lsx_vmulwev_d_w`, `__lsx_vmulwev_d_w`
#[doc(alias("llvm.loongarch.lsx.vmulwev.d.w", "vmulwev.d.w", "__builtin_lsx_vmulwev_d_w", "__lsx_vmulwev_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwev_d_w(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwev.d.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwev.d.wu`, which becomes `vmulwev.d.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwev_d_wu`
/// - In C: `__builtin_lsx_vmulwev_d_wu`, `__lsx_vmulwev_d_wu`
#[doc(alias("llvm.loongarch.lsx.vmulwev.d.wu", "vmulwev.d.wu", "__builtin_lsx_vmulwev_d_wu", "__lsx_vmulwev_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwev_d_wu(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwev.d.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwev.d.wu.w`, which becomes `vmulwev.d.wu.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwev_d_wu_w`
/// - In C: `__builtin_lsx_vmulwev_d_wu_w`, `__lsx_vmulwev_d_wu_w`
#[doc(alias("llvm.loongarch.lsx.vmulwev.d.wu.w", "vmulwev.d.wu.w", "__builtin_lsx_vmulwev_d_wu_w", "__lsx_vmulwev_d_wu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwev_d_wu_w(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwev.d.wu.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwev.h.b`, which becomes `vmulwev.h.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwev_h_b`
/// - In C: `__builtin_lsx_vmulwev_h_b`, `__lsx_vmulwev_h_b`
#[doc(alias("llvm.loongarch.lsx.vmulwev.h.b", "vmulwev.h.b", "__builtin_lsx_vmulwev_h_b", "__lsx_vmulwev_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwev_h_b(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwev.h.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwev.h.bu`, which becomes `vmulwev.h.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwev_h_bu`
/// - In C: `__builtin_lsx_vmulwev_h_bu`, `__lsx_vmulwev_h_bu`
#[doc(alias("llvm.loongarch.lsx.vmulwev.h.bu", "vmulwev.h.bu", "__builtin_lsx_vmulwev_h_bu", "__lsx_vmulwev_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwev_h_bu(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwev.h.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwev.h.bu.b`, which becomes `vmulwev.h.bu.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwev_h_bu_b`
/// - In C: `__builtin_lsx_vmulwev_h_bu_b`, `__lsx_vmulwev_h_bu_b`
#[doc(alias("llvm.loongarch.lsx.vmulwev.h.bu.b", "vmulwev.h.bu.b", "__builtin_lsx_vmulwev_h_bu_b", "__lsx_vmulwev_h_bu_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwev_h_bu_b(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwev.h.bu.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwev.q.d`, which becomes `vmulwev.q.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwev_q_d`
/// - In C: `__builtin_lsx_vmulwev_q_d`, `__lsx_vmulwev_q_d`
#[doc(alias("llvm.loongarch.lsx.vmulwev.q.d", "vmulwev.q.d", "__builtin_lsx_vmulwev_q_d", "__lsx_vmulwev_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwev_q_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwev.q.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwev.q.du`, which becomes `vmulwev.q.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwev_q_du`
/// - In C: `__builtin_lsx_vmulwev_q_du`, `__lsx_vmulwev_q_du`
#[doc(alias("llvm.loongarch.lsx.vmulwev.q.du", "vmulwev.q.du", "__builtin_lsx_vmulwev_q_du", "__lsx_vmulwev_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwev_q_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwev.q.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwev.q.du.d`, which becomes `vmulwev.q.du.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwev_q_du_d`
/// - In C: `__builtin_lsx_vmulwev_q_du_d`, `__lsx_vmulwev_q_du_d`
#[doc(alias("llvm.loongarch.lsx.vmulwev.q.du.d", "vmulwev.q.du.d", "__builtin_lsx_vmulwev_q_du_d", "__lsx_vmulwev_q_du_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwev_q_du_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwev.q.du.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwev.w.h`, which becomes `vmulwev.w.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwev_w_h`
/// - In C: `__builtin_lsx_vmulwev_w_h`, `__lsx_vmulwev_w_h`
#[doc(alias("llvm.loongarch.lsx.vmulwev.w.h", "vmulwev.w.h", "__builtin_lsx_vmulwev_w_h", "__lsx_vmulwev_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwev_w_h(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwev.w.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwev.w.hu`, which becomes `vmulwev.w.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwev_w_hu`
/// - In C: `__builtin_lsx_vmulwev_w_hu`, `__lsx_vmulwev_w_hu`
#[doc(alias("llvm.loongarch.lsx.vmulwev.w.hu", "vmulwev.w.hu", "__builtin_lsx_vmulwev_w_hu", "__lsx_vmulwev_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwev_w_hu(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwev.w.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwev.w.hu.h`, which becomes `vmulwev.w.hu.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwev_w_hu_h`
/// - In C: `__builtin_lsx_vmulwev_w_hu_h`, `__lsx_vmulwev_w_hu_h`
#[doc(alias("llvm.loongarch.lsx.vmulwev.w.hu.h", "vmulwev.w.hu.h", "__builtin_lsx_vmulwev_w_hu_h", "__lsx_vmulwev_w_hu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwev_w_hu_h(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwev.w.hu.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwod.d.w`, which becomes `vmulwod.d.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwod_d_w`
/// - In C: `__builtin_lsx_vmulwod_d_w`, `__lsx_vmulwod_d_w`
#[doc(alias("llvm.loongarch.lsx.vmulwod.d.w", "vmulwod.d.w", "__builtin_lsx_vmulwod_d_w", "__lsx_vmulwod_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwod_d_w(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwod.d.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwod.d.wu`, which becomes `vmulwod.d.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwod_d_wu`
/// - In C: `__builtin_lsx_vmulwod_d_wu`, `__lsx_vmulwod_d_wu`
#[doc(alias("llvm.loongarch.lsx.vmulwod.d.wu", "vmulwod.d.wu", "__builtin_lsx_vmulwod_d_wu", "__lsx_vmulwod_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwod_d_wu(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwod.d.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwod.d.wu.w`, which becomes `vmulwod.d.wu.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwod_d_wu_w`
/// - In C: `__builtin_lsx_vmulwod_d_wu_w`, `__lsx_vmulwod_d_wu_w`
#[doc(alias("llvm.loongarch.lsx.vmulwod.d.wu.w", "vmulwod.d.wu.w", "__builtin_lsx_vmulwod_d_wu_w", "__lsx_vmulwod_d_wu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwod_d_wu_w(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwod.d.wu.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwod.h.b`, which becomes `vmulwod.h.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwod_h_b`
/// - In C: `__builtin_lsx_vmulwod_h_b`, `__lsx_vmulwod_h_b`
#[doc(alias("llvm.loongarch.lsx.vmulwod.h.b", "vmulwod.h.b", "__builtin_lsx_vmulwod_h_b", "__lsx_vmulwod_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwod_h_b(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwod.h.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwod.h.bu`, which becomes `vmulwod.h.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwod_h_bu`
/// - In C: `__builtin_lsx_vmulwod_h_bu`, `__lsx_vmulwod_h_bu`
#[doc(alias("llvm.loongarch.lsx.vmulwod.h.bu", "vmulwod.h.bu", "__builtin_lsx_vmulwod_h_bu", "__lsx_vmulwod_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwod_h_bu(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwod.h.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwod.h.bu.b`, which becomes `vmulwod.h.bu.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwod_h_bu_b`
/// - In C: `__builtin_lsx_vmulwod_h_bu_b`, `__lsx_vmulwod_h_bu_b`
#[doc(alias("llvm.loongarch.lsx.vmulwod.h.bu.b", "vmulwod.h.bu.b", "__builtin_lsx_vmulwod_h_bu_b", "__lsx_vmulwod_h_bu_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwod_h_bu_b(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwod.h.bu.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwod.q.d`, which becomes `vmulwod.q.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwod_q_d`
/// - In C: `__builtin_lsx_vmulwod_q_d`, `__lsx_vmulwod_q_d`
#[doc(alias("llvm.loongarch.lsx.vmulwod.q.d", "vmulwod.q.d", "__builtin_lsx_vmulwod_q_d", "__lsx_vmulwod_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwod_q_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwod.q.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwod.q.du`, which becomes `vmulwod.q.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwod_q_du`
/// - In C: `__builtin_lsx_vmulwod_q_du`, `__lsx_vmulwod_q_du`
#[doc(alias("llvm.loongarch.lsx.vmulwod.q.du", "vmulwod.q.du", "__builtin_lsx_vmulwod_q_du", "__lsx_vmulwod_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwod_q_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwod.q.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwod.q.du.d`, which becomes `vmulwod.q.du.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwod_q_du_d`
/// - In C: `__builtin_lsx_vmulwod_q_du_d`, `__lsx_vmulwod_q_du_d`
#[doc(alias("llvm.loongarch.lsx.vmulwod.q.du.d", "vmulwod.q.du.d", "__builtin_lsx_vmulwod_q_du_d", "__lsx_vmulwod_q_du_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwod_q_du_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwod.q.du.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwod.w.h`, which becomes `vmulwod.w.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwod_w_h`
/// - In C: `__builtin_lsx_vmulwod_w_h`, `__lsx_vmulwod_w_h`
#[doc(alias("llvm.loongarch.lsx.vmulwod.w.h", "vmulwod.w.h", "__builtin_lsx_vmulwod_w_h", "__lsx_vmulwod_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwod_w_h(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwod.w.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwod.w.hu`, which becomes `vmulwod.w.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwod_w_hu`
/// - In C: `__builtin_lsx_vmulwod_w_hu`, `__lsx_vmulwod_w_hu`
#[doc(alias("llvm.loongarch.lsx.vmulwod.w.hu", "vmulwod.w.hu", "__builtin_lsx_vmulwod_w_hu", "__lsx_vmulwod_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwod_w_hu(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwod.w.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vmulwod.w.hu.h`, which becomes `vmulwod.w.hu.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vmulwod_w_hu_h`
/// - In C: `__builtin_lsx_vmulwod_w_hu_h`, `__lsx_vmulwod_w_hu_h`
#[doc(alias("llvm.loongarch.lsx.vmulwod.w.hu.h", "vmulwod.w.hu.h", "__builtin_lsx_vmulwod_w_hu_h", "__lsx_vmulwod_w_hu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vmulwod_w_hu_h(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vmulwod.w.hu.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vneg.b`, which becomes `vneg.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vneg_b`
/// - In C: `__builtin_lsx_vneg_b`, `__lsx_vneg_b`
#[doc(alias("llvm.loongarch.lsx.vneg.b", "vneg.b", "__builtin_lsx_vneg_b", "__lsx_vneg_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vneg_b(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vneg.b", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vneg.d`, which becomes `vneg.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vneg_d`
/// - In C: `__builtin_lsx_vneg_d`, `__lsx_vneg_d`
#[doc(alias("llvm.loongarch.lsx.vneg.d", "vneg.d", "__builtin_lsx_vneg_d", "__lsx_vneg_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vneg_d(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vneg.d", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vneg.h`, which becomes `vneg.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vneg_h`
/// - In C: `__builtin_lsx_vneg_h`, `__lsx_vneg_h`
#[doc(alias("llvm.loongarch.lsx.vneg.h", "vneg.h", "__builtin_lsx_vneg_h", "__lsx_vneg_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vneg_h(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vneg.h", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vneg.w`, which becomes `vneg.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vneg_w`
/// - In C: `__builtin_lsx_vneg_w`, `__lsx_vneg_w`
#[doc(alias("llvm.loongarch.lsx.vneg.w", "vneg.w", "__builtin_lsx_vneg_w", "__lsx_vneg_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vneg_w(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vneg.w", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vnor.v`, which becomes `vnor.v`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vnor_v`
/// - In C: `__builtin_lsx_vnor_v`, `__lsx_vnor_v`
#[doc(alias("llvm.loongarch.lsx.vnor.v", "vnor.v", "__builtin_lsx_vnor_v", "__lsx_vnor_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vnor_v(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vnor.v", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vnori.b`, which becomes `vnori.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vnori_b`
/// - In C: `__builtin_lsx_vnori_b`, `__lsx_vnori_b`
#[doc(alias("llvm.loongarch.lsx.vnori.b", "vnori.b", "__builtin_lsx_vnori_b", "__lsx_vnori_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vnori_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lsx_vnori_b: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vnori.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vor.v`, which becomes `vor.v`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vor_v`
/// - In C: `__builtin_lsx_vor_v`, `__lsx_vor_v`
#[doc(alias("llvm.loongarch.lsx.vor.v", "vor.v", "__builtin_lsx_vor_v", "__lsx_vor_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vor_v(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vor.v", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vori.b`, which becomes `vbitseti.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vori_b`
/// - In C: `__builtin_lsx_vori_b`, `__lsx_vori_b`
#[doc(alias("llvm.loongarch.lsx.vori.b", "vbitseti.b", "__builtin_lsx_vori_b", "__lsx_vori_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vori_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lsx_vori_b: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vori.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vorn.v`, which becomes `vorn.v`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vorn_v`
/// - In C: `__builtin_lsx_vorn_v`, `__lsx_vorn_v`
#[doc(alias("llvm.loongarch.lsx.vorn.v", "vorn.v", "__builtin_lsx_vorn_v", "__lsx_vorn_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vorn_v(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vorn.v", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpackev.b`, which becomes `vpackev.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpackev_b`
/// - In C: `__builtin_lsx_vpackev_b`, `__lsx_vpackev_b`
#[doc(alias("llvm.loongarch.lsx.vpackev.b", "vpackev.b", "__builtin_lsx_vpackev_b", "__lsx_vpackev_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpackev_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpackev.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpackev.d`, which becomes `vpackev.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpackev_d`
/// - In C: `__builtin_lsx_vpackev_d`, `__lsx_vpackev_d`
#[doc(alias("llvm.loongarch.lsx.vpackev.d", "vpackev.d", "__builtin_lsx_vpackev_d", "__lsx_vpackev_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpackev_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpackev.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpackev.h`, which becomes `vpackev.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpackev_h`
/// - In C: `__builtin_lsx_vpackev_h`, `__lsx_vpackev_h`
#[doc(alias("llvm.loongarch.lsx.vpackev.h", "vpackev.h", "__builtin_lsx_vpackev_h", "__lsx_vpackev_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpackev_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpackev.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpackev.w`, which becomes `vpackev.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpackev_w`
/// - In C: `__builtin_lsx_vpackev_w`, `__lsx_vpackev_w`
#[doc(alias("llvm.loongarch.lsx.vpackev.w", "vpackev.w", "__builtin_lsx_vpackev_w", "__lsx_vpackev_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpackev_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpackev.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpackod.b`, which becomes `vpackod.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpackod_b`
/// - In C: `__builtin_lsx_vpackod_b`, `__lsx_vpackod_b`
#[doc(alias("llvm.loongarch.lsx.vpackod.b", "vpackod.b", "__builtin_lsx_vpackod_b", "__lsx_vpackod_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpackod_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpackod.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpackod.d`, which becomes `vpackod.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpackod_d`
/// - In C: `__builtin_lsx_vpackod_d`, `__lsx_vpackod_d`
#[doc(alias("llvm.loongarch.lsx.vpackod.d", "vpackod.d", "__builtin_lsx_vpackod_d", "__lsx_vpackod_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpackod_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpackod.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpackod.h`, which becomes `vpackod.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpackod_h`
/// - In C: `__builtin_lsx_vpackod_h`, `__lsx_vpackod_h`
#[doc(alias("llvm.loongarch.lsx.vpackod.h", "vpackod.h", "__builtin_lsx_vpackod_h", "__lsx_vpackod_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpackod_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpackod.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpackod.w`, which becomes `vpackod.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpackod_w`
/// - In C: `__builtin_lsx_vpackod_w`, `__lsx_vpackod_w`
#[doc(alias("llvm.loongarch.lsx.vpackod.w", "vpackod.w", "__builtin_lsx_vpackod_w", "__lsx_vpackod_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpackod_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpackod.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpcnt.b`, which becomes `vpcnt.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpcnt_b`
/// - In C: `__builtin_lsx_vpcnt_b`, `__lsx_vpcnt_b`
#[doc(alias("llvm.loongarch.lsx.vpcnt.b", "vpcnt.b", "__builtin_lsx_vpcnt_b", "__lsx_vpcnt_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpcnt_b(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpcnt.b", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vpcnt.d`, which becomes `vpcnt.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpcnt_d`
/// - In C: `__builtin_lsx_vpcnt_d`, `__lsx_vpcnt_d`
#[doc(alias("llvm.loongarch.lsx.vpcnt.d", "vpcnt.d", "__builtin_lsx_vpcnt_d", "__lsx_vpcnt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpcnt_d(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpcnt.d", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vpcnt.h`, which becomes `vpcnt.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpcnt_h`
/// - In C: `__builtin_lsx_vpcnt_h`, `__lsx_vpcnt_h`
#[doc(alias("llvm.loongarch.lsx.vpcnt.h", "vpcnt.h", "__builtin_lsx_vpcnt_h", "__lsx_vpcnt_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpcnt_h(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpcnt.h", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vpcnt.w`, which becomes `vpcnt.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpcnt_w`
/// - In C: `__builtin_lsx_vpcnt_w`, `__lsx_vpcnt_w`
#[doc(alias("llvm.loongarch.lsx.vpcnt.w", "vpcnt.w", "__builtin_lsx_vpcnt_w", "__lsx_vpcnt_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpcnt_w(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpcnt.w", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lsx.vpermi.w`, which becomes `vpermi.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpermi_w`
/// - In C: `__builtin_lsx_vpermi_w`, `__lsx_vpermi_w`
#[doc(alias("llvm.loongarch.lsx.vpermi.w", "vpermi.w", "__builtin_lsx_vpermi_w", "__lsx_vpermi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpermi_w<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lsx_vpermi_w: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpermi.w", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vpickev.b`, which becomes `vpickev.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickev_b`
/// - In C: `__builtin_lsx_vpickev_b`, `__lsx_vpickev_b`
#[doc(alias("llvm.loongarch.lsx.vpickev.b", "vpickev.b", "__builtin_lsx_vpickev_b", "__lsx_vpickev_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickev_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickev.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpickev.d`, which becomes `vpickev.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickev_d`
/// - In C: `__builtin_lsx_vpickev_d`, `__lsx_vpickev_d`
#[doc(alias("llvm.loongarch.lsx.vpickev.d", "vpickev.d", "__builtin_lsx_vpickev_d", "__lsx_vpickev_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickev_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickev.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpickev.h`, which becomes `vpickev.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickev_h`
/// - In C: `__builtin_lsx_vpickev_h`, `__lsx_vpickev_h`
#[doc(alias("llvm.loongarch.lsx.vpickev.h", "vpickev.h", "__builtin_lsx_vpickev_h", "__lsx_vpickev_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickev_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickev.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpickev.w`, which becomes `vpickev.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickev_w`
/// - In C: `__builtin_lsx_vpickev_w`, `__lsx_vpickev_w`
#[doc(alias("llvm.loongarch.lsx.vpickev.w", "vpickev.w", "__builtin_lsx_vpickev_w", "__lsx_vpickev_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickev_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickev.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpickod.b`, which becomes `vpickod.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickod_b`
/// - In C: `__builtin_lsx_vpickod_b`, `__lsx_vpickod_b`
#[doc(alias("llvm.loongarch.lsx.vpickod.b", "vpickod.b", "__builtin_lsx_vpickod_b", "__lsx_vpickod_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickod_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickod.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpickod.d`, which becomes `vpickod.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickod_d`
/// - In C: `__builtin_lsx_vpickod_d`, `__lsx_vpickod_d`
#[doc(alias("llvm.loongarch.lsx.vpickod.d", "vpickod.d", "__builtin_lsx_vpickod_d", "__lsx_vpickod_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickod_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickod.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpickod.h`, which becomes `vpickod.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickod_h`
/// - In C: `__builtin_lsx_vpickod_h`, `__lsx_vpickod_h`
#[doc(alias("llvm.loongarch.lsx.vpickod.h", "vpickod.h", "__builtin_lsx_vpickod_h", "__lsx_vpickod_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickod_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickod.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpickod.w`, which becomes `vpickod.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickod_w`
/// - In C: `__builtin_lsx_vpickod_w`, `__lsx_vpickod_w`
#[doc(alias("llvm.loongarch.lsx.vpickod.w", "vpickod.w", "__builtin_lsx_vpickod_w", "__lsx_vpickod_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickod_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickod.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vpickve2gr.b`, which becomes `vpickve2gr.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickve2gr_b`
/// - In C: `__builtin_lsx_vpickve2gr_b`, `__lsx_vpickve2gr_b`
#[doc(alias("llvm.loongarch.lsx.vpickve2gr.b", "vpickve2gr.b", "__builtin_lsx_vpickve2gr_b", "__lsx_vpickve2gr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickve2gr_b<const IMM1: i32>(a0: i8x16) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vpickve2gr_b: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickve2gr.b", fn(Simd<i8, 16>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.loongarch.lsx.vpickve2gr.bu`, which becomes `vpickve2gr.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickve2gr_bu`
/// - In C: `__builtin_lsx_vpickve2gr_bu`, `__lsx_vpickve2gr_bu`
#[doc(alias("llvm.loongarch.lsx.vpickve2gr.bu", "vpickve2gr.bu", "__builtin_lsx_vpickve2gr_bu", "__lsx_vpickve2gr_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickve2gr_bu<const IMM1: i32>(a0: i8x16) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vpickve2gr_bu: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickve2gr.bu", fn(Simd<i8, 16>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.loongarch.lsx.vpickve2gr.d`, which becomes `vpickve2gr.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickve2gr_d`
/// - In C: `__builtin_lsx_vpickve2gr_d`, `__lsx_vpickve2gr_d`
#[doc(alias("llvm.loongarch.lsx.vpickve2gr.d", "vpickve2gr.d", "__builtin_lsx_vpickve2gr_d", "__lsx_vpickve2gr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickve2gr_d<const IMM1: i32>(a0: i64x2) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "loongarch::lsx_vpickve2gr_d: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickve2gr.d", fn(Simd<i64, 2>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.loongarch.lsx.vpickve2gr.du`, which becomes `vpickve2gr.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickve2gr_du`
/// - In C: `__builtin_lsx_vpickve2gr_du`, `__lsx_vpickve2gr_du`
#[doc(alias("llvm.loongarch.lsx.vpickve2gr.du", "vpickve2gr.du", "__builtin_lsx_vpickve2gr_du", "__lsx_vpickve2gr_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickve2gr_du<const IMM1: i32>(a0: i64x2) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "loongarch::lsx_vpickve2gr_du: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickve2gr.du", fn(Simd<i64, 2>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.loongarch.lsx.vpickve2gr.h`, which becomes `vpickve2gr.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickve2gr_h`
/// - In C: `__builtin_lsx_vpickve2gr_h`, `__lsx_vpickve2gr_h`
#[doc(alias("llvm.loongarch.lsx.vpickve2gr.h", "vpickve2gr.h", "__builtin_lsx_vpickve2gr_h", "__lsx_vpickve2gr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickve2gr_h<const IMM1: i32>(a0: i16x8) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vpickve2gr_h: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickve2gr.h", fn(Simd<i16, 8>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.loongarch.lsx.vpickve2gr.hu`, which becomes `vpickve2gr.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickve2gr_hu`
/// - In C: `__builtin_lsx_vpickve2gr_hu`, `__lsx_vpickve2gr_hu`
#[doc(alias("llvm.loongarch.lsx.vpickve2gr.hu", "vpickve2gr.hu", "__builtin_lsx_vpickve2gr_hu", "__lsx_vpickve2gr_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickve2gr_hu<const IMM1: i32>(a0: i16x8) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vpickve2gr_hu: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickve2gr.hu", fn(Simd<i16, 8>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.loongarch.lsx.vpickve2gr.w`, which becomes `vpickve2gr.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickve2gr_w`
/// - In C: `__builtin_lsx_vpickve2gr_w`, `__lsx_vpickve2gr_w`
#[doc(alias("llvm.loongarch.lsx.vpickve2gr.w", "vpickve2gr.w", "__builtin_lsx_vpickve2gr_w", "__lsx_vpickve2gr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickve2gr_w<const IMM1: i32>(a0: i32x4) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "loongarch::lsx_vpickve2gr_w: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickve2gr.w", fn(Simd<i32, 4>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.loongarch.lsx.vpickve2gr.wu`, which becomes `vpickve2gr.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vpickve2gr_wu`
/// - In C: `__builtin_lsx_vpickve2gr_wu`, `__lsx_vpickve2gr_wu`
#[doc(alias("llvm.loongarch.lsx.vpickve2gr.wu", "vpickve2gr.wu", "__builtin_lsx_vpickve2gr_wu", "__lsx_vpickve2gr_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vpickve2gr_wu<const IMM1: i32>(a0: i32x4) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "loongarch::lsx_vpickve2gr_wu: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vpickve2gr.wu", fn(Simd<i32, 4>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.loongarch.lsx.vreplgr2vr.b`, which becomes `vreplgr2vr.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vreplgr2vr_b`
/// - In C: `__builtin_lsx_vreplgr2vr_b`, `__lsx_vreplgr2vr_b`
#[doc(alias("llvm.loongarch.lsx.vreplgr2vr.b", "vreplgr2vr.b", "__builtin_lsx_vreplgr2vr_b", "__lsx_vreplgr2vr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vreplgr2vr_b(a0: i32) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vreplgr2vr.b", fn(i32) -> Simd<i8, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.loongarch.lsx.vreplgr2vr.d`, which becomes `vreplgr2vr.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vreplgr2vr_d`
/// - In C: `__builtin_lsx_vreplgr2vr_d`, `__lsx_vreplgr2vr_d`
#[doc(alias("llvm.loongarch.lsx.vreplgr2vr.d", "vreplgr2vr.d", "__builtin_lsx_vreplgr2vr_d", "__lsx_vreplgr2vr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vreplgr2vr_d(a0: i64) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vreplgr2vr.d", fn(i64) -> Simd<i64, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.loongarch.lsx.vreplgr2vr.h`, which becomes `vreplgr2vr.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vreplgr2vr_h`
/// - In C: `__builtin_lsx_vreplgr2vr_h`, `__lsx_vreplgr2vr_h`
#[doc(alias("llvm.loongarch.lsx.vreplgr2vr.h", "vreplgr2vr.h", "__builtin_lsx_vreplgr2vr_h", "__lsx_vreplgr2vr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vreplgr2vr_h(a0: i32) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vreplgr2vr.h", fn(i32) -> Simd<i16, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.loongarch.lsx.vreplgr2vr.w`, which becomes `vreplgr2vr.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vreplgr2vr_w`
/// - In C: `__builtin_lsx_vreplgr2vr_w`, `__lsx_vreplgr2vr_w`
#[doc(alias("llvm.loongarch.lsx.vreplgr2vr.w", "vreplgr2vr.w", "__builtin_lsx_vreplgr2vr_w", "__lsx_vreplgr2vr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vreplgr2vr_w(a0: i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vreplgr2vr.w", fn(i32) -> Simd<i32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.loongarch.lsx.vrepli.b`, which becomes `vrepli.b`. Needs `nightly`.
///
/// - `IMM0`: -512 to 511
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vrepli_b`
/// - In C: `__builtin_lsx_vrepli_b`, `__lsx_vrepli_b`
#[doc(alias("llvm.loongarch.lsx.vrepli.b", "vrepli.b", "__builtin_lsx_vrepli_b", "__lsx_vrepli_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vrepli_b<const IMM0: i32>() -> i8x16 {
    const { check(IMM0 >= -512 && IMM0 <= 511, "loongarch::lsx_vrepli_b: IMM0 must be -512 to 511") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vrepli.b", fn(i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.loongarch.lsx.vrepli.d`, which becomes `vrepli.d`. Needs `nightly`.
///
/// - `IMM0`: -512 to 511
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vrepli_d`
/// - In C: `__builtin_lsx_vrepli_d`, `__lsx_vrepli_d`
#[doc(alias("llvm.loongarch.lsx.vrepli.d", "vrepli.d", "__builtin_lsx_vrepli_d", "__lsx_vrepli_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vrepli_d<const IMM0: i32>() -> i64x2 {
    const { check(IMM0 >= -512 && IMM0 <= 511, "loongarch::lsx_vrepli_d: IMM0 must be -512 to 511") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vrepli.d", fn(i32) -> Simd<i64, 2>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.loongarch.lsx.vrepli.h`, which becomes `vrepli.h`. Needs `nightly`.
///
/// - `IMM0`: -512 to 511
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vrepli_h`
/// - In C: `__builtin_lsx_vrepli_h`, `__lsx_vrepli_h`
#[doc(alias("llvm.loongarch.lsx.vrepli.h", "vrepli.h", "__builtin_lsx_vrepli_h", "__lsx_vrepli_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vrepli_h<const IMM0: i32>() -> i16x8 {
    const { check(IMM0 >= -512 && IMM0 <= 511, "loongarch::lsx_vrepli_h: IMM0 must be -512 to 511") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vrepli.h", fn(i32) -> Simd<i16, 8>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.loongarch.lsx.vrepli.w`, which becomes `vrepli.w`. Needs `nightly`.
///
/// - `IMM0`: -512 to 511
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vrepli_w`
/// - In C: `__builtin_lsx_vrepli_w`, `__lsx_vrepli_w`
#[doc(alias("llvm.loongarch.lsx.vrepli.w", "vrepli.w", "__builtin_lsx_vrepli_w", "__lsx_vrepli_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vrepli_w<const IMM0: i32>() -> i32x4 {
    const { check(IMM0 >= -512 && IMM0 <= 511, "loongarch::lsx_vrepli_w: IMM0 must be -512 to 511") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vrepli.w", fn(i32) -> Simd<i32, 4>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.loongarch.lsx.vreplve.b`, which becomes `vreplve.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vreplve_b`
/// - In C: `__builtin_lsx_vreplve_b`, `__lsx_vreplve_b`
#[doc(alias("llvm.loongarch.lsx.vreplve.b", "vreplve.b", "__builtin_lsx_vreplve_b", "__lsx_vreplve_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vreplve_b(a0: i8x16, a1: i32) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vreplve.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.loongarch.lsx.vreplve.d`, which becomes `vreplve.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vreplve_d`
/// - In C: `__builtin_lsx_vreplve_d`, `__lsx_vreplve_d`
#[doc(alias("llvm.loongarch.lsx.vreplve.d", "vreplve.d", "__builtin_lsx_vreplve_d", "__lsx_vreplve_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vreplve_d(a0: i64x2, a1: i32) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vreplve.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.loongarch.lsx.vreplve.h`, which becomes `vreplve.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vreplve_h`
/// - In C: `__builtin_lsx_vreplve_h`, `__lsx_vreplve_h`
#[doc(alias("llvm.loongarch.lsx.vreplve.h", "vreplve.h", "__builtin_lsx_vreplve_h", "__lsx_vreplve_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vreplve_h(a0: i16x8, a1: i32) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vreplve.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.loongarch.lsx.vreplve.w`, which becomes `vreplve.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vreplve_w`
/// - In C: `__builtin_lsx_vreplve_w`, `__lsx_vreplve_w`
#[doc(alias("llvm.loongarch.lsx.vreplve.w", "vreplve.w", "__builtin_lsx_vreplve_w", "__lsx_vreplve_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vreplve_w(a0: i32x4, a1: i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vreplve.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.loongarch.lsx.vreplvei.b`, which becomes `vreplvei.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vreplvei_b`
/// - In C: `__builtin_lsx_vreplvei_b`, `__lsx_vreplvei_b`
#[doc(alias("llvm.loongarch.lsx.vreplvei.b", "vreplvei.b", "__builtin_lsx_vreplvei_b", "__lsx_vreplvei_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vreplvei_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vreplvei_b: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vreplvei.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vreplvei.d`, which becomes `vreplvei.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vreplvei_d`
/// - In C: `__builtin_lsx_vreplvei_d`, `__lsx_vreplvei_d`
#[doc(alias("llvm.loongarch.lsx.vreplvei.d", "vreplvei.d", "__builtin_lsx_vreplvei_d", "__lsx_vreplvei_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vreplvei_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "loongarch::lsx_vreplvei_d: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vreplvei.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vreplvei.h`, which becomes `vreplvei.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vreplvei_h`
/// - In C: `__builtin_lsx_vreplvei_h`, `__lsx_vreplvei_h`
#[doc(alias("llvm.loongarch.lsx.vreplvei.h", "vreplvei.h", "__builtin_lsx_vreplvei_h", "__lsx_vreplvei_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vreplvei_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vreplvei_h: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vreplvei.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vreplvei.w`, which becomes `vreplvei.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vreplvei_w`
/// - In C: `__builtin_lsx_vreplvei_w`, `__lsx_vreplvei_w`
#[doc(alias("llvm.loongarch.lsx.vreplvei.w", "vreplvei.w", "__builtin_lsx_vreplvei_w", "__lsx_vreplvei_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vreplvei_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "loongarch::lsx_vreplvei_w: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vreplvei.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vrotr.b`, which becomes `vrotr.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vrotr_b`
/// - In C: `__builtin_lsx_vrotr_b`, `__lsx_vrotr_b`
#[doc(alias("llvm.loongarch.lsx.vrotr.b", "vrotr.b", "__builtin_lsx_vrotr_b", "__lsx_vrotr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vrotr_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vrotr.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vrotr.d`, which becomes `vrotr.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vrotr_d`
/// - In C: `__builtin_lsx_vrotr_d`, `__lsx_vrotr_d`
#[doc(alias("llvm.loongarch.lsx.vrotr.d", "vrotr.d", "__builtin_lsx_vrotr_d", "__lsx_vrotr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vrotr_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vrotr.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vrotr.h`, which becomes `vrotr.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vrotr_h`
/// - In C: `__builtin_lsx_vrotr_h`, `__lsx_vrotr_h`
#[doc(alias("llvm.loongarch.lsx.vrotr.h", "vrotr.h", "__builtin_lsx_vrotr_h", "__lsx_vrotr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vrotr_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vrotr.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vrotr.w`, which becomes `vrotr.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vrotr_w`
/// - In C: `__builtin_lsx_vrotr_w`, `__lsx_vrotr_w`
#[doc(alias("llvm.loongarch.lsx.vrotr.w", "vrotr.w", "__builtin_lsx_vrotr_w", "__lsx_vrotr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vrotr_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vrotr.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vrotri.b`, which becomes `vrotri.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vrotri_b`
/// - In C: `__builtin_lsx_vrotri_b`, `__lsx_vrotri_b`
#[doc(alias("llvm.loongarch.lsx.vrotri.b", "vrotri.b", "__builtin_lsx_vrotri_b", "__lsx_vrotri_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vrotri_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vrotri_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vrotri.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vrotri.d`, which becomes `vrotri.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vrotri_d`
/// - In C: `__builtin_lsx_vrotri_d`, `__lsx_vrotri_d`
#[doc(alias("llvm.loongarch.lsx.vrotri.d", "vrotri.d", "__builtin_lsx_vrotri_d", "__lsx_vrotri_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vrotri_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lsx_vrotri_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vrotri.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vrotri.h`, which becomes `vrotri.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vrotri_h`
/// - In C: `__builtin_lsx_vrotri_h`, `__lsx_vrotri_h`
#[doc(alias("llvm.loongarch.lsx.vrotri.h", "vrotri.h", "__builtin_lsx_vrotri_h", "__lsx_vrotri_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vrotri_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vrotri_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vrotri.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vrotri.w`, which becomes `vrotri.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vrotri_w`
/// - In C: `__builtin_lsx_vrotri_w`, `__lsx_vrotri_w`
#[doc(alias("llvm.loongarch.lsx.vrotri.w", "vrotri.w", "__builtin_lsx_vrotri_w", "__lsx_vrotri_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vrotri_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vrotri_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vrotri.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsadd.b`, which becomes `vsadd.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsadd_b`
/// - In C: `__builtin_lsx_vsadd_b`, `__lsx_vsadd_b`
#[doc(alias("llvm.loongarch.lsx.vsadd.b", "vsadd.b", "__builtin_lsx_vsadd_b", "__lsx_vsadd_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsadd_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsadd.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsadd.bu`, which becomes `vsadd.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsadd_bu`
/// - In C: `__builtin_lsx_vsadd_bu`, `__lsx_vsadd_bu`
#[doc(alias("llvm.loongarch.lsx.vsadd.bu", "vsadd.bu", "__builtin_lsx_vsadd_bu", "__lsx_vsadd_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsadd_bu(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsadd.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsadd.d`, which becomes `vsadd.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsadd_d`
/// - In C: `__builtin_lsx_vsadd_d`, `__lsx_vsadd_d`
#[doc(alias("llvm.loongarch.lsx.vsadd.d", "vsadd.d", "__builtin_lsx_vsadd_d", "__lsx_vsadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsadd_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsadd.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsadd.du`, which becomes `vsadd.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsadd_du`
/// - In C: `__builtin_lsx_vsadd_du`, `__lsx_vsadd_du`
#[doc(alias("llvm.loongarch.lsx.vsadd.du", "vsadd.du", "__builtin_lsx_vsadd_du", "__lsx_vsadd_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsadd_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsadd.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsadd.h`, which becomes `vsadd.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsadd_h`
/// - In C: `__builtin_lsx_vsadd_h`, `__lsx_vsadd_h`
#[doc(alias("llvm.loongarch.lsx.vsadd.h", "vsadd.h", "__builtin_lsx_vsadd_h", "__lsx_vsadd_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsadd_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsadd.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsadd.hu`, which becomes `vsadd.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsadd_hu`
/// - In C: `__builtin_lsx_vsadd_hu`, `__lsx_vsadd_hu`
#[doc(alias("llvm.loongarch.lsx.vsadd.hu", "vsadd.hu", "__builtin_lsx_vsadd_hu", "__lsx_vsadd_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsadd_hu(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsadd.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsadd.w`, which becomes `vsadd.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsadd_w`
/// - In C: `__builtin_lsx_vsadd_w`, `__lsx_vsadd_w`
#[doc(alias("llvm.loongarch.lsx.vsadd.w", "vsadd.w", "__builtin_lsx_vsadd_w", "__lsx_vsadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsadd_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsadd.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsadd.wu`, which becomes `vsadd.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsadd_wu`
/// - In C: `__builtin_lsx_vsadd_wu`, `__lsx_vsadd_wu`
#[doc(alias("llvm.loongarch.lsx.vsadd.wu", "vsadd.wu", "__builtin_lsx_vsadd_wu", "__lsx_vsadd_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsadd_wu(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsadd.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsat.b`, which becomes `vsat.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsat_b`
/// - In C: `__builtin_lsx_vsat_b`, `__lsx_vsat_b`
#[doc(alias("llvm.loongarch.lsx.vsat.b", "vsat.b", "__builtin_lsx_vsat_b", "__lsx_vsat_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsat_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vsat_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsat.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsat.bu`, which becomes `vsat.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsat_bu`
/// - In C: `__builtin_lsx_vsat_bu`, `__lsx_vsat_bu`
#[doc(alias("llvm.loongarch.lsx.vsat.bu", "vsat.bu", "__builtin_lsx_vsat_bu", "__lsx_vsat_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsat_bu<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vsat_bu: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsat.bu", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsat.d`, which becomes `vsat.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsat_d`
/// - In C: `__builtin_lsx_vsat_d`, `__lsx_vsat_d`
#[doc(alias("llvm.loongarch.lsx.vsat.d", "vsat.d", "__builtin_lsx_vsat_d", "__lsx_vsat_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsat_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lsx_vsat_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsat.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsat.du`, which becomes `vsat.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsat_du`
/// - In C: `__builtin_lsx_vsat_du`, `__lsx_vsat_du`
#[doc(alias("llvm.loongarch.lsx.vsat.du", "vsat.du", "__builtin_lsx_vsat_du", "__lsx_vsat_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsat_du<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lsx_vsat_du: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsat.du", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsat.h`, which becomes `vsat.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsat_h`
/// - In C: `__builtin_lsx_vsat_h`, `__lsx_vsat_h`
#[doc(alias("llvm.loongarch.lsx.vsat.h", "vsat.h", "__builtin_lsx_vsat_h", "__lsx_vsat_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsat_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vsat_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsat.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsat.hu`, which becomes `vsat.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsat_hu`
/// - In C: `__builtin_lsx_vsat_hu`, `__lsx_vsat_hu`
#[doc(alias("llvm.loongarch.lsx.vsat.hu", "vsat.hu", "__builtin_lsx_vsat_hu", "__lsx_vsat_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsat_hu<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vsat_hu: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsat.hu", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsat.w`, which becomes `vsat.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsat_w`
/// - In C: `__builtin_lsx_vsat_w`, `__lsx_vsat_w`
#[doc(alias("llvm.loongarch.lsx.vsat.w", "vsat.w", "__builtin_lsx_vsat_w", "__lsx_vsat_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsat_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vsat_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsat.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsat.wu`, which becomes `vsat.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsat_wu`
/// - In C: `__builtin_lsx_vsat_wu`, `__lsx_vsat_wu`
#[doc(alias("llvm.loongarch.lsx.vsat.wu", "vsat.wu", "__builtin_lsx_vsat_wu", "__lsx_vsat_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsat_wu<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vsat_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsat.wu", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vseq.b`, which becomes `vseq.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vseq_b`
/// - In C: `__builtin_lsx_vseq_b`, `__lsx_vseq_b`
#[doc(alias("llvm.loongarch.lsx.vseq.b", "vseq.b", "__builtin_lsx_vseq_b", "__lsx_vseq_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vseq_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vseq.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vseq.d`, which becomes `vseq.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vseq_d`
/// - In C: `__builtin_lsx_vseq_d`, `__lsx_vseq_d`
#[doc(alias("llvm.loongarch.lsx.vseq.d", "vseq.d", "__builtin_lsx_vseq_d", "__lsx_vseq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vseq_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vseq.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vseq.h`, which becomes `vseq.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vseq_h`
/// - In C: `__builtin_lsx_vseq_h`, `__lsx_vseq_h`
#[doc(alias("llvm.loongarch.lsx.vseq.h", "vseq.h", "__builtin_lsx_vseq_h", "__lsx_vseq_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vseq_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vseq.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vseq.w`, which becomes `vseq.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vseq_w`
/// - In C: `__builtin_lsx_vseq_w`, `__lsx_vseq_w`
#[doc(alias("llvm.loongarch.lsx.vseq.w", "vseq.w", "__builtin_lsx_vseq_w", "__lsx_vseq_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vseq_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vseq.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vseqi.b`, which becomes `vseqi.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vseqi_b`
/// - In C: `__builtin_lsx_vseqi_b`, `__lsx_vseqi_b`
#[doc(alias("llvm.loongarch.lsx.vseqi.b", "vseqi.b", "__builtin_lsx_vseqi_b", "__lsx_vseqi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vseqi_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vseqi_b: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vseqi.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vseqi.d`, which becomes `vseqi.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vseqi_d`
/// - In C: `__builtin_lsx_vseqi_d`, `__lsx_vseqi_d`
#[doc(alias("llvm.loongarch.lsx.vseqi.d", "vseqi.d", "__builtin_lsx_vseqi_d", "__lsx_vseqi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vseqi_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vseqi_d: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vseqi.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vseqi.h`, which becomes `vseqi.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vseqi_h`
/// - In C: `__builtin_lsx_vseqi_h`, `__lsx_vseqi_h`
#[doc(alias("llvm.loongarch.lsx.vseqi.h", "vseqi.h", "__builtin_lsx_vseqi_h", "__lsx_vseqi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vseqi_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vseqi_h: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vseqi.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vseqi.w`, which becomes `vseqi.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vseqi_w`
/// - In C: `__builtin_lsx_vseqi_w`, `__lsx_vseqi_w`
#[doc(alias("llvm.loongarch.lsx.vseqi.w", "vseqi.w", "__builtin_lsx_vseqi_w", "__lsx_vseqi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vseqi_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vseqi_w: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vseqi.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vshuf4i.b`, which becomes `vshuf4i.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vshuf4i_b`
/// - In C: `__builtin_lsx_vshuf4i_b`, `__lsx_vshuf4i_b`
#[doc(alias("llvm.loongarch.lsx.vshuf4i.b", "vshuf4i.b", "__builtin_lsx_vshuf4i_b", "__lsx_vshuf4i_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vshuf4i_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lsx_vshuf4i_b: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vshuf4i.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vshuf4i.d`, which becomes `vshuf4i.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vshuf4i_d`
/// - In C: `__builtin_lsx_vshuf4i_d`, `__lsx_vshuf4i_d`
#[doc(alias("llvm.loongarch.lsx.vshuf4i.d", "vshuf4i.d", "__builtin_lsx_vshuf4i_d", "__lsx_vshuf4i_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vshuf4i_d<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lsx_vshuf4i_d: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vshuf4i.d", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vshuf4i.h`, which becomes `vshuf4i.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vshuf4i_h`
/// - In C: `__builtin_lsx_vshuf4i_h`, `__lsx_vshuf4i_h`
#[doc(alias("llvm.loongarch.lsx.vshuf4i.h", "vshuf4i.h", "__builtin_lsx_vshuf4i_h", "__lsx_vshuf4i_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vshuf4i_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lsx_vshuf4i_h: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vshuf4i.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vshuf4i.w`, which becomes `vshuf4i.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vshuf4i_w`
/// - In C: `__builtin_lsx_vshuf4i_w`, `__lsx_vshuf4i_w`
#[doc(alias("llvm.loongarch.lsx.vshuf4i.w", "vshuf4i.w", "__builtin_lsx_vshuf4i_w", "__lsx_vshuf4i_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vshuf4i_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lsx_vshuf4i_w: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vshuf4i.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vshuf.b`, which becomes `vshuf.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vshuf_b`
/// - In C: `__builtin_lsx_vshuf_b`, `__lsx_vshuf_b`
#[doc(alias("llvm.loongarch.lsx.vshuf.b", "vshuf.b", "__builtin_lsx_vshuf_b", "__lsx_vshuf_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vshuf_b(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vshuf.b", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vshuf.d`, which becomes `vshuf.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vshuf_d`
/// - In C: `__builtin_lsx_vshuf_d`, `__lsx_vshuf_d`
#[doc(alias("llvm.loongarch.lsx.vshuf.d", "vshuf.d", "__builtin_lsx_vshuf_d", "__lsx_vshuf_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vshuf_d(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vshuf.d", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vshuf.h`, which becomes `vshuf.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vshuf_h`
/// - In C: `__builtin_lsx_vshuf_h`, `__lsx_vshuf_h`
#[doc(alias("llvm.loongarch.lsx.vshuf.h", "vshuf.h", "__builtin_lsx_vshuf_h", "__lsx_vshuf_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vshuf_h(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vshuf.h", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vshuf.w`, which becomes `vshuf.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vshuf_w`
/// - In C: `__builtin_lsx_vshuf_w`, `__lsx_vshuf_w`
#[doc(alias("llvm.loongarch.lsx.vshuf.w", "vshuf.w", "__builtin_lsx_vshuf_w", "__lsx_vshuf_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vshuf_w(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vshuf.w", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lsx.vsigncov.b`, which becomes `vsigncov.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsigncov_b`
/// - In C: `__builtin_lsx_vsigncov_b`, `__lsx_vsigncov_b`
#[doc(alias("llvm.loongarch.lsx.vsigncov.b", "vsigncov.b", "__builtin_lsx_vsigncov_b", "__lsx_vsigncov_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsigncov_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsigncov.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsigncov.d`, which becomes `vsigncov.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsigncov_d`
/// - In C: `__builtin_lsx_vsigncov_d`, `__lsx_vsigncov_d`
#[doc(alias("llvm.loongarch.lsx.vsigncov.d", "vsigncov.d", "__builtin_lsx_vsigncov_d", "__lsx_vsigncov_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsigncov_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsigncov.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsigncov.h`, which becomes `vsigncov.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsigncov_h`
/// - In C: `__builtin_lsx_vsigncov_h`, `__lsx_vsigncov_h`
#[doc(alias("llvm.loongarch.lsx.vsigncov.h", "vsigncov.h", "__builtin_lsx_vsigncov_h", "__lsx_vsigncov_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsigncov_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsigncov.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsigncov.w`, which becomes `vsigncov.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsigncov_w`
/// - In C: `__builtin_lsx_vsigncov_w`, `__lsx_vsigncov_w`
#[doc(alias("llvm.loongarch.lsx.vsigncov.w", "vsigncov.w", "__builtin_lsx_vsigncov_w", "__lsx_vsigncov_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsigncov_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsigncov.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsle.b`, which becomes `vsle.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsle_b`
/// - In C: `__builtin_lsx_vsle_b`, `__lsx_vsle_b`
#[doc(alias("llvm.loongarch.lsx.vsle.b", "vsle.b", "__builtin_lsx_vsle_b", "__lsx_vsle_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsle_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsle.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsle.bu`, which becomes `vsle.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsle_bu`
/// - In C: `__builtin_lsx_vsle_bu`, `__lsx_vsle_bu`
#[doc(alias("llvm.loongarch.lsx.vsle.bu", "vsle.bu", "__builtin_lsx_vsle_bu", "__lsx_vsle_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsle_bu(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsle.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsle.d`, which becomes `vsle.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsle_d`
/// - In C: `__builtin_lsx_vsle_d`, `__lsx_vsle_d`
#[doc(alias("llvm.loongarch.lsx.vsle.d", "vsle.d", "__builtin_lsx_vsle_d", "__lsx_vsle_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsle_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsle.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsle.du`, which becomes `vsle.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsle_du`
/// - In C: `__builtin_lsx_vsle_du`, `__lsx_vsle_du`
#[doc(alias("llvm.loongarch.lsx.vsle.du", "vsle.du", "__builtin_lsx_vsle_du", "__lsx_vsle_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsle_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsle.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsle.h`, which becomes `vsle.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsle_h`
/// - In C: `__builtin_lsx_vsle_h`, `__lsx_vsle_h`
#[doc(alias("llvm.loongarch.lsx.vsle.h", "vsle.h", "__builtin_lsx_vsle_h", "__lsx_vsle_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsle_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsle.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsle.hu`, which becomes `vsle.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsle_hu`
/// - In C: `__builtin_lsx_vsle_hu`, `__lsx_vsle_hu`
#[doc(alias("llvm.loongarch.lsx.vsle.hu", "vsle.hu", "__builtin_lsx_vsle_hu", "__lsx_vsle_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsle_hu(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsle.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsle.w`, which becomes `vsle.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsle_w`
/// - In C: `__builtin_lsx_vsle_w`, `__lsx_vsle_w`
#[doc(alias("llvm.loongarch.lsx.vsle.w", "vsle.w", "__builtin_lsx_vsle_w", "__lsx_vsle_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsle_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsle.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsle.wu`, which becomes `vsle.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsle_wu`
/// - In C: `__builtin_lsx_vsle_wu`, `__lsx_vsle_wu`
#[doc(alias("llvm.loongarch.lsx.vsle.wu", "vsle.wu", "__builtin_lsx_vsle_wu", "__lsx_vsle_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsle_wu(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsle.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vslei.b`, which becomes `vslei.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslei_b`
/// - In C: `__builtin_lsx_vslei_b`, `__lsx_vslei_b`
#[doc(alias("llvm.loongarch.lsx.vslei.b", "vslei.b", "__builtin_lsx_vslei_b", "__lsx_vslei_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslei_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vslei_b: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslei.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslei.bu`, which becomes `vslei.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslei_bu`
/// - In C: `__builtin_lsx_vslei_bu`, `__lsx_vslei_bu`
#[doc(alias("llvm.loongarch.lsx.vslei.bu", "vslei.bu", "__builtin_lsx_vslei_bu", "__lsx_vslei_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslei_bu<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vslei_bu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslei.bu", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslei.d`, which becomes `vslei.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslei_d`
/// - In C: `__builtin_lsx_vslei_d`, `__lsx_vslei_d`
#[doc(alias("llvm.loongarch.lsx.vslei.d", "vslei.d", "__builtin_lsx_vslei_d", "__lsx_vslei_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslei_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vslei_d: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslei.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslei.du`, which becomes `vslei.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslei_du`
/// - In C: `__builtin_lsx_vslei_du`, `__lsx_vslei_du`
#[doc(alias("llvm.loongarch.lsx.vslei.du", "vslei.du", "__builtin_lsx_vslei_du", "__lsx_vslei_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslei_du<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vslei_du: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslei.du", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslei.h`, which becomes `vslei.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslei_h`
/// - In C: `__builtin_lsx_vslei_h`, `__lsx_vslei_h`
#[doc(alias("llvm.loongarch.lsx.vslei.h", "vslei.h", "__builtin_lsx_vslei_h", "__lsx_vslei_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslei_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vslei_h: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslei.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslei.hu`, which becomes `vslei.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslei_hu`
/// - In C: `__builtin_lsx_vslei_hu`, `__lsx_vslei_hu`
#[doc(alias("llvm.loongarch.lsx.vslei.hu", "vslei.hu", "__builtin_lsx_vslei_hu", "__lsx_vslei_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslei_hu<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vslei_hu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslei.hu", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslei.w`, which becomes `vslei.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslei_w`
/// - In C: `__builtin_lsx_vslei_w`, `__lsx_vslei_w`
#[doc(alias("llvm.loongarch.lsx.vslei.w", "vslei.w", "__builtin_lsx_vslei_w", "__lsx_vslei_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslei_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vslei_w: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslei.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslei.wu`, which becomes `vslei.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslei_wu`
/// - In C: `__builtin_lsx_vslei_wu`, `__lsx_vslei_wu`
#[doc(alias("llvm.loongarch.lsx.vslei.wu", "vslei.wu", "__builtin_lsx_vslei_wu", "__lsx_vslei_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslei_wu<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vslei_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslei.wu", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsll.b`, which becomes `vsll.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsll_b`
/// - In C: `__builtin_lsx_vsll_b`, `__lsx_vsll_b`
#[doc(alias("llvm.loongarch.lsx.vsll.b", "vsll.b", "__builtin_lsx_vsll_b", "__lsx_vsll_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsll_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsll.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsll.d`, which becomes `vsll.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsll_d`
/// - In C: `__builtin_lsx_vsll_d`, `__lsx_vsll_d`
#[doc(alias("llvm.loongarch.lsx.vsll.d", "vsll.d", "__builtin_lsx_vsll_d", "__lsx_vsll_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsll_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsll.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsll.h`, which becomes `vsll.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsll_h`
/// - In C: `__builtin_lsx_vsll_h`, `__lsx_vsll_h`
#[doc(alias("llvm.loongarch.lsx.vsll.h", "vsll.h", "__builtin_lsx_vsll_h", "__lsx_vsll_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsll_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsll.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsll.w`, which becomes `vsll.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsll_w`
/// - In C: `__builtin_lsx_vsll_w`, `__lsx_vsll_w`
#[doc(alias("llvm.loongarch.lsx.vsll.w", "vsll.w", "__builtin_lsx_vsll_w", "__lsx_vsll_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsll_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsll.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vslli.b`, which becomes `vslli.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslli_b`
/// - In C: `__builtin_lsx_vslli_b`, `__lsx_vslli_b`
#[doc(alias("llvm.loongarch.lsx.vslli.b", "vslli.b", "__builtin_lsx_vslli_b", "__lsx_vslli_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslli_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vslli_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslli.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslli.d`, which becomes `vslli.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslli_d`
/// - In C: `__builtin_lsx_vslli_d`, `__lsx_vslli_d`
#[doc(alias("llvm.loongarch.lsx.vslli.d", "vslli.d", "__builtin_lsx_vslli_d", "__lsx_vslli_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslli_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lsx_vslli_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslli.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslli.h`, which becomes `vslli.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslli_h`
/// - In C: `__builtin_lsx_vslli_h`, `__lsx_vslli_h`
#[doc(alias("llvm.loongarch.lsx.vslli.h", "vslli.h", "__builtin_lsx_vslli_h", "__lsx_vslli_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslli_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vslli_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslli.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslli.w`, which becomes `vslli.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslli_w`
/// - In C: `__builtin_lsx_vslli_w`, `__lsx_vslli_w`
#[doc(alias("llvm.loongarch.lsx.vslli.w", "vslli.w", "__builtin_lsx_vslli_w", "__lsx_vslli_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslli_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vslli_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslli.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsllwil.d.w`, which becomes `vsllwil.d.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsllwil_d_w`
/// - In C: `__builtin_lsx_vsllwil_d_w`, `__lsx_vsllwil_d_w`
#[doc(alias("llvm.loongarch.lsx.vsllwil.d.w", "vsllwil.d.w", "__builtin_lsx_vsllwil_d_w", "__lsx_vsllwil_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsllwil_d_w<const IMM1: i32>(a0: i32x4) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vsllwil_d_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsllwil.d.w", fn(Simd<i32, 4>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsllwil.du.wu`, which becomes `vsllwil.du.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsllwil_du_wu`
/// - In C: `__builtin_lsx_vsllwil_du_wu`, `__lsx_vsllwil_du_wu`
#[doc(alias("llvm.loongarch.lsx.vsllwil.du.wu", "vsllwil.du.wu", "__builtin_lsx_vsllwil_du_wu", "__lsx_vsllwil_du_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsllwil_du_wu<const IMM1: i32>(a0: i32x4) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vsllwil_du_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsllwil.du.wu", fn(Simd<i32, 4>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsllwil.h.b`, which becomes `vsllwil.h.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsllwil_h_b`
/// - In C: `__builtin_lsx_vsllwil_h_b`, `__lsx_vsllwil_h_b`
#[doc(alias("llvm.loongarch.lsx.vsllwil.h.b", "vsllwil.h.b", "__builtin_lsx_vsllwil_h_b", "__lsx_vsllwil_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsllwil_h_b<const IMM1: i32>(a0: i8x16) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vsllwil_h_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsllwil.h.b", fn(Simd<i8, 16>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsllwil.hu.bu`, which becomes `vsllwil.hu.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsllwil_hu_bu`
/// - In C: `__builtin_lsx_vsllwil_hu_bu`, `__lsx_vsllwil_hu_bu`
#[doc(alias("llvm.loongarch.lsx.vsllwil.hu.bu", "vsllwil.hu.bu", "__builtin_lsx_vsllwil_hu_bu", "__lsx_vsllwil_hu_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsllwil_hu_bu<const IMM1: i32>(a0: i8x16) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vsllwil_hu_bu: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsllwil.hu.bu", fn(Simd<i8, 16>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsllwil.w.h`, which becomes `vsllwil.w.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsllwil_w_h`
/// - In C: `__builtin_lsx_vsllwil_w_h`, `__lsx_vsllwil_w_h`
#[doc(alias("llvm.loongarch.lsx.vsllwil.w.h", "vsllwil.w.h", "__builtin_lsx_vsllwil_w_h", "__lsx_vsllwil_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsllwil_w_h<const IMM1: i32>(a0: i16x8) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vsllwil_w_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsllwil.w.h", fn(Simd<i16, 8>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsllwil.wu.hu`, which becomes `vsllwil.wu.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsllwil_wu_hu`
/// - In C: `__builtin_lsx_vsllwil_wu_hu`, `__lsx_vsllwil_wu_hu`
#[doc(alias("llvm.loongarch.lsx.vsllwil.wu.hu", "vsllwil.wu.hu", "__builtin_lsx_vsllwil_wu_hu", "__lsx_vsllwil_wu_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsllwil_wu_hu<const IMM1: i32>(a0: i16x8) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vsllwil_wu_hu: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsllwil.wu.hu", fn(Simd<i16, 8>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslt.b`, which becomes `vslt.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslt_b`
/// - In C: `__builtin_lsx_vslt_b`, `__lsx_vslt_b`
#[doc(alias("llvm.loongarch.lsx.vslt.b", "vslt.b", "__builtin_lsx_vslt_b", "__lsx_vslt_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslt_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslt.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vslt.bu`, which becomes `vslt.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslt_bu`
/// - In C: `__builtin_lsx_vslt_bu`, `__lsx_vslt_bu`
#[doc(alias("llvm.loongarch.lsx.vslt.bu", "vslt.bu", "__builtin_lsx_vslt_bu", "__lsx_vslt_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslt_bu(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslt.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vslt.d`, which becomes `vslt.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslt_d`
/// - In C: `__builtin_lsx_vslt_d`, `__lsx_vslt_d`
#[doc(alias("llvm.loongarch.lsx.vslt.d", "vslt.d", "__builtin_lsx_vslt_d", "__lsx_vslt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslt_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslt.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vslt.du`, which becomes `vslt.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslt_du`
/// - In C: `__builtin_lsx_vslt_du`, `__lsx_vslt_du`
#[doc(alias("llvm.loongarch.lsx.vslt.du", "vslt.du", "__builtin_lsx_vslt_du", "__lsx_vslt_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslt_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslt.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vslt.h`, which becomes `vslt.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslt_h`
/// - In C: `__builtin_lsx_vslt_h`, `__lsx_vslt_h`
#[doc(alias("llvm.loongarch.lsx.vslt.h", "vslt.h", "__builtin_lsx_vslt_h", "__lsx_vslt_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslt_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslt.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vslt.hu`, which becomes `vslt.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslt_hu`
/// - In C: `__builtin_lsx_vslt_hu`, `__lsx_vslt_hu`
#[doc(alias("llvm.loongarch.lsx.vslt.hu", "vslt.hu", "__builtin_lsx_vslt_hu", "__lsx_vslt_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslt_hu(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslt.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vslt.w`, which becomes `vslt.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslt_w`
/// - In C: `__builtin_lsx_vslt_w`, `__lsx_vslt_w`
#[doc(alias("llvm.loongarch.lsx.vslt.w", "vslt.w", "__builtin_lsx_vslt_w", "__lsx_vslt_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslt_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslt.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vslt.wu`, which becomes `vslt.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslt_wu`
/// - In C: `__builtin_lsx_vslt_wu`, `__lsx_vslt_wu`
#[doc(alias("llvm.loongarch.lsx.vslt.wu", "vslt.wu", "__builtin_lsx_vslt_wu", "__lsx_vslt_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslt_wu(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslt.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vslti.b`, which becomes `vslti.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslti_b`
/// - In C: `__builtin_lsx_vslti_b`, `__lsx_vslti_b`
#[doc(alias("llvm.loongarch.lsx.vslti.b", "vslti.b", "__builtin_lsx_vslti_b", "__lsx_vslti_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslti_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vslti_b: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslti.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslti.bu`, which becomes `vslti.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslti_bu`
/// - In C: `__builtin_lsx_vslti_bu`, `__lsx_vslti_bu`
#[doc(alias("llvm.loongarch.lsx.vslti.bu", "vslti.bu", "__builtin_lsx_vslti_bu", "__lsx_vslti_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslti_bu<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vslti_bu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslti.bu", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslti.d`, which becomes `vslti.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslti_d`
/// - In C: `__builtin_lsx_vslti_d`, `__lsx_vslti_d`
#[doc(alias("llvm.loongarch.lsx.vslti.d", "vslti.d", "__builtin_lsx_vslti_d", "__lsx_vslti_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslti_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vslti_d: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslti.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslti.du`, which becomes `vslti.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslti_du`
/// - In C: `__builtin_lsx_vslti_du`, `__lsx_vslti_du`
#[doc(alias("llvm.loongarch.lsx.vslti.du", "vslti.du", "__builtin_lsx_vslti_du", "__lsx_vslti_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslti_du<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vslti_du: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslti.du", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslti.h`, which becomes `vslti.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslti_h`
/// - In C: `__builtin_lsx_vslti_h`, `__lsx_vslti_h`
#[doc(alias("llvm.loongarch.lsx.vslti.h", "vslti.h", "__builtin_lsx_vslti_h", "__lsx_vslti_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslti_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vslti_h: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslti.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslti.hu`, which becomes `vslti.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslti_hu`
/// - In C: `__builtin_lsx_vslti_hu`, `__lsx_vslti_hu`
#[doc(alias("llvm.loongarch.lsx.vslti.hu", "vslti.hu", "__builtin_lsx_vslti_hu", "__lsx_vslti_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslti_hu<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vslti_hu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslti.hu", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslti.w`, which becomes `vslti.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslti_w`
/// - In C: `__builtin_lsx_vslti_w`, `__lsx_vslti_w`
#[doc(alias("llvm.loongarch.lsx.vslti.w", "vslti.w", "__builtin_lsx_vslti_w", "__lsx_vslti_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslti_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lsx_vslti_w: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslti.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vslti.wu`, which becomes `vslti.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vslti_wu`
/// - In C: `__builtin_lsx_vslti_wu`, `__lsx_vslti_wu`
#[doc(alias("llvm.loongarch.lsx.vslti.wu", "vslti.wu", "__builtin_lsx_vslti_wu", "__lsx_vslti_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vslti_wu<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vslti_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vslti.wu", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsra.b`, which becomes `vsra.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsra_b`
/// - In C: `__builtin_lsx_vsra_b`, `__lsx_vsra_b`
#[doc(alias("llvm.loongarch.lsx.vsra.b", "vsra.b", "__builtin_lsx_vsra_b", "__lsx_vsra_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsra_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsra.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsra.d`, which becomes `vsra.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsra_d`
/// - In C: `__builtin_lsx_vsra_d`, `__lsx_vsra_d`
#[doc(alias("llvm.loongarch.lsx.vsra.d", "vsra.d", "__builtin_lsx_vsra_d", "__lsx_vsra_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsra_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsra.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsra.h`, which becomes `vsra.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsra_h`
/// - In C: `__builtin_lsx_vsra_h`, `__lsx_vsra_h`
#[doc(alias("llvm.loongarch.lsx.vsra.h", "vsra.h", "__builtin_lsx_vsra_h", "__lsx_vsra_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsra_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsra.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsra.w`, which becomes `vsra.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsra_w`
/// - In C: `__builtin_lsx_vsra_w`, `__lsx_vsra_w`
#[doc(alias("llvm.loongarch.lsx.vsra.w", "vsra.w", "__builtin_lsx_vsra_w", "__lsx_vsra_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsra_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsra.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrai.b`, which becomes `vsrai.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrai_b`
/// - In C: `__builtin_lsx_vsrai_b`, `__lsx_vsrai_b`
#[doc(alias("llvm.loongarch.lsx.vsrai.b", "vsrai.b", "__builtin_lsx_vsrai_b", "__lsx_vsrai_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrai_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vsrai_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrai.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrai.d`, which becomes `vsrai.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrai_d`
/// - In C: `__builtin_lsx_vsrai_d`, `__lsx_vsrai_d`
#[doc(alias("llvm.loongarch.lsx.vsrai.d", "vsrai.d", "__builtin_lsx_vsrai_d", "__lsx_vsrai_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrai_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lsx_vsrai_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrai.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrai.h`, which becomes `vsrai.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrai_h`
/// - In C: `__builtin_lsx_vsrai_h`, `__lsx_vsrai_h`
#[doc(alias("llvm.loongarch.lsx.vsrai.h", "vsrai.h", "__builtin_lsx_vsrai_h", "__lsx_vsrai_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrai_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vsrai_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrai.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrai.w`, which becomes `vsrai.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrai_w`
/// - In C: `__builtin_lsx_vsrai_w`, `__lsx_vsrai_w`
#[doc(alias("llvm.loongarch.lsx.vsrai.w", "vsrai.w", "__builtin_lsx_vsrai_w", "__lsx_vsrai_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrai_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vsrai_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrai.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsran.b.h`, which becomes `vsran.b.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsran_b_h`
/// - In C: `__builtin_lsx_vsran_b_h`, `__lsx_vsran_b_h`
#[doc(alias("llvm.loongarch.lsx.vsran.b.h", "vsran.b.h", "__builtin_lsx_vsran_b_h", "__lsx_vsran_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsran_b_h(a0: i16x8, a1: i16x8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsran.b.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsran.h.w`, which becomes `vsran.h.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsran_h_w`
/// - In C: `__builtin_lsx_vsran_h_w`, `__lsx_vsran_h_w`
#[doc(alias("llvm.loongarch.lsx.vsran.h.w", "vsran.h.w", "__builtin_lsx_vsran_h_w", "__lsx_vsran_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsran_h_w(a0: i32x4, a1: i32x4) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsran.h.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsran.w.d`, which becomes `vsran.w.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsran_w_d`
/// - In C: `__builtin_lsx_vsran_w_d`, `__lsx_vsran_w_d`
#[doc(alias("llvm.loongarch.lsx.vsran.w.d", "vsran.w.d", "__builtin_lsx_vsran_w_d", "__lsx_vsran_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsran_w_d(a0: i64x2, a1: i64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsran.w.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrani.b.h`, which becomes `vsrani.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrani_b_h`
/// - In C: `__builtin_lsx_vsrani_b_h`, `__lsx_vsrani_b_h`
#[doc(alias("llvm.loongarch.lsx.vsrani.b.h", "vsrani.b.h", "__builtin_lsx_vsrani_b_h", "__lsx_vsrani_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrani_b_h<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lsx_vsrani_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrani.b.h", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrani.d.q`, which becomes `vsrani.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrani_d_q`
/// - In C: `__builtin_lsx_vsrani_d_q`, `__lsx_vsrani_d_q`
#[doc(alias("llvm.loongarch.lsx.vsrani.d.q", "vsrani.d.q", "__builtin_lsx_vsrani_d_q", "__lsx_vsrani_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrani_d_q<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lsx_vsrani_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrani.d.q", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrani.h.w`, which becomes `vsrani.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrani_h_w`
/// - In C: `__builtin_lsx_vsrani_h_w`, `__lsx_vsrani_h_w`
#[doc(alias("llvm.loongarch.lsx.vsrani.h.w", "vsrani.h.w", "__builtin_lsx_vsrani_h_w", "__lsx_vsrani_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrani_h_w<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vsrani_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrani.h.w", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrani.w.d`, which becomes `vsrani.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrani_w_d`
/// - In C: `__builtin_lsx_vsrani_w_d`, `__lsx_vsrani_w_d`
#[doc(alias("llvm.loongarch.lsx.vsrani.w.d", "vsrani.w.d", "__builtin_lsx_vsrani_w_d", "__lsx_vsrani_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrani_w_d<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lsx_vsrani_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrani.w.d", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrar.b`, which becomes `vsrar.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrar_b`
/// - In C: `__builtin_lsx_vsrar_b`, `__lsx_vsrar_b`
#[doc(alias("llvm.loongarch.lsx.vsrar.b", "vsrar.b", "__builtin_lsx_vsrar_b", "__lsx_vsrar_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrar_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrar.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrar.d`, which becomes `vsrar.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrar_d`
/// - In C: `__builtin_lsx_vsrar_d`, `__lsx_vsrar_d`
#[doc(alias("llvm.loongarch.lsx.vsrar.d", "vsrar.d", "__builtin_lsx_vsrar_d", "__lsx_vsrar_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrar_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrar.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrar.h`, which becomes `vsrar.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrar_h`
/// - In C: `__builtin_lsx_vsrar_h`, `__lsx_vsrar_h`
#[doc(alias("llvm.loongarch.lsx.vsrar.h", "vsrar.h", "__builtin_lsx_vsrar_h", "__lsx_vsrar_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrar_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrar.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrar.w`, which becomes `vsrar.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrar_w`
/// - In C: `__builtin_lsx_vsrar_w`, `__lsx_vsrar_w`
#[doc(alias("llvm.loongarch.lsx.vsrar.w", "vsrar.w", "__builtin_lsx_vsrar_w", "__lsx_vsrar_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrar_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrar.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrari.b`, which becomes `vsrari.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrari_b`
/// - In C: `__builtin_lsx_vsrari_b`, `__lsx_vsrari_b`
#[doc(alias("llvm.loongarch.lsx.vsrari.b", "vsrari.b", "__builtin_lsx_vsrari_b", "__lsx_vsrari_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrari_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vsrari_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrari.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrari.d`, which becomes `vsrari.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrari_d`
/// - In C: `__builtin_lsx_vsrari_d`, `__lsx_vsrari_d`
#[doc(alias("llvm.loongarch.lsx.vsrari.d", "vsrari.d", "__builtin_lsx_vsrari_d", "__lsx_vsrari_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrari_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lsx_vsrari_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrari.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrari.h`, which becomes `vsrari.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrari_h`
/// - In C: `__builtin_lsx_vsrari_h`, `__lsx_vsrari_h`
#[doc(alias("llvm.loongarch.lsx.vsrari.h", "vsrari.h", "__builtin_lsx_vsrari_h", "__lsx_vsrari_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrari_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vsrari_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrari.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrari.w`, which becomes `vsrari.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrari_w`
/// - In C: `__builtin_lsx_vsrari_w`, `__lsx_vsrari_w`
#[doc(alias("llvm.loongarch.lsx.vsrari.w", "vsrari.w", "__builtin_lsx_vsrari_w", "__lsx_vsrari_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrari_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vsrari_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrari.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrarn.b.h`, which becomes `vsrarn.b.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrarn_b_h`
/// - In C: `__builtin_lsx_vsrarn_b_h`, `__lsx_vsrarn_b_h`
#[doc(alias("llvm.loongarch.lsx.vsrarn.b.h", "vsrarn.b.h", "__builtin_lsx_vsrarn_b_h", "__lsx_vsrarn_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrarn_b_h(a0: i16x8, a1: i16x8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrarn.b.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrarn.h.w`, which becomes `vsrarn.h.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrarn_h_w`
/// - In C: `__builtin_lsx_vsrarn_h_w`, `__lsx_vsrarn_h_w`
#[doc(alias("llvm.loongarch.lsx.vsrarn.h.w", "vsrarn.h.w", "__builtin_lsx_vsrarn_h_w", "__lsx_vsrarn_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrarn_h_w(a0: i32x4, a1: i32x4) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrarn.h.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrarn.w.d`, which becomes `vsrarn.w.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrarn_w_d`
/// - In C: `__builtin_lsx_vsrarn_w_d`, `__lsx_vsrarn_w_d`
#[doc(alias("llvm.loongarch.lsx.vsrarn.w.d", "vsrarn.w.d", "__builtin_lsx_vsrarn_w_d", "__lsx_vsrarn_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrarn_w_d(a0: i64x2, a1: i64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrarn.w.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrarni.b.h`, which becomes `vsrarni.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrarni_b_h`
/// - In C: `__builtin_lsx_vsrarni_b_h`, `__lsx_vsrarni_b_h`
#[doc(alias("llvm.loongarch.lsx.vsrarni.b.h", "vsrarni.b.h", "__builtin_lsx_vsrarni_b_h", "__lsx_vsrarni_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrarni_b_h<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lsx_vsrarni_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrarni.b.h", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrarni.d.q`, which becomes `vsrarni.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrarni_d_q`
/// - In C: `__builtin_lsx_vsrarni_d_q`, `__lsx_vsrarni_d_q`
#[doc(alias("llvm.loongarch.lsx.vsrarni.d.q", "vsrarni.d.q", "__builtin_lsx_vsrarni_d_q", "__lsx_vsrarni_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrarni_d_q<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lsx_vsrarni_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrarni.d.q", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrarni.h.w`, which becomes `vsrarni.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrarni_h_w`
/// - In C: `__builtin_lsx_vsrarni_h_w`, `__lsx_vsrarni_h_w`
#[doc(alias("llvm.loongarch.lsx.vsrarni.h.w", "vsrarni.h.w", "__builtin_lsx_vsrarni_h_w", "__lsx_vsrarni_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrarni_h_w<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vsrarni_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrarni.h.w", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrarni.w.d`, which becomes `vsrarni.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrarni_w_d`
/// - In C: `__builtin_lsx_vsrarni_w_d`, `__lsx_vsrarni_w_d`
#[doc(alias("llvm.loongarch.lsx.vsrarni.w.d", "vsrarni.w.d", "__builtin_lsx_vsrarni_w_d", "__lsx_vsrarni_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrarni_w_d<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lsx_vsrarni_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrarni.w.d", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrl.b`, which becomes `vsrl.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrl_b`
/// - In C: `__builtin_lsx_vsrl_b`, `__lsx_vsrl_b`
#[doc(alias("llvm.loongarch.lsx.vsrl.b", "vsrl.b", "__builtin_lsx_vsrl_b", "__lsx_vsrl_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrl_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrl.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrl.d`, which becomes `vsrl.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrl_d`
/// - In C: `__builtin_lsx_vsrl_d`, `__lsx_vsrl_d`
#[doc(alias("llvm.loongarch.lsx.vsrl.d", "vsrl.d", "__builtin_lsx_vsrl_d", "__lsx_vsrl_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrl_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrl.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrl.h`, which becomes `vsrl.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrl_h`
/// - In C: `__builtin_lsx_vsrl_h`, `__lsx_vsrl_h`
#[doc(alias("llvm.loongarch.lsx.vsrl.h", "vsrl.h", "__builtin_lsx_vsrl_h", "__lsx_vsrl_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrl_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrl.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrl.w`, which becomes `vsrl.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrl_w`
/// - In C: `__builtin_lsx_vsrl_w`, `__lsx_vsrl_w`
#[doc(alias("llvm.loongarch.lsx.vsrl.w", "vsrl.w", "__builtin_lsx_vsrl_w", "__lsx_vsrl_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrl_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrl.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrli.b`, which becomes `vsrli.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrli_b`
/// - In C: `__builtin_lsx_vsrli_b`, `__lsx_vsrli_b`
#[doc(alias("llvm.loongarch.lsx.vsrli.b", "vsrli.b", "__builtin_lsx_vsrli_b", "__lsx_vsrli_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrli_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vsrli_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrli.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrli.d`, which becomes `vsrli.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrli_d`
/// - In C: `__builtin_lsx_vsrli_d`, `__lsx_vsrli_d`
#[doc(alias("llvm.loongarch.lsx.vsrli.d", "vsrli.d", "__builtin_lsx_vsrli_d", "__lsx_vsrli_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrli_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lsx_vsrli_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrli.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrli.h`, which becomes `vsrli.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrli_h`
/// - In C: `__builtin_lsx_vsrli_h`, `__lsx_vsrli_h`
#[doc(alias("llvm.loongarch.lsx.vsrli.h", "vsrli.h", "__builtin_lsx_vsrli_h", "__lsx_vsrli_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrli_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vsrli_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrli.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrli.w`, which becomes `vsrli.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrli_w`
/// - In C: `__builtin_lsx_vsrli_w`, `__lsx_vsrli_w`
#[doc(alias("llvm.loongarch.lsx.vsrli.w", "vsrli.w", "__builtin_lsx_vsrli_w", "__lsx_vsrli_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrli_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vsrli_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrli.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrln.b.h`, which becomes `vsrln.b.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrln_b_h`
/// - In C: `__builtin_lsx_vsrln_b_h`, `__lsx_vsrln_b_h`
#[doc(alias("llvm.loongarch.lsx.vsrln.b.h", "vsrln.b.h", "__builtin_lsx_vsrln_b_h", "__lsx_vsrln_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrln_b_h(a0: i16x8, a1: i16x8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrln.b.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrln.h.w`, which becomes `vsrln.h.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrln_h_w`
/// - In C: `__builtin_lsx_vsrln_h_w`, `__lsx_vsrln_h_w`
#[doc(alias("llvm.loongarch.lsx.vsrln.h.w", "vsrln.h.w", "__builtin_lsx_vsrln_h_w", "__lsx_vsrln_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrln_h_w(a0: i32x4, a1: i32x4) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrln.h.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrln.w.d`, which becomes `vsrln.w.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrln_w_d`
/// - In C: `__builtin_lsx_vsrln_w_d`, `__lsx_vsrln_w_d`
#[doc(alias("llvm.loongarch.lsx.vsrln.w.d", "vsrln.w.d", "__builtin_lsx_vsrln_w_d", "__lsx_vsrln_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrln_w_d(a0: i64x2, a1: i64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrln.w.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrlni.b.h`, which becomes `vsrlni.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlni_b_h`
/// - In C: `__builtin_lsx_vsrlni_b_h`, `__lsx_vsrlni_b_h`
#[doc(alias("llvm.loongarch.lsx.vsrlni.b.h", "vsrlni.b.h", "__builtin_lsx_vsrlni_b_h", "__lsx_vsrlni_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlni_b_h<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lsx_vsrlni_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlni.b.h", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrlni.d.q`, which becomes `vsrlni.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlni_d_q`
/// - In C: `__builtin_lsx_vsrlni_d_q`, `__lsx_vsrlni_d_q`
#[doc(alias("llvm.loongarch.lsx.vsrlni.d.q", "vsrlni.d.q", "__builtin_lsx_vsrlni_d_q", "__lsx_vsrlni_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlni_d_q<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lsx_vsrlni_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlni.d.q", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrlni.h.w`, which becomes `vsrlni.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlni_h_w`
/// - In C: `__builtin_lsx_vsrlni_h_w`, `__lsx_vsrlni_h_w`
#[doc(alias("llvm.loongarch.lsx.vsrlni.h.w", "vsrlni.h.w", "__builtin_lsx_vsrlni_h_w", "__lsx_vsrlni_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlni_h_w<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vsrlni_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlni.h.w", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrlni.w.d`, which becomes `vsrlni.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlni_w_d`
/// - In C: `__builtin_lsx_vsrlni_w_d`, `__lsx_vsrlni_w_d`
#[doc(alias("llvm.loongarch.lsx.vsrlni.w.d", "vsrlni.w.d", "__builtin_lsx_vsrlni_w_d", "__lsx_vsrlni_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlni_w_d<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lsx_vsrlni_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlni.w.d", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrlr.b`, which becomes `vsrlr.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlr_b`
/// - In C: `__builtin_lsx_vsrlr_b`, `__lsx_vsrlr_b`
#[doc(alias("llvm.loongarch.lsx.vsrlr.b", "vsrlr.b", "__builtin_lsx_vsrlr_b", "__lsx_vsrlr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlr_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlr.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrlr.d`, which becomes `vsrlr.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlr_d`
/// - In C: `__builtin_lsx_vsrlr_d`, `__lsx_vsrlr_d`
#[doc(alias("llvm.loongarch.lsx.vsrlr.d", "vsrlr.d", "__builtin_lsx_vsrlr_d", "__lsx_vsrlr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlr_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlr.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrlr.h`, which becomes `vsrlr.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlr_h`
/// - In C: `__builtin_lsx_vsrlr_h`, `__lsx_vsrlr_h`
#[doc(alias("llvm.loongarch.lsx.vsrlr.h", "vsrlr.h", "__builtin_lsx_vsrlr_h", "__lsx_vsrlr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlr_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlr.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrlr.w`, which becomes `vsrlr.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlr_w`
/// - In C: `__builtin_lsx_vsrlr_w`, `__lsx_vsrlr_w`
#[doc(alias("llvm.loongarch.lsx.vsrlr.w", "vsrlr.w", "__builtin_lsx_vsrlr_w", "__lsx_vsrlr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlr_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlr.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrlri.b`, which becomes `vsrlri.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlri_b`
/// - In C: `__builtin_lsx_vsrlri_b`, `__lsx_vsrlri_b`
#[doc(alias("llvm.loongarch.lsx.vsrlri.b", "vsrlri.b", "__builtin_lsx_vsrlri_b", "__lsx_vsrlri_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlri_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lsx_vsrlri_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlri.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrlri.d`, which becomes `vsrlri.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlri_d`
/// - In C: `__builtin_lsx_vsrlri_d`, `__lsx_vsrlri_d`
#[doc(alias("llvm.loongarch.lsx.vsrlri.d", "vsrlri.d", "__builtin_lsx_vsrlri_d", "__lsx_vsrlri_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlri_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lsx_vsrlri_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlri.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrlri.h`, which becomes `vsrlri.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlri_h`
/// - In C: `__builtin_lsx_vsrlri_h`, `__lsx_vsrlri_h`
#[doc(alias("llvm.loongarch.lsx.vsrlri.h", "vsrlri.h", "__builtin_lsx_vsrlri_h", "__lsx_vsrlri_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlri_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lsx_vsrlri_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlri.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrlri.w`, which becomes `vsrlri.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlri_w`
/// - In C: `__builtin_lsx_vsrlri_w`, `__lsx_vsrlri_w`
#[doc(alias("llvm.loongarch.lsx.vsrlri.w", "vsrlri.w", "__builtin_lsx_vsrlri_w", "__lsx_vsrlri_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlri_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vsrlri_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlri.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsrlrn.b.h`, which becomes `vsrlrn.b.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlrn_b_h`
/// - In C: `__builtin_lsx_vsrlrn_b_h`, `__lsx_vsrlrn_b_h`
#[doc(alias("llvm.loongarch.lsx.vsrlrn.b.h", "vsrlrn.b.h", "__builtin_lsx_vsrlrn_b_h", "__lsx_vsrlrn_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlrn_b_h(a0: i16x8, a1: i16x8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlrn.b.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrlrn.h.w`, which becomes `vsrlrn.h.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlrn_h_w`
/// - In C: `__builtin_lsx_vsrlrn_h_w`, `__lsx_vsrlrn_h_w`
#[doc(alias("llvm.loongarch.lsx.vsrlrn.h.w", "vsrlrn.h.w", "__builtin_lsx_vsrlrn_h_w", "__lsx_vsrlrn_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlrn_h_w(a0: i32x4, a1: i32x4) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlrn.h.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrlrn.w.d`, which becomes `vsrlrn.w.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlrn_w_d`
/// - In C: `__builtin_lsx_vsrlrn_w_d`, `__lsx_vsrlrn_w_d`
#[doc(alias("llvm.loongarch.lsx.vsrlrn.w.d", "vsrlrn.w.d", "__builtin_lsx_vsrlrn_w_d", "__lsx_vsrlrn_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlrn_w_d(a0: i64x2, a1: i64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlrn.w.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsrlrni.b.h`, which becomes `vsrlrni.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlrni_b_h`
/// - In C: `__builtin_lsx_vsrlrni_b_h`, `__lsx_vsrlrni_b_h`
#[doc(alias("llvm.loongarch.lsx.vsrlrni.b.h", "vsrlrni.b.h", "__builtin_lsx_vsrlrni_b_h", "__lsx_vsrlrni_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlrni_b_h<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lsx_vsrlrni_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlrni.b.h", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrlrni.d.q`, which becomes `vsrlrni.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlrni_d_q`
/// - In C: `__builtin_lsx_vsrlrni_d_q`, `__lsx_vsrlrni_d_q`
#[doc(alias("llvm.loongarch.lsx.vsrlrni.d.q", "vsrlrni.d.q", "__builtin_lsx_vsrlrni_d_q", "__lsx_vsrlrni_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlrni_d_q<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lsx_vsrlrni_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlrni.d.q", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrlrni.h.w`, which becomes `vsrlrni.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlrni_h_w`
/// - In C: `__builtin_lsx_vsrlrni_h_w`, `__lsx_vsrlrni_h_w`
#[doc(alias("llvm.loongarch.lsx.vsrlrni.h.w", "vsrlrni.h.w", "__builtin_lsx_vsrlrni_h_w", "__lsx_vsrlrni_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlrni_h_w<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vsrlrni_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlrni.h.w", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vsrlrni.w.d`, which becomes `vsrlrni.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsrlrni_w_d`
/// - In C: `__builtin_lsx_vsrlrni_w_d`, `__lsx_vsrlrni_w_d`
#[doc(alias("llvm.loongarch.lsx.vsrlrni.w.d", "vsrlrni.w.d", "__builtin_lsx_vsrlrni_w_d", "__lsx_vsrlrni_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsrlrni_w_d<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lsx_vsrlrni_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsrlrni.w.d", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssran.b.h`, which becomes `vssran.b.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssran_b_h`
/// - In C: `__builtin_lsx_vssran_b_h`, `__lsx_vssran_b_h`
#[doc(alias("llvm.loongarch.lsx.vssran.b.h", "vssran.b.h", "__builtin_lsx_vssran_b_h", "__lsx_vssran_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssran_b_h(a0: i16x8, a1: i16x8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssran.b.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssran.bu.h`, which becomes `vssran.bu.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssran_bu_h`
/// - In C: `__builtin_lsx_vssran_bu_h`, `__lsx_vssran_bu_h`
#[doc(alias("llvm.loongarch.lsx.vssran.bu.h", "vssran.bu.h", "__builtin_lsx_vssran_bu_h", "__lsx_vssran_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssran_bu_h(a0: i16x8, a1: i16x8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssran.bu.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssran.h.w`, which becomes `vssran.h.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssran_h_w`
/// - In C: `__builtin_lsx_vssran_h_w`, `__lsx_vssran_h_w`
#[doc(alias("llvm.loongarch.lsx.vssran.h.w", "vssran.h.w", "__builtin_lsx_vssran_h_w", "__lsx_vssran_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssran_h_w(a0: i32x4, a1: i32x4) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssran.h.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssran.hu.w`, which becomes `vssran.hu.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssran_hu_w`
/// - In C: `__builtin_lsx_vssran_hu_w`, `__lsx_vssran_hu_w`
#[doc(alias("llvm.loongarch.lsx.vssran.hu.w", "vssran.hu.w", "__builtin_lsx_vssran_hu_w", "__lsx_vssran_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssran_hu_w(a0: i32x4, a1: i32x4) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssran.hu.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssran.w.d`, which becomes `vssran.w.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssran_w_d`
/// - In C: `__builtin_lsx_vssran_w_d`, `__lsx_vssran_w_d`
#[doc(alias("llvm.loongarch.lsx.vssran.w.d", "vssran.w.d", "__builtin_lsx_vssran_w_d", "__lsx_vssran_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssran_w_d(a0: i64x2, a1: i64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssran.w.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssran.wu.d`, which becomes `vssran.wu.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssran_wu_d`
/// - In C: `__builtin_lsx_vssran_wu_d`, `__lsx_vssran_wu_d`
#[doc(alias("llvm.loongarch.lsx.vssran.wu.d", "vssran.wu.d", "__builtin_lsx_vssran_wu_d", "__lsx_vssran_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssran_wu_d(a0: i64x2, a1: i64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssran.wu.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrani.b.h`, which becomes `vssrani.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrani_b_h`
/// - In C: `__builtin_lsx_vssrani_b_h`, `__lsx_vssrani_b_h`
#[doc(alias("llvm.loongarch.lsx.vssrani.b.h", "vssrani.b.h", "__builtin_lsx_vssrani_b_h", "__lsx_vssrani_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrani_b_h<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lsx_vssrani_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrani.b.h", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrani.bu.h`, which becomes `vssrani.bu.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrani_bu_h`
/// - In C: `__builtin_lsx_vssrani_bu_h`, `__lsx_vssrani_bu_h`
#[doc(alias("llvm.loongarch.lsx.vssrani.bu.h", "vssrani.bu.h", "__builtin_lsx_vssrani_bu_h", "__lsx_vssrani_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrani_bu_h<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lsx_vssrani_bu_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrani.bu.h", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrani.d.q`, which becomes `vssrani.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrani_d_q`
/// - In C: `__builtin_lsx_vssrani_d_q`, `__lsx_vssrani_d_q`
#[doc(alias("llvm.loongarch.lsx.vssrani.d.q", "vssrani.d.q", "__builtin_lsx_vssrani_d_q", "__lsx_vssrani_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrani_d_q<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lsx_vssrani_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrani.d.q", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrani.du.q`, which becomes `vssrani.du.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrani_du_q`
/// - In C: `__builtin_lsx_vssrani_du_q`, `__lsx_vssrani_du_q`
#[doc(alias("llvm.loongarch.lsx.vssrani.du.q", "vssrani.du.q", "__builtin_lsx_vssrani_du_q", "__lsx_vssrani_du_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrani_du_q<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lsx_vssrani_du_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrani.du.q", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrani.h.w`, which becomes `vssrani.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrani_h_w`
/// - In C: `__builtin_lsx_vssrani_h_w`, `__lsx_vssrani_h_w`
#[doc(alias("llvm.loongarch.lsx.vssrani.h.w", "vssrani.h.w", "__builtin_lsx_vssrani_h_w", "__lsx_vssrani_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrani_h_w<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vssrani_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrani.h.w", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrani.hu.w`, which becomes `vssrani.hu.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrani_hu_w`
/// - In C: `__builtin_lsx_vssrani_hu_w`, `__lsx_vssrani_hu_w`
#[doc(alias("llvm.loongarch.lsx.vssrani.hu.w", "vssrani.hu.w", "__builtin_lsx_vssrani_hu_w", "__lsx_vssrani_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrani_hu_w<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vssrani_hu_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrani.hu.w", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrani.w.d`, which becomes `vssrani.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrani_w_d`
/// - In C: `__builtin_lsx_vssrani_w_d`, `__lsx_vssrani_w_d`
#[doc(alias("llvm.loongarch.lsx.vssrani.w.d", "vssrani.w.d", "__builtin_lsx_vssrani_w_d", "__lsx_vssrani_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrani_w_d<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lsx_vssrani_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrani.w.d", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrani.wu.d`, which becomes `vssrani.wu.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrani_wu_d`
/// - In C: `__builtin_lsx_vssrani_wu_d`, `__lsx_vssrani_wu_d`
#[doc(alias("llvm.loongarch.lsx.vssrani.wu.d", "vssrani.wu.d", "__builtin_lsx_vssrani_wu_d", "__lsx_vssrani_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrani_wu_d<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lsx_vssrani_wu_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrani.wu.d", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrarn.b.h`, which becomes `vssrarn.b.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarn_b_h`
/// - In C: `__builtin_lsx_vssrarn_b_h`, `__lsx_vssrarn_b_h`
#[doc(alias("llvm.loongarch.lsx.vssrarn.b.h", "vssrarn.b.h", "__builtin_lsx_vssrarn_b_h", "__lsx_vssrarn_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarn_b_h(a0: i16x8, a1: i16x8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarn.b.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrarn.bu.h`, which becomes `vssrarn.bu.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarn_bu_h`
/// - In C: `__builtin_lsx_vssrarn_bu_h`, `__lsx_vssrarn_bu_h`
#[doc(alias("llvm.loongarch.lsx.vssrarn.bu.h", "vssrarn.bu.h", "__builtin_lsx_vssrarn_bu_h", "__lsx_vssrarn_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarn_bu_h(a0: i16x8, a1: i16x8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarn.bu.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrarn.h.w`, which becomes `vssrarn.h.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarn_h_w`
/// - In C: `__builtin_lsx_vssrarn_h_w`, `__lsx_vssrarn_h_w`
#[doc(alias("llvm.loongarch.lsx.vssrarn.h.w", "vssrarn.h.w", "__builtin_lsx_vssrarn_h_w", "__lsx_vssrarn_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarn_h_w(a0: i32x4, a1: i32x4) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarn.h.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrarn.hu.w`, which becomes `vssrarn.hu.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarn_hu_w`
/// - In C: `__builtin_lsx_vssrarn_hu_w`, `__lsx_vssrarn_hu_w`
#[doc(alias("llvm.loongarch.lsx.vssrarn.hu.w", "vssrarn.hu.w", "__builtin_lsx_vssrarn_hu_w", "__lsx_vssrarn_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarn_hu_w(a0: i32x4, a1: i32x4) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarn.hu.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrarn.w.d`, which becomes `vssrarn.w.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarn_w_d`
/// - In C: `__builtin_lsx_vssrarn_w_d`, `__lsx_vssrarn_w_d`
#[doc(alias("llvm.loongarch.lsx.vssrarn.w.d", "vssrarn.w.d", "__builtin_lsx_vssrarn_w_d", "__lsx_vssrarn_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarn_w_d(a0: i64x2, a1: i64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarn.w.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrarn.wu.d`, which becomes `vssrarn.wu.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarn_wu_d`
/// - In C: `__builtin_lsx_vssrarn_wu_d`, `__lsx_vssrarn_wu_d`
#[doc(alias("llvm.loongarch.lsx.vssrarn.wu.d", "vssrarn.wu.d", "__builtin_lsx_vssrarn_wu_d", "__lsx_vssrarn_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarn_wu_d(a0: i64x2, a1: i64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarn.wu.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrarni.b.h`, which becomes `vssrarni.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarni_b_h`
/// - In C: `__builtin_lsx_vssrarni_b_h`, `__lsx_vssrarni_b_h`
#[doc(alias("llvm.loongarch.lsx.vssrarni.b.h", "vssrarni.b.h", "__builtin_lsx_vssrarni_b_h", "__lsx_vssrarni_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarni_b_h<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lsx_vssrarni_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarni.b.h", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrarni.bu.h`, which becomes `vssrarni.bu.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarni_bu_h`
/// - In C: `__builtin_lsx_vssrarni_bu_h`, `__lsx_vssrarni_bu_h`
#[doc(alias("llvm.loongarch.lsx.vssrarni.bu.h", "vssrarni.bu.h", "__builtin_lsx_vssrarni_bu_h", "__lsx_vssrarni_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarni_bu_h<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lsx_vssrarni_bu_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarni.bu.h", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrarni.d.q`, which becomes `vssrarni.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarni_d_q`
/// - In C: `__builtin_lsx_vssrarni_d_q`, `__lsx_vssrarni_d_q`
#[doc(alias("llvm.loongarch.lsx.vssrarni.d.q", "vssrarni.d.q", "__builtin_lsx_vssrarni_d_q", "__lsx_vssrarni_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarni_d_q<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lsx_vssrarni_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarni.d.q", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrarni.du.q`, which becomes `vssrarni.du.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarni_du_q`
/// - In C: `__builtin_lsx_vssrarni_du_q`, `__lsx_vssrarni_du_q`
#[doc(alias("llvm.loongarch.lsx.vssrarni.du.q", "vssrarni.du.q", "__builtin_lsx_vssrarni_du_q", "__lsx_vssrarni_du_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarni_du_q<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lsx_vssrarni_du_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarni.du.q", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrarni.h.w`, which becomes `vssrarni.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarni_h_w`
/// - In C: `__builtin_lsx_vssrarni_h_w`, `__lsx_vssrarni_h_w`
#[doc(alias("llvm.loongarch.lsx.vssrarni.h.w", "vssrarni.h.w", "__builtin_lsx_vssrarni_h_w", "__lsx_vssrarni_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarni_h_w<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vssrarni_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarni.h.w", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrarni.hu.w`, which becomes `vssrarni.hu.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarni_hu_w`
/// - In C: `__builtin_lsx_vssrarni_hu_w`, `__lsx_vssrarni_hu_w`
#[doc(alias("llvm.loongarch.lsx.vssrarni.hu.w", "vssrarni.hu.w", "__builtin_lsx_vssrarni_hu_w", "__lsx_vssrarni_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarni_hu_w<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vssrarni_hu_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarni.hu.w", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrarni.w.d`, which becomes `vssrarni.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarni_w_d`
/// - In C: `__builtin_lsx_vssrarni_w_d`, `__lsx_vssrarni_w_d`
#[doc(alias("llvm.loongarch.lsx.vssrarni.w.d", "vssrarni.w.d", "__builtin_lsx_vssrarni_w_d", "__lsx_vssrarni_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarni_w_d<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lsx_vssrarni_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarni.w.d", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrarni.wu.d`, which becomes `vssrarni.wu.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrarni_wu_d`
/// - In C: `__builtin_lsx_vssrarni_wu_d`, `__lsx_vssrarni_wu_d`
#[doc(alias("llvm.loongarch.lsx.vssrarni.wu.d", "vssrarni.wu.d", "__builtin_lsx_vssrarni_wu_d", "__lsx_vssrarni_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrarni_wu_d<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lsx_vssrarni_wu_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrarni.wu.d", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrln.b.h`, which becomes `vssrln.b.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrln_b_h`
/// - In C: `__builtin_lsx_vssrln_b_h`, `__lsx_vssrln_b_h`
#[doc(alias("llvm.loongarch.lsx.vssrln.b.h", "vssrln.b.h", "__builtin_lsx_vssrln_b_h", "__lsx_vssrln_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrln_b_h(a0: i16x8, a1: i16x8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrln.b.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrln.bu.h`, which becomes `vssrln.bu.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrln_bu_h`
/// - In C: `__builtin_lsx_vssrln_bu_h`, `__lsx_vssrln_bu_h`
#[doc(alias("llvm.loongarch.lsx.vssrln.bu.h", "vssrln.bu.h", "__builtin_lsx_vssrln_bu_h", "__lsx_vssrln_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrln_bu_h(a0: i16x8, a1: i16x8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrln.bu.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrln.h.w`, which becomes `vssrln.h.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrln_h_w`
/// - In C: `__builtin_lsx_vssrln_h_w`, `__lsx_vssrln_h_w`
#[doc(alias("llvm.loongarch.lsx.vssrln.h.w", "vssrln.h.w", "__builtin_lsx_vssrln_h_w", "__lsx_vssrln_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrln_h_w(a0: i32x4, a1: i32x4) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrln.h.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrln.hu.w`, which becomes `vssrln.hu.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrln_hu_w`
/// - In C: `__builtin_lsx_vssrln_hu_w`, `__lsx_vssrln_hu_w`
#[doc(alias("llvm.loongarch.lsx.vssrln.hu.w", "vssrln.hu.w", "__builtin_lsx_vssrln_hu_w", "__lsx_vssrln_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrln_hu_w(a0: i32x4, a1: i32x4) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrln.hu.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrln.w.d`, which becomes `vssrln.w.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrln_w_d`
/// - In C: `__builtin_lsx_vssrln_w_d`, `__lsx_vssrln_w_d`
#[doc(alias("llvm.loongarch.lsx.vssrln.w.d", "vssrln.w.d", "__builtin_lsx_vssrln_w_d", "__lsx_vssrln_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrln_w_d(a0: i64x2, a1: i64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrln.w.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrln.wu.d`, which becomes `vssrln.wu.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrln_wu_d`
/// - In C: `__builtin_lsx_vssrln_wu_d`, `__lsx_vssrln_wu_d`
#[doc(alias("llvm.loongarch.lsx.vssrln.wu.d", "vssrln.wu.d", "__builtin_lsx_vssrln_wu_d", "__lsx_vssrln_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrln_wu_d(a0: i64x2, a1: i64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrln.wu.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrlni.b.h`, which becomes `vssrlni.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlni_b_h`
/// - In C: `__builtin_lsx_vssrlni_b_h`, `__lsx_vssrlni_b_h`
#[doc(alias("llvm.loongarch.lsx.vssrlni.b.h", "vssrlni.b.h", "__builtin_lsx_vssrlni_b_h", "__lsx_vssrlni_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlni_b_h<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lsx_vssrlni_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlni.b.h", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlni.bu.h`, which becomes `vssrlni.bu.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlni_bu_h`
/// - In C: `__builtin_lsx_vssrlni_bu_h`, `__lsx_vssrlni_bu_h`
#[doc(alias("llvm.loongarch.lsx.vssrlni.bu.h", "vssrlni.bu.h", "__builtin_lsx_vssrlni_bu_h", "__lsx_vssrlni_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlni_bu_h<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lsx_vssrlni_bu_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlni.bu.h", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlni.d.q`, which becomes `vssrlni.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlni_d_q`
/// - In C: `__builtin_lsx_vssrlni_d_q`, `__lsx_vssrlni_d_q`
#[doc(alias("llvm.loongarch.lsx.vssrlni.d.q", "vssrlni.d.q", "__builtin_lsx_vssrlni_d_q", "__lsx_vssrlni_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlni_d_q<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lsx_vssrlni_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlni.d.q", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlni.du.q`, which becomes `vssrlni.du.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlni_du_q`
/// - In C: `__builtin_lsx_vssrlni_du_q`, `__lsx_vssrlni_du_q`
#[doc(alias("llvm.loongarch.lsx.vssrlni.du.q", "vssrlni.du.q", "__builtin_lsx_vssrlni_du_q", "__lsx_vssrlni_du_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlni_du_q<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lsx_vssrlni_du_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlni.du.q", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlni.h.w`, which becomes `vssrlni.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlni_h_w`
/// - In C: `__builtin_lsx_vssrlni_h_w`, `__lsx_vssrlni_h_w`
#[doc(alias("llvm.loongarch.lsx.vssrlni.h.w", "vssrlni.h.w", "__builtin_lsx_vssrlni_h_w", "__lsx_vssrlni_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlni_h_w<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vssrlni_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlni.h.w", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlni.hu.w`, which becomes `vssrlni.hu.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlni_hu_w`
/// - In C: `__builtin_lsx_vssrlni_hu_w`, `__lsx_vssrlni_hu_w`
#[doc(alias("llvm.loongarch.lsx.vssrlni.hu.w", "vssrlni.hu.w", "__builtin_lsx_vssrlni_hu_w", "__lsx_vssrlni_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlni_hu_w<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vssrlni_hu_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlni.hu.w", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlni.w.d`, which becomes `vssrlni.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlni_w_d`
/// - In C: `__builtin_lsx_vssrlni_w_d`, `__lsx_vssrlni_w_d`
#[doc(alias("llvm.loongarch.lsx.vssrlni.w.d", "vssrlni.w.d", "__builtin_lsx_vssrlni_w_d", "__lsx_vssrlni_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlni_w_d<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lsx_vssrlni_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlni.w.d", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlni.wu.d`, which becomes `vssrlni.wu.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlni_wu_d`
/// - In C: `__builtin_lsx_vssrlni_wu_d`, `__lsx_vssrlni_wu_d`
#[doc(alias("llvm.loongarch.lsx.vssrlni.wu.d", "vssrlni.wu.d", "__builtin_lsx_vssrlni_wu_d", "__lsx_vssrlni_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlni_wu_d<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lsx_vssrlni_wu_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlni.wu.d", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlrn.b.h`, which becomes `vssrlrn.b.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrn_b_h`
/// - In C: `__builtin_lsx_vssrlrn_b_h`, `__lsx_vssrlrn_b_h`
#[doc(alias("llvm.loongarch.lsx.vssrlrn.b.h", "vssrlrn.b.h", "__builtin_lsx_vssrlrn_b_h", "__lsx_vssrlrn_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrn_b_h(a0: i16x8, a1: i16x8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrn.b.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrlrn.bu.h`, which becomes `vssrlrn.bu.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrn_bu_h`
/// - In C: `__builtin_lsx_vssrlrn_bu_h`, `__lsx_vssrlrn_bu_h`
#[doc(alias("llvm.loongarch.lsx.vssrlrn.bu.h", "vssrlrn.bu.h", "__builtin_lsx_vssrlrn_bu_h", "__lsx_vssrlrn_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrn_bu_h(a0: i16x8, a1: i16x8) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrn.bu.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrlrn.h.w`, which becomes `vssrlrn.h.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrn_h_w`
/// - In C: `__builtin_lsx_vssrlrn_h_w`, `__lsx_vssrlrn_h_w`
#[doc(alias("llvm.loongarch.lsx.vssrlrn.h.w", "vssrlrn.h.w", "__builtin_lsx_vssrlrn_h_w", "__lsx_vssrlrn_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrn_h_w(a0: i32x4, a1: i32x4) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrn.h.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrlrn.hu.w`, which becomes `vssrlrn.hu.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrn_hu_w`
/// - In C: `__builtin_lsx_vssrlrn_hu_w`, `__lsx_vssrlrn_hu_w`
#[doc(alias("llvm.loongarch.lsx.vssrlrn.hu.w", "vssrlrn.hu.w", "__builtin_lsx_vssrlrn_hu_w", "__lsx_vssrlrn_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrn_hu_w(a0: i32x4, a1: i32x4) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrn.hu.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrlrn.w.d`, which becomes `vssrlrn.w.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrn_w_d`
/// - In C: `__builtin_lsx_vssrlrn_w_d`, `__lsx_vssrlrn_w_d`
#[doc(alias("llvm.loongarch.lsx.vssrlrn.w.d", "vssrlrn.w.d", "__builtin_lsx_vssrlrn_w_d", "__lsx_vssrlrn_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrn_w_d(a0: i64x2, a1: i64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrn.w.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrlrn.wu.d`, which becomes `vssrlrn.wu.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrn_wu_d`
/// - In C: `__builtin_lsx_vssrlrn_wu_d`, `__lsx_vssrlrn_wu_d`
#[doc(alias("llvm.loongarch.lsx.vssrlrn.wu.d", "vssrlrn.wu.d", "__builtin_lsx_vssrlrn_wu_d", "__lsx_vssrlrn_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrn_wu_d(a0: i64x2, a1: i64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrn.wu.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssrlrni.b.h`, which becomes `vssrlrni.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrni_b_h`
/// - In C: `__builtin_lsx_vssrlrni_b_h`, `__lsx_vssrlrni_b_h`
#[doc(alias("llvm.loongarch.lsx.vssrlrni.b.h", "vssrlrni.b.h", "__builtin_lsx_vssrlrni_b_h", "__lsx_vssrlrni_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrni_b_h<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lsx_vssrlrni_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrni.b.h", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlrni.bu.h`, which becomes `vssrlrni.bu.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrni_bu_h`
/// - In C: `__builtin_lsx_vssrlrni_bu_h`, `__lsx_vssrlrni_bu_h`
#[doc(alias("llvm.loongarch.lsx.vssrlrni.bu.h", "vssrlrni.bu.h", "__builtin_lsx_vssrlrni_bu_h", "__lsx_vssrlrni_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrni_bu_h<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lsx_vssrlrni_bu_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrni.bu.h", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlrni.d.q`, which becomes `vssrlrni.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrni_d_q`
/// - In C: `__builtin_lsx_vssrlrni_d_q`, `__lsx_vssrlrni_d_q`
#[doc(alias("llvm.loongarch.lsx.vssrlrni.d.q", "vssrlrni.d.q", "__builtin_lsx_vssrlrni_d_q", "__lsx_vssrlrni_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrni_d_q<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lsx_vssrlrni_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrni.d.q", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlrni.du.q`, which becomes `vssrlrni.du.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrni_du_q`
/// - In C: `__builtin_lsx_vssrlrni_du_q`, `__lsx_vssrlrni_du_q`
#[doc(alias("llvm.loongarch.lsx.vssrlrni.du.q", "vssrlrni.du.q", "__builtin_lsx_vssrlrni_du_q", "__lsx_vssrlrni_du_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrni_du_q<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lsx_vssrlrni_du_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrni.du.q", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlrni.h.w`, which becomes `vssrlrni.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrni_h_w`
/// - In C: `__builtin_lsx_vssrlrni_h_w`, `__lsx_vssrlrni_h_w`
#[doc(alias("llvm.loongarch.lsx.vssrlrni.h.w", "vssrlrni.h.w", "__builtin_lsx_vssrlrni_h_w", "__lsx_vssrlrni_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrni_h_w<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vssrlrni_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrni.h.w", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlrni.hu.w`, which becomes `vssrlrni.hu.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrni_hu_w`
/// - In C: `__builtin_lsx_vssrlrni_hu_w`, `__lsx_vssrlrni_hu_w`
#[doc(alias("llvm.loongarch.lsx.vssrlrni.hu.w", "vssrlrni.hu.w", "__builtin_lsx_vssrlrni_hu_w", "__lsx_vssrlrni_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrni_hu_w<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lsx_vssrlrni_hu_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrni.hu.w", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlrni.w.d`, which becomes `vssrlrni.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrni_w_d`
/// - In C: `__builtin_lsx_vssrlrni_w_d`, `__lsx_vssrlrni_w_d`
#[doc(alias("llvm.loongarch.lsx.vssrlrni.w.d", "vssrlrni.w.d", "__builtin_lsx_vssrlrni_w_d", "__lsx_vssrlrni_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrni_w_d<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lsx_vssrlrni_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrni.w.d", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssrlrni.wu.d`, which becomes `vssrlrni.wu.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssrlrni_wu_d`
/// - In C: `__builtin_lsx_vssrlrni_wu_d`, `__lsx_vssrlrni_wu_d`
#[doc(alias("llvm.loongarch.lsx.vssrlrni.wu.d", "vssrlrni.wu.d", "__builtin_lsx_vssrlrni_wu_d", "__lsx_vssrlrni_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssrlrni_wu_d<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lsx_vssrlrni_wu_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssrlrni.wu.d", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lsx.vssub.b`, which becomes `vssub.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssub_b`
/// - In C: `__builtin_lsx_vssub_b`, `__lsx_vssub_b`
#[doc(alias("llvm.loongarch.lsx.vssub.b", "vssub.b", "__builtin_lsx_vssub_b", "__lsx_vssub_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssub_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssub.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssub.bu`, which becomes `vssub.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssub_bu`
/// - In C: `__builtin_lsx_vssub_bu`, `__lsx_vssub_bu`
#[doc(alias("llvm.loongarch.lsx.vssub.bu", "vssub.bu", "__builtin_lsx_vssub_bu", "__lsx_vssub_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssub_bu(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssub.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssub.d`, which becomes `vssub.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssub_d`
/// - In C: `__builtin_lsx_vssub_d`, `__lsx_vssub_d`
#[doc(alias("llvm.loongarch.lsx.vssub.d", "vssub.d", "__builtin_lsx_vssub_d", "__lsx_vssub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssub_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssub.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssub.du`, which becomes `vssub.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssub_du`
/// - In C: `__builtin_lsx_vssub_du`, `__lsx_vssub_du`
#[doc(alias("llvm.loongarch.lsx.vssub.du", "vssub.du", "__builtin_lsx_vssub_du", "__lsx_vssub_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssub_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssub.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssub.h`, which becomes `vssub.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssub_h`
/// - In C: `__builtin_lsx_vssub_h`, `__lsx_vssub_h`
#[doc(alias("llvm.loongarch.lsx.vssub.h", "vssub.h", "__builtin_lsx_vssub_h", "__lsx_vssub_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssub_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssub.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssub.hu`, which becomes `vssub.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssub_hu`
/// - In C: `__builtin_lsx_vssub_hu`, `__lsx_vssub_hu`
#[doc(alias("llvm.loongarch.lsx.vssub.hu", "vssub.hu", "__builtin_lsx_vssub_hu", "__lsx_vssub_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssub_hu(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssub.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssub.w`, which becomes `vssub.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssub_w`
/// - In C: `__builtin_lsx_vssub_w`, `__lsx_vssub_w`
#[doc(alias("llvm.loongarch.lsx.vssub.w", "vssub.w", "__builtin_lsx_vssub_w", "__lsx_vssub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssub_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssub.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vssub.wu`, which becomes `vssub.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vssub_wu`
/// - In C: `__builtin_lsx_vssub_wu`, `__lsx_vssub_wu`
#[doc(alias("llvm.loongarch.lsx.vssub.wu", "vssub.wu", "__builtin_lsx_vssub_wu", "__lsx_vssub_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vssub_wu(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vssub.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vst`, which becomes `vst`. Needs `nightly`.
///
/// - `IMM2`: -2048 to 2047
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vst`
/// - In C: `__builtin_lsx_vst`, `__lsx_vst`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lsx.vst", "vst", "__builtin_lsx_vst", "__lsx_vst"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vst<const IMM2: i32>(a0: i8x16, a1: *mut u8) {
    const { check(IMM2 >= -2048 && IMM2 <= 2047, "loongarch::lsx_vst: IMM2 must be -2048 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vst", fn(Simd<i8, 16>, *mut u8, i32) -> ());
        intrinsic(transmute(a0), a1, IMM2)
    }
}

/// `llvm.loongarch.lsx.vstelm.b`, which becomes `vstelm.b`. Needs `nightly`.
///
/// - `IMM2`: -128 to 127
/// - `IMM3`: 0 to 15
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vstelm_b`
/// - In C: `__builtin_lsx_vstelm_b`, `__lsx_vstelm_b`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lsx.vstelm.b", "vstelm.b", "__builtin_lsx_vstelm_b", "__lsx_vstelm_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vstelm_b<const IMM2: i32, const IMM3: i32>(a0: i8x16, a1: *mut u8) {
    const { check(IMM2 >= -128 && IMM2 <= 127, "loongarch::lsx_vstelm_b: IMM2 must be -128 to 127") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "loongarch::lsx_vstelm_b: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vstelm.b", fn(Simd<i8, 16>, *mut u8, i32, i32) -> ());
        intrinsic(transmute(a0), a1, IMM2, IMM3)
    }
}

/// `llvm.loongarch.lsx.vstelm.d`, which becomes `vstelm.d`. Needs `nightly`.
///
/// - `IMM2`: -1024 to 1016 in steps of 8
/// - `IMM3`: 0 to 1
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vstelm_d`
/// - In C: `__builtin_lsx_vstelm_d`, `__lsx_vstelm_d`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lsx.vstelm.d", "vstelm.d", "__builtin_lsx_vstelm_d", "__lsx_vstelm_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vstelm_d<const IMM2: i32, const IMM3: i32>(a0: i64x2, a1: *mut u8) {
    const { check(IMM2 >= -1024 && IMM2 <= 1016 && IMM2.rem_euclid(8) == 0, "loongarch::lsx_vstelm_d: IMM2 must be -1024 to 1016 in steps of 8") };
    const { check(IMM3 >= 0 && IMM3 <= 1, "loongarch::lsx_vstelm_d: IMM3 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vstelm.d", fn(Simd<i64, 2>, *mut u8, i32, i32) -> ());
        intrinsic(transmute(a0), a1, IMM2, IMM3)
    }
}

/// `llvm.loongarch.lsx.vstelm.h`, which becomes `vstelm.h`. Needs `nightly`.
///
/// - `IMM2`: -256 to 254 in steps of 2
/// - `IMM3`: 0 to 7
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vstelm_h`
/// - In C: `__builtin_lsx_vstelm_h`, `__lsx_vstelm_h`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lsx.vstelm.h", "vstelm.h", "__builtin_lsx_vstelm_h", "__lsx_vstelm_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vstelm_h<const IMM2: i32, const IMM3: i32>(a0: i16x8, a1: *mut u8) {
    const { check(IMM2 >= -256 && IMM2 <= 254 && IMM2.rem_euclid(2) == 0, "loongarch::lsx_vstelm_h: IMM2 must be -256 to 254 in steps of 2") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "loongarch::lsx_vstelm_h: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vstelm.h", fn(Simd<i16, 8>, *mut u8, i32, i32) -> ());
        intrinsic(transmute(a0), a1, IMM2, IMM3)
    }
}

/// `llvm.loongarch.lsx.vstelm.w`, which becomes `vstelm.w`. Needs `nightly`.
///
/// - `IMM2`: -512 to 508 in steps of 4
/// - `IMM3`: 0 to 3
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vstelm_w`
/// - In C: `__builtin_lsx_vstelm_w`, `__lsx_vstelm_w`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lsx.vstelm.w", "vstelm.w", "__builtin_lsx_vstelm_w", "__lsx_vstelm_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vstelm_w<const IMM2: i32, const IMM3: i32>(a0: i32x4, a1: *mut u8) {
    const { check(IMM2 >= -512 && IMM2 <= 508 && IMM2.rem_euclid(4) == 0, "loongarch::lsx_vstelm_w: IMM2 must be -512 to 508 in steps of 4") };
    const { check(IMM3 >= 0 && IMM3 <= 3, "loongarch::lsx_vstelm_w: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vstelm.w", fn(Simd<i32, 4>, *mut u8, i32, i32) -> ());
        intrinsic(transmute(a0), a1, IMM2, IMM3)
    }
}

/// `llvm.loongarch.lsx.vstx`, which becomes `vstx`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vstx`
/// - In C: `__builtin_lsx_vstx`, `__lsx_vstx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lsx.vstx", "vstx", "__builtin_lsx_vstx", "__lsx_vstx"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub unsafe fn lsx_vstx(a0: i8x16, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lsx.vstx", fn(Simd<i8, 16>, *mut u8, i64) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.loongarch.lsx.vsub.b`, which becomes `vsub.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsub_b`
/// - In C: `__builtin_lsx_vsub_b`, `__lsx_vsub_b`
#[doc(alias("llvm.loongarch.lsx.vsub.b", "vsub.b", "__builtin_lsx_vsub_b", "__lsx_vsub_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsub_b(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsub.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsub.d`, which becomes `vsub.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsub_d`
/// - In C: `__builtin_lsx_vsub_d`, `__lsx_vsub_d`
#[doc(alias("llvm.loongarch.lsx.vsub.d", "vsub.d", "__builtin_lsx_vsub_d", "__lsx_vsub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsub_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsub.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsub.h`, which becomes `vsub.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsub_h`
/// - In C: `__builtin_lsx_vsub_h`, `__lsx_vsub_h`
#[doc(alias("llvm.loongarch.lsx.vsub.h", "vsub.h", "__builtin_lsx_vsub_h", "__lsx_vsub_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsub_h(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsub.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsub.q`, which becomes `vsub.q`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsub_q`
/// - In C: `__builtin_lsx_vsub_q`, `__lsx_vsub_q`
#[doc(alias("llvm.loongarch.lsx.vsub.q", "vsub.q", "__builtin_lsx_vsub_q", "__lsx_vsub_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsub_q(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsub.q", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsub.w`, which becomes `vsub.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsub_w`
/// - In C: `__builtin_lsx_vsub_w`, `__lsx_vsub_w`
#[doc(alias("llvm.loongarch.lsx.vsub.w", "vsub.w", "__builtin_lsx_vsub_w", "__lsx_vsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsub_w(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsub.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubi.bu`, which becomes `vsubi.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubi_bu`
/// - In C: `__builtin_lsx_vsubi_bu`, `__lsx_vsubi_bu`
#[doc(alias("llvm.loongarch.lsx.vsubi.bu", "vsubi.bu", "__builtin_lsx_vsubi_bu", "__lsx_vsubi_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubi_bu<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vsubi_bu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubi.bu", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsubi.du`, which becomes `vsubi.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubi_du`
/// - In C: `__builtin_lsx_vsubi_du`, `__lsx_vsubi_du`
#[doc(alias("llvm.loongarch.lsx.vsubi.du", "vsubi.du", "__builtin_lsx_vsubi_du", "__lsx_vsubi_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubi_du<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vsubi_du: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubi.du", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsubi.hu`, which becomes `vsubi.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubi_hu`
/// - In C: `__builtin_lsx_vsubi_hu`, `__lsx_vsubi_hu`
#[doc(alias("llvm.loongarch.lsx.vsubi.hu", "vsubi.hu", "__builtin_lsx_vsubi_hu", "__lsx_vsubi_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubi_hu<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vsubi_hu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubi.hu", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsubi.wu`, which becomes `vsubi.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubi_wu`
/// - In C: `__builtin_lsx_vsubi_wu`, `__lsx_vsubi_wu`
#[doc(alias("llvm.loongarch.lsx.vsubi.wu", "vsubi.wu", "__builtin_lsx_vsubi_wu", "__lsx_vsubi_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubi_wu<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lsx_vsubi_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubi.wu", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lsx.vsubwev.d.w`, which becomes `vsubwev.d.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwev_d_w`
/// - In C: `__builtin_lsx_vsubwev_d_w`, `__lsx_vsubwev_d_w`
#[doc(alias("llvm.loongarch.lsx.vsubwev.d.w", "vsubwev.d.w", "__builtin_lsx_vsubwev_d_w", "__lsx_vsubwev_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwev_d_w(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwev.d.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwev.d.wu`, which becomes `vsubwev.d.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwev_d_wu`
/// - In C: `__builtin_lsx_vsubwev_d_wu`, `__lsx_vsubwev_d_wu`
#[doc(alias("llvm.loongarch.lsx.vsubwev.d.wu", "vsubwev.d.wu", "__builtin_lsx_vsubwev_d_wu", "__lsx_vsubwev_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwev_d_wu(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwev.d.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwev.h.b`, which becomes `vsubwev.h.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwev_h_b`
/// - In C: `__builtin_lsx_vsubwev_h_b`, `__lsx_vsubwev_h_b`
#[doc(alias("llvm.loongarch.lsx.vsubwev.h.b", "vsubwev.h.b", "__builtin_lsx_vsubwev_h_b", "__lsx_vsubwev_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwev_h_b(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwev.h.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwev.h.bu`, which becomes `vsubwev.h.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwev_h_bu`
/// - In C: `__builtin_lsx_vsubwev_h_bu`, `__lsx_vsubwev_h_bu`
#[doc(alias("llvm.loongarch.lsx.vsubwev.h.bu", "vsubwev.h.bu", "__builtin_lsx_vsubwev_h_bu", "__lsx_vsubwev_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwev_h_bu(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwev.h.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwev.q.d`, which becomes `vsubwev.q.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwev_q_d`
/// - In C: `__builtin_lsx_vsubwev_q_d`, `__lsx_vsubwev_q_d`
#[doc(alias("llvm.loongarch.lsx.vsubwev.q.d", "vsubwev.q.d", "__builtin_lsx_vsubwev_q_d", "__lsx_vsubwev_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwev_q_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwev.q.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwev.q.du`, which becomes `vsubwev.q.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwev_q_du`
/// - In C: `__builtin_lsx_vsubwev_q_du`, `__lsx_vsubwev_q_du`
#[doc(alias("llvm.loongarch.lsx.vsubwev.q.du", "vsubwev.q.du", "__builtin_lsx_vsubwev_q_du", "__lsx_vsubwev_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwev_q_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwev.q.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwev.w.h`, which becomes `vsubwev.w.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwev_w_h`
/// - In C: `__builtin_lsx_vsubwev_w_h`, `__lsx_vsubwev_w_h`
#[doc(alias("llvm.loongarch.lsx.vsubwev.w.h", "vsubwev.w.h", "__builtin_lsx_vsubwev_w_h", "__lsx_vsubwev_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwev_w_h(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwev.w.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwev.w.hu`, which becomes `vsubwev.w.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwev_w_hu`
/// - In C: `__builtin_lsx_vsubwev_w_hu`, `__lsx_vsubwev_w_hu`
#[doc(alias("llvm.loongarch.lsx.vsubwev.w.hu", "vsubwev.w.hu", "__builtin_lsx_vsubwev_w_hu", "__lsx_vsubwev_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwev_w_hu(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwev.w.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwod.d.w`, which becomes `vsubwod.d.w`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwod_d_w`
/// - In C: `__builtin_lsx_vsubwod_d_w`, `__lsx_vsubwod_d_w`
#[doc(alias("llvm.loongarch.lsx.vsubwod.d.w", "vsubwod.d.w", "__builtin_lsx_vsubwod_d_w", "__lsx_vsubwod_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwod_d_w(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwod.d.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwod.d.wu`, which becomes `vsubwod.d.wu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwod_d_wu`
/// - In C: `__builtin_lsx_vsubwod_d_wu`, `__lsx_vsubwod_d_wu`
#[doc(alias("llvm.loongarch.lsx.vsubwod.d.wu", "vsubwod.d.wu", "__builtin_lsx_vsubwod_d_wu", "__lsx_vsubwod_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwod_d_wu(a0: i32x4, a1: i32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwod.d.wu", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwod.h.b`, which becomes `vsubwod.h.b`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwod_h_b`
/// - In C: `__builtin_lsx_vsubwod_h_b`, `__lsx_vsubwod_h_b`
#[doc(alias("llvm.loongarch.lsx.vsubwod.h.b", "vsubwod.h.b", "__builtin_lsx_vsubwod_h_b", "__lsx_vsubwod_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwod_h_b(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwod.h.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwod.h.bu`, which becomes `vsubwod.h.bu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwod_h_bu`
/// - In C: `__builtin_lsx_vsubwod_h_bu`, `__lsx_vsubwod_h_bu`
#[doc(alias("llvm.loongarch.lsx.vsubwod.h.bu", "vsubwod.h.bu", "__builtin_lsx_vsubwod_h_bu", "__lsx_vsubwod_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwod_h_bu(a0: i8x16, a1: i8x16) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwod.h.bu", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwod.q.d`, which becomes `vsubwod.q.d`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwod_q_d`
/// - In C: `__builtin_lsx_vsubwod_q_d`, `__lsx_vsubwod_q_d`
#[doc(alias("llvm.loongarch.lsx.vsubwod.q.d", "vsubwod.q.d", "__builtin_lsx_vsubwod_q_d", "__lsx_vsubwod_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwod_q_d(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwod.q.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwod.q.du`, which becomes `vsubwod.q.du`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwod_q_du`
/// - In C: `__builtin_lsx_vsubwod_q_du`, `__lsx_vsubwod_q_du`
#[doc(alias("llvm.loongarch.lsx.vsubwod.q.du", "vsubwod.q.du", "__builtin_lsx_vsubwod_q_du", "__lsx_vsubwod_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwod_q_du(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwod.q.du", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwod.w.h`, which becomes `vsubwod.w.h`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwod_w_h`
/// - In C: `__builtin_lsx_vsubwod_w_h`, `__lsx_vsubwod_w_h`
#[doc(alias("llvm.loongarch.lsx.vsubwod.w.h", "vsubwod.w.h", "__builtin_lsx_vsubwod_w_h", "__lsx_vsubwod_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwod_w_h(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwod.w.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vsubwod.w.hu`, which becomes `vsubwod.w.hu`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vsubwod_w_hu`
/// - In C: `__builtin_lsx_vsubwod_w_hu`, `__lsx_vsubwod_w_hu`
#[doc(alias("llvm.loongarch.lsx.vsubwod.w.hu", "vsubwod.w.hu", "__builtin_lsx_vsubwod_w_hu", "__lsx_vsubwod_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vsubwod_w_hu(a0: i16x8, a1: i16x8) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vsubwod.w.hu", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vxor.v`, which becomes `vxor.v`. Needs `nightly`.
///
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vxor_v`
/// - In C: `__builtin_lsx_vxor_v`, `__lsx_vxor_v`
#[doc(alias("llvm.loongarch.lsx.vxor.v", "vxor.v", "__builtin_lsx_vxor_v", "__lsx_vxor_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vxor_v(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vxor.v", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lsx.vxori.b`, which becomes `vbitrevi.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lsx`
/// - In `core::arch`: `lsx_vxori_b`
/// - In C: `__builtin_lsx_vxori_b`, `__lsx_vxori_b`
#[doc(alias("llvm.loongarch.lsx.vxori.b", "vbitrevi.b", "__builtin_lsx_vxori_b", "__lsx_vxori_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lsx")]
pub fn lsx_vxori_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lsx_vxori_b: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lsx.vxori.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}
