// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.
#![allow(non_snake_case, unused_imports, unused_unsafe, unused_variables, improper_ctypes, unexpected_cfgs, clippy::all)]

/// 34 functions, on stable. Features: `amx-avx512`, `avx10.2`, `amx-tile`, `amx-fp8` and 6 more.
#[path = "family_amx.rs"]
pub mod amx;
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use amx::{
    tcvtrowd2ps, tcvtrowd2psi, tcvtrowps2bf16h, tcvtrowps2bf16hi,
    tcvtrowps2bf16l, tcvtrowps2bf16li, tcvtrowps2phh, tcvtrowps2phhi,
    tcvtrowps2phl, tcvtrowps2phli, tilemovrow, tilemovrowi,
};
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[cfg_attr(doc, doc(hidden))]
pub use amx::{
    ldtilecfg, sttilecfg, tcmmimfp16ps, tcmmrlfp16ps,
    tdpbf16ps, tdpbf8ps, tdpbhf8ps, tdpbssd,
    tdpbsud, tdpbusd, tdpbuud, tdpfp16ps,
    tdphbf8ps, tdphf8ps, tileloadd64, tileloaddrs64,
    tileloaddrst164, tileloaddt164, tilerelease, tilestored64,
    tilezero, tmmultf32ps,
};

/// 38 functions, on stable.
#[path = "family_atomic.rs"]
pub mod atomic;
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[cfg_attr(doc, doc(hidden))]
pub use atomic::{
    atomic_add_cc_i16, atomic_add_cc_i32, atomic_add_cc_i64, atomic_add_cc_i8,
    atomic_and_cc_i16, atomic_and_cc_i32, atomic_and_cc_i64, atomic_and_cc_i8,
    atomic_btc_i16, atomic_btc_i32, atomic_btc_i64, atomic_btc_rm_i16,
    atomic_btc_rm_i32, atomic_btc_rm_i64, atomic_btr_i16, atomic_btr_i32,
    atomic_btr_i64, atomic_btr_rm_i16, atomic_btr_rm_i32, atomic_btr_rm_i64,
    atomic_bts_i16, atomic_bts_i32, atomic_bts_i64, atomic_bts_rm_i16,
    atomic_bts_rm_i32, atomic_bts_rm_i64, atomic_or_cc_i16, atomic_or_cc_i32,
    atomic_or_cc_i64, atomic_or_cc_i8, atomic_sub_cc_i16, atomic_sub_cc_i32,
    atomic_sub_cc_i64, atomic_sub_cc_i8, atomic_xor_cc_i16, atomic_xor_cc_i32,
    atomic_xor_cc_i64, atomic_xor_cc_i8,
};

/// 77 functions, on stable. Features: `avx`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_avx.rs"]
pub mod avx;
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use avx::{
    avx_addsub_pd_256, avx_addsub_ps_256, avx_blend_pd_256, avx_blend_ps_256,
    avx_blendv_pd_256, avx_blendv_ps_256, avx_cmp_pd_256, avx_cmp_ps_256,
    avx_cvt_pd2_ps_256, avx_cvt_pd2dq_256, avx_cvt_ps2_pd_256, avx_cvt_ps2dq_256,
    avx_cvtdq2_pd_256, avx_cvtdq2_ps_256, avx_cvtt_pd2dq_256, avx_cvtt_ps2dq_256,
    avx_dp_ps_256, avx_hadd_pd_256, avx_hadd_ps_256, avx_hsub_pd_256,
    avx_hsub_ps_256, avx_ldu_dq_256, avx_maskload_pd, avx_maskload_pd_256,
    avx_maskload_ps, avx_maskload_ps_256, avx_maskstore_pd, avx_maskstore_pd_256,
    avx_maskstore_ps, avx_maskstore_ps_256, avx_max_pd_256, avx_max_ps_256,
    avx_min_pd_256, avx_min_ps_256, avx_movmsk_pd_256, avx_movmsk_ps_256,
    avx_ptestc_256, avx_ptestnzc_256, avx_ptestz_256, avx_rcp_ps_256,
    avx_round_pd_256, avx_round_ps_256, avx_rsqrt_ps_256, avx_sqrt_pd_256,
    avx_sqrt_ps_256, avx_storeu_dq_256, avx_storeu_pd_256, avx_storeu_ps_256,
    avx_vbroadcastf128_pd_256, avx_vbroadcastf128_ps_256, avx_vextractf128_pd_256, avx_vextractf128_ps_256,
    avx_vextractf128_si_256, avx_vinsertf128_pd_256, avx_vinsertf128_ps_256, avx_vinsertf128_si_256,
    avx_vperm2f128_pd_256, avx_vperm2f128_ps_256, avx_vperm2f128_si_256, avx_vpermilvar_pd,
    avx_vpermilvar_pd_256, avx_vpermilvar_ps, avx_vpermilvar_ps_256, avx_vtestc_pd,
    avx_vtestc_pd_256, avx_vtestc_ps, avx_vtestc_ps_256, avx_vtestnzc_pd,
    avx_vtestnzc_pd_256, avx_vtestnzc_ps, avx_vtestnzc_ps_256, avx_vtestz_pd,
    avx_vtestz_pd_256, avx_vtestz_ps, avx_vtestz_ps_256, avx_vzeroall,
    avx_vzeroupper,
};

