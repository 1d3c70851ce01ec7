// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.
#![allow(non_snake_case, unused_imports, unused_unsafe, unused_variables, improper_ctypes, unexpected_cfgs, clippy::all)]

/// 293 functions, on stable. Features: `altivec`, `power10-vector`, `power9-vector`, `power8-vector` and 2 more.
#[path = "family_altivec.rs"]
pub mod altivec;
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[cfg_attr(doc, doc(hidden))]
pub use altivec::{
    altivec_mtvsrbm, altivec_mtvsrdm, altivec_mtvsrhm, altivec_mtvsrqm,
    altivec_mtvsrwm, altivec_vcntmbb, altivec_vcntmbd, altivec_vcntmbh,
    altivec_vcntmbw, altivec_vgnb, altivec_vinsd, altivec_vinsdlx,
    altivec_vinsdrx,
};
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[cfg_attr(doc, doc(hidden))]
pub use altivec::{
    altivec_dss, altivec_dssall, altivec_dst, altivec_dstst,
    altivec_dststt, altivec_dstt, altivec_lvebx, altivec_lvehx,
    altivec_lvewx, altivec_lvsl, altivec_lvsr, altivec_lvx,
    altivec_lvxl, altivec_mfvscr, altivec_mtvscr, altivec_stvebx,
    altivec_stvehx, altivec_stvewx, altivec_stvx, altivec_stvxl,
    altivec_vabsdub, altivec_vabsduh, altivec_vabsduw, altivec_vaddcuq,
    altivec_vaddcuw, altivec_vaddecuq, altivec_vaddeuqm, altivec_vaddsbs,
    altivec_vaddshs, altivec_vaddsws, altivec_vaddubs, altivec_vadduhs,
    altivec_vadduws, altivec_vavgsb, altivec_vavgsh, altivec_vavgsw,
    altivec_vavgub, altivec_vavguh, altivec_vavguw, altivec_vbpermd,
    altivec_vbpermq, altivec_vcfsx, altivec_vcfuged, altivec_vcfux,
    altivec_vclrlb, altivec_vclrrb, altivec_vclzdm, altivec_vclzlsbb,
    altivec_vcmpbfp, altivec_vcmpbfp_p, altivec_vcmpeqfp, altivec_vcmpeqfp_p,
    altivec_vcmpequb, altivec_vcmpequb_p, altivec_vcmpequd, altivec_vcmpequd_p,
    altivec_vcmpequh, altivec_vcmpequh_p, altivec_vcmpequq, altivec_vcmpequq_p,
    altivec_vcmpequw, altivec_vcmpequw_p, altivec_vcmpgefp, altivec_vcmpgefp_p,
    altivec_vcmpgtfp, altivec_vcmpgtfp_p, altivec_vcmpgtsb, altivec_vcmpgtsb_p,
    altivec_vcmpgtsd, altivec_vcmpgtsd_p, altivec_vcmpgtsh, altivec_vcmpgtsh_p,
    altivec_vcmpgtsq, altivec_vcmpgtsq_p, altivec_vcmpgtsw, altivec_vcmpgtsw_p,
    altivec_vcmpgtub, altivec_vcmpgtub_p, altivec_vcmpgtud, altivec_vcmpgtud_p,
    altivec_vcmpgtuh, altivec_vcmpgtuh_p, altivec_vcmpgtuq, altivec_vcmpgtuq_p,
    altivec_vcmpgtuw, altivec_vcmpgtuw_p, altivec_vcmpneb, altivec_vcmpneb_p,
    altivec_vcmpneh, altivec_vcmpneh_p, altivec_vcmpnew, altivec_vcmpnew_p,
    altivec_vcmpnezb, altivec_vcmpnezb_p, altivec_vcmpnezh, altivec_vcmpnezh_p,
    altivec_vcmpnezw, altivec_vcmpnezw_p, altivec_vctsxs, altivec_vctuxs,
    altivec_vctzdm, altivec_vctzlsbb, altivec_vdivesd, altivec_vdivesq,
    altivec_vdivesw, altivec_vdiveud, altivec_vdiveuq, altivec_vdiveuw,
    altivec_vexpandbm, altivec_vexpanddm, altivec_vexpandhm, altivec_vexpandqm,
    altivec_vexpandwm, altivec_vexptefp, altivec_vextddvlx, altivec_vextddvrx,
    altivec_vextdubvlx, altivec_vextdubvrx, altivec_vextduhvlx, altivec_vextduhvrx,
    altivec_vextduwvlx, altivec_vextduwvrx, altivec_vextractbm, altivec_vextractdm,
    altivec_vextracthm, altivec_vextractqm, altivec_vextractwm, altivec_vextsb2d,
    altivec_vextsb2w, altivec_vextsd2q, altivec_vextsh2d, altivec_vextsh2w,
    altivec_vextsw2d, altivec_vgbbd, altivec_vinsblx, altivec_vinsbrx,
    altivec_vinsbvlx, altivec_vinsbvrx, altivec_vinshlx, altivec_vinshrx,
    altivec_vinshvlx, altivec_vinshvrx, altivec_vinsw, altivec_vinswlx,
    altivec_vinswrx, altivec_vinswvlx, altivec_vinswvrx, altivec_vlogefp,
    altivec_vmaddfp, altivec_vmaxfp, altivec_vmaxsb, altivec_vmaxsd,
    altivec_vmaxsh, altivec_vmaxsw, altivec_vmaxub, altivec_vmaxud,
    altivec_vmaxuh, altivec_vmaxuw, altivec_vmhaddshs, altivec_vmhraddshs,
    altivec_vminfp, altivec_vminsb, altivec_vminsd, altivec_vminsh,
    altivec_vminsw, altivec_vminub, altivec_vminud, altivec_vminuh,
    altivec_vminuw, altivec_vmladduhm, altivec_vmsumcud, altivec_vmsummbm,
    altivec_vmsumshm, altivec_vmsumshs, altivec_vmsumubm, altivec_vmsumudm,
    altivec_vmsumuhm, altivec_vmsumuhs, altivec_vmulesb, altivec_vmulesd,
    altivec_vmulesh, altivec_vmulesw, altivec_vmuleub, altivec_vmuleud,
    altivec_vmuleuh, altivec_vmuleuw, altivec_vmulhsd, altivec_vmulhsw,
    altivec_vmulhud, altivec_vmulhuw, altivec_vmulosb, altivec_vmulosd,
    altivec_vmulosh, altivec_vmulosw, altivec_vmuloub, altivec_vmuloud,
    altivec_vmulouh, altivec_vmulouw, altivec_vnmsubfp, altivec_vpdepd,
    altivec_vperm, altivec_vpextd, altivec_vpkpx, altivec_vpksdss,
    altivec_vpksdus, altivec_vpkshss, altivec_vpkshus, altivec_vpkswss,
    altivec_vpkswus, altivec_vpkudus, altivec_vpkuhus, altivec_vpkuwus,
    altivec_vprtybd, altivec_vprtybq, altivec_vprtybw, altivec_vrefp,
    altivec_vrfim, altivec_vrfin, altivec_vrfip, altivec_vrfiz,
    altivec_vrlb, altivec_vrld, altivec_vrldmi, altivec_vrldnm,
    altivec_vrlh, altivec_vrlqmi, altivec_vrlqnm, altivec_vrlw,
    altivec_vrlwmi, altivec_vrlwnm, altivec_vrsqrtefp, altivec_vsel,
    altivec_vsl, altivec_vslb, altivec_vsldbi, altivec_vslh,
    altivec_vslo, altivec_vslv, altivec_vslw, altivec_vsr,
    altivec_vsrab, altivec_vsrah, altivec_vsraw, altivec_vsrb,
    altivec_vsrdbi, altivec_vsrh, altivec_vsro, altivec_vsrv,
    altivec_vsrw, altivec_vstribl, altivec_vstribl_p, altivec_vstribr,
    altivec_vstribr_p, altivec_vstrihl, altivec_vstrihl_p, altivec_vstrihr,
    altivec_vstrihr_p, altivec_vsubcuq, altivec_vsubcuw, altivec_vsubecuq,
    altivec_vsubeuqm, altivec_vsubsbs, altivec_vsubshs, altivec_vsubsws,
    altivec_vsububs, altivec_vsubuhs, altivec_vsubuws, altivec_vsum2sws,
    altivec_vsum4sbs, altivec_vsum4shs, altivec_vsum4ubs, altivec_vsumsws,
    altivec_vupkhpx, altivec_vupkhsb, altivec_vupkhsh, altivec_vupkhsw,
    altivec_vupklpx, altivec_vupklsb, altivec_vupklsh, altivec_vupklsw,
};

