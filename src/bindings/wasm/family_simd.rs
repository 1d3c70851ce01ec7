// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.wasm.alltrue.v16i8`, which becomes `i8x16.all_true`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i8x16_all_true`
#[doc(alias("llvm.wasm.alltrue.v16i8", "llvm.wasm.alltrue", "i8x16.all_true", "i8x16_all_true"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn alltrue_v16i8(a0: i8x16) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::i8x16_all_true(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.alltrue.v16i8", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.wasm.alltrue.v2i64`, which becomes `i64x2.all_true`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i64x2_all_true`
#[doc(alias("llvm.wasm.alltrue.v2i64", "llvm.wasm.alltrue", "i64x2.all_true", "i64x2_all_true"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn alltrue_v2i64(a0: i64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::i64x2_all_true(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.alltrue.v2i64", fn(Simd<i64, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.wasm.alltrue.v4i32`, which becomes `i32x4.all_true`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i32x4_all_true`
#[doc(alias("llvm.wasm.alltrue.v4i32", "llvm.wasm.alltrue", "i32x4.all_true", "i32x4_all_true"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn alltrue_v4i32(a0: i32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::i32x4_all_true(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.alltrue.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.wasm.alltrue.v8i16`, which becomes `i16x8.all_true`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i16x8_all_true`
#[doc(alias("llvm.wasm.alltrue.v8i16", "llvm.wasm.alltrue", "i16x8.all_true", "i16x8_all_true"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn alltrue_v8i16(a0: i16x8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::i16x8_all_true(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.alltrue.v8i16", fn(Simd<i16, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.wasm.anytrue.v16i8`, which becomes `v128.any_true`.
///
/// - Features: `simd128`
/// - In `core::arch`: `v128_any_true`
#[doc(alias("llvm.wasm.anytrue.v16i8", "llvm.wasm.anytrue", "v128.any_true", "v128_any_true"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn anytrue_v16i8(a0: i8x16) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::v128_any_true(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.anytrue.v16i8", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.wasm.anytrue.v2i64`, which becomes `v128.any_true`.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.anytrue.v2i64", "llvm.wasm.anytrue", "v128.any_true"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn anytrue_v2i64(a0: i64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::v128_any_true(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.anytrue.v2i64", fn(Simd<i64, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.wasm.anytrue.v4i32`, which becomes `v128.any_true`.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.anytrue.v4i32", "llvm.wasm.anytrue", "v128.any_true"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn anytrue_v4i32(a0: i32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::v128_any_true(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.anytrue.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.wasm.anytrue.v8i16`, which becomes `v128.any_true`.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.anytrue.v8i16", "llvm.wasm.anytrue", "v128.any_true"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn anytrue_v8i16(a0: i16x8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::v128_any_true(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.anytrue.v8i16", fn(Simd<i16, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.wasm.avgr.unsigned.v16i8`, which becomes `i8x16.avgr_u`.
///
/// - Features: `simd128`
/// - In `core::arch`: `u8x16_avgr`
#[doc(alias("llvm.wasm.avgr.unsigned.v16i8", "llvm.wasm.avgr.unsigned", "i8x16.avgr_u", "u8x16_avgr"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn avgr_unsigned_v16i8(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::u8x16_avgr(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.avgr.unsigned.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.avgr.unsigned.v8i16`, which becomes `i16x8.avgr_u`.
///
/// - Features: `simd128`
/// - In `core::arch`: `u16x8_avgr`
#[doc(alias("llvm.wasm.avgr.unsigned.v8i16", "llvm.wasm.avgr.unsigned", "i16x8.avgr_u", "u16x8_avgr"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn avgr_unsigned_v8i16(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::u16x8_avgr(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.avgr.unsigned.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.bitmask.v16i8`, which becomes `i8x16.bitmask`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i8x16_bitmask`
#[doc(alias("llvm.wasm.bitmask.v16i8", "llvm.wasm.bitmask", "i8x16.bitmask", "i8x16_bitmask"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn bitmask_v16i8(a0: i8x16) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::i8x16_bitmask(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.bitmask.v16i8", fn(Simd<i8, 16>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.wasm.bitmask.v2i64`, which becomes `i64x2.bitmask`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i64x2_bitmask`
#[doc(alias("llvm.wasm.bitmask.v2i64", "llvm.wasm.bitmask", "i64x2.bitmask", "i64x2_bitmask"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn bitmask_v2i64(a0: i64x2) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::i64x2_bitmask(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.bitmask.v2i64", fn(Simd<i64, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.wasm.bitmask.v4i32`, which becomes `i32x4.bitmask`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i32x4_bitmask`
#[doc(alias("llvm.wasm.bitmask.v4i32", "llvm.wasm.bitmask", "i32x4.bitmask", "i32x4_bitmask"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn bitmask_v4i32(a0: i32x4) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::i32x4_bitmask(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.bitmask.v4i32", fn(Simd<i32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.wasm.bitmask.v8i16`, which becomes `i16x8.bitmask`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i16x8_bitmask`
#[doc(alias("llvm.wasm.bitmask.v8i16", "llvm.wasm.bitmask", "i16x8.bitmask", "i16x8_bitmask"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn bitmask_v8i16(a0: i16x8) -> i32 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { arch::i16x8_bitmask(transmute(a0)) as _ }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.bitmask.v8i16", fn(Simd<i16, 8>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.wasm.bitselect.v16i8`, which becomes `v128.bitselect`.
///
/// - Features: `simd128`
/// - In `core::arch`: `v128_bitselect`
#[doc(alias("llvm.wasm.bitselect.v16i8", "llvm.wasm.bitselect", "v128.bitselect", "v128_bitselect"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn bitselect_v16i8(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::v128_bitselect(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.bitselect.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.bitselect.v2i64`, which becomes `v128.bitselect`.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.bitselect.v2i64", "llvm.wasm.bitselect", "v128.bitselect"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn bitselect_v2i64(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::v128_bitselect(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.bitselect.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.bitselect.v4i32`, which becomes `v128.bitselect`.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.bitselect.v4i32", "llvm.wasm.bitselect", "v128.bitselect"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn bitselect_v4i32(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::v128_bitselect(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.bitselect.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.bitselect.v8i16`, which becomes `v128.bitselect`.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.bitselect.v8i16", "llvm.wasm.bitselect", "v128.bitselect"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn bitselect_v8i16(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::v128_bitselect(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.bitselect.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.dot`, which becomes `i32x4.dot_i16x8_s`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i32x4_dot_i16x8`
#[doc(alias("llvm.wasm.dot", "i32x4.dot_i16x8_s", "i32x4_dot_i16x8"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn dot(a0: i16x8, a1: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i32x4_dot_i16x8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.dot", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.extadd.pairwise.signed.v4i32`, which becomes `i32x4.extadd_pairwise_i16x8_s`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i32x4_extadd_pairwise_i16x8`
#[doc(alias("llvm.wasm.extadd.pairwise.signed.v4i32", "llvm.wasm.extadd.pairwise.signed", "i32x4.extadd_pairwise_i16x8_s", "i32x4_extadd_pairwise_i16x8"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn extadd_pairwise_signed_v4i32(a0: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i32x4_extadd_pairwise_i16x8(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.extadd.pairwise.signed.v4i32", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.wasm.extadd.pairwise.signed.v8i16`, which becomes `i16x8.extadd_pairwise_i8x16_s`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i16x8_extadd_pairwise_i8x16`
#[doc(alias("llvm.wasm.extadd.pairwise.signed.v8i16", "llvm.wasm.extadd.pairwise.signed", "i16x8.extadd_pairwise_i8x16_s", "i16x8_extadd_pairwise_i8x16"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn extadd_pairwise_signed_v8i16(a0: i8x16) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i16x8_extadd_pairwise_i8x16(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.extadd.pairwise.signed.v8i16", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.wasm.extadd.pairwise.unsigned.v4i32`, which becomes `i32x4.extadd_pairwise_i16x8_u`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i32x4_extadd_pairwise_u16x8`
#[doc(alias("llvm.wasm.extadd.pairwise.unsigned.v4i32", "llvm.wasm.extadd.pairwise.unsigned", "i32x4.extadd_pairwise_i16x8_u", "i32x4_extadd_pairwise_u16x8"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn extadd_pairwise_unsigned_v4i32(a0: i16x8) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i32x4_extadd_pairwise_u16x8(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.extadd.pairwise.unsigned.v4i32", fn(Simd<i16, 8>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.wasm.extadd.pairwise.unsigned.v8i16`, which becomes `i16x8.extadd_pairwise_i8x16_u`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i16x8_extadd_pairwise_u8x16`
#[doc(alias("llvm.wasm.extadd.pairwise.unsigned.v8i16", "llvm.wasm.extadd.pairwise.unsigned", "i16x8.extadd_pairwise_i8x16_u", "i16x8_extadd_pairwise_u8x16"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn extadd_pairwise_unsigned_v8i16(a0: i8x16) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i16x8_extadd_pairwise_u8x16(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.extadd.pairwise.unsigned.v8i16", fn(Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.wasm.extract.lane.f16x8`, which becomes `f16x8.extract_lane`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `simd128`
/// - The build must be for: `fp16`
#[doc(alias("llvm.wasm.extract.lane.f16x8", "f16x8.extract_lane"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "fp16")))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn extract_lane_f16x8<const IMM1: i32>(a0: f16x8) -> f32 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "wasm::extract_lane_f16x8: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.extract.lane.f16x8", fn(Simd<f16, 8>, i32) -> f32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.wasm.narrow.signed.v16i8.v8i16`, which becomes `i8x16.narrow_i16x8_s`.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.narrow.signed.v16i8.v8i16", "llvm.wasm.narrow.signed", "i8x16.narrow_i16x8_s"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn narrow_signed_v16i8_v8i16(a0: i16x8, a1: i16x8) -> i8x16 {
    faults::unsigned_narrowing!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i8x16_narrow_i16x8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.narrow.signed.v16i8.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.narrow.signed.v8i16.v4i32`, which becomes `i16x8.narrow_i32x4_s`.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.narrow.signed.v8i16.v4i32", "llvm.wasm.narrow.signed", "i16x8.narrow_i32x4_s"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn narrow_signed_v8i16_v4i32(a0: i32x4, a1: i32x4) -> i16x8 {
    faults::unsigned_narrowing!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i16x8_narrow_i32x4(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.narrow.signed.v8i16.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.narrow.unsigned.v16i8.v8i16`, which becomes `i8x16.narrow_i16x8_u`.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.narrow.unsigned.v16i8.v8i16", "llvm.wasm.narrow.unsigned", "i8x16.narrow_i16x8_u"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn narrow_unsigned_v16i8_v8i16(a0: i16x8, a1: i16x8) -> i8x16 {
    faults::unsigned_narrowing!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::u8x16_narrow_i16x8(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.narrow.unsigned.v16i8.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.narrow.unsigned.v8i16.v4i32`, which becomes `i16x8.narrow_i32x4_u`.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.narrow.unsigned.v8i16.v4i32", "llvm.wasm.narrow.unsigned", "i16x8.narrow_i32x4_u"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn narrow_unsigned_v8i16_v4i32(a0: i32x4, a1: i32x4) -> i16x8 {
    faults::unsigned_narrowing!(a0, a1);
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::u16x8_narrow_i32x4(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.narrow.unsigned.v8i16.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.pmax.v2f64`, which becomes no instruction of its own.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.pmax.v2f64", "llvm.wasm.pmax"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn pmax_v2f64(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::pmax_f64(a0, a1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.pmax.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.pmax.v4f32`, which becomes no instruction of its own.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.pmax.v4f32", "llvm.wasm.pmax"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn pmax_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::pmax_f32(a0, a1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.pmax.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.pmin.v2f64`, which becomes no instruction of its own.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.pmin.v2f64", "llvm.wasm.pmin"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn pmin_v2f64(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::pmin_f64(a0, a1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.pmin.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.pmin.v4f32`, which becomes no instruction of its own.
///
/// - Features: `simd128`
#[doc(alias("llvm.wasm.pmin.v4f32", "llvm.wasm.pmin"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn pmin_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { support::pmin_f32(a0, a1) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.pmin.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.q15mulr.sat.signed`, which becomes `i16x8.q15mulr_sat_s`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i16x8_q15mulr_sat`
#[doc(alias("llvm.wasm.q15mulr.sat.signed", "i16x8.q15mulr_sat_s", "i16x8_q15mulr_sat"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn q15mulr_sat_signed(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i16x8_q15mulr_sat(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.q15mulr.sat.signed", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.replace.lane.f16x8`, which becomes `f16x8.replace_lane`. Needs `nightly`.
///
/// - `IMM1`: 0 to 7
/// - Features: `simd128`
/// - The build must be for: `fp16`
#[doc(alias("llvm.wasm.replace.lane.f16x8", "f16x8.replace_lane"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "fp16")))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn replace_lane_f16x8<const IMM1: i32>(a0: f16x8, a2: f32) -> f16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 7, "wasm::replace_lane_f16x8: IMM1 must be 0 to 7") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.replace.lane.f16x8", fn(Simd<f16, 8>, i32, f32) -> Simd<f16, 8>);
        transmute(intrinsic(transmute(a0), IMM1, a2))
    }
}

