// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.ppc.vsx.lxvd2x`, which becomes `lxvd2x`. Needs `nightly`.
///
/// - Features: `vsx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.lxvd2x", "lxvd2x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_lxvd2x(a0: *const u8) -> f64x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvd2x", fn(*const u8) -> Simd<f64, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.vsx.lxvd2x.be`, which becomes `lxvd2x`. Needs `nightly`.
///
/// - Features: `vsx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.lxvd2x.be", "lxvd2x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_lxvd2x_be(a0: *const u8) -> f64x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvd2x.be", fn(*const u8) -> Simd<f64, 2>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.vsx.lxvl`, which becomes `lxvl`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.lxvl", "lxvl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn vsx_lxvl(a0: *const u8, a1: i64) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvl", fn(*const u8, i64) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.ppc.vsx.lxvll`, which becomes `lxvll`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.lxvll", "lxvll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn vsx_lxvll(a0: *const u8, a1: i64) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvll", fn(*const u8, i64) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.ppc.vsx.lxvrl`, which becomes `lxvrl`. Needs `nightly`.
///
/// - Features: `vsx`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.lxvrl", "lxvrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_lxvrl(a0: *const u8, a1: i64) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvrl", fn(*const u8, i64) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.ppc.vsx.lxvrll`, which becomes `lxvrll`. Needs `nightly`.
///
/// - Features: `vsx`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.lxvrll", "lxvrll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_lxvrll(a0: *const u8, a1: i64) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvrll", fn(*const u8, i64) -> Simd<i32, 4>);
        transmute(intrinsic(a0, a1))
    }
}

/// `llvm.ppc.vsx.lxvw4x`, which becomes `lxvw4x`. Needs `nightly`.
///
/// - Features: `vsx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.lxvw4x", "lxvw4x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_lxvw4x(a0: *const u8) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvw4x", fn(*const u8) -> Simd<i32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.vsx.lxvw4x.be`, which becomes `lxvw4x`. Needs `nightly`.
///
/// - Features: `vsx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.lxvw4x.be", "lxvw4x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_lxvw4x_be(a0: *const u8) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.lxvw4x.be", fn(*const u8) -> Simd<i32, 4>);
        transmute(intrinsic(a0))
    }
}

/// `llvm.ppc.vsx.stxvd2x`, which becomes `stxvd2x`. Needs `nightly`.
///
/// - Features: `vsx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.stxvd2x", "stxvd2x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_stxvd2x(a0: f64x2, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvd2x", fn(Simd<f64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.ppc.vsx.stxvd2x.be`, which becomes `stxvd2x`. Needs `nightly`.
///
/// - Features: `vsx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.stxvd2x.be", "stxvd2x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_stxvd2x_be(a0: f64x2, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvd2x.be", fn(Simd<f64, 2>, *mut u8) -> ());
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.ppc.vsx.stxvl`, which becomes `stxvl`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.stxvl", "stxvl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn vsx_stxvl(a0: i32x4, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvl", fn(Simd<i32, 4>, *mut u8, i64) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.ppc.vsx.stxvll`, which becomes `stxvll`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.stxvll", "stxvll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn vsx_stxvll(a0: i32x4, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvll", fn(Simd<i32, 4>, *mut u8, i64) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.ppc.vsx.stxvrl`, which becomes `stxvrl`. Needs `nightly`.
///
/// - Features: `vsx`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.stxvrl", "stxvrl"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_stxvrl(a0: i32x4, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvrl", fn(Simd<i32, 4>, *mut u8, i64) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.ppc.vsx.stxvrll`, which becomes `stxvrll`. Needs `nightly`.
///
/// - Features: `vsx`
/// - Only on: ppc64, ppc64le
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.stxvrll", "stxvrll"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(all(target_arch = "powerpc64", target_endian = "big"), all(target_arch = "powerpc64", target_endian = "little")))))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_stxvrll(a0: i32x4, a1: *mut u8, a2: i64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvrll", fn(Simd<i32, 4>, *mut u8, i64) -> ());
        intrinsic(transmute(a0), a1, a2)
    }
}