/// 189 functions, on stable. Features: `avx10.2`, `movrs`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_avx10.rs"]
pub mod avx10;
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use avx10::{
    avx10_vcvttsd2sis64, avx10_vcvttsd2usis64, avx10_vcvttss2sis64, avx10_vcvttss2usis64,
    avx10_vmovrsb128, avx10_vmovrsb256, avx10_vmovrsb512, avx10_vmovrsd128,
    avx10_vmovrsd256, avx10_vmovrsd512, avx10_vmovrsq128, avx10_vmovrsq256,
    avx10_vmovrsq512, avx10_vmovrsw128, avx10_vmovrsw256, avx10_vmovrsw512,
};
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use avx10::{
    avx10_fpclass_bf16_128, avx10_fpclass_bf16_256, avx10_fpclass_bf16_512, avx10_mask_getexp_bf16_128,
    avx10_mask_getexp_bf16_256, avx10_mask_getexp_bf16_512, avx10_mask_getmant_bf16_128, avx10_mask_getmant_bf16_256,
    avx10_mask_getmant_bf16_512, avx10_mask_rcp_bf16_128, avx10_mask_rcp_bf16_256, avx10_mask_rcp_bf16_512,
    avx10_mask_reduce_bf16_128, avx10_mask_reduce_bf16_256, avx10_mask_reduce_bf16_512, avx10_mask_rndscale_bf16_128,
    avx10_mask_rndscale_bf16_256, avx10_mask_rndscale_bf16_512, avx10_mask_rsqrt_bf16_128, avx10_mask_rsqrt_bf16_256,
    avx10_mask_rsqrt_bf16_512, avx10_mask_scalef_bf16_128, avx10_mask_scalef_bf16_256, avx10_mask_scalef_bf16_512,
    avx10_mask_vcvt2ps2phx_128, avx10_mask_vcvt2ps2phx_256, avx10_mask_vcvt2ps2phx_512, avx10_mask_vcvtbiasph2bf8128,
    avx10_mask_vcvtbiasph2bf8256, avx10_mask_vcvtbiasph2bf8512, avx10_mask_vcvtbiasph2bf8s128, avx10_mask_vcvtbiasph2bf8s256,
    avx10_mask_vcvtbiasph2bf8s512, avx10_mask_vcvtbiasph2hf8128, avx10_mask_vcvtbiasph2hf8256, avx10_mask_vcvtbiasph2hf8512,
    avx10_mask_vcvtbiasph2hf8s128, avx10_mask_vcvtbiasph2hf8s256, avx10_mask_vcvtbiasph2hf8s512, avx10_mask_vcvthf82ph128,
    avx10_mask_vcvthf82ph256, avx10_mask_vcvthf82ph512, avx10_mask_vcvtph2bf8128, avx10_mask_vcvtph2bf8256,
    avx10_mask_vcvtph2bf8512, avx10_mask_vcvtph2bf8s128, avx10_mask_vcvtph2bf8s256, avx10_mask_vcvtph2bf8s512,
    avx10_mask_vcvtph2hf8128, avx10_mask_vcvtph2hf8256, avx10_mask_vcvtph2hf8512, avx10_mask_vcvtph2hf8s128,
    avx10_mask_vcvtph2hf8s256, avx10_mask_vcvtph2hf8s512, avx10_mask_vcvtph2ibs128, avx10_mask_vcvtph2ibs256,
    avx10_mask_vcvtph2ibs512, avx10_mask_vcvtph2iubs128, avx10_mask_vcvtph2iubs256, avx10_mask_vcvtph2iubs512,
    avx10_mask_vcvtps2ibs128, avx10_mask_vcvtps2ibs256, avx10_mask_vcvtps2ibs512, avx10_mask_vcvtps2iubs128,
    avx10_mask_vcvtps2iubs256, avx10_mask_vcvtps2iubs512, avx10_mask_vcvttpd2dqs_128, avx10_mask_vcvttpd2dqs_256,
    avx10_mask_vcvttpd2dqs_round_512, avx10_mask_vcvttpd2qqs_128, avx10_mask_vcvttpd2qqs_256, avx10_mask_vcvttpd2qqs_round_512,
    avx10_mask_vcvttpd2udqs_128, avx10_mask_vcvttpd2udqs_256, avx10_mask_vcvttpd2udqs_round_512, avx10_mask_vcvttpd2uqqs_128,
    avx10_mask_vcvttpd2uqqs_256, avx10_mask_vcvttpd2uqqs_round_512, avx10_mask_vcvttph2ibs128, avx10_mask_vcvttph2ibs256,
    avx10_mask_vcvttph2ibs512, avx10_mask_vcvttph2iubs128, avx10_mask_vcvttph2iubs256, avx10_mask_vcvttph2iubs512,
    avx10_mask_vcvttps2dqs_128, avx10_mask_vcvttps2dqs_256, avx10_mask_vcvttps2dqs_round_512, avx10_mask_vcvttps2ibs128,
    avx10_mask_vcvttps2ibs256, avx10_mask_vcvttps2ibs512, avx10_mask_vcvttps2iubs128, avx10_mask_vcvttps2iubs256,
    avx10_mask_vcvttps2iubs512, avx10_mask_vcvttps2qqs_128, avx10_mask_vcvttps2qqs_256, avx10_mask_vcvttps2qqs_round_512,
    avx10_mask_vcvttps2udqs_128, avx10_mask_vcvttps2udqs_256, avx10_mask_vcvttps2udqs_round_512, avx10_mask_vcvttps2uqqs_128,
    avx10_mask_vcvttps2uqqs_256, avx10_mask_vcvttps2uqqs_round_512, avx10_mask_vminmaxpd128, avx10_mask_vminmaxpd256,
    avx10_mask_vminmaxpd_round, avx10_mask_vminmaxph128, avx10_mask_vminmaxph256, avx10_mask_vminmaxph_round,
    avx10_mask_vminmaxps128, avx10_mask_vminmaxps256, avx10_mask_vminmaxps_round, avx10_mask_vminmaxsd_round,
    avx10_mask_vminmaxsh_round, avx10_mask_vminmaxss_round, avx10_vcomisbf16eq, avx10_vcomisbf16ge,
    avx10_vcomisbf16gt, avx10_vcomisbf16le, avx10_vcomisbf16lt, avx10_vcomisbf16neq,
    avx10_vcvt2ph2bf8128, avx10_vcvt2ph2bf8256, avx10_vcvt2ph2bf8512, avx10_vcvt2ph2bf8s128,
    avx10_vcvt2ph2bf8s256, avx10_vcvt2ph2bf8s512, avx10_vcvt2ph2hf8128, avx10_vcvt2ph2hf8256,
    avx10_vcvt2ph2hf8512, avx10_vcvt2ph2hf8s128, avx10_vcvt2ph2hf8s256, avx10_vcvt2ph2hf8s512,
    avx10_vcvtbf162ibs128, avx10_vcvtbf162ibs256, avx10_vcvtbf162ibs512, avx10_vcvtbf162iubs128,
    avx10_vcvtbf162iubs256, avx10_vcvtbf162iubs512, avx10_vcvttbf162ibs128, avx10_vcvttbf162ibs256,
    avx10_vcvttbf162ibs512, avx10_vcvttbf162iubs128, avx10_vcvttbf162iubs256, avx10_vcvttbf162iubs512,
    avx10_vcvttsd2sis, avx10_vcvttsd2usis, avx10_vcvttss2sis, avx10_vcvttss2usis,
    avx10_vdpphps_128, avx10_vdpphps_256, avx10_vdpphps_512, avx10_vmaxbf16128,
    avx10_vmaxbf16256, avx10_vmaxbf16512, avx10_vminbf16128, avx10_vminbf16256,
    avx10_vminbf16512, avx10_vminmaxbf16128, avx10_vminmaxbf16256, avx10_vminmaxbf16512,
    avx10_vmpsadbw_512, avx10_vpdpbssd_512, avx10_vpdpbssds_512, avx10_vpdpbsud_512,
    avx10_vpdpbsuds_512, avx10_vpdpbuud_512, avx10_vpdpbuuds_512, avx10_vpdpwsud_512,
    avx10_vpdpwsuds_512, avx10_vpdpwusd_512, avx10_vpdpwusds_512, avx10_vpdpwuud_512,
    avx10_vpdpwuuds_512,
};

/// 161 functions, 159 of them on stable. Features: `avx2`, `avxvnniint16`, `avxvnniint8`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_avx2.rs"]
pub mod avx2;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use avx2::{
    avx2_psll_dq, avx2_psrl_dq,
};
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use avx2::{
    avx2_gather_d_d, avx2_gather_d_d_256, avx2_gather_d_pd, avx2_gather_d_pd_256,
    avx2_gather_d_ps, avx2_gather_d_ps_256, avx2_gather_d_q, avx2_gather_d_q_256,
    avx2_gather_q_d, avx2_gather_q_d_256, avx2_gather_q_pd, avx2_gather_q_pd_256,
    avx2_gather_q_ps, avx2_gather_q_ps_256, avx2_gather_q_q, avx2_gather_q_q_256,
    avx2_maskload_d, avx2_maskload_d_256, avx2_maskload_q, avx2_maskload_q_256,
    avx2_maskstore_d, avx2_maskstore_d_256, avx2_maskstore_q, avx2_maskstore_q_256,
    avx2_movntdqa, avx2_mpsadbw, avx2_pabs_b, avx2_pabs_d,
    avx2_pabs_w, avx2_packssdw, avx2_packsswb, avx2_packusdw,
    avx2_packuswb, avx2_padds_b, avx2_padds_w, avx2_paddus_b,
    avx2_paddus_w, avx2_pavg_b, avx2_pavg_w, avx2_pblendd_128,
    avx2_pblendd_256, avx2_pblendvb, avx2_pblendw, avx2_pbroadcastb_128,
    avx2_pbroadcastb_256, avx2_pbroadcastd_128, avx2_pbroadcastd_256, avx2_pbroadcastq_128,
    avx2_pbroadcastq_256, avx2_pbroadcastw_128, avx2_pbroadcastw_256, avx2_permd,
    avx2_permps, avx2_phadd_d, avx2_phadd_sw, avx2_phadd_w,
    avx2_phsub_d, avx2_phsub_sw, avx2_phsub_w, avx2_pmadd_ub_sw,
    avx2_pmadd_wd, avx2_pmaxs_b, avx2_pmaxs_d, avx2_pmaxs_w,
    avx2_pmaxu_b, avx2_pmaxu_d, avx2_pmaxu_w, avx2_pmins_b,
    avx2_pmins_d, avx2_pmins_w, avx2_pminu_b, avx2_pminu_d,
    avx2_pminu_w, avx2_pmovmskb, avx2_pmovsxbd, avx2_pmovsxbq,
    avx2_pmovsxbw, avx2_pmovsxdq, avx2_pmovsxwd, avx2_pmovsxwq,
    avx2_pmovzxbd, avx2_pmovzxbq, avx2_pmovzxbw, avx2_pmovzxdq,
    avx2_pmovzxwd, avx2_pmovzxwq, avx2_pmul_dq, avx2_pmul_hr_sw,
    avx2_pmulh_w, avx2_pmulhu_w, avx2_pmulu_dq, avx2_psad_bw,
    avx2_pshuf_b, avx2_psign_b, avx2_psign_d, avx2_psign_w,
    avx2_psll_d, avx2_psll_dq_bs, avx2_psll_q, avx2_psll_w,
    avx2_pslli_d, avx2_pslli_q, avx2_pslli_w, avx2_psllv_d,
    avx2_psllv_d_256, avx2_psllv_q, avx2_psllv_q_256, avx2_psra_d,
    avx2_psra_w, avx2_psrai_d, avx2_psrai_w, avx2_psrav_d,
    avx2_psrav_d_256, avx2_psrl_d, avx2_psrl_dq_bs, avx2_psrl_q,
    avx2_psrl_w, avx2_psrli_d, avx2_psrli_q, avx2_psrli_w,
    avx2_psrlv_d, avx2_psrlv_d_256, avx2_psrlv_q, avx2_psrlv_q_256,
    avx2_psubs_b, avx2_psubs_w, avx2_psubus_b, avx2_psubus_w,
    avx2_vbroadcast_sd_pd_256, avx2_vbroadcast_ss_ps, avx2_vbroadcast_ss_ps_256, avx2_vbroadcasti128,
    avx2_vextracti128, avx2_vinserti128, avx2_vpdpbssd_128, avx2_vpdpbssd_256,
    avx2_vpdpbssds_128, avx2_vpdpbssds_256, avx2_vpdpbsud_128, avx2_vpdpbsud_256,
    avx2_vpdpbsuds_128, avx2_vpdpbsuds_256, avx2_vpdpbuud_128, avx2_vpdpbuud_256,
    avx2_vpdpbuuds_128, avx2_vpdpbuuds_256, avx2_vpdpwsud_128, avx2_vpdpwsud_256,
    avx2_vpdpwsuds_128, avx2_vpdpwsuds_256, avx2_vpdpwusd_128, avx2_vpdpwusd_256,
    avx2_vpdpwusds_128, avx2_vpdpwusds_256, avx2_vpdpwuud_128, avx2_vpdpwuud_256,
    avx2_vpdpwuuds_128, avx2_vpdpwuuds_256, avx2_vperm2i128,
};

