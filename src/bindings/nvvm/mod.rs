// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.
#![allow(non_snake_case, unused_imports, unused_unsafe, unused_variables, improper_ctypes, unexpected_cfgs, clippy::all)]

/// 18 functions, with `nightly`. Features: `sm_90`, `ptx78`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_address.rs"]
pub mod address;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx78", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use address::{
    isspacep_shared_cluster,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use address::{
    getctarank, getctarank_shared_cluster, mapa, mapa_shared_cluster,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use address::{
    isspacep_const, isspacep_global, isspacep_local, isspacep_shared,
    ptr_constant_to_gen, ptr_gen_to_constant, ptr_gen_to_global, ptr_gen_to_local,
    ptr_gen_to_param, ptr_gen_to_shared, ptr_global_to_gen, ptr_local_to_gen,
    ptr_shared_to_gen,
};

/// 40 functions, with `nightly`. Features: `sm_60`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_atomic.rs"]
pub mod atomic;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[cfg_attr(doc, doc(hidden))]
pub use atomic::{
    atomic_add_gen_f_cta_f32, atomic_add_gen_f_cta_f64, atomic_add_gen_f_sys_f32, atomic_add_gen_f_sys_f64,
    atomic_add_gen_i_cta_i32, atomic_add_gen_i_cta_i64, atomic_add_gen_i_sys_i32, atomic_add_gen_i_sys_i64,
    atomic_and_gen_i_cta_i32, atomic_and_gen_i_cta_i64, atomic_and_gen_i_sys_i32, atomic_and_gen_i_sys_i64,
    atomic_cas_gen_i_cta_i32, atomic_cas_gen_i_cta_i64, atomic_cas_gen_i_sys_i32, atomic_cas_gen_i_sys_i64,
    atomic_dec_gen_i_cta_i32, atomic_dec_gen_i_sys_i32, atomic_exch_gen_i_cta_i32, atomic_exch_gen_i_cta_i64,
    atomic_exch_gen_i_sys_i32, atomic_exch_gen_i_sys_i64, atomic_inc_gen_i_cta_i32, atomic_inc_gen_i_sys_i32,
    atomic_max_gen_i_cta_i32, atomic_max_gen_i_cta_i64, atomic_max_gen_i_sys_i32, atomic_max_gen_i_sys_i64,
    atomic_min_gen_i_cta_i32, atomic_min_gen_i_cta_i64, atomic_min_gen_i_sys_i32, atomic_min_gen_i_sys_i64,
    atomic_or_gen_i_cta_i32, atomic_or_gen_i_cta_i64, atomic_or_gen_i_sys_i32, atomic_or_gen_i_sys_i64,
    atomic_xor_gen_i_cta_i32, atomic_xor_gen_i_cta_i64, atomic_xor_gen_i_sys_i32, atomic_xor_gen_i_sys_i64,
};

/// 51 functions, with `nightly`. Features: `sm_90`, `ptx60`, `ptx83`, `ptx80` and 3 more.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_barrier.rs"]
pub mod barrier;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[cfg_attr(doc, doc(hidden))]
pub use barrier::{
    bar_warp_sync, barrier_cta_arrive_count, barrier_cta_red_and_all, barrier_cta_red_and_count,
    barrier_cta_red_or_all, barrier_cta_red_or_count, barrier_cta_red_popc_all, barrier_cta_red_popc_count,
    barrier_cta_sync_all, barrier_cta_sync_count,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx75", llvm_intrinsics_has = "sm_70")))]
#[cfg_attr(doc, doc(hidden))]
pub use barrier::{
    fence_proxy_alias,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use barrier::{
    barrier_cluster_arrive_relaxed, barrier_cluster_arrive_relaxed_aligned, fence_mbarrier_init_release_cluster, fence_proxy_async,
    fence_proxy_async_global, fence_proxy_async_shared_cluster, fence_proxy_async_shared_cta,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use barrier::{
    fence_proxy_tensormap_generic_acquire_cluster, fence_proxy_tensormap_generic_acquire_cta, fence_proxy_tensormap_generic_acquire_gpu, fence_proxy_tensormap_generic_acquire_sys,
    fence_proxy_tensormap_generic_release_cluster, fence_proxy_tensormap_generic_release_cta, fence_proxy_tensormap_generic_release_gpu, fence_proxy_tensormap_generic_release_sys,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use barrier::{
    fence_acquire_sync_restrict_space_cluster_scope_cluster, fence_proxy_async_generic_acquire_sync_restrict_space_cluster_scope_cluster, fence_proxy_async_generic_release_sync_restrict_space_cta_scope_cluster, fence_release_sync_restrict_space_cta_scope_cluster,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use barrier::{
    barrier_cluster_arrive, barrier_cluster_arrive_aligned, barrier_cluster_wait, barrier_cluster_wait_aligned,
    fence_sc_cluster,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use barrier::{
    barrier0, barrier0_and, barrier0_or, barrier0_popc,
    barrier_cta_arrive_aligned_count, barrier_cta_red_and_aligned_all, barrier_cta_red_and_aligned_count, barrier_cta_red_or_aligned_all,
    barrier_cta_red_or_aligned_count, barrier_cta_red_popc_aligned_all, barrier_cta_red_popc_aligned_count, barrier_cta_sync_aligned_all,
    barrier_cta_sync_aligned_count, membar_cta, membar_gl, membar_sys,
};

/// 13 functions, with `nightly`. Features: `sm_100`, `sm_90`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`, `ptx63` and 2 more.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_control.rs"]
pub mod control;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[cfg_attr(doc, doc(hidden))]
pub use control::{
    clusterlaunchcontrol_try_cancel_async_multicast_shared,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[cfg_attr(doc, doc(hidden))]
pub use control::{
    setmaxnreg_dec_sync_aligned_u32, setmaxnreg_inc_sync_aligned_u32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_70")))]
#[cfg_attr(doc, doc(hidden))]
pub use control::{
    nanosleep,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100")))]
#[cfg_attr(doc, doc(hidden))]
pub use control::{
    clusterlaunchcontrol_query_cancel_get_first_ctaid_x, clusterlaunchcontrol_query_cancel_get_first_ctaid_y, clusterlaunchcontrol_query_cancel_get_first_ctaid_z, clusterlaunchcontrol_query_cancel_is_canceled,
    clusterlaunchcontrol_try_cancel_async_shared,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use control::{
    griddepcontrol_launch_dependents, griddepcontrol_wait,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use control::{
    exit, pm_event_mask,
};

/// 31 functions, with `nightly`. Features: `sm_80`, `ptx80`, `sm_90`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f` and 1 more.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_cp.rs"]
pub mod cp;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[cfg_attr(doc, doc(hidden))]
pub use cp::{
    cp_async_bulk_tensor_prefetch_im2col_w_128_3d, cp_async_bulk_tensor_prefetch_im2col_w_128_4d, cp_async_bulk_tensor_prefetch_im2col_w_128_5d, cp_async_bulk_tensor_prefetch_im2col_w_3d,
    cp_async_bulk_tensor_prefetch_im2col_w_4d, cp_async_bulk_tensor_prefetch_im2col_w_5d, cp_async_bulk_tensor_prefetch_tile_gather4_2d,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use cp::{
    cp_async_commit_group, cp_async_mbarrier_arrive, cp_async_mbarrier_arrive_noinc, cp_async_wait_all,
    cp_async_wait_group,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use cp::{
    cp_async_bulk_commit_group, cp_async_bulk_tensor_prefetch_im2col_3d, cp_async_bulk_tensor_prefetch_im2col_4d, cp_async_bulk_tensor_prefetch_im2col_5d,
    cp_async_bulk_tensor_prefetch_tile_1d, cp_async_bulk_tensor_prefetch_tile_2d, cp_async_bulk_tensor_prefetch_tile_3d, cp_async_bulk_tensor_prefetch_tile_4d,
    cp_async_bulk_tensor_prefetch_tile_5d, cp_async_bulk_wait_group, cp_async_bulk_wait_group_read,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use cp::{
    cp_async_ca_shared_global_16, cp_async_ca_shared_global_16_s, cp_async_ca_shared_global_4, cp_async_ca_shared_global_4_s,
    cp_async_ca_shared_global_8, cp_async_ca_shared_global_8_s, cp_async_cg_shared_global_16, cp_async_cg_shared_global_16_s,
};

/// 485 functions, with `nightly`. Features: `sm_80`, `ptx70`, `ptx72`, `sm_86` and 18 more.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_math.rs"]
pub mod math;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx40")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    rsqrt_approx_ftz_d,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    fns,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_53")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    fabs_f16, fabs_ftz_f16, fabs_ftz_v2f16, fabs_v2f16,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_75")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    ex2_approx_f16, ex2_approx_v2f16,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    f2bf16_rn, f2bf16_rn_relu, f2bf16_rz, f2bf16_rz_relu,
    f2f16_rn, f2f16_rn_relu, f2f16_rz, f2f16_rz_relu,
    f2tf32_rna, ff2bf16x2_rn, ff2bf16x2_rn_relu, ff2bf16x2_rz,
    ff2bf16x2_rz_relu, ff2f16x2_rn, ff2f16x2_rn_relu, ff2f16x2_rz,
    ff2f16x2_rz_relu, fma_rn_bf16, fma_rn_bf16x2, fma_rn_relu_bf16,
    fma_rn_relu_bf16x2, fmax_bf16, fmax_bf16x2, fmax_ftz_nan_f,
    fmax_nan_bf16, fmax_nan_bf16x2, fmax_nan_f, fmin_bf16,
    fmin_bf16x2, fmin_ftz_nan_f, fmin_nan_bf16, fmin_nan_bf16x2,
    fmin_nan_f, neg_bf16, neg_bf16x2,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    fmax_ftz_nan_xorsign_abs_f, fmax_ftz_nan_xorsign_abs_f16, fmax_ftz_nan_xorsign_abs_f16x2, fmax_ftz_xorsign_abs_f,
    fmax_ftz_xorsign_abs_f16, fmax_ftz_xorsign_abs_f16x2, fmax_nan_xorsign_abs_bf16, fmax_nan_xorsign_abs_bf16x2,
    fmax_nan_xorsign_abs_f, fmax_nan_xorsign_abs_f16, fmax_nan_xorsign_abs_f16x2, fmax_xorsign_abs_bf16,
    fmax_xorsign_abs_bf16x2, fmax_xorsign_abs_f, fmax_xorsign_abs_f16, fmax_xorsign_abs_f16x2,
    fmin_ftz_nan_xorsign_abs_f, fmin_ftz_nan_xorsign_abs_f16, fmin_ftz_nan_xorsign_abs_f16x2, fmin_ftz_xorsign_abs_f,
    fmin_ftz_xorsign_abs_f16, fmin_ftz_xorsign_abs_f16x2, fmin_nan_xorsign_abs_bf16, fmin_nan_xorsign_abs_bf16x2,
    fmin_nan_xorsign_abs_f, fmin_nan_xorsign_abs_f16, fmin_nan_xorsign_abs_f16x2, fmin_xorsign_abs_bf16,
    fmin_xorsign_abs_bf16x2, fmin_xorsign_abs_f, fmin_xorsign_abs_f16, fmin_xorsign_abs_f16x2,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx76", llvm_intrinsics_has = "sm_70")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    bmsk_clamp, bmsk_wrap, sext_clamp, sext_wrap,
    zext_clamp, zext_wrap,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx78", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    f2tf32_rn, f2tf32_rn_relu, f2tf32_rz, f2tf32_rz_relu,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    f2bf16_rn_relu_satfinite, f2bf16_rn_satfinite, f2bf16_rz_relu_satfinite, f2bf16_rz_satfinite,
    f2f16_rn_relu_satfinite, f2f16_rn_satfinite, f2f16_rz_relu_satfinite, f2f16_rz_satfinite,
    f2tf32_rna_satfinite, ff2bf16x2_rn_relu_satfinite, ff2bf16x2_rn_satfinite, ff2bf16x2_rz_relu_satfinite,
    ff2bf16x2_rz_satfinite, ff2f16x2_rn_relu_satfinite, ff2f16x2_rn_satfinite, ff2f16x2_rz_relu_satfinite,
    ff2f16x2_rz_satfinite,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    e4m3x2_to_f16x2_rn, e4m3x2_to_f16x2_rn_relu, e5m2x2_to_f16x2_rn, e5m2x2_to_f16x2_rn_relu,
    f16x2_to_e4m3x2_rn, f16x2_to_e4m3x2_rn_relu, f16x2_to_e5m2x2_rn, f16x2_to_e5m2x2_rn_relu,
    ff_to_e4m3x2_rn, ff_to_e4m3x2_rn_relu, ff_to_e5m2x2_rn, ff_to_e5m2x2_rn_relu,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    bf16x2_to_ue8m0x2_rp, bf16x2_to_ue8m0x2_rp_satfinite, bf16x2_to_ue8m0x2_rz, bf16x2_to_ue8m0x2_rz_satfinite,
    e2m1x2_to_f16x2_rn, e2m1x2_to_f16x2_rn_relu, e2m3x2_to_f16x2_rn, e2m3x2_to_f16x2_rn_relu,
    e3m2x2_to_f16x2_rn, e3m2x2_to_f16x2_rn_relu, ff_to_e2m1x2_rn_relu_satfinite, ff_to_e2m1x2_rn_satfinite,
    ff_to_e2m3x2_rn_relu_satfinite, ff_to_e2m3x2_rn_satfinite, ff_to_e3m2x2_rn_relu_satfinite, ff_to_e3m2x2_rn_satfinite,
    ff_to_ue8m0x2_rp, ff_to_ue8m0x2_rp_satfinite, ff_to_ue8m0x2_rz, ff_to_ue8m0x2_rz_satfinite,
    ue8m0x2_to_bf16x2,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    f2tf32_rn_relu_satfinite, f2tf32_rn_satfinite, f2tf32_rz_relu_satfinite, f2tf32_rz_satfinite,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    f32x4_to_e2m1x4_rs_relu_satfinite, f32x4_to_e2m1x4_rs_satfinite, f32x4_to_e2m3x4_rs_relu_satfinite, f32x4_to_e2m3x4_rs_satfinite,
    f32x4_to_e3m2x4_rs_relu_satfinite, f32x4_to_e3m2x4_rs_satfinite, f32x4_to_e4m3x4_rs_relu_satfinite, f32x4_to_e4m3x4_rs_satfinite,
    f32x4_to_e5m2x4_rs_relu_satfinite, f32x4_to_e5m2x4_rs_satfinite, ff2bf16x2_rs, ff2bf16x2_rs_relu,
    ff2bf16x2_rs_relu_satfinite, ff2bf16x2_rs_satfinite, ff2f16x2_rs, ff2f16x2_rs_relu,
    ff2f16x2_rs_relu_satfinite, ff2f16x2_rs_satfinite,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_32")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    fshl_clamp_i32, fshr_clamp_i32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_53")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    fma_rn_f16, fma_rn_f16x2, fma_rn_ftz_f16, fma_rn_ftz_f16x2,
    fma_rn_ftz_sat_f16, fma_rn_ftz_sat_f16x2, fma_rn_sat_f16, fma_rn_sat_f16x2,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_61")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    idp2a_s_s, idp2a_s_u, idp2a_u_s, idp2a_u_u,
    idp4a_s_s, idp4a_s_u, idp4a_u_s, idp4a_u_u,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    fabs_bf16, fabs_v2bf16, fma_rn_ftz_relu_f16, fma_rn_ftz_relu_f16x2,
    fma_rn_relu_f16, fma_rn_relu_f16x2, fmax_f16, fmax_f16x2,
    fmax_ftz_f16, fmax_ftz_f16x2, fmax_ftz_nan_f16, fmax_ftz_nan_f16x2,
    fmax_nan_f16, fmax_nan_f16x2, fmin_f16, fmin_f16x2,
    fmin_ftz_f16, fmin_ftz_f16x2, fmin_ftz_nan_f16, fmin_ftz_nan_f16x2,
    fmin_nan_f16, fmin_nan_f16x2,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    ex2_approx_ftz_bf16, ex2_approx_ftz_v2bf16,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use math::{
    abs_i, abs_ll, add_rm_d, add_rm_f,
    add_rm_ftz_f, add_rm_ftz_sat_f, add_rm_sat_f, add_rn_d,
    add_rn_f, add_rn_ftz_f, add_rn_ftz_sat_f, add_rn_sat_f,
    add_rp_d, add_rp_f, add_rp_ftz_f, add_rp_ftz_sat_f,
    add_rp_sat_f, add_rz_d, add_rz_f, add_rz_ftz_f,
    add_rz_ftz_sat_f, add_rz_sat_f, bitcast_d2ll, bitcast_f2i,
    bitcast_i2f, bitcast_ll2d, brev32, brev64,
    ceil_d, ceil_f, ceil_ftz_f, clz_i,
    clz_ll, cos_approx_f, cos_approx_ftz_f, d2f_rm,
    d2f_rm_ftz, d2f_rn, d2f_rn_ftz, d2f_rp,
    d2f_rp_ftz, d2f_rz, d2f_rz_ftz, d2i_hi,
    d2i_lo, d2i_rm, d2i_rn, d2i_rp,
    d2i_rz, d2ll_rm, d2ll_rn, d2ll_rp,
    d2ll_rz, d2ui_rm, d2ui_rn, d2ui_rp,
    d2ui_rz, d2ull_rm, d2ull_rn, d2ull_rp,
    d2ull_rz, div_approx_f, div_approx_ftz_f, div_full,
    div_full_ftz, div_rm_d, div_rm_f, div_rm_ftz_f,
    div_rn_d, div_rn_f, div_rn_ftz_f, div_rp_d,
    div_rp_f, div_rp_ftz_f, div_rz_d, div_rz_f,
    div_rz_ftz_f, ex2_approx_f, ex2_approx_f32, ex2_approx_ftz_f,
    ex2_approx_ftz_f32, f2h_rn, f2h_rn_ftz, f2i_rm,
    f2i_rm_ftz, f2i_rn, f2i_rn_ftz, f2i_rp,
    f2i_rp_ftz, f2i_rz, f2i_rz_ftz, f2ll_rm,
    f2ll_rm_ftz, f2ll_rn, f2ll_rn_ftz, f2ll_rp,
    f2ll_rp_ftz, f2ll_rz, f2ll_rz_ftz, f2ui_rm,
    f2ui_rm_ftz, f2ui_rn, f2ui_rn_ftz, f2ui_rp,
    f2ui_rp_ftz, f2ui_rz, f2ui_rz_ftz, f2ull_rm,
    f2ull_rm_ftz, f2ull_rn, f2ull_rn_ftz, f2ull_rp,
    f2ull_rp_ftz, f2ull_rz, f2ull_rz_ftz, fabs_d,
    fabs_f, fabs_f32, fabs_f64, fabs_ftz_f,
    fabs_ftz_f32, flo_s_i32, flo_s_i64, flo_u_i32,
    flo_u_i64, floor_d, floor_f, floor_ftz_f,
    fma_rm_d, fma_rm_f, fma_rm_ftz_f, fma_rm_ftz_sat_f,
    fma_rm_sat_f, fma_rn_d, fma_rn_f, fma_rn_ftz_f,
    fma_rn_ftz_sat_f, fma_rn_sat_f, fma_rp_d, fma_rp_f,
    fma_rp_ftz_f, fma_rp_ftz_sat_f, fma_rp_sat_f, fma_rz_d,
    fma_rz_f, fma_rz_ftz_f, fma_rz_ftz_sat_f, fma_rz_sat_f,
    fmax_d, fmax_f, fmax_ftz_f, fmin_d,
    fmin_f, fmin_ftz_f, h2f, i2d_rm,
    i2d_rn, i2d_rp, i2d_rz, i2f_rm,
    i2f_rn, i2f_rp, i2f_rz, lg2_approx_f,
    lg2_approx_ftz_f, ll2d_rm, ll2d_rn, ll2d_rp,
    ll2d_rz, ll2f_rm, ll2f_rn, ll2f_rp,
    ll2f_rz, lohi_i2d, max_i, max_ll,
    max_ui, max_ull, min_i, min_ll,
    min_ui, min_ull, move_double, move_float,
    move_i16, move_i32, move_i64, move_ptr,
    mul24_i, mul24_ui, mul_rm_d, mul_rm_f,
    mul_rm_ftz_f, mul_rn_d, mul_rn_f, mul_rn_ftz_f,
    mul_rp_d, mul_rp_f, mul_rp_ftz_f, mul_rz_d,
    mul_rz_f, mul_rz_ftz_f, mulhi_i, mulhi_ll,
    mulhi_s, mulhi_ui, mulhi_ull, mulhi_us,
    popc_i, popc_ll, prmt, prmt_b4e,
    prmt_ecl, prmt_ecr, prmt_f4e, prmt_rc16,
    prmt_rc8, rcp_approx_ftz_d, rcp_approx_ftz_f, rcp_rm_d,
    rcp_rm_f, rcp_rm_ftz_f, rcp_rn_d, rcp_rn_f,
    rcp_rn_ftz_f, rcp_rp_d, rcp_rp_f, rcp_rp_ftz_f,
    rcp_rz_d, rcp_rz_f, rcp_rz_ftz_f, rotate_b32,
    rotate_b64, rotate_right_b64, round_d, round_f,
    round_ftz_f, rsqrt_approx_d, rsqrt_approx_f, rsqrt_approx_ftz_f,
    sad_i, sad_ll, sad_s, sad_ui,
    sad_ull, sad_us, saturate_d, saturate_f,
    saturate_ftz_f, sin_approx_f, sin_approx_ftz_f, sqrt_approx_f,
    sqrt_approx_ftz_f, sqrt_f, sqrt_rm_d, sqrt_rm_f,
    sqrt_rm_ftz_f, sqrt_rn_d, sqrt_rn_f, sqrt_rn_ftz_f,
    sqrt_rp_d, sqrt_rp_f, sqrt_rp_ftz_f, sqrt_rz_d,
    sqrt_rz_f, sqrt_rz_ftz_f, swap_lo_hi_b64, trunc_d,
    trunc_f, trunc_ftz_f, ui2d_rm, ui2d_rn,
    ui2d_rp, ui2d_rz, ui2f_rm, ui2f_rn,
    ui2f_rp, ui2f_rz, ull2d_rm, ull2d_rn,
    ull2d_rp, ull2d_rz, ull2f_rm, ull2f_rn,
    ull2f_rp, ull2f_rz,
};

/// 27 functions, with `nightly`. Features: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`, `ptx65`, `sm_75`, `sm_90`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_matrix_memory.rs"]
pub mod matrix_memory;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[cfg_attr(doc, doc(hidden))]
pub use matrix_memory::{
    ldmatrix_sync_aligned_m16n16_x1_trans_b8, ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b4x16_p64, ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b6x16_p32, ldmatrix_sync_aligned_m16n16_x2_trans_b8,
    ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b4x16_p64, ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b6x16_p32, ldmatrix_sync_aligned_m8n16_x1_b8x16_b4x16_p64, ldmatrix_sync_aligned_m8n16_x1_b8x16_b6x16_p32,
    ldmatrix_sync_aligned_m8n16_x2_b8x16_b4x16_p64, ldmatrix_sync_aligned_m8n16_x2_b8x16_b6x16_p32, ldmatrix_sync_aligned_m8n16_x4_b8x16_b4x16_p64, ldmatrix_sync_aligned_m8n16_x4_b8x16_b6x16_p32,
    stmatrix_sync_aligned_m16n8_x1_trans_b8, stmatrix_sync_aligned_m16n8_x2_trans_b8, stmatrix_sync_aligned_m16n8_x4_trans_b8,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[cfg_attr(doc, doc(hidden))]
pub use matrix_memory::{
    ldmatrix_sync_aligned_m8n8_x1_b16, ldmatrix_sync_aligned_m8n8_x1_trans_b16, ldmatrix_sync_aligned_m8n8_x2_b16, ldmatrix_sync_aligned_m8n8_x2_trans_b16,
    ldmatrix_sync_aligned_m8n8_x4_b16, ldmatrix_sync_aligned_m8n8_x4_trans_b16,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use matrix_memory::{
    stmatrix_sync_aligned_m8n8_x1_b16, stmatrix_sync_aligned_m8n8_x1_trans_b16, stmatrix_sync_aligned_m8n8_x2_b16, stmatrix_sync_aligned_m8n8_x2_trans_b16,
    stmatrix_sync_aligned_m8n8_x4_b16, stmatrix_sync_aligned_m8n8_x4_trans_b16,
};

/// 8 functions, with `nightly`. Features: `ptx70`, `sm_80`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_mbarrier.rs"]
pub mod mbarrier;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use mbarrier::{
    mbarrier_arrive, mbarrier_arrive_drop, mbarrier_arrive_drop_noComplete, mbarrier_arrive_noComplete,
    mbarrier_init, mbarrier_inval, mbarrier_pending_count, mbarrier_test_wait,
};

/// 21 functions, with `nightly`. Features: `ptx80`, `sm_90`, `ptx74`, `sm_80` and 1 more.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_memory.rs"]
pub mod memory;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx74", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use memory::{
    applypriority_L2_evict_normal, applypriority_global_L2_evict_normal, discard_L2, discard_global_L2,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use memory::{
    prefetch_L1, prefetch_L2, prefetch_global_L1, prefetch_global_L2,
    prefetch_global_L2_evict_last, prefetch_global_L2_evict_normal, prefetch_local_L1, prefetch_local_L2,
    prefetch_tensormap, prefetchu_L1,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100")))]
#[cfg_attr(doc, doc(hidden))]
pub use memory::{
    st_bulk, st_bulk_shared_cta,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use memory::{
    ldu_global_f_f32, ldu_global_f_f64, ldu_global_i_i32, ldu_global_i_i64,
    ldu_global_p,
};

/// 198 functions, with `nightly`. Features: `sm_120a|sm_120f|sm_121a|sm_121f`, `sm_80`, `ptx65`, `sm_75` and 7 more.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_mma.rs"]
pub mod mma;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[cfg_attr(doc, doc(hidden))]
pub use mma::{
    mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m1_e2m1_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m1_e2m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m1_e3m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m1_e4m3_f32_ue8m0,
    mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m1_e5m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m3_e2m1_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m3_e2m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m3_e3m2_f32_ue8m0,
    mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m3_e4m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m3_e5m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e3m2_e2m1_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e3m2_e2m3_f32_ue8m0,
    mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e3m2_e3m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e3m2_e4m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e3m2_e5m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e4m3_e2m1_f32_ue8m0,
    mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e4m3_e2m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e4m3_e3m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e4m3_e4m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e4m3_e5m2_f32_ue8m0,
    mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e5m2_e2m1_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e5m2_e2m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e5m2_e3m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e5m2_e4m3_f32_ue8m0,
    mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e5m2_e5m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m1_e2m1_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m1_e2m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m1_e3m2_f32_ue8m0,
    mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m1_e4m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m1_e5m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m3_e2m1_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m3_e2m3_f32_ue8m0,
    mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m3_e3m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m3_e4m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m3_e5m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e3m2_e2m1_f32_ue8m0,
    mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e3m2_e2m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e3m2_e3m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e3m2_e4m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e3m2_e5m2_f32_ue8m0,
    mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e4m3_e2m1_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e4m3_e2m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e4m3_e3m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e4m3_e4m3_f32_ue8m0,
    mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e4m3_e5m2_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e5m2_e2m1_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e5m2_e2m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e5m2_e3m2_f32_ue8m0,
    mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e5m2_e4m3_f32_ue8m0, mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e5m2_e5m2_f32_ue8m0, mma_block_scale_m16n8k64_row_col_mxf4_f32_e2m1_e2m1_f32_ue8m0, mma_block_scale_m16n8k64_row_col_mxf4_scale_2x_f32_e2m1_e2m1_f32_ue8m0,
    mma_block_scale_m16n8k64_row_col_mxf4nvf4_scale_2x_f32_e2m1_e2m1_f32_ue8m0, mma_block_scale_m16n8k64_row_col_mxf4nvf4_scale_4x_f32_e2m1_e2m1_f32_ue4m3, mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e2m1_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e2m3_f16,
    mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e3m2_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e4m3_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e5m2_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e2m1_f16,
    mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e2m3_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e3m2_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e4m3_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e5m2_f16,
    mma_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e2m1_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e2m3_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e3m2_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e4m3_f16,
    mma_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e5m2_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e2m1_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e2m3_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e3m2_f16,
    mma_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e2m1_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e2m3_f16,
    mma_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e3m2_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16, mma_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16, mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e2m1_f32,
    mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e2m3_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e3m2_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e4m3_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e5m2_f32,
    mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e2m1_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e2m3_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e3m2_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e4m3_f32,
    mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e5m2_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e2m1_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e2m3_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e3m2_f32,
    mma_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e4m3_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e5m2_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e2m1_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e2m3_f32,
    mma_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e3m2_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e2m1_f32,
    mma_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e2m3_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e3m2_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32, mma_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx64", llvm_intrinsics_has = "sm_70")))]
#[cfg_attr(doc, doc(hidden))]
pub use mma::{
    mma_m8n8k4_col_col_f16_f16, mma_m8n8k4_col_col_f32_f16, mma_m8n8k4_col_col_f32_f32, mma_m8n8k4_col_row_f16_f16,
    mma_m8n8k4_col_row_f32_f16, mma_m8n8k4_col_row_f32_f32, mma_m8n8k4_row_col_f16_f16, mma_m8n8k4_row_col_f32_f16,
    mma_m8n8k4_row_col_f32_f32, mma_m8n8k4_row_row_f16_f16, mma_m8n8k4_row_row_f32_f16, mma_m8n8k4_row_row_f32_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[cfg_attr(doc, doc(hidden))]
pub use mma::{
    mma_m16n8k8_row_col_f16_f16, mma_m16n8k8_row_col_f32_f32, mma_m8n8k16_row_col_s8, mma_m8n8k16_row_col_s8_u8,
    mma_m8n8k16_row_col_satfinite_s8, mma_m8n8k16_row_col_satfinite_s8_u8, mma_m8n8k16_row_col_satfinite_u8, mma_m8n8k16_row_col_satfinite_u8_s8,
    mma_m8n8k16_row_col_u8, mma_m8n8k16_row_col_u8_s8, mma_m8n8k32_row_col_s4, mma_m8n8k32_row_col_s4_u4,
    mma_m8n8k32_row_col_satfinite_s4, mma_m8n8k32_row_col_satfinite_s4_u4, mma_m8n8k32_row_col_satfinite_u4, mma_m8n8k32_row_col_satfinite_u4_s4,
    mma_m8n8k32_row_col_u4, mma_m8n8k32_row_col_u4_s4,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use mma::{
    mma_and_popc_m16n8k128_row_col_b1, mma_and_popc_m16n8k256_row_col_b1, mma_and_popc_m8n8k128_row_col_b1,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx84", llvm_intrinsics_has = "sm_89")))]
#[cfg_attr(doc, doc(hidden))]
pub use mma::{
    mma_m16n8k32_row_col_f32_e4m3_e4m3_f32, mma_m16n8k32_row_col_f32_e4m3_e5m2_f32, mma_m16n8k32_row_col_f32_e5m2_e4m3_f32, mma_m16n8k32_row_col_f32_e5m2_e5m2_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", llvm_intrinsics_has = "sm_89")))]
#[cfg_attr(doc, doc(hidden))]
pub use mma::{
    mma_m16n8k16_row_col_f16_e4m3_e4m3_f16, mma_m16n8k16_row_col_f16_e4m3_e5m2_f16, mma_m16n8k16_row_col_f16_e5m2_e4m3_f16, mma_m16n8k16_row_col_f16_e5m2_e5m2_f16,
    mma_m16n8k16_row_col_f32_e4m3_e4m3_f32, mma_m16n8k16_row_col_f32_e4m3_e5m2_f32, mma_m16n8k16_row_col_f32_e5m2_e4m3_f32, mma_m16n8k16_row_col_f32_e5m2_e5m2_f32,
    mma_m16n8k32_row_col_f16_e4m3_e4m3_f16, mma_m16n8k32_row_col_f16_e4m3_e5m2_f16, mma_m16n8k32_row_col_f16_e5m2_e4m3_f16, mma_m16n8k32_row_col_f16_e5m2_e5m2_f16,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use mma::{
    mma_m16n8k16_row_col_bf16, mma_m16n8k16_row_col_f16_f16, mma_m16n8k16_row_col_f32_f32, mma_m16n8k16_row_col_s8,
    mma_m16n8k16_row_col_s8_u8, mma_m16n8k16_row_col_satfinite_s8, mma_m16n8k16_row_col_satfinite_s8_u8, mma_m16n8k16_row_col_satfinite_u8,
    mma_m16n8k16_row_col_satfinite_u8_s8, mma_m16n8k16_row_col_u8, mma_m16n8k16_row_col_u8_s8, mma_m16n8k32_row_col_s4,
    mma_m16n8k32_row_col_s4_u4, mma_m16n8k32_row_col_s8, mma_m16n8k32_row_col_s8_u8, mma_m16n8k32_row_col_satfinite_s4,
    mma_m16n8k32_row_col_satfinite_s4_u4, mma_m16n8k32_row_col_satfinite_s8, mma_m16n8k32_row_col_satfinite_s8_u8, mma_m16n8k32_row_col_satfinite_u4,
    mma_m16n8k32_row_col_satfinite_u4_s4, mma_m16n8k32_row_col_satfinite_u8, mma_m16n8k32_row_col_satfinite_u8_s8, mma_m16n8k32_row_col_u4,
    mma_m16n8k32_row_col_u4_s4, mma_m16n8k32_row_col_u8, mma_m16n8k32_row_col_u8_s8, mma_m16n8k4_row_col_tf32,
    mma_m16n8k64_row_col_s4, mma_m16n8k64_row_col_s4_u4, mma_m16n8k64_row_col_satfinite_s4, mma_m16n8k64_row_col_satfinite_s4_u4,
    mma_m16n8k64_row_col_satfinite_u4, mma_m16n8k64_row_col_satfinite_u4_s4, mma_m16n8k64_row_col_u4, mma_m16n8k64_row_col_u4_s4,
    mma_m16n8k8_row_col_bf16, mma_m16n8k8_row_col_tf32, mma_m8n8k4_row_col_f64, mma_xor_popc_m16n8k128_row_col_b1,
    mma_xor_popc_m16n8k256_row_col_b1, mma_xor_popc_m8n8k128_row_col_b1,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use mma::{
    mma_m16n8k16_row_col_f64, mma_m16n8k4_row_col_f64, mma_m16n8k8_row_col_f64,
};

/// 192 functions, with `nightly`. Features: `sm_120a|sm_120f|sm_121a|sm_121f`, `sm_80`, `ptx85`, `ptx71` and 3 more.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_mma_sparse.rs"]
pub mod mma_sparse;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[cfg_attr(doc, doc(hidden))]
pub use mma_sparse::{
    mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e2m1_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e2m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e3m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e4m3_f32_ue8m0,
    mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e5m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e2m1_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e2m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e3m2_f32_ue8m0,
    mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e4m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e5m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e2m1_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e2m3_f32_ue8m0,
    mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e3m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e4m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e5m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e2m1_f32_ue8m0,
    mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e2m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e3m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e4m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e5m2_f32_ue8m0,
    mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e2m1_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e2m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e3m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e4m3_f32_ue8m0,
    mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e5m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e2m1_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e2m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e3m2_f32_ue8m0,
    mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e4m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e5m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e2m1_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e2m3_f32_ue8m0,
    mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e3m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e4m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e5m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e2m1_f32_ue8m0,
    mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e2m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e3m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e4m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e5m2_f32_ue8m0,
    mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e2m1_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e2m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e3m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e4m3_f32_ue8m0,
    mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e5m2_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e2m1_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e2m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e3m2_f32_ue8m0,
    mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e4m3_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e5m2_f32_ue8m0, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m1_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m3_f16,
    mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e3m2_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e4m3_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e5m2_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m1_f16,
    mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m3_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e3m2_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e4m3_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e5m2_f16,
    mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m1_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m3_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e3m2_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e4m3_f16,
    mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e5m2_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m1_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m3_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e3m2_f16,
    mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m1_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m3_f16,
    mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e3m2_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m1_f32,
    mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m3_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e3m2_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e4m3_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e5m2_f32,
    mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m1_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m3_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e3m2_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e4m3_f32,
    mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e5m2_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m1_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m3_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e3m2_f32,
    mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e4m3_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e5m2_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m1_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m3_f32,
    mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e3m2_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m1_f32,
    mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m3_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e3m2_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32, mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_121a"))))]
#[cfg_attr(doc, doc(hidden))]
pub use mma_sparse::{
    mma_sp_ordered_metadata_block_scale_m16n8k128_row_col_mxf4_f32_e2m1_e2m1_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k128_row_col_mxf4_scale_2x_f32_e2m1_e2m1_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k128_row_col_mxf4nvf4_scale_2x_f32_e2m1_e2m1_f32_ue8m0, mma_sp_ordered_metadata_block_scale_m16n8k128_row_col_mxf4nvf4_scale_4x_f32_e2m1_e2m1_f32_ue4m3,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use mma_sparse::{
    mma_sp_m16n8k128_row_col_s4, mma_sp_m16n8k128_row_col_s4_u4, mma_sp_m16n8k128_row_col_satfinite_s4, mma_sp_m16n8k128_row_col_satfinite_s4_u4,
    mma_sp_m16n8k128_row_col_satfinite_u4, mma_sp_m16n8k128_row_col_satfinite_u4_s4, mma_sp_m16n8k128_row_col_u4, mma_sp_m16n8k128_row_col_u4_s4,
    mma_sp_m16n8k16_row_col_bf16, mma_sp_m16n8k16_row_col_f16_f16, mma_sp_m16n8k16_row_col_f32_f32, mma_sp_m16n8k16_row_col_tf32,
    mma_sp_m16n8k32_row_col_bf16, mma_sp_m16n8k32_row_col_f16_f16, mma_sp_m16n8k32_row_col_f32_f32, mma_sp_m16n8k32_row_col_s8,
    mma_sp_m16n8k32_row_col_s8_u8, mma_sp_m16n8k32_row_col_satfinite_s8, mma_sp_m16n8k32_row_col_satfinite_s8_u8, mma_sp_m16n8k32_row_col_satfinite_u8,
    mma_sp_m16n8k32_row_col_satfinite_u8_s8, mma_sp_m16n8k32_row_col_u8, mma_sp_m16n8k32_row_col_u8_s8, mma_sp_m16n8k64_row_col_s4,
    mma_sp_m16n8k64_row_col_s4_u4, mma_sp_m16n8k64_row_col_s8, mma_sp_m16n8k64_row_col_s8_u8, mma_sp_m16n8k64_row_col_satfinite_s4,
    mma_sp_m16n8k64_row_col_satfinite_s4_u4, mma_sp_m16n8k64_row_col_satfinite_s8, mma_sp_m16n8k64_row_col_satfinite_s8_u8, mma_sp_m16n8k64_row_col_satfinite_u4,
    mma_sp_m16n8k64_row_col_satfinite_u4_s4, mma_sp_m16n8k64_row_col_satfinite_u8, mma_sp_m16n8k64_row_col_satfinite_u8_s8, mma_sp_m16n8k64_row_col_u4,
    mma_sp_m16n8k64_row_col_u4_s4, mma_sp_m16n8k64_row_col_u8, mma_sp_m16n8k64_row_col_u8_s8, mma_sp_m16n8k8_row_col_tf32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx84", llvm_intrinsics_has = "sm_89")))]
#[cfg_attr(doc, doc(hidden))]
pub use mma_sparse::{
    mma_sp_m16n8k64_row_col_f32_e4m3_e4m3_f32, mma_sp_m16n8k64_row_col_f32_e4m3_e5m2_f32, mma_sp_m16n8k64_row_col_f32_e5m2_e4m3_f32, mma_sp_m16n8k64_row_col_f32_e5m2_e5m2_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use mma_sparse::{
    mma_sp_ordered_metadata_m16n8k128_row_col_s4, mma_sp_ordered_metadata_m16n8k128_row_col_s4_u4, mma_sp_ordered_metadata_m16n8k128_row_col_satfinite_s4, mma_sp_ordered_metadata_m16n8k128_row_col_satfinite_s4_u4,
    mma_sp_ordered_metadata_m16n8k128_row_col_satfinite_u4, mma_sp_ordered_metadata_m16n8k128_row_col_satfinite_u4_s4, mma_sp_ordered_metadata_m16n8k128_row_col_u4, mma_sp_ordered_metadata_m16n8k128_row_col_u4_s4,
    mma_sp_ordered_metadata_m16n8k16_row_col_bf16, mma_sp_ordered_metadata_m16n8k16_row_col_f16_f16, mma_sp_ordered_metadata_m16n8k16_row_col_f32_f32, mma_sp_ordered_metadata_m16n8k16_row_col_tf32,
    mma_sp_ordered_metadata_m16n8k32_row_col_bf16, mma_sp_ordered_metadata_m16n8k32_row_col_f16_f16, mma_sp_ordered_metadata_m16n8k32_row_col_f32_f32, mma_sp_ordered_metadata_m16n8k32_row_col_s8,
    mma_sp_ordered_metadata_m16n8k32_row_col_s8_u8, mma_sp_ordered_metadata_m16n8k32_row_col_satfinite_s8, mma_sp_ordered_metadata_m16n8k32_row_col_satfinite_s8_u8, mma_sp_ordered_metadata_m16n8k32_row_col_satfinite_u8,
    mma_sp_ordered_metadata_m16n8k32_row_col_satfinite_u8_s8, mma_sp_ordered_metadata_m16n8k32_row_col_u8, mma_sp_ordered_metadata_m16n8k32_row_col_u8_s8, mma_sp_ordered_metadata_m16n8k64_row_col_s4,
    mma_sp_ordered_metadata_m16n8k64_row_col_s4_u4, mma_sp_ordered_metadata_m16n8k64_row_col_s8, mma_sp_ordered_metadata_m16n8k64_row_col_s8_u8, mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_s4,
    mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_s4_u4, mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_s8, mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_s8_u8, mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_u4,
    mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_u4_s4, mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_u8, mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_u8_s8, mma_sp_ordered_metadata_m16n8k64_row_col_u4,
    mma_sp_ordered_metadata_m16n8k64_row_col_u4_s4, mma_sp_ordered_metadata_m16n8k64_row_col_u8, mma_sp_ordered_metadata_m16n8k64_row_col_u8_s8, mma_sp_ordered_metadata_m16n8k8_row_col_tf32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_89")))]
#[cfg_attr(doc, doc(hidden))]
pub use mma_sparse::{
    mma_sp_ordered_metadata_m16n8k64_row_col_f32_e4m3_e4m3_f32, mma_sp_ordered_metadata_m16n8k64_row_col_f32_e4m3_e5m2_f32, mma_sp_ordered_metadata_m16n8k64_row_col_f32_e5m2_e4m3_f32, mma_sp_ordered_metadata_m16n8k64_row_col_f32_e5m2_e5m2_f32,
};

/// 90 functions, with `nightly`. Features: `sm_90`, `ptx41`, `ptx81`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_register.rs"]
pub mod register;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[cfg_attr(doc, doc(hidden))]
pub use register::{
    read_ptx_sreg_dynamic_smem_size, read_ptx_sreg_total_smem_size,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use register::{
    read_ptx_sreg_aggr_smem_size,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use register::{
    is_explicit_cluster, read_ptx_sreg_cluster_ctaid_w, read_ptx_sreg_cluster_ctaid_x, read_ptx_sreg_cluster_ctaid_y,
    read_ptx_sreg_cluster_ctaid_z, read_ptx_sreg_cluster_ctarank, read_ptx_sreg_cluster_nctaid_w, read_ptx_sreg_cluster_nctaid_x,
    read_ptx_sreg_cluster_nctaid_y, read_ptx_sreg_cluster_nctaid_z, read_ptx_sreg_cluster_nctarank, read_ptx_sreg_clusterid_w,
    read_ptx_sreg_clusterid_x, read_ptx_sreg_clusterid_y, read_ptx_sreg_clusterid_z, read_ptx_sreg_nclusterid_w,
    read_ptx_sreg_nclusterid_x, read_ptx_sreg_nclusterid_y, read_ptx_sreg_nclusterid_z,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use register::{
    read_ptx_sreg_clock, read_ptx_sreg_clock64, read_ptx_sreg_ctaid_w, read_ptx_sreg_ctaid_x,
    read_ptx_sreg_ctaid_y, read_ptx_sreg_ctaid_z, read_ptx_sreg_envreg0, read_ptx_sreg_envreg1,
    read_ptx_sreg_envreg10, read_ptx_sreg_envreg11, read_ptx_sreg_envreg12, read_ptx_sreg_envreg13,
    read_ptx_sreg_envreg14, read_ptx_sreg_envreg15, read_ptx_sreg_envreg16, read_ptx_sreg_envreg17,
    read_ptx_sreg_envreg18, read_ptx_sreg_envreg19, read_ptx_sreg_envreg2, read_ptx_sreg_envreg20,
    read_ptx_sreg_envreg21, read_ptx_sreg_envreg22, read_ptx_sreg_envreg23, read_ptx_sreg_envreg24,
    read_ptx_sreg_envreg25, read_ptx_sreg_envreg26, read_ptx_sreg_envreg27, read_ptx_sreg_envreg28,
    read_ptx_sreg_envreg29, read_ptx_sreg_envreg3, read_ptx_sreg_envreg30, read_ptx_sreg_envreg31,
    read_ptx_sreg_envreg4, read_ptx_sreg_envreg5, read_ptx_sreg_envreg6, read_ptx_sreg_envreg7,
    read_ptx_sreg_envreg8, read_ptx_sreg_envreg9, read_ptx_sreg_globaltimer, read_ptx_sreg_globaltimer_lo,
    read_ptx_sreg_gridid, read_ptx_sreg_laneid, read_ptx_sreg_lanemask_eq, read_ptx_sreg_lanemask_ge,
    read_ptx_sreg_lanemask_gt, read_ptx_sreg_lanemask_le, read_ptx_sreg_lanemask_lt, read_ptx_sreg_nctaid_w,
    read_ptx_sreg_nctaid_x, read_ptx_sreg_nctaid_y, read_ptx_sreg_nctaid_z, read_ptx_sreg_nsmid,
    read_ptx_sreg_ntid_w, read_ptx_sreg_ntid_x, read_ptx_sreg_ntid_y, read_ptx_sreg_ntid_z,
    read_ptx_sreg_nwarpid, read_ptx_sreg_pm0, read_ptx_sreg_pm1, read_ptx_sreg_pm2,
    read_ptx_sreg_pm3, read_ptx_sreg_smid, read_ptx_sreg_tid_w, read_ptx_sreg_tid_x,
    read_ptx_sreg_tid_y, read_ptx_sreg_tid_z, read_ptx_sreg_warpid, read_ptx_sreg_warpsize,
};

/// 171 functions, with `nightly`. Features: `ptx41`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_surface_load.rs"]
pub mod surface_load;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[cfg_attr(doc, doc(hidden))]
pub use surface_load::{
    suq_array_size,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use surface_load::{
    suld_1d_array_i16_clamp, suld_1d_array_i16_trap, suld_1d_array_i16_zero, suld_1d_array_i32_clamp,
    suld_1d_array_i32_trap, suld_1d_array_i32_zero, suld_1d_array_i64_clamp, suld_1d_array_i64_trap,
    suld_1d_array_i64_zero, suld_1d_array_i8_clamp, suld_1d_array_i8_trap, suld_1d_array_i8_zero,
    suld_1d_array_v2i16_clamp, suld_1d_array_v2i16_trap, suld_1d_array_v2i16_zero, suld_1d_array_v2i32_clamp,
    suld_1d_array_v2i32_trap, suld_1d_array_v2i32_zero, suld_1d_array_v2i64_clamp, suld_1d_array_v2i64_trap,
    suld_1d_array_v2i64_zero, suld_1d_array_v2i8_clamp, suld_1d_array_v2i8_trap, suld_1d_array_v2i8_zero,
    suld_1d_array_v4i16_clamp, suld_1d_array_v4i16_trap, suld_1d_array_v4i16_zero, suld_1d_array_v4i32_clamp,
    suld_1d_array_v4i32_trap, suld_1d_array_v4i32_zero, suld_1d_array_v4i8_clamp, suld_1d_array_v4i8_trap,
    suld_1d_array_v4i8_zero, suld_1d_i16_clamp, suld_1d_i16_trap, suld_1d_i16_zero,
    suld_1d_i32_clamp, suld_1d_i32_trap, suld_1d_i32_zero, suld_1d_i64_clamp,
    suld_1d_i64_trap, suld_1d_i64_zero, suld_1d_i8_clamp, suld_1d_i8_trap,
    suld_1d_i8_zero, suld_1d_v2i16_clamp, suld_1d_v2i16_trap, suld_1d_v2i16_zero,
    suld_1d_v2i32_clamp, suld_1d_v2i32_trap, suld_1d_v2i32_zero, suld_1d_v2i64_clamp,
    suld_1d_v2i64_trap, suld_1d_v2i64_zero, suld_1d_v2i8_clamp, suld_1d_v2i8_trap,
    suld_1d_v2i8_zero, suld_1d_v4i16_clamp, suld_1d_v4i16_trap, suld_1d_v4i16_zero,
    suld_1d_v4i32_clamp, suld_1d_v4i32_trap, suld_1d_v4i32_zero, suld_1d_v4i8_clamp,
    suld_1d_v4i8_trap, suld_1d_v4i8_zero, suld_2d_array_i16_clamp, suld_2d_array_i16_trap,
    suld_2d_array_i16_zero, suld_2d_array_i32_clamp, suld_2d_array_i32_trap, suld_2d_array_i32_zero,
    suld_2d_array_i64_clamp, suld_2d_array_i64_trap, suld_2d_array_i64_zero, suld_2d_array_i8_clamp,
    suld_2d_array_i8_trap, suld_2d_array_i8_zero, suld_2d_array_v2i16_clamp, suld_2d_array_v2i16_trap,
    suld_2d_array_v2i16_zero, suld_2d_array_v2i32_clamp, suld_2d_array_v2i32_trap, suld_2d_array_v2i32_zero,
    suld_2d_array_v2i64_clamp, suld_2d_array_v2i64_trap, suld_2d_array_v2i64_zero, suld_2d_array_v2i8_clamp,
    suld_2d_array_v2i8_trap, suld_2d_array_v2i8_zero, suld_2d_array_v4i16_clamp, suld_2d_array_v4i16_trap,
    suld_2d_array_v4i16_zero, suld_2d_array_v4i32_clamp, suld_2d_array_v4i32_trap, suld_2d_array_v4i32_zero,
    suld_2d_array_v4i8_clamp, suld_2d_array_v4i8_trap, suld_2d_array_v4i8_zero, suld_2d_i16_clamp,
    suld_2d_i16_trap, suld_2d_i16_zero, suld_2d_i32_clamp, suld_2d_i32_trap,
    suld_2d_i32_zero, suld_2d_i64_clamp, suld_2d_i64_trap, suld_2d_i64_zero,
    suld_2d_i8_clamp, suld_2d_i8_trap, suld_2d_i8_zero, suld_2d_v2i16_clamp,
    suld_2d_v2i16_trap, suld_2d_v2i16_zero, suld_2d_v2i32_clamp, suld_2d_v2i32_trap,
    suld_2d_v2i32_zero, suld_2d_v2i64_clamp, suld_2d_v2i64_trap, suld_2d_v2i64_zero,
    suld_2d_v2i8_clamp, suld_2d_v2i8_trap, suld_2d_v2i8_zero, suld_2d_v4i16_clamp,
    suld_2d_v4i16_trap, suld_2d_v4i16_zero, suld_2d_v4i32_clamp, suld_2d_v4i32_trap,
    suld_2d_v4i32_zero, suld_2d_v4i8_clamp, suld_2d_v4i8_trap, suld_2d_v4i8_zero,
    suld_3d_i16_clamp, suld_3d_i16_trap, suld_3d_i16_zero, suld_3d_i32_clamp,
    suld_3d_i32_trap, suld_3d_i32_zero, suld_3d_i64_clamp, suld_3d_i64_trap,
    suld_3d_i64_zero, suld_3d_i8_clamp, suld_3d_i8_trap, suld_3d_i8_zero,
    suld_3d_v2i16_clamp, suld_3d_v2i16_trap, suld_3d_v2i16_zero, suld_3d_v2i32_clamp,
    suld_3d_v2i32_trap, suld_3d_v2i32_zero, suld_3d_v2i64_clamp, suld_3d_v2i64_trap,
    suld_3d_v2i64_zero, suld_3d_v2i8_clamp, suld_3d_v2i8_trap, suld_3d_v2i8_zero,
    suld_3d_v4i16_clamp, suld_3d_v4i16_trap, suld_3d_v4i16_zero, suld_3d_v4i32_clamp,
    suld_3d_v4i32_trap, suld_3d_v4i32_zero, suld_3d_v4i8_clamp, suld_3d_v4i8_trap,
    suld_3d_v4i8_zero, suq_channel_data_type, suq_channel_order, suq_depth,
    suq_height, suq_width,
};

/// 180 functions, with `nightly`. Features: `ptx41`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_surface_store.rs"]
pub mod surface_store;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[cfg_attr(doc, doc(hidden))]
pub use surface_store::{
    sust_p_1d_array_i32_trap, sust_p_1d_array_v2i32_trap, sust_p_1d_array_v4i32_trap, sust_p_2d_array_i32_trap,
    sust_p_2d_array_v2i32_trap, sust_p_2d_array_v4i32_trap,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use surface_store::{
    sust_b_1d_array_i16_clamp, sust_b_1d_array_i16_trap, sust_b_1d_array_i16_zero, sust_b_1d_array_i32_clamp,
    sust_b_1d_array_i32_trap, sust_b_1d_array_i32_zero, sust_b_1d_array_i64_clamp, sust_b_1d_array_i64_trap,
    sust_b_1d_array_i64_zero, sust_b_1d_array_i8_clamp, sust_b_1d_array_i8_trap, sust_b_1d_array_i8_zero,
    sust_b_1d_array_v2i16_clamp, sust_b_1d_array_v2i16_trap, sust_b_1d_array_v2i16_zero, sust_b_1d_array_v2i32_clamp,
    sust_b_1d_array_v2i32_trap, sust_b_1d_array_v2i32_zero, sust_b_1d_array_v2i64_clamp, sust_b_1d_array_v2i64_trap,
    sust_b_1d_array_v2i64_zero, sust_b_1d_array_v2i8_clamp, sust_b_1d_array_v2i8_trap, sust_b_1d_array_v2i8_zero,
    sust_b_1d_array_v4i16_clamp, sust_b_1d_array_v4i16_trap, sust_b_1d_array_v4i16_zero, sust_b_1d_array_v4i32_clamp,
    sust_b_1d_array_v4i32_trap, sust_b_1d_array_v4i32_zero, sust_b_1d_array_v4i8_clamp, sust_b_1d_array_v4i8_trap,
    sust_b_1d_array_v4i8_zero, sust_b_1d_i16_clamp, sust_b_1d_i16_trap, sust_b_1d_i16_zero,
    sust_b_1d_i32_clamp, sust_b_1d_i32_trap, sust_b_1d_i32_zero, sust_b_1d_i64_clamp,
    sust_b_1d_i64_trap, sust_b_1d_i64_zero, sust_b_1d_i8_clamp, sust_b_1d_i8_trap,
    sust_b_1d_i8_zero, sust_b_1d_v2i16_clamp, sust_b_1d_v2i16_trap, sust_b_1d_v2i16_zero,
    sust_b_1d_v2i32_clamp, sust_b_1d_v2i32_trap, sust_b_1d_v2i32_zero, sust_b_1d_v2i64_clamp,
    sust_b_1d_v2i64_trap, sust_b_1d_v2i64_zero, sust_b_1d_v2i8_clamp, sust_b_1d_v2i8_trap,
    sust_b_1d_v2i8_zero, sust_b_1d_v4i16_clamp, sust_b_1d_v4i16_trap, sust_b_1d_v4i16_zero,
    sust_b_1d_v4i32_clamp, sust_b_1d_v4i32_trap, sust_b_1d_v4i32_zero, sust_b_1d_v4i8_clamp,
    sust_b_1d_v4i8_trap, sust_b_1d_v4i8_zero, sust_b_2d_array_i16_clamp, sust_b_2d_array_i16_trap,
    sust_b_2d_array_i16_zero, sust_b_2d_array_i32_clamp, sust_b_2d_array_i32_trap, sust_b_2d_array_i32_zero,
    sust_b_2d_array_i64_clamp, sust_b_2d_array_i64_trap, sust_b_2d_array_i64_zero, sust_b_2d_array_i8_clamp,
    sust_b_2d_array_i8_trap, sust_b_2d_array_i8_zero, sust_b_2d_array_v2i16_clamp, sust_b_2d_array_v2i16_trap,
    sust_b_2d_array_v2i16_zero, sust_b_2d_array_v2i32_clamp, sust_b_2d_array_v2i32_trap, sust_b_2d_array_v2i32_zero,
    sust_b_2d_array_v2i64_clamp, sust_b_2d_array_v2i64_trap, sust_b_2d_array_v2i64_zero, sust_b_2d_array_v2i8_clamp,
    sust_b_2d_array_v2i8_trap, sust_b_2d_array_v2i8_zero, sust_b_2d_array_v4i16_clamp, sust_b_2d_array_v4i16_trap,
    sust_b_2d_array_v4i16_zero, sust_b_2d_array_v4i32_clamp, sust_b_2d_array_v4i32_trap, sust_b_2d_array_v4i32_zero,
    sust_b_2d_array_v4i8_clamp, sust_b_2d_array_v4i8_trap, sust_b_2d_array_v4i8_zero, sust_b_2d_i16_clamp,
    sust_b_2d_i16_trap, sust_b_2d_i16_zero, sust_b_2d_i32_clamp, sust_b_2d_i32_trap,
    sust_b_2d_i32_zero, sust_b_2d_i64_clamp, sust_b_2d_i64_trap, sust_b_2d_i64_zero,
    sust_b_2d_i8_clamp, sust_b_2d_i8_trap, sust_b_2d_i8_zero, sust_b_2d_v2i16_clamp,
    sust_b_2d_v2i16_trap, sust_b_2d_v2i16_zero, sust_b_2d_v2i32_clamp, sust_b_2d_v2i32_trap,
    sust_b_2d_v2i32_zero, sust_b_2d_v2i64_clamp, sust_b_2d_v2i64_trap, sust_b_2d_v2i64_zero,
    sust_b_2d_v2i8_clamp, sust_b_2d_v2i8_trap, sust_b_2d_v2i8_zero, sust_b_2d_v4i16_clamp,
    sust_b_2d_v4i16_trap, sust_b_2d_v4i16_zero, sust_b_2d_v4i32_clamp, sust_b_2d_v4i32_trap,
    sust_b_2d_v4i32_zero, sust_b_2d_v4i8_clamp, sust_b_2d_v4i8_trap, sust_b_2d_v4i8_zero,
    sust_b_3d_i16_clamp, sust_b_3d_i16_trap, sust_b_3d_i16_zero, sust_b_3d_i32_clamp,
    sust_b_3d_i32_trap, sust_b_3d_i32_zero, sust_b_3d_i64_clamp, sust_b_3d_i64_trap,
    sust_b_3d_i64_zero, sust_b_3d_i8_clamp, sust_b_3d_i8_trap, sust_b_3d_i8_zero,
    sust_b_3d_v2i16_clamp, sust_b_3d_v2i16_trap, sust_b_3d_v2i16_zero, sust_b_3d_v2i32_clamp,
    sust_b_3d_v2i32_trap, sust_b_3d_v2i32_zero, sust_b_3d_v2i64_clamp, sust_b_3d_v2i64_trap,
    sust_b_3d_v2i64_zero, sust_b_3d_v2i8_clamp, sust_b_3d_v2i8_trap, sust_b_3d_v2i8_zero,
    sust_b_3d_v4i16_clamp, sust_b_3d_v4i16_trap, sust_b_3d_v4i16_zero, sust_b_3d_v4i32_clamp,
    sust_b_3d_v4i32_trap, sust_b_3d_v4i32_zero, sust_b_3d_v4i8_clamp, sust_b_3d_v4i8_trap,
    sust_b_3d_v4i8_zero, sust_p_1d_i32_trap, sust_p_1d_v2i32_trap, sust_p_1d_v4i32_trap,
    sust_p_2d_i32_trap, sust_p_2d_v2i32_trap, sust_p_2d_v4i32_trap, sust_p_3d_i32_trap,
    sust_p_3d_v2i32_trap, sust_p_3d_v4i32_trap,
};

/// 80 functions, with `nightly`. Features: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f`, `sm_100a|sm_110a`, `sm_100a|sm_100f|sm_103a|sm_103f`, `ptx88` and 1 more.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_tcgen05.rs"]
pub mod tcgen05;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[cfg_attr(doc, doc(hidden))]
pub use tcgen05::{
    tcgen05_mma_shared_scale_d, tcgen05_mma_shared_scale_d_disable_output_lane_cg1, tcgen05_mma_shared_scale_d_disable_output_lane_cg2, tcgen05_mma_sp_shared_scale_d,
    tcgen05_mma_sp_shared_scale_d_disable_output_lane_cg1, tcgen05_mma_sp_shared_scale_d_disable_output_lane_cg2, tcgen05_mma_sp_tensor_scale_d, tcgen05_mma_sp_tensor_scale_d_ashift,
    tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg1, tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg1_ashift, tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg2, tcgen05_mma_sp_tensor_scale_d_disable_output_lane_cg2_ashift,
    tcgen05_mma_tensor_scale_d, tcgen05_mma_tensor_scale_d_ashift, tcgen05_mma_tensor_scale_d_disable_output_lane_cg1, tcgen05_mma_tensor_scale_d_disable_output_lane_cg1_ashift,
    tcgen05_mma_tensor_scale_d_disable_output_lane_cg2, tcgen05_mma_tensor_scale_d_disable_output_lane_cg2_ashift,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[cfg_attr(doc, doc(hidden))]
pub use tcgen05::{
    tcgen05_alloc_cg1, tcgen05_alloc_cg2, tcgen05_commit_cg1, tcgen05_commit_cg2,
    tcgen05_commit_mc_cg1, tcgen05_commit_mc_cg2, tcgen05_fence_after_thread_sync, tcgen05_fence_before_thread_sync,
    tcgen05_mma_shared_mxf4_block_scale, tcgen05_mma_shared_mxf8f6f4_block_scale, tcgen05_mma_sp_shared_mxf8f6f4_block_scale, tcgen05_mma_sp_tensor_mxf8f6f4_block_scale,
    tcgen05_mma_tensor_mxf4_block_scale, tcgen05_mma_tensor_mxf8f6f4_block_scale, tcgen05_relinq_alloc_permit_cg1, tcgen05_relinq_alloc_permit_cg2,
    tcgen05_wait_ld, tcgen05_wait_st,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_110a"))))]
#[cfg_attr(doc, doc(hidden))]
pub use tcgen05::{
    tcgen05_mma_sp_shared_mxf4_block_scale, tcgen05_mma_sp_tensor_mxf4_block_scale,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_110a"))))]
#[cfg_attr(doc, doc(hidden))]
pub use tcgen05::{
    tcgen05_mma_shared, tcgen05_mma_shared_disable_output_lane_cg1, tcgen05_mma_shared_disable_output_lane_cg2, tcgen05_mma_sp_shared,
    tcgen05_mma_sp_shared_disable_output_lane_cg1, tcgen05_mma_sp_shared_disable_output_lane_cg2, tcgen05_mma_sp_tensor, tcgen05_mma_sp_tensor_ashift,
    tcgen05_mma_sp_tensor_disable_output_lane_cg1, tcgen05_mma_sp_tensor_disable_output_lane_cg1_ashift, tcgen05_mma_sp_tensor_disable_output_lane_cg2, tcgen05_mma_sp_tensor_disable_output_lane_cg2_ashift,
    tcgen05_mma_tensor, tcgen05_mma_tensor_ashift, tcgen05_mma_tensor_disable_output_lane_cg1, tcgen05_mma_tensor_disable_output_lane_cg1_ashift,
    tcgen05_mma_tensor_disable_output_lane_cg2, tcgen05_mma_tensor_disable_output_lane_cg2_ashift, tcgen05_mma_ws_shared, tcgen05_mma_ws_shared_zero_col_mask,
    tcgen05_mma_ws_sp_shared, tcgen05_mma_ws_sp_shared_zero_col_mask, tcgen05_mma_ws_sp_tensor, tcgen05_mma_ws_sp_tensor_zero_col_mask,
    tcgen05_mma_ws_tensor, tcgen05_mma_ws_tensor_zero_col_mask,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f"))))]
#[cfg_attr(doc, doc(hidden))]
pub use tcgen05::{
    tcgen05_mma_shared_mxf4_block_scale_block32, tcgen05_mma_shared_mxf4nvf4_block_scale_block16, tcgen05_mma_shared_mxf4nvf4_block_scale_block32, tcgen05_mma_shared_mxf8f6f4_block_scale_block32,
    tcgen05_mma_sp_shared_mxf8f6f4_block_scale_block32, tcgen05_mma_sp_tensor_mxf8f6f4_block_scale_block32, tcgen05_mma_tensor_mxf4_block_scale_block32, tcgen05_mma_tensor_mxf4nvf4_block_scale_block16,
    tcgen05_mma_tensor_mxf4nvf4_block_scale_block32, tcgen05_mma_tensor_mxf8f6f4_block_scale_block32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx88", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_110a"))))]
#[cfg_attr(doc, doc(hidden))]
pub use tcgen05::{
    tcgen05_mma_sp_shared_mxf4_block_scale_block32, tcgen05_mma_sp_shared_mxf4nvf4_block_scale_block16, tcgen05_mma_sp_shared_mxf4nvf4_block_scale_block32, tcgen05_mma_sp_tensor_mxf4_block_scale_block32,
    tcgen05_mma_sp_tensor_mxf4nvf4_block_scale_block16, tcgen05_mma_sp_tensor_mxf4nvf4_block_scale_block32,
};

/// 22 functions, with `nightly`. Features: `ptx83`, `sm_90a|sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`, `ptx87`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_tensormap.rs"]
pub mod tensormap;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx83", any(llvm_intrinsics_has = "sm_90a", llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[cfg_attr(doc, doc(hidden))]
pub use tensormap::{
    tensormap_replace_box_dim_p1, tensormap_replace_box_dim_p3, tensormap_replace_element_stride_p1, tensormap_replace_element_stride_p3,
    tensormap_replace_elemtype_p1, tensormap_replace_elemtype_p3, tensormap_replace_fill_mode_p1, tensormap_replace_fill_mode_p3,
    tensormap_replace_global_address_p1, tensormap_replace_global_address_p3, tensormap_replace_global_dim_p1, tensormap_replace_global_dim_p3,
    tensormap_replace_global_stride_p1, tensormap_replace_global_stride_p3, tensormap_replace_interleave_layout_p1, tensormap_replace_interleave_layout_p3,
    tensormap_replace_rank_p1, tensormap_replace_rank_p3, tensormap_replace_swizzle_mode_p1, tensormap_replace_swizzle_mode_p3,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[cfg_attr(doc, doc(hidden))]
pub use tensormap::{
    tensormap_replace_swizzle_atomicity_p1, tensormap_replace_swizzle_atomicity_p3,
};

/// 185 functions, with `nightly`. Features: `ptx43`, `texmode_independent`, `ptx40`, `ptx41`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_texture.rs"]
pub mod texture;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx40")))]
#[cfg_attr(doc, doc(hidden))]
pub use texture::{
    istypep_sampler, istypep_surface, istypep_texture,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx41")))]
#[cfg_attr(doc, doc(hidden))]
pub use texture::{
    txq_array_size, txq_num_mipmap_levels, txq_num_samples,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43")))]
#[cfg_attr(doc, doc(hidden))]
pub use texture::{
    tex_unified_cube_array_grad_v4f32_f32, tex_unified_cube_array_grad_v4s32_f32, tex_unified_cube_array_grad_v4u32_f32, tex_unified_cube_grad_v4f32_f32,
    tex_unified_cube_grad_v4s32_f32, tex_unified_cube_grad_v4u32_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx43", llvm_intrinsics_has = "texmode_independent")))]
#[cfg_attr(doc, doc(hidden))]
pub use texture::{
    tex_1d_array_grad_v4f32_f32, tex_1d_array_grad_v4s32_f32, tex_1d_array_grad_v4u32_f32, tex_1d_array_level_v4f32_f32,
    tex_1d_array_level_v4s32_f32, tex_1d_array_level_v4u32_f32, tex_1d_array_v4f32_f32, tex_1d_array_v4f32_s32,
    tex_1d_array_v4s32_f32, tex_1d_array_v4s32_s32, tex_1d_array_v4u32_f32, tex_1d_array_v4u32_s32,
    tex_1d_grad_v4f32_f32, tex_1d_grad_v4s32_f32, tex_1d_grad_v4u32_f32, tex_1d_level_v4f32_f32,
    tex_1d_level_v4s32_f32, tex_1d_level_v4u32_f32, tex_1d_v4f32_f32, tex_1d_v4f32_s32,
    tex_1d_v4s32_f32, tex_1d_v4s32_s32, tex_1d_v4u32_f32, tex_1d_v4u32_s32,
    tex_2d_array_grad_v4f32_f32, tex_2d_array_grad_v4s32_f32, tex_2d_array_grad_v4u32_f32, tex_2d_array_level_v4f32_f32,
    tex_2d_array_level_v4s32_f32, tex_2d_array_level_v4u32_f32, tex_2d_array_v4f32_f32, tex_2d_array_v4f32_s32,
    tex_2d_array_v4s32_f32, tex_2d_array_v4s32_s32, tex_2d_array_v4u32_f32, tex_2d_array_v4u32_s32,
    tex_2d_grad_v4f32_f32, tex_2d_grad_v4s32_f32, tex_2d_grad_v4u32_f32, tex_2d_level_v4f32_f32,
    tex_2d_level_v4s32_f32, tex_2d_level_v4u32_f32, tex_2d_v4f32_f32, tex_2d_v4f32_s32,
    tex_2d_v4s32_f32, tex_2d_v4s32_s32, tex_2d_v4u32_f32, tex_2d_v4u32_s32,
    tex_3d_grad_v4f32_f32, tex_3d_grad_v4s32_f32, tex_3d_grad_v4u32_f32, tex_3d_level_v4f32_f32,
    tex_3d_level_v4s32_f32, tex_3d_level_v4u32_f32, tex_3d_v4f32_f32, tex_3d_v4f32_s32,
    tex_3d_v4s32_f32, tex_3d_v4s32_s32, tex_3d_v4u32_f32, tex_3d_v4u32_s32,
    tex_cube_array_level_v4f32_f32, tex_cube_array_level_v4s32_f32, tex_cube_array_level_v4u32_f32, tex_cube_array_v4f32_f32,
    tex_cube_array_v4s32_f32, tex_cube_array_v4u32_f32, tex_cube_level_v4f32_f32, tex_cube_level_v4s32_f32,
    tex_cube_level_v4u32_f32, tex_cube_v4f32_f32, tex_cube_v4s32_f32, tex_cube_v4u32_f32,
    tld4_a_2d_v4f32_f32, tld4_a_2d_v4s32_f32, tld4_a_2d_v4u32_f32, tld4_b_2d_v4f32_f32,
    tld4_b_2d_v4s32_f32, tld4_b_2d_v4u32_f32, tld4_g_2d_v4f32_f32, tld4_g_2d_v4s32_f32,
    tld4_g_2d_v4u32_f32, tld4_r_2d_v4f32_f32, tld4_r_2d_v4s32_f32, tld4_r_2d_v4u32_f32,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use texture::{
    tex_unified_1d_array_grad_v4f32_f32, tex_unified_1d_array_grad_v4s32_f32, tex_unified_1d_array_grad_v4u32_f32, tex_unified_1d_array_level_v4f32_f32,
    tex_unified_1d_array_level_v4s32_f32, tex_unified_1d_array_level_v4u32_f32, tex_unified_1d_array_v4f32_f32, tex_unified_1d_array_v4f32_s32,
    tex_unified_1d_array_v4s32_f32, tex_unified_1d_array_v4s32_s32, tex_unified_1d_array_v4u32_f32, tex_unified_1d_array_v4u32_s32,
    tex_unified_1d_grad_v4f32_f32, tex_unified_1d_grad_v4s32_f32, tex_unified_1d_grad_v4u32_f32, tex_unified_1d_level_v4f32_f32,
    tex_unified_1d_level_v4s32_f32, tex_unified_1d_level_v4u32_f32, tex_unified_1d_v4f32_f32, tex_unified_1d_v4f32_s32,
    tex_unified_1d_v4s32_f32, tex_unified_1d_v4s32_s32, tex_unified_1d_v4u32_f32, tex_unified_1d_v4u32_s32,
    tex_unified_2d_array_grad_v4f32_f32, tex_unified_2d_array_grad_v4s32_f32, tex_unified_2d_array_grad_v4u32_f32, tex_unified_2d_array_level_v4f32_f32,
    tex_unified_2d_array_level_v4s32_f32, tex_unified_2d_array_level_v4u32_f32, tex_unified_2d_array_v4f32_f32, tex_unified_2d_array_v4f32_s32,
    tex_unified_2d_array_v4s32_f32, tex_unified_2d_array_v4s32_s32, tex_unified_2d_array_v4u32_f32, tex_unified_2d_array_v4u32_s32,
    tex_unified_2d_grad_v4f32_f32, tex_unified_2d_grad_v4s32_f32, tex_unified_2d_grad_v4u32_f32, tex_unified_2d_level_v4f32_f32,
    tex_unified_2d_level_v4s32_f32, tex_unified_2d_level_v4u32_f32, tex_unified_2d_v4f32_f32, tex_unified_2d_v4f32_s32,
    tex_unified_2d_v4s32_f32, tex_unified_2d_v4s32_s32, tex_unified_2d_v4u32_f32, tex_unified_2d_v4u32_s32,
    tex_unified_3d_grad_v4f32_f32, tex_unified_3d_grad_v4s32_f32, tex_unified_3d_grad_v4u32_f32, tex_unified_3d_level_v4f32_f32,
    tex_unified_3d_level_v4s32_f32, tex_unified_3d_level_v4u32_f32, tex_unified_3d_v4f32_f32, tex_unified_3d_v4f32_s32,
    tex_unified_3d_v4s32_f32, tex_unified_3d_v4s32_s32, tex_unified_3d_v4u32_f32, tex_unified_3d_v4u32_s32,
    tex_unified_cube_array_level_v4f32_f32, tex_unified_cube_array_level_v4s32_f32, tex_unified_cube_array_level_v4u32_f32, tex_unified_cube_array_v4f32_f32,
    tex_unified_cube_array_v4s32_f32, tex_unified_cube_array_v4u32_f32, tex_unified_cube_level_v4f32_f32, tex_unified_cube_level_v4s32_f32,
    tex_unified_cube_level_v4u32_f32, tex_unified_cube_v4f32_f32, tex_unified_cube_v4s32_f32, tex_unified_cube_v4u32_f32,
    tld4_unified_a_2d_v4f32_f32, tld4_unified_a_2d_v4s32_f32, tld4_unified_a_2d_v4u32_f32, tld4_unified_b_2d_v4f32_f32,
    tld4_unified_b_2d_v4s32_f32, tld4_unified_b_2d_v4u32_f32, tld4_unified_g_2d_v4f32_f32, tld4_unified_g_2d_v4s32_f32,
    tld4_unified_g_2d_v4u32_f32, tld4_unified_r_2d_v4f32_f32, tld4_unified_r_2d_v4s32_f32, tld4_unified_r_2d_v4u32_f32,
    txq_channel_data_type, txq_channel_order, txq_depth, txq_height,
    txq_width,
};

/// 62 functions, with `nightly`. Features: `ptx60`, `unsynced-warp`, `ptx70`, `ptx86` and 6 more.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_warp.rs"]
pub mod warp;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[cfg_attr(doc, doc(hidden))]
pub use warp::{
    shfl_sync_bfly_f32, shfl_sync_bfly_f32p, shfl_sync_bfly_i32, shfl_sync_bfly_i32p,
    shfl_sync_down_f32, shfl_sync_down_f32p, shfl_sync_down_i32, shfl_sync_down_i32p,
    shfl_sync_idx_f32, shfl_sync_idx_f32p, shfl_sync_idx_i32, shfl_sync_idx_i32p,
    shfl_sync_up_f32, shfl_sync_up_f32p, shfl_sync_up_i32, shfl_sync_up_i32p,
    vote_all_sync, vote_any_sync, vote_ballot_sync, vote_uni_sync,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60", llvm_intrinsics_has = "sm_70")))]
#[cfg_attr(doc, doc(hidden))]
pub use warp::{
    match_any_sync_i32, match_any_sync_i64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60", llvm_intrinsics_has = "unsynced-warp")))]
#[cfg_attr(doc, doc(hidden))]
pub use warp::{
    vote_all, vote_any, vote_ballot, vote_uni,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx62")))]
#[cfg_attr(doc, doc(hidden))]
pub use warp::{
    activemask,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use warp::{
    redux_sync_add, redux_sync_and, redux_sync_max, redux_sync_min,
    redux_sync_or, redux_sync_umax, redux_sync_umin, redux_sync_xor,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[cfg_attr(doc, doc(hidden))]
pub use warp::{
    elect_sync,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[cfg_attr(doc, doc(hidden))]
pub use warp::{
    redux_sync_fmax, redux_sync_fmax_NaN, redux_sync_fmax_abs, redux_sync_fmax_abs_NaN,
    redux_sync_fmin, redux_sync_fmin_NaN, redux_sync_fmin_abs, redux_sync_fmin_abs_NaN,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[cfg_attr(doc, doc(hidden))]
pub use warp::{
    match_all_sync_i32p, match_all_sync_i64p,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[cfg_attr(doc, doc(hidden))]
pub use warp::{
    shfl_bfly_f32, shfl_bfly_f32p, shfl_bfly_i32, shfl_bfly_i32p,
    shfl_down_f32, shfl_down_f32p, shfl_down_i32, shfl_down_i32p,
    shfl_idx_f32, shfl_idx_f32p, shfl_idx_i32, shfl_idx_i32p,
    shfl_up_f32, shfl_up_f32p, shfl_up_i32, shfl_up_i32p,
};

/// 3 functions, with `nightly`. Features: `sm_90a`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_wgmma.rs"]
pub mod wgmma;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90a")))]
#[cfg_attr(doc, doc(hidden))]
pub use wgmma::{
    wgmma_commit_group_sync_aligned, wgmma_fence_sync_aligned, wgmma_wait_group_sync_aligned,
};

/// 414 functions, with `nightly`. Features: `sm_70`, `ptx63`, `sm_72`, `ptx61` and 3 more.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_wmma.rs"]
pub mod wmma;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[cfg_attr(doc, doc(hidden))]
pub use wmma::{
    wmma_m32n8k16_load_a_f16_col, wmma_m32n8k16_load_a_f16_col_stride, wmma_m32n8k16_load_a_f16_row, wmma_m32n8k16_load_a_f16_row_stride,
    wmma_m32n8k16_load_b_f16_col, wmma_m32n8k16_load_b_f16_col_stride, wmma_m32n8k16_load_b_f16_row, wmma_m32n8k16_load_b_f16_row_stride,
    wmma_m32n8k16_load_c_f16_col, wmma_m32n8k16_load_c_f16_col_stride, wmma_m32n8k16_load_c_f16_row, wmma_m32n8k16_load_c_f16_row_stride,
    wmma_m32n8k16_load_c_f32_col, wmma_m32n8k16_load_c_f32_col_stride, wmma_m32n8k16_load_c_f32_row, wmma_m32n8k16_load_c_f32_row_stride,
    wmma_m32n8k16_mma_col_col_f16_f16, wmma_m32n8k16_mma_col_col_f16_f16_satfinite, wmma_m32n8k16_mma_col_col_f16_f32, wmma_m32n8k16_mma_col_col_f16_f32_satfinite,
    wmma_m32n8k16_mma_col_col_f32_f16, wmma_m32n8k16_mma_col_col_f32_f16_satfinite, wmma_m32n8k16_mma_col_col_f32_f32, wmma_m32n8k16_mma_col_col_f32_f32_satfinite,
    wmma_m32n8k16_mma_col_row_f16_f16, wmma_m32n8k16_mma_col_row_f16_f16_satfinite, wmma_m32n8k16_mma_col_row_f16_f32, wmma_m32n8k16_mma_col_row_f16_f32_satfinite,
    wmma_m32n8k16_mma_col_row_f32_f16, wmma_m32n8k16_mma_col_row_f32_f16_satfinite, wmma_m32n8k16_mma_col_row_f32_f32, wmma_m32n8k16_mma_col_row_f32_f32_satfinite,
    wmma_m32n8k16_mma_row_col_f16_f16, wmma_m32n8k16_mma_row_col_f16_f16_satfinite, wmma_m32n8k16_mma_row_col_f16_f32, wmma_m32n8k16_mma_row_col_f16_f32_satfinite,
    wmma_m32n8k16_mma_row_col_f32_f16, wmma_m32n8k16_mma_row_col_f32_f16_satfinite, wmma_m32n8k16_mma_row_col_f32_f32, wmma_m32n8k16_mma_row_col_f32_f32_satfinite,
    wmma_m32n8k16_mma_row_row_f16_f16, wmma_m32n8k16_mma_row_row_f16_f16_satfinite, wmma_m32n8k16_mma_row_row_f16_f32, wmma_m32n8k16_mma_row_row_f16_f32_satfinite,
    wmma_m32n8k16_mma_row_row_f32_f16, wmma_m32n8k16_mma_row_row_f32_f16_satfinite, wmma_m32n8k16_mma_row_row_f32_f32, wmma_m32n8k16_mma_row_row_f32_f32_satfinite,
    wmma_m32n8k16_store_d_f16_col, wmma_m32n8k16_store_d_f16_col_stride, wmma_m32n8k16_store_d_f16_row, wmma_m32n8k16_store_d_f16_row_stride,
    wmma_m32n8k16_store_d_f32_col, wmma_m32n8k16_store_d_f32_col_stride, wmma_m32n8k16_store_d_f32_row, wmma_m32n8k16_store_d_f32_row_stride,
    wmma_m8n32k16_load_a_f16_col, wmma_m8n32k16_load_a_f16_col_stride, wmma_m8n32k16_load_a_f16_row, wmma_m8n32k16_load_a_f16_row_stride,
    wmma_m8n32k16_load_b_f16_col, wmma_m8n32k16_load_b_f16_col_stride, wmma_m8n32k16_load_b_f16_row, wmma_m8n32k16_load_b_f16_row_stride,
    wmma_m8n32k16_load_c_f16_col, wmma_m8n32k16_load_c_f16_col_stride, wmma_m8n32k16_load_c_f16_row, wmma_m8n32k16_load_c_f16_row_stride,
    wmma_m8n32k16_load_c_f32_col, wmma_m8n32k16_load_c_f32_col_stride, wmma_m8n32k16_load_c_f32_row, wmma_m8n32k16_load_c_f32_row_stride,
    wmma_m8n32k16_mma_col_col_f16_f16, wmma_m8n32k16_mma_col_col_f16_f16_satfinite, wmma_m8n32k16_mma_col_col_f16_f32, wmma_m8n32k16_mma_col_col_f16_f32_satfinite,
    wmma_m8n32k16_mma_col_col_f32_f16, wmma_m8n32k16_mma_col_col_f32_f16_satfinite, wmma_m8n32k16_mma_col_col_f32_f32, wmma_m8n32k16_mma_col_col_f32_f32_satfinite,
    wmma_m8n32k16_mma_col_row_f16_f16, wmma_m8n32k16_mma_col_row_f16_f16_satfinite, wmma_m8n32k16_mma_col_row_f16_f32, wmma_m8n32k16_mma_col_row_f16_f32_satfinite,
    wmma_m8n32k16_mma_col_row_f32_f16, wmma_m8n32k16_mma_col_row_f32_f16_satfinite, wmma_m8n32k16_mma_col_row_f32_f32, wmma_m8n32k16_mma_col_row_f32_f32_satfinite,
    wmma_m8n32k16_mma_row_col_f16_f16, wmma_m8n32k16_mma_row_col_f16_f16_satfinite, wmma_m8n32k16_mma_row_col_f16_f32, wmma_m8n32k16_mma_row_col_f16_f32_satfinite,
    wmma_m8n32k16_mma_row_col_f32_f16, wmma_m8n32k16_mma_row_col_f32_f16_satfinite, wmma_m8n32k16_mma_row_col_f32_f32, wmma_m8n32k16_mma_row_col_f32_f32_satfinite,
    wmma_m8n32k16_mma_row_row_f16_f16, wmma_m8n32k16_mma_row_row_f16_f16_satfinite, wmma_m8n32k16_mma_row_row_f16_f32, wmma_m8n32k16_mma_row_row_f16_f32_satfinite,
    wmma_m8n32k16_mma_row_row_f32_f16, wmma_m8n32k16_mma_row_row_f32_f16_satfinite, wmma_m8n32k16_mma_row_row_f32_f32, wmma_m8n32k16_mma_row_row_f32_f32_satfinite,
    wmma_m8n32k16_store_d_f16_col, wmma_m8n32k16_store_d_f16_col_stride, wmma_m8n32k16_store_d_f16_row, wmma_m8n32k16_store_d_f16_row_stride,
    wmma_m8n32k16_store_d_f32_col, wmma_m8n32k16_store_d_f32_col_stride, wmma_m8n32k16_store_d_f32_row, wmma_m8n32k16_store_d_f32_row_stride,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[cfg_attr(doc, doc(hidden))]
pub use wmma::{
    wmma_m16n16k16_load_a_s8_col, wmma_m16n16k16_load_a_s8_col_stride, wmma_m16n16k16_load_a_s8_row, wmma_m16n16k16_load_a_s8_row_stride,
    wmma_m16n16k16_load_a_u8_col, wmma_m16n16k16_load_a_u8_col_stride, wmma_m16n16k16_load_a_u8_row, wmma_m16n16k16_load_a_u8_row_stride,
    wmma_m16n16k16_load_b_s8_col, wmma_m16n16k16_load_b_s8_col_stride, wmma_m16n16k16_load_b_s8_row, wmma_m16n16k16_load_b_s8_row_stride,
    wmma_m16n16k16_load_b_u8_col, wmma_m16n16k16_load_b_u8_col_stride, wmma_m16n16k16_load_b_u8_row, wmma_m16n16k16_load_b_u8_row_stride,
    wmma_m16n16k16_load_c_s32_col, wmma_m16n16k16_load_c_s32_col_stride, wmma_m16n16k16_load_c_s32_row, wmma_m16n16k16_load_c_s32_row_stride,
    wmma_m16n16k16_mma_col_col_s8, wmma_m16n16k16_mma_col_col_s8_satfinite, wmma_m16n16k16_mma_col_col_u8, wmma_m16n16k16_mma_col_col_u8_satfinite,
    wmma_m16n16k16_mma_col_row_s8, wmma_m16n16k16_mma_col_row_s8_satfinite, wmma_m16n16k16_mma_col_row_u8, wmma_m16n16k16_mma_col_row_u8_satfinite,
    wmma_m16n16k16_mma_row_col_s8, wmma_m16n16k16_mma_row_col_s8_satfinite, wmma_m16n16k16_mma_row_col_u8, wmma_m16n16k16_mma_row_col_u8_satfinite,
    wmma_m16n16k16_mma_row_row_s8, wmma_m16n16k16_mma_row_row_s8_satfinite, wmma_m16n16k16_mma_row_row_u8, wmma_m16n16k16_mma_row_row_u8_satfinite,
    wmma_m16n16k16_store_d_s32_col, wmma_m16n16k16_store_d_s32_col_stride, wmma_m16n16k16_store_d_s32_row, wmma_m16n16k16_store_d_s32_row_stride,
    wmma_m32n8k16_load_a_s8_col, wmma_m32n8k16_load_a_s8_col_stride, wmma_m32n8k16_load_a_s8_row, wmma_m32n8k16_load_a_s8_row_stride,
    wmma_m32n8k16_load_a_u8_col, wmma_m32n8k16_load_a_u8_col_stride, wmma_m32n8k16_load_a_u8_row, wmma_m32n8k16_load_a_u8_row_stride,
    wmma_m32n8k16_load_b_s8_col, wmma_m32n8k16_load_b_s8_col_stride, wmma_m32n8k16_load_b_s8_row, wmma_m32n8k16_load_b_s8_row_stride,
    wmma_m32n8k16_load_b_u8_col, wmma_m32n8k16_load_b_u8_col_stride, wmma_m32n8k16_load_b_u8_row, wmma_m32n8k16_load_b_u8_row_stride,
    wmma_m32n8k16_load_c_s32_col, wmma_m32n8k16_load_c_s32_col_stride, wmma_m32n8k16_load_c_s32_row, wmma_m32n8k16_load_c_s32_row_stride,
    wmma_m32n8k16_mma_col_col_s8, wmma_m32n8k16_mma_col_col_s8_satfinite, wmma_m32n8k16_mma_col_col_u8, wmma_m32n8k16_mma_col_col_u8_satfinite,
    wmma_m32n8k16_mma_col_row_s8, wmma_m32n8k16_mma_col_row_s8_satfinite, wmma_m32n8k16_mma_col_row_u8, wmma_m32n8k16_mma_col_row_u8_satfinite,
    wmma_m32n8k16_mma_row_col_s8, wmma_m32n8k16_mma_row_col_s8_satfinite, wmma_m32n8k16_mma_row_col_u8, wmma_m32n8k16_mma_row_col_u8_satfinite,
    wmma_m32n8k16_mma_row_row_s8, wmma_m32n8k16_mma_row_row_s8_satfinite, wmma_m32n8k16_mma_row_row_u8, wmma_m32n8k16_mma_row_row_u8_satfinite,
    wmma_m32n8k16_store_d_s32_col, wmma_m32n8k16_store_d_s32_col_stride, wmma_m32n8k16_store_d_s32_row, wmma_m32n8k16_store_d_s32_row_stride,
    wmma_m8n32k16_load_a_s8_col, wmma_m8n32k16_load_a_s8_col_stride, wmma_m8n32k16_load_a_s8_row, wmma_m8n32k16_load_a_s8_row_stride,
    wmma_m8n32k16_load_a_u8_col, wmma_m8n32k16_load_a_u8_col_stride, wmma_m8n32k16_load_a_u8_row, wmma_m8n32k16_load_a_u8_row_stride,
    wmma_m8n32k16_load_b_s8_col, wmma_m8n32k16_load_b_s8_col_stride, wmma_m8n32k16_load_b_s8_row, wmma_m8n32k16_load_b_s8_row_stride,
    wmma_m8n32k16_load_b_u8_col, wmma_m8n32k16_load_b_u8_col_stride, wmma_m8n32k16_load_b_u8_row, wmma_m8n32k16_load_b_u8_row_stride,
    wmma_m8n32k16_load_c_s32_col, wmma_m8n32k16_load_c_s32_col_stride, wmma_m8n32k16_load_c_s32_row, wmma_m8n32k16_load_c_s32_row_stride,
    wmma_m8n32k16_mma_col_col_s8, wmma_m8n32k16_mma_col_col_s8_satfinite, wmma_m8n32k16_mma_col_col_u8, wmma_m8n32k16_mma_col_col_u8_satfinite,
    wmma_m8n32k16_mma_col_row_s8, wmma_m8n32k16_mma_col_row_s8_satfinite, wmma_m8n32k16_mma_col_row_u8, wmma_m8n32k16_mma_col_row_u8_satfinite,
    wmma_m8n32k16_mma_row_col_s8, wmma_m8n32k16_mma_row_col_s8_satfinite, wmma_m8n32k16_mma_row_col_u8, wmma_m8n32k16_mma_row_col_u8_satfinite,
    wmma_m8n32k16_mma_row_row_s8, wmma_m8n32k16_mma_row_row_s8_satfinite, wmma_m8n32k16_mma_row_row_u8, wmma_m8n32k16_mma_row_row_u8_satfinite,
    wmma_m8n32k16_store_d_s32_col, wmma_m8n32k16_store_d_s32_col_stride, wmma_m8n32k16_store_d_s32_row, wmma_m8n32k16_store_d_s32_row_stride,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use wmma::{
    wmma_m8n8k128_mma_and_popc_row_col_b1,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[cfg_attr(doc, doc(hidden))]
pub use wmma::{
    wmma_m16n16k16_load_a_f16_col, wmma_m16n16k16_load_a_f16_col_stride, wmma_m16n16k16_load_a_f16_row, wmma_m16n16k16_load_a_f16_row_stride,
    wmma_m16n16k16_load_b_f16_col, wmma_m16n16k16_load_b_f16_col_stride, wmma_m16n16k16_load_b_f16_row, wmma_m16n16k16_load_b_f16_row_stride,
    wmma_m16n16k16_load_c_f16_col, wmma_m16n16k16_load_c_f16_col_stride, wmma_m16n16k16_load_c_f16_row, wmma_m16n16k16_load_c_f16_row_stride,
    wmma_m16n16k16_load_c_f32_col, wmma_m16n16k16_load_c_f32_col_stride, wmma_m16n16k16_load_c_f32_row, wmma_m16n16k16_load_c_f32_row_stride,
    wmma_m16n16k16_mma_col_col_f16_f16, wmma_m16n16k16_mma_col_col_f16_f16_satfinite, wmma_m16n16k16_mma_col_col_f16_f32, wmma_m16n16k16_mma_col_col_f16_f32_satfinite,
    wmma_m16n16k16_mma_col_col_f32_f16, wmma_m16n16k16_mma_col_col_f32_f16_satfinite, wmma_m16n16k16_mma_col_col_f32_f32, wmma_m16n16k16_mma_col_col_f32_f32_satfinite,
    wmma_m16n16k16_mma_col_row_f16_f16, wmma_m16n16k16_mma_col_row_f16_f16_satfinite, wmma_m16n16k16_mma_col_row_f16_f32, wmma_m16n16k16_mma_col_row_f16_f32_satfinite,
    wmma_m16n16k16_mma_col_row_f32_f16, wmma_m16n16k16_mma_col_row_f32_f16_satfinite, wmma_m16n16k16_mma_col_row_f32_f32, wmma_m16n16k16_mma_col_row_f32_f32_satfinite,
    wmma_m16n16k16_mma_row_col_f16_f16, wmma_m16n16k16_mma_row_col_f16_f16_satfinite, wmma_m16n16k16_mma_row_col_f16_f32, wmma_m16n16k16_mma_row_col_f16_f32_satfinite,
    wmma_m16n16k16_mma_row_col_f32_f16, wmma_m16n16k16_mma_row_col_f32_f16_satfinite, wmma_m16n16k16_mma_row_col_f32_f32, wmma_m16n16k16_mma_row_col_f32_f32_satfinite,
    wmma_m16n16k16_mma_row_row_f16_f16, wmma_m16n16k16_mma_row_row_f16_f16_satfinite, wmma_m16n16k16_mma_row_row_f16_f32, wmma_m16n16k16_mma_row_row_f16_f32_satfinite,
    wmma_m16n16k16_mma_row_row_f32_f16, wmma_m16n16k16_mma_row_row_f32_f16_satfinite, wmma_m16n16k16_mma_row_row_f32_f32, wmma_m16n16k16_mma_row_row_f32_f32_satfinite,
    wmma_m16n16k16_store_d_f16_col, wmma_m16n16k16_store_d_f16_col_stride, wmma_m16n16k16_store_d_f16_row, wmma_m16n16k16_store_d_f16_row_stride,
    wmma_m16n16k16_store_d_f32_col, wmma_m16n16k16_store_d_f32_col_stride, wmma_m16n16k16_store_d_f32_row, wmma_m16n16k16_store_d_f32_row_stride,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[cfg_attr(doc, doc(hidden))]
pub use wmma::{
    wmma_m8n8k128_load_a_b1_row, wmma_m8n8k128_load_a_b1_row_stride, wmma_m8n8k128_load_b_b1_col, wmma_m8n8k128_load_b_b1_col_stride,
    wmma_m8n8k128_load_c_s32_col, wmma_m8n8k128_load_c_s32_col_stride, wmma_m8n8k128_load_c_s32_row, wmma_m8n8k128_load_c_s32_row_stride,
    wmma_m8n8k128_mma_xor_popc_row_col_b1, wmma_m8n8k128_store_d_s32_col, wmma_m8n8k128_store_d_s32_col_stride, wmma_m8n8k128_store_d_s32_row,
    wmma_m8n8k128_store_d_s32_row_stride, wmma_m8n8k32_load_a_s4_row, wmma_m8n8k32_load_a_s4_row_stride, wmma_m8n8k32_load_a_u4_row,
    wmma_m8n8k32_load_a_u4_row_stride, wmma_m8n8k32_load_b_s4_col, wmma_m8n8k32_load_b_s4_col_stride, wmma_m8n8k32_load_b_u4_col,
    wmma_m8n8k32_load_b_u4_col_stride, wmma_m8n8k32_load_c_s32_col, wmma_m8n8k32_load_c_s32_col_stride, wmma_m8n8k32_load_c_s32_row,
    wmma_m8n8k32_load_c_s32_row_stride, wmma_m8n8k32_mma_row_col_s4, wmma_m8n8k32_mma_row_col_s4_satfinite, wmma_m8n8k32_mma_row_col_u4,
    wmma_m8n8k32_mma_row_col_u4_satfinite, wmma_m8n8k32_store_d_s32_col, wmma_m8n8k32_store_d_s32_col_stride, wmma_m8n8k32_store_d_s32_row,
    wmma_m8n8k32_store_d_s32_row_stride,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[cfg_attr(doc, doc(hidden))]
pub use wmma::{
    wmma_m16n16k16_load_a_bf16_col, wmma_m16n16k16_load_a_bf16_col_stride, wmma_m16n16k16_load_a_bf16_row, wmma_m16n16k16_load_a_bf16_row_stride,
    wmma_m16n16k16_load_b_bf16_col, wmma_m16n16k16_load_b_bf16_col_stride, wmma_m16n16k16_load_b_bf16_row, wmma_m16n16k16_load_b_bf16_row_stride,
    wmma_m16n16k16_mma_col_col_bf16, wmma_m16n16k16_mma_col_row_bf16, wmma_m16n16k16_mma_row_col_bf16, wmma_m16n16k16_mma_row_row_bf16,
    wmma_m16n16k8_load_a_tf32_col, wmma_m16n16k8_load_a_tf32_col_stride, wmma_m16n16k8_load_a_tf32_row, wmma_m16n16k8_load_a_tf32_row_stride,
    wmma_m16n16k8_load_b_tf32_col, wmma_m16n16k8_load_b_tf32_col_stride, wmma_m16n16k8_load_b_tf32_row, wmma_m16n16k8_load_b_tf32_row_stride,
    wmma_m16n16k8_load_c_f32_col, wmma_m16n16k8_load_c_f32_col_stride, wmma_m16n16k8_load_c_f32_row, wmma_m16n16k8_load_c_f32_row_stride,
    wmma_m16n16k8_mma_col_col_tf32, wmma_m16n16k8_mma_col_row_tf32, wmma_m16n16k8_mma_row_col_tf32, wmma_m16n16k8_mma_row_row_tf32,
    wmma_m16n16k8_store_d_f32_col, wmma_m16n16k8_store_d_f32_col_stride, wmma_m16n16k8_store_d_f32_row, wmma_m16n16k8_store_d_f32_row_stride,
    wmma_m32n8k16_load_a_bf16_col, wmma_m32n8k16_load_a_bf16_col_stride, wmma_m32n8k16_load_a_bf16_row, wmma_m32n8k16_load_a_bf16_row_stride,
    wmma_m32n8k16_load_b_bf16_col, wmma_m32n8k16_load_b_bf16_col_stride, wmma_m32n8k16_load_b_bf16_row, wmma_m32n8k16_load_b_bf16_row_stride,
    wmma_m32n8k16_mma_col_col_bf16, wmma_m32n8k16_mma_col_row_bf16, wmma_m32n8k16_mma_row_col_bf16, wmma_m32n8k16_mma_row_row_bf16,
    wmma_m8n32k16_load_a_bf16_col, wmma_m8n32k16_load_a_bf16_col_stride, wmma_m8n32k16_load_a_bf16_row, wmma_m8n32k16_load_a_bf16_row_stride,
    wmma_m8n32k16_load_b_bf16_col, wmma_m8n32k16_load_b_bf16_col_stride, wmma_m8n32k16_load_b_bf16_row, wmma_m8n32k16_load_b_bf16_row_stride,
    wmma_m8n32k16_mma_col_col_bf16, wmma_m8n32k16_mma_col_row_bf16, wmma_m8n32k16_mma_row_col_bf16, wmma_m8n32k16_mma_row_row_bf16,
    wmma_m8n8k4_load_a_f64_col, wmma_m8n8k4_load_a_f64_col_stride, wmma_m8n8k4_load_a_f64_row, wmma_m8n8k4_load_a_f64_row_stride,
    wmma_m8n8k4_load_b_f64_col, wmma_m8n8k4_load_b_f64_col_stride, wmma_m8n8k4_load_b_f64_row, wmma_m8n8k4_load_b_f64_row_stride,
    wmma_m8n8k4_load_c_f64_col, wmma_m8n8k4_load_c_f64_col_stride, wmma_m8n8k4_load_c_f64_row, wmma_m8n8k4_load_c_f64_row_stride,
    wmma_m8n8k4_mma_col_col_f64, wmma_m8n8k4_mma_col_col_rm_f64, wmma_m8n8k4_mma_col_col_rn_f64, wmma_m8n8k4_mma_col_col_rp_f64,
    wmma_m8n8k4_mma_col_col_rz_f64, wmma_m8n8k4_mma_col_row_f64, wmma_m8n8k4_mma_col_row_rm_f64, wmma_m8n8k4_mma_col_row_rn_f64,
    wmma_m8n8k4_mma_col_row_rp_f64, wmma_m8n8k4_mma_col_row_rz_f64, wmma_m8n8k4_mma_row_col_f64, wmma_m8n8k4_mma_row_col_rm_f64,
    wmma_m8n8k4_mma_row_col_rn_f64, wmma_m8n8k4_mma_row_col_rp_f64, wmma_m8n8k4_mma_row_col_rz_f64, wmma_m8n8k4_mma_row_row_f64,
    wmma_m8n8k4_mma_row_row_rm_f64, wmma_m8n8k4_mma_row_row_rn_f64, wmma_m8n8k4_mma_row_row_rp_f64, wmma_m8n8k4_mma_row_row_rz_f64,
    wmma_m8n8k4_store_d_f64_col, wmma_m8n8k4_store_d_f64_col_stride, wmma_m8n8k4_store_d_f64_row, wmma_m8n8k4_store_d_f64_row_stride,
};
