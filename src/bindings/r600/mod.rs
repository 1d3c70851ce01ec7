// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.
#![allow(non_snake_case, unused_imports, unused_unsafe, unused_variables, improper_ctypes, unexpected_cfgs, clippy::all)]

/// 26 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_r600.rs"]
pub mod r600;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use r600::{
    cube, dot4, group_barrier, kill,
    rat_store_typed, read_global_size_x, read_global_size_y, read_global_size_z,
    read_local_size_x, read_local_size_y, read_local_size_z, read_ngroups_x,
    read_ngroups_y, read_ngroups_z, read_tgid_x, read_tgid_y,
    read_tgid_z, read_tidig_x, read_tidig_y, read_tidig_z,
    recipsqrt_clamped_f32, recipsqrt_ieee_f32, store_stream_output, store_swizzle,
    tex, texc,
};
