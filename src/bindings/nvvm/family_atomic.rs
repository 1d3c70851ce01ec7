// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.atomic.add.gen.f.cta.f32.p0`, which becomes `atom.cta.add.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.add.gen.f.cta.f32.p0", "llvm.nvvm.atomic.add.gen.f.cta", "atom.cta.add.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_add_gen_f_cta_f32(a0: *mut u8, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.add.gen.f.cta.f32.p0", fn(*mut u8, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.add.gen.f.cta.f64.p0`, which becomes `atom.cta.add.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.add.gen.f.cta.f64.p0", "llvm.nvvm.atomic.add.gen.f.cta", "atom.cta.add.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_add_gen_f_cta_f64(a0: *mut u8, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.add.gen.f.cta.f64.p0", fn(*mut u8, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.add.gen.f.sys.f32.p0`, which becomes `atom.sys.add.f32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.add.gen.f.sys.f32.p0", "llvm.nvvm.atomic.add.gen.f.sys", "atom.sys.add.f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_add_gen_f_sys_f32(a0: *mut u8, a1: f32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.add.gen.f.sys.f32.p0", fn(*mut u8, f32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.add.gen.f.sys.f64.p0`, which becomes `atom.sys.add.f64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.add.gen.f.sys.f64.p0", "llvm.nvvm.atomic.add.gen.f.sys", "atom.sys.add.f64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_add_gen_f_sys_f64(a0: *mut u8, a1: f64) -> f64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.add.gen.f.sys.f64.p0", fn(*mut u8, f64) -> f64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.add.gen.i.cta.i32.p0`, which becomes `atom.cta.add.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.add.gen.i.cta.i32.p0", "llvm.nvvm.atomic.add.gen.i.cta", "atom.cta.add.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_add_gen_i_cta_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.add.gen.i.cta.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.add.gen.i.cta.i64.p0`, which becomes `atom.cta.add.u64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.add.gen.i.cta.i64.p0", "llvm.nvvm.atomic.add.gen.i.cta", "atom.cta.add.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_add_gen_i_cta_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.add.gen.i.cta.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.add.gen.i.sys.i32.p0`, which becomes `atom.sys.add.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.add.gen.i.sys.i32.p0", "llvm.nvvm.atomic.add.gen.i.sys", "atom.sys.add.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_add_gen_i_sys_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.add.gen.i.sys.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.add.gen.i.sys.i64.p0`, which becomes `atom.sys.add.u64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.add.gen.i.sys.i64.p0", "llvm.nvvm.atomic.add.gen.i.sys", "atom.sys.add.u64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_add_gen_i_sys_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.add.gen.i.sys.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.and.gen.i.cta.i32.p0`, which becomes `atom.cta.and.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.and.gen.i.cta.i32.p0", "llvm.nvvm.atomic.and.gen.i.cta", "atom.cta.and.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_and_gen_i_cta_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.and.gen.i.cta.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.and.gen.i.cta.i64.p0`, which becomes `atom.cta.and.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.and.gen.i.cta.i64.p0", "llvm.nvvm.atomic.and.gen.i.cta", "atom.cta.and.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_and_gen_i_cta_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.and.gen.i.cta.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.and.gen.i.sys.i32.p0`, which becomes `atom.sys.and.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.and.gen.i.sys.i32.p0", "llvm.nvvm.atomic.and.gen.i.sys", "atom.sys.and.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_and_gen_i_sys_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.and.gen.i.sys.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.and.gen.i.sys.i64.p0`, which becomes `atom.sys.and.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.and.gen.i.sys.i64.p0", "llvm.nvvm.atomic.and.gen.i.sys", "atom.sys.and.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_and_gen_i_sys_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.and.gen.i.sys.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.cas.gen.i.cta.i32.p0`, which becomes `atom.cta.cas.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.cas.gen.i.cta.i32.p0", "llvm.nvvm.atomic.cas.gen.i.cta", "atom.cta.cas.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_cas_gen_i_cta_i32(a0: *mut u8, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.cas.gen.i.cta.i32.p0", fn(*mut u8, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.atomic.cas.gen.i.cta.i64.p0`, which becomes `atom.cta.cas.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.cas.gen.i.cta.i64.p0", "llvm.nvvm.atomic.cas.gen.i.cta", "atom.cta.cas.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_cas_gen_i_cta_i64(a0: *mut u8, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.cas.gen.i.cta.i64.p0", fn(*mut u8, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.atomic.cas.gen.i.sys.i32.p0`, which becomes `atom.sys.cas.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.cas.gen.i.sys.i32.p0", "llvm.nvvm.atomic.cas.gen.i.sys", "atom.sys.cas.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_cas_gen_i_sys_i32(a0: *mut u8, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.cas.gen.i.sys.i32.p0", fn(*mut u8, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.atomic.cas.gen.i.sys.i64.p0`, which becomes `atom.sys.cas.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.cas.gen.i.sys.i64.p0", "llvm.nvvm.atomic.cas.gen.i.sys", "atom.sys.cas.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_cas_gen_i_sys_i64(a0: *mut u8, a1: i64, a2: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.cas.gen.i.sys.i64.p0", fn(*mut u8, i64, i64) -> i64);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.atomic.dec.gen.i.cta.i32.p0`, which becomes `atom.cta.dec.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.dec.gen.i.cta.i32.p0", "llvm.nvvm.atomic.dec.gen.i.cta", "atom.cta.dec.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_dec_gen_i_cta_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.dec.gen.i.cta.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.dec.gen.i.sys.i32.p0`, which becomes `atom.sys.dec.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.dec.gen.i.sys.i32.p0", "llvm.nvvm.atomic.dec.gen.i.sys", "atom.sys.dec.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_dec_gen_i_sys_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.dec.gen.i.sys.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.exch.gen.i.cta.i32.p0`, which becomes `atom.cta.exch.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.exch.gen.i.cta.i32.p0", "llvm.nvvm.atomic.exch.gen.i.cta", "atom.cta.exch.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_exch_gen_i_cta_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.exch.gen.i.cta.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.exch.gen.i.cta.i64.p0`, which becomes `atom.cta.exch.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.exch.gen.i.cta.i64.p0", "llvm.nvvm.atomic.exch.gen.i.cta", "atom.cta.exch.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_exch_gen_i_cta_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.exch.gen.i.cta.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.exch.gen.i.sys.i32.p0`, which becomes `atom.sys.exch.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.exch.gen.i.sys.i32.p0", "llvm.nvvm.atomic.exch.gen.i.sys", "atom.sys.exch.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_exch_gen_i_sys_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.exch.gen.i.sys.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.exch.gen.i.sys.i64.p0`, which becomes `atom.sys.exch.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.exch.gen.i.sys.i64.p0", "llvm.nvvm.atomic.exch.gen.i.sys", "atom.sys.exch.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_exch_gen_i_sys_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.exch.gen.i.sys.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.inc.gen.i.cta.i32.p0`, which becomes `atom.cta.inc.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.inc.gen.i.cta.i32.p0", "llvm.nvvm.atomic.inc.gen.i.cta", "atom.cta.inc.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_inc_gen_i_cta_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.inc.gen.i.cta.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.inc.gen.i.sys.i32.p0`, which becomes `atom.sys.inc.u32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.inc.gen.i.sys.i32.p0", "llvm.nvvm.atomic.inc.gen.i.sys", "atom.sys.inc.u32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_inc_gen_i_sys_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.inc.gen.i.sys.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.max.gen.i.cta.i32.p0`, which becomes `atom.cta.max.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.max.gen.i.cta.i32.p0", "llvm.nvvm.atomic.max.gen.i.cta", "atom.cta.max.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_max_gen_i_cta_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.max.gen.i.cta.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.max.gen.i.cta.i64.p0`, which becomes `atom.cta.max.s64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.max.gen.i.cta.i64.p0", "llvm.nvvm.atomic.max.gen.i.cta", "atom.cta.max.s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_max_gen_i_cta_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.max.gen.i.cta.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.max.gen.i.sys.i32.p0`, which becomes `atom.sys.max.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.max.gen.i.sys.i32.p0", "llvm.nvvm.atomic.max.gen.i.sys", "atom.sys.max.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_max_gen_i_sys_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.max.gen.i.sys.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.max.gen.i.sys.i64.p0`, which becomes `atom.sys.max.s64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.max.gen.i.sys.i64.p0", "llvm.nvvm.atomic.max.gen.i.sys", "atom.sys.max.s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_max_gen_i_sys_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.max.gen.i.sys.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.min.gen.i.cta.i32.p0`, which becomes `atom.cta.min.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.min.gen.i.cta.i32.p0", "llvm.nvvm.atomic.min.gen.i.cta", "atom.cta.min.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_min_gen_i_cta_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.min.gen.i.cta.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.min.gen.i.cta.i64.p0`, which becomes `atom.cta.min.s64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.min.gen.i.cta.i64.p0", "llvm.nvvm.atomic.min.gen.i.cta", "atom.cta.min.s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_min_gen_i_cta_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.min.gen.i.cta.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.min.gen.i.sys.i32.p0`, which becomes `atom.sys.min.s32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.min.gen.i.sys.i32.p0", "llvm.nvvm.atomic.min.gen.i.sys", "atom.sys.min.s32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_min_gen_i_sys_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.min.gen.i.sys.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.min.gen.i.sys.i64.p0`, which becomes `atom.sys.min.s64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.min.gen.i.sys.i64.p0", "llvm.nvvm.atomic.min.gen.i.sys", "atom.sys.min.s64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_min_gen_i_sys_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.min.gen.i.sys.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.or.gen.i.cta.i32.p0`, which becomes `atom.cta.or.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.or.gen.i.cta.i32.p0", "llvm.nvvm.atomic.or.gen.i.cta", "atom.cta.or.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_or_gen_i_cta_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.or.gen.i.cta.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.or.gen.i.cta.i64.p0`, which becomes `atom.cta.or.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.or.gen.i.cta.i64.p0", "llvm.nvvm.atomic.or.gen.i.cta", "atom.cta.or.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_or_gen_i_cta_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.or.gen.i.cta.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.or.gen.i.sys.i32.p0`, which becomes `atom.sys.or.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.or.gen.i.sys.i32.p0", "llvm.nvvm.atomic.or.gen.i.sys", "atom.sys.or.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_or_gen_i_sys_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.or.gen.i.sys.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.or.gen.i.sys.i64.p0`, which becomes `atom.sys.or.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.or.gen.i.sys.i64.p0", "llvm.nvvm.atomic.or.gen.i.sys", "atom.sys.or.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_or_gen_i_sys_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.or.gen.i.sys.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.xor.gen.i.cta.i32.p0`, which becomes `atom.cta.xor.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.xor.gen.i.cta.i32.p0", "llvm.nvvm.atomic.xor.gen.i.cta", "atom.cta.xor.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_xor_gen_i_cta_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.xor.gen.i.cta.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.xor.gen.i.cta.i64.p0`, which becomes `atom.cta.xor.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.xor.gen.i.cta.i64.p0", "llvm.nvvm.atomic.xor.gen.i.cta", "atom.cta.xor.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_xor_gen_i_cta_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.xor.gen.i.cta.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.xor.gen.i.sys.i32.p0`, which becomes `atom.sys.xor.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.xor.gen.i.sys.i32.p0", "llvm.nvvm.atomic.xor.gen.i.sys", "atom.sys.xor.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_xor_gen_i_sys_i32(a0: *mut u8, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.xor.gen.i.sys.i32.p0", fn(*mut u8, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.atomic.xor.gen.i.sys.i64.p0`, which becomes `atom.sys.xor.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_60`
///
/// # Safety
/// Each address that it uses must be valid and aligned for the access that the instruction makes.
#[doc(alias("llvm.nvvm.atomic.xor.gen.i.sys.i64.p0", "llvm.nvvm.atomic.xor.gen.i.sys", "atom.sys.xor.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_60")))]
#[inline]
pub unsafe fn atomic_xor_gen_i_sys_i64(a0: *mut u8, a1: i64) -> i64 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.atomic.xor.gen.i.sys.i64.p0", fn(*mut u8, i64) -> i64);
        intrinsic(a0, a1)
    }
}
