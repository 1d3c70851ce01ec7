// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.mips.add.a.b`, which becomes `add_a.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_add_a_b`
/// - In C: `__builtin_msa_add_a_b`
#[doc(alias("llvm.mips.add.a.b", "add_a.b", "__msa_add_a_b", "__builtin_msa_add_a_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn add_a_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.add.a.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.add.a.d`, which becomes `add_a.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_add_a_d`
/// - In C: `__builtin_msa_add_a_d`
#[doc(alias("llvm.mips.add.a.d", "add_a.d", "__msa_add_a_d", "__builtin_msa_add_a_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn add_a_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.add.a.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.add.a.h`, which becomes `add_a.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_add_a_h`
/// - In C: `__builtin_msa_add_a_h`
#[doc(alias("llvm.mips.add.a.h", "add_a.h", "__msa_add_a_h", "__builtin_msa_add_a_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn add_a_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.add.a.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.add.a.w`, which becomes `add_a.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_add_a_w`
/// - In C: `__builtin_msa_add_a_w`
#[doc(alias("llvm.mips.add.a.w", "add_a.w", "__msa_add_a_w", "__builtin_msa_add_a_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn add_a_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.add.a.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adds.a.b`, which becomes `adds_a.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_adds_a_b`
/// - In C: `__builtin_msa_adds_a_b`
#[doc(alias("llvm.mips.adds.a.b", "adds_a.b", "__msa_adds_a_b", "__builtin_msa_adds_a_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn adds_a_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adds.a.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adds.a.d`, which becomes `adds_a.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_adds_a_d`
/// - In C: `__builtin_msa_adds_a_d`
#[doc(alias("llvm.mips.adds.a.d", "adds_a.d", "__msa_adds_a_d", "__builtin_msa_adds_a_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn adds_a_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adds.a.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adds.a.h`, which becomes `adds_a.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_adds_a_h`
/// - In C: `__builtin_msa_adds_a_h`
#[doc(alias("llvm.mips.adds.a.h", "adds_a.h", "__msa_adds_a_h", "__builtin_msa_adds_a_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn adds_a_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adds.a.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adds.a.w`, which becomes `adds_a.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_adds_a_w`
/// - In C: `__builtin_msa_adds_a_w`
#[doc(alias("llvm.mips.adds.a.w", "adds_a.w", "__msa_adds_a_w", "__builtin_msa_adds_a_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn adds_a_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adds.a.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adds.s.b`, which becomes `adds_s.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_adds_s_b`
/// - In C: `__builtin_msa_adds_s_b`
#[doc(alias("llvm.mips.adds.s.b", "adds_s.b", "__msa_adds_s_b", "__builtin_msa_adds_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn adds_s_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adds.s.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adds.s.d`, which becomes `adds_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_adds_s_d`
/// - In C: `__builtin_msa_adds_s_d`
#[doc(alias("llvm.mips.adds.s.d", "adds_s.d", "__msa_adds_s_d", "__builtin_msa_adds_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn adds_s_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adds.s.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adds.s.h`, which becomes `adds_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_adds_s_h`
/// - In C: `__builtin_msa_adds_s_h`
#[doc(alias("llvm.mips.adds.s.h", "adds_s.h", "__msa_adds_s_h", "__builtin_msa_adds_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn adds_s_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adds.s.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adds.s.w`, which becomes `adds_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_adds_s_w`
/// - In C: `__builtin_msa_adds_s_w`
#[doc(alias("llvm.mips.adds.s.w", "adds_s.w", "__msa_adds_s_w", "__builtin_msa_adds_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn adds_s_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adds.s.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adds.u.b`, which becomes `adds_u.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_adds_u_b`
/// - In C: `__builtin_msa_adds_u_b`
#[doc(alias("llvm.mips.adds.u.b", "adds_u.b", "__msa_adds_u_b", "__builtin_msa_adds_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn adds_u_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adds.u.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adds.u.d`, which becomes `adds_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_adds_u_d`
/// - In C: `__builtin_msa_adds_u_d`
#[doc(alias("llvm.mips.adds.u.d", "adds_u.d", "__msa_adds_u_d", "__builtin_msa_adds_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn adds_u_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adds.u.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adds.u.h`, which becomes `adds_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_adds_u_h`
/// - In C: `__builtin_msa_adds_u_h`
#[doc(alias("llvm.mips.adds.u.h", "adds_u.h", "__msa_adds_u_h", "__builtin_msa_adds_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn adds_u_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adds.u.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.adds.u.w`, which becomes `adds_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_adds_u_w`
/// - In C: `__builtin_msa_adds_u_w`
#[doc(alias("llvm.mips.adds.u.w", "adds_u.w", "__msa_adds_u_w", "__builtin_msa_adds_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn adds_u_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.adds.u.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.addv.b`, which becomes `addv.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_addv_b`
/// - In C: `__builtin_msa_addv_b`
#[doc(alias("llvm.mips.addv.b", "addv.b", "__msa_addv_b", "__builtin_msa_addv_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn addv_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.addv.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.addv.d`, which becomes `addv.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_addv_d`
/// - In C: `__builtin_msa_addv_d`
#[doc(alias("llvm.mips.addv.d", "addv.d", "__msa_addv_d", "__builtin_msa_addv_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn addv_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.addv.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.addv.h`, which becomes `addv.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_addv_h`
/// - In C: `__builtin_msa_addv_h`
#[doc(alias("llvm.mips.addv.h", "addv.h", "__msa_addv_h", "__builtin_msa_addv_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn addv_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.addv.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.addv.w`, which becomes `addv.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_addv_w`
/// - In C: `__builtin_msa_addv_w`
#[doc(alias("llvm.mips.addv.w", "addv.w", "__msa_addv_w", "__builtin_msa_addv_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn addv_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.addv.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.addvi.b`, which becomes `addvi.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_addvi_b`
/// - In C: `__builtin_msa_addvi_b`
#[doc(alias("llvm.mips.addvi.b", "addvi.b", "__msa_addvi_b", "__builtin_msa_addvi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn addvi_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::addvi_b: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.addvi.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.addvi.d`, which becomes `addvi.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_addvi_d`
/// - In C: `__builtin_msa_addvi_d`
#[doc(alias("llvm.mips.addvi.d", "addvi.d", "__msa_addvi_d", "__builtin_msa_addvi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn addvi_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::addvi_d: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.addvi.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.addvi.h`, which becomes `addvi.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_addvi_h`
/// - In C: `__builtin_msa_addvi_h`
#[doc(alias("llvm.mips.addvi.h", "addvi.h", "__msa_addvi_h", "__builtin_msa_addvi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn addvi_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::addvi_h: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.addvi.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.addvi.w`, which becomes `addvi.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_addvi_w`
/// - In C: `__builtin_msa_addvi_w`
#[doc(alias("llvm.mips.addvi.w", "addvi.w", "__msa_addvi_w", "__builtin_msa_addvi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn addvi_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::addvi_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.addvi.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.and.v`, which becomes `and.v`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_and_v`
/// - In C: `__builtin_msa_and_v`
#[doc(alias("llvm.mips.and.v", "and.v", "__msa_and_v", "__builtin_msa_and_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn and_v(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.and.v", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.andi.b`, which becomes `andi.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_andi_b`
/// - In C: `__builtin_msa_andi_b`
#[doc(alias("llvm.mips.andi.b", "andi.b", "__msa_andi_b", "__builtin_msa_andi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn andi_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "mips::andi_b: IMM1 must be 0 to 255") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.andi.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.asub.s.b`, which becomes `asub_s.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_asub_s_b`
/// - In C: `__builtin_msa_asub_s_b`
#[doc(alias("llvm.mips.asub.s.b", "asub_s.b", "__msa_asub_s_b", "__builtin_msa_asub_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn asub_s_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.asub.s.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.asub.s.d`, which becomes `asub_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_asub_s_d`
/// - In C: `__builtin_msa_asub_s_d`
#[doc(alias("llvm.mips.asub.s.d", "asub_s.d", "__msa_asub_s_d", "__builtin_msa_asub_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn asub_s_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.asub.s.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.asub.s.h`, which becomes `asub_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_asub_s_h`
/// - In C: `__builtin_msa_asub_s_h`
#[doc(alias("llvm.mips.asub.s.h", "asub_s.h", "__msa_asub_s_h", "__builtin_msa_asub_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn asub_s_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.asub.s.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.asub.s.w`, which becomes `asub_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_asub_s_w`
/// - In C: `__builtin_msa_asub_s_w`
#[doc(alias("llvm.mips.asub.s.w", "asub_s.w", "__msa_asub_s_w", "__builtin_msa_asub_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn asub_s_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.asub.s.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.asub.u.b`, which becomes `asub_u.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_asub_u_b`
/// - In C: `__builtin_msa_asub_u_b`
#[doc(alias("llvm.mips.asub.u.b", "asub_u.b", "__msa_asub_u_b", "__builtin_msa_asub_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn asub_u_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.asub.u.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.asub.u.d`, which becomes `asub_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_asub_u_d`
/// - In C: `__builtin_msa_asub_u_d`
#[doc(alias("llvm.mips.asub.u.d", "asub_u.d", "__msa_asub_u_d", "__builtin_msa_asub_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn asub_u_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.asub.u.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.asub.u.h`, which becomes `asub_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_asub_u_h`
/// - In C: `__builtin_msa_asub_u_h`
#[doc(alias("llvm.mips.asub.u.h", "asub_u.h", "__msa_asub_u_h", "__builtin_msa_asub_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn asub_u_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.asub.u.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.asub.u.w`, which becomes `asub_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_asub_u_w`
/// - In C: `__builtin_msa_asub_u_w`
#[doc(alias("llvm.mips.asub.u.w", "asub_u.w", "__msa_asub_u_w", "__builtin_msa_asub_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn asub_u_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.asub.u.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ave.s.b`, which becomes `ave_s.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ave_s_b`
/// - In C: `__builtin_msa_ave_s_b`
#[doc(alias("llvm.mips.ave.s.b", "ave_s.b", "__msa_ave_s_b", "__builtin_msa_ave_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ave_s_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ave.s.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ave.s.d`, which becomes `ave_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ave_s_d`
/// - In C: `__builtin_msa_ave_s_d`
#[doc(alias("llvm.mips.ave.s.d", "ave_s.d", "__msa_ave_s_d", "__builtin_msa_ave_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ave_s_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ave.s.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ave.s.h`, which becomes `ave_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ave_s_h`
/// - In C: `__builtin_msa_ave_s_h`
#[doc(alias("llvm.mips.ave.s.h", "ave_s.h", "__msa_ave_s_h", "__builtin_msa_ave_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ave_s_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ave.s.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ave.s.w`, which becomes `ave_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ave_s_w`
/// - In C: `__builtin_msa_ave_s_w`
#[doc(alias("llvm.mips.ave.s.w", "ave_s.w", "__msa_ave_s_w", "__builtin_msa_ave_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ave_s_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ave.s.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ave.u.b`, which becomes `ave_u.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ave_u_b`
/// - In C: `__builtin_msa_ave_u_b`
#[doc(alias("llvm.mips.ave.u.b", "ave_u.b", "__msa_ave_u_b", "__builtin_msa_ave_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ave_u_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ave.u.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ave.u.d`, which becomes `ave_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ave_u_d`
/// - In C: `__builtin_msa_ave_u_d`
#[doc(alias("llvm.mips.ave.u.d", "ave_u.d", "__msa_ave_u_d", "__builtin_msa_ave_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ave_u_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ave.u.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ave.u.h`, which becomes `ave_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ave_u_h`
/// - In C: `__builtin_msa_ave_u_h`
#[doc(alias("llvm.mips.ave.u.h", "ave_u.h", "__msa_ave_u_h", "__builtin_msa_ave_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ave_u_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ave.u.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ave.u.w`, which becomes `ave_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ave_u_w`
/// - In C: `__builtin_msa_ave_u_w`
#[doc(alias("llvm.mips.ave.u.w", "ave_u.w", "__msa_ave_u_w", "__builtin_msa_ave_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ave_u_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ave.u.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.aver.s.b`, which becomes `aver_s.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_aver_s_b`
/// - In C: `__builtin_msa_aver_s_b`
#[doc(alias("llvm.mips.aver.s.b", "aver_s.b", "__msa_aver_s_b", "__builtin_msa_aver_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn aver_s_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.aver.s.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.aver.s.d`, which becomes `aver_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_aver_s_d`
/// - In C: `__builtin_msa_aver_s_d`
#[doc(alias("llvm.mips.aver.s.d", "aver_s.d", "__msa_aver_s_d", "__builtin_msa_aver_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn aver_s_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.aver.s.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.aver.s.h`, which becomes `aver_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_aver_s_h`
/// - In C: `__builtin_msa_aver_s_h`
#[doc(alias("llvm.mips.aver.s.h", "aver_s.h", "__msa_aver_s_h", "__builtin_msa_aver_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn aver_s_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.aver.s.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.aver.s.w`, which becomes `aver_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_aver_s_w`
/// - In C: `__builtin_msa_aver_s_w`
#[doc(alias("llvm.mips.aver.s.w", "aver_s.w", "__msa_aver_s_w", "__builtin_msa_aver_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn aver_s_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.aver.s.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.aver.u.b`, which becomes `aver_u.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_aver_u_b`
/// - In C: `__builtin_msa_aver_u_b`
#[doc(alias("llvm.mips.aver.u.b", "aver_u.b", "__msa_aver_u_b", "__builtin_msa_aver_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn aver_u_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.aver.u.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.aver.u.d`, which becomes `aver_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_aver_u_d`
/// - In C: `__builtin_msa_aver_u_d`
#[doc(alias("llvm.mips.aver.u.d", "aver_u.d", "__msa_aver_u_d", "__builtin_msa_aver_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn aver_u_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.aver.u.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.aver.u.h`, which becomes `aver_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_aver_u_h`
/// - In C: `__builtin_msa_aver_u_h`
#[doc(alias("llvm.mips.aver.u.h", "aver_u.h", "__msa_aver_u_h", "__builtin_msa_aver_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn aver_u_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.aver.u.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.aver.u.w`, which becomes `aver_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_aver_u_w`
/// - In C: `__builtin_msa_aver_u_w`
#[doc(alias("llvm.mips.aver.u.w", "aver_u.w", "__msa_aver_u_w", "__builtin_msa_aver_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn aver_u_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.aver.u.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.bclr.b`, which becomes `bclr.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bclr_b`
/// - In C: `__builtin_msa_bclr_b`
#[doc(alias("llvm.mips.bclr.b", "bclr.b", "__msa_bclr_b", "__builtin_msa_bclr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bclr_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bclr.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.bclr.d`, which becomes `bclr.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bclr_d`
/// - In C: `__builtin_msa_bclr_d`
#[doc(alias("llvm.mips.bclr.d", "bclr.d", "__msa_bclr_d", "__builtin_msa_bclr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bclr_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bclr.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.bclr.h`, which becomes `bclr.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bclr_h`
/// - In C: `__builtin_msa_bclr_h`
#[doc(alias("llvm.mips.bclr.h", "bclr.h", "__msa_bclr_h", "__builtin_msa_bclr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bclr_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bclr.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.bclr.w`, which becomes `bclr.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bclr_w`
/// - In C: `__builtin_msa_bclr_w`
#[doc(alias("llvm.mips.bclr.w", "bclr.w", "__msa_bclr_w", "__builtin_msa_bclr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bclr_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bclr.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.bclri.b`, which becomes `andi.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bclri_b`
/// - In C: `__builtin_msa_bclri_b`
#[doc(alias("llvm.mips.bclri.b", "andi.b", "__msa_bclri_b", "__builtin_msa_bclri_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bclri_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "mips::bclri_b: IMM1 must be 0 to 7") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bclri.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.bclri.d`, which becomes `bclri.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bclri_d`
/// - In C: `__builtin_msa_bclri_d`
#[doc(alias("llvm.mips.bclri.d", "bclri.d", "__msa_bclri_d", "__builtin_msa_bclri_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bclri_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "mips::bclri_d: IMM1 must be 0 to 63") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bclri.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.bclri.h`, which becomes `bclri.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bclri_h`
/// - In C: `__builtin_msa_bclri_h`
#[doc(alias("llvm.mips.bclri.h", "bclri.h", "__msa_bclri_h", "__builtin_msa_bclri_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bclri_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "mips::bclri_h: IMM1 must be 0 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bclri.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.bclri.w`, which becomes `bclri.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bclri_w`
/// - In C: `__builtin_msa_bclri_w`
#[doc(alias("llvm.mips.bclri.w", "bclri.w", "__msa_bclri_w", "__builtin_msa_bclri_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bclri_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::bclri_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bclri.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.binsl.b`, which becomes `binsl.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsl_b`
/// - In C: `__builtin_msa_binsl_b`
#[doc(alias("llvm.mips.binsl.b", "binsl.b", "__msa_binsl_b", "__builtin_msa_binsl_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsl_b(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsl.b", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.binsl.d`, which becomes `binsl.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsl_d`
/// - In C: `__builtin_msa_binsl_d`
#[doc(alias("llvm.mips.binsl.d", "binsl.d", "__msa_binsl_d", "__builtin_msa_binsl_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsl_d(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsl.d", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.binsl.h`, which becomes `binsl.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsl_h`
/// - In C: `__builtin_msa_binsl_h`
#[doc(alias("llvm.mips.binsl.h", "binsl.h", "__msa_binsl_h", "__builtin_msa_binsl_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsl_h(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsl.h", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.binsl.w`, which becomes `binsl.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsl_w`
/// - In C: `__builtin_msa_binsl_w`
#[doc(alias("llvm.mips.binsl.w", "binsl.w", "__msa_binsl_w", "__builtin_msa_binsl_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsl_w(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsl.w", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.binsli.b`, which becomes `binsli.b`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsli_b`
/// - In C: `__builtin_msa_binsli_b`
#[doc(alias("llvm.mips.binsli.b", "binsli.b", "__msa_binsli_b", "__builtin_msa_binsli_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsli_b<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "mips::binsli_b: IMM2 must be 0 to 7") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsli.b", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.binsli.d`, which becomes `binsli.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsli_d`
/// - In C: `__builtin_msa_binsli_d`
#[doc(alias("llvm.mips.binsli.d", "binsli.d", "__msa_binsli_d", "__builtin_msa_binsli_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsli_d<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "mips::binsli_d: IMM2 must be 0 to 63") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsli.d", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.binsli.h`, which becomes `binsli.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsli_h`
/// - In C: `__builtin_msa_binsli_h`
#[doc(alias("llvm.mips.binsli.h", "binsli.h", "__msa_binsli_h", "__builtin_msa_binsli_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsli_h<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "mips::binsli_h: IMM2 must be 0 to 15") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsli.h", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.binsli.w`, which becomes `binsli.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsli_w`
/// - In C: `__builtin_msa_binsli_w`
#[doc(alias("llvm.mips.binsli.w", "binsli.w", "__msa_binsli_w", "__builtin_msa_binsli_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsli_w<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "mips::binsli_w: IMM2 must be 0 to 31") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsli.w", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.binsr.b`, which becomes `binsr.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsr_b`
/// - In C: `__builtin_msa_binsr_b`
#[doc(alias("llvm.mips.binsr.b", "binsr.b", "__msa_binsr_b", "__builtin_msa_binsr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsr_b(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsr.b", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.binsr.d`, which becomes `binsr.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsr_d`
/// - In C: `__builtin_msa_binsr_d`
#[doc(alias("llvm.mips.binsr.d", "binsr.d", "__msa_binsr_d", "__builtin_msa_binsr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsr_d(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsr.d", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.binsr.h`, which becomes `binsr.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsr_h`
/// - In C: `__builtin_msa_binsr_h`
#[doc(alias("llvm.mips.binsr.h", "binsr.h", "__msa_binsr_h", "__builtin_msa_binsr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsr_h(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsr.h", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.binsr.w`, which becomes `binsr.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsr_w`
/// - In C: `__builtin_msa_binsr_w`
#[doc(alias("llvm.mips.binsr.w", "binsr.w", "__msa_binsr_w", "__builtin_msa_binsr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsr_w(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsr.w", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.binsri.b`, which becomes `binsri.b`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsri_b`
/// - In C: `__builtin_msa_binsri_b`
#[doc(alias("llvm.mips.binsri.b", "binsri.b", "__msa_binsri_b", "__builtin_msa_binsri_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsri_b<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "mips::binsri_b: IMM2 must be 0 to 7") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsri.b", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.binsri.d`, which becomes `binsri.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsri_d`
/// - In C: `__builtin_msa_binsri_d`
#[doc(alias("llvm.mips.binsri.d", "binsri.d", "__msa_binsri_d", "__builtin_msa_binsri_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsri_d<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "mips::binsri_d: IMM2 must be 0 to 63") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsri.d", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.binsri.h`, which becomes `binsri.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsri_h`
/// - In C: `__builtin_msa_binsri_h`
#[doc(alias("llvm.mips.binsri.h", "binsri.h", "__msa_binsri_h", "__builtin_msa_binsri_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsri_h<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "mips::binsri_h: IMM2 must be 0 to 15") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsri.h", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.binsri.w`, which becomes `binsri.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_binsri_w`
/// - In C: `__builtin_msa_binsri_w`
#[doc(alias("llvm.mips.binsri.w", "binsri.w", "__msa_binsri_w", "__builtin_msa_binsri_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn binsri_w<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "mips::binsri_w: IMM2 must be 0 to 31") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.binsri.w", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.bmnz.v`, which becomes `bmnz.v`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bmnz_v`
/// - In C: `__builtin_msa_bmnz_v`
#[doc(alias("llvm.mips.bmnz.v", "bmnz.v", "__msa_bmnz_v", "__builtin_msa_bmnz_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bmnz_v(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bmnz.v", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.bmnzi.b`, which becomes `bmnzi.b`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bmnzi_b`
/// - In C: `__builtin_msa_bmnzi_b`
#[doc(alias("llvm.mips.bmnzi.b", "bmnzi.b", "__msa_bmnzi_b", "__builtin_msa_bmnzi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bmnzi_b<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "mips::bmnzi_b: IMM2 must be 0 to 255") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bmnzi.b", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.bmz.v`, which becomes `bmnz.v`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bmz_v`
/// - In C: `__builtin_msa_bmz_v`
#[doc(alias("llvm.mips.bmz.v", "bmnz.v", "__msa_bmz_v", "__builtin_msa_bmz_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bmz_v(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bmz.v", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.bmzi.b`, which becomes `bmnzi.b`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bmzi_b`
/// - In C: `__builtin_msa_bmzi_b`
#[doc(alias("llvm.mips.bmzi.b", "bmnzi.b", "__msa_bmzi_b", "__builtin_msa_bmzi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bmzi_b<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "mips::bmzi_b: IMM2 must be 0 to 255") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bmzi.b", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.bneg.b`, which becomes `bneg.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bneg_b`
/// - In C: `__builtin_msa_bneg_b`
#[doc(alias("llvm.mips.bneg.b", "bneg.b", "__msa_bneg_b", "__builtin_msa_bneg_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bneg_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bneg.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.bneg.d`, which becomes `bneg.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bneg_d`
/// - In C: `__builtin_msa_bneg_d`
#[doc(alias("llvm.mips.bneg.d", "bneg.d", "__msa_bneg_d", "__builtin_msa_bneg_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bneg_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bneg.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.bneg.h`, which becomes `bneg.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bneg_h`
/// - In C: `__builtin_msa_bneg_h`
#[doc(alias("llvm.mips.bneg.h", "bneg.h", "__msa_bneg_h", "__builtin_msa_bneg_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bneg_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bneg.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.bneg.w`, which becomes `bneg.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bneg_w`
/// - In C: `__builtin_msa_bneg_w`
#[doc(alias("llvm.mips.bneg.w", "bneg.w", "__msa_bneg_w", "__builtin_msa_bneg_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bneg_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bneg.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.bnegi.b`, which becomes `bnegi.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bnegi_b`
/// - In C: `__builtin_msa_bnegi_b`
#[doc(alias("llvm.mips.bnegi.b", "bnegi.b", "__msa_bnegi_b", "__builtin_msa_bnegi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bnegi_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "mips::bnegi_b: IMM1 must be 0 to 7") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bnegi.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.bnegi.d`, which becomes `bnegi.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bnegi_d`
/// - In C: `__builtin_msa_bnegi_d`
#[doc(alias("llvm.mips.bnegi.d", "bnegi.d", "__msa_bnegi_d", "__builtin_msa_bnegi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bnegi_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "mips::bnegi_d: IMM1 must be 0 to 63") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bnegi.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.bnegi.h`, which becomes `bnegi.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bnegi_h`
/// - In C: `__builtin_msa_bnegi_h`
#[doc(alias("llvm.mips.bnegi.h", "bnegi.h", "__msa_bnegi_h", "__builtin_msa_bnegi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bnegi_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "mips::bnegi_h: IMM1 must be 0 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bnegi.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.bnegi.w`, which becomes `bnegi.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bnegi_w`
/// - In C: `__builtin_msa_bnegi_w`
#[doc(alias("llvm.mips.bnegi.w", "bnegi.w", "__msa_bnegi_w", "__builtin_msa_bnegi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bnegi_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::bnegi_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bnegi.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.bnz.b`, which becomes `bnz.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bnz_b`
/// - In C: `__builtin_msa_bnz_b`
#[doc(alias("llvm.mips.bnz.b", "bnz.b", "__msa_bnz_b", "__builtin_msa_bnz_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bnz_b(a0: i8x16) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bnz.b", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.mips.bnz.d`, which becomes `bnz.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bnz_d`
/// - In C: `__builtin_msa_bnz_d`
#[doc(alias("llvm.mips.bnz.d", "bnz.d", "__msa_bnz_d", "__builtin_msa_bnz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bnz_d(a0: i64x2) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bnz.d", fn(Simd<i64, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.mips.bnz.h`, which becomes `bnz.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bnz_h`
/// - In C: `__builtin_msa_bnz_h`
#[doc(alias("llvm.mips.bnz.h", "bnz.h", "__msa_bnz_h", "__builtin_msa_bnz_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bnz_h(a0: i16x8) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bnz.h", fn(Simd<i16, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.mips.bnz.v`, which becomes `bnz.v`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bnz_v`
/// - In C: `__builtin_msa_bnz_v`
#[doc(alias("llvm.mips.bnz.v", "bnz.v", "__msa_bnz_v", "__builtin_msa_bnz_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bnz_v(a0: i8x16) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bnz.v", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.mips.bnz.w`, which becomes `bnz.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bnz_w`
/// - In C: `__builtin_msa_bnz_w`
#[doc(alias("llvm.mips.bnz.w", "bnz.w", "__msa_bnz_w", "__builtin_msa_bnz_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bnz_w(a0: i32x4) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bnz.w", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.mips.bsel.v`, which becomes `bmnz.v`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bsel_v`
/// - In C: `__builtin_msa_bsel_v`
#[doc(alias("llvm.mips.bsel.v", "bmnz.v", "__msa_bsel_v", "__builtin_msa_bsel_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bsel_v(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bsel.v", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.bseli.b`, which becomes `bseli.b`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bseli_b`
/// - In C: `__builtin_msa_bseli_b`
#[doc(alias("llvm.mips.bseli.b", "bseli.b", "__msa_bseli_b", "__builtin_msa_bseli_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bseli_b<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "mips::bseli_b: IMM2 must be 0 to 255") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bseli.b", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.bset.b`, which becomes `bset.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bset_b`
/// - In C: `__builtin_msa_bset_b`
#[doc(alias("llvm.mips.bset.b", "bset.b", "__msa_bset_b", "__builtin_msa_bset_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bset_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bset.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.bset.d`, which becomes `bset.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bset_d`
/// - In C: `__builtin_msa_bset_d`
#[doc(alias("llvm.mips.bset.d", "bset.d", "__msa_bset_d", "__builtin_msa_bset_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bset_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bset.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.bset.h`, which becomes `bset.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bset_h`
/// - In C: `__builtin_msa_bset_h`
#[doc(alias("llvm.mips.bset.h", "bset.h", "__msa_bset_h", "__builtin_msa_bset_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bset_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bset.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.bset.w`, which becomes `bset.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bset_w`
/// - In C: `__builtin_msa_bset_w`
#[doc(alias("llvm.mips.bset.w", "bset.w", "__msa_bset_w", "__builtin_msa_bset_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bset_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bset.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.bseti.b`, which becomes `bseti.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bseti_b`
/// - In C: `__builtin_msa_bseti_b`
#[doc(alias("llvm.mips.bseti.b", "bseti.b", "__msa_bseti_b", "__builtin_msa_bseti_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bseti_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "mips::bseti_b: IMM1 must be 0 to 7") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bseti.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.bseti.d`, which becomes `bseti.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bseti_d`
/// - In C: `__builtin_msa_bseti_d`
#[doc(alias("llvm.mips.bseti.d", "bseti.d", "__msa_bseti_d", "__builtin_msa_bseti_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bseti_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "mips::bseti_d: IMM1 must be 0 to 63") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bseti.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.bseti.h`, which becomes `bseti.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bseti_h`
/// - In C: `__builtin_msa_bseti_h`
#[doc(alias("llvm.mips.bseti.h", "bseti.h", "__msa_bseti_h", "__builtin_msa_bseti_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bseti_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "mips::bseti_h: IMM1 must be 0 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bseti.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.bseti.w`, which becomes `bseti.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bseti_w`
/// - In C: `__builtin_msa_bseti_w`
#[doc(alias("llvm.mips.bseti.w", "bseti.w", "__msa_bseti_w", "__builtin_msa_bseti_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bseti_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::bseti_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bseti.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.bz.b`, which becomes `bz.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bz_b`
/// - In C: `__builtin_msa_bz_b`
#[doc(alias("llvm.mips.bz.b", "bz.b", "__msa_bz_b", "__builtin_msa_bz_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bz_b(a0: i8x16) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bz.b", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.mips.bz.d`, which becomes `bz.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bz_d`
/// - In C: `__builtin_msa_bz_d`
#[doc(alias("llvm.mips.bz.d", "bz.d", "__msa_bz_d", "__builtin_msa_bz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bz_d(a0: i64x2) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bz.d", fn(Simd<i64, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.mips.bz.h`, which becomes `bz.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bz_h`
/// - In C: `__builtin_msa_bz_h`
#[doc(alias("llvm.mips.bz.h", "bz.h", "__msa_bz_h", "__builtin_msa_bz_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bz_h(a0: i16x8) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bz.h", fn(Simd<i16, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.mips.bz.v`, which becomes `bz.v`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bz_v`
/// - In C: `__builtin_msa_bz_v`
#[doc(alias("llvm.mips.bz.v", "bz.v", "__msa_bz_v", "__builtin_msa_bz_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bz_v(a0: i8x16) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bz.v", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.mips.bz.w`, which becomes `bz.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_bz_w`
/// - In C: `__builtin_msa_bz_w`
#[doc(alias("llvm.mips.bz.w", "bz.w", "__msa_bz_w", "__builtin_msa_bz_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn bz_w(a0: i32x4) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.bz.w", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.mips.ceq.b`, which becomes `ceq.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ceq_b`
/// - In C: `__builtin_msa_ceq_b`
#[doc(alias("llvm.mips.ceq.b", "ceq.b", "__msa_ceq_b", "__builtin_msa_ceq_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ceq_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ceq.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ceq.d`, which becomes `ceq.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ceq_d`
/// - In C: `__builtin_msa_ceq_d`
#[doc(alias("llvm.mips.ceq.d", "ceq.d", "__msa_ceq_d", "__builtin_msa_ceq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ceq_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ceq.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ceq.h`, which becomes `ceq.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ceq_h`
/// - In C: `__builtin_msa_ceq_h`
#[doc(alias("llvm.mips.ceq.h", "ceq.h", "__msa_ceq_h", "__builtin_msa_ceq_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ceq_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ceq.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ceq.w`, which becomes `ceq.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ceq_w`
/// - In C: `__builtin_msa_ceq_w`
#[doc(alias("llvm.mips.ceq.w", "ceq.w", "__msa_ceq_w", "__builtin_msa_ceq_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ceq_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ceq.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ceqi.b`, which becomes `ceqi.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ceqi_b`
/// - In C: `__builtin_msa_ceqi_b`
#[doc(alias("llvm.mips.ceqi.b", "ceqi.b", "__msa_ceqi_b", "__builtin_msa_ceqi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ceqi_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::ceqi_b: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ceqi.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.ceqi.d`, which becomes `ceqi.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ceqi_d`
/// - In C: `__builtin_msa_ceqi_d`
#[doc(alias("llvm.mips.ceqi.d", "ceqi.d", "__msa_ceqi_d", "__builtin_msa_ceqi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ceqi_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::ceqi_d: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ceqi.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.ceqi.h`, which becomes `ceqi.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ceqi_h`
/// - In C: `__builtin_msa_ceqi_h`
#[doc(alias("llvm.mips.ceqi.h", "ceqi.h", "__msa_ceqi_h", "__builtin_msa_ceqi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ceqi_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::ceqi_h: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ceqi.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.ceqi.w`, which becomes `ceqi.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ceqi_w`
/// - In C: `__builtin_msa_ceqi_w`
#[doc(alias("llvm.mips.ceqi.w", "ceqi.w", "__msa_ceqi_w", "__builtin_msa_ceqi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ceqi_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::ceqi_w: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ceqi.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.cfcmsa`, which becomes `cfcmsa`. Needs `nightly`.
///
/// - `IMM0`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_cfcmsa`
/// - In C: `__builtin_msa_cfcmsa`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.cfcmsa", "__msa_cfcmsa", "__builtin_msa_cfcmsa"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn cfcmsa<const IMM0: i32>() -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 7, "mips::cfcmsa: IMM0 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.cfcmsa", fn(i32) -> i32);
        intrinsic(IMM0)
    }
}

