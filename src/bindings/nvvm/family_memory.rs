// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.applypriority.L2.evict.normal`, which becomes `applypriority.L2::evict_normal`. Needs `nightly`.
///
/// - `IMM1`: 128
/// - The build must be for: `ptx74`, `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.applypriority.L2.evict.normal", "applypriority.L2::evict_normal"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx74", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn applypriority_L2_evict_normal<const IMM1: i64>(a0: *mut u8) {
    const { check(IMM1 == 128, "nvvm::applypriority_L2_evict_normal: IMM1 must be 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.applypriority.L2.evict.normal", fn(*mut u8, i64) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.applypriority.global.L2.evict.normal`, which becomes `applypriority.global.L2::evict_normal`. Needs `nightly`.
///
/// - `IMM1`: 128
/// - The build must be for: `ptx74`, `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.applypriority.global.L2.evict.normal", "applypriority.global.L2::evict_normal"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx74", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn applypriority_global_L2_evict_normal<const IMM1: i64>(a0: GlobalPtr) {
    const { check(IMM1 == 128, "nvvm::applypriority_global_L2_evict_normal: IMM1 must be 128") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("applypriority.global.L2::evict_normal [{0}], 128;", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.discard.L2`, which becomes `discard.L2`. Needs `nightly`.
///
/// - `IMM1`: 128
/// - The build must be for: `ptx74`, `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.discard.L2", "discard.L2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx74", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn discard_L2<const IMM1: i64>(a0: *mut u8) {
    const { check(IMM1 == 128, "nvvm::discard_L2: IMM1 must be 128") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.discard.L2", fn(*mut u8, i64) -> ());
        intrinsic(a0, IMM1)
    }
}

/// `llvm.nvvm.discard.global.L2`, which becomes `discard.global.L2`. Needs `nightly`.
///
/// - `IMM1`: 128
/// - The build must be for: `ptx74`, `sm_80`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.discard.global.L2", "discard.global.L2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx74", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn discard_global_L2<const IMM1: i64>(a0: GlobalPtr) {
    const { check(IMM1 == 128, "nvvm::discard_global_L2: IMM1 must be 128") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("discard.global.L2 [{0}], 128;", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.ldu.global.f.f32.p0`, which becomes `ldu.global.b32`. Needs `nightly`.
///
/// - `IMM1`: 1, 2, 4, 8
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.ldu.global.f.f32.p0", "llvm.nvvm.ldu.global.f", "ldu.global.b32"))]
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
#[doc(alias("llvm.nvvm.ldu.global.f.f64.p0", "llvm.nvvm.ldu.global.f", "ldu.global.b64"))]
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
#[doc(alias("llvm.nvvm.ldu.global.i.i32.p0", "llvm.nvvm.ldu.global.i", "ldu.global.b32"))]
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
#[doc(alias("llvm.nvvm.ldu.global.i.i64.p0", "llvm.nvvm.ldu.global.i", "ldu.global.b64"))]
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
#[doc(alias("llvm.nvvm.ldu.global.p.p0.p0", "llvm.nvvm.ldu.global.p", "ldu.global.b64"))]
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

/// `llvm.nvvm.prefetch.L1`, which becomes `prefetch.L1`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.L1", "prefetch.L1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_L1(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.prefetch.L1", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.prefetch.L2`, which becomes `prefetch.L2`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.L2", "prefetch.L2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_L2(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.prefetch.L2", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.prefetch.global.L1`, which becomes `prefetch.global.L1`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.global.L1", "prefetch.global.L1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_global_L1(a0: GlobalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("prefetch.global.L1 [{0}];", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.prefetch.global.L2`, which becomes `prefetch.global.L2`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.global.L2", "prefetch.global.L2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_global_L2(a0: GlobalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("prefetch.global.L2 [{0}];", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.prefetch.global.L2.evict.last`, which becomes `prefetch.global.L2::evict_last`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.global.L2.evict.last", "prefetch.global.L2::evict_last"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_global_L2_evict_last(a0: GlobalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("prefetch.global.L2::evict_last [{0}];", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.prefetch.global.L2.evict.normal`, which becomes `prefetch.global.L2::evict_normal`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.global.L2.evict.normal", "prefetch.global.L2::evict_normal"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_global_L2_evict_normal(a0: GlobalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("prefetch.global.L2::evict_normal [{0}];", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.prefetch.local.L1`, which becomes `prefetch.local.L1`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.local.L1", "prefetch.local.L1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_local_L1(a0: LocalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("prefetch.local.L1 [{0}];", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.prefetch.local.L2`, which becomes `prefetch.local.L2`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.local.L2", "prefetch.local.L2"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_local_L2(a0: LocalPtr) {
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("prefetch.local.L2 [{0}];", in(reg64) a0.0, options(nostack)); }
}

/// `llvm.nvvm.prefetch.tensormap.p0`, which becomes `prefetch.tensormap`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetch.tensormap.p0", "llvm.nvvm.prefetch.tensormap", "prefetch.tensormap"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetch_tensormap(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.prefetch.tensormap.p0", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.prefetchu.L1`, which becomes `prefetchu.L1`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.prefetchu.L1", "prefetchu.L1"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn prefetchu_L1(a0: *mut u8) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.prefetchu.L1", fn(*mut u8) -> ());
        intrinsic(a0)
    }
}

/// `llvm.nvvm.st.bulk`, which becomes `st.bulk`. Needs `nightly`.
///
/// - `IMM2`: 0
/// - The build must be for: `sm_100`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.st.bulk", "st.bulk"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100")))]
#[inline]
pub unsafe fn st_bulk<const IMM2: i64>(a0: *mut u8, a1: i64) {
    const { check(IMM2 == 0, "nvvm::st_bulk: IMM2 must be 0") };
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.st.bulk", fn(*mut u8, i64, i64) -> ());
        intrinsic(a0, a1, IMM2)
    }
}

/// `llvm.nvvm.st.bulk.shared.cta`, which becomes `st.bulk.shared::cta`. Needs `nightly`.
///
/// - `IMM2`: 0
/// - The build must be for: `sm_100`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.st.bulk.shared.cta", "st.bulk.shared::cta"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_100")))]
#[inline]
pub unsafe fn st_bulk_shared_cta<const IMM2: i64>(a0: SharedPtr, a1: i64) {
    const { check(IMM2 == 0, "nvvm::st_bulk_shared_cta: IMM2 must be 0") };
    // SAFETY: it is LLVM's code for this intrinsic, and the caller keeps its contract.
    unsafe { asm!("st.bulk.shared::cta [{0}], {1}, 0;", in(reg64) a0.0, in(reg64) a1, options(nostack)); }
}