/// 303 functions, on stable. Features: `avx512f`, `avx512vl`, `avx512bw`, `avx512dq` and 7 more.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_avx512.rs"]
pub mod avx512;
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use avx512::{
    avx512_cvtsd2usi64, avx512_cvtsi2sd64, avx512_cvtsi2ss64, avx512_cvtss2usi64,
    avx512_cvttsd2si64, avx512_cvttsd2usi64, avx512_cvttss2si64, avx512_cvttss2usi64,
    avx512_cvtusi642sd, avx512_cvtusi642ss, avx512_pbroadcastq_i64_512, avx512_vcvtsd2si64,
    avx512_vcvtsd2usi64, avx512_vcvtss2si64, avx512_vcvtss2usi64,
};
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use avx512::{
    avx512_add_pd_512, avx512_add_ps_512, avx512_broadcastmb_128, avx512_broadcastmb_256,
    avx512_broadcastmb_512, avx512_broadcastmw_128, avx512_broadcastmw_256, avx512_broadcastmw_512,
    avx512_conflict_d_128, avx512_conflict_d_256, avx512_conflict_d_512, avx512_conflict_q_128,
    avx512_conflict_q_256, avx512_conflict_q_512, avx512_cvtsd2usi, avx512_cvtsi2ss32,
    avx512_cvtss2usi, avx512_cvttsd2si, avx512_cvttsd2usi, avx512_cvttss2si,
    avx512_cvttss2usi, avx512_cvtusi2sd, avx512_cvtusi2ss, avx512_dbpsadbw_128,
    avx512_dbpsadbw_256, avx512_dbpsadbw_512, avx512_div_pd_512, avx512_div_ps_512,
    avx512_fpclass_pd_128, avx512_fpclass_pd_256, avx512_fpclass_pd_512, avx512_fpclass_ps_128,
    avx512_fpclass_ps_256, avx512_fpclass_ps_512, avx512_gather3div2_df, avx512_gather3div2_di,
    avx512_gather3div4_df, avx512_gather3div4_di, avx512_gather3div4_sf, avx512_gather3div4_si,
    avx512_gather3div8_sf, avx512_gather3div8_si, avx512_gather3siv2_df, avx512_gather3siv2_di,
    avx512_gather3siv4_df, avx512_gather3siv4_di, avx512_gather3siv4_sf, avx512_gather3siv4_si,
    avx512_gather3siv8_sf, avx512_gather3siv8_si, avx512_gather_dpd_512, avx512_gather_dpi_512,
    avx512_gather_dpq_512, avx512_gather_dps_512, avx512_gather_qpd_512, avx512_gather_qpi_512,
    avx512_gather_qpq_512, avx512_gather_qps_512, avx512_kadd_b, avx512_kadd_d,
    avx512_kadd_q, avx512_kadd_w, avx512_kand_w, avx512_kandn_w,
    avx512_knot_w, avx512_kor_w, avx512_kortestc_w, avx512_kortestz_w,
    avx512_ktestc_b, avx512_ktestc_d, avx512_ktestc_q, avx512_ktestc_w,
    avx512_ktestz_b, avx512_ktestz_d, avx512_ktestz_q, avx512_ktestz_w,
    avx512_kunpck_bw, avx512_kxnor_w, avx512_kxor_w, avx512_max_pd_512,
    avx512_max_ps_512, avx512_min_pd_512, avx512_min_ps_512, avx512_movntdqa,
    avx512_mul_pd_512, avx512_mul_ps_512, avx512_packssdw_512, avx512_packsswb_512,
    avx512_packusdw_512, avx512_packuswb_512, avx512_pavg_b_512, avx512_pavg_w_512,
    avx512_pbroadcastd_512, avx512_pbroadcastd_i32_512, avx512_pbroadcastq_512, avx512_permvar_df_256,
    avx512_permvar_df_512, avx512_permvar_di_256, avx512_permvar_di_512, avx512_permvar_hi_128,
    avx512_permvar_hi_256, avx512_permvar_hi_512, avx512_permvar_qi_128, avx512_permvar_qi_256,
    avx512_permvar_qi_512, avx512_permvar_sf_512, avx512_permvar_si_512, avx512_pmaddubs_w_512,
    avx512_pmaddw_d_512, avx512_pmovzxbd, avx512_pmovzxbq, avx512_pmovzxdq,
    avx512_pmovzxwd, avx512_pmovzxwq, avx512_pmul_hr_sw_512, avx512_pmulh_w_512,
    avx512_pmulhu_w_512, avx512_pmultishift_qb_128, avx512_pmultishift_qb_256, avx512_pmultishift_qb_512,
    avx512_psad_bw_512, avx512_pshuf_b_512, avx512_psll_d_512, avx512_psll_dq_bs,
    avx512_psll_q_512, avx512_psll_w_512, avx512_pslli_d_512, avx512_pslli_q_512,
    avx512_pslli_w_512, avx512_psllv_d_512, avx512_psllv_q_512, avx512_psllv_w_128,
    avx512_psllv_w_256, avx512_psllv_w_512, avx512_psra_d_512, avx512_psra_q_128,
    avx512_psra_q_256, avx512_psra_q_512, avx512_psra_w_512, avx512_psrai_d_512,
    avx512_psrai_q_128, avx512_psrai_q_256, avx512_psrai_q_512, avx512_psrai_w_512,
    avx512_psrav_d_512, avx512_psrav_q_128, avx512_psrav_q_256, avx512_psrav_q_512,
    avx512_psrav_w_128, avx512_psrav_w_256, avx512_psrav_w_512, avx512_psrl_d_512,
    avx512_psrl_dq_bs, avx512_psrl_q_512, avx512_psrl_w_512, avx512_psrli_d_512,
    avx512_psrli_q_512, avx512_psrli_w_512, avx512_psrlv_d_512, avx512_psrlv_q_512,
    avx512_psrlv_w_128, avx512_psrlv_w_256, avx512_psrlv_w_512, avx512_pternlog_d_128,
    avx512_pternlog_d_256, avx512_pternlog_d_512, avx512_pternlog_q_128, avx512_pternlog_q_256,
    avx512_pternlog_q_512, avx512_rcp14_pd_128, avx512_rcp14_pd_256, avx512_rcp14_pd_512,
    avx512_rcp14_ps_128, avx512_rcp14_ps_256, avx512_rcp14_ps_512, avx512_rcp14_sd,
    avx512_rcp14_ss, avx512_rsqrt14_pd_128, avx512_rsqrt14_pd_256, avx512_rsqrt14_pd_512,
    avx512_rsqrt14_ps_128, avx512_rsqrt14_ps_256, avx512_rsqrt14_ps_512, avx512_rsqrt14_sd,
    avx512_rsqrt14_ss, avx512_scatter_dpd_512, avx512_scatter_dpi_512, avx512_scatter_dpq_512,
    avx512_scatter_dps_512, avx512_scatter_qpd_512, avx512_scatter_qpi_512, avx512_scatter_qpq_512,
    avx512_scatter_qps_512, avx512_scatterdiv2_df, avx512_scatterdiv2_di, avx512_scatterdiv4_df,
    avx512_scatterdiv4_di, avx512_scatterdiv4_sf, avx512_scatterdiv4_si, avx512_scatterdiv8_sf,
    avx512_scatterdiv8_si, avx512_scattersiv2_df, avx512_scattersiv2_di, avx512_scattersiv4_df,
    avx512_scattersiv4_di, avx512_scattersiv4_sf, avx512_scattersiv4_si, avx512_scattersiv8_sf,
    avx512_scattersiv8_si, avx512_sitofp_round_v16f16_v16i32, avx512_sitofp_round_v16f32_v16i32, avx512_sitofp_round_v32f16_v32i16,
    avx512_sitofp_round_v8f16_v8i64, avx512_sitofp_round_v8f32_v8i64, avx512_sitofp_round_v8f64_v8i64, avx512_sqrt_pd_512,
    avx512_sqrt_ps_512, avx512_sub_pd_512, avx512_sub_ps_512, avx512_uitofp_round_v16f16_v16i32,
    avx512_uitofp_round_v16f32_v16i32, avx512_uitofp_round_v32f16_v32i16, avx512_uitofp_round_v8f16_v8i64, avx512_uitofp_round_v8f32_v8i64,
    avx512_uitofp_round_v8f64_v8i64, avx512_vbroadcast_sd_512, avx512_vbroadcast_sd_pd_512, avx512_vbroadcast_ss_512,
    avx512_vbroadcast_ss_ps_512, avx512_vcomi_sd, avx512_vcomi_ss, avx512_vcvtsd2si32,
    avx512_vcvtsd2usi32, avx512_vcvtss2si32, avx512_vcvtss2usi32, avx512_vfmadd_f32,
    avx512_vfmadd_f64, avx512_vfmadd_pd_512, avx512_vfmadd_ps_512, avx512_vfmaddsub_pd_512,
    avx512_vfmaddsub_ps_512, avx512_vp2intersect_d_128, avx512_vp2intersect_d_256, avx512_vp2intersect_d_512,
    avx512_vp2intersect_q_128, avx512_vp2intersect_q_256, avx512_vp2intersect_q_512, avx512_vpdpbusd_128,
    avx512_vpdpbusd_256, avx512_vpdpbusd_512, avx512_vpdpbusds_128, avx512_vpdpbusds_256,
    avx512_vpdpbusds_512, avx512_vpdpwssd_128, avx512_vpdpwssd_256, avx512_vpdpwssd_512,
    avx512_vpdpwssds_128, avx512_vpdpwssds_256, avx512_vpdpwssds_512, avx512_vpermi2var_d_128,
    avx512_vpermi2var_d_256, avx512_vpermi2var_d_512, avx512_vpermi2var_hi_128, avx512_vpermi2var_hi_256,
    avx512_vpermi2var_hi_512, avx512_vpermi2var_pd_128, avx512_vpermi2var_pd_256, avx512_vpermi2var_pd_512,
    avx512_vpermi2var_ps_128, avx512_vpermi2var_ps_256, avx512_vpermi2var_ps_512, avx512_vpermi2var_q_128,
    avx512_vpermi2var_q_256, avx512_vpermi2var_q_512, avx512_vpermi2var_qi_128, avx512_vpermi2var_qi_256,
    avx512_vpermi2var_qi_512, avx512_vpermilvar_pd_512, avx512_vpermilvar_ps_512, avx512_vpmadd52h_uq_128,
    avx512_vpmadd52h_uq_256, avx512_vpmadd52h_uq_512, avx512_vpmadd52l_uq_128, avx512_vpmadd52l_uq_256,
    avx512_vpmadd52l_uq_512, avx512_vpshufbitqmb_128, avx512_vpshufbitqmb_256, avx512_vpshufbitqmb_512,
};