/// `llvm.mips.cle.s.b`, which becomes `cle_s.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_cle_s_b`
/// - In C: `__builtin_msa_cle_s_b`
#[doc(alias("llvm.mips.cle.s.b", "cle_s.b", "__msa_cle_s_b", "__builtin_msa_cle_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn cle_s_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.cle.s.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.cle.s.d`, which becomes `cle_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_cle_s_d`
/// - In C: `__builtin_msa_cle_s_d`
#[doc(alias("llvm.mips.cle.s.d", "cle_s.d", "__msa_cle_s_d", "__builtin_msa_cle_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn cle_s_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.cle.s.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.cle.s.h`, which becomes `cle_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_cle_s_h`
/// - In C: `__builtin_msa_cle_s_h`
#[doc(alias("llvm.mips.cle.s.h", "cle_s.h", "__msa_cle_s_h", "__builtin_msa_cle_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn cle_s_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.cle.s.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.cle.s.w`, which becomes `cle_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_cle_s_w`
/// - In C: `__builtin_msa_cle_s_w`
#[doc(alias("llvm.mips.cle.s.w", "cle_s.w", "__msa_cle_s_w", "__builtin_msa_cle_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn cle_s_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.cle.s.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.cle.u.b`, which becomes `cle_u.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_cle_u_b`
/// - In C: `__builtin_msa_cle_u_b`
#[doc(alias("llvm.mips.cle.u.b", "cle_u.b", "__msa_cle_u_b", "__builtin_msa_cle_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn cle_u_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.cle.u.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.cle.u.d`, which becomes `cle_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_cle_u_d`
/// - In C: `__builtin_msa_cle_u_d`
#[doc(alias("llvm.mips.cle.u.d", "cle_u.d", "__msa_cle_u_d", "__builtin_msa_cle_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn cle_u_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.cle.u.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.cle.u.h`, which becomes `cle_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_cle_u_h`
/// - In C: `__builtin_msa_cle_u_h`
#[doc(alias("llvm.mips.cle.u.h", "cle_u.h", "__msa_cle_u_h", "__builtin_msa_cle_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn cle_u_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.cle.u.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.cle.u.w`, which becomes `cle_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_cle_u_w`
/// - In C: `__builtin_msa_cle_u_w`
#[doc(alias("llvm.mips.cle.u.w", "cle_u.w", "__msa_cle_u_w", "__builtin_msa_cle_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn cle_u_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.cle.u.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.clei.s.b`, which becomes `clei_s.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clei_s_b`
/// - In C: `__builtin_msa_clei_s_b`
#[doc(alias("llvm.mips.clei.s.b", "clei_s.b", "__msa_clei_s_b", "__builtin_msa_clei_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clei_s_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::clei_s_b: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clei.s.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clei.s.d`, which becomes `clei_s.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clei_s_d`
/// - In C: `__builtin_msa_clei_s_d`
#[doc(alias("llvm.mips.clei.s.d", "clei_s.d", "__msa_clei_s_d", "__builtin_msa_clei_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clei_s_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::clei_s_d: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clei.s.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clei.s.h`, which becomes `clei_s.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clei_s_h`
/// - In C: `__builtin_msa_clei_s_h`
#[doc(alias("llvm.mips.clei.s.h", "clei_s.h", "__msa_clei_s_h", "__builtin_msa_clei_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clei_s_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::clei_s_h: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clei.s.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clei.s.w`, which becomes `clei_s.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clei_s_w`
/// - In C: `__builtin_msa_clei_s_w`
#[doc(alias("llvm.mips.clei.s.w", "clei_s.w", "__msa_clei_s_w", "__builtin_msa_clei_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clei_s_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::clei_s_w: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clei.s.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clei.u.b`, which becomes `clei_u.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clei_u_b`
/// - In C: `__builtin_msa_clei_u_b`
#[doc(alias("llvm.mips.clei.u.b", "clei_u.b", "__msa_clei_u_b", "__builtin_msa_clei_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clei_u_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::clei_u_b: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clei.u.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clei.u.d`, which becomes `clei_u.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clei_u_d`
/// - In C: `__builtin_msa_clei_u_d`
#[doc(alias("llvm.mips.clei.u.d", "clei_u.d", "__msa_clei_u_d", "__builtin_msa_clei_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clei_u_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::clei_u_d: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clei.u.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clei.u.h`, which becomes `clei_u.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clei_u_h`
/// - In C: `__builtin_msa_clei_u_h`
#[doc(alias("llvm.mips.clei.u.h", "clei_u.h", "__msa_clei_u_h", "__builtin_msa_clei_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clei_u_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::clei_u_h: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clei.u.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clei.u.w`, which becomes `clei_u.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clei_u_w`
/// - In C: `__builtin_msa_clei_u_w`
#[doc(alias("llvm.mips.clei.u.w", "clei_u.w", "__msa_clei_u_w", "__builtin_msa_clei_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clei_u_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::clei_u_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clei.u.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clt.s.b`, which becomes `clt_s.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clt_s_b`
/// - In C: `__builtin_msa_clt_s_b`
#[doc(alias("llvm.mips.clt.s.b", "clt_s.b", "__msa_clt_s_b", "__builtin_msa_clt_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clt_s_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clt.s.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.clt.s.d`, which becomes `clt_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clt_s_d`
/// - In C: `__builtin_msa_clt_s_d`
#[doc(alias("llvm.mips.clt.s.d", "clt_s.d", "__msa_clt_s_d", "__builtin_msa_clt_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clt_s_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clt.s.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.clt.s.h`, which becomes `clt_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clt_s_h`
/// - In C: `__builtin_msa_clt_s_h`
#[doc(alias("llvm.mips.clt.s.h", "clt_s.h", "__msa_clt_s_h", "__builtin_msa_clt_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clt_s_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clt.s.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.clt.s.w`, which becomes `clt_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clt_s_w`
/// - In C: `__builtin_msa_clt_s_w`
#[doc(alias("llvm.mips.clt.s.w", "clt_s.w", "__msa_clt_s_w", "__builtin_msa_clt_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clt_s_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clt.s.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.clt.u.b`, which becomes `clt_u.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clt_u_b`
/// - In C: `__builtin_msa_clt_u_b`
#[doc(alias("llvm.mips.clt.u.b", "clt_u.b", "__msa_clt_u_b", "__builtin_msa_clt_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clt_u_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clt.u.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.clt.u.d`, which becomes `clt_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clt_u_d`
/// - In C: `__builtin_msa_clt_u_d`
#[doc(alias("llvm.mips.clt.u.d", "clt_u.d", "__msa_clt_u_d", "__builtin_msa_clt_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clt_u_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clt.u.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.clt.u.h`, which becomes `clt_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clt_u_h`
/// - In C: `__builtin_msa_clt_u_h`
#[doc(alias("llvm.mips.clt.u.h", "clt_u.h", "__msa_clt_u_h", "__builtin_msa_clt_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clt_u_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clt.u.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.clt.u.w`, which becomes `clt_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clt_u_w`
/// - In C: `__builtin_msa_clt_u_w`
#[doc(alias("llvm.mips.clt.u.w", "clt_u.w", "__msa_clt_u_w", "__builtin_msa_clt_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clt_u_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clt.u.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.clti.s.b`, which becomes `clti_s.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clti_s_b`
/// - In C: `__builtin_msa_clti_s_b`
#[doc(alias("llvm.mips.clti.s.b", "clti_s.b", "__msa_clti_s_b", "__builtin_msa_clti_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clti_s_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::clti_s_b: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clti.s.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clti.s.d`, which becomes `clti_s.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clti_s_d`
/// - In C: `__builtin_msa_clti_s_d`
#[doc(alias("llvm.mips.clti.s.d", "clti_s.d", "__msa_clti_s_d", "__builtin_msa_clti_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clti_s_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::clti_s_d: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clti.s.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clti.s.h`, which becomes `clti_s.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clti_s_h`
/// - In C: `__builtin_msa_clti_s_h`
#[doc(alias("llvm.mips.clti.s.h", "clti_s.h", "__msa_clti_s_h", "__builtin_msa_clti_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clti_s_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::clti_s_h: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clti.s.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clti.s.w`, which becomes `clti_s.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clti_s_w`
/// - In C: `__builtin_msa_clti_s_w`
#[doc(alias("llvm.mips.clti.s.w", "clti_s.w", "__msa_clti_s_w", "__builtin_msa_clti_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clti_s_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::clti_s_w: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clti.s.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clti.u.b`, which becomes `clti_u.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clti_u_b`
/// - In C: `__builtin_msa_clti_u_b`
#[doc(alias("llvm.mips.clti.u.b", "clti_u.b", "__msa_clti_u_b", "__builtin_msa_clti_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clti_u_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::clti_u_b: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clti.u.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clti.u.d`, which becomes `clti_u.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clti_u_d`
/// - In C: `__builtin_msa_clti_u_d`
#[doc(alias("llvm.mips.clti.u.d", "clti_u.d", "__msa_clti_u_d", "__builtin_msa_clti_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clti_u_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::clti_u_d: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clti.u.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clti.u.h`, which becomes `clti_u.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clti_u_h`
/// - In C: `__builtin_msa_clti_u_h`
#[doc(alias("llvm.mips.clti.u.h", "clti_u.h", "__msa_clti_u_h", "__builtin_msa_clti_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clti_u_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::clti_u_h: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clti.u.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.clti.u.w`, which becomes `clti_u.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_clti_u_w`
/// - In C: `__builtin_msa_clti_u_w`
#[doc(alias("llvm.mips.clti.u.w", "clti_u.w", "__msa_clti_u_w", "__builtin_msa_clti_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn clti_u_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::clti_u_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.clti.u.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.copy.s.b`, which becomes `sll`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_copy_s_b`
/// - In C: `__builtin_msa_copy_s_b`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.copy.s.b", "sll", "__msa_copy_s_b", "__builtin_msa_copy_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn copy_s_b(a0: i8x16, a1: i32) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.copy.s.b", fn(Simd<i8, 16>, i32) -> i32);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.mips.copy.s.d`, which becomes `sll`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - Only on: mips64
/// - In `core::arch`: `__msa_copy_s_d`
/// - In C: `__builtin_msa_copy_s_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.copy.s.d", "sll", "__msa_copy_s_d", "__builtin_msa_copy_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips64", target_arch = "mips64r6"))))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn copy_s_d(a0: i64x2, a1: i32) -> i64 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.copy.s.d", fn(Simd<i64, 2>, i32) -> i64);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.mips.copy.s.h`, which becomes `sll`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_copy_s_h`
/// - In C: `__builtin_msa_copy_s_h`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.copy.s.h", "sll", "__msa_copy_s_h", "__builtin_msa_copy_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn copy_s_h(a0: i16x8, a1: i32) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.copy.s.h", fn(Simd<i16, 8>, i32) -> i32);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.mips.copy.s.w`, which becomes `sll`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_copy_s_w`
/// - In C: `__builtin_msa_copy_s_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.copy.s.w", "sll", "__msa_copy_s_w", "__builtin_msa_copy_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn copy_s_w(a0: i32x4, a1: i32) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.copy.s.w", fn(Simd<i32, 4>, i32) -> i32);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.mips.copy.u.b`, which becomes `splat.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_copy_u_b`
/// - In C: `__builtin_msa_copy_u_b`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.copy.u.b", "splat.b", "__msa_copy_u_b", "__builtin_msa_copy_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn copy_u_b(a0: i8x16, a1: i32) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.copy.u.b", fn(Simd<i8, 16>, i32) -> i32);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.mips.copy.u.d`, which becomes `splat.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - Only on: mips64
/// - In `core::arch`: `__msa_copy_u_d`
/// - In C: `__builtin_msa_copy_u_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.copy.u.d", "splat.d", "__msa_copy_u_d", "__builtin_msa_copy_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips64", target_arch = "mips64r6"))))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn copy_u_d(a0: i64x2, a1: i32) -> i64 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.copy.u.d", fn(Simd<i64, 2>, i32) -> i64);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.mips.copy.u.h`, which becomes `splat.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_copy_u_h`
/// - In C: `__builtin_msa_copy_u_h`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.copy.u.h", "splat.h", "__msa_copy_u_h", "__builtin_msa_copy_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn copy_u_h(a0: i16x8, a1: i32) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.copy.u.h", fn(Simd<i16, 8>, i32) -> i32);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.mips.copy.u.w`, which becomes `splat.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_copy_u_w`
/// - In C: `__builtin_msa_copy_u_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.copy.u.w", "splat.w", "__msa_copy_u_w", "__builtin_msa_copy_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn copy_u_w(a0: i32x4, a1: i32) -> i32 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.copy.u.w", fn(Simd<i32, 4>, i32) -> i32);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.mips.ctcmsa`, which becomes `ctcmsa`. Needs `nightly`.
///
/// - `IMM0`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ctcmsa`
/// - In C: `__builtin_msa_ctcmsa`
///
/// # Safety
/// It reads or changes state outside its operands. That state must be set up for it, and left as Rust expects.
#[doc(alias("llvm.mips.ctcmsa", "__msa_ctcmsa", "__builtin_msa_ctcmsa"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn ctcmsa<const IMM0: i32>(a1: i32) {
    const { check(IMM0 >= 0 && IMM0 <= 7, "mips::ctcmsa: IMM0 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.ctcmsa", fn(i32, i32) -> ());
        intrinsic(IMM0, a1)
    }
}

