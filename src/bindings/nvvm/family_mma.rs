// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.mma.and.popc.m16n8k128.row.col.b1`, which becomes `mma.sync.aligned.m16n8k128.row.col.s32.b1.b1.s32.and.popc`. Needs `nightly`.
///
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.and.popc.m16n8k128.row.col.b1", "mma.sync.aligned.m16n8k128.row.col.s32.b1.b1.s32.and.popc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_and_popc_m16n8k128_row_col_b1(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.and.popc.m16n8k128.row.col.b1", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.and.popc.m16n8k256.row.col.b1`, which becomes `mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc`. Needs `nightly`.
///
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.and.popc.m16n8k256.row.col.b1", "mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_and_popc_m16n8k256_row_col_b1(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.and.popc.m16n8k256.row.col.b1", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.and.popc.m8n8k128.row.col.b1`, which becomes `mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.and.popc`. Needs `nightly`.
///
/// - The build must be for: `ptx71`, `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.and.popc.m8n8k128.row.col.b1", "mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.and.popc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx71", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_and_popc_m8n8k128_row_col_b1(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.and.popc.m8n8k128.row.col.b1", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m1_e2m1_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m1_e2m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m1_e3m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m1_e4m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m1.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m1_e5m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m3_e2m1_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m3_e2m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m3_e3m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m3_e4m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e2m3.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e2m3_e5m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e3m2_e2m1_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e3m2_e2m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e3m2_e3m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e3m2_e4m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e3m2.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e3m2_e5m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e4m3_e2m1_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e4m3_e2m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e4m3_e3m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e4m3_e4m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e4m3.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e4m3_e5m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e5m2_e2m1_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e5m2_e2m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e5m2_e3m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e5m2_e4m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.f32.e5m2.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_f32_e5m2_e5m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m1_e2m1_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m1_e2m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m1_e3m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m1_e4m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m1.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m1_e5m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m3_e2m1_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m3_e2m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m3_e3m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m3_e4m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e2m3.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e2m3_e5m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e3m2_e2m1_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e3m2_e2m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e3m2_e3m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e3m2_e4m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e3m2.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e3m2_e5m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e4m3_e2m1_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e4m3_e2m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e4m3_e3m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e4m3_e4m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e4m3.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e4m3_e5m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e5m2_e2m1_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e2m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e2m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e5m2_e2m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e3m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e3m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e5m2_e3m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e4m3.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e4m3.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e5m2_e4m3_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e5m2.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0", "mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.scale_vec::1X.f32.e5m2.e5m2.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k32_row_col_mxf8f6f4_scale_1x_f32_e5m2_e5m2_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0", "mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k64_row_col_mxf4_f32_e2m1_e2m1_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0", "mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k64_row_col_mxf4_scale_2x_f32_e2m1_e2m1_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0`, which becomes `mma.sync.aligned.m16n8k64.row.col.kind::mxf4nvf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0", "mma.sync.aligned.m16n8k64.row.col.kind::mxf4nvf4.block_scale.scale_vec::2X.f32.e2m1.e2m1.f32.ue8m0"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k64_row_col_mxf4nvf4_scale_2x_f32_e2m1_e2m1_f32_ue8m0(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3`, which becomes `mma.sync.aligned.m16n8k64.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3", "mma.sync.aligned.m16n8k64.row.col.kind::mxf4nvf4.block_scale.scale_vec::4X.f32.e2m1.e2m1.f32.ue4m3"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_block_scale_m16n8k64_row_col_mxf4nvf4_scale_4x_f32_e2m1_e2m1_f32_ue4m3(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32, a10: i32, a11: i16, a12: i16, a13: i32, a14: i16, a15: i16) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32, i32, i16, i16, i32, i16, i16) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.bf16`, which becomes `mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.bf16", "mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_bf16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.bf16", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.f16.e4m3.e4m3.f16`, which becomes `mma.sync.aligned.m16n8k16.row.col.f16.e4m3.e4m3.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.f16.e4m3.e4m3.f16", "mma.sync.aligned.m16n8k16.row.col.f16.e4m3.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_f16_e4m3_e4m3_f16(a0: i32, a1: i32, a2: i32, a3: f16x2, a4: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k16.row.col.f16.e4m3.e4m3.f16", fn(i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, transmute(a3), transmute(a4));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.f16.e4m3.e5m2.f16`, which becomes `mma.sync.aligned.m16n8k16.row.col.f16.e4m3.e5m2.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.f16.e4m3.e5m2.f16", "mma.sync.aligned.m16n8k16.row.col.f16.e4m3.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_f16_e4m3_e5m2_f16(a0: i32, a1: i32, a2: i32, a3: f16x2, a4: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k16.row.col.f16.e4m3.e5m2.f16", fn(i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, transmute(a3), transmute(a4));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.f16.e5m2.e4m3.f16`, which becomes `mma.sync.aligned.m16n8k16.row.col.f16.e5m2.e4m3.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.f16.e5m2.e4m3.f16", "mma.sync.aligned.m16n8k16.row.col.f16.e5m2.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_f16_e5m2_e4m3_f16(a0: i32, a1: i32, a2: i32, a3: f16x2, a4: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k16.row.col.f16.e5m2.e4m3.f16", fn(i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, transmute(a3), transmute(a4));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.f16.e5m2.e5m2.f16`, which becomes `mma.sync.aligned.m16n8k16.row.col.f16.e5m2.e5m2.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.f16.e5m2.e5m2.f16", "mma.sync.aligned.m16n8k16.row.col.f16.e5m2.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_f16_e5m2_e5m2_f16(a0: i32, a1: i32, a2: i32, a3: f16x2, a4: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k16.row.col.f16.e5m2.e5m2.f16", fn(i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, transmute(a3), transmute(a4));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.f16.f16`, which becomes `mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.f16.f16", "mma.sync.aligned.m16n8k16.row.col.f16.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k16.row.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.f32.e4m3.e4m3.f32`, which becomes `mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e4m3.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.f32.e4m3.e4m3.f32", "mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_f32_e4m3_e4m3_f32(a0: i32, a1: i32, a2: i32, a3: f32, a4: f32, a5: f32, a6: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.f32.e4m3.e4m3.f32", fn(i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.f32.e4m3.e5m2.f32`, which becomes `mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e5m2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.f32.e4m3.e5m2.f32", "mma.sync.aligned.m16n8k16.row.col.f32.e4m3.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_f32_e4m3_e5m2_f32(a0: i32, a1: i32, a2: i32, a3: f32, a4: f32, a5: f32, a6: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.f32.e4m3.e5m2.f32", fn(i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.f32.e5m2.e4m3.f32`, which becomes `mma.sync.aligned.m16n8k16.row.col.f32.e5m2.e4m3.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.f32.e5m2.e4m3.f32", "mma.sync.aligned.m16n8k16.row.col.f32.e5m2.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_f32_e5m2_e4m3_f32(a0: i32, a1: i32, a2: i32, a3: f32, a4: f32, a5: f32, a6: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.f32.e5m2.e4m3.f32", fn(i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.f32.e5m2.e5m2.f32`, which becomes `mma.sync.aligned.m16n8k16.row.col.f32.e5m2.e5m2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.f32.e5m2.e5m2.f32", "mma.sync.aligned.m16n8k16.row.col.f32.e5m2.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_f32_e5m2_e5m2_f32(a0: i32, a1: i32, a2: i32, a3: f32, a4: f32, a5: f32, a6: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.f32.e5m2.e5m2.f32", fn(i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.f32.f32`, which becomes `mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.f32.f32", "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.f64`, which becomes `mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.f64", "mma.sync.aligned.m16n8k16.row.col.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_f64(a0: f64, a1: f64, a2: f64, a3: f64, a4: f64, a5: f64, a6: f64, a7: f64, a8: f64, a9: f64, a10: f64, a11: f64, a12: f64, a13: f64, a14: f64, a15: f64) -> (f64, f64, f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64, f64, f64);
        link!("llvm.nvvm.mma.m16n8k16.row.col.f64", fn(f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.s8`, which becomes `mma.sync.aligned.m16n8k16.row.col.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.s8", "mma.sync.aligned.m16n8k16.row.col.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.s8", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.s8.u8`, which becomes `mma.sync.aligned.m16n8k16.row.col.s32.s8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.s8.u8", "mma.sync.aligned.m16n8k16.row.col.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_s8_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.s8.u8", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.satfinite.s8`, which becomes `mma.sync.aligned.m16n8k16.row.col.satfinite.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.satfinite.s8", "mma.sync.aligned.m16n8k16.row.col.satfinite.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_satfinite_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.satfinite.s8", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.satfinite.s8.u8`, which becomes `mma.sync.aligned.m16n8k16.row.col.satfinite.s32.s8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.satfinite.s8.u8", "mma.sync.aligned.m16n8k16.row.col.satfinite.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_satfinite_s8_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.satfinite.s8.u8", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8`, which becomes `mma.sync.aligned.m16n8k16.row.col.satfinite.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8", "mma.sync.aligned.m16n8k16.row.col.satfinite.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_satfinite_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8.s8`, which becomes `mma.sync.aligned.m16n8k16.row.col.satfinite.s32.u8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8.s8", "mma.sync.aligned.m16n8k16.row.col.satfinite.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_satfinite_u8_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8.s8", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.u8`, which becomes `mma.sync.aligned.m16n8k16.row.col.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.u8", "mma.sync.aligned.m16n8k16.row.col.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.u8", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k16.row.col.u8.s8`, which becomes `mma.sync.aligned.m16n8k16.row.col.s32.u8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k16.row.col.u8.s8", "mma.sync.aligned.m16n8k16.row.col.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k16_row_col_u8_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k16.row.col.u8.s8", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.f16.e4m3.e4m3.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.f16.e4m3.e4m3.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.f16.e4m3.e4m3.f16", "mma.sync.aligned.m16n8k32.row.col.f16.e4m3.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_f16_e4m3_e4m3_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.f16.e4m3.e4m3.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.f16.e4m3.e5m2.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.f16.e4m3.e5m2.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.f16.e4m3.e5m2.f16", "mma.sync.aligned.m16n8k32.row.col.f16.e4m3.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_f16_e4m3_e5m2_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.f16.e4m3.e5m2.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.f16.e5m2.e4m3.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.f16.e5m2.e4m3.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.f16.e5m2.e4m3.f16", "mma.sync.aligned.m16n8k32.row.col.f16.e5m2.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_f16_e5m2_e4m3_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.f16.e5m2.e4m3.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.f16.e5m2.e5m2.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.f16.e5m2.e5m2.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx87`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.f16.e5m2.e5m2.f16", "mma.sync.aligned.m16n8k32.row.col.f16.e5m2.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx87", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_f16_e5m2_e5m2_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.f16.e5m2.e5m2.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.f32.e4m3.e4m3.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e4m3.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx84`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.f32.e4m3.e4m3.f32", "mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx84", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_f32_e4m3_e4m3_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.f32.e4m3.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.f32.e4m3.e5m2.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e5m2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx84`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.f32.e4m3.e5m2.f32", "mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx84", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_f32_e4m3_e5m2_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.f32.e4m3.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.f32.e5m2.e4m3.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e4m3.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx84`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.f32.e5m2.e4m3.f32", "mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx84", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_f32_e5m2_e4m3_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.f32.e5m2.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.f32.e5m2.e5m2.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e5m2.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx84`, `sm_89`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.f32.e5m2.e5m2.f32", "mma.sync.aligned.m16n8k32.row.col.f32.e5m2.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx84", llvm_intrinsics_has = "sm_89")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_f32_e5m2_e5m2_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.f32.e5m2.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m1.e2m1.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m1.e2m1.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e2m1_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m1.e2m3.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m1.e2m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e2m3_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m1.e3m2.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m1.e3m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e3m2_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m1.e4m3.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m1.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e4m3_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m1.e5m2.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m1.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m1_e5m2_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m3.e2m1.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m3.e2m1.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e2m1_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m3.e2m3.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m3.e2m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e2m3_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m3.e3m2.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m3.e3m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e3m2_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m3.e4m3.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m3.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e4m3_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m3.e5m2.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e2m3.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e2m3_e5m2_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e3m2.e2m1.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e3m2.e2m1.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e2m1_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e3m2.e2m3.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e3m2.e2m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e2m3_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e3m2.e3m2.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e3m2.e3m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e3m2_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e3m2.e4m3.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e3m2.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e4m3_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e3m2.e5m2.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e3m2.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e3m2_e5m2_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e2m1.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e2m1.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e2m1_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e2m3.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e2m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e2m3_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e3m2.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e3m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e3m2_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e4m3.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e4m3_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e5m2.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e4m3.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e4m3_e5m2_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e5m2.e2m1.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e5m2.e2m1.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e2m1_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e5m2.e2m3.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e5m2.e2m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e2m3_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e5m2.e3m2.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e5m2.e3m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e3m2_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e5m2.e4m3.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e5m2.e4m3.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e4m3_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e5m2.e5m2.f16`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f16.e5m2.e5m2.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f16_e5m2_e5m2_f16(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f16x2, a7: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16", fn(i32, i32, i32, i32, i32, i32, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e2m1.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e2m1.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e2m1_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e2m3.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e2m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e2m3_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e3m2.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e3m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e3m2_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e4m3.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e4m3_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e5m2.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m1_e5m2_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m3.e2m1.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m3.e2m1.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e2m1_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m3.e2m3.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m3.e2m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e2m3_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m3.e3m2.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m3.e3m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e3m2_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m3.e4m3.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m3.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e4m3_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m3.e5m2.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m3.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e2m3_e5m2_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e3m2.e2m1.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e3m2.e2m1.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e2m1_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e3m2.e2m3.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e3m2.e2m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e2m3_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e3m2.e3m2.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e3m2.e3m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e3m2_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e3m2.e4m3.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e3m2.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e4m3_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e3m2.e5m2.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e3m2.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e3m2_e5m2_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e2m1.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e2m1.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e2m1_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e2m3.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e2m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e2m3_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e3m2.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e3m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e3m2_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e4m3.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e4m3_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e5m2.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e4m3.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e4m3_e5m2_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e5m2.e2m1.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e5m2.e2m1.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e2m1_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e5m2.e2m3.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e5m2.e2m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e2m3_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e5m2.e3m2.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e5m2.e3m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e3m2_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e5m2.e4m3.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e5m2.e4m3.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e4m3_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32`, which becomes `mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e5m2.e5m2.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32", "mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e5m2.e5m2.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_kind_f8f6f4_f32_e5m2_e5m2_f32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.s4`, which becomes `mma.sync.aligned.m16n8k32.row.col.s32.s4.s4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.s4", "mma.sync.aligned.m16n8k32.row.col.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_s4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.s4", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.s4.u4`, which becomes `mma.sync.aligned.m16n8k32.row.col.s32.s4.u4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.s4.u4", "mma.sync.aligned.m16n8k32.row.col.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_s4_u4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.s4.u4", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.s8`, which becomes `mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.s8", "mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.s8.u8`, which becomes `mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.s8.u8", "mma.sync.aligned.m16n8k32.row.col.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_s8_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.s8.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4`, which becomes `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s4.s4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4", "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_satfinite_s4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4.u4`, which becomes `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s4.u4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4.u4", "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_satfinite_s4_u4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4.u4", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.satfinite.s8`, which becomes `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.satfinite.s8", "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_satfinite_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.satfinite.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.satfinite.s8.u8`, which becomes `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.satfinite.s8.u8", "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_satfinite_s8_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.satfinite.s8.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.satfinite.u4`, which becomes `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u4.u4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.satfinite.u4", "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_satfinite_u4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.satfinite.u4", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.satfinite.u4.s4`, which becomes `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u4.s4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.satfinite.u4.s4", "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_satfinite_u4_s4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.satfinite.u4.s4", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.satfinite.u8`, which becomes `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.satfinite.u8", "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_satfinite_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.satfinite.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.satfinite.u8.s8`, which becomes `mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.satfinite.u8.s8", "mma.sync.aligned.m16n8k32.row.col.satfinite.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_satfinite_u8_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.satfinite.u8.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.u4`, which becomes `mma.sync.aligned.m16n8k32.row.col.s32.u4.u4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.u4", "mma.sync.aligned.m16n8k32.row.col.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_u4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.u4", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.u4.s4`, which becomes `mma.sync.aligned.m16n8k32.row.col.s32.u4.s4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.u4.s4", "mma.sync.aligned.m16n8k32.row.col.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_u4_s4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.u4.s4", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.u8`, which becomes `mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.u8", "mma.sync.aligned.m16n8k32.row.col.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_u8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.u8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k32.row.col.u8.s8`, which becomes `mma.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k32.row.col.u8.s8", "mma.sync.aligned.m16n8k32.row.col.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k32_row_col_u8_s8(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k32.row.col.u8.s8", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k4.row.col.f64`, which becomes `mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k4.row.col.f64", "mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn mma_m16n8k4_row_col_f64(a0: f64, a1: f64, a2: f64, a3: f64, a4: f64, a5: f64, a6: f64) -> (f64, f64, f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64, f64, f64);
        link!("llvm.nvvm.mma.m16n8k4.row.col.f64", fn(f64, f64, f64, f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k4.row.col.tf32`, which becomes `mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k4.row.col.tf32", "mma.sync.aligned.m16n8k4.row.col.f32.tf32.tf32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k4_row_col_tf32(a0: i32, a1: i32, a2: i32, a3: f32, a4: f32, a5: f32, a6: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k4.row.col.tf32", fn(i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k64.row.col.s4`, which becomes `mma.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k64.row.col.s4", "mma.sync.aligned.m16n8k64.row.col.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k64_row_col_s4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k64.row.col.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k64.row.col.s4.u4`, which becomes `mma.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k64.row.col.s4.u4", "mma.sync.aligned.m16n8k64.row.col.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k64_row_col_s4_u4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k64.row.col.s4.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k64.row.col.satfinite.s4`, which becomes `mma.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k64.row.col.satfinite.s4", "mma.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k64_row_col_satfinite_s4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k64.row.col.satfinite.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k64.row.col.satfinite.s4.u4`, which becomes `mma.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k64.row.col.satfinite.s4.u4", "mma.sync.aligned.m16n8k64.row.col.satfinite.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k64_row_col_satfinite_s4_u4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k64.row.col.satfinite.s4.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4`, which becomes `mma.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4", "mma.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k64_row_col_satfinite_u4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4.s4`, which becomes `mma.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4.s4", "mma.sync.aligned.m16n8k64.row.col.satfinite.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k64_row_col_satfinite_u4_s4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k64.row.col.u4`, which becomes `mma.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k64.row.col.u4", "mma.sync.aligned.m16n8k64.row.col.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k64_row_col_u4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k64.row.col.u4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k64.row.col.u4.s4`, which becomes `mma.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k64.row.col.u4.s4", "mma.sync.aligned.m16n8k64.row.col.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k64_row_col_u4_s4(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.m16n8k64.row.col.u4.s4", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k8.row.col.bf16`, which becomes `mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k8.row.col.bf16", "mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k8_row_col_bf16(a0: i32, a1: i32, a2: i32, a3: f32, a4: f32, a5: f32, a6: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k8.row.col.bf16", fn(i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k8.row.col.f16.f16`, which becomes `mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k8.row.col.f16.f16", "mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m16n8k8_row_col_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2) -> (f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m16n8k8.row.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4));
        (transmute(r.0), transmute(r.1))
    }
}

/// `llvm.nvvm.mma.m16n8k8.row.col.f32.f32`, which becomes `mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k8.row.col.f32.f32", "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m16n8k8_row_col_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f32, a4: f32, a5: f32, a6: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k8.row.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k8.row.col.f64`, which becomes `mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k8.row.col.f64", "mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn mma_m16n8k8_row_col_f64(a0: f64, a1: f64, a2: f64, a3: f64, a4: f64, a5: f64, a6: f64, a7: f64, a8: f64, a9: f64) -> (f64, f64, f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64, f64, f64);
        link!("llvm.nvvm.mma.m16n8k8.row.col.f64", fn(f64, f64, f64, f64, f64, f64, f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m16n8k8.row.col.tf32`, which becomes `mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m16n8k8.row.col.tf32", "mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m16n8k8_row_col_tf32(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: f32, a7: f32, a8: f32, a9: f32) -> (f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m16n8k8.row.col.tf32", fn(i32, i32, i32, i32, i32, i32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.m8n8k16.row.col.s8`, which becomes `mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k16.row.col.s8", "mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k16_row_col_s8(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k16.row.col.s8", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k16.row.col.s8.u8`, which becomes `mma.sync.aligned.m8n8k16.row.col.s32.s8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k16.row.col.s8.u8", "mma.sync.aligned.m8n8k16.row.col.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k16_row_col_s8_u8(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k16.row.col.s8.u8", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8`, which becomes `mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8", "mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k16_row_col_satfinite_s8(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8.u8`, which becomes `mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8.u8", "mma.sync.aligned.m8n8k16.row.col.satfinite.s32.s8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k16_row_col_satfinite_s8_u8(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8.u8", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k16.row.col.satfinite.u8`, which becomes `mma.sync.aligned.m8n8k16.row.col.satfinite.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k16.row.col.satfinite.u8", "mma.sync.aligned.m8n8k16.row.col.satfinite.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k16_row_col_satfinite_u8(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k16.row.col.satfinite.u8", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k16.row.col.satfinite.u8.s8`, which becomes `mma.sync.aligned.m8n8k16.row.col.satfinite.s32.u8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k16.row.col.satfinite.u8.s8", "mma.sync.aligned.m8n8k16.row.col.satfinite.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k16_row_col_satfinite_u8_s8(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k16.row.col.satfinite.u8.s8", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k16.row.col.u8`, which becomes `mma.sync.aligned.m8n8k16.row.col.s32.u8.u8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k16.row.col.u8", "mma.sync.aligned.m8n8k16.row.col.s32.u8.u8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k16_row_col_u8(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k16.row.col.u8", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k16.row.col.u8.s8`, which becomes `mma.sync.aligned.m8n8k16.row.col.s32.u8.s8.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k16.row.col.u8.s8", "mma.sync.aligned.m8n8k16.row.col.s32.u8.s8.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k16_row_col_u8_s8(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k16.row.col.u8.s8", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k32.row.col.s4`, which becomes `mma.sync.aligned.m8n8k32.row.col.s32.s4.s4.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k32.row.col.s4", "mma.sync.aligned.m8n8k32.row.col.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k32_row_col_s4(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k32.row.col.s4", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k32.row.col.s4.u4`, which becomes `mma.sync.aligned.m8n8k32.row.col.s32.s4.u4.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k32.row.col.s4.u4", "mma.sync.aligned.m8n8k32.row.col.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k32_row_col_s4_u4(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k32.row.col.s4.u4", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k32.row.col.satfinite.s4`, which becomes `mma.sync.aligned.m8n8k32.row.col.satfinite.s32.s4.s4.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k32.row.col.satfinite.s4", "mma.sync.aligned.m8n8k32.row.col.satfinite.s32.s4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k32_row_col_satfinite_s4(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k32.row.col.satfinite.s4", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k32.row.col.satfinite.s4.u4`, which becomes `mma.sync.aligned.m8n8k32.row.col.satfinite.s32.s4.u4.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k32.row.col.satfinite.s4.u4", "mma.sync.aligned.m8n8k32.row.col.satfinite.s32.s4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k32_row_col_satfinite_s4_u4(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k32.row.col.satfinite.s4.u4", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k32.row.col.satfinite.u4`, which becomes `mma.sync.aligned.m8n8k32.row.col.satfinite.s32.u4.u4.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k32.row.col.satfinite.u4", "mma.sync.aligned.m8n8k32.row.col.satfinite.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k32_row_col_satfinite_u4(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k32.row.col.satfinite.u4", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k32.row.col.satfinite.u4.s4`, which becomes `mma.sync.aligned.m8n8k32.row.col.satfinite.s32.u4.s4.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k32.row.col.satfinite.u4.s4", "mma.sync.aligned.m8n8k32.row.col.satfinite.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k32_row_col_satfinite_u4_s4(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k32.row.col.satfinite.u4.s4", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k32.row.col.u4`, which becomes `mma.sync.aligned.m8n8k32.row.col.s32.u4.u4.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k32.row.col.u4", "mma.sync.aligned.m8n8k32.row.col.s32.u4.u4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k32_row_col_u4(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k32.row.col.u4", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k32.row.col.u4.s4`, which becomes `mma.sync.aligned.m8n8k32.row.col.s32.u4.s4.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k32.row.col.u4.s4", "mma.sync.aligned.m8n8k32.row.col.s32.u4.s4.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn mma_m8n8k32_row_col_u4_s4(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.m8n8k32.row.col.u4.s4", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k4.col.col.f16.f16`, which becomes `mma.sync.aligned.m8n8k4.col.col.f16.f16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx64`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k4.col.col.f16.f16", "mma.sync.aligned.m8n8k4.col.col.f16.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx64", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn mma_m8n8k4_col_col_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m8n8k4.col.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.mma.m8n8k4.col.col.f32.f16`, which becomes `mma.sync.aligned.m8n8k4.col.col.f32.f16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx64`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k4.col.col.f32.f16", "mma.sync.aligned.m8n8k4.col.col.f32.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx64", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn mma_m8n8k4_col_col_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m8n8k4.col.col.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.mma.m8n8k4.col.col.f32.f32`, which becomes `mma.sync.aligned.m8n8k4.col.col.f32.f16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx64`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k4.col.col.f32.f32", "mma.sync.aligned.m8n8k4.col.col.f32.f16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx64", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn mma_m8n8k4_col_col_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m8n8k4.col.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.mma.m8n8k4.col.row.f16.f16`, which becomes `mma.sync.aligned.m8n8k4.col.row.f16.f16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx64`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k4.col.row.f16.f16", "mma.sync.aligned.m8n8k4.col.row.f16.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx64", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn mma_m8n8k4_col_row_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m8n8k4.col.row.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.mma.m8n8k4.col.row.f32.f16`, which becomes `mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx64`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k4.col.row.f32.f16", "mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx64", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn mma_m8n8k4_col_row_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m8n8k4.col.row.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.mma.m8n8k4.col.row.f32.f32`, which becomes `mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx64`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k4.col.row.f32.f32", "mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx64", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn mma_m8n8k4_col_row_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m8n8k4.col.row.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.mma.m8n8k4.row.col.f16.f16`, which becomes `mma.sync.aligned.m8n8k4.row.col.f16.f16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx64`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k4.row.col.f16.f16", "mma.sync.aligned.m8n8k4.row.col.f16.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx64", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn mma_m8n8k4_row_col_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m8n8k4.row.col.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.mma.m8n8k4.row.col.f32.f16`, which becomes `mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx64`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k4.row.col.f32.f16", "mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx64", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn mma_m8n8k4_row_col_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m8n8k4.row.col.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.mma.m8n8k4.row.col.f32.f32`, which becomes `mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx64`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k4.row.col.f32.f32", "mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx64", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn mma_m8n8k4_row_col_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m8n8k4.row.col.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.mma.m8n8k4.row.col.f64`, which becomes `mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k4.row.col.f64", "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_m8n8k4_row_col_f64(a0: f64, a1: f64, a2: f64, a3: f64) -> (f64, f64) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f64, f64);
        link!("llvm.nvvm.mma.m8n8k4.row.col.f64", fn(f64, f64, f64, f64) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.mma.m8n8k4.row.row.f16.f16`, which becomes `mma.sync.aligned.m8n8k4.row.row.f16.f16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx64`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k4.row.row.f16.f16", "mma.sync.aligned.m8n8k4.row.row.f16.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx64", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn mma_m8n8k4_row_row_f16_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2) -> (f16x2, f16x2, f16x2, f16x2) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>);
        link!("llvm.nvvm.mma.m8n8k4.row.row.f16.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7));
        (transmute(r.0), transmute(r.1), transmute(r.2), transmute(r.3))
    }
}

/// `llvm.nvvm.mma.m8n8k4.row.row.f32.f16`, which becomes `mma.sync.aligned.m8n8k4.row.row.f32.f16.f16.f16`. Needs `nightly`.
///
/// - The build must be for: `ptx64`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k4.row.row.f32.f16", "mma.sync.aligned.m8n8k4.row.row.f32.f16.f16.f16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx64", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn mma_m8n8k4_row_row_f32_f16(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f16x2, a5: f16x2, a6: f16x2, a7: f16x2) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m8n8k4.row.row.f32.f16", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), transmute(a4), transmute(a5), transmute(a6), transmute(a7));
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.mma.m8n8k4.row.row.f32.f32`, which becomes `mma.sync.aligned.m8n8k4.row.row.f32.f16.f16.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx64`, `sm_70`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.m8n8k4.row.row.f32.f32", "mma.sync.aligned.m8n8k4.row.row.f32.f16.f16.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx64", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn mma_m8n8k4_row_row_f32_f32(a0: f16x2, a1: f16x2, a2: f16x2, a3: f16x2, a4: f32, a5: f32, a6: f32, a7: f32, a8: f32, a9: f32, a10: f32, a11: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(f32, f32, f32, f32, f32, f32, f32, f32);
        link!("llvm.nvvm.mma.m8n8k4.row.row.f32.f32", fn(Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, Simd<f16, 2>, f32, f32, f32, f32, f32, f32, f32, f32) -> Results);
        let r = intrinsic(transmute(a0), transmute(a1), transmute(a2), transmute(a3), a4, a5, a6, a7, a8, a9, a10, a11);
        (r.0, r.1, r.2, r.3, r.4, r.5, r.6, r.7)
    }
}

/// `llvm.nvvm.mma.xor.popc.m16n8k128.row.col.b1`, which becomes `mma.sync.aligned.m16n8k128.row.col.s32.b1.b1.s32.xor.popc`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.xor.popc.m16n8k128.row.col.b1", "mma.sync.aligned.m16n8k128.row.col.s32.b1.b1.s32.xor.popc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_xor_popc_m16n8k128_row_col_b1(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.xor.popc.m16n8k128.row.col.b1", fn(i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.xor.popc.m16n8k256.row.col.b1`, which becomes `mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.xor.popc`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.xor.popc.m16n8k256.row.col.b1", "mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.xor.popc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_xor_popc_m16n8k256_row_col_b1(a0: i32, a1: i32, a2: i32, a3: i32, a4: i32, a5: i32, a6: i32, a7: i32, a8: i32, a9: i32) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.mma.xor.popc.m16n8k256.row.col.b1", fn(i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3, a4, a5, a6, a7, a8, a9);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.mma.xor.popc.m8n8k128.row.col.b1`, which becomes `mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.xor.popc`. Needs `nightly`.
///
/// - The build must be for: `sm_80`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.mma.xor.popc.m8n8k128.row.col.b1", "mma.sync.aligned.m8n8k128.row.col.s32.b1.b1.s32.xor.popc"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn mma_xor_popc_m8n8k128_row_col_b1(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.mma.xor.popc.m8n8k128.row.col.b1", fn(i32, i32, i32, i32) -> Results);
        let r = intrinsic(a0, a1, a2, a3);
        (r.0, r.1)
    }
}
