// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.wasm.relaxed.dot.bf16x8.add.f32`, which becomes `f32x4.relaxed_dot_bf16x8_add_f32`. Needs `nightly`.
///
/// - Features: `relaxed-simd`
#[doc(alias("llvm.wasm.relaxed.dot.bf16x8.add.f32", "f32x4.relaxed_dot_bf16x8_add_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_dot_bf16x8_add_f32(a0: i16x8, a1: i16x8, a2: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.dot.bf16x8.add.f32", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.relaxed.dot.i8x16.i7x16.add.signed`, which becomes `i32x4.relaxed_dot_i8x16_i7x16_add_s`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `i32x4_relaxed_dot_i8x16_i7x16_add`
#[doc(alias("llvm.wasm.relaxed.dot.i8x16.i7x16.add.signed", "i32x4.relaxed_dot_i8x16_i7x16_add_s", "i32x4_relaxed_dot_i8x16_i7x16_add"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_dot_i8x16_i7x16_add_signed(a0: i8x16, a1: i8x16, a2: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i32x4_relaxed_dot_i8x16_i7x16_add(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.dot.i8x16.i7x16.add.signed", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.relaxed.dot.i8x16.i7x16.signed`, which becomes `i16x8.relaxed_dot_i8x16_i7x16_s`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `i16x8_relaxed_dot_i8x16_i7x16`
#[doc(alias("llvm.wasm.relaxed.dot.i8x16.i7x16.signed", "i16x8.relaxed_dot_i8x16_i7x16_s", "i16x8_relaxed_dot_i8x16_i7x16"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_dot_i8x16_i7x16_signed(a0: i8x16, a1: i8x16) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i16x8_relaxed_dot_i8x16_i7x16(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.dot.i8x16.i7x16.signed", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.relaxed.laneselect.v16i8`, which becomes `i8x16.relaxed_laneselect`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `i8x16_relaxed_laneselect`
#[doc(alias("llvm.wasm.relaxed.laneselect.v16i8", "llvm.wasm.relaxed.laneselect", "i8x16.relaxed_laneselect", "i8x16_relaxed_laneselect"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_laneselect_v16i8(a0: i8x16, a1: i8x16, a2: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i8x16_relaxed_laneselect(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.laneselect.v16i8", fn(Simd<i8, 16>, Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.relaxed.laneselect.v2i64`, which becomes `i64x2.relaxed_laneselect`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `i64x2_relaxed_laneselect`
#[doc(alias("llvm.wasm.relaxed.laneselect.v2i64", "llvm.wasm.relaxed.laneselect", "i64x2.relaxed_laneselect", "i64x2_relaxed_laneselect"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_laneselect_v2i64(a0: i64x2, a1: i64x2, a2: i64x2) -> i64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i64x2_relaxed_laneselect(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.laneselect.v2i64", fn(Simd<i64, 2>, Simd<i64, 2>, Simd<i64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.relaxed.laneselect.v4i32`, which becomes `i32x4.relaxed_laneselect`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `i32x4_relaxed_laneselect`
#[doc(alias("llvm.wasm.relaxed.laneselect.v4i32", "llvm.wasm.relaxed.laneselect", "i32x4.relaxed_laneselect", "i32x4_relaxed_laneselect"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_laneselect_v4i32(a0: i32x4, a1: i32x4, a2: i32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i32x4_relaxed_laneselect(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.laneselect.v4i32", fn(Simd<i32, 4>, Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.relaxed.laneselect.v8i16`, which becomes `i16x8.relaxed_laneselect`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `i16x8_relaxed_laneselect`
#[doc(alias("llvm.wasm.relaxed.laneselect.v8i16", "llvm.wasm.relaxed.laneselect", "i16x8.relaxed_laneselect", "i16x8_relaxed_laneselect"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_laneselect_v8i16(a0: i16x8, a1: i16x8, a2: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i16x8_relaxed_laneselect(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.laneselect.v8i16", fn(Simd<i16, 8>, Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.relaxed.madd.v2f64`, which becomes `f64x2.relaxed_madd`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `f64x2_relaxed_madd`
#[doc(alias("llvm.wasm.relaxed.madd.v2f64", "llvm.wasm.relaxed.madd", "f64x2.relaxed_madd", "f64x2_relaxed_madd"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_madd_v2f64(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::f64x2_relaxed_madd(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.madd.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.relaxed.madd.v4f32`, which becomes `f32x4.relaxed_madd`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `f32x4_relaxed_madd`
#[doc(alias("llvm.wasm.relaxed.madd.v4f32", "llvm.wasm.relaxed.madd", "f32x4.relaxed_madd", "f32x4_relaxed_madd"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_madd_v4f32(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::f32x4_relaxed_madd(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.madd.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.relaxed.max.v2f64`, which becomes `f64x2.relaxed_max`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `f64x2_relaxed_max`
#[doc(alias("llvm.wasm.relaxed.max.v2f64", "llvm.wasm.relaxed.max", "f64x2.relaxed_max", "f64x2_relaxed_max"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_max_v2f64(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::f64x2_relaxed_max(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.max.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.relaxed.max.v4f32`, which becomes `f32x4.relaxed_max`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `f32x4_relaxed_max`
#[doc(alias("llvm.wasm.relaxed.max.v4f32", "llvm.wasm.relaxed.max", "f32x4.relaxed_max", "f32x4_relaxed_max"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_max_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::f32x4_relaxed_max(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.max.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.relaxed.min.v2f64`, which becomes `f64x2.relaxed_min`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `f64x2_relaxed_min`
#[doc(alias("llvm.wasm.relaxed.min.v2f64", "llvm.wasm.relaxed.min", "f64x2.relaxed_min", "f64x2_relaxed_min"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_min_v2f64(a0: f64x2, a1: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::f64x2_relaxed_min(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.min.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.relaxed.min.v4f32`, which becomes `f32x4.relaxed_min`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `f32x4_relaxed_min`
#[doc(alias("llvm.wasm.relaxed.min.v4f32", "llvm.wasm.relaxed.min", "f32x4.relaxed_min", "f32x4_relaxed_min"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_min_v4f32(a0: f32x4, a1: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::f32x4_relaxed_min(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.min.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.relaxed.nmadd.v2f64`, which becomes `f64x2.relaxed_nmadd`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `f64x2_relaxed_nmadd`
#[doc(alias("llvm.wasm.relaxed.nmadd.v2f64", "llvm.wasm.relaxed.nmadd", "f64x2.relaxed_nmadd", "f64x2_relaxed_nmadd"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_nmadd_v2f64(a0: f64x2, a1: f64x2, a2: f64x2) -> f64x2 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::f64x2_relaxed_nmadd(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.nmadd.v2f64", fn(Simd<f64, 2>, Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.relaxed.nmadd.v4f32`, which becomes `f32x4.relaxed_nmadd`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `f32x4_relaxed_nmadd`
#[doc(alias("llvm.wasm.relaxed.nmadd.v4f32", "llvm.wasm.relaxed.nmadd", "f32x4.relaxed_nmadd", "f32x4_relaxed_nmadd"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_nmadd_v4f32(a0: f32x4, a1: f32x4, a2: f32x4) -> f32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::f32x4_relaxed_nmadd(transmute(a0), transmute(a1), transmute(a2))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.nmadd.v4f32", fn(Simd<f32, 4>, Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.wasm.relaxed.q15mulr.signed`, which becomes `i16x8.relaxed_q15mulr_s`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `i16x8_relaxed_q15mulr`
#[doc(alias("llvm.wasm.relaxed.q15mulr.signed", "i16x8.relaxed_q15mulr_s", "i16x8_relaxed_q15mulr"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_q15mulr_signed(a0: i16x8, a1: i16x8) -> i16x8 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i16x8_relaxed_q15mulr(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.q15mulr.signed", fn(Simd<i16, 8>, Simd<i16, 8>) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.relaxed.swizzle`, which becomes `i8x16.relaxed_swizzle`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `i8x16_relaxed_swizzle`
#[doc(alias("llvm.wasm.relaxed.swizzle", "i8x16.relaxed_swizzle", "i8x16_relaxed_swizzle"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_swizzle(a0: i8x16, a1: i8x16) -> i8x16 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i8x16_relaxed_swizzle(transmute(a0), transmute(a1))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.swizzle", fn(Simd<i8, 16>, Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.wasm.relaxed.trunc.signed`, which becomes `i32x4.relaxed_trunc_f32x4_s`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `i32x4_relaxed_trunc_f32x4`
#[doc(alias("llvm.wasm.relaxed.trunc.signed", "i32x4.relaxed_trunc_f32x4_s", "i32x4_relaxed_trunc_f32x4"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_trunc_signed(a0: f32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i32x4_relaxed_trunc_f32x4(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.trunc.signed", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.wasm.relaxed.trunc.signed.zero`, which becomes `i32x4.relaxed_trunc_f64x2_s_zero`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `i32x4_relaxed_trunc_f64x2_zero`
#[doc(alias("llvm.wasm.relaxed.trunc.signed.zero", "i32x4.relaxed_trunc_f64x2_s_zero", "i32x4_relaxed_trunc_f64x2_zero"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_trunc_signed_zero(a0: f64x2) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::i32x4_relaxed_trunc_f64x2_zero(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.trunc.signed.zero", fn(Simd<f64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.wasm.relaxed.trunc.unsigned`, which becomes `i32x4.relaxed_trunc_f32x4_u`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `u32x4_relaxed_trunc_f32x4`
#[doc(alias("llvm.wasm.relaxed.trunc.unsigned", "i32x4.relaxed_trunc_f32x4_u", "u32x4_relaxed_trunc_f32x4"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_trunc_unsigned(a0: f32x4) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::u32x4_relaxed_trunc_f32x4(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.trunc.unsigned", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.wasm.relaxed.trunc.unsigned.zero`, which becomes `i32x4.relaxed_trunc_f64x2_u_zero`.
///
/// - Features: `relaxed-simd`
/// - In `core::arch`: `u32x4_relaxed_trunc_f64x2_zero`
#[doc(alias("llvm.wasm.relaxed.trunc.unsigned.zero", "i32x4.relaxed_trunc_f64x2_u_zero", "u32x4_relaxed_trunc_f64x2_zero"))]
#[inline]
#[target_feature(enable = "relaxed-simd")]
pub fn relaxed_trunc_unsigned_zero(a0: f64x2) -> i32x4 {
    #[cfg(not(feature = "nightly"))]
    // SAFETY: it is this intrinsic, which is defined for every argument.
    unsafe { transmute(arch::u32x4_relaxed_trunc_f64x2_zero(transmute(a0))) }
    #[cfg(feature = "nightly")]
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.wasm.relaxed.trunc.unsigned.zero", fn(Simd<f64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}