/// `llvm.mips.div.s.b`, which becomes `div_s.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_div_s_b`
/// - In C: `__builtin_msa_div_s_b`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.div.s.b", "div_s.b", "__msa_div_s_b", "__builtin_msa_div_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn div_s_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.div.s.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.div.s.d`, which becomes `div_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_div_s_d`
/// - In C: `__builtin_msa_div_s_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.div.s.d", "div_s.d", "__msa_div_s_d", "__builtin_msa_div_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn div_s_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.div.s.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.div.s.h`, which becomes `div_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_div_s_h`
/// - In C: `__builtin_msa_div_s_h`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.div.s.h", "div_s.h", "__msa_div_s_h", "__builtin_msa_div_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn div_s_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.div.s.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.div.s.w`, which becomes `div_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_div_s_w`
/// - In C: `__builtin_msa_div_s_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.div.s.w", "div_s.w", "__msa_div_s_w", "__builtin_msa_div_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn div_s_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.div.s.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.div.u.b`, which becomes `div_u.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_div_u_b`
/// - In C: `__builtin_msa_div_u_b`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.div.u.b", "div_u.b", "__msa_div_u_b", "__builtin_msa_div_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn div_u_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.div.u.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.div.u.d`, which becomes `div_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_div_u_d`
/// - In C: `__builtin_msa_div_u_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.div.u.d", "div_u.d", "__msa_div_u_d", "__builtin_msa_div_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn div_u_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.div.u.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.div.u.h`, which becomes `div_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_div_u_h`
/// - In C: `__builtin_msa_div_u_h`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.div.u.h", "div_u.h", "__msa_div_u_h", "__builtin_msa_div_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn div_u_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.div.u.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.div.u.w`, which becomes `div_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_div_u_w`
/// - In C: `__builtin_msa_div_u_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.div.u.w", "div_u.w", "__msa_div_u_w", "__builtin_msa_div_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn div_u_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.div.u.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.dlsa`, which becomes `dsllv`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - Only on: mips64
/// - In C: `__builtin_mips_dlsa`
#[doc(alias("llvm.mips.dlsa", "dsllv", "__builtin_mips_dlsa"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips64", target_arch = "mips64r6"))))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dlsa(a0: i64, a1: i64, a2: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dlsa", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.mips.dotp.s.d`, which becomes `dotp_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dotp_s_d`
/// - In C: `__builtin_msa_dotp_s_d`
#[doc(alias("llvm.mips.dotp.s.d", "dotp_s.d", "__msa_dotp_s_d", "__builtin_msa_dotp_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dotp_s_d(a0: i32x4, a1: i32x4) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dotp.s.d", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.dotp.s.h`, which becomes `dotp_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dotp_s_h`
/// - In C: `__builtin_msa_dotp_s_h`
#[doc(alias("llvm.mips.dotp.s.h", "dotp_s.h", "__msa_dotp_s_h", "__builtin_msa_dotp_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dotp_s_h(a0: i8x16, a1: i8x16) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dotp.s.h", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.dotp.s.w`, which becomes `dotp_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dotp_s_w`
/// - In C: `__builtin_msa_dotp_s_w`
#[doc(alias("llvm.mips.dotp.s.w", "dotp_s.w", "__msa_dotp_s_w", "__builtin_msa_dotp_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dotp_s_w(a0: i16x8, a1: i16x8) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dotp.s.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.dotp.u.d`, which becomes `dotp_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dotp_u_d`
/// - In C: `__builtin_msa_dotp_u_d`
#[doc(alias("llvm.mips.dotp.u.d", "dotp_u.d", "__msa_dotp_u_d", "__builtin_msa_dotp_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dotp_u_d(a0: i32x4, a1: i32x4) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dotp.u.d", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.dotp.u.h`, which becomes `dotp_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dotp_u_h`
/// - In C: `__builtin_msa_dotp_u_h`
#[doc(alias("llvm.mips.dotp.u.h", "dotp_u.h", "__msa_dotp_u_h", "__builtin_msa_dotp_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dotp_u_h(a0: i8x16, a1: i8x16) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dotp.u.h", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.dotp.u.w`, which becomes `dotp_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dotp_u_w`
/// - In C: `__builtin_msa_dotp_u_w`
#[doc(alias("llvm.mips.dotp.u.w", "dotp_u.w", "__msa_dotp_u_w", "__builtin_msa_dotp_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dotp_u_w(a0: i16x8, a1: i16x8) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dotp.u.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.dpadd.s.d`, which becomes `dpadd_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dpadd_s_d`
/// - In C: `__builtin_msa_dpadd_s_d`
#[doc(alias("llvm.mips.dpadd.s.d", "dpadd_s.d", "__msa_dpadd_s_d", "__builtin_msa_dpadd_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dpadd_s_d(a0: i64x2, a1: i32x4, a2: i32x4) -> i64x2 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpadd.s.d", fn(Simd<i64, 2>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.dpadd.s.h`, which becomes `dpadd_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dpadd_s_h`
/// - In C: `__builtin_msa_dpadd_s_h`
#[doc(alias("llvm.mips.dpadd.s.h", "dpadd_s.h", "__msa_dpadd_s_h", "__builtin_msa_dpadd_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dpadd_s_h(a0: i16x8, a1: i8x16, a2: i8x16) -> i16x8 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpadd.s.h", fn(Simd<i16, 8>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.dpadd.s.w`, which becomes `dpadd_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dpadd_s_w`
/// - In C: `__builtin_msa_dpadd_s_w`
#[doc(alias("llvm.mips.dpadd.s.w", "dpadd_s.w", "__msa_dpadd_s_w", "__builtin_msa_dpadd_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dpadd_s_w(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpadd.s.w", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.dpadd.u.d`, which becomes `dpadd_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dpadd_u_d`
/// - In C: `__builtin_msa_dpadd_u_d`
#[doc(alias("llvm.mips.dpadd.u.d", "dpadd_u.d", "__msa_dpadd_u_d", "__builtin_msa_dpadd_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dpadd_u_d(a0: i64x2, a1: i32x4, a2: i32x4) -> i64x2 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpadd.u.d", fn(Simd<i64, 2>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.dpadd.u.h`, which becomes `dpadd_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dpadd_u_h`
/// - In C: `__builtin_msa_dpadd_u_h`
#[doc(alias("llvm.mips.dpadd.u.h", "dpadd_u.h", "__msa_dpadd_u_h", "__builtin_msa_dpadd_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dpadd_u_h(a0: i16x8, a1: i8x16, a2: i8x16) -> i16x8 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpadd.u.h", fn(Simd<i16, 8>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.dpadd.u.w`, which becomes `dpadd_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dpadd_u_w`
/// - In C: `__builtin_msa_dpadd_u_w`
#[doc(alias("llvm.mips.dpadd.u.w", "dpadd_u.w", "__msa_dpadd_u_w", "__builtin_msa_dpadd_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dpadd_u_w(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpadd.u.w", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.dpsub.s.d`, which becomes `dpsub_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dpsub_s_d`
/// - In C: `__builtin_msa_dpsub_s_d`
#[doc(alias("llvm.mips.dpsub.s.d", "dpsub_s.d", "__msa_dpsub_s_d", "__builtin_msa_dpsub_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dpsub_s_d(a0: i64x2, a1: i32x4, a2: i32x4) -> i64x2 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpsub.s.d", fn(Simd<i64, 2>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.dpsub.s.h`, which becomes `dpsub_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dpsub_s_h`
/// - In C: `__builtin_msa_dpsub_s_h`
#[doc(alias("llvm.mips.dpsub.s.h", "dpsub_s.h", "__msa_dpsub_s_h", "__builtin_msa_dpsub_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dpsub_s_h(a0: i16x8, a1: i8x16, a2: i8x16) -> i16x8 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpsub.s.h", fn(Simd<i16, 8>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.dpsub.s.w`, which becomes `dpsub_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dpsub_s_w`
/// - In C: `__builtin_msa_dpsub_s_w`
#[doc(alias("llvm.mips.dpsub.s.w", "dpsub_s.w", "__msa_dpsub_s_w", "__builtin_msa_dpsub_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dpsub_s_w(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpsub.s.w", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.dpsub.u.d`, which becomes `dpsub_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dpsub_u_d`
/// - In C: `__builtin_msa_dpsub_u_d`
#[doc(alias("llvm.mips.dpsub.u.d", "dpsub_u.d", "__msa_dpsub_u_d", "__builtin_msa_dpsub_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dpsub_u_d(a0: i64x2, a1: i32x4, a2: i32x4) -> i64x2 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpsub.u.d", fn(Simd<i64, 2>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.dpsub.u.h`, which becomes `dpsub_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dpsub_u_h`
/// - In C: `__builtin_msa_dpsub_u_h`
#[doc(alias("llvm.mips.dpsub.u.h", "dpsub_u.h", "__msa_dpsub_u_h", "__builtin_msa_dpsub_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dpsub_u_h(a0: i16x8, a1: i8x16, a2: i8x16) -> i16x8 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpsub.u.h", fn(Simd<i16, 8>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.dpsub.u.w`, which becomes `dpsub_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_dpsub_u_w`
/// - In C: `__builtin_msa_dpsub_u_w`
#[doc(alias("llvm.mips.dpsub.u.w", "dpsub_u.w", "__msa_dpsub_u_w", "__builtin_msa_dpsub_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn dpsub_u_w(a0: i32x4, a1: i16x8, a2: i16x8) -> i32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.dpsub.u.w", fn(Simd<i32, 4>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.fadd.d`, which becomes `fadd.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fadd_d`
/// - In C: `__builtin_msa_fadd_d`
#[doc(alias("llvm.mips.fadd.d", "fadd.d", "__msa_fadd_d", "__builtin_msa_fadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fadd_d(a0: f64x2, a1: f64x2) -> f64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fadd.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fadd.w`, which becomes `fadd.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fadd_w`
/// - In C: `__builtin_msa_fadd_w`
#[doc(alias("llvm.mips.fadd.w", "fadd.w", "__msa_fadd_w", "__builtin_msa_fadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fadd_w(a0: f32x4, a1: f32x4) -> f32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fadd.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcaf.d`, which becomes `fcaf.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcaf_d`
/// - In C: `__builtin_msa_fcaf_d`
#[doc(alias("llvm.mips.fcaf.d", "fcaf.d", "__msa_fcaf_d", "__builtin_msa_fcaf_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcaf_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcaf.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcaf.w`, which becomes `fcaf.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcaf_w`
/// - In C: `__builtin_msa_fcaf_w`
#[doc(alias("llvm.mips.fcaf.w", "fcaf.w", "__msa_fcaf_w", "__builtin_msa_fcaf_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcaf_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcaf.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fceq.d`, which becomes `fceq.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fceq_d`
/// - In C: `__builtin_msa_fceq_d`
#[doc(alias("llvm.mips.fceq.d", "fceq.d", "__msa_fceq_d", "__builtin_msa_fceq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fceq_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fceq.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fceq.w`, which becomes `fceq.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fceq_w`
/// - In C: `__builtin_msa_fceq_w`
#[doc(alias("llvm.mips.fceq.w", "fceq.w", "__msa_fceq_w", "__builtin_msa_fceq_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fceq_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fceq.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fclass.d`, which becomes `fclass.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fclass_d`
/// - In C: `__builtin_msa_fclass_d`
#[doc(alias("llvm.mips.fclass.d", "fclass.d", "__msa_fclass_d", "__builtin_msa_fclass_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fclass_d(a0: f64x2) -> i64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fclass.d", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.fclass.w`, which becomes `fclass.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fclass_w`
/// - In C: `__builtin_msa_fclass_w`
#[doc(alias("llvm.mips.fclass.w", "fclass.w", "__msa_fclass_w", "__builtin_msa_fclass_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fclass_w(a0: f32x4) -> i32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fclass.w", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.fcle.d`, which becomes `fcle.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcle_d`
/// - In C: `__builtin_msa_fcle_d`
#[doc(alias("llvm.mips.fcle.d", "fcle.d", "__msa_fcle_d", "__builtin_msa_fcle_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcle_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcle.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcle.w`, which becomes `fcle.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcle_w`
/// - In C: `__builtin_msa_fcle_w`
#[doc(alias("llvm.mips.fcle.w", "fcle.w", "__msa_fcle_w", "__builtin_msa_fcle_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcle_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcle.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fclt.d`, which becomes `fclt.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fclt_d`
/// - In C: `__builtin_msa_fclt_d`
#[doc(alias("llvm.mips.fclt.d", "fclt.d", "__msa_fclt_d", "__builtin_msa_fclt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fclt_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fclt.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fclt.w`, which becomes `fclt.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fclt_w`
/// - In C: `__builtin_msa_fclt_w`
#[doc(alias("llvm.mips.fclt.w", "fclt.w", "__msa_fclt_w", "__builtin_msa_fclt_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fclt_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fclt.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcne.d`, which becomes `fcne.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcne_d`
/// - In C: `__builtin_msa_fcne_d`
#[doc(alias("llvm.mips.fcne.d", "fcne.d", "__msa_fcne_d", "__builtin_msa_fcne_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcne_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcne.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcne.w`, which becomes `fcne.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcne_w`
/// - In C: `__builtin_msa_fcne_w`
#[doc(alias("llvm.mips.fcne.w", "fcne.w", "__msa_fcne_w", "__builtin_msa_fcne_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcne_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcne.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcor.d`, which becomes `fcor.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcor_d`
/// - In C: `__builtin_msa_fcor_d`
#[doc(alias("llvm.mips.fcor.d", "fcor.d", "__msa_fcor_d", "__builtin_msa_fcor_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcor_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcor.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcor.w`, which becomes `fcor.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcor_w`
/// - In C: `__builtin_msa_fcor_w`
#[doc(alias("llvm.mips.fcor.w", "fcor.w", "__msa_fcor_w", "__builtin_msa_fcor_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcor_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcor.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcueq.d`, which becomes `fcueq.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcueq_d`
/// - In C: `__builtin_msa_fcueq_d`
#[doc(alias("llvm.mips.fcueq.d", "fcueq.d", "__msa_fcueq_d", "__builtin_msa_fcueq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcueq_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcueq.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcueq.w`, which becomes `fcueq.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcueq_w`
/// - In C: `__builtin_msa_fcueq_w`
#[doc(alias("llvm.mips.fcueq.w", "fcueq.w", "__msa_fcueq_w", "__builtin_msa_fcueq_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcueq_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcueq.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcule.d`, which becomes `fcule.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcule_d`
/// - In C: `__builtin_msa_fcule_d`
#[doc(alias("llvm.mips.fcule.d", "fcule.d", "__msa_fcule_d", "__builtin_msa_fcule_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcule_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcule.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcule.w`, which becomes `fcule.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcule_w`
/// - In C: `__builtin_msa_fcule_w`
#[doc(alias("llvm.mips.fcule.w", "fcule.w", "__msa_fcule_w", "__builtin_msa_fcule_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcule_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcule.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcult.d`, which becomes `fcult.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcult_d`
/// - In C: `__builtin_msa_fcult_d`
#[doc(alias("llvm.mips.fcult.d", "fcult.d", "__msa_fcult_d", "__builtin_msa_fcult_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcult_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcult.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcult.w`, which becomes `fcult.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcult_w`
/// - In C: `__builtin_msa_fcult_w`
#[doc(alias("llvm.mips.fcult.w", "fcult.w", "__msa_fcult_w", "__builtin_msa_fcult_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcult_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcult.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcun.d`, which becomes `fcun.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcun_d`
/// - In C: `__builtin_msa_fcun_d`
#[doc(alias("llvm.mips.fcun.d", "fcun.d", "__msa_fcun_d", "__builtin_msa_fcun_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcun_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcun.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcun.w`, which becomes `fcun.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcun_w`
/// - In C: `__builtin_msa_fcun_w`
#[doc(alias("llvm.mips.fcun.w", "fcun.w", "__msa_fcun_w", "__builtin_msa_fcun_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcun_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcun.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcune.d`, which becomes `fcune.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcune_d`
/// - In C: `__builtin_msa_fcune_d`
#[doc(alias("llvm.mips.fcune.d", "fcune.d", "__msa_fcune_d", "__builtin_msa_fcune_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcune_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcune.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fcune.w`, which becomes `fcune.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fcune_w`
/// - In C: `__builtin_msa_fcune_w`
#[doc(alias("llvm.mips.fcune.w", "fcune.w", "__msa_fcune_w", "__builtin_msa_fcune_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fcune_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fcune.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fdiv.d`, which becomes `fdiv.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fdiv_d`
/// - In C: `__builtin_msa_fdiv_d`
#[doc(alias("llvm.mips.fdiv.d", "fdiv.d", "__msa_fdiv_d", "__builtin_msa_fdiv_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fdiv_d(a0: f64x2, a1: f64x2) -> f64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fdiv.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fdiv.w`, which becomes `fdiv.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fdiv_w`
/// - In C: `__builtin_msa_fdiv_w`
#[doc(alias("llvm.mips.fdiv.w", "fdiv.w", "__msa_fdiv_w", "__builtin_msa_fdiv_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fdiv_w(a0: f32x4, a1: f32x4) -> f32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fdiv.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fexdo.h`, which becomes `fexdo.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In C: `__builtin_msa_fexdo_h`
#[doc(alias("llvm.mips.fexdo.h", "fexdo.h", "__builtin_msa_fexdo_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fexdo_h(a0: f32x4, a1: f32x4) -> f16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fexdo.h", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fexdo.w`, which becomes `fexdo.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fexdo_w`
/// - In C: `__builtin_msa_fexdo_w`
#[doc(alias("llvm.mips.fexdo.w", "fexdo.w", "__msa_fexdo_w", "__builtin_msa_fexdo_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fexdo_w(a0: f64x2, a1: f64x2) -> f32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fexdo.w", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fexp2.d`, which becomes `fexp2.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fexp2_d`
/// - In C: `__builtin_msa_fexp2_d`
#[doc(alias("llvm.mips.fexp2.d", "fexp2.d", "__msa_fexp2_d", "__builtin_msa_fexp2_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fexp2_d(a0: f64x2, a1: i64x2) -> f64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fexp2.d", fn(Simd<f64, 2>, Simd<i64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fexp2.w`, which becomes `fexp2.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fexp2_w`
/// - In C: `__builtin_msa_fexp2_w`
#[doc(alias("llvm.mips.fexp2.w", "fexp2.w", "__msa_fexp2_w", "__builtin_msa_fexp2_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fexp2_w(a0: f32x4, a1: i32x4) -> f32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fexp2.w", fn(Simd<f32, 4>, Simd<i32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fexupl.d`, which becomes `fexupl.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fexupl_d`
/// - In C: `__builtin_msa_fexupl_d`
#[doc(alias("llvm.mips.fexupl.d", "fexupl.d", "__msa_fexupl_d", "__builtin_msa_fexupl_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fexupl_d(a0: f32x4) -> f64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fexupl.d", fn(Simd<f32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.fexupr.d`, which becomes `fexupr.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fexupr_d`
/// - In C: `__builtin_msa_fexupr_d`
#[doc(alias("llvm.mips.fexupr.d", "fexupr.d", "__msa_fexupr_d", "__builtin_msa_fexupr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fexupr_d(a0: f32x4) -> f64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fexupr.d", fn(Simd<f32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ffint.s.d`, which becomes `ffint_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ffint_s_d`
/// - In C: `__builtin_msa_ffint_s_d`
#[doc(alias("llvm.mips.ffint.s.d", "ffint_s.d", "__msa_ffint_s_d", "__builtin_msa_ffint_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ffint_s_d(a0: i64x2) -> f64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ffint.s.d", fn(Simd<i64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ffint.s.w`, which becomes `ffint_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ffint_s_w`
/// - In C: `__builtin_msa_ffint_s_w`
#[doc(alias("llvm.mips.ffint.s.w", "ffint_s.w", "__msa_ffint_s_w", "__builtin_msa_ffint_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ffint_s_w(a0: i32x4) -> f32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ffint.s.w", fn(Simd<i32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ffint.u.d`, which becomes `ffint_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ffint_u_d`
/// - In C: `__builtin_msa_ffint_u_d`
#[doc(alias("llvm.mips.ffint.u.d", "ffint_u.d", "__msa_ffint_u_d", "__builtin_msa_ffint_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ffint_u_d(a0: i64x2) -> f64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ffint.u.d", fn(Simd<i64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ffint.u.w`, which becomes `ffint_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ffint_u_w`
/// - In C: `__builtin_msa_ffint_u_w`
#[doc(alias("llvm.mips.ffint.u.w", "ffint_u.w", "__msa_ffint_u_w", "__builtin_msa_ffint_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ffint_u_w(a0: i32x4) -> f32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ffint.u.w", fn(Simd<i32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ffql.d`, which becomes `ffql.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ffql_d`
/// - In C: `__builtin_msa_ffql_d`
#[doc(alias("llvm.mips.ffql.d", "ffql.d", "__msa_ffql_d", "__builtin_msa_ffql_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ffql_d(a0: i32x4) -> f64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ffql.d", fn(Simd<i32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ffql.w`, which becomes `ffql.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ffql_w`
/// - In C: `__builtin_msa_ffql_w`
#[doc(alias("llvm.mips.ffql.w", "ffql.w", "__msa_ffql_w", "__builtin_msa_ffql_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ffql_w(a0: i16x8) -> f32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ffql.w", fn(Simd<i16, 8>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ffqr.d`, which becomes `ffqr.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ffqr_d`
/// - In C: `__builtin_msa_ffqr_d`
#[doc(alias("llvm.mips.ffqr.d", "ffqr.d", "__msa_ffqr_d", "__builtin_msa_ffqr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ffqr_d(a0: i32x4) -> f64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ffqr.d", fn(Simd<i32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ffqr.w`, which becomes `ffqr.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ffqr_w`
/// - In C: `__builtin_msa_ffqr_w`
#[doc(alias("llvm.mips.ffqr.w", "ffqr.w", "__msa_ffqr_w", "__builtin_msa_ffqr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ffqr_w(a0: i16x8) -> f32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ffqr.w", fn(Simd<i16, 8>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.fill.b`, which becomes `fill.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fill_b`
/// - In C: `__builtin_msa_fill_b`
#[doc(alias("llvm.mips.fill.b", "fill.b", "__msa_fill_b", "__builtin_msa_fill_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fill_b(a0: i32) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fill.b", fn(i32) -> Simd<i8, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.mips.fill.d`, which becomes `fill.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - Only on: mips64
/// - In `core::arch`: `__msa_fill_d`
/// - In C: `__builtin_msa_fill_d`
#[doc(alias("llvm.mips.fill.d", "fill.d", "__msa_fill_d", "__builtin_msa_fill_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips64", target_arch = "mips64r6"))))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fill_d(a0: i64) -> i64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fill.d", fn(i64) -> Simd<i64, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.mips.fill.h`, which becomes `fill.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fill_h`
/// - In C: `__builtin_msa_fill_h`
#[doc(alias("llvm.mips.fill.h", "fill.h", "__msa_fill_h", "__builtin_msa_fill_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fill_h(a0: i32) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fill.h", fn(i32) -> Simd<i16, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.mips.fill.w`, which becomes `fill.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fill_w`
/// - In C: `__builtin_msa_fill_w`
#[doc(alias("llvm.mips.fill.w", "fill.w", "__msa_fill_w", "__builtin_msa_fill_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fill_w(a0: i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fill.w", fn(i32) -> Simd<i32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.mips.flog2.d`, which becomes `flog2.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_flog2_d`
/// - In C: `__builtin_msa_flog2_d`
#[doc(alias("llvm.mips.flog2.d", "flog2.d", "__msa_flog2_d", "__builtin_msa_flog2_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn flog2_d(a0: f64x2) -> f64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.flog2.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.flog2.w`, which becomes `flog2.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_flog2_w`
/// - In C: `__builtin_msa_flog2_w`
#[doc(alias("llvm.mips.flog2.w", "flog2.w", "__msa_flog2_w", "__builtin_msa_flog2_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn flog2_w(a0: f32x4) -> f32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.flog2.w", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.fmadd.d`, which becomes `fmadd.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmadd_d`
/// - In C: `__builtin_msa_fmadd_d`
#[doc(alias("llvm.mips.fmadd.d", "fmadd.d", "__msa_fmadd_d", "__builtin_msa_fmadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmadd_d(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::msa_fmadd_d(a0, a1, a2) }
}