/// 401 functions, on stable. Features: `avx512vl`, `avx512f`, `avx512dq`, `avx512bw` and 2 more.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_avx512_mask.rs"]
pub mod avx512_mask;
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use avx512_mask::{
    avx512_mask_add_sd_round, avx512_mask_add_ss_round, avx512_mask_blend_d_512, avx512_mask_blend_pd_512,
    avx512_mask_blend_ps_512, avx512_mask_blend_q_512, avx512_mask_cmp_pd_128, avx512_mask_cmp_pd_256,
    avx512_mask_cmp_pd_512, avx512_mask_cmp_ps_128, avx512_mask_cmp_ps_256, avx512_mask_cmp_ps_512,
    avx512_mask_cmp_sd, avx512_mask_cmp_ss, avx512_mask_compress_v16f32, avx512_mask_compress_v16i16,
    avx512_mask_compress_v16i32, avx512_mask_compress_v16i8, avx512_mask_compress_v2f64, avx512_mask_compress_v2i64,
    avx512_mask_compress_v32i16, avx512_mask_compress_v32i8, avx512_mask_compress_v4f32, avx512_mask_compress_v4f64,
    avx512_mask_compress_v4i32, avx512_mask_compress_v4i64, avx512_mask_compress_v64i8, avx512_mask_compress_v8f32,
    avx512_mask_compress_v8f64, avx512_mask_compress_v8i16, avx512_mask_compress_v8i32, avx512_mask_compress_v8i64,
    avx512_mask_conflict_d_512, avx512_mask_conflict_q_512, avx512_mask_cvtdq2pd_512, avx512_mask_cvtdq2ps_512,
    avx512_mask_cvtpd2dq_128, avx512_mask_cvtpd2dq_512, avx512_mask_cvtpd2ps, avx512_mask_cvtpd2ps_512,
    avx512_mask_cvtpd2qq_128, avx512_mask_cvtpd2qq_256, avx512_mask_cvtpd2qq_512, avx512_mask_cvtpd2udq_128,
    avx512_mask_cvtpd2udq_256, avx512_mask_cvtpd2udq_512, avx512_mask_cvtpd2uqq_128, avx512_mask_cvtpd2uqq_256,
    avx512_mask_cvtpd2uqq_512, avx512_mask_cvtps2dq_128, avx512_mask_cvtps2dq_256, avx512_mask_cvtps2dq_512,
    avx512_mask_cvtps2pd_512, avx512_mask_cvtps2qq_128, avx512_mask_cvtps2qq_256, avx512_mask_cvtps2qq_512,
    avx512_mask_cvtps2udq_128, avx512_mask_cvtps2udq_256, avx512_mask_cvtps2udq_512, avx512_mask_cvtps2uqq_128,
    avx512_mask_cvtps2uqq_256, avx512_mask_cvtps2uqq_512, avx512_mask_cvtqq2ps_128, avx512_mask_cvtsd2ss_round,
    avx512_mask_cvtss2sd_round, avx512_mask_cvttpd2dq_128, avx512_mask_cvttpd2dq_512, avx512_mask_cvttpd2qq_128,
    avx512_mask_cvttpd2qq_256, avx512_mask_cvttpd2qq_512, avx512_mask_cvttpd2udq_128, avx512_mask_cvttpd2udq_256,
    avx512_mask_cvttpd2udq_512, avx512_mask_cvttpd2uqq_128, avx512_mask_cvttpd2uqq_256, avx512_mask_cvttpd2uqq_512,
    avx512_mask_cvttps2dq_512, avx512_mask_cvttps2qq_128, avx512_mask_cvttps2qq_256, avx512_mask_cvttps2qq_512,
    avx512_mask_cvttps2udq_128, avx512_mask_cvttps2udq_256, avx512_mask_cvttps2udq_512, avx512_mask_cvttps2uqq_128,
    avx512_mask_cvttps2uqq_256, avx512_mask_cvttps2uqq_512, avx512_mask_cvtudq2pd_512, avx512_mask_cvtudq2ps_512,
    avx512_mask_cvtuqq2ps_128, avx512_mask_div_sd_round, avx512_mask_div_ss_round, avx512_mask_expand_v16f32,
    avx512_mask_expand_v16i16, avx512_mask_expand_v16i32, avx512_mask_expand_v16i8, avx512_mask_expand_v2f64,
    avx512_mask_expand_v2i64, avx512_mask_expand_v32i16, avx512_mask_expand_v32i8, avx512_mask_expand_v4f32,
    avx512_mask_expand_v4f64, avx512_mask_expand_v4i32, avx512_mask_expand_v4i64, avx512_mask_expand_v64i8,
    avx512_mask_expand_v8f32, avx512_mask_expand_v8f64, avx512_mask_expand_v8i16, avx512_mask_expand_v8i32,
    avx512_mask_expand_v8i64, avx512_mask_fixupimm_pd_128, avx512_mask_fixupimm_pd_256, avx512_mask_fixupimm_pd_512,
    avx512_mask_fixupimm_ps_128, avx512_mask_fixupimm_ps_256, avx512_mask_fixupimm_ps_512, avx512_mask_fixupimm_sd,
    avx512_mask_fixupimm_ss, avx512_mask_fpclass_sd, avx512_mask_fpclass_ss, avx512_mask_gather3div2_df,
    avx512_mask_gather3div2_di, avx512_mask_gather3div4_df, avx512_mask_gather3div4_di, avx512_mask_gather3div4_sf,
    avx512_mask_gather3div4_si, avx512_mask_gather3div8_sf, avx512_mask_gather3div8_si, avx512_mask_gather3siv2_df,
    avx512_mask_gather3siv2_di, avx512_mask_gather3siv4_df, avx512_mask_gather3siv4_di, avx512_mask_gather3siv4_sf,
    avx512_mask_gather3siv4_si, avx512_mask_gather3siv8_sf, avx512_mask_gather3siv8_si, avx512_mask_gather_dpd_512,
    avx512_mask_gather_dpi_512, avx512_mask_gather_dpq_512, avx512_mask_gather_dps_512, avx512_mask_gather_qpd_512,
    avx512_mask_gather_qpi_512, avx512_mask_gather_qpq_512, avx512_mask_gather_qps_512, avx512_mask_getexp_pd_128,
    avx512_mask_getexp_pd_256, avx512_mask_getexp_pd_512, avx512_mask_getexp_ps_128, avx512_mask_getexp_ps_256,
    avx512_mask_getexp_ps_512, avx512_mask_getexp_sd, avx512_mask_getexp_ss, avx512_mask_getmant_pd_128,
    avx512_mask_getmant_pd_256, avx512_mask_getmant_pd_512, avx512_mask_getmant_ps_128, avx512_mask_getmant_ps_256,
    avx512_mask_getmant_ps_512, avx512_mask_getmant_sd, avx512_mask_getmant_ss, avx512_mask_loadu_d_512,
    avx512_mask_loadu_pd_512, avx512_mask_loadu_ps_512, avx512_mask_loadu_q_512, avx512_mask_lzcnt_d_512,
    avx512_mask_lzcnt_q_512, avx512_mask_max_pd_512, avx512_mask_max_ps_512, avx512_mask_max_sd_round,
    avx512_mask_max_ss_round, avx512_mask_min_pd_512, avx512_mask_min_ps_512, avx512_mask_min_sd_round,
    avx512_mask_min_ss_round, avx512_mask_mul_sd_round, avx512_mask_mul_ss_round, avx512_mask_pabs_d_512,
    avx512_mask_pabs_q_512, avx512_mask_pand_d_512, avx512_mask_pand_q_512, avx512_mask_pbroadcast_d_gpr_512,
    avx512_mask_pbroadcast_q_gpr_512, avx512_mask_pbroadcast_q_mem_512, avx512_mask_pcmpeq_b_128, avx512_mask_pcmpeq_b_256,
    avx512_mask_pcmpeq_b_512, avx512_mask_pcmpeq_d_128, avx512_mask_pcmpeq_d_256, avx512_mask_pcmpeq_d_512,
    avx512_mask_pcmpeq_q_128, avx512_mask_pcmpeq_q_256, avx512_mask_pcmpeq_q_512, avx512_mask_pcmpeq_w_128,
    avx512_mask_pcmpeq_w_256, avx512_mask_pcmpeq_w_512, avx512_mask_pcmpgt_b_128, avx512_mask_pcmpgt_b_256,
    avx512_mask_pcmpgt_b_512, avx512_mask_pcmpgt_d_128, avx512_mask_pcmpgt_d_256, avx512_mask_pcmpgt_d_512,
    avx512_mask_pcmpgt_q_128, avx512_mask_pcmpgt_q_256, avx512_mask_pcmpgt_q_512, avx512_mask_pcmpgt_w_128,
    avx512_mask_pcmpgt_w_256, avx512_mask_pcmpgt_w_512, avx512_mask_pmaxs_d_512, avx512_mask_pmaxs_q_512,
    avx512_mask_pmaxu_d_512, avx512_mask_pmaxu_q_512, avx512_mask_pmins_d_512, avx512_mask_pmins_q_512,
    avx512_mask_pminu_d_512, avx512_mask_pminu_q_512, avx512_mask_pmov_db_128, avx512_mask_pmov_db_256,
    avx512_mask_pmov_db_512, avx512_mask_pmov_db_mem_128, avx512_mask_pmov_db_mem_256, avx512_mask_pmov_db_mem_512,
    avx512_mask_pmov_dw_128, avx512_mask_pmov_dw_256, avx512_mask_pmov_dw_512, avx512_mask_pmov_dw_mem_128,
    avx512_mask_pmov_dw_mem_256, avx512_mask_pmov_dw_mem_512, avx512_mask_pmov_qb_128, avx512_mask_pmov_qb_256,
    avx512_mask_pmov_qb_512, avx512_mask_pmov_qb_mem_128, avx512_mask_pmov_qb_mem_256, avx512_mask_pmov_qb_mem_512,
    avx512_mask_pmov_qd_128, avx512_mask_pmov_qd_mem_128, avx512_mask_pmov_qd_mem_256, avx512_mask_pmov_qd_mem_512,
    avx512_mask_pmov_qw_128, avx512_mask_pmov_qw_256, avx512_mask_pmov_qw_512, avx512_mask_pmov_qw_mem_128,
    avx512_mask_pmov_qw_mem_256, avx512_mask_pmov_qw_mem_512, avx512_mask_pmov_wb_128, avx512_mask_pmov_wb_mem_128,
    avx512_mask_pmov_wb_mem_256, avx512_mask_pmov_wb_mem_512, avx512_mask_pmovs_db_128, avx512_mask_pmovs_db_256,
    avx512_mask_pmovs_db_512, avx512_mask_pmovs_db_mem_128, avx512_mask_pmovs_db_mem_256, avx512_mask_pmovs_db_mem_512,
    avx512_mask_pmovs_dw_128, avx512_mask_pmovs_dw_256, avx512_mask_pmovs_dw_512, avx512_mask_pmovs_dw_mem_128,
    avx512_mask_pmovs_dw_mem_256, avx512_mask_pmovs_dw_mem_512, avx512_mask_pmovs_qb_128, avx512_mask_pmovs_qb_256,
    avx512_mask_pmovs_qb_512, avx512_mask_pmovs_qb_mem_128, avx512_mask_pmovs_qb_mem_256, avx512_mask_pmovs_qb_mem_512,
    avx512_mask_pmovs_qd_128, avx512_mask_pmovs_qd_256, avx512_mask_pmovs_qd_512, avx512_mask_pmovs_qd_mem_128,
    avx512_mask_pmovs_qd_mem_256, avx512_mask_pmovs_qd_mem_512, avx512_mask_pmovs_qw_128, avx512_mask_pmovs_qw_256,
    avx512_mask_pmovs_qw_512, avx512_mask_pmovs_qw_mem_128, avx512_mask_pmovs_qw_mem_256, avx512_mask_pmovs_qw_mem_512,
    avx512_mask_pmovs_wb_128, avx512_mask_pmovs_wb_256, avx512_mask_pmovs_wb_512, avx512_mask_pmovs_wb_mem_128,
    avx512_mask_pmovs_wb_mem_256, avx512_mask_pmovs_wb_mem_512, avx512_mask_pmovus_db_128, avx512_mask_pmovus_db_256,
    avx512_mask_pmovus_db_512, avx512_mask_pmovus_db_mem_128, avx512_mask_pmovus_db_mem_256, avx512_mask_pmovus_db_mem_512,
    avx512_mask_pmovus_dw_128, avx512_mask_pmovus_dw_256, avx512_mask_pmovus_dw_512, avx512_mask_pmovus_dw_mem_128,
    avx512_mask_pmovus_dw_mem_256, avx512_mask_pmovus_dw_mem_512, avx512_mask_pmovus_qb_128, avx512_mask_pmovus_qb_256,
    avx512_mask_pmovus_qb_512, avx512_mask_pmovus_qb_mem_128, avx512_mask_pmovus_qb_mem_256, avx512_mask_pmovus_qb_mem_512,
    avx512_mask_pmovus_qd_128, avx512_mask_pmovus_qd_256, avx512_mask_pmovus_qd_512, avx512_mask_pmovus_qd_mem_128,
    avx512_mask_pmovus_qd_mem_256, avx512_mask_pmovus_qd_mem_512, avx512_mask_pmovus_qw_128, avx512_mask_pmovus_qw_256,
    avx512_mask_pmovus_qw_512, avx512_mask_pmovus_qw_mem_128, avx512_mask_pmovus_qw_mem_256, avx512_mask_pmovus_qw_mem_512,
    avx512_mask_pmovus_wb_128, avx512_mask_pmovus_wb_256, avx512_mask_pmovus_wb_512, avx512_mask_pmovus_wb_mem_128,
    avx512_mask_pmovus_wb_mem_256, avx512_mask_pmovus_wb_mem_512, avx512_mask_pmul_dq_512, avx512_mask_pmulu_dq_512,
    avx512_mask_ptestm_d_512, avx512_mask_ptestm_q_512, avx512_mask_range_pd_128, avx512_mask_range_pd_256,
    avx512_mask_range_pd_512, avx512_mask_range_ps_128, avx512_mask_range_ps_256, avx512_mask_range_ps_512,
    avx512_mask_range_sd, avx512_mask_range_ss, avx512_mask_reduce_pd_128, avx512_mask_reduce_pd_256,
    avx512_mask_reduce_pd_512, avx512_mask_reduce_ps_128, avx512_mask_reduce_ps_256, avx512_mask_reduce_ps_512,
    avx512_mask_reduce_sd, avx512_mask_reduce_ss, avx512_mask_rndscale_pd_128, avx512_mask_rndscale_pd_256,
    avx512_mask_rndscale_pd_512, avx512_mask_rndscale_ps_128, avx512_mask_rndscale_ps_256, avx512_mask_rndscale_ps_512,
    avx512_mask_rndscale_sd, avx512_mask_rndscale_ss, avx512_mask_scalef_pd_128, avx512_mask_scalef_pd_256,
    avx512_mask_scalef_pd_512, avx512_mask_scalef_ps_128, avx512_mask_scalef_ps_256, avx512_mask_scalef_ps_512,
    avx512_mask_scalef_sd, avx512_mask_scalef_ss, avx512_mask_scatter_dpd_512, avx512_mask_scatter_dpi_512,
    avx512_mask_scatter_dpq_512, avx512_mask_scatter_dps_512, avx512_mask_scatter_qpd_512, avx512_mask_scatter_qpi_512,
    avx512_mask_scatter_qpq_512, avx512_mask_scatter_qps_512, avx512_mask_scatterdiv2_df, avx512_mask_scatterdiv2_di,
    avx512_mask_scatterdiv4_df, avx512_mask_scatterdiv4_di, avx512_mask_scatterdiv4_sf, avx512_mask_scatterdiv4_si,
    avx512_mask_scatterdiv8_sf, avx512_mask_scatterdiv8_si, avx512_mask_scattersiv2_df, avx512_mask_scattersiv2_di,
    avx512_mask_scattersiv4_df, avx512_mask_scattersiv4_di, avx512_mask_scattersiv4_sf, avx512_mask_scattersiv4_si,
    avx512_mask_scattersiv8_sf, avx512_mask_scattersiv8_si, avx512_mask_sqrt_sd, avx512_mask_sqrt_ss,
    avx512_mask_store_ss, avx512_mask_storeu_d_512, avx512_mask_storeu_pd_512, avx512_mask_storeu_ps_512,
    avx512_mask_storeu_q_512, avx512_mask_sub_sd_round, avx512_mask_sub_ss_round, avx512_mask_valign_d_512,
    avx512_mask_valign_q_512, avx512_mask_vcvtph2ps_512, avx512_mask_vcvtps2ph_128, avx512_mask_vcvtps2ph_256,
    avx512_mask_vcvtps2ph_512, avx512_maskz_fixupimm_pd_128, avx512_maskz_fixupimm_pd_256, avx512_maskz_fixupimm_pd_512,
    avx512_maskz_fixupimm_ps_128, avx512_maskz_fixupimm_ps_256, avx512_maskz_fixupimm_ps_512, avx512_maskz_fixupimm_sd,
    avx512_maskz_fixupimm_ss,
};

