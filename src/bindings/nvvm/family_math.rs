// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.abs.i`, which becomes `abs.s32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.abs.i", "abs.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_i(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.abs.i", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.abs.ll`, which becomes `abs.s64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.abs.ll", "abs.s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn abs_ll(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.abs.ll", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.add.rm.d`, which becomes `add.rm.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rm_d`
#[doc(alias("llvm.nvvm.add.rm.d", "add.rm.f64", "__nvvm_add_rm_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rm_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rm.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rm.f`, which becomes `add.rm.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rm_f`
#[doc(alias("llvm.nvvm.add.rm.f", "add.rm.f32", "__nvvm_add_rm_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rm_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rm.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rm.ftz.f`, which becomes `add.rm.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rm_ftz_f`
#[doc(alias("llvm.nvvm.add.rm.ftz.f", "add.rm.ftz.f32", "__nvvm_add_rm_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rm_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rm.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rm.ftz.sat.f`, which becomes `add.rm.sat.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rm_ftz_sat_f`
#[doc(alias("llvm.nvvm.add.rm.ftz.sat.f", "add.rm.sat.ftz.f32", "__nvvm_add_rm_ftz_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rm_ftz_sat_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rm.ftz.sat.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rm.sat.f`, which becomes `add.rm.sat.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rm_sat_f`
#[doc(alias("llvm.nvvm.add.rm.sat.f", "add.rm.sat.f32", "__nvvm_add_rm_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rm_sat_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rm.sat.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rn.d`, which becomes `add.rn.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rn_d`
#[doc(alias("llvm.nvvm.add.rn.d", "add.rn.f64", "__nvvm_add_rn_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rn_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rn.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rn.f`, which becomes `add.rn.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rn_f`
#[doc(alias("llvm.nvvm.add.rn.f", "add.rn.f32", "__nvvm_add_rn_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rn_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rn.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rn.ftz.f`, which becomes `add.rn.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rn_ftz_f`
#[doc(alias("llvm.nvvm.add.rn.ftz.f", "add.rn.ftz.f32", "__nvvm_add_rn_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rn_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rn.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rn.ftz.sat.f`, which becomes `add.rn.sat.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rn_ftz_sat_f`
#[doc(alias("llvm.nvvm.add.rn.ftz.sat.f", "add.rn.sat.ftz.f32", "__nvvm_add_rn_ftz_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rn_ftz_sat_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rn.ftz.sat.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rn.sat.f`, which becomes `add.rn.sat.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rn_sat_f`
#[doc(alias("llvm.nvvm.add.rn.sat.f", "add.rn.sat.f32", "__nvvm_add_rn_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rn_sat_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rn.sat.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rp.d`, which becomes `add.rp.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rp_d`
#[doc(alias("llvm.nvvm.add.rp.d", "add.rp.f64", "__nvvm_add_rp_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rp_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rp.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rp.f`, which becomes `add.rp.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rp_f`
#[doc(alias("llvm.nvvm.add.rp.f", "add.rp.f32", "__nvvm_add_rp_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rp_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rp.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rp.ftz.f`, which becomes `add.rp.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rp_ftz_f`
#[doc(alias("llvm.nvvm.add.rp.ftz.f", "add.rp.ftz.f32", "__nvvm_add_rp_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rp_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rp.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rp.ftz.sat.f`, which becomes `add.rp.sat.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rp_ftz_sat_f`
#[doc(alias("llvm.nvvm.add.rp.ftz.sat.f", "add.rp.sat.ftz.f32", "__nvvm_add_rp_ftz_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rp_ftz_sat_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rp.ftz.sat.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rp.sat.f`, which becomes `add.rp.sat.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rp_sat_f`
#[doc(alias("llvm.nvvm.add.rp.sat.f", "add.rp.sat.f32", "__nvvm_add_rp_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rp_sat_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rp.sat.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rz.d`, which becomes `add.rz.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rz_d`
#[doc(alias("llvm.nvvm.add.rz.d", "add.rz.f64", "__nvvm_add_rz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rz_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rz.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rz.f`, which becomes `add.rz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rz_f`
#[doc(alias("llvm.nvvm.add.rz.f", "add.rz.f32", "__nvvm_add_rz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rz.ftz.f`, which becomes `add.rz.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rz_ftz_f`
#[doc(alias("llvm.nvvm.add.rz.ftz.f", "add.rz.ftz.f32", "__nvvm_add_rz_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rz_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rz.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rz.ftz.sat.f`, which becomes `add.rz.sat.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rz_ftz_sat_f`
#[doc(alias("llvm.nvvm.add.rz.ftz.sat.f", "add.rz.sat.ftz.f32", "__nvvm_add_rz_ftz_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rz_ftz_sat_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rz.ftz.sat.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.add.rz.sat.f`, which becomes `add.rz.sat.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_add_rz_sat_f`
#[doc(alias("llvm.nvvm.add.rz.sat.f", "add.rz.sat.f32", "__nvvm_add_rz_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn add_rz_sat_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.add.rz.sat.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.bf16x2.to.ue8m0x2.rp`, which becomes `cvt.rp.ue8m0x2.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_bf16x2_to_ue8m0x2_rp`
#[doc(alias("llvm.nvvm.bf16x2.to.ue8m0x2.rp", "cvt.rp.ue8m0x2.bf16x2", "__nvvm_bf16x2_to_ue8m0x2_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn bf16x2_to_ue8m0x2_rp(a0: bf16x2) -> i16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("cvt.rp.ue8m0x2.bf16x2 {0}, {1};", out(reg16) r0, in(reg32) transmute::<_, i32>(a0), options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.nvvm.bf16x2.to.ue8m0x2.rp.satfinite`, which becomes `cvt.rp.satfinite.ue8m0x2.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_bf16x2_to_ue8m0x2_rp_satfinite`
#[doc(alias("llvm.nvvm.bf16x2.to.ue8m0x2.rp.satfinite", "cvt.rp.satfinite.ue8m0x2.bf16x2", "__nvvm_bf16x2_to_ue8m0x2_rp_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn bf16x2_to_ue8m0x2_rp_satfinite(a0: bf16x2) -> i16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("cvt.rp.satfinite.ue8m0x2.bf16x2 {0}, {1};", out(reg16) r0, in(reg32) transmute::<_, i32>(a0), options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.nvvm.bf16x2.to.ue8m0x2.rz`, which becomes `cvt.rz.ue8m0x2.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_bf16x2_to_ue8m0x2_rz`
#[doc(alias("llvm.nvvm.bf16x2.to.ue8m0x2.rz", "cvt.rz.ue8m0x2.bf16x2", "__nvvm_bf16x2_to_ue8m0x2_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn bf16x2_to_ue8m0x2_rz(a0: bf16x2) -> i16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("cvt.rz.ue8m0x2.bf16x2 {0}, {1};", out(reg16) r0, in(reg32) transmute::<_, i32>(a0), options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.nvvm.bf16x2.to.ue8m0x2.rz.satfinite`, which becomes `cvt.rz.satfinite.ue8m0x2.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_bf16x2_to_ue8m0x2_rz_satfinite`
#[doc(alias("llvm.nvvm.bf16x2.to.ue8m0x2.rz.satfinite", "cvt.rz.satfinite.ue8m0x2.bf16x2", "__nvvm_bf16x2_to_ue8m0x2_rz_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn bf16x2_to_ue8m0x2_rz_satfinite(a0: bf16x2) -> i16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0;
        asm!("cvt.rz.satfinite.ue8m0x2.bf16x2 {0}, {1};", out(reg16) r0, in(reg32) transmute::<_, i32>(a0), options(pure, nomem, nostack));
        r0
    }
}

/// `llvm.nvvm.bitcast.d2ll`, which becomes `st.param.b64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.bitcast.d2ll", "st.param.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitcast_d2ll(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.bitcast.d2ll", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.bitcast.f2i`, which becomes `st.param.b32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.bitcast.f2i", "st.param.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitcast_f2i(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.bitcast.f2i", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.bitcast.i2f`, which becomes `st.param.b32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.bitcast.i2f", "st.param.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitcast_i2f(a0: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.bitcast.i2f", fn(i32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.bitcast.ll2d`, which becomes `ld.param.b64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.bitcast.ll2d", "ld.param.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn bitcast_ll2d(a0: i64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.bitcast.ll2d", fn(i64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.bmsk.clamp`, which becomes `bmsk.clamp.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx76`, `sm_70`
#[doc(alias("llvm.nvvm.bmsk.clamp", "bmsk.clamp.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx76", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub fn bmsk_clamp(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.bmsk.clamp", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.bmsk.wrap`, which becomes `bmsk.wrap.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx76`, `sm_70`
#[doc(alias("llvm.nvvm.bmsk.wrap", "bmsk.wrap.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx76", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub fn bmsk_wrap(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.bmsk.wrap", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.brev32`, which becomes `brev.b32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.brev32", "brev.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn brev32(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.brev32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.brev64`, which becomes `brev.b64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.brev64", "brev.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn brev64(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.brev64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ceil.d`, which becomes `cvt.rpi.f64.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_ceil_d`
#[doc(alias("llvm.nvvm.ceil.d", "cvt.rpi.f64.f64", "__nvvm_ceil_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ceil.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ceil.f`, which becomes `cvt.rpi.f32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_ceil_f`
#[doc(alias("llvm.nvvm.ceil.f", "cvt.rpi.f32.f32", "__nvvm_ceil_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ceil.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ceil.ftz.f`, which becomes `cvt.rpi.ftz.f32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_ceil_ftz_f`
#[doc(alias("llvm.nvvm.ceil.ftz.f", "cvt.rpi.ftz.f32.f32", "__nvvm_ceil_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ceil_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ceil.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.clz.i`, which becomes `clz.b32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.clz.i", "clz.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn clz_i(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.clz.i", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.clz.ll`, which becomes `clz.b64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.clz.ll", "clz.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn clz_ll(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.clz.ll", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.cos.approx.f`, which becomes `cos.approx.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_cos_approx_f`
#[doc(alias("llvm.nvvm.cos.approx.f", "cos.approx.f32", "__nvvm_cos_approx_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cos_approx_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.cos.approx.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.cos.approx.ftz.f`, which becomes `cos.approx.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_cos_approx_ftz_f`
#[doc(alias("llvm.nvvm.cos.approx.ftz.f", "cos.approx.ftz.f32", "__nvvm_cos_approx_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn cos_approx_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.cos.approx.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2f.rm`, which becomes `cvt.rm.f32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2f_rm`
#[doc(alias("llvm.nvvm.d2f.rm", "cvt.rm.f32.f64", "__nvvm_d2f_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2f_rm(a0: f64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2f.rm", fn(f64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2f.rm.ftz`, which becomes `cvt.rm.ftz.f32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2f_rm_ftz`
#[doc(alias("llvm.nvvm.d2f.rm.ftz", "cvt.rm.ftz.f32.f64", "__nvvm_d2f_rm_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2f_rm_ftz(a0: f64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2f.rm.ftz", fn(f64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2f.rn`, which becomes `cvt.rn.f32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2f_rn`
#[doc(alias("llvm.nvvm.d2f.rn", "cvt.rn.f32.f64", "__nvvm_d2f_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2f_rn(a0: f64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2f.rn", fn(f64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2f.rn.ftz`, which becomes `cvt.rn.ftz.f32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2f_rn_ftz`
#[doc(alias("llvm.nvvm.d2f.rn.ftz", "cvt.rn.ftz.f32.f64", "__nvvm_d2f_rn_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2f_rn_ftz(a0: f64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2f.rn.ftz", fn(f64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2f.rp`, which becomes `cvt.rp.f32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2f_rp`
#[doc(alias("llvm.nvvm.d2f.rp", "cvt.rp.f32.f64", "__nvvm_d2f_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2f_rp(a0: f64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2f.rp", fn(f64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2f.rp.ftz`, which becomes `cvt.rp.ftz.f32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2f_rp_ftz`
#[doc(alias("llvm.nvvm.d2f.rp.ftz", "cvt.rp.ftz.f32.f64", "__nvvm_d2f_rp_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2f_rp_ftz(a0: f64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2f.rp.ftz", fn(f64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2f.rz`, which becomes `cvt.rz.f32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2f_rz`
#[doc(alias("llvm.nvvm.d2f.rz", "cvt.rz.f32.f64", "__nvvm_d2f_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2f_rz(a0: f64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2f.rz", fn(f64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2f.rz.ftz`, which becomes `cvt.rz.ftz.f32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2f_rz_ftz`
#[doc(alias("llvm.nvvm.d2f.rz.ftz", "cvt.rz.ftz.f32.f64", "__nvvm_d2f_rz_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2f_rz_ftz(a0: f64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2f.rz.ftz", fn(f64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2i.hi`, which becomes `ld.param.b64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2i_hi`
#[doc(alias("llvm.nvvm.d2i.hi", "ld.param.b64", "__nvvm_d2i_hi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2i_hi(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2i.hi", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2i.lo`, which becomes `ld.param.b64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2i_lo`
#[doc(alias("llvm.nvvm.d2i.lo", "ld.param.b64", "__nvvm_d2i_lo"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2i_lo(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2i.lo", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2i.rm`, which becomes `cvt.rmi.s32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2i_rm`
#[doc(alias("llvm.nvvm.d2i.rm", "cvt.rmi.s32.f64", "__nvvm_d2i_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2i_rm(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2i.rm", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2i.rn`, which becomes `cvt.rni.s32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2i_rn`
#[doc(alias("llvm.nvvm.d2i.rn", "cvt.rni.s32.f64", "__nvvm_d2i_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2i_rn(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2i.rn", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2i.rp`, which becomes `cvt.rpi.s32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2i_rp`
#[doc(alias("llvm.nvvm.d2i.rp", "cvt.rpi.s32.f64", "__nvvm_d2i_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2i_rp(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2i.rp", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2i.rz`, which becomes `cvt.rzi.s32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2i_rz`
#[doc(alias("llvm.nvvm.d2i.rz", "cvt.rzi.s32.f64", "__nvvm_d2i_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2i_rz(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2i.rz", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2ll.rm`, which becomes `cvt.rmi.s64.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2ll_rm`
#[doc(alias("llvm.nvvm.d2ll.rm", "cvt.rmi.s64.f64", "__nvvm_d2ll_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2ll_rm(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2ll.rm", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2ll.rn`, which becomes `cvt.rni.s64.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2ll_rn`
#[doc(alias("llvm.nvvm.d2ll.rn", "cvt.rni.s64.f64", "__nvvm_d2ll_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2ll_rn(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2ll.rn", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2ll.rp`, which becomes `cvt.rpi.s64.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2ll_rp`
#[doc(alias("llvm.nvvm.d2ll.rp", "cvt.rpi.s64.f64", "__nvvm_d2ll_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2ll_rp(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2ll.rp", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2ll.rz`, which becomes `cvt.rzi.s64.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2ll_rz`
#[doc(alias("llvm.nvvm.d2ll.rz", "cvt.rzi.s64.f64", "__nvvm_d2ll_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2ll_rz(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2ll.rz", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2ui.rm`, which becomes `cvt.rmi.u32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2ui_rm`
#[doc(alias("llvm.nvvm.d2ui.rm", "cvt.rmi.u32.f64", "__nvvm_d2ui_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2ui_rm(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2ui.rm", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2ui.rn`, which becomes `cvt.rni.u32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2ui_rn`
#[doc(alias("llvm.nvvm.d2ui.rn", "cvt.rni.u32.f64", "__nvvm_d2ui_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2ui_rn(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2ui.rn", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2ui.rp`, which becomes `cvt.rpi.u32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2ui_rp`
#[doc(alias("llvm.nvvm.d2ui.rp", "cvt.rpi.u32.f64", "__nvvm_d2ui_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2ui_rp(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2ui.rp", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2ui.rz`, which becomes `cvt.rzi.u32.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2ui_rz`
#[doc(alias("llvm.nvvm.d2ui.rz", "cvt.rzi.u32.f64", "__nvvm_d2ui_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2ui_rz(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2ui.rz", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2ull.rm`, which becomes `cvt.rmi.u64.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2ull_rm`
#[doc(alias("llvm.nvvm.d2ull.rm", "cvt.rmi.u64.f64", "__nvvm_d2ull_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2ull_rm(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2ull.rm", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2ull.rn`, which becomes `cvt.rni.u64.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2ull_rn`
#[doc(alias("llvm.nvvm.d2ull.rn", "cvt.rni.u64.f64", "__nvvm_d2ull_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2ull_rn(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2ull.rn", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2ull.rp`, which becomes `cvt.rpi.u64.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2ull_rp`
#[doc(alias("llvm.nvvm.d2ull.rp", "cvt.rpi.u64.f64", "__nvvm_d2ull_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2ull_rp(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2ull.rp", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.d2ull.rz`, which becomes `cvt.rzi.u64.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_d2ull_rz`
#[doc(alias("llvm.nvvm.d2ull.rz", "cvt.rzi.u64.f64", "__nvvm_d2ull_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn d2ull_rz(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.d2ull.rz", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.div.approx.f`, which becomes `div.approx.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_div_approx_f`
#[doc(alias("llvm.nvvm.div.approx.f", "div.approx.f32", "__nvvm_div_approx_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_approx_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.approx.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.approx.ftz.f`, which becomes `div.approx.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_div_approx_ftz_f`
#[doc(alias("llvm.nvvm.div.approx.ftz.f", "div.approx.ftz.f32", "__nvvm_div_approx_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_approx_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.approx.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.full`, which becomes `div.full.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_div_full`
#[doc(alias("llvm.nvvm.div.full", "div.full.f32", "__nvvm_div_full"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_full(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.full", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.full.ftz`, which becomes `div.full.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_div_full_ftz`
#[doc(alias("llvm.nvvm.div.full.ftz", "div.full.ftz.f32", "__nvvm_div_full_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_full_ftz(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.full.ftz", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.rm.d`, which becomes `div.rm.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_div_rm_d`
#[doc(alias("llvm.nvvm.div.rm.d", "div.rm.f64", "__nvvm_div_rm_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_rm_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.rm.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.rm.f`, which becomes `div.rm.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_div_rm_f`
#[doc(alias("llvm.nvvm.div.rm.f", "div.rm.f32", "__nvvm_div_rm_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_rm_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.rm.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.rm.ftz.f`, which becomes `div.rm.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_div_rm_ftz_f`
#[doc(alias("llvm.nvvm.div.rm.ftz.f", "div.rm.ftz.f32", "__nvvm_div_rm_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_rm_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.rm.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.rn.d`, which becomes `div.rn.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_div_rn_d`
#[doc(alias("llvm.nvvm.div.rn.d", "div.rn.f64", "__nvvm_div_rn_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_rn_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.rn.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.rn.f`, which becomes `div.rn.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_div_rn_f`
#[doc(alias("llvm.nvvm.div.rn.f", "div.rn.f32", "__nvvm_div_rn_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_rn_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.rn.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.rn.ftz.f`, which becomes `div.rn.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_div_rn_ftz_f`
#[doc(alias("llvm.nvvm.div.rn.ftz.f", "div.rn.ftz.f32", "__nvvm_div_rn_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_rn_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.rn.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.rp.d`, which becomes `div.rp.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_div_rp_d`
#[doc(alias("llvm.nvvm.div.rp.d", "div.rp.f64", "__nvvm_div_rp_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_rp_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.rp.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.rp.f`, which becomes `div.rp.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_div_rp_f`
#[doc(alias("llvm.nvvm.div.rp.f", "div.rp.f32", "__nvvm_div_rp_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_rp_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.rp.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.rp.ftz.f`, which becomes `div.rp.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_div_rp_ftz_f`
#[doc(alias("llvm.nvvm.div.rp.ftz.f", "div.rp.ftz.f32", "__nvvm_div_rp_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_rp_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.rp.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.rz.d`, which becomes `div.rz.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_div_rz_d`
#[doc(alias("llvm.nvvm.div.rz.d", "div.rz.f64", "__nvvm_div_rz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_rz_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.rz.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.rz.f`, which becomes `div.rz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_div_rz_f`
#[doc(alias("llvm.nvvm.div.rz.f", "div.rz.f32", "__nvvm_div_rz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_rz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.rz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.div.rz.ftz.f`, which becomes `div.rz.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_div_rz_ftz_f`
#[doc(alias("llvm.nvvm.div.rz.ftz.f", "div.rz.ftz.f32", "__nvvm_div_rz_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn div_rz_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.div.rz.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.e2m1x2.to.f16x2.rn`, which becomes `cvt.rn.f16x2.e2m1x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_e2m1x2_to_f16x2_rn`
#[doc(alias("llvm.nvvm.e2m1x2.to.f16x2.rn", "cvt.rn.f16x2.e2m1x2", "__nvvm_e2m1x2_to_f16x2_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn e2m1x2_to_f16x2_rn(a0: i16) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.e2m1x2.to.f16x2.rn", fn(i16) -> Simd<f16, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.e2m1x2.to.f16x2.rn.relu`, which becomes `cvt.u8.u16`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_e2m1x2_to_f16x2_rn_relu`
#[doc(alias("llvm.nvvm.e2m1x2.to.f16x2.rn.relu", "cvt.u8.u16", "__nvvm_e2m1x2_to_f16x2_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn e2m1x2_to_f16x2_rn_relu(a0: i16) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.e2m1x2.to.f16x2.rn.relu", fn(i16) -> Simd<f16, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.e2m3x2.to.f16x2.rn`, which becomes `cvt.rn.f16x2.e2m3x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_e2m3x2_to_f16x2_rn`
#[doc(alias("llvm.nvvm.e2m3x2.to.f16x2.rn", "cvt.rn.f16x2.e2m3x2", "__nvvm_e2m3x2_to_f16x2_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn e2m3x2_to_f16x2_rn(a0: i16) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.e2m3x2.to.f16x2.rn", fn(i16) -> Simd<f16, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.e2m3x2.to.f16x2.rn.relu`, which becomes `cvt.rn.relu.f16x2.e2m3x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_e2m3x2_to_f16x2_rn_relu`
#[doc(alias("llvm.nvvm.e2m3x2.to.f16x2.rn.relu", "cvt.rn.relu.f16x2.e2m3x2", "__nvvm_e2m3x2_to_f16x2_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn e2m3x2_to_f16x2_rn_relu(a0: i16) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.e2m3x2.to.f16x2.rn.relu", fn(i16) -> Simd<f16, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.e3m2x2.to.f16x2.rn`, which becomes `cvt.rn.f16x2.e3m2x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_e3m2x2_to_f16x2_rn`
#[doc(alias("llvm.nvvm.e3m2x2.to.f16x2.rn", "cvt.rn.f16x2.e3m2x2", "__nvvm_e3m2x2_to_f16x2_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn e3m2x2_to_f16x2_rn(a0: i16) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.e3m2x2.to.f16x2.rn", fn(i16) -> Simd<f16, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.e3m2x2.to.f16x2.rn.relu`, which becomes `cvt.rn.relu.f16x2.e3m2x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_e3m2x2_to_f16x2_rn_relu`
#[doc(alias("llvm.nvvm.e3m2x2.to.f16x2.rn.relu", "cvt.rn.relu.f16x2.e3m2x2", "__nvvm_e3m2x2_to_f16x2_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn e3m2x2_to_f16x2_rn_relu(a0: i16) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.e3m2x2.to.f16x2.rn.relu", fn(i16) -> Simd<f16, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.e4m3x2.to.f16x2.rn`, which becomes `cvt.rn.f16x2.e4m3x2`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_e4m3x2_to_f16x2_rn`
#[doc(alias("llvm.nvvm.e4m3x2.to.f16x2.rn", "cvt.rn.f16x2.e4m3x2", "__nvvm_e4m3x2_to_f16x2_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub fn e4m3x2_to_f16x2_rn(a0: i16) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.e4m3x2.to.f16x2.rn", fn(i16) -> Simd<f16, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.e4m3x2.to.f16x2.rn.relu`, which becomes `cvt.rn.relu.f16x2.e4m3x2`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_e4m3x2_to_f16x2_rn_relu`
#[doc(alias("llvm.nvvm.e4m3x2.to.f16x2.rn.relu", "cvt.rn.relu.f16x2.e4m3x2", "__nvvm_e4m3x2_to_f16x2_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub fn e4m3x2_to_f16x2_rn_relu(a0: i16) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.e4m3x2.to.f16x2.rn.relu", fn(i16) -> Simd<f16, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.e5m2x2.to.f16x2.rn`, which becomes `cvt.rn.f16x2.e5m2x2`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_e5m2x2_to_f16x2_rn`
#[doc(alias("llvm.nvvm.e5m2x2.to.f16x2.rn", "cvt.rn.f16x2.e5m2x2", "__nvvm_e5m2x2_to_f16x2_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub fn e5m2x2_to_f16x2_rn(a0: i16) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.e5m2x2.to.f16x2.rn", fn(i16) -> Simd<f16, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.e5m2x2.to.f16x2.rn.relu`, which becomes `cvt.rn.relu.f16x2.e5m2x2`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_e5m2x2_to_f16x2_rn_relu`
#[doc(alias("llvm.nvvm.e5m2x2.to.f16x2.rn.relu", "cvt.rn.relu.f16x2.e5m2x2", "__nvvm_e5m2x2_to_f16x2_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub fn e5m2x2_to_f16x2_rn_relu(a0: i16) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.e5m2x2.to.f16x2.rn.relu", fn(i16) -> Simd<f16, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.ex2.approx.f`, which becomes `ex2.approx.f32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.ex2.approx.f", "ex2.approx.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ex2_approx_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ex2.approx.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ex2.approx.f16`, which becomes `ex2.approx.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_75`
#[doc(alias("llvm.nvvm.ex2.approx.f16", "llvm.nvvm.ex2.approx", "ex2.approx.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub fn ex2_approx_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ex2.approx.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nvvm.ex2.approx.f32`, which becomes `ex2.approx.f32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.ex2.approx.f32", "llvm.nvvm.ex2.approx", "ex2.approx.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ex2_approx_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ex2.approx.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ex2.approx.ftz.bf16`, which becomes `ex2.approx.ftz.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.ex2.approx.ftz.bf16", "llvm.nvvm.ex2.approx.ftz", "ex2.approx.ftz.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn ex2_approx_ftz_bf16(a0: Bf16) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("ex2.approx.ftz.bf16 {0}, {1};", out(reg16) r0, in(reg16) a0.to_bits() as i16, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.ex2.approx.ftz.f`, which becomes `ex2.approx.ftz.f32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.ex2.approx.ftz.f", "ex2.approx.ftz.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ex2_approx_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ex2.approx.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ex2.approx.ftz.f32`, which becomes `ex2.approx.ftz.f32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.ex2.approx.ftz.f32", "llvm.nvvm.ex2.approx.ftz", "ex2.approx.ftz.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ex2_approx_ftz_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ex2.approx.ftz.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ex2.approx.ftz.v2bf16`, which becomes `ex2.approx.ftz.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
#[doc(alias("llvm.nvvm.ex2.approx.ftz.v2bf16", "llvm.nvvm.ex2.approx.ftz", "ex2.approx.ftz.bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn ex2_approx_ftz_v2bf16(a0: bf16x2) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("ex2.approx.ftz.bf16x2 {0}, {1};", out(reg32) r0, in(reg32) transmute::<_, i32>(a0), options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ex2.approx.v2f16`, which becomes `ex2.approx.f16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_75`
#[doc(alias("llvm.nvvm.ex2.approx.v2f16", "llvm.nvvm.ex2.approx", "ex2.approx.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub fn ex2_approx_v2f16(a0: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ex2.approx.v2f16", fn(Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nvvm.f16x2.to.e4m3x2.rn`, which becomes `cvt.u32.u16`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_f16x2_to_e4m3x2_rn`
#[doc(alias("llvm.nvvm.f16x2.to.e4m3x2.rn", "cvt.u32.u16", "__nvvm_f16x2_to_e4m3x2_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub fn f16x2_to_e4m3x2_rn(a0: f16x2) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f16x2.to.e4m3x2.rn", fn(Simd<f16, 2>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.nvvm.f16x2.to.e4m3x2.rn.relu`, which becomes `cvt.u32.u16`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_f16x2_to_e4m3x2_rn_relu`
#[doc(alias("llvm.nvvm.f16x2.to.e4m3x2.rn.relu", "cvt.u32.u16", "__nvvm_f16x2_to_e4m3x2_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub fn f16x2_to_e4m3x2_rn_relu(a0: f16x2) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f16x2.to.e4m3x2.rn.relu", fn(Simd<f16, 2>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.nvvm.f16x2.to.e5m2x2.rn`, which becomes `cvt.rn.satfinite.e5m2x2.f16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_f16x2_to_e5m2x2_rn`
#[doc(alias("llvm.nvvm.f16x2.to.e5m2x2.rn", "cvt.rn.satfinite.e5m2x2.f16x2", "__nvvm_f16x2_to_e5m2x2_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub fn f16x2_to_e5m2x2_rn(a0: f16x2) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f16x2.to.e5m2x2.rn", fn(Simd<f16, 2>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.nvvm.f16x2.to.e5m2x2.rn.relu`, which becomes `cvt.u32.u16`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_f16x2_to_e5m2x2_rn_relu`
#[doc(alias("llvm.nvvm.f16x2.to.e5m2x2.rn.relu", "cvt.u32.u16", "__nvvm_f16x2_to_e5m2x2_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub fn f16x2_to_e5m2x2_rn_relu(a0: f16x2) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f16x2.to.e5m2x2.rn.relu", fn(Simd<f16, 2>) -> i16);
        intrinsic(transmute(a0))
    }
}