/// `llvm.mips.fmadd.w`, which becomes `fmadd.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmadd_w`
/// - In C: `__builtin_msa_fmadd_w`
#[doc(alias("llvm.mips.fmadd.w", "fmadd.w", "__msa_fmadd_w", "__builtin_msa_fmadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmadd_w(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::msa_fmadd_w(a0, a1, a2) }
}

/// `llvm.mips.fmax.a.d`, which becomes `fmax_a.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmax_a_d`
/// - In C: `__builtin_msa_fmax_a_d`
#[doc(alias("llvm.mips.fmax.a.d", "fmax_a.d", "__msa_fmax_a_d", "__builtin_msa_fmax_a_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmax_a_d(a0: f64x2, a1: f64x2) -> f64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fmax.a.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fmax.a.w`, which becomes `fmax_a.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmax_a_w`
/// - In C: `__builtin_msa_fmax_a_w`
#[doc(alias("llvm.mips.fmax.a.w", "fmax_a.w", "__msa_fmax_a_w", "__builtin_msa_fmax_a_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmax_a_w(a0: f32x4, a1: f32x4) -> f32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fmax.a.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fmax.d`, which becomes `fmax.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmax_d`
/// - In C: `__builtin_msa_fmax_d`
#[doc(alias("llvm.mips.fmax.d", "fmax.d", "__msa_fmax_d", "__builtin_msa_fmax_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmax_d(a0: f64x2, a1: f64x2) -> f64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fmax.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fmax.w`, which becomes `fmax.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmax_w`
/// - In C: `__builtin_msa_fmax_w`
#[doc(alias("llvm.mips.fmax.w", "fmax.w", "__msa_fmax_w", "__builtin_msa_fmax_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmax_w(a0: f32x4, a1: f32x4) -> f32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fmax.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fmin.a.d`, which becomes `fmin_a.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmin_a_d`
/// - In C: `__builtin_msa_fmin_a_d`
#[doc(alias("llvm.mips.fmin.a.d", "fmin_a.d", "__msa_fmin_a_d", "__builtin_msa_fmin_a_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmin_a_d(a0: f64x2, a1: f64x2) -> f64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fmin.a.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fmin.a.w`, which becomes `fmin_a.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmin_a_w`
/// - In C: `__builtin_msa_fmin_a_w`
#[doc(alias("llvm.mips.fmin.a.w", "fmin_a.w", "__msa_fmin_a_w", "__builtin_msa_fmin_a_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmin_a_w(a0: f32x4, a1: f32x4) -> f32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fmin.a.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fmin.d`, which becomes `fmin.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmin_d`
/// - In C: `__builtin_msa_fmin_d`
#[doc(alias("llvm.mips.fmin.d", "fmin.d", "__msa_fmin_d", "__builtin_msa_fmin_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmin_d(a0: f64x2, a1: f64x2) -> f64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fmin.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fmin.w`, which becomes `fmin.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmin_w`
/// - In C: `__builtin_msa_fmin_w`
#[doc(alias("llvm.mips.fmin.w", "fmin.w", "__msa_fmin_w", "__builtin_msa_fmin_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmin_w(a0: f32x4, a1: f32x4) -> f32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fmin.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fmsub.d`, which becomes `fmsub.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmsub_d`
/// - In C: `__builtin_msa_fmsub_d`
#[doc(alias("llvm.mips.fmsub.d", "fmsub.d", "__msa_fmsub_d", "__builtin_msa_fmsub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmsub_d(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fmsub.d", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.fmsub.w`, which becomes `fmsub.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmsub_w`
/// - In C: `__builtin_msa_fmsub_w`
#[doc(alias("llvm.mips.fmsub.w", "fmsub.w", "__msa_fmsub_w", "__builtin_msa_fmsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmsub_w(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fmsub.w", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.fmul.d`, which becomes `fmul.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmul_d`
/// - In C: `__builtin_msa_fmul_d`
#[doc(alias("llvm.mips.fmul.d", "fmul.d", "__msa_fmul_d", "__builtin_msa_fmul_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmul_d(a0: f64x2, a1: f64x2) -> f64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fmul.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fmul.w`, which becomes `fmul.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fmul_w`
/// - In C: `__builtin_msa_fmul_w`
#[doc(alias("llvm.mips.fmul.w", "fmul.w", "__msa_fmul_w", "__builtin_msa_fmul_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fmul_w(a0: f32x4, a1: f32x4) -> f32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fmul.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.frcp.d`, which becomes `frcp.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_frcp_d`
/// - In C: `__builtin_msa_frcp_d`
#[doc(alias("llvm.mips.frcp.d", "frcp.d", "__msa_frcp_d", "__builtin_msa_frcp_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn frcp_d(a0: f64x2) -> f64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.frcp.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.frcp.w`, which becomes `frcp.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_frcp_w`
/// - In C: `__builtin_msa_frcp_w`
#[doc(alias("llvm.mips.frcp.w", "frcp.w", "__msa_frcp_w", "__builtin_msa_frcp_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn frcp_w(a0: f32x4) -> f32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.frcp.w", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.frint.d`, which becomes `frint.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_frint_d`
/// - In C: `__builtin_msa_frint_d`
#[doc(alias("llvm.mips.frint.d", "frint.d", "__msa_frint_d", "__builtin_msa_frint_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn frint_d(a0: f64x2) -> f64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.frint.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.frint.w`, which becomes `frint.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_frint_w`
/// - In C: `__builtin_msa_frint_w`
#[doc(alias("llvm.mips.frint.w", "frint.w", "__msa_frint_w", "__builtin_msa_frint_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn frint_w(a0: f32x4) -> f32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.frint.w", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.frsqrt.d`, which becomes `frsqrt.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_frsqrt_d`
/// - In C: `__builtin_msa_frsqrt_d`
#[doc(alias("llvm.mips.frsqrt.d", "frsqrt.d", "__msa_frsqrt_d", "__builtin_msa_frsqrt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn frsqrt_d(a0: f64x2) -> f64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.frsqrt.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.frsqrt.w`, which becomes `frsqrt.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_frsqrt_w`
/// - In C: `__builtin_msa_frsqrt_w`
#[doc(alias("llvm.mips.frsqrt.w", "frsqrt.w", "__msa_frsqrt_w", "__builtin_msa_frsqrt_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn frsqrt_w(a0: f32x4) -> f32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.frsqrt.w", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.fsaf.d`, which becomes `fsaf.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsaf_d`
/// - In C: `__builtin_msa_fsaf_d`
#[doc(alias("llvm.mips.fsaf.d", "fsaf.d", "__msa_fsaf_d", "__builtin_msa_fsaf_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsaf_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsaf.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsaf.w`, which becomes `fsaf.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsaf_w`
/// - In C: `__builtin_msa_fsaf_w`
#[doc(alias("llvm.mips.fsaf.w", "fsaf.w", "__msa_fsaf_w", "__builtin_msa_fsaf_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsaf_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsaf.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fseq.d`, which becomes `fseq.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fseq_d`
/// - In C: `__builtin_msa_fseq_d`
#[doc(alias("llvm.mips.fseq.d", "fseq.d", "__msa_fseq_d", "__builtin_msa_fseq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fseq_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fseq.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fseq.w`, which becomes `fseq.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fseq_w`
/// - In C: `__builtin_msa_fseq_w`
#[doc(alias("llvm.mips.fseq.w", "fseq.w", "__msa_fseq_w", "__builtin_msa_fseq_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fseq_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fseq.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsle.d`, which becomes `fsle.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsle_d`
/// - In C: `__builtin_msa_fsle_d`
#[doc(alias("llvm.mips.fsle.d", "fsle.d", "__msa_fsle_d", "__builtin_msa_fsle_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsle_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsle.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsle.w`, which becomes `fsle.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsle_w`
/// - In C: `__builtin_msa_fsle_w`
#[doc(alias("llvm.mips.fsle.w", "fsle.w", "__msa_fsle_w", "__builtin_msa_fsle_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsle_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsle.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fslt.d`, which becomes `fslt.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fslt_d`
/// - In C: `__builtin_msa_fslt_d`
#[doc(alias("llvm.mips.fslt.d", "fslt.d", "__msa_fslt_d", "__builtin_msa_fslt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fslt_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fslt.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fslt.w`, which becomes `fslt.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fslt_w`
/// - In C: `__builtin_msa_fslt_w`
#[doc(alias("llvm.mips.fslt.w", "fslt.w", "__msa_fslt_w", "__builtin_msa_fslt_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fslt_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fslt.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsne.d`, which becomes `fsne.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsne_d`
/// - In C: `__builtin_msa_fsne_d`
#[doc(alias("llvm.mips.fsne.d", "fsne.d", "__msa_fsne_d", "__builtin_msa_fsne_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsne_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsne.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsne.w`, which becomes `fsne.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsne_w`
/// - In C: `__builtin_msa_fsne_w`
#[doc(alias("llvm.mips.fsne.w", "fsne.w", "__msa_fsne_w", "__builtin_msa_fsne_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsne_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsne.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsor.d`, which becomes `fsor.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsor_d`
/// - In C: `__builtin_msa_fsor_d`
#[doc(alias("llvm.mips.fsor.d", "fsor.d", "__msa_fsor_d", "__builtin_msa_fsor_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsor_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsor.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsor.w`, which becomes `fsor.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsor_w`
/// - In C: `__builtin_msa_fsor_w`
#[doc(alias("llvm.mips.fsor.w", "fsor.w", "__msa_fsor_w", "__builtin_msa_fsor_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsor_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsor.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsqrt.d`, which becomes `fsqrt.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsqrt_d`
/// - In C: `__builtin_msa_fsqrt_d`
#[doc(alias("llvm.mips.fsqrt.d", "fsqrt.d", "__msa_fsqrt_d", "__builtin_msa_fsqrt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsqrt_d(a0: f64x2) -> f64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsqrt.d", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.fsqrt.w`, which becomes `fsqrt.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsqrt_w`
/// - In C: `__builtin_msa_fsqrt_w`
#[doc(alias("llvm.mips.fsqrt.w", "fsqrt.w", "__msa_fsqrt_w", "__builtin_msa_fsqrt_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsqrt_w(a0: f32x4) -> f32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsqrt.w", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.fsub.d`, which becomes `fsub.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsub_d`
/// - In C: `__builtin_msa_fsub_d`
#[doc(alias("llvm.mips.fsub.d", "fsub.d", "__msa_fsub_d", "__builtin_msa_fsub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsub_d(a0: f64x2, a1: f64x2) -> f64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsub.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsub.w`, which becomes `fsub.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsub_w`
/// - In C: `__builtin_msa_fsub_w`
#[doc(alias("llvm.mips.fsub.w", "fsub.w", "__msa_fsub_w", "__builtin_msa_fsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsub_w(a0: f32x4, a1: f32x4) -> f32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsub.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsueq.d`, which becomes `fsueq.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsueq_d`
/// - In C: `__builtin_msa_fsueq_d`
#[doc(alias("llvm.mips.fsueq.d", "fsueq.d", "__msa_fsueq_d", "__builtin_msa_fsueq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsueq_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsueq.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsueq.w`, which becomes `fsueq.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsueq_w`
/// - In C: `__builtin_msa_fsueq_w`
#[doc(alias("llvm.mips.fsueq.w", "fsueq.w", "__msa_fsueq_w", "__builtin_msa_fsueq_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsueq_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsueq.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsule.d`, which becomes `fsule.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsule_d`
/// - In C: `__builtin_msa_fsule_d`
#[doc(alias("llvm.mips.fsule.d", "fsule.d", "__msa_fsule_d", "__builtin_msa_fsule_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsule_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsule.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsule.w`, which becomes `fsule.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsule_w`
/// - In C: `__builtin_msa_fsule_w`
#[doc(alias("llvm.mips.fsule.w", "fsule.w", "__msa_fsule_w", "__builtin_msa_fsule_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsule_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsule.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsult.d`, which becomes `fsult.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsult_d`
/// - In C: `__builtin_msa_fsult_d`
#[doc(alias("llvm.mips.fsult.d", "fsult.d", "__msa_fsult_d", "__builtin_msa_fsult_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsult_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsult.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsult.w`, which becomes `fsult.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsult_w`
/// - In C: `__builtin_msa_fsult_w`
#[doc(alias("llvm.mips.fsult.w", "fsult.w", "__msa_fsult_w", "__builtin_msa_fsult_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsult_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsult.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsun.d`, which becomes `fsun.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsun_d`
/// - In C: `__builtin_msa_fsun_d`
#[doc(alias("llvm.mips.fsun.d", "fsun.d", "__msa_fsun_d", "__builtin_msa_fsun_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsun_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsun.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsun.w`, which becomes `fsun.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsun_w`
/// - In C: `__builtin_msa_fsun_w`
#[doc(alias("llvm.mips.fsun.w", "fsun.w", "__msa_fsun_w", "__builtin_msa_fsun_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsun_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsun.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsune.d`, which becomes `fsune.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsune_d`
/// - In C: `__builtin_msa_fsune_d`
#[doc(alias("llvm.mips.fsune.d", "fsune.d", "__msa_fsune_d", "__builtin_msa_fsune_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsune_d(a0: f64x2, a1: f64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsune.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.fsune.w`, which becomes `fsune.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_fsune_w`
/// - In C: `__builtin_msa_fsune_w`
#[doc(alias("llvm.mips.fsune.w", "fsune.w", "__msa_fsune_w", "__builtin_msa_fsune_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn fsune_w(a0: f32x4, a1: f32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.fsune.w", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ftint.s.d`, which becomes `ftint_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ftint_s_d`
/// - In C: `__builtin_msa_ftint_s_d`
#[doc(alias("llvm.mips.ftint.s.d", "ftint_s.d", "__msa_ftint_s_d", "__builtin_msa_ftint_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ftint_s_d(a0: f64x2) -> i64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ftint.s.d", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ftint.s.w`, which becomes `ftint_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ftint_s_w`
/// - In C: `__builtin_msa_ftint_s_w`
#[doc(alias("llvm.mips.ftint.s.w", "ftint_s.w", "__msa_ftint_s_w", "__builtin_msa_ftint_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ftint_s_w(a0: f32x4) -> i32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ftint.s.w", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ftint.u.d`, which becomes `ftint_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ftint_u_d`
/// - In C: `__builtin_msa_ftint_u_d`
#[doc(alias("llvm.mips.ftint.u.d", "ftint_u.d", "__msa_ftint_u_d", "__builtin_msa_ftint_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ftint_u_d(a0: f64x2) -> i64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ftint.u.d", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ftint.u.w`, which becomes `ftint_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ftint_u_w`
/// - In C: `__builtin_msa_ftint_u_w`
#[doc(alias("llvm.mips.ftint.u.w", "ftint_u.w", "__msa_ftint_u_w", "__builtin_msa_ftint_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ftint_u_w(a0: f32x4) -> i32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ftint.u.w", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ftq.h`, which becomes `ftq.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ftq_h`
/// - In C: `__builtin_msa_ftq_h`
#[doc(alias("llvm.mips.ftq.h", "ftq.h", "__msa_ftq_h", "__builtin_msa_ftq_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ftq_h(a0: f32x4, a1: f32x4) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ftq.h", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ftq.w`, which becomes `ftq.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ftq_w`
/// - In C: `__builtin_msa_ftq_w`
#[doc(alias("llvm.mips.ftq.w", "ftq.w", "__msa_ftq_w", "__builtin_msa_ftq_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ftq_w(a0: f64x2, a1: f64x2) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ftq.w", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ftrunc.s.d`, which becomes `ftrunc_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ftrunc_s_d`
/// - In C: `__builtin_msa_ftrunc_s_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.ftrunc.s.d", "ftrunc_s.d", "__msa_ftrunc_s_d", "__builtin_msa_ftrunc_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn ftrunc_s_d(a0: f64x2) -> i64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.ftrunc.s.d", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ftrunc.s.w`, which becomes `ftrunc_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ftrunc_s_w`
/// - In C: `__builtin_msa_ftrunc_s_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.ftrunc.s.w", "ftrunc_s.w", "__msa_ftrunc_s_w", "__builtin_msa_ftrunc_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn ftrunc_s_w(a0: f32x4) -> i32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.ftrunc.s.w", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ftrunc.u.d`, which becomes `ftrunc_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ftrunc_u_d`
/// - In C: `__builtin_msa_ftrunc_u_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.ftrunc.u.d", "ftrunc_u.d", "__msa_ftrunc_u_d", "__builtin_msa_ftrunc_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn ftrunc_u_d(a0: f64x2) -> i64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.ftrunc.u.d", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.ftrunc.u.w`, which becomes `ftrunc_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ftrunc_u_w`
/// - In C: `__builtin_msa_ftrunc_u_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.ftrunc.u.w", "ftrunc_u.w", "__msa_ftrunc_u_w", "__builtin_msa_ftrunc_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn ftrunc_u_w(a0: f32x4) -> i32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.ftrunc.u.w", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.hadd.s.d`, which becomes `hadd_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_hadd_s_d`
/// - In C: `__builtin_msa_hadd_s_d`
#[doc(alias("llvm.mips.hadd.s.d", "hadd_s.d", "__msa_hadd_s_d", "__builtin_msa_hadd_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn hadd_s_d(a0: i32x4, a1: i32x4) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.hadd.s.d", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.hadd.s.h`, which becomes `hadd_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_hadd_s_h`
/// - In C: `__builtin_msa_hadd_s_h`
#[doc(alias("llvm.mips.hadd.s.h", "hadd_s.h", "__msa_hadd_s_h", "__builtin_msa_hadd_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn hadd_s_h(a0: i8x16, a1: i8x16) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.hadd.s.h", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.hadd.s.w`, which becomes `hadd_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_hadd_s_w`
/// - In C: `__builtin_msa_hadd_s_w`
#[doc(alias("llvm.mips.hadd.s.w", "hadd_s.w", "__msa_hadd_s_w", "__builtin_msa_hadd_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn hadd_s_w(a0: i16x8, a1: i16x8) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.hadd.s.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.hadd.u.d`, which becomes `hadd_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_hadd_u_d`
/// - In C: `__builtin_msa_hadd_u_d`
#[doc(alias("llvm.mips.hadd.u.d", "hadd_u.d", "__msa_hadd_u_d", "__builtin_msa_hadd_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn hadd_u_d(a0: i32x4, a1: i32x4) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.hadd.u.d", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.hadd.u.h`, which becomes `hadd_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_hadd_u_h`
/// - In C: `__builtin_msa_hadd_u_h`
#[doc(alias("llvm.mips.hadd.u.h", "hadd_u.h", "__msa_hadd_u_h", "__builtin_msa_hadd_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn hadd_u_h(a0: i8x16, a1: i8x16) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.hadd.u.h", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.hadd.u.w`, which becomes `hadd_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_hadd_u_w`
/// - In C: `__builtin_msa_hadd_u_w`
#[doc(alias("llvm.mips.hadd.u.w", "hadd_u.w", "__msa_hadd_u_w", "__builtin_msa_hadd_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn hadd_u_w(a0: i16x8, a1: i16x8) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.hadd.u.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.hsub.s.d`, which becomes `hsub_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_hsub_s_d`
/// - In C: `__builtin_msa_hsub_s_d`
#[doc(alias("llvm.mips.hsub.s.d", "hsub_s.d", "__msa_hsub_s_d", "__builtin_msa_hsub_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn hsub_s_d(a0: i32x4, a1: i32x4) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.hsub.s.d", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.hsub.s.h`, which becomes `hsub_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_hsub_s_h`
/// - In C: `__builtin_msa_hsub_s_h`
#[doc(alias("llvm.mips.hsub.s.h", "hsub_s.h", "__msa_hsub_s_h", "__builtin_msa_hsub_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn hsub_s_h(a0: i8x16, a1: i8x16) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.hsub.s.h", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.hsub.s.w`, which becomes `hsub_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_hsub_s_w`
/// - In C: `__builtin_msa_hsub_s_w`
#[doc(alias("llvm.mips.hsub.s.w", "hsub_s.w", "__msa_hsub_s_w", "__builtin_msa_hsub_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn hsub_s_w(a0: i16x8, a1: i16x8) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.hsub.s.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.hsub.u.d`, which becomes `hsub_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_hsub_u_d`
/// - In C: `__builtin_msa_hsub_u_d`
#[doc(alias("llvm.mips.hsub.u.d", "hsub_u.d", "__msa_hsub_u_d", "__builtin_msa_hsub_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn hsub_u_d(a0: i32x4, a1: i32x4) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.hsub.u.d", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.hsub.u.h`, which becomes `hsub_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_hsub_u_h`
/// - In C: `__builtin_msa_hsub_u_h`
#[doc(alias("llvm.mips.hsub.u.h", "hsub_u.h", "__msa_hsub_u_h", "__builtin_msa_hsub_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn hsub_u_h(a0: i8x16, a1: i8x16) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.hsub.u.h", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.hsub.u.w`, which becomes `hsub_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_hsub_u_w`
/// - In C: `__builtin_msa_hsub_u_w`
#[doc(alias("llvm.mips.hsub.u.w", "hsub_u.w", "__msa_hsub_u_w", "__builtin_msa_hsub_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn hsub_u_w(a0: i16x8, a1: i16x8) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.hsub.u.w", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvev.b`, which becomes `ilvev.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvev_b`
/// - In C: `__builtin_msa_ilvev_b`
#[doc(alias("llvm.mips.ilvev.b", "ilvev.b", "__msa_ilvev_b", "__builtin_msa_ilvev_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvev_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvev.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvev.d`, which becomes `ilvev.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvev_d`
/// - In C: `__builtin_msa_ilvev_d`
#[doc(alias("llvm.mips.ilvev.d", "ilvev.d", "__msa_ilvev_d", "__builtin_msa_ilvev_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvev_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvev.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvev.h`, which becomes `ilvev.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvev_h`
/// - In C: `__builtin_msa_ilvev_h`
#[doc(alias("llvm.mips.ilvev.h", "ilvev.h", "__msa_ilvev_h", "__builtin_msa_ilvev_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvev_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvev.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvev.w`, which becomes `ilvev.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvev_w`
/// - In C: `__builtin_msa_ilvev_w`
#[doc(alias("llvm.mips.ilvev.w", "ilvev.w", "__msa_ilvev_w", "__builtin_msa_ilvev_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvev_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvev.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvl.b`, which becomes `ilvl.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvl_b`
/// - In C: `__builtin_msa_ilvl_b`
#[doc(alias("llvm.mips.ilvl.b", "ilvl.b", "__msa_ilvl_b", "__builtin_msa_ilvl_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvl_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvl.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvl.d`, which becomes `ilvl.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvl_d`
/// - In C: `__builtin_msa_ilvl_d`
#[doc(alias("llvm.mips.ilvl.d", "ilvl.d", "__msa_ilvl_d", "__builtin_msa_ilvl_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvl_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvl.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvl.h`, which becomes `ilvl.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvl_h`
/// - In C: `__builtin_msa_ilvl_h`
#[doc(alias("llvm.mips.ilvl.h", "ilvl.h", "__msa_ilvl_h", "__builtin_msa_ilvl_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvl_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvl.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvl.w`, which becomes `ilvl.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvl_w`
/// - In C: `__builtin_msa_ilvl_w`
#[doc(alias("llvm.mips.ilvl.w", "ilvl.w", "__msa_ilvl_w", "__builtin_msa_ilvl_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvl_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvl.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvod.b`, which becomes `ilvod.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvod_b`
/// - In C: `__builtin_msa_ilvod_b`
#[doc(alias("llvm.mips.ilvod.b", "ilvod.b", "__msa_ilvod_b", "__builtin_msa_ilvod_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvod_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvod.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvod.d`, which becomes `ilvod.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvod_d`
/// - In C: `__builtin_msa_ilvod_d`
#[doc(alias("llvm.mips.ilvod.d", "ilvod.d", "__msa_ilvod_d", "__builtin_msa_ilvod_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvod_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvod.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvod.h`, which becomes `ilvod.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvod_h`
/// - In C: `__builtin_msa_ilvod_h`
#[doc(alias("llvm.mips.ilvod.h", "ilvod.h", "__msa_ilvod_h", "__builtin_msa_ilvod_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvod_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvod.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvod.w`, which becomes `ilvod.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvod_w`
/// - In C: `__builtin_msa_ilvod_w`
#[doc(alias("llvm.mips.ilvod.w", "ilvod.w", "__msa_ilvod_w", "__builtin_msa_ilvod_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvod_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvod.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvr.b`, which becomes `ilvr.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvr_b`
/// - In C: `__builtin_msa_ilvr_b`
#[doc(alias("llvm.mips.ilvr.b", "ilvr.b", "__msa_ilvr_b", "__builtin_msa_ilvr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvr_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvr.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvr.d`, which becomes `ilvr.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvr_d`
/// - In C: `__builtin_msa_ilvr_d`
#[doc(alias("llvm.mips.ilvr.d", "ilvr.d", "__msa_ilvr_d", "__builtin_msa_ilvr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvr_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvr.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvr.h`, which becomes `ilvr.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvr_h`
/// - In C: `__builtin_msa_ilvr_h`
#[doc(alias("llvm.mips.ilvr.h", "ilvr.h", "__msa_ilvr_h", "__builtin_msa_ilvr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvr_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvr.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ilvr.w`, which becomes `ilvr.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ilvr_w`
/// - In C: `__builtin_msa_ilvr_w`
#[doc(alias("llvm.mips.ilvr.w", "ilvr.w", "__msa_ilvr_w", "__builtin_msa_ilvr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ilvr_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ilvr.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.insert.b`, which becomes `insert.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - Only on: mips32
/// - In `core::arch`: `__msa_insert_b`
/// - In C: `__builtin_msa_insert_b`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.insert.b", "insert.b", "__msa_insert_b", "__builtin_msa_insert_b"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips", target_arch = "mips32r6"))))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn insert_b(a0: i8x16, a1: i32, a2: i32) -> i8x16 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.insert.b", fn(Simd<i8, 16>, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.mips.insert.d`, which becomes `insert.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - Only on: mips64
/// - In `core::arch`: `__msa_insert_d`
/// - In C: `__builtin_msa_insert_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.insert.d", "insert.d", "__msa_insert_d", "__builtin_msa_insert_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(target_arch = "mips64", target_arch = "mips64r6"))))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn insert_d(a0: i64x2, a1: i32, a2: i64) -> i64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.insert.d", fn(Simd<i64, 2>, i32, i64) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.mips.insert.h`, which becomes `insert.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_insert_h`
/// - In C: `__builtin_msa_insert_h`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.insert.h", "insert.h", "__msa_insert_h", "__builtin_msa_insert_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn insert_h(a0: i16x8, a1: i32, a2: i32) -> i16x8 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.insert.h", fn(Simd<i16, 8>, i32, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.mips.insert.w`, which becomes `insert.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_insert_w`
/// - In C: `__builtin_msa_insert_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.insert.w", "insert.w", "__msa_insert_w", "__builtin_msa_insert_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn insert_w(a0: i32x4, a1: i32, a2: i32) -> i32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.insert.w", fn(Simd<i32, 4>, i32, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1, a2))
    }
}

