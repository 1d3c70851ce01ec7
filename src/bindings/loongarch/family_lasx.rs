// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.loongarch.lasx.cast.128`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_cast_128`
/// - In C: `__builtin_lasx_cast_128`, `__lasx_cast_128`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.cast.128", "__builtin_lasx_cast_128", "__lasx_cast_128"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_cast_128(a0: i64x2) -> i64x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.cast.128", fn(Simd<i64, 2>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.cast.128.d`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_cast_128_d`
/// - In C: `__builtin_lasx_cast_128_d`, `__lasx_cast_128_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.cast.128.d", "__builtin_lasx_cast_128_d", "__lasx_cast_128_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_cast_128_d(a0: f64x2) -> f64x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.cast.128.d", fn(Simd<f64, 2>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.cast.128.s`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_cast_128_s`
/// - In C: `__builtin_lasx_cast_128_s`, `__lasx_cast_128_s`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.cast.128.s", "__builtin_lasx_cast_128_s", "__lasx_cast_128_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_cast_128_s(a0: f32x4) -> f32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.cast.128.s", fn(Simd<f32, 4>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.concat.128`, which becomes `xvpermi.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_concat_128`
/// - In C: `__builtin_lasx_concat_128`, `__lasx_concat_128`
#[doc(alias("llvm.loongarch.lasx.concat.128", "xvpermi.q", "__builtin_lasx_concat_128", "__lasx_concat_128"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_concat_128(a0: i64x2, a1: i64x2) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.concat.128", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.concat.128.d`, which becomes `xvpermi.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_concat_128_d`
/// - In C: `__builtin_lasx_concat_128_d`, `__lasx_concat_128_d`
#[doc(alias("llvm.loongarch.lasx.concat.128.d", "xvpermi.q", "__builtin_lasx_concat_128_d", "__lasx_concat_128_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_concat_128_d(a0: f64x2, a1: f64x2) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.concat.128.d", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.concat.128.s`, which becomes `xvpermi.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_concat_128_s`
/// - In C: `__builtin_lasx_concat_128_s`, `__lasx_concat_128_s`
#[doc(alias("llvm.loongarch.lasx.concat.128.s", "xvpermi.q", "__builtin_lasx_concat_128_s", "__lasx_concat_128_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_concat_128_s(a0: f32x4, a1: f32x4) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.concat.128.s", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.extract.128.hi`, which becomes `xvpermi.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_extract_128_hi`
/// - In C: `__builtin_lasx_extract_128_hi`, `__lasx_extract_128_hi`
#[doc(alias("llvm.loongarch.lasx.extract.128.hi", "xvpermi.q", "__builtin_lasx_extract_128_hi", "__lasx_extract_128_hi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_extract_128_hi(a0: i64x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.extract.128.hi", fn(Simd<i64, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.extract.128.hi.d`, which becomes `xvpermi.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_extract_128_hi_d`
/// - In C: `__builtin_lasx_extract_128_hi_d`, `__lasx_extract_128_hi_d`
#[doc(alias("llvm.loongarch.lasx.extract.128.hi.d", "xvpermi.q", "__builtin_lasx_extract_128_hi_d", "__lasx_extract_128_hi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_extract_128_hi_d(a0: f64x4) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.extract.128.hi.d", fn(Simd<f64, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.extract.128.hi.s`, which becomes `xvpermi.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_extract_128_hi_s`
/// - In C: `__builtin_lasx_extract_128_hi_s`, `__lasx_extract_128_hi_s`
#[doc(alias("llvm.loongarch.lasx.extract.128.hi.s", "xvpermi.q", "__builtin_lasx_extract_128_hi_s", "__lasx_extract_128_hi_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_extract_128_hi_s(a0: f32x8) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.extract.128.hi.s", fn(Simd<f32, 8>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.extract.128.lo`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_extract_128_lo`
/// - In C: `__builtin_lasx_extract_128_lo`, `__lasx_extract_128_lo`
#[doc(alias("llvm.loongarch.lasx.extract.128.lo", "__builtin_lasx_extract_128_lo", "__lasx_extract_128_lo"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_extract_128_lo(a0: i64x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.extract.128.lo", fn(Simd<i64, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.extract.128.lo.d`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_extract_128_lo_d`
/// - In C: `__builtin_lasx_extract_128_lo_d`, `__lasx_extract_128_lo_d`
#[doc(alias("llvm.loongarch.lasx.extract.128.lo.d", "__builtin_lasx_extract_128_lo_d", "__lasx_extract_128_lo_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_extract_128_lo_d(a0: f64x4) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.extract.128.lo.d", fn(Simd<f64, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.extract.128.lo.s`, which becomes no instruction of its own. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_extract_128_lo_s`
/// - In C: `__builtin_lasx_extract_128_lo_s`, `__lasx_extract_128_lo_s`
#[doc(alias("llvm.loongarch.lasx.extract.128.lo.s", "__builtin_lasx_extract_128_lo_s", "__lasx_extract_128_lo_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_extract_128_lo_s(a0: f32x8) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.extract.128.lo.s", fn(Simd<f32, 8>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.insert.128.hi`, which becomes `xvpermi.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_insert_128_hi`
/// - In C: `__builtin_lasx_insert_128_hi`, `__lasx_insert_128_hi`
#[doc(alias("llvm.loongarch.lasx.insert.128.hi", "xvpermi.q", "__builtin_lasx_insert_128_hi", "__lasx_insert_128_hi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_insert_128_hi(a0: i64x4, a1: i64x2) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.insert.128.hi", fn(Simd<i64, 4>, Simd<i64, 2>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.insert.128.hi.d`, which becomes `xvpermi.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_insert_128_hi_d`
/// - In C: `__builtin_lasx_insert_128_hi_d`, `__lasx_insert_128_hi_d`
#[doc(alias("llvm.loongarch.lasx.insert.128.hi.d", "xvpermi.q", "__builtin_lasx_insert_128_hi_d", "__lasx_insert_128_hi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_insert_128_hi_d(a0: f64x4, a1: f64x2) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.insert.128.hi.d", fn(Simd<f64, 4>, Simd<f64, 2>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.insert.128.hi.s`, which becomes `xvpermi.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_insert_128_hi_s`
/// - In C: `__builtin_lasx_insert_128_hi_s`, `__lasx_insert_128_hi_s`
#[doc(alias("llvm.loongarch.lasx.insert.128.hi.s", "xvpermi.q", "__builtin_lasx_insert_128_hi_s", "__lasx_insert_128_hi_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_insert_128_hi_s(a0: f32x8, a1: f32x4) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.insert.128.hi.s", fn(Simd<f32, 8>, Simd<f32, 4>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.insert.128.lo`, which becomes `xvpermi.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_insert_128_lo`
/// - In C: `__builtin_lasx_insert_128_lo`, `__lasx_insert_128_lo`
#[doc(alias("llvm.loongarch.lasx.insert.128.lo", "xvpermi.q", "__builtin_lasx_insert_128_lo", "__lasx_insert_128_lo"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_insert_128_lo(a0: i64x4, a1: i64x2) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.insert.128.lo", fn(Simd<i64, 4>, Simd<i64, 2>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.insert.128.lo.d`, which becomes `xvpermi.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_insert_128_lo_d`
/// - In C: `__builtin_lasx_insert_128_lo_d`, `__lasx_insert_128_lo_d`
#[doc(alias("llvm.loongarch.lasx.insert.128.lo.d", "xvpermi.q", "__builtin_lasx_insert_128_lo_d", "__lasx_insert_128_lo_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_insert_128_lo_d(a0: f64x4, a1: f64x2) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.insert.128.lo.d", fn(Simd<f64, 4>, Simd<f64, 2>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.insert.128.lo.s`, which becomes `xvpermi.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_insert_128_lo_s`
/// - In C: `__builtin_lasx_insert_128_lo_s`, `__lasx_insert_128_lo_s`
#[doc(alias("llvm.loongarch.lasx.insert.128.lo.s", "xvpermi.q", "__builtin_lasx_insert_128_lo_s", "__lasx_insert_128_lo_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_insert_128_lo_s(a0: f32x8, a1: f32x4) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.insert.128.lo.s", fn(Simd<f32, 8>, Simd<f32, 4>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.vext2xv.d.b`, which becomes `vext2xv.d.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_vext2xv_d_b`
/// - In C: `__builtin_lasx_vext2xv_d_b`, `__lasx_vext2xv_d_b`
#[doc(alias("llvm.loongarch.lasx.vext2xv.d.b", "vext2xv.d.b", "__builtin_lasx_vext2xv_d_b", "__lasx_vext2xv_d_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_vext2xv_d_b(a0: i8x32) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.vext2xv.d.b", fn(Simd<i8, 32>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.vext2xv.d.h`, which becomes `vext2xv.d.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_vext2xv_d_h`
/// - In C: `__builtin_lasx_vext2xv_d_h`, `__lasx_vext2xv_d_h`
#[doc(alias("llvm.loongarch.lasx.vext2xv.d.h", "vext2xv.d.h", "__builtin_lasx_vext2xv_d_h", "__lasx_vext2xv_d_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_vext2xv_d_h(a0: i16x16) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.vext2xv.d.h", fn(Simd<i16, 16>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.vext2xv.d.w`, which becomes `vext2xv.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_vext2xv_d_w`
/// - In C: `__builtin_lasx_vext2xv_d_w`, `__lasx_vext2xv_d_w`
#[doc(alias("llvm.loongarch.lasx.vext2xv.d.w", "vext2xv.d.w", "__builtin_lasx_vext2xv_d_w", "__lasx_vext2xv_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_vext2xv_d_w(a0: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.vext2xv.d.w", fn(Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.vext2xv.du.bu`, which becomes `vext2xv.du.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_vext2xv_du_bu`
/// - In C: `__builtin_lasx_vext2xv_du_bu`, `__lasx_vext2xv_du_bu`
#[doc(alias("llvm.loongarch.lasx.vext2xv.du.bu", "vext2xv.du.bu", "__builtin_lasx_vext2xv_du_bu", "__lasx_vext2xv_du_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_vext2xv_du_bu(a0: i8x32) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.vext2xv.du.bu", fn(Simd<i8, 32>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.vext2xv.du.hu`, which becomes `vext2xv.du.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_vext2xv_du_hu`
/// - In C: `__builtin_lasx_vext2xv_du_hu`, `__lasx_vext2xv_du_hu`
#[doc(alias("llvm.loongarch.lasx.vext2xv.du.hu", "vext2xv.du.hu", "__builtin_lasx_vext2xv_du_hu", "__lasx_vext2xv_du_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_vext2xv_du_hu(a0: i16x16) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.vext2xv.du.hu", fn(Simd<i16, 16>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.vext2xv.du.wu`, which becomes `vext2xv.du.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_vext2xv_du_wu`
/// - In C: `__builtin_lasx_vext2xv_du_wu`, `__lasx_vext2xv_du_wu`
#[doc(alias("llvm.loongarch.lasx.vext2xv.du.wu", "vext2xv.du.wu", "__builtin_lasx_vext2xv_du_wu", "__lasx_vext2xv_du_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_vext2xv_du_wu(a0: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.vext2xv.du.wu", fn(Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.vext2xv.h.b`, which becomes `vext2xv.h.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_vext2xv_h_b`
/// - In C: `__builtin_lasx_vext2xv_h_b`, `__lasx_vext2xv_h_b`
#[doc(alias("llvm.loongarch.lasx.vext2xv.h.b", "vext2xv.h.b", "__builtin_lasx_vext2xv_h_b", "__lasx_vext2xv_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_vext2xv_h_b(a0: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.vext2xv.h.b", fn(Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.vext2xv.hu.bu`, which becomes `vext2xv.hu.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_vext2xv_hu_bu`
/// - In C: `__builtin_lasx_vext2xv_hu_bu`, `__lasx_vext2xv_hu_bu`
#[doc(alias("llvm.loongarch.lasx.vext2xv.hu.bu", "vext2xv.hu.bu", "__builtin_lasx_vext2xv_hu_bu", "__lasx_vext2xv_hu_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_vext2xv_hu_bu(a0: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.vext2xv.hu.bu", fn(Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.vext2xv.w.b`, which becomes `vext2xv.w.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_vext2xv_w_b`
/// - In C: `__builtin_lasx_vext2xv_w_b`, `__lasx_vext2xv_w_b`
#[doc(alias("llvm.loongarch.lasx.vext2xv.w.b", "vext2xv.w.b", "__builtin_lasx_vext2xv_w_b", "__lasx_vext2xv_w_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_vext2xv_w_b(a0: i8x32) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.vext2xv.w.b", fn(Simd<i8, 32>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.vext2xv.w.h`, which becomes `vext2xv.w.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_vext2xv_w_h`
/// - In C: `__builtin_lasx_vext2xv_w_h`, `__lasx_vext2xv_w_h`
#[doc(alias("llvm.loongarch.lasx.vext2xv.w.h", "vext2xv.w.h", "__builtin_lasx_vext2xv_w_h", "__lasx_vext2xv_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_vext2xv_w_h(a0: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.vext2xv.w.h", fn(Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.vext2xv.wu.bu`, which becomes `vext2xv.wu.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_vext2xv_wu_bu`
/// - In C: `__builtin_lasx_vext2xv_wu_bu`, `__lasx_vext2xv_wu_bu`
#[doc(alias("llvm.loongarch.lasx.vext2xv.wu.bu", "vext2xv.wu.bu", "__builtin_lasx_vext2xv_wu_bu", "__lasx_vext2xv_wu_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_vext2xv_wu_bu(a0: i8x32) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.vext2xv.wu.bu", fn(Simd<i8, 32>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.vext2xv.wu.hu`, which becomes `vext2xv.wu.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_vext2xv_wu_hu`
/// - In C: `__builtin_lasx_vext2xv_wu_hu`, `__lasx_vext2xv_wu_hu`
#[doc(alias("llvm.loongarch.lasx.vext2xv.wu.hu", "vext2xv.wu.hu", "__builtin_lasx_vext2xv_wu_hu", "__lasx_vext2xv_wu_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_vext2xv_wu_hu(a0: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.vext2xv.wu.hu", fn(Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xbnz.b`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xbnz_b`
/// - In C: `__builtin_lasx_xbnz_b`, `__lasx_xbnz_b`
#[doc(alias("llvm.loongarch.lasx.xbnz.b", "bcnez", "__builtin_lasx_xbnz_b", "__lasx_xbnz_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xbnz_b(a0: i8x32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xbnz.b", fn(Simd<i8, 32>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lasx.xbnz.d`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xbnz_d`
/// - In C: `__builtin_lasx_xbnz_d`, `__lasx_xbnz_d`
#[doc(alias("llvm.loongarch.lasx.xbnz.d", "bcnez", "__builtin_lasx_xbnz_d", "__lasx_xbnz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xbnz_d(a0: i64x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xbnz.d", fn(Simd<i64, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lasx.xbnz.h`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xbnz_h`
/// - In C: `__builtin_lasx_xbnz_h`, `__lasx_xbnz_h`
#[doc(alias("llvm.loongarch.lasx.xbnz.h", "bcnez", "__builtin_lasx_xbnz_h", "__lasx_xbnz_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xbnz_h(a0: i16x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xbnz.h", fn(Simd<i16, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lasx.xbnz.v`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xbnz_v`
/// - In C: `__builtin_lasx_xbnz_v`, `__lasx_xbnz_v`
#[doc(alias("llvm.loongarch.lasx.xbnz.v", "bcnez", "__builtin_lasx_xbnz_v", "__lasx_xbnz_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xbnz_v(a0: i8x32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xbnz.v", fn(Simd<i8, 32>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lasx.xbnz.w`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xbnz_w`
/// - In C: `__builtin_lasx_xbnz_w`, `__lasx_xbnz_w`
#[doc(alias("llvm.loongarch.lasx.xbnz.w", "bcnez", "__builtin_lasx_xbnz_w", "__lasx_xbnz_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xbnz_w(a0: i32x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xbnz.w", fn(Simd<i32, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lasx.xbz.b`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xbz_b`
/// - In C: `__builtin_lasx_xbz_b`, `__lasx_xbz_b`
#[doc(alias("llvm.loongarch.lasx.xbz.b", "bcnez", "__builtin_lasx_xbz_b", "__lasx_xbz_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xbz_b(a0: i8x32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xbz.b", fn(Simd<i8, 32>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lasx.xbz.d`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xbz_d`
/// - In C: `__builtin_lasx_xbz_d`, `__lasx_xbz_d`
#[doc(alias("llvm.loongarch.lasx.xbz.d", "bcnez", "__builtin_lasx_xbz_d", "__lasx_xbz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xbz_d(a0: i64x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xbz.d", fn(Simd<i64, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lasx.xbz.h`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xbz_h`
/// - In C: `__builtin_lasx_xbz_h`, `__lasx_xbz_h`
#[doc(alias("llvm.loongarch.lasx.xbz.h", "bcnez", "__builtin_lasx_xbz_h", "__lasx_xbz_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xbz_h(a0: i16x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xbz.h", fn(Simd<i16, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lasx.xbz.v`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xbz_v`
/// - In C: `__builtin_lasx_xbz_v`, `__lasx_xbz_v`
#[doc(alias("llvm.loongarch.lasx.xbz.v", "bcnez", "__builtin_lasx_xbz_v", "__lasx_xbz_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xbz_v(a0: i8x32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xbz.v", fn(Simd<i8, 32>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lasx.xbz.w`, which becomes `bcnez`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xbz_w`
/// - In C: `__builtin_lasx_xbz_w`, `__lasx_xbz_w`
#[doc(alias("llvm.loongarch.lasx.xbz.w", "bcnez", "__builtin_lasx_xbz_w", "__lasx_xbz_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xbz_w(a0: i32x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xbz.w", fn(Simd<i32, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.loongarch.lasx.xvabsd.b`, which becomes `xvabsd.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvabsd_b`
/// - In C: `__builtin_lasx_xvabsd_b`, `__lasx_xvabsd_b`
#[doc(alias("llvm.loongarch.lasx.xvabsd.b", "xvabsd.b", "__builtin_lasx_xvabsd_b", "__lasx_xvabsd_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvabsd_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvabsd.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvabsd.bu`, which becomes `xvabsd.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvabsd_bu`
/// - In C: `__builtin_lasx_xvabsd_bu`, `__lasx_xvabsd_bu`
#[doc(alias("llvm.loongarch.lasx.xvabsd.bu", "xvabsd.bu", "__builtin_lasx_xvabsd_bu", "__lasx_xvabsd_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvabsd_bu(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvabsd.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvabsd.d`, which becomes `xvabsd.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvabsd_d`
/// - In C: `__builtin_lasx_xvabsd_d`, `__lasx_xvabsd_d`
#[doc(alias("llvm.loongarch.lasx.xvabsd.d", "xvabsd.d", "__builtin_lasx_xvabsd_d", "__lasx_xvabsd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvabsd_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvabsd.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvabsd.du`, which becomes `xvabsd.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvabsd_du`
/// - In C: `__builtin_lasx_xvabsd_du`, `__lasx_xvabsd_du`
#[doc(alias("llvm.loongarch.lasx.xvabsd.du", "xvabsd.du", "__builtin_lasx_xvabsd_du", "__lasx_xvabsd_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvabsd_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvabsd.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvabsd.h`, which becomes `xvabsd.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvabsd_h`
/// - In C: `__builtin_lasx_xvabsd_h`, `__lasx_xvabsd_h`
#[doc(alias("llvm.loongarch.lasx.xvabsd.h", "xvabsd.h", "__builtin_lasx_xvabsd_h", "__lasx_xvabsd_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvabsd_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvabsd.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvabsd.hu`, which becomes `xvabsd.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvabsd_hu`
/// - In C: `__builtin_lasx_xvabsd_hu`, `__lasx_xvabsd_hu`
#[doc(alias("llvm.loongarch.lasx.xvabsd.hu", "xvabsd.hu", "__builtin_lasx_xvabsd_hu", "__lasx_xvabsd_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvabsd_hu(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvabsd.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvabsd.w`, which becomes `xvabsd.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvabsd_w`
/// - In C: `__builtin_lasx_xvabsd_w`, `__lasx_xvabsd_w`
#[doc(alias("llvm.loongarch.lasx.xvabsd.w", "xvabsd.w", "__builtin_lasx_xvabsd_w", "__lasx_xvabsd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvabsd_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvabsd.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvabsd.wu`, which becomes `xvabsd.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvabsd_wu`
/// - In C: `__builtin_lasx_xvabsd_wu`, `__lasx_xvabsd_wu`
#[doc(alias("llvm.loongarch.lasx.xvabsd.wu", "xvabsd.wu", "__builtin_lasx_xvabsd_wu", "__lasx_xvabsd_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvabsd_wu(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvabsd.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvadd.b`, which becomes `xvadd.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvadd_b`
/// - In C: `__builtin_lasx_xvadd_b`, `__lasx_xvadd_b`
#[doc(alias("llvm.loongarch.lasx.xvadd.b", "xvadd.b", "__builtin_lasx_xvadd_b", "__lasx_xvadd_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvadd_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvadd.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvadd.d`, which becomes `xvadd.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvadd_d`
/// - In C: `__builtin_lasx_xvadd_d`, `__lasx_xvadd_d`
#[doc(alias("llvm.loongarch.lasx.xvadd.d", "xvadd.d", "__builtin_lasx_xvadd_d", "__lasx_xvadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvadd_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvadd.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvadd.h`, which becomes `xvadd.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvadd_h`
/// - In C: `__builtin_lasx_xvadd_h`, `__lasx_xvadd_h`
#[doc(alias("llvm.loongarch.lasx.xvadd.h", "xvadd.h", "__builtin_lasx_xvadd_h", "__lasx_xvadd_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvadd_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvadd.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvadd.q`, which becomes `xvadd.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvadd_q`
/// - In C: `__builtin_lasx_xvadd_q`, `__lasx_xvadd_q`
#[doc(alias("llvm.loongarch.lasx.xvadd.q", "xvadd.q", "__builtin_lasx_xvadd_q", "__lasx_xvadd_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvadd_q(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvadd.q", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvadd.w`, which becomes `xvadd.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvadd_w`
/// - In C: `__builtin_lasx_xvadd_w`, `__lasx_xvadd_w`
#[doc(alias("llvm.loongarch.lasx.xvadd.w", "xvadd.w", "__builtin_lasx_xvadd_w", "__lasx_xvadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvadd_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvadd.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvadda.b`, which becomes `xvadda.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvadda_b`
/// - In C: `__builtin_lasx_xvadda_b`, `__lasx_xvadda_b`
#[doc(alias("llvm.loongarch.lasx.xvadda.b", "xvadda.b", "__builtin_lasx_xvadda_b", "__lasx_xvadda_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvadda_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvadda.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvadda.d`, which becomes `xvadda.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvadda_d`
/// - In C: `__builtin_lasx_xvadda_d`, `__lasx_xvadda_d`
#[doc(alias("llvm.loongarch.lasx.xvadda.d", "xvadda.d", "__builtin_lasx_xvadda_d", "__lasx_xvadda_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvadda_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvadda.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvadda.h`, which becomes `xvadda.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvadda_h`
/// - In C: `__builtin_lasx_xvadda_h`, `__lasx_xvadda_h`
#[doc(alias("llvm.loongarch.lasx.xvadda.h", "xvadda.h", "__builtin_lasx_xvadda_h", "__lasx_xvadda_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvadda_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvadda.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvadda.w`, which becomes `xvadda.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvadda_w`
/// - In C: `__builtin_lasx_xvadda_w`, `__lasx_xvadda_w`
#[doc(alias("llvm.loongarch.lasx.xvadda.w", "xvadda.w", "__builtin_lasx_xvadda_w", "__lasx_xvadda_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvadda_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvadda.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddi.bu`, which becomes `xvaddi.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddi_bu`
/// - In C: `__builtin_lasx_xvaddi_bu`, `__lasx_xvaddi_bu`
#[doc(alias("llvm.loongarch.lasx.xvaddi.bu", "xvaddi.bu", "__builtin_lasx_xvaddi_bu", "__lasx_xvaddi_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddi_bu<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvaddi_bu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddi.bu", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvaddi.du`, which becomes `xvaddi.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddi_du`
/// - In C: `__builtin_lasx_xvaddi_du`, `__lasx_xvaddi_du`
#[doc(alias("llvm.loongarch.lasx.xvaddi.du", "xvaddi.du", "__builtin_lasx_xvaddi_du", "__lasx_xvaddi_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddi_du<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvaddi_du: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddi.du", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvaddi.hu`, which becomes `xvaddi.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddi_hu`
/// - In C: `__builtin_lasx_xvaddi_hu`, `__lasx_xvaddi_hu`
#[doc(alias("llvm.loongarch.lasx.xvaddi.hu", "xvaddi.hu", "__builtin_lasx_xvaddi_hu", "__lasx_xvaddi_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddi_hu<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvaddi_hu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddi.hu", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvaddi.wu`, which becomes `xvaddi.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddi_wu`
/// - In C: `__builtin_lasx_xvaddi_wu`, `__lasx_xvaddi_wu`
#[doc(alias("llvm.loongarch.lasx.xvaddi.wu", "xvaddi.wu", "__builtin_lasx_xvaddi_wu", "__lasx_xvaddi_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddi_wu<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvaddi_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddi.wu", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvaddwev.d.w`, which becomes `xvaddwev.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwev_d_w`
/// - In C: `__builtin_lasx_xvaddwev_d_w`, `__lasx_xvaddwev_d_w`
#[doc(alias("llvm.loongarch.lasx.xvaddwev.d.w", "xvaddwev.d.w", "__builtin_lasx_xvaddwev_d_w", "__lasx_xvaddwev_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwev_d_w(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwev.d.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwev.d.wu`, which becomes `xvaddwev.d.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwev_d_wu`
/// - In C: `__builtin_lasx_xvaddwev_d_wu`, `__lasx_xvaddwev_d_wu`
#[doc(alias("llvm.loongarch.lasx.xvaddwev.d.wu", "xvaddwev.d.wu", "__builtin_lasx_xvaddwev_d_wu", "__lasx_xvaddwev_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwev_d_wu(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwev.d.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwev.d.wu.w`, which becomes `xvaddwev.d.wu.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwev_d_wu_w`
/// - In C: `__builtin_lasx_xvaddwev_d_wu_w`, `__lasx_xvaddwev_d_wu_w`
#[doc(alias("llvm.loongarch.lasx.xvaddwev.d.wu.w", "xvaddwev.d.wu.w", "__builtin_lasx_xvaddwev_d_wu_w", "__lasx_xvaddwev_d_wu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwev_d_wu_w(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwev.d.wu.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwev.h.b`, which becomes `xvaddwev.h.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwev_h_b`
/// - In C: `__builtin_lasx_xvaddwev_h_b`, `__lasx_xvaddwev_h_b`
#[doc(alias("llvm.loongarch.lasx.xvaddwev.h.b", "xvaddwev.h.b", "__builtin_lasx_xvaddwev_h_b", "__lasx_xvaddwev_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwev_h_b(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwev.h.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwev.h.bu`, which becomes `xvaddwev.h.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwev_h_bu`
/// - In C: `__builtin_lasx_xvaddwev_h_bu`, `__lasx_xvaddwev_h_bu`
#[doc(alias("llvm.loongarch.lasx.xvaddwev.h.bu", "xvaddwev.h.bu", "__builtin_lasx_xvaddwev_h_bu", "__lasx_xvaddwev_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwev_h_bu(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwev.h.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwev.h.bu.b`, which becomes `xvaddwev.h.bu.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwev_h_bu_b`
/// - In C: `__builtin_lasx_xvaddwev_h_bu_b`, `__lasx_xvaddwev_h_bu_b`
#[doc(alias("llvm.loongarch.lasx.xvaddwev.h.bu.b", "xvaddwev.h.bu.b", "__builtin_lasx_xvaddwev_h_bu_b", "__lasx_xvaddwev_h_bu_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwev_h_bu_b(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwev.h.bu.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwev.q.d`, which becomes `xvaddwev.q.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwev_q_d`
/// - In C: `__builtin_lasx_xvaddwev_q_d`, `__lasx_xvaddwev_q_d`
#[doc(alias("llvm.loongarch.lasx.xvaddwev.q.d", "xvaddwev.q.d", "__builtin_lasx_xvaddwev_q_d", "__lasx_xvaddwev_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwev_q_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwev.q.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwev.q.du`, which becomes `xvaddwev.q.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwev_q_du`
/// - In C: `__builtin_lasx_xvaddwev_q_du`, `__lasx_xvaddwev_q_du`
#[doc(alias("llvm.loongarch.lasx.xvaddwev.q.du", "xvaddwev.q.du", "__builtin_lasx_xvaddwev_q_du", "__lasx_xvaddwev_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwev_q_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwev.q.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwev.q.du.d`, which becomes `xvaddwev.q.du.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwev_q_du_d`
/// - In C: `__builtin_lasx_xvaddwev_q_du_d`, `__lasx_xvaddwev_q_du_d`
#[doc(alias("llvm.loongarch.lasx.xvaddwev.q.du.d", "xvaddwev.q.du.d", "__builtin_lasx_xvaddwev_q_du_d", "__lasx_xvaddwev_q_du_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwev_q_du_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwev.q.du.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwev.w.h`, which becomes `xvaddwev.w.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwev_w_h`
/// - In C: `__builtin_lasx_xvaddwev_w_h`, `__lasx_xvaddwev_w_h`
#[doc(alias("llvm.loongarch.lasx.xvaddwev.w.h", "xvaddwev.w.h", "__builtin_lasx_xvaddwev_w_h", "__lasx_xvaddwev_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwev_w_h(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwev.w.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwev.w.hu`, which becomes `xvaddwev.w.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwev_w_hu`
/// - In C: `__builtin_lasx_xvaddwev_w_hu`, `__lasx_xvaddwev_w_hu`
#[doc(alias("llvm.loongarch.lasx.xvaddwev.w.hu", "xvaddwev.w.hu", "__builtin_lasx_xvaddwev_w_hu", "__lasx_xvaddwev_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwev_w_hu(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwev.w.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwev.w.hu.h`, which becomes `xvaddwev.w.hu.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwev_w_hu_h`
/// - In C: `__builtin_lasx_xvaddwev_w_hu_h`, `__lasx_xvaddwev_w_hu_h`
#[doc(alias("llvm.loongarch.lasx.xvaddwev.w.hu.h", "xvaddwev.w.hu.h", "__builtin_lasx_xvaddwev_w_hu_h", "__lasx_xvaddwev_w_hu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwev_w_hu_h(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwev.w.hu.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwod.d.w`, which becomes `xvaddwod.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwod_d_w`
/// - In C: `__builtin_lasx_xvaddwod_d_w`, `__lasx_xvaddwod_d_w`
#[doc(alias("llvm.loongarch.lasx.xvaddwod.d.w", "xvaddwod.d.w", "__builtin_lasx_xvaddwod_d_w", "__lasx_xvaddwod_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwod_d_w(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwod.d.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwod.d.wu`, which becomes `xvaddwod.d.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwod_d_wu`
/// - In C: `__builtin_lasx_xvaddwod_d_wu`, `__lasx_xvaddwod_d_wu`
#[doc(alias("llvm.loongarch.lasx.xvaddwod.d.wu", "xvaddwod.d.wu", "__builtin_lasx_xvaddwod_d_wu", "__lasx_xvaddwod_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwod_d_wu(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwod.d.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwod.d.wu.w`, which becomes `xvaddwod.d.wu.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwod_d_wu_w`
/// - In C: `__builtin_lasx_xvaddwod_d_wu_w`, `__lasx_xvaddwod_d_wu_w`
#[doc(alias("llvm.loongarch.lasx.xvaddwod.d.wu.w", "xvaddwod.d.wu.w", "__builtin_lasx_xvaddwod_d_wu_w", "__lasx_xvaddwod_d_wu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwod_d_wu_w(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwod.d.wu.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwod.h.b`, which becomes `xvaddwod.h.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwod_h_b`
/// - In C: `__builtin_lasx_xvaddwod_h_b`, `__lasx_xvaddwod_h_b`
#[doc(alias("llvm.loongarch.lasx.xvaddwod.h.b", "xvaddwod.h.b", "__builtin_lasx_xvaddwod_h_b", "__lasx_xvaddwod_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwod_h_b(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwod.h.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwod.h.bu`, which becomes `xvaddwod.h.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwod_h_bu`
/// - In C: `__builtin_lasx_xvaddwod_h_bu`, `__lasx_xvaddwod_h_bu`
#[doc(alias("llvm.loongarch.lasx.xvaddwod.h.bu", "xvaddwod.h.bu", "__builtin_lasx_xvaddwod_h_bu", "__lasx_xvaddwod_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwod_h_bu(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwod.h.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwod.h.bu.b`, which becomes `xvaddwod.h.bu.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwod_h_bu_b`
/// - In C: `__builtin_lasx_xvaddwod_h_bu_b`, `__lasx_xvaddwod_h_bu_b`
#[doc(alias("llvm.loongarch.lasx.xvaddwod.h.bu.b", "xvaddwod.h.bu.b", "__builtin_lasx_xvaddwod_h_bu_b", "__lasx_xvaddwod_h_bu_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwod_h_bu_b(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwod.h.bu.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwod.q.d`, which becomes `xvaddwod.q.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwod_q_d`
/// - In C: `__builtin_lasx_xvaddwod_q_d`, `__lasx_xvaddwod_q_d`
#[doc(alias("llvm.loongarch.lasx.xvaddwod.q.d", "xvaddwod.q.d", "__builtin_lasx_xvaddwod_q_d", "__lasx_xvaddwod_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwod_q_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwod.q.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwod.q.du`, which becomes `xvaddwod.q.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwod_q_du`
/// - In C: `__builtin_lasx_xvaddwod_q_du`, `__lasx_xvaddwod_q_du`
#[doc(alias("llvm.loongarch.lasx.xvaddwod.q.du", "xvaddwod.q.du", "__builtin_lasx_xvaddwod_q_du", "__lasx_xvaddwod_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwod_q_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwod.q.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwod.q.du.d`, which becomes `xvaddwod.q.du.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwod_q_du_d`
/// - In C: `__builtin_lasx_xvaddwod_q_du_d`, `__lasx_xvaddwod_q_du_d`
#[doc(alias("llvm.loongarch.lasx.xvaddwod.q.du.d", "xvaddwod.q.du.d", "__builtin_lasx_xvaddwod_q_du_d", "__lasx_xvaddwod_q_du_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwod_q_du_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwod.q.du.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwod.w.h`, which becomes `xvaddwod.w.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwod_w_h`
/// - In C: `__builtin_lasx_xvaddwod_w_h`, `__lasx_xvaddwod_w_h`
#[doc(alias("llvm.loongarch.lasx.xvaddwod.w.h", "xvaddwod.w.h", "__builtin_lasx_xvaddwod_w_h", "__lasx_xvaddwod_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwod_w_h(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwod.w.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwod.w.hu`, which becomes `xvaddwod.w.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwod_w_hu`
/// - In C: `__builtin_lasx_xvaddwod_w_hu`, `__lasx_xvaddwod_w_hu`
#[doc(alias("llvm.loongarch.lasx.xvaddwod.w.hu", "xvaddwod.w.hu", "__builtin_lasx_xvaddwod_w_hu", "__lasx_xvaddwod_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwod_w_hu(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwod.w.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvaddwod.w.hu.h`, which becomes `xvaddwod.w.hu.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvaddwod_w_hu_h`
/// - In C: `__builtin_lasx_xvaddwod_w_hu_h`, `__lasx_xvaddwod_w_hu_h`
#[doc(alias("llvm.loongarch.lasx.xvaddwod.w.hu.h", "xvaddwod.w.hu.h", "__builtin_lasx_xvaddwod_w_hu_h", "__lasx_xvaddwod_w_hu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvaddwod_w_hu_h(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvaddwod.w.hu.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvand.v`, which becomes `xvand.v`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvand_v`
/// - In C: `__builtin_lasx_xvand_v`, `__lasx_xvand_v`
#[doc(alias("llvm.loongarch.lasx.xvand.v", "xvand.v", "__builtin_lasx_xvand_v", "__lasx_xvand_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvand_v(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvand.v", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvandi.b`, which becomes `xvandi.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvandi_b`
/// - In C: `__builtin_lasx_xvandi_b`, `__lasx_xvandi_b`
#[doc(alias("llvm.loongarch.lasx.xvandi.b", "xvandi.b", "__builtin_lasx_xvandi_b", "__lasx_xvandi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvandi_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lasx_xvandi_b: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvandi.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvandn.v`, which becomes `xvandn.v`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvandn_v`
/// - In C: `__builtin_lasx_xvandn_v`, `__lasx_xvandn_v`
#[doc(alias("llvm.loongarch.lasx.xvandn.v", "xvandn.v", "__builtin_lasx_xvandn_v", "__lasx_xvandn_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvandn_v(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvandn.v", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavg.b`, which becomes `xvavg.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavg_b`
/// - In C: `__builtin_lasx_xvavg_b`, `__lasx_xvavg_b`
#[doc(alias("llvm.loongarch.lasx.xvavg.b", "xvavg.b", "__builtin_lasx_xvavg_b", "__lasx_xvavg_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavg_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavg.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavg.bu`, which becomes `xvavg.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavg_bu`
/// - In C: `__builtin_lasx_xvavg_bu`, `__lasx_xvavg_bu`
#[doc(alias("llvm.loongarch.lasx.xvavg.bu", "xvavg.bu", "__builtin_lasx_xvavg_bu", "__lasx_xvavg_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavg_bu(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavg.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavg.d`, which becomes `xvavg.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavg_d`
/// - In C: `__builtin_lasx_xvavg_d`, `__lasx_xvavg_d`
#[doc(alias("llvm.loongarch.lasx.xvavg.d", "xvavg.d", "__builtin_lasx_xvavg_d", "__lasx_xvavg_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavg_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavg.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavg.du`, which becomes `xvavg.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavg_du`
/// - In C: `__builtin_lasx_xvavg_du`, `__lasx_xvavg_du`
#[doc(alias("llvm.loongarch.lasx.xvavg.du", "xvavg.du", "__builtin_lasx_xvavg_du", "__lasx_xvavg_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavg_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavg.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavg.h`, which becomes `xvavg.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavg_h`
/// - In C: `__builtin_lasx_xvavg_h`, `__lasx_xvavg_h`
#[doc(alias("llvm.loongarch.lasx.xvavg.h", "xvavg.h", "__builtin_lasx_xvavg_h", "__lasx_xvavg_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavg_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavg.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavg.hu`, which becomes `xvavg.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavg_hu`
/// - In C: `__builtin_lasx_xvavg_hu`, `__lasx_xvavg_hu`
#[doc(alias("llvm.loongarch.lasx.xvavg.hu", "xvavg.hu", "__builtin_lasx_xvavg_hu", "__lasx_xvavg_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavg_hu(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavg.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavg.w`, which becomes `xvavg.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavg_w`
/// - In C: `__builtin_lasx_xvavg_w`, `__lasx_xvavg_w`
#[doc(alias("llvm.loongarch.lasx.xvavg.w", "xvavg.w", "__builtin_lasx_xvavg_w", "__lasx_xvavg_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavg_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavg.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavg.wu`, which becomes `xvavg.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavg_wu`
/// - In C: `__builtin_lasx_xvavg_wu`, `__lasx_xvavg_wu`
#[doc(alias("llvm.loongarch.lasx.xvavg.wu", "xvavg.wu", "__builtin_lasx_xvavg_wu", "__lasx_xvavg_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavg_wu(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavg.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavgr.b`, which becomes `xvavgr.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavgr_b`
/// - In C: `__builtin_lasx_xvavgr_b`, `__lasx_xvavgr_b`
#[doc(alias("llvm.loongarch.lasx.xvavgr.b", "xvavgr.b", "__builtin_lasx_xvavgr_b", "__lasx_xvavgr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavgr_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavgr.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavgr.bu`, which becomes `xvavgr.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavgr_bu`
/// - In C: `__builtin_lasx_xvavgr_bu`, `__lasx_xvavgr_bu`
#[doc(alias("llvm.loongarch.lasx.xvavgr.bu", "xvavgr.bu", "__builtin_lasx_xvavgr_bu", "__lasx_xvavgr_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavgr_bu(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavgr.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavgr.d`, which becomes `xvavgr.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavgr_d`
/// - In C: `__builtin_lasx_xvavgr_d`, `__lasx_xvavgr_d`
#[doc(alias("llvm.loongarch.lasx.xvavgr.d", "xvavgr.d", "__builtin_lasx_xvavgr_d", "__lasx_xvavgr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavgr_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavgr.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavgr.du`, which becomes `xvavgr.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavgr_du`
/// - In C: `__builtin_lasx_xvavgr_du`, `__lasx_xvavgr_du`
#[doc(alias("llvm.loongarch.lasx.xvavgr.du", "xvavgr.du", "__builtin_lasx_xvavgr_du", "__lasx_xvavgr_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavgr_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavgr.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavgr.h`, which becomes `xvavgr.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavgr_h`
/// - In C: `__builtin_lasx_xvavgr_h`, `__lasx_xvavgr_h`
#[doc(alias("llvm.loongarch.lasx.xvavgr.h", "xvavgr.h", "__builtin_lasx_xvavgr_h", "__lasx_xvavgr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavgr_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavgr.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavgr.hu`, which becomes `xvavgr.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavgr_hu`
/// - In C: `__builtin_lasx_xvavgr_hu`, `__lasx_xvavgr_hu`
#[doc(alias("llvm.loongarch.lasx.xvavgr.hu", "xvavgr.hu", "__builtin_lasx_xvavgr_hu", "__lasx_xvavgr_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavgr_hu(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavgr.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavgr.w`, which becomes `xvavgr.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavgr_w`
/// - In C: `__builtin_lasx_xvavgr_w`, `__lasx_xvavgr_w`
#[doc(alias("llvm.loongarch.lasx.xvavgr.w", "xvavgr.w", "__builtin_lasx_xvavgr_w", "__lasx_xvavgr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavgr_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavgr.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvavgr.wu`, which becomes `xvavgr.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvavgr_wu`
/// - In C: `__builtin_lasx_xvavgr_wu`, `__lasx_xvavgr_wu`
#[doc(alias("llvm.loongarch.lasx.xvavgr.wu", "xvavgr.wu", "__builtin_lasx_xvavgr_wu", "__lasx_xvavgr_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvavgr_wu(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvavgr.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvbitclr.b`, which becomes `xvbitclr.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitclr_b`
/// - In C: `__builtin_lasx_xvbitclr_b`, `__lasx_xvbitclr_b`
#[doc(alias("llvm.loongarch.lasx.xvbitclr.b", "xvbitclr.b", "__builtin_lasx_xvbitclr_b", "__lasx_xvbitclr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitclr_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitclr.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvbitclr.d`, which becomes `xvbitclr.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitclr_d`
/// - In C: `__builtin_lasx_xvbitclr_d`, `__lasx_xvbitclr_d`
#[doc(alias("llvm.loongarch.lasx.xvbitclr.d", "xvbitclr.d", "__builtin_lasx_xvbitclr_d", "__lasx_xvbitclr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitclr_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitclr.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvbitclr.h`, which becomes `xvbitclr.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitclr_h`
/// - In C: `__builtin_lasx_xvbitclr_h`, `__lasx_xvbitclr_h`
#[doc(alias("llvm.loongarch.lasx.xvbitclr.h", "xvbitclr.h", "__builtin_lasx_xvbitclr_h", "__lasx_xvbitclr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitclr_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitclr.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvbitclr.w`, which becomes `xvbitclr.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitclr_w`
/// - In C: `__builtin_lasx_xvbitclr_w`, `__lasx_xvbitclr_w`
#[doc(alias("llvm.loongarch.lasx.xvbitclr.w", "xvbitclr.w", "__builtin_lasx_xvbitclr_w", "__lasx_xvbitclr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitclr_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitclr.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvbitclri.b`, which becomes `xvbitclri.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitclri_b`
/// - In C: `__builtin_lasx_xvbitclri_b`, `__lasx_xvbitclri_b`
#[doc(alias("llvm.loongarch.lasx.xvbitclri.b", "xvbitclri.b", "__builtin_lasx_xvbitclri_b", "__lasx_xvbitclri_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitclri_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvbitclri_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitclri.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvbitclri.d`, which becomes `xvbitclri.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitclri_d`
/// - In C: `__builtin_lasx_xvbitclri_d`, `__lasx_xvbitclri_d`
#[doc(alias("llvm.loongarch.lasx.xvbitclri.d", "xvbitclri.d", "__builtin_lasx_xvbitclri_d", "__lasx_xvbitclri_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitclri_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lasx_xvbitclri_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitclri.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvbitclri.h`, which becomes `xvbitclri.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitclri_h`
/// - In C: `__builtin_lasx_xvbitclri_h`, `__lasx_xvbitclri_h`
#[doc(alias("llvm.loongarch.lasx.xvbitclri.h", "xvbitclri.h", "__builtin_lasx_xvbitclri_h", "__lasx_xvbitclri_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitclri_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvbitclri_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitclri.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvbitclri.w`, which becomes `xvbitclri.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitclri_w`
/// - In C: `__builtin_lasx_xvbitclri_w`, `__lasx_xvbitclri_w`
#[doc(alias("llvm.loongarch.lasx.xvbitclri.w", "xvbitclri.w", "__builtin_lasx_xvbitclri_w", "__lasx_xvbitclri_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitclri_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvbitclri_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitclri.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvbitrev.b`, which becomes `xvbitrev.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitrev_b`
/// - In C: `__builtin_lasx_xvbitrev_b`, `__lasx_xvbitrev_b`
#[doc(alias("llvm.loongarch.lasx.xvbitrev.b", "xvbitrev.b", "__builtin_lasx_xvbitrev_b", "__lasx_xvbitrev_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitrev_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitrev.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvbitrev.d`, which becomes `xvbitrev.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitrev_d`
/// - In C: `__builtin_lasx_xvbitrev_d`, `__lasx_xvbitrev_d`
#[doc(alias("llvm.loongarch.lasx.xvbitrev.d", "xvbitrev.d", "__builtin_lasx_xvbitrev_d", "__lasx_xvbitrev_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitrev_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitrev.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvbitrev.h`, which becomes `xvbitrev.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitrev_h`
/// - In C: `__builtin_lasx_xvbitrev_h`, `__lasx_xvbitrev_h`
#[doc(alias("llvm.loongarch.lasx.xvbitrev.h", "xvbitrev.h", "__builtin_lasx_xvbitrev_h", "__lasx_xvbitrev_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitrev_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitrev.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvbitrev.w`, which becomes `xvbitrev.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitrev_w`
/// - In C: `__builtin_lasx_xvbitrev_w`, `__lasx_xvbitrev_w`
#[doc(alias("llvm.loongarch.lasx.xvbitrev.w", "xvbitrev.w", "__builtin_lasx_xvbitrev_w", "__lasx_xvbitrev_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitrev_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitrev.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvbitrevi.b`, which becomes `xvbitrevi.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitrevi_b`
/// - In C: `__builtin_lasx_xvbitrevi_b`, `__lasx_xvbitrevi_b`
#[doc(alias("llvm.loongarch.lasx.xvbitrevi.b", "xvbitrevi.b", "__builtin_lasx_xvbitrevi_b", "__lasx_xvbitrevi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitrevi_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvbitrevi_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitrevi.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvbitrevi.d`, which becomes `xvbitrevi.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitrevi_d`
/// - In C: `__builtin_lasx_xvbitrevi_d`, `__lasx_xvbitrevi_d`
#[doc(alias("llvm.loongarch.lasx.xvbitrevi.d", "xvbitrevi.d", "__builtin_lasx_xvbitrevi_d", "__lasx_xvbitrevi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitrevi_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lasx_xvbitrevi_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitrevi.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvbitrevi.h`, which becomes `xvbitrevi.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitrevi_h`
/// - In C: `__builtin_lasx_xvbitrevi_h`, `__lasx_xvbitrevi_h`
#[doc(alias("llvm.loongarch.lasx.xvbitrevi.h", "xvbitrevi.h", "__builtin_lasx_xvbitrevi_h", "__lasx_xvbitrevi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitrevi_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvbitrevi_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitrevi.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvbitrevi.w`, which becomes `xvbitrevi.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitrevi_w`
/// - In C: `__builtin_lasx_xvbitrevi_w`, `__lasx_xvbitrevi_w`
#[doc(alias("llvm.loongarch.lasx.xvbitrevi.w", "xvbitrevi.w", "__builtin_lasx_xvbitrevi_w", "__lasx_xvbitrevi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitrevi_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvbitrevi_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitrevi.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvbitsel.v`, which becomes `xvbitsel.v`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitsel_v`
/// - In C: `__builtin_lasx_xvbitsel_v`, `__lasx_xvbitsel_v`
#[doc(alias("llvm.loongarch.lasx.xvbitsel.v", "xvbitsel.v", "__builtin_lasx_xvbitsel_v", "__lasx_xvbitsel_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitsel_v(a0: i8x32, a1: i8x32, a2: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitsel.v", fn(Simd<i8, 32>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvbitseli.b`, which becomes `xvbitseli.b`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitseli_b`
/// - In C: `__builtin_lasx_xvbitseli_b`, `__lasx_xvbitseli_b`
#[doc(alias("llvm.loongarch.lasx.xvbitseli.b", "xvbitseli.b", "__builtin_lasx_xvbitseli_b", "__lasx_xvbitseli_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitseli_b<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lasx_xvbitseli_b: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitseli.b", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvbitset.b`, which becomes `xvbitset.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitset_b`
/// - In C: `__builtin_lasx_xvbitset_b`, `__lasx_xvbitset_b`
#[doc(alias("llvm.loongarch.lasx.xvbitset.b", "xvbitset.b", "__builtin_lasx_xvbitset_b", "__lasx_xvbitset_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitset_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitset.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvbitset.d`, which becomes `xvbitset.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitset_d`
/// - In C: `__builtin_lasx_xvbitset_d`, `__lasx_xvbitset_d`
#[doc(alias("llvm.loongarch.lasx.xvbitset.d", "xvbitset.d", "__builtin_lasx_xvbitset_d", "__lasx_xvbitset_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitset_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitset.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvbitset.h`, which becomes `xvbitset.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitset_h`
/// - In C: `__builtin_lasx_xvbitset_h`, `__lasx_xvbitset_h`
#[doc(alias("llvm.loongarch.lasx.xvbitset.h", "xvbitset.h", "__builtin_lasx_xvbitset_h", "__lasx_xvbitset_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitset_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitset.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvbitset.w`, which becomes `xvbitset.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitset_w`
/// - In C: `__builtin_lasx_xvbitset_w`, `__lasx_xvbitset_w`
#[doc(alias("llvm.loongarch.lasx.xvbitset.w", "xvbitset.w", "__builtin_lasx_xvbitset_w", "__lasx_xvbitset_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitset_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitset.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvbitseti.b`, which becomes `xvbitseti.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitseti_b`
/// - In C: `__builtin_lasx_xvbitseti_b`, `__lasx_xvbitseti_b`
#[doc(alias("llvm.loongarch.lasx.xvbitseti.b", "xvbitseti.b", "__builtin_lasx_xvbitseti_b", "__lasx_xvbitseti_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitseti_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvbitseti_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitseti.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvbitseti.d`, which becomes `xvbitseti.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitseti_d`
/// - In C: `__builtin_lasx_xvbitseti_d`, `__lasx_xvbitseti_d`
#[doc(alias("llvm.loongarch.lasx.xvbitseti.d", "xvbitseti.d", "__builtin_lasx_xvbitseti_d", "__lasx_xvbitseti_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitseti_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lasx_xvbitseti_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitseti.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvbitseti.h`, which becomes `xvbitseti.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitseti_h`
/// - In C: `__builtin_lasx_xvbitseti_h`, `__lasx_xvbitseti_h`
#[doc(alias("llvm.loongarch.lasx.xvbitseti.h", "xvbitseti.h", "__builtin_lasx_xvbitseti_h", "__lasx_xvbitseti_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitseti_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvbitseti_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitseti.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvbitseti.w`, which becomes `xvbitseti.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbitseti_w`
/// - In C: `__builtin_lasx_xvbitseti_w`, `__lasx_xvbitseti_w`
#[doc(alias("llvm.loongarch.lasx.xvbitseti.w", "xvbitseti.w", "__builtin_lasx_xvbitseti_w", "__lasx_xvbitseti_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbitseti_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvbitseti_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbitseti.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvbsll.v`, which becomes `xvbsll.v`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbsll_v`
/// - In C: `__builtin_lasx_xvbsll_v`, `__lasx_xvbsll_v`
#[doc(alias("llvm.loongarch.lasx.xvbsll.v", "xvbsll.v", "__builtin_lasx_xvbsll_v", "__lasx_xvbsll_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbsll_v<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvbsll_v: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbsll.v", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvbsrl.v`, which becomes `xvbsrl.v`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvbsrl_v`
/// - In C: `__builtin_lasx_xvbsrl_v`, `__lasx_xvbsrl_v`
#[doc(alias("llvm.loongarch.lasx.xvbsrl.v", "xvbsrl.v", "__builtin_lasx_xvbsrl_v", "__lasx_xvbsrl_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvbsrl_v<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvbsrl_v: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvbsrl.v", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvclo.b`, which becomes `xvclo.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvclo_b`
/// - In C: `__builtin_lasx_xvclo_b`, `__lasx_xvclo_b`
#[doc(alias("llvm.loongarch.lasx.xvclo.b", "xvclo.b", "__builtin_lasx_xvclo_b", "__lasx_xvclo_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvclo_b(a0: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvclo.b", fn(Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvclo.d`, which becomes `xvclo.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvclo_d`
/// - In C: `__builtin_lasx_xvclo_d`, `__lasx_xvclo_d`
#[doc(alias("llvm.loongarch.lasx.xvclo.d", "xvclo.d", "__builtin_lasx_xvclo_d", "__lasx_xvclo_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvclo_d(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvclo.d", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvclo.h`, which becomes `xvclo.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvclo_h`
/// - In C: `__builtin_lasx_xvclo_h`, `__lasx_xvclo_h`
#[doc(alias("llvm.loongarch.lasx.xvclo.h", "xvclo.h", "__builtin_lasx_xvclo_h", "__lasx_xvclo_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvclo_h(a0: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvclo.h", fn(Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvclo.w`, which becomes `xvclo.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvclo_w`
/// - In C: `__builtin_lasx_xvclo_w`, `__lasx_xvclo_w`
#[doc(alias("llvm.loongarch.lasx.xvclo.w", "xvclo.w", "__builtin_lasx_xvclo_w", "__lasx_xvclo_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvclo_w(a0: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvclo.w", fn(Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvclz.b`, which becomes `xvclz.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvclz_b`
/// - In C: `__builtin_lasx_xvclz_b`, `__lasx_xvclz_b`
#[doc(alias("llvm.loongarch.lasx.xvclz.b", "xvclz.b", "__builtin_lasx_xvclz_b", "__lasx_xvclz_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvclz_b(a0: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvclz.b", fn(Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvclz.d`, which becomes `xvclz.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvclz_d`
/// - In C: `__builtin_lasx_xvclz_d`, `__lasx_xvclz_d`
#[doc(alias("llvm.loongarch.lasx.xvclz.d", "xvclz.d", "__builtin_lasx_xvclz_d", "__lasx_xvclz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvclz_d(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvclz.d", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvclz.h`, which becomes `xvclz.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvclz_h`
/// - In C: `__builtin_lasx_xvclz_h`, `__lasx_xvclz_h`
#[doc(alias("llvm.loongarch.lasx.xvclz.h", "xvclz.h", "__builtin_lasx_xvclz_h", "__lasx_xvclz_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvclz_h(a0: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvclz.h", fn(Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvclz.w`, which becomes `xvclz.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvclz_w`
/// - In C: `__builtin_lasx_xvclz_w`, `__lasx_xvclz_w`
#[doc(alias("llvm.loongarch.lasx.xvclz.w", "xvclz.w", "__builtin_lasx_xvclz_w", "__lasx_xvclz_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvclz_w(a0: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvclz.w", fn(Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvdiv.b`, which becomes `xvdiv.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvdiv_b`
/// - In C: `__builtin_lasx_xvdiv_b`, `__lasx_xvdiv_b`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvdiv.b", "xvdiv.b", "__builtin_lasx_xvdiv_b", "__lasx_xvdiv_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvdiv_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvdiv.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvdiv.bu`, which becomes `xvdiv.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvdiv_bu`
/// - In C: `__builtin_lasx_xvdiv_bu`, `__lasx_xvdiv_bu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvdiv.bu", "xvdiv.bu", "__builtin_lasx_xvdiv_bu", "__lasx_xvdiv_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvdiv_bu(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvdiv.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvdiv.d`, which becomes `xvdiv.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvdiv_d`
/// - In C: `__builtin_lasx_xvdiv_d`, `__lasx_xvdiv_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvdiv.d", "xvdiv.d", "__builtin_lasx_xvdiv_d", "__lasx_xvdiv_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvdiv_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvdiv.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvdiv.du`, which becomes `xvdiv.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvdiv_du`
/// - In C: `__builtin_lasx_xvdiv_du`, `__lasx_xvdiv_du`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvdiv.du", "xvdiv.du", "__builtin_lasx_xvdiv_du", "__lasx_xvdiv_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvdiv_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvdiv.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvdiv.h`, which becomes `xvdiv.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvdiv_h`
/// - In C: `__builtin_lasx_xvdiv_h`, `__lasx_xvdiv_h`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvdiv.h", "xvdiv.h", "__builtin_lasx_xvdiv_h", "__lasx_xvdiv_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvdiv_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvdiv.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvdiv.hu`, which becomes `xvdiv.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvdiv_hu`
/// - In C: `__builtin_lasx_xvdiv_hu`, `__lasx_xvdiv_hu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvdiv.hu", "xvdiv.hu", "__builtin_lasx_xvdiv_hu", "__lasx_xvdiv_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvdiv_hu(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvdiv.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvdiv.w`, which becomes `xvdiv.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvdiv_w`
/// - In C: `__builtin_lasx_xvdiv_w`, `__lasx_xvdiv_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvdiv.w", "xvdiv.w", "__builtin_lasx_xvdiv_w", "__lasx_xvdiv_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvdiv_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvdiv.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvdiv.wu`, which becomes `xvdiv.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvdiv_wu`
/// - In C: `__builtin_lasx_xvdiv_wu`, `__lasx_xvdiv_wu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvdiv.wu", "xvdiv.wu", "__builtin_lasx_xvdiv_wu", "__lasx_xvdiv_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvdiv_wu(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvdiv.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvexth.d.w`, which becomes `xvexth.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvexth_d_w`
/// - In C: `__builtin_lasx_xvexth_d_w`, `__lasx_xvexth_d_w`
#[doc(alias("llvm.loongarch.lasx.xvexth.d.w", "xvexth.d.w", "__builtin_lasx_xvexth_d_w", "__lasx_xvexth_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvexth_d_w(a0: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvexth.d.w", fn(Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvexth.du.wu`, which becomes `xvexth.du.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvexth_du_wu`
/// - In C: `__builtin_lasx_xvexth_du_wu`, `__lasx_xvexth_du_wu`
#[doc(alias("llvm.loongarch.lasx.xvexth.du.wu", "xvexth.du.wu", "__builtin_lasx_xvexth_du_wu", "__lasx_xvexth_du_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvexth_du_wu(a0: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvexth.du.wu", fn(Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvexth.h.b`, which becomes `xvexth.h.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvexth_h_b`
/// - In C: `__builtin_lasx_xvexth_h_b`, `__lasx_xvexth_h_b`
#[doc(alias("llvm.loongarch.lasx.xvexth.h.b", "xvexth.h.b", "__builtin_lasx_xvexth_h_b", "__lasx_xvexth_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvexth_h_b(a0: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvexth.h.b", fn(Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvexth.hu.bu`, which becomes `xvexth.hu.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvexth_hu_bu`
/// - In C: `__builtin_lasx_xvexth_hu_bu`, `__lasx_xvexth_hu_bu`
#[doc(alias("llvm.loongarch.lasx.xvexth.hu.bu", "xvexth.hu.bu", "__builtin_lasx_xvexth_hu_bu", "__lasx_xvexth_hu_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvexth_hu_bu(a0: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvexth.hu.bu", fn(Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvexth.q.d`, which becomes `xvexth.q.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvexth_q_d`
/// - In C: `__builtin_lasx_xvexth_q_d`, `__lasx_xvexth_q_d`
#[doc(alias("llvm.loongarch.lasx.xvexth.q.d", "xvexth.q.d", "__builtin_lasx_xvexth_q_d", "__lasx_xvexth_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvexth_q_d(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvexth.q.d", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvexth.qu.du`, which becomes `xvexth.qu.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvexth_qu_du`
/// - In C: `__builtin_lasx_xvexth_qu_du`, `__lasx_xvexth_qu_du`
#[doc(alias("llvm.loongarch.lasx.xvexth.qu.du", "xvexth.qu.du", "__builtin_lasx_xvexth_qu_du", "__lasx_xvexth_qu_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvexth_qu_du(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvexth.qu.du", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvexth.w.h`, which becomes `xvexth.w.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvexth_w_h`
/// - In C: `__builtin_lasx_xvexth_w_h`, `__lasx_xvexth_w_h`
#[doc(alias("llvm.loongarch.lasx.xvexth.w.h", "xvexth.w.h", "__builtin_lasx_xvexth_w_h", "__lasx_xvexth_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvexth_w_h(a0: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvexth.w.h", fn(Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvexth.wu.hu`, which becomes `xvexth.wu.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvexth_wu_hu`
/// - In C: `__builtin_lasx_xvexth_wu_hu`, `__lasx_xvexth_wu_hu`
#[doc(alias("llvm.loongarch.lasx.xvexth.wu.hu", "xvexth.wu.hu", "__builtin_lasx_xvexth_wu_hu", "__lasx_xvexth_wu_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvexth_wu_hu(a0: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvexth.wu.hu", fn(Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvextl.q.d`, which becomes `xvextl.q.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvextl_q_d`
/// - In C: `__builtin_lasx_xvextl_q_d`, `__lasx_xvextl_q_d`
#[doc(alias("llvm.loongarch.lasx.xvextl.q.d", "xvextl.q.d", "__builtin_lasx_xvextl_q_d", "__lasx_xvextl_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvextl_q_d(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvextl.q.d", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvextl.qu.du`, which becomes `xvextl.qu.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvextl_qu_du`
/// - In C: `__builtin_lasx_xvextl_qu_du`, `__lasx_xvextl_qu_du`
#[doc(alias("llvm.loongarch.lasx.xvextl.qu.du", "xvextl.qu.du", "__builtin_lasx_xvextl_qu_du", "__lasx_xvextl_qu_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvextl_qu_du(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvextl.qu.du", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvextrins.b`, which becomes `xvextrins.b`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvextrins_b`
/// - In C: `__builtin_lasx_xvextrins_b`, `__lasx_xvextrins_b`
#[doc(alias("llvm.loongarch.lasx.xvextrins.b", "xvextrins.b", "__builtin_lasx_xvextrins_b", "__lasx_xvextrins_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvextrins_b<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lasx_xvextrins_b: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvextrins.b", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvextrins.d`, which becomes `xvextrins.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvextrins_d`
/// - In C: `__builtin_lasx_xvextrins_d`, `__lasx_xvextrins_d`
#[doc(alias("llvm.loongarch.lasx.xvextrins.d", "xvextrins.d", "__builtin_lasx_xvextrins_d", "__lasx_xvextrins_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvextrins_d<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lasx_xvextrins_d: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvextrins.d", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvextrins.h`, which becomes `xvextrins.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvextrins_h`
/// - In C: `__builtin_lasx_xvextrins_h`, `__lasx_xvextrins_h`
#[doc(alias("llvm.loongarch.lasx.xvextrins.h", "xvextrins.h", "__builtin_lasx_xvextrins_h", "__lasx_xvextrins_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvextrins_h<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lasx_xvextrins_h: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvextrins.h", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvextrins.w`, which becomes `xvextrins.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvextrins_w`
/// - In C: `__builtin_lasx_xvextrins_w`, `__lasx_xvextrins_w`
#[doc(alias("llvm.loongarch.lasx.xvextrins.w", "xvextrins.w", "__builtin_lasx_xvextrins_w", "__lasx_xvextrins_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvextrins_w<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lasx_xvextrins_w: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvextrins.w", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvfadd.d`, which becomes `xvfadd.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfadd_d`
/// - In C: `__builtin_lasx_xvfadd_d`, `__lasx_xvfadd_d`
#[doc(alias("llvm.loongarch.lasx.xvfadd.d", "xvfadd.d", "__builtin_lasx_xvfadd_d", "__lasx_xvfadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfadd_d(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfadd.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfadd.s`, which becomes `xvfadd.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfadd_s`
/// - In C: `__builtin_lasx_xvfadd_s`, `__lasx_xvfadd_s`
#[doc(alias("llvm.loongarch.lasx.xvfadd.s", "xvfadd.s", "__builtin_lasx_xvfadd_s", "__lasx_xvfadd_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfadd_s(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfadd.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfclass.d`, which becomes `xvfclass.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfclass_d`
/// - In C: `__builtin_lasx_xvfclass_d`, `__lasx_xvfclass_d`
#[doc(alias("llvm.loongarch.lasx.xvfclass.d", "xvfclass.d", "__builtin_lasx_xvfclass_d", "__lasx_xvfclass_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfclass_d(a0: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfclass.d", fn(Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfclass.s`, which becomes `xvfclass.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfclass_s`
/// - In C: `__builtin_lasx_xvfclass_s`, `__lasx_xvfclass_s`
#[doc(alias("llvm.loongarch.lasx.xvfclass.s", "xvfclass.s", "__builtin_lasx_xvfclass_s", "__lasx_xvfclass_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfclass_s(a0: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfclass.s", fn(Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.caf.d`, which becomes `xvfcmp.caf.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_caf_d`
/// - In C: `__builtin_lasx_xvfcmp_caf_d`, `__lasx_xvfcmp_caf_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.caf.d", "xvfcmp.caf.d", "__builtin_lasx_xvfcmp_caf_d", "__lasx_xvfcmp_caf_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_caf_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.caf.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.caf.s`, which becomes `xvfcmp.caf.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_caf_s`
/// - In C: `__builtin_lasx_xvfcmp_caf_s`, `__lasx_xvfcmp_caf_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.caf.s", "xvfcmp.caf.s", "__builtin_lasx_xvfcmp_caf_s", "__lasx_xvfcmp_caf_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_caf_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.caf.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.ceq.d`, which becomes `xvfcmp.ceq.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_ceq_d`
/// - In C: `__builtin_lasx_xvfcmp_ceq_d`, `__lasx_xvfcmp_ceq_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.ceq.d", "xvfcmp.ceq.d", "__builtin_lasx_xvfcmp_ceq_d", "__lasx_xvfcmp_ceq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_ceq_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.ceq.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.ceq.s`, which becomes `xvfcmp.ceq.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_ceq_s`
/// - In C: `__builtin_lasx_xvfcmp_ceq_s`, `__lasx_xvfcmp_ceq_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.ceq.s", "xvfcmp.ceq.s", "__builtin_lasx_xvfcmp_ceq_s", "__lasx_xvfcmp_ceq_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_ceq_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.ceq.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cle.d`, which becomes `xvfcmp.cle.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cle_d`
/// - In C: `__builtin_lasx_xvfcmp_cle_d`, `__lasx_xvfcmp_cle_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cle.d", "xvfcmp.cle.d", "__builtin_lasx_xvfcmp_cle_d", "__lasx_xvfcmp_cle_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cle_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cle.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cle.s`, which becomes `xvfcmp.cle.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cle_s`
/// - In C: `__builtin_lasx_xvfcmp_cle_s`, `__lasx_xvfcmp_cle_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cle.s", "xvfcmp.cle.s", "__builtin_lasx_xvfcmp_cle_s", "__lasx_xvfcmp_cle_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cle_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cle.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.clt.d`, which becomes `xvfcmp.clt.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_clt_d`
/// - In C: `__builtin_lasx_xvfcmp_clt_d`, `__lasx_xvfcmp_clt_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.clt.d", "xvfcmp.clt.d", "__builtin_lasx_xvfcmp_clt_d", "__lasx_xvfcmp_clt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_clt_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.clt.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.clt.s`, which becomes `xvfcmp.clt.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_clt_s`
/// - In C: `__builtin_lasx_xvfcmp_clt_s`, `__lasx_xvfcmp_clt_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.clt.s", "xvfcmp.clt.s", "__builtin_lasx_xvfcmp_clt_s", "__lasx_xvfcmp_clt_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_clt_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.clt.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cne.d`, which becomes `xvfcmp.cne.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cne_d`
/// - In C: `__builtin_lasx_xvfcmp_cne_d`, `__lasx_xvfcmp_cne_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cne.d", "xvfcmp.cne.d", "__builtin_lasx_xvfcmp_cne_d", "__lasx_xvfcmp_cne_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cne_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cne.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cne.s`, which becomes `xvfcmp.cne.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cne_s`
/// - In C: `__builtin_lasx_xvfcmp_cne_s`, `__lasx_xvfcmp_cne_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cne.s", "xvfcmp.cne.s", "__builtin_lasx_xvfcmp_cne_s", "__lasx_xvfcmp_cne_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cne_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cne.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cor.d`, which becomes `xvfcmp.cor.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cor_d`
/// - In C: `__builtin_lasx_xvfcmp_cor_d`, `__lasx_xvfcmp_cor_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cor.d", "xvfcmp.cor.d", "__builtin_lasx_xvfcmp_cor_d", "__lasx_xvfcmp_cor_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cor_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cor.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cor.s`, which becomes `xvfcmp.cor.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cor_s`
/// - In C: `__builtin_lasx_xvfcmp_cor_s`, `__lasx_xvfcmp_cor_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cor.s", "xvfcmp.cor.s", "__builtin_lasx_xvfcmp_cor_s", "__lasx_xvfcmp_cor_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cor_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cor.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cueq.d`, which becomes `xvfcmp.cueq.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cueq_d`
/// - In C: `__builtin_lasx_xvfcmp_cueq_d`, `__lasx_xvfcmp_cueq_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cueq.d", "xvfcmp.cueq.d", "__builtin_lasx_xvfcmp_cueq_d", "__lasx_xvfcmp_cueq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cueq_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cueq.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cueq.s`, which becomes `xvfcmp.cueq.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cueq_s`
/// - In C: `__builtin_lasx_xvfcmp_cueq_s`, `__lasx_xvfcmp_cueq_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cueq.s", "xvfcmp.cueq.s", "__builtin_lasx_xvfcmp_cueq_s", "__lasx_xvfcmp_cueq_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cueq_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cueq.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cule.d`, which becomes `xvfcmp.cule.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cule_d`
/// - In C: `__builtin_lasx_xvfcmp_cule_d`, `__lasx_xvfcmp_cule_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cule.d", "xvfcmp.cule.d", "__builtin_lasx_xvfcmp_cule_d", "__lasx_xvfcmp_cule_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cule_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cule.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cule.s`, which becomes `xvfcmp.cule.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cule_s`
/// - In C: `__builtin_lasx_xvfcmp_cule_s`, `__lasx_xvfcmp_cule_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cule.s", "xvfcmp.cule.s", "__builtin_lasx_xvfcmp_cule_s", "__lasx_xvfcmp_cule_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cule_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cule.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cult.d`, which becomes `xvfcmp.cult.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cult_d`
/// - In C: `__builtin_lasx_xvfcmp_cult_d`, `__lasx_xvfcmp_cult_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cult.d", "xvfcmp.cult.d", "__builtin_lasx_xvfcmp_cult_d", "__lasx_xvfcmp_cult_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cult_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cult.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cult.s`, which becomes `xvfcmp.cult.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cult_s`
/// - In C: `__builtin_lasx_xvfcmp_cult_s`, `__lasx_xvfcmp_cult_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cult.s", "xvfcmp.cult.s", "__builtin_lasx_xvfcmp_cult_s", "__lasx_xvfcmp_cult_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cult_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cult.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cun.d`, which becomes `xvfcmp.cun.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cun_d`
/// - In C: `__builtin_lasx_xvfcmp_cun_d`, `__lasx_xvfcmp_cun_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cun.d", "xvfcmp.cun.d", "__builtin_lasx_xvfcmp_cun_d", "__lasx_xvfcmp_cun_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cun_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cun.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cun.s`, which becomes `xvfcmp.cun.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cun_s`
/// - In C: `__builtin_lasx_xvfcmp_cun_s`, `__lasx_xvfcmp_cun_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cun.s", "xvfcmp.cun.s", "__builtin_lasx_xvfcmp_cun_s", "__lasx_xvfcmp_cun_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cun_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cun.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cune.d`, which becomes `xvfcmp.cune.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cune_d`
/// - In C: `__builtin_lasx_xvfcmp_cune_d`, `__lasx_xvfcmp_cune_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cune.d", "xvfcmp.cune.d", "__builtin_lasx_xvfcmp_cune_d", "__lasx_xvfcmp_cune_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cune_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cune.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.cune.s`, which becomes `xvfcmp.cune.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_cune_s`
/// - In C: `__builtin_lasx_xvfcmp_cune_s`, `__lasx_xvfcmp_cune_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.cune.s", "xvfcmp.cune.s", "__builtin_lasx_xvfcmp_cune_s", "__lasx_xvfcmp_cune_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_cune_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.cune.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.saf.d`, which becomes `xvfcmp.saf.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_saf_d`
/// - In C: `__builtin_lasx_xvfcmp_saf_d`, `__lasx_xvfcmp_saf_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.saf.d", "xvfcmp.saf.d", "__builtin_lasx_xvfcmp_saf_d", "__lasx_xvfcmp_saf_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_saf_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.saf.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.saf.s`, which becomes `xvfcmp.saf.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_saf_s`
/// - In C: `__builtin_lasx_xvfcmp_saf_s`, `__lasx_xvfcmp_saf_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.saf.s", "xvfcmp.saf.s", "__builtin_lasx_xvfcmp_saf_s", "__lasx_xvfcmp_saf_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_saf_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.saf.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.seq.d`, which becomes `xvfcmp.seq.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_seq_d`
/// - In C: `__builtin_lasx_xvfcmp_seq_d`, `__lasx_xvfcmp_seq_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.seq.d", "xvfcmp.seq.d", "__builtin_lasx_xvfcmp_seq_d", "__lasx_xvfcmp_seq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_seq_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.seq.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.seq.s`, which becomes `xvfcmp.seq.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_seq_s`
/// - In C: `__builtin_lasx_xvfcmp_seq_s`, `__lasx_xvfcmp_seq_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.seq.s", "xvfcmp.seq.s", "__builtin_lasx_xvfcmp_seq_s", "__lasx_xvfcmp_seq_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_seq_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.seq.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sle.d`, which becomes `xvfcmp.sle.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sle_d`
/// - In C: `__builtin_lasx_xvfcmp_sle_d`, `__lasx_xvfcmp_sle_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sle.d", "xvfcmp.sle.d", "__builtin_lasx_xvfcmp_sle_d", "__lasx_xvfcmp_sle_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sle_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sle.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sle.s`, which becomes `xvfcmp.sle.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sle_s`
/// - In C: `__builtin_lasx_xvfcmp_sle_s`, `__lasx_xvfcmp_sle_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sle.s", "xvfcmp.sle.s", "__builtin_lasx_xvfcmp_sle_s", "__lasx_xvfcmp_sle_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sle_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sle.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.slt.d`, which becomes `xvfcmp.slt.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_slt_d`
/// - In C: `__builtin_lasx_xvfcmp_slt_d`, `__lasx_xvfcmp_slt_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.slt.d", "xvfcmp.slt.d", "__builtin_lasx_xvfcmp_slt_d", "__lasx_xvfcmp_slt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_slt_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.slt.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.slt.s`, which becomes `xvfcmp.slt.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_slt_s`
/// - In C: `__builtin_lasx_xvfcmp_slt_s`, `__lasx_xvfcmp_slt_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.slt.s", "xvfcmp.slt.s", "__builtin_lasx_xvfcmp_slt_s", "__lasx_xvfcmp_slt_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_slt_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.slt.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sne.d`, which becomes `xvfcmp.sne.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sne_d`
/// - In C: `__builtin_lasx_xvfcmp_sne_d`, `__lasx_xvfcmp_sne_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sne.d", "xvfcmp.sne.d", "__builtin_lasx_xvfcmp_sne_d", "__lasx_xvfcmp_sne_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sne_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sne.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sne.s`, which becomes `xvfcmp.sne.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sne_s`
/// - In C: `__builtin_lasx_xvfcmp_sne_s`, `__lasx_xvfcmp_sne_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sne.s", "xvfcmp.sne.s", "__builtin_lasx_xvfcmp_sne_s", "__lasx_xvfcmp_sne_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sne_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sne.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sor.d`, which becomes `xvfcmp.sor.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sor_d`
/// - In C: `__builtin_lasx_xvfcmp_sor_d`, `__lasx_xvfcmp_sor_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sor.d", "xvfcmp.sor.d", "__builtin_lasx_xvfcmp_sor_d", "__lasx_xvfcmp_sor_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sor_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sor.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sor.s`, which becomes `xvfcmp.sor.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sor_s`
/// - In C: `__builtin_lasx_xvfcmp_sor_s`, `__lasx_xvfcmp_sor_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sor.s", "xvfcmp.sor.s", "__builtin_lasx_xvfcmp_sor_s", "__lasx_xvfcmp_sor_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sor_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sor.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sueq.d`, which becomes `xvfcmp.sueq.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sueq_d`
/// - In C: `__builtin_lasx_xvfcmp_sueq_d`, `__lasx_xvfcmp_sueq_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sueq.d", "xvfcmp.sueq.d", "__builtin_lasx_xvfcmp_sueq_d", "__lasx_xvfcmp_sueq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sueq_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sueq.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sueq.s`, which becomes `xvfcmp.sueq.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sueq_s`
/// - In C: `__builtin_lasx_xvfcmp_sueq_s`, `__lasx_xvfcmp_sueq_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sueq.s", "xvfcmp.sueq.s", "__builtin_lasx_xvfcmp_sueq_s", "__lasx_xvfcmp_sueq_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sueq_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sueq.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sule.d`, which becomes `xvfcmp.sule.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sule_d`
/// - In C: `__builtin_lasx_xvfcmp_sule_d`, `__lasx_xvfcmp_sule_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sule.d", "xvfcmp.sule.d", "__builtin_lasx_xvfcmp_sule_d", "__lasx_xvfcmp_sule_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sule_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sule.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sule.s`, which becomes `xvfcmp.sule.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sule_s`
/// - In C: `__builtin_lasx_xvfcmp_sule_s`, `__lasx_xvfcmp_sule_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sule.s", "xvfcmp.sule.s", "__builtin_lasx_xvfcmp_sule_s", "__lasx_xvfcmp_sule_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sule_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sule.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sult.d`, which becomes `xvfcmp.sult.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sult_d`
/// - In C: `__builtin_lasx_xvfcmp_sult_d`, `__lasx_xvfcmp_sult_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sult.d", "xvfcmp.sult.d", "__builtin_lasx_xvfcmp_sult_d", "__lasx_xvfcmp_sult_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sult_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sult.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sult.s`, which becomes `xvfcmp.sult.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sult_s`
/// - In C: `__builtin_lasx_xvfcmp_sult_s`, `__lasx_xvfcmp_sult_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sult.s", "xvfcmp.sult.s", "__builtin_lasx_xvfcmp_sult_s", "__lasx_xvfcmp_sult_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sult_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sult.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sun.d`, which becomes `xvfcmp.sun.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sun_d`
/// - In C: `__builtin_lasx_xvfcmp_sun_d`, `__lasx_xvfcmp_sun_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sun.d", "xvfcmp.sun.d", "__builtin_lasx_xvfcmp_sun_d", "__lasx_xvfcmp_sun_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sun_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sun.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sun.s`, which becomes `xvfcmp.sun.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sun_s`
/// - In C: `__builtin_lasx_xvfcmp_sun_s`, `__lasx_xvfcmp_sun_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sun.s", "xvfcmp.sun.s", "__builtin_lasx_xvfcmp_sun_s", "__lasx_xvfcmp_sun_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sun_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sun.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sune.d`, which becomes `xvfcmp.sune.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sune_d`
/// - In C: `__builtin_lasx_xvfcmp_sune_d`, `__lasx_xvfcmp_sune_d`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sune.d", "xvfcmp.sune.d", "__builtin_lasx_xvfcmp_sune_d", "__lasx_xvfcmp_sune_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sune_d(a0: f64x4, a1: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sune.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcmp.sune.s`, which becomes `xvfcmp.sune.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcmp_sune_s`
/// - In C: `__builtin_lasx_xvfcmp_sune_s`, `__lasx_xvfcmp_sune_s`
#[doc(alias("llvm.loongarch.lasx.xvfcmp.sune.s", "xvfcmp.sune.s", "__builtin_lasx_xvfcmp_sune_s", "__lasx_xvfcmp_sune_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcmp_sune_s(a0: f32x8, a1: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcmp.sune.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcvt.h.s`, which becomes `xvfcvt.h.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcvt_h_s`
/// - In C: `__builtin_lasx_xvfcvt_h_s`, `__lasx_xvfcvt_h_s`
#[doc(alias("llvm.loongarch.lasx.xvfcvt.h.s", "xvfcvt.h.s", "__builtin_lasx_xvfcvt_h_s", "__lasx_xvfcvt_h_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcvt_h_s(a0: f32x8, a1: f32x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcvt.h.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcvt.s.d`, which becomes `xvfcvt.s.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcvt_s_d`
/// - In C: `__builtin_lasx_xvfcvt_s_d`, `__lasx_xvfcvt_s_d`
#[doc(alias("llvm.loongarch.lasx.xvfcvt.s.d", "xvfcvt.s.d", "__builtin_lasx_xvfcvt_s_d", "__lasx_xvfcvt_s_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcvt_s_d(a0: f64x4, a1: f64x4) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcvt.s.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfcvth.d.s`, which becomes `xvfcvth.d.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcvth_d_s`
/// - In C: `__builtin_lasx_xvfcvth_d_s`, `__lasx_xvfcvth_d_s`
#[doc(alias("llvm.loongarch.lasx.xvfcvth.d.s", "xvfcvth.d.s", "__builtin_lasx_xvfcvth_d_s", "__lasx_xvfcvth_d_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcvth_d_s(a0: f32x8) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcvth.d.s", fn(Simd<f32, 8>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfcvth.s.h`, which becomes `xvfcvth.s.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcvth_s_h`
/// - In C: `__builtin_lasx_xvfcvth_s_h`, `__lasx_xvfcvth_s_h`
#[doc(alias("llvm.loongarch.lasx.xvfcvth.s.h", "xvfcvth.s.h", "__builtin_lasx_xvfcvth_s_h", "__lasx_xvfcvth_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcvth_s_h(a0: i16x16) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcvth.s.h", fn(Simd<i16, 16>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfcvtl.d.s`, which becomes `xvfcvtl.d.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcvtl_d_s`
/// - In C: `__builtin_lasx_xvfcvtl_d_s`, `__lasx_xvfcvtl_d_s`
#[doc(alias("llvm.loongarch.lasx.xvfcvtl.d.s", "xvfcvtl.d.s", "__builtin_lasx_xvfcvtl_d_s", "__lasx_xvfcvtl_d_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcvtl_d_s(a0: f32x8) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcvtl.d.s", fn(Simd<f32, 8>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfcvtl.s.h`, which becomes `xvfcvtl.s.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfcvtl_s_h`
/// - In C: `__builtin_lasx_xvfcvtl_s_h`, `__lasx_xvfcvtl_s_h`
#[doc(alias("llvm.loongarch.lasx.xvfcvtl.s.h", "xvfcvtl.s.h", "__builtin_lasx_xvfcvtl_s_h", "__lasx_xvfcvtl_s_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfcvtl_s_h(a0: i16x16) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfcvtl.s.h", fn(Simd<i16, 16>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfdiv.d`, which becomes `xvfdiv.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfdiv_d`
/// - In C: `__builtin_lasx_xvfdiv_d`, `__lasx_xvfdiv_d`
#[doc(alias("llvm.loongarch.lasx.xvfdiv.d", "xvfdiv.d", "__builtin_lasx_xvfdiv_d", "__lasx_xvfdiv_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfdiv_d(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfdiv.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfdiv.s`, which becomes `xvfdiv.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfdiv_s`
/// - In C: `__builtin_lasx_xvfdiv_s`, `__lasx_xvfdiv_s`
#[doc(alias("llvm.loongarch.lasx.xvfdiv.s", "xvfdiv.s", "__builtin_lasx_xvfdiv_s", "__lasx_xvfdiv_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfdiv_s(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfdiv.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvffint.d.l`, which becomes `xvffint.d.l`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvffint_d_l`
/// - In C: `__builtin_lasx_xvffint_d_l`, `__lasx_xvffint_d_l`
#[doc(alias("llvm.loongarch.lasx.xvffint.d.l", "xvffint.d.l", "__builtin_lasx_xvffint_d_l", "__lasx_xvffint_d_l"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvffint_d_l(a0: i64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvffint.d.l", fn(Simd<i64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvffint.d.lu`, which becomes `xvffint.d.lu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvffint_d_lu`
/// - In C: `__builtin_lasx_xvffint_d_lu`, `__lasx_xvffint_d_lu`
#[doc(alias("llvm.loongarch.lasx.xvffint.d.lu", "xvffint.d.lu", "__builtin_lasx_xvffint_d_lu", "__lasx_xvffint_d_lu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvffint_d_lu(a0: i64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvffint.d.lu", fn(Simd<i64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvffint.s.l`, which becomes `xvffint.s.l`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvffint_s_l`
/// - In C: `__builtin_lasx_xvffint_s_l`, `__lasx_xvffint_s_l`
#[doc(alias("llvm.loongarch.lasx.xvffint.s.l", "xvffint.s.l", "__builtin_lasx_xvffint_s_l", "__lasx_xvffint_s_l"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvffint_s_l(a0: i64x4, a1: i64x4) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvffint.s.l", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvffint.s.w`, which becomes `xvffint.s.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvffint_s_w`
/// - In C: `__builtin_lasx_xvffint_s_w`, `__lasx_xvffint_s_w`
#[doc(alias("llvm.loongarch.lasx.xvffint.s.w", "xvffint.s.w", "__builtin_lasx_xvffint_s_w", "__lasx_xvffint_s_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvffint_s_w(a0: i32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvffint.s.w", fn(Simd<i32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvffint.s.wu`, which becomes `xvffint.s.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvffint_s_wu`
/// - In C: `__builtin_lasx_xvffint_s_wu`, `__lasx_xvffint_s_wu`
#[doc(alias("llvm.loongarch.lasx.xvffint.s.wu", "xvffint.s.wu", "__builtin_lasx_xvffint_s_wu", "__lasx_xvffint_s_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvffint_s_wu(a0: i32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvffint.s.wu", fn(Simd<i32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvffinth.d.w`, which becomes `xvffinth.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvffinth_d_w`
/// - In C: `__builtin_lasx_xvffinth_d_w`, `__lasx_xvffinth_d_w`
#[doc(alias("llvm.loongarch.lasx.xvffinth.d.w", "xvffinth.d.w", "__builtin_lasx_xvffinth_d_w", "__lasx_xvffinth_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvffinth_d_w(a0: i32x8) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvffinth.d.w", fn(Simd<i32, 8>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvffintl.d.w`, which becomes `xvffintl.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvffintl_d_w`
/// - In C: `__builtin_lasx_xvffintl_d_w`, `__lasx_xvffintl_d_w`
#[doc(alias("llvm.loongarch.lasx.xvffintl.d.w", "xvffintl.d.w", "__builtin_lasx_xvffintl_d_w", "__lasx_xvffintl_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvffintl_d_w(a0: i32x8) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvffintl.d.w", fn(Simd<i32, 8>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvflogb.d`, which becomes `xvflogb.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvflogb_d`
/// - In C: `__builtin_lasx_xvflogb_d`, `__lasx_xvflogb_d`
#[doc(alias("llvm.loongarch.lasx.xvflogb.d", "xvflogb.d", "__builtin_lasx_xvflogb_d", "__lasx_xvflogb_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvflogb_d(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvflogb.d", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvflogb.s`, which becomes `xvflogb.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvflogb_s`
/// - In C: `__builtin_lasx_xvflogb_s`, `__lasx_xvflogb_s`
#[doc(alias("llvm.loongarch.lasx.xvflogb.s", "xvflogb.s", "__builtin_lasx_xvflogb_s", "__lasx_xvflogb_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvflogb_s(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvflogb.s", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfmadd.d`, which becomes `xvfmadd.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmadd_d`
/// - In C: `__builtin_lasx_xvfmadd_d`, `__lasx_xvfmadd_d`
#[doc(alias("llvm.loongarch.lasx.xvfmadd.d", "xvfmadd.d", "__builtin_lasx_xvfmadd_d", "__lasx_xvfmadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmadd_d(a0: f64x4, a1: f64x4, a2: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmadd.d", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvfmadd.s`, which becomes `xvfmadd.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmadd_s`
/// - In C: `__builtin_lasx_xvfmadd_s`, `__lasx_xvfmadd_s`
#[doc(alias("llvm.loongarch.lasx.xvfmadd.s", "xvfmadd.s", "__builtin_lasx_xvfmadd_s", "__lasx_xvfmadd_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmadd_s(a0: f32x8, a1: f32x8, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmadd.s", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvfmax.d`, which becomes `xvfmax.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmax_d`
/// - In C: `__builtin_lasx_xvfmax_d`, `__lasx_xvfmax_d`
#[doc(alias("llvm.loongarch.lasx.xvfmax.d", "xvfmax.d", "__builtin_lasx_xvfmax_d", "__lasx_xvfmax_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmax_d(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmax.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfmax.s`, which becomes `xvfmax.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmax_s`
/// - In C: `__builtin_lasx_xvfmax_s`, `__lasx_xvfmax_s`
#[doc(alias("llvm.loongarch.lasx.xvfmax.s", "xvfmax.s", "__builtin_lasx_xvfmax_s", "__lasx_xvfmax_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmax_s(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmax.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfmaxa.d`, which becomes `xvfmaxa.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmaxa_d`
/// - In C: `__builtin_lasx_xvfmaxa_d`, `__lasx_xvfmaxa_d`
#[doc(alias("llvm.loongarch.lasx.xvfmaxa.d", "xvfmaxa.d", "__builtin_lasx_xvfmaxa_d", "__lasx_xvfmaxa_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmaxa_d(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmaxa.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfmaxa.s`, which becomes `xvfmaxa.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmaxa_s`
/// - In C: `__builtin_lasx_xvfmaxa_s`, `__lasx_xvfmaxa_s`
#[doc(alias("llvm.loongarch.lasx.xvfmaxa.s", "xvfmaxa.s", "__builtin_lasx_xvfmaxa_s", "__lasx_xvfmaxa_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmaxa_s(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmaxa.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfmin.d`, which becomes `xvfmin.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmin_d`
/// - In C: `__builtin_lasx_xvfmin_d`, `__lasx_xvfmin_d`
#[doc(alias("llvm.loongarch.lasx.xvfmin.d", "xvfmin.d", "__builtin_lasx_xvfmin_d", "__lasx_xvfmin_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmin_d(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmin.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfmin.s`, which becomes `xvfmin.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmin_s`
/// - In C: `__builtin_lasx_xvfmin_s`, `__lasx_xvfmin_s`
#[doc(alias("llvm.loongarch.lasx.xvfmin.s", "xvfmin.s", "__builtin_lasx_xvfmin_s", "__lasx_xvfmin_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmin_s(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmin.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfmina.d`, which becomes `xvfmina.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmina_d`
/// - In C: `__builtin_lasx_xvfmina_d`, `__lasx_xvfmina_d`
#[doc(alias("llvm.loongarch.lasx.xvfmina.d", "xvfmina.d", "__builtin_lasx_xvfmina_d", "__lasx_xvfmina_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmina_d(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmina.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfmina.s`, which becomes `xvfmina.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmina_s`
/// - In C: `__builtin_lasx_xvfmina_s`, `__lasx_xvfmina_s`
#[doc(alias("llvm.loongarch.lasx.xvfmina.s", "xvfmina.s", "__builtin_lasx_xvfmina_s", "__lasx_xvfmina_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmina_s(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmina.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfmsub.d`, which becomes `xvfmsub.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmsub_d`
/// - In C: `__builtin_lasx_xvfmsub_d`, `__lasx_xvfmsub_d`
#[doc(alias("llvm.loongarch.lasx.xvfmsub.d", "xvfmsub.d", "__builtin_lasx_xvfmsub_d", "__lasx_xvfmsub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmsub_d(a0: f64x4, a1: f64x4, a2: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmsub.d", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvfmsub.s`, which becomes `xvfmsub.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmsub_s`
/// - In C: `__builtin_lasx_xvfmsub_s`, `__lasx_xvfmsub_s`
#[doc(alias("llvm.loongarch.lasx.xvfmsub.s", "xvfmsub.s", "__builtin_lasx_xvfmsub_s", "__lasx_xvfmsub_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmsub_s(a0: f32x8, a1: f32x8, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmsub.s", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvfmul.d`, which becomes `xvfmul.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmul_d`
/// - In C: `__builtin_lasx_xvfmul_d`, `__lasx_xvfmul_d`
#[doc(alias("llvm.loongarch.lasx.xvfmul.d", "xvfmul.d", "__builtin_lasx_xvfmul_d", "__lasx_xvfmul_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmul_d(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmul.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfmul.s`, which becomes `xvfmul.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfmul_s`
/// - In C: `__builtin_lasx_xvfmul_s`, `__lasx_xvfmul_s`
#[doc(alias("llvm.loongarch.lasx.xvfmul.s", "xvfmul.s", "__builtin_lasx_xvfmul_s", "__lasx_xvfmul_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfmul_s(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfmul.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfnmadd.d`, which becomes `xvfnmadd.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfnmadd_d`
/// - In C: `__builtin_lasx_xvfnmadd_d`, `__lasx_xvfnmadd_d`
#[doc(alias("llvm.loongarch.lasx.xvfnmadd.d", "xvfnmadd.d", "__builtin_lasx_xvfnmadd_d", "__lasx_xvfnmadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfnmadd_d(a0: f64x4, a1: f64x4, a2: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfnmadd.d", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvfnmadd.s`, which becomes `xvfnmadd.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfnmadd_s`
/// - In C: `__builtin_lasx_xvfnmadd_s`, `__lasx_xvfnmadd_s`
#[doc(alias("llvm.loongarch.lasx.xvfnmadd.s", "xvfnmadd.s", "__builtin_lasx_xvfnmadd_s", "__lasx_xvfnmadd_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfnmadd_s(a0: f32x8, a1: f32x8, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfnmadd.s", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvfnmsub.d`, which becomes `xvfnmsub.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfnmsub_d`
/// - In C: `__builtin_lasx_xvfnmsub_d`, `__lasx_xvfnmsub_d`
#[doc(alias("llvm.loongarch.lasx.xvfnmsub.d", "xvfnmsub.d", "__builtin_lasx_xvfnmsub_d", "__lasx_xvfnmsub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfnmsub_d(a0: f64x4, a1: f64x4, a2: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfnmsub.d", fn(Simd<f64, 4>, Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvfnmsub.s`, which becomes `xvfnmsub.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfnmsub_s`
/// - In C: `__builtin_lasx_xvfnmsub_s`, `__lasx_xvfnmsub_s`
#[doc(alias("llvm.loongarch.lasx.xvfnmsub.s", "xvfnmsub.s", "__builtin_lasx_xvfnmsub_s", "__lasx_xvfnmsub_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfnmsub_s(a0: f32x8, a1: f32x8, a2: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfnmsub.s", fn(Simd<f32, 8>, Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvfrecip.d`, which becomes `xvfrecip.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrecip_d`
/// - In C: `__builtin_lasx_xvfrecip_d`, `__lasx_xvfrecip_d`
#[doc(alias("llvm.loongarch.lasx.xvfrecip.d", "xvfrecip.d", "__builtin_lasx_xvfrecip_d", "__lasx_xvfrecip_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrecip_d(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrecip.d", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrecip.s`, which becomes `xvfrecip.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrecip_s`
/// - In C: `__builtin_lasx_xvfrecip_s`, `__lasx_xvfrecip_s`
#[doc(alias("llvm.loongarch.lasx.xvfrecip.s", "xvfrecip.s", "__builtin_lasx_xvfrecip_s", "__lasx_xvfrecip_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrecip_s(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrecip.s", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrecipe.d`, which becomes `xvfrecipe.d`. Needs `nightly`.
///
/// - Features: `frecipe`, `lasx`
/// - In `core::arch`: `lasx_xvfrecipe_d`
/// - In C: `__builtin_lasx_xvfrecipe_d`, `__lasx_xvfrecipe_d`
#[doc(alias("llvm.loongarch.lasx.xvfrecipe.d", "xvfrecipe.d", "__builtin_lasx_xvfrecipe_d", "__lasx_xvfrecipe_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "frecipe,lasx")]
pub fn lasx_xvfrecipe_d(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrecipe.d", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrecipe.s`, which becomes `xvfrecipe.s`. Needs `nightly`.
///
/// - Features: `frecipe`, `lasx`
/// - In `core::arch`: `lasx_xvfrecipe_s`
/// - In C: `__builtin_lasx_xvfrecipe_s`, `__lasx_xvfrecipe_s`
#[doc(alias("llvm.loongarch.lasx.xvfrecipe.s", "xvfrecipe.s", "__builtin_lasx_xvfrecipe_s", "__lasx_xvfrecipe_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "frecipe,lasx")]
pub fn lasx_xvfrecipe_s(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrecipe.s", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrint.d`, which becomes `xvfrint.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrint_d`
/// - In C: `__builtin_lasx_xvfrint_d`, `__lasx_xvfrint_d`
#[doc(alias("llvm.loongarch.lasx.xvfrint.d", "xvfrint.d", "__builtin_lasx_xvfrint_d", "__lasx_xvfrint_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrint_d(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrint.d", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrint.s`, which becomes `xvfrint.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrint_s`
/// - In C: `__builtin_lasx_xvfrint_s`, `__lasx_xvfrint_s`
#[doc(alias("llvm.loongarch.lasx.xvfrint.s", "xvfrint.s", "__builtin_lasx_xvfrint_s", "__lasx_xvfrint_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrint_s(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrint.s", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrintrm.d`, which becomes `xvfrintrm.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrintrm_d`
/// - In C: `__builtin_lasx_xvfrintrm_d`, `__lasx_xvfrintrm_d`
#[doc(alias("llvm.loongarch.lasx.xvfrintrm.d", "xvfrintrm.d", "__builtin_lasx_xvfrintrm_d", "__lasx_xvfrintrm_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrintrm_d(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrintrm.d", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrintrm.s`, which becomes `xvfrintrm.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrintrm_s`
/// - In C: `__builtin_lasx_xvfrintrm_s`, `__lasx_xvfrintrm_s`
#[doc(alias("llvm.loongarch.lasx.xvfrintrm.s", "xvfrintrm.s", "__builtin_lasx_xvfrintrm_s", "__lasx_xvfrintrm_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrintrm_s(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrintrm.s", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrintrne.d`, which becomes `xvfrintrne.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrintrne_d`
/// - In C: `__builtin_lasx_xvfrintrne_d`, `__lasx_xvfrintrne_d`
#[doc(alias("llvm.loongarch.lasx.xvfrintrne.d", "xvfrintrne.d", "__builtin_lasx_xvfrintrne_d", "__lasx_xvfrintrne_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrintrne_d(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrintrne.d", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrintrne.s`, which becomes `xvfrintrne.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrintrne_s`
/// - In C: `__builtin_lasx_xvfrintrne_s`, `__lasx_xvfrintrne_s`
#[doc(alias("llvm.loongarch.lasx.xvfrintrne.s", "xvfrintrne.s", "__builtin_lasx_xvfrintrne_s", "__lasx_xvfrintrne_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrintrne_s(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrintrne.s", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrintrp.d`, which becomes `xvfrintrp.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrintrp_d`
/// - In C: `__builtin_lasx_xvfrintrp_d`, `__lasx_xvfrintrp_d`
#[doc(alias("llvm.loongarch.lasx.xvfrintrp.d", "xvfrintrp.d", "__builtin_lasx_xvfrintrp_d", "__lasx_xvfrintrp_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrintrp_d(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrintrp.d", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrintrp.s`, which becomes `xvfrintrp.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrintrp_s`
/// - In C: `__builtin_lasx_xvfrintrp_s`, `__lasx_xvfrintrp_s`
#[doc(alias("llvm.loongarch.lasx.xvfrintrp.s", "xvfrintrp.s", "__builtin_lasx_xvfrintrp_s", "__lasx_xvfrintrp_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrintrp_s(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrintrp.s", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrintrz.d`, which becomes `xvfrintrz.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrintrz_d`
/// - In C: `__builtin_lasx_xvfrintrz_d`, `__lasx_xvfrintrz_d`
#[doc(alias("llvm.loongarch.lasx.xvfrintrz.d", "xvfrintrz.d", "__builtin_lasx_xvfrintrz_d", "__lasx_xvfrintrz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrintrz_d(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrintrz.d", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrintrz.s`, which becomes `xvfrintrz.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrintrz_s`
/// - In C: `__builtin_lasx_xvfrintrz_s`, `__lasx_xvfrintrz_s`
#[doc(alias("llvm.loongarch.lasx.xvfrintrz.s", "xvfrintrz.s", "__builtin_lasx_xvfrintrz_s", "__lasx_xvfrintrz_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrintrz_s(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrintrz.s", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrsqrt.d`, which becomes `xvfrsqrt.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrsqrt_d`
/// - In C: `__builtin_lasx_xvfrsqrt_d`, `__lasx_xvfrsqrt_d`
#[doc(alias("llvm.loongarch.lasx.xvfrsqrt.d", "xvfrsqrt.d", "__builtin_lasx_xvfrsqrt_d", "__lasx_xvfrsqrt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrsqrt_d(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrsqrt.d", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrsqrt.s`, which becomes `xvfrsqrt.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrsqrt_s`
/// - In C: `__builtin_lasx_xvfrsqrt_s`, `__lasx_xvfrsqrt_s`
#[doc(alias("llvm.loongarch.lasx.xvfrsqrt.s", "xvfrsqrt.s", "__builtin_lasx_xvfrsqrt_s", "__lasx_xvfrsqrt_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrsqrt_s(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrsqrt.s", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrsqrte.d`, which becomes `xvfrsqrte.d`. Needs `nightly`.
///
/// - Features: `frecipe`, `lasx`
/// - In `core::arch`: `lasx_xvfrsqrte_d`
/// - In C: `__builtin_lasx_xvfrsqrte_d`, `__lasx_xvfrsqrte_d`
#[doc(alias("llvm.loongarch.lasx.xvfrsqrte.d", "xvfrsqrte.d", "__builtin_lasx_xvfrsqrte_d", "__lasx_xvfrsqrte_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "frecipe,lasx")]
pub fn lasx_xvfrsqrte_d(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrsqrte.d", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrsqrte.s`, which becomes `xvfrsqrte.s`. Needs `nightly`.
///
/// - Features: `frecipe`, `lasx`
/// - In `core::arch`: `lasx_xvfrsqrte_s`
/// - In C: `__builtin_lasx_xvfrsqrte_s`, `__lasx_xvfrsqrte_s`
#[doc(alias("llvm.loongarch.lasx.xvfrsqrte.s", "xvfrsqrte.s", "__builtin_lasx_xvfrsqrte_s", "__lasx_xvfrsqrte_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "frecipe,lasx")]
pub fn lasx_xvfrsqrte_s(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrsqrte.s", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfrstp.b`, which becomes `xvfrstp.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrstp_b`
/// - In C: `__builtin_lasx_xvfrstp_b`, `__lasx_xvfrstp_b`
#[doc(alias("llvm.loongarch.lasx.xvfrstp.b", "xvfrstp.b", "__builtin_lasx_xvfrstp_b", "__lasx_xvfrstp_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrstp_b(a0: i8x32, a1: i8x32, a2: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrstp.b", fn(Simd<i8, 32>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvfrstp.h`, which becomes `xvfrstp.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrstp_h`
/// - In C: `__builtin_lasx_xvfrstp_h`, `__lasx_xvfrstp_h`
#[doc(alias("llvm.loongarch.lasx.xvfrstp.h", "xvfrstp.h", "__builtin_lasx_xvfrstp_h", "__lasx_xvfrstp_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrstp_h(a0: i16x16, a1: i16x16, a2: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrstp.h", fn(Simd<i16, 16>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvfrstpi.b`, which becomes `xvfrstpi.b`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrstpi_b`
/// - In C: `__builtin_lasx_xvfrstpi_b`, `__lasx_xvfrstpi_b`
#[doc(alias("llvm.loongarch.lasx.xvfrstpi.b", "xvfrstpi.b", "__builtin_lasx_xvfrstpi_b", "__lasx_xvfrstpi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrstpi_b<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvfrstpi_b: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrstpi.b", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvfrstpi.h`, which becomes `xvfrstpi.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfrstpi_h`
/// - In C: `__builtin_lasx_xvfrstpi_h`, `__lasx_xvfrstpi_h`
#[doc(alias("llvm.loongarch.lasx.xvfrstpi.h", "xvfrstpi.h", "__builtin_lasx_xvfrstpi_h", "__lasx_xvfrstpi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfrstpi_h<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvfrstpi_h: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfrstpi.h", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvfsqrt.d`, which becomes `xvfsqrt.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfsqrt_d`
/// - In C: `__builtin_lasx_xvfsqrt_d`, `__lasx_xvfsqrt_d`
#[doc(alias("llvm.loongarch.lasx.xvfsqrt.d", "xvfsqrt.d", "__builtin_lasx_xvfsqrt_d", "__lasx_xvfsqrt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfsqrt_d(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfsqrt.d", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfsqrt.s`, which becomes `xvfsqrt.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfsqrt_s`
/// - In C: `__builtin_lasx_xvfsqrt_s`, `__lasx_xvfsqrt_s`
#[doc(alias("llvm.loongarch.lasx.xvfsqrt.s", "xvfsqrt.s", "__builtin_lasx_xvfsqrt_s", "__lasx_xvfsqrt_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfsqrt_s(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfsqrt.s", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvfsub.d`, which becomes `xvfsub.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfsub_d`
/// - In C: `__builtin_lasx_xvfsub_d`, `__lasx_xvfsub_d`
#[doc(alias("llvm.loongarch.lasx.xvfsub.d", "xvfsub.d", "__builtin_lasx_xvfsub_d", "__lasx_xvfsub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfsub_d(a0: f64x4, a1: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfsub.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvfsub.s`, which becomes `xvfsub.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvfsub_s`
/// - In C: `__builtin_lasx_xvfsub_s`, `__lasx_xvfsub_s`
#[doc(alias("llvm.loongarch.lasx.xvfsub.s", "xvfsub.s", "__builtin_lasx_xvfsub_s", "__lasx_xvfsub_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvfsub_s(a0: f32x8, a1: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvfsub.s", fn(Simd<f32, 8>, Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvftint.l.d`, which becomes `xvftint.l.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftint_l_d`
/// - In C: `__builtin_lasx_xvftint_l_d`, `__lasx_xvftint_l_d`
#[doc(alias("llvm.loongarch.lasx.xvftint.l.d", "xvftint.l.d", "__builtin_lasx_xvftint_l_d", "__lasx_xvftint_l_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftint_l_d(a0: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftint.l.d", fn(Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftint.lu.d`, which becomes `xvftint.lu.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftint_lu_d`
/// - In C: `__builtin_lasx_xvftint_lu_d`, `__lasx_xvftint_lu_d`
#[doc(alias("llvm.loongarch.lasx.xvftint.lu.d", "xvftint.lu.d", "__builtin_lasx_xvftint_lu_d", "__lasx_xvftint_lu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftint_lu_d(a0: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftint.lu.d", fn(Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftint.w.d`, which becomes `xvftint.w.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftint_w_d`
/// - In C: `__builtin_lasx_xvftint_w_d`, `__lasx_xvftint_w_d`
#[doc(alias("llvm.loongarch.lasx.xvftint.w.d", "xvftint.w.d", "__builtin_lasx_xvftint_w_d", "__lasx_xvftint_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftint_w_d(a0: f64x4, a1: f64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftint.w.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvftint.w.s`, which becomes `xvftint.w.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftint_w_s`
/// - In C: `__builtin_lasx_xvftint_w_s`, `__lasx_xvftint_w_s`
#[doc(alias("llvm.loongarch.lasx.xvftint.w.s", "xvftint.w.s", "__builtin_lasx_xvftint_w_s", "__lasx_xvftint_w_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftint_w_s(a0: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftint.w.s", fn(Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftint.wu.s`, which becomes `xvftint.wu.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftint_wu_s`
/// - In C: `__builtin_lasx_xvftint_wu_s`, `__lasx_xvftint_wu_s`
#[doc(alias("llvm.loongarch.lasx.xvftint.wu.s", "xvftint.wu.s", "__builtin_lasx_xvftint_wu_s", "__lasx_xvftint_wu_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftint_wu_s(a0: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftint.wu.s", fn(Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftinth.l.s`, which becomes `xvftinth.l.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftinth_l_s`
/// - In C: `__builtin_lasx_xvftinth_l_s`, `__lasx_xvftinth_l_s`
#[doc(alias("llvm.loongarch.lasx.xvftinth.l.s", "xvftinth.l.s", "__builtin_lasx_xvftinth_l_s", "__lasx_xvftinth_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftinth_l_s(a0: f32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftinth.l.s", fn(Simd<f32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintl.l.s`, which becomes `xvftintl.l.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintl_l_s`
/// - In C: `__builtin_lasx_xvftintl_l_s`, `__lasx_xvftintl_l_s`
#[doc(alias("llvm.loongarch.lasx.xvftintl.l.s", "xvftintl.l.s", "__builtin_lasx_xvftintl_l_s", "__lasx_xvftintl_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintl_l_s(a0: f32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintl.l.s", fn(Simd<f32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrm.l.d`, which becomes `xvftintrm.l.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrm_l_d`
/// - In C: `__builtin_lasx_xvftintrm_l_d`, `__lasx_xvftintrm_l_d`
#[doc(alias("llvm.loongarch.lasx.xvftintrm.l.d", "xvftintrm.l.d", "__builtin_lasx_xvftintrm_l_d", "__lasx_xvftintrm_l_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrm_l_d(a0: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrm.l.d", fn(Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrm.w.d`, which becomes `xvftintrm.w.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrm_w_d`
/// - In C: `__builtin_lasx_xvftintrm_w_d`, `__lasx_xvftintrm_w_d`
#[doc(alias("llvm.loongarch.lasx.xvftintrm.w.d", "xvftintrm.w.d", "__builtin_lasx_xvftintrm_w_d", "__lasx_xvftintrm_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrm_w_d(a0: f64x4, a1: f64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrm.w.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvftintrm.w.s`, which becomes `xvftintrm.w.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrm_w_s`
/// - In C: `__builtin_lasx_xvftintrm_w_s`, `__lasx_xvftintrm_w_s`
#[doc(alias("llvm.loongarch.lasx.xvftintrm.w.s", "xvftintrm.w.s", "__builtin_lasx_xvftintrm_w_s", "__lasx_xvftintrm_w_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrm_w_s(a0: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrm.w.s", fn(Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrmh.l.s`, which becomes `xvftintrmh.l.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrmh_l_s`
/// - In C: `__builtin_lasx_xvftintrmh_l_s`, `__lasx_xvftintrmh_l_s`
#[doc(alias("llvm.loongarch.lasx.xvftintrmh.l.s", "xvftintrmh.l.s", "__builtin_lasx_xvftintrmh_l_s", "__lasx_xvftintrmh_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrmh_l_s(a0: f32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrmh.l.s", fn(Simd<f32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrml.l.s`, which becomes `xvftintrml.l.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrml_l_s`
/// - In C: `__builtin_lasx_xvftintrml_l_s`, `__lasx_xvftintrml_l_s`
#[doc(alias("llvm.loongarch.lasx.xvftintrml.l.s", "xvftintrml.l.s", "__builtin_lasx_xvftintrml_l_s", "__lasx_xvftintrml_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrml_l_s(a0: f32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrml.l.s", fn(Simd<f32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrne.l.d`, which becomes `xvftintrne.l.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrne_l_d`
/// - In C: `__builtin_lasx_xvftintrne_l_d`, `__lasx_xvftintrne_l_d`
#[doc(alias("llvm.loongarch.lasx.xvftintrne.l.d", "xvftintrne.l.d", "__builtin_lasx_xvftintrne_l_d", "__lasx_xvftintrne_l_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrne_l_d(a0: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrne.l.d", fn(Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrne.w.d`, which becomes `xvftintrne.w.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrne_w_d`
/// - In C: `__builtin_lasx_xvftintrne_w_d`, `__lasx_xvftintrne_w_d`
#[doc(alias("llvm.loongarch.lasx.xvftintrne.w.d", "xvftintrne.w.d", "__builtin_lasx_xvftintrne_w_d", "__lasx_xvftintrne_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrne_w_d(a0: f64x4, a1: f64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrne.w.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvftintrne.w.s`, which becomes `xvftintrne.w.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrne_w_s`
/// - In C: `__builtin_lasx_xvftintrne_w_s`, `__lasx_xvftintrne_w_s`
#[doc(alias("llvm.loongarch.lasx.xvftintrne.w.s", "xvftintrne.w.s", "__builtin_lasx_xvftintrne_w_s", "__lasx_xvftintrne_w_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrne_w_s(a0: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrne.w.s", fn(Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrneh.l.s`, which becomes `xvftintrneh.l.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrneh_l_s`
/// - In C: `__builtin_lasx_xvftintrneh_l_s`, `__lasx_xvftintrneh_l_s`
#[doc(alias("llvm.loongarch.lasx.xvftintrneh.l.s", "xvftintrneh.l.s", "__builtin_lasx_xvftintrneh_l_s", "__lasx_xvftintrneh_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrneh_l_s(a0: f32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrneh.l.s", fn(Simd<f32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrnel.l.s`, which becomes `xvftintrnel.l.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrnel_l_s`
/// - In C: `__builtin_lasx_xvftintrnel_l_s`, `__lasx_xvftintrnel_l_s`
#[doc(alias("llvm.loongarch.lasx.xvftintrnel.l.s", "xvftintrnel.l.s", "__builtin_lasx_xvftintrnel_l_s", "__lasx_xvftintrnel_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrnel_l_s(a0: f32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrnel.l.s", fn(Simd<f32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrp.l.d`, which becomes `xvftintrp.l.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrp_l_d`
/// - In C: `__builtin_lasx_xvftintrp_l_d`, `__lasx_xvftintrp_l_d`
#[doc(alias("llvm.loongarch.lasx.xvftintrp.l.d", "xvftintrp.l.d", "__builtin_lasx_xvftintrp_l_d", "__lasx_xvftintrp_l_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrp_l_d(a0: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrp.l.d", fn(Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrp.w.d`, which becomes `xvftintrp.w.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrp_w_d`
/// - In C: `__builtin_lasx_xvftintrp_w_d`, `__lasx_xvftintrp_w_d`
#[doc(alias("llvm.loongarch.lasx.xvftintrp.w.d", "xvftintrp.w.d", "__builtin_lasx_xvftintrp_w_d", "__lasx_xvftintrp_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrp_w_d(a0: f64x4, a1: f64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrp.w.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvftintrp.w.s`, which becomes `xvftintrp.w.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrp_w_s`
/// - In C: `__builtin_lasx_xvftintrp_w_s`, `__lasx_xvftintrp_w_s`
#[doc(alias("llvm.loongarch.lasx.xvftintrp.w.s", "xvftintrp.w.s", "__builtin_lasx_xvftintrp_w_s", "__lasx_xvftintrp_w_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrp_w_s(a0: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrp.w.s", fn(Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrph.l.s`, which becomes `xvftintrph.l.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrph_l_s`
/// - In C: `__builtin_lasx_xvftintrph_l_s`, `__lasx_xvftintrph_l_s`
#[doc(alias("llvm.loongarch.lasx.xvftintrph.l.s", "xvftintrph.l.s", "__builtin_lasx_xvftintrph_l_s", "__lasx_xvftintrph_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrph_l_s(a0: f32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrph.l.s", fn(Simd<f32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrpl.l.s`, which becomes `xvftintrpl.l.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrpl_l_s`
/// - In C: `__builtin_lasx_xvftintrpl_l_s`, `__lasx_xvftintrpl_l_s`
#[doc(alias("llvm.loongarch.lasx.xvftintrpl.l.s", "xvftintrpl.l.s", "__builtin_lasx_xvftintrpl_l_s", "__lasx_xvftintrpl_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrpl_l_s(a0: f32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrpl.l.s", fn(Simd<f32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrz.l.d`, which becomes `xvftintrz.l.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrz_l_d`
/// - In C: `__builtin_lasx_xvftintrz_l_d`, `__lasx_xvftintrz_l_d`
#[doc(alias("llvm.loongarch.lasx.xvftintrz.l.d", "xvftintrz.l.d", "__builtin_lasx_xvftintrz_l_d", "__lasx_xvftintrz_l_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrz_l_d(a0: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrz.l.d", fn(Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrz.lu.d`, which becomes `xvftintrz.lu.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrz_lu_d`
/// - In C: `__builtin_lasx_xvftintrz_lu_d`, `__lasx_xvftintrz_lu_d`
#[doc(alias("llvm.loongarch.lasx.xvftintrz.lu.d", "xvftintrz.lu.d", "__builtin_lasx_xvftintrz_lu_d", "__lasx_xvftintrz_lu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrz_lu_d(a0: f64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrz.lu.d", fn(Simd<f64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrz.w.d`, which becomes `xvftintrz.w.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrz_w_d`
/// - In C: `__builtin_lasx_xvftintrz_w_d`, `__lasx_xvftintrz_w_d`
#[doc(alias("llvm.loongarch.lasx.xvftintrz.w.d", "xvftintrz.w.d", "__builtin_lasx_xvftintrz_w_d", "__lasx_xvftintrz_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrz_w_d(a0: f64x4, a1: f64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrz.w.d", fn(Simd<f64, 4>, Simd<f64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvftintrz.w.s`, which becomes `xvftintrz.w.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrz_w_s`
/// - In C: `__builtin_lasx_xvftintrz_w_s`, `__lasx_xvftintrz_w_s`
#[doc(alias("llvm.loongarch.lasx.xvftintrz.w.s", "xvftintrz.w.s", "__builtin_lasx_xvftintrz_w_s", "__lasx_xvftintrz_w_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrz_w_s(a0: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrz.w.s", fn(Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrz.wu.s`, which becomes `xvftintrz.wu.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrz_wu_s`
/// - In C: `__builtin_lasx_xvftintrz_wu_s`, `__lasx_xvftintrz_wu_s`
#[doc(alias("llvm.loongarch.lasx.xvftintrz.wu.s", "xvftintrz.wu.s", "__builtin_lasx_xvftintrz_wu_s", "__lasx_xvftintrz_wu_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrz_wu_s(a0: f32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrz.wu.s", fn(Simd<f32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrzh.l.s`, which becomes `xvftintrzh.l.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrzh_l_s`
/// - In C: `__builtin_lasx_xvftintrzh_l_s`, `__lasx_xvftintrzh_l_s`
#[doc(alias("llvm.loongarch.lasx.xvftintrzh.l.s", "xvftintrzh.l.s", "__builtin_lasx_xvftintrzh_l_s", "__lasx_xvftintrzh_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrzh_l_s(a0: f32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrzh.l.s", fn(Simd<f32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvftintrzl.l.s`, which becomes `xvftintrzl.l.s`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvftintrzl_l_s`
/// - In C: `__builtin_lasx_xvftintrzl_l_s`, `__lasx_xvftintrzl_l_s`
#[doc(alias("llvm.loongarch.lasx.xvftintrzl.l.s", "xvftintrzl.l.s", "__builtin_lasx_xvftintrzl_l_s", "__lasx_xvftintrzl_l_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvftintrzl_l_s(a0: f32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvftintrzl.l.s", fn(Simd<f32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvhaddw.d.w`, which becomes `xvhaddw.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhaddw_d_w`
/// - In C: `__builtin_lasx_xvhaddw_d_w`, `__lasx_xvhaddw_d_w`
#[doc(alias("llvm.loongarch.lasx.xvhaddw.d.w", "xvhaddw.d.w", "__builtin_lasx_xvhaddw_d_w", "__lasx_xvhaddw_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhaddw_d_w(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhaddw.d.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhaddw.du.wu`, which becomes `xvhaddw.du.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhaddw_du_wu`
/// - In C: `__builtin_lasx_xvhaddw_du_wu`, `__lasx_xvhaddw_du_wu`
#[doc(alias("llvm.loongarch.lasx.xvhaddw.du.wu", "xvhaddw.du.wu", "__builtin_lasx_xvhaddw_du_wu", "__lasx_xvhaddw_du_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhaddw_du_wu(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhaddw.du.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhaddw.h.b`, which becomes `xvhaddw.h.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhaddw_h_b`
/// - In C: `__builtin_lasx_xvhaddw_h_b`, `__lasx_xvhaddw_h_b`
#[doc(alias("llvm.loongarch.lasx.xvhaddw.h.b", "xvhaddw.h.b", "__builtin_lasx_xvhaddw_h_b", "__lasx_xvhaddw_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhaddw_h_b(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhaddw.h.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhaddw.hu.bu`, which becomes `xvhaddw.hu.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhaddw_hu_bu`
/// - In C: `__builtin_lasx_xvhaddw_hu_bu`, `__lasx_xvhaddw_hu_bu`
#[doc(alias("llvm.loongarch.lasx.xvhaddw.hu.bu", "xvhaddw.hu.bu", "__builtin_lasx_xvhaddw_hu_bu", "__lasx_xvhaddw_hu_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhaddw_hu_bu(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhaddw.hu.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhaddw.q.d`, which becomes `xvhaddw.q.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhaddw_q_d`
/// - In C: `__builtin_lasx_xvhaddw_q_d`, `__lasx_xvhaddw_q_d`
#[doc(alias("llvm.loongarch.lasx.xvhaddw.q.d", "xvhaddw.q.d", "__builtin_lasx_xvhaddw_q_d", "__lasx_xvhaddw_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhaddw_q_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhaddw.q.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhaddw.qu.du`, which becomes `xvhaddw.qu.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhaddw_qu_du`
/// - In C: `__builtin_lasx_xvhaddw_qu_du`, `__lasx_xvhaddw_qu_du`
#[doc(alias("llvm.loongarch.lasx.xvhaddw.qu.du", "xvhaddw.qu.du", "__builtin_lasx_xvhaddw_qu_du", "__lasx_xvhaddw_qu_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhaddw_qu_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhaddw.qu.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhaddw.w.h`, which becomes `xvhaddw.w.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhaddw_w_h`
/// - In C: `__builtin_lasx_xvhaddw_w_h`, `__lasx_xvhaddw_w_h`
#[doc(alias("llvm.loongarch.lasx.xvhaddw.w.h", "xvhaddw.w.h", "__builtin_lasx_xvhaddw_w_h", "__lasx_xvhaddw_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhaddw_w_h(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhaddw.w.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhaddw.wu.hu`, which becomes `xvhaddw.wu.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhaddw_wu_hu`
/// - In C: `__builtin_lasx_xvhaddw_wu_hu`, `__lasx_xvhaddw_wu_hu`
#[doc(alias("llvm.loongarch.lasx.xvhaddw.wu.hu", "xvhaddw.wu.hu", "__builtin_lasx_xvhaddw_wu_hu", "__lasx_xvhaddw_wu_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhaddw_wu_hu(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhaddw.wu.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhsubw.d.w`, which becomes `xvhsubw.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhsubw_d_w`
/// - In C: `__builtin_lasx_xvhsubw_d_w`, `__lasx_xvhsubw_d_w`
#[doc(alias("llvm.loongarch.lasx.xvhsubw.d.w", "xvhsubw.d.w", "__builtin_lasx_xvhsubw_d_w", "__lasx_xvhsubw_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhsubw_d_w(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhsubw.d.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhsubw.du.wu`, which becomes `xvhsubw.du.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhsubw_du_wu`
/// - In C: `__builtin_lasx_xvhsubw_du_wu`, `__lasx_xvhsubw_du_wu`
#[doc(alias("llvm.loongarch.lasx.xvhsubw.du.wu", "xvhsubw.du.wu", "__builtin_lasx_xvhsubw_du_wu", "__lasx_xvhsubw_du_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhsubw_du_wu(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhsubw.du.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhsubw.h.b`, which becomes `xvhsubw.h.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhsubw_h_b`
/// - In C: `__builtin_lasx_xvhsubw_h_b`, `__lasx_xvhsubw_h_b`
#[doc(alias("llvm.loongarch.lasx.xvhsubw.h.b", "xvhsubw.h.b", "__builtin_lasx_xvhsubw_h_b", "__lasx_xvhsubw_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhsubw_h_b(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhsubw.h.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhsubw.hu.bu`, which becomes `xvhsubw.hu.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhsubw_hu_bu`
/// - In C: `__builtin_lasx_xvhsubw_hu_bu`, `__lasx_xvhsubw_hu_bu`
#[doc(alias("llvm.loongarch.lasx.xvhsubw.hu.bu", "xvhsubw.hu.bu", "__builtin_lasx_xvhsubw_hu_bu", "__lasx_xvhsubw_hu_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhsubw_hu_bu(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhsubw.hu.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhsubw.q.d`, which becomes `xvhsubw.q.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhsubw_q_d`
/// - In C: `__builtin_lasx_xvhsubw_q_d`, `__lasx_xvhsubw_q_d`
#[doc(alias("llvm.loongarch.lasx.xvhsubw.q.d", "xvhsubw.q.d", "__builtin_lasx_xvhsubw_q_d", "__lasx_xvhsubw_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhsubw_q_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhsubw.q.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhsubw.qu.du`, which becomes `xvhsubw.qu.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhsubw_qu_du`
/// - In C: `__builtin_lasx_xvhsubw_qu_du`, `__lasx_xvhsubw_qu_du`
#[doc(alias("llvm.loongarch.lasx.xvhsubw.qu.du", "xvhsubw.qu.du", "__builtin_lasx_xvhsubw_qu_du", "__lasx_xvhsubw_qu_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhsubw_qu_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhsubw.qu.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhsubw.w.h`, which becomes `xvhsubw.w.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhsubw_w_h`
/// - In C: `__builtin_lasx_xvhsubw_w_h`, `__lasx_xvhsubw_w_h`
#[doc(alias("llvm.loongarch.lasx.xvhsubw.w.h", "xvhsubw.w.h", "__builtin_lasx_xvhsubw_w_h", "__lasx_xvhsubw_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhsubw_w_h(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhsubw.w.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvhsubw.wu.hu`, which becomes `xvhsubw.wu.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvhsubw_wu_hu`
/// - In C: `__builtin_lasx_xvhsubw_wu_hu`, `__lasx_xvhsubw_wu_hu`
#[doc(alias("llvm.loongarch.lasx.xvhsubw.wu.hu", "xvhsubw.wu.hu", "__builtin_lasx_xvhsubw_wu_hu", "__lasx_xvhsubw_wu_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvhsubw_wu_hu(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvhsubw.wu.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvilvh.b`, which becomes `xvilvh.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvilvh_b`
/// - In C: `__builtin_lasx_xvilvh_b`, `__lasx_xvilvh_b`
#[doc(alias("llvm.loongarch.lasx.xvilvh.b", "xvilvh.b", "__builtin_lasx_xvilvh_b", "__lasx_xvilvh_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvilvh_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvilvh.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvilvh.d`, which becomes `xvilvh.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvilvh_d`
/// - In C: `__builtin_lasx_xvilvh_d`, `__lasx_xvilvh_d`
#[doc(alias("llvm.loongarch.lasx.xvilvh.d", "xvilvh.d", "__builtin_lasx_xvilvh_d", "__lasx_xvilvh_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvilvh_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvilvh.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvilvh.h`, which becomes `xvilvh.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvilvh_h`
/// - In C: `__builtin_lasx_xvilvh_h`, `__lasx_xvilvh_h`
#[doc(alias("llvm.loongarch.lasx.xvilvh.h", "xvilvh.h", "__builtin_lasx_xvilvh_h", "__lasx_xvilvh_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvilvh_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvilvh.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvilvh.w`, which becomes `xvilvh.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvilvh_w`
/// - In C: `__builtin_lasx_xvilvh_w`, `__lasx_xvilvh_w`
#[doc(alias("llvm.loongarch.lasx.xvilvh.w", "xvilvh.w", "__builtin_lasx_xvilvh_w", "__lasx_xvilvh_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvilvh_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvilvh.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvilvl.b`, which becomes `xvilvl.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvilvl_b`
/// - In C: `__builtin_lasx_xvilvl_b`, `__lasx_xvilvl_b`
#[doc(alias("llvm.loongarch.lasx.xvilvl.b", "xvilvl.b", "__builtin_lasx_xvilvl_b", "__lasx_xvilvl_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvilvl_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvilvl.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvilvl.d`, which becomes `xvilvl.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvilvl_d`
/// - In C: `__builtin_lasx_xvilvl_d`, `__lasx_xvilvl_d`
#[doc(alias("llvm.loongarch.lasx.xvilvl.d", "xvilvl.d", "__builtin_lasx_xvilvl_d", "__lasx_xvilvl_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvilvl_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvilvl.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvilvl.h`, which becomes `xvilvl.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvilvl_h`
/// - In C: `__builtin_lasx_xvilvl_h`, `__lasx_xvilvl_h`
#[doc(alias("llvm.loongarch.lasx.xvilvl.h", "xvilvl.h", "__builtin_lasx_xvilvl_h", "__lasx_xvilvl_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvilvl_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvilvl.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvilvl.w`, which becomes `xvilvl.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvilvl_w`
/// - In C: `__builtin_lasx_xvilvl_w`, `__lasx_xvilvl_w`
#[doc(alias("llvm.loongarch.lasx.xvilvl.w", "xvilvl.w", "__builtin_lasx_xvilvl_w", "__lasx_xvilvl_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvilvl_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvilvl.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvinsgr2vr.d`, which becomes `xvinsgr2vr.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvinsgr2vr_d`
/// - In C: `__builtin_lasx_xvinsgr2vr_d`, `__lasx_xvinsgr2vr_d`
#[doc(alias("llvm.loongarch.lasx.xvinsgr2vr.d", "xvinsgr2vr.d", "__builtin_lasx_xvinsgr2vr_d", "__lasx_xvinsgr2vr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvinsgr2vr_d<const IMM2: i32>(a0: i64x4, a1: i64) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "loongarch::lasx_xvinsgr2vr_d: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvinsgr2vr.d", fn(Simd<i64, 4>, i64, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.loongarch.lasx.xvinsgr2vr.w`, which becomes `xvinsgr2vr.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvinsgr2vr_w`
/// - In C: `__builtin_lasx_xvinsgr2vr_w`, `__lasx_xvinsgr2vr_w`
#[doc(alias("llvm.loongarch.lasx.xvinsgr2vr.w", "xvinsgr2vr.w", "__builtin_lasx_xvinsgr2vr_w", "__lasx_xvinsgr2vr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvinsgr2vr_w<const IMM2: i32>(a0: i32x8, a1: i32) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "loongarch::lasx_xvinsgr2vr_w: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvinsgr2vr.w", fn(Simd<i32, 8>, i32, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), a1, IMM2))
    }
}

/// `llvm.loongarch.lasx.xvinsve0.d`, which becomes `xvinsve0.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvinsve0_d`
/// - In C: `__builtin_lasx_xvinsve0_d`, `__lasx_xvinsve0_d`
#[doc(alias("llvm.loongarch.lasx.xvinsve0.d", "xvinsve0.d", "__builtin_lasx_xvinsve0_d", "__lasx_xvinsve0_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvinsve0_d<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "loongarch::lasx_xvinsve0_d: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvinsve0.d", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvinsve0.w`, which becomes `xvinsve0.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvinsve0_w`
/// - In C: `__builtin_lasx_xvinsve0_w`, `__lasx_xvinsve0_w`
#[doc(alias("llvm.loongarch.lasx.xvinsve0.w", "xvinsve0.w", "__builtin_lasx_xvinsve0_w", "__lasx_xvinsve0_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvinsve0_w<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 7, "loongarch::lasx_xvinsve0_w: IMM2 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvinsve0.w", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvld`, which becomes `xvld`. Needs `nightly`.
///
/// - `IMM1`: -2048 to 2047
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvld`
/// - In C: `__builtin_lasx_xvld`, `__lasx_xvld`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lasx.xvld", "xvld", "__builtin_lasx_xvld", "__lasx_xvld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvld<const IMM1: i32>(a0: *const u8) -> i8x32 {
    const { check(IMM1 >= -2048 && IMM1 <= 2047, "loongarch::lasx_xvld: IMM1 must be -2048 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvld", fn(*const u8, i32) -> Simd<i8, 32>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.loongarch.lasx.xvldi`, which becomes `xvldi`. Needs `nightly`.
///
/// - `IMM0`: -4096 to 4095
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvldi`
/// - In C: `__builtin_lasx_xvldi`, `__lasx_xvldi`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvldi", "xvldi", "__builtin_lasx_xvldi", "__lasx_xvldi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvldi<const IMM0: i32>() -> i64x4 {
    const { check(IMM0 >= -4096 && IMM0 <= 4095, "loongarch::lasx_xvldi: IMM0 must be -4096 to 4095") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvldi", fn(i32) -> Simd<i64, 4>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.loongarch.lasx.xvldrepl.b`, which becomes `xvldrepl.b`. Needs `nightly`.
///
/// - `IMM1`: -2048 to 2047
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvldrepl_b`
/// - In C: `__builtin_lasx_xvldrepl_b`, `__lasx_xvldrepl_b`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lasx.xvldrepl.b", "xvldrepl.b", "__builtin_lasx_xvldrepl_b", "__lasx_xvldrepl_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvldrepl_b<const IMM1: i32>(a0: *const u8) -> i8x32 {
    const { check(IMM1 >= -2048 && IMM1 <= 2047, "loongarch::lasx_xvldrepl_b: IMM1 must be -2048 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvldrepl.b", fn(*const u8, i32) -> Simd<i8, 32>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.loongarch.lasx.xvldrepl.d`, which becomes `xvldrepl.d`. Needs `nightly`.
///
/// - `IMM1`: -2048 to 2040 in steps of 8
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvldrepl_d`
/// - In C: `__builtin_lasx_xvldrepl_d`, `__lasx_xvldrepl_d`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lasx.xvldrepl.d", "xvldrepl.d", "__builtin_lasx_xvldrepl_d", "__lasx_xvldrepl_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvldrepl_d<const IMM1: i32>(a0: *const u8) -> i64x4 {
    const { check(IMM1 >= -2048 && IMM1 <= 2040 && IMM1.rem_euclid(8) == 0, "loongarch::lasx_xvldrepl_d: IMM1 must be -2048 to 2040 in steps of 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvldrepl.d", fn(*const u8, i32) -> Simd<i64, 4>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.loongarch.lasx.xvldrepl.h`, which becomes `xvldrepl.h`. Needs `nightly`.
///
/// - `IMM1`: -2048 to 2046 in steps of 2
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvldrepl_h`
/// - In C: `__builtin_lasx_xvldrepl_h`, `__lasx_xvldrepl_h`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lasx.xvldrepl.h", "xvldrepl.h", "__builtin_lasx_xvldrepl_h", "__lasx_xvldrepl_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvldrepl_h<const IMM1: i32>(a0: *const u8) -> i16x16 {
    const { check(IMM1 >= -2048 && IMM1 <= 2046 && IMM1.rem_euclid(2) == 0, "loongarch::lasx_xvldrepl_h: IMM1 must be -2048 to 2046 in steps of 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvldrepl.h", fn(*const u8, i32) -> Simd<i16, 16>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.loongarch.lasx.xvldrepl.w`, which becomes `xvldrepl.w`. Needs `nightly`.
///
/// - `IMM1`: -2048 to 2044 in steps of 4
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvldrepl_w`
/// - In C: `__builtin_lasx_xvldrepl_w`, `__lasx_xvldrepl_w`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lasx.xvldrepl.w", "xvldrepl.w", "__builtin_lasx_xvldrepl_w", "__lasx_xvldrepl_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvldrepl_w<const IMM1: i32>(a0: *const u8) -> i32x8 {
    const { check(IMM1 >= -2048 && IMM1 <= 2044 && IMM1.rem_euclid(4) == 0, "loongarch::lasx_xvldrepl_w: IMM1 must be -2048 to 2044 in steps of 4") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvldrepl.w", fn(*const u8, i32) -> Simd<i32, 8>);
        transmute(intrinsic(a0, IMM1))
    }
}

/// `llvm.loongarch.lasx.xvldx`, which becomes `xvldx`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvldx`
/// - In C: `__builtin_lasx_xvldx`, `__lasx_xvldx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lasx.xvldx", "xvldx", "__builtin_lasx_xvldx", "__lasx_xvldx"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvldx(a0: *const u8, a1: i64) -> i8x32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvldx", fn(*const u8, i64) -> Simd<i8, 32>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.loongarch.lasx.xvmadd.b`, which becomes `xvmadd.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmadd_b`
/// - In C: `__builtin_lasx_xvmadd_b`, `__lasx_xvmadd_b`
#[doc(alias("llvm.loongarch.lasx.xvmadd.b", "xvmadd.b", "__builtin_lasx_xvmadd_b", "__lasx_xvmadd_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmadd_b(a0: i8x32, a1: i8x32, a2: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmadd.b", fn(Simd<i8, 32>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmadd.d`, which becomes `xvmadd.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmadd_d`
/// - In C: `__builtin_lasx_xvmadd_d`, `__lasx_xvmadd_d`
#[doc(alias("llvm.loongarch.lasx.xvmadd.d", "xvmadd.d", "__builtin_lasx_xvmadd_d", "__lasx_xvmadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmadd_d(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmadd.d", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmadd.h`, which becomes `xvmadd.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmadd_h`
/// - In C: `__builtin_lasx_xvmadd_h`, `__lasx_xvmadd_h`
#[doc(alias("llvm.loongarch.lasx.xvmadd.h", "xvmadd.h", "__builtin_lasx_xvmadd_h", "__lasx_xvmadd_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmadd_h(a0: i16x16, a1: i16x16, a2: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmadd.h", fn(Simd<i16, 16>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmadd.w`, which becomes `xvmadd.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmadd_w`
/// - In C: `__builtin_lasx_xvmadd_w`, `__lasx_xvmadd_w`
#[doc(alias("llvm.loongarch.lasx.xvmadd.w", "xvmadd.w", "__builtin_lasx_xvmadd_w", "__lasx_xvmadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmadd_w(a0: i32x8, a1: i32x8, a2: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmadd.w", fn(Simd<i32, 8>, Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwev.d.w`, which becomes `xvmaddwev.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwev_d_w`
/// - In C: `__builtin_lasx_xvmaddwev_d_w`, `__lasx_xvmaddwev_d_w`
#[doc(alias("llvm.loongarch.lasx.xvmaddwev.d.w", "xvmaddwev.d.w", "__builtin_lasx_xvmaddwev_d_w", "__lasx_xvmaddwev_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwev_d_w(a0: i64x4, a1: i32x8, a2: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwev.d.w", fn(Simd<i64, 4>, Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwev.d.wu`, which becomes `xvmaddwev.d.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwev_d_wu`
/// - In C: `__builtin_lasx_xvmaddwev_d_wu`, `__lasx_xvmaddwev_d_wu`
#[doc(alias("llvm.loongarch.lasx.xvmaddwev.d.wu", "xvmaddwev.d.wu", "__builtin_lasx_xvmaddwev_d_wu", "__lasx_xvmaddwev_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwev_d_wu(a0: i64x4, a1: i32x8, a2: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwev.d.wu", fn(Simd<i64, 4>, Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwev.d.wu.w`, which becomes `xvmaddwev.d.wu.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwev_d_wu_w`
/// - In C: `__builtin_lasx_xvmaddwev_d_wu_w`, `__lasx_xvmaddwev_d_wu_w`
#[doc(alias("llvm.loongarch.lasx.xvmaddwev.d.wu.w", "xvmaddwev.d.wu.w", "__builtin_lasx_xvmaddwev_d_wu_w", "__lasx_xvmaddwev_d_wu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwev_d_wu_w(a0: i64x4, a1: i32x8, a2: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwev.d.wu.w", fn(Simd<i64, 4>, Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwev.h.b`, which becomes `xvmaddwev.h.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwev_h_b`
/// - In C: `__builtin_lasx_xvmaddwev_h_b`, `__lasx_xvmaddwev_h_b`
#[doc(alias("llvm.loongarch.lasx.xvmaddwev.h.b", "xvmaddwev.h.b", "__builtin_lasx_xvmaddwev_h_b", "__lasx_xvmaddwev_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwev_h_b(a0: i16x16, a1: i8x32, a2: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwev.h.b", fn(Simd<i16, 16>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwev.h.bu`, which becomes `xvmaddwev.h.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwev_h_bu`
/// - In C: `__builtin_lasx_xvmaddwev_h_bu`, `__lasx_xvmaddwev_h_bu`
#[doc(alias("llvm.loongarch.lasx.xvmaddwev.h.bu", "xvmaddwev.h.bu", "__builtin_lasx_xvmaddwev_h_bu", "__lasx_xvmaddwev_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwev_h_bu(a0: i16x16, a1: i8x32, a2: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwev.h.bu", fn(Simd<i16, 16>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwev.h.bu.b`, which becomes `xvmaddwev.h.bu.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwev_h_bu_b`
/// - In C: `__builtin_lasx_xvmaddwev_h_bu_b`, `__lasx_xvmaddwev_h_bu_b`
#[doc(alias("llvm.loongarch.lasx.xvmaddwev.h.bu.b", "xvmaddwev.h.bu.b", "__builtin_lasx_xvmaddwev_h_bu_b", "__lasx_xvmaddwev_h_bu_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwev_h_bu_b(a0: i16x16, a1: i8x32, a2: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwev.h.bu.b", fn(Simd<i16, 16>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwev.q.d`, which becomes `xvmaddwev.q.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwev_q_d`
/// - In C: `__builtin_lasx_xvmaddwev_q_d`, `__lasx_xvmaddwev_q_d`
#[doc(alias("llvm.loongarch.lasx.xvmaddwev.q.d", "xvmaddwev.q.d", "__builtin_lasx_xvmaddwev_q_d", "__lasx_xvmaddwev_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwev_q_d(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwev.q.d", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwev.q.du`, which becomes `xvmaddwev.q.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwev_q_du`
/// - In C: `__builtin_lasx_xvmaddwev_q_du`, `__lasx_xvmaddwev_q_du`
#[doc(alias("llvm.loongarch.lasx.xvmaddwev.q.du", "xvmaddwev.q.du", "__builtin_lasx_xvmaddwev_q_du", "__lasx_xvmaddwev_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwev_q_du(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwev.q.du", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwev.q.du.d`, which becomes `xvmaddwev.q.du.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwev_q_du_d`
/// - In C: `__builtin_lasx_xvmaddwev_q_du_d`, `__lasx_xvmaddwev_q_du_d`
#[doc(alias("llvm.loongarch.lasx.xvmaddwev.q.du.d", "xvmaddwev.q.du.d", "__builtin_lasx_xvmaddwev_q_du_d", "__lasx_xvmaddwev_q_du_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwev_q_du_d(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwev.q.du.d", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwev.w.h`, which becomes `xvmaddwev.w.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwev_w_h`
/// - In C: `__builtin_lasx_xvmaddwev_w_h`, `__lasx_xvmaddwev_w_h`
#[doc(alias("llvm.loongarch.lasx.xvmaddwev.w.h", "xvmaddwev.w.h", "__builtin_lasx_xvmaddwev_w_h", "__lasx_xvmaddwev_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwev_w_h(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwev.w.h", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwev.w.hu`, which becomes `xvmaddwev.w.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwev_w_hu`
/// - In C: `__builtin_lasx_xvmaddwev_w_hu`, `__lasx_xvmaddwev_w_hu`
#[doc(alias("llvm.loongarch.lasx.xvmaddwev.w.hu", "xvmaddwev.w.hu", "__builtin_lasx_xvmaddwev_w_hu", "__lasx_xvmaddwev_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwev_w_hu(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwev.w.hu", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwev.w.hu.h`, which becomes `xvmaddwev.w.hu.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwev_w_hu_h`
/// - In C: `__builtin_lasx_xvmaddwev_w_hu_h`, `__lasx_xvmaddwev_w_hu_h`
#[doc(alias("llvm.loongarch.lasx.xvmaddwev.w.hu.h", "xvmaddwev.w.hu.h", "__builtin_lasx_xvmaddwev_w_hu_h", "__lasx_xvmaddwev_w_hu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwev_w_hu_h(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwev.w.hu.h", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwod.d.w`, which becomes `xvmaddwod.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwod_d_w`
/// - In C: `__builtin_lasx_xvmaddwod_d_w`, `__lasx_xvmaddwod_d_w`
#[doc(alias("llvm.loongarch.lasx.xvmaddwod.d.w", "xvmaddwod.d.w", "__builtin_lasx_xvmaddwod_d_w", "__lasx_xvmaddwod_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwod_d_w(a0: i64x4, a1: i32x8, a2: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwod.d.w", fn(Simd<i64, 4>, Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwod.d.wu`, which becomes `xvmaddwod.d.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwod_d_wu`
/// - In C: `__builtin_lasx_xvmaddwod_d_wu`, `__lasx_xvmaddwod_d_wu`
#[doc(alias("llvm.loongarch.lasx.xvmaddwod.d.wu", "xvmaddwod.d.wu", "__builtin_lasx_xvmaddwod_d_wu", "__lasx_xvmaddwod_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwod_d_wu(a0: i64x4, a1: i32x8, a2: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwod.d.wu", fn(Simd<i64, 4>, Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwod.d.wu.w`, which becomes `xvmaddwod.d.wu.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwod_d_wu_w`
/// - In C: `__builtin_lasx_xvmaddwod_d_wu_w`, `__lasx_xvmaddwod_d_wu_w`
#[doc(alias("llvm.loongarch.lasx.xvmaddwod.d.wu.w", "xvmaddwod.d.wu.w", "__builtin_lasx_xvmaddwod_d_wu_w", "__lasx_xvmaddwod_d_wu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwod_d_wu_w(a0: i64x4, a1: i32x8, a2: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwod.d.wu.w", fn(Simd<i64, 4>, Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwod.h.b`, which becomes `xvmaddwod.h.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwod_h_b`
/// - In C: `__builtin_lasx_xvmaddwod_h_b`, `__lasx_xvmaddwod_h_b`
#[doc(alias("llvm.loongarch.lasx.xvmaddwod.h.b", "xvmaddwod.h.b", "__builtin_lasx_xvmaddwod_h_b", "__lasx_xvmaddwod_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwod_h_b(a0: i16x16, a1: i8x32, a2: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwod.h.b", fn(Simd<i16, 16>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwod.h.bu`, which becomes `xvmaddwod.h.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwod_h_bu`
/// - In C: `__builtin_lasx_xvmaddwod_h_bu`, `__lasx_xvmaddwod_h_bu`
#[doc(alias("llvm.loongarch.lasx.xvmaddwod.h.bu", "xvmaddwod.h.bu", "__builtin_lasx_xvmaddwod_h_bu", "__lasx_xvmaddwod_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwod_h_bu(a0: i16x16, a1: i8x32, a2: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwod.h.bu", fn(Simd<i16, 16>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwod.h.bu.b`, which becomes `xvmaddwod.h.bu.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwod_h_bu_b`
/// - In C: `__builtin_lasx_xvmaddwod_h_bu_b`, `__lasx_xvmaddwod_h_bu_b`
#[doc(alias("llvm.loongarch.lasx.xvmaddwod.h.bu.b", "xvmaddwod.h.bu.b", "__builtin_lasx_xvmaddwod_h_bu_b", "__lasx_xvmaddwod_h_bu_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwod_h_bu_b(a0: i16x16, a1: i8x32, a2: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwod.h.bu.b", fn(Simd<i16, 16>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwod.q.d`, which becomes `xvmaddwod.q.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwod_q_d`
/// - In C: `__builtin_lasx_xvmaddwod_q_d`, `__lasx_xvmaddwod_q_d`
#[doc(alias("llvm.loongarch.lasx.xvmaddwod.q.d", "xvmaddwod.q.d", "__builtin_lasx_xvmaddwod_q_d", "__lasx_xvmaddwod_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwod_q_d(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwod.q.d", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwod.q.du`, which becomes `xvmaddwod.q.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwod_q_du`
/// - In C: `__builtin_lasx_xvmaddwod_q_du`, `__lasx_xvmaddwod_q_du`
#[doc(alias("llvm.loongarch.lasx.xvmaddwod.q.du", "xvmaddwod.q.du", "__builtin_lasx_xvmaddwod_q_du", "__lasx_xvmaddwod_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwod_q_du(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwod.q.du", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwod.q.du.d`, which becomes `xvmaddwod.q.du.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwod_q_du_d`
/// - In C: `__builtin_lasx_xvmaddwod_q_du_d`, `__lasx_xvmaddwod_q_du_d`
#[doc(alias("llvm.loongarch.lasx.xvmaddwod.q.du.d", "xvmaddwod.q.du.d", "__builtin_lasx_xvmaddwod_q_du_d", "__lasx_xvmaddwod_q_du_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwod_q_du_d(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwod.q.du.d", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwod.w.h`, which becomes `xvmaddwod.w.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwod_w_h`
/// - In C: `__builtin_lasx_xvmaddwod_w_h`, `__lasx_xvmaddwod_w_h`
#[doc(alias("llvm.loongarch.lasx.xvmaddwod.w.h", "xvmaddwod.w.h", "__builtin_lasx_xvmaddwod_w_h", "__lasx_xvmaddwod_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwod_w_h(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwod.w.h", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwod.w.hu`, which becomes `xvmaddwod.w.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwod_w_hu`
/// - In C: `__builtin_lasx_xvmaddwod_w_hu`, `__lasx_xvmaddwod_w_hu`
#[doc(alias("llvm.loongarch.lasx.xvmaddwod.w.hu", "xvmaddwod.w.hu", "__builtin_lasx_xvmaddwod_w_hu", "__lasx_xvmaddwod_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwod_w_hu(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwod.w.hu", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmaddwod.w.hu.h`, which becomes `xvmaddwod.w.hu.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaddwod_w_hu_h`
/// - In C: `__builtin_lasx_xvmaddwod_w_hu_h`, `__lasx_xvmaddwod_w_hu_h`
#[doc(alias("llvm.loongarch.lasx.xvmaddwod.w.hu.h", "xvmaddwod.w.hu.h", "__builtin_lasx_xvmaddwod_w_hu_h", "__lasx_xvmaddwod_w_hu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaddwod_w_hu_h(a0: i32x8, a1: i16x16, a2: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaddwod.w.hu.h", fn(Simd<i32, 8>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmax.b`, which becomes `xvmax.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmax_b`
/// - In C: `__builtin_lasx_xvmax_b`, `__lasx_xvmax_b`
#[doc(alias("llvm.loongarch.lasx.xvmax.b", "xvmax.b", "__builtin_lasx_xvmax_b", "__lasx_xvmax_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmax_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmax.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmax.bu`, which becomes `xvmax.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmax_bu`
/// - In C: `__builtin_lasx_xvmax_bu`, `__lasx_xvmax_bu`
#[doc(alias("llvm.loongarch.lasx.xvmax.bu", "xvmax.bu", "__builtin_lasx_xvmax_bu", "__lasx_xvmax_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmax_bu(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmax.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmax.d`, which becomes `xvmax.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmax_d`
/// - In C: `__builtin_lasx_xvmax_d`, `__lasx_xvmax_d`
#[doc(alias("llvm.loongarch.lasx.xvmax.d", "xvmax.d", "__builtin_lasx_xvmax_d", "__lasx_xvmax_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmax_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmax.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmax.du`, which becomes `xvmax.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmax_du`
/// - In C: `__builtin_lasx_xvmax_du`, `__lasx_xvmax_du`
#[doc(alias("llvm.loongarch.lasx.xvmax.du", "xvmax.du", "__builtin_lasx_xvmax_du", "__lasx_xvmax_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmax_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmax.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmax.h`, which becomes `xvmax.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmax_h`
/// - In C: `__builtin_lasx_xvmax_h`, `__lasx_xvmax_h`
#[doc(alias("llvm.loongarch.lasx.xvmax.h", "xvmax.h", "__builtin_lasx_xvmax_h", "__lasx_xvmax_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmax_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmax.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmax.hu`, which becomes `xvmax.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmax_hu`
/// - In C: `__builtin_lasx_xvmax_hu`, `__lasx_xvmax_hu`
#[doc(alias("llvm.loongarch.lasx.xvmax.hu", "xvmax.hu", "__builtin_lasx_xvmax_hu", "__lasx_xvmax_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmax_hu(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmax.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmax.w`, which becomes `xvmax.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmax_w`
/// - In C: `__builtin_lasx_xvmax_w`, `__lasx_xvmax_w`
#[doc(alias("llvm.loongarch.lasx.xvmax.w", "xvmax.w", "__builtin_lasx_xvmax_w", "__lasx_xvmax_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmax_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmax.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmax.wu`, which becomes `xvmax.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmax_wu`
/// - In C: `__builtin_lasx_xvmax_wu`, `__lasx_xvmax_wu`
#[doc(alias("llvm.loongarch.lasx.xvmax.wu", "xvmax.wu", "__builtin_lasx_xvmax_wu", "__lasx_xvmax_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmax_wu(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmax.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmaxi.b`, which becomes `xvmaxi.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaxi_b`
/// - In C: `__builtin_lasx_xvmaxi_b`, `__lasx_xvmaxi_b`
#[doc(alias("llvm.loongarch.lasx.xvmaxi.b", "xvmaxi.b", "__builtin_lasx_xvmaxi_b", "__lasx_xvmaxi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaxi_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvmaxi_b: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaxi.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmaxi.bu`, which becomes `xvmaxi.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaxi_bu`
/// - In C: `__builtin_lasx_xvmaxi_bu`, `__lasx_xvmaxi_bu`
#[doc(alias("llvm.loongarch.lasx.xvmaxi.bu", "xvmaxi.bu", "__builtin_lasx_xvmaxi_bu", "__lasx_xvmaxi_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaxi_bu<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvmaxi_bu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaxi.bu", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmaxi.d`, which becomes `xvmaxi.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaxi_d`
/// - In C: `__builtin_lasx_xvmaxi_d`, `__lasx_xvmaxi_d`
#[doc(alias("llvm.loongarch.lasx.xvmaxi.d", "xvmaxi.d", "__builtin_lasx_xvmaxi_d", "__lasx_xvmaxi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaxi_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvmaxi_d: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaxi.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmaxi.du`, which becomes `xvmaxi.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaxi_du`
/// - In C: `__builtin_lasx_xvmaxi_du`, `__lasx_xvmaxi_du`
#[doc(alias("llvm.loongarch.lasx.xvmaxi.du", "xvmaxi.du", "__builtin_lasx_xvmaxi_du", "__lasx_xvmaxi_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaxi_du<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvmaxi_du: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaxi.du", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmaxi.h`, which becomes `xvmaxi.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaxi_h`
/// - In C: `__builtin_lasx_xvmaxi_h`, `__lasx_xvmaxi_h`
#[doc(alias("llvm.loongarch.lasx.xvmaxi.h", "xvmaxi.h", "__builtin_lasx_xvmaxi_h", "__lasx_xvmaxi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaxi_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvmaxi_h: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaxi.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmaxi.hu`, which becomes `xvmaxi.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaxi_hu`
/// - In C: `__builtin_lasx_xvmaxi_hu`, `__lasx_xvmaxi_hu`
#[doc(alias("llvm.loongarch.lasx.xvmaxi.hu", "xvmaxi.hu", "__builtin_lasx_xvmaxi_hu", "__lasx_xvmaxi_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaxi_hu<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvmaxi_hu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaxi.hu", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmaxi.w`, which becomes `xvmaxi.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaxi_w`
/// - In C: `__builtin_lasx_xvmaxi_w`, `__lasx_xvmaxi_w`
#[doc(alias("llvm.loongarch.lasx.xvmaxi.w", "xvmaxi.w", "__builtin_lasx_xvmaxi_w", "__lasx_xvmaxi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaxi_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvmaxi_w: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaxi.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmaxi.wu`, which becomes `xvmaxi.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmaxi_wu`
/// - In C: `__builtin_lasx_xvmaxi_wu`, `__lasx_xvmaxi_wu`
#[doc(alias("llvm.loongarch.lasx.xvmaxi.wu", "xvmaxi.wu", "__builtin_lasx_xvmaxi_wu", "__lasx_xvmaxi_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmaxi_wu<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvmaxi_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmaxi.wu", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmin.b`, which becomes `xvmin.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmin_b`
/// - In C: `__builtin_lasx_xvmin_b`, `__lasx_xvmin_b`
#[doc(alias("llvm.loongarch.lasx.xvmin.b", "xvmin.b", "__builtin_lasx_xvmin_b", "__lasx_xvmin_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmin_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmin.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmin.bu`, which becomes `xvmin.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmin_bu`
/// - In C: `__builtin_lasx_xvmin_bu`, `__lasx_xvmin_bu`
#[doc(alias("llvm.loongarch.lasx.xvmin.bu", "xvmin.bu", "__builtin_lasx_xvmin_bu", "__lasx_xvmin_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmin_bu(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmin.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmin.d`, which becomes `xvmin.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmin_d`
/// - In C: `__builtin_lasx_xvmin_d`, `__lasx_xvmin_d`
#[doc(alias("llvm.loongarch.lasx.xvmin.d", "xvmin.d", "__builtin_lasx_xvmin_d", "__lasx_xvmin_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmin_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmin.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmin.du`, which becomes `xvmin.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmin_du`
/// - In C: `__builtin_lasx_xvmin_du`, `__lasx_xvmin_du`
#[doc(alias("llvm.loongarch.lasx.xvmin.du", "xvmin.du", "__builtin_lasx_xvmin_du", "__lasx_xvmin_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmin_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmin.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmin.h`, which becomes `xvmin.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmin_h`
/// - In C: `__builtin_lasx_xvmin_h`, `__lasx_xvmin_h`
#[doc(alias("llvm.loongarch.lasx.xvmin.h", "xvmin.h", "__builtin_lasx_xvmin_h", "__lasx_xvmin_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmin_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmin.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmin.hu`, which becomes `xvmin.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmin_hu`
/// - In C: `__builtin_lasx_xvmin_hu`, `__lasx_xvmin_hu`
#[doc(alias("llvm.loongarch.lasx.xvmin.hu", "xvmin.hu", "__builtin_lasx_xvmin_hu", "__lasx_xvmin_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmin_hu(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmin.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmin.w`, which becomes `xvmin.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmin_w`
/// - In C: `__builtin_lasx_xvmin_w`, `__lasx_xvmin_w`
#[doc(alias("llvm.loongarch.lasx.xvmin.w", "xvmin.w", "__builtin_lasx_xvmin_w", "__lasx_xvmin_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmin_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmin.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmin.wu`, which becomes `xvmin.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmin_wu`
/// - In C: `__builtin_lasx_xvmin_wu`, `__lasx_xvmin_wu`
#[doc(alias("llvm.loongarch.lasx.xvmin.wu", "xvmin.wu", "__builtin_lasx_xvmin_wu", "__lasx_xvmin_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmin_wu(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmin.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmini.b`, which becomes `xvmini.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmini_b`
/// - In C: `__builtin_lasx_xvmini_b`, `__lasx_xvmini_b`
#[doc(alias("llvm.loongarch.lasx.xvmini.b", "xvmini.b", "__builtin_lasx_xvmini_b", "__lasx_xvmini_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmini_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvmini_b: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmini.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmini.bu`, which becomes `xvmini.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmini_bu`
/// - In C: `__builtin_lasx_xvmini_bu`, `__lasx_xvmini_bu`
#[doc(alias("llvm.loongarch.lasx.xvmini.bu", "xvmini.bu", "__builtin_lasx_xvmini_bu", "__lasx_xvmini_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmini_bu<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvmini_bu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmini.bu", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmini.d`, which becomes `xvmini.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmini_d`
/// - In C: `__builtin_lasx_xvmini_d`, `__lasx_xvmini_d`
#[doc(alias("llvm.loongarch.lasx.xvmini.d", "xvmini.d", "__builtin_lasx_xvmini_d", "__lasx_xvmini_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmini_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvmini_d: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmini.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmini.du`, which becomes `xvmini.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmini_du`
/// - In C: `__builtin_lasx_xvmini_du`, `__lasx_xvmini_du`
#[doc(alias("llvm.loongarch.lasx.xvmini.du", "xvmini.du", "__builtin_lasx_xvmini_du", "__lasx_xvmini_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmini_du<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvmini_du: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmini.du", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmini.h`, which becomes `xvmini.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmini_h`
/// - In C: `__builtin_lasx_xvmini_h`, `__lasx_xvmini_h`
#[doc(alias("llvm.loongarch.lasx.xvmini.h", "xvmini.h", "__builtin_lasx_xvmini_h", "__lasx_xvmini_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmini_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvmini_h: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmini.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmini.hu`, which becomes `xvmini.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmini_hu`
/// - In C: `__builtin_lasx_xvmini_hu`, `__lasx_xvmini_hu`
#[doc(alias("llvm.loongarch.lasx.xvmini.hu", "xvmini.hu", "__builtin_lasx_xvmini_hu", "__lasx_xvmini_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmini_hu<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvmini_hu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmini.hu", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmini.w`, which becomes `xvmini.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmini_w`
/// - In C: `__builtin_lasx_xvmini_w`, `__lasx_xvmini_w`
#[doc(alias("llvm.loongarch.lasx.xvmini.w", "xvmini.w", "__builtin_lasx_xvmini_w", "__lasx_xvmini_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmini_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvmini_w: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmini.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmini.wu`, which becomes `xvmini.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmini_wu`
/// - In C: `__builtin_lasx_xvmini_wu`, `__lasx_xvmini_wu`
#[doc(alias("llvm.loongarch.lasx.xvmini.wu", "xvmini.wu", "__builtin_lasx_xvmini_wu", "__lasx_xvmini_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmini_wu<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvmini_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmini.wu", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvmod.b`, which becomes `xvmod.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmod_b`
/// - In C: `__builtin_lasx_xvmod_b`, `__lasx_xvmod_b`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvmod.b", "xvmod.b", "__builtin_lasx_xvmod_b", "__lasx_xvmod_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvmod_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvmod.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmod.bu`, which becomes `xvmod.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmod_bu`
/// - In C: `__builtin_lasx_xvmod_bu`, `__lasx_xvmod_bu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvmod.bu", "xvmod.bu", "__builtin_lasx_xvmod_bu", "__lasx_xvmod_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvmod_bu(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvmod.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmod.d`, which becomes `xvmod.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmod_d`
/// - In C: `__builtin_lasx_xvmod_d`, `__lasx_xvmod_d`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvmod.d", "xvmod.d", "__builtin_lasx_xvmod_d", "__lasx_xvmod_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvmod_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvmod.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmod.du`, which becomes `xvmod.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmod_du`
/// - In C: `__builtin_lasx_xvmod_du`, `__lasx_xvmod_du`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvmod.du", "xvmod.du", "__builtin_lasx_xvmod_du", "__lasx_xvmod_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvmod_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvmod.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmod.h`, which becomes `xvmod.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmod_h`
/// - In C: `__builtin_lasx_xvmod_h`, `__lasx_xvmod_h`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvmod.h", "xvmod.h", "__builtin_lasx_xvmod_h", "__lasx_xvmod_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvmod_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvmod.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmod.hu`, which becomes `xvmod.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmod_hu`
/// - In C: `__builtin_lasx_xvmod_hu`, `__lasx_xvmod_hu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvmod.hu", "xvmod.hu", "__builtin_lasx_xvmod_hu", "__lasx_xvmod_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvmod_hu(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvmod.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmod.w`, which becomes `xvmod.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmod_w`
/// - In C: `__builtin_lasx_xvmod_w`, `__lasx_xvmod_w`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvmod.w", "xvmod.w", "__builtin_lasx_xvmod_w", "__lasx_xvmod_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvmod_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvmod.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmod.wu`, which becomes `xvmod.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmod_wu`
/// - In C: `__builtin_lasx_xvmod_wu`, `__lasx_xvmod_wu`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.loongarch.lasx.xvmod.wu", "xvmod.wu", "__builtin_lasx_xvmod_wu", "__lasx_xvmod_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvmod_wu(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvmod.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmskgez.b`, which becomes `xvmskgez.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmskgez_b`
/// - In C: `__builtin_lasx_xvmskgez_b`, `__lasx_xvmskgez_b`
#[doc(alias("llvm.loongarch.lasx.xvmskgez.b", "xvmskgez.b", "__builtin_lasx_xvmskgez_b", "__lasx_xvmskgez_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmskgez_b(a0: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmskgez.b", fn(Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvmskltz.b`, which becomes `xvmskltz.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmskltz_b`
/// - In C: `__builtin_lasx_xvmskltz_b`, `__lasx_xvmskltz_b`
#[doc(alias("llvm.loongarch.lasx.xvmskltz.b", "xvmskltz.b", "__builtin_lasx_xvmskltz_b", "__lasx_xvmskltz_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmskltz_b(a0: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmskltz.b", fn(Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvmskltz.d`, which becomes `xvmskltz.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmskltz_d`
/// - In C: `__builtin_lasx_xvmskltz_d`, `__lasx_xvmskltz_d`
#[doc(alias("llvm.loongarch.lasx.xvmskltz.d", "xvmskltz.d", "__builtin_lasx_xvmskltz_d", "__lasx_xvmskltz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmskltz_d(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmskltz.d", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvmskltz.h`, which becomes `xvmskltz.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmskltz_h`
/// - In C: `__builtin_lasx_xvmskltz_h`, `__lasx_xvmskltz_h`
#[doc(alias("llvm.loongarch.lasx.xvmskltz.h", "xvmskltz.h", "__builtin_lasx_xvmskltz_h", "__lasx_xvmskltz_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmskltz_h(a0: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmskltz.h", fn(Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvmskltz.w`, which becomes `xvmskltz.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmskltz_w`
/// - In C: `__builtin_lasx_xvmskltz_w`, `__lasx_xvmskltz_w`
#[doc(alias("llvm.loongarch.lasx.xvmskltz.w", "xvmskltz.w", "__builtin_lasx_xvmskltz_w", "__lasx_xvmskltz_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmskltz_w(a0: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmskltz.w", fn(Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvmsknz.b`, which becomes `xvmsknz.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmsknz_b`
/// - In C: `__builtin_lasx_xvmsknz_b`, `__lasx_xvmsknz_b`
#[doc(alias("llvm.loongarch.lasx.xvmsknz.b", "xvmsknz.b", "__builtin_lasx_xvmsknz_b", "__lasx_xvmsknz_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmsknz_b(a0: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmsknz.b", fn(Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvmsub.b`, which becomes `xvmsub.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmsub_b`
/// - In C: `__builtin_lasx_xvmsub_b`, `__lasx_xvmsub_b`
#[doc(alias("llvm.loongarch.lasx.xvmsub.b", "xvmsub.b", "__builtin_lasx_xvmsub_b", "__lasx_xvmsub_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmsub_b(a0: i8x32, a1: i8x32, a2: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmsub.b", fn(Simd<i8, 32>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmsub.d`, which becomes `xvmsub.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmsub_d`
/// - In C: `__builtin_lasx_xvmsub_d`, `__lasx_xvmsub_d`
#[doc(alias("llvm.loongarch.lasx.xvmsub.d", "xvmsub.d", "__builtin_lasx_xvmsub_d", "__lasx_xvmsub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmsub_d(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmsub.d", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmsub.h`, which becomes `xvmsub.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmsub_h`
/// - In C: `__builtin_lasx_xvmsub_h`, `__lasx_xvmsub_h`
#[doc(alias("llvm.loongarch.lasx.xvmsub.h", "xvmsub.h", "__builtin_lasx_xvmsub_h", "__lasx_xvmsub_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmsub_h(a0: i16x16, a1: i16x16, a2: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmsub.h", fn(Simd<i16, 16>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmsub.w`, which becomes `xvmsub.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmsub_w`
/// - In C: `__builtin_lasx_xvmsub_w`, `__lasx_xvmsub_w`
#[doc(alias("llvm.loongarch.lasx.xvmsub.w", "xvmsub.w", "__builtin_lasx_xvmsub_w", "__lasx_xvmsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmsub_w(a0: i32x8, a1: i32x8, a2: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmsub.w", fn(Simd<i32, 8>, Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvmuh.b`, which becomes `xvmuh.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmuh_b`
/// - In C: `__builtin_lasx_xvmuh_b`, `__lasx_xvmuh_b`
#[doc(alias("llvm.loongarch.lasx.xvmuh.b", "xvmuh.b", "__builtin_lasx_xvmuh_b", "__lasx_xvmuh_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmuh_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmuh.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmuh.bu`, which becomes `xvmuh.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmuh_bu`
/// - In C: `__builtin_lasx_xvmuh_bu`, `__lasx_xvmuh_bu`
#[doc(alias("llvm.loongarch.lasx.xvmuh.bu", "xvmuh.bu", "__builtin_lasx_xvmuh_bu", "__lasx_xvmuh_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmuh_bu(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmuh.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmuh.d`, which becomes `xvmuh.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmuh_d`
/// - In C: `__builtin_lasx_xvmuh_d`, `__lasx_xvmuh_d`
#[doc(alias("llvm.loongarch.lasx.xvmuh.d", "xvmuh.d", "__builtin_lasx_xvmuh_d", "__lasx_xvmuh_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmuh_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmuh.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmuh.du`, which becomes `xvmuh.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmuh_du`
/// - In C: `__builtin_lasx_xvmuh_du`, `__lasx_xvmuh_du`
#[doc(alias("llvm.loongarch.lasx.xvmuh.du", "xvmuh.du", "__builtin_lasx_xvmuh_du", "__lasx_xvmuh_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmuh_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmuh.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmuh.h`, which becomes `xvmuh.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmuh_h`
/// - In C: `__builtin_lasx_xvmuh_h`, `__lasx_xvmuh_h`
#[doc(alias("llvm.loongarch.lasx.xvmuh.h", "xvmuh.h", "__builtin_lasx_xvmuh_h", "__lasx_xvmuh_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmuh_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmuh.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmuh.hu`, which becomes `xvmuh.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmuh_hu`
/// - In C: `__builtin_lasx_xvmuh_hu`, `__lasx_xvmuh_hu`
#[doc(alias("llvm.loongarch.lasx.xvmuh.hu", "xvmuh.hu", "__builtin_lasx_xvmuh_hu", "__lasx_xvmuh_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmuh_hu(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmuh.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmuh.w`, which becomes `xvmuh.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmuh_w`
/// - In C: `__builtin_lasx_xvmuh_w`, `__lasx_xvmuh_w`
#[doc(alias("llvm.loongarch.lasx.xvmuh.w", "xvmuh.w", "__builtin_lasx_xvmuh_w", "__lasx_xvmuh_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmuh_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmuh.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmuh.wu`, which becomes `xvmuh.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmuh_wu`
/// - In C: `__builtin_lasx_xvmuh_wu`, `__lasx_xvmuh_wu`
#[doc(alias("llvm.loongarch.lasx.xvmuh.wu", "xvmuh.wu", "__builtin_lasx_xvmuh_wu", "__lasx_xvmuh_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmuh_wu(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmuh.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmul.b`, which becomes `xvmul.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmul_b`
/// - In C: `__builtin_lasx_xvmul_b`, `__lasx_xvmul_b`
#[doc(alias("llvm.loongarch.lasx.xvmul.b", "xvmul.b", "__builtin_lasx_xvmul_b", "__lasx_xvmul_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmul_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmul.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmul.d`, which becomes `xvmul.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmul_d`
/// - In C: `__builtin_lasx_xvmul_d`, `__lasx_xvmul_d`
#[doc(alias("llvm.loongarch.lasx.xvmul.d", "xvmul.d", "__builtin_lasx_xvmul_d", "__lasx_xvmul_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmul_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmul.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmul.h`, which becomes `xvmul.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmul_h`
/// - In C: `__builtin_lasx_xvmul_h`, `__lasx_xvmul_h`
#[doc(alias("llvm.loongarch.lasx.xvmul.h", "xvmul.h", "__builtin_lasx_xvmul_h", "__lasx_xvmul_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmul_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmul.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmul.w`, which becomes `xvmul.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmul_w`
/// - In C: `__builtin_lasx_xvmul_w`, `__lasx_xvmul_w`
#[doc(alias("llvm.loongarch.lasx.xvmul.w", "xvmul.w", "__builtin_lasx_xvmul_w", "__lasx_xvmul_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmul_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmul.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwev.d.w`, which becomes `xvmulwev.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwev_d_w`
/// - In C: `__builtin_lasx_xvmulwev_d_w`, `__lasx_xvmulwev_d_w`
#[doc(alias("llvm.loongarch.lasx.xvmulwev.d.w", "xvmulwev.d.w", "__builtin_lasx_xvmulwev_d_w", "__lasx_xvmulwev_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwev_d_w(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwev.d.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwev.d.wu`, which becomes `xvmulwev.d.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwev_d_wu`
/// - In C: `__builtin_lasx_xvmulwev_d_wu`, `__lasx_xvmulwev_d_wu`
#[doc(alias("llvm.loongarch.lasx.xvmulwev.d.wu", "xvmulwev.d.wu", "__builtin_lasx_xvmulwev_d_wu", "__lasx_xvmulwev_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwev_d_wu(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwev.d.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwev.d.wu.w`, which becomes `xvmulwev.d.wu.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwev_d_wu_w`
/// - In C: `__builtin_lasx_xvmulwev_d_wu_w`, `__lasx_xvmulwev_d_wu_w`
#[doc(alias("llvm.loongarch.lasx.xvmulwev.d.wu.w", "xvmulwev.d.wu.w", "__builtin_lasx_xvmulwev_d_wu_w", "__lasx_xvmulwev_d_wu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwev_d_wu_w(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwev.d.wu.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwev.h.b`, which becomes `xvmulwev.h.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwev_h_b`
/// - In C: `__builtin_lasx_xvmulwev_h_b`, `__lasx_xvmulwev_h_b`
#[doc(alias("llvm.loongarch.lasx.xvmulwev.h.b", "xvmulwev.h.b", "__builtin_lasx_xvmulwev_h_b", "__lasx_xvmulwev_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwev_h_b(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwev.h.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwev.h.bu`, which becomes `xvmulwev.h.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwev_h_bu`
/// - In C: `__builtin_lasx_xvmulwev_h_bu`, `__lasx_xvmulwev_h_bu`
#[doc(alias("llvm.loongarch.lasx.xvmulwev.h.bu", "xvmulwev.h.bu", "__builtin_lasx_xvmulwev_h_bu", "__lasx_xvmulwev_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwev_h_bu(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwev.h.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwev.h.bu.b`, which becomes `xvmulwev.h.bu.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwev_h_bu_b`
/// - In C: `__builtin_lasx_xvmulwev_h_bu_b`, `__lasx_xvmulwev_h_bu_b`
#[doc(alias("llvm.loongarch.lasx.xvmulwev.h.bu.b", "xvmulwev.h.bu.b", "__builtin_lasx_xvmulwev_h_bu_b", "__lasx_xvmulwev_h_bu_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwev_h_bu_b(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwev.h.bu.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwev.q.d`, which becomes `xvmulwev.q.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwev_q_d`
/// - In C: `__builtin_lasx_xvmulwev_q_d`, `__lasx_xvmulwev_q_d`
#[doc(alias("llvm.loongarch.lasx.xvmulwev.q.d", "xvmulwev.q.d", "__builtin_lasx_xvmulwev_q_d", "__lasx_xvmulwev_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwev_q_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwev.q.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwev.q.du`, which becomes `xvmulwev.q.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwev_q_du`
/// - In C: `__builtin_lasx_xvmulwev_q_du`, `__lasx_xvmulwev_q_du`
#[doc(alias("llvm.loongarch.lasx.xvmulwev.q.du", "xvmulwev.q.du", "__builtin_lasx_xvmulwev_q_du", "__lasx_xvmulwev_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwev_q_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwev.q.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwev.q.du.d`, which becomes `xvmulwev.q.du.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwev_q_du_d`
/// - In C: `__builtin_lasx_xvmulwev_q_du_d`, `__lasx_xvmulwev_q_du_d`
#[doc(alias("llvm.loongarch.lasx.xvmulwev.q.du.d", "xvmulwev.q.du.d", "__builtin_lasx_xvmulwev_q_du_d", "__lasx_xvmulwev_q_du_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwev_q_du_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwev.q.du.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwev.w.h`, which becomes `xvmulwev.w.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwev_w_h`
/// - In C: `__builtin_lasx_xvmulwev_w_h`, `__lasx_xvmulwev_w_h`
#[doc(alias("llvm.loongarch.lasx.xvmulwev.w.h", "xvmulwev.w.h", "__builtin_lasx_xvmulwev_w_h", "__lasx_xvmulwev_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwev_w_h(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwev.w.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwev.w.hu`, which becomes `xvmulwev.w.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwev_w_hu`
/// - In C: `__builtin_lasx_xvmulwev_w_hu`, `__lasx_xvmulwev_w_hu`
#[doc(alias("llvm.loongarch.lasx.xvmulwev.w.hu", "xvmulwev.w.hu", "__builtin_lasx_xvmulwev_w_hu", "__lasx_xvmulwev_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwev_w_hu(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwev.w.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwev.w.hu.h`, which becomes `xvmulwev.w.hu.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwev_w_hu_h`
/// - In C: `__builtin_lasx_xvmulwev_w_hu_h`, `__lasx_xvmulwev_w_hu_h`
#[doc(alias("llvm.loongarch.lasx.xvmulwev.w.hu.h", "xvmulwev.w.hu.h", "__builtin_lasx_xvmulwev_w_hu_h", "__lasx_xvmulwev_w_hu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwev_w_hu_h(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwev.w.hu.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwod.d.w`, which becomes `xvmulwod.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwod_d_w`
/// - In C: `__builtin_lasx_xvmulwod_d_w`, `__lasx_xvmulwod_d_w`
#[doc(alias("llvm.loongarch.lasx.xvmulwod.d.w", "xvmulwod.d.w", "__builtin_lasx_xvmulwod_d_w", "__lasx_xvmulwod_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwod_d_w(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwod.d.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwod.d.wu`, which becomes `xvmulwod.d.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwod_d_wu`
/// - In C: `__builtin_lasx_xvmulwod_d_wu`, `__lasx_xvmulwod_d_wu`
#[doc(alias("llvm.loongarch.lasx.xvmulwod.d.wu", "xvmulwod.d.wu", "__builtin_lasx_xvmulwod_d_wu", "__lasx_xvmulwod_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwod_d_wu(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwod.d.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwod.d.wu.w`, which becomes `xvmulwod.d.wu.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwod_d_wu_w`
/// - In C: `__builtin_lasx_xvmulwod_d_wu_w`, `__lasx_xvmulwod_d_wu_w`
#[doc(alias("llvm.loongarch.lasx.xvmulwod.d.wu.w", "xvmulwod.d.wu.w", "__builtin_lasx_xvmulwod_d_wu_w", "__lasx_xvmulwod_d_wu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwod_d_wu_w(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwod.d.wu.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwod.h.b`, which becomes `xvmulwod.h.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwod_h_b`
/// - In C: `__builtin_lasx_xvmulwod_h_b`, `__lasx_xvmulwod_h_b`
#[doc(alias("llvm.loongarch.lasx.xvmulwod.h.b", "xvmulwod.h.b", "__builtin_lasx_xvmulwod_h_b", "__lasx_xvmulwod_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwod_h_b(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwod.h.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwod.h.bu`, which becomes `xvmulwod.h.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwod_h_bu`
/// - In C: `__builtin_lasx_xvmulwod_h_bu`, `__lasx_xvmulwod_h_bu`
#[doc(alias("llvm.loongarch.lasx.xvmulwod.h.bu", "xvmulwod.h.bu", "__builtin_lasx_xvmulwod_h_bu", "__lasx_xvmulwod_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwod_h_bu(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwod.h.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwod.h.bu.b`, which becomes `xvmulwod.h.bu.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwod_h_bu_b`
/// - In C: `__builtin_lasx_xvmulwod_h_bu_b`, `__lasx_xvmulwod_h_bu_b`
#[doc(alias("llvm.loongarch.lasx.xvmulwod.h.bu.b", "xvmulwod.h.bu.b", "__builtin_lasx_xvmulwod_h_bu_b", "__lasx_xvmulwod_h_bu_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwod_h_bu_b(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwod.h.bu.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwod.q.d`, which becomes `xvmulwod.q.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwod_q_d`
/// - In C: `__builtin_lasx_xvmulwod_q_d`, `__lasx_xvmulwod_q_d`
#[doc(alias("llvm.loongarch.lasx.xvmulwod.q.d", "xvmulwod.q.d", "__builtin_lasx_xvmulwod_q_d", "__lasx_xvmulwod_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwod_q_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwod.q.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwod.q.du`, which becomes `xvmulwod.q.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwod_q_du`
/// - In C: `__builtin_lasx_xvmulwod_q_du`, `__lasx_xvmulwod_q_du`
#[doc(alias("llvm.loongarch.lasx.xvmulwod.q.du", "xvmulwod.q.du", "__builtin_lasx_xvmulwod_q_du", "__lasx_xvmulwod_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwod_q_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwod.q.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwod.q.du.d`, which becomes `xvmulwod.q.du.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwod_q_du_d`
/// - In C: `__builtin_lasx_xvmulwod_q_du_d`, `__lasx_xvmulwod_q_du_d`
#[doc(alias("llvm.loongarch.lasx.xvmulwod.q.du.d", "xvmulwod.q.du.d", "__builtin_lasx_xvmulwod_q_du_d", "__lasx_xvmulwod_q_du_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwod_q_du_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwod.q.du.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwod.w.h`, which becomes `xvmulwod.w.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwod_w_h`
/// - In C: `__builtin_lasx_xvmulwod_w_h`, `__lasx_xvmulwod_w_h`
#[doc(alias("llvm.loongarch.lasx.xvmulwod.w.h", "xvmulwod.w.h", "__builtin_lasx_xvmulwod_w_h", "__lasx_xvmulwod_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwod_w_h(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwod.w.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwod.w.hu`, which becomes `xvmulwod.w.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwod_w_hu`
/// - In C: `__builtin_lasx_xvmulwod_w_hu`, `__lasx_xvmulwod_w_hu`
#[doc(alias("llvm.loongarch.lasx.xvmulwod.w.hu", "xvmulwod.w.hu", "__builtin_lasx_xvmulwod_w_hu", "__lasx_xvmulwod_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwod_w_hu(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwod.w.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvmulwod.w.hu.h`, which becomes `xvmulwod.w.hu.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvmulwod_w_hu_h`
/// - In C: `__builtin_lasx_xvmulwod_w_hu_h`, `__lasx_xvmulwod_w_hu_h`
#[doc(alias("llvm.loongarch.lasx.xvmulwod.w.hu.h", "xvmulwod.w.hu.h", "__builtin_lasx_xvmulwod_w_hu_h", "__lasx_xvmulwod_w_hu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvmulwod_w_hu_h(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvmulwod.w.hu.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvneg.b`, which becomes `xvneg.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvneg_b`
/// - In C: `__builtin_lasx_xvneg_b`, `__lasx_xvneg_b`
#[doc(alias("llvm.loongarch.lasx.xvneg.b", "xvneg.b", "__builtin_lasx_xvneg_b", "__lasx_xvneg_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvneg_b(a0: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvneg.b", fn(Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvneg.d`, which becomes `xvneg.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvneg_d`
/// - In C: `__builtin_lasx_xvneg_d`, `__lasx_xvneg_d`
#[doc(alias("llvm.loongarch.lasx.xvneg.d", "xvneg.d", "__builtin_lasx_xvneg_d", "__lasx_xvneg_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvneg_d(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvneg.d", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvneg.h`, which becomes `xvneg.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvneg_h`
/// - In C: `__builtin_lasx_xvneg_h`, `__lasx_xvneg_h`
#[doc(alias("llvm.loongarch.lasx.xvneg.h", "xvneg.h", "__builtin_lasx_xvneg_h", "__lasx_xvneg_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvneg_h(a0: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvneg.h", fn(Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvneg.w`, which becomes `xvneg.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvneg_w`
/// - In C: `__builtin_lasx_xvneg_w`, `__lasx_xvneg_w`
#[doc(alias("llvm.loongarch.lasx.xvneg.w", "xvneg.w", "__builtin_lasx_xvneg_w", "__lasx_xvneg_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvneg_w(a0: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvneg.w", fn(Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvnor.v`, which becomes `xvnor.v`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvnor_v`
/// - In C: `__builtin_lasx_xvnor_v`, `__lasx_xvnor_v`
#[doc(alias("llvm.loongarch.lasx.xvnor.v", "xvnor.v", "__builtin_lasx_xvnor_v", "__lasx_xvnor_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvnor_v(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvnor.v", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvnori.b`, which becomes `xvnori.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvnori_b`
/// - In C: `__builtin_lasx_xvnori_b`, `__lasx_xvnori_b`
#[doc(alias("llvm.loongarch.lasx.xvnori.b", "xvnori.b", "__builtin_lasx_xvnori_b", "__lasx_xvnori_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvnori_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lasx_xvnori_b: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvnori.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvor.v`, which becomes `xvor.v`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvor_v`
/// - In C: `__builtin_lasx_xvor_v`, `__lasx_xvor_v`
#[doc(alias("llvm.loongarch.lasx.xvor.v", "xvor.v", "__builtin_lasx_xvor_v", "__lasx_xvor_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvor_v(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvor.v", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvori.b`, which becomes `xvbitseti.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvori_b`
/// - In C: `__builtin_lasx_xvori_b`, `__lasx_xvori_b`
#[doc(alias("llvm.loongarch.lasx.xvori.b", "xvbitseti.b", "__builtin_lasx_xvori_b", "__lasx_xvori_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvori_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lasx_xvori_b: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvori.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvorn.v`, which becomes `xvorn.v`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvorn_v`
/// - In C: `__builtin_lasx_xvorn_v`, `__lasx_xvorn_v`
#[doc(alias("llvm.loongarch.lasx.xvorn.v", "xvorn.v", "__builtin_lasx_xvorn_v", "__lasx_xvorn_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvorn_v(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvorn.v", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpackev.b`, which becomes `xvpackev.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpackev_b`
/// - In C: `__builtin_lasx_xvpackev_b`, `__lasx_xvpackev_b`
#[doc(alias("llvm.loongarch.lasx.xvpackev.b", "xvpackev.b", "__builtin_lasx_xvpackev_b", "__lasx_xvpackev_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpackev_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpackev.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpackev.d`, which becomes `xvpackev.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpackev_d`
/// - In C: `__builtin_lasx_xvpackev_d`, `__lasx_xvpackev_d`
#[doc(alias("llvm.loongarch.lasx.xvpackev.d", "xvpackev.d", "__builtin_lasx_xvpackev_d", "__lasx_xvpackev_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpackev_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpackev.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpackev.h`, which becomes `xvpackev.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpackev_h`
/// - In C: `__builtin_lasx_xvpackev_h`, `__lasx_xvpackev_h`
#[doc(alias("llvm.loongarch.lasx.xvpackev.h", "xvpackev.h", "__builtin_lasx_xvpackev_h", "__lasx_xvpackev_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpackev_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpackev.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpackev.w`, which becomes `xvpackev.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpackev_w`
/// - In C: `__builtin_lasx_xvpackev_w`, `__lasx_xvpackev_w`
#[doc(alias("llvm.loongarch.lasx.xvpackev.w", "xvpackev.w", "__builtin_lasx_xvpackev_w", "__lasx_xvpackev_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpackev_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpackev.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpackod.b`, which becomes `xvpackod.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpackod_b`
/// - In C: `__builtin_lasx_xvpackod_b`, `__lasx_xvpackod_b`
#[doc(alias("llvm.loongarch.lasx.xvpackod.b", "xvpackod.b", "__builtin_lasx_xvpackod_b", "__lasx_xvpackod_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpackod_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpackod.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpackod.d`, which becomes `xvpackod.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpackod_d`
/// - In C: `__builtin_lasx_xvpackod_d`, `__lasx_xvpackod_d`
#[doc(alias("llvm.loongarch.lasx.xvpackod.d", "xvpackod.d", "__builtin_lasx_xvpackod_d", "__lasx_xvpackod_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpackod_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpackod.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpackod.h`, which becomes `xvpackod.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpackod_h`
/// - In C: `__builtin_lasx_xvpackod_h`, `__lasx_xvpackod_h`
#[doc(alias("llvm.loongarch.lasx.xvpackod.h", "xvpackod.h", "__builtin_lasx_xvpackod_h", "__lasx_xvpackod_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpackod_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpackod.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpackod.w`, which becomes `xvpackod.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpackod_w`
/// - In C: `__builtin_lasx_xvpackod_w`, `__lasx_xvpackod_w`
#[doc(alias("llvm.loongarch.lasx.xvpackod.w", "xvpackod.w", "__builtin_lasx_xvpackod_w", "__lasx_xvpackod_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpackod_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpackod.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpcnt.b`, which becomes `xvpcnt.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpcnt_b`
/// - In C: `__builtin_lasx_xvpcnt_b`, `__lasx_xvpcnt_b`
#[doc(alias("llvm.loongarch.lasx.xvpcnt.b", "xvpcnt.b", "__builtin_lasx_xvpcnt_b", "__lasx_xvpcnt_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpcnt_b(a0: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpcnt.b", fn(Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvpcnt.d`, which becomes `xvpcnt.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpcnt_d`
/// - In C: `__builtin_lasx_xvpcnt_d`, `__lasx_xvpcnt_d`
#[doc(alias("llvm.loongarch.lasx.xvpcnt.d", "xvpcnt.d", "__builtin_lasx_xvpcnt_d", "__lasx_xvpcnt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpcnt_d(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpcnt.d", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvpcnt.h`, which becomes `xvpcnt.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpcnt_h`
/// - In C: `__builtin_lasx_xvpcnt_h`, `__lasx_xvpcnt_h`
#[doc(alias("llvm.loongarch.lasx.xvpcnt.h", "xvpcnt.h", "__builtin_lasx_xvpcnt_h", "__lasx_xvpcnt_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpcnt_h(a0: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpcnt.h", fn(Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvpcnt.w`, which becomes `xvpcnt.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpcnt_w`
/// - In C: `__builtin_lasx_xvpcnt_w`, `__lasx_xvpcnt_w`
#[doc(alias("llvm.loongarch.lasx.xvpcnt.w", "xvpcnt.w", "__builtin_lasx_xvpcnt_w", "__lasx_xvpcnt_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpcnt_w(a0: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpcnt.w", fn(Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvperm.w`, which becomes `xvperm.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvperm_w`
/// - In C: `__builtin_lasx_xvperm_w`, `__lasx_xvperm_w`
#[doc(alias("llvm.loongarch.lasx.xvperm.w", "xvperm.w", "__builtin_lasx_xvperm_w", "__lasx_xvperm_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvperm_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvperm.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpermi.d`, which becomes `xvpermi.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpermi_d`
/// - In C: `__builtin_lasx_xvpermi_d`, `__lasx_xvpermi_d`
#[doc(alias("llvm.loongarch.lasx.xvpermi.d", "xvpermi.d", "__builtin_lasx_xvpermi_d", "__lasx_xvpermi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpermi_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lasx_xvpermi_d: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpermi.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvpermi.q`, which becomes `xvpermi.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpermi_q`
/// - In C: `__builtin_lasx_xvpermi_q`, `__lasx_xvpermi_q`
#[doc(alias("llvm.loongarch.lasx.xvpermi.q", "xvpermi.q", "__builtin_lasx_xvpermi_q", "__lasx_xvpermi_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpermi_q<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lasx_xvpermi_q: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpermi.q", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvpermi.w`, which becomes `xvpermi.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpermi_w`
/// - In C: `__builtin_lasx_xvpermi_w`, `__lasx_xvpermi_w`
#[doc(alias("llvm.loongarch.lasx.xvpermi.w", "xvpermi.w", "__builtin_lasx_xvpermi_w", "__lasx_xvpermi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpermi_w<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lasx_xvpermi_w: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpermi.w", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvpickev.b`, which becomes `xvpickev.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickev_b`
/// - In C: `__builtin_lasx_xvpickev_b`, `__lasx_xvpickev_b`
#[doc(alias("llvm.loongarch.lasx.xvpickev.b", "xvpickev.b", "__builtin_lasx_xvpickev_b", "__lasx_xvpickev_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickev_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickev.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpickev.d`, which becomes `xvpickev.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickev_d`
/// - In C: `__builtin_lasx_xvpickev_d`, `__lasx_xvpickev_d`
#[doc(alias("llvm.loongarch.lasx.xvpickev.d", "xvpickev.d", "__builtin_lasx_xvpickev_d", "__lasx_xvpickev_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickev_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickev.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpickev.h`, which becomes `xvpickev.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickev_h`
/// - In C: `__builtin_lasx_xvpickev_h`, `__lasx_xvpickev_h`
#[doc(alias("llvm.loongarch.lasx.xvpickev.h", "xvpickev.h", "__builtin_lasx_xvpickev_h", "__lasx_xvpickev_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickev_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickev.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpickev.w`, which becomes `xvpickev.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickev_w`
/// - In C: `__builtin_lasx_xvpickev_w`, `__lasx_xvpickev_w`
#[doc(alias("llvm.loongarch.lasx.xvpickev.w", "xvpickev.w", "__builtin_lasx_xvpickev_w", "__lasx_xvpickev_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickev_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickev.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpickod.b`, which becomes `xvpickod.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickod_b`
/// - In C: `__builtin_lasx_xvpickod_b`, `__lasx_xvpickod_b`
#[doc(alias("llvm.loongarch.lasx.xvpickod.b", "xvpickod.b", "__builtin_lasx_xvpickod_b", "__lasx_xvpickod_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickod_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickod.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpickod.d`, which becomes `xvpickod.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickod_d`
/// - In C: `__builtin_lasx_xvpickod_d`, `__lasx_xvpickod_d`
#[doc(alias("llvm.loongarch.lasx.xvpickod.d", "xvpickod.d", "__builtin_lasx_xvpickod_d", "__lasx_xvpickod_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickod_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickod.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpickod.h`, which becomes `xvpickod.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickod_h`
/// - In C: `__builtin_lasx_xvpickod_h`, `__lasx_xvpickod_h`
#[doc(alias("llvm.loongarch.lasx.xvpickod.h", "xvpickod.h", "__builtin_lasx_xvpickod_h", "__lasx_xvpickod_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickod_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickod.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpickod.w`, which becomes `xvpickod.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickod_w`
/// - In C: `__builtin_lasx_xvpickod_w`, `__lasx_xvpickod_w`
#[doc(alias("llvm.loongarch.lasx.xvpickod.w", "xvpickod.w", "__builtin_lasx_xvpickod_w", "__lasx_xvpickod_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickod_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickod.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvpickve2gr.d`, which becomes `xvpickve2gr.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickve2gr_d`
/// - In C: `__builtin_lasx_xvpickve2gr_d`, `__lasx_xvpickve2gr_d`
#[doc(alias("llvm.loongarch.lasx.xvpickve2gr.d", "xvpickve2gr.d", "__builtin_lasx_xvpickve2gr_d", "__lasx_xvpickve2gr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickve2gr_d<const IMM1: i32>(a0: i64x4) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "loongarch::lasx_xvpickve2gr_d: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickve2gr.d", fn(Simd<i64, 4>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.loongarch.lasx.xvpickve2gr.du`, which becomes `xvpickve2gr.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickve2gr_du`
/// - In C: `__builtin_lasx_xvpickve2gr_du`, `__lasx_xvpickve2gr_du`
#[doc(alias("llvm.loongarch.lasx.xvpickve2gr.du", "xvpickve2gr.du", "__builtin_lasx_xvpickve2gr_du", "__lasx_xvpickve2gr_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickve2gr_du<const IMM1: i32>(a0: i64x4) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "loongarch::lasx_xvpickve2gr_du: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickve2gr.du", fn(Simd<i64, 4>, i32) -> i64);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.loongarch.lasx.xvpickve2gr.w`, which becomes `xvpickve2gr.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickve2gr_w`
/// - In C: `__builtin_lasx_xvpickve2gr_w`, `__lasx_xvpickve2gr_w`
#[doc(alias("llvm.loongarch.lasx.xvpickve2gr.w", "xvpickve2gr.w", "__builtin_lasx_xvpickve2gr_w", "__lasx_xvpickve2gr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickve2gr_w<const IMM1: i32>(a0: i32x8) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvpickve2gr_w: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickve2gr.w", fn(Simd<i32, 8>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.loongarch.lasx.xvpickve2gr.wu`, which becomes `xvpickve2gr.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickve2gr_wu`
/// - In C: `__builtin_lasx_xvpickve2gr_wu`, `__lasx_xvpickve2gr_wu`
#[doc(alias("llvm.loongarch.lasx.xvpickve2gr.wu", "xvpickve2gr.wu", "__builtin_lasx_xvpickve2gr_wu", "__lasx_xvpickve2gr_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickve2gr_wu<const IMM1: i32>(a0: i32x8) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvpickve2gr_wu: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickve2gr.wu", fn(Simd<i32, 8>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.loongarch.lasx.xvpickve.d`, which becomes `xvpickve.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickve_d`
/// - In C: `__builtin_lasx_xvpickve_d`, `__lasx_xvpickve_d`
#[doc(alias("llvm.loongarch.lasx.xvpickve.d", "xvpickve.d", "__builtin_lasx_xvpickve_d", "__lasx_xvpickve_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickve_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "loongarch::lasx_xvpickve_d: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickve.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvpickve.d.f`, which becomes `xvpickve.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickve_d_f`
/// - In C: `__builtin_lasx_xvpickve_d_f`, `__lasx_xvpickve_d_f`
#[doc(alias("llvm.loongarch.lasx.xvpickve.d.f", "xvpickve.d", "__builtin_lasx_xvpickve_d_f", "__lasx_xvpickve_d_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickve_d_f<const IMM1: i32>(a0: f64x4) -> f64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "loongarch::lasx_xvpickve_d_f: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickve.d.f", fn(Simd<f64, 4>, i32) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvpickve.w`, which becomes `xvpickve.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickve_w`
/// - In C: `__builtin_lasx_xvpickve_w`, `__lasx_xvpickve_w`
#[doc(alias("llvm.loongarch.lasx.xvpickve.w", "xvpickve.w", "__builtin_lasx_xvpickve_w", "__lasx_xvpickve_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickve_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvpickve_w: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickve.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvpickve.w.f`, which becomes `xvpickve.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvpickve_w_f`
/// - In C: `__builtin_lasx_xvpickve_w_f`, `__lasx_xvpickve_w_f`
#[doc(alias("llvm.loongarch.lasx.xvpickve.w.f", "xvpickve.w", "__builtin_lasx_xvpickve_w_f", "__lasx_xvpickve_w_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvpickve_w_f<const IMM1: i32>(a0: f32x8) -> f32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvpickve_w_f: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvpickve.w.f", fn(Simd<f32, 8>, i32) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvrepl128vei.b`, which becomes `xvrepl128vei.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrepl128vei_b`
/// - In C: `__builtin_lasx_xvrepl128vei_b`, `__lasx_xvrepl128vei_b`
#[doc(alias("llvm.loongarch.lasx.xvrepl128vei.b", "xvrepl128vei.b", "__builtin_lasx_xvrepl128vei_b", "__lasx_xvrepl128vei_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrepl128vei_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvrepl128vei_b: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrepl128vei.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvrepl128vei.d`, which becomes `xvrepl128vei.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrepl128vei_d`
/// - In C: `__builtin_lasx_xvrepl128vei_d`, `__lasx_xvrepl128vei_d`
#[doc(alias("llvm.loongarch.lasx.xvrepl128vei.d", "xvrepl128vei.d", "__builtin_lasx_xvrepl128vei_d", "__lasx_xvrepl128vei_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrepl128vei_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "loongarch::lasx_xvrepl128vei_d: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrepl128vei.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvrepl128vei.h`, which becomes `xvrepl128vei.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrepl128vei_h`
/// - In C: `__builtin_lasx_xvrepl128vei_h`, `__lasx_xvrepl128vei_h`
#[doc(alias("llvm.loongarch.lasx.xvrepl128vei.h", "xvrepl128vei.h", "__builtin_lasx_xvrepl128vei_h", "__lasx_xvrepl128vei_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrepl128vei_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvrepl128vei_h: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrepl128vei.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvrepl128vei.w`, which becomes `xvrepl128vei.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 3
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrepl128vei_w`
/// - In C: `__builtin_lasx_xvrepl128vei_w`, `__lasx_xvrepl128vei_w`
#[doc(alias("llvm.loongarch.lasx.xvrepl128vei.w", "xvrepl128vei.w", "__builtin_lasx_xvrepl128vei_w", "__lasx_xvrepl128vei_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrepl128vei_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 3, "loongarch::lasx_xvrepl128vei_w: IMM1 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrepl128vei.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvreplgr2vr.b`, which becomes `xvreplgr2vr.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvreplgr2vr_b`
/// - In C: `__builtin_lasx_xvreplgr2vr_b`, `__lasx_xvreplgr2vr_b`
#[doc(alias("llvm.loongarch.lasx.xvreplgr2vr.b", "xvreplgr2vr.b", "__builtin_lasx_xvreplgr2vr_b", "__lasx_xvreplgr2vr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvreplgr2vr_b(a0: i32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvreplgr2vr.b", fn(i32) -> Simd<i8, 32>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.loongarch.lasx.xvreplgr2vr.d`, which becomes `xvreplgr2vr.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvreplgr2vr_d`
/// - In C: `__builtin_lasx_xvreplgr2vr_d`, `__lasx_xvreplgr2vr_d`
#[doc(alias("llvm.loongarch.lasx.xvreplgr2vr.d", "xvreplgr2vr.d", "__builtin_lasx_xvreplgr2vr_d", "__lasx_xvreplgr2vr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvreplgr2vr_d(a0: i64) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvreplgr2vr.d", fn(i64) -> Simd<i64, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.loongarch.lasx.xvreplgr2vr.h`, which becomes `xvreplgr2vr.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvreplgr2vr_h`
/// - In C: `__builtin_lasx_xvreplgr2vr_h`, `__lasx_xvreplgr2vr_h`
#[doc(alias("llvm.loongarch.lasx.xvreplgr2vr.h", "xvreplgr2vr.h", "__builtin_lasx_xvreplgr2vr_h", "__lasx_xvreplgr2vr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvreplgr2vr_h(a0: i32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvreplgr2vr.h", fn(i32) -> Simd<i16, 16>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.loongarch.lasx.xvreplgr2vr.w`, which becomes `xvreplgr2vr.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvreplgr2vr_w`
/// - In C: `__builtin_lasx_xvreplgr2vr_w`, `__lasx_xvreplgr2vr_w`
#[doc(alias("llvm.loongarch.lasx.xvreplgr2vr.w", "xvreplgr2vr.w", "__builtin_lasx_xvreplgr2vr_w", "__lasx_xvreplgr2vr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvreplgr2vr_w(a0: i32) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvreplgr2vr.w", fn(i32) -> Simd<i32, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.loongarch.lasx.xvrepli.b`, which becomes `xvrepli.b`. Needs `nightly`.
///
/// - `IMM0`: -512 to 511
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrepli_b`
/// - In C: `__builtin_lasx_xvrepli_b`, `__lasx_xvrepli_b`
#[doc(alias("llvm.loongarch.lasx.xvrepli.b", "xvrepli.b", "__builtin_lasx_xvrepli_b", "__lasx_xvrepli_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrepli_b<const IMM0: i32>() -> i8x32 {
    const { check(IMM0 >= -512 && IMM0 <= 511, "loongarch::lasx_xvrepli_b: IMM0 must be -512 to 511") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrepli.b", fn(i32) -> Simd<i8, 32>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.loongarch.lasx.xvrepli.d`, which becomes `xvrepli.d`. Needs `nightly`.
///
/// - `IMM0`: -512 to 511
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrepli_d`
/// - In C: `__builtin_lasx_xvrepli_d`, `__lasx_xvrepli_d`
#[doc(alias("llvm.loongarch.lasx.xvrepli.d", "xvrepli.d", "__builtin_lasx_xvrepli_d", "__lasx_xvrepli_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrepli_d<const IMM0: i32>() -> i64x4 {
    const { check(IMM0 >= -512 && IMM0 <= 511, "loongarch::lasx_xvrepli_d: IMM0 must be -512 to 511") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrepli.d", fn(i32) -> Simd<i64, 4>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.loongarch.lasx.xvrepli.h`, which becomes `xvrepli.h`. Needs `nightly`.
///
/// - `IMM0`: -512 to 511
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrepli_h`
/// - In C: `__builtin_lasx_xvrepli_h`, `__lasx_xvrepli_h`
#[doc(alias("llvm.loongarch.lasx.xvrepli.h", "xvrepli.h", "__builtin_lasx_xvrepli_h", "__lasx_xvrepli_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrepli_h<const IMM0: i32>() -> i16x16 {
    const { check(IMM0 >= -512 && IMM0 <= 511, "loongarch::lasx_xvrepli_h: IMM0 must be -512 to 511") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrepli.h", fn(i32) -> Simd<i16, 16>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.loongarch.lasx.xvrepli.w`, which becomes `xvrepli.w`. Needs `nightly`.
///
/// - `IMM0`: -512 to 511
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrepli_w`
/// - In C: `__builtin_lasx_xvrepli_w`, `__lasx_xvrepli_w`
#[doc(alias("llvm.loongarch.lasx.xvrepli.w", "xvrepli.w", "__builtin_lasx_xvrepli_w", "__lasx_xvrepli_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrepli_w<const IMM0: i32>() -> i32x8 {
    const { check(IMM0 >= -512 && IMM0 <= 511, "loongarch::lasx_xvrepli_w: IMM0 must be -512 to 511") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrepli.w", fn(i32) -> Simd<i32, 8>);
        transmute(intrinsic(IMM0))
    }
}

/// `llvm.loongarch.lasx.xvreplve0.b`, which becomes `xvreplve0.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvreplve0_b`
/// - In C: `__builtin_lasx_xvreplve0_b`, `__lasx_xvreplve0_b`
#[doc(alias("llvm.loongarch.lasx.xvreplve0.b", "xvreplve0.b", "__builtin_lasx_xvreplve0_b", "__lasx_xvreplve0_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvreplve0_b(a0: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvreplve0.b", fn(Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvreplve0.d`, which becomes `xvreplve0.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvreplve0_d`
/// - In C: `__builtin_lasx_xvreplve0_d`, `__lasx_xvreplve0_d`
#[doc(alias("llvm.loongarch.lasx.xvreplve0.d", "xvreplve0.d", "__builtin_lasx_xvreplve0_d", "__lasx_xvreplve0_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvreplve0_d(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvreplve0.d", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvreplve0.h`, which becomes `xvreplve0.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvreplve0_h`
/// - In C: `__builtin_lasx_xvreplve0_h`, `__lasx_xvreplve0_h`
#[doc(alias("llvm.loongarch.lasx.xvreplve0.h", "xvreplve0.h", "__builtin_lasx_xvreplve0_h", "__lasx_xvreplve0_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvreplve0_h(a0: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvreplve0.h", fn(Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvreplve0.q`, which becomes `xvreplve0.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvreplve0_q`
/// - In C: `__builtin_lasx_xvreplve0_q`, `__lasx_xvreplve0_q`
#[doc(alias("llvm.loongarch.lasx.xvreplve0.q", "xvreplve0.q", "__builtin_lasx_xvreplve0_q", "__lasx_xvreplve0_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvreplve0_q(a0: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvreplve0.q", fn(Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvreplve0.w`, which becomes `xvreplve0.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvreplve0_w`
/// - In C: `__builtin_lasx_xvreplve0_w`, `__lasx_xvreplve0_w`
#[doc(alias("llvm.loongarch.lasx.xvreplve0.w", "xvreplve0.w", "__builtin_lasx_xvreplve0_w", "__lasx_xvreplve0_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvreplve0_w(a0: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvreplve0.w", fn(Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.loongarch.lasx.xvreplve.b`, which becomes `xvreplve.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvreplve_b`
/// - In C: `__builtin_lasx_xvreplve_b`, `__lasx_xvreplve_b`
#[doc(alias("llvm.loongarch.lasx.xvreplve.b", "xvreplve.b", "__builtin_lasx_xvreplve_b", "__lasx_xvreplve_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvreplve_b(a0: i8x32, a1: i32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvreplve.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.loongarch.lasx.xvreplve.d`, which becomes `xvreplve.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvreplve_d`
/// - In C: `__builtin_lasx_xvreplve_d`, `__lasx_xvreplve_d`
#[doc(alias("llvm.loongarch.lasx.xvreplve.d", "xvreplve.d", "__builtin_lasx_xvreplve_d", "__lasx_xvreplve_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvreplve_d(a0: i64x4, a1: i32) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvreplve.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.loongarch.lasx.xvreplve.h`, which becomes `xvreplve.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvreplve_h`
/// - In C: `__builtin_lasx_xvreplve_h`, `__lasx_xvreplve_h`
#[doc(alias("llvm.loongarch.lasx.xvreplve.h", "xvreplve.h", "__builtin_lasx_xvreplve_h", "__lasx_xvreplve_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvreplve_h(a0: i16x16, a1: i32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvreplve.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.loongarch.lasx.xvreplve.w`, which becomes `xvreplve.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvreplve_w`
/// - In C: `__builtin_lasx_xvreplve_w`, `__lasx_xvreplve_w`
#[doc(alias("llvm.loongarch.lasx.xvreplve.w", "xvreplve.w", "__builtin_lasx_xvreplve_w", "__lasx_xvreplve_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvreplve_w(a0: i32x8, a1: i32) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvreplve.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.loongarch.lasx.xvrotr.b`, which becomes `xvrotr.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrotr_b`
/// - In C: `__builtin_lasx_xvrotr_b`, `__lasx_xvrotr_b`
#[doc(alias("llvm.loongarch.lasx.xvrotr.b", "xvrotr.b", "__builtin_lasx_xvrotr_b", "__lasx_xvrotr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrotr_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrotr.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvrotr.d`, which becomes `xvrotr.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrotr_d`
/// - In C: `__builtin_lasx_xvrotr_d`, `__lasx_xvrotr_d`
#[doc(alias("llvm.loongarch.lasx.xvrotr.d", "xvrotr.d", "__builtin_lasx_xvrotr_d", "__lasx_xvrotr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrotr_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrotr.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvrotr.h`, which becomes `xvrotr.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrotr_h`
/// - In C: `__builtin_lasx_xvrotr_h`, `__lasx_xvrotr_h`
#[doc(alias("llvm.loongarch.lasx.xvrotr.h", "xvrotr.h", "__builtin_lasx_xvrotr_h", "__lasx_xvrotr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrotr_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrotr.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvrotr.w`, which becomes `xvrotr.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrotr_w`
/// - In C: `__builtin_lasx_xvrotr_w`, `__lasx_xvrotr_w`
#[doc(alias("llvm.loongarch.lasx.xvrotr.w", "xvrotr.w", "__builtin_lasx_xvrotr_w", "__lasx_xvrotr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrotr_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrotr.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvrotri.b`, which becomes `xvrotri.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrotri_b`
/// - In C: `__builtin_lasx_xvrotri_b`, `__lasx_xvrotri_b`
#[doc(alias("llvm.loongarch.lasx.xvrotri.b", "xvrotri.b", "__builtin_lasx_xvrotri_b", "__lasx_xvrotri_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrotri_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvrotri_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrotri.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvrotri.d`, which becomes `xvrotri.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrotri_d`
/// - In C: `__builtin_lasx_xvrotri_d`, `__lasx_xvrotri_d`
#[doc(alias("llvm.loongarch.lasx.xvrotri.d", "xvrotri.d", "__builtin_lasx_xvrotri_d", "__lasx_xvrotri_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrotri_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lasx_xvrotri_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrotri.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvrotri.h`, which becomes `xvrotri.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrotri_h`
/// - In C: `__builtin_lasx_xvrotri_h`, `__lasx_xvrotri_h`
#[doc(alias("llvm.loongarch.lasx.xvrotri.h", "xvrotri.h", "__builtin_lasx_xvrotri_h", "__lasx_xvrotri_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrotri_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvrotri_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrotri.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvrotri.w`, which becomes `xvrotri.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvrotri_w`
/// - In C: `__builtin_lasx_xvrotri_w`, `__lasx_xvrotri_w`
#[doc(alias("llvm.loongarch.lasx.xvrotri.w", "xvrotri.w", "__builtin_lasx_xvrotri_w", "__lasx_xvrotri_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvrotri_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvrotri_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvrotri.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsadd.b`, which becomes `xvsadd.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsadd_b`
/// - In C: `__builtin_lasx_xvsadd_b`, `__lasx_xvsadd_b`
#[doc(alias("llvm.loongarch.lasx.xvsadd.b", "xvsadd.b", "__builtin_lasx_xvsadd_b", "__lasx_xvsadd_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsadd_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsadd.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsadd.bu`, which becomes `xvsadd.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsadd_bu`
/// - In C: `__builtin_lasx_xvsadd_bu`, `__lasx_xvsadd_bu`
#[doc(alias("llvm.loongarch.lasx.xvsadd.bu", "xvsadd.bu", "__builtin_lasx_xvsadd_bu", "__lasx_xvsadd_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsadd_bu(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsadd.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsadd.d`, which becomes `xvsadd.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsadd_d`
/// - In C: `__builtin_lasx_xvsadd_d`, `__lasx_xvsadd_d`
#[doc(alias("llvm.loongarch.lasx.xvsadd.d", "xvsadd.d", "__builtin_lasx_xvsadd_d", "__lasx_xvsadd_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsadd_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsadd.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsadd.du`, which becomes `xvsadd.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsadd_du`
/// - In C: `__builtin_lasx_xvsadd_du`, `__lasx_xvsadd_du`
#[doc(alias("llvm.loongarch.lasx.xvsadd.du", "xvsadd.du", "__builtin_lasx_xvsadd_du", "__lasx_xvsadd_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsadd_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsadd.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsadd.h`, which becomes `xvsadd.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsadd_h`
/// - In C: `__builtin_lasx_xvsadd_h`, `__lasx_xvsadd_h`
#[doc(alias("llvm.loongarch.lasx.xvsadd.h", "xvsadd.h", "__builtin_lasx_xvsadd_h", "__lasx_xvsadd_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsadd_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsadd.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsadd.hu`, which becomes `xvsadd.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsadd_hu`
/// - In C: `__builtin_lasx_xvsadd_hu`, `__lasx_xvsadd_hu`
#[doc(alias("llvm.loongarch.lasx.xvsadd.hu", "xvsadd.hu", "__builtin_lasx_xvsadd_hu", "__lasx_xvsadd_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsadd_hu(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsadd.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsadd.w`, which becomes `xvsadd.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsadd_w`
/// - In C: `__builtin_lasx_xvsadd_w`, `__lasx_xvsadd_w`
#[doc(alias("llvm.loongarch.lasx.xvsadd.w", "xvsadd.w", "__builtin_lasx_xvsadd_w", "__lasx_xvsadd_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsadd_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsadd.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsadd.wu`, which becomes `xvsadd.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsadd_wu`
/// - In C: `__builtin_lasx_xvsadd_wu`, `__lasx_xvsadd_wu`
#[doc(alias("llvm.loongarch.lasx.xvsadd.wu", "xvsadd.wu", "__builtin_lasx_xvsadd_wu", "__lasx_xvsadd_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsadd_wu(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsadd.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsat.b`, which becomes `xvsat.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsat_b`
/// - In C: `__builtin_lasx_xvsat_b`, `__lasx_xvsat_b`
#[doc(alias("llvm.loongarch.lasx.xvsat.b", "xvsat.b", "__builtin_lasx_xvsat_b", "__lasx_xvsat_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsat_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvsat_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsat.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsat.bu`, which becomes `xvsat.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsat_bu`
/// - In C: `__builtin_lasx_xvsat_bu`, `__lasx_xvsat_bu`
#[doc(alias("llvm.loongarch.lasx.xvsat.bu", "xvsat.bu", "__builtin_lasx_xvsat_bu", "__lasx_xvsat_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsat_bu<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvsat_bu: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsat.bu", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsat.d`, which becomes `xvsat.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsat_d`
/// - In C: `__builtin_lasx_xvsat_d`, `__lasx_xvsat_d`
#[doc(alias("llvm.loongarch.lasx.xvsat.d", "xvsat.d", "__builtin_lasx_xvsat_d", "__lasx_xvsat_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsat_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lasx_xvsat_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsat.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsat.du`, which becomes `xvsat.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsat_du`
/// - In C: `__builtin_lasx_xvsat_du`, `__lasx_xvsat_du`
#[doc(alias("llvm.loongarch.lasx.xvsat.du", "xvsat.du", "__builtin_lasx_xvsat_du", "__lasx_xvsat_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsat_du<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lasx_xvsat_du: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsat.du", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsat.h`, which becomes `xvsat.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsat_h`
/// - In C: `__builtin_lasx_xvsat_h`, `__lasx_xvsat_h`
#[doc(alias("llvm.loongarch.lasx.xvsat.h", "xvsat.h", "__builtin_lasx_xvsat_h", "__lasx_xvsat_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsat_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvsat_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsat.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsat.hu`, which becomes `xvsat.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsat_hu`
/// - In C: `__builtin_lasx_xvsat_hu`, `__lasx_xvsat_hu`
#[doc(alias("llvm.loongarch.lasx.xvsat.hu", "xvsat.hu", "__builtin_lasx_xvsat_hu", "__lasx_xvsat_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsat_hu<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvsat_hu: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsat.hu", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsat.w`, which becomes `xvsat.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsat_w`
/// - In C: `__builtin_lasx_xvsat_w`, `__lasx_xvsat_w`
#[doc(alias("llvm.loongarch.lasx.xvsat.w", "xvsat.w", "__builtin_lasx_xvsat_w", "__lasx_xvsat_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsat_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvsat_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsat.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsat.wu`, which becomes `xvsat.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsat_wu`
/// - In C: `__builtin_lasx_xvsat_wu`, `__lasx_xvsat_wu`
#[doc(alias("llvm.loongarch.lasx.xvsat.wu", "xvsat.wu", "__builtin_lasx_xvsat_wu", "__lasx_xvsat_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsat_wu<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvsat_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsat.wu", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvseq.b`, which becomes `xvseq.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvseq_b`
/// - In C: `__builtin_lasx_xvseq_b`, `__lasx_xvseq_b`
#[doc(alias("llvm.loongarch.lasx.xvseq.b", "xvseq.b", "__builtin_lasx_xvseq_b", "__lasx_xvseq_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvseq_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvseq.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvseq.d`, which becomes `xvseq.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvseq_d`
/// - In C: `__builtin_lasx_xvseq_d`, `__lasx_xvseq_d`
#[doc(alias("llvm.loongarch.lasx.xvseq.d", "xvseq.d", "__builtin_lasx_xvseq_d", "__lasx_xvseq_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvseq_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvseq.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvseq.h`, which becomes `xvseq.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvseq_h`
/// - In C: `__builtin_lasx_xvseq_h`, `__lasx_xvseq_h`
#[doc(alias("llvm.loongarch.lasx.xvseq.h", "xvseq.h", "__builtin_lasx_xvseq_h", "__lasx_xvseq_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvseq_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvseq.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvseq.w`, which becomes `xvseq.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvseq_w`
/// - In C: `__builtin_lasx_xvseq_w`, `__lasx_xvseq_w`
#[doc(alias("llvm.loongarch.lasx.xvseq.w", "xvseq.w", "__builtin_lasx_xvseq_w", "__lasx_xvseq_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvseq_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvseq.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvseqi.b`, which becomes `xvseqi.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvseqi_b`
/// - In C: `__builtin_lasx_xvseqi_b`, `__lasx_xvseqi_b`
#[doc(alias("llvm.loongarch.lasx.xvseqi.b", "xvseqi.b", "__builtin_lasx_xvseqi_b", "__lasx_xvseqi_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvseqi_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvseqi_b: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvseqi.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvseqi.d`, which becomes `xvseqi.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvseqi_d`
/// - In C: `__builtin_lasx_xvseqi_d`, `__lasx_xvseqi_d`
#[doc(alias("llvm.loongarch.lasx.xvseqi.d", "xvseqi.d", "__builtin_lasx_xvseqi_d", "__lasx_xvseqi_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvseqi_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvseqi_d: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvseqi.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvseqi.h`, which becomes `xvseqi.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvseqi_h`
/// - In C: `__builtin_lasx_xvseqi_h`, `__lasx_xvseqi_h`
#[doc(alias("llvm.loongarch.lasx.xvseqi.h", "xvseqi.h", "__builtin_lasx_xvseqi_h", "__lasx_xvseqi_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvseqi_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvseqi_h: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvseqi.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvseqi.w`, which becomes `xvseqi.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvseqi_w`
/// - In C: `__builtin_lasx_xvseqi_w`, `__lasx_xvseqi_w`
#[doc(alias("llvm.loongarch.lasx.xvseqi.w", "xvseqi.w", "__builtin_lasx_xvseqi_w", "__lasx_xvseqi_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvseqi_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvseqi_w: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvseqi.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvshuf4i.b`, which becomes `xvshuf4i.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvshuf4i_b`
/// - In C: `__builtin_lasx_xvshuf4i_b`, `__lasx_xvshuf4i_b`
#[doc(alias("llvm.loongarch.lasx.xvshuf4i.b", "xvshuf4i.b", "__builtin_lasx_xvshuf4i_b", "__lasx_xvshuf4i_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvshuf4i_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lasx_xvshuf4i_b: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvshuf4i.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvshuf4i.d`, which becomes `xvshuf4i.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvshuf4i_d`
/// - In C: `__builtin_lasx_xvshuf4i_d`, `__lasx_xvshuf4i_d`
#[doc(alias("llvm.loongarch.lasx.xvshuf4i.d", "xvshuf4i.d", "__builtin_lasx_xvshuf4i_d", "__lasx_xvshuf4i_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvshuf4i_d<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 255, "loongarch::lasx_xvshuf4i_d: IMM2 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvshuf4i.d", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvshuf4i.h`, which becomes `xvshuf4i.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvshuf4i_h`
/// - In C: `__builtin_lasx_xvshuf4i_h`, `__lasx_xvshuf4i_h`
#[doc(alias("llvm.loongarch.lasx.xvshuf4i.h", "xvshuf4i.h", "__builtin_lasx_xvshuf4i_h", "__lasx_xvshuf4i_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvshuf4i_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lasx_xvshuf4i_h: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvshuf4i.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvshuf4i.w`, which becomes `xvshuf4i.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvshuf4i_w`
/// - In C: `__builtin_lasx_xvshuf4i_w`, `__lasx_xvshuf4i_w`
#[doc(alias("llvm.loongarch.lasx.xvshuf4i.w", "xvshuf4i.w", "__builtin_lasx_xvshuf4i_w", "__lasx_xvshuf4i_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvshuf4i_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lasx_xvshuf4i_w: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvshuf4i.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvshuf.b`, which becomes `xvshuf.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvshuf_b`
/// - In C: `__builtin_lasx_xvshuf_b`, `__lasx_xvshuf_b`
#[doc(alias("llvm.loongarch.lasx.xvshuf.b", "xvshuf.b", "__builtin_lasx_xvshuf_b", "__lasx_xvshuf_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvshuf_b(a0: i8x32, a1: i8x32, a2: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvshuf.b", fn(Simd<i8, 32>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvshuf.d`, which becomes `xvshuf.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvshuf_d`
/// - In C: `__builtin_lasx_xvshuf_d`, `__lasx_xvshuf_d`
#[doc(alias("llvm.loongarch.lasx.xvshuf.d", "xvshuf.d", "__builtin_lasx_xvshuf_d", "__lasx_xvshuf_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvshuf_d(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvshuf.d", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvshuf.h`, which becomes `xvshuf.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvshuf_h`
/// - In C: `__builtin_lasx_xvshuf_h`, `__lasx_xvshuf_h`
#[doc(alias("llvm.loongarch.lasx.xvshuf.h", "xvshuf.h", "__builtin_lasx_xvshuf_h", "__lasx_xvshuf_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvshuf_h(a0: i16x16, a1: i16x16, a2: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvshuf.h", fn(Simd<i16, 16>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvshuf.w`, which becomes `xvshuf.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvshuf_w`
/// - In C: `__builtin_lasx_xvshuf_w`, `__lasx_xvshuf_w`
#[doc(alias("llvm.loongarch.lasx.xvshuf.w", "xvshuf.w", "__builtin_lasx_xvshuf_w", "__lasx_xvshuf_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvshuf_w(a0: i32x8, a1: i32x8, a2: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvshuf.w", fn(Simd<i32, 8>, Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.loongarch.lasx.xvsigncov.b`, which becomes `xvsigncov.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsigncov_b`
/// - In C: `__builtin_lasx_xvsigncov_b`, `__lasx_xvsigncov_b`
#[doc(alias("llvm.loongarch.lasx.xvsigncov.b", "xvsigncov.b", "__builtin_lasx_xvsigncov_b", "__lasx_xvsigncov_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsigncov_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsigncov.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsigncov.d`, which becomes `xvsigncov.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsigncov_d`
/// - In C: `__builtin_lasx_xvsigncov_d`, `__lasx_xvsigncov_d`
#[doc(alias("llvm.loongarch.lasx.xvsigncov.d", "xvsigncov.d", "__builtin_lasx_xvsigncov_d", "__lasx_xvsigncov_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsigncov_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsigncov.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsigncov.h`, which becomes `xvsigncov.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsigncov_h`
/// - In C: `__builtin_lasx_xvsigncov_h`, `__lasx_xvsigncov_h`
#[doc(alias("llvm.loongarch.lasx.xvsigncov.h", "xvsigncov.h", "__builtin_lasx_xvsigncov_h", "__lasx_xvsigncov_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsigncov_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsigncov.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsigncov.w`, which becomes `xvsigncov.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsigncov_w`
/// - In C: `__builtin_lasx_xvsigncov_w`, `__lasx_xvsigncov_w`
#[doc(alias("llvm.loongarch.lasx.xvsigncov.w", "xvsigncov.w", "__builtin_lasx_xvsigncov_w", "__lasx_xvsigncov_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsigncov_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsigncov.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsle.b`, which becomes `xvsle.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsle_b`
/// - In C: `__builtin_lasx_xvsle_b`, `__lasx_xvsle_b`
#[doc(alias("llvm.loongarch.lasx.xvsle.b", "xvsle.b", "__builtin_lasx_xvsle_b", "__lasx_xvsle_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsle_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsle.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsle.bu`, which becomes `xvsle.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsle_bu`
/// - In C: `__builtin_lasx_xvsle_bu`, `__lasx_xvsle_bu`
#[doc(alias("llvm.loongarch.lasx.xvsle.bu", "xvsle.bu", "__builtin_lasx_xvsle_bu", "__lasx_xvsle_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsle_bu(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsle.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsle.d`, which becomes `xvsle.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsle_d`
/// - In C: `__builtin_lasx_xvsle_d`, `__lasx_xvsle_d`
#[doc(alias("llvm.loongarch.lasx.xvsle.d", "xvsle.d", "__builtin_lasx_xvsle_d", "__lasx_xvsle_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsle_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsle.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsle.du`, which becomes `xvsle.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsle_du`
/// - In C: `__builtin_lasx_xvsle_du`, `__lasx_xvsle_du`
#[doc(alias("llvm.loongarch.lasx.xvsle.du", "xvsle.du", "__builtin_lasx_xvsle_du", "__lasx_xvsle_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsle_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsle.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsle.h`, which becomes `xvsle.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsle_h`
/// - In C: `__builtin_lasx_xvsle_h`, `__lasx_xvsle_h`
#[doc(alias("llvm.loongarch.lasx.xvsle.h", "xvsle.h", "__builtin_lasx_xvsle_h", "__lasx_xvsle_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsle_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsle.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsle.hu`, which becomes `xvsle.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsle_hu`
/// - In C: `__builtin_lasx_xvsle_hu`, `__lasx_xvsle_hu`
#[doc(alias("llvm.loongarch.lasx.xvsle.hu", "xvsle.hu", "__builtin_lasx_xvsle_hu", "__lasx_xvsle_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsle_hu(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsle.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsle.w`, which becomes `xvsle.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsle_w`
/// - In C: `__builtin_lasx_xvsle_w`, `__lasx_xvsle_w`
#[doc(alias("llvm.loongarch.lasx.xvsle.w", "xvsle.w", "__builtin_lasx_xvsle_w", "__lasx_xvsle_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsle_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsle.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsle.wu`, which becomes `xvsle.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsle_wu`
/// - In C: `__builtin_lasx_xvsle_wu`, `__lasx_xvsle_wu`
#[doc(alias("llvm.loongarch.lasx.xvsle.wu", "xvsle.wu", "__builtin_lasx_xvsle_wu", "__lasx_xvsle_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsle_wu(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsle.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvslei.b`, which becomes `xvslei.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslei_b`
/// - In C: `__builtin_lasx_xvslei_b`, `__lasx_xvslei_b`
#[doc(alias("llvm.loongarch.lasx.xvslei.b", "xvslei.b", "__builtin_lasx_xvslei_b", "__lasx_xvslei_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslei_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvslei_b: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslei.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslei.bu`, which becomes `xvslei.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslei_bu`
/// - In C: `__builtin_lasx_xvslei_bu`, `__lasx_xvslei_bu`
#[doc(alias("llvm.loongarch.lasx.xvslei.bu", "xvslei.bu", "__builtin_lasx_xvslei_bu", "__lasx_xvslei_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslei_bu<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvslei_bu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslei.bu", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslei.d`, which becomes `xvslei.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslei_d`
/// - In C: `__builtin_lasx_xvslei_d`, `__lasx_xvslei_d`
#[doc(alias("llvm.loongarch.lasx.xvslei.d", "xvslei.d", "__builtin_lasx_xvslei_d", "__lasx_xvslei_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslei_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvslei_d: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslei.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslei.du`, which becomes `xvslei.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslei_du`
/// - In C: `__builtin_lasx_xvslei_du`, `__lasx_xvslei_du`
#[doc(alias("llvm.loongarch.lasx.xvslei.du", "xvslei.du", "__builtin_lasx_xvslei_du", "__lasx_xvslei_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslei_du<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvslei_du: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslei.du", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslei.h`, which becomes `xvslei.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslei_h`
/// - In C: `__builtin_lasx_xvslei_h`, `__lasx_xvslei_h`
#[doc(alias("llvm.loongarch.lasx.xvslei.h", "xvslei.h", "__builtin_lasx_xvslei_h", "__lasx_xvslei_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslei_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvslei_h: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslei.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslei.hu`, which becomes `xvslei.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslei_hu`
/// - In C: `__builtin_lasx_xvslei_hu`, `__lasx_xvslei_hu`
#[doc(alias("llvm.loongarch.lasx.xvslei.hu", "xvslei.hu", "__builtin_lasx_xvslei_hu", "__lasx_xvslei_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslei_hu<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvslei_hu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslei.hu", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslei.w`, which becomes `xvslei.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslei_w`
/// - In C: `__builtin_lasx_xvslei_w`, `__lasx_xvslei_w`
#[doc(alias("llvm.loongarch.lasx.xvslei.w", "xvslei.w", "__builtin_lasx_xvslei_w", "__lasx_xvslei_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslei_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvslei_w: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslei.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslei.wu`, which becomes `xvslei.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslei_wu`
/// - In C: `__builtin_lasx_xvslei_wu`, `__lasx_xvslei_wu`
#[doc(alias("llvm.loongarch.lasx.xvslei.wu", "xvslei.wu", "__builtin_lasx_xvslei_wu", "__lasx_xvslei_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslei_wu<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvslei_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslei.wu", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsll.b`, which becomes `xvsll.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsll_b`
/// - In C: `__builtin_lasx_xvsll_b`, `__lasx_xvsll_b`
#[doc(alias("llvm.loongarch.lasx.xvsll.b", "xvsll.b", "__builtin_lasx_xvsll_b", "__lasx_xvsll_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsll_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsll.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsll.d`, which becomes `xvsll.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsll_d`
/// - In C: `__builtin_lasx_xvsll_d`, `__lasx_xvsll_d`
#[doc(alias("llvm.loongarch.lasx.xvsll.d", "xvsll.d", "__builtin_lasx_xvsll_d", "__lasx_xvsll_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsll_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsll.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsll.h`, which becomes `xvsll.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsll_h`
/// - In C: `__builtin_lasx_xvsll_h`, `__lasx_xvsll_h`
#[doc(alias("llvm.loongarch.lasx.xvsll.h", "xvsll.h", "__builtin_lasx_xvsll_h", "__lasx_xvsll_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsll_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsll.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsll.w`, which becomes `xvsll.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsll_w`
/// - In C: `__builtin_lasx_xvsll_w`, `__lasx_xvsll_w`
#[doc(alias("llvm.loongarch.lasx.xvsll.w", "xvsll.w", "__builtin_lasx_xvsll_w", "__lasx_xvsll_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsll_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsll.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvslli.b`, which becomes `xvslli.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslli_b`
/// - In C: `__builtin_lasx_xvslli_b`, `__lasx_xvslli_b`
#[doc(alias("llvm.loongarch.lasx.xvslli.b", "xvslli.b", "__builtin_lasx_xvslli_b", "__lasx_xvslli_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslli_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvslli_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslli.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslli.d`, which becomes `xvslli.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslli_d`
/// - In C: `__builtin_lasx_xvslli_d`, `__lasx_xvslli_d`
#[doc(alias("llvm.loongarch.lasx.xvslli.d", "xvslli.d", "__builtin_lasx_xvslli_d", "__lasx_xvslli_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslli_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lasx_xvslli_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslli.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslli.h`, which becomes `xvslli.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslli_h`
/// - In C: `__builtin_lasx_xvslli_h`, `__lasx_xvslli_h`
#[doc(alias("llvm.loongarch.lasx.xvslli.h", "xvslli.h", "__builtin_lasx_xvslli_h", "__lasx_xvslli_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslli_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvslli_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslli.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslli.w`, which becomes `xvslli.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslli_w`
/// - In C: `__builtin_lasx_xvslli_w`, `__lasx_xvslli_w`
#[doc(alias("llvm.loongarch.lasx.xvslli.w", "xvslli.w", "__builtin_lasx_xvslli_w", "__lasx_xvslli_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslli_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvslli_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslli.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsllwil.d.w`, which becomes `xvsllwil.d.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsllwil_d_w`
/// - In C: `__builtin_lasx_xvsllwil_d_w`, `__lasx_xvsllwil_d_w`
#[doc(alias("llvm.loongarch.lasx.xvsllwil.d.w", "xvsllwil.d.w", "__builtin_lasx_xvsllwil_d_w", "__lasx_xvsllwil_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsllwil_d_w<const IMM1: i32>(a0: i32x8) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvsllwil_d_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsllwil.d.w", fn(Simd<i32, 8>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsllwil.du.wu`, which becomes `xvsllwil.du.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsllwil_du_wu`
/// - In C: `__builtin_lasx_xvsllwil_du_wu`, `__lasx_xvsllwil_du_wu`
#[doc(alias("llvm.loongarch.lasx.xvsllwil.du.wu", "xvsllwil.du.wu", "__builtin_lasx_xvsllwil_du_wu", "__lasx_xvsllwil_du_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsllwil_du_wu<const IMM1: i32>(a0: i32x8) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvsllwil_du_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsllwil.du.wu", fn(Simd<i32, 8>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsllwil.h.b`, which becomes `xvsllwil.h.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsllwil_h_b`
/// - In C: `__builtin_lasx_xvsllwil_h_b`, `__lasx_xvsllwil_h_b`
#[doc(alias("llvm.loongarch.lasx.xvsllwil.h.b", "xvsllwil.h.b", "__builtin_lasx_xvsllwil_h_b", "__lasx_xvsllwil_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsllwil_h_b<const IMM1: i32>(a0: i8x32) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvsllwil_h_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsllwil.h.b", fn(Simd<i8, 32>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsllwil.hu.bu`, which becomes `xvsllwil.hu.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsllwil_hu_bu`
/// - In C: `__builtin_lasx_xvsllwil_hu_bu`, `__lasx_xvsllwil_hu_bu`
#[doc(alias("llvm.loongarch.lasx.xvsllwil.hu.bu", "xvsllwil.hu.bu", "__builtin_lasx_xvsllwil_hu_bu", "__lasx_xvsllwil_hu_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsllwil_hu_bu<const IMM1: i32>(a0: i8x32) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvsllwil_hu_bu: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsllwil.hu.bu", fn(Simd<i8, 32>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsllwil.w.h`, which becomes `xvsllwil.w.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsllwil_w_h`
/// - In C: `__builtin_lasx_xvsllwil_w_h`, `__lasx_xvsllwil_w_h`
#[doc(alias("llvm.loongarch.lasx.xvsllwil.w.h", "xvsllwil.w.h", "__builtin_lasx_xvsllwil_w_h", "__lasx_xvsllwil_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsllwil_w_h<const IMM1: i32>(a0: i16x16) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvsllwil_w_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsllwil.w.h", fn(Simd<i16, 16>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsllwil.wu.hu`, which becomes `xvsllwil.wu.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsllwil_wu_hu`
/// - In C: `__builtin_lasx_xvsllwil_wu_hu`, `__lasx_xvsllwil_wu_hu`
#[doc(alias("llvm.loongarch.lasx.xvsllwil.wu.hu", "xvsllwil.wu.hu", "__builtin_lasx_xvsllwil_wu_hu", "__lasx_xvsllwil_wu_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsllwil_wu_hu<const IMM1: i32>(a0: i16x16) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvsllwil_wu_hu: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsllwil.wu.hu", fn(Simd<i16, 16>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslt.b`, which becomes `xvslt.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslt_b`
/// - In C: `__builtin_lasx_xvslt_b`, `__lasx_xvslt_b`
#[doc(alias("llvm.loongarch.lasx.xvslt.b", "xvslt.b", "__builtin_lasx_xvslt_b", "__lasx_xvslt_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslt_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslt.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvslt.bu`, which becomes `xvslt.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslt_bu`
/// - In C: `__builtin_lasx_xvslt_bu`, `__lasx_xvslt_bu`
#[doc(alias("llvm.loongarch.lasx.xvslt.bu", "xvslt.bu", "__builtin_lasx_xvslt_bu", "__lasx_xvslt_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslt_bu(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslt.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvslt.d`, which becomes `xvslt.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslt_d`
/// - In C: `__builtin_lasx_xvslt_d`, `__lasx_xvslt_d`
#[doc(alias("llvm.loongarch.lasx.xvslt.d", "xvslt.d", "__builtin_lasx_xvslt_d", "__lasx_xvslt_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslt_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslt.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvslt.du`, which becomes `xvslt.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslt_du`
/// - In C: `__builtin_lasx_xvslt_du`, `__lasx_xvslt_du`
#[doc(alias("llvm.loongarch.lasx.xvslt.du", "xvslt.du", "__builtin_lasx_xvslt_du", "__lasx_xvslt_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslt_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslt.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvslt.h`, which becomes `xvslt.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslt_h`
/// - In C: `__builtin_lasx_xvslt_h`, `__lasx_xvslt_h`
#[doc(alias("llvm.loongarch.lasx.xvslt.h", "xvslt.h", "__builtin_lasx_xvslt_h", "__lasx_xvslt_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslt_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslt.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvslt.hu`, which becomes `xvslt.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslt_hu`
/// - In C: `__builtin_lasx_xvslt_hu`, `__lasx_xvslt_hu`
#[doc(alias("llvm.loongarch.lasx.xvslt.hu", "xvslt.hu", "__builtin_lasx_xvslt_hu", "__lasx_xvslt_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslt_hu(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslt.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvslt.w`, which becomes `xvslt.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslt_w`
/// - In C: `__builtin_lasx_xvslt_w`, `__lasx_xvslt_w`
#[doc(alias("llvm.loongarch.lasx.xvslt.w", "xvslt.w", "__builtin_lasx_xvslt_w", "__lasx_xvslt_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslt_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslt.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvslt.wu`, which becomes `xvslt.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslt_wu`
/// - In C: `__builtin_lasx_xvslt_wu`, `__lasx_xvslt_wu`
#[doc(alias("llvm.loongarch.lasx.xvslt.wu", "xvslt.wu", "__builtin_lasx_xvslt_wu", "__lasx_xvslt_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslt_wu(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslt.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvslti.b`, which becomes `xvslti.b`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslti_b`
/// - In C: `__builtin_lasx_xvslti_b`, `__lasx_xvslti_b`
#[doc(alias("llvm.loongarch.lasx.xvslti.b", "xvslti.b", "__builtin_lasx_xvslti_b", "__lasx_xvslti_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslti_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvslti_b: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslti.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslti.bu`, which becomes `xvslti.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslti_bu`
/// - In C: `__builtin_lasx_xvslti_bu`, `__lasx_xvslti_bu`
#[doc(alias("llvm.loongarch.lasx.xvslti.bu", "xvslti.bu", "__builtin_lasx_xvslti_bu", "__lasx_xvslti_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslti_bu<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvslti_bu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslti.bu", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslti.d`, which becomes `xvslti.d`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslti_d`
/// - In C: `__builtin_lasx_xvslti_d`, `__lasx_xvslti_d`
#[doc(alias("llvm.loongarch.lasx.xvslti.d", "xvslti.d", "__builtin_lasx_xvslti_d", "__lasx_xvslti_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslti_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvslti_d: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslti.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslti.du`, which becomes `xvslti.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslti_du`
/// - In C: `__builtin_lasx_xvslti_du`, `__lasx_xvslti_du`
#[doc(alias("llvm.loongarch.lasx.xvslti.du", "xvslti.du", "__builtin_lasx_xvslti_du", "__lasx_xvslti_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslti_du<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvslti_du: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslti.du", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslti.h`, which becomes `xvslti.h`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslti_h`
/// - In C: `__builtin_lasx_xvslti_h`, `__lasx_xvslti_h`
#[doc(alias("llvm.loongarch.lasx.xvslti.h", "xvslti.h", "__builtin_lasx_xvslti_h", "__lasx_xvslti_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslti_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvslti_h: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslti.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslti.hu`, which becomes `xvslti.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslti_hu`
/// - In C: `__builtin_lasx_xvslti_hu`, `__lasx_xvslti_hu`
#[doc(alias("llvm.loongarch.lasx.xvslti.hu", "xvslti.hu", "__builtin_lasx_xvslti_hu", "__lasx_xvslti_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslti_hu<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvslti_hu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslti.hu", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslti.w`, which becomes `xvslti.w`. Needs `nightly`.
///
/// - `IMM1`: -16 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslti_w`
/// - In C: `__builtin_lasx_xvslti_w`, `__lasx_xvslti_w`
#[doc(alias("llvm.loongarch.lasx.xvslti.w", "xvslti.w", "__builtin_lasx_xvslti_w", "__lasx_xvslti_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslti_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= -16 && IMM1 <= 15, "loongarch::lasx_xvslti_w: IMM1 must be -16 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslti.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvslti.wu`, which becomes `xvslti.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvslti_wu`
/// - In C: `__builtin_lasx_xvslti_wu`, `__lasx_xvslti_wu`
#[doc(alias("llvm.loongarch.lasx.xvslti.wu", "xvslti.wu", "__builtin_lasx_xvslti_wu", "__lasx_xvslti_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvslti_wu<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvslti_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvslti.wu", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsra.b`, which becomes `xvsra.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsra_b`
/// - In C: `__builtin_lasx_xvsra_b`, `__lasx_xvsra_b`
#[doc(alias("llvm.loongarch.lasx.xvsra.b", "xvsra.b", "__builtin_lasx_xvsra_b", "__lasx_xvsra_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsra_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsra.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsra.d`, which becomes `xvsra.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsra_d`
/// - In C: `__builtin_lasx_xvsra_d`, `__lasx_xvsra_d`
#[doc(alias("llvm.loongarch.lasx.xvsra.d", "xvsra.d", "__builtin_lasx_xvsra_d", "__lasx_xvsra_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsra_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsra.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsra.h`, which becomes `xvsra.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsra_h`
/// - In C: `__builtin_lasx_xvsra_h`, `__lasx_xvsra_h`
#[doc(alias("llvm.loongarch.lasx.xvsra.h", "xvsra.h", "__builtin_lasx_xvsra_h", "__lasx_xvsra_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsra_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsra.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsra.w`, which becomes `xvsra.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsra_w`
/// - In C: `__builtin_lasx_xvsra_w`, `__lasx_xvsra_w`
#[doc(alias("llvm.loongarch.lasx.xvsra.w", "xvsra.w", "__builtin_lasx_xvsra_w", "__lasx_xvsra_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsra_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsra.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrai.b`, which becomes `xvsrai.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrai_b`
/// - In C: `__builtin_lasx_xvsrai_b`, `__lasx_xvsrai_b`
#[doc(alias("llvm.loongarch.lasx.xvsrai.b", "xvsrai.b", "__builtin_lasx_xvsrai_b", "__lasx_xvsrai_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrai_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvsrai_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrai.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrai.d`, which becomes `xvsrai.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrai_d`
/// - In C: `__builtin_lasx_xvsrai_d`, `__lasx_xvsrai_d`
#[doc(alias("llvm.loongarch.lasx.xvsrai.d", "xvsrai.d", "__builtin_lasx_xvsrai_d", "__lasx_xvsrai_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrai_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lasx_xvsrai_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrai.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrai.h`, which becomes `xvsrai.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrai_h`
/// - In C: `__builtin_lasx_xvsrai_h`, `__lasx_xvsrai_h`
#[doc(alias("llvm.loongarch.lasx.xvsrai.h", "xvsrai.h", "__builtin_lasx_xvsrai_h", "__lasx_xvsrai_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrai_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvsrai_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrai.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrai.w`, which becomes `xvsrai.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrai_w`
/// - In C: `__builtin_lasx_xvsrai_w`, `__lasx_xvsrai_w`
#[doc(alias("llvm.loongarch.lasx.xvsrai.w", "xvsrai.w", "__builtin_lasx_xvsrai_w", "__lasx_xvsrai_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrai_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvsrai_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrai.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsran.b.h`, which becomes `xvsran.b.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsran_b_h`
/// - In C: `__builtin_lasx_xvsran_b_h`, `__lasx_xvsran_b_h`
#[doc(alias("llvm.loongarch.lasx.xvsran.b.h", "xvsran.b.h", "__builtin_lasx_xvsran_b_h", "__lasx_xvsran_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsran_b_h(a0: i16x16, a1: i16x16) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsran.b.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsran.h.w`, which becomes `xvsran.h.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsran_h_w`
/// - In C: `__builtin_lasx_xvsran_h_w`, `__lasx_xvsran_h_w`
#[doc(alias("llvm.loongarch.lasx.xvsran.h.w", "xvsran.h.w", "__builtin_lasx_xvsran_h_w", "__lasx_xvsran_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsran_h_w(a0: i32x8, a1: i32x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsran.h.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsran.w.d`, which becomes `xvsran.w.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsran_w_d`
/// - In C: `__builtin_lasx_xvsran_w_d`, `__lasx_xvsran_w_d`
#[doc(alias("llvm.loongarch.lasx.xvsran.w.d", "xvsran.w.d", "__builtin_lasx_xvsran_w_d", "__lasx_xvsran_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsran_w_d(a0: i64x4, a1: i64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsran.w.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrani.b.h`, which becomes `xvsrani.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrani_b_h`
/// - In C: `__builtin_lasx_xvsrani_b_h`, `__lasx_xvsrani_b_h`
#[doc(alias("llvm.loongarch.lasx.xvsrani.b.h", "xvsrani.b.h", "__builtin_lasx_xvsrani_b_h", "__lasx_xvsrani_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrani_b_h<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lasx_xvsrani_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrani.b.h", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrani.d.q`, which becomes `xvsrani.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrani_d_q`
/// - In C: `__builtin_lasx_xvsrani_d_q`, `__lasx_xvsrani_d_q`
#[doc(alias("llvm.loongarch.lasx.xvsrani.d.q", "xvsrani.d.q", "__builtin_lasx_xvsrani_d_q", "__lasx_xvsrani_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrani_d_q<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lasx_xvsrani_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrani.d.q", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrani.h.w`, which becomes `xvsrani.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrani_h_w`
/// - In C: `__builtin_lasx_xvsrani_h_w`, `__lasx_xvsrani_h_w`
#[doc(alias("llvm.loongarch.lasx.xvsrani.h.w", "xvsrani.h.w", "__builtin_lasx_xvsrani_h_w", "__lasx_xvsrani_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrani_h_w<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvsrani_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrani.h.w", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrani.w.d`, which becomes `xvsrani.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrani_w_d`
/// - In C: `__builtin_lasx_xvsrani_w_d`, `__lasx_xvsrani_w_d`
#[doc(alias("llvm.loongarch.lasx.xvsrani.w.d", "xvsrani.w.d", "__builtin_lasx_xvsrani_w_d", "__lasx_xvsrani_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrani_w_d<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lasx_xvsrani_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrani.w.d", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrar.b`, which becomes `xvsrar.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrar_b`
/// - In C: `__builtin_lasx_xvsrar_b`, `__lasx_xvsrar_b`
#[doc(alias("llvm.loongarch.lasx.xvsrar.b", "xvsrar.b", "__builtin_lasx_xvsrar_b", "__lasx_xvsrar_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrar_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrar.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrar.d`, which becomes `xvsrar.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrar_d`
/// - In C: `__builtin_lasx_xvsrar_d`, `__lasx_xvsrar_d`
#[doc(alias("llvm.loongarch.lasx.xvsrar.d", "xvsrar.d", "__builtin_lasx_xvsrar_d", "__lasx_xvsrar_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrar_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrar.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrar.h`, which becomes `xvsrar.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrar_h`
/// - In C: `__builtin_lasx_xvsrar_h`, `__lasx_xvsrar_h`
#[doc(alias("llvm.loongarch.lasx.xvsrar.h", "xvsrar.h", "__builtin_lasx_xvsrar_h", "__lasx_xvsrar_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrar_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrar.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrar.w`, which becomes `xvsrar.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrar_w`
/// - In C: `__builtin_lasx_xvsrar_w`, `__lasx_xvsrar_w`
#[doc(alias("llvm.loongarch.lasx.xvsrar.w", "xvsrar.w", "__builtin_lasx_xvsrar_w", "__lasx_xvsrar_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrar_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrar.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrari.b`, which becomes `xvsrari.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrari_b`
/// - In C: `__builtin_lasx_xvsrari_b`, `__lasx_xvsrari_b`
#[doc(alias("llvm.loongarch.lasx.xvsrari.b", "xvsrari.b", "__builtin_lasx_xvsrari_b", "__lasx_xvsrari_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrari_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvsrari_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrari.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrari.d`, which becomes `xvsrari.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrari_d`
/// - In C: `__builtin_lasx_xvsrari_d`, `__lasx_xvsrari_d`
#[doc(alias("llvm.loongarch.lasx.xvsrari.d", "xvsrari.d", "__builtin_lasx_xvsrari_d", "__lasx_xvsrari_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrari_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lasx_xvsrari_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrari.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrari.h`, which becomes `xvsrari.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrari_h`
/// - In C: `__builtin_lasx_xvsrari_h`, `__lasx_xvsrari_h`
#[doc(alias("llvm.loongarch.lasx.xvsrari.h", "xvsrari.h", "__builtin_lasx_xvsrari_h", "__lasx_xvsrari_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrari_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvsrari_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrari.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrari.w`, which becomes `xvsrari.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrari_w`
/// - In C: `__builtin_lasx_xvsrari_w`, `__lasx_xvsrari_w`
#[doc(alias("llvm.loongarch.lasx.xvsrari.w", "xvsrari.w", "__builtin_lasx_xvsrari_w", "__lasx_xvsrari_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrari_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvsrari_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrari.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrarn.b.h`, which becomes `xvsrarn.b.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrarn_b_h`
/// - In C: `__builtin_lasx_xvsrarn_b_h`, `__lasx_xvsrarn_b_h`
#[doc(alias("llvm.loongarch.lasx.xvsrarn.b.h", "xvsrarn.b.h", "__builtin_lasx_xvsrarn_b_h", "__lasx_xvsrarn_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrarn_b_h(a0: i16x16, a1: i16x16) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrarn.b.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrarn.h.w`, which becomes `xvsrarn.h.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrarn_h_w`
/// - In C: `__builtin_lasx_xvsrarn_h_w`, `__lasx_xvsrarn_h_w`
#[doc(alias("llvm.loongarch.lasx.xvsrarn.h.w", "xvsrarn.h.w", "__builtin_lasx_xvsrarn_h_w", "__lasx_xvsrarn_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrarn_h_w(a0: i32x8, a1: i32x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrarn.h.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrarn.w.d`, which becomes `xvsrarn.w.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrarn_w_d`
/// - In C: `__builtin_lasx_xvsrarn_w_d`, `__lasx_xvsrarn_w_d`
#[doc(alias("llvm.loongarch.lasx.xvsrarn.w.d", "xvsrarn.w.d", "__builtin_lasx_xvsrarn_w_d", "__lasx_xvsrarn_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrarn_w_d(a0: i64x4, a1: i64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrarn.w.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrarni.b.h`, which becomes `xvsrarni.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrarni_b_h`
/// - In C: `__builtin_lasx_xvsrarni_b_h`, `__lasx_xvsrarni_b_h`
#[doc(alias("llvm.loongarch.lasx.xvsrarni.b.h", "xvsrarni.b.h", "__builtin_lasx_xvsrarni_b_h", "__lasx_xvsrarni_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrarni_b_h<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lasx_xvsrarni_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrarni.b.h", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrarni.d.q`, which becomes `xvsrarni.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrarni_d_q`
/// - In C: `__builtin_lasx_xvsrarni_d_q`, `__lasx_xvsrarni_d_q`
#[doc(alias("llvm.loongarch.lasx.xvsrarni.d.q", "xvsrarni.d.q", "__builtin_lasx_xvsrarni_d_q", "__lasx_xvsrarni_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrarni_d_q<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lasx_xvsrarni_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrarni.d.q", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrarni.h.w`, which becomes `xvsrarni.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrarni_h_w`
/// - In C: `__builtin_lasx_xvsrarni_h_w`, `__lasx_xvsrarni_h_w`
#[doc(alias("llvm.loongarch.lasx.xvsrarni.h.w", "xvsrarni.h.w", "__builtin_lasx_xvsrarni_h_w", "__lasx_xvsrarni_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrarni_h_w<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvsrarni_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrarni.h.w", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrarni.w.d`, which becomes `xvsrarni.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrarni_w_d`
/// - In C: `__builtin_lasx_xvsrarni_w_d`, `__lasx_xvsrarni_w_d`
#[doc(alias("llvm.loongarch.lasx.xvsrarni.w.d", "xvsrarni.w.d", "__builtin_lasx_xvsrarni_w_d", "__lasx_xvsrarni_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrarni_w_d<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lasx_xvsrarni_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrarni.w.d", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrl.b`, which becomes `xvsrl.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrl_b`
/// - In C: `__builtin_lasx_xvsrl_b`, `__lasx_xvsrl_b`
#[doc(alias("llvm.loongarch.lasx.xvsrl.b", "xvsrl.b", "__builtin_lasx_xvsrl_b", "__lasx_xvsrl_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrl_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrl.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrl.d`, which becomes `xvsrl.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrl_d`
/// - In C: `__builtin_lasx_xvsrl_d`, `__lasx_xvsrl_d`
#[doc(alias("llvm.loongarch.lasx.xvsrl.d", "xvsrl.d", "__builtin_lasx_xvsrl_d", "__lasx_xvsrl_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrl_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrl.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrl.h`, which becomes `xvsrl.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrl_h`
/// - In C: `__builtin_lasx_xvsrl_h`, `__lasx_xvsrl_h`
#[doc(alias("llvm.loongarch.lasx.xvsrl.h", "xvsrl.h", "__builtin_lasx_xvsrl_h", "__lasx_xvsrl_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrl_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrl.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrl.w`, which becomes `xvsrl.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrl_w`
/// - In C: `__builtin_lasx_xvsrl_w`, `__lasx_xvsrl_w`
#[doc(alias("llvm.loongarch.lasx.xvsrl.w", "xvsrl.w", "__builtin_lasx_xvsrl_w", "__lasx_xvsrl_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrl_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrl.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrli.b`, which becomes `xvsrli.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrli_b`
/// - In C: `__builtin_lasx_xvsrli_b`, `__lasx_xvsrli_b`
#[doc(alias("llvm.loongarch.lasx.xvsrli.b", "xvsrli.b", "__builtin_lasx_xvsrli_b", "__lasx_xvsrli_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrli_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvsrli_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrli.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrli.d`, which becomes `xvsrli.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrli_d`
/// - In C: `__builtin_lasx_xvsrli_d`, `__lasx_xvsrli_d`
#[doc(alias("llvm.loongarch.lasx.xvsrli.d", "xvsrli.d", "__builtin_lasx_xvsrli_d", "__lasx_xvsrli_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrli_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lasx_xvsrli_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrli.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrli.h`, which becomes `xvsrli.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrli_h`
/// - In C: `__builtin_lasx_xvsrli_h`, `__lasx_xvsrli_h`
#[doc(alias("llvm.loongarch.lasx.xvsrli.h", "xvsrli.h", "__builtin_lasx_xvsrli_h", "__lasx_xvsrli_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrli_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvsrli_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrli.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrli.w`, which becomes `xvsrli.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrli_w`
/// - In C: `__builtin_lasx_xvsrli_w`, `__lasx_xvsrli_w`
#[doc(alias("llvm.loongarch.lasx.xvsrli.w", "xvsrli.w", "__builtin_lasx_xvsrli_w", "__lasx_xvsrli_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrli_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvsrli_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrli.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrln.b.h`, which becomes `xvsrln.b.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrln_b_h`
/// - In C: `__builtin_lasx_xvsrln_b_h`, `__lasx_xvsrln_b_h`
#[doc(alias("llvm.loongarch.lasx.xvsrln.b.h", "xvsrln.b.h", "__builtin_lasx_xvsrln_b_h", "__lasx_xvsrln_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrln_b_h(a0: i16x16, a1: i16x16) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrln.b.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrln.h.w`, which becomes `xvsrln.h.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrln_h_w`
/// - In C: `__builtin_lasx_xvsrln_h_w`, `__lasx_xvsrln_h_w`
#[doc(alias("llvm.loongarch.lasx.xvsrln.h.w", "xvsrln.h.w", "__builtin_lasx_xvsrln_h_w", "__lasx_xvsrln_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrln_h_w(a0: i32x8, a1: i32x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrln.h.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrln.w.d`, which becomes `xvsrln.w.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrln_w_d`
/// - In C: `__builtin_lasx_xvsrln_w_d`, `__lasx_xvsrln_w_d`
#[doc(alias("llvm.loongarch.lasx.xvsrln.w.d", "xvsrln.w.d", "__builtin_lasx_xvsrln_w_d", "__lasx_xvsrln_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrln_w_d(a0: i64x4, a1: i64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrln.w.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrlni.b.h`, which becomes `xvsrlni.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlni_b_h`
/// - In C: `__builtin_lasx_xvsrlni_b_h`, `__lasx_xvsrlni_b_h`
#[doc(alias("llvm.loongarch.lasx.xvsrlni.b.h", "xvsrlni.b.h", "__builtin_lasx_xvsrlni_b_h", "__lasx_xvsrlni_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlni_b_h<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lasx_xvsrlni_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlni.b.h", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrlni.d.q`, which becomes `xvsrlni.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlni_d_q`
/// - In C: `__builtin_lasx_xvsrlni_d_q`, `__lasx_xvsrlni_d_q`
#[doc(alias("llvm.loongarch.lasx.xvsrlni.d.q", "xvsrlni.d.q", "__builtin_lasx_xvsrlni_d_q", "__lasx_xvsrlni_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlni_d_q<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lasx_xvsrlni_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlni.d.q", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrlni.h.w`, which becomes `xvsrlni.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlni_h_w`
/// - In C: `__builtin_lasx_xvsrlni_h_w`, `__lasx_xvsrlni_h_w`
#[doc(alias("llvm.loongarch.lasx.xvsrlni.h.w", "xvsrlni.h.w", "__builtin_lasx_xvsrlni_h_w", "__lasx_xvsrlni_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlni_h_w<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvsrlni_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlni.h.w", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrlni.w.d`, which becomes `xvsrlni.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlni_w_d`
/// - In C: `__builtin_lasx_xvsrlni_w_d`, `__lasx_xvsrlni_w_d`
#[doc(alias("llvm.loongarch.lasx.xvsrlni.w.d", "xvsrlni.w.d", "__builtin_lasx_xvsrlni_w_d", "__lasx_xvsrlni_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlni_w_d<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lasx_xvsrlni_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlni.w.d", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrlr.b`, which becomes `xvsrlr.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlr_b`
/// - In C: `__builtin_lasx_xvsrlr_b`, `__lasx_xvsrlr_b`
#[doc(alias("llvm.loongarch.lasx.xvsrlr.b", "xvsrlr.b", "__builtin_lasx_xvsrlr_b", "__lasx_xvsrlr_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlr_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlr.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrlr.d`, which becomes `xvsrlr.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlr_d`
/// - In C: `__builtin_lasx_xvsrlr_d`, `__lasx_xvsrlr_d`
#[doc(alias("llvm.loongarch.lasx.xvsrlr.d", "xvsrlr.d", "__builtin_lasx_xvsrlr_d", "__lasx_xvsrlr_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlr_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlr.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrlr.h`, which becomes `xvsrlr.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlr_h`
/// - In C: `__builtin_lasx_xvsrlr_h`, `__lasx_xvsrlr_h`
#[doc(alias("llvm.loongarch.lasx.xvsrlr.h", "xvsrlr.h", "__builtin_lasx_xvsrlr_h", "__lasx_xvsrlr_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlr_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlr.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrlr.w`, which becomes `xvsrlr.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlr_w`
/// - In C: `__builtin_lasx_xvsrlr_w`, `__lasx_xvsrlr_w`
#[doc(alias("llvm.loongarch.lasx.xvsrlr.w", "xvsrlr.w", "__builtin_lasx_xvsrlr_w", "__lasx_xvsrlr_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlr_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlr.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrlri.b`, which becomes `xvsrlri.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlri_b`
/// - In C: `__builtin_lasx_xvsrlri_b`, `__lasx_xvsrlri_b`
#[doc(alias("llvm.loongarch.lasx.xvsrlri.b", "xvsrlri.b", "__builtin_lasx_xvsrlri_b", "__lasx_xvsrlri_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlri_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "loongarch::lasx_xvsrlri_b: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlri.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrlri.d`, which becomes `xvsrlri.d`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlri_d`
/// - In C: `__builtin_lasx_xvsrlri_d`, `__lasx_xvsrlri_d`
#[doc(alias("llvm.loongarch.lasx.xvsrlri.d", "xvsrlri.d", "__builtin_lasx_xvsrlri_d", "__lasx_xvsrlri_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlri_d<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "loongarch::lasx_xvsrlri_d: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlri.d", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrlri.h`, which becomes `xvsrlri.h`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlri_h`
/// - In C: `__builtin_lasx_xvsrlri_h`, `__lasx_xvsrlri_h`
#[doc(alias("llvm.loongarch.lasx.xvsrlri.h", "xvsrlri.h", "__builtin_lasx_xvsrlri_h", "__lasx_xvsrlri_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlri_h<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "loongarch::lasx_xvsrlri_h: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlri.h", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrlri.w`, which becomes `xvsrlri.w`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlri_w`
/// - In C: `__builtin_lasx_xvsrlri_w`, `__lasx_xvsrlri_w`
#[doc(alias("llvm.loongarch.lasx.xvsrlri.w", "xvsrlri.w", "__builtin_lasx_xvsrlri_w", "__lasx_xvsrlri_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlri_w<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvsrlri_w: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlri.w", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsrlrn.b.h`, which becomes `xvsrlrn.b.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlrn_b_h`
/// - In C: `__builtin_lasx_xvsrlrn_b_h`, `__lasx_xvsrlrn_b_h`
#[doc(alias("llvm.loongarch.lasx.xvsrlrn.b.h", "xvsrlrn.b.h", "__builtin_lasx_xvsrlrn_b_h", "__lasx_xvsrlrn_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlrn_b_h(a0: i16x16, a1: i16x16) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlrn.b.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrlrn.h.w`, which becomes `xvsrlrn.h.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlrn_h_w`
/// - In C: `__builtin_lasx_xvsrlrn_h_w`, `__lasx_xvsrlrn_h_w`
#[doc(alias("llvm.loongarch.lasx.xvsrlrn.h.w", "xvsrlrn.h.w", "__builtin_lasx_xvsrlrn_h_w", "__lasx_xvsrlrn_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlrn_h_w(a0: i32x8, a1: i32x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlrn.h.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrlrn.w.d`, which becomes `xvsrlrn.w.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlrn_w_d`
/// - In C: `__builtin_lasx_xvsrlrn_w_d`, `__lasx_xvsrlrn_w_d`
#[doc(alias("llvm.loongarch.lasx.xvsrlrn.w.d", "xvsrlrn.w.d", "__builtin_lasx_xvsrlrn_w_d", "__lasx_xvsrlrn_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlrn_w_d(a0: i64x4, a1: i64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlrn.w.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsrlrni.b.h`, which becomes `xvsrlrni.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlrni_b_h`
/// - In C: `__builtin_lasx_xvsrlrni_b_h`, `__lasx_xvsrlrni_b_h`
#[doc(alias("llvm.loongarch.lasx.xvsrlrni.b.h", "xvsrlrni.b.h", "__builtin_lasx_xvsrlrni_b_h", "__lasx_xvsrlrni_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlrni_b_h<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lasx_xvsrlrni_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlrni.b.h", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrlrni.d.q`, which becomes `xvsrlrni.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlrni_d_q`
/// - In C: `__builtin_lasx_xvsrlrni_d_q`, `__lasx_xvsrlrni_d_q`
#[doc(alias("llvm.loongarch.lasx.xvsrlrni.d.q", "xvsrlrni.d.q", "__builtin_lasx_xvsrlrni_d_q", "__lasx_xvsrlrni_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlrni_d_q<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lasx_xvsrlrni_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlrni.d.q", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrlrni.h.w`, which becomes `xvsrlrni.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlrni_h_w`
/// - In C: `__builtin_lasx_xvsrlrni_h_w`, `__lasx_xvsrlrni_h_w`
#[doc(alias("llvm.loongarch.lasx.xvsrlrni.h.w", "xvsrlrni.h.w", "__builtin_lasx_xvsrlrni_h_w", "__lasx_xvsrlrni_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlrni_h_w<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvsrlrni_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlrni.h.w", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvsrlrni.w.d`, which becomes `xvsrlrni.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsrlrni_w_d`
/// - In C: `__builtin_lasx_xvsrlrni_w_d`, `__lasx_xvsrlrni_w_d`
#[doc(alias("llvm.loongarch.lasx.xvsrlrni.w.d", "xvsrlrni.w.d", "__builtin_lasx_xvsrlrni_w_d", "__lasx_xvsrlrni_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsrlrni_w_d<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lasx_xvsrlrni_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsrlrni.w.d", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssran.b.h`, which becomes `xvssran.b.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssran_b_h`
/// - In C: `__builtin_lasx_xvssran_b_h`, `__lasx_xvssran_b_h`
#[doc(alias("llvm.loongarch.lasx.xvssran.b.h", "xvssran.b.h", "__builtin_lasx_xvssran_b_h", "__lasx_xvssran_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssran_b_h(a0: i16x16, a1: i16x16) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssran.b.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssran.bu.h`, which becomes `xvssran.bu.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssran_bu_h`
/// - In C: `__builtin_lasx_xvssran_bu_h`, `__lasx_xvssran_bu_h`
#[doc(alias("llvm.loongarch.lasx.xvssran.bu.h", "xvssran.bu.h", "__builtin_lasx_xvssran_bu_h", "__lasx_xvssran_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssran_bu_h(a0: i16x16, a1: i16x16) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssran.bu.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssran.h.w`, which becomes `xvssran.h.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssran_h_w`
/// - In C: `__builtin_lasx_xvssran_h_w`, `__lasx_xvssran_h_w`
#[doc(alias("llvm.loongarch.lasx.xvssran.h.w", "xvssran.h.w", "__builtin_lasx_xvssran_h_w", "__lasx_xvssran_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssran_h_w(a0: i32x8, a1: i32x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssran.h.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssran.hu.w`, which becomes `xvssran.hu.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssran_hu_w`
/// - In C: `__builtin_lasx_xvssran_hu_w`, `__lasx_xvssran_hu_w`
#[doc(alias("llvm.loongarch.lasx.xvssran.hu.w", "xvssran.hu.w", "__builtin_lasx_xvssran_hu_w", "__lasx_xvssran_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssran_hu_w(a0: i32x8, a1: i32x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssran.hu.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssran.w.d`, which becomes `xvssran.w.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssran_w_d`
/// - In C: `__builtin_lasx_xvssran_w_d`, `__lasx_xvssran_w_d`
#[doc(alias("llvm.loongarch.lasx.xvssran.w.d", "xvssran.w.d", "__builtin_lasx_xvssran_w_d", "__lasx_xvssran_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssran_w_d(a0: i64x4, a1: i64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssran.w.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssran.wu.d`, which becomes `xvssran.wu.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssran_wu_d`
/// - In C: `__builtin_lasx_xvssran_wu_d`, `__lasx_xvssran_wu_d`
#[doc(alias("llvm.loongarch.lasx.xvssran.wu.d", "xvssran.wu.d", "__builtin_lasx_xvssran_wu_d", "__lasx_xvssran_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssran_wu_d(a0: i64x4, a1: i64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssran.wu.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrani.b.h`, which becomes `xvssrani.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrani_b_h`
/// - In C: `__builtin_lasx_xvssrani_b_h`, `__lasx_xvssrani_b_h`
#[doc(alias("llvm.loongarch.lasx.xvssrani.b.h", "xvssrani.b.h", "__builtin_lasx_xvssrani_b_h", "__lasx_xvssrani_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrani_b_h<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lasx_xvssrani_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrani.b.h", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrani.bu.h`, which becomes `xvssrani.bu.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrani_bu_h`
/// - In C: `__builtin_lasx_xvssrani_bu_h`, `__lasx_xvssrani_bu_h`
#[doc(alias("llvm.loongarch.lasx.xvssrani.bu.h", "xvssrani.bu.h", "__builtin_lasx_xvssrani_bu_h", "__lasx_xvssrani_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrani_bu_h<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lasx_xvssrani_bu_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrani.bu.h", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrani.d.q`, which becomes `xvssrani.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrani_d_q`
/// - In C: `__builtin_lasx_xvssrani_d_q`, `__lasx_xvssrani_d_q`
#[doc(alias("llvm.loongarch.lasx.xvssrani.d.q", "xvssrani.d.q", "__builtin_lasx_xvssrani_d_q", "__lasx_xvssrani_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrani_d_q<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lasx_xvssrani_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrani.d.q", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrani.du.q`, which becomes `xvssrani.du.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrani_du_q`
/// - In C: `__builtin_lasx_xvssrani_du_q`, `__lasx_xvssrani_du_q`
#[doc(alias("llvm.loongarch.lasx.xvssrani.du.q", "xvssrani.du.q", "__builtin_lasx_xvssrani_du_q", "__lasx_xvssrani_du_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrani_du_q<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lasx_xvssrani_du_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrani.du.q", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrani.h.w`, which becomes `xvssrani.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrani_h_w`
/// - In C: `__builtin_lasx_xvssrani_h_w`, `__lasx_xvssrani_h_w`
#[doc(alias("llvm.loongarch.lasx.xvssrani.h.w", "xvssrani.h.w", "__builtin_lasx_xvssrani_h_w", "__lasx_xvssrani_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrani_h_w<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvssrani_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrani.h.w", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrani.hu.w`, which becomes `xvssrani.hu.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrani_hu_w`
/// - In C: `__builtin_lasx_xvssrani_hu_w`, `__lasx_xvssrani_hu_w`
#[doc(alias("llvm.loongarch.lasx.xvssrani.hu.w", "xvssrani.hu.w", "__builtin_lasx_xvssrani_hu_w", "__lasx_xvssrani_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrani_hu_w<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvssrani_hu_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrani.hu.w", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrani.w.d`, which becomes `xvssrani.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrani_w_d`
/// - In C: `__builtin_lasx_xvssrani_w_d`, `__lasx_xvssrani_w_d`
#[doc(alias("llvm.loongarch.lasx.xvssrani.w.d", "xvssrani.w.d", "__builtin_lasx_xvssrani_w_d", "__lasx_xvssrani_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrani_w_d<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lasx_xvssrani_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrani.w.d", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrani.wu.d`, which becomes `xvssrani.wu.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrani_wu_d`
/// - In C: `__builtin_lasx_xvssrani_wu_d`, `__lasx_xvssrani_wu_d`
#[doc(alias("llvm.loongarch.lasx.xvssrani.wu.d", "xvssrani.wu.d", "__builtin_lasx_xvssrani_wu_d", "__lasx_xvssrani_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrani_wu_d<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lasx_xvssrani_wu_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrani.wu.d", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrarn.b.h`, which becomes `xvssrarn.b.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarn_b_h`
/// - In C: `__builtin_lasx_xvssrarn_b_h`, `__lasx_xvssrarn_b_h`
#[doc(alias("llvm.loongarch.lasx.xvssrarn.b.h", "xvssrarn.b.h", "__builtin_lasx_xvssrarn_b_h", "__lasx_xvssrarn_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarn_b_h(a0: i16x16, a1: i16x16) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarn.b.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrarn.bu.h`, which becomes `xvssrarn.bu.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarn_bu_h`
/// - In C: `__builtin_lasx_xvssrarn_bu_h`, `__lasx_xvssrarn_bu_h`
#[doc(alias("llvm.loongarch.lasx.xvssrarn.bu.h", "xvssrarn.bu.h", "__builtin_lasx_xvssrarn_bu_h", "__lasx_xvssrarn_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarn_bu_h(a0: i16x16, a1: i16x16) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarn.bu.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrarn.h.w`, which becomes `xvssrarn.h.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarn_h_w`
/// - In C: `__builtin_lasx_xvssrarn_h_w`, `__lasx_xvssrarn_h_w`
#[doc(alias("llvm.loongarch.lasx.xvssrarn.h.w", "xvssrarn.h.w", "__builtin_lasx_xvssrarn_h_w", "__lasx_xvssrarn_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarn_h_w(a0: i32x8, a1: i32x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarn.h.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrarn.hu.w`, which becomes `xvssrarn.hu.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarn_hu_w`
/// - In C: `__builtin_lasx_xvssrarn_hu_w`, `__lasx_xvssrarn_hu_w`
#[doc(alias("llvm.loongarch.lasx.xvssrarn.hu.w", "xvssrarn.hu.w", "__builtin_lasx_xvssrarn_hu_w", "__lasx_xvssrarn_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarn_hu_w(a0: i32x8, a1: i32x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarn.hu.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrarn.w.d`, which becomes `xvssrarn.w.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarn_w_d`
/// - In C: `__builtin_lasx_xvssrarn_w_d`, `__lasx_xvssrarn_w_d`
#[doc(alias("llvm.loongarch.lasx.xvssrarn.w.d", "xvssrarn.w.d", "__builtin_lasx_xvssrarn_w_d", "__lasx_xvssrarn_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarn_w_d(a0: i64x4, a1: i64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarn.w.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrarn.wu.d`, which becomes `xvssrarn.wu.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarn_wu_d`
/// - In C: `__builtin_lasx_xvssrarn_wu_d`, `__lasx_xvssrarn_wu_d`
#[doc(alias("llvm.loongarch.lasx.xvssrarn.wu.d", "xvssrarn.wu.d", "__builtin_lasx_xvssrarn_wu_d", "__lasx_xvssrarn_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarn_wu_d(a0: i64x4, a1: i64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarn.wu.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrarni.b.h`, which becomes `xvssrarni.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarni_b_h`
/// - In C: `__builtin_lasx_xvssrarni_b_h`, `__lasx_xvssrarni_b_h`
#[doc(alias("llvm.loongarch.lasx.xvssrarni.b.h", "xvssrarni.b.h", "__builtin_lasx_xvssrarni_b_h", "__lasx_xvssrarni_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarni_b_h<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lasx_xvssrarni_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarni.b.h", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrarni.bu.h`, which becomes `xvssrarni.bu.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarni_bu_h`
/// - In C: `__builtin_lasx_xvssrarni_bu_h`, `__lasx_xvssrarni_bu_h`
#[doc(alias("llvm.loongarch.lasx.xvssrarni.bu.h", "xvssrarni.bu.h", "__builtin_lasx_xvssrarni_bu_h", "__lasx_xvssrarni_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarni_bu_h<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lasx_xvssrarni_bu_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarni.bu.h", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrarni.d.q`, which becomes `xvssrarni.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarni_d_q`
/// - In C: `__builtin_lasx_xvssrarni_d_q`, `__lasx_xvssrarni_d_q`
#[doc(alias("llvm.loongarch.lasx.xvssrarni.d.q", "xvssrarni.d.q", "__builtin_lasx_xvssrarni_d_q", "__lasx_xvssrarni_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarni_d_q<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lasx_xvssrarni_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarni.d.q", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrarni.du.q`, which becomes `xvssrarni.du.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarni_du_q`
/// - In C: `__builtin_lasx_xvssrarni_du_q`, `__lasx_xvssrarni_du_q`
#[doc(alias("llvm.loongarch.lasx.xvssrarni.du.q", "xvssrarni.du.q", "__builtin_lasx_xvssrarni_du_q", "__lasx_xvssrarni_du_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarni_du_q<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lasx_xvssrarni_du_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarni.du.q", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrarni.h.w`, which becomes `xvssrarni.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarni_h_w`
/// - In C: `__builtin_lasx_xvssrarni_h_w`, `__lasx_xvssrarni_h_w`
#[doc(alias("llvm.loongarch.lasx.xvssrarni.h.w", "xvssrarni.h.w", "__builtin_lasx_xvssrarni_h_w", "__lasx_xvssrarni_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarni_h_w<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvssrarni_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarni.h.w", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrarni.hu.w`, which becomes `xvssrarni.hu.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarni_hu_w`
/// - In C: `__builtin_lasx_xvssrarni_hu_w`, `__lasx_xvssrarni_hu_w`
#[doc(alias("llvm.loongarch.lasx.xvssrarni.hu.w", "xvssrarni.hu.w", "__builtin_lasx_xvssrarni_hu_w", "__lasx_xvssrarni_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarni_hu_w<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvssrarni_hu_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarni.hu.w", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrarni.w.d`, which becomes `xvssrarni.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarni_w_d`
/// - In C: `__builtin_lasx_xvssrarni_w_d`, `__lasx_xvssrarni_w_d`
#[doc(alias("llvm.loongarch.lasx.xvssrarni.w.d", "xvssrarni.w.d", "__builtin_lasx_xvssrarni_w_d", "__lasx_xvssrarni_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarni_w_d<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lasx_xvssrarni_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarni.w.d", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrarni.wu.d`, which becomes `xvssrarni.wu.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrarni_wu_d`
/// - In C: `__builtin_lasx_xvssrarni_wu_d`, `__lasx_xvssrarni_wu_d`
#[doc(alias("llvm.loongarch.lasx.xvssrarni.wu.d", "xvssrarni.wu.d", "__builtin_lasx_xvssrarni_wu_d", "__lasx_xvssrarni_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrarni_wu_d<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lasx_xvssrarni_wu_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrarni.wu.d", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrln.b.h`, which becomes `xvssrln.b.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrln_b_h`
/// - In C: `__builtin_lasx_xvssrln_b_h`, `__lasx_xvssrln_b_h`
#[doc(alias("llvm.loongarch.lasx.xvssrln.b.h", "xvssrln.b.h", "__builtin_lasx_xvssrln_b_h", "__lasx_xvssrln_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrln_b_h(a0: i16x16, a1: i16x16) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrln.b.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrln.bu.h`, which becomes `xvssrln.bu.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrln_bu_h`
/// - In C: `__builtin_lasx_xvssrln_bu_h`, `__lasx_xvssrln_bu_h`
#[doc(alias("llvm.loongarch.lasx.xvssrln.bu.h", "xvssrln.bu.h", "__builtin_lasx_xvssrln_bu_h", "__lasx_xvssrln_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrln_bu_h(a0: i16x16, a1: i16x16) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrln.bu.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrln.h.w`, which becomes `xvssrln.h.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrln_h_w`
/// - In C: `__builtin_lasx_xvssrln_h_w`, `__lasx_xvssrln_h_w`
#[doc(alias("llvm.loongarch.lasx.xvssrln.h.w", "xvssrln.h.w", "__builtin_lasx_xvssrln_h_w", "__lasx_xvssrln_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrln_h_w(a0: i32x8, a1: i32x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrln.h.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrln.hu.w`, which becomes `xvssrln.hu.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrln_hu_w`
/// - In C: `__builtin_lasx_xvssrln_hu_w`, `__lasx_xvssrln_hu_w`
#[doc(alias("llvm.loongarch.lasx.xvssrln.hu.w", "xvssrln.hu.w", "__builtin_lasx_xvssrln_hu_w", "__lasx_xvssrln_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrln_hu_w(a0: i32x8, a1: i32x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrln.hu.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrln.w.d`, which becomes `xvssrln.w.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrln_w_d`
/// - In C: `__builtin_lasx_xvssrln_w_d`, `__lasx_xvssrln_w_d`
#[doc(alias("llvm.loongarch.lasx.xvssrln.w.d", "xvssrln.w.d", "__builtin_lasx_xvssrln_w_d", "__lasx_xvssrln_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrln_w_d(a0: i64x4, a1: i64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrln.w.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrln.wu.d`, which becomes `xvssrln.wu.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrln_wu_d`
/// - In C: `__builtin_lasx_xvssrln_wu_d`, `__lasx_xvssrln_wu_d`
#[doc(alias("llvm.loongarch.lasx.xvssrln.wu.d", "xvssrln.wu.d", "__builtin_lasx_xvssrln_wu_d", "__lasx_xvssrln_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrln_wu_d(a0: i64x4, a1: i64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrln.wu.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrlni.b.h`, which becomes `xvssrlni.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlni_b_h`
/// - In C: `__builtin_lasx_xvssrlni_b_h`, `__lasx_xvssrlni_b_h`
#[doc(alias("llvm.loongarch.lasx.xvssrlni.b.h", "xvssrlni.b.h", "__builtin_lasx_xvssrlni_b_h", "__lasx_xvssrlni_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlni_b_h<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lasx_xvssrlni_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlni.b.h", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlni.bu.h`, which becomes `xvssrlni.bu.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlni_bu_h`
/// - In C: `__builtin_lasx_xvssrlni_bu_h`, `__lasx_xvssrlni_bu_h`
#[doc(alias("llvm.loongarch.lasx.xvssrlni.bu.h", "xvssrlni.bu.h", "__builtin_lasx_xvssrlni_bu_h", "__lasx_xvssrlni_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlni_bu_h<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lasx_xvssrlni_bu_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlni.bu.h", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlni.d.q`, which becomes `xvssrlni.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlni_d_q`
/// - In C: `__builtin_lasx_xvssrlni_d_q`, `__lasx_xvssrlni_d_q`
#[doc(alias("llvm.loongarch.lasx.xvssrlni.d.q", "xvssrlni.d.q", "__builtin_lasx_xvssrlni_d_q", "__lasx_xvssrlni_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlni_d_q<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lasx_xvssrlni_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlni.d.q", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlni.du.q`, which becomes `xvssrlni.du.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlni_du_q`
/// - In C: `__builtin_lasx_xvssrlni_du_q`, `__lasx_xvssrlni_du_q`
#[doc(alias("llvm.loongarch.lasx.xvssrlni.du.q", "xvssrlni.du.q", "__builtin_lasx_xvssrlni_du_q", "__lasx_xvssrlni_du_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlni_du_q<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lasx_xvssrlni_du_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlni.du.q", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlni.h.w`, which becomes `xvssrlni.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlni_h_w`
/// - In C: `__builtin_lasx_xvssrlni_h_w`, `__lasx_xvssrlni_h_w`
#[doc(alias("llvm.loongarch.lasx.xvssrlni.h.w", "xvssrlni.h.w", "__builtin_lasx_xvssrlni_h_w", "__lasx_xvssrlni_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlni_h_w<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvssrlni_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlni.h.w", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlni.hu.w`, which becomes `xvssrlni.hu.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlni_hu_w`
/// - In C: `__builtin_lasx_xvssrlni_hu_w`, `__lasx_xvssrlni_hu_w`
#[doc(alias("llvm.loongarch.lasx.xvssrlni.hu.w", "xvssrlni.hu.w", "__builtin_lasx_xvssrlni_hu_w", "__lasx_xvssrlni_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlni_hu_w<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvssrlni_hu_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlni.hu.w", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlni.w.d`, which becomes `xvssrlni.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlni_w_d`
/// - In C: `__builtin_lasx_xvssrlni_w_d`, `__lasx_xvssrlni_w_d`
#[doc(alias("llvm.loongarch.lasx.xvssrlni.w.d", "xvssrlni.w.d", "__builtin_lasx_xvssrlni_w_d", "__lasx_xvssrlni_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlni_w_d<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lasx_xvssrlni_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlni.w.d", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlni.wu.d`, which becomes `xvssrlni.wu.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlni_wu_d`
/// - In C: `__builtin_lasx_xvssrlni_wu_d`, `__lasx_xvssrlni_wu_d`
#[doc(alias("llvm.loongarch.lasx.xvssrlni.wu.d", "xvssrlni.wu.d", "__builtin_lasx_xvssrlni_wu_d", "__lasx_xvssrlni_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlni_wu_d<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lasx_xvssrlni_wu_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlni.wu.d", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlrn.b.h`, which becomes `xvssrlrn.b.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrn_b_h`
/// - In C: `__builtin_lasx_xvssrlrn_b_h`, `__lasx_xvssrlrn_b_h`
#[doc(alias("llvm.loongarch.lasx.xvssrlrn.b.h", "xvssrlrn.b.h", "__builtin_lasx_xvssrlrn_b_h", "__lasx_xvssrlrn_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrn_b_h(a0: i16x16, a1: i16x16) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrn.b.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrlrn.bu.h`, which becomes `xvssrlrn.bu.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrn_bu_h`
/// - In C: `__builtin_lasx_xvssrlrn_bu_h`, `__lasx_xvssrlrn_bu_h`
#[doc(alias("llvm.loongarch.lasx.xvssrlrn.bu.h", "xvssrlrn.bu.h", "__builtin_lasx_xvssrlrn_bu_h", "__lasx_xvssrlrn_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrn_bu_h(a0: i16x16, a1: i16x16) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrn.bu.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrlrn.h.w`, which becomes `xvssrlrn.h.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrn_h_w`
/// - In C: `__builtin_lasx_xvssrlrn_h_w`, `__lasx_xvssrlrn_h_w`
#[doc(alias("llvm.loongarch.lasx.xvssrlrn.h.w", "xvssrlrn.h.w", "__builtin_lasx_xvssrlrn_h_w", "__lasx_xvssrlrn_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrn_h_w(a0: i32x8, a1: i32x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrn.h.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrlrn.hu.w`, which becomes `xvssrlrn.hu.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrn_hu_w`
/// - In C: `__builtin_lasx_xvssrlrn_hu_w`, `__lasx_xvssrlrn_hu_w`
#[doc(alias("llvm.loongarch.lasx.xvssrlrn.hu.w", "xvssrlrn.hu.w", "__builtin_lasx_xvssrlrn_hu_w", "__lasx_xvssrlrn_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrn_hu_w(a0: i32x8, a1: i32x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrn.hu.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrlrn.w.d`, which becomes `xvssrlrn.w.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrn_w_d`
/// - In C: `__builtin_lasx_xvssrlrn_w_d`, `__lasx_xvssrlrn_w_d`
#[doc(alias("llvm.loongarch.lasx.xvssrlrn.w.d", "xvssrlrn.w.d", "__builtin_lasx_xvssrlrn_w_d", "__lasx_xvssrlrn_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrn_w_d(a0: i64x4, a1: i64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrn.w.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrlrn.wu.d`, which becomes `xvssrlrn.wu.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrn_wu_d`
/// - In C: `__builtin_lasx_xvssrlrn_wu_d`, `__lasx_xvssrlrn_wu_d`
#[doc(alias("llvm.loongarch.lasx.xvssrlrn.wu.d", "xvssrlrn.wu.d", "__builtin_lasx_xvssrlrn_wu_d", "__lasx_xvssrlrn_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrn_wu_d(a0: i64x4, a1: i64x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrn.wu.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssrlrni.b.h`, which becomes `xvssrlrni.b.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrni_b_h`
/// - In C: `__builtin_lasx_xvssrlrni_b_h`, `__lasx_xvssrlrni_b_h`
#[doc(alias("llvm.loongarch.lasx.xvssrlrni.b.h", "xvssrlrni.b.h", "__builtin_lasx_xvssrlrni_b_h", "__lasx_xvssrlrni_b_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrni_b_h<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lasx_xvssrlrni_b_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrni.b.h", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlrni.bu.h`, which becomes `xvssrlrni.bu.h`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrni_bu_h`
/// - In C: `__builtin_lasx_xvssrlrni_bu_h`, `__lasx_xvssrlrni_bu_h`
#[doc(alias("llvm.loongarch.lasx.xvssrlrni.bu.h", "xvssrlrni.bu.h", "__builtin_lasx_xvssrlrni_bu_h", "__lasx_xvssrlrni_bu_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrni_bu_h<const IMM2: i32>(a0: i8x32, a1: i8x32) -> i8x32 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "loongarch::lasx_xvssrlrni_bu_h: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrni.bu.h", fn(Simd<i8, 32>, Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlrni.d.q`, which becomes `xvssrlrni.d.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrni_d_q`
/// - In C: `__builtin_lasx_xvssrlrni_d_q`, `__lasx_xvssrlrni_d_q`
#[doc(alias("llvm.loongarch.lasx.xvssrlrni.d.q", "xvssrlrni.d.q", "__builtin_lasx_xvssrlrni_d_q", "__lasx_xvssrlrni_d_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrni_d_q<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lasx_xvssrlrni_d_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrni.d.q", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlrni.du.q`, which becomes `xvssrlrni.du.q`. Needs `nightly`.
///
/// - `IMM2`: 0 to 127
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrni_du_q`
/// - In C: `__builtin_lasx_xvssrlrni_du_q`, `__lasx_xvssrlrni_du_q`
#[doc(alias("llvm.loongarch.lasx.xvssrlrni.du.q", "xvssrlrni.du.q", "__builtin_lasx_xvssrlrni_du_q", "__lasx_xvssrlrni_du_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrni_du_q<const IMM2: i32>(a0: i64x4, a1: i64x4) -> i64x4 {
    const { check(IMM2 >= 0 && IMM2 <= 127, "loongarch::lasx_xvssrlrni_du_q: IMM2 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrni.du.q", fn(Simd<i64, 4>, Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlrni.h.w`, which becomes `xvssrlrni.h.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrni_h_w`
/// - In C: `__builtin_lasx_xvssrlrni_h_w`, `__lasx_xvssrlrni_h_w`
#[doc(alias("llvm.loongarch.lasx.xvssrlrni.h.w", "xvssrlrni.h.w", "__builtin_lasx_xvssrlrni_h_w", "__lasx_xvssrlrni_h_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrni_h_w<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvssrlrni_h_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrni.h.w", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlrni.hu.w`, which becomes `xvssrlrni.hu.w`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrni_hu_w`
/// - In C: `__builtin_lasx_xvssrlrni_hu_w`, `__lasx_xvssrlrni_hu_w`
#[doc(alias("llvm.loongarch.lasx.xvssrlrni.hu.w", "xvssrlrni.hu.w", "__builtin_lasx_xvssrlrni_hu_w", "__lasx_xvssrlrni_hu_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrni_hu_w<const IMM2: i32>(a0: i16x16, a1: i16x16) -> i16x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "loongarch::lasx_xvssrlrni_hu_w: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrni.hu.w", fn(Simd<i16, 16>, Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlrni.w.d`, which becomes `xvssrlrni.w.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrni_w_d`
/// - In C: `__builtin_lasx_xvssrlrni_w_d`, `__lasx_xvssrlrni_w_d`
#[doc(alias("llvm.loongarch.lasx.xvssrlrni.w.d", "xvssrlrni.w.d", "__builtin_lasx_xvssrlrni_w_d", "__lasx_xvssrlrni_w_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrni_w_d<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lasx_xvssrlrni_w_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrni.w.d", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssrlrni.wu.d`, which becomes `xvssrlrni.wu.d`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssrlrni_wu_d`
/// - In C: `__builtin_lasx_xvssrlrni_wu_d`, `__lasx_xvssrlrni_wu_d`
#[doc(alias("llvm.loongarch.lasx.xvssrlrni.wu.d", "xvssrlrni.wu.d", "__builtin_lasx_xvssrlrni_wu_d", "__lasx_xvssrlrni_wu_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssrlrni_wu_d<const IMM2: i32>(a0: i32x8, a1: i32x8) -> i32x8 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "loongarch::lasx_xvssrlrni_wu_d: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssrlrni.wu.d", fn(Simd<i32, 8>, Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.loongarch.lasx.xvssub.b`, which becomes `xvssub.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssub_b`
/// - In C: `__builtin_lasx_xvssub_b`, `__lasx_xvssub_b`
#[doc(alias("llvm.loongarch.lasx.xvssub.b", "xvssub.b", "__builtin_lasx_xvssub_b", "__lasx_xvssub_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssub_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssub.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssub.bu`, which becomes `xvssub.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssub_bu`
/// - In C: `__builtin_lasx_xvssub_bu`, `__lasx_xvssub_bu`
#[doc(alias("llvm.loongarch.lasx.xvssub.bu", "xvssub.bu", "__builtin_lasx_xvssub_bu", "__lasx_xvssub_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssub_bu(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssub.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssub.d`, which becomes `xvssub.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssub_d`
/// - In C: `__builtin_lasx_xvssub_d`, `__lasx_xvssub_d`
#[doc(alias("llvm.loongarch.lasx.xvssub.d", "xvssub.d", "__builtin_lasx_xvssub_d", "__lasx_xvssub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssub_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssub.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssub.du`, which becomes `xvssub.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssub_du`
/// - In C: `__builtin_lasx_xvssub_du`, `__lasx_xvssub_du`
#[doc(alias("llvm.loongarch.lasx.xvssub.du", "xvssub.du", "__builtin_lasx_xvssub_du", "__lasx_xvssub_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssub_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssub.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssub.h`, which becomes `xvssub.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssub_h`
/// - In C: `__builtin_lasx_xvssub_h`, `__lasx_xvssub_h`
#[doc(alias("llvm.loongarch.lasx.xvssub.h", "xvssub.h", "__builtin_lasx_xvssub_h", "__lasx_xvssub_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssub_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssub.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssub.hu`, which becomes `xvssub.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssub_hu`
/// - In C: `__builtin_lasx_xvssub_hu`, `__lasx_xvssub_hu`
#[doc(alias("llvm.loongarch.lasx.xvssub.hu", "xvssub.hu", "__builtin_lasx_xvssub_hu", "__lasx_xvssub_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssub_hu(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssub.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssub.w`, which becomes `xvssub.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssub_w`
/// - In C: `__builtin_lasx_xvssub_w`, `__lasx_xvssub_w`
#[doc(alias("llvm.loongarch.lasx.xvssub.w", "xvssub.w", "__builtin_lasx_xvssub_w", "__lasx_xvssub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssub_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssub.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvssub.wu`, which becomes `xvssub.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvssub_wu`
/// - In C: `__builtin_lasx_xvssub_wu`, `__lasx_xvssub_wu`
#[doc(alias("llvm.loongarch.lasx.xvssub.wu", "xvssub.wu", "__builtin_lasx_xvssub_wu", "__lasx_xvssub_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvssub_wu(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvssub.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvst`, which becomes `xvst`. Needs `nightly`.
///
/// - `IMM2`: -2048 to 2047
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvst`
/// - In C: `__builtin_lasx_xvst`, `__lasx_xvst`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lasx.xvst", "xvst", "__builtin_lasx_xvst", "__lasx_xvst"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvst<const IMM2: i32>(a0: i8x32, a1: *mut u8) {
    const { check(IMM2 >= -2048 && IMM2 <= 2047, "loongarch::lasx_xvst: IMM2 must be -2048 to 2047") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvst", fn(Simd<i8, 32>, *mut u8, i32) -> ());
        intrinsic(transmute(a0), a1, IMM2)
    }
}

/// `llvm.loongarch.lasx.xvstelm.b`, which becomes `xvstelm.b`. Needs `nightly`.
///
/// - `IMM2`: -128 to 127
/// - `IMM3`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvstelm_b`
/// - In C: `__builtin_lasx_xvstelm_b`, `__lasx_xvstelm_b`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lasx.xvstelm.b", "xvstelm.b", "__builtin_lasx_xvstelm_b", "__lasx_xvstelm_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvstelm_b<const IMM2: i32, const IMM3: i32>(a0: i8x32, a1: *mut u8) {
    const { check(IMM2 >= -128 && IMM2 <= 127, "loongarch::lasx_xvstelm_b: IMM2 must be -128 to 127") };
    const { check(IMM3 >= 0 && IMM3 <= 31, "loongarch::lasx_xvstelm_b: IMM3 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvstelm.b", fn(Simd<i8, 32>, *mut u8, i32, i32) -> ());
        intrinsic(transmute(a0), a1, IMM2, IMM3)
    }
}

/// `llvm.loongarch.lasx.xvstelm.d`, which becomes `xvstelm.d`. Needs `nightly`.
///
/// - `IMM2`: -1024 to 1016 in steps of 8
/// - `IMM3`: 0 to 3
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvstelm_d`
/// - In C: `__builtin_lasx_xvstelm_d`, `__lasx_xvstelm_d`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lasx.xvstelm.d", "xvstelm.d", "__builtin_lasx_xvstelm_d", "__lasx_xvstelm_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvstelm_d<const IMM2: i32, const IMM3: i32>(a0: i64x4, a1: *mut u8) {
    const { check(IMM2 >= -1024 && IMM2 <= 1016 && IMM2.rem_euclid(8) == 0, "loongarch::lasx_xvstelm_d: IMM2 must be -1024 to 1016 in steps of 8") };
    const { check(IMM3 >= 0 && IMM3 <= 3, "loongarch::lasx_xvstelm_d: IMM3 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvstelm.d", fn(Simd<i64, 4>, *mut u8, i32, i32) -> ());
        intrinsic(transmute(a0), a1, IMM2, IMM3)
    }
}

/// `llvm.loongarch.lasx.xvstelm.h`, which becomes `xvstelm.h`. Needs `nightly`.
///
/// - `IMM2`: -256 to 254 in steps of 2
/// - `IMM3`: 0 to 15
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvstelm_h`
/// - In C: `__builtin_lasx_xvstelm_h`, `__lasx_xvstelm_h`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lasx.xvstelm.h", "xvstelm.h", "__builtin_lasx_xvstelm_h", "__lasx_xvstelm_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvstelm_h<const IMM2: i32, const IMM3: i32>(a0: i16x16, a1: *mut u8) {
    const { check(IMM2 >= -256 && IMM2 <= 254 && IMM2.rem_euclid(2) == 0, "loongarch::lasx_xvstelm_h: IMM2 must be -256 to 254 in steps of 2") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "loongarch::lasx_xvstelm_h: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvstelm.h", fn(Simd<i16, 16>, *mut u8, i32, i32) -> ());
        intrinsic(transmute(a0), a1, IMM2, IMM3)
    }
}