/// 9 functions, on stable. Features: `avx512bf16`, `avx512vl`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_avx512bf16.rs"]
pub mod avx512bf16;
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use avx512bf16::{
    avx512bf16_cvtne2ps2bf16_128, avx512bf16_cvtne2ps2bf16_256, avx512bf16_cvtne2ps2bf16_512, avx512bf16_cvtneps2bf16_256,
    avx512bf16_cvtneps2bf16_512, avx512bf16_dpbf16ps_128, avx512bf16_dpbf16ps_256, avx512bf16_dpbf16ps_512,
    avx512bf16_mask_cvtneps2bf16_128,
};

/// 154 functions, on stable. Features: `avx512fp16`, `avx512vl`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_avx512fp16.rs"]
pub mod avx512fp16;
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use avx512fp16::{
    avx512fp16_vcvtsh2si64, avx512fp16_vcvtsh2usi64, avx512fp16_vcvtsi642sh, avx512fp16_vcvttsh2si64,
    avx512fp16_vcvttsh2usi64, avx512fp16_vcvtusi642sh,
};
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use avx512fp16::{
    avx512fp16_add_ph_512, avx512fp16_div_ph_512, avx512fp16_fpclass_ph_128, avx512fp16_fpclass_ph_256,
    avx512fp16_fpclass_ph_512, avx512fp16_mask_add_sh_round, avx512fp16_mask_cmp_ph_128, avx512fp16_mask_cmp_ph_256,
    avx512fp16_mask_cmp_ph_512, avx512fp16_mask_cmp_sh, avx512fp16_mask_div_sh_round, avx512fp16_mask_fpclass_sh,
    avx512fp16_mask_getexp_ph_128, avx512fp16_mask_getexp_ph_256, avx512fp16_mask_getexp_ph_512, avx512fp16_mask_getexp_sh,
    avx512fp16_mask_getmant_ph_128, avx512fp16_mask_getmant_ph_256, avx512fp16_mask_getmant_ph_512, avx512fp16_mask_getmant_sh,
    avx512fp16_mask_max_sh_round, avx512fp16_mask_min_sh_round, avx512fp16_mask_mul_sh_round, avx512fp16_mask_rcp_ph_128,
    avx512fp16_mask_rcp_ph_256, avx512fp16_mask_rcp_ph_512, avx512fp16_mask_rcp_sh, avx512fp16_mask_reduce_ph_128,
    avx512fp16_mask_reduce_ph_256, avx512fp16_mask_reduce_ph_512, avx512fp16_mask_reduce_sh, avx512fp16_mask_rndscale_ph_128,
    avx512fp16_mask_rndscale_ph_256, avx512fp16_mask_rndscale_ph_512, avx512fp16_mask_rndscale_sh, avx512fp16_mask_rsqrt_ph_128,
    avx512fp16_mask_rsqrt_ph_256, avx512fp16_mask_rsqrt_ph_512, avx512fp16_mask_rsqrt_sh, avx512fp16_mask_scalef_ph_128,
    avx512fp16_mask_scalef_ph_256, avx512fp16_mask_scalef_ph_512, avx512fp16_mask_scalef_sh, avx512fp16_mask_sqrt_sh,
    avx512fp16_mask_sub_sh_round, avx512fp16_mask_vcvtdq2ph_128, avx512fp16_mask_vcvtpd2ph_128, avx512fp16_mask_vcvtpd2ph_256,
    avx512fp16_mask_vcvtpd2ph_512, avx512fp16_mask_vcvtph2dq_128, avx512fp16_mask_vcvtph2dq_256, avx512fp16_mask_vcvtph2dq_512,
    avx512fp16_mask_vcvtph2pd_128, avx512fp16_mask_vcvtph2pd_256, avx512fp16_mask_vcvtph2pd_512, avx512fp16_mask_vcvtph2psx_128,
    avx512fp16_mask_vcvtph2psx_256, avx512fp16_mask_vcvtph2psx_512, avx512fp16_mask_vcvtph2qq_128, avx512fp16_mask_vcvtph2qq_256,
    avx512fp16_mask_vcvtph2qq_512, avx512fp16_mask_vcvtph2udq_128, avx512fp16_mask_vcvtph2udq_256, avx512fp16_mask_vcvtph2udq_512,
    avx512fp16_mask_vcvtph2uqq_128, avx512fp16_mask_vcvtph2uqq_256, avx512fp16_mask_vcvtph2uqq_512, avx512fp16_mask_vcvtph2uw_128,
    avx512fp16_mask_vcvtph2uw_256, avx512fp16_mask_vcvtph2uw_512, avx512fp16_mask_vcvtph2w_128, avx512fp16_mask_vcvtph2w_256,
    avx512fp16_mask_vcvtph2w_512, avx512fp16_mask_vcvtps2phx_128, avx512fp16_mask_vcvtps2phx_256, avx512fp16_mask_vcvtps2phx_512,
    avx512fp16_mask_vcvtqq2ph_128, avx512fp16_mask_vcvtqq2ph_256, avx512fp16_mask_vcvtsd2sh_round, avx512fp16_mask_vcvtsh2sd_round,
    avx512fp16_mask_vcvtsh2ss_round, avx512fp16_mask_vcvtss2sh_round, avx512fp16_mask_vcvttph2dq_128, avx512fp16_mask_vcvttph2dq_256,
    avx512fp16_mask_vcvttph2dq_512, avx512fp16_mask_vcvttph2qq_128, avx512fp16_mask_vcvttph2qq_256, avx512fp16_mask_vcvttph2qq_512,
    avx512fp16_mask_vcvttph2udq_128, avx512fp16_mask_vcvttph2udq_256, avx512fp16_mask_vcvttph2udq_512, avx512fp16_mask_vcvttph2uqq_128,
    avx512fp16_mask_vcvttph2uqq_256, avx512fp16_mask_vcvttph2uqq_512, avx512fp16_mask_vcvttph2uw_128, avx512fp16_mask_vcvttph2uw_256,
    avx512fp16_mask_vcvttph2uw_512, avx512fp16_mask_vcvttph2w_128, avx512fp16_mask_vcvttph2w_256, avx512fp16_mask_vcvttph2w_512,
    avx512fp16_mask_vcvtudq2ph_128, avx512fp16_mask_vcvtuqq2ph_128, avx512fp16_mask_vcvtuqq2ph_256, avx512fp16_mask_vfcmadd_cph_128,
    avx512fp16_mask_vfcmadd_cph_256, avx512fp16_mask_vfcmadd_cph_512, avx512fp16_mask_vfcmadd_csh, avx512fp16_mask_vfcmul_cph_128,
    avx512fp16_mask_vfcmul_cph_256, avx512fp16_mask_vfcmul_cph_512, avx512fp16_mask_vfcmul_csh, avx512fp16_mask_vfmadd_cph_128,
    avx512fp16_mask_vfmadd_cph_256, avx512fp16_mask_vfmadd_cph_512, avx512fp16_mask_vfmadd_csh, avx512fp16_mask_vfmul_cph_128,
    avx512fp16_mask_vfmul_cph_256, avx512fp16_mask_vfmul_cph_512, avx512fp16_mask_vfmul_csh, avx512fp16_maskz_vfcmadd_cph_128,
    avx512fp16_maskz_vfcmadd_cph_256, avx512fp16_maskz_vfcmadd_cph_512, avx512fp16_maskz_vfcmadd_csh, avx512fp16_maskz_vfmadd_cph_128,
    avx512fp16_maskz_vfmadd_cph_256, avx512fp16_maskz_vfmadd_cph_512, avx512fp16_maskz_vfmadd_csh, avx512fp16_max_ph_128,
    avx512fp16_max_ph_256, avx512fp16_max_ph_512, avx512fp16_min_ph_128, avx512fp16_min_ph_256,
    avx512fp16_min_ph_512, avx512fp16_mul_ph_512, avx512fp16_sqrt_ph_512, avx512fp16_sub_ph_512,
    avx512fp16_vcomi_sh, avx512fp16_vcvtsh2si32, avx512fp16_vcvtsh2usi32, avx512fp16_vcvtsi2sh,
    avx512fp16_vcvttsh2si32, avx512fp16_vcvttsh2usi32, avx512fp16_vcvtusi2sh, avx512fp16_vfmadd_f16,
    avx512fp16_vfmadd_ph_512, avx512fp16_vfmaddsub_ph_128, avx512fp16_vfmaddsub_ph_256, avx512fp16_vfmaddsub_ph_512,
};