/// `llvm.ppc.vsx.stxvw4x`, which becomes `stxvw4x`. Needs `nightly`.
///
/// - Features: `vsx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.stxvw4x", "stxvw4x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_stxvw4x(a0: i32x4, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvw4x", fn(Simd<i32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.ppc.vsx.stxvw4x.be`, which becomes `stxvw4x`. Needs `nightly`.
///
/// - Features: `vsx`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.ppc.vsx.stxvw4x.be", "stxvw4x"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_stxvw4x_be(a0: i32x4, a1: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.stxvw4x.be", fn(Simd<i32, 4>, *mut u8) -> ());
        intrinsic(transmute(a0), a1)
    }
}

/// `llvm.ppc.vsx.xsmaxdp`, which becomes `xsmaxdp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xsmaxdp`
#[doc(alias("llvm.ppc.vsx.xsmaxdp", "xsmaxdp", "__builtin_vsx_xsmaxdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xsmaxdp(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xsmaxdp", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.vsx.xsmindp`, which becomes `xsmindp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xsmindp`
#[doc(alias("llvm.ppc.vsx.xsmindp", "xsmindp", "__builtin_vsx_xsmindp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xsmindp(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xsmindp", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.ppc.vsx.xvcmpeqdp`, which becomes `xvcmpeqdp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcmpeqdp`
#[doc(alias("llvm.ppc.vsx.xvcmpeqdp", "xvcmpeqdp", "__builtin_vsx_xvcmpeqdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvcmpeqdp(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpeqdp", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvcmpeqdp.p`, which becomes `xvcmpeqdp.`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcmpeqdp_p`
#[doc(alias("llvm.ppc.vsx.xvcmpeqdp.p", "xvcmpeqdp.", "__builtin_vsx_xvcmpeqdp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvcmpeqdp_p<const IMM0: i32>(a1: f64x2, a2: f64x2) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::vsx_xvcmpeqdp_p: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpeqdp.p", fn(i32, Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.vsx.xvcmpeqsp`, which becomes `xvcmpeqsp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcmpeqsp`
#[doc(alias("llvm.ppc.vsx.xvcmpeqsp", "xvcmpeqsp", "__builtin_vsx_xvcmpeqsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvcmpeqsp(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpeqsp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvcmpeqsp.p`, which becomes `xvcmpeqsp.`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcmpeqsp_p`
#[doc(alias("llvm.ppc.vsx.xvcmpeqsp.p", "xvcmpeqsp.", "__builtin_vsx_xvcmpeqsp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvcmpeqsp_p<const IMM0: i32>(a1: f32x4, a2: f32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::vsx_xvcmpeqsp_p: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpeqsp.p", fn(i32, Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.vsx.xvcmpgedp`, which becomes `xvcmpgedp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcmpgedp`
#[doc(alias("llvm.ppc.vsx.xvcmpgedp", "xvcmpgedp", "__builtin_vsx_xvcmpgedp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvcmpgedp(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgedp", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvcmpgedp.p`, which becomes `xvcmpgedp.`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcmpgedp_p`
#[doc(alias("llvm.ppc.vsx.xvcmpgedp.p", "xvcmpgedp.", "__builtin_vsx_xvcmpgedp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvcmpgedp_p<const IMM0: i32>(a1: f64x2, a2: f64x2) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::vsx_xvcmpgedp_p: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgedp.p", fn(i32, Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.vsx.xvcmpgesp`, which becomes `xvcmpgesp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcmpgesp`
#[doc(alias("llvm.ppc.vsx.xvcmpgesp", "xvcmpgesp", "__builtin_vsx_xvcmpgesp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvcmpgesp(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgesp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvcmpgesp.p`, which becomes `xvcmpgesp.`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcmpgesp_p`
#[doc(alias("llvm.ppc.vsx.xvcmpgesp.p", "xvcmpgesp.", "__builtin_vsx_xvcmpgesp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvcmpgesp_p<const IMM0: i32>(a1: f32x4, a2: f32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::vsx_xvcmpgesp_p: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgesp.p", fn(i32, Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.vsx.xvcmpgtdp`, which becomes `xvcmpgtdp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcmpgtdp`
#[doc(alias("llvm.ppc.vsx.xvcmpgtdp", "xvcmpgtdp", "__builtin_vsx_xvcmpgtdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvcmpgtdp(a0: f64x2, a1: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgtdp", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvcmpgtdp.p`, which becomes `xvcmpgtdp.`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcmpgtdp_p`
#[doc(alias("llvm.ppc.vsx.xvcmpgtdp.p", "xvcmpgtdp.", "__builtin_vsx_xvcmpgtdp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvcmpgtdp_p<const IMM0: i32>(a1: f64x2, a2: f64x2) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::vsx_xvcmpgtdp_p: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgtdp.p", fn(i32, Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.vsx.xvcmpgtsp`, which becomes `xvcmpgtsp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcmpgtsp`
#[doc(alias("llvm.ppc.vsx.xvcmpgtsp", "xvcmpgtsp", "__builtin_vsx_xvcmpgtsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvcmpgtsp(a0: f32x4, a1: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgtsp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvcmpgtsp.p`, which becomes `xvcmpgtsp.`. Needs `nightly`.
///
/// - `IMM0`: 0 to 3
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcmpgtsp_p`
#[doc(alias("llvm.ppc.vsx.xvcmpgtsp.p", "xvcmpgtsp.", "__builtin_vsx_xvcmpgtsp_p"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvcmpgtsp_p<const IMM0: i32>(a1: f32x4, a2: f32x4) -> i32 {
    const { check(IMM0 >= 0 && IMM0 <= 3, "ppc::vsx_xvcmpgtsp_p: IMM0 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvcmpgtsp.p", fn(i32, Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(IMM0, transmute(a1), transmute(a2))
    }
}

/// `llvm.ppc.vsx.xvcvbf16spn`, which becomes `xvcvbf16spn`. Needs `nightly`.
///
/// - Features: `power10-vector`
/// - In C: `__builtin_vsx_xvcvbf16spn`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvbf16spn", "xvcvbf16spn", "__builtin_vsx_xvcvbf16spn"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power10-vector")]
pub unsafe fn vsx_xvcvbf16spn(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvbf16spn", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvdpsp`, which becomes `xvcvdpsp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcvdpsp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvdpsp", "xvcvdpsp", "__builtin_vsx_xvcvdpsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_xvcvdpsp(a0: f64x2) -> f32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvdpsp", fn(Simd<f64, 2>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvdpsxws`, which becomes `xvcvdpsxws`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcvdpsxws`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvdpsxws", "xvcvdpsxws", "__builtin_vsx_xvcvdpsxws"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_xvcvdpsxws(a0: f64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvdpsxws", fn(Simd<f64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvdpuxws`, which becomes `xvcvdpuxws`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcvdpuxws`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvdpuxws", "xvcvdpuxws", "__builtin_vsx_xvcvdpuxws"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_xvcvdpuxws(a0: f64x2) -> i32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvdpuxws", fn(Simd<f64, 2>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvhpsp`, which becomes `xvcvhpsp`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - In C: `__builtin_vsx_xvcvhpsp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvhpsp", "xvcvhpsp", "__builtin_vsx_xvcvhpsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn vsx_xvcvhpsp(a0: i16x8) -> f32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvhpsp", fn(Simd<i16, 8>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvspbf16`, which becomes `xvcvspbf16`. Needs `nightly`.
///
/// - Features: `power10-vector`
/// - In C: `__builtin_vsx_xvcvspbf16`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvspbf16", "xvcvspbf16", "__builtin_vsx_xvcvspbf16"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power10-vector")]
pub unsafe fn vsx_xvcvspbf16(a0: i8x16) -> i8x16 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvspbf16", fn(Simd<i8, 16>) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvspdp`, which becomes `xvcvspdp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcvspdp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvspdp", "xvcvspdp", "__builtin_vsx_xvcvspdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_xvcvspdp(a0: f32x4) -> f64x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvspdp", fn(Simd<f32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvsphp`, which becomes `xvcvsphp`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - In C: `__builtin_vsx_xvcvsphp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvsphp", "xvcvsphp", "__builtin_vsx_xvcvsphp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn vsx_xvcvsphp(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvsphp", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvspsxds`, which becomes `xvcvspsxds`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcvspsxds`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvspsxds", "xvcvspsxds", "__builtin_vsx_xvcvspsxds"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_xvcvspsxds(a0: f32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvspsxds", fn(Simd<f32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvspuxds`, which becomes `xvcvspuxds`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcvspuxds`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvspuxds", "xvcvspuxds", "__builtin_vsx_xvcvspuxds"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_xvcvspuxds(a0: f32x4) -> i64x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvspuxds", fn(Simd<f32, 4>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvsxdsp`, which becomes `xvcvsxdsp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcvsxdsp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvsxdsp", "xvcvsxdsp", "__builtin_vsx_xvcvsxdsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_xvcvsxdsp(a0: i64x2) -> f32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvsxdsp", fn(Simd<i64, 2>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvsxwdp`, which becomes `xvcvsxwdp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcvsxwdp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvsxwdp", "xvcvsxwdp", "__builtin_vsx_xvcvsxwdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_xvcvsxwdp(a0: i32x4) -> f64x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvsxwdp", fn(Simd<i32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvuxdsp`, which becomes `xvcvuxdsp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcvuxdsp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvuxdsp", "xvcvuxdsp", "__builtin_vsx_xvcvuxdsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_xvcvuxdsp(a0: i64x2) -> f32x4 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvuxdsp", fn(Simd<i64, 2>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvcvuxwdp`, which becomes `xvcvuxwdp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvcvuxwdp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xvcvuxwdp", "xvcvuxwdp", "__builtin_vsx_xvcvuxwdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub unsafe fn vsx_xvcvuxwdp(a0: i32x4) -> f64x2 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xvcvuxwdp", fn(Simd<i32, 4>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvdivdp`, which becomes `xvdivdp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvdivdp`
#[doc(alias("llvm.ppc.vsx.xvdivdp", "xvdivdp", "__builtin_vsx_xvdivdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvdivdp(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvdivdp", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvdivsp`, which becomes `xvdivsp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvdivsp`
#[doc(alias("llvm.ppc.vsx.xvdivsp", "xvdivsp", "__builtin_vsx_xvdivsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvdivsp(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvdivsp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xviexpdp`, which becomes `xviexpdp`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - In C: `__builtin_vsx_xviexpdp`
#[doc(alias("llvm.ppc.vsx.xviexpdp", "xviexpdp", "__builtin_vsx_xviexpdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub fn vsx_xviexpdp(a0: i64x2, a1: i64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xviexpdp", fn(Simd<i64, 2>, Simd<i64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xviexpsp`, which becomes `xviexpsp`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - In C: `__builtin_vsx_xviexpsp`
#[doc(alias("llvm.ppc.vsx.xviexpsp", "xviexpsp", "__builtin_vsx_xviexpsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub fn vsx_xviexpsp(a0: i32x4, a1: i32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xviexpsp", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvmaxdp`, which becomes `xvmaxdp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvmaxdp`
#[doc(alias("llvm.ppc.vsx.xvmaxdp", "xvmaxdp", "__builtin_vsx_xvmaxdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvmaxdp(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvmaxdp", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvmaxsp`, which becomes `xvmaxsp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvmaxsp`
#[doc(alias("llvm.ppc.vsx.xvmaxsp", "xvmaxsp", "__builtin_vsx_xvmaxsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvmaxsp(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvmaxsp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvmindp`, which becomes `xvmindp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvmindp`
#[doc(alias("llvm.ppc.vsx.xvmindp", "xvmindp", "__builtin_vsx_xvmindp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvmindp(a0: f64x2, a1: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvmindp", fn(Simd<f64, 2>, Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvminsp`, which becomes `xvminsp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvminsp`
#[doc(alias("llvm.ppc.vsx.xvminsp", "xvminsp", "__builtin_vsx_xvminsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvminsp(a0: f32x4, a1: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvminsp", fn(Simd<f32, 4>, Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvredp`, which becomes `xvredp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvredp`
#[doc(alias("llvm.ppc.vsx.xvredp", "xvredp", "__builtin_vsx_xvredp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvredp(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvredp", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvresp`, which becomes `xvresp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvresp`
#[doc(alias("llvm.ppc.vsx.xvresp", "xvresp", "__builtin_vsx_xvresp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvresp(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvresp", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvrlw`, which becomes `xvrlw`. Needs `nightly`.
///
/// - Features: `vsx`
/// - The build must be for: `isa-future-instructions`
/// - In C: `__builtin_vsx_xvrlw`
#[doc(alias("llvm.ppc.vsx.xvrlw", "xvrlw", "__builtin_vsx_xvrlw"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "isa-future-instructions")))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvrlw(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvrlw", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}

/// `llvm.ppc.vsx.xvrsqrtedp`, which becomes `xvrsqrtedp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvrsqrtedp`
#[doc(alias("llvm.ppc.vsx.xvrsqrtedp", "xvrsqrtedp", "__builtin_vsx_xvrsqrtedp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvrsqrtedp(a0: f64x2) -> f64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvrsqrtedp", fn(Simd<f64, 2>) -> Simd<f64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvrsqrtesp`, which becomes `xvrsqrtesp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvrsqrtesp`
#[doc(alias("llvm.ppc.vsx.xvrsqrtesp", "xvrsqrtesp", "__builtin_vsx_xvrsqrtesp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvrsqrtesp(a0: f32x4) -> f32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvrsqrtesp", fn(Simd<f32, 4>) -> Simd<f32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvtdivdp`, which becomes `xvtdivdp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvtdivdp`
#[doc(alias("llvm.ppc.vsx.xvtdivdp", "xvtdivdp", "__builtin_vsx_xvtdivdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvtdivdp(a0: f64x2, a1: f64x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvtdivdp", fn(Simd<f64, 2>, Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.ppc.vsx.xvtdivsp`, which becomes `xvtdivsp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvtdivsp`
#[doc(alias("llvm.ppc.vsx.xvtdivsp", "xvtdivsp", "__builtin_vsx_xvtdivsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvtdivsp(a0: f32x4, a1: f32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvtdivsp", fn(Simd<f32, 4>, Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0), transmute(a1))
    }
}

/// `llvm.ppc.vsx.xvtlsbb`, which becomes `xvtlsbb`. Needs `nightly`.
///
/// - `IMM1`: 0 to 1
/// - Features: `power10-vector`
/// - In C: `__builtin_vsx_xvtlsbb`
#[doc(alias("llvm.ppc.vsx.xvtlsbb", "xvtlsbb", "__builtin_vsx_xvtlsbb"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power10-vector")]
pub fn vsx_xvtlsbb<const IMM1: i32>(a0: i8x16) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 1, "ppc::vsx_xvtlsbb: IMM1 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvtlsbb", fn(Simd<i8, 16>, i32) -> i32);
        intrinsic(transmute(a0), IMM1)
    }
}