/// `llvm.wasm.shuffle`, which becomes `i8x16.shuffle`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - `IMM3`: 0 to 31
/// - `IMM4`: 0 to 31
/// - `IMM5`: 0 to 31
/// - `IMM6`: 0 to 31
/// - `IMM7`: 0 to 31
/// - `IMM8`: 0 to 31
/// - `IMM9`: 0 to 31
/// - `IMM10`: 0 to 31
/// - `IMM11`: 0 to 31
/// - `IMM12`: 0 to 31
/// - `IMM13`: 0 to 31
/// - `IMM14`: 0 to 31
/// - `IMM15`: 0 to 31
/// - `IMM16`: 0 to 31
/// - `IMM17`: 0 to 31
/// - Features: `simd128`
#[doc(alias("llvm.wasm.shuffle", "i8x16.shuffle"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn shuffle<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: i32, const IMM6: i32, const IMM7: i32, const IMM8: i32, const IMM9: i32, const IMM10: i32, const IMM11: i32, const IMM12: i32, const IMM13: i32, const IMM14: i32, const IMM15: i32, const IMM16: i32, const IMM17: i32>(a0: i8x16, a1: i8x16) -> i8x16 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "wasm::shuffle: IMM2 must be 0 to 31") };
    const { check(IMM3 >= 0 && IMM3 <= 31, "wasm::shuffle: IMM3 must be 0 to 31") };
    const { check(IMM4 >= 0 && IMM4 <= 31, "wasm::shuffle: IMM4 must be 0 to 31") };
    const { check(IMM5 >= 0 && IMM5 <= 31, "wasm::shuffle: IMM5 must be 0 to 31") };
    const { check(IMM6 >= 0 && IMM6 <= 31, "wasm::shuffle: IMM6 must be 0 to 31") };
    const { check(IMM7 >= 0 && IMM7 <= 31, "wasm::shuffle: IMM7 must be 0 to 31") };
    const { check(IMM8 >= 0 && IMM8 <= 31, "wasm::shuffle: IMM8 must be 0 to 31") };
    const { check(IMM9 >= 0 && IMM9 <= 31, "wasm::shuffle: IMM9 must be 0 to 31") };
    const { check(IMM10 >= 0 && IMM10 <= 31, "wasm::shuffle: IMM10 must be 0 to 31") };
    const { check(IMM11 >= 0 && IMM11 <= 31, "wasm::shuffle: IMM11 must be 0 to 31") };
    const { check(IMM12 >= 0 && IMM12 <= 31, "wasm::shuffle: IMM12 must be 0 to 31") };
    const { check(IMM13 >= 0 && IMM13 <= 31, "wasm::shuffle: IMM13 must be 0 to 31") };
    const { check(IMM14 >= 0 && IMM14 <= 31, "wasm::shuffle: IMM14 must be 0 to 31") };
    const { check(IMM15 >= 0 && IMM15 <= 31, "wasm::shuffle: IMM15 must be 0 to 31") };
    const { check(IMM16 >= 0 && IMM16 <= 31, "wasm::shuffle: IMM16 must be 0 to 31") };
    const { check(IMM17 >= 0 && IMM17 <= 31, "wasm::shuffle: IMM17 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.shuffle", fn(Simd<i8, 16>, Simd<i8, 16>, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2, IMM3, IMM4, IMM5, IMM6, IMM7, IMM8, IMM9, IMM10, IMM11, IMM12, IMM13, IMM14, IMM15, IMM16, IMM17))
    }
}

/// `llvm.wasm.splat.f16x8`, which becomes `f16x8.splat`. Needs `nightly`.
///
/// - Features: `simd128`
/// - The build must be for: `fp16`
#[doc(alias("llvm.wasm.splat.f16x8", "f16x8.splat"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "fp16")))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn splat_f16x8(a0: f32) -> f16x8 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.splat.f16x8", fn(f32) -> Simd<f16, 8>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.wasm.swizzle`, which becomes `i8x16.swizzle`.
///
/// - Features: `simd128`
/// - In `core::arch`: `i8x16_swizzle`
#[doc(alias("llvm.wasm.swizzle", "i8x16.swizzle", "i8x16_swizzle"))]
#[inline]
#[target_feature(enable = "simd128")]
pub fn swizzle(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i8x16_swizzle(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.swizzle", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}