/// `llvm.loongarch.lasx.xvstelm.w`, which becomes `xvstelm.w`. Needs `nightly`.
///
/// - `IMM2`: -512 to 508 in steps of 4
/// - `IMM3`: 0 to 7
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvstelm_w`
/// - In C: `__builtin_lasx_xvstelm_w`, `__lasx_xvstelm_w`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lasx.xvstelm.w", "xvstelm.w", "__builtin_lasx_xvstelm_w", "__lasx_xvstelm_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvstelm_w<const IMM2: i32, const IMM3: i32>(a0: i32x8, a1: *mut u8) {
    const { check(IMM2 >= -512 && IMM2 <= 508 && IMM2.rem_euclid(4) == 0, "loongarch::lasx_xvstelm_w: IMM2 must be -512 to 508 in steps of 4") };
    const { check(IMM3 >= 0 && IMM3 <= 7, "loongarch::lasx_xvstelm_w: IMM3 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvstelm.w", fn(Simd<i32, 8>, *mut u8, i32, i32) -> ());
        intrinsic(transmute(a0), a1, IMM2, IMM3)
    }
}

/// `llvm.loongarch.lasx.xvstx`, which becomes `xvstx`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvstx`
/// - In C: `__builtin_lasx_xvstx`, `__lasx_xvstx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.loongarch.lasx.xvstx", "xvstx", "__builtin_lasx_xvstx", "__lasx_xvstx"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub unsafe fn lasx_xvstx(a0: i8x32, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.loongarch.lasx.xvstx", fn(Simd<i8, 32>, *mut u8, i64) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.loongarch.lasx.xvsub.b`, which becomes `xvsub.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsub_b`
/// - In C: `__builtin_lasx_xvsub_b`, `__lasx_xvsub_b`
#[doc(alias("llvm.loongarch.lasx.xvsub.b", "xvsub.b", "__builtin_lasx_xvsub_b", "__lasx_xvsub_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsub_b(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsub.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsub.d`, which becomes `xvsub.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsub_d`
/// - In C: `__builtin_lasx_xvsub_d`, `__lasx_xvsub_d`
#[doc(alias("llvm.loongarch.lasx.xvsub.d", "xvsub.d", "__builtin_lasx_xvsub_d", "__lasx_xvsub_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsub_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsub.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsub.h`, which becomes `xvsub.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsub_h`
/// - In C: `__builtin_lasx_xvsub_h`, `__lasx_xvsub_h`
#[doc(alias("llvm.loongarch.lasx.xvsub.h", "xvsub.h", "__builtin_lasx_xvsub_h", "__lasx_xvsub_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsub_h(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsub.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsub.q`, which becomes `xvsub.q`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsub_q`
/// - In C: `__builtin_lasx_xvsub_q`, `__lasx_xvsub_q`
#[doc(alias("llvm.loongarch.lasx.xvsub.q", "xvsub.q", "__builtin_lasx_xvsub_q", "__lasx_xvsub_q"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsub_q(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsub.q", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsub.w`, which becomes `xvsub.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsub_w`
/// - In C: `__builtin_lasx_xvsub_w`, `__lasx_xvsub_w`
#[doc(alias("llvm.loongarch.lasx.xvsub.w", "xvsub.w", "__builtin_lasx_xvsub_w", "__lasx_xvsub_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsub_w(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsub.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubi.bu`, which becomes `xvsubi.bu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubi_bu`
/// - In C: `__builtin_lasx_xvsubi_bu`, `__lasx_xvsubi_bu`
#[doc(alias("llvm.loongarch.lasx.xvsubi.bu", "xvsubi.bu", "__builtin_lasx_xvsubi_bu", "__lasx_xvsubi_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubi_bu<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvsubi_bu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubi.bu", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsubi.du`, which becomes `xvsubi.du`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubi_du`
/// - In C: `__builtin_lasx_xvsubi_du`, `__lasx_xvsubi_du`
#[doc(alias("llvm.loongarch.lasx.xvsubi.du", "xvsubi.du", "__builtin_lasx_xvsubi_du", "__lasx_xvsubi_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubi_du<const IMM1: i32>(a0: i64x4) -> i64x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvsubi_du: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubi.du", fn(Simd<i64, 4>, i32) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsubi.hu`, which becomes `xvsubi.hu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubi_hu`
/// - In C: `__builtin_lasx_xvsubi_hu`, `__lasx_xvsubi_hu`
#[doc(alias("llvm.loongarch.lasx.xvsubi.hu", "xvsubi.hu", "__builtin_lasx_xvsubi_hu", "__lasx_xvsubi_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubi_hu<const IMM1: i32>(a0: i16x16) -> i16x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvsubi_hu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubi.hu", fn(Simd<i16, 16>, i32) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsubi.wu`, which becomes `xvsubi.wu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubi_wu`
/// - In C: `__builtin_lasx_xvsubi_wu`, `__lasx_xvsubi_wu`
#[doc(alias("llvm.loongarch.lasx.xvsubi.wu", "xvsubi.wu", "__builtin_lasx_xvsubi_wu", "__lasx_xvsubi_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubi_wu<const IMM1: i32>(a0: i32x8) -> i32x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "loongarch::lasx_xvsubi_wu: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubi.wu", fn(Simd<i32, 8>, i32) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.loongarch.lasx.xvsubwev.d.w`, which becomes `xvsubwev.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwev_d_w`
/// - In C: `__builtin_lasx_xvsubwev_d_w`, `__lasx_xvsubwev_d_w`
#[doc(alias("llvm.loongarch.lasx.xvsubwev.d.w", "xvsubwev.d.w", "__builtin_lasx_xvsubwev_d_w", "__lasx_xvsubwev_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwev_d_w(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwev.d.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwev.d.wu`, which becomes `xvsubwev.d.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwev_d_wu`
/// - In C: `__builtin_lasx_xvsubwev_d_wu`, `__lasx_xvsubwev_d_wu`
#[doc(alias("llvm.loongarch.lasx.xvsubwev.d.wu", "xvsubwev.d.wu", "__builtin_lasx_xvsubwev_d_wu", "__lasx_xvsubwev_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwev_d_wu(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwev.d.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwev.h.b`, which becomes `xvsubwev.h.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwev_h_b`
/// - In C: `__builtin_lasx_xvsubwev_h_b`, `__lasx_xvsubwev_h_b`
#[doc(alias("llvm.loongarch.lasx.xvsubwev.h.b", "xvsubwev.h.b", "__builtin_lasx_xvsubwev_h_b", "__lasx_xvsubwev_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwev_h_b(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwev.h.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwev.h.bu`, which becomes `xvsubwev.h.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwev_h_bu`
/// - In C: `__builtin_lasx_xvsubwev_h_bu`, `__lasx_xvsubwev_h_bu`
#[doc(alias("llvm.loongarch.lasx.xvsubwev.h.bu", "xvsubwev.h.bu", "__builtin_lasx_xvsubwev_h_bu", "__lasx_xvsubwev_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwev_h_bu(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwev.h.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwev.q.d`, which becomes `xvsubwev.q.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwev_q_d`
/// - In C: `__builtin_lasx_xvsubwev_q_d`, `__lasx_xvsubwev_q_d`
#[doc(alias("llvm.loongarch.lasx.xvsubwev.q.d", "xvsubwev.q.d", "__builtin_lasx_xvsubwev_q_d", "__lasx_xvsubwev_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwev_q_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwev.q.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwev.q.du`, which becomes `xvsubwev.q.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwev_q_du`
/// - In C: `__builtin_lasx_xvsubwev_q_du`, `__lasx_xvsubwev_q_du`
#[doc(alias("llvm.loongarch.lasx.xvsubwev.q.du", "xvsubwev.q.du", "__builtin_lasx_xvsubwev_q_du", "__lasx_xvsubwev_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwev_q_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwev.q.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwev.w.h`, which becomes `xvsubwev.w.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwev_w_h`
/// - In C: `__builtin_lasx_xvsubwev_w_h`, `__lasx_xvsubwev_w_h`
#[doc(alias("llvm.loongarch.lasx.xvsubwev.w.h", "xvsubwev.w.h", "__builtin_lasx_xvsubwev_w_h", "__lasx_xvsubwev_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwev_w_h(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwev.w.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwev.w.hu`, which becomes `xvsubwev.w.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwev_w_hu`
/// - In C: `__builtin_lasx_xvsubwev_w_hu`, `__lasx_xvsubwev_w_hu`
#[doc(alias("llvm.loongarch.lasx.xvsubwev.w.hu", "xvsubwev.w.hu", "__builtin_lasx_xvsubwev_w_hu", "__lasx_xvsubwev_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwev_w_hu(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwev.w.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwod.d.w`, which becomes `xvsubwod.d.w`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwod_d_w`
/// - In C: `__builtin_lasx_xvsubwod_d_w`, `__lasx_xvsubwod_d_w`
#[doc(alias("llvm.loongarch.lasx.xvsubwod.d.w", "xvsubwod.d.w", "__builtin_lasx_xvsubwod_d_w", "__lasx_xvsubwod_d_w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwod_d_w(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwod.d.w", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwod.d.wu`, which becomes `xvsubwod.d.wu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwod_d_wu`
/// - In C: `__builtin_lasx_xvsubwod_d_wu`, `__lasx_xvsubwod_d_wu`
#[doc(alias("llvm.loongarch.lasx.xvsubwod.d.wu", "xvsubwod.d.wu", "__builtin_lasx_xvsubwod_d_wu", "__lasx_xvsubwod_d_wu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwod_d_wu(a0: i32x8, a1: i32x8) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwod.d.wu", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwod.h.b`, which becomes `xvsubwod.h.b`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwod_h_b`
/// - In C: `__builtin_lasx_xvsubwod_h_b`, `__lasx_xvsubwod_h_b`
#[doc(alias("llvm.loongarch.lasx.xvsubwod.h.b", "xvsubwod.h.b", "__builtin_lasx_xvsubwod_h_b", "__lasx_xvsubwod_h_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwod_h_b(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwod.h.b", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwod.h.bu`, which becomes `xvsubwod.h.bu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwod_h_bu`
/// - In C: `__builtin_lasx_xvsubwod_h_bu`, `__lasx_xvsubwod_h_bu`
#[doc(alias("llvm.loongarch.lasx.xvsubwod.h.bu", "xvsubwod.h.bu", "__builtin_lasx_xvsubwod_h_bu", "__lasx_xvsubwod_h_bu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwod_h_bu(a0: i8x32, a1: i8x32) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwod.h.bu", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwod.q.d`, which becomes `xvsubwod.q.d`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwod_q_d`
/// - In C: `__builtin_lasx_xvsubwod_q_d`, `__lasx_xvsubwod_q_d`
#[doc(alias("llvm.loongarch.lasx.xvsubwod.q.d", "xvsubwod.q.d", "__builtin_lasx_xvsubwod_q_d", "__lasx_xvsubwod_q_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwod_q_d(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwod.q.d", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwod.q.du`, which becomes `xvsubwod.q.du`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwod_q_du`
/// - In C: `__builtin_lasx_xvsubwod_q_du`, `__lasx_xvsubwod_q_du`
#[doc(alias("llvm.loongarch.lasx.xvsubwod.q.du", "xvsubwod.q.du", "__builtin_lasx_xvsubwod_q_du", "__lasx_xvsubwod_q_du"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwod_q_du(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwod.q.du", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwod.w.h`, which becomes `xvsubwod.w.h`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwod_w_h`
/// - In C: `__builtin_lasx_xvsubwod_w_h`, `__lasx_xvsubwod_w_h`
#[doc(alias("llvm.loongarch.lasx.xvsubwod.w.h", "xvsubwod.w.h", "__builtin_lasx_xvsubwod_w_h", "__lasx_xvsubwod_w_h"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwod_w_h(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwod.w.h", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvsubwod.w.hu`, which becomes `xvsubwod.w.hu`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvsubwod_w_hu`
/// - In C: `__builtin_lasx_xvsubwod_w_hu`, `__lasx_xvsubwod_w_hu`
#[doc(alias("llvm.loongarch.lasx.xvsubwod.w.hu", "xvsubwod.w.hu", "__builtin_lasx_xvsubwod_w_hu", "__lasx_xvsubwod_w_hu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvsubwod_w_hu(a0: i16x16, a1: i16x16) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvsubwod.w.hu", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvxor.v`, which becomes `xvxor.v`. Needs `nightly`.
///
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvxor_v`
/// - In C: `__builtin_lasx_xvxor_v`, `__lasx_xvxor_v`
#[doc(alias("llvm.loongarch.lasx.xvxor.v", "xvxor.v", "__builtin_lasx_xvxor_v", "__lasx_xvxor_v"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvxor_v(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvxor.v", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.loongarch.lasx.xvxori.b`, which becomes `xvbitrevi.b`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255
/// - Features: `lasx`
/// - In `core::arch`: `lasx_xvxori_b`
/// - In C: `__builtin_lasx_xvxori_b`, `__lasx_xvxori_b`
#[doc(alias("llvm.loongarch.lasx.xvxori.b", "xvbitrevi.b", "__builtin_lasx_xvxori_b", "__lasx_xvxori_b"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "lasx")]
pub fn lasx_xvxori_b<const IMM1: i32>(a0: i8x32) -> i8x32 {
    const { check(IMM1 >= 0 && IMM1 <= 255, "loongarch::lasx_xvxori_b: IMM1 must be 0 to 255") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.loongarch.lasx.xvxori.b", fn(Simd<i8, 32>, i32) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}
