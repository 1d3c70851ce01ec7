// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.stepvector.v16i16`, which on x86-64 becomes `movaps`. Needs `nightly`.
#[doc(alias("llvm.stepvector.v16i16", "llvm.stepvector", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v16i16() -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v16i16", fn() -> Simd<i16, 16>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v16i32`, which on x86-64 becomes `movaps`. Needs `nightly`.
#[doc(alias("llvm.stepvector.v16i32", "llvm.stepvector", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v16i32() -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v16i32", fn() -> Simd<i32, 16>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v16i8`, which on x86-64 becomes `movaps`. Needs `nightly`.
#[doc(alias("llvm.stepvector.v16i8", "llvm.stepvector", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v16i8() -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v16i8", fn() -> Simd<i8, 16>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v2i32`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
#[doc(alias("llvm.stepvector.v2i32", "llvm.stepvector"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v2i32() -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v2i32", fn() -> Simd<i32, 2>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v2i64`, which on x86-64 becomes `movaps`. Needs `nightly`.
#[doc(alias("llvm.stepvector.v2i64", "llvm.stepvector", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v2i64() -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v2i64", fn() -> Simd<i64, 2>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v32i16`, which on x86-64 becomes `movaps`. Needs `nightly`.
#[doc(alias("llvm.stepvector.v32i16", "llvm.stepvector", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v32i16() -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v32i16", fn() -> Simd<i16, 32>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v32i8`, which on x86-64 becomes `movaps`. Needs `nightly`.
#[doc(alias("llvm.stepvector.v32i8", "llvm.stepvector", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v32i8() -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v32i8", fn() -> Simd<i8, 32>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v4i16`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
#[doc(alias("llvm.stepvector.v4i16", "llvm.stepvector"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v4i16() -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v4i16", fn() -> Simd<i16, 4>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v4i32`, which on x86-64 becomes `movaps`. Needs `nightly`.
#[doc(alias("llvm.stepvector.v4i32", "llvm.stepvector", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v4i32() -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v4i32", fn() -> Simd<i32, 4>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v4i64`, which on x86-64 becomes `movaps`. Needs `nightly`.
#[doc(alias("llvm.stepvector.v4i64", "llvm.stepvector", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v4i64() -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v4i64", fn() -> Simd<i64, 4>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v64i8`, which on x86-64 becomes `movaps`. Needs `nightly`.
#[doc(alias("llvm.stepvector.v64i8", "llvm.stepvector", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v64i8() -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v64i8", fn() -> Simd<i8, 64>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v8i16`, which on x86-64 becomes `movaps`. Needs `nightly`.
#[doc(alias("llvm.stepvector.v8i16", "llvm.stepvector", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v8i16() -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v8i16", fn() -> Simd<i16, 8>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v8i32`, which on x86-64 becomes `movaps`. Needs `nightly`.
#[doc(alias("llvm.stepvector.v8i32", "llvm.stepvector", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v8i32() -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v8i32", fn() -> Simd<i32, 8>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v8i64`, which on x86-64 becomes `movaps`. Needs `nightly`.
#[doc(alias("llvm.stepvector.v8i64", "llvm.stepvector", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v8i64() -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v8i64", fn() -> Simd<i64, 8>);
        transmute(intrinsic())
    }
}

/// `llvm.stepvector.v8i8`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
#[doc(alias("llvm.stepvector.v8i8", "llvm.stepvector"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn stepvector_v8i8() -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.stepvector.v8i8", fn() -> Simd<i8, 8>);
        transmute(intrinsic())
    }
}

/// `llvm.vector.deinterleave2.v16i16`, which on x86-64 becomes `psrad`. Needs `nightly`.
#[doc(alias("llvm.vector.deinterleave2.v16i16", "llvm.vector.deinterleave2", "psrad"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_deinterleave2_v16i16(a0: i16x16) -> (i16x8, i16x8) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i16, 8>, Simd<i16, 8>);
        link!("llvm.vector.deinterleave2.v16i16", fn(Simd<i16, 16>) -> Results);
        let r = intrinsic(transmute(a0));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.vector.deinterleave2.v32i8`, which on x86-64 becomes `psrlw`. Needs `nightly`.
#[doc(alias("llvm.vector.deinterleave2.v32i8", "llvm.vector.deinterleave2", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_deinterleave2_v32i8(a0: i8x32) -> (i8x16, i8x16) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i8, 16>, Simd<i8, 16>);
        link!("llvm.vector.deinterleave2.v32i8", fn(Simd<i8, 32>) -> Results);
        let r = intrinsic(transmute(a0));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.vector.deinterleave2.v4f64`, which on x86-64 becomes `movlhps`. Needs `nightly`.
#[doc(alias("llvm.vector.deinterleave2.v4f64", "llvm.vector.deinterleave2", "movlhps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_deinterleave2_v4f64(a0: f64x4) -> (f64x2, f64x2) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f64, 2>, Simd<f64, 2>);
        link!("llvm.vector.deinterleave2.v4f64", fn(Simd<f64, 4>) -> Results);
        let r = intrinsic(transmute(a0));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.vector.deinterleave2.v4i64`, which on x86-64 becomes `movlhps`. Needs `nightly`.
#[doc(alias("llvm.vector.deinterleave2.v4i64", "llvm.vector.deinterleave2", "movlhps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_deinterleave2_v4i64(a0: i64x4) -> (i64x2, i64x2) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i64, 2>, Simd<i64, 2>);
        link!("llvm.vector.deinterleave2.v4i64", fn(Simd<i64, 4>) -> Results);
        let r = intrinsic(transmute(a0));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.vector.deinterleave2.v8f32`, which on x86-64 becomes `shufps`. Needs `nightly`.
#[doc(alias("llvm.vector.deinterleave2.v8f32", "llvm.vector.deinterleave2", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_deinterleave2_v8f32(a0: f32x8) -> (f32x4, f32x4) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f32, 4>, Simd<f32, 4>);
        link!("llvm.vector.deinterleave2.v8f32", fn(Simd<f32, 8>) -> Results);
        let r = intrinsic(transmute(a0));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.vector.deinterleave2.v8i32`, which on x86-64 becomes `shufps`. Needs `nightly`.
#[doc(alias("llvm.vector.deinterleave2.v8i32", "llvm.vector.deinterleave2", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_deinterleave2_v8i32(a0: i32x8) -> (i32x4, i32x4) {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<i32, 4>, Simd<i32, 4>);
        link!("llvm.vector.deinterleave2.v8i32", fn(Simd<i32, 8>) -> Results);
        let r = intrinsic(transmute(a0));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.vector.extract.v16i8.v32i8`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - `IMM1`: 0