/// `llvm.mips.insve.b`, which becomes `insve.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_insve_b`
/// - In C: `__builtin_msa_insve_b`
#[doc(alias("llvm.mips.insve.b", "insve.b", "__msa_insve_b", "__builtin_msa_insve_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn insve_b<const IMM1: i32>(a0: i8x16, a2: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "mips::insve_b: IMM1 must be 0 to 15") };
    faults::msa_constant!(a0, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.insve.b", fn(Simd<i8, 16>, i32, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2)))
    }
}

/// `llvm.mips.insve.d`, which becomes `insve.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_insve_d`
/// - In C: `__builtin_msa_insve_d`
#[doc(alias("llvm.mips.insve.d", "insve.d", "__msa_insve_d", "__builtin_msa_insve_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn insve_d<const IMM1: i32>(a0: i64x2, a2: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "mips::insve_d: IMM1 must be 0 to 1") };
    faults::msa_constant!(a0, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.insve.d", fn(Simd<i64, 2>, i32, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2)))
    }
}

/// `llvm.mips.insve.h`, which becomes `insve.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_insve_h`
/// - In C: `__builtin_msa_insve_h`
#[doc(alias("llvm.mips.insve.h", "insve.h", "__msa_insve_h", "__builtin_msa_insve_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn insve_h<const IMM1: i32>(a0: i16x8, a2: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "mips::insve_h: IMM1 must be 0 to 7") };
    faults::msa_constant!(a0, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.insve.h", fn(Simd<i16, 8>, i32, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2)))
    }
}

/// `llvm.mips.insve.w`, which becomes `insve.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_insve_w`
/// - In C: `__builtin_msa_insve_w`
#[doc(alias("llvm.mips.insve.w", "insve.w", "__msa_insve_w", "__builtin_msa_insve_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn insve_w<const IMM1: i32>(a0: i32x4, a2: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "mips::insve_w: IMM1 must be 0 to 3") };
    faults::msa_constant!(a0, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.insve.w", fn(Simd<i32, 4>, i32, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1, transmute(a2)))
    }
}

/// `llvm.mips.ld.b`, which becomes `ld.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ld_b`
/// - In C: `__builtin_msa_ld_b`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.ld.b", "ld.b", "__msa_ld_b", "__builtin_msa_ld_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn ld_b(a0: *const u8, a1: i32) -> i8x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.ld.b", fn(*const u8, i32) -> Simd<i8, 16>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.mips.ld.d`, which becomes `ld.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ld_d`
/// - In C: `__builtin_msa_ld_d`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.ld.d", "ld.d", "__msa_ld_d", "__builtin_msa_ld_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn ld_d(a0: *const u8, a1: i32) -> i64x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.ld.d", fn(*const u8, i32) -> Simd<i64, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.mips.ld.h`, which becomes `ld.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ld_h`
/// - In C: `__builtin_msa_ld_h`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.ld.h", "ld.h", "__msa_ld_h", "__builtin_msa_ld_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn ld_h(a0: *const u8, a1: i32) -> i16x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.ld.h", fn(*const u8, i32) -> Simd<i16, 8>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.mips.ld.w`, which becomes `ld.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ld_w`
/// - In C: `__builtin_msa_ld_w`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.ld.w", "ld.w", "__msa_ld_w", "__builtin_msa_ld_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn ld_w(a0: *const u8, a1: i32) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.ld.w", fn(*const u8, i32) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.mips.ldi.b`, which becomes `ldi.b`. Needs `nightly`.
///
/// - `IMM0`: -128 to 127
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ldi_b`
/// - In C: `__builtin_msa_ldi_b`
#[doc(alias("llvm.mips.ldi.b", "ldi.b", "__msa_ldi_b", "__builtin_msa_ldi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ldi_b<const IMM0: i32>() -> i8x16 {
    const { check(IMM0 >= -128 && IMM0 <= 127, "mips::ldi_b: IMM0 must be -128 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ldi.b", fn(i32) -> Simd<i8, 16>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.mips.ldi.d`, which becomes `ldi.d`. Needs `nightly`.
///
/// - `IMM0`: -512 to 511
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ldi_d`
/// - In C: `__builtin_msa_ldi_d`
#[doc(alias("llvm.mips.ldi.d", "ldi.d", "__msa_ldi_d", "__builtin_msa_ldi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ldi_d<const IMM0: i32>() -> i64x2 {
    const { check(IMM0 >= -512 && IMM0 <= 511, "mips::ldi_d: IMM0 must be -512 to 511") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ldi.d", fn(i32) -> Simd<i64, 2>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.mips.ldi.h`, which becomes `ldi.h`. Needs `nightly`.