/// 13 functions, on stable. Features: `altivec`, `power8-vector`, `crypto`.
#[path = "family_crypto.rs"]
pub mod crypto;
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[cfg_attr(doc, doc(hidden))]
pub use crypto::{
    altivec_crypto_vcipher, altivec_crypto_vcipherlast, altivec_crypto_vncipher, altivec_crypto_vncipherlast,
    altivec_crypto_vpermxor, altivec_crypto_vpermxor_be, altivec_crypto_vpmsumb, altivec_crypto_vpmsumd,
    altivec_crypto_vpmsumh, altivec_crypto_vpmsumw, altivec_crypto_vsbox, altivec_crypto_vshasigmad,
    altivec_crypto_vshasigmaw,
};

/// 23 functions, on stable. Features: `htm`.
#[path = "family_htm.rs"]
pub mod htm;
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[cfg_attr(doc, doc(hidden))]
pub use htm::{
    get_texasr, get_texasru, get_tfhar, get_tfiar,
    set_texasr, set_texasru, set_tfhar, set_tfiar,
    ttest,
};
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[cfg_attr(doc, doc(hidden))]
pub use htm::{
    tabort, tabortdc, tabortdci, tabortwc,
    tabortwci, tbegin, tcheck, tend,
    tendall, trechkpt, treclaim, tresume,
    tsr, tsuspend,
};

