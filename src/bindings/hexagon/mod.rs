// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.
#![allow(non_snake_case, unused_imports, unused_unsafe, unused_variables, improper_ctypes, unexpected_cfgs, clippy::all)]

/// 156 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_a2.rs"]
pub mod a2;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use a2::{
    A2_abs, A2_absp, A2_abssat, A2_add,
    A2_addh_h16_hh, A2_addh_h16_hl, A2_addh_h16_lh, A2_addh_h16_ll,
    A2_addh_h16_sat_hh, A2_addh_h16_sat_hl, A2_addh_h16_sat_lh, A2_addh_h16_sat_ll,
    A2_addh_l16_hl, A2_addh_l16_ll, A2_addh_l16_sat_hl, A2_addh_l16_sat_ll,
    A2_addi, A2_addp, A2_addpsat, A2_addsat,
    A2_addsp, A2_and, A2_andir, A2_andp,
    A2_aslh, A2_asrh, A2_combine_hh, A2_combine_hl,
    A2_combine_lh, A2_combine_ll, A2_combineii, A2_combinew,
    A2_max, A2_maxp, A2_maxu, A2_maxup,
    A2_min, A2_minp, A2_minu, A2_minup,
    A2_neg, A2_negp, A2_negsat, A2_not,
    A2_notp, A2_or, A2_orir, A2_orp,
    A2_roundsat, A2_sat, A2_satb, A2_sath,
    A2_satub, A2_satuh, A2_sub, A2_subh_h16_hh,
    A2_subh_h16_hl, A2_subh_h16_lh, A2_subh_h16_ll, A2_subh_h16_sat_hh,
    A2_subh_h16_sat_hl, A2_subh_h16_sat_lh, A2_subh_h16_sat_ll, A2_subh_l16_hl,
    A2_subh_l16_ll, A2_subh_l16_sat_hl, A2_subh_l16_sat_ll, A2_subp,
    A2_subri, A2_subsat, A2_svaddh, A2_svaddhs,
    A2_svadduhs, A2_svavgh, A2_svavghs, A2_svnavgh,
    A2_svsubh, A2_svsubhs, A2_svsubuhs, A2_swiz,
    A2_sxtb, A2_sxth, A2_sxtw, A2_tfr,
    A2_tfrih, A2_tfril, A2_tfrp, A2_tfrpi,
    A2_tfrsi, A2_vabsh, A2_vabshsat, A2_vabsw,
    A2_vabswsat, A2_vaddb_map, A2_vaddh, A2_vaddhs,
    A2_vaddub, A2_vaddubs, A2_vadduhs, A2_vaddw,
    A2_vaddws, A2_vavgh, A2_vavghcr, A2_vavghr,
    A2_vavgub, A2_vavgubr, A2_vavguh, A2_vavguhr,
    A2_vavguw, A2_vavguwr, A2_vavgw, A2_vavgwcr,
    A2_vavgwr, A2_vcmpbeq, A2_vcmpbgtu, A2_vcmpheq,
    A2_vcmphgt, A2_vcmphgtu, A2_vcmpweq, A2_vcmpwgt,
    A2_vcmpwgtu, A2_vconj, A2_vmaxb, A2_vmaxh,
    A2_vmaxub, A2_vmaxuh, A2_vmaxuw, A2_vmaxw,
    A2_vminb, A2_vminh, A2_vminub, A2_vminuh,
    A2_vminuw, A2_vminw, A2_vnavgh, A2_vnavghcr,
    A2_vnavghr, A2_vnavgw, A2_vnavgwcr, A2_vnavgwr,
    A2_vraddub, A2_vraddub_acc, A2_vrsadub, A2_vrsadub_acc,
    A2_vsubb_map, A2_vsubh, A2_vsubhs, A2_vsubub,
    A2_vsububs, A2_vsubuhs, A2_vsubw, A2_vsubws,
    A2_xor, A2_xorp, A2_zxtb, A2_zxth,
};

/// 52 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_a4.rs"]
pub mod a4;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use a4::{
    A4_andn, A4_andnp, A4_bitsplit, A4_bitspliti,
    A4_boundscheck, A4_cmpbeq, A4_cmpbeqi, A4_cmpbgt,
    A4_cmpbgti, A4_cmpbgtu, A4_cmpbgtui, A4_cmpheq,
    A4_cmpheqi, A4_cmphgt, A4_cmphgti, A4_cmphgtu,
    A4_cmphgtui, A4_combineir, A4_combineri, A4_cround_ri,
    A4_cround_rr, A4_modwrapu, A4_orn, A4_ornp,
    A4_rcmpeq, A4_rcmpeqi, A4_rcmpneq, A4_rcmpneqi,
    A4_round_ri, A4_round_ri_sat, A4_round_rr, A4_round_rr_sat,
    A4_tlbmatch, A4_vcmpbeq_any, A4_vcmpbeqi, A4_vcmpbgt,
    A4_vcmpbgti, A4_vcmpbgtui, A4_vcmpheqi, A4_vcmphgti,
    A4_vcmphgtui, A4_vcmpweqi, A4_vcmpwgti, A4_vcmpwgtui,
    A4_vrmaxh, A4_vrmaxuh, A4_vrmaxuw, A4_vrmaxw,
    A4_vrminh, A4_vrminuh, A4_vrminuw, A4_vrminw,
};

/// 1 function, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_a5.rs"]
pub mod a5;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use a5::{
    A5_vaddhubs,
};

/// 1 function, with `nightly`. Features: `v65`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_a6.rs"]
pub mod a6;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v65")))]
#[cfg_attr(doc, doc(hidden))]
pub use a6::{
    A6_vcmpbeq_notany,
};

/// 4 functions, with `nightly`. Features: `audio`, `v67`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_a7.rs"]
pub mod a7;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[cfg_attr(doc, doc(hidden))]
pub use a7::{
    A7_clip, A7_croundd_ri, A7_croundd_rr, A7_vclip,
};

/// 34 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_c2.rs"]
pub mod c2;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use c2::{
    C2_all8, C2_and, C2_andn, C2_any8,
    C2_bitsclr, C2_bitsclri, C2_bitsset, C2_cmpeq,
    C2_cmpeqi, C2_cmpeqp, C2_cmpgei, C2_cmpgeui,
    C2_cmpgt, C2_cmpgti, C2_cmpgtp, C2_cmpgtu,
    C2_cmpgtui, C2_cmpgtup, C2_cmplt, C2_cmpltu,
    C2_mask, C2_mux, C2_muxii, C2_muxir,
    C2_muxri, C2_not, C2_or, C2_orn,
    C2_pxfer_map, C2_tfrpr, C2_tfrrp, C2_vitpack,
    C2_vmux, C2_xor,
};

/// 19 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_c4.rs"]
pub mod c4;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use c4::{
    C4_and_and, C4_and_andn, C4_and_or, C4_and_orn,
    C4_cmplte, C4_cmpltei, C4_cmplteu, C4_cmplteui,
    C4_cmpneq, C4_cmpneqi, C4_fastcorner9, C4_fastcorner9_not,
    C4_nbitsclr, C4_nbitsclri, C4_nbitsset, C4_or_and,
    C4_or_andn, C4_or_or, C4_or_orn,
};

/// 11 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_circ.rs"]
pub mod circ;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use circ::{
    circ_ldb, circ_ldd, circ_ldh, circ_ldub,
    circ_lduh, circ_ldw, circ_stb, circ_std,
    circ_sth, circ_sthhi, circ_stw,
};