///
/// - `IMM0`: -512 to 511
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ldi_h`
/// - In C: `__builtin_msa_ldi_h`
#[doc(alias("llvm.mips.ldi.h", "ldi.h", "__msa_ldi_h", "__builtin_msa_ldi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ldi_h<const IMM0: i32>() -> i16x8 {
    const { check(IMM0 >= -512 && IMM0 <= 511, "mips::ldi_h: IMM0 must be -512 to 511") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ldi.h", fn(i32) -> Simd<i16, 8>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.mips.ldi.w`, which becomes `ldi.w`. Needs `nightly`.
///
/// - `IMM0`: -512 to 511
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ldi_w`
/// - In C: `__builtin_msa_ldi_w`
#[doc(alias("llvm.mips.ldi.w", "ldi.w", "__msa_ldi_w", "__builtin_msa_ldi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ldi_w<const IMM0: i32>() -> i32x4 {
    const { check(IMM0 >= -512 && IMM0 <= 511, "mips::ldi_w: IMM0 must be -512 to 511") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ldi.w", fn(i32) -> Simd<i32, 4>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.mips.ldr.d`, which becomes `lwr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 32760
/// - Features: `fp64`, `msa`
/// - In C: `__builtin_msa_ldr_d`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.ldr.d", "lwr", "__builtin_msa_ldr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn ldr_d<const IMM1: i32>(a0: *const u8) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 32760, "mips::ldr_d: IMM1 must be 0 to 32760") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.ldr.d", fn(*const u8, i32) -> Simd<i64, 2>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.mips.ldr.w`, which becomes `lwr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 32760
/// - Features: `fp64`, `msa`
/// - In C: `__builtin_msa_ldr_w`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.ldr.w", "lwr", "__builtin_msa_ldr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn ldr_w<const IMM1: i32>(a0: *const u8) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 32760, "mips::ldr_w: IMM1 must be 0 to 32760") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.ldr.w", fn(*const u8, i32) -> Simd<i32, 4>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.mips.lsa`, which becomes `sll`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In C: `__builtin_mips_lsa`
#[doc(alias("llvm.mips.lsa", "sll", "__builtin_mips_lsa"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn lsa(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.lsa", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.mips.madd.q.h`, which becomes `madd_q.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_madd_q_h`
/// - In C: `__builtin_msa_madd_q_h`
#[doc(alias("llvm.mips.madd.q.h", "madd_q.h", "__msa_madd_q_h", "__builtin_msa_madd_q_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn madd_q_h(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.madd.q.h", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.madd.q.w`, which becomes `madd_q.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_madd_q_w`
/// - In C: `__builtin_msa_madd_q_w`
#[doc(alias("llvm.mips.madd.q.w", "madd_q.w", "__msa_madd_q_w", "__builtin_msa_madd_q_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn madd_q_w(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.madd.q.w", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.maddr.q.h`, which becomes `maddr_q.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maddr_q_h`
/// - In C: `__builtin_msa_maddr_q_h`
#[doc(alias("llvm.mips.maddr.q.h", "maddr_q.h", "__msa_maddr_q_h", "__builtin_msa_maddr_q_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maddr_q_h(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maddr.q.h", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.maddr.q.w`, which becomes `maddr_q.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maddr_q_w`
/// - In C: `__builtin_msa_maddr_q_w`
#[doc(alias("llvm.mips.maddr.q.w", "maddr_q.w", "__msa_maddr_q_w", "__builtin_msa_maddr_q_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maddr_q_w(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maddr.q.w", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.maddv.b`, which becomes `maddv.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maddv_b`
/// - In C: `__builtin_msa_maddv_b`
#[doc(alias("llvm.mips.maddv.b", "maddv.b", "__msa_maddv_b", "__builtin_msa_maddv_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maddv_b(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maddv.b", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.maddv.d`, which becomes `maddv.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maddv_d`
/// - In C: `__builtin_msa_maddv_d`
#[doc(alias("llvm.mips.maddv.d", "maddv.d", "__msa_maddv_d", "__builtin_msa_maddv_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maddv_d(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maddv.d", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.maddv.h`, which becomes `maddv.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maddv_h`
/// - In C: `__builtin_msa_maddv_h`
#[doc(alias("llvm.mips.maddv.h", "maddv.h", "__msa_maddv_h", "__builtin_msa_maddv_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maddv_h(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maddv.h", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.maddv.w`, which becomes `maddv.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maddv_w`
/// - In C: `__builtin_msa_maddv_w`
#[doc(alias("llvm.mips.maddv.w", "maddv.w", "__msa_maddv_w", "__builtin_msa_maddv_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maddv_w(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maddv.w", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.max.a.b`, which becomes `max_a.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_max_a_b`
/// - In C: `__builtin_msa_max_a_b`
#[doc(alias("llvm.mips.max.a.b", "max_a.b", "__msa_max_a_b", "__builtin_msa_max_a_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn max_a_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.max.a.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.max.a.d`, which becomes `max_a.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_max_a_d`
/// - In C: `__builtin_msa_max_a_d`
#[doc(alias("llvm.mips.max.a.d", "max_a.d", "__msa_max_a_d", "__builtin_msa_max_a_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn max_a_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.max.a.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.max.a.h`, which becomes `max_a.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_max_a_h`
/// - In C: `__builtin_msa_max_a_h`
#[doc(alias("llvm.mips.max.a.h", "max_a.h", "__msa_max_a_h", "__builtin_msa_max_a_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn max_a_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.max.a.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.max.a.w`, which becomes `max_a.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_max_a_w`
/// - In C: `__builtin_msa_max_a_w`
#[doc(alias("llvm.mips.max.a.w", "max_a.w", "__msa_max_a_w", "__builtin_msa_max_a_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn max_a_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.max.a.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.max.s.b`, which becomes `max_s.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_max_s_b`
/// - In C: `__builtin_msa_max_s_b`
#[doc(alias("llvm.mips.max.s.b", "max_s.b", "__msa_max_s_b", "__builtin_msa_max_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn max_s_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.max.s.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.max.s.d`, which becomes `max_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_max_s_d`
/// - In C: `__builtin_msa_max_s_d`
#[doc(alias("llvm.mips.max.s.d", "max_s.d", "__msa_max_s_d", "__builtin_msa_max_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn max_s_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.max.s.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.max.s.h`, which becomes `max_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_max_s_h`
/// - In C: `__builtin_msa_max_s_h`
#[doc(alias("llvm.mips.max.s.h", "max_s.h", "__msa_max_s_h", "__builtin_msa_max_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn max_s_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.max.s.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.max.s.w`, which becomes `max_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_max_s_w`
/// - In C: `__builtin_msa_max_s_w`
#[doc(alias("llvm.mips.max.s.w", "max_s.w", "__msa_max_s_w", "__builtin_msa_max_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn max_s_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.max.s.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.max.u.b`, which becomes `max_u.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_max_u_b`
/// - In C: `__builtin_msa_max_u_b`
#[doc(alias("llvm.mips.max.u.b", "max_u.b", "__msa_max_u_b", "__builtin_msa_max_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn max_u_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.max.u.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.max.u.d`, which becomes `max_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_max_u_d`
/// - In C: `__builtin_msa_max_u_d`
#[doc(alias("llvm.mips.max.u.d", "max_u.d", "__msa_max_u_d", "__builtin_msa_max_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn max_u_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.max.u.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.max.u.h`, which becomes `max_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_max_u_h`
/// - In C: `__builtin_msa_max_u_h`
#[doc(alias("llvm.mips.max.u.h", "max_u.h", "__msa_max_u_h", "__builtin_msa_max_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn max_u_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.max.u.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.max.u.w`, which becomes `max_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_max_u_w`
/// - In C: `__builtin_msa_max_u_w`
#[doc(alias("llvm.mips.max.u.w", "max_u.w", "__msa_max_u_w", "__builtin_msa_max_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn max_u_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.max.u.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.maxi.s.b`, which becomes `maxi_s.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maxi_s_b`
/// - In C: `__builtin_msa_maxi_s_b`
#[doc(alias("llvm.mips.maxi.s.b", "maxi_s.b", "__msa_maxi_s_b", "__builtin_msa_maxi_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maxi_s_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::maxi_s_b: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maxi.s.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.maxi.s.d`, which becomes `maxi_s.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maxi_s_d`
/// - In C: `__builtin_msa_maxi_s_d`
#[doc(alias("llvm.mips.maxi.s.d", "maxi_s.d", "__msa_maxi_s_d", "__builtin_msa_maxi_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maxi_s_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::maxi_s_d: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maxi.s.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.maxi.s.h`, which becomes `maxi_s.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maxi_s_h`
/// - In C: `__builtin_msa_maxi_s_h`
#[doc(alias("llvm.mips.maxi.s.h", "maxi_s.h", "__msa_maxi_s_h", "__builtin_msa_maxi_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maxi_s_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::maxi_s_h: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maxi.s.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.maxi.s.w`, which becomes `maxi_s.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maxi_s_w`
/// - In C: `__builtin_msa_maxi_s_w`
#[doc(alias("llvm.mips.maxi.s.w", "maxi_s.w", "__msa_maxi_s_w", "__builtin_msa_maxi_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maxi_s_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::maxi_s_w: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maxi.s.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.maxi.u.b`, which becomes `maxi_u.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maxi_u_b`
/// - In C: `__builtin_msa_maxi_u_b`
#[doc(alias("llvm.mips.maxi.u.b", "maxi_u.b", "__msa_maxi_u_b", "__builtin_msa_maxi_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maxi_u_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::maxi_u_b: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maxi.u.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.maxi.u.d`, which becomes `maxi_u.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maxi_u_d`
/// - In C: `__builtin_msa_maxi_u_d`
#[doc(alias("llvm.mips.maxi.u.d", "maxi_u.d", "__msa_maxi_u_d", "__builtin_msa_maxi_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maxi_u_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::maxi_u_d: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maxi.u.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.maxi.u.h`, which becomes `maxi_u.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maxi_u_h`
/// - In C: `__builtin_msa_maxi_u_h`
#[doc(alias("llvm.mips.maxi.u.h", "maxi_u.h", "__msa_maxi_u_h", "__builtin_msa_maxi_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maxi_u_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::maxi_u_h: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maxi.u.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.maxi.u.w`, which becomes `maxi_u.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_maxi_u_w`
/// - In C: `__builtin_msa_maxi_u_w`
#[doc(alias("llvm.mips.maxi.u.w", "maxi_u.w", "__msa_maxi_u_w", "__builtin_msa_maxi_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn maxi_u_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::maxi_u_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.maxi.u.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.min.a.b`, which becomes `min_a.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_min_a_b`
/// - In C: `__builtin_msa_min_a_b`
#[doc(alias("llvm.mips.min.a.b", "min_a.b", "__msa_min_a_b", "__builtin_msa_min_a_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn min_a_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.min.a.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.min.a.d`, which becomes `min_a.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_min_a_d`
/// - In C: `__builtin_msa_min_a_d`
#[doc(alias("llvm.mips.min.a.d", "min_a.d", "__msa_min_a_d", "__builtin_msa_min_a_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn min_a_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.min.a.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.min.a.h`, which becomes `min_a.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_min_a_h`
/// - In C: `__builtin_msa_min_a_h`
#[doc(alias("llvm.mips.min.a.h", "min_a.h", "__msa_min_a_h", "__builtin_msa_min_a_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn min_a_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.min.a.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.min.a.w`, which becomes `min_a.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_min_a_w`
/// - In C: `__builtin_msa_min_a_w`
#[doc(alias("llvm.mips.min.a.w", "min_a.w", "__msa_min_a_w", "__builtin_msa_min_a_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn min_a_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.min.a.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.min.s.b`, which becomes `min_s.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_min_s_b`
/// - In C: `__builtin_msa_min_s_b`
#[doc(alias("llvm.mips.min.s.b", "min_s.b", "__msa_min_s_b", "__builtin_msa_min_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn min_s_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.min.s.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.min.s.d`, which becomes `min_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_min_s_d`
/// - In C: `__builtin_msa_min_s_d`
#[doc(alias("llvm.mips.min.s.d", "min_s.d", "__msa_min_s_d", "__builtin_msa_min_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn min_s_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.min.s.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.min.s.h`, which becomes `min_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_min_s_h`
/// - In C: `__builtin_msa_min_s_h`
#[doc(alias("llvm.mips.min.s.h", "min_s.h", "__msa_min_s_h", "__builtin_msa_min_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn min_s_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.min.s.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.min.s.w`, which becomes `min_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_min_s_w`
/// - In C: `__builtin_msa_min_s_w`
#[doc(alias("llvm.mips.min.s.w", "min_s.w", "__msa_min_s_w", "__builtin_msa_min_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn min_s_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.min.s.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.min.u.b`, which becomes `min_u.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_min_u_b`
/// - In C: `__builtin_msa_min_u_b`
#[doc(alias("llvm.mips.min.u.b", "min_u.b", "__msa_min_u_b", "__builtin_msa_min_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn min_u_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.min.u.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.min.u.d`, which becomes `min_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_min_u_d`
/// - In C: `__builtin_msa_min_u_d`
#[doc(alias("llvm.mips.min.u.d", "min_u.d", "__msa_min_u_d", "__builtin_msa_min_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn min_u_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.min.u.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.min.u.h`, which becomes `min_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_min_u_h`
/// - In C: `__builtin_msa_min_u_h`
#[doc(alias("llvm.mips.min.u.h", "min_u.h", "__msa_min_u_h", "__builtin_msa_min_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn min_u_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.min.u.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.min.u.w`, which becomes `min_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_min_u_w`
/// - In C: `__builtin_msa_min_u_w`
#[doc(alias("llvm.mips.min.u.w", "min_u.w", "__msa_min_u_w", "__builtin_msa_min_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn min_u_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.min.u.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mini.s.b`, which becomes `mini_s.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mini_s_b`
/// - In C: `__builtin_msa_mini_s_b`
#[doc(alias("llvm.mips.mini.s.b", "mini_s.b", "__msa_mini_s_b", "__builtin_msa_mini_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mini_s_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::mini_s_b: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mini.s.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.mini.s.d`, which becomes `mini_s.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mini_s_d`
/// - In C: `__builtin_msa_mini_s_d`
#[doc(alias("llvm.mips.mini.s.d", "mini_s.d", "__msa_mini_s_d", "__builtin_msa_mini_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mini_s_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::mini_s_d: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mini.s.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.mini.s.h`, which becomes `mini_s.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mini_s_h`
/// - In C: `__builtin_msa_mini_s_h`
#[doc(alias("llvm.mips.mini.s.h", "mini_s.h", "__msa_mini_s_h", "__builtin_msa_mini_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mini_s_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::mini_s_h: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mini.s.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.mini.s.w`, which becomes `mini_s.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mini_s_w`
/// - In C: `__builtin_msa_mini_s_w`
#[doc(alias("llvm.mips.mini.s.w", "mini_s.w", "__msa_mini_s_w", "__builtin_msa_mini_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mini_s_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "mips::mini_s_w: IMM1 must be -16 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mini.s.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.mini.u.b`, which becomes `mini_u.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mini_u_b`
/// - In C: `__builtin_msa_mini_u_b`
#[doc(alias("llvm.mips.mini.u.b", "mini_u.b", "__msa_mini_u_b", "__builtin_msa_mini_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mini_u_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::mini_u_b: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mini.u.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.mini.u.d`, which becomes `mini_u.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mini_u_d`
/// - In C: `__builtin_msa_mini_u_d`
#[doc(alias("llvm.mips.mini.u.d", "mini_u.d", "__msa_mini_u_d", "__builtin_msa_mini_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mini_u_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::mini_u_d: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mini.u.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.mini.u.h`, which becomes `mini_u.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mini_u_h`
/// - In C: `__builtin_msa_mini_u_h`
#[doc(alias("llvm.mips.mini.u.h", "mini_u.h", "__msa_mini_u_h", "__builtin_msa_mini_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mini_u_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::mini_u_h: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mini.u.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.mini.u.w`, which becomes `mini_u.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mini_u_w`
/// - In C: `__builtin_msa_mini_u_w`
#[doc(alias("llvm.mips.mini.u.w", "mini_u.w", "__msa_mini_u_w", "__builtin_msa_mini_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mini_u_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::mini_u_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mini.u.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.mod.s.b`, which becomes `mod_s.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mod_s_b`
/// - In C: `__builtin_msa_mod_s_b`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.mod.s.b", "mod_s.b", "__msa_mod_s_b", "__builtin_msa_mod_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn mod_s_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mod.s.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mod.s.d`, which becomes `mod_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mod_s_d`
/// - In C: `__builtin_msa_mod_s_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.mod.s.d", "mod_s.d", "__msa_mod_s_d", "__builtin_msa_mod_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn mod_s_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mod.s.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mod.s.h`, which becomes `mod_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mod_s_h`
/// - In C: `__builtin_msa_mod_s_h`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.mod.s.h", "mod_s.h", "__msa_mod_s_h", "__builtin_msa_mod_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn mod_s_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mod.s.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mod.s.w`, which becomes `mod_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mod_s_w`
/// - In C: `__builtin_msa_mod_s_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.mod.s.w", "mod_s.w", "__msa_mod_s_w", "__builtin_msa_mod_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn mod_s_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mod.s.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mod.u.b`, which becomes `mod_u.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mod_u_b`
/// - In C: `__builtin_msa_mod_u_b`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.mod.u.b", "mod_u.b", "__msa_mod_u_b", "__builtin_msa_mod_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn mod_u_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mod.u.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mod.u.d`, which becomes `mod_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mod_u_d`
/// - In C: `__builtin_msa_mod_u_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.mod.u.d", "mod_u.d", "__msa_mod_u_d", "__builtin_msa_mod_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn mod_u_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mod.u.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mod.u.h`, which becomes `mod_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mod_u_h`
/// - In C: `__builtin_msa_mod_u_h`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.mod.u.h", "mod_u.h", "__msa_mod_u_h", "__builtin_msa_mod_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn mod_u_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mod.u.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mod.u.w`, which becomes `mod_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mod_u_w`
/// - In C: `__builtin_msa_mod_u_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.mips.mod.u.w", "mod_u.w", "__msa_mod_u_w", "__builtin_msa_mod_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn mod_u_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.mod.u.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.move.v`, which becomes `move.v`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_move_v`
/// - In C: `__builtin_msa_move_v`
#[doc(alias("llvm.mips.move.v", "move.v", "__msa_move_v", "__builtin_msa_move_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn move_v(a0: i8x16) -> i8x16 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.move.v", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.msub.q.h`, which becomes `msub_q.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_msub_q_h`
/// - In C: `__builtin_msa_msub_q_h`
#[doc(alias("llvm.mips.msub.q.h", "msub_q.h", "__msa_msub_q_h", "__builtin_msa_msub_q_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn msub_q_h(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.msub.q.h", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.msub.q.w`, which becomes `msub_q.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_msub_q_w`
/// - In C: `__builtin_msa_msub_q_w`
#[doc(alias("llvm.mips.msub.q.w", "msub_q.w", "__msa_msub_q_w", "__builtin_msa_msub_q_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn msub_q_w(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.msub.q.w", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.msubr.q.h`, which becomes `msubr_q.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_msubr_q_h`
/// - In C: `__builtin_msa_msubr_q_h`
#[doc(alias("llvm.mips.msubr.q.h", "msubr_q.h", "__msa_msubr_q_h", "__builtin_msa_msubr_q_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn msubr_q_h(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.msubr.q.h", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.msubr.q.w`, which becomes `msubr_q.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_msubr_q_w`
/// - In C: `__builtin_msa_msubr_q_w`
#[doc(alias("llvm.mips.msubr.q.w", "msubr_q.w", "__msa_msubr_q_w", "__builtin_msa_msubr_q_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn msubr_q_w(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.msubr.q.w", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.msubv.b`, which becomes `msubv.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_msubv_b`
/// - In C: `__builtin_msa_msubv_b`
#[doc(alias("llvm.mips.msubv.b", "msubv.b", "__msa_msubv_b", "__builtin_msa_msubv_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn msubv_b(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.msubv.b", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.msubv.d`, which becomes `msubv.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_msubv_d`
/// - In C: `__builtin_msa_msubv_d`
#[doc(alias("llvm.mips.msubv.d", "msubv.d", "__msa_msubv_d", "__builtin_msa_msubv_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn msubv_d(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.msubv.d", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.msubv.h`, which becomes `msubv.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_msubv_h`
/// - In C: `__builtin_msa_msubv_h`
#[doc(alias("llvm.mips.msubv.h", "msubv.h", "__msa_msubv_h", "__builtin_msa_msubv_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn msubv_h(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.msubv.h", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.msubv.w`, which becomes `msubv.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_msubv_w`
/// - In C: `__builtin_msa_msubv_w`
#[doc(alias("llvm.mips.msubv.w", "msubv.w", "__msa_msubv_w", "__builtin_msa_msubv_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn msubv_w(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.msubv.w", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.mul.q.h`, which becomes `mul_q.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mul_q_h`
/// - In C: `__builtin_msa_mul_q_h`
#[doc(alias("llvm.mips.mul.q.h", "mul_q.h", "__msa_mul_q_h", "__builtin_msa_mul_q_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mul_q_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mul.q.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mul.q.w`, which becomes `mul_q.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mul_q_w`
/// - In C: `__builtin_msa_mul_q_w`
#[doc(alias("llvm.mips.mul.q.w", "mul_q.w", "__msa_mul_q_w", "__builtin_msa_mul_q_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mul_q_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mul.q.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mulr.q.h`, which becomes `mulr_q.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mulr_q_h`
/// - In C: `__builtin_msa_mulr_q_h`
#[doc(alias("llvm.mips.mulr.q.h", "mulr_q.h", "__msa_mulr_q_h", "__builtin_msa_mulr_q_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mulr_q_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mulr.q.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mulr.q.w`, which becomes `mulr_q.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mulr_q_w`
/// - In C: `__builtin_msa_mulr_q_w`
#[doc(alias("llvm.mips.mulr.q.w", "mulr_q.w", "__msa_mulr_q_w", "__builtin_msa_mulr_q_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mulr_q_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mulr.q.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mulv.b`, which becomes `mulv.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mulv_b`
/// - In C: `__builtin_msa_mulv_b`
#[doc(alias("llvm.mips.mulv.b", "mulv.b", "__msa_mulv_b", "__builtin_msa_mulv_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mulv_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mulv.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mulv.d`, which becomes `mulv.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mulv_d`
/// - In C: `__builtin_msa_mulv_d`
#[doc(alias("llvm.mips.mulv.d", "mulv.d", "__msa_mulv_d", "__builtin_msa_mulv_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mulv_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mulv.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mulv.h`, which becomes `mulv.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mulv_h`
/// - In C: `__builtin_msa_mulv_h`
#[doc(alias("llvm.mips.mulv.h", "mulv.h", "__msa_mulv_h", "__builtin_msa_mulv_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mulv_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mulv.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.mulv.w`, which becomes `mulv.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_mulv_w`
/// - In C: `__builtin_msa_mulv_w`
#[doc(alias("llvm.mips.mulv.w", "mulv.w", "__msa_mulv_w", "__builtin_msa_mulv_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn mulv_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.mulv.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.nloc.b`, which becomes `nloc.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_nloc_b`
/// - In C: `__builtin_msa_nloc_b`
#[doc(alias("llvm.mips.nloc.b", "nloc.b", "__msa_nloc_b", "__builtin_msa_nloc_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn nloc_b(a0: i8x16) -> i8x16 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.nloc.b", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.nloc.d`, which becomes `nloc.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_nloc_d`
/// - In C: `__builtin_msa_nloc_d`
#[doc(alias("llvm.mips.nloc.d", "nloc.d", "__msa_nloc_d", "__builtin_msa_nloc_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn nloc_d(a0: i64x2) -> i64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.nloc.d", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.nloc.h`, which becomes `nloc.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_nloc_h`
/// - In C: `__builtin_msa_nloc_h`
#[doc(alias("llvm.mips.nloc.h", "nloc.h", "__msa_nloc_h", "__builtin_msa_nloc_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn nloc_h(a0: i16x8) -> i16x8 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.nloc.h", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.nloc.w`, which becomes `nloc.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_nloc_w`
/// - In C: `__builtin_msa_nloc_w`
#[doc(alias("llvm.mips.nloc.w", "nloc.w", "__msa_nloc_w", "__builtin_msa_nloc_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn nloc_w(a0: i32x4) -> i32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.nloc.w", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.nlzc.b`, which becomes `nlzc.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_nlzc_b`
/// - In C: `__builtin_msa_nlzc_b`
#[doc(alias("llvm.mips.nlzc.b", "nlzc.b", "__msa_nlzc_b", "__builtin_msa_nlzc_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn nlzc_b(a0: i8x16) -> i8x16 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.nlzc.b", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.nlzc.d`, which becomes `nlzc.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_nlzc_d`
/// - In C: `__builtin_msa_nlzc_d`
#[doc(alias("llvm.mips.nlzc.d", "nlzc.d", "__msa_nlzc_d", "__builtin_msa_nlzc_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn nlzc_d(a0: i64x2) -> i64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.nlzc.d", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.nlzc.h`, which becomes `nlzc.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_nlzc_h`
/// - In C: `__builtin_msa_nlzc_h`
#[doc(alias("llvm.mips.nlzc.h", "nlzc.h", "__msa_nlzc_h", "__builtin_msa_nlzc_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn nlzc_h(a0: i16x8) -> i16x8 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.nlzc.h", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.nlzc.w`, which becomes `nlzc.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_nlzc_w`
/// - In C: `__builtin_msa_nlzc_w`
#[doc(alias("llvm.mips.nlzc.w", "nlzc.w", "__msa_nlzc_w", "__builtin_msa_nlzc_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn nlzc_w(a0: i32x4) -> i32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.nlzc.w", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.nor.v`, which becomes `nor.v`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_nor_v`
/// - In C: `__builtin_msa_nor_v`
#[doc(alias("llvm.mips.nor.v", "nor.v", "__msa_nor_v", "__builtin_msa_nor_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn nor_v(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.nor.v", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.nori.b`, which becomes `nori.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_nori_b`
/// - In C: `__builtin_msa_nori_b`
#[doc(alias("llvm.mips.nori.b", "nori.b", "__msa_nori_b", "__builtin_msa_nori_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn nori_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "mips::nori_b: IMM1 must be 0 to 255") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.nori.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.or.v`, which becomes `or.v`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_or_v`
/// - In C: `__builtin_msa_or_v`
#[doc(alias("llvm.mips.or.v", "or.v", "__msa_or_v", "__builtin_msa_or_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn or_v(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.or.v", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.ori.b`, which becomes `ori.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_ori_b`
/// - In C: `__builtin_msa_ori_b`
#[doc(alias("llvm.mips.ori.b", "ori.b", "__msa_ori_b", "__builtin_msa_ori_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn ori_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "mips::ori_b: IMM1 must be 0 to 255") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.ori.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.pckev.b`, which becomes `pckev.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_pckev_b`
/// - In C: `__builtin_msa_pckev_b`
#[doc(alias("llvm.mips.pckev.b", "pckev.b", "__msa_pckev_b", "__builtin_msa_pckev_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn pckev_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.pckev.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.pckev.d`, which becomes `pckev.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_pckev_d`
/// - In C: `__builtin_msa_pckev_d`
#[doc(alias("llvm.mips.pckev.d", "pckev.d", "__msa_pckev_d", "__builtin_msa_pckev_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn pckev_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.pckev.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.pckev.h`, which becomes `pckev.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_pckev_h`
/// - In C: `__builtin_msa_pckev_h`
#[doc(alias("llvm.mips.pckev.h", "pckev.h", "__msa_pckev_h", "__builtin_msa_pckev_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn pckev_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.pckev.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.pckev.w`, which becomes `pckev.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_pckev_w`
/// - In C: `__builtin_msa_pckev_w`
#[doc(alias("llvm.mips.pckev.w", "pckev.w", "__msa_pckev_w", "__builtin_msa_pckev_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn pckev_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.pckev.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.pckod.b`, which becomes `pckod.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_pckod_b`
/// - In C: `__builtin_msa_pckod_b`
#[doc(alias("llvm.mips.pckod.b", "pckod.b", "__msa_pckod_b", "__builtin_msa_pckod_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn pckod_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.pckod.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.pckod.d`, which becomes `pckod.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_pckod_d`
/// - In C: `__builtin_msa_pckod_d`
#[doc(alias("llvm.mips.pckod.d", "pckod.d", "__msa_pckod_d", "__builtin_msa_pckod_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn pckod_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.pckod.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.pckod.h`, which becomes `pckod.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_pckod_h`
/// - In C: `__builtin_msa_pckod_h`
#[doc(alias("llvm.mips.pckod.h", "pckod.h", "__msa_pckod_h", "__builtin_msa_pckod_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn pckod_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.pckod.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.pckod.w`, which becomes `pckod.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_pckod_w`
/// - In C: `__builtin_msa_pckod_w`
#[doc(alias("llvm.mips.pckod.w", "pckod.w", "__msa_pckod_w", "__builtin_msa_pckod_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn pckod_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.pckod.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.pcnt.b`, which becomes `pcnt.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_pcnt_b`
/// - In C: `__builtin_msa_pcnt_b`
#[doc(alias("llvm.mips.pcnt.b", "pcnt.b", "__msa_pcnt_b", "__builtin_msa_pcnt_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn pcnt_b(a0: i8x16) -> i8x16 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.pcnt.b", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.pcnt.d`, which becomes `pcnt.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_pcnt_d`
/// - In C: `__builtin_msa_pcnt_d`
#[doc(alias("llvm.mips.pcnt.d", "pcnt.d", "__msa_pcnt_d", "__builtin_msa_pcnt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn pcnt_d(a0: i64x2) -> i64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.pcnt.d", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.pcnt.h`, which becomes `pcnt.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_pcnt_h`
/// - In C: `__builtin_msa_pcnt_h`
#[doc(alias("llvm.mips.pcnt.h", "pcnt.h", "__msa_pcnt_h", "__builtin_msa_pcnt_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn pcnt_h(a0: i16x8) -> i16x8 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.pcnt.h", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.pcnt.w`, which becomes `pcnt.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_pcnt_w`
/// - In C: `__builtin_msa_pcnt_w`
#[doc(alias("llvm.mips.pcnt.w", "pcnt.w", "__msa_pcnt_w", "__builtin_msa_pcnt_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn pcnt_w(a0: i32x4) -> i32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.pcnt.w", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.mips.sat.s.b`, which becomes `sat_s.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sat_s_b`
/// - In C: `__builtin_msa_sat_s_b`
#[doc(alias("llvm.mips.sat.s.b", "sat_s.b", "__msa_sat_s_b", "__builtin_msa_sat_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sat_s_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "mips::sat_s_b: IMM1 must be 0 to 7") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sat.s.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.sat.s.d`, which becomes `sat_s.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sat_s_d`
/// - In C: `__builtin_msa_sat_s_d`
#[doc(alias("llvm.mips.sat.s.d", "sat_s.d", "__msa_sat_s_d", "__builtin_msa_sat_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sat_s_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "mips::sat_s_d: IMM1 must be 0 to 63") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sat.s.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.sat.s.h`, which becomes `sat_s.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sat_s_h`
/// - In C: `__builtin_msa_sat_s_h`
#[doc(alias("llvm.mips.sat.s.h", "sat_s.h", "__msa_sat_s_h", "__builtin_msa_sat_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sat_s_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "mips::sat_s_h: IMM1 must be 0 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sat.s.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.sat.s.w`, which becomes `sat_s.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sat_s_w`
/// - In C: `__builtin_msa_sat_s_w`
#[doc(alias("llvm.mips.sat.s.w", "sat_s.w", "__msa_sat_s_w", "__builtin_msa_sat_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sat_s_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::sat_s_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sat.s.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.sat.u.b`, which becomes `sat_u.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sat_u_b`
/// - In C: `__builtin_msa_sat_u_b`
#[doc(alias("llvm.mips.sat.u.b", "sat_u.b", "__msa_sat_u_b", "__builtin_msa_sat_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sat_u_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "mips::sat_u_b: IMM1 must be 0 to 7") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sat.u.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.sat.u.d`, which becomes `sat_u.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sat_u_d`
/// - In C: `__builtin_msa_sat_u_d`
#[doc(alias("llvm.mips.sat.u.d", "sat_u.d", "__msa_sat_u_d", "__builtin_msa_sat_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sat_u_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "mips::sat_u_d: IMM1 must be 0 to 63") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sat.u.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.sat.u.h`, which becomes `sat_u.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sat_u_h`
/// - In C: `__builtin_msa_sat_u_h`
#[doc(alias("llvm.mips.sat.u.h", "sat_u.h", "__msa_sat_u_h", "__builtin_msa_sat_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sat_u_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "mips::sat_u_h: IMM1 must be 0 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sat.u.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.sat.u.w`, which becomes `sat_u.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sat_u_w`
/// - In C: `__builtin_msa_sat_u_w`
#[doc(alias("llvm.mips.sat.u.w", "sat_u.w", "__msa_sat_u_w", "__builtin_msa_sat_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sat_u_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::sat_u_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sat.u.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.shf.b`, which becomes `shf.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_shf_b`
/// - In C: `__builtin_msa_shf_b`
#[doc(alias("llvm.mips.shf.b", "shf.b", "__msa_shf_b", "__builtin_msa_shf_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn shf_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "mips::shf_b: IMM1 must be 0 to 255") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.shf.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.shf.h`, which becomes `shf.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_shf_h`
/// - In C: `__builtin_msa_shf_h`
#[doc(alias("llvm.mips.shf.h", "shf.h", "__msa_shf_h", "__builtin_msa_shf_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn shf_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "mips::shf_h: IMM1 must be 0 to 255") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.shf.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.shf.w`, which becomes `shf.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_shf_w`
/// - In C: `__builtin_msa_shf_w`
#[doc(alias("llvm.mips.shf.w", "shf.w", "__msa_shf_w", "__builtin_msa_shf_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn shf_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "mips::shf_w: IMM1 must be 0 to 255") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.shf.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.sld.b`, which becomes `sld.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sld_b`
/// - In C: `__builtin_msa_sld_b`
#[doc(alias("llvm.mips.sld.b", "sld.b", "__msa_sld_b", "__builtin_msa_sld_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sld_b(a0: i8x16, a1: i8x16, a2: i32) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sld.b", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.mips.sld.d`, which becomes `sld.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sld_d`
/// - In C: `__builtin_msa_sld_d`
#[doc(alias("llvm.mips.sld.d", "sld.d", "__msa_sld_d", "__builtin_msa_sld_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sld_d(a0: i64x2, a1: i64x2, a2: i32) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sld.d", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.mips.sld.h`, which becomes `sld.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sld_h`
/// - In C: `__builtin_msa_sld_h`
#[doc(alias("llvm.mips.sld.h", "sld.h", "__msa_sld_h", "__builtin_msa_sld_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sld_h(a0: i16x8, a1: i16x8, a2: i32) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sld.h", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.mips.sld.w`, which becomes `sld.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sld_w`
/// - In C: `__builtin_msa_sld_w`
#[doc(alias("llvm.mips.sld.w", "sld.w", "__msa_sld_w", "__builtin_msa_sld_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sld_w(a0: i32x4, a1: i32x4, a2: i32) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sld.w", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), a2))
    }
}