/// 99 functions, on stable. Features: `mma`, `prefix-instrs`, `isa-future-instructions`, `power9-vector`.
#[path = "family_mma.rs"]
pub mod mma;
#[cfg(any(llvm_intrinsics_all_docs, all(all(target_arch = "powerpc64", target_endian = "little"), llvm_intrinsics_rust = "1.95")))]
#[cfg_attr(doc, doc(hidden))]
pub use mma::{
    mma_dmxxextfdmr512,
};
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[cfg_attr(doc, doc(hidden))]
pub use mma::{
    mma_assemble_acc, mma_build_dmr, mma_disassemble_acc, mma_disassemble_dmr,
    mma_dmmr, mma_dmsetdmrz, mma_dmsha2hash, mma_dmxor,
    mma_dmxvbf16gerx2, mma_dmxvbf16gerx2nn, mma_dmxvbf16gerx2np, mma_dmxvbf16gerx2pn,
    mma_dmxvbf16gerx2pp, mma_dmxvf16gerx2, mma_dmxvf16gerx2nn, mma_dmxvf16gerx2np,
    mma_dmxvf16gerx2pn, mma_dmxvf16gerx2pp, mma_dmxvi8gerx4, mma_dmxvi8gerx4pp,
    mma_dmxvi8gerx4spp, mma_dmxxextfdmr256, mma_dmxxinstdmr256, mma_dmxxinstdmr512,
    mma_pmdmxvbf16gerx2, mma_pmdmxvbf16gerx2nn, mma_pmdmxvbf16gerx2np, mma_pmdmxvbf16gerx2pn,
    mma_pmdmxvbf16gerx2pp, mma_pmdmxvf16gerx2, mma_pmdmxvf16gerx2nn, mma_pmdmxvf16gerx2np,
    mma_pmdmxvf16gerx2pn, mma_pmdmxvf16gerx2pp, mma_pmdmxvi8gerx4, mma_pmdmxvi8gerx4pp,
    mma_pmdmxvi8gerx4spp, mma_pmxvbf16ger2, mma_pmxvbf16ger2nn, mma_pmxvbf16ger2np,
    mma_pmxvbf16ger2pn, mma_pmxvbf16ger2pp, mma_pmxvf16ger2, mma_pmxvf16ger2nn,
    mma_pmxvf16ger2np, mma_pmxvf16ger2pn, mma_pmxvf16ger2pp, mma_pmxvf32ger,
    mma_pmxvf32gernn, mma_pmxvf32gernp, mma_pmxvf32gerpn, mma_pmxvf32gerpp,
    mma_pmxvf64ger, mma_pmxvf64gernn, mma_pmxvf64gernp, mma_pmxvf64gerpn,
    mma_pmxvf64gerpp, mma_pmxvi16ger2, mma_pmxvi16ger2pp, mma_pmxvi16ger2s,
    mma_pmxvi16ger2spp, mma_pmxvi4ger8, mma_pmxvi4ger8pp, mma_pmxvi8ger4,
    mma_pmxvi8ger4pp, mma_pmxvi8ger4spp, mma_xvbf16ger2, mma_xvbf16ger2nn,
    mma_xvbf16ger2np, mma_xvbf16ger2pn, mma_xvbf16ger2pp, mma_xvf16ger2,
    mma_xvf16ger2nn, mma_xvf16ger2np, mma_xvf16ger2pn, mma_xvf16ger2pp,
    mma_xvf32ger, mma_xvf32gernn, mma_xvf32gernp, mma_xvf32gerpn,
    mma_xvf32gerpp, mma_xvf64ger, mma_xvf64gernn, mma_xvf64gernp,
    mma_xvf64gerpn, mma_xvf64gerpp, mma_xvi16ger2, mma_xvi16ger2pp,
    mma_xvi16ger2s, mma_xvi16ger2spp, mma_xvi4ger8, mma_xvi4ger8pp,
    mma_xvi8ger4, mma_xvi8ger4pp, mma_xvi8ger4spp, mma_xxmfacc,
    mma_xxmtacc, mma_xxsetaccz,
};

