// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.A7.clip`, which becomes `clip`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_A7_clip`
#[doc(alias("llvm.hexagon.A7.clip", "clip", "__builtin_HEXAGON_A7_clip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn A7_clip<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::A7_clip: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A7.clip", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A7.croundd.ri`, which becomes `cround`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_A7_croundd_ri`
#[doc(alias("llvm.hexagon.A7.croundd.ri", "cround", "__builtin_HEXAGON_A7_croundd_ri"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn A7_croundd_ri<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "hexagon::A7_croundd_ri: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A7.croundd.ri", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.A7.croundd.rr`, which becomes `cround`. Needs `nightly`.
///
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_A7_croundd_rr`
#[doc(alias("llvm.hexagon.A7.croundd.rr", "cround", "__builtin_HEXAGON_A7_croundd_rr"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn A7_croundd_rr(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A7.croundd.rr", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.A7.vclip`, which becomes `vclip`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - The build must be for: `audio`, `v67`
/// - In C: `__builtin_HEXAGON_A7_vclip`
#[doc(alias("llvm.hexagon.A7.vclip", "vclip", "__builtin_HEXAGON_A7_vclip"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "audio", llvm_intrinsics_has = "v67")))]
#[inline]
pub fn A7_vclip<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::A7_vclip: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.A7.vclip", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}
