// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.wmma.m16n16k16.load.a.col.bf16.p0`, which becomes `wmma.load.a.sync.aligned.col.m16n16k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.col.bf16.p0", "llvm.nvvm.wmma.m16n16k16.load.a.col.bf16", "wmma.load.a.sync.aligned.col.m16n16k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_bf16_col(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.col.bf16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.col.stride.bf16.p0`, which becomes `wmma.load.a.sync.aligned.col.m16n16k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.col.stride.bf16.p0", "llvm.nvvm.wmma.m16n16k16.load.a.col.stride.bf16", "wmma.load.a.sync.aligned.col.m16n16k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_bf16_col_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.col.stride.bf16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.row.bf16.p0`, which becomes `wmma.load.a.sync.aligned.row.m16n16k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.row.bf16.p0", "llvm.nvvm.wmma.m16n16k16.load.a.row.bf16", "wmma.load.a.sync.aligned.row.m16n16k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_bf16_row(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.row.bf16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.row.stride.bf16.p0`, which becomes `wmma.load.a.sync.aligned.row.m16n16k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.row.stride.bf16.p0", "llvm.nvvm.wmma.m16n16k16.load.a.row.stride.bf16", "wmma.load.a.sync.aligned.row.m16n16k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_bf16_row_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.row.stride.bf16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.col.f16.p0`, which becomes `wmma.load.a.sync.col.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.col.f16.p0", "llvm.nvvm.wmma.m16n16k16.load.a.col.f16", "wmma.load.a.sync.col.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_f16_col(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.col.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.col.stride.f16.p0`, which becomes `wmma.load.a.sync.col.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.col.stride.f16.p0", "llvm.nvvm.wmma.m16n16k16.load.a.col.stride.f16", "wmma.load.a.sync.col.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_f16_col_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.col.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.row.f16.p0`, which becomes `wmma.load.a.sync.row.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.row.f16.p0", "llvm.nvvm.wmma.m16n16k16.load.a.row.f16", "wmma.load.a.sync.row.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_f16_row(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.row.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16.p0`, which becomes `wmma.load.a.sync.row.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16.p0", "llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16", "wmma.load.a.sync.row.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_f16_row_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.col.s8.p0`, which becomes `wmma.load.a.sync.aligned.col.m16n16k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.col.s8.p0", "llvm.nvvm.wmma.m16n16k16.load.a.col.s8", "wmma.load.a.sync.aligned.col.m16n16k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_s8_col(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.col.s8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.col.stride.s8.p0`, which becomes `wmma.load.a.sync.aligned.col.m16n16k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.col.stride.s8.p0", "llvm.nvvm.wmma.m16n16k16.load.a.col.stride.s8", "wmma.load.a.sync.aligned.col.m16n16k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_s8_col_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.col.stride.s8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.row.s8.p0`, which becomes `wmma.load.a.sync.aligned.row.m16n16k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.row.s8.p0", "llvm.nvvm.wmma.m16n16k16.load.a.row.s8", "wmma.load.a.sync.aligned.row.m16n16k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_s8_row(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.row.s8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.row.stride.s8.p0`, which becomes `wmma.load.a.sync.aligned.row.m16n16k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.row.stride.s8.p0", "llvm.nvvm.wmma.m16n16k16.load.a.row.stride.s8", "wmma.load.a.sync.aligned.row.m16n16k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_s8_row_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.row.stride.s8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.col.u8.p0`, which becomes `wmma.load.a.sync.aligned.col.m16n16k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.col.u8.p0", "llvm.nvvm.wmma.m16n16k16.load.a.col.u8", "wmma.load.a.sync.aligned.col.m16n16k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_u8_col(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.col.u8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.col.stride.u8.p0`, which becomes `wmma.load.a.sync.aligned.col.m16n16k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.col.stride.u8.p0", "llvm.nvvm.wmma.m16n16k16.load.a.col.stride.u8", "wmma.load.a.sync.aligned.col.m16n16k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_u8_col_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.col.stride.u8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.row.u8.p0`, which becomes `wmma.load.a.sync.aligned.row.m16n16k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.row.u8.p0", "llvm.nvvm.wmma.m16n16k16.load.a.row.u8", "wmma.load.a.sync.aligned.row.m16n16k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_u8_row(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.row.u8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.a.row.stride.u8.p0`, which becomes `wmma.load.a.sync.aligned.row.m16n16k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.a.row.stride.u8.p0", "llvm.nvvm.wmma.m16n16k16.load.a.row.stride.u8", "wmma.load.a.sync.aligned.row.m16n16k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_a_u8_row_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.a.row.stride.u8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.col.bf16.p0`, which becomes `wmma.load.b.sync.aligned.col.m16n16k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.col.bf16.p0", "llvm.nvvm.wmma.m16n16k16.load.b.col.bf16", "wmma.load.b.sync.aligned.col.m16n16k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_bf16_col(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.col.bf16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.col.stride.bf16.p0`, which becomes `wmma.load.b.sync.aligned.col.m16n16k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.col.stride.bf16.p0", "llvm.nvvm.wmma.m16n16k16.load.b.col.stride.bf16", "wmma.load.b.sync.aligned.col.m16n16k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_bf16_col_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.col.stride.bf16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.row.bf16.p0`, which becomes `wmma.load.b.sync.aligned.row.m16n16k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.row.bf16.p0", "llvm.nvvm.wmma.m16n16k16.load.b.row.bf16", "wmma.load.b.sync.aligned.row.m16n16k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_bf16_row(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.row.bf16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.row.stride.bf16.p0`, which becomes `wmma.load.b.sync.aligned.row.m16n16k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.row.stride.bf16.p0", "llvm.nvvm.wmma.m16n16k16.load.b.row.stride.bf16", "wmma.load.b.sync.aligned.row.m16n16k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_bf16_row_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.row.stride.bf16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.col.f16.p0`, which becomes `wmma.load.b.sync.col.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.col.f16.p0", "llvm.nvvm.wmma.m16n16k16.load.b.col.f16", "wmma.load.b.sync.col.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_f16_col(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.col.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.col.stride.f16.p0`, which becomes `wmma.load.b.sync.col.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.col.stride.f16.p0", "llvm.nvvm.wmma.m16n16k16.load.b.col.stride.f16", "wmma.load.b.sync.col.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_f16_col_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.col.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.row.f16.p0`, which becomes `wmma.load.b.sync.row.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.row.f16.p0", "llvm.nvvm.wmma.m16n16k16.load.b.row.f16", "wmma.load.b.sync.row.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_f16_row(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.row.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.row.stride.f16.p0`, which becomes `wmma.load.b.sync.row.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.row.stride.f16.p0", "llvm.nvvm.wmma.m16n16k16.load.b.row.stride.f16", "wmma.load.b.sync.row.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_f16_row_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.row.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.col.s8.p0`, which becomes `wmma.load.b.sync.aligned.col.m16n16k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.col.s8.p0", "llvm.nvvm.wmma.m16n16k16.load.b.col.s8", "wmma.load.b.sync.aligned.col.m16n16k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_s8_col(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.col.s8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.col.stride.s8.p0`, which becomes `wmma.load.b.sync.aligned.col.m16n16k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.col.stride.s8.p0", "llvm.nvvm.wmma.m16n16k16.load.b.col.stride.s8", "wmma.load.b.sync.aligned.col.m16n16k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_s8_col_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.col.stride.s8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.row.s8.p0`, which becomes `wmma.load.b.sync.aligned.row.m16n16k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.row.s8.p0", "llvm.nvvm.wmma.m16n16k16.load.b.row.s8", "wmma.load.b.sync.aligned.row.m16n16k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_s8_row(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.row.s8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.row.stride.s8.p0`, which becomes `wmma.load.b.sync.aligned.row.m16n16k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.row.stride.s8.p0", "llvm.nvvm.wmma.m16n16k16.load.b.row.stride.s8", "wmma.load.b.sync.aligned.row.m16n16k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_s8_row_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.row.stride.s8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.col.u8.p0`, which becomes `wmma.load.b.sync.aligned.col.m16n16k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.col.u8.p0", "llvm.nvvm.wmma.m16n16k16.load.b.col.u8", "wmma.load.b.sync.aligned.col.m16n16k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_u8_col(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.col.u8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.col.stride.u8.p0`, which becomes `wmma.load.b.sync.aligned.col.m16n16k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.col.stride.u8.p0", "llvm.nvvm.wmma.m16n16k16.load.b.col.stride.u8", "wmma.load.b.sync.aligned.col.m16n16k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_u8_col_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.col.stride.u8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.row.u8.p0`, which becomes `wmma.load.b.sync.aligned.row.m16n16k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.row.u8.p0", "llvm.nvvm.wmma.m16n16k16.load.b.row.u8", "wmma.load.b.sync.aligned.row.m16n16k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_u8_row(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.row.u8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.b.row.stride.u8.p0`, which becomes `wmma.load.b.sync.aligned.row.m16n16k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.b.row.stride.u8.p0", "llvm.nvvm.wmma.m16n16k16.load.b.row.stride.u8", "wmma.load.b.sync.aligned.row.m16n16k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_b_u8_row_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.b.row.stride.u8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.c.col.f16.p0`, which becomes `wmma.load.c.sync.col.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.c.col.f16.p0", "llvm.nvvm.wmma.m16n16k16.load.c.col.f16", "wmma.load.c.sync.col.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_c_f16_col(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.load.c.col.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16.p0`, which becomes `wmma.load.c.sync.col.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16.p0", "llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16", "wmma.load.c.sync.col.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_c_f16_col_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.c.row.f16.p0`, which becomes `wmma.load.c.sync.row.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.c.row.f16.p0", "llvm.nvvm.wmma.m16n16k16.load.c.row.f16", "wmma.load.c.sync.row.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_c_f16_row(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.load.c.row.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f16.p0`, which becomes `wmma.load.c.sync.row.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f16.p0", "llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f16", "wmma.load.c.sync.row.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_c_f16_row_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.c.col.f32.p0`, which becomes `wmma.load.c.sync.col.m16n16k16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.c.col.f32.p0", "llvm.nvvm.wmma.m16n16k16.load.c.col.f32", "wmma.load.c.sync.col.m16n16k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_c_f32_col(a0: *const u8) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.load.c.col.f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f32.p0`, which becomes `wmma.load.c.sync.col.m16n16k16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f32.p0", "llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f32", "wmma.load.c.sync.col.m16n16k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_c_f32_col_stride(a0: *const u8, a1: i32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.c.row.f32.p0`, which becomes `wmma.load.c.sync.row.m16n16k16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.c.row.f32.p0", "llvm.nvvm.wmma.m16n16k16.load.c.row.f32", "wmma.load.c.sync.row.m16n16k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_c_f32_row(a0: *const u8) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.load.c.row.f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f32.p0`, which becomes `wmma.load.c.sync.row.m16n16k16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f32.p0", "llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f32", "wmma.load.c.sync.row.m16n16k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_c_f32_row_stride(a0: *const u8, a1: i32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.c.col.s32.p0`, which becomes `wmma.load.c.sync.aligned.col.m16n16k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.c.col.s32.p0", "llvm.nvvm.wmma.m16n16k16.load.c.col.s32", "wmma.load.c.sync.aligned.col.m16n16k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_c_s32_col(a0: *const u8) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.c.col.s32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.c.col.stride.s32.p0`, which becomes `wmma.load.c.sync.aligned.col.m16n16k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.c.col.stride.s32.p0", "llvm.nvvm.wmma.m16n16k16.load.c.col.stride.s32", "wmma.load.c.sync.aligned.col.m16n16k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_c_s32_col_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.c.col.stride.s32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.c.row.s32.p0`, which becomes `wmma.load.c.sync.aligned.row.m16n16k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.c.row.s32.p0", "llvm.nvvm.wmma.m16n16k16.load.c.row.s32", "wmma.load.c.sync.aligned.row.m16n16k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_c_s32_row(a0: *const u8) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.c.row.s32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.load.c.row.stride.s32.p0`, which becomes `wmma.load.c.sync.aligned.row.m16n16k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.load.c.row.stride.s32.p0", "llvm.nvvm.wmma.m16n16k16.load.c.row.stride.s32", "wmma.load.c.sync.aligned.row.m16n16k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_load_c_s32_row_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.load.c.row.stride.s32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.col.bf16`, which becomes `wmma.mma.sync.aligned.col.col.m16n16k16.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.col.bf16", "wmma.mma.sync.aligned.col.col.m16n16k16.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_col_bf16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.col.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16`, which becomes `wmma.mma.sync.col.col.m16n16k16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16", "wmma.mma.sync.col.col.m16n16k16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_col_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16.satfinite`, which becomes `wmma.mma.sync.col.col.m16n16k16.f16.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16.satfinite", "wmma.mma.sync.col.col.m16n16k16.f16.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_col_f16_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f32`, which becomes `wmma.mma.sync.col.col.m16n16k16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f32", "wmma.mma.sync.col.col.m16n16k16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_col_f16_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f32.satfinite`, which becomes `wmma.mma.sync.col.col.m16n16k16.f16.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f32.satfinite", "wmma.mma.sync.col.col.m16n16k16.f16.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_col_f16_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f16`, which becomes `wmma.mma.sync.col.col.m16n16k16.f32.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f16", "wmma.mma.sync.col.col.m16n16k16.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_col_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f16.satfinite`, which becomes `wmma.mma.sync.col.col.m16n16k16.f32.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f16.satfinite", "wmma.mma.sync.col.col.m16n16k16.f32.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_col_f32_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f32`, which becomes `wmma.mma.sync.col.col.m16n16k16.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f32", "wmma.mma.sync.col.col.m16n16k16.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_col_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f32.satfinite`, which becomes `wmma.mma.sync.col.col.m16n16k16.f32.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f32.satfinite", "wmma.mma.sync.col.col.m16n16k16.f32.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_col_f32_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.col.s8`, which becomes `wmma.mma.sync.aligned.col.col.m16n16k16.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.col.s8", "wmma.mma.sync.aligned.col.col.m16n16k16.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_col_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.col.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.col.s8.satfinite`, which becomes `wmma.mma.sync.aligned.col.col.m16n16k16.s32.s8.s8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.col.s8.satfinite", "wmma.mma.sync.aligned.col.col.m16n16k16.s32.s8.s8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_col_s8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.col.s8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.col.u8`, which becomes `wmma.mma.sync.aligned.col.col.m16n16k16.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.col.u8", "wmma.mma.sync.aligned.col.col.m16n16k16.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_col_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.col.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.col.u8.satfinite`, which becomes `wmma.mma.sync.aligned.col.col.m16n16k16.s32.u8.u8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.col.u8.satfinite", "wmma.mma.sync.aligned.col.col.m16n16k16.s32.u8.u8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_col_u8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.col.u8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.row.bf16`, which becomes `wmma.mma.sync.aligned.col.row.m16n16k16.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.row.bf16", "wmma.mma.sync.aligned.col.row.m16n16k16.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_row_bf16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.row.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f16`, which becomes `wmma.mma.sync.col.row.m16n16k16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f16", "wmma.mma.sync.col.row.m16n16k16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_row_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f16.satfinite`, which becomes `wmma.mma.sync.col.row.m16n16k16.f16.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f16.satfinite", "wmma.mma.sync.col.row.m16n16k16.f16.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_row_f16_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f32`, which becomes `wmma.mma.sync.col.row.m16n16k16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f32", "wmma.mma.sync.col.row.m16n16k16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_row_f16_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f32.satfinite`, which becomes `wmma.mma.sync.col.row.m16n16k16.f16.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f32.satfinite", "wmma.mma.sync.col.row.m16n16k16.f16.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_row_f16_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f16`, which becomes `wmma.mma.sync.col.row.m16n16k16.f32.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f16", "wmma.mma.sync.col.row.m16n16k16.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_row_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f16.satfinite`, which becomes `wmma.mma.sync.col.row.m16n16k16.f32.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f16.satfinite", "wmma.mma.sync.col.row.m16n16k16.f32.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_row_f32_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f32`, which becomes `wmma.mma.sync.col.row.m16n16k16.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f32", "wmma.mma.sync.col.row.m16n16k16.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_row_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f32.satfinite`, which becomes `wmma.mma.sync.col.row.m16n16k16.f32.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f32.satfinite", "wmma.mma.sync.col.row.m16n16k16.f32.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_row_f32_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.row.s8`, which becomes `wmma.mma.sync.aligned.col.row.m16n16k16.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.row.s8", "wmma.mma.sync.aligned.col.row.m16n16k16.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_row_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.row.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.row.s8.satfinite`, which becomes `wmma.mma.sync.aligned.col.row.m16n16k16.s32.s8.s8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.row.s8.satfinite", "wmma.mma.sync.aligned.col.row.m16n16k16.s32.s8.s8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_row_s8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.row.s8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.row.u8`, which becomes `wmma.mma.sync.aligned.col.row.m16n16k16.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.row.u8", "wmma.mma.sync.aligned.col.row.m16n16k16.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_row_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.row.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.col.row.u8.satfinite`, which becomes `wmma.mma.sync.aligned.col.row.m16n16k16.s32.u8.u8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.col.row.u8.satfinite", "wmma.mma.sync.aligned.col.row.m16n16k16.s32.u8.u8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_col_row_u8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.col.row.u8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.col.bf16`, which becomes `wmma.mma.sync.aligned.row.col.m16n16k16.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.col.bf16", "wmma.mma.sync.aligned.row.col.m16n16k16.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_col_bf16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.col.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f16`, which becomes `wmma.mma.sync.row.col.m16n16k16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f16", "wmma.mma.sync.row.col.m16n16k16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_col_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f16.satfinite`, which becomes `wmma.mma.sync.row.col.m16n16k16.f16.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f16.satfinite", "wmma.mma.sync.row.col.m16n16k16.f16.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_col_f16_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f32`, which becomes `wmma.mma.sync.row.col.m16n16k16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f32", "wmma.mma.sync.row.col.m16n16k16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_col_f16_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f32.satfinite`, which becomes `wmma.mma.sync.row.col.m16n16k16.f16.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f32.satfinite", "wmma.mma.sync.row.col.m16n16k16.f16.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_col_f16_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f16`, which becomes `wmma.mma.sync.row.col.m16n16k16.f32.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f16", "wmma.mma.sync.row.col.m16n16k16.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_col_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f16.satfinite`, which becomes `wmma.mma.sync.row.col.m16n16k16.f32.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f16.satfinite", "wmma.mma.sync.row.col.m16n16k16.f32.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_col_f32_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32`, which becomes `wmma.mma.sync.row.col.m16n16k16.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32", "wmma.mma.sync.row.col.m16n16k16.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_col_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32.satfinite`, which becomes `wmma.mma.sync.row.col.m16n16k16.f32.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32.satfinite", "wmma.mma.sync.row.col.m16n16k16.f32.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_col_f32_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.col.s8`, which becomes `wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.col.s8", "wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_col_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.col.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.col.s8.satfinite`, which becomes `wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.col.s8.satfinite", "wmma.mma.sync.aligned.row.col.m16n16k16.s32.s8.s8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_col_s8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.col.s8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.col.u8`, which becomes `wmma.mma.sync.aligned.row.col.m16n16k16.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.col.u8", "wmma.mma.sync.aligned.row.col.m16n16k16.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_col_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.col.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.col.u8.satfinite`, which becomes `wmma.mma.sync.aligned.row.col.m16n16k16.s32.u8.u8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.col.u8.satfinite", "wmma.mma.sync.aligned.row.col.m16n16k16.s32.u8.u8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_col_u8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.col.u8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.row.bf16`, which becomes `wmma.mma.sync.aligned.row.row.m16n16k16.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.row.bf16", "wmma.mma.sync.aligned.row.row.m16n16k16.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_row_bf16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.row.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f16`, which becomes `wmma.mma.sync.row.row.m16n16k16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f16", "wmma.mma.sync.row.row.m16n16k16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_row_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f16.satfinite`, which becomes `wmma.mma.sync.row.row.m16n16k16.f16.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f16.satfinite", "wmma.mma.sync.row.row.m16n16k16.f16.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_row_f16_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f32`, which becomes `wmma.mma.sync.row.row.m16n16k16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f32", "wmma.mma.sync.row.row.m16n16k16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_row_f16_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f32.satfinite`, which becomes `wmma.mma.sync.row.row.m16n16k16.f16.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f32.satfinite", "wmma.mma.sync.row.row.m16n16k16.f16.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_row_f16_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f16`, which becomes `wmma.mma.sync.row.row.m16n16k16.f32.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f16", "wmma.mma.sync.row.row.m16n16k16.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_row_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f16.satfinite`, which becomes `wmma.mma.sync.row.row.m16n16k16.f32.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f16.satfinite", "wmma.mma.sync.row.row.m16n16k16.f32.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_row_f32_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f32`, which becomes `wmma.mma.sync.row.row.m16n16k16.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f32", "wmma.mma.sync.row.row.m16n16k16.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_row_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f32.satfinite`, which becomes `wmma.mma.sync.row.row.m16n16k16.f32.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f32.satfinite", "wmma.mma.sync.row.row.m16n16k16.f32.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_row_f32_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.row.s8`, which becomes `wmma.mma.sync.aligned.row.row.m16n16k16.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.row.s8", "wmma.mma.sync.aligned.row.row.m16n16k16.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_row_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.row.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.row.s8.satfinite`, which becomes `wmma.mma.sync.aligned.row.row.m16n16k16.s32.s8.s8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.row.s8.satfinite", "wmma.mma.sync.aligned.row.row.m16n16k16.s32.s8.s8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_row_s8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.row.s8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.row.u8`, which becomes `wmma.mma.sync.aligned.row.row.m16n16k16.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.row.u8", "wmma.mma.sync.aligned.row.row.m16n16k16.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_row_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.row.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.mma.row.row.u8.satfinite`, which becomes `wmma.mma.sync.aligned.row.row.m16n16k16.s32.u8.u8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.mma.row.row.u8.satfinite", "wmma.mma.sync.aligned.row.row.m16n16k16.s32.u8.u8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_mma_row_row_u8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k16.mma.row.row.u8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.store.d.col.f16.p0`, which becomes `wmma.store.d.sync.col.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.store.d.col.f16.p0", "llvm.nvvm.wmma.m16n16k16.store.d.col.f16", "wmma.store.d.sync.col.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_store_d_f16_col(a0: *mut u8, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k16.store.d.col.f16.p0", fn(*mut u8, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f16.p0`, which becomes `wmma.store.d.sync.col.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f16.p0", "llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f16", "wmma.store.d.sync.col.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_store_d_f16_col_stride(a0: *mut u8, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f16.p0", fn(*mut u8, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), a5)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.store.d.row.f16.p0`, which becomes `wmma.store.d.sync.row.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.store.d.row.f16.p0", "llvm.nvvm.wmma.m16n16k16.store.d.row.f16", "wmma.store.d.sync.row.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_store_d_f16_row(a0: *mut u8, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k16.store.d.row.f16.p0", fn(*mut u8, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f16.p0`, which becomes `wmma.store.d.sync.row.m16n16k16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f16.p0", "llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f16", "wmma.store.d.sync.row.m16n16k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_store_d_f16_row_stride(a0: *mut u8, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f16.p0", fn(*mut u8, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), a5)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.store.d.col.f32.p0`, which becomes `wmma.store.d.sync.col.m16n16k16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.store.d.col.f32.p0", "llvm.nvvm.wmma.m16n16k16.store.d.col.f32", "wmma.store.d.sync.col.m16n16k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_store_d_f32_col(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k16.store.d.col.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f32.p0`, which becomes `wmma.store.d.sync.col.m16n16k16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f32.p0", "llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f32", "wmma.store.d.sync.col.m16n16k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_store_d_f32_col_stride(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.store.d.row.f32.p0`, which becomes `wmma.store.d.sync.row.m16n16k16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.store.d.row.f32.p0", "llvm.nvvm.wmma.m16n16k16.store.d.row.f32", "wmma.store.d.sync.row.m16n16k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_store_d_f32_row(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k16.store.d.row.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f32.p0`, which becomes `wmma.store.d.sync.row.m16n16k16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f32.p0", "llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f32", "wmma.store.d.sync.row.m16n16k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m16n16k16_store_d_f32_row_stride(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.store.d.col.s32.p0`, which becomes `wmma.store.d.sync.aligned.col.m16n16k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.store.d.col.s32.p0", "llvm.nvvm.wmma.m16n16k16.store.d.col.s32", "wmma.store.d.sync.aligned.col.m16n16k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_store_d_s32_col(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k16.store.d.col.s32.p0", fn(*mut u8, i32, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.store.d.col.stride.s32.p0`, which becomes `wmma.store.d.sync.aligned.col.m16n16k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.store.d.col.stride.s32.p0", "llvm.nvvm.wmma.m16n16k16.store.d.col.stride.s32", "wmma.store.d.sync.aligned.col.m16n16k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_store_d_s32_col_stride(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k16.store.d.col.stride.s32.p0", fn(*mut u8, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.store.d.row.s32.p0`, which becomes `wmma.store.d.sync.aligned.row.m16n16k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.store.d.row.s32.p0", "llvm.nvvm.wmma.m16n16k16.store.d.row.s32", "wmma.store.d.sync.aligned.row.m16n16k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_store_d_s32_row(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k16.store.d.row.s32.p0", fn(*mut u8, i32, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m16n16k16.store.d.row.stride.s32.p0`, which becomes `wmma.store.d.sync.aligned.row.m16n16k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k16.store.d.row.stride.s32.p0", "llvm.nvvm.wmma.m16n16k16.store.d.row.stride.s32", "wmma.store.d.sync.aligned.row.m16n16k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m16n16k16_store_d_s32_row_stride(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k16.store.d.row.stride.s32.p0", fn(*mut u8, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.load.a.col.tf32.p0`, which becomes `wmma.load.a.sync.aligned.col.m16n16k8.tf32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.load.a.col.tf32.p0", "llvm.nvvm.wmma.m16n16k8.load.a.col.tf32", "wmma.load.a.sync.aligned.col.m16n16k8.tf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_load_a_tf32_col(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k8.load.a.col.tf32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.load.a.col.stride.tf32.p0`, which becomes `wmma.load.a.sync.aligned.col.m16n16k8.tf32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.load.a.col.stride.tf32.p0", "llvm.nvvm.wmma.m16n16k8.load.a.col.stride.tf32", "wmma.load.a.sync.aligned.col.m16n16k8.tf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_load_a_tf32_col_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k8.load.a.col.stride.tf32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.load.a.row.tf32.p0`, which becomes `wmma.load.a.sync.aligned.row.m16n16k8.tf32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.load.a.row.tf32.p0", "llvm.nvvm.wmma.m16n16k8.load.a.row.tf32", "wmma.load.a.sync.aligned.row.m16n16k8.tf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_load_a_tf32_row(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k8.load.a.row.tf32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.load.a.row.stride.tf32.p0`, which becomes `wmma.load.a.sync.aligned.row.m16n16k8.tf32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.load.a.row.stride.tf32.p0", "llvm.nvvm.wmma.m16n16k8.load.a.row.stride.tf32", "wmma.load.a.sync.aligned.row.m16n16k8.tf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_load_a_tf32_row_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k8.load.a.row.stride.tf32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.load.b.col.tf32.p0`, which becomes `wmma.load.b.sync.aligned.col.m16n16k8.tf32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.load.b.col.tf32.p0", "llvm.nvvm.wmma.m16n16k8.load.b.col.tf32", "wmma.load.b.sync.aligned.col.m16n16k8.tf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_load_b_tf32_col(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k8.load.b.col.tf32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.load.b.col.stride.tf32.p0`, which becomes `wmma.load.b.sync.aligned.col.m16n16k8.tf32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.load.b.col.stride.tf32.p0", "llvm.nvvm.wmma.m16n16k8.load.b.col.stride.tf32", "wmma.load.b.sync.aligned.col.m16n16k8.tf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_load_b_tf32_col_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k8.load.b.col.stride.tf32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.load.b.row.tf32.p0`, which becomes `wmma.load.b.sync.aligned.row.m16n16k8.tf32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.load.b.row.tf32.p0", "llvm.nvvm.wmma.m16n16k8.load.b.row.tf32", "wmma.load.b.sync.aligned.row.m16n16k8.tf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_load_b_tf32_row(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k8.load.b.row.tf32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.load.b.row.stride.tf32.p0`, which becomes `wmma.load.b.sync.aligned.row.m16n16k8.tf32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.load.b.row.stride.tf32.p0", "llvm.nvvm.wmma.m16n16k8.load.b.row.stride.tf32", "wmma.load.b.sync.aligned.row.m16n16k8.tf32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_load_b_tf32_row_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m16n16k8.load.b.row.stride.tf32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.load.c.col.f32.p0`, which becomes `wmma.load.c.sync.aligned.col.m16n16k8.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.load.c.col.f32.p0", "llvm.nvvm.wmma.m16n16k8.load.c.col.f32", "wmma.load.c.sync.aligned.col.m16n16k8.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_load_c_f32_col(a0: *const u8) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k8.load.c.col.f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.load.c.col.stride.f32.p0`, which becomes `wmma.load.c.sync.aligned.col.m16n16k8.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.load.c.col.stride.f32.p0", "llvm.nvvm.wmma.m16n16k8.load.c.col.stride.f32", "wmma.load.c.sync.aligned.col.m16n16k8.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_load_c_f32_col_stride(a0: *const u8, a1: i32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k8.load.c.col.stride.f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.load.c.row.f32.p0`, which becomes `wmma.load.c.sync.aligned.row.m16n16k8.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.load.c.row.f32.p0", "llvm.nvvm.wmma.m16n16k8.load.c.row.f32", "wmma.load.c.sync.aligned.row.m16n16k8.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_load_c_f32_row(a0: *const u8) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k8.load.c.row.f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.load.c.row.stride.f32.p0`, which becomes `wmma.load.c.sync.aligned.row.m16n16k8.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.load.c.row.stride.f32.p0", "llvm.nvvm.wmma.m16n16k8.load.c.row.stride.f32", "wmma.load.c.sync.aligned.row.m16n16k8.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_load_c_f32_row_stride(a0: *const u8, a1: i32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k8.load.c.row.stride.f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.mma.col.col.tf32`, which becomes `wmma.mma.sync.aligned.col.col.m16n16k8.f32.tf32.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.mma.col.col.tf32", "wmma.mma.sync.aligned.col.col.m16n16k8.f32.tf32.tf32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_mma_col_col_tf32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k8.mma.col.col.tf32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.mma.col.row.tf32`, which becomes `wmma.mma.sync.aligned.col.row.m16n16k8.f32.tf32.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.mma.col.row.tf32", "wmma.mma.sync.aligned.col.row.m16n16k8.f32.tf32.tf32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_mma_col_row_tf32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k8.mma.col.row.tf32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.mma.row.col.tf32`, which becomes `wmma.mma.sync.aligned.row.col.m16n16k8.f32.tf32.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.mma.row.col.tf32", "wmma.mma.sync.aligned.row.col.m16n16k8.f32.tf32.tf32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_mma_row_col_tf32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k8.mma.row.col.tf32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.mma.row.row.tf32`, which becomes `wmma.mma.sync.aligned.row.row.m16n16k8.f32.tf32.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.mma.row.row.tf32", "wmma.mma.sync.aligned.row.row.m16n16k8.f32.tf32.tf32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_mma_row_row_tf32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m16n16k8.mma.row.row.tf32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.store.d.col.f32.p0`, which becomes `wmma.store.d.sync.aligned.col.m16n16k8.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.store.d.col.f32.p0", "llvm.nvvm.wmma.m16n16k8.store.d.col.f32", "wmma.store.d.sync.aligned.col.m16n16k8.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_store_d_f32_col(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k8.store.d.col.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.store.d.col.stride.f32.p0`, which becomes `wmma.store.d.sync.aligned.col.m16n16k8.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.store.d.col.stride.f32.p0", "llvm.nvvm.wmma.m16n16k8.store.d.col.stride.f32", "wmma.store.d.sync.aligned.col.m16n16k8.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_store_d_f32_col_stride(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k8.store.d.col.stride.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.store.d.row.f32.p0`, which becomes `wmma.store.d.sync.aligned.row.m16n16k8.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.store.d.row.f32.p0", "llvm.nvvm.wmma.m16n16k8.store.d.row.f32", "wmma.store.d.sync.aligned.row.m16n16k8.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_store_d_f32_row(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k8.store.d.row.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m16n16k8.store.d.row.stride.f32.p0`, which becomes `wmma.store.d.sync.aligned.row.m16n16k8.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m16n16k8.store.d.row.stride.f32.p0", "llvm.nvvm.wmma.m16n16k8.store.d.row.stride.f32", "wmma.store.d.sync.aligned.row.m16n16k8.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m16n16k8_store_d_f32_row_stride(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m16n16k8.store.d.row.stride.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.col.bf16.p0`, which becomes `wmma.load.a.sync.aligned.col.m32n8k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.col.bf16.p0", "llvm.nvvm.wmma.m32n8k16.load.a.col.bf16", "wmma.load.a.sync.aligned.col.m32n8k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_bf16_col(a0: *const u8) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.col.bf16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.col.stride.bf16.p0`, which becomes `wmma.load.a.sync.aligned.col.m32n8k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.col.stride.bf16.p0", "llvm.nvvm.wmma.m32n8k16.load.a.col.stride.bf16", "wmma.load.a.sync.aligned.col.m32n8k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_bf16_col_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.col.stride.bf16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.row.bf16.p0`, which becomes `wmma.load.a.sync.aligned.row.m32n8k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.row.bf16.p0", "llvm.nvvm.wmma.m32n8k16.load.a.row.bf16", "wmma.load.a.sync.aligned.row.m32n8k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_bf16_row(a0: *const u8) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.row.bf16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.row.stride.bf16.p0`, which becomes `wmma.load.a.sync.aligned.row.m32n8k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.row.stride.bf16.p0", "llvm.nvvm.wmma.m32n8k16.load.a.row.stride.bf16", "wmma.load.a.sync.aligned.row.m32n8k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_bf16_row_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.row.stride.bf16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.col.f16.p0`, which becomes `wmma.load.a.sync.col.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.col.f16.p0", "llvm.nvvm.wmma.m32n8k16.load.a.col.f16", "wmma.load.a.sync.col.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_f16_col(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.col.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.col.stride.f16.p0`, which becomes `wmma.load.a.sync.col.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.col.stride.f16.p0", "llvm.nvvm.wmma.m32n8k16.load.a.col.stride.f16", "wmma.load.a.sync.col.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_f16_col_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.col.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.row.f16.p0`, which becomes `wmma.load.a.sync.row.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.row.f16.p0", "llvm.nvvm.wmma.m32n8k16.load.a.row.f16", "wmma.load.a.sync.row.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_f16_row(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.row.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.row.stride.f16.p0`, which becomes `wmma.load.a.sync.row.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.row.stride.f16.p0", "llvm.nvvm.wmma.m32n8k16.load.a.row.stride.f16", "wmma.load.a.sync.row.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_f16_row_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.row.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.col.s8.p0`, which becomes `wmma.load.a.sync.aligned.col.m32n8k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.col.s8.p0", "llvm.nvvm.wmma.m32n8k16.load.a.col.s8", "wmma.load.a.sync.aligned.col.m32n8k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_s8_col(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.col.s8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.col.stride.s8.p0`, which becomes `wmma.load.a.sync.aligned.col.m32n8k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.col.stride.s8.p0", "llvm.nvvm.wmma.m32n8k16.load.a.col.stride.s8", "wmma.load.a.sync.aligned.col.m32n8k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_s8_col_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.col.stride.s8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.row.s8.p0`, which becomes `wmma.load.a.sync.aligned.row.m32n8k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.row.s8.p0", "llvm.nvvm.wmma.m32n8k16.load.a.row.s8", "wmma.load.a.sync.aligned.row.m32n8k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_s8_row(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.row.s8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.row.stride.s8.p0`, which becomes `wmma.load.a.sync.aligned.row.m32n8k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.row.stride.s8.p0", "llvm.nvvm.wmma.m32n8k16.load.a.row.stride.s8", "wmma.load.a.sync.aligned.row.m32n8k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_s8_row_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.row.stride.s8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.col.u8.p0`, which becomes `wmma.load.a.sync.aligned.col.m32n8k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.col.u8.p0", "llvm.nvvm.wmma.m32n8k16.load.a.col.u8", "wmma.load.a.sync.aligned.col.m32n8k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_u8_col(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.col.u8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.col.stride.u8.p0`, which becomes `wmma.load.a.sync.aligned.col.m32n8k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.col.stride.u8.p0", "llvm.nvvm.wmma.m32n8k16.load.a.col.stride.u8", "wmma.load.a.sync.aligned.col.m32n8k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_u8_col_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.col.stride.u8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.row.u8.p0`, which becomes `wmma.load.a.sync.aligned.row.m32n8k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.row.u8.p0", "llvm.nvvm.wmma.m32n8k16.load.a.row.u8", "wmma.load.a.sync.aligned.row.m32n8k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_u8_row(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.row.u8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.a.row.stride.u8.p0`, which becomes `wmma.load.a.sync.aligned.row.m32n8k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.a.row.stride.u8.p0", "llvm.nvvm.wmma.m32n8k16.load.a.row.stride.u8", "wmma.load.a.sync.aligned.row.m32n8k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_a_u8_row_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.a.row.stride.u8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.col.bf16.p0`, which becomes `wmma.load.b.sync.aligned.col.m32n8k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.col.bf16.p0", "llvm.nvvm.wmma.m32n8k16.load.b.col.bf16", "wmma.load.b.sync.aligned.col.m32n8k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_bf16_col(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.b.col.bf16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.col.stride.bf16.p0`, which becomes `wmma.load.b.sync.aligned.col.m32n8k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.col.stride.bf16.p0", "llvm.nvvm.wmma.m32n8k16.load.b.col.stride.bf16", "wmma.load.b.sync.aligned.col.m32n8k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_bf16_col_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.b.col.stride.bf16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.row.bf16.p0`, which becomes `wmma.load.b.sync.aligned.row.m32n8k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.row.bf16.p0", "llvm.nvvm.wmma.m32n8k16.load.b.row.bf16", "wmma.load.b.sync.aligned.row.m32n8k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_bf16_row(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.b.row.bf16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.row.stride.bf16.p0`, which becomes `wmma.load.b.sync.aligned.row.m32n8k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.row.stride.bf16.p0", "llvm.nvvm.wmma.m32n8k16.load.b.row.stride.bf16", "wmma.load.b.sync.aligned.row.m32n8k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_bf16_row_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.b.row.stride.bf16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.col.f16.p0`, which becomes `wmma.load.b.sync.col.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.col.f16.p0", "llvm.nvvm.wmma.m32n8k16.load.b.col.f16", "wmma.load.b.sync.col.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_f16_col(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.load.b.col.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.col.stride.f16.p0`, which becomes `wmma.load.b.sync.col.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.col.stride.f16.p0", "llvm.nvvm.wmma.m32n8k16.load.b.col.stride.f16", "wmma.load.b.sync.col.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_f16_col_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.load.b.col.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.row.f16.p0`, which becomes `wmma.load.b.sync.row.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.row.f16.p0", "llvm.nvvm.wmma.m32n8k16.load.b.row.f16", "wmma.load.b.sync.row.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_f16_row(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.load.b.row.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.row.stride.f16.p0`, which becomes `wmma.load.b.sync.row.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.row.stride.f16.p0", "llvm.nvvm.wmma.m32n8k16.load.b.row.stride.f16", "wmma.load.b.sync.row.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_f16_row_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.load.b.row.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.col.s8.p0`, which becomes `wmma.load.b.sync.aligned.col.m32n8k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.col.s8.p0", "llvm.nvvm.wmma.m32n8k16.load.b.col.s8", "wmma.load.b.sync.aligned.col.m32n8k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_s8_col(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.load.b.col.s8.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.col.stride.s8.p0`, which becomes `wmma.load.b.sync.aligned.col.m32n8k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.col.stride.s8.p0", "llvm.nvvm.wmma.m32n8k16.load.b.col.stride.s8", "wmma.load.b.sync.aligned.col.m32n8k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_s8_col_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.load.b.col.stride.s8.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.row.s8.p0`, which becomes `wmma.load.b.sync.aligned.row.m32n8k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.row.s8.p0", "llvm.nvvm.wmma.m32n8k16.load.b.row.s8", "wmma.load.b.sync.aligned.row.m32n8k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_s8_row(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.load.b.row.s8.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.row.stride.s8.p0`, which becomes `wmma.load.b.sync.aligned.row.m32n8k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.row.stride.s8.p0", "llvm.nvvm.wmma.m32n8k16.load.b.row.stride.s8", "wmma.load.b.sync.aligned.row.m32n8k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_s8_row_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.load.b.row.stride.s8.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.col.u8.p0`, which becomes `wmma.load.b.sync.aligned.col.m32n8k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.col.u8.p0", "llvm.nvvm.wmma.m32n8k16.load.b.col.u8", "wmma.load.b.sync.aligned.col.m32n8k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_u8_col(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.load.b.col.u8.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.col.stride.u8.p0`, which becomes `wmma.load.b.sync.aligned.col.m32n8k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.col.stride.u8.p0", "llvm.nvvm.wmma.m32n8k16.load.b.col.stride.u8", "wmma.load.b.sync.aligned.col.m32n8k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_u8_col_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.load.b.col.stride.u8.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.row.u8.p0`, which becomes `wmma.load.b.sync.aligned.row.m32n8k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.row.u8.p0", "llvm.nvvm.wmma.m32n8k16.load.b.row.u8", "wmma.load.b.sync.aligned.row.m32n8k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_u8_row(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.load.b.row.u8.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.b.row.stride.u8.p0`, which becomes `wmma.load.b.sync.aligned.row.m32n8k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.b.row.stride.u8.p0", "llvm.nvvm.wmma.m32n8k16.load.b.row.stride.u8", "wmma.load.b.sync.aligned.row.m32n8k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_b_u8_row_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.load.b.row.stride.u8.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.c.col.f16.p0`, which becomes `wmma.load.c.sync.col.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.c.col.f16.p0", "llvm.nvvm.wmma.m32n8k16.load.c.col.f16", "wmma.load.c.sync.col.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_c_f16_col(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.load.c.col.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f16.p0`, which becomes `wmma.load.c.sync.col.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f16.p0", "llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f16", "wmma.load.c.sync.col.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_c_f16_col_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.c.row.f16.p0`, which becomes `wmma.load.c.sync.row.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.c.row.f16.p0", "llvm.nvvm.wmma.m32n8k16.load.c.row.f16", "wmma.load.c.sync.row.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_c_f16_row(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.load.c.row.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f16.p0`, which becomes `wmma.load.c.sync.row.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f16.p0", "llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f16", "wmma.load.c.sync.row.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_c_f16_row_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.c.col.f32.p0`, which becomes `wmma.load.c.sync.col.m32n8k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.c.col.f32.p0", "llvm.nvvm.wmma.m32n8k16.load.c.col.f32", "wmma.load.c.sync.col.m32n8k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_c_f32_col(a0: *const u8) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.load.c.col.f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f32.p0`, which becomes `wmma.load.c.sync.col.m32n8k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f32.p0", "llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f32", "wmma.load.c.sync.col.m32n8k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_c_f32_col_stride(a0: *const u8, a1: i32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.c.row.f32.p0`, which becomes `wmma.load.c.sync.row.m32n8k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.c.row.f32.p0", "llvm.nvvm.wmma.m32n8k16.load.c.row.f32", "wmma.load.c.sync.row.m32n8k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_c_f32_row(a0: *const u8) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.load.c.row.f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f32.p0`, which becomes `wmma.load.c.sync.row.m32n8k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f32.p0", "llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f32", "wmma.load.c.sync.row.m32n8k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_c_f32_row_stride(a0: *const u8, a1: i32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.c.col.s32.p0`, which becomes `wmma.load.c.sync.aligned.col.m32n8k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.c.col.s32.p0", "llvm.nvvm.wmma.m32n8k16.load.c.col.s32", "wmma.load.c.sync.aligned.col.m32n8k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_c_s32_col(a0: *const u8) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.c.col.s32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.c.col.stride.s32.p0`, which becomes `wmma.load.c.sync.aligned.col.m32n8k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.c.col.stride.s32.p0", "llvm.nvvm.wmma.m32n8k16.load.c.col.stride.s32", "wmma.load.c.sync.aligned.col.m32n8k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_c_s32_col_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.c.col.stride.s32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.c.row.s32.p0`, which becomes `wmma.load.c.sync.aligned.row.m32n8k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.c.row.s32.p0", "llvm.nvvm.wmma.m32n8k16.load.c.row.s32", "wmma.load.c.sync.aligned.row.m32n8k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_c_s32_row(a0: *const u8) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.c.row.s32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.load.c.row.stride.s32.p0`, which becomes `wmma.load.c.sync.aligned.row.m32n8k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.load.c.row.stride.s32.p0", "llvm.nvvm.wmma.m32n8k16.load.c.row.stride.s32", "wmma.load.c.sync.aligned.row.m32n8k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_load_c_s32_row_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.load.c.row.stride.s32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.col.bf16`, which becomes `wmma.mma.sync.aligned.col.col.m32n8k16.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.col.bf16", "wmma.mma.sync.aligned.col.col.m32n8k16.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_col_bf16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32, a16: f32, a17: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.col.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f16`, which becomes `wmma.mma.sync.col.col.m32n8k16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f16", "wmma.mma.sync.col.col.m32n8k16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_col_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f16.satfinite`, which becomes `wmma.mma.sync.col.col.m32n8k16.f16.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f16.satfinite", "wmma.mma.sync.col.col.m32n8k16.f16.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_col_f16_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f32`, which becomes `wmma.mma.sync.col.col.m32n8k16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f32", "wmma.mma.sync.col.col.m32n8k16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_col_f16_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f32.satfinite`, which becomes `wmma.mma.sync.col.col.m32n8k16.f16.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f32.satfinite", "wmma.mma.sync.col.col.m32n8k16.f16.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_col_f16_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f16`, which becomes `wmma.mma.sync.col.col.m32n8k16.f32.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f16", "wmma.mma.sync.col.col.m32n8k16.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_col_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f16.satfinite`, which becomes `wmma.mma.sync.col.col.m32n8k16.f32.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f16.satfinite", "wmma.mma.sync.col.col.m32n8k16.f32.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_col_f32_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f32`, which becomes `wmma.mma.sync.col.col.m32n8k16.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f32", "wmma.mma.sync.col.col.m32n8k16.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_col_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f32.satfinite`, which becomes `wmma.mma.sync.col.col.m32n8k16.f32.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f32.satfinite", "wmma.mma.sync.col.col.m32n8k16.f32.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_col_f32_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.col.s8`, which becomes `wmma.mma.sync.aligned.col.col.m32n8k16.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.col.s8", "wmma.mma.sync.aligned.col.col.m32n8k16.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_col_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.col.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.col.s8.satfinite`, which becomes `wmma.mma.sync.aligned.col.col.m32n8k16.s32.s8.s8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.col.s8.satfinite", "wmma.mma.sync.aligned.col.col.m32n8k16.s32.s8.s8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_col_s8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.col.s8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.col.u8`, which becomes `wmma.mma.sync.aligned.col.col.m32n8k16.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.col.u8", "wmma.mma.sync.aligned.col.col.m32n8k16.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_col_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.col.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.col.u8.satfinite`, which becomes `wmma.mma.sync.aligned.col.col.m32n8k16.s32.u8.u8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.col.u8.satfinite", "wmma.mma.sync.aligned.col.col.m32n8k16.s32.u8.u8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_col_u8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.col.u8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.row.bf16`, which becomes `wmma.mma.sync.aligned.col.row.m32n8k16.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.row.bf16", "wmma.mma.sync.aligned.col.row.m32n8k16.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_row_bf16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32, a16: f32, a17: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.row.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f16`, which becomes `wmma.mma.sync.col.row.m32n8k16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f16", "wmma.mma.sync.col.row.m32n8k16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_row_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f16.satfinite`, which becomes `wmma.mma.sync.col.row.m32n8k16.f16.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f16.satfinite", "wmma.mma.sync.col.row.m32n8k16.f16.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_row_f16_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f32`, which becomes `wmma.mma.sync.col.row.m32n8k16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f32", "wmma.mma.sync.col.row.m32n8k16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_row_f16_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f32.satfinite`, which becomes `wmma.mma.sync.col.row.m32n8k16.f16.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f32.satfinite", "wmma.mma.sync.col.row.m32n8k16.f16.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_row_f16_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f16`, which becomes `wmma.mma.sync.col.row.m32n8k16.f32.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f16", "wmma.mma.sync.col.row.m32n8k16.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_row_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f16.satfinite`, which becomes `wmma.mma.sync.col.row.m32n8k16.f32.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f16.satfinite", "wmma.mma.sync.col.row.m32n8k16.f32.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_row_f32_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f32`, which becomes `wmma.mma.sync.col.row.m32n8k16.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f32", "wmma.mma.sync.col.row.m32n8k16.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_row_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f32.satfinite`, which becomes `wmma.mma.sync.col.row.m32n8k16.f32.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f32.satfinite", "wmma.mma.sync.col.row.m32n8k16.f32.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_row_f32_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.row.s8`, which becomes `wmma.mma.sync.aligned.col.row.m32n8k16.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.row.s8", "wmma.mma.sync.aligned.col.row.m32n8k16.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_row_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.row.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.row.s8.satfinite`, which becomes `wmma.mma.sync.aligned.col.row.m32n8k16.s32.s8.s8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.row.s8.satfinite", "wmma.mma.sync.aligned.col.row.m32n8k16.s32.s8.s8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_row_s8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.row.s8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.row.u8`, which becomes `wmma.mma.sync.aligned.col.row.m32n8k16.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.row.u8", "wmma.mma.sync.aligned.col.row.m32n8k16.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_row_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.row.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.col.row.u8.satfinite`, which becomes `wmma.mma.sync.aligned.col.row.m32n8k16.s32.u8.u8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.col.row.u8.satfinite", "wmma.mma.sync.aligned.col.row.m32n8k16.s32.u8.u8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_col_row_u8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.col.row.u8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.col.bf16`, which becomes `wmma.mma.sync.aligned.row.col.m32n8k16.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.col.bf16", "wmma.mma.sync.aligned.row.col.m32n8k16.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_col_bf16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32, a16: f32, a17: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.col.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f16`, which becomes `wmma.mma.sync.row.col.m32n8k16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f16", "wmma.mma.sync.row.col.m32n8k16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_col_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f16.satfinite`, which becomes `wmma.mma.sync.row.col.m32n8k16.f16.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f16.satfinite", "wmma.mma.sync.row.col.m32n8k16.f16.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_col_f16_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f32`, which becomes `wmma.mma.sync.row.col.m32n8k16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f32", "wmma.mma.sync.row.col.m32n8k16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_col_f16_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f32.satfinite`, which becomes `wmma.mma.sync.row.col.m32n8k16.f16.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f32.satfinite", "wmma.mma.sync.row.col.m32n8k16.f16.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_col_f16_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f16`, which becomes `wmma.mma.sync.row.col.m32n8k16.f32.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f16", "wmma.mma.sync.row.col.m32n8k16.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_col_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f16.satfinite`, which becomes `wmma.mma.sync.row.col.m32n8k16.f32.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f16.satfinite", "wmma.mma.sync.row.col.m32n8k16.f32.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_col_f32_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f32`, which becomes `wmma.mma.sync.row.col.m32n8k16.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f32", "wmma.mma.sync.row.col.m32n8k16.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_col_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f32.satfinite`, which becomes `wmma.mma.sync.row.col.m32n8k16.f32.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f32.satfinite", "wmma.mma.sync.row.col.m32n8k16.f32.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_col_f32_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.col.s8`, which becomes `wmma.mma.sync.aligned.row.col.m32n8k16.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.col.s8", "wmma.mma.sync.aligned.row.col.m32n8k16.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_col_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.col.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.col.s8.satfinite`, which becomes `wmma.mma.sync.aligned.row.col.m32n8k16.s32.s8.s8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.col.s8.satfinite", "wmma.mma.sync.aligned.row.col.m32n8k16.s32.s8.s8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_col_s8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.col.s8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.col.u8`, which becomes `wmma.mma.sync.aligned.row.col.m32n8k16.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.col.u8", "wmma.mma.sync.aligned.row.col.m32n8k16.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_col_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.col.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.col.u8.satfinite`, which becomes `wmma.mma.sync.aligned.row.col.m32n8k16.s32.u8.u8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.col.u8.satfinite", "wmma.mma.sync.aligned.row.col.m32n8k16.s32.u8.u8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_col_u8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.col.u8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.row.bf16`, which becomes `wmma.mma.sync.aligned.row.row.m32n8k16.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.row.bf16", "wmma.mma.sync.aligned.row.row.m32n8k16.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_row_bf16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32, a16: f32, a17: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.row.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f16`, which becomes `wmma.mma.sync.row.row.m32n8k16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f16", "wmma.mma.sync.row.row.m32n8k16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_row_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f16.satfinite`, which becomes `wmma.mma.sync.row.row.m32n8k16.f16.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f16.satfinite", "wmma.mma.sync.row.row.m32n8k16.f16.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_row_f16_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f32`, which becomes `wmma.mma.sync.row.row.m32n8k16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f32", "wmma.mma.sync.row.row.m32n8k16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_row_f16_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f32.satfinite`, which becomes `wmma.mma.sync.row.row.m32n8k16.f16.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f32.satfinite", "wmma.mma.sync.row.row.m32n8k16.f16.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_row_f16_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f16`, which becomes `wmma.mma.sync.row.row.m32n8k16.f32.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f16", "wmma.mma.sync.row.row.m32n8k16.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_row_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f16.satfinite`, which becomes `wmma.mma.sync.row.row.m32n8k16.f32.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f16.satfinite", "wmma.mma.sync.row.row.m32n8k16.f32.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_row_f32_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f32`, which becomes `wmma.mma.sync.row.row.m32n8k16.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f32", "wmma.mma.sync.row.row.m32n8k16.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_row_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f32.satfinite`, which becomes `wmma.mma.sync.row.row.m32n8k16.f32.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f32.satfinite", "wmma.mma.sync.row.row.m32n8k16.f32.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_row_f32_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.row.s8`, which becomes `wmma.mma.sync.aligned.row.row.m32n8k16.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.row.s8", "wmma.mma.sync.aligned.row.row.m32n8k16.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_row_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.row.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.row.s8.satfinite`, which becomes `wmma.mma.sync.aligned.row.row.m32n8k16.s32.s8.s8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.row.s8.satfinite", "wmma.mma.sync.aligned.row.row.m32n8k16.s32.s8.s8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_row_s8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.row.s8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.row.u8`, which becomes `wmma.mma.sync.aligned.row.row.m32n8k16.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.row.u8", "wmma.mma.sync.aligned.row.row.m32n8k16.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_row_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.row.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.mma.row.row.u8.satfinite`, which becomes `wmma.mma.sync.aligned.row.row.m32n8k16.s32.u8.u8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.mma.row.row.u8.satfinite", "wmma.mma.sync.aligned.row.row.m32n8k16.s32.u8.u8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_mma_row_row_u8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m32n8k16.mma.row.row.u8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.store.d.col.f16.p0`, which becomes `wmma.store.d.sync.col.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.store.d.col.f16.p0", "llvm.nvvm.wmma.m32n8k16.store.d.col.f16", "wmma.store.d.sync.col.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_store_d_f16_col(a0: *mut u8, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.store.d.col.f16.p0", fn(*mut u8, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f16.p0`, which becomes `wmma.store.d.sync.col.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f16.p0", "llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f16", "wmma.store.d.sync.col.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_store_d_f16_col_stride(a0: *mut u8, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f16.p0", fn(*mut u8, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), a5)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.store.d.row.f16.p0`, which becomes `wmma.store.d.sync.row.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.store.d.row.f16.p0", "llvm.nvvm.wmma.m32n8k16.store.d.row.f16", "wmma.store.d.sync.row.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_store_d_f16_row(a0: *mut u8, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.store.d.row.f16.p0", fn(*mut u8, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f16.p0`, which becomes `wmma.store.d.sync.row.m32n8k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f16.p0", "llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f16", "wmma.store.d.sync.row.m32n8k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_store_d_f16_row_stride(a0: *mut u8, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f16.p0", fn(*mut u8, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), a5)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.store.d.col.f32.p0`, which becomes `wmma.store.d.sync.col.m32n8k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.store.d.col.f32.p0", "llvm.nvvm.wmma.m32n8k16.store.d.col.f32", "wmma.store.d.sync.col.m32n8k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_store_d_f32_col(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.store.d.col.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f32.p0`, which becomes `wmma.store.d.sync.col.m32n8k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f32.p0", "llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f32", "wmma.store.d.sync.col.m32n8k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_store_d_f32_col_stride(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.store.d.row.f32.p0`, which becomes `wmma.store.d.sync.row.m32n8k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.store.d.row.f32.p0", "llvm.nvvm.wmma.m32n8k16.store.d.row.f32", "wmma.store.d.sync.row.m32n8k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_store_d_f32_row(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.store.d.row.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f32.p0`, which becomes `wmma.store.d.sync.row.m32n8k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f32.p0", "llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f32", "wmma.store.d.sync.row.m32n8k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m32n8k16_store_d_f32_row_stride(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.store.d.col.s32.p0`, which becomes `wmma.store.d.sync.aligned.col.m32n8k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.store.d.col.s32.p0", "llvm.nvvm.wmma.m32n8k16.store.d.col.s32", "wmma.store.d.sync.aligned.col.m32n8k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_store_d_s32_col(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.store.d.col.s32.p0", fn(*mut u8, i32, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.store.d.col.stride.s32.p0`, which becomes `wmma.store.d.sync.aligned.col.m32n8k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.store.d.col.stride.s32.p0", "llvm.nvvm.wmma.m32n8k16.store.d.col.stride.s32", "wmma.store.d.sync.aligned.col.m32n8k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_store_d_s32_col_stride(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.store.d.col.stride.s32.p0", fn(*mut u8, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.store.d.row.s32.p0`, which becomes `wmma.store.d.sync.aligned.row.m32n8k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.store.d.row.s32.p0", "llvm.nvvm.wmma.m32n8k16.store.d.row.s32", "wmma.store.d.sync.aligned.row.m32n8k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_store_d_s32_row(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.store.d.row.s32.p0", fn(*mut u8, i32, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m32n8k16.store.d.row.stride.s32.p0`, which becomes `wmma.store.d.sync.aligned.row.m32n8k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m32n8k16.store.d.row.stride.s32.p0", "llvm.nvvm.wmma.m32n8k16.store.d.row.stride.s32", "wmma.store.d.sync.aligned.row.m32n8k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m32n8k16_store_d_s32_row_stride(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m32n8k16.store.d.row.stride.s32.p0", fn(*mut u8, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.col.bf16.p0`, which becomes `wmma.load.a.sync.aligned.col.m8n32k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.col.bf16.p0", "llvm.nvvm.wmma.m8n32k16.load.a.col.bf16", "wmma.load.a.sync.aligned.col.m8n32k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_bf16_col(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.a.col.bf16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.col.stride.bf16.p0`, which becomes `wmma.load.a.sync.aligned.col.m8n32k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.col.stride.bf16.p0", "llvm.nvvm.wmma.m8n32k16.load.a.col.stride.bf16", "wmma.load.a.sync.aligned.col.m8n32k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_bf16_col_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.a.col.stride.bf16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.row.bf16.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n32k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.row.bf16.p0", "llvm.nvvm.wmma.m8n32k16.load.a.row.bf16", "wmma.load.a.sync.aligned.row.m8n32k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_bf16_row(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.a.row.bf16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.row.stride.bf16.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n32k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.row.stride.bf16.p0", "llvm.nvvm.wmma.m8n32k16.load.a.row.stride.bf16", "wmma.load.a.sync.aligned.row.m8n32k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_bf16_row_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.a.row.stride.bf16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.col.f16.p0`, which becomes `wmma.load.a.sync.col.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.col.f16.p0", "llvm.nvvm.wmma.m8n32k16.load.a.col.f16", "wmma.load.a.sync.col.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_f16_col(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.load.a.col.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.col.stride.f16.p0`, which becomes `wmma.load.a.sync.col.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.col.stride.f16.p0", "llvm.nvvm.wmma.m8n32k16.load.a.col.stride.f16", "wmma.load.a.sync.col.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_f16_col_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.load.a.col.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.row.f16.p0`, which becomes `wmma.load.a.sync.row.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.row.f16.p0", "llvm.nvvm.wmma.m8n32k16.load.a.row.f16", "wmma.load.a.sync.row.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_f16_row(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.load.a.row.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.row.stride.f16.p0`, which becomes `wmma.load.a.sync.row.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.row.stride.f16.p0", "llvm.nvvm.wmma.m8n32k16.load.a.row.stride.f16", "wmma.load.a.sync.row.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_f16_row_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.load.a.row.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.col.s8.p0`, which becomes `wmma.load.a.sync.aligned.col.m8n32k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.col.s8.p0", "llvm.nvvm.wmma.m8n32k16.load.a.col.s8", "wmma.load.a.sync.aligned.col.m8n32k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_s8_col(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.load.a.col.s8.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.col.stride.s8.p0`, which becomes `wmma.load.a.sync.aligned.col.m8n32k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.col.stride.s8.p0", "llvm.nvvm.wmma.m8n32k16.load.a.col.stride.s8", "wmma.load.a.sync.aligned.col.m8n32k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_s8_col_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.load.a.col.stride.s8.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.row.s8.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n32k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.row.s8.p0", "llvm.nvvm.wmma.m8n32k16.load.a.row.s8", "wmma.load.a.sync.aligned.row.m8n32k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_s8_row(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.load.a.row.s8.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.row.stride.s8.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n32k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.row.stride.s8.p0", "llvm.nvvm.wmma.m8n32k16.load.a.row.stride.s8", "wmma.load.a.sync.aligned.row.m8n32k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_s8_row_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.load.a.row.stride.s8.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.col.u8.p0`, which becomes `wmma.load.a.sync.aligned.col.m8n32k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.col.u8.p0", "llvm.nvvm.wmma.m8n32k16.load.a.col.u8", "wmma.load.a.sync.aligned.col.m8n32k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_u8_col(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.load.a.col.u8.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.col.stride.u8.p0`, which becomes `wmma.load.a.sync.aligned.col.m8n32k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.col.stride.u8.p0", "llvm.nvvm.wmma.m8n32k16.load.a.col.stride.u8", "wmma.load.a.sync.aligned.col.m8n32k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_u8_col_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.load.a.col.stride.u8.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.row.u8.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n32k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.row.u8.p0", "llvm.nvvm.wmma.m8n32k16.load.a.row.u8", "wmma.load.a.sync.aligned.row.m8n32k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_u8_row(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.load.a.row.u8.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.a.row.stride.u8.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n32k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.a.row.stride.u8.p0", "llvm.nvvm.wmma.m8n32k16.load.a.row.stride.u8", "wmma.load.a.sync.aligned.row.m8n32k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_a_u8_row_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.load.a.row.stride.u8.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.col.bf16.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n32k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.col.bf16.p0", "llvm.nvvm.wmma.m8n32k16.load.b.col.bf16", "wmma.load.b.sync.aligned.col.m8n32k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_bf16_col(a0: *const u8) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.col.bf16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.col.stride.bf16.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n32k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.col.stride.bf16.p0", "llvm.nvvm.wmma.m8n32k16.load.b.col.stride.bf16", "wmma.load.b.sync.aligned.col.m8n32k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_bf16_col_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.col.stride.bf16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.row.bf16.p0`, which becomes `wmma.load.b.sync.aligned.row.m8n32k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.row.bf16.p0", "llvm.nvvm.wmma.m8n32k16.load.b.row.bf16", "wmma.load.b.sync.aligned.row.m8n32k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_bf16_row(a0: *const u8) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.row.bf16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.row.stride.bf16.p0`, which becomes `wmma.load.b.sync.aligned.row.m8n32k16.bf16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.row.stride.bf16.p0", "llvm.nvvm.wmma.m8n32k16.load.b.row.stride.bf16", "wmma.load.b.sync.aligned.row.m8n32k16.bf16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_bf16_row_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.row.stride.bf16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.col.f16.p0`, which becomes `wmma.load.b.sync.col.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.col.f16.p0", "llvm.nvvm.wmma.m8n32k16.load.b.col.f16", "wmma.load.b.sync.col.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_f16_col(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.col.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.col.stride.f16.p0`, which becomes `wmma.load.b.sync.col.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.col.stride.f16.p0", "llvm.nvvm.wmma.m8n32k16.load.b.col.stride.f16", "wmma.load.b.sync.col.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_f16_col_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.col.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.row.f16.p0`, which becomes `wmma.load.b.sync.row.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.row.f16.p0", "llvm.nvvm.wmma.m8n32k16.load.b.row.f16", "wmma.load.b.sync.row.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_f16_row(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.row.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.row.stride.f16.p0`, which becomes `wmma.load.b.sync.row.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.row.stride.f16.p0", "llvm.nvvm.wmma.m8n32k16.load.b.row.stride.f16", "wmma.load.b.sync.row.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_f16_row_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.row.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3), transmute(r.4), transmute(r.5), transmute(r.6), transmute(r.7))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.col.s8.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n32k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.col.s8.p0", "llvm.nvvm.wmma.m8n32k16.load.b.col.s8", "wmma.load.b.sync.aligned.col.m8n32k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_s8_col(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.col.s8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.col.stride.s8.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n32k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.col.stride.s8.p0", "llvm.nvvm.wmma.m8n32k16.load.b.col.stride.s8", "wmma.load.b.sync.aligned.col.m8n32k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_s8_col_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.col.stride.s8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.row.s8.p0`, which becomes `wmma.load.b.sync.aligned.row.m8n32k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.row.s8.p0", "llvm.nvvm.wmma.m8n32k16.load.b.row.s8", "wmma.load.b.sync.aligned.row.m8n32k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_s8_row(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.row.s8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.row.stride.s8.p0`, which becomes `wmma.load.b.sync.aligned.row.m8n32k16.s8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.row.stride.s8.p0", "llvm.nvvm.wmma.m8n32k16.load.b.row.stride.s8", "wmma.load.b.sync.aligned.row.m8n32k16.s8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_s8_row_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.row.stride.s8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.col.u8.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n32k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.col.u8.p0", "llvm.nvvm.wmma.m8n32k16.load.b.col.u8", "wmma.load.b.sync.aligned.col.m8n32k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_u8_col(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.col.u8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.col.stride.u8.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n32k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.col.stride.u8.p0", "llvm.nvvm.wmma.m8n32k16.load.b.col.stride.u8", "wmma.load.b.sync.aligned.col.m8n32k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_u8_col_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.col.stride.u8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.row.u8.p0`, which becomes `wmma.load.b.sync.aligned.row.m8n32k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.row.u8.p0", "llvm.nvvm.wmma.m8n32k16.load.b.row.u8", "wmma.load.b.sync.aligned.row.m8n32k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_u8_row(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.row.u8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.b.row.stride.u8.p0`, which becomes `wmma.load.b.sync.aligned.row.m8n32k16.u8`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.b.row.stride.u8.p0", "llvm.nvvm.wmma.m8n32k16.load.b.row.stride.u8", "wmma.load.b.sync.aligned.row.m8n32k16.u8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_b_u8_row_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.b.row.stride.u8.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.c.col.f16.p0`, which becomes `wmma.load.c.sync.col.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.c.col.f16.p0", "llvm.nvvm.wmma.m8n32k16.load.c.col.f16", "wmma.load.c.sync.col.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_c_f16_col(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.load.c.col.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f16.p0`, which becomes `wmma.load.c.sync.col.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f16.p0", "llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f16", "wmma.load.c.sync.col.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_c_f16_col_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.c.row.f16.p0`, which becomes `wmma.load.c.sync.row.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.c.row.f16.p0", "llvm.nvvm.wmma.m8n32k16.load.c.row.f16", "wmma.load.c.sync.row.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_c_f16_row(a0: *const u8) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.load.c.row.f16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f16.p0`, which becomes `wmma.load.c.sync.row.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f16.p0", "llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f16", "wmma.load.c.sync.row.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_c_f16_row_stride(a0: *const u8, a1: i32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f16.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.c.col.f32.p0`, which becomes `wmma.load.c.sync.col.m8n32k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.c.col.f32.p0", "llvm.nvvm.wmma.m8n32k16.load.c.col.f32", "wmma.load.c.sync.col.m8n32k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_c_f32_col(a0: *const u8) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.load.c.col.f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f32.p0`, which becomes `wmma.load.c.sync.col.m8n32k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f32.p0", "llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f32", "wmma.load.c.sync.col.m8n32k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_c_f32_col_stride(a0: *const u8, a1: i32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.c.row.f32.p0`, which becomes `wmma.load.c.sync.row.m8n32k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.c.row.f32.p0", "llvm.nvvm.wmma.m8n32k16.load.c.row.f32", "wmma.load.c.sync.row.m8n32k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_c_f32_row(a0: *const u8) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.load.c.row.f32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f32.p0`, which becomes `wmma.load.c.sync.row.m8n32k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f32.p0", "llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f32", "wmma.load.c.sync.row.m8n32k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_c_f32_row_stride(a0: *const u8, a1: i32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.c.col.s32.p0`, which becomes `wmma.load.c.sync.aligned.col.m8n32k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.c.col.s32.p0", "llvm.nvvm.wmma.m8n32k16.load.c.col.s32", "wmma.load.c.sync.aligned.col.m8n32k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_c_s32_col(a0: *const u8) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.c.col.s32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.c.col.stride.s32.p0`, which becomes `wmma.load.c.sync.aligned.col.m8n32k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.c.col.stride.s32.p0", "llvm.nvvm.wmma.m8n32k16.load.c.col.stride.s32", "wmma.load.c.sync.aligned.col.m8n32k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_c_s32_col_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.c.col.stride.s32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.c.row.s32.p0`, which becomes `wmma.load.c.sync.aligned.row.m8n32k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.c.row.s32.p0", "llvm.nvvm.wmma.m8n32k16.load.c.row.s32", "wmma.load.c.sync.aligned.row.m8n32k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_c_s32_row(a0: *const u8) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.c.row.s32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.load.c.row.stride.s32.p0`, which becomes `wmma.load.c.sync.aligned.row.m8n32k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.load.c.row.stride.s32.p0", "llvm.nvvm.wmma.m8n32k16.load.c.row.stride.s32", "wmma.load.c.sync.aligned.row.m8n32k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_load_c_s32_row_stride(a0: *const u8, a1: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.load.c.row.stride.s32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.col.bf16`, which becomes `wmma.mma.sync.aligned.col.col.m8n32k16.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.col.bf16", "wmma.mma.sync.aligned.col.col.m8n32k16.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_col_bf16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32, a16: f32, a17: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.col.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f16`, which becomes `wmma.mma.sync.col.col.m8n32k16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f16", "wmma.mma.sync.col.col.m8n32k16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_col_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f16.satfinite`, which becomes `wmma.mma.sync.col.col.m8n32k16.f16.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f16.satfinite", "wmma.mma.sync.col.col.m8n32k16.f16.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_col_f16_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f32`, which becomes `wmma.mma.sync.col.col.m8n32k16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f32", "wmma.mma.sync.col.col.m8n32k16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_col_f16_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f32.satfinite`, which becomes `wmma.mma.sync.col.col.m8n32k16.f16.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f32.satfinite", "wmma.mma.sync.col.col.m8n32k16.f16.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_col_f16_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f16`, which becomes `wmma.mma.sync.col.col.m8n32k16.f32.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f16", "wmma.mma.sync.col.col.m8n32k16.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_col_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f16.satfinite`, which becomes `wmma.mma.sync.col.col.m8n32k16.f32.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f16.satfinite", "wmma.mma.sync.col.col.m8n32k16.f32.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_col_f32_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32`, which becomes `wmma.mma.sync.col.col.m8n32k16.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32", "wmma.mma.sync.col.col.m8n32k16.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_col_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32.satfinite`, which becomes `wmma.mma.sync.col.col.m8n32k16.f32.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32.satfinite", "wmma.mma.sync.col.col.m8n32k16.f32.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_col_f32_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.col.s8`, which becomes `wmma.mma.sync.aligned.col.col.m8n32k16.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.col.s8", "wmma.mma.sync.aligned.col.col.m8n32k16.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_col_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.col.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.col.s8.satfinite`, which becomes `wmma.mma.sync.aligned.col.col.m8n32k16.s32.s8.s8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.col.s8.satfinite", "wmma.mma.sync.aligned.col.col.m8n32k16.s32.s8.s8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_col_s8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.col.s8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.col.u8`, which becomes `wmma.mma.sync.aligned.col.col.m8n32k16.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.col.u8", "wmma.mma.sync.aligned.col.col.m8n32k16.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_col_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.col.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.col.u8.satfinite`, which becomes `wmma.mma.sync.aligned.col.col.m8n32k16.s32.u8.u8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.col.u8.satfinite", "wmma.mma.sync.aligned.col.col.m8n32k16.s32.u8.u8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_col_u8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.col.u8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.row.bf16`, which becomes `wmma.mma.sync.aligned.col.row.m8n32k16.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.row.bf16", "wmma.mma.sync.aligned.col.row.m8n32k16.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_row_bf16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32, a16: f32, a17: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.row.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f16`, which becomes `wmma.mma.sync.col.row.m8n32k16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f16", "wmma.mma.sync.col.row.m8n32k16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_row_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f16.satfinite`, which becomes `wmma.mma.sync.col.row.m8n32k16.f16.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f16.satfinite", "wmma.mma.sync.col.row.m8n32k16.f16.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_row_f16_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f32`, which becomes `wmma.mma.sync.col.row.m8n32k16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f32", "wmma.mma.sync.col.row.m8n32k16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_row_f16_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f32.satfinite`, which becomes `wmma.mma.sync.col.row.m8n32k16.f16.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f32.satfinite", "wmma.mma.sync.col.row.m8n32k16.f16.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_row_f16_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f16`, which becomes `wmma.mma.sync.col.row.m8n32k16.f32.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f16", "wmma.mma.sync.col.row.m8n32k16.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_row_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f16.satfinite`, which becomes `wmma.mma.sync.col.row.m8n32k16.f32.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f16.satfinite", "wmma.mma.sync.col.row.m8n32k16.f32.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_row_f32_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f32`, which becomes `wmma.mma.sync.col.row.m8n32k16.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f32", "wmma.mma.sync.col.row.m8n32k16.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_row_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f32.satfinite`, which becomes `wmma.mma.sync.col.row.m8n32k16.f32.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f32.satfinite", "wmma.mma.sync.col.row.m8n32k16.f32.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_row_f32_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.row.s8`, which becomes `wmma.mma.sync.aligned.col.row.m8n32k16.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.row.s8", "wmma.mma.sync.aligned.col.row.m8n32k16.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_row_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.row.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.row.s8.satfinite`, which becomes `wmma.mma.sync.aligned.col.row.m8n32k16.s32.s8.s8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.row.s8.satfinite", "wmma.mma.sync.aligned.col.row.m8n32k16.s32.s8.s8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_row_s8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.row.s8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.row.u8`, which becomes `wmma.mma.sync.aligned.col.row.m8n32k16.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.row.u8", "wmma.mma.sync.aligned.col.row.m8n32k16.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_row_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.row.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.col.row.u8.satfinite`, which becomes `wmma.mma.sync.aligned.col.row.m8n32k16.s32.u8.u8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.col.row.u8.satfinite", "wmma.mma.sync.aligned.col.row.m8n32k16.s32.u8.u8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_col_row_u8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.col.row.u8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.col.bf16`, which becomes `wmma.mma.sync.aligned.row.col.m8n32k16.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.col.bf16", "wmma.mma.sync.aligned.row.col.m8n32k16.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_col_bf16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32, a16: f32, a17: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.col.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f16`, which becomes `wmma.mma.sync.row.col.m8n32k16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f16", "wmma.mma.sync.row.col.m8n32k16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_col_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f16.satfinite`, which becomes `wmma.mma.sync.row.col.m8n32k16.f16.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f16.satfinite", "wmma.mma.sync.row.col.m8n32k16.f16.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_col_f16_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f32`, which becomes `wmma.mma.sync.row.col.m8n32k16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f32", "wmma.mma.sync.row.col.m8n32k16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_col_f16_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f32.satfinite`, which becomes `wmma.mma.sync.row.col.m8n32k16.f16.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f32.satfinite", "wmma.mma.sync.row.col.m8n32k16.f16.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_col_f16_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f16`, which becomes `wmma.mma.sync.row.col.m8n32k16.f32.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f16", "wmma.mma.sync.row.col.m8n32k16.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_col_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f16.satfinite`, which becomes `wmma.mma.sync.row.col.m8n32k16.f32.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f16.satfinite", "wmma.mma.sync.row.col.m8n32k16.f32.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_col_f32_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f32`, which becomes `wmma.mma.sync.row.col.m8n32k16.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f32", "wmma.mma.sync.row.col.m8n32k16.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_col_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f32.satfinite`, which becomes `wmma.mma.sync.row.col.m8n32k16.f32.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f32.satfinite", "wmma.mma.sync.row.col.m8n32k16.f32.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_col_f32_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.col.s8`, which becomes `wmma.mma.sync.aligned.row.col.m8n32k16.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.col.s8", "wmma.mma.sync.aligned.row.col.m8n32k16.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_col_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.col.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.col.s8.satfinite`, which becomes `wmma.mma.sync.aligned.row.col.m8n32k16.s32.s8.s8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.col.s8.satfinite", "wmma.mma.sync.aligned.row.col.m8n32k16.s32.s8.s8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_col_s8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.col.s8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.col.u8`, which becomes `wmma.mma.sync.aligned.row.col.m8n32k16.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.col.u8", "wmma.mma.sync.aligned.row.col.m8n32k16.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_col_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.col.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.col.u8.satfinite`, which becomes `wmma.mma.sync.aligned.row.col.m8n32k16.s32.u8.u8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.col.u8.satfinite", "wmma.mma.sync.aligned.row.col.m8n32k16.s32.u8.u8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_col_u8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.col.u8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.row.bf16`, which becomes `wmma.mma.sync.aligned.row.row.m8n32k16.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.row.bf16", "wmma.mma.sync.aligned.row.row.m8n32k16.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_row_bf16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: f32, a11: f32, a12: f32, a13: f32, a14: f32, a15: f32, a16: f32, a17: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.row.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f16`, which becomes `wmma.mma.sync.row.row.m8n32k16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f16", "wmma.mma.sync.row.row.m8n32k16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_row_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f16.satfinite`, which becomes `wmma.mma.sync.row.row.m8n32k16.f16.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f16.satfinite", "wmma.mma.sync.row.row.m8n32k16.f16.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_row_f16_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f32`, which becomes `wmma.mma.sync.row.row.m8n32k16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f32", "wmma.mma.sync.row.row.m8n32k16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_row_f16_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f32.satfinite`, which becomes `wmma.mma.sync.row.row.m8n32k16.f16.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f32.satfinite", "wmma.mma.sync.row.row.m8n32k16.f16.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_row_f16_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f16`, which becomes `wmma.mma.sync.row.row.m8n32k16.f32.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f16", "wmma.mma.sync.row.row.m8n32k16.f32.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_row_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f16.satfinite`, which becomes `wmma.mma.sync.row.row.m8n32k16.f32.f16.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f16.satfinite", "wmma.mma.sync.row.row.m8n32k16.f32.f16.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_row_f32_f16_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f16x2, a17: f16x2, a18: f16x2, a19: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f16.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), transmute(a16), transmute(a17), transmute(a18), transmute(a19));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f32`, which becomes `wmma.mma.sync.row.row.m8n32k16.f32.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f32", "wmma.mma.sync.row.row.m8n32k16.f32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_row_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f32.satfinite`, which becomes `wmma.mma.sync.row.row.m8n32k16.f32.f32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f32.satfinite", "wmma.mma.sync.row.row.m8n32k16.f32.f32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_row_f32_f32_satfinite(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: f16x2, a11: f16x2, a12: f16x2, a13: f16x2, a14: f16x2, a15: f16x2, a16: f32, a17: f32, a18: f32, a19: f32, a20: f32, a21: f32, a22: f32, a23: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f32.satfinite", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), transmute(a10), transmute(a11), transmute(a12), transmute(a13), transmute(a14), transmute(a15), a16, a17, a18, a19, a20, a21, a22, a23);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.row.s8`, which becomes `wmma.mma.sync.aligned.row.row.m8n32k16.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.row.s8", "wmma.mma.sync.aligned.row.row.m8n32k16.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_row_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.row.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.row.s8.satfinite`, which becomes `wmma.mma.sync.aligned.row.row.m8n32k16.s32.s8.s8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.row.s8.satfinite", "wmma.mma.sync.aligned.row.row.m8n32k16.s32.s8.s8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_row_s8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.row.s8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.row.u8`, which becomes `wmma.mma.sync.aligned.row.row.m8n32k16.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.row.u8", "wmma.mma.sync.aligned.row.row.m8n32k16.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_row_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.row.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.mma.row.row.u8.satfinite`, which becomes `wmma.mma.sync.aligned.row.row.m8n32k16.s32.u8.u8.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.mma.row.row.u8.satfinite", "wmma.mma.sync.aligned.row.row.m8n32k16.s32.u8.u8.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_mma_row_row_u8_satfinite(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32, i32, i32, i32, i32);
        link!("llvm.nvvm.wmma.m8n32k16.mma.row.row.u8.satfinite", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.store.d.col.f16.p0`, which becomes `wmma.store.d.sync.col.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.store.d.col.f16.p0", "llvm.nvvm.wmma.m8n32k16.store.d.col.f16", "wmma.store.d.sync.col.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_store_d_f16_col(a0: *mut u8, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.store.d.col.f16.p0", fn(*mut u8, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f16.p0`, which becomes `wmma.store.d.sync.col.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f16.p0", "llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f16", "wmma.store.d.sync.col.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_store_d_f16_col_stride(a0: *mut u8, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f16.p0", fn(*mut u8, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), a5)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.store.d.row.f16.p0`, which becomes `wmma.store.d.sync.row.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.store.d.row.f16.p0", "llvm.nvvm.wmma.m8n32k16.store.d.row.f16", "wmma.store.d.sync.row.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_store_d_f16_row(a0: *mut u8, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.store.d.row.f16.p0", fn(*mut u8, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4))
    }
}