/// 162 functions, 138 of them on stable. Features: `isa-v30-instructions`, `power9-vector`, `isa-v206-instructions`, `quadword-atomics` and 14 more.
#[path = "family_scalar.rs"]
pub mod scalar;
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    rlwimi, rlwnm,
};
#[cfg(any(llvm_intrinsics_all_docs, all(all(target_arch = "powerpc64", target_endian = "little"), llvm_intrinsics_rust = "1.95")))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    compare_exp_eq, compare_exp_gt, compare_exp_lt, compare_exp_uo,
    test_data_class_f32, test_data_class_f64,
};
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    addex, addg6sd, bcdadd_p, bcdsub_p,
    bpermd, cbcdtdd, cdtbcdd, cfuged,
    cmpb_i64_i64_i64, cmpeqb, cntlzdm, cnttzdm,
    darn, darnraw, divde, divdeu,
    extract_sig, fcfid, fctid, fctidz,
    insert_exp, ldarx, load8r, maddhd,
    maddhdu, maddld, mfspr_i64, mtspr_i64,
    mulhd, mulhdu, pdepd, pextd,
    popcntb_i64_i64, setb, stdcx, store8r,
    tdw, trapd,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    atomic_load_i128, atomic_store_i128, atomicrmw_add_i128, atomicrmw_and_i128,
    atomicrmw_nand_i128, atomicrmw_or_i128, atomicrmw_sub_i128, atomicrmw_xchg_i128,
    atomicrmw_xor_i128, cmpxchg_i128, test_data_class_f128,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_has = "float128")))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    addf128_round_to_odd, divf128_round_to_odd, fmaf128_round_to_odd, mulf128_round_to_odd,
    scalar_extract_expq, scalar_insert_exp_qp, sqrtf128_round_to_odd, subf128_round_to_odd,
    truncf128_round_to_odd,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_has = "isa-v30-instructions")))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    amo_ldat,
};
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "isa-v30-instructions")))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    amo_lwat,
};
#[cfg(any(llvm_intrinsics_all_docs, all(llvm_intrinsics_rust = "1.95", any(feature = "nightly", all(target_arch = "powerpc64", target_endian = "little")))))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    setrnd,
};
#[cfg(any(llvm_intrinsics_all_docs, any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little"))))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    rldimi,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    fence, fixed_addr_ld,
};
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    addg6s, bcdadd, bcdcopysign, bcdsetsign,
    bcdsub, cbcdtd, cdtbcd, cmpb_i32_i32_i32,
    cmprb, darn32, dcba, dcbf,
    dcbfl, dcbflp, dcbfps, dcbi,
    dcbst, dcbstps, dcbt, dcbt_with_hint,
    dcbtst, dcbtst_with_hint, dcbtstt, dcbtt,
    dcbz, dcbzl, divwe, divweu,
    eieio, extract_exp, fcfud, fctiw,
    fctiwz, fctudz, fctuwz, fmsub,
    fmsubs, fnabs, fnabss, fnmadd,
    fnmadds, fnmsub_f32, fnmsub_f64, fnmsub_v2f64,
    fnmsub_v4f32, fre, fres, frsqrte,
    frsqrtes, fsel, fsels, icbt,
    iospace_eieio, iospace_lwsync, iospace_sync, isync,
    lbarx, lharx, load2r, load4r,
    lwarx, lwsync, mffsl, mfmsr,
    mfspr_i32, mftbu, mtfsb0, mtfsb1,
    mtfsf, mtfsfi, mtmsr, mtspr_i32,
    mulhw, mulhwu, national2packed, packed2national,
    packed2zoned, popcntb_i32_i32, readflm, setflm,
    stbcx, stfiw, sthcx, store2r,
    store4r, stwcx, sync, trap,
    tw, zoned2packed,
};