/// 18 functions, on stable. Features: `avxneconvert`, `f16c`, `avx512bf16`, `avx512vl`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_convert.rs"]
pub mod convert;
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use convert::{
    vbcstnebf162ps128, vbcstnebf162ps256, vbcstnesh2ps128, vbcstnesh2ps256,
    vcvtneebf162ps128, vcvtneebf162ps256, vcvtneeph2ps128, vcvtneeph2ps256,
    vcvtneobf162ps128, vcvtneobf162ps256, vcvtneoph2ps128, vcvtneoph2ps256,
    vcvtneps2bf16128, vcvtneps2bf16256, vcvtph2ps_128, vcvtph2ps_256,
    vcvtps2ph_128, vcvtps2ph_256,
};

/// 56 functions, on stable. Features: `gfni`, `avx512f`, `vaes`, `kl` and 10 more.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_crypto.rs"]
pub mod crypto;
#[cfg(any(llvm_intrinsics_all_docs, all(any(feature = "nightly", target_arch = "x86_64"), not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use crypto::{
    aesdecwide128kl, aesdecwide256kl, aesencwide128kl, aesencwide256kl,
    encodekey256,
};
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use crypto::{
    aesdec128kl, aesdec256kl, aesenc128kl, aesenc256kl,
    aesni_aesdec, aesni_aesdec_256, aesni_aesdec_512, aesni_aesdeclast,
    aesni_aesdeclast_256, aesni_aesdeclast_512, aesni_aesenc, aesni_aesenc_256,
    aesni_aesenc_512, aesni_aesenclast, aesni_aesenclast_256, aesni_aesenclast_512,
    aesni_aesimc, aesni_aeskeygenassist, encodekey128, loadiwkey,
    pclmulqdq, pclmulqdq_256, pclmulqdq_512, sha1msg1,
    sha1msg2, sha1nexte, sha1rnds4, sha256msg1,
    sha256msg2, sha256rnds2, vgf2p8affineinvqb_128, vgf2p8affineinvqb_256,
    vgf2p8affineinvqb_512, vgf2p8affineqb_128, vgf2p8affineqb_256, vgf2p8affineqb_512,
    vgf2p8mulb_128, vgf2p8mulb_256, vgf2p8mulb_512, vsha512msg1,
    vsha512msg2, vsha512rnds2, vsm3msg1, vsm3msg2,
    vsm3rnds2, vsm4key4128, vsm4key4256, vsm4key4512,
    vsm4rnds4128, vsm4rnds4256, vsm4rnds4512,
};

