// Generated from intrinsics.list by `cargo xtask generate`. Do not edit.

use crate::support::prelude::*;

/// `llvm.nvvm.activemask`, which becomes `activemask.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx62`
/// - In C: `__nvvm_activemask`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.activemask", "activemask.b32", "__nvvm_activemask"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx62")))]
#[inline]
pub unsafe fn activemask() -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.activemask", fn() -> i32);
        intrinsic()
    }
}

/// `llvm.nvvm.elect.sync`, which becomes `elect.sync`. Needs `nightly`.
///
/// - The build must be for: `ptx80`, `sm_90`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.elect.sync", "elect.sync"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx80", llvm_intrinsics_has = "sm_90")))]
#[inline]
pub unsafe fn elect_sync(a0: i32) -> (i32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.elect.sync", fn(i32) -> (i32, bool));
        intrinsic(a0)
    }
}

/// `llvm.nvvm.match.all.sync.i32p`, which becomes `match.all.sync.b32`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.match.all.sync.i32p", "match.all.sync.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn match_all_sync_i32p(a0: i32, a1: i32) -> (i32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.match.all.sync.i32p", fn(i32, i32) -> (i32, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.match.all.sync.i64p`, which becomes `match.all.sync.b64`. Needs `nightly`.
///
/// - The build must be for: `sm_70`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.match.all.sync.i64p", "match.all.sync.b64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn match_all_sync_i64p(a0: i32, a1: i64) -> (i32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.match.all.sync.i64p", fn(i32, i64) -> (i32, bool));
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.match.any.sync.i32`, which becomes `match.any.sync.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`, `sm_70`
/// - In C: `__nvvm_match_any_sync_i32`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.match.any.sync.i32", "match.any.sync.b32", "__nvvm_match_any_sync_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn match_any_sync_i32(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.match.any.sync.i32", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.match.any.sync.i64`, which becomes `match.any.sync.b64`. Needs `nightly`.
///
/// - The build must be for: `ptx60`, `sm_70`
/// - In C: `__nvvm_match_any_sync_i64`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.match.any.sync.i64", "match.any.sync.b64", "__nvvm_match_any_sync_i64"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60", llvm_intrinsics_has = "sm_70")))]
#[inline]
pub unsafe fn match_any_sync_i64(a0: i32, a1: i64) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.match.any.sync.i64", fn(i32, i64) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.add`, which becomes `redux.sync.add.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_redux_sync_add`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.add", "redux.sync.add.s32", "__nvvm_redux_sync_add"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn redux_sync_add(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.add", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.and`, which becomes `redux.sync.and.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_redux_sync_and`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.and", "redux.sync.and.b32", "__nvvm_redux_sync_and"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn redux_sync_and(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.and", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.fmax`, which becomes `redux.sync.max.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f`
/// - In C: `__nvvm_redux_sync_fmax`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.fmax", "redux.sync.max.f32", "__nvvm_redux_sync_fmax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn redux_sync_fmax(a0: f32, a1: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.fmax", fn(f32, i32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.fmax.NaN`, which becomes `redux.sync.max.NaN.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f`
/// - In C: `__nvvm_redux_sync_fmax_NaN`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.fmax.NaN", "redux.sync.max.NaN.f32", "__nvvm_redux_sync_fmax_NaN"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn redux_sync_fmax_NaN(a0: f32, a1: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.fmax.NaN", fn(f32, i32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.fmax.abs`, which becomes `redux.sync.max.abs.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f`
/// - In C: `__nvvm_redux_sync_fmax_abs`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.fmax.abs", "redux.sync.max.abs.f32", "__nvvm_redux_sync_fmax_abs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn redux_sync_fmax_abs(a0: f32, a1: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.fmax.abs", fn(f32, i32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.fmax.abs.NaN`, which becomes `redux.sync.max.abs.NaN.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f`
/// - In C: `__nvvm_redux_sync_fmax_abs_NaN`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.fmax.abs.NaN", "redux.sync.max.abs.NaN.f32", "__nvvm_redux_sync_fmax_abs_NaN"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn redux_sync_fmax_abs_NaN(a0: f32, a1: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.fmax.abs.NaN", fn(f32, i32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.fmin`, which becomes `redux.sync.min.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f`
/// - In C: `__nvvm_redux_sync_fmin`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.fmin", "redux.sync.min.f32", "__nvvm_redux_sync_fmin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn redux_sync_fmin(a0: f32, a1: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.fmin", fn(f32, i32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.fmin.NaN`, which becomes `redux.sync.min.NaN.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f`
/// - In C: `__nvvm_redux_sync_fmin_NaN`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.fmin.NaN", "redux.sync.min.NaN.f32", "__nvvm_redux_sync_fmin_NaN"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn redux_sync_fmin_NaN(a0: f32, a1: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.fmin.NaN", fn(f32, i32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.fmin.abs`, which becomes `redux.sync.min.abs.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f`
/// - In C: `__nvvm_redux_sync_fmin_abs`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.fmin.abs", "redux.sync.min.abs.f32", "__nvvm_redux_sync_fmin_abs"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn redux_sync_fmin_abs(a0: f32, a1: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.fmin.abs", fn(f32, i32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.fmin.abs.NaN`, which becomes `redux.sync.min.abs.NaN.f32`. Needs `nightly`.
///
/// - The build must be for: `ptx86`, `sm_100a|sm_100f|sm_103a|sm_103f`
/// - In C: `__nvvm_redux_sync_fmin_abs_NaN`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.fmin.abs.NaN", "redux.sync.min.abs.NaN.f32", "__nvvm_redux_sync_fmin_abs_NaN"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx86", any(llvm_intrinsics_has = "sm_100a", llvm_intrinsics_has = "sm_100f", llvm_intrinsics_has = "sm_103a", llvm_intrinsics_has = "sm_103f"))))]
#[inline]
pub unsafe fn redux_sync_fmin_abs_NaN(a0: f32, a1: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.fmin.abs.NaN", fn(f32, i32) -> f32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.max`, which becomes `redux.sync.max.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_redux_sync_max`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.max", "redux.sync.max.s32", "__nvvm_redux_sync_max"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn redux_sync_max(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.max", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.min`, which becomes `redux.sync.min.s32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_redux_sync_min`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.min", "redux.sync.min.s32", "__nvvm_redux_sync_min"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn redux_sync_min(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.min", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.or`, which becomes `redux.sync.or.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_redux_sync_or`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.or", "redux.sync.or.b32", "__nvvm_redux_sync_or"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn redux_sync_or(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.or", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.umax`, which becomes `redux.sync.max.u32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_redux_sync_umax`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.umax", "redux.sync.max.u32", "__nvvm_redux_sync_umax"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn redux_sync_umax(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.umax", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.umin`, which becomes `redux.sync.min.u32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_redux_sync_umin`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.umin", "redux.sync.min.u32", "__nvvm_redux_sync_umin"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn redux_sync_umin(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.umin", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.redux.sync.xor`, which becomes `redux.sync.xor.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx70`, `sm_80`
/// - In C: `__nvvm_redux_sync_xor`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.redux.sync.xor", "redux.sync.xor.b32", "__nvvm_redux_sync_xor"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx70", llvm_intrinsics_has = "sm_80")))]
#[inline]
pub unsafe fn redux_sync_xor(a0: i32, a1: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.redux.sync.xor", fn(i32, i32) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.shfl.bfly.f32`, which becomes `shfl.bfly.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
/// - In C: `__nvvm_shfl_bfly_f32`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.bfly.f32", "shfl.bfly.b32", "__nvvm_shfl_bfly_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_bfly_f32(a0: f32, a1: i32, a2: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.bfly.f32", fn(f32, i32, i32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.bfly.f32p`, which becomes `shfl.bfly.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.bfly.f32p", "shfl.bfly.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_bfly_f32p(a0: f32, a1: i32, a2: i32) -> (f32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.bfly.f32p", fn(f32, i32, i32) -> (f32, bool));
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.bfly.i32`, which becomes `shfl.bfly.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
/// - In C: `__nvvm_shfl_bfly_i32`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.bfly.i32", "shfl.bfly.b32", "__nvvm_shfl_bfly_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_bfly_i32(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.bfly.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.bfly.i32p`, which becomes `shfl.bfly.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.bfly.i32p", "shfl.bfly.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_bfly_i32p(a0: i32, a1: i32, a2: i32) -> (i32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.bfly.i32p", fn(i32, i32, i32) -> (i32, bool));
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.down.f32`, which becomes `shfl.down.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
/// - In C: `__nvvm_shfl_down_f32`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.down.f32", "shfl.down.b32", "__nvvm_shfl_down_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_down_f32(a0: f32, a1: i32, a2: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.down.f32", fn(f32, i32, i32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.down.f32p`, which becomes `shfl.down.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.down.f32p", "shfl.down.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_down_f32p(a0: f32, a1: i32, a2: i32) -> (f32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.down.f32p", fn(f32, i32, i32) -> (f32, bool));
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.down.i32`, which becomes `shfl.down.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
/// - In C: `__nvvm_shfl_down_i32`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.down.i32", "shfl.down.b32", "__nvvm_shfl_down_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_down_i32(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.down.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.down.i32p`, which becomes `shfl.down.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.down.i32p", "shfl.down.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_down_i32p(a0: i32, a1: i32, a2: i32) -> (i32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.down.i32p", fn(i32, i32, i32) -> (i32, bool));
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.idx.f32`, which becomes `shfl.idx.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
/// - In C: `__nvvm_shfl_idx_f32`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.idx.f32", "shfl.idx.b32", "__nvvm_shfl_idx_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_idx_f32(a0: f32, a1: i32, a2: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.idx.f32", fn(f32, i32, i32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.idx.f32p`, which becomes `shfl.idx.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.idx.f32p", "shfl.idx.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_idx_f32p(a0: f32, a1: i32, a2: i32) -> (f32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.idx.f32p", fn(f32, i32, i32) -> (f32, bool));
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.idx.i32`, which becomes `shfl.idx.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
/// - In C: `__nvvm_shfl_idx_i32`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.idx.i32", "shfl.idx.b32", "__nvvm_shfl_idx_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_idx_i32(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.idx.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.idx.i32p`, which becomes `shfl.idx.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.idx.i32p", "shfl.idx.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_idx_i32p(a0: i32, a1: i32, a2: i32) -> (i32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.idx.i32p", fn(i32, i32, i32) -> (i32, bool));
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.sync.bfly.f32`, which becomes `shfl.sync.bfly.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_shfl_sync_bfly_f32`
/// - Note: The last operand is ((32 - width) \<\< 8) | 31: its low bits are the highest lane to read from. `up` takes 0 there.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.bfly.f32", "shfl.sync.bfly.b32", "__nvvm_shfl_sync_bfly_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_bfly_f32(a0: i32, a1: f32, a2: i32, a3: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.bfly.f32", fn(i32, f32, i32, i32) -> f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.bfly.f32p`, which becomes `shfl.sync.bfly.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The last operand is ((32 - width) \<\< 8) | 31: its low bits are the highest lane to read from. `up` takes 0 there.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.bfly.f32p", "shfl.sync.bfly.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_bfly_f32p(a0: i32, a1: f32, a2: i32, a3: i32) -> (f32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.bfly.f32p", fn(i32, f32, i32, i32) -> (f32, bool));
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.bfly.i32`, which becomes `shfl.sync.bfly.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_shfl_sync_bfly_i32`
/// - Note: The last operand is ((32 - width) \<\< 8) | 31: its low bits are the highest lane to read from. `up` takes 0 there.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.bfly.i32", "shfl.sync.bfly.b32", "__nvvm_shfl_sync_bfly_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_bfly_i32(a0: i32, a1: i32, a2: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.bfly.i32", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.bfly.i32p`, which becomes `shfl.sync.bfly.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The last operand is ((32 - width) \<\< 8) | 31: its low bits are the highest lane to read from. `up` takes 0 there.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.bfly.i32p", "shfl.sync.bfly.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_bfly_i32p(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.bfly.i32p", fn(i32, i32, i32, i32) -> (i32, bool));
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.down.f32`, which becomes `shfl.sync.down.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_shfl_sync_down_f32`
/// - Note: The last operand is ((32 - width) \<\< 8) | 31: its low bits are the highest lane to read from. `up` takes 0 there.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.down.f32", "shfl.sync.down.b32", "__nvvm_shfl_sync_down_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_down_f32(a0: i32, a1: f32, a2: i32, a3: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.down.f32", fn(i32, f32, i32, i32) -> f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.down.f32p`, which becomes `shfl.sync.down.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The last operand is ((32 - width) \<\< 8) | 31: its low bits are the highest lane to read from. `up` takes 0 there.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.down.f32p", "shfl.sync.down.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_down_f32p(a0: i32, a1: f32, a2: i32, a3: i32) -> (f32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.down.f32p", fn(i32, f32, i32, i32) -> (f32, bool));
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.down.i32`, which becomes `shfl.sync.down.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_shfl_sync_down_i32`
/// - Note: The last operand is ((32 - width) \<\< 8) | 31: its low bits are the highest lane to read from. `up` takes 0 there.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.down.i32", "shfl.sync.down.b32", "__nvvm_shfl_sync_down_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_down_i32(a0: i32, a1: i32, a2: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.down.i32", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.down.i32p`, which becomes `shfl.sync.down.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The last operand is ((32 - width) \<\< 8) | 31: its low bits are the highest lane to read from. `up` takes 0 there.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.down.i32p", "shfl.sync.down.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_down_i32p(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.down.i32p", fn(i32, i32, i32, i32) -> (i32, bool));
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.idx.f32`, which becomes `shfl.sync.idx.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_shfl_sync_idx_f32`
/// - Note: The last operand is ((32 - width) \<\< 8) | 31: its low bits are the highest lane to read from. `up` takes 0 there.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.idx.f32", "shfl.sync.idx.b32", "__nvvm_shfl_sync_idx_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_idx_f32(a0: i32, a1: f32, a2: i32, a3: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.idx.f32", fn(i32, f32, i32, i32) -> f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.idx.f32p`, which becomes `shfl.sync.idx.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The last operand is ((32 - width) \<\< 8) | 31: its low bits are the highest lane to read from. `up` takes 0 there.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.idx.f32p", "shfl.sync.idx.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_idx_f32p(a0: i32, a1: f32, a2: i32, a3: i32) -> (f32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.idx.f32p", fn(i32, f32, i32, i32) -> (f32, bool));
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.idx.i32`, which becomes `shfl.sync.idx.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_shfl_sync_idx_i32`
/// - Note: The last operand is ((32 - width) \<\< 8) | 31: its low bits are the highest lane to read from. `up` takes 0 there.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.idx.i32", "shfl.sync.idx.b32", "__nvvm_shfl_sync_idx_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_idx_i32(a0: i32, a1: i32, a2: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.idx.i32", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.idx.i32p`, which becomes `shfl.sync.idx.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The last operand is ((32 - width) \<\< 8) | 31: its low bits are the highest lane to read from. `up` takes 0 there.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.idx.i32p", "shfl.sync.idx.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_idx_i32p(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.idx.i32p", fn(i32, i32, i32, i32) -> (i32, bool));
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.up.f32`, which becomes `shfl.sync.up.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_shfl_sync_up_f32`
/// - Note: The last operand is (32 - width) \<\< 8: its low bits are the lowest lane to read from, 0, where `idx`, `down` and `bfly` take 31.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.up.f32", "shfl.sync.up.b32", "__nvvm_shfl_sync_up_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_up_f32(a0: i32, a1: f32, a2: i32, a3: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.up.f32", fn(i32, f32, i32, i32) -> f32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.up.f32p`, which becomes `shfl.sync.up.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The last operand is (32 - width) \<\< 8: its low bits are the lowest lane to read from, 0, where `idx`, `down` and `bfly` take 31.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.up.f32p", "shfl.sync.up.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_up_f32p(a0: i32, a1: f32, a2: i32, a3: i32) -> (f32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.up.f32p", fn(i32, f32, i32, i32) -> (f32, bool));
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.up.i32`, which becomes `shfl.sync.up.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_shfl_sync_up_i32`
/// - Note: The last operand is (32 - width) \<\< 8: its low bits are the lowest lane to read from, 0, where `idx`, `down` and `bfly` take 31.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.up.i32", "shfl.sync.up.b32", "__nvvm_shfl_sync_up_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_up_i32(a0: i32, a1: i32, a2: i32, a3: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.up.i32", fn(i32, i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.sync.up.i32p`, which becomes `shfl.sync.up.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - Note: The last operand is (32 - width) \<\< 8: its low bits are the lowest lane to read from, 0, where `idx`, `down` and `bfly` take 31.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.sync.up.i32p", "shfl.sync.up.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn shfl_sync_up_i32p(a0: i32, a1: i32, a2: i32, a3: i32) -> (i32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.sync.up.i32p", fn(i32, i32, i32, i32) -> (i32, bool));
        intrinsic(a0, a1, a2, a3)
    }
}

/// `llvm.nvvm.shfl.up.f32`, which becomes `shfl.up.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
/// - In C: `__nvvm_shfl_up_f32`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.up.f32", "shfl.up.b32", "__nvvm_shfl_up_f32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_up_f32(a0: f32, a1: i32, a2: i32) -> f32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.up.f32", fn(f32, i32, i32) -> f32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.up.f32p`, which becomes `shfl.up.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.up.f32p", "shfl.up.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_up_f32p(a0: f32, a1: i32, a2: i32) -> (f32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.up.f32p", fn(f32, i32, i32) -> (f32, bool));
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.up.i32`, which becomes `shfl.up.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
/// - In C: `__nvvm_shfl_up_i32`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.up.i32", "shfl.up.b32", "__nvvm_shfl_up_i32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_up_i32(a0: i32, a1: i32, a2: i32) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.up.i32", fn(i32, i32, i32) -> i32);
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.shfl.up.i32p`, which becomes `shfl.up.b32`. Needs `nightly`.
///
/// - The build must be for: `unsynced-warp`
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.shfl.up.i32p", "shfl.up.b32"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn shfl_up_i32p(a0: i32, a1: i32, a2: i32) -> (i32, bool) {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.shfl.up.i32p", fn(i32, i32, i32) -> (i32, bool));
        intrinsic(a0, a1, a2)
    }
}

/// `llvm.nvvm.vote.all`, which becomes `vote.all.pred`. Needs `nightly`.
///
/// - The build must be for: `ptx60`, `unsynced-warp`
/// - In C: `__nvvm_vote_all`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.vote.all", "vote.all.pred", "__nvvm_vote_all"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn vote_all(a0: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.vote.all", fn(bool) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.vote.all.sync`, which becomes `vote.sync.all.pred`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_vote_all_sync`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.vote.all.sync", "vote.sync.all.pred", "__nvvm_vote_all_sync"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn vote_all_sync(a0: i32, a1: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.vote.all.sync", fn(i32, bool) -> bool);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.vote.any`, which becomes `vote.any.pred`. Needs `nightly`.
///
/// - The build must be for: `ptx60`, `unsynced-warp`
/// - In C: `__nvvm_vote_any`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.vote.any", "vote.any.pred", "__nvvm_vote_any"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn vote_any(a0: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.vote.any", fn(bool) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.vote.any.sync`, which becomes `vote.sync.any.pred`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_vote_any_sync`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.vote.any.sync", "vote.sync.any.pred", "__nvvm_vote_any_sync"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn vote_any_sync(a0: i32, a1: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.vote.any.sync", fn(i32, bool) -> bool);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.vote.ballot`, which becomes `vote.ballot.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`, `unsynced-warp`
/// - In C: `__nvvm_vote_ballot`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.vote.ballot", "vote.ballot.b32", "__nvvm_vote_ballot"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn vote_ballot(a0: bool) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.vote.ballot", fn(bool) -> i32);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.vote.ballot.sync`, which becomes `vote.sync.ballot.b32`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_vote_ballot_sync`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.vote.ballot.sync", "vote.sync.ballot.b32", "__nvvm_vote_ballot_sync"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn vote_ballot_sync(a0: i32, a1: bool) -> i32 {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.vote.ballot.sync", fn(i32, bool) -> i32);
        intrinsic(a0, a1)
    }
}

/// `llvm.nvvm.vote.uni`, which becomes `vote.uni.pred`. Needs `nightly`.
///
/// - The build must be for: `ptx60`, `unsynced-warp`
/// - In C: `__nvvm_vote_uni`
///
/// # Safety
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.vote.uni", "vote.uni.pred", "__nvvm_vote_uni"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60", llvm_intrinsics_has = "unsynced-warp")))]
#[inline]
pub unsafe fn vote_uni(a0: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.vote.uni", fn(bool) -> bool);
        intrinsic(a0)
    }
}

/// `llvm.nvvm.vote.uni.sync`, which becomes `vote.sync.uni.pred`. Needs `nightly`.
///
/// - The build must be for: `ptx60`
/// - In C: `__nvvm_vote_uni_sync`
/// - Note: The mask of the lanes that take part must have the calling lane.
///
/// # Safety
/// Its result is undefined for some arguments, or in some lanes. Pass and use only those that the instruction defines.
/// Every thread that takes part must reach this same call.
#[doc(alias("llvm.nvvm.vote.uni.sync", "vote.sync.uni.pred", "__nvvm_vote_uni_sync"))]
#[cfg(any(llvm_intrinsics_all_docs, all(feature = "nightly", llvm_intrinsics_has = "ptx60")))]
#[inline]
pub unsafe fn vote_uni_sync(a0: i32, a1: bool) -> bool {
    // SAFETY: it has LLVM's signature, and the caller keeps its contract.
    unsafe {
        link!("llvm.nvvm.vote.uni.sync", fn(i32, bool) -> bool);
        intrinsic(a0, a1)
    }
}
