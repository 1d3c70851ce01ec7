// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.amdgcn.ballot.i32`, which becomes `v_cmp_ne_u32_e32`. Needs `nightly`.
///
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.ballot.i32", "llvm.amdgcn.ballot", "v_cmp_ne_u32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn ballot_i32(a0: bool) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ballot.i32", fn(bool) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.ballot.i64`, which becomes `v_cmp_ne_u32_e32`. Needs `nightly`.
///
/// - Only on: gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.ballot.i64", "llvm.amdgcn.ballot", "v_cmp_ne_u32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn ballot_i64(a0: bool) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ballot.i64", fn(bool) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.ds.bpermute`, which becomes `ds_bpermute_b32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - In `core::arch`: `ds_bpermute`
/// - In C: `__builtin_amdgcn_ds_bpermute`
/// - Note: The first operand is four times the number of a lane.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.ds.bpermute", "ds_bpermute_b32", "__builtin_amdgcn_ds_bpermute"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn ds_bpermute(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.bpermute", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.ds.bpermute.fi.b32`, which becomes `ds_bpermute_fi_b32`. Needs `nightly`.
///
/// - Only on: gfx1200, gfx1250
/// - In C: `__builtin_amdgcn_ds_bpermute_fi_b32`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.ds.bpermute.fi.b32", "__builtin_amdgcn_ds_bpermute_fi_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn ds_bpermute_fi_b32(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.bpermute.fi.b32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.ds.permute`, which becomes `ds_permute_b32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - In `core::arch`: `ds_permute`
/// - In C: `__builtin_amdgcn_ds_permute`
/// - Note: The first operand is four times the number of a lane.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.ds.permute", "ds_permute_b32", "__builtin_amdgcn_ds_permute"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn ds_permute(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.permute", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.ds.swizzle`, which becomes `ds_swizzle_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 65535
/// - In C: `__builtin_amdgcn_ds_swizzle`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.ds.swizzle", "ds_swizzle_b32", "__builtin_amdgcn_ds_swizzle"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn ds_swizzle<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 65535, "amdgcn::ds_swizzle: IMM1 must be 0 to 65535") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.ds.swizzle", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.fcmp.i32.f32`, which becomes `v_cmp_eq_f32_e32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 14
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.fcmp.i32.f32", "llvm.amdgcn.fcmp", "v_cmp_eq_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn fcmp_i32_f32<const IMM2: i32>(a0: f32, a1: f32) -> i32 {
    const { check(IMM2 >= 1 && IMM2 <= 14, "amdgcn::fcmp_i32_f32: IMM2 must be 1 to 14") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.fcmp.i32.f32", fn(f32, f32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.amdgcn.fcmp.i32.f64`, which becomes `v_cmp_eq_f64_e32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 14
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.fcmp.i32.f64", "llvm.amdgcn.fcmp", "v_cmp_eq_f64_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn fcmp_i32_f64<const IMM2: i32>(a0: f64, a1: f64) -> i32 {
    const { check(IMM2 >= 1 && IMM2 <= 14, "amdgcn::fcmp_i32_f64: IMM2 must be 1 to 14") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.fcmp.i32.f64", fn(f64, f64, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.amdgcn.fcmp.i64.f32`, which becomes `v_cmp_eq_f32_e32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 14
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.fcmp.i64.f32", "llvm.amdgcn.fcmp", "v_cmp_eq_f32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn fcmp_i64_f32<const IMM2: i32>(a0: f32, a1: f32) -> i64 {
    const { check(IMM2 >= 1 && IMM2 <= 14, "amdgcn::fcmp_i64_f32: IMM2 must be 1 to 14") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.fcmp.i64.f32", fn(f32, f32, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.amdgcn.fcmp.i64.f64`, which becomes `v_cmp_eq_f64_e32`. Needs `nightly`.
///
/// - `IMM2`: 1 to 14
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.fcmp.i64.f64", "llvm.amdgcn.fcmp", "v_cmp_eq_f64_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn fcmp_i64_f64<const IMM2: i32>(a0: f64, a1: f64) -> i64 {
    const { check(IMM2 >= 1 && IMM2 <= 14, "amdgcn::fcmp_i64_f64: IMM2 must be 1 to 14") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.fcmp.i64.f64", fn(f64, f64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.amdgcn.icmp.i32.i32`, which becomes `v_cmp_eq_u32_e32`. Needs `nightly`.
///
/// - `IMM2`: 32 to 41
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.icmp.i32.i32", "llvm.amdgcn.icmp", "v_cmp_eq_u32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn icmp_i32_i32<const IMM2: i32>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 32 && IMM2 <= 41, "amdgcn::icmp_i32_i32: IMM2 must be 32 to 41") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.icmp.i32.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.amdgcn.icmp.i32.i64`, which becomes `v_cmp_eq_u64_e32`. Needs `nightly`.
///
/// - `IMM2`: 32 to 41
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.icmp.i32.i64", "llvm.amdgcn.icmp", "v_cmp_eq_u64_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn icmp_i32_i64<const IMM2: i32>(a0: i64, a1: i64) -> i32 {
    const { check(IMM2 >= 32 && IMM2 <= 41, "amdgcn::icmp_i32_i64: IMM2 must be 32 to 41") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.icmp.i32.i64", fn(i64, i64, i32) -> i32);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.amdgcn.icmp.i64.i32`, which becomes `v_cmp_eq_u32_e32`. Needs `nightly`.
///
/// - `IMM2`: 32 to 41
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.icmp.i64.i32", "llvm.amdgcn.icmp", "v_cmp_eq_u32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn icmp_i64_i32<const IMM2: i32>(a0: i32, a1: i32) -> i64 {
    const { check(IMM2 >= 32 && IMM2 <= 41, "amdgcn::icmp_i64_i32: IMM2 must be 32 to 41") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.icmp.i64.i32", fn(i32, i32, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.amdgcn.icmp.i64.i64`, which becomes `v_cmp_eq_u64_e32`. Needs `nightly`.
///
/// - `IMM2`: 32 to 41
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.icmp.i64.i64", "llvm.amdgcn.icmp", "v_cmp_eq_u64_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn icmp_i64_i64<const IMM2: i32>(a0: i64, a1: i64) -> i64 {
    const { check(IMM2 >= 32 && IMM2 <= 41, "amdgcn::icmp_i64_i64: IMM2 must be 32 to 41") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.icmp.i64.i64", fn(i64, i64, i32) -> i64);
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.amdgcn.inverse.ballot.i32`, which becomes `v_cndmask_b32_e64`. Needs `nightly`.
///
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.inverse.ballot.i32", "llvm.amdgcn.inverse.ballot", "v_cndmask_b32_e64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn inverse_ballot_i32(a0: i32) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.inverse.ballot.i32", fn(i32) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.inverse.ballot.i64`, which becomes `v_cndmask_b32_e64`. Needs `nightly`.
///
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.inverse.ballot.i64", "llvm.amdgcn.inverse.ballot", "v_cndmask_b32_e64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn inverse_ballot_i64(a0: i64) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.inverse.ballot.i64", fn(i64) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.mov.dpp8.i32`, which becomes `v_mov_b32_dpp`. Needs `nightly`.
///
/// - `IMM1`: 0 to 16777215
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mov.dpp8.i32", "llvm.amdgcn.mov.dpp8", "v_mov_b32_dpp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn mov_dpp8_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 16777215, "amdgcn::mov_dpp8_i32: IMM1 must be 0 to 16777215") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mov.dpp8.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.mov.dpp.i32`, which becomes `v_mov_b32_dpp`. Needs `nightly`.
///
/// - `IMM1`: 0 to 255, 257 to 271, 273 to 287, 289 to 303, 320 to 321
/// - `IMM2`: 0 to 15
/// - `IMM3`: 0 to 15
/// - `IMM4`: false or true
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.mov.dpp.i32", "llvm.amdgcn.mov.dpp", "v_mov_b32_dpp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn mov_dpp_i32<const IMM1: i32, const IMM2: i32, const IMM3: i32, const IMM4: bool>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 255 || IMM1 >= 257 && IMM1 <= 271 || IMM1 >= 273 && IMM1 <= 287 || IMM1 >= 289 && IMM1 <= 303 || IMM1 >= 320 && IMM1 <= 321, "amdgcn::mov_dpp_i32: IMM1 must be 0 to 255, 257 to 271, 273 to 287, 289 to 303, 320 to 321") };
    const { check(IMM2 >= 0 && IMM2 <= 15, "amdgcn::mov_dpp_i32: IMM2 must be 0 to 15") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "amdgcn::mov_dpp_i32: IMM3 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.mov.dpp.i32", fn(i32, i32, i32, i32, bool) -> i32);
        intrinsic(a0, IMM1, IMM2, IMM3, IMM4)
    }
}

/// `llvm.amdgcn.permlane16.f32`, which becomes `v_permlane16_b32`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane16.f32", "llvm.amdgcn.permlane16", "v_permlane16_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlane16_f32<const IMM4: bool, const IMM5: bool>(a0: f32, a1: f32, a2: i32, a3: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane16.f32", fn(f32, f32, i32, i32, bool, bool) -> f32);
        intrinsic(a0, a1, a2, a3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.permlane16.f64`, which becomes `v_permlane16_b32`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane16.f64", "llvm.amdgcn.permlane16", "v_permlane16_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlane16_f64<const IMM4: bool, const IMM5: bool>(a0: f64, a1: f64, a2: i32, a3: i32) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane16.f64", fn(f64, f64, i32, i32, bool, bool) -> f64);
        intrinsic(a0, a1, a2, a3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.permlane16.i32`, which becomes `v_permlane16_b32`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - In `core::arch`: `permlane16_u32`
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane16.i32", "llvm.amdgcn.permlane16", "v_permlane16_b32", "permlane16_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlane16_i32<const IMM4: bool, const IMM5: bool>(a0: i32, a1: i32, a2: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane16.i32", fn(i32, i32, i32, i32, bool, bool) -> i32);
        intrinsic(a0, a1, a2, a3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.permlane16.i64`, which becomes `v_permlane16_b32`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane16.i64", "llvm.amdgcn.permlane16", "v_permlane16_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlane16_i64<const IMM4: bool, const IMM5: bool>(a0: i64, a1: i64, a2: i32, a3: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane16.i64", fn(i64, i64, i32, i32, bool, bool) -> i64);
        intrinsic(a0, a1, a2, a3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.permlane16.swap`, which becomes `v_permlane16_swap_b32_e32`. Needs `nightly`.
///
/// - `IMM2`: false or true
/// - `IMM3`: false or true
/// - Only on: gfx950, gfx1250
/// - In `core::arch`: `permlane16_swap`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane16.swap", "v_permlane16_swap_b32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlane16_swap<const IMM2: bool, const IMM3: bool>(a0: i32, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.amdgcn.permlane16.swap", fn(i32, i32, bool, bool) -> Results);
        let r = intrinsic(a0, a1, IMM2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.amdgcn.permlane16.var`, which becomes `v_permlane16_var_b32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - `IMM4`: false or true
/// - Only on: gfx1200, gfx1250
/// - In `core::arch`: `permlane16_var`
/// - In C: `__builtin_amdgcn_permlane16_var`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane16.var", "v_permlane16_var_b32", "__builtin_amdgcn_permlane16_var"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlane16_var<const IMM3: bool, const IMM4: bool>(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane16.var", fn(i32, i32, i32, bool, bool) -> i32);
        intrinsic(a0, a1, a2, IMM3, IMM4)
    }
}

/// `llvm.amdgcn.permlane32.swap`, which becomes `v_permlane32_swap_b32_e32`. Needs `nightly`.
///
/// - `IMM2`: false or true
/// - `IMM3`: false or true
/// - Only on: gfx950
/// - In `core::arch`: `permlane32_swap`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane32.swap", "v_permlane32_swap_b32_e32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx950")))]
#[inline]
pub unsafe fn permlane32_swap<const IMM2: bool, const IMM3: bool>(a0: i32, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.amdgcn.permlane32.swap", fn(i32, i32, bool, bool) -> Results);
        let r = intrinsic(a0, a1, IMM2, IMM3);
        (r.0, r.1)
    }
}

/// `llvm.amdgcn.permlane64.f32`, which becomes `v_permlane64_b32`. Needs `nightly`.
///
/// - Only on: gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane64.f32", "llvm.amdgcn.permlane64", "v_permlane64_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlane64_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane64.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.permlane64.f64`, which becomes `v_permlane64_b32`. Needs `nightly`.
///
/// - Only on: gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane64.f64", "llvm.amdgcn.permlane64", "v_permlane64_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlane64_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane64.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.permlane64.i32`, which becomes `v_permlane64_b32`. Needs `nightly`.
///
/// - Only on: gfx1100, gfx1200, gfx1250
/// - In `core::arch`: `permlane64_u32`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane64.i32", "llvm.amdgcn.permlane64", "v_permlane64_b32", "permlane64_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlane64_i32(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane64.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.permlane64.i64`, which becomes `v_permlane64_b32`. Needs `nightly`.
///
/// - Only on: gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane64.i64", "llvm.amdgcn.permlane64", "v_permlane64_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlane64_i64(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane64.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.permlane.bcast`, which becomes `v_permlane_bcast_b32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_permlane_bcast`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane.bcast", "v_permlane_bcast_b32", "__builtin_amdgcn_permlane_bcast"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn permlane_bcast(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane.bcast", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.permlane.down`, which becomes `v_permlane_down_b32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_permlane_down`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane.down", "v_permlane_down_b32", "__builtin_amdgcn_permlane_down"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn permlane_down(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane.down", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.permlane.idx.gen`, which becomes `v_permlane_idx_gen_b32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_permlane_idx_gen`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane.idx.gen", "v_permlane_idx_gen_b32", "__builtin_amdgcn_permlane_idx_gen"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn permlane_idx_gen(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane.idx.gen", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.permlane.up`, which becomes `v_permlane_up_b32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_permlane_up`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane.up", "v_permlane_up_b32", "__builtin_amdgcn_permlane_up"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn permlane_up(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane.up", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.permlane.xor`, which becomes `v_permlane_xor_b32`. Needs `nightly`.
///
/// - Only on: gfx1250
/// - In C: `__builtin_amdgcn_permlane_xor`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlane.xor", "v_permlane_xor_b32", "__builtin_amdgcn_permlane_xor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "gfx1250")))]
#[inline]
pub unsafe fn permlane_xor(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlane.xor", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.permlanex16.f32`, which becomes `v_permlanex16_b32`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlanex16.f32", "llvm.amdgcn.permlanex16", "v_permlanex16_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlanex16_f32<const IMM4: bool, const IMM5: bool>(a0: f32, a1: f32, a2: i32, a3: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlanex16.f32", fn(f32, f32, i32, i32, bool, bool) -> f32);
        intrinsic(a0, a1, a2, a3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.permlanex16.f64`, which becomes `v_permlanex16_b32`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlanex16.f64", "llvm.amdgcn.permlanex16", "v_permlanex16_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlanex16_f64<const IMM4: bool, const IMM5: bool>(a0: f64, a1: f64, a2: i32, a3: i32) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlanex16.f64", fn(f64, f64, i32, i32, bool, bool) -> f64);
        intrinsic(a0, a1, a2, a3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.permlanex16.i32`, which becomes `v_permlanex16_b32`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - In `core::arch`: `permlanex16_u32`
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlanex16.i32", "llvm.amdgcn.permlanex16", "v_permlanex16_b32", "permlanex16_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlanex16_i32<const IMM4: bool, const IMM5: bool>(a0: i32, a1: i32, a2: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlanex16.i32", fn(i32, i32, i32, i32, bool, bool) -> i32);
        intrinsic(a0, a1, a2, a3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.permlanex16.i64`, which becomes `v_permlanex16_b32`. Needs `nightly`.
///
/// - `IMM4`: false or true
/// - `IMM5`: false or true
/// - Only on: gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlanex16.i64", "llvm.amdgcn.permlanex16", "v_permlanex16_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlanex16_i64<const IMM4: bool, const IMM5: bool>(a0: i64, a1: i64, a2: i32, a3: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlanex16.i64", fn(i64, i64, i32, i32, bool, bool) -> i64);
        intrinsic(a0, a1, a2, a3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.permlanex16.var`, which becomes `v_permlanex16_var_b32`. Needs `nightly`.
///
/// - `IMM3`: false or true
/// - `IMM4`: false or true
/// - Only on: gfx1200, gfx1250
/// - In `core::arch`: `permlanex16_var`
/// - In C: `__builtin_amdgcn_permlanex16_var`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.permlanex16.var", "v_permlanex16_var_b32", "__builtin_amdgcn_permlanex16_var"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn permlanex16_var<const IMM3: bool, const IMM4: bool>(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.permlanex16.var", fn(i32, i32, i32, bool, bool) -> i32);
        intrinsic(a0, a1, a2, IMM3, IMM4)
    }
}

/// `llvm.amdgcn.readfirstlane.f32`, which becomes `v_readfirstlane_b32`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.readfirstlane.f32", "llvm.amdgcn.readfirstlane", "v_readfirstlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn readfirstlane_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.readfirstlane.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.readfirstlane.f64`, which becomes `v_readfirstlane_b32`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.readfirstlane.f64", "llvm.amdgcn.readfirstlane", "v_readfirstlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn readfirstlane_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.readfirstlane.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.readfirstlane.i32`, which becomes `v_readfirstlane_b32`. Needs `nightly`.
///
/// - In `core::arch`: `readfirstlane_u32`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.readfirstlane.i32", "llvm.amdgcn.readfirstlane", "v_readfirstlane_b32", "readfirstlane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn readfirstlane_i32(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.readfirstlane.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.readfirstlane.i64`, which becomes `v_readfirstlane_b32`. Needs `nightly`.
///
/// - In `core::arch`: `readfirstlane_u64`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.readfirstlane.i64", "llvm.amdgcn.readfirstlane", "v_readfirstlane_b32", "readfirstlane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn readfirstlane_i64(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.readfirstlane.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.readlane.f32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.readlane.f32", "llvm.amdgcn.readlane", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn readlane_f32(a0: f32, a1: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.readlane.f32", fn(f32, i32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.readlane.f64`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.readlane.f64", "llvm.amdgcn.readlane", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn readlane_f64(a0: f64, a1: i32) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.readlane.f64", fn(f64, i32) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.readlane.i32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - In `core::arch`: `readlane_u32`
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.readlane.i32", "llvm.amdgcn.readlane", "v_readlane_b32", "readlane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn readlane_i32(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.readlane.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.readlane.i64`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - In `core::arch`: `readlane_u64`
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.readlane.i64", "llvm.amdgcn.readlane", "v_readlane_b32", "readlane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn readlane_i64(a0: i64, a1: i32) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.readlane.i64", fn(i64, i32) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.s.wqm.i32.i32`, which becomes `s_wqm_b32`. Needs `nightly`.
///
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.s.wqm.i32.i32", "llvm.amdgcn.s.wqm", "s_wqm_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_wqm_i32_i32(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.wqm.i32.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.s.wqm.i64.i64`, which becomes `s_wqm_b64`. Needs `nightly`.
///
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.s.wqm.i64.i64", "llvm.amdgcn.s.wqm", "s_wqm_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn s_wqm_i64_i64(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.s.wqm.i64.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.set.inactive.f32`, which becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.set.inactive.f32", "llvm.amdgcn.set.inactive"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn set_inactive_f32(a0: f32, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.set.inactive.f32", fn(f32, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.set.inactive.f64`, which becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.set.inactive.f64", "llvm.amdgcn.set.inactive"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn set_inactive_f64(a0: f64, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.set.inactive.f64", fn(f64, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.set.inactive.i32`, which becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.set.inactive.i32", "llvm.amdgcn.set.inactive"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn set_inactive_i32(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.set.inactive.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.set.inactive.i64`, which becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.set.inactive.i64", "llvm.amdgcn.set.inactive"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn set_inactive_i64(a0: i64, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.set.inactive.i64", fn(i64, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.softwqm.f32`, which becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.amdgcn.softwqm.f32", "llvm.amdgcn.softwqm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn softwqm_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.softwqm.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.softwqm.f64`, which becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.amdgcn.softwqm.f64", "llvm.amdgcn.softwqm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn softwqm_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.softwqm.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.softwqm.i32`, which becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.amdgcn.softwqm.i32", "llvm.amdgcn.softwqm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn softwqm_i32(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.softwqm.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.softwqm.i64`, which becomes no instruction of its own. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.amdgcn.softwqm.i64", "llvm.amdgcn.softwqm"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn softwqm_i64(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.softwqm.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.strict.wqm.f32`, which becomes `s_wqm_b64`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.strict.wqm.f32", "llvm.amdgcn.strict.wqm", "s_wqm_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn strict_wqm_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.strict.wqm.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.strict.wqm.f64`, which becomes `s_wqm_b64`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.strict.wqm.f64", "llvm.amdgcn.strict.wqm", "s_wqm_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn strict_wqm_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.strict.wqm.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.strict.wqm.i32`, which becomes `s_wqm_b64`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.strict.wqm.i32", "llvm.amdgcn.strict.wqm", "s_wqm_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn strict_wqm_i32(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.strict.wqm.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.strict.wqm.i64`, which becomes `s_wqm_b64`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.strict.wqm.i64", "llvm.amdgcn.strict.wqm", "s_wqm_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn strict_wqm_i64(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.strict.wqm.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.strict.wwm.f32`, which becomes `buffer_store_dword`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.strict.wwm.f32", "llvm.amdgcn.strict.wwm", "buffer_store_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn strict_wwm_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.strict.wwm.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.strict.wwm.f64`, which becomes `buffer_store_dword`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.strict.wwm.f64", "llvm.amdgcn.strict.wwm", "buffer_store_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn strict_wwm_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.strict.wwm.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.strict.wwm.i32`, which becomes `buffer_store_dword`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.strict.wwm.i32", "llvm.amdgcn.strict.wwm", "buffer_store_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn strict_wwm_i32(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.strict.wwm.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.strict.wwm.i64`, which becomes `buffer_store_dword`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.strict.wwm.i64", "llvm.amdgcn.strict.wwm", "buffer_store_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn strict_wwm_i64(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.strict.wwm.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.update.dpp.i32`, which becomes `v_mov_b32_dpp`. Needs `nightly`.
///
/// - `IMM2`: 0 to 255, 257 to 271, 273 to 287, 289 to 303, 320 to 321
/// - `IMM3`: 0 to 15
/// - `IMM4`: 0 to 15
/// - `IMM5`: false or true
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
/// - In `core::arch`: `update_dpp`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.update.dpp.i32", "llvm.amdgcn.update.dpp", "v_mov_b32_dpp", "update_dpp"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn update_dpp_i32<const IMM2: i32, const IMM3: i32, const IMM4: i32, const IMM5: bool>(a0: i32, a1: i32) -> i32 {
    const { check(IMM2 >= 0 && IMM2 <= 255 || IMM2 >= 257 && IMM2 <= 271 || IMM2 >= 273 && IMM2 <= 287 || IMM2 >= 289 && IMM2 <= 303 || IMM2 >= 320 && IMM2 <= 321, "amdgcn::update_dpp_i32: IMM2 must be 0 to 255, 257 to 271, 273 to 287, 289 to 303, 320 to 321") };
    const { check(IMM3 >= 0 && IMM3 <= 15, "amdgcn::update_dpp_i32: IMM3 must be 0 to 15") };
    const { check(IMM4 >= 0 && IMM4 <= 15, "amdgcn::update_dpp_i32: IMM4 must be 0 to 15") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.update.dpp.i32", fn(i32, i32, i32, i32, i32, bool) -> i32);
        intrinsic(a0, a1, IMM2, IMM3, IMM4, IMM5)
    }
}

/// `llvm.amdgcn.wave.reduce.add.i32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.add.i32", "llvm.amdgcn.wave.reduce.add", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_add_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_add_i32: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.add.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.add.i64`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.add.i64", "llvm.amdgcn.wave.reduce.add", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_add_i64<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_add_i64: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.add.i64", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.and.i32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.and.i32", "llvm.amdgcn.wave.reduce.and", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_and_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_and_i32: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.and.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.and.i64`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.and.i64", "llvm.amdgcn.wave.reduce.and", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_and_i64<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_and_i64: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.and.i64", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.fadd.f32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.fadd.f32", "llvm.amdgcn.wave.reduce.fadd", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_fadd_f32<const IMM1: i32>(a0: f32) -> f32 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_fadd_f32: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.fadd.f32", fn(f32, i32) -> f32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.fmax.f32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.fmax.f32", "llvm.amdgcn.wave.reduce.fmax", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_fmax_f32<const IMM1: i32>(a0: f32) -> f32 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_fmax_f32: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.fmax.f32", fn(f32, i32) -> f32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.fmin.f32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.fmin.f32", "llvm.amdgcn.wave.reduce.fmin", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_fmin_f32<const IMM1: i32>(a0: f32) -> f32 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_fmin_f32: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.fmin.f32", fn(f32, i32) -> f32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.fsub.f32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.fsub.f32", "llvm.amdgcn.wave.reduce.fsub", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_fsub_f32<const IMM1: i32>(a0: f32) -> f32 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_fsub_f32: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.fsub.f32", fn(f32, i32) -> f32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.max.i32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.max.i32", "llvm.amdgcn.wave.reduce.max", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_max_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_max_i32: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.max.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.max.i64`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.max.i64", "llvm.amdgcn.wave.reduce.max", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_max_i64<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_max_i64: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.max.i64", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.min.i32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.min.i32", "llvm.amdgcn.wave.reduce.min", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_min_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_min_i32: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.min.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.min.i64`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.min.i64", "llvm.amdgcn.wave.reduce.min", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_min_i64<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_min_i64: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.min.i64", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.or.i32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.or.i32", "llvm.amdgcn.wave.reduce.or", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_or_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_or_i32: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.or.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.or.i64`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.or.i64", "llvm.amdgcn.wave.reduce.or", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_or_i64<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_or_i64: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.or.i64", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.sub.i32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.sub.i32", "llvm.amdgcn.wave.reduce.sub", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_sub_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_sub_i32: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.sub.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.sub.i64`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.sub.i64", "llvm.amdgcn.wave.reduce.sub", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_sub_i64<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_sub_i64: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.sub.i64", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.umax.i32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.umax.i32", "llvm.amdgcn.wave.reduce.umax", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_umax_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_umax_i32: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.umax.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.umax.i64`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.umax.i64", "llvm.amdgcn.wave.reduce.umax", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_umax_i64<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_umax_i64: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.umax.i64", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.umin.i32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.umin.i32", "llvm.amdgcn.wave.reduce.umin", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_umin_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_umin_i32: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.umin.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.umin.i64`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.umin.i64", "llvm.amdgcn.wave.reduce.umin", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_umin_i64<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_umin_i64: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.umin.i64", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.xor.i32`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.xor.i32", "llvm.amdgcn.wave.reduce.xor", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_xor_i32<const IMM1: i32>(a0: i32) -> i32 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_xor_i32: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.xor.i32", fn(i32, i32) -> i32);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.reduce.xor.i64`, which becomes `v_readlane_b32`. Needs `nightly`.
///
/// - `IMM1`: 0 to 2
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.reduce.xor.i64", "llvm.amdgcn.wave.reduce.xor", "v_readlane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_reduce_xor_i64<const IMM1: i32>(a0: i64) -> i64 {
    const { check(IMM1 >= 0 && IMM1 <= 2, "amdgcn::wave_reduce_xor_i64: IMM1 must be 0 to 2") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.reduce.xor.i64", fn(i64, i32) -> i64);
        intrinsic(a0, IMM1)
    }
}

/// `llvm.amdgcn.wave.shuffle.f32`, which becomes `ds_bpermute_b32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.shuffle.f32", "llvm.amdgcn.wave.shuffle", "ds_bpermute_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_shuffle_f32(a0: f32, a1: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.shuffle.f32", fn(f32, i32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.wave.shuffle.i32`, which becomes `ds_bpermute_b32`. Needs `nightly`.
///
/// - Only on: gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wave.shuffle.i32", "llvm.amdgcn.wave.shuffle", "ds_bpermute_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wave_shuffle_i32(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wave.shuffle.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.amdgcn.wqm.f32`, which becomes `s_wqm_b64`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.amdgcn.wqm.f32", "llvm.amdgcn.wqm", "s_wqm_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wqm_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wqm.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.wqm.f64`, which becomes `s_wqm_b64`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.amdgcn.wqm.f64", "llvm.amdgcn.wqm", "s_wqm_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wqm_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wqm.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.wqm.i32`, which becomes `s_wqm_b64`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.amdgcn.wqm.i32", "llvm.amdgcn.wqm", "s_wqm_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wqm_i32(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wqm.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.wqm.i64`, which becomes `s_wqm_b64`. Needs `nightly`.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
#[doc(alias("llvm.amdgcn.wqm.i64", "llvm.amdgcn.wqm", "s_wqm_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wqm_i64(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wqm.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.wqm.vote`, which becomes `s_wqm_b64`. Needs `nightly`.
///
/// - Only on: gfx700, gfx803, gfx900, gfx906, gfx908, gfx90a, gfx942, gfx950, gfx1010, gfx1030, gfx1100, gfx1200, gfx1250
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wqm.vote", "s_wqm_b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wqm_vote(a0: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wqm.vote", fn(bool) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.writelane.f32`, which becomes `v_writelane_b32`. Needs `nightly`.
///
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.writelane.f32", "llvm.amdgcn.writelane", "v_writelane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn writelane_f32(a0: f32, a1: i32, a2: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.writelane.f32", fn(f32, i32, f32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.writelane.f64`, which becomes `v_writelane_b32`. Needs `nightly`.
///
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.writelane.f64", "llvm.amdgcn.writelane", "v_writelane_b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn writelane_f64(a0: f64, a1: i32, a2: f64) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.writelane.f64", fn(f64, i32, f64) -> f64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.writelane.i32`, which becomes `v_writelane_b32`. Needs `nightly`.
///
/// - In `core::arch`: `writelane_u32`
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.writelane.i32", "llvm.amdgcn.writelane", "v_writelane_b32", "writelane_u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn writelane_i32(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.writelane.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.writelane.i64`, which becomes `v_writelane_b32`. Needs `nightly`.
///
/// - In `core::arch`: `writelane_u64`
/// - Note: An operand that names a lane, selects lanes or is a mask of lanes must be the same in all of them.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.writelane.i64", "llvm.amdgcn.writelane", "v_writelane_b32", "writelane_u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn writelane_i64(a0: i64, a1: i32, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.writelane.i64", fn(i64, i32, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.amdgcn.wwm.f32`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wwm.f32", "llvm.amdgcn.wwm", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wwm_f32(a0: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wwm.f32", fn(f32) -> f32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.wwm.f64`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wwm.f64", "llvm.amdgcn.wwm", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wwm_f64(a0: f64) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wwm.f64", fn(f64) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.wwm.i32`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wwm.i32", "llvm.amdgcn.wwm", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wwm_i32(a0: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wwm.i32", fn(i32) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.amdgcn.wwm.i64`, which becomes `buffer_load_dword`. Needs `nightly`.
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.amdgcn.wwm.i64", "llvm.amdgcn.wwm", "buffer_load_dword"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "gfx600", llvm_intrinsics_has = "gfx700", llvm_intrinsics_has = "gfx803", llvm_intrinsics_has = "gfx900", llvm_intrinsics_has = "gfx906", llvm_intrinsics_has = "gfx908", llvm_intrinsics_has = "gfx90a", llvm_intrinsics_has = "gfx942", llvm_intrinsics_has = "gfx950", llvm_intrinsics_has = "gfx1010", llvm_intrinsics_has = "gfx1030", llvm_intrinsics_has = "gfx1100", llvm_intrinsics_has = "gfx1200", llvm_intrinsics_has = "gfx1250"))))]
#[inline]
pub unsafe fn wwm_i64(a0: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.amdgcn.wwm.i64", fn(i64) -> i64);
        intrinsic(a0)
    }
}