/// 32 functions, 30 of them on stable. Features: `fma`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_fma.rs"]
pub mod fma;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use fma::{
    fma_vfmsubadd_pd, fma_vfmsubadd_pd_256,
};
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use fma::{
    fma_vfmadd_pd, fma_vfmadd_pd_256, fma_vfmadd_ps, fma_vfmadd_ps_256,
    fma_vfmadd_sd, fma_vfmadd_ss, fma_vfmaddsub_pd, fma_vfmaddsub_pd_256,
    fma_vfmaddsub_ps, fma_vfmaddsub_ps_256, fma_vfmsub_pd, fma_vfmsub_pd_256,
    fma_vfmsub_ps, fma_vfmsub_ps_256, fma_vfmsub_sd, fma_vfmsub_ss,
    fma_vfmsubadd_ps, fma_vfmsubadd_ps_256, fma_vfnmadd_pd, fma_vfnmadd_pd_256,
    fma_vfnmadd_ps, fma_vfnmadd_ps_256, fma_vfnmadd_sd, fma_vfnmadd_ss,
    fma_vfnmsub_pd, fma_vfnmsub_pd_256, fma_vfnmsub_ps, fma_vfnmsub_ps_256,
    fma_vfnmsub_sd, fma_vfnmsub_ss,
};

/// 20 functions, 18 of them on stable. Features: `bmi2`, `bmi1`, `tbm`.
#[path = "family_integer.rs"]
pub mod integer;
#[cfg_attr(doc, doc(hidden))]
pub use integer::{
    addcarry_32, bmi_bextr_32, bmi_bzhi_32, bmi_pdep_32,
    bmi_pext_32, subborrow_32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "x86_64")))]
#[cfg_attr(doc, doc(hidden))]
pub use integer::{
    tbm_bextri_u64,
};
#[cfg(any(llvm_intrinsics_all_docs, any(feature = "nightly", target_arch = "x86_64")))]
#[cfg_attr(doc, doc(hidden))]
pub use integer::{
    addcarry_u32, addcarryx_u32, subborrow_u32,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use integer::{
    tbm_bextri_u32,
};
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[cfg_attr(doc, doc(hidden))]
pub use integer::{
    addcarry_64, addcarry_u64, addcarryx_u64, bmi_bextr_64,
    bmi_bzhi_64, bmi_pdep_64, bmi_pext_64, subborrow_64,
    subborrow_u64,
};

/// 70 functions, on stable. Features: `sse2`, `ssse3`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_mmx.rs"]
pub mod mmx;
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use mmx::{
    mmx_emms, mmx_maskmovq, mmx_movnt_dq, mmx_packssdw,
    mmx_packsswb, mmx_packuswb, mmx_padd_b, mmx_padd_d,
    mmx_padd_q, mmx_padd_w, mmx_padds_b, mmx_padds_w,
    mmx_paddus_b, mmx_paddus_w, mmx_palignr_b, mmx_pand,
    mmx_pandn, mmx_pavg_b, mmx_pavg_w, mmx_pcmpeq_b,
    mmx_pcmpeq_d, mmx_pcmpeq_w, mmx_pcmpgt_b, mmx_pcmpgt_d,
    mmx_pcmpgt_w, mmx_pextr_w, mmx_pinsr_w, mmx_pmadd_wd,
    mmx_pmaxs_w, mmx_pmaxu_b, mmx_pmins_w, mmx_pminu_b,
    mmx_pmovmskb, mmx_pmulh_w, mmx_pmulhu_w, mmx_pmull_w,
    mmx_pmulu_dq, mmx_por, mmx_psad_bw, mmx_psll_d,
    mmx_psll_q, mmx_psll_w, mmx_pslli_d, mmx_pslli_q,
    mmx_pslli_w, mmx_psra_d, mmx_psra_w, mmx_psrai_d,
    mmx_psrai_w, mmx_psrl_d, mmx_psrl_q, mmx_psrl_w,
    mmx_psrli_d, mmx_psrli_q, mmx_psrli_w, mmx_psub_b,
    mmx_psub_d, mmx_psub_q, mmx_psub_w, mmx_psubs_b,
    mmx_psubs_w, mmx_psubus_b, mmx_psubus_w, mmx_punpckhbw,
    mmx_punpckhdq, mmx_punpckhwd, mmx_punpcklbw, mmx_punpckldq,
    mmx_punpcklwd, mmx_pxor,
};

/// 46 functions, on stable. Features: `sse`, `sse2`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_sse.rs"]
pub mod sse;
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use sse::{
    sse_cvtsi642ss, sse_cvtss2si64, sse_cvttss2si64,
};
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use sse::{
    sse_add_ss, sse_cmp_ps, sse_cmp_ss, sse_comieq_ss,
    sse_comige_ss, sse_comigt_ss, sse_comile_ss, sse_comilt_ss,
    sse_comineq_ss, sse_cvtpd2pi, sse_cvtpi2pd, sse_cvtpi2ps,
    sse_cvtps2pi, sse_cvtsi2ss, sse_cvtss2si, sse_cvttpd2pi,
    sse_cvttps2pi, sse_cvttss2si, sse_div_ss, sse_ldmxcsr,
    sse_max_ps, sse_max_ss, sse_min_ps, sse_min_ss,
    sse_movmsk_ps, sse_mul_ss, sse_pshuf_w, sse_rcp_ps,
    sse_rcp_ss, sse_rsqrt_ps, sse_rsqrt_ss, sse_sfence,
    sse_sqrt_ps, sse_sqrt_ss, sse_stmxcsr, sse_storeu_ps,
    sse_sub_ss, sse_ucomieq_ss, sse_ucomige_ss, sse_ucomigt_ss,
    sse_ucomile_ss, sse_ucomilt_ss, sse_ucomineq_ss,
};

/// 95 functions, 93 of them on stable. Features: `sse2`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_sse2.rs"]
pub mod sse2;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use sse2::{
    sse2_psll_dq, sse2_psrl_dq,
};
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use sse2::{
    sse2_cvtsd2si64, sse2_cvtsi642sd, sse2_cvttsd2si64,
};
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use sse2::{
    sse2_add_sd, sse2_clflush, sse2_cmp_pd, sse2_cmp_sd,
    sse2_comieq_sd, sse2_comige_sd, sse2_comigt_sd, sse2_comile_sd,
    sse2_comilt_sd, sse2_comineq_sd, sse2_cvtdq2pd, sse2_cvtdq2ps,
    sse2_cvtpd2dq, sse2_cvtpd2ps, sse2_cvtps2dq, sse2_cvtps2pd,
    sse2_cvtsd2si, sse2_cvtsd2ss, sse2_cvtsi2sd, sse2_cvtss2sd,
    sse2_cvttpd2dq, sse2_cvttps2dq, sse2_cvttsd2si, sse2_div_sd,
    sse2_lfence, sse2_maskmov_dqu, sse2_max_pd, sse2_max_sd,
    sse2_mfence, sse2_min_pd, sse2_min_sd, sse2_movmsk_pd,
    sse2_mul_sd, sse2_packssdw_128, sse2_packsswb_128, sse2_packuswb_128,
    sse2_padds_b, sse2_padds_w, sse2_paddus_b, sse2_paddus_w,
    sse2_pause, sse2_pavg_b, sse2_pavg_w, sse2_pmadd_wd,
    sse2_pmaxs_w, sse2_pmaxu_b, sse2_pmins_w, sse2_pminu_b,
    sse2_pmovmskb_128, sse2_pmulh_w, sse2_pmulhu_w, sse2_pmulu_dq,
    sse2_psad_bw, sse2_pshuf_d, sse2_pshufh_w, sse2_pshufl_w,
    sse2_psll_d, sse2_psll_dq_bs, sse2_psll_q, sse2_psll_w,
    sse2_pslli_d, sse2_pslli_q, sse2_pslli_w, sse2_psra_d,
    sse2_psra_w, sse2_psrai_d, sse2_psrai_w, sse2_psrl_d,
    sse2_psrl_dq_bs, sse2_psrl_q, sse2_psrl_w, sse2_psrli_d,
    sse2_psrli_q, sse2_psrli_w, sse2_psubs_b, sse2_psubs_w,
    sse2_psubus_b, sse2_psubus_w, sse2_sqrt_pd, sse2_sqrt_sd,
    sse2_storel_dq, sse2_storeu_dq, sse2_storeu_pd, sse2_sub_sd,
    sse2_ucomieq_sd, sse2_ucomige_sd, sse2_ucomigt_sd, sse2_ucomile_sd,
    sse2_ucomilt_sd, sse2_ucomineq_sd,
};

/// 9 functions, on stable. Features: `sse3`, `monitor`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_sse3.rs"]
pub mod sse3;
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use sse3::{
    sse3_addsub_pd, sse3_addsub_ps, sse3_hadd_pd, sse3_hadd_ps,
    sse3_hsub_pd, sse3_hsub_ps, sse3_ldu_dq, sse3_monitor,
    sse3_mwait,
};

/// 45 functions, on stable. Features: `sse4.1`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_sse41.rs"]
pub mod sse41;
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use sse41::{
    sse41_pextrq,
};
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use sse41::{
    sse41_blendpd, sse41_blendps, sse41_blendvpd, sse41_blendvps,
    sse41_dppd, sse41_dpps, sse41_extractps, sse41_insertps,
    sse41_movntdqa, sse41_mpsadbw, sse41_packusdw, sse41_pblendvb,
    sse41_pblendw, sse41_pextrb, sse41_pextrd, sse41_phminposuw,
    sse41_pmaxsb, sse41_pmaxsd, sse41_pmaxud, sse41_pmaxuw,
    sse41_pminsb, sse41_pminsd, sse41_pminud, sse41_pminuw,
    sse41_pmovsxbd, sse41_pmovsxbq, sse41_pmovsxbw, sse41_pmovsxdq,
    sse41_pmovsxwd, sse41_pmovsxwq, sse41_pmovzxbd, sse41_pmovzxbq,
    sse41_pmovzxbw, sse41_pmovzxdq, sse41_pmovzxwd, sse41_pmovzxwq,
    sse41_pmuldq, sse41_ptestc, sse41_ptestnzc, sse41_ptestz,
    sse41_round_pd, sse41_round_ps, sse41_round_sd, sse41_round_ss,
};

/// 18 functions, on stable. Features: `sse4.2`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_sse42.rs"]
pub mod sse42;
#[cfg(any(llvm_intrinsics_all_docs, all(target_arch = "x86_64", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use sse42::{
    sse42_crc32_64_64,
};
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use sse42::{
    sse42_crc32_32_16, sse42_crc32_32_32, sse42_crc32_32_8, sse42_pcmpestri128,
    sse42_pcmpestria128, sse42_pcmpestric128, sse42_pcmpestrio128, sse42_pcmpestris128,
    sse42_pcmpestriz128, sse42_pcmpestrm128, sse42_pcmpistri128, sse42_pcmpistria128,
    sse42_pcmpistric128, sse42_pcmpistrio128, sse42_pcmpistris128, sse42_pcmpistriz128,
    sse42_pcmpistrm128,
};