/// `llvm.nvvm.f2bf16.rn`, which becomes `cvt.rn.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_f2bf16_rn`
#[doc(alias("llvm.nvvm.f2bf16.rn", "cvt.rn.bf16.f32", "__nvvm_f2bf16_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2bf16_rn(a0: f32) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("cvt.rn.bf16.f32 {0}, {1};", out(reg16) r0, in(reg32) a0, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.f2bf16.rn.relu`, which becomes `cvt.rn.relu.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_f2bf16_rn_relu`
#[doc(alias("llvm.nvvm.f2bf16.rn.relu", "cvt.rn.relu.bf16.f32", "__nvvm_f2bf16_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2bf16_rn_relu(a0: f32) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("cvt.rn.relu.bf16.f32 {0}, {1};", out(reg16) r0, in(reg32) a0, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.f2bf16.rn.relu.satfinite`, which becomes `cvt.rn.relu.satfinite.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_f2bf16_rn_relu_satfinite`
#[doc(alias("llvm.nvvm.f2bf16.rn.relu.satfinite", "cvt.rn.relu.satfinite.bf16.f32", "__nvvm_f2bf16_rn_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2bf16_rn_relu_satfinite(a0: f32) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("cvt.rn.relu.satfinite.bf16.f32 {0}, {1};", out(reg16) r0, in(reg32) a0, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.f2bf16.rn.satfinite`, which becomes `cvt.rn.satfinite.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_f2bf16_rn_satfinite`
#[doc(alias("llvm.nvvm.f2bf16.rn.satfinite", "cvt.rn.satfinite.bf16.f32", "__nvvm_f2bf16_rn_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2bf16_rn_satfinite(a0: f32) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("cvt.rn.satfinite.bf16.f32 {0}, {1};", out(reg16) r0, in(reg32) a0, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.f2bf16.rz`, which becomes `cvt.rz.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_f2bf16_rz`
#[doc(alias("llvm.nvvm.f2bf16.rz", "cvt.rz.bf16.f32", "__nvvm_f2bf16_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2bf16_rz(a0: f32) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("cvt.rz.bf16.f32 {0}, {1};", out(reg16) r0, in(reg32) a0, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.f2bf16.rz.relu`, which becomes `cvt.rz.relu.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_f2bf16_rz_relu`
#[doc(alias("llvm.nvvm.f2bf16.rz.relu", "cvt.rz.relu.bf16.f32", "__nvvm_f2bf16_rz_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2bf16_rz_relu(a0: f32) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("cvt.rz.relu.bf16.f32 {0}, {1};", out(reg16) r0, in(reg32) a0, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.f2bf16.rz.relu.satfinite`, which becomes `cvt.rz.relu.satfinite.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_f2bf16_rz_relu_satfinite`
#[doc(alias("llvm.nvvm.f2bf16.rz.relu.satfinite", "cvt.rz.relu.satfinite.bf16.f32", "__nvvm_f2bf16_rz_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2bf16_rz_relu_satfinite(a0: f32) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("cvt.rz.relu.satfinite.bf16.f32 {0}, {1};", out(reg16) r0, in(reg32) a0, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.f2bf16.rz.satfinite`, which becomes `cvt.rz.satfinite.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_f2bf16_rz_satfinite`
#[doc(alias("llvm.nvvm.f2bf16.rz.satfinite", "cvt.rz.satfinite.bf16.f32", "__nvvm_f2bf16_rz_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2bf16_rz_satfinite(a0: f32) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("cvt.rz.satfinite.bf16.f32 {0}, {1};", out(reg16) r0, in(reg32) a0, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.f2f16.rn`, which becomes `cvt.rn.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_f2f16_rn`
#[doc(alias("llvm.nvvm.f2f16.rn", "cvt.rn.f16.f32", "__nvvm_f2f16_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2f16_rn(a0: f32) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2f16.rn", fn(f32) -> f16);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.f2f16.rn.relu`, which becomes `cvt.rn.relu.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_f2f16_rn_relu`
#[doc(alias("llvm.nvvm.f2f16.rn.relu", "cvt.rn.relu.f16.f32", "__nvvm_f2f16_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2f16_rn_relu(a0: f32) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2f16.rn.relu", fn(f32) -> f16);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.f2f16.rn.relu.satfinite`, which becomes `cvt.rn.relu.satfinite.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_f2f16_rn_relu_satfinite`
#[doc(alias("llvm.nvvm.f2f16.rn.relu.satfinite", "cvt.rn.relu.satfinite.f16.f32", "__nvvm_f2f16_rn_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2f16_rn_relu_satfinite(a0: f32) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2f16.rn.relu.satfinite", fn(f32) -> f16);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.f2f16.rn.satfinite`, which becomes `cvt.rn.satfinite.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_f2f16_rn_satfinite`
#[doc(alias("llvm.nvvm.f2f16.rn.satfinite", "cvt.rn.satfinite.f16.f32", "__nvvm_f2f16_rn_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2f16_rn_satfinite(a0: f32) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2f16.rn.satfinite", fn(f32) -> f16);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.f2f16.rz`, which becomes `cvt.rz.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_f2f16_rz`
#[doc(alias("llvm.nvvm.f2f16.rz", "cvt.rz.f16.f32", "__nvvm_f2f16_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2f16_rz(a0: f32) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2f16.rz", fn(f32) -> f16);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.f2f16.rz.relu`, which becomes `cvt.rz.relu.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_f2f16_rz_relu`
#[doc(alias("llvm.nvvm.f2f16.rz.relu", "cvt.rz.relu.f16.f32", "__nvvm_f2f16_rz_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2f16_rz_relu(a0: f32) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2f16.rz.relu", fn(f32) -> f16);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.f2f16.rz.relu.satfinite`, which becomes `cvt.rz.relu.satfinite.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_f2f16_rz_relu_satfinite`
#[doc(alias("llvm.nvvm.f2f16.rz.relu.satfinite", "cvt.rz.relu.satfinite.f16.f32", "__nvvm_f2f16_rz_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2f16_rz_relu_satfinite(a0: f32) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2f16.rz.relu.satfinite", fn(f32) -> f16);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.f2f16.rz.satfinite`, which becomes `cvt.rz.satfinite.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_f2f16_rz_satfinite`
#[doc(alias("llvm.nvvm.f2f16.rz.satfinite", "cvt.rz.satfinite.f16.f32", "__nvvm_f2f16_rz_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2f16_rz_satfinite(a0: f32) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2f16.rz.satfinite", fn(f32) -> f16);
        transmute(intrinsic(a0))
    }
}