/// 61 functions, with `nightly`. Features: `v67`, `v66`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_f2.rs"]
pub mod f2;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v66")))]
#[cfg_attr(doc, doc(hidden))]
pub use f2::{
    F2_dfadd, F2_dfsub,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v67")))]
#[cfg_attr(doc, doc(hidden))]
pub use f2::{
    F2_dfmax, F2_dfmin, F2_dfmpyfix, F2_dfmpyhh,
    F2_dfmpylh, F2_dfmpyll,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use f2::{
    F2_conv_d2df, F2_conv_d2sf, F2_conv_df2d, F2_conv_df2d_chop,
    F2_conv_df2sf, F2_conv_df2ud, F2_conv_df2ud_chop, F2_conv_df2uw,
    F2_conv_df2uw_chop, F2_conv_df2w, F2_conv_df2w_chop, F2_conv_sf2d,
    F2_conv_sf2d_chop, F2_conv_sf2df, F2_conv_sf2ud, F2_conv_sf2ud_chop,
    F2_conv_sf2uw, F2_conv_sf2uw_chop, F2_conv_sf2w, F2_conv_sf2w_chop,
    F2_conv_ud2df, F2_conv_ud2sf, F2_conv_uw2df, F2_conv_uw2sf,
    F2_conv_w2df, F2_conv_w2sf, F2_dfclass, F2_dfcmpeq,
    F2_dfcmpge, F2_dfcmpgt, F2_dfcmpuo, F2_dfimm_n,
    F2_dfimm_p, F2_sfadd, F2_sfclass, F2_sfcmpeq,
    F2_sfcmpge, F2_sfcmpgt, F2_sfcmpuo, F2_sffixupd,
    F2_sffixupn, F2_sffixupr, F2_sffma, F2_sffma_lib,
    F2_sffma_sc, F2_sffms, F2_sffms_lib, F2_sfimm_n,
    F2_sfimm_p, F2_sfmax, F2_sfmin, F2_sfmpy,
    F2_sfsub,
};

/// 470 functions, with `nightly`. Features: `hvx-length128b`, `hvxv60`, `hvxv68`, `hvxv62` and 8 more.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_hvx128.rs"]
pub mod hvx128;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[cfg_attr(doc, doc(hidden))]
pub use hvx128::{
    V6_vabs_qf16_hf_128B, V6_vabs_qf16_qf16_128B, V6_vabs_qf32_qf32_128B, V6_vabs_qf32_sf_128B,
    V6_valign4_128B, V6_vconv_bf_qf32_128B, V6_vconv_f8_qf16_128B, V6_vconv_h_hf_rnd_128B,
    V6_vconv_qf16_f8_128B, V6_vconv_qf16_hf_128B, V6_vconv_qf16_qf16_128B, V6_vconv_qf32_qf32_128B,
    V6_vconv_qf32_sf_128B, V6_vilog2_hf_128B, V6_vilog2_qf16_128B, V6_vilog2_qf32_128B,
    V6_vilog2_sf_128B, V6_vneg_qf16_hf_128B, V6_vneg_qf16_qf16_128B, V6_vneg_qf32_qf32_128B,
    V6_vneg_qf32_sf_128B, V6_vsub_hf_mix_128B, V6_vsub_sf_mix_128B,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[cfg_attr(doc, doc(hidden))]
pub use hvx128::{
    V6_vabs_f8_128B, V6_vadd_hf_f8_128B, V6_vcvt_f8_hf_128B, V6_vcvt_hf_f8_128B,
    V6_vfmax_f8_128B, V6_vfmin_f8_128B, V6_vfneg_f8_128B, V6_vmpy_hf_f8_128B,
    V6_vmpy_hf_f8_acc_128B, V6_vsub_hf_f8_128B,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use hvx128::{
    V6_extractw_128B, V6_get_qfext_128B, V6_get_qfext_oracc_128B, V6_hi_128B,
    V6_lo_128B, V6_lvsplatb_128B, V6_lvsplath_128B, V6_lvsplatw_128B,
    V6_set_qfext_128B, V6_v6mpyhubs10_128B, V6_v6mpyhubs10_vxx_128B, V6_v6mpyvubs10_128B,
    V6_v6mpyvubs10_vxx_128B, V6_vL32b_npred_ai_128B, V6_vL32b_npred_pi_128B, V6_vL32b_npred_ppu_128B,
    V6_vL32b_nt_npred_ai_128B, V6_vL32b_nt_npred_pi_128B, V6_vL32b_nt_npred_ppu_128B, V6_vL32b_nt_pred_ai_128B,
    V6_vL32b_nt_pred_pi_128B, V6_vL32b_nt_pred_ppu_128B, V6_vL32b_pred_ai_128B, V6_vL32b_pred_pi_128B,
    V6_vL32b_pred_ppu_128B, V6_vS32Ub_npred_ai_128B, V6_vS32Ub_npred_pi_128B, V6_vS32Ub_npred_ppu_128B,
    V6_vS32Ub_pred_ai_128B, V6_vS32Ub_pred_pi_128B, V6_vS32Ub_pred_ppu_128B, V6_vS32b_npred_ai_128B,
    V6_vS32b_npred_pi_128B, V6_vS32b_npred_ppu_128B, V6_vS32b_nt_npred_ai_128B, V6_vS32b_nt_npred_pi_128B,
    V6_vS32b_nt_npred_ppu_128B, V6_vS32b_nt_pred_ai_128B, V6_vS32b_nt_pred_pi_128B, V6_vS32b_nt_pred_ppu_128B,
    V6_vS32b_pred_ai_128B, V6_vS32b_pred_pi_128B, V6_vS32b_pred_ppu_128B, V6_vabs_hf_128B,
    V6_vabs_sf_128B, V6_vabsb_128B, V6_vabsb_sat_128B, V6_vabsdiffh_128B,
    V6_vabsdiffub_128B, V6_vabsdiffuh_128B, V6_vabsdiffw_128B, V6_vabsh_128B,
    V6_vabsh_sat_128B, V6_vabsw_128B, V6_vabsw_sat_128B, V6_vadd_hf_128B,
    V6_vadd_hf_hf_128B, V6_vadd_qf16_128B, V6_vadd_qf16_mix_128B, V6_vadd_qf32_128B,
    V6_vadd_qf32_mix_128B, V6_vadd_sf_128B, V6_vadd_sf_bf_128B, V6_vadd_sf_hf_128B,
    V6_vadd_sf_sf_128B, V6_vaddb_128B, V6_vaddb_dv_128B, V6_vaddbsat_128B,
    V6_vaddbsat_dv_128B, V6_vaddclbh_128B, V6_vaddclbw_128B, V6_vaddh_128B,
    V6_vaddh_dv_128B, V6_vaddhsat_128B, V6_vaddhsat_dv_128B, V6_vaddhw_128B,
    V6_vaddhw_acc_128B, V6_vaddubh_128B, V6_vaddubh_acc_128B, V6_vaddubsat_128B,
    V6_vaddubsat_dv_128B, V6_vaddububb_sat_128B, V6_vadduhsat_128B, V6_vadduhsat_dv_128B,
    V6_vadduhw_128B, V6_vadduhw_acc_128B, V6_vadduwsat_128B, V6_vadduwsat_dv_128B,
    V6_vaddw_128B, V6_vaddw_dv_128B, V6_vaddwsat_128B, V6_vaddwsat_dv_128B,
    V6_valignb_128B, V6_valignbi_128B, V6_vand_128B, V6_vaslh_128B,
    V6_vaslh_acc_128B, V6_vaslhv_128B, V6_vaslw_128B, V6_vaslw_acc_128B,
    V6_vaslwv_128B, V6_vasr_into_128B, V6_vasrh_128B, V6_vasrh_acc_128B,
    V6_vasrhbrndsat_128B, V6_vasrhbsat_128B, V6_vasrhubrndsat_128B, V6_vasrhubsat_128B,
    V6_vasrhv_128B, V6_vasruhubrndsat_128B, V6_vasruhubsat_128B, V6_vasruwuhrndsat_128B,
    V6_vasruwuhsat_128B, V6_vasrvuhubrndsat_128B, V6_vasrvuhubsat_128B, V6_vasrvwuhrndsat_128B,
    V6_vasrvwuhsat_128B, V6_vasrw_128B, V6_vasrw_acc_128B, V6_vasrwh_128B,
    V6_vasrwhrndsat_128B, V6_vasrwhsat_128B, V6_vasrwuhrndsat_128B, V6_vasrwuhsat_128B,
    V6_vasrwv_128B, V6_vassign_128B, V6_vassign_fp_128B, V6_vassignp_128B,
    V6_vavgb_128B, V6_vavgbrnd_128B, V6_vavgh_128B, V6_vavghrnd_128B,
    V6_vavgub_128B, V6_vavgubrnd_128B, V6_vavguh_128B, V6_vavguhrnd_128B,
    V6_vavguw_128B, V6_vavguwrnd_128B, V6_vavgw_128B, V6_vavgwrnd_128B,
    V6_vcl0h_128B, V6_vcl0w_128B, V6_vcombine_128B, V6_vconv_h_hf_128B,
    V6_vconv_hf_h_128B, V6_vconv_hf_qf16_128B, V6_vconv_hf_qf32_128B, V6_vconv_sf_qf32_128B,
    V6_vconv_sf_w_128B, V6_vconv_w_sf_128B, V6_vcvt2_b_hf_128B, V6_vcvt2_hf_b_128B,
    V6_vcvt2_hf_ub_128B, V6_vcvt2_ub_hf_128B, V6_vcvt_b_hf_128B, V6_vcvt_bf_sf_128B,
    V6_vcvt_h_hf_128B, V6_vcvt_hf_b_128B, V6_vcvt_hf_h_128B, V6_vcvt_hf_sf_128B,
    V6_vcvt_hf_ub_128B, V6_vcvt_hf_uh_128B, V6_vcvt_sf_hf_128B, V6_vcvt_ub_hf_128B,
    V6_vcvt_uh_hf_128B, V6_vd0_128B, V6_vdd0_128B, V6_vdealb4w_128B,
    V6_vdealb_128B, V6_vdealh_128B, V6_vdealvdd_128B, V6_vdelta_128B,
    V6_vdmpy_sf_hf_128B, V6_vdmpy_sf_hf_acc_128B, V6_vdmpybus_128B, V6_vdmpybus_acc_128B,
    V6_vdmpybus_dv_128B, V6_vdmpybus_dv_acc_128B, V6_vdmpyhb_128B, V6_vdmpyhb_acc_128B,
    V6_vdmpyhb_dv_128B, V6_vdmpyhb_dv_acc_128B, V6_vdmpyhisat_128B, V6_vdmpyhisat_acc_128B,
    V6_vdmpyhsat_128B, V6_vdmpyhsat_acc_128B, V6_vdmpyhsuisat_128B, V6_vdmpyhsuisat_acc_128B,
    V6_vdmpyhsusat_128B, V6_vdmpyhsusat_acc_128B, V6_vdmpyhvsat_128B, V6_vdmpyhvsat_acc_128B,
    V6_vdsaduh_128B, V6_vdsaduh_acc_128B, V6_vfmax_hf_128B, V6_vfmax_sf_128B,
    V6_vfmin_hf_128B, V6_vfmin_sf_128B, V6_vfneg_hf_128B, V6_vfneg_sf_128B,
    V6_vgather_vscattermh_128B, V6_vgathermh_128B, V6_vgathermhw_128B, V6_vgathermw_128B,
    V6_vinsertwr_128B, V6_vlalignb_128B, V6_vlalignbi_128B, V6_vlsrb_128B,
    V6_vlsrh_128B, V6_vlsrhv_128B, V6_vlsrw_128B, V6_vlsrwv_128B,
    V6_vlut4_128B, V6_vlutvvb_128B, V6_vlutvvb_nm_128B, V6_vlutvvb_oracc_128B,
    V6_vlutvvb_oracci_128B, V6_vlutvvbi_128B, V6_vlutvwh_128B, V6_vlutvwh_nm_128B,
    V6_vlutvwh_oracc_128B, V6_vlutvwh_oracci_128B, V6_vlutvwhi_128B, V6_vmax_bf_128B,
    V6_vmax_hf_128B, V6_vmax_sf_128B, V6_vmaxb_128B, V6_vmaxh_128B,
    V6_vmaxub_128B, V6_vmaxuh_128B, V6_vmaxw_128B, V6_vmerge_qf_128B,
    V6_vmin_bf_128B, V6_vmin_hf_128B, V6_vmin_sf_128B, V6_vminb_128B,
    V6_vminh_128B, V6_vminub_128B, V6_vminuh_128B, V6_vminw_128B,
    V6_vmpabus_128B, V6_vmpabus_acc_128B, V6_vmpabusv_128B, V6_vmpabuu_128B,
    V6_vmpabuu_acc_128B, V6_vmpabuuv_128B, V6_vmpahb_128B, V6_vmpahb_acc_128B,
    V6_vmpahhsat_128B, V6_vmpauhb_128B, V6_vmpauhb_acc_128B, V6_vmpauhuhsat_128B,
    V6_vmpsuhuhsat_128B, V6_vmpy_hf_hf_128B, V6_vmpy_hf_hf_acc_128B, V6_vmpy_qf16_128B,
    V6_vmpy_qf16_hf_128B, V6_vmpy_qf16_mix_hf_128B, V6_vmpy_qf32_128B, V6_vmpy_qf32_hf_128B,
    V6_vmpy_qf32_mix_hf_128B, V6_vmpy_qf32_qf16_128B, V6_vmpy_qf32_sf_128B, V6_vmpy_rt_hf_128B,
    V6_vmpy_rt_qf16_128B, V6_vmpy_rt_sf_128B, V6_vmpy_sf_bf_128B, V6_vmpy_sf_bf_acc_128B,
    V6_vmpy_sf_hf_128B, V6_vmpy_sf_hf_acc_128B, V6_vmpy_sf_sf_128B, V6_vmpybus_128B,
    V6_vmpybus_acc_128B, V6_vmpybusv_128B, V6_vmpybusv_acc_128B, V6_vmpybv_128B,
    V6_vmpybv_acc_128B, V6_vmpyewuh_128B, V6_vmpyewuh_64_128B, V6_vmpyh_128B,
    V6_vmpyh_acc_128B, V6_vmpyhsat_acc_128B, V6_vmpyhsrs_128B, V6_vmpyhss_128B,
    V6_vmpyhus_128B, V6_vmpyhus_acc_128B, V6_vmpyhv_128B, V6_vmpyhv_acc_128B,
    V6_vmpyhvsrs_128B, V6_vmpyieoh_128B, V6_vmpyiewh_acc_128B, V6_vmpyiewuh_128B,
    V6_vmpyiewuh_acc_128B, V6_vmpyih_128B, V6_vmpyih_acc_128B, V6_vmpyihb_128B,
    V6_vmpyihb_acc_128B, V6_vmpyiowh_128B, V6_vmpyiwb_128B, V6_vmpyiwb_acc_128B,
    V6_vmpyiwh_128B, V6_vmpyiwh_acc_128B, V6_vmpyiwub_128B, V6_vmpyiwub_acc_128B,
    V6_vmpyowh_128B, V6_vmpyowh_64_acc_128B, V6_vmpyowh_rnd_128B, V6_vmpyowh_rnd_sacc_128B,
    V6_vmpyowh_sacc_128B, V6_vmpyss_parts_128B_v32i32, V6_vmpyub_128B, V6_vmpyub_acc_128B,
    V6_vmpyubv_128B, V6_vmpyubv_acc_128B, V6_vmpyuh_128B, V6_vmpyuh_acc_128B,
    V6_vmpyuhe_128B, V6_vmpyuhe_acc_128B, V6_vmpyuhv_128B, V6_vmpyuhv_acc_128B,
    V6_vmpyuhvs_128B, V6_vmpyus_parts_128B_v32i32, V6_vmpyuu_parts_128B_v32i32, V6_vnavgb_128B,
    V6_vnavgh_128B, V6_vnavgub_128B, V6_vnavgw_128B, V6_vnormamth_128B,
    V6_vnormamtw_128B, V6_vnot_128B, V6_vor_128B, V6_vpackeb_128B,
    V6_vpackeh_128B, V6_vpackhb_sat_128B, V6_vpackhub_sat_128B, V6_vpackob_128B,
    V6_vpackoh_128B, V6_vpackwh_sat_128B, V6_vpackwuh_sat_128B, V6_vpopcounth_128B,
    V6_vrdelta_128B, V6_vrmpybub_rtt_128B, V6_vrmpybub_rtt_acc_128B, V6_vrmpybus_128B,
    V6_vrmpybus_acc_128B, V6_vrmpybusi_128B, V6_vrmpybusi_acc_128B, V6_vrmpybusv_128B,
    V6_vrmpybusv_acc_128B, V6_vrmpybv_128B, V6_vrmpybv_acc_128B, V6_vrmpyub_128B,
    V6_vrmpyub_acc_128B, V6_vrmpyub_rtt_128B, V6_vrmpyub_rtt_acc_128B, V6_vrmpyubi_128B,
    V6_vrmpyubi_acc_128B, V6_vrmpyubv_128B, V6_vrmpyubv_acc_128B, V6_vror_128B,
    V6_vrotr_128B, V6_vroundhb_128B, V6_vroundhub_128B, V6_vrounduhub_128B,
    V6_vrounduwuh_128B, V6_vroundwh_128B, V6_vroundwuh_128B, V6_vrsadubi_128B,
    V6_vrsadubi_acc_128B, V6_vsatdw_128B, V6_vsathub_128B, V6_vsatuwuh_128B,
    V6_vsatwh_128B, V6_vsb_128B, V6_vscattermh_128B, V6_vscattermh_add_128B,
    V6_vscattermhw_128B, V6_vscattermhw_add_128B, V6_vscattermw_128B, V6_vscattermw_add_128B,
    V6_vsh_128B, V6_vshufeh_128B, V6_vshuffb_128B, V6_vshuffeb_128B,
    V6_vshuffh_128B, V6_vshuffob_128B, V6_vshuffvdd_128B, V6_vshufoeb_128B,
    V6_vshufoeh_128B, V6_vshufoh_128B, V6_vsub_hf_128B, V6_vsub_hf_hf_128B,
    V6_vsub_qf16_128B, V6_vsub_qf16_mix_128B, V6_vsub_qf32_128B, V6_vsub_qf32_mix_128B,
    V6_vsub_sf_128B, V6_vsub_sf_bf_128B, V6_vsub_sf_hf_128B, V6_vsub_sf_sf_128B,
    V6_vsubb_128B, V6_vsubb_dv_128B, V6_vsubbsat_128B, V6_vsubbsat_dv_128B,
    V6_vsubh_128B, V6_vsubh_dv_128B, V6_vsubhsat_128B, V6_vsubhsat_dv_128B,
    V6_vsubhw_128B, V6_vsububh_128B, V6_vsububsat_128B, V6_vsububsat_dv_128B,
    V6_vsubububb_sat_128B, V6_vsubuhsat_128B, V6_vsubuhsat_dv_128B, V6_vsubuhw_128B,
    V6_vsubuwsat_128B, V6_vsubuwsat_dv_128B, V6_vsubw_128B, V6_vsubw_dv_128B,
    V6_vsubwsat_128B, V6_vsubwsat_dv_128B, V6_vtmpyb_128B, V6_vtmpyb_acc_128B,
    V6_vtmpybus_128B, V6_vtmpybus_acc_128B, V6_vtmpyhb_128B, V6_vtmpyhb_acc_128B,
    V6_vunpackb_128B, V6_vunpackh_128B, V6_vunpackob_128B, V6_vunpackoh_128B,
    V6_vunpackub_128B, V6_vunpackuh_128B, V6_vxor_128B, V6_vzb_128B,
    V6_vzh_128B,
};

/// 469 functions, with `nightly`. Features: `hvx-length64b`, `hvxv60`, `hvxv68`, `hvxv62` and 8 more.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_hvx64.rs"]
pub mod hvx64;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "hvxv81")))]
#[cfg_attr(doc, doc(hidden))]
pub use hvx64::{
    V6_vabs_qf16_hf, V6_vabs_qf16_qf16, V6_vabs_qf32_qf32, V6_vabs_qf32_sf,
    V6_valign4, V6_vconv_bf_qf32, V6_vconv_f8_qf16, V6_vconv_h_hf_rnd,
    V6_vconv_qf16_f8, V6_vconv_qf16_hf, V6_vconv_qf16_qf16, V6_vconv_qf32_qf32,
    V6_vconv_qf32_sf, V6_vilog2_hf, V6_vilog2_qf16, V6_vilog2_qf32,
    V6_vilog2_sf, V6_vneg_qf16_hf, V6_vneg_qf16_qf16, V6_vneg_qf32_qf32,
    V6_vneg_qf32_sf, V6_vsub_hf_mix, V6_vsub_sf_mix,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v79")))]
#[cfg_attr(doc, doc(hidden))]
pub use hvx64::{
    V6_vabs_f8, V6_vadd_hf_f8, V6_vcvt_f8_hf, V6_vcvt_hf_f8,
    V6_vfmax_f8, V6_vfmin_f8, V6_vfneg_f8, V6_vmpy_hf_f8,
    V6_vmpy_hf_f8_acc, V6_vsub_hf_f8,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use hvx64::{
    V6_extractw, V6_get_qfext, V6_get_qfext_oracc, V6_hi,
    V6_lo, V6_lvsplatb, V6_lvsplath, V6_lvsplatw,
    V6_set_qfext, V6_v6mpyhubs10, V6_v6mpyhubs10_vxx, V6_v6mpyvubs10,
    V6_v6mpyvubs10_vxx, V6_vL32b_npred_ai, V6_vL32b_npred_pi, V6_vL32b_npred_ppu,
    V6_vL32b_nt_npred_ai, V6_vL32b_nt_npred_pi, V6_vL32b_nt_npred_ppu, V6_vL32b_nt_pred_ai,
    V6_vL32b_nt_pred_pi, V6_vL32b_nt_pred_ppu, V6_vL32b_pred_ai, V6_vL32b_pred_pi,
    V6_vL32b_pred_ppu, V6_vS32Ub_npred_ai, V6_vS32Ub_npred_pi, V6_vS32Ub_npred_ppu,
    V6_vS32Ub_pred_ai, V6_vS32Ub_pred_pi, V6_vS32Ub_pred_ppu, V6_vS32b_npred_ai,
    V6_vS32b_npred_pi, V6_vS32b_npred_ppu, V6_vS32b_nt_npred_ai, V6_vS32b_nt_npred_pi,
    V6_vS32b_nt_npred_ppu, V6_vS32b_nt_pred_ai, V6_vS32b_nt_pred_pi, V6_vS32b_nt_pred_ppu,
    V6_vS32b_pred_ai, V6_vS32b_pred_pi, V6_vS32b_pred_ppu, V6_vabs_hf,
    V6_vabs_sf, V6_vabsb, V6_vabsb_sat, V6_vabsdiffh,
    V6_vabsdiffub, V6_vabsdiffuh, V6_vabsdiffw, V6_vabsh,
    V6_vabsh_sat, V6_vabsw, V6_vabsw_sat, V6_vadd_hf,
    V6_vadd_hf_hf, V6_vadd_qf16, V6_vadd_qf16_mix, V6_vadd_qf32,
    V6_vadd_qf32_mix, V6_vadd_sf, V6_vadd_sf_bf, V6_vadd_sf_hf,
    V6_vadd_sf_sf, V6_vaddb, V6_vaddb_dv, V6_vaddbsat,
    V6_vaddbsat_dv, V6_vaddclbh, V6_vaddclbw, V6_vaddh,
    V6_vaddh_dv, V6_vaddhsat, V6_vaddhsat_dv, V6_vaddhw,
    V6_vaddhw_acc, V6_vaddubh, V6_vaddubh_acc, V6_vaddubsat,
    V6_vaddubsat_dv, V6_vaddububb_sat, V6_vadduhsat, V6_vadduhsat_dv,
    V6_vadduhw, V6_vadduhw_acc, V6_vadduwsat, V6_vadduwsat_dv,
    V6_vaddw, V6_vaddw_dv, V6_vaddwsat, V6_vaddwsat_dv,
    V6_valignb, V6_valignbi, V6_vand, V6_vaslh,
    V6_vaslh_acc, V6_vaslhv, V6_vaslw, V6_vaslw_acc,
    V6_vaslwv, V6_vasr_into, V6_vasrh, V6_vasrh_acc,
    V6_vasrhbrndsat, V6_vasrhbsat, V6_vasrhubrndsat, V6_vasrhubsat,
    V6_vasrhv, V6_vasruhubrndsat, V6_vasruhubsat, V6_vasruwuhrndsat,
    V6_vasruwuhsat, V6_vasrvuhubrndsat, V6_vasrvuhubsat, V6_vasrvwuhrndsat,
    V6_vasrvwuhsat, V6_vasrw, V6_vasrw_acc, V6_vasrwh,
    V6_vasrwhrndsat, V6_vasrwhsat, V6_vasrwuhrndsat, V6_vasrwuhsat,
    V6_vasrwv, V6_vassign, V6_vassign_fp, V6_vassignp,
    V6_vavgb, V6_vavgbrnd, V6_vavgh, V6_vavghrnd,
    V6_vavgub, V6_vavgubrnd, V6_vavguh, V6_vavguhrnd,
    V6_vavguw, V6_vavguwrnd, V6_vavgw, V6_vavgwrnd,
    V6_vcl0h, V6_vcl0w, V6_vcombine, V6_vconv_h_hf,
    V6_vconv_hf_h, V6_vconv_hf_qf16, V6_vconv_hf_qf32, V6_vconv_sf_qf32,
    V6_vconv_sf_w, V6_vconv_w_sf, V6_vcvt2_b_hf, V6_vcvt2_hf_b,
    V6_vcvt2_hf_ub, V6_vcvt2_ub_hf, V6_vcvt_b_hf, V6_vcvt_bf_sf,
    V6_vcvt_h_hf, V6_vcvt_hf_b, V6_vcvt_hf_h, V6_vcvt_hf_sf,
    V6_vcvt_hf_ub, V6_vcvt_hf_uh, V6_vcvt_sf_hf, V6_vcvt_ub_hf,
    V6_vcvt_uh_hf, V6_vd0, V6_vdd0, V6_vdealb,
    V6_vdealb4w, V6_vdealh, V6_vdealvdd, V6_vdelta,
    V6_vdmpy_sf_hf, V6_vdmpy_sf_hf_acc, V6_vdmpybus, V6_vdmpybus_acc,
    V6_vdmpybus_dv, V6_vdmpybus_dv_acc, V6_vdmpyhb, V6_vdmpyhb_acc,
    V6_vdmpyhb_dv, V6_vdmpyhb_dv_acc, V6_vdmpyhisat, V6_vdmpyhisat_acc,
    V6_vdmpyhsat, V6_vdmpyhsat_acc, V6_vdmpyhsuisat, V6_vdmpyhsuisat_acc,
    V6_vdmpyhsusat, V6_vdmpyhsusat_acc, V6_vdmpyhvsat, V6_vdmpyhvsat_acc,
    V6_vdsaduh, V6_vdsaduh_acc, V6_vfmax_hf, V6_vfmax_sf,
    V6_vfmin_hf, V6_vfmin_sf, V6_vfneg_hf, V6_vfneg_sf,
    V6_vgathermh, V6_vgathermhw, V6_vgathermw, V6_vinsertwr,
    V6_vlalignb, V6_vlalignbi, V6_vlsrb, V6_vlsrh,
    V6_vlsrhv, V6_vlsrw, V6_vlsrwv, V6_vlut4,
    V6_vlutvvb, V6_vlutvvb_nm, V6_vlutvvb_oracc, V6_vlutvvb_oracci,
    V6_vlutvvbi, V6_vlutvwh, V6_vlutvwh_nm, V6_vlutvwh_oracc,
    V6_vlutvwh_oracci, V6_vlutvwhi, V6_vmax_bf, V6_vmax_hf,
    V6_vmax_sf, V6_vmaxb, V6_vmaxh, V6_vmaxub,
    V6_vmaxuh, V6_vmaxw, V6_vmerge_qf, V6_vmin_bf,
    V6_vmin_hf, V6_vmin_sf, V6_vminb, V6_vminh,
    V6_vminub, V6_vminuh, V6_vminw, V6_vmpabus,
    V6_vmpabus_acc, V6_vmpabusv, V6_vmpabuu, V6_vmpabuu_acc,
    V6_vmpabuuv, V6_vmpahb, V6_vmpahb_acc, V6_vmpahhsat,
    V6_vmpauhb, V6_vmpauhb_acc, V6_vmpauhuhsat, V6_vmpsuhuhsat,
    V6_vmpy_hf_hf, V6_vmpy_hf_hf_acc, V6_vmpy_qf16, V6_vmpy_qf16_hf,
    V6_vmpy_qf16_mix_hf, V6_vmpy_qf32, V6_vmpy_qf32_hf, V6_vmpy_qf32_mix_hf,
    V6_vmpy_qf32_qf16, V6_vmpy_qf32_sf, V6_vmpy_rt_hf, V6_vmpy_rt_qf16,
    V6_vmpy_rt_sf, V6_vmpy_sf_bf, V6_vmpy_sf_bf_acc, V6_vmpy_sf_hf,
    V6_vmpy_sf_hf_acc, V6_vmpy_sf_sf, V6_vmpybus, V6_vmpybus_acc,
    V6_vmpybusv, V6_vmpybusv_acc, V6_vmpybv, V6_vmpybv_acc,
    V6_vmpyewuh, V6_vmpyewuh_64, V6_vmpyh, V6_vmpyh_acc,
    V6_vmpyhsat_acc, V6_vmpyhsrs, V6_vmpyhss, V6_vmpyhus,
    V6_vmpyhus_acc, V6_vmpyhv, V6_vmpyhv_acc, V6_vmpyhvsrs,
    V6_vmpyieoh, V6_vmpyiewh_acc, V6_vmpyiewuh, V6_vmpyiewuh_acc,
    V6_vmpyih, V6_vmpyih_acc, V6_vmpyihb, V6_vmpyihb_acc,
    V6_vmpyiowh, V6_vmpyiwb, V6_vmpyiwb_acc, V6_vmpyiwh,
    V6_vmpyiwh_acc, V6_vmpyiwub, V6_vmpyiwub_acc, V6_vmpyowh,
    V6_vmpyowh_64_acc, V6_vmpyowh_rnd, V6_vmpyowh_rnd_sacc, V6_vmpyowh_sacc,
    V6_vmpyss_parts_v16i32, V6_vmpyub, V6_vmpyub_acc, V6_vmpyubv,
    V6_vmpyubv_acc, V6_vmpyuh, V6_vmpyuh_acc, V6_vmpyuhe,
    V6_vmpyuhe_acc, V6_vmpyuhv, V6_vmpyuhv_acc, V6_vmpyuhvs,
    V6_vmpyus_parts_v16i32, V6_vmpyuu_parts_v16i32, V6_vnavgb, V6_vnavgh,
    V6_vnavgub, V6_vnavgw, V6_vnormamth, V6_vnormamtw,
    V6_vnot, V6_vor, V6_vpackeb, V6_vpackeh,
    V6_vpackhb_sat, V6_vpackhub_sat, V6_vpackob, V6_vpackoh,
    V6_vpackwh_sat, V6_vpackwuh_sat, V6_vpopcounth, V6_vrdelta,
    V6_vrmpybub_rtt, V6_vrmpybub_rtt_acc, V6_vrmpybus, V6_vrmpybus_acc,
    V6_vrmpybusi, V6_vrmpybusi_acc, V6_vrmpybusv, V6_vrmpybusv_acc,
    V6_vrmpybv, V6_vrmpybv_acc, V6_vrmpyub, V6_vrmpyub_acc,
    V6_vrmpyub_rtt, V6_vrmpyub_rtt_acc, V6_vrmpyubi, V6_vrmpyubi_acc,
    V6_vrmpyubv, V6_vrmpyubv_acc, V6_vror, V6_vrotr,
    V6_vroundhb, V6_vroundhub, V6_vrounduhub, V6_vrounduwuh,
    V6_vroundwh, V6_vroundwuh, V6_vrsadubi, V6_vrsadubi_acc,
    V6_vsatdw, V6_vsathub, V6_vsatuwuh, V6_vsatwh,
    V6_vsb, V6_vscattermh, V6_vscattermh_add, V6_vscattermhw,
    V6_vscattermhw_add, V6_vscattermw, V6_vscattermw_add, V6_vsh,
    V6_vshufeh, V6_vshuffb, V6_vshuffeb, V6_vshuffh,
    V6_vshuffob, V6_vshuffvdd, V6_vshufoeb, V6_vshufoeh,
    V6_vshufoh, V6_vsub_hf, V6_vsub_hf_hf, V6_vsub_qf16,
    V6_vsub_qf16_mix, V6_vsub_qf32, V6_vsub_qf32_mix, V6_vsub_sf,
    V6_vsub_sf_bf, V6_vsub_sf_hf, V6_vsub_sf_sf, V6_vsubb,
    V6_vsubb_dv, V6_vsubbsat, V6_vsubbsat_dv, V6_vsubh,
    V6_vsubh_dv, V6_vsubhsat, V6_vsubhsat_dv, V6_vsubhw,
    V6_vsububh, V6_vsububsat, V6_vsububsat_dv, V6_vsubububb_sat,
    V6_vsubuhsat, V6_vsubuhsat_dv, V6_vsubuhw, V6_vsubuwsat,
    V6_vsubuwsat_dv, V6_vsubw, V6_vsubw_dv, V6_vsubwsat,
    V6_vsubwsat_dv, V6_vtmpyb, V6_vtmpyb_acc, V6_vtmpybus,
    V6_vtmpybus_acc, V6_vtmpyhb, V6_vtmpyhb_acc, V6_vunpackb,
    V6_vunpackh, V6_vunpackob, V6_vunpackoh, V6_vunpackub,
    V6_vunpackuh, V6_vxor, V6_vzb, V6_vzh,
};

/// 19 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_l2.rs"]
pub mod l2;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use l2::{
    L2_loadrb_pbr, L2_loadrb_pci, L2_loadrb_pcr, L2_loadrd_pbr,
    L2_loadrd_pci, L2_loadrd_pcr, L2_loadrh_pbr, L2_loadrh_pci,
    L2_loadrh_pcr, L2_loadri_pbr, L2_loadri_pci, L2_loadri_pcr,
    L2_loadrub_pbr, L2_loadrub_pci, L2_loadrub_pcr, L2_loadruh_pbr,
    L2_loadruh_pci, L2_loadruh_pcr, L2_loadw_locked,
};

/// 1 function, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_l4.rs"]
pub mod l4;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use l4::{
    L4_loadd_locked,
};

/// 270 functions, with `nightly`. Features: `v66`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_m2.rs"]
pub mod m2;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v66")))]
#[cfg_attr(doc, doc(hidden))]
pub use m2::{
    M2_mnaci,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use m2::{
    M2_acci, M2_accii, M2_cmaci_s0, M2_cmacr_s0,
    M2_cmacs_s0, M2_cmacs_s1, M2_cmacsc_s0, M2_cmacsc_s1,
    M2_cmpyi_s0, M2_cmpyr_s0, M2_cmpyrs_s0, M2_cmpyrs_s1,
    M2_cmpyrsc_s0, M2_cmpyrsc_s1, M2_cmpys_s0, M2_cmpys_s1,
    M2_cmpysc_s0, M2_cmpysc_s1, M2_cnacs_s0, M2_cnacs_s1,
    M2_cnacsc_s0, M2_cnacsc_s1, M2_dpmpyss_acc_s0, M2_dpmpyss_nac_s0,
    M2_dpmpyss_rnd_s0, M2_dpmpyss_s0, M2_dpmpyuu_acc_s0, M2_dpmpyuu_nac_s0,
    M2_dpmpyuu_s0, M2_hmmpyh_rs1, M2_hmmpyh_s1, M2_hmmpyl_rs1,
    M2_hmmpyl_s1, M2_maci, M2_macsin, M2_macsip,
    M2_mmachs_rs0, M2_mmachs_rs1, M2_mmachs_s0, M2_mmachs_s1,
    M2_mmacls_rs0, M2_mmacls_rs1, M2_mmacls_s0, M2_mmacls_s1,
    M2_mmacuhs_rs0, M2_mmacuhs_rs1, M2_mmacuhs_s0, M2_mmacuhs_s1,
    M2_mmaculs_rs0, M2_mmaculs_rs1, M2_mmaculs_s0, M2_mmaculs_s1,
    M2_mmpyh_rs0, M2_mmpyh_rs1, M2_mmpyh_s0, M2_mmpyh_s1,
    M2_mmpyl_rs0, M2_mmpyl_rs1, M2_mmpyl_s0, M2_mmpyl_s1,
    M2_mmpyuh_rs0, M2_mmpyuh_rs1, M2_mmpyuh_s0, M2_mmpyuh_s1,
    M2_mmpyul_rs0, M2_mmpyul_rs1, M2_mmpyul_s0, M2_mmpyul_s1,
    M2_mpy_acc_hh_s0, M2_mpy_acc_hh_s1, M2_mpy_acc_hl_s0, M2_mpy_acc_hl_s1,
    M2_mpy_acc_lh_s0, M2_mpy_acc_lh_s1, M2_mpy_acc_ll_s0, M2_mpy_acc_ll_s1,
    M2_mpy_acc_sat_hh_s0, M2_mpy_acc_sat_hh_s1, M2_mpy_acc_sat_hl_s0, M2_mpy_acc_sat_hl_s1,
    M2_mpy_acc_sat_lh_s0, M2_mpy_acc_sat_lh_s1, M2_mpy_acc_sat_ll_s0, M2_mpy_acc_sat_ll_s1,
    M2_mpy_hh_s0, M2_mpy_hh_s1, M2_mpy_hl_s0, M2_mpy_hl_s1,
    M2_mpy_lh_s0, M2_mpy_lh_s1, M2_mpy_ll_s0, M2_mpy_ll_s1,
    M2_mpy_nac_hh_s0, M2_mpy_nac_hh_s1, M2_mpy_nac_hl_s0, M2_mpy_nac_hl_s1,
    M2_mpy_nac_lh_s0, M2_mpy_nac_lh_s1, M2_mpy_nac_ll_s0, M2_mpy_nac_ll_s1,
    M2_mpy_nac_sat_hh_s0, M2_mpy_nac_sat_hh_s1, M2_mpy_nac_sat_hl_s0, M2_mpy_nac_sat_hl_s1,
    M2_mpy_nac_sat_lh_s0, M2_mpy_nac_sat_lh_s1, M2_mpy_nac_sat_ll_s0, M2_mpy_nac_sat_ll_s1,
    M2_mpy_rnd_hh_s0, M2_mpy_rnd_hh_s1, M2_mpy_rnd_hl_s0, M2_mpy_rnd_hl_s1,
    M2_mpy_rnd_lh_s0, M2_mpy_rnd_lh_s1, M2_mpy_rnd_ll_s0, M2_mpy_rnd_ll_s1,
    M2_mpy_sat_hh_s0, M2_mpy_sat_hh_s1, M2_mpy_sat_hl_s0, M2_mpy_sat_hl_s1,
    M2_mpy_sat_lh_s0, M2_mpy_sat_lh_s1, M2_mpy_sat_ll_s0, M2_mpy_sat_ll_s1,
    M2_mpy_sat_rnd_hh_s0, M2_mpy_sat_rnd_hh_s1, M2_mpy_sat_rnd_hl_s0, M2_mpy_sat_rnd_hl_s1,
    M2_mpy_sat_rnd_lh_s0, M2_mpy_sat_rnd_lh_s1, M2_mpy_sat_rnd_ll_s0, M2_mpy_sat_rnd_ll_s1,
    M2_mpy_up, M2_mpy_up_s1, M2_mpy_up_s1_sat, M2_mpyd_acc_hh_s0,
    M2_mpyd_acc_hh_s1, M2_mpyd_acc_hl_s0, M2_mpyd_acc_hl_s1, M2_mpyd_acc_lh_s0,
    M2_mpyd_acc_lh_s1, M2_mpyd_acc_ll_s0, M2_mpyd_acc_ll_s1, M2_mpyd_hh_s0,
    M2_mpyd_hh_s1, M2_mpyd_hl_s0, M2_mpyd_hl_s1, M2_mpyd_lh_s0,
    M2_mpyd_lh_s1, M2_mpyd_ll_s0, M2_mpyd_ll_s1, M2_mpyd_nac_hh_s0,
    M2_mpyd_nac_hh_s1, M2_mpyd_nac_hl_s0, M2_mpyd_nac_hl_s1, M2_mpyd_nac_lh_s0,
    M2_mpyd_nac_lh_s1, M2_mpyd_nac_ll_s0, M2_mpyd_nac_ll_s1, M2_mpyd_rnd_hh_s0,
    M2_mpyd_rnd_hh_s1, M2_mpyd_rnd_hl_s0, M2_mpyd_rnd_hl_s1, M2_mpyd_rnd_lh_s0,
    M2_mpyd_rnd_lh_s1, M2_mpyd_rnd_ll_s0, M2_mpyd_rnd_ll_s1, M2_mpyi,
    M2_mpysmi, M2_mpysu_up, M2_mpyu_acc_hh_s0, M2_mpyu_acc_hh_s1,
    M2_mpyu_acc_hl_s0, M2_mpyu_acc_hl_s1, M2_mpyu_acc_lh_s0, M2_mpyu_acc_lh_s1,
    M2_mpyu_acc_ll_s0, M2_mpyu_acc_ll_s1, M2_mpyu_hh_s0, M2_mpyu_hh_s1,
    M2_mpyu_hl_s0, M2_mpyu_hl_s1, M2_mpyu_lh_s0, M2_mpyu_lh_s1,
    M2_mpyu_ll_s0, M2_mpyu_ll_s1, M2_mpyu_nac_hh_s0, M2_mpyu_nac_hh_s1,
    M2_mpyu_nac_hl_s0, M2_mpyu_nac_hl_s1, M2_mpyu_nac_lh_s0, M2_mpyu_nac_lh_s1,
    M2_mpyu_nac_ll_s0, M2_mpyu_nac_ll_s1, M2_mpyu_up, M2_mpyud_acc_hh_s0,
    M2_mpyud_acc_hh_s1, M2_mpyud_acc_hl_s0, M2_mpyud_acc_hl_s1, M2_mpyud_acc_lh_s0,
    M2_mpyud_acc_lh_s1, M2_mpyud_acc_ll_s0, M2_mpyud_acc_ll_s1, M2_mpyud_hh_s0,
    M2_mpyud_hh_s1, M2_mpyud_hl_s0, M2_mpyud_hl_s1, M2_mpyud_lh_s0,
    M2_mpyud_lh_s1, M2_mpyud_ll_s0, M2_mpyud_ll_s1, M2_mpyud_nac_hh_s0,
    M2_mpyud_nac_hh_s1, M2_mpyud_nac_hl_s0, M2_mpyud_nac_hl_s1, M2_mpyud_nac_lh_s0,
    M2_mpyud_nac_lh_s1, M2_mpyud_nac_ll_s0, M2_mpyud_nac_ll_s1, M2_mpyui,
    M2_nacci, M2_naccii, M2_subacc, M2_vabsdiffh,
    M2_vabsdiffw, M2_vcmac_s0_sat_i, M2_vcmac_s0_sat_r, M2_vcmpy_s0_sat_i,
    M2_vcmpy_s0_sat_r, M2_vcmpy_s1_sat_i, M2_vcmpy_s1_sat_r, M2_vdmacs_s0,
    M2_vdmacs_s1, M2_vdmpyrs_s0, M2_vdmpyrs_s1, M2_vdmpys_s0,
    M2_vdmpys_s1, M2_vmac2, M2_vmac2es, M2_vmac2es_s0,
    M2_vmac2es_s1, M2_vmac2s_s0, M2_vmac2s_s1, M2_vmac2su_s0,
    M2_vmac2su_s1, M2_vmpy2es_s0, M2_vmpy2es_s1, M2_vmpy2s_s0,
    M2_vmpy2s_s0pack, M2_vmpy2s_s1, M2_vmpy2s_s1pack, M2_vmpy2su_s0,
    M2_vmpy2su_s1, M2_vraddh, M2_vradduh, M2_vrcmaci_s0,
    M2_vrcmaci_s0c, M2_vrcmacr_s0, M2_vrcmacr_s0c, M2_vrcmpyi_s0,
    M2_vrcmpyi_s0c, M2_vrcmpyr_s0, M2_vrcmpyr_s0c, M2_vrcmpys_acc_s1,
    M2_vrcmpys_s1, M2_vrcmpys_s1rp, M2_vrmac_s0, M2_vrmpy_s0,
    M2_xor_xacc,
};

/// 35 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_m4.rs"]
pub mod m4;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use m4::{
    M4_and_and, M4_and_andn, M4_and_or, M4_and_xor,
    M4_cmpyi_wh, M4_cmpyi_whc, M4_cmpyr_wh, M4_cmpyr_whc,
    M4_mac_up_s1_sat, M4_mpyri_addi, M4_mpyri_addr, M4_mpyri_addr_u2,
    M4_mpyrr_addi, M4_mpyrr_addr, M4_nac_up_s1_sat, M4_or_and,
    M4_or_andn, M4_or_or, M4_or_xor, M4_pmpyw,
    M4_pmpyw_acc, M4_vpmpyh, M4_vpmpyh_acc, M4_vrmpyeh_acc_s0,
    M4_vrmpyeh_acc_s1, M4_vrmpyeh_s0, M4_vrmpyeh_s1, M4_vrmpyoh_acc_s0,
    M4_vrmpyoh_acc_s1, M4_vrmpyoh_s0, M4_vrmpyoh_s1, M4_xor_and,
    M4_xor_andn, M4_xor_or, M4_xor_xacc,
};

/// 10 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_m5.rs"]
pub mod m5;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use m5::{
    M5_vdmacbsu, M5_vdmpybsu, M5_vmacbsu, M5_vmacbuu,
    M5_vmpybsu, M5_vmpybuu, M5_vrmacbsu, M5_vrmacbuu,
    M5_vrmpybsu, M5_vrmpybuu,
};

/// 2 functions, with `nightly`. Features: `v62`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_m6.rs"]
pub mod m6;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v62")))]
#[cfg_attr(doc, doc(hidden))]
pub use m6::{
    M6_vabsdiffb, M6_vabsdiffub,
};

/// 18 functions, with `nightly`. Features: `v67`, `audio`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_m7.rs"]
pub mod m7;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[cfg_attr(doc, doc(hidden))]
pub use m7::{
    M7_dcmpyiw, M7_dcmpyiw_acc, M7_dcmpyiwc, M7_dcmpyiwc_acc,
    M7_dcmpyrw, M7_dcmpyrw_acc, M7_dcmpyrwc, M7_dcmpyrwc_acc,
    M7_wcmpyiw, M7_wcmpyiw_rnd, M7_wcmpyiwc, M7_wcmpyiwc_rnd,
    M7_wcmpyrw, M7_wcmpyrw_rnd, M7_wcmpyrwc, M7_wcmpyrwc_rnd,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v67")))]
#[cfg_attr(doc, doc(hidden))]
pub use m7::{
    M7_vdmpy, M7_vdmpy_acc,
};

/// 1 function, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_prefetch.rs"]
pub mod prefetch;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use prefetch::{
    prefetch,
};

/// 190 functions, with `nightly`. Features: `v66`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_s2.rs"]
pub mod s2;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v66")))]
#[cfg_attr(doc, doc(hidden))]
pub use s2::{
    S2_mask,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use s2::{
    S2_addasl_rrri, S2_asl_i_p, S2_asl_i_p_acc, S2_asl_i_p_and,
    S2_asl_i_p_nac, S2_asl_i_p_or, S2_asl_i_p_xacc, S2_asl_i_r,
    S2_asl_i_r_acc, S2_asl_i_r_and, S2_asl_i_r_nac, S2_asl_i_r_or,
    S2_asl_i_r_sat, S2_asl_i_r_xacc, S2_asl_i_vh, S2_asl_i_vw,
    S2_asl_r_p, S2_asl_r_p_acc, S2_asl_r_p_and, S2_asl_r_p_nac,
    S2_asl_r_p_or, S2_asl_r_p_xor, S2_asl_r_r, S2_asl_r_r_acc,
    S2_asl_r_r_and, S2_asl_r_r_nac, S2_asl_r_r_or, S2_asl_r_r_sat,
    S2_asl_r_vh, S2_asl_r_vw, S2_asr_i_p, S2_asr_i_p_acc,
    S2_asr_i_p_and, S2_asr_i_p_nac, S2_asr_i_p_or, S2_asr_i_p_rnd,
    S2_asr_i_p_rnd_goodsyntax, S2_asr_i_r, S2_asr_i_r_acc, S2_asr_i_r_and,
    S2_asr_i_r_nac, S2_asr_i_r_or, S2_asr_i_r_rnd, S2_asr_i_r_rnd_goodsyntax,
    S2_asr_i_svw_trun, S2_asr_i_vh, S2_asr_i_vw, S2_asr_r_p,
    S2_asr_r_p_acc, S2_asr_r_p_and, S2_asr_r_p_nac, S2_asr_r_p_or,
    S2_asr_r_p_xor, S2_asr_r_r, S2_asr_r_r_acc, S2_asr_r_r_and,
    S2_asr_r_r_nac, S2_asr_r_r_or, S2_asr_r_r_sat, S2_asr_r_svw_trun,
    S2_asr_r_vh, S2_asr_r_vw, S2_brev, S2_brevp,
    S2_cl0, S2_cl0p, S2_cl1, S2_cl1p,
    S2_clb, S2_clbnorm, S2_clbp, S2_clrbit_i,
    S2_clrbit_r, S2_ct0, S2_ct0p, S2_ct1,
    S2_ct1p, S2_deinterleave, S2_extractu, S2_extractu_rp,
    S2_extractup, S2_extractup_rp, S2_insert, S2_insert_rp,
    S2_insertp, S2_insertp_rp, S2_interleave, S2_lfsp,
    S2_lsl_r_p, S2_lsl_r_p_acc, S2_lsl_r_p_and, S2_lsl_r_p_nac,
    S2_lsl_r_p_or, S2_lsl_r_p_xor, S2_lsl_r_r, S2_lsl_r_r_acc,
    S2_lsl_r_r_and, S2_lsl_r_r_nac, S2_lsl_r_r_or, S2_lsl_r_vh,
    S2_lsl_r_vw, S2_lsr_i_p, S2_lsr_i_p_acc, S2_lsr_i_p_and,
    S2_lsr_i_p_nac, S2_lsr_i_p_or, S2_lsr_i_p_xacc, S2_lsr_i_r,
    S2_lsr_i_r_acc, S2_lsr_i_r_and, S2_lsr_i_r_nac, S2_lsr_i_r_or,
    S2_lsr_i_r_xacc, S2_lsr_i_vh, S2_lsr_i_vw, S2_lsr_r_p,
    S2_lsr_r_p_acc, S2_lsr_r_p_and, S2_lsr_r_p_nac, S2_lsr_r_p_or,
    S2_lsr_r_p_xor, S2_lsr_r_r, S2_lsr_r_r_acc, S2_lsr_r_r_and,
    S2_lsr_r_r_nac, S2_lsr_r_r_or, S2_lsr_r_vh, S2_lsr_r_vw,
    S2_packhl, S2_parityp, S2_setbit_i, S2_setbit_r,
    S2_shuffeb, S2_shuffeh, S2_shuffob, S2_shuffoh,
    S2_storerb_pbr, S2_storerb_pci, S2_storerb_pcr, S2_storerd_pbr,
    S2_storerd_pci, S2_storerd_pcr, S2_storerf_pbr, S2_storerf_pci,
    S2_storerf_pcr, S2_storerh_pbr, S2_storerh_pci, S2_storerh_pcr,
    S2_storeri_pbr, S2_storeri_pci, S2_storeri_pcr, S2_storew_locked,
    S2_svsathb, S2_svsathub, S2_tableidxb_goodsyntax, S2_tableidxd_goodsyntax,
    S2_tableidxh_goodsyntax, S2_tableidxw_goodsyntax, S2_togglebit_i, S2_togglebit_r,
    S2_tstbit_i, S2_tstbit_r, S2_valignib, S2_valignrb,
    S2_vcnegh, S2_vcrotate, S2_vrcnegh, S2_vrndpackwh,
    S2_vrndpackwhs, S2_vsathb, S2_vsathb_nopack, S2_vsathub,
    S2_vsathub_nopack, S2_vsatwh, S2_vsatwh_nopack, S2_vsatwuh,
    S2_vsatwuh_nopack, S2_vsplatrb, S2_vsplatrh, S2_vspliceib,
    S2_vsplicerb, S2_vsxtbh, S2_vsxthw, S2_vtrunehb,
    S2_vtrunewh, S2_vtrunohb, S2_vtrunowh, S2_vzxtbh,
    S2_vzxthw,
};

/// 33 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_s4.rs"]
pub mod s4;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use s4::{
    S4_addaddi, S4_addi_asl_ri, S4_addi_lsr_ri, S4_andi_asl_ri,
    S4_andi_lsr_ri, S4_clbaddi, S4_clbpaddi, S4_clbpnorm,
    S4_extract, S4_extract_rp, S4_extractp, S4_extractp_rp,
    S4_lsli, S4_ntstbit_i, S4_ntstbit_r, S4_or_andi,
    S4_or_andix, S4_or_ori, S4_ori_asl_ri, S4_ori_lsr_ri,
    S4_parity, S4_stored_locked, S4_subaddi, S4_subi_asl_ri,
    S4_subi_lsr_ri, S4_vrcrotate, S4_vrcrotate_acc, S4_vxaddsubh,
    S4_vxaddsubhr, S4_vxaddsubw, S4_vxsubaddh, S4_vxsubaddhr,
    S4_vxsubaddw,
};

/// 4 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_s5.rs"]
pub mod s5;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use s5::{
    S5_asrhub_rnd_sat_goodsyntax, S5_asrhub_sat, S5_popcountp, S5_vasrhrnd_goodsyntax,
};

/// 15 functions, with `nightly`. Features: `v62`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_s6.rs"]
pub mod s6;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v62")))]
#[cfg_attr(doc, doc(hidden))]
pub use s6::{
    S6_vsplatrbp, S6_vtrunehb_ppp, S6_vtrunohb_ppp,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use s6::{
    S6_rol_i_p, S6_rol_i_p_acc, S6_rol_i_p_and, S6_rol_i_p_nac,
    S6_rol_i_p_or, S6_rol_i_p_xacc, S6_rol_i_r, S6_rol_i_r_acc,
    S6_rol_i_r_and, S6_rol_i_r_nac, S6_rol_i_r_or, S6_rol_i_r_xacc,
};

/// 5 functions, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_y2.rs"]
pub mod y2;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use y2::{
    Y2_dccleana, Y2_dccleaninva, Y2_dcfetch, Y2_dcinva,
    Y2_dczeroa,
};

/// 1 function, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_y4.rs"]
pub mod y4;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use y4::{
    Y4_l2fetch,
};

/// 1 function, with `nightly`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_y5.rs"]
pub mod y5;
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use y5::{
    Y5_l2fetch,
};

/// 6 functions, with `nightly`. Features: `v68`.
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[path = "family_y6.rs"]
pub mod y6;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v68")))]
#[cfg_attr(doc, doc(hidden))]
pub use y6::{
    Y6_dmlink, Y6_dmpause, Y6_dmpoll, Y6_dmresume,
    Y6_dmstart, Y6_dmwait,
};

#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[doc(no_inline)]
pub use crate::hexagon::A2_asrh as SI_to_SXTHI_asrh;
