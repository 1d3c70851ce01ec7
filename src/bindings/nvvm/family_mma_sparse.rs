// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.mma.sp.m16n8k128.row.col.s4`, which becomes `mma.sp.sync.aligned.m16n8k128.row.col.s32.s4.s4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k128.row.col.s4", "mma.sp.sync.aligned.m16n8k128.row.col.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k128_row_col_s4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k128_row_col_s4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k128.row.col.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k128.row.col.s4.u4`, which becomes `mma.sp.sync.aligned.m16n8k128.row.col.s32.s4.u4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k128.row.col.s4.u4", "mma.sp.sync.aligned.m16n8k128.row.col.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k128_row_col_s4_u4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k128_row_col_s4_u4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k128.row.col.s4.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.s4`, which becomes `mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.s4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.s4", "mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k128_row_col_satfinite_s4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k128_row_col_satfinite_s4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.s4.u4`, which becomes `mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.u4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.s4.u4", "mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k128_row_col_satfinite_s4_u4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k128_row_col_satfinite_s4_u4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.s4.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4`, which becomes `mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.u4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4", "mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k128_row_col_satfinite_u4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k128_row_col_satfinite_u4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4.s4`, which becomes `mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.s4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4.s4", "mma.sp.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k128_row_col_satfinite_u4_s4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k128_row_col_satfinite_u4_s4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k128.row.col.u4`, which becomes `mma.sp.sync.aligned.m16n8k128.row.col.s32.u4.u4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k128.row.col.u4", "mma.sp.sync.aligned.m16n8k128.row.col.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k128_row_col_u4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k128_row_col_u4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k128.row.col.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k128.row.col.u4.s4`, which becomes `mma.sp.sync.aligned.m16n8k128.row.col.s32.u4.s4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k128.row.col.u4.s4", "mma.sp.sync.aligned.m16n8k128.row.col.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k128_row_col_u4_s4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k128_row_col_u4_s4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k128.row.col.u4.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k16.row.col.bf16`, which becomes `mma.sp.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k16.row.col.bf16", "mma.sp.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k16_row_col_bf16<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32) -> (f32, f32, f32, f32) {
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::mma_sp_m16n8k16_row_col_bf16: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.m16n8k16.row.col.bf16", fn(i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k16.row.col.f16.f16`, which becomes `mma.sp.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16`. Needs `nightly`.
///
/// - `IMM7`: 0 to 3
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k16.row.col.f16.f16", "mma.sp.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k16_row_col_f16_f16<const IMM7: i32>(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: i32) -> (f16x2, f16x2) {
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::mma_sp_m16n8k16_row_col_f16_f16: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.m16n8k16.row.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), a6, IMM7);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.m16n8k16.row.col.f32.f32`, which becomes `mma.sp.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k16.row.col.f32.f32", "mma.sp.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k16_row_col_f32_f32<const IMM9: i32>(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32) -> (f32, f32, f32, f32) {
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::mma_sp_m16n8k16_row_col_f32_f32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.m16n8k16.row.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k16.row.col.tf32`, which becomes `mma.sp.sync.aligned.m16n8k16.row.col.f32.tf32.tf32.f32`. Needs `nightly`.
///
/// - `IMM13`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k16.row.col.tf32", "mma.sp.sync.aligned.m16n8k16.row.col.f32.tf32.tf32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k16_row_col_tf32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 >= 0 && IMM13 <= 1, "nvvm::mma_sp_m16n8k16_row_col_tf32: IMM13 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.m16n8k16.row.col.tf32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k32.row.col.bf16`, which becomes `mma.sp.sync.aligned.m16n8k32.row.col.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - `IMM13`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k32.row.col.bf16", "mma.sp.sync.aligned.m16n8k32.row.col.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k32_row_col_bf16<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 >= 0 && IMM13 <= 1, "nvvm::mma_sp_m16n8k32_row_col_bf16: IMM13 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.m16n8k32.row.col.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k32.row.col.f16.f16`, which becomes `mma.sp.sync.aligned.m16n8k32.row.col.f16.f16.f16.f16`. Needs `nightly`.
///
/// - `IMM11`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k32.row.col.f16.f16", "mma.sp.sync.aligned.m16n8k32.row.col.f16.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k32_row_col_f16_f16<const IMM11: i32>(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 >= 0 && IMM11 <= 1, "nvvm::mma_sp_m16n8k32_row_col_f16_f16: IMM11 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.m16n8k32.row.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.m16n8k32.row.col.f32.f32`, which becomes `mma.sp.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32`. Needs `nightly`.
///
/// - `IMM13`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k32.row.col.f32.f32", "mma.sp.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k32_row_col_f32_f32<const IMM13: i32>(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 >= 0 && IMM13 <= 1, "nvvm::mma_sp_m16n8k32_row_col_f32_f32: IMM13 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.m16n8k32.row.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k32.row.col.s8`, which becomes `mma.sp.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k32.row.col.s8", "mma.sp.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k32_row_col_s8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k32_row_col_s8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k32.row.col.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k32.row.col.s8.u8`, which becomes `mma.sp.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k32.row.col.s8.u8", "mma.sp.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k32_row_col_s8_u8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k32_row_col_s8_u8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k32.row.col.s8.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.s8`, which becomes `mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.s8", "mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k32_row_col_satfinite_s8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k32_row_col_satfinite_s8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.s8.u8`, which becomes `mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.s8.u8", "mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k32_row_col_satfinite_s8_u8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k32_row_col_satfinite_s8_u8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.s8.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8`, which becomes `mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8", "mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k32_row_col_satfinite_u8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k32_row_col_satfinite_u8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8.s8`, which becomes `mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8.s8", "mma.sp.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k32_row_col_satfinite_u8_s8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k32_row_col_satfinite_u8_s8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k32.row.col.u8`, which becomes `mma.sp.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k32.row.col.u8", "mma.sp.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k32_row_col_u8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k32_row_col_u8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k32.row.col.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k32.row.col.u8.s8`, which becomes `mma.sp.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k32.row.col.u8.s8", "mma.sp.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k32_row_col_u8_s8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k32_row_col_u8_s8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k32.row.col.u8.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.f32.e4m3.e4m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx84`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32", "mma.sp.sync.aligned.m16n8k64.row.col.f32.e4m3.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx84", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_f32_e4m3_e4m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k64_row_col_f32_e4m3_e4m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.f32.e4m3.e5m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx84`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32", "mma.sp.sync.aligned.m16n8k64.row.col.f32.e4m3.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx84", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_f32_e4m3_e5m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k64_row_col_f32_e4m3_e5m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e4m3.f32`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.f32.e5m2.e4m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx84`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e4m3.f32", "mma.sp.sync.aligned.m16n8k64.row.col.f32.e5m2.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx84", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_f32_e5m2_e4m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k64_row_col_f32_e5m2_e4m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e5m2.f32`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.f32.e5m2.e5m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx84`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e5m2.f32", "mma.sp.sync.aligned.m16n8k64.row.col.f32.e5m2.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx84", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_f32_e5m2_e5m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k64_row_col_f32_e5m2_e5m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.s4`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.s4", "mma.sp.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_s4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k64_row_col_s4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.s4.u4`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.s4.u4", "mma.sp.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_s4_u4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k64_row_col_s4_u4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.s4.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.s8`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.s32.s8.s8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.s8", "mma.sp.sync.aligned.m16n8k64.row.col.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_s8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k64_row_col_s8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.s8.u8`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.s32.s8.u8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.s8.u8", "mma.sp.sync.aligned.m16n8k64.row.col.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_s8_u8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k64_row_col_s8_u8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.s8.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s4`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s4", "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_satfinite_s4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k64_row_col_satfinite_s4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s4.u4`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s4.u4", "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_satfinite_s4_u4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k64_row_col_satfinite_s4_u4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s4.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.s8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8", "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_satfinite_s8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k64_row_col_satfinite_s8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8.u8`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.u8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8.u8", "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_satfinite_s8_u8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k64_row_col_satfinite_s8_u8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u4`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u4", "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_satfinite_u4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k64_row_col_satfinite_u4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u4.s4`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u4.s4", "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_satfinite_u4_s4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k64_row_col_satfinite_u4_s4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u4.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u8`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.u8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u8", "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_satfinite_u8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k64_row_col_satfinite_u8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u8.s8`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.s8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u8.s8", "mma.sp.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_satfinite_u8_s8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k64_row_col_satfinite_u8_s8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u8.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.u4`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.u4", "mma.sp.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_u4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k64_row_col_u4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.u4.s4`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.u4.s4", "mma.sp.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_u4_s4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_m16n8k64_row_col_u4_s4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.u4.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.u8`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.s32.u8.u8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.u8", "mma.sp.sync.aligned.m16n8k64.row.col.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_u8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k64_row_col_u8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k64.row.col.u8.s8`, which becomes `mma.sp.sync.aligned.m16n8k64.row.col.s32.u8.s8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k64.row.col.u8.s8", "mma.sp.sync.aligned.m16n8k64.row.col.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k64_row_col_u8_s8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_m16n8k64_row_col_u8_s8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.m16n8k64.row.col.u8.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.m16n8k8.row.col.tf32`, which becomes `mma.sp.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.m16n8k8.row.col.tf32", "mma.sp.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_m16n8k8_row_col_tf32<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32) -> (f32, f32, f32, f32) {
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::mma_sp_m16n8k8_row_col_tf32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.m16n8k8.row.col.tf32", fn(i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_121a`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_121a"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k128_row_col_mxf4_f32_e2m1_e2m1_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k128_row_col_mxf4_f32_e2m1_e2m1_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_121a`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_121a"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k128_row_col_mxf4_scale_2x_f32_e2m1_e2m1_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k128_row_col_mxf4_scale_2x_f32_e2m1_e2m1_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_121a`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_121a"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k128_row_col_mxf4nvf4_scale_2x_f32_e2m1_e2m1_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k128_row_col_mxf4nvf4_scale_2x_f32_e2m1_e2m1_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_121a`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3", "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_121a"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k128_row_col_mxf4nvf4_scale_4x_f32_e2m1_e2m1_f32_ue4m3<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k128_row_col_mxf4nvf4_scale_4x_f32_e2m1_e2m1_f32_ue4m3: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e2m1_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e2m1_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e2m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e2m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e3m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e3m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e4m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e4m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e5m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m1_e5m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e2m1_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e2m1_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e2m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e2m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e3m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e3m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e4m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e4m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e5m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e2m3_e5m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e2m1_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e2m1_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e2m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e2m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e3m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e3m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e4m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e4m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e5m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e3m2_e5m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e2m1_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e2m1_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e2m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e2m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e3m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e3m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e4m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e4m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e5m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e4m3_e5m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e2m1_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e2m1_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e2m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e2m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e3m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e3m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e4m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e4m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e5m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_f32_e5m2_e5m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e2m1_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e2m1_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e2m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e2m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e3m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e3m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e4m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e4m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e5m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m1_e5m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e2m1_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e2m1_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e2m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e2m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e3m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e3m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e4m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e4m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e5m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e2m3_e5m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e2m1_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e2m1_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e2m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e2m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e3m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e3m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e4m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e4m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e5m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e3m2_e5m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e2m1_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e2m1_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e2m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e2m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e3m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e3m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e4m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e4m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e5m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e4m3_e5m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e2m1_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e2m1_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e2m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e2m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e3m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e3m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e4m3_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e4m3_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e5m2_f32_ue8m0<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32, a14: i32, a15: i16, a16: i16, a17: i32, a18: i16, a19: i16) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_block_scale_m16n8k64_row_col_mxf8f6f4_scale_1x_f32_e5m2_e5m2_f32_ue8m0: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13, a14, a15, a16, a17, a18, a19);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.s4.s4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4", "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k128_row_col_s4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k128_row_col_s4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4.u4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.s4.u4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4.u4", "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k128_row_col_s4_u4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k128_row_col_s4_u4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.s4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4", "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k128_row_col_satfinite_s4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k128_row_col_satfinite_s4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4.u4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.u4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4.u4", "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k128_row_col_satfinite_s4_u4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k128_row_col_satfinite_s4_u4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.u4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4", "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k128_row_col_satfinite_u4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k128_row_col_satfinite_u4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4.s4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.s4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4.s4", "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.satfinite.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k128_row_col_satfinite_u4_s4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k128_row_col_satfinite_u4_s4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.u4.u4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4", "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k128_row_col_u4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k128_row_col_u4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4.s4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.u4.s4.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4.s4", "mma.sp::ordered_metadata.sync.aligned.m16n8k128.row.col.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k128_row_col_u4_s4<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k128_row_col_u4_s4: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16", "mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k16_row_col_bf16<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32) -> (f32, f32, f32, f32) {
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::mma_sp_ordered_metadata_m16n8k16_row_col_bf16: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16", fn(i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16`. Needs `nightly`.
///
/// - `IMM7`: 0 to 3
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k16_row_col_f16_f16<const IMM7: i32>(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: i32) -> (f16x2, f16x2) {
    const { check(IMM7 >= 0 && IMM7 <= 3, "nvvm::mma_sp_ordered_metadata_m16n8k16_row_col_f16_f16: IMM7 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), a6, IMM7);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f32.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f32.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k16_row_col_f32_f32<const IMM9: i32>(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32) -> (f32, f32, f32, f32) {
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::mma_sp_ordered_metadata_m16n8k16_row_col_f32_f32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.tf32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.tf32.tf32.f32`. Needs `nightly`.
///
/// - `IMM13`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.tf32", "mma.sp::ordered_metadata.sync.aligned.m16n8k16.row.col.f32.tf32.tf32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k16_row_col_tf32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 >= 0 && IMM13 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k16_row_col_tf32: IMM13 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.tf32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.bf16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - `IMM13`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.bf16", "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k32_row_col_bf16<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 >= 0 && IMM13 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k32_row_col_bf16: IMM13 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.bf16", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f16.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f16.f16.f16.f16`. Needs `nightly`.
///
/// - `IMM11`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f16.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f16.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k32_row_col_f16_f16<const IMM11: i32>(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 >= 0 && IMM11 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k32_row_col_f16_f16: IMM11 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f32.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32`. Needs `nightly`.
///
/// - `IMM13`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f32.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k32_row_col_f32_f32<const IMM13: i32>(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 >= 0 && IMM13 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k32_row_col_f32_f32: IMM13 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7), a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8", "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k32_row_col_s8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k32_row_col_s8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8.u8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8.u8", "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k32_row_col_s8_u8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k32_row_col_s8_u8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8", "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k32_row_col_satfinite_s8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k32_row_col_satfinite_s8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8.u8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8.u8", "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k32_row_col_satfinite_s8_u8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k32_row_col_satfinite_s8_u8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8", "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k32_row_col_satfinite_u8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k32_row_col_satfinite_u8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8.s8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8.s8", "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k32_row_col_satfinite_u8_s8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k32_row_col_satfinite_u8_s8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8", "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k32_row_col_u8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k32_row_col_u8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8.s8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8.s8", "mma.sp::ordered_metadata.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k32_row_col_u8_s8<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k32_row_col_u8_s8: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e4m3.e4m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e4m3.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_f32_e4m3_e4m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_f32_e4m3_e4m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e5m2.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e4m3.e5m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e5m2.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e4m3.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_f32_e4m3_e5m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_f32_e4m3_e5m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e4m3.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e5m2.e4m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e4m3.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e5m2.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_f32_e5m2_e4m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_f32_e5m2_e4m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e5m2.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e5m2.e5m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e5m2.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.f32.e5m2.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_f32_e5m2_e5m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_f32_e5m2_e5m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e2m1.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e2m1.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m1_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m1_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e2m3.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e2m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m3_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e2m3_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e3m2.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e3m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e3m2_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e3m2_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e4m3.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e4m3_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e4m3_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e5m2.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m1.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e5m2_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m1_e5m2_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e2m1.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e2m1.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m1_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m1_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e2m3.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e2m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m3_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e2m3_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e3m2.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e3m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e3m2_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e3m2_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e4m3.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e4m3_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e4m3_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e5m2.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e2m3.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e5m2_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e2m3_e5m2_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e2m1.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e2m1.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m1_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m1_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e2m3.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e2m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m3_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e2m3_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e3m2.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e3m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e3m2_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e3m2_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e4m3.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e4m3_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e4m3_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e5m2.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e3m2.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e5m2_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e3m2_e5m2_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e2m1.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e2m1.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m1_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m1_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e2m3.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e2m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m3_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e2m3_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e3m2.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e3m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e3m2_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e3m2_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e4m3.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e5m2.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e4m3.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e2m1.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e2m1.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m1_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m1_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e2m3.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e2m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m3_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e2m3_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e3m2.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e3m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e3m2_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e3m2_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e4m3.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e5m2.f16`. Needs `nightly`.
///
/// - `IMM11`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f16.e5m2.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16<const IMM11: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f16x2, a9: f16x2, a10: i32) -> (f16x2, f16x2) {
    const { check(IMM11 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16: IMM11 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16", fn(i32, i32, i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, transmute(a8), transmute(a9), a10, IMM11);
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e2m1.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e2m1.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m1_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m1_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e2m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e2m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e2m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e3m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e3m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e3m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e3m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e4m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e4m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e4m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e5m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m1.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e5m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m1_e5m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e2m1.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e2m1.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m1_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m1_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e2m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e2m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e2m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e3m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e3m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e3m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e3m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e4m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e4m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e4m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e5m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e2m3.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e5m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e2m3_e5m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e2m1.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e2m1.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m1_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m1_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e2m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e2m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e2m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e3m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e3m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e3m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e3m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e4m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e4m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e4m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e5m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e3m2.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e5m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e3m2_e5m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e2m1.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e2m1.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m1_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m1_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e2m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e2m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e2m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e3m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e3m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e3m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e3m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e4m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e5m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e4m3.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e2m1.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e2m1.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m1_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m1_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e2m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e2m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e2m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e3m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e3m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e3m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e3m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e4m3.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e5m2.f32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.f32.e5m2.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: f32, a9: f32, a10: f32, a11: f32, a12: i32) -> (f32, f32, f32, f32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_s4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_s4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4.u4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4.u4", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_s4_u4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_s4_u4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s8.s8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_s8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_s8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8.u8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s8.u8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8.u8", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_s8_u8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_s8_u8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_s4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_s4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4.u4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4.u4", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_s4_u4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_s4_u4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.s8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_s8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_s8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8.u8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.u8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8.u8", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_s8_u8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_s8_u8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_u4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_u4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4.s4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4.s4", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_u4_s4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_u4_s4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.u8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_u8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_u8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8.s8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.s8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8.s8", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.satfinite.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_u8_s8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_satfinite_u8_s8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_u4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_u4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4.s4`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 1
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4.s4", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_u4_s4<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32) -> (i32, i32, i32, i32) {
    const { check(IMM9 >= 0 && IMM9 <= 1, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_u4_s4: IMM9 must be 0 to 1") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u8.u8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_u8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_u8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8.s8`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u8.s8.s32`. Needs `nightly`.
///
/// - `IMM13`: 0
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8.s8", "mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k64_row_col_u8_s8<const IMM13: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32, a10: i32, a11: i32, a12: i32) -> (i32, i32, i32, i32) {
    const { check(IMM13 == 0, "nvvm::mma_sp_ordered_metadata_m16n8k64_row_col_u8_s8: IMM13 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, IMM13);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.sp.ordered.metadata.m16n8k8.row.col.tf32`, which becomes `mma.sp::ordered_metadata.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32`. Needs `nightly`.
///
/// - `IMM9`: 0 to 3
/// - The build must be for: `ptx85`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.sp.ordered.metadata.m16n8k8.row.col.tf32", "mma.sp::ordered_metadata.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx85", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_sp_ordered_metadata_m16n8k8_row_col_tf32<const IMM9: i32>(a0: i32, a1: i32, a2: i32, a3: i32, a4: f32, a5: f32, a6: f32, a7: f32, a8: i32) -> (f32, f32, f32, f32) {
    const { check(IMM9 >= 0 && IMM9 <= 3, "nvvm::mma_sp_ordered_metadata_m16n8k8_row_col_tf32: IMM9 must be 0 to 3") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.sp.ordered.metadata.m16n8k8.row.col.tf32", fn(i32, i32, i32, i32, f32, f32, f32, f32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, IMM9);
        (r.0, r.1, r.2, r.3)
    }
}