/// `llvm.nvvm.f2h.rn`, which becomes `cvt.rn.f16.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2h_rn`
#[doc(alias("llvm.nvvm.f2h.rn", "cvt.rn.f16.f32", "__nvvm_f2h_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2h_rn(a0: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2h.rn", fn(f32) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2h.rn.ftz`, which becomes `cvt.rn.ftz.f16.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2h_rn_ftz`
#[doc(alias("llvm.nvvm.f2h.rn.ftz", "cvt.rn.ftz.f16.f32", "__nvvm_f2h_rn_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2h_rn_ftz(a0: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2h.rn.ftz", fn(f32) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2i.rm`, which becomes `cvt.rmi.s32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2i_rm`
#[doc(alias("llvm.nvvm.f2i.rm", "cvt.rmi.s32.f32", "__nvvm_f2i_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2i_rm(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2i.rm", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2i.rm.ftz`, which becomes `cvt.rmi.ftz.s32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2i_rm_ftz`
#[doc(alias("llvm.nvvm.f2i.rm.ftz", "cvt.rmi.ftz.s32.f32", "__nvvm_f2i_rm_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2i_rm_ftz(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2i.rm.ftz", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2i.rn`, which becomes `cvt.rni.s32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2i_rn`
#[doc(alias("llvm.nvvm.f2i.rn", "cvt.rni.s32.f32", "__nvvm_f2i_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2i_rn(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2i.rn", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2i.rn.ftz`, which becomes `cvt.rni.ftz.s32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2i_rn_ftz`
#[doc(alias("llvm.nvvm.f2i.rn.ftz", "cvt.rni.ftz.s32.f32", "__nvvm_f2i_rn_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2i_rn_ftz(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2i.rn.ftz", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2i.rp`, which becomes `cvt.rpi.s32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2i_rp`
#[doc(alias("llvm.nvvm.f2i.rp", "cvt.rpi.s32.f32", "__nvvm_f2i_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2i_rp(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2i.rp", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2i.rp.ftz`, which becomes `cvt.rpi.ftz.s32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2i_rp_ftz`
#[doc(alias("llvm.nvvm.f2i.rp.ftz", "cvt.rpi.ftz.s32.f32", "__nvvm_f2i_rp_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2i_rp_ftz(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2i.rp.ftz", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2i.rz`, which becomes `cvt.rzi.s32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2i_rz`
#[doc(alias("llvm.nvvm.f2i.rz", "cvt.rzi.s32.f32", "__nvvm_f2i_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2i_rz(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2i.rz", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2i.rz.ftz`, which becomes `cvt.rzi.ftz.s32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2i_rz_ftz`
#[doc(alias("llvm.nvvm.f2i.rz.ftz", "cvt.rzi.ftz.s32.f32", "__nvvm_f2i_rz_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2i_rz_ftz(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2i.rz.ftz", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ll.rm`, which becomes `cvt.rmi.s64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ll_rm`
#[doc(alias("llvm.nvvm.f2ll.rm", "cvt.rmi.s64.f32", "__nvvm_f2ll_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ll_rm(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ll.rm", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ll.rm.ftz`, which becomes `cvt.rmi.ftz.s64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ll_rm_ftz`
#[doc(alias("llvm.nvvm.f2ll.rm.ftz", "cvt.rmi.ftz.s64.f32", "__nvvm_f2ll_rm_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ll_rm_ftz(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ll.rm.ftz", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ll.rn`, which becomes `cvt.rni.s64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ll_rn`
#[doc(alias("llvm.nvvm.f2ll.rn", "cvt.rni.s64.f32", "__nvvm_f2ll_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ll_rn(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ll.rn", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ll.rn.ftz`, which becomes `cvt.rni.ftz.s64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ll_rn_ftz`
#[doc(alias("llvm.nvvm.f2ll.rn.ftz", "cvt.rni.ftz.s64.f32", "__nvvm_f2ll_rn_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ll_rn_ftz(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ll.rn.ftz", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ll.rp`, which becomes `cvt.rpi.s64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ll_rp`
#[doc(alias("llvm.nvvm.f2ll.rp", "cvt.rpi.s64.f32", "__nvvm_f2ll_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ll_rp(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ll.rp", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ll.rp.ftz`, which becomes `cvt.rpi.ftz.s64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ll_rp_ftz`
#[doc(alias("llvm.nvvm.f2ll.rp.ftz", "cvt.rpi.ftz.s64.f32", "__nvvm_f2ll_rp_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ll_rp_ftz(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ll.rp.ftz", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ll.rz`, which becomes `cvt.rzi.s64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ll_rz`
#[doc(alias("llvm.nvvm.f2ll.rz", "cvt.rzi.s64.f32", "__nvvm_f2ll_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ll_rz(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ll.rz", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ll.rz.ftz`, which becomes `cvt.rzi.ftz.s64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ll_rz_ftz`
#[doc(alias("llvm.nvvm.f2ll.rz.ftz", "cvt.rzi.ftz.s64.f32", "__nvvm_f2ll_rz_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ll_rz_ftz(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ll.rz.ftz", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2tf32.rn`, which becomes `cvt.rn.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx78`, `sm_90`
/// - In C: `__nvvm_f2tf32_rn`
#[doc(alias("llvm.nvvm.f2tf32.rn", "cvt.rn.tf32.f32", "__nvvm_f2tf32_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx78", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn f2tf32_rn(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2tf32.rn", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2tf32.rn.relu`, which becomes `cvt.rn.relu.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx78`, `sm_90`
/// - In C: `__nvvm_f2tf32_rn_relu`
#[doc(alias("llvm.nvvm.f2tf32.rn.relu", "cvt.rn.relu.tf32.f32", "__nvvm_f2tf32_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx78", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn f2tf32_rn_relu(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2tf32.rn.relu", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2tf32.rn.relu.satfinite`, which becomes `cvt.rn.relu.satfinite.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100`
/// - In C: `__nvvm_f2tf32_rn_relu_satfinite`
#[doc(alias("llvm.nvvm.f2tf32.rn.relu.satfinite", "cvt.rn.relu.satfinite.tf32.f32", "__nvvm_f2tf32_rn_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100")))]
#[inline]
pub fn f2tf32_rn_relu_satfinite(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2tf32.rn.relu.satfinite", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2tf32.rn.satfinite`, which becomes `cvt.rn.satfinite.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100`
/// - In C: `__nvvm_f2tf32_rn_satfinite`
#[doc(alias("llvm.nvvm.f2tf32.rn.satfinite", "cvt.rn.satfinite.tf32.f32", "__nvvm_f2tf32_rn_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100")))]
#[inline]
pub fn f2tf32_rn_satfinite(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2tf32.rn.satfinite", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2tf32.rna`, which becomes `cvt.rna.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_f2tf32_rna`
#[doc(alias("llvm.nvvm.f2tf32.rna", "cvt.rna.tf32.f32", "__nvvm_f2tf32_rna"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2tf32_rna(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2tf32.rna", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2tf32.rna.satfinite`, which becomes `cvt.rna.satfinite.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_f2tf32_rna_satfinite`
#[doc(alias("llvm.nvvm.f2tf32.rna.satfinite", "cvt.rna.satfinite.tf32.f32", "__nvvm_f2tf32_rna_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn f2tf32_rna_satfinite(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2tf32.rna.satfinite", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2tf32.rz`, which becomes `cvt.rz.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx78`, `sm_90`
/// - In C: `__nvvm_f2tf32_rz`
#[doc(alias("llvm.nvvm.f2tf32.rz", "cvt.rz.tf32.f32", "__nvvm_f2tf32_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx78", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn f2tf32_rz(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2tf32.rz", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2tf32.rz.relu`, which becomes `cvt.rz.relu.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx78`, `sm_90`
/// - In C: `__nvvm_f2tf32_rz_relu`
#[doc(alias("llvm.nvvm.f2tf32.rz.relu", "cvt.rz.relu.tf32.f32", "__nvvm_f2tf32_rz_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx78", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub fn f2tf32_rz_relu(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2tf32.rz.relu", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2tf32.rz.relu.satfinite`, which becomes `cvt.rz.relu.satfinite.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100`
/// - In C: `__nvvm_f2tf32_rz_relu_satfinite`
#[doc(alias("llvm.nvvm.f2tf32.rz.relu.satfinite", "cvt.rz.relu.satfinite.tf32.f32", "__nvvm_f2tf32_rz_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100")))]
#[inline]
pub fn f2tf32_rz_relu_satfinite(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2tf32.rz.relu.satfinite", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2tf32.rz.satfinite`, which becomes `cvt.rz.satfinite.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100`
/// - In C: `__nvvm_f2tf32_rz_satfinite`
#[doc(alias("llvm.nvvm.f2tf32.rz.satfinite", "cvt.rz.satfinite.tf32.f32", "__nvvm_f2tf32_rz_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", llvm_intrinsics_has = "sm_100")))]
#[inline]
pub fn f2tf32_rz_satfinite(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2tf32.rz.satfinite", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ui.rm`, which becomes `cvt.rmi.u32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ui_rm`
#[doc(alias("llvm.nvvm.f2ui.rm", "cvt.rmi.u32.f32", "__nvvm_f2ui_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ui_rm(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ui.rm", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ui.rm.ftz`, which becomes `cvt.rmi.ftz.u32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ui_rm_ftz`
#[doc(alias("llvm.nvvm.f2ui.rm.ftz", "cvt.rmi.ftz.u32.f32", "__nvvm_f2ui_rm_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ui_rm_ftz(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ui.rm.ftz", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ui.rn`, which becomes `cvt.rni.u32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ui_rn`
#[doc(alias("llvm.nvvm.f2ui.rn", "cvt.rni.u32.f32", "__nvvm_f2ui_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ui_rn(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ui.rn", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ui.rn.ftz`, which becomes `cvt.rni.ftz.u32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ui_rn_ftz`
#[doc(alias("llvm.nvvm.f2ui.rn.ftz", "cvt.rni.ftz.u32.f32", "__nvvm_f2ui_rn_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ui_rn_ftz(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ui.rn.ftz", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ui.rp`, which becomes `cvt.rpi.u32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ui_rp`
#[doc(alias("llvm.nvvm.f2ui.rp", "cvt.rpi.u32.f32", "__nvvm_f2ui_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ui_rp(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ui.rp", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ui.rp.ftz`, which becomes `cvt.rpi.ftz.u32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ui_rp_ftz`
#[doc(alias("llvm.nvvm.f2ui.rp.ftz", "cvt.rpi.ftz.u32.f32", "__nvvm_f2ui_rp_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ui_rp_ftz(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ui.rp.ftz", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ui.rz`, which becomes `cvt.rzi.u32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ui_rz`
#[doc(alias("llvm.nvvm.f2ui.rz", "cvt.rzi.u32.f32", "__nvvm_f2ui_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ui_rz(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ui.rz", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ui.rz.ftz`, which becomes `cvt.rzi.ftz.u32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ui_rz_ftz`
#[doc(alias("llvm.nvvm.f2ui.rz.ftz", "cvt.rzi.ftz.u32.f32", "__nvvm_f2ui_rz_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ui_rz_ftz(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ui.rz.ftz", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ull.rm`, which becomes `cvt.rmi.u64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ull_rm`
#[doc(alias("llvm.nvvm.f2ull.rm", "cvt.rmi.u64.f32", "__nvvm_f2ull_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ull_rm(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ull.rm", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ull.rm.ftz`, which becomes `cvt.rmi.ftz.u64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ull_rm_ftz`
#[doc(alias("llvm.nvvm.f2ull.rm.ftz", "cvt.rmi.ftz.u64.f32", "__nvvm_f2ull_rm_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ull_rm_ftz(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ull.rm.ftz", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ull.rn`, which becomes `cvt.rni.u64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ull_rn`
#[doc(alias("llvm.nvvm.f2ull.rn", "cvt.rni.u64.f32", "__nvvm_f2ull_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ull_rn(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ull.rn", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ull.rn.ftz`, which becomes `cvt.rni.ftz.u64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ull_rn_ftz`
#[doc(alias("llvm.nvvm.f2ull.rn.ftz", "cvt.rni.ftz.u64.f32", "__nvvm_f2ull_rn_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ull_rn_ftz(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ull.rn.ftz", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ull.rp`, which becomes `cvt.rpi.u64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ull_rp`
#[doc(alias("llvm.nvvm.f2ull.rp", "cvt.rpi.u64.f32", "__nvvm_f2ull_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ull_rp(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ull.rp", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ull.rp.ftz`, which becomes `cvt.rpi.ftz.u64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ull_rp_ftz`
#[doc(alias("llvm.nvvm.f2ull.rp.ftz", "cvt.rpi.ftz.u64.f32", "__nvvm_f2ull_rp_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ull_rp_ftz(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ull.rp.ftz", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ull.rz`, which becomes `cvt.rzi.u64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ull_rz`
#[doc(alias("llvm.nvvm.f2ull.rz", "cvt.rzi.u64.f32", "__nvvm_f2ull_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ull_rz(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ull.rz", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f2ull.rz.ftz`, which becomes `cvt.rzi.ftz.u64.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_f2ull_rz_ftz`
#[doc(alias("llvm.nvvm.f2ull.rz.ftz", "cvt.rzi.ftz.u64.f32", "__nvvm_f2ull_rz_ftz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn f2ull_rz_ftz(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f2ull.rz.ftz", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.f32x4.to.e2m1x4.rs.relu.satfinite`, which becomes `cvt.rs.relu.satfinite.e2m1x4.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_f32x4_to_e2m1x4_rs_relu_satfinite`
#[doc(alias("llvm.nvvm.f32x4.to.e2m1x4.rs.relu.satfinite", "cvt.rs.relu.satfinite.e2m1x4.f32", "__nvvm_f32x4_to_e2m1x4_rs_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn f32x4_to_e2m1x4_rs_relu_satfinite(a0: f32x4, a1: i32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f32x4.to.e2m1x4.rs.relu.satfinite", fn(Simd<f32, 4>, i32) -> i16);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite`, which becomes `cvt.rs.satfinite.e2m1x4.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_f32x4_to_e2m1x4_rs_satfinite`
#[doc(alias("llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite", "cvt.rs.satfinite.e2m1x4.f32", "__nvvm_f32x4_to_e2m1x4_rs_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn f32x4_to_e2m1x4_rs_satfinite(a0: f32x4, a1: i32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite", fn(Simd<f32, 4>, i32) -> i16);
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.nvvm.f32x4.to.e2m3x4.rs.relu.satfinite`, which becomes `cvt.rs.relu.satfinite.e2m3x4.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_f32x4_to_e2m3x4_rs_relu_satfinite`
#[doc(alias("llvm.nvvm.f32x4.to.e2m3x4.rs.relu.satfinite", "cvt.rs.relu.satfinite.e2m3x4.f32", "__nvvm_f32x4_to_e2m3x4_rs_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn f32x4_to_e2m3x4_rs_relu_satfinite(a0: f32x4, a1: i32) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f32x4.to.e2m3x4.rs.relu.satfinite", fn(Simd<f32, 4>, i32) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.nvvm.f32x4.to.e2m3x4.rs.satfinite`, which becomes `cvt.rs.satfinite.e2m3x4.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_f32x4_to_e2m3x4_rs_satfinite`
#[doc(alias("llvm.nvvm.f32x4.to.e2m3x4.rs.satfinite", "cvt.rs.satfinite.e2m3x4.f32", "__nvvm_f32x4_to_e2m3x4_rs_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn f32x4_to_e2m3x4_rs_satfinite(a0: f32x4, a1: i32) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f32x4.to.e2m3x4.rs.satfinite", fn(Simd<f32, 4>, i32) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.nvvm.f32x4.to.e3m2x4.rs.relu.satfinite`, which becomes `cvt.rs.relu.satfinite.e3m2x4.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_f32x4_to_e3m2x4_rs_relu_satfinite`
#[doc(alias("llvm.nvvm.f32x4.to.e3m2x4.rs.relu.satfinite", "cvt.rs.relu.satfinite.e3m2x4.f32", "__nvvm_f32x4_to_e3m2x4_rs_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn f32x4_to_e3m2x4_rs_relu_satfinite(a0: f32x4, a1: i32) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f32x4.to.e3m2x4.rs.relu.satfinite", fn(Simd<f32, 4>, i32) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.nvvm.f32x4.to.e3m2x4.rs.satfinite`, which becomes `cvt.rs.satfinite.e3m2x4.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_f32x4_to_e3m2x4_rs_satfinite`
#[doc(alias("llvm.nvvm.f32x4.to.e3m2x4.rs.satfinite", "cvt.rs.satfinite.e3m2x4.f32", "__nvvm_f32x4_to_e3m2x4_rs_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn f32x4_to_e3m2x4_rs_satfinite(a0: f32x4, a1: i32) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f32x4.to.e3m2x4.rs.satfinite", fn(Simd<f32, 4>, i32) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.nvvm.f32x4.to.e4m3x4.rs.relu.satfinite`, which becomes `cvt.rs.relu.satfinite.e4m3x4.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_f32x4_to_e4m3x4_rs_relu_satfinite`
#[doc(alias("llvm.nvvm.f32x4.to.e4m3x4.rs.relu.satfinite", "cvt.rs.relu.satfinite.e4m3x4.f32", "__nvvm_f32x4_to_e4m3x4_rs_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn f32x4_to_e4m3x4_rs_relu_satfinite(a0: f32x4, a1: i32) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f32x4.to.e4m3x4.rs.relu.satfinite", fn(Simd<f32, 4>, i32) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.nvvm.f32x4.to.e4m3x4.rs.satfinite`, which becomes `cvt.rs.satfinite.e4m3x4.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_f32x4_to_e4m3x4_rs_satfinite`
#[doc(alias("llvm.nvvm.f32x4.to.e4m3x4.rs.satfinite", "cvt.rs.satfinite.e4m3x4.f32", "__nvvm_f32x4_to_e4m3x4_rs_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn f32x4_to_e4m3x4_rs_satfinite(a0: f32x4, a1: i32) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f32x4.to.e4m3x4.rs.satfinite", fn(Simd<f32, 4>, i32) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.nvvm.f32x4.to.e5m2x4.rs.relu.satfinite`, which becomes `cvt.rs.relu.satfinite.e5m2x4.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_f32x4_to_e5m2x4_rs_relu_satfinite`
#[doc(alias("llvm.nvvm.f32x4.to.e5m2x4.rs.relu.satfinite", "cvt.rs.relu.satfinite.e5m2x4.f32", "__nvvm_f32x4_to_e5m2x4_rs_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn f32x4_to_e5m2x4_rs_relu_satfinite(a0: f32x4, a1: i32) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f32x4.to.e5m2x4.rs.relu.satfinite", fn(Simd<f32, 4>, i32) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.nvvm.f32x4.to.e5m2x4.rs.satfinite`, which becomes `cvt.rs.satfinite.e5m2x4.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_f32x4_to_e5m2x4_rs_satfinite`
#[doc(alias("llvm.nvvm.f32x4.to.e5m2x4.rs.satfinite", "cvt.rs.satfinite.e5m2x4.f32", "__nvvm_f32x4_to_e5m2x4_rs_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn f32x4_to_e5m2x4_rs_satfinite(a0: f32x4, a1: i32) -> i8x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.f32x4.to.e5m2x4.rs.satfinite", fn(Simd<f32, 4>, i32) -> Simd<i8, 4>);
        transmute(intrinsic(transmute(a0), a1))
    }
}

/// `llvm.nvvm.fabs.bf16`, which becomes `abs.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fabs.bf16", "llvm.nvvm.fabs", "abs.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fabs_bf16(a0: Bf16) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("abs.bf16 {0}, {1};", out(reg16) r0, in(reg16) a0.to_bits() as i16, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.fabs.d`, which becomes `abs.f64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.fabs.d", "abs.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fabs.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.fabs.f`, which becomes `abs.f32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.fabs.f", "abs.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fabs.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.fabs.f16`, which becomes `abs.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_53`
#[doc(alias("llvm.nvvm.fabs.f16", "llvm.nvvm.fabs", "abs.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_53")))]
#[inline]
pub fn fabs_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fabs.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nvvm.fabs.f32`, which becomes `abs.f32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.fabs.f32", "llvm.nvvm.fabs", "abs.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fabs.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.fabs.f64`, which becomes `abs.f64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.fabs.f64", "llvm.nvvm.fabs", "abs.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fabs.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.fabs.ftz.f`, which becomes `abs.ftz.f32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.fabs.ftz.f", "abs.ftz.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fabs.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.fabs.ftz.f16`, which becomes `abs.ftz.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_53`
#[doc(alias("llvm.nvvm.fabs.ftz.f16", "llvm.nvvm.fabs.ftz", "abs.ftz.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_53")))]
#[inline]
pub fn fabs_ftz_f16(a0: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fabs.ftz.f16", fn(f16) -> f16);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nvvm.fabs.ftz.f32`, which becomes `abs.ftz.f32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.fabs.ftz.f32", "llvm.nvvm.fabs.ftz", "abs.ftz.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fabs_ftz_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fabs.ftz.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.fabs.ftz.v2f16`, which becomes `abs.ftz.f16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_53`
#[doc(alias("llvm.nvvm.fabs.ftz.v2f16", "llvm.nvvm.fabs.ftz", "abs.ftz.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_53")))]
#[inline]
pub fn fabs_ftz_v2f16(a0: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fabs.ftz.v2f16", fn(Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nvvm.fabs.v2bf16`, which becomes `abs.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fabs.v2bf16", "llvm.nvvm.fabs", "abs.bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fabs_v2bf16(a0: bf16x2) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("abs.bf16x2 {0}, {1};", out(reg32) r0, in(reg32) transmute::<_, i32>(a0), options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.fabs.v2f16`, which becomes `abs.f16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_53`
#[doc(alias("llvm.nvvm.fabs.v2f16", "llvm.nvvm.fabs", "abs.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_53")))]
#[inline]
pub fn fabs_v2f16(a0: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fabs.v2f16", fn(Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.nvvm.ff2bf16x2.rn`, which becomes `cvt.rn.bf16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_ff2bf16x2_rn`
#[doc(alias("llvm.nvvm.ff2bf16x2.rn", "cvt.rn.bf16x2.f32", "__nvvm_ff2bf16x2_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2bf16x2_rn(a0: f32, a1: f32) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("cvt.rn.bf16x2.f32 {0}, {1}, {2};", out(reg32) r0, in(reg32) a0, in(reg32) a1, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ff2bf16x2.rn.relu`, which becomes `cvt.rn.relu.bf16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_ff2bf16x2_rn_relu`
#[doc(alias("llvm.nvvm.ff2bf16x2.rn.relu", "cvt.rn.relu.bf16x2.f32", "__nvvm_ff2bf16x2_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2bf16x2_rn_relu(a0: f32, a1: f32) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("cvt.rn.relu.bf16x2.f32 {0}, {1}, {2};", out(reg32) r0, in(reg32) a0, in(reg32) a1, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ff2bf16x2.rn.relu.satfinite`, which becomes `cvt.rn.relu.satfinite.bf16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_ff2bf16x2_rn_relu_satfinite`
#[doc(alias("llvm.nvvm.ff2bf16x2.rn.relu.satfinite", "cvt.rn.relu.satfinite.bf16x2.f32", "__nvvm_ff2bf16x2_rn_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2bf16x2_rn_relu_satfinite(a0: f32, a1: f32) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("cvt.rn.relu.satfinite.bf16x2.f32 {0}, {1}, {2};", out(reg32) r0, in(reg32) a0, in(reg32) a1, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ff2bf16x2.rn.satfinite`, which becomes `cvt.rn.satfinite.bf16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_ff2bf16x2_rn_satfinite`
#[doc(alias("llvm.nvvm.ff2bf16x2.rn.satfinite", "cvt.rn.satfinite.bf16x2.f32", "__nvvm_ff2bf16x2_rn_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2bf16x2_rn_satfinite(a0: f32, a1: f32) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("cvt.rn.satfinite.bf16x2.f32 {0}, {1}, {2};", out(reg32) r0, in(reg32) a0, in(reg32) a1, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ff2bf16x2.rs`, which becomes `cvt.rs.bf16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_ff2bf16x2_rs`
#[doc(alias("llvm.nvvm.ff2bf16x2.rs", "cvt.rs.bf16x2.f32", "__nvvm_ff2bf16x2_rs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn ff2bf16x2_rs(a0: f32, a1: f32, a2: i32) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("cvt.rs.bf16x2.f32 {0}, {1}, {2}, {3};", out(reg32) r0, in(reg32) a0, in(reg32) a1, in(reg32) a2, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ff2bf16x2.rs.relu`, which becomes `cvt.rs.relu.bf16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_ff2bf16x2_rs_relu`
#[doc(alias("llvm.nvvm.ff2bf16x2.rs.relu", "cvt.rs.relu.bf16x2.f32", "__nvvm_ff2bf16x2_rs_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn ff2bf16x2_rs_relu(a0: f32, a1: f32, a2: i32) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("cvt.rs.relu.bf16x2.f32 {0}, {1}, {2}, {3};", out(reg32) r0, in(reg32) a0, in(reg32) a1, in(reg32) a2, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ff2bf16x2.rs.relu.satfinite`, which becomes `cvt.rs.relu.satfinite.bf16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_ff2bf16x2_rs_relu_satfinite`
#[doc(alias("llvm.nvvm.ff2bf16x2.rs.relu.satfinite", "cvt.rs.relu.satfinite.bf16x2.f32", "__nvvm_ff2bf16x2_rs_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn ff2bf16x2_rs_relu_satfinite(a0: f32, a1: f32, a2: i32) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("cvt.rs.relu.satfinite.bf16x2.f32 {0}, {1}, {2}, {3};", out(reg32) r0, in(reg32) a0, in(reg32) a1, in(reg32) a2, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ff2bf16x2.rs.satfinite`, which becomes `cvt.rs.satfinite.bf16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_ff2bf16x2_rs_satfinite`
#[doc(alias("llvm.nvvm.ff2bf16x2.rs.satfinite", "cvt.rs.satfinite.bf16x2.f32", "__nvvm_ff2bf16x2_rs_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn ff2bf16x2_rs_satfinite(a0: f32, a1: f32, a2: i32) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("cvt.rs.satfinite.bf16x2.f32 {0}, {1}, {2}, {3};", out(reg32) r0, in(reg32) a0, in(reg32) a1, in(reg32) a2, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ff2bf16x2.rz`, which becomes `cvt.rz.bf16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_ff2bf16x2_rz`
#[doc(alias("llvm.nvvm.ff2bf16x2.rz", "cvt.rz.bf16x2.f32", "__nvvm_ff2bf16x2_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2bf16x2_rz(a0: f32, a1: f32) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("cvt.rz.bf16x2.f32 {0}, {1}, {2};", out(reg32) r0, in(reg32) a0, in(reg32) a1, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ff2bf16x2.rz.relu`, which becomes `cvt.rz.relu.bf16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_ff2bf16x2_rz_relu`
#[doc(alias("llvm.nvvm.ff2bf16x2.rz.relu", "cvt.rz.relu.bf16x2.f32", "__nvvm_ff2bf16x2_rz_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2bf16x2_rz_relu(a0: f32, a1: f32) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("cvt.rz.relu.bf16x2.f32 {0}, {1}, {2};", out(reg32) r0, in(reg32) a0, in(reg32) a1, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ff2bf16x2.rz.relu.satfinite`, which becomes `cvt.rz.relu.satfinite.bf16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_ff2bf16x2_rz_relu_satfinite`
#[doc(alias("llvm.nvvm.ff2bf16x2.rz.relu.satfinite", "cvt.rz.relu.satfinite.bf16x2.f32", "__nvvm_ff2bf16x2_rz_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2bf16x2_rz_relu_satfinite(a0: f32, a1: f32) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("cvt.rz.relu.satfinite.bf16x2.f32 {0}, {1}, {2};", out(reg32) r0, in(reg32) a0, in(reg32) a1, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ff2bf16x2.rz.satfinite`, which becomes `cvt.rz.satfinite.bf16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_ff2bf16x2_rz_satfinite`
#[doc(alias("llvm.nvvm.ff2bf16x2.rz.satfinite", "cvt.rz.satfinite.bf16x2.f32", "__nvvm_ff2bf16x2_rz_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2bf16x2_rz_satfinite(a0: f32, a1: f32) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("cvt.rz.satfinite.bf16x2.f32 {0}, {1}, {2};", out(reg32) r0, in(reg32) a0, in(reg32) a1, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ff2f16x2.rn`, which becomes `cvt.rn.f16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_ff2f16x2_rn`
#[doc(alias("llvm.nvvm.ff2f16x2.rn", "cvt.rn.f16x2.f32", "__nvvm_ff2f16x2_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2f16x2_rn(a0: f32, a1: f32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff2f16x2.rn", fn(f32, f32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.nvvm.ff2f16x2.rn.relu`, which becomes `cvt.rn.relu.f16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_ff2f16x2_rn_relu`
#[doc(alias("llvm.nvvm.ff2f16x2.rn.relu", "cvt.rn.relu.f16x2.f32", "__nvvm_ff2f16x2_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2f16x2_rn_relu(a0: f32, a1: f32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff2f16x2.rn.relu", fn(f32, f32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.nvvm.ff2f16x2.rn.relu.satfinite`, which becomes `cvt.rn.relu.satfinite.f16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_ff2f16x2_rn_relu_satfinite`
#[doc(alias("llvm.nvvm.ff2f16x2.rn.relu.satfinite", "cvt.rn.relu.satfinite.f16x2.f32", "__nvvm_ff2f16x2_rn_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2f16x2_rn_relu_satfinite(a0: f32, a1: f32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff2f16x2.rn.relu.satfinite", fn(f32, f32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.nvvm.ff2f16x2.rn.satfinite`, which becomes `cvt.rn.satfinite.f16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_ff2f16x2_rn_satfinite`
#[doc(alias("llvm.nvvm.ff2f16x2.rn.satfinite", "cvt.rn.satfinite.f16x2.f32", "__nvvm_ff2f16x2_rn_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2f16x2_rn_satfinite(a0: f32, a1: f32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff2f16x2.rn.satfinite", fn(f32, f32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.nvvm.ff2f16x2.rs`, which becomes `cvt.rs.f16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_ff2f16x2_rs`
#[doc(alias("llvm.nvvm.ff2f16x2.rs", "cvt.rs.f16x2.f32", "__nvvm_ff2f16x2_rs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn ff2f16x2_rs(a0: f32, a1: f32, a2: i32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff2f16x2.rs", fn(f32, f32, i32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1, a2))
    }
}

/// `llvm.nvvm.ff2f16x2.rs.relu`, which becomes `cvt.rs.relu.f16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_ff2f16x2_rs_relu`
#[doc(alias("llvm.nvvm.ff2f16x2.rs.relu", "cvt.rs.relu.f16x2.f32", "__nvvm_ff2f16x2_rs_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn ff2f16x2_rs_relu(a0: f32, a1: f32, a2: i32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff2f16x2.rs.relu", fn(f32, f32, i32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1, a2))
    }
}

