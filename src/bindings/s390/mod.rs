// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.
#![allow(non_snake_case, unused_imports, unused_unsafe, unused_variables, improper_ctypes, unexpected_cfgs, clippy::all)]

/// 15 functions, 12 of them on stable. Features: `transactional-execution`, `miscellaneous-extensions-4`, `processor-assist`, `vector`.
#[path = "family_scalar.rs"]
pub mod scalar;
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    efpc, etnd, ntstg, ppa_txassist,
    sfpc, tabort, tend,
};
#[cfg(any(llvm_intrinsics_all_docs, all(llvm_intrinsics_rust = "1.93", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    lcbb,
};
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    tbegin, tbegin_nofloat, tbeginc,
};
#[cfg(any(llvm_intrinsics_all_docs, llvm_intrinsics_rust = "1.93"))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    bdepg, bextg,
};
#[cfg(any(llvm_intrinsics_all_docs, not(llvm_intrinsics_soft_float)))]
#[cfg_attr(doc, doc(hidden))]
pub use scalar::{
    tdc_f32, tdc_f64,
};

/// 244 functions, with `nightly`. Features: `vector`, `vector-enhancements-3`, `vector-enhancements-1`, `vector-enhancements-2` and 2 more.
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", not(llvm_intrinsics_soft_float))))]
#[path = "family_vector.rs"]
pub mod vector;
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", not(llvm_intrinsics_soft_float))))]
#[cfg_attr(doc, doc(hidden))]
pub use vector::{
    vaccb, vacccq, vaccf, vaccg,
    vacch, vaccq, vacq, vaq,
    vavgb, vavgf, vavgg, vavgh,
    vavglb, vavglf, vavglg, vavglh,
    vavglq, vavgq, vbperm, vceqbs,
    vceqfs, vceqgs, vceqhs, vceqqs,
    vcfn, vchbs, vchfs, vchgs,
    vchhs, vchlbs, vchlfs, vchlgs,
    vchlhs, vchlqs, vchqs, vcksm,
    vclfnhs, vclfnls, vcnf, vcrnfs,
    verimb, verimf, verimg, verimh,
    veval, vfaeb, vfaebs, vfaef,
    vfaefs, vfaeh, vfaehs, vfaezb,
    vfaezbs, vfaezf, vfaezfs, vfaezh,
    vfaezhs, vfcedbs, vfcesbs, vfchdbs,
    vfchedbs, vfchesbs, vfchsbs, vfeeb,
    vfeebs, vfeef, vfeefs, vfeeh,
    vfeehs, vfeezb, vfeezbs, vfeezf,
    vfeezfs, vfeezh, vfeezhs, vfeneb,
    vfenebs, vfenef, vfenefs, vfeneh,
    vfenehs, vfenezb, vfenezbs, vfenezf,
    vfenezfs, vfenezh, vfenezhs, vfidb,
    vfisb, vfmaxdb, vfmaxsb, vfmindb,
    vfminsb, vftcidb, vftcisb, vgemb,
    vgemf, vgemg, vgemh, vgemq,
    vgfmab, vgfmaf, vgfmag, vgfmah,
    vgfmb, vgfmf, vgfmg, vgfmh,
    vistrb, vistrbs, vistrf, vistrfs,
    vistrh, vistrhs, vlbb, vll,
    vlrl, vmaeb, vmaef, vmaeg,
    vmaeh, vmahb, vmahf, vmahg,
    vmahh, vmahq, vmaleb, vmalef,
    vmaleg, vmaleh, vmalhb, vmalhf,
    vmalhg, vmalhh, vmalhq, vmalob,
    vmalof, vmalog, vmaloh, vmaob,
    vmaof, vmaog, vmaoh, vmeb,
    vmef, vmeg, vmeh, vmhb,
    vmhf, vmhg, vmhh, vmhq,
    vmleb, vmlef, vmleg, vmleh,
    vmlhb, vmlhf, vmlhg, vmlhh,
    vmlhq, vmlob, vmlof, vmlog,
    vmloh, vmob, vmof, vmog,
    vmoh, vmslg, vpdi, vperm,
    vpklsf, vpklsfs, vpklsg, vpklsgs,
    vpklsh, vpklshs, vpksf, vpksfs,
    vpksg, vpksgs, vpksh, vpkshs,
    vsbcbiq, vsbiq, vscbib, vscbif,
    vscbig, vscbih, vscbiq, vsl,
    vslb, vsld, vsldb, vsq,
    vsra, vsrab, vsrd, vsrl,
    vsrlb, vstl, vstrcb, vstrcbs,
    vstrcf, vstrcfs, vstrch, vstrchs,
    vstrczb, vstrczbs, vstrczf, vstrczfs,
    vstrczh, vstrczhs, vstrl, vstrsb,
    vstrsf, vstrsh, vstrszb, vstrszf,
    vstrszh, vsumb, vsumgf, vsumgh,
    vsumh, vsumqf, vsumqg, vtm,
    vuphb, vuphf, vuphg, vuphh,
    vuplb, vuplf, vuplg, vuplhb,
    vuplhf, vuplhg, vuplhh, vuplhw,
    vupllb, vupllf, vupllg, vupllh,
};