/// `llvm.ppc.vsx.xvtsqrtdp`, which becomes `xvtsqrtdp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvtsqrtdp`
#[doc(alias("llvm.ppc.vsx.xvtsqrtdp", "xvtsqrtdp", "__builtin_vsx_xvtsqrtdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvtsqrtdp(a0: f64x2) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvtsqrtdp", fn(Simd<f64, 2>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.ppc.vsx.xvtsqrtsp`, which becomes `xvtsqrtsp`. Needs `nightly`.
///
/// - Features: `vsx`
/// - In C: `__builtin_vsx_xvtsqrtsp`
#[doc(alias("llvm.ppc.vsx.xvtsqrtsp", "xvtsqrtsp", "__builtin_vsx_xvtsqrtsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "vsx")]
pub fn vsx_xvtsqrtsp(a0: f32x4) -> i32 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvtsqrtsp", fn(Simd<f32, 4>) -> i32);
        intrinsic(transmute(a0))
    }
}

/// `llvm.ppc.vsx.xvtstdcdp`, which becomes `xvtstdcdp`. Needs `nightly`.
///
/// - `IMM1`: 0 to 127
/// - Features: `power9-vector`
/// - In C: `__builtin_vsx_xvtstdcdp`
#[doc(alias("llvm.ppc.vsx.xvtstdcdp", "xvtstdcdp", "__builtin_vsx_xvtstdcdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub fn vsx_xvtstdcdp<const IMM1: i32>(a0: f64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 127, "ppc::vsx_xvtstdcdp: IMM1 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvtstdcdp", fn(Simd<f64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xvtstdcsp`, which becomes `xvtstdcsp`. Needs `nightly`.
///
/// - `IMM1`: 0 to 127
/// - Features: `power9-vector`
/// - In C: `__builtin_vsx_xvtstdcsp`
#[doc(alias("llvm.ppc.vsx.xvtstdcsp", "xvtstdcsp", "__builtin_vsx_xvtstdcsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub fn vsx_xvtstdcsp<const IMM1: i32>(a0: f32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 127, "ppc::vsx_xvtstdcsp: IMM1 must be 0 to 127") };
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvtstdcsp", fn(Simd<f32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xvxexpdp`, which becomes `xvxexpdp`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - In C: `__builtin_vsx_xvxexpdp`
#[doc(alias("llvm.ppc.vsx.xvxexpdp", "xvxexpdp", "__builtin_vsx_xvxexpdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub fn vsx_xvxexpdp(a0: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvxexpdp", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvxexpsp`, which becomes `xvxexpsp`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - In C: `__builtin_vsx_xvxexpsp`
#[doc(alias("llvm.ppc.vsx.xvxexpsp", "xvxexpsp", "__builtin_vsx_xvxexpsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub fn vsx_xvxexpsp(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvxexpsp", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvxsigdp`, which becomes `xvxsigdp`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - In C: `__builtin_vsx_xvxsigdp`
#[doc(alias("llvm.ppc.vsx.xvxsigdp", "xvxsigdp", "__builtin_vsx_xvxsigdp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub fn vsx_xvxsigdp(a0: f64x2) -> i64x2 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvxsigdp", fn(Simd<f64, 2>) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xvxsigsp`, which becomes `xvxsigsp`. Needs `nightly`.
///
/// - Features: `power9-vector`
/// - In C: `__builtin_vsx_xvxsigsp`
#[doc(alias("llvm.ppc.vsx.xvxsigsp", "xvxsigsp", "__builtin_vsx_xvxsigsp"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub fn vsx_xvxsigsp(a0: f32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xvxsigsp", fn(Simd<f32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0)))
    }
}

