// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.hexagon.S6.rol.i.p`, which becomes `rol`. Needs `nightly`.
///
/// - `IMM1`: 0 to 63
/// - In C: `__builtin_HEXAGON_S6_rol_i_p`
#[doc(alias("llvm.hexagon.S6.rol.i.p", "rol", "__builtin_HEXAGON_S6_rol_i_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S6_rol_i_p<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 63, "hexagon::S6_rol_i_p: IMM1 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.rol.i.p", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S6.rol.i.p.acc`, which becomes `rol`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S6_rol_i_p_acc`
#[doc(alias("llvm.hexagon.S6.rol.i.p.acc", "rol", "__builtin_HEXAGON_S6_rol_i_p_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S6_rol_i_p_acc<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S6_rol_i_p_acc: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.rol.i.p.acc", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S6.rol.i.p.and`, which becomes `rol`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S6_rol_i_p_and`
#[doc(alias("llvm.hexagon.S6.rol.i.p.and", "rol", "__builtin_HEXAGON_S6_rol_i_p_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S6_rol_i_p_and<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S6_rol_i_p_and: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.rol.i.p.and", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S6.rol.i.p.nac`, which becomes `rol`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S6_rol_i_p_nac`
#[doc(alias("llvm.hexagon.S6.rol.i.p.nac", "rol", "__builtin_HEXAGON_S6_rol_i_p_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S6_rol_i_p_nac<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S6_rol_i_p_nac: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.rol.i.p.nac", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S6.rol.i.p.or`, which becomes `rol`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S6_rol_i_p_or`
#[doc(alias("llvm.hexagon.S6.rol.i.p.or", "rol", "__builtin_HEXAGON_S6_rol_i_p_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S6_rol_i_p_or<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S6_rol_i_p_or: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.rol.i.p.or", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S6.rol.i.p.xacc`, which becomes `rol`. Needs `nightly`.
///
/// - `IMM2`: 0 to 63
/// - In C: `__builtin_HEXAGON_S6_rol_i_p_xacc`
#[doc(alias("llvm.hexagon.S6.rol.i.p.xacc", "rol", "__builtin_HEXAGON_S6_rol_i_p_xacc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S6_rol_i_p_xacc<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 0 && IMM2 <= 63, "hexagon::S6_rol_i_p_xacc: IMM2 must be 0 to 63") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.rol.i.p.xacc", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S6.rol.i.r`, which becomes `rol`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - In C: `__builtin_HEXAGON_S6_rol_i_r`
#[doc(alias("llvm.hexagon.S6.rol.i.r", "rol", "__builtin_HEXAGON_S6_rol_i_r"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S6_rol_i_r<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "hexagon::S6_rol_i_r: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.rol.i.r", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.hexagon.S6.rol.i.r.acc`, which becomes `rol`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S6_rol_i_r_acc`
#[doc(alias("llvm.hexagon.S6.rol.i.r.acc", "rol", "__builtin_HEXAGON_S6_rol_i_r_acc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S6_rol_i_r_acc<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S6_rol_i_r_acc: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.rol.i.r.acc", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S6.rol.i.r.and`, which becomes `rol`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S6_rol_i_r_and`
#[doc(alias("llvm.hexagon.S6.rol.i.r.and", "rol", "__builtin_HEXAGON_S6_rol_i_r_and"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S6_rol_i_r_and<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S6_rol_i_r_and: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.rol.i.r.and", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S6.rol.i.r.nac`, which becomes `rol`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S6_rol_i_r_nac`
#[doc(alias("llvm.hexagon.S6.rol.i.r.nac", "rol", "__builtin_HEXAGON_S6_rol_i_r_nac"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S6_rol_i_r_nac<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S6_rol_i_r_nac: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.rol.i.r.nac", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S6.rol.i.r.or`, which becomes `rol`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S6_rol_i_r_or`
#[doc(alias("llvm.hexagon.S6.rol.i.r.or", "rol", "__builtin_HEXAGON_S6_rol_i_r_or"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S6_rol_i_r_or<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S6_rol_i_r_or: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.rol.i.r.or", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S6.rol.i.r.xacc`, which becomes `rol`. Needs `nightly`.
///
/// - `IMM2`: 0 to 31
/// - In C: `__builtin_HEXAGON_S6_rol_i_r_xacc`
#[doc(alias("llvm.hexagon.S6.rol.i.r.xacc", "rol", "__builtin_HEXAGON_S6_rol_i_r_xacc"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub fn S6_rol_i_r_xacc<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 31, "hexagon::S6_rol_i_r_xacc: IMM2 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.rol.i.r.xacc", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.hexagon.S6.vsplatrbp`, which becomes `vsplatb`. Needs `nightly`.
///
/// - The build must be for: `v62`
/// - In C: `__builtin_HEXAGON_S6_vsplatrbp`
#[doc(alias("llvm.hexagon.S6.vsplatrbp", "vsplatb", "__builtin_HEXAGON_S6_vsplatrbp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v62")))]
#[inline]
pub fn S6_vsplatrbp(a0: i32) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.vsplatrbp", fn(i32) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.hexagon.S6.vtrunehb.ppp`, which becomes `vtrunehb`. Needs `nightly`.
///
/// - The build must be for: `v62`
/// - In C: `__builtin_HEXAGON_S6_vtrunehb_ppp`
#[doc(alias("llvm.hexagon.S6.vtrunehb.ppp", "vtrunehb", "__builtin_HEXAGON_S6_vtrunehb_ppp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v62")))]
#[inline]
pub fn S6_vtrunehb_ppp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.vtrunehb.ppp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.hexagon.S6.vtrunohb.ppp`, which becomes `vtrunohb`. Needs `nightly`.
///
/// - The build must be for: `v62`
/// - In C: `__builtin_HEXAGON_S6_vtrunohb_ppp`
#[doc(alias("llvm.hexagon.S6.vtrunohb.ppp", "vtrunohb", "__builtin_HEXAGON_S6_vtrunohb_ppp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "v62")))]
#[inline]
pub fn S6_vtrunohb_ppp(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.hexagon.S6.vtrunohb.ppp", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}
