// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.C4.and.and`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_and_and`
#[doc(alias("llvm.hexagon.C4.and.and", "and", "__builtin_HEXAGON_C4_and_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_and_and(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.and.and", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.C4.and.andn`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_and_andn`
#[doc(alias("llvm.hexagon.C4.and.andn", "and", "__builtin_HEXAGON_C4_and_andn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_and_andn(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.and.andn", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.C4.and.or`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_and_or`
#[doc(alias("llvm.hexagon.C4.and.or", "and", "__builtin_HEXAGON_C4_and_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_and_or(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.and.or", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.C4.and.orn`, which becomes `and`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_and_orn`
#[doc(alias("llvm.hexagon.C4.and.orn", "and", "__builtin_HEXAGON_C4_and_orn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_and_orn(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.and.orn", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.C4.cmplte`, which becomes `gt`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_cmplte`
#[doc(alias("llvm.hexagon.C4.cmplte", "gt", "__builtin_HEXAGON_C4_cmplte"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_cmplte(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.cmplte", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C4.cmpltei`, which becomes `gt`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_C4_cmpltei`
#[doc(alias("llvm.hexagon.C4.cmpltei", "gt", "__builtin_HEXAGON_C4_cmpltei"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_cmpltei<const IMM1: i32>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.cmpltei", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.C4.cmplteu`, which becomes `gtu`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_cmplteu`
#[doc(alias("llvm.hexagon.C4.cmplteu", "gtu", "__builtin_HEXAGON_C4_cmplteu"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_cmplteu(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.cmplteu", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C4.cmplteui`, which becomes `gtu`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2147483647
/// - In C: `__builtin_HEXAGON_C4_cmplteui`
#[doc(alias("llvm.hexagon.C4.cmplteui", "gtu", "__builtin_HEXAGON_C4_cmplteui"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_cmplteui<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0, "hexagon::C4_cmplteui: IMM1 must be 0 to 2147483647") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.cmplteui", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.C4.cmpneq`, which becomes `eq`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_cmpneq`
#[doc(alias("llvm.hexagon.C4.cmpneq", "eq", "__builtin_HEXAGON_C4_cmpneq"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_cmpneq(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.cmpneq", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C4.cmpneqi`, which becomes `eq`. Needs `nightly`.
///
/// - `IMM1`: -2147483648 to 2147483647
/// - In C: `__builtin_HEXAGON_C4_cmpneqi`
#[doc(alias("llvm.hexagon.C4.cmpneqi", "eq", "__builtin_HEXAGON_C4_cmpneqi"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_cmpneqi<const IMM1: i32>(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.cmpneqi", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.C4.fastcorner9`, which becomes `fastcorner9`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_fastcorner9`
#[doc(alias("llvm.hexagon.C4.fastcorner9", "fastcorner9", "__builtin_HEXAGON_C4_fastcorner9"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_fastcorner9(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.fastcorner9", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C4.fastcorner9.not`, which becomes `fastcorner9`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_fastcorner9_not`
#[doc(alias("llvm.hexagon.C4.fastcorner9.not", "fastcorner9", "__builtin_HEXAGON_C4_fastcorner9_not"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_fastcorner9_not(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.fastcorner9.not", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C4.nbitsclr`, which becomes `bitsclr`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_nbitsclr`
#[doc(alias("llvm.hexagon.C4.nbitsclr", "bitsclr", "__builtin_HEXAGON_C4_nbitsclr"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_nbitsclr(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.nbitsclr", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C4.nbitsclri`, which becomes `bitsclr`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - In C: `__builtin_HEXAGON_C4_nbitsclri`
#[doc(alias("llvm.hexagon.C4.nbitsclri", "bitsclr", "__builtin_HEXAGON_C4_nbitsclri"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_nbitsclri<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "hexagon::C4_nbitsclri: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.nbitsclri", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.C4.nbitsset`, which becomes `bitsset`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_nbitsset`
#[doc(alias("llvm.hexagon.C4.nbitsset", "bitsset", "__builtin_HEXAGON_C4_nbitsset"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_nbitsset(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.nbitsset", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.C4.or.and`, which becomes `or`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_or_and`
#[doc(alias("llvm.hexagon.C4.or.and", "or", "__builtin_HEXAGON_C4_or_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_or_and(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.or.and", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.C4.or.andn`, which becomes `or`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_or_andn`
#[doc(alias("llvm.hexagon.C4.or.andn", "or", "__builtin_HEXAGON_C4_or_andn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_or_andn(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.or.andn", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.C4.or.or`, which becomes `or`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_or_or`
#[doc(alias("llvm.hexagon.C4.or.or", "or", "__builtin_HEXAGON_C4_or_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_or_or(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.or.or", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.hexagon.C4.or.orn`, which becomes `or`. Needs `nightly`.
///
/// - In C: `__builtin_HEXAGON_C4_or_orn`
#[doc(alias("llvm.hexagon.C4.or.orn", "or", "__builtin_HEXAGON_C4_or_orn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn C4_or_orn(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.C4.or.orn", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}