/// `llvm.ppc.vsx.xxextractuw`, which becomes `xxextractuw`. Needs `nightly`.
///
/// - `IMM1`: 0 to 15
/// - Features: `power9-vector`
/// - In C: `__builtin_vsx_xxextractuw`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xxextractuw", "xxextractuw", "__builtin_vsx_xxextractuw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn vsx_xxextractuw<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 15, "ppc::vsx_xxextractuw: IMM1 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxextractuw", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xxgenpcvbm`, which becomes `xxgenpcvbm`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `power10-vector`
/// - In C: `__builtin_vsx_xxgenpcvbm`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xxgenpcvbm", "xxgenpcvbm", "__builtin_vsx_xxgenpcvbm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power10-vector")]
pub unsafe fn vsx_xxgenpcvbm<const IMM1: i32>(a0: i8x16) -> i8x16 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::vsx_xxgenpcvbm: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxgenpcvbm", fn(Simd<i8, 16>, i32) -> Simd<i8, 16>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xxgenpcvdm`, which becomes `xxgenpcvdm`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `power10-vector`
/// - In C: `__builtin_vsx_xxgenpcvdm`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xxgenpcvdm", "xxgenpcvdm", "__builtin_vsx_xxgenpcvdm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power10-vector")]
pub unsafe fn vsx_xxgenpcvdm<const IMM1: i32>(a0: i64x2) -> i64x2 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::vsx_xxgenpcvdm: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxgenpcvdm", fn(Simd<i64, 2>, i32) -> Simd<i64, 2>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xxgenpcvhm`, which becomes `xxgenpcvhm`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `power10-vector`
/// - In C: `__builtin_vsx_xxgenpcvhm`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xxgenpcvhm", "xxgenpcvhm", "__builtin_vsx_xxgenpcvhm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power10-vector")]
pub unsafe fn vsx_xxgenpcvhm<const IMM1: i32>(a0: i16x8) -> i16x8 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::vsx_xxgenpcvhm: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxgenpcvhm", fn(Simd<i16, 8>, i32) -> Simd<i16, 8>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xxgenpcvwm`, which becomes `xxgenpcvwm`. Needs `nightly`.
///
/// - `IMM1`: 0 to 31
/// - Features: `power10-vector`
/// - In C: `__builtin_vsx_xxgenpcvwm`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xxgenpcvwm", "xxgenpcvwm", "__builtin_vsx_xxgenpcvwm"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power10-vector")]
pub unsafe fn vsx_xxgenpcvwm<const IMM1: i32>(a0: i32x4) -> i32x4 {
    const { check(IMM1 >= 0 && IMM1 <= 31, "ppc::vsx_xxgenpcvwm: IMM1 must be 0 to 31") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxgenpcvwm", fn(Simd<i32, 4>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), IMM1))
    }
}