/// `llvm.mips.sldi.b`, which becomes `sldi.b`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sldi_b`
/// - In C: `__builtin_msa_sldi_b`
#[doc(alias("llvm.mips.sldi.b", "sldi.b", "__msa_sldi_b", "__builtin_msa_sldi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sldi_b<const IMM2: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "mips::sldi_b: IMM2 must be 0 to 15") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sldi.b", fn(Simd<i8, 16>, Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.sldi.d`, which becomes `sldi.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 1
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sldi_d`
/// - In C: `__builtin_msa_sldi_d`
#[doc(alias("llvm.mips.sldi.d", "sldi.d", "__msa_sldi_d", "__builtin_msa_sldi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sldi_d<const IMM2: i32>(a0: i64x2, a1: i64x2) -> i64x2 {
    const { check(IMM2 >= 0 && IMM2 <= 1, "mips::sldi_d: IMM2 must be 0 to 1") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sldi.d", fn(Simd<i64, 2>, Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.sldi.h`, which becomes `sldi.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sldi_h`
/// - In C: `__builtin_msa_sldi_h`
#[doc(alias("llvm.mips.sldi.h", "sldi.h", "__msa_sldi_h", "__builtin_msa_sldi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sldi_h<const IMM2: i32>(a0: i16x8, a1: i16x8) -> i16x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "mips::sldi_h: IMM2 must be 0 to 7") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sldi.h", fn(Simd<i16, 8>, Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.sldi.w`, which becomes `sldi.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sldi_w`
/// - In C: `__builtin_msa_sldi_w`
#[doc(alias("llvm.mips.sldi.w", "sldi.w", "__msa_sldi_w", "__builtin_msa_sldi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sldi_w<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "mips::sldi_w: IMM2 must be 0 to 3") };
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sldi.w", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.mips.sll.b`, which becomes `sll.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sll_b`
/// - In C: `__builtin_msa_sll_b`
#[doc(alias("llvm.mips.sll.b", "sll.b", "__msa_sll_b", "__builtin_msa_sll_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sll_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sll.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.sll.d`, which becomes `sll.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sll_d`
/// - In C: `__builtin_msa_sll_d`
#[doc(alias("llvm.mips.sll.d", "sll.d", "__msa_sll_d", "__builtin_msa_sll_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sll_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sll.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.sll.h`, which becomes `sll.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sll_h`
/// - In C: `__builtin_msa_sll_h`
#[doc(alias("llvm.mips.sll.h", "sll.h", "__msa_sll_h", "__builtin_msa_sll_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sll_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sll.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.sll.w`, which becomes `sll.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sll_w`
/// - In C: `__builtin_msa_sll_w`
#[doc(alias("llvm.mips.sll.w", "sll.w", "__msa_sll_w", "__builtin_msa_sll_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sll_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sll.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.slli.b`, which becomes `slli.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_slli_b`
/// - In C: `__builtin_msa_slli_b`
#[doc(alias("llvm.mips.slli.b", "slli.b", "__msa_slli_b", "__builtin_msa_slli_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn slli_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "mips::slli_b: IMM1 must be 0 to 7") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.slli.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.slli.d`, which becomes `slli.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_slli_d`
/// - In C: `__builtin_msa_slli_d`
#[doc(alias("llvm.mips.slli.d", "slli.d", "__msa_slli_d", "__builtin_msa_slli_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn slli_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "mips::slli_d: IMM1 must be 0 to 63") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.slli.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.slli.h`, which becomes `slli.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_slli_h`
/// - In C: `__builtin_msa_slli_h`
#[doc(alias("llvm.mips.slli.h", "slli.h", "__msa_slli_h", "__builtin_msa_slli_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn slli_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "mips::slli_h: IMM1 must be 0 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.slli.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.slli.w`, which becomes `slli.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_slli_w`
/// - In C: `__builtin_msa_slli_w`
#[doc(alias("llvm.mips.slli.w", "slli.w", "__msa_slli_w", "__builtin_msa_slli_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn slli_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::slli_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.slli.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.splat.b`, which becomes `splat.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_splat_b`
/// - In C: `__builtin_msa_splat_b`
#[doc(alias("llvm.mips.splat.b", "splat.b", "__msa_splat_b", "__builtin_msa_splat_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn splat_b(a0: i8x16, a1: i32) -> i8x16 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.splat.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.mips.splat.d`, which becomes `splat.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_splat_d`
/// - In C: `__builtin_msa_splat_d`
#[doc(alias("llvm.mips.splat.d", "splat.d", "__msa_splat_d", "__builtin_msa_splat_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn splat_d(a0: i64x2, a1: i32) -> i64x2 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.splat.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.mips.splat.h`, which becomes `splat.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_splat_h`
/// - In C: `__builtin_msa_splat_h`
#[doc(alias("llvm.mips.splat.h", "splat.h", "__msa_splat_h", "__builtin_msa_splat_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn splat_h(a0: i16x8, a1: i32) -> i16x8 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.splat.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.mips.splat.w`, which becomes `splat.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_splat_w`
/// - In C: `__builtin_msa_splat_w`
#[doc(alias("llvm.mips.splat.w", "splat.w", "__msa_splat_w", "__builtin_msa_splat_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn splat_w(a0: i32x4, a1: i32) -> i32x4 {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.splat.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.mips.splati.b`, which becomes `splati.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_splati_b`
/// - In C: `__builtin_msa_splati_b`
#[doc(alias("llvm.mips.splati.b", "splati.b", "__msa_splati_b", "__builtin_msa_splati_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn splati_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "mips::splati_b: IMM1 must be 0 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.splati.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.splati.d`, which becomes `splati.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_splati_d`
/// - In C: `__builtin_msa_splati_d`
#[doc(alias("llvm.mips.splati.d", "splati.d", "__msa_splati_d", "__builtin_msa_splati_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn splati_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "mips::splati_d: IMM1 must be 0 to 1") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.splati.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.splati.h`, which becomes `splati.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_splati_h`
/// - In C: `__builtin_msa_splati_h`
#[doc(alias("llvm.mips.splati.h", "splati.h", "__msa_splati_h", "__builtin_msa_splati_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn splati_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "mips::splati_h: IMM1 must be 0 to 7") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.splati.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.splati.w`, which becomes `splati.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_splati_w`
/// - In C: `__builtin_msa_splati_w`
#[doc(alias("llvm.mips.splati.w", "splati.w", "__msa_splati_w", "__builtin_msa_splati_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn splati_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "mips::splati_w: IMM1 must be 0 to 3") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.splati.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.sra.b`, which becomes `sra.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sra_b`
/// - In C: `__builtin_msa_sra_b`
#[doc(alias("llvm.mips.sra.b", "sra.b", "__msa_sra_b", "__builtin_msa_sra_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sra_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sra.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.sra.d`, which becomes `sra.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sra_d`
/// - In C: `__builtin_msa_sra_d`
#[doc(alias("llvm.mips.sra.d", "sra.d", "__msa_sra_d", "__builtin_msa_sra_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sra_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sra.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.sra.h`, which becomes `sra.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sra_h`
/// - In C: `__builtin_msa_sra_h`
#[doc(alias("llvm.mips.sra.h", "sra.h", "__msa_sra_h", "__builtin_msa_sra_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sra_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sra.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.sra.w`, which becomes `sra.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_sra_w`
/// - In C: `__builtin_msa_sra_w`
#[doc(alias("llvm.mips.sra.w", "sra.w", "__msa_sra_w", "__builtin_msa_sra_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn sra_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.sra.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.srai.b`, which becomes `srai.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srai_b`
/// - In C: `__builtin_msa_srai_b`
#[doc(alias("llvm.mips.srai.b", "srai.b", "__msa_srai_b", "__builtin_msa_srai_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srai_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "mips::srai_b: IMM1 must be 0 to 7") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srai.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srai.d`, which becomes `srai.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srai_d`
/// - In C: `__builtin_msa_srai_d`
#[doc(alias("llvm.mips.srai.d", "srai.d", "__msa_srai_d", "__builtin_msa_srai_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srai_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "mips::srai_d: IMM1 must be 0 to 63") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srai.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srai.h`, which becomes `srai.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srai_h`
/// - In C: `__builtin_msa_srai_h`
#[doc(alias("llvm.mips.srai.h", "srai.h", "__msa_srai_h", "__builtin_msa_srai_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srai_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "mips::srai_h: IMM1 must be 0 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srai.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srai.w`, which becomes `srai.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srai_w`
/// - In C: `__builtin_msa_srai_w`
#[doc(alias("llvm.mips.srai.w", "srai.w", "__msa_srai_w", "__builtin_msa_srai_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srai_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::srai_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srai.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srar.b`, which becomes `srar.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srar_b`
/// - In C: `__builtin_msa_srar_b`
#[doc(alias("llvm.mips.srar.b", "srar.b", "__msa_srar_b", "__builtin_msa_srar_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srar_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srar.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.srar.d`, which becomes `srar.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srar_d`
/// - In C: `__builtin_msa_srar_d`
#[doc(alias("llvm.mips.srar.d", "srar.d", "__msa_srar_d", "__builtin_msa_srar_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srar_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srar.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.srar.h`, which becomes `srar.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srar_h`
/// - In C: `__builtin_msa_srar_h`
#[doc(alias("llvm.mips.srar.h", "srar.h", "__msa_srar_h", "__builtin_msa_srar_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srar_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srar.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.srar.w`, which becomes `srar.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srar_w`
/// - In C: `__builtin_msa_srar_w`
#[doc(alias("llvm.mips.srar.w", "srar.w", "__msa_srar_w", "__builtin_msa_srar_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srar_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srar.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.srari.b`, which becomes `srari.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srari_b`
/// - In C: `__builtin_msa_srari_b`
#[doc(alias("llvm.mips.srari.b", "srari.b", "__msa_srari_b", "__builtin_msa_srari_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srari_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "mips::srari_b: IMM1 must be 0 to 7") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srari.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srari.d`, which becomes `srari.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srari_d`
/// - In C: `__builtin_msa_srari_d`
#[doc(alias("llvm.mips.srari.d", "srari.d", "__msa_srari_d", "__builtin_msa_srari_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srari_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "mips::srari_d: IMM1 must be 0 to 63") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srari.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srari.h`, which becomes `srari.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srari_h`
/// - In C: `__builtin_msa_srari_h`
#[doc(alias("llvm.mips.srari.h", "srari.h", "__msa_srari_h", "__builtin_msa_srari_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srari_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "mips::srari_h: IMM1 must be 0 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srari.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srari.w`, which becomes `srari.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srari_w`
/// - In C: `__builtin_msa_srari_w`
#[doc(alias("llvm.mips.srari.w", "srari.w", "__msa_srari_w", "__builtin_msa_srari_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srari_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::srari_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srari.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srl.b`, which becomes `srl.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srl_b`
/// - In C: `__builtin_msa_srl_b`
#[doc(alias("llvm.mips.srl.b", "srl.b", "__msa_srl_b", "__builtin_msa_srl_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srl_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srl.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.srl.d`, which becomes `srl.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srl_d`
/// - In C: `__builtin_msa_srl_d`
#[doc(alias("llvm.mips.srl.d", "srl.d", "__msa_srl_d", "__builtin_msa_srl_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srl_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srl.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.srl.h`, which becomes `srl.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srl_h`
/// - In C: `__builtin_msa_srl_h`
#[doc(alias("llvm.mips.srl.h", "srl.h", "__msa_srl_h", "__builtin_msa_srl_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srl_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srl.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.srl.w`, which becomes `srl.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srl_w`
/// - In C: `__builtin_msa_srl_w`
#[doc(alias("llvm.mips.srl.w", "srl.w", "__msa_srl_w", "__builtin_msa_srl_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srl_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srl.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.srli.b`, which becomes `srli.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srli_b`
/// - In C: `__builtin_msa_srli_b`
#[doc(alias("llvm.mips.srli.b", "srli.b", "__msa_srli_b", "__builtin_msa_srli_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srli_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "mips::srli_b: IMM1 must be 0 to 7") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srli.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srli.d`, which becomes `srli.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srli_d`
/// - In C: `__builtin_msa_srli_d`
#[doc(alias("llvm.mips.srli.d", "srli.d", "__msa_srli_d", "__builtin_msa_srli_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srli_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "mips::srli_d: IMM1 must be 0 to 63") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srli.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srli.h`, which becomes `srli.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srli_h`
/// - In C: `__builtin_msa_srli_h`
#[doc(alias("llvm.mips.srli.h", "srli.h", "__msa_srli_h", "__builtin_msa_srli_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srli_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "mips::srli_h: IMM1 must be 0 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srli.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srli.w`, which becomes `srli.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srli_w`
/// - In C: `__builtin_msa_srli_w`
#[doc(alias("llvm.mips.srli.w", "srli.w", "__msa_srli_w", "__builtin_msa_srli_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srli_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::srli_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srli.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srlr.b`, which becomes `srlr.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srlr_b`
/// - In C: `__builtin_msa_srlr_b`
#[doc(alias("llvm.mips.srlr.b", "srlr.b", "__msa_srlr_b", "__builtin_msa_srlr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srlr_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srlr.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.srlr.d`, which becomes `srlr.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srlr_d`
/// - In C: `__builtin_msa_srlr_d`
#[doc(alias("llvm.mips.srlr.d", "srlr.d", "__msa_srlr_d", "__builtin_msa_srlr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srlr_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srlr.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.srlr.h`, which becomes `srlr.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srlr_h`
/// - In C: `__builtin_msa_srlr_h`
#[doc(alias("llvm.mips.srlr.h", "srlr.h", "__msa_srlr_h", "__builtin_msa_srlr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srlr_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srlr.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.srlr.w`, which becomes `srlr.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srlr_w`
/// - In C: `__builtin_msa_srlr_w`
#[doc(alias("llvm.mips.srlr.w", "srlr.w", "__msa_srlr_w", "__builtin_msa_srlr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srlr_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srlr.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.srlri.b`, which becomes `srlri.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srlri_b`
/// - In C: `__builtin_msa_srlri_b`
#[doc(alias("llvm.mips.srlri.b", "srlri.b", "__msa_srlri_b", "__builtin_msa_srlri_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srlri_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "mips::srlri_b: IMM1 must be 0 to 7") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srlri.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srlri.d`, which becomes `srlri.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srlri_d`
/// - In C: `__builtin_msa_srlri_d`
#[doc(alias("llvm.mips.srlri.d", "srlri.d", "__msa_srlri_d", "__builtin_msa_srlri_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srlri_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "mips::srlri_d: IMM1 must be 0 to 63") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srlri.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srlri.h`, which becomes `srlri.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srlri_h`
/// - In C: `__builtin_msa_srlri_h`
#[doc(alias("llvm.mips.srlri.h", "srlri.h", "__msa_srlri_h", "__builtin_msa_srlri_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srlri_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "mips::srlri_h: IMM1 must be 0 to 15") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srlri.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.srlri.w`, which becomes `srlri.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_srlri_w`
/// - In C: `__builtin_msa_srlri_w`
#[doc(alias("llvm.mips.srlri.w", "srlri.w", "__msa_srlri_w", "__builtin_msa_srlri_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn srlri_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::srlri_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.srlri.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.st.b`, which becomes `st.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_st_b`
/// - In C: `__builtin_msa_st_b`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.st.b", "st.b", "__msa_st_b", "__builtin_msa_st_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn st_b(a0: i8x16, a1: *mut u8, a2: i32) {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.st.b", fn(Simd<i8, 16>, *mut u8, i32) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.mips.st.d`, which becomes `st.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_st_d`
/// - In C: `__builtin_msa_st_d`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.st.d", "st.d", "__msa_st_d", "__builtin_msa_st_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn st_d(a0: i64x2, a1: *mut u8, a2: i32) {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.st.d", fn(Simd<i64, 2>, *mut u8, i32) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.mips.st.h`, which becomes `st.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_st_h`
/// - In C: `__builtin_msa_st_h`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.st.h", "st.h", "__msa_st_h", "__builtin_msa_st_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn st_h(a0: i16x8, a1: *mut u8, a2: i32) {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.st.h", fn(Simd<i16, 8>, *mut u8, i32) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.mips.st.w`, which becomes `st.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_st_w`
/// - In C: `__builtin_msa_st_w`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.st.w", "st.w", "__msa_st_w", "__builtin_msa_st_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn st_w(a0: i32x4, a1: *mut u8, a2: i32) {
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.st.w", fn(Simd<i32, 4>, *mut u8, i32) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.mips.str.d`, which becomes `swr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 32760
/// - Features: `fp64`, `msa`
/// - In C: `__builtin_msa_str_d`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.str.d", "swr", "__builtin_msa_str_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn str_d<const IMM2: i32>(a0: i64x2, a1: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 32760, "mips::str_d: IMM2 must be 0 to 32760") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.str.d", fn(Simd<i64, 2>, *mut u8, i32) -> ());
        intrinsic(transmute(a0), a1, IMM2)
    }
}

