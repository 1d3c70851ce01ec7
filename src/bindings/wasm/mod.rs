// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.
#![allow(non_snake_case, unused_imports, unused_unsafe, unused_variables, improper_ctypes, unexpected_cfgs, clippy::all)]

/// 21 functions, 20 of them on stable. Features: `relaxed-simd`.
#[path = "family_relaxed.rs"]
pub mod relaxed;
#[cfg_attr(doc, doc(hidden))]
pub use relaxed::{
    relaxed_dot_i8x16_i7x16_add_signed, relaxed_dot_i8x16_i7x16_signed, relaxed_laneselect_v16i8, relaxed_laneselect_v2i64,
    relaxed_laneselect_v4i32, relaxed_laneselect_v8i16, relaxed_madd_v2f64, relaxed_madd_v4f32,
    relaxed_max_v2f64, relaxed_max_v4f32, relaxed_min_v2f64, relaxed_min_v4f32,
    relaxed_nmadd_v2f64, relaxed_nmadd_v4f32, relaxed_q15mulr_signed, relaxed_swizzle,
    relaxed_trunc_signed, relaxed_trunc_signed_zero, relaxed_trunc_unsigned, relaxed_trunc_unsigned_zero,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use relaxed::{
    relaxed_dot_bf16x8_add_f32,
};

/// 19 functions, 2 of them on stable. Features: `atomics`, `fp16`, `exception-handling`.
#[path = "family_scalar.rs"]
pub mod scalar;
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    memory_grow_i32, memory_size_i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "fp16")))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    loadf16_f32, storef16_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    memory_atomic_notify, memory_atomic_wait32, memory_atomic_wait64, throw,
    tls_align_i32, tls_base, tls_size_i32, trunc_signed_i32_f32,
    trunc_signed_i32_f64, trunc_signed_i64_f32, trunc_signed_i64_f64, trunc_unsigned_i32_f32,
    trunc_unsigned_i32_f64, trunc_unsigned_i64_f32, trunc_unsigned_i64_f64,
};

/// 37 functions, 33 of them on stable. Features: `simd128`, `fp16`.
#[path = "family_simd.rs"]
pub mod simd;
#[cfg_attr(doc, doc(hidden))]
pub use simd::{
    alltrue_v16i8, alltrue_v2i64, alltrue_v4i32, alltrue_v8i16,
    anytrue_v16i8, anytrue_v2i64, anytrue_v4i32, anytrue_v8i16,
    avgr_unsigned_v16i8, avgr_unsigned_v8i16, bitmask_v16i8, bitmask_v2i64,
    bitmask_v4i32, bitmask_v8i16, bitselect_v16i8, bitselect_v2i64,
    bitselect_v4i32, bitselect_v8i16, dot, extadd_pairwise_signed_v4i32,
    extadd_pairwise_signed_v8i16, extadd_pairwise_unsigned_v4i32, extadd_pairwise_unsigned_v8i16, narrow_signed_v16i8_v8i16,
    narrow_signed_v8i16_v4i32, narrow_unsigned_v16i8_v8i16, narrow_unsigned_v8i16_v4i32, pmax_v2f64,
    pmax_v4f32, pmin_v2f64, pmin_v4f32, q15mulr_sat_signed,
    swizzle,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "fp16")))]
#[cfg_attr(doc, doc(hidden))]
pub use simd::{
    extract_lane_f16x8, replace_lane_f16x8, splat_f16x8,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use simd::{
    shuffle,
};
