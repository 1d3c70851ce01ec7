// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.
#![allow(non_snake_case, unused_imports, unused_unsafe, unused_variables, improper_ctypes, unexpected_cfgs, clippy::all)]

/// 134 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_buffer.rs"]
pub mod buffer;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use buffer::{
    raw_buffer_atomic_sub_clamp_u32_i32, struct_buffer_atomic_sub_clamp_u32_i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use buffer::{
    raw_buffer_atomic_cond_sub_u32_i32, struct_buffer_atomic_cond_sub_u32_i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use buffer::{
    raw_buffer_atomic_fmax_f32, raw_buffer_atomic_fmin_f32, struct_buffer_atomic_fmax_f32, struct_buffer_atomic_fmin_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use buffer::{
    raw_buffer_load_format_f32, raw_buffer_load_format_v2f32, raw_buffer_load_format_v4f32, raw_buffer_store_format_f32,
    raw_buffer_store_format_v2f32, raw_buffer_store_format_v4f32, raw_tbuffer_load_f32, raw_tbuffer_load_v2f32,
    raw_tbuffer_load_v4f32, raw_tbuffer_store_f32, raw_tbuffer_store_v2f32, raw_tbuffer_store_v4f32,
    struct_buffer_load_format_f32, struct_buffer_load_format_v2f32, struct_buffer_load_format_v4f32, struct_buffer_store_format_f32,
    struct_buffer_store_format_v2f32, struct_buffer_store_format_v4f32, struct_tbuffer_load_f32, struct_tbuffer_load_v2f32,
    struct_tbuffer_load_v4f32, struct_tbuffer_store_f32, struct_tbuffer_store_v2f32, struct_tbuffer_store_v4f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use buffer::{
    raw_atomic_buffer_load_f32, raw_atomic_buffer_load_i32, raw_atomic_buffer_load_v2f32, raw_atomic_buffer_load_v2i32,
    raw_atomic_buffer_load_v4f32, raw_atomic_buffer_load_v4i32, raw_buffer_atomic_add_i32, raw_buffer_atomic_add_i64,
    raw_buffer_atomic_and_i32, raw_buffer_atomic_and_i64, raw_buffer_atomic_cmpswap_i32, raw_buffer_atomic_cmpswap_i64,
    raw_buffer_atomic_dec_i32, raw_buffer_atomic_dec_i64, raw_buffer_atomic_inc_i32, raw_buffer_atomic_inc_i64,
    raw_buffer_atomic_or_i32, raw_buffer_atomic_or_i64, raw_buffer_atomic_smax_i32, raw_buffer_atomic_smax_i64,
    raw_buffer_atomic_smin_i32, raw_buffer_atomic_smin_i64, raw_buffer_atomic_sub_i32, raw_buffer_atomic_sub_i64,
    raw_buffer_atomic_swap_i32, raw_buffer_atomic_swap_i64, raw_buffer_atomic_umax_i32, raw_buffer_atomic_umax_i64,
    raw_buffer_atomic_umin_i32, raw_buffer_atomic_umin_i64, raw_buffer_atomic_xor_i32, raw_buffer_atomic_xor_i64,
    raw_buffer_load_f32, raw_buffer_load_i32, raw_buffer_load_v2f32, raw_buffer_load_v2i32,
    raw_buffer_load_v4f32, raw_buffer_load_v4i32, raw_buffer_store_f32, raw_buffer_store_i32,
    raw_buffer_store_v2f32, raw_buffer_store_v2i32, raw_buffer_store_v4f32, raw_buffer_store_v4i32,
    s_buffer_load_f32, s_buffer_load_i32, s_buffer_load_v2f32, s_buffer_load_v2i32,
    s_buffer_load_v4f32, s_buffer_load_v4i32, struct_atomic_buffer_load_f32, struct_atomic_buffer_load_i32,
    struct_atomic_buffer_load_v2f32, struct_atomic_buffer_load_v2i32, struct_atomic_buffer_load_v4f32, struct_atomic_buffer_load_v4i32,
    struct_buffer_atomic_add_i32, struct_buffer_atomic_add_i64, struct_buffer_atomic_and_i32, struct_buffer_atomic_and_i64,
    struct_buffer_atomic_cmpswap_i32, struct_buffer_atomic_cmpswap_i64, struct_buffer_atomic_dec_i32, struct_buffer_atomic_dec_i64,
    struct_buffer_atomic_inc_i32, struct_buffer_atomic_inc_i64, struct_buffer_atomic_or_i32, struct_buffer_atomic_or_i64,
    struct_buffer_atomic_smax_i32, struct_buffer_atomic_smax_i64, struct_buffer_atomic_smin_i32, struct_buffer_atomic_smin_i64,
    struct_buffer_atomic_sub_i32, struct_buffer_atomic_sub_i64, struct_buffer_atomic_swap_i32, struct_buffer_atomic_swap_i64,
    struct_buffer_atomic_umax_i32, struct_buffer_atomic_umax_i64, struct_buffer_atomic_umin_i32, struct_buffer_atomic_umin_i64,
    struct_buffer_atomic_xor_i32, struct_buffer_atomic_xor_i64, struct_buffer_load_f32, struct_buffer_load_i32,
    struct_buffer_load_v2f32, struct_buffer_load_v2i32, struct_buffer_load_v4f32, struct_buffer_load_v4i32,
    struct_buffer_store_f32, struct_buffer_store_i32, struct_buffer_store_v2f32, struct_buffer_store_v2i32,
    struct_buffer_store_v4f32, struct_buffer_store_v4i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use buffer::{
    raw_buffer_atomic_fmax_f64, raw_buffer_atomic_fmin_f64, struct_buffer_atomic_fmax_f64, struct_buffer_atomic_fmin_f64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use buffer::{
    raw_buffer_atomic_fadd_f32, struct_buffer_atomic_fadd_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use buffer::{
    raw_buffer_atomic_fadd_f64, struct_buffer_atomic_fadd_f64,
};

/// 50 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_image.rs"]
pub mod image;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use image::{
    image_bvh_intersect_ray_i32_v3f32, image_bvh_intersect_ray_i64_v3f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use image::{
    image_msaa_load_2darraymsaa_v4f32_i32_v8i32, image_msaa_load_2dmsaa_v4f32_i32_v8i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use image::{
    image_getlod_1d_v4f32_f32_v8i32_v4i32, image_getlod_1darray_v4f32_f32_v8i32_v4i32, image_getlod_2d_v4f32_f32_v8i32_v4i32, image_getlod_2darray_v4f32_f32_v8i32_v4i32,
    image_getlod_3d_v4f32_f32_v8i32_v4i32, image_getlod_cube_v4f32_f32_v8i32_v4i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use image::{
    image_getresinfo_1d_v4f32_i32_v8i32, image_getresinfo_1darray_v4f32_i32_v8i32, image_getresinfo_2d_v4f32_i32_v8i32, image_getresinfo_2darray_v4f32_i32_v8i32,
    image_getresinfo_2darraymsaa_v4f32_i32_v8i32, image_getresinfo_2dmsaa_v4f32_i32_v8i32, image_getresinfo_3d_v4f32_i32_v8i32, image_getresinfo_cube_v4f32_i32_v8i32,
    image_load_1d_v4f32_i32_v8i32, image_load_1darray_v4f32_i32_v8i32, image_load_2d_v4f32_i32_v8i32, image_load_2darray_v4f32_i32_v8i32,
    image_load_2darraymsaa_v4f32_i32_v8i32, image_load_2dmsaa_v4f32_i32_v8i32, image_load_3d_v4f32_i32_v8i32, image_load_cube_v4f32_i32_v8i32,
    image_load_mip_1d_v4f32_i32_v8i32, image_load_mip_1darray_v4f32_i32_v8i32, image_load_mip_2d_v4f32_i32_v8i32, image_load_mip_2darray_v4f32_i32_v8i32,
    image_load_mip_3d_v4f32_i32_v8i32, image_load_mip_cube_v4f32_i32_v8i32, image_store_1d_v4f32_i32_v8i32, image_store_1darray_v4f32_i32_v8i32,
    image_store_2d_v4f32_i32_v8i32, image_store_2darray_v4f32_i32_v8i32, image_store_2darraymsaa_v4f32_i32_v8i32, image_store_2dmsaa_v4f32_i32_v8i32,
    image_store_3d_v4f32_i32_v8i32, image_store_cube_v4f32_i32_v8i32, image_store_mip_1d_v4f32_i32_v8i32, image_store_mip_1darray_v4f32_i32_v8i32,
    image_store_mip_2d_v4f32_i32_v8i32, image_store_mip_2darray_v4f32_i32_v8i32, image_store_mip_3d_v4f32_i32_v8i32, image_store_mip_cube_v4f32_i32_v8i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1030")))]
#[cfg_attr(doc, doc(hidden))]
pub use image::{
    image_msaa_load_x_2darraymsaa_v4f32_i32_v8i32, image_msaa_load_x_2dmsaa_v4f32_i32_v8i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[cfg_attr(doc, doc(hidden))]
pub use image::{
    image_bvh8_intersect_ray, image_bvh_dual_intersect_ray,
};

/// 256 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_image_atomic.rs"]
pub mod image_atomic;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[cfg_attr(doc, doc(hidden))]
pub use image_atomic::{
    image_atomic_fmax_1d_f32_i32_v8i32, image_atomic_fmax_1darray_f32_i32_v8i32, image_atomic_fmax_2d_f32_i32_v8i32, image_atomic_fmax_2darray_f32_i32_v8i32,
    image_atomic_fmax_2darraymsaa_f32_i32_v8i32, image_atomic_fmax_2dmsaa_f32_i32_v8i32, image_atomic_fmax_3d_f32_i32_v8i32, image_atomic_fmax_cube_f32_i32_v8i32,
    image_atomic_fmin_1d_f32_i32_v8i32, image_atomic_fmin_1darray_f32_i32_v8i32, image_atomic_fmin_2d_f32_i32_v8i32, image_atomic_fmin_2darray_f32_i32_v8i32,
    image_atomic_fmin_2darraymsaa_f32_i32_v8i32, image_atomic_fmin_2dmsaa_f32_i32_v8i32, image_atomic_fmin_3d_f32_i32_v8i32, image_atomic_fmin_cube_f32_i32_v8i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use image_atomic::{
    image_atomic_add_1d_i32_i32_v8i32, image_atomic_add_1d_i64_i32_v8i32, image_atomic_add_1darray_i32_i32_v8i32, image_atomic_add_1darray_i64_i32_v8i32,
    image_atomic_add_2d_i32_i32_v8i32, image_atomic_add_2d_i64_i32_v8i32, image_atomic_add_2darray_i32_i32_v8i32, image_atomic_add_2darray_i64_i32_v8i32,
    image_atomic_add_2darraymsaa_i32_i32_v8i32, image_atomic_add_2darraymsaa_i64_i32_v8i32, image_atomic_add_2dmsaa_i32_i32_v8i32, image_atomic_add_2dmsaa_i64_i32_v8i32,
    image_atomic_add_3d_i32_i32_v8i32, image_atomic_add_3d_i64_i32_v8i32, image_atomic_add_cube_i32_i32_v8i32, image_atomic_add_cube_i64_i32_v8i32,
    image_atomic_and_1d_i32_i32_v8i32, image_atomic_and_1d_i64_i32_v8i32, image_atomic_and_1darray_i32_i32_v8i32, image_atomic_and_1darray_i64_i32_v8i32,
    image_atomic_and_2d_i32_i32_v8i32, image_atomic_and_2d_i64_i32_v8i32, image_atomic_and_2darray_i32_i32_v8i32, image_atomic_and_2darray_i64_i32_v8i32,
    image_atomic_and_2darraymsaa_i32_i32_v8i32, image_atomic_and_2darraymsaa_i64_i32_v8i32, image_atomic_and_2dmsaa_i32_i32_v8i32, image_atomic_and_2dmsaa_i64_i32_v8i32,
    image_atomic_and_3d_i32_i32_v8i32, image_atomic_and_3d_i64_i32_v8i32, image_atomic_and_cube_i32_i32_v8i32, image_atomic_and_cube_i64_i32_v8i32,
    image_atomic_cmpswap_1d_i32_i32_v8i32, image_atomic_cmpswap_1d_i64_i32_v8i32, image_atomic_cmpswap_1darray_i32_i32_v8i32, image_atomic_cmpswap_1darray_i64_i32_v8i32,
    image_atomic_cmpswap_2d_i32_i32_v8i32, image_atomic_cmpswap_2d_i64_i32_v8i32, image_atomic_cmpswap_2darray_i32_i32_v8i32, image_atomic_cmpswap_2darray_i64_i32_v8i32,
    image_atomic_cmpswap_2darraymsaa_i32_i32_v8i32, image_atomic_cmpswap_2darraymsaa_i64_i32_v8i32, image_atomic_cmpswap_2dmsaa_i32_i32_v8i32, image_atomic_cmpswap_2dmsaa_i64_i32_v8i32,
    image_atomic_cmpswap_3d_i32_i32_v8i32, image_atomic_cmpswap_3d_i64_i32_v8i32, image_atomic_cmpswap_cube_i32_i32_v8i32, image_atomic_cmpswap_cube_i64_i32_v8i32,
    image_atomic_dec_1d_i32_i32_v8i32, image_atomic_dec_1d_i64_i32_v8i32, image_atomic_dec_1darray_i32_i32_v8i32, image_atomic_dec_1darray_i64_i32_v8i32,
    image_atomic_dec_2d_i32_i32_v8i32, image_atomic_dec_2d_i64_i32_v8i32, image_atomic_dec_2darray_i32_i32_v8i32, image_atomic_dec_2darray_i64_i32_v8i32,
    image_atomic_dec_2darraymsaa_i32_i32_v8i32, image_atomic_dec_2darraymsaa_i64_i32_v8i32, image_atomic_dec_2dmsaa_i32_i32_v8i32, image_atomic_dec_2dmsaa_i64_i32_v8i32,
    image_atomic_dec_3d_i32_i32_v8i32, image_atomic_dec_3d_i64_i32_v8i32, image_atomic_dec_cube_i32_i32_v8i32, image_atomic_dec_cube_i64_i32_v8i32,
    image_atomic_inc_1d_i32_i32_v8i32, image_atomic_inc_1d_i64_i32_v8i32, image_atomic_inc_1darray_i32_i32_v8i32, image_atomic_inc_1darray_i64_i32_v8i32,
    image_atomic_inc_2d_i32_i32_v8i32, image_atomic_inc_2d_i64_i32_v8i32, image_atomic_inc_2darray_i32_i32_v8i32, image_atomic_inc_2darray_i64_i32_v8i32,
    image_atomic_inc_2darraymsaa_i32_i32_v8i32, image_atomic_inc_2darraymsaa_i64_i32_v8i32, image_atomic_inc_2dmsaa_i32_i32_v8i32, image_atomic_inc_2dmsaa_i64_i32_v8i32,
    image_atomic_inc_3d_i32_i32_v8i32, image_atomic_inc_3d_i64_i32_v8i32, image_atomic_inc_cube_i32_i32_v8i32, image_atomic_inc_cube_i64_i32_v8i32,
    image_atomic_or_1d_i32_i32_v8i32, image_atomic_or_1d_i64_i32_v8i32, image_atomic_or_1darray_i32_i32_v8i32, image_atomic_or_1darray_i64_i32_v8i32,
    image_atomic_or_2d_i32_i32_v8i32, image_atomic_or_2d_i64_i32_v8i32, image_atomic_or_2darray_i32_i32_v8i32, image_atomic_or_2darray_i64_i32_v8i32,
    image_atomic_or_2darraymsaa_i32_i32_v8i32, image_atomic_or_2darraymsaa_i64_i32_v8i32, image_atomic_or_2dmsaa_i32_i32_v8i32, image_atomic_or_2dmsaa_i64_i32_v8i32,
    image_atomic_or_3d_i32_i32_v8i32, image_atomic_or_3d_i64_i32_v8i32, image_atomic_or_cube_i32_i32_v8i32, image_atomic_or_cube_i64_i32_v8i32,
    image_atomic_smax_1d_i32_i32_v8i32, image_atomic_smax_1d_i64_i32_v8i32, image_atomic_smax_1darray_i32_i32_v8i32, image_atomic_smax_1darray_i64_i32_v8i32,
    image_atomic_smax_2d_i32_i32_v8i32, image_atomic_smax_2d_i64_i32_v8i32, image_atomic_smax_2darray_i32_i32_v8i32, image_atomic_smax_2darray_i64_i32_v8i32,
    image_atomic_smax_2darraymsaa_i32_i32_v8i32, image_atomic_smax_2darraymsaa_i64_i32_v8i32, image_atomic_smax_2dmsaa_i32_i32_v8i32, image_atomic_smax_2dmsaa_i64_i32_v8i32,
    image_atomic_smax_3d_i32_i32_v8i32, image_atomic_smax_3d_i64_i32_v8i32, image_atomic_smax_cube_i32_i32_v8i32, image_atomic_smax_cube_i64_i32_v8i32,
    image_atomic_smin_1d_i32_i32_v8i32, image_atomic_smin_1d_i64_i32_v8i32, image_atomic_smin_1darray_i32_i32_v8i32, image_atomic_smin_1darray_i64_i32_v8i32,
    image_atomic_smin_2d_i32_i32_v8i32, image_atomic_smin_2d_i64_i32_v8i32, image_atomic_smin_2darray_i32_i32_v8i32, image_atomic_smin_2darray_i64_i32_v8i32,
    image_atomic_smin_2darraymsaa_i32_i32_v8i32, image_atomic_smin_2darraymsaa_i64_i32_v8i32, image_atomic_smin_2dmsaa_i32_i32_v8i32, image_atomic_smin_2dmsaa_i64_i32_v8i32,
    image_atomic_smin_3d_i32_i32_v8i32, image_atomic_smin_3d_i64_i32_v8i32, image_atomic_smin_cube_i32_i32_v8i32, image_atomic_smin_cube_i64_i32_v8i32,
    image_atomic_sub_1d_i32_i32_v8i32, image_atomic_sub_1d_i64_i32_v8i32, image_atomic_sub_1darray_i32_i32_v8i32, image_atomic_sub_1darray_i64_i32_v8i32,
    image_atomic_sub_2d_i32_i32_v8i32, image_atomic_sub_2d_i64_i32_v8i32, image_atomic_sub_2darray_i32_i32_v8i32, image_atomic_sub_2darray_i64_i32_v8i32,
    image_atomic_sub_2darraymsaa_i32_i32_v8i32, image_atomic_sub_2darraymsaa_i64_i32_v8i32, image_atomic_sub_2dmsaa_i32_i32_v8i32, image_atomic_sub_2dmsaa_i64_i32_v8i32,
    image_atomic_sub_3d_i32_i32_v8i32, image_atomic_sub_3d_i64_i32_v8i32, image_atomic_sub_cube_i32_i32_v8i32, image_atomic_sub_cube_i64_i32_v8i32,
    image_atomic_swap_1d_i32_i32_v8i32, image_atomic_swap_1d_i64_i32_v8i32, image_atomic_swap_1darray_i32_i32_v8i32, image_atomic_swap_1darray_i64_i32_v8i32,
    image_atomic_swap_2d_i32_i32_v8i32, image_atomic_swap_2d_i64_i32_v8i32, image_atomic_swap_2darray_i32_i32_v8i32, image_atomic_swap_2darray_i64_i32_v8i32,
    image_atomic_swap_2darraymsaa_i32_i32_v8i32, image_atomic_swap_2darraymsaa_i64_i32_v8i32, image_atomic_swap_2dmsaa_i32_i32_v8i32, image_atomic_swap_2dmsaa_i64_i32_v8i32,
    image_atomic_swap_3d_i32_i32_v8i32, image_atomic_swap_3d_i64_i32_v8i32, image_atomic_swap_cube_i32_i32_v8i32, image_atomic_swap_cube_i64_i32_v8i32,
    image_atomic_umax_1d_i32_i32_v8i32, image_atomic_umax_1d_i64_i32_v8i32, image_atomic_umax_1darray_i32_i32_v8i32, image_atomic_umax_1darray_i64_i32_v8i32,
    image_atomic_umax_2d_i32_i32_v8i32, image_atomic_umax_2d_i64_i32_v8i32, image_atomic_umax_2darray_i32_i32_v8i32, image_atomic_umax_2darray_i64_i32_v8i32,
    image_atomic_umax_2darraymsaa_i32_i32_v8i32, image_atomic_umax_2darraymsaa_i64_i32_v8i32, image_atomic_umax_2dmsaa_i32_i32_v8i32, image_atomic_umax_2dmsaa_i64_i32_v8i32,
    image_atomic_umax_3d_i32_i32_v8i32, image_atomic_umax_3d_i64_i32_v8i32, image_atomic_umax_cube_i32_i32_v8i32, image_atomic_umax_cube_i64_i32_v8i32,
    image_atomic_umin_1d_i32_i32_v8i32, image_atomic_umin_1d_i64_i32_v8i32, image_atomic_umin_1darray_i32_i32_v8i32, image_atomic_umin_1darray_i64_i32_v8i32,
    image_atomic_umin_2d_i32_i32_v8i32, image_atomic_umin_2d_i64_i32_v8i32, image_atomic_umin_2darray_i32_i32_v8i32, image_atomic_umin_2darray_i64_i32_v8i32,
    image_atomic_umin_2darraymsaa_i32_i32_v8i32, image_atomic_umin_2darraymsaa_i64_i32_v8i32, image_atomic_umin_2dmsaa_i32_i32_v8i32, image_atomic_umin_2dmsaa_i64_i32_v8i32,
    image_atomic_umin_3d_i32_i32_v8i32, image_atomic_umin_3d_i64_i32_v8i32, image_atomic_umin_cube_i32_i32_v8i32, image_atomic_umin_cube_i64_i32_v8i32,
    image_atomic_xor_1d_i32_i32_v8i32, image_atomic_xor_1d_i64_i32_v8i32, image_atomic_xor_1darray_i32_i32_v8i32, image_atomic_xor_1darray_i64_i32_v8i32,
    image_atomic_xor_2d_i32_i32_v8i32, image_atomic_xor_2d_i64_i32_v8i32, image_atomic_xor_2darray_i32_i32_v8i32, image_atomic_xor_2darray_i64_i32_v8i32,
    image_atomic_xor_2darraymsaa_i32_i32_v8i32, image_atomic_xor_2darraymsaa_i64_i32_v8i32, image_atomic_xor_2dmsaa_i32_i32_v8i32, image_atomic_xor_2dmsaa_i64_i32_v8i32,
    image_atomic_xor_3d_i32_i32_v8i32, image_atomic_xor_3d_i64_i32_v8i32, image_atomic_xor_cube_i32_i32_v8i32, image_atomic_xor_cube_i64_i32_v8i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[cfg_attr(doc, doc(hidden))]
pub use image_atomic::{
    image_atomic_add_flt_1d_f32_i32_v8i32, image_atomic_add_flt_1darray_f32_i32_v8i32, image_atomic_add_flt_2d_f32_i32_v8i32, image_atomic_add_flt_2darray_f32_i32_v8i32,
    image_atomic_add_flt_2darraymsaa_f32_i32_v8i32, image_atomic_add_flt_2dmsaa_f32_i32_v8i32, image_atomic_add_flt_3d_f32_i32_v8i32, image_atomic_add_flt_cube_f32_i32_v8i32,
    image_atomic_max_flt_1d_f32_i32_v8i32, image_atomic_max_flt_1darray_f32_i32_v8i32, image_atomic_max_flt_2d_f32_i32_v8i32, image_atomic_max_flt_2darray_f32_i32_v8i32,
    image_atomic_max_flt_2darraymsaa_f32_i32_v8i32, image_atomic_max_flt_2dmsaa_f32_i32_v8i32, image_atomic_max_flt_3d_f32_i32_v8i32, image_atomic_max_flt_cube_f32_i32_v8i32,
    image_atomic_min_flt_1d_f32_i32_v8i32, image_atomic_min_flt_1darray_f32_i32_v8i32, image_atomic_min_flt_2d_f32_i32_v8i32, image_atomic_min_flt_2darray_f32_i32_v8i32,
    image_atomic_min_flt_2darraymsaa_f32_i32_v8i32, image_atomic_min_flt_2dmsaa_f32_i32_v8i32, image_atomic_min_flt_3d_f32_i32_v8i32, image_atomic_min_flt_cube_f32_i32_v8i32,
    image_atomic_pk_add_f16_1d_v2f16_i32_v8i32, image_atomic_pk_add_f16_1darray_v2f16_i32_v8i32, image_atomic_pk_add_f16_2d_v2f16_i32_v8i32, image_atomic_pk_add_f16_2darray_v2f16_i32_v8i32,
    image_atomic_pk_add_f16_2darraymsaa_v2f16_i32_v8i32, image_atomic_pk_add_f16_2dmsaa_v2f16_i32_v8i32, image_atomic_pk_add_f16_3d_v2f16_i32_v8i32, image_atomic_pk_add_f16_cube_v2f16_i32_v8i32,
};

/// 72 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_image_gather.rs"]
pub mod image_gather;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[cfg_attr(doc, doc(hidden))]
pub use image_gather::{
    image_gather4_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32, image_gather4_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32, image_gather4_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32, image_gather4_b_o_2d_v4f32_f32_f32_v8i32_v4i32,
    image_gather4_b_o_2darray_v4f32_f32_f32_v8i32_v4i32, image_gather4_b_o_cube_v4f32_f32_f32_v8i32_v4i32, image_gather4_c_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32, image_gather4_c_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32,
    image_gather4_c_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32, image_gather4_c_b_o_2d_v4f32_f32_f32_v8i32_v4i32, image_gather4_c_b_o_2darray_v4f32_f32_f32_v8i32_v4i32, image_gather4_c_b_o_cube_v4f32_f32_f32_v8i32_v4i32,
    image_gather4_c_cl_o_2d_v4f32_f32_v8i32_v4i32, image_gather4_c_cl_o_2darray_v4f32_f32_v8i32_v4i32, image_gather4_c_cl_o_cube_v4f32_f32_v8i32_v4i32, image_gather4_c_l_o_2d_v4f32_f32_v8i32_v4i32,
    image_gather4_c_l_o_2darray_v4f32_f32_v8i32_v4i32, image_gather4_c_l_o_cube_v4f32_f32_v8i32_v4i32, image_gather4_c_o_2d_v4f32_f32_v8i32_v4i32, image_gather4_c_o_2darray_v4f32_f32_v8i32_v4i32,
    image_gather4_c_o_cube_v4f32_f32_v8i32_v4i32, image_gather4_cl_o_2d_v4f32_f32_v8i32_v4i32, image_gather4_cl_o_2darray_v4f32_f32_v8i32_v4i32, image_gather4_cl_o_cube_v4f32_f32_v8i32_v4i32,
    image_gather4_l_o_2d_v4f32_f32_v8i32_v4i32, image_gather4_l_o_2darray_v4f32_f32_v8i32_v4i32, image_gather4_l_o_cube_v4f32_f32_v8i32_v4i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use image_gather::{
    image_gather4_2d_v4f32_f32_v8i32_v4i32, image_gather4_2darray_v4f32_f32_v8i32_v4i32, image_gather4_b_2d_v4f32_f32_f32_v8i32_v4i32, image_gather4_b_2darray_v4f32_f32_f32_v8i32_v4i32,
    image_gather4_b_cl_2d_v4f32_f32_f32_v8i32_v4i32, image_gather4_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32, image_gather4_b_cl_cube_v4f32_f32_f32_v8i32_v4i32, image_gather4_b_cube_v4f32_f32_f32_v8i32_v4i32,
    image_gather4_c_2d_v4f32_f32_v8i32_v4i32, image_gather4_c_2darray_v4f32_f32_v8i32_v4i32, image_gather4_c_b_2d_v4f32_f32_f32_v8i32_v4i32, image_gather4_c_b_2darray_v4f32_f32_f32_v8i32_v4i32,
    image_gather4_c_b_cl_2d_v4f32_f32_f32_v8i32_v4i32, image_gather4_c_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32, image_gather4_c_b_cl_cube_v4f32_f32_f32_v8i32_v4i32, image_gather4_c_b_cube_v4f32_f32_f32_v8i32_v4i32,
    image_gather4_c_cl_2d_v4f32_f32_v8i32_v4i32, image_gather4_c_cl_2darray_v4f32_f32_v8i32_v4i32, image_gather4_c_cl_cube_v4f32_f32_v8i32_v4i32, image_gather4_c_cube_v4f32_f32_v8i32_v4i32,
    image_gather4_c_l_2d_v4f32_f32_v8i32_v4i32, image_gather4_c_l_2darray_v4f32_f32_v8i32_v4i32, image_gather4_c_l_cube_v4f32_f32_v8i32_v4i32, image_gather4_c_lz_2d_v4f32_f32_v8i32_v4i32,
    image_gather4_c_lz_2darray_v4f32_f32_v8i32_v4i32, image_gather4_c_lz_cube_v4f32_f32_v8i32_v4i32, image_gather4_c_lz_o_2d_v4f32_f32_v8i32_v4i32, image_gather4_c_lz_o_2darray_v4f32_f32_v8i32_v4i32,
    image_gather4_c_lz_o_cube_v4f32_f32_v8i32_v4i32, image_gather4_cl_2d_v4f32_f32_v8i32_v4i32, image_gather4_cl_2darray_v4f32_f32_v8i32_v4i32, image_gather4_cl_cube_v4f32_f32_v8i32_v4i32,
    image_gather4_cube_v4f32_f32_v8i32_v4i32, image_gather4_l_2d_v4f32_f32_v8i32_v4i32, image_gather4_l_2darray_v4f32_f32_v8i32_v4i32, image_gather4_l_cube_v4f32_f32_v8i32_v4i32,
    image_gather4_lz_2d_v4f32_f32_v8i32_v4i32, image_gather4_lz_2darray_v4f32_f32_v8i32_v4i32, image_gather4_lz_cube_v4f32_f32_v8i32_v4i32, image_gather4_lz_o_2d_v4f32_f32_v8i32_v4i32,
    image_gather4_lz_o_2darray_v4f32_f32_v8i32_v4i32, image_gather4_lz_o_cube_v4f32_f32_v8i32_v4i32, image_gather4_o_2d_v4f32_f32_v8i32_v4i32, image_gather4_o_2darray_v4f32_f32_v8i32_v4i32,
    image_gather4_o_cube_v4f32_f32_v8i32_v4i32,
};

/// 480 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_image_sample.rs"]
pub mod image_sample;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[cfg_attr(doc, doc(hidden))]
pub use image_sample::{
    image_sample_c_cd_1d_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_2d_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_2darray_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_cd_3d_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_1d_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_2d_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_cd_cl_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_3d_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_cube_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_o_1d_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_cd_cl_o_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_o_2d_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_o_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_o_3d_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_cd_cl_o_cube_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_cube_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_o_1d_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_o_1darray_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_cd_o_2d_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_o_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_o_3d_nortn_f32_f32_v8i32_v4i32, image_sample_c_cd_o_cube_nortn_f32_f32_v8i32_v4i32,
    image_sample_cd_1d_nortn_f32_f32_v8i32_v4i32, image_sample_cd_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_cd_2d_nortn_f32_f32_v8i32_v4i32, image_sample_cd_2darray_nortn_f32_f32_v8i32_v4i32,
    image_sample_cd_3d_nortn_f32_f32_v8i32_v4i32, image_sample_cd_cl_1d_nortn_f32_f32_v8i32_v4i32, image_sample_cd_cl_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_cd_cl_2d_nortn_f32_f32_v8i32_v4i32,
    image_sample_cd_cl_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_cd_cl_3d_nortn_f32_f32_v8i32_v4i32, image_sample_cd_cl_cube_nortn_f32_f32_v8i32_v4i32, image_sample_cd_cl_o_1d_nortn_f32_f32_v8i32_v4i32,
    image_sample_cd_cl_o_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_cd_cl_o_2d_nortn_f32_f32_v8i32_v4i32, image_sample_cd_cl_o_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_cd_cl_o_3d_nortn_f32_f32_v8i32_v4i32,
    image_sample_cd_cl_o_cube_nortn_f32_f32_v8i32_v4i32, image_sample_cd_cube_nortn_f32_f32_v8i32_v4i32, image_sample_cd_o_1d_nortn_f32_f32_v8i32_v4i32, image_sample_cd_o_1darray_nortn_f32_f32_v8i32_v4i32,
    image_sample_cd_o_2d_nortn_f32_f32_v8i32_v4i32, image_sample_cd_o_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_cd_o_3d_nortn_f32_f32_v8i32_v4i32, image_sample_cd_o_cube_nortn_f32_f32_v8i32_v4i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use image_sample::{
    image_sample_1d_nortn_f32_v8i32_v4i32, image_sample_1darray_nortn_f32_v8i32_v4i32, image_sample_2d_nortn_f32_v8i32_v4i32, image_sample_2darray_nortn_f32_v8i32_v4i32,
    image_sample_3d_nortn_f32_v8i32_v4i32, image_sample_b_1d_nortn_f32_f32_v8i32_v4i32, image_sample_b_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_b_2d_nortn_f32_f32_v8i32_v4i32,
    image_sample_b_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_b_3d_nortn_f32_f32_v8i32_v4i32, image_sample_b_cl_1d_nortn_f32_f32_v8i32_v4i32, image_sample_b_cl_1darray_nortn_f32_f32_v8i32_v4i32,
    image_sample_b_cl_2d_nortn_f32_f32_v8i32_v4i32, image_sample_b_cl_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_b_cl_3d_nortn_f32_f32_v8i32_v4i32, image_sample_b_cl_cube_nortn_f32_f32_v8i32_v4i32,
    image_sample_b_cl_o_1d_nortn_f32_f32_v8i32_v4i32, image_sample_b_cl_o_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_b_cl_o_2d_nortn_f32_f32_v8i32_v4i32, image_sample_b_cl_o_2darray_nortn_f32_f32_v8i32_v4i32,
    image_sample_b_cl_o_3d_nortn_f32_f32_v8i32_v4i32, image_sample_b_cl_o_cube_nortn_f32_f32_v8i32_v4i32, image_sample_b_cube_nortn_f32_f32_v8i32_v4i32, image_sample_b_o_1d_nortn_f32_f32_v8i32_v4i32,
    image_sample_b_o_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_b_o_2d_nortn_f32_f32_v8i32_v4i32, image_sample_b_o_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_b_o_3d_nortn_f32_f32_v8i32_v4i32,
    image_sample_b_o_cube_nortn_f32_f32_v8i32_v4i32, image_sample_c_1d_nortn_f32_v8i32_v4i32, image_sample_c_1darray_nortn_f32_v8i32_v4i32, image_sample_c_2d_nortn_f32_v8i32_v4i32,
    image_sample_c_2darray_nortn_f32_v8i32_v4i32, image_sample_c_3d_nortn_f32_v8i32_v4i32, image_sample_c_b_1d_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_1darray_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_b_2d_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_3d_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_cl_1d_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_b_cl_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_cl_2d_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_cl_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_cl_3d_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_b_cl_cube_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_cl_o_1d_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_cl_o_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_cl_o_2d_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_b_cl_o_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_cl_o_3d_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_cl_o_cube_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_cube_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_b_o_1d_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_o_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_o_2d_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_o_2darray_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_b_o_3d_nortn_f32_f32_v8i32_v4i32, image_sample_c_b_o_cube_nortn_f32_f32_v8i32_v4i32, image_sample_c_cl_1d_nortn_f32_v8i32_v4i32, image_sample_c_cl_1darray_nortn_f32_v8i32_v4i32,
    image_sample_c_cl_2d_nortn_f32_v8i32_v4i32, image_sample_c_cl_2darray_nortn_f32_v8i32_v4i32, image_sample_c_cl_3d_nortn_f32_v8i32_v4i32, image_sample_c_cl_cube_nortn_f32_v8i32_v4i32,
    image_sample_c_cl_o_1d_nortn_f32_v8i32_v4i32, image_sample_c_cl_o_1darray_nortn_f32_v8i32_v4i32, image_sample_c_cl_o_2d_nortn_f32_v8i32_v4i32, image_sample_c_cl_o_2darray_nortn_f32_v8i32_v4i32,
    image_sample_c_cl_o_3d_nortn_f32_v8i32_v4i32, image_sample_c_cl_o_cube_nortn_f32_v8i32_v4i32, image_sample_c_cube_nortn_f32_v8i32_v4i32, image_sample_c_d_1d_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_d_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_2d_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_3d_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_d_cl_1d_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_cl_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_cl_2d_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_cl_2darray_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_d_cl_3d_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_cl_cube_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_cl_o_1d_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_cl_o_1darray_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_d_cl_o_2d_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_cl_o_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_cl_o_3d_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_cl_o_cube_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_d_cube_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_o_1d_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_o_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_o_2d_nortn_f32_f32_v8i32_v4i32,
    image_sample_c_d_o_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_o_3d_nortn_f32_f32_v8i32_v4i32, image_sample_c_d_o_cube_nortn_f32_f32_v8i32_v4i32, image_sample_c_l_1d_nortn_f32_v8i32_v4i32,
    image_sample_c_l_1darray_nortn_f32_v8i32_v4i32, image_sample_c_l_2d_nortn_f32_v8i32_v4i32, image_sample_c_l_2darray_nortn_f32_v8i32_v4i32, image_sample_c_l_3d_nortn_f32_v8i32_v4i32,
    image_sample_c_l_cube_nortn_f32_v8i32_v4i32, image_sample_c_l_o_1d_nortn_f32_v8i32_v4i32, image_sample_c_l_o_1darray_nortn_f32_v8i32_v4i32, image_sample_c_l_o_2d_nortn_f32_v8i32_v4i32,
    image_sample_c_l_o_2darray_nortn_f32_v8i32_v4i32, image_sample_c_l_o_3d_nortn_f32_v8i32_v4i32, image_sample_c_l_o_cube_nortn_f32_v8i32_v4i32, image_sample_c_lz_1d_nortn_f32_v8i32_v4i32,
    image_sample_c_lz_1darray_nortn_f32_v8i32_v4i32, image_sample_c_lz_2d_nortn_f32_v8i32_v4i32, image_sample_c_lz_2darray_nortn_f32_v8i32_v4i32, image_sample_c_lz_3d_nortn_f32_v8i32_v4i32,
    image_sample_c_lz_cube_nortn_f32_v8i32_v4i32, image_sample_c_lz_o_1d_nortn_f32_v8i32_v4i32, image_sample_c_lz_o_1darray_nortn_f32_v8i32_v4i32, image_sample_c_lz_o_2d_nortn_f32_v8i32_v4i32,
    image_sample_c_lz_o_2darray_nortn_f32_v8i32_v4i32, image_sample_c_lz_o_3d_nortn_f32_v8i32_v4i32, image_sample_c_lz_o_cube_nortn_f32_v8i32_v4i32, image_sample_c_o_1d_nortn_f32_v8i32_v4i32,
    image_sample_c_o_1darray_nortn_f32_v8i32_v4i32, image_sample_c_o_2d_nortn_f32_v8i32_v4i32, image_sample_c_o_2darray_nortn_f32_v8i32_v4i32, image_sample_c_o_3d_nortn_f32_v8i32_v4i32,
    image_sample_c_o_cube_nortn_f32_v8i32_v4i32, image_sample_cl_1d_nortn_f32_v8i32_v4i32, image_sample_cl_1darray_nortn_f32_v8i32_v4i32, image_sample_cl_2d_nortn_f32_v8i32_v4i32,
    image_sample_cl_2darray_nortn_f32_v8i32_v4i32, image_sample_cl_3d_nortn_f32_v8i32_v4i32, image_sample_cl_cube_nortn_f32_v8i32_v4i32, image_sample_cl_o_1d_nortn_f32_v8i32_v4i32,
    image_sample_cl_o_1darray_nortn_f32_v8i32_v4i32, image_sample_cl_o_2d_nortn_f32_v8i32_v4i32, image_sample_cl_o_2darray_nortn_f32_v8i32_v4i32, image_sample_cl_o_3d_nortn_f32_v8i32_v4i32,
    image_sample_cl_o_cube_nortn_f32_v8i32_v4i32, image_sample_cube_nortn_f32_v8i32_v4i32, image_sample_d_1d_nortn_f32_f32_v8i32_v4i32, image_sample_d_1darray_nortn_f32_f32_v8i32_v4i32,
    image_sample_d_2d_nortn_f32_f32_v8i32_v4i32, image_sample_d_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_d_3d_nortn_f32_f32_v8i32_v4i32, image_sample_d_cl_1d_nortn_f32_f32_v8i32_v4i32,
    image_sample_d_cl_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_d_cl_2d_nortn_f32_f32_v8i32_v4i32, image_sample_d_cl_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_d_cl_3d_nortn_f32_f32_v8i32_v4i32,
    image_sample_d_cl_cube_nortn_f32_f32_v8i32_v4i32, image_sample_d_cl_o_1d_nortn_f32_f32_v8i32_v4i32, image_sample_d_cl_o_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_d_cl_o_2d_nortn_f32_f32_v8i32_v4i32,
    image_sample_d_cl_o_2darray_nortn_f32_f32_v8i32_v4i32, image_sample_d_cl_o_3d_nortn_f32_f32_v8i32_v4i32, image_sample_d_cl_o_cube_nortn_f32_f32_v8i32_v4i32, image_sample_d_cube_nortn_f32_f32_v8i32_v4i32,
    image_sample_d_o_1d_nortn_f32_f32_v8i32_v4i32, image_sample_d_o_1darray_nortn_f32_f32_v8i32_v4i32, image_sample_d_o_2d_nortn_f32_f32_v8i32_v4i32, image_sample_d_o_2darray_nortn_f32_f32_v8i32_v4i32,
    image_sample_d_o_3d_nortn_f32_f32_v8i32_v4i32, image_sample_d_o_cube_nortn_f32_f32_v8i32_v4i32, image_sample_l_1d_nortn_f32_v8i32_v4i32, image_sample_l_1darray_nortn_f32_v8i32_v4i32,
    image_sample_l_2d_nortn_f32_v8i32_v4i32, image_sample_l_2darray_nortn_f32_v8i32_v4i32, image_sample_l_3d_nortn_f32_v8i32_v4i32, image_sample_l_cube_nortn_f32_v8i32_v4i32,
    image_sample_l_o_1d_nortn_f32_v8i32_v4i32, image_sample_l_o_1darray_nortn_f32_v8i32_v4i32, image_sample_l_o_2d_nortn_f32_v8i32_v4i32, image_sample_l_o_2darray_nortn_f32_v8i32_v4i32,
    image_sample_l_o_3d_nortn_f32_v8i32_v4i32, image_sample_l_o_cube_nortn_f32_v8i32_v4i32, image_sample_lz_1d_nortn_f32_v8i32_v4i32, image_sample_lz_1darray_nortn_f32_v8i32_v4i32,
    image_sample_lz_2d_nortn_f32_v8i32_v4i32, image_sample_lz_2darray_nortn_f32_v8i32_v4i32, image_sample_lz_3d_nortn_f32_v8i32_v4i32, image_sample_lz_cube_nortn_f32_v8i32_v4i32,
    image_sample_lz_o_1d_nortn_f32_v8i32_v4i32, image_sample_lz_o_1darray_nortn_f32_v8i32_v4i32, image_sample_lz_o_2d_nortn_f32_v8i32_v4i32, image_sample_lz_o_2darray_nortn_f32_v8i32_v4i32,
    image_sample_lz_o_3d_nortn_f32_v8i32_v4i32, image_sample_lz_o_cube_nortn_f32_v8i32_v4i32, image_sample_o_1d_nortn_f32_v8i32_v4i32, image_sample_o_1darray_nortn_f32_v8i32_v4i32,
    image_sample_o_2d_nortn_f32_v8i32_v4i32, image_sample_o_2darray_nortn_f32_v8i32_v4i32, image_sample_o_3d_nortn_f32_v8i32_v4i32, image_sample_o_cube_nortn_f32_v8i32_v4i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[cfg_attr(doc, doc(hidden))]
pub use image_sample::{
    image_sample_c_cd_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_2darray_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_cd_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_2d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_cd_cl_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_o_1d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_cd_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_o_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_cl_o_3d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_cd_cl_o_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_o_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_o_1darray_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_cd_o_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_o_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_o_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cd_o_cube_v4f32_f32_f32_v8i32_v4i32,
    image_sample_cd_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_2darray_v4f32_f32_f32_v8i32_v4i32,
    image_sample_cd_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_cl_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_cl_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_cl_2d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_cd_cl_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_cl_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_cl_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_cl_o_1d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_cd_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_cl_o_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_cl_o_3d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_cd_cl_o_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_o_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_o_1darray_v4f32_f32_f32_v8i32_v4i32,
    image_sample_cd_o_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_o_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_o_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_cd_o_cube_v4f32_f32_f32_v8i32_v4i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use image_sample::{
    image_sample_b_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_b_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_b_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_b_2darray_v4f32_f32_f32_v8i32_v4i32,
    image_sample_b_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_b_cl_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_b_cl_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_b_cl_2d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_b_cl_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_b_cl_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_b_cl_o_1d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_b_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_b_cl_o_3d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_b_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_b_o_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_b_o_1darray_v4f32_f32_f32_v8i32_v4i32,
    image_sample_b_o_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_b_o_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_b_o_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_b_o_cube_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_1d_v4f32_f32_v8i32_v4i32, image_sample_c_1darray_v4f32_f32_v8i32_v4i32, image_sample_c_2d_v4f32_f32_v8i32_v4i32, image_sample_c_2darray_v4f32_f32_v8i32_v4i32,
    image_sample_c_3d_v4f32_f32_v8i32_v4i32, image_sample_c_b_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_2d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_b_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_cl_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_cl_1darray_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_b_cl_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_cl_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_cl_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_cl_cube_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_b_cl_o_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_cl_o_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_b_cl_o_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_cl_o_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_o_1d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_b_o_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_o_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_o_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_b_o_3d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_b_o_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_c_cl_1d_v4f32_f32_v8i32_v4i32, image_sample_c_cl_1darray_v4f32_f32_v8i32_v4i32, image_sample_c_cl_2d_v4f32_f32_v8i32_v4i32,
    image_sample_c_cl_2darray_v4f32_f32_v8i32_v4i32, image_sample_c_cl_3d_v4f32_f32_v8i32_v4i32, image_sample_c_cl_cube_v4f32_f32_v8i32_v4i32, image_sample_c_cl_o_1d_v4f32_f32_v8i32_v4i32,
    image_sample_c_cl_o_1darray_v4f32_f32_v8i32_v4i32, image_sample_c_cl_o_2d_v4f32_f32_v8i32_v4i32, image_sample_c_cl_o_2darray_v4f32_f32_v8i32_v4i32, image_sample_c_cl_o_3d_v4f32_f32_v8i32_v4i32,
    image_sample_c_cl_o_cube_v4f32_f32_v8i32_v4i32, image_sample_c_cube_v4f32_f32_v8i32_v4i32, image_sample_c_d_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_1darray_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_d_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_cl_1d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_d_cl_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_cl_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_cl_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_cl_3d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_d_cl_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_cl_o_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_cl_o_2d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_d_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_cl_o_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_cl_o_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_cube_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_d_o_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_o_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_o_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_o_2darray_v4f32_f32_f32_v8i32_v4i32,
    image_sample_c_d_o_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_c_d_o_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_c_l_1d_v4f32_f32_v8i32_v4i32, image_sample_c_l_1darray_v4f32_f32_v8i32_v4i32,
    image_sample_c_l_2d_v4f32_f32_v8i32_v4i32, image_sample_c_l_2darray_v4f32_f32_v8i32_v4i32, image_sample_c_l_3d_v4f32_f32_v8i32_v4i32, image_sample_c_l_cube_v4f32_f32_v8i32_v4i32,
    image_sample_c_l_o_1d_v4f32_f32_v8i32_v4i32, image_sample_c_l_o_1darray_v4f32_f32_v8i32_v4i32, image_sample_c_l_o_2d_v4f32_f32_v8i32_v4i32, image_sample_c_l_o_2darray_v4f32_f32_v8i32_v4i32,
    image_sample_c_l_o_3d_v4f32_f32_v8i32_v4i32, image_sample_c_l_o_cube_v4f32_f32_v8i32_v4i32, image_sample_c_lz_1d_v4f32_f32_v8i32_v4i32, image_sample_c_lz_1darray_v4f32_f32_v8i32_v4i32,
    image_sample_c_lz_2d_v4f32_f32_v8i32_v4i32, image_sample_c_lz_2darray_v4f32_f32_v8i32_v4i32, image_sample_c_lz_3d_v4f32_f32_v8i32_v4i32, image_sample_c_lz_cube_v4f32_f32_v8i32_v4i32,
    image_sample_c_lz_o_1d_v4f32_f32_v8i32_v4i32, image_sample_c_lz_o_1darray_v4f32_f32_v8i32_v4i32, image_sample_c_lz_o_2d_v4f32_f32_v8i32_v4i32, image_sample_c_lz_o_2darray_v4f32_f32_v8i32_v4i32,
    image_sample_c_lz_o_3d_v4f32_f32_v8i32_v4i32, image_sample_c_lz_o_cube_v4f32_f32_v8i32_v4i32, image_sample_c_o_1d_v4f32_f32_v8i32_v4i32, image_sample_c_o_1darray_v4f32_f32_v8i32_v4i32,
    image_sample_c_o_2d_v4f32_f32_v8i32_v4i32, image_sample_c_o_2darray_v4f32_f32_v8i32_v4i32, image_sample_c_o_3d_v4f32_f32_v8i32_v4i32, image_sample_c_o_cube_v4f32_f32_v8i32_v4i32,
    image_sample_cl_1d_v4f32_f32_v8i32_v4i32, image_sample_cl_1darray_v4f32_f32_v8i32_v4i32, image_sample_cl_2d_v4f32_f32_v8i32_v4i32, image_sample_cl_2darray_v4f32_f32_v8i32_v4i32,
    image_sample_cl_3d_v4f32_f32_v8i32_v4i32, image_sample_cl_cube_v4f32_f32_v8i32_v4i32, image_sample_cl_o_1d_v4f32_f32_v8i32_v4i32, image_sample_cl_o_1darray_v4f32_f32_v8i32_v4i32,
    image_sample_cl_o_2d_v4f32_f32_v8i32_v4i32, image_sample_cl_o_2darray_v4f32_f32_v8i32_v4i32, image_sample_cl_o_3d_v4f32_f32_v8i32_v4i32, image_sample_cl_o_cube_v4f32_f32_v8i32_v4i32,
    image_sample_d_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_d_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_d_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_d_2darray_v4f32_f32_f32_v8i32_v4i32,
    image_sample_d_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_d_cl_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_d_cl_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_d_cl_2d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_d_cl_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_d_cl_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_d_cl_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_d_cl_o_1d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_d_cl_o_1darray_v4f32_f32_f32_v8i32_v4i32, image_sample_d_cl_o_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_d_cl_o_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_d_cl_o_3d_v4f32_f32_f32_v8i32_v4i32,
    image_sample_d_cl_o_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_d_cube_v4f32_f32_f32_v8i32_v4i32, image_sample_d_o_1d_v4f32_f32_f32_v8i32_v4i32, image_sample_d_o_1darray_v4f32_f32_f32_v8i32_v4i32,
    image_sample_d_o_2d_v4f32_f32_f32_v8i32_v4i32, image_sample_d_o_2darray_v4f32_f32_f32_v8i32_v4i32, image_sample_d_o_3d_v4f32_f32_f32_v8i32_v4i32, image_sample_d_o_cube_v4f32_f32_f32_v8i32_v4i32,
    image_sample_l_1d_v4f32_f32_v8i32_v4i32, image_sample_l_1darray_v4f32_f32_v8i32_v4i32, image_sample_l_2d_v4f32_f32_v8i32_v4i32, image_sample_l_2darray_v4f32_f32_v8i32_v4i32,
    image_sample_l_3d_v4f32_f32_v8i32_v4i32, image_sample_l_cube_v4f32_f32_v8i32_v4i32, image_sample_l_o_1d_v4f32_f32_v8i32_v4i32, image_sample_l_o_1darray_v4f32_f32_v8i32_v4i32,
    image_sample_l_o_2d_v4f32_f32_v8i32_v4i32, image_sample_l_o_2darray_v4f32_f32_v8i32_v4i32, image_sample_l_o_3d_v4f32_f32_v8i32_v4i32, image_sample_l_o_cube_v4f32_f32_v8i32_v4i32,
    image_sample_lz_1d_v4f32_f32_v8i32_v4i32, image_sample_lz_1darray_v4f32_f32_v8i32_v4i32, image_sample_lz_2d_v4f32_f32_v8i32_v4i32, image_sample_lz_2darray_v4f32_f32_v8i32_v4i32,
    image_sample_lz_3d_v4f32_f32_v8i32_v4i32, image_sample_lz_cube_v4f32_f32_v8i32_v4i32, image_sample_lz_o_1d_v4f32_f32_v8i32_v4i32, image_sample_lz_o_1darray_v4f32_f32_v8i32_v4i32,
    image_sample_lz_o_2d_v4f32_f32_v8i32_v4i32, image_sample_lz_o_2darray_v4f32_f32_v8i32_v4i32, image_sample_lz_o_3d_v4f32_f32_v8i32_v4i32, image_sample_lz_o_cube_v4f32_f32_v8i32_v4i32,
    image_sample_o_1d_v4f32_f32_v8i32_v4i32, image_sample_o_1darray_v4f32_f32_v8i32_v4i32, image_sample_o_2d_v4f32_f32_v8i32_v4i32, image_sample_o_2darray_v4f32_f32_v8i32_v4i32,
    image_sample_o_3d_v4f32_f32_v8i32_v4i32, image_sample_o_cube_v4f32_f32_v8i32_v4i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use image_sample::{
    image_sample_1d_v4f32_f32_v8i32_v4i32, image_sample_1darray_v4f32_f32_v8i32_v4i32, image_sample_2d_v4f32_f32_v8i32_v4i32, image_sample_2darray_v4f32_f32_v8i32_v4i32,
    image_sample_3d_v4f32_f32_v8i32_v4i32, image_sample_cube_v4f32_f32_v8i32_v4i32,
};

/// 197 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_math.rs"]
pub mod math;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    fma_legacy,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    fdot2_f16_f16,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    sudot4, sudot8,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    log_clamp_f32, rcp_legacy, rsq_legacy,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx1010"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    fmad_ftz_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    alignbyte, class_f32, class_f64, cos_f32,
    cubeid, cubema, cubesc, cubetc,
    cvt_off_f32_i4, cvt_pk_i16, cvt_pk_u16, cvt_pk_u8_f32,
    cvt_pknorm_i16, cvt_pknorm_u16, cvt_pkrtz, div_fixup_f32,
    div_fixup_f64, exp2_f32, fdiv_fast, fmed3_f32,
    fmul_legacy, fract_f32, fract_f64, frexp_exp_i32_f32,
    frexp_exp_i32_f64, frexp_mant_f32, frexp_mant_f64, lerp,
    log_f32, mqsad_pk_u16_u8, msad_u8, mul_i24_i32,
    mul_i24_i64, mul_u24_i32, mul_u24_i64, mulhi_i24,
    mulhi_u24, rcp_f32, rcp_f64, rsq_clamp_f32,
    rsq_clamp_f64, rsq_f32, rsq_f64, sad_hi_u8,
    sad_u16, sad_u8, sbfe_i32, sffbh_i32,
    sin_f32, sqrt_f32, sqrt_f64, trig_preop_f64,
    ubfe_i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    div_fmas_f32, div_fmas_f64, div_scale_f32, div_scale_f64,
    mqsad_u32_u8, qsad_pk_u16_u8,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    fmad_ftz_f16,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    class_f16, cos_f16, div_fixup_f16, exp2_f16,
    fract_f16, frexp_exp_i16_f16, frexp_mant_f16, log_f16,
    perm, rcp_f16, rsq_f16, sin_f16,
    sqrt_f16,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    fmed3_f16,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1030"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    sdot2, udot2,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    fdot2,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    sdot4, sdot8, udot4, udot8,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    cvt_f32_bf8, cvt_f32_fp8, cvt_pk_bf8_f32, cvt_pk_f32_bf8,
    cvt_pk_f32_fp8, cvt_pk_fp8_f32, cvt_sr_bf8_f32, cvt_sr_fp8_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    ashr_pk_i8_i32, ashr_pk_u8_i32, bitop3_i32, prng_b32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    dot4_f32_bf8_bf8, dot4_f32_bf8_fp8, dot4_f32_fp8_bf8, dot4_f32_fp8_fp8,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    add_max_i32, add_max_u32, add_min_i32, add_min_u32,
    cvt_f16_bf8, cvt_f16_fp8, cvt_f32_fp8_e5m3, cvt_pk_bf8_f16,
    cvt_pk_f16_bf8, cvt_pk_f16_fp8, cvt_pk_fp8_f16, cvt_pk_fp8_f32_e5m3,
    cvt_scale_pk16_f16_bf6, cvt_scale_pk16_f16_fp6, cvt_scale_pk16_f32_bf6, cvt_scale_pk16_f32_fp6,
    cvt_scale_pk8_f16_bf8, cvt_scale_pk8_f16_fp4, cvt_scale_pk8_f16_fp8, cvt_scale_pk8_f32_bf8,
    cvt_scale_pk8_f32_fp4, cvt_scale_pk8_f32_fp8, cvt_scalef32_pk16_bf6_f16, cvt_scalef32_pk16_bf6_f32,
    cvt_scalef32_pk16_fp6_f16, cvt_scalef32_pk16_fp6_f32, cvt_scalef32_pk8_bf8_f16, cvt_scalef32_pk8_bf8_f32,
    cvt_scalef32_pk8_fp4_f16, cvt_scalef32_pk8_fp4_f32, cvt_scalef32_pk8_fp8_f16, cvt_scalef32_pk8_fp8_f32,
    cvt_scalef32_sr_pk16_bf6_f16, cvt_scalef32_sr_pk16_bf6_f32, cvt_scalef32_sr_pk16_fp6_f16, cvt_scalef32_sr_pk16_fp6_f32,
    cvt_scalef32_sr_pk8_bf8_f16, cvt_scalef32_sr_pk8_bf8_f32, cvt_scalef32_sr_pk8_fp4_f16, cvt_scalef32_sr_pk8_fp4_f32,
    cvt_scalef32_sr_pk8_fp8_f16, cvt_scalef32_sr_pk8_fp8_f32, cvt_sr_bf8_f16, cvt_sr_fp8_f16,
    cvt_sr_fp8_f32_e5m3, cvt_sr_pk_f16_f32, perm_pk16_b4_u4, perm_pk16_b6_u4,
    perm_pk16_b8_u4, pk_add_max_i16, pk_add_max_u16, pk_add_min_i16,
    pk_add_min_u16, sat_pk4_i4_i8, sat_pk4_u4_u8, tanh_f16,
    tanh_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    cvt_scalef32_2xpk16_bf6_f32, cvt_scalef32_2xpk16_fp6_f32, cvt_scalef32_f16_bf8, cvt_scalef32_f16_fp8,
    cvt_scalef32_f32_bf8, cvt_scalef32_f32_fp8, cvt_scalef32_pk32_bf6_f16, cvt_scalef32_pk32_f16_bf6,
    cvt_scalef32_pk32_f16_fp6, cvt_scalef32_pk32_f32_bf6, cvt_scalef32_pk32_f32_fp6, cvt_scalef32_pk32_fp6_f16,
    cvt_scalef32_pk_bf8_f16, cvt_scalef32_pk_bf8_f32, cvt_scalef32_pk_f16_bf8, cvt_scalef32_pk_f16_fp4,
    cvt_scalef32_pk_f16_fp8, cvt_scalef32_pk_f32_bf8, cvt_scalef32_pk_f32_fp4, cvt_scalef32_pk_f32_fp8,
    cvt_scalef32_pk_fp4_f16, cvt_scalef32_pk_fp4_f32, cvt_scalef32_pk_fp8_f16, cvt_scalef32_pk_fp8_f32,
    cvt_scalef32_sr_bf8_f16, cvt_scalef32_sr_bf8_f32, cvt_scalef32_sr_fp8_f16, cvt_scalef32_sr_fp8_f32,
    cvt_scalef32_sr_pk32_bf6_f16, cvt_scalef32_sr_pk32_bf6_f32, cvt_scalef32_sr_pk32_fp6_f16, cvt_scalef32_sr_pk32_fp6_f32,
    cvt_scalef32_sr_pk_fp4_f16, cvt_scalef32_sr_pk_fp4_f32, cvt_sr_f16_f32,
};

/// 145 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_matrix.rs"]
pub mod matrix;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a"))))]
#[cfg_attr(doc, doc(hidden))]
pub use matrix::{
    mfma_f32_16x16x2bf16, mfma_f32_16x16x8bf16, mfma_f32_32x32x2bf16, mfma_f32_32x32x4bf16,
    mfma_f32_4x4x2bf16, mfma_i32_16x16x16i8, mfma_i32_32x32x8i8,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[cfg_attr(doc, doc(hidden))]
pub use matrix::{
    mfma_f32_16x16x16f16, mfma_f32_16x16x1f32, mfma_f32_16x16x4f16, mfma_f32_16x16x4f32,
    mfma_f32_32x32x1f32, mfma_f32_32x32x2f32, mfma_f32_32x32x4f16, mfma_f32_32x32x8f16,
    mfma_f32_4x4x1f32, mfma_f32_4x4x4f16, mfma_i32_16x16x4i8, mfma_i32_32x32x4i8,
    mfma_i32_4x4x4i8,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[cfg_attr(doc, doc(hidden))]
pub use matrix::{
    mfma_f32_16x16x16bf16_1k, mfma_f32_16x16x4bf16_1k, mfma_f32_32x32x4bf16_1k, mfma_f32_32x32x8bf16_1k,
    mfma_f32_4x4x4bf16_1k, mfma_f64_16x16x4f64, mfma_f64_4x4x4f64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[cfg_attr(doc, doc(hidden))]
pub use matrix::{
    mfma_f32_16x16x32_bf8_bf8, mfma_f32_16x16x32_bf8_fp8, mfma_f32_16x16x32_fp8_bf8, mfma_f32_16x16x32_fp8_fp8,
    mfma_f32_32x32x16_bf8_bf8, mfma_f32_32x32x16_bf8_fp8, mfma_f32_32x32x16_fp8_bf8, mfma_f32_32x32x16_fp8_fp8,
    mfma_i32_16x16x32_i8, mfma_i32_32x32x16_i8, smfmac_f32_16x16x32_bf16, smfmac_f32_16x16x32_f16,
    smfmac_f32_16x16x64_bf8_bf8, smfmac_f32_16x16x64_bf8_fp8, smfmac_f32_16x16x64_fp8_bf8, smfmac_f32_16x16x64_fp8_fp8,
    smfmac_f32_32x32x16_bf16, smfmac_f32_32x32x16_f16, smfmac_f32_32x32x32_bf8_bf8, smfmac_f32_32x32x32_bf8_fp8,
    smfmac_f32_32x32x32_fp8_bf8, smfmac_f32_32x32x32_fp8_fp8, smfmac_i32_16x16x64_i8, smfmac_i32_32x32x32_i8,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[cfg_attr(doc, doc(hidden))]
pub use matrix::{
    wmma_bf16_16x16x16_bf16_tied_v16i16_v16i16, wmma_bf16_16x16x16_bf16_v16i16_v16i16, wmma_f16_16x16x16_f16_tied_v16f16_v16f16, wmma_f16_16x16x16_f16_v16f16_v16f16,
    wmma_f32_16x16x16_bf16_v8f32_v16i16, wmma_f32_16x16x16_f16_v8f32_v16f16, wmma_i32_16x16x16_iu4_v8i32_v2i32, wmma_i32_16x16x16_iu8_v8i32_v4i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[cfg_attr(doc, doc(hidden))]
pub use matrix::{
    swmmac_bf16_16x16x32_bf16_v8i16_v8i16_v16i16_i32, swmmac_f16_16x16x32_f16_v8f16_v8f16_v16f16_i32, swmmac_f32_16x16x32_bf16_v8f32_v8i16_v16i16_i32, swmmac_f32_16x16x32_bf8_bf8_v8f32_v2i32_v4i32_i32,
    swmmac_f32_16x16x32_bf8_fp8_v8f32_v2i32_v4i32_i32, swmmac_f32_16x16x32_f16_v8f32_v8f16_v16f16_i32, swmmac_f32_16x16x32_fp8_bf8_v8f32_v2i32_v4i32_i32, swmmac_f32_16x16x32_fp8_fp8_v8f32_v2i32_v4i32_i32,
    swmmac_i32_16x16x32_iu4_v8i32_i32_v2i32_i32, swmmac_i32_16x16x32_iu8_v8i32_v2i32_v4i32_i32, swmmac_i32_16x16x64_iu4_v8i32_v2i32_v4i32_i32, wmma_f32_16x16x16_bf16_v8f32_v8i16,
    wmma_f32_16x16x16_bf8_bf8_v8f32_v2i32, wmma_f32_16x16x16_bf8_fp8_v8f32_v2i32, wmma_f32_16x16x16_f16_v8f32_v8f16, wmma_f32_16x16x16_fp8_bf8_v8f32_v2i32,
    wmma_f32_16x16x16_fp8_fp8_v8f32_v2i32, wmma_i32_16x16x16_iu4_v8i32_i32, wmma_i32_16x16x16_iu8_v8i32_v2i32, wmma_i32_16x16x32_iu4_v8i32_v2i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[cfg_attr(doc, doc(hidden))]
pub use matrix::{
    swmmac_f16_16x16x128_bf8_bf8_v8f16_v8i32_v16i32_i32, swmmac_f16_16x16x128_bf8_bf8_v8f16_v8i32_v16i32_i64, swmmac_f16_16x16x128_bf8_fp8_v8f16_v8i32_v16i32_i32, swmmac_f16_16x16x128_bf8_fp8_v8f16_v8i32_v16i32_i64,
    swmmac_f16_16x16x128_fp8_bf8_v8f16_v8i32_v16i32_i32, swmmac_f16_16x16x128_fp8_bf8_v8f16_v8i32_v16i32_i64, swmmac_f16_16x16x128_fp8_fp8_v8f16_v8i32_v16i32_i32, swmmac_f16_16x16x128_fp8_fp8_v8f16_v8i32_v16i32_i64,
    swmmac_f16_16x16x64_f16_v8f16_v16f16_v32f16_i32, swmmac_f32_16x16x128_bf8_bf8_v8f32_v8i32_v16i32_i32, swmmac_f32_16x16x128_bf8_bf8_v8f32_v8i32_v16i32_i64, swmmac_f32_16x16x128_bf8_fp8_v8f32_v8i32_v16i32_i32,
    swmmac_f32_16x16x128_bf8_fp8_v8f32_v8i32_v16i32_i64, swmmac_f32_16x16x128_fp8_bf8_v8f32_v8i32_v16i32_i32, swmmac_f32_16x16x128_fp8_bf8_v8f32_v8i32_v16i32_i64, swmmac_f32_16x16x128_fp8_fp8_v8f32_v8i32_v16i32_i32,
    swmmac_f32_16x16x128_fp8_fp8_v8f32_v8i32_v16i32_i64, swmmac_f32_16x16x64_f16_v8f32_v16f16_v32f16_i32, swmmac_i32_16x16x128_iu8_v8i32_v8i32_v16i32_i32, swmmac_i32_16x16x128_iu8_v8i32_v8i32_v16i32_i64,
    wmma_f16_16x16x128_bf8_bf8_v8f16_v16i32, wmma_f16_16x16x128_bf8_fp8_v8f16_v16i32, wmma_f16_16x16x128_fp8_bf8_v8f16_v16i32, wmma_f16_16x16x128_fp8_fp8_v8f16_v16i32,
    wmma_f16_16x16x32_f16_v8f16_v16f16, wmma_f16_16x16x64_bf8_bf8_v8f16_v8i32, wmma_f16_16x16x64_bf8_fp8_v8f16_v8i32, wmma_f16_16x16x64_fp8_bf8_v8f16_v8i32,
    wmma_f16_16x16x64_fp8_fp8_v8f16_v8i32, wmma_f32_16x16x128_bf8_bf8_v8f32_v16i32, wmma_f32_16x16x128_bf8_fp8_v8f32_v16i32, wmma_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32,
    wmma_f32_16x16x128_fp8_bf8_v8f32_v16i32, wmma_f32_16x16x128_fp8_fp8_v8f32_v16i32, wmma_f32_16x16x32_f16_v8f32_v16f16, wmma_f32_16x16x4_f32_v8f32_v2f32,
    wmma_f32_16x16x64_bf8_bf8_v8f32_v8i32, wmma_f32_16x16x64_bf8_fp8_v8f32_v8i32, wmma_f32_16x16x64_fp8_bf8_v8f32_v8i32, wmma_f32_16x16x64_fp8_fp8_v8f32_v8i32,
    wmma_f32_32x16x128_f4_v16f32_v16i32_v8i32, wmma_i32_16x16x64_iu8_v8i32_v8i32, wmma_scale16_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32, wmma_scale16_f32_32x16x128_f4_v16f32_v16i32_v8i32,
    wmma_scale_f32_16x16x128_f8f6f4_v8f32_v16i32_v16i32, wmma_scale_f32_32x16x128_f4_v16f32_v16i32_v8i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx942")))]
#[cfg_attr(doc, doc(hidden))]
pub use matrix::{
    mfma_f32_16x16x8_xf32, mfma_f32_32x32x4_xf32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[cfg_attr(doc, doc(hidden))]
pub use matrix::{
    mfma_f32_16x16x32_f16, mfma_f32_32x32x16_f16, mfma_i32_16x16x64_i8, mfma_i32_32x32x32_i8,
    mfma_scale_f32_16x16x128_f8f6f4_v8i32_v8i32, mfma_scale_f32_32x32x64_f8f6f4_v8i32_v8i32, smfmac_f32_16x16x128_bf8_bf8, smfmac_f32_16x16x128_bf8_fp8,
    smfmac_f32_16x16x128_fp8_bf8, smfmac_f32_16x16x128_fp8_fp8, smfmac_f32_16x16x64_f16, smfmac_f32_32x32x32_f16,
    smfmac_f32_32x32x64_bf8_bf8, smfmac_f32_32x32x64_bf8_fp8, smfmac_f32_32x32x64_fp8_bf8, smfmac_f32_32x32x64_fp8_fp8,
    smfmac_i32_16x16x128_i8, smfmac_i32_32x32x64_i8,
};

/// 22 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_register.rs"]
pub mod register;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use register::{
    wave_id,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use register::{
    cluster_id_x, cluster_id_y, cluster_id_z, cluster_workgroup_id_x,
    cluster_workgroup_id_y, cluster_workgroup_id_z, cluster_workgroup_max_flat_id, cluster_workgroup_max_id_x,
    cluster_workgroup_max_id_y, cluster_workgroup_max_id_z, dispatch_id, mbcnt_hi,
    mbcnt_lo, wavefrontsize, workgroup_id_x, workgroup_id_y,
    workgroup_id_z, workitem_id_x, workitem_id_y, workitem_id_z,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[cfg_attr(doc, doc(hidden))]
pub use register::{
    cluster_workgroup_flat_id,
};

/// 104 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_system.rs"]
pub mod system;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    s_ttracedata_imm,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    ds_bvh_stack_push4_pop1_rtn, ds_bvh_stack_rtn, exp_row_f32, exp_row_i32,
    interp_inreg_p10, interp_inreg_p10_f16, interp_inreg_p2_f16, interp_p10_rtz_f16,
    interp_p2_rtz_f16, lds_direct_load_f32, lds_param_load, s_wait_event_export_ready,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    s_sendmsg_rtn_i32, s_sendmsg_rtn_i64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    s_barrier_leave, s_barrier_signal, s_barrier_signal_isfirst, s_barrier_wait,
    s_cluster_barrier, s_get_barrier_state, s_prefetch_data, s_sleep_var,
    s_wait_dscnt, s_wait_kmcnt, s_wait_loadcnt, s_wait_storecnt,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    exp_compr_v2f16, interp_mov, interp_p1, interp_p2,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    exp_f32, exp_i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    buffer_wbinvl1,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    s_memtime,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    ds_gws_barrier, ds_gws_init, ds_gws_sema_br, ds_gws_sema_p,
    ds_gws_sema_v,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    s_waitcnt,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    endpgm, groupstaticsize, iglp_opt, is_private,
    is_shared, lds_kernel_id, s_barrier, s_dcache_inv,
    s_decperflevel, s_getpc, s_getreg, s_incperflevel,
    s_nop, s_quadmask_i32_i32, s_quadmask_i64_i64, s_sendmsg,
    s_sendmsghalt, s_sethalt, s_setprio, s_setreg,
    s_sleep, s_ttracedata, sched_barrier, sched_group_barrier,
    wave_barrier,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    flat_atomic_fmax_num_f32_f32, flat_atomic_fmin_num_f32_f32, global_atomic_fmax_num_f32_f32, global_atomic_fmin_num_f32_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    buffer_wbinvl1_vol,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    s_dcache_inv_vol,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    ds_gws_sema_release_all,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    interp_p1_f16, interp_p2_f16,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    interp_inreg_p2,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    s_dcache_wb_vol,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    s_dcache_wb,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    s_memrealtime,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    pops_exiting_wave_id,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    s_bitreplicate,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1010")))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    s_get_waveid_in_workgroup,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1100")))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    ds_add_gs_reg_rtn_i32, ds_add_gs_reg_rtn_i64, ds_sub_gs_reg_rtn_i32, ds_sub_gs_reg_rtn_i64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1200")))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    ds_bvh_stack_push8_pop1_rtn, ds_bvh_stack_push8_pop2_rtn, s_wait_bvhcnt, s_wait_expcnt,
    s_wait_samplecnt,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    flat_load_monitor_b128_v4i32, flat_load_monitor_b32_i32, flat_load_monitor_b64_v2i32, flat_prefetch,
    s_monitor_sleep, s_setprio_inc_wg, s_wait_asynccnt, s_wait_tensorcnt,
    tensor_load_to_lds, tensor_load_to_lds_d2, tensor_store_from_lds, tensor_store_from_lds_d2,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx600")))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    buffer_wbinvl1_sc,
};

/// 103 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_wave.rs"]
pub mod wave;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use wave::{
    ballot_i32, inverse_ballot_i32, mov_dpp8_i32, permlane16_f32,
    permlane16_f64, permlane16_i32, permlane16_i64, permlanex16_f32,
    permlanex16_f64, permlanex16_i32, permlanex16_i64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use wave::{
    permlane64_f32, permlane64_f64, permlane64_i32, permlane64_i64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use wave::{
    ds_bpermute_fi_b32, permlane16_var, permlanex16_var,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use wave::{
    ds_swizzle, fcmp_i32_f32, fcmp_i32_f64, fcmp_i64_f32,
    fcmp_i64_f64, icmp_i32_i32, icmp_i32_i64, icmp_i64_i32,
    icmp_i64_i64, inverse_ballot_i64, readfirstlane_f32, readfirstlane_f64,
    readfirstlane_i32, readfirstlane_i64, readlane_f32, readlane_f64,
    readlane_i32, readlane_i64, s_wqm_i32_i32, s_wqm_i64_i64,
    set_inactive_f32, set_inactive_f64, set_inactive_i32, set_inactive_i64,
    softwqm_f32, softwqm_f64, softwqm_i32, softwqm_i64,
    strict_wqm_f32, strict_wqm_f64, strict_wqm_i32, strict_wqm_i64,
    strict_wwm_f32, strict_wwm_f64, strict_wwm_i32, strict_wwm_i64,
    wqm_f32, wqm_f64, wqm_i32, wqm_i64,
    writelane_f32, writelane_f64, writelane_i32, writelane_i64,
    wwm_f32, wwm_f64, wwm_i32, wwm_i64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use wave::{
    ballot_i64, wqm_vote,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use wave::{
    ds_bpermute, ds_permute, mov_dpp_i32, update_dpp_i32,
    wave_reduce_add_i32, wave_reduce_add_i64, wave_reduce_and_i32, wave_reduce_and_i64,
    wave_reduce_fadd_f32, wave_reduce_fmax_f32, wave_reduce_fmin_f32, wave_reduce_fsub_f32,
    wave_reduce_max_i32, wave_reduce_max_i64, wave_reduce_min_i32, wave_reduce_min_i64,
    wave_reduce_or_i32, wave_reduce_or_i64, wave_reduce_sub_i32, wave_reduce_sub_i64,
    wave_reduce_umax_i32, wave_reduce_umax_i64, wave_reduce_umin_i32, wave_reduce_umin_i64,
    wave_reduce_xor_i32, wave_reduce_xor_i64, wave_shuffle_f32, wave_shuffle_i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1250"))))]
#[cfg_attr(doc, doc(hidden))]
pub use wave::{
    permlane16_swap,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[cfg_attr(doc, doc(hidden))]
pub use wave::{
    permlane_bcast, permlane_down, permlane_idx_gen, permlane_up,
    permlane_xor,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[cfg_attr(doc, doc(hidden))]
pub use wave::{
    permlane32_swap,
};