/// `llvm.ppc.vsx.xxinsertw`, which becomes `xxinsertw`. Needs `nightly`.
///
/// - `IMM2`: 0 to 15
/// - Features: `power9-vector`
/// - In C: `__builtin_vsx_xxinsertw`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.ppc.vsx.xxinsertw", "xxinsertw", "__builtin_vsx_xxinsertw"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power9-vector")]
pub unsafe fn vsx_xxinsertw<const IMM2: i32>(a0: i32x4, a1: i64x2) -> i32x4 {
    const { check(IMM2 >= 0 && IMM2 <= 15, "ppc::vsx_xxinsertw: IMM2 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.ppc.vsx.xxinsertw", fn(Simd<i32, 4>, Simd<i64, 2>, i32) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1), IMM2))
    }
}

/// `llvm.ppc.vsx.xxleqv`, which becomes `xxleqv`. Needs `nightly`.
///
/// - Features: `power8-vector`
/// - In C: `__builtin_vsx_xxleqv`
#[doc(alias("llvm.ppc.vsx.xxleqv", "xxleqv", "__builtin_vsx_xxleqv"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
#[target_feature(enable = "power8-vector")]
pub fn vsx_xxleqv(a0: i32x4, a1: i32x4) -> i32x4 {
    // SAFETY: it has LLVM's signature, which is defined for every argument.
    unsafe {
        link!("llvm.ppc.vsx.xxleqv", fn(Simd<i32, 4>, Simd<i32, 4>) -> Simd<i32, 4>);
        transmute(intrinsic(transmute(a0), transmute(a1)))
    }
}
