// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.F2.conv.d2df`, which becomes `convert_d2df`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_d2df`
#[doc(alias("llvm.hexagon.F2.conv.d2df", "convert_d2df", "__builtin_HEXAGON_F2_conv_d2df"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_d2df(a0: i64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.d2df", fn(i64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.d2sf`, which becomes `convert_d2sf`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_d2sf`
#[doc(alias("llvm.hexagon.F2.conv.d2sf", "convert_d2sf", "__builtin_HEXAGON_F2_conv_d2sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_d2sf(a0: i64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.d2sf", fn(i64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.df2d`, which becomes `convert_df2d`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_df2d`
#[doc(alias("llvm.hexagon.F2.conv.df2d", "convert_df2d", "__builtin_HEXAGON_F2_conv_df2d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_df2d(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.df2d", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.df2d.chop`, which becomes `convert_df2d`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_df2d_chop`
#[doc(alias("llvm.hexagon.F2.conv.df2d.chop", "convert_df2d", "__builtin_HEXAGON_F2_conv_df2d_chop"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_df2d_chop(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.df2d.chop", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.df2sf`, which becomes `convert_df2sf`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_df2sf`
#[doc(alias("llvm.hexagon.F2.conv.df2sf", "convert_df2sf", "__builtin_HEXAGON_F2_conv_df2sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_df2sf(a0: f64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.df2sf", fn(f64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.df2ud`, which becomes `convert_df2ud`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_df2ud`
#[doc(alias("llvm.hexagon.F2.conv.df2ud", "convert_df2ud", "__builtin_HEXAGON_F2_conv_df2ud"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_df2ud(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.df2ud", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.df2ud.chop`, which becomes `convert_df2ud`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_df2ud_chop`
#[doc(alias("llvm.hexagon.F2.conv.df2ud.chop", "convert_df2ud", "__builtin_HEXAGON_F2_conv_df2ud_chop"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_df2ud_chop(a0: f64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.df2ud.chop", fn(f64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.df2uw`, which becomes `convert_df2uw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_df2uw`
#[doc(alias("llvm.hexagon.F2.conv.df2uw", "convert_df2uw", "__builtin_HEXAGON_F2_conv_df2uw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_df2uw(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.df2uw", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.df2uw.chop`, which becomes `convert_df2uw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_df2uw_chop`
#[doc(alias("llvm.hexagon.F2.conv.df2uw.chop", "convert_df2uw", "__builtin_HEXAGON_F2_conv_df2uw_chop"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_df2uw_chop(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.df2uw.chop", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.df2w`, which becomes `convert_df2w`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_df2w`
#[doc(alias("llvm.hexagon.F2.conv.df2w", "convert_df2w", "__builtin_HEXAGON_F2_conv_df2w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_df2w(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.df2w", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.df2w.chop`, which becomes `convert_df2w`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_df2w_chop`
#[doc(alias("llvm.hexagon.F2.conv.df2w.chop", "convert_df2w", "__builtin_HEXAGON_F2_conv_df2w_chop"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_df2w_chop(a0: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.df2w.chop", fn(f64) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.sf2d`, which becomes `convert_sf2d`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_sf2d`
#[doc(alias("llvm.hexagon.F2.conv.sf2d", "convert_sf2d", "__builtin_HEXAGON_F2_conv_sf2d"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_sf2d(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.sf2d", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.sf2d.chop`, which becomes `convert_sf2d`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_sf2d_chop`
#[doc(alias("llvm.hexagon.F2.conv.sf2d.chop", "convert_sf2d", "__builtin_HEXAGON_F2_conv_sf2d_chop"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_sf2d_chop(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.sf2d.chop", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.sf2df`, which becomes `convert_sf2df`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_sf2df`
#[doc(alias("llvm.hexagon.F2.conv.sf2df", "convert_sf2df", "__builtin_HEXAGON_F2_conv_sf2df"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_sf2df(a0: f32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.sf2df", fn(f32) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.sf2ud`, which becomes `convert_sf2ud`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_sf2ud`
#[doc(alias("llvm.hexagon.F2.conv.sf2ud", "convert_sf2ud", "__builtin_HEXAGON_F2_conv_sf2ud"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_sf2ud(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.sf2ud", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.sf2ud.chop`, which becomes `convert_sf2ud`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_sf2ud_chop`
#[doc(alias("llvm.hexagon.F2.conv.sf2ud.chop", "convert_sf2ud", "__builtin_HEXAGON_F2_conv_sf2ud_chop"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_sf2ud_chop(a0: f32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.sf2ud.chop", fn(f32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.sf2uw`, which becomes `convert_sf2uw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_sf2uw`
#[doc(alias("llvm.hexagon.F2.conv.sf2uw", "convert_sf2uw", "__builtin_HEXAGON_F2_conv_sf2uw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_sf2uw(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.sf2uw", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.sf2uw.chop`, which becomes `convert_sf2uw`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_sf2uw_chop`
#[doc(alias("llvm.hexagon.F2.conv.sf2uw.chop", "convert_sf2uw", "__builtin_HEXAGON_F2_conv_sf2uw_chop"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_sf2uw_chop(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.sf2uw.chop", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.sf2w`, which becomes `convert_sf2w`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_sf2w`
#[doc(alias("llvm.hexagon.F2.conv.sf2w", "convert_sf2w", "__builtin_HEXAGON_F2_conv_sf2w"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_sf2w(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.sf2w", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.sf2w.chop`, which becomes `convert_sf2w`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_sf2w_chop`
#[doc(alias("llvm.hexagon.F2.conv.sf2w.chop", "convert_sf2w", "__builtin_HEXAGON_F2_conv_sf2w_chop"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_sf2w_chop(a0: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.sf2w.chop", fn(f32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.ud2df`, which becomes `convert_ud2df`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_ud2df`
#[doc(alias("llvm.hexagon.F2.conv.ud2df", "convert_ud2df", "__builtin_HEXAGON_F2_conv_ud2df"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_ud2df(a0: i64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.ud2df", fn(i64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.ud2sf`, which becomes `convert_ud2sf`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_ud2sf`
#[doc(alias("llvm.hexagon.F2.conv.ud2sf", "convert_ud2sf", "__builtin_HEXAGON_F2_conv_ud2sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_ud2sf(a0: i64) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.ud2sf", fn(i64) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.uw2df`, which becomes `convert_uw2df`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_uw2df`
#[doc(alias("llvm.hexagon.F2.conv.uw2df", "convert_uw2df", "__builtin_HEXAGON_F2_conv_uw2df"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_uw2df(a0: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.uw2df", fn(i32) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.uw2sf`, which becomes `convert_uw2sf`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_uw2sf`
#[doc(alias("llvm.hexagon.F2.conv.uw2sf", "convert_uw2sf", "__builtin_HEXAGON_F2_conv_uw2sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_uw2sf(a0: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.uw2sf", fn(i32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.w2df`, which becomes `convert_w2df`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_w2df`
#[doc(alias("llvm.hexagon.F2.conv.w2df", "convert_w2df", "__builtin_HEXAGON_F2_conv_w2df"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_w2df(a0: i32) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.w2df", fn(i32) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.conv.w2sf`, which becomes `convert_w2sf`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_conv_w2sf`
#[doc(alias("llvm.hexagon.F2.conv.w2sf", "convert_w2sf", "__builtin_HEXAGON_F2_conv_w2sf"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_conv_w2sf(a0: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.conv.w2sf", fn(i32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.dfadd`, which becomes `dfadd`. Needs `nightly`.
///
/// - The build must be for: `v66`
/// - In C: `__builtin_HEXAGON_F2_dfadd`
#[doc(alias("llvm.hexagon.F2.dfadd", "dfadd", "__builtin_HEXAGON_F2_dfadd"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v66")))]
#[inline]
pub fn F2_dfadd(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfadd", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.dfclass`, which becomes `dfclass`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_F2_dfclass`
#[doc(alias("llvm.hexagon.F2.dfclass", "dfclass", "__builtin_HEXAGON_F2_dfclass"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_dfclass<const IMM1: i32>(a0: f64) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::F2_dfclass: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfclass", fn(f64, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.F2.dfcmpeq`, which becomes `eq`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_dfcmpeq`
#[doc(alias("llvm.hexagon.F2.dfcmpeq", "eq", "__builtin_HEXAGON_F2_dfcmpeq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_dfcmpeq(a0: f64, a1: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfcmpeq", fn(f64, f64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.dfcmpge`, which becomes `ge`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_dfcmpge`
#[doc(alias("llvm.hexagon.F2.dfcmpge", "ge", "__builtin_HEXAGON_F2_dfcmpge"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_dfcmpge(a0: f64, a1: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfcmpge", fn(f64, f64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.dfcmpgt`, which becomes `gt`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_dfcmpgt`
#[doc(alias("llvm.hexagon.F2.dfcmpgt", "gt", "__builtin_HEXAGON_F2_dfcmpgt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_dfcmpgt(a0: f64, a1: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfcmpgt", fn(f64, f64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.dfcmpuo`, which becomes `uo`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_dfcmpuo`
#[doc(alias("llvm.hexagon.F2.dfcmpuo", "uo", "__builtin_HEXAGON_F2_dfcmpuo"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_dfcmpuo(a0: f64, a1: f64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfcmpuo", fn(f64, f64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.dfimm.n`, which becomes `dfmake`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1023
/// - In C: `__builtin_HEXAGON_F2_dfimm_n`
#[doc(alias("llvm.hexagon.F2.dfimm.n", "dfmake", "__builtin_HEXAGON_F2_dfimm_n"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_dfimm_n<const IMM0: i32>() -> f64 {
    const { check(IMM0 >= 0 && IMM0 <= 1023, "hexagon::F2_dfimm_n: IMM0 must be 0 to 1023") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfimm.n", fn(i32) -> f64);
        intrinsic(IMM0)
    }
}

