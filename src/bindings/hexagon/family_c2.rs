// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.C2.all8`, which becomes `all8`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_all8`
#[doc(alias("llvm.hexagon.C2.all8", "all8", "__builtin_HEXAGON_C2_all8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_all8(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.all8", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.C2.and`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_and`
#[doc(alias("llvm.hexagon.C2.and", "and", "__builtin_HEXAGON_C2_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_and(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.and", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.andn`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_andn`
#[doc(alias("llvm.hexagon.C2.andn", "and", "__builtin_HEXAGON_C2_andn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_andn(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.andn", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.any8`, which becomes `any8`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_any8`
#[doc(alias("llvm.hexagon.C2.any8", "any8", "__builtin_HEXAGON_C2_any8"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_any8(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.any8", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.C2.bitsclr`, which becomes `bitsclr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_bitsclr`
#[doc(alias("llvm.hexagon.C2.bitsclr", "bitsclr", "__builtin_HEXAGON_C2_bitsclr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_bitsclr(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.bitsclr", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.bitsclri`, which becomes `bitsclr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - In C: `__builtin_HEXAGON_C2_bitsclri`
#[doc(alias("llvm.hexagon.C2.bitsclri", "bitsclr", "__builtin_HEXAGON_C2_bitsclri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_bitsclri<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "hexagon::C2_bitsclri: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.bitsclri", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.C2.bitsset`, which becomes `bitsset`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_bitsset`
#[doc(alias("llvm.hexagon.C2.bitsset", "bitsset", "__builtin_HEXAGON_C2_bitsset"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_bitsset(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.bitsset", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.cmpeq`, which becomes `eq`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_cmpeq`
#[doc(alias("llvm.hexagon.C2.cmpeq", "eq", "__builtin_HEXAGON_C2_cmpeq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_cmpeq(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.cmpeq", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.cmpeqi`, which becomes `eq`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_C2_cmpeqi`
#[doc(alias("llvm.hexagon.C2.cmpeqi", "eq", "__builtin_HEXAGON_C2_cmpeqi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_cmpeqi<const IMM1: i32>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.cmpeqi", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.C2.cmpeqp`, which becomes `eq`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_cmpeqp`
#[doc(alias("llvm.hexagon.C2.cmpeqp", "eq", "__builtin_HEXAGON_C2_cmpeqp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_cmpeqp(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.cmpeqp", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.cmpgei`, which becomes `gt`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_C2_cmpgei`
#[doc(alias("llvm.hexagon.C2.cmpgei", "gt", "__builtin_HEXAGON_C2_cmpgei"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_cmpgei<const IMM1: i32>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.cmpgei", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.C2.cmpgeui`, which becomes `gtu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2147483647
/// - In C: `__builtin_HEXAGON_C2_cmpgeui`
#[doc(alias("llvm.hexagon.C2.cmpgeui", "gtu", "__builtin_HEXAGON_C2_cmpgeui"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_cmpgeui<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0, "hexagon::C2_cmpgeui: IMM1 must be 0 to 2147483647") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.cmpgeui", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.C2.cmpgt`, which becomes `gt`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_cmpgt`
#[doc(alias("llvm.hexagon.C2.cmpgt", "gt", "__builtin_HEXAGON_C2_cmpgt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_cmpgt(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.cmpgt", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.cmpgti`, which becomes `gt`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_C2_cmpgti`
#[doc(alias("llvm.hexagon.C2.cmpgti", "gt", "__builtin_HEXAGON_C2_cmpgti"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_cmpgti<const IMM1: i32>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.cmpgti", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.C2.cmpgtp`, which becomes `gt`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_cmpgtp`
#[doc(alias("llvm.hexagon.C2.cmpgtp", "gt", "__builtin_HEXAGON_C2_cmpgtp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_cmpgtp(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.cmpgtp", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.cmpgtu`, which becomes `gtu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_cmpgtu`
#[doc(alias("llvm.hexagon.C2.cmpgtu", "gtu", "__builtin_HEXAGON_C2_cmpgtu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_cmpgtu(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.cmpgtu", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.cmpgtui`, which becomes `gtu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2147483647
/// - In C: `__builtin_HEXAGON_C2_cmpgtui`
#[doc(alias("llvm.hexagon.C2.cmpgtui", "gtu", "__builtin_HEXAGON_C2_cmpgtui"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_cmpgtui<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0, "hexagon::C2_cmpgtui: IMM1 must be 0 to 2147483647") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.cmpgtui", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.C2.cmpgtup`, which becomes `gtu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_cmpgtup`
#[doc(alias("llvm.hexagon.C2.cmpgtup", "gtu", "__builtin_HEXAGON_C2_cmpgtup"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_cmpgtup(a0: i64, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.cmpgtup", fn(i64, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.cmplt`, which becomes `gt`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_cmplt`
#[doc(alias("llvm.hexagon.C2.cmplt", "gt", "__builtin_HEXAGON_C2_cmplt"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_cmplt(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.cmplt", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.cmpltu`, which becomes `gtu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_cmpltu`
#[doc(alias("llvm.hexagon.C2.cmpltu", "gtu", "__builtin_HEXAGON_C2_cmpltu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_cmpltu(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.cmpltu", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.mask`, which becomes `mask`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_mask`
#[doc(alias("llvm.hexagon.C2.mask", "mask", "__builtin_HEXAGON_C2_mask"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_mask(a0: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.mask", fn(i32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.C2.mux`, which becomes `mux`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_mux`
#[doc(alias("llvm.hexagon.C2.mux", "mux", "__builtin_HEXAGON_C2_mux"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_mux(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.mux", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.C2.muxii`, which becomes `mux`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - `IMM2`: -128 to 127
/// - In C: `__builtin_HEXAGON_C2_muxii`
#[doc(alias("llvm.hexagon.C2.muxii", "mux", "__builtin_HEXAGON_C2_muxii"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_muxii<const IMM1: i32, const IMM2: i32>(a0: i32) -> i32 {
    const { check(IMM2 >= -128 && IMM2 <= 127, "hexagon::C2_muxii: IMM2 must be -128 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.muxii", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, IMM2)
    }
}

