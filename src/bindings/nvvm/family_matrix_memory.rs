// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8.p0`, which becomes `ldmatrix.sync.aligned.m16n16.x1.trans.b8`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8.p0", "llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8", "ldmatrix.sync.aligned.m16n16.x1.trans.b8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m16n16_x1_trans_b8(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64.p0`, which becomes `ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64.p0", "llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64", "ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b4x16_p64(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32.p0`, which becomes `ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32.p0", "llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32", "ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m16n16_x1_trans_b8x16_b6x16_p32(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8.p0`, which becomes `ldmatrix.sync.aligned.m16n16.x2.trans.b8`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8.p0", "llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8", "ldmatrix.sync.aligned.m16n16.x2.trans.b8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m16n16_x2_trans_b8(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64.p0`, which becomes `ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64.p0", "llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64", "ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b4x16_p64(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32.p0`, which becomes `ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32.p0", "llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32", "ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m16n16_x2_trans_b8x16_b6x16_p32(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64.p0`, which becomes `ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64.p0", "llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64", "ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m8n16_x1_b8x16_b4x16_p64(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32.p0`, which becomes `ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32.p0", "llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32", "ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m8n16_x1_b8x16_b6x16_p32(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64.p0`, which becomes `ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64.p0", "llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64", "ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m8n16_x2_b8x16_b4x16_p64(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32.p0`, which becomes `ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32.p0", "llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32", "ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m8n16_x2_b8x16_b6x16_p32(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64.p0`, which becomes `ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64.p0", "llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64", "ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m8n16_x4_b8x16_b4x16_p64(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32.p0`, which becomes `ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32.p0", "llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32", "ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m8n16_x4_b8x16_b6x16_p32(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p0`, which becomes `ldmatrix.sync.aligned.m8n8.x1.b16`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p0", "llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16", "ldmatrix.sync.aligned.m8n8.x1.b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m8n8_x1_b16(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16.p0`, which becomes `ldmatrix.sync.aligned.m8n8.x1.trans.b16`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16.p0", "llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16", "ldmatrix.sync.aligned.m8n8.x1.trans.b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m8n8_x1_trans_b16(a0: *const u8) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16.p0", fn(*const u8) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.b16.p0`, which becomes `ldmatrix.sync.aligned.m8n8.x2.b16`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.b16.p0", "llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.b16", "ldmatrix.sync.aligned.m8n8.x2.b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m8n8_x2_b16(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.b16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16.p0`, which becomes `ldmatrix.sync.aligned.m8n8.x2.trans.b16`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16.p0", "llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16", "ldmatrix.sync.aligned.m8n8.x2.trans.b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m8n8_x2_trans_b16(a0: *const u8) -> (i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p0`, which becomes `ldmatrix.sync.aligned.m8n8.x4.b16`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p0", "llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16", "ldmatrix.sync.aligned.m8n8.x4.b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m8n8_x4_b16(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p0`, which becomes `ldmatrix.sync.aligned.m8n8.x4.trans.b16`. Needs `nightly`.
///
/// - The build must be for: `ptx65`, `sm_75`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p0", "llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16", "ldmatrix.sync.aligned.m8n8.x4.trans.b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx65", llvm_intrinsics_has = "sm_75")))]
#[inline]
pub unsafe fn ldmatrix_sync_aligned_m8n8_x4_trans_b16(a0: *const u8) -> (i32, i32, i32, i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        #[repr(C, packed)] struct Results(i32, i32, i32, i32);
        link!("llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16.p0", fn(*const u8) -> Results);
        let r = intrinsic(a0);
        (r.0, r.1, r.2, r.3)
    }
}

/// `llvm.nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8.p0`, which becomes `stmatrix.sync.aligned.m16n8.x1.trans.b8`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8.p0", "llvm.nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8", "stmatrix.sync.aligned.m16n8.x1.trans.b8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn stmatrix_sync_aligned_m16n8_x1_trans_b8(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8.p0", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8.p0`, which becomes `stmatrix.sync.aligned.m16n8.x2.trans.b8`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8.p0", "llvm.nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8", "stmatrix.sync.aligned.m16n8.x2.trans.b8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn stmatrix_sync_aligned_m16n8_x2_trans_b8(a0: *mut u8, a1: i32, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8.p0", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8.p0`, which becomes `stmatrix.sync.aligned.m16n8.x4.trans.b8`. Needs `nightly`.
///
/// - The build must be for: `sm_100a|sm_100f|sm_103a|sm_103f|sm_110a|sm_110f|sm_120a|sm_120f|sm_121a|sm_121f`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8.p0", "llvm.nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8", "stmatrix.sync.aligned.m16n8.x4.trans.b8"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f", llvm_intrinsics_has = "sm_110a", llvm_intrinsics_has = "sm_110f", llvm_intrinsics_has = "sm_120a", llvm_intrinsics_has = "sm_120f", llvm_intrinsics_has = "sm_121a", llvm_intrinsics_has = "sm_121f"))))]
#[inline]
pub unsafe fn stmatrix_sync_aligned_m16n8_x4_trans_b8(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8.p0", fn(*mut u8, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.b16.p0`, which becomes `stmatrix.sync.aligned.m8n8.x1.b16`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.b16.p0", "llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.b16", "stmatrix.sync.aligned.m8n8.x1.b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn stmatrix_sync_aligned_m8n8_x1_b16(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.b16.p0", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.trans.b16.p0`, which becomes `stmatrix.sync.aligned.m8n8.x1.trans.b16`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.trans.b16.p0", "llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.trans.b16", "stmatrix.sync.aligned.m8n8.x1.trans.b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn stmatrix_sync_aligned_m8n8_x1_trans_b16(a0: *mut u8, a1: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.trans.b16.p0", fn(*mut u8, i32) -> ());
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.b16.p0`, which becomes `stmatrix.sync.aligned.m8n8.x2.b16`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.b16.p0", "llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.b16", "stmatrix.sync.aligned.m8n8.x2.b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn stmatrix_sync_aligned_m8n8_x2_b16(a0: *mut u8, a1: i32, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.b16.p0", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.trans.b16.p0`, which becomes `stmatrix.sync.aligned.m8n8.x2.trans.b16`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.trans.b16.p0", "llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.trans.b16", "stmatrix.sync.aligned.m8n8.x2.trans.b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn stmatrix_sync_aligned_m8n8_x2_trans_b16(a0: *mut u8, a1: i32, a2: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.trans.b16.p0", fn(*mut u8, i32, i32) -> ());
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.b16.p0`, which becomes `stmatrix.sync.aligned.m8n8.x4.b16`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.b16.p0", "llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.b16", "stmatrix.sync.aligned.m8n8.x4.b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn stmatrix_sync_aligned_m8n8_x4_b16(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.b16.p0", fn(*mut u8, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}

/// `llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.trans.b16.p0`, which becomes `stmatrix.sync.aligned.m8n8.x4.trans.b16`. Needs `nightly`.
///
/// - The build must be for: `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.trans.b16.p0", "llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.trans.b16", "stmatrix.sync.aligned.m8n8.x4.trans.b16"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn stmatrix_sync_aligned_m8n8_x4_trans_b16(a0: *mut u8, a1: i32, a2: i32, a3: i32, a4: i32) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.trans.b16.p0", fn(*mut u8, i32, i32, i32, i32) -> ());
        intrinsic(a0, a1, a2, a3, a4)
    }
}
