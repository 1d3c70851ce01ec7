// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.ldu.global.f.f32.p0`, which becomes `ldu.global.b32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ldu.global.f.f32.p0", "ldu.global.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ldu_global_f_f32<const IMM1: i32>(a0: *const u8) -> f32 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8, "nvvm::ldu_global_f_f32: IMM1 must be 1, 2, 4, 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ldu.global.f.f32.p0", fn(*const u8, i32) -> f32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.ldu.global.f.f64.p0`, which becomes `ldu.global.b64`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ldu.global.f.f64.p0", "ldu.global.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ldu_global_f_f64<const IMM1: i32>(a0: *const u8) -> f64 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8, "nvvm::ldu_global_f_f64: IMM1 must be 1, 2, 4, 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ldu.global.f.f64.p0", fn(*const u8, i32) -> f64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.ldu.global.i.i32.p0`, which becomes `ldu.global.b32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ldu.global.i.i32.p0", "ldu.global.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ldu_global_i_i32<const IMM1: i32>(a0: *const u8) -> i32 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8, "nvvm::ldu_global_i_i32: IMM1 must be 1, 2, 4, 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ldu.global.i.i32.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.ldu.global.i.i64.p0`, which becomes `ldu.global.b64`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ldu.global.i.i64.p0", "ldu.global.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ldu_global_i_i64<const IMM1: i32>(a0: *const u8) -> i64 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8, "nvvm::ldu_global_i_i64: IMM1 must be 1, 2, 4, 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ldu.global.i.i64.p0", fn(*const u8, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.ldu.global.p.p0.p0`, which becomes `ldu.global.b64`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ldu.global.p.p0.p0", "ldu.global.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, feature = "nightly"))]
#[inline]
pub unsafe fn ldu_global_p<const IMM1: i32>(a0: *const u8) -> *const u8 {
    const { check(IMM1 == 1 || IMM1 == 2 || IMM1 == 4 || IMM1 == 8, "nvvm::ldu_global_p: IMM1 must be 1, 2, 4, 8") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ldu.global.p.p0.p0", fn(*const u8, i32) -> *const u8);
        intrinsic(a0, IMM1)
    }
}
