// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.abs.i128`, which on x86-64 becomes `sar`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.i128", "llvm.abs", "sar"))]
#[inline]
pub fn abs_i128<const IMM1: bool>(a0: i128) -> i128 {
    const { check(IMM1 == false, "generic::abs_i128: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i128::wrapping_abs(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.i128", fn(i128, bool) -> i128);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.abs.i16`, which on x86-64 becomes `cmovs`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.i16", "llvm.abs", "cmovs"))]
#[inline]
pub fn abs_i16<const IMM1: bool>(a0: i16) -> i16 {
    const { check(IMM1 == false, "generic::abs_i16: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i16::wrapping_abs(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.i16", fn(i16, bool) -> i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.abs.i32`, which on x86-64 becomes `cmovs`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.i32", "llvm.abs", "cmovs"))]
#[inline]
pub fn abs_i32<const IMM1: bool>(a0: i32) -> i32 {
    const { check(IMM1 == false, "generic::abs_i32: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i32::wrapping_abs(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.i32", fn(i32, bool) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.abs.i64`, which on x86-64 becomes `cmovs`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.i64", "llvm.abs", "cmovs"))]
#[inline]
pub fn abs_i64<const IMM1: bool>(a0: i64) -> i64 {
    const { check(IMM1 == false, "generic::abs_i64: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i64::wrapping_abs(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.i64", fn(i64, bool) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.abs.i8`, which on x86-64 becomes `sar`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.i8", "llvm.abs", "sar"))]
#[inline]
pub fn abs_i8<const IMM1: bool>(a0: i8) -> i8 {
    const { check(IMM1 == false, "generic::abs_i8: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i8::wrapping_abs(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.i8", fn(i8, bool) -> i8);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.abs.v16i16`, which on x86-64 becomes `pmaxsw`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v16i16", "llvm.abs", "pmaxsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v16i16<const IMM1: bool>(a0: i16x16) -> i16x16 {
    const { check(IMM1 == false, "generic::abs_v16i16: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v16i16", fn(Simd<i16, 16>, bool) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v16i32`, which on x86-64 becomes `psrad`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v16i32", "llvm.abs", "psrad"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v16i32<const IMM1: bool>(a0: i32x16) -> i32x16 {
    const { check(IMM1 == false, "generic::abs_v16i32: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v16i32", fn(Simd<i32, 16>, bool) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v16i8`, which on x86-64 becomes `psubb`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v16i8", "llvm.abs", "psubb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v16i8<const IMM1: bool>(a0: i8x16) -> i8x16 {
    const { check(IMM1 == false, "generic::abs_v16i8: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v16i8", fn(Simd<i8, 16>, bool) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v2i32`, which on x86-64 becomes `psrad`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v2i32", "llvm.abs", "psrad"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v2i32<const IMM1: bool>(a0: i32x2) -> i32x2 {
    const { check(IMM1 == false, "generic::abs_v2i32: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v2i32", fn(Simd<i32, 2>, bool) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v2i64`, which on x86-64 becomes `psrad`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v2i64", "llvm.abs", "psrad"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v2i64<const IMM1: bool>(a0: i64x2) -> i64x2 {
    const { check(IMM1 == false, "generic::abs_v2i64: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v2i64", fn(Simd<i64, 2>, bool) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v32i16`, which on x86-64 becomes `pmaxsw`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v32i16", "llvm.abs", "pmaxsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v32i16<const IMM1: bool>(a0: i16x32) -> i16x32 {
    const { check(IMM1 == false, "generic::abs_v32i16: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v32i16", fn(Simd<i16, 32>, bool) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v32i8`, which on x86-64 becomes `psubb`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v32i8", "llvm.abs", "psubb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v32i8<const IMM1: bool>(a0: i8x32) -> i8x32 {
    const { check(IMM1 == false, "generic::abs_v32i8: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v32i8", fn(Simd<i8, 32>, bool) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v4i16`, which on x86-64 becomes `pmaxsw`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v4i16", "llvm.abs", "pmaxsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v4i16<const IMM1: bool>(a0: i16x4) -> i16x4 {
    const { check(IMM1 == false, "generic::abs_v4i16: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v4i16", fn(Simd<i16, 4>, bool) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v4i32`, which on x86-64 becomes `psrad`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v4i32", "llvm.abs", "psrad"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v4i32<const IMM1: bool>(a0: i32x4) -> i32x4 {
    const { check(IMM1 == false, "generic::abs_v4i32: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v4i32", fn(Simd<i32, 4>, bool) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v4i64`, which on x86-64 becomes `psrad`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v4i64", "llvm.abs", "psrad"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v4i64<const IMM1: bool>(a0: i64x4) -> i64x4 {
    const { check(IMM1 == false, "generic::abs_v4i64: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v4i64", fn(Simd<i64, 4>, bool) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v64i8`, which on x86-64 becomes `psubb`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v64i8", "llvm.abs", "psubb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v64i8<const IMM1: bool>(a0: i8x64) -> i8x64 {
    const { check(IMM1 == false, "generic::abs_v64i8: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v64i8", fn(Simd<i8, 64>, bool) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v8i16`, which on x86-64 becomes `pmaxsw`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v8i16", "llvm.abs", "pmaxsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v8i16<const IMM1: bool>(a0: i16x8) -> i16x8 {
    const { check(IMM1 == false, "generic::abs_v8i16: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v8i16", fn(Simd<i16, 8>, bool) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v8i32`, which on x86-64 becomes `psrad`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v8i32", "llvm.abs", "psrad"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v8i32<const IMM1: bool>(a0: i32x8) -> i32x8 {
    const { check(IMM1 == false, "generic::abs_v8i32: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v8i32", fn(Simd<i32, 8>, bool) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v8i64`, which on x86-64 becomes `psrad`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v8i64", "llvm.abs", "psrad"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v8i64<const IMM1: bool>(a0: i64x8) -> i64x8 {
    const { check(IMM1 == false, "generic::abs_v8i64: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v8i64", fn(Simd<i64, 8>, bool) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.abs.v8i8`, which on x86-64 becomes `psubb`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.abs.v8i8", "llvm.abs", "psubb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_v8i8<const IMM1: bool>(a0: i8x8) -> i8x8 {
    const { check(IMM1 == false, "generic::abs_v8i8: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.abs.v8i8", fn(Simd<i8, 8>, bool) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.bitreverse.i128`, which on x86-64 becomes `bswap`.
#[doc(alias("llvm.bitreverse.i128", "llvm.bitreverse", "bswap"))]
#[inline]
pub fn bitreverse_i128(a0: i128) -> i128 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i128::reverse_bits(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.i128", fn(i128) -> i128);
        intrinsic(a0)
    }
}

/// `llvm.bitreverse.i16`, which on x86-64 becomes `or`.
#[doc(alias("llvm.bitreverse.i16", "llvm.bitreverse", "or"))]
#[inline]
pub fn bitreverse_i16(a0: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i16::reverse_bits(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.i16", fn(i16) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.bitreverse.i32`, which on x86-64 becomes `bswap`.
#[doc(alias("llvm.bitreverse.i32", "llvm.bitreverse", "bswap"))]
#[inline]
pub fn bitreverse_i32(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i32::reverse_bits(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.bitreverse.i64`, which on x86-64 becomes `bswap`.
#[doc(alias("llvm.bitreverse.i64", "llvm.bitreverse", "bswap"))]
#[inline]
pub fn bitreverse_i64(a0: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i64::reverse_bits(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.bitreverse.i8`, which on x86-64 becomes `or`.
#[doc(alias("llvm.bitreverse.i8", "llvm.bitreverse", "or"))]
#[inline]
pub fn bitreverse_i8(a0: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i8::reverse_bits(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.i8", fn(i8) -> i8);
        intrinsic(a0)
    }
}

/// `llvm.bitreverse.v16i16`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v16i16", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v16i16(a0: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v16i16", fn(Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v16i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v16i32", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v16i32(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v16i32", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v16i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v16i8", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v16i8(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v16i8", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v2i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v2i32", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v2i32(a0: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v2i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v2i64", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v2i64(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v2i64", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v32i16`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v32i16", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v32i16(a0: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v32i16", fn(Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v32i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v32i8", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v32i8(a0: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v32i8", fn(Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v4i16`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v4i16", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v4i16(a0: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v4i16", fn(Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v4i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v4i32", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v4i32(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v4i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v4i64", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v4i64(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v4i64", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v64i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v64i8", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v64i8(a0: i8x64) -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v64i8", fn(Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v8i16`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v8i16", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v8i16(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v8i16", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v8i32`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v8i32", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v8i32(a0: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v8i32", fn(Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v8i64`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v8i64", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v8i64(a0: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v8i64", fn(Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bitreverse.v8i8`, which on x86-64 becomes `por`. Needs `nightly`.
#[doc(alias("llvm.bitreverse.v8i8", "llvm.bitreverse", "por"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitreverse_v8i8(a0: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bitreverse.v8i8", fn(Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bswap.i128`, which on x86-64 becomes `bswap`.
#[doc(alias("llvm.bswap.i128", "llvm.bswap", "bswap"))]
#[inline]
pub fn bswap_i128(a0: i128) -> i128 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i128::swap_bytes(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.i128", fn(i128) -> i128);
        intrinsic(a0)
    }
}

/// `llvm.bswap.i16`, which on x86-64 becomes `rol`.
#[doc(alias("llvm.bswap.i16", "llvm.bswap", "rol"))]
#[inline]
pub fn bswap_i16(a0: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i16::swap_bytes(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.i16", fn(i16) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.bswap.i32`, which on x86-64 becomes `bswap`.
///
/// - In C: `__builtin_bswap32`, `_bswap`
#[doc(alias("llvm.bswap.i32", "llvm.bswap", "bswap", "__builtin_bswap32", "_bswap"))]
#[inline]
pub fn bswap_i32(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i32::swap_bytes(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.bswap.i64`, which on x86-64 becomes `bswap`.
///
/// - In C: `__builtin_bswap64`, `_bswap64`
#[doc(alias("llvm.bswap.i64", "llvm.bswap", "bswap", "__builtin_bswap64", "_bswap64"))]
#[inline]
pub fn bswap_i64(a0: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i64::swap_bytes(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.bswap.v16i16`, which on x86-64 becomes `psrlw`. Needs `nightly`.
#[doc(alias("llvm.bswap.v16i16", "llvm.bswap", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bswap_v16i16(a0: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.v16i16", fn(Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bswap.v16i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.bswap.v16i32", "llvm.bswap", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bswap_v16i32(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.v16i32", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bswap.v2i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.bswap.v2i32", "llvm.bswap", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bswap_v2i32(a0: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bswap.v2i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.bswap.v2i64", "llvm.bswap", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bswap_v2i64(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.v2i64", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bswap.v32i16`, which on x86-64 becomes `psrlw`. Needs `nightly`.
#[doc(alias("llvm.bswap.v32i16", "llvm.bswap", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bswap_v32i16(a0: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.v32i16", fn(Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bswap.v4i16`, which on x86-64 becomes `psrlw`. Needs `nightly`.
#[doc(alias("llvm.bswap.v4i16", "llvm.bswap", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bswap_v4i16(a0: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.v4i16", fn(Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bswap.v4i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.bswap.v4i32", "llvm.bswap", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bswap_v4i32(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bswap.v4i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.bswap.v4i64", "llvm.bswap", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bswap_v4i64(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.v4i64", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bswap.v8i16`, which on x86-64 becomes `psrlw`. Needs `nightly`.
#[doc(alias("llvm.bswap.v8i16", "llvm.bswap", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bswap_v8i16(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.v8i16", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bswap.v8i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.bswap.v8i32", "llvm.bswap", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bswap_v8i32(a0: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.v8i32", fn(Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.bswap.v8i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.bswap.v8i64", "llvm.bswap", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bswap_v8i64(a0: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.bswap.v8i64", fn(Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.clmul.i128`, which on x86-64 becomes `imul`. Needs `nightly`.
#[doc(alias("llvm.clmul.i128", "llvm.clmul", "imul"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn clmul_i128(a0: i128, a1: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.clmul.i128", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.clmul.i16`, which on x86-64 becomes `imul`. Needs `nightly`.
#[doc(alias("llvm.clmul.i16", "llvm.clmul", "imul"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn clmul_i16(a0: i16, a1: i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.clmul.i16", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.clmul.i32`, which on x86-64 becomes `imul`. Needs `nightly`.
#[doc(alias("llvm.clmul.i32", "llvm.clmul", "imul"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn clmul_i32(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.clmul.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.clmul.i64`, which on x86-64 becomes `imul`. Needs `nightly`.
#[doc(alias("llvm.clmul.i64", "llvm.clmul", "imul"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn clmul_i64(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.clmul.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.clmul.i8`, which on x86-64 becomes `mul`. Needs `nightly`.
#[doc(alias("llvm.clmul.i8", "llvm.clmul", "mul"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn clmul_i8(a0: i8, a1: i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.clmul.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.ctlz.i128`, which on x86-64 becomes `test`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.i128", "llvm.ctlz", "test"))]
#[inline]
pub fn ctlz_i128<const IMM1: bool>(a0: i128) -> i128 {
    const { check(IMM1 == false, "generic::ctlz_i128: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i128::leading_zeros(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.i128", fn(i128, bool) -> i128);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.ctlz.i16`, which on x86-64 becomes `bsr`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.i16", "llvm.ctlz", "bsr"))]
#[inline]
pub fn ctlz_i16<const IMM1: bool>(a0: i16) -> i16 {
    const { check(IMM1 == false, "generic::ctlz_i16: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i16::leading_zeros(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.i16", fn(i16, bool) -> i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.ctlz.i32`, which on x86-64 becomes `bsr`.
///
/// - `IMM1`: false
/// - In C: `__builtin_clz`, `_lzcnt_u32`
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.i32", "llvm.ctlz", "bsr", "__builtin_clz", "_lzcnt_u32"))]
#[inline]
pub fn ctlz_i32<const IMM1: bool>(a0: i32) -> i32 {
    const { check(IMM1 == false, "generic::ctlz_i32: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i32::leading_zeros(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.i32", fn(i32, bool) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.ctlz.i64`, which on x86-64 becomes `bsr`.
///
/// - `IMM1`: false
/// - In C: `__builtin_clzll`, `_lzcnt_u64`
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.i64", "llvm.ctlz", "bsr", "__builtin_clzll", "_lzcnt_u64"))]
#[inline]
pub fn ctlz_i64<const IMM1: bool>(a0: i64) -> i64 {
    const { check(IMM1 == false, "generic::ctlz_i64: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i64::leading_zeros(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.i64", fn(i64, bool) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.ctlz.i8`, which on x86-64 becomes `bsr`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.i8", "llvm.ctlz", "bsr"))]
#[inline]
pub fn ctlz_i8<const IMM1: bool>(a0: i8) -> i8 {
    const { check(IMM1 == false, "generic::ctlz_i8: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i8::leading_zeros(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.i8", fn(i8, bool) -> i8);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.ctlz.v16i16`, which on x86-64 becomes `psrlw`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v16i16", "llvm.ctlz", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v16i16<const IMM1: bool>(a0: i16x16) -> i16x16 {
    const { check(IMM1 == false, "generic::ctlz_v16i16: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v16i16", fn(Simd<i16, 16>, bool) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v16i32`, which on x86-64 becomes `psrld`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v16i32", "llvm.ctlz", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v16i32<const IMM1: bool>(a0: i32x16) -> i32x16 {
    const { check(IMM1 == false, "generic::ctlz_v16i32: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v16i32", fn(Simd<i32, 16>, bool) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v16i8`, which on x86-64 becomes `psrlw`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v16i8", "llvm.ctlz", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v16i8<const IMM1: bool>(a0: i8x16) -> i8x16 {
    const { check(IMM1 == false, "generic::ctlz_v16i8: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v16i8", fn(Simd<i8, 16>, bool) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v2i32`, which on x86-64 becomes `psrld`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v2i32", "llvm.ctlz", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v2i32<const IMM1: bool>(a0: i32x2) -> i32x2 {
    const { check(IMM1 == false, "generic::ctlz_v2i32: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v2i32", fn(Simd<i32, 2>, bool) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v2i64`, which on x86-64 becomes `psrlq`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v2i64", "llvm.ctlz", "psrlq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v2i64<const IMM1: bool>(a0: i64x2) -> i64x2 {
    const { check(IMM1 == false, "generic::ctlz_v2i64: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v2i64", fn(Simd<i64, 2>, bool) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v32i16`, which on x86-64 becomes `psrlw`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v32i16", "llvm.ctlz", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v32i16<const IMM1: bool>(a0: i16x32) -> i16x32 {
    const { check(IMM1 == false, "generic::ctlz_v32i16: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v32i16", fn(Simd<i16, 32>, bool) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v32i8`, which on x86-64 becomes `psrlw`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v32i8", "llvm.ctlz", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v32i8<const IMM1: bool>(a0: i8x32) -> i8x32 {
    const { check(IMM1 == false, "generic::ctlz_v32i8: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v32i8", fn(Simd<i8, 32>, bool) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v4i16`, which on x86-64 becomes `psrlw`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v4i16", "llvm.ctlz", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v4i16<const IMM1: bool>(a0: i16x4) -> i16x4 {
    const { check(IMM1 == false, "generic::ctlz_v4i16: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v4i16", fn(Simd<i16, 4>, bool) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v4i32`, which on x86-64 becomes `psrld`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v4i32", "llvm.ctlz", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v4i32<const IMM1: bool>(a0: i32x4) -> i32x4 {
    const { check(IMM1 == false, "generic::ctlz_v4i32: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v4i32", fn(Simd<i32, 4>, bool) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v4i64`, which on x86-64 becomes `psrlq`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v4i64", "llvm.ctlz", "psrlq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v4i64<const IMM1: bool>(a0: i64x4) -> i64x4 {
    const { check(IMM1 == false, "generic::ctlz_v4i64: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v4i64", fn(Simd<i64, 4>, bool) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v64i8`, which on x86-64 becomes `psrlw`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v64i8", "llvm.ctlz", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v64i8<const IMM1: bool>(a0: i8x64) -> i8x64 {
    const { check(IMM1 == false, "generic::ctlz_v64i8: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v64i8", fn(Simd<i8, 64>, bool) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v8i16`, which on x86-64 becomes `psrlw`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v8i16", "llvm.ctlz", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v8i16<const IMM1: bool>(a0: i16x8) -> i16x8 {
    const { check(IMM1 == false, "generic::ctlz_v8i16: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v8i16", fn(Simd<i16, 8>, bool) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v8i32`, which on x86-64 becomes `psrld`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v8i32", "llvm.ctlz", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v8i32<const IMM1: bool>(a0: i32x8) -> i32x8 {
    const { check(IMM1 == false, "generic::ctlz_v8i32: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v8i32", fn(Simd<i32, 8>, bool) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v8i64`, which on x86-64 becomes `psrlq`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v8i64", "llvm.ctlz", "psrlq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v8i64<const IMM1: bool>(a0: i64x8) -> i64x8 {
    const { check(IMM1 == false, "generic::ctlz_v8i64: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v8i64", fn(Simd<i64, 8>, bool) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctlz.v8i8`, which on x86-64 becomes `psrlw`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.ctlz.v8i8", "llvm.ctlz", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctlz_v8i8<const IMM1: bool>(a0: i8x8) -> i8x8 {
    const { check(IMM1 == false, "generic::ctlz_v8i8: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctlz.v8i8", fn(Simd<i8, 8>, bool) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ctpop.i128`, which on x86-64 becomes `xor`.
#[doc(alias("llvm.ctpop.i128", "llvm.ctpop", "xor"))]
#[inline]
pub fn ctpop_i128(a0: i128) -> i128 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i128::count_ones(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.i128", fn(i128) -> i128);
        intrinsic(a0)
    }
}

/// `llvm.ctpop.i16`, which on x86-64 becomes `shr`.
#[doc(alias("llvm.ctpop.i16", "llvm.ctpop", "shr"))]
#[inline]
pub fn ctpop_i16(a0: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i16::count_ones(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.i16", fn(i16) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.ctpop.i32`, which on x86-64 becomes `shr`.
///
/// - In C: `__builtin_popcount`, `_mm_popcnt_u32`, `_popcnt32`
#[doc(alias("llvm.ctpop.i32", "llvm.ctpop", "shr", "__builtin_popcount", "_mm_popcnt_u32", "_popcnt32"))]
#[inline]
pub fn ctpop_i32(a0: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i32::count_ones(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.ctpop.i64`, which on x86-64 becomes `shr`.
///
/// - In C: `__builtin_popcountll`, `_mm_popcnt_u64`, `_popcnt64`
#[doc(alias("llvm.ctpop.i64", "llvm.ctpop", "shr", "__builtin_popcountll", "_mm_popcnt_u64", "_popcnt64"))]
#[inline]
pub fn ctpop_i64(a0: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i64::count_ones(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.ctpop.i8`, which on x86-64 becomes `shr`.
#[doc(alias("llvm.ctpop.i8", "llvm.ctpop", "shr"))]
#[inline]
pub fn ctpop_i8(a0: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i8::count_ones(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.i8", fn(i8) -> i8);
        intrinsic(a0)
    }
}

/// `llvm.ctpop.v16i16`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v16i16", "llvm.ctpop", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v16i16(a0: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v16i16", fn(Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v16i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v16i32", "llvm.ctpop", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v16i32(a0: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v16i32", fn(Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v16i8`, which on x86-64 becomes `pand`. Needs `nightly`.
///
/// - In C: `_mm_popcnt_epi8`, `vcntq_s8`, `vcntq_u8`
#[doc(alias("llvm.ctpop.v16i8", "llvm.ctpop", "pand", "_mm_popcnt_epi8", "vcntq_s8", "vcntq_u8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v16i8(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v16i8", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v2i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v2i32", "llvm.ctpop", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v2i32(a0: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v2i32", fn(Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v2i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v2i64", "llvm.ctpop", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v2i64(a0: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v2i64", fn(Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v32i16`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v32i16", "llvm.ctpop", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v32i16(a0: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v32i16", fn(Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v32i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v32i8", "llvm.ctpop", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v32i8(a0: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v32i8", fn(Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v4i16`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v4i16", "llvm.ctpop", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v4i16(a0: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v4i16", fn(Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v4i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v4i32", "llvm.ctpop", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v4i32(a0: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v4i32", fn(Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v4i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v4i64", "llvm.ctpop", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v4i64(a0: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v4i64", fn(Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v64i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v64i8", "llvm.ctpop", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v64i8(a0: i8x64) -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v64i8", fn(Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v8i16`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v8i16", "llvm.ctpop", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v8i16(a0: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v8i16", fn(Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v8i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v8i32", "llvm.ctpop", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v8i32(a0: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v8i32", fn(Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v8i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v8i64", "llvm.ctpop", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v8i64(a0: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v8i64", fn(Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ctpop.v8i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.ctpop.v8i8", "llvm.ctpop", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ctpop_v8i8(a0: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ctpop.v8i8", fn(Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.cttz.i128`, which on x86-64 becomes `test`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.i128", "llvm.cttz", "test"))]
#[inline]
pub fn cttz_i128<const IMM1: bool>(a0: i128) -> i128 {
    const { check(IMM1 == false, "generic::cttz_i128: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i128::trailing_zeros(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.i128", fn(i128, bool) -> i128);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.cttz.i16`, which on x86-64 becomes `or`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.i16", "llvm.cttz", "or"))]
#[inline]
pub fn cttz_i16<const IMM1: bool>(a0: i16) -> i16 {
    const { check(IMM1 == false, "generic::cttz_i16: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i16::trailing_zeros(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.i16", fn(i16, bool) -> i16);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.cttz.i32`, which on x86-64 becomes `bsf`.
///
/// - `IMM1`: false
/// - In C: `__builtin_ctz`, `_tzcnt_u32`
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.i32", "llvm.cttz", "bsf", "__builtin_ctz", "_tzcnt_u32"))]
#[inline]
pub fn cttz_i32<const IMM1: bool>(a0: i32) -> i32 {
    const { check(IMM1 == false, "generic::cttz_i32: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i32::trailing_zeros(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.i32", fn(i32, bool) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.cttz.i64`, which on x86-64 becomes `bsf`.
///
/// - `IMM1`: false
/// - In C: `__builtin_ctzll`, `_tzcnt_u64`
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.i64", "llvm.cttz", "bsf", "__builtin_ctzll", "_tzcnt_u64"))]
#[inline]
pub fn cttz_i64<const IMM1: bool>(a0: i64) -> i64 {
    const { check(IMM1 == false, "generic::cttz_i64: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i64::trailing_zeros(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.i64", fn(i64, bool) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.cttz.i8`, which on x86-64 becomes `or`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.i8", "llvm.cttz", "or"))]
#[inline]
pub fn cttz_i8<const IMM1: bool>(a0: i8) -> i8 {
    const { check(IMM1 == false, "generic::cttz_i8: IMM1 must be false") };
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i8::trailing_zeros(a0 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.i8", fn(i8, bool) -> i8);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.cttz.v16i16`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v16i16", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v16i16<const IMM1: bool>(a0: i16x16) -> i16x16 {
    const { check(IMM1 == false, "generic::cttz_v16i16: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v16i16", fn(Simd<i16, 16>, bool) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v16i32`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v16i32", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v16i32<const IMM1: bool>(a0: i32x16) -> i32x16 {
    const { check(IMM1 == false, "generic::cttz_v16i32: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v16i32", fn(Simd<i32, 16>, bool) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v16i8`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v16i8", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v16i8<const IMM1: bool>(a0: i8x16) -> i8x16 {
    const { check(IMM1 == false, "generic::cttz_v16i8: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v16i8", fn(Simd<i8, 16>, bool) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v2i32`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v2i32", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v2i32<const IMM1: bool>(a0: i32x2) -> i32x2 {
    const { check(IMM1 == false, "generic::cttz_v2i32: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v2i32", fn(Simd<i32, 2>, bool) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v2i64`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v2i64", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v2i64<const IMM1: bool>(a0: i64x2) -> i64x2 {
    const { check(IMM1 == false, "generic::cttz_v2i64: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v2i64", fn(Simd<i64, 2>, bool) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v32i16`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v32i16", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v32i16<const IMM1: bool>(a0: i16x32) -> i16x32 {
    const { check(IMM1 == false, "generic::cttz_v32i16: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v32i16", fn(Simd<i16, 32>, bool) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v32i8`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v32i8", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v32i8<const IMM1: bool>(a0: i8x32) -> i8x32 {
    const { check(IMM1 == false, "generic::cttz_v32i8: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v32i8", fn(Simd<i8, 32>, bool) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v4i16`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v4i16", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v4i16<const IMM1: bool>(a0: i16x4) -> i16x4 {
    const { check(IMM1 == false, "generic::cttz_v4i16: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v4i16", fn(Simd<i16, 4>, bool) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v4i32`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v4i32", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v4i32<const IMM1: bool>(a0: i32x4) -> i32x4 {
    const { check(IMM1 == false, "generic::cttz_v4i32: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v4i32", fn(Simd<i32, 4>, bool) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v4i64`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v4i64", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v4i64<const IMM1: bool>(a0: i64x4) -> i64x4 {
    const { check(IMM1 == false, "generic::cttz_v4i64: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v4i64", fn(Simd<i64, 4>, bool) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v64i8`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v64i8", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v64i8<const IMM1: bool>(a0: i8x64) -> i8x64 {
    const { check(IMM1 == false, "generic::cttz_v64i8: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v64i8", fn(Simd<i8, 64>, bool) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v8i16`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v8i16", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v8i16<const IMM1: bool>(a0: i16x8) -> i16x8 {
    const { check(IMM1 == false, "generic::cttz_v8i16: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v8i16", fn(Simd<i16, 8>, bool) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v8i32`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v8i32", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v8i32<const IMM1: bool>(a0: i32x8) -> i32x8 {
    const { check(IMM1 == false, "generic::cttz_v8i32: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v8i32", fn(Simd<i32, 8>, bool) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v8i64`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v8i64", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v8i64<const IMM1: bool>(a0: i64x8) -> i64x8 {
    const { check(IMM1 == false, "generic::cttz_v8i64: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v8i64", fn(Simd<i64, 8>, bool) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.cttz.v8i8`, which on x86-64 becomes `pcmpeqd`. Needs `nightly`.
///
/// - `IMM1`: false
/// - Note: Only the form that is defined for every argument is bound.
#[doc(alias("llvm.cttz.v8i8", "llvm.cttz", "pcmpeqd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cttz_v8i8<const IMM1: bool>(a0: i8x8) -> i8x8 {
    const { check(IMM1 == false, "generic::cttz_v8i8: IMM1 must be false") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.cttz.v8i8", fn(Simd<i8, 8>, bool) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.fshl.i128`, which on x86-64 becomes `shld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.i128", "llvm.fshl", "shld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_i128(a0: i128, a1: i128, a2: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.i128", fn(i128, i128, i128) -> i128);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fshl.i16`, which on x86-64 becomes `shld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.i16", "llvm.fshl", "shld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_i16(a0: i16, a1: i16, a2: i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.i16", fn(i16, i16, i16) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fshl.i32`, which on x86-64 becomes `shld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.i32", "llvm.fshl", "shld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_i32(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fshl.i64`, which on x86-64 becomes `shld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.i64", "llvm.fshl", "shld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_i64(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.i64", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fshl.i8`, which on x86-64 becomes `shl`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.i8", "llvm.fshl", "shl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_i8(a0: i8, a1: i8, a2: i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.i8", fn(i8, i8, i8) -> i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fshl.v16i16`, which on x86-64 becomes `pslld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v16i16", "llvm.fshl", "pslld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v16i16(a0: i16x16, a1: i16x16, a2: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v16i16", fn(Simd<i16, 16>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v16i32`, which on x86-64 becomes `pshuflw`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v16i32", "llvm.fshl", "pshuflw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v16i32(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v16i8`, which on x86-64 becomes `pslld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v16i8", "llvm.fshl", "pslld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v16i8(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v2i32`, which on x86-64 becomes `pshuflw`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v2i32", "llvm.fshl", "pshuflw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v2i32(a0: i32x2, a1: i32x2, a2: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v2i64`, which on x86-64 becomes `psrlq`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v2i64", "llvm.fshl", "psrlq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v2i64(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v32i16`, which on x86-64 becomes `pslld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v32i16", "llvm.fshl", "pslld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v32i16(a0: i16x32, a1: i16x32, a2: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v32i16", fn(Simd<i16, 32>, Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v32i8`, which on x86-64 becomes `pslld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v32i8", "llvm.fshl", "pslld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v32i8(a0: i8x32, a1: i8x32, a2: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v32i8", fn(Simd<i8, 32>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v4i16`, which on x86-64 becomes `pslld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v4i16", "llvm.fshl", "pslld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v4i16(a0: i16x4, a1: i16x4, a2: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v4i32`, which on x86-64 becomes `pshuflw`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v4i32", "llvm.fshl", "pshuflw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v4i32(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v4i64`, which on x86-64 becomes `psrlq`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v4i64", "llvm.fshl", "psrlq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v4i64(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v4i64", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v64i8`, which on x86-64 becomes `pslld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v64i8", "llvm.fshl", "pslld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v64i8(a0: i8x64, a1: i8x64, a2: i8x64) -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v64i8", fn(Simd<i8, 64>, Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v8i16`, which on x86-64 becomes `pslld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v8i16", "llvm.fshl", "pslld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v8i16(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v8i32`, which on x86-64 becomes `pshuflw`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v8i32", "llvm.fshl", "pshuflw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v8i32(a0: i32x8, a1: i32x8, a2: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v8i64`, which on x86-64 becomes `psrlq`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v8i64", "llvm.fshl", "psrlq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v8i64(a0: i64x8, a1: i64x8, a2: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v8i64", fn(Simd<i64, 8>, Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshl.v8i8`, which on x86-64 becomes `pslld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshl.v8i8", "llvm.fshl", "pslld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshl_v8i8(a0: i8x8, a1: i8x8, a2: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshl.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.i128`, which on x86-64 becomes `shrd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.i128", "llvm.fshr", "shrd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_i128(a0: i128, a1: i128, a2: i128) -> i128 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.i128", fn(i128, i128, i128) -> i128);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fshr.i16`, which on x86-64 becomes `shrd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.i16", "llvm.fshr", "shrd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_i16(a0: i16, a1: i16, a2: i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.i16", fn(i16, i16, i16) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fshr.i32`, which on x86-64 becomes `shrd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.i32", "llvm.fshr", "shrd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_i32(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fshr.i64`, which on x86-64 becomes `shrd`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.i64", "llvm.fshr", "shrd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_i64(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.i64", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fshr.i8`, which on x86-64 becomes `shr`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.i8", "llvm.fshr", "shr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_i8(a0: i8, a1: i8, a2: i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.i8", fn(i8, i8, i8) -> i8);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.fshr.v16i16`, which on x86-64 becomes `psraw`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v16i16", "llvm.fshr", "psraw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v16i16(a0: i16x16, a1: i16x16, a2: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v16i16", fn(Simd<i16, 16>, Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v16i32`, which on x86-64 becomes `psrld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v16i32", "llvm.fshr", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v16i32(a0: i32x16, a1: i32x16, a2: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v16i8`, which on x86-64 becomes `psrlw`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v16i8", "llvm.fshr", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v16i8(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v2i32`, which on x86-64 becomes `psrld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v2i32", "llvm.fshr", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v2i32(a0: i32x2, a1: i32x2, a2: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v2i64`, which on x86-64 becomes `psrlq`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v2i64", "llvm.fshr", "psrlq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v2i64(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v32i16`, which on x86-64 becomes `psraw`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v32i16", "llvm.fshr", "psraw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v32i16(a0: i16x32, a1: i16x32, a2: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v32i16", fn(Simd<i16, 32>, Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v32i8`, which on x86-64 becomes `psrlw`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v32i8", "llvm.fshr", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v32i8(a0: i8x32, a1: i8x32, a2: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v32i8", fn(Simd<i8, 32>, Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v4i16`, which on x86-64 becomes `psraw`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v4i16", "llvm.fshr", "psraw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v4i16(a0: i16x4, a1: i16x4, a2: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v4i32`, which on x86-64 becomes `psrld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v4i32", "llvm.fshr", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v4i32(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v4i64`, which on x86-64 becomes `psrlq`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v4i64", "llvm.fshr", "psrlq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v4i64(a0: i64x4, a1: i64x4, a2: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v4i64", fn(Simd<i64, 4>, Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v64i8`, which on x86-64 becomes `psrlw`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v64i8", "llvm.fshr", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v64i8(a0: i8x64, a1: i8x64, a2: i8x64) -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v64i8", fn(Simd<i8, 64>, Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v8i16`, which on x86-64 becomes `psraw`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v8i16", "llvm.fshr", "psraw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v8i16(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v8i32`, which on x86-64 becomes `psrld`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v8i32", "llvm.fshr", "psrld"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v8i32(a0: i32x8, a1: i32x8, a2: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v8i64`, which on x86-64 becomes `psrlq`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v8i64", "llvm.fshr", "psrlq"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v8i64(a0: i64x8, a1: i64x8, a2: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v8i64", fn(Simd<i64, 8>, Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.fshr.v8i8`, which on x86-64 becomes `psrlw`. Needs `nightly`.
///
/// - Only on: other, amdgcn, arm, loongarch, mips, nvvm, ppc, riscv, s390, wasm
#[doc(alias("llvm.fshr.v8i8", "llvm.fshr", "psrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "loongarch64", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), target_arch = "nvptx64", any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub fn fshr_v8i8(a0: i8x8, a1: i8x8, a2: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.fshr.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.sadd.sat.i128`, which on x86-64 becomes `add`.
#[doc(alias("llvm.sadd.sat.i128", "llvm.sadd.sat", "add"))]
#[inline]
pub fn sadd_sat_i128(a0: i128, a1: i128) -> i128 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i128::saturating_add(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.i128", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.sadd.sat.i16`, which on x86-64 becomes `add`.
#[doc(alias("llvm.sadd.sat.i16", "llvm.sadd.sat", "add"))]
#[inline]
pub fn sadd_sat_i16(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i16::saturating_add(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.i16", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.sadd.sat.i32`, which on x86-64 becomes `add`.
#[doc(alias("llvm.sadd.sat.i32", "llvm.sadd.sat", "add"))]
#[inline]
pub fn sadd_sat_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i32::saturating_add(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.sadd.sat.i64`, which on x86-64 becomes `add`.
#[doc(alias("llvm.sadd.sat.i64", "llvm.sadd.sat", "add"))]
#[inline]
pub fn sadd_sat_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i64::saturating_add(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.sadd.sat.i8`, which on x86-64 becomes `add`.
#[doc(alias("llvm.sadd.sat.i8", "llvm.sadd.sat", "add"))]
#[inline]
pub fn sadd_sat_i8(a0: i8, a1: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i8::saturating_add(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.sadd.sat.v16i16`, which on x86-64 becomes `paddsw`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v16i16", "llvm.sadd.sat", "paddsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v16i16(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v16i16", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v16i32`, which on x86-64 becomes `paddd`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v16i32", "llvm.sadd.sat", "paddd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v16i32(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v16i8`, which on x86-64 becomes `paddsb`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v16i8", "llvm.sadd.sat", "paddsb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v2i32`, which on x86-64 becomes `paddd`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v2i32", "llvm.sadd.sat", "paddd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v2i64`, which on x86-64 becomes `paddq`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v2i64", "llvm.sadd.sat", "paddq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v32i16`, which on x86-64 becomes `paddsw`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v32i16", "llvm.sadd.sat", "paddsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v32i16(a0: i16x32, a1: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v32i16", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v32i8`, which on x86-64 becomes `paddsb`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v32i8", "llvm.sadd.sat", "paddsb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v32i8(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v32i8", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v4i16`, which on x86-64 becomes `paddsw`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v4i16", "llvm.sadd.sat", "paddsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v4i32`, which on x86-64 becomes `paddd`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v4i32", "llvm.sadd.sat", "paddd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v4i64`, which on x86-64 becomes `paddq`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v4i64", "llvm.sadd.sat", "paddq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v4i64(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v4i64", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v64i8`, which on x86-64 becomes `paddsb`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v64i8", "llvm.sadd.sat", "paddsb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v64i8(a0: i8x64, a1: i8x64) -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v64i8", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v8i16`, which on x86-64 becomes `paddsw`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v8i16", "llvm.sadd.sat", "paddsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v8i32`, which on x86-64 becomes `paddd`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v8i32", "llvm.sadd.sat", "paddd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v8i32(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v8i64`, which on x86-64 becomes `paddq`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v8i64", "llvm.sadd.sat", "paddq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v8i64(a0: i64x8, a1: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v8i64", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.sat.v8i8`, which on x86-64 becomes `paddsb`. Needs `nightly`.
#[doc(alias("llvm.sadd.sat.v8i8", "llvm.sadd.sat", "paddsb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sadd_sat_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.sat.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.sadd.with.overflow.i128`, which on x86-64 becomes `add`.
#[doc(alias("llvm.sadd.with.overflow.i128", "llvm.sadd.with.overflow", "add"))]
#[inline]
pub fn sadd_with_overflow_i128(a0: i128, a1: i128) -> (i128, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i128::overflowing_add(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.with.overflow.i128", fn(i128, i128) -> (i128, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.sadd.with.overflow.i16`, which on x86-64 becomes `add`.
#[doc(alias("llvm.sadd.with.overflow.i16", "llvm.sadd.with.overflow", "add"))]
#[inline]
pub fn sadd_with_overflow_i16(a0: i16, a1: i16) -> (i16, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i16::overflowing_add(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.with.overflow.i16", fn(i16, i16) -> (i16, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.sadd.with.overflow.i32`, which on x86-64 becomes `add`.
#[doc(alias("llvm.sadd.with.overflow.i32", "llvm.sadd.with.overflow", "add"))]
#[inline]
pub fn sadd_with_overflow_i32(a0: i32, a1: i32) -> (i32, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i32::overflowing_add(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.with.overflow.i32", fn(i32, i32) -> (i32, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.sadd.with.overflow.i64`, which on x86-64 becomes `add`.
#[doc(alias("llvm.sadd.with.overflow.i64", "llvm.sadd.with.overflow", "add"))]
#[inline]
pub fn sadd_with_overflow_i64(a0: i64, a1: i64) -> (i64, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i64::overflowing_add(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.with.overflow.i64", fn(i64, i64) -> (i64, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.sadd.with.overflow.i8`, which on x86-64 becomes `add`.
#[doc(alias("llvm.sadd.with.overflow.i8", "llvm.sadd.with.overflow", "add"))]
#[inline]
pub fn sadd_with_overflow_i8(a0: i8, a1: i8) -> (i8, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i8::overflowing_add(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.sadd.with.overflow.i8", fn(i8, i8) -> (i8, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.scmp.i8.i128`, which on x86-64 becomes `cmp`. Needs `nightly`.
#[doc(alias("llvm.scmp.i8.i128", "llvm.scmp", "cmp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn scmp_i8_i128(a0: i128, a1: i128) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.scmp.i8.i128", fn(i128, i128) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.scmp.i8.i16`, which on x86-64 becomes `cmp`. Needs `nightly`.
#[doc(alias("llvm.scmp.i8.i16", "llvm.scmp", "cmp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn scmp_i8_i16(a0: i16, a1: i16) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.scmp.i8.i16", fn(i16, i16) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.scmp.i8.i32`, which on x86-64 becomes `cmp`. Needs `nightly`.
#[doc(alias("llvm.scmp.i8.i32", "llvm.scmp", "cmp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn scmp_i8_i32(a0: i32, a1: i32) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.scmp.i8.i32", fn(i32, i32) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.scmp.i8.i64`, which on x86-64 becomes `cmp`. Needs `nightly`.
#[doc(alias("llvm.scmp.i8.i64", "llvm.scmp", "cmp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn scmp_i8_i64(a0: i64, a1: i64) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.scmp.i8.i64", fn(i64, i64) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.scmp.i8.i8`, which on x86-64 becomes `cmp`. Needs `nightly`.
#[doc(alias("llvm.scmp.i8.i8", "llvm.scmp", "cmp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn scmp_i8_i8(a0: i8, a1: i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.scmp.i8.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.sdiv.fix.i32`, which on x86-64 becomes `idiv`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Only on: other, amdgcn, arm, hexagon, mips, ppc, riscv, s390, wasm
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.sdiv.fix.i32", "llvm.sdiv.fix", "idiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn sdiv_fix_i32<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "generic::sdiv_fix_i32: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.sdiv.fix.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.sdiv.fix.sat.i32`, which on x86-64 becomes `idiv`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - Only on: other, amdgcn, arm, hexagon, mips, ppc, riscv, s390, wasm
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.sdiv.fix.sat.i32", "llvm.sdiv.fix.sat", "idiv"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(not(any(target_arch = "arm", target_arch = "hexagon", target_arch = "loongarch64", target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6", target_arch = "powerpc", target_arch = "powerpc64", target_arch = "riscv32", target_arch = "riscv64", target_arch = "s390x", target_arch = "wasm32", target_arch = "amdgpu", target_arch = "nvptx64")), target_arch = "amdgpu", target_arch = "arm", target_arch = "hexagon", any(target_arch = "mips", target_arch = "mips32r6", target_arch = "mips64", target_arch = "mips64r6"), any(target_arch = "powerpc", target_arch = "powerpc64"), any(target_arch = "riscv32", target_arch = "riscv64"), target_arch = "s390x", target_arch = "wasm32"))))]
#[inline]
pub unsafe fn sdiv_fix_sat_i32<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "generic::sdiv_fix_sat_i32: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.sdiv.fix.sat.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.smax.i128`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.smax.i128", "llvm.smax", "cmp"))]
#[inline]
pub fn smax_i128(a0: i128, a1: i128) -> i128 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i128::max(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.i128", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.smax.i16`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.smax.i16", "llvm.smax", "cmp"))]
#[inline]
pub fn smax_i16(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i16::max(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.i16", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.smax.i32`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.smax.i32", "llvm.smax", "cmp"))]
#[inline]
pub fn smax_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i32::max(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.smax.i64`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.smax.i64", "llvm.smax", "cmp"))]
#[inline]
pub fn smax_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i64::max(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.smax.i8`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.smax.i8", "llvm.smax", "cmp"))]
#[inline]
pub fn smax_i8(a0: i8, a1: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i8::max(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.smax.v16i16`, which on x86-64 becomes `pmaxsw`. Needs `nightly`.
#[doc(alias("llvm.smax.v16i16", "llvm.smax", "pmaxsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v16i16(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v16i16", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v16i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smax.v16i32", "llvm.smax", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v16i32(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v16i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smax.v16i8", "llvm.smax", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v2i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smax.v2i32", "llvm.smax", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v2i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.smax.v2i64", "llvm.smax", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v32i16`, which on x86-64 becomes `pmaxsw`. Needs `nightly`.
#[doc(alias("llvm.smax.v32i16", "llvm.smax", "pmaxsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v32i16(a0: i16x32, a1: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v32i16", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v32i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smax.v32i8", "llvm.smax", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v32i8(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v32i8", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v4i16`, which on x86-64 becomes `pmaxsw`. Needs `nightly`.
#[doc(alias("llvm.smax.v4i16", "llvm.smax", "pmaxsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v4i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smax.v4i32", "llvm.smax", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v4i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.smax.v4i64", "llvm.smax", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v4i64(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v4i64", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v64i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smax.v64i8", "llvm.smax", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v64i8(a0: i8x64, a1: i8x64) -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v64i8", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v8i16`, which on x86-64 becomes `pmaxsw`. Needs `nightly`.
#[doc(alias("llvm.smax.v8i16", "llvm.smax", "pmaxsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v8i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smax.v8i32", "llvm.smax", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v8i32(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v8i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.smax.v8i64", "llvm.smax", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v8i64(a0: i64x8, a1: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v8i64", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smax.v8i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smax.v8i8", "llvm.smax", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smax_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smax.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.i128`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.smin.i128", "llvm.smin", "cmp"))]
#[inline]
pub fn smin_i128(a0: i128, a1: i128) -> i128 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i128::min(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.i128", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.smin.i16`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.smin.i16", "llvm.smin", "cmp"))]
#[inline]
pub fn smin_i16(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i16::min(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.i16", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.smin.i32`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.smin.i32", "llvm.smin", "cmp"))]
#[inline]
pub fn smin_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i32::min(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.smin.i64`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.smin.i64", "llvm.smin", "cmp"))]
#[inline]
pub fn smin_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i64::min(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.smin.i8`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.smin.i8", "llvm.smin", "cmp"))]
#[inline]
pub fn smin_i8(a0: i8, a1: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i8::min(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.smin.v16i16`, which on x86-64 becomes `pminsw`. Needs `nightly`.
#[doc(alias("llvm.smin.v16i16", "llvm.smin", "pminsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v16i16(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v16i16", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v16i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smin.v16i32", "llvm.smin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v16i32(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v16i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smin.v16i8", "llvm.smin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v2i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smin.v2i32", "llvm.smin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v2i64`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smin.v2i64", "llvm.smin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v32i16`, which on x86-64 becomes `pminsw`. Needs `nightly`.
#[doc(alias("llvm.smin.v32i16", "llvm.smin", "pminsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v32i16(a0: i16x32, a1: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v32i16", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v32i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smin.v32i8", "llvm.smin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v32i8(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v32i8", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v4i16`, which on x86-64 becomes `pminsw`. Needs `nightly`.
#[doc(alias("llvm.smin.v4i16", "llvm.smin", "pminsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v4i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smin.v4i32", "llvm.smin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v4i64`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smin.v4i64", "llvm.smin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v4i64(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v4i64", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v64i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smin.v64i8", "llvm.smin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v64i8(a0: i8x64, a1: i8x64) -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v64i8", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v8i16`, which on x86-64 becomes `pminsw`. Needs `nightly`.
#[doc(alias("llvm.smin.v8i16", "llvm.smin", "pminsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v8i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smin.v8i32", "llvm.smin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v8i32(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v8i64`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smin.v8i64", "llvm.smin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v8i64(a0: i64x8, a1: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v8i64", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smin.v8i8`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.smin.v8i8", "llvm.smin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smin_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smin.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.smul.fix.i32`, which on x86-64 becomes `imul`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.smul.fix.i32", "llvm.smul.fix", "imul"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn smul_fix_i32<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "generic::smul_fix_i32: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.smul.fix.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.smul.fix.sat.i32`, which on x86-64 becomes `imul`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
#[doc(alias("llvm.smul.fix.sat.i32", "llvm.smul.fix.sat", "imul"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn smul_fix_sat_i32<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "generic::smul_fix_sat_i32: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smul.fix.sat.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.smul.with.overflow.i128`, which on x86-64 becomes `mul`.
#[doc(alias("llvm.smul.with.overflow.i128", "llvm.smul.with.overflow", "mul"))]
#[inline]
pub fn smul_with_overflow_i128(a0: i128, a1: i128) -> (i128, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i128::overflowing_mul(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smul.with.overflow.i128", fn(i128, i128) -> (i128, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.smul.with.overflow.i16`, which on x86-64 becomes `imul`.
#[doc(alias("llvm.smul.with.overflow.i16", "llvm.smul.with.overflow", "imul"))]
#[inline]
pub fn smul_with_overflow_i16(a0: i16, a1: i16) -> (i16, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i16::overflowing_mul(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smul.with.overflow.i16", fn(i16, i16) -> (i16, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.smul.with.overflow.i32`, which on x86-64 becomes `imul`.
#[doc(alias("llvm.smul.with.overflow.i32", "llvm.smul.with.overflow", "imul"))]
#[inline]
pub fn smul_with_overflow_i32(a0: i32, a1: i32) -> (i32, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i32::overflowing_mul(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smul.with.overflow.i32", fn(i32, i32) -> (i32, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.smul.with.overflow.i64`, which on x86-64 becomes `imul`.
#[doc(alias("llvm.smul.with.overflow.i64", "llvm.smul.with.overflow", "imul"))]
#[inline]
pub fn smul_with_overflow_i64(a0: i64, a1: i64) -> (i64, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i64::overflowing_mul(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smul.with.overflow.i64", fn(i64, i64) -> (i64, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.smul.with.overflow.i8`, which on x86-64 becomes `imul`.
#[doc(alias("llvm.smul.with.overflow.i8", "llvm.smul.with.overflow", "imul"))]
#[inline]
pub fn smul_with_overflow_i8(a0: i8, a1: i8) -> (i8, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i8::overflowing_mul(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.smul.with.overflow.i8", fn(i8, i8) -> (i8, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.sshl.sat.i128`, which on x86-64 becomes `shl`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.sshl.sat.i128", "llvm.sshl.sat", "shl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sshl_sat_i128(a0: i128, a1: i128) -> i128 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.sshl.sat.i128", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.sshl.sat.i16`, which on x86-64 becomes `shl`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.sshl.sat.i16", "llvm.sshl.sat", "shl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sshl_sat_i16(a0: i16, a1: i16) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.sshl.sat.i16", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.sshl.sat.i32`, which on x86-64 becomes `shl`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.sshl.sat.i32", "llvm.sshl.sat", "shl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sshl_sat_i32(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.sshl.sat.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.sshl.sat.i64`, which on x86-64 becomes `shl`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.sshl.sat.i64", "llvm.sshl.sat", "shl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sshl_sat_i64(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.sshl.sat.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.sshl.sat.i8`, which on x86-64 becomes `shl`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.sshl.sat.i8", "llvm.sshl.sat", "shl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn sshl_sat_i8(a0: i8, a1: i8) -> i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.sshl.sat.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.ssub.sat.i128`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.ssub.sat.i128", "llvm.ssub.sat", "sub"))]
#[inline]
pub fn ssub_sat_i128(a0: i128, a1: i128) -> i128 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i128::saturating_sub(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.i128", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.ssub.sat.i16`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.ssub.sat.i16", "llvm.ssub.sat", "sub"))]
#[inline]
pub fn ssub_sat_i16(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i16::saturating_sub(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.i16", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.ssub.sat.i32`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.ssub.sat.i32", "llvm.ssub.sat", "sub"))]
#[inline]
pub fn ssub_sat_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i32::saturating_sub(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ssub.sat.i64`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.ssub.sat.i64", "llvm.ssub.sat", "sub"))]
#[inline]
pub fn ssub_sat_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i64::saturating_sub(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ssub.sat.i8`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.ssub.sat.i8", "llvm.ssub.sat", "sub"))]
#[inline]
pub fn ssub_sat_i8(a0: i8, a1: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { i8::saturating_sub(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.ssub.sat.v16i16`, which on x86-64 becomes `psubsw`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v16i16", "llvm.ssub.sat", "psubsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v16i16(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v16i16", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v16i32`, which on x86-64 becomes `psubd`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v16i32", "llvm.ssub.sat", "psubd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v16i32(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v16i8`, which on x86-64 becomes `psubsb`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v16i8", "llvm.ssub.sat", "psubsb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v2i32`, which on x86-64 becomes `psubd`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v2i32", "llvm.ssub.sat", "psubd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v2i64`, which on x86-64 becomes `psubq`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v2i64", "llvm.ssub.sat", "psubq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v32i16`, which on x86-64 becomes `psubsw`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v32i16", "llvm.ssub.sat", "psubsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v32i16(a0: i16x32, a1: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v32i16", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v32i8`, which on x86-64 becomes `psubsb`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v32i8", "llvm.ssub.sat", "psubsb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v32i8(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v32i8", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v4i16`, which on x86-64 becomes `psubsw`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v4i16", "llvm.ssub.sat", "psubsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v4i32`, which on x86-64 becomes `psubd`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v4i32", "llvm.ssub.sat", "psubd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v4i64`, which on x86-64 becomes `psubq`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v4i64", "llvm.ssub.sat", "psubq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v4i64(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v4i64", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v64i8`, which on x86-64 becomes `psubsb`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v64i8", "llvm.ssub.sat", "psubsb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v64i8(a0: i8x64, a1: i8x64) -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v64i8", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v8i16`, which on x86-64 becomes `psubsw`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v8i16", "llvm.ssub.sat", "psubsw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v8i32`, which on x86-64 becomes `psubd`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v8i32", "llvm.ssub.sat", "psubd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v8i32(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v8i64`, which on x86-64 becomes `psubq`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v8i64", "llvm.ssub.sat", "psubq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v8i64(a0: i64x8, a1: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v8i64", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.sat.v8i8`, which on x86-64 becomes `psubsb`. Needs `nightly`.
#[doc(alias("llvm.ssub.sat.v8i8", "llvm.ssub.sat", "psubsb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ssub_sat_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.sat.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ssub.with.overflow.i128`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.ssub.with.overflow.i128", "llvm.ssub.with.overflow", "sub"))]
#[inline]
pub fn ssub_with_overflow_i128(a0: i128, a1: i128) -> (i128, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i128::overflowing_sub(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.with.overflow.i128", fn(i128, i128) -> (i128, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.ssub.with.overflow.i16`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.ssub.with.overflow.i16", "llvm.ssub.with.overflow", "sub"))]
#[inline]
pub fn ssub_with_overflow_i16(a0: i16, a1: i16) -> (i16, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i16::overflowing_sub(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.with.overflow.i16", fn(i16, i16) -> (i16, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.ssub.with.overflow.i32`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.ssub.with.overflow.i32", "llvm.ssub.with.overflow", "sub"))]
#[inline]
pub fn ssub_with_overflow_i32(a0: i32, a1: i32) -> (i32, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i32::overflowing_sub(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.with.overflow.i32", fn(i32, i32) -> (i32, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.ssub.with.overflow.i64`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.ssub.with.overflow.i64", "llvm.ssub.with.overflow", "sub"))]
#[inline]
pub fn ssub_with_overflow_i64(a0: i64, a1: i64) -> (i64, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i64::overflowing_sub(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.with.overflow.i64", fn(i64, i64) -> (i64, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.ssub.with.overflow.i8`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.ssub.with.overflow.i8", "llvm.ssub.with.overflow", "sub"))]
#[inline]
pub fn ssub_with_overflow_i8(a0: i8, a1: i8) -> (i8, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = i8::overflowing_sub(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ssub.with.overflow.i8", fn(i8, i8) -> (i8, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.uadd.sat.i128`, which on x86-64 becomes `add`.
#[doc(alias("llvm.uadd.sat.i128", "llvm.uadd.sat", "add"))]
#[inline]
pub fn uadd_sat_i128(a0: i128, a1: i128) -> i128 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u128::saturating_add(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.i128", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.uadd.sat.i16`, which on x86-64 becomes `add`.
#[doc(alias("llvm.uadd.sat.i16", "llvm.uadd.sat", "add"))]
#[inline]
pub fn uadd_sat_i16(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u16::saturating_add(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.i16", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.uadd.sat.i32`, which on x86-64 becomes `add`.
#[doc(alias("llvm.uadd.sat.i32", "llvm.uadd.sat", "add"))]
#[inline]
pub fn uadd_sat_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u32::saturating_add(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.uadd.sat.i64`, which on x86-64 becomes `add`.
#[doc(alias("llvm.uadd.sat.i64", "llvm.uadd.sat", "add"))]
#[inline]
pub fn uadd_sat_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u64::saturating_add(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.uadd.sat.i8`, which on x86-64 becomes `add`.
#[doc(alias("llvm.uadd.sat.i8", "llvm.uadd.sat", "add"))]
#[inline]
pub fn uadd_sat_i8(a0: i8, a1: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u8::saturating_add(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.uadd.sat.v16i16`, which on x86-64 becomes `paddusw`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v16i16", "llvm.uadd.sat", "paddusw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v16i16(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v16i16", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v16i32`, which on x86-64 becomes `paddd`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v16i32", "llvm.uadd.sat", "paddd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v16i32(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v16i8`, which on x86-64 becomes `paddusb`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v16i8", "llvm.uadd.sat", "paddusb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v2i32`, which on x86-64 becomes `paddd`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v2i32", "llvm.uadd.sat", "paddd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v2i64`, which on x86-64 becomes `paddq`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v2i64", "llvm.uadd.sat", "paddq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v32i16`, which on x86-64 becomes `paddusw`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v32i16", "llvm.uadd.sat", "paddusw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v32i16(a0: i16x32, a1: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v32i16", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v32i8`, which on x86-64 becomes `paddusb`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v32i8", "llvm.uadd.sat", "paddusb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v32i8(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v32i8", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v4i16`, which on x86-64 becomes `paddusw`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v4i16", "llvm.uadd.sat", "paddusw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v4i32`, which on x86-64 becomes `paddd`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v4i32", "llvm.uadd.sat", "paddd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v4i64`, which on x86-64 becomes `paddq`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v4i64", "llvm.uadd.sat", "paddq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v4i64(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v4i64", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v64i8`, which on x86-64 becomes `paddusb`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v64i8", "llvm.uadd.sat", "paddusb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v64i8(a0: i8x64, a1: i8x64) -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v64i8", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v8i16`, which on x86-64 becomes `paddusw`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v8i16", "llvm.uadd.sat", "paddusw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v8i32`, which on x86-64 becomes `paddd`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v8i32", "llvm.uadd.sat", "paddd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v8i32(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v8i64`, which on x86-64 becomes `paddq`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v8i64", "llvm.uadd.sat", "paddq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v8i64(a0: i64x8, a1: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v8i64", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.sat.v8i8`, which on x86-64 becomes `paddusb`. Needs `nightly`.
#[doc(alias("llvm.uadd.sat.v8i8", "llvm.uadd.sat", "paddusb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn uadd_sat_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.sat.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.uadd.with.overflow.i128`, which on x86-64 becomes `add`.
#[doc(alias("llvm.uadd.with.overflow.i128", "llvm.uadd.with.overflow", "add"))]
#[inline]
pub fn uadd_with_overflow_i128(a0: i128, a1: i128) -> (i128, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u128::overflowing_add(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.with.overflow.i128", fn(i128, i128) -> (i128, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.uadd.with.overflow.i16`, which on x86-64 becomes `add`.
#[doc(alias("llvm.uadd.with.overflow.i16", "llvm.uadd.with.overflow", "add"))]
#[inline]
pub fn uadd_with_overflow_i16(a0: i16, a1: i16) -> (i16, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u16::overflowing_add(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.with.overflow.i16", fn(i16, i16) -> (i16, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.uadd.with.overflow.i32`, which on x86-64 becomes `add`.
#[doc(alias("llvm.uadd.with.overflow.i32", "llvm.uadd.with.overflow", "add"))]
#[inline]
pub fn uadd_with_overflow_i32(a0: i32, a1: i32) -> (i32, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u32::overflowing_add(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.with.overflow.i32", fn(i32, i32) -> (i32, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.uadd.with.overflow.i64`, which on x86-64 becomes `add`.
#[doc(alias("llvm.uadd.with.overflow.i64", "llvm.uadd.with.overflow", "add"))]
#[inline]
pub fn uadd_with_overflow_i64(a0: i64, a1: i64) -> (i64, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u64::overflowing_add(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.with.overflow.i64", fn(i64, i64) -> (i64, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.uadd.with.overflow.i8`, which on x86-64 becomes `add`.
#[doc(alias("llvm.uadd.with.overflow.i8", "llvm.uadd.with.overflow", "add"))]
#[inline]
pub fn uadd_with_overflow_i8(a0: i8, a1: i8) -> (i8, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u8::overflowing_add(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.uadd.with.overflow.i8", fn(i8, i8) -> (i8, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.ucmp.i8.i128`, which on x86-64 becomes `cmp`. Needs `nightly`.
#[doc(alias("llvm.ucmp.i8.i128", "llvm.ucmp", "cmp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ucmp_i8_i128(a0: i128, a1: i128) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ucmp.i8.i128", fn(i128, i128) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.ucmp.i8.i16`, which on x86-64 becomes `cmp`. Needs `nightly`.
#[doc(alias("llvm.ucmp.i8.i16", "llvm.ucmp", "cmp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ucmp_i8_i16(a0: i16, a1: i16) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ucmp.i8.i16", fn(i16, i16) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.ucmp.i8.i32`, which on x86-64 becomes `cmp`. Needs `nightly`.
#[doc(alias("llvm.ucmp.i8.i32", "llvm.ucmp", "cmp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ucmp_i8_i32(a0: i32, a1: i32) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ucmp.i8.i32", fn(i32, i32) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.ucmp.i8.i64`, which on x86-64 becomes `cmp`. Needs `nightly`.
#[doc(alias("llvm.ucmp.i8.i64", "llvm.ucmp", "cmp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ucmp_i8_i64(a0: i64, a1: i64) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ucmp.i8.i64", fn(i64, i64) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.ucmp.i8.i8`, which on x86-64 becomes `cmp`. Needs `nightly`.
#[doc(alias("llvm.ucmp.i8.i8", "llvm.ucmp", "cmp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ucmp_i8_i8(a0: i8, a1: i8) -> i8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ucmp.i8.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.udiv.fix.i32`, which on x86-64 becomes `div`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.udiv.fix.i32", "llvm.udiv.fix", "div"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn udiv_fix_i32<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "generic::udiv_fix_i32: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.udiv.fix.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.udiv.fix.sat.i32`, which on x86-64 becomes `div`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.udiv.fix.sat.i32", "llvm.udiv.fix.sat", "div"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn udiv_fix_sat_i32<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "generic::udiv_fix_sat_i32: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.udiv.fix.sat.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.umax.i128`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.umax.i128", "llvm.umax", "cmp"))]
#[inline]
pub fn umax_i128(a0: i128, a1: i128) -> i128 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u128::max(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.i128", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.umax.i16`, which on x86-64 becomes `cmova`.
#[doc(alias("llvm.umax.i16", "llvm.umax", "cmova"))]
#[inline]
pub fn umax_i16(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u16::max(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.i16", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.umax.i32`, which on x86-64 becomes `cmova`.
#[doc(alias("llvm.umax.i32", "llvm.umax", "cmova"))]
#[inline]
pub fn umax_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u32::max(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.umax.i64`, which on x86-64 becomes `cmova`.
#[doc(alias("llvm.umax.i64", "llvm.umax", "cmova"))]
#[inline]
pub fn umax_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u64::max(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.umax.i8`, which on x86-64 becomes `cmova`.
#[doc(alias("llvm.umax.i8", "llvm.umax", "cmova"))]
#[inline]
pub fn umax_i8(a0: i8, a1: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u8::max(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.umax.v16i16`, which on x86-64 becomes `paddw`. Needs `nightly`.
#[doc(alias("llvm.umax.v16i16", "llvm.umax", "paddw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v16i16(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v16i16", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v16i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.umax.v16i32", "llvm.umax", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v16i32(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v16i8`, which on x86-64 becomes `pmaxub`. Needs `nightly`.
#[doc(alias("llvm.umax.v16i8", "llvm.umax", "pmaxub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v2i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.umax.v2i32", "llvm.umax", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v2i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.umax.v2i64", "llvm.umax", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v32i16`, which on x86-64 becomes `paddw`. Needs `nightly`.
#[doc(alias("llvm.umax.v32i16", "llvm.umax", "paddw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v32i16(a0: i16x32, a1: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v32i16", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v32i8`, which on x86-64 becomes `pmaxub`. Needs `nightly`.
#[doc(alias("llvm.umax.v32i8", "llvm.umax", "pmaxub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v32i8(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v32i8", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v4i16`, which on x86-64 becomes `paddw`. Needs `nightly`.
#[doc(alias("llvm.umax.v4i16", "llvm.umax", "paddw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v4i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.umax.v4i32", "llvm.umax", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v4i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.umax.v4i64", "llvm.umax", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v4i64(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v4i64", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v64i8`, which on x86-64 becomes `pmaxub`. Needs `nightly`.
#[doc(alias("llvm.umax.v64i8", "llvm.umax", "pmaxub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v64i8(a0: i8x64, a1: i8x64) -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v64i8", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v8i16`, which on x86-64 becomes `paddw`. Needs `nightly`.
#[doc(alias("llvm.umax.v8i16", "llvm.umax", "paddw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v8i32`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.umax.v8i32", "llvm.umax", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v8i32(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v8i64`, which on x86-64 becomes `pxor`. Needs `nightly`.
#[doc(alias("llvm.umax.v8i64", "llvm.umax", "pxor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v8i64(a0: i64x8, a1: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v8i64", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umax.v8i8`, which on x86-64 becomes `pmaxub`. Needs `nightly`.
#[doc(alias("llvm.umax.v8i8", "llvm.umax", "pmaxub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umax_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umax.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.i128`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.umin.i128", "llvm.umin", "cmp"))]
#[inline]
pub fn umin_i128(a0: i128, a1: i128) -> i128 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u128::min(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.i128", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.umin.i16`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.umin.i16", "llvm.umin", "cmp"))]
#[inline]
pub fn umin_i16(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u16::min(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.i16", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.umin.i32`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.umin.i32", "llvm.umin", "cmp"))]
#[inline]
pub fn umin_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u32::min(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.umin.i64`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.umin.i64", "llvm.umin", "cmp"))]
#[inline]
pub fn umin_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u64::min(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.umin.i8`, which on x86-64 becomes `cmp`.
#[doc(alias("llvm.umin.i8", "llvm.umin", "cmp"))]
#[inline]
pub fn umin_i8(a0: i8, a1: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u8::min(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.umin.v16i16`, which on x86-64 becomes `psubw`. Needs `nightly`.
#[doc(alias("llvm.umin.v16i16", "llvm.umin", "psubw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v16i16(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v16i16", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v16i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.umin.v16i32", "llvm.umin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v16i32(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v16i8`, which on x86-64 becomes `pminub`. Needs `nightly`.
#[doc(alias("llvm.umin.v16i8", "llvm.umin", "pminub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v2i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.umin.v2i32", "llvm.umin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v2i64`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.umin.v2i64", "llvm.umin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v32i16`, which on x86-64 becomes `psubw`. Needs `nightly`.
#[doc(alias("llvm.umin.v32i16", "llvm.umin", "psubw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v32i16(a0: i16x32, a1: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v32i16", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v32i8`, which on x86-64 becomes `pminub`. Needs `nightly`.
#[doc(alias("llvm.umin.v32i8", "llvm.umin", "pminub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v32i8(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v32i8", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v4i16`, which on x86-64 becomes `psubw`. Needs `nightly`.
#[doc(alias("llvm.umin.v4i16", "llvm.umin", "psubw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v4i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.umin.v4i32", "llvm.umin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v4i64`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.umin.v4i64", "llvm.umin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v4i64(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v4i64", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v64i8`, which on x86-64 becomes `pminub`. Needs `nightly`.
#[doc(alias("llvm.umin.v64i8", "llvm.umin", "pminub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v64i8(a0: i8x64, a1: i8x64) -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v64i8", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v8i16`, which on x86-64 becomes `psubw`. Needs `nightly`.
#[doc(alias("llvm.umin.v8i16", "llvm.umin", "psubw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v8i32`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.umin.v8i32", "llvm.umin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v8i32(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v8i64`, which on x86-64 becomes `pand`. Needs `nightly`.
#[doc(alias("llvm.umin.v8i64", "llvm.umin", "pand"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v8i64(a0: i64x8, a1: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v8i64", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umin.v8i8`, which on x86-64 becomes `pminub`. Needs `nightly`.
#[doc(alias("llvm.umin.v8i8", "llvm.umin", "pminub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umin_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umin.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.umul.fix.i32`, which on x86-64 becomes `imul`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.umul.fix.i32", "llvm.umul.fix", "imul"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn umul_fix_i32<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "generic::umul_fix_i32: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.umul.fix.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.umul.fix.sat.i32`, which on x86-64 becomes `imul`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
#[doc(alias("llvm.umul.fix.sat.i32", "llvm.umul.fix.sat", "imul"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn umul_fix_sat_i32<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "generic::umul_fix_sat_i32: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umul.fix.sat.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.umul.with.overflow.i128`, which on x86-64 becomes `mul`.
#[doc(alias("llvm.umul.with.overflow.i128", "llvm.umul.with.overflow", "mul"))]
#[inline]
pub fn umul_with_overflow_i128(a0: i128, a1: i128) -> (i128, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u128::overflowing_mul(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umul.with.overflow.i128", fn(i128, i128) -> (i128, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.umul.with.overflow.i16`, which on x86-64 becomes `mul`.
#[doc(alias("llvm.umul.with.overflow.i16", "llvm.umul.with.overflow", "mul"))]
#[inline]
pub fn umul_with_overflow_i16(a0: i16, a1: i16) -> (i16, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u16::overflowing_mul(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umul.with.overflow.i16", fn(i16, i16) -> (i16, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.umul.with.overflow.i32`, which on x86-64 becomes `mul`.
#[doc(alias("llvm.umul.with.overflow.i32", "llvm.umul.with.overflow", "mul"))]
#[inline]
pub fn umul_with_overflow_i32(a0: i32, a1: i32) -> (i32, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u32::overflowing_mul(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umul.with.overflow.i32", fn(i32, i32) -> (i32, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.umul.with.overflow.i64`, which on x86-64 becomes `mul`.
#[doc(alias("llvm.umul.with.overflow.i64", "llvm.umul.with.overflow", "mul"))]
#[inline]
pub fn umul_with_overflow_i64(a0: i64, a1: i64) -> (i64, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u64::overflowing_mul(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umul.with.overflow.i64", fn(i64, i64) -> (i64, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.umul.with.overflow.i8`, which on x86-64 becomes `mul`.
#[doc(alias("llvm.umul.with.overflow.i8", "llvm.umul.with.overflow", "mul"))]
#[inline]
pub fn umul_with_overflow_i8(a0: i8, a1: i8) -> (i8, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u8::overflowing_mul(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.umul.with.overflow.i8", fn(i8, i8) -> (i8, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.ushl.sat.i128`, which on x86-64 becomes `shl`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ushl.sat.i128", "llvm.ushl.sat", "shl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ushl_sat_i128(a0: i128, a1: i128) -> i128 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ushl.sat.i128", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.ushl.sat.i16`, which on x86-64 becomes `shl`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ushl.sat.i16", "llvm.ushl.sat", "shl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ushl_sat_i16(a0: i16, a1: i16) -> i16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ushl.sat.i16", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.ushl.sat.i32`, which on x86-64 becomes `shl`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ushl.sat.i32", "llvm.ushl.sat", "shl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ushl_sat_i32(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ushl.sat.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.ushl.sat.i64`, which on x86-64 becomes `shl`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ushl.sat.i64", "llvm.ushl.sat", "shl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ushl_sat_i64(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ushl.sat.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ushl.sat.i8`, which on x86-64 becomes `shl`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ushl.sat.i8", "llvm.ushl.sat", "shl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ushl_sat_i8(a0: i8, a1: i8) -> i8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ushl.sat.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.usub.sat.i128`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.usub.sat.i128", "llvm.usub.sat", "sub"))]
#[inline]
pub fn usub_sat_i128(a0: i128, a1: i128) -> i128 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u128::saturating_sub(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.i128", fn(i128, i128) -> i128);
        intrinsic(a0, a1)
    }
}

/// `llvm.usub.sat.i16`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.usub.sat.i16", "llvm.usub.sat", "sub"))]
#[inline]
pub fn usub_sat_i16(a0: i16, a1: i16) -> i16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u16::saturating_sub(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.i16", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.usub.sat.i32`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.usub.sat.i32", "llvm.usub.sat", "sub"))]
#[inline]
pub fn usub_sat_i32(a0: i32, a1: i32) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u32::saturating_sub(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.usub.sat.i64`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.usub.sat.i64", "llvm.usub.sat", "sub"))]
#[inline]
pub fn usub_sat_i64(a0: i64, a1: i64) -> i64 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u64::saturating_sub(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.usub.sat.i8`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.usub.sat.i8", "llvm.usub.sat", "sub"))]
#[inline]
pub fn usub_sat_i8(a0: i8, a1: i8) -> i8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { u8::saturating_sub(a0 as _, a1 as _) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.i8", fn(i8, i8) -> i8);
        intrinsic(a0, a1)
    }
}

/// `llvm.usub.sat.v16i16`, which on x86-64 becomes `psubusw`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v16i16", "llvm.usub.sat", "psubusw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v16i16(a0: i16x16, a1: i16x16) -> i16x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v16i16", fn(Simd<i16, 16>, Simd<i16, 16>) -> Simd<i16, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v16i32`, which on x86-64 becomes `psubd`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v16i32", "llvm.usub.sat", "psubd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v16i32(a0: i32x16, a1: i32x16) -> i32x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v16i32", fn(Simd<i32, 16>, Simd<i32, 16>) -> Simd<i32, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v16i8`, which on x86-64 becomes `psubusb`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v16i8", "llvm.usub.sat", "psubusb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v2i32`, which on x86-64 becomes `psubd`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v2i32", "llvm.usub.sat", "psubd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v2i32(a0: i32x2, a1: i32x2) -> i32x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v2i32", fn(Simd<i32, 2>, Simd<i32, 2>) -> Simd<i32, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v2i64`, which on x86-64 becomes `psubq`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v2i64", "llvm.usub.sat", "psubq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v2i64(a0: i64x2, a1: i64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v32i16`, which on x86-64 becomes `psubusw`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v32i16", "llvm.usub.sat", "psubusw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v32i16(a0: i16x32, a1: i16x32) -> i16x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v32i16", fn(Simd<i16, 32>, Simd<i16, 32>) -> Simd<i16, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v32i8`, which on x86-64 becomes `psubusb`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v32i8", "llvm.usub.sat", "psubusb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v32i8(a0: i8x32, a1: i8x32) -> i8x32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v32i8", fn(Simd<i8, 32>, Simd<i8, 32>) -> Simd<i8, 32>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v4i16`, which on x86-64 becomes `psubusw`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v4i16", "llvm.usub.sat", "psubusw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v4i16(a0: i16x4, a1: i16x4) -> i16x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v4i16", fn(Simd<i16, 4>, Simd<i16, 4>) -> Simd<i16, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v4i32`, which on x86-64 becomes `psubd`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v4i32", "llvm.usub.sat", "psubd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v4i32(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v4i64`, which on x86-64 becomes `psubq`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v4i64", "llvm.usub.sat", "psubq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v4i64(a0: i64x4, a1: i64x4) -> i64x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v4i64", fn(Simd<i64, 4>, Simd<i64, 4>) -> Simd<i64, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v64i8`, which on x86-64 becomes `psubusb`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v64i8", "llvm.usub.sat", "psubusb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v64i8(a0: i8x64, a1: i8x64) -> i8x64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v64i8", fn(Simd<i8, 64>, Simd<i8, 64>) -> Simd<i8, 64>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v8i16`, which on x86-64 becomes `psubusw`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v8i16", "llvm.usub.sat", "psubusw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v8i32`, which on x86-64 becomes `psubd`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v8i32", "llvm.usub.sat", "psubd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v8i32(a0: i32x8, a1: i32x8) -> i32x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v8i32", fn(Simd<i32, 8>, Simd<i32, 8>) -> Simd<i32, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v8i64`, which on x86-64 becomes `psubq`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v8i64", "llvm.usub.sat", "psubq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v8i64(a0: i64x8, a1: i64x8) -> i64x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v8i64", fn(Simd<i64, 8>, Simd<i64, 8>) -> Simd<i64, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.sat.v8i8`, which on x86-64 becomes `psubusb`. Needs `nightly`.
#[doc(alias("llvm.usub.sat.v8i8", "llvm.usub.sat", "psubusb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn usub_sat_v8i8(a0: i8x8, a1: i8x8) -> i8x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.sat.v8i8", fn(Simd<i8, 8>, Simd<i8, 8>) -> Simd<i8, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.usub.with.overflow.i128`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.usub.with.overflow.i128", "llvm.usub.with.overflow", "sub"))]
#[inline]
pub fn usub_with_overflow_i128(a0: i128, a1: i128) -> (i128, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u128::overflowing_sub(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.with.overflow.i128", fn(i128, i128) -> (i128, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.usub.with.overflow.i16`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.usub.with.overflow.i16", "llvm.usub.with.overflow", "sub"))]
#[inline]
pub fn usub_with_overflow_i16(a0: i16, a1: i16) -> (i16, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u16::overflowing_sub(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.with.overflow.i16", fn(i16, i16) -> (i16, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.usub.with.overflow.i32`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.usub.with.overflow.i32", "llvm.usub.with.overflow", "sub"))]
#[inline]
pub fn usub_with_overflow_i32(a0: i32, a1: i32) -> (i32, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u32::overflowing_sub(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.with.overflow.i32", fn(i32, i32) -> (i32, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.usub.with.overflow.i64`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.usub.with.overflow.i64", "llvm.usub.with.overflow", "sub"))]
#[inline]
pub fn usub_with_overflow_i64(a0: i64, a1: i64) -> (i64, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u64::overflowing_sub(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.with.overflow.i64", fn(i64, i64) -> (i64, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.usub.with.overflow.i8`, which on x86-64 becomes `sub`.
#[doc(alias("llvm.usub.with.overflow.i8", "llvm.usub.with.overflow", "sub"))]
#[inline]
pub fn usub_with_overflow_i8(a0: i8, a1: i8) -> (i8, bool) {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { let r = u8::overflowing_sub(a0 as _, a1 as _); (r.0 as _, r.1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.usub.with.overflow.i8", fn(i8, i8) -> (i8, bool));
        intrinsic(a0, a1)
    }
}