/// `llvm.mips.str.w`, which becomes `swr`. Needs `nightly`.
///
/// - `IMM2`: 0 to 32760
/// - Features: `fp64`, `msa`
/// - In C: `__builtin_msa_str_w`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.mips.str.w", "swr", "__builtin_msa_str_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub unsafe fn str_w<const IMM2: i32>(a0: i32x4, a1: *mut u8) {
    const { check(IMM2 >= 0 && IMM2 <= 32760, "mips::str_w: IMM2 must be 0 to 32760") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.mips.str.w", fn(Simd<i32, 4>, *mut u8, i32) -> ());
        intrinsic(transmute(a0), a1, IMM2)
    }
}

/// `llvm.mips.subs.s.b`, which becomes `subs_s.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subs_s_b`
/// - In C: `__builtin_msa_subs_s_b`
#[doc(alias("llvm.mips.subs.s.b", "subs_s.b", "__msa_subs_s_b", "__builtin_msa_subs_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subs_s_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subs.s.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subs.s.d`, which becomes `subs_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subs_s_d`
/// - In C: `__builtin_msa_subs_s_d`
#[doc(alias("llvm.mips.subs.s.d", "subs_s.d", "__msa_subs_s_d", "__builtin_msa_subs_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subs_s_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subs.s.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subs.s.h`, which becomes `subs_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subs_s_h`
/// - In C: `__builtin_msa_subs_s_h`
#[doc(alias("llvm.mips.subs.s.h", "subs_s.h", "__msa_subs_s_h", "__builtin_msa_subs_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subs_s_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subs.s.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subs.s.w`, which becomes `subs_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subs_s_w`
/// - In C: `__builtin_msa_subs_s_w`
#[doc(alias("llvm.mips.subs.s.w", "subs_s.w", "__msa_subs_s_w", "__builtin_msa_subs_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subs_s_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subs.s.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subs.u.b`, which becomes `subs_u.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subs_u_b`
/// - In C: `__builtin_msa_subs_u_b`
#[doc(alias("llvm.mips.subs.u.b", "subs_u.b", "__msa_subs_u_b", "__builtin_msa_subs_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subs_u_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subs.u.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subs.u.d`, which becomes `subs_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subs_u_d`
/// - In C: `__builtin_msa_subs_u_d`
#[doc(alias("llvm.mips.subs.u.d", "subs_u.d", "__msa_subs_u_d", "__builtin_msa_subs_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subs_u_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subs.u.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subs.u.h`, which becomes `subs_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subs_u_h`
/// - In C: `__builtin_msa_subs_u_h`
#[doc(alias("llvm.mips.subs.u.h", "subs_u.h", "__msa_subs_u_h", "__builtin_msa_subs_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subs_u_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subs.u.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subs.u.w`, which becomes `subs_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subs_u_w`
/// - In C: `__builtin_msa_subs_u_w`
#[doc(alias("llvm.mips.subs.u.w", "subs_u.w", "__msa_subs_u_w", "__builtin_msa_subs_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subs_u_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subs.u.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subsus.u.b`, which becomes `subsus_u.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subsus_u_b`
/// - In C: `__builtin_msa_subsus_u_b`
#[doc(alias("llvm.mips.subsus.u.b", "subsus_u.b", "__msa_subsus_u_b", "__builtin_msa_subsus_u_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subsus_u_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subsus.u.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subsus.u.d`, which becomes `subsus_u.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subsus_u_d`
/// - In C: `__builtin_msa_subsus_u_d`
#[doc(alias("llvm.mips.subsus.u.d", "subsus_u.d", "__msa_subsus_u_d", "__builtin_msa_subsus_u_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subsus_u_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subsus.u.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subsus.u.h`, which becomes `subsus_u.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subsus_u_h`
/// - In C: `__builtin_msa_subsus_u_h`
#[doc(alias("llvm.mips.subsus.u.h", "subsus_u.h", "__msa_subsus_u_h", "__builtin_msa_subsus_u_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subsus_u_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subsus.u.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subsus.u.w`, which becomes `subsus_u.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subsus_u_w`
/// - In C: `__builtin_msa_subsus_u_w`
#[doc(alias("llvm.mips.subsus.u.w", "subsus_u.w", "__msa_subsus_u_w", "__builtin_msa_subsus_u_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subsus_u_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subsus.u.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subsuu.s.b`, which becomes `subsuu_s.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subsuu_s_b`
/// - In C: `__builtin_msa_subsuu_s_b`
#[doc(alias("llvm.mips.subsuu.s.b", "subsuu_s.b", "__msa_subsuu_s_b", "__builtin_msa_subsuu_s_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subsuu_s_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subsuu.s.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subsuu.s.d`, which becomes `subsuu_s.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subsuu_s_d`
/// - In C: `__builtin_msa_subsuu_s_d`
#[doc(alias("llvm.mips.subsuu.s.d", "subsuu_s.d", "__msa_subsuu_s_d", "__builtin_msa_subsuu_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subsuu_s_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subsuu.s.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subsuu.s.h`, which becomes `subsuu_s.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subsuu_s_h`
/// - In C: `__builtin_msa_subsuu_s_h`
#[doc(alias("llvm.mips.subsuu.s.h", "subsuu_s.h", "__msa_subsuu_s_h", "__builtin_msa_subsuu_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subsuu_s_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subsuu.s.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subsuu.s.w`, which becomes `subsuu_s.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subsuu_s_w`
/// - In C: `__builtin_msa_subsuu_s_w`
#[doc(alias("llvm.mips.subsuu.s.w", "subsuu_s.w", "__msa_subsuu_s_w", "__builtin_msa_subsuu_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subsuu_s_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subsuu.s.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subv.b`, which becomes `subv.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subv_b`
/// - In C: `__builtin_msa_subv_b`
#[doc(alias("llvm.mips.subv.b", "subv.b", "__msa_subv_b", "__builtin_msa_subv_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subv_b(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subv.b", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subv.d`, which becomes `subv.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subv_d`
/// - In C: `__builtin_msa_subv_d`
#[doc(alias("llvm.mips.subv.d", "subv.d", "__msa_subv_d", "__builtin_msa_subv_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subv_d(a0: i64x2, a1: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subv.d", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subv.h`, which becomes `subv.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subv_h`
/// - In C: `__builtin_msa_subv_h`
#[doc(alias("llvm.mips.subv.h", "subv.h", "__msa_subv_h", "__builtin_msa_subv_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subv_h(a0: i16x8, a1: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subv.h", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subv.w`, which becomes `subv.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subv_w`
/// - In C: `__builtin_msa_subv_w`
#[doc(alias("llvm.mips.subv.w", "subv.w", "__msa_subv_w", "__builtin_msa_subv_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subv_w(a0: i32x4, a1: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subv.w", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.subvi.b`, which becomes `subvi.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subvi_b`
/// - In C: `__builtin_msa_subvi_b`
#[doc(alias("llvm.mips.subvi.b", "subvi.b", "__msa_subvi_b", "__builtin_msa_subvi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subvi_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::subvi_b: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subvi.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.subvi.d`, which becomes `subvi.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subvi_d`
/// - In C: `__builtin_msa_subvi_d`
#[doc(alias("llvm.mips.subvi.d", "subvi.d", "__msa_subvi_d", "__builtin_msa_subvi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subvi_d<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::subvi_d: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subvi.d", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.subvi.h`, which becomes `subvi.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subvi_h`
/// - In C: `__builtin_msa_subvi_h`
#[doc(alias("llvm.mips.subvi.h", "subvi.h", "__msa_subvi_h", "__builtin_msa_subvi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subvi_h<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::subvi_h: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subvi.h", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.subvi.w`, which becomes `subvi.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_subvi_w`
/// - In C: `__builtin_msa_subvi_w`
#[doc(alias("llvm.mips.subvi.w", "subvi.w", "__msa_subvi_w", "__builtin_msa_subvi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn subvi_w<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "mips::subvi_w: IMM1 must be 0 to 31") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.subvi.w", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.mips.vshf.b`, which becomes `vshf.b`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_vshf_b`
/// - In C: `__builtin_msa_vshf_b`
#[doc(alias("llvm.mips.vshf.b", "vshf.b", "__msa_vshf_b", "__builtin_msa_vshf_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn vshf_b(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.vshf.b", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.vshf.d`, which becomes `vshf.d`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_vshf_d`
/// - In C: `__builtin_msa_vshf_d`
#[doc(alias("llvm.mips.vshf.d", "vshf.d", "__msa_vshf_d", "__builtin_msa_vshf_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn vshf_d(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.vshf.d", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.vshf.h`, which becomes `vshf.h`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_vshf_h`
/// - In C: `__builtin_msa_vshf_h`
#[doc(alias("llvm.mips.vshf.h", "vshf.h", "__msa_vshf_h", "__builtin_msa_vshf_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn vshf_h(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.vshf.h", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.vshf.w`, which becomes `vshf.w`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_vshf_w`
/// - In C: `__builtin_msa_vshf_w`
#[doc(alias("llvm.mips.vshf.w", "vshf.w", "__msa_vshf_w", "__builtin_msa_vshf_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn vshf_w(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    faults::msa_constant!(a0, a1, a2);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.vshf.w", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.mips.xor.v`, which becomes `xor.v`. Needs `nightly`.
///
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_xor_v`
/// - In C: `__builtin_msa_xor_v`
#[doc(alias("llvm.mips.xor.v", "xor.v", "__msa_xor_v", "__builtin_msa_xor_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn xor_v(a0: i8x16, a1: i8x16) -> i8x16 {
    faults::msa_constant!(a0, a1);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.xor.v", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.mips.xori.b`, which becomes `xori.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `fp64`, `msa`
/// - In `core::arch`: `__msa_xori_b`
/// - In C: `__builtin_msa_xori_b`
#[doc(alias("llvm.mips.xori.b", "xori.b", "__msa_xori_b", "__builtin_msa_xori_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "fp64,msa")]
pub fn xori_b<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "mips::xori_b: IMM1 must be 0 to 255") };
    faults::msa_constant!(a0);
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.mips.xori.b", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}