/// `llvm.hexagon.C2.muxir`, which becomes `mux`. Needs `nightly`.
///
/// - `IMM2`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_C2_muxir`
#[doc(alias("llvm.hexagon.C2.muxir", "mux", "__builtin_HEXAGON_C2_muxir"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_muxir<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.muxir", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.C2.muxri`, which becomes `mux`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_C2_muxri`
#[doc(alias("llvm.hexagon.C2.muxri", "mux", "__builtin_HEXAGON_C2_muxri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_muxri<const IMM1: i32>(a0: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.muxri", fn(i32, i32, i32) -> i32);
        intrinsic(a0, IMM1, a2)
    }
}

/// `llvm.hexagon.C2.not`, which becomes `not`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_not`
#[doc(alias("llvm.hexagon.C2.not", "not", "__builtin_HEXAGON_C2_not"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_not(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.not", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.C2.or`, which becomes `or`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_or`
#[doc(alias("llvm.hexagon.C2.or", "or", "__builtin_HEXAGON_C2_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_or(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.or", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.orn`, which becomes `or`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_orn`
#[doc(alias("llvm.hexagon.C2.orn", "or", "__builtin_HEXAGON_C2_orn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_orn(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.orn", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.pxfer.map`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_pxfer_map`
#[doc(alias("llvm.hexagon.C2.pxfer.map", "and", "__builtin_HEXAGON_C2_pxfer_map"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_pxfer_map(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.pxfer.map", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.C2.tfrpr`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_tfrpr`
#[doc(alias("llvm.hexagon.C2.tfrpr", "and", "__builtin_HEXAGON_C2_tfrpr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_tfrpr(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.tfrpr", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.C2.tfrrp`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_tfrrp`
#[doc(alias("llvm.hexagon.C2.tfrrp", "and", "__builtin_HEXAGON_C2_tfrrp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_tfrrp(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.tfrrp", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.C2.vitpack`, which becomes `vitpack`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_vitpack`
#[doc(alias("llvm.hexagon.C2.vitpack", "vitpack", "__builtin_HEXAGON_C2_vitpack"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_vitpack(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.vitpack", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C2.vmux`, which becomes `vmux`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_vmux`
#[doc(alias("llvm.hexagon.C2.vmux", "vmux", "__builtin_HEXAGON_C2_vmux"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_vmux(a0: i32, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.vmux", fn(i32, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.C2.xor`, which becomes `xor`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C2_xor`
#[doc(alias("llvm.hexagon.C2.xor", "xor", "__builtin_HEXAGON_C2_xor"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C2_xor(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C2.xor", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}