/// 89 functions, on stable. Features: `vsx`, `power9-vector`, `power10-vector`, `isa-future-instructions` and 3 more.
#[path = "family_vsx.rs"]
pub mod vsx;
#[cfg(any(llvm_intrinsics_all_docs, all(any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")), llvm_intrinsics_rust = "1.95")))]
#[cfg_attr(doc, doc(hidden))]
pub use vsx::{
    vsx_lxvl, vsx_lxvll, vsx_lxvprl, vsx_lxvprll,
    vsx_lxvrl, vsx_lxvrll, vsx_stxvl, vsx_stxvll,
    vsx_stxvprl, vsx_stxvprll, vsx_stxvrl, vsx_stxvrll,
};
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.95"))]
#[cfg_attr(doc, doc(hidden))]
pub use vsx::{
    vsx_assemble_pair, vsx_disassemble_pair, vsx_lxvd2x, vsx_lxvd2x_be,
    vsx_lxvp, vsx_lxvw4x, vsx_lxvw4x_be, vsx_stxvd2x,
    vsx_stxvd2x_be, vsx_stxvp, vsx_stxvw4x, vsx_stxvw4x_be,
    vsx_xsmaxdp, vsx_xsmindp, vsx_xvcmpeqdp, vsx_xvcmpeqdp_p,
    vsx_xvcmpeqsp, vsx_xvcmpeqsp_p, vsx_xvcmpgedp, vsx_xvcmpgedp_p,
    vsx_xvcmpgesp, vsx_xvcmpgesp_p, vsx_xvcmpgtdp, vsx_xvcmpgtdp_p,
    vsx_xvcmpgtsp, vsx_xvcmpgtsp_p, vsx_xvcvbf16spn, vsx_xvcvdpsp,
    vsx_xvcvdpsxws, vsx_xvcvdpuxws, vsx_xvcvhpsp, vsx_xvcvspbf16,
    vsx_xvcvspdp, vsx_xvcvsphp, vsx_xvcvspsxds, vsx_xvcvspuxds,
    vsx_xvcvsxdsp, vsx_xvcvsxwdp, vsx_xvcvuxdsp, vsx_xvcvuxwdp,
    vsx_xvdivdp, vsx_xvdivsp, vsx_xviexpdp, vsx_xviexpsp,
    vsx_xvmaxdp, vsx_xvmaxsp, vsx_xvmindp, vsx_xvminsp,
    vsx_xvredp, vsx_xvresp, vsx_xvrlw, vsx_xvrsqrtedp,
    vsx_xvrsqrtesp, vsx_xvtdivdp, vsx_xvtdivsp, vsx_xvtlsbb,
    vsx_xvtsqrtdp, vsx_xvtsqrtsp, vsx_xvtstdcdp, vsx_xvtstdcsp,
    vsx_xvxexpdp, vsx_xvxexpsp, vsx_xvxsigdp, vsx_xvxsigsp,
    vsx_xxblendvb, vsx_xxblendvd, vsx_xxblendvh, vsx_xxblendvw,
    vsx_xxeval, vsx_xxextractuw, vsx_xxgenpcvbm, vsx_xxgenpcvdm,
    vsx_xxgenpcvhm, vsx_xxgenpcvwm, vsx_xxinsertw, vsx_xxleqv,
    vsx_xxpermx,
};