/// `llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f16.p0`, which becomes `wmma.store.d.sync.row.m8n32k16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f16.p0", "llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f16", "wmma.store.d.sync.row.m8n32k16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_store_d_f16_row_stride(a0: *mut u8, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f16.p0", fn(*mut u8, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, i32) -> ());
        intrinsic(a0, transmute(a1), transmute(a2), transmute(a3), transmute(a4), a5)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.store.d.col.f32.p0`, which becomes `wmma.store.d.sync.col.m8n32k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.store.d.col.f32.p0", "llvm.nvvm.wmma.m8n32k16.store.d.col.f32", "wmma.store.d.sync.col.m8n32k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_store_d_f32_col(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.store.d.col.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f32.p0`, which becomes `wmma.store.d.sync.col.m8n32k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f32.p0", "llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f32", "wmma.store.d.sync.col.m8n32k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_store_d_f32_col_stride(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.store.d.row.f32.p0`, which becomes `wmma.store.d.sync.row.m8n32k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.store.d.row.f32.p0", "llvm.nvvm.wmma.m8n32k16.store.d.row.f32", "wmma.store.d.sync.row.m8n32k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_store_d_f32_row(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.store.d.row.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f32.p0`, which becomes `wmma.store.d.sync.row.m8n32k16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx61`, `sm_70`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f32.p0", "llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f32", "wmma.store.d.sync.row.m8n32k16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx61", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn wmma_m8n32k16_store_d_f32_row_stride(a0: *mut u8, a1: f32, a2: f32, a3: f32, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f32.p0", fn(*mut u8, f32, f32, f32, f32, f32, f32, f32, f32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.store.d.col.s32.p0`, which becomes `wmma.store.d.sync.aligned.col.m8n32k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.store.d.col.s32.p0", "llvm.nvvm.wmma.m8n32k16.store.d.col.s32", "wmma.store.d.sync.aligned.col.m8n32k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_store_d_s32_col(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.store.d.col.s32.p0", fn(*mut u8, i32, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.store.d.col.stride.s32.p0`, which becomes `wmma.store.d.sync.aligned.col.m8n32k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.store.d.col.stride.s32.p0", "llvm.nvvm.wmma.m8n32k16.store.d.col.stride.s32", "wmma.store.d.sync.aligned.col.m8n32k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_store_d_s32_col_stride(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.store.d.col.stride.s32.p0", fn(*mut u8, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.store.d.row.s32.p0`, which becomes `wmma.store.d.sync.aligned.row.m8n32k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.store.d.row.s32.p0", "llvm.nvvm.wmma.m8n32k16.store.d.row.s32", "wmma.store.d.sync.aligned.row.m8n32k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_store_d_s32_row(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.store.d.row.s32.p0", fn(*mut u8, i32, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8)
    }
}

/// `llvm.nvvm.wmma.m8n32k16.store.d.row.stride.s32.p0`, which becomes `wmma.store.d.sync.aligned.row.m8n32k16.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx63`, `sm_72`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n32k16.store.d.row.stride.s32.p0", "llvm.nvvm.wmma.m8n32k16.store.d.row.stride.s32", "wmma.store.d.sync.aligned.row.m8n32k16.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx63", llvm_intrinsics_has = "sm_72")))]
#[inline]
pub unsafe fn wmma_m8n32k16_store_d_s32_row_stride(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n32k16.store.d.row.stride.s32.p0", fn(*mut u8, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.load.a.row.b1.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n8k128.b1`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.load.a.row.b1.p0", "llvm.nvvm.wmma.m8n8k128.load.a.row.b1", "wmma.load.a.sync.aligned.row.m8n8k128.b1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k128_load_a_b1_row(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k128.load.a.row.b1.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.load.a.row.stride.b1.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n8k128.b1`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.load.a.row.stride.b1.p0", "llvm.nvvm.wmma.m8n8k128.load.a.row.stride.b1", "wmma.load.a.sync.aligned.row.m8n8k128.b1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k128_load_a_b1_row_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k128.load.a.row.stride.b1.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.load.b.col.b1.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n8k128.b1`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.load.b.col.b1.p0", "llvm.nvvm.wmma.m8n8k128.load.b.col.b1", "wmma.load.b.sync.aligned.col.m8n8k128.b1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k128_load_b_b1_col(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k128.load.b.col.b1.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.load.b.col.stride.b1.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n8k128.b1`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.load.b.col.stride.b1.p0", "llvm.nvvm.wmma.m8n8k128.load.b.col.stride.b1", "wmma.load.b.sync.aligned.col.m8n8k128.b1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k128_load_b_b1_col_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k128.load.b.col.stride.b1.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.load.c.col.s32.p0`, which becomes `wmma.load.c.sync.aligned.col.m8n8k128.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.load.c.col.s32.p0", "llvm.nvvm.wmma.m8n8k128.load.c.col.s32", "wmma.load.c.sync.aligned.col.m8n8k128.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k128_load_c_s32_col(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k128.load.c.col.s32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.load.c.col.stride.s32.p0`, which becomes `wmma.load.c.sync.aligned.col.m8n8k128.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.load.c.col.stride.s32.p0", "llvm.nvvm.wmma.m8n8k128.load.c.col.stride.s32", "wmma.load.c.sync.aligned.col.m8n8k128.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k128_load_c_s32_col_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k128.load.c.col.stride.s32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.load.c.row.s32.p0`, which becomes `wmma.load.c.sync.aligned.row.m8n8k128.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.load.c.row.s32.p0", "llvm.nvvm.wmma.m8n8k128.load.c.row.s32", "wmma.load.c.sync.aligned.row.m8n8k128.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k128_load_c_s32_row(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k128.load.c.row.s32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.load.c.row.stride.s32.p0`, which becomes `wmma.load.c.sync.aligned.row.m8n8k128.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.load.c.row.stride.s32.p0", "llvm.nvvm.wmma.m8n8k128.load.c.row.stride.s32", "wmma.load.c.sync.aligned.row.m8n8k128.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k128_load_c_s32_row_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k128.load.c.row.stride.s32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.mma.and.popc.row.col.b1`, which becomes `wmma.mma.and.popc.sync.aligned.row.col.m8n8k128.s32.b1.b1.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.mma.and.popc.row.col.b1", "wmma.mma.and.popc.sync.aligned.row.col.m8n8k128.s32.b1.b1.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k128_mma_and_popc_row_col_b1(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k128.mma.and.popc.row.col.b1", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.mma.xor.popc.row.col.b1`, which becomes `wmma.mma.xor.popc.sync.aligned.row.col.m8n8k128.s32.b1.b1.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.mma.xor.popc.row.col.b1", "wmma.mma.xor.popc.sync.aligned.row.col.m8n8k128.s32.b1.b1.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k128_mma_xor_popc_row_col_b1(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k128.mma.xor.popc.row.col.b1", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.store.d.col.s32.p0`, which becomes `wmma.store.d.sync.aligned.col.m8n8k128.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.store.d.col.s32.p0", "llvm.nvvm.wmma.m8n8k128.store.d.col.s32", "wmma.store.d.sync.aligned.col.m8n8k128.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k128_store_d_s32_col(a0: *mut u8, a1: i32, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k128.store.d.col.s32.p0", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.store.d.col.stride.s32.p0`, which becomes `wmma.store.d.sync.aligned.col.m8n8k128.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.store.d.col.stride.s32.p0", "llvm.nvvm.wmma.m8n8k128.store.d.col.stride.s32", "wmma.store.d.sync.aligned.col.m8n8k128.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k128_store_d_s32_col_stride(a0: *mut u8, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k128.store.d.col.stride.s32.p0", fn(*mut u8, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.store.d.row.s32.p0`, which becomes `wmma.store.d.sync.aligned.row.m8n8k128.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.store.d.row.s32.p0", "llvm.nvvm.wmma.m8n8k128.store.d.row.s32", "wmma.store.d.sync.aligned.row.m8n8k128.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k128_store_d_s32_row(a0: *mut u8, a1: i32, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k128.store.d.row.s32.p0", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.wmma.m8n8k128.store.d.row.stride.s32.p0`, which becomes `wmma.store.d.sync.aligned.row.m8n8k128.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k128.store.d.row.stride.s32.p0", "llvm.nvvm.wmma.m8n8k128.store.d.row.stride.s32", "wmma.store.d.sync.aligned.row.m8n8k128.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k128_store_d_s32_row_stride(a0: *mut u8, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k128.store.d.row.stride.s32.p0", fn(*mut u8, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.load.a.row.s4.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n8k32.s4`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.load.a.row.s4.p0", "llvm.nvvm.wmma.m8n8k32.load.a.row.s4", "wmma.load.a.sync.aligned.row.m8n8k32.s4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_load_a_s4_row(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k32.load.a.row.s4.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.load.a.row.stride.s4.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n8k32.s4`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.load.a.row.stride.s4.p0", "llvm.nvvm.wmma.m8n8k32.load.a.row.stride.s4", "wmma.load.a.sync.aligned.row.m8n8k32.s4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_load_a_s4_row_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k32.load.a.row.stride.s4.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.load.a.row.u4.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n8k32.u4`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.load.a.row.u4.p0", "llvm.nvvm.wmma.m8n8k32.load.a.row.u4", "wmma.load.a.sync.aligned.row.m8n8k32.u4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_load_a_u4_row(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k32.load.a.row.u4.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.load.a.row.stride.u4.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n8k32.u4`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.load.a.row.stride.u4.p0", "llvm.nvvm.wmma.m8n8k32.load.a.row.stride.u4", "wmma.load.a.sync.aligned.row.m8n8k32.u4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_load_a_u4_row_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k32.load.a.row.stride.u4.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.load.b.col.s4.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n8k32.s4`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.load.b.col.s4.p0", "llvm.nvvm.wmma.m8n8k32.load.b.col.s4", "wmma.load.b.sync.aligned.col.m8n8k32.s4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_load_b_s4_col(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k32.load.b.col.s4.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.load.b.col.stride.s4.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n8k32.s4`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.load.b.col.stride.s4.p0", "llvm.nvvm.wmma.m8n8k32.load.b.col.stride.s4", "wmma.load.b.sync.aligned.col.m8n8k32.s4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_load_b_s4_col_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k32.load.b.col.stride.s4.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.load.b.col.u4.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n8k32.u4`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.load.b.col.u4.p0", "llvm.nvvm.wmma.m8n8k32.load.b.col.u4", "wmma.load.b.sync.aligned.col.m8n8k32.u4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_load_b_u4_col(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k32.load.b.col.u4.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.load.b.col.stride.u4.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n8k32.u4`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.load.b.col.stride.u4.p0", "llvm.nvvm.wmma.m8n8k32.load.b.col.stride.u4", "wmma.load.b.sync.aligned.col.m8n8k32.u4"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_load_b_u4_col_stride(a0: *const u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k32.load.b.col.stride.u4.p0", fn(*const u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.load.c.col.s32.p0`, which becomes `wmma.load.c.sync.aligned.col.m8n8k32.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.load.c.col.s32.p0", "llvm.nvvm.wmma.m8n8k32.load.c.col.s32", "wmma.load.c.sync.aligned.col.m8n8k32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_load_c_s32_col(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k32.load.c.col.s32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.load.c.col.stride.s32.p0`, which becomes `wmma.load.c.sync.aligned.col.m8n8k32.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.load.c.col.stride.s32.p0", "llvm.nvvm.wmma.m8n8k32.load.c.col.stride.s32", "wmma.load.c.sync.aligned.col.m8n8k32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_load_c_s32_col_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k32.load.c.col.stride.s32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.load.c.row.s32.p0`, which becomes `wmma.load.c.sync.aligned.row.m8n8k32.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.load.c.row.s32.p0", "llvm.nvvm.wmma.m8n8k32.load.c.row.s32", "wmma.load.c.sync.aligned.row.m8n8k32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_load_c_s32_row(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k32.load.c.row.s32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.load.c.row.stride.s32.p0`, which becomes `wmma.load.c.sync.aligned.row.m8n8k32.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.load.c.row.stride.s32.p0", "llvm.nvvm.wmma.m8n8k32.load.c.row.stride.s32", "wmma.load.c.sync.aligned.row.m8n8k32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_load_c_s32_row_stride(a0: *const u8, a1: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k32.load.c.row.stride.s32.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.mma.row.col.s4`, which becomes `wmma.mma.sync.aligned.row.col.m8n8k32.s32.s4.s4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.mma.row.col.s4", "wmma.mma.sync.aligned.row.col.m8n8k32.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_mma_row_col_s4(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k32.mma.row.col.s4", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.mma.row.col.s4.satfinite`, which becomes `wmma.mma.sync.aligned.row.col.m8n8k32.s32.s4.s4.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.mma.row.col.s4.satfinite", "wmma.mma.sync.aligned.row.col.m8n8k32.s32.s4.s4.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_mma_row_col_s4_satfinite(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k32.mma.row.col.s4.satfinite", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.mma.row.col.u4`, which becomes `wmma.mma.sync.aligned.row.col.m8n8k32.s32.u4.u4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.mma.row.col.u4", "wmma.mma.sync.aligned.row.col.m8n8k32.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_mma_row_col_u4(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k32.mma.row.col.u4", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.mma.row.col.u4.satfinite`, which becomes `wmma.mma.sync.aligned.row.col.m8n8k32.s32.u4.u4.s32.satfinite`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.mma.row.col.u4.satfinite", "wmma.mma.sync.aligned.row.col.m8n8k32.s32.u4.u4.s32.satfinite"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_mma_row_col_u4_satfinite(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.wmma.m8n8k32.mma.row.col.u4.satfinite", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.store.d.col.s32.p0`, which becomes `wmma.store.d.sync.aligned.col.m8n8k32.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.store.d.col.s32.p0", "llvm.nvvm.wmma.m8n8k32.store.d.col.s32", "wmma.store.d.sync.aligned.col.m8n8k32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_store_d_s32_col(a0: *mut u8, a1: i32, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k32.store.d.col.s32.p0", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.store.d.col.stride.s32.p0`, which becomes `wmma.store.d.sync.aligned.col.m8n8k32.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.store.d.col.stride.s32.p0", "llvm.nvvm.wmma.m8n8k32.store.d.col.stride.s32", "wmma.store.d.sync.aligned.col.m8n8k32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_store_d_s32_col_stride(a0: *mut u8, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k32.store.d.col.stride.s32.p0", fn(*mut u8, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.store.d.row.s32.p0`, which becomes `wmma.store.d.sync.aligned.row.m8n8k32.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.store.d.row.s32.p0", "llvm.nvvm.wmma.m8n8k32.store.d.row.s32", "wmma.store.d.sync.aligned.row.m8n8k32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_store_d_s32_row(a0: *mut u8, a1: i32, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k32.store.d.row.s32.p0", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.wmma.m8n8k32.store.d.row.stride.s32.p0`, which becomes `wmma.store.d.sync.aligned.row.m8n8k32.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k32.store.d.row.stride.s32.p0", "llvm.nvvm.wmma.m8n8k32.store.d.row.stride.s32", "wmma.store.d.sync.aligned.row.m8n8k32.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn wmma_m8n8k32_store_d_s32_row_stride(a0: *mut u8, a1: i32, a2: i32, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k32.store.d.row.stride.s32.p0", fn(*mut u8, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.load.a.col.f64.p0`, which becomes `wmma.load.a.sync.aligned.col.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.load.a.col.f64.p0", "llvm.nvvm.wmma.m8n8k4.load.a.col.f64", "wmma.load.a.sync.aligned.col.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_load_a_f64_col(a0: *const u8) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k4.load.a.col.f64.p0", fn(*const u8) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.load.a.col.stride.f64.p0`, which becomes `wmma.load.a.sync.aligned.col.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.load.a.col.stride.f64.p0", "llvm.nvvm.wmma.m8n8k4.load.a.col.stride.f64", "wmma.load.a.sync.aligned.col.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_load_a_f64_col_stride(a0: *const u8, a1: i32) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k4.load.a.col.stride.f64.p0", fn(*const u8, i32) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.load.a.row.f64.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.load.a.row.f64.p0", "llvm.nvvm.wmma.m8n8k4.load.a.row.f64", "wmma.load.a.sync.aligned.row.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_load_a_f64_row(a0: *const u8) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k4.load.a.row.f64.p0", fn(*const u8) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.load.a.row.stride.f64.p0`, which becomes `wmma.load.a.sync.aligned.row.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.load.a.row.stride.f64.p0", "llvm.nvvm.wmma.m8n8k4.load.a.row.stride.f64", "wmma.load.a.sync.aligned.row.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_load_a_f64_row_stride(a0: *const u8, a1: i32) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k4.load.a.row.stride.f64.p0", fn(*const u8, i32) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.load.b.col.f64.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.load.b.col.f64.p0", "llvm.nvvm.wmma.m8n8k4.load.b.col.f64", "wmma.load.b.sync.aligned.col.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_load_b_f64_col(a0: *const u8) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k4.load.b.col.f64.p0", fn(*const u8) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.load.b.col.stride.f64.p0`, which becomes `wmma.load.b.sync.aligned.col.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.load.b.col.stride.f64.p0", "llvm.nvvm.wmma.m8n8k4.load.b.col.stride.f64", "wmma.load.b.sync.aligned.col.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_load_b_f64_col_stride(a0: *const u8, a1: i32) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k4.load.b.col.stride.f64.p0", fn(*const u8, i32) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.load.b.row.f64.p0`, which becomes `wmma.load.b.sync.aligned.row.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.load.b.row.f64.p0", "llvm.nvvm.wmma.m8n8k4.load.b.row.f64", "wmma.load.b.sync.aligned.row.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_load_b_f64_row(a0: *const u8) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k4.load.b.row.f64.p0", fn(*const u8) -> f64);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.load.b.row.stride.f64.p0`, which becomes `wmma.load.b.sync.aligned.row.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.load.b.row.stride.f64.p0", "llvm.nvvm.wmma.m8n8k4.load.b.row.stride.f64", "wmma.load.b.sync.aligned.row.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_load_b_f64_row_stride(a0: *const u8, a1: i32) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k4.load.b.row.stride.f64.p0", fn(*const u8, i32) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.load.c.col.f64.p0`, which becomes `wmma.load.c.sync.aligned.col.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.load.c.col.f64.p0", "llvm.nvvm.wmma.m8n8k4.load.c.col.f64", "wmma.load.c.sync.aligned.col.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_load_c_f64_col(a0: *const u8) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.load.c.col.f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.load.c.col.stride.f64.p0`, which becomes `wmma.load.c.sync.aligned.col.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.load.c.col.stride.f64.p0", "llvm.nvvm.wmma.m8n8k4.load.c.col.stride.f64", "wmma.load.c.sync.aligned.col.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_load_c_f64_col_stride(a0: *const u8, a1: i32) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.load.c.col.stride.f64.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.load.c.row.f64.p0`, which becomes `wmma.load.c.sync.aligned.row.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.load.c.row.f64.p0", "llvm.nvvm.wmma.m8n8k4.load.c.row.f64", "wmma.load.c.sync.aligned.row.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_load_c_f64_row(a0: *const u8) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.load.c.row.f64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.load.c.row.stride.f64.p0`, which becomes `wmma.load.c.sync.aligned.row.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.load.c.row.stride.f64.p0", "llvm.nvvm.wmma.m8n8k4.load.c.row.stride.f64", "wmma.load.c.sync.aligned.row.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_load_c_f64_row_stride(a0: *const u8, a1: i32) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.load.c.row.stride.f64.p0", fn(*const u8, i32) -> Results);
        let r = intrinsic(a0, a1);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.col.col.f64`, which becomes `wmma.mma.sync.aligned.col.col.m8n8k4.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.col.col.f64", "wmma.mma.sync.aligned.col.col.m8n8k4.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_col_col_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.col.col.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.col.col.rm.f64`, which becomes `wmma.mma.sync.aligned.col.col.m8n8k4.rm.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.col.col.rm.f64", "wmma.mma.sync.aligned.col.col.m8n8k4.rm.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_col_col_rm_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.col.col.rm.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.col.col.rn.f64`, which becomes `wmma.mma.sync.aligned.col.col.m8n8k4.rn.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.col.col.rn.f64", "wmma.mma.sync.aligned.col.col.m8n8k4.rn.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_col_col_rn_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.col.col.rn.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.col.col.rp.f64`, which becomes `wmma.mma.sync.aligned.col.col.m8n8k4.rp.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.col.col.rp.f64", "wmma.mma.sync.aligned.col.col.m8n8k4.rp.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_col_col_rp_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.col.col.rp.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.col.col.rz.f64`, which becomes `wmma.mma.sync.aligned.col.col.m8n8k4.rz.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.col.col.rz.f64", "wmma.mma.sync.aligned.col.col.m8n8k4.rz.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_col_col_rz_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.col.col.rz.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.col.row.f64`, which becomes `wmma.mma.sync.aligned.col.row.m8n8k4.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.col.row.f64", "wmma.mma.sync.aligned.col.row.m8n8k4.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_col_row_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.col.row.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.col.row.rm.f64`, which becomes `wmma.mma.sync.aligned.col.row.m8n8k4.rm.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.col.row.rm.f64", "wmma.mma.sync.aligned.col.row.m8n8k4.rm.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_col_row_rm_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.col.row.rm.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.col.row.rn.f64`, which becomes `wmma.mma.sync.aligned.col.row.m8n8k4.rn.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.col.row.rn.f64", "wmma.mma.sync.aligned.col.row.m8n8k4.rn.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_col_row_rn_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.col.row.rn.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.col.row.rp.f64`, which becomes `wmma.mma.sync.aligned.col.row.m8n8k4.rp.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.col.row.rp.f64", "wmma.mma.sync.aligned.col.row.m8n8k4.rp.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_col_row_rp_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.col.row.rp.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.col.row.rz.f64`, which becomes `wmma.mma.sync.aligned.col.row.m8n8k4.rz.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.col.row.rz.f64", "wmma.mma.sync.aligned.col.row.m8n8k4.rz.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_col_row_rz_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.col.row.rz.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.row.col.f64`, which becomes `wmma.mma.sync.aligned.row.col.m8n8k4.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.row.col.f64", "wmma.mma.sync.aligned.row.col.m8n8k4.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_row_col_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.row.col.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.row.col.rm.f64`, which becomes `wmma.mma.sync.aligned.row.col.m8n8k4.rm.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.row.col.rm.f64", "wmma.mma.sync.aligned.row.col.m8n8k4.rm.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_row_col_rm_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.row.col.rm.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.row.col.rn.f64`, which becomes `wmma.mma.sync.aligned.row.col.m8n8k4.rn.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.row.col.rn.f64", "wmma.mma.sync.aligned.row.col.m8n8k4.rn.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_row_col_rn_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.row.col.rn.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.row.col.rp.f64`, which becomes `wmma.mma.sync.aligned.row.col.m8n8k4.rp.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.row.col.rp.f64", "wmma.mma.sync.aligned.row.col.m8n8k4.rp.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_row_col_rp_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.row.col.rp.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.row.col.rz.f64`, which becomes `wmma.mma.sync.aligned.row.col.m8n8k4.rz.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.row.col.rz.f64", "wmma.mma.sync.aligned.row.col.m8n8k4.rz.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_row_col_rz_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.row.col.rz.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.row.row.f64`, which becomes `wmma.mma.sync.aligned.row.row.m8n8k4.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.row.row.f64", "wmma.mma.sync.aligned.row.row.m8n8k4.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_row_row_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.row.row.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.row.row.rm.f64`, which becomes `wmma.mma.sync.aligned.row.row.m8n8k4.rm.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.row.row.rm.f64", "wmma.mma.sync.aligned.row.row.m8n8k4.rm.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_row_row_rm_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.row.row.rm.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.row.row.rn.f64`, which becomes `wmma.mma.sync.aligned.row.row.m8n8k4.rn.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.row.row.rn.f64", "wmma.mma.sync.aligned.row.row.m8n8k4.rn.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_row_row_rn_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.row.row.rn.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.row.row.rp.f64`, which becomes `wmma.mma.sync.aligned.row.row.m8n8k4.rp.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.row.row.rp.f64", "wmma.mma.sync.aligned.row.row.m8n8k4.rp.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_row_row_rp_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.row.row.rp.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.mma.row.row.rz.f64`, which becomes `wmma.mma.sync.aligned.row.row.m8n8k4.rz.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.mma.row.row.rz.f64", "wmma.mma.sync.aligned.row.row.m8n8k4.rz.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_mma_row_row_rz_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.wmma.m8n8k4.mma.row.row.rz.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.store.d.col.f64.p0`, which becomes `wmma.store.d.sync.aligned.col.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.store.d.col.f64.p0", "llvm.nvvm.wmma.m8n8k4.store.d.col.f64", "wmma.store.d.sync.aligned.col.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_store_d_f64_col(a0: *mut u8, a1: f64, a2: f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k4.store.d.col.f64.p0", fn(*mut u8, f64, f64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.store.d.col.stride.f64.p0`, which becomes `wmma.store.d.sync.aligned.col.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.store.d.col.stride.f64.p0", "llvm.nvvm.wmma.m8n8k4.store.d.col.stride.f64", "wmma.store.d.sync.aligned.col.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_store_d_f64_col_stride(a0: *mut u8, a1: f64, a2: f64, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k4.store.d.col.stride.f64.p0", fn(*mut u8, f64, f64, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.store.d.row.f64.p0`, which becomes `wmma.store.d.sync.aligned.row.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.store.d.row.f64.p0", "llvm.nvvm.wmma.m8n8k4.store.d.row.f64", "wmma.store.d.sync.aligned.row.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_store_d_f64_row(a0: *mut u8, a1: f64, a2: f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k4.store.d.row.f64.p0", fn(*mut u8, f64, f64) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.wmma.m8n8k4.store.d.row.stride.f64.p0`, which becomes `wmma.store.d.sync.aligned.row.m8n8k4.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.wmma.m8n8k4.store.d.row.stride.f64.p0", "llvm.nvvm.wmma.m8n8k4.store.d.row.stride.f64", "wmma.store.d.sync.aligned.row.m8n8k4.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn wmma_m8n8k4_store_d_f64_row_stride(a0: *mut u8, a1: f64, a2: f64, a3: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.wmma.m8n8k4.store.d.row.stride.f64.p0", fn(*mut u8, f64, f64, i32) -> ());
        intrinsic(a0, a1, a2, a3)
    }
}