#[doc(alias("llvm.vector.extract.v16i8.v32i8", "llvm.vector.extract"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_extract_v16i8_v32i8<const IMM1: i64>(a0: i8x32) -> i8x16 {
    const { check(IMM1 == 0, "generic::vector_extract_v16i8_v32i8: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.extract.v16i8.v32i8", fn(Simd<i8, 32>, i64) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.vector.extract.v2f64.v4f64`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - `IMM1`: 0
#[doc(alias("llvm.vector.extract.v2f64.v4f64", "llvm.vector.extract"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_extract_v2f64_v4f64<const IMM1: i64>(a0: f64x4) -> f64x2 {
    const { check(IMM1 == 0, "generic::vector_extract_v2f64_v4f64: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.extract.v2f64.v4f64", fn(Simd<f64, 4>, i64) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.vector.extract.v2i64.v4i64`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - `IMM1`: 0
#[doc(alias("llvm.vector.extract.v2i64.v4i64", "llvm.vector.extract"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_extract_v2i64_v4i64<const IMM1: i64>(a0: i64x4) -> i64x2 {
    const { check(IMM1 == 0, "generic::vector_extract_v2i64_v4i64: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.extract.v2i64.v4i64", fn(Simd<i64, 4>, i64) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.vector.extract.v4f32.v8f32`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - `IMM1`: 0
#[doc(alias("llvm.vector.extract.v4f32.v8f32", "llvm.vector.extract"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_extract_v4f32_v8f32<const IMM1: i64>(a0: f32x8) -> f32x4 {
    const { check(IMM1 == 0, "generic::vector_extract_v4f32_v8f32: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.extract.v4f32.v8f32", fn(Simd<f32, 8>, i64) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.vector.extract.v4i32.v8i32`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - `IMM1`: 0
#[doc(alias("llvm.vector.extract.v4i32.v8i32", "llvm.vector.extract"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_extract_v4i32_v8i32<const IMM1: i64>(a0: i32x8) -> i32x4 {
    const { check(IMM1 == 0, "generic::vector_extract_v4i32_v8i32: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.extract.v4i32.v8i32", fn(Simd<i32, 8>, i64) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.vector.extract.v8i16.v16i16`, which on x86-64 becomes no instruction of its own. Needs `nightly`.
///
/// - `IMM1`: 0
#[doc(alias("llvm.vector.extract.v8i16.v16i16", "llvm.vector.extract"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_extract_v8i16_v16i16<const IMM1: i64>(a0: i16x16) -> i16x8 {
    const { check(IMM1 == 0, "generic::vector_extract_v8i16_v16i16: IMM1 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.extract.v8i16.v16i16", fn(Simd<i16, 16>, i64) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.vector.insert.v16i16.v8i16`, which on x86-64 becomes `movaps`. Needs `nightly`.
///
/// - `IMM2`: 0
#[doc(alias("llvm.vector.insert.v16i16.v8i16", "llvm.vector.insert", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_insert_v16i16_v8i16<const IMM2: i64>(a0: i16x16, a1: i16x8) -> i16x16 {
    const { check(IMM2 == 0, "generic::vector_insert_v16i16_v8i16: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.insert.v16i16.v8i16", fn(Simd<i16, 16>, Simd<i16, 8>, i64) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.vector.insert.v32i8.v16i8`, which on x86-64 becomes `movaps`. Needs `nightly`.
///
/// - `IMM2`: 0
#[doc(alias("llvm.vector.insert.v32i8.v16i8", "llvm.vector.insert", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_insert_v32i8_v16i8<const IMM2: i64>(a0: i8x32, a1: i8x16) -> i8x32 {
    const { check(IMM2 == 0, "generic::vector_insert_v32i8_v16i8: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.insert.v32i8.v16i8", fn(Simd<i8, 32>, Simd<i8, 16>, i64) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.vector.insert.v4f64.v2f64`, which on x86-64 becomes `movaps`. Needs `nightly`.
///
/// - `IMM2`: 0
#[doc(alias("llvm.vector.insert.v4f64.v2f64", "llvm.vector.insert", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_insert_v4f64_v2f64<const IMM2: i64>(a0: f64x4, a1: f64x2) -> f64x4 {
    const { check(IMM2 == 0, "generic::vector_insert_v4f64_v2f64: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.insert.v4f64.v2f64", fn(Simd<f64, 4>, Simd<f64, 2>, i64) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.vector.insert.v4i64.v2i64`, which on x86-64 becomes `movaps`. Needs `nightly`.
///
/// - `IMM2`: 0
#[doc(alias("llvm.vector.insert.v4i64.v2i64", "llvm.vector.insert", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_insert_v4i64_v2i64<const IMM2: i64>(a0: i64x4, a1: i64x2) -> i64x4 {
    const { check(IMM2 == 0, "generic::vector_insert_v4i64_v2i64: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.insert.v4i64.v2i64", fn(Simd<i64, 4>, Simd<i64, 2>, i64) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.vector.insert.v8f32.v4f32`, which on x86-64 becomes `movaps`. Needs `nightly`.
///
/// - `IMM2`: 0
#[doc(alias("llvm.vector.insert.v8f32.v4f32", "llvm.vector.insert", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_insert_v8f32_v4f32<const IMM2: i64>(a0: f32x8, a1: f32x4) -> f32x8 {
    const { check(IMM2 == 0, "generic::vector_insert_v8f32_v4f32: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.insert.v8f32.v4f32", fn(Simd<f32, 8>, Simd<f32, 4>, i64) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.vector.insert.v8i32.v4i32`, which on x86-64 becomes `movaps`. Needs `nightly`.
///
/// - `IMM2`: 0
#[doc(alias("llvm.vector.insert.v8i32.v4i32", "llvm.vector.insert", "movaps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_insert_v8i32_v4i32<const IMM2: i64>(a0: i32x8, a1: i32x4) -> i32x8 {
    const { check(IMM2 == 0, "generic::vector_insert_v8i32_v4i32: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.insert.v8i32.v4i32", fn(Simd<i32, 8>, Simd<i32, 4>, i64) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.vector.interleave2.v16i16`, which on x86-64 becomes `punpcklwd`. Needs `nightly`.
#[doc(alias("llvm.vector.interleave2.v16i16", "llvm.vector.interleave2", "punpcklwd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_interleave2_v16i16(a0: i16x8, a1: i16x8) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.interleave2.v16i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.vector.interleave2.v32i8`, which on x86-64 becomes `punpcklbw`. Needs `nightly`.
#[doc(alias("llvm.vector.interleave2.v32i8", "llvm.vector.interleave2", "punpcklbw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_interleave2_v32i8(a0: i8x16, a1: i8x16) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.interleave2.v32i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.vector.interleave2.v4f64`, which on x86-64 becomes `movlhps`. Needs `nightly`.
#[doc(alias("llvm.vector.interleave2.v4f64", "llvm.vector.interleave2", "movlhps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_interleave2_v4f64(a0: f64x2, a1: f64x2) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.interleave2.v4f64", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.vector.interleave2.v4i64`, which on x86-64 becomes `movlhps`. Needs `nightly`.
#[doc(alias("llvm.vector.interleave2.v4i64", "llvm.vector.interleave2", "movlhps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_interleave2_v4i64(a0: i64x2, a1: i64x2) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.interleave2.v4i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.vector.interleave2.v8f32`, which on x86-64 becomes `unpcklps`. Needs `nightly`.
#[doc(alias("llvm.vector.interleave2.v8f32", "llvm.vector.interleave2", "unpcklps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_interleave2_v8f32(a0: f32x4, a1: f32x4) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.interleave2.v8f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.vector.interleave2.v8i32`, which on x86-64 becomes `unpcklps`. Needs `nightly`.
#[doc(alias("llvm.vector.interleave2.v8i32", "llvm.vector.interleave2", "unpcklps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_interleave2_v8i32(a0: i32x4, a1: i32x4) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.interleave2.v8i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.vector.partial.reduce.add.v4i32.v16i32`, which on x86-64 becomes `paddd`. Needs `nightly`.
///
/// - Only on: other, amdgcn
#[doc(alias("llvm.vector.partial.reduce.add.v4i32.v16i32", "llvm.vector.partial.reduce.add", "paddd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu"))))]
#[inline]
pub fn vector_partial_reduce_add_v4i32_v16i32(a0: i32x4, a1: i32x16) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.partial.reduce.add.v4i32.v16i32", fn(Simd<i32, 4>, Simd<i32, 16>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.vector.partial.reduce.fadd.v4f32.v16f32`, which on x86-64 becomes `addps`. Needs `nightly`.
///
/// - Only on: other, amdgcn
#[doc(alias("llvm.vector.partial.reduce.fadd.v4f32.v16f32", "llvm.vector.partial.reduce.fadd", "addps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu"))))]
#[inline]
pub fn vector_partial_reduce_fadd_v4f32_v16f32(a0: f32x4, a1: f32x16) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.partial.reduce.fadd.v4f32.v16f32", fn(Simd<f32, 4>, Simd<f32, 16>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.vector.reduce.add.v16i16`, which on x86-64 becomes `paddw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v16i16", "llvm.vector.reduce.add", "paddw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v16i16(a0: i16x16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v16i16", fn(Simd<i16, 16>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v16i32`, which on x86-64 becomes `paddd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v16i32", "llvm.vector.reduce.add", "paddd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v16i32(a0: i32x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v16i32", fn(Simd<i32, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v16i8`, which on x86-64 becomes `paddb`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v16i8", "llvm.vector.reduce.add", "paddb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v16i8(a0: i8x16) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v16i8", fn(Simd<i8, 16>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v2i32`, which on x86-64 becomes `paddd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v2i32", "llvm.vector.reduce.add", "paddd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v2i32(a0: i32x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v2i32", fn(Simd<i32, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v2i64`, which on x86-64 becomes `paddq`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v2i64", "llvm.vector.reduce.add", "paddq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v2i64(a0: i64x2) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v2i64", fn(Simd<i64, 2>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v32i16`, which on x86-64 becomes `paddw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v32i16", "llvm.vector.reduce.add", "paddw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v32i16(a0: i16x32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v32i16", fn(Simd<i16, 32>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v32i8`, which on x86-64 becomes `paddb`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v32i8", "llvm.vector.reduce.add", "paddb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v32i8(a0: i8x32) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v32i8", fn(Simd<i8, 32>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v4i16`, which on x86-64 becomes `paddw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v4i16", "llvm.vector.reduce.add", "paddw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v4i16(a0: i16x4) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v4i16", fn(Simd<i16, 4>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v4i32`, which on x86-64 becomes `paddd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v4i32", "llvm.vector.reduce.add", "paddd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v4i32(a0: i32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v4i64`, which on x86-64 becomes `paddq`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v4i64", "llvm.vector.reduce.add", "paddq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v4i64(a0: i64x4) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v4i64", fn(Simd<i64, 4>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v64i8`, which on x86-64 becomes `paddb`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v64i8", "llvm.vector.reduce.add", "paddb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v64i8(a0: i8x64) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v64i8", fn(Simd<i8, 64>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v8i16`, which on x86-64 becomes `paddw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v8i16", "llvm.vector.reduce.add", "paddw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v8i16(a0: i16x8) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v8i16", fn(Simd<i16, 8>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v8i32`, which on x86-64 becomes `paddd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v8i32", "llvm.vector.reduce.add", "paddd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v8i32(a0: i32x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v8i32", fn(Simd<i32, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v8i64`, which on x86-64 becomes `paddq`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v8i64", "llvm.vector.reduce.add", "paddq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v8i64(a0: i64x8) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v8i64", fn(Simd<i64, 8>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.add.v8i8`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.add.v8i8", "llvm.vector.reduce.add", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_add_v8i8(a0: i8x8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.add.v8i8", fn(Simd<i8, 8>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v16i16`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v16i16", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v16i16(a0: i16x16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v16i16", fn(Simd<i16, 16>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v16i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v16i32", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v16i32(a0: i32x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v16i32", fn(Simd<i32, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v16i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v16i8", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v16i8(a0: i8x16) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v16i8", fn(Simd<i8, 16>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v2i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v2i32", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v2i32(a0: i32x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v2i32", fn(Simd<i32, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v2i64`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v2i64", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v2i64(a0: i64x2) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v2i64", fn(Simd<i64, 2>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v32i16`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v32i16", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v32i16(a0: i16x32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v32i16", fn(Simd<i16, 32>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v32i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v32i8", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v32i8(a0: i8x32) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v32i8", fn(Simd<i8, 32>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v4i16`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v4i16", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v4i16(a0: i16x4) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v4i16", fn(Simd<i16, 4>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v4i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v4i32", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v4i32(a0: i32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v4i64`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v4i64", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v4i64(a0: i64x4) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v4i64", fn(Simd<i64, 4>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v64i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v64i8", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v64i8(a0: i8x64) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v64i8", fn(Simd<i8, 64>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v8i16`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v8i16", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v8i16(a0: i16x8) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v8i16", fn(Simd<i16, 8>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v8i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v8i32", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v8i32(a0: i32x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v8i32", fn(Simd<i32, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v8i64`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v8i64", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v8i64(a0: i64x8) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v8i64", fn(Simd<i64, 8>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.and.v8i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.and.v8i8", "llvm.vector.reduce.and", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_and_v8i8(a0: i8x8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.and.v8i8", fn(Simd<i8, 8>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fadd.v16f32`, which on x86-64 becomes `addss`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fadd.v16f32", "llvm.vector.reduce.fadd", "addss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fadd_v16f32(a0: f32, a1: f32x16) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fadd.v16f32", fn(f32, Simd<f32, 16>) -> f32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.fadd.v2f32`, which on x86-64 becomes `addss`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fadd.v2f32", "llvm.vector.reduce.fadd", "addss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fadd_v2f32(a0: f32, a1: f32x2) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fadd.v2f32", fn(f32, Simd<f32, 2>) -> f32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.fadd.v2f64`, which on x86-64 becomes `addsd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fadd.v2f64", "llvm.vector.reduce.fadd", "addsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fadd_v2f64(a0: f64, a1: f64x2) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fadd.v2f64", fn(f64, Simd<f64, 2>) -> f64);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.fadd.v4f32`, which on x86-64 becomes `addss`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fadd.v4f32", "llvm.vector.reduce.fadd", "addss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fadd_v4f32(a0: f32, a1: f32x4) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fadd.v4f32", fn(f32, Simd<f32, 4>) -> f32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.fadd.v4f64`, which on x86-64 becomes `addsd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fadd.v4f64", "llvm.vector.reduce.fadd", "addsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fadd_v4f64(a0: f64, a1: f64x4) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fadd.v4f64", fn(f64, Simd<f64, 4>) -> f64);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.fadd.v8f32`, which on x86-64 becomes `addss`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fadd.v8f32", "llvm.vector.reduce.fadd", "addss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fadd_v8f32(a0: f32, a1: f32x8) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fadd.v8f32", fn(f32, Simd<f32, 8>) -> f32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.fadd.v8f64`, which on x86-64 becomes `addsd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fadd.v8f64", "llvm.vector.reduce.fadd", "addsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fadd_v8f64(a0: f64, a1: f64x8) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fadd.v8f64", fn(f64, Simd<f64, 8>) -> f64);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.fmax.v16f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmax.v16f32", "llvm.vector.reduce.fmax", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmax_v16f32(a0: f32x16) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmax.v16f32", fn(Simd<f32, 16>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmax.v2f32`, which on x86-64 becomes `maxss`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmax.v2f32", "llvm.vector.reduce.fmax", "maxss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmax_v2f32(a0: f32x2) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmax.v2f32", fn(Simd<f32, 2>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmax.v2f64`, which on x86-64 becomes `orpd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmax.v2f64", "llvm.vector.reduce.fmax", "orpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmax_v2f64(a0: f64x2) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmax.v2f64", fn(Simd<f64, 2>) -> f64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmax.v4f32`, which on x86-64 becomes `maxss`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmax.v4f32", "llvm.vector.reduce.fmax", "maxss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmax_v4f32(a0: f32x4) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmax.v4f32", fn(Simd<f32, 4>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmax.v4f64`, which on x86-64 becomes `orpd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmax.v4f64", "llvm.vector.reduce.fmax", "orpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmax_v4f64(a0: f64x4) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmax.v4f64", fn(Simd<f64, 4>) -> f64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmax.v8f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmax.v8f32", "llvm.vector.reduce.fmax", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmax_v8f32(a0: f32x8) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmax.v8f32", fn(Simd<f32, 8>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmax.v8f64`, which on x86-64 becomes `orpd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmax.v8f64", "llvm.vector.reduce.fmax", "orpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmax_v8f64(a0: f64x8) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmax.v8f64", fn(Simd<f64, 8>) -> f64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmaximum.v16f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fmaximum.v16f32", "llvm.vector.reduce.fmaximum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fmaximum_v16f32(a0: f32x16) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmaximum.v16f32", fn(Simd<f32, 16>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmaximum.v2f32`, which on x86-64 becomes `maxss`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fmaximum.v2f32", "llvm.vector.reduce.fmaximum", "maxss"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fmaximum_v2f32(a0: f32x2) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmaximum.v2f32", fn(Simd<f32, 2>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmaximum.v2f64`, which on x86-64 becomes `orpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fmaximum.v2f64", "llvm.vector.reduce.fmaximum", "orpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fmaximum_v2f64(a0: f64x2) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmaximum.v2f64", fn(Simd<f64, 2>) -> f64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmaximum.v4f32`, which on x86-64 becomes `maxss`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fmaximum.v4f32", "llvm.vector.reduce.fmaximum", "maxss"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fmaximum_v4f32(a0: f32x4) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmaximum.v4f32", fn(Simd<f32, 4>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmaximum.v4f64`, which on x86-64 becomes `orpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fmaximum.v4f64", "llvm.vector.reduce.fmaximum", "orpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fmaximum_v4f64(a0: f64x4) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmaximum.v4f64", fn(Simd<f64, 4>) -> f64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmaximum.v8f32`, which on x86-64 becomes `maxps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fmaximum.v8f32", "llvm.vector.reduce.fmaximum", "maxps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fmaximum_v8f32(a0: f32x8) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmaximum.v8f32", fn(Simd<f32, 8>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmaximum.v8f64`, which on x86-64 becomes `orpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fmaximum.v8f64", "llvm.vector.reduce.fmaximum", "orpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fmaximum_v8f64(a0: f64x8) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmaximum.v8f64", fn(Simd<f64, 8>) -> f64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmin.v16f32`, which on x86-64 becomes `minps`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmin.v16f32", "llvm.vector.reduce.fmin", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmin_v16f32(a0: f32x16) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmin.v16f32", fn(Simd<f32, 16>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmin.v2f32`, which on x86-64 becomes `minss`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmin.v2f32", "llvm.vector.reduce.fmin", "minss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmin_v2f32(a0: f32x2) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmin.v2f32", fn(Simd<f32, 2>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmin.v2f64`, which on x86-64 becomes `orpd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmin.v2f64", "llvm.vector.reduce.fmin", "orpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmin_v2f64(a0: f64x2) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmin.v2f64", fn(Simd<f64, 2>) -> f64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmin.v4f32`, which on x86-64 becomes `minss`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmin.v4f32", "llvm.vector.reduce.fmin", "minss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmin_v4f32(a0: f32x4) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmin.v4f32", fn(Simd<f32, 4>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmin.v4f64`, which on x86-64 becomes `orpd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmin.v4f64", "llvm.vector.reduce.fmin", "orpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmin_v4f64(a0: f64x4) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmin.v4f64", fn(Simd<f64, 4>) -> f64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmin.v8f32`, which on x86-64 becomes `minps`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmin.v8f32", "llvm.vector.reduce.fmin", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmin_v8f32(a0: f32x8) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmin.v8f32", fn(Simd<f32, 8>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmin.v8f64`, which on x86-64 becomes `orpd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmin.v8f64", "llvm.vector.reduce.fmin", "orpd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmin_v8f64(a0: f64x8) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmin.v8f64", fn(Simd<f64, 8>) -> f64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fminimum.v16f32`, which on x86-64 becomes `minps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fminimum.v16f32", "llvm.vector.reduce.fminimum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fminimum_v16f32(a0: f32x16) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fminimum.v16f32", fn(Simd<f32, 16>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fminimum.v2f32`, which on x86-64 becomes `minss`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fminimum.v2f32", "llvm.vector.reduce.fminimum", "minss"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fminimum_v2f32(a0: f32x2) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fminimum.v2f32", fn(Simd<f32, 2>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fminimum.v2f64`, which on x86-64 becomes `orpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fminimum.v2f64", "llvm.vector.reduce.fminimum", "orpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fminimum_v2f64(a0: f64x2) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fminimum.v2f64", fn(Simd<f64, 2>) -> f64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fminimum.v4f32`, which on x86-64 becomes `minss`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fminimum.v4f32", "llvm.vector.reduce.fminimum", "minss"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fminimum_v4f32(a0: f32x4) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fminimum.v4f32", fn(Simd<f32, 4>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fminimum.v4f64`, which on x86-64 becomes `orpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fminimum.v4f64", "llvm.vector.reduce.fminimum", "orpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fminimum_v4f64(a0: f64x4) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fminimum.v4f64", fn(Simd<f64, 4>) -> f64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fminimum.v8f32`, which on x86-64 becomes `minps`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fminimum.v8f32", "llvm.vector.reduce.fminimum", "minps"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fminimum_v8f32(a0: f32x8) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fminimum.v8f32", fn(Simd<f32, 8>) -> f32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fminimum.v8f64`, which on x86-64 becomes `orpd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, hexagon, loongarch, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.vector.reduce.fminimum.v8f64", "llvm.vector.reduce.fminimum", "orpd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn vector_reduce_fminimum_v8f64(a0: f64x8) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fminimum.v8f64", fn(Simd<f64, 8>) -> f64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.fmul.v16f32`, which on x86-64 becomes `mulss`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmul.v16f32", "llvm.vector.reduce.fmul", "mulss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmul_v16f32(a0: f32, a1: f32x16) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmul.v16f32", fn(f32, Simd<f32, 16>) -> f32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.fmul.v2f32`, which on x86-64 becomes `mulss`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmul.v2f32", "llvm.vector.reduce.fmul", "mulss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmul_v2f32(a0: f32, a1: f32x2) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmul.v2f32", fn(f32, Simd<f32, 2>) -> f32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.fmul.v2f64`, which on x86-64 becomes `mulsd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmul.v2f64", "llvm.vector.reduce.fmul", "mulsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmul_v2f64(a0: f64, a1: f64x2) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmul.v2f64", fn(f64, Simd<f64, 2>) -> f64);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.fmul.v4f32`, which on x86-64 becomes `mulss`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmul.v4f32", "llvm.vector.reduce.fmul", "mulss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmul_v4f32(a0: f32, a1: f32x4) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmul.v4f32", fn(f32, Simd<f32, 4>) -> f32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.fmul.v4f64`, which on x86-64 becomes `mulsd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmul.v4f64", "llvm.vector.reduce.fmul", "mulsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmul_v4f64(a0: f64, a1: f64x4) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmul.v4f64", fn(f64, Simd<f64, 4>) -> f64);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.fmul.v8f32`, which on x86-64 becomes `mulss`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmul.v8f32", "llvm.vector.reduce.fmul", "mulss"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmul_v8f32(a0: f32, a1: f32x8) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmul.v8f32", fn(f32, Simd<f32, 8>) -> f32);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.fmul.v8f64`, which on x86-64 becomes `mulsd`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.fmul.v8f64", "llvm.vector.reduce.fmul", "mulsd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_fmul_v8f64(a0: f64, a1: f64x8) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.fmul.v8f64", fn(f64, Simd<f64, 8>) -> f64);
        intrinsic(a0, transmute(a1))
    }
}

/// `llvm.vector.reduce.mul.v16i16`, which on x86-64 becomes `pmullw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v16i16", "llvm.vector.reduce.mul", "pmullw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v16i16(a0: i16x16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v16i16", fn(Simd<i16, 16>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v16i32`, which on x86-64 becomes `pmuludq`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v16i32", "llvm.vector.reduce.mul", "pmuludq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v16i32(a0: i32x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v16i32", fn(Simd<i32, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v16i8`, which on x86-64 becomes `pmullw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v16i8", "llvm.vector.reduce.mul", "pmullw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v16i8(a0: i8x16) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v16i8", fn(Simd<i8, 16>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v2i32`, which on x86-64 becomes `pmuludq`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v2i32", "llvm.vector.reduce.mul", "pmuludq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v2i32(a0: i32x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v2i32", fn(Simd<i32, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v2i64`, which on x86-64 becomes `pmuludq`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v2i64", "llvm.vector.reduce.mul", "pmuludq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v2i64(a0: i64x2) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v2i64", fn(Simd<i64, 2>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v32i16`, which on x86-64 becomes `pmullw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v32i16", "llvm.vector.reduce.mul", "pmullw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v32i16(a0: i16x32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v32i16", fn(Simd<i16, 32>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v32i8`, which on x86-64 becomes `pmullw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v32i8", "llvm.vector.reduce.mul", "pmullw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v32i8(a0: i8x32) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v32i8", fn(Simd<i8, 32>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v4i16`, which on x86-64 becomes `pmullw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v4i16", "llvm.vector.reduce.mul", "pmullw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v4i16(a0: i16x4) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v4i16", fn(Simd<i16, 4>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v4i32`, which on x86-64 becomes `pmuludq`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v4i32", "llvm.vector.reduce.mul", "pmuludq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v4i32(a0: i32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v4i64`, which on x86-64 becomes `pmuludq`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v4i64", "llvm.vector.reduce.mul", "pmuludq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v4i64(a0: i64x4) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v4i64", fn(Simd<i64, 4>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v64i8`, which on x86-64 becomes `pmullw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v64i8", "llvm.vector.reduce.mul", "pmullw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v64i8(a0: i8x64) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v64i8", fn(Simd<i8, 64>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v8i16`, which on x86-64 becomes `pmullw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v8i16", "llvm.vector.reduce.mul", "pmullw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v8i16(a0: i16x8) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v8i16", fn(Simd<i16, 8>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v8i32`, which on x86-64 becomes `pmuludq`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v8i32", "llvm.vector.reduce.mul", "pmuludq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v8i32(a0: i32x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v8i32", fn(Simd<i32, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v8i64`, which on x86-64 becomes `pmuludq`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v8i64", "llvm.vector.reduce.mul", "pmuludq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v8i64(a0: i64x8) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v8i64", fn(Simd<i64, 8>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.mul.v8i8`, which on x86-64 becomes `pmullw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.mul.v8i8", "llvm.vector.reduce.mul", "pmullw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_mul_v8i8(a0: i8x8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.mul.v8i8", fn(Simd<i8, 8>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v16i16`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v16i16", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v16i16(a0: i16x16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v16i16", fn(Simd<i16, 16>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v16i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v16i32", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v16i32(a0: i32x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v16i32", fn(Simd<i32, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v16i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v16i8", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v16i8(a0: i8x16) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v16i8", fn(Simd<i8, 16>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v2i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v2i32", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v2i32(a0: i32x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v2i32", fn(Simd<i32, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v2i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v2i64", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v2i64(a0: i64x2) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v2i64", fn(Simd<i64, 2>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v32i16`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v32i16", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v32i16(a0: i16x32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v32i16", fn(Simd<i16, 32>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v32i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v32i8", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v32i8(a0: i8x32) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v32i8", fn(Simd<i8, 32>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v4i16`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v4i16", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v4i16(a0: i16x4) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v4i16", fn(Simd<i16, 4>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v4i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v4i32", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v4i32(a0: i32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v4i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v4i64", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v4i64(a0: i64x4) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v4i64", fn(Simd<i64, 4>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v64i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v64i8", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v64i8(a0: i8x64) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v64i8", fn(Simd<i8, 64>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v8i16`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v8i16", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v8i16(a0: i16x8) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v8i16", fn(Simd<i16, 8>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v8i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v8i32", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v8i32(a0: i32x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v8i32", fn(Simd<i32, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v8i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v8i64", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v8i64(a0: i64x8) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v8i64", fn(Simd<i64, 8>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.or.v8i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.or.v8i8", "llvm.vector.reduce.or", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_or_v8i8(a0: i8x8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.or.v8i8", fn(Simd<i8, 8>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v16i16`, which on x86-64 becomes `pmaxsw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v16i16", "llvm.vector.reduce.smax", "pmaxsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v16i16(a0: i16x16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v16i16", fn(Simd<i16, 16>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v16i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v16i32", "llvm.vector.reduce.smax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v16i32(a0: i32x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v16i32", fn(Simd<i32, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v16i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v16i8", "llvm.vector.reduce.smax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v16i8(a0: i8x16) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v16i8", fn(Simd<i8, 16>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v2i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v2i32", "llvm.vector.reduce.smax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v2i32(a0: i32x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v2i32", fn(Simd<i32, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v2i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v2i64", "llvm.vector.reduce.smax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v2i64(a0: i64x2) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v2i64", fn(Simd<i64, 2>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v32i16`, which on x86-64 becomes `pmaxsw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v32i16", "llvm.vector.reduce.smax", "pmaxsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v32i16(a0: i16x32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v32i16", fn(Simd<i16, 32>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v32i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v32i8", "llvm.vector.reduce.smax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v32i8(a0: i8x32) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v32i8", fn(Simd<i8, 32>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v4i16`, which on x86-64 becomes `pmaxsw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v4i16", "llvm.vector.reduce.smax", "pmaxsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v4i16(a0: i16x4) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v4i16", fn(Simd<i16, 4>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v4i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v4i32", "llvm.vector.reduce.smax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v4i32(a0: i32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v4i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v4i64", "llvm.vector.reduce.smax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v4i64(a0: i64x4) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v4i64", fn(Simd<i64, 4>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v64i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v64i8", "llvm.vector.reduce.smax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v64i8(a0: i8x64) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v64i8", fn(Simd<i8, 64>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v8i16`, which on x86-64 becomes `pmaxsw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v8i16", "llvm.vector.reduce.smax", "pmaxsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v8i16(a0: i16x8) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v8i16", fn(Simd<i16, 8>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v8i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v8i32", "llvm.vector.reduce.smax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v8i32(a0: i32x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v8i32", fn(Simd<i32, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v8i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v8i64", "llvm.vector.reduce.smax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v8i64(a0: i64x8) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v8i64", fn(Simd<i64, 8>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smax.v8i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smax.v8i8", "llvm.vector.reduce.smax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smax_v8i8(a0: i8x8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smax.v8i8", fn(Simd<i8, 8>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v16i16`, which on x86-64 becomes `pminsw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v16i16", "llvm.vector.reduce.smin", "pminsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v16i16(a0: i16x16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v16i16", fn(Simd<i16, 16>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v16i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v16i32", "llvm.vector.reduce.smin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v16i32(a0: i32x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v16i32", fn(Simd<i32, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v16i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v16i8", "llvm.vector.reduce.smin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v16i8(a0: i8x16) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v16i8", fn(Simd<i8, 16>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v2i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v2i32", "llvm.vector.reduce.smin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v2i32(a0: i32x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v2i32", fn(Simd<i32, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v2i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v2i64", "llvm.vector.reduce.smin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v2i64(a0: i64x2) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v2i64", fn(Simd<i64, 2>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v32i16`, which on x86-64 becomes `pminsw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v32i16", "llvm.vector.reduce.smin", "pminsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v32i16(a0: i16x32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v32i16", fn(Simd<i16, 32>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v32i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v32i8", "llvm.vector.reduce.smin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v32i8(a0: i8x32) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v32i8", fn(Simd<i8, 32>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v4i16`, which on x86-64 becomes `pminsw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v4i16", "llvm.vector.reduce.smin", "pminsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v4i16(a0: i16x4) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v4i16", fn(Simd<i16, 4>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v4i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v4i32", "llvm.vector.reduce.smin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v4i32(a0: i32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v4i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v4i64", "llvm.vector.reduce.smin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v4i64(a0: i64x4) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v4i64", fn(Simd<i64, 4>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v64i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v64i8", "llvm.vector.reduce.smin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v64i8(a0: i8x64) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v64i8", fn(Simd<i8, 64>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v8i16`, which on x86-64 becomes `pminsw`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v8i16", "llvm.vector.reduce.smin", "pminsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v8i16(a0: i16x8) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v8i16", fn(Simd<i16, 8>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v8i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v8i32", "llvm.vector.reduce.smin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v8i32(a0: i32x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v8i32", fn(Simd<i32, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v8i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v8i64", "llvm.vector.reduce.smin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v8i64(a0: i64x8) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v8i64", fn(Simd<i64, 8>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.smin.v8i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.smin.v8i8", "llvm.vector.reduce.smin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_smin_v8i8(a0: i8x8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.smin.v8i8", fn(Simd<i8, 8>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v16i16`, which on x86-64 becomes `psrld`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v16i16", "llvm.vector.reduce.umax", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v16i16(a0: i16x16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v16i16", fn(Simd<i16, 16>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v16i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v16i32", "llvm.vector.reduce.umax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v16i32(a0: i32x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v16i32", fn(Simd<i32, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v16i8`, which on x86-64 becomes `pmaxub`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v16i8", "llvm.vector.reduce.umax", "pmaxub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v16i8(a0: i8x16) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v16i8", fn(Simd<i8, 16>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v2i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v2i32", "llvm.vector.reduce.umax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v2i32(a0: i32x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v2i32", fn(Simd<i32, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v2i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v2i64", "llvm.vector.reduce.umax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v2i64(a0: i64x2) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v2i64", fn(Simd<i64, 2>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v32i16`, which on x86-64 becomes `psrld`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v32i16", "llvm.vector.reduce.umax", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v32i16(a0: i16x32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v32i16", fn(Simd<i16, 32>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v32i8`, which on x86-64 becomes `pmaxub`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v32i8", "llvm.vector.reduce.umax", "pmaxub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v32i8(a0: i8x32) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v32i8", fn(Simd<i8, 32>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v4i16`, which on x86-64 becomes `psrld`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v4i16", "llvm.vector.reduce.umax", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v4i16(a0: i16x4) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v4i16", fn(Simd<i16, 4>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v4i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v4i32", "llvm.vector.reduce.umax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v4i32(a0: i32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v4i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v4i64", "llvm.vector.reduce.umax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v4i64(a0: i64x4) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v4i64", fn(Simd<i64, 4>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v64i8`, which on x86-64 becomes `pmaxub`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v64i8", "llvm.vector.reduce.umax", "pmaxub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v64i8(a0: i8x64) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v64i8", fn(Simd<i8, 64>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v8i16`, which on x86-64 becomes `psrld`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v8i16", "llvm.vector.reduce.umax", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v8i16(a0: i16x8) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v8i16", fn(Simd<i16, 8>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v8i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v8i32", "llvm.vector.reduce.umax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v8i32(a0: i32x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v8i32", fn(Simd<i32, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v8i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v8i64", "llvm.vector.reduce.umax", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v8i64(a0: i64x8) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v8i64", fn(Simd<i64, 8>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umax.v8i8`, which on x86-64 becomes `pmaxub`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umax.v8i8", "llvm.vector.reduce.umax", "pmaxub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umax_v8i8(a0: i8x8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umax.v8i8", fn(Simd<i8, 8>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v16i16`, which on x86-64 becomes `psrld`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v16i16", "llvm.vector.reduce.umin", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v16i16(a0: i16x16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v16i16", fn(Simd<i16, 16>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v16i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v16i32", "llvm.vector.reduce.umin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v16i32(a0: i32x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v16i32", fn(Simd<i32, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v16i8`, which on x86-64 becomes `pminub`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v16i8", "llvm.vector.reduce.umin", "pminub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v16i8(a0: i8x16) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v16i8", fn(Simd<i8, 16>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v2i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v2i32", "llvm.vector.reduce.umin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v2i32(a0: i32x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v2i32", fn(Simd<i32, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v2i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v2i64", "llvm.vector.reduce.umin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v2i64(a0: i64x2) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v2i64", fn(Simd<i64, 2>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v32i16`, which on x86-64 becomes `psrld`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v32i16", "llvm.vector.reduce.umin", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v32i16(a0: i16x32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v32i16", fn(Simd<i16, 32>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v32i8`, which on x86-64 becomes `pminub`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v32i8", "llvm.vector.reduce.umin", "pminub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v32i8(a0: i8x32) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v32i8", fn(Simd<i8, 32>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v4i16`, which on x86-64 becomes `psrld`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v4i16", "llvm.vector.reduce.umin", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v4i16(a0: i16x4) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v4i16", fn(Simd<i16, 4>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v4i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v4i32", "llvm.vector.reduce.umin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v4i32(a0: i32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v4i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v4i64", "llvm.vector.reduce.umin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v4i64(a0: i64x4) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v4i64", fn(Simd<i64, 4>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v64i8`, which on x86-64 becomes `pminub`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v64i8", "llvm.vector.reduce.umin", "pminub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v64i8(a0: i8x64) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v64i8", fn(Simd<i8, 64>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v8i16`, which on x86-64 becomes `psrld`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v8i16", "llvm.vector.reduce.umin", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v8i16(a0: i16x8) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v8i16", fn(Simd<i16, 8>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v8i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v8i32", "llvm.vector.reduce.umin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v8i32(a0: i32x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v8i32", fn(Simd<i32, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v8i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v8i64", "llvm.vector.reduce.umin", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v8i64(a0: i64x8) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v8i64", fn(Simd<i64, 8>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.umin.v8i8`, which on x86-64 becomes `pminub`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.umin.v8i8", "llvm.vector.reduce.umin", "pminub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_umin_v8i8(a0: i8x8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.umin.v8i8", fn(Simd<i8, 8>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v16i16`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v16i16", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v16i16(a0: i16x16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v16i16", fn(Simd<i16, 16>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v16i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v16i32", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v16i32(a0: i32x16) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v16i32", fn(Simd<i32, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v16i8`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v16i8", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v16i8(a0: i8x16) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v16i8", fn(Simd<i8, 16>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v2i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v2i32", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v2i32(a0: i32x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v2i32", fn(Simd<i32, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v2i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v2i64", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v2i64(a0: i64x2) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v2i64", fn(Simd<i64, 2>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v32i16`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v32i16", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v32i16(a0: i16x32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v32i16", fn(Simd<i16, 32>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v32i8`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v32i8", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v32i8(a0: i8x32) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v32i8", fn(Simd<i8, 32>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v4i16`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v4i16", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v4i16(a0: i16x4) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v4i16", fn(Simd<i16, 4>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v4i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v4i32", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v4i32(a0: i32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v4i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v4i64", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v4i64(a0: i64x4) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v4i64", fn(Simd<i64, 4>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v64i8`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v64i8", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v64i8(a0: i8x64) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v64i8", fn(Simd<i8, 64>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v8i16`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v8i16", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v8i16(a0: i16x8) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v8i16", fn(Simd<i16, 8>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v8i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v8i32", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v8i32(a0: i32x8) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v8i32", fn(Simd<i32, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v8i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v8i64", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v8i64(a0: i64x8) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v8i64", fn(Simd<i64, 8>) -> i64);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reduce.xor.v8i8`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reduce.xor.v8i8", "llvm.vector.reduce.xor", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reduce_xor_v8i8(a0: i8x8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reduce.xor.v8i8", fn(Simd<i8, 8>) -> i8);
        intrinsic(transmute(a0))
    }
}

/// `llvm.vector.reverse.v16f32`, which on x86-64 becomes `shufps`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v16f32", "llvm.vector.reverse", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v16f32(a0: f32x16) -> f32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v16f32", fn(Simd<f32, 16>) -> Simd<f32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v16i16`, which on x86-64 becomes `pshufd`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v16i16", "llvm.vector.reverse", "pshufd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v16i16(a0: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v16i16", fn(Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v16i32`, which on x86-64 becomes `pshufd`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v16i32", "llvm.vector.reverse", "pshufd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v16i32(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v16i32", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v16i8`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v16i8", "llvm.vector.reverse", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v16i8(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v16i8", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v2f32`, which on x86-64 becomes `shufps`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v2f32", "llvm.vector.reverse", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v2f32(a0: f32x2) -> f32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v2f32", fn(Simd<f32, 2>) -> Simd<f32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v2f64`, which on x86-64 becomes `shufps`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v2f64", "llvm.vector.reverse", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v2f64(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v2f64", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v2i32`, which on x86-64 becomes `pshufd`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v2i32", "llvm.vector.reverse", "pshufd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v2i32(a0: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v2i64`, which on x86-64 becomes `pshufd`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v2i64", "llvm.vector.reverse", "pshufd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v2i64(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v2i64", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v32i16`, which on x86-64 becomes `pshufd`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v32i16", "llvm.vector.reverse", "pshufd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v32i16(a0: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v32i16", fn(Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v32i8`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v32i8", "llvm.vector.reverse", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v32i8(a0: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v32i8", fn(Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v4f32`, which on x86-64 becomes `shufps`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v4f32", "llvm.vector.reverse", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v4f32(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v4f32", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v4f64`, which on x86-64 becomes `shufps`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v4f64", "llvm.vector.reverse", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v4f64(a0: f64x4) -> f64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v4f64", fn(Simd<f64, 4>) -> Simd<f64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v4i16`, which on x86-64 becomes `pshuflw`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v4i16", "llvm.vector.reverse", "pshuflw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v4i16(a0: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v4i16", fn(Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v4i32`, which on x86-64 becomes `pshufd`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v4i32", "llvm.vector.reverse", "pshufd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v4i32(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v4i64`, which on x86-64 becomes `pshufd`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v4i64", "llvm.vector.reverse", "pshufd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v4i64(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v4i64", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v64i8`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v64i8", "llvm.vector.reverse", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v64i8(a0: i8x64) -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v64i8", fn(Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v8f32`, which on x86-64 becomes `shufps`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v8f32", "llvm.vector.reverse", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v8f32(a0: f32x8) -> f32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v8f32", fn(Simd<f32, 8>) -> Simd<f32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v8f64`, which on x86-64 becomes `shufps`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v8f64", "llvm.vector.reverse", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v8f64(a0: f64x8) -> f64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v8f64", fn(Simd<f64, 8>) -> Simd<f64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v8i16`, which on x86-64 becomes `pshufd`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v8i16", "llvm.vector.reverse", "pshufd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v8i16(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v8i16", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v8i32`, which on x86-64 becomes `pshufd`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v8i32", "llvm.vector.reverse", "pshufd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v8i32(a0: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v8i32", fn(Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v8i64`, which on x86-64 becomes `pshufd`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v8i64", "llvm.vector.reverse", "pshufd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v8i64(a0: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v8i64", fn(Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.reverse.v8i8`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.vector.reverse.v8i8", "llvm.vector.reverse", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_reverse_v8i8(a0: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.reverse.v8i8", fn(Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.vector.splice.left.v4f32`, which on x86-64 becomes `shufps`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
#[doc(alias("llvm.vector.splice.left.v4f32", "llvm.vector.splice.left", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_splice_left_v4f32<const IMM2: i32>(a0: f32x4, a1: f32x4) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "generic::vector_splice_left_v4f32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.splice.left.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.vector.splice.left.v4i32`, which on x86-64 becomes `shufps`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
#[doc(alias("llvm.vector.splice.left.v4i32", "llvm.vector.splice.left", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_splice_left_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "generic::vector_splice_left_v4i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.splice.left.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.vector.splice.right.v4f32`, which on x86-64 becomes `shufps`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
#[doc(alias("llvm.vector.splice.right.v4f32", "llvm.vector.splice.right", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_splice_right_v4f32<const IMM2: i32>(a0: f32x4, a1: f32x4) -> f32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "generic::vector_splice_right_v4f32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.splice.right.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>, i32) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.vector.splice.right.v4i32`, which on x86-64 becomes `shufps`. Needs `nightly`.
///
/// - `IMM2`: 0 to 3
#[doc(alias("llvm.vector.splice.right.v4i32", "llvm.vector.splice.right", "shufps"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn vector_splice_right_v4i32<const IMM2: i32>(a0: i32x4, a1: i32x4) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 3, "generic::vector_splice_right_v4i32: IMM2 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.vector.splice.right.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}