/// `llvm.hexagon.F2.dfimm.p`, which becomes `dfmake`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1023
/// - In C: `__builtin_HEXAGON_F2_dfimm_p`
#[doc(alias("llvm.hexagon.F2.dfimm.p", "dfmake", "__builtin_HEXAGON_F2_dfimm_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_dfimm_p<const IMM0: i32>() -> f64 {
    const { check(IMM0 >= 0 && IMM0 <= 1023, "hexagon::F2_dfimm_p: IMM0 must be 0 to 1023") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfimm.p", fn(i32) -> f64);
        intrinsic(IMM0)
    }
}

/// `llvm.hexagon.F2.dfmax`, which becomes `dfmax`. Needs `nightly`.
///
/// - The build must be for: `v67`
/// - In C: `__builtin_HEXAGON_F2_dfmax`
#[doc(alias("llvm.hexagon.F2.dfmax", "dfmax", "__builtin_HEXAGON_F2_dfmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn F2_dfmax(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfmax", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.dfmin`, which becomes `dfmin`. Needs `nightly`.
///
/// - The build must be for: `v67`
/// - In C: `__builtin_HEXAGON_F2_dfmin`
#[doc(alias("llvm.hexagon.F2.dfmin", "dfmin", "__builtin_HEXAGON_F2_dfmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn F2_dfmin(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfmin", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.dfmpyfix`, which becomes `dfmpyfix`. Needs `nightly`.
///
/// - The build must be for: `v67`
/// - In C: `__builtin_HEXAGON_F2_dfmpyfix`
#[doc(alias("llvm.hexagon.F2.dfmpyfix", "dfmpyfix", "__builtin_HEXAGON_F2_dfmpyfix"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn F2_dfmpyfix(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfmpyfix", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.dfmpyhh`, which becomes `dfmpyhh`. Needs `nightly`.
///
/// - The build must be for: `v67`
/// - In C: `__builtin_HEXAGON_F2_dfmpyhh`
#[doc(alias("llvm.hexagon.F2.dfmpyhh", "dfmpyhh", "__builtin_HEXAGON_F2_dfmpyhh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn F2_dfmpyhh(a0: f64, a1: f64, a2: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfmpyhh", fn(f64, f64, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.F2.dfmpylh`, which becomes `dfmpylh`. Needs `nightly`.
///
/// - The build must be for: `v67`
/// - In C: `__builtin_HEXAGON_F2_dfmpylh`
#[doc(alias("llvm.hexagon.F2.dfmpylh", "dfmpylh", "__builtin_HEXAGON_F2_dfmpylh"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn F2_dfmpylh(a0: f64, a1: f64, a2: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfmpylh", fn(f64, f64, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.F2.dfmpyll`, which becomes `dfmpyll`. Needs `nightly`.
///
/// - The build must be for: `v67`
/// - In C: `__builtin_HEXAGON_F2_dfmpyll`
#[doc(alias("llvm.hexagon.F2.dfmpyll", "dfmpyll", "__builtin_HEXAGON_F2_dfmpyll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn F2_dfmpyll(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfmpyll", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.dfsub`, which becomes `dfsub`. Needs `nightly`.
///
/// - The build must be for: `v66`
/// - In C: `__builtin_HEXAGON_F2_dfsub`
#[doc(alias("llvm.hexagon.F2.dfsub", "dfsub", "__builtin_HEXAGON_F2_dfsub"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v66")))]
#[inline]
pub fn F2_dfsub(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.dfsub", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.sfadd`, which becomes `sfadd`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sfadd`
#[doc(alias("llvm.hexagon.F2.sfadd", "sfadd", "__builtin_HEXAGON_F2_sfadd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sfadd(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sfadd", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.sfclass`, which becomes `sfclass`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_F2_sfclass`
#[doc(alias("llvm.hexagon.F2.sfclass", "sfclass", "__builtin_HEXAGON_F2_sfclass"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sfclass<const IMM1: i32>(a0: f32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::F2_sfclass: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sfclass", fn(f32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.F2.sfcmpeq`, which becomes `eq`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sfcmpeq`
#[doc(alias("llvm.hexagon.F2.sfcmpeq", "eq", "__builtin_HEXAGON_F2_sfcmpeq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sfcmpeq(a0: f32, a1: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sfcmpeq", fn(f32, f32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.sfcmpge`, which becomes `ge`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sfcmpge`
#[doc(alias("llvm.hexagon.F2.sfcmpge", "ge", "__builtin_HEXAGON_F2_sfcmpge"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sfcmpge(a0: f32, a1: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sfcmpge", fn(f32, f32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.sfcmpgt`, which becomes `gt`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sfcmpgt`
#[doc(alias("llvm.hexagon.F2.sfcmpgt", "gt", "__builtin_HEXAGON_F2_sfcmpgt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sfcmpgt(a0: f32, a1: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sfcmpgt", fn(f32, f32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.sfcmpuo`, which becomes `uo`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sfcmpuo`
#[doc(alias("llvm.hexagon.F2.sfcmpuo", "uo", "__builtin_HEXAGON_F2_sfcmpuo"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sfcmpuo(a0: f32, a1: f32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sfcmpuo", fn(f32, f32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.sffixupd`, which becomes `sffixupd`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sffixupd`
#[doc(alias("llvm.hexagon.F2.sffixupd", "sffixupd", "__builtin_HEXAGON_F2_sffixupd"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sffixupd(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sffixupd", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.sffixupn`, which becomes `sffixupn`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sffixupn`
#[doc(alias("llvm.hexagon.F2.sffixupn", "sffixupn", "__builtin_HEXAGON_F2_sffixupn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sffixupn(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sffixupn", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.sffixupr`, which becomes `sffixupr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sffixupr`
#[doc(alias("llvm.hexagon.F2.sffixupr", "sffixupr", "__builtin_HEXAGON_F2_sffixupr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sffixupr(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sffixupr", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.F2.sffma`, which becomes `sfmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sffma`
#[doc(alias("llvm.hexagon.F2.sffma", "sfmpy", "__builtin_HEXAGON_F2_sffma"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sffma(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sffma", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.F2.sffma.lib`, which becomes `sfmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sffma_lib`
#[doc(alias("llvm.hexagon.F2.sffma.lib", "sfmpy", "__builtin_HEXAGON_F2_sffma_lib"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sffma_lib(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sffma.lib", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.F2.sffma.sc`, which becomes `sfmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sffma_sc`
#[doc(alias("llvm.hexagon.F2.sffma.sc", "sfmpy", "__builtin_HEXAGON_F2_sffma_sc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sffma_sc(a0: f32, a1: f32, a2: f32, a3: i32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sffma.sc", fn(f32, f32, f32, i32) -> f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.hexagon.F2.sffms`, which becomes `sfmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sffms`
#[doc(alias("llvm.hexagon.F2.sffms", "sfmpy", "__builtin_HEXAGON_F2_sffms"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sffms(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sffms", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.F2.sffms.lib`, which becomes `sfmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sffms_lib`
#[doc(alias("llvm.hexagon.F2.sffms.lib", "sfmpy", "__builtin_HEXAGON_F2_sffms_lib"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sffms_lib(a0: f32, a1: f32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sffms.lib", fn(f32, f32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.F2.sfimm.n`, which becomes `sfmake`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1023
/// - In C: `__builtin_HEXAGON_F2_sfimm_n`
#[doc(alias("llvm.hexagon.F2.sfimm.n", "sfmake", "__builtin_HEXAGON_F2_sfimm_n"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sfimm_n<const IMM0: i32>() -> f32 {
    const { check(IMM0 >= 0 && IMM0 <= 1023, "hexagon::F2_sfimm_n: IMM0 must be 0 to 1023") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sfimm.n", fn(i32) -> f32);
        intrinsic(IMM0)
    }
}