/// `llvm.nvvm.ff2f16x2.rs.relu.satfinite`, which becomes `cvt.rs.relu.satfinite.f16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_ff2f16x2_rs_relu_satfinite`
#[doc(alias("llvm.nvvm.ff2f16x2.rs.relu.satfinite", "cvt.rs.relu.satfinite.f16x2.f32", "__nvvm_ff2f16x2_rs_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn ff2f16x2_rs_relu_satfinite(a0: f32, a1: f32, a2: i32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff2f16x2.rs.relu.satfinite", fn(f32, f32, i32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1, a2))
    }
}

/// `llvm.nvvm.ff2f16x2.rs.satfinite`, which becomes `cvt.rs.satfinite.f16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_100a|sm_103a`
/// - In C: `__nvvm_ff2f16x2_rs_satfinite`
#[doc(alias("llvm.nvvm.ff2f16x2.rs.satfinite", "cvt.rs.satfinite.f16x2.f32", "__nvvm_ff2f16x2_rs_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_103a"))))]
#[inline]
pub fn ff2f16x2_rs_satfinite(a0: f32, a1: f32, a2: i32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff2f16x2.rs.satfinite", fn(f32, f32, i32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1, a2))
    }
}

/// `llvm.nvvm.ff2f16x2.rz`, which becomes `cvt.rz.f16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_ff2f16x2_rz`
#[doc(alias("llvm.nvvm.ff2f16x2.rz", "cvt.rz.f16x2.f32", "__nvvm_ff2f16x2_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2f16x2_rz(a0: f32, a1: f32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff2f16x2.rz", fn(f32, f32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.nvvm.ff2f16x2.rz.relu`, which becomes `cvt.rz.relu.f16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_ff2f16x2_rz_relu`
#[doc(alias("llvm.nvvm.ff2f16x2.rz.relu", "cvt.rz.relu.f16x2.f32", "__nvvm_ff2f16x2_rz_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2f16x2_rz_relu(a0: f32, a1: f32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff2f16x2.rz.relu", fn(f32, f32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.nvvm.ff2f16x2.rz.relu.satfinite`, which becomes `cvt.rz.relu.satfinite.f16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_ff2f16x2_rz_relu_satfinite`
#[doc(alias("llvm.nvvm.ff2f16x2.rz.relu.satfinite", "cvt.rz.relu.satfinite.f16x2.f32", "__nvvm_ff2f16x2_rz_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2f16x2_rz_relu_satfinite(a0: f32, a1: f32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff2f16x2.rz.relu.satfinite", fn(f32, f32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.nvvm.ff2f16x2.rz.satfinite`, which becomes `cvt.rz.satfinite.f16x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_80`
/// - In C: `__nvvm_ff2f16x2_rz_satfinite`
#[doc(alias("llvm.nvvm.ff2f16x2.rz.satfinite", "cvt.rz.satfinite.f16x2.f32", "__nvvm_ff2f16x2_rz_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn ff2f16x2_rz_satfinite(a0: f32, a1: f32) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff2f16x2.rz.satfinite", fn(f32, f32) -> Simd<f16, 2>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite`, which becomes `cvt.rn.satfinite.relu.e2m1x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_ff_to_e2m1x2_rn_relu_satfinite`
#[doc(alias("llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite", "cvt.rn.satfinite.relu.e2m1x2.f32", "__nvvm_ff_to_e2m1x2_rn_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn ff_to_e2m1x2_rn_relu_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e2m1x2.rn.satfinite`, which becomes `cvt.rn.satfinite.e2m1x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_ff_to_e2m1x2_rn_satfinite`
#[doc(alias("llvm.nvvm.ff.to.e2m1x2.rn.satfinite", "cvt.rn.satfinite.e2m1x2.f32", "__nvvm_ff_to_e2m1x2_rn_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn ff_to_e2m1x2_rn_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.e2m1x2.rn.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e2m3x2.rn.relu.satfinite`, which becomes `cvt.rn.satfinite.relu.e2m3x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_ff_to_e2m3x2_rn_relu_satfinite`
#[doc(alias("llvm.nvvm.ff.to.e2m3x2.rn.relu.satfinite", "cvt.rn.satfinite.relu.e2m3x2.f32", "__nvvm_ff_to_e2m3x2_rn_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn ff_to_e2m3x2_rn_relu_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.e2m3x2.rn.relu.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e2m3x2.rn.satfinite`, which becomes `cvt.rn.satfinite.e2m3x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_ff_to_e2m3x2_rn_satfinite`
#[doc(alias("llvm.nvvm.ff.to.e2m3x2.rn.satfinite", "cvt.rn.satfinite.e2m3x2.f32", "__nvvm_ff_to_e2m3x2_rn_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn ff_to_e2m3x2_rn_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.e2m3x2.rn.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite`, which becomes `cvt.rn.satfinite.relu.e3m2x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_ff_to_e3m2x2_rn_relu_satfinite`
#[doc(alias("llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite", "cvt.rn.satfinite.relu.e3m2x2.f32", "__nvvm_ff_to_e3m2x2_rn_relu_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn ff_to_e3m2x2_rn_relu_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e3m2x2.rn.satfinite`, which becomes `cvt.rn.satfinite.e3m2x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_ff_to_e3m2x2_rn_satfinite`
#[doc(alias("llvm.nvvm.ff.to.e3m2x2.rn.satfinite", "cvt.rn.satfinite.e3m2x2.f32", "__nvvm_ff_to_e3m2x2_rn_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn ff_to_e3m2x2_rn_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.e3m2x2.rn.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e4m3x2.rn`, which becomes `cvt.rn.satfinite.e4m3x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_ff_to_e4m3x2_rn`
#[doc(alias("llvm.nvvm.ff.to.e4m3x2.rn", "cvt.rn.satfinite.e4m3x2.f32", "__nvvm_ff_to_e4m3x2_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub fn ff_to_e4m3x2_rn(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.e4m3x2.rn", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e4m3x2.rn.relu`, which becomes `cvt.u32.u16`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_ff_to_e4m3x2_rn_relu`
#[doc(alias("llvm.nvvm.ff.to.e4m3x2.rn.relu", "cvt.u32.u16", "__nvvm_ff_to_e4m3x2_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub fn ff_to_e4m3x2_rn_relu(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.e4m3x2.rn.relu", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e5m2x2.rn`, which becomes `cvt.rn.satfinite.e5m2x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_ff_to_e5m2x2_rn`
#[doc(alias("llvm.nvvm.ff.to.e5m2x2.rn", "cvt.rn.satfinite.e5m2x2.f32", "__nvvm_ff_to_e5m2x2_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub fn ff_to_e5m2x2_rn(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.e5m2x2.rn", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.e5m2x2.rn.relu`, which becomes `cvt.u32.u16`. Needs `nightly`.
///
/// - The build must be for: `ptx81`, `sm_89`
/// - In C: `__nvvm_ff_to_e5m2x2_rn_relu`
#[doc(alias("llvm.nvvm.ff.to.e5m2x2.rn.relu", "cvt.u32.u16", "__nvvm_ff_to_e5m2x2_rn_relu"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx81", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub fn ff_to_e5m2x2_rn_relu(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.e5m2x2.rn.relu", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.ue8m0x2.rp`, which becomes `cvt.rp.ue8m0x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_ff_to_ue8m0x2_rp`
#[doc(alias("llvm.nvvm.ff.to.ue8m0x2.rp", "cvt.rp.ue8m0x2.f32", "__nvvm_ff_to_ue8m0x2_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn ff_to_ue8m0x2_rp(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.ue8m0x2.rp", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.ue8m0x2.rp.satfinite`, which becomes `cvt.rp.satfinite.ue8m0x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_ff_to_ue8m0x2_rp_satfinite`
#[doc(alias("llvm.nvvm.ff.to.ue8m0x2.rp.satfinite", "cvt.rp.satfinite.ue8m0x2.f32", "__nvvm_ff_to_ue8m0x2_rp_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn ff_to_ue8m0x2_rp_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.ue8m0x2.rp.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.ue8m0x2.rz`, which becomes `cvt.rz.ue8m0x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_ff_to_ue8m0x2_rz`
#[doc(alias("llvm.nvvm.ff.to.ue8m0x2.rz", "cvt.rz.ue8m0x2.f32", "__nvvm_ff_to_ue8m0x2_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn ff_to_ue8m0x2_rz(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.ue8m0x2.rz", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.ff.to.ue8m0x2.rz.satfinite`, which becomes `cvt.rz.satfinite.ue8m0x2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_ff_to_ue8m0x2_rz_satfinite`
#[doc(alias("llvm.nvvm.ff.to.ue8m0x2.rz.satfinite", "cvt.rz.satfinite.ue8m0x2.f32", "__nvvm_ff_to_ue8m0x2_rz_satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn ff_to_ue8m0x2_rz_satfinite(a0: f32, a1: f32) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ff.to.ue8m0x2.rz.satfinite", fn(f32, f32) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.flo.s.i32`, which becomes `bfind.s32`. Needs `nightly`.
///
/// - `IMM1`: false or true
#[doc(alias("llvm.nvvm.flo.s.i32", "llvm.nvvm.flo.s", "bfind.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn flo_s_i32<const IMM1: bool>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.flo.s.i32", fn(i32, bool) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.flo.s.i64`, which becomes `bfind.s64`. Needs `nightly`.
///
/// - `IMM1`: false or true
#[doc(alias("llvm.nvvm.flo.s.i64", "llvm.nvvm.flo.s", "bfind.s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn flo_s_i64<const IMM1: bool>(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.flo.s.i64", fn(i64, bool) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.flo.u.i32`, which becomes `bfind.u32`. Needs `nightly`.
///
/// - `IMM1`: false or true
#[doc(alias("llvm.nvvm.flo.u.i32", "llvm.nvvm.flo.u", "bfind.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn flo_u_i32<const IMM1: bool>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.flo.u.i32", fn(i32, bool) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.flo.u.i64`, which becomes `bfind.u64`. Needs `nightly`.
///
/// - `IMM1`: false or true
#[doc(alias("llvm.nvvm.flo.u.i64", "llvm.nvvm.flo.u", "bfind.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn flo_u_i64<const IMM1: bool>(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.flo.u.i64", fn(i64, bool) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.floor.d`, which becomes `cvt.rmi.f64.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_floor_d`
#[doc(alias("llvm.nvvm.floor.d", "cvt.rmi.f64.f64", "__nvvm_floor_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.floor.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.floor.f`, which becomes `cvt.rmi.f32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_floor_f`
#[doc(alias("llvm.nvvm.floor.f", "cvt.rmi.f32.f32", "__nvvm_floor_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.floor.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.floor.ftz.f`, which becomes `cvt.rmi.ftz.f32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_floor_ftz_f`
#[doc(alias("llvm.nvvm.floor.ftz.f", "cvt.rmi.ftz.f32.f32", "__nvvm_floor_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn floor_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.floor.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.fma.rm.d`, which becomes `fma.rm.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rm_d`
#[doc(alias("llvm.nvvm.fma.rm.d", "fma.rm.f64", "__nvvm_fma_rm_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rm_d(a0: f64, a1: f64, a2: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rm.d", fn(f64, f64, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rm.f`, which becomes `fma.rm.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rm_f`
#[doc(alias("llvm.nvvm.fma.rm.f", "fma.rm.f32", "__nvvm_fma_rm_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rm_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rm.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rm.ftz.f`, which becomes `fma.rm.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rm_ftz_f`
#[doc(alias("llvm.nvvm.fma.rm.ftz.f", "fma.rm.ftz.f32", "__nvvm_fma_rm_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rm_ftz_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rm.ftz.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rm.ftz.sat.f`, which becomes `fma.rm.ftz.sat.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rm_ftz_sat_f`
#[doc(alias("llvm.nvvm.fma.rm.ftz.sat.f", "fma.rm.ftz.sat.f32", "__nvvm_fma_rm_ftz_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rm_ftz_sat_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rm.ftz.sat.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rm.sat.f`, which becomes `fma.rm.sat.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rm_sat_f`
#[doc(alias("llvm.nvvm.fma.rm.sat.f", "fma.rm.sat.f32", "__nvvm_fma_rm_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rm_sat_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rm.sat.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rn.bf16`, which becomes `fma.rn.bf16`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fma_rn_bf16`
#[doc(alias("llvm.nvvm.fma.rn.bf16", "fma.rn.bf16", "__nvvm_fma_rn_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fma_rn_bf16(a0: Bf16, a1: Bf16, a2: Bf16) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("fma.rn.bf16 {0}, {1}, {2}, {3};", out(reg16) r0, in(reg16) a0.to_bits() as i16, in(reg16) a1.to_bits() as i16, in(reg16) a2.to_bits() as i16, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.fma.rn.bf16x2`, which becomes `fma.rn.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fma_rn_bf16x2`
#[doc(alias("llvm.nvvm.fma.rn.bf16x2", "fma.rn.bf16x2", "__nvvm_fma_rn_bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fma_rn_bf16x2(a0: bf16x2, a1: bf16x2, a2: bf16x2) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("fma.rn.bf16x2 {0}, {1}, {2}, {3};", out(reg32) r0, in(reg32) transmute::<_, i32>(a0), in(reg32) transmute::<_, i32>(a1), in(reg32) transmute::<_, i32>(a2), options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.fma.rn.d`, which becomes `fma.rn.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rn_d`
#[doc(alias("llvm.nvvm.fma.rn.d", "fma.rn.f64", "__nvvm_fma_rn_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rn_d(a0: f64, a1: f64, a2: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.d", fn(f64, f64, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rn.f`, which becomes `fma.rn.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rn_f`
#[doc(alias("llvm.nvvm.fma.rn.f", "fma.rn.f32", "__nvvm_fma_rn_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rn_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rn.f16`, which becomes `fma.rn.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_53`
#[doc(alias("llvm.nvvm.fma.rn.f16", "fma.rn.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_53")))]
#[inline]
pub fn fma_rn_f16(a0: F16, a1: F16, a2: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.f16", fn(f16, f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.nvvm.fma.rn.f16x2`, which becomes `fma.rn.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_53`
#[doc(alias("llvm.nvvm.fma.rn.f16x2", "fma.rn.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_53")))]
#[inline]
pub fn fma_rn_f16x2(a0: f16x2, a1: f16x2, a2: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.nvvm.fma.rn.ftz.f`, which becomes `fma.rn.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rn_ftz_f`
#[doc(alias("llvm.nvvm.fma.rn.ftz.f", "fma.rn.ftz.f32", "__nvvm_fma_rn_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rn_ftz_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.ftz.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rn.ftz.f16`, which becomes `fma.rn.ftz.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_53`
#[doc(alias("llvm.nvvm.fma.rn.ftz.f16", "fma.rn.ftz.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_53")))]
#[inline]
pub fn fma_rn_ftz_f16(a0: F16, a1: F16, a2: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.ftz.f16", fn(f16, f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.nvvm.fma.rn.ftz.f16x2`, which becomes `fma.rn.ftz.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_53`
#[doc(alias("llvm.nvvm.fma.rn.ftz.f16x2", "fma.rn.ftz.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_53")))]
#[inline]
pub fn fma_rn_ftz_f16x2(a0: f16x2, a1: f16x2, a2: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.ftz.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.nvvm.fma.rn.ftz.relu.f16`, which becomes `fma.rn.ftz.relu.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fma.rn.ftz.relu.f16", "fma.rn.ftz.relu.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fma_rn_ftz_relu_f16(a0: F16, a1: F16, a2: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.ftz.relu.f16", fn(f16, f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.nvvm.fma.rn.ftz.relu.f16x2`, which becomes `fma.rn.ftz.relu.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fma.rn.ftz.relu.f16x2", "fma.rn.ftz.relu.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fma_rn_ftz_relu_f16x2(a0: f16x2, a1: f16x2, a2: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.ftz.relu.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.nvvm.fma.rn.ftz.sat.f`, which becomes `fma.rn.ftz.sat.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rn_ftz_sat_f`
#[doc(alias("llvm.nvvm.fma.rn.ftz.sat.f", "fma.rn.ftz.sat.f32", "__nvvm_fma_rn_ftz_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rn_ftz_sat_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.ftz.sat.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rn.ftz.sat.f16`, which becomes `fma.rn.ftz.sat.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_53`
#[doc(alias("llvm.nvvm.fma.rn.ftz.sat.f16", "fma.rn.ftz.sat.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_53")))]
#[inline]
pub fn fma_rn_ftz_sat_f16(a0: F16, a1: F16, a2: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.ftz.sat.f16", fn(f16, f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.nvvm.fma.rn.ftz.sat.f16x2`, which becomes `fma.rn.ftz.sat.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_53`
#[doc(alias("llvm.nvvm.fma.rn.ftz.sat.f16x2", "fma.rn.ftz.sat.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_53")))]
#[inline]
pub fn fma_rn_ftz_sat_f16x2(a0: f16x2, a1: f16x2, a2: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.ftz.sat.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.nvvm.fma.rn.relu.bf16`, which becomes `fma.rn.relu.bf16`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fma_rn_relu_bf16`
#[doc(alias("llvm.nvvm.fma.rn.relu.bf16", "fma.rn.relu.bf16", "__nvvm_fma_rn_relu_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fma_rn_relu_bf16(a0: Bf16, a1: Bf16, a2: Bf16) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("fma.rn.relu.bf16 {0}, {1}, {2}, {3};", out(reg16) r0, in(reg16) a0.to_bits() as i16, in(reg16) a1.to_bits() as i16, in(reg16) a2.to_bits() as i16, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.fma.rn.relu.bf16x2`, which becomes `fma.rn.relu.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fma_rn_relu_bf16x2`
#[doc(alias("llvm.nvvm.fma.rn.relu.bf16x2", "fma.rn.relu.bf16x2", "__nvvm_fma_rn_relu_bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fma_rn_relu_bf16x2(a0: bf16x2, a1: bf16x2, a2: bf16x2) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("fma.rn.relu.bf16x2 {0}, {1}, {2}, {3};", out(reg32) r0, in(reg32) transmute::<_, i32>(a0), in(reg32) transmute::<_, i32>(a1), in(reg32) transmute::<_, i32>(a2), options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.fma.rn.relu.f16`, which becomes `fma.rn.relu.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fma.rn.relu.f16", "fma.rn.relu.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fma_rn_relu_f16(a0: F16, a1: F16, a2: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.relu.f16", fn(f16, f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.nvvm.fma.rn.relu.f16x2`, which becomes `fma.rn.relu.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fma.rn.relu.f16x2", "fma.rn.relu.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fma_rn_relu_f16x2(a0: f16x2, a1: f16x2, a2: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.relu.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.nvvm.fma.rn.sat.f`, which becomes `fma.rn.sat.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rn_sat_f`
#[doc(alias("llvm.nvvm.fma.rn.sat.f", "fma.rn.sat.f32", "__nvvm_fma_rn_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rn_sat_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.sat.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rn.sat.f16`, which becomes `fma.rn.sat.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_53`
#[doc(alias("llvm.nvvm.fma.rn.sat.f16", "fma.rn.sat.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_53")))]
#[inline]
pub fn fma_rn_sat_f16(a0: F16, a1: F16, a2: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.sat.f16", fn(f16, f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.nvvm.fma.rn.sat.f16x2`, which becomes `fma.rn.sat.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_53`
#[doc(alias("llvm.nvvm.fma.rn.sat.f16x2", "fma.rn.sat.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_53")))]
#[inline]
pub fn fma_rn_sat_f16x2(a0: f16x2, a1: f16x2, a2: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rn.sat.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1), transmute(a2)))
    }
}

/// `llvm.nvvm.fma.rp.d`, which becomes `fma.rp.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rp_d`
#[doc(alias("llvm.nvvm.fma.rp.d", "fma.rp.f64", "__nvvm_fma_rp_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rp_d(a0: f64, a1: f64, a2: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rp.d", fn(f64, f64, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rp.f`, which becomes `fma.rp.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rp_f`
#[doc(alias("llvm.nvvm.fma.rp.f", "fma.rp.f32", "__nvvm_fma_rp_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rp_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rp.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rp.ftz.f`, which becomes `fma.rp.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rp_ftz_f`
#[doc(alias("llvm.nvvm.fma.rp.ftz.f", "fma.rp.ftz.f32", "__nvvm_fma_rp_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rp_ftz_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rp.ftz.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rp.ftz.sat.f`, which becomes `fma.rp.ftz.sat.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rp_ftz_sat_f`
#[doc(alias("llvm.nvvm.fma.rp.ftz.sat.f", "fma.rp.ftz.sat.f32", "__nvvm_fma_rp_ftz_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rp_ftz_sat_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rp.ftz.sat.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rp.sat.f`, which becomes `fma.rp.sat.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rp_sat_f`
#[doc(alias("llvm.nvvm.fma.rp.sat.f", "fma.rp.sat.f32", "__nvvm_fma_rp_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rp_sat_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rp.sat.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rz.d`, which becomes `fma.rz.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rz_d`
#[doc(alias("llvm.nvvm.fma.rz.d", "fma.rz.f64", "__nvvm_fma_rz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rz_d(a0: f64, a1: f64, a2: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rz.d", fn(f64, f64, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rz.f`, which becomes `fma.rz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rz_f`
#[doc(alias("llvm.nvvm.fma.rz.f", "fma.rz.f32", "__nvvm_fma_rz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rz_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rz.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rz.ftz.f`, which becomes `fma.rz.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rz_ftz_f`
#[doc(alias("llvm.nvvm.fma.rz.ftz.f", "fma.rz.ftz.f32", "__nvvm_fma_rz_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rz_ftz_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rz.ftz.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rz.ftz.sat.f`, which becomes `fma.rz.ftz.sat.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rz_ftz_sat_f`
#[doc(alias("llvm.nvvm.fma.rz.ftz.sat.f", "fma.rz.ftz.sat.f32", "__nvvm_fma_rz_ftz_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rz_ftz_sat_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rz.ftz.sat.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fma.rz.sat.f`, which becomes `fma.rz.sat.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fma_rz_sat_f`
#[doc(alias("llvm.nvvm.fma.rz.sat.f", "fma.rz.sat.f32", "__nvvm_fma_rz_sat_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fma_rz_sat_f(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fma.rz.sat.f", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fmax.bf16`, which becomes `max.bf16`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fmax_bf16`
#[doc(alias("llvm.nvvm.fmax.bf16", "max.bf16", "__nvvm_fmax_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_bf16(a0: Bf16, a1: Bf16) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("max.bf16 {0}, {1}, {2};", out(reg16) r0, in(reg16) a0.to_bits() as i16, in(reg16) a1.to_bits() as i16, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.fmax.bf16x2`, which becomes `max.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fmax_bf16x2`
#[doc(alias("llvm.nvvm.fmax.bf16x2", "max.bf16x2", "__nvvm_fmax_bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_bf16x2(a0: bf16x2, a1: bf16x2) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("max.bf16x2 {0}, {1}, {2};", out(reg32) r0, in(reg32) transmute::<_, i32>(a0), in(reg32) transmute::<_, i32>(a1), options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.fmax.d`, which becomes `max.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_fmax_d`
#[doc(alias("llvm.nvvm.fmax.d", "max.f64", "__nvvm_fmax_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fmax_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmax.f`, which becomes `max.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fmax_f`
#[doc(alias("llvm.nvvm.fmax.f", "max.f32", "__nvvm_fmax_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fmax_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmax.f16`, which becomes `max.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmax.f16", "max.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.f16x2`, which becomes `max.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmax.f16x2", "max.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.ftz.f`, which becomes `max.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fmax_ftz_f`
#[doc(alias("llvm.nvvm.fmax.ftz.f", "max.ftz.f32", "__nvvm_fmax_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fmax_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmax.ftz.f16`, which becomes `max.ftz.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmax.ftz.f16", "max.ftz.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_ftz_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.ftz.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.ftz.f16x2`, which becomes `max.ftz.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmax.ftz.f16x2", "max.ftz.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_ftz_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.ftz.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.ftz.nan.f`, which becomes `max.ftz.NaN.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fmax_ftz_nan_f`
#[doc(alias("llvm.nvvm.fmax.ftz.nan.f", "max.ftz.NaN.f32", "__nvvm_fmax_ftz_nan_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_ftz_nan_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.ftz.nan.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmax.ftz.nan.f16`, which becomes `max.ftz.NaN.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmax.ftz.nan.f16", "max.ftz.NaN.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_ftz_nan_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.ftz.nan.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.ftz.nan.f16x2`, which becomes `max.ftz.NaN.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmax.ftz.nan.f16x2", "max.ftz.NaN.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_ftz_nan_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.ftz.nan.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.ftz.nan.xorsign.abs.f`, which becomes `max.ftz.NaN.xorsign.abs.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmax_ftz_nan_xorsign_abs_f`
#[doc(alias("llvm.nvvm.fmax.ftz.nan.xorsign.abs.f", "max.ftz.NaN.xorsign.abs.f32", "__nvvm_fmax_ftz_nan_xorsign_abs_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_ftz_nan_xorsign_abs_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.ftz.nan.xorsign.abs.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16`, which becomes `max.ftz.NaN.xorsign.abs.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16", "max.ftz.NaN.xorsign.abs.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_ftz_nan_xorsign_abs_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16x2`, which becomes `max.ftz.NaN.xorsign.abs.f16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16x2", "max.ftz.NaN.xorsign.abs.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_ftz_nan_xorsign_abs_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.ftz.xorsign.abs.f`, which becomes `max.ftz.xorsign.abs.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmax_ftz_xorsign_abs_f`
#[doc(alias("llvm.nvvm.fmax.ftz.xorsign.abs.f", "max.ftz.xorsign.abs.f32", "__nvvm_fmax_ftz_xorsign_abs_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_ftz_xorsign_abs_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.ftz.xorsign.abs.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmax.ftz.xorsign.abs.f16`, which becomes `max.ftz.xorsign.abs.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmax.ftz.xorsign.abs.f16", "max.ftz.xorsign.abs.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_ftz_xorsign_abs_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.ftz.xorsign.abs.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.ftz.xorsign.abs.f16x2`, which becomes `max.ftz.xorsign.abs.f16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmax.ftz.xorsign.abs.f16x2", "max.ftz.xorsign.abs.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_ftz_xorsign_abs_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.ftz.xorsign.abs.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.nan.bf16`, which becomes `max.NaN.bf16`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fmax_nan_bf16`
#[doc(alias("llvm.nvvm.fmax.nan.bf16", "max.NaN.bf16", "__nvvm_fmax_nan_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_nan_bf16(a0: Bf16, a1: Bf16) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("max.NaN.bf16 {0}, {1}, {2};", out(reg16) r0, in(reg16) a0.to_bits() as i16, in(reg16) a1.to_bits() as i16, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.fmax.nan.bf16x2`, which becomes `max.NaN.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fmax_nan_bf16x2`
#[doc(alias("llvm.nvvm.fmax.nan.bf16x2", "max.NaN.bf16x2", "__nvvm_fmax_nan_bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_nan_bf16x2(a0: bf16x2, a1: bf16x2) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("max.NaN.bf16x2 {0}, {1}, {2};", out(reg32) r0, in(reg32) transmute::<_, i32>(a0), in(reg32) transmute::<_, i32>(a1), options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.fmax.nan.f`, which becomes `max.NaN.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fmax_nan_f`
#[doc(alias("llvm.nvvm.fmax.nan.f", "max.NaN.f32", "__nvvm_fmax_nan_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_nan_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.nan.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmax.nan.f16`, which becomes `max.NaN.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmax.nan.f16", "max.NaN.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_nan_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.nan.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.nan.f16x2`, which becomes `max.NaN.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmax.nan.f16x2", "max.NaN.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmax_nan_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.nan.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.nan.xorsign.abs.bf16`, which becomes `max.NaN.xorsign.abs.bf16`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmax_nan_xorsign_abs_bf16`
#[doc(alias("llvm.nvvm.fmax.nan.xorsign.abs.bf16", "max.NaN.xorsign.abs.bf16", "__nvvm_fmax_nan_xorsign_abs_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_nan_xorsign_abs_bf16(a0: Bf16, a1: Bf16) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("max.NaN.xorsign.abs.bf16 {0}, {1}, {2};", out(reg16) r0, in(reg16) a0.to_bits() as i16, in(reg16) a1.to_bits() as i16, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.fmax.nan.xorsign.abs.bf16x2`, which becomes `max.NaN.xorsign.abs.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmax_nan_xorsign_abs_bf16x2`
#[doc(alias("llvm.nvvm.fmax.nan.xorsign.abs.bf16x2", "max.NaN.xorsign.abs.bf16x2", "__nvvm_fmax_nan_xorsign_abs_bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_nan_xorsign_abs_bf16x2(a0: bf16x2, a1: bf16x2) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("max.NaN.xorsign.abs.bf16x2 {0}, {1}, {2};", out(reg32) r0, in(reg32) transmute::<_, i32>(a0), in(reg32) transmute::<_, i32>(a1), options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.fmax.nan.xorsign.abs.f`, which becomes `max.NaN.xorsign.abs.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmax_nan_xorsign_abs_f`
#[doc(alias("llvm.nvvm.fmax.nan.xorsign.abs.f", "max.NaN.xorsign.abs.f32", "__nvvm_fmax_nan_xorsign_abs_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_nan_xorsign_abs_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.nan.xorsign.abs.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmax.nan.xorsign.abs.f16`, which becomes `max.NaN.xorsign.abs.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmax.nan.xorsign.abs.f16", "max.NaN.xorsign.abs.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_nan_xorsign_abs_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.nan.xorsign.abs.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.nan.xorsign.abs.f16x2`, which becomes `max.NaN.xorsign.abs.f16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmax.nan.xorsign.abs.f16x2", "max.NaN.xorsign.abs.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_nan_xorsign_abs_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.nan.xorsign.abs.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.xorsign.abs.bf16`, which becomes `max.xorsign.abs.bf16`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmax_xorsign_abs_bf16`
#[doc(alias("llvm.nvvm.fmax.xorsign.abs.bf16", "max.xorsign.abs.bf16", "__nvvm_fmax_xorsign_abs_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_xorsign_abs_bf16(a0: Bf16, a1: Bf16) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("max.xorsign.abs.bf16 {0}, {1}, {2};", out(reg16) r0, in(reg16) a0.to_bits() as i16, in(reg16) a1.to_bits() as i16, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.fmax.xorsign.abs.bf16x2`, which becomes `max.xorsign.abs.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmax_xorsign_abs_bf16x2`
#[doc(alias("llvm.nvvm.fmax.xorsign.abs.bf16x2", "max.xorsign.abs.bf16x2", "__nvvm_fmax_xorsign_abs_bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_xorsign_abs_bf16x2(a0: bf16x2, a1: bf16x2) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("max.xorsign.abs.bf16x2 {0}, {1}, {2};", out(reg32) r0, in(reg32) transmute::<_, i32>(a0), in(reg32) transmute::<_, i32>(a1), options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.fmax.xorsign.abs.f`, which becomes `max.xorsign.abs.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmax_xorsign_abs_f`
#[doc(alias("llvm.nvvm.fmax.xorsign.abs.f", "max.xorsign.abs.f32", "__nvvm_fmax_xorsign_abs_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_xorsign_abs_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.xorsign.abs.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmax.xorsign.abs.f16`, which becomes `max.xorsign.abs.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmax.xorsign.abs.f16", "max.xorsign.abs.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_xorsign_abs_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.xorsign.abs.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmax.xorsign.abs.f16x2`, which becomes `max.xorsign.abs.f16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmax.xorsign.abs.f16x2", "max.xorsign.abs.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmax_xorsign_abs_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmax.xorsign.abs.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.bf16`, which becomes `min.bf16`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fmin_bf16`
#[doc(alias("llvm.nvvm.fmin.bf16", "min.bf16", "__nvvm_fmin_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_bf16(a0: Bf16, a1: Bf16) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("min.bf16 {0}, {1}, {2};", out(reg16) r0, in(reg16) a0.to_bits() as i16, in(reg16) a1.to_bits() as i16, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.fmin.bf16x2`, which becomes `min.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fmin_bf16x2`
#[doc(alias("llvm.nvvm.fmin.bf16x2", "min.bf16x2", "__nvvm_fmin_bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_bf16x2(a0: bf16x2, a1: bf16x2) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("min.bf16x2 {0}, {1}, {2};", out(reg32) r0, in(reg32) transmute::<_, i32>(a0), in(reg32) transmute::<_, i32>(a1), options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.fmin.d`, which becomes `min.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_fmin_d`
#[doc(alias("llvm.nvvm.fmin.d", "min.f64", "__nvvm_fmin_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fmin_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmin.f`, which becomes `min.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fmin_f`
#[doc(alias("llvm.nvvm.fmin.f", "min.f32", "__nvvm_fmin_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fmin_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmin.f16`, which becomes `min.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmin.f16", "min.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.f16x2`, which becomes `min.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmin.f16x2", "min.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.ftz.f`, which becomes `min.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_fmin_ftz_f`
#[doc(alias("llvm.nvvm.fmin.ftz.f", "min.ftz.f32", "__nvvm_fmin_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn fmin_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmin.ftz.f16`, which becomes `min.ftz.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmin.ftz.f16", "min.ftz.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_ftz_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.ftz.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.ftz.f16x2`, which becomes `min.ftz.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmin.ftz.f16x2", "min.ftz.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_ftz_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.ftz.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.ftz.nan.f`, which becomes `min.ftz.NaN.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fmin_ftz_nan_f`
#[doc(alias("llvm.nvvm.fmin.ftz.nan.f", "min.ftz.NaN.f32", "__nvvm_fmin_ftz_nan_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_ftz_nan_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.ftz.nan.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmin.ftz.nan.f16`, which becomes `min.ftz.NaN.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmin.ftz.nan.f16", "min.ftz.NaN.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_ftz_nan_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.ftz.nan.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.ftz.nan.f16x2`, which becomes `min.ftz.NaN.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmin.ftz.nan.f16x2", "min.ftz.NaN.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_ftz_nan_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.ftz.nan.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.ftz.nan.xorsign.abs.f`, which becomes `min.ftz.NaN.xorsign.abs.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmin_ftz_nan_xorsign_abs_f`
#[doc(alias("llvm.nvvm.fmin.ftz.nan.xorsign.abs.f", "min.ftz.NaN.xorsign.abs.f32", "__nvvm_fmin_ftz_nan_xorsign_abs_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_ftz_nan_xorsign_abs_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.ftz.nan.xorsign.abs.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16`, which becomes `min.ftz.NaN.xorsign.abs.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16", "min.ftz.NaN.xorsign.abs.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_ftz_nan_xorsign_abs_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16x2`, which becomes `min.ftz.NaN.xorsign.abs.f16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16x2", "min.ftz.NaN.xorsign.abs.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_ftz_nan_xorsign_abs_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.ftz.xorsign.abs.f`, which becomes `min.ftz.xorsign.abs.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmin_ftz_xorsign_abs_f`
#[doc(alias("llvm.nvvm.fmin.ftz.xorsign.abs.f", "min.ftz.xorsign.abs.f32", "__nvvm_fmin_ftz_xorsign_abs_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_ftz_xorsign_abs_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.ftz.xorsign.abs.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmin.ftz.xorsign.abs.f16`, which becomes `min.ftz.xorsign.abs.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmin.ftz.xorsign.abs.f16", "min.ftz.xorsign.abs.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_ftz_xorsign_abs_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.ftz.xorsign.abs.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.ftz.xorsign.abs.f16x2`, which becomes `min.ftz.xorsign.abs.f16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmin.ftz.xorsign.abs.f16x2", "min.ftz.xorsign.abs.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_ftz_xorsign_abs_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.ftz.xorsign.abs.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.nan.bf16`, which becomes `min.NaN.bf16`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fmin_nan_bf16`
#[doc(alias("llvm.nvvm.fmin.nan.bf16", "min.NaN.bf16", "__nvvm_fmin_nan_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_nan_bf16(a0: Bf16, a1: Bf16) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("min.NaN.bf16 {0}, {1}, {2};", out(reg16) r0, in(reg16) a0.to_bits() as i16, in(reg16) a1.to_bits() as i16, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.fmin.nan.bf16x2`, which becomes `min.NaN.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fmin_nan_bf16x2`
#[doc(alias("llvm.nvvm.fmin.nan.bf16x2", "min.NaN.bf16x2", "__nvvm_fmin_nan_bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_nan_bf16x2(a0: bf16x2, a1: bf16x2) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("min.NaN.bf16x2 {0}, {1}, {2};", out(reg32) r0, in(reg32) transmute::<_, i32>(a0), in(reg32) transmute::<_, i32>(a1), options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.fmin.nan.f`, which becomes `min.NaN.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_fmin_nan_f`
#[doc(alias("llvm.nvvm.fmin.nan.f", "min.NaN.f32", "__nvvm_fmin_nan_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_nan_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.nan.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmin.nan.f16`, which becomes `min.NaN.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmin.nan.f16", "min.NaN.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_nan_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.nan.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.nan.f16x2`, which becomes `min.NaN.f16x2`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
#[doc(alias("llvm.nvvm.fmin.nan.f16x2", "min.NaN.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn fmin_nan_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.nan.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.nan.xorsign.abs.bf16`, which becomes `min.NaN.xorsign.abs.bf16`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmin_nan_xorsign_abs_bf16`
#[doc(alias("llvm.nvvm.fmin.nan.xorsign.abs.bf16", "min.NaN.xorsign.abs.bf16", "__nvvm_fmin_nan_xorsign_abs_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_nan_xorsign_abs_bf16(a0: Bf16, a1: Bf16) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("min.NaN.xorsign.abs.bf16 {0}, {1}, {2};", out(reg16) r0, in(reg16) a0.to_bits() as i16, in(reg16) a1.to_bits() as i16, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.fmin.nan.xorsign.abs.bf16x2`, which becomes `min.NaN.xorsign.abs.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmin_nan_xorsign_abs_bf16x2`
#[doc(alias("llvm.nvvm.fmin.nan.xorsign.abs.bf16x2", "min.NaN.xorsign.abs.bf16x2", "__nvvm_fmin_nan_xorsign_abs_bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_nan_xorsign_abs_bf16x2(a0: bf16x2, a1: bf16x2) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("min.NaN.xorsign.abs.bf16x2 {0}, {1}, {2};", out(reg32) r0, in(reg32) transmute::<_, i32>(a0), in(reg32) transmute::<_, i32>(a1), options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.fmin.nan.xorsign.abs.f`, which becomes `min.NaN.xorsign.abs.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmin_nan_xorsign_abs_f`
#[doc(alias("llvm.nvvm.fmin.nan.xorsign.abs.f", "min.NaN.xorsign.abs.f32", "__nvvm_fmin_nan_xorsign_abs_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_nan_xorsign_abs_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.nan.xorsign.abs.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmin.nan.xorsign.abs.f16`, which becomes `min.NaN.xorsign.abs.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmin.nan.xorsign.abs.f16", "min.NaN.xorsign.abs.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_nan_xorsign_abs_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.nan.xorsign.abs.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.nan.xorsign.abs.f16x2`, which becomes `min.NaN.xorsign.abs.f16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmin.nan.xorsign.abs.f16x2", "min.NaN.xorsign.abs.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_nan_xorsign_abs_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.nan.xorsign.abs.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.xorsign.abs.bf16`, which becomes `min.xorsign.abs.bf16`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmin_xorsign_abs_bf16`
#[doc(alias("llvm.nvvm.fmin.xorsign.abs.bf16", "min.xorsign.abs.bf16", "__nvvm_fmin_xorsign_abs_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_xorsign_abs_bf16(a0: Bf16, a1: Bf16) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("min.xorsign.abs.bf16 {0}, {1}, {2};", out(reg16) r0, in(reg16) a0.to_bits() as i16, in(reg16) a1.to_bits() as i16, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.fmin.xorsign.abs.bf16x2`, which becomes `min.xorsign.abs.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmin_xorsign_abs_bf16x2`
#[doc(alias("llvm.nvvm.fmin.xorsign.abs.bf16x2", "min.xorsign.abs.bf16x2", "__nvvm_fmin_xorsign_abs_bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_xorsign_abs_bf16x2(a0: bf16x2, a1: bf16x2) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("min.xorsign.abs.bf16x2 {0}, {1}, {2};", out(reg32) r0, in(reg32) transmute::<_, i32>(a0), in(reg32) transmute::<_, i32>(a1), options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.fmin.xorsign.abs.f`, which becomes `min.xorsign.abs.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
/// - In C: `__nvvm_fmin_xorsign_abs_f`
#[doc(alias("llvm.nvvm.fmin.xorsign.abs.f", "min.xorsign.abs.f32", "__nvvm_fmin_xorsign_abs_f"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_xorsign_abs_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.xorsign.abs.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.fmin.xorsign.abs.f16`, which becomes `min.xorsign.abs.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmin.xorsign.abs.f16", "min.xorsign.abs.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_xorsign_abs_f16(a0: F16, a1: F16) -> F16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.xorsign.abs.f16", fn(f16, f16) -> f16);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fmin.xorsign.abs.f16x2`, which becomes `min.xorsign.abs.f16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx72`, `sm_86`
#[doc(alias("llvm.nvvm.fmin.xorsign.abs.f16x2", "min.xorsign.abs.f16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx72", llvm_intrinsics_has = "sm_86")))]
#[inline]
pub fn fmin_xorsign_abs_f16x2(a0: f16x2, a1: f16x2) -> f16x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fmin.xorsign.abs.f16x2", fn(Simd<f16, 2>, Simd<f16, 2>) -> Simd<f16, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.nvvm.fns`, which becomes `fns.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_fns`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.nvvm.fns", "fns.b32", "__nvvm_fns"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn fns(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.fns", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fshl.clamp.i32`, which becomes `shf.l.clamp.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_32`
#[doc(alias("llvm.nvvm.fshl.clamp.i32", "llvm.nvvm.fshl.clamp", "shf.l.clamp.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_32")))]
#[inline]
pub fn fshl_clamp_i32(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fshl.clamp.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.fshr.clamp.i32`, which becomes `shf.r.clamp.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_32`
#[doc(alias("llvm.nvvm.fshr.clamp.i32", "llvm.nvvm.fshr.clamp", "shf.r.clamp.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_32")))]
#[inline]
pub fn fshr_clamp_i32(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.fshr.clamp.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.h2f`, which becomes `cvt.f32.f16`. Needs `nightly`.
#[doc(alias("llvm.nvvm.h2f", "cvt.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn h2f(a0: i16) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.h2f", fn(i16) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.i2d.rm`, which becomes `cvt.rm.f64.s32`. Needs `nightly`.
///
/// - In C: `__nvvm_i2d_rm`
#[doc(alias("llvm.nvvm.i2d.rm", "cvt.rm.f64.s32", "__nvvm_i2d_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn i2d_rm(a0: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.i2d.rm", fn(i32) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.i2d.rn`, which becomes `cvt.rn.f64.s32`. Needs `nightly`.
///
/// - In C: `__nvvm_i2d_rn`
#[doc(alias("llvm.nvvm.i2d.rn", "cvt.rn.f64.s32", "__nvvm_i2d_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn i2d_rn(a0: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.i2d.rn", fn(i32) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.i2d.rp`, which becomes `cvt.rp.f64.s32`. Needs `nightly`.
///
/// - In C: `__nvvm_i2d_rp`
#[doc(alias("llvm.nvvm.i2d.rp", "cvt.rp.f64.s32", "__nvvm_i2d_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn i2d_rp(a0: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.i2d.rp", fn(i32) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.i2d.rz`, which becomes `cvt.rz.f64.s32`. Needs `nightly`.
///
/// - In C: `__nvvm_i2d_rz`
#[doc(alias("llvm.nvvm.i2d.rz", "cvt.rz.f64.s32", "__nvvm_i2d_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn i2d_rz(a0: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.i2d.rz", fn(i32) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.i2f.rm`, which becomes `cvt.rm.f32.s32`. Needs `nightly`.
///
/// - In C: `__nvvm_i2f_rm`
#[doc(alias("llvm.nvvm.i2f.rm", "cvt.rm.f32.s32", "__nvvm_i2f_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn i2f_rm(a0: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.i2f.rm", fn(i32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.i2f.rn`, which becomes `cvt.rn.f32.s32`. Needs `nightly`.
///
/// - In C: `__nvvm_i2f_rn`
#[doc(alias("llvm.nvvm.i2f.rn", "cvt.rn.f32.s32", "__nvvm_i2f_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn i2f_rn(a0: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.i2f.rn", fn(i32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.i2f.rp`, which becomes `cvt.rp.f32.s32`. Needs `nightly`.
///
/// - In C: `__nvvm_i2f_rp`
#[doc(alias("llvm.nvvm.i2f.rp", "cvt.rp.f32.s32", "__nvvm_i2f_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn i2f_rp(a0: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.i2f.rp", fn(i32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.i2f.rz`, which becomes `cvt.rz.f32.s32`. Needs `nightly`.
///
/// - In C: `__nvvm_i2f_rz`
#[doc(alias("llvm.nvvm.i2f.rz", "cvt.rz.f32.s32", "__nvvm_i2f_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn i2f_rz(a0: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.i2f.rz", fn(i32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.idp2a.s.s`, which becomes `dp2a.lo.s32.s32`. Needs `nightly`.
///
/// - `IMM2`: false or true
/// - The build must be for: `sm_61`
#[doc(alias("llvm.nvvm.idp2a.s.s", "dp2a.lo.s32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_61")))]
#[inline]
pub fn idp2a_s_s<const IMM2: bool>(a0: i32, a1: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.idp2a.s.s", fn(i32, i32, bool, i32) -> i32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.nvvm.idp2a.s.u`, which becomes `dp2a.lo.s32.u32`. Needs `nightly`.
///
/// - `IMM2`: false or true
/// - The build must be for: `sm_61`
#[doc(alias("llvm.nvvm.idp2a.s.u", "dp2a.lo.s32.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_61")))]
#[inline]
pub fn idp2a_s_u<const IMM2: bool>(a0: i32, a1: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.idp2a.s.u", fn(i32, i32, bool, i32) -> i32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.nvvm.idp2a.u.s`, which becomes `dp2a.lo.u32.s32`. Needs `nightly`.
///
/// - `IMM2`: false or true
/// - The build must be for: `sm_61`
#[doc(alias("llvm.nvvm.idp2a.u.s", "dp2a.lo.u32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_61")))]
#[inline]
pub fn idp2a_u_s<const IMM2: bool>(a0: i32, a1: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.idp2a.u.s", fn(i32, i32, bool, i32) -> i32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.nvvm.idp2a.u.u`, which becomes `dp2a.lo.u32.u32`. Needs `nightly`.
///
/// - `IMM2`: false or true
/// - The build must be for: `sm_61`
#[doc(alias("llvm.nvvm.idp2a.u.u", "dp2a.lo.u32.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_61")))]
#[inline]
pub fn idp2a_u_u<const IMM2: bool>(a0: i32, a1: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.idp2a.u.u", fn(i32, i32, bool, i32) -> i32);
        intrinsic(a0, a1, IMM2, a3)
    }
}

/// `llvm.nvvm.idp4a.s.s`, which becomes `dp4a.s32.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_61`
#[doc(alias("llvm.nvvm.idp4a.s.s", "dp4a.s32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_61")))]
#[inline]
pub fn idp4a_s_s(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.idp4a.s.s", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.idp4a.s.u`, which becomes `dp4a.s32.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_61`
#[doc(alias("llvm.nvvm.idp4a.s.u", "dp4a.s32.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_61")))]
#[inline]
pub fn idp4a_s_u(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.idp4a.s.u", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.idp4a.u.s`, which becomes `dp4a.u32.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_61`
#[doc(alias("llvm.nvvm.idp4a.u.s", "dp4a.u32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_61")))]
#[inline]
pub fn idp4a_u_s(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.idp4a.u.s", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.idp4a.u.u`, which becomes `dp4a.u32.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_61`
#[doc(alias("llvm.nvvm.idp4a.u.u", "dp4a.u32.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_61")))]
#[inline]
pub fn idp4a_u_u(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.idp4a.u.u", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.lg2.approx.f`, which becomes `lg2.approx.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_lg2_approx_f`
#[doc(alias("llvm.nvvm.lg2.approx.f", "lg2.approx.f32", "__nvvm_lg2_approx_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn lg2_approx_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.lg2.approx.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.lg2.approx.ftz.f`, which becomes `lg2.approx.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_lg2_approx_ftz_f`
#[doc(alias("llvm.nvvm.lg2.approx.ftz.f", "lg2.approx.ftz.f32", "__nvvm_lg2_approx_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn lg2_approx_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.lg2.approx.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ll2d.rm`, which becomes `cvt.rm.f64.s64`. Needs `nightly`.
///
/// - In C: `__nvvm_ll2d_rm`
#[doc(alias("llvm.nvvm.ll2d.rm", "cvt.rm.f64.s64", "__nvvm_ll2d_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ll2d_rm(a0: i64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ll2d.rm", fn(i64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ll2d.rn`, which becomes `cvt.rn.f64.s64`. Needs `nightly`.
///
/// - In C: `__nvvm_ll2d_rn`
#[doc(alias("llvm.nvvm.ll2d.rn", "cvt.rn.f64.s64", "__nvvm_ll2d_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ll2d_rn(a0: i64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ll2d.rn", fn(i64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ll2d.rp`, which becomes `cvt.rp.f64.s64`. Needs `nightly`.
///
/// - In C: `__nvvm_ll2d_rp`
#[doc(alias("llvm.nvvm.ll2d.rp", "cvt.rp.f64.s64", "__nvvm_ll2d_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ll2d_rp(a0: i64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ll2d.rp", fn(i64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ll2d.rz`, which becomes `cvt.rz.f64.s64`. Needs `nightly`.
///
/// - In C: `__nvvm_ll2d_rz`
#[doc(alias("llvm.nvvm.ll2d.rz", "cvt.rz.f64.s64", "__nvvm_ll2d_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ll2d_rz(a0: i64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ll2d.rz", fn(i64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ll2f.rm`, which becomes `cvt.rm.f32.s64`. Needs `nightly`.
///
/// - In C: `__nvvm_ll2f_rm`
#[doc(alias("llvm.nvvm.ll2f.rm", "cvt.rm.f32.s64", "__nvvm_ll2f_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ll2f_rm(a0: i64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ll2f.rm", fn(i64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ll2f.rn`, which becomes `cvt.rn.f32.s64`. Needs `nightly`.
///
/// - In C: `__nvvm_ll2f_rn`
#[doc(alias("llvm.nvvm.ll2f.rn", "cvt.rn.f32.s64", "__nvvm_ll2f_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ll2f_rn(a0: i64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ll2f.rn", fn(i64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ll2f.rp`, which becomes `cvt.rp.f32.s64`. Needs `nightly`.
///
/// - In C: `__nvvm_ll2f_rp`
#[doc(alias("llvm.nvvm.ll2f.rp", "cvt.rp.f32.s64", "__nvvm_ll2f_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ll2f_rp(a0: i64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ll2f.rp", fn(i64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ll2f.rz`, which becomes `cvt.rz.f32.s64`. Needs `nightly`.
///
/// - In C: `__nvvm_ll2f_rz`
#[doc(alias("llvm.nvvm.ll2f.rz", "cvt.rz.f32.s64", "__nvvm_ll2f_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ll2f_rz(a0: i64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ll2f.rz", fn(i64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.lohi.i2d`, which becomes `mov.b64`. Needs `nightly`.
///
/// - In C: `__nvvm_lohi_i2d`
#[doc(alias("llvm.nvvm.lohi.i2d", "mov.b64", "__nvvm_lohi_i2d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn lohi_i2d(a0: i32, a1: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.lohi.i2d", fn(i32, i32) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.max.i`, which becomes `max.s32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.max.i", "max.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn max_i(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.max.i", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.max.ll`, which becomes `max.s64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.max.ll", "max.s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn max_ll(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.max.ll", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.max.ui`, which becomes `max.u32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.max.ui", "max.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn max_ui(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.max.ui", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.max.ull`, which becomes `max.u64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.max.ull", "max.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn max_ull(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.max.ull", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.min.i`, which becomes `min.s32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.min.i", "min.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn min_i(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.min.i", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.min.ll`, which becomes `min.s64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.min.ll", "min.s64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn min_ll(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.min.ll", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.min.ui`, which becomes `min.u32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.min.ui", "min.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn min_ui(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.min.ui", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.min.ull`, which becomes `min.u64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.min.ull", "min.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn min_ull(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.min.ull", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.move.double`, which becomes `mov.f64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.move.double", "mov.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn move_double(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.move.double", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.move.float`, which becomes `mov.f32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.move.float", "mov.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn move_float(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.move.float", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.move.i16`, which becomes `cvt.u32.u16`. Needs `nightly`.
#[doc(alias("llvm.nvvm.move.i16", "cvt.u32.u16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn move_i16(a0: i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.move.i16", fn(i16) -> i16);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.move.i32`, which becomes `mov.b32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.move.i32", "mov.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn move_i32(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.move.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.move.i64`, which becomes `mov.b64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.move.i64", "mov.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn move_i64(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.move.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.move.ptr.p0.p0`, which becomes `mov.u64`. Needs `nightly`.
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.move.ptr.p0.p0", "llvm.nvvm.move.ptr", "mov.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn move_ptr(a0: *const u8) -> *const u8 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.move.ptr.p0.p0", fn(*const u8) -> *const u8);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.mul24.i`, which becomes `mul24.lo.s32`. Needs `nightly`.
///
/// - In C: `__nvvm_mul24_i`
#[doc(alias("llvm.nvvm.mul24.i", "mul24.lo.s32", "__nvvm_mul24_i"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul24_i(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul24.i", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mul24.ui`, which becomes `mul24.lo.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_mul24_ui`
#[doc(alias("llvm.nvvm.mul24.ui", "mul24.lo.u32", "__nvvm_mul24_ui"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul24_ui(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul24.ui", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mul.rm.d`, which becomes `mul.rm.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_mul_rm_d`
#[doc(alias("llvm.nvvm.mul.rm.d", "mul.rm.f64", "__nvvm_mul_rm_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul_rm_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul.rm.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mul.rm.f`, which becomes `mul.rm.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_mul_rm_f`
#[doc(alias("llvm.nvvm.mul.rm.f", "mul.rm.f32", "__nvvm_mul_rm_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul_rm_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul.rm.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mul.rm.ftz.f`, which becomes `mul.rm.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_mul_rm_ftz_f`
#[doc(alias("llvm.nvvm.mul.rm.ftz.f", "mul.rm.ftz.f32", "__nvvm_mul_rm_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul_rm_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul.rm.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mul.rn.d`, which becomes `mul.rn.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_mul_rn_d`
#[doc(alias("llvm.nvvm.mul.rn.d", "mul.rn.f64", "__nvvm_mul_rn_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul_rn_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul.rn.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mul.rn.f`, which becomes `mul.rn.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_mul_rn_f`
#[doc(alias("llvm.nvvm.mul.rn.f", "mul.rn.f32", "__nvvm_mul_rn_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul_rn_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul.rn.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mul.rn.ftz.f`, which becomes `mul.rn.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_mul_rn_ftz_f`
#[doc(alias("llvm.nvvm.mul.rn.ftz.f", "mul.rn.ftz.f32", "__nvvm_mul_rn_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul_rn_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul.rn.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mul.rp.d`, which becomes `mul.rp.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_mul_rp_d`
#[doc(alias("llvm.nvvm.mul.rp.d", "mul.rp.f64", "__nvvm_mul_rp_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul_rp_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul.rp.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mul.rp.f`, which becomes `mul.rp.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_mul_rp_f`
#[doc(alias("llvm.nvvm.mul.rp.f", "mul.rp.f32", "__nvvm_mul_rp_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul_rp_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul.rp.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mul.rp.ftz.f`, which becomes `mul.rp.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_mul_rp_ftz_f`
#[doc(alias("llvm.nvvm.mul.rp.ftz.f", "mul.rp.ftz.f32", "__nvvm_mul_rp_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul_rp_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul.rp.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mul.rz.d`, which becomes `mul.rz.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_mul_rz_d`
#[doc(alias("llvm.nvvm.mul.rz.d", "mul.rz.f64", "__nvvm_mul_rz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul_rz_d(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul.rz.d", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mul.rz.f`, which becomes `mul.rz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_mul_rz_f`
#[doc(alias("llvm.nvvm.mul.rz.f", "mul.rz.f32", "__nvvm_mul_rz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul_rz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul.rz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mul.rz.ftz.f`, which becomes `mul.rz.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_mul_rz_ftz_f`
#[doc(alias("llvm.nvvm.mul.rz.ftz.f", "mul.rz.ftz.f32", "__nvvm_mul_rz_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mul_rz_ftz_f(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mul.rz.ftz.f", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mulhi.i`, which becomes `mul.hi.s32`. Needs `nightly`.
///
/// - In C: `__nvvm_mulhi_i`
#[doc(alias("llvm.nvvm.mulhi.i", "mul.hi.s32", "__nvvm_mulhi_i"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mulhi_i(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mulhi.i", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mulhi.ll`, which becomes `mul.hi.s64`. Needs `nightly`.
///
/// - In C: `__nvvm_mulhi_ll`
#[doc(alias("llvm.nvvm.mulhi.ll", "mul.hi.s64", "__nvvm_mulhi_ll"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mulhi_ll(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mulhi.ll", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mulhi.s`, which becomes `mul.hi.s16`. Needs `nightly`.
///
/// - In C: `__nvvm_mulhi_s`
#[doc(alias("llvm.nvvm.mulhi.s", "mul.hi.s16", "__nvvm_mulhi_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mulhi_s(a0: i16, a1: i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mulhi.s", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mulhi.ui`, which becomes `mul.hi.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_mulhi_ui`
#[doc(alias("llvm.nvvm.mulhi.ui", "mul.hi.u32", "__nvvm_mulhi_ui"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mulhi_ui(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mulhi.ui", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mulhi.ull`, which becomes `mul.hi.u64`. Needs `nightly`.
///
/// - In C: `__nvvm_mulhi_ull`
#[doc(alias("llvm.nvvm.mulhi.ull", "mul.hi.u64", "__nvvm_mulhi_ull"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mulhi_ull(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mulhi.ull", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.mulhi.us`, which becomes `mul.hi.u16`. Needs `nightly`.
///
/// - In C: `__nvvm_mulhi_us`
#[doc(alias("llvm.nvvm.mulhi.us", "mul.hi.u16", "__nvvm_mulhi_us"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn mulhi_us(a0: i16, a1: i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.mulhi.us", fn(i16, i16) -> i16);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.neg.bf16`, which becomes `neg.bf16`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_neg_bf16`
#[doc(alias("llvm.nvvm.neg.bf16", "neg.bf16", "__nvvm_neg_bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn neg_bf16(a0: Bf16) -> Bf16 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i16;
        asm!("neg.bf16 {0}, {1};", out(reg16) r0, in(reg16) a0.to_bits() as i16, options(pure, nomem, nostack));
        Bf16::from_bits(r0 as u16)
    }
}

/// `llvm.nvvm.neg.bf16x2`, which becomes `neg.bf16x2`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_neg_bf16x2`
#[doc(alias("llvm.nvvm.neg.bf16x2", "neg.bf16x2", "__nvvm_neg_bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub fn neg_bf16x2(a0: bf16x2) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("neg.bf16x2 {0}, {1};", out(reg32) r0, in(reg32) transmute::<_, i32>(a0), options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.popc.i`, which becomes `popc.b32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.popc.i", "popc.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn popc_i(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.popc.i", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.popc.ll`, which becomes `popc.b64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.popc.ll", "popc.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn popc_ll(a0: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.popc.ll", fn(i64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.prmt`, which becomes `prmt.b32`. Needs `nightly`.
///
/// - In C: `__nvvm_prmt`
#[doc(alias("llvm.nvvm.prmt", "prmt.b32", "__nvvm_prmt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn prmt(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.prmt", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.prmt.b4e`, which becomes `prmt.b32.b4e`. Needs `nightly`.
#[doc(alias("llvm.nvvm.prmt.b4e", "prmt.b32.b4e"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn prmt_b4e(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.prmt.b4e", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.prmt.ecl`, which becomes `prmt.b32.ecl`. Needs `nightly`.
#[doc(alias("llvm.nvvm.prmt.ecl", "prmt.b32.ecl"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn prmt_ecl(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.prmt.ecl", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.prmt.ecr`, which becomes `prmt.b32.ecr`. Needs `nightly`.
#[doc(alias("llvm.nvvm.prmt.ecr", "prmt.b32.ecr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn prmt_ecr(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.prmt.ecr", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.prmt.f4e`, which becomes `prmt.b32.f4e`. Needs `nightly`.
#[doc(alias("llvm.nvvm.prmt.f4e", "prmt.b32.f4e"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn prmt_f4e(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.prmt.f4e", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.prmt.rc16`, which becomes `prmt.b32.rc16`. Needs `nightly`.
#[doc(alias("llvm.nvvm.prmt.rc16", "prmt.b32.rc16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn prmt_rc16(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.prmt.rc16", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.prmt.rc8`, which becomes `prmt.b32.rc8`. Needs `nightly`.
#[doc(alias("llvm.nvvm.prmt.rc8", "prmt.b32.rc8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn prmt_rc8(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.prmt.rc8", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.rcp.approx.ftz.d`, which becomes `rcp.approx.ftz.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_approx_ftz_d`
#[doc(alias("llvm.nvvm.rcp.approx.ftz.d", "rcp.approx.ftz.f64", "__nvvm_rcp_approx_ftz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_approx_ftz_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.approx.ftz.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rcp.approx.ftz.f`, which becomes `rcp.approx.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_approx_ftz_f`
#[doc(alias("llvm.nvvm.rcp.approx.ftz.f", "rcp.approx.ftz.f32", "__nvvm_rcp_approx_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_approx_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.approx.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rcp.rm.d`, which becomes `rcp.rm.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_rm_d`
#[doc(alias("llvm.nvvm.rcp.rm.d", "rcp.rm.f64", "__nvvm_rcp_rm_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_rm_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.rm.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rcp.rm.f`, which becomes `rcp.rm.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_rm_f`
#[doc(alias("llvm.nvvm.rcp.rm.f", "rcp.rm.f32", "__nvvm_rcp_rm_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_rm_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.rm.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rcp.rm.ftz.f`, which becomes `rcp.rm.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_rm_ftz_f`
#[doc(alias("llvm.nvvm.rcp.rm.ftz.f", "rcp.rm.ftz.f32", "__nvvm_rcp_rm_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_rm_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.rm.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rcp.rn.d`, which becomes `rcp.rn.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_rn_d`
#[doc(alias("llvm.nvvm.rcp.rn.d", "rcp.rn.f64", "__nvvm_rcp_rn_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_rn_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.rn.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rcp.rn.f`, which becomes `rcp.rn.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_rn_f`
#[doc(alias("llvm.nvvm.rcp.rn.f", "rcp.rn.f32", "__nvvm_rcp_rn_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_rn_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.rn.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rcp.rn.ftz.f`, which becomes `rcp.rn.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_rn_ftz_f`
#[doc(alias("llvm.nvvm.rcp.rn.ftz.f", "rcp.rn.ftz.f32", "__nvvm_rcp_rn_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_rn_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.rn.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rcp.rp.d`, which becomes `rcp.rp.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_rp_d`
#[doc(alias("llvm.nvvm.rcp.rp.d", "rcp.rp.f64", "__nvvm_rcp_rp_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_rp_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.rp.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rcp.rp.f`, which becomes `rcp.rp.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_rp_f`
#[doc(alias("llvm.nvvm.rcp.rp.f", "rcp.rp.f32", "__nvvm_rcp_rp_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_rp_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.rp.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rcp.rp.ftz.f`, which becomes `rcp.rp.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_rp_ftz_f`
#[doc(alias("llvm.nvvm.rcp.rp.ftz.f", "rcp.rp.ftz.f32", "__nvvm_rcp_rp_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_rp_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.rp.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rcp.rz.d`, which becomes `rcp.rz.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_rz_d`
#[doc(alias("llvm.nvvm.rcp.rz.d", "rcp.rz.f64", "__nvvm_rcp_rz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_rz_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.rz.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rcp.rz.f`, which becomes `rcp.rz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_rz_f`
#[doc(alias("llvm.nvvm.rcp.rz.f", "rcp.rz.f32", "__nvvm_rcp_rz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_rz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.rz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rcp.rz.ftz.f`, which becomes `rcp.rz.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_rcp_rz_ftz_f`
#[doc(alias("llvm.nvvm.rcp.rz.ftz.f", "rcp.rz.ftz.f32", "__nvvm_rcp_rz_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rcp_rz_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rcp.rz.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rotate.b32`, which becomes `or.b32`. Needs `nightly`.
#[doc(alias("llvm.nvvm.rotate.b32", "or.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rotate_b32(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rotate.b32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.rotate.b64`, which becomes `or.b64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.rotate.b64", "or.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rotate_b64(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rotate.b64", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.rotate.right.b64`, which becomes `or.b64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.rotate.right.b64", "or.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rotate_right_b64(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rotate.right.b64", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.round.d`, which becomes `cvt.rni.f64.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_round_d`
#[doc(alias("llvm.nvvm.round.d", "cvt.rni.f64.f64", "__nvvm_round_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.round.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.round.f`, which becomes `cvt.rni.f32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_round_f`
#[doc(alias("llvm.nvvm.round.f", "cvt.rni.f32.f32", "__nvvm_round_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.round.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.round.ftz.f`, which becomes `cvt.rni.ftz.f32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_round_ftz_f`
#[doc(alias("llvm.nvvm.round.ftz.f", "cvt.rni.ftz.f32.f32", "__nvvm_round_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn round_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.round.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rsqrt.approx.d`, which becomes `rsqrt.approx.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_rsqrt_approx_d`
#[doc(alias("llvm.nvvm.rsqrt.approx.d", "rsqrt.approx.f64", "__nvvm_rsqrt_approx_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rsqrt_approx_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rsqrt.approx.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rsqrt.approx.f`, which becomes `rsqrt.approx.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_rsqrt_approx_f`
#[doc(alias("llvm.nvvm.rsqrt.approx.f", "rsqrt.approx.f32", "__nvvm_rsqrt_approx_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rsqrt_approx_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rsqrt.approx.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rsqrt.approx.ftz.d`, which becomes `rsqrt.approx.ftz.f64`. Needs `nightly`.
///
/// - The build must be for: `ptx40`
/// - In C: `__nvvm_rsqrt_approx_ftz_d`
#[doc(alias("llvm.nvvm.rsqrt.approx.ftz.d", "rsqrt.approx.ftz.f64", "__nvvm_rsqrt_approx_ftz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx40")))]
#[inline]
pub fn rsqrt_approx_ftz_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rsqrt.approx.ftz.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.rsqrt.approx.ftz.f`, which becomes `rsqrt.approx.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_rsqrt_approx_ftz_f`
#[doc(alias("llvm.nvvm.rsqrt.approx.ftz.f", "rsqrt.approx.ftz.f32", "__nvvm_rsqrt_approx_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn rsqrt_approx_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.rsqrt.approx.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sad.i`, which becomes `sad.s32`. Needs `nightly`.
///
/// - In C: `__nvvm_sad_i`
#[doc(alias("llvm.nvvm.sad.i", "sad.s32", "__nvvm_sad_i"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sad_i(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sad.i", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sad.ll`, which becomes `sad.s64`. Needs `nightly`.
///
/// - In C: `__nvvm_sad_ll`
#[doc(alias("llvm.nvvm.sad.ll", "sad.s64", "__nvvm_sad_ll"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sad_ll(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sad.ll", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sad.s`, which becomes `sad.s16`. Needs `nightly`.
///
/// - In C: `__nvvm_sad_s`
#[doc(alias("llvm.nvvm.sad.s", "sad.s16", "__nvvm_sad_s"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sad_s(a0: i16, a1: i16, a2: i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sad.s", fn(i16, i16, i16) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sad.ui`, which becomes `sad.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_sad_ui`
#[doc(alias("llvm.nvvm.sad.ui", "sad.u32", "__nvvm_sad_ui"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sad_ui(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sad.ui", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sad.ull`, which becomes `sad.u64`. Needs `nightly`.
///
/// - In C: `__nvvm_sad_ull`
#[doc(alias("llvm.nvvm.sad.ull", "sad.u64", "__nvvm_sad_ull"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sad_ull(a0: i64, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sad.ull", fn(i64, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.sad.us`, which becomes `sad.u16`. Needs `nightly`.
///
/// - In C: `__nvvm_sad_us`
#[doc(alias("llvm.nvvm.sad.us", "sad.u16", "__nvvm_sad_us"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sad_us(a0: i16, a1: i16, a2: i16) -> i16 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sad.us", fn(i16, i16, i16) -> i16);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.saturate.d`, which becomes `cvt.sat.f64.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_saturate_d`
#[doc(alias("llvm.nvvm.saturate.d", "cvt.sat.f64.f64", "__nvvm_saturate_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn saturate_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.saturate.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.saturate.f`, which becomes `cvt.sat.f32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_saturate_f`
#[doc(alias("llvm.nvvm.saturate.f", "cvt.sat.f32.f32", "__nvvm_saturate_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn saturate_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.saturate.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.saturate.ftz.f`, which becomes `cvt.ftz.sat.f32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_saturate_ftz_f`
#[doc(alias("llvm.nvvm.saturate.ftz.f", "cvt.ftz.sat.f32.f32", "__nvvm_saturate_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn saturate_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.saturate.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sext.clamp`, which becomes `szext.clamp.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx76`, `sm_70`
#[doc(alias("llvm.nvvm.sext.clamp", "szext.clamp.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx76", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub fn sext_clamp(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sext.clamp", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.sext.wrap`, which becomes `szext.wrap.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx76`, `sm_70`
#[doc(alias("llvm.nvvm.sext.wrap", "szext.wrap.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx76", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub fn sext_wrap(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sext.wrap", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.sin.approx.f`, which becomes `sin.approx.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_sin_approx_f`
#[doc(alias("llvm.nvvm.sin.approx.f", "sin.approx.f32", "__nvvm_sin_approx_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sin_approx_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sin.approx.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sin.approx.ftz.f`, which becomes `sin.approx.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_sin_approx_ftz_f`
#[doc(alias("llvm.nvvm.sin.approx.ftz.f", "sin.approx.ftz.f32", "__nvvm_sin_approx_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sin_approx_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sin.approx.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.approx.f`, which becomes `sqrt.approx.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_approx_f`
#[doc(alias("llvm.nvvm.sqrt.approx.f", "sqrt.approx.f32", "__nvvm_sqrt_approx_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_approx_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.approx.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.approx.ftz.f`, which becomes `sqrt.approx.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_approx_ftz_f`
#[doc(alias("llvm.nvvm.sqrt.approx.ftz.f", "sqrt.approx.ftz.f32", "__nvvm_sqrt_approx_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_approx_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.approx.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.f`, which becomes `sqrt.rn.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_f`
#[doc(alias("llvm.nvvm.sqrt.f", "sqrt.rn.f32", "__nvvm_sqrt_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.rm.d`, which becomes `sqrt.rm.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_rm_d`
#[doc(alias("llvm.nvvm.sqrt.rm.d", "sqrt.rm.f64", "__nvvm_sqrt_rm_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_rm_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.rm.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.rm.f`, which becomes `sqrt.rm.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_rm_f`
#[doc(alias("llvm.nvvm.sqrt.rm.f", "sqrt.rm.f32", "__nvvm_sqrt_rm_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_rm_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.rm.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.rm.ftz.f`, which becomes `sqrt.rm.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_rm_ftz_f`
#[doc(alias("llvm.nvvm.sqrt.rm.ftz.f", "sqrt.rm.ftz.f32", "__nvvm_sqrt_rm_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_rm_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.rm.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.rn.d`, which becomes `sqrt.rn.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_rn_d`
#[doc(alias("llvm.nvvm.sqrt.rn.d", "sqrt.rn.f64", "__nvvm_sqrt_rn_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_rn_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.rn.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.rn.f`, which becomes `sqrt.rn.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_rn_f`
#[doc(alias("llvm.nvvm.sqrt.rn.f", "sqrt.rn.f32", "__nvvm_sqrt_rn_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_rn_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.rn.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.rn.ftz.f`, which becomes `sqrt.rn.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_rn_ftz_f`
#[doc(alias("llvm.nvvm.sqrt.rn.ftz.f", "sqrt.rn.ftz.f32", "__nvvm_sqrt_rn_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_rn_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.rn.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.rp.d`, which becomes `sqrt.rp.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_rp_d`
#[doc(alias("llvm.nvvm.sqrt.rp.d", "sqrt.rp.f64", "__nvvm_sqrt_rp_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_rp_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.rp.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.rp.f`, which becomes `sqrt.rp.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_rp_f`
#[doc(alias("llvm.nvvm.sqrt.rp.f", "sqrt.rp.f32", "__nvvm_sqrt_rp_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_rp_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.rp.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.rp.ftz.f`, which becomes `sqrt.rp.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_rp_ftz_f`
#[doc(alias("llvm.nvvm.sqrt.rp.ftz.f", "sqrt.rp.ftz.f32", "__nvvm_sqrt_rp_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_rp_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.rp.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.rz.d`, which becomes `sqrt.rz.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_rz_d`
#[doc(alias("llvm.nvvm.sqrt.rz.d", "sqrt.rz.f64", "__nvvm_sqrt_rz_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_rz_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.rz.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.rz.f`, which becomes `sqrt.rz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_rz_f`
#[doc(alias("llvm.nvvm.sqrt.rz.f", "sqrt.rz.f32", "__nvvm_sqrt_rz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_rz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.rz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.sqrt.rz.ftz.f`, which becomes `sqrt.rz.ftz.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_sqrt_rz_ftz_f`
#[doc(alias("llvm.nvvm.sqrt.rz.ftz.f", "sqrt.rz.ftz.f32", "__nvvm_sqrt_rz_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn sqrt_rz_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.sqrt.rz.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.swap.lo.hi.b64`, which becomes `shl.b64`. Needs `nightly`.
#[doc(alias("llvm.nvvm.swap.lo.hi.b64", "shl.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn swap_lo_hi_b64(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.swap.lo.hi.b64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.trunc.d`, which becomes `cvt.rzi.f64.f64`. Needs `nightly`.
///
/// - In C: `__nvvm_trunc_d`
#[doc(alias("llvm.nvvm.trunc.d", "cvt.rzi.f64.f64", "__nvvm_trunc_d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_d(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.trunc.d", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.trunc.f`, which becomes `cvt.rzi.f32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_trunc_f`
#[doc(alias("llvm.nvvm.trunc.f", "cvt.rzi.f32.f32", "__nvvm_trunc_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.trunc.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.trunc.ftz.f`, which becomes `cvt.rzi.ftz.f32.f32`. Needs `nightly`.
///
/// - In C: `__nvvm_trunc_ftz_f`
#[doc(alias("llvm.nvvm.trunc.ftz.f", "cvt.rzi.ftz.f32.f32", "__nvvm_trunc_ftz_f"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn trunc_ftz_f(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.trunc.ftz.f", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ue8m0x2.to.bf16x2`, which becomes `cvt.rn.bf16x2.ue8m0x2`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
/// - In C: `__nvvm_ue8m0x2_to_bf16x2`
#[doc(alias("llvm.nvvm.ue8m0x2.to.bf16x2", "cvt.rn.bf16x2.ue8m0x2", "__nvvm_ue8m0x2_to_bf16x2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub fn ue8m0x2_to_bf16x2(a0: i16) -> bf16x2 {
    // SAFETY: it is LLVM's code for this intrinsic, which is defined for every argument.
    unsafe {
        let r0: i32;
        asm!("cvt.rn.bf16x2.ue8m0x2 {0}, {1};", out(reg32) r0, in(reg16) a0, options(pure, nomem, nostack));
        transmute(r0)
    }
}

/// `llvm.nvvm.ui2d.rm`, which becomes `cvt.rm.f64.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_ui2d_rm`
#[doc(alias("llvm.nvvm.ui2d.rm", "cvt.rm.f64.u32", "__nvvm_ui2d_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ui2d_rm(a0: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ui2d.rm", fn(i32) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ui2d.rn`, which becomes `cvt.rn.f64.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_ui2d_rn`
#[doc(alias("llvm.nvvm.ui2d.rn", "cvt.rn.f64.u32", "__nvvm_ui2d_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ui2d_rn(a0: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ui2d.rn", fn(i32) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ui2d.rp`, which becomes `cvt.rp.f64.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_ui2d_rp`
#[doc(alias("llvm.nvvm.ui2d.rp", "cvt.rp.f64.u32", "__nvvm_ui2d_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ui2d_rp(a0: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ui2d.rp", fn(i32) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ui2d.rz`, which becomes `cvt.rz.f64.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_ui2d_rz`
#[doc(alias("llvm.nvvm.ui2d.rz", "cvt.rz.f64.u32", "__nvvm_ui2d_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ui2d_rz(a0: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ui2d.rz", fn(i32) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ui2f.rm`, which becomes `cvt.rm.f32.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_ui2f_rm`
#[doc(alias("llvm.nvvm.ui2f.rm", "cvt.rm.f32.u32", "__nvvm_ui2f_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ui2f_rm(a0: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ui2f.rm", fn(i32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ui2f.rn`, which becomes `cvt.rn.f32.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_ui2f_rn`
#[doc(alias("llvm.nvvm.ui2f.rn", "cvt.rn.f32.u32", "__nvvm_ui2f_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ui2f_rn(a0: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ui2f.rn", fn(i32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ui2f.rp`, which becomes `cvt.rp.f32.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_ui2f_rp`
#[doc(alias("llvm.nvvm.ui2f.rp", "cvt.rp.f32.u32", "__nvvm_ui2f_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ui2f_rp(a0: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ui2f.rp", fn(i32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ui2f.rz`, which becomes `cvt.rz.f32.u32`. Needs `nightly`.
///
/// - In C: `__nvvm_ui2f_rz`
#[doc(alias("llvm.nvvm.ui2f.rz", "cvt.rz.f32.u32", "__nvvm_ui2f_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ui2f_rz(a0: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ui2f.rz", fn(i32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ull2d.rm`, which becomes `cvt.rm.f64.u64`. Needs `nightly`.
///
/// - In C: `__nvvm_ull2d_rm`
#[doc(alias("llvm.nvvm.ull2d.rm", "cvt.rm.f64.u64", "__nvvm_ull2d_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ull2d_rm(a0: i64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ull2d.rm", fn(i64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ull2d.rn`, which becomes `cvt.rn.f64.u64`. Needs `nightly`.
///
/// - In C: `__nvvm_ull2d_rn`
#[doc(alias("llvm.nvvm.ull2d.rn", "cvt.rn.f64.u64", "__nvvm_ull2d_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ull2d_rn(a0: i64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ull2d.rn", fn(i64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ull2d.rp`, which becomes `cvt.rp.f64.u64`. Needs `nightly`.
///
/// - In C: `__nvvm_ull2d_rp`
#[doc(alias("llvm.nvvm.ull2d.rp", "cvt.rp.f64.u64", "__nvvm_ull2d_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ull2d_rp(a0: i64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ull2d.rp", fn(i64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ull2d.rz`, which becomes `cvt.rz.f64.u64`. Needs `nightly`.
///
/// - In C: `__nvvm_ull2d_rz`
#[doc(alias("llvm.nvvm.ull2d.rz", "cvt.rz.f64.u64", "__nvvm_ull2d_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ull2d_rz(a0: i64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ull2d.rz", fn(i64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ull2f.rm`, which becomes `cvt.rm.f32.u64`. Needs `nightly`.
///
/// - In C: `__nvvm_ull2f_rm`
#[doc(alias("llvm.nvvm.ull2f.rm", "cvt.rm.f32.u64", "__nvvm_ull2f_rm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ull2f_rm(a0: i64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ull2f.rm", fn(i64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ull2f.rn`, which becomes `cvt.rn.f32.u64`. Needs `nightly`.
///
/// - In C: `__nvvm_ull2f_rn`
#[doc(alias("llvm.nvvm.ull2f.rn", "cvt.rn.f32.u64", "__nvvm_ull2f_rn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ull2f_rn(a0: i64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ull2f.rn", fn(i64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ull2f.rp`, which becomes `cvt.rp.f32.u64`. Needs `nightly`.
///
/// - In C: `__nvvm_ull2f_rp`
#[doc(alias("llvm.nvvm.ull2f.rp", "cvt.rp.f32.u64", "__nvvm_ull2f_rp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ull2f_rp(a0: i64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ull2f.rp", fn(i64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ull2f.rz`, which becomes `cvt.rz.f32.u64`. Needs `nightly`.
///
/// - In C: `__nvvm_ull2f_rz`
#[doc(alias("llvm.nvvm.ull2f.rz", "cvt.rz.f32.u64", "__nvvm_ull2f_rz"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn ull2f_rz(a0: i64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.ull2f.rz", fn(i64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.zext.clamp`, which becomes `szext.clamp.u32`. Needs `nightly`.
///
/// - The build must be for: `ptx76`, `sm_70`
#[doc(alias("llvm.nvvm.zext.clamp", "szext.clamp.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx76", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub fn zext_clamp(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.zext.clamp", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.zext.wrap`, which becomes `szext.wrap.u32`. Needs `nightly`.
///
/// - The build must be for: `ptx76`, `sm_70`
#[doc(alias("llvm.nvvm.zext.wrap", "szext.wrap.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx76", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub fn zext_wrap(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.nvvm.zext.wrap", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}