/// 6 functions, on stable. Features: `sse4a`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_sse4a.rs"]
pub mod sse4a;
#[cfg(any(llvm_intrinsics_all_docs, all(llvm_intrinsics_rust = "1.91", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use sse4a::{
    sse4a_extrq, sse4a_extrqi, sse4a_insertq, sse4a_insertqi,
    sse4a_movnt_sd, sse4a_movnt_ss,
};

/// 30 functions, on stable. Features: `ssse3`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_ssse3.rs"]
pub mod ssse3;
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use ssse3::{
    ssse3_pabs_b, ssse3_pabs_b_128, ssse3_pabs_d, ssse3_pabs_d_128,
    ssse3_pabs_w, ssse3_pabs_w_128, ssse3_phadd_d, ssse3_phadd_d_128,
    ssse3_phadd_sw, ssse3_phadd_sw_128, ssse3_phadd_w, ssse3_phadd_w_128,
    ssse3_phsub_d, ssse3_phsub_d_128, ssse3_phsub_sw, ssse3_phsub_sw_128,
    ssse3_phsub_w, ssse3_phsub_w_128, ssse3_pmadd_ub_sw, ssse3_pmadd_ub_sw_128,
    ssse3_pmul_hr_sw, ssse3_pmul_hr_sw_128, ssse3_pshuf_b, ssse3_pshuf_b_128,
    ssse3_psign_b, ssse3_psign_b_128, ssse3_psign_d, ssse3_psign_d_128,
    ssse3_psign_w, ssse3_psign_w_128,
};

/// 109 functions, 103 of them on stable. Features: `shstk`, `fsgsbase`, `raoint`, `lwp` and 30 more.
#[path = "family_system.rs"]
pub mod system;
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    aadd32, aand32, aor32, axor32,
    cldemote, clflushopt, clrssbsy, clwb,
    clzero, directstore32, enqcmd, enqcmds,
    fxrstor, fxsave, incsspd, int,
    invpcid, llwpcb, lwpins32, lwpval32,
    monitorx, movdir64b, prefetchrs, ptwrite32,
    rdpid, rdpkru, rdpmc, rdpru,
    rdrand_16, rdrand_32, rdseed_16, rdseed_32,
    rdsspd, rdtsc, rdtscp, rstorssp,
    saveprevssp, serialize, setssbsy, slwpcb,
    tpause, umonitor, umwait, wbinvd,
    wbnoinvd, wrpkru, wrssd, wrussd,
    xend, xgetbv, xresldtrk, xrstor,
    xrstors, xsave, xsavec, xsaveopt,
    xsaves, xsetbv, xsusldtrk, xtest,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "x86")))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    flags_read_u32, flags_write_u32,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", target_arch = "x86_64")))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    flags_read_u64, flags_write_u64,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    xabort, xbegin,
};
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86"))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    mwaitx,
};
#[cfg(any(llvm_intrinsics_all_docs, target_arch = "x86_64"))]
#[cfg_attr(doc, doc(hidden))]
pub use system::{
    aadd64, aand64, aor64, axor64,
    clui, cmpccxadd32, cmpccxadd64, directstore64,
    fxrstor64, fxsave64, incsspq, lwpins64,
    lwpval64, movrsdi, movrshi, movrsqi,
    movrssi, ptwrite64, rdfsbase_32, rdfsbase_64,
    rdgsbase_32, rdgsbase_64, rdrand_64, rdseed_64,
    rdsspq, senduipi, stui, testui,
    urdmsr, uwrmsr, wrfsbase_32, wrfsbase_64,
    wrgsbase_32, wrgsbase_64, wrssq, wrussq,
    xrstor64, xrstors64, xsave64, xsavec64,
    xsaveopt64, xsaves64,
};

/// 64 functions, 52 of them on stable. Features: `xop`.
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[path = "family_xop.rs"]
pub mod xop;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use xop::{
    xop_vpcomb, xop_vpcomd, xop_vpcomq, xop_vpcomub,
    xop_vpcomud, xop_vpcomuq, xop_vpcomuw, xop_vpcomw,
    xop_vprotbi, xop_vprotdi, xop_vprotqi, xop_vprotwi,
};
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use xop::{
    xop_vfrcz_pd, xop_vfrcz_pd_256, xop_vfrcz_ps, xop_vfrcz_ps_256,
    xop_vfrcz_sd, xop_vfrcz_ss, xop_vpcmov, xop_vpcmov_256,
    xop_vpermil2pd, xop_vpermil2pd_256, xop_vpermil2ps, xop_vpermil2ps_256,
    xop_vphaddbd, xop_vphaddbq, xop_vphaddbw, xop_vphadddq,
    xop_vphaddubd, xop_vphaddubq, xop_vphaddubw, xop_vphaddudq,
    xop_vphadduwd, xop_vphadduwq, xop_vphaddwd, xop_vphaddwq,
    xop_vphsubbw, xop_vphsubdq, xop_vphsubwd, xop_vpmacsdd,
    xop_vpmacsdqh, xop_vpmacsdql, xop_vpmacssdd, xop_vpmacssdqh,
    xop_vpmacssdql, xop_vpmacsswd, xop_vpmacssww, xop_vpmacswd,
    xop_vpmacsww, xop_vpmadcsswd, xop_vpmadcswd, xop_vpperm,
    xop_vprotb, xop_vprotd, xop_vprotq, xop_vprotw,
    xop_vpshab, xop_vpshad, xop_vpshaq, xop_vpshaw,
    xop_vpshlb, xop_vpshld, xop_vpshlq, xop_vpshlw,
};