/// `llvm.hexagon.F2.sfimm.p`, which becomes `sfmake`. Needs `nightly`.
///
/// - `IMM0`: 0 to 1023
/// - In C: `__builtin_HEXAGON_F2_sfimm_p`
#[doc(alias("llvm.hexagon.F2.sfimm.p", "sfmake", "__builtin_HEXAGON_F2_sfimm_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sfimm_p<const IMM0: i32>() -> f32 {
    const { check(IMM0 >= 0 && IMM0 <= 1023, "hexagon::F2_sfimm_p: IMM0 must be 0 to 1023") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sfimm.p", fn(i32) -> f32);
        intrinsic(IMM0)
    }
}

/// `llvm.hexagon.F2.sfmax`, which becomes `sfmax`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sfmax`
#[doc(alias("llvm.hexagon.F2.sfmax", "sfmax", "__builtin_HEXAGON_F2_sfmax"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sfmax(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sfmax", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.sfmin`, which becomes `sfmin`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sfmin`
#[doc(alias("llvm.hexagon.F2.sfmin", "sfmin", "__builtin_HEXAGON_F2_sfmin"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sfmin(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sfmin", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.sfmpy`, which becomes `sfmpy`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sfmpy`
#[doc(alias("llvm.hexagon.F2.sfmpy", "sfmpy", "__builtin_HEXAGON_F2_sfmpy"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sfmpy(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sfmpy", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.F2.sfsub`, which becomes `sfsub`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_F2_sfsub`
#[doc(alias("llvm.hexagon.F2.sfsub", "sfsub", "__builtin_HEXAGON_F2_sfsub"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn F2_sfsub(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.F2.sfsub", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}
